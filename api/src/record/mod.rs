//! Selectors over a JIT compiler's own IR, where one native function selects a whole function.
//!
//! The input is a slice of fixed-size instructions, in which a value is the index of the instruction
//! that defines it. The output is a `Vec` of fixed-size machine instructions. You describe both to a
//! [`Builder`], and implement no trait. [The crate's first page](crate) has a whole example.

mod builder;
mod compare;
mod field;
mod generic;
mod hooks;
mod machine;
mod report;
mod schema;
mod selector;

pub use builder::Builder;
pub use field::{Field, Integer};
pub use generic::{Generic, Operand};
pub use hooks::{Part, Parts};
pub use machine::Machine;
pub use matchjit_engine::record::{Effect, Emitter, Function, SelectError, UseCount};
pub use matchjit_exec::record::PrecompiledError;
pub use matchjit_tables::gisel::Llt;
pub use selector::Selector;

#[doc(inline)]
pub use crate::record_field as field;
