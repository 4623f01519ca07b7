//! `matchjit explain`

mod counterpart;
mod failure;
mod messages;

use std::{
    ffi::OsString,
    io::{self, Write},
    os::unix::ffi::OsStrExt,
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use matchjit_engine::observe::Attempt;
use matchjit_inspect::{Explainer, Wording};
use matchjit_linker::{Engine, Event, Question, Record};
use matchjit_protocol::changes::ADDED;
use matchjit_rules::{
    command::command_of,
    command::run_on,
    source::{self, Loaded},
};
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};

use self::{counterpart::Counterpart, failure::Failure, messages::Refusals};
use crate::{
    changes,
    library::{self, Uncached},
    naming::{Naming, Sources},
    output::{finding_if, note},
};

/// The near misses that are shown for one instruction, unless more are asked for.
pub const MISSES: usize = 3;

/// Run a command, and say for each instruction of a function which rule won and why others did not
#[derive(clap::Args)]
#[command(
    mut_arg("table", |flag| flag.value_name("NAME[=FILE.inc]").help_heading(None).help(
        "Only this table [default: all, but of combiners only the combines that apply]; with a file, as for run"
    )),
    after_help = "Example:\n  matchjit explain --function main --opcode G_ADD -- llc -global-isel program.ll"
)]
pub struct Explain {
    /// The function, by the name that it has in the IR
    #[arg(long, value_name = "NAME")]
    function: OsString,
    /// Only instructions or nodes with this opcode, such as G_ADD or load
    #[arg(long, value_name = "NAME")]
    opcode: Option<String>,
    /// Say why the rules that make this instruction, or the rule at this offset, did not fire
    #[arg(long, value_name = "NAME")]
    expect: Option<String>,
    /// The most near misses for each instruction
    #[arg(long, value_name = "N", default_value_t = MISSES)]
    misses: usize,
    #[command(flatten)]
    sources: Sources,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    changes: changes::Flags,
    /// The value of `--table` that names no file.
    #[arg(skip)]
    only: Option<String>,
}

impl Explain {
    pub fn execute(mut self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        self.only = self.changes.table.extract_if(.., |word| !word.contains('=')).last();
        let mut tables = source::load(None, llvm_config)?;
        let wanted = self
            .only
            .as_deref()
            .map(|name| name.trim_start_matches("llvm:").trim_start_matches(ADDED));
        let is_wanted = |table: &&Loaded| wanted.is_none_or(|name| name == table.installed_name());
        ensure!(
            tables.iter().any(|table| is_wanted(&table)),
            "LLVM has no table {:?}; `matchjit list` shows them all",
            wanted.unwrap_or_default()
        );
        let naming =
            self.sources.read_beside(&tables, !self.changes.rules.is_empty(), llvm_config)?;
        let mut command = command_of(&self.command)?;
        let linked = library::for_command(&command, Uncached::Link, llvm_config)?;
        let changes =
            self.changes.request().bind(&mut tables, &self.sources.inc, &linked, llvm_config)?;
        let _changes = changes.apply(&mut command)?;
        let question = Question {
            function: self.function.as_bytes().into(),
            shows_misses: self.misses > 0,
            shows_combiners: self.only.is_some() || self.expect.is_some(),
            table: wanted.map(str::to_owned),
            opcode: self.opcode.clone(),
        };
        let refusals = Refusals::watch(&mut command)?;
        let finished = run_on(&linked, &mut command, Engine::Interp, Record::Explain(&question));
        let refusals = refusals.finish(&mut command);
        let (finished, naming) = (finished?, naming.with_library(linked));
        let (events, function) = (finished.report.events::<Attempt>()?, self.function.display());
        if !finished.status.success() {
            note(format_args!("the command ended with {}", finished.status));
            if events.is_empty() {
                note(format_args!("until then, no table had been asked about {function}"));
                return Ok(finding_if(true));
            }
        }
        ensure!(
            !events.is_empty(),
            "no table was asked about a function {function}. Its name may be mangled, it may have been inlined, \
             or FastISel may have selected it (see -fast-isel=false)"
        );

        let failed = failure::find(&events, &function.to_string(), &refusals);
        let mut report = Report {
            events: &events,
            failed,
            naming: &naming,
            tables: &tables,
            found: Found::default(),
        };
        for table in
            tables.iter().filter(|table| events.iter().any(|event| event.table == table.name))
        {
            match table.kind {
                _ if !is_wanted(&table)
                    && failed.is_none_or(|at| events[at.position].table != table.name) => {}
                Kind::Gisel | Kind::Combiner => {
                    report.add::<Gisel>(&self, table, is_wanted(&table))?
                }
                Kind::Dag => report.add::<Dag>(&self, table, is_wanted(&table))?,
            }
        }
        let Found { verdict, mut entries, expected } = report.found;
        // That LLVM gave up is also the likeliest reason why nothing else is to be shown.
        let gap = if entries.is_empty() { "" } else { "\n" };
        verdict.iter().try_for_each(|verdict| write!(io::stdout(), "{verdict}{gap}"))?;
        if let (Some(wanted), true) = (&self.expect, entries.is_empty()) {
            let example = expected.with_context(|| {
                format!("of the tables that were asked about {function}, none has a rule that makes {wanted} or is at that offset")
            })?;
            bail!(
                "nothing in {function} came to a rule for {wanted}, such as {example}. \
                That operation never reached a table: the target's C++ has selected it, or an earlier pass \
                did not form it or has expanded it, perhaps for lack of a feature"
            );
        }
        if entries.is_empty() && self.only.is_none() && self.opcode.is_none() {
            note(format_args!(
                "no selector's table was asked about {function}, and no combine applied"
            ));
            return Ok(finding_if(!finished.status.success()));
        }
        ensure!(
            !entries.is_empty(),
            "of the {} matches in {function}, none has that table and opcode",
            events.len()
        );
        entries.sort();
        let parts = entries.into_iter().map(|entry| entry.1);
        io::stdout().write_all(Vec::from_iter(parts).join("\n").as_bytes())?;
        Ok(finding_if(!finished.status.success()))
    }
}

#[derive(Default)]
struct Found {
    /// On the instruction that LLVM could not select.
    verdict: Option<String>,
    /// The text of each event that is shown, with its position.
    entries: Vec<(usize, String)>,
    /// A rule that `--expect` has named.
    expected: Option<String>,
}

/// Puts the events of a run into words, table by table.
struct Report<'a> {
    events: &'a [Event<Attempt>],
    failed: Option<Failure>,
    naming: &'a Naming<'a>,
    tables: &'a [Loaded],
    found: Found,
}

impl Report<'_> {
    /// A table that is not wanted can still give the verdict.
    fn add<F: Wording>(
        &mut self,
        options: &Explain,
        loaded: &Loaded,
        is_wanted: bool,
    ) -> Result<()> {
        let (table, names) = (loaded.table::<F>()?, self.naming.names(loaded));
        let opcodes = options
            .opcode
            .as_ref()
            .map(|name| Vec::from_iter(names.numbers(F::ROOTS, name).chain(name.parse())));
        let shows_failures =
            loaded.kind != Kind::Combiner || options.only.is_some() || options.expect.is_some();
        let mut explainer = Explainer::new(&table, &names);
        if let Some(wanted) = options.expect.as_ref().filter(|_| is_wanted) {
            let example = explainer.expect(wanted)?.into_iter().next();
            self.found.expected =
                self.found.expected.take().or(example.map(|pattern| pattern.text));
        }
        let counterpart = Counterpart::of(loaded, self.tables, self.naming);
        for (position, Event { table, place, what }) in self.events.iter().enumerate() {
            if *table != loaded.name {
                continue;
            }
            let failure = self.failed.filter(|failure| failure.position == position);
            let is_shown = is_wanted
                && opcodes.as_ref().is_none_or(|opcodes| opcodes.contains(&what.opcode))
                && (shows_failures || what.winner.is_some())
                && explainer.concerns(what)?;
            // A rule that lacks a feature is no gap in the table.
            let is_gap = failure.is_some() && what.findings.remedies.is_empty();
            let elsewhere = match is_gap || is_shown && explainer.has_no_rule(what)? {
                true => counterpart.line(&names.get(F::ROOTS, what.opcode), &what.findings)?,
                false => String::new(),
            };
            if let Some(Failure { is_certain, .. }) = failure {
                let fate = if is_certain {
                    "cannot select"
                } else {
                    "gave up on the function at or after"
                };
                let verdict = explainer.verdict(what)?;
                self.found.verdict =
                    Some(format!("{verdict}\n  {table} {fate} {place}\n{elsewhere}"));
            }
            if is_shown {
                let text = explainer.explain(what, options.misses)?;
                self.found.entries.push((position, format!("{table}: {place}\n{text}{elsewhere}")));
            }
        }
        Ok(())
    }
}
