//! Ways to get a root's code without waiting for the compiler: from disk, or from another thread.
//!
//! Both deal in whole programs. A match cannot change engines once it has begun, so a part that
//! was left out would have to be compiled on the selecting thread.

mod cache;
pub mod pending;
mod symbols;
mod worker;

use std::{
    hash::Hash,
    sync::{Arc, atomic::Ordering::Relaxed},
};

pub use cache::Cache;
use matchjit_engine::{Error, Fault};
use matchjit_tables::RootId;
use once_cell::race::OnceBool;
use target_lexicon::Triple;
use xxhash_rust::xxh3::Xxh3;

use self::worker::{Job, Worker};
use crate::{
    compiler::Compiler,
    format::Compilable,
    frame::Scratch,
    image::{Contents, Image, Key},
    memory::{Executable, map_code},
    plan::Draft,
    program::{EntryPoint, Program},
    request::Request,
    specialise::Answer,
    variant::Variant,
};

/// Without a writable cache, a root is compiled only after this many calls. By then the fallback
/// has spent about as long on the root as compiling a typical root takes.
const HOT_CALLS: u32 = 20_000;

pub struct Tiers<F: Compilable> {
    pub compiler: Compiler<F>,
    pub cache: Option<Cache>,
    /// The table's name in symbols for `perf`, if those are wanted.
    pub name: Option<String>,
    is_writable: OnceBool,
}

impl<F: Compilable> Tiers<F> {
    pub fn new(compiler: Compiler<F>) -> Self {
        Self { compiler, cache: None, name: None, is_writable: OnceBool::new() }
    }

    pub fn wants_whole_programs(&self) -> bool {
        self.cache.is_some() || self.name.is_some()
    }

    fn can_keep(&self) -> bool {
        self.is_writable.get_or_init(|| self.cache.as_ref().is_some_and(Cache::is_writable))
    }

    /// See [`Matcher::compile_soon`](crate::Matcher::compile_soon).
    pub fn compile_soon(
        &'static self,
        variant: &'static Variant,
        request: &impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<&'static EntryPoint>, Error> {
        let root = self.compiler.table.root_id(request.opcode());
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
            if progress.is_uncached.load(Relaxed) && (self.can_keep() || misses >= HOT_CALLS) {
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
        let entry = EntryPoint::new(program.clone()?)?;
        Ok(Some(slot.get_or_init(|| entry)))
    }

    /// Queues a root on the worker. The host can be queried only while it is calling us, so a front
    /// end that queries the host runs here, on the selecting thread.
    fn submit(
        &'static self,
        variant: &'static Variant,
        root: RootId,
        answer: Answer<'_>,
        worker: &'static Worker,
    ) -> Result<(), Error> {
        let progress = &variant.progress[root.index()];
        let draft = F::ASKS_HOST.then(|| self.compiler.draft(root, answer));
        let work = Box::new(move |worker: &Worker| {
            let draft = draft.unwrap_or_else(|| self.compiler.draft(root, &|_| None));
            let program = draft.and_then(|draft| self.build(variant, root, draft, Some(worker)));
            if let Some(program) = program.transpose() {
                progress.program.get_or_init(|| Box::new(program));
            }
        });
        let (size, is_kept) = (self.compiler.table.root_size(root), self.can_keep());
        let job = Job { misses: &progress.misses, size, is_kept, work };
        let refused = |error| Fault::new(format!("no thread can be started: {error}"));
        worker.submit(job).map_err(|error| Error::Compile(refused(error)))
    }

    pub fn whole_program(
        &self,
        variant: &Variant,
        root: RootId,
        answer: Answer<'_>,
    ) -> Result<Arc<Program>, Error> {
        let make = || match self.load(variant, root, answer) {
            Some(program) => Ok(program),
            None => (self.build(variant, root, self.compiler.draft(root, answer)?, None))
                .map(|program| program.expect("only a worker is interrupted")),
        };
        variant.progress[root.index()].program.get_or_make(make).clone()
    }

    fn key(&self, variant: &Variant, root: RootId) -> Key {
        let mut hash = Xxh3::new();
        let identity = self.cache.as_ref().map(|cache| &cache.identity);
        let Compiler { layout, options, .. } = &self.compiler;
        (identity, Triple::host(), layout, options, &variant.configuration, root).hash(&mut hash);
        Key(hash.digest128())
    }

    fn load(&self, variant: &Variant, root: RootId, answer: Answer<'_>) -> Option<Arc<Program>> {
        let (cache, key) = (self.cache.as_ref()?, self.key(variant, root));
        let file = cache.open(key)?;
        let suits = |contents: &Contents| contents.is_whole() && contents.assumptions.hold(answer);
        // SAFETY: only this user can write to the file, and the cache replaces files by renaming,
        // so it does not change while it is mapped.
        if let Some(Ok(map)) = self.name.is_none().then(|| unsafe { map_code(&file) }) {
            let contents = Contents::open(&map, key).map(|opened| opened.0).filter(suits)?;
            return Some(self.program(&contents, Executable::mapped(map, &contents.parts)));
        }
        // Copy the code instead of mapping it: the file system may be `noexec`, and `perf` applies
        // our symbol names only to anonymous memory.
        let bytes = cache.read(key)?;
        let (contents, code) = Contents::open(&bytes, key).filter(|opened| suits(&opened.0))?;
        self.install(root, &contents, code).ok()
    }

    /// Compiles the parts that the cache lacks. `None` if the process began to exit meanwhile.
    fn build(
        &self,
        variant: &Variant,
        root: RootId,
        draft: Draft,
        worker: Option<&Worker>,
    ) -> Result<Option<Arc<Program>>, Error> {
        let (cache, key) = (self.cache.as_ref(), self.key(variant, root));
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
        self.install(root, &image.contents, &image.code).map(Some)
    }

    fn install(
        &self,
        root: RootId,
        contents: &Contents,
        code: &[u8],
    ) -> Result<Arc<Program>, Error> {
        let table = self.name.as_deref().unwrap_or("table");
        let opcode = self.compiler.table.opcodes(root).next();
        let name = opcode.map_or(format!("{table} other"), |n| format!("{table} opcode {n}"));
        let names = (0..).map(|part| format!("matchjit {name} part {part}"));
        let parts = contents.parts.iter().map(|part| &code[part.clone()]);
        let memory = Executable::install(names.clone().zip(parts))?;
        if self.name.is_some() {
            // Without its names, a profile still shows the addresses.
            let _ = symbols::announce(names.zip(memory.parts()));
        }
        Ok(self.program(contents, memory))
    }

    fn program(&self, contents: &Contents, memory: Executable) -> Arc<Program> {
        Arc::new(Program::whole(contents.lists[..].into(), memory, self.compiler.options.unwind))
    }
}
