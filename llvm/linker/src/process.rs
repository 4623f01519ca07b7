//! Runs the tools of a link.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// Runs a command for its standard output. If it fails, the error has its first complaints.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program()).display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    let complaints: Vec<_> = complaints.lines().take(20).collect();
    ensure!(output.status.success(), "{program} failed:\n{}", complaints.join("\n"));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
