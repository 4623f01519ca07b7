//! Compiles `a64.isle` to Rust.

use std::{env, error::Error, fs, path::Path};

use cranelift_isle::{codegen::CodegenOptions, compile};

const ENTRY: &str = "pub fn constructor_lower<";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=a64.isle");
    let options = CodegenOptions { exclude_global_allow_pragmas: true, ..Default::default() };
    let code =
        compile::from_files(["a64.isle"], &options).map_err(|errors| format!("{errors:?}"))?;
    if !code.contains(ENTRY) {
        return Err(format!("ISLE's output has no `{ENTRY}` to inline").into());
    }
    // ISLE cannot ask for this itself, and would otherwise pay for a call on each instruction.
    let code = code.replace(ENTRY, &format!("#[inline(always)]\n{ENTRY}"));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("a64.rs"), code)?)
}
