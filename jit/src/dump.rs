//! Prints what a root looks like at each stage of compilation.

use matchjit_engine::Error;
use matchjit_tables::RootId;

use crate::{Compilable, Matcher, code};

/// A stage of compilation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The decoded table.
    Table,
    /// The optimised decision tree.
    Tree,
    /// Cranelift IR. Each instruction is marked with its table offset, in hexadecimal.
    Clif,
    /// Assembly for this machine.
    Asm,
}

impl<F: Compilable> Matcher<F> {
    /// A root as text, compiled for no host in particular.
    pub fn dump(&self, root: RootId, stage: Stage) -> Result<String, Error> {
        let program = || self.find_or_translate(root, &|_| None);
        match stage {
            Stage::Table => Ok(self.table().root(root)?.to_string()),
            Stage::Tree => Ok(program()?.graph.to_string()),
            Stage::Clif | Stage::Asm => {
                let program = program()?;
                let listings = program.parts().map(|part| {
                    let function = program.lower(part);
                    let text = if stage == Stage::Clif {
                        function.display().to_string()
                    } else {
                        code::compile(function, &program.isa, true)?.vcode.unwrap_or_default()
                    };
                    Ok(format!("; part {part}\n{text}"))
                });
                listings.collect()
            }
        }
    }
}
