//! Says why a command's processes did not run on the hooked library.

use std::{ffi::OsStr, path::Path, process::Command};

use matchjit_protocol::{OWN_LLVM_FILE, REPLACED_LLVM_FILE, STATIC_TLS_FILE};

use crate::{Finished, Linked, paths::is_same_file, process::output_of};

/// Every copy of LLVM's code has this text, for its fatal errors.
const LLVM_MARK: &[u8] = b"LLVM ERROR: ";

impl Linked {
    /// What happened to some process of a command, whether or not others loaded the library.
    pub fn incidents(&self, finished: &Finished) -> Vec<String> {
        let left = |file| finished.report.left_by_loader(file);
        let own = left(OWN_LLVM_FILE).map(|own| {
            format!("a program has its own {own}, which is not the build in use, and kept it")
        });
        let replaced = left(REPLACED_LLVM_FILE).map(|own| {
            format!(
                "a program opened LLVM while it ran, and got the build in use in place of its own \
                 {own}; `run --audit` leaves it its own"
            )
        });
        let large_tls = left(STATIC_TLS_FILE).filter(|_| !finished.loaded).map(|library| {
            format!("a program ran without matchjit, since {library} has too much static TLS for LD_AUDIT")
        });
        [own, replaced, large_tls].into_iter().flatten().collect()
    }

    /// Whether the library was removed from the cache while a command ran.
    pub fn is_gone(&self) -> bool {
        !self.library().exists()
    }

    /// A message for a command in which no process loaded the library.
    pub fn never_loaded(&self, program: &OsStr, finished: &Finished) -> String {
        let name = &self.manifest.library;
        if finished.report.left_by_loader(REPLACED_LLVM_FILE).is_some() {
            return self.incidents(finished).join("; ");
        }
        let cause = if let Some(incident) = self.incidents(finished).into_iter().next() {
            incident
        } else if !finished.report.path().exists() {
            return "the command removed matchjit's directory in TMPDIR, so what ran is not known"
                .into();
        } else if self.is_gone() {
            "it was removed from the cache meanwhile".into()
        } else if let Some(cause) =
            which::which(program).ok().and_then(|file| other_llvm(&file, name))
        {
            cause
        } else if !finished.status.success() {
            format!("the command failed first, with {}", finished.status)
        } else {
            "the command compiled nothing with this LLVM, or only where it changed LD_LIBRARY_PATH \
             or named the library's path, which needs `run --audit`"
                .into()
        };
        format!("{} never loaded {name}, so matchjit did not run: {cause}", program.display())
    }
}

/// How a program gets an LLVM other than by loading `soname`, if it plainly does.
fn other_llvm(program: &Path, soname: &str) -> Option<String> {
    let libraries = output_of(Command::new("ldd").arg(program)).unwrap_or_default();
    let mut names = libraries.lines().filter_map(|line| line.split_whitespace().next());
    if let Some(name) = names.find(|name| name.starts_with("libLLVM")) {
        return (name != soname).then(|| format!("it has its own LLVM, {name}"));
    }
    let contents =
        std::fs::read(program).ok().filter(|bytes| bytes.starts_with(&object::elf::ELFMAG))?;
    // matchjit's own executable also contains the text, as `LLVM_MARK`.
    let is_static = memchr::memmem::find(&contents, LLVM_MARK).is_some()
        && std::env::current_exe().is_ok_and(|own| !is_same_file(&own, program));
    is_static.then(|| {
        "it links LLVM statically, and must be linked again: see `matchjit link --static`".into()
    })
}
