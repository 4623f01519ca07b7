//! Tests of paths.

use std::{
    os::unix::{ffi::OsStrExt, fs::MetadataExt},
    path::Path,
};

/// Whether both paths lead to one file.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let id = |path: &Path| path.metadata().ok().map(|about| (about.dev(), about.ino()));
    id(first).is_some_and(|first| Some(first) == id(second))
}

/// Whether the dynamic loader takes a path as it is, and not as a list or with variables in it.
pub fn is_plain(path: &Path) -> bool {
    !path.as_os_str().as_bytes().iter().any(|byte| b":;$".contains(byte))
}
