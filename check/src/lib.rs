//! Runs one input through the interpreter and through compiled code, and compares all that they did.

mod compare;
pub mod dag;
pub mod gisel;

pub use compare::{Case, Engines, Mischief, Mismatch, Outcome};
