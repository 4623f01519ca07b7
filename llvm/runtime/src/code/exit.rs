//! Holds up an exiting process a little for the worker thread, so that short runs fill the cache too.

use std::{
    sync::{Condvar, Mutex, MutexGuard, Once, PoisonError},
    time::{Duration, Instant},
};

use matchjit_jit::PerProcess;

/// The process waits until this long after its first cacheable job was submitted.
const GRACE: Duration = Duration::from_millis(40);
/// If nothing has been cached after [`GRACE`], the process waits at most this long for one more
/// part.
const LAST_PART: Duration = Duration::from_secs(1);
/// A file that is being written gets this long to be finished, so that none is left half done.
const LAST_WRITE: Duration = Duration::from_millis(200);

static JOBS: PerProcess<Jobs> = PerProcess::new();

#[derive(Default)]
struct Jobs {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    unfinished: usize,
    first_job: Option<Instant>,
    has_kept: bool,
    is_exiting: bool,
    is_writing: bool,
    /// Whether no more files may be written.
    is_closed: bool,
}

fn state() -> MutexGuard<'static, State> {
    JOBS.get().state.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A job of the worker thread whose code will be cached. The process waits for it until it is dropped.
pub struct Awaited(());

impl Awaited {
    pub fn new() -> Self {
        static HANDLER: Once = Once::new();
        // SAFETY: the handler is a plain function in a library that is never unloaded.
        HANDLER.call_once(|| _ = unsafe { libc::atexit(wait_for_jobs) });
        let mut state = state();
        state.unfinished += 1;
        state.first_job.get_or_insert_with(Instant::now);
        Self(())
    }

    /// Whether the process is exiting, so that the job should cache its finished parts and stop.
    pub fn is_exiting(&self) -> bool {
        state().is_exiting
    }

    /// Runs `store`, which writes to the cache and returns whether it succeeded. Does nothing once
    /// the exiting process has stopped waiting for new writes.
    pub fn keep(&self, store: impl FnOnce() -> bool) {
        {
            let mut state = state();
            if state.is_closed {
                return;
            }
            state.is_writing = true;
        }
        let is_kept = store();
        let mut state = state();
        (state.is_writing, state.has_kept) = (false, state.has_kept || is_kept);
        JOBS.get().changed.notify_all();
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        state().unfinished -= 1;
        JOBS.get().changed.notify_all();
    }
}

extern "C" fn wait_for_jobs() {
    let wait = |time, goes_on: fn(&mut State) -> bool| {
        drop(JOBS.get().changed.wait_timeout_while(state(), time, goes_on));
    };
    let Some(first_job) = state().first_job else { return };
    wait(GRACE.saturating_sub(first_job.elapsed()), |state| state.unfinished > 0);
    state().is_exiting = true;
    wait(LAST_PART, |state| state.unfinished > 0 && !state.has_kept);
    state().is_closed = true;
    wait(LAST_WRITE, |state| state.is_writing);
}
