//! What the engines know about a record host, without its Rust types.

use std::{collections::BTreeMap, hash::Hash};

use matchjit_tables::{Hook, expr::Expr, gisel::Llt};
use rustc_hash::FxHashMap;

use super::{
    field::Field,
    machine::{Machine, Role},
};
use crate::gisel::{Bank, Type};

/// The largest value of an opcode, type or condition field that can be described.
pub const MAX_KEY: usize = u16::MAX as usize;
/// The most operands that a complex pattern gives.
pub const MAX_PARTS: usize = 6;
/// The most complex patterns in one rule.
pub const MAX_PATTERNS: usize = 4;

/// What an instruction does beside giving a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing. It is dropped if nothing needs it, and can be folded into any user.
    None,
    /// It reads memory. It is dropped if nothing needs it, and is never folded across an
    /// instruction with [`Effect::Any`].
    Reads,
    /// Anything, as a store, a call, a branch or a label does. It is always selected, where it
    /// stands.
    Any,
}

/// Where the index of an argument is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// In the record.
    Field(Field),
    /// In the function's pool, `index` places after the position in `start`.
    Pool {
        /// The field with the position of the instruction's first pooled argument.
        start: Field,
        /// Which of those arguments it is.
        index: u8,
    },
}

/// One operand of a generic instruction, as the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// The instruction's own value.
    Result,
    /// The value of an earlier instruction.
    Argument {
        /// Where its index is.
        source: Source,
        /// Whether it is taken to have the result's type, so that its own is not read.
        has_result_type: bool,
    },
    /// An integer constant.
    Constant(Field),
    /// The bits of a floating-point constant.
    Float(Field),
    /// A plain immediate.
    Immediate(Field),
    /// A basic block.
    Block(Field),
    /// The condition of a comparison.
    Condition(Field),
    /// The name of an intrinsic.
    Intrinsic(u32),
}

/// An instruction's memory access, which is not atomic and is in address space 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// Its width, or `None` for that of operand 0.
    pub bits: Option<u32>,
    /// Its alignment in bytes.
    pub align: u32,
}

/// What one of the host's opcodes means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opcode {
    /// The table's number for the generic opcode, or `u32::MAX` if the table has none.
    pub generic: u32,
    /// Its operands, in LLVM's order.
    pub operands: Vec<Operand>,
    /// Its effect.
    pub effect: Effect,
    /// Its memory access.
    pub access: Option<Access>,
    /// The field that holds its value, if it is an integer constant.
    pub constant: Option<Field>,
}

impl Opcode {
    /// An opcode that is not described. No rule matches it.
    pub const UNKNOWN: Self = Self {
        generic: u32::MAX,
        operands: Vec::new(),
        effect: Effect::Any,
        access: None,
        constant: None,
    };

    /// Where its arguments are kept.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = Source> {
        self.operands.iter().filter_map(|operand| match *operand {
            Operand::Argument { source, .. } => Some(source),
            _ => None,
        })
    }
}

/// What one of the host's types means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueType {
    /// Its shape, which is not scalable.
    pub llt: Llt,
    /// The bank of the register classes that hold it.
    pub bank: Bank,
}

/// What runs for a hook.
#[derive(Clone, Debug, Hash)]
pub enum Code {
    /// C++ from the table's file.
    Inline(Expr),
    /// A Rust function.
    Bound {
        /// Its position among the [`Host`](super::Host)'s hooks.
        index: usize,
        /// For a complex pattern, what each of its parts is.
        parts: Vec<Role>,
    },
}

/// A record host, bound to one table. The table's opcodes, classes, registers and conditions are
/// numbered by their positions in [`Inc::symbols`](matchjit_tables::inc::Inc::symbols).
#[derive(Clone, Debug)]
pub struct Description {
    /// The field that holds an instruction's opcode.
    pub opcode: Field,
    /// The field that holds its type.
    pub ty: Field,
    /// The field that holds its condition.
    pub condition_field: Option<Field>,
    /// The field that holds its use count, unless the counts are in a slice.
    pub uses: Option<Field>,
    /// Whether any rule asks for a use count.
    pub reads_uses: bool,
    /// By the value of the opcode field.
    pub opcodes: Vec<Opcode>,
    /// By the value of the type field.
    pub types: Vec<Option<ValueType>>,
    /// By the value of the condition field: the table's number for the condition.
    pub conditions: Vec<Option<u32>>,
    /// The table's types, by their ids.
    pub table_types: Vec<Type>,
    /// The bank of each register class.
    pub class_banks: FxHashMap<u32, Bank>,
    /// The host's number for each physical register.
    pub registers: FxHashMap<u32, u32>,
    /// The record of each machine opcode.
    pub machines: Vec<Option<Machine>>,
    /// How many virtual registers the narrowest register field can tell apart.
    pub register_limit: u64,
    /// Whether each of the table's feature sets is available.
    pub feature_sets: Vec<bool>,
    /// The hooks that have code.
    pub hooks: FxHashMap<Hook, Code>,
}

impl Description {
    /// All that compiled code depends on, but for the features.
    pub fn identity(&self) -> impl Hash {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            opcode,
            ty,
            condition_field,
            uses,
            reads_uses,
            opcodes,
            types,
            conditions,
            table_types,
            class_banks,
            registers,
            machines,
            register_limit,
            feature_sets: _,
            hooks,
        } = self;
        (
            (opcode, ty, condition_field, uses, reads_uses, register_limit),
            (opcodes, types, conditions, table_types, machines),
            BTreeMap::from_iter(class_banks),
            BTreeMap::from_iter(registers),
            BTreeMap::from_iter(hooks),
        )
    }

    /// Whether rules read use counts from the function's slice of them.
    #[inline]
    pub fn reads_use_slice(&self) -> bool {
        self.reads_uses && self.uses.is_none()
    }

    /// What a value of the opcode field means.
    #[inline]
    pub fn opcode(&self, key: u64) -> &Opcode {
        static UNKNOWN: Opcode = Opcode::UNKNOWN;
        self.opcodes.get(key as usize).unwrap_or(&UNKNOWN)
    }

    /// What a value of the type field means.
    #[inline]
    pub fn value_type(&self, key: u64) -> Option<ValueType> {
        *self.types.get(key as usize)?
    }

    /// What a value of the condition field means.
    #[inline]
    pub fn condition(&self, key: u64) -> Option<u32> {
        *self.conditions.get(key as usize)?
    }

    /// The record of a machine opcode.
    #[inline]
    pub fn machine(&self, opcode: u32) -> Option<&Machine> {
        self.machines.get(opcode as usize)?.as_ref()
    }
}
