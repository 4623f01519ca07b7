//! An integer field of an instruction or of a machine instruction.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// An integer in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Field {
    /// The position of its accessor among the [`Host`](super::Host)'s readers or writers.
    pub accessor: u32,
    /// What a reader is told, so that one can serve several fields.
    pub path: usize,
    /// Where it starts.
    pub offset: u32,
    /// Its size: 1, 2, 4 or 8.
    pub bytes: u8,
    /// Whether it is sign-extended when it is read.
    pub is_signed: bool,
    /// If it is an enum, its values are those below this. If it can hold any bits, this is 0.
    pub count: u16,
}

impl Field {
    /// The low bits of `value`, as many as the field has.
    #[inline]
    pub fn truncate(self, value: i64) -> u64 {
        value as u64 & u64::MAX >> (64 - 8 * self.bytes)
    }

    /// The values that it can hold. A 64-bit field holds any, whatever its sign.
    #[inline]
    pub fn range(self) -> RangeInclusive<i64> {
        let spare = 64 - 8 * self.bytes;
        if self.count > 0 {
            0..=i64::from(self.count) - 1
        } else if self.is_signed || spare == 0 {
            i64::MIN >> spare..=i64::MAX >> spare
        } else {
            0..=self.truncate(-1) as i64
        }
    }
}
