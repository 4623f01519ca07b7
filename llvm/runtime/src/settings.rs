//! The launcher's settings, and the report files that the run-time library writes for it.

use std::{
    fmt::Display,
    fs::File,
    io,
    path::PathBuf,
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use matchjit_jit::Options;
use matchjit_protocol::*;
use memmap2::MmapRaw;
use rustix::{
    fs::{FallocateFlags, fallocate},
    io::Errno,
};

use crate::{
    code::Cache,
    fatal::{stop, warn},
};

pub struct Settings {
    pub engine: Engine,
    pub code_cache: CodeCache,
    pub options: Options,
    pub names_code: bool,
    code_directory: Option<PathBuf>,
    code_limit: u64,
    report: Option<PathBuf>,
    changes: Option<PathBuf>,
}

pub static SETTINGS: LazyLock<Settings> =
    LazyLock::new(|| Settings::read().unwrap_or_else(|message| stop(message)));

/// The engine that decides when a matcher has code for a call.
pub fn library_engine(engine: Engine) -> matchjit_jit::Engine {
    match engine {
        Engine::Auto => matchjit_jit::Engine::Tiered,
        Engine::Jit => matchjit_jit::Engine::Jit,
        Engine::Interp | Engine::Llvm => matchjit_jit::Engine::Interp,
    }
}

/// Runs when the library is loaded.
#[unsafe(no_mangle)]
extern "C" fn matchjit_loaded() {
    if let Some(report) = &SETTINGS.report {
        // Ignore errors: a process may outlive the launcher's directory, and the launcher reports
        // other failures.
        let _ = File::create(report.join(LOADED_FILE));
    }
}

impl Settings {
    fn read() -> Result<Self, String> {
        let mut options = Options::default();
        options.unwind = true;
        Ok(Self {
            engine: listed(ENGINE_VARIABLE, "auto, jit, interp or llvm")?.pop().unwrap_or_default(),
            code_cache: code_cache()?,
            options: disabled_passes()?.into_iter().fold(options, Options::without),
            names_code: variable(PERF_MAP_VARIABLE).is_some(),
            code_directory: cache_directory().map(|cache| cache.join(CODE_DIRECTORY)),
            code_limit: code_limit()?,
            report: variable(REPORT_VARIABLE).map(PathBuf::from),
            changes: variable(CHANGES_VARIABLE).map(PathBuf::from),
        })
    }

    /// Warns, unless another process of the same command has said the same.
    pub fn warn_once(&self, message: String) {
        let name = format!("warned-{:x}", xxhash_rust::xxh3::xxh3_64(message.as_bytes()));
        let claim = self.report.as_ref().map(|report| File::create_new(report.join(name)));
        if !matches!(claim, Some(Err(error)) if error.kind() == io::ErrorKind::AlreadyExists) {
            warn(message);
        }
    }

    /// Says why `auto` leaves calls to LLVM, once in a process.
    pub fn warn_of_fallback(&self, cause: &dyn Display) {
        static HAS_WARNED: AtomicBool = AtomicBool::new(false);
        if !HAS_WARNED.swap(true, Ordering::Relaxed) {
            self.warn_once(format!("{cause}; using LLVM's executor"));
        }
    }

    /// The code cache, unless it is off.
    ///
    /// # Safety
    ///
    /// `identity` must change whenever the table, the host functions or the compiler do, as
    /// [`Cache::new`] requires.
    pub unsafe fn cache(&self, identity: String) -> Option<Cache> {
        let directory =
            self.code_directory.clone().filter(|_| self.code_cache != CodeCache::Off)?;
        // SAFETY: the caller promises that `identity` changes with the table, with matchjit and
        // with the host's functions.
        Some(unsafe { Cache::new(directory, self.code_limit, identity) })
    }

    /// A file or a directory in the report directory, if the launcher has made it.
    pub fn asked_for(&self, name: &str) -> Option<PathBuf> {
        self.report.as_ref().map(|report| report.join(name)).filter(|path| path.exists())
    }

    /// Opens a file in the report directory for appending, if the launcher has made it.
    pub fn log(&self, name: &str) -> io::Result<Option<File>> {
        self.asked_for(name).map(|path| File::options().append(true).open(path)).transpose()
    }

    /// The contents of the file with a table's changes, if it has any.
    pub fn changes(&self, table: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(directory) = &self.changes else { return Ok(None) };
        match std::fs::read(directory.join(table_file(table))) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(_) if !directory.exists() => {
                Err(io::Error::other("the changed rules are gone, since their matchjit has ended"))
            }
            Err(_) => Ok(None),
            Ok(contents) => File::create(directory.join(table_file(table) + USED_SUFFIX))
                .map(|_| Some(contents)),
        }
    }

    /// Opens the log of a trial.
    pub fn firings(&self) -> io::Result<File> {
        File::options()
            .append(true)
            .open(self.changes.clone().unwrap_or_default().join(FIRINGS_FILE))
    }

    /// A table's counters, if the launcher wants any.
    pub fn counters(&self, table: &str) -> io::Result<Option<&'static Counters>> {
        // SAFETY: `Counters` is made of atomic integers.
        Ok(unsafe { self.shared(COUNTERS_DIRECTORY, table, 1) }?.map(|all| &all[0]))
    }

    /// A table's file in one of the report's directories, which all processes add to.
    ///
    /// # Safety
    ///
    /// `T` must be made of atomic integers.
    pub unsafe fn shared<T>(
        &self,
        directory: &str,
        table: &str,
        count: usize,
    ) -> io::Result<Option<&'static [T]>> {
        let Some(directory) = self.asked_for(directory) else { return Ok(None) };
        let path = directory.join(table_file(table));
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // On a full disk, a store to a page that has no block yet would be a SIGBUS.
        let size = (count * size_of::<T>()) as u64;
        match fallocate(&file, FallocateFlags::empty(), 0, size) {
            Err(Errno::OPNOTSUPP) => file.set_len(size)?,
            reserved => reserved?,
        }
        let map = std::mem::ManuallyDrop::new(MmapRaw::map_raw(&file)?);
        // SAFETY: the mapping is page-aligned, large enough and never unmapped. Any bytes are
        // valid, and every process changes them atomically.
        Ok(Some(unsafe { std::slice::from_raw_parts(map.as_ptr().cast(), count) }))
    }
}
