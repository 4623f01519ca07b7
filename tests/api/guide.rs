//! Has the examples in the pages on host traits and on the builder run as documentation tests.

#[cfg(doctest)]
#[doc = include_str!("../../docs/traits.md")]
struct TraitsGuide;

#[cfg(doctest)]
#[doc = include_str!("../../docs/builder.md")]
struct BuilderGuide;
