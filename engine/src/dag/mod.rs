//! SelectionDAG: the host contract, what each op means, and the interpreter.

mod check;
mod emit;
mod host;
mod interp;
mod layout;
mod observed;
mod state;

pub use check::{glue_operand, holds, type_key};
pub use emit::{merge_chains, morph, perform};
pub use host::{Access, Ir, Links, NewNode, Node, Target, Value};
pub use interp::{interpret, interpret_observed};
pub use layout::Layout;
pub use state::{Found, MaybeValue, PathCounts, State};
