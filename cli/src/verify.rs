//! `matchjit verify`

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use matchjit_linker::Llvm;
use matchjit_rules::source::{self, Loaded};
use matchjit_tables::{Kind, Rule};
use matchjit_verify::{
    Finding, Options, Subject, TableReport, Tools, Wanted, has_machines, verify,
};

use crate::{
    changes,
    library::{self, Uncached},
    naming::{Naming, Sources},
    output::{columns, finding_if, json, note},
};

/// Run LLVM's rules on real code, and find those that change what a program means
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  matchjit verify llvm:mips/dag\n  matchjit verify --rules x86/dag=mine.td"
)]
pub struct Verify {
    /// The tables of the installed LLVM, each as llvm:NAME [default: those that are changed, or else all that can be run]
    source: Vec<PathBuf>,
    /// Chooses the programs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Try only this percentage of the rules, which the seed chooses
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u8).range(1..=100))]
    share: u8,
    /// Where to save the files that show the findings and the crashes
    #[arg(long, value_name = "DIR", default_value = "matchjit-failures")]
    save: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Take verdicts from a QEMU before 10, whose own faults then look like LLVM's
    #[arg(long)]
    trust_emulator: bool,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    changes: changes::Flags,
}

/// The tables that are used together have the same of this.
fn selector(table: &Loaded) -> (&str, bool) {
    (table.installed_name().split('/').next().unwrap_or_default(), table.kind != Kind::Dag)
}

impl Verify {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let mut tables = source::load(None, llvm_config)?;
        let named = self
            .source
            .iter()
            .map(|source| named(source, &tables))
            .collect::<Result<BTreeSet<_>>>()?;
        let (naming, llvm) = (
            self.sources.read_beside(&tables, !self.changes.rules.is_empty(), llvm_config)?,
            Llvm::find(llvm_config)?,
        );
        let linked = library::for_llvm(&llvm, Uncached::Link)?;
        let changes =
            self.changes.request().bind(&mut tables, &self.sources.inc, &linked, llvm_config)?;
        // The saved files are in another directory.
        let bases =
            self.sources.inc.iter().map(std::path::absolute).collect::<io::Result<Vec<_>>>()?;
        let (tools, command) = (
            Tools::find(&llvm, &linked)?,
            self.changes.with_absolute_paths()?.command(&[], &bases, llvm_config),
        );

        let mut selectors = BTreeMap::<_, Vec<_>>::new();
        for table in tables.iter().filter(|table| linked.is_hooked(table.installed_name())) {
            let is_named = named.contains(table.installed_name())
                || named.is_empty() && self.changes.is_empty();
            let wanted = self
                .changed_rules(table, &naming)?
                .map(Wanted::Only)
                .filter(|_| named.is_empty() || is_named);
            let is_changed = tables.iter().any(|other| {
                other.installed_name() == table.installed_name()
                    && (other.bound().is_some() || !other.disabled.is_empty())
            });
            selectors
                .entry(selector(table))
                .or_default()
                .push((table, wanted.or((is_named && !is_changed).then_some(Wanted::All))));
        }
        selectors.retain(|_, own| own.iter().any(|table| table.1.is_some()));
        let runnable = self.runnable(
            Vec::from_iter(selectors.into_values()),
            named.is_empty() && self.changes.is_empty(),
        )?;

        let mut reports = Vec::new();
        for own in runnable {
            let (title, spinner) = (
                own.iter()
                    .find(|table| table.0.kind != Kind::Combiner)
                    .unwrap_or(&own[0])
                    .0
                    .installed_name(),
                ProgressBar::new_spinner(),
            );
            spinner.enable_steady_tick(Duration::from_millis(200));
            if !io::stderr().is_terminal() {
                note(format_args!("running the rules of {title}"));
            }
            let options = Options {
                seed: self.seed,
                share: self.share,
                save: &self.save,
                trusts_any_emulator: self.trust_emulator,
                changes: &changes,
                command_for_changes: if self.changes.is_empty() { &[] } else { &command },
                progress: &|functions, rules| {
                    spinner.set_message(format!(
                        "{title}: {rules} rules have run, in {functions} functions"
                    ))
                },
            };
            let subjects = Vec::from_iter(own.into_iter().map(|(table, wanted)| Subject {
                table,
                names: naming.names(table),
                wanted,
            }));
            reports.extend(verify(&tools, &subjects, &options).with_context(|| title.to_owned())?);
            spinner.finish_and_clear();
        }
        io::stdout().write_all(
            if self.json { json(&reports)? } else { text(&reports, &self.save) }.as_bytes(),
        )?;
        Ok(finding_if(reports.iter().any(|report| !report.wrong.is_empty())))
    }

    /// The rules of a table that the flags have added, edited or disabled, if they touch it.
    fn changed_rules(&self, table: &Loaded, naming: &Naming<'_>) -> Result<Option<BTreeSet<Rule>>> {
        let mut changed = BTreeSet::from_iter(table.disabled.iter().copied().map(Rule));
        if let Some((source, bound)) = table.bound() {
            let old = naming
                .source_of(&table.name)
                .map(|base| base.fingerprints())
                .transpose()?
                .unwrap_or_default();
            let old = BTreeSet::from_iter(old.into_values());
            changed.extend(
                source
                    .fingerprints()?
                    .into_iter()
                    .filter(|rule| !old.contains(&rule.1))
                    .map(|rule| Rule(rule.0.0 + bound.first_offset)),
            );
        }
        Ok((table.bound().is_some() || !changed.is_empty()).then_some(changed))
    }

    /// The selectors whose code can be run. Unless all were asked for, any other is an error.
    fn runnable<'a, T>(
        &self,
        selectors: Vec<Vec<(&'a Loaded, T)>>,
        is_for_all: bool,
    ) -> Result<Vec<Vec<(&'a Loaded, T)>>> {
        let (mut runnable, mut causes) = (Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for own in selectors {
            let table = own[0].0;
            match has_machines(table, self.trust_emulator) {
                Ok(true) => runnable.push(own),
                Ok(false) => {
                    ensure!(is_for_all, "{}: no emulator is known for its target", table.name)
                }
                Err(error) if is_for_all => {
                    _ = causes.entry(error.to_string()).or_default().insert(selector(table).0)
                }
                Err(error) => return Err(error.context(table.name.clone())),
            }
        }
        causes.into_iter().for_each(|(cause, targets)| {
            note(format_args!("{} left out: {cause}", Vec::from_iter(targets).join(", ")))
        });
        ensure!(!runnable.is_empty(), "no table can be run here");
        Ok(runnable)
    }
}

/// The name of the installed table that a source stands for.
fn named(source: &Path, tables: &[Loaded]) -> Result<String> {
    let text = source.to_string_lossy();
    let name = text.strip_prefix("llvm:").with_context(|| format!("{text}: only the installed LLVM can run rules, so name one of its tables as llvm:NAME, or give it a file's rules with --rules TABLE={text}"))?;
    ensure!(
        tables.iter().any(|table| table.name == name),
        "LLVM has no table {name:?}; `matchjit list` shows them all"
    );
    Ok(name.into())
}

fn finding_text(table: &str, finding: &Finding) -> String {
    let Finding {
        rules,
        pattern,
        defined_at,
        blame,
        machine,
        function,
        arguments,
        wanted,
        found,
        reproducer,
    } = finding;
    let title = if rules.is_empty() {
        table.into()
    } else {
        Vec::from_iter(rules.iter().map(|rule| format!("{table}@{rule}"))).join(" ")
    };
    let place =
        defined_at.as_ref().map(|place| format!("  defined at {place}\n")).unwrap_or_default();
    let function = String::from_iter(function.lines().map(|line| format!("    {line}\n")));
    format!(
        "{title}\n  {pattern}\n{place}  {blame}\n{function}  with:      {machine}\n  arguments: {}\n  wanted:    {wanted}\n  found:     {found}\n  saved as:  {}\n\n",
        arguments.join(", "),
        reproducer.display()
    )
}

fn text(reports: &[TableReport], save: &Path) -> String {
    let findings =
        String::from_iter(reports.iter().flat_map(|report| {
            report.wrong.iter().map(|finding| finding_text(&report.name, finding))
        }));
    let rows = reports.iter().map(|own| {
        [own.name.clone()]
            .into_iter()
            .chain(
                [own.rules, own.rules_run, own.wrong.len(), own.crashes.len()]
                    .map(|count| count.to_string()),
            )
            .collect()
    });
    let mut reasons = BTreeMap::<_, usize>::new();
    reports
        .iter()
        .flat_map(|report| &report.not_run)
        .for_each(|(reason, count)| *reasons.entry(reason).or_default() += count);
    let mut text = findings + &columns(&["table", "rules", "run", "wrong", "crashes"], 1, rows);
    if !reasons.is_empty() {
        text += &format!(
            "\n{}",
            columns(
                &["not run", "rules"],
                1,
                reasons.iter().map(|(reason, count)| vec![reason.to_string(), count.to_string()])
            )
        );
    }
    if reports.iter().any(|report| !report.crashes.is_empty()) {
        text += &format!("\nThe inputs on which llc crashes are in {}.\n", save.display());
    }
    text
}
