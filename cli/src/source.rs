//! Loads the tables that a SOURCE argument names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use matchjit_llvm::Llvm;
use matchjit_tables::{Kind, archive};
use rayon::prelude::*;

pub const HELP: &str = "An .a or .o file, or llvm:NAME for a table of the installed LLVM";

/// A table's bytes, not yet checked.
pub struct Loaded {
    pub name: String,
    pub kind: Kind,
    pub bytes: Vec<u8>,
    file: PathBuf,
}

impl Loaded {
    /// What an error in the table is prefixed with.
    pub fn place(&self) -> String {
        format!("{}: {}", self.file.display(), self.name)
    }
}

/// The tables of `source`, or all those of the installed LLVM, by name.
pub fn load(source: Option<&Path>, llvm_config: Option<&Path>) -> Result<Vec<Loaded>> {
    let wanted = source.and_then(|source| source.to_str()?.strip_prefix("llvm:"));
    let files = match (source, wanted) {
        (Some(file), None) => vec![file.to_owned()],
        _ => Llvm::find(llvm_config)?.table_archives()?,
    };
    let tables = files.par_iter().map(|file| read(file)).collect::<Result<Vec<_>>>()?;
    let mut tables: Vec<_> = tables.into_iter().flatten().collect();
    tables.sort_by(|a, b| a.name.cmp(&b.name));
    if let Some(wanted) = wanted {
        tables.retain(|table| table.name == wanted);
        ensure!(!tables.is_empty(), "LLVM has no table {wanted:?}; `matchjit list` shows them all");
    }
    if let (Some(file), true) = (source, tables.is_empty()) {
        bail!("{}: there is no match table in it", file.display());
    }
    Ok(tables)
}

fn read(file: &Path) -> Result<Vec<Loaded>> {
    let contents = fs_err::read(file)?;
    let found = archive::find(&contents).with_context(|| file.display().to_string())?;
    let load = |found: archive::Found<'_>| Loaded {
        name: found.name,
        kind: found.kind,
        bytes: found.bytes.to_vec(),
        file: file.to_owned(),
    };
    Ok(found.into_iter().map(load).collect())
}
