//! `matchjit lint`

mod groups;

use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use matchjit_check::{Reason, Report, Verdict};
use matchjit_inspect::{Names, Pattern, Wording, patterns};
use matchjit_rules::source::{self, Loaded};
use matchjit_tables::{Kind, Rule, dag::Dag, gisel::Gisel, inc::feature::contradiction};
use serde::Serialize;

use self::groups::{Described, Severity};
use crate::{
    harness::reports,
    naming::{Naming, Sources},
    output::{finding_if, json},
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
    /// Print every group of findings, and not only a table's first 100 lines
    #[arg(long, conflicts_with = "json")]
    all: bool,
    #[command(flatten)]
    sources: Sources,
}

#[derive(Serialize)]
struct LintedTable<'a> {
    name: &'a str,
    kind: &'static str,
    rules: usize,
    unreachable: Vec<Finding<'a>>,
    /// The combines that fire only if another is disabled.
    shadowed_while_enabled: Vec<Finding<'a>>,
    /// The rules that need a feature both to hold and not to.
    contradictory_features: Vec<Finding<'a>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    shadowed_by_pattern: Option<&'a str>,
    /// The file and the line of the pattern.
    #[serde(skip_serializing_if = "Option::is_none")]
    defined_at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shadowed_by_defined_at: Option<String>,
    severity: Severity,
    /// What it has in common with the other rules from its source pattern.
    #[serde(skip)]
    family: String,
}

impl<'a> LintedTable<'a> {
    fn findings(&self) -> impl Iterator<Item = &Finding<'a>> {
        self.unreachable
            .iter()
            .chain(&self.shadowed_while_enabled)
            .chain(&self.contradictory_features)
    }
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
        let listed = entries.iter().map(|entry| groups::text(entry, self.all));
        let text = if self.json { json(&entries)? } else { listed.collect() };
        io::stdout().write_all(text.as_bytes())?;
        Ok(finding_if(entries.iter().any(|entry| entry.findings().next().is_some())))
    }
}

fn describe<F: Wording>(
    table: &Loaded,
    names: &Names<'_>,
    is_wanted: impl Fn(Rule) -> bool,
) -> Result<HashMap<Rule, Pattern>> {
    let table = table.table::<F>()?;
    Ok(patterns(&table, table.root_ids(), names, is_wanted)?)
}

fn entry<'a>(
    table: &'a Loaded,
    report: &Report,
    naming: &'a Naming<'_>,
) -> Result<LintedTable<'a>> {
    let dead = report.verdicts.iter().filter_map(|(&rule, verdict)| {
        let Verdict::Unreachable(reason) = *verdict else { return None };
        let winner = if let Reason::Shadowed(winner) = reason { Some(winner) } else { None };
        Some((rule, reason.to_string(), winner))
    });
    let (dead, disabled) = (Vec::from_iter(dead), &report.shadowed_while_enabled);
    let named = dead.iter().flat_map(|&(rule, _, winner)| winner.into_iter().chain([rule]));
    let named = HashSet::<Rule>::from_iter(
        named.chain(disabled.iter().flat_map(|(&rule, &winner)| [rule, winner])),
    );
    let has_source = naming.has_source(table);
    // The names of the installed LLVM may take a link, which a clean table should not wait for.
    let names =
        if named.is_empty() && !has_source { Names::default() } else { naming.names(table) };
    let is_wanted = |rule| has_source || named.contains(&rule);
    let patterns = match table.kind {
        Kind::Gisel | Kind::Combiner => describe::<Gisel>(table, &names, is_wanted)?,
        Kind::Dag => describe::<Dag>(table, &names, is_wanted)?,
    };
    let with_source = |rule| Described {
        pattern: &patterns[&rule],
        source: names.source(rule),
        origin: names.origin(rule),
    };
    let finding = |(rule, reason, winner): (Rule, String, Option<Rule>)| Finding {
        rule: rule.0,
        reason,
        shadowed_by: winner.map(|winner| winner.0),
        text: patterns[&rule].text.clone(),
        shadowed_by_text: winner.map(|winner| patterns[&winner].text.clone()),
        pattern: names.source(rule),
        shadowed_by_pattern: winner.and_then(|winner| names.source(winner)),
        defined_at: names.origin(rule),
        shadowed_by_defined_at: winner.and_then(|winner| names.origin(winner)),
        severity: Severity::of(with_source(rule), winner.map(with_source)),
        family: family(with_source(rule), winner.map(|winner| &patterns[&winner])),
    };
    let disabled = disabled.iter().map(|(&rule, &winner)| {
        let number = patterns[&winner].combine.map(|number| format!(" (combine {number})"));
        (
            rule,
            format!("{winner}{} always wins, unless it is disabled", number.unwrap_or_default()),
            Some(winner),
        )
    });
    let alive = report
        .verdicts
        .iter()
        .filter(|(_, verdict)| has_source && !matches!(verdict, Verdict::Unreachable(_)));
    let contradictory = alive.filter_map(|(&rule, _)| {
        let code = contradiction(
            patterns[&rule].feature_sets.iter().flat_map(|&set| names.feature_set(set)),
        )?;
        Some((rule, format!("its features need `{code}` to be both true and false"), None))
    });
    Ok(LintedTable {
        name: &table.name,
        kind: table.kind.as_str(),
        rules: report.verdicts.len(),
        unreachable: dead.into_iter().map(finding).collect(),
        shadowed_while_enabled: disabled.map(finding).collect(),
        contradictory_features: contradictory.map(finding).collect(),
        unknown: report.with(Verdict::Unknown).collect(),
    })
}

/// The line that a pattern was written on, if that is known, and otherwise its operators. Rules that
/// lose to other instructions than their own are alike only if those are the same too.
fn family(Described { pattern, origin, .. }: Described<'_>, winner: Option<&Pattern>) -> String {
    let line = origin.as_deref().and_then(|origin| origin.split(' ').next());
    let other = winner.filter(|winner| winner.opcodes != pattern.opcodes);
    let opcodes =
        other.into_iter().flat_map(|winner| pattern.opcodes.iter().chain(&winner.opcodes));
    let words = Vec::from_iter(pattern.operators.iter().chain(opcodes).map(String::as_str));
    line.filter(|word| word.contains(':')).map_or_else(|| words.join(" "), str::to_owned)
}
