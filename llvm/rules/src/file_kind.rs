//! Recognises the files that people give by mistake, and says how to get the right one.

use std::{io::Read, path::Path};

use anyhow::{Result, bail};
use object::{Object, ObjectKind, ReadCache};

/// How much of a file to read. LLVM IR is recognisable from its first lines.
const HEAD_BYTES: u64 = 4096;
const BITCODE_MAGIC: [&[u8]; 2] = [b"BC\xc0\xde", b"\xde\xc0\x17\x0b"];
const IR_LINES: [&str; 6] =
    ["; ModuleID", "source_filename", "target triple", "target datalayout", "define ", "declare "];

/// What an argument should have been.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// A `.mir` file.
    Mir,
    /// The output of `llvm-tblgen` with this flag.
    Inc(&'static str),
    /// An `.inc` file, an archive or an object file.
    Table,
    /// What `check --save` writes.
    Replay,
    /// Something that can be run.
    Program,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Ir,
    Bitcode,
    ThinArchive,
    SharedLibrary,
}

fn recognise(file: &Path) -> Option<Found> {
    // Reading from a pipe would take its contents from the real reader.
    let mut contents = file.is_file().then(|| std::fs::File::open(file))?.ok()?;
    let mut head = Vec::new();
    contents.by_ref().take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    let text = String::from_utf8_lossy(&head);
    let lines = || text.trim_start_matches('\u{feff}').lines();
    // Rule out `.mir` files, which embed indented IR, and scripts, which may write IR.
    let is_ir = lines().any(|line| IR_LINES.iter().any(|start| line.starts_with(start)))
        && !lines().any(|line| line.starts_with("---") || line.starts_with("#!"));
    if BITCODE_MAGIC.iter().any(|magic| head.starts_with(magic)) {
        Some(Found::Bitcode)
    } else if head.starts_with(&object::archive::THIN_MAGIC) {
        Some(Found::ThinArchive)
    } else if head.starts_with(&object::elf::ELFMAG) {
        let cache = ReadCache::new(contents);
        let elf = object::File::parse(&cache).ok()?;
        // A position-independent executable has the same ELF type as a library. It has an entry
        // point, which few libraries do.
        let is_library = elf.entry() == 0 || file.file_name()?.to_string_lossy().contains(".so");
        (elf.kind() == ObjectKind::Dynamic && is_library).then_some(Found::SharedLibrary)
    } else {
        (is_ir || file.extension().is_some_and(|extension| extension == "ll")).then_some(Found::Ir)
    }
}

fn has_entry_point(file: &Path) -> bool {
    let contents = std::fs::File::open(file).map(ReadCache::new);
    contents.is_ok_and(|contents| object::File::parse(&contents).is_ok_and(|elf| elf.entry() != 0))
}

/// Fails if `file` is plainly something other than what is `wanted`.
pub fn expect(file: &Path, wanted: Wanted) -> Result<()> {
    let Some(found) = recognise(file) else { return Ok(()) };
    // A few libraries, such as the dynamic loader, can be run too.
    if (found, wanted) == (Found::SharedLibrary, Wanted::Program) && has_entry_point(file) {
        return Ok(());
    }
    let name = shlex::try_quote(&file.to_string_lossy())?.into_owned();
    let is_program = matches!(found, Found::Ir | Found::Bitcode);
    let what = match found {
        Found::Ir => "LLVM IR",
        Found::Bitcode => "LLVM bitcode",
        Found::ThinArchive => "a thin archive",
        Found::SharedLibrary => "a shared library",
    };
    let (right, advice) = match wanted {
        Wanted::Mir => {
            let input = if is_program { &name } else { "program.ll" };
            let llc = "llc -global-isel -stop-before=instruction-select";
            ("machine IR", format!("make that with `{llc} {input} -o program.mir`"))
        }
        Wanted::Inc(flag) => {
            ("an .inc file", format!("make one with `llvm-tblgen {flag} Target.td -o Target.inc`"))
        }
        Wanted::Table if found == Found::ThinArchive => (
            "an archive that holds its members",
            format!("make one with `llvm-ar qcL whole.a {name}`"),
        ),
        Wanted::Table if found == Found::SharedLibrary => (
            "a static library or an object file",
            "tables are read from those, and `matchjit --llvm-config PATH list` reads all of an LLVM's"
                .to_owned(),
        ),
        Wanted::Table => (
            "a table",
            format!(
                "make one with `llvm-tblgen -gen-global-isel Target.td -o Target.inc`, \
                 or see the rules that it uses with `matchjit profile -- llc {name}`"
            ),
        ),
        Wanted::Replay => ("a saved input", "`matchjit check --save DIRECTORY` writes those".into()),
        Wanted::Program if is_program => ("a command", format!("give the compiler too: `-- llc {name}`")),
        Wanted::Program => ("a command", "give a program that uses it, as in `-- llc program.ll`".into()),
    };
    bail!("{}: this is {what}, not {right}; {advice}", file.display())
}
