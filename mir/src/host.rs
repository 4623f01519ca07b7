//! The GlobalISel host contract over the built-in machine IR.

use matchjit_engine::{
    Fault,
    gisel::{Bank, Inst, Ir, MemoryAccess, NewOperand, Operand, Reg, Type},
};
use matchjit_tables::gisel::{Llt, reg_flags};

use super::{Function, MirOperand, OperandKind};

/// The longest chain of copies that is followed, since malformed IR can have a cycle of them.
const MAX_COPIES: usize = 64;
/// How far a load may move down. Looking further would make selection quadratic.
const MAX_BETWEEN: usize = 20;

impl Function {
    /// The integer constant that a register holds, seen through copies.
    #[inline]
    pub fn constant(&self, reg: Reg) -> Option<i64> {
        let def = &self[self.source(reg)?.0];
        let value = def.operands().get(1).filter(|_| def.opcode == self.machine.constant)?;
        matches!(value.kind, OperandKind::Constant | OperandKind::Imm).then_some(value.value)
    }

    /// If `inst` copies a typed register, the definition of that register and the register.
    #[inline]
    fn copied(&self, inst: Inst) -> Option<(Inst, Reg)> {
        let data = Some(&self[inst]).filter(|data| data.opcode == self.machine.copy)?;
        let from = data.operands().get(1)?.as_reg()?;
        Some((self.register(from).filter(|from| from.ty != Type::NONE)?.def.get()?, from))
    }

    fn is_splat_of(&self, inst: Inst, value: i64) -> bool {
        let elements = self[inst].operands().get(1..).unwrap_or_default();
        let holds = |element: &MirOperand| element.as_reg().and_then(|reg| self.constant(reg));
        self.machine.build_vector.contains(&self[inst].opcode)
            && !elements.is_empty()
            && elements.iter().all(|element| holds(element) == Some(value))
    }

    /// Whether `last` soon follows `first`, with no effect in between.
    fn is_quiet_between(&self, first: Inst, last: Inst) -> bool {
        let mut following = self.following(first).take(MAX_BETWEEN);
        following.find(|&inst| inst == last || self[inst].has_effects) == Some(last)
    }

    /// The instructions after `inst` in its block, except debug values.
    #[inline]
    fn following(&self, inst: Inst) -> impl Iterator<Item = Inst> {
        let all = std::iter::successors(self[inst].next(), |&inst| self[inst].next());
        all.filter(|&inst| !self[inst].is_debug)
    }

    #[inline]
    fn operand_at(&self, (inst, index): (Inst, u16)) -> Option<MirOperand> {
        self[inst].operands().get(usize::from(index)).copied()
    }

    fn set_class(&mut self, reg: Reg, class: u32) {
        let bank = self.class_bank(class, Type::NONE);
        if let Some(register) = self.register_mut(reg) {
            register.class = Some(class);
            register.set_bank(bank.or(register.bank()));
        }
    }

    fn set_missing_classes(&mut self, inst: Inst, class: u32) {
        for index in 0..self[inst].operands().len() {
            let is_free = |&reg: &Reg| self.register(reg).is_some_and(|r| r.class.is_none());
            if let Some(reg) = self[inst].operands()[index].as_reg().filter(is_free) {
                self.set_class(reg, class);
            }
        }
    }
}

#[cold]
fn no_operand(index: u16) -> Fault {
    Fault::new(format!("there is no operand {index} to copy"))
}

fn not_a_register(what: &str) -> Fault {
    Fault::new(format!("{what} is not a register"))
}

impl Ir for Function {
    #[inline]
    fn view(&self) -> usize {
        std::ptr::from_ref(self).expose_provenance()
    }

    #[inline]
    fn configuration(&self) -> u64 {
        self.configuration
    }

    #[inline]
    fn opcode(&self, inst: Inst) -> u32 {
        self[inst].opcode
    }

    #[inline]
    fn flags(&self, inst: Inst) -> u32 {
        self[inst].flags
    }

    #[inline]
    fn operand_count(&self, inst: Inst) -> u32 {
        self[inst].operands().len() as u32
    }

    #[inline]
    fn operand(&self, inst: Inst, index: u16) -> Option<Operand> {
        self.operand_at((inst, index)).map(Operand::from)
    }

    #[inline]
    fn reg(&self, inst: Inst, index: u16) -> Option<Reg> {
        self[inst].operands().get(usize::from(index))?.as_reg()
    }

    #[inline]
    fn access_count(&self, inst: Inst) -> u32 {
        self[inst].accesses.len() as u32
    }

    #[inline]
    fn access(&self, inst: Inst, index: u32) -> Option<MemoryAccess> {
        self[inst].accesses.get(index as usize).map(|access| access.0)
    }

    #[inline]
    fn reg_type(&self, reg: Reg) -> Type {
        self.register(reg).map_or(Type::NONE, |register| register.ty)
    }

    #[inline]
    fn reg_bank(&self, reg: Reg) -> Option<Bank> {
        self.register(reg)?.bank()
    }

    #[inline]
    fn def(&self, reg: Reg) -> Option<Inst> {
        self.register(reg)?.def.get()
    }

    #[inline]
    fn source(&self, reg: Reg) -> Option<(Inst, Reg)> {
        let (mut def, mut reg) = (self.def(reg)?, reg);
        for _ in 1..MAX_COPIES {
            let Some(copied) = self.copied(def) else { break };
            (def, reg) = copied;
        }
        Some((def, reg))
    }

    #[inline]
    fn use_count(&self, reg: Reg) -> u32 {
        self.register(reg).map_or(0, |register| register.uses)
    }

    fn pointer_type(&self, bits: u16) -> Option<Type> {
        Some(Llt::pointer(0, bits.into()).into())
    }

    #[inline]
    fn class_bank(&self, class: u32, _: Type) -> Option<Bank> {
        *self.machine.class_banks.get(class as usize)?
    }

    #[inline]
    fn holds_constant(&self, inst: Inst, index: u16, value: i64, splat: bool) -> bool {
        self.reg(inst, index).is_some_and(|reg| {
            self.constant(reg) == Some(value)
                || splat && self.source(reg).is_some_and(|(def, _)| self.is_splat_of(def, value))
        })
    }

    fn is_splat(&self, inst: Inst, ones: bool) -> bool {
        self.is_splat_of(inst, -i64::from(ones))
    }

    fn identical(&self, first: (Inst, u16), second: (Inst, u16)) -> bool {
        let essence = |operand| {
            let operand = self.operand_at(operand)?;
            Some(MirOperand { flags: operand.flags & reg_flags::DEFINE, ..operand })
        };
        essence(first).is_some_and(|first| Some(first) == essence(second))
    }

    fn can_replace(&self, old: Reg, new: Reg) -> bool {
        self.register(old).zip(self.register(new)).is_some_and(|(old, new)| {
            let is_free = old.bank().is_none() && old.class.is_none();
            old.ty == new.ty && (is_free || (old.bank(), old.class) == (new.bank(), new.class))
        })
    }

    fn type_name(&self, ty: Type) -> Option<String> {
        ty.to_llt().map(|ty| ty.to_string())
    }

    #[inline]
    fn is_safe_to_fold(&self, inst: Inst, root: Inst) -> bool {
        let data = &self[inst];
        data.next() == Some(root)
            || !data.has_effects
                && (data.accesses.is_empty() || self.is_quiet_between(inst, root))
                && !data.operands().iter().any(MirOperand::is_implicit)
            || self.following(inst).next() == Some(root)
    }

    #[inline]
    fn build(&mut self, root: Inst, opcode: u32) -> Inst {
        self.insert(root, opcode, [])
    }

    fn build_constant(&mut self, root: Inst, reg: Reg, value: i64) -> Result<(), Fault> {
        let ty = self.reg_type(reg);
        let value = MirOperand::constant(self.shape(ty).scalar_bits, value);
        let vector = ty.to_llt().filter(|ty| ty.lanes > 0 && !ty.scalable);
        let Some((vector, &opcode)) = vector.zip(self.machine.build_vector.first()) else {
            self.insert(root, self.machine.constant, [MirOperand::def(reg), value]);
            return Ok(());
        };
        let element = self.add_reg(Llt { lanes: 0, ..vector }, None);
        self.insert(root, self.machine.constant, [MirOperand::def(element), value]);
        let elements = std::iter::repeat_n(MirOperand::reg(element), vector.lanes.into());
        self.insert(root, opcode, [MirOperand::def(reg)].into_iter().chain(elements));
        Ok(())
    }

    #[inline]
    fn new_reg(&mut self, ty: Type) -> Reg {
        self.add_reg(ty, None)
    }

    #[inline]
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        self.data_mut(inst).opcode = opcode;
    }

    #[inline]
    fn set_flags(&mut self, inst: Inst, flags: u32) {
        self.data_mut(inst).flags = flags;
    }

    #[inline]
    fn add(&mut self, out: Inst, operand: NewOperand) {
        self.add_operand(out, operand.into());
    }

    #[inline]
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        let operand = self.operand_at((from, index)).ok_or_else(|| no_operand(index))?;
        self.add_operand(out, operand);
        Ok(())
    }

    fn set_last_sub_reg(&mut self, out: Inst, sub_reg: u32) -> Result<(), Fault> {
        let last = self.data_mut(out).operands_mut().last_mut();
        let last = last.filter(|last| last.kind == OperandKind::Reg);
        last.ok_or_else(|| not_a_register("the last operand"))?.value = sub_reg.into();
        Ok(())
    }

    /// This IR has no instruction descriptions to take implicit operands from, so one that is
    /// missing is no fault.
    fn mark_dead(&mut self, out: Inst, implicit: u16) -> Result<(), Fault> {
        let operands = self.data_mut(out).operands_mut().iter_mut();
        if let Some(operand) = operands.filter(|operand| operand.is_implicit()).nth(implicit.into())
        {
            operand.flags |= reg_flags::DEAD;
        }
        Ok(())
    }

    #[inline]
    fn copy_accesses(&mut self, out: Inst, from: Inst) {
        for index in 0..self[from].accesses.len() {
            let (access, number) = self[from].accesses[index];
            self.add_access(out, access, number);
        }
    }

    fn constrain_operand(&mut self, out: Inst, index: u16, class: u32) -> Result<(), Fault> {
        let reg = self.reg(out, index).ok_or_else(|| not_a_register("an operand to constrain"))?;
        self.set_class(reg, class);
        Ok(())
    }

    #[inline]
    fn constrain(&mut self, out: Inst) {
        if let Some(class) = self.machine.default_class {
            self.set_missing_classes(out, class);
        }
    }

    fn replace_reg(&mut self, old: Reg, new: Reg) -> Result<(), Fault> {
        self.rename(old, new);
        Ok(())
    }

    #[inline]
    fn erase(&mut self, inst: Inst) {
        self.remove(inst);
    }
}
