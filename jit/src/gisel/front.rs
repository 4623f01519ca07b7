//! Translates GlobalISel ops into graph nodes.

use std::mem::offset_of;

use matchjit_engine::gisel::{Layout, Live, NamedOperand, State};
use matchjit_exec::{
    frame::state_cell,
    gisel::{
        calls::{ACTIONS, ORDERINGS, RELATIONS, Service},
        script,
    },
    script::Scripts,
};
use matchjit_tables::{
    Effect, Expressions, Lists, Root, Step, StepKind, Switch, Word,
    gisel::{Gisel, InstSlot, Op, OperandRef, Subject},
};
use smallvec::SmallVec;

use super::{
    env::{GiselEnv, KnownType},
    fused::FusedCall,
    hoist::hoist,
    reads::{Hoisted, InstOperand, Reads},
};
use crate::{
    calls::{FamilyCall, ServiceCall},
    format::Setting,
    graph::{
        self, BinaryOp, Builder, Cell, Clobbers, Env as _, FrontEnd, Graph, Inputs, Slot, ValueId,
        Values,
    },
    specialise::{Oracle, Question},
};

const NOT_ATOMIC: u8 = 0;

pub fn translate(
    root: &Root<Gisel>,
    Setting { layout, expressions, scripts }: Setting<'_, Gisel>,
    oracle: &mut Oracle<'_>,
    mut builder: Builder,
) -> Graph {
    let inst = builder.values.fixed_cell(inst_cell(InstSlot::ROOT));
    let env = GiselEnv {
        root: builder.values.label("root", &[], inst),
        insts: SmallVec::new(),
        types: Vec::new(),
        named: Vec::new(),
        live: Live::default(),
        known_types: SmallVec::new(),
    };
    let predicates_mutate = oracle.ask(Question::IsCombiner) != Some(0);
    let patterns_mutate = !layout.is_some_and(|layout| layout.patterns_only_add);
    let is_stable = !predicates_mutate && !patterns_mutate && scripts.is_none();
    let hoisted = if is_stable { hoist(root, env.root, &mut builder) } else { Hoisted::default() };
    let front = Front {
        hoisted,
        lists: root.lists(),
        layout,
        expressions,
        scripts,
        oracle,
        predicates_mutate,
        patterns_mutate,
    };
    graph::translate(root, front, env, builder)
}

fn inst_cell(slot: InstSlot) -> Cell {
    state_cell(offset_of!(State, insts) + slot.index() * size_of::<u64>())
}

pub struct Front<'a, 'o> {
    lists: &'a Lists,
    hoisted: Hoisted,
    pub layout: Option<&'a Layout>,
    pub expressions: &'a Expressions,
    scripts: Option<&'a mut Scripts>,
    pub oracle: &'a mut Oracle<'o>,
    predicates_mutate: bool,
    patterns_mutate: bool,
}

impl FrontEnd<Gisel> for Front<'_, '_> {
    type Env = GiselEnv;

    fn may_mutate(&self, op: &Op) -> bool {
        match op {
            Op::ComplexPattern { .. } => self.patterns_mutate,
            Op::InstPredicate { .. } => self.predicates_mutate,
            _ => matches!(op.effect(), Effect::MayMutate | Effect::MayAccept),
        }
    }

    fn op(&mut self, op: Op, env: &mut GiselEnv, builder: &mut Builder) {
        let live = env.live.to_word();
        match op {
            Op::RecordDef { slot, of, through_copies } => {
                let def = self.reads(builder).def(env.operand(of), through_copies);
                builder.require(def);
                env.insts.push(Slot::new(inst_cell(slot), def));
                env.live.last_inst = slot.0;
            }
            Op::RecordOperand { slot, of } => {
                let (inst, index) = self.existing(of, env, builder);
                let start =
                    offset_of!(State, named) + usize::from(slot) * size_of::<NamedOperand>();
                let index = builder.values.constant(index);
                env.named.push(Slot::new(state_cell(start + offset_of!(NamedOperand, inst)), inst));
                env.named
                    .push(Slot::new(state_cell(start + offset_of!(NamedOperand, index)), index));
                env.live.named |= 1 << slot;
            }
            Op::RecordType { slot, of } => {
                let ty = self.register_type(of, env, builder);
                let cell = state_cell(offset_of!(State, types) + slot.index() * size_of::<u64>());
                env.types.push((slot.index(), Slot::new(cell, ty)));
            }
            Op::HasRecordedType { operand, ty } => {
                let found = self.register_type(operand, env, builder);
                for (_, recorded) in env.types.iter().filter(|entry| entry.0 == ty.index()) {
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
            Op::Check { inst, check } => self.check(inst, check, env, builder),
            Op::Relate { first, second, relation } => {
                let values = &mut builder.values;
                let [a, b] = [first, second].map(|operand| values.constant(operand.index));
                let args = [env.inst(first.inst), env.inst(second.inst), a, b];
                let call = RELATIONS.call(relation, &args, values);
                let answer = values.ask(call, Inputs::IR);
                builder.require(answer);
            }
            Op::Ordering { inst, test } => {
                let call = ORDERINGS.call(test, &[env.inst(inst)], &mut builder.values);
                let asked = builder.values.ask(call, Inputs::SHAPE);
                let if_plain = |values: &mut Values, _| values.constant(!test.accepts(NOT_ATOMIC));
                let rejections =
                    self.reads(builder).by_plain_access(env.inst(inst), asked, if_plain);
                builder.leave(rejections, usize::MAX);
            }
            Op::SafeToFold { first, last } => {
                let folded = &env.insts[first.index() - 1..last.index()];
                let values = &mut builder.values;
                let mut rejections = values.constant(0u64);
                for inst in folded {
                    let call = Service::UnsafeToFold.call(&[inst.value, env.root], &[], values);
                    let is_unsafe = values.ask(call, Inputs::IR);
                    rejections = values.binary(BinaryOp::Add, is_unsafe, rejections);
                }
                builder.leave(rejections, folded.len());
            }
            Op::InstPredicate { inst, id } => {
                let words = [id.into(), live];
                let call =
                    Service::InstPredicate.call(&[env.inst(inst)], &words, &mut builder.values);
                if self.predicates_mutate {
                    env.try_call(call, builder);
                } else {
                    env.require_predicate(call, builder);
                }
            }
            Op::OperandPredicate { operand, id } => {
                let (inst, index) = self.existing(operand, env, builder);
                let words = [index.into(), id.into(), live];
                let call = Service::OperandPredicate.call(&[inst], &words, &mut builder.values);
                env.require_predicate(call, builder);
            }
            Op::ComplexPattern { operand, renderer, id } => {
                let (inst, index) = self.existing(operand, env, builder);
                let words = [index.into(), id.into(), renderer.to_word()];
                let call = Service::ComplexPattern.call(&[inst], &words, &mut builder.values);
                if self.patterns_mutate {
                    env.try_call(call, builder);
                } else {
                    builder.try_call(call, Clobbers::always(Inputs::CONTEXT));
                }
            }
            Op::CustomAction { id } => {
                let call = Service::CustomAction.call(&[], &[id.into(), live], &mut builder.values);
                env.try_call(call, builder);
            }
            Op::Emit(action) => {
                builder.store(env.slots());
                let call = ACTIONS.call(action, &[], &mut builder.values);
                builder.call(call);
            }
        }
    }

    fn fuse(&mut self, steps: &[Step<Gisel>], env: &mut GiselEnv, builder: &mut Builder) -> usize {
        let action = |step: &Step<Gisel>| match step.kind {
            StepKind::Op(Op::Emit(action)) => Some(action),
            _ => None,
        };
        if let Some(scripts) = &mut self.scripts
            && action(&steps[0]).is_some()
        {
            // The verifier lets nothing but emit steps follow an emit step.
            let actions = Vec::from_iter(steps.iter().map_while(action).zip(steps));
            let start = script::write(&actions, self.lists, scripts);
            builder.store(env.slots());
            let call = Service::Emit.call(&[], &[start.into()], &mut builder.values);
            builder.call(call);
            return actions.len();
        }
        let Some((fused, count)) = FusedCall::starting(steps, self.lists) else { return 0 };
        let call = fused.call(env.live, &mut builder.values);
        if matches!(fused, FusedCall::GuardedAction { .. }) {
            env.try_call(call, builder);
        } else {
            builder.store(env.slots());
            builder.call(call);
        }
        count
    }

    fn switch(
        &mut self,
        switch: &Switch<Gisel>,
        env: &GiselEnv,
        values: &mut Values,
    ) -> (ValueId, Vec<(u64, usize)>) {
        let mut reads = Reads { layout: self.layout, hoisted: self.hoisted, values };
        let by_key = || switch.cases.iter().map(|&(key, block)| (key.into(), block)).collect();
        match switch.subject {
            Subject::Opcode(inst) => (reads.opcode(env.inst(inst)), by_key()),
            Subject::Type(operand) => {
                let ty = reads.type_of(env.operand(operand));
                if self.knows_types() {
                    let case = |&(id, block)| Some((self.switch_type(id)?, block));
                    return (ty, switch.cases.iter().filter_map(case).collect());
                }
                let call = Service::TypeId.call(&[ty], &[], values);
                (values.ask(call, Inputs::empty()), by_key())
            }
        }
    }

    fn enter_case(&mut self, subject: Subject, bits: u64, env: &mut GiselEnv) {
        if let Subject::Type(operand) = subject
            && self.knows_types()
        {
            env.known_types.push(KnownType { operand, bits, unsure: false });
        }
    }
}

/// A pure host call whose answer holds for the whole match, so no mutation invalidates it.
fn ask_once(service: Service, id: u16, values: &mut Values) -> ValueId {
    let call = service.call(&[], &[id.into()], values);
    values.ask(call, Inputs::empty())
}

impl<'a> Front<'a, '_> {
    pub fn reads<'b>(&self, builder: &'b mut Builder) -> Reads<'b>
    where
        'a: 'b,
    {
        Reads { layout: self.layout, hoisted: self.hoisted, values: &mut builder.values }
    }

    fn knows_types(&mut self) -> bool {
        self.oracle.ask(Question::Type(0)).is_some()
    }

    /// The bits of the type for which a switch takes the case `id`, if there is one.
    fn switch_type(&mut self, id: u32) -> Option<u64> {
        let bits = self.oracle.ask(Question::Type(id.try_into().ok()?))?;
        (self.oracle.ask(Question::TypeId(bits))? == u64::from(id)).then_some(bits)
    }

    fn existing(&self, operand: OperandRef, env: &GiselEnv, builder: &mut Builder) -> InstOperand {
        let exists = self.reads(builder).has_operand(env.operand(operand));
        builder.require(exists);
        env.operand(operand)
    }

    /// Requires a register, and gives its type.
    fn register_type(&self, operand: OperandRef, env: &GiselEnv, builder: &mut Builder) -> ValueId {
        let is_reg = self.reads(builder).is_reg(env.operand(operand));
        builder.require(is_reg);
        self.reads(builder).type_of(env.operand(operand))
    }
}
