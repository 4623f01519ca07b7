//! `matchjit list`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use matchjit_jit::{Compilable, Matcher, Options};
use matchjit_rules::source::{self, Loaded};
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};
use rayon::prelude::*;
use serde::Serialize;

use crate::output::{columns, json, with_progress};

/// Verify tables, and list them [default: all those of the installed LLVM]
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit list llvm:aarch64/gisel --compile")]
pub struct List {
    #[arg(help = source::HELP)]
    source: Option<PathBuf>,
    /// Also compile every rule, for all features, and give the size of the code
    #[arg(long)]
    compile: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListedTable<'a> {
    name: &'a str,
    kind: &'static str,
    bytes: usize,
    rules: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    code_bytes: Option<usize>,
}

impl List {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let tables = source::load(self.source.as_deref(), llvm_config)?;
        let entries = with_progress(|progress| {
            let entries = tables.iter().map(|table| {
                if self.compile {
                    progress(&format!("compiling {}", table.name));
                }
                let entry = match table.kind {
                    Kind::Gisel | Kind::Combiner => self.entry::<Gisel>(table),
                    Kind::Dag => self.entry::<Dag>(table),
                };
                entry.with_context(|| table.place())
            });
            entries.collect::<Result<Vec<_>>>()
        })?;
        let text = if self.json { json(&entries)? } else { self.summary(&entries) };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }

    fn entry<'a, F: Compilable>(&self, loaded: &'a Loaded) -> Result<ListedTable<'a>> {
        let table = loaded.table::<F>()?;
        let (bytes, rules) = (table.size(), table.rules()?.len());
        let code_bytes = self.compile.then(|| {
            let roots: Vec<_> = table.root_ids().collect();
            let matcher = Matcher::new(table, Options::default());
            let size = |root| {
                matcher.jobs(root)?.into_par_iter().map(|job| job()).sum::<Result<usize, _>>()
            };
            roots.into_par_iter().map(size).sum::<Result<_, _>>()
        });
        let (name, kind) = (&loaded.name, loaded.kind.as_str());
        Ok(ListedTable { name, kind, bytes, rules, code_bytes: code_bytes.transpose()? })
    }

    fn summary(&self, entries: &[ListedTable<'_>]) -> String {
        let rows = entries.iter().map(|entry| {
            let counts = [entry.bytes, entry.rules].into_iter().chain(entry.code_bytes);
            [entry.name, entry.kind]
                .map(String::from)
                .into_iter()
                .chain(counts.map(|count| count.to_string()))
                .collect()
        });
        columns(
            &["name", "kind", "bytes", "rules", "code"][..4 + usize::from(self.compile)],
            2,
            rows,
        )
    }
}
