//! What SelectionDAG ops mean once their short forms are expanded.
//!
//! A match walks the DAG from its root, and always has a *current value*. Opcodes, types, condition
//! codes and registers are the host's numbers. `id` fields name target code.

use std::fmt::{self, Formatter};

use super::ValueType;
use crate::{
    List,
    flat::{flat_enum, index_type},
    print::{Show, Style},
};

index_type! {
    /// A value that the rule has recorded or made, counted in that order.
    Record(u16), "r"
}

/// What a node that a rule makes takes and gives beside its listed operands and types.
pub mod node_flags {
    /// It takes the chain, and gives a new one.
    pub const CHAIN: u8 = 1;
    /// It takes the glue, if there is any.
    pub const GLUE_IN: u8 = 2;
    /// It gives new glue.
    pub const GLUE_OUT: u8 = 4;
    /// It gets the recorded memory accesses.
    pub const MEMORY: u8 = 8;

    /// For a node that also takes the root's remaining operands: how many of those are fixed.
    #[inline]
    pub fn fixed_operands(flags: u8) -> Option<u8> {
        (flags >> 4).checked_sub(1)
    }
}

/// What a switch examines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The current node's opcode.
    Opcode,
    /// The current value's type.
    Type,
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Opcode => "opcode",
            Self::Type => "type",
        })
    }
}

flat_enum! {
    /// A test of one value that changes nothing.
    pub enum Check {
        /// Its node has this opcode.
        Opcode { opcode: u32 },
        /// It has this type.
        Type { ty: ValueType },
        /// Another result of its node has this type.
        ResultType { result: u8, ty: ValueType },
        /// It is this integer constant.
        Integer { value: i64 },
        /// It is this condition code.
        Condition { code: u32 },
        /// It names this type.
        NamesType { ty: ValueType },
        /// It is an `and`, or an `or`, with a constant that has the effect of `mask`.
        Mask { is_and: bool, mask: i64 },
        /// It is a vector of all ones, or of all zeros.
        Splat { ones: bool },
        /// The target accepts it.
        Predicate { id: u16 },
    }
}

flat_enum! {
    /// An emit step. Lists hold [`ValueType`]s or [`Record`]s, and `flags` are [`node_flags`].
    pub enum Action {
        /// Records an immediate.
        Integer { ty: ValueType, value: i64 },
        /// Records a physical register.
        Register { ty: ValueType, reg: u32 },
        /// Records a constant again, as an immediate.
        ToImmediate { from: Record },
        /// Records what the target makes of a value.
        Transform { id: u16, from: Record },
        /// Copies a value to a physical register, on the chain and glued to what follows.
        CopyToReg { from: Record, reg: u32 },
        /// Makes a machine node, and records its results.
        Node { opcode: u32, flags: u8, types: List, operands: List },
        /// Turns the root into a machine node, and ends the match.
        Morph { opcode: u32, flags: u8, types: List, operands: List },
        /// Replaces the root's results, and ends the match.
        Complete { results: List },
        /// Reports TableGen's number for the pattern.
        Cover { pattern: u32 },
    }
}

/// One SelectionDAG step, other than control flow.
///
/// Where an op has a `child`, it applies to that operand of the current node, and rejects if there
/// is none. Otherwise it applies to the current value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Op {
    /// Records a value.
    Record { child: Option<u8> },
    /// Notes the current node's memory access, if it has one.
    RecordMemory,
    /// Makes the current node's glue operand the glue, if it has one.
    CaptureGlue,
    /// Notes the current node's deactivation symbol, if it has one. Backtracking does not undo it.
    CaptureSymbol,
    /// Makes an operand the current value.
    Enter { child: u8 },
    /// Undoes the last `Enter`.
    Leave,
    /// Tests one value.
    Check { child: Option<u8>, check: Check },
    /// Requires a value that was recorded before.
    Same { child: Option<u8>, record: Record },
    /// Requires a predicate without arguments, such as a subtarget feature.
    PatternPredicate { id: u16 },
    /// Requires a predicate on the current value and on some recorded ones.
    OperandsPredicate { id: u16, operands: List },
    /// Requires that the current node, which is on a chain, can be folded into the root.
    Foldable,
    /// Requires a complex pattern on a recorded value, and records its results.
    ComplexPattern { id: u16, of: Record },
    /// Joins the chains that lead into these recorded nodes, or rejects if that would make a cycle.
    MergeChains { nodes: List },
    /// Changes the DAG. After the first of these, the rule can no longer reject.
    Emit(Action),
}

impl Show for Op {
    fn show(&self, style: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        if let Self::Record { child: Some(child) }
        | Self::Check { child: Some(child), .. }
        | Self::Same { child: Some(child), .. } = self
        {
            write!(f, "child {child}: ")?;
        }
        match *self {
            Self::Record { .. } => f.write_str("Record"),
            Self::RecordMemory
            | Self::CaptureGlue
            | Self::CaptureSymbol
            | Self::Leave
            | Self::Foldable => {
                write!(f, "{self:?}")
            }
            Self::Enter { child } => write!(f, "Enter child={child}"),
            Self::Check { check, .. } => check.show(style, f),
            Self::Same { record, .. } => write!(f, "Same record={record}"),
            Self::PatternPredicate { id } => write!(f, "PatternPredicate id={id}"),
            Self::OperandsPredicate { id, operands } => {
                write!(f, "Predicate id={id} operands={:?}", &style.lists[operands])
            }
            Self::ComplexPattern { id, of } => write!(f, "ComplexPattern id={id} on {of}"),
            Self::MergeChains { nodes } => write!(f, "MergeChains nodes={:?}", &style.lists[nodes]),
            Self::Emit(action) => action.show(style, f),
        }
    }
}
