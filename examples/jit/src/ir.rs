//! The compiler's own IR, and its machine instructions. Neither knows about matchjit.

/// What an instruction does. `a` and `b` are its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// The number `imm`.
    Const,
    Add,
    Sub,
    Mul,
    And,
    Xor,
    /// 1 if `a` and `b` meet the condition, and else 0.
    Compare,
    /// The 64 bits at address `a`.
    Load,
    /// The byte at address `a`.
    LoadByte,
    /// Writes `b` to address `a`.
    Store,
    /// Writes the low byte of `b` to address `a`.
    StoreByte,
    /// The variable numbered `imm`.
    Get,
    /// Writes `a` to the variable numbered `imm`.
    Set,
    /// The start of the block numbered `imm`.
    Label,
    /// Goes to label `imm`.
    Jump,
    /// Goes to label `imm` unless `a` is 0.
    Branch,
    /// Returns `a`.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    None,
    I64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Equal,
    NotEqual,
    Less,
}

/// An instruction. Its index in the function is the number of its value.
#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    pub ty: Type,
    pub condition: Condition,
    /// How many instructions read its value.
    pub uses: u8,
    pub args: [u32; 2],
    pub imm: i64,
}

/// The variables are `a` to `z`. The first two hold the function's arguments.
pub const VARIABLES: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[allow(
    non_camel_case_types,
    clippy::upper_case_acronyms,
    reason = "the names are those in x64.td"
)]
pub enum MachineOp {
    MOV_RI,
    ADD_RR,
    SUB_RR,
    IMUL_RR,
    AND_RR,
    XOR_RR,
    ADD_RI,
    AND_RI,
    NEG,
    NOT,
    ANDN,
    LEA8,
    SHL_RI,
    MOV_RM,
    MOVZX_RM,
    MOV_MR,
    MOV8_MR,
    ADD_RM,
    CMP_RR,
    CMP_RI,
    SETCC,
    JMP,
    JCC,
    // The rest are selected by hand.
    GET,
    SET,
    LABEL,
    RET,
}

/// A machine instruction over virtual registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MachineInst {
    pub op: MachineOp,
    /// The register that it defines, if it defines one.
    pub out: Register,
    /// The registers that it reads.
    pub ins: [Register; 2],
    pub imms: [i64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(pub u32);

impl Register {
    pub const NONE: Self = Self(u32::MAX);
}

impl MachineInst {
    /// An instruction with no operands yet.
    pub fn new(op: MachineOp) -> Self {
        Self { op, out: Register::NONE, ins: [Register::NONE; 2], imms: [0; 2] }
    }
}
