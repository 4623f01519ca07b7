//! Keeps hooked libraries, and hands them out.
//!
//! Files are made in a temporary directory beside their place and then renamed, the one that
//! describes them last. So an interrupted link leaves nothing that would be used.

use std::{
    collections::BTreeMap,
    fmt,
    os::unix::fs::{DirBuilderExt, MetadataExt},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Llvm, Progress, link::Linker, toolchain::Toolchain};

const MANIFEST: &str = "matchjit.json";
const FLAGS_FILE: &str = "link-flags";
/// Each is as large as LLVM, and a new one is made whenever LLVM or matchjit changes.
const MOST_LIBRARIES: usize = 4;

/// A table that still runs on LLVM's executor alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unhooked {
    /// Its name.
    pub table: String,
    /// Why it is not hooked.
    pub reason: String,
}

impl fmt::Display for Unhooked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not hooked: {}", self.table, self.reason)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    /// The shared library's file name.
    pub library: String,
    /// The kind of each hooked table, by name.
    pub hooked: BTreeMap<String, String>,
    pub unhooked: Vec<Unhooked>,
}

/// A hooked shared library that has passed its proof.
#[derive(Debug)]
pub struct Linked {
    pub(crate) directory: PathBuf,
    pub(crate) manifest: Manifest,
}

impl Linked {
    /// The cached library for `llvm`, which is linked first if there is none.
    pub fn get(llvm: &Llvm, progress: Progress<'_>) -> Result<Self> {
        let libraries = cache_directory()?.join("libraries");
        let directory = libraries.join(key(llvm)?);
        if let Some(linked) = Self::open(&directory) {
            return Ok(linked);
        }
        let tools = Toolchain::find(llvm)?;
        (std::fs::DirBuilder::new().recursive(true).mode(0o700).create(&libraries))
            .with_context(|| format!("cannot make the cache {}", libraries.display()))?;
        let lock = fs_err::File::create(libraries.with_extension("lock"))?;
        if lock.file().try_lock().is_err() {
            progress("waiting for another matchjit to finish linking");
            lock.file().lock()?;
        }
        if let Some(linked) = Self::open(&directory) {
            return Ok(linked);
        }
        make_room(&libraries)?;
        let work = TempDir::new_in(&libraries)?;
        let manifest = Linker { tools: &tools, work: work.path(), progress }.shared()?;
        publish_shared(&manifest, work.path(), &directory)?;
        Ok(Self { directory, manifest })
    }

    fn open(directory: &Path) -> Option<Self> {
        let manifest =
            serde_json::from_slice(&fs_err::read(directory.join(MANIFEST)).ok()?).ok()?;
        let is_whole = Linker::shared_files(&manifest).iter().all(|f| directory.join(f).is_file());
        is_whole.then(|| Self { directory: directory.to_owned(), manifest })
    }

    /// The hooked `libLLVM`.
    pub fn library(&self) -> PathBuf {
        self.directory.join(&self.manifest.library)
    }

    /// How many tables are hooked.
    pub fn hooked_count(&self) -> usize {
        self.manifest.hooked.len()
    }

    /// The kind of a hooked table.
    pub fn kind(&self, table: &str) -> Option<&str> {
        self.manifest.hooked.get(table).map(String::as_str)
    }

    /// The tables that are not hooked.
    pub fn unhooked(&self) -> &[Unhooked] {
        &self.manifest.unhooked
    }

    /// Copies the library into `directory`.
    pub fn export(self, directory: &Path) -> Result<Self> {
        let work = work_in(directory)?;
        for file in Linker::shared_files(&self.manifest) {
            fs_err::copy(self.directory.join(file), work.path().join(file))?;
        }
        publish_shared(&self.manifest, work.path(), directory)?;
        Ok(Self { directory: path::absolute(directory)?, ..self })
    }

    /// Builds archives with the same hooks, by default in the cache. Returns the path of a
    /// response file with the flags that link a program against them.
    pub fn export_static(
        &self,
        llvm: &Llvm,
        directory: Option<&Path>,
        progress: Progress<'_>,
    ) -> Result<PathBuf> {
        let directory = path::absolute(directory.unwrap_or(&self.directory))?;
        let (tools, work) = (Toolchain::find(llvm)?, work_in(&directory)?);
        let linker = Linker { tools: &tools, work: work.path(), progress };
        let (files, flags) = linker.archives(&self.manifest, &directory)?;
        let lines: String = flags.iter().map(|flag| response_line(flag)).collect();
        fs_err::write(work.path().join(FLAGS_FILE), lines)?;
        publish(files.iter().chain([&FLAGS_FILE.into()]), work.path(), &directory)?;
        Ok(directory.join(FLAGS_FILE))
    }
}

fn cache_directory() -> Result<PathBuf> {
    matchjit_protocol::cache_directory()
        .context("there is no cache directory; set MATCHJIT_CACHE_DIR")
}

/// Changes with our build, and with any new build of LLVM, which replaces its `llvm-config`.
fn key(llvm: &Llvm) -> Result<String> {
    let file = fs_err::metadata(llvm.config())?;
    let identity =
        (env!("MATCHJIT_BUILD"), llvm.config(), file.size(), file.mtime(), file.mtime_nsec());
    Ok(format!("{:016x}", xxh3_64(format!("{identity:?}").as_bytes())))
}

/// Removes the oldest libraries, and what interrupted links left. The caller holds the lock.
fn make_room(libraries: &Path) -> Result<()> {
    let mut whole = Vec::new();
    for entry in fs_err::read_dir(libraries)? {
        let path = entry?.path();
        match fs_err::metadata(path.join(MANIFEST)) {
            Ok(manifest) => whole.push((manifest.mtime(), path)),
            Err(_) if path.is_dir() => fs_err::remove_dir_all(path)?,
            Err(_) => {}
        }
    }
    whole.sort();
    Ok(whole
        .iter()
        .rev()
        .skip(MOST_LIBRARIES - 1)
        .try_for_each(|old| fs_err::remove_dir_all(&old.1))?)
}

fn work_in(directory: &Path) -> Result<TempDir> {
    fs_err::create_dir_all(directory)?;
    Ok(TempDir::new_in(directory)?)
}

fn publish_shared(manifest: &Manifest, work: &Path, directory: &Path) -> Result<()> {
    fs_err::write(work.join(MANIFEST), serde_json::to_vec_pretty(manifest)?)?;
    publish(Linker::shared_files(manifest).into_iter().chain([MANIFEST]), work, directory)
}

fn publish(files: impl Iterator<Item: AsRef<Path>>, work: &Path, directory: &Path) -> Result<()> {
    fs_err::create_dir_all(directory)?;
    for file in files {
        fs_err::File::open(work.join(&file))?.sync_all()?;
        fs_err::rename(work.join(&file), directory.join(&file))?;
    }
    Ok(())
}

/// One argument, as compilers read it from a response file.
fn response_line(argument: &str) -> String {
    let is_special = |c: char| c.is_whitespace() || "\\'\"".contains(c);
    let escaped =
        argument.chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c]));
    escaped.chain(['\n']).collect()
}
