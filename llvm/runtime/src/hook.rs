//! One hooked executor, as the C++ side sees it. Mirrors `llvm/host/hook.h`.

use std::{
    ffi::{CStr, c_char},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{
        AtomicBool, AtomicPtr, AtomicU8, AtomicU64,
        Ordering::{AcqRel, Acquire, Relaxed},
    },
};

use matchjit_protocol::{Counters, Server, ticks};

use crate::{call::Call, hooked::Hooked, settings::stop};

/// Who served a call, and whether a rule matched.
#[repr(C)]
pub struct Served(pub Server, pub bool);

/// The C++ side has a static one for each table. It serves by itself the calls that need no match,
/// from the fields that are set before `table` is.
#[repr(C)]
pub struct Hook<C: Call> {
    table: AtomicPtr<Hooked<C>>,
    counters: AtomicPtr<Counters>,
    /// Whether every call goes straight to LLVM's executor.
    is_stock: AtomicBool,
    /// The [`Server`] that is credited with the opcodes in `ruleless`.
    server: AtomicU8,
    /// One bit for each of the first opcodes, set if the table has no rule for it.
    ruleless: [AtomicU64; 6],
    name: *const c_char,
    /// A hash of the table, of LLVM's build and of ours.
    identity: *const c_char,
    table_size: usize,
}

/// Runs `work`, which may not unwind into the C++ side.
#[inline(always)]
pub fn guarded<T>(work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| stop("internal error"))
}

impl<C: Call> Hook<C> {
    /// Threads may race to do this. They all write the same, and one of their tables is kept.
    pub fn set_up(&self, call: C) {
        guarded(|| {
            // SAFETY: both are string literals.
            let [name, identity] = [self.name, self.identity]
                .map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned());
            // SAFETY: the relinker took the size from the symbol of the table that `call` passes,
            // and made the identity.
            let hooked = unsafe { Hooked::new(name, identity, self.table_size, call) };
            if let Some(server) = hooked.shortcut() {
                self.is_stock.store(server == Server::Llvm, Relaxed);
                self.server.store(server as u8, Relaxed);
                for opcode in hooked.ruleless(self.ruleless.len() as u32 * u64::BITS) {
                    self.ruleless[opcode as usize / 64].fetch_or(1 << (opcode % 64), Relaxed);
                }
            }
            if let Some(counters) = hooked.counters {
                self.counters.store(std::ptr::from_ref(counters).cast_mut(), Relaxed);
            }
            let own = Box::into_raw(Box::new(hooked));
            if self.table.compare_exchange(std::ptr::null_mut(), own, AcqRel, Acquire).is_err() {
                // SAFETY: the box was never shared.
                drop(unsafe { Box::from_raw(own) });
            }
        });
    }

    /// # Safety
    ///
    /// [`Hook::set_up`] must have run.
    #[inline(always)]
    pub unsafe fn execute(&self, call: C) -> Served {
        // SAFETY: `set_up` has stored a box that is never freed.
        let hooked = unsafe { &*self.table.load(Acquire) };
        guarded(
            #[inline(always)]
            || hooked.execute(call),
        )
    }
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_ticks() -> u64 {
    ticks()
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_count(counters: &Counters, start: u64, server: Server) {
    counters.ticks.fetch_add(ticks().saturating_sub(start), Relaxed);
    counters.calls[server as usize].fetch_add(1, Relaxed);
}
