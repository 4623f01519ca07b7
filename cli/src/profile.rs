//! `matchjit profile`

use std::{
    cmp::Reverse,
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_inspect::{Cost, Names, TableProfile, Wording, page};
use matchjit_linker::{Engine, Event, Record, Report};
use matchjit_protocol::Tally;
use matchjit_rules::{
    command::command_of,
    command::run_on,
    source::{self, Loaded},
};
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};

use crate::{
    changes,
    library::{self, Uncached},
    naming::Sources,
    output::{columns, json, reserve},
    run::end_like,
};

/// The rows of each list in the summary.
const TOP: usize = 5;

/// Run a command, and report which rules fired and what they cost
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit profile --html profile.html -- make -j2")]
pub struct Profile {
    /// Write every root, rule and predicate to this file, as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write a page to explore them in to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    sources: Sources,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    changes: changes::Flags,
}

impl Profile {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        for file in self.json.iter().chain(&self.html) {
            reserve(file)?;
        }
        let mut tables = source::load(None, llvm_config)?;
        let naming =
            self.sources.read_beside(&tables, !self.changes.rules.is_empty(), llvm_config)?;
        let mut command = command_of(&self.command)?;
        let linked = library::for_command(&command, Uncached::Link, llvm_config)?;
        let changes =
            self.changes.request().bind(&mut tables, &self.sources.inc, &linked, llvm_config)?;
        let changes = changes.apply(&mut command)?;
        let finished = run_on(&linked, &mut command, Engine::Interp, Record::Profile)?;
        let naming = naming.with_library(linked);
        let events = finished.report.events()?;
        let used = tables.iter().filter(|table| {
            finished.tables.iter().any(|stats| stats.name == table.installed_name())
        });
        let profiles = used.map(|table| {
            let (names, report) = (&naming.names(table), &finished.report);
            let profile = match table.kind {
                Kind::Gisel | Kind::Combiner => profile::<Gisel>(table, names, report, &events),
                Kind::Dag => profile::<Dag>(table, names, report, &events),
            };
            profile.with_context(|| table.place())
        });
        let profiles = profiles.collect::<Result<Vec<_>>>()?;
        if let Some(file) = &self.json {
            fs_err::write(file, json(&profiles)?)?;
        }
        if let Some(file) = &self.html {
            fs_err::write(
                file,
                page(&self.command.join(" ".as_ref()).to_string_lossy(), &profiles),
            )?;
        }
        // Standard output belongs to the profiled command.
        io::stderr().write_all(summary(&profiles).as_bytes())?;
        drop((naming, finished.report, changes));
        end_like(finished.status)
    }
}

fn profile<F: Wording>(
    table: &Loaded,
    names: &Names<'_>,
    report: &Report,
    events: &[Event<u32>],
) -> Result<TableProfile> {
    let own = events.iter().filter(|event| event.table == table.name);
    let functions = own.map(|event| (event.what, event.place.clone())).collect();
    let (tallies, own) = (report.tallies(&table.name)?, table.table::<F>()?);
    let tally = |position| {
        let Tally { runs, rejections, matches, time } = tallies(position);
        matchjit_inspect::Tally { runs, rejections, matches, time }
    };
    let of_root = |root| tally(Tally::<u64>::of_root(own.end(), root));
    Ok(TableProfile::new((&table.name, table.kind), &own, names, [&tally, &of_root], &functions)?)
}

fn cells(Cost { attempts, matches, checks, ns }: Cost) -> [String; 4] {
    [
        attempts.to_string(),
        matches.to_string(),
        checks.to_string(),
        format!("{:.2} ms", ns as f64 / 1e6),
    ]
}

fn costliest<'a>(heading: &str, all: impl Iterator<Item = (&'a str, &'a str, Cost)>) -> String {
    const WIDEST: usize = 72;
    let mut all: Vec<_> = all.filter(|row| row.2.attempts > 0).collect();
    all.sort_by_key(|row| Reverse(row.2.ns));
    let rows = all.into_iter().take(TOP).map(|(name, table, cost)| {
        let name = match name.char_indices().nth(WIDEST) {
            Some((end, _)) => format!("{}...", &name[..end]),
            None => name.into(),
        };
        [name, table.into()].into_iter().chain(cells(cost)).collect()
    });
    "\n".to_owned()
        + &columns(&[heading, "table", "attempts", "matches", "checks", "time"], 2, rows)
}

fn summary(profiles: &[TableProfile]) -> String {
    if profiles.is_empty() {
        return "matchjit: the command used no table\n".into();
    }
    let rows = profiles.iter().map(|table| {
        let fired = format!("{} of {}", table.rules_fired, table.rules);
        [table.name.clone(), fired].into_iter().chain(cells(table.cost)).collect()
    });
    let tables = || profiles.iter();
    [
        columns(&["table", "rules fired", "attempts", "matches", "checks", "time"], 1, rows),
        costliest("costliest roots", tables().flat_map(|t| t.roots.iter().map(|r| (&*r.opcode, &*t.name, r.cost)))),
        costliest("costliest rules", tables().flat_map(|t| t.by_rule.iter().map(|r| (&*r.pattern, &*t.name, r.cost)))),
        costliest("costliest target code", tables().flat_map(|t| t.target_code.iter().map(|h| (&*h.name, &*t.name, h.cost)))),
        "\nTimes are those of matchjit's interpreter (engine interp), with target code and emission.\n".into(),
    ]
    .concat()
}
