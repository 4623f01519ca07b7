//! Floating point on one lane.
//!
//! Subnormal numbers and signalling NaNs give no verdict, since LLVM lets a machine treat those in its own way.

use super::Lane;
use crate::ir::{Arith, Cast, Flags, Kind, Predicate, Ty};

/// The bits of a float's fraction.
fn fraction(ty: Ty) -> u32 {
    match (ty.kind, ty.bits) {
        (Kind::BFloat, _) => 7,
        (_, 16) => 10,
        (_, 32) => 23,
        _ => 52,
    }
}

/// The exponent field of an infinity.
fn top(ty: Ty) -> u128 {
    ty.mask() >> (fraction(ty) + 1)
}

fn sign(ty: Ty) -> u128 {
    1 << (ty.bits - 1)
}

pub fn value(ty: Ty, bits: u128) -> f64 {
    let (exponent, digits) = (bits >> fraction(ty) & top(ty), bits & ((1 << fraction(ty)) - 1));
    let magnitude = match exponent {
        _ if ty.bits == 64 => return f64::from_bits(bits as u64),
        _ if exponent == top(ty) => {
            f64::from_bits(f64::INFINITY.to_bits() | (digits as u64) << (52 - fraction(ty)))
        }
        _ => {
            let scale = exponent.max(1) as i32 - (top(ty) / 2) as i32 - fraction(ty) as i32;
            (digits | u128::from(exponent > 0) << fraction(ty)) as f64 * 2f64.powi(scale)
        }
    };
    magnitude.copysign(if bits & sign(ty) == 0 { 1.0 } else { -1.0 })
}

/// The float that is nearest to `digits` times 2 to the `scale`, or `None` if that may be subnormal.
fn nearest(ty: Ty, is_negative: bool, digits: u128, scale: i32) -> Option<u128> {
    let sign = if is_negative { sign(ty) } else { 0 };
    let Some(high) = digits.checked_ilog2() else { return Some(sign) };
    let exponent = u128::try_from(high as i32 + scale + (top(ty) / 2) as i32 - 1).ok()?;
    let kept = match high.checked_sub(fraction(ty) + 1) {
        None => digits << (fraction(ty) - high),
        Some(half) => {
            let (kept, rest) = (digits >> (half + 1), digits & ((2 << half) - 1));
            kept + u128::from(rest + (kept & 1) > 1 << half)
        }
    };
    // The leading one, and any carry from rounding, add to the exponent.
    Some(sign | ((exponent << fraction(ty)) + kept).min(top(ty) << fraction(ty)))
}

pub fn rounded(ty: Ty, number: f64) -> Lane {
    let (bits, is_negative) = (number.to_bits(), number.is_sign_negative());
    match number {
        _ if number.is_nan() => Lane::Nan,
        _ if number.is_subnormal() => Lane::Poison,
        _ if number == 0.0 => nearest(ty, is_negative, 0, 0).into(),
        _ => nearest(
            ty,
            is_negative,
            (bits & ((1 << 52) - 1) | 1 << 52).into(),
            (bits >> 52 & 0x7ff) as i32 - 1075,
        )
        .into(),
    }
}

/// A lane as the argument of arithmetic.
fn argument(ty: Ty, lane: Lane) -> Option<f64> {
    let bits = match lane {
        Lane::Bits(bits) => bits,
        Lane::Nan => return Some(f64::NAN),
        Lane::Poison => return None,
    };
    let (number, is_quiet) = (value(ty, bits), bits >> (fraction(ty) - 1) & 1 == 1);
    let is_subnormal = number != 0.0 && bits >> fraction(ty) & top(ty) == 0;
    (!is_subnormal && (is_quiet || !number.is_nan())).then_some(number)
}

/// Whether fast-math flags leave open what becomes of this argument or result.
pub fn is_excluded(ty: Ty, lane: Lane, flags: Flags) -> bool {
    !flags.is_empty()
        && ty.is_float()
        && argument(ty, lane).is_none_or(|number| {
            flags.contains(Flags::NNAN) && number.is_nan()
                || flags.contains(Flags::NINF) && number.is_infinite()
                || flags.contains(Flags::NSZ) && number == 0.0
        })
}

fn bitwise(op: Arith, ty: Ty, lanes: &[Lane]) -> Lane {
    match (op, lanes) {
        (Arith::Fneg, &[Lane::Bits(bits)]) => Lane::Bits(bits ^ sign(ty)),
        (Arith::Fabs, &[Lane::Bits(bits)]) => Lane::Bits(bits & !sign(ty)),
        (_, &[Lane::Bits(bits), Lane::Bits(other)]) => {
            Lane::Bits(bits & !sign(ty) | other & sign(ty))
        }
        (_, [Lane::Nan] | [Lane::Nan, Lane::Bits(_)]) => Lane::Nan,
        _ => Lane::Poison,
    }
}

pub fn arith(op: Arith, ty: Ty, lanes: &[Lane], flags: Flags) -> Option<Lane> {
    use Arith::*;
    if op.is_bitwise() {
        return Some(bitwise(op, ty, lanes));
    }
    let at = |position: usize| lanes.get(position).map_or(Some(0.0), |&lane| argument(ty, lane));
    let (a, b, c) = (at(0)?, at(1)?, at(2)?);
    let first_is_wanted = a.total_cmp(&b).is_lt() == matches!(op, Minnum | Minimum | Minimumnum);
    // An `f64` has over twice the digits of the others, so rounding by way of one does no harm to the first five.
    let number = match op {
        Fadd => a + b,
        Fsub => a - b,
        Fmul => a * b,
        Fdiv => a / b,
        Sqrt => a.sqrt(),
        Fma if ty.bits == 32 => (a as f32).mul_add(b as f32, c as f32).into(),
        Fma => Some(a.mul_add(b, c)).filter(|sum| {
            ty.bits == 64 || !sum.is_finite() || sum - c == a * b && sum - a * b == c
        })?,
        Minnum | Maxnum if a == 0.0 && b == 0.0 && a.to_bits() != b.to_bits() => return None,
        Minimum | Maximum if a.is_nan() || b.is_nan() => f64::NAN,
        Minnum | Maxnum | Minimum | Maximum | Minimumnum | Maximumnum => {
            if b.is_nan() || !a.is_nan() && first_is_wanted { a } else { b }
        }
        Floor => a.floor(),
        Ceil => a.ceil(),
        Trunc => a.trunc(),
        Round => a.round(),
        Roundeven | Rint | Nearbyint => a.round_ties_even(),
        _ => a,
    };
    let lane = rounded(ty, number);
    // A product that may be fused has one meaning only if it needs no rounding.
    let is_exact = || {
        argument(ty, lane)
            .is_some_and(|own| a.mul_add(b, -own) == 0.0 || !a.is_finite() || !b.is_finite())
    };
    Some(lane).filter(|_| op != Fmul || !flags.contains(Flags::CONTRACT) || is_exact())
}

pub fn compare(predicate: Predicate, ty: Ty, first: Lane, second: Lane) -> Option<bool> {
    let order = argument(ty, first)?.partial_cmp(&argument(ty, second)?);
    Some(order.map_or(predicate.starts_with('u'), |order| {
        predicate == "ord" || predicate != "uno" && super::integer::holds(predicate, order)
    }))
}

pub fn cast(cast: Cast, from: Ty, to: Ty, lane: Lane) -> Option<Lane> {
    use Cast::*;
    if let (Sitofp | Uitofp, Lane::Bits(bits)) = (cast, lane) {
        let number = Some(from.signed(bits)).filter(|&number| cast == Sitofp && number < 0);
        return nearest(to, number.is_some(), number.map_or(bits, i128::unsigned_abs), 0)
            .map(Lane::Bits);
    }
    let number = argument(from, lane)?;
    let whole = match cast {
        Fpext | Fptrunc => return Some(rounded(to, number)),
        Lrint | Llrint => number.round_ties_even(),
        Lround | Llround => number.round(),
        _ => number.trunc(),
    };
    let (is_signed, half) = (!matches!(cast, Fptoui | FptouiSat), 2f64.powi(to.bits as i32 - 1));
    let is_in_range = if is_signed { -half..half } else { 0.0..2.0 * half }.contains(&whole);
    let bits = match is_signed {
        true => {
            (whole as i128).clamp(to.signed(sign(to)), to.signed(sign(to) - 1)) as u128 & to.mask()
        }
        false => (whole as u128).min(to.mask()),
    };
    (is_in_range || matches!(cast, FptosiSat | FptouiSat)).then_some(Lane::Bits(bits))
}

#[test]
fn rounding_is_that_of_the_machine() {
    let (single, mut random) = (Ty::parse("f32").unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..20_000 {
        let (whole, wide) = (
            random.i64(..) >> random.u32(..64),
            f64::from_bits(random.u64(..) << random.u32(..30) >> 5 | 0x38 << 56),
        );
        assert_eq!(
            cast(Cast::Sitofp, Ty::int(64), single, Lane::Bits(whole as u64 as u128)),
            Some(Lane::Bits((whole as f32).to_bits().into()))
        );
        if (wide as f32).is_normal() && wide > 2e-38 {
            assert_eq!(rounded(single, wide), Lane::Bits((wide as f32).to_bits().into()));
            assert_eq!(value(single, (wide as f32).to_bits().into()), f64::from(wide as f32));
        }
    }
    let half = |number| rounded(Ty::parse("f16").unwrap(), number);
    assert_eq!(
        [1.0, -65504.0, 65520.0, f64::INFINITY, 1e-7].map(half),
        [
            Lane::Bits(0x3c00),
            Lane::Bits(0xfbff),
            Lane::Bits(0x7c00),
            Lane::Bits(0x7c00),
            Lane::Poison
        ]
    );
}
