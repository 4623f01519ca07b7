//! Compiles our C++ against the installed LLVM's headers.

use std::{
    fmt::Write,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use matchjit_tables::{Kind, dag::ValueType};
use rayon::prelude::*;

use crate::{
    launch::LIBRARY_VARIABLE,
    link::Hook,
    toolchain::{Toolchain, output_of},
};

macro_rules! sources {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../host/", $name)))),*]
    };
}

pub const SOURCES: &[(&str, &str)] = sources![
    "dag.cpp",
    "dag.h",
    "dag_direct.h",
    "dag_emit.h",
    "dag_layout.h",
    "dag_reads.h",
    "dag_target.h",
    "dag_watch.h",
    "dag_words.h",
    "direct.h",
    "gisel.cpp",
    "gisel.h",
    "gisel_direct.h",
    "gisel_ir.h",
    "gisel_layout.h",
    "gisel_serve.h",
    "gisel_target.h",
    "gisel_watch.h",
    "gisel_words.h",
    "hook.h",
    "layout.h",
    "loader.cpp",
    "source.cpp",
    "watch.h",
    "words.h",
];
pub const RUNTIME: &[u8] = include_bytes!(env!("MATCHJIT_RUNTIME"));
/// A wide load of words that were just stored one by one stalls, so words are not paired up.
const FLAGS: [&str; 6] =
    ["-O2", "-fno-slp-vectorize", "-fPIC", "-Wall", "-Werror", "-fno-exceptions"];

/// The file name of the run-time library.
pub const RUNTIME_ARCHIVE: &str = "libmatchjit-runtime.a";
/// The file name of the module that makes programs load the hooked library.
pub const LOADER: &str = "libmatchjit-loader.so";

/// Writes the sources and the run-time library into `work`.
pub fn unpack(work: &Path) -> Result<()> {
    for (name, text) in SOURCES {
        fs_err::write(work.join(name), text)?;
    }
    Ok(fs_err::write(work.join(RUNTIME_ARCHIVE), RUNTIME)?)
}

/// Compiles the functions that stand in for the executors, and returns the object files.
pub fn compile(tools: &Toolchain, hooks: &[Hook], work: &Path) -> Result<Vec<PathBuf>> {
    let (dag, gisel): (Vec<_>, _) = hooks.iter().partition(|hook| hook.kind == Kind::Dag);
    let pointer =
        format!("MATCHJIT_EXPECT(MVT::iPTR, {})\n", ValueType::encoded_pointer(tools.release));
    let units = [("gisel", lines(&gisel)?), ("dag", pointer + &lines(&dag)?)];
    let objects = units.par_iter().map(|(unit, generated)| {
        let path = |extension| work.join(unit).with_extension(extension);
        fs_err::write(path("inc"), generated)?;
        let mut command = Command::new(&tools.compiler);
        command.args(&tools.compiler_flags).args(FLAGS).arg("-isystem").arg(&tools.headers);
        // Executors are members of LLVM's classes, and what stands in for them needs their access.
        command.args(["-fno-access-control", "-fvisibility=hidden", "-DNDEBUG", "-c"]);
        output_of(command.arg(path("cpp")).arg("-o").arg(path("o")))?;
        Ok(path("o"))
    });
    objects.collect()
}

/// A line of C++ for each hook.
fn lines(hooks: &[&Hook]) -> Result<String> {
    let mut text = String::new();
    for Hook { id, name, identity, table_size, form, .. } in hooks {
        writeln!(text, "HOOK({id}, {name:?}, {identity:?}, {table_size}{form})")?;
    }
    Ok(text)
}

pub fn link_loader(tools: &Toolchain, work: &Path) -> Result<()> {
    let mut command = tools.link_command();
    command.args(FLAGS).args(["-nostdlib", "-ffreestanding"]);
    command.arg(format!("-DLIBRARY_VARIABLE={LIBRARY_VARIABLE:?}")).arg(work.join("loader.cpp"));
    output_of(command.arg("-o").arg(work.join(LOADER))).map(drop)
}
