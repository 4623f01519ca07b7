//! Puts matchjit inside a stock LLVM.
//!
//! [`Llvm`] is an installation. [`Linked`] is a copy of its shared library in which the table
//! executors call our run-time library, and [`Linked::run`] starts a program on that copy.
//! [`write_package`] is for those who build LLVM or a back end from source instead.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![deny(unsafe_code)]

pub mod archive;
mod cache;
mod dynamic;
mod embedded;
mod executor;
mod host;
mod hosted;
mod install;
mod launch;
mod link;
mod linked;
mod manifest;
mod missing;
mod opcode_check;
mod package;
mod patch;
mod paths;
mod probe;
mod process;
mod relax;
mod report;
mod self_test;
mod signals;
mod substitute;
mod temporary;
mod toolchain;
mod unloaded;
mod usage;

pub use cache::UnusableCache;
pub use install::Llvm;
pub use launch::{Finished, Launch, Tuning, enclosing_engine};
pub use link::Progress;
pub use linked::Linked;
pub use matchjit_protocol::{
    CHANGES_VARIABLE, CodeCache, Engine, Event, FIRINGS_FILE, Question, TraceLine, USED_SUFFIX,
    code_cache, code_limit, disabled_passes, table_file,
};
pub use package::write_package;
pub use probe::{Probe, Prober};
pub use report::{Calls, Record, Report, TableStats};
pub use signals::start_as_if_directly;
pub use temporary::Workspace;
pub use usage::{Holding, Usage};
