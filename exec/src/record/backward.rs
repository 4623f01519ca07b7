//! A vector that grows at its front, since selection goes from the last instruction to the first.

use std::ptr;

/// Its items lie at the end of a `Vec`'s spare capacity, which spares reversing them afterwards.
pub struct Backward<M> {
    /// Its length is 0.
    memory: Vec<M>,
    /// The position of the first item. All from there to the capacity are initialised.
    first: usize,
}

impl<M: Copy> Backward<M> {
    /// Starts empty, in the memory of `memory`. `M` must have a size.
    #[inline]
    pub fn new(mut memory: Vec<M>) -> Self {
        memory.clear();
        Self { first: memory.capacity(), memory }
    }

    /// Makes room for `count` more items, and returns for how many there is room.
    #[inline]
    pub fn reserve(&mut self, count: usize) -> usize {
        if self.first < count {
            self.grow(count);
        }
        self.first
    }

    #[cold]
    fn grow(&mut self, count: usize) {
        let old = self.memory.capacity();
        let (mut memory, len) =
            (Vec::<M>::with_capacity((old + count).max(2 * old)), old - self.first);
        let first = memory.capacity() - len;
        // SAFETY: the last `len` places of the old memory are initialised, and the new has as many.
        unsafe {
            ptr::copy_nonoverlapping(
                self.memory.as_ptr().add(self.first),
                memory.as_mut_ptr().add(first),
                len,
            );
        }
        *self = Self { memory, first };
    }

    /// Puts items in front of the others.
    #[inline]
    pub fn prepend(&mut self, items: &[M]) {
        self.reserve(items.len());
        for &item in items.iter().rev() {
            self.first -= 1;
            self.memory.spare_capacity_mut()[self.first].write(item);
        }
    }

    /// The address of its first item.
    #[inline]
    pub fn address(&mut self) -> usize {
        self.memory.as_mut_ptr().expose_provenance() + self.first * size_of::<M>()
    }

    /// Takes in the items that were written below the first, down to the address `first`.
    ///
    /// # Safety
    ///
    /// `first` must be that of a place in its memory, and each place from there on must hold an `M`.
    #[inline]
    pub unsafe fn extend_to(&mut self, first: usize) {
        self.first = (first - self.memory.as_ptr().addr()) / size_of::<M>();
    }

    /// The items.
    #[inline]
    pub fn into_vec(self) -> Vec<M> {
        let Self { mut memory, first } = self;
        let (start, len) = (memory.as_mut_ptr(), memory.capacity() - first);
        // For more than this, the C library turns from vector moves to a string instruction, which is no faster.
        let piece = (2048 / size_of::<M>()).max(1);
        // SAFETY: the last `len` places are initialised, and the copies make the first `len` so. They go
        // upwards, so none overwrites what is still to be copied.
        unsafe {
            for at in (0..len).step_by(piece) {
                ptr::copy(start.add(first + at), start.add(at), piece.min(len - at));
            }
            memory.set_len(len);
        }
        memory
    }
}
