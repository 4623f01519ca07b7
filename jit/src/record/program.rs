//! A table with its record host, and the entry to either engine.

use std::sync::{Arc, OnceLock};

use matchjit_engine::{
    Error,
    record::{Description, Emitter, Folds, Function, Host, Interpreter, Match, SelectError},
};
use matchjit_exec::record::{Code, Loop, Thunk, data::Sizes};
use matchjit_tables::{Table, gisel::Gisel};
use once_cell::race::OnceBox;

use crate::{Engine, HAS_COMPILER, Options, pending::Pending};

/// Compiles a host's loop, as [`compile`](super::compile) does.
pub type Compiler = fn(&Table<Gisel>, &Description, Sizes, Options) -> Result<Code, Error>;

/// A selector over instructions `I` and a context `C`, which writes machine instructions `M`.
pub struct Program<I, M, C> {
    host: Host<I, C>,
    thunks: Vec<Thunk<I, C>>,
    /// A program whose code is linked in reads its table only to explain or to interpret.
    interpreter: OnceLock<Interpreter<M>>,
    /// Such a program has none, which lets the linker leave Cranelift out.
    compiler: Option<(Compiler, Options)>,
    code: Pending<Result<Code, Error>>,
    installed: OnceBox<Result<Loop, Error>>,
}

impl<I, M: Copy + 'static, C> Program<I, M, C> {
    /// A program that compiles its code when it first needs it, unless `code` is given.
    ///
    /// # Safety
    ///
    /// - `thunks` must have one element for each of the host's hooks.
    /// - Each field of an instruction in the description must lie within `I`, and be initialised in
    ///   every `I` whose opcode has it. One with a count must hold a value below that.
    /// - Each field of a machine instruction must lie within `M`, and be valid with any value in its range.
    ///   A generated record's constants must make a valid `M`.
    /// - The table and the description must have been through
    ///   [`remove_unusable_rules`](super::remove_unusable_rules), and not have changed since. The host
    ///   must have the same input.
    /// - `code` must have been compiled from them.
    pub unsafe fn new(
        host: Host<I, C>,
        thunks: Vec<Thunk<I, C>>,
        interpreter: Interpreter<M>,
        options: Options,
        code: Option<Code>,
    ) -> Self {
        let program = Self::with(host, thunks, interpreter.into(), Some((super::compile, options)));
        code.into_iter().for_each(|code| _ = program.code.get_or_init(|| Box::new(Ok(code))));
        program
    }

    /// A program whose code is a part of the executable.
    ///
    /// # Safety
    ///
    /// As for [`Program::new`], where `compiled` is the code with the addresses of `thunks`.
    pub unsafe fn linked(host: Host<I, C>, thunks: Vec<Thunk<I, C>>, compiled: Loop) -> Self {
        let program = Self::with(host, thunks, OnceLock::new(), None);
        program.installed.get_or_init(|| Box::new(Ok(compiled)));
        program
    }

    fn with(
        host: Host<I, C>,
        thunks: Vec<Thunk<I, C>>,
        interpreter: OnceLock<Interpreter<M>>,
        compiler: Option<(Compiler, Options)>,
    ) -> Self {
        const {
            assert!(size_of::<I>() <= 1 << 16, "an instruction has at most 65,536 bytes");
            assert!(size_of::<M>() <= 1 << 12, "a machine instruction has at most 4,096 bytes");
            assert!(size_of::<M>() > 0, "a machine instruction has at least one byte");
        }
        assert_eq!(thunks.len(), host.hooks.len());
        Self {
            host,
            thunks,
            interpreter,
            compiler,
            code: Pending::default(),
            installed: OnceBox::new(),
        }
    }
}

impl<I, M: Copy, C> Program<I, M, C> {
    /// The host.
    pub fn host(&self) -> &Host<I, C> {
        &self.host
    }

    /// Gives a linked program its interpreter, unless it has one.
    pub fn load_interpreter(&self, load: impl FnOnce() -> Interpreter<M>) {
        self.interpreter.get_or_init(load);
    }

    /// The interpreter, with the table and the description.
    ///
    /// # Panics
    ///
    /// If the program is linked, and was given none.
    pub fn interpreter(&self) -> &Interpreter<M> {
        self.interpreter.get().expect("a linked selector loads its interpreter before it uses it")
    }

    /// Selects with the interpreter, tells `matched` of each rule that fires, and returns the number
    /// of registers. With `verifies`, it checks all of the function, and what `by_hand` needs.
    pub fn interpret(
        &self,
        function: &Function<'_, I, C>,
        code: &mut Vec<M>,
        verifies: bool,
        by_hand: impl FnMut(u32, &mut Emitter<'_, M>) -> bool,
        mut matched: impl FnMut(Match),
    ) -> Result<u32, SelectError> {
        self.interpreter().select(
            &Folds::new(&self.host, function),
            code,
            verifies,
            by_hand,
            &mut matched,
        )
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
        let compiled = self.installed().inspect_err(|_| code.clear())?;
        // SAFETY: `compiled` is this program's code, with its thunks.
        unsafe { compiled.select(&Folds::new(&self.host, function), code, verifies, by_hand) }
    }

    /// Whether [`Program::select`] would run code without compiling it first.
    #[inline]
    pub fn is_compiled(&self) -> bool {
        (self.compiler.is_none() || self.code.get().is_some()) && self.installed().is_ok()
    }

    /// Whether compiled code is to select. Under [`Engine::Tiered`], this also starts to compile it in the
    /// background.
    #[inline]
    pub fn runs_code(&self, engine: Engine) -> bool {
        match engine {
            Engine::Jit => true,
            Engine::Interp => false,
            Engine::Tiered => {
                self.compile_in_background();
                self.is_compiled()
            }
        }
    }

    fn compile_in_background(&self) {
        if let Some((compile, options)) =
            self.compiler.filter(|_| HAS_COMPILER && self.code.get().is_none())
        {
            // Without a thread, the interpreter goes on.
            let _ = self.code.request(0, || {
                let Interpreter { table, description, .. } = self.interpreter();
                let (table, description, sizes) =
                    (Arc::clone(table), description.clone(), self.sizes());
                move || Some(compile(&table, &description, sizes, options))
            });
        }
    }

    fn sizes(&self) -> Sizes {
        Sizes::of::<I, M>(self.thunks.len())
    }

    /// The code as plain data, which is compiled now if need be.
    pub fn code(&self) -> Result<&Code, Error> {
        let compile = || {
            let linked = || {
                Error::Compile(matchjit_engine::Fault::new(
                    "its code is a part of the program already",
                ))
            };
            let (compile, options) = self.compiler.ok_or_else(linked)?;
            compile(
                &self.interpreter().table,
                &self.interpreter().description,
                self.sizes(),
                options,
            )
        };
        self.code.get_or_make(compile).as_ref().map_err(Error::clone)
    }

    /// The code, which is compiled and installed now if need be.
    #[inline]
    pub fn installed(&self) -> Result<&Loop, Error> {
        let install = || {
            let (code, Interpreter { prototypes, writers, .. }) =
                (self.code()?, self.interpreter());
            Loop::install(code, code.layout.data.fill(&self.thunks, prototypes, writers))
        };
        self.installed.get_or_init(|| install().into()).as_ref().map_err(Error::clone)
    }
}
