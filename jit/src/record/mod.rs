//! Compiles the whole selection of a record host's function: the walk, the matches and emission.
//!
//! The host's description is known ahead of time, so most of a table's checks are decided here.
//! What remains is a test of a field, or a call of a hook. `translate` builds one graph for all
//! opcodes, which `diagram` turns into a decision diagram, and `lower` puts it in the body of a loop.

mod checks;
#[cfg(feature = "cranelift")]
mod compile;
mod decode;
#[cfg(feature = "cranelift")]
mod diagram;
mod emit;
#[doc(hidden)]
pub mod ending;
mod finish;
mod folds;
mod hooks;
mod keys;
mod lookup;
mod problem;
mod program;
mod reads;
#[doc(hidden)]
pub mod scans;
mod translate;
mod translator;
mod types;

pub use problem::{Problem, TooLarge};
pub use program::{Compiler, Program};
pub use translate::{Survey, remove_unusable_rules};

#[cfg(feature = "cranelift")]
pub use self::compile::{compile, compile_for};
#[cfg(not(feature = "cranelift"))]
pub use crate::no_compiler::compile;
