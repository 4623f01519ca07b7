//! Lets C++ exceptions and backtraces pass through compiled code, while panics never do.

unsafe extern "C" {
    fn __register_frame(eh_frame: *const u8);
    fn __deregister_frame(eh_frame: *const u8);
}

/// The address of an `.eh_frame` section registered with the unwinder. Dropping this deregisters
/// it.
pub struct Registration(usize);

impl Registration {
    /// # Safety
    ///
    /// `function` must be what `with_eh_frame` made, and must outlive the result.
    pub unsafe fn new(function: &[u8]) -> Self {
        let offset = function.last_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
        let section = function[offset as usize..].as_ptr();
        // SAFETY: the caller guarantees that `function` came from `with_eh_frame`, so `section` is
        // a complete `.eh_frame` section, and that it stays mapped until `drop`.
        unsafe { __register_frame(section) };
        Self(section.expose_provenance())
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        // SAFETY: `new` registered this section, and its caller has kept it mapped.
        unsafe { __deregister_frame(std::ptr::with_exposed_provenance(self.0)) };
    }
}

/// Runs `work`, and calls `stop`, which ends the process, if a panic is about to leave it.
///
/// Unlike `catch_unwind`, this lets an exception of another language pass.
#[inline(always)]
pub fn stop_on_panic<T>(work: impl FnOnce() -> T, stop: impl Fn()) -> T {
    struct Guard<F: Fn()>(F);

    impl<F: Fn()> Drop for Guard<F> {
        fn drop(&mut self) {
            if std::thread::panicking() {
                self.0();
            }
        }
    }

    let guard = Guard(stop);
    let result = work();
    std::mem::forget(guard);
    result
}
