//! The memory that compiled code works in.

use std::{
    any::Any,
    hash::Hash,
    mem::offset_of,
    panic::resume_unwind,
    thread::LocalKey,
    time::{Duration, Instant},
};

use matchjit_engine::Fault;
use matchjit_tables::{Format, Lists};

/// A word of the frame, by its offset in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub u32);

/// Holds the outcome of a rule whose last calls are shared with other rules.
pub const OUTCOME: Cell = Cell(offset_of!(Header, outcome) as u32);
/// Hold answers that a match asks for once, as it begins.
pub const HOISTED: [Cell; 2] = {
    let first = offset_of!(Header, hoisted) as u32;
    [Cell(first), Cell(first + size_of::<u64>() as u32)]
};
/// Holds the address that the host's layout starts from.
pub const VIEW: Cell = Cell(offset_of!(Header, view) as u32);

/// The cell at `offset` in the format's own state.
pub const fn state_cell(offset: usize) -> Cell {
    Cell((size_of::<Header>() + offset) as u32)
}

/// A table format, with the memory that one of its matches needs.
pub trait MatchState: Format {
    /// The slots of one match.
    type State: Default;
    /// Where a host keeps the fields that checks read.
    type Layout: Copy + Hash + Send + Sync;

    /// The index of the host function with this name, such as `Service::Def` or `Check::Type`.
    fn callee(name: &str) -> Option<usize>;

    /// Each thread's spare [`Scratch`].
    #[doc(hidden)]
    const SPARE: &'static LocalKey<std::cell::Cell<Option<Scratch<Self>>>>;

    /// A frame in which no match has run.
    #[doc(hidden)]
    fn new_frame() -> Box<Frame<Self::State>>;
}

/// Implements [`MatchState`]. A thread-local variable cannot be generic.
///
/// The listed fields hold handles, which are never 0. Zero bytes must be valid in every other field.
macro_rules! match_state {
    ($format:ty: $state:ty, $layout:ty, handles in $($field:ident),*) => {
        type Spare = std::cell::Cell<Option<$crate::frame::Scratch<$format>>>;

        thread_local! {
            static SPARE: Spare = const { Spare::new(None) };
        }

        impl $crate::frame::MatchState for $format {
            type State = $state;
            type Layout = $layout;

            const SPARE: &'static std::thread::LocalKey<Spare> = &SPARE;

            fn callee(name: &str) -> Option<usize> {
                calls::Service::find(name)
            }

            // A match touches few of a frame's pages. The others cost nothing unless they are written.
            fn new_frame() -> Box<$crate::frame::Frame<$state>> {
                let mut frame = Box::<$crate::frame::Frame<$state>>::new_zeroed();
                // SAFETY: the listed fields consist of integers, plain or non-zero, so bytes of 1 are
                // valid there. The other fields and the header consist of integers and of options whose
                // `None` is zero.
                unsafe {
                    $((&raw mut (*frame.as_mut_ptr()).state.$field).write_bytes(1, 1);)*
                    frame.assume_init()
                }
            }
        }
    };
}
pub(crate) use match_state;

/// Why a match was given up: a host function failed or panicked.
pub(crate) enum Abandoned {
    Fault(Fault),
    Panic(Box<dyn Any + Send>),
}

/// The start of every frame. A host in another language fills in the first four fields itself.
#[repr(C)]
pub struct Header {
    /// What a read that is out of bounds loads.
    zero: u64,
    /// What the functions of a host in another language find that host by.
    pub context: usize,
    /// The address that the host's layout starts from.
    pub(crate) view: u64,
    /// The address of the root's [`Lists`], which is also the address of its `EntryPoint`.
    pub(crate) lists: usize,
    outcome: u64,
    hoisted: [u64; 2],
    /// The address of the [`Host`](crate::Host) of the match in progress.
    pub request: usize,
    pub(crate) abandoned: Option<Box<Abandoned>>,
    compile_ns: u64,
    /// Room for the functions of a host in another language to memoise answers. It starts as zeros.
    memo: [[u64; 4]; 16],
}

/// A host function. Where the calling convention has registers for all six arguments, compiled code
/// sets only those that the function uses.
pub type Shim = unsafe extern "C-unwind" fn(*mut Header, u64, u64, u64, u64, u64) -> u64;
/// A compiled part. Its arguments are the frame, the host functions and an entry number.
pub type Function = unsafe extern "C-unwind" fn(*mut Header, *const Shim, u64) -> u64;

/// All the memory of one match.
#[repr(C)]
pub struct Frame<S> {
    pub(crate) header: Header,
    pub(crate) state: S,
}

/// Room for one match at a time. It is large, so keep one for each thread.
pub struct Scratch<F: MatchState> {
    frame: Box<Frame<F::State>>,
}

impl<F: MatchState> Default for Scratch<F> {
    #[cold]
    fn default() -> Self {
        const { assert!(offset_of!(Frame<F::State>, state) == size_of::<Header>()) };
        Self { frame: F::new_frame() }
    }
}

impl<F: MatchState> Scratch<F> {
    /// Runs `work` with this thread's spare `Scratch`. If target code starts a nested match, that
    /// match finds the spare taken and allocates another.
    #[inline(always)]
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        // `try_with` fails only while the thread's locals are being destroyed.
        let slot = F::SPARE.try_with(std::ptr::from_ref).ok();
        // SAFETY: `try_with` succeeded, so the thread-local is alive. The runtime runs this
        // thread's destructors one at a time, so it cannot destroy the variable before this call
        // returns.
        let slot = slot.map(|slot| unsafe { &*slot });
        let mut scratch = slot.and_then(std::cell::Cell::take).unwrap_or_default();
        let result = work(&mut scratch);
        if let Some(slot) = slot {
            slot.set(Some(scratch));
        }
        result
    }

    /// Like [`Scratch::with`], but does nothing if there is no spare.
    #[inline(always)]
    pub fn with_spare<T>(work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let slot = F::SPARE.try_with(std::ptr::from_ref).ok()?;
        // SAFETY: `try_with` succeeded, so the thread-local is alive, and as in `with` it cannot be
        // destroyed before this call returns.
        let slot = unsafe { &*slot };
        let mut scratch = slot.take()?;
        let result = work(&mut scratch);
        slot.set(Some(scratch));
        Some(result)
    }

    /// Hands the frame to a host in another language.
    pub fn into_raw(self) -> *mut Header {
        Box::into_raw(self.frame).cast()
    }

    /// Undoes [`Scratch::into_raw`].
    ///
    /// # Safety
    ///
    /// `frame` must have come from [`Scratch::into_raw`] for this format, and must not be used
    /// again.
    pub unsafe fn from_raw(frame: *mut Header) -> Self {
        // SAFETY: the caller promises the pointer of a `Box<Frame<F::State>>` that nothing else
        // owns.
        Self { frame: unsafe { Box::from_raw(frame.cast()) } }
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
    pub fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.frame.header.compile_ns += start.elapsed().as_nanos() as u64;
        result
    }

    /// The start of the frame.
    #[inline]
    pub fn header(&mut self) -> &mut Header {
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
