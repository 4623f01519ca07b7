//! Why a record host cannot serve a rule.

use matchjit_engine::record::Clobber;
use matchjit_tables::Hook;

/// The most steps that are translated for one host. Forks translate a step more than once.
pub const MAX_STEPS: usize = 1 << 21;
/// The most forks on the way to one rule, and the most times that forks have one step translated
/// for one opcode. Without the second limit, a single pattern could take exponential time.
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
    /// This physical register has this number, which a value could have too.
    LowRegister(u32, u32),
    /// A part of a complex pattern fills an operand of the other kind.
    WrongPart {
        /// The pattern's id.
        pattern: u16,
        /// Which of its parts.
        part: usize,
        /// The machine opcode.
        opcode: u32,
        /// Whether the part is an immediate, and the operand a register.
        is_immediate: bool,
    },
    /// With the parts of a complex pattern, an instruction has too few or too many operands.
    WrongCount {
        /// The pattern's id.
        pattern: u16,
        /// The machine opcode.
        opcode: u32,
        /// How many operands it gets.
        given: usize,
        /// How many it has.
        wanted: usize,
    },
    /// A physical register may be overwritten before it is used.
    Clobber(Clobber),
    /// TableGen may have dropped the C++ of a fragment in the rule.
    DoubtfulFragment,
    /// The rule's instructions can be those of the host in too many ways.
    TooManyCases,
    /// The rule does this, which records cannot express.
    Unsupported(&'static str),
}

/// The table and the description together are past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules for these opcodes and types take more than {MAX_STEPS} steps to translate")]
pub struct TooLarge;
