//! Why a build fails.

use std::{fmt, io, path::PathBuf};

/// Why the tables could not be generated.
///
/// `Debug` prints the same text as `Display`, since that is what a `main` that fails shows.
#[derive(thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Cause>);

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[doc(hidden)]
impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("OUT_DIR is not set: `Target::write` is for a build script")]
    NoOutDir,
    #[error("MATCHJIT_TBLGEN is {}, which is no program", .0.display())]
    NoProgram(PathBuf),
    #[error(
        "{} is stale, because {why}. To generate it, install llvm-tblgen and LLVM's headers (Debian's \
         llvm-22-dev), or set MATCHJIT_TBLGEN",
        .file.display()
    )]
    Stale { file: PathBuf, why: String },
    #[error(
        "{} has no llvm/Target/Target.td. Install LLVM's headers (Debian's llvm-22-dev), or set \
         MATCHJIT_LLVM_INCLUDE",
        .0.display()
    )]
    NoHeaders(PathBuf),
    #[error("{} failed ({status}):\n{messages}", .program.display())]
    TableGen { program: PathBuf, status: std::process::ExitStatus, messages: String },
    #[error("the table that TableGen made of {} cannot be read: {}", .0.display(), .1)]
    Table(PathBuf, matchjit_tables::TextError),
    #[error("TableGen's list of definitions cannot be read: {0}")]
    Definitions(#[from] serde_json::Error),
    #[error(
        "{place}: the fragment {name} has C++ that is not bound, which TableGen drops since the \
         fragment also sets HasOneUse, IsLoad or the like. Give it a GISelPredicateCode too, and bind \
         that with `predicate`"
    )]
    DroppedCode { name: String, place: String },
    #[error("`deny_skipped` is set, and the table lacks these patterns:\n{0}")]
    Skipped(String),
    #[error("the `.td` file has no {what} called {name}")]
    Unknown { what: &'static str, name: String },
    #[error(
        "a selector cannot be compiled ahead for {0}, but only for x86-64 and AArch64; call `compile_at_run_time`"
    )]
    Machine(String),
    #[error("{name} cannot be encoded: {why}")]
    Encoding { name: String, why: String },
    #[error("an encoder was asked for, but no instruction has a field `Inst` of 1 to 64 bits")]
    NoEncodings,
    #[error(transparent)]
    Selector(#[from] matchjit::BuildError),
    #[error(transparent)]
    Compiler(#[from] matchjit::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}
