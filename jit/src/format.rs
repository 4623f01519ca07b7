//! What the compiler needs from a table format.

use std::hash::Hash;

use matchjit_tables::Root;

use crate::{
    frame::MatchState,
    graph::{Builder, Graph},
    specialise::Oracle,
};

/// A table format that can be compiled.
pub trait Compilable: MatchState {
    /// Where a host keeps the fields that checks read.
    type Layout: Hash + Send + Sync;

    /// Whether `translate` puts any question to the oracle.
    #[doc(hidden)]
    const ASKS_HOST: bool;

    /// The index of the host function with this name.
    #[doc(hidden)]
    fn callee(name: &str) -> Option<usize>;

    #[doc(hidden)]
    fn translate(
        root: &Root<Self>,
        layout: Option<&Self::Layout>,
        oracle: &mut Oracle<'_>,
        builder: Builder,
    ) -> Graph;
}
