//! Runs a command on the stock LLVM and under each strict engine, and compares.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    process::{Command, Output},
};

use matchjit_corpus::{LLC, tool};
use matchjit_linker::TableStats;
use matchjit_tables::Release;
use tempfile::NamedTempFile;

pub const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

/// Whether `./test --full` asked for whole programs.
pub fn is_full() -> bool {
    std::env::var_os("MATCHJIT_TEST_FULL").is_some()
}

pub fn matchjit() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_matchjit-under-test"));
    command.env("MATCHJIT_CACHE_DIR", CACHE);
    command
}

pub fn matchjit_on(release: Release) -> Command {
    let mut command = matchjit();
    command.arg("--llvm-config").arg(tool(release, "llvm-config"));
    command
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A command's output under an engine, and what each table did.
pub fn run(engine: &str, command: &[impl AsRef<OsStr>]) -> (Output, Vec<TableStats>) {
    run_with(matchjit(), &["--engine", engine], command)
}

/// The same, with any flags and a `matchjit` that has been prepared.
pub fn run_with(
    mut run: Command,
    flags: &[&str],
    command: &[impl AsRef<OsStr>],
) -> (Output, Vec<TableStats>) {
    let stats = NamedTempFile::new().unwrap();
    run.arg("run").args(flags).arg("--stats").arg(stats.path()).arg("--").args(command);
    let output = run.output().unwrap();
    let mut json: BTreeMap<String, Vec<TableStats>> =
        serde_json::from_reader(stats).unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
    (output, json.remove("tables").unwrap())
}

/// LLVM's first complaint, without the addresses that differ from run to run.
fn complaint(output: &Output) -> Option<String> {
    let stderr = text(&output.stderr);
    let line = stderr.lines().find(|line| line.contains("ERROR") || line.contains("error:"))?;
    Some(line.split(' ').filter(|word| !word.starts_with("0x")).collect())
}

/// Asserts that both engines give the stock result, do all the table work, and use each of
/// `tables`. Returns the stock result.
pub fn assert_stock(command: &[impl AsRef<OsStr>], tables: &[&str]) -> Output {
    assert_stock_on(Release::LATEST, command, tables)
}

/// The same for a program of any release.
pub fn assert_stock_on(release: Release, command: &[impl AsRef<OsStr>], tables: &[&str]) -> Output {
    let shown: Vec<_> = command.iter().map(|word| word.as_ref().to_string_lossy()).collect();
    let stock =
        Command::new(&command[0]).args(&command[1..]).output().expect("`./test` installs it");
    for engine in ["jit", "interp"] {
        let context = format!("--engine {engine} -- {}", shown.join(" "));
        let (hooked, stats) = run_with(matchjit_on(release), &["--engine", engine], command);
        assert_eq!(complaint(&hooked), complaint(&stock), "{context}");
        assert_eq!(hooked.status, stock.status, "{context}\n{}", text(&hooked.stderr));
        assert!(hooked.stdout == stock.stdout, "the output differs: {context}");
        let mut used = Vec::new();
        for TableStats { name, calls, .. } in stats {
            let (own, other) =
                if engine == "jit" { (calls.jit, calls.interp) } else { (calls.interp, calls.jit) };
            assert_eq!((other, calls.llvm), (0, 0), "{name} fell back: {context}");
            used.extend((own > 0).then_some(name));
        }
        for table in tables {
            assert!(used.iter().any(|name| name == table), "{table} never ran: {context}");
        }
    }
    stock
}

/// The same, but the stock LLVM may crash before it reaches `tables`. Returns whether it did not.
pub fn assert_stock_or_crash(command: &[&str], tables: &[&str]) -> bool {
    let compiles = Command::new(command[0]).args(&command[1..]).output().unwrap().status.success();
    assert_stock(command, if compiles { tables } else { &[] });
    compiles
}

/// The same for `llc`, which must succeed.
pub fn assert_llc(flags: &str, input: &std::path::Path, tables: &[&str]) {
    let command = [LLC, "-o=-"].into_iter().chain(flags.split_whitespace()).map(OsStr::new);
    let stock = assert_stock(&command.chain([input.as_os_str()]).collect::<Vec<_>>(), tables);
    assert!(stock.status.success() && !stock.stdout.is_empty(), "{flags}: {}", text(&stock.stderr));
}
