//! The time inside the executors, from the statistics of runs of `llc`.

use std::{collections::BTreeMap, fs, time::Instant};

use matchjit_benches::{Llc, Pipeline, TARGETS};
use matchjit_corpus::repository;
use matchjit_jit::Pass;
use matchjit_linker::{Engine, Tuning};

use crate::{
    chart::{self, Bar},
    series::{alternate, geometric_mean, median},
};

/// The medians for one way to run, in milliseconds.
struct Times {
    tables: BTreeMap<String, f64>,
    whole: f64,
}

fn times(llc: &Llc, rounds: usize, ways: &[(Engine, Tuning)]) -> Vec<Times> {
    let runs = alternate(rounds, ways.len(), |way| {
        let start = Instant::now();
        (llc.stats(ways[way].0, &ways[way].1), start.elapsed())
    });
    let sum_up = |runs: Vec<(Vec<matchjit_linker::TableStats>, std::time::Duration)>| {
        let time =
            |index: usize| median(runs.iter().map(|run| run.0[index].executor_ns as f64 / 1e6));
        let tables = runs[0].0.iter().enumerate().map(|(index, t)| (t.name.clone(), time(index)));
        Times {
            tables: tables.collect(),
            whole: median(runs.iter().map(|run| run.1.as_secs_f64() * 1e3)),
        }
    };
    runs.into_iter().map(sum_up).collect()
}

/// Prints a row for each table that the pipeline is about, and returns those that are selectors.
pub fn executors(pipeline: Pipeline, rounds: usize) -> Vec<Bar> {
    println!("| table | `llvm` | `jit` | speed-up | whole compile | `interp` over `llvm` |");
    println!("| --- | --- | --- | --- | --- | --- |");
    let engines =
        [Engine::Llvm, Engine::Jit, Engine::Interp].map(|engine| (engine, Tuning::default()));
    let (mut selectors, mut combiners) = (Vec::new(), Vec::new());
    for (_, triple) in TARGETS {
        let all = times(&Llc::new(triple, pipeline), rounds, &engines);
        // SelectionDAG takes the functions that GlobalISel gives up on.
        for table in all[0]
            .tables
            .keys()
            .filter(|name| name.ends_with("/dag") == (pipeline == Pipeline::Dag))
        {
            let [llvm, jit, interp] = [0, 1, 2].map(|engine| all[engine].tables[table]);
            let (speed_up, whole_gain) = (llvm / jit, (llvm - jit) / all[0].whole * 100.0);
            println!(
                "| `{table}` | {llvm:.0} ms | {jit:.0} ms | {speed_up:.2}x | {:+.1}% | {:.2}x |",
                -whole_gain,
                interp / llvm
            );
            let is_selector = table.ends_with("/dag") || table.ends_with("/gisel");
            let kind = if is_selector { &mut selectors } else { &mut combiners };
            kind.push(Bar { table: table.clone(), speed_up, whole_gain });
        }
    }
    for (kind, bars) in [("selectors", &selectors), ("combiners", &combiners)] {
        let ratios: Vec<_> = bars.iter().map(|bar| bar.speed_up).collect();
        if !ratios.is_empty() {
            println!("| {kind}, geometric mean | | | **{:.2}x** | | |", geometric_mean(&ratios));
        }
    }
    selectors
}

pub fn selectors(rounds: usize) {
    let gisel = executors(Pipeline::Gisel, rounds);
    println!();
    let bars = Vec::from_iter(gisel.into_iter().chain(executors(Pipeline::Dag, rounds)));
    fs::write(repository().join("docs/speed.svg"), chart::svg(&bars)).unwrap();
}

/// Each run's time in the table is taken as a share of the rest of it, since the differences are
/// smaller than the machine's changes of speed.
pub fn passes(rounds: usize) {
    let without = |passes: &[Pass]| Tuning {
        without: passes.iter().map(Pass::to_string).collect(),
        ..Tuning::default()
    };
    let ways: Vec<_> = Pass::ALL.chunks(1).chain([Pass::ALL, &[]]).map(without).collect();
    let columns = [("aarch64/gisel", 0, Pipeline::Gisel), ("riscv/dag", 1, Pipeline::Dag)].map(
        |(table, target, pipeline)| {
            let llc = Llc::new(TARGETS[target].1, pipeline);
            let shares = alternate(rounds, ways.len(), |way| {
                let start = Instant::now();
                let tables = llc.stats(Engine::Jit, &ways[way]);
                let own =
                    tables.iter().find(|stats| stats.name == table).unwrap().executor_ns as f64;
                own / (start.elapsed().as_nanos() as f64 - own)
            });
            Vec::from_iter(shares.into_iter().map(median))
        },
    );
    println!("| without | `aarch64/gisel` | `riscv/dag` |\n| --- | --- | --- |");
    let names = Pass::ALL.iter().map(|pass| format!("`{pass}`")).chain(["all of them".into()]);
    for (way, name) in names.enumerate() {
        let [gisel, dag] =
            columns.each_ref().map(|shares| (shares[way] / shares[ways.len() - 1] - 1.0) * 100.0);
        println!("| {name} | {gisel:+.0}% | {dag:+.0}% |");
    }
}
