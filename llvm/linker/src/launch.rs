//! Runs a command on the hooked library.

use std::{
    os::unix::process::CommandExt,
    process::{Command, ExitStatus},
    sync::atomic::Ordering,
};

use anyhow::{Context, Result, bail};
use matchjit_protocol::*;

use crate::{
    Linked, Record, TableStats,
    dynamic::major_version,
    hosted,
    report::Report,
    signals::{start_as_if_directly, start_child, wait},
    temporary::IS_FORWARDING,
};

/// What became of a command.
#[derive(Debug)]
pub struct Finished {
    /// How it ended.
    pub status: ExitStatus,
    /// Whether any of its processes loaded the hooked library.
    pub loaded: bool,
    /// The tables that it called, if that was asked for.
    pub tables: Vec<TableStats>,
    /// Its [`TraceLine`](crate::TraceLine)s, if those were asked for.
    pub trace: String,
    /// All else that it has recorded. Dropping this removes the files.
    pub report: Report,
}

/// How a command's processes compile. What is left at its default is taken from the environment.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// What they do with the code cache.
    pub code_cache: CodeCache,
    /// The names of the passes that are switched off.
    pub without: Vec<String>,
    /// Whether they name their code for `perf`.
    pub perf_map: bool,
    /// Whether they get the library through `LD_AUDIT`, even if nothing shows a need for that.
    pub audit: bool,
}

impl Tuning {
    /// Passes this on to a command.
    pub fn apply<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if self.code_cache != CodeCache::default() {
            command.env(CODE_CACHE_VARIABLE, self.code_cache.to_string());
        }
        if !self.without.is_empty() {
            command.env(WITHOUT_VARIABLE, self.without.join(","));
        }
        command.envs(self.audit.then_some((AUDIT_VARIABLE, "1")));
        command.envs(self.perf_map.then_some((PERF_MAP_VARIABLE, "1")))
    }
}

impl Linked {
    /// Runs `command` with `engine` in place of LLVM's executors, and passes signals on to it.
    pub fn run(
        &self,
        command: &mut Command,
        engine: Engine,
        record: Record<'_>,
    ) -> Result<Finished> {
        Launch::new(Some(self), command, engine, record)?.run()
    }

    /// Replaces this process with `command` under [`Engine::Auto`], if nothing would be left to do after it.
    /// Otherwise it returns, and the command is unchanged.
    pub fn exec_if_possible(&self, command: &mut Command) -> Result<()> {
        let is_alone = self.temporary.is_none() && Report::enclosing().is_none();
        if is_alone && self.substitute_if_certain(command)? {
            let error = start_as_if_directly(choose_engine(command, Engine::Auto)).exec();
            bail!("cannot run {}: {error}", command.get_program().display());
        }
        Ok(())
    }
}

/// The engine of the `run` that started this process, if one did.
pub fn enclosing_engine() -> Option<Engine> {
    Report::enclosing()?;
    variable(ENGINE_VARIABLE)?.to_str()?.parse().ok()
}

/// A command that is ready to start.
pub struct Launch<'a> {
    command: &'a mut Command,
    record: Record<'a>,
    report: Report,
}

impl<'a> Launch<'a> {
    /// Prepares `command` to run on `linked`, or if that is `None`, on the matchjit built into the
    /// program. On failure the command is unchanged.
    pub fn new(
        linked: Option<&Linked>,
        command: &'a mut Command,
        engine: Engine,
        record: Record<'a>,
    ) -> Result<Self> {
        let report = Report::new(record)?;
        report.share_with_enclosing()?;
        if let Some(linked) = linked {
            if let Some(own) = major_version(&linked.manifest.library) {
                hosted::admit(command.get_program().as_ref(), own)?;
            }
            linked.substitute(command, &report)?;
        }
        instruct(command, engine, &report);
        Ok(Self { command, record, report })
    }

    /// Runs the command, and passes signals on to it.
    pub fn run(self) -> Result<Finished> {
        let Self { command, record, report } = self;
        let child = start_child(command);
        let child =
            child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        IS_FORWARDING.store(true, Ordering::SeqCst);
        let status = wait(child);
        IS_FORWARDING.store(false, Ordering::SeqCst);
        Self { command, record, report }.finish(status)
    }

    /// Runs a command of matchjit's own, of which there may be several at once. Signals stay with this process.
    pub fn run_unattended(self) -> Result<Finished> {
        let status = self.command.status();
        self.finish(status.map_err(Into::into))
    }

    fn finish(self, status: Result<ExitStatus>) -> Result<Finished> {
        let Self { record, report, .. } = self;
        report.pass_on_to_enclosing();
        let is_counted = matches!(record, Record::Stats | Record::Profile);
        let tables = if is_counted { report.stats()? } else { Vec::new() };
        let trace = if record == Record::Trace { report.trace()? } else { String::new() };
        Ok(Finished { status: status?, loaded: report.was_loaded(), tables, trace, report })
    }
}

/// Tells the run-time library in the command's processes what to do.
pub(crate) fn instruct<'a>(
    command: &'a mut Command,
    engine: Engine,
    report: &Report,
) -> &'a mut Command {
    choose_engine(command, engine).env(REPORT_VARIABLE, report.path())
}

fn choose_engine(command: &mut Command, engine: Engine) -> &mut Command {
    // A relative path would mean another place to a process that changes its directory.
    if command.get_envs().all(|(name, _)| name != CACHE_VARIABLE) {
        command.envs(cache_directory().map(|directory| (CACHE_VARIABLE, directory)));
    }
    command.env(ENGINE_VARIABLE, engine.to_string())
}
