//! Records how one match went, so that it can be explained.

use std::collections::BTreeSet;

use matchjit_tables::{Effect, Format, Root, Rule, Step, StepKind};
use serde::{Deserialize, Serialize};

use crate::{
    Fault,
    observe::{Directive, Observed, Observer},
};

/// How one match went. Steps are named by their offsets, which rise as a match goes on.
///
/// A rule often begins with its feature checks, so its first real failure says little about how
/// nearly it matched. That is what the dry run is for, which tests only shapes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    /// The opcode of the root.
    pub opcode: u32,
    /// The rule that won.
    pub winner: Option<u32>,
    /// Each step that rejected.
    pub rejections: Vec<(u32, Observed)>,
    /// Each step that rejected in the dry run.
    pub misfits: Vec<(u32, Observed)>,
    /// The first emit step of each rule that the dry run found to fit.
    pub fits: Vec<u32>,
    /// The block that each switch chose in the dry run.
    pub choices: Vec<(u32, usize)>,
    /// What the host found out besides.
    pub findings: Findings,
}

/// What a host can add to an [`Attempt`] by asking its target, and by trying other inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// The intrinsic that the root calls.
    pub intrinsic: Option<u32>,
    /// The types of the root's results and operands, as SelectionDAG names integer types.
    pub types: Vec<String>,
    /// The id of the process.
    pub process: u32,
    /// How to make some of the false feature predicates hold.
    pub remedies: Vec<(u16, Remedies)>,
    /// The first emit step of each rule that passes all checks other than those of features, if
    /// that could be tried.
    pub lacking_only_features: Option<Vec<u32>>,
    /// The other inputs that were tried.
    pub alterations: Vec<Alteration>,
}

/// The ways to make one feature predicate hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remedies {
    /// Each as `-mattr` spells it, the least first.
    pub features: Vec<String>,
    /// How many features the first one changes, with those that it implies.
    pub reach: usize,
    /// Of the processors on which it holds, the one whose features differ least.
    pub processor: Option<String>,
}

/// A small change to the input, and what would match after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alteration {
    /// The change, in words that can follow "if".
    pub condition: String,
    /// Whether the root would still compute the same value.
    pub keeps_meaning: bool,
    /// The first emit step of each rule that passes all its checks.
    pub passing: Vec<u32>,
}

/// The observer that fills an [`Attempt`].
#[derive(Debug)]
pub struct Recorder {
    mode: Mode,
    attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    DryRun,
    Real,
    /// Every check runs, but no rule emits.
    UntilEmit,
    /// A rule was about to emit at this offset. All that is left rejects, and is not recorded.
    Stopped(u32),
    /// Every check runs, and a rule that is about to emit is noted and rejected.
    Survey {
        grants_features: bool,
    },
}

type MatchResult = Result<Option<Rule>, Fault>;

impl Attempt {
    /// Calls `interpret` twice on the same root: first as a dry run, and then for real.
    pub fn record(
        opcode: u32,
        mut interpret: impl FnMut(&mut Recorder) -> MatchResult,
    ) -> Result<Self, Fault> {
        let mut recorder = Recorder::after(Mode::DryRun, opcode, &mut interpret)?;
        recorder.mode = Mode::Real;
        let winner = interpret(&mut recorder)?.map(|rule| rule.0);
        Ok(Self { winner, ..recorder.attempt })
    }

    /// Like [`Attempt::record`], but stops before the winner emits. A combine whose own code decides
    /// is taken to apply.
    pub fn predict<F: Format>(
        opcode: u32,
        root: &Root<F>,
        mut interpret: impl FnMut(&mut Recorder) -> MatchResult,
    ) -> Result<Self, Fault> {
        let mut recorder = Recorder::after(Mode::DryRun, opcode, &mut interpret)?;
        recorder.mode = Mode::UntilEmit;
        interpret(&mut recorder)?;
        let Mode::Stopped(offset) = recorder.mode else { return Ok(recorder.attempt) };
        Ok(Self { winner: root.rule_from(offset).map(|rule| rule.0), ..recorder.attempt })
    }

    /// The first emit step of every rule that passes its checks. This calls target code that a
    /// match would not, and that code may change the IR.
    pub fn survey(
        grants_features: bool,
        interpret: impl FnOnce(&mut Recorder) -> MatchResult,
    ) -> Result<Vec<u32>, Fault> {
        Ok(Recorder::after(Mode::Survey { grants_features }, 0, interpret)?.attempt.fits)
    }

    /// The feature predicates that stopped a rule which fits and comes before the winner.
    pub fn missed_features(&self) -> BTreeSet<u16> {
        let tried = self.fits.iter().filter(|&&fit| {
            let next = self.fits.iter().find(|&&next| next > fit);
            self.winner.is_none_or(|winner| next.is_some_and(|&next| next <= winner))
        });
        let stopper = |&fit: &u32| {
            let before = self.rejections.partition_point(|rejection| rejection.0 <= fit);
            match self.rejections[..before].last()? {
                (_, Observed::Features(set)) => Some(*set),
                _ => None,
            }
        };
        tried.filter_map(stopper).collect()
    }
}

impl Recorder {
    fn after(
        mode: Mode,
        opcode: u32,
        interpret: impl FnOnce(&mut Self) -> MatchResult,
    ) -> Result<Self, Fault> {
        let mut recorder = Self { mode, attempt: Attempt { opcode, ..Attempt::default() } };
        interpret(&mut recorder).map(|_| recorder)
    }
}

fn commits<F: Format>(step: &Step<F>) -> bool {
    matches!(&step.kind, StepKind::Op(op) if F::effect(op) >= Effect::MayAccept)
}

fn feature_set<F: Format>(step: &Step<F>) -> Option<u16> {
    if let StepKind::Op(op) = &step.kind { F::feature_set(op) } else { None }
}

impl<F: Format> Observer<F> for Recorder {
    fn before(&mut self, step: &Step<F>) -> Directive {
        let StepKind::Op(op) = &step.kind else { return Directive::Run };
        match self.mode {
            Mode::DryRun => Directive::in_dry_run(F::effect(op)),
            Mode::UntilEmit if commits(step) => {
                self.mode = Mode::Stopped(step.site.offset);
                Directive::Reject
            }
            Mode::Survey { .. } if commits(step) => Directive::Reject,
            Mode::Survey { grants_features: true } if feature_set(step).is_some() => {
                Directive::Pass
            }
            Mode::Real | Mode::UntilEmit | Mode::Survey { .. } => Directive::Run,
            Mode::Stopped(_) => Directive::Reject,
        }
    }

    fn rejected(&mut self, step: &Step<F>, observed: impl FnOnce() -> Observed) {
        let (offset, attempt) = (step.site.offset, &mut self.attempt);
        match self.mode {
            Mode::DryRun | Mode::Survey { .. } if commits(step) => attempt.fits.push(offset),
            Mode::DryRun => attempt.misfits.push((offset, observed())),
            Mode::Real | Mode::UntilEmit => {
                let seen = feature_set(step).map_or_else(observed, Observed::Features);
                attempt.rejections.push((offset, seen));
            }
            Mode::Stopped(_) | Mode::Survey { .. } => {}
        }
    }

    fn chose(&mut self, step: &Step<F>, block: usize) {
        if self.mode == Mode::DryRun {
            self.attempt.choices.push((step.site.offset, block));
        }
    }
}
