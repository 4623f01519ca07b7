//! Directories that last for one job, and are removed even if a signal ends it.

use std::{
    path::{self, Path, PathBuf},
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use anyhow::{Context, Result, ensure};
use matchjit_protocol::variable;
use rustix::fs::{StatVfsMountFlags, statvfs};
use signal_hook::{consts::*, iterator::Signals};
use tempfile::TempDir;

use crate::paths::is_plain;

/// What a directory is to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Report,
    /// The files of a link. The file system must allow the library to be executed.
    Library,
}

impl Contents {
    /// Fails if the file system of `directory` will not do.
    pub fn fit(self, directory: &Path) -> Result<()> {
        let bytes = if self == Self::Library { 400 << 20 } else { 1 << 20 };
        let disk = statvfs(directory)?;
        ensure!(
            disk.f_bavail.saturating_mul(disk.f_frsize) >= bytes,
            "{} is full",
            directory.display()
        );
        let is_fit = self == Self::Report || can_execute(directory);
        ensure!(is_fit, "{} is on a file system that is mounted noexec", directory.display());
        Ok(())
    }

    /// A new directory in `TMPDIR`.
    pub fn directory(self) -> Result<TempDir> {
        let make = || -> Result<TempDir> {
            let parent = path::absolute(variable("TMPDIR").unwrap_or("/tmp".into()))?;
            ensure!(is_plain(&parent), "the dynamic loader cannot be given {}", parent.display());
            let directory = TempDir::with_prefix_in("matchjit-", &parent)?;
            self.fit(&parent).map(|()| directory)
        };
        make().context("there is no usable temporary directory; set TMPDIR")
    }
}

pub fn can_execute(directory: &Path) -> bool {
    statvfs(directory).is_ok_and(|disk| !disk.f_flag.contains(StatVfsMountFlags::NOEXEC))
}

/// Whether signals are passed on to a command, which then decides when we end.
pub static IS_FORWARDING: AtomicBool = AtomicBool::new(false);
static WORKSPACES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// Whether a signal has come. The first use starts the thread that waits for one.
static IS_SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    // Without the thread, the next link removes what an interrupted one left in the cache.
    let _ = remove_on_signal(&flag);
    flag
});

fn workspaces() -> MutexGuard<'static, Vec<PathBuf>> {
    WORKSPACES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_on_signal(flag: &Arc<AtomicBool>) -> Result<()> {
    // A signal that our caller ignores, as `nohup` does, must stay ignored for the command too.
    let status = fs_err::read_to_string("/proc/self/status")?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or("0");
    let ignored = u64::from_str_radix(ignored.trim(), 16)?;
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
    let fatal = Vec::from_iter(fatal.filter(|signal| ignored >> (signal - 1) & 1 == 0));
    let (mut signals, own_flag) = (Signals::new(&fatal)?, Arc::clone(flag));
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if IS_FORWARDING.load(Ordering::SeqCst) {
                own_flag.store(false, Ordering::SeqCst);
                continue;
            }
            // The link goes on making files until this process ends, so one try may not be enough.
            let all = workspaces();
            for directory in all.iter() {
                _ = (0..100)
                    .find(|_| std::fs::remove_dir_all(directory).is_ok() || !directory.exists());
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    for signal in fatal {
        signal_hook::flag::register(signal, Arc::clone(flag))?;
    }
    Ok(())
}

/// A directory that is removed even if a signal ends the process.
#[derive(Debug)]
pub struct Workspace(TempDir);

impl Workspace {
    /// Takes over a temporary directory.
    pub fn new(directory: TempDir) -> Self {
        LazyLock::force(&IS_SIGNALLED);
        workspaces().push(directory.path().to_owned());
        Self(directory)
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // Ctrl-C also makes the linker fail. Wait for the signal thread to end the process, so that
        // the caller does not handle that failure as an ordinary error.
        while IS_SIGNALLED.load(Ordering::SeqCst) && !IS_FORWARDING.load(Ordering::SeqCst) {
            thread::sleep(std::time::Duration::from_millis(10));
        }
        let _ = std::fs::remove_dir_all(self.path());
        workspaces().retain(|known| known != self.path());
    }
}
