//! Translates GlobalISel ops into graph nodes.

use std::mem::offset_of;

use matchjit_engine::gisel::{Layout, Live, NamedOperand, State};
use matchjit_tables::{
    Root, Switch, Word,
    gisel::{Action, Check, Gisel, InstSlot, Op, OperandRef, Subject},
};
use smallvec::SmallVec;

use super::{
    calls::{ACTIONS, ORDERINGS, RELATIONS, Service},
    reads::{Operand, Reads},
};
use crate::{
    frame::state_cell,
    graph::{
        self, BinaryOp, Builder, Cell, Clobbers, FrontEnd, Graph, HostCall, Inputs, Path as _,
        Slot, ValueId, Values,
    },
    specialise::{Oracle, Question},
};

pub fn translate(root: &Root<Gisel>, layout: Option<&Layout>, oracle: &mut Oracle<'_>) -> Graph {
    let mut builder = Builder::new();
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
    let front = Front { layout, oracle, predicates_mutate, patterns_mutate };
    graph::translate(root, front, path, builder)
}

fn inst_cell(slot: InstSlot) -> Cell {
    state_cell(offset_of!(State, insts) + slot.index() * size_of::<u64>())
}

/// The type that an operand had when it was checked.
#[derive(Clone, Copy)]
struct KnownType {
    operand: OperandRef,
    bits: u64,
    /// Whether the IR may have changed since.
    stale: bool,
}

#[derive(Clone)]
struct Path {
    root: ValueId,
    /// Instruction slots from 1 up.
    insts: SmallVec<[Slot; 4]>,
    types: Vec<(usize, Slot)>,
    named: Vec<Slot>,
    live: Live,
    known_types: SmallVec<[KnownType; 8]>,
}

impl graph::Path for Path {
    fn slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        let types = self.types.iter_mut().map(|entry| &mut entry.1);
        self.insts.iter_mut().chain(types).chain(&mut self.named)
    }

    fn disturb(&mut self, values: &mut Values) {
        self.slots().for_each(|slot| slot.reload(values));
        self.known_types.iter_mut().for_each(|known| known.stale = true);
    }
}

impl Path {
    fn inst(&self, slot: InstSlot) -> ValueId {
        slot.index().checked_sub(1).map_or(self.root, |index| self.insts[index].value)
    }

    fn operand(&self, operand: OperandRef) -> Operand {
        (self.inst(operand.inst), operand.index)
    }

    /// A call that may change the IR, and rejects by returning 0.
    fn try_call(&mut self, call: HostCall, builder: &mut Builder) {
        builder.store(self.slots());
        builder.try_call(call, Clobbers::ALL);
        self.disturb(&mut builder.values);
    }

    /// A predicate that changes nothing, but sees all that is recorded.
    fn require_predicate(&mut self, call: HostCall, builder: &mut Builder) {
        builder.store(self.slots());
        let answer = builder.values.ask(call, Inputs::ALL);
        builder.require(answer);
    }
}

struct Front<'a, 'o> {
    layout: Option<&'a Layout>,
    oracle: &'a mut Oracle<'o>,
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
                let rejections = builder.values.ask(call, Inputs::SHAPE);
                builder.leave(rejections, usize::MAX);
            }
            Op::SafeToFold { count } => {
                let values = &mut builder.values;
                let mut rejections = values.constant(0u64);
                for folded in &path.insts[..count.into()] {
                    let call = Service::UnsafeToFold.call(&[folded.value, path.root], &[], values);
                    let is_unsafe = values.ask(call, Inputs::IR);
                    rejections = values.binary(BinaryOp::Add, is_unsafe, rejections);
                }
                builder.leave(rejections, count.into());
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
                builder.accept();
            }
            Op::Emit(action) => {
                builder.store(path.slots());
                let call = ACTIONS.call(action, &[], &mut builder.values);
                builder.call(call);
                if matches!(action, Action::Done { .. }) {
                    builder.accept();
                }
            }
        }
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
            path.known_types.push(KnownType { operand, bits, stale: false });
        }
    }
}

/// A question whose answer holds for the whole match.
fn ask_once(service: Service, id: u16, values: &mut Values) -> ValueId {
    let call = service.call(&[], &[id.into()], values);
    values.ask(call, Inputs::NONE)
}

impl<'a> Front<'a, '_> {
    fn reads<'b>(&self, builder: &'b mut Builder) -> Reads<'b>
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

    fn check(&mut self, slot: InstSlot, check: Check, path: &mut Path, builder: &mut Builder) {
        let inst = path.inst(slot);
        let mut reads = self.reads(builder);
        let (value, expected) = match (check, self.layout) {
            (Check::Opcode { first, second }, _) => {
                let opcode = reads.opcode(inst);
                return builder.require_one_of(opcode, &[first.into(), second.into()]);
            }
            (Check::Type { operand: index, ty }, _) => {
                match self.oracle.ask(Question::Type(ty.0)) {
                    Some(0) => return builder.reject(),
                    Some(bits) => {
                        let operand = OperandRef { inst: slot, index };
                        path.known_types.push(KnownType { operand, bits, stale: false });
                        (reads.type_of((inst, index)), bits)
                    }
                    None => (reads.ask_check(inst, check), 1),
                }
            }
            (Check::Bank { operand: index, class }, _) => {
                return self.bank(OperandRef { inst: slot, index }, class, path, builder);
            }
            (Check::OperandCount { min, max }, Some(layout)) => {
                let count = reads.inst_field(layout, "operand_count", inst, layout.operand_count);
                if min == max {
                    (count, min.into())
                } else {
                    let values = reads.values;
                    let excess = values.with(BinaryOp::Add, count, u64::from(min).wrapping_neg());
                    let choices = (u64::from(max) + 1).saturating_sub(min.into());
                    (values.with(BinaryOp::Below, excess, choices), 1)
                }
            }
            (Check::Flags { mask, expected }, Some(layout)) => {
                let flags = reads.inst_field(layout, "flags", inst, layout.flags);
                (reads.values.with(BinaryOp::And, flags, mask), expected.into())
            }
            (Check::Intrinsic { operand, intrinsic }, Some(layout)) => {
                let (kind, field) = (layout.kinds.intrinsic, layout.intrinsic);
                (reads.payload(layout, (inst, operand), kind, field), intrinsic.into())
            }
            (Check::Comparison { operand, predicate }, Some(layout)) => {
                let (kind, field) = (layout.kinds.comparison, layout.comparison);
                (reads.payload(layout, (inst, operand), kind, field), predicate.into())
            }
            (Check::IsBlock { operand }, Some(layout)) => {
                (reads.kind(layout, (inst, operand)), layout.kinds.block.into())
            }
            (Check::IsImm { operand }, Some(layout)) => {
                (reads.kind(layout, (inst, operand)), layout.kinds.imm.into())
            }
            // Every check has a host function, so loads are only ever a short cut.
            _ => (reads.ask_check(inst, check), 1),
        };
        builder.require_equal(value, expected);
    }

    /// The bank that a class asks for depends on the operand's type. A rule has usually just
    /// checked that type, which makes the bank a constant.
    fn bank(&mut self, operand: OperandRef, class: u32, path: &Path, builder: &mut Builder) {
        let (inst, index) = path.operand(operand);
        let asked = self.reads(builder).ask_check(inst, Check::Bank { operand: index, class });
        let known = path.known_types.iter().rfind(|known| known.operand == operand);
        let wanted =
            known.and_then(|known| self.oracle.ask(Question::ClassBank(class, known.bits)));
        let (Some(known), Some(wanted @ 1..)) = (known, wanted) else {
            return builder.require_equal(asked, true);
        };
        let (changed, passed) = (builder.label(), builder.label());
        if known.stale {
            let ty = self.reads(builder).type_of((inst, index));
            builder.branch(ty, known.bits, changed);
        }
        let bank = self.reads(builder).bank((inst, index));
        builder.require_equal(bank, wanted);
        if known.stale {
            builder.jump(passed);
            builder.resume_at(changed);
            builder.require_equal(asked, true);
            builder.jump(passed);
            builder.resume_at(passed);
        }
    }
}
