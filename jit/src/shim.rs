//! The functions through which compiled code calls the host.
//!
//! Compiled code has no unwind information, so nothing may unwind into it. A host function that
//! panics or faults marks the frame *abandoned* instead. From then on every host function returns
//! 0 without doing anything, the code runs out along its forward edges, and the caller reports it.

use std::{
    marker::PhantomData,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::{with_exposed_provenance, with_exposed_provenance_mut},
};

use matchjit_tables::Lists;

use crate::{
    Compilable, Request,
    frame::{Abandoned, Frame, Header},
};

/// The most arguments that a host function takes, beside the frame.
pub const ARGS: usize = 5;
/// The most host functions that a format has.
pub const CALLEES: usize = 88;

/// A host function. Code passes only the arguments that it has: all travel in registers in the C
/// conventions of 64-bit Unix machines, so the others hold leftovers.
pub type Shim = unsafe extern "C" fn(*mut Header, u64, u64, u64, u64, u64) -> u64;

/// Host functions of which some are written in another language, and called with nothing between.
///
/// Those read the frame themselves. They cannot be told that a match was abandoned, so a fault or
/// a panic in any of the others ends the process.
#[derive(Clone)]
pub struct Direct<F> {
    pub(crate) functions: [Shim; CALLEES],
    pub(crate) stop: fn(&str) -> !,
    format: PhantomData<fn(F)>,
}

impl<F: Compilable> Direct<F> {
    /// The usual functions for requests of this one's type. `stop` is given the cause of a fault.
    pub fn new<R: Request<F>>(_like: &R, stop: fn(&str) -> !) -> Self {
        Self { functions: Shims::<F, R>::ALL, stop, format: PhantomData }
    }

    /// Puts `function` in the place of one, named as in `Service::Def` or `Check::Type`. Returns
    /// whether there is such a one.
    #[must_use]
    pub fn replace(&mut self, name: &str, function: Shim) -> bool {
        F::callee(name).map(|index| self.functions[index] = function).is_some()
    }
}

pub struct Shims<F, R>(F, R);

impl<F: Compilable, R: Request<F>> Shims<F, R> {
    pub const ALL: [Shim; CALLEES] = seq_macro::seq!(N in 0..88 { [#(shim::<F, R, N>,)*] });
}

/// With `CALLEE` constant, all of [`Request::call`] but one case folds away.
///
/// # Safety
///
/// `frame` must come from a [`Scratch::enter`](crate::Scratch::enter) for an `R` that has not
/// returned.
unsafe extern "C" fn shim<F: Compilable, R: Request<F>, const CALLEE: usize>(
    frame: *mut Header,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
) -> u64 {
    // SAFETY: `enter` holds the only other reference to the frame, and is waiting for the code.
    let Frame { header, state } = unsafe { &mut *frame.cast::<Frame<F::State>>() };
    if header.abandoned.is_some() {
        return 0;
    }
    // SAFETY: `enter` stored the addresses of these two, which it has borrowed.
    let (request, lists) = unsafe {
        (
            &mut *with_exposed_provenance_mut::<R>(header.request),
            &*with_exposed_provenance::<Lists>(header.lists),
        )
    };
    match catch_unwind(AssertUnwindSafe(|| request.call(CALLEE, [a, b, c, d, e], state, lists))) {
        Ok(Ok(word)) => word,
        Ok(Err(fault)) => abandon(header, Abandoned::Fault(fault)),
        Err(payload) => abandon(header, Abandoned::Panic(payload)),
    }
}

#[cold]
fn abandon(header: &mut Header, reason: Abandoned) -> u64 {
    match (header.stop, &reason) {
        (Some(stop), Abandoned::Fault(fault)) => stop(&fault.to_string()),
        (Some(stop), Abandoned::Panic(_)) => stop("internal error"),
        (None, _) => header.abandoned = Some(Box::new(reason)),
    }
    0
}
