//! One hooked executor, as the C++ side sees it. Mirrors `llvm/host/hook.h`.

use std::{
    ffi::{CStr, c_char},
    marker::PhantomData,
    sync::atomic::{
        AtomicBool, AtomicPtr, AtomicU8, AtomicU64,
        Ordering::{AcqRel, Acquire, Relaxed, Release},
    },
};

use matchjit_jit::{Entry, Scratch, Shim, stop_on_panic, with_large_stack};
use matchjit_protocol::{Counters, Server, ticks};

use crate::{call::Call, hooked::Hooked, settings::stop};

/// Who served a call, and whether a rule matched.
#[repr(C)]
pub struct Served {
    pub server: Server,
    pub matched: bool,
    /// Whether nobody has yet, so that the C++ side must call LLVM's executor.
    pub is_declined: bool,
}

/// The C++ side has a static one for each table. It serves by itself the calls that need no match,
/// from the fields that are set before `table` is.
#[repr(C)]
pub struct Hook<C: Call> {
    /// A [`Hooked`].
    table: AtomicPtr<()>,
    counters: AtomicPtr<Counters>,
    /// Whether every call goes straight to LLVM's executor.
    is_stock: AtomicBool,
    /// The [`Server`] that is credited with the opcodes in `ruleless`.
    server: AtomicU8,
    /// One bit for each of the first opcodes, set if the table has no rule for it.
    ruleless: [AtomicU64; 6],
    /// The configuration of the first call, which is the one that `codes` are for.
    features: [AtomicU64; 4],
    functions: AtomicPtr<Shim>,
    /// By opcode, the code that the C++ side may enter by itself.
    codes: *const Code,
    code_count: usize,
    name: *const c_char,
    /// A hash of the table, of LLVM's build and of ours.
    identity: *const c_char,
    table_size: usize,
    /// LLVM's major version.
    release: u32,
    calls: PhantomData<fn(C)>,
}

#[repr(C)]
struct Code {
    /// This is set last.
    first: AtomicPtr<()>,
    entry: AtomicPtr<()>,
}

/// What the C++ side calls, for one format.
#[repr(C)]
pub struct Entries<C: Call> {
    set_up: extern "C" fn(&Hook<C>, C),
    execute: extern "C-unwind" fn(&Hook<C>, C) -> Served,
    part: extern "C" fn(&Hook<C>, &Entry, u32) -> *const (),
    new_frame: extern "C" fn() -> Scratch<C::Format>,
    free_frame: extern "C" fn(Scratch<C::Format>),
}

impl<C: Call> Entries<C> {
    pub const ALL: Self = Self {
        set_up: Hook::set_up,
        execute: Hook::execute,
        part: Hook::part,
        new_frame: Self::new_frame,
        free_frame: Self::free_frame,
    };

    extern "C" fn new_frame() -> Scratch<C::Format> {
        let mut scratch = Scratch::default();
        guarded(|| C::direct().prepare(&mut scratch));
        scratch
    }

    extern "C" fn free_frame(_: Scratch<C::Format>) {}
}

/// Gives the C++ side a format's [`Entries`] under a name.
macro_rules! export {
    ($call:ty: $name:ident) => {
        #[unsafe(no_mangle)]
        static $name: $crate::hook::Entries<$call> = $crate::hook::Entries::ALL;
    };
}
pub(crate) use export;

/// Runs `work`, whose panics may not unwind into the C++ side. LLVM's own exceptions may.
#[inline(always)]
pub fn guarded<T>(work: impl FnOnce() -> T) -> T {
    stop_on_panic(work, || stop("internal error"))
}

/// The release that the C++ side was compiled against.
pub fn release_of(major: u32) -> matchjit_tables::Release {
    use matchjit_tables::Release;
    Release::from_number(major).unwrap_or_else(|| stop(Release::supported()))
}

impl<C: Call> Hook<C> {
    /// Threads may race to do this. They all write the same, and one of their tables is kept.
    extern "C" fn set_up(&self, call: C) {
        guarded(|| {
            // SAFETY: both are C strings that are never freed.
            let [name, identity] = [self.name, self.identity]
                .map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned());
            // SAFETY: the size and the identity are those of the table that `call` passes. They come
            // from the relinker, or from `matchjit_gisel_identify`.
            let new = || unsafe {
                Hooked::new(name, identity, self.table_size, release_of(self.release), call)
            };
            let hooked = with_large_stack(|| Box::new(new()));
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
            let own = Box::into_raw(hooked);
            if self
                .table
                .compare_exchange(std::ptr::null_mut(), own.cast(), AcqRel, Acquire)
                .is_err()
            {
                // SAFETY: the box was never shared.
                drop(unsafe { Box::from_raw(own) });
            }
        });
    }

    #[inline]
    pub fn hooked(&self) -> &'static Hooked<C> {
        // SAFETY: the C++ side runs `set_up` before all else, which stores a box that is never freed.
        unsafe { &*self.table.load(Acquire).cast() }
    }

    extern "C-unwind" fn execute(&self, call: C) -> Served {
        guarded(|| self.hooked().execute(call, self))
    }

    extern "C" fn part(&self, entry: &Entry, part: u32) -> *const () {
        guarded(|| self.hooked().part(entry, part))
    }

    /// Lets the C++ side enter an opcode's code. Every call must give the same `features`.
    pub fn publish(&self, opcode: u32, features: &[u64], entry: &'static Entry) {
        // SAFETY: the C++ side gives a static array with its length.
        let codes = unsafe { std::slice::from_raw_parts(self.codes, self.code_count) };
        if let Some(code) = codes.get(opcode as usize)
            && features.len() <= self.features.len()
        {
            self.features.iter().zip(features).for_each(|(own, &word)| own.store(word, Relaxed));
            self.functions.store(C::direct().functions().cast_mut(), Relaxed);
            code.entry.store(std::ptr::from_ref(entry).cast_mut().cast(), Relaxed);
            code.first.store(entry.first() as *mut (), Release);
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_ticks() -> u64 {
    ticks()
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_count(counters: &Counters, start: u64, server: usize) {
    counters.ticks.fetch_add(ticks().saturating_sub(start), Relaxed);
    guarded(|| counters.calls[server].fetch_add(1, Relaxed));
}
