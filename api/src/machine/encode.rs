//! Puts an instruction's operands into the bits that its `Inst` gives them.

use matchjit_engine::record::sign_extend;

use super::{Instruction, Named, Reg, definition, words};

/// Why an instruction has no bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EncodeError {
    /// Its definition has no `Inst`, so it stands for other instructions or for none.
    #[error("`{0}` has no encoding")]
    NoEncoding(String),
    /// An operand is too large, is not aligned, is no physical register, or was refused by its hook.
    #[error("the operand `{operand}` of `{inst}` does not fit its field")]
    DoesNotFit {
        /// The instruction, printed.
        inst: String,
        /// The operand's name.
        operand: &'static str,
    },
}

/// The bits of one instruction that are always the same, and its operands' fields.
#[doc(hidden)]
pub type Format = Option<(u64, &'static [Bits])>;

/// Where one operand goes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Bits {
    /// Its position among the operands.
    pub operand: u8,
    /// The number of the hook that gives its value.
    pub hook: Option<u16>,
    pub is_signed: bool,
    /// For each run of bits, its start in the value, its start in the instruction, and its length.
    pub runs: &'static [[u8; 3]],
}

/// Encodes `inst`, given the format of each opcode.
#[doc(hidden)]
#[inline]
pub fn encode<M: Instruction>(
    inst: &M,
    formats: &[Format],
    hook: impl Fn(u16, i64) -> Option<i64>,
) -> Result<u64, EncodeError> {
    let (mut bits, fields) = formats[inst.opcode().position()]
        .ok_or_else(|| EncodeError::NoEncoding(inst.to_string()))?;
    let words = words(inst);
    for field in fields {
        let (operand, mut value) = (
            &definition(inst).operands[usize::from(field.operand)],
            Some(words[usize::from(field.operand)]),
        );
        if operand.kind.is_register() {
            value = value.and_then(|word| {
                Some(M::TARGET.registers.get(Reg::new(word as u32).physical()?)?.encoding.into())
            });
        }
        let value = value.and_then(|value| field.hook.map_or(Some(value), |own| hook(own, value)));
        let (mut kept, mut width) = (0, 1);
        for &[from, to, len] in field.runs {
            let run = value.unwrap_or(0) as u64 >> from & u64::MAX >> (64 - len);
            (bits, kept, width) = (bits | run << to, kept | run << from, width.max(from + len));
        }
        if value
            != Some(if field.is_signed {
                sign_extend(kept as i64, width.into())
            } else {
                kept as i64
            })
        {
            return Err(EncodeError::DoesNotFit { inst: inst.to_string(), operand: operand.name });
        }
    }
    Ok(bits)
}
