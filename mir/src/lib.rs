//! A compact machine IR for GlobalISel tables, with the text of LLVM's `.mir` files.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod copies;
mod function;
mod host;
mod instruction;
mod instructions;
mod operand;
mod register;
mod rename;
mod spares;
mod text;
mod walk;

pub use function::{Function, Machine};
pub use instruction::Instruction;
pub use operand::{MirOperand, OperandKind};
pub use register::Register;
pub use text::{Attributes, Module, ModuleFunction, Names, Printer, Space};
pub use walk::BottomUp;
