//! Records the matches in one function for `matchjit explain`, and tries what else would match.

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use matchjit_abi::{Altered, Topic};
use matchjit_engine::{
    Fault,
    observe::{Alteration, Attempt, Findings, Observed, Recorder},
};
use matchjit_protocol::Question;
use matchjit_tables::{Kind, Rule, Table};

use crate::{
    call::Call,
    child,
    fatal::stop,
    features::Advisor,
    text::{string, text_of},
};

type MatchResult = Result<Option<Rule>, Fault>;

pub struct Explainer {
    question: Question,
    is_combiner: bool,
    /// Whether this table's misses will be shown.
    is_shown: bool,
    has_installed_features: bool,
    advisor: Mutex<Option<Advisor>>,
}

impl Explainer {
    pub fn new(question: Question, table: &str, has_installed_features: bool) -> Self {
        let is_combiner = Kind::of_table(table) == Kind::Combiner;
        let is_shown = question.shows_misses
            && (question.shows_combiners || !is_combiner)
            && question.table.as_ref().is_none_or(|wanted| table.ends_with(wanted));
        Self { question, is_combiner, is_shown, has_installed_features, advisor: Mutex::new(None) }
    }

    /// Whether the misses of this call may be shown. Trials take a process each, so others get none.
    fn may_show(&self, call: impl Call) -> bool {
        let has_opcode = |wanted: &String| {
            let text = call.unlisted_opcode(call.opcode());
            let text = text.unwrap_or_else(|| string(|sink| call.describe(Topic::Root, sink)));
            wanted.parse() == Ok(call.opcode())
                || text.split(' ').any(|word| word.eq_ignore_ascii_case(wanted))
        };
        self.is_shown && self.question.opcode.as_ref().is_none_or(has_opcode)
    }

    pub fn wants(&self, call: impl Call) -> bool {
        text_of(call, Topic::Function) == self.question.function
    }

    /// Runs the match.
    pub fn record<C: Call>(
        &self,
        call: C,
        table: &Table<C::Format>,
        mut interpret: impl FnMut(&mut Recorder) -> MatchResult,
    ) -> Result<Attempt, Fault> {
        let fail = |error: io::Error| -> ! { stop(format!("cannot try another input: {error}")) };
        let text = |topic| string(|sink| call.describe(topic, sink));
        let mut findings = Findings {
            intrinsic: text(Topic::Intrinsic).parse().ok(),
            types: text(Topic::Types).split_whitespace().map(str::to_owned).collect(),
            process: std::process::id(),
            ..Findings::default()
        };
        // A rule that wins takes the root away, so the trials come first if they may be needed.
        let may_show = self.may_show(call);
        if may_show {
            try_others(call, &mut findings, &mut interpret).unwrap_or_else(|error| fail(error));
        }
        let mut attempt = Attempt::record(call.opcode(), &mut interpret)?;
        let may_get_verdict = attempt.winner.is_none() && !self.is_combiner;
        if may_get_verdict && !may_show {
            try_others(call, &mut findings, &mut interpret).unwrap_or_else(|error| fail(error));
        }
        let asks = self.has_installed_features && (may_show || may_get_verdict);
        for set in attempt.missed_features().into_iter().filter(|_| asks) {
            let mut advisor = self.advisor.lock().unwrap_or_else(PoisonError::into_inner);
            advisor.take_if(|advisor| !advisor.serves(call));
            let advisor = advisor.get_or_insert_with(|| Advisor::new(call, table));
            let remedies = advisor.remedies(call, set).unwrap_or_else(|error| fail(error));
            findings.remedies.extend(remedies.map(|remedies| (set, remedies)));
        }
        for (_, seen) in attempt.rejections.iter_mut().chain(&mut attempt.misfits) {
            if let Observed::Opcode(opcode) = *seen
                && let Some(name) = call.unlisted_opcode(opcode)
            {
                *seen = Observed::Text(name);
            }
        }
        Ok(Attempt { findings, ..attempt })
    }
}

/// The rules that pass their checks after an alteration, or else with all features granted. It is
/// `None` if the target's code has crashed.
fn survey(
    call: impl Call,
    alteration: Option<u32>,
    interpret: &mut impl FnMut(&mut Recorder) -> MatchResult,
) -> io::Result<Option<Vec<u32>>> {
    let mut results = child::map([()], |()| {
        if let Some(index) = alteration {
            string(|sink| _ = call.alter(index, true, sink));
        }
        Attempt::survey(alteration.is_none(), &mut *interpret).ok()
    })?;
    Ok(results.pop().flatten())
}

fn try_others(
    call: impl Call,
    findings: &mut Findings,
    interpret: &mut impl FnMut(&mut Recorder) -> MatchResult,
) -> io::Result<()> {
    findings.lacking_only_features = survey(call, None, interpret)?;
    loop {
        let (index, mut altered) = (findings.alterations.len() as u32, Altered::Nothing);
        let condition = string(|sink| altered = call.alter(index, false, sink));
        if altered == Altered::Nothing {
            return Ok(());
        }
        let passing = survey(call, Some(index), interpret)?.unwrap_or_default();
        let keeps_meaning = altered == Altered::Form;
        findings.alterations.push(Alteration { condition, keeps_meaning, passing });
    }
}
