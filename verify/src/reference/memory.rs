//! The memory of one run.

use super::Lane;
use crate::ir::{Access, Ty, Value};

/// The bytes of a number in a machine's order.
pub fn bytes_of(bits: u128, len: usize, is_big_endian: bool) -> impl Iterator<Item = u8> {
    (0..len).map(move |at| (bits >> (8 * if is_big_endian { len - 1 - at } else { at })) as u8)
}

/// Undoes [`bytes_of`].
pub fn number_of(bytes: &[u8], is_big_endian: bool) -> u128 {
    let push = |high: u128, &byte: &u8| high << 8 | u128::from(byte);
    if is_big_endian { bytes.iter().fold(0, push) } else { bytes.iter().rfold(0, push) }
}

/// A block of bytes that has a slot for each pointer, and one more that nothing may write. It lies against a page that
/// cannot be read, with the first slot next to that.
#[derive(Clone, Default)]
pub struct Memory {
    /// `None` where poison has been stored.
    pub bytes: Vec<Option<u8>>,
    pub slot: usize,
    /// Whether that page follows it. Otherwise it comes before.
    pub is_at_end: bool,
    /// Whether an access that need not be aligned is not.
    pub misaligns: bool,
    pub is_big_endian: bool,
    /// What each pointer parameter is, as a distance from the block's start. Its first access decides that.
    pub pointers: Vec<(Value, u64)>,
}

impl Memory {
    /// Where in the block an access at a parameter plus an offset lies, if it is defined.
    pub fn place(
        &mut self,
        (pointer, offset): (Value, u64),
        ty: Ty,
        access: Access,
    ) -> Option<usize> {
        if self.pointers.iter().all(|known| known.0 != pointer) {
            let distance =
                self.pointers.len() * self.slot + usize::from(self.misaligns && !access.is_aligned);
            let start =
                if self.is_at_end { self.bytes.len() - distance - ty.bytes() } else { distance };
            self.pointers.push((pointer, (start as u64).wrapping_sub(offset)));
        }
        let start = usize::try_from(
            self.pointers.iter().find(|known| known.0 == pointer)?.1.wrapping_add(offset),
        )
        .ok()?;
        (start <= self.bytes.len() - ty.bytes()
            && (!access.is_aligned || start % ty.alignment() == 0))
            .then_some(start)
    }

    pub fn load(&self, start: usize, ty: Ty) -> Vec<Lane> {
        let lane = |bytes: &[Option<u8>]| {
            bytes
                .iter()
                .copied()
                .collect::<Option<Vec<_>>>()
                .map(|bytes| number_of(&bytes, self.is_big_endian))
                .into()
        };
        self.bytes[start..start + ty.bytes()].chunks(ty.lane_bytes()).map(lane).collect()
    }

    pub fn store(&mut self, start: usize, ty: Ty, lanes: &[Lane]) {
        for (bytes, lane) in self.bytes[start..].chunks_mut(ty.lane_bytes()).zip(lanes) {
            let bits = lane.settled(ty).bits();
            let new = bytes_of(bits.unwrap_or(0), ty.lane_bytes(), self.is_big_endian);
            bytes.iter_mut().zip(new).for_each(|(byte, new)| *byte = bits.and(Some(new)));
        }
    }
}
