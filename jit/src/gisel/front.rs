//! Translates GlobalISel ops into graph nodes.

use std::mem::offset_of;

use matchjit_engine::gisel::{Layout, Live, NamedOperand, State};
use matchjit_tables::{
    Lists, Root, Step, Switch, Word,
    gisel::{Gisel, InstSlot, Op, OperandRef, Subject},
};
use smallvec::SmallVec;

use super::{
    calls::{ACTIONS, ORDERINGS, RELATIONS, Service},
    path::{KnownType, Path},
    reads::{Operand, Reads},
    wide::Wide,
};
use crate::{
    frame::state_cell,
    graph::{
        self, BinaryOp, Builder, Cell, Clobbers, FrontEnd, Graph, Inputs, Path as _, Slot, ValueId,
        Values,
    },
    specialise::{Oracle, Question},
};

const NOT_ATOMIC: u8 = 0;

pub fn translate(
    root: &Root<Gisel>,
    layout: Option<&Layout>,
    oracle: &mut Oracle<'_>,
    mut builder: Builder,
) -> Graph {
    let inst = builder.values.fixed_cell(inst_cell(InstSlot::ROOT));
    let path = Path {
        root: builder.values.label("root", &[], inst),
        insts: SmallVec::new(),
        types: Vec::new(),
        named: Vec::new(),
        live: Live::default(),
        known_types: SmallVec::new(),
    };
    let predicates_mutate = oracle.ask(Question::IsCombiner) != Some(0);
    let patterns_mutate = !layout.is_some_and(|layout| layout.patterns_only_add);
    let front = Front { lists: root.lists(), layout, oracle, predicates_mutate, patterns_mutate };
    graph::translate(root, front, path, builder)
}

fn inst_cell(slot: InstSlot) -> Cell {
    state_cell(offset_of!(State, insts) + slot.index() * size_of::<u64>())
}

pub struct Front<'a, 'o> {
    lists: &'a Lists,
    pub layout: Option<&'a Layout>,
    pub oracle: &'a mut Oracle<'o>,
    predicates_mutate: bool,
    patterns_mutate: bool,
}

impl FrontEnd<Gisel> for Front<'_, '_> {
    type Path = Path;

    fn disturbs(&self, op: &Op) -> bool {
        matches!(op, Op::CustomAction { .. })
            || matches!(op, Op::ComplexPattern { .. }) && self.patterns_mutate
            || matches!(op, Op::InstPredicate { .. }) && self.predicates_mutate
    }

    fn op(&mut self, op: Op, path: &mut Path, builder: &mut Builder) {
        let live = path.live.to_word();
        match op {
            Op::RecordDef { slot, of, through_copies } => {
                let def = self.reads(builder).def(path.operand(of), through_copies);
                builder.require(def);
                path.insts.push(Slot::new(inst_cell(slot), def));
                path.live.last_inst = slot.0;
            }
            Op::RecordOperand { slot, of } => {
                let (inst, index) = self.existing(of, path, builder);
                let start =
                    offset_of!(State, named) + usize::from(slot) * size_of::<NamedOperand>();
                let index = builder.values.constant(index);
                path.named
                    .push(Slot::new(state_cell(start + offset_of!(NamedOperand, inst)), inst));
                path.named
                    .push(Slot::new(state_cell(start + offset_of!(NamedOperand, index)), index));
                path.live.named |= 1 << slot;
            }
            Op::RecordType { slot, of } => {
                let ty = self.register_type(of, path, builder);
                let cell = state_cell(offset_of!(State, types) + slot.index() * size_of::<u64>());
                path.types.push((slot.index(), Slot::new(cell, ty)));
            }
            Op::HasRecordedType { operand, ty } => {
                let found = self.register_type(operand, path, builder);
                for (_, recorded) in path.types.iter().filter(|entry| entry.0 == ty.index()) {
                    let is_same = builder.values.binary(BinaryOp::Equal, found, recorded.value);
                    builder.require(is_same);
                }
            }
            Op::Features { set } => {
                let available = match self.oracle.ask(Question::Features(set)) {
                    Some(answer) => builder.values.constant(answer),
                    None => ask_once(Service::Features, set, &mut builder.values),
                };
                builder.require(available);
            }
            Op::SimplePredicate { id } => {
                let answer = ask_once(Service::SimplePredicate, id, &mut builder.values);
                builder.require(answer);
            }
            Op::Check { inst, check } => self.check(inst, check, path, builder),
            Op::Relate { first, second, relation } => {
                let values = &mut builder.values;
                let [a, b] = [first, second].map(|operand| values.constant(operand.index));
                let args = [path.inst(first.inst), path.inst(second.inst), a, b];
                let call = RELATIONS.call(relation, &args, values);
                let answer = values.ask(call, Inputs::IR);
                builder.require(answer);
            }
            Op::Ordering { inst, test } => {
                let call = ORDERINGS.call(test, &[path.inst(inst)], &mut builder.values);
                let asked = builder.values.ask(call, Inputs::SHAPE);
                let if_plain = |values: &mut Values, _| values.constant(!test.accepts(NOT_ATOMIC));
                let rejections =
                    self.reads(builder).by_plain_access(path.inst(inst), asked, if_plain);
                builder.leave(rejections, usize::MAX);
            }
            Op::SafeToFold { first, last } => {
                let folded = &path.insts[first.index() - 1..last.index()];
                let values = &mut builder.values;
                let mut rejections = values.constant(0u64);
                for inst in folded {
                    let call = Service::UnsafeToFold.call(&[inst.value, path.root], &[], values);
                    let is_unsafe = values.ask(call, Inputs::IR);
                    rejections = values.binary(BinaryOp::Add, is_unsafe, rejections);
                }
                builder.leave(rejections, folded.len());
            }
            Op::InstPredicate { inst, id } => {
                let words = [id.into(), live];
                let call =
                    Service::InstPredicate.call(&[path.inst(inst)], &words, &mut builder.values);
                if self.predicates_mutate {
                    path.try_call(call, builder);
                } else {
                    path.require_predicate(call, builder);
                }
            }
            Op::OperandPredicate { operand, id } => {
                let (inst, index) = self.existing(operand, path, builder);
                let words = [index.into(), id.into(), live];
                let call = Service::OperandPredicate.call(&[inst], &words, &mut builder.values);
                path.require_predicate(call, builder);
            }
            Op::ComplexPattern { operand, renderer, id } => {
                let (inst, index) = self.existing(operand, path, builder);
                let words = [index.into(), id.into(), renderer.to_word()];
                let call = Service::ComplexPattern.call(&[inst], &words, &mut builder.values);
                if self.patterns_mutate {
                    path.try_call(call, builder);
                } else {
                    builder.try_call(call, Clobbers::always(Inputs::CONTEXT));
                }
            }
            Op::CustomAction { id } => {
                let call = Service::CustomAction.call(&[], &[id.into(), live], &mut builder.values);
                path.try_call(call, builder);
            }
            Op::Emit(action) => {
                builder.store(path.slots());
                let call = ACTIONS.call(action, &[], &mut builder.values);
                builder.call(call);
            }
        }
    }

    fn widen(&mut self, steps: &[Step<Gisel>], path: &mut Path, builder: &mut Builder) -> usize {
        let Some((wide, count)) = Wide::starting(steps, self.lists) else { return 0 };
        let call = wide.call(path.live, &mut builder.values);
        if matches!(wide, Wide::GuardedAction { .. }) {
            path.try_call(call, builder);
        } else {
            builder.store(path.slots());
            builder.call(call);
        }
        count
    }

    fn switch(
        &mut self,
        switch: &Switch<Gisel>,
        path: &Path,
        values: &mut Values,
    ) -> (ValueId, Vec<(u64, usize)>) {
        let mut reads = Reads { layout: self.layout, values };
        let by_key = || switch.cases.iter().map(|&(key, block)| (key.into(), block)).collect();
        match switch.subject {
            Subject::Opcode(inst) => (reads.opcode(path.inst(inst)), by_key()),
            Subject::Type(operand) => {
                let ty = reads.type_of(path.operand(operand));
                if self.knows_types() {
                    let case = |&(id, block)| Some((self.switch_type(id)?, block));
                    return (ty, switch.cases.iter().filter_map(case).collect());
                }
                let call = Service::TypeId.call(&[ty], &[], values);
                (values.ask(call, Inputs::NONE), by_key())
            }
        }
    }

    fn enter_case(&mut self, subject: Subject, bits: u64, path: &mut Path) {
        if let Subject::Type(operand) = subject
            && self.knows_types()
        {
            path.known_types.push(KnownType { operand, bits, unsure: false });
        }
    }
}

/// A question whose answer holds for the whole match.
fn ask_once(service: Service, id: u16, values: &mut Values) -> ValueId {
    let call = service.call(&[], &[id.into()], values);
    values.ask(call, Inputs::NONE)
}

impl<'a> Front<'a, '_> {
    pub fn reads<'b>(&self, builder: &'b mut Builder) -> Reads<'b>
    where
        'a: 'b,
    {
        Reads { layout: self.layout, values: &mut builder.values }
    }

    fn knows_types(&mut self) -> bool {
        self.oracle.ask(Question::Type(0)).is_some()
    }

    /// The bits of the type for which a switch takes the case `id`, if there is one.
    fn switch_type(&mut self, id: u32) -> Option<u64> {
        let bits = self.oracle.ask(Question::Type(id.try_into().ok()?))?;
        (self.oracle.ask(Question::TypeId(bits))? == u64::from(id)).then_some(bits)
    }

    fn existing(&self, operand: OperandRef, path: &Path, builder: &mut Builder) -> Operand {
        let exists = self.reads(builder).has_operand(path.operand(operand));
        builder.require(exists);
        path.operand(operand)
    }

    /// Requires a register, and gives its type.
    fn register_type(&self, operand: OperandRef, path: &Path, builder: &mut Builder) -> ValueId {
        let is_reg = self.reads(builder).is_reg(path.operand(operand));
        builder.require(is_reg);
        self.reads(builder).type_of(path.operand(operand))
    }
}
