//! A table together with all the code that has been compiled from it.

use std::{
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, atomic::Ordering::Relaxed},
};

use matchjit_engine::{Error, Fault};
use matchjit_exec::{EntryPoint, Request, Scratch, gate::Gate, program::Program};
use matchjit_tables::{RootId, Rule, Table};
use target_lexicon::Triple;
use xxhash_rust::xxh3::Xxh3;

use crate::{
    Engine, Options,
    compiler::Compiler,
    format::Compilable,
    lazy::Lazy,
    specialise::Answer,
    store::{InMemory, Store, Unit},
    variant::Variant,
    with_large_stack,
};

/// Configurations that get code of their own. Further ones share code that assumes nothing.
const MAX_VARIANTS: usize = 16;

/// Matches with native code, which it compiles for each root opcode on first use.
///
/// Threads can share one. Dropping it frees the code.
pub struct Matcher<F: Compilable> {
    pub(crate) compiler: Arc<Compiler<F>>,
    store: Arc<dyn Store>,
    variants: [OnceLock<Variant>; MAX_VARIANTS],
    general: OnceLock<Variant>,
    /// Each root's distinct lazy programs. Configurations often differ in ways that a root ignores.
    programs: Box<[Mutex<Vec<Arc<Lazy>>>]>,
    /// By root. A thread passes it to add a lazy program.
    gates: Box<[Gate]>,
}

impl<F: Compilable> Matcher<F> {
    /// A matcher whose code reads the IR through the host's traits.
    pub fn new(table: impl Into<Arc<Table<F>>>, options: Options) -> Self {
        Self::of(Compiler { table: table.into(), layout: None, options })
    }

    /// A matcher whose code loads fields of the IR directly.
    ///
    /// # Safety
    ///
    /// `layout` must describe the memory of every IR that this is used with, for each handle that
    /// is passed in or that the IR gives out.
    pub unsafe fn with_layout(
        table: impl Into<Arc<Table<F>>>,
        layout: F::Layout,
        options: Options,
    ) -> Self {
        Self::of(Compiler { table: table.into(), layout: Some(layout), options })
    }

    fn of(compiler: Compiler<F>) -> Self {
        let programs = compiler.table.root_ids().map(|_| Mutex::default()).collect();
        let gates = compiler.table.root_ids().map(|_| Gate::default()).collect();
        let (variants, general) = Default::default();
        Self {
            compiler: compiler.into(),
            store: Arc::new(InMemory),
            variants,
            general,
            programs,
            gates,
        }
    }

    /// Has `store` load and install its code.
    #[must_use]
    pub fn with_store(self, store: Arc<dyn Store>) -> Self {
        Self { store, ..self }
    }

    /// The table.
    #[inline]
    pub fn table(&self) -> &Table<F> {
        &self.compiler.table
    }

    /// Translates and optimises a root without specialising it to a host. Each returned job
    /// compiles one part, and returns the size of that part's code.
    pub fn jobs(
        &self,
        root: RootId,
    ) -> Result<Vec<impl FnOnce() -> Result<usize, Error> + Send + use<F>>, Error> {
        let plan = Arc::new(self.compiler.draft(root, &|_| None)?.optimise()?);
        let job = |part| {
            let plan = Arc::clone(&plan);
            move || Ok(plan.compile(part)?.code_buffer().len())
        };
        Ok((0..plan.part_count()).map(job).collect())
    }

    /// Runs the interpreter, and emits the first rule that fits.
    #[inline]
    pub fn interpret(
        &self,
        request: &mut impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        let root = self.table().root(self.table().root_id(request.opcode()))?;
        Ok(request.interpret(root, scratch.state(), &mut ())?)
    }

    /// Runs compiled code, and emits the first rule that fits.
    ///
    /// # Panics
    ///
    /// If the host panics, with the same payload.
    #[inline(always)]
    pub fn select(
        &self,
        request: &mut impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        let entry = self.ready(request).map_or_else(|| self.compile_now(request, scratch), Ok)?;
        // SAFETY: this matcher made the entry point for this request's opcode and configuration,
        // and the caller of `with_layout` promised that the layout describes the request's IR.
        unsafe { entry.run(request, scratch) }
    }

    /// Like [`Matcher::select`] with this thread's spare [`Scratch`], but small enough to inline
    /// into the caller's loop. It serves only the first configuration, once the root is compiled,
    /// and otherwise returns `None` having done nothing.
    #[inline(always)]
    pub fn select_inline(
        &self,
        request: &mut impl Request<F>,
    ) -> Option<Result<Option<Rule>, Error>> {
        let variant =
            self.variants[0].get().filter(|first| first.serves(request.configuration()))?;
        let entry = variant.entry(request.opcode()).get()?;
        // SAFETY: this matcher made the entry point for this request's opcode and configuration,
        // and the caller of `with_layout` promised that the layout describes the request's IR.
        Scratch::with_spare(|scratch| unsafe { entry.run(request, scratch) })
    }

    /// The entry point for a request, if an earlier request has already compiled or loaded it.
    #[inline(always)]
    pub fn ready(&self, request: &impl Request<F>) -> Option<&EntryPoint> {
        let mut variants = self.variants.iter().map_while(OnceLock::get);
        variants
            .find(|variant| variant.serves(request.configuration()))?
            .entry(request.opcode())
            .get()
    }

    /// The code with which `engine` serves a request, or `None` if it is to be served another way.
    pub fn code(
        &self,
        engine: Engine,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<&EntryPoint>, Error> {
        match engine {
            Engine::Jit => self.compile_now(request, scratch).map(Some),
            Engine::Interp => Ok(None),
            Engine::Tiered => Ok(self.compile_soon(request, scratch).unwrap_or_else(|error| {
                self.store.report(&error);
                None
            })),
        }
    }

    /// The code for a request. This thread compiles it, unless the store has it.
    #[cold]
    fn compile_now(
        &self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<&EntryPoint, Error> {
        let variant = self.variant(request);
        let slot = variant.entry(request.opcode());
        if let Some(entry) = slot.get() {
            return Ok(entry);
        }
        let (root, answer) = (self.table().root_id(request.opcode()), &variant.answers(request));
        let is_whole = matches!(variant.progress[root.index()].program.get(), Some(Ok(_)));
        let compile = || {
            EntryPoint::new(if is_whole || self.store.wants_whole_programs() {
                self.whole_program(variant, root, answer)?
            } else {
                self.gates[root.index()].pass(|| self.lazy_program(root, answer))?.program()
            })
        };
        let entry = scratch.timed(|| with_large_stack(compile))?;
        Ok(slot.get_or_init(|| entry))
    }

    /// Gets the code of every root for the configuration of this request, and so fills the store.
    pub fn compile_all(
        &self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<(), Error> {
        let variant = self.variant(request);
        let answer = &variant.answers(request);
        let compile = |root| {
            // An earlier match has left an entry point to its lazy program, which stays in use.
            let earlier = self.lazy_programs(root).clone();
            earlier.iter().try_for_each(|lazy| lazy.compile_rest())?;
            self.whole_program(variant, root, answer).map(drop)
        };
        scratch.timed(|| with_large_stack(|| self.table().root_ids().try_for_each(compile)))
    }

    /// The code for a request, if it is in memory or in the store. Otherwise the worker thread compiles
    /// it once the store says that it is due.
    ///
    /// That is always a whole program. A match cannot change engines once it has begun, so a part that
    /// was left out would have to be compiled on the selecting thread.
    fn compile_soon(
        &self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<&EntryPoint>, Error> {
        let variant = self.variant(request);
        let slot = variant.entry(request.opcode());
        if let Some(entry) = slot.get() {
            return Ok(Some(entry));
        }
        let (root, answer) = (self.table().root_id(request.opcode()), &variant.answers(request));
        let progress = &variant.progress[root.index()];
        if progress.program.get().is_none() {
            let misses = progress.program.count_miss();
            if !progress.is_absent.load(Relaxed) {
                match scratch.timed(|| self.store.load(self.unit(variant, root), answer)) {
                    Some(program) => _ = progress.program.set(Box::new(Ok(program))),
                    None => progress.is_absent.store(true, Relaxed),
                }
            }
            if progress.is_absent.load(Relaxed) && self.store.is_due(misses) {
                let job = || scratch.timed(|| self.background_job(variant, root, answer));
                progress.program.request(self.table().root_size(root), job).map_err(|error| {
                    Error::Compile(Fault::new(format!("no thread can be started: {error}")))
                })?;
            }
        }
        let Some(program) = progress.program.get() else { return Ok(None) };
        let entry = EntryPoint::new(program.clone()?)?;
        Ok(Some(slot.get_or_init(|| entry)))
    }

    /// The host can be queried only while it is calling us, so a front end that queries it runs here,
    /// on the selecting thread.
    fn background_job(
        &self,
        variant: &Variant,
        root: RootId,
        answer: Answer<'_>,
    ) -> impl FnOnce() -> Option<Result<Program, Error>> + Send + use<F> {
        let draft = F::ASKS_HOST.then(|| with_large_stack(|| self.compiler.draft(root, answer)));
        let compiler = Arc::clone(&self.compiler);
        let plan = move || draft.unwrap_or_else(|| compiler.draft(root, &|_| None))?.optimise();
        let build = Arc::clone(&self.store).builder(self.unit(variant, root), true);
        move || build(Box::new(plan)).transpose()
    }

    /// Whether [`Matcher::select`] would serve a request without compiling its root first.
    pub fn is_compiled(&self, request: &impl Request<F>) -> bool {
        let progress =
            &self.variant(request).progress[self.table().root_id(request.opcode()).index()];
        matches!(progress.program.get(), Some(Ok(_))) || self.ready(request).is_some()
    }

    fn variant(&self, request: &impl Request<F>) -> &Variant {
        let new = |configuration| Variant::new(self.table(), configuration);
        let configuration = request.configuration();
        (self.variants.iter())
            .map(|variant| variant.get_or_init(|| new(Some(configuration))))
            .find(|variant| variant.serves(configuration))
            .unwrap_or_else(|| self.general.get_or_init(|| new(None)))
    }

    fn unit(&self, variant: &Variant, root: RootId) -> Unit {
        let (mut hash, Compiler { table, layout, options }) = (Xxh3::new(), &*self.compiler);
        (Triple::host(), layout, options, &variant.configuration, root).hash(&mut hash);
        Unit { hash: hash.digest128(), opcode: table.opcodes(root).next() }
    }

    fn whole_program(
        &self,
        variant: &Variant,
        root: RootId,
        answer: Answer<'_>,
    ) -> Result<Program, Error> {
        let make = || {
            let unit = self.unit(variant, root);
            if let Some(program) = self.store.load(unit, answer) {
                return Ok(program);
            }
            let draft = self.compiler.draft(root, answer)?;
            let built = Arc::clone(&self.store).builder(unit, false)(Box::new(|| draft.optimise()));
            Ok(built?.expect("only the worker thread is interrupted"))
        };
        variant.progress[root.index()].program.get_or_make(make).clone()
    }

    fn lazy_programs(&self, root: RootId) -> MutexGuard<'_, Vec<Arc<Lazy>>> {
        self.programs[root.index()].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lazy_program(&self, root: RootId, answer: Answer<'_>) -> Result<Arc<Lazy>, Error> {
        // The lock is not held while the root compiles, since a `fork` may come at any time.
        let candidates = self.lazy_programs(root).clone();
        if let Some(lazy) = candidates.into_iter().find(|lazy| lazy.suits(answer)) {
            return Ok(lazy);
        }
        let plan = self.compiler.draft(root, answer)?.optimise()?;
        let lazy = Arc::new(Lazy::new(plan, Arc::clone(&self.store)));
        self.lazy_programs(root).push(Arc::clone(&lazy));
        Ok(lazy)
    }
}
