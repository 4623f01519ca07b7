//! Selects what a pattern cannot describe: wide and floating-point constants, addresses, and
//! branches through jump tables.

use matchjit::gisel::{Bank, Inst, Ir, MemoryAccess, Reg, Size};
use matchjit_mir::{Function, MirOperand, Module, Names, OperandKind, Space};

use crate::{
    addresses::Addresses,
    constants::{Steps, float, integer},
    lower::WORD,
    opcodes::{Generic, Opcode::*, Opcodes},
    registers,
    subtarget::{Addressing, JumpTables},
};

const GOT_ENTRY: &str = "(dereferenceable invariant load (p0) from got)";

pub struct ByHand {
    addresses: Addresses,
    jump_tables: JumpTables,
    opcodes: Opcodes,
    zero: MirOperand,
    float_bank: Bank,
    /// The class of the registers that an indirect jump may go through.
    jump_class: Option<u32>,
    /// The text of a load from the global offset table.
    got_entry: u32,
}

impl ByHand {
    pub fn new(module: &mut Module, addressing: &Addressing) -> Self {
        let opcodes = Opcodes::new(&mut module.names);
        let addresses = Addresses::new(module, &opcodes, addressing);
        let names = &mut module.names;
        let [_, float_bank, _] = registers::banks(names);
        Self {
            addresses,
            jump_tables: addressing.jump_tables,
            opcodes,
            zero: MirOperand::reg(Reg(names.number(Space::Register, "x0"))),
            float_bank,
            jump_class: names.find(Space::Class, "gprjalr"),
            got_entry: names.number(Space::Text, GOT_ENTRY),
        }
    }

    /// Selects `inst` if it is one of the instructions handled here, and returns whether it was.
    pub fn select(&self, function: &mut Function, inst: Inst, names: &Names) -> bool {
        let Some(opcode) = self.opcodes.generic(function.opcode(inst)) else { return false };
        if opcode == Generic::G_BRJT {
            return self.branch_through_table(function, inst);
        }
        let Some(steps) = self.steps(function, inst, opcode, names) else { return false };
        let mut source = self.zero;
        for (position, &(opcode, immediate)) in steps.iter().enumerate() {
            let def = match position + 1 == steps.len() {
                true => function[inst].operands()[0],
                false => MirOperand::def(function.add_reg(WORD, None)),
            };
            let has_source = !matches!(opcode, LUI | PseudoLLA | PseudoLGA);
            let operands = [def].into_iter().chain(has_source.then_some(source)).chain(immediate);
            let new = function.insert(inst, self.opcodes[opcode], operands);
            if opcode == PseudoLGA {
                let size = Size { bits: 64, scalable: false };
                let access = MemoryAccess { size, align: 8, ..MemoryAccess::default() };
                function.add_access(new, access, self.got_entry);
            }
            source = MirOperand::reg(Reg(def.number));
        }
        function.remove(inst);
        true
    }

    /// Expands `G_BRJT`. LLVM 19 leaves that to the selector; later releases expand it earlier.
    fn branch_through_table(&self, function: &mut Function, inst: Inst) -> bool {
        let &[table, _, index] = function[inst].operands() else { return false };
        let entries = self.jump_tables;
        let (shift, load) = if entries == JumpTables::Addresses64 { (3, LD) } else { (2, LW) };
        let mut emit = |opcode, operands: [MirOperand; 2]| {
            let result = function.add_reg(WORD, None);
            let operands = [MirOperand::def(result)].into_iter().chain(operands);
            function.insert(inst, self.opcodes[opcode], operands);
            MirOperand::reg(result)
        };
        let offset = emit(SLLI, [index, MirOperand::imm(shift)]);
        let entry = emit(ADD, [table, offset]);
        let mut target = emit(load, [entry, MirOperand::imm(0)]);
        if entries == JumpTables::Differences {
            target = emit(ADD, [target, table]);
        }
        if let Some(register) = function.register_mut(Reg(target.number)) {
            register.class = self.jump_class;
        }
        function.insert(inst, self.opcodes[PseudoBRIND], [target, MirOperand::imm(0)]);
        function.remove(inst);
        true
    }

    fn steps(
        &self,
        function: &Function,
        inst: Inst,
        opcode: Generic,
        names: &Names,
    ) -> Option<Steps> {
        use Generic::*;
        // Drop these: a prefetch is a hint that needs an extension, and the other is only a marker.
        if matches!(opcode, G_PREFETCH | G_INVOKE_REGION_START) {
            return Some(Steps::new());
        }
        let &[result, operand] = function[inst].operands() else { return None };
        let is_float = function.reg_bank(result.as_reg()?)? == self.float_bank;
        let ty = function.reg_type(result.as_reg()?);
        match (opcode, operand.kind) {
            (G_CONSTANT, OperandKind::Constant) if ty == WORD.into() && !is_float => {
                Some(integer(operand.value))
            }
            (G_FCONSTANT, OperandKind::Float) => {
                let fits = |&(_, mover): &_| !is_float || (mover == FMV_D_X) == (ty == WORD.into());
                let (bits, mover) =
                    float(names.name(Space::Text, operand.value as u32)?).filter(fits)?;
                let mut steps = if bits == 0 && is_float { Steps::new() } else { integer(bits) };
                steps.extend(is_float.then_some((mover, None)));
                Some(steps)
            }
            _ => self.addresses.steps(opcode, operand),
        }
    }
}
