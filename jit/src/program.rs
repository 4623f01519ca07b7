//! One root's code, for one set of assumptions, and the way into it.

use std::sync::Arc;

use matchjit_engine::Error;
use matchjit_tables::{Lists, Rule};

use crate::{
    frame::{Function, Header, MatchState, Scratch, Shim},
    gate::Shared,
    memory::Executable,
    plan::Plan,
    request::Request,
    shim::{CALLEES, Shims},
    specialise::Answer,
    split::Outcome,
};

pub enum Program {
    /// Each part is compiled when a match first reaches it.
    Lazy { plan: Box<Plan>, parts: Box<[Shared<Result<Executable, Error>>]> },
    /// All parts are there. `unwinds` says whether they have unwind information.
    Whole { lists: Lists, functions: Box<[Function]>, memory: Executable, unwinds: bool },
}

impl Program {
    pub fn lazy(plan: Plan) -> Self {
        let parts = (0..plan.part_count()).map(|_| Shared::default()).collect();
        Self::Lazy { plan: plan.into(), parts }
    }

    pub fn whole(lists: Lists, memory: Executable, unwinds: bool) -> Self {
        let functions = (0..memory.parts().count()).map(|part| memory.function(part)).collect();
        Self::Whole { lists, functions, memory, unwinds }
    }

    /// Compiles and installs all the parts of a plan.
    pub fn compile_whole(plan: &Plan) -> Result<Self, Error> {
        let parts = (0..plan.part_count()).map(|part| plan.compile(part));
        let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
        let memory = Executable::install(parts.iter().map(|code| ("matchjit".into(), &code[..])))?;
        Ok(Self::whole(plan.lists.clone(), memory, plan.unwinds()))
    }

    /// Whether a host that gives these answers can reuse this program. Always false for a whole
    /// program, which belongs to one configuration.
    pub fn suits(&self, answer: Answer<'_>) -> bool {
        matches!(self, Self::Lazy { plan, .. } if plan.assumptions.hold(answer))
    }

    /// Compiles the parts that no match has reached yet.
    pub fn compile_rest(&self) -> Result<(), Error> {
        let Self::Lazy { parts, .. } = self else { return Ok(()) };
        (0..parts.len()).try_for_each(|part| self.function(part).map(drop))
    }

    /// A part's code, if that is there already.
    #[inline]
    fn ready(&self, part: usize) -> Option<Function> {
        match self {
            Self::Lazy { parts, .. } => Some(parts[part].get()?.as_ref().ok()?.function(0)),
            Self::Whole { functions, .. } => Some(functions[part]),
        }
    }

    fn function(&self, part: usize) -> Result<Function, Error> {
        match self {
            Self::Lazy { plan, parts } => {
                let code = parts[part].get_or_make(|| compile_part(plan, part));
                Ok(code.as_ref().map_err(Error::clone)?.function(0))
            }
            Self::Whole { functions, .. } => Ok(functions[part]),
        }
    }
}

fn compile_part(plan: &Plan, part: usize) -> Result<Executable, Error> {
    let memory = Executable::install([("matchjit".into(), &*plan.compile(part)?)].into_iter())?;
    if plan.unwinds() {
        // SAFETY: `plan.unwinds()` holds, so `Plan::compile` made these bytes with `with_eh_frame`.
        unsafe { memory.register_frames() };
    }
    Ok(memory)
}

/// The entry point of one root's code. It keeps together all that most matches need, because LLVM's
/// work between two matches evicts most of our data from the CPU caches.
#[repr(C)]
pub struct EntryPoint {
    /// The first field, so that the address of the entry point is also the address of its lists.
    lists: Lists,
    /// The address of an array with the code of each part, or 0 if some may be missing.
    parts: usize,
    first: Function,
    program: Arc<Program>,
}

/// Stands for a root that rejects without a single test.
extern "C-unwind" fn reject(_: *mut Header, _: *const Shim, _: u64) -> u64 {
    Outcome::Reject.to_word()
}

impl EntryPoint {
    pub(crate) fn new(program: Arc<Program>) -> Result<Self, Error> {
        let (part_count, lists, parts) = match &*program {
            Program::Lazy { plan, parts } => (parts.len(), plan.lists.clone(), 0),
            Program::Whole { lists, functions, memory, unwinds } => {
                // Registering takes the unwinder's lock, which the worker thread must not hold
                // during a `fork`. It is therefore done here, on the selecting thread.
                if *unwinds {
                    // SAFETY: `Tiers` sets `unwinds` from `Options::unwind`, which is part of the
                    // cache key. With that option, `Plan::compile` makes every part with
                    // `with_eh_frame`.
                    unsafe { memory.register_frames() };
                }
                (functions.len(), lists.clone(), functions.as_ptr().expose_provenance())
            }
        };
        let first = (part_count > 0).then(|| program.function(0)).transpose()?.unwrap_or(reject);
        Ok(Self { lists, parts, first, program })
    }

    /// # Safety
    ///
    /// A matcher of format `F` must have returned this entry point for `request`.
    #[inline(always)]
    pub(crate) unsafe fn run<F: MatchState, R: Request<F>>(
        &self,
        request: &mut R,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        request.begin(scratch.state());
        let (view, header) = (request.view(), scratch.header());
        header.request = std::ptr::from_mut(request).expose_provenance();
        // SAFETY: the caller guarantees that this entry point is for `request`. The lines above
        // began the match in `scratch` and pointed the header at `request`, an `R` as the shims
        // expect.
        unsafe { self.run_with(view, &Shims::<F, R>::ALL, scratch) }
    }

    /// The address of an array with the code of each part, or null if some may be missing.
    pub fn parts(&self) -> *const Function {
        std::ptr::with_exposed_provenance(self.parts)
    }

    /// The code of the first part.
    pub fn first(&self) -> Function {
        self.first
    }

    /// # Safety
    ///
    /// The match that this entry point was returned for must have begun in `scratch`. The header of
    /// `scratch` must point to that match's host, with the type that `functions` expect.
    #[inline(always)]
    pub(crate) unsafe fn run_with<F: MatchState>(
        &self,
        view: usize,
        functions: &[Shim; CALLEES],
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        let mut next = (self.first, 0);
        loop {
            let (function, entry) = next;
            let word = scratch.enter(view, &self.lists, |frame| {
                // SAFETY: the code touches only cells of `F`'s state, fields that the matcher's
                // layout describes, and the host functions of `F`, and `self` keeps it mapped.
                unsafe { function(frame, functions.as_ptr(), entry) }
            })?;
            next = match Outcome::from_word(word) {
                Outcome::Reject => return Ok(None),
                Outcome::Accept(rule) => return Ok(Some(rule)),
                Outcome::Resume { part, entry } => (self.part(part, scratch)?, entry.into()),
            };
        }
    }

    /// The code of a later part, which is compiled now if it was left out.
    #[inline(never)]
    pub fn part<F: MatchState>(
        &self,
        part: u32,
        scratch: &mut Scratch<F>,
    ) -> Result<Function, Error> {
        let ready = self.program.ready(part as usize);
        ready.map_or_else(|| scratch.timed(|| self.program.function(part as usize)), Ok)
    }
}
