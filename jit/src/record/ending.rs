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
    /// The number of their first temporary, and how many they use.
    pub temps: Option<(ValueId, u32)>,
    /// The index, the key and the register of each inner node that they read.
    pub pending: Vec<[ValueId; 3]>,
}

/// One machine instruction.
pub struct Record {
    /// The fields that are not constant.
    pub fields: Vec<(Field, ValueId)>,
    /// Its other bytes.
    pub rest: Rest,
}

/// What is constant in a machine instruction.
pub enum Rest {
    /// It is copied from the template at this offset in the code's data.
    Template(u32),
    /// These fields are all that matter.
    Constants(Vec<(Field, i64)>),
}
