//! Selects instructions with TableGen's patterns, compiled to native code, over your own IR.
//!
//! Run `llvm-tblgen` once, and read its output with [`Inc::parse`]. LLVM is not needed at run time.
//! If your IR is a slice of instructions, describe it to a [`record::Builder`], which gives the
//! fastest code. Any other IR implements traits, for a [`gisel::Builder`] or a [`dag::Builder`]. The
//! manual's page `docs/embedding.md` goes from a `.td` file to a running selector.

mod aliases;
mod borrowing;
mod builder;
pub mod dag;
mod error;
pub mod gisel;
pub mod record;
mod selector;

pub use borrowing::{Borrowing, BorrowingSelector};
pub use builder::Builder;
pub use error::BuildError;
pub use matchjit_engine::{Error, Fault, Walk, builtin};
pub use matchjit_tables::{
    Kind, Rule, TextError,
    inc::{Feature, Inc, Symbol, SymbolKind},
};
pub use selector::{Engine, Hooks, Selector};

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
#[doc = include_str!("../../docs/embedding.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../docs/traits.md")]
struct TraitsGuide;
