//! Finds an installed LLVM.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use matchjit_tables::Release;

use crate::{hosted, missing::missing, opcode_check, process::output_of};

fn no_llvm(what: impl std::fmt::Display) -> anyhow::Error {
    missing(Release::LATEST, format_args!("{what}; {}", Release::supported()))
}

/// An LLVM installation, known by its `llvm-config`.
#[derive(Clone, Debug)]
pub struct Llvm {
    config: PathBuf,
}

impl Llvm {
    /// The installation that `config` belongs to, or else the newest supported one on `PATH`.
    ///
    /// This runs `llvm-config` only if the file names do not settle the choice, so that a run on a
    /// library that is already linked stays cheap.
    pub fn find(config: Option<&Path>) -> Result<Self> {
        match config {
            Some(config) => Self::called(config)
                .ok_or_else(|| no_llvm(format_args!("{} is not a program", config.display()))),
            None => Self::newest().ok_or_else(|| no_llvm("there is no llvm-config on PATH")),
        }
    }

    fn called(program: impl AsRef<Path>) -> Option<Self> {
        Some(Self { config: fs_err::canonicalize(which::which(program.as_ref()).ok()?).ok()? })
    }

    fn newest() -> Option<Self> {
        let numbered = Release::ALL.iter().rev().find_map(|&release| {
            Some((release, Self::called(format!("llvm-config-{}", release.number()))?))
        });
        let Some((release, numbered)) = numbered else { return Self::called("llvm-config") };
        let is_newer = |plain: &Self| plain.version().is_ok_and(|version| version.0 > release);
        let plain = (release < Release::LATEST).then(|| Self::called("llvm-config")).flatten();
        Some(plain.filter(is_newer).unwrap_or(numbered))
    }

    pub(crate) fn config(&self) -> &Path {
        &self.config
    }

    /// What `llvm-config` prints for these arguments.
    pub fn query(&self, arguments: &[&str]) -> Result<String> {
        Ok(output_of(Command::new(&self.config).args(arguments))?.trim().to_owned())
    }

    /// The release and the full version, if it is a supported one.
    fn version(&self) -> Result<(Release, String)> {
        let version = self.query(&["--version"]).map_err(no_llvm)?;
        let release =
            version.split('.').next().and_then(|major| Release::from_number(major.parse().ok()?));
        let config = self.config.display();
        let unsupported = || {
            no_llvm(format_args!("{config} reports version {version:?}, which is not supported"))
        };
        Ok((release.ok_or_else(unsupported)?, version))
    }

    /// Its release, if its headers have that release's opcodes and no others.
    pub fn release(&self) -> Result<Release> {
        Ok(self.checked_version()?.0)
    }

    /// Like [`Llvm::release`], but also returns the full version.
    pub(crate) fn checked_version(&self) -> Result<(Release, String)> {
        let (release, version) = self.version()?;
        opcode_check::check(release, self.query(&["--includedir"])?.as_ref())?;
        Ok((release, version))
    }

    /// Fails if `program` is built for another release, as [`Linked::run`](crate::Linked::run)
    /// would after the library has been linked.
    pub fn admit(&self, program: &Path) -> Result<()> {
        hosted::admit(program, self.version()?.0.number())
    }

    fn missing(&self, what: impl std::fmt::Display) -> anyhow::Error {
        missing(self.version().map_or(Release::LATEST, |version| version.0), what)
    }

    /// The static libraries that hold the targets' code generators, and so their tables.
    pub fn table_archives(&self) -> Result<Vec<PathBuf>> {
        let directory = self.query(&["--libdir"])?;
        let targets = self.query(&["--targets-built"])?;
        let archive = |target| Path::new(&directory).join(format!("libLLVM{target}CodeGen.a"));
        let mut archives: Vec<_> = targets.split_whitespace().map(archive).collect();
        archives.sort();
        self.all_there(archives)
    }

    /// All the static libraries that the shared library is made of.
    pub(crate) fn archives(&self) -> Result<Vec<PathBuf>> {
        let directory = self.query(&["--libdir"])?;
        let names = self.query(&["--link-static", "--libnames", "all"]).map_err(|error| {
            let text = error.to_string();
            let cause = text.lines().nth(1).unwrap_or(&text);
            self.missing(format!("some of LLVM's static libraries are not installed ({cause})"))
        })?;
        // TableGen's libraries would register its command-line options in every tool.
        let names = names.split_whitespace().filter(|name| !name.contains("TableGen"));
        self.all_there(names.map(|name| Path::new(&directory).join(name)).collect())
    }

    /// Checks that the archives exist. `llvm-config` also lists separately packaged ones, such as
    /// Polly's.
    fn all_there(&self, archives: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
        let Some(absent) = archives.iter().find(|archive| !archive.is_file()) else {
            return Ok(archives);
        };
        let is_polly =
            absent.file_name().is_some_and(|name| name.to_string_lossy().contains("Polly"));
        let release = self.version()?.0.number();
        let package = if is_polly {
            format!("libpolly-{release}-dev")
        } else {
            format!("llvm-{release}-dev")
        };
        Err(self.missing(format!(
            "there is no static library {}, which is in {package}",
            absent.display()
        )))
    }

    /// The shared library that stock tools load.
    pub(crate) fn shared_library(&self) -> Result<PathBuf> {
        let path = self.query(&["--link-shared", "--libfiles"]);
        Ok(path
            .context("this LLVM has no shared library")
            .map_err(|error| self.missing(error))?
            .into())
    }
}
