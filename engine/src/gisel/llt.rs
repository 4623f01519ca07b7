//! The encoding of types that a host gets unless it chooses its own.

use matchjit_tables::gisel::Llt;

use super::{Size, Type, TypeShape};

const WIDTH_MASK: u64 = (1 << 24) - 1;
const POINTER: u64 = 1 << 24;
const SCALABLE: u64 = 1 << 25;

impl From<Llt> for Type {
    #[inline]
    fn from(ty: Llt) -> Self {
        let pointer = ty.space.map_or(0, |space| POINTER | u64::from(space) << 48);
        let scalable = if ty.scalable { SCALABLE } else { 0 };
        Self(u64::from(ty.bits) & WIDTH_MASK | pointer | scalable | u64::from(ty.lanes) << 32)
    }
}

impl Type {
    /// Undoes the conversion from an [`Llt`].
    #[inline]
    pub fn to_llt(self) -> Option<Llt> {
        let Self(word) = self;
        (word != 0).then_some(Llt {
            bits: (word & WIDTH_MASK) as u32,
            space: (word & POINTER != 0).then_some((word >> 48) as u16),
            lanes: (word >> 32) as u16,
            scalable: word & SCALABLE != 0,
        })
    }
}

/// For a host in which every pointer is as wide as its address space.
impl From<Llt> for TypeShape {
    #[inline]
    fn from(Llt { bits, space, lanes, scalable }: Llt) -> Self {
        Self {
            size: Size { bits: u64::from(bits) * u64::from(lanes.max(1)), scalable },
            scalar_bits: bits,
            pointer_bits: if space.is_some() && lanes == 0 { bits } else { 0 },
        }
    }
}
