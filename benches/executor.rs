//! The time inside one table's executor while `llc` compiles SQLite, under each engine.

use std::{fs, process::Command, time::Duration};

use criterion::{Criterion, SamplingMode};
use matchjit_corpus::{Cut, Level, output_of, sqlite};
use matchjit_llvm::{Engine, Linked, Llvm, Record};
use tempfile::NamedTempFile;

/// A table, and the triple and flags that reach it.
const WORKLOADS: &[(&str, &str, &[&str])] = &[
    ("aarch64/gisel", "aarch64-linux-musl", &["-global-isel"]),
    ("x86/dag", "x86_64-linux-musl", &["-fast-isel=false"]),
];

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let llvm = Llvm::find(None).unwrap();
    let linked = Linked::get(&llvm, &|step| eprintln!("{step}")).unwrap();
    for &(table, triple, flags) in WORKLOADS {
        let llc = || {
            let mut llc = Command::new("llc-22");
            llc.args(["-O0", "-filetype=obj"]).args(flags).arg(sqlite(
                triple,
                &[],
                Cut::Whole,
                Level::Unoptimised,
            ));
            llc
        };
        let stock = output_of(llc().arg("-o=-"));
        let once = |engine| {
            let object = NamedTempFile::new().unwrap();
            let finished =
                linked.run(llc().arg("-o").arg(object.path()), engine, Record::Stats).unwrap();
            assert!(fs::read(&object).unwrap() == stock, "{engine} changed the output");
            let stats = finished.tables.iter().find(|stats| stats.name == table).unwrap();
            Duration::from_nanos(stats.executor_ns)
        };
        let mut group = criterion.benchmark_group(table);
        // Each sample is a whole run of `llc`.
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_millis(1));
        for engine in [Engine::Llvm, Engine::Interp, Engine::Jit] {
            group.bench_function(engine.to_string(), |bencher| {
                bencher.iter_custom(|runs| (0..runs).map(|_| once(engine)).sum());
            });
        }
    }
    criterion.final_summary();
}
