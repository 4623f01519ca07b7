//! What the launcher asked for, and the files in which it is answered.

use std::{env, fmt::Display, fs::File, io, path::PathBuf, sync::LazyLock};

use matchjit_protocol::{
    COUNTERS_DIRECTORY, Counters, ENGINE_VARIABLE, Engine, LOADED_FILE, REPORT_VARIABLE,
    TRACE_FILE, counters_file,
};
use memmap2::MmapRaw;

pub struct Settings {
    pub engine: Engine,
    report: Option<PathBuf>,
}

pub static SETTINGS: LazyLock<Settings> = LazyLock::new(|| {
    let engine = env::var_os(ENGINE_VARIABLE).map_or(Engine::default(), |name| {
        let name = name.to_string_lossy();
        let unknown =
            |_| stop(format!("{ENGINE_VARIABLE}={name}: expected auto, jit, interp or llvm"));
        name.parse().unwrap_or_else(unknown)
    });
    Settings { engine, report: env::var_os(REPORT_VARIABLE).map(PathBuf::from) }
});

/// Ends the process, since LLVM has no way to hear that selection went wrong.
#[cold]
pub fn stop(cause: impl Display) -> ! {
    warn(cause);
    std::process::exit(2)
}

#[cold]
pub fn warn(cause: impl Display) {
    use io::Write;
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "matchjit: {cause}");
}

/// Runs when the library is loaded.
#[unsafe(no_mangle)]
extern "C" fn matchjit_loaded() {
    if let Some(report) = &SETTINGS.report {
        // A process may outlive the launcher and its directory. The launcher reports the rest.
        let _ = File::create(report.join(LOADED_FILE));
    }
}

impl Settings {
    /// The trace, if the launcher wants one.
    pub fn trace(&self) -> io::Result<Option<File>> {
        let path = self.report.as_ref().map(|report| report.join(TRACE_FILE));
        path.filter(|path| path.exists())
            .map(|path| File::options().append(true).open(path))
            .transpose()
    }

    /// A table's counters, if the launcher wants any.
    pub fn counters(&self, table: &str) -> io::Result<Option<&'static Counters>> {
        let directory = self.report.as_ref().map(|report| report.join(COUNTERS_DIRECTORY));
        let Some(directory) = directory.filter(|directory| directory.exists()) else {
            return Ok(None);
        };
        let path = directory.join(counters_file(table));
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.set_len(size_of::<Counters>() as u64)?;
        let map = std::mem::ManuallyDrop::new(MmapRaw::map_raw(&file)?);
        // SAFETY: the mapping is page-aligned, large enough and never unmapped. Any bytes are
        // valid counters, and every process changes them atomically.
        Ok(Some(unsafe { &*map.as_ptr().cast::<Counters>() }))
    }
}
