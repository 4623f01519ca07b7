//! The record that stands for one machine opcode.

use matchjit_engine::record::{self, Machine as Lists, Writer};

use super::{Field, Integer};

/// A machine instruction, and the fields in it that take a rule's operands.
///
/// Selection copies the prototype, and fills each list of fields in the order of the operands:
/// `outs` and then `ins`. Everything else keeps the prototype's value.
#[must_use]
pub struct Machine<M> {
    prototype: M,
    lists: [record::List; 4],
    writers: Vec<Writer<M>>,
    /// The list that was given last.
    last: usize,
}

impl<M: Copy + 'static> Machine<M> {
    /// An instruction that starts as a copy of `prototype`.
    pub fn new(prototype: M) -> Self {
        Self { prototype, lists: Default::default(), writers: Vec::new(), last: Lists::OPERANDS }
    }

    /// Gives the fields for the registers that it defines. Without them, those are the first of its
    /// [`registers`](Self::registers).
    pub fn results<T: Integer>(self, fields: impl IntoIterator<Item = Field<M, T>>) -> Self {
        self.extend(Lists::RESULTS, fields)
    }

    /// Gives the fields for its registers.
    pub fn registers<T: Integer>(self, fields: impl IntoIterator<Item = Field<M, T>>) -> Self {
        self.extend(Lists::REGISTERS, fields)
    }

    /// Gives the fields for its immediates, blocks and conditions.
    pub fn immediates<T: Integer>(self, fields: impl IntoIterator<Item = Field<M, T>>) -> Self {
        self.extend(Lists::IMMEDIATES, fields)
    }

    /// Gives the fields for operands of any kind that has none of its own.
    pub fn operands<T: Integer>(self, fields: impl IntoIterator<Item = Field<M, T>>) -> Self {
        self.extend(Lists::OPERANDS, fields)
    }

    /// Gives a field that is told how many were filled of the list that was given last.
    pub fn count<T: Integer>(mut self, field: Field<M, T>) -> Self {
        self.lists[self.last].count = Some(field.for_writing(&mut self.writers));
        self
    }

    fn extend<T: Integer>(
        mut self,
        list: usize,
        fields: impl IntoIterator<Item = Field<M, T>>,
    ) -> Self {
        let fields = fields.into_iter().map(|field| field.for_writing(&mut self.writers));
        self.lists[list].fields.extend(fields);
        Self { last: list, ..self }
    }

    /// Moves the typed parts to a host's lists, and returns the rest.
    pub(super) fn add_to(mut self, prototypes: &mut Vec<M>, writers: &mut Vec<Writer<M>>) -> Lists {
        for list in &mut self.lists {
            for field in list.fields.iter_mut().chain(&mut list.count) {
                field.accessor += writers.len() as u32;
            }
        }
        writers.append(&mut self.writers);
        prototypes.push(self.prototype);
        Lists { prototype: prototypes.len() - 1, lists: self.lists, class: None, generated: None }
    }
}
