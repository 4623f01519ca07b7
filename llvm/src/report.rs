//! The directory in which the run-time library tells the launcher what it did.

use std::{path::Path, time::Instant};

use anyhow::Result;
use matchjit_protocol::{
    COUNTERS_DIRECTORY, Counters, LOADED_FILE, TRACE_FILE, counters_file, ticks,
};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use zerocopy::FromBytes;

use crate::cache::Manifest;

/// How many of a table's calls each engine served.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calls {
    /// Compiled code.
    pub jit: u64,
    /// Our interpreter.
    pub interp: u64,
    /// LLVM's executor.
    pub llvm: u64,
    /// LLVM, before it would have read the table.
    pub untabled: u64,
}

/// What one table did in all the processes of a command.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableStats {
    /// The target and the role.
    pub name: String,
    /// `gisel`, `combiner` or `dag`.
    pub kind: String,
    /// Its calls.
    pub calls: Calls,
    /// All the time inside those calls, except `compile_ns`.
    pub executor_ns: u64,
    /// The time spent decoding and compiling the table.
    pub compile_ns: u64,
}

/// What is recorded while a command runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    /// Only that it loaded the library.
    Nothing,
    /// Each table's calls and times.
    Stats,
    /// A line for each call.
    Trace,
}

pub struct Report {
    directory: TempDir,
    start: (Instant, u64),
}

impl Report {
    pub fn new(record: Record) -> Result<Self> {
        let directory = TempDir::with_prefix("matchjit-")?;
        match record {
            Record::Nothing => {}
            Record::Stats => fs_err::create_dir(directory.path().join(COUNTERS_DIRECTORY))?,
            Record::Trace => fs_err::write(directory.path().join(TRACE_FILE), "")?,
        }
        Ok(Self { directory, start: (Instant::now(), ticks()) })
    }

    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    pub fn was_loaded(&self) -> bool {
        self.path().join(LOADED_FILE).exists()
    }

    pub fn trace(&self) -> Result<String> {
        Ok(fs_err::read_to_string(self.path().join(TRACE_FILE))?)
    }

    /// The tables that were called.
    pub fn stats(&self, manifest: &Manifest) -> Result<Vec<TableStats>> {
        let elapsed_ticks = ticks().saturating_sub(self.start.1).max(1);
        let tick_ns = self.start.0.elapsed().as_nanos() as f64 / elapsed_ticks as f64;
        let mut tables = Vec::new();
        for (name, kind) in &manifest.hooked {
            let path = self.path().join(COUNTERS_DIRECTORY).join(counters_file(name));
            if !path.exists() {
                continue;
            }
            // A process that was killed as it made the file leaves it empty.
            let counters = Counters::read_from_bytes(&fs_err::read(path)?).unwrap_or_default();
            let [jit, interp, llvm, untabled] = counters.calls.map(|count| count.into_inner());
            let total_ns = (counters.ticks.into_inner() as f64 * tick_ns) as u64;
            let compile_ns = counters.compile_ns.into_inner();
            tables.push(TableStats {
                name: name.clone(),
                kind: kind.clone(),
                calls: Calls { jit, interp, llvm, untabled },
                executor_ns: total_ns.saturating_sub(compile_ns),
                compile_ns,
            });
        }
        Ok(tables)
    }
}
