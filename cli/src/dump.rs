//! `matchjit dump`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_inspect::{Names, Outline, Wording, listing};
use matchjit_jit::{Compilable, Matcher, Options};
use matchjit_rules::source::{self, Loaded};
use matchjit_tables::{Kind, RootId, dag::Dag, gisel::Gisel};
use rayon::prelude::*;
use target_lexicon::Triple;

use crate::naming::Sources;

const ROOTS_AT_ONCE: usize = 32;

/// Print a table at any stage of compilation
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit dump llvm:aarch64/gisel --root G_ADD")]
pub struct Dump {
    #[arg(help = source::HELP)]
    source: PathBuf,
    /// What to print
    #[arg(long, value_enum, default_value_t = Stage::Table)]
    stage: Stage,
    /// Print only what runs for this opcode, given by name or by number
    #[arg(long, value_name = "OPCODE")]
    root: Option<String>,
    /// Compile for an x86_64 or aarch64 machine other than this one
    #[arg(long, value_name = "TRIPLE", value_parser = triple)]
    host: Option<Triple>,
    #[command(flatten)]
    sources: Sources,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Stage {
    /// The decoded table
    Table,
    /// The optimised decision tree
    Tree,
    /// Cranelift IR
    Clif,
    /// Assembly
    Asm,
}

fn triple(text: &str) -> Result<Triple, String> {
    text.parse().map_err(|error: target_lexicon::ParseError| error.to_string())
}

impl Dump {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let tables = source::load(Some(&self.source), llvm_config)?;
        let naming = self.sources.read(&tables, llvm_config)?;
        for table in &tables {
            let names = &naming.names(table);
            let printed = match table.kind {
                Kind::Gisel | Kind::Combiner => self.print::<Gisel>(table, names),
                Kind::Dag => self.print::<Dag>(table, names),
            };
            printed.with_context(|| table.place())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print<F: Compilable + Wording>(&self, loaded: &Loaded, names: &Names<'_>) -> Result<()> {
        let stage = match self.stage {
            Stage::Table => matchjit_jit::Stage::Table,
            Stage::Tree => matchjit_jit::Stage::Tree,
            Stage::Clif => matchjit_jit::Stage::Clif,
            Stage::Asm => matchjit_jit::Stage::Asm,
        };
        let matcher = Matcher::new(loaded.table::<F>()?, Options::default());
        let table = matcher.table();
        let chosen = self.root.as_ref().map(|wanted| {
            let named = names.numbers(F::ROOTS, wanted).min();
            named.or(wanted.parse().ok()).with_context(|| format!("no rule has the root {wanted}"))
        });
        let chosen = chosen.transpose()?;
        let wanted = |&root: &RootId| chosen.is_none_or(|opcode| table.root_id(opcode) == root);
        let host = self.host.clone().unwrap_or_else(Triple::host);
        let text = |&root: &RootId| match stage {
            matchjit_jit::Stage::Table => Ok(listing(table, root, names)?),
            _ => matcher.dump(root, stage, &host),
        };
        // A few at a time, since all of a large table's text would take gigabytes.
        for roots in Vec::from_iter(table.root_ids().filter(wanted)).chunks(ROOTS_AT_ONCE) {
            for (&root, text) in roots.iter().zip(roots.par_iter().map(text).collect::<Vec<_>>()) {
                let title = Outline::head(table, root, names);
                writeln!(io::stdout(), "; {}, root opcode {title}\n{}", loaded.name, text?)?;
            }
        }
        Ok(())
    }
}
