//! The `matchjit` command. This crate is not an interface: any release may change it.

#![forbid(unsafe_code)]

mod bisect;
mod cache;
mod changes;
mod check;
mod diff;
mod dump;
mod explain;
mod harness;
mod in_llvm;
mod library;
mod link;
mod lint;
mod list;
mod naming;
mod output;
mod profile;
mod replay;
mod run;
mod select;
mod verify;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

/// The exit status for bad usage or input.
const BAD_INPUT: u8 = 2;

/// Compiles LLVM's instruction-selection tables to native code.
#[derive(Parser)]
#[command(name = "matchjit", version, after_help = "Example:\n  matchjit run -- llc program.ll")]
struct Arguments {
    /// The llvm-config of the LLVM to use [default: the newest supported one on PATH]
    #[arg(long, global = true, value_name = "PATH")]
    llvm_config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Select(select::Select),
    Run(run::Run),
    Link(link::Link),
    Diff(diff::Diff),
    List(list::List),
    Dump(dump::Dump),
    Check(check::Check),
    Verify(verify::Verify),
    Lint(lint::Lint),
    Profile(profile::Profile),
    Explain(explain::Explain),
    Bisect(bisect::Bisect),
    #[command(subcommand)]
    Cache(cache::Cache),
    /// Print the script with which a shell completes matchjit's arguments
    #[command(after_help = "Example:\n  source <(matchjit completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "matchjit", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Runs the subcommand that the arguments name.
pub fn main() -> ExitCode {
    let Arguments { llvm_config, command } = Arguments::parse();
    let llvm_config = llvm_config.as_deref();
    let result = match command {
        Command::Select(select) => select.execute(),
        Command::Run(run) => run.execute(llvm_config),
        Command::Link(link) => link.execute(llvm_config),
        Command::Diff(diff) => diff.execute(llvm_config),
        Command::List(list) => list.execute(llvm_config),
        Command::Check(check) => check.execute(llvm_config),
        Command::Verify(verify) => verify.execute(llvm_config),
        Command::Lint(lint) => lint.execute(llvm_config),
        Command::Profile(profile) => profile.execute(llvm_config),
        Command::Explain(explain) => explain.execute(llvm_config),
        Command::Bisect(bisect) => bisect.execute(llvm_config),
        Command::Completions { shell } => completions(shell),
        Command::Cache(cache) => cache.execute(llvm_config),
        Command::Dump(dump) => dump.execute(llvm_config),
    };
    result.unwrap_or_else(|error| {
        // A broken pipe is not an error: a reader such as `head` has stopped reading.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::note(format_args!("{error:#}"));
        BAD_INPUT.into()
    })
}
