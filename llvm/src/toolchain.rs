//! The programs and files that linking needs, all checked before any work starts.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use object::{
    Endianness, elf,
    read::elf::{Dyn, FileHeader},
};

use crate::{
    Llvm,
    install::{RELEASE, missing},
};

pub struct Toolchain {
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
    /// The version that the shared library gives its symbols.
    pub symbol_version: String,
    /// Whether the dynamic loader reads packed relocations, which spare each start four megabytes.
    pub packs_relocations: bool,
    /// Linker flags for the libraries that LLVM depends on.
    pub system_libraries: Vec<String>,
}

impl Toolchain {
    pub fn find(llvm: &Llvm) -> Result<Self> {
        let version = llvm.version()?;
        let bin = PathBuf::from(llvm.query(&["--bindir"])?);
        let headers = PathBuf::from(llvm.query(&["--includedir"])?);
        let header = headers.join("llvm/CodeGen/GlobalISel/GIMatchTableExecutor.h");
        ensure!(header.is_file(), missing(format!("there is no header {}", header.display())));
        let flags = llvm.query(&["--cxxflags"])?;
        let is_setting = |flag: &&str| ["-D", "-f", "-std"].iter().any(|p| flag.starts_with(p));

        let stock = llvm.shared_library()?;
        let contents = fs_err::read(&stock)?;
        let (soname, needed) =
            dynamic_names(&contents).with_context(|| format!("cannot read {}", stock.display()))?;
        Ok(Self {
            compiler: program(&bin, "clang++")?,
            linker: program(&bin, "ld.lld")?,
            archiver: program(&bin, "llvm-ar")?,
            llc: program(&bin, "llc")?,
            headers,
            compiler_flags: flags.split_whitespace().filter(is_setting).map(Into::into).collect(),
            table_archives: llvm.table_archives()?,
            archives: llvm.archives()?,
            build: xxhash_rust::xxh3::xxh3_128(&contents),
            soname,
            symbol_version: format!("LLVM_{}", version.rsplit_once('.').unwrap_or_default().0),
            packs_relocations: glibc_version().is_some_and(|version| version >= (2, 36)),
            // Naming the very files spares users the development packages of these libraries.
            system_libraries: needed.iter().map(|name| format!("-l:{name}")).collect(),
        })
    }

    /// The compiler, set up to link a shared library.
    pub fn link_command(&self) -> Command {
        let mut command = Command::new(&self.compiler);
        command.arg(format!("--ld-path={}", self.linker.display())).arg("-shared");
        command
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let text = output_of(Command::new("getconf").arg("GNU_LIBC_VERSION")).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

fn program(bin: &Path, name: &str) -> Result<PathBuf> {
    let candidates = [bin.join(name), format!("{name}-{RELEASE}").into(), name.into()];
    let found = candidates.iter().find_map(|candidate| which::which(candidate).ok());
    found.ok_or_else(|| missing(format!("there is no {name} in {} or on PATH", bin.display())))
}

/// A shared library's own name, and the names of those that it needs.
fn dynamic_names(library: &[u8]) -> Result<(String, Vec<String>)> {
    let header = elf::FileHeader64::<Endianness>::parse(library)?;
    let endian = header.endian()?;
    let sections = header.sections(endian, library)?;
    let (entries, strings) = sections.dynamic(endian, library)?.context("it is not dynamic")?;
    let strings = sections.strings(endian, library, strings)?;
    let names = |tag| -> Result<Vec<_>> {
        let tagged = entries.iter().filter(|entry| entry.tag32(endian) == Some(tag));
        tagged.map(|entry| Ok(str::from_utf8(entry.string(endian, strings)?)?.to_owned())).collect()
    };
    Ok((names(elf::DT_SONAME)?.pop().context("it has no name")?, names(elf::DT_NEEDED)?))
}

/// Runs a command for its standard output. If it fails, the error has its first complaints.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program()).display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    let complaints: Vec<_> = complaints.lines().take(20).collect();
    ensure!(output.status.success(), "{program} failed:\n{}", complaints.join("\n"));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
