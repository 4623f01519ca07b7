//! Cuts a graph into parts, each of which becomes one native function.
//!
//! A part never calls another. It returns an [`Outcome`] that says where to resume, so any edge can
//! cross into a later part, however many nested blocks it leaves.

use std::ops::Range;

use matchjit_tables::Rule;

use crate::graph::{Graph, Kind, NodeId};

/// How a part ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Reject,
    Accept(Rule),
    Resume { part: u32, entry: u32 },
}

impl Outcome {
    /// Encodes the outcome as a part's return value. No edge resumes in part 0, so a non-zero high
    /// half identifies `Resume`.
    pub fn to_word(self) -> u64 {
        match self {
            Self::Reject => 0,
            Self::Accept(rule) => u64::from(rule.0) + 1,
            Self::Resume { part, entry } => u64::from(part) << 32 | u64::from(entry),
        }
    }

    #[inline]
    pub fn from_word(word: u64) -> Self {
        match ((word >> 32) as u32, word as u32) {
            (0, 0) => Self::Reject,
            (0, rule) => Self::Accept(Rule(rule - 1)),
            (part, entry) => Self::Resume { part, entry },
        }
    }
}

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
        let sources = graph.nodes.iter();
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
    pub fn outcome(&self, graph: &Graph, target: NodeId) -> Outcome {
        ending(graph, target).unwrap_or_else(|| {
            let part = target.0 / self.part_nodes;
            let entries = &self.parts[part as usize].entries;
            Outcome::Resume { part, entry: entries.partition_point(|&e| e < target) as u32 }
        })
    }
}

/// The outcome of a node that ends the match. Any part can return that by itself.
pub fn ending(graph: &Graph, id: NodeId) -> Option<Outcome> {
    match graph[id] {
        Kind::Accept => Some(Outcome::Accept(Rule(graph.nodes[id].offset))),
        Kind::Reject => Some(Outcome::Reject),
        Kind::Test { .. }
        | Kind::Switch { .. }
        | Kind::Store { .. }
        | Kind::Call { .. }
        | Kind::Commit { .. }
        | Kind::AcceptNoted
        | Kind::End(_) => None,
    }
}
