//! Bounds on a term, which show when a conversion or a comparison has nothing to do.

use super::{BinaryOp, Term};

/// The least and the greatest that a term can be, as signed numbers.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub min: i64,
    pub max: i64,
}

impl Range {
    const ANY: Self = Self { min: i64::MIN, max: i64::MAX };
    const BOOL: Self = Self { min: 0, max: 1 };

    /// The range of `term`, given those of the terms before it.
    pub fn of(term: Term, earlier: &[Self]) -> Self {
        match term {
            Term::Value => Self::ANY,
            Term::Width => Self { min: 1, max: 64 },
            Term::Const(word) => Self::exactly(word as i64),
            Term::Unary(..) => Self { min: 0, max: 64 },
            Term::Binary(op, left, right) => {
                Self::of_binary(op, earlier[left], earlier[right]).unwrap_or(Self::ANY)
            }
            Term::Select { then, otherwise, .. } => Self {
                min: earlier[then].min.min(earlier[otherwise].min),
                max: earlier[then].max.max(earlier[otherwise].max),
            },
        }
    }

    fn exactly(number: i64) -> Self {
        Self { min: number, max: number }
    }

    /// Its one word, if it has no other.
    pub fn only(self) -> Option<u64> {
        (self.min == self.max).then_some(self.min as u64)
    }

    pub fn is_within(self, min: i64, max: i64) -> bool {
        min <= self.min && self.max <= max
    }

    /// The bits that may be set.
    pub fn bits(self) -> u64 {
        if self.min < 0 { u64::MAX } else { u64::MAX.unbounded_shr(self.max.leading_zeros()) }
    }

    /// Gives `None` if nothing is known, as when the operation may wrap.
    fn of_binary(op: BinaryOp, left: Self, right: Self) -> Option<Self> {
        let is_unsigned = left.min >= 0 && right.min >= 0;
        let amount = right.only().map(|amount| amount % 64);
        let (min, max) = match op {
            BinaryOp::Add => (left.min.checked_add(right.min)?, left.max.checked_add(right.max)?),
            BinaryOp::Sub => (left.min.checked_sub(right.max)?, left.max.checked_sub(right.min)?),
            BinaryOp::Mul if right.min > 0 && right.min == right.max => {
                (left.min.checked_mul(right.min)?, left.max.checked_mul(right.min)?)
            }
            BinaryOp::And => {
                let unsigned = [left, right].into_iter().filter(|side| side.min >= 0);
                (0, unsigned.map(|side| side.max).min()?)
            }
            BinaryOp::Or | BinaryOp::Xor if is_unsigned => (0, (left.bits() | right.bits()) as i64),
            BinaryOp::ShiftLeft => {
                let factor = i64::try_from(1_u64 << amount?).ok()?;
                (left.min.checked_mul(factor)?, left.max.checked_mul(factor)?)
            }
            BinaryOp::ShiftRight if left.min < 0 => (0, (u64::MAX >> amount?).try_into().ok()?),
            BinaryOp::ShiftRight | BinaryOp::ShiftRightSigned => match amount {
                Some(amount) => (left.min >> amount, left.max >> amount),
                None => (left.min.min(0), left.max.max(0)),
            },
            BinaryOp::Divide | BinaryOp::DivideSigned
                if right.min > 0 && (is_unsigned || op == BinaryOp::DivideSigned) =>
            {
                let divisor = right.only()? as i64;
                (left.min / divisor, left.max / divisor)
            }
            BinaryOp::Equal if left.max < right.min || right.max < left.min => (0, 0),
            BinaryOp::Below if !is_unsigned => return Some(Self::BOOL),
            BinaryOp::Below | BinaryOp::BelowSigned if left.max < right.min => (1, 1),
            BinaryOp::Below | BinaryOp::BelowSigned if left.min >= right.max => (0, 0),
            BinaryOp::Equal | BinaryOp::Below | BinaryOp::BelowSigned => return Some(Self::BOOL),
            _ => return None,
        };
        Some(Self { min, max })
    }
}
