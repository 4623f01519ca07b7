//! Describes a hooked library, and the files that go with it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};

/// The file name of the `LD_AUDIT` module.
pub const LOADER: &str = "libmatchjit-loader.so";

/// A table that still runs on LLVM's executor alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unhooked {
    /// Its name.
    pub table: String,
    /// Why it is not hooked.
    pub reason: String,
}

impl Unhooked {
    /// A sentence for each reason.
    pub fn summary(tables: &[Self]) -> Vec<String> {
        let mut by_reason = BTreeMap::<_, Vec<_>>::new();
        tables
            .iter()
            .for_each(|table| by_reason.entry(&table.reason).or_default().push(&table.table));
        let sentence = |(reason, tables): (_, Vec<_>)| match tables[..] {
            [table] => format!("{table} is not hooked: {reason}"),
            _ => format!(
                "{} and {} more tables are not hooked: {reason}",
                tables[0],
                tables.len() - 1
            ),
        };
        by_reason.into_iter().map(sentence).collect()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    /// The shared library's file name.
    pub library: String,
    /// Small libraries with LLVM's other names, which only load it.
    pub aliases: Vec<String>,
    /// The library that it stands in for.
    pub stock: PathBuf,
    /// Whether this LLVM's tools have a `DT_RPATH`, which takes precedence over `LD_LIBRARY_PATH`.
    pub needs_audit: bool,
    pub hooked: BTreeSet<String>,
    pub unhooked: Vec<Unhooked>,
    /// For each hooked table, the arguments with which `llc` calls it on one of the samples.
    pub samples: BTreeMap<String, Vec<String>>,
    /// The size and modification time of each file, as a cheap check that it has not changed.
    pub stamps: Vec<Stamp>,
}

pub type Stamp = (u64, i64, i64);

impl Manifest {
    /// The files that programs use.
    pub fn files(&self) -> Vec<&str> {
        [&self.library, LOADER].into_iter().chain(self.aliases.iter().map(String::as_str)).collect()
    }
}
