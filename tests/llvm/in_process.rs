//! What matchjit must leave alone in a process: its stacks, its exceptions, its exit.

use std::{path::PathBuf, sync::LazyLock};

use tempfile::TempDir;

use crate::{
    fixtures::*,
    oracle::{run_with, text},
};

static EMBEDDER: LazyLock<PathBuf> =
    LazyLock::new(|| compile("embedder.cpp", &llvm_flags(), env!("CARGO_TARGET_TMPDIR").as_ref()));

/// Asserts the stock output from every engine, with the code cache empty and then filled.
fn assert_stock_under_every_engine(arguments: &[&str]) {
    let (cache, command) = (Cache::new(), words(&EMBEDDER, arguments));
    assert!(cache.run(&["--no-cache"], &command).llvm > 0);
    assert_eq!(cache.run(&["--engine", "llvm"], &command).jit, 0);
    for _ in 0..2 {
        assert_eq!(cache.run(JIT, &command).llvm, 0);
    }
    assert!(cache.run(&[], &command).jit > 0);
    let (output, stats) = run_with(cache.matchjit(), &["--engine", "interp"], &command);
    assert!(output.status.success() && output.stdout == stock(&command), "{output:?}");
    assert!(stats.iter().any(|table| table.calls.interp > 0));
}

#[test]
fn a_small_stack_is_enough() {
    // The first is selected by SelectionDAG, and the second by GlobalISel.
    for triple in ["x86_64", "aarch64"] {
        assert_stock_under_every_engine(&["stack", "64", triple]);
    }
    assert_stock_under_every_engine(&["fiber"]);
}

#[test]
fn a_program_may_leave_a_match_by_an_exception_or_a_jump() {
    for mode in ["throw", "jump", "hook"] {
        assert!(text(&stock(&words(&EMBEDDER, &[mode]))).starts_with("recovered\n"), "{mode}");
        assert_stock_under_every_engine(&[mode]);
    }
}

#[test]
fn a_child_does_not_wait_for_a_thread_of_its_parent() {
    let command = words(&EMBEDDER, &["fork"]);
    assert!(Cache::new().run(&[], &command).llvm > 0);
    assert_eq!(Cache::new().run(JIT, &command).llvm, 0);
}

#[test]
fn thread_sanitizer_has_nothing_to_report() {
    let (cache, flags) = (Cache::new(), [llvm_flags(), vec!["-fsanitize=thread".into()]].concat());
    let program = compile("embedder.cpp", &flags, cache.0.path());
    let command = words(&program, &["stack", "4096", "x86_64"]);
    let messages = cache.run(&[], &command).messages;
    assert_eq!(messages.matches("ThreadSanitizer would report the thread").count(), 1);
    assert_eq!(cache.run(JIT, &command).messages, "");
}

#[test]
fn exit_does_not_wait_for_a_write_that_hangs() {
    let (cache, directory) = (Cache::new(), TempDir::new().unwrap());
    let preload = compile("hung_disk.c", &["-shared", "-fPIC"], directory.path());
    let prefix = ["timeout", "120", "env", &format!("LD_PRELOAD={}", preload.display())];
    let command = [prefix.map(String::from).into(), llc(DAG, &sample())].concat();
    assert!(cache.run(&[], &command).llvm > 0);
}
