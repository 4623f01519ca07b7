//! The order in which a function's instructions are selected, and the tidying up after it.

use super::{Function, MirOperand};
use crate::{
    Walk,
    gisel::{Inst, Ir, Reg, Type},
};

impl Function {
    /// The blocks in post-order. Loops aside, a block comes after its successors, and so after the
    /// blocks that use its definitions.
    fn post_order(&self) -> Vec<usize> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.block_count()]);
        for start in 0..self.block_count() {
            let mut path = Vec::from_iter((!seen[start]).then_some((start, 0)));
            seen[start] = true;
            while let Some((block, taken)) = path.pop() {
                let Some(&next) = self.successors[block].get(taken) else {
                    order.push(block);
                    continue;
                };
                path.push((block, taken + 1));
                path.extend((!std::mem::replace(&mut seen[next], true)).then_some((next, 0)));
            }
        }
        order
    }

    /// Does what LLVM does around its table: gives the registers of copies and other instructions
    /// that needed no selecting a class, and removes the copies that then change nothing.
    pub fn finish_selection(&mut self) {
        let insts = self.bottom_up();
        let mut is_complete = true;
        for &inst in &insts {
            if self.is_generic(inst) {
                is_complete = false;
            } else {
                self.constrain(inst);
            }
        }
        // From the top, each use is renamed once, however long a chain of copies is.
        for &inst in insts.iter().rev() {
            let Some((copy, original)) = self.copy_within_class(inst) else { continue };
            // An instruction that stays generic still depends on the types of its operands.
            if is_complete || [Type::NONE, self.reg_type(original)].contains(&self.reg_type(copy)) {
                self.remove(inst);
                self.rename(copy, original);
            }
        }
    }

    fn copy_within_class(&self, inst: Inst) -> Option<(Reg, Reg)> {
        let [copy, original] = *self[inst].operands() else { return None };
        let class = |operand: MirOperand| {
            self.register(operand.as_reg()?).filter(|_| operand.value == 0)?.class
        };
        let is_copy = self[inst].opcode == self.machine.copy && !self[inst].is_bundled();
        (is_copy && class(copy)? == class(original)?)
            .then_some((Reg(copy.number), Reg(original.number)))
    }
}

impl Walk<Inst> for Function {
    fn bottom_up(&self) -> Vec<Inst> {
        self.post_order().into_iter().flat_map(|block| self.backwards(block)).collect()
    }

    #[inline]
    fn remove_if_unused(&mut self, inst: Inst) -> bool {
        let is_unused =
            |def: &MirOperand| self.register(Reg(def.number)).is_some_and(|reg| reg.uses == 0);
        let mut defs = self[inst].operands().iter().filter(|operand| operand.is_def()).peekable();
        if !self[inst].has_effects && defs.peek().is_some() && defs.all(is_unused) {
            self.remove(inst);
        }
        self[inst].is_erased()
    }

    #[inline]
    fn is_generic(&self, inst: Inst) -> bool {
        self.machine.generic.get(self[inst].opcode as usize) == Some(&true)
    }
}
