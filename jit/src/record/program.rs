//! A table with its record host, and the entry to either engine.

use std::{mem::MaybeUninit, panic::resume_unwind, sync::OnceLock};

use matchjit_engine::{
    Error,
    gisel::State,
    record::{self, Emitter, Function, Host, SelectError, Selection},
};
use matchjit_tables::{Table, gisel::Gisel};
use target_lexicon::Triple;

use super::{
    data::Sizes,
    ending::{Ending, Status},
    frame::{Cells, Frame, Thunk},
    translate::translate,
};
use crate::{
    Options, Pass, code, lower::lower_loop, memory::Executable, optimise::optimise,
    plan::MAX_BACKTRACKING_NODES, with_large_stack,
};

/// A selector over instructions `I` and a context `C`, which writes machine instructions `M`.
pub struct Program<I, M, C> {
    table: Table<Gisel>,
    host: Host<I, M, C>,
    thunks: Vec<Thunk<I, C>>,
    options: Options,
    /// By the logarithm of the size of a use count.
    loops: [OnceLock<Result<Loop, Error>>; 4],
}

/// The compiled loop.
struct Loop {
    executable: Executable,
    data: Box<[MaybeUninit<u8>]>,
    /// The most machine instructions that one rule writes.
    max_records: usize,
}

impl<I, M: Copy, C> Program<I, M, C> {
    /// `thunks` has one element for each of the host's hooks.
    ///
    /// # Safety
    ///
    /// - Each field of an instruction in the description must lie within `I`, and be initialised
    ///   in every `I`.
    /// - Each field of a machine instruction must be an integer within `M`.
    /// - The table and the description must have been through
    ///   [`remove_unusable_rules`](super::remove_unusable_rules), and not have changed since.
    pub unsafe fn new(
        table: Table<Gisel>,
        host: Host<I, M, C>,
        thunks: Vec<Thunk<I, C>>,
        options: Options,
    ) -> Self {
        const {
            assert!(size_of::<I>() <= 1 << 16, "an instruction has at most 65,536 bytes");
            assert!(size_of::<M>() <= 1 << 12, "a machine instruction has at most 4,096 bytes");
            assert!(size_of::<M>() > 0, "a machine instruction has at least one byte");
        }
        assert_eq!(thunks.len(), host.hooks.len());
        Self { table, host, thunks, options, loops: Default::default() }
    }

    /// Selects with the interpreter, and returns the number of registers.
    pub fn interpret(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<u32, SelectError> {
        let (Self { table, host, .. }, state) = (self, &mut Box::<State>::default());
        let engine =
            |at: &mut Selection<'_, M>| record::interpret(table, host, function, at, state);
        record::select(host, function, code, engine, by_hand)
    }

    /// Selects with compiled code, and returns the number of registers.
    #[inline]
    pub fn select(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<u32, SelectError> {
        let (uses, pool) = function.side_tables();
        let (uses, _, use_count) = uses.memory();
        let compiled = self.loops[use_count.ilog2() as usize]
            .get_or_init(|| with_large_stack(|| self.compile(use_count)));
        let cells = Cells {
            insts: function.insts.as_ptr().expose_provenance(),
            uses: uses.expose_provenance(),
            pool: pool.as_ptr().expose_provenance(),
            pool_len: pool.len(),
            ..Cells::default()
        };
        let can_move = &|load, root| self.host.can_move(function.insts, load, root);
        let frame = &mut Frame { cells, function, can_move, panic: None };
        let engine = |selection: &mut Selection<'_, M>| {
            let compiled = compiled.as_ref().map_err(Error::clone)?;
            // SAFETY: `compiled` is this program's code for this size of use count, and `frame`
            // was filled from `function` above. `record::select` made `selection` for the same
            // function, and has checked that there is a use count for each instruction.
            unsafe { compiled.run(frame, selection) }
        };
        record::select(&self.host, function, code, engine, by_hand)
    }

    fn compile(&self, use_count: u8) -> Result<Loop, Error> {
        let (inst, machine) = (size_of::<I>() as u32, size_of::<M>() as u32);
        let sizes = Sizes { inst, machine, use_count, hooks: self.thunks.len() as u32 };
        let mut options = self.options;
        let translated = translate(&self.table, &self.host.description, sizes, options);
        let (mut graph, findings) = translated.map_err(code::failed)?;
        optimise(&mut graph, options);
        if graph.nodes.len() > MAX_BACKTRACKING_NODES {
            options = options.without(Pass::AllocateWell);
        }
        let isa = code::isa(Triple::host(), options)?;
        let function = lower_loop(&graph, &findings.endings, machine, &*isa, options);
        let code = code::compile(function, &isa, false)?;
        let parts = [("matchjit record loop".into(), code.code_buffer())];
        let records = |ending: &Ending| match ending {
            Ending::Emit(emission) => emission.records.len(),
            Ending::Return(_) => 0,
        };
        Ok(Loop {
            executable: Executable::install(parts.into_iter())?,
            data: findings.data.fill(&self.host, &self.thunks),
            max_records: findings.endings.iter().map(records).max().unwrap_or(0),
        })
    }
}

impl Loop {
    /// Goes on upwards, and returns whether it has stopped at an instruction without a rule.
    ///
    /// # Safety
    ///
    /// The loop must have been compiled for these types. The frame's cells must describe its
    /// function, with a use count of the right size for each instruction if the code reads any.
    /// `selection` must have a byte for each instruction, and a position no higher than their number.
    #[inline]
    unsafe fn run<I, M, C>(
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
