//! Guesses which nodes few matches reach, so that they can be laid out last.
//!
//! Most rules look for one opcode or type among hundreds, so a match mostly goes from one failed
//! test to the next. Those tests should share cache lines, without the rules' bodies between them.
//! A wrong guess costs only time.

use cranelift_entity::SecondaryMap;

use crate::graph::{Clobbers, Graph, Kind, NodeId};

/// For each node, whether every way to it finds some particular constant, or begins to emit.
pub fn cold_nodes(graph: &Graph) -> SecondaryMap<NodeId, bool> {
    let mut is_cold = SecondaryMap::with_default(true);
    is_cold[NodeId::ENTRY] = false;
    for (id, node) in &graph.nodes {
        let likely = match node.kind {
            _ if is_cold[id] => continue,
            // Comparing with 0 or 1 asks a question, whose answer may well be yes.
            Kind::Test { constant: 2.., unequal, .. } => [unequal].into_iter().collect(),
            Kind::Switch { default, .. } => [default].into_iter().collect(),
            Kind::Call { fail: None, clobbers: Clobbers::ALL, .. } | Kind::Commit { .. } => {
                continue;
            }
            _ => node.kind.edges(),
        };
        likely.iter().for_each(|&edge| is_cold[edge] = false);
    }
    is_cold
}
