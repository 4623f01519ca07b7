//! Tells register banks from register classes, which a file writes alike, as in `%0:name`.

use matchjit_engine::gisel::{Bank, Reg, Type};

use super::{Module, ModuleFunction, Space};
use crate::Function;

/// The opcodes that are not generic, and yet take a register without a class.
const UNCONSTRAINED: [&str; 10] = [
    "COPY",
    "PHI",
    "IMPLICIT_DEF",
    "DBG_VALUE",
    "DBG_VALUE_LIST",
    "FAKE_USE",
    "STACKMAP",
    "PATCHPOINT",
    "STATEPOINT",
    "BUNDLE",
];

/// How a file uses a name.
#[derive(Clone, Copy, Debug, Default)]
pub struct Observed {
    /// On a register without a type, which only a class allows.
    untyped: bool,
    /// On a register that no machine instruction has as an operand, and so that needs no class.
    unconstrained: bool,
    /// On the result of a generic instruction.
    pub on_result: bool,
}

/// Puts each register in the bank or the class that it was written with.
pub fn assign(
    module: &mut Module,
    names: &[String],
    is_bank: impl Fn(&str, Observed) -> Option<bool>,
) {
    let opcodes = Vec::from_iter(module.names.all(Space::Opcode));
    let mut seen = vec![Observed::default(); names.len()];
    module.functions.iter().for_each(|function| survey(function, &opcodes, &mut seen));

    let told: Vec<_> = names.iter().zip(&seen).map(|(name, &seen)| is_bank(name, seen)).collect();
    let in_table = |index: usize| module.names.find(Space::Class, &names[index]).is_some();
    let may_be_bank = |index: usize| !seen[index].untyped && seen[index].unconstrained;
    let is_plain_bank =
        |index: usize| told[index].unwrap_or(may_be_bank(index) && !in_table(index));
    // Small targets give a bank and its class the same name, so no name is only a bank's.
    let has_plain_bank = (0..names.len()).any(is_plain_bank);
    let banks = (0..names.len()).map(|index| match has_plain_bank {
        true => is_plain_bank(index),
        false => told[index].unwrap_or(!seen[index].untyped && seen[index].on_result),
    });
    let numbers: Vec<_> = (Vec::from_iter(banks).into_iter().zip(names))
        .map(|(is_bank, name)| {
            let space = if is_bank { Space::Bank } else { Space::Class };
            (is_bank, module.names.number(space, name))
        })
        .collect();

    for ModuleFunction { body, registers, .. } in &mut module.functions {
        for (reg, text) in (Function::FIRST_VIRTUAL..).map(Reg).zip(registers) {
            let Some((register, name)) = body.register_mut(reg).zip(text.bank_or_class) else {
                continue;
            };
            match numbers[name as usize] {
                (true, bank) => register.set_bank(Some(Bank(bank))),
                (false, class) => register.class = Some(class),
            }
        }
    }
}

fn survey(function: &ModuleFunction, opcodes: &[&str], seen: &mut [Observed]) {
    let body = &function.body;
    let is_generic = |opcode: u32| opcodes[opcode as usize].starts_with("G_");
    let mut is_constrained = vec![false; body.registers().len()];
    for inst in (0..body.block_count()).flat_map(|block| body.backwards(block)) {
        let opcode = body[inst].opcode;
        if !is_generic(opcode) && !UNCONSTRAINED.contains(&opcodes[opcode as usize]) {
            let explicit = body[inst].operands().iter().filter(|operand| !operand.is_implicit());
            let indices =
                explicit.filter_map(|op| op.as_reg()?.0.checked_sub(Function::FIRST_VIRTUAL));
            indices.for_each(|index| is_constrained[index as usize] = true);
        }
    }
    let registers = body.registers().iter().zip(&function.registers).zip(is_constrained);
    for ((register, text), is_constrained) in registers {
        let Some((def, name)) = register.def.get().zip(text.bank_or_class) else { continue };
        let seen = &mut seen[name as usize];
        seen.untyped |= register.ty == Type::NONE;
        seen.unconstrained |= !is_constrained;
        seen.on_result |= is_generic(body[def].opcode);
    }
}
