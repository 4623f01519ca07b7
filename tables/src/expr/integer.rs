//! C++'s integer types, conversions and operators, as on a host where `long` has 64 bits.

use super::{
    BinaryOp::*,
    builder::{Builder, low_bits},
};

/// An integer type. `long` and `long long` behave alike, so they are one type here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub bits: u32,
    pub is_signed: bool,
}

impl Type {
    pub const BOOL: Self = Self::unsigned(1);
    pub const INT: Self = Self::signed(32);
    pub const UNSIGNED: Self = Self::unsigned(32);
    pub const INT64: Self = Self::signed(64);
    pub const UINT64: Self = Self::unsigned(64);

    pub const fn signed(bits: u32) -> Self {
        Self { bits, is_signed: true }
    }

    pub const fn unsigned(bits: u32) -> Self {
        Self { bits, is_signed: false }
    }

    /// The type that one word such as `uint8_t` names.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::BOOL,
            "int8_t" => Self::signed(8),
            "int16_t" => Self::signed(16),
            "int32_t" => Self::INT,
            "int64_t" => Self::INT64,
            "uint8_t" => Self::unsigned(8),
            "uint16_t" => Self::unsigned(16),
            "uint32_t" => Self::UNSIGNED,
            "uint64_t" | "size_t" => Self::UINT64,
            _ => return None,
        })
    }

    pub fn max(self) -> u64 {
        low_bits(self.bits - u32::from(self.is_signed))
    }

    pub fn min(self) -> u64 {
        if self.is_signed { !self.max() } else { 0 }
    }

    /// Its type after the integral promotions.
    pub fn promoted(self) -> Self {
        if self.bits < 32 { Self::INT } else { self }
    }

    /// The type that the usual arithmetic conversions give.
    fn common(self, other: Self) -> Self {
        let rank = |ty: &Self| (ty.bits, !ty.is_signed);
        std::cmp::max_by_key(self.promoted(), other.promoted(), rank)
    }
}

/// A C++ value. Its term is extended to 64 bits as its type's signedness says.
#[derive(Clone, Copy, Debug)]
pub struct Integer {
    pub term: usize,
    pub ty: Type,
}

impl Integer {
    pub fn bool(term: usize) -> Self {
        Self { term, ty: Type::BOOL }
    }
}

impl Builder {
    /// The value of type `ty` that a word converts to.
    pub fn convert(&mut self, term: usize, ty: Type) -> Integer {
        let term = match ty {
            Type::BOOL => self.truth(term),
            Type { bits, is_signed: true } => self.sign_extend(term, bits),
            Type { bits, is_signed: false } => self.zero_extend(term, bits),
        };
        Integer { term, ty }
    }

    /// Converts a value. Its type often shows that no bit changes where its range does not.
    pub fn cast(&mut self, value: Integer, ty: Type) -> Integer {
        let is_kept = value.ty.max() <= ty.max() && (ty.is_signed || !value.ty.is_signed);
        if is_kept { Integer { term: value.term, ty } } else { self.convert(value.term, ty) }
    }

    pub fn integer(&mut self, word: u64, ty: Type) -> Integer {
        let term = self.constant(word);
        self.convert(term, ty)
    }

    /// Applies one of `+`, `-`, `~` and `!`.
    pub fn prefix(&mut self, operator: &str, operand: Integer) -> Integer {
        let term = match operator {
            "-" => self.negate(operand.term),
            "~" => self.with(Xor, operand.term, u64::MAX),
            "!" => return Integer::bool(self.with(Equal, operand.term, 0)),
            _ => operand.term,
        };
        self.convert(term, operand.ty.promoted())
    }

    /// Applies a binary operator. No operand has effects or can trap, so `&&` and `||` need not
    /// skip their right side.
    pub fn infix(&mut self, operator: &str, left: Integer, right: Integer) -> Option<Integer> {
        match operator {
            "&&" | "||" => {
                let (left, right) = (self.truth(left.term), self.truth(right.term));
                let op = if operator == "&&" { And } else { Or };
                Some(Integer::bool(self.binary(op, left, right)))
            }
            "<<" | ">>" => self.shift(operator, left, right),
            _ => {
                let ty = left.ty.common(right.ty);
                let [left, right] = [left, right].map(|side| self.cast(side, ty).term);
                let comparison = self.compare(operator, left, right, ty).map(Integer::bool);
                comparison.or_else(|| self.arithmetic(operator, left, right, ty))
            }
        }
    }

    fn shift(&mut self, operator: &str, left: Integer, amount: Integer) -> Option<Integer> {
        let ty = left.ty.promoted();
        // Compilers disagree about what such a shift gives.
        if self.known(amount.term).is_some_and(|amount| amount >= ty.bits.into()) {
            return None;
        }
        let op = match (operator, ty.is_signed) {
            ("<<", _) => ShiftLeft,
            (_, true) => ShiftRightSigned,
            (_, false) => ShiftRight,
        };
        let term = self.binary(op, left.term, amount.term);
        Some(self.convert(term, ty))
    }

    fn compare(&mut self, operator: &str, left: usize, right: usize, ty: Type) -> Option<usize> {
        let below = if ty.is_signed { BelowSigned } else { Below };
        let term = match operator {
            "==" | "!=" => self.binary(Equal, left, right),
            "<" | ">=" => self.binary(below, left, right),
            ">" | "<=" => self.binary(below, right, left),
            _ => return None,
        };
        Some(if matches!(operator, "!=" | ">=" | "<=") { self.not(term) } else { term })
    }

    fn arithmetic(
        &mut self,
        operator: &str,
        left: usize,
        right: usize,
        ty: Type,
    ) -> Option<Integer> {
        let divide = if ty.is_signed { DivideSigned } else { Divide };
        let divisor = self.known(right).filter(|&divisor| divisor != 0);
        let term = match operator {
            "+" => self.binary(Add, left, right),
            "-" => self.binary(Sub, left, right),
            "*" => self.binary(Mul, left, right),
            "/" => self.with(divide, left, divisor?),
            // These cannot leave their operands' type.
            "%" => return Some(Integer { term: self.remainder(divide, left, divisor?), ty }),
            "&" => return Some(Integer { term: self.binary(And, left, right), ty }),
            "|" => return Some(Integer { term: self.binary(Or, left, right), ty }),
            "^" => return Some(Integer { term: self.binary(Xor, left, right), ty }),
            _ => return None,
        };
        Some(self.convert(term, ty))
    }

    /// Applies `?:`, which promotes its arms only if their types differ.
    pub fn conditional(
        &mut self,
        condition: Integer,
        then: Integer,
        otherwise: Integer,
    ) -> Integer {
        let ty = if then.ty == otherwise.ty { then.ty } else { then.ty.common(otherwise.ty) };
        let [then, otherwise] = [then, otherwise].map(|arm| self.cast(arm, ty).term);
        let condition = self.truth(condition.term);
        Integer { term: self.select(condition, then, otherwise), ty }
    }
}
