//! Real builds under `run`: Debian's rustc, ThinLTO, CMake and make.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use matchjit_corpus::{CLANG, crate_directory, debian_rustc, output_of, repository};
use matchjit_linker::TableStats;
use tempfile::TempDir;

use crate::{
    fixtures::{linked, words},
    oracle::{CACHE, matchjit, run_with, text},
};

/// The contents of each file in a directory, which is left empty.
fn take_files(directory: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let take = |path: PathBuf| {
        let bytes = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
        (path, bytes)
    };
    paths.map(take).collect()
}

fn assert_only_compiled_code_ran(stats: &[TableStats]) {
    assert!(stats.iter().any(|table| table.calls.jit > 0));
    assert!(stats.iter().all(|table| table.calls.llvm + table.calls.interp == 0));
}

/// Asserts that `command` writes the same files to its directory under `jit` as by itself.
fn assert_same_files(command: &[String]) {
    let directory = TempDir::new().unwrap();
    output_of(Command::new(&command[0]).args(&command[1..]).current_dir(&directory));
    let expected = take_files(directory.path());
    let mut run = linked();
    run.current_dir(&directory);
    let (output, stats) = run_with(run, &["--engine", "jit"], command);
    assert!(output.status.success() && output.stderr.is_empty(), "{}", text(&output.stderr));
    assert!(!expected.is_empty() && take_files(directory.path()) == expected);
    assert_only_compiled_code_ran(&stats);
}

fn source(file: &str) -> String {
    repository().join(file).display().to_string()
}

#[test]
fn debians_rustc_builds_a_crate() {
    let root = crate_directory("fastrand").join("src/lib.rs");
    let flags = ["--edition=2018", "--crate-type=lib", "--cap-lints=allow", "--emit=obj,link"];
    let flags = [&flags[..], &["-O", "-Clink-dead-code", root.to_str().unwrap()]].concat();
    assert_same_files(&words(&debian_rustc(), &flags));
}

#[test]
fn clang_and_lld_link_with_thin_lto() {
    let first = source("tests/llvm/programs/opener.c");
    let flags = ["-O2", "-flto=thin", "-fuse-ld=lld", "-shared", "-fPIC", "-DTLS_BYTES=8", &first];
    let second = source("tests/llvm/programs/hello.c");
    assert_same_files(&words(CLANG.as_ref(), &[&flags[..], &[&second]].concat()));
}

#[test]
fn a_make_may_mix_compilers_and_sanitizers() {
    let rustc = format!("DEBIAN_RUSTC={}", debian_rustc().display());
    let makefile = source("tests/llvm/programs/Makefile");
    assert_same_files(&words(
        "make".as_ref(),
        &["-j2", "-f", &makefile, &rustc, &format!("CLANG={CLANG}")],
    ));
}

#[test]
fn cmake_can_use_matchjit_as_its_compiler_launcher() {
    let directory = TempDir::new().unwrap();
    let (build, stats) = (directory.path().join("build"), directory.path().join("stats.json"));
    let built = |launcher: &str| {
        let mut configure = Command::new("cmake");
        configure.arg("-S").arg(source("tests/llvm/programs")).arg("-B").arg(&build);
        configure.args([&format!("-DCMAKE_C_COMPILER={CLANG}"), "-DCMAKE_BUILD_TYPE=Release"]);
        output_of(configure.arg(format!("-DCMAKE_C_COMPILER_LAUNCHER={launcher}")));
        let mut make = Command::new("cmake");
        output_of(
            make.env("MATCHJIT_CACHE_DIR", CACHE).arg("--build").arg(&build).arg("--clean-first"),
        );
        fs::read(build.join("opener")).unwrap()
    };
    let program = PathBuf::from(matchjit().get_program());
    let launcher = format!("{};run;--engine=jit;--stats={};--", program.display(), stats.display());
    assert!(built("") == built(&launcher));
    let stats: BTreeMap<String, Vec<TableStats>> =
        serde_json::from_slice(&fs::read(stats).unwrap()).unwrap();
    assert_only_compiled_code_ran(&stats["tables"]);
}
