//! What the compiler needs from a table format.

use matchjit_exec::{MatchState, script::Scripts};
use matchjit_tables::{Expressions, Root};

use crate::{
    graph::{Builder, Graph},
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
pub trait Compilable: MatchState + 'static {
    /// Whether `translate` puts any question to the oracle.
    #[doc(hidden)]
    const ASKS_HOST: bool;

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
