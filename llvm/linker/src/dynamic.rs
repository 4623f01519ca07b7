//! Reads the libraries and symbols that an ELF file names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use object::{
    Endianness, Object, ObjectSymbol, ReadCache, ReadRef, SymbolKind, elf,
    read::elf::{Dyn, ElfFile64, FileHeader},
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

/// The symbols of a library for which it must take a program's definition, if there is one.
///
/// As in the stock library, those are its data and not its functions. The names of C++ types are left out
/// too. Only their `type_info` objects refer to them, and they are a quarter of the look-ups at each start.
pub fn preemptible_symbols(library: &Path) -> Result<Vec<String>> {
    let data = ReadCache::new(fs_err::File::open(library)?);
    let file = ElfFile64::<Endianness, _>::parse(&data)?;
    let symbols = file
        .dynamic_symbols()
        .filter(|symbol| !symbol.is_undefined() && symbol.kind() != SymbolKind::Text);
    let names = symbols.map(|symbol| symbol.name()).collect::<Result<Vec<_>, _>>()?;
    Ok(names.into_iter().filter(|name| !name.starts_with("_ZTS")).map(str::to_owned).collect())
}

/// The `libLLVM` in a program's own `DT_NEEDED` entries, if any.
pub fn llvm_of(program: &Path) -> Option<String> {
    let file = std::fs::File::open(which::which(program).ok()?).ok()?;
    let needed = names(&ReadCache::new(file), elf::DT_NEEDED).ok()?;
    needed.into_iter().find(|name| major_version(name).is_some())
}

/// When the loader searches a program's own library path, relative to `LD_LIBRARY_PATH`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchPath {
    /// `DT_RPATH` comes before `LD_LIBRARY_PATH`.
    BeforeVariable,
    /// `DT_RUNPATH` comes after it, and makes the loader ignore `DT_RPATH`.
    AfterVariable,
}

/// The file called `library` in the directories that `program` names.
pub fn find_in_own_path(program: &Path, library: &str) -> Option<(SearchPath, PathBuf)> {
    let program = which::which(program).ok()?.canonicalize().ok()?;
    let file = ReadCache::new(std::fs::File::open(&program).ok()?);
    let tags =
        [(elf::DT_RUNPATH, SearchPath::AfterVariable), (elf::DT_RPATH, SearchPath::BeforeVariable)];
    let (kind, list) =
        tags.into_iter().find_map(|(tag, kind)| Some((kind, names(&file, tag).ok()?.pop()?)))?;
    let origin = program.parent()?.to_string_lossy();
    let expand =
        |directory: &str| directory.replace("${ORIGIN}", &origin).replace("$ORIGIN", &origin);
    let mut files = list.split(':').map(|directory| Path::new(&expand(directory)).join(library));
    Some((kind, files.find(|file| file.exists())?))
}

/// The 19 of `libLLVM.so.19.1` or `libLLVM-19.so`.
pub fn major_version(library: &str) -> Option<u32> {
    let version =
        ["libLLVM.so.", "libLLVM-"].iter().find_map(|start| library.strip_prefix(start))?;
    version.split('.').next()?.parse().ok()
}
