//! Tail merging: lets rules that end with the same calls share them.
//!
//! A *tail* is a straight-line sequence of calls that cannot reject, entered only at its first call
//! and ending in an accept. The first call becomes a [`Kind::Commit`], which saves the rule in the
//! frame, so the rest of the tail does not depend on the rule. Arguments are computed at the call,
//! so two nodes with equal calls and the same successor are equivalent. The last such node replaces
//! the others, which keeps every edge pointing forward.

use std::ops::Range;

use cranelift_entity::SecondaryMap;
use matchjit_tables::Rule;
use rustc_hash::FxHashMap;

use crate::{
    graph::{Graph, HostCall, Kind, NodeId},
    split::Split,
};

/// Merges tails only within a part, since jumping to another part would cost more than the calls.
/// Nodes that become unreachable stay in the graph.
pub fn share_tails(graph: &mut Graph, split: &Split) {
    let mut uses = SecondaryMap::new();
    for edge in graph.nodes.iter().flat_map(|node| node.kind.edges()) {
        uses[edge] += 1;
    }
    for part in &split.parts {
        share_within(graph, part.nodes.clone(), &uses);
    }
}

fn share_within(graph: &mut Graph, part: Range<u32>, uses: &SecondaryMap<NodeId, u32>) {
    let mut accept = None;
    let mut shared = FxHashMap::<(HostCall, NodeId), NodeId>::default();
    for end in part.clone().rev().map(NodeId) {
        if !matches!(graph[end], Kind::Accept) {
            continue;
        }
        let link = |id: u32| match &graph[NodeId(id)] {
            Kind::Call { call, next, fail: None, .. } if next.0 == id + 1 && uses[*next] == 1 => {
                Some((NodeId(id), call.clone()))
            }
            _ => None,
        };
        let mut calls: Vec<_> = (part.start..end.0).rev().map_while(link).collect();
        let Some((first, first_call)) = calls.pop().filter(|_| !calls.is_empty()) else { continue };
        graph.nodes[end].kind = Kind::AcceptNoted;
        let mut successor = *accept.get_or_insert(end);
        for (id, call) in calls {
            *graph.nodes[id].kind.edges_mut()[0] = successor;
            successor = *shared.entry((call, successor)).or_insert(id);
        }
        let rule = Rule(graph.nodes[end].offset);
        graph.nodes[first].kind = Kind::Commit { call: first_call, rule, next: successor };
    }
}
