//! Ways to get a root's code without waiting for the compiler: from disk, or from another thread.
//!
//! Both deal in whole programs. A match cannot change engines once it has begun, so a part that
//! was left out would have to be compiled on the selecting thread.

mod cache;
mod image;
mod symbols;
mod worker;

use std::{
    hash::Hash,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
};

pub use cache::Cache;
pub use image::Contents;
use matchjit_engine::{Error, Fault};
use matchjit_tables::RootId;
use once_cell::race::{OnceBool, OnceBox};
use target_lexicon::Triple;
use xxhash_rust::xxh3::Xxh3;

use self::{
    image::{Image, Key},
    worker::{Job, Worker},
};
use crate::{
    Compilable, Entry, Matcher, Request, Scratch, matcher::Variant, memory::Executable,
    plan::Draft, program::Program, specialise::Answer,
};

/// Code that cannot be kept is compiled after this many calls. By then the fallback has spent about
/// as long on the root as compiling a typical one takes.
const HOT_CALLS: u32 = 20_000;

#[derive(Default)]
pub struct Tiers {
    cache: Option<Cache>,
    is_writable: OnceBool,
    /// The table's name in symbols for `perf`, if those are wanted.
    name: Option<String>,
}

impl Tiers {
    pub fn wants_whole_programs(&self) -> bool {
        self.cache.is_some() || self.name.is_some()
    }

    fn can_keep(&self) -> bool {
        self.is_writable.get_or_init(|| self.cache.as_ref().is_some_and(Cache::is_writable))
    }
}

/// How far one root has come in one variant.
#[derive(Default)]
pub struct Progress {
    /// Threads race to set this, and never wait for each other: the child of a `fork` would wait
    /// for ever on a thread that it does not have.
    program: OnceBox<Result<Arc<Program>, Error>>,
    is_uncached: AtomicBool,
    /// The calls that have gone without code. A count lost to a race does no harm.
    misses: AtomicU32,
    /// The address of the [`Worker`] that was given the job, which a `fork` makes stale.
    worker: AtomicUsize,
}

impl<F: Compilable> Matcher<F> {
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

    /// Gets the code of every root for the configuration of this request, and so fills the cache.
    pub fn compile_all(
        &self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<(), Error> {
        let variant = self.variant(request);
        let answer = &variant.answers(request);
        let mut roots = self.table().root_ids();
        scratch.timed(|| {
            roots.try_for_each(|root| self.whole_program(variant, root, answer).map(drop))
        })
    }

    /// The code for a request, if it can be had without compiling. If not, another thread sets
    /// about it, and the caller must serve the request in some other way.
    pub fn compile_soon(
        &'static self,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<&'static Entry>, Error> {
        let (variant, root) = (self.variant(request), self.table().root_id(request.opcode()));
        let slot = variant.entry(request.opcode());
        if let Some(entry) = slot.get() {
            return Ok(Some(entry));
        }
        let (progress, answer) = (&variant.progress[root.index()], &variant.answers(request));
        if progress.program.get().is_none() {
            let misses = progress.misses.load(Relaxed);
            progress.misses.store(misses.saturating_add(1), Relaxed);
            if !progress.is_uncached.load(Relaxed) {
                match scratch.timed(|| self.load(variant, root, answer)) {
                    Some(program) => _ = progress.program.set(Box::new(Ok(program))),
                    None => progress.is_uncached.store(true, Relaxed),
                }
            }
            if progress.is_uncached.load(Relaxed) && (self.tiers.can_keep() || misses >= HOT_CALLS)
            {
                let worker = Worker::current();
                let address = std::ptr::from_ref(worker).addr();
                if progress.worker.load(Relaxed) != address
                    && progress.worker.swap(address, Relaxed) != address
                {
                    scratch.timed(|| self.submit(variant, root, answer, worker))?;
                }
            }
        }
        let Some(program) = progress.program.get() else { return Ok(None) };
        let entry = Entry::new(program.clone()?)?;
        Ok(Some(slot.get_or_init(|| entry)))
    }

    /// The host can be asked only during one of its calls, so that much of the work is done here.
    fn submit(
        &'static self,
        variant: &'static Variant,
        root: RootId,
        answer: Answer<'_>,
        worker: &'static Worker,
    ) -> Result<(), Error> {
        let progress = &variant.progress[root.index()];
        let draft = F::ASKS_HOST.then(|| self.draft(root, answer));
        let work = Box::new(move |worker: &Worker| {
            let draft = draft.unwrap_or_else(|| self.draft(root, &|_| None));
            let program = draft.and_then(|draft| self.build(variant, root, draft, Some(worker)));
            if let Some(program) = program.transpose() {
                progress.program.get_or_init(|| Box::new(program));
            }
        });
        let (size, is_kept) = (self.table().root_size(root), self.tiers.can_keep());
        let job = Job { misses: &progress.misses, size, is_kept, work };
        let refused = |error| Fault::new(format!("no thread can be started: {error}"));
        worker.submit(job).map_err(|error| Error::Compile(refused(error)))
    }

    pub(crate) fn whole_program(
        &self,
        variant: &Variant,
        root: RootId,
        answer: Answer<'_>,
    ) -> Result<Arc<Program>, Error> {
        let make = || match self.load(variant, root, answer) {
            Some(program) => Ok(program),
            None => (self.build(variant, root, self.draft(root, answer)?, None))
                .map(|program| program.expect("only a worker is interrupted")),
        };
        variant.progress[root.index()].program.get_or_init(|| Box::new(make())).clone()
    }

    fn key(&self, variant: &Variant, root: RootId) -> Key {
        let mut hash = Xxh3::new();
        let identity = self.tiers.cache.as_ref().map(|cache| &cache.identity);
        (identity, Triple::host(), &self.layout, self.options, &variant.configuration, root)
            .hash(&mut hash);
        Key(hash.digest128())
    }

    fn load(&self, variant: &Variant, root: RootId, answer: Answer<'_>) -> Option<Arc<Program>> {
        let (cache, key) = (self.tiers.cache.as_ref()?, self.key(variant, root));
        let file = cache.open(key)?;
        // SAFETY: the file is this user's, and the cache never changes one.
        let mapped = self.tiers.name.is_none().then(|| unsafe { Executable::map(&file) });
        // A file system can forbid running its files, and `perf` names only anonymous memory.
        let copy = || Executable::copy_of(&cache.read(key)?).ok();
        let memory = mapped.and_then(Result::ok).or_else(copy)?;
        let (contents, _) = Contents::open(memory.bytes(), key)?;
        let is_right = contents.is_whole() && contents.assumptions.hold(answer);
        is_right.then(|| self.install(root, contents, memory))
    }

    /// Compiles the parts that the cache lacks. `None` if the process began to exit meanwhile.
    fn build(
        &self,
        variant: &Variant,
        root: RootId,
        draft: Draft,
        worker: Option<&Worker>,
    ) -> Result<Option<Arc<Program>>, Error> {
        let (cache, key) = (self.tiers.cache.as_ref(), self.key(variant, root));
        let plan = draft.optimise()?;
        let stored = cache.and_then(|cache| cache.read(key));
        let begun = stored.as_deref().and_then(|bytes| Contents::open(bytes, key));
        let begun = begun.filter(|(contents, _)| contents.assumptions == plan.assumptions);
        let mut image = begun.map_or_else(
            || Image::empty(&plan),
            |(contents, code)| Image { contents, code: code.into() },
        );
        while !image.contents.is_whole() {
            image.add_next_part(&plan)?;
            if worker.is_some_and(Worker::is_exiting) {
                break;
            }
        }
        let bytes = image.seal(key);
        let store = || cache.is_some_and(|cache| cache.store(key, &bytes));
        match worker {
            Some(worker) => worker.keep(store),
            None => _ = store(),
        }
        if !image.contents.is_whole() {
            return Ok(None);
        }
        Ok(Some(self.install(root, image.contents, Executable::copy_of(&bytes)?)))
    }

    fn install(&self, root: RootId, contents: Contents, memory: Executable) -> Arc<Program> {
        if let Some(table) = &self.tiers.name {
            let opcode = self.table().opcodes(root).next();
            let name = opcode.map_or(format!("{table} other"), |n| format!("{table} opcode {n}"));
            // Without its names, a profile still shows the addresses.
            let _ = symbols::announce(&name, &contents, &memory);
        }
        Arc::new(Program::whole(contents, memory, self.options.unwind))
    }
}
