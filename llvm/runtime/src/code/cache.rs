//! The directory of compiled code. Whatever is wrong with it, the only effect is a miss.
//!
//! A file is written under a temporary name and renamed, and never changes after that.

use std::{
    fs::{self, DirBuilder, File, Metadata},
    hash::Hash,
    io::{self, Read, Write},
    os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt},
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
};

use matchjit_jit::store::Unit;
use rustix::{fs::Access, process::geteuid};
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::Xxh3;

/// The directory is measured again each time that this share of its limit has been written.
const CHECKS_PER_LIMIT: u64 = 16;

/// Where compiled code is kept between processes.
#[derive(Debug)]
pub struct Cache {
    directory: PathBuf,
    limit: u64,
    identity: String,
    /// The bytes that may be written before the directory is measured.
    allowance: AtomicU64,
}

impl Cache {
    /// A cache of at most `limit` bytes, for one table.
    ///
    /// # Safety
    ///
    /// `identity` must change whenever the table, the host functions or this compiler do.
    pub unsafe fn new(directory: PathBuf, limit: u64, identity: String) -> Self {
        Self { directory, limit, identity, allowance: AtomicU64::new(0) }
    }

    /// A hash of all that a root's code depends on, beside the host's answers.
    pub fn key(&self, unit: Unit) -> u128 {
        let mut hash = Xxh3::new();
        (&self.identity, unit.hash).hash(&mut hash);
        hash.digest128()
    }

    fn path(&self, key: u128) -> PathBuf {
        self.directory.join(format!("{:032x}", key))
    }

    /// The file for `key`, if nobody but this user can have written it.
    pub fn open(&self, key: u128) -> Option<File> {
        // `O_NONBLOCK` keeps `open` from blocking if the path is a FIFO.
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        let file = File::options().read(true).custom_flags(flags).open(self.path(key)).ok()?;
        let about = file.metadata().ok()?;
        (about.is_file() && is_private(&about) && about.len() <= self.limit).then_some(file)
    }

    pub fn read(&self, key: u128) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(key)?.read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// Makes the directory if there is none, and says whether files can go there.
    pub fn is_writable(&self) -> bool {
        DirBuilder::new().recursive(true).mode(0o700).create(&self.directory).is_ok()
            && fs::metadata(&self.directory).is_ok_and(|about| is_private(&about))
            && rustix::fs::access(&self.directory, Access::WRITE_OK).is_ok()
    }

    /// Returns whether the file was written. There is no `fsync`, since the seal detects a partial
    /// file.
    pub fn store(&self, key: u128, bytes: &[u8]) -> bool {
        let write = || -> io::Result<()> {
            self.make_room(bytes.len() as u64)?;
            let mut file = NamedTempFile::new_in(&self.directory)?;
            file.write_all(bytes)?;
            Ok(file.persist(self.path(key)).map(drop)?)
        };
        // A write past `RLIMIT_FSIZE` would kill the process with `SIGXFSZ`.
        let most = rustix::process::getrlimit(rustix::process::Resource::Fsize).current;
        let most = most.unwrap_or(u64::MAX).min(self.limit / 2);
        bytes.len() as u64 <= most && self.is_writable() && write().is_ok()
    }

    /// Evicts the least recently used files to make room for `bytes`. This eventually removes the
    /// temporary files of killed writers too.
    fn make_room(&self, bytes: u64) -> io::Result<()> {
        let spend = |left: u64| left.checked_sub(bytes);
        if self.allowance.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend).is_ok() {
            return Ok(());
        }
        let mut files: Vec<_> = fs::read_dir(&self.directory)?
            .filter_map(|entry| {
                let entry = entry.ok()?;
                let about = entry.metadata().ok().filter(Metadata::is_file)?;
                Some((about.accessed().ok().max(about.modified().ok()), about.len(), entry.path()))
            })
            .collect();
        files.sort();
        let allowance = self.limit / CHECKS_PER_LIMIT;
        let mut total = files.iter().map(|file| file.1).sum::<u64>() + bytes + allowance;
        for (_, size, path) in files {
            if total <= self.limit {
                break;
            }
            // Another process may have removed it first.
            let _ = fs::remove_file(path);
            total -= size;
        }
        self.allowance.store(allowance, Ordering::Relaxed);
        Ok(())
    }
}

fn is_private(about: &Metadata) -> bool {
    about.uid() == geteuid().as_raw() && about.mode() & 0o022 == 0
}
