//! The IR: SSA form, in which blocks have parameters.
//!
//! An address counts from the start of the module's memory. Below that lies what [`crate::layout`] describes. Shifts and
//! rotations take their count modulo the width. A division by zero, one that overflows and a conversion out of range are
//! left open, so [`Inst::Ensure`] comes before them.

#![allow(missing_docs, reason = "the names are WebAssembly's")]

use std::ops::Range;

use matchjit::Ir;

/// The index of the instruction that defines it.
#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[ir(value)]
pub struct Value(pub u32);

/// Blocks, functions and traps are numbered throughout a module.
#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[ir(block)]
pub struct Block(pub u32);

/// A part of [`Func::pool`].
#[derive(Clone, Copy, Debug, Default, Ir)]
#[ir(pool)]
pub struct List {
    pub start: u32,
    pub len: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Ir)]
#[rustfmt::skip]
pub enum Ty { #[ir(i32)] I32, #[ir(i64)] I64, #[ir(f32)] F32, #[ir(f64)] F64, Void }

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum BinOp {
    #[ir(G_ADD)] Add, #[ir(G_SUB)] Sub, #[ir(G_MUL)] Mul, #[ir(G_AND)] And, #[ir(G_OR)] Or, #[ir(G_XOR)] Xor,
    #[ir(G_SHL)] Shl, #[ir(G_LSHR)] ShrU, #[ir(G_ASHR)] ShrS, #[ir(G_ROTL)] Rotl, #[ir(G_ROTR)] Rotr,
    #[ir(G_SDIV)] DivS, #[ir(G_UDIV)] DivU, #[ir(G_SREM)] RemS, #[ir(G_UREM)] RemU,
    #[ir(G_FADD)] FAdd, #[ir(G_FSUB)] FSub, #[ir(G_FMUL)] FMul, #[ir(G_FDIV)] FDiv, #[ir(G_FMINIMUM)] FMin, #[ir(G_FMAXIMUM)] FMax,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum UnOp {
    #[ir(G_CTLZ)] Clz, #[ir(G_CTTZ)] Ctz, #[ir(G_CTPOP)] Popcnt, #[ir(G_FSQRT)] Sqrt, #[ir(G_FNEG)] Neg, #[ir(G_FABS)] Abs,
    #[ir(G_FCEIL)] Ceil, #[ir(G_FFLOOR)] Floor, #[ir(G_INTRINSIC_TRUNC)] Trunc, #[ir(G_INTRINSIC_ROUNDEVEN)] Nearest,
}

/// Those between integers and floats are signed.
#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum Cast {
    #[ir(G_SEXT)] ExtendS, #[ir(G_ZEXT)] ExtendU, #[ir(G_TRUNC)] Wrap, #[ir(G_SITOFP)] ToFloat, #[ir(G_FPTOSI)] ToInt,
    #[ir(G_FPEXT)] Promote, #[ir(G_FPTRUNC)] Demote, #[ir(G_BITCAST)] Bits,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum Cond {
    #[ir(ICMP_EQ)] Eq, #[ir(ICMP_NE)] Ne, #[ir(ICMP_SLT)] LtS, #[ir(ICMP_ULT)] LtU, #[ir(ICMP_SLE)] LeS,
    #[ir(ICMP_ULE)] LeU, #[ir(ICMP_SGT)] GtS, #[ir(ICMP_UGT)] GtU, #[ir(ICMP_SGE)] GeS, #[ir(ICMP_UGE)] GeU,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum FloatCond { #[ir(FCMP_OEQ)] Eq, #[ir(FCMP_UNE)] Ne, #[ir(FCMP_OLT)] Lt, #[ir(FCMP_OLE)] Le }

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum Read {
    #[ir(G_LOAD)] Whole,
    #[ir(G_ZEXTLOAD, bits = 8)] U8, #[ir(G_SEXTLOAD, bits = 8)] S8, #[ir(G_ZEXTLOAD, bits = 16)] U16,
    #[ir(G_SEXTLOAD, bits = 16)] S16, #[ir(G_ZEXTLOAD, bits = 32)] U32, #[ir(G_SEXTLOAD, bits = 32)] S32,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[rustfmt::skip]
pub enum Write { Whole, #[ir(bits = 8)] Low8, #[ir(bits = 16)] Low16, #[ir(bits = 32)] Low32 }

/// Why a program has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Ir)]
pub enum Trap {
    OutOfBounds,
    DivisionByZero,
    Overflow,
    InvalidConversion,
    Unreachable,
    UndefinedElement,
    UninitializedElement,
    WrongSignature,
    StackExhausted,
}

/// An instruction. Those without an opcode are selected by hand.
#[derive(Clone, Copy, Debug, Ir)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Inst {
    #[ir(label)] Label(Block),
    #[ir(parameter)] Param(Ty),
    /// What is left of a parameter that nothing reads.
    #[ir(no_code)] Nop,
    #[ir(G_CONSTANT)] Const(Ty, i64),
    Binary { op: BinOp, ty: Ty, a: Value, #[ir(ty = ty)] b: Value },
    Unary { op: UnOp, ty: Ty, #[ir(ty = ty)] a: Value },
    Convert { op: Cast, ty: Ty, from: Ty, #[ir(ty = from)] a: Value },
    #[ir(G_ICMP, i32)] Compare { cond: Cond, ty: Ty, a: Value, b: Value },
    #[ir(G_FCMP, i32)] FloatCompare { cond: FloatCond, ty: Ty, a: Value, b: Value },
    #[ir(G_SELECT)] Select { ty: Ty, #[ir(i32)] test: Value, a: Value, b: Value },
    Load { how: Read, ty: Ty, #[ir(i64)] address: Value, #[ir(offset)] offset: u32 },
    #[ir(G_STORE)] Store { how: Write, ty: Ty, #[ir(i64)] address: Value, value: Value, #[ir(offset)] offset: u32 },
    /// Traps if the value is 0.
    #[ir(G_ENSURE)] Ensure(#[ir(i32)] Value, Trap),
    /// Only a `Jump` can go to a block with parameters, or to one that something else leads to.
    #[ir(G_BRIF)] BrIf(#[ir(i32)] Value, Block, Block),
    #[ir(G_BR)] Jump(Block, List),
    /// Goes to one of the blocks in the list, whose position must be in range.
    #[ir(branch)] Table(Value, #[ir(skip)] List),
    /// The function's argument that is in this register of its kind. These come first.
    #[ir(pure)] Argument(Ty, u8),
    /// The callee is a function's block, or else [`Inst::INDIRECT`], and then the last argument is its address.
    Call { ty: Ty, callee: u32, arguments: List },
    /// With one result or none.
    #[ir(branch)] Return(List),
}

/// A function.
#[derive(Clone, Default)]
pub struct Func {
    pub insts: Vec<Inst>,
    pub pool: Vec<u32>,
}

impl Ty {
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub fn bits(self) -> i64 {
        if matches!(self, Self::I32 | Self::F32) { 32 } else { 64 }
    }
}

impl Trap {
    /// In the order of their numbers, which are those of their blocks too.
    pub const ALL: [Self; 9] = {
        use Trap::*;
        [
            OutOfBounds,
            DivisionByZero,
            Overflow,
            InvalidConversion,
            Unreachable,
            UndefinedElement,
            UninitializedElement,
            WrongSignature,
            StackExhausted,
        ]
    };
}

impl List {
    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

impl Inst {
    pub const INDIRECT: u32 = u32::MAX;

    /// The type of its value.
    pub fn ty(self) -> Ty {
        use Inst::*;
        match self {
            Param(ty) | Const(ty, _) | Argument(ty, _) | Call { ty, .. } | Load { ty, .. } => ty,
            Binary { ty, .. } | Unary { ty, .. } | Convert { ty, .. } | Select { ty, .. } => ty,
            Compare { .. } | FloatCompare { .. } => Ty::I32,
            Label(_)
            | Nop
            | Store { .. }
            | Ensure(..)
            | BrIf(..)
            | Jump(..)
            | Table(..)
            | Return(_) => Ty::Void,
        }
    }
}

impl Func {
    pub fn push(&mut self, inst: Inst) -> Value {
        self.insts.push(inst);
        Value(self.insts.len() as u32 - 1)
    }

    pub fn list(&mut self, values: impl IntoIterator<Item = Value>) -> List {
        let start = self.pool.len() as u32;
        self.pool.extend(values.into_iter().map(|value| value.0));
        List { start, len: self.pool.len() as u32 - start }
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.insts[value.0 as usize].ty()
    }
}
