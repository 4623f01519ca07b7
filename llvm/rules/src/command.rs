//! Runs a user's command, which must load the hooked library.

use std::{ffi::OsString, path::Path, process::Command};

use anyhow::{Result, ensure};
use matchjit_linker::{Engine, Finished, Linked, Record};

use crate::{
    file_kind::{self, Wanted},
    note,
};

/// The program that the first word names, with the others as its arguments.
pub fn command_of(words: &[OsString]) -> Result<Command> {
    // Check only names with an extension. Programs rarely have one, so a normal start pays nothing.
    if Path::new(&words[0]).extension().is_some() {
        file_kind::expect(words[0].as_ref(), Wanted::Program)?;
    }
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

/// Runs a command, and fails unless it loaded the hooked library.
pub fn run_on(
    linked: &Linked,
    command: &mut Command,
    engine: Engine,
    record: Record<'_>,
) -> Result<Finished> {
    let finished = linked.run(command, engine, record)?;
    judge(linked, command, &finished)?;
    Ok(finished)
}

/// Fails, with the cause, if all or part of a command ran without the library.
pub fn judge(linked: &Linked, command: &Command, finished: &Finished) -> Result<()> {
    ensure!(finished.loaded, linked.never_loaded(command.get_program(), finished));
    linked.incidents(finished).iter().for_each(note);
    let gone = "the hooked library was removed from the cache, so later processes ran without it";
    ensure!(!linked.is_gone(), gone);
    Ok(())
}
