//! What the launcher and the run-time library inside LLVM agree on.
//!
//! The launcher sets environment variables. The library answers through files in the report
//! directory, which every process of a command shares.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

pub mod changes;
pub mod facts;

use std::{
    env, fmt,
    path::{self, PathBuf},
    str::FromStr,
    sync::atomic::AtomicU64,
};

/// Names the [`Engine`].
pub const ENGINE_VARIABLE: &str = "MATCHJIT_ENGINE";
/// Names the [`CodeCache`] mode.
pub const CODE_CACHE_VARIABLE: &str = "MATCHJIT_CODE_CACHE";
/// Moves the [`cache_directory`].
pub const CACHE_VARIABLE: &str = "MATCHJIT_CACHE_DIR";
/// Gives the most megabytes of code that the cache holds.
pub const LIMIT_VARIABLE: &str = "MATCHJIT_CODE_LIMIT_MB";
/// Lists the optimiser's passes that are switched off, with commas between them.
pub const WITHOUT_VARIABLE: &str = "MATCHJIT_WITHOUT";
/// If it is not empty, compiled code is named for `perf`.
pub const PERF_MAP_VARIABLE: &str = "MATCHJIT_PERF_MAP";
/// If it is not empty, the library is substituted through `LD_AUDIT`.
pub const AUDIT_VARIABLE: &str = "MATCHJIT_AUDIT";
/// A directory with a file for each table whose rules are changed.
pub const CHANGES_VARIABLE: &str = "MATCHJIT_CHANGES";
/// The file in that directory in which the rules of a trial are logged as they fire.
pub const FIRINGS_FILE: &str = "firings";
/// Added to the name of a table's file there, for an empty one that says that it has been read.
pub const USED_SUFFIX: &str = "-used";

/// The directory in the cache for compiled code.
pub const CODE_DIRECTORY: &str = "code";
/// Names the report directory.
pub const REPORT_VARIABLE: &str = "MATCHJIT_REPORT";
/// The file in the report directory that a process creates when it loads the library.
pub const LOADED_FILE: &str = "loaded";
/// Names the hooked library, to the code that runs inside the dynamic loader.
pub const LIBRARY_VARIABLE: &str = "MATCHJIT_LIBRARY";
/// The file in the report directory that names another build of LLVM, which a program kept.
pub const OWN_LLVM_FILE: &str = "own-llvm";
/// Like [`OWN_LLVM_FILE`], for a build that was replaced because the program could not be
/// restarted.
pub const REPLACED_LLVM_FILE: &str = "replaced-llvm";
/// The file in the report directory that names a library which cannot be loaded under `LD_AUDIT`.
pub const STATIC_TLS_FILE: &str = "static-tls";
/// The directory in the report directory for [`Counters`]. Without it, nothing is counted or timed.
pub const COUNTERS_DIRECTORY: &str = "counters";
/// The file in the report directory for a [`TraceLine`] from each call. Without it, none is made.
pub const TRACE_FILE: &str = "trace";
/// The directory in the report directory for each table's [`Tally`]s. Without it, none is kept.
pub const TALLIES_DIRECTORY: &str = "tallies";
/// The file in the report directory that has a [`Question`], as JSON.
pub const EXPLAIN_FILE: &str = "explain";
/// The file in the report directory that has an [`Event`] on each line, as JSON.
pub const EVENTS_FILE: &str = "events";
/// The directory in the report directory for the names behind each table's numbers. Without it,
/// none are written.
pub const NAMES_DIRECTORY: &str = "names";

/// What `explain` wants to know.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Question {
    /// The name of the function.
    pub function: Vec<u8>,
    /// Whether the combines that did not apply will be shown.
    pub shows_combiners: bool,
    /// Whether any misses will be shown.
    pub shows_misses: bool,
    /// The only table that will be shown.
    pub table: Option<String>,
    /// The only opcode that will be shown, by its name or its number.
    pub opcode: Option<String>,
}

/// Something that happened in a table, which a process reports for `profile` or `explain`.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub struct Event<T> {
    /// The table.
    pub table: String,
    /// When profiling, a function. When explaining, an instruction.
    pub place: String,
    /// When profiling, a rule that first fired there. When explaining, how the match went.
    pub what: T,
}

/// The totals for one step. A table's file has one for each byte offset, then one for each root.
#[derive(Clone, Copy, Debug, Default, zerocopy::FromBytes)]
#[repr(C)]
pub struct Tally<T> {
    /// How often it ran.
    pub runs: T,
    /// How often it rejected.
    pub rejections: T,
    /// How often it ended a match.
    pub matches: T,
    /// The [`ticks`] that it took.
    pub time: T,
}

impl<T> Tally<T> {
    /// The position of a root's tally in the table's file.
    pub fn of_root(table_size: usize, root: usize) -> usize {
        table_size + root
    }
}

/// Who runs the tables.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Engine {
    /// Cached code. Where there is none, LLVM's executor serves while another thread compiles.
    #[default]
    Auto,
    /// Compiled code alone.
    Jit,
    /// Our interpreter alone.
    Interp,
    /// LLVM's executor alone.
    Llvm,
}

/// What a process does with the cache of compiled code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum CodeCache {
    /// It reads and writes the roots that it needs.
    #[default]
    On,
    /// It neither reads nor writes.
    Off,
    /// It writes every root of each table that it uses.
    Fill,
}

/// A variable's value, unless it is unset or empty.
pub fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// What a variable lists, with commas between. The error is a message.
pub fn listed<T: FromStr>(name: &str, expected: &str) -> Result<Vec<T>, String> {
    let text = variable(name).unwrap_or_default();
    let items: Result<_, _> =
        text.to_string_lossy().split_terminator(',').map(str::parse).collect();
    items.map_err(|_| format!("{name}={}: expected {expected}", text.display()))
}

/// The mode that [`CODE_CACHE_VARIABLE`] names. The error is a message.
pub fn code_cache() -> Result<CodeCache, String> {
    Ok(listed(CODE_CACHE_VARIABLE, "on, off or fill")?.pop().unwrap_or_default())
}

/// The passes that [`WITHOUT_VARIABLE`] names. The error is a message.
pub fn disabled_passes<Pass: FromStr>() -> Result<Vec<Pass>, String> {
    listed(WITHOUT_VARIABLE, "the names of passes")
}

/// Where linked libraries and compiled code are kept, if there is such a place.
pub fn cache_directory() -> Option<PathBuf> {
    let usual = || Some(dirs::cache_dir()?.join("matchjit"));
    path::absolute(variable(CACHE_VARIABLE).map(PathBuf::from).or_else(usual)?).ok()
}

/// The most bytes of code that the cache holds. The error is a message.
pub fn code_limit() -> Result<u64, String> {
    const USUAL_MB: u32 = 256;
    let chosen = variable(LIMIT_VARIABLE).map(|text| {
        let text = text.to_string_lossy();
        text.parse().map_err(|_| format!("{LIMIT_VARIABLE}={text}: expected a whole number"))
    });
    Ok(u64::from(chosen.unwrap_or(Ok(USUAL_MB))?) << 20)
}

/// Who served one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum ServedBy {
    /// Compiled code.
    Jit,
    /// Our interpreter.
    Interp,
    /// LLVM's executor.
    Llvm,
    /// LLVM, before it would have read the table.
    Untabled,
}

/// One table's totals: a file of native-endian words that processes map and add to, so that the
/// figures survive a crash. Its name is given by [`table_file`].
#[derive(Debug, Default, zerocopy::FromBytes)]
#[repr(C)]
pub struct Counters {
    /// Calls, by [`ServedBy`].
    pub calls: [AtomicU64; 4],
    /// All the [`ticks`] inside those calls.
    pub ticks: AtomicU64,
    /// The part of that time that went into decoding and compiling, in nanoseconds.
    pub compile_ns: AtomicU64,
}

/// The name of a table's file, in any of the directories.
pub fn table_file(table: &str) -> String {
    table.replace('/', ".")
}

/// Undoes [`table_file`].
pub fn table_of_file(file: &str) -> String {
    file.replace('.', "/")
}

/// What one call did.
#[derive(Clone, Copy, Debug)]
pub struct TraceLine<'a> {
    /// The name of the source file.
    pub source: &'a str,
    /// The function.
    pub function: &'a str,
    /// The table.
    pub table: &'a str,
    /// The instruction or node that was to be selected.
    pub instruction: &'a str,
    /// The offset of the rule that fired, where one of our engines served the call.
    pub rule: Option<u32>,
    /// A hash of the IR that the call left.
    pub digest: u64,
}

impl<'a> TraceLine<'a> {
    /// Reads a line without its end. Tabs and line ends in a name have become spaces.
    pub fn parse(line: &'a str) -> Option<Self> {
        let [source, function, table, instruction, rule, digest] =
            Vec::from_iter(line.split('\t'))[..]
        else {
            return None;
        };
        Some(Self {
            source,
            function,
            table,
            instruction,
            rule: rule.parse().ok(),
            digest: digest.parse().ok()?,
        })
    }
}

impl fmt::Display for TraceLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for name in [self.source, self.function, self.table, self.instruction] {
            write!(f, "{}\t", name.replace(['\t', '\n', '\r'], " "))?;
        }
        self.rule.iter().try_for_each(|rule| rule.fmt(f))?;
        writeln!(f, "\t{}", self.digest)
    }
}

/// The cheapest clock that all processes share. The launcher measures its rate.
#[inline]
pub fn ticks() -> u64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has a time-stamp counter.
    return unsafe { std::arch::x86_64::_rdtsc() };
    #[cfg(not(target_arch = "x86_64"))]
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64)
}
