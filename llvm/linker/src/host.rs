//! Compiles our C++ against the installed LLVM's headers.

use std::{
    fmt::Write,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use matchjit_protocol::*;
use matchjit_tables::Kind;
use rayon::prelude::*;

use crate::{
    embedded::{RUNTIME_ARCHIVE, probe_sources, runtime, sources},
    executor::Redirect,
    manifest::LOADER,
    process::output_of,
    toolchain::Toolchain,
};

const FLAGS: [&str; 8] = [
    "-O2",
    // A wide load of words that were just stored separately stalls.
    "-fno-slp-vectorize",
    // The lists are a few items long.
    "-fno-unroll-loops",
    // LLVM's values are read where ours were stored.
    "-fno-strict-aliasing",
    "-fPIC",
    "-Wall",
    "-Werror",
    "-fno-exceptions",
];
/// For the code that runs inside the dynamic loader, which must call no library.
const BARE_FLAGS: [&str; 3] = ["-std=c++17", "-ffreestanding", "-fno-stack-protector"];

/// Writes the sources and the run-time library into `work`.
pub fn unpack(work: &Path) -> Result<()> {
    for (name, text) in sources() {
        fs_err::write(work.join(name), text)?;
    }
    Ok(fs_err::write(work.join(RUNTIME_ARCHIVE), runtime()?)?)
}

/// Compiles the functions that stand in for the executors, and returns the object files.
pub fn compile(tools: &Toolchain, hooks: &[Redirect], work: &Path) -> Result<Vec<PathBuf>> {
    let (dag, gisel): (Vec<_>, _) = hooks.iter().partition(|hook| hook.kind == Kind::Dag);
    let pointer = format!("MATCHJIT_EXPECT(MVT::iPTR, {})\n", tools.release.row().pointer_type);
    let units = [("gisel", lines(&gisel)?), ("dag", pointer + &lines(&dag)?)];
    let objects = units.par_iter().map(|(unit, generated)| {
        let path = |extension| work.join(unit).with_extension(extension);
        fs_err::write(path("inc"), generated)?;
        let mut command = tools.command(work);
        against_llvm(tools, &mut command).args(["-DNDEBUG", "-c"]);
        output_of(command.arg(path("cpp")).arg("-o").arg(path("o")))?;
        Ok(path("o"))
    });
    objects.collect()
}

fn against_llvm<'a>(tools: &Toolchain, command: &'a mut Command) -> &'a mut Command {
    command.args(&tools.compiler_flags).args(FLAGS).arg("-isystem").arg(&tools.headers);
    // The hooks replace members of LLVM's classes, and need the same access to private members.
    command.args(["-fno-access-control", "-fvisibility=hidden"])
}

/// Writes the sources of the probes into `work`.
pub fn unpack_probes(work: &Path) -> Result<()> {
    let mut all = sources().chain(probe_sources());
    Ok(all.try_for_each(|(name, text)| fs_err::write(work.join(name), text))?)
}

/// Builds a plug-in for `llc`, which finds LLVM's symbols in the library that `llc` has loaded.
pub fn link_probe(tools: &Toolchain, name: &str, output: &Path, work: &Path) -> Result<()> {
    let mut command = tools.link_command(work);
    against_llvm(tools, &mut command).args(["-O1", "-Wl,-z,now"]).arg(format!("{name}.cpp"));
    output_of(command.arg("-o").arg(output)).map(drop)
}

/// A `HOOK` line of C++ for each redirected executor.
fn lines(hooks: &[&Redirect]) -> Result<String> {
    let mut text = String::new();
    for Redirect { id, name, identity, table_size, form, .. } in hooks {
        writeln!(text, "HOOK({id}, {name:?}, {identity:?}, {table_size}{form})")?;
    }
    Ok(text)
}

/// Writes the names and paths that the code inside the dynamic loader needs.
fn write_bare_definitions(tools: &Toolchain, work: &Path) -> Result<()> {
    // Each name ends in a null byte, and so the list ends in two.
    let names = [&tools.soname].into_iter().chain(&tools.aliases);
    let names = String::from_iter(names.map(|name| format!("{name}\0")));
    let definitions: [(&str, &Path); 9] = [
        ("LIBRARY_VARIABLE", LIBRARY_VARIABLE.as_ref()),
        ("REPORT_VARIABLE", REPORT_VARIABLE.as_ref()),
        ("OWN_LLVM_FILE", OWN_LLVM_FILE.as_ref()),
        ("REPLACED_LLVM_FILE", REPLACED_LLVM_FILE.as_ref()),
        ("STATIC_TLS_FILE", STATIC_TLS_FILE.as_ref()),
        ("LOADER_FILE", LOADER.as_ref()),
        ("LLVM_NAMES", names.as_ref()),
        ("STOCK_PATH", &tools.stock),
        ("DEFAULT_PATH", tools.system_default.as_deref().unwrap_or("".as_ref())),
    ];
    let mut text = String::new();
    for (name, value) in definitions {
        // Octal escapes can represent any byte of a path in a C string.
        let bytes = value.as_os_str().as_bytes().iter().map(|byte| format!("\\{byte:03o}"));
        writeln!(text, "#define {name} \"{}\"", String::from_iter(bytes))?;
    }
    Ok(fs_err::write(work.join("bare.inc"), text)?)
}

/// Builds the `LD_AUDIT` module.
pub fn link_loader(tools: &Toolchain, work: &Path) -> Result<()> {
    write_bare_definitions(tools, work)?;
    let mut command = tools.link_command(work);
    command.args(FLAGS).args(BARE_FLAGS).args([
        "-nostdlib",
        "-Wl,-z,defs",
        "loader.cpp",
        "-o",
        LOADER,
    ]);
    output_of(&mut command).map(drop)
}

/// Compiles the code that runs while the shared library is relocated. Returns the object file.
pub fn compile_substitution(tools: &Toolchain, work: &Path) -> Result<PathBuf> {
    write_bare_definitions(tools, work)?;
    output_of(tools.command(work).args(FLAGS).args(BARE_FLAGS).args(["-c", "substitution.cpp"]))?;
    Ok(work.join("substitution.o"))
}
