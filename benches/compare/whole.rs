//! Whole processes, with the launcher, against the same on the stock LLVM.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    time::Instant,
};

use matchjit_benches::{Llc, Pipeline, TARGETS};
use matchjit_corpus::{LLC, latest, output_of, repository};
use tempfile::{NamedTempFile, TempDir};
use wait4::Wait4;

use crate::series::{Estimate, alternate, median};

/// A cache of the benchmark's own, which it may empty.
static CACHE: LazyLock<PathBuf> = LazyLock::new(|| matchjit_corpus::directory().join("cache"));

static MATCHJIT: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "matchjit-cli", "--message-format=json"]);
    let messages = output_of(&mut cargo);
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<serde_json::Value>();
    messages
        .filter_map(|message| Some(message.ok()?["executable"].as_str()?.into()))
        .last()
        .unwrap()
});

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).env("MATCHJIT_CACHE_DIR", &*CACHE);
    command
}

fn matchjit(arguments: &[&str], words: &[&str]) -> Command {
    command(&[&[MATCHJIT.to_str().unwrap()], arguments, words].concat())
}

struct Cost {
    wall_ms: f64,
    cpu_ms: f64,
    /// Of the largest process.
    peak_mb: f64,
    output: Vec<u8>,
}

fn cost(measured: &Command) -> Cost {
    let [output, peak] = [(); 2].map(|()| NamedTempFile::new().unwrap());
    // A child's peak starts at that of its parent, so a small process must come between.
    let mut command = self::command(&["time", "-f%M", "-o", peak.path().to_str().unwrap()]);
    command.arg(measured.get_program()).args(measured.get_args());
    command.envs(measured.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.stdout(output.reopen().unwrap()).stderr(Stdio::null());
    let start = Instant::now();
    let ended = command.spawn().expect("GNU time is installed").wait4().unwrap();
    let wall_ms = start.elapsed().as_secs_f64() * 1e3;
    assert!(ended.status.success(), "{command:?}");
    let cpu_ms = (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3;
    Cost {
        wall_ms,
        cpu_ms,
        peak_mb: fs::read_to_string(peak).unwrap().trim().parse::<f64>().unwrap() / 1e3,
        output: fs::read(output).unwrap(),
    }
}

/// Prints how far `ours` lies from `stock`, pair by pair.
fn row(name: &str, rounds: usize, stock: impl Fn() -> Command, ours: impl Fn() -> Command) {
    let costs = alternate(rounds, 2, |way| cost(&if way == 0 { stock() } else { ours() }));
    let pairs = || costs[0].iter().zip(&costs[1]);
    assert!(pairs().all(|(stock, ours)| stock.output == ours.output && !ours.output.is_empty()));
    let stock_ms = median(costs[0].iter().map(|cost| cost.wall_ms));
    // A percentage says little about a run that is mostly start-up.
    let is_short = stock_ms < 100.0;
    let [cpu, wall] = [|cost: &Cost| cost.cpu_ms, |cost: &Cost| cost.wall_ms].map(|time| {
        Estimate::of(pairs().map(|(a, b)| {
            if is_short { time(b) - time(a) } else { (time(b) / time(a) - 1.0) * 100.0 }
        }))
    });
    let (unit, memory) =
        (if is_short { " ms" } else { "%" }, median(pairs().map(|(a, b)| b.peak_mb - a.peak_mb)));
    println!("| {name} | {stock_ms:.0} ms | {cpu}{unit} | {wall}{unit} | {memory:+.0} MB |");
}

/// A start costs several milliseconds more or less, by how a library came into the kernel's cache.
/// This lets both come in the same way, as after a reboot.
fn evict_libraries() {
    let stock = output_of(&mut command(&[latest!("llvm-config"), "--link-shared", "--libfiles"]));
    for path in [stock, output_of(&mut matchjit(&["link"], &[]))] {
        let file = format!("if={}", String::from_utf8_lossy(&path).trim());
        output_of(&mut command(&["dd", &file, "iflag=nocache", "count=0"]));
    }
}

fn heading() {
    println!(
        "| run | stock | CPU time | wall time | peak memory |\n| --- | --- | --- | --- | --- |"
    );
}

fn warm(words: &[&str]) {
    output_of(&mut matchjit(&["run", "--engine=jit", "--"], words));
}

/// A program of ten lines: with a launcher of its own, and as one process of a build under one.
pub fn short_processes(rounds: usize) {
    heading();
    let small = repository().join("llvm/samples/memory.ll");
    // The variables that a launcher gives its command, with a report directory that lasts.
    let report = TempDir::new().unwrap();
    let variables = String::from_utf8(matchjit(&["run", "--"], &["env"]).output().unwrap().stdout);
    let variables = variables.unwrap();
    let variables = Vec::from_iter(variables.lines().filter_map(|line| line.split_once('=')));
    evict_libraries();
    for (name, flags) in [
        ("AArch64 GlobalISel", ["-mtriple=aarch64", "-O0"]),
        ("X86 DAG", ["-mtriple=x86_64", "-O2"]),
    ] {
        let words = [&[LLC, "-o=-", small.to_str().unwrap()][..], &flags].concat();
        warm(&words);
        let under_launcher = || {
            let mut command = command(&words);
            command.envs(variables.iter().copied()).env("MATCHJIT_REPORT", report.path());
            command
        };
        row(&format!("{name}, under one launcher"), rounds, || command(&words), under_launcher);
        assert!(report.path().join("loaded").exists());
        let launched = || matchjit(&["run", "--"], &words);
        row(&format!("{name}, with the launcher"), rounds, || command(&words), launched);
    }
}

pub fn processes(rounds: usize) {
    heading();
    let llc = Llc::new(TARGETS[0].1, Pipeline::Gisel);
    let (words, run) = (llc.words(), ["run", "--"]);
    warm(&words);
    evict_libraries();
    row("SQLite, warm cache", rounds, || command(&words), || matchjit(&run, &words));
    row(
        "SQLite, relinking alone",
        rounds,
        || command(&words),
        || matchjit(&["run", "--engine=llvm", "--"], &words),
    );
    let cold = || {
        output_of(&mut matchjit(&["cache", "clear", "--code"], &[]));
        matchjit(&run, &words)
    };
    row("SQLite, empty cache", rounds, || command(&words), cold);

    let directory = TempDir::new().unwrap();
    let [stock, hooked] = build_orc(directory.path());
    let [stock, hooked] = [&stock, &hooked].map(|program| [program.to_str().unwrap(), "2", "2000"]);
    warm(&hooked);
    row("ORC, 2,000 modules, warm cache", rounds, || command(&stock), || command(&hooked));
}

/// The example, linked against the stock archives and against the hooked ones.
fn build_orc(directory: &Path) -> [PathBuf; 2] {
    let mut build = command(&[repository().join("examples/orc/build").to_str().unwrap()]);
    output_of(build.arg(directory).env("MATCHJIT", &*MATCHJIT));
    let libraries =
        String::from_utf8(output_of(&mut command(&[latest!("llvm-config"), "--libdir"]))).unwrap();
    let hooked = fs::read_to_string(directory.join("llvm/link-flags")).unwrap();
    let own = format!("{}/", directory.join("llvm").display());
    let flags = hooked.lines().filter(|flag| !flag.contains("libmatchjit"));
    let flags = flags.map(|flag| flag.replace(&own, &format!("{}/", libraries.trim())));
    let mut link =
        command(&[latest!("clang++"), "-fuse-ld=lld", "-Wl,--gc-sections", "orc.o", "-o", "stock"]);
    output_of(link.current_dir(directory).args(flags));
    ["stock", "orc"].map(|name| directory.join(name))
}

pub fn compiling() {
    println!(
        "| table | wall time | CPU time | peak memory | code |\n| --- | --- | --- | --- | --- |"
    );
    for table in ["riscv/gisel", "riscv/dag", "aarch64/gisel", "x86/dag"] {
        let source = format!("llvm:{table}");
        let costs =
            &alternate(3, 1, |_| cost(&matchjit(&["list", "--compile", "--json"], &[&source])))[0];
        let listed: serde_json::Value = serde_json::from_slice(&costs[0].output).unwrap();
        let code = listed["tables"][0]["code_bytes"].as_f64().unwrap() / 1e6;
        let of = |part: fn(&Cost) -> f64| median(costs.iter().map(part));
        let (wall, cpu, peak) =
            (of(|c| c.wall_ms / 1e3), of(|c| c.cpu_ms / 1e3), of(|c| c.peak_mb));
        println!("| `{table}` | {wall:.1} s | {cpu:.1} s | {peak:.0} MB | {code:.1} MB |");
    }
}
