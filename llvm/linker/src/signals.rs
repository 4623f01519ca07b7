//! Keeps the launcher out of the way of a command's signals.

#![allow(unsafe_code, reason = "only the C library can read and set a signal's disposition")]

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::Result;
use rustix::process::{Pid, Signal, kill_process, set_parent_process_death_signal};
use signal_hook::{
    consts::*,
    iterator::{SignalsInfo, exfiltrator::WithOrigin},
};

const FORWARDED: [i32; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM];

/// The signals whose disposition the launcher must change, and whether our caller ignored each.
static INHERITED: [(i32, AtomicBool); 2] =
    [(SIGPIPE, AtomicBool::new(false)), (SIGCHLD, AtomicBool::new(false))];

/// Rust ignores `SIGPIPE` before `main`, so this runs earlier still.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_START: extern "C" fn() = {
    extern "C" fn take_over() {
        for (signal, was_ignored) in &INHERITED {
            // With `SIGCHLD` ignored, the kernel would discard the status of every child.
            // SAFETY: the default disposition installs no handler.
            was_ignored
                .store(unsafe { libc::signal(*signal, libc::SIG_DFL) } == libc::SIG_IGN, Relaxed);
        }
    }
    take_over
};

/// Has a command start with the dispositions that this process was given. As from a shell, a script
/// without `#!` then runs too.
pub fn start_as_if_directly(command: &mut Command) -> &mut Command {
    let restore = || {
        for (signal, _) in INHERITED.iter().filter(|(_, was_ignored)| was_ignored.load(Relaxed)) {
            // SAFETY: ignoring a signal installs no handler.
            unsafe { libc::signal(*signal, libc::SIG_IGN) };
        }
        Ok(())
    };
    // SAFETY: `restore` only loads atomics and calls `signal`, which is safe after a `fork`.
    unsafe { command.pre_exec(restore) }
}

/// Starts a command that is killed when the launcher dies, since `SIGKILL` cannot be forwarded.
pub fn start_child(command: &mut Command) -> io::Result<Child> {
    let follow_parent = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
    // SAFETY: `follow_parent` makes one system call, which is safe after a `fork`.
    unsafe { start_as_if_directly(command).pre_exec(follow_parent) }.spawn()
}

/// Waits for a child, and passes signals on to it.
///
/// Handlers are set only now, so that the child inherits the signals that our caller ignores.
pub fn wait(mut child: Child) -> Result<ExitStatus> {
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
