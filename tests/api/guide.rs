//! Has the examples in the page on host traits run as documentation tests.

#[cfg(doctest)]
#[doc = include_str!("../../docs/traits.md")]
struct TraitsGuide;
