//! The record host: a function is a slice of fixed-size instructions, and selection fills a `Vec`
//! of fixed-size machine instructions.
//!
//! The host implements no trait. A [`Description`] says where its fields lie and what its opcodes
//! mean. This module gives a description its meaning, by presenting the records to the ordinary
//! GlobalISel interpreter. It reads and writes them through safe accessors, where compiled code
//! uses offsets, so comparing the engines tests the offsets too.

mod description;
mod error;
mod field;
mod function;
mod host;
mod interp;
mod invariants;
mod ir;
mod machine;
mod selection;
mod target;

pub use description::{
    Access, Code, Description, Effect, MAX_KEY, MAX_PARTS, MAX_PATTERNS, Opcode, Operand, Source,
    ValueType,
};
pub use error::SelectError;
pub use field::Field;
pub use function::{Function, UseCount, Uses};
pub use host::{HookFn, Host, MAX_FOLD_DISTANCE, Parts, Reader, Writer};
pub use interp::{Match, interpret, predict};
pub use invariants::check_invariants;
pub use machine::{List, Machine, Placement, Role};
pub use selection::{Emitter, Selection, select};
