//! The run-time library and the C++ host, which the executable carries with it.

use anyhow::{Result, anyhow};

use crate::relax;

macro_rules! sources {
    ($directory:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../", $directory, "/", $name)))),*]
    };
}

pub const SOURCES: &[(&str, &str)] = sources!["cpp-host":
    "abi.h",
    "abi_dag.h",
    "abi_gisel.h",
    "abi_prelude.h",
    "bare.h",
    "dag.cpp",
    "dag.h",
    "dag_direct.h",
    "dag_emit.h",
    "dag_layout.h",
    "dag_morph.h",
    "dag_reads.h",
    "dag_target.h",
    "dag_watch.h",
    "dag_text.h",
    "dag_trials.h",
    "direct.h",
    "gisel.cpp",
    "gisel.h",
    "gisel_direct.h",
    "gisel_emit.h",
    "gisel_ir.h",
    "gisel_layout.h",
    "gisel_serve.h",
    "gisel_target.h",
    "gisel_watch.h",
    "gisel_text.h",
    "gisel_trials.h",
    "hook.h",
    "layout.h",
    "loader.cpp",
    "release.h",
    "source.cpp",
    "substitution.cpp",
    "subtarget.h",
    "text.h",
    "watch.h",
];
pub const PROBE_SOURCES: &[(&str, &str)] = sources!["cpp-probe":
    "dag_input.h",
    "dag_print.h",
    "dag_probe.cpp",
    "dag_script.h",
    "gisel_input.h",
    "gisel_print.h",
    "gisel_probe.cpp",
    "gisel_script.h",
    "session.h",
    "wire.h",
];
static RUNTIME: (&[u8], u64) = matchjit_embed::staticlib!(matchjit_runtime);

/// The file name of the run-time library.
pub const RUNTIME_ARCHIVE: &str = "libmatchjit-runtime.a";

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
