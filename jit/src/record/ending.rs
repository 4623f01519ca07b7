//! How one turn of the compiled loop can end.

use matchjit_engine::record::Field;
use matchjit_exec::record::Status;

use crate::graph::ValueId;

/// What a [`Kind::End`](crate::graph::Kind::End) node does.
pub enum Ending {
    /// Writes machine instructions, and goes on to the instruction before the root.
    Emit(Emission),
    /// Returns to Rust.
    Return(Status),
}

/// What a rule writes. An instruction that nothing needs has an empty one.
#[derive(Default)]
pub struct Emission {
    /// The machine instructions, the last first.
    pub records: Vec<Record>,
    /// Addresses, each with the byte to store there, in order. Each is that of the mark of a value
    /// before the root, or that of the frame's spare cell.
    pub marks: Vec<(ValueId, u8)>,
    /// How many temporaries they use.
    pub temps: u32,
}

/// One machine instruction.
pub struct Record {
    /// The offset of its template in the code's data.
    pub template: u32,
    /// The fields that are not constant.
    pub fields: Vec<(Field, ValueId)>,
}
