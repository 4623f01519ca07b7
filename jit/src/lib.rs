//! Compiles match tables to native code, which `matchjit-exec` runs.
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
//!
//! Without the feature `cranelift`, only the graph and the front end for records are built. That
//! front end also finds the rules that a record host cannot serve, which the interpreter needs to know.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

mod engine;
#[doc(hidden)]
pub mod graph;
mod options;
mod pending;
mod per_process;
pub mod record;
mod worker;

#[cfg(feature = "cranelift")]
mod calls;
#[cfg(feature = "cranelift")]
mod code;
#[cfg(feature = "cranelift")]
mod compiler;
#[cfg(feature = "cranelift")]
mod dag;
#[cfg(feature = "cranelift")]
mod dump;
#[cfg(feature = "cranelift")]
mod format;
#[cfg(feature = "cranelift")]
mod gisel;
#[cfg(feature = "cranelift")]
mod lazy;
#[cfg(feature = "cranelift")]
mod lower;
#[cfg(feature = "cranelift")]
mod matcher;
#[cfg(not(feature = "cranelift"))]
mod no_compiler;
#[cfg(feature = "cranelift")]
mod optimise;
#[cfg(feature = "cranelift")]
mod plan;
#[cfg(feature = "cranelift")]
mod specialise;
#[cfg(feature = "cranelift")]
mod split;
#[cfg(feature = "cranelift")]
mod stack;
#[cfg(feature = "cranelift")]
pub mod store;
#[cfg(feature = "cranelift")]
mod variant;

pub use engine::Engine;
pub use options::{Options, Pass};
pub use per_process::PerProcess;
#[cfg(feature = "cranelift")]
pub use {
    code::failed,
    dump::Stage,
    format::Compilable,
    matcher::Matcher,
    plan::Plan,
    specialise::{Answer, Assumptions},
    stack::with_large_stack,
};
#[cfg(not(feature = "cranelift"))]
pub use {
    matchjit_exec::MatchState as Compilable,
    no_compiler::{Matcher, with_large_stack},
};

/// Whether Cranelift is built in.
pub const HAS_COMPILER: bool = cfg!(feature = "cranelift");

/// The size of a stack that is made for compiling. Only the pages that are touched take memory.
const LARGE_STACK: usize = 8 << 20;
