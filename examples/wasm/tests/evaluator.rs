//! Says what a function without labels does. It is the reference for the tests of the rules.

use matchjit_wasm::{ir::*, layout::Layout};

/// How many globals the tests' memory has, so that some negative addresses are in it.
pub const GLOBALS: usize = 1000;
/// How many bytes are compared on each side of an access.
const MARGIN: i64 = 16;

#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// The bits of each value.
    pub values: Vec<u64>,
    pub trap: Option<Trap>,
    pub target: Option<u32>,
    /// The bytes around each access, with their first address.
    pub memory: Vec<(i64, Vec<u8>)>,
}

/// What memory holds at first.
pub fn first_byte(address: i64) -> u8 {
    (address.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 40) as u8
}

fn signed(bits: u64, width: i64) -> i64 {
    (bits as i64) << (64 - width) >> (64 - width)
}

fn float(ty: Ty, bits: u64) -> f64 {
    if ty == Ty::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

/// Rounding twice does no harm to the operations here, since an `f64` has over twice the digits of an `f32`.
fn float_bits(ty: Ty, value: f64) -> u64 {
    if ty == Ty::F32 { (value as f32).to_bits().into() } else { value.to_bits() }
}

/// Which NaN arithmetic gives is left open.
pub fn canonical(inst: Inst, bits: u64) -> u64 {
    let is_arithmetic = match inst {
        Inst::Unary { op, .. } => !matches!(op, UnOp::Neg | UnOp::Abs),
        Inst::Convert { op, .. } => op != Cast::Bits,
        _ => matches!(inst, Inst::Binary { .. }),
    };
    if is_arithmetic && inst.ty().is_float() && float(inst.ty(), bits).is_nan() {
        float_bits(inst.ty(), f64::NAN)
    } else {
        bits
    }
}

fn binary(op: BinOp, ty: Ty, a: u64, b: u64) -> Option<u64> {
    use BinOp::*;
    let (width, [x, y]) = (ty.bits() as u64, [a, b].map(|own| float(ty, own)));
    let ([left, right], count) = ([a, b].map(|own| signed(own, ty.bits())), b % width);
    let overflows = a == 1 << (width - 1) && right == -1;
    Some(match op {
        Add => a.wrapping_add(b),
        Sub => a.wrapping_sub(b),
        Mul => a.wrapping_mul(b),
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        Shl => a << count,
        ShrU => a >> count,
        ShrS => (left >> count) as u64,
        Rotl => a << count | a >> ((width - count) % width),
        Rotr => a >> count | a << ((width - count) % width),
        DivS => left.checked_div(right).filter(|_| !overflows)? as u64,
        RemS => left.checked_rem(right).filter(|_| !overflows)? as u64,
        DivU => a.checked_div(b)?,
        RemU => a.checked_rem(b)?,
        FAdd => float_bits(ty, x + y),
        FSub => float_bits(ty, x - y),
        FMul => float_bits(ty, x * y),
        FDiv => float_bits(ty, x / y),
        FMin | FMax if x.is_nan() || y.is_nan() => float_bits(ty, f64::NAN),
        FMin | FMax => {
            if x.total_cmp(&y).is_lt() == (op == FMin) {
                a
            } else {
                b
            }
        }
    })
}

fn unary(op: UnOp, ty: Ty, a: u64) -> u64 {
    let (x, sign) = (float(ty, a), 1 << (ty.bits() - 1));
    match op {
        UnOp::Clz => u64::from(a.leading_zeros()) - (64 - ty.bits() as u64),
        UnOp::Ctz => u64::from(a.trailing_zeros()).min(ty.bits() as u64),
        UnOp::Popcnt => a.count_ones().into(),
        UnOp::Neg => a ^ sign,
        UnOp::Abs => a & !sign,
        UnOp::Sqrt => float_bits(ty, x.sqrt()),
        UnOp::Ceil => float_bits(ty, x.ceil()),
        UnOp::Floor => float_bits(ty, x.floor()),
        UnOp::Trunc => float_bits(ty, x.trunc()),
        UnOp::Nearest => float_bits(ty, x.round_ties_even()),
    }
}

fn convert(op: Cast, ty: Ty, from: Ty, a: u64) -> Option<u64> {
    let (number, limit) = (signed(a, from.bits()), 2f64.powi(ty.bits() as i32 - 1));
    Some(match op {
        Cast::ExtendS => number as u64,
        Cast::ExtendU | Cast::Wrap | Cast::Bits => a,
        Cast::ToFloat if ty == Ty::F32 => (number as f32).to_bits().into(),
        Cast::ToFloat => (number as f64).to_bits(),
        Cast::ToInt => Some(float(from, a).trunc())
            .filter(|whole| (-limit..limit).contains(whole))? as i64 as u64,
        Cast::Promote | Cast::Demote => float_bits(ty, float(from, a)),
    })
}

fn compare(cond: Cond, ty: Ty, a: u64, b: u64) -> bool {
    let [left, right] = [a, b].map(|own| signed(own, ty.bits()));
    match cond {
        Cond::Eq => a == b,
        Cond::Ne => a != b,
        Cond::LtS => left < right,
        Cond::LeS => left <= right,
        Cond::GtS => left > right,
        Cond::GeS => left >= right,
        Cond::LtU => a < b,
        Cond::LeU => a <= b,
        Cond::GtU => a > b,
        Cond::GeU => a >= b,
    }
}

impl Outcome {
    /// The eight bytes at an address, unless that is not in the tests' memory.
    fn access(&mut self, address: u64, offset: u32) -> Option<&mut [u8; 8]> {
        let start = (address as i64).wrapping_add(offset.into()).checked_sub(MARGIN)?;
        let window = start..start.checked_add(2 * MARGIN + 8)?;
        let areas = [Layout::global(GLOBALS - 1)..Layout::global(0), 0..1 << 32];
        areas.iter().find(|area| area.start <= window.start && window.end <= area.end)?;
        self.memory.push((start, window.map(first_byte).collect()));
        self.memory.last_mut()?.1[MARGIN as usize..].first_chunk_mut()
    }
}

/// `None` where the IR leaves the outcome open.
pub fn evaluate(insts: &[Inst], arguments: &[u128]) -> Option<Outcome> {
    let (mut outcome, mut arguments) = (Outcome::default(), arguments.iter());
    for &inst in insts {
        let of = |value: Value| outcome.values[value.0 as usize];
        let bits = match inst {
            Inst::Param(_) => *arguments.next()? as u64,
            Inst::Const(_, value) => value as u64,
            Inst::Binary { op, ty, a, b } => binary(op, ty, of(a), of(b))?,
            Inst::Unary { op, ty, a } => unary(op, ty, of(a)),
            Inst::Convert { op, ty, from, a } => convert(op, ty, from, of(a))?,
            Inst::Compare { cond, ty, a, b } => compare(cond, ty, of(a), of(b)).into(),
            Inst::FloatCompare { cond, ty, a, b } => {
                let (x, y) = (float(ty, of(a)), float(ty, of(b)));
                [x == y, x != y, x < y, x <= y][cond as usize].into()
            }
            Inst::Select { test, a, b, .. } => of(if of(test) != 0 { a } else { b }),
            Inst::Load { how, address, offset, .. } => {
                let word = u64::from_le_bytes(*outcome.access(of(address), offset)?);
                let narrow = [8, 16, 32]
                    .map(|width| [word & !(u64::MAX << width), signed(word, width) as u64]);
                (how as usize).checked_sub(1).map_or(word, |at| narrow.as_flattened()[at])
            }
            Inst::Store { how, ty, address, value, offset } => {
                let (bytes, len) =
                    (of(value).to_le_bytes(), [ty.bits() as usize / 8, 1, 2, 4][how as usize]);
                outcome.access(of(address), offset)?[..len].copy_from_slice(&bytes[..len]);
                0
            }
            Inst::Ensure(holds, trap) => {
                outcome.trap = (of(holds) == 0).then_some(trap);
                0
            }
            Inst::BrIf(test, yes, no) => {
                outcome.target = Some(if of(test) != 0 { yes.0 } else { no.0 });
                0
            }
            Inst::Jump(to, _) => {
                outcome.target = Some(to.0);
                0
            }
            Inst::Label(_) => 0,
            _ => unreachable!("no rule selects {inst:?}"),
        };
        outcome.values.push(canonical(inst, bits & u64::MAX >> (64 - inst.ty().bits())));
    }
    Some(outcome)
}
