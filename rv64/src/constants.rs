//! The sequences of instructions that put a constant in a register.

use matchjit_mir::MirOperand;
use smallvec::{SmallVec, smallvec};

use crate::{
    hooks::{high20, is_simm12, is_simm32, low12},
    opcodes::Opcode::{self, *},
};

/// An opcode, and its immediate if it has one. Its other operand is the result of the step before.
pub type Step = (Opcode, Option<MirOperand>);
/// Any integer takes at most eight steps, and one more may shift it or move it to another bank.
pub type Steps = SmallVec<[Step; 9]>;

/// The bits of a constant such as `float 1.5`, and the opcode that moves them to its register.
pub fn float(text: &str) -> Option<(i64, Opcode)> {
    let (ty, digits) = text.split_once(' ')?;
    // LLVM writes a float as the double that has the same value.
    let double = match digits.trim_start().strip_prefix("0x") {
        Some(hex) => f64::from_bits(u64::from_str_radix(hex, 16).ok()?),
        None => digits.trim_start().parse().ok()?,
    };
    let bits = double.to_bits() as i64;
    match ty {
        "double" => Some((bits, FMV_D_X)),
        // Converting to `f32` would lose the NaN's payload.
        "float" if double.is_nan() => {
            Some((bits >> 63 << 31 | 0x7f80_0000 | bits >> 29 & 0x7f_ffff, FMV_W_X))
        }
        "float" => Some((((double as f32).to_bits() as i32).into(), FMV_W_X)),
        _ => None,
    }
}

fn step(opcode: Opcode, value: impl Into<i64>) -> Step {
    (opcode, Some(MirOperand::imm(value.into())))
}

fn then(mut steps: Steps, last: Step) -> Steps {
    steps.push(last);
    steps
}

/// The shortest of a few instruction sequences that materialise `value`.
pub fn integer(value: i64) -> Steps {
    let zeros = value.leading_zeros();
    // Also try ending with a right shift: a mask of low bits, for example, is -1 shifted right.
    let fillings = [!(-1 << (zeros % 64)), 0].into_iter().filter(|_| value > 0);
    let shifted = fillings.map(|low| then(from_top(value << zeros | low), step(SRLI, zeros)));
    [from_top(value)].into_iter().chain(shifted).min_by_key(Steps::len).unwrap_or_default()
}

/// Builds a value from its top bits down, 12 at a time.
fn from_top(value: i64) -> Steps {
    let (low, high) = (low12(value), value.wrapping_sub(low12(value)));
    let mut steps = if high == 0 {
        return smallvec![step(ADDI, low)];
    } else if is_simm32(value) {
        smallvec![step(LUI, high20(value))]
    } else {
        let mut shift = high.trailing_zeros();
        // Shifting by 12 less leaves 12 low zero bits, so a lone LUI can replace a LUI and an ADDI.
        if !is_simm12(high >> shift) && is_simm32(high >> (shift - 12)) {
            shift -= 12;
        }
        then(from_top(high >> shift), step(SLLI, shift))
    };
    // Just below 2^31, the upper part is negative until a 32-bit addition brings it back.
    let wraps = is_simm32(value) && !is_simm32(high);
    steps.extend((low != 0).then(|| step(if wraps { ADDIW } else { ADDI }, low)));
    steps
}
