//! A function that is being built from facts, whose instructions can still change.

use fastrand::Rng;
use matchjit_engine::gisel::{Bank, Inst, Ir, MemoryAccess, Reg, Size, Type, TypeShape};
use matchjit_mir::{Function, MirOperand, OperandKind as Kind};
use matchjit_tables::gisel::Llt;

use super::{
    case::Case,
    context::{Context, OTHER_BANK, OTHER_OPCODE},
    facts::{Fact, OperandPlace},
    mock_target::Script,
};
use crate::facts::{Constraints, Place};

/// Operands and accesses past this many are left out, and the checks on them fail.
pub const MAX_OPERANDS: usize = 600;
const OTHER_TYPE: Llt = Llt::scalar(61);
/// The base value for integers that no fact constrains.
const OTHER_INTEGER: i64 = 0x5eed_0000;

#[derive(Clone, Default)]
pub struct Draft {
    pub opcode: Option<u32>,
    pub flags: u32,
    pub operands: Vec<MirOperand>,
    pub count: Option<usize>,
    pub accesses: Vec<MemoryAccess>,
    pub has_effects: bool,
}

#[derive(Clone)]
pub struct RegDraft {
    pub ty: Option<Type>,
    pub bank: Bank,
    pub def: Option<usize>,
    pub uses: u32,
}

pub struct InputBuilder<'a> {
    pub context: &'a Context,
    pub constraints: &'a Constraints<'a, Fact>,
    /// The root comes first.
    pub insts: Vec<Draft>,
    pub regs: Vec<RegDraft>,
    pub script: Script,
}

/// The handle of the draft at `index`. Drafts are emitted in reverse, so the root comes last.
pub fn handle(index: usize, count: usize) -> Inst {
    Inst::from_index(if index == 0 { count } else { count - 1 - index })
}

impl InputBuilder<'_> {
    pub fn new_reg(&mut self) -> MirOperand {
        self.regs.push(RegDraft { ty: None, bank: OTHER_BANK, def: None, uses: 2 });
        MirOperand::reg(Reg(Function::FIRST_VIRTUAL + self.regs.len() as u32 - 1))
    }

    pub fn inst(&mut self, place: Place) -> usize {
        let Some(at) = self.constraints.places.above(place) else { return 0 };
        let parent = self.inst(at.0);
        self.def(parent, at.1)
    }

    /// The instruction that defines an operand.
    pub fn def(&mut self, inst: usize, index: u16) -> usize {
        let (next, reg) = (self.insts.len(), self.reg_at(inst, index));
        let def = *self.regs[reg].def.get_or_insert(next);
        if def == next {
            let result = MirOperand::def(Reg(Function::FIRST_VIRTUAL + reg as u32));
            self.insts.push(Draft { operands: vec![result], ..Draft::default() });
        }
        def
    }

    pub fn operand_at(&mut self, inst: usize, index: u16) -> &mut MirOperand {
        let index = usize::from(index).min(MAX_OPERANDS);
        while self.insts[inst].operands.len() <= index {
            let reg = self.new_reg();
            self.insts[inst].operands.push(reg);
        }
        &mut self.insts[inst].operands[index]
    }

    pub fn operand(&mut self, (place, index): OperandPlace) -> &mut MirOperand {
        let inst = self.inst(place);
        self.operand_at(inst, index)
    }

    pub fn reg_at(&mut self, inst: usize, index: u16) -> usize {
        if self.operand_at(inst, index).as_reg().is_none_or(|reg| reg.0 < Function::FIRST_VIRTUAL) {
            *self.operand_at(inst, index) = self.new_reg();
        }
        (self.operand_at(inst, index).number - Function::FIRST_VIRTUAL) as usize
    }

    pub fn reg(&mut self, (place, index): OperandPlace) -> &mut RegDraft {
        let inst = self.inst(place);
        let reg = self.reg_at(inst, index);
        &mut self.regs[reg]
    }

    pub fn shape(&mut self, at: OperandPlace) -> TypeShape {
        self.context.empty.shape(self.reg(at).ty.unwrap_or(OTHER_TYPE.into()))
    }

    /// Makes an operand an integer, and returns its value. A non-integer gets a fresh value.
    pub fn integer(&mut self, at: OperandPlace, kind: Option<Kind>) -> i64 {
        let fresh = OTHER_INTEGER + i64::from(self.operand(at).number & 0xffff);
        let operand = self.operand(at);
        if !matches!(operand.kind, Kind::Imm | Kind::Constant) {
            *operand = MirOperand::imm(fresh);
        }
        match kind {
            Some(Kind::Constant) => *operand = MirOperand::constant(64, operand.value),
            Some(_) => *operand = MirOperand::imm(operand.value),
            None => {}
        }
        operand.value
    }

    pub fn set_constant(&mut self, inst: usize, index: u16, value: i64) {
        let def = self.def(inst, index);
        self.insts[def].opcode = Some(self.context.empty.machine().constant);
        *self.operand_at(def, 1) = MirOperand::constant(64, value);
    }

    pub fn access(&mut self, place: Place, index: u16) -> &mut MemoryAccess {
        let (inst, index) = (self.inst(place), usize::from(index).min(MAX_OPERANDS));
        let other = MemoryAccess {
            size: Size { bits: 0, scalable: false },
            align: 1,
            space: 999,
            ordering: 0,
        };
        let accesses = &mut self.insts[inst].accesses;
        accesses.resize(accesses.len().max(index + 1), other);
        &mut accesses[index]
    }

    /// Makes one random edit, which may leave the function malformed.
    pub fn damage(&mut self, rng: &mut Rng) {
        let inst = rng.usize(..self.insts.len());
        let (other, index) =
            (rng.usize(..self.insts.len()), rng.u16(..=self.insts[inst].operands.len() as u16));
        let kinds = [
            Kind::Imm,
            Kind::Constant,
            Kind::Float,
            Kind::Block,
            Kind::Intrinsic,
            Kind::Comparison,
        ];
        match rng.u8(..9) {
            0 => self.insts[inst].count = Some(index.into()),
            1 => {
                *self.operand_at(inst, index) =
                    MirOperand::new(kinds[rng.usize(..kinds.len())], rng.u32(..70), rng.i64(-1..2))
            }
            2 => *self.operand_at(inst, index) = MirOperand::reg(Reg(rng.u32(..3))),
            3 => *self.operand_at(inst, index) = *self.operand_at(other, rng.u16(..3)),
            4 => self.insts[inst].opcode = self.insts[other].opcode,
            5 => self.insts[inst].flags ^= 1 << rng.u32(..32),
            6 => self.insts.iter_mut().for_each(|draft| draft.has_effects = true),
            7 => {
                let size = Size { bits: 8 << rng.u8(..5), scalable: rng.u8(..8) == 0 };
                let access =
                    |_| MemoryAccess { size, align: 4, space: rng.u32(..4), ordering: rng.u8(..8) };
                self.insts[inst].accesses = (0..index % 4).map(access).collect();
            }
            _ => {
                let reg = self.reg_at(inst, index);
                self.regs[reg].ty = Some(self.context.types[rng.usize(..8)]);
            }
        }
    }

    pub fn finish(mut self) -> Case {
        self.script.features.sort_unstable();
        if self.constraints.recipe.folds_features {
            self.script.features.clone_from(&self.context.all_features);
        } else if let Some(target) = &self.context.target {
            self.script.features = target.implied(&self.script.features);
        }
        for inst in 0..self.insts.len() {
            let count = self.insts[inst].count.unwrap_or(self.insts[inst].operands.len());
            self.operand_at(inst, count as u16);
            self.insts[inst].operands.truncate(count);
        }
        if let Some(result) = self.insts[0]
            .operands
            .first_mut()
            .filter(|first| first.kind == Kind::Reg && first.number >= Function::FIRST_VIRTUAL)
        {
            let is_free =
                self.regs[(result.number - Function::FIRST_VIRTUAL) as usize].def.is_none();
            *result = if is_free { MirOperand::def(Reg(result.number)) } else { *result };
        }

        let mut function = self.context.empty.clone();
        let block = function.add_block();
        let regs: Vec<_> = self
            .regs
            .iter()
            .map(|reg| {
                (function.add_reg(reg.ty.unwrap_or(OTHER_TYPE.into()), Some(reg.bank)), reg.uses)
            })
            .collect();
        let count = self.insts.len();
        // Insert a spacer before the root, so that no instruction is safe to fold merely by
        // adjacency.
        self.insts.insert(1, Draft::default());
        for draft in self.insts.into_iter().rev() {
            let inst = function.append(block, draft.opcode.unwrap_or(OTHER_OPCODE), draft.operands);
            let data = &mut function[inst];
            (data.flags, data.has_effects) = (draft.flags, draft.has_effects);
            data.accesses = draft.accesses.into_iter().map(|access| (access, 0)).collect();
        }
        let lacking = |&(reg, uses): &(Reg, u32)| {
            if function.def(reg).is_some() {
                uses.saturating_sub(function.use_count(reg))
            } else {
                0
            }
        };
        let uses: Vec<_> =
            regs.iter().flat_map(|reg| (0..lacking(reg)).map(|_| MirOperand::reg(reg.0))).collect();
        function.append(block, OTHER_OPCODE, uses);
        Case { function, root: handle(0, count), script: self.script }
    }
}
