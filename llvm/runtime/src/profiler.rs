//! Follows the interpreter for `matchjit profile` and `matchjit explain`.

use std::{
    fs::{self, File},
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use matchjit_abi::Topic;
use matchjit_engine::{
    Fault,
    observe::{Directive, Observed, Observer},
};
use matchjit_exec::{MatchState, Request};
use matchjit_protocol::*;
use matchjit_tables::{Format, Root, Rule, Step, Table};

use crate::{call::Call, explain::Explainer, fatal::stop, settings::SETTINGS, text::string};

enum Mode {
    /// The tallies, and the cost in ticks of reading the clock.
    Profile(&'static [Tally<AtomicU64>], u64),
    Explain(Box<Explainer>),
}

pub struct Profiler {
    mode: Mode,
    table: String,
    events: File,
}

impl Profiler {
    /// A profiler, if the launcher wants a profile or an explanation. The target can be asked
    /// about a table's feature predicates only if they are those of the installed one.
    pub fn asked_for<F: Format>(
        name: &str,
        table: &Table<F>,
        has_installed_features: bool,
    ) -> io::Result<Option<Self>> {
        let Some(events) = SETTINGS.log(EVENTS_FILE)? else { return Ok(None) };
        let count = Tally::<u64>::of_root(table.end(), table.root_count());
        // SAFETY: a `Tally<AtomicU64>` is made of atomic integers.
        let mode = match unsafe { SETTINGS.shared(TALLIES_DIRECTORY, name, count) }? {
            Some(tallies) => Mode::Profile(tallies, clock_cost()),
            None => {
                let question = fs::read(SETTINGS.asked_for(EXPLAIN_FILE).unwrap_or_default())?;
                Mode::Explain(
                    Explainer::new(
                        serde_json::from_slice(&question)?,
                        name,
                        has_installed_features,
                    )
                    .into(),
                )
            }
        };
        Ok(Some(Self { mode, table: name.into(), events }))
    }

    pub fn interpret<C: Call>(
        &self,
        call: C,
        request: &mut impl Request<C::Format>,
        (table, root): (&Table<C::Format>, &Root<C::Format>),
        state: &mut <C::Format as MatchState>::State,
    ) -> Result<Option<Rule>, Fault> {
        let text = |topic| string(|sink| call.describe(topic, sink));
        match self.mode {
            Mode::Profile(tallies, clock_cost) => {
                let mut timer = StepTimer { tallies, clock_cost, current: None, total: 0 };
                let rule = request.interpret(root, state, &mut timer)?;
                timer.stop();
                let own = &tallies
                    [Tally::<u64>::of_root(table.end(), table.root_id(call.opcode()).index())];
                own.runs.fetch_add(1, Relaxed);
                own.time.fetch_add(timer.total, Relaxed);
                own.matches.fetch_add(rule.is_some().into(), Relaxed);
                if let Some(Rule(offset)) = rule
                    && tallies[offset as usize].matches.fetch_add(1, Relaxed) == 0
                {
                    self.report(text(Topic::Function), offset);
                }
                Ok(rule)
            }
            Mode::Explain(ref explainer) if explainer.wants(call) => {
                let instruction = text(Topic::Root);
                let attempt = explainer
                    .record(call, table, |recorder| request.interpret(root, state, recorder))?;
                // This is written at once, since LLVM aborts if no rule has matched.
                self.report(instruction, &attempt);
                Ok(attempt.winner.map(Rule))
            }
            Mode::Explain(_) => request.interpret(root, state, &mut ()),
        }
    }

    fn report(&self, place: String, what: impl serde::Serialize) {
        let line = serde_json::to_string(&Event { table: self.table.clone(), place, what });
        // One write for each line keeps those of different threads and processes apart.
        let written = line
            .map_err(io::Error::from)
            .and_then(|line| (&self.events).write_all((line + "\n").as_bytes()));
        written.unwrap_or_else(|error| stop(format!("cannot write an event: {error}")));
    }
}

/// The usual ticks between two readings of the clock.
fn clock_cost() -> u64 {
    const SAMPLES: u64 = 64;
    let mean = |_| {
        let start = ticks();
        (1..SAMPLES).for_each(|_| _ = std::hint::black_box(ticks()));
        ticks().saturating_sub(start) / SAMPLES
    };
    (0..16).map(mean).min().unwrap_or_default()
}

/// A sample of a step that has so far taken `total` in `runs` runs, less what cannot be its own.
///
/// A thread that is descheduled, or waits for a page, loses milliseconds in whatever step it is at. A
/// step that really is slow raises its own limit within a few runs.
fn capped(sample: u64, total: u64, runs: u64) -> u64 {
    /// A few microseconds.
    const USUAL_LIMIT: u64 = 1 << 13;
    const TIMES_THE_MEAN: u64 = 8;
    if sample <= USUAL_LIMIT {
        sample
    } else {
        sample.min((total / runs.max(1) * TIMES_THE_MEAN).max(USUAL_LIMIT))
    }
}

/// Times each step until the next begins. The timer's own bookkeeping is not counted.
struct StepTimer {
    tallies: &'static [Tally<AtomicU64>],
    clock_cost: u64,
    /// The offset of the step that is running, and when it began.
    current: Option<(u32, u64)>,
    total: u64,
}

impl StepTimer {
    fn stop(&mut self) {
        if let Some((offset, start)) = self.current.take() {
            let (sample, tally) =
                (ticks().saturating_sub(start + self.clock_cost), &self.tallies[offset as usize]);
            let time = capped(sample, tally.time.load(Relaxed), tally.runs.load(Relaxed));
            tally.time.fetch_add(time, Relaxed);
            self.total += time;
        }
    }
}

impl<F: Format> Observer<F> for StepTimer {
    fn before(&mut self, step: &Step<F>) -> Directive {
        let offset = step.site.offset;
        // One op of the table can be several steps.
        if self.current.is_none_or(|current| current.0 != offset) {
            self.stop();
            self.tallies[offset as usize].runs.fetch_add(1, Relaxed);
            self.current = Some((offset, ticks()));
        }
        Directive::Run
    }

    fn rejected(&mut self, step: &Step<F>, _: impl FnOnce() -> Observed) {
        self.stop();
        self.tallies[step.site.offset as usize].rejections.fetch_add(1, Relaxed);
    }
}
