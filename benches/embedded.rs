//! Loading large `.inc` files, and selecting large functions on the built-in host.

use std::fmt::Write;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput};
use matchjit::{Engine, Inc, builtin::mir::Module, gisel::Selector};
use matchjit_corpus::{kept, table_gen};

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    load(&mut criterion);
    select(&mut criterion);
    criterion.final_summary();
}

fn load(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("load");
    for format in ["global-isel", "dag-isel"] {
        let generate = || {
            table_gen(
                "benches/large.td",
                &[&format!("-gen-{format}"), &format!("-D{}", format.replace('-', "_"))],
            )
        };
        let text =
            std::fs::read_to_string(kept(&format!("large-{format}.inc"), || generate().into()))
                .unwrap();
        assert!(text.len() >= 50_000_000, "{}", text.len());
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(format, |bencher| {
            bencher.iter_with_large_drop(|| Inc::parse(&text).unwrap())
        });
    }
}

/// One block that shifts, adds, loads and compares, with about this many instructions.
fn long_function(instructions: usize) -> String {
    let mut text =
        "name: long\nbody: |\n  bb.0:\n    %0:gprb(p0) = COPY $x10\n    %1:gprb(s64) = COPY $x11\n"
            .to_owned();
    let mut last = 1;
    while last < instructions {
        let [amount, shifted, place, loaded, mask, mixed, is_less, sum] =
            std::array::from_fn(|n| last + 1 + n);
        let lines = [
            format!("%{amount}:gprb(s64) = G_CONSTANT i64 {}", last % 5),
            format!("%{shifted}:gprb(s64) = G_SHL %{last}, %{amount}"),
            format!("%{place}:gprb(p0) = G_PTR_ADD %0, %{shifted}"),
            format!("%{loaded}:gprb(s64) = G_ZEXTLOAD %{place} :: (load (s16))"),
            format!("%{mask}:gprb(s64) = G_CONSTANT i64 {}", last % 2000),
            format!("%{mixed}:gprb(s64) = G_XOR %{loaded}, %{mask}"),
            format!("%{is_less}:gprb(s64) = G_ICMP intpred(ule), %{mixed}, %{last}"),
            format!("%{sum}:gprb(s64) = G_SUB %{mixed}, %{is_less}"),
        ];
        lines.iter().for_each(|line| writeln!(text, "    {line}").unwrap());
        last = sum;
    }
    text + &format!("    $x10 = COPY %{last}\n")
}

/// Time is linear where the throughput is the same at every size.
fn select(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("select");
    let table = Inc::parse(matchjit_rv64::GISEL_TABLE).unwrap();
    for (engine, size) in [Engine::Interp, Engine::Jit]
        .into_iter()
        .flat_map(|e| [10_000, 100_000, 1_000_000].map(|s| (e, s)))
    {
        let text = long_function(size);
        let mut module = matchjit_rv64::read(&text, &table).unwrap();
        let target = matchjit_rv64::Target::new(&mut module, &text, Default::default()).unwrap();
        let builder = Selector::builder(&table)
            .symbols(|symbol| module.names.bind(symbol))
            .features(["m", "zba", "zbb"]);
        let selector = matchjit_rv64::bind(builder, &mut module.names)
            .builtin_layout()
            .engine(engine)
            .build()
            .unwrap();
        let run = |module: &mut Module| {
            target.select(&selector, &mut module.functions[0].body, &module.names)
        };
        assert_eq!(run(&mut module.clone()), Ok(Vec::new()));
        group.throughput(Throughput::Elements(size as u64));
        group.bench_function(BenchmarkId::new(format!("{engine:?}"), size), |bencher| {
            bencher.iter_batched_ref(|| module.clone(), run, BatchSize::PerIteration);
        });
    }
}
