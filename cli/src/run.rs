//! `matchjit run`

use std::{
    ffi::OsString,
    os::unix::process::{CommandExt, ExitStatusExt},
    path::{Path, PathBuf},
    process::{Command, ExitCode, ExitStatus},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchjit_jit::Pass;
use matchjit_llvm::{
    CodeCache, Engine, Finished, Linked, Llvm, Record, Tuning, UnusableCache, run_as_built,
};
use strum::VariantNames;
use tempfile::TempDir;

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
    /// Replace no library: the program has matchjit built in, from `link --source` or `--static`
    #[arg(long)]
    no_link: bool,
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
        if let Some(stats) = &self.stats {
            reserve(stats)?;
        }
        let mut command = command_of(&self.command);
        let (linked, place) = (!self.no_link).then(|| self.link(llvm_config)).transpose()?.unzip();
        let record = if self.stats.is_some() { Record::Stats } else { Record::Nothing };
        let code_cache = if self.no_cache { CodeCache::Off } else { CodeCache::On };
        Tuning { code_cache, without: self.without, perf_map: self.perf_map }.apply(&mut command);
        let finished = match &linked {
            Some(linked) => linked.run(&mut command, self.engine, record)?,
            None => run_as_built(&mut command, self.engine, record)?,
        };
        if let Some(stats) = &self.stats {
            fs_err::write(stats, json(&finished.tables)?)?;
        }
        if !finished.loaded {
            let message = match &linked {
                Some(linked) => never_loaded(&command, linked),
                None => format!("{} does not have matchjit built in", self.command[0].display()),
            };
            if self.engine != Engine::Auto && finished.status.signal().is_none() {
                bail!(message);
            }
            note(message);
        }
        // A signal would end this process before the directories are removed.
        drop((place, finished.report));
        end_like(finished.status)
    }

    /// The hooked library, with the directory that it is in if the cache cannot take it.
    fn link(&self, llvm_config: Option<&Path>) -> Result<(Linked, Option<TempDir>)> {
        let llvm = Llvm::find(llvm_config)?;
        let is_new = AtomicBool::new(false);
        let cached = with_progress(|progress| {
            Linked::get(&llvm, &|step| {
                is_new.store(true, Relaxed);
                progress(step);
            })
        });
        let (linked, place) = match cached {
            Err(error) if error.is::<UnusableCache>() => {
                note(format_args!("{error:#}"));
                // Linking for one run would cost far more than it gains, unless it was asked for.
                if self.engine == Engine::Auto && self.stats.is_none() {
                    note("running the command on the stock LLVM");
                    let error = command_of(&self.command).exec();
                    bail!("cannot run {}: {error}", self.command[0].display());
                }
                let (linked, place) = with_progress(|progress| Linked::temporary(&llvm, progress))?;
                (linked, Some(place))
            }
            linked => (linked?, None),
        };
        if self.engine != Engine::Auto || is_new.into_inner() {
            linked.unhooked().iter().for_each(note);
        }
        Ok((linked, place))
    }
}

pub fn never_loaded(command: &Command, linked: &Linked) -> String {
    let (program, library) = (command.get_program().display(), linked.library());
    let library = library.file_name().unwrap_or_default().display();
    format!(
        "{program} never loaded {library}, so matchjit did not run. --llvm-config names another \
         LLVM. A program that links LLVM statically must be linked again: see `matchjit link --static`"
    )
}

/// Runs a command for a tool that is of no use unless the command loads the hooked library.
pub fn hooked(
    command: &mut Command,
    engine: Engine,
    record: Record<'_>,
    llvm_config: Option<&Path>,
) -> Result<Finished> {
    let llvm = Llvm::find(llvm_config)?;
    let linked = with_progress(|progress| Linked::get(&llvm, progress))?;
    linked.unhooked().iter().for_each(note);
    let finished = linked.run(command, engine, record)?;
    ensure!(finished.loaded, never_loaded(command, &linked));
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
