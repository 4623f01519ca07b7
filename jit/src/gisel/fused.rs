//! Fuses common sequences of GlobalISel steps into one host call each.
//!
//! A fused call does exactly what its steps would, in their order. It saves the indirect calls
//! between them, which the branch predictor usually misses. Where calls are batched, a script takes
//! the place of all those that emit.

use matchjit_engine::gisel::Live;
use matchjit_exec::{
    gisel::calls::{Service, operand_byte},
    packed::{capacity, pack},
};
use matchjit_tables::{
    Lists, Step, StepKind, Word,
    gisel::{Action, Gisel, Op, OutSlot, RendererSlot, RootFlags},
};
use smallvec::SmallVec;

use crate::{
    calls::ServiceCall,
    graph::{HostCall, Values},
};

#[derive(Clone, Copy)]
pub enum FusedCall {
    GuardedAction { predicate: u16, action: u16 },
    BuildAndCopy { out: OutSlot, opcode: u32, copies: u64 },
    RenderParts { out: OutSlot, renderer: RendererSlot, first: u16, count: usize },
    Finish { out: OutSlot, accesses: u64, constrain: bool, erase_root: bool, flags: RootFlags },
}

impl FusedCall {
    /// The fused call for a prefix of `steps`, and the number of steps that it replaces.
    pub fn starting(steps: &[Step<Gisel>], lists: &Lists) -> Option<(Self, usize)> {
        let op = |index: usize| match steps.get(index)?.kind {
            StepKind::Op(op) => Some(op),
            _ => None,
        };
        let action = |index| if let Op::Emit(action) = op(index)? { Some(action) } else { None };
        match op(0)? {
            Op::SimplePredicate { id: predicate } => match op(1)? {
                Op::CustomAction { id: action } => {
                    Some((Self::GuardedAction { predicate, action }, 2))
                }
                _ => None,
            },
            Op::Emit(Action::Build { out, opcode }) => {
                let copies = (1..=capacity(8)).map_while(|index| match action(index)? {
                    Action::Copy { out: to, from } if to == out => operand_byte(from),
                    _ => None,
                });
                let copies: SmallVec<[_; 8]> = copies.collect();
                Some((
                    Self::BuildAndCopy { out, opcode, copies: pack::<8>(&copies)? },
                    1 + copies.len(),
                ))
            }
            Op::Emit(Action::RenderPart { out, renderer, part: first }) => {
                let is_next = |&(index, part): &(usize, u16)| {
                    action(index) == Some(Action::RenderPart { out, renderer, part })
                };
                let count = (0..).zip(first..=u16::MAX).take_while(is_next).count();
                Some((Self::RenderParts { out, renderer, first, count }, count))
            }
            Op::Emit(_) => Self::finish(action, lists),
            _ => None,
        }
    }

    fn finish(action: impl Fn(usize) -> Option<Action>, lists: &Lists) -> Option<(Self, usize)> {
        let (out, accesses, mut count) = match action(0)? {
            Action::MergeMemory { out, insts } => (out, pack::<8>(&lists[insts])?, 1),
            Action::Constrain { out } => (out, 0, 0),
            _ => (OutSlot(0), 0, 0),
        };
        let constrain = action(count)? == Action::Constrain { out };
        count += usize::from(constrain);
        let Action::Done { erase_root, flags } = action(count)? else { return None };
        Some((Self::Finish { out, accesses, constrain, erase_root, flags }, count + 1))
    }

    pub fn call(self, live: Live, values: &mut Values) -> HostCall {
        let (service, words): (_, &[u64]) = match self {
            Self::GuardedAction { predicate, action } => {
                (Service::GuardedAction, &[predicate.into(), action.into(), live.to_word()])
            }
            Self::BuildAndCopy { out, opcode, copies } => {
                (Service::BuildAndCopy, &[out.to_word(), opcode.into(), copies])
            }
            Self::RenderParts { out, renderer, first, count } => (
                Service::RenderParts,
                &[out.to_word(), renderer.to_word(), first.into(), count as u64],
            ),
            Self::Finish { out, accesses, constrain, erase_root, flags } => (
                Service::Finish,
                &[out.to_word(), accesses, constrain.into(), erase_root.into(), flags.to_word()],
            ),
        };
        service.call(&[], words, values)
    }
}
