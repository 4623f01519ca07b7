//! Lets a tool follow the interpreter step by step. The observer `()` costs nothing.

use matchjit_tables::{Effect, Format, Root, Rule, Step, StepKind};
use serde::{Deserialize, Serialize};

use crate::Fault;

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
}

impl<F: Format> Observer<F> for () {
    #[inline(always)]
    fn before(&mut self, _: &Step<F>) -> Directive {
        Directive::Run
    }

    #[inline(always)]
    fn rejected(&mut self, _: &Step<F>, _: impl FnOnce() -> Observed) {}
}

/// How one match went. Steps are named by their offsets, which rise as a match goes on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    /// The opcode of the root.
    pub opcode: u32,
    /// The rule that won.
    pub winner: Option<u32>,
    /// Each step that rejected.
    pub rejections: Vec<(u32, Observed)>,
    /// The steps that rejected in a dry run, which tests only shapes. A rule often begins with its
    /// feature checks, so its first real failure says little about how nearly it matched.
    pub stops: Vec<u32>,
}

/// The observer that fills an [`Attempt`].
#[derive(Debug)]
pub struct Recorder {
    mode: Mode,
    attempt: Attempt,
}

#[derive(Clone, Copy, Debug)]
enum Mode {
    DryRun,
    Real,
    /// Every check runs, but no rule emits.
    UntilEmit,
    /// A rule was about to emit at this offset. All that is left rejects, and is not recorded.
    Stopped(u32),
}

impl Attempt {
    /// Calls `interpret` twice on the same root: first as a dry run, and then for real.
    pub fn record(
        opcode: u32,
        mut interpret: impl FnMut(&mut Recorder) -> Result<Option<Rule>, Fault>,
    ) -> Result<Self, Fault> {
        let mut recorder = Self::dry_run(opcode, &mut interpret)?;
        recorder.mode = Mode::Real;
        let winner = interpret(&mut recorder)?.map(|rule| rule.0);
        Ok(Self { winner, ..recorder.attempt })
    }

    /// Like [`Attempt::record`], but stops before the winner emits. A combine whose own code decides
    /// is taken to apply.
    pub fn predict<F: Format>(
        opcode: u32,
        root: &Root<F>,
        mut interpret: impl FnMut(&mut Recorder) -> Result<Option<Rule>, Fault>,
    ) -> Result<Self, Fault> {
        let mut recorder = Self::dry_run(opcode, &mut interpret)?;
        recorder.mode = Mode::UntilEmit;
        interpret(&mut recorder)?;
        let Mode::Stopped(offset) = recorder.mode else { return Ok(recorder.attempt) };
        Ok(Self { winner: root.rule_from(offset).map(|rule| rule.0), ..recorder.attempt })
    }

    fn dry_run(
        opcode: u32,
        interpret: impl FnOnce(&mut Recorder) -> Result<Option<Rule>, Fault>,
    ) -> Result<Recorder, Fault> {
        let attempt = Self { opcode, ..Self::default() };
        let mut recorder = Recorder { mode: Mode::DryRun, attempt };
        interpret(&mut recorder).map(|_| recorder)
    }
}

impl<F: Format> Observer<F> for Recorder {
    fn before(&mut self, step: &Step<F>) -> Directive {
        let StepKind::Op(op) = &step.kind else { return Directive::Run };
        match self.mode {
            Mode::DryRun => Directive::in_dry_run(F::effect(op)),
            Mode::UntilEmit if F::effect(op) >= Effect::MayAccept => {
                self.mode = Mode::Stopped(step.site.offset);
                Directive::Reject
            }
            Mode::Real | Mode::UntilEmit => Directive::Run,
            Mode::Stopped(_) => Directive::Reject,
        }
    }

    fn rejected(&mut self, step: &Step<F>, observed: impl FnOnce() -> Observed) {
        match self.mode {
            Mode::DryRun => self.attempt.stops.push(step.site.offset),
            Mode::Real | Mode::UntilEmit => {
                self.attempt.rejections.push((step.site.offset, observed()));
            }
            Mode::Stopped(_) => {}
        }
    }
}
