//! The operations of an expression. Each is defined for every 64-bit word.

use serde::{Deserialize, Serialize};

/// An operation on two words. Arithmetic wraps, and a comparison gives 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BinaryOp {
    /// The sum.
    Add,
    /// The difference.
    Sub,
    /// The low half of the product.
    Mul,
    /// The bits that are set in both.
    And,
    /// The bits that are set in either.
    Or,
    /// The bits that differ.
    Xor,
    /// A left shift, by the right side modulo 64.
    ShiftLeft,
    /// A logical right shift, by the right side modulo 64.
    ShiftRight,
    /// An arithmetic right shift, by the right side modulo 64.
    ShiftRightSigned,
    /// The unsigned quotient. In an expression, the right side is a constant other than 0 and -1,
    /// so machine code cannot trap.
    Divide,
    /// The signed quotient, rounded towards zero. Its right side is as for [`Self::Divide`].
    DivideSigned,
    /// Whether the two are the same.
    Equal,
    /// Whether the left side is less, as unsigned numbers.
    Below,
    /// Whether the left side is less, as signed numbers.
    BelowSigned,
}

impl BinaryOp {
    /// The result. Division by 0 gives 0.
    #[inline]
    pub fn apply(self, left: u64, right: u64) -> u64 {
        match self {
            Self::Add => left.wrapping_add(right),
            Self::Sub => left.wrapping_sub(right),
            Self::Mul => left.wrapping_mul(right),
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::ShiftLeft => left << (right % 64),
            Self::ShiftRight => left >> (right % 64),
            Self::ShiftRightSigned => (left as i64 >> (right % 64)) as u64,
            Self::Divide | Self::DivideSigned if right == 0 => 0,
            Self::Divide => left / right,
            Self::DivideSigned => (left as i64).wrapping_div(right as i64) as u64,
            Self::Equal => (left == right).into(),
            Self::Below => (left < right).into(),
            Self::BelowSigned => ((left as i64) < right as i64).into(),
        }
    }

    pub(super) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor | Self::Equal)
    }
}

/// An operation on one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UnaryOp {
    /// The zeros above the highest one, or 64 if there is none.
    LeadingZeros,
    /// The zeros below the lowest one, or 64 if there is none.
    TrailingZeros,
    /// The bits that are set.
    CountOnes,
}

impl UnaryOp {
    /// The result.
    #[inline]
    pub fn apply(self, operand: u64) -> u64 {
        u64::from(match self {
            Self::LeadingZeros => operand.leading_zeros(),
            Self::TrailingZeros => operand.trailing_zeros(),
            Self::CountOnes => operand.count_ones(),
        })
    }
}
