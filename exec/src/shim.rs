//! The functions through which compiled code calls the host.
//!
//! No panic unwinds into compiled code. A host function that panics or faults marks the frame
//! *abandoned* instead. From then on every host function returns 0 without doing anything. The code
//! has no loops, so it soon returns, and its caller reports the panic or the fault.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::{with_exposed_provenance, with_exposed_provenance_mut},
};

use matchjit_engine::Fault;
use matchjit_tables::Lists;

use crate::{
    frame::{Abandoned, Frame, Header, MatchState, Shim},
    request::{Arguments, Host},
};

/// The most host functions that a format has.
pub const CALLEES: usize = 92;

pub(crate) struct Shims<F, R>(F, R);

impl<F: MatchState, R: Host<F>> Shims<F, R> {
    pub const ALL: [Shim; CALLEES] = seq_macro::seq!(N in 0..92 { [#(shim::<F, R, N>,)*] });
}

/// The host function with the number `CALLEE`. As that is a constant, only its own arm of [`Host::call`]
/// is compiled in.
///
/// # Safety
///
/// `frame` must be that of a match in progress, whose host is an `R`.
unsafe extern "C-unwind" fn shim<F: MatchState, R: Host<F>, const CALLEE: usize>(
    frame: *mut Header,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
) -> u64 {
    // SAFETY: the caller guarantees that `frame` belongs to a match in progress. The only other
    // reference is held by the function that entered compiled code, which is waiting for it to
    // return.
    if unsafe { &*frame }.abandoned.is_some() {
        return 0;
    }
    // SAFETY: the caller promises a match in progress, whose host is an `R`.
    let call = || unsafe { call::<F, R>(frame, CALLEE, [a, b, c, d, e]) };
    let reason = match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(word)) => return word,
        Ok(Err(fault)) => Abandoned::Fault(fault),
        Err(payload) => Abandoned::Panic(payload),
    };
    // SAFETY: the caller guarantees a live frame, and `call` has returned or unwound, so no
    // reference into the frame is in use.
    abandon(unsafe { &mut *frame }, reason)
}

#[cold]
fn abandon(header: &mut Header, reason: Abandoned) -> u64 {
    header.abandoned = Some(Box::new(reason));
    0
}

/// Runs one host function, and catches nothing.
///
/// # Safety
///
/// `frame` must be that of a match in progress, whose host is an `R`.
#[inline(always)]
pub unsafe fn call<F: MatchState, R: Host<F>>(
    frame: *mut Header,
    callee: usize,
    arguments: Arguments,
) -> Result<u64, Fault> {
    // SAFETY: the caller guarantees a match in progress with a host of type `R`. Whoever began the
    // match stored `request` and `lists`, and keeps both alive until it ends. The host may lie
    // inside the header, which is not accessed again while these three references live.
    let (host, lists, state) = unsafe {
        (
            &mut *with_exposed_provenance_mut::<R>((*frame).request),
            &*with_exposed_provenance::<Lists>((*frame).lists),
            &mut (*frame.cast::<Frame<F::State>>()).state,
        )
    };
    host.call(callee, arguments, state, lists)
}
