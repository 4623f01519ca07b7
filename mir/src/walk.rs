//! The order in which a function's instructions are selected.

use matchjit_engine::{
    Walk,
    gisel::{Inst, Reg},
};

use super::{Function, MirOperand};

/// A walk over some blocks, each from its last instruction to its first, that needs no list of the
/// instructions.
///
/// Between two steps, the instruction that was visited last may be removed or released. What is
/// inserted before it is not visited.
#[derive(Clone, Debug)]
pub struct BottomUp<'a> {
    blocks: std::slice::Iter<'a, usize>,
    next: Option<Inst>,
}

impl<'a> BottomUp<'a> {
    /// Starts at the end of the first of `blocks`, such as a function's
    /// [`post_order`](Function::post_order).
    #[inline]
    pub fn new(blocks: &'a [usize]) -> Self {
        Self { blocks: blocks.iter(), next: None }
    }

    /// The next instruction of the function, which must be the same at each step.
    #[inline]
    pub fn next(&mut self, function: &Function) -> Option<Inst> {
        let last = |&block: &usize| function.blocks[block].last.get();
        let inst = self.next.or_else(|| self.blocks.find_map(last))?;
        self.next = function[inst].previous();
        Some(inst)
    }
}

impl Function {
    /// The blocks in post-order. Loops aside, a block comes after its successors, and so after the
    /// blocks that use its definitions.
    pub fn post_order(&self) -> Vec<usize> {
        let count = self.block_count();
        let (mut order, mut seen) = (Vec::with_capacity(count), vec![false; count]);
        let mut path = Vec::with_capacity(count);
        let mut is_new = |block: usize| !std::mem::replace(&mut seen[block], true);
        let visit = |block: usize| (block, self.blocks[block].successors.iter());
        for start in 0..count {
            if is_new(start) {
                path.push(visit(start));
            }
            while let Some((block, successors)) = path.last_mut() {
                if let Some(&next) = successors.find(|&&next| is_new(next)) {
                    path.push(visit(next));
                } else {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order
    }

    /// Visits what a [`BottomUp`] would, in the opposite order. `visit` may remove its instruction.
    #[inline]
    pub(super) fn walk_down(&mut self, blocks: &[usize], mut visit: impl FnMut(&mut Self, Inst)) {
        for &block in blocks.iter().rev() {
            let mut next = self.blocks[block].first.get();
            while let Some(inst) = next {
                next = self[inst].next();
                visit(self, inst);
            }
        }
    }
}

impl Walk<Inst> for Function {
    fn bottom_up(&self) -> Vec<Inst> {
        let mut insts = Vec::with_capacity(self.insts.len());
        self.post_order().into_iter().for_each(|block| insts.extend(self.backwards(block)));
        insts
    }

    #[inline]
    fn remove_if_unused(&mut self, inst: Inst) -> bool {
        let data = &self[inst];
        if data.has_effects {
            return data.is_erased();
        }
        let is_unused =
            |def: &MirOperand| self.register(Reg(def.number)).is_some_and(|reg| reg.uses == 0);
        let mut has_result = false;
        for def in data.operands().iter().filter(|operand| operand.is_def()) {
            if !is_unused(def) {
                return data.is_erased();
            }
            has_result = true;
        }
        if has_result {
            self.remove(inst);
        }
        self[inst].is_erased()
    }

    #[inline]
    fn is_generic(&self, inst: Inst) -> bool {
        self.machine.generic.get(self[inst].opcode as usize) == Some(&true)
    }
}
