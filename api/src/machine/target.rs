//! What `matchjit-build` writes down of a target, as plain tables. Numbers are positions in those.

#![allow(missing_docs, reason = "only generated code names these")]

use matchjit_engine::record::{self, Condition, Field, Generated, Machine, Reg};

use crate::{
    Inc, SymbolKind,
    record::schema::{NO_REGISTER_NAME, Schema, machine_opcodes},
};

/// Each list is in the order of its names, except that of the sub-registers, which is LLVM's.
#[derive(Debug)]
pub struct Target {
    pub instructions: &'static [Definition],
    pub classes: &'static [Class],
    pub registers: &'static [Register],
    /// The offset of each sub-register index in bits, after one for the whole register.
    pub sub_register_offsets: &'static [u16],
}

#[derive(Debug)]
pub struct Definition {
    pub name: &'static str,
    pub operands: &'static [Operand],
    pub defs: &'static [u16],
    pub uses: &'static [u16],
    /// A set of [`flag`]s.
    pub flags: u8,
}

pub mod flag {
    pub const MAY_LOAD: u8 = 1;
    pub const MAY_STORE: u8 = 2;
    pub const HAS_SIDE_EFFECTS: u8 = 4;
    pub const IS_BRANCH: u8 = 8;
    pub const IS_TERMINATOR: u8 = 16;
    pub const IS_BARRIER: u8 = 32;
    pub const IS_CALL: u8 = 64;
    pub const IS_RETURN: u8 = 128;
}

#[derive(Debug)]
pub struct Operand {
    pub name: &'static str,
    pub kind: Kind,
}

/// A register without a class is one of `COPY` and its kin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Def {
        class: Option<u16>,
        is_early: bool,
        tied_to: Option<u8>,
    },
    Use {
        class: Option<u16>,
    },
    I32,
    I64,
    U32,
    U64,
    Block,
    Condition,
    SubRegister,
    /// The class of the first operand. It comes last, and no rule renders it.
    Class,
}

/// Which of regalloc2's classes some registers are in.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Bank {
    Int,
    Float,
    Vector,
}

#[derive(Debug)]
pub struct Class {
    pub name: &'static str,
    pub members: &'static [u16],
    /// `None` if it is not allocatable.
    pub bank: Option<Bank>,
}

#[derive(Debug)]
pub struct Register {
    pub name: &'static str,
    pub encoding: u16,
    /// The register that it is a part of, and whether it is the low bits of that.
    pub within: Option<(u16, bool)>,
}

impl Kind {
    pub fn bytes(self) -> u8 {
        match self {
            Self::Condition => 1,
            Self::SubRegister | Self::Class => 2,
            Self::I64 | Self::U64 => 8,
            _ => 4,
        }
    }

    pub fn is_register(self) -> bool {
        matches!(self, Self::Def { .. } | Self::Use { .. })
    }
}

/// The tag of a generated type is a `u16`.
const TAG: Field = Field { accessor: 0, path: 0, offset: 0, bytes: 2, is_signed: false, count: 0 };

impl Definition {
    /// The positions of its operands in the order of the variant's fields, which wastes least.
    pub fn field_order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.operands.len());
        order.sort_by_key(|&position| self.operands[position].kind.bytes());
        order
    }

    /// The offset of each operand, and the end of the last.
    fn offsets(&self) -> (Vec<u32>, u32) {
        let (mut offsets, mut end) = (vec![0; self.operands.len()], u32::from(TAG.bytes));
        for position in self.field_order() {
            let bytes = self.operands[position].kind.bytes().into();
            offsets[position] = end.next_multiple_of(bytes);
            end = offsets[position] + bytes;
        }
        (offsets, end)
    }
}

impl Target {
    /// The size of the generated type.
    pub fn size(&self) -> u32 {
        let fields =
            self.instructions.iter().flat_map(|own| own.operands).map(|own| own.kind.bytes());
        let align = fields.fold(TAG.bytes, u8::max);
        self.instructions
            .iter()
            .map(|own| own.offsets().1)
            .max()
            .unwrap_or(0)
            .next_multiple_of(align.into())
    }

    /// The largest class that has a register.
    pub(crate) fn class_of(&self, register: usize) -> Option<usize> {
        let classes = self.classes.iter().enumerate().rev();
        let holding = classes.filter(|(_, class)| class.members.contains(&(register as u16)));
        holding.max_by_key(|(_, class)| class.members.len()).map(|class| class.0)
    }

    fn machine(&self, position: usize) -> Machine {
        let (definition, mut machine) =
            (&self.instructions[position], Machine { prototype: position, ..Machine::default() });
        let mut generated =
            Generated { constants: vec![(TAG, position as i64)], is_immediate: Vec::new() };
        for ((accessor, &Operand { kind, .. }), offset) in
            (0..).zip(definition.operands).zip(definition.offsets().0)
        {
            let count = match kind {
                Kind::Condition => Condition::ALL.len(),
                Kind::SubRegister => self.sub_register_offsets.len(),
                Kind::Class => self.classes.len(),
                _ => 0,
            };
            let is_signed = matches!(kind, Kind::I32 | Kind::I64);
            let field = Field {
                accessor,
                path: 0,
                offset,
                bytes: kind.bytes(),
                is_signed,
                count: count as u16,
            };
            generated
                .constants
                .push((field, if kind.is_register() { Reg::NONE.bits().into() } else { 0 }));
            if kind == Kind::Class {
                machine.class = Some(field);
            } else {
                generated.is_immediate.push(!kind.is_register());
                machine.lists[record::Machine::OPERANDS].fields.push(field);
            }
        }
        Machine { generated: Some(generated), ..machine }
    }

    /// Gives a schema the machine instructions, the registers and the classes that a table names.
    pub(crate) fn describe(&self, inc: &Inc, schema: &mut Schema) {
        for (symbol, name) in machine_opcodes(inc) {
            let position = self.instructions.binary_search_by_key(&name, |own| own.name);
            schema.machines.extend(position.map(|position| (symbol, self.machine(position))));
        }
        let register = |name: &str| self.registers.binary_search_by_key(&name, |own| own.name).ok();
        schema.number_registers(inc, |name| {
            Some(
                if name == NO_REGISTER_NAME {
                    Reg::NONE
                } else {
                    Reg::from_physical(register(name)?)
                }
                .bits(),
            )
        });
        for (symbol, of) in (0..).zip(inc.symbols()) {
            let class = match of.kind {
                SymbolKind::Class => {
                    self.classes.binary_search_by_key(&&*of.name, |own| own.name).ok()
                }
                SymbolKind::Register => {
                    register(&of.name).and_then(|register| self.class_of(register))
                }
                _ => None,
            };
            schema.classes.extend(class.map(|class| (symbol, class as u32)));
        }
    }
}
