//! GlobalISel: the host contract, what each op means, and the interpreter.

mod check;
mod emit;
mod host;
mod interp;
mod layout;
mod llt;
mod observed;
mod state;
mod value;

pub use check::{definition, holds, ordering_rejections, related, type_id};
pub use emit::{merge_accesses, perform};
pub use host::{Ir, Recorded, Target};
pub use interp::{interpret, interpret_observed};
pub use layout::{Banks, Defs, Layout, OperandKinds};
pub use state::{Live, State};
pub use value::{
    Bank, Inst, MemoryAccess, NamedOperand, NewOperand, Operand, Reg, Size, Type, TypeShape,
};
