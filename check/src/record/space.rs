//! Deals out the bytes of a record to fields, and reads and writes those.

use fastrand::Rng;
use matchjit_engine::record::Field;

/// The bytes of a record that no field has taken yet.
#[derive(Clone)]
pub struct Space {
    next: u32,
    end: u32,
}

/// A field whose path tells [`read`] all about it.
pub fn field_at(offset: u32, bytes: u8, is_signed: bool) -> Field {
    let path = (offset as usize) << 8 | usize::from(bytes) << 1 | usize::from(is_signed);
    Field { accessor: 0, path, offset, bytes, is_signed, count: 0 }
}

impl Space {
    pub fn new(bytes: usize) -> Self {
        Self { next: 0, end: bytes as u32 }
    }

    /// A field that can hold `highest`, and takes at most 9 bytes of the space. It need not be aligned.
    pub fn field(&mut self, highest: usize, rng: &mut Rng) -> Option<Field> {
        let least = if highest > u8::MAX.into() { 2 } else { 1 };
        let (offset, bytes) = (self.next + rng.u32(..2), least.max(1 << rng.u8(..4)));
        self.next = Some(offset + u32::from(bytes)).filter(|&next| next <= self.end)?;
        Some(field_at(offset, bytes, rng.bool()))
    }

    /// An aligned field right after the last one.
    pub fn next_field(&mut self, rng: &mut Rng) -> Option<Field> {
        let (offset, bytes) = (self.next, 1 << rng.u32(1..4).min(self.next.trailing_zeros()));
        self.next = Some(offset + bytes).filter(|&next| next <= self.end)?;
        Some(field_at(offset, bytes as u8, rng.bool()))
    }
}

/// Stores the low bytes of `value` in a field.
pub fn write(record: &mut [u8], field: Field, value: i64) {
    let bytes = &value.to_le_bytes()[..field.bytes.into()];
    record[field.offset as usize..][..bytes.len()].copy_from_slice(bytes);
}

/// Reads the field with a path.
pub fn read<const N: usize>(record: &[u8; N], path: usize) -> i64 {
    let (offset, bytes, is_signed) = (path >> 8, path >> 1 & 15, path & 1 == 1);
    let is_negative = is_signed && record[offset + bytes - 1] >= 0x80;
    let mut word = [if is_negative { 0xff } else { 0 }; 8];
    word[..bytes].copy_from_slice(&record[offset..offset + bytes]);
    i64::from_le_bytes(word)
}
