//! A hooked library that programs can be run on.

use std::path::PathBuf;

use anyhow::{Result, ensure};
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
        let read = |name: &str| {
            ensure!(self.manifest.hooked.contains(name), "{table} is not hooked");
            Ok(fs_err::read_to_string(self.directory.join(NAMES_DIRECTORY).join(table_file(name)))?)
        };
        if self.manifest.hooked.contains(table) {
            return read(table);
        }
        let names = read(&format!("{}/dag", table.split('/').next().unwrap_or_default()))?;
        // The two formats number conditions differently.
        Ok(names.split_inclusive('\n').filter(|line| !line.starts_with("Condition")).collect())
    }

    /// Which tables are not hooked, and why, in sentences.
    pub fn unhooked(&self) -> Vec<String> {
        Unhooked::summary(&self.manifest.unhooked)
    }
}
