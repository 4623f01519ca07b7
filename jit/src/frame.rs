//! The memory that compiled code works in.

use std::{
    any::Any,
    mem::offset_of,
    panic::resume_unwind,
    time::{Duration, Instant},
};

use matchjit_engine::Fault;
use matchjit_tables::Lists;

use crate::{Compilable, graph::Cell, stack::with_large_stack};

/// Holds the outcome of a rule whose last calls are shared with other rules.
pub const OUTCOME: Cell = Cell(offset_of!(Header, outcome) as u32);
/// Holds the address that the host's layout starts from.
pub const VIEW: Cell = Cell(offset_of!(Header, view) as u32);

/// The cell at `offset` in the format's own state.
pub const fn state_cell(offset: usize) -> Cell {
    Cell((size_of::<Header>() + offset) as u32)
}

pub enum Abandoned {
    Fault(Fault),
    Panic(Box<dyn Any + Send>),
}

/// The start of every frame.
#[derive(Default)]
#[repr(C)]
pub struct Header {
    /// What a read that is out of bounds loads.
    zero: u64,
    /// What [`Direct`](crate::Direct) functions find their host by.
    pub(crate) context: usize,
    pub(crate) view: u64,
    /// The address of the root's [`Lists`].
    pub(crate) lists: usize,
    outcome: u64,
    /// The address of the [`Host`](crate::Host) of the match in progress.
    pub(crate) request: usize,
    /// What ends the process if a [`Direct`](crate::Direct) function fails.
    pub(crate) stop: Option<fn(&str) -> !>,
    pub(crate) abandoned: Option<Box<Abandoned>>,
    compile_ns: u64,
    /// For [`Direct`](crate::Direct) functions to keep what they like in. It starts as zeros,
    /// and the first two are zeros again at the start of each match.
    pub(crate) notes: [[u64; 4]; 16],
}

#[repr(C, align(64))]
pub struct Frame<S> {
    pub header: Header,
    pub state: S,
}

/// Room for one match at a time. It is large, so keep one for each thread.
///
/// It is the address of a frame, and nothing else.
#[repr(transparent)]
pub struct Scratch<F: Compilable> {
    frame: Box<Frame<F::State>>,
}

impl<F: Compilable> Default for Scratch<F> {
    #[cold]
    fn default() -> Self {
        const { assert!(offset_of!(Frame<F::State>, state) == size_of::<Header>()) };
        // A frame is built on the stack first, and is larger than that of some threads.
        with_large_stack(|| Self {
            frame: Box::new(Frame { header: Header::default(), state: F::State::default() }),
        })
    }
}

impl<F: Compilable> Scratch<F> {
    /// Lends out the thread's own. Target code can start another match, which then finds none and
    /// makes one.
    #[inline(always)]
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        // There is no slot only while the thread is ending.
        let slot = F::SPARE.try_with(std::ptr::from_ref).ok();
        // SAFETY: a thread's variables are destroyed one at a time, and none during a call that
        // began while it was there.
        let slot = slot.map(|slot| unsafe { &*slot });
        let mut scratch = slot.and_then(std::cell::Cell::take).unwrap_or_default();
        let result = work(&mut scratch);
        if let Some(slot) = slot {
            slot.set(Some(scratch));
        }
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

    /// Runs `work`, which loads or compiles code, and counts it as compile time.
    #[cold]
    pub(crate) fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = with_large_stack(work);
        self.frame.header.compile_ns += start.elapsed().as_nanos() as u64;
        result
    }

    #[inline]
    pub(crate) fn header(&mut self) -> &mut Header {
        &mut self.frame.header
    }

    /// Runs `code` with the frame.
    #[inline(always)]
    pub(crate) fn enter(
        &mut self,
        view: usize,
        lists: &Lists,
        code: impl FnOnce(*mut Header) -> u64,
    ) -> Result<u64, Fault> {
        self.frame.header.view = view as u64;
        self.frame.header.lists = std::ptr::from_ref(lists).expose_provenance();
        let word = code((&raw mut *self.frame).cast());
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
