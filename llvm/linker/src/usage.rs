//! Measures and empties the cache.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use matchjit_protocol::{CODE_DIRECTORY, code_limit};
use serde::Serialize;

use crate::cache::{LIBRARIES, cache_directory};

/// One kind of thing in the cache.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Holding {
    /// How many there are.
    pub count: u64,
    /// Their size.
    pub bytes: u64,
}

/// What the cache holds.
#[derive(Debug, Serialize)]
pub struct Usage {
    /// Where it is.
    pub directory: PathBuf,
    /// Hooked libraries.
    pub libraries: Holding,
    /// Compiled roots.
    pub code: Holding,
    /// The most bytes that `code` may have.
    pub code_limit: u64,
}

impl Usage {
    /// Measures the user's cache, which need not exist.
    pub fn measure() -> Result<Self> {
        let directory = cache_directory()?;
        Ok(Self {
            libraries: holding(&directory.join(LIBRARIES))?,
            code: holding(&directory.join(CODE_DIRECTORY))?,
            code_limit: code_limit().map_err(|message| anyhow!(message))?,
            directory,
        })
    }

    /// Removes all compiled code. Processes that have mapped some keep it.
    pub fn clear_code(&self) -> Result<()> {
        children(&self.directory.join(CODE_DIRECTORY))?.iter().try_for_each(|path| remove(path))
    }

    /// Removes all hooked libraries, once no link is under way.
    pub fn clear_libraries(&self) -> Result<()> {
        let libraries = self.directory.join(LIBRARIES);
        if !libraries.exists() {
            return Ok(());
        }
        let lock = fs_err::File::create(libraries.with_extension("lock"))?;
        lock.file().lock()?;
        remove(&libraries)
    }
}

/// Ignores a missing file, since other processes add and remove files concurrently.
fn unless_gone<T: Default>(result: std::io::Result<T>) -> Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
        other => Ok(other?),
    }
}

fn children(directory: &Path) -> Result<Vec<PathBuf>> {
    unless_gone(
        fs_err::read_dir(directory).and_then(|all| all.map(|one| Ok(one?.path())).collect()),
    )
}

fn remove(path: &Path) -> Result<()> {
    unless_gone(if path.is_dir() {
        fs_err::remove_dir_all(path)
    } else {
        fs_err::remove_file(path)
    })
}

fn holding(directory: &Path) -> Result<Holding> {
    let size = |path: &PathBuf| match fs_err::symlink_metadata(path) {
        Ok(about) if about.is_dir() => Ok(holding(path)?.bytes),
        about => unless_gone(about.map(|about| about.len())),
    };
    let all = children(directory)?;
    Ok(Holding { count: all.len() as u64, bytes: all.iter().map(size).sum::<Result<_>>()? })
}
