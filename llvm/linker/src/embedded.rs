//! The run-time library and the C++ host, which the executable carries with it.

use std::path::Path;

use anyhow::{Result, anyhow};
use include_dir::{Dir, include_dir};

use crate::relax;

static HOST: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../cpp-host");
static PROBES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../cpp-probe");
static RUNTIME: (&[u8], u64) = matchjit_embed::staticlib!(matchjit_runtime);

/// The file name of the run-time library.
pub const RUNTIME_ARCHIVE: &str = "libmatchjit-runtime.a";

/// The name and the contents of each of the C++ host's files.
pub fn sources() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    HOST.files().map(|file| (file.path(), file.contents()))
}

/// The same for the plug-ins of `check --in-llvm`.
pub fn probe_sources() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    PROBES.files().map(|file| (file.path(), file.contents()))
}

/// The contents of [`RUNTIME_ARCHIVE`].
pub fn runtime() -> Result<Vec<u8>> {
    let mut archive = miniz_oxide::inflate::decompress_to_vec(RUNTIME.0).map_err(|error| {
        anyhow!("this build of matchjit has no usable run-time library: {error}")
    })?;
    relax::calls(&mut archive)?;
    Ok(archive)
}

/// Changes with anything of ours that goes into a hooked library.
pub fn build_id() -> String {
    format!("{}{:016x}", env!("MATCHJIT_SOURCES"), RUNTIME.1)
}
