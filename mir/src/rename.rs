//! Replaces one virtual register by another.

use matchjit_engine::gisel::{Inst, Reg};
use smallvec::SmallVec;

use super::{Function, MirOperand, instruction::Link};

/// For each virtual register, every instruction that names it, and perhaps some that no longer do.
///
/// Selectors seldom rename, so a function has this only from its first renaming on.
#[derive(Clone, Debug, Default)]
pub(super) struct Mentions(Option<Vec<SmallVec<[Link; 4]>>>);

/// The lists follow from the instructions, so they are no part of a function's value.
impl PartialEq for Mentions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Mentions {
    /// Notes that `inst` names the virtual register with this index.
    #[inline]
    pub fn add(&mut self, register: usize, inst: Inst) {
        if let Some(lists) = &mut self.0 {
            add_to(lists, register, inst);
        }
    }

    fn take(&mut self, register: usize) -> Option<SmallVec<[Link; 4]>> {
        self.0.as_mut()?.get_mut(register).map(std::mem::take)
    }
}

#[cold]
fn add_to(lists: &mut Vec<SmallVec<[Link; 4]>>, register: usize, inst: Inst) {
    lists.resize(lists.len().max(register + 1), SmallVec::new());
    if lists[register].last() != Some(&Link::to(inst)) {
        lists[register].push(Link::to(inst));
    }
}

impl Function {
    /// Makes every operand that names the virtual register `old` name `new`.
    pub fn rename(&mut self, old: Reg, new: Reg) {
        let Some(register) = self.register_index(old).filter(|_| old != new) else { return };
        if self.mentions.0.is_none() {
            self.list_mentions();
        }
        for inst in self.mentions.take(register).into_iter().flatten().flat_map(Link::get) {
            for index in 0..self[inst].operands().len() {
                if self[inst].operands()[index].as_reg() == Some(old) && !self[inst].is_erased() {
                    self.rename_operand(inst, index, new);
                }
            }
        }
    }

    fn list_mentions(&mut self) {
        let mut lists = vec![SmallVec::new(); self.regs.len()];
        for (index, data) in self.insts.iter().enumerate().filter(|(_, data)| !data.is_erased()) {
            let regs = data.operands().iter().flat_map(MirOperand::as_reg);
            for register in regs.flat_map(|reg| self.register_index(reg)) {
                add_to(&mut lists, register, Inst::from_index(index));
            }
        }
        self.mentions = Mentions(Some(lists));
    }

    /// Makes one register operand name `new`.
    pub(super) fn rename_operand(&mut self, inst: Inst, index: usize, new: Reg) {
        // The instruction that is being replaced must not take over the definition.
        let def = self.register(new).and_then(|register| register.def.get());
        self.set_operand(inst, index, MirOperand { number: new.0, ..self[inst].operands()[index] });
        if let Some((register, def)) = self.register_mut(new).zip(def) {
            register.def = Link::to(def);
        }
    }
}
