//! `matchjit check`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use matchjit_check::{Failure, Recipe, Report, Verdict};
use matchjit_tables::Kind;
use serde::{Deserialize, Serialize};

use crate::{
    file_kind::Wanted,
    finding_if,
    harness::{OnCrash, harness, reports},
    output::{columns, json, note},
    source::{self, Loaded},
};

/// Build an input for every rule, and compare the engines on it [default: all of LLVM's tables]
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit check llvm:x86/dag --seed 7")]
pub struct Check {
    #[arg(help = source::HELP)]
    source: Option<PathBuf>,
    /// Chooses the random variations
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to save the inputs on which the engines differ
    #[arg(long, value_name = "DIR", default_value = "matchjit-failures")]
    save: PathBuf,
    /// Run only an input that was saved; SOURCE replaces the one that it names
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "json"])]
    replay: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    kind: &'static str,
    rules: usize,
    rules_fired: usize,
    rules_unreachable: usize,
    /// The offsets of the rules that were neither fired nor proved unreachable.
    rules_unknown: Vec<u32>,
    cases: usize,
    mismatches: usize,
    result_counts_inferred: bool,
}

/// A file test: one input to one table.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    source: PathBuf,
    table: String,
    /// Tells a table that has changed since, in which the recipe would mean something else.
    bytes: usize,
    root: usize,
    recipe: Recipe,
    /// For the reader.
    seen: Vec<String>,
}

const SAVED_VERSION: u32 = 1;

impl Check {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        if let Some(file) = &self.replay {
            return self.replay(file, llvm_config).with_context(|| file.display().to_string());
        }
        let tables = source::load(self.source.as_deref(), llvm_config)?;
        let on_crash = |table: &Loaded| -> Option<OnCrash> {
            let save = self.saver(table);
            Some(Box::new(move |failure| {
                save(&failure).unwrap_or_else(|e| note(format_args!("{e:#}")))
            }))
        };
        let reports = reports(&tables, on_crash, |harness, root| harness.check(root, self.seed))?;
        let entries: Vec<_> =
            tables.iter().zip(&reports).map(|(table, report)| entry(table, report)).collect();
        io::stdout()
            .write_all(if self.json { json(&entries)? } else { summary(&entries) }.as_bytes())?;
        if entries.iter().any(|entry| entry.result_counts_inferred) {
            note(
                "a compiled DAG table does not say how many results its complex patterns have, so consistent counts were inferred",
            );
        }
        for (table, report) in tables.iter().zip(&reports) {
            report.failures.iter().try_for_each(self.saver(table))?;
        }
        Ok(finding_if(reports.iter().any(|report| report.mismatches > 0)))
    }

    /// What writes a failure of this table to a file, and says so.
    fn saver(&self, table: &Loaded) -> impl Fn(&Failure) -> Result<()> + use<> {
        let source = self.source.clone().unwrap_or_else(|| format!("llvm:{}", table.name).into());
        let (directory, name, bytes) = (self.save.clone(), table.name.clone(), table.size());
        move |Failure { root, recipe, description }| {
            let saved = Saved {
                version: SAVED_VERSION,
                source: source.clone(),
                table: name.clone(),
                bytes,
                root: *root,
                recipe: recipe.clone(),
                seen: description.lines().map(Into::into).collect(),
            };
            fs_err::create_dir_all(&directory)?;
            let file = directory.join(format!("{}-{root}.json", name.replace('/', "-")));
            fs_err::write(&file, serde_json::to_string_pretty(&saved)?)?;
            note(format_args!("{name}: {}; saved as {}", saved.seen[0], file.display()));
            Ok(())
        }
    }

    fn replay(&self, file: &Path, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let saved: Saved = serde_json::from_str(
            source::read_text(file, Wanted::Replay)?.trim_start_matches('\u{feff}'),
        )?;
        ensure!(
            saved.version == SAVED_VERSION,
            "it has version {}, which a later matchjit wrote",
            saved.version
        );
        let tables =
            source::load(Some(self.source.as_ref().unwrap_or(&saved.source)), llvm_config)?;
        let table =
            tables.iter().find(|table| table.name == saved.table && table.size() == saved.bytes);
        let table = table.with_context(|| {
            format!("there is no table {} of {} bytes", saved.table, saved.bytes)
        })?;
        let harness = harness(table, Some(Box::new(|failure| note(failure.description))))?;
        ensure!(saved.root < harness.root_count(), "the table has no root {}", saved.root);
        let failure = harness.replay(saved.root, &saved.recipe);
        writeln!(io::stdout(), "{}", failure.as_deref().unwrap_or("the engines agree"))?;
        Ok(finding_if(failure.is_some()))
    }
}

fn entry<'a>(table: &'a Loaded, report: &Report) -> Entry<'a> {
    let (rules, rules_fired) = (report.verdicts.len(), report.with(Verdict::Fired).count());
    let rules_unknown: Vec<_> = report.with(Verdict::Unknown).collect();
    Entry {
        name: &table.name,
        kind: table.kind.as_str(),
        rules,
        rules_fired,
        rules_unreachable: rules - rules_fired - rules_unknown.len(),
        rules_unknown,
        cases: report.cases,
        mismatches: report.mismatches,
        result_counts_inferred: table.kind == Kind::Dag && table.inc().is_none(),
    }
}

fn summary(entries: &[Entry<'_>]) -> String {
    let rows = entries.iter().map(|entry| {
        let counts = [
            entry.rules,
            entry.rules_fired,
            entry.rules_unreachable,
            entry.rules_unknown.len(),
            entry.cases,
            entry.mismatches,
        ];
        [entry.name.to_owned()].into_iter().chain(counts.map(|count| count.to_string())).collect()
    });
    let table = columns(
        &["name", "rules", "fired", "unreachable", "neither", "cases", "mismatches"],
        1,
        rows,
    );
    entries.iter().filter(|entry| !entry.rules_unknown.is_empty()).fold(table, |text, entry| {
        format!(
            "{text}\n{}: neither fired nor proved unreachable: {:?}\n",
            entry.name, entry.rules_unknown
        )
    })
}
