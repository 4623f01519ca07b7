//! Selectors over a JIT compiler's own IR, where one native function selects a whole function.
//!
//! The input is a slice of instructions, in which a value is the index of the instruction that defines it.
//! The output is a `Vec` of machine instructions. Most programs [derive](crate::ir) the description of the
//! first, and have `matchjit-build` generate the second and the [`Selector`]. The [`Builder`] is the layer
//! below that.

pub(crate) mod binding;
mod builder;
mod compare;
mod field;
mod fields;
mod generic;
mod hooks;
mod machine;
mod parts;
pub(crate) mod report;
pub(crate) mod resolver;
pub(crate) mod schema;
pub(crate) mod selector;
pub(crate) mod value_types;

pub use builder::Builder;
pub use field::{Field, Integer};
pub use generic::{Generic, Operand};
pub use machine::Machine;
pub use matchjit_engine::record::{Effect, Emitter, Function, SelectError, Unmatched, UseCount};
pub use matchjit_exec::record::PrecompiledError;
pub use matchjit_tables::gisel::Llt;
pub use parts::{Argument, Part, Parts};
pub use selector::Selector;

#[doc(inline)]
pub use crate::record_field as field;
