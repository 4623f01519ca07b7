//! Compiles `a64.isle` to Rust, and parses the GlobalISel table as `matchjit-build` does.

use std::{env, error::Error, fs, path::PathBuf};

use cranelift_isle::{codegen::CodegenOptions, compile};
use matchjit_tables::inc::Inc;

const ENTRY: &str = "pub fn constructor_lower<";

fn main() -> Result<(), Box<dyn Error>> {
    let directory = PathBuf::from(env::var("OUT_DIR")?);
    let table = Inc::parse(include_str!("A64GenGlobalISel.inc"))?;
    fs::write(directory.join("a64.gisel"), table.to_bytes())?;

    println!("cargo::rerun-if-changed=a64.isle");
    let options = CodegenOptions { exclude_global_allow_pragmas: true, ..Default::default() };
    let code =
        compile::from_files(["a64.isle"], &options).map_err(|errors| format!("{errors:?}"))?;
    if !code.contains(ENTRY) {
        return Err(format!("ISLE's output has no `{ENTRY}` to inline").into());
    }
    // ISLE cannot ask for this itself, and would otherwise pay for a call on each instruction.
    let code = code.replace(ENTRY, &format!("#[inline(always)]\n{ENTRY}"));
    Ok(fs::write(directory.join("a64.rs"), code)?)
}
