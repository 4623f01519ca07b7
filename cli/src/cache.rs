//! `matchjit cache`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use indicatif::HumanBytes;
use matchjit_linker::{CodeCache, Engine, Record, Tuning, Usage};
use matchjit_rules::{command::command_of, command::run_on};

use crate::{
    library::{self, Uncached},
    output::note,
    run::end_like,
};

/// Show, fill or empty the cache of compiled code and hooked libraries
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  matchjit cache info")]
pub enum Cache {
    /// Say where the cache is, and what it holds
    #[command(after_help = "Example:\n  matchjit cache info --json")]
    Info {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Run a command, and compile in full each table that it uses, for the features that it uses
    #[command(after_help = "Example:\n  matchjit cache fill -- clang -O2 -c any.c")]
    Fill {
        /// The program and its arguments; a small input is enough
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<OsString>,
    },
    /// Remove the compiled code and the hooked libraries
    #[command(after_help = "Example:\n  matchjit cache clear --code")]
    Clear {
        /// Keep the hooked libraries
        #[arg(long)]
        code: bool,
    },
}

impl Cache {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        match self {
            Self::Info { json: true } => {
                writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&Usage::measure()?)?)?;
            }
            Self::Info { json: false } => {
                io::stdout().write_all(summary(&Usage::measure()?).as_bytes())?
            }
            Self::Fill { command } => return fill(&command, llvm_config),
            Self::Clear { code } => {
                let usage = Usage::measure()?;
                usage.clear_code()?;
                if !code {
                    usage.clear_libraries()?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn summary(Usage { directory, libraries, code, code_limit }: &Usage) -> String {
    let [library_bytes, code_bytes, limit] =
        [libraries.bytes, code.bytes, *code_limit].map(HumanBytes);
    format!(
        "directory  {}\nlibraries  {}, {library_bytes}\ncode       {} roots, {code_bytes} of at most {limit}\n",
        directory.display(),
        libraries.count,
        code.count
    )
}

fn fill(words: &[OsString], llvm_config: Option<&Path>) -> Result<ExitCode> {
    let tuning = Tuning { code_cache: CodeCache::Fill, ..Tuning::default() };
    let mut command = command_of(words)?;
    let linked = library::for_command(&command, Uncached::Fail, llvm_config)?;
    let finished = run_on(&linked, tuning.apply(&mut command), Engine::Jit, Record::Stats)?;
    let names: Vec<_> = finished.tables.iter().map(|table| &*table.name).collect();
    let Usage { directory, code, .. } = Usage::measure()?;
    if names.is_empty() {
        note("the command used no table, so nothing was compiled");
    } else {
        ensure!(code.count > 0, "no code can be kept in {}", directory.display());
        note(format_args!(
            "compiled {}; the cache has {}",
            names.join(", "),
            HumanBytes(code.bytes)
        ));
    }
    drop(finished.report);
    end_like(finished.status)
}
