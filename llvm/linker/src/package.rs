//! Writes the CMake package with which a back end is built with matchjit inside.

use std::{
    fmt::Write,
    path::{self, Path, PathBuf},
};

use anyhow::Result;
use matchjit_tables::{Format, gisel::Gisel};

use crate::{
    cache::{publish, work_in},
    embedded::{RUNTIME_ARCHIVE, build_id, runtime, sources},
    hosted,
};

/// Each file's path in the package. CMake looks for the last, so it is written after all others.
const FILES: [(&str, &str); 3] = [
    ("include/matchjit.h", include_str!("../../cmake-package/matchjit.h")),
    (
        "stand-in/llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h",
        include_str!("../../cmake-package/GIMatchTableExecutorImpl.h"),
    ),
    ("matchjitConfig.cmake", include_str!("../../cmake-package/matchjitConfig.cmake")),
];

/// Writes the package into `directory`, and returns its full path. It serves every release that
/// matchjit runs inside, so no LLVM is needed for this.
pub fn write_package(directory: &Path) -> Result<PathBuf> {
    let (generated, runtime) = (generated()?, runtime()?);
    let in_host = |name: &Path| Path::new("host").join(name);
    let host = sources().map(|(name, text)| (in_host(name), text as &[u8]));
    let host = host.chain([(in_host("source.inc".as_ref()), generated.as_bytes())]);
    let files = FILES.map(|(name, text)| (name.into(), text.as_bytes()));
    let files: Vec<_> = host.chain([(RUNTIME_ARCHIVE.into(), &*runtime)]).chain(files).collect();

    let work = work_in(directory)?;
    for (name, contents) in &files {
        let path = work.path().join(name);
        path.parent().map(fs_err::create_dir_all).transpose()?;
        fs_err::write(path, contents)?;
    }
    publish(files.iter().map(|file| &file.0), work.path(), directory)?;
    Ok(path::absolute(directory)?)
}

/// Our build's identity, and our number for each opcode, which the user's compiler checks.
fn generated() -> Result<String> {
    let mut text = format!("#define MATCHJIT_BUILD {:?}\n", build_id());
    for (position, release) in hosted::releases().enumerate() {
        let directive = if position == 0 { "if" } else { "elif" };
        writeln!(text, "#{directive} LLVM_VERSION_MAJOR == {}", release.number())?;
        let names = Gisel::opcode_names(release).into_iter().chain(["GIU_NumOpcodes"]);
        for (number, name) in names.enumerate() {
            writeln!(text, "MATCHJIT_EXPECT(llvm::{name}, {number})")?;
        }
    }
    Ok(format!("{text}#else\n#error \"matchjit {}\"\n#endif\n", hosted::limit()))
}
