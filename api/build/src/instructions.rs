//! Writes what the `.td` file says of the operands and the effects of a table's instructions.
//! [`matchjit_tables::inc::stamp`] has the form of these lines.

use std::collections::BTreeSet;

use matchjit_tables::inc::{
    Inc, SymbolKind,
    stamp::{INSTRUCTION, OPERAND, REGISTER},
};
use serde_json::{Result, Value};

use crate::{
    dump::{Dump, arguments, is_a, names, text},
    stamp::Stamp,
};

pub fn add(all: &Dump<'_>, inc: &Inc, stamp: &mut Stamp) -> Result<()> {
    let of_kind = |kind| inc.symbols().iter().filter(move |symbol| symbol.kind == kind);
    let mut registers =
        BTreeSet::from_iter(of_kind(SymbolKind::Register).map(|of| of.name.clone()));
    for symbol in of_kind(SymbolKind::Opcode).filter(|symbol| !symbol.is_generic_opcode()) {
        let record = all.get(&symbol.name)?;
        let lists = [&record["OutOperandList"], &record["InOperandList"]];
        let (variadic, fixed): (Vec<_>, Vec<_>) = lists
            .into_iter()
            .flat_map(arguments)
            .partition(|operand| operand["def"] == "variable_ops");
        let operands = kinds_of_each(all, fixed)?;
        let [defs, uses] = ["Defs", "Uses"].map(|list| Vec::from_iter(names(&record[list])));
        registers
            .extend(operands.iter().filter_map(|kind| Some(kind.strip_prefix("reg:")?.into())));
        registers.extend(defs.iter().chain(&uses).cloned());

        let lists = [("operands", operands), ("defs", defs), ("uses", uses)];
        let lists = lists.iter().filter(|list| !list.1.is_empty());
        let mut words = vec![symbol.name.clone()];
        words.extend(lists.map(|(key, list)| format!("{key}={}", list.join(","))));
        words.extend(variadic.first().map(|_| "variadic".into()));
        // LLVM's own pseudo-instructions, such as `COPY`, set these for reasons of its own passes.
        let flags =
            ["mayStore", "hasSideEffects"].into_iter().filter(|_| symbol.scope != "TargetOpcode");
        words.extend(flags.filter(|&flag| record[flag] == 1).map(Into::into));
        stamp.add(INSTRUCTION, &words.join(" "));
    }
    let sub_operands = inc.hooks().flat_map(|(hook, _)| inc.sub_operands(hook));
    for name in BTreeSet::from_iter(sub_operands.map(|sub_operand| &sub_operand.name)) {
        let record = all.get(name)?;
        if is_a(&record, "DAGOperand") {
            stamp.add(OPERAND, &format!("{name} {}", kinds(all, &record)?.join(" ")));
        }
    }
    for register in registers {
        let covered = covered(all, register)?;
        if covered.len() > 1 {
            stamp.add(REGISTER, &covered.join(" "));
        }
    }
    Ok(())
}

fn kinds_of_each(all: &Dump<'_>, operands: Vec<&Value>) -> Result<Vec<String>> {
    // An operand whose members have names of their own is a `dag`.
    let name = |operand: &Value| text(&operand.get("operator").unwrap_or(operand)["def"]);
    let each = operands.into_iter().map(|operand| kinds(all, &all.get(&name(operand))?));
    Ok(each.collect::<Result<Vec<_>>>()?.concat())
}

/// The kind of each machine operand that a class or an operand stands for.
fn kinds(all: &Dump<'_>, record: &Value) -> Result<Vec<String>> {
    let members = Vec::from_iter(arguments(&record["MIOperandInfo"]));
    let registers = &record["MemberList"];
    Ok(vec![match Vec::from_iter(arguments(registers))[..] {
        _ if !members.is_empty() => return kinds_of_each(all, members),
        _ if is_a(record, "RegisterOperand") => {
            return kinds(all, &all.get(&text(&record["RegClass"]["def"]))?);
        }
        [only] if is_a(&all.get(&text(&only["def"]))?, "Register") => {
            format!("reg:{}", text(&only["def"]))
        }
        _ if ["RegisterClass", "RegisterClassLike", "PointerLikeRegClass"]
            .iter()
            .any(|class| is_a(record, class)) =>
        {
            "reg".into()
        }
        _ if is_a(record, "Operand") && record["OperandType"] != "OPERAND_REGISTER" => "imm".into(),
        _ => "any".into(),
    }])
}

/// A register, and then its sub-registers and aliases.
pub fn covered(all: &Dump<'_>, register: String) -> Result<Vec<String>> {
    let (mut covered, mut next) = (vec![register], 0);
    while let Some(name) = covered.get(next) {
        let record = all.get(name)?;
        for other in names(&record["SubRegs"]).chain(names(&record["Aliases"])) {
            if !covered.contains(&other) {
                covered.push(other);
            }
        }
        next += 1;
    }
    Ok(covered)
}
