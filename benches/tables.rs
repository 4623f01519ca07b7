//! LLVM's own tables outside LLVM: loading, compiling, and selecting on the built-in host.

use std::{cell::LazyCell, time::Duration};

use criterion::{Criterion, SamplingMode, Throughput};
use matchjit_benches::{Builtin, TARGETS, table_bytes};
use matchjit_check::Model;
use matchjit_jit::{Matcher, Options};
use matchjit_linker::Engine;
use matchjit_tables::{Release, Table, dag::Dag, gisel::Gisel};

fn main() {
    let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    let mut criterion = criterion.configure_from_args();
    for (target, _) in TARGETS {
        table::<Gisel>(&mut criterion, &format!("{target}/gisel"));
        table::<Dag>(&mut criterion, &format!("{target}/dag"));
    }
    criterion.final_summary();
}

fn table<M: Model>(criterion: &mut Criterion, name: &str) {
    let bytes = table_bytes(name);
    let load = || Table::<M>::new(bytes.clone(), Release::LATEST).unwrap();
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);

    let builtin = LazyCell::new(|| Builtin::<M>::new(name));
    for engine in [Engine::Interp, Engine::Jit] {
        group.bench_function(format!("select/{engine}"), |bencher| {
            bencher.iter_custom(|runs| (0..runs).map(|_| builtin.time(engine)).sum());
        });
    }

    group.throughput(Throughput::Bytes(bytes.len() as u64));
    group.bench_function("load", |bencher| bencher.iter(|| load().rules().unwrap()));

    let mut code_bytes = None;
    group.bench_function("compile", |bencher| {
        bencher.iter(|| {
            let matcher = Matcher::new(load(), Options::default());
            let jobs = matcher.table().root_ids().flat_map(|root| matcher.jobs(root).unwrap());
            code_bytes = Some(jobs.map(|job| job().unwrap()).sum::<usize>());
        });
    });
    if let Some(code_bytes) = code_bytes {
        println!("{name}/code size: {code_bytes} bytes, from {} of table\n", bytes.len());
    }
}
