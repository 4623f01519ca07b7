//! Makes a command's processes load the hooked library in place of the stock one.
//!
//! `LD_LIBRARY_PATH` is used wherever it works, since a process that cannot use a directory in it
//! simply goes on to the next. A `DT_RPATH` takes precedence over it, and then an `LD_AUDIT` module
//! is needed.

use std::{env, ffi::OsString, path::PathBuf, process::Command};

use anyhow::{Result, bail};
use matchjit_protocol::{AUDIT_VARIABLE, LIBRARY_VARIABLE, variable};

use crate::{
    Linked, Report,
    dynamic::{SearchPath, find_in_own_path},
    manifest::LOADER,
    paths::{is_plain, is_same_file},
};

/// The items of a variable, as the command would have it. An empty one is the current directory.
fn list(command: &Command, name: &str) -> Vec<PathBuf> {
    let own = command.get_envs().find(|(known, _)| *known == name);
    let value = own.map_or_else(|| variable(name), |(_, value)| value.map(OsString::from));
    value.iter().flat_map(env::split_paths).collect()
}

impl Linked {
    /// Sets the command's variables. Fails without setting any if the program has its own LLVM.
    pub(crate) fn substitute(&self, command: &mut Command, report: &Report) -> Result<()> {
        let (name, stock) = (&self.manifest.library, &self.manifest.stock);
        let mut directories = list(command, "LD_LIBRARY_PATH");
        let in_variable = directories.iter().position(|known| known.join(name).exists());
        let own = find_in_own_path(command.get_program().as_ref(), name);
        let needs_audit = match own {
            Some((SearchPath::AfterVariable, _)) if in_variable.is_some() => false,
            Some((_, own))
                if !is_same_file(&own, stock) && !is_same_file(&own, &self.library()) =>
            {
                bail!(
                    "{} has its own {}, which is not the build in use; --llvm-config names another",
                    command.get_program().display(),
                    own.display()
                )
            }
            own => own.is_some_and(|(path, _)| path == SearchPath::BeforeVariable),
        };

        let mut directory = self.directory.clone();
        if !is_plain(&directory) {
            directory = report.path().join("library");
            fs_err::os::unix::fs::symlink(&self.directory, &directory)?;
        }
        if needs_audit || self.manifest.needs_audit || !list(command, AUDIT_VARIABLE).is_empty() {
            let mut modules = list(command, "LD_AUDIT");
            // Drop an enclosing `run`'s audit module, which would read this run's library variable.
            modules.retain(|module| !module.ends_with(LOADER));
            command
                .env("LD_AUDIT", env::join_paths(modules.iter().chain([&directory.join(LOADER)]))?);
        } else if !directories.contains(&directory) {
            // Ours goes ahead of the stock library, but behind any other that the user has named.
            let has_stock = |known: &PathBuf| is_same_file(&known.join(name), stock);
            let position = directories.iter().position(has_stock).unwrap_or(directories.len());
            directories.insert(position, directory.clone());
            command.env("LD_LIBRARY_PATH", env::join_paths(directories)?);
        }
        command.env(LIBRARY_VARIABLE, directory.join(name));
        Ok(())
    }
}
