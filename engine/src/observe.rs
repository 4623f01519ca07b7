//! Lets a tool follow the interpreter step by step. The observer `()` costs nothing.

use matchjit_tables::{Effect, Format, Step};
use serde::{Deserialize, Serialize};

pub use crate::attempt::{Alteration, Attempt, Findings, Recorder, Remedies};

/// What the interpreter is to do with an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    /// Run it.
    Run,
    /// Go on as if it had passed.
    Pass,
    /// Reject without running it.
    Reject,
}

impl Directive {
    /// A dry run tests only what is safe on any IR, and stops before it would change any.
    pub fn in_dry_run(effect: Effect) -> Self {
        match effect {
            Effect::ReadsShape => Self::Run,
            Effect::ReadsDetail | Effect::ReadsContext | Effect::MayMutate => Self::Pass,
            Effect::MayAccept | Effect::Emits | Effect::Accepts => Self::Reject,
        }
    }
}

/// What a check found, where it wanted something else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Observed {
    /// Only that the answer was no.
    No,
    /// An instruction or a node with this opcode.
    Opcode(u32),
    /// The type with this id.
    Type(u32),
    /// A type that the table does not have.
    Unlisted {
        /// Its description.
        name: String,
        /// The id of a type that has the same size and elements of the same size.
        like: Option<u32>,
    },
    /// A register in this bank.
    Bank(u32),
    /// This intrinsic.
    Intrinsic(u32),
    /// This condition.
    Condition(u32),
    /// This number.
    Number(i64),
    /// An instruction with this opcode, which cannot be moved, and why, if the host says.
    Unmovable(u32, Option<String>),
    /// This feature predicate is false.
    Features(u16),
    /// A description that is ready to print, with no number that needs a name.
    Text(String),
}

impl Observed {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }
}

/// Is told of each op and each switch that the interpreter comes to.
pub trait Observer<F: Format> {
    /// The step is about to run. For a switch, the answer is ignored.
    fn before(&mut self, step: &Step<F>) -> Directive;
    /// The op has rejected, or the switch has no case for what it found.
    fn rejected(&mut self, step: &Step<F>, observed: impl FnOnce() -> Observed);
    /// The switch goes on in the block at this position.
    #[inline(always)]
    fn chose(&mut self, _step: &Step<F>, _block: usize) {}
}

impl<F: Format> Observer<F> for () {
    #[inline(always)]
    fn before(&mut self, _: &Step<F>) -> Directive {
        Directive::Run
    }

    #[inline(always)]
    fn rejected(&mut self, _: &Step<F>, _: impl FnOnce() -> Observed) {}
}
