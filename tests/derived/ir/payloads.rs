//! Each variant holds a struct. Types are indices into a table, and a constant may be of any width.

use matchjit::Ir;

#[derive(Clone, Copy, Ir)]
#[ir(value)]
pub struct InstIdx(pub u32);

#[derive(Clone, Copy, Ir)]
#[ir(types(void, i32, i64))]
pub struct TyIdx(pub u16);

#[derive(Clone, Copy, Ir)]
pub enum Predicate {
    #[ir(ICMP_SLT)]
    SignedLess = 4,
    #[ir(ICMP_UGE)]
    UnsignedAtLeast = 9,
}

#[derive(Ir)]
pub struct Pair {
    pub ty: TyIdx,
    pub lhs: InstIdx,
    pub rhs: InstIdx,
    #[ir(skip)]
    pub _no_wrap: bool,
}

#[derive(Ir)]
#[repr(u8)]
pub enum Number {
    #[ir(G_CONSTANT)]
    Word(u64),
    #[allow(dead_code, reason = "it is only there to be skipped")]
    _Wide(#[ir(skip)] Vec<u64>),
}

#[derive(Ir)]
pub struct Const {
    pub ty: TyIdx,
    pub number: Number,
}

#[derive(Ir)]
#[ir(G_ICMP, i32)]
pub struct Compare {
    pub predicate: Predicate,
    pub lhs: InstIdx,
    pub rhs: InstIdx,
}

#[derive(Ir)]
#[ir(G_ZEXT)]
pub struct Extend {
    pub ty: TyIdx,
    pub value: InstIdx,
}

#[derive(Ir)]
#[ir(G_LOAD)]
pub struct Load {
    pub ty: TyIdx,
    pub pointer: InstIdx,
    #[ir(offset)]
    pub offset: i32,
}

#[derive(Ir)]
#[ir(G_STORE)]
pub struct Store {
    #[ir(address)]
    pub pointer: InstIdx,
    pub value: InstIdx,
    #[ir(offset)]
    pub offset: i32,
}

#[derive(Ir)]
#[repr(C, u16)]
pub enum Inst {
    #[ir(G_ARGUMENT, pure)]
    Argument(TyIdx, u32),
    Const(Const),
    #[ir(G_ADD)]
    Add(Pair),
    #[ir(G_SUB)]
    Sub(Pair),
    #[ir(G_MUL)]
    Mul(Pair),
    #[ir(G_AND)]
    And(Pair),
    #[ir(G_OR)]
    Or(Pair),
    #[ir(G_SHL)]
    Shl(Pair),
    #[ir(G_UDIV)]
    Div(Pair),
    #[ir(G_UREM)]
    Rem(Pair),
    Compare(Compare),
    Extend(Extend),
    Load(Load),
    Store(Store),
    #[ir(G_RETURN)]
    Exit(InstIdx),
}
