//! `matchjit link`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use matchjit_linker::{Linked, Llvm, write_package};

use crate::output::{note, with_progress};

/// Build the hooked libLLVM, and print its path
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit link --static --out hooked\n  \
    clang++ jit.o @hooked/link-flags -o jit")]
pub struct Link {
    /// Put the result in this directory [default: the cache]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Build hooked archives, and print the flags that link a program against them
    #[arg(long = "static")]
    archives: bool,
    /// Write the CMake package for a back end that is built from source; needs no LLVM
    #[arg(long, requires = "out", conflicts_with = "archives")]
    source: bool,
}

impl Link {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        if let (true, Some(out)) = (self.source, &self.out) {
            writeln!(io::stdout(), "{}", write_package(out)?.display())?;
            return Ok(ExitCode::SUCCESS);
        }
        let llvm = Llvm::find(llvm_config)?;
        let linked = with_progress(|progress| Linked::get(&llvm, progress))?;
        linked.unhooked().iter().for_each(note);
        note(format_args!("{} tables are hooked", linked.hooked_count()));
        let out = self.out.as_deref();
        let text = if self.archives {
            let flags = with_progress(|progress| linked.export_static(&llvm, out, progress))?;
            note(format_args!("the flags are also in {}", flags.display()));
            fs_err::read_to_string(flags)?
        } else {
            let linked = if let Some(out) = out { linked.export(out)? } else { linked };
            format!("{}\n", linked.library().display())
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}
