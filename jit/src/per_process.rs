//! State that the child of a `fork` must not share with its parent.
//!
//! The child has none of the parent's other threads, and so may inherit a mutex that stays locked.

use std::{
    marker::PhantomData,
    ptr::null_mut,
    sync::atomic::{
        AtomicPtr, AtomicU32,
        Ordering::{AcqRel, Acquire, Relaxed},
    },
};

static FORKS: AtomicU32 = AtomicU32::new(0);

/// A number that is higher in a child than in its parent. Unlike the process id, it costs no system call.
#[inline]
pub fn generation() -> u32 {
    #[cfg(unix)]
    {
        extern "C" fn count_fork() {
            FORKS.fetch_add(1, Relaxed);
        }
        static HANDLER: std::sync::Once = std::sync::Once::new();
        // SAFETY: the handler only changes an atomic, which is safe after a `fork`.
        HANDLER.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(count_fork)) });
    }
    FORKS.load(Relaxed)
}

/// A static value that each process makes anew. It is never dropped.
#[derive(Default)]
pub struct PerProcess<T: 'static>(AtomicPtr<(u32, T)>, PhantomData<&'static T>);

impl<T: Default + Sync> PerProcess<T> {
    /// Nothing is made until it is needed.
    pub const fn new() -> Self {
        Self(AtomicPtr::new(null_mut()), PhantomData)
    }

    /// This process's value.
    pub fn get(&self) -> &'static T {
        let own = generation();
        loop {
            let known = self.0.load(Acquire);
            // SAFETY: the pointer is null or comes from `Box::into_raw` below, and is never freed.
            if let Some((_, value)) = unsafe { known.as_ref() }.filter(|known| known.0 == own) {
                return value;
            }
            // If another thread was quicker, the next turn takes its value.
            let _ = self.0.compare_exchange(
                known,
                Box::into_raw(Box::new((own, T::default()))),
                AcqRel,
                Acquire,
            );
        }
    }
}
