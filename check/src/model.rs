//! What the harness needs to know about a table format.

use matchjit_jit::Compilable;
use matchjit_tables::{Error, Table, inc::Inc};
use serde_json::Value;

use crate::{
    Case,
    facts::{Constraints, Facts},
};

/// A table format that inputs can be built for.
pub trait Model: Facts + Compilable {
    /// An input.
    type Case: Case<Format = Self>;
    /// What all inputs to one table share. It has to be inferred if there is no `.inc` file.
    type Context: Send + Sync;

    /// Verifies a table, and works out its context.
    fn context(table: &Table<Self>, inc: Option<&Inc>) -> Result<Self::Context, Error>;

    /// How many results each complex pattern records. Only SelectionDAG has such counts.
    fn result_counts(_context: &Self::Context) -> &[u8] {
        &[]
    }

    /// Like `Facts::implies`, from what only a real target tells.
    fn implies_in(_context: &Self::Context, _known: &Self::Fact, _wanted: &Self::Fact) -> bool {
        false
    }

    /// Builds an input. Anything unconstrained gets a value that no check tests for, if possible.
    fn build(context: &Self::Context, constraints: &Constraints<'_, Self::Fact>) -> Self::Case;

    /// An input as it stands in a replay file.
    fn save(case: &Self::Case) -> Value;

    /// Undoes [`Model::save`].
    fn load(input: Value) -> serde_json::Result<Self::Case>;
}
