//! The translator's environment: what it knows on the way to a step of a SelectionDAG rule.
//!
//! The node stack exists only here: compiled code has the expression for each value.

use std::mem::offset_of;

use matchjit_engine::dag::{MaybeValue, State};
use matchjit_exec::frame::state_cell;
use smallvec::SmallVec;

use super::reads::NodeResult;
use crate::graph::{self, Cell, Slot, ValueId, Values};

/// The cell of an element of one of the state's arrays of words.
pub fn word_cell(array: usize, index: usize) -> Cell {
    state_cell(array + index * size_of::<u64>())
}

/// A node and a result number, each with its cell.
#[derive(Clone, Copy)]
pub struct Pair([Slot; 2]);

impl Pair {
    fn cells(array: usize, index: usize) -> [Cell; 2] {
        let start = array + index * size_of::<MaybeValue>();
        [offset_of!(MaybeValue, node), offset_of!(MaybeValue, result)]
            .map(|field| state_cell(start + field))
    }

    pub fn new(array: usize, index: usize, value: NodeResult) -> Self {
        let [node, result] = Self::cells(array, index);
        Self([Slot::new(node, value.node), Slot::new(result, value.result)])
    }

    pub fn stored(array: usize, index: usize, values: &mut Values) -> Self {
        Self(Self::cells(array, index).map(|cell| Slot::stored(cell, values)))
    }

    pub fn node(self) -> ValueId {
        self.0[0].value
    }

    pub fn value(self, values: &mut Values) -> NodeResult {
        NodeResult { exists: values.constant(true), node: self.node(), result: self.0[1].value }
    }
}

#[derive(Clone, Copy)]
pub struct Level {
    pub value: Pair,
    /// How many operands its node is known to have.
    pub operands: u16,
}

#[derive(Clone)]
pub struct DagEnv {
    /// The root, and each value that has been entered and not left.
    pub stack: SmallVec<[Level; 4]>,
    pub last_visited: usize,
    /// The captured glue, with its index in `State::visited`. Its node may be 0.
    pub glue: Option<(usize, Pair)>,
    /// The records that came before any complex pattern.
    pub records: SmallVec<[Pair; 8]>,
    pub parents: SmallVec<[Slot; 8]>,
    /// The number of all records.
    pub count: ValueId,
    pub patterns: usize,
    pub accesses: SmallVec<[Slot; 2]>,
    pub is_emitting: bool,
}

impl DagEnv {
    pub fn new(values: &mut Values) -> Self {
        let mut root = Pair::stored(offset_of!(State, visited), 0, values);
        values.label("root", &[], root.node());
        root.0[1].value = values.constant(0u64);
        Self {
            stack: [Level { value: root, operands: 0 }].into_iter().collect(),
            last_visited: 0,
            glue: None,
            records: SmallVec::new(),
            parents: SmallVec::new(),
            count: values.constant(0u64),
            patterns: 0,
            accesses: SmallVec::new(),
            is_emitting: false,
        }
    }

    pub fn current(&mut self) -> &mut Level {
        self.stack.last_mut().expect("the verifier keeps the root on the stack")
    }

    /// Assigns `value` the next element of `State::visited`, which no earlier step of the rule
    /// uses.
    pub fn visit(&mut self, value: NodeResult) -> Pair {
        self.last_visited += 1;
        Pair::new(offset_of!(State, visited), self.last_visited, value)
    }

    /// The slots that emit steps read.
    pub fn emitted_slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        let glue = self.glue.iter_mut().map(|glue| &mut glue.1);
        self.records.iter_mut().chain(glue).flat_map(|pair| &mut pair.0).chain(&mut self.accesses)
    }
}

impl graph::Env for DagEnv {
    fn slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        let stack = self.stack.iter_mut().map(|level| &mut level.value);
        let pairs =
            stack.chain(&mut self.records).chain(self.glue.iter_mut().map(|glue| &mut glue.1));
        pairs.flat_map(|pair| &mut pair.0).chain(&mut self.parents).chain(&mut self.accesses)
    }

    /// Every nested rule stores the records, so storing them once ahead of the rules saves much
    /// code.
    fn shared_slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.records.iter_mut().flat_map(|pair| &mut pair.0)
    }

    fn invalidate(&mut self, values: &mut Values) {
        self.slots().for_each(|slot| slot.reload(values));
        self.stack.iter_mut().for_each(|level| level.operands = 0);
        self.stack[0].value.0[1].value = values.constant(0u64);
    }
}
