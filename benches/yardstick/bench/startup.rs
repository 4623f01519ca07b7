//! Times processes that select one function of the enum IR, and compares their sizes and the lines behind them.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use matchjit_yardstick::x64::target;

const ROUNDS: usize = 300;
/// A process that has taken this long in all is not run again.
const PATIENCE: Duration = Duration::from_secs(2);

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [hand, linked, at_run_time] =
        ["by_hand", "linked", "at_run_time"].map(|name| build(scratch, name));
    let processes = [
        ("hand-written", &hand, ""),
        ("`selector()`", &linked, ""),
        ("`builder`, `Interp`", &at_run_time, "interp"),
        ("`builder`, `Tiered`", &at_run_time, "tiered"),
        ("`builder`, `Jit`", &at_run_time, "jit"),
    ];
    // For each process, the milliseconds of each whole run, and of its selection with the making of the selector.
    let (mut times, mut expected) = (processes.map(|_| [Vec::<f64>::new(), Vec::new()]), None);
    for _ in 0..ROUNDS {
        for ((name, program, argument), [whole, first]) in processes.iter().zip(&mut times) {
            if whole.iter().sum::<f64>() > PATIENCE.as_secs_f64() * 1e3 {
                continue;
            }
            let clock = Instant::now();
            let output = Command::new(program).arg(argument).output().unwrap();
            whole.push(clock.elapsed().as_secs_f64() * 1e3);
            let text = String::from_utf8_lossy(&output.stdout).into_owned();
            let (nanoseconds, count) =
                text.split_once(' ').unwrap_or_else(|| panic!("{name}: {output:?}"));
            assert_eq!(count, expected.get_or_insert(count.to_owned()), "{name}");
            first.push(nanoseconds.parse::<f64>().unwrap() / 1e6);
        }
    }
    let medians = times.map(|times| {
        times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        })
    });

    println!("The table has {} rules.\n", target::gisel().rule_count());
    println!(
        "| selector | first selection | whole process | stripped size |\n{}|",
        "| --- ".repeat(4)
    );
    let kilobytes = |program: &Path| fs::metadata(program).unwrap().len() as f64 / 1e3;
    println!(
        "| hand-written | {:.2} ms | {:.2} ms | {:.0} kB |",
        medians[0][1],
        medians[0][0],
        kilobytes(&hand)
    );
    for ((name, program, _), [whole, first]) in processes.iter().zip(medians).skip(1) {
        let (whole, first, larger) =
            (whole - medians[0][0], first - medians[0][1], kilobytes(program) - kilobytes(&hand));
        println!("| {name} | {first:+.2} ms | {whole:+.2} ms | {larger:+.0} kB |");
    }
    lines();
}

/// Prints the lines that each selector takes, without blank ones and comments.
fn lines() {
    let count = |text: &str| {
        text.lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with("//"))
            .count()
    };
    let attributes =
        include_str!("../src/x64/ir.rs").lines().filter(|line| line.contains("#[ir(")).count();
    let (td, glue) = (count(include_str!("../x64.td")), count(include_str!("../src/x64/glue.rs")));
    let selector = [
        include_str!("../src/x64/hand.rs"),
        include_str!("../src/x64/out.rs"),
        include_str!("../src/x64/make.rs"),
    ];
    let (selector, table) =
        (selector.map(count).iter().sum::<usize>(), count(include_str!("../src/x64/operands.rs")));
    let (own, by_hand) = (td + attributes + glue, selector + table);
    println!(
        "\nLines: {td} of TableGen, {attributes} of attributes and {glue} of glue make {own}."
    );
    println!(
        "By hand, {selector} of selector and {table} of operands make {by_hand}. The ratio is {:.2}.",
        own as f64 / by_hand as f64
    );
}

/// Builds an example, and returns a stripped copy.
fn build(scratch: &Path, name: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "-p", env!("CARGO_PKG_NAME"), "--example", name]);
    cargo.args((name != "at_run_time").then_some("--no-default-features"));
    assert!(cargo.status().unwrap().success());
    let (built, copy) = (scratch.join("../release/examples").join(name), scratch.join(name));
    assert!(Command::new("strip").arg(built).arg("-o").arg(&copy).status().unwrap().success());
    copy
}
