//! The values that pass between an engine and a GlobalISel host.

use std::num::NonZeroU64;

/// A host's handle to an instruction. It stays valid until the instruction is erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Inst(pub NonZeroU64);

impl Inst {
    /// The handle for a host that numbers its instructions from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(NonZeroU64::MIN.saturating_add(index as u64))
    }

    /// Undoes [`Inst::from_index`].
    #[inline]
    pub const fn index(self) -> usize {
        (self.0.get() - 1) as usize
    }
}

/// A physical or virtual register, in the host's numbering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Reg(pub u32);

/// A register's type, in the host's own encoding. Equal types have equal bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type(pub u64);

impl Type {
    /// The type of a register that has none, such as a physical one.
    pub const NONE: Self = Self(0);
}

/// A register bank, in the host's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Bank(pub u32);

/// A width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The number of bits, or for a scalable width the least that it can be.
    pub bits: u64,
    /// Whether the width is a multiple of `bits` that only the hardware knows.
    pub scalable: bool,
}

/// What checks need to know about a [`Type`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypeShape {
    /// The width of the whole value.
    pub size: Size,
    /// The width of one element, or of the value if it is no vector.
    pub scalar_bits: u32,
    /// For a pointer that is no vector, the width of pointers in its address space; otherwise 0.
    pub pointer_bits: u32,
}

/// One of an instruction's memory accesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoryAccess {
    /// How much is accessed.
    pub size: Size,
    /// The alignment in bytes.
    pub align: u64,
    /// The address space.
    pub space: u32,
    /// LLVM's number for the strongest atomic ordering that applies; 0 if it is not atomic.
    pub ordering: u8,
}

/// An operand, as far as tables can tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// A register.
    Reg(Reg),
    /// A plain immediate.
    Imm(i64),
    /// An integer constant that has a width.
    Constant {
        /// Its value sign-extended, or its low 64 bits if it is wider.
        signed: i64,
        /// Its value zero-extended, if that fits.
        unsigned: Option<u64>,
    },
    /// A floating-point constant.
    Float,
    /// A basic block.
    Block,
    /// The name of an intrinsic.
    Intrinsic(u32),
    /// The condition of a comparison.
    Comparison(u32),
    /// Anything else.
    Other,
}

/// An operand that a rule adds to an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewOperand {
    /// A register.
    Reg {
        /// Which one.
        reg: Reg,
        /// Its [`reg_flags`](matchjit_tables::gisel::reg_flags).
        flags: u16,
        /// The part of it that is meant; 0 for all.
        sub_reg: u32,
    },
    /// A plain immediate.
    Imm(i64),
    /// An integer constant that has a width.
    Constant {
        /// The width.
        bits: u32,
        /// The value, sign-extended.
        value: i64,
    },
    /// The name of an intrinsic.
    Intrinsic(u32),
}

/// An operand that was recorded for predicates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct NamedOperand {
    /// Its instruction.
    pub inst: Inst,
    /// Its position there.
    pub index: u64,
}
