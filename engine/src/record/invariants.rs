//! Checks a function against the description.
//!
//! Both engines check what a rule has relied on before they emit it. [`verify`] checks all of a
//! function, and [`audit`] looks for mistakes that cannot be proved.

use super::{
    error::SelectError,
    function::Function,
    host::Host,
    nodes::{Node, Nodes},
    opcode::{Effect, GenericOperand},
};

/// The low `bits` of `value`, which are at least 1, with their sign.
#[inline]
pub fn sign_extend(value: i64, bits: u32) -> i64 {
    let spare = 64u32.saturating_sub(bits);
    value << spare >> spare
}

/// Fails at the first instruction that contradicts the description.
pub fn verify<I, C>(host: &Host<I, C>, function: &Function<'_, I, C>) -> Result<(), SelectError> {
    let nodes = Nodes::new(host, function);
    for node in &nodes.all {
        let user = node.index;
        if !nodes.has_earlier_arguments(node) {
            return Err(SelectError::BadArgument(user));
        }
        for operand in arguments(node) {
            let value =
                nodes.definition(node, operand, user).ok_or(SelectError::BadArgument(user))?;
            if nodes.all[value as usize].opcode.is_void() {
                return Err(SelectError::NoValue { user, value });
            }
            if !nodes.has_assumed_type(node, operand, value) {
                return Err(SelectError::WrongType(user));
            }
        }
        if !nodes.is_extended(node) {
            return Err(SelectError::NotExtended(user));
        }
    }
    Ok(())
}

/// Whether an argument does not come before its reader, or has another type than that implies. On such a function
/// the engines need not fail alike, but any code that both give is the same.
pub fn has_bad_arguments<I, C>(host: &Host<I, C>, function: &Function<'_, I, C>) -> bool {
    let nodes = Nodes::new(host, function);
    let is_right = |node: &Node<'_, I>, operand| {
        nodes
            .definition(node, operand, node.index)
            .is_some_and(|def| nodes.has_assumed_type(node, operand, def))
    };
    !nodes.all.iter().all(|node| arguments(node).all(|operand| is_right(node, operand)))
}

/// The positions of the operands that are arguments.
fn arguments<I>(node: &Node<'_, I>) -> impl Iterator<Item = usize> {
    (0..node.opcode.operands.len())
        .filter(|&at| matches!(node.opcode.operands[at], GenericOperand::Argument { .. }))
}

/// Finds an instruction that the function's use counts show to be mishandled, and says how. `function`
/// must have passed [`verify`]. `by_hand` are the instructions that were selected by hand, each with
/// the values that its closure needed or folded.
pub fn audit<I, C>(
    host: &Host<I, C>,
    function: &Function<'_, I, C>,
    by_hand: &[(u32, Vec<u32>)],
) -> Result<(), (u32, String)> {
    let mut readers = vec![0u64; function.insts.len()];
    for inst in function.insts {
        let arguments = host.opcode(inst).arguments.iter();
        let values = arguments.filter_map(|&source| host.argument(inst, source, function.pool));
        values.for_each(|value| readers[value as usize] += 1);
    }
    // Instructions that are selected by hand are uses too, so a count may be higher than ours.
    for (value, &readers) in (0..).zip(&readers).filter(|_| host.input.reads_uses) {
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
        let mut fields = host.input.argument_fields.iter().map(|&field| host.unsigned(inst, field));
        if let Some(value) = fields.find(is_forgotten).filter(|_| host.opcode(inst).hides_arguments)
        {
            return Err((user, SelectError::NotNeeded { user, value: value as u32 }.to_string()));
        }
    }
    Ok(())
}
