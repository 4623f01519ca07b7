//! Room on the stack for the work that needs much of it.
//!
//! A match needs only a few kilobytes, so a host may select on a thread with a small stack.
//! Decoding and compiling need far more, and get a stack of their own there.

use std::{mem::MaybeUninit, ops::Range};

/// The size of a stack that is made for such work. Only the pages that are touched take memory.
pub const LARGE_STACK: usize = 8 << 20;
/// A stack with this much left is enough. Tables nest no deeper than their documented limit.
const ENOUGH: usize = 1 << 20;

/// Runs `work` on this thread, and on a temporary stack if the thread's own has little left.
pub fn with_large_stack<T>(work: impl FnOnce() -> T) -> T {
    // If `work` were inlined, its locals would be in the caller's frame, on the small stack.
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if room_left() >= ENOUGH { apart(work) } else { stacker::grow(LARGE_STACK, || apart(work)) }
}

/// The bytes left on the thread's stack. Returns 0 on a fiber, whose stack lies outside the
/// thread's and has an unknown size.
fn room_left() -> usize {
    thread_local! {
        static STACK: Range<usize> = thread_stack();
    }
    let local = 0u8;
    let here = (&raw const local).addr();
    STACK.with(|stack| if stack.contains(&here) { here - stack.start } else { 0 })
}

/// The addresses of this thread's stack, or none if the C library does not know them.
fn thread_stack() -> Range<usize> {
    let (mut attributes, mut start, mut size) = (MaybeUninit::uninit(), std::ptr::null_mut(), 0);
    // SAFETY: `attributes` is read and destroyed only if `pthread_getattr_np` succeeded, and so
    // initialised it.
    unsafe {
        if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) == 0 {
            libc::pthread_attr_getstack(attributes.as_ptr(), &mut start, &mut size);
            libc::pthread_attr_destroy(attributes.as_mut_ptr());
        }
    }
    start.addr()..start.addr() + size
}
