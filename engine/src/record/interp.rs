//! Walks a function of records, and has the interpreter match each instruction that is needed.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use matchjit_tables::{Root, Rule, Table, gisel::Gisel};

use super::{
    description::{Effect, Opcode, Source},
    error::SelectError,
    fold::Folds,
    host::Host,
    ir::{BAD, Emitted, Output, RecordIr},
    machine::Role,
    paths::{Folded, Paths},
    schedule::schedule,
    selection::{Selection, mark},
    target::RecordTarget,
};
use crate::{
    Error,
    gisel::{self, Inst, Ir, State},
    observe::Attempt,
};

/// Why the interpreter can take it that a rule is fit to emit.
const REMOVED: &str = "the rules that the host cannot serve were removed";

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

/// The interpreter for one table.
pub struct Interpreter {
    table: Arc<Table<Gisel>>,
    /// By root.
    paths: Box<[OnceLock<Paths>]>,
}

impl Interpreter {
    /// `table` must have no rule that the host cannot serve.
    pub fn new(table: Arc<Table<Gisel>>) -> Self {
        Self { paths: table.root_ids().map(|_| OnceLock::new()).collect(), table }
    }

    /// The table.
    pub fn table(&self) -> &Arc<Table<Gisel>> {
        &self.table
    }

    #[inline]
    fn rules(&self, opcode: &Opcode) -> Result<(&Root<Gisel>, &Paths), Error> {
        let id = self.table.root_id(opcode.generic);
        let root = self.table.root(id)?;
        Ok((root, self.paths[id.index()].get_or_init(|| Paths::of(root))))
    }

    /// Goes on with a selection, as an engine for [`select`](super::select).
    pub fn run<I, M: Copy, C>(
        &self,
        folds: &Folds<'_, I, M, C>,
        selection: &mut Selection<'_, M>,
        state: &mut State,
        matched: &mut impl FnMut(Match),
    ) -> Result<bool, SelectError> {
        let Selection { code, marks, next_register, position } = selection;
        let ir = &mut RecordIr::new(folds, marks);
        for root in (0..*position).rev() {
            let opcode = folds.opcode(root);
            if ir.marks[root as usize] & opcode.effect.mask() == 0 {
                continue;
            }
            (*position, ir.root) = (root, root);
            check_arguments(ir, root)?;
            if opcode.generic == Opcode::UNKNOWN.generic {
                return Ok(true);
            }
            let (rules, paths) = self.rules(opcode)?;
            let target = &mut RecordTarget::new(folds, paths);
            let rule = gisel::interpret(rules, Inst::from_index(root as usize), ir, target, state);
            let Some(rule) = rule.map_err(Error::from)? else { return Ok(true) };
            let start = code.len();
            fold(paths.folded(rule), state, ir)?;
            write(ir, code, next_register)?;
            matched(Match { root, rule, written: start..code.len() });
        }
        Ok(false)
    }

    /// How the match of `root` would go, if each later instruction has needed all its arguments.
    pub fn predict<I, M, C>(
        &self,
        folds: &Folds<'_, I, M, C>,
        root: u32,
    ) -> Result<Attempt, SelectError> {
        let Folds { host, function, .. } = folds;
        let later =
            function.insts.get(root as usize + 1..).ok_or(SelectError::NoInstruction(root))?;
        let read = later.iter().flat_map(|inst| {
            let opcode = host.opcode(inst);
            let fields = host.description.argument_fields.iter().filter(|_| opcode.hides_arguments);
            let sources = opcode.arguments().chain(fields.copied().map(Source::Field));
            sources.filter_map(|source| host.argument(inst, source, function.pool))
        });
        let mut marks = vec![mark::UNREAD; function.insts.len()];
        for value in read.chain(function.live.iter().map(|&value| value.into())) {
            marks.get_mut(value as usize).into_iter().for_each(|own| *own = mark::NEEDED);
        }
        let (opcode, ir) = (folds.opcode(root), &mut RecordIr::new(folds, &mut marks));
        ir.root = root;
        check_arguments(ir, root)?;
        let (rules, paths) = self.rules(opcode)?;
        let (target, state) = (&mut RecordTarget::new(folds, paths), &mut Box::<State>::default());
        let attempt = Attempt::predict(opcode.generic, rules, |recorder| {
            let inst = Inst::from_index(root as usize);
            gisel::interpret_observed(rules, inst, ir, target, state, recorder)
        });
        Ok(attempt.map_err(Error::from)?)
    }
}

/// Fails unless each argument of `inst`, which is the root or is folded into it, comes before `inst`.
#[inline]
fn check_arguments<I, M, C>(ir: &RecordIr<'_, I, M, C>, inst: u32) -> Result<(), SelectError> {
    let is_right = ir.host.has_earlier_arguments(ir.function, inst);
    is_right.then_some(()).ok_or(SelectError::BadArgument(ir.root))
}

/// Checks what the rule has assumed of the instructions that it matched, and marks those whose
/// effects it takes over.
#[inline]
fn fold<I, M, C>(
    folded: &Folded,
    state: &State,
    ir: &mut RecordIr<'_, I, M, C>,
) -> Result<(), SelectError> {
    let (host, insts) = (ir.host, ir.function.insts);
    for &operand in &folded.operands {
        let (user, index) = state.operand(operand);
        let (Some((user, described)), Some(def)) = (ir.described(user, index), ir.reg(user, index))
        else {
            unreachable!("the rule has looked at this operand's definition");
        };
        if !host.has_assumed_type(user, described, &insts[def.0 as usize]) {
            return Err(SelectError::WrongType(ir.root));
        }
    }
    let others = || folded.insts.iter().map(|&slot| state.inst(slot).index());
    others().try_for_each(|inst| check_arguments(ir, inst as u32))?;
    if !others().chain([ir.root as usize]).all(|inst| host.is_extended(&insts[inst])) {
        return Err(SelectError::NotExtended(ir.root));
    }
    for (inst, &slot) in others().zip(&folded.insts) {
        if matches!(host.opcode(&insts[inst]).effect, Effect::Reads | Effect::Traps) {
            folded.chain(slot).for_each(|link| ir.marks[state.inst(link).index()] = mark::FOLDED);
        }
    }
    Ok(())
}

/// Turns what the rule emitted into records, and marks the values that they read.
fn write<I, M: Copy, C>(
    ir: &mut RecordIr<'_, I, M, C>,
    code: &mut Vec<M>,
    next_register: &mut u64,
) -> Result<(), SelectError> {
    let Host { description, writers, prototypes, .. } = ir.host;
    ir.built.extend(ir.mutated.take());
    // Of fewer, none can come between two others.
    if ir.built.len() > 2 {
        let shapes = Vec::from_iter(ir.built.iter().map(Output::shape));
        let order = schedule(&description.definitions, &shapes).expect(REMOVED);
        ir.built = order.into_iter().map(|position| ir.built[position].clone()).collect();
    }
    for operand in ir.built.iter().flat_map(|output| &output.operands) {
        match *operand {
            Emitted::Value(_, BAD) => return Err(SelectError::BadArgument(ir.root)),
            Emitted::Value(Role::Register, value) => ir.marks[value.0 as usize] = mark::NEEDED,
            _ => {}
        }
    }
    for output in ir.built.drain(..).rev() {
        let machine = description.machine(output.opcode).expect(REMOVED);
        let placement = machine.place(output.operands.iter().map(Emitted::role)).expect(REMOVED);
        let mut record = prototypes[machine.prototype];
        for (field, count) in placement.counts {
            writers[field.accessor](&mut record, count);
        }
        for (field, &operand) in placement.fields.into_iter().zip(&output.operands) {
            let word = match operand {
                Emitted::Value(_, value) => value.0.into(),
                Emitted::Temporary(_, index) => *next_register as i64 + i64::from(index),
                Emitted::Physical(_, symbol) => description.registers[&symbol].into(),
                Emitted::Immediate(number) if field.range().contains(&number) => number,
                Emitted::Immediate(_) => return Err(SelectError::WideImmediate(ir.root)),
            };
            writers[field.accessor](&mut record, word);
        }
        code.push(record);
    }
    *next_register += u64::from(std::mem::take(&mut ir.temps));
    Ok(())
}
