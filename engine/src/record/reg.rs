//! The registers and blocks in generated machine instructions.

use std::fmt;

/// A register operand. A value's virtual register has the value's index, and temporaries follow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Reg(u32);

impl Reg {
    /// Stands in an operand that is not used, such as the index of an address that has none.
    pub const NONE: Self = Self(u32::MAX);
    const FIRST_PHYSICAL: u32 = 1 << 31;

    /// The virtual register with this number, which is below 2<sup>31</sup>.
    #[inline]
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The physical register at this position in its target's list.
    #[doc(hidden)]
    #[inline]
    pub const fn from_physical(position: usize) -> Self {
        Self(Self::FIRST_PHYSICAL + position as u32)
    }

    /// Its number, if it is virtual.
    #[inline]
    pub const fn number(self) -> Option<u32> {
        if self.0 < Self::FIRST_PHYSICAL { Some(self.0) } else { None }
    }

    /// Undoes [`Reg::from_physical`].
    #[doc(hidden)]
    #[inline]
    pub fn physical(self) -> Option<usize> {
        Some(self.0.checked_sub(Self::FIRST_PHYSICAL).filter(|_| self != Self::NONE)? as usize)
    }

    /// The bits that compiled code writes for it.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }
}

impl fmt::Debug for Reg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.number(), self.physical()) {
            (Some(number), _) => write!(f, "%{number}"),
            (_, Some(position)) => write!(f, "${position}"),
            _ => f.write_str("_"),
        }
    }
}

/// A block operand, which has the number that the IR gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Block(pub u32);

/// A type that names a value of the IR. `#[derive(Ir)]` implements it for a newtype with `#[ir(value)]`.
pub trait Value: Copy {
    /// The index of the instruction that defines it.
    fn index(self) -> u32;
}

impl Value for u32 {
    #[inline]
    fn index(self) -> u32 {
        self
    }
}
