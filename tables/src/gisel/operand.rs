//! The types of the fields of GlobalISel ops.

use std::fmt::{self, Formatter};

use crate::{
    Word,
    flat::{flat_enum, index_type},
};

index_type! {
    /// A matched instruction. Slot 0 is the root.
    InstSlot(u8), "i"
}
index_type! {
    /// An instruction that the rule builds or mutates.
    OutSlot(u16), "out"
}
index_type! {
    /// A register that the rule makes.
    TempSlot(u16), "temp"
}
index_type! {
    /// The result of a complex pattern, kept until emission.
    RendererSlot(u8), "renderer"
}
index_type! {
    /// A type recorded from an operand.
    TypeSlot(u8), "recorded"
}
index_type! {
    /// An index into the types that come with the table.
    TypeId(u8), "type"
}

impl InstSlot {
    /// The instruction being matched.
    pub const ROOT: Self = Self(0);
}

/// An operand of a matched instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandRef {
    /// The instruction.
    pub inst: InstSlot,
    /// The operand's position, definitions first.
    pub index: u16,
}

impl Word for OperandRef {
    #[inline]
    fn to_word(self) -> u64 {
        u64::from(self.index) << 8 | self.inst.to_word()
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        Self { inst: InstSlot::from_word(word), index: (word >> 8) as u16 }
    }
}

impl fmt::Display for OperandRef {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.inst, self.index)
    }
}

/// Flags on a register operand, as LLVM's `RegState` numbers them.
pub mod reg_flags {
    /// The operand defines the register.
    pub const DEFINE: u16 = 0x2;
    /// The operand is not written out in assembly.
    pub const IMPLICIT: u16 = 0x4;
    /// This is the register's last use.
    pub const KILL: u16 = 0x8;
    /// Nothing reads the definition.
    pub const DEAD: u16 = 0x10;
    /// The value does not matter.
    pub const UNDEF: u16 = 0x20;
    /// The use is only for debuggers, and does not count as one.
    pub const DEBUG: u16 = 0x80;
}

/// What a switch examines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An instruction's opcode.
    Opcode(InstSlot),
    /// The [`TypeId`] of an operand's type.
    Type(OperandRef),
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opcode(inst) => write!(f, "opcode of {inst}"),
            Self::Type(operand) => write!(f, "type of {operand}"),
        }
    }
}

flat_enum! {
    /// A test of two operands that changes nothing.
    pub enum Relation {
        /// They are identical, or with `through_copies` registers copied from one source.
        Same { through_copies: bool },
        /// The second register can stand in for every use of the first.
        Replaceable {},
    }
}

flat_enum! {
    /// A test of a memory access's atomic ordering, in LLVM's `AtomicOrdering` numbers.
    pub enum OrderingTest {
        /// The access has exactly `ordering`.
        Is { ordering: u8 },
        /// The access has `ordering` or a stronger one.
        AtLeast { ordering: u8 },
        /// The access's ordering is weaker than `ordering`.
        WeakerThan { ordering: u8 },
    }
}

impl OrderingTest {
    /// Whether an access with the ordering `found` passes.
    #[inline]
    pub fn accepts(self, found: u8) -> bool {
        // Orderings are numbered by strength, but release does not compare with consume or acquire.
        const CONSUME: u8 = 3;
        const RELEASE: u8 = 5;
        let is_stronger =
            |first, second| first > second && !(first == RELEASE && second >= CONSUME);
        match self {
            Self::Is { ordering } => found == ordering,
            Self::AtLeast { ordering } => found == ordering || is_stronger(found, ordering),
            Self::WeakerThan { ordering } => is_stronger(ordering, found),
        }
    }
}
