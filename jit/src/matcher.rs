//! A table together with all the code that has been compiled from it.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use matchjit_engine::Error;
use matchjit_tables::{RootId, Rule, Table};

use crate::{
    Options,
    code::require_compiler,
    compiler::Compiler,
    format::Compilable,
    frame::Scratch,
    gate::Gate,
    program::{EntryPoint, Program},
    request::Request,
    specialise::Answer,
    tiers::{Cache, Tiers},
    variant::Variant,
    with_large_stack,
};

/// Configurations that get code of their own. Further ones share code that assumes nothing.
const MAX_VARIANTS: usize = 16;

/// Matches with native code, which it compiles for each root opcode on first use.
///
/// Threads can share one. Dropping it frees the code.
pub struct Matcher<F: Compilable> {
    pub(crate) tiers: Tiers<F>,
    variants: [OnceLock<Variant>; MAX_VARIANTS],
    general: OnceLock<Variant>,
    /// Each root's distinct lazy programs. Configurations often differ in ways that a root ignores.
    programs: Box<[Mutex<Vec<Arc<Program>>>]>,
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
        Self { tiers: Tiers::new(compiler), variants, general, programs, gates }
    }

    /// Keeps code in `cache`, and looks there before compiling.
    #[must_use]
    pub fn with_cache(mut self, cache: Cache) -> Self {
        self.tiers.cache = Some(cache);
        self
    }

    /// Tells `perf` where the code is, under this name.
    #[must_use]
    pub fn with_symbols(mut self, name: String) -> Self {
        self.tiers.name = Some(name);
        self
    }

    /// The table.
    #[inline]
    pub fn table(&self) -> &Table<F> {
        &self.tiers.compiler.table
    }

    /// Translates and optimises a root without specialising it to a host. Each returned job
    /// compiles one part, and returns the size of that part's code.
    pub fn jobs(
        &self,
        root: RootId,
    ) -> Result<Vec<impl FnOnce() -> Result<usize, Error> + Send + use<F>>, Error> {
        let plan = Arc::new(self.tiers.compiler.draft(root, &|_| None)?.optimise()?);
        let job = |part| {
            let plan = Arc::clone(&plan);
            move || Ok(plan.compile(part)?.len())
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
    pub fn select_quickly(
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

    /// The code for a request. This thread compiles it, unless the cache has it.
    #[cold]
    pub fn compile_now(
        &self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<&EntryPoint, Error> {
        require_compiler()?;
        let variant = self.variant(request);
        let slot = variant.entry(request.opcode());
        if let Some(entry) = slot.get() {
            return Ok(entry);
        }
        let (root, answer) = (self.table().root_id(request.opcode()), &variant.answers(request));
        let is_whole = matches!(variant.progress[root.index()].program.get(), Some(Ok(_)));
        let entry = scratch.timed(|| {
            EntryPoint::new(if is_whole || self.tiers.wants_whole_programs() {
                self.tiers.whole_program(variant, root, answer)?
            } else {
                self.gates[root.index()].pass(|| self.lazy_program(root, answer))?
            })
        })?;
        Ok(slot.get_or_init(|| entry))
    }

    /// Gets the code of every root for the configuration of this request, and so fills the cache.
    pub fn compile_all(
        &self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<(), Error> {
        require_compiler()?;
        let variant = self.variant(request);
        let answer = &variant.answers(request);
        let mut roots = self.table().root_ids();
        scratch.timed(|| {
            roots.try_for_each(|root| {
                // An earlier match has left an entry point to its lazy program, which stays in use.
                let earlier = self.lazy_programs(root).clone();
                earlier.iter().try_for_each(|lazy| lazy.compile_rest())?;
                self.tiers.whole_program(variant, root, answer).map(drop)
            })
        })
    }

    /// The entry point for a request, if its code is in memory or in the cache. Otherwise returns
    /// `None`, and the caller must serve the request another way. The worker thread compiles the
    /// root: at once if the cache is writable, or else when the root is hot.
    pub fn compile_soon(
        &'static self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<&'static EntryPoint>, Error> {
        self.tiers.compile_soon(self.variant(request), request, scratch)
    }

    /// Whether [`Matcher::select`] would serve a request without compiling its root first.
    pub fn is_compiled(&self, request: &impl Request<F>) -> bool {
        let progress =
            &self.variant(request).progress[self.table().root_id(request.opcode()).index()];
        matches!(progress.program.get(), Some(Ok(_))) || self.ready(request).is_some()
    }

    /// Has the worker thread compile the root of a request, unless it has been asked already. The
    /// front end runs on this thread, since it queries the host.
    pub fn compile_in_background(&self, request: &impl Request<F>) {
        let Ok(()) = require_compiler() else { return };
        let (variant, root) = (self.variant(request), self.table().root_id(request.opcode()));
        variant.progress[root.index()].program.get_or_request(|| {
            let draft = || self.tiers.compiler.draft(root, &variant.answers(request));
            let draft = with_large_stack(draft);
            || Ok(Arc::new(Program::compile_whole(&draft?.optimise()?)?))
        });
    }

    fn variant(&self, request: &impl Request<F>) -> &Variant {
        let new = |configuration| Variant::new(self.table(), configuration);
        let configuration = request.configuration();
        (self.variants.iter())
            .map(|variant| variant.get_or_init(|| new(Some(configuration))))
            .find(|variant| variant.serves(configuration))
            .unwrap_or_else(|| self.general.get_or_init(|| new(None)))
    }

    fn lazy_programs(&self, root: RootId) -> MutexGuard<'_, Vec<Arc<Program>>> {
        self.programs[root.index()].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lazy_program(&self, root: RootId, answer: Answer<'_>) -> Result<Arc<Program>, Error> {
        // The lock is not held while the root compiles, since a `fork` may come at any time.
        let candidates = self.lazy_programs(root).clone();
        if let Some(program) = candidates.into_iter().find(|program| program.suits(answer)) {
            return Ok(program);
        }
        let program = Arc::new(Program::lazy(self.tiers.compiler.draft(root, answer)?.optimise()?));
        self.lazy_programs(root).push(Arc::clone(&program));
        Ok(program)
    }
}
