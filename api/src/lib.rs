#![doc = include_str!("../README.md")]

mod aliases;
mod borrowing;
mod builder;
mod compare;
mod counts;
pub mod dag;
mod describe;
mod difference;
mod engine;
mod error;
mod explain;
pub mod gisel;
mod mistakes;
pub mod record;
mod selector;

pub use borrowing::{Borrowing, BorrowingSelector};
pub use builder::Builder;
pub use counts::RuleCount;
pub use difference::Difference;
pub use engine::Engine;
pub use error::BuildError;
pub use matchjit_engine::{Error, Fault, Walk, builtin};
pub use matchjit_tables::{
    Kind, Rule, TextError,
    inc::{Feature, Inc, Symbol, SymbolKind},
};
pub use selector::{Hooks, Selector};

/// The pieces from which a layout describes a host's memory.
pub mod layout {
    pub use matchjit_engine::{Array, Field, Handles, Records};
}

/// What [`Inc`], [`Hooks`] and the errors say about a table.
///
/// The re-exports at the top can be named and passed on. Their members serve the engines, and are
/// not part of this crate's interface.
pub mod table {
    #[doc(no_inline)]
    pub use matchjit_jit::Compilable;
    pub use matchjit_tables::{Error, Hook, HookKind, Problem, Release};
    #[doc(no_inline)]
    pub use matchjit_tables::{Format, Table, Word};
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/traits.md")]
struct TraitsGuide;
