//! A compact DAG for SelectionDAG tables.

mod host;
mod nodes;

pub use nodes::{Graph, Machine, NodeData, Payload};
