//! The functions through which the C++ side hands a call to the run-time library.

use std::{
    ffi::CStr,
    sync::atomic::Ordering::{AcqRel, Acquire, Relaxed},
};

use matchjit_abi::{Entries, Served};
use matchjit_exec::{EntryPoint, Function, Header, Scratch};
use matchjit_jit::with_large_stack;
use matchjit_protocol::{Counters, ServedBy, ticks};

use crate::{
    call::Call,
    fatal::{guarded, release_of},
    hooked::Hooked,
};

pub const fn entries<C: Call>() -> Entries<C> {
    Entries {
        set_up: set_up::<C>,
        execute: execute::<C>,
        part: part::<C>,
        new_frame: new_frame::<C>,
        free_frame: free_frame::<C>,
    }
}

/// Initialises a table. Threads may race here: they store the same values, and one `Hooked` is
/// kept.
extern "C" fn set_up<C: Call>(call: C) {
    let hook = call.hook();
    guarded(|| {
        // SAFETY: the C++ side gives two C strings that are never freed.
        let [name, identity] = [hook.name, hook.identity]
            .map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned());
        // SAFETY: the size and the identity are those of the table that `call` passes. They come
        // from the linker, or from `matchjit_gisel_identify`.
        let new = || unsafe {
            Hooked::new(name, identity, hook.table_size, release_of(hook.release), call)
        };
        let hooked = with_large_stack(|| Box::new(new()));
        if let Some(served_by) = hooked.fast_path() {
            hook.is_stock.store(served_by == ServedBy::Llvm, Relaxed);
            hook.served_by.store(served_by as u8, Relaxed);
            // SAFETY: the C++ `TableHook` sets `ruleless` to a static array with a bit for each of
            // `opcode_count` opcodes.
            let words = unsafe { matchjit_abi::slice(hook.ruleless, hook.opcode_count / 64) };
            for (word, bits) in words.iter().zip(hooked.ruleless()) {
                word.store(bits, Relaxed);
            }
        }
        if let Some(counters) = hooked.counters {
            hook.counters.store(std::ptr::from_ref(counters).cast_mut(), Relaxed);
        }
        let own = Box::into_raw(hooked);
        if hook.table.compare_exchange(std::ptr::null_mut(), own.cast(), AcqRel, Acquire).is_err() {
            // SAFETY: `own` came from `Box::into_raw` just above, and was never shared.
            drop(unsafe { Box::from_raw(own) });
        }
    });
}

extern "C-unwind" fn execute<C: Call>(call: C) -> Served {
    guarded(|| Hooked::of(call).execute(call))
}

extern "C" fn part<C: Call>(call: C, entry: &EntryPoint, part: u32) -> Function {
    guarded(|| Hooked::of(call).part(entry, part))
}

extern "C" fn new_frame<C: Call>() -> *mut Header {
    let mut scratch = Scratch::default();
    guarded(|| C::direct().prepare(&mut scratch));
    scratch.into_raw()
}

/// # Safety
///
/// `frame` must have come from [`new_frame`] for the same format, and is not used again.
unsafe extern "C" fn free_frame<C: Call>(frame: *mut Header) {
    // SAFETY: the caller promises a frame that `Scratch::into_raw` gave out for this format.
    drop(unsafe { Scratch::<C::Format>::from_raw(frame) });
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_ticks() -> u64 {
    ticks()
}

/// `served_by` is a whole word, since GCC does not widen a one-byte enumeration as Rust expects.
#[unsafe(no_mangle)]
extern "C" fn matchjit_count(counters: &Counters, start: u64, served_by: usize) {
    counters.ticks.fetch_add(ticks().saturating_sub(start), Relaxed);
    guarded(|| counters.calls[served_by].fetch_add(1, Relaxed));
}
