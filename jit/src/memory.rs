//! Memory that holds code. It is never writable and executable at once.
//!
//! Code that was compiled in this process is installed through `cranelift-jit`. Cached code is
//! mapped from its file, and precompiled code is copied.

use std::{fmt::Display, fs::File, io, ops::Range, ptr::NonNull};

use matchjit_engine::{Error, Fault};
use memmap2::{Mmap, MmapMut, MmapOptions};
use once_cell::race::OnceBox;
use wasmtime_internal_jit_icache_coherence::{clear_cache, pipeline_flush_mt};

use crate::{code, frame::Function, unwind::Registration};

/// Functions start at multiples of this, which aligns Cranelift's constants and CPU cache lines.
pub const ALIGNMENT: usize = 64;

/// Some functions that can be run. Dropping it frees them.
pub struct Executable {
    /// The unwind registrations. They are dropped before `_memory`, which the unwinder reads.
    frames: OnceBox<Vec<Registration>>,
    parts: Box<[NonNull<[u8]>]>,
    _memory: Memory,
}

// SAFETY: the pointers lead to memory that `_memory` owns and that nothing writes to. The module in
// it is `Send`, and is touched only by `drop`.
unsafe impl Send for Executable {}
// SAFETY: through `&Executable`, threads only read the code, which nothing writes to, and set
// `frames`, which is a thread-safe `OnceBox`. The module is touched only by `drop`.
unsafe impl Sync for Executable {}

enum Memory {
    Module { _module: code::Module },
    Map { _map: Mmap },
}

/// The error for memory that could not be made executable.
pub fn refused(cause: impl Display) -> Error {
    Error::Compile(Fault::new(format!("executable memory was refused: {cause}")))
}

impl Executable {
    /// Installs a batch of functions that have no relocations. Each comes with its name for `perf`.
    pub fn install<'a>(parts: impl Iterator<Item = (String, &'a [u8])>) -> Result<Self, Error> {
        let (_module, parts) = code::install(parts)?;
        Ok(Self { frames: OnceBox::new(), parts, _memory: Memory::Module { _module } })
    }

    /// Installs functions that have no relocations, without Cranelift's help.
    pub fn copied<'a>(parts: impl Iterator<Item = &'a [u8]> + Clone) -> Result<Self, Error> {
        let mut end = 0usize;
        let ranges = Vec::from_iter(parts.clone().map(|code| {
            let start = end.next_multiple_of(ALIGNMENT);
            end = start + code.len();
            start..end
        }));
        let mut map = MmapMut::map_anon(end).map_err(refused)?;
        parts.zip(&ranges).for_each(|(code, range)| map[range.clone()].copy_from_slice(code));
        // SAFETY: the range is that of the mapping.
        unsafe { clear_cache(map.as_ptr().cast(), map.len()) }.map_err(refused)?;
        let map = map.make_exec().map_err(refused)?;
        pipeline_flush_mt().map_err(refused)?;
        Ok(Self::mapped(map, &ranges))
    }

    /// The functions in these ranges of what [`map_code`] gave.
    pub fn mapped(map: Mmap, parts: &[Range<usize>]) -> Self {
        let parts = parts.iter().map(|part| NonNull::from(&map[part.clone()])).collect();
        Self { frames: OnceBox::new(), parts, _memory: Memory::Map { _map: map } }
    }

    /// The bytes of each function.
    pub fn parts(&self) -> impl Iterator<Item = &[u8]> {
        // SAFETY: each pointer leads to readable bytes in the memory that `self` owns.
        self.parts.iter().map(|part| unsafe { part.as_ref() })
    }

    /// Tells the unwinder of the functions, unless that has been done.
    ///
    /// # Safety
    ///
    /// Each function must be what `with_eh_frame` made.
    pub unsafe fn register_frames(&self) {
        // SAFETY: the caller guarantees that each part came from `with_eh_frame`. The field order
        // drops `frames` before `_memory`, so the bytes outlive their registration.
        let register = |part| unsafe { Registration::new(part) };
        self.frames.get_or_init(|| Box::new(self.parts().map(register).collect()));
    }

    /// One of the functions. Calling it is sound if `lower` made it.
    #[inline]
    pub fn function(&self, part: usize) -> Function {
        // SAFETY: the address is not null, which is all that an unsafe function's pointer needs.
        unsafe { std::mem::transmute::<NonNull<u8>, Function>(self.parts[part].cast()) }
    }
}

/// Maps a file so that its bytes can be run.
///
/// # Safety
///
/// Nothing may change the file while it is mapped.
pub unsafe fn map_code(file: &File) -> io::Result<Mmap> {
    // SAFETY: the caller promises that the file does not change.
    let map = unsafe { MmapOptions::new().populate().map_exec(file) }?;
    // Any thread may run the code, and on AArch64 each must first drop what it has prefetched.
    pipeline_flush_mt().map_err(io::Error::other)?;
    Ok(map)
}

/// Fails where this process may not make memory executable.
pub fn probe_executable_memory() -> Result<(), Error> {
    Executable::copied(std::iter::once(&[0][..])).map(drop)
}
