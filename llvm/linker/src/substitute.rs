//! Makes a command's processes load the hooked library in place of the stock one.
//!
//! `LD_LIBRARY_PATH` is used wherever it works, since a process that cannot use a directory in it
//! simply goes on to the next. A `DT_RPATH` takes precedence over it, and then an `LD_AUDIT` module
//! is needed.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, bail};
use matchjit_protocol::{AUDIT_VARIABLE, LIBRARY_VARIABLE, variable};

use crate::{
    Linked, Report,
    dynamic::{SearchPath, find_in_own_path, llvm_of},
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
        if is_plain(&self.directory) {
            return self.substitute_from(command, &self.directory);
        }
        let link = report.path().join("library");
        fs_err::os::unix::fs::symlink(&self.directory, &link)?;
        self.substitute_from(command, &link)
    }

    /// Sets the variables only if the program itself is sure to load the library, so that no report is
    /// needed to find that out. Returns whether it did.
    pub(crate) fn substitute_if_certain(&self, command: &mut Command) -> Result<bool> {
        let (name, program) = (&self.manifest.library, Path::new(command.get_program()));
        let leads_to_stock = |(path, own): (SearchPath, PathBuf)| {
            path == SearchPath::AfterVariable && is_same_file(&own, &self.manifest.stock)
        };
        let is_certain = is_plain(&self.directory)
            && !self.manifest.needs_audit
            && list(command, AUDIT_VARIABLE).is_empty()
            && !list(command, "LD_LIBRARY_PATH").iter().any(|known| known.join(name).exists())
            && llvm_of(program).as_ref() == Some(name)
            && find_in_own_path(program, name).is_some_and(leads_to_stock);
        is_certain.then(|| self.substitute_from(command, &self.directory)).transpose()?;
        Ok(is_certain)
    }

    /// `directory` is how the dynamic loader is to reach the library's directory.
    fn substitute_from(&self, command: &mut Command, directory: &Path) -> Result<()> {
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

        if needs_audit || self.manifest.needs_audit || !list(command, AUDIT_VARIABLE).is_empty() {
            let mut modules = list(command, "LD_AUDIT");
            // Drop an enclosing `run`'s audit module, which would read this run's library variable.
            modules.retain(|module| !module.ends_with(LOADER));
            command
                .env("LD_AUDIT", env::join_paths(modules.iter().chain([&directory.join(LOADER)]))?);
        } else if !directories.iter().any(|known| known == directory) {
            // Ours goes ahead of the stock library, but behind any other that the user has named.
            let has_stock = |known: &PathBuf| is_same_file(&known.join(name), stock);
            let position = directories.iter().position(has_stock).unwrap_or(directories.len());
            directories.insert(position, directory.to_owned());
            command.env("LD_LIBRARY_PATH", env::join_paths(directories)?);
        }
        command.env(LIBRARY_VARIABLE, directory.join(name));
        Ok(())
    }
}
