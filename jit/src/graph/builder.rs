//! Appends nodes in table order, and resolves jumps once their targets exist.

use index_vec::{IndexVec, index_vec};

use super::{
    BinaryOp, Cell, Clobbers, Graph, HostCall, Inputs, Kind, Node, NodeId, Value, ValueId, Values,
};
use crate::{Options, Pass};

/// A value that a match has recorded, and the frame cell from which the host reads it.
///
/// The store to the cell is delayed until it is needed. Until the IR may have changed, compiled
/// code uses the value's original expression instead of loading the cell.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub value: ValueId,
    cell: Cell,
    stored: bool,
}

impl Slot {
    pub fn new(cell: Cell, value: ValueId) -> Self {
        Self { value, cell, stored: false }
    }

    /// A slot whose cell is filled already.
    pub fn stored(cell: Cell, values: &mut Values) -> Self {
        Self { value: values.cell(cell), cell, stored: true }
    }

    /// Reads the slot from its cell from now on.
    pub fn reload(&mut self, values: &mut Values) {
        debug_assert!(self.stored);
        *self = Self::stored(self.cell, values);
    }
}

/// A jump target that may not have a node yet. Edges hold labels until [`Builder::finish`] resolves
/// them.
pub type Label = NodeId;

#[derive(Clone, Copy)]
enum Binding {
    Open,
    Node(NodeId),
    Same(Label),
}

pub struct Builder {
    pub values: Values,
    pub(super) fuses: bool,
    /// The table offset that new nodes are given.
    pub offset: u32,
    /// Where each open block goes when it rejects, outermost first.
    exits: Vec<Label>,
    /// The label of the next node, or `None` where control cannot reach.
    cursor: Option<Label>,
    nodes: IndexVec<NodeId, Node>,
    labels: IndexVec<Label, Binding>,
    /// Whether something jumps to each label.
    targets: IndexVec<Label, bool>,
}

impl Builder {
    pub fn new(options: Options) -> Self {
        Self {
            values: Values::new(options.has(Pass::ReuseAnswers)),
            fuses: options.has(Pass::WidenCalls),
            offset: 0,
            cursor: Some(NodeId(0)),
            exits: vec![NodeId(1)],
            nodes: IndexVec::new(),
            labels: index_vec![Binding::Open; 2],
            targets: index_vec![false; 2],
        }
    }

    pub fn label(&mut self) -> Label {
        self.targets.push(false);
        self.labels.push(Binding::Open)
    }

    /// Goes on building at `label`, if anything jumps there. Control must not be able to fall in
    /// from above.
    pub fn resume_at(&mut self, label: Label) {
        debug_assert!(self.cursor.is_none());
        self.cursor = self.targets[label].then_some(label);
    }

    /// Whether control can reach the next node.
    pub fn is_reachable(&self) -> bool {
        self.cursor.is_some()
    }

    /// Opens a nested block.
    pub fn open(&mut self) {
        let exit = self.label();
        self.exits.push(exit);
    }

    /// Closes the innermost block, and goes on where it rejects to.
    pub fn close(&mut self) {
        let exit = self.exits.pop().expect("a block is open");
        self.resume_at(exit);
    }

    pub fn jump(&mut self, target: Label) {
        if let Some(here) = self.cursor.take() {
            self.labels[here] = Binding::Same(target);
            self.targets[target] = true;
        }
    }

    /// Where control goes after leaving `count` blocks. Leaving more than are open ends the match.
    pub fn exit(&self, count: usize) -> Label {
        self.exits[self.exits.len().saturating_sub(count)]
    }

    /// Appends a node, from which control goes on only along its edges.
    pub fn end_with(&mut self, kind: Kind) {
        if let Some(here) = self.cursor.take() {
            kind.edges().into_iter().for_each(|edge| self.targets[edge] = true);
            self.labels[here] = Binding::Node(self.nodes.push(Node { offset: self.offset, kind }));
        }
    }

    fn push(&mut self, kind: impl FnOnce(Label) -> Kind) {
        if self.cursor.is_some() {
            let next = self.label();
            self.end_with(kind(next));
            self.resume_at(next);
        }
    }

    pub fn accept(&mut self) {
        self.end_with(Kind::Accept);
    }

    pub fn reject(&mut self) {
        self.jump(self.exit(1));
    }

    /// Jumps to `unequal` unless `value` is `constant`.
    pub fn branch(&mut self, value: ValueId, constant: u64, unequal: Label) {
        match self.values.as_const(value) {
            Some(known) if known == constant => {}
            Some(_) => self.jump(unequal),
            None => self.push(|equal| Kind::Test { value, constant, equal, unequal }),
        }
    }

    /// Rejects unless `value` is `constant`.
    pub fn require_equal(&mut self, value: ValueId, constant: impl Into<u64>) {
        self.branch(value, constant.into(), self.exit(1));
    }

    /// Rejects if `value` is 0.
    pub fn require(&mut self, value: ValueId) {
        self.require_or(value, self.exit(1));
    }

    /// Like [`Builder::require`], but tests each side of `a && b` by itself. That spares computing
    /// the two as words, and lets the optimiser learn both.
    pub fn require_each(&mut self, value: ValueId) {
        match self.values[value] {
            Value::Binary(BinaryOp::And, left, right) if self.values.is_boolean(value) => {
                self.require_each(left);
                self.require(right);
            }
            _ => self.require(value),
        }
    }

    /// Jumps to `equal` if `value` is 0.
    pub fn require_or(&mut self, value: ValueId, equal: Label) {
        match self.values.as_const(value) {
            Some(0) => self.jump(equal),
            Some(_) => {}
            None => self.push(|unequal| Kind::Test { value, constant: 0, equal, unequal }),
        }
    }

    /// Rejects unless `value` is one of `constants`.
    pub fn require_one_of(&mut self, value: ValueId, constants: &[u64]) {
        let pass = self.label();
        self.switch(value, constants.iter().map(|&constant| (constant, pass)), self.exit(1));
        self.resume_at(pass);
    }

    /// Rejects out of `count` nested blocks, or falls through if `count` is 0. `count` is computed
    /// at run time, and is at most `most`.
    pub fn leave(&mut self, count: ValueId, most: usize) {
        let (pass, failed) = (self.label(), self.label());
        let most = most.min(self.exits.len());
        if most <= 1 {
            return self.require_equal(count, 0u64);
        }
        self.branch(count, 0, failed);
        self.jump(pass);
        self.resume_at(failed);
        let cases: Vec<_> = (1..most).map(|blocks| (blocks as u64, self.exit(blocks))).collect();
        self.switch(count, cases, self.exit(most));
        self.resume_at(pass);
    }

    /// Emits a switch on `value`. If two cases have the same key, the first wins.
    pub fn switch(
        &mut self,
        value: ValueId,
        cases: impl IntoIterator<Item = (u64, Label)>,
        default: Label,
    ) {
        let mut cases: Vec<_> = cases.into_iter().collect();
        cases.sort_by_key(|case| case.0);
        cases.dedup_by_key(|case| case.0);
        self.end_with(match cases[..] {
            [(constant, equal)] => Kind::Test { value, constant, equal, unequal: default },
            _ => Kind::Switch { value, cases, default },
        });
    }

    /// Emits a store for each of `slots` that is not yet in its cell.
    pub fn store<'a>(&mut self, slots: impl IntoIterator<Item = &'a mut Slot>) {
        let pending = slots.into_iter().filter(|slot| !slot.stored);
        let cells: Vec<_> = pending
            .map(|slot| {
                slot.stored = true;
                (slot.cell, slot.value)
            })
            .collect();
        if !cells.is_empty() {
            self.push(|next| Kind::Store { cells, next });
        }
    }

    /// A call that cannot reject.
    pub fn call(&mut self, call: HostCall) {
        self.call_changing(call, Inputs::all());
    }

    /// A call that cannot reject, and that clobbers only `changed`.
    pub fn call_changing(&mut self, call: HostCall, changed: Inputs) {
        self.push(|next| Kind::Call {
            call,
            clobbers: Clobbers::always(changed),
            next,
            fail: None,
        });
    }

    /// A call that rejects by returning 0.
    pub fn try_call(&mut self, call: HostCall, clobbers: Clobbers) {
        self.call_or(call, clobbers, self.exit(1));
    }

    /// A call that goes to `fail` by returning 0.
    pub fn call_or(&mut self, call: HostCall, clobbers: Clobbers, fail: Label) {
        self.push(|next| Kind::Call { call, clobbers, next, fail: Some(fail) });
    }

    pub fn finish(mut self) -> Graph {
        self.resume_at(self.exits[0]);
        self.end_with(Kind::Reject);
        // The first node is the entry, unless the entry jumps over it.
        let entry = self.resolve(NodeId(0));
        let mut nodes = std::mem::take(&mut self.nodes);
        for node in &mut nodes {
            node.kind.edges_mut().into_iter().for_each(|edge| *edge = self.resolve(*edge));
        }
        let mut graph = Graph { nodes, values: self.values };
        super::prune(&mut graph, entry);
        graph
    }

    fn resolve(&mut self, label: Label) -> NodeId {
        let mut end = label;
        let node = loop {
            match self.labels[end] {
                Binding::Node(node) => break node,
                Binding::Same(next) => end = next,
                Binding::Open => unreachable!("every block ends by accepting or rejecting"),
            }
        };
        // Path compression: dead rules leave long chains of jumps, which would otherwise be walked
        // repeatedly.
        let mut step = label;
        while let Binding::Same(next) = self.labels[step] {
            self.labels[step] = Binding::Node(node);
            step = next;
        }
        node
    }
}
