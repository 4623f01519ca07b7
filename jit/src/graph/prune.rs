//! Removes the nodes that no match can reach, and the tests that decide nothing.

use index_vec::{IndexVec, index_vec};

use super::{Graph, Kind, NodeId};

/// Keeps the nodes reachable from `entry`, in order, and renumbers them so that the entry is node
/// 0.
pub fn prune(graph: &mut Graph, entry: NodeId) {
    let mut replacements: IndexVec<NodeId, _> = graph.nodes.indices().collect();
    for (id, node) in graph.nodes.iter_mut_enumerated().rev() {
        node.kind.edges_mut().into_iter().for_each(|edge| *edge = replacements[*edge]);
        if let Kind::Switch { cases, default, .. } = &mut node.kind {
            cases.retain(|case| case.1 != *default);
        }
        replacements[id] = match node.kind {
            Kind::Test { equal, unequal, .. } if equal == unequal => equal,
            Kind::Switch { ref cases, default, .. } if cases.is_empty() => default,
            _ => continue,
        };
    }

    let mut reached = index_vec![false; graph.nodes.len()];
    reached[replacements[entry]] = true;
    let mut renumbered = IndexVec::<NodeId, _>::with_capacity(graph.nodes.len());
    let mut kept = IndexVec::new();
    for (id, node) in std::mem::take(&mut graph.nodes).into_iter_enumerated() {
        renumbered.push(kept.next_idx());
        if reached[id] {
            node.kind.edges().into_iter().for_each(|edge| reached[edge] = true);
            kept.push(node);
        }
    }
    for node in &mut kept {
        node.kind.edges_mut().into_iter().for_each(|edge| *edge = renumbered[*edge]);
    }
    graph.nodes = kept;
}
