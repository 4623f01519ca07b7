//! What the compiler needs from a table format.

use std::hash::Hash;

use matchjit_tables::{Expressions, Root};

use crate::{
    frame::MatchState,
    graph::{Builder, Graph},
    script::Scripts,
    specialise::Oracle,
};

/// What a front end is told beside the root.
pub struct Setting<'a, F: Compilable> {
    pub layout: Option<&'a F::Layout>,
    pub expressions: &'a Expressions,
    /// Where the output of rules goes, or `None` if calls are not batched.
    pub scripts: Option<&'a mut Scripts>,
}

/// A table format that can be compiled.
pub trait Compilable: MatchState {
    /// Where a host keeps the fields that checks read.
    type Layout: Copy + Hash + Send + Sync;

    /// Whether `translate` puts any question to the oracle.
    #[doc(hidden)]
    const ASKS_HOST: bool;

    /// The index of the host function with this name.
    #[doc(hidden)]
    fn callee(name: &str) -> Option<usize>;

    /// Joins host calls in an optimised graph.
    #[doc(hidden)]
    fn batch(_graph: &mut Graph) {}

    #[doc(hidden)]
    fn translate(
        root: &Root<Self>,
        setting: Setting<'_, Self>,
        oracle: &mut Oracle<'_>,
        builder: Builder,
    ) -> Graph;
}
