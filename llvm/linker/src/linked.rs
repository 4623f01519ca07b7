//! A hooked library that programs can be run on.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use matchjit_protocol::{NAMES_DIRECTORY, table_file};

use crate::{
    manifest::{Manifest, Unhooked},
    temporary::Workspace,
};

/// A hooked shared library that has passed its self-test.
#[derive(Debug)]
pub struct Linked {
    pub(crate) directory: PathBuf,
    pub(crate) manifest: Manifest,
    /// Removes the directory of a library that is not kept.
    pub(crate) temporary: Option<Workspace>,
}

impl Linked {
    pub(crate) fn new(directory: PathBuf, manifest: Manifest) -> Self {
        Self { directory, manifest, temporary: None }
    }

    /// The hooked `libLLVM`.
    pub fn library(&self) -> PathBuf {
        self.directory.join(&self.manifest.library)
    }

    /// How many tables are hooked.
    pub fn hooked_count(&self) -> usize {
        self.manifest.hooked.len()
    }

    /// Whether matchjit runs this table.
    pub fn is_hooked(&self, table: &str) -> bool {
        self.manifest.hooked.contains(table)
    }

    /// The names behind a table's numbers, as the run-time library wrote them down. A table that is
    /// not hooked gets those that it shares with its target's SelectionDAG table.
    pub fn names(&self, table: &str) -> Result<String> {
        if self.is_hooked(table) {
            return self
                .names_by_width(table)
                .next()
                .with_context(|| format!("the names of {table} are gone"))?;
        }
        let shared = format!("{}/dag", table.split('/').next().unwrap_or_default());
        ensure!(self.is_hooked(&shared), "{table} is not hooked");
        // The two formats number conditions differently.
        let names = self.names(&shared)?;
        Ok(names.split_inclusive('\n').filter(|line| !line.starts_with("Condition")).collect())
    }

    /// The names of a hooked table for each width of pointers that its target has, the widest first.
    pub fn names_by_width(&self, table: &str) -> impl Iterator<Item = Result<String>> {
        let file = |bits| {
            self.directory.join(NAMES_DIRECTORY).join(format!("{}.{bits}", table_file(table)))
        };
        let files = [64, 32, 16].map(file).into_iter().filter(|file| file.exists());
        files.map(|file| Ok(fs_err::read_to_string(file)?))
    }

    /// Which tables are not hooked, and why, in sentences.
    pub fn unhooked(&self) -> Vec<String> {
        Unhooked::summary(&self.manifest.unhooked)
    }
}
