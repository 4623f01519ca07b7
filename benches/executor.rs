//! The time inside one table's executor while `llc` compiles SQLite, under each engine.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use matchjit_benches::{Llc, Pipeline, TARGETS};
use matchjit_linker::{Engine, Tuning};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for (role, pipeline) in [("gisel", Pipeline::Gisel), ("dag", Pipeline::Dag)] {
        for (target, triple) in TARGETS {
            let (table, llc) = (format!("{target}/{role}"), Llc::new(triple, pipeline));
            let once = |engine| {
                let tables = llc.stats(engine, &Tuning::default());
                Duration::from_nanos(
                    tables.iter().find(|stats| stats.name == table).unwrap().executor_ns,
                )
            };
            let mut group = criterion.benchmark_group(&table);
            // Each sample is a whole run of `llc`.
            group.sampling_mode(SamplingMode::Flat).sample_size(10);
            group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_millis(1));
            for engine in [Engine::Llvm, Engine::Interp, Engine::Jit] {
                group.bench_function(engine.to_string(), |bencher| {
                    bencher.iter_custom(|runs| (0..runs).map(|_| once(engine)).sum());
                });
            }
        }
    }
    criterion.final_summary();
}
