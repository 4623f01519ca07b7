//! The thread that compiles while others select.
//!
//! The thread runs only while there is work. It touches no host state, so the process may exit
//! while it runs. The child of a `fork` has no such thread and may have inherited locked mutexes,
//! so it abandons the parent's [`Worker`] and creates its own.

use std::{
    io,
    mem::MaybeUninit,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::null_mut,
    sync::{
        Condvar, Mutex, MutexGuard, Once, PoisonError,
        atomic::{AtomicPtr, AtomicU32, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use crate::stack::LARGE_STACK;

/// At exit, the process waits until this long after the first cacheable job was submitted, so that
/// short runs fill the cache too.
const GRACE: Duration = Duration::from_millis(40);
/// If nothing has been cached after [`GRACE`], the process waits at most this long for one more
/// part.
const LAST_PART: Duration = Duration::from_secs(1);
/// A file that is being written gets this long to be finished, so that none is left half done.
const LAST_WRITE: Duration = Duration::from_millis(200);

static CURRENT: AtomicPtr<Worker> = AtomicPtr::new(null_mut());

pub struct Job {
    /// How many matches of this root have found no compiled code so far.
    pub misses: &'static AtomicU32,
    /// Its size, in bytes of table.
    pub size: usize,
    /// Whether its code will be written to the cache.
    pub is_kept: bool,
    pub work: Box<dyn FnOnce(&Worker) + Send>,
}

impl Job {
    fn worth(&self) -> u64 {
        (u64::from(self.misses.load(Ordering::Relaxed)) << 32) / (self.size as u64 + 1)
    }
}

#[derive(Default)]
struct State {
    jobs: Vec<Job>,
    is_running: bool,
    /// When the first job whose code will be cached was submitted.
    first_job: Option<Instant>,
    has_kept: bool,
    is_exiting: bool,
    is_writing: bool,
    /// Whether no more files may be written.
    is_closed: bool,
}

#[derive(Default)]
pub struct Worker {
    state: Mutex<State>,
    changed: Condvar,
}

impl Worker {
    /// This process's worker.
    #[inline]
    pub fn current() -> &'static Self {
        // SAFETY: `CURRENT` is null or points to a `Worker` that `create` leaked, which is never
        // freed.
        unsafe { CURRENT.load(Ordering::Acquire).as_ref() }.unwrap_or_else(Self::create)
    }

    #[cold]
    fn create() -> &'static Self {
        static HANDLERS: Once = Once::new();
        // SAFETY: both handlers are plain functions in a library that is never unloaded.
        HANDLERS.call_once(|| unsafe {
            libc::pthread_atfork(None, None, Some(forget_in_child));
            libc::atexit(linger_at_exit);
        });
        let own = Box::into_raw(Box::default());
        let raced = CURRENT.compare_exchange(null_mut(), own, Ordering::AcqRel, Ordering::Acquire);
        // SAFETY: `own`, and the pointer of any thread that won the race, come from `Box::into_raw`
        // in this function and are never freed.
        unsafe { &*raced.err().unwrap_or(own) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn submit(&'static self, job: Job) -> io::Result<()> {
        let mut state = self.state();
        if !state.is_running {
            let thread = thread::Builder::new().name("matchjit".into()).stack_size(LARGE_STACK);
            without_signals(|| thread.spawn(|| self.run()))?;
            state.is_running = true;
        }
        state.first_job = state.first_job.or(job.is_kept.then(Instant::now));
        state.jobs.push(job);
        Ok(())
    }

    fn run(&self) {
        while let Some(job) = self.next_job() {
            // The fallback goes on serving a root whose compilation has panicked.
            let _ = catch_unwind(AssertUnwindSafe(|| (job.work)(self)));
        }
        self.changed.notify_all();
    }

    fn next_job(&self) -> Option<Job> {
        let mut state = self.state();
        let best = (0..state.jobs.len()).max_by_key(|&index| state.jobs[index].worth());
        let job = best.filter(|_| !state.is_exiting).map(|index| state.jobs.swap_remove(index));
        state.is_running = job.is_some();
        job
    }

    /// Whether the process is exiting, so that a job should cache its finished parts and stop.
    pub fn is_exiting(&self) -> bool {
        self.state().is_exiting
    }

    /// Runs `store`, which writes to the cache and returns whether it succeeded. Does nothing once
    /// the exiting process has stopped waiting for new writes.
    pub fn keep(&self, store: impl FnOnce() -> bool) {
        {
            let mut state = self.state();
            if state.is_closed {
                return;
            }
            state.is_writing = true;
        }
        let is_kept = store();
        let mut state = self.state();
        (state.is_writing, state.has_kept) = (false, state.has_kept || is_kept);
        self.changed.notify_all();
    }

    fn linger(&self) {
        let wait = |time, goes_on: fn(&mut State) -> bool| {
            drop(self.changed.wait_timeout_while(self.state(), time, goes_on));
        };
        let Some(first_job) = self.state().first_job else { return };
        wait(GRACE.saturating_sub(first_job.elapsed()), |state| state.is_running);
        self.state().is_exiting = true;
        wait(LAST_PART, |state| state.is_running && !state.has_kept);
        self.state().is_closed = true;
        wait(LAST_WRITE, |state| state.is_writing);
    }
}

extern "C" fn forget_in_child() {
    CURRENT.store(null_mut(), Ordering::Release);
}

extern "C" fn linger_at_exit() {
    Worker::current().linger();
}

/// Runs `spawn` with all signals blocked. The new thread inherits that mask, so it never receives
/// the program's signals.
fn without_signals<T>(spawn: impl FnOnce() -> T) -> T {
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: `sigfillset` initialises `all`, and the first `pthread_sigmask` initialises `before`,
    // in each case before the set is read.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
        let result = spawn();
        libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), null_mut());
        result
    }
}
