//! Describes match tables as text, for the people who write them.
//!
//! An [`Outline`] has the path to each rule of a root. A format's [`Wording`] turns a path into a
//! pattern and each step into a sentence, with [`Names`] from LLVM or from an `.inc` file.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod dag;
#[cfg(feature = "places")]
mod dump;
mod explain;
mod gisel;
mod listing;
mod names;
mod outline;
#[cfg(feature = "tools")]
mod page;
#[cfg(feature = "places")]
mod places;
#[cfg(feature = "tools")]
mod profile;
mod source;
mod term;

#[cfg(feature = "places")]
pub use dump::Dump;
pub use explain::Explainer;
pub use listing::{copies, listing, patterns, trees};
pub use names::{Locator, Names, Space};
pub use outline::{Outline, Pattern, Wording};
#[cfg(feature = "tools")]
pub use page::page;
#[cfg(feature = "places")]
pub use places::Definitions;
#[cfg(feature = "tools")]
pub use profile::{Cost, HookProfile, RootProfile, RuleProfile, TableProfile, Tally};
pub use source::tidy;
pub use term::{Term, Tree};
