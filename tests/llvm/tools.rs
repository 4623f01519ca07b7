//! Programs other than `llc`: clang, `lli` and an ORC JIT that links LLVM statically.

use std::{fs, path::Path, process::Command};

use matchjit_corpus::{
    CLANG, Cut, Level, PORTABLE_HEADERS, latest, output_of, sqlite, sqlite_source,
};
use tempfile::TempDir;

use crate::oracle::{CACHE, assert_stock, is_full, run, text};

const HOST_TABLE: &str = if cfg!(target_arch = "x86_64") { "x86/dag" } else { "aarch64/dag" };

#[test]
fn clang_writes_the_stock_object_with_debug_information() {
    let share = || sqlite("x86_64-linux-musl", &["-g"], Cut::Share, Level::Optimisable);
    let input = if is_full() { sqlite_source() } else { share() };
    let mut command = vec![CLANG, "--target=x86_64-linux-musl", "-O2", "-g", "-c", "-o-"];
    command.extend(PORTABLE_HEADERS.iter().map(String::as_str).chain(input.to_str()));
    assert!(assert_stock(&command, &["x86/dag"]).status.success());
}

#[test]
fn lli_runs_a_program() {
    let directory = TempDir::new().unwrap();
    let (source, bitcode) = (directory.path().join("sieve.c"), directory.path().join("sieve.bc"));
    let program = "int printf(const char *, ...);
        static char composite[100000];
        int main(void) {
            long primes = 0; double reciprocals = 0;
            for (long n = 2; n < sizeof composite; n++)
                if (!composite[n]) {
                    primes++; reciprocals += 1.0 / n;
                    for (long m = n * n; m < sizeof composite; m += n) composite[m] = 1;
                }
            printf(\"%ld %.4f\\n\", primes, reciprocals);
            return 3;
        }";
    fs::write(&source, program).unwrap();
    output_of(
        Command::new(CLANG).args(["-O2", "-c", "-emit-llvm"]).arg(source).arg("-o").arg(&bitcode),
    );
    let output = assert_stock(&[Path::new(latest!("lli")), &bitcode], &[HOST_TABLE]);
    assert_eq!((&*text(&output.stdout), output.status.code()), ("9592 2.7053\n", Some(3)));
}

#[test]
fn a_statically_linked_orc_jit_compiles_on_eight_threads() {
    let directory = TempDir::with_prefix("with space").unwrap();
    let mut build = Command::new(matchjit_corpus::repository().join("examples/orc/build"));
    build
        .env("MATCHJIT", env!("CARGO_BIN_EXE_matchjit-under-test"))
        .env("MATCHJIT_CACHE_DIR", CACHE);
    output_of(build.arg(directory.path()));
    let command = [directory.path().join("orc"), "8".into(), "400".into()];
    assert_eq!(text(&assert_stock(&command, &[HOST_TABLE]).stdout), "400 functions are right\n");
    assert!(run("auto", &command).0.status.success());
}
