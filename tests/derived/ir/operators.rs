//! One variant for all binary operations, with the operator in a field. Blocks have parameters.

use matchjit::Ir;

#[derive(Clone, Copy, Ir)]
#[ir(value)]
pub struct Value(pub u32);

#[derive(Clone, Copy, Ir)]
#[ir(block)]
pub struct Block(pub u16);

#[derive(Clone, Copy, Ir)]
pub enum Ty {
    #[ir(i32)]
    I32,
    #[ir(i64)]
    I64,
    #[ir(v4i32)]
    Vector,
}

#[derive(Clone, Copy, Ir)]
pub enum Op {
    #[ir(G_ADD)]
    Add,
    #[ir(G_SUB)]
    Sub,
    #[ir(G_MUL)]
    Mul,
    #[ir(G_XOR)]
    Xor,
    #[ir(G_SHL)]
    Shl,
    #[ir(G_UDIV)]
    Div,
    #[ir(G_UREM)]
    Rem,
}

#[derive(Clone, Copy, Ir)]
pub enum Cast {
    #[ir(G_ZEXT, i64)]
    Zero,
    #[ir(G_ANYEXT, i64)]
    Any,
    #[ir(G_TRUNC, i32)]
    Cut,
    #[ir(G_SPLAT_VECTOR, v4i32)]
    Splat,
}

#[derive(Clone, Copy, Ir)]
pub enum Cond {
    #[ir(ICMP_EQ)]
    Eq,
    #[ir(ICMP_SLT)]
    Lt,
    #[ir(ICMP_UGE)]
    AtLeast,
}

#[derive(Clone, Ir)]
#[repr(u8)]
pub enum Inst {
    #[ir(label)]
    Label(Block),
    #[ir(parameter)]
    Param(Ty),
    #[ir(G_ARGUMENT, i64, pure)]
    Argument(u8),
    #[ir(G_CONSTANT)]
    Const(Ty, i64),
    Binary(Op, Ty, Value, Value),
    Convert(Cast, Value),
    #[ir(G_ICMP, i32)]
    Compare(Cond, Value, Value),
    #[ir(G_UADDO, i64)]
    AddChecked(Value, Value),
    #[ir(second_result, i32)]
    Carry(Value),
    #[ir(G_LOAD, i64)]
    Load(Value, #[ir(offset)] i32),
    #[ir(G_ZEXTLOAD, bits = 8, i64)]
    LoadByte(Value, #[ir(offset)] u32),
    #[ir(G_STORE)]
    Store {
        address: Value,
        value: Value,
    },
    #[ir(G_BRCOND)]
    BrIf(Value, Block, Vec<Value>),
    #[ir(G_BR)]
    Jump(Block, Vec<Value>),
    #[ir(i64)]
    Call {
        #[ir(skip)]
        _name: String,
        arguments: Vec<Value>,
    },
    #[ir(G_RETURN)]
    Return(Value),
}
