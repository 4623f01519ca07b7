//! `matchjit check`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_check::{Harness, Report, Verdict, record::RecordReport};
use matchjit_rules::source::{self, Loaded};
use matchjit_tables::Kind;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    harness::{OnCrash, reports},
    in_llvm,
    output::{columns, finding_if, json, note},
    replay::{self, Host},
};

/// Build an input for every rule, and compare the engines on it [default: all of LLVM's tables]
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  matchjit check llvm:x86/dag --seed 7\n  matchjit check --in-llvm llvm:aarch64/gisel"
)]
pub struct Check {
    #[arg(help = source::HELP)]
    source: Option<PathBuf>,
    /// Build the inputs as LLVM's own IR, and compare with LLVM's own executor
    #[arg(long)]
    in_llvm: bool,
    /// With --in-llvm, check only this percentage of each table's roots, which the seed chooses
    #[arg(long, value_name = "PERCENT", default_value_t = 100, requires = "in_llvm", value_parser = clap::value_parser!(u8).range(1..=100))]
    share: u8,
    /// Chooses the random variations
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to save the inputs on which the engines differ
    #[arg(long, value_name = "DIR", default_value = "matchjit-failures")]
    save: PathBuf,
    /// Run only an input that was saved; SOURCE replaces the one that it names
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "json", "share"])]
    replay: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CheckedTable<'a> {
    name: &'a str,
    kind: &'static str,
    rules: usize,
    rules_fired: usize,
    rules_unreachable: usize,
    /// The offsets of the rules that were neither fired nor proved unreachable.
    rules_unknown: Vec<u32>,
    cases: usize,
    /// The functions that were compared on the record host, beside `cases`.
    record_cases: usize,
    /// The inputs on which LLVM's own executor crashed, beside `cases`.
    left_out: usize,
    /// On either host.
    mismatches: usize,
    result_counts_inferred: bool,
}

impl Check {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        if let Some(file) = &self.replay {
            return replay::replay(file, self.source.as_deref(), llvm_config)
                .with_context(|| file.display().to_string());
        }
        let mut tables = source::load(self.source.as_deref(), llvm_config)?;
        let host = if self.in_llvm { Host::Llvm } else { Host::Builtin };
        let saver =
            |table: &Loaded| replay::saver(self.source.as_deref(), table, (host, &self.save));
        let (reports, records) = if self.in_llvm {
            let reports = in_llvm::reports(&mut tables, (self.seed, self.share), llvm_config)?;
            (reports, tables.iter().map(|_| RecordReport::default()).collect())
        } else {
            let on_crash = |table: &Loaded| -> Option<OnCrash> {
                let save = saver(table);
                Some(Box::new(move |failure| {
                    save(&failure).unwrap_or_else(|e| note(format_args!("{e:#}")))
                }))
            };
            let reports =
                reports(&tables, on_crash, |harness, root| harness.check(root, self.seed));
            let records = tables.par_iter().map(|table| on_records(table, self.seed));
            (reports?, records.collect::<Result<Vec<_>>>()?)
        };
        let all = tables.iter().zip(&reports).zip(&records);
        let entries =
            Vec::from_iter(all.map(|((table, report), records)| entry(table, report, records)));
        io::stdout().write_all(
            if self.json { json(&entries)? } else { summary(&entries, self.in_llvm) }.as_bytes(),
        )?;
        if entries.iter().any(|entry| entry.result_counts_inferred) {
            note(
                "a compiled DAG table does not say how many results its complex patterns have, so consistent counts were inferred",
            );
        }
        for (table, report) in tables.iter().zip(&reports) {
            report.failures.iter().try_for_each(saver(table))?;
        }
        for (table, records) in tables.iter().zip(&records) {
            if let Some(failure) = &records.failure {
                let (name, seed) = (&table.name, self.seed);
                note(format_args!(
                    "{name}: the engines differ on records, with seed {seed}:\n{failure}"
                ));
            }
        }
        Ok(finding_if(entries.iter().any(|entry| entry.mismatches > 0)))
    }
}

/// Only a GlobalISel selector can run on the record host.
fn on_records(table: &Loaded, seed: u64) -> Result<RecordReport> {
    if table.kind != Kind::Gisel {
        return Ok(RecordReport::default());
    }
    let check = || Ok(Harness::new(table.table()?, table.inc())?.check_records(table.inc(), seed)?);
    (check() as Result<_>).with_context(|| table.place())
}

fn entry<'a>(table: &'a Loaded, report: &Report, records: &RecordReport) -> CheckedTable<'a> {
    let (rules, rules_fired) = (report.verdicts.len(), report.with(Verdict::Fired).count());
    let rules_unknown: Vec<_> = report.with(Verdict::Unknown).collect();
    CheckedTable {
        name: &table.name,
        kind: table.kind.as_str(),
        rules,
        rules_fired,
        rules_unreachable: rules - rules_fired - rules_unknown.len(),
        rules_unknown,
        cases: report.cases,
        record_cases: records.cases,
        left_out: report.left_out.values().sum(),
        mismatches: report.mismatches + records.mismatches,
        result_counts_inferred: table.kind == Kind::Dag && table.inc().is_none(),
    }
}

fn summary(entries: &[CheckedTable<'_>], in_llvm: bool) -> String {
    let rows = entries.iter().map(|entry| {
        let counts = [
            entry.rules,
            entry.rules_fired,
            entry.rules_unreachable,
            entry.rules_unknown.len(),
            entry.cases,
            if in_llvm { entry.left_out } else { entry.record_cases },
            entry.mismatches,
        ];
        [entry.name.to_owned()].into_iter().chain(counts.map(|count| count.to_string())).collect()
    });
    let beside = if in_llvm { "left out" } else { "on records" };
    let table = columns(
        &["name", "rules", "fired", "unreachable", "neither", "cases", beside, "mismatches"],
        1,
        rows,
    );
    // Inside LLVM there are too many to read.
    entries.iter().filter(|entry| !in_llvm && !entry.rules_unknown.is_empty()).fold(
        table,
        |text, entry| {
            format!(
                "{text}\n{}: neither fired nor proved unreachable: {:?}\n",
                entry.name, entry.rules_unknown
            )
        },
    )
}
