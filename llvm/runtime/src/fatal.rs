//! Ends the process when selection cannot go on.

use std::{fmt::Display, io};

use matchjit_jit::stop_on_panic;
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

/// Runs `work`, whose panics may not unwind into the C++ side. LLVM's own exceptions may.
#[inline(always)]
pub fn guarded<T>(work: impl FnOnce() -> T) -> T {
    stop_on_panic(work, || stop("internal error"))
}

/// The release that the C++ side was compiled against.
pub fn release_of(major: u32) -> Release {
    Release::from_number(major).unwrap_or_else(|| stop(Release::supported()))
}
