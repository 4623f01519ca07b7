//! Reads the fields of matched instructions.
//!
//! Compiled code loads from an instruction only by an index that is the root's, or that a test has
//! shown to be lower. [`Translator::require_definition`] makes that test.

use matchjit_engine::record::{Field, GenericOperand, Lookup, Opcode, Source};
use matchjit_exec::record::frame;
use matchjit_tables::gisel::{InstSlot, OperandRef};

use super::{
    decode,
    keys::{Flow, OTHER, Place, Stop, Subject},
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, ValueId, Variable};

/// An instruction, or one of its inner nodes.
#[derive(Clone, Copy, PartialEq)]
pub struct Node {
    /// The instruction's index.
    pub inst: ValueId,
    /// The key of the inner node.
    pub inner: Option<u32>,
}

/// An operand of a matched node.
#[derive(Clone, Copy)]
pub struct Located {
    pub node: Node,
    pub operand: GenericOperand,
}

impl Env<'_> {
    pub fn node(&self, slot: InstSlot) -> Node {
        self.nodes[&slot.0]
    }
}

impl<'a> Translator<'a> {
    /// The address of an instruction.
    pub fn record(&mut self, inst: ValueId) -> ValueId {
        let insts = self.builder.values.variable(Variable::Insts);
        self.builder.values.element(insts, inst, self.sizes.inst)
    }

    /// An immediate.
    pub fn read(&mut self, inst: ValueId, field: Field) -> ValueId {
        let record = self.record(inst);
        let address = self.builder.values.with(Add, record, field.offset);
        self.builder.values.load_extended(address, field.bytes, field.is_signed)
    }

    /// A field that is not an immediate, and so has no sign.
    pub fn unsigned(&mut self, inst: ValueId, field: Field) -> ValueId {
        let record = self.record(inst);
        decode::load(&mut self.builder.values, record, field)
    }

    pub fn opcode_subject(&mut self, node: Node) -> Subject {
        match node.inner {
            Some(key) => Subject {
                place: Place::Opcode(self.builder.values.constant(key)),
                keys: [key.into()].into(),
            },
            None => Subject {
                place: Place::Opcode(self.record(node.inst)),
                keys: self.opcode_keys.clone(),
            },
        }
    }

    /// Rejects the opcodes that give no answer, and decides among the others.
    pub fn need_opcode<T: PartialEq>(
        &mut self,
        env: &mut Env<'a>,
        node: Node,
        answer: impl Fn(&'a Opcode) -> Option<T>,
    ) -> Flow<T> {
        let (subject, input) = (self.opcode_subject(node), self.input);
        let answer = env.constraints.need(&subject, |key| answer(input.opcode(key as u32)))?;
        // Most rules fail on an opcode, and its fields may not exist otherwise, so this test is not delayed.
        env.constraints.test(subject.place, &mut self.builder);
        Ok(answer)
    }

    /// What the opcode decides. It never rejects.
    pub fn decide_opcode<T: PartialEq>(
        &mut self,
        env: &mut Env<'a>,
        node: Node,
        answer: impl Fn(&'a Opcode) -> T,
    ) -> Flow<T> {
        self.need_opcode(env, node, |opcode| Some(answer(opcode)))
    }

    /// Whether `condition`, which is 0 or 1, holds. It never rejects.
    pub fn decide(&mut self, env: &mut Env<'a>, condition: ValueId) -> Flow<bool> {
        if let Some(known) = self.builder.values.as_const(condition) {
            return Ok(known != 0);
        }
        let subject = Subject { place: Place::Other(condition), keys: [0, OTHER].into() };
        env.constraints.decide(&subject, |key| key != 0)
    }

    /// An operand, if the node has it. It never rejects.
    pub fn find(&mut self, env: &mut Env<'a>, node: Node, index: u16) -> Flow<Option<Located>> {
        let described = |opcode: &Opcode| opcode.operands.get(usize::from(index)).copied();
        Ok(self.decide_opcode(env, node, described)?.map(|operand| Located { node, operand }))
    }

    /// An operand. It rejects if the node lacks it.
    pub fn operand(&mut self, env: &mut Env<'a>, of: OperandRef) -> Flow<Located> {
        let node = env.node(of.inst);
        let described = |opcode: &Opcode| opcode.operands.get(usize::from(of.index)).copied();
        Ok(Located { node, operand: self.need_opcode(env, node, described)? })
    }

    /// The index in an argument, which may be anything. Past the end of the pool it is all ones.
    pub fn argument(&mut self, inst: ValueId, source: Source) -> ValueId {
        let (start, index) = match source {
            Source::Field(field) => return self.unsigned(inst, field),
            Source::Pool { start, index } => (self.unsigned(inst, start), index),
            Source::Inner(_) => return self.builder.values.constant(u64::MAX),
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

    /// The node that an argument of the record `inst` names. Its index has not been checked.
    pub fn source(&mut self, inst: ValueId, source: Source) -> Node {
        match source {
            Source::Inner(key) => Node { inst, inner: Some(key) },
            _ => Node { inst: self.argument(inst, source), inner: None },
        }
    }

    /// The node that defines an operand, if any can. Its index has not been checked.
    pub fn definition(&mut self, Located { node, operand }: Located) -> Option<Node> {
        match operand {
            GenericOperand::Result => Some(node),
            GenericOperand::Argument { source, .. } => Some(self.source(node.inst, source)),
            _ => None,
        }
    }

    /// What an operand that is no register holds.
    pub fn number(
        &mut self,
        Located { node, operand }: Located,
        env: &mut Env<'a>,
    ) -> Flow<Option<ValueId>> {
        use GenericOperand::*;
        Ok(Some(match operand {
            Result | Second(_) | Argument { .. } => return Ok(None),
            Intrinsic(number) | Condition(Lookup::Fixed(number)) => {
                self.builder.values.constant(number)
            }
            Condition(Lookup::Field { field, .. }) => self.unsigned(node.inst, field),
            Constant(_) if self.decide_opcode(env, node, |opcode| opcode.wraps)? => {
                self.constant(node, env)?
            }
            Constant(field) | Float(field) | Immediate(field) | Block(field) => {
                self.read(node.inst, field)
            }
        }))
    }

    /// The value of an integer constant. It rejects any other node.
    pub fn constant(&mut self, node: Node, env: &mut Env<'a>) -> Flow<ValueId> {
        let (field, wraps) =
            self.need_opcode(env, node, |opcode| Some((opcode.constant?, opcode.wraps)))?;
        let bits = if wraps { self.width_of(node, env)? } else { 64 };
        Ok(match bits {
            8 | 16 | 32 if bits <= 8 * u32::from(field.bytes) => {
                self.read(node.inst, Field { bytes: bits as u8 / 8, is_signed: true, ..field })
            }
            _ if bits > 8 * u32::from(field.bytes) => self.read(node.inst, field),
            _ => {
                let value = self.read(node.inst, field);
                self.sign_extend(value, bits)
            }
        })
    }

    /// Whether a node is an inner one or the root, or has a lower index.
    pub fn is_valid(&mut self, node: Node, env: &Env<'a>) -> ValueId {
        if node.inner.is_some() || node.inst == self.root || env.valid.contains(&node.inst) {
            self.builder.values.constant(true)
        } else {
            self.builder.values.binary(Below, node.inst, self.root)
        }
    }

    /// Ends the selection unless `node` is `user`, one of its inner nodes, or an earlier instruction.
    ///
    /// The interpreter would go on to the next rule, and fail when it comes to `user`. Code for that would be
    /// larger than all the rest.
    pub fn require_earlier(&mut self, node: Node, user: Node, env: &mut Env<'a>) -> Node {
        if node.inner.is_none() && node.inst != user.inst && !env.valid.contains(&node.inst) {
            let is_earlier = self.builder.values.binary(Below, node.inst, user.inst);
            self.builder.require_or(is_earlier, self.errors.bad_argument);
            env.valid.push(node.inst);
        }
        node
    }

    /// Rejects unless the operand is a register with a definition, and returns that.
    pub fn require_definition(&mut self, operand: Located, env: &mut Env<'a>) -> Flow<Node> {
        let node = self.definition(operand).ok_or(Stop::Reject)?;
        Ok(self.require_earlier(node, operand.node, env))
    }

    /// [`Translator::require_definition`] for an operand of the table's.
    pub fn require_def_of(&mut self, of: OperandRef, env: &mut Env<'a>) -> Flow<Node> {
        let operand = self.operand(env, of)?;
        self.require_definition(operand, env)
    }

    /// The low `bits` of a word, with their sign.
    pub fn sign_extend(&mut self, word: ValueId, bits: u32) -> ValueId {
        let high = self.builder.values.with(ShiftLeft, word, 64 - bits);
        self.builder.values.with(ShiftRightSigned, high, 64 - bits)
    }

    /// The number of operands that read a node.
    pub fn use_count(&mut self, node: Node) -> ValueId {
        if node.inner.is_some() {
            return self.builder.values.constant(1u64);
        }
        self.findings.reads_uses = true;
        if let Some(field) = self.input.uses {
            return self.unsigned(node.inst, field);
        }
        let values = &mut self.builder.values;
        let counts = values.fixed_cell(frame::USES);
        let address = values.element(counts, node.inst, 4);
        values.load(address, 4)
    }
}
