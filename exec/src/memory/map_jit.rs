//! Executable pages on Apple's AArch64 processors, where the hardened runtime allows only `MAP_JIT`.
//!
//! Each thread sees such pages as either writable or executable, and switches between the two.

use std::{io, ptr::null_mut};

use libc::{MAP_ANON, MAP_FAILED, MAP_JIT, MAP_PRIVATE, PROT_EXEC, PROT_READ, PROT_WRITE};

pub struct Pages {
    start: *mut u8,
    len: usize,
}

// SAFETY: the mapping belongs to this value alone, and any thread may unmap it.
unsafe impl Send for Pages {}
// SAFETY: nothing writes to the mapping once `executable_copy` has returned.
unsafe impl Sync for Pages {}

pub fn executable_copy(code: &[u8]) -> io::Result<Pages> {
    let (access, flags) = (PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANON | MAP_JIT);
    // SAFETY: an anonymous mapping at an address of the system's choice disturbs no other memory.
    let start = unsafe { libc::mmap(null_mut(), code.len(), access, flags, -1, 0) };
    if start == MAP_FAILED {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the new mapping has room for `code`, and this thread runs no compiled code while it
    // may write.
    unsafe {
        libc::pthread_jit_write_protect_np(0);
        start.cast::<u8>().copy_from_nonoverlapping(code.as_ptr(), code.len());
        libc::pthread_jit_write_protect_np(1);
    }
    Ok(Pages { start: start.cast(), len: code.len() })
}

impl AsRef<[u8]> for Pages {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: the mapping has this length, is readable, and lives as long as `self`.
        unsafe { std::slice::from_raw_parts(self.start, self.len) }
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: `executable_copy` made this mapping, and nothing borrows it any more.
        unsafe { libc::munmap(self.start.cast(), self.len) };
    }
}
