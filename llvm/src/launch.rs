//! Runs a command on the hooked library.

use std::{
    env,
    process::{Child, Command, ExitStatus},
};

use anyhow::{Context, Result};
use matchjit_protocol::*;
use rustix::process::{Pid, Signal, kill_process};
use signal_hook::{
    consts::*,
    iterator::{SignalsInfo, exfiltrator::WithOrigin},
};

use crate::{
    Linked, Record, TableStats, dynamic::major_version, host::LOADER, hosted, report::Report,
};

/// Tells the loader module where the hooked library is.
pub const LIBRARY_VARIABLE: &str = "MATCHJIT_LIBRARY";
const FORWARDED: [i32; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM];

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
        if let Some(own) = major_version(&self.manifest.library) {
            hosted::admit(command.get_program().as_ref(), own)?;
        }
        run_as_built(self.substitute(command)?, engine, record)
    }

    /// Makes the command load this library in place of the stock one.
    pub(crate) fn substitute<'a>(&self, command: &'a mut Command) -> Result<&'a mut Command> {
        let others = env::var_os("LD_AUDIT").filter(|list| !list.is_empty());
        let modules = others.iter().flat_map(env::split_paths).chain([self.directory.join(LOADER)]);
        let modules = env::join_paths(modules).with_context(|| {
            format!("the dynamic loader cannot be given the path {}", self.directory.display())
        })?;
        Ok(command.env("LD_AUDIT", modules).env(LIBRARY_VARIABLE, self.library()))
    }
}

/// Like [`Linked::run`], for a command that has matchjit built in. No library is replaced.
pub fn run_as_built(command: &mut Command, engine: Engine, record: Record<'_>) -> Result<Finished> {
    let report = Report::new(record)?;
    let child = instruct(command, engine, &report).spawn();
    let program = command.get_program().display();
    let status = wait(child.with_context(|| format!("cannot run {program}"))?)?;
    let is_counted = matches!(record, Record::Stats | Record::Profile);
    let tables = if is_counted { report.stats()? } else { Vec::new() };
    let trace = if record == Record::Trace { report.trace()? } else { String::new() };
    Ok(Finished { status, loaded: report.was_loaded(), tables, trace, report })
}

/// Tells the run-time library in the command's processes what to do.
pub(crate) fn instruct<'a>(
    command: &'a mut Command,
    engine: Engine,
    report: &Report,
) -> &'a mut Command {
    // A relative path would mean another place to a process that changes its directory.
    if command.get_envs().all(|(name, _)| name != CACHE_VARIABLE) {
        command.envs(cache_directory().map(|directory| (CACHE_VARIABLE, directory)));
    }
    command.env(ENGINE_VARIABLE, engine.to_string()).env(REPORT_VARIABLE, report.path())
}

/// Handlers are set only now, so that the child inherits the signals that our caller ignores.
fn wait(mut child: Child) -> Result<ExitStatus> {
    let mut signals = SignalsInfo::<WithOrigin>::new(FORWARDED.iter().chain(&[SIGCHLD]))?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        // A signal from the terminal has reached the child already.
        let sent = signals.wait().filter(|info| info.signal != SIGCHLD && info.process.is_some());
        for signal in sent.filter_map(|info| Signal::from_named_raw(info.signal)) {
            kill_process(Pid::from_child(&child), signal)?;
        }
    }
}
