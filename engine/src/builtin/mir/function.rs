//! A function of the built-in machine IR, and the edits that keep its definitions and uses right.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem::offset_of,
    sync::Arc,
};

use matchjit_tables::gisel::reg_flags;

use super::{MirOperand, OperandKind};
use crate::{
    Field, Handles, Records,
    gisel::{Bank, Banks, Defs, Inst, Layout, MemoryAccess, OperandKinds, Reg, Type},
};

/// What the IR needs to know about its target.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Machine {
    /// The opcode that copies a register.
    pub copy: u32,
    /// The opcode that defines an integer constant.
    pub constant: u32,
    /// The opcodes that build a vector from registers.
    pub build_vector: Vec<u32>,
    /// Whether each opcode has yet to be selected.
    pub generic: Vec<bool>,
    /// The bank of each register class.
    pub class_banks: Vec<Option<Bank>>,
    /// The class that a selected instruction gives to registers that have none.
    pub default_class: Option<u32>,
}

/// One instruction.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Instruction {
    /// Its opcode.
    pub opcode: u32,
    /// Its flags, numbered as LLVM's `MIFlag`.
    pub flags: u32,
    pub(super) operands: Records<MirOperand>,
    /// Its memory accesses, each with a number that is the owner's to choose.
    pub accesses: Vec<(MemoryAccess, u32)>,
    /// Whether it must stay where it is, even if nothing uses its results.
    pub has_effects: bool,
    /// A number that is the owner's to choose. Instructions built for this one inherit it.
    pub tag: u32,
    block: u32,
    previous: Option<Inst>,
    next: Option<Inst>,
    erased: bool,
}

impl Instruction {
    /// The flag of an instruction that is in a bundle with the one before it.
    pub(super) const BUNDLED_WITH_PREVIOUS: u32 = 1 << 2;
    /// The flag of an instruction that is in a bundle with the one after it.
    pub(super) const BUNDLED_WITH_NEXT: u32 = 1 << 3;

    pub(super) fn is_bundled(&self) -> bool {
        self.flags & (Self::BUNDLED_WITH_PREVIOUS | Self::BUNDLED_WITH_NEXT) != 0
    }

    /// Its operands, definitions first.
    #[inline]
    pub fn operands(&self) -> &[MirOperand] {
        &self.operands
    }

    /// The number of its block.
    pub fn block(&self) -> usize {
        self.block as usize
    }

    /// The instruction before it in its block.
    pub fn previous(&self) -> Option<Inst> {
        self.previous
    }

    /// The instruction after it in its block.
    pub fn next(&self) -> Option<Inst> {
        self.next
    }

    /// Whether it has been removed.
    pub fn is_erased(&self) -> bool {
        self.erased
    }
}

/// One virtual register.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Register {
    /// Its type.
    pub ty: Type,
    /// Its class, once it has been constrained.
    pub class: Option<u32>,
    /// One more than the number of its bank, or 0.
    bank: u32,
    pub(super) def: Option<Inst>,
    pub(super) uses: u32,
    /// Every instruction that names it, and perhaps some that no longer do.
    named_by: Vec<Inst>,
}

impl Register {
    /// Its bank.
    #[inline]
    pub fn bank(&self) -> Option<Bank> {
        self.bank.checked_sub(1).map(Bank)
    }

    /// Moves it to a bank.
    pub fn set_bank(&mut self, bank: Option<Bank>) {
        self.bank = bank.map_or(0, |bank| bank.0 + 1);
    }
}

/// Blocks of instructions in SSA form.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct Function {
    insts: Records<Instruction>,
    regs: Records<Register>,
    /// The last instruction of each block.
    blocks: Vec<Option<Inst>>,
    pub(super) successors: Vec<Vec<usize>>,
    pub(super) machine: Arc<Machine>,
    /// A hash of the banks of the machine's classes.
    pub(super) configuration: u64,
}

impl Function {
    /// The lowest virtual register. Those below it are physical.
    pub const FIRST_VIRTUAL: u32 = 1 << 31;

    /// Where a function keeps its fields.
    pub const LAYOUT: Layout = {
        let operands = Records::<MirOperand>::array(offset_of!(Instruction, operands));
        let regs = Records::<Register>::array(offset_of!(Self, regs));
        let number = Field::of::<u32>(offset_of!(MirOperand, number));
        Layout {
            insts: Handles::Indices(Records::<Instruction>::array(offset_of!(Self, insts))),
            opcode: Field::of::<u32>(offset_of!(Instruction, opcode)),
            flags: Field::of::<u32>(offset_of!(Instruction, flags)),
            operand_count: operands.len,
            operands: operands.start,
            operand_stride: operands.stride,
            operands_exist: false,
            patterns_only_add: false,
            kind: Field::of::<OperandKind>(offset_of!(MirOperand, kind)),
            kinds: OperandKinds {
                reg: OperandKind::Reg as u32,
                imm: OperandKind::Imm as u32,
                block: OperandKind::Block as u32,
                intrinsic: OperandKind::Intrinsic as u32,
                comparison: OperandKind::Comparison as u32,
            },
            reg: number,
            intrinsic: number,
            comparison: number,
            first_virtual: Self::FIRST_VIRTUAL,
            types: regs,
            ty: Field::of::<Type>(offset_of!(Register, ty)),
            regs,
            bank: Field::of::<u32>(offset_of!(Register, bank)),
            banks: Banks::Numbers,
            def: Field::of::<Option<Inst>>(offset_of!(Register, def)),
            defs: Defs::Handles,
        }
    };

    /// A function without blocks.
    pub fn new(machine: Arc<Machine>) -> Self {
        let mut function = Self {
            insts: Records::default(),
            regs: Records::default(),
            blocks: Vec::new(),
            successors: Vec::new(),
            machine: Arc::default(),
            configuration: 0,
        };
        function.set_machine(machine);
        function
    }

    /// Changes the target, which gives each register that has a class that class's bank.
    pub fn set_machine(&mut self, machine: Arc<Machine>) {
        for register in self.regs.iter_mut() {
            let bank = register.class.and_then(|class| *machine.class_banks.get(class as usize)?);
            register.set_bank(bank.or(register.bank()));
        }
        self.configuration =
            BuildHasherDefault::<DefaultHasher>::new().hash_one(&machine.class_banks);
        self.machine = machine;
    }

    /// Says which blocks can follow a block.
    pub fn set_successors(&mut self, block: usize, successors: Vec<usize>) {
        self.successors[block] = successors;
    }

    /// Appends an empty block, and returns its number.
    pub fn add_block(&mut self) -> usize {
        self.blocks.push(None);
        self.successors.push(Vec::new());
        self.blocks.len() - 1
    }

    /// How many blocks there are.
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// A block's instructions, from the last to the first.
    pub fn backwards(&self, block: usize) -> impl Iterator<Item = Inst> {
        std::iter::successors(self.blocks[block], |&inst| self[inst].previous)
    }

    /// What it knows about its target.
    #[doc(hidden)]
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Makes a virtual register.
    pub fn add_reg(&mut self, ty: impl Into<Type>, bank: Option<Bank>) -> Reg {
        let mut register = Register { ty: ty.into(), ..Register::default() };
        register.set_bank(bank);
        Reg(Self::FIRST_VIRTUAL + self.regs.push(register) as u32)
    }

    /// The virtual registers, in the order of their numbers.
    pub fn registers(&self) -> &[Register] {
        &self.regs
    }

    /// What is known about a register, if it is a virtual one.
    #[inline]
    pub fn register(&self, reg: Reg) -> Option<&Register> {
        self.regs.get(reg.0.checked_sub(Self::FIRST_VIRTUAL)? as usize)
    }

    /// Like [`Function::register`], but mutable.
    #[inline]
    pub fn register_mut(&mut self, reg: Reg) -> Option<&mut Register> {
        self.regs.get_mut(reg.0.checked_sub(Self::FIRST_VIRTUAL)? as usize)
    }

    /// Puts an instruction at the end of a block.
    pub fn append(
        &mut self,
        block: usize,
        opcode: u32,
        operands: impl IntoIterator<Item = MirOperand>,
    ) -> Inst {
        let previous = self.blocks[block];
        let data = Instruction { opcode, block: block as u32, previous, ..Instruction::default() };
        self.link(data, operands)
    }

    /// Puts an instruction before another.
    pub fn insert(
        &mut self,
        before: Inst,
        opcode: u32,
        operands: impl IntoIterator<Item = MirOperand>,
    ) -> Inst {
        let Instruction { block, mut previous, next, tag, erased, .. } = self[before];
        // An erased instruction still knows what followed it.
        let next = if erased { next } else { Some(before) };
        if erased {
            previous = next.map_or(self.blocks[block as usize], |next| self[next].previous);
        }
        self.link(
            Instruction { opcode, block, previous, next, tag, ..Default::default() },
            operands,
        )
    }

    fn link(&mut self, data: Instruction, operands: impl IntoIterator<Item = MirOperand>) -> Inst {
        let Instruction { block, previous, next, .. } = data;
        let inst = Inst::from_index(self.insts.push(data));
        self.join(block, previous, Some(inst));
        self.join(block, Some(inst), next);
        operands.into_iter().for_each(|operand| self.add_operand(inst, operand));
        inst
    }

    fn join(&mut self, block: u32, first: Option<Inst>, second: Option<Inst>) {
        if let Some(first) = first {
            self[first].next = second;
        }
        match second {
            Some(second) => self[second].previous = first,
            None => self.blocks[block as usize] = first,
        }
    }

    /// Appends an operand. Like LLVM, it keeps implicit operands behind the others.
    pub fn add_operand(&mut self, inst: Inst, operand: MirOperand) {
        self[inst].operands.edit(|operands| {
            let behind = |other: &&MirOperand| other.is_implicit() && !operand.is_implicit();
            let position = operands.len() - operands.iter().rev().take_while(behind).count();
            operands.insert(position, operand);
        });
        self.enter(inst, operand);
    }

    /// Appends an operand behind all others. Inline assembly has implicit ones in the middle.
    pub(super) fn push_operand(&mut self, inst: Inst, operand: MirOperand) {
        self[inst].operands.push(operand);
        self.enter(inst, operand);
    }

    /// Replaces an operand that exists.
    pub fn set_operand(&mut self, inst: Inst, index: usize, operand: MirOperand) {
        let old = std::mem::replace(&mut self[inst].operands[index], operand);
        self.leave(inst, old);
        self.enter(inst, operand);
    }

    fn enter(&mut self, inst: Inst, operand: MirOperand) {
        let Some(register) = operand.as_reg().and_then(|reg| self.register_mut(reg)) else {
            return;
        };
        if operand.is_def() {
            register.def = Some(inst);
        } else if operand.flags & reg_flags::DEBUG == 0 {
            register.uses += 1;
        }
        if register.named_by.last() != Some(&inst) {
            register.named_by.push(inst);
        }
    }

    fn leave(&mut self, inst: Inst, operand: MirOperand) {
        let Some(register) = operand.as_reg().and_then(|reg| self.register_mut(reg)) else {
            return;
        };
        if !operand.is_def() {
            register.uses -= u32::from(register.uses > 0 && operand.flags & reg_flags::DEBUG == 0);
        } else if register.def == Some(inst) {
            register.def = None;
        }
    }

    /// Removes an instruction. Its handle stays readable.
    pub fn remove(&mut self, inst: Inst) {
        if std::mem::replace(&mut self[inst].erased, true) {
            return;
        }
        let Instruction { block, previous, next, .. } = self[inst];
        self.join(block, previous, next);
        for index in 0..self[inst].operands.len() {
            self.leave(inst, self[inst].operands[index]);
        }
    }

    /// Makes every operand that names the virtual register `old` name `new`.
    pub fn rename(&mut self, old: Reg, new: Reg) {
        let Some(register) = self.register_mut(old).filter(|_| old != new) else { return };
        for inst in std::mem::take(&mut register.named_by) {
            for index in 0..self[inst].operands.len() {
                let operand = self[inst].operands[index];
                if operand.as_reg() == Some(old) && !self[inst].erased {
                    // The instruction that is being replaced must not take over the definition.
                    let def = self.register(new).and_then(|register| register.def);
                    self.set_operand(inst, index, MirOperand { number: new.0, ..operand });
                    if let Some(register) = self.register_mut(new) {
                        register.def = def.or(register.def);
                    }
                }
            }
        }
    }
}

impl std::ops::Index<Inst> for Function {
    type Output = Instruction;

    #[inline]
    fn index(&self, inst: Inst) -> &Instruction {
        &self.insts[inst.index()]
    }
}

impl std::ops::IndexMut<Inst> for Function {
    #[inline]
    fn index_mut(&mut self, inst: Inst) -> &mut Instruction {
        &mut self.insts[inst.index()]
    }
}
