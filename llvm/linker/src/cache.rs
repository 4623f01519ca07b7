//! Keeps hooked libraries, and hands them out.
//!
//! Files are written to a temporary directory beside their destination and then renamed, the
//! manifest last. An interrupted link therefore leaves nothing that would be used.

use std::{
    fmt,
    fs::{Metadata, Permissions},
    os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use matchjit_protocol::NAMES_DIRECTORY;
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    embedded::build_id,
    install::Llvm,
    link::{Linker, Progress},
    linked::Linked,
    manifest::{Manifest, Stamp},
    temporary::{Contents, Workspace, can_execute},
    toolchain::Toolchain,
};

/// The directory in the cache for hooked libraries.
pub const LIBRARIES: &str = "libraries";
const MANIFEST: &str = "matchjit.json";
const FLAGS_FILE: &str = "link-flags";
/// The most libraries to keep. Each is as large as LLVM, and a new one is made whenever LLVM or
/// matchjit changes.
const MAX_LIBRARIES: usize = 6;

/// The stamp of each file. Returns `None` if a file is missing, or is writable by anyone but this
/// user or root.
fn stamps(manifest: &Manifest, directory: &Path) -> Option<Vec<Stamp>> {
    let about = |path: &Path| fs_err::metadata(path).ok().filter(is_trusted);
    about(directory)?;
    let files = manifest.files().into_iter().map(|file| about(&directory.join(file)));
    files.map(|file| file.map(|file| (file.size(), file.mtime(), file.mtime_nsec()))).collect()
}

fn is_trusted(about: &Metadata) -> bool {
    [0, rustix::process::geteuid().as_raw()].contains(&about.uid()) && about.mode() & 0o022 == 0
}

/// The cache cannot take a library, for a reason that has nothing to do with LLVM.
#[derive(Debug)]
pub struct UnusableCache;

impl fmt::Display for UnusableCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the cache cannot take a hooked library; MATCHJIT_CACHE_DIR names another")
    }
}

/// Makes the directory of libraries, and a file to lock it with.
fn open_for_writing(libraries: &Path) -> Result<fs_err::File> {
    (std::fs::DirBuilder::new().recursive(true).mode(0o700).create(libraries))
        .with_context(|| format!("cannot make {}", libraries.display()))?;
    let is_own = is_trusted(&fs_err::metadata(libraries)?);
    ensure!(is_own, "another user can write to {}", libraries.display());
    Ok(fs_err::File::create(libraries.with_extension("lock"))?)
}

impl Linked {
    /// The library for `llvm`, if the cache has it.
    pub fn cached(llvm: &Llvm) -> Option<Self> {
        Self::open(&cache_directory().ok()?.join(LIBRARIES).join(key(llvm).ok()?))
    }

    /// The cached library for `llvm`, which is linked first if there is none.
    pub fn get(llvm: &Llvm, progress: Progress<'_>) -> Result<Self> {
        Self::get_in(&cache_directory().context(UnusableCache)?, llvm, progress)
    }

    /// Like [`Linked::get`], but in the cache directory `cache`.
    pub fn get_in(cache: &Path, llvm: &Llvm, progress: Progress<'_>) -> Result<Self> {
        let libraries = cache.join(LIBRARIES);
        let directory = libraries.join(key(llvm)?);
        if let Some(linked) = Self::open(&directory) {
            return Ok(linked);
        }
        let tools = Toolchain::find(llvm)?;
        let lock = open_for_writing(&libraries).context(UnusableCache)?;
        if lock.file().try_lock().is_err() {
            progress("waiting for another matchjit to finish linking");
            lock.file().lock()?;
        }
        if let Some(linked) = Self::open(&directory) {
            return Ok(linked);
        }
        let work = make_room(&libraries, &directory).context(UnusableCache)?;
        let mut manifest = Linker { tools: &tools, work: work.path(), progress }.shared()?;
        publish([NAMES_DIRECTORY].into_iter(), work.path(), &directory).context(UnusableCache)?;
        publish_shared(&mut manifest, work.path(), &directory).context(UnusableCache)?;
        Ok(Self::new(directory, manifest))
    }

    /// Links a library outside the cache. Dropping it removes the files.
    pub fn temporary(llvm: &Llvm, progress: Progress<'_>) -> Result<Self> {
        let (tools, work) =
            (Toolchain::find(llvm)?, Workspace::new(Contents::Library.directory()?));
        let manifest = Linker { tools: &tools, work: work.path(), progress }.shared()?;
        Ok(Self { directory: work.path().to_owned(), manifest, temporary: Some(work) })
    }

    fn open(directory: &Path) -> Option<Self> {
        let manifest: Manifest =
            serde_json::from_slice(&fs_err::read(directory.join(MANIFEST)).ok()?).ok()?;
        let is_whole = stamps(&manifest, directory)? == manifest.stamps;
        (is_whole && can_execute(directory)).then(|| Self::new(directory.to_owned(), manifest))
    }

    /// Copies the library into `directory`.
    pub fn export(mut self, directory: &Path) -> Result<Self> {
        let work = work_in(directory)?;
        for file in self.manifest.files() {
            fs_err::copy(self.directory.join(file), work.path().join(file))?;
        }
        publish_shared(&mut self.manifest, work.path(), directory)?;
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

pub fn cache_directory() -> Result<PathBuf> {
    matchjit_protocol::cache_directory()
        .context("there is no cache directory; set MATCHJIT_CACHE_DIR")
}

/// The cache key. It changes with matchjit's build, and with LLVM's, which replaces `llvm-config`.
fn key(llvm: &Llvm) -> Result<String> {
    let file = fs_err::metadata(llvm.config())?;
    let identity = (build_id(), llvm.config(), file.size(), file.mtime(), file.mtime_nsec());
    Ok(format!("{:016x}", xxh3_64(format!("{identity:?}").as_bytes())))
}

/// Removes the oldest libraries and what interrupted links left, and makes a directory to link in.
/// The caller holds the lock.
fn make_room(libraries: &Path, damaged: &Path) -> Result<Workspace> {
    let mut whole = Vec::new();
    for entry in fs_err::read_dir(libraries)? {
        let path = entry?.path();
        match fs_err::metadata(path.join(MANIFEST)) {
            Ok(manifest) if path != damaged => whole.push((manifest.mtime(), path)),
            _ if path.is_dir() => fs_err::remove_dir_all(path)?,
            _ => {}
        }
    }
    whole.sort();
    whole
        .iter()
        .rev()
        .skip(MAX_LIBRARIES - 1)
        .try_for_each(|old| fs_err::remove_dir_all(&old.1))?;
    Contents::Library.fit(libraries)?;
    Ok(Workspace::new(TempDir::new_in(libraries)?))
}

pub fn work_in(directory: &Path) -> Result<Workspace> {
    fs_err::create_dir_all(directory)?;
    Ok(Workspace::new(TempDir::new_in(directory)?))
}

fn publish_shared(manifest: &mut Manifest, work: &Path, directory: &Path) -> Result<()> {
    // Whatever the umask, nobody else may change code that this user runs.
    for path in manifest.files().into_iter().chain(["."]) {
        fs_err::set_permissions(work.join(path), Permissions::from_mode(0o755))?;
    }
    manifest.stamps = stamps(manifest, work).unwrap_or_default();
    fs_err::write(work.join(MANIFEST), serde_json::to_vec_pretty(manifest)?)?;
    publish(manifest.files().into_iter().chain([MANIFEST]), work, directory)
}

pub fn publish(
    files: impl Iterator<Item: AsRef<Path>>,
    work: &Path,
    directory: &Path,
) -> Result<()> {
    std::fs::DirBuilder::new().recursive(true).mode(0o755).create(directory)?;
    for file in files {
        fs_err::File::open(work.join(&file))?.sync_all()?;
        let place = directory.join(&file);
        place.parent().map(fs_err::create_dir_all).transpose()?;
        fs_err::rename(work.join(&file), place)?;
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
