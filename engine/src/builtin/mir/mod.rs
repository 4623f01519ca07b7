//! A compact machine IR for GlobalISel tables.

mod function;
mod host;
mod operand;
mod text;
mod walk;

pub use function::{Function, Instruction, Machine, Register};
pub use operand::{MirOperand, OperandKind};
pub use text::{Module, ModuleFunction, Names, Printer, Space};
