//! Installs the compiled loop, and enters it.

use std::{mem::MaybeUninit, panic::resume_unwind};

use matchjit_engine::{
    Error,
    record::{Host, SelectError, Selection},
};

use super::{
    compile::Code,
    ending::Status,
    frame::{Frame, Thunk},
};
use crate::memory::Executable;

/// The compiled loop.
pub struct Loop {
    executable: Executable,
    data: Box<[MaybeUninit<u8>]>,
    /// The most machine instructions that one rule writes.
    max_records: usize,
}

impl Loop {
    pub fn install<I, M: Copy, C>(
        code: &Code,
        host: &Host<I, M, C>,
        thunks: &[Thunk<I, C>],
    ) -> Result<Self, Error> {
        let executable = if code.is_loaded {
            Executable::copied(&code.bytes)?
        } else {
            Executable::install([("matchjit record loop".into(), &code.bytes[..])].into_iter())?
        };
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
        type Entry<I, C> =
            unsafe extern "C" fn(*mut Frame<'_, I, C>, *const MaybeUninit<u8>) -> u64;
        // SAFETY: `lower_loop` made the executable's one function, and gave it this signature.
        let entry: Entry<I, C> = unsafe { std::mem::transmute(self.executable.function(0)) };
        loop {
            let (code, cells) = (&mut *selection.code, &mut frame.cells);
            code.reserve(self.max_records);
            let start = code.as_mut_ptr().expose_provenance();
            cells.out = start + code.len() * size_of::<M>();
            cells.limit = start + (code.capacity() - self.max_records) * size_of::<M>();
            cells.needed = selection.needed.as_mut_ptr().expose_provenance();
            (cells.position, cells.next_register) =
                (selection.position.into(), selection.next_register);
            // SAFETY: the code reads instructions, use counts and `needed` only below `position`,
            // and the pool only below its length. It writes at most `max_records` records at `out`,
            // and only if that is no higher than `limit`.
            let status = unsafe { entry(frame, self.data.as_ptr()) };
            if let Some(payload) = frame.panic.take() {
                resume_unwind(payload);
            }
            let cells = &frame.cells;
            // SAFETY: each record below `out` is within the capacity, and is a copy of a valid `M`
            // in which only integers have changed.
            unsafe { code.set_len((cells.out - start) / size_of::<M>()) };
            let root = cells.position as u32;
            (selection.position, selection.next_register) = (root, cells.next_register);
            match Status::from_repr(status).expect("the code returns a status") {
                Status::Done => return Ok(false),
                Status::NoRule => return Ok(true),
                Status::Full => selection.position += 1,
                Status::BadArgument => return Err(SelectError::BadArgument(root)),
                Status::WideImmediate => return Err(SelectError::WideImmediate(root)),
            }
        }
    }
}
