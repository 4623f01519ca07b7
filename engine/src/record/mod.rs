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
mod fold;
mod function;
mod host;
mod interp;
mod invariants;
mod ir;
mod machine;
mod paths;
mod schedule;
mod selection;
mod target;

pub use description::{
    Access, Blocks, Boundary, Code, Description, Effect, GenericOperand, MAX_KEY, MAX_PARTS,
    MAX_PATTERNS, Opcode, Source, ValueType,
};
pub use error::SelectError;
pub use field::Field;
pub use fold::Folds;
pub use function::{Function, UseCount, Uses};
pub use host::{HookFn, Host, PartValues, Reader, Writer};
pub use interp::{Interpreter, Match};
pub use invariants::{audit, sign_extend, verify};
pub use machine::{List, Machine, Placement, Role};
pub use paths::{Folded, Occurrence, Paths};
pub use schedule::{Clobber, Holder, Shape, schedule};
pub use selection::{Emitter, Selection, mark, select};
