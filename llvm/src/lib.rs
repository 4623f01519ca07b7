//! Puts matchjit inside a stock LLVM.
//!
//! [`Llvm`] is an installation. [`Linked`] is a copy of its shared library in which the table
//! executors call our run-time library, and [`Linked::run`] starts a program on that copy.
//! [`write_package`] is for those who build LLVM or a back end from source instead.

#![forbid(unsafe_code)]

mod cache;
mod dynamic;
mod executor;
mod fork;
mod host;
mod hosted;
mod install;
mod launch;
mod link;
mod package;
mod patch;
mod proof;
mod report;
mod substitute;
mod temporary;
mod toolchain;
mod unloaded;
mod usage;

pub use cache::{Linked, UnusableCache};
pub use install::Llvm;
pub use launch::{Finished, Launch, Tuning, enclosing_engine};
pub use matchjit_protocol::{CodeCache, Engine, Note, TraceLine};
pub use package::write_package;
pub use report::{Calls, Record, Report, TableStats};
pub use usage::{Holding, Usage};

/// Is told each step of a long job as it starts.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);
