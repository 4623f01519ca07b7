//! Verifies the tables that one selector uses together, and writes down what is found.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use matchjit_inspect::{Names, Wording, patterns, trees};
use matchjit_rules::{changes::ChangeSet, note, source::Loaded};
use matchjit_tables::{Kind, Rule, Table, dag::Dag, gisel::Gisel};

use crate::{
    blame::{Fault, operations},
    ir::{Program, Ty},
    machines,
    pattern::{self, Pattern},
    report::{CrashReport, Finding, Reason, TableReport},
    run::{Bench, RuleId, Tools, Verdict, emulator, reproducer},
    search::{self, Search},
};

/// The options of `llc` for SelectionDAG, for GlobalISel, and for the combiner that it has without optimisation.
const DAG: [&str; 1] = ["-O1"];
const GISEL: [&str; 2] =
    ["-O1 -global-isel -global-isel-abort=0", "-O0 -global-isel -global-isel-abort=0"];

/// Which of a table's rules are to be run.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// All, or the share of them.
    All,
    /// These, which have changed. One that is disabled stands for those that now take its inputs.
    Only(BTreeSet<Rule>),
}

/// One of the tables that a selector uses.
pub struct Subject<'a> {
    /// The table, with any changes.
    pub table: &'a Loaded,
    /// Its names.
    pub names: Names<'a>,
    /// What is run of it, or `None` if it was not asked for.
    pub wanted: Option<Wanted>,
}

/// How to verify.
pub struct Options<'a> {
    /// Chooses the programs.
    pub seed: u64,
    /// The percentage of the rules that is tried.
    pub share: u8,
    /// Where reproducers go.
    pub save: &'a Path,
    /// Whether an emulator that is known for its faults may give verdicts.
    pub trusts_any_emulator: bool,
    /// The changes to the rules.
    pub changes: &'a ChangeSet,
    /// The command that makes the same changes for the command after it, if there are any.
    pub command_for_changes: &'a [String],
    /// Is told how many functions have been run, and how many rules.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

fn target(table: &Loaded) -> &str {
    table.installed_name().split('/').next().unwrap_or_default()
}

/// Whether there is a way to run the code of a table's target. The error says what to install.
pub fn has_machines(table: &Loaded, trusts_any_emulator: bool) -> Result<bool> {
    let own = machines::ALL.iter().filter(|machine| machine.target == target(table));
    let (found, missing): (Vec<_>, Vec<_>) = own
        .map(|machine| emulator(machine, trusts_any_emulator))
        .partition(|own| matches!(own, Ok(Some(_))));
    if found.is_empty() {
        missing.into_iter().try_for_each(|own| own.map(drop)).map(|()| false)
    } else {
        Ok(true)
    }
}

enum Decoded {
    Dag(Table<Dag>),
    Gisel(Table<Gisel>),
}

/// The tables of one selector. The rules that were added to a table follow its own, and have its position.
struct Tables<'a> {
    subjects: &'a [Subject<'a>],
    decoded: Vec<Decoded>,
    names: Vec<String>,
    /// The position of each rule's table among the subjects.
    owners: BTreeMap<RuleId, usize>,
    patterns: RefCell<BTreeMap<RuleId, matchjit_inspect::Pattern>>,
}

impl Tables<'_> {
    /// Notes the rules of one table, and the types that they name.
    fn read<F: Wording>(
        &mut self,
        owner: usize,
        table: &Table<F>,
        options: &Options<'_>,
        (rules, types): (&mut BTreeMap<RuleId, search::Subject>, &mut BTreeSet<Ty>),
    ) -> Result<()> {
        let Subject { table: loaded, names, wanted } = &self.subjects[owner];
        let position = self
            .names
            .iter()
            .position(|name| name == loaded.installed_name())
            .expect("each table has its name there");
        Ok(trees(table, names, |rule, tree, features| {
            let pattern = Pattern::new(tree, owner, loaded.kind != Kind::Dag);
            types.extend(pattern.iter().flat_map(|own| &own.nodes).filter_map(|node| node.ty));
            let pattern = match wanted {
                Some(Wanted::All)
                    if pattern::key((options.seed, rule.0)) / 2 % 100 >= options.share.into() =>
                {
                    Err(Reason::NotInShare)
                }
                Some(Wanted::All) => pattern,
                Some(Wanted::Only(rules)) if rules.contains(&rule) => pattern,
                _ => Err(Reason::Unchanged),
            };
            let head = pattern::head(tree.terms[0].head.as_deref().unwrap_or_default());
            // Added rules number their feature predicates by themselves.
            let features = features
                .iter()
                .map(|&set| set | u16::from(loaded.bound().is_some()) << 15)
                .collect();
            let mut subject =
                search::Subject::new(pattern, &head, features, loaded.kind == Kind::Combiner);
            subject.is_disabled = loaded.disabled.contains(&rule.0);
            rules.insert((position, rule.0), subject);
            self.owners.insert((position, rule.0), owner);
        })?)
    }

    fn pattern(&self, id: RuleId) -> Option<matchjit_inspect::Pattern> {
        fn find<F: Wording>(
            table: &Table<F>,
            names: &Names<'_>,
            rule: Rule,
        ) -> Option<matchjit_inspect::Pattern> {
            patterns(table, table.root_ids(), names, |own| own == rule).ok()?.remove(&rule)
        }
        if !self.patterns.borrow().contains_key(&id) {
            let owner = *self.owners.get(&id)?;
            let found = match &self.decoded[owner] {
                Decoded::Dag(table) => find(table, &self.subjects[owner].names, Rule(id.1)),
                Decoded::Gisel(table) => find(table, &self.subjects[owner].names, Rule(id.1)),
            };
            self.patterns.borrow_mut().insert(id, found?);
        }
        self.patterns.borrow().get(&id).cloned()
    }

    /// Whether two rules come from one source pattern, as far as their text can tell.
    fn are_copies(&self, first: RuleId, second: RuleId) -> bool {
        let essence = |id| {
            self.pattern(id).map(|own| {
                (
                    self.owners[&id],
                    own.operators,
                    own.combine.is_none().then_some(own.opcodes),
                    own.combine,
                )
            })
        };
        first == second
            || first.0 == second.0 && essence(first).is_some_and(|own| Some(own) == essence(second))
    }

    /// The position of the subject that a fault is reported for, and the report.
    fn finding(
        &self,
        fault: &Fault,
        benches: &[Bench<'_>],
        options: &Options<'_>,
        number: usize,
    ) -> Result<(usize, Finding)> {
        let (bench, program) = (&benches[fault.failure.bench], &fault.failure.program);
        let Verdict::Wrong(difference) = &fault.failure.outcome.verdict else {
            unreachable!("a failure is wrong")
        };
        let first = fault.rules.first();
        let owner = first.map_or_else(|| self.selector(), |first| self.owners[first]);
        let (table, text) = (
            self.subjects[owner].table,
            first.and_then(|&first| self.pattern(first)).map(|own| own.text),
        );
        let name = first.map_or_else(|| format!("cpp-{number}"), |first| first.1.to_string());
        // A commuted copy is as wrong, although no function may have reached it.
        let mut rules = Vec::from_iter(fault.rules.iter().map(|rule| rule.1));
        for Rule(copy) in
            first.map(|first| table.copies(Rule(first.1))).transpose()?.unwrap_or_default()
        {
            rules.extend((!rules.contains(&copy)).then_some(copy));
        }
        let mut finding = Finding {
            rules,
            pattern: text.unwrap_or_else(|| {
                let words = Vec::from_iter(operations(program)).join(" and ");
                format!(
                    "no rule, but {}",
                    if words.is_empty() { "an argument or a constant" } else { &words }
                )
            }),
            defined_at: first.and_then(|first| self.subjects[owner].names.origin(Rule(first.1))),
            blame: fault.blame.text(),
            machine: format!(
                "-mtriple={} {} {}",
                bench.machine.triple, bench.machine.options, bench.selector
            )
            .replace("  ", " "),
            function: program.text("f", bench.tools.release),
            arguments: difference.arguments.clone(),
            wanted: difference.wanted.clone(),
            found: difference.found.clone(),
            reproducer: PathBuf::new(),
        };
        let Finding { pattern, blame, arguments, wanted, found, .. } = &finding;
        let about = format!(
            "{}: {pattern}\n{blame}\narguments: {}\nwanted: {wanted}\nfound:  {found}",
            table.name,
            arguments.join(", ")
        );
        finding.reproducer = save(options, table, &name, |file| {
            reproducer(
                bench,
                program,
                Some(difference),
                [file, &about],
                options.command_for_changes,
            )
        })?;
        Ok((owner, finding))
    }

    /// The position of the subject that takes what belongs to no rule.
    fn selector(&self) -> usize {
        let asked = || self.subjects.iter().enumerate().filter(|own| own.1.wanted.is_some());
        asked()
            .find(|own| own.1.table.kind != Kind::Combiner)
            .or(asked().next())
            .map_or(0, |own| own.0)
    }
}

fn save(
    options: &Options<'_>,
    table: &Loaded,
    name: &str,
    text: impl FnOnce(&str) -> String,
) -> Result<PathBuf> {
    let name = format!("{}-{name}.ll", table.name.replace(['/', ':'], "-"));
    fs_err::create_dir_all(options.save)?;
    fs_err::write(options.save.join(&name), text(&name))?;
    Ok(options.save.join(name))
}

/// Runs the rules of a SelectionDAG table, or those of a GlobalISel selector and its combiners. There is a report for each
/// subject that was asked for, and for any other in which a wrong rule turns up.
pub fn verify(
    tools: &Tools<'_>,
    subjects: &[Subject<'_>],
    options: &Options<'_>,
) -> Result<Vec<TableReport>> {
    let names = Vec::from_iter(BTreeSet::from_iter(
        subjects.iter().map(|subject| subject.table.installed_name().to_owned()),
    ));
    let mut tables = Tables {
        subjects,
        decoded: Vec::new(),
        names: names.clone(),
        owners: BTreeMap::new(),
        patterns: RefCell::default(),
    };
    let (mut rules, mut types) = (BTreeMap::new(), BTreeSet::from([8, 16, 32, 64].map(Ty::int)));
    for (owner, Subject { table, .. }) in subjects.iter().enumerate() {
        let decoded = if table.kind == Kind::Dag {
            Decoded::Dag(table.whole()?)
        } else {
            Decoded::Gisel(table.whole()?)
        };
        match &decoded {
            Decoded::Dag(own) => tables.read(owner, own, options, (&mut rules, &mut types)),
            Decoded::Gisel(own) => tables.read(owner, own, options, (&mut rules, &mut types)),
        }
        .with_context(|| table.place())?;
        tables.decoded.push(decoded);
    }
    let first = subjects.first().context("there is no table")?.table;
    if first.kind != Kind::Dag {
        types.extend(Vec::from_iter(
            types.iter().filter(|ty| ty.bits > 16).filter_map(|ty| ty.as_floats()),
        ));
    }

    let mut benches = Vec::new();
    for machine in machines::ALL.iter().filter(|machine| machine.target == target(first)) {
        let left_out =
            |error: &anyhow::Error| note(format_args!("{} is left out: {error}", machine.triple));
        let Ok(Some(emulator)) =
            emulator(machine, options.trusts_any_emulator).inspect_err(left_out)
        else {
            continue;
        };
        let has_unoptimised = benches.is_empty() && names.iter().any(|name| name.contains("o0"));
        for &selector in if first.kind == Kind::Dag {
            &DAG[..]
        } else {
            &GISEL[..1 + usize::from(has_unoptimised)]
        } {
            benches.push(Bench {
                tools,
                machine,
                emulator: emulator.clone(),
                tables: &names,
                selector,
                changes: options.changes.clone(),
            });
        }
    }
    // GlobalISel leaves every function to SelectionDAG on some machines.
    let mut plain = Program::default();
    plain.result = Some(plain.param(Ty::int(32)));
    let outcomes = benches
        .iter()
        .map(|bench| Ok(bench.test(&[&plain])?.remove(0)))
        .collect::<Result<Vec<_>>>()?;
    let mut verdicts = outcomes.into_iter().map(|outcome| outcome.verdict);
    benches.retain(|Bench { machine, .. }| match verdicts.next() {
        Some(Verdict::Right | Verdict::Wrong(_)) => true,
        Some(Verdict::FellBack) => false,
        _ => {
            note(format_args!(
                "no code runs for {} {}, so that machine is left out",
                machine.triple, machine.options
            ));
            false
        }
    });
    let mut search = Search::new(&benches, rules, &types, options.seed, options.progress);
    if !benches.is_empty() {
        search.run(options.share)?;
    }
    let mut faults = search.faults(&|first, second| tables.are_copies(first, second))?;
    if !subjects.iter().any(|own| matches!(own.wanted, Some(Wanted::All))) {
        search.keep_to_changes(&mut faults)?;
    }

    let new = |subject: &Subject<'_>| TableReport {
        name: subject.table.name.clone(),
        kind: subject.table.kind.as_str(),
        ..TableReport::default()
    };
    let mut reports = Vec::from_iter(subjects.iter().map(new));
    for (&id, &owner) in &tables.owners {
        reports[owner].rules += 1;
        match if benches.is_empty() { Some(Reason::NoMachine) } else { search.reason(id) } {
            Some(reason) => *reports[owner].not_run.entry(reason).or_default() += 1,
            None => reports[owner].rules_run += 1,
        }
    }
    for (number, fault) in faults.iter().enumerate() {
        let (owner, finding) = tables.finding(fault, &benches, options, number)?;
        reports[owner].wrong.push(finding);
    }
    for (number, (count, bench, program, crash)) in search.crashes.values().enumerate() {
        let text = |file: &str| {
            reproducer(
                &benches[*bench],
                program,
                None,
                [file, &crash.message],
                options.command_for_changes,
            )
        };
        let reproducer =
            save(options, subjects[tables.selector()].table, &format!("crash-{number}"), text)?;
        reports[tables.selector()].crashes.push(CrashReport {
            message: crash.message.clone(),
            count: *count,
            reproducer,
        });
    }
    Ok(reports
        .into_iter()
        .zip(subjects)
        .filter(|own| own.1.wanted.is_some() || !own.0.wrong.is_empty())
        .map(|own| own.0)
        .collect())
}
