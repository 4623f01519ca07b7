//! What the engines know about a record host, without its Rust types.

use std::{collections::BTreeMap, ops::Range};

use matchjit_tables::{Hook, Rule, expr::Expr, gisel::Llt, inc::definitions::Definitions};
use serde::{Deserialize, Serialize};

use super::{
    condition::{Condition, ConditionMap},
    input::Input,
    machine::{Machine, Role},
};

/// The most operands that a complex pattern gives.
pub const MAX_PARTS: usize = 6;
/// The most complex patterns in one rule.
pub const MAX_PATTERNS: usize = 4;
/// The most inner nodes that one rule reads from registers.
pub const MAX_INNER: usize = 8;
/// The symbol under which [`Description::registers`] has the number that stands for no register.
pub const NO_REGISTER: u32 = u32::MAX;
/// The number of a sub-register index that a table has only by name.
pub const UNKNOWN_SUB_REGISTER: u32 = u16::MAX as u32;

/// One of the operands that a complex pattern gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    /// The index of a value, or [`Part::WHOLE`].
    Value,
    /// The same, or [`Part::NONE`].
    Optional,
    /// An integer.
    Immediate,
}

impl Part {
    /// No register.
    pub const NONE: i64 = -1;
    /// The inner node that the pattern was given, in a register.
    pub const WHOLE: i64 = -2;
    /// A hook is given an inner node as the sum of a value and of a constant, which is its first part
    /// on entry. This bit is set beside the value's index.
    pub const HAS_CONSTANT: i64 = 1 << 32;
    /// This bit is set too if there is only the constant.
    pub const HAS_NO_VALUE: i64 = 1 << 33;

    /// What it is to a machine instruction.
    #[inline]
    pub fn role(self) -> Role {
        if self == Self::Immediate { Role::Immediate } else { Role::Register }
    }
}

/// What runs for a hook.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub enum Code {
    /// C++ from the table's file.
    Inline(Expr),
    /// A transform that passes on the condition of a comparison.
    Condition(ConditionMap),
    /// A Rust function.
    Bound {
        /// Its position among the [`Host`](super::Host)'s hooks.
        index: usize,
        /// For a complex pattern, what each of its parts is.
        parts: Vec<Part>,
        /// For a complex pattern, the parts that make up each sub-operand.
        sub_operands: Vec<Range<usize>>,
    },
}

/// What one of the host's conditions means.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Comparison {
    /// The condition.
    pub condition: Condition,
    /// The table's number for it, if any rule asks for it.
    pub symbol: Option<u32>,
    /// The table's number for "any condition" on its kind of numbers.
    pub wildcard: Option<u32>,
}

impl Comparison {
    /// Whether it passes a check for the condition with this number.
    #[inline]
    pub fn matches(self, wanted: u32) -> bool {
        [self.symbol, self.wildcard].contains(&Some(wanted))
    }
}

/// A record host, bound to one table. The table's opcodes, classes, registers and conditions are
/// numbered by their positions in [`Inc::symbols`](matchjit_tables::inc::Inc::symbols).
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Description {
    /// Its instructions.
    pub input: Input,
    /// Its conditions.
    pub conditions: Vec<Option<Comparison>>,
    /// The table's types, by their ids.
    pub table_types: Vec<Llt>,
    /// The table's number for `G_BUILD_VECTOR`, which a pattern asks for before it tests for a splat.
    pub build_vector: Option<u32>,
    /// Its number for `G_LABEL`, whose block is no target.
    pub label: Option<u32>,
    /// The host's number for each physical register.
    pub registers: BTreeMap<u32, u32>,
    /// The host's number for each register class, and for the class of each physical register.
    pub classes: BTreeMap<u32, u32>,
    /// The record of each machine opcode.
    pub machines: Vec<Option<Machine>>,
    /// The opcode for a copy of a sub-register, which a table has as a `COPY` with a marked operand.
    pub extract_subreg: u32,
    /// The lowest number that a physical register may have.
    pub first_physical: u64,
    /// Whether each of the table's feature sets is available.
    pub feature_sets: Vec<bool>,
    /// The hooks that have code.
    pub hooks: BTreeMap<Hook, Code>,
    /// What the table's file says about its instructions.
    pub definitions: Definitions,
    /// The rules with a fragment whose C++ TableGen may have dropped, in order.
    pub doubtful_rules: Vec<Rule>,
}

impl Description {
    /// What a position in the list of conditions means.
    #[inline]
    pub fn condition(&self, position: u64) -> Option<Comparison> {
        *self.conditions.get(position as usize)?
    }

    /// The width of the `timm` that the op at `offset` transforms.
    #[inline]
    pub fn immediate_width(&self, offset: u32) -> u32 {
        self.definitions.immediate_widths.get(&offset).copied().unwrap_or(64)
    }

    /// Whether the operand at `position` of a machine opcode is known to be an immediate.
    ///
    /// If a pattern's result has `$k` and not `imm:$k` there, TableGen copies the constant's register. The
    /// engines put in its value.
    #[inline]
    pub fn takes_immediate(&self, opcode: u32, position: usize) -> bool {
        let generated = self.machine(opcode).and_then(|machine| machine.generated.as_ref());
        generated.is_some_and(|own| own.is_immediate.get(position) == Some(&true))
    }

    /// The record of a machine opcode.
    #[inline]
    pub fn machine(&self, opcode: u32) -> Option<&Machine> {
        self.machines.get(opcode as usize)?.as_ref()
    }
}
