//! Integer arithmetic on one lane. `None` is poison.

use std::cmp::Ordering;

use crate::ir::{Arith, Cast, Flags, Predicate, Ty};

/// Whether the last two letters of a predicate hold.
pub fn holds(predicate: Predicate, order: Ordering) -> bool {
    match &predicate[predicate.len() - 2..] {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        _ => order.is_ge(),
    }
}

pub fn compare(predicate: Predicate, ty: Ty, a: u128, b: u128) -> bool {
    holds(
        predicate,
        if predicate.starts_with('s') { ty.signed(a).cmp(&ty.signed(b)) } else { a.cmp(&b) },
    )
}

/// Whether an addition, a subtraction, a multiplication or a shift to the left loses something.
pub fn overflows(op: Arith, ty: Ty, a: u128, b: u128, is_signed: bool) -> bool {
    let (x, y) = (ty.signed(a), ty.signed(b));
    let (signed, unsigned) = match op {
        Arith::Add => (x.checked_add(y), a.checked_add(b)),
        Arith::Sub => (x.checked_sub(y), a.checked_sub(b)),
        Arith::Mul => (x.checked_mul(y), a.checked_mul(b)),
        _ => (Some(x << b).filter(|own| own >> b == x), Some(a << b).filter(|own| own >> b == a)),
    };
    if is_signed {
        signed.is_none_or(|own| ty.signed(own as u128) != own)
    } else {
        unsigned.is_none_or(|own| own > ty.mask())
    }
}

/// Whether a division is undefined behaviour.
pub fn traps(op: Arith, ty: Ty, a: u128, b: u128) -> bool {
    b == 0 || matches!(op, Arith::Sdiv | Arith::Srem) && b == ty.mask() && a == ty.mask() / 2 + 1
}

pub fn arith(op: Arith, ty: Ty, [a, b, c]: [u128; 3], flags: Flags) -> Option<u128> {
    use Arith::*;
    let (x, y, width) = (ty.signed(a), ty.signed(b), u128::from(ty.bits));
    let breaks = |flag: Flags, is_broken: &dyn Fn() -> bool| flags.contains(flag) && is_broken();
    let leaves_rest = || match op {
        Udiv => a % b != 0,
        Sdiv => x % y != 0,
        _ => a >> b << b != a,
    };
    if matches!(op, Shl | Lshr | Ashr | SshlSat | UshlSat) && b >= width
        || breaks(Flags::NSW, &|| overflows(op, ty, a, b, true))
        || breaks(Flags::NUW, &|| overflows(op, ty, a, b, false))
        || breaks(Flags::EXACT, &leaves_rest)
        || breaks(Flags::DISJOINT, &|| a & b != 0)
    {
        return None;
    }
    let saturated =
        |plain: Arith, is_signed: bool| match (overflows(plain, ty, a, b, is_signed), is_signed) {
            (false, _) => arith(plain, ty, [a, b, 0], flags),
            (true, true) => Some(ty.mask() / 2 + u128::from(x < 0)),
            (true, false) => Some(if plain == Sub { 0 } else { ty.mask() }),
        };
    let (count, spare) = ((c % width) as u32, 128 - ty.bits);
    let bits = match op {
        Add => a.wrapping_add(b),
        Sub => a.wrapping_sub(b),
        Mul => a.wrapping_mul(b),
        Udiv => a / b,
        Urem => a % b,
        Sdiv => (x / y) as u128,
        Srem => (x % y) as u128,
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        Shl => a << b,
        Lshr => a >> b,
        Ashr => (x >> b) as u128,
        Smin => x.min(y) as u128,
        Smax => x.max(y) as u128,
        Umin => a.min(b),
        Umax => a.max(b),
        Fshl => a << count | b.unbounded_shr(ty.bits - count),
        Fshr => a.unbounded_shl(ty.bits - count) | b >> count,
        Abs => x.unsigned_abs(),
        Ctlz => (a.leading_zeros() - spare).into(),
        Cttz => a.trailing_zeros().min(ty.bits).into(),
        Ctpop => a.count_ones().into(),
        Bswap => a.swap_bytes() >> spare,
        Bitreverse => a.reverse_bits() >> spare,
        SaddSat | UaddSat => saturated(Add, op == SaddSat)?,
        SsubSat | UsubSat => saturated(Sub, op == SsubSat)?,
        SshlSat | UshlSat => saturated(Shl, op == SshlSat)?,
        _ => unreachable!("{op} is for floats"),
    };
    Some(bits & ty.mask())
}

pub fn cast(cast: Cast, from: Ty, to: Ty, bits: u128, flags: Flags) -> Option<u128> {
    let result = if cast == Cast::Sext { from.signed(bits) as u128 } else { bits } & to.mask();
    let is_poison = flags.contains(Flags::NUW) && result != bits
        || flags.contains(Flags::NSW) && to.signed(result) != from.signed(bits);
    (!is_poison).then_some(result)
}
