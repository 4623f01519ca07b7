//! `matchjit select` on SQLite, beside LLVM's InstructionSelect pass on the same machine IR.

use std::{path::Path, process::Command, time::Instant};

use matchjit::{Engine, Inc, builtin::mir::Module, gisel::Selector};
use matchjit_corpus::{Cut, LLC, Level, kept, output_of, sqlite};
use matchjit_rv64 as rv64;

use crate::series::{alternate, median};

/// Seconds to read, to select, to print, and to select for the first time. That includes building
/// the selector, and so under `jit` compiling the table.
type Times = [f64; 4];

pub fn sqlite_both_ways(rounds: usize) {
    println!(
        "| input | read | print | LLVM | `interp` | `jit` | `jit` and compiling |\n{}|",
        "| --- ".repeat(7)
    );
    for (flag, level) in [("-O0", Level::Unoptimised), ("-O2", Level::Scalar)] {
        let program = sqlite("riscv64-linux-musl", &["-march=rv64gc_zba_zbb"], Cut::Whole, level);
        let file = kept(&format!("sqlite-riscv64{flag}.mir"), || {
            output_of(llc(flag, &program).arg("-stop-before=instruction-select"))
        });
        let text = std::fs::read_to_string(&file).unwrap();
        let mut outputs = Vec::new();
        let times = alternate(rounds, 3, |way| match way {
            0 => [0.0, llvm(flag, &file), 0.0, 0.0],
            _ => ours(&text, [Engine::Jit, Engine::Interp][way - 1], &mut outputs),
        });
        assert!(outputs.len() == 1, "the engines differ");
        let ms = |way: usize, stage: usize| median(times[way].iter().map(|all| all[stage])) * 1e3;
        let [interp, jit, first] = [ms(2, 1), ms(1, 1), ms(1, 3)]
            .map(|time| format!("{time:.0} ms, {:.1}x", ms(0, 1) / time));
        println!(
            "| {flag}, {} MB | {:.0} ms | {:.0} ms | {:.0} ms | {interp} | {jit} | {first} |",
            text.len() / 1_000_000,
            ms(1, 0),
            ms(1, 2),
            ms(0, 1),
        );
    }
}

fn llc(level: &str, input: &Path) -> Command {
    let mut llc = Command::new(LLC);
    llc.args([level, "-global-isel", "-o=-"]).arg(input);
    llc
}

/// The wall time of LLVM's pass, in seconds.
fn llvm(level: &str, file: &Path) -> f64 {
    let flags = "-start-before=instruction-select -stop-after=instruction-select -filetype=null \
        -time-passes";
    let output = llc(level, file).args(flags.split(' ')).output().unwrap();
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    // The wall time is the last figure before the pass's name, as in `0.5 ( 9.1%)  Name`.
    let line = report.lines().find(|line| line.ends_with(" InstructionSelect")).unwrap();
    line.rsplit_once('(').unwrap().0.split_whitespace().last().unwrap().parse().unwrap()
}

fn ours(text: &str, engine: Engine, outputs: &mut Vec<String>) -> Times {
    let mut clock = Instant::now();
    let mut lap = || std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64();
    let table = Inc::parse(rv64::GISEL_TABLE).unwrap();
    let mut module = rv64::read(text, &table).unwrap();
    let target = rv64::Target::new(&mut module, text, rv64::Options::default()).unwrap();
    let features = Vec::from_iter(rv64::features(&module)[0].iter().map(|&name| name.to_owned()));
    let read = lap();

    let builder = Selector::builder(&table).symbols(|symbol| module.names.bind(symbol));
    let builder = rv64::bind(builder, &mut module.names).features(features);
    let selector = builder.builtin_layout().engine(engine).build().unwrap();
    let build = lap();
    let mut copy = module.clone();
    let [first, select] = [&mut copy, &mut module].map(|module: &mut Module| {
        lap();
        for function in &mut module.functions {
            let left = target.select(&selector, &mut function.body, &module.names);
            function.is_selected = left.unwrap().is_empty();
        }
        lap()
    });

    let output = module.to_string();
    let print = lap();
    assert!(module.functions.iter().all(|function| function.is_selected));
    outputs.push(output);
    outputs.dedup();
    [read, select, print, build + first]
}
