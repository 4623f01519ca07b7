//! Compiles match tables to native code.
//!
//! Each root of a table passes through these stages on first use:
//!
//! 1. A format's front end translates it into a decision graph (`graph`), folding in what the
//!    host's configuration decides.
//! 2. `optimise` removes tests whose answer is known, and turns runs of tests into switches.
//! 3. `split` cuts the graph into parts of bounded size.
//! 4. `lower` turns each part into Cranelift IR.
//!
//! Only the front ends know a table format, and the graph and its passes know no Cranelift.
//! `tiers` keeps the code on disk, and compiles it in the background while a fallback serves the
//! matches.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

mod callees;
mod code;
mod compiler;
mod dag;
mod direct;
mod dump;
mod format;
mod frame;
mod gisel;
mod graph;
mod image;
mod lower;
mod matcher;
mod memory;
mod optimise;
mod options;
mod packed;
mod plan;
mod program;
pub mod record;
mod request;
mod script;
mod shim;
mod specialise;
mod split;
mod stack;
mod tiers;
mod unwind;
mod variant;

pub use dag::DagRequest;
pub use direct::Direct;
pub use dump::Stage;
pub use format::Compilable;
pub use frame::{Function, Header, MatchState, Scratch, Shim};
pub use gisel::GiselRequest;
pub use matcher::Matcher;
pub use memory::probe_executable_memory;
pub use options::{Options, Pass};
pub use program::EntryPoint;
pub use request::{Arguments, Host, Request};
pub use stack::with_large_stack;
pub use tiers::Cache;
pub use unwind::stop_on_panic;
