//! Checks what both engines take on trust about a function, for a host's own tests.

use super::{
    description::{Opcode, Operand},
    function::Function,
    host::Host,
};

/// Finds the first instruction that contradicts the description, and says how.
pub fn check_invariants<I, M, C>(
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
) -> Result<(), (u32, String)> {
    let (description, insts) = (&host.description, function.insts);
    let type_of = |inst| description.value_type(host.key(inst, description.ty));
    let mut readers = vec![0u64; insts.len()];
    for (index, inst) in (0u32..).zip(insts) {
        let opcode = host.opcode(inst);
        for &operand in &opcode.operands {
            let Operand::Argument { source, has_result_type } = operand else { continue };
            let value = host.argument(inst, source, function.pool);
            let Some(value) = value.filter(|&value| value < index.into()) else {
                return Err((index, "one of its arguments is no earlier instruction".into()));
            };
            readers[value as usize] += 1;
            if has_result_type && type_of(inst) != type_of(&insts[value as usize]) {
                return Err((index, format!("it reads value {value}, whose type is not its own")));
            }
        }
        if let (&Opcode { constant: Some(field), .. }, Some(ty)) = (opcode, type_of(inst)) {
            let (value, spare) = (host.read(inst, field), 64u32.saturating_sub(ty.llt.bits));
            if value << spare >> spare != value {
                let bits = ty.llt.bits;
                return Err((index, format!("{value} is not sign-extended from {bits} bits")));
            }
        }
    }
    // Instructions that are selected by hand are uses too, so a count may be higher than ours.
    for ((index, inst), readers) in (0..).zip(insts).zip(readers).filter(|_| description.reads_uses)
    {
        let count = match description.uses {
            Some(field) => Some(host.key(inst, field)),
            None => function.uses.get(index as usize),
        };
        if let Some(count) = count.filter(|&count| count < readers.min(2)) {
            return Err((
                index,
                format!("its use count is {count}, but {readers} operands read it"),
            ));
        }
    }
    Ok(())
}
