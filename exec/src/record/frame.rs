//! The memory that the compiled loop shares with Rust, and the functions that it calls.
//!
//! No panic unwinds into compiled code. A hook that panics leaves its payload in the frame, and
//! makes the output look full, so that the loop returns before it matches another instruction.

use std::{
    any::Any,
    mem::offset_of,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use matchjit_engine::record::{Function, HookFn, MAX_PATTERNS, PartValues};

use crate::frame::Cell;

/// The words that compiled code reads and writes. Addresses have exposed provenance.
#[derive(Default)]
#[repr(C)]
pub struct Cells {
    /// Always 0. A load that would be out of bounds reads this instead.
    pub zero: u64,
    /// The index of the instruction that was looked at last.
    pub position: u64,
    /// Where the next machine instruction goes.
    pub out: usize,
    /// The highest `out` that leaves room for any rule.
    pub limit: usize,
    /// The number of the next temporary.
    pub next_register: u64,
    /// The address of the instructions.
    pub insts: usize,
    /// The address of their marks.
    pub marks: usize,
    /// The address of their use counts.
    pub uses: usize,
    /// The address of the pool of arguments.
    pub pool: usize,
    /// How many arguments the pool has.
    pub pool_len: usize,
    /// Never read. A store that must have no effect goes here.
    pub spare: u64,
    /// What each of a rule's complex patterns gave, and then the slot [`REPEATED`].
    pub parts: [PartValues; MAX_PATTERNS + 1],
}

/// The slot for what a complex pattern gives when it is tried on a second operand.
pub const REPEATED: usize = MAX_PATTERNS;

macro_rules! cells {
    ($($name:ident: $field:ident),*) => {
        $(
            #[doc = concat!("The cell of [`Cells::", stringify!($field), "`].")]
            pub const $name: Cell = Cell(offset_of!(Cells, $field) as u32);
        )*
    };
}
cells!(POSITION: position, OUT: out, LIMIT: limit, NEXT_REGISTER: next_register, INSTS: insts);
cells!(MARKS: marks, USES: uses, POOL: pool, POOL_LEN: pool_len, SPARE: spare);

/// One part of what the complex pattern in `slot` gave.
pub fn part(slot: usize, part: usize) -> Cell {
    Cell(
        (offset_of!(Cells, parts) + slot * size_of::<PartValues>() + part * size_of::<i64>())
            as u32,
    )
}

type MayFold<'a> = dyn Fn(u32, u32, &[u8]) -> bool + 'a;

/// All the memory of one selection.
#[repr(C)]
pub struct Frame<'a, I, C> {
    /// What compiled code sees.
    pub cells: Cells,
    /// What is being selected.
    pub function: &'a Function<'a, I, C>,
    /// Whether the instruction with the first index may be folded into the second, given the marks.
    pub may_fold: &'a MayFold<'a>,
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
    unsafe { guarded(frame, || (*hook)((*frame).function, inst as u32, word, &mut *parts)) }
}

/// # Safety
///
/// `frame` must be that of a selection in progress.
pub(super) unsafe extern "C" fn may_fold<I, C>(
    frame: *mut Frame<'_, I, C>,
    inst: u64,
    root: u64,
) -> i64 {
    // SAFETY: the caller guarantees a live frame, whose owner is waiting for compiled code. Its cells
    // have the address of one mark for each instruction, and nothing writes to those during this call.
    unsafe {
        let start = std::ptr::with_exposed_provenance((*frame).cells.marks);
        let function = (*frame).function;
        let marks = std::slice::from_raw_parts(start, function.insts.len());
        guarded(frame, || ((*frame).may_fold)(inst as u32, root as u32, marks).into())
    }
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
        (frame.panic, frame.cells.limit) = (Some(payload), 0);
        0
    })
}
