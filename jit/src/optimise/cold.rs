//! Guesses which nodes few matches reach, so that they can be laid out last.
//!
//! Most rules look for one opcode or type among hundreds, so a match mostly goes from one failed
//! test to the next. Those tests should share cache lines, without the rules' bodies between them.
//! A wrong guess costs only time.

use cranelift_entity::SecondaryMap;

use crate::graph::{Clobbers, Graph, Kind, NodeId};

/// Marks a node cold if every path to it takes a switch case, passes an equality test with a
/// constant above 1, or makes an emitting call.
pub fn cold_nodes(graph: &Graph) -> SecondaryMap<NodeId, bool> {
    let mut is_cold = SecondaryMap::with_default(true);
    is_cold[NodeId::ENTRY] = false;
    for (id, node) in graph.nodes.iter_enumerated() {
        let likely = match node.kind {
            _ if is_cold[id] => continue,
            // A comparison with 0 or 1 is usually a boolean test, so both of its edges are likely.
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
