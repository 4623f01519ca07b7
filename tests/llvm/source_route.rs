//! An out-of-tree combiner, built through the CMake package.

use std::{ffi::OsString, fs, path::Path, process::Command};

use matchjit_corpus::{
    CLANG, config, has_all_releases, latest, output_of, releases, repository, tool,
};
use matchjit_tables::Release;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    oracle::{matchjit, run_with, text},
};

const ENGINES: [&str; 3] = ["jit", "interp", "llvm"];

fn configure(release: Release, compiler: &str, source: &Path, directory: &Path) {
    let package = directory.join("package");
    output_of(matchjit().env("PATH", "").args(["link", "--source", "--out"]).arg(&package));
    let mut cmake = Command::new("cmake");
    cmake.arg("-S").arg(source).arg("-B").arg(directory);
    cmake.arg(format!("-DLLVM_DIR={}", config(release, "--cmakedir")));
    cmake.arg(format!("-Dmatchjit_DIR={}", package.display()));
    cmake.arg(format!("-DCMAKE_CXX_COMPILER={compiler}")).arg("-DCMAKE_CXX_FLAGS=-Wall -Werror");
    output_of(&mut cmake);
}

fn assert_same_mir(release: Release, compiler: &str) {
    let directory = TempDir::with_prefix("with space").unwrap();
    configure(release, compiler, &repository().join("examples/combiner"), directory.path());
    output_of(Command::new("cmake").arg("--build").arg(directory.path()));
    let llc = |plugin: &str| -> Vec<OsString> {
        let input = repository().join("examples/combiner/input.mir");
        let files = [tool(release, "llc"), input, "-load".into(), directory.path().join(plugin)];
        let flags = ["-mtriple=aarch64", "-run-pass=toy-combiner", "-o=-"];
        files.map(OsString::from).into_iter().chain(flags.map(OsString::from)).collect()
    };
    let plainly = |words: Vec<OsString>| {
        let mut llc = Command::new(&words[0]);
        text(&output_of(llc.args(&words[1..]).env("MATCHJIT_CACHE_DIR", directory.path())))
    };
    let stock = plainly(llc("libstock.so"));
    // A flag past the 16th survives a combine only from LLVM 21 on.
    let doubled = if release < Release::Llvm21 { "= nsw G_ADD" } else { "= nsw disjoint G_ADD" };
    let counts = [(doubled, 1), ("G_MUL", 2), ("G_XOR", 1), ("G_SUB", 1), ("G_SHL", 1)];
    assert!(counts.iter().all(|&(word, count)| stock.matches(word).count() == count), "{stock}");
    assert_eq!(plainly(llc("libcompiled.so")), stock);

    let mut first_count = None;
    for engine in ENGINES {
        let flags = ["--no-link", "--engine", engine];
        let (output, stats) = run_with(matchjit(), &flags, &llc("libcompiled.so"));
        assert_eq!(text(&output.stdout), stock, "{release}, {compiler}, {engine}");
        let [table] = &stats[..] else { panic!("{stats:?}") };
        assert_eq!((&*table.name, &*table.kind), ("toy/combiner", "combiner"));
        let served = [table.calls.jit, table.calls.interp, table.calls.llvm];
        let all = *first_count.get_or_insert(table.calls.jit);
        assert!(
            all > 0 && served == ENGINES.map(|name| if name == engine { all } else { 0 }),
            "{table:?}"
        );
    }
    let (output, _) = run_with(matchjit(), &["--no-link", "--engine=jit"], &llc("libstock.so"));
    assert!(
        output.status.code() == Some(2)
            && text(&output.stderr).contains("does not have matchjit built in")
    );
}

fn assert_each_release(compiler: &str) {
    let hosted = releases().into_iter().filter(|&release| release >= Release::Llvm19);
    let chosen = hosted.filter(|&release| has_all_releases() || release == Release::LATEST);
    chosen.for_each(|release| assert_same_mir(release, compiler));
}

#[test]
fn gcc_builds_a_combiner_that_gives_the_stock_mir() {
    assert_each_release("g++");
}

#[test]
fn clang_builds_a_combiner_that_gives_the_stock_mir() {
    assert_each_release(latest!("clang++"));
}

#[test]
fn a_static_library_can_be_exported_and_linked() {
    let directory = TempDir::new().unwrap();
    let project = "cmake_minimum_required(VERSION 3.21)
        project(Own C CXX)
        find_package(LLVM REQUIRED CONFIG)
        find_package(matchjit REQUIRED CONFIG)
        add_library(own STATIC main.c)
        target_link_libraries(own PRIVATE matchjit::gisel)
        export(TARGETS own FILE own.cmake)
        file(WRITE empty.cpp \"\")
        add_executable(program empty.cpp)
        target_link_libraries(program own LLVMGlobalISel LLVMSelectionDAG)";
    let main = "#include <matchjit.h>
        int main(void) {
            static const uint8_t table[] = {255};
            return !matchjit_gisel_open(table, \"Own\", 3, true, 0);
        }";
    fs::write(directory.path().join("CMakeLists.txt"), project).unwrap();
    fs::write(directory.path().join("main.c"), main).unwrap();
    configure(Release::LATEST, latest!("clang++"), directory.path(), directory.path());
    output_of(Command::new("cmake").arg("--build").arg(directory.path()));
    let message = refusal(&mut Command::new(directory.path().join("program")));
    assert!(message.contains("own/combiner: offset 0 (opcode 255)"), "{message}");
}

#[test]
fn the_c_header_is_c() {
    let header = repository().join("llvm/cmake-package/matchjit.h");
    output_of(
        Command::new(CLANG)
            .args(["-xc", "-std=c99", "-pedantic", "-Wall", "-Werror", "-fsyntax-only"])
            .arg(header),
    );
}
