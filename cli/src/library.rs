//! Gets the hooked library that a command is to run on, and runs commands that must load it.

use std::{path::Path, process::Command};

use anyhow::{Result, ensure};
use matchjit_linker::{Engine, Finished, Linked, Llvm, Record, UnusableCache};

use crate::output::{note, with_progress};

/// What becomes of a library that the cache cannot take.
#[derive(Clone, Copy, PartialEq)]
pub enum Uncached {
    /// It is linked for this one run.
    Link,
    /// The caller gets [`UnusableCache`].
    Fail,
}

/// The cached library, which is linked first if there is none. Says which tables it leaves alone.
pub fn for_command(
    command: &Command,
    uncached: Uncached,
    llvm_config: Option<&Path>,
) -> Result<Linked> {
    let llvm = Llvm::find(llvm_config)?;
    let linked = Linked::cached(&llvm).map_or_else(|| link(&llvm, command, uncached), Ok)?;
    linked.unhooked().iter().for_each(note);
    Ok(linked)
}

fn link(llvm: &Llvm, command: &Command, uncached: Uncached) -> Result<Linked> {
    // Linking takes long, and is of no use to a program of another release.
    llvm.admit(command.get_program().as_ref())?;
    match with_progress(|progress| Linked::get(llvm, progress)) {
        Err(error) if error.is::<UnusableCache>() && uncached == Uncached::Link => {
            note(format_args!("{error:#}"));
            with_progress(|progress| Linked::temporary(llvm, progress))
        }
        linked => linked,
    }
}

/// Runs a command for a tool that is of no use unless the command loads the library.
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
