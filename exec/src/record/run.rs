//! Installs the compiled loop, and enters it.

use std::{mem::MaybeUninit, panic::resume_unwind};

use matchjit_engine::{
    Error,
    record::{Host, SelectError, Selection},
};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    data::DataLayout,
    frame::{Frame, Thunk},
};
use crate::{memory::Executable, program::Exit};

/// Why compiled code has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Status {
    /// The first instruction has been selected.
    Done,
    /// No rule matches the root.
    NoRule,
    /// The output may have no room for the root's rule, or a hook has panicked. The root has not
    /// been looked at.
    Full,
    /// The root or an instruction in its pattern has an argument that is no earlier instruction.
    BadArgument,
    /// The root's rule gives an immediate that its field cannot hold.
    WideImmediate,
    /// An instruction in the root's pattern does not have the type that its reader implies.
    WrongType,
    /// A constant in the root's pattern is not sign-extended.
    NotExtended,
    /// The root has been selected by a part other than the first, which has the loop.
    Next,
}

impl Status {
    /// In the order of their numbers.
    const ALL: [Self; 8] = {
        use Status::*;
        [Done, NoRule, Full, BadArgument, WideImmediate, WrongType, NotExtended, Next]
    };
}

/// The loop's machine code, which holds no address.
#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    /// One function, unless the table is large.
    pub parts: Vec<ByteBuf>,
    /// The data that it reads.
    pub data: DataLayout,
    /// The most machine instructions that one rule writes.
    pub max_records: usize,
}

/// The compiled loop.
pub struct Loop {
    executable: Executable,
    data: Box<[MaybeUninit<u8>]>,
    /// The most machine instructions that one rule writes.
    max_records: usize,
}

impl Loop {
    /// Makes the code executable, and fills in its data.
    pub fn install<I, M: Copy, C>(
        code: &Code,
        host: &Host<I, M, C>,
        thunks: &[Thunk<I, C>],
    ) -> Result<Self, Error> {
        let executable = Executable::new(&code.parts)?;
        Ok(Self { executable, data: code.data.fill(host, thunks), max_records: code.max_records })
    }

    /// Goes on upwards, and returns whether it has stopped at an instruction without a rule.
    ///
    /// # Safety
    ///
    /// The loop must have been compiled for these types. The frame's cells must describe its
    /// function, with a use count of the right size for each instruction if the code reads any.
    /// `selection` must have a byte for each instruction, and a position no higher than their number.
    #[inline]
    pub unsafe fn run<I, M, C>(
        &self,
        frame: &mut Frame<'_, I, C>,
        selection: &mut Selection<'_, M>,
    ) -> Result<bool, SelectError> {
        loop {
            let (code, cells) = (&mut *selection.code, &mut frame.cells);
            code.reserve(self.max_records);
            let start = code.as_mut_ptr().expose_provenance();
            cells.out = start + code.len() * size_of::<M>();
            cells.limit = start + (code.capacity() - self.max_records) * size_of::<M>();
            cells.marks = selection.marks.as_mut_ptr().expose_provenance();
            (cells.position, cells.next_register) =
                (selection.position.into(), selection.next_register);
            // SAFETY: the code reads instructions, use counts and marks only below `position`,
            // and the pool only below its length. It writes at most `max_records` records at `out`,
            // and only if that is no higher than `limit`.
            let status = unsafe {
                let word = self.call(frame, 0, 0);
                if word > u32::MAX.into() { self.resume(frame, word) } else { word }
            };
            if let Some(payload) = frame.panic.take() {
                resume_unwind(payload);
            }
            let cells = &frame.cells;
            // SAFETY: each record below `out` is within the capacity, and is a copy of a valid `M`
            // in which only integers have changed.
            unsafe { code.set_len((cells.out - start) / size_of::<M>()) };
            let root = cells.position as u32;
            (selection.position, selection.next_register) = (root, cells.next_register);
            match Status::ALL[status as usize] {
                Status::Done => return Ok(false),
                Status::NoRule => return Ok(true),
                Status::Full => selection.position += 1,
                Status::BadArgument => return Err(SelectError::BadArgument(root)),
                Status::WideImmediate => return Err(SelectError::WideImmediate(root)),
                Status::WrongType => return Err(SelectError::WrongType(root)),
                Status::NotExtended => return Err(SelectError::NotExtended(root)),
                Status::Next => unreachable!("`resume` goes on to the next instruction"),
            }
        }
    }

    /// # Safety
    ///
    /// The frame must be as [`Loop::run`] leaves it for the first part, or as the part has left it that
    /// named this part and entry.
    #[inline(always)]
    unsafe fn call<I, C>(&self, frame: &mut Frame<'_, I, C>, part: u32, entry: u32) -> u64 {
        type Part<I, C> =
            unsafe extern "C" fn(*mut Frame<'_, I, C>, *const MaybeUninit<u8>, u64) -> u64;
        // SAFETY: `lower_loop` made each of the executable's functions, and gave it this signature.
        let function: Part<I, C> =
            unsafe { std::mem::transmute(self.executable.functions()[part as usize]) };
        // SAFETY: the caller guarantees that the frame is as the code expects it.
        unsafe { function(frame, self.data.as_ptr(), entry.into()) }
    }

    /// Goes from part to part, until one returns a status for [`Loop::run`].
    ///
    /// # Safety
    ///
    /// A part must just have returned `word`, and left the frame as it is.
    #[inline(never)]
    unsafe fn resume<I, C>(&self, frame: &mut Frame<'_, I, C>, mut word: u64) -> u64 {
        loop {
            let (part, entry) = match Exit::from_word(word) {
                Exit::Resume { part, entry } => (part, entry),
                _ if word == Status::Next as u64 => (0, 0),
                _ => return word,
            };
            // SAFETY: the last part has named this one, or has left the frame for the next instruction.
            word = unsafe { self.call(frame, part, entry) };
        }
    }
}
