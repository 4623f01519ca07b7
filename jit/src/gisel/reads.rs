//! Reads GlobalISel IR: by loads where the host has a layout, and by host calls where not.

use matchjit_engine::{
    Field, Handles,
    gisel::{Banks, Defs, Layout},
};
use matchjit_exec::gisel::calls::{CHECKS, NO_INTEGER, Service};
use matchjit_tables::{Effect, expr::Expr, gisel::Check};

use crate::calls::{FamilyCall, ServiceCall};
use crate::graph::{BinaryOp::*, Inputs, ValueId, Values};

/// An instruction, and the position of one of its operands.
pub type InstOperand = (ValueId, u16);

/// What a match has asked for as it began, and keeps in its frame.
#[derive(Clone, Copy, Default)]
pub struct Hoisted {
    /// The root, and the answer of [`Service::PlainAccess`] for it.
    pub root_access: Option<(ValueId, ValueId)>,
    /// The answer of [`Service::PointerType`].
    pub pointer_type: Option<ValueId>,
}

pub struct Reads<'a> {
    pub layout: Option<&'a Layout>,
    pub hoisted: Hoisted,
    pub values: &'a mut Values,
}

/// The host's [`Ir::plain_access_bits`](matchjit_engine::gisel::Ir::plain_access_bits).
pub fn plain_access(inst: ValueId, values: &mut Values) -> ValueId {
    let call = Service::PlainAccess.call(&[inst], &[], values);
    values.ask(call, Inputs::SHAPE)
}

impl Reads<'_> {
    fn ask(&mut self, service: Service, (inst, index): InstOperand, more: &[u64]) -> ValueId {
        let call = service.call(&[inst], &[&[index.into()], more].concat(), self.values);
        self.values.ask(call, Inputs::SHAPE)
    }

    fn label(&mut self, name: &'static str, (inst, index): InstOperand, value: ValueId) -> ValueId {
        let index = self.values.constant(index);
        self.values.label(name, &[inst, index], value)
    }

    /// The host's own answer to a check.
    pub fn ask_check(&mut self, inst: ValueId, check: Check) -> ValueId {
        let inputs = if check.effect() < Effect::ReadsContext { Inputs::SHAPE } else { Inputs::IR };
        let call = CHECKS.call(check, &[inst], self.values);
        self.values.ask(call, inputs)
    }

    /// The answer of an immediate predicate whose code is `expr`. `asked` is the host's answer.
    pub fn test_integer(&mut self, operand: InstOperand, expr: &Expr, asked: ValueId) -> ValueId {
        let integer = self.ask(Service::IntegerOf, operand, &[]);
        let values = &mut *self.values;
        let (is_there, width) = (values.with(Xor, integer, NO_INTEGER), values.constant(i64::BITS));
        let answer = values.expression(expr, integer, width);
        values.either(is_there, answer, asked)
    }

    /// A fast path for the single, non-atomic, fixed-size memory access that most loads and stores
    /// have. `quick` computes the answer from that access's width in bits. For any other
    /// instruction the answer is `asked`.
    pub fn by_plain_access(
        &mut self,
        inst: ValueId,
        asked: ValueId,
        quick: impl FnOnce(&mut Values, ValueId) -> ValueId,
    ) -> ValueId {
        let bits = match self.hoisted.root_access {
            Some((root, bits)) if root == inst => bits,
            _ => plain_access(inst, self.values),
        };
        let answer = quick(self.values, bits);
        self.values.either(bits, answer, asked)
    }

    pub fn inst_field(
        &mut self,
        layout: &Layout,
        name: &'static str,
        inst: ValueId,
        field: Field,
    ) -> ValueId {
        let always = self.values.constant(true);
        let value = self.values.record_field(always, layout.insts, inst, field);
        self.values.label(name, &[inst], value)
    }

    pub fn opcode(&mut self, inst: ValueId) -> ValueId {
        match self.layout {
            Some(layout) => self.inst_field(layout, "opcode", inst, layout.opcode),
            None => {
                let call = Service::Opcode.call(&[inst], &[], self.values);
                self.values.ask(call, Inputs::SHAPE)
            }
        }
    }

    pub fn has_operand(&mut self, operand: InstOperand) -> ValueId {
        match self.layout {
            // With index handles, a hook may remove the instruction from its array, so
            // `operands_exist` is trusted only when handles are addresses.
            Some(layout) if layout.operands_exist && layout.insts == Handles::Addresses => {
                self.values.constant(true)
            }
            Some(layout) => {
                let count =
                    self.inst_field(layout, "operand_count", operand.0, layout.operand_count);
                let index = self.values.constant(operand.1);
                self.values.binary(Below, index, count)
            }
            None => self.ask(Service::HasOperand, operand, &[]),
        }
    }

    /// A field of an operand, or 0 if there is no such operand.
    fn operand_field(&mut self, layout: &Layout, operand: InstOperand, field: Field) -> ValueId {
        let first = self.inst_field(layout, "operands", operand.0, layout.operands);
        let offset = u64::from(operand.1) * u64::from(layout.operand_stride);
        let (exists, address) = (self.has_operand(operand), self.values.with(Add, first, offset));
        self.values.field_if(exists, address, field)
    }

    pub fn kind(&mut self, layout: &Layout, operand: InstOperand) -> ValueId {
        let (exists, kind) =
            (self.has_operand(operand), self.operand_field(layout, operand, layout.kind));
        let kind = self.values.only_if(exists, kind);
        self.label("kind", operand, kind)
    }

    /// A field of an operand, or all ones if the operand is not of this kind.
    pub fn payload(
        &mut self,
        layout: &Layout,
        operand: InstOperand,
        kind: u32,
        field: Field,
    ) -> ValueId {
        let (found, payload) =
            (self.kind(layout, operand), self.operand_field(layout, operand, field));
        let is_kind = self.values.with(Equal, found, kind);
        let payload = self.values.only_if(is_kind, payload);
        self.label("payload", operand, payload)
    }

    pub fn is_reg(&mut self, operand: InstOperand) -> ValueId {
        let Some(layout) = self.layout else { return self.ask(Service::IsReg, operand, &[]) };
        let kind = self.kind(layout, operand);
        self.values.with(Equal, kind, layout.kinds.reg)
    }

    /// A virtual register's index in the layout's arrays. For any other operand the index is far
    /// out of bounds.
    fn reg_index(&mut self, layout: &Layout, operand: InstOperand) -> ValueId {
        let reg = self.payload(layout, operand, layout.kinds.reg, layout.reg);
        self.values.with(Add, reg, u64::from(layout.first_virtual).wrapping_neg())
    }

    /// 0 if the operand is not a register with a type.
    pub fn type_of(&mut self, operand: InstOperand) -> ValueId {
        let Some(layout) = self.layout else { return self.ask(Service::TypeOf, operand, &[]) };
        let index = self.reg_index(layout, operand);
        let ty = self.values.array_field(layout.types, index, layout.ty);
        self.label("type", operand, ty)
    }

    /// One more than the bank of an operand that has the type `ty`, or 0.
    /// `inputs` are what can change it.
    pub fn bank(&mut self, operand: InstOperand, ty: u64, inputs: Inputs) -> ValueId {
        let call = Service::BankOf.call(&[operand.0], &[operand.1.into()], self.values);
        let mut asked = self.values.ask(call, inputs);
        let Some(layout) = self.layout else { return asked };
        let index = self.reg_index(layout, operand);
        let word = self.values.array_field(layout.regs, index, layout.bank);
        let values = &mut *self.values;
        let direct = match layout.banks {
            Banks::Numbers => word,
            Banks::Tagged { mask, tag, number } => {
                let args = [operand.0, values.constant(operand.1), word, values.constant(ty)];
                let call = Service::BankOfClass.call(&args, &[], values);
                asked = values.ask(call, inputs);
                let (found, zero) = (values.with(And, word, mask), values.constant(0u64));
                let is_bank = values.with(Equal, found, tag);
                let address = values.with(Add, word, u64::from(tag).wrapping_neg());
                let bank = values.select(is_bank, address, zero);
                let number = values.field_if(bank, bank, number);
                let number = values.with(Add, number, 1u64);
                values.select(bank, number, zero)
            }
        };
        let bank = values.either(direct, direct, asked);
        self.label("bank", operand, bank)
    }

    /// 0 if the operand is not a virtual register with a definition.
    pub fn def(&mut self, operand: InstOperand, through_copies: bool) -> ValueId {
        let Some(layout) = self.layout.filter(|_| !through_copies) else {
            return self.ask(Service::Def, operand, &[through_copies.into()]);
        };
        let index = self.reg_index(layout, operand);
        let word = self.values.array_field(layout.regs, index, layout.def);
        let def = match layout.defs {
            Defs::Handles => word,
            Defs::FirstOperand { is_def, parent } => {
                let is_def = self.values.field_if(word, word, is_def);
                self.values.field_if(is_def, word, parent)
            }
        };
        self.label("def", operand, def)
    }
}
