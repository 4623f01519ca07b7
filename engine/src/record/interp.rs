//! Walks a function of records, and has the interpreter match each instruction that is needed.

use matchjit_tables::{Table, gisel::Gisel};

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
};

/// The interpreter, as an engine for [`select`](super::select).
pub fn interpret<I, M: Copy, C>(
    table: &Table<Gisel>,
    host: &Host<I, M, C>,
    function: &Function<'_, I, C>,
    selection: &mut Selection<'_, M>,
    state: &mut State,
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
        let is_earlier = |value| value < index as u64;
        if !opcode
            .arguments()
            .all(|at| host.argument(inst, at, function.pool).is_some_and(is_earlier))
        {
            return Err(SelectError::BadArgument(ir.root));
        }
        if opcode.generic == Opcode::UNKNOWN.generic {
            return Ok(true);
        }
        let root = table.root(table.root_id(opcode.generic)).map_err(Error::from)?;
        let rule = gisel::interpret(root, Inst::from_index(index), ir, target, state);
        if rule.map_err(Error::from)?.is_none() {
            return Ok(true);
        }
        write(ir, selection)?;
    }
    Ok(false)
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
