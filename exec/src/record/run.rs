//! Installs the compiled loop, and enters it.

use std::{mem::MaybeUninit, ops::Range, panic::resume_unwind, ptr};

use matchjit_engine::{
    Error,
    record::{self, Emitter, Engine, Folds, SelectError, Selection},
};
use serde::{Deserialize, Serialize};

use super::{
    backward::Backward,
    data::Data,
    frame::{Cells, Frame, Pending},
};
use crate::{memory::Executable, program::Exit};

/// The loop does not pause before it has taken this many roots.
const FEWEST_ROOTS: usize = 64;

/// Why compiled code has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u64)]
pub enum Status {
    /// The loop has come to [`Cells::stop`], which at the end is 0.
    Paused,
    /// No rule matches the root.
    NoRule,
    /// The root has been selected, by a rule that has left inner nodes pending or by code without the loop.
    Next,
    /// The root or an instruction in its pattern has an argument that is no earlier instruction.
    BadArgument,
    /// The root's rule gives an immediate that its field cannot hold.
    WideImmediate,
    /// An instruction in the root's pattern does not have the type that its reader implies.
    WrongType,
    /// A constant in the root's pattern is not sign-extended.
    NotExtended,
}

impl Status {
    /// In the order of their numbers.
    const ALL: [Self; 7] = {
        use Status::*;
        [Paused, NoRule, Next, BadArgument, WideImmediate, WrongType, NotExtended]
    };

    #[cold]
    fn error(self, root: u32) -> SelectError {
        match self {
            Self::WideImmediate => SelectError::WideImmediate(root),
            Self::WrongType => SelectError::WrongType(root),
            Self::NotExtended => SelectError::NotExtended(root),
            _ => SelectError::BadArgument(root),
        }
    }
}

/// What goes with the loop's machine code, which holds no address.
#[derive(Clone, Serialize, Deserialize)]
pub struct Layout {
    /// Where each function lies in the code. The first has the loop, and a large table has further parts.
    pub parts: Vec<Range<usize>>,
    /// The position among those of the first that selects an inner node.
    pub first_inner: u32,
    /// The positions of those that the others call, each after its index as a callee.
    pub helpers: Vec<(u32, u32)>,
    /// The data that they read.
    pub data: Data,
    /// The most machine instructions that one rule writes.
    pub max_records: usize,
}

/// The compiled loop as plain data, which any thread or process can install.
#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    /// The machine code.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// What goes with it.
    pub layout: Layout,
}

/// The compiled loop, ready to run.
pub struct Loop {
    executable: Executable,
    first_inner: u32,
    data: Box<[MaybeUninit<u8>]>,
    max_records: usize,
}

impl Loop {
    /// Copies the code to executable memory. `data` is what [`Data::fill`] gives.
    pub fn install(code: &Code, data: Box<[MaybeUninit<u8>]>) -> Result<Self, Error> {
        let parts = code.layout.parts.iter().map(|part| &code.bytes[part.clone()]);
        Ok(Self::new(Executable::new(parts)?, &code.layout, data))
    }

    /// For code that is executable already.
    pub fn new(executable: Executable, layout: &Layout, mut data: Box<[MaybeUninit<u8>]>) -> Self {
        for &(callee, part) in &layout.helpers {
            let address = executable.functions()[part as usize] as usize;
            data[8 * callee as usize..][..8]
                .copy_from_slice(&address.to_ne_bytes().map(MaybeUninit::new));
        }
        Self { executable, first_inner: layout.first_inner, data, max_records: layout.max_records }
    }

    /// Selects a function into `code`, which is empty after an error, and returns the number of registers.
    ///
    /// # Safety
    ///
    /// The loop must have been compiled for these types and for the host of `folds`, whose thunks are in its data.
    #[inline]
    pub unsafe fn select<I, M: Copy, C>(
        &self,
        folds: &Folds<'_, I, C>,
        code: &mut Vec<M>,
        verifies: bool,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<u32, SelectError> {
        let (host, function) = (folds.host, folds.function);
        let types = if host.input.reads_types { host.types(function) } else { Vec::new() };
        let cells = Cells {
            zero: 0,
            position: 0,
            out: 0,
            stop: 0,
            bound: 0,
            next_register: 0,
            insts: function.insts.as_ptr().expose_provenance(),
            marks: 0,
            uses: 0,
            types: types.as_ptr().expose_provenance(),
            pool: function.pooled().as_ptr().expose_provenance(),
            pool_len: function.pooled().len(),
            spare: 0,
            data: self.data.as_ptr().expose_provenance(),
            arguments: [MaybeUninit::uninit(); _],
            answer: 0,
            block_start: function.insts.len(),
            inner: Pending::default(),
            pending_len: 0,
            pending: [MaybeUninit::uninit(); _],
            parts: MaybeUninit::uninit(),
        };
        let frame = Frame { cells, folds, seconds: ptr::null(), panic: None };
        // The code stays out of the caller's vector until it is whole, even if a hook panics.
        let mut run = Run { compiled: self, frame, code: Backward::new(std::mem::take(code)) };
        if !host.hooks.is_empty() {
            run.frame.cells.parts = MaybeUninit::zeroed();
        }
        let registers = record::select(folds, verifies, &mut run, by_hand)?;
        *code = run.code.into_vec();
        Ok(registers)
    }
}

/// The selection of one function. Only [`Loop::select`] makes one, so its conditions hold.
struct Run<'a, I, M, C> {
    compiled: &'a Loop,
    frame: Frame<'a, I, C>,
    code: Backward<M>,
}

impl<I, M: Copy, C> Engine<M> for Run<'_, I, M, C> {
    #[inline(always)]
    fn resume(&mut self, selection: &mut Selection<'_>) -> Result<bool, SelectError> {
        loop {
            let status = self.enter(0, selection.position.into(), selection);
            selection.position = self.frame.cells.position as u32;
            match status {
                Status::NoRule => return Ok(true),
                Status::Paused if selection.position == 0 => return Ok(false),
                Status::Paused => {}
                Status::Next => self.select_pending(selection)?,
                _ => return Err(status.error(selection.position)),
            }
        }
    }

    #[inline]
    fn prepend(&mut self, insts: &[M]) {
        self.code.prepend(insts);
    }
}

impl<I, M: Copy, C> Run<'_, I, M, C> {
    /// Runs the code whose first part is `first`, from `position`.
    #[inline(always)]
    fn enter(&mut self, first: u32, position: u64, selection: &mut Selection<'_>) -> Status {
        // There is room for the longest rule at each of as many roots as the loop may take.
        let (longest, cells) =
            (self.compiled.max_records.next_power_of_two(), &mut self.frame.cells);
        let roots = self.code.reserve(longest * (position as usize).clamp(1, FEWEST_ROOTS))
            >> longest.trailing_zeros();
        cells.stop = position.saturating_sub(roots as u64) as i64;
        (cells.out, cells.bound) = (self.code.address(), cells.stop.max(cells.block_start as i64));
        (cells.position, cells.next_register) = (position, selection.next_register);
        cells.marks = selection.marks.as_mut_ptr().expose_provenance();
        cells.uses = selection.uses.as_ptr().expose_provenance();
        self.frame.seconds = &selection.seconds;
        let mut word = self.call(first, 0);
        if word > u32::MAX.into() {
            word = self.through_parts(first, word);
        }
        if let Some(payload) = self.frame.panic.take() {
            resume_unwind(payload);
        }
        // SAFETY: the code has written whole records, and has kept `out` within the memory. Each is a valid
        // `M`: a copy of one, or a generated variant, in which each field has a value in its range.
        unsafe { self.code.extend_to(self.frame.cells.out) };
        selection.next_register = self.frame.cells.next_register;
        Status::ALL[word as usize]
    }

    #[inline(always)]
    fn call(&mut self, part: u32, entry: u32) -> u64 {
        type Part<I, C> =
            unsafe extern "C" fn(*mut Frame<'_, I, C>, *const MaybeUninit<u8>, u64) -> u64;
        let function = self.compiled.executable.functions()[part as usize];
        // SAFETY: `lower_loop` made each of the executable's functions, and gave it this signature.
        let function: Part<I, C> = unsafe { std::mem::transmute(function) };
        // SAFETY: the frame is as `enter` leaves it, or as the part has left it that named this entry. The
        // code reads instructions, and the marks, counts and types that `record::select` and `Loop::select`
        // made for each, only up to `position`, and the pool only below its length. It writes at most
        // `max_records` records below `out` for each root, of which the loop takes none below `stop`, and other code one.
        unsafe { function(&mut self.frame, self.compiled.data.as_ptr(), entry.into()) }
    }

    /// Goes from part to part, until one returns a status. A part has just returned `word`.
    #[inline(never)]
    fn through_parts(&mut self, first: u32, mut word: u64) -> u64 {
        while let Exit::Resume { part, entry } = Exit::from_word(word) {
            word = self.call(first + part, entry);
        }
        word
    }

    /// Selects the inner nodes that the last rule has left, and those that their rules leave.
    #[inline(never)]
    fn select_pending(&mut self, selection: &mut Selection<'_>) -> Result<(), SelectError> {
        let mut stack = smallvec::SmallVec::<[Pending; 4]>::new();
        loop {
            let cells = &mut self.frame.cells;
            let new = &cells.pending[..std::mem::take(&mut cells.pending_len) as usize];
            // SAFETY: the code has written as many as `pending_len` said.
            stack.extend(new.iter().map(|node| unsafe { node.assume_init() }));
            let Some(node) = stack.pop() else { return Ok(()) };
            cells.inner = node;
            match self.enter(self.compiled.first_inner, node.index, selection) {
                Status::Next => {}
                Status::NoRule => {
                    return Err(SelectError::no_rule(node.index as u32, Some(node.key as u32)));
                }
                status => return Err(status.error(node.index as u32)),
            }
        }
    }
}
