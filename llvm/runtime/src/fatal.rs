//! Ends the process when selection cannot go on.

use std::{fmt::Display, io};

use matchjit_tables::Release;

/// Ends the process, since an executor has no way to return an error to LLVM.
#[cold]
pub fn stop(cause: impl Display) -> ! {
    warn(cause);
    std::process::exit(2)
}

#[cold]
pub fn warn(cause: impl Display) {
    use io::Write;
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "matchjit: {cause}");
}

/// Runs `work`, and ends the process if a panic is about to leave it. Unlike `catch_unwind`, this lets
/// LLVM's own exceptions pass.
#[inline(always)]
pub fn guarded<T>(work: impl FnOnce() -> T) -> T {
    struct Guard;

    impl Drop for Guard {
        fn drop(&mut self) {
            if std::thread::panicking() {
                stop("internal error");
            }
        }
    }

    let guard = Guard;
    let result = work();
    std::mem::forget(guard);
    result
}

/// The release that the C++ side was compiled against.
pub fn release_of(major: u32) -> Release {
    Release::from_number(major).unwrap_or_else(|| stop(Release::supported()))
}
