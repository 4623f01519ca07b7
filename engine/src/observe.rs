//! Lets a tool follow the interpreter step by step. The observer `()` costs nothing.

use matchjit_tables::{Format, Rule, Step, StepKind};
use serde::{Deserialize, Serialize};

use crate::Fault;

/// What the interpreter is to do with an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Run it.
    Run,
    /// Go on as if it had passed.
    Pass,
    /// Reject without running it.
    Reject,
}

/// What a check found, where it wanted something else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seen {
    /// Only that the answer was no.
    No,
    /// An instruction or a node with this opcode.
    Opcode(u32),
    /// The type with this id.
    Type(u32),
    /// A register in this bank.
    Bank(u32),
    /// This intrinsic.
    Intrinsic(u32),
    /// This condition.
    Condition(u32),
    /// This number.
    Number(i64),
    /// An instruction with this opcode, which cannot be moved.
    Unmovable(u32),
    /// Something that needs no names.
    Words(String),
}

impl Seen {
    pub(crate) fn words(text: impl ToString) -> Self {
        Self::Words(text.to_string())
    }
}

/// Is told of each op and each switch that the interpreter comes to.
pub trait Observer<F: Format> {
    /// The step is about to run. For a switch, the answer is ignored.
    fn before(&mut self, step: &Step<F>) -> Course;
    /// The op has rejected, or the switch has no case for what it found.
    fn rejected(&mut self, step: &Step<F>, seen: impl FnOnce() -> Seen);
}

impl<F: Format> Observer<F> for () {
    #[inline(always)]
    fn before(&mut self, _: &Step<F>) -> Course {
        Course::Run
    }

    #[inline(always)]
    fn rejected(&mut self, _: &Step<F>, _: impl FnOnce() -> Seen) {}
}

/// A format whose rules can be tried for their shape alone.
pub trait Shaped: Format {
    /// Runs the checks of opcodes, types and constants, which are safe on any IR. It passes all
    /// others, and stops where a rule would begin to change the IR.
    fn rehearsal(op: &Self::Op) -> Course;
}

/// How one match went. Steps are named by their offsets, which rise as a match goes on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    /// The opcode of the root.
    pub opcode: u32,
    /// The rule that won.
    pub winner: Option<u32>,
    /// Each step that rejected.
    pub rejections: Vec<(u32, Seen)>,
    /// Where each rule stops if only its shape is tried. A rule often begins with its features, so
    /// the first check that fails says little about how near it came.
    pub stops: Vec<u32>,
}

/// The observer that fills an [`Attempt`].
#[derive(Debug)]
pub struct Recorder {
    is_rehearsing: bool,
    attempt: Attempt,
}

impl Attempt {
    /// Calls `interpret` twice on the same root: once to no effect, and once for real.
    pub fn record(
        opcode: u32,
        mut interpret: impl FnMut(&mut Recorder) -> Result<Option<Rule>, Fault>,
    ) -> Result<Self, Fault> {
        let mut recorder =
            Recorder { is_rehearsing: true, attempt: Self { opcode, ..Self::default() } };
        interpret(&mut recorder)?;
        recorder.is_rehearsing = false;
        let winner = interpret(&mut recorder)?.map(|rule| rule.0);
        Ok(Self { winner, ..recorder.attempt })
    }
}

impl<F: Shaped> Observer<F> for Recorder {
    fn before(&mut self, step: &Step<F>) -> Course {
        match &step.kind {
            StepKind::Op(op) if self.is_rehearsing => F::rehearsal(op),
            _ => Course::Run,
        }
    }

    fn rejected(&mut self, step: &Step<F>, seen: impl FnOnce() -> Seen) {
        if self.is_rehearsing {
            self.attempt.stops.push(step.site.offset);
        } else {
            self.attempt.rejections.push((step.site.offset, seen()));
        }
    }
}
