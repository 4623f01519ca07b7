//! Says what to install.

use anyhow::anyhow;
use matchjit_tables::Release;

/// An error that says what is missing, and how to get it.
pub fn missing(release: Release, what: impl std::fmt::Display) -> anyhow::Error {
    let r = release.number();
    anyhow!(
        "{what}\nmatchjit needs LLVM's static libraries and headers, clang and lld. \
         On Debian:\n    apt-get install llvm-{r} llvm-{r}-dev clang-{r} lld-{r} libpolly-{r}-dev"
    )
}
