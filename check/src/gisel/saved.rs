//! A GlobalISel input as a replay file holds it. These types are the file's format, so a change to
//! them needs a new version.

use matchjit_engine::gisel::{Bank, Inst, MemoryAccess, Size, Type};
use matchjit_mir::{Function, Machine, MirOperand, OperandKind};
use serde::{Deserialize, Serialize};

use super::{
    case::Case,
    context::MAX_CLASSES,
    mock_target::{Query, Script},
};
use crate::Mutation;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// The instruction to select, counted from 1.
    root: usize,
    instructions: Vec<Instruction>,
    /// The virtual registers, which are numbered from 2³¹.
    registers: Vec<Register>,
    copy_opcode: u32,
    constant_opcode: u32,
    build_vector_opcodes: Vec<u32>,
    /// Each register class has a bank of its own, with the same number.
    classes: u32,
    types: Vec<u64>,
    features: Vec<u64>,
    has_loose_features: bool,
    is_combiner: bool,
    accepted: Vec<Query>,
    mutation: Mutation,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Instruction {
    opcode: u32,
    flags: u32,
    has_effects: bool,
    operands: Vec<SavedOperand>,
    accesses: Vec<Access>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedOperand {
    #[serde(with = "Kind")]
    kind: OperandKind,
    flags: u16,
    number: u32,
    value: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "OperandKind", rename_all = "snake_case")]
enum Kind {
    Reg,
    Imm,
    Constant,
    Float,
    Block,
    Intrinsic,
    Comparison,
    Other,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Access {
    bits: u64,
    scalable: bool,
    align: u64,
    space: u32,
    ordering: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Register {
    ty: u64,
    bank: Option<u32>,
}

impl From<&Case> for Input {
    fn from(Case { function, root, script }: &Case) -> Self {
        let operand = |&MirOperand { kind, flags, number, value, .. }| SavedOperand {
            kind,
            flags,
            number,
            value,
        };
        let access = |&(MemoryAccess { size, align, space, ordering }, _)| Access {
            bits: size.bits,
            scalable: size.scalable,
            align,
            space,
            ordering,
        };
        let instruction = |inst: Inst| Instruction {
            opcode: function[inst].opcode,
            flags: function[inst].flags,
            has_effects: function[inst].has_effects,
            operands: function[inst].operands().iter().map(operand).collect(),
            accesses: function[inst].accesses.iter().map(access).collect(),
        };
        let mut instructions = Vec::from_iter(function.backwards(0).map(instruction));
        instructions.reverse();
        let registers = function.registers().iter();
        let machine = function.machine();
        Self {
            root: root.index() + 1,
            instructions,
            registers: registers
                .map(|reg| Register { ty: reg.ty.0, bank: reg.bank().map(|bank| bank.0) })
                .collect(),
            copy_opcode: machine.copy,
            constant_opcode: machine.constant,
            build_vector_opcodes: machine.build_vector.clone(),
            classes: machine.class_banks.len() as u32,
            types: script.types.iter().map(|ty| ty.0).collect(),
            features: script.features.clone(),
            has_loose_features: script.has_loose_features,
            is_combiner: script.is_combiner,
            accepted: script.accepted.iter().copied().collect(),
            mutation: script.mutation,
        }
    }
}

impl TryFrom<Input> for Case {
    type Error = &'static str;

    fn try_from(mut input: Input) -> Result<Self, Self::Error> {
        if !(1..=input.instructions.len()).contains(&input.root) {
            return Err("the root is not one of the instructions");
        } else if input.classes > MAX_CLASSES + 1 {
            return Err("there are too many register classes");
        } else if input.registers.iter().any(|register| register.bank == Some(u32::MAX)) {
            return Err("a bank's number is too large");
        }
        let machine = Machine {
            copy: input.copy_opcode,
            constant: input.constant_opcode,
            build_vector: input.build_vector_opcodes,
            class_banks: (0..input.classes).map(|class| Some(Bank(class))).collect(),
            ..Machine::default()
        };
        let mut function = Function::new(machine.into());
        let block = function.add_block();
        for Register { ty, bank } in input.registers {
            function.add_reg(Type(ty), bank.map(Bank));
        }
        let operand = |SavedOperand { kind, flags, number, value }| MirOperand {
            flags,
            ..MirOperand::new(kind, number, value)
        };
        let access = |Access { bits, scalable, align, space, ordering }| {
            (MemoryAccess { size: Size { bits, scalable }, align, space, ordering }, 0)
        };
        for Instruction { opcode, flags, has_effects, operands, accesses } in input.instructions {
            let inst = function.append(block, opcode, operands.into_iter().map(operand));
            let data = &mut function[inst];
            (data.flags, data.has_effects) = (flags, has_effects);
            data.accesses = accesses.into_iter().map(access).collect();
        }
        input.features.sort_unstable();
        let script = Script {
            types: input.types.into_iter().map(Type).collect(),
            features: input.features,
            has_loose_features: input.has_loose_features,
            is_combiner: input.is_combiner,
            accepted: input.accepted.into_iter().collect(),
            mutation: input.mutation,
        };
        Ok(Self { function, root: Inst::from_index(input.root - 1), script })
    }
}
