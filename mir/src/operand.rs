//! The operands of the built-in machine IR.

use matchjit_engine::gisel::{NewOperand, Operand, Reg};
use matchjit_tables::gisel::reg_flags;

/// What an operand is, and so what its fields mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum OperandKind {
    /// The register `number`, or its part `value` if that is not 0.
    Reg,
    /// The immediate `value`.
    Imm,
    /// The constant `value`, sign-extended to the width `number`.
    Constant,
    /// A floating-point constant, told from others by `value`.
    Float,
    /// A basic block, told from others by `value`.
    Block,
    /// The intrinsic `number`.
    Intrinsic,
    /// The comparison `number`.
    Comparison,
    /// Anything else, told from others by `value`.
    Other,
}

/// One operand of an [`Instruction`](super::Instruction).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct MirOperand {
    /// What it is.
    pub kind: OperandKind,
    /// For a use that is tied to a definition, one more than the position of that; else 0.
    pub tied: u8,
    /// For a register, its [`reg_flags`].
    pub flags: u16,
    /// See [`OperandKind`].
    pub number: u32,
    /// See [`OperandKind`].
    pub value: i64,
}

impl MirOperand {
    /// An operand without flags.
    pub const fn new(kind: OperandKind, number: u32, value: i64) -> Self {
        Self { kind, tied: 0, flags: 0, number, value }
    }

    /// Reads a register.
    pub const fn reg(reg: Reg) -> Self {
        Self::new(OperandKind::Reg, reg.0, 0)
    }

    /// Defines a register.
    pub const fn def(reg: Reg) -> Self {
        Self { flags: reg_flags::DEFINE, ..Self::reg(reg) }
    }

    /// A plain immediate.
    pub const fn imm(value: i64) -> Self {
        Self::new(OperandKind::Imm, 0, value)
    }

    /// An integer constant, cut to its width.
    pub fn constant(bits: u32, value: i64) -> Self {
        let spare = 64 - bits.clamp(1, 64);
        Self::new(OperandKind::Constant, bits, value << spare >> spare)
    }

    /// The register, if it is one.
    #[inline]
    pub fn as_reg(&self) -> Option<Reg> {
        (self.kind == OperandKind::Reg).then_some(Reg(self.number))
    }

    /// Whether it defines a register.
    #[inline]
    pub fn is_def(&self) -> bool {
        self.flags & reg_flags::DEFINE != 0
    }

    /// Whether it is a register that assembly does not write out.
    #[inline]
    pub fn is_implicit(&self) -> bool {
        self.flags & reg_flags::IMPLICIT != 0
    }
}

impl From<MirOperand> for Operand {
    #[inline]
    fn from(MirOperand { kind, number, value, .. }: MirOperand) -> Self {
        match kind {
            OperandKind::Reg => Self::Reg(Reg(number)),
            OperandKind::Imm => Self::Imm(value),
            OperandKind::Constant => {
                let mask = u64::MAX >> (64 - number.clamp(1, 64));
                let unsigned = (number <= 64 || value >= 0).then_some(value as u64 & mask);
                Self::Constant { signed: value, unsigned }
            }
            OperandKind::Float => Self::Float,
            OperandKind::Block => Self::Block,
            OperandKind::Intrinsic => Self::Intrinsic(number),
            OperandKind::Comparison => Self::Comparison(number),
            OperandKind::Other => Self::Other,
        }
    }
}

impl From<NewOperand> for MirOperand {
    #[inline]
    fn from(operand: NewOperand) -> Self {
        match operand {
            NewOperand::Reg { reg, flags, sub_reg } => {
                Self { flags, value: sub_reg.into(), ..Self::reg(reg) }
            }
            NewOperand::Imm(value) => Self::imm(value),
            NewOperand::Constant { bits, value } => Self::constant(bits, value),
            NewOperand::Intrinsic(number) => Self::new(OperandKind::Intrinsic, number, 0),
        }
    }
}
