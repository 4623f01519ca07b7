//! Follows the interpreter for `matchjit profile` and `matchjit explain`.

use std::{
    fs::{self, File},
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use matchjit_engine::{
    Fault,
    observe::{Attempt, Course, Observer, Seen},
};
use matchjit_jit::Scratch;
use matchjit_protocol::*;
use matchjit_tables::{Format, Root, Rule, Step, Table};

use crate::{
    call::Call,
    settings::{SETTINGS, stop},
    words::{Topic, text_of},
};

enum Aim {
    /// With the ticks that reading the clock takes.
    Profile(&'static [Tally<AtomicU64>], u64),
    /// With the name of the function.
    Explain(Vec<u8>),
}

pub struct Study {
    aim: Aim,
    table: String,
    notes: File,
}

impl Study {
    /// The study that the launcher wants, if any.
    pub fn asked_for<F: Format>(name: &str, table: &Table<F>) -> io::Result<Option<Self>> {
        let Some(notes) = SETTINGS.log(NOTES_FILE)? else { return Ok(None) };
        let count = Tally::<u64>::of_root(table.size(), table.root_count());
        // SAFETY: these are atomic words.
        let aim = match unsafe { SETTINGS.shared(TALLIES_DIRECTORY, name, count) }? {
            Some(tallies) => Aim::Profile(tallies, clock_cost()),
            None => Aim::Explain(fs::read(SETTINGS.asked_for(EXPLAIN_FILE).unwrap_or_default())?),
        };
        Ok(Some(Self { aim, table: name.into(), notes }))
    }

    pub fn interpret<C: Call>(
        &self,
        call: C,
        (table, root): (&Table<C::Format>, &Root<C::Format>),
        scratch: &mut Scratch<C::Format>,
    ) -> Result<Option<Rule>, Fault> {
        let text = |topic| String::from_utf8_lossy(&text_of(call, topic)).into_owned();
        match self.aim {
            Aim::Profile(tallies, clock_cost) => {
                let mut meter = Meter { tallies, clock_cost, current: None, total: 0 };
                let rule = call.interpret(root, scratch, &mut meter)?;
                meter.stop();
                let own = &tallies
                    [Tally::<u64>::of_root(table.size(), table.root_id(call.opcode()).index())];
                own.runs.fetch_add(1, Relaxed);
                own.time.fetch_add(meter.total, Relaxed);
                own.matches.fetch_add(rule.is_some().into(), Relaxed);
                if let Some(Rule(offset)) = rule
                    && tallies[offset as usize].matches.fetch_add(1, Relaxed) == 0
                {
                    self.note(text(Topic::Function), offset);
                }
                Ok(rule)
            }
            Aim::Explain(ref function) if text_of(call, Topic::Function) == *function => {
                let instruction = text(Topic::Root);
                let attempt = Attempt::record(call.opcode(), |recorder| {
                    call.interpret(root, scratch, recorder)
                })?;
                // This is written at once, since LLVM aborts if no rule has matched.
                self.note(instruction, &attempt);
                Ok(attempt.winner.map(Rule))
            }
            Aim::Explain(_) => call.interpret(root, scratch, &mut ()),
        }
    }

    fn note(&self, place: String, what: impl serde::Serialize) {
        let line = serde_json::to_string(&Note { table: self.table.clone(), place, what });
        // One write for each line keeps those of different threads and processes apart.
        let written = line
            .map_err(io::Error::from)
            .and_then(|line| (&self.notes).write_all((line + "\n").as_bytes()));
        written.unwrap_or_else(|error| stop(format!("cannot write a note: {error}")));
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

/// Gives each step the time until the next. Its own work falls between two readings of the clock.
struct Meter {
    tallies: &'static [Tally<AtomicU64>],
    clock_cost: u64,
    /// The offset of the step that is running, and when it began.
    current: Option<(u32, u64)>,
    total: u64,
}

impl Meter {
    fn stop(&mut self) {
        if let Some((offset, start)) = self.current.take() {
            let time = ticks().saturating_sub(start + self.clock_cost);
            self.tallies[offset as usize].time.fetch_add(time, Relaxed);
            self.total += time;
        }
    }
}

impl<F: Format> Observer<F> for Meter {
    fn before(&mut self, step: &Step<F>) -> Course {
        let offset = step.site.offset;
        // One op of the table can be several steps.
        if self.current.is_none_or(|current| current.0 != offset) {
            self.stop();
            self.tallies[offset as usize].runs.fetch_add(1, Relaxed);
            self.current = Some((offset, ticks()));
        }
        Course::Run
    }

    fn rejected(&mut self, step: &Step<F>, _: impl FnOnce() -> Seen) {
        self.stop();
        self.tallies[step.site.offset as usize].rejections.fetch_add(1, Relaxed);
    }
}
