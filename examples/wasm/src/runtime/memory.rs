//! A module's memory, and the functions in Rust that work on it.
//!
//! Compiled code checks no address. So all that an index and an offset can add up to is reserved, and the part past the
//! memory's size cannot be touched.

use std::{io, ops::Range, ptr};

use crate::layout::{Builtin, Layout, PAGES, STATE};

const PAGE_BYTES: usize = 1 << 16;
/// Two 32-bit numbers, and the width of an access.
const RESERVED: usize = (1 << 33) + PAGE_BYTES;

/// A memory, with all that [`crate::layout`] puts below it.
pub struct Memory<'a> {
    /// The address of its first byte. `below` bytes before it are mapped, and so are its pages.
    pub(super) base: *mut u8,
    below: usize,
    most_pages: u64,
    /// The data segments, of which the dropped ones are empty.
    pub(super) segments: Vec<&'a [u8]>,
}

impl Memory<'_> {
    /// A memory of zeros with its first and its greatest size.
    pub fn new(layout: &Layout, [pages, most_pages]: [u64; 2]) -> io::Result<Self> {
        let (below, flags) = (
            layout.size().next_multiple_of(PAGE_BYTES),
            libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE,
        );
        // SAFETY: a new mapping at an address of the system's choice disturbs nothing.
        let start =
            unsafe { libc::mmap(ptr::null_mut(), below + RESERVED, libc::PROT_NONE, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let mut memory = Self {
            base: start.cast::<u8>().wrapping_add(below),
            below,
            most_pages,
            segments: Vec::new(),
        };
        memory.resize(pages)?;
        let builtins = [
            (Builtin::MemoryGrow, grow as *const ()),
            (Builtin::MemoryCopy, copy as *const ()),
            (Builtin::MemoryFill, fill as *const ()),
            (Builtin::MemoryInit, init as *const ()),
            (Builtin::DataDrop, drop_data as *const ()),
        ];
        builtins.into_iter().for_each(|(builtin, code)| {
            memory.set(builtin.address(), code.expose_provenance() as u64)
        });
        Ok(memory)
    }

    fn resize(&mut self, pages: u64) -> io::Result<()> {
        let (start, len) = (
            self.base.wrapping_sub(self.below),
            self.below + pages.min(1 << 16) as usize * PAGE_BYTES,
        );
        // SAFETY: the range lies within the reservation, and only gains access.
        if unsafe { libc::mprotect(start.cast(), len, libc::PROT_READ | libc::PROT_WRITE) } != 0 {
            return Err(io::Error::last_os_error());
        }
        self.set(PAGES.into(), pages.min(1 << 16));
        Ok(())
    }

    /// The addresses that it has reserved.
    pub(super) fn reservation(&self) -> Range<usize> {
        self.base.addr()..self.base.addr() + RESERVED
    }

    /// Tells the builtins where this is, which holds until it moves.
    pub(super) fn publish(&mut self) {
        let address = ptr::from_mut(self).expose_provenance();
        self.set(STATE.into(), address as u64);
    }

    fn word(&self, address: i64) -> *mut u64 {
        assert!((-(self.below as i64)..0).contains(&address) && address % 8 == 0);
        self.base.wrapping_offset(address as isize).cast()
    }

    /// A word below the memory.
    pub fn get(&self, address: i64) -> u64 {
        // SAFETY: `word` has checked that it is mapped and aligned.
        unsafe { self.word(address).read() }
    }

    /// Changes a word below the memory.
    ///
    /// # Safety
    ///
    /// It must be a global or a slot. The other words hold sizes and the addresses of code.
    pub unsafe fn overwrite(&mut self, address: i64, word: u64) {
        self.set(address, word);
    }

    pub(super) fn set(&mut self, address: i64, word: u64) {
        // SAFETY: `word` has checked that it is mapped and aligned.
        unsafe { self.word(address).write(word) }
    }

    /// All its bytes.
    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: `resize` has made that many pages accessible, and they are borrowed with `self`.
        unsafe {
            std::slice::from_raw_parts_mut(self.base, self.get(PAGES.into()) as usize * PAGE_BYTES)
        }
    }

    pub(super) fn range(&mut self, start: u32, len: u32) -> Option<&mut [u8]> {
        self.bytes().get_mut(range(start, len))
    }
}

impl Drop for Memory<'_> {
    fn drop(&mut self) {
        // SAFETY: the mapping is this one's alone, and nothing borrows it any more.
        unsafe { libc::munmap(self.base.wrapping_sub(self.below).cast(), self.below + RESERVED) };
    }
}

fn range(start: u32, len: u32) -> Range<usize> {
    start as usize..start as usize + len as usize
}

// Each gives a whole register, since compiled code takes the upper half of an `i32` to be 0.

extern "C" fn grow(memory: &mut Memory<'_>, more: u32) -> u64 {
    let old = memory.get(PAGES.into());
    let new = old + u64::from(more);
    if new <= memory.most_pages && memory.resize(new).is_ok() { old } else { u32::MAX.into() }
}

extern "C" fn copy(memory: &mut Memory<'_>, to: u32, from: u32, len: u32) -> u64 {
    memory
        .range(to.max(from), len)
        .is_some()
        .then(|| memory.bytes().copy_within(range(from, len), to as usize))
        .is_some()
        .into()
}

extern "C" fn fill(memory: &mut Memory<'_>, to: u32, byte: u32, len: u32) -> u64 {
    memory.range(to, len).map(|bytes| bytes.fill(byte as u8)).is_some().into()
}

extern "C" fn init(memory: &mut Memory<'_>, to: u32, from: u32, len: u32, segment: u32) -> u64 {
    let source = memory.segments[segment as usize].get(range(from, len));
    memory
        .range(to, len)
        .zip(source)
        .map(|(bytes, source)| bytes.copy_from_slice(source))
        .is_some()
        .into()
}

extern "C" fn drop_data(memory: &mut Memory<'_>, segment: u32) -> u64 {
    memory.segments[segment as usize] = &[];
    0
}
