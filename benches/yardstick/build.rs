//! Compiles the ISLE rules to Rust, and the TableGen files to tables and a selector.

#[path = "src/x64/ir.rs"]
#[allow(dead_code)]
mod ir;

use std::{env, error::Error, fs, path::PathBuf};

use cranelift_isle::{codegen::CodegenOptions, compile};
use matchjit_build::Target;

fn main() -> Result<(), Box<dyn Error>> {
    Target::new("records.td").gisel("records.inc").deny_skipped().write("records.rs")?;
    Target::new("x64.td").selector::<ir::Inst>().deny_skipped().write("x64.rs")?;
    ["a64", "x64"].into_iter().try_for_each(isle)
}

fn isle(name: &str) -> Result<(), Box<dyn Error>> {
    let source = format!("{name}.isle");
    println!("cargo::rerun-if-changed={source}");
    let options = CodegenOptions { exclude_global_allow_pragmas: true, ..Default::default() };
    let code = compile::from_files([source], &options).map_err(|errors| format!("{errors:?}"))?;
    if !code.contains("pub fn constructor_lower<") {
        return Err("ISLE's output has no `constructor_lower` to inline".into());
    }
    // ISLE cannot ask for this itself, and would otherwise pay for calls on each instruction.
    let code = code.replace("pub fn constructor_", "#[inline(always)]\npub fn constructor_");
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join(format!("{name}.isle.rs")), code)?)
}
