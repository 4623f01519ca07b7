//! A value that the worker thread can make, for an owner that may be dropped meanwhile.

use std::{
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
};

use super::worker::{Job, Worker};
use crate::gate::Shared;

/// Reading it never blocks.
pub struct Pending<T> {
    value: Arc<Shared<T>>,
    /// The address of the [`Worker`] that was asked for it. The child of a `fork` has another worker,
    /// and so asks again.
    worker: AtomicUsize,
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self { value: Arc::default(), worker: AtomicUsize::new(0) }
    }
}

impl<T> Deref for Pending<T> {
    type Target = Shared<T>;

    fn deref(&self) -> &Shared<T> {
        &self.value
    }
}

impl<T: Send + Sync + 'static> Pending<T> {
    /// The value, if it is there. Otherwise the first call runs `prepare`, and has the worker thread
    /// run the job that it returns. Where no thread can be started, the value never comes.
    pub fn get_or_request<W: FnOnce() -> T + Send + 'static>(
        &self,
        prepare: impl FnOnce() -> W,
    ) -> Option<&T> {
        /// These jobs are all as urgent as each other.
        static MISSES: AtomicU32 = AtomicU32::new(0);
        let value = self.get();
        if value.is_none()
            && let worker = Worker::current()
            && let address = std::ptr::from_ref(worker).addr()
            && self.worker.swap(address, Relaxed) != address
        {
            let (make, cell) = (prepare(), Arc::downgrade(&self.value));
            let work = Box::new(move |_: &Worker| {
                if let Some(cell) = cell.upgrade() {
                    cell.get_or_make(make);
                }
            });
            _ = worker.submit(Job { misses: &MISSES, size: 0, is_kept: false, work });
        }
        value
    }
}
