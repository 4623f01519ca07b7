//! The state of the translation, which its parts share.

use std::{collections::BTreeSet, ops::Range, rc::Rc};

use matchjit_engine::record::{Description, Input, MAX_PATTERNS, Part, Paths, Role, Typing};
use matchjit_exec::record::data::{Data, Sizes, Template};
use matchjit_tables::{
    Hook, Rule,
    gisel::{Llt, OutSlot},
};
use rustc_hash::FxHashMap;

use super::{
    decode::Routes,
    ending::Ending,
    keys::{Constraints, Keys},
    problem::Problem,
    reads::Node,
    scans::{MoveScan, TagTable},
    types::TypeLookup,
};
use crate::graph::{Builder, Kind, Label, ValueId};

pub struct Translator<'a> {
    pub description: &'a Description,
    pub input: &'a Input,
    pub sizes: Sizes,
    pub builder: Builder,
    /// The index of the root's record.
    pub root: ValueId,
    pub errors: Errors,
    /// Of the root that is being translated.
    pub paths: Rc<Paths>,
    /// How often each of its steps has been translated after a fork, by its offset.
    pub copies: FxHashMap<u32, usize>,
    pub routes: Rc<Routes>,
    /// The keys of the opcodes that an instruction can have.
    pub opcode_keys: Keys,
    /// The positions of the types.
    pub type_keys: Keys,
    pub type_lookup: Rc<TypeLookup>,
    /// Whether two types are [alike](Input::are_alike) only if they are equal.
    pub has_distinct_types: bool,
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
    pub data: Data,
    /// The offset of each lookup table and each template in that.
    pub tables: FxHashMap<Vec<u8>, u32>,
    pub templates: FxHashMap<Template, u32>,
    /// The tags that may end a block, and whether all of those do.
    pub block_scan: Option<(TagTable, bool)>,
    /// For loads that cannot trap, and for those that may.
    pub move_scans: [Option<MoveScan>; 2],
    /// Whether the code reads use counts.
    pub reads_uses: bool,
    /// Whether it reads types that must be found beforehand.
    pub reads_types: bool,
    /// The rules that some input may reach, and the machine opcodes that they make.
    pub live_rules: BTreeSet<Rule>,
    pub live_machines: BTreeSet<u32>,
    /// The hooks that they call.
    pub live_hooks: BTreeSet<Hook>,
    /// The opcodes that need [`Effect::Any`](matchjit_engine::record::Effect::Any) for what their
    /// rules emit, and do not have it.
    pub effectful: BTreeSet<u32>,
    /// The offsets of the ops that some input reaches, and that the host cannot serve.
    pub unusable: BTreeSet<u32>,
    /// Why, for each rule that could otherwise have matched. For [`Problem::TooManyCases`] it is an op
    /// on the way to the rule.
    pub problems: Vec<(Rule, Problem)>,
    /// How many steps were translated.
    pub steps: usize,
}

/// What is known on the way to a step. Each nested block gets a copy.
#[derive(Clone)]
pub struct Env<'a> {
    pub constraints: Constraints,
    pub forks: usize,
    /// The key of the root's opcode.
    pub root_key: u32,
    /// Each matched node, whose index is known to be in bounds.
    pub nodes: FxHashMap<u8, Node>,
    /// For each of those, the slot of the node that reads it.
    pub users: FxHashMap<u8, u8>,
    /// The index of each matched instruction that is taken to have a type which its reader names, with the
    /// reader's index and that type. The end of the rule checks it.
    pub assumed: Vec<(ValueId, ValueId, Typing)>,
    /// The slots of the nodes that are known to be safe to fold.
    pub foldable: Vec<u8>,
    /// The indices that are known to be below the root's.
    pub valid: Vec<ValueId>,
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
    /// Each inner node that an operand reads, with the index of its temporary.
    pub inner: Vec<(Node, u32)>,
    /// The hooks on the way.
    pub hooks: Vec<Hook>,
    /// What the host lacks for the rule so far.
    pub problems: Vec<Problem>,
}

impl Env<'_> {
    /// At the start of a match of `root`, whose opcode has the key `root_key`.
    pub fn new(root: Node, root_key: u32, routes: Rc<Routes>) -> Self {
        Self {
            constraints: Constraints::new(routes),
            forks: 0,
            root_key,
            nodes: [(0, root)].into_iter().collect(),
            users: FxHashMap::default(),
            assumed: Vec::new(),
            foldable: Vec::new(),
            valid: Vec::new(),
            types: FxHashMap::default(),
            patterns: [None; _],
            built: Vec::new(),
            mutated: None,
            outs: FxHashMap::default(),
            temps: FxHashMap::default(),
            temp_count: 0,
            inner: Vec::new(),
            hooks: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// The index of a new temporary. No step may fork after this, or it would make another.
    pub fn temp(&mut self) -> u32 {
        self.temp_count += 1;
        self.temp_count - 1
    }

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
    /// The node that it was given.
    pub argument: Node,
    pub parts: &'a [Part],
    pub sub_operands: &'a [Range<usize>],
}

/// A machine instruction.
#[derive(Clone, Default)]
pub struct Output {
    pub opcode: u32,
    pub operands: Vec<(Role, Word)>,
    /// The position of each operand that a complex pattern gave, the pattern's id, and which part it is.
    pub parts: Vec<(usize, u16, usize)>,
    /// The class that the rule gives its first operand.
    pub class: Option<u32>,
}

/// What an operand of a machine instruction holds.
#[derive(Clone, Copy)]
pub enum Word {
    /// The root's result.
    Result,
    /// Its second result. That goes in the rule's temporary with this index, if nothing stands for it.
    Second(u32),
    /// The index of a value, which has not been checked yet.
    Value(ValueId),
    /// The rule's temporary with this index.
    Temporary(u32),
    /// Like `Value`, but the physical register `zero` if `is_zero` is 1.
    OrZero { index: ValueId, is_zero: ValueId, zero: u32 },
    /// The physical register with this symbol.
    Physical(u32),
    /// The number of a [`Condition`](matchjit_engine::record::Condition).
    Condition(ValueId),
    /// Any other immediate.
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
