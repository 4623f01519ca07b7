//! Lets one thread compile something while the others that need it wait.

use std::{
    ops::Deref,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use once_cell::race::OnceBox;

/// A lock that only the process which first took it obeys.
///
/// The child of a `fork` could otherwise wait for ever on a thread that exists only in the parent. So
/// what a gate guards must still be right if several threads do it at once.
#[derive(Default)]
pub struct Gate {
    process: AtomicU32,
    lock: Mutex<()>,
}

impl Gate {
    /// Runs `work` once no other thread is inside. It should first look for that thread's result.
    pub fn pass<T>(&self, work: impl FnOnce() -> T) -> T {
        let own = std::process::id();
        let first = self.process.compare_exchange(0, own, Relaxed, Relaxed).err().unwrap_or(own);
        let _inside =
            (first == own).then(|| self.lock.lock().unwrap_or_else(PoisonError::into_inner));
        work()
    }
}

/// A value that is costly to make, and that the threads of a process make only once.
pub struct Shared<T> {
    value: OnceBox<T>,
    gate: Gate,
}

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Self { value: OnceBox::new(), gate: Gate::default() }
    }
}

impl<T> Deref for Shared<T> {
    type Target = OnceBox<T>;

    fn deref(&self) -> &OnceBox<T> {
        &self.value
    }
}

impl<T> Shared<T> {
    /// The value. It waits if another thread is making it.
    pub fn get_or_make(&self, make: impl FnOnce() -> T) -> &T {
        self.get().unwrap_or_else(|| self.gate.pass(|| self.get_or_init(|| Box::new(make()))))
    }

    /// Like [`Shared::get_or_make`], for a `make` that may give up.
    pub fn try_make(&self, make: impl FnOnce() -> Option<T>) {
        let set = || self.get_or_try_init(|| make().map(Box::new).ok_or(())).is_ok();
        self.gate.pass(set);
    }
}
