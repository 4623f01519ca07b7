//! Reads the libraries that an ELF file names.

use std::path::Path;

use anyhow::{Context, Result};
use object::{
    Endianness, ReadCache, ReadRef, elf,
    read::elf::{Dyn, FileHeader},
};

/// The names under a tag of the dynamic section, such as `DT_NEEDED`.
pub fn names<'a>(file: impl ReadRef<'a>, tag: u32) -> Result<Vec<String>> {
    let header = elf::FileHeader64::<Endianness>::parse(file)?;
    let endian = header.endian()?;
    let sections = header.sections(endian, file)?;
    let (entries, strings) = sections.dynamic(endian, file)?.context("it is not dynamic")?;
    let strings = sections.strings(endian, file, strings)?;
    let tagged = entries.iter().filter(|entry| entry.tag32(endian) == Some(tag));
    let name = |entry: &elf::Dyn64<Endianness>| strings.get(entry.val32(endian)?).ok();
    tagged
        .map(|entry| Ok(str::from_utf8(name(entry).context("a name is missing")?)?.to_owned()))
        .collect()
}

/// The `libLLVM` that a program asks for, if it is one that does so itself.
pub fn llvm_of(program: &Path) -> Option<String> {
    let file = std::fs::File::open(which::which(program).ok()?).ok()?;
    let needed = names(&ReadCache::new(file), elf::DT_NEEDED).ok()?;
    needed.into_iter().find(|name| major_version(name).is_some())
}

/// The 19 of `libLLVM.so.19.1` or `libLLVM-19.so`.
pub fn major_version(library: &str) -> Option<u32> {
    let version =
        ["libLLVM.so.", "libLLVM-"].iter().find_map(|start| library.strip_prefix(start))?;
    version.split('.').next()?.parse().ok()
}
