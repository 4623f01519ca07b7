//! The differential harness: builds an input for each rule of a table, and compares all that the
//! interpreter and the compiled code do with it.
//!
//! `paths` turns each rule into the facts that its checks require. A format's [`Model`] builds an
//! input from facts. `solve` adjusts that input so that no earlier rule matches, or proves that
//! impossible, and `harness` runs the input and its variations.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

mod compare;
mod crash;
pub mod dag;
mod edges;
mod facts;
pub mod gisel;
pub mod graph;
mod harness;
pub mod in_llvm;
mod model;
mod paths;
mod recipe;
pub mod record;
mod solve;
mod variations;

pub use compare::{Case, Engine, Engines, Log, Mismatch, Mutation, Outcome};
pub use harness::{Failure, Harness, Report};
pub use model::Model;
pub use recipe::Recipe;
pub use solve::{Reason, Verdict};
