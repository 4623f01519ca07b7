//! What the engines know about a record host, without its Rust types.

use std::{collections::BTreeMap, hash::Hash, ops::Range};

use matchjit_tables::{Hook, Rule, expr::Expr, gisel::Llt, inc::definitions::Definitions};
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
    /// Nothing. It is dropped if nothing needs it, and each of its users may fold it.
    None,
    /// It reads memory, and cannot trap. It is dropped if nothing needs it. Only its one reader may
    /// fold it, within a block, and not across an instruction with [`Effect::Any`].
    Reads,
    /// It may trap, and may read memory, as loads and divisions do by default. It is folded like
    /// [`Effect::Reads`], but not across another that may trap, and it stays even if nothing needs it.
    Traps,
    /// Anything, as a store, a call, a branch or a label does. It is always selected, where it
    /// stands.
    Any,
}

/// Whether a block starts after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Boundary {
    /// Not because of this instruction.
    No,
    /// It is selected by hand and has an effect, so it may be a label that was not described.
    Maybe,
    /// It is a label or a branch.
    Yes,
}

/// What is known of a function's blocks, and how far instructions may be folded.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Blocks {
    /// Whether labels or the `start_hook` show where every block starts.
    pub are_described: bool,
    /// The position among the [`Host`](super::Host)'s hooks of one that says whether a block starts
    /// at an instruction.
    pub start_hook: Option<usize>,
    /// Whether loads and traps may be folded. They may not if a branch could lead between any two
    /// instructions.
    pub let_loads_move: bool,
    /// Whether instructions without an effect may be folded into another block.
    pub let_pure_cross: bool,
}

impl Blocks {
    /// Whether an opcode without an effect is folded only within its block. A constant computes
    /// nothing, so it costs no more inside a loop.
    #[inline]
    pub fn confines(&self, opcode: &Opcode) -> bool {
        !self.let_pure_cross && opcode.arguments().next().is_some()
    }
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
pub enum GenericOperand {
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
    pub operands: Vec<GenericOperand>,
    /// Its effect.
    pub effect: Effect,
    /// Its memory access.
    pub access: Option<Access>,
    /// The field that holds its value, if it is an integer constant.
    pub constant: Option<Field>,
    /// Whether a block starts after it.
    pub boundary: Boundary,
    /// Whether it may read values that are not among its operands.
    pub hides_arguments: bool,
}

impl Opcode {
    /// An opcode that is not described. No rule matches it.
    pub const UNKNOWN: Self = Self {
        generic: u32::MAX,
        operands: Vec::new(),
        effect: Effect::Any,
        access: None,
        constant: None,
        boundary: Boundary::Maybe,
        hides_arguments: true,
    };

    /// Whether it is known to have no value.
    #[inline]
    pub fn is_void(&self) -> bool {
        self.generic != Self::UNKNOWN.generic
            && self.operands.first() != Some(&GenericOperand::Result)
    }

    /// Where its arguments are kept.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = Source> {
        self.operands.iter().filter_map(|operand| match *operand {
            GenericOperand::Argument { source, .. } => Some(source),
            _ => None,
        })
    }
}

/// What one of the host's types means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueType {
    /// Its shape, which is not scalable.
    pub llt: Llt,
    /// The set of register classes that hold it, as a position in [`Description::banks`].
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
        /// For a complex pattern, the parts that make up each sub-operand.
        sub_operands: Vec<Range<usize>>,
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
    /// The fields that hold the arguments of one opcode or another.
    pub argument_fields: Vec<Field>,
    /// Whether further arguments are in a pool.
    pub has_pool: bool,
    /// Its blocks.
    pub blocks: Blocks,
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
    /// The register classes in each bank. A class can be in several, and one that the table lacks has
    /// a number past its symbols.
    pub banks: Vec<Vec<u32>>,
    /// The host's number for each physical register.
    pub registers: FxHashMap<u32, u32>,
    /// The record of each machine opcode.
    pub machines: Vec<Option<Machine>>,
    /// The lowest number that a physical register may have.
    pub first_physical: u64,
    /// How many values and temporaries there can be. They must fit the narrowest register field, and
    /// stay below the physical registers.
    pub register_limit: u64,
    /// Whether each of the table's feature sets is available.
    pub feature_sets: Vec<bool>,
    /// The hooks that have code.
    pub hooks: FxHashMap<Hook, Code>,
    /// What the table's file says about its instructions.
    pub definitions: Definitions,
    /// The rules with a fragment whose C++ TableGen may have dropped, in order.
    pub doubtful_rules: Vec<Rule>,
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
            argument_fields,
            has_pool,
            blocks,
            reads_uses,
            opcodes,
            types,
            conditions,
            table_types,
            banks,
            registers,
            machines,
            first_physical,
            register_limit,
            feature_sets: _,
            hooks,
            definitions,
            doubtful_rules,
        } = self;
        (
            (opcode, ty, condition_field, uses, reads_uses, register_limit),
            (opcodes, types, conditions, table_types, machines),
            (argument_fields, has_pool, blocks, banks, first_physical, definitions, doubtful_rules),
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

    /// Whether a register class holds a type.
    #[inline]
    pub fn is_in_class(&self, ty: ValueType, class: u32) -> bool {
        self.banks[ty.bank.0 as usize].contains(&class)
    }

    /// Whether a value of one type can be read as one of the other: they have one shape, and a
    /// register class in common.
    #[inline]
    pub fn are_alike(&self, first: Option<ValueType>, second: Option<ValueType>) -> bool {
        let share_class = |(first, second): (ValueType, ValueType)| {
            let mut classes = self.banks[first.bank.0 as usize].iter();
            first.llt == second.llt && classes.any(|&class| self.is_in_class(second, class))
        };
        first == second || first.zip(second).is_some_and(share_class)
    }

    /// What a value of the condition field means.
    #[inline]
    pub fn condition(&self, key: u64) -> Option<u32> {
        *self.conditions.get(key as usize)?
    }

    /// The width of the `timm` that the op at `offset` transforms.
    #[inline]
    pub fn immediate_width(&self, offset: u32) -> u32 {
        self.definitions.immediate_widths.get(&offset).copied().unwrap_or(64)
    }

    /// The record of a machine opcode.
    #[inline]
    pub fn machine(&self, opcode: u32) -> Option<&Machine> {
        self.machines.get(opcode as usize)?.as_ref()
    }
}
