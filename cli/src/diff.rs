//! `matchjit diff`

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Seek, Write},
    path::{Path, PathBuf},
    process::{ExitCode, ExitStatus},
};

use anyhow::{Context, Result, bail, ensure};
use matchjit_linker::{Engine, Linked, Record, TraceLine};
use matchjit_rules::{
    changes::{ChangeSet, are_inherited},
    command::command_of,
    command::run_on,
};
use matchjit_tables::Kind;
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::{
    changes,
    library::{self, Uncached},
    output::{finding_if, json},
};

/// Run a program under LLVM's executor, the interpreter and compiled code, and compare
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit diff -- llc -O2 -o - program.bc")]
pub struct Diff {
    /// Write each table's calls, and the rules that fired, to this file
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    changes: changes::Flags,
    /// The unedited .inc file of a table that --table replaces
    #[arg(long, value_name = "BASE.inc")]
    inc: Vec<PathBuf>,
}

struct Run {
    status: ExitStatus,
    stdout: Vec<u8>,
    trace: String,
}

#[derive(Default, Serialize)]
struct TracedTable<'a> {
    name: &'a str,
    kind: &'a str,
    calls: usize,
    fired: BTreeSet<u32>,
}

impl Diff {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let linked =
            library::for_command(&command_of(&self.command)?, Uncached::Link, llvm_config)?;
        let mut input = tempfile::tempfile()?;
        if !io::stdin().is_terminal() {
            io::copy(&mut io::stdin(), &mut input)?;
        }
        let changes = self.changes.bind_alone(&self.inc, &linked, llvm_config)?;
        // LLVM's executor cannot run changed rules, so the interpreter is then the reference.
        let (reference, its_name, others) = if changes.is_empty() && !are_inherited() {
            (Engine::Llvm, "LLVM's own executor", &[Engine::Interp, Engine::Jit][..])
        } else {
            (Engine::Interp, "the interpreter", &[Engine::Jit][..])
        };
        let mut run = |engine| self.run(&linked, &changes, engine, &mut input);
        let stock = run(reference)?;
        let expected = lines(&stock.trace);
        let (mut again, mut variation) = (None, None);
        for &engine in others {
            let ours = run(engine);
            let ours = ours.context("the command must do the same work each time that it runs")?;
            let found = lines(&ours.trace);
            for compare in [selections, outcome] {
                let Some(difference) = compare(&stock, &ours) else { continue };
                // A command may be nondeterministic, as when it prints the time or an address.
                let again = match &again {
                    Some(again) => again,
                    None => again.insert(run(reference)?),
                };
                let Some(own_difference) = compare(&stock, again) else {
                    writeln!(io::stdout(), "{engine} differs from {reference} {difference}")?;
                    return Ok(finding_if(true));
                };
                variation.get_or_insert(own_difference);
            }
            if let (Some(file), Engine::Jit) = (&self.json, engine) {
                fs_err::write(file, json(&entries(&found))?)?;
            }
        }
        let (calls, bytes) = (expected.len(), stock.stdout.len());
        if let Some(variation) = variation {
            bail!("nothing can be told, since two runs on {its_name} differ {variation}");
        }
        ensure!(
            stock.status.success(),
            "the command fails on {its_name} too, with {}, after {calls} calls",
            stock.status
        );
        ensure!(calls > 0, "the command called no table, so there was nothing to compare");
        writeln!(
            io::stdout(),
            "the engines agree on {calls} calls, {bytes} bytes of output and {}",
            stock.status
        )?;
        Ok(ExitCode::SUCCESS)
    }

    fn run(
        &self,
        linked: &Linked,
        changes: &ChangeSet,
        engine: Engine,
        input: &mut File,
    ) -> Result<Run> {
        let stdout = NamedTempFile::new()?;
        input.rewind()?;
        let mut command = command_of(&self.command)?;
        command.stdin(input.try_clone()?).stdout(stdout.reopen()?);
        let _changes = changes.apply(&mut command)?;
        let finished = run_on(linked, &mut command, engine, Record::Trace)?;
        Ok(Run {
            status: finished.status,
            stdout: fs_err::read(stdout.path())?,
            trace: finished.trace,
        })
    }
}

fn lines(trace: &str) -> Vec<TraceLine<'_>> {
    trace.lines().filter_map(TraceLine::parse).collect()
}

fn selections(stock: &Run, ours: &Run) -> Option<String> {
    first_selection(&lines(&stock.trace), &lines(&ours.trace))
}

/// Describes the first call that differs. Threads and processes interleave differently in each run,
/// so order is compared only within a function.
fn first_selection(expected: &[TraceLine<'_>], found: &[TraceLine<'_>]) -> Option<String> {
    let mut by_function: HashMap<_, Vec<_>> = HashMap::new();
    for line in found.iter().rev() {
        by_function.entry((line.source, line.function)).or_default().push(line);
    }
    let describe = |line: &TraceLine<'_>, what: String| {
        let TraceLine { source, function, instruction, table, .. } = line;
        format!("in function {function} of {source}, at {instruction}, in table {table}: {what}")
    };
    for line in expected {
        let Some(ours) = by_function.get_mut(&(line.source, line.function)).and_then(Vec::pop)
        else {
            return Some(describe(line, "it did not make or finish this call".into()));
        };
        if (ours.table, ours.instruction) != (line.table, line.instruction) {
            return Some(describe(
                line,
                format!("it was given {} for {} instead", ours.instruction, ours.table),
            ));
        } else if ours.digest != line.digest {
            let rule = ours
                .rule
                .map_or("no rule matched, which".into(), |offset| format!("rule @{offset}"));
            return Some(describe(line, format!("{rule} left other IR than LLVM's executor")));
        }
    }
    let is_extra = |line: &&TraceLine<'_>| {
        by_function[&(line.source, line.function)]
            .last()
            .is_some_and(|left| std::ptr::eq(*left, *line))
    };
    found
        .iter()
        .find(is_extra)
        .map(|line| describe(line, "LLVM's executor did not make or finish this call".into()))
}

fn outcome(stock: &Run, ours: &Run) -> Option<String> {
    let same = stock.stdout.iter().zip(&ours.stdout).take_while(|(a, b)| a == b).count();
    if stock.status != ours.status {
        Some(format!("in how it ends: {} and not {}", ours.status, stock.status))
    } else {
        (stock.stdout != ours.stdout).then(|| format!("in its output, from byte {same}"))
    }
}

fn entries<'a>(lines: &[TraceLine<'a>]) -> Vec<TracedTable<'a>> {
    let mut tables = BTreeMap::<_, TracedTable<'_>>::new();
    for line in lines {
        let entry = tables.entry(line.table).or_default();
        (entry.name, entry.kind) = (line.table, Kind::of_table(line.table).as_str());
        entry.calls += 1;
        entry.fired.extend(line.rule);
    }
    tables.into_values().collect()
}
