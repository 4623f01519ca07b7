//! Compiles match tables to native code.
//!
//! Each root of a table passes through these stages on first use:
//!
//! 1. A format's front end translates it into a decision graph (`graph`), folding in what the
//!    host's configuration decides.
//! 2. `optimise` removes tests whose answer is known, and turns runs of tests into switches.
//! 3. `split` cuts the graph into parts of bounded size.
//! 4. `lower` turns a part into Cranelift IR, when a match first reaches it.
//!
//! Only the front ends know a table format, and only `lower` and `code` know Cranelift.

mod callees;
mod code;
mod dag;
mod dump;
mod frame;
mod gisel;
mod graph;
mod lower;
mod matcher;
mod optimise;
mod options;
mod program;
mod specialise;
mod split;

pub use dump::Stage;
pub use frame::Scratch;
pub use matcher::{Compilable, Matcher};
pub use options::Options;
