//! The memory that compiled code works in, and the functions through which it calls the host.
//!
//! Compiled code has no unwind information, so nothing may unwind into it. A host function that
//! panics or faults marks the frame *abandoned* instead. From then on every host function returns
//! 0 without doing anything, the code runs out along its forward edges, and the caller reports it.

use std::{
    any::Any,
    mem::offset_of,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    time::{Duration, Instant},
};

use matchjit_engine::Fault;
use matchjit_tables::Lists;

use crate::{Compilable, graph::Cell};

/// The most arguments that a host function takes, beside the frame.
pub const ARGS: usize = 5;
/// The most host functions that a format has.
pub const CALLEES: usize = 80;

/// Holds the address that the host's layout starts from.
pub const VIEW: Cell = Cell(offset_of!(Header, view) as u32);

/// The cell at `offset` in the format's own state.
pub const fn state_cell(offset: usize) -> Cell {
    Cell((size_of::<Header>() + offset) as u32)
}

enum Abandoned {
    Fault(Fault),
    Panic(Box<dyn Any + Send>),
}

/// The start of every frame.
#[repr(C)]
pub struct Header {
    /// What a read that is out of bounds loads.
    zero: u64,
    view: u64,
    /// The address of the [`Host`] of the match in progress.
    host: usize,
    abandoned: Option<Box<Abandoned>>,
    compile_ns: u64,
}

#[repr(C)]
struct Frame<S> {
    header: Header,
    state: S,
}

/// Room for one match at a time. It is large, so keep one for each thread.
pub struct Scratch<F: Compilable> {
    frame: Box<Frame<F::State>>,
}

impl<F: Compilable> Default for Scratch<F> {
    #[cold]
    fn default() -> Self {
        const { assert!(offset_of!(Frame<F::State>, state) == size_of::<Header>()) };
        let header = Header { zero: 0, view: 0, host: 0, abandoned: None, compile_ns: 0 };
        Self { frame: Box::new(Frame { header, state: F::State::default() }) }
    }
}

impl<F: Compilable> Scratch<F> {
    /// Lends out the thread's own. Target code can start another match, which then finds none and
    /// makes one.
    #[inline(always)]
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        let mut scratch =
            F::SPARE.try_with(std::cell::Cell::take).ok().flatten().unwrap_or_default();
        let result = work(&mut scratch);
        // This fails only while the thread is ending, and then the space is just dropped.
        let _ = F::SPARE.try_with(|spare| spare.set(Some(scratch)));
        result
    }

    /// The match state, which the interpreter can use too.
    #[inline]
    pub fn state(&mut self) -> &mut F::State {
        &mut self.frame.state
    }

    /// How long matches have spent compiling since this was last called, if they have.
    #[inline]
    pub fn take_compile_time(&mut self) -> Option<Duration> {
        let nanos = &mut self.frame.header.compile_ns;
        (*nanos != 0).then(|| Duration::from_nanos(std::mem::take(nanos)))
    }

    /// Counts `work` as compile time.
    #[cold]
    pub(crate) fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.frame.header.compile_ns += start.elapsed().as_nanos() as u64;
        result
    }

    /// Runs `code` with the frame and the host functions that lead to `host`.
    #[inline]
    pub(crate) fn enter<H: Host<State = F::State>>(
        &mut self,
        host: &mut H,
        lists: &Lists,
        code: impl FnOnce(*mut Header, *const Shim) -> u64,
    ) -> Result<u64, Fault> {
        self.frame.header.view = host.view() as u64;
        let mut bound = (host, lists);
        self.frame.header.host = (&raw mut bound).expose_provenance();
        let shims: &[Shim; CALLEES] = &Shims::<H>::ALL;
        let word = code((&raw mut *self.frame).cast(), shims.as_ptr());
        match self.frame.header.abandoned {
            None => Ok(word),
            Some(_) => Err(self.take_fault()),
        }
    }

    #[cold]
    fn take_fault(&mut self) -> Fault {
        match self.frame.header.abandoned.take().map(|abandoned| *abandoned) {
            Some(Abandoned::Fault(fault)) => fault,
            Some(Abandoned::Panic(payload)) => resume_unwind(payload),
            None => unreachable!("the match was abandoned"),
        }
    }
}

/// The other end of a format's host calls.
pub trait Host {
    type State;

    /// The address that the layout's arrays are described from.
    fn view(&self) -> usize;

    /// Runs the host function with this index. It must ignore arguments that it does not have.
    fn call(
        &mut self,
        callee: usize,
        args: [u64; ARGS],
        state: &mut Self::State,
        lists: &Lists,
    ) -> Result<u64, Fault>;
}

/// A host function. Code passes only the arguments that it has: all travel in registers in the C
/// conventions of 64-bit Unix machines, so the others hold leftovers.
pub type Shim = unsafe extern "C" fn(*mut Header, u64, u64, u64, u64, u64) -> u64;

struct Shims<H>(H);

impl<H: Host> Shims<H> {
    const ALL: [Shim; CALLEES] = seq_macro::seq!(N in 0..80 { [#(shim::<H, N>,)*] });
}

/// With `CALLEE` constant, all of [`Host::call`] but one case folds away.
///
/// # Safety
///
/// `frame` must come from a [`Scratch::enter`] for an `H` that has not returned.
unsafe extern "C" fn shim<H: Host, const CALLEE: usize>(
    frame: *mut Header,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
) -> u64 {
    // SAFETY: `enter` holds the only other reference to the frame, and is waiting for the code.
    let Frame { header, state } = unsafe { &mut *frame.cast::<Frame<H::State>>() };
    if header.abandoned.is_some() {
        return 0;
    }
    let bound = std::ptr::with_exposed_provenance_mut::<(&mut H, &Lists)>(header.host);
    // SAFETY: `enter` stored the address of such a pair on its own stack.
    let (host, lists) = unsafe { &mut *bound };
    match catch_unwind(AssertUnwindSafe(|| host.call(CALLEE, [a, b, c, d, e], state, lists))) {
        Ok(Ok(word)) => word,
        Ok(Err(fault)) => abandon(header, Abandoned::Fault(fault)),
        Err(payload) => abandon(header, Abandoned::Panic(payload)),
    }
}

#[cold]
fn abandon(header: &mut Header, reason: Abandoned) -> u64 {
    header.abandoned = Some(Box::new(reason));
    0
}
