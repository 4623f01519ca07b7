//! Memory that holds code. It is never writable and executable at once.

use std::{fs::File, io};

use matchjit_engine::{Error, Fault};
use memmap2::{Mmap, MmapMut, MmapOptions};

use crate::code::Function;

/// Functions start at multiples of this, which suits Cranelift's constants and the cache's lines.
pub const ALIGNMENT: usize = 64;

/// Bytes that can be run. Dropping it frees them.
pub struct Executable(Mmap);

impl Executable {
    /// The kernel brings the instruction cache up to date as fresh pages become executable.
    pub fn copy_of(code: &[u8]) -> Result<Self, Error> {
        let copy = MmapMut::map_anon(code.len()).and_then(|mut map| {
            map.copy_from_slice(code);
            map.make_exec()
        });
        let refused = |error| Fault::new(format!("executable memory was refused: {error}"));
        copy.map(Self).map_err(|error| Error::Compile(refused(error)))
    }

    /// # Safety
    ///
    /// Nothing may change the file while it is mapped.
    pub unsafe fn map(file: &File) -> io::Result<Self> {
        // SAFETY: as above.
        unsafe { MmapOptions::new().populate().map_exec(file) }.map(Self)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The function that starts at `offset`. Calling it is sound if `lower` made one there.
    pub fn function(&self, offset: usize) -> Function {
        // SAFETY: the address is not null, which is all that an unsafe function's pointer needs.
        unsafe { std::mem::transmute::<*const u8, Function>(self.0[offset..].as_ptr()) }
    }
}

/// Fails where this process may not make memory executable.
pub fn probe_executable_memory() -> Result<(), Error> {
    Executable::copy_of(&[0]).map(drop)
}
