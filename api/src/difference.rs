//! What a comparison of the engines has found.

use std::fmt;

use crate::Rule;

/// The first place where compiled code and the interpreter disagree, or where a function cannot be
/// selected as it is described.
///
/// `Debug` prints the same text as `Display`, so that `unwrap` in a test gives a readable report.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("function {function}, instruction {instruction}: {cause}")]
#[non_exhaustive]
pub struct Difference {
    /// The position of the function among those that were given.
    pub function: usize,
    /// The index of a record. For a trait-based host, how many items come after it in the function.
    pub instruction: usize,
    /// The rule that the interpreter chose there, if it chose one.
    pub rule: Option<Rule>,
    pub(crate) cause: String,
}

impl fmt::Debug for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
