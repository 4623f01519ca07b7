//! Guesses which nodes few matches reach, so that they can be laid out last.
//!
//! Most rules look for one opcode or type among hundreds, so a match mostly goes from one failed
//! test to the next. Those tests should share cache lines, without the rules' bodies between them.
//! A wrong guess costs only time.

use crate::graph::{Clobbers, Graph, Kind, NodeId};

/// For each node, whether every way to it finds some particular constant, or begins to emit.
pub fn cold_nodes(graph: &Graph) -> Vec<bool> {
    let mut is_cold = vec![true; graph.nodes.len()];
    is_cold[NodeId::ENTRY.index()] = false;
    for (index, node) in graph.nodes.iter().enumerate() {
        let likely = match node.kind {
            _ if is_cold[index] => continue,
            // Comparing with 0 or 1 asks a question, whose answer may well be yes.
            Kind::Test { constant: 2.., unequal, .. } => [unequal].into_iter().collect(),
            Kind::Switch { default, .. } => [default].into_iter().collect(),
            Kind::Call { fail: None, clobbers: Clobbers::ALL, .. } | Kind::Commit { .. } => {
                continue;
            }
            _ => node.kind.edges(),
        };
        likely.iter().for_each(|edge| is_cold[edge.index()] = false);
    }
    is_cold
}
