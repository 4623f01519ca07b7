//! Times whole processes that select one function of 200 instructions, and compares their sizes.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use matchjit::{Engine, Inc};
use matchjit_yardstick::{GISEL_TABLE, records};

const ROUNDS: usize = 300;

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let file = scratch.join("selector");
    let selector = records::selector(&Inc::parse(GISEL_TABLE).unwrap(), Engine::Jit, true);
    fs::write(&file, selector.serialize().unwrap()).unwrap();
    let file = file.to_str().unwrap();

    let [hand, small, small_text] = ["by_hand", "by_table", "by_text"]
        .map(|name| build(scratch, name, "--no-default-features"));
    let [full, full_text] =
        ["by_table", "by_text"].map(|name| build(scratch, name, "--all-features"));
    let processes = [
        ("hand-written", &hand, ""),
        ("precompiled, without `cranelift`", &small, file),
        ("`Interp`, without `cranelift`", &small, "interp"),
        ("precompiled", &full, file),
        ("`Tiered`", &full, "tiered"),
        ("`Jit`", &full, "jit"),
        ("`Inc::parse`, precompiled, without `cranelift`", &small_text, file),
        ("`Inc::parse`, `Tiered`", &full_text, "tiered"),
    ];
    let expected = Command::new(&hand).output().unwrap().stdout;
    let mut times = processes.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((name, program, argument), times) in processes.iter().zip(&mut times) {
            let clock = Instant::now();
            let output = Command::new(program).arg(argument).output().unwrap();
            times.push(clock.elapsed().as_secs_f64() * 1e3);
            assert!(output.status.success() && output.stdout == expected, "{name}: {output:?}");
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));

    println!(
        "| selector | median | over hand-written | stripped size over hand-written |\n{}|",
        "| --- ".repeat(4)
    );
    let megabytes = |program: &Path| fs::metadata(program).unwrap().len() as f64 / 1e6;
    let medians = times.map(|times| times[ROUNDS / 2]);
    for ((name, program, _), median) in processes.iter().zip(medians) {
        let (longer, larger) = (median - medians[0], megabytes(program) - megabytes(&hand));
        println!("| {name} | {median:.2} ms | {longer:+.2} ms | {larger:+.2} MB |");
    }
}

/// Builds an example, and returns a stripped copy.
fn build(scratch: &Path, name: &str, features: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "-p", env!("CARGO_PKG_NAME"), "--example", name, features]);
    assert!(cargo.status().unwrap().success());
    let (built, copy) =
        (scratch.join("../release/examples").join(name), scratch.join([name, features].concat()));
    assert!(Command::new("strip").arg(built).arg("-o").arg(&copy).status().unwrap().success());
    copy
}
