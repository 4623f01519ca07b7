//! Jump threading: redirects an edge past the tests whose outcome is known along that edge.

use super::{facts::Facts, runs::Runs};
use crate::graph::{Graph, Kind, NodeId};

/// Nodes examined for one edge. Stopping early is safe, and keeps the pass linear.
const BUDGET: usize = 400;

pub struct Threader<'a> {
    graph: &'a Graph,
    runs: &'a Runs,
    facts: &'a Facts,
    budget: usize,
}

impl<'a> Threader<'a> {
    pub fn new(graph: &'a Graph, runs: &'a Runs, facts: &'a Facts) -> Self {
        Self { graph, runs, facts, budget: BUDGET }
    }

    /// The furthest node that control is certain to reach from `id` without a store or an effectful
    /// call.
    pub fn destination(mut self, mut id: NodeId) -> NodeId {
        while let Some(next) = self.decided(id).or_else(|| self.doomed(id)) {
            id = next;
        }
        id
    }

    /// The edge that `id` is known to take.
    fn decided(&mut self, id: NodeId) -> Option<NodeId> {
        self.budget = self.budget.checked_sub(1)?;
        match self.graph[id] {
            Kind::Test { value, constant, equal, unequal } => {
                if self.facts.is_equal(value, constant)? {
                    return Some(equal);
                }
                let known = self.facts.constant(value);
                Some(known.and_then(|known| self.runs.skip(id, known)).unwrap_or(unequal))
            }
            Kind::Switch { value, ref cases, default } => {
                let found = cases.binary_search_by_key(&self.facts.constant(value)?, |case| case.0);
                Some(found.map_or(default, |position| cases[position].1))
            }
            Kind::Store { .. }
            | Kind::Call { .. }
            | Kind::Commit { .. }
            | Kind::Accept
            | Kind::AcceptNoted
            | Kind::Reject
            | Kind::End(_) => None,
        }
    }

    /// The failure target of the undecided test `id`, if control ends up there whatever the
    /// outcome. For example, if `a` and `b` fail to the same node and `b` is known to fail, then
    /// `a && b` need not test `a`.
    fn doomed(&mut self, id: NodeId) -> Option<NodeId> {
        let (mut ahead, failure) = self.pass_and_fail(id)?;
        while ahead != failure {
            self.budget = self.budget.checked_sub(1)?;
            let Kind::Test { value, constant, equal, unequal } = self.graph[ahead] else {
                return None;
            };
            ahead = match self.facts.is_equal(value, constant) {
                Some(true) => equal,
                Some(false) => unequal,
                None => self.pass_and_fail(ahead).filter(|edges| edges.1 == failure)?.0,
            };
        }
        Some(failure)
    }

    /// A test's successors as `(pass, fail)`. Failing skips the rest of a rule, so the later node
    /// is taken to be the failure target.
    fn pass_and_fail(&self, id: NodeId) -> Option<(NodeId, NodeId)> {
        let Kind::Test { equal, unequal, .. } = self.graph[id] else { return None };
        Some((equal.min(unequal), equal.max(unequal)))
    }
}
