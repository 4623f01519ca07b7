//! What the closure is given for an instruction that no rule matches.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    fold::Folds,
    opcode::Effect,
    reg::{Reg, Value},
    selection::mark,
};

/// The machine instructions for one instruction, which are seldom many.
pub(super) type ByHand<M> = SmallVec<[M; 8]>;

/// Takes the machine instructions for one instruction that is selected by hand.
pub struct Emitter<'a, M> {
    pub(super) code: &'a mut ByHand<M>,
    pub(super) marks: &'a mut [u8],
    pub(super) next_register: &'a mut u64,
    pub(super) position: u32,
    pub(super) folds: &'a dyn HandFolds,
    pub(super) seconds: &'a FxHashMap<u32, u32>,
    /// The first value that was needed and cannot be had.
    pub(super) missing: Option<u32>,
    /// The values that were needed or folded, if the selection is being verified.
    pub(super) taken: Option<&'a mut Vec<u32>>,
}

/// [`Folds`] without the host's types, which an [`Emitter`] does not have.
pub(super) trait HandFolds {
    fn fold(&self, value: u32, root: u32, marks: &mut [u8]) -> bool;
}

impl<I, C> HandFolds for Folds<'_, I, C> {
    fn fold(&self, value: u32, root: u32, marks: &mut [u8]) -> bool {
        if self.opcode(value).effect == Effect::None {
            return true;
        }
        let is_allowed = self.allows(value, root, marks);
        if is_allowed {
            marks[value as usize] = mark::FOLDED;
        }
        is_allowed
    }
}

impl<M> Emitter<'_, M> {
    /// Appends a machine instruction.
    #[inline]
    pub fn push(&mut self, inst: M) {
        self.code.push(inst);
    }

    /// Says that the machine instructions read `value`, so that it is computed. Returns `value`,
    /// which is also the number of its register.
    #[inline]
    pub fn need(&mut self, value: u32) -> u32 {
        match self.marks.get_mut(value as usize) {
            Some(&mut mark::NEEDED) => {}
            Some(own @ &mut mark::UNREAD) if value < self.position => *own = mark::NEEDED,
            _ => self.missing = self.missing.or(Some(value)),
        }
        self.taken.iter_mut().for_each(|taken| taken.push(value));
        value
    }

    /// Asks to do without the register of the argument `value`, as for a constant that becomes an
    /// immediate. Its own arguments must then be needed or folded in turn.
    ///
    /// The answer is always `true` for an instruction without an effect. For a load or a division it is
    /// `true` only where a rule could fold it. If it is `false`, [`need`](Self::need) the value.
    #[must_use]
    pub fn fold(&mut self, value: u32) -> bool {
        let is_folded = value < self.position && self.folds.fold(value, self.position, self.marks);
        self.taken.iter_mut().filter(|_| is_folded).for_each(|taken| taken.push(value));
        is_folded
    }

    /// The number of a new register.
    #[inline]
    pub fn temp(&mut self) -> u32 {
        *self.next_register += 1;
        (*self.next_register - 1) as u32
    }

    /// [`need`](Self::need) for generated machine instructions: the register of an argument.
    #[inline]
    pub fn read(&mut self, value: impl Value) -> Reg {
        Reg::new(self.need(value.index()))
    }

    /// The register for the value of the instruction that is being selected.
    #[inline]
    pub fn result(&self) -> Reg {
        Reg::new(self.position)
    }

    /// The register for its second result.
    pub fn second_result(&mut self) -> Reg {
        let known = self.seconds.get(&self.position).copied();
        Reg::new(known.unwrap_or_else(|| self.temp()))
    }

    /// [`temp`](Self::temp) for generated machine instructions.
    #[inline]
    pub fn new_reg(&mut self) -> Reg {
        Reg::new(self.temp())
    }

    /// The values that were needed or folded so far, if the selection is being verified.
    #[doc(hidden)]
    pub fn taken(&self) -> &[u32] {
        self.taken.as_deref().map_or(&[], |taken| taken)
    }
}
