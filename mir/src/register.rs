//! A virtual register of the built-in machine IR, and the count of what names it.

use std::mem::offset_of;

use matchjit_engine::{
    Field,
    gisel::{Bank, Inst, Type},
};
use matchjit_tables::gisel::reg_flags;

use super::{MirOperand, instruction::Link};

/// One virtual register.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Register {
    /// Its type.
    pub ty: Type,
    /// Its class, once it has been constrained.
    pub class: Option<u32>,
    /// One more than the number of its bank, or 0.
    bank: u32,
    pub(super) def: Link,
    /// How many operands read it, not counting debug ones.
    pub(super) uses: u32,
    /// How many operands define it. While a rule replaces its definition, there are two.
    defs: u32,
}

impl Register {
    pub(super) const BANK: Field = Field::of::<u32>(offset_of!(Self, bank));

    /// Its bank.
    #[inline]
    pub fn bank(&self) -> Option<Bank> {
        self.bank.checked_sub(1).map(Bank)
    }

    /// Moves it to a bank.
    #[inline]
    pub fn set_bank(&mut self, bank: Option<Bank>) {
        self.bank = bank.map_or(0, |bank| bank.0 + 1);
    }

    /// Whether an instruction defines or reads it. Debug values do not count.
    #[inline]
    pub fn is_named(&self) -> bool {
        self.defs > 0 || self.uses > 0
    }

    /// Notes that `operand` of `inst` names it.
    #[inline]
    pub(super) fn enter(&mut self, inst: Inst, operand: &MirOperand) {
        if operand.is_def() {
            self.def = Link::to(inst);
            self.defs += 1;
        } else if operand.flags & reg_flags::DEBUG == 0 {
            self.uses += 1;
        }
    }

    /// Undoes [`Register::enter`].
    #[inline]
    pub(super) fn leave(&mut self, inst: Inst, operand: &MirOperand) {
        if operand.is_def() {
            self.defs = self.defs.saturating_sub(1);
            if self.def == Link::to(inst) {
                self.def = Link::NONE;
            }
        } else if operand.flags & reg_flags::DEBUG == 0 {
            self.uses = self.uses.saturating_sub(1);
        }
    }
}
