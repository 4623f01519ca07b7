//! The tidying up after selection, which removes the copies that change nothing.

use matchjit_engine::{
    Walk,
    gisel::{Inst, Ir, Reg, Type},
};

use super::{BottomUp, Function, MirOperand};

/// What a walk from the top knows of a virtual register.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Fate(u32);

impl Fate {
    /// No instruction so far names it.
    const UNSEEN: Self = Self(0);
    /// An instruction that stays names it.
    const SEEN: Self = Self(1);

    /// It was a copy of `original`, which is virtual, and so has a number unlike those above.
    fn copy_of(original: Reg) -> Self {
        Self(original.0)
    }

    fn original(self) -> Option<Reg> {
        (self.0 >= Function::FIRST_VIRTUAL).then_some(Reg(self.0))
    }
}

/// The position of a virtual register among them all. That of a physical one is out of range.
fn position(reg: Reg) -> usize {
    reg.0.wrapping_sub(Function::FIRST_VIRTUAL) as usize
}

impl Function {
    /// Does what LLVM does around its table: gives the registers of copies and other instructions
    /// that needed no selecting a class, and removes the copies that then change nothing.
    pub fn finish_selection(&mut self) {
        let blocks = self.post_order();
        let (mut walk, mut is_complete) = (BottomUp::new(&blocks), true);
        while let Some(inst) = walk.next(self) {
            if self.is_generic(inst) {
                is_complete = false;
            } else {
                self.constrain(inst);
            }
        }
        // An instruction that stays generic still depends on the types of its operands.
        self.remove_copies(&blocks, !is_complete);
    }

    /// Removes the copies within a class, and has their users read the originals. With
    /// `keeps_types`, a copy that changes the type stays. `blocks` is the
    /// [`post_order`](Function::post_order).
    pub fn remove_copies(&mut self, blocks: &[usize], keeps_types: bool) {
        let mut fates = vec![Fate::UNSEEN; self.regs.len()];
        // From the top, most uses come after their copy, so one walk both finds and renames.
        let mut has_missed_uses = false;
        self.walk_down(blocks, |function, inst| {
            if function[inst].opcode == function.machine.copy {
                function.read_originals(inst, &mut fates, None);
                if let Some((copy, original)) = function.needless_copy(inst, keeps_types) {
                    function.remove(inst);
                    if copy != original {
                        has_missed_uses |= fates[position(copy)] == Fate::SEEN;
                        fates[position(copy)] = Fate::copy_of(original);
                    }
                    return;
                }
            }
            function.read_originals(inst, &mut fates, Some(Fate::SEEN));
        });
        if has_missed_uses {
            self.walk_down(blocks, |function, inst| {
                function.read_originals(inst, &mut fates, None);
            });
        }
    }

    /// Renames the operands that name a removed copy, and gives `mark` to what they all name then.
    #[inline(always)]
    fn read_originals(&mut self, inst: Inst, fates: &mut [Fate], mark: Option<Fate>) {
        let mut names_copy = false;
        for reg in self[inst].operands().iter().flat_map(MirOperand::as_reg) {
            match fates.get_mut(position(reg)) {
                Some(fate) if fate.original().is_some() => names_copy = true,
                Some(fate) => *fate = mark.unwrap_or(*fate),
                None => {}
            }
        }
        if names_copy {
            self.rename_copies(inst, fates, mark);
        }
    }

    fn rename_copies(&mut self, inst: Inst, fates: &mut [Fate], mark: Option<Fate>) {
        for index in 0..self[inst].operands().len() {
            let Some(copy) = self[inst].operands()[index].as_reg() else { continue };
            let original = |&reg: &Reg| fates.get(position(reg))?.original();
            let Some(first) = std::iter::successors(original(&copy), original).last() else {
                continue;
            };
            fates[position(copy)] = Fate::copy_of(first);
            fates[position(first)] = mark.unwrap_or(fates[position(first)]);
            self.rename_operand(inst, index, first);
        }
    }

    /// The result and the source of a copy, if they are alike.
    #[inline]
    fn needless_copy(&self, inst: Inst, keeps_types: bool) -> Option<(Reg, Reg)> {
        let [copy, original] = self[inst].operands() else { return None };
        let whole =
            |operand: &MirOperand| self.register(operand.as_reg()?).filter(|_| operand.value == 0);
        let (to, from) = (whole(copy)?, whole(original)?);
        let is_alike =
            to.class? == from.class? && (!keeps_types || [Type::NONE, from.ty].contains(&to.ty));
        (is_alike && !self[inst].is_bundled()).then_some((Reg(copy.number), Reg(original.number)))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::Machine;

    const COPY: u32 = 1;
    const REGISTERS: u32 = 4;

    /// Each digit of `choices` says what defines one register: a copy or another instruction, and
    /// from which register. That gives chains, cycles, and uses that come before their copy.
    fn function(mut choices: u32) -> Function {
        let mut function = Function::new(Arc::new(Machine { copy: COPY, ..Machine::default() }));
        let block = function.add_block();
        let regs = Vec::from_iter((0..REGISTERS).map(|_| function.add_reg(Type::NONE, None)));
        function.registers_mut().iter_mut().for_each(|register| register.class = Some(0));
        for &result in &regs {
            let source = regs[(choices / 2 % REGISTERS) as usize];
            function.append(block, choices % 2, [MirOperand::def(result), MirOperand::reg(source)]);
            choices /= 2 * REGISTERS;
        }
        function.append(block, 0, regs.into_iter().map(MirOperand::reg));
        function
    }

    #[test]
    fn it_does_what_renaming_after_each_copy_does() {
        for choices in 0..(2 * REGISTERS).pow(REGISTERS) {
            let [mut found, mut expected] = [choices; 2].map(function);
            found.finish_selection();
            for inst in expected.bottom_up().into_iter().rev() {
                if let (COPY, &[copy, original]) =
                    (expected[inst].opcode, expected[inst].operands())
                {
                    expected.remove(inst);
                    expected.rename(Reg(copy.number), Reg(original.number));
                }
            }
            assert_eq!(found, expected, "{choices}");
        }
    }
}
