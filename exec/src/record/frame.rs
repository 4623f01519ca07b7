//! The memory that the compiled loop shares with Rust, and the functions that it calls.
//!
//! No panic unwinds into compiled code. A hook that panics leaves its payload in the frame, and
//! makes the loop pause before it matches another instruction.

use std::{
    any::Any,
    mem::{MaybeUninit, offset_of},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use matchjit_engine::record::{Folds, HookFn, MAX_INNER, MAX_PATTERNS, PartValues};
use rustc_hash::FxHashMap;

use crate::frame::Cell;

/// An inner node that a rule reads from a register, and that is still to be selected.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Pending {
    /// The index of its record.
    pub index: u64,
    /// The key of its opcode.
    pub key: u64,
    /// Its register.
    pub register: u64,
}

/// The words that compiled code reads and writes. Addresses have exposed provenance.
#[repr(C)]
pub struct Cells {
    /// Always 0. A load that would be out of bounds reads this instead.
    pub zero: u64,
    /// The index of the instruction that was looked at last.
    pub position: u64,
    /// The address of the first machine instruction so far. The next goes below it.
    pub out: usize,
    /// The loop pauses before a root with a lower index, for whose rule there might be no room.
    pub stop: i64,
    /// It is at least `stop` and `block_start`, so that a loop which needs both makes one comparison.
    pub bound: i64,
    /// The number of the next temporary.
    pub next_register: u64,
    /// The address of the instructions.
    pub insts: usize,
    /// The address of their marks.
    pub marks: usize,
    /// The address of their use counts, each a `u32`.
    pub uses: usize,
    /// The address of the positions of their types, each a `u16`.
    pub types: usize,
    /// The address of the pool of arguments.
    pub pool: usize,
    /// How many arguments the pool has.
    pub pool_len: usize,
    /// Never read. A store that must have no effect goes here.
    pub spare: u64,
    /// The address of the code's data.
    pub data: usize,
    /// What one of the code's helpers is asked.
    pub arguments: [MaybeUninit<u64>; 3],
    /// What it has answered.
    pub answer: u64,
    /// No block starts after this instruction, up to the root. The loop keeps it so if a rule asks.
    pub block_start: usize,
    /// The inner node that is being selected.
    pub inner: Pending,
    /// How many of `pending` the last rule has written.
    pub pending_len: u64,
    /// The inner nodes that it reads.
    pub pending: [MaybeUninit<Pending>; MAX_INNER],
    /// What each of a rule's complex patterns gave, and then the slot [`REPEATED`]. They are initialised
    /// if the host has any hook.
    pub parts: MaybeUninit<[PartValues; MAX_PATTERNS + 1]>,
}

/// The slot for what a complex pattern gives when it is tried on a second operand.
pub const REPEATED: usize = MAX_PATTERNS;

macro_rules! cells {
    ($($name:ident: $($field:ident).+),*) => {
        $(
            #[doc = concat!("The cell of `", stringify!($($field).+), "` in [`Cells`].")]
            pub const $name: Cell = Cell(offset_of!(Cells, $($field).+) as u32);
        )*
    };
}
cells!(POSITION: position, OUT: out, STOP: stop, BOUND: bound, NEXT_REGISTER: next_register, INSTS: insts);
cells!(MARKS: marks, USES: uses, POOL: pool, POOL_LEN: pool_len, SPARE: spare, TYPES: types);
cells!(DATA: data, ANSWER: answer, BLOCK_START: block_start);
cells!(INNER_KEY: inner.key, INNER_REGISTER: inner.register, PENDING_LEN: pending_len);

/// The cells of [`Cells::arguments`].
pub const ARGUMENTS: [Cell; 3] = {
    let first = offset_of!(Cells, arguments) as u32;
    [Cell(first), Cell(first + 8), Cell(first + 16)]
};

/// The cells for the index, the key and the register of one of [`Cells::pending`].
pub fn pending(position: usize) -> [Cell; 3] {
    let start = offset_of!(Cells, pending) + position * size_of::<Pending>();
    let fields =
        [offset_of!(Pending, index), offset_of!(Pending, key), offset_of!(Pending, register)];
    fields.map(|field| Cell((start + field) as u32))
}

/// One part of what the complex pattern in `slot` gave.
pub fn part(slot: usize, part: usize) -> Cell {
    Cell(
        (offset_of!(Cells, parts) + slot * size_of::<PartValues>() + part * size_of::<i64>())
            as u32,
    )
}

/// All the memory of one selection.
#[repr(C)]
pub struct Frame<'a, I, C> {
    /// What compiled code sees.
    pub cells: Cells,
    /// The host, and what is being selected.
    pub folds: &'a Folds<'a, I, C>,
    /// Those of the selection, while compiled code runs.
    pub seconds: *const FxHashMap<u32, u32>,
    /// The payload of a hook that has panicked.
    pub panic: Option<Box<dyn Any + Send>>,
}

/// A hook, with a function that compiled code can call and that has the hook inline.
pub struct Thunk<I, C> {
    pub(super) address: *const (),
    pub(super) hook: Arc<dyn HookFn<I, C>>,
}

// SAFETY: `address` is that of a function, and `HookFn` is `Send`.
unsafe impl<I, C> Send for Thunk<I, C> {}
// SAFETY: `address` is that of a function, and `HookFn` is `Sync`.
unsafe impl<I, C> Sync for Thunk<I, C> {}

impl<I, C> Thunk<I, C> {
    /// The thunk of `hook`.
    pub fn new<F: HookFn<I, C> + 'static>(hook: F) -> Self {
        Self { address: call_hook::<I, C, F> as *const (), hook: Arc::new(hook) }
    }

    /// The hook, for the interpreter.
    pub fn hook(&self) -> Arc<dyn HookFn<I, C>> {
        self.hook.clone()
    }
}

/// # Safety
///
/// `frame` must be that of a selection in progress, `parts` must be among its cells, and `hook`
/// must be alive.
unsafe extern "C" fn call_hook<I, C, F: HookFn<I, C>>(
    frame: *mut Frame<'_, I, C>,
    hook: *const F,
    inst: u64,
    word: i64,
    parts: *mut PartValues,
) -> i64 {
    // SAFETY: the caller guarantees that all three pointers are valid. The frame's owner is waiting
    // for compiled code to return, and `guarded` does not touch the frame while `parts` is borrowed.
    unsafe { guarded(frame, || (*hook)((*frame).folds.function, inst as u32, word, &mut *parts)) }
}

/// Calls `ask` with the selection's marks.
///
/// # Safety
///
/// `frame` must be that of a selection in progress.
#[inline(always)]
unsafe fn with_marks<I, C>(
    frame: *mut Frame<'_, I, C>,
    ask: impl FnOnce(&Folds<'_, I, C>, &mut [u8]) -> bool,
) -> i64 {
    // SAFETY: the caller guarantees a live frame, whose owner is waiting for compiled code. Its cells
    // have the address of one mark for each instruction, and nothing else uses those during this call.
    unsafe {
        let (folds, start) =
            ((*frame).folds, std::ptr::with_exposed_provenance_mut((*frame).cells.marks));
        let marks = std::slice::from_raw_parts_mut(start, folds.function.insts.len());
        guarded(frame, || ask(folds, marks).into())
    }
}

/// # Safety
///
/// `frame` must be that of a selection in progress.
pub(super) unsafe extern "C" fn may_fold<I, C>(
    frame: *mut Frame<'_, I, C>,
    inst: u64,
    root: u64,
) -> i64 {
    // SAFETY: the caller guarantees the frame.
    unsafe { with_marks(frame, |folds, marks| folds.allows(inst as u32, root as u32, marks)) }
}

/// # Safety
///
/// `frame` must be that of a selection in progress.
pub(super) unsafe extern "C" fn mark_passed<I, C>(
    frame: *mut Frame<'_, I, C>,
    root: u64,
    key: u64,
) -> i64 {
    // SAFETY: the caller guarantees the frame.
    unsafe {
        with_marks(frame, |folds, marks| {
            folds.mark_passed(root as u32, folds.host.input.opcode(key as u32), marks)
        })
    }
}

/// # Safety
///
/// `frame` must be that of a selection in progress.
pub(super) unsafe extern "C" fn second<I, C>(
    frame: *mut Frame<'_, I, C>,
    root: u64,
    otherwise: u64,
) -> u64 {
    // SAFETY: the caller guarantees a live frame, and the selection that it points to outlives the call.
    unsafe { &*(*frame).seconds }.get(&(root as u32)).map_or(otherwise, |&own| own.into())
}

/// Runs `call`, and gives 0 if it panics or an earlier call has.
///
/// # Safety
///
/// `frame` must be valid, and nothing may hold a reference to it.
#[inline(always)]
unsafe fn guarded<I, C>(frame: *mut Frame<'_, I, C>, call: impl FnOnce() -> i64) -> i64 {
    // SAFETY: the caller guarantees that `frame` is valid and not borrowed.
    if unsafe { (*frame).panic.is_some() } {
        return 0;
    }
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|payload| {
        // SAFETY: `frame` is valid, and `call` has unwound, which ended its borrows.
        let frame = unsafe { &mut *frame };
        (frame.panic, frame.cells.stop, frame.cells.bound) = (Some(payload), i64::MAX, i64::MAX);
        0
    })
}
