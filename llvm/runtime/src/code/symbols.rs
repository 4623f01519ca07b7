//! Names compiled code for `perf`, which reads `/tmp/perf-PID.map` for anonymous memory.

use std::{fs::File, io::Write, os::unix::fs::OpenOptionsExt};

/// Takes each function's name and code.
pub fn announce<'a>(functions: impl Iterator<Item = (String, &'a [u8])>) -> std::io::Result<()> {
    let lines = functions
        .map(|(name, code)| format!("{:x} {:x} {name}\n", code.as_ptr().addr(), code.len()));
    let mut options = File::options();
    options.append(true).create(true).mode(0o600).custom_flags(libc::O_NOFOLLOW);
    let mut file = options.open(format!("/tmp/perf-{}.map", std::process::id()))?;
    file.write_all(String::from_iter(lines).as_bytes())
}
