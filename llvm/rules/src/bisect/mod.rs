//! Finds the rules without which a failing command succeeds.

mod runner;
mod search;

pub use runner::{Plan, Role, Runner, Suspect, Verdict};
pub use search::{culprits, first_firing};
