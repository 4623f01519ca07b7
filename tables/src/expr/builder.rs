//! Makes terms, folding and sharing them as it goes.
//!
//! Each rule looks only a few terms deep, so a call takes constant time.

use rustc_hash::FxHashMap;

use super::{
    BinaryOp::{self, *},
    Expr, Term, UnaryOp,
    range::Range,
};

/// The terms so far. Each is known by its position.
#[derive(Default)]
pub struct Builder {
    terms: Vec<Term>,
    ranges: Vec<Range>,
    positions: FxHashMap<Term, usize>,
}

/// A word with its low `bits` bits set.
pub fn low_bits(bits: u32) -> u64 {
    !u64::MAX.unbounded_shl(bits)
}

impl Builder {
    pub fn finish(&self, result: usize) -> Option<Expr> {
        Expr::new(&self.terms, result)
    }

    fn push(&mut self, term: Term) -> usize {
        let range = Range::of(term, &self.ranges);
        let term = range.only().map_or(term, Term::Const);
        *self.positions.entry(term).or_insert_with(|| {
            self.terms.push(term);
            self.ranges.push(range);
            self.terms.len() - 1
        })
    }

    pub fn constant(&mut self, word: u64) -> usize {
        self.push(Term::Const(word))
    }

    /// The word that a term always is.
    pub fn known(&self, term: usize) -> Option<u64> {
        self.ranges[term].only()
    }

    /// The input as `getSExtValue()` reads it.
    pub fn signed_input(&mut self) -> usize {
        self.push(Term::Value)
    }

    /// The input as `getZExtValue()` reads it.
    pub fn unsigned_input(&mut self) -> usize {
        let (value, ones, spare) = (self.signed_input(), self.constant(!0), self.spare_bits());
        let mask = self.binary(ShiftRight, ones, spare);
        self.binary(And, value, mask)
    }

    /// How many bits of a word lie above the input's width.
    fn spare_bits(&mut self) -> usize {
        let (all, width) = (self.constant(64), self.push(Term::Width));
        self.binary(Sub, all, width)
    }

    pub fn unary(&mut self, op: UnaryOp, operand: usize) -> usize {
        match self.known(operand) {
            Some(word) => self.constant(op.apply(word)),
            None => self.push(Term::Unary(op, operand)),
        }
    }

    pub fn binary(&mut self, op: BinaryOp, left: usize, right: usize) -> usize {
        let simpler = match (self.known(left), self.known(right)) {
            (Some(left), Some(right)) => Some(self.constant(op.apply(left, right))),
            (Some(word), None) if op.commutes() => return self.with(op, right, word),
            (Some(word), None) => self.fold_left(op, word, right),
            (None, Some(word)) => self.fold_right(op, left, word),
            (None, None) if left == right => match op {
                And | Or => Some(left),
                Sub | Xor | Equal | Below | BelowSigned => Some(self.constant(op.apply(0, 0))),
                _ => None,
            },
            (None, None) => None,
        };
        simpler.unwrap_or_else(|| self.push(Term::Binary(op, left, right)))
    }

    /// An operation whose right side is a constant.
    pub fn with(&mut self, op: BinaryOp, left: usize, right: u64) -> usize {
        let right = self.constant(right);
        self.binary(op, left, right)
    }

    /// The operation and the two sides of a term whose right side is a constant.
    fn split(&self, term: usize) -> Option<(BinaryOp, usize, u64)> {
        let Term::Binary(op, left, right) = self.terms[term] else { return None };
        Some((op, left, self.known(right)?))
    }

    fn is_bool(&self, term: usize) -> bool {
        self.ranges[term].is_within(0, 1)
    }

    fn fold_left(&mut self, op: BinaryOp, left: u64, right: usize) -> Option<usize> {
        Some(match (op, left) {
            (ShiftLeft | ShiftRight | ShiftRightSigned, 0) | (Below, u64::MAX) => self.constant(0),
            (Below, 0) if self.is_bool(right) => right,
            _ => return None,
        })
    }

    fn fold_right(&mut self, op: BinaryOp, left: usize, right: u64) -> Option<usize> {
        let bits = self.ranges[left].bits();
        Some(match (op, right) {
            (Add | Or | Xor | ShiftLeft | ShiftRight | ShiftRightSigned, 0) => left,
            (Mul | Divide | DivideSigned, 1) => left,
            (Mul | Below, 0) => self.constant(0),
            (And, _) if bits & !right == 0 => left,
            (And, _) if bits & right == 0 => self.constant(0),
            (Or, _) if bits & !right == 0 => self.constant(right),
            (Sub, _) => self.with(Add, left, right.wrapping_neg()),
            (Below, 1) => self.with(Equal, left, 0),
            (Equal, 0) if self.is_bool(left) => self.not(left),
            (Equal, 1) if self.is_bool(left) => left,
            (Divide, _) if right.is_power_of_two() => {
                self.with(ShiftRight, left, right.trailing_zeros().into())
            }
            // Machine code is promised that no divisor is -1.
            (Divide, u64::MAX) => self.with(Equal, left, right),
            (DivideSigned, u64::MAX) => self.negate(left),
            (Equal, 0) => {
                let (dividend, divisor) = self.as_remainder(left)?;
                let mask = divisor.is_power_of_two().then(|| divisor - 1)?;
                let low = self.with(And, dividend, mask);
                self.with(Equal, low, 0)
            }
            (Add | Mul | And | Or | Xor, _) => {
                let (_, inner, first) = self.split(left).filter(|parts| parts.0 == op)?;
                self.with(op, inner, op.apply(first, right))
            }
            _ => return None,
        })
    }

    /// What is left over by `divide`, which is one of the two divisions. `divisor` is not 0.
    pub fn remainder(&mut self, divide: BinaryOp, dividend: usize, divisor: u64) -> usize {
        if divide == Divide && divisor.is_power_of_two() {
            return self.with(And, dividend, divisor - 1);
        }
        if divide == DivideSigned && divisor == u64::MAX {
            return self.constant(0);
        }
        let quotient = self.with(divide, dividend, divisor);
        let product = self.with(Mul, quotient, divisor);
        self.binary(Sub, dividend, product)
    }

    /// The dividend and the divisor of a signed remainder. Targets test alignment with `% 4 == 0`,
    /// which needs no division.
    fn as_remainder(&self, term: usize) -> Option<(usize, u64)> {
        let Term::Binary(Sub, dividend, product) = self.terms[term] else { return None };
        let (Mul, quotient, divisor) = self.split(product)? else { return None };
        (self.split(quotient)? == (DivideSigned, dividend, divisor)).then_some((dividend, divisor))
    }

    pub fn negate(&mut self, term: usize) -> usize {
        let zero = self.constant(0);
        self.binary(Sub, zero, term)
    }

    /// The opposite of a term that is 0 or 1.
    pub fn not(&mut self, term: usize) -> usize {
        let Term::Binary(op, left, right) = self.terms[term] else {
            return self.with(Xor, term, 1);
        };
        // A comparison that a constant at the end of its range decides is already folded, so
        // stepping the constant cannot wrap.
        match (op, self.known(left), self.known(right)) {
            (Below | BelowSigned, Some(word), _) => self.with(op, right, word.wrapping_add(1)),
            (Below | BelowSigned, _, Some(word)) => {
                let bound = self.constant(word.wrapping_sub(1));
                self.binary(op, bound, left)
            }
            (Equal, _, Some(0)) => self.binary(Below, right, left),
            _ => self.with(Xor, term, 1),
        }
    }

    /// 1 if the term is not 0.
    pub fn truth(&mut self, term: usize) -> usize {
        if self.is_bool(term) {
            return term;
        }
        let is_zero = self.with(Equal, term, 0);
        self.not(is_zero)
    }

    /// `condition` is 0 or 1.
    pub fn select(&mut self, condition: usize, then: usize, otherwise: usize) -> usize {
        if let Some(word) = self.known(condition) {
            return if word != 0 { then } else { otherwise };
        }
        if then == otherwise {
            return then;
        }
        if self.is_bool(then) && self.is_bool(otherwise) {
            let logic = match (self.known(then), self.known(otherwise)) {
                (Some(1), _) => Some((Or, condition, otherwise)),
                (_, Some(0)) => Some((And, condition, then)),
                (Some(_), _) => Some((And, self.not(condition), otherwise)),
                (_, Some(_)) => Some((Or, self.not(condition), then)),
                (None, None) => None,
            };
            if let Some((op, left, right)) = logic {
                return self.binary(op, left, right);
            }
        }
        self.push(Term::Select { condition, then, otherwise })
    }

    /// The low `bits` bits of a term, with zeros above.
    pub fn zero_extend(&mut self, term: usize, bits: u32) -> usize {
        self.with(And, term, low_bits(bits))
    }

    /// The low `bits` bits of a term, from 1 to 64, with copies of the highest above.
    pub fn sign_extend(&mut self, term: usize, bits: u32) -> usize {
        let max = low_bits(bits - 1) as i64;
        if self.ranges[term].is_within(!max, max) {
            return term;
        }
        let term = match self.split(term) {
            Some((And, inner, mask)) if low_bits(bits) & !mask == 0 => inner,
            _ => term,
        };
        let spare = self.constant((64 - bits).into());
        self.shift_out(term, spare)
    }

    /// A term sign-extended from the input's width.
    pub fn sign_extend_as_input(&mut self, term: usize) -> usize {
        let input = self.signed_input();
        if term == input || term == self.unsigned_input() {
            return input;
        }
        let spare = self.spare_bits();
        self.shift_out(term, spare)
    }

    fn shift_out(&mut self, term: usize, spare: usize) -> usize {
        let raised = self.binary(ShiftLeft, term, spare);
        self.binary(ShiftRightSigned, raised, spare)
    }
}
