//! Gets the hooked library that a command is to run on.

use std::{path::Path, process::Command};

use anyhow::Result;
use matchjit_linker::{Linked, Llvm, UnusableCache};

use crate::output::{note, with_progress};

/// What to do when the cache cannot store the library.
#[derive(Clone, Copy, PartialEq)]
pub enum Uncached {
    /// It is linked for this one run.
    Link,
    /// The caller gets [`UnusableCache`].
    Fail,
}

/// Returns the cached library, linking it first if needed. Prints which tables are not hooked.
pub fn for_command(
    command: &Command,
    uncached: Uncached,
    llvm_config: Option<&Path>,
) -> Result<Linked> {
    let llvm = Llvm::find(llvm_config)?;
    cached_or(&llvm, || {
        // Check the program's LLVM release first, since linking is slow.
        llvm.admit(command.get_program().as_ref())?;
        link(&llvm, uncached)
    })
}

/// The same, for LLVM's own tools.
pub fn for_llvm(llvm: &Llvm, uncached: Uncached) -> Result<Linked> {
    cached_or(llvm, || link(llvm, uncached))
}

fn cached_or(llvm: &Llvm, link: impl FnOnce() -> Result<Linked>) -> Result<Linked> {
    let linked = Linked::cached(llvm).map_or_else(link, Ok)?;
    linked.unhooked().iter().for_each(note);
    Ok(linked)
}

fn link(llvm: &Llvm, uncached: Uncached) -> Result<Linked> {
    match with_progress(|progress| Linked::get(llvm, progress)) {
        Err(error) if error.is::<UnusableCache>() && uncached == Uncached::Link => {
            note(format_args!("{error:#}"));
            with_progress(|progress| Linked::temporary(llvm, progress))
        }
        linked => linked,
    }
}
