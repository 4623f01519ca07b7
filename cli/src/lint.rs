//! `matchjit lint`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use matchjit_check::{Reason, Report, Verdict};
use serde::Serialize;

use crate::{
    finding_if,
    harness::reports,
    output::json,
    source::{self, Loaded},
};

/// List the rules that can never fire, and why [default: in all of LLVM's tables]
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit lint llvm:riscv/dag")]
pub struct Lint {
    #[arg(help = source::HELP)]
    source: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    kind: &'static str,
    rules: usize,
    unreachable: Vec<Finding<'a>>,
    /// The rules for which neither an input nor a proof was found.
    unknown: Vec<u32>,
}

#[derive(Serialize)]
struct Finding<'a> {
    rule: u32,
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shadowed_by: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'a str>,
}

impl Lint {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let tables = source::load(self.source.as_deref(), llvm_config)?;
        let reports = reports(&tables, |harness, root| harness.lint(root))?;
        let entries: Vec<_> =
            tables.iter().zip(&reports).map(|(table, report)| entry(table, report)).collect();
        let text =
            if self.json { json(&entries)? } else { entries.iter().flat_map(lines).collect() };
        io::stdout().write_all(text.as_bytes())?;
        Ok(finding_if(entries.iter().any(|entry| !entry.unreachable.is_empty())))
    }
}

fn entry<'a>(table: &'a Loaded, report: &Report) -> Entry<'a> {
    let findings = report.verdicts.iter().filter_map(|(&rule, verdict)| {
        let Verdict::Unreachable(reason) = verdict else { return None };
        let shadowed_by = if let Reason::Shadowed(winner) = reason { Some(winner.0) } else { None };
        let pattern = table.inc().and_then(|inc| inc.pattern(rule));
        Some(Finding { rule: rule.0, reason: reason.to_string(), shadowed_by, pattern })
    });
    Entry {
        name: &table.name,
        kind: table.kind.as_str(),
        rules: report.verdicts.len(),
        unreachable: findings.collect(),
        unknown: report.with(Verdict::Unknown).collect(),
    }
}

fn lines(entry: &Entry<'_>) -> Vec<String> {
    let line = |Finding { rule, reason, pattern, .. }: &Finding<'_>| {
        let pattern = pattern.map(|pattern| format!("    {pattern}\n")).unwrap_or_default();
        format!("{}: rule @{rule} can never fire: {reason}\n{pattern}", entry.name)
    };
    entry.unreachable.iter().map(line).collect()
}
