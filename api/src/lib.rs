#![doc = include_str!("../README.md")]

mod aliases;
mod borrowing;
mod builder;
mod compare;
mod counts;
pub mod dag;
mod describe;
mod difference;
mod error;
mod explain;
pub mod gisel;
pub mod ir;
#[doc(hidden)]
pub mod link;
pub mod machine;
mod mistakes;
mod options;
pub mod record;
#[cfg(feature = "regalloc2")]
pub mod regalloc;
pub mod rule_tests;
mod selector;

pub use borrowing::{Borrowing, BorrowingSelector};
pub use builder::Builder;
pub use counts::RuleCount;
pub use difference::Difference;
pub use error::BuildError;
pub use ir::Ir;
pub use matchjit_derive::Ir;
pub use matchjit_engine::{Error, Fault, Walk};
pub use matchjit_jit::Engine;
pub use matchjit_tables::{
    Error as TableError, Rule, TextError,
    inc::{Inc, Symbol, SymbolKind},
};
pub use selector::{Hooks, Selector};

/// The pieces from which a layout describes a host's memory.
pub mod layout {
    pub use matchjit_engine::{Array, Field, Handles, Records};
}

/// A ready-made IR, for trying a table before you have one.
#[cfg(feature = "mir")]
pub mod builtin {
    /// Machine IR that is read from LLVM's `.mir` text, and printed as that.
    pub mod mir {
        pub use matchjit_mir::{Function, Machine, Module, ModuleFunction, Names, Space};
    }
}
