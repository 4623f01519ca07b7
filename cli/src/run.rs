//! `matchjit run`

use std::{
    ffi::OsString,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Command, ExitCode, ExitStatus},
};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchjit_llvm::{Engine, Linked, Llvm, Record};
use strum::VariantNames;

use crate::output::{json, note, with_progress};

/// Run a program that links libLLVM, with matchjit inside
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit run --stats stats.json -- llc-22 -O0 program.bc")]
pub struct Run {
    /// Who runs the tables; jit and interp never fall back
    #[arg(
        long,
        default_value_t,
        value_parser = PossibleValuesParser::new(Engine::VARIANTS).try_map(|name| name.parse::<Engine>())
    )]
    engine: Engine,
    /// Write each table's calls and times to this file, as JSON
    #[arg(long, value_name = "FILE")]
    stats: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Run {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let llvm = Llvm::find(llvm_config)?;
        if let Some(stats) = &self.stats {
            // Better to fail now than after a long build.
            fs_err::OpenOptions::new().append(true).create(true).open(stats)?;
        }
        let linked = with_progress(|progress| Linked::get(&llvm, progress))?;
        if self.engine != Engine::Auto {
            linked.unhooked().iter().for_each(note);
        }
        let record = if self.stats.is_some() { Record::Stats } else { Record::Nothing };
        let mut command = Command::new(&self.command[0]);
        let finished = linked.run(command.args(&self.command[1..]), self.engine, record)?;
        if let Some(stats) = &self.stats {
            fs_err::write(stats, json(&finished.tables)?)?;
        }
        if !finished.loaded {
            let (program, library) = (self.command[0].display(), linked.library());
            let library = library.file_name().unwrap_or_default().display();
            let message = format!(
                "{program} never loaded {library}, so matchjit did not run. A program that links \
                 LLVM statically must be linked again: see `matchjit link --static`"
            );
            if self.engine != Engine::Auto && finished.status.signal().is_none() {
                bail!(message);
            }
            note(message);
        }
        end_like(finished.status)
    }
}

fn end_like(status: ExitStatus) -> Result<ExitCode> {
    let Some(signal) = status.signal() else {
        return Ok((status.code().unwrap_or_default() as u8).into());
    };
    // This returns only for a signal that it does not know, which is reported as a shell would.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    Ok((128 + signal as u8).into())
}
