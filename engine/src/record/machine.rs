//! Which field of a machine instruction takes which operand.

use serde::{Deserialize, Serialize};

use super::field::Field;

/// What an operand of a machine instruction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// A register that it defines.
    Result,
    /// A register that it reads.
    Register,
    /// An integer, a block or a condition.
    Immediate,
}

/// Fields that are filled in order.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct List {
    /// The fields.
    pub fields: Vec<Field>,
    /// A field that is told how many were filled.
    pub count: Option<Field>,
}

/// The record of one machine opcode.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Machine {
    /// Its position among the [`Host`](super::Host)'s prototypes.
    pub prototype: usize,
    /// By the constants below.
    pub lists: [List; 4],
    /// A field that is told the class of the first operand, for an opcode such as `COPY` that implies none.
    pub class: Option<Field>,
    /// For a generated type, what is known of it beyond its fields.
    pub generated: Option<Generated>,
}

/// A variant of a generated type. It has no more than a tag and its fields, so no prototype has to be copied.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Generated {
    /// The tag and each field, with what the prototype holds there.
    pub constants: Vec<(Field, i64)>,
    /// Whether each of the operands is an immediate.
    pub is_immediate: Vec<bool>,
}

/// Deals out a record's fields to its operands.
pub struct Placement<'a> {
    machine: &'a Machine,
    filled: [usize; 4],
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

    /// Starts with the first operand.
    #[inline]
    pub fn place(&self) -> Placement<'_> {
        Placement { machine: self, filled: [0; 4] }
    }
}

impl Placement<'_> {
    /// The field for the next operand, or `None` if there are too few.
    #[inline]
    pub fn field(&mut self, role: Role) -> Option<Field> {
        let choices: &[usize] = match role {
            Role::Result => &[Machine::RESULTS, Machine::REGISTERS, Machine::OPERANDS],
            Role::Register => &[Machine::REGISTERS, Machine::OPERANDS],
            Role::Immediate => &[Machine::IMMEDIATES, Machine::OPERANDS],
        };
        let lists = &self.machine.lists;
        let list = *choices.iter().find(|&&list| !lists[list].fields.is_empty())?;
        self.filled[list] += 1;
        lists[list].fields.get(self.filled[list] - 1).copied()
    }

    /// Each count, with its value.
    #[inline]
    pub fn counts(&self) -> impl Iterator<Item = (Field, i64)> {
        let lists = self.machine.lists.iter().zip(self.filled);
        lists.filter_map(|(list, filled)| Some((list.count?, filled as i64)))
    }
}
