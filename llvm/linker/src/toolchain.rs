//! The programs and files that linking needs, all checked before any work starts.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use matchjit_tables::Release;
use object::elf::{DT_NEEDED, DT_SONAME};

use crate::{
    dynamic, hosted, install::Llvm, missing::missing, paths::is_same_file, process::output_of,
};

pub struct Toolchain {
    pub release: Release,
    pub compiler: PathBuf,
    pub linker: PathBuf,
    pub archiver: PathBuf,
    pub llc: PathBuf,
    pub headers: PathBuf,
    /// The definitions and language flags that LLVM was built with.
    pub compiler_flags: Vec<String>,
    pub table_archives: Vec<PathBuf>,
    pub archives: Vec<PathBuf>,
    /// A hash of the stock shared library, which stands for LLVM's build.
    pub build: u128,
    /// The name under which programs ask for the shared library.
    pub soname: String,
    /// Its other names that have a version, such as `libLLVM-22.so`.
    pub aliases: Vec<String>,
    /// The stock shared library.
    pub stock: PathBuf,
    /// The library of that name which a program gets if it names no directory.
    pub system_default: Option<PathBuf>,
    /// The version that the shared library gives its symbols.
    pub symbol_version: String,
    /// Whether the dynamic loader reads packed relocations, which spare each start four megabytes.
    pub packs_relocations: bool,
    /// Linker flags for the libraries that LLVM depends on.
    pub system_libraries: Vec<String>,
}

impl Toolchain {
    pub fn find(llvm: &Llvm) -> Result<Self> {
        let (release, version) = llvm.checked_version()?;
        ensure!(
            hosted::is_hosted(release.number()),
            "matchjit reads the tables of {release}, but {}",
            hosted::limit()
        );
        let bin = PathBuf::from(llvm.query(&["--bindir"])?);
        let headers = PathBuf::from(llvm.query(&["--includedir"])?);
        let flags = llvm.query(&["--cxxflags"])?;
        let is_setting = |flag: &&str| ["-D", "-f", "-std"].iter().any(|p| flag.starts_with(p));

        let stock = llvm.shared_library()?;
        let contents = fs_err::read(&stock)?;
        let names = |tag| {
            dynamic::names(&*contents, tag)
                .with_context(|| format!("cannot read {}", stock.display()))
        };
        let soname =
            names(DT_SONAME)?.pop().with_context(|| format!("{} has no name", stock.display()))?;
        let needed = names(DT_NEEDED)?;
        let program = |name| program(release, &bin, name);
        Ok(Self {
            release,
            compiler: program("clang++")?,
            linker: program("ld.lld")?,
            archiver: program("llvm-ar")?,
            llc: llc(release, &bin)?,
            headers,
            compiler_flags: flags.split_whitespace().filter(is_setting).map(Into::into).collect(),
            table_archives: llvm.table_archives()?,
            archives: llvm.archives()?,
            build: xxhash_rust::xxh3::xxh3_128(&contents),
            aliases: aliases(&stock, &soname, release)?,
            stock: fs_err::canonicalize(&stock)?,
            system_default: system_default(&soname),
            soname,
            symbol_version: format!("LLVM_{}", version.rsplit_once('.').unwrap_or_default().0),
            packs_relocations: glibc_version().is_some_and(|version| version >= (2, 36)),
            system_libraries: system_libraries(&needed, llvm.query(&["--libdir"])?.as_ref()),
        })
    }

    /// The compiler, set up to work in a directory, and to keep its temporary files there.
    pub fn command(&self, work: &Path) -> Command {
        let mut command = Command::new(&self.compiler);
        command.current_dir(work).env("TMPDIR", work);
        command
    }

    /// The same, to link a shared library.
    pub fn link_command(&self, work: &Path) -> Command {
        let mut command = self.command(work);
        command.arg(format!("--ld-path={}", self.linker.display())).arg("-shared");
        command
    }
}

impl Llvm {
    /// One of LLVM's headers, with its macros expanded and without its comments.
    pub fn preprocessed(&self, header: &str) -> Result<String> {
        let (bin, headers) = (self.query(&["--bindir"])?, self.query(&["--includedir"])?);
        let mut command = Command::new(program(self.release()?, bin.as_ref(), "clang++")?);
        command.args(["-E", "-P", "-std=c++17", "-xc++", "-isystem", &headers]);
        output_of(command.arg(Path::new(&headers).join(header)))
    }
}

/// The stock library's other versioned names. An unversioned name could also belong to another
/// release, so it is left to the stock library.
fn aliases(stock: &Path, soname: &str, release: Release) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs_err::read_dir(stock.parent().unwrap_or(stock))? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let name = name.to_string_lossy();
        let is_versioned = dynamic::major_version(&name) == Some(release.number());
        if is_versioned && name != soname && is_same_file(&path, stock) {
            names.push(name.into_owned());
        }
    }
    names.sort();
    Ok(names)
}

fn system_default(soname: &str) -> Option<PathBuf> {
    let listing = output_of(Command::new("/sbin/ldconfig").arg("-p")).ok()?;
    let line = listing.lines().find(|line| line.split_whitespace().next() == Some(soname))?;
    Some(line.split_once(" => ")?.1.into())
}

fn glibc_version() -> Option<(u32, u32)> {
    let text = output_of(Command::new("getconf").arg("GNU_LIBC_VERSION")).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

/// Linker flags for LLVM's dependencies. Naming the exact files spares users the development
/// packages. Some LLVMs, such as conda-forge's, ship their own copies in the directory `own`.
fn system_libraries(needed: &[String], own: &Path) -> Vec<String> {
    let has_own = needed.iter().any(|name| own.join(name).exists());
    let own = own.display();
    let paths = [format!("-L{own}"), "-Xlinker".into(), format!("-rpath={own}")];
    paths
        .into_iter()
        .filter(|_| has_own)
        .chain(needed.iter().map(|name| format!("-l:{name}")))
        .collect()
}

/// Finds a tool, preferring this LLVM's own. One from any hosted release also works.
fn program(release: Release, bin: &Path, name: &str) -> Result<PathBuf> {
    let releases = [release].into_iter().chain(hosted::releases().rev());
    let numbered = releases.map(|release| format!("{name}-{}", release.number()).into());
    let mut candidates = [bin.join(name)].into_iter().chain(numbered).chain([name.into()]);
    let found = candidates.find_map(|candidate| which::which(candidate).ok());
    found.ok_or_else(|| {
        missing(release, format!("there is no {name} in {} or on PATH", bin.display()))
    })
}

/// Finds this LLVM's own `llc`, since no other loads the library under test.
fn llc(release: Release, bin: &Path) -> Result<PathBuf> {
    which::which(bin.join("llc"))
        .map_err(|_| missing(release, format!("there is no llc in {}", bin.display())))
}
