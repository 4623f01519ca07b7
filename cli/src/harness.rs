//! Works through the roots of tables in parallel, for `check` and `lint`.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use matchjit_check::{Failure, Harness, Model, Recipe, Report};
use matchjit_rules::source::Loaded;
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};
use rayon::prelude::*;
use serde_json::Value;

/// A harness for a table of either format.
pub trait AnyHarness: Sync {
    fn root_count(&self) -> usize;
    fn lint(&self, root: usize) -> Report;
    fn check(&self, root: usize, seed: u64) -> Report;
    fn input_of(&self, root: usize, recipe: &Recipe) -> Option<Value>;
    fn replay(&self, input: Value) -> serde_json::Result<Option<String>>;
}

impl<M: Model> AnyHarness for Harness<M> {
    fn root_count(&self) -> usize {
        self.root_count()
    }

    fn lint(&self, root: usize) -> Report {
        self.lint(root)
    }

    fn check(&self, root: usize, seed: u64) -> Report {
        self.check(root, seed)
    }

    fn input_of(&self, root: usize, recipe: &Recipe) -> Option<Value> {
        self.input_of(root, recipe)
    }

    fn replay(&self, input: Value) -> serde_json::Result<Option<String>> {
        self.replay(input)
    }
}

/// A callback that gets the input on which compiled code crashed, just before the process exits.
pub type OnCrash = Box<dyn Fn(Failure) + Send + Sync>;

pub fn harness(table: &Loaded, on_crash: Option<OnCrash>) -> Result<Box<dyn AnyHarness>> {
    fn new<M: Model>(table: &Loaded, on_crash: Option<OnCrash>) -> Result<Box<dyn AnyHarness>> {
        let harness = Harness::new(table.table::<M>()?, table.inc())?;
        Ok(Box::new(on_crash.into_iter().fold(harness, Harness::on_crash)))
    }
    let harness = match table.kind {
        Kind::Gisel | Kind::Combiner => new::<Gisel>(table, on_crash),
        Kind::Dag => new::<Dag>(table, on_crash),
    };
    harness.with_context(|| table.place())
}

/// A bar that is full once it has advanced by the size of each table.
pub fn progress_bar(tables: &[Loaded]) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {percent}% {msg}")?;
    let total = tables.iter().map(Loaded::size).sum::<usize>() as u64;
    Ok(ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear))
}

/// One report for each table, from `work` on each of its roots.
pub fn reports(
    tables: &[Loaded],
    on_crash: impl Fn(&Loaded) -> Option<OnCrash> + Sync,
    work: impl Fn(&dyn AnyHarness, usize) -> Report + Sync,
) -> Result<Vec<Report>> {
    let progress = progress_bar(tables)?;
    let report = |table: &Loaded| {
        progress.set_message(table.name.clone());
        let harness = harness(table, on_crash(table))?;
        let share = (table.size() / harness.root_count()) as u64;
        let roots = (0..harness.root_count()).into_par_iter().with_max_len(1);
        let reports = roots.map(|root| work(&*harness, root)).inspect(|_| progress.inc(share));
        Ok(reports.reduce(Report::default, Report::merge))
    };
    tables.par_iter().with_max_len(1).map(report).collect()
}
