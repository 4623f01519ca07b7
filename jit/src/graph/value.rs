//! The 64-bit values that nodes test, store and pass to the host.
//!
//! A value is a pure expression, computed where a node needs it. Expressions are interned
//! (hash-consed), so two rules that read the same thing get the same [`ValueId`].

use index_vec::{Idx, IndexVec};
pub use matchjit_exec::{callees::Callee, frame::Cell};
pub use matchjit_tables::expr::{BinaryOp, UnaryOp};
use matchjit_tables::expr::{Expr, Term};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValueId(u32);

// `define_index_type!` would also compare it with `usize`, which breaks type inference in users' crates.
impl Idx for ValueId {
    fn from_usize(index: usize) -> Self {
        Self(index as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

bitflags::bitflags! {
    /// The mutable things that a value depends on. If there are none, it holds for the whole match.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Inputs: u64 {
        /// The opcodes, operands, types and memory accesses of the instructions that exist.
        const SHAPE = 1;
        /// All else in the IR: banks, uses, and what lies between instructions.
        const CONTEXT = 2;
        const IR = Self::SHAPE.bits() | Self::CONTEXT.bits();
        /// The other bits are for cells.
        const _ = !0;
    }
}

impl Inputs {
    /// The dependency bit for `cell`. Cells 62 words apart share a bit, which is conservative: a
    /// store to one also invalidates what is known about the other.
    pub fn cell(cell: Cell) -> Self {
        Self::from_bits_retain(4 << (cell.0 / 8 % 62))
    }

    pub fn cells(cells: &[(Cell, ValueId)]) -> Self {
        cells.iter().map(|&(cell, _)| Self::cell(cell)).collect()
    }
}

/// What the loop over a record host's function keeps in registers. None changes during a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variable {
    /// The index of the instruction that is being matched.
    Root,
    /// The address of the next machine instruction.
    Out,
    /// The address of the instructions.
    Insts,
    /// The address of the bytes that say which values are needed, and which were folded.
    Marks,
    /// The address of the code's read-only data.
    Data,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HostCall {
    pub callee: Callee,
    pub args: SmallVec<[ValueId; 5]>,
}

/// The right operand that leaves the left one as it is.
fn identity(op: BinaryOp) -> Option<u64> {
    use BinaryOp::*;
    match op {
        Add | Sub | Or | Xor | ShiftLeft | ShiftRight | ShiftRightSigned => Some(0),
        Mul | Divide | DivideSigned => Some(1),
        And => Some(u64::MAX),
        Equal | Below | BelowSigned => None,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Const(u64),
    /// The frame's address. Its first word is always 0.
    Frame,
    Cell(Cell),
    Variable(Variable),
    /// An integer in the host's memory.
    Load {
        base: ValueId,
        offset: i32,
        bytes: u8,
        is_signed: bool,
    },
    Unary(UnaryOp, ValueId),
    Binary(BinaryOp, ValueId, ValueId),
    /// Computes both arms, and picks the first unless the condition is 0.
    Select {
        condition: ValueId,
        then: ValueId,
        otherwise: ValueId,
    },
    /// Like `Select`, but computes `otherwise`, which is the rare case, only when it is picked.
    Either {
        condition: ValueId,
        then: ValueId,
        otherwise: ValueId,
    },
    /// The answer of a host call that changes nothing.
    PureCall(HostCall),
    /// A load that is known to be below `count`, such as the tag of an enum.
    Bounded {
        value: ValueId,
        count: u16,
    },
}

/// How a value is printed in place of the loads that it stands for.
pub type Label = (&'static str, SmallVec<[ValueId; 2]>);

#[derive(Debug, Default)]
pub struct Values {
    values: IndexVec<ValueId, (Value, Inputs)>,
    ids: FxHashMap<Value, ValueId>,
    labels: FxHashMap<ValueId, Label>,
    reuses_answers: bool,
}

impl std::ops::Index<ValueId> for Values {
    type Output = Value;

    fn index(&self, id: ValueId) -> &Value {
        &self.values[id].0
    }
}

impl Values {
    pub fn new(reuses_answers: bool) -> Self {
        Self { reuses_answers, ..Self::default() }
    }

    pub fn inputs(&self, id: ValueId) -> Inputs {
        self.values[id].1
    }

    pub fn as_const(&self, id: ValueId) -> Option<u64> {
        if let Value::Const(constant) = self[id] { Some(constant) } else { None }
    }

    fn intern(&mut self, value: Value, own: Inputs, operands: &[ValueId]) -> ValueId {
        if let Some(&id) = self.ids.get(&value) {
            return id;
        }
        let inputs = operands.iter().fold(own, |inputs, &id| inputs | self.inputs(id));
        let id = self.values.push((value.clone(), inputs));
        self.ids.insert(value, id);
        id
    }

    /// Names a value for printing, and returns it.
    pub fn label(&mut self, name: &'static str, args: &[ValueId], id: ValueId) -> ValueId {
        if self.as_const(id).is_none() && !args.contains(&id) {
            self.labels.entry(id).or_insert_with(|| (name, args.into()));
        }
        id
    }

    pub fn label_of(&self, id: ValueId) -> Option<&Label> {
        self.labels.get(&id)
    }

    pub fn constant(&mut self, constant: impl Into<u64>) -> ValueId {
        self.intern(Value::Const(constant.into()), Inputs::empty(), &[])
    }

    pub fn frame(&mut self) -> ValueId {
        self.intern(Value::Frame, Inputs::empty(), &[])
    }

    pub fn variable(&mut self, variable: Variable) -> ValueId {
        self.intern(Value::Variable(variable), Inputs::empty(), &[])
    }

    pub fn cell(&mut self, cell: Cell) -> ValueId {
        self.intern(Value::Cell(cell), Inputs::cell(cell), &[])
    }

    /// A cell that is written before the match starts, and never during it.
    pub fn fixed_cell(&mut self, cell: Cell) -> ValueId {
        self.intern(Value::Cell(cell), Inputs::empty(), &[])
    }

    /// A load from host memory, which depends on [`Inputs::SHAPE`] only. A value that also depends
    /// on [`Inputs::CONTEXT`] must include a host call that declares that dependency.
    pub fn load(&mut self, address: ValueId, bytes: u8) -> ValueId {
        self.load_extended(address, bytes, false)
    }

    /// Like [`Values::load`], for an integer that may be signed.
    pub fn load_extended(&mut self, address: ValueId, bytes: u8, is_signed: bool) -> ValueId {
        let is_signed = is_signed && bytes < 8;
        let displaced = match self[address] {
            Value::Binary(BinaryOp::Add, base, offset) => {
                self.as_const(offset).and_then(|offset| Some((base, offset.try_into().ok()?)))
            }
            _ => None,
        };
        let (base, offset) = displaced.unwrap_or((address, 0));
        self.intern(Value::Load { base, offset, bytes, is_signed }, Inputs::SHAPE, &[base])
    }

    pub fn binary(&mut self, op: BinaryOp, left: ValueId, right: ValueId) -> ValueId {
        match (self.as_const(left), self.as_const(right)) {
            (Some(left), Some(right)) => self.constant(op.apply(left, right)),
            (_, right @ Some(_)) if right == identity(op) => left,
            (Some(1), _) if op == BinaryOp::And && self.is_comparison(right) => right,
            (_, Some(1)) if op == BinaryOp::And && self.is_comparison(left) => left,
            _ => self.intern(Value::Binary(op, left, right), Inputs::empty(), &[left, right]),
        }
    }

    fn is_comparison(&self, id: ValueId) -> bool {
        use BinaryOp::{Below, BelowSigned, Equal};
        matches!(self[id], Value::Binary(Equal | Below | BelowSigned, ..))
    }

    /// Whether the value is always 0 or 1, as far as its form shows.
    pub fn is_boolean(&self, id: ValueId) -> bool {
        match self[id] {
            Value::Binary(BinaryOp::And, left, right) => {
                self.is_boolean(left) && self.is_comparison(right)
            }
            _ => self.is_comparison(id),
        }
    }

    fn unary(&mut self, op: UnaryOp, operand: ValueId) -> ValueId {
        match self.as_const(operand) {
            Some(operand) => self.constant(op.apply(operand)),
            None => self.intern(Value::Unary(op, operand), Inputs::empty(), &[operand]),
        }
    }

    /// An immediate predicate or transform, applied to a sign-extended constant of `width` bits.
    pub fn expression(&mut self, expression: &Expr, value: ValueId, width: ValueId) -> ValueId {
        let mut ids: Vec<ValueId> = Vec::new();
        for &term in expression.terms() {
            ids.push(match term {
                Term::Value => value,
                Term::Width => width,
                Term::Const(word) => self.constant(word),
                Term::Unary(op, operand) => self.unary(op, ids[operand]),
                Term::Binary(op, left, right) => self.binary(op, ids[left], ids[right]),
                Term::Select { condition, then, otherwise } => {
                    self.select(ids[condition], ids[then], ids[otherwise])
                }
            });
        }
        ids[ids.len() - 1]
    }

    /// [`Values::binary`] with a constant on the right.
    pub fn with(&mut self, op: BinaryOp, left: ValueId, right: impl Into<u64>) -> ValueId {
        let right = right.into();
        if let (BinaryOp::Add, &Value::Binary(BinaryOp::Add, base, first)) = (op, &self[left])
            && let Some(first) = self.as_const(first)
        {
            return self.with(op, base, first.wrapping_add(right));
        }
        let right = self.constant(right);
        self.binary(op, left, right)
    }

    pub fn select(&mut self, condition: ValueId, then: ValueId, otherwise: ValueId) -> ValueId {
        match self.as_const(condition) {
            Some(0) => otherwise,
            Some(_) => then,
            None => {
                let value = Value::Select { condition, then, otherwise };
                self.intern(value, Inputs::empty(), &[condition, then, otherwise])
            }
        }
    }

    pub fn either(&mut self, condition: ValueId, then: ValueId, otherwise: ValueId) -> ValueId {
        let value = Value::Either { condition, then, otherwise };
        self.intern(value, Inputs::empty(), &[condition, then, otherwise])
    }

    pub fn bounded(&mut self, value: ValueId, count: u16) -> ValueId {
        self.intern(Value::Bounded { value, count }, Inputs::empty(), &[value])
    }

    /// A call whose answer depends on its arguments and on `inputs`.
    pub fn ask(&mut self, call: HostCall, inputs: Inputs) -> ValueId {
        let (args, value) = (call.args.clone(), Value::PureCall(call));
        if !self.reuses_answers {
            self.ids.remove(&value);
        }
        self.intern(value, inputs, &args)
    }

    /// A call with some computed arguments, and then some constant ones.
    pub fn host_call(&mut self, callee: Callee, values: &[ValueId], words: &[u64]) -> HostCall {
        let words = words.iter().map(|&word| self.constant(word));
        HostCall { callee, args: values.iter().copied().chain(words).collect() }
    }
}
