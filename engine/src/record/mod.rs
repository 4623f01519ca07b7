//! The record host: a function is a slice of fixed-size instructions, and selection fills a `Vec`
//! of fixed-size machine instructions.
//!
//! The host implements no trait. A [`Description`] says where its fields lie and what its opcodes
//! mean. This module gives a description its meaning, by presenting the records to the ordinary
//! GlobalISel interpreter. It reads and writes them through safe accessors, where compiled code
//! uses offsets, so comparing the engines tests the offsets too.

mod condition;
mod description;
mod emitter;
mod error;
mod field;
mod fold;
mod function;
mod host;
mod input;
mod interp;
mod invariants;
mod ir;
mod machine;
mod nodes;
mod opcode;
mod output;
mod paths;
mod reg;
mod schedule;
mod selection;
mod target;

pub use condition::{Condition, ConditionMap};
pub use description::{
    Code, Comparison, Description, MAX_INNER, MAX_PARTS, MAX_PATTERNS, NO_REGISTER, Part,
    UNKNOWN_SUB_REGISTER,
};
pub use emitter::Emitter;
pub use error::{SelectError, Unmatched};
pub use field::Field;
pub use fold::{Folds, MAX_FOLD_DISTANCE};
pub use function::{Function, UseCount, Uses};
pub use host::{HookFn, Host, Mention, PartValues, Reader, Visitor, Writer};
pub use input::{Blocks, Decode, Input, MAX_KEY, NO_TYPE, Switch, ValueType};
pub use interp::{Interpreter, Match};
pub use invariants::{audit, has_bad_arguments, sign_extend, verify};
pub use machine::{Generated, List, Machine, Placement, Role};
pub use nodes::operand_types;
pub use opcode::{
    Access, Boundary, Effect, GenericOperand, Lookup, Opcode, Source, Treatment, Typing,
};
pub use paths::{Folded, Occurrence, Paths};
pub use reg::{Block, Reg, Value};
pub use schedule::{Clobber, Holder, Shape, schedule};
pub use selection::{Engine, Selection, mark, select};
