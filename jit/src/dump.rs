//! Prints what a root looks like at each stage of compilation.

use matchjit_engine::Error;
use matchjit_exec::Request;
use matchjit_tables::RootId;
use target_lexicon::Triple;

use crate::{Compilable, Matcher, code, specialise::Answer};

/// A stage of compilation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The decoded table.
    Table,
    /// The optimised decision tree.
    Tree,
    /// Cranelift IR. Each instruction is marked with its table offset, in hexadecimal.
    Clif,
    /// Assembly.
    Asm,
}

impl<F: Compilable> Matcher<F> {
    /// A root as text, compiled for no IR in particular. Any `machine` but this one needs the
    /// feature `other-machines`.
    pub fn dump(&self, root: RootId, stage: Stage, machine: &Triple) -> Result<String, Error> {
        self.dump_with(root, &|_| None, stage, machine)
    }

    /// Like [`Matcher::dump`], for the root of `request` and specialised to its host.
    pub fn dump_for(
        &self,
        request: &impl Request<F>,
        stage: Stage,
        machine: &Triple,
    ) -> Result<String, Error> {
        let root = self.table().root_id(request.opcode());
        self.dump_with(root, &|question| request.answer(question), stage, machine)
    }

    fn dump_with(
        &self,
        root: RootId,
        answer: Answer<'_>,
        stage: Stage,
        machine: &Triple,
    ) -> Result<String, Error> {
        let plan = || self.compiler.draft(root, answer)?.optimise_for(machine.clone());
        match stage {
            Stage::Table => Ok(self.table().root(root)?.to_string()),
            Stage::Tree => Ok(plan()?.graph.to_string()),
            Stage::Clif | Stage::Asm => {
                let plan = plan()?;
                let listings = (0..plan.part_count()).map(|part| {
                    let function = plan.lower(part);
                    let text = if stage == Stage::Clif {
                        function.display().to_string()
                    } else {
                        code::compile(function, &plan.isa, true)?.vcode.unwrap_or_default()
                    };
                    Ok(format!("; part {part}\n{text}"))
                });
                listings.collect()
            }
        }
    }
}
