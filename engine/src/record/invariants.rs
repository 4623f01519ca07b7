//! Checks a function against the description.
//!
//! Both engines check what a rule has relied on before they emit it. [`verify`] checks all of a
//! function, and [`audit`] looks for mistakes that cannot be proved.

use super::{
    description::{Effect, GenericOperand},
    error::SelectError,
    function::Function,
    host::Host,
};

impl<I, M, C> Host<I, M, C> {
    /// Whether each argument of an instruction comes before it.
    #[inline]
    pub(super) fn has_earlier_arguments(&self, function: &Function<'_, I, C>, index: u32) -> bool {
        let inst = &function.insts[index as usize];
        let is_earlier =
            |at| self.argument(inst, at, function.pool).is_some_and(|value| value < index.into());
        self.opcode(inst).arguments().all(is_earlier)
    }

    /// Whether `def` has the type that `operand` of `user` is taken to have.
    #[inline]
    pub(super) fn has_assumed_type(&self, user: &I, operand: GenericOperand, def: &I) -> bool {
        !matches!(operand, GenericOperand::Argument { has_result_type: true, .. })
            || self.description.are_alike(self.value_type(user), self.value_type(def))
    }

    /// Whether an instruction is no integer constant, or one that is sign-extended from its type.
    #[inline]
    pub(super) fn is_extended(&self, inst: &I) -> bool {
        let Some(field) = self.opcode(inst).constant else { return true };
        let value = self.read(inst, field);
        self.value_type(inst).is_none_or(|ty| sign_extend(value, ty.llt.bits) == value)
    }
}

/// The low `bits` of `value`, which are at least 1, with their sign.
#[inline]
pub fn sign_extend(value: i64, bits: u32) -> i64 {
    let spare = 64u32.saturating_sub(bits);
    value << spare >> spare
}

/// Fails at the first instruction that contradicts the description.
pub fn verify<I, M, C>(
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
) -> Result<(), SelectError> {
    for (user, inst) in (0u32..).zip(function.insts) {
        for &operand in &host.opcode(inst).operands {
            let GenericOperand::Argument { source, .. } = operand else { continue };
            let value = host.argument(inst, source, function.pool);
            let value = value.filter(|&value| value < user.into());
            let value = value.ok_or(SelectError::BadArgument(user))? as u32;
            let def = &function.insts[value as usize];
            if host.opcode(def).is_void() {
                return Err(SelectError::NoValue { user, value });
            }
            if !host.has_assumed_type(inst, operand, def) {
                return Err(SelectError::WrongType(user));
            }
        }
        if !host.is_extended(inst) {
            return Err(SelectError::NotExtended(user));
        }
    }
    Ok(())
}

/// Finds an instruction that the function's use counts show to be mishandled, and says how. `function`
/// must have passed [`verify`]. `by_hand` are the instructions that were selected by hand, each with
/// the values that its closure needed or folded.
pub fn audit<I, M, C>(
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
    by_hand: &[(u32, Vec<u32>)],
) -> Result<(), (u32, String)> {
    let mut readers = vec![0u64; function.insts.len()];
    for inst in function.insts {
        let arguments = host.opcode(inst).arguments();
        let values = arguments.filter_map(|source| host.argument(inst, source, function.pool));
        values.for_each(|value| readers[value as usize] += 1);
    }
    // Instructions that are selected by hand are uses too, so a count may be higher than ours.
    for (value, &readers) in (0..).zip(&readers).filter(|_| host.description.reads_uses) {
        if let Some(count) = host.use_count(function, value).filter(|&count| count < readers.min(2))
        {
            return Err((
                value,
                format!("its use count is {count}, but {readers} operands read it"),
            ));
        }
    }
    let taken = by_hand.iter().flat_map(|entry| &entry.1).chain(function.live);
    for &value in taken {
        readers.get_mut(value as usize).into_iter().for_each(|count| *count += 1);
    }
    for &(user, _) in by_hand {
        let inst = &function.insts[user as usize];
        let is_forgotten = |&value: &u64| {
            value < user.into()
                && readers[value as usize] == 0
                && matches!(
                    host.opcode(&function.insts[value as usize]).effect,
                    Effect::None | Effect::Reads
                )
                && host.use_count(function, value as u32).is_some_and(|count| count > 0)
        };
        let mut fields =
            host.description.argument_fields.iter().map(|&field| host.key(inst, field));
        if let Some(value) = fields.find(is_forgotten).filter(|_| host.opcode(inst).hides_arguments)
        {
            return Err((user, SelectError::NotNeeded { user, value: value as u32 }.to_string()));
        }
    }
    Ok(())
}
