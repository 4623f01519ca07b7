//! Which field of a machine instruction takes which operand.

use smallvec::SmallVec;

use super::field::Field;

/// What an operand of a machine instruction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A register that it defines.
    Result,
    /// A register that it reads.
    Register,
    /// An integer, a block or a condition.
    Immediate,
}

/// Fields that are filled in order.
#[derive(Clone, Debug, Default, Hash)]
pub struct List {
    /// The fields.
    pub fields: Vec<Field>,
    /// A field that is told how many were filled.
    pub count: Option<Field>,
}

/// The record of one machine opcode.
#[derive(Clone, Debug, Default, Hash)]
pub struct Machine {
    /// Its position among the [`Host`](super::Host)'s prototypes.
    pub prototype: usize,
    /// By the constants below.
    pub lists: [List; 4],
}

/// Where the operands of one machine instruction go.
#[derive(Debug, Default)]
pub struct Placement {
    /// The field of each operand.
    pub fields: SmallVec<[Field; 6]>,
    /// Each count, with its value.
    pub counts: SmallVec<[(Field, i64); 2]>,
}

impl Machine {
    /// The list for results.
    pub const RESULTS: usize = 0;
    /// The list for registers, and for results if those have none.
    pub const REGISTERS: usize = 1;
    /// The list for immediates.
    pub const IMMEDIATES: usize = 2;
    /// The list for whatever has none of its own.
    pub const OPERANDS: usize = 3;

    /// `None` if there are too few fields.
    #[inline]
    pub fn place(&self, operands: impl IntoIterator<Item = Role>) -> Option<Placement> {
        let (mut placement, mut filled) = (Placement::default(), [0; 4]);
        for role in operands {
            let choices: &[usize] = match role {
                Role::Result => &[Self::RESULTS, Self::REGISTERS, Self::OPERANDS],
                Role::Register => &[Self::REGISTERS, Self::OPERANDS],
                Role::Immediate => &[Self::IMMEDIATES, Self::OPERANDS],
            };
            let list = *choices.iter().find(|&&list| !self.lists[list].fields.is_empty())?;
            placement.fields.push(*self.lists[list].fields.get(filled[list])?);
            filled[list] += 1;
        }
        for (list, filled) in self.lists.iter().zip(filled) {
            placement.counts.extend(list.count.map(|count| (count, filled as i64)));
        }
        Some(placement)
    }
}
