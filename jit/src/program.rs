//! One root, compiled for one set of assumptions.

use std::sync::{Arc, OnceLock};

use cranelift_codegen::{ir, isa::OwnedTargetIsa};
use matchjit_engine::Error;
use matchjit_tables::{Lists, Root, Rule};

use crate::{
    Compilable, Options, Scratch,
    code::{self, Function, Installed},
    frame::Host,
    graph::Graph,
    lower::lower,
    optimise::optimise,
    specialise::{Answer, Assumptions, Oracle},
    split::{Outcome, Split},
};

pub struct Program {
    pub assumptions: Assumptions,
    pub graph: Graph,
    pub isa: OwnedTargetIsa,
    split: Split,
    lists: Lists,
    options: Options,
    code: Box<[OnceLock<Result<Installed, Error>>]>,
}

impl Program {
    pub fn new<F: Compilable>(
        root: &Root<F>,
        layout: Option<&F::Layout>,
        answer: Answer<'_>,
        options: Options,
    ) -> Result<Self, Error> {
        let mut oracle = Oracle::new(answer);
        let mut graph = F::translate(root, layout, &mut oracle);
        optimise(&mut graph, options);
        let split = Split::new(&graph, options.part_nodes);
        let code = split.parts.iter().map(|_| OnceLock::new()).collect();
        let (lists, isa) = (root.lists().clone(), code::native_isa(options)?);
        Ok(Self { assumptions: oracle.assumptions, graph, isa, split, lists, options, code })
    }

    /// The parts that a match can reach.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        let parts = self.split.parts.iter().enumerate();
        parts.filter(|(index, part)| *index == 0 || !part.entries.is_empty()).map(|part| part.0)
    }

    pub fn lower(&self, part: usize) -> ir::Function {
        lower(&self.graph, &self.split, &self.split.parts[part], &*self.isa, self.options)
    }

    /// A part's code, compiled on first use.
    pub fn code(&self, part: usize) -> Result<&Installed, Error> {
        let code = self.code[part].get_or_init(|| code::install(self.lower(part), &self.isa));
        code.as_ref().map_err(Error::clone)
    }
}

/// The way into a program. LLVM does much between two matches, so little of ours stays in the
/// processor's caches, and all that most matches need is kept in this one place.
pub struct Entry {
    /// The first part, or `None` if every match is rejected without a single test.
    first: Option<Function>,
    lists: Lists,
    program: Arc<Program>,
}

impl Entry {
    pub fn new(program: Arc<Program>) -> Result<Self, Error> {
        let first = (!program.code.is_empty()).then(|| program.code(0)).transpose()?;
        Ok(Self { first: first.map(|code| code.function), lists: program.lists.clone(), program })
    }

    /// Runs a match, after `begin` has prepared the state for it.
    ///
    /// # Safety
    ///
    /// The program must be of format `F` with `H` as that format's host, and its layout, if any,
    /// must describe the host's memory.
    #[inline(always)]
    pub unsafe fn run<F: Compilable, H: Host<State = F::State>>(
        &self,
        host: &mut H,
        scratch: &mut Scratch<F>,
        begin: impl FnOnce(&mut F::State, &H),
    ) -> Result<Option<Rule>, Error> {
        let Some(first) = self.first else { return Ok(None) };
        begin(scratch.state(), host);
        let mut next = (first, 0);
        loop {
            let (function, entry) = next;
            let word = scratch.enter(host, &self.lists, |frame, shims| {
                // SAFETY: the code touches only cells of `F`'s state, fields that the layout
                // describes, and the host functions of `F`, and `self` keeps it installed.
                unsafe { function(frame, shims, entry) }
            })?;
            next = match Outcome::from_word(word) {
                Outcome::Reject => return Ok(None),
                Outcome::Accept(rule) => return Ok(Some(rule)),
                Outcome::Resume { part, entry } => (self.part(part, scratch)?, entry.into()),
            };
        }
    }

    #[inline(never)]
    fn part<F: Compilable>(&self, part: u32, scratch: &mut Scratch<F>) -> Result<Function, Error> {
        match self.program.code[part as usize].get() {
            Some(Ok(code)) => Ok(code.function),
            _ => Ok(scratch.timed(|| self.program.code(part as usize))?.function),
        }
    }
}
