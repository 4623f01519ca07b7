//! Compiles a WebAssembly module, and runs one of its functions.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use matchjit_wasm::{
    Native,
    compile::Compiler,
    ir::{Trap, Ty},
    module::Module,
    runtime::Instance,
};

/// Compiles a WebAssembly module, and runs one of its functions. The exit status is 1 after a trap, and 2 for bad input.
#[derive(Parser)]
#[command(override_usage = "matchjit-wasm FILE --invoke NAME [ARG]...")]
struct Arguments {
    /// A .wasm or .wat file
    file: PathBuf,
    /// The exported function, whose results are printed one to a line, and then its arguments
    #[arg(long, required = true, num_args = 1.., value_names = ["NAME", "ARG"], allow_hyphen_values = true)]
    invoke: Vec<String>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    if let Some(trap) = error.downcast_ref::<Trap>() {
        eprintln!("trap: {trap}");
        return ExitCode::from(1);
    }
    eprintln!("error: {}: {error:#}", arguments.file.display());
    ExitCode::from(2)
}

fn run(Arguments { file, invoke }: &Arguments) -> Result<()> {
    let text = std::fs::read(file)?;
    let bytes = wat::Parser::new()
        .parse_bytes(Some(file), text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text))?;
    let (module, (name, words)) =
        (Module::read(&bytes)?, invoke.split_first().context("--invoke needs a name")?);
    let code = Compiler::<Native>::default().module(&module)?;
    let Some(export) = module.exports.iter().position(|export| export.0 == name) else {
        bail!(
            "it exports no function {name:?}, but {:?}",
            Vec::from_iter(module.exports.iter().map(|export| export.0))
        );
    };
    let (signature, _) = module.signature_of(module.exports[export].1);
    ensure!(
        words.len() == signature.params.len(),
        "{name} takes {} arguments, and was given {}",
        signature.params.len(),
        words.len()
    );
    let parsed = |(&ty, word): (&Ty, &String)| {
        parse(ty, word).with_context(|| {
            format!("the argument {word:?} is no {}", format!("{ty:?}").to_lowercase())
        })
    };
    let arguments = signature.params.iter().zip(words).map(parsed).collect::<Result<Vec<_>>>()?;
    // SAFETY: the native back end has made the code of this module.
    let results = unsafe { Instance::new(&module, &code) }?.invoke(export, &arguments)?;
    let lines = signature.results.iter().zip(results).map(|(&ty, bits)| print(ty, bits) + "\n");
    Ok(std::io::stdout().write_all(String::from_iter(lines).as_bytes())?)
}

/// An integer may be written with its sign or without.
fn parse(ty: Ty, word: &str) -> Option<u64> {
    match ty {
        Ty::F32 => Some(word.parse::<f32>().ok()?.to_bits().into()),
        Ty::F64 => Some(word.parse::<f64>().ok()?.to_bits()),
        _ => word
            .parse()
            .ok()
            .filter(|number| (-1i128 << (ty.bits() - 1)..1 << ty.bits()).contains(number))
            .map(|number| number as u64),
    }
}

fn print(ty: Ty, bits: u64) -> String {
    match ty {
        Ty::I32 => (bits as i32).to_string(),
        Ty::F32 => f32::from_bits(bits as u32).to_string(),
        Ty::F64 => f64::from_bits(bits).to_string(),
        _ => (bits as i64).to_string(),
    }
}
