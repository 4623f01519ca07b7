//! The built-in host's register types.

use std::fmt;

use crate::gisel::{Size, Type, TypeShape};

/// A low-level type: a scalar, a pointer, or a vector of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Llt {
    /// The width of one element. Its low 24 bits count, and must not all be 0.
    pub bits: u32,
    /// The address space, if the elements are pointers.
    pub space: Option<u16>,
    /// How many elements there are; 0 if it is no vector.
    pub lanes: u16,
    /// Whether `lanes` is multiplied by a number that only the hardware knows.
    pub scalable: bool,
}

const WIDTH_MASK: u64 = (1 << 24) - 1;
const POINTER: u64 = 1 << 24;
const SCALABLE: u64 = 1 << 25;

impl Llt {
    /// A scalar of this width.
    pub const fn scalar(bits: u32) -> Self {
        Self { bits, space: None, lanes: 0, scalable: false }
    }

    /// A pointer of this width.
    pub const fn pointer(space: u16, bits: u32) -> Self {
        Self { space: Some(space), ..Self::scalar(bits) }
    }

    /// Undoes the conversion to a [`Type`].
    #[inline]
    pub fn decode(Type(word): Type) -> Option<Self> {
        (word != 0).then_some(Self {
            bits: (word & WIDTH_MASK) as u32,
            space: (word & POINTER != 0).then_some((word >> 48) as u16),
            lanes: (word >> 32) as u16,
            scalable: word & SCALABLE != 0,
        })
    }

    /// Its parts, for a host in which no pointer is narrower or wider than its address space.
    #[inline]
    pub fn shape(self) -> TypeShape {
        let bits = u64::from(self.bits) * u64::from(self.lanes.max(1));
        TypeShape {
            size: Size { bits, scalable: self.scalable },
            scalar_bits: self.bits,
            pointer_bits: if self.space.is_some() && self.lanes == 0 { self.bits } else { 0 },
        }
    }
}

impl From<Llt> for Type {
    #[inline]
    fn from(ty: Llt) -> Self {
        let pointer = ty.space.map_or(0, |space| POINTER | u64::from(space) << 48);
        let scalable = if ty.scalable { SCALABLE } else { 0 };
        Self(u64::from(ty.bits) & WIDTH_MASK | pointer | scalable | u64::from(ty.lanes) << 32)
    }
}

impl fmt::Display for Llt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { lanes: 0, space: Some(space), .. } => write!(f, "p{space}"),
            Self { lanes: 0, bits, .. } => write!(f, "s{bits}"),
            Self { lanes, scalable, .. } => {
                let (scale, element) =
                    (if scalable { "vscale x " } else { "" }, Self { lanes: 0, ..*self });
                write!(f, "<{scale}{lanes} x {element}>")
            }
        }
    }
}
