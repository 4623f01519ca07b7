//! GlobalISel tables: the `GIM_` and `GIR_` opcodes of selectors and combiners.

mod decode;
mod extent;
mod llt;
mod op;
mod opcode;
mod verify;

pub use extent::extent;
pub use llt::Llt;
pub use op::*;

use crate::{
    Error, Format, Hook, HookKind, Kind, Lists, Problem, Release, Site, Step,
    reader::Reader,
    table::{BlockDecoder, Cases, Failure},
};

/// The GlobalISel format.
#[derive(Debug)]
pub enum Gisel {}

impl Format for Gisel {
    type Op = Op;
    type Subject = Subject;
    const OPCODE_NAMES: &'static [&'static str] = opcode::Opcode::NAMES;
    const KINDS: &'static [Kind] = &[Kind::Gisel, Kind::Combiner];
    const TRAILER: &'static [u8] = &[];
    const SWITCH_HAS_DEFAULT: bool = true;

    fn opcodes(release: Release) -> Vec<u8> {
        opcode::Opcode::of(release)
    }

    fn has_words(release: Release) -> bool {
        release == Release::Llvm10
    }

    fn is_rule(op: &Op) -> bool {
        matches!(op, Op::CustomAction { .. } | Op::Emit(Action::Done { .. }))
    }

    fn emits(op: &Op) -> bool {
        matches!(op, Op::Emit(_))
    }

    fn hook(op: &Op) -> Option<Hook> {
        let (kind, id) = match *op {
            Op::SimplePredicate { id } => (HookKind::Switch, id),
            Op::Check { check: Check::ImmPredicate { id, .. }, .. } => (HookKind::ImmPredicate, id),
            Op::Check { check: Check::WideImmPredicate { id }, .. } => {
                (HookKind::WideImmPredicate, id)
            }
            Op::Check { check: Check::FloatImmPredicate { id }, .. } => {
                (HookKind::FloatImmPredicate, id)
            }
            Op::OperandPredicate { id, .. } => (HookKind::OperandPredicate, id),
            Op::InstPredicate { id, .. } => (HookKind::Predicate, id),
            Op::ComplexPattern { id, .. } => (HookKind::ComplexPattern, id),
            Op::Emit(Action::RenderInst { id, .. } | Action::RenderOperand { id, .. }) => {
                (HookKind::Renderer, id)
            }
            Op::CustomAction { id } => (HookKind::Action, id),
            _ => return None,
        };
        Some(Hook { kind, id })
    }

    fn feature_set(op: &Op) -> Option<u16> {
        if let Op::Features { set } = *op { Some(set) } else { None }
    }

    fn decode(
        site: Site,
        reader: &mut Reader<'_>,
        block: &mut BlockDecoder<'_, Self>,
    ) -> Result<(), Failure> {
        decode::step(site, reader, block)
    }

    fn root_cases<'a>(site: Site, reader: &mut Reader<'a>) -> Result<Option<Cases<'a>>, Problem> {
        decode::root_cases(site, reader)
    }

    fn verify(body: &[Step<Self>], lists: &Lists) -> Result<(), Error> {
        verify::root(body, lists)
    }
}
