//! Removes the nodes that no match can reach, and the tests that decide nothing.

use crate::graph::{Graph, Kind, NodeId};

/// Keeps what `entry` leads to, in order, so that it becomes the first node.
pub fn prune(graph: &mut Graph, entry: NodeId) {
    let mut stand_ins: Vec<_> = (0..graph.nodes.len() as u32).map(NodeId).collect();
    for (index, node) in graph.nodes.iter_mut().enumerate().rev() {
        node.kind.edges_mut().into_iter().for_each(|edge| *edge = stand_ins[edge.index()]);
        if let Kind::Switch { cases, default, .. } = &mut node.kind {
            cases.retain(|case| case.1 != *default);
        }
        stand_ins[index] = match node.kind {
            Kind::Test { equal, unequal, .. } if equal == unequal => equal,
            Kind::Switch { ref cases, default, .. } if cases.is_empty() => default,
            _ => continue,
        };
    }

    let mut reached = vec![false; graph.nodes.len()];
    reached[stand_ins[entry.index()].index()] = true;
    let mut renumbered = Vec::with_capacity(reached.len());
    let mut kept = Vec::new();
    for (index, node) in graph.nodes.drain(..).enumerate() {
        renumbered.push(NodeId(kept.len() as u32));
        if reached[index] {
            node.kind.edges().into_iter().for_each(|edge| reached[edge.index()] = true);
            kept.push(node);
        }
    }
    for node in &mut kept {
        node.kind.edges_mut().into_iter().for_each(|edge| *edge = renumbered[edge.index()]);
    }
    graph.nodes = kept;
}
