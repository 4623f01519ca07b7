//! A table together with all the code that has been compiled from it.

use std::{
    cell::Cell,
    sync::{Arc, Mutex, OnceLock, PoisonError},
    thread::LocalKey,
};

use matchjit_engine::Error;
use matchjit_tables::{Format, Root, RootId, Table};
use smallvec::SmallVec;

use crate::{
    Options, Scratch,
    graph::Graph,
    program::{Entry, Program},
    specialise::{Answer, Oracle, Question},
};

/// Configurations that get code of their own. Further ones share code that assumes nothing.
const MOST_VARIANTS: usize = 16;

/// A table format that can be compiled.
pub trait Compilable: Format {
    /// The slots of one match.
    type State: Default;
    /// Where a host keeps the fields that checks read.
    type Layout: Send + Sync;

    /// Each thread's spare [`Scratch`].
    #[doc(hidden)]
    const SPARE: &'static LocalKey<Cell<Option<Scratch<Self>>>>;

    #[doc(hidden)]
    fn translate(
        root: &Root<Self>,
        layout: Option<&Self::Layout>,
        oracle: &mut Oracle<'_>,
    ) -> Graph;
}

/// The programs for one configuration of the host.
struct Variant {
    configuration: SmallVec<[u64; 4]>,
    /// By opcode. The last is for all higher ones too.
    entries: Box<[OnceLock<Entry>]>,
}

/// Matches with native code, which it compiles for each root opcode on first use.
///
/// Threads can share one. Dropping it frees the code.
pub struct Matcher<F: Compilable> {
    table: Arc<Table<F>>,
    layout: Option<F::Layout>,
    options: Options,
    variants: [OnceLock<Variant>; MOST_VARIANTS],
    general: OnceLock<Variant>,
    /// Each root's distinct programs. Configurations often differ in ways that a root ignores.
    programs: Box<[Mutex<Vec<Arc<Program>>>]>,
}

impl<F: Compilable> Matcher<F> {
    /// A matcher whose code reads the IR through the host's traits.
    pub fn new(table: impl Into<Arc<Table<F>>>, options: Options) -> Self {
        let table = table.into();
        let programs = table.root_ids().map(|_| Mutex::default()).collect();
        let (variants, general) = Default::default();
        Self { table, layout: None, options, variants, general, programs }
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

    /// Compiles all of a root for no host in particular, and returns the size of its code.
    pub fn compile(&self, root: RootId) -> Result<usize, Error> {
        let program = self.find_or_translate(root, &|_| None)?;
        program.parts().map(|part| Ok(program.code(part)?.size)).sum()
    }

    /// The program to run for a host with this configuration, which decides all of its answers.
    #[inline(always)]
    pub(crate) fn entry(
        &self,
        opcode: u32,
        configuration: &[u64],
        answer: impl Fn(Question) -> Option<u64>,
        scratch: &mut Scratch<F>,
    ) -> Result<&Entry, Error> {
        let known = self.variants.iter().map_while(OnceLock::get).find(|v| v.serves(configuration));
        match known.and_then(|variant| variant.entry(opcode).get()) {
            Some(entry) => Ok(entry),
            None => self.find_entry(opcode, configuration, &answer, scratch),
        }
    }

    #[cold]
    fn find_entry(
        &self,
        opcode: u32,
        configuration: &[u64],
        answer: Answer<'_>,
        scratch: &mut Scratch<F>,
    ) -> Result<&Entry, Error> {
        let new_variant = || Variant {
            configuration: configuration.into(),
            entries: (0..=self.table.opcode_limit()).map(|_| OnceLock::new()).collect(),
        };
        let variants = self.variants.iter().filter(|_| self.options.specialise);
        let own = variants.map(|v| v.get_or_init(new_variant)).find(|v| v.serves(configuration));
        let (variant, answer): (_, Answer<'_>) = match own {
            Some(variant) => (variant, answer),
            None => (self.general.get_or_init(new_variant), &|_| None),
        };
        let slot = variant.entry(opcode);
        if let Some(entry) = slot.get() {
            return Ok(entry);
        }
        let root = self.table.root_id(opcode);
        let entry = scratch.timed(|| Entry::new(self.find_or_translate(root, answer)?))?;
        Ok(slot.get_or_init(|| entry))
    }

    pub(crate) fn find_or_translate(
        &self,
        root: RootId,
        answer: Answer<'_>,
    ) -> Result<Arc<Program>, Error> {
        // A panic in the host's answers leaves the list as it was.
        let mut known = self.programs[root.index()].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = known.iter().find(|program| program.assumptions.hold(answer)) {
            return Ok(Arc::clone(program));
        }
        let root = self.table.root(root)?;
        let program = Arc::new(Program::new(root, self.layout.as_ref(), answer, self.options)?);
        known.push(Arc::clone(&program));
        Ok(program)
    }
}

impl Variant {
    #[inline]
    fn entry(&self, opcode: u32) -> &OnceLock<Entry> {
        &self.entries[(opcode as usize).min(self.entries.len() - 1)]
    }

    /// A few words are compared faster in line than by `memcmp`.
    #[inline]
    fn serves(&self, configuration: &[u64]) -> bool {
        self.configuration.iter().eq(configuration)
    }
}
