//! Finds an installed LLVM.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};

use crate::toolchain::output_of;

/// The LLVM release whose tables and executors matchjit knows.
pub const RELEASE: u32 = 22;

/// An error that says what is missing, and how to get it.
pub fn missing(what: impl std::fmt::Display) -> anyhow::Error {
    let r = RELEASE;
    anyhow!(
        "{what}\nmatchjit needs LLVM {r} with its static libraries and headers, clang and lld. \
         On Debian:\n    apt-get install llvm-{r} llvm-{r}-dev clang-{r} lld-{r} libpolly-{r}-dev"
    )
}

/// An LLVM installation, known by its `llvm-config`.
#[derive(Clone, Debug)]
pub struct Llvm {
    config: PathBuf,
}

impl Llvm {
    /// The installation that `config` belongs to, or else the supported one on `PATH`.
    ///
    /// This starts no process, so that a run on a library that is already linked stays cheap.
    pub fn find(config: Option<&Path>) -> Result<Self> {
        let config = match config {
            Some(config) => which::which(config)
                .map_err(|_| missing(format!("{} is not a program", config.display())))?,
            None => which::which(format!("llvm-config-{RELEASE}"))
                .or_else(|_| which::which("llvm-config"))
                .map_err(|_| missing("there is no llvm-config on PATH"))?,
        };
        Ok(Self { config: fs_err::canonicalize(config)? })
    }

    pub(crate) fn config(&self) -> &Path {
        &self.config
    }

    pub(crate) fn query(&self, arguments: &[&str]) -> Result<String> {
        Ok(output_of(Command::new(&self.config).args(arguments))?.trim().to_owned())
    }

    /// The full version, if it is a supported one.
    pub(crate) fn version(&self) -> Result<String> {
        let version = self.query(&["--version"]).map_err(missing)?;
        let config = self.config.display();
        ensure!(
            version.split('.').next() == Some(&RELEASE.to_string()),
            missing(format!("{config} reports version {version:?}, which is not supported"))
        );
        Ok(version)
    }

    /// The static libraries that hold the targets' code generators, and so their tables.
    pub fn table_archives(&self) -> Result<Vec<PathBuf>> {
        self.version()?;
        let directory = self.query(&["--libdir"])?;
        let targets = self.query(&["--targets-built"])?;
        let archive = |target| Path::new(&directory).join(format!("libLLVM{target}CodeGen.a"));
        let mut archives: Vec<_> = targets.split_whitespace().map(archive).collect();
        archives.sort();
        if let Some(absent) = archives.iter().find(|archive| !archive.is_file()) {
            return Err(missing(format!("there is no static library {}", absent.display())));
        }
        Ok(archives)
    }

    /// All the static libraries that the shared library is made of.
    pub(crate) fn archives(&self) -> Result<Vec<PathBuf>> {
        let directory = self.query(&["--libdir"])?;
        let names = self.query(&["--link-static", "--libnames", "all"]).map_err(|error| {
            let text = error.to_string();
            let cause = text.lines().nth(1).unwrap_or(&text);
            missing(format!("some of LLVM's static libraries are not installed ({cause})"))
        })?;
        // TableGen's libraries would register its command-line options in every tool.
        let names = names.split_whitespace().filter(|name| !name.contains("TableGen"));
        Ok(names.map(|name| Path::new(&directory).join(name)).collect())
    }

    /// The shared library that stock tools load.
    pub(crate) fn shared_library(&self) -> Result<PathBuf> {
        let path = self.query(&["--link-shared", "--libfiles"]);
        Ok(path.context("this LLVM has no shared library").map_err(missing)?.into())
    }
}
