//! `matchjit bisect`

use std::{
    collections::HashMap,
    ffi::OsString,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_inspect::{Names, Pattern, Wording, patterns, tidy};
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

/// How many of the suspects that cannot be tested are listed.
const MAX_LISTED: usize = 40;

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
            let has_fired = |own: &Suspect| {
                runner.irreplaceable.contains(&(own.table.clone(), *own.span.end()))
            };
            let untested = Vec::from_iter(suspects.into_iter().filter(has_fired));
            if !untested.is_empty() {
                return cannot_tell(
                    &untested,
                    "no run has succeeded, and some rules are the only ones that match where they fire",
                    &tables,
                    &naming.with_library(linked),
                );
            }
            match unknown {
                0 => note(format_args!(
                    "no rule is to blame: the command still fails when the {fired} that fired are held back"
                )),
                _ => note(format_args!(
                    "cannot tell: no run has succeeded, and {unknown} of them could not tell"
                )),
            }
            return Ok(finding_if(true));
        };
        match runner.run(Plan::Disable(&culprits))?.0 {
            Verdict::Succeeds => {}
            Verdict::Unknown => {
                return cannot_tell(
                    &culprits,
                    "the command succeeds if some rules come last, but LLVM cannot select without them",
                    &tables,
                    &naming.with_library(linked),
                );
            }
            Verdict::Fails => {
                // Where they came last they still fired, and so that run was another one.
                runner.confirm(Plan::HoldBack(&culprits), Verdict::Succeeds)?;
                return cannot_tell(
                    &culprits,
                    "the command succeeds if some rules come last, but fails without them",
                    &tables,
                    &naming.with_library(linked),
                );
            }
        }
        let unknown = runner.unknown;
        let place = bisect::first_firing(&mut runner, &culprits)?;
        let doubt = if runner.unknown > unknown { "or before " } else { "" };
        // A copy is as wrong, although this command may not reach it.
        let (mut all, mut out) = (culprits.clone(), io::stdout());
        let mut copies = vec![String::new(); culprits.len()];
        for (culprit, text) in culprits.iter().zip(&mut copies) {
            for Rule(offset) in tables[culprit.loaded].copies(Rule(*culprit.span.end()))? {
                let copy = Suspect { span: offset..=offset, ..culprit.clone() };
                *text += &format!("      commuted copy: {copy}\n");
                let is_new = all.iter().all(|own| own.to_string() != copy.to_string());
                all.extend(is_new.then_some(copy));
            }
        }
        if all.len() == culprits.len() || runner.run(Plan::Disable(&all))?.0 != Verdict::Succeeds {
            all.truncate(culprits.len());
            runner.confirm(Plan::Disable(&all), Verdict::Succeeds)?;
        }
        let runs = runner.count;

        for (text, copies) in
            describe(&culprits, &tables, &naming.with_library(linked))?.iter().zip(copies)
        {
            write!(out, "{text}{copies}")?;
        }
        let (source, function) = &place.function;
        writeln!(
            out,
            "it first matters in {doubt}the function {function} of {source}, for\n    {}",
            place.instruction
        )?;
        writeln!(out, "this fails:\n    {}", self.command_line(&[], llvm_config)?)?;
        writeln!(out, "this succeeds:\n    {}", self.command_line(&all, llvm_config)?)?;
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

fn cannot_tell(
    rules: &[Suspect],
    cause: &str,
    tables: &[Loaded],
    naming: &Naming<'_>,
) -> Result<ExitCode> {
    let (shown, others) = rules.split_at(rules.len().min(MAX_LISTED));
    let more =
        if others.is_empty() { String::new() } else { format!("\nand {} more", others.len()) };
    let listed = describe(shown, tables, naming)?.concat();
    note(format_args!(
        "cannot tell, since {cause}. The suspects are:\n{}{more}",
        listed.trim_end()
    ));
    Ok(finding_if(true))
}

/// The lines for each rule.
fn describe(rules: &[Suspect], tables: &[Loaded], naming: &Naming<'_>) -> Result<Vec<String>> {
    fn find<F: Wording>(
        table: &Loaded,
        names: &Names<'_>,
        rules: &[Suspect],
    ) -> Result<HashMap<Rule, Pattern>> {
        let (table, is_wanted) =
            (table.table::<F>()?, |rule: Rule| rules.iter().any(|own| *own.span.end() == rule.0));
        Ok(patterns(&table, table.root_ids(), names, is_wanted)?)
    }
    let mut texts = Vec::new();
    for own in rules.chunk_by(|first, second| first.loaded == second.loaded) {
        let (table, names) = (&tables[own[0].loaded], naming.names(&tables[own[0].loaded]));
        let all =
            if table.kind == Kind::Dag { find::<Dag> } else { find::<Gisel> }(table, &names, own)?;
        for suspect in own {
            let rule = Rule(*suspect.span.end());
            let pattern = all.get(&rule).with_context(|| format!("{suspect} is no rule"))?;
            let file = table.bound().map(|(source, _)| source.file.display().to_string());
            let lines = [
                ("from", names.source(rule).map(tidy)),
                ("in", file),
                ("defined at", names.origin(rule)),
            ];
            let lines = lines
                .into_iter()
                .filter_map(|(label, text)| Some(format!("      {label}: {}\n", text?)));
            texts.push(format!("{suspect}\n    {}\n{}", pattern.text, String::from_iter(lines)));
        }
    }
    Ok(texts)
}
