//! An IR for WebAssembly in SSA form, as an enum with data. Loads and divisions may trap.

#![allow(missing_docs, reason = "the names are WebAssembly's")]

use matchjit::Ir;

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[ir(value)]
pub struct Value(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
#[ir(block)]
pub struct Block(pub u32);

/// Some values in [`Func::pool`].
#[derive(Clone, Copy, Debug, Ir)]
#[ir(pool)]
pub struct List {
    pub start: u32,
    pub len: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum Ty {
    #[ir(i32)]
    I32,
    #[ir(i64)]
    I64,
    #[ir(f32)]
    F32,
    #[ir(f64)]
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum BinOp {
    #[ir(G_ADD)]
    Add,
    #[ir(G_SUB)]
    Sub,
    #[ir(G_AND)]
    And,
    #[ir(G_OR)]
    Or,
    #[ir(G_XOR)]
    Xor,
    #[ir(G_MUL)]
    Mul,
    #[ir(G_SHL)]
    Shl,
    #[ir(G_LSHR)]
    Shr,
    #[ir(G_ASHR)]
    Sar,
    #[ir(G_ROTL)]
    Rotl,
    #[ir(G_ROTR)]
    Rotr,
    #[ir(G_SDIV)]
    DivS,
    #[ir(G_UDIV)]
    DivU,
    #[ir(G_SREM)]
    RemS,
    #[ir(G_UREM)]
    RemU,
    #[ir(G_FADD)]
    FAdd,
    #[ir(G_FSUB)]
    FSub,
    #[ir(G_FMUL)]
    FMul,
    #[ir(G_FDIV)]
    FDiv,
    #[ir(G_FMINIMUM)]
    FMin,
    #[ir(G_FMAXIMUM)]
    FMax,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum UnOp {
    #[ir(G_CTLZ)]
    Clz,
    #[ir(G_CTTZ)]
    Ctz,
    #[ir(G_CTPOP)]
    Popcnt,
    #[ir(G_BSWAP)]
    Bswap,
    #[ir(G_FSQRT)]
    Sqrt,
    #[ir(G_FNEG)]
    Neg,
    #[ir(G_FABS)]
    Abs,
    #[ir(G_FCEIL)]
    Ceil,
    #[ir(G_FFLOOR)]
    Floor,
    #[ir(G_INTRINSIC_TRUNC)]
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum Cast {
    #[ir(G_SEXT)]
    Sext,
    #[ir(G_ZEXT)]
    Zext,
    #[ir(G_TRUNC)]
    Wrap,
    #[ir(G_SITOFP)]
    ToFloat,
    #[ir(G_FPTOSI)]
    ToInt,
    #[ir(G_FPEXT)]
    Promote,
    #[ir(G_FPTRUNC)]
    Demote,
    #[ir(G_BITCAST)]
    Bits,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum Cond {
    #[ir(ICMP_EQ)]
    Eq,
    #[ir(ICMP_NE)]
    Ne,
    #[ir(ICMP_SLT)]
    LtS,
    #[ir(ICMP_ULT)]
    LtU,
    #[ir(ICMP_SLE)]
    LeS,
    #[ir(ICMP_ULE)]
    LeU,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum FloatCond {
    #[ir(FCMP_OEQ)]
    Eq,
    #[ir(FCMP_OLT)]
    Lt,
    #[ir(FCMP_OLE)]
    Le,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum Read {
    #[ir(G_LOAD)]
    Whole,
    #[ir(G_ZEXTLOAD, bits = 8)]
    U8,
    #[ir(G_SEXTLOAD, bits = 8)]
    S8,
    #[ir(G_ZEXTLOAD, bits = 16)]
    U16,
    #[ir(G_SEXTLOAD, bits = 16)]
    S16,
    #[ir(G_ZEXTLOAD, bits = 32)]
    U32,
    #[ir(G_SEXTLOAD, bits = 32)]
    S32,
}

#[derive(Clone, Copy, Debug, PartialEq, Ir)]
pub enum Write {
    Whole,
    #[ir(bits = 8)]
    Low8,
    #[ir(bits = 16)]
    Low16,
    #[ir(bits = 32)]
    Low32,
}

/// An instruction. Its index in the function is the number of its value.
#[derive(Clone, Copy, Debug, Ir)]
#[repr(u8)]
pub enum Inst {
    #[ir(label)]
    Label {
        block: Block,
    },
    #[ir(parameter)]
    Param {
        ty: Ty,
    },
    #[ir(G_CONSTANT)]
    Const {
        ty: Ty,
        value: i64,
    },
    Binary {
        op: BinOp,
        ty: Ty,
        a: Value,
        #[ir(ty = ty)]
        b: Value,
    },
    Unary {
        op: UnOp,
        ty: Ty,
        #[ir(ty = ty)]
        a: Value,
    },
    Convert {
        op: Cast,
        ty: Ty,
        from: Ty,
        #[ir(ty = from)]
        a: Value,
    },
    #[ir(G_ICMP, i32)]
    Compare {
        cond: Cond,
        ty: Ty,
        a: Value,
        b: Value,
    },
    #[ir(G_FCMP, i32)]
    FloatCompare {
        cond: FloatCond,
        ty: Ty,
        a: Value,
        b: Value,
    },
    #[ir(G_SELECT)]
    Select {
        ty: Ty,
        #[ir(i32)]
        test: Value,
        a: Value,
        b: Value,
    },
    Load {
        how: Read,
        ty: Ty,
        #[ir(i64)]
        address: Value,
        #[ir(offset)]
        offset: i32,
    },
    #[ir(G_STORE)]
    Store {
        how: Write,
        ty: Ty,
        #[ir(i64)]
        address: Value,
        value: Value,
        #[ir(offset)]
        offset: i32,
    },
    #[ir(G_BRIF)]
    BrIf {
        #[ir(i32)]
        test: Value,
        yes: Block,
        no: Block,
    },
    #[ir(G_BR)]
    Jump {
        to: Block,
        arguments: List,
    },
    Return {
        value: Value,
    },
}
const _: () = assert!(size_of::<Inst>() == 16);

/// A function, which is the input of selection.
#[derive(Default)]
pub struct Func {
    pub insts: Vec<Inst>,
    /// How many times each value is read.
    pub uses: Vec<u32>,
    pub pool: Vec<u32>,
}
