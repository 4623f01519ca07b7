//! The part of selecting a function that both engines share: its start, its end, and the
//! instructions that no rule matches.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::{
    emitter::{ByHand, Emitter},
    error::SelectError,
    fold::Folds,
    function::Uses,
    host::Mention,
    invariants::verify,
    opcode::{GenericOperand, Opcode, Treatment},
};

/// What a selection knows of one value. An instruction is selected if its mark and its
/// [`Opcode::mask`](super::Opcode::mask) have a bit in common.
pub mod mark {
    /// No machine instruction reads it so far.
    pub const UNREAD: u8 = 0b10;
    /// A machine instruction reads it.
    pub const NEEDED: u8 = 0b11;
    /// It is a load, may trap or leads to one of those, and a later instruction has taken over its work.
    pub const FOLDED: u8 = 0b00;
}

/// A function of up to this many instructions has its marks on the stack.
const FEW_INSTS: usize = 256;

/// A selection in progress. It goes from the last instruction to the first.
pub struct Selection<'a> {
    /// The [`mark`] of each value.
    pub marks: &'a mut [u8],
    /// The use count of each value, if rules ask for those and the records do not hold them.
    pub uses: &'a [u32],
    /// The register for the second result of each instruction, if another stands for that.
    pub seconds: FxHashMap<u32, u32>,
    /// The number of the next temporary. Values take the numbers below the first.
    pub next_register: u64,
    /// The instruction that was looked at last. At the start it is the number of instructions.
    pub position: u32,
}

/// Matches rules, and collects machine instructions from the last to the first.
pub trait Engine<M> {
    /// Goes on upwards from the selection's position. Returns `true` if it has stopped at an instruction
    /// that no rule matches, and `false` at the start of the function.
    fn resume(&mut self, selection: &mut Selection<'_>) -> Result<bool, SelectError>;
    /// Puts instructions in front of those that it has.
    fn prepend(&mut self, insts: &[M]);
}

/// Selects the function of `folds`, and returns the number of registers. With `verifies`, it checks
/// all of the function, and what `by_hand` needs.
#[inline(always)]
pub fn select<I, M, C>(
    folds: &Folds<'_, I, C>,
    verifies: bool,
    engine: &mut impl Engine<M>,
    mut by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
) -> Result<u32, SelectError> {
    let position = count_registers(folds, folds.function.insts.len() as u64)?;
    let (mut few, mut many);
    let marks = if position as usize <= FEW_INSTS {
        few = [mark::UNREAD; FEW_INSTS];
        &mut few[..position as usize]
    } else {
        many = vec![mark::UNREAD; position as usize];
        &mut many[..]
    };
    let uses = &*folds.use_counts()?;
    folds.mark_live(marks)?;
    let (seconds, next_register) = (FxHashMap::default(), position.into());
    let selection = &mut Selection { marks, uses, seconds, next_register, position };
    if verifies {
        verify(folds.host, folds.function)?;
    }
    let (mut code, mut types) = (ByHand::new(), Vec::new());
    while engine.resume(selection)? {
        if folds.host.input.has_second_results && selection.take_second(folds, &mut types)? {
            continue;
        }
        if verifies {
            selection.by_hand_verified(folds, &mut code, &mut by_hand)?;
        } else {
            selection.by_hand(folds, &mut code, None, &mut by_hand)?;
        }
        engine.prepend(&code);
        code.clear();
    }
    count_registers(folds, selection.next_register)
}

#[inline]
fn count_registers<I, C>(folds: &Folds<'_, I, C>, needed: u64) -> Result<u32, SelectError> {
    let limit = folds.host.input.register_limit.min(i32::MAX as u64);
    if needed <= limit {
        Ok(needed as u32)
    } else {
        Err(SelectError::TooManyRegisters { needed, limit })
    }
}

impl<'a, I, C> Folds<'a, I, C> {
    /// The counts for [`Selection::uses`].
    #[inline]
    pub(super) fn use_counts(&self) -> Result<Cow<'a, [u32]>, SelectError> {
        let (input, function) = (&self.host.input, self.function);
        match function.uses {
            _ if !input.reads_uses || input.uses.is_some() => Ok(Cow::Borrowed(&[])),
            Uses::U32(counts) if counts.len() >= function.insts.len() => Ok(Cow::Borrowed(counts)),
            _ => self.new_use_counts().map(Cow::Owned),
        }
    }

    fn new_use_counts(&self) -> Result<Vec<u32>, SelectError> {
        let function = self.function;
        let (insts, counts) = (function.insts.len(), function.uses.len());
        match self.host.visitor {
            _ if counts >= insts => Ok(function.uses.to_u32(insts)),
            Some(visitor) if counts == 0 => {
                let mut uses = vec![0u32; insts];
                let mut count = |mention| {
                    if let Mention::Value(value) | Mention::Listed(value) = mention
                        && let Some(count) = uses.get_mut(value as usize)
                    {
                        *count = count.saturating_add(1);
                    }
                };
                function.live.iter().for_each(|&value| count(Mention::Value(value)));
                function.insts.iter().for_each(|inst| visitor(inst, function.pool, &mut count));
                Ok(uses)
            }
            _ => Err(SelectError::TooFewUseCounts { counts, insts }),
        }
    }

    /// Marks what is needed although no later instruction may read it.
    #[inline]
    pub(super) fn mark_live(&self, marks: &mut [u8]) -> Result<(), SelectError> {
        for &value in self.function.live {
            *marks.get_mut(value as usize).ok_or(SelectError::BadLiveValue(value))? = mark::NEEDED;
        }
        if self.host.input.has_phis { self.mark_incoming(marks) } else { Ok(()) }
    }

    fn mark_incoming(&self, marks: &mut [u8]) -> Result<(), SelectError> {
        let mut result = Ok(());
        for (index, inst) in (0..).zip(self.function.insts) {
            if self.host.opcode(inst).treatment == Treatment::Phi {
                self.host.each_argument(inst, self.function.pool, |value| {
                    match marks.get_mut(value as usize) {
                        Some(own) => *own = mark::NEEDED,
                        None => result = Err(SelectError::BadArgument(index)),
                    }
                });
            }
        }
        result
    }

    /// Marks the values that `root` passes on, and says whether they all come before it.
    #[inline]
    pub fn mark_passed(&self, root: u32, opcode: &Opcode, marks: &mut [u8]) -> bool {
        let (inst, pool) = (&self.function.insts[root as usize], self.function.pool);
        let (earlier, mut is_right) = (&mut marks[..root as usize], true);
        let mut need = |value: u64| match earlier.get_mut(value as usize) {
            Some(own) => *own = mark::NEEDED,
            None => is_right = false,
        };
        for &source in &opcode.arguments[opcode.arguments.len() - opcode.passed..] {
            need(self.host.argument(inst, source, pool).unwrap_or(u64::MAX));
        }
        if let Some(visitor) = self.host.visitor.filter(|_| opcode.has_lists) {
            visitor(inst, pool, &mut |mention| {
                if let Mention::Listed(value) = mention {
                    need(value.into());
                }
            });
        }
        is_right
    }
}

impl Selection<'_> {
    /// Deals with the current instruction if it stands for a second result. `types` is filled at the first.
    fn take_second<I, C>(
        &mut self,
        folds: &Folds<'_, I, C>,
        types: &mut Vec<u16>,
    ) -> Result<bool, SelectError> {
        let (Folds { host, function, .. }, user) = (folds, self.position);
        let opcode = folds.opcode(user);
        if opcode.treatment != Treatment::SecondResult {
            return Ok(false);
        }
        if types.is_empty() {
            *types = host.types(function);
        }
        // The engine has checked that the argument comes earlier.
        let value =
            host.argument(&function.insts[user as usize], opcode.arguments[0], function.pool);
        let value = value.ok_or(SelectError::BadArgument(user))? as u32;
        let is_right = |&operand: &GenericOperand| {
            let GenericOperand::Second(ty) = operand else { return false };
            let (def, earlier) = (&function.insts[value as usize], &types[..value as usize]);
            let both = [host.type_position(def, ty, function.pool, earlier), types[user as usize]];
            let [given, taken] = both.map(|position| host.input.value_type(position.into()));
            host.input.are_alike(given, taken)
        };
        if !folds.opcode(value).operands.iter().any(is_right)
            || self.seconds.insert(value, user).is_some()
        {
            return Err(SelectError::NoSecondResult { user, value });
        }
        self.marks[value as usize] = mark::NEEDED;
        Ok(true)
    }

    #[inline(always)]
    fn by_hand<I, M, C>(
        &mut self,
        folds: &Folds<'_, I, C>,
        code: &mut ByHand<M>,
        taken: Option<&mut Vec<u32>>,
        by_hand: &mut impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), SelectError> {
        let Self { marks, next_register, seconds, position: user, .. } = self;
        let user = *user;
        let mut emitter = Emitter {
            code,
            marks,
            next_register,
            seconds,
            position: user,
            folds,
            missing: None,
            taken,
        };
        if !by_hand(user, &mut emitter) {
            return Err(SelectError::no_rule(user, None));
        }
        let Some(value) = emitter.missing else { return Ok(()) };
        Err(match self.marks.get(value as usize) {
            None => SelectError::BadArgument(user),
            Some(&mark::FOLDED) => SelectError::FoldedValue { user, value },
            Some(_) => SelectError::LaterValue { user, value },
        })
    }

    #[inline(never)]
    fn by_hand_verified<I, M, C>(
        &mut self,
        folds: &Folds<'_, I, C>,
        code: &mut ByHand<M>,
        by_hand: &mut impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<(), SelectError> {
        let (Folds { host, function, .. }, user, mut taken) = (folds, self.position, Vec::new());
        self.by_hand(folds, code, Some(&mut taken), by_hand)?;
        if let Some(&value) = taken.iter().find(|&&value| folds.opcode(value).is_void()) {
            return Err(SelectError::NoValue { user, value });
        }
        let (inst, opcode) = (&function.insts[user as usize], folds.opcode(user));
        let arguments = opcode.arguments[..opcode.arguments.len() - opcode.passed].iter();
        let values = arguments.filter_map(|&source| host.argument(inst, source, function.pool));
        let forgotten = values.map(|value| value as u32).find(|value| !taken.contains(value));
        forgotten.map_or(Ok(()), |value| Err(SelectError::NotNeeded { user, value }))
    }
}
