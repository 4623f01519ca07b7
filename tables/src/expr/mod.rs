//! Immediate predicates and transforms that are written in a plain subset of C++, as terms over
//! 64-bit words.
//!
//! The reader spells out C++'s widths, signedness and promotions, so an engine needs to know none
//! of them. It gives `None` for anything that it does not know, and that code stays a named hook.

mod builder;
mod expression;
mod integer;
mod library;
mod literal;
mod node;
mod op;
mod parser;
mod range;
mod statement;
mod token;

use serde::{Deserialize, Serialize};

pub use op::{BinaryOp, UnaryOp};
pub(crate) use parser::{Case, Function, read};

use crate::limits;

/// Nearly all of LLVM's own expressions have no more terms than this.
const FEW_TERMS: usize = 24;

/// One 64-bit word of an [`Expr`]. Operands are the positions of earlier terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Term {
    /// The constant that is tested or transformed, sign-extended to 64 bits.
    Value,
    /// That constant's width in bits, from 1 to 64.
    Width,
    /// A fixed word.
    Const(u64),
    /// An operation on one term.
    Unary(UnaryOp, usize),
    /// An operation on a left and a right term.
    Binary(BinaryOp, usize, usize),
    /// One of two terms.
    Select {
        /// A term that is always 0 or 1.
        condition: usize,
        /// The result if the condition is 1.
        then: usize,
        /// The result if it is 0.
        otherwise: usize,
    },
}

impl Term {
    /// The same term with each operand replaced.
    fn map(self, mut operand: impl FnMut(usize) -> usize) -> Self {
        match self {
            Self::Value | Self::Width | Self::Const(_) => self,
            Self::Unary(op, only) => Self::Unary(op, operand(only)),
            Self::Binary(op, left, right) => Self::Binary(op, operand(left), operand(right)),
            Self::Select { condition, then, otherwise } => Self::Select {
                condition: operand(condition),
                then: operand(then),
                otherwise: operand(otherwise),
            },
        }
    }
}

/// A function of one integer constant, without branches or effects.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Expr {
    terms: Box<[Term]>,
}

impl Expr {
    /// Keeps the terms that `result` needs, unless they are too many or ignore the constant.
    fn new(all: &[Term], result: usize) -> Option<Self> {
        let mut is_live = vec![false; all.len()];
        is_live[result] = true;
        for (position, term) in all.iter().enumerate().rev() {
            if is_live[position] {
                term.map(|operand| {
                    is_live[operand] = true;
                    operand
                });
            }
        }
        let (mut terms, mut moved_to) = (Vec::new(), Vec::new());
        for (term, is_live) in all.iter().zip(is_live) {
            moved_to.push(terms.len());
            if is_live {
                terms.push(term.map(|operand| moved_to[operand]));
            }
        }
        // Code such as `return true;` is a placeholder for a hook that the host binds by name.
        let uses_constant = terms.contains(&Term::Value);
        (uses_constant && terms.len() <= limits::TERMS).then(|| Self { terms: terms.into() })
    }

    /// Its terms, of which the last is the result. Constants are folded, and no term is dead or
    /// repeated.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The result for a constant of `width` bits, which `value` holds sign-extended.
    pub fn evaluate(&self, value: i64, width: u32) -> i64 {
        if self.terms.len() <= FEW_TERMS {
            self.evaluate_in(&mut [0; FEW_TERMS], value, width)
        } else {
            self.evaluate_in(&mut [0; limits::TERMS], value, width)
        }
    }

    fn evaluate_in(&self, words: &mut [u64], value: i64, width: u32) -> i64 {
        let mut word = 0;
        for (position, &term) in self.terms.iter().enumerate() {
            word = match term {
                Term::Value => value as u64,
                Term::Width => width.into(),
                Term::Const(word) => word,
                Term::Unary(op, operand) => op.apply(words[operand]),
                Term::Binary(op, left, right) => op.apply(words[left], words[right]),
                Term::Select { condition, then, otherwise } => {
                    words[if words[condition] != 0 { then } else { otherwise }]
                }
            };
            words[position] = word;
        }
        word as i64
    }

    /// Whether it reads [`Term::Width`]. If not, any width gives the same result.
    pub fn needs_width(&self) -> bool {
        self.terms.contains(&Term::Width)
    }
}
