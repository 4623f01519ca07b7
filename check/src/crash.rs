//! Turns a crash in compiled code into a report on the input that was running.

use std::{
    cell::Cell,
    ffi::c_int,
    mem::{transmute, zeroed},
    ptr::null_mut,
    sync::{Mutex, OnceLock},
};

const SIGNALS: [(c_int, &str); 4] = [
    (libc::SIGSEGV, "SIGSEGV"),
    (libc::SIGBUS, "SIGBUS"),
    (libc::SIGILL, "SIGILL"),
    (libc::SIGFPE, "SIGFPE"),
];

/// A callback that reports a crash, given the name of the signal.
type Reporter<'a> = &'a dyn Fn(&str);

thread_local! {
    static REPORTER: Cell<Option<Reporter<'static>>> = const { Cell::new(None) };
}
/// The action that each of [`SIGNALS`] had before our handler was installed.
static PREVIOUS: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

/// Runs `work`. If it crashes, the signal handler calls `report` and exits with status 1.
pub fn reporting<T>(report: Reporter<'_>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Reporter<'static>>);

    impl Drop for Restore {
        fn drop(&mut self) {
            REPORTER.set(self.0);
        }
    }

    PREVIOUS.get_or_init(|| SIGNALS.map(|(signal, _)| install(signal)));
    // SAFETY: only the lifetime changes, and `Restore` takes the reference out before this returns.
    let report = unsafe { transmute::<Reporter<'_>, Reporter<'static>>(report) };
    let _restore = Restore(REPORTER.replace(Some(report)));
    work()
}

fn install(signal: c_int) -> libc::sigaction {
    // SAFETY: an all-zero `sigaction` is valid. Without `SA_SIGINFO` the handler must take only the
    // signal number, as `handle` does.
    unsafe {
        let (mut action, mut previous): (libc::sigaction, _) = (zeroed(), zeroed());
        action.sa_sigaction = handle as extern "C" fn(c_int) as usize;
        libc::sigaction(signal, &action, &mut previous);
        previous
    }
}

/// The reporter allocates and writes files, which is not async-signal-safe. That is acceptable
/// here: compiled code holds no lock when it crashes, and the process exits in any case.
extern "C" fn handle(signal: c_int) {
    /// A second thread that crashes blocks on this lock until the process exits.
    static FIRST: Mutex<()> = Mutex::new(());
    let position = SIGNALS.iter().position(|known| known.0 == signal).unwrap_or_default();
    if let Some(report) = REPORTER.take() {
        let _first = FIRST.lock();
        report(SIGNALS[position].1);
        std::process::exit(1);
    }
    if let Some(previous) = PREVIOUS.get() {
        // SAFETY: `install` got this action from the kernel, so it is valid. When we return, the
        // fault recurs and goes to the restored action.
        unsafe { libc::sigaction(signal, &previous[position], null_mut()) };
    }
}
