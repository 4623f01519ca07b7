//! Tests of the WebAssembly compiler. They run the back end of the machine that they are built for.

mod command_line;
mod differential;
mod encodings;
mod evaluator;
mod mutations;
mod programs;
mod rules;

use std::process::Command;

/// Whether `./test --full` asks for all, and not for a share.
fn is_full() -> bool {
    std::env::var_os("MATCHJIT_TEST_FULL").is_some()
}

/// Runs a program that was built for the same machine as the tests.
fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let Some(emulator) = std::env::var_os("MATCHJIT_TEST_EMULATOR") else {
        return Command::new(program);
    };
    let mut command = Command::new(emulator);
    command.arg(program);
    command
}
