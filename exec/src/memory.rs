//! Memory that holds code. No thread can both write to it and run it.

use std::{fmt::Display, fs::File, io, ops::Range};

use matchjit_engine::{Error, Fault};
use memmap2::MmapOptions;

use crate::{frame::Function, program::Code};

#[cfg_attr(all(target_os = "macos", target_arch = "aarch64"), path = "memory/map_jit.rs")]
mod pages;

/// Functions start at multiples of this, which aligns Cranelift's constants and CPU cache lines.
pub const ALIGNMENT: usize = 64;

/// Some functions without relocations, which can be run. Dropping it frees them.
pub struct Executable {
    functions: Box<[Function]>,
    ranges: Box<[Range<usize>]>,
    memory: Box<dyn AsRef<[u8]> + Send + Sync>,
}

fn refused(cause: impl Display) -> Error {
    Error::Compile(Fault::new(format!("executable memory was refused: {cause}")))
}

/// Appends a function to others, and returns its place.
pub fn append(code: &mut Vec<u8>, function: &[u8]) -> Range<usize> {
    let start = code.len().next_multiple_of(ALIGNMENT);
    code.resize(start, 0);
    code.extend(function);
    start..code.len()
}

impl Executable {
    /// Copies functions into new memory.
    pub fn new(functions: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Self, Error> {
        let mut code = Vec::new();
        let ranges = functions.into_iter().map(|function| append(&mut code, function.as_ref()));
        let ranges = Vec::from_iter(ranges);
        // No system maps an empty range.
        code.resize(code.len().max(1), 0);
        let memory = pages::executable_copy(&code).map_err(refused)?;
        flush_caches(memory.as_ref()).map_err(refused)?;
        Ok(Self::within(Box::new(memory), ranges.into()))
    }

    /// Maps a file. `find` is given its bytes, and says where the functions are, or refuses it.
    ///
    /// # Safety
    ///
    /// Nothing may change the file while it is mapped.
    pub unsafe fn map(
        file: &File,
        find: impl FnOnce(&[u8]) -> Option<Box<[Range<usize>]>>,
    ) -> io::Result<Option<Self>> {
        // SAFETY: the caller promises that the file does not change.
        let map = unsafe { MmapOptions::new().populate().map_exec(file) }?;
        // The kernel has made the caches coherent, but other threads may still have prefetched.
        flush_caches(&[])?;
        Ok(find(&map).map(|ranges| Self::within(Box::new(map), ranges)))
    }

    /// Functions that are a part of the program's own code.
    pub fn linked(code: &'static [u8], ranges: Box<[Range<usize>]>) -> Self {
        Self::within(Box::new(code), ranges)
    }

    fn within(memory: Box<dyn AsRef<[u8]> + Send + Sync>, ranges: Box<[Range<usize>]>) -> Self {
        let function = |range: &Range<usize>| {
            let start = (*memory).as_ref()[range.clone()].as_ptr();
            // SAFETY: the address is not null, which is all that an unsafe function's pointer needs.
            unsafe { std::mem::transmute::<*const u8, Function>(start) }
        };
        Self { functions: ranges.iter().map(function).collect(), ranges, memory }
    }

    /// The bytes of each function.
    pub fn parts(&self) -> impl Iterator<Item = &[u8]> {
        self.ranges.iter().map(|range| &(*self.memory).as_ref()[range.clone()])
    }

    /// The functions. Calling one is sound if the compiler made it.
    #[inline]
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }
}

impl Code for Executable {
    fn whole(&self) -> Option<&[Function]> {
        Some(&self.functions)
    }
}

/// Makes every thread's instruction fetches see new code.
#[cfg(any(windows, not(target_arch = "x86_64")))]
fn flush_caches(code: &[u8]) -> io::Result<()> {
    use wasmtime_internal_jit_icache_coherence::{clear_cache, pipeline_flush_mt};
    if !code.is_empty() {
        // SAFETY: the range is that of a slice.
        unsafe { clear_cache(code.as_ptr().cast(), code.len()) }.map_err(io::Error::other)?;
    }
    pipeline_flush_mt().map_err(io::Error::other)
}

#[cfg(all(not(windows), target_arch = "x86_64"))]
fn flush_caches(_: &[u8]) -> io::Result<()> {
    Ok(())
}
