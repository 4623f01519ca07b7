//! Finds runs of tests that compare one value with one constant after another.
//!
//! Nothing happens between the tests of a run, so it equals a switch in which the first test of
//! each constant wins.

use rustc_hash::FxHashMap;

use crate::graph::{Graph, Kind, NodeId, ValueId};

/// Shorter runs are as fast as the switch that they would become.
const SHORTEST_SWITCH: usize = 4;

struct Link {
    constant: u64,
    equal: NodeId,
    unequal: NodeId,
}

struct Run {
    value: ValueId,
    links: Vec<Link>,
    /// Each constant with its position in `links`, sorted.
    by_constant: Vec<(u64, usize)>,
}

pub struct Runs {
    runs: Vec<Run>,
    /// The run that a node is in, and its position there.
    places: FxHashMap<NodeId, (usize, usize)>,
}

impl Runs {
    pub fn find(graph: &Graph) -> Self {
        let mut found = Self { runs: Vec::new(), places: FxHashMap::default() };
        for start in graph.nodes.indices() {
            let Kind::Test { value: tested, .. } = graph[start] else { continue };
            let (mut nodes, mut links, mut id) = (Vec::new(), Vec::new(), start);
            while let Kind::Test { value, constant, equal, unequal } = graph[id]
                && value == tested
                && !found.places.contains_key(&id)
            {
                nodes.push(id);
                links.push(Link { constant, equal, unequal });
                id = unequal;
            }
            if links.len() >= SHORTEST_SWITCH {
                let run = found.runs.len();
                found.places.extend(nodes.into_iter().zip((0..).map(|position| (run, position))));
                let mut by_constant: Vec<_> = links.iter().map(|l| l.constant).zip(0..).collect();
                by_constant.sort_unstable();
                found.runs.push(Run { value: tested, links, by_constant });
            }
        }
        found
    }

    /// The node that control reaches from the test `id` if the run's value equals `constant`.
    /// `None` if `id` is in no run.
    pub fn skip(&self, id: NodeId, constant: u64) -> Option<NodeId> {
        let &(run, position) = self.places.get(&id)?;
        let Run { links, by_constant, .. } = &self.runs[run];
        let next = by_constant.partition_point(|&entry| entry < (constant, position));
        Some(match by_constant.get(next) {
            Some(&(found, position)) if found == constant => links[position].equal,
            _ => links.last()?.unequal,
        })
    }

    /// A switch that does the work of `id` and of some tests after it.
    ///
    /// A rule that fails after changing the IR re-enters the run in the middle. A switch over the
    /// whole remainder at each such place would take quadratic space. As in a skip list, a switch
    /// therefore covers as many tests as the largest power of two that divides its position: 4
    /// tests at position 12. The switch at position 0 covers the whole run.
    pub fn switch_from(&self, id: NodeId) -> Option<Kind> {
        let &(run, position) = self.places.get(&id)?;
        let Run { value, links, .. } = &self.runs[run];
        let span = if position == 0 { links.len() } else { 1 << position.trailing_zeros() };
        let covered = &links[position..links.len().min(position + span)];
        if covered.len() < SHORTEST_SWITCH {
            return None;
        }
        let mut cases: Vec<_> = covered.iter().map(|link| (link.constant, link.equal)).collect();
        cases.sort_by_key(|case| case.0);
        cases.dedup_by_key(|case| case.0);
        Some(Kind::Switch { value: *value, cases, default: covered.last()?.unequal })
    }
}
