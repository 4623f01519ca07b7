//! Rewrites a graph so that a match runs fewer tests.
//!
//! On every input, the new graph makes the same stores and calls in the same order, and ends the
//! same way. It only ever leaves out tests, so no value is computed ahead of its guards.

mod cold;
mod facts;
mod runs;
mod tails;
mod thread;

pub use cold::cold_nodes;
use cranelift_entity::SecondaryMap;
pub use tails::share_tails;

use self::{facts::Facts, runs::Runs, thread::Threader};
use crate::{
    Options, Pass,
    graph::{Graph, Inputs, Kind, NodeId, prune},
};

/// Visits each reachable node once, with the facts that hold on all the edges into it.
pub fn optimise(graph: &mut Graph, options: Options) {
    let runs = Runs::find(graph);
    let mut arriving = SecondaryMap::<NodeId, Option<Facts>>::with_capacity(graph.nodes.len());
    arriving[NodeId::ENTRY] = Some(Facts::default());
    for id in graph.nodes.indices() {
        let Some(facts) = arriving[id].take() else { continue };
        // `runs` is still valid here, since only earlier nodes have been rewritten.
        let switch = options.has(Pass::FormSwitches).then(|| runs.switch_from(id)).flatten();
        let mut kind = switch.unwrap_or_else(|| graph[id].clone());
        for_each_edge(&mut kind, &facts, graph, |edge, facts| {
            if options.has(Pass::SkipKnownTests) {
                *edge = Threader::new(graph, &runs, &facts).destination(*edge);
            }
            match &mut arriving[*edge] {
                Some(others) => others.keep_shared(&facts),
                first @ None => *first = Some(facts),
            }
        });
        graph.nodes[id].kind = kind;
    }
    prune(graph, NodeId::ENTRY);
}

/// Calls `visit` with each edge of a node and the facts that hold along it.
fn for_each_edge(
    kind: &mut Kind,
    facts: &Facts,
    graph: &Graph,
    mut visit: impl FnMut(&mut NodeId, Facts),
) {
    match kind {
        Kind::Test { value, constant, equal, unequal } => {
            visit(equal, facts.with_equal(*value, *constant));
            visit(unequal, facts.with_unequal(*value, [*constant]));
        }
        Kind::Switch { value, cases, default } => {
            for (constant, target) in cases.iter_mut() {
                visit(target, facts.with_equal(*value, *constant));
            }
            visit(default, facts.with_unequal(*value, cases.iter().map(|case| case.0)));
        }
        Kind::Store { cells, next } => visit(next, facts.after(Inputs::cells(cells), graph)),
        Kind::Call { clobbers, next, fail, .. } => {
            visit(next, facts.after(clobbers.on_success, graph));
            if let Some(fail) = fail {
                visit(fail, facts.after(clobbers.on_failure, graph));
            }
        }
        Kind::Commit { next, .. } => visit(next, Facts::default()),
        Kind::Accept | Kind::AcceptNoted | Kind::Reject | Kind::End(_) => {}
    }
}
