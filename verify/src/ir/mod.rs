//! Small functions in a part of LLVM IR. They are made, changed and evaluated in this form, and printed for `llc`.

mod arith;
mod print;
mod types;

pub use self::{
    arith::{Arith, Cast, Flags, Predicate},
    types::{Kind, Ty},
};

use crate::pattern::key;

/// The position of the instruction that defines it.
pub type Value = usize;

/// A plain access has no ordering.
pub const ORDERINGS: [&str; 4] = ["", "monotonic", "acquire", "seq_cst"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Param,
    /// A parameter that says how many of a vector's lanes are computed.
    Length(Ty),
    /// One number for all lanes, or one for each.
    Constant(Vec<u128>),
    Poison,
    Arith(Arith),
    /// Whether the operation overflows, with a sign or without.
    Overflows(Arith, bool),
    Cast(Cast),
    Bitcast,
    Compare(Predicate),
    Select,
    /// 1 or 0, by way of a branch on its argument.
    Branch,
    Extract,
    Insert,
    Splat,
    Shuffle(Vec<usize>),
    Reverse,
    /// The lanes from this one on. In a scalable vector that is scaled too.
    ExtractPart(usize),
    InsertPart(usize),
    Reduce(Arith),
    /// A pointer plus some bytes.
    Offset,
    /// Its arguments are a pointer, and perhaps a mask and the lanes that are not loaded.
    Load(Access),
    /// Its arguments are a pointer, a value and perhaps a mask.
    Store(Access),
    /// `atomicrmw`, with the name of its operation.
    Update(&'static str, Access),
    /// `cmpxchg`, which gives the old value.
    Exchange(Access),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// A position in [`ORDERINGS`].
    pub ordering: usize,
    /// Whether it is aligned to its size.
    pub is_aligned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inst {
    pub op: Op,
    pub ty: Ty,
    pub arguments: Vec<Value>,
    pub flags: Flags,
    /// The mask and the length that make it one of the `llvm.vp` intrinsics.
    pub predicate: Option<[Value; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Program {
    pub insts: Vec<Inst>,
    pub result: Option<Value>,
    /// Whether its floating point is that of the constrained intrinsics.
    pub is_strict: bool,
    /// Whether it has `optsize`.
    pub is_small: bool,
}

impl Access {
    pub const PLAIN: Self = Self { ordering: 0, is_aligned: true };
}

impl Inst {
    pub fn is_param(&self) -> bool {
        matches!(self.op, Op::Param | Op::Length(_))
    }

    /// Whether it is an instruction of the function's body.
    pub fn computes(&self) -> bool {
        !self.is_param() && !matches!(self.op, Op::Constant(_) | Op::Poison)
    }

    pub fn access(&self) -> Option<Access> {
        match self.op {
            Op::Load(access) | Op::Store(access) | Op::Update(_, access) | Op::Exchange(access) => {
                Some(access)
            }
            _ => None,
        }
    }

    pub fn writes(&self) -> bool {
        matches!(self.op, Op::Store(_) | Op::Update(..) | Op::Exchange(_))
    }

    fn reads(&mut self) -> impl Iterator<Item = &mut Value> {
        self.arguments.iter_mut().chain(self.predicate.iter_mut().flatten())
    }

    /// The flags that it may have.
    pub fn allowed_flags(&self, program: &Program) -> Flags {
        use Arith::*;
        let is_float = self.ty.is_float()
            || self.arguments.first().is_some_and(|&first| program.ty(first).is_float());
        match self.op {
            _ if self.predicate.is_some() || is_float && program.is_strict => Flags::empty(),
            Op::Arith(Add | Sub | Mul | Shl) | Op::Cast(Cast::Trunc) => Flags::NSW | Flags::NUW,
            Op::Arith(Udiv | Sdiv | Lshr | Ashr) => Flags::EXACT,
            Op::Arith(Or) => Flags::DISJOINT,
            Op::Cast(Cast::Zext | Cast::Uitofp) => Flags::NNEG,
            Op::Arith(_) | Op::Compare(_) | Op::Select if is_float => {
                Flags::NNAN | Flags::NINF | Flags::NSZ | Flags::CONTRACT
            }
            _ => Flags::empty(),
        }
    }
}

impl Program {
    pub fn push(&mut self, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        self.insts.push(Inst {
            op,
            ty,
            arguments: arguments.into(),
            flags: Flags::empty(),
            predicate: None,
        });
        self.insts.len() - 1
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.insts[value].ty
    }

    pub fn param(&mut self, ty: Ty) -> Value {
        self.push(Op::Param, ty, &[])
    }

    /// A constant with these bits in each lane.
    pub fn constant(&mut self, ty: Ty, bits: i64) -> Value {
        self.push(Op::Constant(vec![bits as u128 & ty.mask()]), ty, &[])
    }

    pub fn arith(&mut self, op: Arith, arguments: &[Value]) -> Value {
        self.push(Op::Arith(op), self.ty(arguments[0]), arguments)
    }

    pub fn with(&mut self, op: Arith, value: Value, constant: i64) -> Value {
        let constant = self.constant(self.ty(value), constant);
        self.arith(op, &[value, constant])
    }

    pub fn compare(&mut self, predicate: Predicate, first: Value, second: Value) -> Value {
        self.push(Op::Compare(predicate), self.ty(first).of_ints(1), &[first, second])
    }

    /// An integer or a vector of those, cut or extended to lanes of `bits`.
    pub fn resize(&mut self, value: Value, bits: u32, is_signed: bool) -> Value {
        let (from, extension) = (self.ty(value), if is_signed { Cast::Sext } else { Cast::Zext });
        let cast = if bits < from.bits { Cast::Trunc } else { extension };
        if bits == from.bits {
            value
        } else {
            self.push(Op::Cast(cast), from.of_ints(bits), &[value])
        }
    }

    /// The types of its parameters, and that of its result.
    pub fn signature(&self) -> (Vec<Ty>, Ty) {
        let params = self.insts.iter().filter(|inst| inst.is_param()).map(|inst| inst.ty);
        (params.collect(), self.result.map_or(Ty::VOID, |result| self.ty(result)))
    }

    /// The type that an instruction loads or stores.
    pub fn accessed(&self, inst: &Inst) -> Option<Ty> {
        inst.access()
            .map(|_| if let Op::Store(_) = inst.op { self.ty(inst.arguments[1]) } else { inst.ty })
    }

    /// A copy in which `replace` may append something else for each instruction, and give the value of that.
    /// It is shown the instruction's old position, and its arguments as they are in the copy.
    pub fn rewritten(
        &self,
        mut replace: impl FnMut(&mut Self, Value, &Inst) -> Option<Value>,
    ) -> Self {
        let (mut new, mut values) = (Self { insts: Vec::new(), ..*self }, Vec::new());
        for (at, mut inst) in self.insts.iter().cloned().enumerate() {
            inst.reads().for_each(|value| *value = values[*value]);
            values.push(replace(&mut new, at, &inst).unwrap_or_else(|| {
                new.insts.push(inst);
                new.insts.len() - 1
            }));
        }
        Self { result: self.result.map(|result| values[result]), ..new }
    }

    /// A copy without the instructions that have no bearing on the result or on memory.
    pub fn pruned(mut self) -> Self {
        let mut is_live = Vec::from_iter(
            self.insts
                .iter()
                .enumerate()
                .map(|(at, inst)| inst.writes() || self.result == Some(at)),
        );
        for (at, inst) in self.insts.iter_mut().enumerate().rev() {
            if is_live[at] {
                inst.reads().for_each(|value| is_live[*value] = true);
            }
        }
        self.rewritten(|_, at, _| (!is_live[at]).then_some(0))
    }

    /// The same for programs that do the same operations on the same kinds of lane.
    pub fn family(&self) -> u64 {
        let own = |inst: &Inst| match inst.op {
            Op::Arith(_) | Op::Cast(_) | Op::Reduce(_) => key((&inst.op, inst.ty.element())),
            _ => key((std::mem::discriminant(&inst.op), inst.ty.element())),
        };
        key((
            std::collections::BTreeSet::from_iter(
                self.insts.iter().filter(|inst| inst.computes()).map(own),
            ),
            self.is_strict,
        ))
    }

    /// How many instructions and flags it has.
    pub fn size(&self) -> usize {
        let own = |inst: &Inst| {
            4 * usize::from(inst.computes())
                + inst.flags.iter().count()
                + usize::from(inst.predicate.is_some())
                + usize::from(!inst.is_param())
        };
        self.insts.iter().map(own).sum::<usize>()
            + usize::from(self.is_strict)
            + usize::from(self.is_small)
    }
}
