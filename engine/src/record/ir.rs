//! Presents records to the interpreter as machine IR. An instruction's handle and its register both
//! have the number of its [node](super::nodes).

use matchjit_tables::gisel::reg_flags;

use super::{
    description::{Comparison, Description},
    fold::Folds,
    input::ValueType,
    machine::Role,
    nodes::{Node, Nodes},
    opcode::{Effect, GenericOperand},
    output::{Emitted, Output, Outputs},
};
use crate::{
    Fault,
    gisel::{self, Bank, Inst, Ir, MemoryAccess, NewOperand, Reg, Size, Type, TypeShape},
};

/// Stands for a second result, and for an argument that is not before the root. Neither has a definition.
const BAD: Reg = Reg(u32::MAX);
/// Set in the rule's temporaries.
const TEMPORARY: u32 = 1 << 31;
/// The index in the handle of a rule's first machine instruction.
const FIRST_OUTPUT: usize = 1 << 31;

pub struct RecordIr<'a, I, C> {
    pub description: &'a Description,
    pub folds: &'a Folds<'a, I, C>,
    pub nodes: &'a Nodes<'a, I, C>,
    /// Those of the selection.
    pub marks: &'a mut [u8],
    pub uses: &'a [u32],
    /// The number of the node that is being matched.
    pub root: u32,
    /// The index of its record.
    pub limit: u32,
    pub outputs: &'a mut Outputs,
}

impl<'a, I, C> RecordIr<'a, I, C> {
    #[inline]
    pub fn node(&self, inst: Inst) -> &'a Node<'a, I> {
        &self.nodes.all[inst.index()]
    }

    #[inline]
    pub fn described(
        &self,
        inst: Inst,
        index: u16,
    ) -> Option<(&'a Node<'a, I>, &'a GenericOperand)> {
        let node = self.node(inst);
        Some((node, node.opcode.operands.get(usize::from(index))?))
    }

    /// The number of the node that defines an operand.
    #[inline]
    pub fn definition(&self, (inst, index): (Inst, u16)) -> Option<u32> {
        self.nodes.definition(self.node(inst), index.into(), self.limit)
    }

    /// What an operand that is no register holds.
    #[inline]
    pub fn number(&self, inst: Inst, index: u16) -> Option<i64> {
        let (node, &operand) = self.described(inst, index)?;
        self.nodes.number(node, operand)
    }

    #[inline]
    pub fn comparison(&self, inst: Inst, index: u16) -> Option<Comparison> {
        let (node, &GenericOperand::Condition(lookup)) = self.described(inst, index)? else {
            return None;
        };
        self.description.condition(self.nodes.host.position(node.record, lookup)?.into())
    }

    #[inline]
    pub fn type_of(&self, inst: Inst, index: u16) -> Option<ValueType> {
        self.nodes.type_of(self.node(inst), index.into(), self.limit)
    }

    #[inline]
    fn output(&mut self, out: Inst) -> &mut Output {
        let position = out.index().checked_sub(FIRST_OUTPUT).or(self.outputs.mutated);
        &mut self.outputs.insts()[position.expect("a verified rule appends only to its outputs")]
    }

    /// Appends an operand to one of the rule's instructions.
    #[inline]
    pub fn append(&mut self, out: Inst, operand: Emitted) {
        self.output(out).operands.push(operand);
    }

    /// The operand for a node's register. An inner node gets a temporary, and is selected after the rule.
    #[inline]
    pub fn register(&mut self, node: Option<u32>) -> Emitted {
        match node {
            Some(node) if node == self.root => Emitted::Result,
            Some(node) if self.nodes.is_inner(node) => {
                let temp = self.outputs.temp();
                self.outputs.inner.push((node, temp));
                Emitted::Temporary(Role::Register, temp)
            }
            value => Emitted::Value(value),
        }
    }

    #[inline]
    fn copied(&mut self, from: Inst, index: u16) -> Option<Emitted> {
        let (node, &operand) = self.described(from, index)?;
        Some(match operand {
            GenericOperand::Second(_) => Emitted::Second(self.outputs.temp()),
            GenericOperand::Result | GenericOperand::Argument { .. } => {
                self.register(self.definition((from, index)))
            }
            _ => Emitted::Immediate(self.nodes.number(node, operand)?),
        })
    }

    /// Whether two nodes are one, or are inner nodes that compute the same.
    fn are_same(&self, first: Option<u32>, second: Option<u32>) -> bool {
        let Some((first, second)) = first.zip(second) else { return false };
        if !self.nodes.is_inner(first) || !self.nodes.is_inner(second) {
            return first == second;
        }
        let [a, b] = [first, second].map(|number| Inst::from_index(number as usize));
        let (own, other) = (self.node(a), self.node(b));
        let is_same = |index: u16| match (self.number(a, index), self.number(b, index)) {
            (None, None) => self.are_same(self.definition((a, index)), self.definition((b, index))),
            (own, other) => own == other,
        };
        let shape = |node: &Node<'_, I>| (node.opcode.generic, node.opcode.operands.len(), node.ty);
        shape(own) == shape(other) && (1..own.opcode.operands.len() as u16).all(is_same)
    }

    /// Whether the node is this integer constant.
    #[inline]
    fn is_constant(&self, node: Option<u32>, value: i64) -> bool {
        node.is_some_and(|node| self.nodes.constant(&self.nodes.all[node as usize]) == Some(value))
    }

    fn is_splat_of(&self, node: &Node<'_, I>, value: i64) -> bool {
        let mut elements = node
            .opcode
            .operands
            .iter()
            .enumerate()
            .filter(|operand| matches!(operand.1, GenericOperand::Argument { .. }));
        node.opcode.builds_vector
            && elements
                .all(|(at, _)| self.is_constant(self.nodes.definition(node, at, self.limit), value))
    }

    #[inline]
    fn fold_check(&self, inst: Inst) -> Result<(), &'static str> {
        let node = self.node(inst);
        if self.nodes.is_inner(inst.index() as u32) {
            Ok(())
        } else if self.nodes.is_inner(self.root) && node.opcode.effect != Effect::None {
            Err("it has an effect, and the root is only a part of an instruction")
        } else {
            self.folds.check(node.opcode, node.index, self.limit, self.marks)
        }
    }
}

impl<I, C> Ir for RecordIr<'_, I, C> {
    #[inline]
    fn opcode(&self, inst: Inst) -> u32 {
        self.node(inst).opcode.generic
    }

    #[inline]
    fn operand_count(&self, inst: Inst) -> u32 {
        self.node(inst).opcode.operands.len() as u32
    }

    #[inline]
    fn operand(&self, inst: Inst, index: u16) -> Option<gisel::Operand> {
        Some(match *self.described(inst, index)?.1 {
            GenericOperand::Result
            | GenericOperand::Second(_)
            | GenericOperand::Argument { .. } => {
                gisel::Operand::Reg(self.definition((inst, index)).map_or(BAD, Reg))
            }
            GenericOperand::Constant(_) => {
                let signed = self.number(inst, index)?;
                gisel::Operand::Constant { signed, unsigned: Some(signed as u64) }
            }
            GenericOperand::Float(_) => gisel::Operand::Float,
            GenericOperand::Immediate(_) => gisel::Operand::Imm(self.number(inst, index)?),
            GenericOperand::Block(_) => gisel::Operand::Block,
            GenericOperand::Condition(_) => {
                let symbol = self.comparison(inst, index).and_then(|comparison| comparison.symbol);
                gisel::Operand::Comparison(symbol.unwrap_or(u32::MAX))
            }
            GenericOperand::Intrinsic(number) => gisel::Operand::Intrinsic(number),
        })
    }

    #[inline]
    fn reg(&self, inst: Inst, index: u16) -> Option<Reg> {
        use GenericOperand::{Argument, Result, Second};
        let is_register =
            matches!(self.described(inst, index)?.1, Result | Second(_) | Argument { .. });
        is_register.then(|| self.definition((inst, index)).map_or(BAD, Reg))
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
        let access = self.node(inst).opcode.access.filter(|_| index == 0)?;
        let size = match access.bits {
            Some(bits) => Size { bits: bits.into(), scalable: false },
            None => TypeShape::from(self.type_of(inst, 0)?.llt).size,
        };
        Some(MemoryAccess { size, align: access.align.into(), ..MemoryAccess::default() })
    }

    #[inline]
    fn reg_type(&self, Reg(node): Reg) -> Type {
        self.nodes
            .all
            .get(node as usize)
            .and_then(|node| node.ty)
            .map_or(Type::NONE, |ty| ty.llt.into())
    }

    #[inline]
    fn def(&self, reg: Reg) -> Option<Inst> {
        (reg != BAD).then(|| Inst::from_index(reg.0 as usize))
    }

    #[inline]
    fn use_count(&self, reg @ Reg(node): Reg) -> u32 {
        let Nodes { host, function, .. } = *self.nodes;
        match self.uses.get(node as usize) {
            _ if reg == BAD => 2,
            _ if self.nodes.is_inner(node) => 1,
            Some(&count) => count.min(2),
            None => host.use_count(function, node).map_or(2, |count| count.min(2) as u32),
        }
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
    fn holds_constant(&self, inst: Inst, index: u16, value: i64, splat: bool) -> bool {
        let def = self.definition((inst, index));
        self.is_constant(def, value)
            || splat
                && def.is_some_and(|def| self.is_splat_of(&self.nodes.all[def as usize], value))
    }

    fn is_splat(&self, inst: Inst, ones: bool) -> bool {
        self.is_splat_of(self.node(inst), -i64::from(ones))
    }

    #[inline]
    fn identical(&self, first: (Inst, u16), second: (Inst, u16)) -> bool {
        self.are_same(self.definition(first), self.definition(second))
    }

    #[inline]
    fn is_safe_to_fold(&self, inst: Inst, _: Inst) -> bool {
        self.fold_check(inst).is_ok()
    }

    fn fold_obstacle(&self, inst: Inst, _: Inst) -> Option<String> {
        self.fold_check(inst).err().map(Into::into)
    }

    #[inline]
    fn build(&mut self, _: Inst, opcode: u32) -> Inst {
        Inst::from_index(FIRST_OUTPUT + self.outputs.push(opcode))
    }

    #[inline]
    fn new_reg(&mut self, _: Type) -> Reg {
        Reg(TEMPORARY | self.outputs.temp())
    }

    /// The input is read-only, so the root is copied and not changed.
    #[inline]
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        self.outputs.mutated = Some(self.outputs.push(opcode));
        for index in 0..self.operand_count(inst) as u16 {
            let operand = self.copied(inst, index).expect("the instruction has this operand");
            self.append(inst, operand);
        }
    }

    #[inline]
    fn add(&mut self, out: Inst, operand: NewOperand) {
        let (reg, flags, sub_reg) = match operand {
            NewOperand::Reg { flags, .. } if flags & reg_flags::IMPLICIT != 0 => return,
            NewOperand::Reg { reg, flags, sub_reg } => (reg, flags, sub_reg),
            NewOperand::Imm(value) | NewOperand::Constant { value, .. } => {
                return self.append(out, Emitted::Immediate(value));
            }
            NewOperand::Intrinsic(number) => {
                return self.append(out, Emitted::Immediate(number.into()));
            }
        };
        let role = if flags & reg_flags::DEFINE != 0 { Role::Result } else { Role::Register };
        // A matched register comes this way only as a sub-register, and a physical one never does.
        let operand = match reg.0.checked_sub(TEMPORARY) {
            _ if reg == BAD => Emitted::Value(None),
            Some(index) => Emitted::Temporary(role, index),
            None if sub_reg == 0 => Emitted::Physical(role, reg.0),
            None => self.register(Some(reg.0)),
        };
        self.append(out, operand);
        if sub_reg != 0 {
            _ = self.set_last_sub_reg(out, sub_reg);
        }
    }

    /// Only a copy reads a sub-register. It becomes an `EXTRACT_SUBREG`, whose last operand is the index.
    fn set_last_sub_reg(&mut self, out: Inst, sub_reg: u32) -> Result<(), Fault> {
        self.output(out).opcode = self.description.extract_subreg;
        self.append(out, Emitted::Immediate(sub_reg.into()));
        Ok(())
    }

    #[inline]
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        let missing = || Fault::new(format!("there is no operand {index} to copy"));
        let (description, output) = (self.description, self.output(out));
        let is_immediate = description.takes_immediate(output.opcode, output.operands.len());
        let def = is_immediate.then(|| self.definition((from, index))).flatten();
        let constant = def.and_then(|def| self.nodes.constant(&self.nodes.all[def as usize]));
        let operand = constant
            .map(Emitted::Immediate)
            .or_else(|| self.copied(from, index))
            .ok_or_else(missing)?;
        self.append(out, operand);
        Ok(())
    }

    fn constrain_operand(&mut self, out: Inst, index: u16, class: u32) -> Result<(), Fault> {
        if index == 0 {
            self.output(out).class = Some(class);
        }
        Ok(())
    }

    #[inline]
    fn erase(&mut self, _: Inst) {}

    #[inline]
    fn finish(&mut self, _: &[Inst], _: u32) {}
}
