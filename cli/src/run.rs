//! `matchjit run`

use std::{
    ffi::OsString,
    os::unix::process::{CommandExt, ExitStatusExt},
    path::{Path, PathBuf},
    process::{Command, ExitCode, ExitStatus},
};

use anyhow::{Error, Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchjit_jit::Pass;
use matchjit_linker::{
    CodeCache, Engine, Launch, Linked, Llvm, Record, TableStats, Tuning, code_cache, code_limit,
    disabled_passes, enclosing_engine, start_as_if_directly,
};
use matchjit_rules::{
    changes::{ChangeSet, are_inherited},
    command::command_of,
    command::judge,
};
use strum::VariantNames;

use crate::{
    changes,
    library::{self, Uncached},
    output::{json, note, reserve},
};

/// Run a program that links libLLVM, with matchjit inside
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit run --stats stats.json -- llc -O0 program.bc")]
pub struct Run {
    /// Who runs the tables; jit and interp never fall back [default: auto, or that of an enclosing run]
    #[arg(
        long,
        value_parser = PossibleValuesParser::new(Engine::VARIANTS).try_map(|name| name.parse::<Engine>())
    )]
    engine: Option<Engine>,
    /// Write each table's calls and times to this file, as JSON
    #[arg(long, value_name = "FILE")]
    stats: Option<PathBuf>,
    /// Neither read nor write the cache of compiled code
    #[arg(long)]
    no_cache: bool,
    /// Replace no library: the program has matchjit built in, from `link --source` or `--static`
    #[arg(long)]
    no_link: bool,
    /// Substitute the library through LD_AUDIT, for children that have a library path of their own
    #[arg(long)]
    audit: bool,
    /// Name the compiled code for perf, in /tmp/perf-PID.map
    #[arg(long)]
    perf_map: bool,
    /// Switch off these passes of the optimiser
    #[arg(long, value_name = "PASS", value_delimiter = ',', value_parser = PossibleValuesParser::new(Pass::VARIANTS))]
    without: Vec<String>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    changes: changes::Flags,
    /// The unedited .inc file of a table that --table replaces
    #[arg(long, value_name = "BASE.inc")]
    inc: Vec<PathBuf>,
}

impl Run {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        if let Some(stats) = &self.stats {
            reserve(stats)?;
        }
        let mut command = command_of(&self.command)?;
        let inherited = self.engine.is_none().then(enclosing_engine).flatten();
        let engine = self.engine.or(inherited).unwrap_or_default();
        let is_changed = !self.changes.is_empty();
        ensure!(!is_changed || engine != Engine::Llvm, "LLVM's executor cannot run changed rules");
        // An `--llvm-config` that does not exist is a usage error under any engine.
        llvm_config.map(|config| Llvm::find(Some(config))).transpose()?;
        if let Err(message) = code_cache().and(code_limit()).and(disabled_passes::<Pass>()) {
            return self.step_aside(anyhow!(message), engine);
        }
        let linked = (!self.no_link).then(|| self.link(&command, engine, llvm_config));
        let linked = match linked.transpose() {
            Ok(linked) => linked,
            Err(error) => return self.step_aside(error, engine),
        };
        let changes = match &linked {
            Some(linked) => self.changes.bind_alone(&self.inc, linked, llvm_config)?,
            None if is_changed => {
                // The names that rules are bound by are kept with the library.
                let linked = library::for_llvm(&Llvm::find(llvm_config)?, Uncached::Link)?;
                self.changes.bind_alone(&self.inc, &linked, llvm_config)?
            }
            None => ChangeSet::default(),
        };
        let directory = changes.apply(&mut command)?;
        let record = if self.stats.is_some() { Record::Stats } else { Record::Nothing };
        let code_cache = if self.no_cache { CodeCache::Off } else { CodeCache::On };
        let (perf_map, audit) = (self.perf_map, self.audit);
        Tuning { code_cache, without: self.without.clone(), perf_map, audit }.apply(&mut command);
        let is_plain = engine == Engine::Auto && record == Record::Nothing && directory.is_none();
        if let Some(linked) = linked.as_ref().filter(|_| is_plain) {
            linked.exec_if_possible(&mut command)?;
        }
        let finished = match Launch::new(linked.as_ref(), &mut command, engine, record) {
            Ok(launch) => launch.run()?,
            Err(error) => {
                drop(linked);
                return self.step_aside(error, engine);
            }
        };
        self.write_stats(&finished.tables)?;
        directory.iter().for_each(|directory| changes.note_unused(directory));

        let verdict = match &linked {
            // The enclosing `run` checks that the command as a whole loaded the library.
            _ if inherited.is_some() => Ok(()),
            Some(linked) => judge(linked, &command, &finished),
            None if finished.loaded => Ok(()),
            None => Err(anyhow!("{} does not have matchjit built in", self.command[0].display())),
        };
        match verdict {
            Err(error)
                if (is_changed || engine != Engine::Auto) && finished.status.signal().is_none() =>
            {
                return Err(error);
            }
            Err(error) => note(error),
            Ok(()) => {}
        }
        // `end_like` may raise a fatal signal, so remove the temporary directories first.
        drop((linked, finished.report, directory));
        end_like(finished.status)
    }

    fn link(
        &self,
        command: &Command,
        engine: Engine,
        llvm_config: Option<&Path>,
    ) -> Result<Linked> {
        let is_auto = engine == Engine::Auto && self.changes.is_empty();
        // `auto` may wrap each step of a build, so it reports unhooked tables only when it links.
        if is_auto && let Some(linked) = Linked::cached(&Llvm::find(llvm_config)?) {
            return Ok(linked);
        }
        // A temporary link costs far more than it gains, so `auto` makes one only for `--stats`.
        let uncached =
            if is_auto && self.stats.is_none() { Uncached::Fail } else { Uncached::Link };
        library::for_command(command, uncached, llvm_config)
    }

    /// Under `auto`, prints `cause` and execs the command without matchjit. Other engines fail,
    /// as do changed rules.
    fn step_aside(&self, cause: Error, engine: Engine) -> Result<ExitCode> {
        if engine != Engine::Auto || !self.changes.is_empty() || are_inherited() {
            return Err(cause);
        }
        note(format_args!("{cause:#}"));
        note("running the command as it is, on the stock LLVM or its own");
        self.write_stats(&[])?;
        let error = start_as_if_directly(&mut command_of(&self.command)?).exec();
        bail!("cannot run {}: {error}", self.command[0].display())
    }

    fn write_stats(&self, tables: &[TableStats]) -> Result<()> {
        self.stats.iter().try_for_each(|file| Ok(fs_err::write(file, json(tables)?)?))
    }
}

pub fn end_like(status: ExitStatus) -> Result<ExitCode> {
    let Some(signal) = status.signal() else {
        return Ok((status.code().unwrap_or_default() as u8).into());
    };
    // This call returns only for an unknown signal, which then gives 128 + signal, as in a shell.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    Ok((128 + signal as u8).into())
}
