//! Where a SelectionDAG host keeps the fields that checks read most.

use crate::{Array, Field, Handles};

/// Describes an [`Ir`](super::Ir)'s memory, so that compiled code can load from it directly.
///
/// Take every number from `offset_of!` and `size_of`. Each load must give the answer that the
/// trait gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Layout {
    /// How a node's handle leads to its record.
    pub nodes: Handles,
    /// In a node: its opcode.
    pub opcode: Field,
    /// In a node: its operands.
    pub operands: Array,
    /// In an operand: the handle of its node.
    pub operand_node: Field,
    /// In an operand: which result of that node it is.
    pub operand_result: Field,
    /// In a node: one element for each result.
    pub results: Array,
    /// In an element of `results`: its type.
    pub result_type: Field,
    /// Whether every node has a result, and every operand names one that exists.
    pub results_exist: bool,
}
