//! SelectionDAG: the host contract, what each op means, and the interpreter.

mod buffer;
mod check;
mod constant;
mod emit;
mod host;
mod interp;
mod layout;
mod observed;
mod state;

pub use check::{glue_operand, holds, type_key};
pub use constant::{constant_passes, transform_constant};
pub use emit::{build_short, is_short, merge_chains, morph, morph_short, perform};
pub use host::{Access, Ir, Links, NewNode, Node, Target, Value};
pub use interp::{interpret, interpret_observed};
pub use layout::Layout;
pub use state::{Found, MaybeValue, PathCounts, State};
