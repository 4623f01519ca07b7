//! One root, compiled for one set of assumptions.

use std::{sync::OnceLock, time::Instant};

use cranelift_codegen::{ir, isa::OwnedTargetIsa};
use matchjit_engine::Error;
use matchjit_tables::{Lists, Root, Rule};

use crate::{
    Compilable, Options, Scratch,
    code::{self, Installed},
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

    /// Whether every match is rejected without a single test.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.code.is_empty()
    }

    /// Runs a match that `scratch` has been prepared for.
    ///
    /// # Safety
    ///
    /// The program must not be empty, must be of format `F` with `H` as that format's host, and
    /// its layout, if any, must describe the host's memory.
    #[inline]
    pub unsafe fn run<F: Compilable, H: Host<State = F::State>>(
        &self,
        host: &mut H,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        let mut next = (0, 0);
        loop {
            let (part, entry) = next;
            let function = match self.code[part].get() {
                Some(Ok(code)) => code.function,
                _ => timed(scratch, || self.code(part))?.function,
            };
            let word = scratch.enter(host, &self.lists, |frame, shims| {
                // SAFETY: the code touches only cells of `F`'s state, fields that the layout
                // describes, and the host functions of `F`, and `self` keeps it installed.
                unsafe { function(frame, shims, entry) }
            })?;
            match Outcome::from_word(word) {
                Outcome::Reject => return Ok(None),
                Outcome::Accept(rule) => return Ok(Some(rule)),
                Outcome::Resume { part, entry } => next = (part as usize, entry.into()),
            }
        }
    }
}

/// Counts `work` as compile time.
#[cold]
pub fn timed<F: Compilable, T>(scratch: &mut Scratch<F>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    scratch.compile_time += start.elapsed();
    result
}
