//! Restates a rule's input as a list of instructions, whose opcodes and types are small numbers.

use fastrand::Rng;
use indexmap::IndexSet;
use matchjit_engine::{
    gisel::{Bank, Inst, Ir, Operand, Reg, Type},
    record::{Access, Effect, Opcode},
};
use matchjit_tables::{gisel::Llt, inc::Inc};
use rustc_hash::FxHashMap;

use crate::gisel::Case;

/// An instruction before it is laid out. Its opcode, type and condition are positions in a
/// [`Vocabulary`].
#[derive(Clone, Debug, Default)]
pub struct Instruction {
    pub opcode: usize,
    pub ty: usize,
    pub condition: usize,
    pub arguments: Vec<u64>,
    pub immediates: Vec<i64>,
    pub uses: u8,
    pub is_live: bool,
}

/// What an operand is. Arguments and immediates are each numbered in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Result,
    Second,
    Argument,
    Constant,
    Float,
    Immediate,
    Block,
    Condition,
    Intrinsic(u32),
}

/// All that an opcode of the host says about an instruction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub generic: u32,
    pub operands: Vec<Kind>,
    pub effect: Effect,
    pub access: Option<Access>,
    pub is_constant: bool,
}

/// The opcodes, types and conditions that have been met.
pub struct Vocabulary<'a> {
    pub opcodes: IndexSet<Shape>,
    pub types: IndexSet<(Llt, Bank)>,
    pub conditions: IndexSet<u32>,
    /// The table's types as records have them.
    pub table_types: IndexSet<Llt>,
    /// The table's numbers for `G_CONSTANT`, `G_ADD` and `G_BUILD_VECTOR`.
    pub constant: Option<u32>,
    pub addition: Option<u32>,
    pub build_vector: Option<u32>,
    /// The table's types as the rules' inputs have them.
    input_types: &'a [Type],
}

/// The opcode of a value that the function is given.
pub const PARAMETER: usize = 0;
/// The opcode of an instruction that no load may be moved across.
const BARRIER: usize = 1;
/// The opcode that stands for the second result of its argument.
pub const SECOND_RESULT: usize = 2;

impl<'a> Vocabulary<'a> {
    pub fn new(input_types: &'a [Type], inc: Option<&Inc>) -> Self {
        let mut table_types = IndexSet::new();
        for (id, ty) in input_types.iter().enumerate() {
            let declared = inc.and_then(|inc| inc.types().get(id)).copied();
            let llt = declared.or(ty.to_llt()).unwrap_or(Llt::scalar(64));
            // Records have no scalable types, and inferred types may be equal.
            let mut llt = Llt { scalable: false, ..llt };
            while !table_types.insert(llt) {
                llt.lanes = llt.lanes.wrapping_add(1);
            }
        }
        let by_hand = |effect| Shape {
            generic: Opcode::NO_GENERIC,
            operands: Vec::new(),
            effect,
            access: None,
            is_constant: false,
        };
        let second = Shape { operands: vec![Kind::Argument], ..by_hand(Effect::None) };
        let number =
            |name| Some(inc?.symbols().iter().position(|symbol| symbol.name == name)? as u32);
        Self {
            opcodes: [by_hand(Effect::None), by_hand(Effect::Any), second].into(),
            constant: number("G_CONSTANT"),
            addition: number("G_ADD"),
            build_vector: number("G_BUILD_VECTOR"),
            types: [(Llt::scalar(64), Bank(0))].into(),
            conditions: [u32::MAX - 1].into(),
            table_types,
            input_types,
        }
    }

    /// The root of `case` and all that it reads. The root is last.
    pub fn restate(&mut self, case: &Case) -> Vec<Instruction> {
        let mut fragment = Vec::new();
        let root =
            self.instruction(&case.function, case.root, &mut fragment, &mut Default::default());
        fragment.push(Instruction { is_live: true, ..root });
        fragment
    }

    fn instruction(
        &mut self,
        ir: &impl Ir,
        inst: Inst,
        fragment: &mut Vec<Instruction>,
        values: &mut FxHashMap<Reg, u64>,
    ) -> Instruction {
        let (mut instruction, mut operands) = (Instruction::default(), Vec::new());
        for index in 0..ir.operand_count(inst) as u16 {
            let (kind, immediate) = match ir.operand(inst, index) {
                Some(Operand::Reg(reg)) if index == 0 && ir.def(reg) == Some(inst) => {
                    instruction = self.typed(ir, inst, index, instruction);
                    (Kind::Result, None)
                }
                Some(Operand::Reg(reg))
                    if index == 1 && operands == [Kind::Result] && ir.def(reg) == Some(inst) =>
                {
                    (Kind::Second, None)
                }
                Some(Operand::Reg(reg)) => {
                    instruction.arguments.push(self.value(
                        ir,
                        (inst, index),
                        reg,
                        fragment,
                        values,
                    ));
                    (Kind::Argument, None)
                }
                Some(Operand::Constant { signed, .. }) => (Kind::Constant, Some(signed)),
                Some(Operand::Imm(value)) => (Kind::Immediate, Some(value)),
                Some(Operand::Float) => (Kind::Float, Some(1)),
                Some(Operand::Block | Operand::Other) | None => (Kind::Block, Some(2)),
                Some(Operand::Intrinsic(number)) => (Kind::Intrinsic(number), None),
                Some(Operand::Comparison(condition)) => {
                    instruction.condition = self.conditions.insert_full(condition).0;
                    (Kind::Condition, None)
                }
            };
            operands.push(kind);
            instruction.immediates.extend(immediate);
        }
        let access = ir.access(inst, 0).map(|access| Access {
            bits: Some(access.size.bits as u32).filter(|&bits| {
                let own = ir.operand_type(inst, 0).map(|ty| ir.shape(ty).size.bits);
                own != Some(bits.into())
            }),
            align: access.align as u32,
        });
        let effect = match (operands.first(), access) {
            (Some(Kind::Result), None) => Effect::None,
            (Some(Kind::Result), Some(_)) => Effect::Reads,
            _ => Effect::Any,
        };
        let is_constant = operands == [Kind::Result, Kind::Constant];
        // A table without names shows these two by their operands. Any operator will do for an offset.
        let is_binary =
            operands == [Kind::Result, Kind::Argument, Kind::Argument] && access.is_none();
        self.constant = self.constant.or(is_constant.then(|| ir.opcode(inst)));
        self.addition = self.addition.or(is_binary.then(|| ir.opcode(inst)));
        let shape = Shape { generic: ir.opcode(inst), operands, effect, access, is_constant };
        Instruction { opcode: self.opcodes.insert_full(shape).0, ..instruction }
    }

    /// The position in `fragment` of what defines a register operand.
    fn value(
        &mut self,
        ir: &impl Ir,
        (user, index): (Inst, u16),
        reg: Reg,
        fragment: &mut Vec<Instruction>,
        values: &mut FxHashMap<Reg, u64>,
    ) -> u64 {
        if let Some(&value) = values.get(&reg) {
            return value;
        }
        // An input with a cycle reads this placeholder, and so is merely malformed.
        values.insert(reg, u64::MAX);
        let def = ir.def(reg).filter(|&def| def != user && ir.reg(def, 0) == Some(reg));
        let parameter = Instruction { opcode: PARAMETER, ..Instruction::default() };
        let def = def.map_or(parameter, |def| self.instruction(ir, def, fragment, values));
        fragment.push(self.typed(ir, user, index, def));
        values.insert(reg, fragment.len() as u64 - 1);
        values[&reg]
    }

    /// Gives `def` the type and the use count of a register operand.
    fn typed(&mut self, ir: &impl Ir, inst: Inst, index: u16, def: Instruction) -> Instruction {
        let ty = ir.operand_type(inst, index).unwrap_or_default();
        let id = self.input_types.iter().position(|&known| known == ty);
        let llt = id.map(|id| self.table_types[id]).or(ty.to_llt()).unwrap_or(Llt::scalar(64));
        let bank = ir.operand_bank(inst, index).unwrap_or(Bank(0));
        let uses = ir.reg(inst, index).map_or(0, |reg| ir.use_count(reg).min(2) as u8);
        let ty = self.types.insert_full((Llt { scalable: false, ..llt }, bank)).0;
        Instruction { ty, uses, ..def }
    }

    /// Appends other fragments to `function`, and damages it. A position one past the end of a list
    /// stands for a value that is not described.
    pub fn vary(&self, function: &mut Vec<Instruction>, all: &[Vec<Instruction>], rng: &mut Rng) {
        if rng.usize(..4) == 0 {
            let root = function.pop().expect("a fragment has a root");
            let filler =
                Instruction { opcode: [PARAMETER, BARRIER][rng.usize(..2)], ..root.clone() };
            let filler = Instruction { arguments: Vec::new(), is_live: false, ..filler };
            // The longer runs are around the distance that a load may move.
            function.extend(vec![filler; [1, 2, 63, 64][rng.usize(..4)]].into_iter().chain([root]));
        }
        let root = function.last().expect("a fragment has a root");
        if self.opcodes[root.opcode].operands.contains(&Kind::Second) && rng.bool() {
            let arguments = vec![function.len() as u64 - 1];
            function.push(Instruction { opcode: SECOND_RESULT, arguments, ..root.clone() });
        }
        for _ in 0..rng.usize(..3) {
            let start = function.len() as u64;
            for mut instruction in all[rng.usize(..all.len())].clone() {
                instruction
                    .arguments
                    .iter_mut()
                    .for_each(|value| *value = value.wrapping_add(start));
                function.push(instruction);
            }
        }
        let len = function.len();
        for _ in 0..rng.usize(..3) {
            let damaged = &mut function[rng.usize(..len)];
            let wild = [rng.u64(..len as u64), rng.u64(..=len as u64), rng.u64(..), u64::MAX];
            match rng.usize(..6) {
                0 => damaged.opcode = rng.usize(..=self.opcodes.len()),
                1 => damaged.ty = rng.usize(..=self.types.len()),
                2 => damaged.condition = rng.usize(..=self.conditions.len()),
                3 => damaged.uses = rng.u8(..4),
                4 => rng.choice(&mut damaged.arguments).into_iter().for_each(|value| {
                    *value = wild[rng.usize(..4)];
                }),
                _ => rng.choice(&mut damaged.immediates).into_iter().for_each(|value| {
                    *value =
                        (1i64 << rng.u32(..64)).wrapping_add(rng.i64(-1..=1)) ^ rng.i64(-1..=0);
                }),
            }
        }
    }

    /// A function, one instruction to a line.
    pub fn print(&self, function: &[Instruction]) -> String {
        let line = |(index, instruction): (usize, &Instruction)| {
            let shape = self.opcodes.get_index(instruction.opcode);
            format!(
                "{index}: {instruction:?} {shape:?} {:?}\n",
                self.types.get_index(instruction.ty)
            )
        };
        function.iter().enumerate().map(line).collect()
    }
}
