//! Short lists that travel in one argument, so that a call needs no look-up for them.
//!
//! The low byte holds the length, and the items follow, the first in the lowest bits. With 8-bit
//! items, `[5, 6]` is `0x06_05_02`. They serve the C++ host; a Rust host gets a script instead.

use smallvec::SmallVec;

/// The most items of this width that fit.
pub const fn capacity(bits: u32) -> usize {
    ((u64::BITS - u8::BITS) / bits) as usize
}

/// `None` if there are too many items, or one is too wide.
pub fn pack<const BITS: u32>(items: &[u32]) -> Option<u64> {
    let fits = items.len() <= capacity(BITS) && items.iter().all(|item| item >> BITS == 0);
    let packed = items.iter().rev().fold(0, |word, &item| word << BITS | u64::from(item));
    fits.then_some(packed << u8::BITS | items.len() as u64)
}

/// Undoes [`pack`].
#[inline]
pub fn unpack<const BITS: u32>(word: u64) -> SmallVec<[u32; 8]> {
    let item = |index| (word >> (u8::BITS + index * BITS)) as u32 & ((1 << BITS) - 1);
    (0..u32::from(word as u8)).map(item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_fits_comes_back_and_the_rest_is_refused() {
        for items in [&[][..], &[0], &[255, 0, 1, 2, 3, 4, 254]] {
            assert_eq!(*unpack::<8>(pack::<8>(items).unwrap()), *items);
        }
        assert_eq!(*unpack::<16>(pack::<16>(&[65535, 0, 7]).unwrap()), [65535, 0, 7]);
        assert_eq!([pack::<8>(&[256]), pack::<8>(&[0; 8]), pack::<16>(&[0; 4])], [None; 3]);
    }
}
