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

// The stages before `lower` are built either way, which keeps `cfg` out of them.
#![cfg_attr(not(feature = "cranelift"), allow(dead_code))]

mod callees;
#[cfg_attr(not(feature = "cranelift"), path = "no_code.rs")]
mod code;
mod compiler;
mod dag;
mod direct;
#[cfg(feature = "cranelift")]
mod dump;
#[cfg(feature = "cranelift")]
mod eh_frame;
mod format;
mod frame;
mod gate;
mod gisel;
mod graph;
mod image;
#[cfg(feature = "cranelift")]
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

pub use code::require_compiler;
pub use dag::DagRequest;
pub use direct::Direct;
#[cfg(feature = "cranelift")]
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
