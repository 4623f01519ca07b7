//! Holds rules back for `matchjit bisect`, and logs those of them that fire.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use matchjit_abi::Topic;
use matchjit_engine::{
    Fault,
    observe::{Directive, Observed, Observer},
};
use matchjit_exec::{MatchState, Request};
use matchjit_protocol::changes::{self, Firing, FunctionName, Span};
use matchjit_tables::{Effect, Format, Root, Rule, Step, StepKind};

use crate::{call::Call, fatal::stop, settings::SETTINGS, text::string};

pub struct Trial {
    table: String,
    kind: changes::Trial,
    log: File,
    /// How often the trial's rules have fired in each function.
    counts: Mutex<HashMap<FunctionName, u32>>,
}

impl Trial {
    pub fn new(table: &str, kind: changes::Trial) -> io::Result<Self> {
        Ok(Self { table: table.into(), kind, log: SETTINGS.firings()?, counts: Mutex::default() })
    }

    pub fn interpret<C: Call>(
        &self,
        call: C,
        request: &mut impl Request<C::Format>,
        root: &Root<C::Format>,
        state: &mut <C::Format as MatchState>::State,
    ) -> Result<Option<Rule>, Fault> {
        let (changes::Trial::Demote(spans) | changes::Trial::Ration(spans, _)) = &self.kind;
        // The first pass stops before any of the trial's rules would emit, so most calls need no text.
        let mut held = Held {
            spans,
            stops_at_first: matches!(self.kind, changes::Trial::Ration(..)),
            reached: Vec::new(),
        };
        let winner = request.interpret(root, state, &mut held)?;
        if winner.is_some() || held.reached.is_empty() {
            return Ok(winner);
        }
        let text = |topic| string(|sink| call.describe(topic, sink));
        let (function, instruction) =
            ((text(Topic::Source), text(Topic::Function)), text(Topic::Root));
        let counts = || self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts().get(&function).copied().unwrap_or(0);
        let mut without = |spans: &[Span]| {
            request.interpret(
                root,
                state,
                &mut Held { spans, stops_at_first: false, reached: Vec::new() },
            )
        };
        let winner = match &self.kind {
            changes::Trial::Ration(_, Some(allowed))
                if count >= allowed.get(&function).copied().unwrap_or(0) =>
            {
                without(spans)?
            }
            changes::Trial::Ration(..) => without(&[])?,
            // Merging chains can still fail, and then the rule before gets its turn.
            changes::Trial::Demote(_) => {
                let mut tries =
                    (0..held.reached.len()).rev().map(|last| without(&held.reached[..last]));
                tries.find_map(Result::transpose).transpose()?
            }
        };
        if let Some(Rule(rule)) =
            winner.filter(|rule| spans.iter().any(|span| *span.end() == rule.0))
        {
            counts().insert(function.clone(), count + 1);
            self.log(&Firing {
                table: self.table.clone(),
                rule,
                function,
                count: count + 1,
                instruction,
            });
        }
        Ok(winner)
    }

    fn log(&self, firing: &Firing) {
        // One write for each line keeps those of different threads and processes apart.
        let line = serde_json::to_string(firing).map_err(io::Error::from);
        let written = line.and_then(|line| (&self.log).write_all((line + "\n").as_bytes()));
        written.unwrap_or_else(|error| stop(format!("cannot log a rule: {error}")));
    }
}

/// Rejects some rules just before they would emit.
struct Held<'a> {
    /// In table order.
    spans: &'a [Span],
    /// Whether all that follows such a rule is rejected too.
    stops_at_first: bool,
    reached: Vec<Span>,
}

impl<F: Format> Observer<F> for Held<'_> {
    fn before(&mut self, step: &Step<F>) -> Directive {
        if self.stops_at_first && !self.reached.is_empty() {
            return Directive::Reject;
        }
        let commits = matches!(&step.kind, StepKind::Op(op) if F::effect(op) >= Effect::MayAccept);
        let next =
            || self.spans.get(self.spans.partition_point(|span| *span.end() < step.site.offset));
        match commits.then(next).flatten().filter(|span| span.contains(&step.site.offset)) {
            Some(span) => {
                self.reached.push(span.clone());
                Directive::Reject
            }
            None => Directive::Run,
        }
    }

    fn rejected(&mut self, _: &Step<F>, _: impl FnOnce() -> Observed) {}
}
