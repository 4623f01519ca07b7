//! RV64IM with Zba and Zbb, for machine IR that LLVM has legalised and given register banks.
//!
//! The patterns are in `tables/rv64.td`. What LLVM selects in C++ is done in Rust here too: `lower`
//! runs before the table, and `by_hand` takes what the table leaves.

#![forbid(unsafe_code)]

mod by_hand;
mod hooks;
mod lower;

use matchjit::{
    Error,
    builtin::mir::{Function, Names},
    gisel::{Inst, Selector},
};

pub use hooks::bind;

/// What `llvm-tblgen -gen-global-isel` makes of `rv64.td`.
pub const GISEL_TABLE: &str = include_str!("../tables/RV64GenGlobalISel.inc");
/// What `llvm-tblgen -gen-dag-isel` makes of it.
pub const DAG_TABLE: &str = include_str!("../tables/RV64GenDAGISel.inc");

/// Selects a function with a selector from [`bind`], and returns what stays generic.
///
/// # Errors
///
/// If the selector fails.
pub fn select(
    selector: &Selector<Function>,
    function: &mut Function,
    names: &mut Names,
) -> Result<Vec<Inst>, Error> {
    let lowered = lower::lower(function, names);
    let unmatched = selector
        .select_all_or(function, |function, inst| by_hand::select(function, inst, names))?;
    lowered.undo(function, &unmatched);
    Ok(unmatched)
}
