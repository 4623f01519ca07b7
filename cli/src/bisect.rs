//! `matchjit bisect`

use std::{
    collections::BTreeSet,
    ffi::OsString,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Result, bail};
use matchjit_inspect::{patterns, tidy};
use matchjit_rules::bisect::{self, Plan, Runner, Suspect, Verdict};
use matchjit_rules::{
    command::command_of,
    source::{self, Loaded},
};
use matchjit_tables::{Kind, Rule, dag::Dag, gisel::Gisel};

use crate::{
    changes,
    library::{self, Uncached},
    naming::{Naming, Sources},
    output::{finding_if, note},
};

/// How many of the rules that nothing can replace are listed.
const MAX_LISTED: usize = 10;

/// Find the rules without which a failing command succeeds, and where they matter
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit bisect -- sh -c 'clang -O2 program.c && ./a.out'")]
pub struct Bisect {
    #[command(flatten)]
    sources: Sources,
    /// The program and its arguments. It must compile anew each time, and fail while the fault is
    /// there; the status 125 means that it cannot tell
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    changes: changes::Flags,
}

impl Bisect {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let mut tables = source::load(None, llvm_config)?;
        let naming =
            self.sources.read_beside(&tables, !self.changes.rules.is_empty(), llvm_config)?;
        let linked =
            library::for_command(&command_of(&self.command)?, Uncached::Link, llvm_config)?;
        let changes =
            self.changes.request().bind(&mut tables, &self.sources.inc, &linked, llvm_config)?;
        let mut runner = Runner::new(&self.command, &linked, changes);

        let suspects = runner.fired(&tables)?;
        runner.confirm(Plan::Disable(&[]), Verdict::Fails)?;
        let Some(culprits) = bisect::culprits(&mut runner, &suspects)? else {
            let (fired, unknown) = (suspects.len(), runner.unknown);
            match unknown {
                0 => note(format_args!(
                    "no rule is to blame: the command still fails when the {fired} that fired are held back"
                )),
                _ => note(format_args!(
                    "cannot tell: no run has succeeded, and {unknown} of them could not tell"
                )),
            }
            cannot_tell(&runner.irreplaceable, "nothing else matches where they fire");
            return Ok(finding_if(true));
        };
        match runner.run(Plan::Disable(&culprits))?.0 {
            Verdict::Succeeds => {}
            Verdict::Unknown => {
                let names = culprits.iter().map(Suspect::to_string).collect();
                cannot_tell(
                    &names,
                    "the command succeeds if they come last, but LLVM cannot select without them",
                );
                return Ok(finding_if(true));
            }
            Verdict::Fails => {
                // Where they came last they still fired, and so that run was another one.
                runner.confirm(Plan::HoldBack(&culprits), Verdict::Succeeds)?;
                let names = culprits.iter().map(Suspect::to_string).collect();
                cannot_tell(
                    &names,
                    "the command succeeds if they come last, but fails without them",
                );
                return Ok(finding_if(true));
            }
        }
        let unknown = runner.unknown;
        let place = bisect::first_firing(&mut runner, &culprits)?;
        let doubt = if runner.unknown > unknown { "or before " } else { "" };
        runner.confirm(Plan::Disable(&culprits), Verdict::Succeeds)?;
        let runs = runner.count;

        let (naming, mut out) = (naming.with_library(linked), io::stdout());
        for culprit in &culprits {
            write!(out, "{culprit}\n{}", describe(culprit, &tables, &naming)?)?;
        }
        let (source, function) = &place.function;
        writeln!(
            out,
            "it first matters in {doubt}the function {function} of {source}, for\n    {}",
            place.instruction
        )?;
        writeln!(out, "this fails:\n    {}", self.command_line(&[], llvm_config)?)?;
        writeln!(out, "this succeeds:\n    {}", self.command_line(&culprits, llvm_config)?)?;
        note(format_args!("that took {runs} runs"));
        Ok(ExitCode::SUCCESS)
    }

    fn command_line(&self, disabled: &[Suspect], llvm_config: Option<&Path>) -> Result<String> {
        let disabled = Vec::from_iter(disabled.iter().map(Suspect::to_string));
        let mut words = self.changes.command(&disabled, &self.sources.inc, llvm_config);
        words.extend(self.command.iter().map(|word| word.display().to_string()));
        Ok(shlex::try_join(words.iter().map(String::as_str))?)
    }
}

fn cannot_tell(rules: &BTreeSet<String>, cause: &str) {
    let listed = Vec::from_iter(rules.iter().take(MAX_LISTED).map(String::as_str)).join(" ");
    let more = if rules.len() > MAX_LISTED { " and others" } else { "" };
    if !rules.is_empty() {
        note(format_args!("cannot tell for {} rules, since {cause}: {listed}{more}", rules.len()));
    }
}

fn describe(culprit: &Suspect, tables: &[Loaded], naming: &Naming<'_>) -> Result<String> {
    let (table, rule) = (&tables[culprit.loaded], Rule(*culprit.span.end()));
    let names = naming.names(table);
    let mut all = if table.kind == Kind::Dag {
        let table = table.table::<Dag>()?;
        patterns(&table, table.root_ids(), &names, |own| own == rule)?
    } else {
        let table = table.table::<Gisel>()?;
        patterns(&table, table.root_ids(), &names, |own| own == rule)?
    };
    let Some(pattern) = all.remove(&rule) else { bail!("{culprit} is no rule") };
    let file = table.bound().map(|(source, _)| source.file.display().to_string());
    let lines =
        [("from", names.source(rule).map(tidy)), ("in", file), ("defined at", names.origin(rule))];
    let lines =
        lines.into_iter().filter_map(|(label, text)| Some(format!("      {label}: {}\n", text?)));
    Ok(format!("    {}\n{}", pattern.text, String::from_iter(lines)))
}
