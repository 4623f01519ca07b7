//! The host functions inside LLVM. The C++ side serves some calls itself, and enters code itself.
//!
//! To run a match, it fills in the frame's [`Header`] and initialises the
//! match state. It then calls the code from [`EntryPoint::first`] with the frame,
//! [`Direct::functions`] and entry number 0. A result of 0 is a rejection. If the result's high 32
//! bits are not 0, they are the next [`EntryPoint::part`] to call, and the low 32 bits are its
//! entry number.

use std::marker::PhantomData;

use matchjit_engine::Error;
use matchjit_exec::{
    EntryPoint, Header, Host, MatchState, Request, Scratch, Shim,
    shim::{self, CALLEES},
};
use matchjit_tables::Rule;

use crate::fatal::{guarded, stop};

/// Host functions that find their host through one word of the frame, its *context*.
///
/// Functions in C++ cannot be told that a match was abandoned, so a fault or a panic
/// in any of the Rust functions ends the process. A C++ exception unwinds through both kinds.
pub struct Direct<F> {
    functions: [Shim; CALLEES],
    format: PhantomData<fn(F)>,
}

impl<F: MatchState> Direct<F> {
    /// The usual functions, for a context that is a `C`.
    pub fn new<C: Host<F>>() -> Self {
        const { assert!(size_of::<C>() == size_of::<usize>()) };
        let functions = seq_macro::seq!(N in 0..92 { [#(uncaught::<F, C, N> as Shim,)*] });
        Self { functions, format: PhantomData }
    }

    /// Replaces the host function called `name`, such as `Service::Def` or `Check::Type`. Returns
    /// whether that name exists.
    #[must_use]
    pub fn replace(&mut self, name: &str, function: Shim) -> bool {
        F::callee(name).map(|index| self.functions[index] = function).is_some()
    }

    /// The table of function pointers to pass to compiled code.
    pub fn functions(&self) -> *const Shim {
        self.functions.as_ptr()
    }

    /// Sets up a frame's header so that these functions find their context.
    #[inline]
    pub fn prepare(&self, scratch: &mut Scratch<F>) {
        let header = scratch.header();
        header.request = (&raw mut header.context).expose_provenance();
    }

    /// Runs a match.
    ///
    /// # Safety
    ///
    /// A matcher must have returned `entry` for `request`. `context` must be the bits of a `C` for
    /// the same host as `request`. Each function installed with [`Direct::replace`] must behave
    /// like the function that it replaced.
    #[inline(always)]
    pub unsafe fn run(
        &self,
        entry: &EntryPoint,
        request: &impl Request<F>,
        context: usize,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        self.prepare(scratch);
        scratch.header().context = context;
        request.begin(scratch.state());
        // SAFETY: the caller promises that `entry` is for `request`, whose match has just begun,
        // and that `context` leads our functions to the same host.
        unsafe { entry.run_with(request.view(), &self.functions, scratch) }
    }
}

/// Ends the process, since a rule that has begun to emit cannot be undone.
pub fn cannot_emit(cause: &str) -> ! {
    stop(format!("cannot emit the matched rule: {cause}"))
}

/// A host function that catches nothing, since Rust aborts if it catches a C++ exception.
///
/// # Safety
///
/// `frame` must be that of a match in progress, whose host is an `R`.
unsafe extern "C-unwind" fn uncaught<F: MatchState, R: Host<F>, const CALLEE: usize>(
    frame: *mut Header,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
) -> u64 {
    // SAFETY: the caller promises a match in progress, whose host is an `R`.
    let call = || unsafe { shim::call::<F, R>(frame, CALLEE, [a, b, c, d, e]) };
    guarded(call).unwrap_or_else(|fault| cannot_emit(&fault.to_string()))
}
