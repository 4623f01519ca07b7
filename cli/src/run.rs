//! `matchjit run`

use std::{
    ffi::OsString,
    os::unix::process::{CommandExt, ExitStatusExt},
    path::{Path, PathBuf},
    process::{Command, ExitCode, ExitStatus},
};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchjit_jit::Pass;
use matchjit_llvm::{CodeCache, Engine, Linked, Llvm, Record, Tuning, UnusableCache, run_as_built};
use strum::VariantNames;

use crate::{
    file_kind::{self, Wanted},
    library::{self, Uncached, never_loaded},
    output::{json, note, reserve},
};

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
        let mut command = command_of(&self.command)?;
        let linked = (!self.no_link).then(|| self.link(&mut command, llvm_config)).transpose()?;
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
        drop((linked, finished.report));
        end_like(finished.status)
    }

    fn link(&self, command: &mut Command, llvm_config: Option<&Path>) -> Result<Linked> {
        let is_auto = self.engine == Engine::Auto;
        // `auto` may wrap each step of a build, so it speaks of unhooked tables only when it links.
        if is_auto && let Some(linked) = Linked::cached(&Llvm::find(llvm_config)?) {
            return Ok(linked);
        }
        // Linking for one run would cost far more than it gains, unless it was asked for.
        let uncached =
            if is_auto && self.stats.is_none() { Uncached::Fail } else { Uncached::Link };
        match library::for_command(command, uncached, llvm_config) {
            Err(error) if error.is::<UnusableCache>() => {
                note(format_args!("{error:#}"));
                note("running the command on the stock LLVM");
                let error = command.exec();
                bail!("cannot run {}: {error}", command.get_program().display())
            }
            linked => linked,
        }
    }
}

/// The program that the first word names, with the others as its arguments.
pub fn command_of(words: &[OsString]) -> Result<Command> {
    // A program rarely has an extension, so this costs an ordinary start nothing.
    if Path::new(&words[0]).extension().is_some() {
        file_kind::expect(words[0].as_ref(), Wanted::Program)?;
    }
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

pub fn end_like(status: ExitStatus) -> Result<ExitCode> {
    let Some(signal) = status.signal() else {
        return Ok((status.code().unwrap_or_default() as u8).into());
    };
    // This returns only for a signal that it does not know, which is reported as a shell would.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    Ok((128 + signal as u8).into())
}
