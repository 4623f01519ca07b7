//! Shortens the patterns that TableGen writes into its comments.

use matchjit_tables::inc::pattern::Pattern;

/// The short form of a rule's pattern. A combine has only its name there, which stays as it is.
pub fn tidy(source: &str) -> String {
    Pattern::parse(source).map_or_else(|| source.to_owned(), |pattern| pattern.to_string())
}
