//! The directory in which the run-time library tells the launcher what it did.

use std::{path::Path, time::Instant};

use anyhow::Result;
use matchjit_protocol::*;
use matchjit_tables::Kind;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::TempDir;
use zerocopy::FromBytes;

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
pub enum Record<'a> {
    /// Only that it loaded the library.
    Nothing,
    /// Each table's calls and times.
    Stats,
    /// A line for each call.
    Trace,
    /// The interpreter's every step, beside the statistics.
    Profile,
    /// Why each match in the function with this name went as it did.
    Explain(&'a [u8]),
}

/// What the processes of one command have written down.
#[derive(Debug)]
pub struct Report {
    directory: TempDir,
    start: (Instant, u64),
}

impl Report {
    pub(crate) fn new(record: Record<'_>) -> Result<Self> {
        let directory = TempDir::with_prefix("matchjit-")?;
        match record {
            Record::Nothing => {}
            Record::Stats => fs_err::create_dir(directory.path().join(COUNTERS_DIRECTORY))?,
            Record::Trace => fs_err::write(directory.path().join(TRACE_FILE), "")?,
            Record::Profile => [COUNTERS_DIRECTORY, TALLIES_DIRECTORY]
                .into_iter()
                .try_for_each(|name| fs_err::create_dir(directory.path().join(name)))?,
            Record::Explain(function) => {
                fs_err::write(directory.path().join(EXPLAIN_FILE), function)?
            }
        }
        if let Record::Profile | Record::Explain(_) = record {
            fs_err::write(directory.path().join(NOTES_FILE), "")?;
        }
        Ok(Self { directory, start: (Instant::now(), ticks()) })
    }

    pub(crate) fn path(&self) -> &Path {
        self.directory.path()
    }

    pub(crate) fn was_loaded(&self) -> bool {
        self.path().join(LOADED_FILE).exists()
    }

    pub(crate) fn trace(&self) -> Result<String> {
        Ok(fs_err::read_to_string(self.path().join(TRACE_FILE))?)
    }

    /// Has each table's names written into `directory`.
    pub(crate) fn ask_for_names(&self, directory: &Path) -> Result<()> {
        Ok(fs_err::os::unix::fs::symlink(directory, self.path().join(NAMES_DIRECTORY))?)
    }

    fn tick_ns(&self) -> f64 {
        self.start.0.elapsed().as_nanos() as f64
            / ticks().saturating_sub(self.start.1).max(1) as f64
    }

    /// The notes, in the order that they were made. A killed process can leave half of one.
    pub fn notes<T: DeserializeOwned>(&self) -> Result<Vec<Note<T>>> {
        let bytes = fs_err::read(self.path().join(NOTES_FILE))?;
        Ok(bytes
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect())
    }

    /// What gives a table's tally at each position, with its time in nanoseconds.
    pub fn tallies(&self, table: &str) -> Result<impl Fn(usize) -> Tally<u64> + use<>> {
        let bytes = fs_err::read(self.path().join(TALLIES_DIRECTORY).join(table_file(table)))?;
        let tick_ns = self.tick_ns();
        Ok(move |position| {
            let rest = bytes.get(position * size_of::<Tally<u64>>()..).unwrap_or_default();
            let (tally, _) = Tally::<u64>::read_from_prefix(rest).unwrap_or_default();
            Tally { time: (tally.time as f64 * tick_ns) as u64, ..tally }
        })
    }

    /// The tables that were called.
    pub(crate) fn stats(&self) -> Result<Vec<TableStats>> {
        let tick_ns = self.tick_ns();
        let mut tables = Vec::new();
        for file in fs_err::read_dir(self.path().join(COUNTERS_DIRECTORY))? {
            let file = file?;
            let (name, path) = (table_of_file(&file.file_name().to_string_lossy()), file.path());
            // A process that was killed as it made the file leaves it empty.
            let counters = Counters::read_from_bytes(&fs_err::read(path)?).unwrap_or_default();
            let [jit, interp, llvm, untabled] = counters.calls.map(|count| count.into_inner());
            let total_ns = (counters.ticks.into_inner() as f64 * tick_ns) as u64;
            let compile_ns = counters.compile_ns.into_inner();
            tables.push(TableStats {
                kind: Kind::of_table(&name).as_str().into(),
                name,
                calls: Calls { jit, interp, llvm, untabled },
                executor_ns: total_ns.saturating_sub(compile_ns),
                compile_ns,
            });
        }
        tables.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(tables)
    }
}
