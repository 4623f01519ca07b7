//! Translates SelectionDAG ops into graph nodes.

use std::mem::offset_of;

use matchjit_engine::dag::{Layout, PathCounts, State};
use matchjit_exec::{
    dag::{
        calls::{ACTIONS, NO_INTEGER, Service},
        script,
    },
    frame::state_cell,
    packed::pack,
    script::Scripts,
};
use matchjit_tables::{
    Effect, Expressions, Lists, Root, Step, StepKind, Switch, Word,
    dag::{Action, Check, Dag, Op, Record, Subject, ValueType},
};

use super::{
    constant,
    env::{DagEnv, Level, Pair, word_cell},
    reads::{NodeResult, Reads},
};
use crate::{
    calls::{FamilyCall, ServiceCall},
    format::Setting,
    graph::{
        self, BinaryOp::*, Builder, Clobbers, Env as _, FrontEnd, Graph, Inputs, Slot, ValueId,
        Values,
    },
};

pub fn translate(root: &Root<Dag>, setting: Setting<'_, Dag>, mut builder: Builder) -> Graph {
    let env = DagEnv::new(&mut builder.values);
    let Setting { layout, expressions, scripts } = setting;
    graph::translate(
        root,
        Front { lists: root.lists(), layout, expressions, scripts },
        env,
        builder,
    )
}

struct Front<'a> {
    lists: &'a Lists,
    layout: Option<&'a Layout>,
    expressions: &'a Expressions,
    scripts: Option<&'a mut Scripts>,
}

impl FrontEnd<Dag> for Front<'_> {
    type Env = DagEnv;

    fn may_mutate(&self, op: &Op) -> bool {
        op.effect() == Effect::MayMutate
    }

    fn op(&mut self, op: Op, env: &mut DagEnv, builder: &mut Builder) {
        let current = env.current().value.value(&mut builder.values);
        match op {
            Op::Record { child } => self.record(child, env, builder),
            Op::RecordMemory => {
                let access = self.reads(builder).ask(Service::AccessOf, &[current.node]);
                let cell = word_cell(offset_of!(State, accesses), env.accesses.len());
                env.accesses.push(Slot::new(cell, access));
            }
            Op::CaptureGlue => {
                let mut reads = self.reads(builder);
                let [mut node, mut result] = [Service::GlueNode, Service::GlueResult]
                    .map(|part| reads.ask(part, &[current.node]));
                if let Some((_, earlier)) = env.glue {
                    let earlier = earlier.value(reads.values);
                    result = reads.values.select(node, result, earlier.result);
                    node = reads.values.select(node, node, earlier.node);
                }
                let glue = env.visit(NodeResult { node, result, ..current });
                env.glue = Some((env.last_visited, glue));
            }
            Op::CaptureSymbol => {
                let call = Service::CaptureSymbol.call(&[current.node], &[], &mut builder.values);
                // Only emit steps read the symbol.
                builder.call_changing(call, Inputs::empty());
            }
            Op::Enter { child } => {
                let value = self.existing(Some(child), env, builder);
                let value = env.visit(value);
                env.stack.push(Level { value, operands: 0 });
            }
            Op::Leave => drop(env.stack.pop()),
            Op::Check { child, check } => self.check(child, check, env, builder),
            Op::Same { child, record } => self.same(child, record, env, builder),
            Op::PatternPredicate { id } => {
                let call = Service::PatternPredicate.call(&[], &[id.into()], &mut builder.values);
                let answer = builder.values.ask(call, Inputs::empty());
                builder.require(answer);
            }
            Op::OperandsPredicate { id, operands } => {
                builder.store(env.shared_slots());
                let (args, words) =
                    ([current.node, current.result, env.count], [id.into(), operands.to_word()]);
                let call = Service::OperandsPredicate.call(&args, &words, &mut builder.values);
                let answer = builder.values.ask(call, Inputs::all());
                builder.require(answer);
            }
            Op::Foldable => {
                let above = &env.stack[..env.stack.len() - 1];
                for between in &above[1..] {
                    let is_shared =
                        self.reads(builder).ask(Service::IsShared, &[between.value.node()]);
                    builder.require_equal(is_shared, false);
                }
                let [root, user] = [0, above.len() - 1].map(|level| above[level].value.node());
                let args = [current.node, current.result, user, root];
                let can_fold = self.reads(builder).ask(Service::CanFold, &args);
                builder.require(can_fold);
            }
            Op::ComplexPattern { id, of } => {
                builder.store(env.slots());
                let words = [id.into(), of.to_word(), env.patterns as u64];
                let call = Service::ComplexPattern.call(&[env.count], &words, &mut builder.values);
                builder.try_call(call, Clobbers::ALL);
                env.invalidate(&mut builder.values);
                env.count = builder.values.cell(word_cell(offset_of!(State, counts), env.patterns));
                env.patterns += 1;
            }
            Op::MergeChains { nodes } => {
                merge(Service::MergeChains, nodes.to_word(), env, builder);
            }
            Op::Emit(action) => {
                commit(env, builder);
                let (offset, values, all) = (builder.offset, &mut builder.values, self.expressions);
                let call = match action {
                    Action::Transform { id, from } if let Some(transform) = all.transform(id) => {
                        constant::transform(values, from, (id, offset), transform, all)
                    }
                    _ => ACTIONS.call(action, &[], values),
                };
                builder.call(call);
            }
        }
    }

    /// Makes a script. Without one, passes short lists, which are the usual case, as call arguments
    /// instead of through `Lists`.
    fn fuse(&mut self, steps: &[Step<Dag>], env: &mut DagEnv, builder: &mut Builder) -> usize {
        if let Some(scripts) = &mut self.scripts {
            let Some(script) = script::write(steps, self.lists, self.expressions, scripts) else {
                return 0;
            };
            if script.can_reject {
                merge(Service::Emit, script.start.into(), env, builder);
            } else {
                commit(env, builder);
                let call = Service::Emit.call(&[], &[script.start.into()], &mut builder.values);
                builder.call(call);
            }
            return script.steps;
        }
        match steps[0].kind {
            StepKind::Op(Op::MergeChains { nodes }) => {
                let &[record] = &self.lists[nodes] else { return 0 };
                merge(Service::MergeChain, record.into(), env, builder);
            }
            StepKind::Op(Op::Emit(Action::Morph { opcode, flags, types, operands })) => {
                let lists = pack::<16>(&self.lists[types]).zip(pack::<8>(&self.lists[operands]));
                let Some((types, operands)) = lists else { return 0 };
                commit(env, builder);
                let words = [opcode.into(), flags.into(), types, operands];
                let call = Service::ShortMorph.call(&[], &words, &mut builder.values);
                builder.call(call);
            }
            _ => return 0,
        }
        1
    }

    fn switch(
        &mut self,
        switch: &Switch<Dag>,
        env: &DagEnv,
        values: &mut Values,
    ) -> (ValueId, Vec<(u64, usize)>) {
        let current = env.stack[env.stack.len() - 1].value.value(values);
        let mut reads = Reads { layout: self.layout, batches: self.scripts.is_some(), values };
        let cases = switch.cases.iter().map(|&(key, block)| (key.into(), block)).collect();
        if switch.subject == Subject::Opcode {
            return (reads.opcode(current.node), cases);
        }
        let ty = reads.type_of(current, true);
        let Some(pointer_block) = switch.find(ValueType::POINTER.0) else { return (ty, cases) };
        let pointer = reads.pointer_type();
        let (is_pointer, alias) =
            (values.binary(Equal, ty, pointer), values.constant(ValueType::POINTER.0));
        let mut key = values.select(is_pointer, alias, ty);
        for &(earlier, _) in switch.cases.iter().filter(|case| case.1 < pointer_block) {
            let has_own_case = values.with(Equal, ty, earlier);
            key = values.select(has_own_case, ty, key);
        }
        (key, cases)
    }
}

fn merge(service: Service, nodes: u64, env: &mut DagEnv, builder: &mut Builder) {
    commit(env, builder);
    let call = service.call(&[], &[nodes], &mut builder.values);
    builder.try_call(call, Clobbers { on_success: Inputs::all(), on_failure: Inputs::empty() });
}

/// Stores everything that emit steps read into the match state, once, before the first of them.
fn commit(env: &mut DagEnv, builder: &mut Builder) {
    if std::mem::replace(&mut env.is_emitting, true) {
        return;
    }
    let glue = env.glue.map_or(0, |glue| glue.0 as u16);
    let path_counts =
        builder.values.constant(PathCounts { accesses: env.accesses.len() as u16, glue }.to_word());
    let mut counts = [
        Slot::new(state_cell(offset_of!(State, count)), env.count),
        Slot::new(state_cell(offset_of!(State, path_counts)), path_counts),
    ];
    builder.store(env.emitted_slots().chain(&mut counts));
}

impl<'a> Front<'a> {
    fn reads<'b>(&self, builder: &'b mut Builder) -> Reads<'b>
    where
        'a: 'b,
    {
        Reads { layout: self.layout, batches: self.scripts.is_some(), values: &mut builder.values }
    }

    /// The value that an op applies to, which may be a missing operand. No existence test is
    /// emitted, since the op's own test fails on a missing operand. Consecutive ops on one operand
    /// then stay consecutive tests of one value, which can become a switch.
    fn subject(&self, child: Option<u8>, env: &mut DagEnv, builder: &mut Builder) -> NodeResult {
        let Level { value, operands } = *env.current();
        match child {
            Some(child) => {
                self.reads(builder).operand(value.node(), child, u16::from(child) < operands)
            }
            None => value.value(&mut builder.values),
        }
    }

    /// Like `subject`, but first emits a test that rejects if the operand is missing.
    fn existing(&self, child: Option<u8>, env: &mut DagEnv, builder: &mut Builder) -> NodeResult {
        let exists = self.subject(child, env, builder).exists;
        builder.require(exists);
        let known = &mut env.current().operands;
        *known = child.map_or(*known, |child| (*known).max(u16::from(child) + 1));
        self.subject(child, env, builder)
    }

    fn record(&self, child: Option<u8>, env: &mut DagEnv, builder: &mut Builder) {
        let value = self.existing(child, env, builder);
        let parent = env.stack.iter().rev().nth(child.is_none().into());
        let parent =
            parent.map_or_else(|| builder.values.constant(0u64), |level| level.value.node());
        if env.patterns == 0 {
            let index = env.records.len();
            env.records.push(Pair::new(offset_of!(State, records), index, value));
            env.parents.push(Slot::new(word_cell(offset_of!(State, parents), index), parent));
        } else {
            let args = [env.count, value.node, value.result, parent];
            let call = Service::Push.call(&args, &[], &mut builder.values);
            builder.try_call(call, Clobbers::ALL);
        }
        env.count = builder.values.with(Add, env.count, 1u64);
    }

    fn same(&self, child: Option<u8>, record: Record, env: &mut DagEnv, builder: &mut Builder) {
        let value = self.existing(child, env, builder);
        let recorded = env.records.get(record.index()).copied().unwrap_or_else(|| {
            let index = builder.values.constant(record.0);
            let is_set = builder.values.binary(Below, index, env.count);
            builder.require(is_set);
            Pair::stored(offset_of!(State, records), record.index(), &mut builder.values)
        });
        let recorded = recorded.value(&mut builder.values);
        for (found, wanted) in [(value.node, recorded.node), (value.result, recorded.result)] {
            let is_same = builder.values.binary(Equal, found, wanted);
            builder.require(is_same);
        }
    }

    fn check(&self, child: Option<u8>, check: Check, env: &mut DagEnv, builder: &mut Builder) {
        let value = self.subject(child, env, builder);
        let mut reads = self.reads(builder);
        let (found, expected) = match check {
            Check::Type { ty } => reads.type_test(value, true, ty),
            Check::ResultType { result, ty } => {
                let result = reads.values.constant(result);
                reads.type_test(NodeResult { result, ..value }, false, ty)
            }
            Check::Opcode { opcode } if child.is_none() => {
                (reads.opcode(value.node), opcode.into())
            }
            Check::Integer { value: wanted } if wanted.to_word() != NO_INTEGER => {
                (reads.ask(Service::IntegerOf, &[value.node]), wanted.to_word())
            }
            Check::Condition { code } => {
                (reads.ask(Service::ConditionOf, &[value.node]), code.into())
            }
            Check::Predicate { id } if let Some(expr) = self.expressions.predicate(id) => {
                (constant::test(&mut reads, value, id, expr, self.expressions), 1)
            }
            // Every check has a host function, so this fallback also covers any check added later.
            _ => (reads.ask_check(value, check), 1),
        };
        builder.require_equal(found, expected);
    }
}
