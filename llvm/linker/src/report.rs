//! The directory in which the run-time library tells the launcher what it did.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::Result;
use matchjit_protocol::*;
use matchjit_tables::Kind;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::TempDir;
use zerocopy::FromBytes;

use crate::temporary::Contents;

/// In a counters file's name, separates the table from the nested `run` that the file came from.
const FROM: char = '@';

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
    /// An explanation of each match in one function.
    Explain(&'a Question),
}

/// What the processes of one command have written down.
#[derive(Debug)]
pub struct Report {
    directory: TempDir,
    start: (Instant, u64),
}

impl Report {
    pub(crate) fn new(record: Record<'_>) -> Result<Self> {
        let directory = Contents::Report.directory()?;
        match record {
            Record::Nothing => {}
            Record::Stats => fs_err::create_dir(directory.path().join(COUNTERS_DIRECTORY))?,
            Record::Trace => fs_err::write(directory.path().join(TRACE_FILE), "")?,
            Record::Profile => [COUNTERS_DIRECTORY, TALLIES_DIRECTORY]
                .into_iter()
                .try_for_each(|name| fs_err::create_dir(directory.path().join(name)))?,
            Record::Explain(question) => {
                fs_err::write(directory.path().join(EXPLAIN_FILE), serde_json::to_vec(question)?)?
            }
        }
        if let Record::Profile | Record::Explain(_) = record {
            fs_err::write(directory.path().join(EVENTS_FILE), "")?;
        }
        Ok(Self { directory, start: (Instant::now(), ticks()) })
    }

    pub(crate) fn path(&self) -> &Path {
        self.directory.path()
    }

    pub(crate) fn was_loaded(&self) -> bool {
        self.path().join(LOADED_FILE).exists()
    }

    /// The contents of a file that the code inside the dynamic loader may have left.
    pub(crate) fn left_by_loader(&self, file: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&std::fs::read(self.path().join(file)).ok()?).into_owned())
    }

    /// The directory of the `run` that started this process, if one did.
    pub(crate) fn enclosing() -> Option<PathBuf> {
        variable(REPORT_VARIABLE).map(PathBuf::from).filter(|path| path.is_dir())
    }

    /// Links to the enclosing `run`'s files for whatever it records and this `run` does not.
    pub(crate) fn share_with_enclosing(&self) -> Result<()> {
        let Some(outer) = Self::enclosing() else { return Ok(()) };
        let has = |directory: &Path, name| directory.join(name).exists();
        // Events are either a profile's or an explanation's, so these three go together.
        let events = [EVENTS_FILE, TALLIES_DIRECTORY, EXPLAIN_FILE];
        let events = if has(self.path(), EVENTS_FILE) { &[] } else { &events[..] };
        for &name in [COUNTERS_DIRECTORY, TRACE_FILE].iter().chain(events) {
            if has(&outer, name) && !has(self.path(), name) {
                fs_err::os::unix::fs::symlink(outer.join(name), self.path().join(name))?;
            }
        }
        Ok(())
    }

    /// Copies this report's marker files and counters into the enclosing `run`'s report.
    pub(crate) fn pass_on_to_enclosing(&self) {
        let Some(outer) = Self::enclosing() else { return };
        // Errors are ignored: a copy fails if there is no such file, or the outer `run` did not ask
        // for it.
        for name in [LOADED_FILE, OWN_LLVM_FILE, REPLACED_LLVM_FILE, STATIC_TLS_FILE] {
            let _ = std::fs::copy(self.path().join(name), outer.join(name));
        }
        let (counters, own) = (self.path().join(COUNTERS_DIRECTORY), self.path().file_name());
        let files = std::fs::read_dir(&counters).ok().filter(|_| !counters.is_symlink());
        for file in files.into_iter().flatten().flatten() {
            let name = format!(
                "{}{FROM}{}",
                file.file_name().display(),
                own.unwrap_or_default().display()
            );
            let _ = std::fs::copy(file.path(), outer.join(COUNTERS_DIRECTORY).join(name));
        }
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

    /// The events, in the order that they were made. A killed process can leave half of one.
    pub fn events<T: DeserializeOwned>(&self) -> Result<Vec<Event<T>>> {
        let bytes = fs_err::read(self.path().join(EVENTS_FILE))?;
        Ok(bytes
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect())
    }

    /// Returns a function from a position to the table's tally there, with its time in nanoseconds.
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
        let mut tables = BTreeMap::new();
        for file in fs_err::read_dir(self.path().join(COUNTERS_DIRECTORY))? {
            let file = file?;
            let name = file.file_name();
            let name = table_of_file(name.to_string_lossy().split(FROM).next().unwrap_or_default());
            // A process that was killed as it made the file leaves it empty.
            let counters =
                Counters::read_from_bytes(&fs_err::read(file.path())?).unwrap_or_default();
            let table = tables.entry(name).or_insert_with_key(|name: &String| TableStats {
                name: name.clone(),
                kind: Kind::of_table(name).as_str().into(),
                calls: Calls::default(),
                executor_ns: 0,
                compile_ns: 0,
            });
            let Calls { jit, interp, llvm, untabled } = &mut table.calls;
            for (total, count) in [jit, interp, llvm, untabled].into_iter().zip(counters.calls) {
                *total += count.into_inner();
            }
            let total_ns = (counters.ticks.into_inner() as f64 * tick_ns) as u64;
            let compile_ns = counters.compile_ns.into_inner();
            table.executor_ns += total_ns.saturating_sub(compile_ns);
            table.compile_ns += compile_ns;
        }
        Ok(tables.into_values().collect())
    }
}
