//! Gets one table's code from the cache, or compiles it and puts it there.

use std::{ops::Range, sync::Arc};

use matchjit_engine::Error;
use matchjit_exec::{
    image::{self, CODE_START},
    memory::{Executable, append},
    program::{Code, Program},
};
use matchjit_jit::{
    Answer, Assumptions, Plan,
    store::{Builder, Planner, Store, Unit},
    with_large_stack,
};
use once_cell::race::OnceBool;
use serde::{Deserialize, Serialize};

use super::{cache::Cache, eh_frame::with_eh_frame, exit::Awaited, symbols, unwind::Unwindable};
use crate::settings::SETTINGS;

/// Without a writable cache, a root is compiled only after this many calls. By then the fallback
/// has spent about as long on the root as compiling a typical root takes.
const HOT_CALLS: u32 = 20_000;

/// What a root's image holds beside its code.
#[derive(Serialize, Deserialize)]
struct Contents {
    assumptions: Assumptions,
    lists: Vec<u32>,
    part_count: usize,
    /// The byte range of each compiled part. A process that exits early caches those that it has, and
    /// a later one compiles the rest.
    parts: Vec<Range<usize>>,
}

impl Contents {
    fn is_whole(&self) -> bool {
        self.parts.len() == self.part_count
    }

    fn program(&self, memory: Executable) -> Program {
        // SAFETY: `compile` made each part, in this process or in one that sealed it with the same key.
        Program { lists: self.lists[..].into(), code: Arc::new(unsafe { Unwindable::new(memory) }) }
    }
}

pub struct CodeStore {
    table: String,
    cache: Option<Cache>,
    /// Whether LLVM's executor serves the calls that have no code, which the user is told of.
    falls_back: bool,
    is_writable: OnceBool,
}

fn compile(plan: &Plan, part: usize) -> Result<Vec<u8>, Error> {
    with_eh_frame(&plan.compile(part)?, &*plan.isa)
}

impl CodeStore {
    pub fn new(table: &str, cache: Option<Cache>, falls_back: bool) -> Self {
        Self { table: table.into(), cache, falls_back, is_writable: OnceBool::new() }
    }

    fn can_keep(&self) -> bool {
        self.is_writable.get_or_init(|| self.cache.as_ref().is_some_and(Cache::is_writable))
    }

    fn read(&self, cache: &Cache, unit: Unit, answer: Answer<'_>) -> Option<Program> {
        let key = cache.key(unit);
        let file = cache.open(key)?;
        let suits = |contents: &Contents| contents.is_whole() && contents.assumptions.hold(answer);
        let mut found = None;
        let find = |bytes: &[u8]| {
            let contents = found.insert(Some(image::open(bytes, key).ok()?.0).filter(suits)?);
            let in_file = |part: &Range<usize>| CODE_START + part.start..CODE_START + part.end;
            Some(contents.parts.iter().map(in_file).collect())
        };
        // SAFETY: only this user can write to the file, and the cache replaces files by renaming,
        // so it does not change while it is mapped.
        let map = || unsafe { Executable::map(&file, find) };
        if let Some(Ok(memory)) = (!SETTINGS.names_code).then(map) {
            return Some(found?.program(memory?));
        }
        // Copy the code instead of mapping it: the file system may be `noexec`, and `perf` applies
        // our symbol names only to anonymous memory.
        let bytes = cache.read(key)?;
        let (contents, code) = image::open(&bytes, key).ok().filter(|opened| suits(&opened.0))?;
        self.install(unit, &contents, code).ok()
    }

    /// Compiles the parts that the cache lacks. `None` if the process began to exit meanwhile.
    fn build(
        &self,
        unit: Unit,
        planner: Planner,
        job: Option<Awaited>,
    ) -> Result<Option<Program>, Error> {
        let is_exiting = || job.as_ref().is_some_and(Awaited::is_exiting);
        if is_exiting() {
            return Ok(None);
        }
        let (plan, place) = (planner()?, self.cache.as_ref().map(|cache| (cache, cache.key(unit))));
        let begun = place.and_then(|(cache, key)| {
            let bytes = cache.read(key)?;
            let (contents, code) = image::open::<Contents>(&bytes, key).ok()?;
            (contents.assumptions == plan.assumptions).then(|| (contents.parts, code.to_vec()))
        });
        let (parts, mut code) = begun.unwrap_or_default();
        let (assumptions, lists) = (plan.assumptions.clone(), plan.lists.items().into());
        let mut contents = Contents { assumptions, lists, part_count: plan.part_count(), parts };
        while !contents.is_whole() {
            contents.parts.push(append(&mut code, &compile(&plan, contents.parts.len())?));
            if is_exiting() {
                break;
            }
        }
        let store = || {
            place.is_some_and(|(cache, key)| cache.store(key, &image::seal(key, &contents, &code)))
        };
        match &job {
            Some(job) => job.keep(store),
            None => _ = store(),
        }
        contents.is_whole().then(|| self.install(unit, &contents, &code)).transpose()
    }

    fn install(&self, unit: Unit, contents: &Contents, code: &[u8]) -> Result<Program, Error> {
        let memory = Executable::new(contents.parts.iter().map(|part| &code[part.clone()]))?;
        if SETTINGS.names_code {
            let root = unit.opcode.map_or("other".into(), |opcode| format!("opcode {opcode}"));
            let names = (0..).map(|part| format!("matchjit {} {root} part {part}", self.table));
            // Without its names, a profile still shows the addresses.
            let _ = symbols::announce(names.zip(memory.parts()));
        }
        Ok(contents.program(memory))
    }
}

// SAFETY: it gives what a plan has just compiled, or what the cache has kept for that very unit.
unsafe impl Store for CodeStore {
    fn wants_whole_programs(&self) -> bool {
        self.cache.is_some() || SETTINGS.names_code
    }

    fn load(&self, unit: Unit, answer: Answer<'_>) -> Option<Program> {
        let cache = self.cache.as_ref()?;
        with_large_stack(|| self.read(cache, unit, answer))
    }

    fn is_due(&self, misses: u32) -> bool {
        self.can_keep() || misses >= HOT_CALLS
    }

    fn builder(self: Arc<Self>, unit: Unit, is_in_background: bool) -> Builder {
        let job = (is_in_background && self.can_keep()).then(Awaited::new);
        Box::new(move |planner| self.build(unit, planner, job))
    }

    fn build_part(&self, plan: &Plan, part: usize) -> Result<Arc<dyn Code>, Error> {
        let memory = Executable::new([compile(plan, part)?])?;
        // SAFETY: `compile` made the function with `with_eh_frame`.
        Ok(Arc::new(unsafe { Unwindable::new(memory) }))
    }

    fn report(&self, error: &Error) {
        if self.falls_back {
            SETTINGS.warn_of_fallback(&format_args!("{}: {error}", self.table));
        }
    }
}
