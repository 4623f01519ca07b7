//! For a host in another language, which serves some calls itself and may enter code itself.
//!
//! To enter, it fills in the frame's [`Header`](crate::Header) and begins the state, then calls
//! [`EntryPoint::first`] with the frame, [`Direct::functions`] and 0. The low half of the result is 0
//! for a rejection. If the high half is not 0, it calls that [`EntryPoint::part`] with the low half.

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
/// Foreign ones cannot be told that a match was abandoned, so a fault or a panic in any of the
/// others ends the process. A foreign exception unwinds through them all, if the code was compiled
/// with [`Options::unwind`](crate::Options::unwind).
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

    /// Puts `function` in the place of one, named as in `Service::Def` or `Check::Type`. Returns
    /// whether there is such a one.
    #[must_use]
    pub fn replace(&mut self, name: &str, function: Shim) -> bool {
        F::callee(name).map(|index| self.functions[index] = function).is_some()
    }

    /// The table that code is given.
    pub fn functions(&self) -> *const Shim {
        self.functions.as_ptr()
    }

    /// Makes a frame fit for these functions.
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
    /// A matcher must have given out `entry` for `request`. `context` must be the bits of a `C` that
    /// is the same host, and each function that was put in must do what the one did that it replaced.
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
        scratch.header().memo[..2].fill([0; 4]);
        request.begin(scratch.state());
        // SAFETY: the caller promises that `entry` is for `request`, whose match has just begun, and
        // that `context` leads our functions to the same host.
        unsafe { entry.run_with(request.view(), &self.functions, scratch) }
    }
}
