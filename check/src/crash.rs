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

/// Is given the name of the signal.
type Reporter<'a> = &'a dyn Fn(&str);

thread_local! {
    static REPORTER: Cell<Option<Reporter<'static>>> = const { Cell::new(None) };
}
/// What each of [`SIGNALS`] did before.
static PREVIOUS: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

/// Runs `work`. If that crashes, `report` runs on top of it, and the process exits with status 1.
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
    // SAFETY: all zeros is a valid action, and the handler has the signature that it then calls for.
    unsafe {
        let (mut action, mut previous): (libc::sigaction, _) = (zeroed(), zeroed());
        action.sa_sigaction = handle as extern "C" fn(c_int) as usize;
        libc::sigaction(signal, &action, &mut previous);
        previous
    }
}

/// The report allocates and writes files, which a handler must not do in general. A crash in compiled
/// code interrupts no lock's holder, and the process ends in any case.
extern "C" fn handle(signal: c_int) {
    /// A second thread that crashes waits here for the end.
    static FIRST: Mutex<()> = Mutex::new(());
    let position = SIGNALS.iter().position(|known| known.0 == signal).unwrap_or_default();
    if let Some(report) = REPORTER.take() {
        let _first = FIRST.lock();
        report(SIGNALS[position].1);
        std::process::exit(1);
    }
    if let Some(previous) = PREVIOUS.get() {
        // SAFETY: the kernel gave us this action. The fault comes again on return, and goes to it.
        unsafe { libc::sigaction(signal, &previous[position], null_mut()) };
    }
}
