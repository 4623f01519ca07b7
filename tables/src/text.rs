//! Places errors in text files.

/// A fault in a text file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
#[non_exhaustive]
pub struct TextError {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl TextError {
    /// An error at the start of `part`, which is a slice of `text`.
    pub fn at(text: &str, part: &str, cause: impl Into<String>) -> Self {
        let position = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let before = text.get(..position).unwrap_or_default();
        let line = before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
        Self {
            line: before.matches('\n').count() + 1,
            column: line.chars().count() + 1,
            cause: cause.into(),
        }
    }
}
