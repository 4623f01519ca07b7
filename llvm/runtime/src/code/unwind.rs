//! Lets C++ exceptions and backtraces pass through compiled code.

use matchjit_exec::{Function, memory::Executable, program::Code};
use once_cell::race::OnceBox;

/// Functions that the unwinder is told of before they first run.
pub struct Unwindable {
    /// They are dropped before `memory`, which the unwinder reads.
    frames: OnceBox<Vec<Registration>>,
    memory: Executable,
}

impl Unwindable {
    /// # Safety
    ///
    /// Each function must be what `with_eh_frame` made.
    pub unsafe fn new(memory: Executable) -> Self {
        Self { frames: OnceBox::new(), memory }
    }
}

impl Code for Unwindable {
    /// Registering takes the unwinder's lock, which the worker thread must not hold during a `fork`.
    /// It is therefore done here, on the selecting thread.
    fn whole(&self) -> Option<&[Function]> {
        // SAFETY: the caller of `new` guarantees that each part came from `with_eh_frame`. The field
        // order drops `frames` before `memory`, so the bytes outlive their registration.
        let register = |part| unsafe { Registration::new(part) };
        self.frames.get_or_init(|| Box::new(self.memory.parts().map(register).collect()));
        self.memory.whole()
    }
}

unsafe extern "C" {
    fn __register_frame(eh_frame: *const u8);
    fn __deregister_frame(eh_frame: *const u8);
}

/// The address of an `.eh_frame` section registered with the unwinder. Dropping this deregisters
/// it.
struct Registration(usize);

impl Registration {
    /// # Safety
    ///
    /// `function` must be what `with_eh_frame` made, and must outlive the result.
    unsafe fn new(function: &[u8]) -> Self {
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
