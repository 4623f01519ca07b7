//! Times every selector of the yardstick, side by side in one process.
//!
//! `cargo bench -p matchjit-yardstick --bench yardstick [-- --chart | --quick]`. With `--chart` it also draws the
//! README's chart. `--quick` measures only the first three selectors, for a shorter time.

mod chart;
mod contenders;

use std::{
    env,
    hint::black_box,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use matchjit_yardstick::{ir, x64};

use crate::contenders::{Select, Yardstick};

/// How many functions there are, and how many instructions each has. The first is the headline.
const WORKLOADS: [(u64, usize); 3] = [(1, 10_000), (16, 10_000), (1, 200)];
/// How long the selectors take turns on one workload.
const DURATION: Duration = Duration::from_secs(4);
/// One timed run selects at least this many instructions.
const RUN_LENGTH: usize = 100_000;

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1));
    if let [flag, title, numbers @ ..] = &arguments[..]
        && flag == "--only"
    {
        let numbers = [0, 1, 2].map(|at| numbers[at].parse().unwrap());
        return if title == ir::Func::TITLE {
            only::<ir::Func>(numbers)
        } else {
            only::<x64::ir::Func>(numbers)
        };
    }
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    println!(
        "For each input instruction: least time, its ratio to hand-written, and instructions run."
    );
    let (first, second) =
        (table::<ir::Func>(has("--quick")), table::<x64::ir::Func>(has("--quick")));
    if has("--chart") {
        let names = x64::ir::Func::CONTENDERS.iter().map(|contender| contender.0);
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/yardstick.svg");
        std::fs::write(file, chart::svg(&Vec::from_iter(names.zip(second)))).unwrap();
    }
    if let [hand, isle, jit, interp, ..] = first[..] {
        println!("\nhand_ns={hand:.2} jit_ns={jit:.2} interp_ns={interp:.2} isle_ns={isle:.2}");
    }
}

/// Prints the table for one IR, and returns the times on the first workload.
fn table<F: Yardstick>(is_quick: bool) -> Vec<f64> {
    let titles = WORKLOADS.map(|(count, size)| format!("{count} of {size}"));
    println!("\n| over {} | {} |\n{}|", F::TITLE, titles.join(" | "), "| --- ".repeat(4));
    let (count, duration) =
        if is_quick { (3, DURATION / 8) } else { (F::CONTENDERS.len(), DURATION) };
    let times = [0, 1, 2].map(|workload| least_times::<F>(workload, count, duration));
    for (contender, (name, _)) in F::CONTENDERS[..count].iter().enumerate() {
        let cells = [0, 1, 2].map(|workload| {
            let (time, by_hand) = (times[workload][contender], times[workload][0]);
            let count = instructions::<F>(contender, workload)
                .map_or("no valgrind".into(), |n| format!("{n:.1}"));
            format!("{time:.1} ns, {:.2}x, {count}", time / by_hand)
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
    times[0].clone()
}

fn only<F: Yardstick>([contender, workload, runs]: [usize; 3]) {
    let functions = functions::<F>(workload);
    let mut select = F::CONTENDERS[contender].1(&functions);
    (0..runs).for_each(|_| _ = run(&mut select, &functions));
}

fn functions<F: Yardstick>(workload: usize) -> Vec<F> {
    let (count, size) = WORKLOADS[workload];
    (1..=count).map(|seed| F::random(size, seed)).collect()
}

/// Selects the functions in turn, and returns how many instructions that was.
fn run(select: &mut Select<'_>, functions: &[impl Yardstick]) -> usize {
    let size: usize = functions.iter().map(Yardstick::len).sum();
    let repeats = RUN_LENGTH.div_ceil(size);
    for _ in 0..repeats {
        (0..functions.len()).for_each(|index| select(black_box(index), false));
    }
    repeats * size
}

/// The least nanoseconds for each instruction, for each of the first `count` contenders.
fn least_times<F: Yardstick>(workload: usize, count: usize, duration: Duration) -> Vec<f64> {
    let functions = functions::<F>(workload);
    let mut selects =
        Vec::from_iter(F::CONTENDERS[..count].iter().map(|contender| contender.1(&functions)));
    for select in &mut selects {
        (0..functions.len()).for_each(|index| select(index, true));
    }
    let (mut least, start) = (vec![f64::INFINITY; selects.len()], Instant::now());
    while start.elapsed() < duration {
        for (least, select) in least.iter_mut().zip(&mut selects) {
            let clock = Instant::now();
            let count = run(select, &functions);
            *least = least.min(clock.elapsed().as_nanos() as f64 / count as f64);
        }
    }
    least
}

/// The machine instructions that are run for each input instruction. It is the difference between
/// two processes, which leaves out starting and compiling.
fn instructions<F: Yardstick>(contender: usize, workload: usize) -> Option<f64> {
    let start = |runs: usize| {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]);
        valgrind.arg(env::current_exe().unwrap()).args(["--only", F::TITLE]);
        valgrind
            .args([contender, workload, runs].map(|n| n.to_string()))
            .stderr(Stdio::piped())
            .spawn()
            .ok()
    };
    let total = |child: Child| -> f64 {
        let output = child.wait_with_output().unwrap();
        let report = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{report}");
        let (_, count) = report.split_once("refs:").expect("valgrind prints its count");
        count.split_whitespace().next().unwrap().replace(',', "").parse().unwrap()
    };
    let [once, twice] = [start(1)?, start(2)?].map(total);
    Some(
        (twice - once)
            / run(&mut (Box::new(|_, _| {}) as Select<'_>), &functions::<F>(workload)) as f64,
    )
}
