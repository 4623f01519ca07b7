//! Measures the stack on Linux.

use std::{mem::MaybeUninit, ops::Range};

use crate::LARGE_STACK;

/// The bytes left on the thread's stack. Returns 0 on a fiber, whose stack lies outside the
/// thread's and has an unknown size.
pub fn room_left() -> usize {
    thread_local! {
        static STACK: Range<usize> = main_stack().unwrap_or_else(thread_stack);
    }
    let here = here();
    STACK.with(|stack| if stack.contains(&here) { here - stack.start } else { 0 })
}

#[inline(always)]
fn here() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}

/// The top of the main thread's stack, if that thread is running on it. For that thread the C library
/// parses `/proc/self/maps`, which takes longer than a short process spends on matching.
fn main_stack() -> Option<Range<usize>> {
    // SAFETY: none of these has preconditions.
    let (top, is_main) = unsafe {
        // Before glibc 2.30, there is no `gettid`.
        (
            libc::getauxval(libc::AT_EXECFN) as usize,
            libc::syscall(libc::SYS_gettid) == libc::getpid().into(),
        )
    };
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid for writes.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    // The kernel keeps other mappings much further away than this, whatever the limit.
    let size = limit.rlim_cur.min(LARGE_STACK as _);
    // The program's name lies among the arguments and the environment, which may take a quarter.
    let stack = top.saturating_sub(size as usize / 4 * 3)..top;
    // Another thread may run a fiber on memory from the main thread's stack.
    (is_main && stack.contains(&here())).then_some(stack)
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
