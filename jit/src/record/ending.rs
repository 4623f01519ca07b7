//! How one turn of the compiled loop can end.

use matchjit_engine::record::Field;

use crate::graph::ValueId;

/// Why compiled code has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u64)]
pub enum Status {
    /// The first instruction has been selected.
    Done,
    /// No rule matches the root.
    NoRule,
    /// The output may have no room for the root's rule, or a hook has panicked. The root has not
    /// been looked at.
    Full,
    /// The root or an instruction in its pattern has an argument that is no earlier instruction.
    BadArgument,
    /// The root's rule gives an immediate that its field cannot hold.
    WideImmediate,
    /// An instruction in the root's pattern does not have the type that its reader implies.
    WrongType,
    /// A constant in the root's pattern is not sign-extended.
    NotExtended,
    /// The root has been selected by a part other than the first, which has the loop.
    Next,
}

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
