//! `matchjit run`

use std::{
    ffi::OsString,
    os::unix::process::{CommandExt, ExitStatusExt},
    path::{Path, PathBuf},
    process::{Command, ExitCode, ExitStatus},
};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchjit_jit::Pass;
use matchjit_llvm::{CodeCache, Engine, Finished, Linked, Llvm, Record, Tuning, UnusableCache};
use strum::VariantNames;

use crate::output::{json, note, reserve, with_progress};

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
    /// Neither read nor write the cache of compiled code
    #[arg(long)]
    no_cache: bool,
    /// Name the compiled code for perf, in /tmp/perf-PID.map
    #[arg(long)]
    perf_map: bool,
    /// Switch off these passes of the optimiser
    #[arg(long, value_name = "PASS", value_delimiter = ',', value_parser = PossibleValuesParser::new(Pass::VARIANTS))]
    without: Vec<String>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Run {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let llvm = Llvm::find(llvm_config)?;
        if let Some(stats) = &self.stats {
            reserve(stats)?;
        }
        let mut command = command_of(&self.command);
        let (linked, place) = match with_progress(|progress| Linked::get(&llvm, progress)) {
            Err(error) if error.is::<UnusableCache>() => {
                note(format_args!("{error:#}"));
                // Linking for one run would cost far more than it gains, unless it was asked for.
                if self.engine == Engine::Auto && self.stats.is_none() {
                    note("running the command on the stock LLVM");
                    let error = command.exec();
                    bail!("cannot run {}: {error}", self.command[0].display());
                }
                let (linked, place) = with_progress(|progress| Linked::temporary(&llvm, progress))?;
                (linked, Some(place))
            }
            linked => (linked?, None),
        };
        if self.engine != Engine::Auto {
            linked.unhooked().iter().for_each(note);
        }
        let record = if self.stats.is_some() { Record::Stats } else { Record::Nothing };
        let code_cache = if self.no_cache { CodeCache::Off } else { CodeCache::On };
        let tuning = Tuning { code_cache, without: self.without, perf_map: self.perf_map };
        let finished = linked.run(tuning.apply(&mut command), self.engine, record)?;
        if let Some(stats) = &self.stats {
            fs_err::write(stats, json(&finished.tables)?)?;
        }
        if !finished.loaded {
            let message = never_loaded(&command, &linked);
            if self.engine != Engine::Auto && finished.status.signal().is_none() {
                bail!(message);
            }
            note(message);
        }
        // A signal would end this process before the directories are removed.
        drop((place, finished.report));
        end_like(finished.status)
    }
}

pub fn never_loaded(command: &Command, linked: &Linked) -> String {
    let (program, library) = (command.get_program().display(), linked.library());
    let library = library.file_name().unwrap_or_default().display();
    format!(
        "{program} never loaded {library}, so matchjit did not run. A program that links LLVM \
         statically must be linked again: see `matchjit link --static`"
    )
}

/// Runs a command under the interpreter, for a tool that follows its steps.
pub fn interpreted(
    words: &[OsString],
    record: Record<'_>,
    llvm_config: Option<&Path>,
) -> Result<Finished> {
    let llvm = Llvm::find(llvm_config)?;
    let linked = with_progress(|progress| Linked::get(&llvm, progress))?;
    linked.unhooked().iter().for_each(note);
    let mut command = command_of(words);
    let finished = linked.run(&mut command, Engine::Interp, record)?;
    ensure!(finished.loaded, never_loaded(&command, &linked));
    Ok(finished)
}

/// The program that the first word names, with the others as its arguments.
pub fn command_of(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

pub fn end_like(status: ExitStatus) -> Result<ExitCode> {
    let Some(signal) = status.signal() else {
        return Ok((status.code().unwrap_or_default() as u8).into());
    };
    // This returns only for a signal that it does not know, which is reported as a shell would.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    Ok((128 + signal as u8).into())
}
