//! Variants with named fields, whose operands are enums of a value and of constants. Nothing has a type field.

use matchjit::Ir;

#[derive(Clone, Copy, Ir)]
#[repr(u8)]
pub enum Opnd {
    Value(#[ir(value)] usize),
    #[ir(constant)]
    Imm(i64),
    #[ir(constant)]
    Byte(u8),
    #[allow(dead_code, reason = "it is only there to be skipped")]
    _Stack(#[ir(skip)] &'static str),
}

#[derive(Ir)]
#[repr(u32)]
#[ir(i64)]
pub enum Insn {
    #[ir(G_ARGUMENT, pure)]
    Argument { number: u8 },
    #[ir(G_ADD)]
    Add { left: Opnd, right: Opnd },
    #[ir(G_SUB)]
    Sub { left: Opnd, right: Opnd },
    #[ir(G_MUL)]
    Mul { left: Opnd, right: Opnd },
    #[ir(G_AND)]
    And { left: Opnd, right: Opnd },
    #[ir(G_OR)]
    Or { left: Opnd, right: Opnd },
    #[ir(G_SHL, arguments(operand, count))]
    Shift { count: Opnd, operand: Opnd },
    #[ir(G_UDIV)]
    Div { left: Opnd, right: Opnd },
    #[ir(G_UREM)]
    Rem { left: Opnd, right: Opnd },
    #[ir(G_ICMP, ICMP_SLT, i32)]
    Less {
        #[ir(i64)]
        left: Opnd,
        #[ir(i64)]
        right: Opnd,
    },
    #[ir(G_ICMP, ICMP_UGE, i32)]
    AtLeast {
        #[ir(i64)]
        left: Opnd,
        #[ir(i64)]
        right: Opnd,
    },
    #[ir(G_ZEXT)]
    Extend {
        #[ir(i32)]
        operand: Opnd,
    },
    #[ir(G_LOAD)]
    Load {
        #[ir(i64)]
        base: Opnd,
        #[ir(offset)]
        disp: i32,
    },
    #[ir(G_STORE)]
    Store {
        #[ir(address, i64)]
        base: Opnd,
        #[ir(offset)]
        disp: i32,
        source: Opnd,
    },
    #[ir(G_RETURN, void)]
    Return {
        #[ir(i64)]
        operand: Opnd,
    },
}
