//! Walks a function of records, and has the interpreter match each instruction that is needed.

use std::ops::Range;

use matchjit_tables::{Rule, Table, gisel::Gisel};

use super::{
    description::{Effect, Opcode},
    error::SelectError,
    function::Function,
    host::Host,
    ir::{BAD, Emitted, RecordIr},
    machine::Role,
    selection::Selection,
    target::RecordTarget,
};
use crate::{
    Error,
    gisel::{self, Inst, State},
    observe::Attempt,
};

/// A rule that has fired.
#[derive(Clone, Debug)]
pub struct Match {
    /// The instruction that it has selected.
    pub root: u32,
    /// The rule.
    pub rule: Rule,
    /// The machine instructions that it wrote, counted from the end of the function.
    pub written: Range<usize>,
}

/// The interpreter, as an engine for [`select`](super::select).
pub fn interpret<I, M: Copy, C>(
    table: &Table<Gisel>,
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
    selection: &mut Selection<'_, M>,
    state: &mut State,
    matched: &mut impl FnMut(Match),
) -> Result<bool, SelectError> {
    let ir = &mut RecordIr { host, function, root: 0, built: Vec::new(), mutated: None, temps: 0 };
    let target = &mut RecordTarget { host, function, rendered: Default::default() };
    for index in (0..selection.position as usize).rev() {
        let inst = &function.insts[index];
        let opcode = host.opcode(inst);
        if selection.needed[index] == 0 && opcode.effect != Effect::Any {
            continue;
        }
        (selection.position, ir.root) = (index as u32, index as u32);
        check_arguments(ir, opcode)?;
        if opcode.generic == Opcode::UNKNOWN.generic {
            return Ok(true);
        }
        let root = table.root(table.root_id(opcode.generic)).map_err(Error::from)?;
        let rule = gisel::interpret(root, Inst::from_index(index), ir, target, state);
        let Some(rule) = rule.map_err(Error::from)? else { return Ok(true) };
        let start = selection.code.len();
        write(ir, selection)?;
        matched(Match { root: ir.root, rule, written: start..selection.code.len() });
    }
    Ok(false)
}

/// How the match of one instruction would go.
pub fn predict<I, M, C>(
    table: &Table<Gisel>,
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
    root: u32,
) -> Result<Attempt, SelectError> {
    let ir = &mut RecordIr { host, function, root, built: Vec::new(), mutated: None, temps: 0 };
    let target = &mut RecordTarget { host, function, rendered: Default::default() };
    let inst = function.insts.get(root as usize).ok_or(SelectError::NoInstruction(root))?;
    let (opcode, state) = (host.opcode(inst), &mut Box::<State>::default());
    check_arguments(ir, opcode)?;
    let rules = table.root(table.root_id(opcode.generic)).map_err(Error::from)?;
    let attempt = Attempt::predict(opcode.generic, rules, |recorder| {
        let inst = Inst::from_index(root as usize);
        gisel::interpret_observed(rules, inst, ir, target, state, recorder)
    });
    Ok(attempt.map_err(Error::from)?)
}

/// Fails unless each argument of the root is an earlier instruction.
#[inline]
fn check_arguments<I, M, C>(
    ir: &RecordIr<'_, I, M, C>,
    opcode: &Opcode,
) -> Result<(), SelectError> {
    let (inst, pool) = (&ir.function.insts[ir.root as usize], ir.function.pool);
    let is_earlier =
        |at| ir.host.argument(inst, at, pool).is_some_and(|value| value < ir.root.into());
    opcode.arguments().all(is_earlier).then_some(()).ok_or(SelectError::BadArgument(ir.root))
}

/// Turns what the rule emitted into records, and marks the values that they read.
fn write<I, M: Copy, C>(
    ir: &mut RecordIr<'_, I, M, C>,
    selection: &mut Selection<'_, M>,
) -> Result<(), SelectError> {
    ir.built.extend(ir.mutated.take());
    for operand in ir.built.iter().flat_map(|output| &output.operands) {
        match *operand {
            Emitted::Value(_, BAD) => return Err(SelectError::BadArgument(ir.root)),
            Emitted::Value(Role::Register, value) => selection.needed[value.0 as usize] = 1,
            Emitted::Value(..) | Emitted::Temporary(..) | Emitted::Number(..) => {}
        }
    }
    let Host { description, writers, prototypes, .. } = ir.host;
    for output in ir.built.drain(..).rev() {
        const REMOVED: &str = "rules whose output has no record were removed";
        let machine = description.machine(output.opcode).expect(REMOVED);
        let placement = machine.place(output.operands.iter().map(Emitted::role)).expect(REMOVED);
        let mut record = prototypes[machine.prototype];
        for (field, count) in placement.counts {
            writers[field.accessor](&mut record, count);
        }
        for (field, &operand) in placement.fields.into_iter().zip(&output.operands) {
            let word = match operand {
                Emitted::Value(_, value) => value.0.into(),
                Emitted::Temporary(_, index) => selection.next_register as i64 + i64::from(index),
                Emitted::Number(_, number) if field.range().contains(&number) => number,
                Emitted::Number(..) => return Err(SelectError::WideImmediate(ir.root)),
            };
            writers[field.accessor](&mut record, word);
        }
        selection.code.push(record);
    }
    selection.next_register += u64::from(std::mem::take(&mut ir.temps));
    Ok(())
}
