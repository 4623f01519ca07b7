//! Which releases matchjit runs inside, and which programs fit a release.

use std::path::Path;

use anyhow::{Result, bail};
use matchjit_tables::Release;

use crate::dynamic::{llvm_of, major_version};

/// The releases that matchjit can run inside, the oldest first.
pub fn releases() -> impl DoubleEndedIterator<Item = Release> {
    Release::ALL.iter().copied().filter(|release| release.row().is_hosted)
}

pub fn is_hosted(major: u32) -> bool {
    releases().any(|release| release.number() == major)
}

/// The phrase with which error messages state the supported range of releases.
pub fn limit() -> String {
    let oldest = releases().next().unwrap_or(Release::LATEST);
    format!("runs only inside {oldest} to {}", Release::LATEST.number())
}

/// Fails if `program` asks for the `libLLVM` of another major version than `own`.
pub fn admit(program: &Path, own: u32) -> Result<()> {
    let Some(wanted) = llvm_of(program) else { return Ok(()) };
    let Some(major) = major_version(&wanted).filter(|&major| major != own) else { return Ok(()) };
    let advice = if is_hosted(major) {
        format!("name its LLVM with --llvm-config, such as llvm-config-{major}")
    } else {
        format!("matchjit {}", limit())
    };
    bail!("{} is built for {wanted}, but the LLVM in use is {own}; {advice}", program.display())
}
