//! `matchjit dump`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_jit::{Compilable, Matcher, Options};
use matchjit_tables::{Kind, RootId, Table, dag::Dag, gisel::Gisel};

use crate::source::{self, Loaded};

/// Print a table at any stage of compilation
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit dump llvm:bpf/gisel --stage tree")]
pub struct Dump {
    #[arg(help = source::HELP)]
    source: PathBuf,
    /// What to print
    #[arg(long, value_enum, default_value_t = Stage::Table)]
    stage: Stage,
    /// Print only what runs for this opcode
    #[arg(long, value_name = "OPCODE")]
    root: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Stage {
    /// The decoded table
    Table,
    /// The optimised decision tree
    Tree,
    /// Cranelift IR
    Clif,
    /// Assembly for this machine
    Asm,
}

impl Dump {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        for table in source::load(Some(&self.source), llvm_config)? {
            let printed = match table.kind {
                Kind::Gisel | Kind::Combiner => self.print::<Gisel>(&table),
                Kind::Dag => self.print::<Dag>(&table),
            };
            printed.with_context(|| table.place())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print<F: Compilable>(&self, loaded: &Loaded) -> Result<()> {
        let stage = match self.stage {
            Stage::Table => matchjit_jit::Stage::Table,
            Stage::Tree => matchjit_jit::Stage::Tree,
            Stage::Clif => matchjit_jit::Stage::Clif,
            Stage::Asm => matchjit_jit::Stage::Asm,
        };
        let matcher = Matcher::new(Table::<F>::new(loaded.bytes.clone())?, Options::default());
        let table = matcher.table();
        let wanted = |&root: &RootId| self.root.is_none_or(|opcode| table.root_id(opcode) == root);
        for root in table.root_ids().filter(wanted) {
            let opcodes: Vec<_> = table.opcodes(root).map(|opcode| opcode.to_string()).collect();
            let title = if root == RootId::OTHER { "any other".into() } else { opcodes.join(", ") };
            let text = matcher.dump(root, stage)?;
            writeln!(io::stdout(), "; {}, root opcode {title}\n{text}", loaded.name)?;
        }
        Ok(())
    }
}
