//! One root's code, for one set of assumptions, and the way into it.

use std::sync::Arc;

use matchjit_engine::Error;
use matchjit_tables::{Lists, Rule};

use crate::{
    frame::{Function, Header, MatchState, Scratch, Shim},
    request::Request,
    shim::{CALLEES, Shims},
};

/// How a part ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// No rule matches.
    Reject,
    /// This rule has been emitted.
    Accept(Rule),
    /// The match goes on in a later part.
    Resume {
        /// That part.
        part: u32,
        /// Which of its entries.
        entry: u32,
    },
}

impl Exit {
    /// Encodes it as a part's return value. No edge resumes in part 0, so a non-zero high
    /// half identifies `Resume`.
    pub fn to_word(self) -> u64 {
        match self {
            Self::Reject => 0,
            Self::Accept(rule) => u64::from(rule.0) + 1,
            Self::Resume { part, entry } => u64::from(part) << 32 | u64::from(entry),
        }
    }

    /// Undoes [`Exit::to_word`].
    #[inline]
    pub fn from_word(word: u64) -> Self {
        match ((word >> 32) as u32, word as u32) {
            (0, 0) => Self::Reject,
            (0, rule) => Self::Accept(Rule(rule - 1)),
            (part, entry) => Self::Resume { part, entry },
        }
    }
}

/// The functions of one root, each of which is a *part*. They live as long as it does.
pub trait Code: Send + Sync {
    /// All the parts, unless each is compiled when a match first reaches it.
    fn whole(&self) -> Option<&[Function]>;

    /// A part, if it is there already.
    fn ready(&self, part: usize) -> Option<Function> {
        self.whole()?.get(part).copied()
    }

    /// A part, which is compiled now if it is missing. A root that tests nothing has none.
    fn part(&self, part: usize) -> Result<Option<Function>, Error> {
        Ok(self.ready(part))
    }
}

/// A root's code, with the lists that its calls refer to.
#[derive(Clone)]
pub struct Program {
    /// The lists, and the scripts behind them.
    pub lists: Lists,
    /// The code.
    pub code: Arc<dyn Code>,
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
    code: Arc<dyn Code>,
}

/// Stands for a root that rejects without a single test.
extern "C-unwind" fn reject(_: *mut Header, _: *const Shim, _: u64) -> u64 {
    Exit::Reject.to_word()
}

impl EntryPoint {
    /// Compiles the program's first part, if that is missing.
    pub fn new(Program { lists, code }: Program) -> Result<Self, Error> {
        let parts = code.whole().map_or(0, |functions| functions.as_ptr().expose_provenance());
        Ok(Self { lists, parts, first: code.part(0)?.unwrap_or(reject), code })
    }

    /// Runs a match.
    ///
    /// # Safety
    ///
    /// A matcher of format `F` must have returned this entry point for `request`.
    #[inline(always)]
    pub unsafe fn run<F: MatchState, R: Request<F>>(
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

    /// Runs a match with other host functions than the usual ones.
    ///
    /// # Safety
    ///
    /// The match that this entry point was returned for must have begun in `scratch`. The header of
    /// `scratch` must point to that match's host, with the type that `functions` expect.
    #[inline(always)]
    pub unsafe fn run_with<F: MatchState>(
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
            next = match Exit::from_word(word) {
                Exit::Reject => return Ok(None),
                Exit::Accept(rule) => return Ok(Some(rule)),
                Exit::Resume { part, entry } => (self.part(part, scratch)?, entry.into()),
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
        let mut compile = || Ok(scratch.timed(|| self.code.part(part as usize))?.unwrap_or(reject));
        self.code.ready(part as usize).map_or_else(&mut compile, Ok)
    }
}
