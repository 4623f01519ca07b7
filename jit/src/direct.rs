//! For a host in another language, which serves some calls itself and may enter code itself.
//!
//! To enter, it fills in the fields at [`Direct::OFFSETS`] and begins the state, then calls
//! [`Entry::first`] with the frame, [`Direct::functions`] and 0. The low half of the result is 0 for
//! a rejection. If the high half is not 0, it calls that [`Entry::part`] with the low half.

use std::{marker::PhantomData, mem::offset_of};

use matchjit_engine::Error;
use matchjit_tables::Rule;

use crate::{
    Compilable, Entry, Host, Request, Scratch, Shim,
    frame::Header,
    shim::{CALLEES, Shims},
};

/// Host functions that find their host through one word of the frame, its *context*.
///
/// Foreign ones cannot be told that a match was abandoned, so a fault or a panic in any of the
/// others ends the process. A foreign exception unwinds through them all, if the code was compiled
/// with [`Options::unwind`](crate::Options::unwind).
pub struct Direct<F> {
    functions: [Shim; CALLEES],
    stop: fn(&str) -> !,
    format: PhantomData<fn(F)>,
}

impl<F: Compilable> Direct<F> {
    /// Where a frame has its context, the layout's view, the address of the [`Entry`] and the state,
    /// and where an entry has the address of its parts, which is null if one may be missing.
    pub const OFFSETS: [usize; 5] = [
        offset_of!(Header, context),
        offset_of!(Header, view),
        offset_of!(Header, lists),
        size_of::<Header>(),
        offset_of!(Entry, parts),
    ];

    /// The usual functions, for a context that is a `C`. `stop` is given the cause of a fault.
    pub fn new<C: Host<F>>(stop: fn(&str) -> !) -> Self {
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
        entry: &Entry,
        request: &impl Request<F>,
        context: usize,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        self.prepare(scratch);
        scratch.header().context = context;
        scratch.header().notes[..2].fill([0; 4]);
        request.begin(scratch.state());
        // SAFETY: as above.
        unsafe { entry.run_with(request.view(), &self.functions, scratch) }
    }
}
