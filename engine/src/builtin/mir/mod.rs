//! A compact machine IR for GlobalISel tables.

mod function;
mod host;
mod llt;
mod operand;

pub use function::{Function, Instruction, Machine, Register};
pub use llt::Llt;
pub use operand::{MirOperand, OperandKind};
