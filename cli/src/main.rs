//! The `matchjit` command.

#![forbid(unsafe_code)]

mod cache;
mod check;
mod diff;
mod dump;
mod harness;
mod link;
mod lint;
mod list;
mod output;
mod run;
mod select;
mod source;

use std::{io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

/// The exit status for bad usage or input.
const BAD_INPUT: u8 = 2;

/// Compiles LLVM's instruction-selection tables to native code.
#[derive(Parser)]
#[command(name = "matchjit", version)]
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
    Lint(lint::Lint),
    #[command(subcommand)]
    Cache(cache::Cache),
}

/// The exit status 1 stands for a difference or another finding.
fn finding_if(found: bool) -> ExitCode {
    u8::from(found).into()
}

fn main() -> ExitCode {
    let Arguments { llvm_config, command } = Arguments::parse();
    let llvm_config = llvm_config.as_deref();
    let result = match command {
        Command::Select(select) => select.execute(),
        Command::Run(run) => run.execute(llvm_config),
        Command::Link(link) => link.execute(llvm_config),
        Command::Diff(diff) => diff.execute(llvm_config),
        Command::List(list) => list.execute(llvm_config),
        Command::Check(check) => check.execute(llvm_config),
        Command::Lint(lint) => lint.execute(llvm_config),
        Command::Cache(cache) => cache.execute(llvm_config),
        Command::Dump(dump) => dump.execute(llvm_config),
    };
    result.unwrap_or_else(|error| {
        // A reader such as `head` has all that it wants.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::note(format_args!("{error:#}"));
        BAD_INPUT.into()
    })
}
