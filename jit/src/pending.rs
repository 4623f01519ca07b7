//! A value that the worker thread can make, for an owner that may be dropped meanwhile.

use std::{
    io,
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use matchjit_exec::gate::Shared;

use crate::{
    per_process::generation,
    worker::{Job, submit},
};

/// Reading it never blocks.
pub struct Pending<T>(Arc<Inner<T>>);

struct Inner<T> {
    value: Shared<T>,
    /// How often it was wanted and was not there. An increment lost to a race does no harm.
    misses: AtomicU32,
    /// One more than the [`generation`] that has asked for it. The child of a `fork` has another worker,
    /// and so asks again.
    asked_by: AtomicU32,
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(Arc::new(Inner { value: Shared::default(), misses: 0.into(), asked_by: 0.into() }))
    }
}

impl<T> Deref for Pending<T> {
    type Target = Shared<T>;

    fn deref(&self) -> &Shared<T> {
        &self.0.value
    }
}

impl<T: Send + Sync + 'static> Pending<T> {
    /// Notes that the value was wanted, and returns how often it was before.
    #[cfg(feature = "cranelift")]
    pub fn count_miss(&self) -> u32 {
        let misses = self.0.misses.load(Relaxed);
        self.0.misses.store(misses.saturating_add(1), Relaxed);
        misses
    }

    /// The first call runs `prepare`, and has the worker thread run the job that it returns. The job may
    /// give up. Of several jobs, that with the most misses for its `size` runs first.
    pub fn request<W: FnOnce() -> Option<T> + Send + 'static>(
        &self,
        size: usize,
        prepare: impl FnOnce() -> W,
    ) -> io::Result<()> {
        let (own, asked_by) = (generation() + 1, &self.0.asked_by);
        if asked_by.load(Relaxed) == own || asked_by.swap(own, Relaxed) == own {
            return Ok(());
        }
        let (make, [wanted, target]) = (prepare(), [(); 2].map(|()| Arc::downgrade(&self.0)));
        let misses = move || wanted.upgrade().map_or(0, |inner| inner.misses.load(Relaxed));
        submit(Job {
            priority: Box::new(move || (u64::from(misses()) << 32) / (size as u64 + 1)),
            work: Box::new(move || _ = target.upgrade().map(|inner| inner.value.try_make(make))),
        })
    }
}
