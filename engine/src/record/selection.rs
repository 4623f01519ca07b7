//! The part of selecting a function that both engines share: its start, its end, and the
//! instructions that no rule matches.

use super::{description::Effect, error::SelectError, fold::Folds, invariants::verify};

/// What a selection knows of one value. An instruction is selected if its mark and its
/// [`Effect::mask`] have a bit in common.
pub mod mark {
    /// No machine instruction reads it so far.
    pub const UNREAD: u8 = 0b10;
    /// A machine instruction reads it.
    pub const NEEDED: u8 = 0b11;
    /// It is a load, may trap or leads to one of those, and a later instruction has taken over its work.
    pub const FOLDED: u8 = 0b00;
}

impl Effect {
    /// See [`mark`].
    #[doc(hidden)]
    #[inline]
    pub fn mask(self) -> u8 {
        match self {
            Self::None | Self::Reads => 0b01,
            Self::Traps | Self::Any => 0b10,
        }
    }
}

/// A selection in progress. It goes from the last instruction to the first.
pub struct Selection<'a, M> {
    /// The machine instructions so far, the last first.
    pub code: &'a mut Vec<M>,
    /// The [`mark`] of each value.
    pub marks: Vec<u8>,
    /// The number of the next temporary. Values take the numbers below the first.
    pub next_register: u64,
    /// The instruction that was looked at last. At the start it is the number of instructions.
    pub position: u32,
}

/// Takes the machine instructions for one instruction that is selected by hand.
pub struct Emitter<'a, M> {
    code: &'a mut Vec<M>,
    marks: &'a mut [u8],
    next_register: &'a mut u64,
    position: u32,
    folds: &'a dyn HandFolds,
    /// The first value that was needed and cannot be had.
    missing: Option<u32>,
    /// The values that were needed or folded, if the selection is being verified.
    taken: Option<&'a mut Vec<u32>>,
}

/// [`Folds`] without the host's types, which an [`Emitter`] does not have.
trait HandFolds {
    fn fold(&self, value: u32, root: u32, marks: &mut [u8]) -> bool;
}

impl<I, M, C> HandFolds for Folds<'_, I, M, C> {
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

    /// The values that were needed or folded so far, if the selection is being verified.
    #[doc(hidden)]
    pub fn taken(&self) -> &[u32] {
        self.taken.as_deref().map_or(&[], |taken| taken)
    }
}

/// Selects the function of `folds` into `code`, and returns the number of registers. After an error
/// `code` is empty. With `verifies`, it checks all of the function, and what `by_hand` needs.
///
/// `engine` goes on upwards from the selection's position. It returns `true` if it stopped at an
/// instruction that no rule matches, and `false` at the start of the function.
#[inline]
pub fn select<I, M, C>(
    folds: &Folds<'_, I, M, C>,
    code: &mut Vec<M>,
    verifies: bool,
    mut engine: impl FnMut(&mut Selection<'_, M>) -> Result<bool, SelectError>,
    mut by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
) -> Result<u32, SelectError> {
    // The code stays out of the caller's vector until it is whole, even if a hook panics.
    let mut reversed = std::mem::take(code);
    reversed.clear();
    let mut selection = Selection::new(folds, &mut reversed)?;
    if verifies {
        verify(folds.host, folds.function)?;
    }
    while engine(&mut selection)? {
        if verifies {
            selection.by_hand_verified(folds, &mut by_hand)?;
        } else {
            selection.by_hand(folds, None, &mut by_hand)?;
        }
    }
    let registers = count_registers(folds, selection.next_register)?;
    reversed.reverse();
    *code = reversed;
    Ok(registers)
}

fn count_registers<I, M, C>(folds: &Folds<'_, I, M, C>, needed: u64) -> Result<u32, SelectError> {
    let limit = folds.host.description.register_limit.min(i32::MAX as u64);
    if needed <= limit {
        Ok(needed as u32)
    } else {
        Err(SelectError::TooManyRegisters { needed, limit })
    }
}

impl<'a, M> Selection<'a, M> {
    #[inline]
    fn new<I, C>(folds: &Folds<'_, I, M, C>, code: &'a mut Vec<M>) -> Result<Self, SelectError> {
        let function = folds.function;
        let (insts, counts) = (function.insts.len(), function.uses.memory().1);
        let position = count_registers(folds, insts as u64)?;
        if folds.host.description.reads_use_slice() && counts < insts {
            return Err(SelectError::TooFewUseCounts { counts, insts });
        }
        let mut marks = vec![mark::UNREAD; insts];
        for &value in function.live {
            *marks.get_mut(value as usize).ok_or(SelectError::BadLiveValue(value))? = mark::NEEDED;
        }
        Ok(Self { code, marks, next_register: position.into(), position })
    }

    #[inline(always)]
    fn by_hand<I, C>(
        &mut self,
        folds: &Folds<'_, I, M, C>,
        taken: Option<&mut Vec<u32>>,
        by_hand: &mut impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), SelectError> {
        let (user, start) = (self.position, self.code.len());
        let Self { code, marks, next_register, .. } = self;
        let mut emitter =
            Emitter { code, marks, next_register, position: user, folds, missing: None, taken };
        if !by_hand(user, &mut emitter) {
            return Err(SelectError::NoRule(user));
        }
        if let Some(value) = emitter.missing {
            return Err(match self.marks.get(value as usize) {
                None => SelectError::BadArgument(user),
                Some(&mark::FOLDED) => SelectError::FoldedValue { user, value },
                Some(_) => SelectError::LaterValue { user, value },
            });
        }
        self.code[start..].reverse();
        Ok(())
    }

    #[inline(never)]
    fn by_hand_verified<I, C>(
        &mut self,
        folds: &Folds<'_, I, M, C>,
        by_hand: &mut impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), SelectError> {
        let (Folds { host, function, .. }, user, mut taken) = (folds, self.position, Vec::new());
        self.by_hand(folds, Some(&mut taken), by_hand)?;
        if let Some(&value) = taken.iter().find(|&&value| folds.opcode(value).is_void()) {
            return Err(SelectError::NoValue { user, value });
        }
        let inst = &function.insts[user as usize];
        let arguments = folds.opcode(user).arguments();
        let values = arguments.filter_map(|source| host.argument(inst, source, function.pool));
        let forgotten = values.map(|value| value as u32).find(|value| !taken.contains(value));
        forgotten.map_or(Ok(()), |value| Err(SelectError::NotNeeded { user, value }))
    }
}
