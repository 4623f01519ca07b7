//! `matchjit dump`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_jit::{Compilable, Matcher, Options};
use matchjit_tables::{Kind, RootId, dag::Dag, gisel::Gisel, inc::Inc};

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
    /// Print only what runs for this opcode: a number, or with an .inc file a name
    #[arg(long, value_name = "OPCODE")]
    root: Option<String>,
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
        let matcher = Matcher::new(loaded.table::<F>()?, Options::default());
        let table = matcher.table();
        let symbols = loaded.inc().map(Inc::symbols).unwrap_or_default();
        let name = |opcode: u32| {
            symbols.get(opcode as usize).map_or(opcode.to_string(), |symbol| symbol.name.clone())
        };
        let chosen = self.root.as_ref().map(|wanted| {
            let named = (0..table.opcode_limit() as u32).find(|&opcode| name(opcode) == *wanted);
            named.or(wanted.parse().ok()).with_context(|| format!("no rule has the root {wanted}"))
        });
        let chosen = chosen.transpose()?;
        let wanted = |&root: &RootId| chosen.is_none_or(|opcode| table.root_id(opcode) == root);
        for root in table.root_ids().filter(wanted) {
            let opcodes: Vec<_> = table.opcodes(root).map(name).collect();
            let title = if root == RootId::OTHER { "any other".into() } else { opcodes.join(", ") };
            let text = matcher.dump(root, stage)?;
            writeln!(io::stdout(), "; {}, root opcode {title}\n{text}", loaded.name)?;
        }
        Ok(())
    }
}
