//! The numbers that are tried for a constant.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::Drafter;
use crate::{
    ir::{Ty, Value},
    pattern::{Key, key},
    reference::float,
};

/// The widths at which the immediates of machines end.
const WIDTHS: [u32; 17] = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 24, 31, 32, 63];

/// Numbers on both sides of the limits that a predicate is likely to have.
pub fn ladder(ty: Ty) -> BTreeSet<i64> {
    let near_powers = WIDTHS.into_iter().filter(|&width| width <= ty.bits).flat_map(|width| {
        let power = 1i64 << width;
        let below = [-1, 0, 1, 2, 4, 8, 16].map(|less| power.wrapping_sub(less));
        below.into_iter().chain([-1, 0, 1].map(|more| power.wrapping_neg().wrapping_add(more)))
    });
    let masks = [
        0xff00,
        0xff_0000,
        0xffff_0000,
        0xffff << 32,
        0xffff << 48,
        -1 << 32,
        !0xff00,
        !(0xffff << 32),
        0x5555_5555_5555_5555,
    ];
    (-17..=65)
        .chain(near_powers)
        .chain(masks)
        .map(|number| ty.signed(number as u128) as i64)
        .collect()
}

fn any(random: &mut Rng, ty: Ty) -> i64 {
    let (bits, shift) = (i64::from(ty.bits), random.u32(..ty.bits.min(64)));
    match random.u8(..10) {
        0..4 => random.i64(1..8),
        4 => random.i64(0..bits),
        5 => random.choice([0, -1, 8, 16, 24, 32, bits - 1, bits / 2]).unwrap_or(0),
        6 => -random.i64(1..17),
        7 => 1 << shift ^ -i64::from(random.u8(..4) == 0),
        8 => !(-1 << shift),
        _ => random.choice(ladder(ty)).unwrap_or(0),
    }
}

impl Drafter<'_> {
    /// A constant for the predicates that `of` stands for.
    pub(super) fn constant(&mut self, ty: Ty, of: Key) -> Value {
        if ty.is_float() {
            const NUMBERS: [f64; 10] =
                [0.0, -0.0, 1.0, -1.0, 0.5, 2.0, 8.0, 65536.0, 0.1, f64::INFINITY];
            let number = NUMBERS[self.choose("float", of, NUMBERS.len())];
            return self
                .program
                .constant(ty, float::rounded(ty, number).bits().unwrap_or(0) as i64);
        }
        let number =
            self.answer(if of == 0 { 0 } else { key(("constant", of)) }, |random| any(random, ty));
        let constant = self.program.constant(ty, number);
        self.choices
            .last_mut()
            .filter(|_| of != 0)
            .into_iter()
            .for_each(|choice| choice.constant = Some(constant));
        constant
    }
}
