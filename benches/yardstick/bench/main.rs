//! Times every selector of the yardstick, side by side in one process.
//!
//! `cargo bench -p matchjit-yardstick --bench yardstick [-- --chart]`. With `--chart` it also draws the README's
//! chart.

mod chart;
mod contenders;

use std::{
    env,
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};

use matchjit_yardstick::{
    hand,
    ir::{Func, Out},
    random,
};

use crate::contenders::{CONTENDERS, Contender};

/// How many functions there are, and how many instructions each has. The first is the headline.
const WORKLOADS: [(u64, usize); 3] = [(1, 10_000), (16, 10_000), (1, 200)];
/// How long the selectors take turns on one workload.
const DURATION: Duration = Duration::from_secs(4);
/// One timed run selects at least this many instructions.
const RUN_LENGTH: usize = 100_000;

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1));
    if let [flag, numbers @ ..] = &arguments[..]
        && flag == "--only"
    {
        let [contender, workload, runs] = [0, 1, 2].map(|at| numbers[at].parse().unwrap());
        let functions = functions(workload);
        let (mut select, out) = ((CONTENDERS[contender].new)(&functions), &mut Out::default());
        return (0..runs).for_each(|_| _ = run(&mut select, &functions, out));
    }

    println!(
        "For each input instruction: least time, its ratio to hand-written, and instructions run.\n"
    );
    let titles = WORKLOADS.map(|(count, size)| format!("{count} of {size}"));
    println!("| selector | {} |\n{}|", titles.join(" | "), "| --- ".repeat(4));
    let times = [0, 1, 2].map(least_times);
    for (contender, Contender { name, .. }) in CONTENDERS.iter().enumerate() {
        let cells = [0, 1, 2].map(|workload| {
            let (time, by_hand) = (times[workload][contender], times[workload][0]);
            let count =
                instructions(contender, workload).map_or("no valgrind".into(), |n| n.to_string());
            format!("{time:.1} ns, {:.2}x, {count}", time / by_hand)
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
    let [hand, isle, jit, interp] = [0, 1, 2, 3].map(|contender| times[0][contender]);
    if arguments.iter().any(|argument| argument == "--chart") {
        let bars = CONTENDERS.iter().map(|contender| contender.name).zip([hand, isle, jit, interp]);
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/yardstick.svg");
        std::fs::write(file, chart::svg(&Vec::from_iter(bars))).unwrap();
    }
    println!("\nhand_ns={hand:.2} jit_ns={jit:.2} interp_ns={interp:.2} isle_ns={isle:.2}");
}

fn functions(workload: usize) -> Vec<Func> {
    let (count, size) = WORKLOADS[workload];
    (1..=count).map(|seed| random::function(size, seed)).collect()
}

/// Selects the functions in turn, and returns how many instructions that was.
fn run(select: &mut impl FnMut(usize, &mut Out), functions: &[Func], out: &mut Out) -> usize {
    let size: usize = functions.iter().map(|function| function.ins.len()).sum();
    let repeats = RUN_LENGTH.div_ceil(size);
    for _ in 0..repeats {
        (0..functions.len()).for_each(|index| select(black_box(index), black_box(out)));
    }
    repeats * size
}

/// The least nanoseconds for each instruction, for each contender.
fn least_times(workload: usize) -> Vec<f64> {
    let (functions, out) = (functions(workload), &mut Out::default());
    let mut selects =
        Vec::from_iter(CONTENDERS.iter().map(|contender| (contender.new)(&functions)));
    let mut expected = Out::default();
    for (contender, select) in CONTENDERS.iter().zip(&mut selects) {
        for (index, function) in functions.iter().enumerate() {
            let by_hand =
                if contender.is_dag { hand::ordered::<true> } else { hand::ordered::<false> };
            by_hand(function, &mut expected, true);
            select(index, out);
            assert!(out.code == expected.code, "{} gives other code", contender.name);
        }
    }
    let (mut least, start) = (vec![f64::INFINITY; selects.len()], Instant::now());
    while start.elapsed() < DURATION {
        for (least, select) in least.iter_mut().zip(&mut selects) {
            let clock = Instant::now();
            let count = run(select, &functions, out);
            *least = least.min(clock.elapsed().as_nanos() as f64 / count as f64);
        }
    }
    least
}

/// The machine instructions that are run for each input instruction. It is the difference between
/// two processes, which leaves out starting and compiling.
fn instructions(contender: usize, workload: usize) -> Option<usize> {
    let total = |runs: usize| -> Option<usize> {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]);
        valgrind.arg(env::current_exe().unwrap()).arg("--only");
        let output =
            valgrind.args([contender, workload, runs].map(|n| n.to_string())).output().ok()?;
        let report = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{report}");
        let (_, count) = report.split_once("refs:").expect("valgrind prints its count");
        Some(count.split_whitespace().next().unwrap().replace(',', "").parse().unwrap())
    };
    let count = run(&mut |_, _| {}, &functions(workload), &mut Out::default());
    Some((total(2)? - total(1)? + count / 2) / count)
}
