//! The functions through which compiled code calls the host.
//!
//! Compiled code has no unwind information, so nothing may unwind into it. A host function that
//! panics or faults marks the frame *abandoned* instead. From then on every host function returns
//! 0 without doing anything, the code runs out along its forward edges, and the caller reports it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::{with_exposed_provenance, with_exposed_provenance_mut},
};

use matchjit_tables::Lists;

use crate::{
    Compilable, Host,
    frame::{Abandoned, Frame, Header},
};

/// The most arguments that a host function takes, beside the frame.
pub const ARGS: usize = 5;
/// The most host functions that a format has.
pub const CALLEES: usize = 88;

/// What a host function is given.
pub type Arguments = [u64; ARGS];

/// A host function. Code passes only the arguments that it has: all travel in registers in the C
/// conventions of 64-bit Unix machines, so the others hold leftovers.
pub type Shim = unsafe extern "C" fn(*mut Header, u64, u64, u64, u64, u64) -> u64;

pub struct Shims<F, R>(F, R);

impl<F: Compilable, R: Host<F>> Shims<F, R> {
    pub const ALL: [Shim; CALLEES] = seq_macro::seq!(N in 0..88 { [#(shim::<F, R, N>,)*] });
}

/// With `CALLEE` constant, all of [`Host::call`] but one case folds away.
///
/// # Safety
///
/// `frame` must be that of a match in progress, whose host is an `R`.
unsafe extern "C" fn shim<F: Compilable, R: Host<F>, const CALLEE: usize>(
    frame: *mut Header,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
) -> u64 {
    // SAFETY: whoever entered the code holds the only other reference, and is waiting for it.
    let header = unsafe { &*frame };
    if header.abandoned.is_some() {
        return 0;
    }
    let (host, lists) = (header.request, header.lists);
    // SAFETY: the two addresses were stored for this match, and outlive it. The host may lie in the
    // header, which is not used again until these three are done with.
    let (host, lists, state) = unsafe {
        (
            &mut *with_exposed_provenance_mut::<R>(host),
            &*with_exposed_provenance::<Lists>(lists),
            &mut (*frame.cast::<Frame<F::State>>()).state,
        )
    };
    let reason =
        match catch_unwind(AssertUnwindSafe(|| host.call(CALLEE, [a, b, c, d, e], state, lists))) {
            Ok(Ok(word)) => return word,
            Ok(Err(fault)) => Abandoned::Fault(fault),
            Err(payload) => Abandoned::Panic(payload),
        };
    // SAFETY: as at the start.
    abandon(unsafe { &mut *frame }, reason)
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
