//! What the launcher and the run-time library inside LLVM agree on.
//!
//! The launcher sets environment variables. The library answers through files in the report
//! directory, which every process of a command shares.

use std::{fmt, sync::atomic::AtomicU64};

/// Names the [`Engine`].
pub const ENGINE_VARIABLE: &str = "MATCHJIT_ENGINE";
/// Names the report directory.
pub const REPORT_VARIABLE: &str = "MATCHJIT_REPORT";
/// The file in the report directory that a process creates when it loads the library.
pub const LOADED_FILE: &str = "loaded";
/// The directory in the report directory for [`Counters`]. Without it, nothing is counted or timed.
pub const COUNTERS_DIRECTORY: &str = "counters";
/// The file in the report directory for a [`TraceLine`] from each call. Without it, none is made.
pub const TRACE_FILE: &str = "trace";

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
    /// LLVM's executor until a root opcode is hot, and then compiled code.
    #[default]
    Auto,
    /// Compiled code alone.
    Jit,
    /// Our interpreter alone.
    Interp,
    /// LLVM's executor alone.
    Llvm,
}

/// Who served one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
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
/// figures survive a crash. Its name is given by [`counters_file`].
#[derive(Debug, Default, zerocopy::FromBytes)]
#[repr(C)]
pub struct Counters {
    /// Calls, by [`Server`].
    pub calls: [AtomicU64; 4],
    /// All the [`ticks`] inside those calls.
    pub ticks: AtomicU64,
    /// The part of that time that went into decoding and compiling, in nanoseconds.
    pub compile_ns: AtomicU64,
}

/// The name of the file with a table's [`Counters`].
pub fn counters_file(table: &str) -> String {
    table.replace('/', ".")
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
