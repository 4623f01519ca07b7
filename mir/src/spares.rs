//! Lets new instructions take over the memory of removed ones.

use matchjit_engine::gisel::{Inst, MemoryAccess};

use super::{Function, Instruction, instruction::Link};

/// What released instructions have left.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Spares {
    /// The record that was released last, and so is likely to be in the cache. Its `next` leads to
    /// the one before.
    record: Link,
    /// Empty lists that have room for an access.
    access_lists: Vec<Vec<(MemoryAccess, u32)>>,
}

impl Function {
    /// Removes an instruction, and lets a later one have its memory and its handle. A walk that
    /// releases what it has replaced keeps the function from growing, and its matches from
    /// allocating, unless they build an instruction with more than four operands.
    ///
    /// The handle must not be used again, since it may come to mean another instruction.
    #[inline]
    pub fn release(&mut self, inst: Inst) {
        self.remove(inst);
        let data = &mut self.insts[inst.index()];
        if std::mem::replace(&mut data.released, true) {
            return;
        }
        data.next = std::mem::replace(&mut self.spares.record, Link::to(inst));
        if data.accesses.capacity() > 0 {
            data.accesses.clear();
            self.spares.access_lists.push(std::mem::take(&mut data.accesses));
        }
    }

    /// A released record, made blank.
    #[inline]
    pub(super) fn take_spare_record(&mut self) -> Option<Inst> {
        let inst = self.spares.record.get()?;
        let data = &mut self.insts[inst.index()];
        self.spares.record = data.next;
        *data = Instruction::blank();
        data.settle();
        Some(inst)
    }

    /// Appends a memory access to an instruction, with a number that is the owner's to choose.
    #[inline]
    pub fn add_access(&mut self, inst: Inst, access: MemoryAccess, number: u32) {
        let accesses = &mut self.insts[inst.index()].accesses;
        if accesses.capacity() == 0 {
            *accesses = self.spares.access_lists.pop().unwrap_or_else(|| Vec::with_capacity(1));
        }
        accesses.push((access, number));
    }
}
