//! Where a GlobalISel host keeps the fields that checks read most.

use crate::{Array, Field, Handles};

/// Describes an [`Ir`](super::Ir)'s memory, so that compiled code can load from it directly.
///
/// Take every number from `offset_of!` and `size_of`. Each load must give the answer that the
/// trait gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Layout {
    /// How an instruction's handle leads to its record.
    pub insts: Handles,
    /// In an instruction: its opcode.
    pub opcode: Field,
    /// In an instruction: its flags.
    pub flags: Field,
    /// In an instruction: how many operands it has.
    pub operand_count: Field,
    /// In an instruction: the address of its first operand.
    pub operands: Field,
    /// The distance between operands, in bytes.
    pub operand_stride: u32,
    /// Whether every operand that the table reads exists, so that counts need no test.
    pub operands_exist: bool,
    /// Whether complex patterns only add instructions and registers, and give registers a class.
    /// Then what a rule has learnt about opcodes, operands and types holds for the next rule too.
    pub patterns_only_add: bool,
    /// In an operand: its kind.
    pub kind: Field,
    /// The values of `kind`.
    pub kinds: OperandKinds,
    /// In a register operand: the register.
    pub reg: Field,
    /// In an intrinsic operand: its number.
    pub intrinsic: Field,
    /// In a comparison operand: its condition.
    pub comparison: Field,
    /// The virtual register that is element 0 of the arrays below. Lower ones are physical.
    pub first_virtual: u32,
    /// One element for each virtual register. Those past its end have no type.
    pub types: Array,
    /// In an element of `types`: the type.
    pub ty: Field,
    /// One element for each virtual register.
    pub regs: Array,
    /// In an element of `regs`: what leads to the bank.
    pub bank: Field,
    /// How to get the bank from the `bank` field.
    pub banks: Banks,
    /// In an element of `regs`: what leads to the definition, or 0 if there is none.
    pub def: Field,
    /// How to get the defining instruction from the `def` field.
    pub defs: Defs,
}

/// The values that mark each kind of operand that compiled code tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct OperandKinds {
    /// A register.
    pub reg: u32,
    /// A plain immediate.
    pub imm: u32,
    /// A basic block.
    pub block: u32,
    /// The name of an intrinsic.
    pub intrinsic: u32,
    /// The condition of a comparison.
    pub comparison: u32,
}

/// How a register's bank is found. Where this finds none, the trait is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, u32)]
pub enum Banks {
    /// The field is one more than the bank's number, or 0.
    Numbers,
    /// The field is an address plus a tag.
    Tagged {
        /// The low bits that hold the tag.
        mask: u32,
        /// The tag that goes with the address of a bank. That address may be null.
        tag: u32,
        /// In a bank: its number.
        number: Field,
    },
}

/// How a register's definition is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, u32)]
pub enum Defs {
    /// The field is the instruction's handle.
    Handles,
    /// The field is the address of the first operand in the register's use-def list, where a
    /// defining operand comes first.
    FirstOperand {
        /// In an operand: one bit that says it is a definition.
        is_def: Field,
        /// In an operand: the handle of its instruction.
        parent: Field,
    },
}
