//! The programs that compile, link and emulate.

use std::{
    env,
    ffi::OsStr,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Command, ExitStatus, Stdio},
};

use anyhow::{Context, Result, anyhow, ensure};
use matchjit_linker::{Linked, Llvm, Workspace};
use matchjit_tables::Release;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::machines::Machine;

/// Names the directory that has `qemu-aarch64` and the others, if that is not in `PATH`.
const EMULATORS_VARIABLE: &str = "MATCHJIT_QEMU";
/// Older ones compute wrong results for instructions of PowerPC and SystemZ, at least.
const OLDEST_EMULATOR: u32 = 10;
const HOW_TO_INSTALL: &str = "install QEMU 10 or later (on Debian 12, qemu-user from bookworm-backports), or name the directory of its programs in MATCHJIT_QEMU";

/// An LLVM with what it takes to run its code.
pub struct Tools<'a> {
    pub(super) linked: &'a Linked,
    pub(crate) llc: PathBuf,
    pub(super) linker: PathBuf,
    pub(crate) release: Release,
    pub(super) directory: Workspace,
}

impl<'a> Tools<'a> {
    /// Finds `llc` and `ld.lld`. `linked` is the hooked library of the same LLVM.
    pub fn find(llvm: &Llvm, linked: &'a Linked) -> Result<Self> {
        let (release, programs) = (llvm.release()?, PathBuf::from(llvm.query(&["--bindir"])?));
        ensure!(release >= Release::Llvm19, "verify needs LLVM 19 or later, and this is {release}");
        let llc = which::which(programs.join("llc"))
            .with_context(|| format!("there is no llc in {}", programs.display()))?;
        // The linker of any release will do.
        let others = Release::ALL.iter().rev().map(|own| format!("ld.lld-{}", own.number()).into());
        let linker = [programs.join("ld.lld")]
            .into_iter()
            .chain(others)
            .chain(["ld.lld".into()])
            .find_map(|name: PathBuf| which::which(name).ok());
        let linker =
            linker.context("verify needs ld.lld; install LLVM's linker (Debian's lld-22)")?;
        Ok(Self {
            linked,
            llc,
            linker,
            release,
            directory: Workspace::new(tempfile::TempDir::with_prefix("matchjit-verify-")?),
        })
    }
}

/// The command that goes before a machine's executables, or `None` if nothing can run those.
pub fn emulator(machine: &Machine, trusts_any: bool) -> Result<Option<Vec<String>>> {
    let mut words = Vec::from_iter(machine.emulator.split_whitespace().map(String::from));
    if machine.is_native() || words.is_empty() {
        return Ok(machine.is_native().then(Vec::new));
    }
    let name = Path::new(&env::var_os(EMULATORS_VARIABLE).unwrap_or_default())
        .join(format!("qemu-{}", words[0]));
    let program = which::which(&name)
        .map_err(|_| anyhow!("there is no {}; {HOW_TO_INSTALL}", name.display()))?;
    let printed =
        String::from_utf8_lossy(&Command::new(&program).arg("--version").output()?.stdout)
            .into_owned();
    let version = printed.split_whitespace().nth(2).unwrap_or_default();
    let is_new = version
        .split('.')
        .next()
        .and_then(|major| major.parse().ok())
        .is_some_and(|major: u32| major >= OLDEST_EMULATOR);
    ensure!(
        is_new || trusts_any,
        "QEMU {version} has faults that look like LLVM's, so it gives no verdict; {HOW_TO_INSTALL}"
    );
    words[0] = std::path::absolute(program)?.display().to_string();
    Ok(Some(words))
}

/// A command that is stopped if it takes too long or too much memory, and leaves no core file.
pub fn limited(program: impl AsRef<OsStr>, directory: &Path, seconds: usize) -> Command {
    let mut command = Command::new("sh");
    let limits = format!("ulimit -c 0; ulimit -St {seconds}; ulimit -Sd 400000; exec \"$@\"");
    command.args(["-c", &limits, "sh"]).arg(program);
    command.current_dir(directory).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Fails if the user has stopped a child, so that this is not taken for a crash.
pub fn unless_interrupted(status: ExitStatus) -> Result<ExitStatus> {
    ensure!(!matches!(status.signal(), Some(SIGINT | SIGTERM | SIGHUP)), "it was interrupted");
    Ok(status)
}
