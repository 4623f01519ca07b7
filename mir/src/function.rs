//! A function of the built-in machine IR, and the edits that keep its definitions and uses right.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem::offset_of,
    sync::Arc,
};

use matchjit_engine::{
    Field, Handles, Records,
    gisel::{Bank, Banks, Defs, Inst, Layout, OperandKinds, Reg, Type},
};
use smallvec::SmallVec;

use super::{
    Instruction, MirOperand, OperandKind, Register, instruction::Link, instructions::Instructions,
    rename::Mentions, spares::Spares,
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

/// The ends of a block's list of instructions, and the blocks that can follow it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Block {
    pub first: Link,
    pub last: Link,
    pub successors: SmallVec<[usize; 2]>,
}

/// Blocks of instructions in SSA form.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct Function {
    pub(super) insts: Instructions,
    pub(super) regs: Records<Register>,
    pub(super) blocks: Vec<Block>,
    pub(super) spares: Spares,
    pub(super) mentions: Mentions,
    pub(super) machine: Arc<Machine>,
    /// A hash of the banks of the machine's classes.
    pub(super) configuration: u64,
}

impl Function {
    /// The lowest virtual register. Those below it are physical.
    pub const FIRST_VIRTUAL: u32 = 1 << 31;

    /// Where a function keeps its fields.
    pub const LAYOUT: Layout = {
        let regs = Records::<Register>::array(offset_of!(Self, regs));
        let number = Field::of::<u32>(offset_of!(MirOperand, number));
        Layout {
            insts: Handles::Indices(Records::<Instruction>::array(offset_of!(Self, insts))),
            opcode: Field::of::<u32>(offset_of!(Instruction, opcode)),
            flags: Field::of::<u32>(offset_of!(Instruction, flags)),
            operand_count: Instruction::OPERAND_COUNT,
            operands: Instruction::OPERANDS,
            operand_stride: size_of::<MirOperand>() as u32,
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
            bank: Register::BANK,
            banks: Banks::Numbers,
            def: Field::of::<Link>(offset_of!(Register, def)),
            defs: Defs::Handles,
        }
    };

    /// A function without blocks.
    pub fn new(machine: Arc<Machine>) -> Self {
        let mut function = Self {
            insts: Instructions::default(),
            regs: Records::default(),
            blocks: Vec::new(),
            spares: Spares::default(),
            mentions: Mentions::default(),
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
        self.blocks[block].successors = SmallVec::from_slice(&successors);
    }

    /// Appends an empty block, and returns its number.
    pub fn add_block(&mut self) -> usize {
        self.blocks.push(Block::default());
        self.blocks.len() - 1
    }

    /// How many blocks there are.
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// A block's instructions, from the last to the first.
    pub fn backwards(&self, block: usize) -> impl Iterator<Item = Inst> {
        std::iter::successors(self.blocks[block].last.get(), |&inst| self[inst].previous())
    }

    /// What it knows about its target.
    #[doc(hidden)]
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Makes room for this many more instructions and virtual registers.
    pub fn reserve(&mut self, instructions: usize, registers: usize) {
        self.insts.reserve(instructions);
        self.regs.edit(|all| all.reserve(registers));
    }

    /// Makes a virtual register.
    #[inline]
    pub fn add_reg(&mut self, ty: impl Into<Type>, bank: Option<Bank>) -> Reg {
        let mut register = Register::default();
        register.ty = ty.into();
        register.set_bank(bank);
        Reg(Self::FIRST_VIRTUAL + self.regs.push(register) as u32)
    }

    /// The virtual registers, in the order of their numbers.
    #[inline]
    pub fn registers(&self) -> &[Register] {
        &self.regs
    }

    /// Like [`Function::registers`], but mutable.
    #[inline]
    pub fn registers_mut(&mut self) -> &mut [Register] {
        &mut self.regs
    }

    /// Where a virtual register is in [`Function::registers`].
    #[inline]
    pub(super) fn register_index(&self, reg: Reg) -> Option<usize> {
        position(reg).filter(|&index| index < self.regs.len())
    }

    /// What is known about a register, if it is a virtual one.
    #[inline]
    pub fn register(&self, reg: Reg) -> Option<&Register> {
        self.regs.get(position(reg)?)
    }

    /// Like [`Function::register`], but mutable.
    #[inline]
    pub fn register_mut(&mut self, reg: Reg) -> Option<&mut Register> {
        self.regs.get_mut(position(reg)?)
    }

    /// An instruction's record, which the caller must not move.
    #[inline]
    pub(super) fn data_mut(&mut self, inst: Inst) -> &mut Instruction {
        &mut self.insts[inst.index()]
    }

    /// Puts an instruction at the end of a block.
    pub fn append(
        &mut self,
        block: usize,
        opcode: u32,
        operands: impl IntoIterator<Item = MirOperand>,
    ) -> Inst {
        let inst = self.link(opcode, 0, block as u32, self.blocks[block].last, Link::NONE);
        operands.into_iter().for_each(|operand| self.add_operand(inst, operand));
        inst
    }

    /// Puts an instruction before another.
    #[inline]
    pub fn insert(
        &mut self,
        before: Inst,
        opcode: u32,
        operands: impl IntoIterator<Item = MirOperand>,
    ) -> Inst {
        let Instruction { block, mut previous, mut next, tag, erased, .. } = self[before];
        if erased {
            // An erased instruction still knows what followed it.
            let last = self.blocks[block as usize].last;
            previous = next.get().map_or(last, |next| self[next].previous);
        } else {
            next = Link::to(before);
        }
        let inst = self.link(opcode, tag, block, previous, next);
        operands.into_iter().for_each(|operand| self.add_operand(inst, operand));
        inst
    }

    /// Makes an instruction without operands between two neighbours.
    #[inline]
    fn link(&mut self, opcode: u32, tag: u32, block: u32, previous: Link, next: Link) -> Inst {
        let inst = self.take_spare_record().unwrap_or_else(|| self.insts.push_blank());
        let data = self.data_mut(inst);
        (data.opcode, data.tag, data.block) = (opcode, tag, block);
        (data.previous, data.next) = (previous, next);
        *self.link_after(block, previous) = Link::to(inst);
        *self.link_before(block, next) = Link::to(inst);
        inst
    }

    /// What leads to the instruction after `inst`, or without one to the block's first.
    #[inline]
    fn link_after(&mut self, block: u32, inst: Link) -> &mut Link {
        match inst.get() {
            Some(inst) => &mut self.data_mut(inst).next,
            None => &mut self.blocks[block as usize].first,
        }
    }

    /// What leads to the instruction before `inst`, or without one to the block's last.
    #[inline]
    fn link_before(&mut self, block: u32, inst: Link) -> &mut Link {
        match inst.get() {
            Some(inst) => &mut self.data_mut(inst).previous,
            None => &mut self.blocks[block as usize].last,
        }
    }

    /// Appends an operand. Like LLVM, it keeps implicit operands behind the others.
    #[inline(always)]
    pub fn add_operand(&mut self, inst: Inst, operand: MirOperand) {
        self.data_mut(inst).add(operand);
        self.enter(inst, operand);
    }

    /// Appends an operand behind all others. Inline assembly has implicit ones in the middle.
    pub(super) fn push_operand(&mut self, inst: Inst, operand: MirOperand) {
        self.data_mut(inst).push(operand);
        self.enter(inst, operand);
    }

    /// Replaces an operand that exists.
    #[inline]
    pub fn set_operand(&mut self, inst: Inst, index: usize, operand: MirOperand) {
        let old = std::mem::replace(&mut self.data_mut(inst).operands_mut()[index], operand);
        if let Some(register) = old.as_reg().and_then(|reg| self.register_mut(reg)) {
            register.leave(inst, &old);
        }
        self.enter(inst, operand);
    }

    #[inline(always)]
    fn enter(&mut self, inst: Inst, operand: MirOperand) {
        if let Some(index) = operand.as_reg().and_then(|reg| self.register_index(reg)) {
            self.regs[index].enter(inst, &operand);
            self.mentions.add(index, inst);
        }
    }

    /// Removes an instruction. Its handle stays readable.
    #[inline]
    pub fn remove(&mut self, inst: Inst) {
        let data = &mut self.insts[inst.index()];
        if std::mem::replace(&mut data.erased, true) {
            return;
        }
        let regs = &mut *self.regs;
        for operand in data.operands() {
            if let Some(register) = operand.as_reg().and_then(|reg| regs.get_mut(position(reg)?)) {
                register.leave(inst, operand);
            }
        }
        let Instruction { block, previous, next, .. } = *data;
        *self.link_after(block, previous) = next;
        *self.link_before(block, next) = previous;
    }
}

/// Where a register would be among the virtual ones.
#[inline]
fn position(reg: Reg) -> Option<usize> {
    reg.0.checked_sub(Function::FIRST_VIRTUAL).map(|index| index as usize)
}

impl std::ops::Index<Inst> for Function {
    type Output = Instruction;

    #[inline]
    fn index(&self, inst: Inst) -> &Instruction {
        &self.insts[inst.index()]
    }
}

/// The first mutable borrow of an instruction moves its operands to the heap, since the borrower may
/// move the instruction. [`Ir::set_opcode`](matchjit_engine::gisel::Ir::set_opcode) and
/// [`Ir::set_flags`](matchjit_engine::gisel::Ir::set_flags) do not.
impl std::ops::IndexMut<Inst> for Function {
    #[inline]
    fn index_mut(&mut self, inst: Inst) -> &mut Instruction {
        let data = self.data_mut(inst);
        data.detach();
        data
    }
}
