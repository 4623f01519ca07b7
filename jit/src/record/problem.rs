//! Why a record host cannot serve a rule.

use matchjit_tables::Hook;

/// The most steps that are translated for one host. Forks translate a step more than once.
pub const MAX_STEPS: usize = 1 << 21;
/// The most forks on the way to one rule.
pub const MAX_FORKS: usize = 256;

/// Something that a rule needs, and that the host lacks. Symbols are positions in
/// [`Inc::symbols`](matchjit_tables::inc::Inc::symbols).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// This hook has no code.
    UnboundHook(Hook),
    /// This machine opcode, register class or register is not described.
    UnboundSymbol(u32),
    /// The record of this machine opcode has no field for one of its operands.
    TooFewFields(u32),
    /// The record of this machine opcode has no room for this constant.
    WideConstant(u32, i64),
    /// The rule does this, which records cannot express.
    Unsupported(&'static str),
}

/// The table and the description together are past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rules for these opcodes and types take more than {MAX_STEPS} steps, or tell apart more \
     than {MAX_FORKS} fields in one pattern"
)]
pub struct TooLarge;
