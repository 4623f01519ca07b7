//! Runs the inputs of `check --in-llvm` in the hooked library.

use std::{io, path::Path};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use matchjit_check::{
    Report,
    in_llvm::{self, Exchange, Executor, InLlvm, Start},
};
use matchjit_linker::{Engine, Llvm, Prober};
use matchjit_rules::source::Loaded;
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};
use rayon::prelude::*;
use serde_json::Value;

use crate::{
    harness::progress_bar,
    library::{self, Uncached},
    output::{note, with_progress},
};

fn prober(tables: &[Loaded], llvm_config: Option<&Path>) -> Result<Prober> {
    for table in tables {
        let advice = "name one as llvm:NAME, or none for all";
        let is_own = table.is_from_llvm();
        ensure!(is_own, "{}: --in-llvm runs the installed LLVM's tables; {advice}", table.place());
    }
    let llvm = Llvm::find(llvm_config)?;
    let linked = library::for_llvm(&llvm, Uncached::Link)?;
    with_progress(|progress| Prober::new(linked, &llvm, progress))
}

/// A report for each table. Where there are several, those that are not hooked are removed.
pub fn reports(
    tables: &mut Vec<Loaded>,
    (seed, share): (u64, u8),
    llvm_config: Option<&Path>,
) -> Result<Vec<Report>> {
    let prober = prober(tables, llvm_config)?;
    if tables.len() > 1 {
        tables.retain(|table| prober.reaches(&table.name));
    }
    let progress = progress_bar(tables)?;
    let report = |table: &Loaded| {
        progress.set_message(table.name.clone());
        let start = starter(&prober, table);
        let harness = harness(table, &start)?;
        let count = harness.root_count();
        let wanted = (count * usize::from(share)).div_ceil(100);
        let roots = Rng::with_seed(seed).choose_multiple(0..count, wanted);
        let reports = roots.into_par_iter().with_max_len(1).map(|root| harness.check(root, seed));
        let reports = reports.inspect(|_| progress.inc((table.size() / wanted) as u64));
        let report = reports.try_reduce(Report::default, |a, b| Ok(a.merge(b)));
        let report = report.context(table.name.clone())?;
        progress.suspend(|| weigh_left_out(&table.name, &report)).map(|()| report)
    };
    // One table at a time keeps the number of processes down.
    tables.iter().map(report).collect()
}

/// Many inputs that are left out point to a fault in how they are built, which would hide others.
fn weigh_left_out(table: &str, report: &Report) -> Result<()> {
    let left_out: usize = report.left_out.values().sum();
    let Some((cause, _)) = report.left_out.iter().max_by_key(|entry| entry.1) else {
        return Ok(());
    };
    let all = left_out + report.cases;
    let message = format!("{table}: {left_out} of {all} inputs were left out, most for: {cause}");
    ensure!(report.cases > 0, message);
    if left_out * 10 > all {
        note(message);
    }
    Ok(())
}

/// Runs saved inputs. Returns what went wrong, if anything did.
pub fn replay(table: &Loaded, inputs: Value, llvm_config: Option<&Path>) -> Result<Option<String>> {
    let prober = prober(std::slice::from_ref(table), llvm_config)?;
    let start = starter(&prober, table);
    harness(table, &start)?.replay(inputs).context("its inputs cannot be run")
}

fn starter(prober: &Prober, table: &Loaded) -> impl Fn(Executor) -> io::Result<Exchange> {
    |executor| {
        let engine = match executor {
            Executor::Jit => Engine::Jit,
            Executor::Interp => Engine::Interp,
            Executor::Llvm => Engine::Llvm,
        };
        let mut probe = prober.start(&table.name, engine).map_err(io::Error::other)?;
        Ok(Box::new(move |message| probe.exchange(message)))
    }
}

fn harness<'a>(table: &Loaded, start: Start<'a>) -> Result<Box<dyn InLlvm + 'a>> {
    let harness = match table.kind {
        Kind::Gisel | Kind::Combiner => in_llvm::harness(table.table::<Gisel>()?, start),
        Kind::Dag => in_llvm::harness(table.table::<Dag>()?, start),
    };
    harness.with_context(|| table.name.clone())
}
