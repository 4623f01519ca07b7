//! Memory that holds code. It is never writable and executable at once.

use std::{fs::File, io, ops::Range};

use matchjit_engine::{Error, Fault};
use memmap2::{Mmap, MmapMut, MmapOptions};
use once_cell::race::OnceBox;
use wasmtime_internal_jit_icache_coherence::{clear_cache, pipeline_flush_mt};

use crate::{code::Function, unwind::Registration};

/// Functions start at multiples of this, which suits Cranelift's constants and the cache's lines.
pub const ALIGNMENT: usize = 64;

/// Bytes that can be run. Dropping it frees them.
pub struct Executable {
    /// These are dropped first, since the unwinder reads them in the mapping.
    frames: OnceBox<Vec<Registration>>,
    map: Mmap,
}

impl Executable {
    pub fn copy_of(code: &[u8]) -> Result<Self, Error> {
        let copy = MmapMut::map_anon(code.len()).and_then(|mut map| {
            map.copy_from_slice(code);
            // SAFETY: the range is that of the mapping.
            unsafe { clear_cache(map.as_ptr().cast(), map.len()) }.map_err(io::Error::other)?;
            Self::new(map.make_exec()?)
        });
        let refused = |error| Fault::new(format!("executable memory was refused: {error}"));
        copy.map_err(|error| Error::Compile(refused(error)))
    }

    /// # Safety
    ///
    /// Nothing may change the file while it is mapped.
    pub unsafe fn map(file: &File) -> io::Result<Self> {
        // SAFETY: the caller promises that the file does not change.
        Self::new(unsafe { MmapOptions::new().populate().map_exec(file) }?)
    }

    /// Any thread may run the code, and on AArch64 each must first drop what it has fetched ahead.
    fn new(map: Mmap) -> io::Result<Self> {
        pipeline_flush_mt().map_err(io::Error::other)?;
        Ok(Self { frames: OnceBox::new(), map })
    }

    /// Tells the unwinder of the functions in these ranges, unless that has been done.
    ///
    /// # Safety
    ///
    /// Each range must hold what [`with_eh_frame`](crate::unwind::with_eh_frame) made.
    pub unsafe fn register_frames(&self, parts: &[Range<usize>]) {
        // SAFETY: the caller vouches for the bytes, and `self` drops `frames` before it unmaps them.
        let register = |part: &Range<usize>| unsafe { Registration::new(&self.map[part.clone()]) };
        self.frames.get_or_init(|| Box::new(parts.iter().map(register).collect()));
    }

    pub fn bytes(&self) -> &[u8] {
        &self.map
    }

    /// The function that starts at `offset`. Calling it is sound if `lower` made one there.
    pub fn function(&self, offset: usize) -> Function {
        // SAFETY: the address is not null, which is all that an unsafe function's pointer needs.
        unsafe { std::mem::transmute::<*const u8, Function>(self.map[offset..].as_ptr()) }
    }
}

/// Fails where this process may not make memory executable.
pub fn probe_executable_memory() -> Result<(), Error> {
    Executable::copy_of(&[0]).map(drop)
}
