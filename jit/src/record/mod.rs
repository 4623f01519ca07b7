//! Compiles the whole selection of a record host's function: the walk, the matches and emission.
//!
//! The host's description is known ahead of time, so most of a table's checks are decided here.
//! What remains is a test of a field, or a call of a hook. `translate` builds one graph for all
//! opcodes, which the ordinary optimiser improves, and `lower` puts it in the body of a loop.

mod checks;
#[cfg(feature = "cranelift")]
mod compile;
mod emit;
#[doc(hidden)]
pub mod ending;
mod finish;
mod folds;
mod keys;
mod problem;
mod program;
mod reads;
mod translate;
mod translator;

pub use problem::{Problem, TooLarge};
pub use program::Program;
pub use translate::remove_unusable_rules;
