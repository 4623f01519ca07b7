//! A compact DAG for SelectionDAG tables.

mod graph;
mod host;

pub use graph::{Graph, Machine, NodeData, Payload};
