//! For a host in another language, which serves some calls itself and may enter code itself.
//!
//! To run a match, the host fills in the frame's [`Header`](crate::Header) and initialises the
//! match state. It then calls the code from [`EntryPoint::first`] with the frame,
//! [`Direct::functions`] and entry number 0. A result of 0 is a rejection. If the result's high 32
//! bits are not 0, they are the next [`EntryPoint::part`] to call, and the low 32 bits are its
//! entry number.

use std::marker::PhantomData;

use matchjit_engine::Error;
use matchjit_tables::Rule;

use crate::{
    format::Compilable,
    frame::{Scratch, Shim, Stop},
    program::EntryPoint,
    request::{Host, Request},
    shim::{CALLEES, Shims},
};

/// Host functions that find their host through one word of the frame, its *context*.
///
/// Functions in another language cannot be told that a match was abandoned, so a fault or a panic
/// in any of the Rust functions ends the process. A foreign exception unwinds through both kinds,
/// if the code was compiled with [`Options::unwind`](crate::Options::unwind).
pub struct Direct<F> {
    functions: [Shim; CALLEES],
    stop: Stop,
    format: PhantomData<fn(F)>,
}

impl<F: Compilable> Direct<F> {
    /// The usual functions, for a context that is a `C`. `stop` is given the cause of a fault.
    pub fn new<C: Host<F>>(stop: Stop) -> Self {
        const { assert!(size_of::<C>() == size_of::<usize>()) };
        Self { functions: Shims::<F, C>::FOREIGN, stop, format: PhantomData }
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

    /// Sets up a frame's header so that these functions find their context and `stop`.
    #[inline]
    pub fn prepare(&self, scratch: &mut Scratch<F>) {
        let header = scratch.header();
        header.request = (&raw mut header.context).expose_provenance();
        header.stop = Some(self.stop);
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
