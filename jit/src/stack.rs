//! Room on the stack for the work that needs much of it.
//!
//! A match needs only a few kilobytes, so a host may select on a thread with a small stack.
//! Decoding and compiling need far more, and get a stack of their own there.

/// The size of a stack that is made for such work. Only the pages that are touched take memory.
pub const LARGE_STACK: usize = 8 << 20;
/// A stack with this much left is enough. Tables nest no deeper than their documented limit.
const ENOUGH: usize = 1 << 20;

/// Runs `work` on this thread, and on a temporary stack if the thread's own has little left.
pub fn with_large_stack<T>(work: impl FnOnce() -> T) -> T {
    // Inlined, the locals of `work` would be part of the caller's frame, on the small stack.
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    stacker::maybe_grow(ENOUGH, LARGE_STACK, || apart(work))
}
