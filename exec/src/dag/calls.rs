//! The host functions that compiled SelectionDAG code calls.

use std::num::NonZeroU64;

use matchjit_engine::{
    Fault,
    dag::{self, Ir, MaybeValue, Node, State, Target, Value},
};
use matchjit_tables::{
    List, Lists, Word,
    dag::{Action, Check, Dag},
};

use super::{request::DagRequest, script};
use crate::{
    packed::unpack,
    request::{Arguments, Host},
};

/// What a read gives where there is nothing to read.
pub const NOTHING: u64 = u64::MAX;
/// What an integer read gives where there is no integer. [`NOTHING`] would be -1, a common
/// constant.
pub const NO_INTEGER: u64 = i64::MIN as u64;

crate::callees::callees! {
    /// A host function that is not one variant of a table op. Each comment gives the arguments.
    /// Reads accept the node 0, which is a missing operand.
    pub enum Service {
        /// node
        OpcodeOf,
        /// node, index. 0 if there is no such operand.
        OperandNode,
        /// node, index
        OperandResult,
        /// node, result
        TypeOf,
        /// No arguments.
        PointerType,
        /// node
        IntegerOf,
        /// node
        ConditionOf,
        /// node. 0 if it has none.
        AccessOf,
        /// node. 0 if it has no glue operand.
        GlueNode,
        /// node
        GlueResult,
        /// node
        IsShared,
        /// node, result, user, root
        CanFold,
        /// id
        PatternPredicate,
        /// node, result, count, id, operands
        OperandsPredicate,
        /// node
        CaptureSymbol,
        /// count, node, result, parent
        Push,
        /// count, id, record, the element of `counts` to write
        ComplexPattern,
        /// nodes
        MergeChains,
        /// record. `MergeChains` for a single node.
        MergeChain,
        /// opcode, flags, types packed in 16 bits, operands packed in 8.
        ShortMorph,
        /// start of a script. 0 if the rule must reject.
        Emit,
        /// node, index. Like `OperandNode`, but [`NOTHING`] unless the operand is a first result.
        FirstResultOf,
        /// record
        RecordedInteger,
        /// record
        RecordedType,
        /// type, value, id, record. Records the immediate that a transform makes from the record.
        /// If the type is [`NOTHING`], the host runs the transform instead. Above its low 16 bits,
        /// the id has the offset of the step.
        Transformed,
    }
    then CHECKS: Check after 2, ACTIONS: Action after 0
}

#[inline]
fn node(word: u64) -> Option<Node> {
    NonZeroU64::new(word).map(Node)
}

#[inline]
fn value(word: u64, result: u64) -> Option<Value> {
    Some(node(word)?.result(result as usize))
}

impl<I: Ir, T: Target<I>> Host<Dag> for DagRequest<'_, I, T> {
    #[inline(always)]
    fn call(
        &mut self,
        callee: usize,
        args: Arguments,
        state: &mut State,
        lists: &Lists,
    ) -> Result<u64, Fault> {
        let ([a, b, ..], Self { ir, target, .. }) = (args, &mut *self);
        Ok(match Call::decode(callee, args)? {
            Call::Service(service) => self.serve(service, args, state, lists)?,
            Call::Check(check) => {
                value(a, b).is_some_and(|value| dag::holds(check, value, *ir, *target)).into()
            }
            Call::Action(action) => dag::perform(action, state, lists, *ir, *target).map(|()| 0)?,
        })
    }
}

impl<I: Ir, T: Target<I>> DagRequest<'_, I, T> {
    #[inline(always)]
    fn serve(
        &mut self,
        service: Service,
        args: Arguments,
        state: &mut State,
        lists: &Lists,
    ) -> Result<u64, Fault> {
        let Self { ir, target, .. } = self;
        let [a, b, c, d, e] = args;
        let operand = || ir.operand(node(a)?, b as usize);
        let glue = || dag::glue_operand(node(a)?, *ir);
        let node_word = |value: Option<Value>| value.map_or(0, |value| value.node.0.get());
        let result_word = |value: Option<Value>| value.map_or(0, |value| value.result as u64);
        Ok(match service {
            Service::OpcodeOf => node(a).map_or(NOTHING, |node| ir.opcode(node).into()),
            Service::OperandNode => node_word(operand()),
            Service::OperandResult => result_word(operand()),
            Service::TypeOf => {
                value(a, b).and_then(|value| ir.value_type(value)).map_or(NOTHING, Word::to_word)
            }
            Service::PointerType => ir.pointer_type().to_word(),
            Service::IntegerOf => {
                node(a).and_then(|n| ir.integer(n)).map_or(NO_INTEGER, Word::to_word)
            }
            Service::ConditionOf => {
                node(a).and_then(|n| ir.condition(n)).map_or(NOTHING, u64::from)
            }
            Service::AccessOf => {
                node(a).and_then(|n| ir.access(n)).map_or(0, |access| access.0.get())
            }
            Service::GlueNode => node_word(glue()),
            Service::GlueResult => result_word(glue()),
            Service::IsShared => node(a).is_some_and(|node| ir.is_shared(node)).into(),
            Service::CanFold => {
                let fold = value(a, b).zip(node(c).zip(node(d)));
                fold.is_some_and(|(value, (user, root))| ir.can_fold(value, user, root)).into()
            }
            Service::PatternPredicate => target.pattern_predicate(a as u16).into(),
            Service::OperandsPredicate => {
                let predicate = (d as u16, &lists[List::from_word(e)]);
                let holds =
                    |value| state.operands_predicate(predicate, value, c as usize, *ir, *target);
                value(a, b).is_some_and(holds).into()
            }
            Service::CaptureSymbol => {
                node(a).into_iter().for_each(|node| state.capture_symbol(*ir, node));
                0
            }
            Service::Push => state
                .push(a as usize, MaybeValue { node: node(b), result: c as usize }, node(d))
                .into(),
            Service::ComplexPattern => {
                let pattern = (b as u16, Word::from_word(c));
                let count = state.complex_pattern(pattern, a as usize, *ir, *target);
                count.map(|count| state.counts[d as usize] = count).is_some().into()
            }
            Service::MergeChains => {
                dag::merge_chains(&lists[List::from_word(a)], state, *ir).into()
            }
            Service::MergeChain => dag::merge_chains(&[a as u32], state, *ir).into(),
            Service::Emit => script::run(a as usize, state, lists, *ir, *target)?.into(),
            Service::FirstResultOf => match operand() {
                Some(Value { result: 1.., .. }) => NOTHING,
                value => node_word(value),
            },
            Service::RecordedInteger => {
                ir.integer(state.operand(a as usize)?.node).map_or(NO_INTEGER, Word::to_word)
            }
            Service::RecordedType => {
                ir.value_type(state.operand(a as usize)?).map_or(NOTHING, Word::to_word)
            }
            Service::Transformed => {
                let from = state.operand(d as usize)?;
                state.append(match a {
                    NOTHING => target
                        .transform(ir, c as u16, from)
                        .map_err(|fault| fault.at((c >> 16) as u32))?,
                    ty => ir.immediate(from.node, Word::from_word(ty), b as i64),
                })?;
                0
            }
            Service::ShortMorph => {
                dag::morph(a as u32, b as u8, [&unpack::<16>(c), &unpack::<8>(d)], state, *ir)?;
                0
            }
        })
    }
}
