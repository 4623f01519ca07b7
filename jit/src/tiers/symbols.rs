//! Names compiled code for `perf`, which reads `/tmp/perf-PID.map` for anonymous memory.

use std::{fs::File, io::Write, os::unix::fs::OpenOptionsExt};

use super::Contents;
use crate::memory::Executable;

pub fn announce(name: &str, contents: &Contents, memory: &Executable) -> std::io::Result<()> {
    let base = memory.bytes().as_ptr().addr();
    let lines = contents.parts.iter().enumerate().map(|(number, part)| {
        format!("{:x} {:x} matchjit {name} part {number}\n", base + part.start, part.len())
    });
    let mut options = File::options();
    options.append(true).create(true).mode(0o600).custom_flags(libc::O_NOFOLLOW);
    let mut file = options.open(format!("/tmp/perf-{}.map", std::process::id()))?;
    file.write_all(String::from_iter(lines).as_bytes())
}
