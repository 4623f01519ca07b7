//! Cuts a graph into parts, each of which becomes one native function.
//!
//! A part never calls another. It returns an [`Exit`] that says where to resume, so any edge can
//! cross into a later part, however many nested blocks it leaves.

use std::ops::Range;

pub use matchjit_exec::program::Exit;
use matchjit_tables::Rule;

use crate::graph::{Graph, Kind, NodeId};

#[derive(Debug)]
pub struct Part {
    pub nodes: Range<u32>,
    /// The nodes where it can be entered, in order.
    pub entries: Vec<NodeId>,
}

#[derive(Debug)]
pub struct Split {
    /// Empty if the graph rejects at once.
    pub parts: Vec<Part>,
    part_nodes: u32,
}

impl Split {
    pub fn new(graph: &Graph, part_nodes: usize) -> Self {
        let len = graph.nodes.len() as u32;
        let part_nodes = part_nodes.clamp(1, len as usize) as u32;
        let part = |start| Part { nodes: start..len.min(start + part_nodes), entries: Vec::new() };
        let mut parts: Vec<_> = (0..len).step_by(part_nodes as usize).map(part).collect();
        let sources = graph.nodes.iter_enumerated();
        let crossing = sources.flat_map(|(source, node)| {
            let edges = node.kind.edges().into_iter();
            edges.filter(move |target| target.0 / part_nodes != source.0 / part_nodes)
        });
        for target in crossing.chain([NodeId::ENTRY]) {
            // Any part can have its own copy of a record host's ending.
            if ending(graph, target).is_none() && !matches!(graph[target], Kind::End(_)) {
                parts[(target.0 / part_nodes) as usize].entries.push(target);
            }
        }
        for part in &mut parts {
            part.entries.sort_unstable();
            part.entries.dedup();
        }
        if matches!(graph[NodeId::ENTRY], Kind::Reject) {
            parts.clear();
        }
        Self { parts, part_nodes }
    }

    /// What a part returns in order to go on at `target`, which ends the match or is in a later
    /// part.
    pub fn exit(&self, graph: &Graph, target: NodeId) -> Exit {
        ending(graph, target).unwrap_or_else(|| {
            let part = target.0 / self.part_nodes;
            let entries = &self.parts[part as usize].entries;
            Exit::Resume { part, entry: entries.partition_point(|&e| e < target) as u32 }
        })
    }
}

/// The outcome of a node that ends the match. Any part can return that by itself.
pub fn ending(graph: &Graph, id: NodeId) -> Option<Exit> {
    match graph[id] {
        Kind::Accept => Some(Exit::Accept(Rule(graph.nodes[id].offset))),
        Kind::Reject => Some(Exit::Reject),
        Kind::Test { .. }
        | Kind::Switch { .. }
        | Kind::Store { .. }
        | Kind::Call { .. }
        | Kind::Commit { .. }
        | Kind::AcceptNoted
        | Kind::End(_) => None,
    }
}
