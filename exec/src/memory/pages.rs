//! Executable pages where their protection can be changed: they are written first, and then sealed.

use std::io;

use memmap2::{Mmap, MmapMut};

pub fn executable_copy(code: &[u8]) -> io::Result<Mmap> {
    let mut map = MmapMut::map_anon(code.len())?;
    map.copy_from_slice(code);
    map.make_exec()
}
