//! A table together with all the code that has been compiled from it.

use std::{
    cell::Cell,
    hash::Hash,
    sync::{Arc, Mutex, OnceLock, PoisonError},
    thread::LocalKey,
};

use matchjit_engine::Error;
use matchjit_tables::{Format, Root, RootId, Rule, Table};
use smallvec::SmallVec;

use crate::{
    Entry, Options, Request, Scratch,
    graph::{Builder, Graph},
    plan::Draft,
    program::Program,
    specialise::{Answer, Oracle, Question},
    tiers::{Progress, Tiers},
};

/// Configurations that get code of their own. Further ones share code that assumes nothing.
const MOST_VARIANTS: usize = 16;

/// A table format that can be compiled.
pub trait Compilable: Format {
    /// The slots of one match.
    type State: Default;
    /// Where a host keeps the fields that checks read.
    type Layout: Hash + Send + Sync;

    /// Each thread's spare [`Scratch`].
    #[doc(hidden)]
    const SPARE: &'static LocalKey<Cell<Option<Scratch<Self>>>>;

    /// Whether `translate` puts any question to the oracle.
    #[doc(hidden)]
    const ASKS_HOST: bool;

    /// The index of the host function with this name.
    #[doc(hidden)]
    fn callee(name: &str) -> Option<usize>;

    #[doc(hidden)]
    fn translate(
        root: &Root<Self>,
        layout: Option<&Self::Layout>,
        oracle: &mut Oracle<'_>,
        builder: Builder,
    ) -> Graph;
}

/// The programs for one configuration of the host.
pub(crate) struct Variant {
    /// `None` in the variant that assumes nothing.
    pub configuration: Option<SmallVec<[u64; 4]>>,
    /// By opcode. The last is for all higher ones too.
    entries: Box<[OnceLock<Entry>]>,
    /// By root.
    pub progress: Box<[Progress]>,
}

/// Matches with native code, which it compiles for each root opcode on first use.
///
/// Threads can share one. Dropping it frees the code.
pub struct Matcher<F: Compilable> {
    table: Arc<Table<F>>,
    pub(crate) layout: Option<F::Layout>,
    pub(crate) options: Options,
    pub(crate) tiers: Tiers,
    variants: [OnceLock<Variant>; MOST_VARIANTS],
    general: OnceLock<Variant>,
    /// Each root's distinct lazy programs. Configurations often differ in ways that a root ignores.
    programs: Box<[Mutex<Vec<Arc<Program>>>]>,
}

impl<F: Compilable> Matcher<F> {
    /// A matcher whose code reads the IR through the host's traits.
    pub fn new(table: impl Into<Arc<Table<F>>>, options: Options) -> Self {
        let table = table.into();
        let programs = table.root_ids().map(|_| Mutex::default()).collect();
        let (tiers, variants, general) = Default::default();
        Self { table, layout: None, options, tiers, variants, general, programs }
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
        Self { layout: Some(layout), ..Self::new(table, options) }
    }

    /// The table.
    #[inline]
    pub fn table(&self) -> &Table<F> {
        &self.table
    }

    /// Prepares all of a root for no host in particular. Each job that it returns compiles one part,
    /// and gives the size of its code.
    pub fn jobs(
        &self,
        root: RootId,
    ) -> Result<Vec<impl FnOnce() -> Result<usize, Error> + Send + use<F>>, Error> {
        let plan = Arc::new(self.draft(root, &|_| None)?.optimise()?);
        let job = |part| {
            let plan = Arc::clone(&plan);
            move || Ok(plan.compile(part)?.len())
        };
        Ok((0..plan.part_count()).map(job).collect())
    }

    #[inline(always)]
    pub(crate) fn serve(
        &self,
        request: &mut impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        let entry = self.ready(request).map_or_else(|| self.compile_now(request, scratch), Ok)?;
        // SAFETY: the entry is for this request, and whoever gave the layout vouched for it.
        unsafe { entry.run(request, scratch) }
    }

    /// The code for a request, if an earlier one has brought it in.
    #[inline(always)]
    pub fn ready(&self, request: &impl Request<F>) -> Option<&Entry> {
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
    ) -> Result<&Entry, Error> {
        let variant = self.variant(request);
        let slot = variant.entry(request.opcode());
        if let Some(entry) = slot.get() {
            return Ok(entry);
        }
        let (root, answer) = (self.table.root_id(request.opcode()), &variant.answers(request));
        let entry = scratch.timed(|| {
            Entry::new(if self.tiers.wants_whole_programs() {
                self.whole_program(variant, root, answer)?
            } else {
                self.lazy_program(root, answer)?
            })
        })?;
        Ok(slot.get_or_init(|| entry))
    }

    pub(crate) fn variant(&self, request: &impl Request<F>) -> &Variant {
        let new = |configuration| Variant {
            configuration,
            entries: (0..=self.table.opcode_limit()).map(|_| OnceLock::new()).collect(),
            progress: self.table.root_ids().map(|_| Progress::default()).collect(),
        };
        let configuration = request.configuration();
        (self.variants.iter())
            .map(|variant| variant.get_or_init(|| new(Some(configuration.into()))))
            .find(|variant| variant.serves(configuration))
            .unwrap_or_else(|| self.general.get_or_init(|| new(None)))
    }

    pub(crate) fn draft(&self, root: RootId, answer: Answer<'_>) -> Result<Draft, Error> {
        let draft = |root: &Root<F>| Draft::new(root, self.layout.as_ref(), answer, self.options);
        // Compiled code has no use for the decoded root, so none is kept for its sake.
        Ok(if self.table.is_decoded(root) {
            draft(self.table.root(root)?)
        } else {
            draft(&self.table.decode(root)?)
        })
    }

    fn lazy_program(&self, root: RootId, answer: Answer<'_>) -> Result<Arc<Program>, Error> {
        // The lock is not held while the root compiles, since a `fork` may come at any time.
        let known = || self.programs[root.index()].lock().unwrap_or_else(PoisonError::into_inner);
        let candidates = known().clone();
        if let Some(program) = candidates.into_iter().find(|program| program.suits(answer)) {
            return Ok(program);
        }
        let program = Arc::new(Program::lazy(self.draft(root, answer)?.optimise()?));
        known().push(Arc::clone(&program));
        Ok(program)
    }
}

impl Variant {
    #[inline]
    pub fn entry(&self, opcode: u32) -> &OnceLock<Entry> {
        &self.entries[(opcode as usize).min(self.entries.len() - 1)]
    }

    /// The host's answers, as far as this variant's code may rely on them.
    pub fn answers<F: Compilable>(
        &self,
        request: &impl Request<F>,
    ) -> impl Fn(Question) -> Option<u64> {
        |question| self.configuration.as_ref().and_then(|_| request.answer(question))
    }

    /// A few words are compared faster in line than by `memcmp`.
    #[inline]
    fn serves(&self, configuration: &[u64]) -> bool {
        self.configuration.as_ref().is_some_and(|own| own.iter().eq(configuration))
    }
}
