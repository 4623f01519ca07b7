//! The array of a function's instructions, which tells them when they move.

use std::ops::{Deref, DerefMut};

use matchjit_engine::{Records, gisel::Inst};

use super::{Instruction, instruction::Link};

/// Instructions that each know where their operands lie, as long as none is moved out of its place
/// through [`DerefMut`].
#[derive(Debug, Default, PartialEq)]
#[repr(transparent)]
pub(super) struct Instructions(Records<Instruction>);

impl Instructions {
    /// Makes room for this many more.
    #[cold]
    pub fn reserve(&mut self, more: usize) {
        let before = self.as_ptr().addr();
        self.0.edit(|all| all.reserve(more));
        if self.as_ptr().addr() != before {
            self.iter_mut().for_each(Instruction::settle);
        }
    }

    /// Appends a blank record.
    #[inline]
    pub fn push_blank(&mut self) -> Inst {
        assert!(self.len() < Link::LIMIT, "a function has too many instructions");
        if self.len() == self.0.capacity() {
            self.reserve(1);
        }
        let index = self.0.push(Instruction::blank());
        self[index].settle();
        Inst::from_index(index)
    }
}

impl Clone for Instructions {
    /// The copy has as much room to grow.
    fn clone(&self) -> Self {
        let mut all = Vec::with_capacity(self.0.capacity());
        for data in self.iter() {
            all.push_mut(data.compact_copy()).settle();
        }
        Self(all.into())
    }
}

impl Deref for Instructions {
    type Target = [Instruction];

    #[inline]
    fn deref(&self) -> &[Instruction] {
        &self.0
    }
}

impl DerefMut for Instructions {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Instruction] {
        &mut self.0
    }
}
