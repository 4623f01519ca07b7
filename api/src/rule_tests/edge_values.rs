//! The values at the edges of types, at which code tends to go wrong.

use std::collections::BTreeSet;

use matchjit_engine::record::sign_extend;

/// Integers at the edges of a width and of the narrower ones, sign-extended.
pub fn integers(bits: u32) -> Vec<i64> {
    let powers = [7, 8, 15, 16, 31, 32, 63]
        .into_iter()
        .filter(|&power| power < bits)
        .map(|power| 1i64 << power);
    let all = powers.flat_map(|power| [power, power.wrapping_sub(1)]).chain([
        0,
        1,
        -1,
        2,
        -2,
        i64::from(bits) - 1,
        bits.into(),
        0x1234_5678_9abc_def1,
    ]);
    Vec::from_iter(BTreeSet::from_iter(all.map(|value| sign_extend(value, bits))))
}

/// The bits of floats at the edges, if there are floats of this width.
pub fn floats(bits: u32) -> Vec<i64> {
    let magnitudes =
        [0.0, 0.5, 1.0, 1.5, 2.5, 2147483648.0, 4294967296.0, 1e19, f64::INFINITY, f64::NAN];
    let all = magnitudes.into_iter().flat_map(|own| [own, -own]);
    match bits {
        32 => all.map(|own| i64::from((own as f32).to_bits())).collect(),
        64 => all.map(|own| own.to_bits() as i64).collect(),
        _ => Vec::new(),
    }
}
