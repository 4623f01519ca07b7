//! What the subcommands' messages and reports have in common.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::LazyLock,
    time::Duration,
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish};
use matchjit_linker::Progress;
pub use matchjit_rules::note;
use serde::Serialize;

/// The form of every JSON output.
pub fn json<T: Serialize>(tables: &[T]) -> Result<String> {
    #[derive(Serialize)]
    struct Document<'a, T> {
        tables: &'a [T],
    }
    Ok(serde_json::to_string_pretty(&Document { tables })? + "\n")
}

/// Formats rows under headings. The first `words` columns are left-aligned, the rest right-aligned.
pub fn columns(headings: &[&str], words: usize, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = [headings.iter().map(|&heading| heading.into()).collect()]
        .into_iter()
        .chain(rows)
        .collect();
    let widths: Vec<_> = (0..headings.len())
        .map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column < words { format!("{cell:width$}") } else { format!("{cell:>width$}") }
        });
        Vec::from_iter(cells).join("  ") + "\n"
    };
    rows.iter().map(line).collect()
}

/// Shows the steps of `work`: as a spinner on a terminal, and otherwise one to a line.
pub fn with_progress<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    let spinner = LazyLock::new(|| {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(100));
        spinner
    });
    work(&|step| {
        if io::stderr().is_terminal() { spinner.set_message(step.to_owned()) } else { note(step) }
    })
}

/// Makes sure that a report can be written. Better to fail now than after a long build.
pub fn reserve(file: &Path) -> Result<()> {
    if file.exists() {
        return Ok(fs_err::OpenOptions::new().append(true).open(file).map(drop)?);
    }
    // This leaves nothing behind if the command goes on to fail.
    let trial = tempfile::tempfile_in(Path::new(".").join(file).with_file_name(""));
    trial.map(drop).with_context(|| format!("cannot write {}", file.display()))
}

/// The exit status 1 stands for a difference or another finding.
pub fn finding_if(found: bool) -> std::process::ExitCode {
    u8::from(found).into()
}
