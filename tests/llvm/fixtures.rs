//! Caches, commands and small programs that several tests use.

use std::{
    ffi::OsStr,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use matchjit_corpus::{Cut, LLC, Level, config, output_of, repository, sqlite};
use matchjit_tables::Release;
use tempfile::TempDir;

use crate::oracle::{CACHE, matchjit, run_with, text};

/// `matchjit`, once it has nothing left to say about linking.
pub fn linked() -> Command {
    output_of(matchjit().arg("link"));
    matchjit()
}

/// A cache without code, which shares the other tests' library.
pub struct Cache(pub TempDir);

/// How many calls went to compiled code and how many to LLVM, and what was said meanwhile.
pub struct Served {
    pub jit: u64,
    pub llvm: u64,
    pub messages: String,
}

impl Cache {
    pub fn new() -> Self {
        linked();
        let directory = TempDir::new().unwrap();
        symlink(Path::new(CACHE).join("libraries"), directory.path().join("libraries")).unwrap();
        Self(directory)
    }

    pub fn matchjit(&self) -> Command {
        let mut command = matchjit();
        command.env("MATCHJIT_CACHE_DIR", self.0.path());
        command
    }

    pub fn code(&self) -> PathBuf {
        self.0.path().join("code")
    }

    pub fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.code()).into_iter().flatten().map(|file| file.unwrap().path()).collect()
    }

    pub fn run(&self, flags: &[&str], command: &[String]) -> Served {
        stock_bytes(self.matchjit(), flags, command)
    }
}

pub fn stock(command: &[String]) -> Vec<u8> {
    output_of(Command::new(&command[0]).args(&command[1..]))
}

pub fn stock_bytes(matchjit: Command, flags: &[&str], command: &[String]) -> Served {
    let (output, stats) = run_with(matchjit, flags, command);
    let messages = text(&output.stderr);
    assert!(output.status.success() && output.stdout == stock(command), "{command:?}: {messages}");
    let (jit, llvm) =
        stats.iter().fold((0, 0), |sum, t| (sum.0 + t.calls.jit, sum.1 + t.calls.llvm));
    assert!(jit + llvm > 0);
    Served { jit, llvm, messages }
}

pub fn llc(flags: &str, input: &Path) -> Vec<String> {
    let words = [LLC, "-o=-", input.to_str().unwrap()].into_iter().chain(flags.split(' '));
    words.map(String::from).collect()
}

pub const GISEL: &str = "-mtriple=aarch64 -O0 -global-isel";
pub const DAG: &str = "-mtriple=x86_64 -O2";
pub const JIT: &[&str] = &["--engine", "jit"];

pub fn sample() -> PathBuf {
    repository().join("llvm/samples/memory.ll")
}

pub fn program(triple: &str) -> PathBuf {
    sqlite(triple, &[], Cut::Share, Level::Unoptimised)
}

/// Builds a file of `tests/llvm/programs`. Different flags need different directories.
pub fn compile(file: &str, flags: &[impl AsRef<OsStr>], directory: &Path) -> PathBuf {
    let output = directory.join(file).with_extension("");
    let mut compiler = Command::new(if file.ends_with(".c") { "gcc" } else { "g++" });
    compiler.arg(repository().join("tests/llvm/programs").join(file));
    output_of(compiler.args(["-Wall", "-Werror"]).args(flags).arg("-o").arg(&output));
    output
}

/// The flags that build a program against the shared LLVM.
pub fn llvm_flags() -> Vec<String> {
    let flags = ["--cflags", "--ldflags", "--libs"].map(|option| config(Release::LATEST, option));
    flags.join(" ").split_whitespace().map(String::from).collect()
}

/// Polls until `is_done`, and fails if that takes five minutes.
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(300), "this was waited for too long");
        sleep(Duration::from_millis(5));
    }
}

/// A command as words.
pub fn words(program: &Path, arguments: &[&str]) -> Vec<String> {
    [program.to_str().unwrap()].iter().chain(arguments).map(|&word| word.into()).collect()
}
