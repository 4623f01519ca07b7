//! A JIT compiler's own IR, with the 62 patterns of `a64.td` selected in several ways.
//!
//! Every selector starts from the same [`ir::Func`] and ends with the same [`ir::MIns`] records.
#![allow(missing_docs)]

pub mod hand;
pub mod ir;
pub mod random;

/// What `llvm-tblgen -gen-global-isel` makes of `a64.td`.
pub const GISEL_TABLE: &str = include_str!("../A64GenGlobalISel.inc");
/// What `llvm-tblgen -gen-dag-isel` makes of `a64.td`.
pub const DAG_TABLE: &str = include_str!("../A64GenDAGISel.inc");
