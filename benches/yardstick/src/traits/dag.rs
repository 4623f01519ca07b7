//! The IR as a SelectionDAG table sees it.

use matchjit::{Fault, Inc, Symbol, SymbolKind, dag::*};

use super::gisel::MACHINE;
use crate::ir::*;

/// A function and its output.
#[derive(Default)]
pub struct Lower {
    pub f: Func,
    pub o: Out,
    /// The immediates of the match in progress.
    pub imms: Vec<i64>,
}

/// What a node stands for. A DAG has nodes for much that the IR keeps in fields.
#[derive(Clone, Copy)]
enum Item {
    /// An instruction, or past the last of them a temporary register.
    Value(u32),
    /// The condition of this comparison.
    Condition(u32),
    /// The target of this branch.
    Block(u32),
    /// An element of `imms`.
    Imm(u32),
    /// The one chain. The IR's order is that of its instructions.
    Chain,
}

impl Item {
    #[inline]
    fn of(node: Node) -> Self {
        let index = node.index() as u32;
        match node.index() >> 32 {
            0 => Self::Value(index),
            1 => Self::Condition(index),
            2 => Self::Block(index),
            3 => Self::Imm(index),
            _ => Self::Chain,
        }
    }

    #[inline]
    fn value(self) -> Value {
        let (kind, index) = match self {
            Self::Value(index) => (0, index),
            Self::Condition(index) => (1, index),
            Self::Block(index) => (2, index),
            Self::Imm(index) => (3, index),
            Self::Chain => (4, 0),
        };
        Node::from_index(kind << 32 | index as usize).result(0)
    }
}

/// The opcodes of nodes that are no instructions.
const BLOCK: u32 = 64;
const OTHER: u32 = 65;

pub fn number(s: &Symbol) -> Option<u32> {
    use Op::*;
    #[rustfmt::skip]
    const GENERIC: [(&str, Op); 23] = [
        ("Constant", Const), ("ADD", Add), ("SUB", Sub), ("MUL", Mul), ("SDIV", Sdiv),
        ("SREM", Srem), ("AND", And), ("OR", Or), ("XOR", Xor), ("SHL", Shl), ("SRL", Lshr),
        ("SRA", Ashr), ("SIGN_EXTEND", Sext), ("ZERO_EXTEND", Zext), ("TRUNCATE", Trunc),
        ("LOAD", Load), ("STORE", Store), ("SETCC", Icmp), ("SELECT", Select), ("BRCOND", BrIf),
        ("BR", Jump), ("FADD", Fadd), ("FMUL", Fmul),
    ];
    Some(match (s.kind, s.name.as_str()) {
        (SymbolKind::Opcode, "BasicBlock") => BLOCK,
        (SymbolKind::Opcode, n) if s.scope == "ISD" => GENERIC.iter().find(|g| g.0 == n)?.1 as u32,
        (SymbolKind::Opcode, n) => MACHINE + MNAMES.iter().position(|&m| m == n)? as u32,
        (_, "i32") => Ty::I32 as u32,
        (_, "i64") => Ty::I64 as u32,
        (_, "f64") => Ty::F64 as u32,
        (_, "SETEQ") => EQ.into(),
        (_, "SETNE") => NE.into(),
        (_, "SETLT") => LT.into(),
        _ => return None,
    })
}

pub fn builder(inc: &Inc, fma: bool) -> Builder<'_, Lower> {
    let is_byte =
        |l: &Lower, v: Value| matches!(l.f.ins[v.node.index()].op, Op::LoadU8 | Op::Store8);
    Selector::builder(inc)
        .symbols(number)
        .features(fma.then_some("fma"))
        .imm_predicate("uimm12", uimm12)
        .imm_predicate("uimm12w", uimm12)
        .imm_predicate("neg_imm12", neg_imm12)
        .imm_predicate("mask_imm", mask_imm)
        .imm_predicate("shamt", shamt)
        .imm_transform("negate", |k| -k)
        // TableGen merges the four one-use fragments, and the two tests for a byte.
        .predicate("mul1", |l: &Lower, v, _| l.f.uses[v.node.index()] == 1)
        .predicate("zextloadi8", move |l, v, _| is_byte(l, v))
        .predicate("unindexedload", |_, _, _| true)
        .predicate("unindexedstore", |_, _, _| true)
        .predicate("load", move |l, v, _| !is_byte(l, v))
        .predicate("store", move |l, v, _| !is_byte(l, v))
        .predicate("zextload", move |l, v, _| is_byte(l, v))
        .predicate("truncstore", move |l, v, _| is_byte(l, v))
        .complex_pattern("addr", |l: &mut Lower, v, found| {
            let (base, off) = l.f.addr(v.node.index() as u32);
            Some([Item::Value(base).value(), l.immediate(found.root(), l.pointer_type(), off)])
        })
}

/// Returns how many instructions no rule matched.
#[inline(never)]
pub fn select(s: &Selector<Lower>, l: &mut Lower) -> usize {
    l.o.reset(&l.f);
    let mut missed = 0;
    for v in (0..l.f.ins.len()).rev() {
        if !l.o.wants(v, &l.f.ins[v]) {
            continue;
        }
        let mark = l.o.code.len();
        l.imms.clear();
        missed += s.select(l, Node::from_index(v)).unwrap().is_none() as usize;
        l.o.code[mark..].reverse();
    }
    l.o.code.reverse();
    missed
}

impl Lower {
    #[inline]
    fn ins(&self, node: Node) -> Option<&Ins> {
        self.f.ins.get(node.index())
    }

    #[inline]
    fn emit(&mut self, result: Option<u32>, node: NewNode<'_>) {
        let op = MOPS[(node.opcode - MACHINE) as usize];
        let mut m = MIns { op, nr: 0, ni: 0, regs: [0; 4], imms: [0; 2] };
        if let Some(reg) = result {
            (m.regs[0], m.nr) = (reg, 1);
        }
        for operand in node.operands {
            let imm = match Item::of(operand.node) {
                Item::Value(reg) => {
                    m.regs[m.nr as usize] = reg;
                    m.nr += 1;
                    self.o.needed[reg as usize] = true;
                    continue;
                }
                Item::Block(v) => self.f.ins[v as usize].imm,
                Item::Imm(index) => self.imms[index as usize],
                Item::Condition(_) | Item::Chain => continue,
            };
            m.imms[m.ni as usize] = imm;
            m.ni += 1;
        }
        self.o.code.push(m);
    }
}

/// Whether a DAG gives the instruction a chain, as its first operand.
#[inline]
fn is_chained(op: Op) -> bool {
    matches!(op, Op::Load | Op::LoadU8 | Op::Store | Op::Store8 | Op::BrIf | Op::Jump)
}

impl Ir for Lower {
    /// The table has one load and one store, and tells widths apart by predicates.
    #[inline]
    fn opcode(&self, node: Node) -> u32 {
        match self.ins(node).map(|i| i.op) {
            Some(Op::LoadU8) => Op::Load as u32,
            Some(Op::Store8) => Op::Store as u32,
            Some(op) => op as u32,
            None if matches!(Item::of(node), Item::Block(_)) => BLOCK,
            None => OTHER,
        }
    }

    /// LLVM's order: the chain if there is one, the arguments, a condition or a block.
    #[inline]
    fn operand(&self, node: Node, mut k: usize) -> Option<Value> {
        let (i, v) = (self.ins(node)?, node.index() as u32);
        if is_chained(i.op) {
            if k == 0 {
                return Some(Item::Chain.value());
            }
            k -= 1;
        }
        match i.op {
            _ if k < i.n as usize => Some(Item::Value(i.args[k]).value()),
            _ if k > i.n as usize => None,
            Op::Icmp => Some(Item::Condition(v).value()),
            Op::BrIf | Op::Jump => Some(Item::Block(v).value()),
            _ => None,
        }
    }

    #[inline]
    fn operand_count(&self, node: Node) -> usize {
        (0..).map_while(|k| self.operand(node, k)).count()
    }

    #[inline]
    fn value_type(&self, value: Value) -> Option<ValueType> {
        match Item::of(value.node) {
            Item::Imm(_) => Some(self.pointer_type()),
            _ => Some(ValueType(self.ins(value.node)?.ty as u32)),
        }
    }

    #[inline]
    fn pointer_type(&self) -> ValueType {
        ValueType(Ty::I64 as u32)
    }

    #[inline]
    fn integer(&self, node: Node) -> Option<i64> {
        match Item::of(node) {
            Item::Value(v) => self.f.konst(v),
            Item::Imm(index) => Some(self.imms[index as usize]),
            _ => None,
        }
    }

    #[inline]
    fn condition(&self, node: Node) -> Option<u32> {
        let Item::Condition(v) = Item::of(node) else { return None };
        Some(self.f.ins[v as usize].cc.into())
    }

    #[inline]
    fn has_mask(&self, _: Node, _: bool, _: i64) -> bool {
        unreachable!("a64.td has no pattern with a mask")
    }

    #[inline]
    fn immediate(&mut self, _: Node, _: ValueType, value: i64) -> Value {
        self.imms.push(value);
        Item::Imm(self.imms.len() as u32 - 1).value()
    }

    #[inline]
    fn register(&mut self, _: ValueType, _: u32) -> Value {
        unreachable!("a64.td names no register")
    }

    #[inline]
    fn merge_chains(&mut self, _: Links<'_>) -> Option<Value> {
        Some(Item::Chain.value())
    }

    #[inline]
    fn build(&mut self, _: Links<'_>, node: NewNode<'_>) -> Node {
        let temp = self.o.temp();
        self.emit(Some(temp), node);
        Item::Value(temp).value().node
    }

    #[inline]
    fn morph(&mut self, links: Links<'_>, node: NewNode<'_>) {
        let v = links.root.index();
        self.emit((self.f.ins[v].ty != Ty::Void).then_some(v as u32), node);
    }

    #[inline]
    fn complete(&mut self, _: Links<'_>, _: &[Value]) -> Result<(), Fault> {
        unreachable!("every rule of a64.td ends by morphing its root")
    }
}
