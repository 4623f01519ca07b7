//! The functions through which compiled code calls the host.
//!
//! No panic unwinds into compiled code. A host function that panics or faults marks the frame
//! *abandoned* instead. From then on every host function returns 0 without doing anything. The code
//! has no loops, so it soon returns, and its caller reports the panic or the fault.
//!
//! A C++ host is different. Its exceptions must unwind through our frames, and Rust aborts if it
//! catches one. Its shims therefore catch nothing, and a panic or a fault ends the process.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::{with_exposed_provenance, with_exposed_provenance_mut},
};

use matchjit_engine::Fault;
use matchjit_tables::Lists;

use crate::{
    frame::{Abandoned, Frame, Header, MatchState, Shim},
    request::{Arguments, Host},
    unwind::stop_on_panic,
};

/// The most host functions that a format has.
pub const CALLEES: usize = 92;

pub struct Shims<F, R>(F, R);

impl<F: MatchState, R: Host<F>> Shims<F, R> {
    pub const ALL: [Shim; CALLEES] = seq_macro::seq!(N in 0..92 { [#(shim::<F, R, N>,)*] });
    pub const FOREIGN: [Shim; CALLEES] = seq_macro::seq!(N in 0..92 { [#(foreign::<F, R, N>,)*] });
}

/// With `CALLEE` constant, all of [`Host::call`] but one case folds away.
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

/// Like [`shim`], for a host in another language: exceptions pass through, and a fault or a panic
/// ends the process.
///
/// # Safety
///
/// `frame` must be that of a match in progress, whose host is an `R`.
unsafe extern "C-unwind" fn foreign<F: MatchState, R: Host<F>, const CALLEE: usize>(
    frame: *mut Header,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
) -> u64 {
    let stop = |cause: &str| -> ! {
        // SAFETY: the caller guarantees a live frame. This closure runs only after `call` has
        // failed, so the host no longer borrows the frame.
        unsafe { (*frame).stop }.map_or_else(|| std::process::abort(), |stop| stop(cause))
    };
    // SAFETY: the caller promises a match in progress, whose host is an `R`.
    let call = || unsafe { call::<F, R>(frame, CALLEE, [a, b, c, d, e]) };
    stop_on_panic(call, || stop("internal error")).unwrap_or_else(|fault| stop(&fault.to_string()))
}

/// # Safety
///
/// `frame` must be that of a match in progress, whose host is an `R`.
#[inline(always)]
unsafe fn call<F: MatchState, R: Host<F>>(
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
