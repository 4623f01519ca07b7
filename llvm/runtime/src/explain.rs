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

type Outcome = Result<Option<Rule>, Fault>;

pub struct Explainer {
    function: Vec<u8>,
    /// Whether this table's misses will be shown. Trials take a process each.
    makes_trials: bool,
    advisor: Mutex<Option<Advisor>>,
}

impl Explainer {
    pub fn new(Question { function, shows_combiners }: Question, table: &str) -> Self {
        let makes_trials = shows_combiners || Kind::of_table(table) != Kind::Combiner;
        Self { function, makes_trials, advisor: Mutex::new(None) }
    }

    pub fn wants(&self, call: impl Call) -> bool {
        text_of(call, Topic::Function) == self.function
    }

    /// Runs the match.
    pub fn record<C: Call>(
        &self,
        call: C,
        table: &Table<C::Format>,
        mut interpret: impl FnMut(&mut Recorder) -> Outcome,
    ) -> Result<Attempt, Fault> {
        let fail = |error: io::Error| -> ! { stop(format!("cannot try another input: {error}")) };
        let text = |topic| string(|sink| call.describe(topic, sink));
        let (intrinsic, ty) = (text(Topic::Intrinsic).parse().ok(), text(Topic::ResultType));
        let mut findings = Findings { intrinsic, ty, ..Findings::default() };
        // The trials come first, since a rule that wins takes the root away.
        let mut featureless = None;
        if self.makes_trials {
            featureless = survey(call, None, &mut interpret).unwrap_or_else(|error| fail(error));
            findings.alterations =
                alterations(call, &mut interpret).unwrap_or_else(|error| fail(error));
        }
        let mut attempt = Attempt::record(call.opcode(), interpret)?;
        // Where the survey has crashed, no other obstacle is known.
        findings.lacking_only_features = featureless.unwrap_or_else(|| attempt.fits.clone());
        for set in attempt.missed_features().into_iter().filter(|_| self.makes_trials) {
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
    interpret: &mut impl FnMut(&mut Recorder) -> Outcome,
) -> io::Result<Option<Vec<u32>>> {
    let mut results = child::map([()], |()| {
        if let Some(index) = alteration {
            string(|sink| _ = call.alter(index, true, sink));
        }
        Attempt::survey(alteration.is_none(), &mut *interpret).ok()
    })?;
    Ok(results.pop().flatten())
}

fn alterations(
    call: impl Call,
    interpret: &mut impl FnMut(&mut Recorder) -> Outcome,
) -> io::Result<Vec<Alteration>> {
    let mut all = Vec::new();
    loop {
        let (index, mut altered) = (all.len() as u32, Altered::Nothing);
        let condition = string(|sink| altered = call.alter(index, false, sink));
        if altered == Altered::Nothing {
            return Ok(all);
        }
        let passing = survey(call, Some(index), interpret)?.unwrap_or_default();
        all.push(Alteration { condition, keeps_meaning: altered == Altered::Form, passing });
    }
}
