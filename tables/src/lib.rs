//! Reads LLVM's instruction-selection match tables.
//!
//! A [`Table`] is split by root opcode. Each part is decoded and verified on first use, and
//! becomes a [`Root`]: the only form that an engine accepts.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod binding;
pub mod dag;
mod effect;
mod error;
pub mod expr;
mod expressions;
mod flat;
pub mod gisel;
mod hook;
pub mod inc;
pub mod limits;
mod name;
mod op_list;
mod print;
mod program;
mod reader;
mod release;
mod table;
mod text;

pub use effect::Effect;
pub use error::{Error, Problem};
pub use expressions::{Expressions, Transform};
pub use flat::{Flat, Word};
pub use hook::{Hook, HookKind};
pub use name::{Kind, classify};
pub use print::Naming;
pub use program::{Block, List, Lists, Root, Rule, Site, Step, StepKind, Switch};
pub use release::Release;
pub use table::{Format, RootId, Table};
pub use text::TextError;
