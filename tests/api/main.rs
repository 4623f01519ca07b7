//! The library, on tables that `llvm-tblgen` writes from our own `.td` files.

mod allocations;
mod borrowing;
mod debugging;
mod effects;
mod immediates;
mod inc;
mod limits;
mod meaning;
mod mistakes;
mod plain_ir;
mod records;
mod releases;
mod selectors;
mod shipping;
mod soundness;
mod trust;

use matchjit::{Inc, dag};
use matchjit_check::graph::Graph;
use matchjit_corpus::table_gen;

fn wide(flags: &[&str]) -> Inc {
    Inc::parse(&table_gen("tests/tables/wide.td", flags)).unwrap()
}

fn with_graph_layout(builder: dag::Builder<'_, Graph>) -> dag::Builder<'_, Graph> {
    // SAFETY: `Graph::LAYOUT` describes every `Graph`.
    unsafe { builder.layout(Graph::LAYOUT) }
}
