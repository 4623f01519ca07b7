//! The slots of one SelectionDAG match.

use matchjit_tables::{Word, dag::Record, limits};
use smallvec::SmallVec;

use super::{Access, Ir, Node, Target, Value};

/// A value in a slot, or none.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct MaybeValue {
    /// Its node.
    pub node: Option<Node>,
    /// Which of that node's results it is.
    pub result: usize,
}

impl MaybeValue {
    /// The value.
    #[inline]
    pub fn get(self) -> Option<Value> {
        Some(self.node?.result(self.result))
    }
}

impl From<Value> for MaybeValue {
    #[inline]
    fn from(Value { node, result }: Value) -> Self {
        Self { node: Some(node), result }
    }
}

impl From<Option<Value>> for MaybeValue {
    #[inline]
    fn from(value: Option<Value>) -> Self {
        value.map(Self::from).unwrap_or_default()
    }
}

/// The memory accesses and the glue that were captured on the way to a rule.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathCounts {
    /// How many memory accesses.
    pub accesses: u16,
    /// Which of [`State::visited`] is the glue; 0 for none.
    pub glue: u16,
}

impl Word for PathCounts {
    #[inline]
    fn to_word(self) -> u64 {
        u64::from(self.glue) << 16 | u64::from(self.accesses)
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        Self { accesses: word as u16, glue: (word >> 16) as u16 }
    }
}

/// Room for any verified rule. It is large, so keep one and use it for many matches: they never
/// read what an earlier match left.
// The compiler starts one as zeros. A field that cannot be zero must be listed in its `match_state!`.
#[derive(Debug)]
#[repr(C)]
pub struct State {
    /// How many records the rule has. It is set when the rule begins to emit.
    pub count: usize,
    /// The rule's [`PathCounts`], set at the same time.
    pub path_counts: u64,
    /// The chain so far.
    pub chain: MaybeValue,
    /// The deactivation symbol that was captured.
    pub symbol: MaybeValue,
    /// How many of `chained` are set.
    pub chained_count: usize,
    /// The root, and then each value that the path has entered or captured as glue. No path writes
    /// an element twice, so backtracking has nothing to restore. The last is for emitted glue.
    pub visited: [MaybeValue; limits::VISITED],
    /// The recorded values.
    pub records: [MaybeValue; limits::RECORDS],
    /// The node that each record was reached from.
    pub parents: [Option<Node>; limits::RECORDS],
    /// How many records there were after each complex pattern on the path.
    pub counts: [usize; limits::PATTERNS],
    /// The memory accesses that were noted.
    pub accesses: [Option<Access>; limits::ACCESSES],
    /// The matched nodes whose chains were merged.
    pub chained: [Value; limits::CHAINED],
    /// For the interpreter: the element of `visited` that each was entered from.
    pub(super) above: [u16; limits::MOVES],
}

impl Default for State {
    fn default() -> Self {
        Self {
            count: 0,
            path_counts: 0,
            chain: MaybeValue::default(),
            symbol: MaybeValue::default(),
            chained_count: 0,
            chained: [Node::from_index(0).result(0); _],
            visited: [MaybeValue::default(); _],
            records: [MaybeValue::default(); _],
            parents: [None; _],
            counts: [0; _],
            accesses: [None; _],
            above: [0; _],
        }
    }
}

impl State {
    /// Starts a match of `root`.
    #[inline]
    pub fn begin(&mut self, root: Node) {
        self.visited[0] = root.result(0).into();
        (self.chain, self.symbol, self.chained_count) = Default::default();
    }

    /// The node that is being selected. A complex pattern can replace it.
    #[inline]
    pub fn root(&self) -> Node {
        self.visited[0].node.expect("the match has begun")
    }

    /// Notes a node's deactivation symbol.
    #[inline]
    pub fn capture_symbol(&mut self, ir: &impl Ir, node: Node) {
        self.symbol = ir.deactivation_symbol(node).or(self.symbol.get()).into();
    }

    /// One of the first `count` records.
    #[inline]
    pub(super) fn record(&self, index: usize, count: usize) -> Option<Value> {
        self.records[..count].get(index)?.get()
    }

    /// Writes the record after the first `count`, unless there is no room.
    #[inline]
    pub fn push(&mut self, count: usize, value: MaybeValue, parent: Option<Node>) -> bool {
        let fits = count + 1 < limits::RECORDS;
        if fits {
            (self.records[count], self.parents[count]) = (value, parent);
        }
        fits
    }

    /// Runs a predicate on a value and on some of the first `count` records.
    #[inline]
    pub fn operands_predicate<I: Ir>(
        &self,
        (id, operands): (u16, &[u32]),
        value: Value,
        count: usize,
        ir: &I,
        target: &mut impl Target<I>,
    ) -> bool {
        let operands = operands.iter().map(|&index| self.record(index as usize, count));
        let operands: Option<SmallVec<[_; 8]>> = operands.collect();
        operands.is_some_and(|operands| target.operands_predicate(ir, id, value, &operands))
    }

    /// Runs a complex pattern on one of the first `count` records. If it matches, returns the new
    /// number of records.
    #[inline]
    pub fn complex_pattern<I: Ir>(
        &mut self,
        (id, of): (u16, Record),
        count: usize,
        ir: &mut I,
        target: &mut impl Target<I>,
    ) -> Option<usize> {
        let (value, parent) = (self.record(of.index(), count)?, self.parents[of.index()]);
        let mut found = Found { state: self, count, parent, overflowed: false };
        (target.complex_pattern(ir, id, value, &mut found) && !found.overflowed)
            .then_some(found.count)
    }
}

/// Where a complex pattern stands in the match, and where it puts its results.
#[derive(Debug)]
pub struct Found<'a> {
    state: &'a mut State,
    count: usize,
    parent: Option<Node>,
    overflowed: bool,
}

impl Found<'_> {
    /// The node that is being selected.
    #[inline]
    pub fn root(&self) -> Node {
        self.state.root()
    }

    /// The node whose operand the pattern is tried on.
    #[inline]
    pub fn parent(&self) -> Option<Node> {
        self.parent
    }

    /// Records a result. One that the pattern leaves unset is `None`, and no rule may use it.
    #[inline]
    pub fn push(&mut self, result: impl Into<Option<Value>>) {
        let fits = self.state.push(self.count, result.into().into(), None);
        self.count += usize::from(fits);
        self.overflowed |= !fits;
    }

    /// Says that the pattern has deleted a node, and put an equal one in its place.
    #[cold]
    pub fn replace(&mut self, old: Node, new: Node) {
        let State { visited, records, .. } = self.state;
        for slot in visited.iter_mut().chain(records).filter(|slot| slot.node == Some(old)) {
            slot.node = Some(new);
        }
    }
}
