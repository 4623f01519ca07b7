//! `matchjit lint`

use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use matchjit_check::{Reason, Report, Verdict};
use matchjit_inspect::{Names, Wording, patterns};
use matchjit_tables::{Kind, Rule, dag::Dag, gisel::Gisel};
use serde::Serialize;

use crate::{
    harness::reports,
    naming::{Naming, Sources},
    output::{finding_if, json},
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
    #[command(flatten)]
    sources: Sources,
}

#[derive(Serialize)]
struct LintedTable<'a> {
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
    /// What the rule matches and emits.
    text: String,
    /// What the shadowing rule matches and emits.
    #[serde(skip_serializing_if = "Option::is_none")]
    shadowed_by_text: Option<String>,
    /// The pattern as TableGen saw it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'a str>,
}

impl Lint {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let tables = source::load(self.source.as_deref(), llvm_config)?;
        let naming = self.sources.read(&tables, llvm_config)?;
        let reports = reports(&tables, |_| None, |harness, root| harness.lint(root))?;
        let entries: Vec<_> = tables
            .iter()
            .zip(&reports)
            .map(|(table, report)| entry(table, report, &naming))
            .collect::<Result<_>>()?;
        let text =
            if self.json { json(&entries)? } else { entries.iter().flat_map(lines).collect() };
        io::stdout().write_all(text.as_bytes())?;
        Ok(finding_if(entries.iter().any(|entry| !entry.unreachable.is_empty())))
    }
}

fn texts<F: Wording>(
    table: &Loaded,
    names: &Names<'_>,
    rules: &HashSet<Rule>,
) -> Result<HashMap<Rule, String>> {
    let table = table.table::<F>()?;
    Ok(patterns(&table, table.root_ids(), names, |rule| rules.contains(&rule))?)
}

fn entry<'a>(
    table: &'a Loaded,
    report: &Report,
    naming: &'a Naming<'_>,
) -> Result<LintedTable<'a>> {
    let dead = report.verdicts.iter().filter_map(|(&rule, verdict)| {
        let Verdict::Unreachable(reason) = verdict else { return None };
        Some((
            rule,
            reason,
            if let Reason::Shadowed(winner) = *reason { Some(winner) } else { None },
        ))
    });
    let named: HashSet<_> =
        dead.clone().flat_map(|(rule, _, winner)| winner.into_iter().chain([rule])).collect();
    let names = if named.is_empty() { Names::default() } else { naming.names(table) };
    let texts = match table.kind {
        Kind::Gisel | Kind::Combiner => texts::<Gisel>(table, &names, &named)?,
        Kind::Dag => texts::<Dag>(table, &names, &named)?,
    };
    let findings = dead.map(|(rule, reason, winner)| Finding {
        rule: rule.0,
        reason: reason.to_string(),
        shadowed_by: winner.map(|winner| winner.0),
        text: texts[&rule].clone(),
        shadowed_by_text: winner.map(|winner| texts[&winner].clone()),
        pattern: names.source(rule),
    });
    Ok(LintedTable {
        name: &table.name,
        kind: table.kind.as_str(),
        rules: report.verdicts.len(),
        unreachable: findings.collect(),
        unknown: report.with(Verdict::Unknown).collect(),
    })
}

fn lines(entry: &LintedTable<'_>) -> Vec<String> {
    let line = |Finding { rule, reason, text, shadowed_by_text, pattern, .. }: &Finding<'_>| {
        let pattern = pattern.map(|pattern| format!("    from: {pattern}\n")).unwrap_or_default();
        let winner = shadowed_by_text.iter().map(|text| format!("    loses to: {text}\n"));
        format!(
            "{}: rule @{rule} can never fire: {reason}\n    {text}\n{pattern}{}",
            entry.name,
            String::from_iter(winner)
        )
    };
    entry.unreachable.iter().map(line).collect()
}
