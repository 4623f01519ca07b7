//! Names the pieces of target code that tables call.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One piece of target code. Each kind is numbered by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hook {
    /// What it does.
    pub kind: HookKind,
    /// Its number in the table.
    pub id: u16,
}

/// What a piece of target code does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum HookKind {
    /// Says whether a combine is switched on.
    Switch,
    /// Tests an integer of up to 64 bits.
    ImmPredicate,
    /// Tests an integer constant at its own width.
    WideImmPredicate,
    /// Tests a floating-point constant.
    FloatImmPredicate,
    /// Tests an operand, or in a DAG a node with some of its operands.
    OperandPredicate,
    /// Tests an instruction or a node.
    Predicate,
    /// Matches an operand, and gives operands for the new instruction.
    ComplexPattern,
    /// Makes an operand for the new instruction: a renderer, or in a DAG a transform.
    Renderer,
    /// Applies a combine.
    Action,
}

impl fmt::Display for HookKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Switch => "switch",
            Self::ImmPredicate | Self::WideImmPredicate => "integer predicate",
            Self::FloatImmPredicate => "floating-point predicate",
            Self::OperandPredicate => "operand predicate",
            Self::Predicate => "predicate",
            Self::ComplexPattern => "complex pattern",
            Self::Renderer => "renderer or transform",
            Self::Action => "custom action",
        })
    }
}
