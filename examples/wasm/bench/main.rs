//! Compiles and runs real programs beside Wasmtime, and shows where the time to compile goes. `docs/wasm.md` has the method.

#[path = "../tests/programs/mod.rs"]
mod programs;

use std::{path::Path, process::Command, time::Instant};

use anyhow::{Context, Result, ensure};
use matchjit::{Engine, record::Function};
#[cfg(target_arch = "aarch64")]
use matchjit_wasm::a64::target;
#[cfg(target_arch = "x86_64")]
use matchjit_wasm::x64::target;
use matchjit_wasm::{
    Native,
    compile::{Compiler, by_hand},
    ir::Inst,
    module::Module,
    runtime::Instance,
    translate,
};

const ROUNDS: usize = 7;
/// The bytes of input that each program works on.
const SIZE: u64 = 2_000_000;

/// Seconds for reading and translating, selecting, allocating and emitting.
type Stages = [f64; 4];

fn stages(mut compiler: Compiler<Native>, bytes: &[u8]) -> Result<Stages> {
    let start = Instant::now();
    compiler.module(&Module::read(bytes)?)?;
    let (all, [select, allocate, emit]) =
        (start.elapsed().as_secs_f64(), compiler.times.map(|time| time.as_secs_f64()));
    Ok([all - select - allocate - emit, select, allocate, emit])
}

/// The least of each figure in some rounds.
fn least<const N: usize>(mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    (0..ROUNDS).try_fold([f64::INFINITY; N], |best, _| {
        round().map(|new| std::array::from_fn(|at| best[at].min(new[at])))
    })
}

/// Seconds to compile and to run, here and then in Wasmtime.
fn side_by_side(file: &Path, bytes: &[u8]) -> Result<[f64; 4]> {
    let start = Instant::now();
    let module = Module::read(bytes)?;
    // SAFETY: the native back end makes the code of this module.
    let mut instance =
        unsafe { Instance::new(&module, &Compiler::<Native>::default().module(&module)?) }?;
    let (compiled, start) = (start.elapsed(), Instant::now());
    let (result, ran) = (instance.invoke(0, &[SIZE])?[0], start.elapsed());

    let mut python = Command::new("python3");
    let output = python
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/bench/cranelift.py"))
        .arg(file)
        .arg(SIZE.to_string())
        .output()?;
    ensure!(
        output.status.success(),
        "this needs `pip install wasmtime`: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let printed = String::from_utf8(output.stdout)?;
    let [compile, run, theirs] = *Vec::from_iter(printed.split_whitespace())
        .first_chunk()
        .context("Wasmtime has printed too little")?;
    ensure!(theirs == result.to_string(), "Wasmtime gives {theirs}, and not {result}");
    Ok([compiled.as_secs_f64(), ran.as_secs_f64(), compile.parse()?, run.parse()?])
}

/// The share of the instructions that rules select, of those that are no calls, parameters or labels.
fn share_of_rules(module: &Module<'_>) -> Result<f64> {
    let counts = |inst: &Inst| {
        !matches!(
            inst,
            Inst::Call { .. } | Inst::Argument(..) | Inst::Param(_) | Inst::Nop | Inst::Label(_)
        )
    };
    let (selector, mut all, mut others) = (target::selector(), 0, 0);
    for index in 0..module.functions.len() as u32 {
        let func = translate::function(module, index, &mut 0)?;
        all += func.insts.iter().filter(|inst| counts(inst)).count();
        selector.select_or(
            &Function::new(&func.insts).pool(&func.pool),
            &mut Vec::new(),
            |index, out| {
                others += usize::from(counts(&func.insts[index as usize]));
                by_hand::<Native>(&func, index, out)
            },
        )?;
    }
    Ok(1.0 - others as f64 / all as f64)
}

/// One function with this many loops, each with a branch, a load, a store and a call.
fn function_of(loops: usize) -> Result<Vec<u8>> {
    let body = "(loop $top (if (i32.load (local.get 0)) (then (local.set 1 (i32.add (local.get 1) (call 0 (local.get 0) (i32.const 7))))))
        (i32.store offset=8 (local.get 0) (local.get 1)) (br_if $top (local.tee 0 (i32.shr_u (local.get 0) (i32.const 1)))))";
    Ok(wat::parse_str(format!(
        "(memory 1) (func (param i32 i32) (result i32) {} (local.get 1))",
        body.repeat(loops)
    ))?)
}

fn main() -> Result<()> {
    println!(
        "| program | kB | compile, ms | Wasmtime's, times that | run, ms | times Wasmtime's | selection | interpreted | whole compile, interpreted | by rules |"
    );
    for program in &programs::ALL {
        let file = program.file();
        let (bytes, table) = (std::fs::read(&file)?, target::gisel());
        let [compile, run, their_compile, their_run] = least(|| side_by_side(&file, &bytes))?;
        let compiled = least(|| stages(Compiler::default(), &bytes))?;
        let interpreted = least(|| {
            stages(Compiler::with(target::builder(&table).engine(Engine::Interp).build()?), &bytes)
        })?;
        let [own, slower] = [compiled, interpreted].map(|stages| stages.iter().sum::<f64>());
        println!(
            "| {} | {} | {:.1} | {:.2} | {:.0} | {:.2} | {:.1}% | {:.0}% | {:.2}x | {:.1}% |",
            program.name,
            bytes.len() / 1000,
            1e3 * compile,
            their_compile / compile,
            1e3 * run,
            run / their_run,
            100.0 * compiled[1] / own,
            100.0 * interpreted[1] / slower,
            slower / own,
            100.0 * share_of_rules(&Module::read(&bytes)?)?,
        );
    }
    println!("\n| loops in one function | translate, ms | select | allocate | emit |");
    for loops in [100, 1000, 10_000] {
        let bytes = function_of(loops)?;
        let times = least(|| stages(Compiler::default(), &bytes))?;
        println!("| {loops} | {} |", times.map(|time| format!("{:.2}", 1e3 * time)).join(" | "));
    }
    Ok(())
}
