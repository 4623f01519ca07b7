//! Room on the stack for the work that needs much of it.
//!
//! A match needs only a few kilobytes, so a host may select on a thread with a small stack.
//! Decoding and compiling need far more, and get a stack of their own there.

#[cfg(target_os = "linux")]
mod linux;

use corosensei::{on_stack, stack::DefaultStack};
#[cfg(target_os = "linux")]
use linux::room_left;

use crate::LARGE_STACK;

/// A stack with this much left is enough. Tables nest no deeper than their documented limit.
const ENOUGH: usize = 1 << 20;

/// Runs `work` on this thread, and on a temporary stack if the thread's own has little left.
pub fn with_large_stack<T>(work: impl FnOnce() -> T) -> T {
    // If `work` were inlined, its locals would be in the caller's frame, on the small stack.
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if room_left() >= ENOUGH {
        return apart(work);
    }
    on_stack(DefaultStack::new(LARGE_STACK).expect("there is memory for a stack"), || apart(work))
}

/// Nothing is known of the stack here, so the work always gets a new one.
#[cfg(not(target_os = "linux"))]
fn room_left() -> usize {
    0
}
