//! Compiles a selector for each IR, all from one target.

#[allow(dead_code)]
mod ir;

use matchjit_build::{Error, Target};

fn main() -> Result<(), Error> {
    let target = || Target::new("machine.td").deny_skipped();
    target().selector::<ir::operators::Inst>().write("operators.rs")?;
    target().selector::<ir::payloads::Inst>().write("payloads.rs")?;
    target().selector::<ir::operands::Insn>().write("operands.rs")?;
    target().selector::<ir::arrays::Inst>().write("arrays.rs")
}
