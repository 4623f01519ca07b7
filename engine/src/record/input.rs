//! What a host's instructions mean. Compiled code needs no more of a description to run.

use matchjit_tables::gisel::Llt;
use serde::{Deserialize, Serialize};

use super::{
    field::Field,
    opcode::{Opcode, Source},
};
use crate::gisel::Bank;

/// The largest value of an opcode, type or condition field that can be described.
pub const MAX_KEY: usize = u16::MAX as usize;
/// The position in [`Input::types`] that stands for no type.
pub const NO_TYPE: u16 = u16::MAX;

/// What is known of a function's blocks, and how far instructions may be folded.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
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
        !self.let_pure_cross && !opcode.arguments.is_empty()
    }
}

/// What one of the host's types means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ValueType {
    /// Its shape, which is not scalable.
    pub llt: Llt,
    /// The set of register classes that hold it, as a position in [`Input::banks`].
    pub bank: Bank,
}

/// A choice by the value of a field. In an enum with data, only the tag tells which further fields exist.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Switch {
    /// The field.
    pub field: Field,
    /// By its value.
    pub cases: Vec<Option<Decode>>,
    /// For any value without a case.
    pub default: Decode,
}

/// How an instruction's opcode is found.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub enum Decode {
    /// It has this *key*, which is a position in [`Input::opcodes`]. No key is in a tree twice.
    Opcode(u32),
    /// It depends on a field.
    Switch(Box<Switch>),
}

impl Switch {
    /// Where a value of the field leads.
    #[inline]
    pub fn case(&self, value: u64) -> &Decode {
        self.cases.get(value as usize).and_then(Option::as_ref).unwrap_or(&self.default)
    }

    /// Each case with its value, and then the default.
    pub fn branches(&self) -> impl Iterator<Item = (Option<u64>, &Decode)> {
        let cases = (0..).zip(&self.cases);
        let cases = cases.filter_map(|(value, case)| Some((Some(value), case.as_ref()?)));
        cases.chain([(None, &self.default)])
    }
}

impl Decode {
    /// The keys of all the opcodes that it can give.
    pub fn keys(&self) -> Vec<u32> {
        match self {
            Self::Opcode(key) => vec![*key],
            Self::Switch(switch) => switch.branches().flat_map(|branch| branch.1.keys()).collect(),
        }
    }
}

/// The layout and the meaning of a host's instructions, in the numbers of one table.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Input {
    /// Finds an instruction's opcode. Its field is called the *tag*.
    pub decode: Switch,
    /// The opcodes of instructions and of inner nodes.
    pub opcodes: Vec<Opcode>,
    /// The types. There are fewer than [`NO_TYPE`].
    pub types: Vec<Option<ValueType>>,
    /// The register classes in each bank. A class can be in several, and one that the table lacks has
    /// a number past its symbols.
    pub banks: Vec<Vec<u32>>,
    /// The field that holds an instruction's use count, unless the counts are in a slice.
    pub uses: Option<Field>,
    /// The fields that hold the arguments of one opcode or another, in an IR whose opcodes share them.
    pub argument_fields: Vec<Field>,
    /// Whether an opcode that hides its arguments may have some in a pool.
    pub has_pool: bool,
    /// Whether any opcode is a phi.
    pub has_phis: bool,
    /// Whether any opcode stands for a second result.
    pub has_second_results: bool,
    /// Its blocks.
    pub blocks: Blocks,
    /// How many values and temporaries there can be. They must fit the narrowest register field, and
    /// stay below the physical registers.
    pub register_limit: u64,
    /// Whether any rule asks for a use count.
    pub reads_uses: bool,
    /// Whether compiled code wants the types of all instructions to be found before it starts.
    pub reads_types: bool,
}

impl Input {
    /// What an opcode's key means.
    #[inline]
    pub fn opcode(&self, key: u32) -> &Opcode {
        &self.opcodes[key as usize]
    }

    /// What a position in the list of types means.
    #[inline]
    pub fn value_type(&self, position: u64) -> Option<ValueType> {
        *self.types.get(position as usize)?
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

    /// The keys of the inner nodes, in order.
    pub fn inner_keys(&self) -> Vec<u32> {
        let sources = self.opcodes.iter().flat_map(Opcode::sources);
        let mut keys = Vec::from_iter(sources.filter_map(|source| match source {
            Source::Inner(key) => Some(key),
            Source::Field(_) | Source::Pool { .. } => None,
        }));
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}
