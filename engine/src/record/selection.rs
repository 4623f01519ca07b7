//! The part of selecting a function that both engines share: its start, its end, and the
//! instructions that no rule matches.

use super::{description::Effect, error::SelectError, function::Function, host::Host};

/// A selection in progress. It goes from the last instruction to the first.
pub struct Selection<'a, M> {
    /// The machine instructions so far, the last first.
    pub code: &'a mut Vec<M>,
    /// For each value, 1 if a machine instruction reads it, and else 0.
    pub needed: Vec<u8>,
    /// The number of the next temporary. Values take the numbers below the first.
    pub next_register: u64,
    /// The instruction that was looked at last. At the start it is the number of instructions.
    pub position: u32,
}

/// Takes the machine instructions for one instruction that is selected by hand.
pub struct Emitter<'a, M> {
    code: &'a mut Vec<M>,
    needed: &'a mut [u8],
    next_register: &'a mut u64,
    position: u32,
    /// Values from `position` on that were asked for, and that had not been marked.
    later: Vec<u32>,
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
        match self.needed.get_mut(value as usize) {
            Some(mark) if value <= self.position || *mark != 0 => *mark = 1,
            _ => self.later.push(value),
        }
        value
    }

    /// The number of a new register.
    #[inline]
    pub fn temp(&mut self) -> u32 {
        *self.next_register += 1;
        (*self.next_register - 1) as u32
    }
}

/// Selects `function` into `code`, and returns the number of registers. After an error `code` is
/// empty.
///
/// `engine` goes on upwards from the selection's position. It returns `true` if it stopped at an
/// instruction that no rule matches, and `false` at the start of the function.
#[inline]
pub fn select<I, M, C>(
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
    code: &mut Vec<M>,
    mut engine: impl FnMut(&mut Selection<'_, M>) -> Result<bool, SelectError>,
    mut by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
) -> Result<u32, SelectError> {
    // The code stays out of the caller's vector until it is whole, even if a hook panics.
    let mut reversed = std::mem::take(code);
    reversed.clear();
    let mut selection = Selection::new(host, function, &mut reversed)?;
    while engine(&mut selection)? {
        selection.by_hand(host, function, &mut by_hand)?;
    }
    let registers = count_registers(host, selection.next_register)?;
    reversed.reverse();
    *code = reversed;
    Ok(registers)
}

fn count_registers<I, M, C>(host: &Host<I, M, C>, needed: u64) -> Result<u32, SelectError> {
    let limit = host.description.register_limit.min(i32::MAX as u64);
    if needed <= limit {
        Ok(needed as u32)
    } else {
        Err(SelectError::TooManyRegisters { needed, limit })
    }
}

impl<'a, M> Selection<'a, M> {
    #[inline]
    fn new<I, C>(
        host: &Host<I, M, C>,
        function: &Function<'_, I, C>,
        code: &'a mut Vec<M>,
    ) -> Result<Self, SelectError> {
        let (insts, counts) = (function.insts.len(), function.uses.memory().1);
        let position = count_registers(host, insts as u64)?;
        if host.description.reads_use_slice() && counts < insts {
            return Err(SelectError::TooFewUseCounts { counts, insts });
        }
        let mut needed = vec![0; insts];
        for &value in function.live {
            *needed.get_mut(value as usize).ok_or(SelectError::BadLiveValue(value))? = 1;
        }
        Ok(Self { code, needed, next_register: position.into(), position })
    }

    #[inline]
    fn by_hand<I, C>(
        &mut self,
        host: &Host<I, M, C>,
        function: &Function<'_, I, C>,
        by_hand: &mut impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), SelectError> {
        let (user, start) = (self.position, self.code.len());
        let Self { code, needed, next_register, .. } = self;
        let mut emitter =
            Emitter { code, needed, next_register, position: user, later: Vec::new() };
        if !by_hand(user, &mut emitter) {
            return Err(SelectError::NoRule(user));
        }
        for value in emitter.later {
            let inst = function.insts.get(value as usize).ok_or(SelectError::BadArgument(user))?;
            if host.opcode(inst).effect != Effect::Any {
                return Err(SelectError::LaterValue { user, value });
            }
        }
        self.code[start..].reverse();
        Ok(())
    }
}
