//! GlobalISel tables: the `GIM_` and `GIR_` opcodes of selectors and combiners.

mod extent;
mod flags;
mod llt;
mod op;
mod operand;
mod read;
mod show;
mod verify;

pub use extent::extent;
pub use llt::Llt;
pub use op::{Action, Check, Op};
pub use operand::*;

use self::op::Opcode;
pub use crate::release::RootFlags;
use crate::{
    Effect, Error, Format, Hook, Kind, Lists, Problem, Release, Site, Step,
    reader::Reader,
    table::{BlockDecoder, Cases, Failure},
};

/// The GlobalISel format.
#[derive(Debug)]
pub enum Gisel {}

impl Format for Gisel {
    type Op = Op;
    type Subject = Subject;
    const OPCODE_NAMES: &'static [&'static str] = Opcode::NAMES;
    const KINDS: &'static [Kind] = &[Kind::Gisel, Kind::Combiner];
    const TRAILER: &'static [u8] = &[];
    const SWITCH_HAS_DEFAULT: bool = true;

    fn opcodes(release: Release) -> Vec<u8> {
        Opcode::of(release)
    }

    fn has_words(release: Release) -> bool {
        release.row().gisel_has_words
    }

    #[inline]
    fn effect(op: &Op) -> Effect {
        op.effect()
    }

    fn hook(op: &Op) -> Option<Hook> {
        op.hook()
    }

    fn feature_set(op: &Op) -> Option<u16> {
        if let Op::Features { set } = *op { Some(set) } else { None }
    }

    fn feature_check(set: u16) -> Op {
        Op::Features { set }
    }

    fn as_added(steps: &[Step<Self>]) -> Option<Vec<Step<Self>>> {
        flags::cleared_last(steps)
    }

    fn decode(
        site: Site,
        reader: &mut Reader<'_>,
        block: &mut BlockDecoder<'_, Self>,
    ) -> Result<(), Failure> {
        op::decode(site, reader, block)
    }

    fn root_cases<'a>(site: Site, reader: &mut Reader<'a>) -> Result<Option<Cases<'a>>, Problem> {
        let is_on_root =
            Opcode::at(site) == Opcode::GIM_SwitchOpcode && read::inst(reader)? == InstSlot::ROOT;
        is_on_root.then(|| read::cases(reader)).transpose()
    }

    fn verify(body: &[Step<Self>], lists: &Lists) -> Result<(), Error> {
        verify::root(body, lists)
    }
}
