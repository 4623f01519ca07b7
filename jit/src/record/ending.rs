//! How one turn of the compiled loop can end.

use matchjit_exec::record::Status;

use crate::graph::ValueId;

/// What a [`Kind::End`](crate::graph::Kind::End) node does.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Writes machine instructions, and goes on to the instruction before the root.
    Emit(Emission),
    /// Returns to Rust.
    Return(Status),
}

/// What a rule writes. An instruction that nothing needs has an empty one.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Record {
    /// The offset in the code's data of what it is a copy of. Without one, only its fields matter.
    pub template: Option<Word>,
    /// The offset and the size of each field that is written, with its contents.
    pub fields: Vec<(u32, u8, Word)>,
}

/// A number that an ending needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Word {
    /// It is known.
    Constant(u64),
    /// It is computed.
    Value(ValueId),
}

impl Ending {
    /// The words of its records.
    pub fn words(&mut self) -> impl Iterator<Item = &mut Word> {
        let records =
            if let Self::Emit(emission) = self { &mut emission.records[..] } else { &mut [] };
        records.iter_mut().flat_map(|record| {
            record.template.iter_mut().chain(record.fields.iter_mut().map(|field| &mut field.2))
        })
    }
}
