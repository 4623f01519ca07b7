//! The state of the translation, which its parts share.

use std::{collections::BTreeSet, ops::Range, rc::Rc};

use matchjit_engine::record::{Description, Field, MAX_PATTERNS, Paths, Role};
use matchjit_exec::record::data::{DataLayout, Sizes};
use matchjit_tables::{
    Rule,
    gisel::{Llt, OutSlot},
};
use rustc_hash::FxHashMap;

use super::{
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
    pub errors: Errors,
    /// Of the root that is being translated.
    pub paths: Rc<Paths>,
    /// How often each of its steps has been translated after a fork, by its offset.
    pub copies: FxHashMap<u32, usize>,
    /// Each opcode that is an integer constant, with the field for its value.
    pub constants: Vec<(u64, Field)>,
    /// The keys of each field, by its offset and size.
    pub keys: FxHashMap<(u32, u8), Keys>,
    /// How many more steps may be translated. At 0 the translation has failed.
    pub budget: usize,
    pub findings: Findings,
}

/// Where the loop returns with each error.
pub struct Errors {
    pub bad_argument: Label,
    pub wide_immediate: Label,
    pub wrong_type: Label,
    pub not_extended: Label,
}

/// What the translation gives beside the graph.
pub struct Findings {
    pub endings: Vec<Ending>,
    pub data: DataLayout,
    /// Whether the code reads use counts.
    pub reads_uses: bool,
    /// The opcodes that need [`Effect::Any`](matchjit_engine::record::Effect::Any) for what their
    /// rules emit, and do not have it.
    pub effectful: BTreeSet<u64>,
    /// The offsets of the ops that some input reaches, and that the host cannot serve.
    pub unusable: BTreeSet<u32>,
    /// Why, for each rule that could otherwise have matched. For [`Problem::TooManyCases`] it is an op
    /// on the way to the rule.
    pub problems: Vec<(Rule, Problem)>,
}

/// What is known on the way to a step. Each nested block gets a copy.
#[derive(Clone, Default)]
pub struct Env<'a> {
    pub constraints: Constraints,
    pub forks: usize,
    /// The value of the root's opcode field.
    pub root_key: u64,
    /// The index of each matched instruction, which is known to be in bounds.
    pub insts: FxHashMap<u8, ValueId>,
    pub types: FxHashMap<u8, Llt>,
    /// Each complex pattern, unless the host cannot serve it.
    pub patterns: [Option<Pattern<'a>>; MAX_PATTERNS],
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

impl Env<'_> {
    /// The instruction in an output slot. After a problem it may not exist, and is left alone.
    pub fn output(&mut self, slot: OutSlot) -> Option<&mut Output> {
        match *self.outs.get(&slot.0).filter(|_| self.problems.is_empty())? {
            Some(position) => self.built.get_mut(position),
            None => self.mutated.as_mut(),
        }
    }
}

/// A complex pattern that has matched.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub id: u16,
    /// Its position among the host's hooks.
    pub hook: usize,
    pub parts: &'a [Role],
    pub sub_operands: &'a [Range<usize>],
}

/// A machine instruction.
#[derive(Clone, Default)]
pub struct Output {
    pub opcode: u32,
    pub operands: Vec<(Role, Word)>,
    /// The position of each operand that a complex pattern gave, the pattern's id, and which part it is.
    pub parts: Vec<(usize, u16, usize)>,
}

/// What an operand of a machine instruction holds.
#[derive(Clone, Copy)]
pub enum Word {
    /// The index of a value, which has not been checked yet.
    Value(ValueId),
    /// The rule's temporary with this index.
    Temporary(u32),
    /// Like `Value`, but the physical register `zero` if `is_zero` is 1.
    OrZero { index: ValueId, is_zero: ValueId, zero: u32 },
    /// The physical register with this symbol.
    Physical(u32),
    /// An immediate.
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
