//! Room on the stack for the work that needs much of it.
//!
//! A match needs only a few kilobytes, so a host may select on a thread with a small stack.
//! Decoding and compiling need far more, and get a stack of their own there.

use std::{mem::MaybeUninit, ops::Range};

use rustix::process::{Resource, getrlimit};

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
    let (top, is_main) =
        unsafe { (libc::getauxval(libc::AT_EXECFN) as usize, libc::gettid() == libc::getpid()) };
    // The kernel keeps other mappings much further away than this, whatever the limit.
    let size = getrlimit(Resource::Stack).current.unwrap_or(u64::MAX).min(LARGE_STACK as u64);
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
