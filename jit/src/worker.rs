//! The thread that compiles while others select.
//!
//! The thread runs only while there is work. It touches no host state, so the process may exit
//! while it runs.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use crate::{LARGE_STACK, PerProcess};

static QUEUE: PerProcess<Mutex<Queue>> = PerProcess::new();

pub struct Job {
    /// How urgent it is by now. The most urgent runs next.
    pub priority: Box<dyn Fn() -> u64 + Send>,
    pub work: Box<dyn FnOnce() + Send>,
}

#[derive(Default)]
struct Queue {
    jobs: Vec<Job>,
    is_running: bool,
}

fn queue() -> MutexGuard<'static, Queue> {
    QUEUE.get().lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fails if the thread is not running, and cannot be started.
pub fn submit(job: Job) -> io::Result<()> {
    let mut queue = queue();
    if !queue.is_running {
        let thread = thread::Builder::new().name("matchjit".into()).stack_size(LARGE_STACK);
        without_signals(|| thread.spawn(run))?;
        queue.is_running = true;
    }
    queue.jobs.push(job);
    Ok(())
}

fn run() {
    while let Some(job) = next_job() {
        // The fallback goes on serving a root whose compilation has panicked.
        let _ = catch_unwind(AssertUnwindSafe(job.work));
    }
}

fn next_job() -> Option<Job> {
    let mut queue = queue();
    let best = (0..queue.jobs.len()).max_by_key(|&index| (queue.jobs[index].priority)());
    queue.is_running = best.is_some();
    best.map(|index| queue.jobs.swap_remove(index))
}

/// Runs `spawn` with all signals blocked. The new thread inherits that mask, so it never receives
/// the program's signals.
#[cfg(unix)]
fn without_signals<T>(spawn: impl FnOnce() -> T) -> T {
    use std::{mem::MaybeUninit, ptr::null_mut};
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

#[cfg(not(unix))]
fn without_signals<T>(spawn: impl FnOnce() -> T) -> T {
    spawn()
}
