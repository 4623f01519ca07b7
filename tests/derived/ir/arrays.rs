//! A struct with an opcode, a use count and an array of operands, each a value or a constant.

use matchjit::Ir;

#[derive(Clone, Copy, Ir)]
#[repr(u8)]
pub enum Arg {
    Void,
    Inst(#[ir(value)] u32),
    #[ir(constant, i64)]
    U64(u64),
}

#[derive(Clone, Copy, Ir)]
pub enum Opcode {
    #[ir(parameter, i64)]
    Argument,
    #[ir(G_ADD, i64)]
    Add64,
    #[ir(G_SUB, i64)]
    Sub64,
    #[ir(G_MUL, i64)]
    Mul64,
    #[ir(G_AND, i64)]
    And64,
    #[ir(G_OR, i64)]
    Or64,
    #[ir(G_SHL, i64)]
    Shl64,
    #[ir(G_UDIV, i64)]
    Div64,
    #[ir(G_UREM, i64)]
    Rem64,
    #[ir(G_ICMP, ICMP_SLT, i32)]
    Less64,
    #[ir(G_ICMP, ICMP_UGE, i32)]
    AtLeast64,
    #[ir(G_ZEXT, i64)]
    Extend32,
    #[ir(G_LOAD, i64)]
    Read64,
    #[ir(G_STORE, arguments(1, 0))]
    Write64,
    #[ir(G_RETURN, arguments(0))]
    Return,
}

#[derive(Ir)]
pub struct Inst {
    pub opcode: Opcode,
    #[ir(uses)]
    pub use_count: u32,
    pub args: [Arg; 3],
}
