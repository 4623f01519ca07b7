//! The functions that `a64.td` names, for selection and for encoding.

use super::target::{Block, Condition, Condition::*, Encoding, Hooks};
use crate::ir::Inst;

/// The fields `N`, `immr` and `imms` for a mask: a run of ones, rotated within an element that repeats.
fn mask(bits: u64) -> Option<i64> {
    let size = [2, 4, 8, 16, 32, 64].into_iter().find(|&size| bits.rotate_right(size) == bits)?;
    // This turns the lowest run of ones that starts after a zero down to bit 0.
    let start = (bits & bits.wrapping_add(1)).trailing_zeros() % 64;
    let element = bits.rotate_right(start) & u64::MAX >> (64 - size);
    let ones = element.trailing_ones();
    let fields = u32::from(size == 64) << 12
        | (start.wrapping_neg() % size) << 6
        | (size.wrapping_neg() << 1 | ones.wrapping_sub(1)) & 63;
    ((1..size).contains(&ones) && element.count_ones() == ones).then_some(fields.into())
}

fn twice(word: i64) -> u64 {
    u64::from(word as u32) * 0x1_0000_0001
}

impl Hooks for Inst {
    type Context = ();

    fn mask32(value: i64) -> bool {
        mask(twice(value)).is_some()
    }

    fn mask64(value: i64) -> bool {
        mask(value as u64).is_some()
    }
}

/// Encodes an instruction whose block is this many bytes away.
pub struct Distance(pub i64);

impl Encoding for Distance {
    fn block(&self, _: Block) -> Option<i64> {
        Some(self.0)
    }

    fn condition(&self, condition: Condition) -> Option<i64> {
        Some(match condition {
            Eq | OrderedEq => 0,
            Ne | UnorderedNe => 1,
            Uge => 2,
            Ult => 3,
            OrderedLt => 4,
            UnorderedGe => 5,
            Ugt | UnorderedGt => 8,
            Ule | OrderedLe => 9,
            Sge => 10,
            Slt => 11,
            Sgt => 12,
            Sle => 13,
            _ => return None,
        })
    }

    fn mask32(&self, value: i64) -> Option<i64> {
        mask(twice(value))
    }

    fn mask64(&self, value: i64) -> Option<i64> {
        mask(value as u64)
    }
}
