//! What a `.td` file says about the instructions that a GlobalISel table makes.
//!
//! `matchjit-build` writes it in [the stamp](super::stamp). A bare file shows only which
//! instructions define some register implicitly.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Symbol, SymbolKind, stamp};
use crate::expr::{self, Expr, Function};

/// A physical register.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Physical {
    /// Its name, and then those of its sub-registers and aliases.
    Named(Vec<String>),
    /// One that a bare file does not name.
    Unknown,
}

impl Physical {
    /// Whether writing one may change the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Named(own), Self::Named(other)) => own.iter().any(|name| other.contains(name)),
            _ => true,
        }
    }
}

/// What one operand of a machine instruction takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum OperandKind {
    /// A register: `reg` in a stamp.
    Register,
    /// A register of a class that has only this one, as that of the flags does: `reg:NAME`.
    Fixed(Physical),
    /// An integer, a block or a condition: `imm`.
    Immediate,
    /// Either: `any`.
    Any,
}

impl OperandKind {
    /// Whether it cannot take an immediate, or else a register.
    pub fn refuses(&self, is_immediate: bool) -> bool {
        match self {
            Self::Register | Self::Fixed(_) => is_immediate,
            Self::Immediate => !is_immediate,
            Self::Any => false,
        }
    }
}

/// One machine instruction.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Instruction {
    /// Its `outs` and `ins`, if they are known. An operand with an `MIOperandInfo` counts as its
    /// members.
    pub operands: Option<Vec<OperandKind>>,
    /// Whether it takes any number of further operands.
    pub is_variadic: bool,
    /// Whether it sets `mayStore`.
    pub may_store: bool,
    /// Whether it sets `hasSideEffects`.
    pub has_side_effects: bool,
    /// Its `Defs`.
    pub defs: Vec<Physical>,
    /// Its `Uses`, if they are known.
    pub uses: Option<Vec<Physical>>,
}

/// Symbols are positions in [`Inc::symbols`](super::Inc::symbols).
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Definitions {
    /// By the symbol of the opcode.
    pub instructions: BTreeMap<u32, Instruction>,
    /// By the symbol of the register.
    pub registers: BTreeMap<u32, Physical>,
    /// The generic opcode under which the table has each intrinsic, which tells its effect.
    pub intrinsics: BTreeMap<u32, u32>,
    /// The width of the `timm` that a transform is given, by the offset of the op that calls it.
    pub immediate_widths: BTreeMap<u32, u32>,
    /// The register classes that hold each value type.
    pub type_classes: BTreeMap<String, Vec<String>>,
    /// The sub-register indices, from number 1 on.
    pub sub_registers: Vec<String>,
    /// The code of each renderer whose `SDNodeXForm` is plain integer arithmetic.
    pub transforms: BTreeMap<String, Expr>,
}

impl Definitions {
    /// What is known of an opcode, which may be nothing.
    #[inline]
    pub fn instruction(&self, opcode: u32) -> &Instruction {
        static UNKNOWN: Instruction = Instruction {
            operands: None,
            is_variadic: false,
            may_store: false,
            has_side_effects: false,
            defs: Vec::new(),
            uses: None,
        };
        self.instructions.get(&opcode).unwrap_or(&UNKNOWN)
    }

    /// Reads the stamp of `text`. `defining` are the opcodes whose rules show an implicit definition.
    pub(super) fn new(text: &str, symbols: &[Symbol], defining: &BTreeSet<u32>) -> Self {
        let by_name = |key| {
            let lines = stamp::lines(text, key);
            BTreeMap::from_iter(lines.filter_map(|words| Some((*words.first()?, words))))
        };
        let (registers, instructions) = (by_name(stamp::REGISTER), by_name(stamp::INSTRUCTION));
        let physical = |name: &str| {
            let covered = registers.get(name).map_or(std::slice::from_ref(&name), |all| all);
            Physical::Named(covered.iter().map(|&name| name.to_owned()).collect())
        };
        let owned = |words: &[&str]| Vec::from_iter(words.iter().map(|&word| word.to_owned()));
        let transform = |(name, words): (&str, Vec<&str>)| {
            let (class, code) = (words.get(1)?, words[2..].join(" "));
            let case = format!("{{ {class} *N = cast<{class}>(V.getNode()); {code} }}");
            Some((name.to_owned(), expr::read(Function::Transform, &case)?.expr))
        };
        let mut all = Self {
            type_classes: by_name(stamp::TYPE)
                .into_iter()
                .map(|(name, words)| (name.into(), owned(&words[1..])))
                .collect(),
            sub_registers: stamp::lines(text, stamp::SUB_REGISTERS)
                .flat_map(|words| owned(&words))
                .collect(),
            transforms: by_name(stamp::TRANSFORM).into_iter().filter_map(transform).collect(),
            ..Self::default()
        };
        for (index, Symbol { kind, name, .. }) in (0..).zip(symbols) {
            let stated = instructions.get(&**name).filter(|_| *kind == SymbolKind::Opcode);
            if let Some(words) = stated {
                all.instructions.insert(index, instruction(&words[1..], physical));
            } else if defining.contains(&index) {
                let defs = vec![Physical::Unknown];
                all.instructions.insert(index, Instruction { defs, ..Instruction::default() });
            } else if *kind == SymbolKind::Register {
                all.registers.insert(index, physical(name));
            }
        }
        all
    }
}

fn instruction(words: &[&str], physical: impl Fn(&str) -> Physical) -> Instruction {
    let list = |key: &'static str| {
        let value = words.iter().find_map(|word| word.strip_prefix(key));
        value.unwrap_or_default().split_terminator(',')
    };
    let kind = |word: &str| match word.strip_prefix("reg:") {
        Some(only) => OperandKind::Fixed(physical(only)),
        None => operand_kind(word),
    };
    Instruction {
        operands: Some(list("operands=").map(kind).collect()),
        is_variadic: words.contains(&"variadic"),
        may_store: words.contains(&"mayStore"),
        has_side_effects: words.contains(&"hasSideEffects"),
        defs: list("defs=").map(&physical).collect(),
        uses: Some(list("uses=").map(&physical).collect()),
    }
}

/// The kind that a word of a stamp stands for, without the register that it may name.
pub(super) fn operand_kind(word: &str) -> OperandKind {
    match word {
        "imm" => OperandKind::Immediate,
        _ if word.starts_with("reg") => OperandKind::Register,
        _ => OperandKind::Any,
    }
}
