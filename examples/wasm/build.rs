//! Compiles a selector for each back end.

#[allow(dead_code)]
#[path = "src/ir.rs"]
mod ir;

use matchjit_build::{Error, Target};

fn main() -> Result<(), Error> {
    Target::new("src/x64/x64.td")
        .include("src")
        .selector::<ir::Inst>()
        .deny_skipped()
        .write("x64.rs")?;
    Target::new("src/a64/a64.td")
        .include("src")
        .selector::<ir::Inst>()
        .encoder()
        .deny_skipped()
        .write("a64.rs")
}
