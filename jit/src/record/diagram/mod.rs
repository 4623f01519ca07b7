//! Turns the graph of a record host into a decision diagram.
//!
//! The graph tries one rule after another, and so asks the same questions again and again. The diagram asks
//! each once. On every input it makes the same calls in the same order, and writes the same code.
//!
//! - `specialise` follows each path with all that its tests have shown, and leaves out what that decides.
//! - `nodes` keeps one copy of equal nodes, and merges cases that differ only in the constants which they
//!   write. That spares the code for each operator and type, and the branch that chooses among them.
//! - `output` makes a graph of the result, in which those constants come from tables.

mod nodes;
mod output;
mod ranges;
mod specialise;

use matchjit_exec::record::data::Data;

use super::ending::Ending;
use crate::{graph::Graph, with_large_stack};

/// Rewrites `graph`, whose endings are in `endings`, and returns the new ones. Tables go in `data`.
pub fn rewrite(graph: &mut Graph, endings: &[Ending], data: &mut Data) -> Vec<Ending> {
    let (nodes, entry) = specialise::run(graph, endings);
    output::write(&nodes, entry, graph, data)
}

/// Runs `work` at a depth of recursion. A path can be as long as the table, so the stack may have to grow.
fn at_depth<T>(depth: usize, work: impl FnOnce() -> T) -> T {
    if depth % 256 == 255 { with_large_stack(work) } else { work() }
}
