//! Removes the nodes that no match can reach, and the tests that decide nothing.

use cranelift_entity::{EntitySet, PrimaryMap};

use super::{Graph, Kind, NodeId};

/// Keeps the nodes reachable from `entry`, in order, and renumbers them so that the entry is node
/// 0.
pub fn prune(graph: &mut Graph, entry: NodeId) {
    let mut replacements: PrimaryMap<NodeId, _> = graph.nodes.keys().collect();
    for (id, node) in graph.nodes.iter_mut().rev() {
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

    let mut reached = EntitySet::with_capacity(graph.nodes.len());
    reached.insert(replacements[entry]);
    let mut renumbered = PrimaryMap::<NodeId, _>::with_capacity(graph.nodes.len());
    let mut kept = PrimaryMap::new();
    for (id, node) in std::mem::take(&mut graph.nodes) {
        renumbered.push(kept.next_key());
        if reached.contains(id) {
            node.kind.edges().into_iter().for_each(|edge| _ = reached.insert(edge));
            kept.push(node);
        }
    }
    for node in kept.values_mut() {
        node.kind.edges_mut().into_iter().for_each(|edge| *edge = renumbered[*edge]);
    }
    graph.nodes = kept;
}
