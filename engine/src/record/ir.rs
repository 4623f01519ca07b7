//! Presents records to the interpreter as machine IR, and collects what a rule emits.

use matchjit_tables::gisel::reg_flags;
use smallvec::SmallVec;

use super::{
    description::{GenericOperand, Opcode, ValueType},
    fold::Folds,
    function::Function,
    host::Host,
    machine::Role,
    schedule::{Holder, Shape},
};
use crate::{
    Fault,
    gisel::{self, Bank, Inst, Ir, MemoryAccess, NewOperand, Reg, Size, Type, TypeShape},
};

/// Stands for an argument of a folded instruction that is not before the root. Checks fail on it.
pub const BAD: Reg = Reg(u32::MAX);
/// Set in the rule's temporaries. Other registers that a rule adds are physical.
const TEMPORARY: u32 = 1 << 31;
/// The index in the handle of a rule's first machine instruction.
const FIRST_OUTPUT: usize = 1 << 31;

/// An operand of a machine instruction.
#[derive(Clone, Copy)]
pub enum Emitted {
    /// A value of the function.
    Value(Role, Reg),
    /// The rule's temporary with this index.
    Temporary(Role, u32),
    /// The physical register with this symbol.
    Physical(Role, u32),
    /// An integer, a block or a condition.
    Immediate(i64),
}

impl Emitted {
    pub fn role(&self) -> Role {
        match *self {
            Self::Value(role, _) | Self::Temporary(role, _) | Self::Physical(role, _) => role,
            Self::Immediate(_) => Role::Immediate,
        }
    }
}

/// A machine instruction.
#[derive(Clone)]
pub struct Output {
    pub opcode: u32,
    pub operands: SmallVec<[Emitted; 6]>,
}

impl Output {
    pub fn shape(&self) -> Shape {
        let holder = |operand: &Emitted| match *operand {
            Emitted::Temporary(_, index) => Holder::Temporary(index),
            Emitted::Physical(_, symbol) => Holder::Physical(symbol),
            Emitted::Value(..) | Emitted::Immediate(_) => Holder::Other,
        };
        (
            self.opcode,
            self.operands.iter().map(|operand| (operand.role(), holder(operand))).collect(),
        )
    }
}

pub struct RecordIr<'a, I, M, C> {
    folds: &'a Folds<'a, I, M, C>,
    /// Those of the selection.
    pub marks: &'a mut [u8],
    pub host: &'a Host<I, M, C>,
    pub function: &'a Function<'a, I, C>,
    pub root: u32,
    /// The instructions that the rule has put before the root.
    pub built: Vec<Output>,
    /// What the rule has changed the root into.
    pub mutated: Option<Output>,
    pub temps: u32,
}

impl<'a, I, M, C> RecordIr<'a, I, M, C> {
    #[inline]
    pub fn new(folds: &'a Folds<'a, I, M, C>, marks: &'a mut [u8]) -> Self {
        let Folds { host, function, .. } = *folds;
        Self { folds, marks, host, function, root: 0, built: Vec::new(), mutated: None, temps: 0 }
    }

    #[inline]
    fn record(&self, inst: Inst) -> (&'a I, &'a Opcode) {
        let record = &self.function.insts[inst.index()];
        (record, self.host.opcode(record))
    }

    #[inline]
    pub fn described(&self, inst: Inst, index: u16) -> Option<(&'a I, GenericOperand)> {
        let (record, opcode) = self.record(inst);
        Some((record, *opcode.operands.get(usize::from(index))?))
    }

    /// The register of the value with this index.
    #[inline]
    pub fn value(&self, index: u64) -> Reg {
        if index < self.root.into() { Reg(index as u32) } else { BAD }
    }

    /// What an operand that is no register holds.
    #[inline]
    pub fn number(&self, inst: Inst, index: u16) -> Option<i64> {
        match self.described(inst, index)? {
            (_, GenericOperand::Result | GenericOperand::Argument { .. }) => None,
            (_, GenericOperand::Intrinsic(number)) => Some(number.into()),
            (record, GenericOperand::Condition(field)) => Some(self.host.key(record, field) as i64),
            (
                record,
                GenericOperand::Constant(field)
                | GenericOperand::Float(field)
                | GenericOperand::Immediate(field)
                | GenericOperand::Block(field),
            ) => Some(self.host.read(record, field)),
        }
    }

    #[inline]
    fn value_type(&self, Reg(value): Reg) -> Option<ValueType> {
        self.host.value_type(self.function.insts.get(value as usize)?)
    }

    #[inline]
    pub fn type_of(&self, inst: Inst, index: u16) -> Option<ValueType> {
        self.value_type(match self.described(inst, index)?.1 {
            GenericOperand::Result | GenericOperand::Argument { has_result_type: true, .. } => {
                Reg(inst.index() as u32)
            }
            _ => self.reg(inst, index)?,
        })
    }

    /// Appends an operand to one of the rule's instructions.
    #[inline]
    pub fn append(&mut self, out: Inst, operand: Emitted) {
        let output = match out.index().checked_sub(FIRST_OUTPUT) {
            Some(index) => self.built.get_mut(index),
            None => self.mutated.as_mut(),
        };
        output.expect("a verified rule appends only to its outputs").operands.push(operand);
    }

    #[inline]
    fn copied(&self, from: Inst, index: u16) -> Option<Emitted> {
        Some(match self.reg(from, index) {
            Some(reg) if reg.0 == self.root => Emitted::Value(Role::Result, reg),
            Some(reg) => Emitted::Value(Role::Register, reg),
            None => Emitted::Immediate(self.number(from, index)?),
        })
    }
}

impl<I, M, C> Ir for RecordIr<'_, I, M, C> {
    #[inline]
    fn opcode(&self, inst: Inst) -> u32 {
        self.record(inst).1.generic
    }

    #[inline]
    fn operand_count(&self, inst: Inst) -> u32 {
        self.record(inst).1.operands.len() as u32
    }

    #[inline]
    fn operand(&self, inst: Inst, index: u16) -> Option<gisel::Operand> {
        let (record, operand) = self.described(inst, index)?;
        Some(match operand {
            GenericOperand::Result => gisel::Operand::Reg(Reg(inst.index() as u32)),
            GenericOperand::Argument { source, .. } => {
                let index = self.host.argument(record, source, self.function.pool);
                gisel::Operand::Reg(index.map_or(BAD, |index| self.value(index)))
            }
            GenericOperand::Constant(field) => {
                let signed = self.host.read(record, field);
                gisel::Operand::Constant { signed, unsigned: Some(signed as u64) }
            }
            GenericOperand::Float(_) => gisel::Operand::Float,
            GenericOperand::Immediate(field) => gisel::Operand::Imm(self.host.read(record, field)),
            GenericOperand::Block(_) => gisel::Operand::Block,
            GenericOperand::Condition(field) => {
                let condition = self.host.description.condition(self.host.key(record, field));
                gisel::Operand::Comparison(condition.unwrap_or(u32::MAX))
            }
            GenericOperand::Intrinsic(number) => gisel::Operand::Intrinsic(number),
        })
    }

    #[inline]
    fn operand_type(&self, inst: Inst, index: u16) -> Option<Type> {
        Some(self.type_of(inst, index)?.llt.into())
    }

    #[inline]
    fn operand_bank(&self, inst: Inst, index: u16) -> Option<Bank> {
        Some(self.type_of(inst, index)?.bank)
    }

    #[inline]
    fn access_count(&self, inst: Inst) -> u32 {
        self.access(inst, 0).is_some().into()
    }

    #[inline]
    fn access(&self, inst: Inst, index: u32) -> Option<MemoryAccess> {
        let access = self.record(inst).1.access.filter(|_| index == 0)?;
        let size = match access.bits {
            Some(bits) => Size { bits: bits.into(), scalable: false },
            None => TypeShape::from(self.type_of(inst, 0)?.llt).size,
        };
        Some(MemoryAccess { size, align: access.align.into(), ..MemoryAccess::default() })
    }

    #[inline]
    fn reg_type(&self, reg: Reg) -> Type {
        self.value_type(reg).map_or(Type::NONE, |ty| ty.llt.into())
    }

    #[inline]
    fn def(&self, reg: Reg) -> Option<Inst> {
        (reg != BAD).then(|| Inst::from_index(reg.0 as usize))
    }

    #[inline]
    fn use_count(&self, Reg(value): Reg) -> u32 {
        let count = (value != BAD.0).then(|| self.host.use_count(self.function, value)).flatten();
        count.map_or(2, |count| count.min(2) as u32)
    }

    /// Any scalar can be an address.
    #[inline]
    fn shape(&self, ty: Type) -> TypeShape {
        let Some(llt) = ty.to_llt() else { return TypeShape::default() };
        TypeShape { pointer_bits: if llt.lanes == 0 { llt.bits } else { 0 }, ..llt.into() }
    }

    /// A class can be in several banks, so `RecordTarget::decide` tests classes.
    #[inline]
    fn class_bank(&self, _: u32, _: Type) -> Option<Bank> {
        None
    }

    #[inline]
    fn holds_constant(&self, inst: Inst, index: u16, value: i64, _: bool) -> bool {
        self.reg(inst, index).and_then(|reg| self.def(reg)).is_some_and(|def| {
            let (record, opcode) = self.record(def);
            opcode.constant.is_some_and(|field| self.host.read(record, field) == value)
        })
    }

    #[inline]
    fn identical(&self, first: (Inst, u16), second: (Inst, u16)) -> bool {
        let reg = |(inst, index)| self.reg(inst, index).filter(|&reg| reg != BAD);
        reg(first).is_some() && reg(first) == reg(second)
    }

    #[inline]
    fn is_safe_to_fold(&self, inst: Inst, _: Inst) -> bool {
        self.folds.allows(inst.index() as u32, self.root, self.marks)
    }

    fn fold_obstacle(&self, inst: Inst, _: Inst) -> Option<String> {
        self.folds.check(inst.index() as u32, self.root, self.marks).err().map(Into::into)
    }

    #[inline]
    fn build(&mut self, _: Inst, opcode: u32) -> Inst {
        self.built.push(Output { opcode, operands: SmallVec::new() });
        Inst::from_index(FIRST_OUTPUT + self.built.len() - 1)
    }

    #[inline]
    fn new_reg(&mut self, _: Type) -> Reg {
        self.temps += 1;
        Reg(TEMPORARY | (self.temps - 1))
    }

    /// The input is read-only, so the root is copied and not changed.
    #[inline]
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        let operands = (0..).map_while(|index| self.copied(inst, index)).collect();
        self.mutated = Some(Output { opcode, operands });
    }

    #[inline]
    fn add(&mut self, out: Inst, operand: NewOperand) {
        let operand = match operand {
            NewOperand::Reg { flags, .. } if flags & reg_flags::IMPLICIT != 0 => return,
            NewOperand::Reg { reg: Reg(reg), flags, .. } => {
                let role =
                    if flags & reg_flags::DEFINE != 0 { Role::Result } else { Role::Register };
                match reg.checked_sub(TEMPORARY) {
                    Some(index) => Emitted::Temporary(role, index),
                    None => Emitted::Physical(role, reg),
                }
            }
            NewOperand::Imm(value) | NewOperand::Constant { value, .. } => {
                Emitted::Immediate(value)
            }
            NewOperand::Intrinsic(number) => Emitted::Immediate(number.into()),
        };
        self.append(out, operand);
    }

    #[inline]
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        let missing = || Fault::new(format!("there is no operand {index} to copy"));
        self.append(out, self.copied(from, index).ok_or_else(missing)?);
        Ok(())
    }

    #[inline]
    fn erase(&mut self, _: Inst) {}
}
