//! Works through the roots of tables in parallel, for `check` and `lint`.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use matchjit_check::{Harness, Model, Recipe, Report};
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};
use rayon::prelude::*;

use crate::source::Loaded;

/// A harness for a table of either format.
pub trait AnyHarness: Sync {
    fn root_count(&self) -> usize;
    fn lint(&self, root: usize) -> Report;
    fn check(&self, root: usize, seed: u64) -> Report;
    fn replay(&self, root: usize, recipe: &Recipe) -> Option<String>;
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

    fn replay(&self, root: usize, recipe: &Recipe) -> Option<String> {
        self.replay(root, recipe)
    }
}

pub fn harness(table: &Loaded) -> Result<Box<dyn AnyHarness>> {
    fn new<M: Model>(table: &Loaded) -> Result<Box<dyn AnyHarness>> {
        Ok(Box::new(Harness::new(table.table::<M>()?, table.inc())?))
    }
    let harness = match table.kind {
        Kind::Gisel | Kind::Combiner => new::<Gisel>(table),
        Kind::Dag => new::<Dag>(table),
    };
    harness.with_context(|| table.place())
}

/// One report for each table, from `work` on each of its roots.
pub fn reports(
    tables: &[Loaded],
    work: impl Fn(&dyn AnyHarness, usize) -> Report + Sync,
) -> Result<Vec<Report>> {
    let style = ProgressStyle::with_template("{bar:30} {percent}% {msg}")?;
    let total = tables.iter().map(Loaded::size).sum::<usize>() as u64;
    let progress = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
    let report = |table: &Loaded| {
        progress.set_message(table.name.clone());
        let harness = harness(table)?;
        let share = (table.size() / harness.root_count()) as u64;
        let roots = (0..harness.root_count()).into_par_iter().with_max_len(1);
        let reports = roots.map(|root| work(&*harness, root)).inspect(|_| progress.inc(share));
        Ok(reports.reduce(Report::default, Report::merge))
    };
    tables.par_iter().with_max_len(1).map(report).collect()
}
