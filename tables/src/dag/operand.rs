//! The types of the fields of SelectionDAG ops.

use std::fmt::{self, Formatter};

use crate::flat::index_type;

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
