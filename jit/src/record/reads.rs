//! Reads the fields of matched instructions.
//!
//! Compiled code loads from an instruction only by an index that is the root's, or that a test has
//! shown to be lower. [`Translator::require_valid`] and [`Translator::decide_valid`] make that test.

use matchjit_engine::record::{Field, GenericOperand, Opcode, Source, ValueType};
use matchjit_exec::record::frame;
use matchjit_tables::gisel::{InstSlot, OperandRef};

use super::{
    keys::{Flow, OTHER, Stop, Subject},
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, ValueId, Variable};

/// An operand of a matched instruction.
#[derive(Clone, Copy)]
pub struct Located {
    /// The instruction's index.
    pub inst: ValueId,
    pub operand: GenericOperand,
}

impl Env<'_> {
    pub fn inst(&self, slot: InstSlot) -> ValueId {
        self.insts[&slot.0]
    }
}

impl<'a> Translator<'a> {
    /// An immediate.
    pub fn read(&mut self, inst: ValueId, field: Field) -> ValueId {
        let values = &mut self.builder.values;
        let insts = values.variable(Variable::Insts);
        let record = values.element(insts, inst, self.sizes.inst);
        let address = values.with(Add, record, field.offset);
        values.load_extended(address, field.bytes, field.is_signed)
    }

    /// A field that is not an immediate, and so has no sign.
    pub fn key(&mut self, inst: ValueId, field: Field) -> ValueId {
        self.read(inst, Field { is_signed: false, ..field })
    }

    /// An opcode, type or condition field. One field may be several of those at once.
    pub fn subject(&mut self, inst: ValueId, field: Field) -> Subject {
        let description = self.description;
        let place = |field: Field| (field.offset, field.bytes);
        let keys = self.keys.entry(place(field)).or_insert_with(|| {
            let [is_opcode, is_type] =
                [description.opcode, description.ty].map(|other| place(other) == place(field));
            let has_meaning = |&key: &u64| {
                is_opcode && *description.opcode(key) != Opcode::UNKNOWN
                    || is_type && description.value_type(key).is_some()
                    || description.condition_field.is_some_and(|other| place(other) == place(field))
                        && description.condition(key).is_some()
            };
            let lens = [description.opcodes.len(), description.types.len()];
            let end = lens.into_iter().fold(description.conditions.len(), usize::max);
            (0..end as u64).filter(has_meaning).chain([OTHER]).collect()
        });
        Subject { keys: keys.clone(), value: self.key(inst, field) }
    }

    /// Rejects the opcodes that give no answer, and decides among the others.
    pub fn need_opcode<T: PartialEq>(
        &mut self,
        env: &mut Env<'a>,
        inst: ValueId,
        answer: impl Fn(&'a Opcode) -> Option<T>,
    ) -> Flow<T> {
        let (subject, description) =
            (self.subject(inst, self.description.opcode), self.description);
        let answer = env.constraints.need(&subject, |key| answer(description.opcode(key)))?;
        // Most rules fail on an opcode, so this test is not delayed.
        env.constraints.test(subject.value, &mut self.builder);
        Ok(answer)
    }

    /// What the opcode decides. It never rejects.
    pub fn decide_opcode<T: PartialEq>(
        &mut self,
        env: &mut Env<'a>,
        inst: ValueId,
        answer: impl Fn(&'a Opcode) -> T,
    ) -> Flow<T> {
        self.need_opcode(env, inst, |opcode| Some(answer(opcode)))
    }

    /// Whether `condition`, which is 0 or 1, holds. It never rejects.
    pub fn decide(&mut self, env: &mut Env<'a>, condition: ValueId) -> Flow<bool> {
        if let Some(known) = self.builder.values.as_const(condition) {
            return Ok(known != 0);
        }
        let subject = Subject { value: condition, keys: [0, OTHER].into() };
        env.constraints.decide(&subject, |key| key != 0)
    }

    /// An operand, if the instruction has it. It never rejects.
    pub fn find(&mut self, env: &mut Env<'a>, inst: ValueId, index: u16) -> Flow<Option<Located>> {
        let described = |opcode: &Opcode| opcode.operands.get(usize::from(index)).copied();
        Ok(self.decide_opcode(env, inst, described)?.map(|operand| Located { inst, operand }))
    }

    /// An operand. It rejects if the instruction lacks it.
    pub fn operand(&mut self, env: &mut Env<'a>, of: OperandRef) -> Flow<Located> {
        let inst = env.inst(of.inst);
        let described = |opcode: &Opcode| opcode.operands.get(usize::from(of.index)).copied();
        Ok(Located { inst, operand: self.need_opcode(env, inst, described)? })
    }

    /// The index in an argument, which may be anything. Past the end of the pool it is all ones.
    pub fn argument(&mut self, inst: ValueId, source: Source) -> ValueId {
        let (start, index) = match source {
            Source::Field(field) => return self.key(inst, field),
            Source::Pool { start, index } => (self.key(inst, start), index),
        };
        let values = &mut self.builder.values;
        let position = values.with(Add, start, index);
        let (pool, len) = (values.fixed_cell(frame::POOL), values.fixed_cell(frame::POOL_LEN));
        let exists = values.binary(Below, position, len);
        let (element, zero) = (values.element(pool, position, 4), values.frame());
        let address = values.select(exists, element, zero);
        let value = values.load(address, 4);
        values.only_if(exists, value)
    }

    /// The index in an operand that is a register. It has not been checked.
    pub fn register(&mut self, Located { inst, operand }: Located) -> Option<ValueId> {
        match operand {
            GenericOperand::Result => Some(inst),
            GenericOperand::Argument { source, .. } => Some(self.argument(inst, source)),
            _ => None,
        }
    }

    /// What an operand that is no register holds.
    pub fn number(&mut self, Located { inst, operand }: Located) -> Option<ValueId> {
        Some(match operand {
            GenericOperand::Result | GenericOperand::Argument { .. } => return None,
            GenericOperand::Intrinsic(number) => self.builder.values.constant(number),
            GenericOperand::Condition(field) => self.key(inst, field),
            GenericOperand::Constant(field)
            | GenericOperand::Float(field)
            | GenericOperand::Immediate(field)
            | GenericOperand::Block(field) => self.read(inst, field),
        })
    }

    /// Whether `index` is the root itself, or holds a lower index.
    pub fn is_valid(&mut self, index: ValueId) -> ValueId {
        let values = &mut self.builder.values;
        if index == self.root {
            values.constant(true)
        } else {
            values.binary(Below, index, self.root)
        }
    }

    /// Rejects unless the operand is a register with a definition, and returns its index.
    pub fn require_valid(&mut self, operand: Located) -> Flow<ValueId> {
        let index = self.register(operand).ok_or(Stop::Reject)?;
        let is_valid = self.is_valid(index);
        self.builder.require(is_valid);
        Ok(index)
    }

    /// Like [`Translator::require_valid`], but gives `None` where that rejects.
    pub fn decide_valid(&mut self, env: &mut Env<'a>, operand: Located) -> Flow<Option<ValueId>> {
        let Some(index) = self.register(operand) else { return Ok(None) };
        let is_valid = self.is_valid(index);
        Ok(self.decide(env, is_valid)?.then_some(index))
    }

    /// Rejects the operand's types that give no answer, and decides among the others.
    pub fn need_type<T: PartialEq>(
        &mut self,
        env: &mut Env<'a>,
        of: OperandRef,
        answer: impl Fn(ValueType) -> Option<T>,
    ) -> Flow<T> {
        let operand = self.operand(env, of)?.with_its_type();
        let (def, description) = (self.require_valid(operand)?, self.description);
        let subject = self.subject(def, description.ty);
        env.constraints.need(&subject, |key| answer(description.value_type(key)?))
    }

    /// Rejects unless the operand has a type that `keep` accepts.
    pub fn require_type(
        &mut self,
        env: &mut Env<'a>,
        of: OperandRef,
        keep: impl Fn(ValueType) -> bool,
    ) -> Flow {
        self.need_type(env, of, |ty| keep(ty).then_some(()))
    }

    /// The width of the scalars in an instruction's type, up to 64.
    pub fn width_of(&mut self, inst: ValueId, env: &mut Env<'a>) -> Flow<u32> {
        let (subject, description) = (self.subject(inst, self.description.ty), self.description);
        let width = |key| description.value_type(key).map_or(64, |ty| ty.llt.bits.min(64));
        env.constraints.decide(&subject, width)
    }

    /// The low `bits` of a word, with their sign.
    pub fn sign_extend(&mut self, word: ValueId, bits: u32) -> ValueId {
        let high = self.builder.values.with(ShiftLeft, word, 64 - bits);
        self.builder.values.with(ShiftRightSigned, high, 64 - bits)
    }

    /// The number of operands that read a value.
    pub fn use_count(&mut self, value: ValueId) -> ValueId {
        self.findings.reads_uses = true;
        if let Some(field) = self.description.uses {
            return self.key(value, field);
        }
        let (values, bytes) = (&mut self.builder.values, self.sizes.use_count);
        let counts = values.fixed_cell(frame::USES);
        let address = values.element(counts, value, bytes.into());
        values.load(address, bytes)
    }
}

impl Located {
    /// The operand whose type is read in place of this one's.
    pub fn with_its_type(self) -> Self {
        match self.operand {
            GenericOperand::Argument { has_result_type: true, .. } => {
                Self { operand: GenericOperand::Result, ..self }
            }
            _ => self,
        }
    }
}
