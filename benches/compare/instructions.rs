//! The machine instructions inside the executors and in all of `llc`, as valgrind counts them.

use std::{collections::BTreeMap, fs, process::Command, thread};

use matchjit_benches::{Llc, Pipeline, TARGETS};
use matchjit_corpus::{Cut, output_of};
use matchjit_linker::{Engine, Tuning};
use tempfile::NamedTempFile;

/// What one run took: in all, and inside the calls of each function.
struct Counts {
    whole: f64,
    inside: BTreeMap<String, f64>,
}

impl Counts {
    /// Without an engine, `llc` runs on the stock library.
    fn of(llc: &Llc, engine: Option<Engine>) -> Self {
        let profile = NamedTempFile::new().unwrap();
        let mut command = Command::new("valgrind");
        command.args(["--tool=callgrind", "--compress-strings=no"]);
        command.arg(format!("--callgrind-out-file={}", profile.path().display())).args(llc.words());
        match engine {
            Some(engine) => llc.run_uncounted(&mut command, engine),
            None => drop(output_of(&mut command)),
        }
        Self::parse(&fs::read_to_string(profile).unwrap())
    }

    /// A call is three lines: the callee, the number of calls, and a position with their cost.
    fn parse(profile: &str) -> Self {
        let number = |line: &str| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap();
        let (lines, mut inside) = (Vec::from_iter(profile.lines()), BTreeMap::new());
        for call in lines.windows(3) {
            if let Some(callee) = call[0].strip_prefix("cfn=") {
                *inside.entry(callee.to_owned()).or_default() += number(call[2]);
            }
        }
        let total = lines.iter().find(|line| line.starts_with("totals:")).unwrap();
        Self { whole: number(total), inside }
    }

    /// LLVM's executor alone, without the hook that calls it.
    fn executor(&self, id: &str) -> f64 {
        let dag = "llvm::SelectionDAGISel::SelectCodeCommon(";
        let shared = || self.inside.iter().find(|(name, _)| name.starts_with(dag)).unwrap().1;
        *self.inside.get(&format!("matchjit_stock_{id}")).unwrap_or_else(shared)
    }
}

fn rows(name: &str, llc: &Llc, is_dag: bool) {
    // This also warms the cache, and shows that no call falls back.
    let tables = llc.stats(Engine::Jit, &Tuning::default());
    let [stock, llvm, jit] = thread::scope(|scope| {
        let ways = [None, Some(Engine::Llvm), Some(Engine::Jit)];
        ways.map(|way| scope.spawn(move || Counts::of(llc, way))).map(|run| run.join().unwrap())
    });
    let row = |what: &str, theirs: f64, ours: f64| {
        let (ratio, gain) = (theirs / ours, (ours - theirs) / stock.whole * 100.0);
        let [theirs, ours] = [theirs, ours].map(|count| count / 1e6);
        println!("| {name} | {what} | {theirs:.1} | {ours:.1} | {ratio:.2}x | {gain:+.1}% |");
    };
    for table in tables.iter().filter(|table| table.name.ends_with("/dag") == is_dag) {
        let id = table.name.replace(['/', '-'], "_");
        let ours = jit.inside[&format!("matchjit_hook_{id}")];
        row(&format!("`{}`", table.name), llvm.executor(&id), ours);
    }
    row("all of `llc`", stock.whole, jit.whole);
}

fn heading() {
    println!("| run | inside | LLVM | `jit` | ratio | whole compile |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
}

pub fn whole_sqlite() {
    heading();
    rows("AArch64", &Llc::new(TARGETS[0].1, Pipeline::Gisel), false);
    rows("X86", &Llc::new(TARGETS[2].1, Pipeline::Dag), true);
}

/// Valgrind would take hours over all of SQLite in all of these ways.
pub fn share_of_sqlite() {
    heading();
    for (name, pipeline) in
        [("-O0", Pipeline::Gisel), ("-O2", Pipeline::GiselOptimised), ("-O0", Pipeline::Dag)]
    {
        for (_, triple) in TARGETS {
            rows(name, &Llc::on(Cut::Share, triple, pipeline), pipeline == Pipeline::Dag);
        }
    }
}
