//! The state of the translation, which its parts share.

use std::collections::BTreeSet;

use matchjit_engine::record::{Description, MAX_PATTERNS, Role};
use matchjit_tables::{Rule, gisel::Llt};
use rustc_hash::FxHashMap;

use super::{
    data::{DataLayout, Sizes},
    ending::Ending,
    keys::{Constraints, Keys},
    problem::Problem,
};
use crate::graph::{Builder, Kind, Label, ValueId};

pub struct Translator<'a> {
    pub description: &'a Description,
    pub sizes: Sizes,
    pub builder: Builder,
    /// The root's index.
    pub root: ValueId,
    /// Where the loop returns with each of these errors.
    pub bad_argument: Label,
    pub wide_immediate: Label,
    /// The keys of each field, by its offset and size.
    pub keys: FxHashMap<(u32, u8), Keys>,
    /// How many more steps may be translated. At 0 the translation has failed.
    pub budget: usize,
    pub findings: Findings,
}

/// What the translation gives beside the graph.
pub struct Findings {
    pub endings: Vec<Ending>,
    pub data: DataLayout,
    /// Whether the code reads use counts.
    pub reads_uses: bool,
    /// The offsets of the ops that some input reaches, and that the host cannot serve.
    pub unusable: BTreeSet<u32>,
    /// Why, for each rule that could otherwise have matched.
    pub problems: Vec<(Rule, Problem)>,
}

/// What is known on the way to a step. Each nested block gets a copy.
#[derive(Clone, Default)]
pub struct Env<'a> {
    pub constraints: Constraints,
    pub forks: usize,
    /// The index of each matched instruction, which is known to be in bounds.
    pub insts: FxHashMap<u8, ValueId>,
    pub types: FxHashMap<u8, Llt>,
    /// The parts of each complex pattern, unless the host cannot serve it.
    pub patterns: [Option<&'a [Role]>; MAX_PATTERNS],
    /// The instructions that go before the root, and what the root becomes.
    pub built: Vec<Output>,
    pub mutated: Option<Output>,
    /// For each output slot, a position in `built`, or `None` for `mutated`.
    pub outs: FxHashMap<u16, Option<usize>>,
    /// For each temporary's slot, how many were made before it.
    pub temps: FxHashMap<u16, u32>,
    pub temp_count: u32,
    /// What the host lacks for the rule so far.
    pub problems: Vec<Problem>,
}

/// A machine instruction.
#[derive(Clone)]
pub struct Output {
    pub opcode: u32,
    pub operands: Vec<(Role, Word)>,
}

/// What an operand of a machine instruction holds.
#[derive(Clone, Copy)]
pub enum Word {
    /// The index of a value, which has not been checked yet.
    Value(ValueId),
    /// The rule's temporary with this index.
    Temporary(u32),
    /// An immediate or a physical register.
    Number(ValueId),
}

impl Translator<'_> {
    /// Ends the current turn of the loop.
    pub fn end(&mut self, ending: Ending) {
        self.builder.end_with(Kind::End(self.findings.endings.len() as u32));
        self.findings.endings.push(ending);
    }

    /// Notes that the host cannot serve the current op. Translation goes on as if it had passed,
    /// since the problem matters only if nothing else keeps the rule from matching.
    pub fn lacks(&mut self, env: &mut Env<'_>, problem: Problem) {
        self.findings.unusable.insert(self.builder.offset);
        env.problems.push(problem);
    }
}
