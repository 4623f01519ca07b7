//! Loads the tables that a SOURCE argument names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use matchjit_llvm::Llvm;
use matchjit_tables::{Format, Kind, Table, archive, inc::Inc, limits};
use rayon::prelude::*;

pub const HELP: &str = "An .inc file from llvm-tblgen, an .a or .o file, or llvm:NAME for a table of the installed LLVM";

/// A table, which may not have been checked yet.
pub struct Loaded {
    pub name: String,
    pub kind: Kind,
    contents: Contents,
    file: PathBuf,
    /// Whether it was taken from the installed LLVM, and not from a file that the user named.
    is_from_llvm: bool,
}

enum Contents {
    Bytes(Vec<u8>),
    Inc(Box<Inc>),
}

impl Loaded {
    /// What an error in the table is prefixed with.
    pub fn place(&self) -> String {
        format!("{}: {}", self.file.display(), self.name)
    }

    pub fn table<F: Format>(&self) -> Result<Table<F>> {
        Ok(match &self.contents {
            Contents::Bytes(bytes) => Table::new(bytes.clone())?,
            Contents::Inc(inc) => inc.table()?,
        })
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        match &self.contents {
            Contents::Bytes(bytes) => bytes.len(),
            Contents::Inc(inc) => inc.size(),
        }
    }

    /// Whether the installed LLVM has this very table.
    pub fn is_installed(&self, llvm_config: Option<&Path>) -> bool {
        let installed = || load(Some(format!("llvm:{}", self.name).as_ref()), llvm_config);
        let is_same = |other: &Self| matches!((&self.contents, &other.contents), (Contents::Bytes(a), Contents::Bytes(b)) if a == b);
        self.is_from_llvm || installed().is_ok_and(|all| all.iter().any(is_same))
    }

    /// The names that came with the table.
    pub fn inc(&self) -> Option<&Inc> {
        if let Contents::Inc(inc) = &self.contents { Some(inc) } else { None }
    }
}

fn installed_name(source: &Path) -> Option<&str> {
    source.to_str()?.strip_prefix("llvm:")
}

/// Whether `source` names compiled tables.
pub fn is_binary(source: &Path) -> bool {
    installed_name(source).is_some()
        || source.extension().is_some_and(|extension| extension == "a" || extension == "o")
}

/// The tables of `source`, or all those of the installed LLVM, by name.
pub fn load(source: Option<&Path>, llvm_config: Option<&Path>) -> Result<Vec<Loaded>> {
    let wanted = source.and_then(installed_name);
    let files = match (source, wanted) {
        (Some(file), None) if !is_binary(file) => {
            let inc = read_inc(file)?;
            let (name, kind, file) = (inc.name().to_owned(), inc.kind(), file.to_owned());
            return Ok(vec![Loaded {
                name,
                kind,
                contents: Contents::Inc(inc.into()),
                file,
                is_from_llvm: false,
            }]);
        }
        (Some(file), None) => vec![file.to_owned()],
        _ => Llvm::find(llvm_config)?.table_archives()?,
    };
    let tables = files.par_iter().map(|file| read_archive(file)).collect::<Result<Vec<_>>>()?;
    let mut tables: Vec<_> = tables.into_iter().flatten().collect();
    tables.sort_by(|a, b| a.name.cmp(&b.name));
    tables.iter_mut().for_each(|table| table.is_from_llvm = source.is_none() || wanted.is_some());
    if let Some(wanted) = wanted {
        tables.retain(|table| table.name == wanted);
        ensure!(!tables.is_empty(), "LLVM has no table {wanted:?}; `matchjit list` shows them all");
    }
    if let (Some(file), true) = (source, tables.is_empty()) {
        bail!("{}: there is no match table in it", file.display());
    }
    Ok(tables)
}

pub fn read_text(file: &Path) -> Result<String> {
    let limit = limits::TEXT_BYTES as u64;
    ensure!(
        fs_err::metadata(file)?.len() < limit,
        "{}: the file is larger than {limit} bytes",
        file.display()
    );
    Ok(fs_err::read_to_string(file)?)
}

pub fn read_inc(file: &Path) -> Result<Inc> {
    Inc::parse(&read_text(file)?).map_err(|error| anyhow!("{}:{error}", file.display()))
}

fn read_archive(file: &Path) -> Result<Vec<Loaded>> {
    let contents = fs_err::read(file)?;
    let found = archive::find(&contents).with_context(|| file.display().to_string())?;
    let load = |found: archive::Found<'_>| Loaded {
        name: found.name,
        kind: found.kind,
        contents: Contents::Bytes(found.bytes.to_vec()),
        file: file.to_owned(),
        is_from_llvm: false,
    };
    Ok(found.into_iter().map(load).collect())
}
