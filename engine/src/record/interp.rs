//! Walks a function of records, and has the interpreter match each instruction that is needed.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use matchjit_tables::{Root, Rule, Table, gisel::Gisel};

use super::{
    description::Description,
    emitter::Emitter,
    error::SelectError,
    fold::Folds,
    host::Writer,
    ir::RecordIr,
    nodes::Nodes,
    opcode::{Effect, Opcode},
    output::{Emitted, Outputs},
    paths::{Folded, Paths},
    schedule::schedule,
    selection::{Engine, Selection, mark, select},
    target::RecordTarget,
};
use crate::{
    Error,
    gisel::{self, Inst, State, Type},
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

/// The interpreter for one table, which writes machine instructions `M`.
pub struct Interpreter<M> {
    /// The table. It has no rule that the host cannot serve.
    pub table: Arc<Table<Gisel>>,
    /// The host.
    pub description: Description,
    /// The accessors of the fields of `M`.
    pub writers: Vec<Writer<M>>,
    /// Each machine opcode's record, before its operands are filled in.
    pub prototypes: Vec<M>,
    types: Vec<Type>,
    /// By root.
    paths: Box<[OnceLock<Paths>]>,
}

impl<M: Copy> Interpreter<M> {
    /// Takes the public fields.
    pub fn new(
        table: Table<Gisel>,
        description: Description,
        writers: Vec<Writer<M>>,
        prototypes: Vec<M>,
    ) -> Self {
        let types = description.table_types.iter().map(|&ty| ty.into()).collect();
        let paths = table.root_ids().map(|_| OnceLock::new()).collect();
        Self { table: table.into(), description, writers, prototypes, types, paths }
    }

    #[inline]
    fn rules(&self, opcode: &Opcode) -> Result<(&Root<Gisel>, &Paths), Error> {
        let id = self.table.root_id(opcode.generic);
        let root = self.table.root(id)?;
        Ok((root, self.paths[id.index()].get_or_init(|| Paths::of(root))))
    }

    /// Selects a function into `code`, which is empty after an error, tells `matched` of each rule that
    /// fires, and returns the number of registers.
    pub fn select<I, C>(
        &self,
        folds: &Folds<'_, I, C>,
        code: &mut Vec<M>,
        verifies: bool,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
        matched: &mut dyn FnMut(Match),
    ) -> Result<u32, SelectError> {
        // The code stays out of the caller's vector until it is whole, even if a hook panics.
        let mut reversed = std::mem::take(code);
        reversed.clear();
        let (nodes, (state, outputs)) =
            (Nodes::new(folds.host, folds.function), Default::default());
        let mut run = Run { interpreter: self, folds, nodes, state, outputs, reversed, matched };
        let registers = select(folds, verifies, &mut run, by_hand)?;
        run.reversed.reverse();
        *code = run.reversed;
        Ok(registers)
    }

    /// How the match of an instruction, or of its inner node with the key `inner`, would go if each later
    /// instruction has needed all its arguments.
    pub fn predict<I, C>(
        &self,
        folds: &Folds<'_, I, C>,
        index: u32,
        inner: Option<u32>,
    ) -> Result<Attempt, SelectError> {
        let (host, function) = (folds.host, folds.function);
        let later =
            function.insts.get(index as usize + 1..).ok_or(SelectError::NoInstruction(index))?;
        let marks = &mut vec![mark::UNREAD; function.insts.len()][..];
        let mut need = |value: u64| {
            marks.get_mut(value as usize).into_iter().for_each(|own| *own = mark::NEEDED)
        };
        later.iter().for_each(|inst| host.each_argument(inst, function.pool, &mut need));
        folds.mark_live(marks)?;
        folds.mark_passed(index, folds.opcode(index), marks);

        let (nodes, uses) = (&Nodes::new(host, function), &*folds.use_counts().unwrap_or_default());
        let root = nodes.find(index, inner);
        let (node, inst, outputs) =
            (&nodes.all[root], Inst::from_index(root), &mut Outputs::default());
        if !nodes.has_earlier_arguments(node) {
            return Err(SelectError::BadArgument(index));
        }
        let description = &self.description;
        let ir = &mut RecordIr {
            description,
            folds,
            nodes,
            marks,
            uses,
            root: root as u32,
            limit: index,
            outputs,
        };
        let (rules, paths) = self.rules(node.opcode)?;
        let (target, state) =
            (&mut RecordTarget::new(ir, &self.types, paths), &mut Box::<State>::default());
        let attempt = Attempt::predict(node.opcode.generic, rules, |recorder| {
            gisel::interpret_observed(rules, inst, ir, target, state, recorder)
        });
        Ok(attempt.map_err(Error::from)?)
    }
}

/// The selection of one function.
struct Run<'a, I, M, C> {
    interpreter: &'a Interpreter<M>,
    folds: &'a Folds<'a, I, C>,
    nodes: Nodes<'a, I, C>,
    state: Box<State>,
    outputs: Outputs,
    /// The machine instructions so far, the last first.
    reversed: Vec<M>,
    matched: &'a mut dyn FnMut(Match),
}

impl<I, M: Copy, C> Engine<M> for Run<'_, I, M, C> {
    fn resume(&mut self, selection: &mut Selection<'_>) -> Result<bool, SelectError> {
        // The inner nodes that are still to be selected, each with its register.
        let mut pending = Vec::new();
        for root in (0..selection.position).rev() {
            let node = &self.nodes.all[root as usize];
            if selection.marks[root as usize] & node.opcode.mask() == 0 {
                continue;
            }
            selection.position = root;
            if !self.nodes.has_earlier_arguments(node)
                || node.opcode.passes_on()
                    && !self.folds.mark_passed(root, node.opcode, selection.marks)
            {
                return Err(SelectError::BadArgument(root));
            }
            if !self.node(root, root.into(), selection, &mut pending)? {
                return Ok(true);
            }
            while let Some((inner, register)) = pending.pop() {
                if !self.node(inner, register, selection, &mut pending)? {
                    let node = &self.nodes.all[inner as usize];
                    return Err(SelectError::no_rule(node.index, Some(node.key)));
                }
            }
        }
        Ok(false)
    }

    fn prepend(&mut self, insts: &[M]) {
        self.reversed.extend(insts.iter().rev());
    }
}

impl<I, M: Copy, C> Run<'_, I, M, C> {
    /// Selects a node into the register `result`, and says whether a rule has matched.
    fn node(
        &mut self,
        root: u32,
        result: u64,
        selection: &mut Selection<'_>,
        pending: &mut Vec<(u32, u64)>,
    ) -> Result<bool, SelectError> {
        let Self { interpreter, folds, nodes, state, outputs, .. } = self;
        let (opcode, limit) = (nodes.all[root as usize].opcode, nodes.all[root as usize].index);
        if opcode.generic == Opcode::NO_GENERIC {
            return Ok(false);
        }
        let (rules, paths) = interpreter.rules(opcode)?;
        outputs.clear();
        let (description, marks, uses) =
            (&interpreter.description, &mut *selection.marks, selection.uses);
        let ir = &mut RecordIr { description, folds, nodes, marks, uses, root, limit, outputs };
        let target = &mut RecordTarget::new(ir, &interpreter.types, paths);
        let rule = gisel::interpret(rules, Inst::from_index(root as usize), ir, target, state);
        let Some(rule) = rule.map_err(Error::from)? else { return Ok(false) };
        fold(paths.folded(rule), state, ir)?;

        let start = self.reversed.len();
        self.write(limit, result, selection)?;
        let first = selection.next_register;
        pending
            .extend(self.outputs.inner.iter().map(|&(node, temp)| (node, first + u64::from(temp))));
        selection.next_register += u64::from(self.outputs.temps);
        (self.matched)(Match { root: limit, rule, written: start..self.reversed.len() });
        Ok(true)
    }

    /// Turns what the rule for the instruction `root` has emitted into records, and marks the values
    /// that they read.
    #[inline]
    fn write(
        &mut self,
        root: u32,
        result: u64,
        selection: &mut Selection<'_>,
    ) -> Result<(), SelectError> {
        let Interpreter { description, writers, prototypes, .. } = self.interpreter;
        let (mutated, outputs) = (self.outputs.mutated, self.outputs.insts());
        mutated.into_iter().for_each(|position| outputs[position..].rotate_left(1));
        // Of fewer, none can come between two others.
        if outputs.len() > 2 {
            let shapes = Vec::from_iter(outputs.iter().map(|output| output.shape()));
            let order = schedule(&description.definitions, &shapes).expect(REMOVED);
            outputs
                .clone_from_slice(&Vec::from_iter(order.into_iter().map(|at| outputs[at].clone())));
        }
        for output in &*outputs {
            for operand in &output.operands {
                if let Emitted::Value(value) = *operand {
                    selection.marks[value.ok_or(SelectError::BadArgument(root))? as usize] =
                        mark::NEEDED;
                }
            }
        }
        let temporary = |index: u32| (selection.next_register + u64::from(index)) as i64;
        for output in outputs.iter().rev() {
            let machine = description.machine(output.opcode).expect(REMOVED);
            let (mut record, mut placement) = (prototypes[machine.prototype], machine.place());
            for &operand in &output.operands {
                let field = placement.field(operand.role()).expect(REMOVED);
                let word = match operand {
                    Emitted::Result => result as i64,
                    Emitted::Second(index) => {
                        selection.seconds.get(&root).map_or(temporary(index), |&own| own.into())
                    }
                    Emitted::Value(value) => value.unwrap_or_default().into(),
                    Emitted::Temporary(_, index) => temporary(index),
                    Emitted::Physical(_, symbol) => description.registers[&symbol].into(),
                    Emitted::Immediate(number) if field.range().contains(&number) => number,
                    Emitted::Immediate(_) => return Err(SelectError::WideImmediate(root)),
                };
                writers[field.accessor as usize](&mut record, word);
            }
            placement
                .counts()
                .for_each(|(field, count)| writers[field.accessor as usize](&mut record, count));
            if let Some(field) = machine.class {
                let class = description.classes[&output.class_symbol().expect(REMOVED)];
                writers[field.accessor as usize](&mut record, class.into());
            }
            self.reversed.push(record);
        }
        Ok(())
    }
}

/// Checks what the rule has assumed of the instructions that it matched, and marks those whose
/// effects it takes over.
#[inline]
fn fold<I, C>(
    folded: &Folded,
    state: &State,
    ir: &mut RecordIr<'_, I, C>,
) -> Result<(), SelectError> {
    let (nodes, root) = (ir.nodes, ir.limit);
    for &operand in &folded.operands {
        let (user, index) = state.operand(operand);
        let def =
            ir.definition((user, index)).expect("the rule has looked at this operand's definition");
        if !nodes.has_assumed_type(ir.node(user), index.into(), def) {
            return Err(SelectError::WrongType(root));
        }
    }
    let node = |&slot| &nodes.all[state.inst(slot).index()];
    if !folded.insts.iter().map(node).all(|node| nodes.has_earlier_arguments(node)) {
        return Err(SelectError::BadArgument(root));
    }
    let mut all = folded.insts.iter().map(node).chain([&nodes.all[ir.root as usize]]);
    if !all.all(|node| nodes.is_extended(node)) {
        return Err(SelectError::NotExtended(root));
    }
    for slot in &folded.insts {
        if matches!(node(slot).opcode.effect, Effect::Reads | Effect::Traps) {
            // An inner node has no mark.
            let links = folded.chain(*slot).filter_map(|link| {
                Some(state.inst(link).index()).filter(|&link| !nodes.is_inner(link as u32))
            });
            links.for_each(|link| ir.marks[link] = mark::FOLDED);
        }
    }
    Ok(())
}
