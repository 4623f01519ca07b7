//! A table with its record host, and the entry to either engine.

use std::sync::Arc;

use matchjit_engine::{
    Error,
    gisel::State,
    observe::Attempt,
    record::{
        self, Effect, Emitter, Folds, Function, Host, Interpreter, Match, SelectError, Selection,
    },
};
use matchjit_exec::record::{
    Code, Key, Loop, Precompiled, Thunk,
    data::Sizes,
    frame::{Cells, Frame},
};
use matchjit_tables::{Table, gisel::Gisel};
use once_cell::race::OnceBox;

#[cfg(feature = "cranelift")]
use super::compile::compile;
#[cfg(not(feature = "cranelift"))]
use crate::no_compiler::compile;
use crate::{Engine, HAS_COMPILER, Options, pending::Pending};

/// A selector over instructions `I` and a context `C`, which writes machine instructions `M`.
pub struct Program<I, M, C> {
    interpreter: Interpreter,
    host: Host<I, M, C>,
    thunks: Vec<Thunk<I, C>>,
    options: Options,
    /// By the logarithm of the size of a use count. There is only one if no slice of them is read.
    variants: Box<[Variant]>,
}

/// The loop for one size of use count.
#[derive(Default)]
struct Variant {
    code: Pending<Result<Code, Error>>,
    installed: OnceBox<Result<Loop, Error>>,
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
        let count = if host.description.reads_use_slice() { 4 } else { 1 };
        let variants = (0..count).map(|_| Variant::default()).collect();
        Self { interpreter: Interpreter::new(table.into()), host, thunks, options, variants }
    }

    /// Takes code that was compiled earlier.
    ///
    /// # Safety
    ///
    /// [`Program::serialize`] must have made `precompiled`, for the key of this table and host.
    pub unsafe fn load(&mut self, precompiled: Precompiled) {
        for (variant, code) in self.variants.iter().zip(precompiled.codes) {
            variant.code.get_or_init(|| Box::new(Ok(code)));
        }
    }

    /// All the code as bytes, with the two lists that [`Precompiled::dropped`] is to have.
    pub fn serialize(&self, key: Key, dropped: [Vec<String>; 2]) -> Result<Vec<u8>, Error> {
        let codes = (0..self.variants.len()).map(|variant| self.code(variant).cloned());
        let (excluded, reads_uses) = (self.table().excluded(), self.host.description.reads_uses);
        let opcodes = &self.host.description.opcodes;
        let effectful =
            (0..opcodes.len()).filter(|&key| opcodes[key].effect == Effect::Any).collect();
        let codes = codes.collect::<Result<_, _>>()?;
        Ok(Precompiled { key, excluded, reads_uses, effectful, codes, dropped }.seal())
    }

    /// The table, without the rules that the host cannot serve.
    pub fn table(&self) -> &Table<Gisel> {
        self.interpreter.table()
    }

    /// The host.
    pub fn host(&self) -> &Host<I, M, C> {
        &self.host
    }

    /// How the match of one instruction would go.
    pub fn predict(
        &self,
        function: &Function<'_, I, C>,
        root: u32,
    ) -> Result<Attempt, SelectError> {
        self.interpreter.predict(&Folds::new(&self.host, function), root)
    }

    /// Selects with the interpreter, tells `matched` of each rule that fires, and returns the number
    /// of registers. `verifies` is as for [`record::select`].
    pub fn interpret(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
        verifies: bool,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
        mut matched: impl FnMut(Match),
    ) -> Result<u32, SelectError> {
        let (folds, state) = (&Folds::new(&self.host, function), &mut Box::<State>::default());
        let engine = |selection: &mut Selection<'_, M>| {
            self.interpreter.run(folds, selection, state, &mut matched)
        };
        record::select(folds, code, verifies, engine, by_hand)
    }

    /// Selects with compiled code, and returns the number of registers.
    #[inline]
    pub fn select(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
        verifies: bool,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
    ) -> Result<u32, SelectError> {
        let (uses, pool) = function.side_tables();
        let compiled = self.installed(self.variant(function));
        let cells = Cells {
            insts: function.insts.as_ptr().expose_provenance(),
            uses: uses.memory().0.expose_provenance(),
            pool: pool.as_ptr().expose_provenance(),
            pool_len: pool.len(),
            ..Cells::default()
        };
        let folds = &Folds::new(&self.host, function);
        let may_fold = &|inst, root, marks: &[u8]| folds.allows(inst, root, marks);
        let frame = &mut Frame { cells, function, may_fold, panic: None };
        let engine = |selection: &mut Selection<'_, M>| {
            let compiled = compiled.map_err(Error::clone)?;
            // SAFETY: `compiled` is this program's code for this size of use count, and `frame`
            // was filled from `function` above. `record::select` made `selection` for the same
            // function, and has checked that there is a use count for each instruction.
            unsafe { compiled.run(frame, selection) }
        };
        record::select(folds, code, verifies, engine, by_hand)
    }

    /// Compiles and installs the code for every function.
    pub fn compile_all(&self) -> Result<(), Error> {
        let install = |variant| self.installed(variant).map(drop).map_err(Error::clone);
        (0..self.variants.len()).try_for_each(install)
    }

    /// Whether [`Program::select`] would run code for `function` without compiling it first.
    #[inline]
    pub fn is_compiled(&self, function: &Function<'_, I, C>) -> bool {
        let variant = self.variant(function);
        self.variants[variant].code.get().is_some() && self.installed(variant).is_ok()
    }

    /// Whether compiled code is to select `function`. Under [`Engine::Tiered`], this also starts to
    /// compile it in the background.
    #[inline]
    pub fn runs_code(&self, engine: Engine, function: &Function<'_, I, C>) -> bool {
        match engine {
            Engine::Jit => true,
            Engine::Interp => false,
            Engine::Tiered => {
                self.compile_in_background(self.variant(function));
                self.is_compiled(function)
            }
        }
    }

    fn compile_in_background(&self, variant: usize) {
        let code = &self.variants[variant].code;
        if HAS_COMPILER && code.get().is_none() {
            // Without a thread, the interpreter goes on.
            let _ = code.request(0, || {
                let (table, description) =
                    (Arc::clone(self.interpreter.table()), self.host.description.clone());
                let (sizes, options) = (self.sizes(variant), self.options);
                move || Some(compile(&table, &description, sizes, options))
            });
        }
    }

    #[inline]
    fn variant(&self, function: &Function<'_, I, C>) -> usize {
        let (_, _, use_count) = function.side_tables().0.memory();
        (use_count.ilog2() as usize).min(self.variants.len() - 1)
    }

    fn sizes(&self, variant: usize) -> Sizes {
        let (inst, machine) = (size_of::<I>() as u32, size_of::<M>() as u32);
        Sizes { inst, machine, use_count: 1 << variant, hooks: self.thunks.len() as u32 }
    }

    fn code(&self, variant: usize) -> Result<&Code, Error> {
        let compile =
            || compile(self.table(), &self.host.description, self.sizes(variant), self.options);
        self.variants[variant].code.get_or_make(compile).as_ref().map_err(Error::clone)
    }

    #[inline]
    fn installed(&self, variant: usize) -> Result<&Loop, &Error> {
        let install = || Loop::install(self.code(variant)?, &self.host, &self.thunks);
        self.variants[variant].installed.get_or_init(|| install().into()).as_ref()
    }
}
