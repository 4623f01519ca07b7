//! Translates a rule's emit steps, which only collect operands for `finish` to lay out.

use matchjit_engine::record::{Code, GenericOperand, Role};
use matchjit_exec::record::frame;
use matchjit_tables::{
    HookKind,
    gisel::{Action, OperandRef, OutSlot, RendererSlot, reg_flags},
};

use super::{
    keys::Flow,
    problem::Problem,
    reads::Located,
    translator::{Env, Output, Translator, Word},
};
use crate::graph::{BinaryOp::*, Inputs};

/// The operands that a step appends, or what it does that records cannot express.
type Operands = Result<Vec<(Role, Word)>, &'static str>;

const SUB_REGISTER: &str = "uses a sub-register";
const NO_SUCH_OPERAND: &str = "copies an operand that the opcode's description lacks";

fn role(flags: u16) -> Role {
    if flags & reg_flags::DEFINE != 0 { Role::Result } else { Role::Register }
}

impl<'a> Translator<'a> {
    pub fn emit(&mut self, action: Action, env: &mut Env<'a>) -> Flow {
        env.constraints.test_all(&mut self.builder);
        let nothing = (OutSlot(0), Ok(Vec::new()));
        let refuse = |what| (OutSlot(0), Err(what));
        let (out, operands) = match action {
            Action::Build { out, opcode } => {
                env.outs.insert(out.0, Some(env.built.len()));
                env.built.push(Output { opcode, ..Output::default() });
                nothing
            }
            Action::Mutate { out, inst, opcode } if env.inst(inst) == self.root => {
                let operands = self.copy_from(OperandRef { inst, index: 0 }, env)?;
                env.outs.insert(out.0, None);
                env.mutated = Some(Output { opcode, ..Output::default() });
                (out, operands)
            }
            Action::MakeTemp { temp, .. } | Action::MakeTempLike { temp, .. } => {
                env.temps.insert(temp.0, env.temp_count);
                env.temp_count += 1;
                nothing
            }
            Action::Copy { out, from } => (out, self.copy(from, env, |_| true)?),
            Action::CopyRest { out, from } => (out, self.copy_from(from, env)?),
            Action::CopyOrZero { out, from, zero } => (out, self.copy_or_zero(from, zero, env)?),
            Action::CopyConstant { out, inst } => {
                let fits = |found| {
                    matches!(found, GenericOperand::Constant(_) | GenericOperand::Immediate(_))
                };
                (out, self.copy(OperandRef { inst, index: 1 }, env, fits)?)
            }
            Action::CopyFloat { out, inst } => {
                let fits = |found| matches!(found, GenericOperand::Float(_));
                (out, self.copy(OperandRef { inst, index: 1 }, env, fits)?)
            }
            // A record's opcode implies its implicit operands.
            Action::AddReg { flags, .. } | Action::AddTemp { flags, .. }
                if flags & reg_flags::IMPLICIT != 0 =>
            {
                nothing
            }
            Action::AddReg { out, reg, flags } => (out, self.physical(reg, role(flags), env)),
            Action::AddTemp { out, temp, flags, sub_reg: 0 } => {
                (out, Ok(vec![(role(flags), Word::Temporary(env.temps[&temp.0]))]))
            }
            Action::AddImm { out, value } | Action::AddConstant { out, value, .. } => {
                let value = self.builder.values.constant(value as u64);
                (out, Ok(vec![(Role::Immediate, Word::Number(value))]))
            }
            Action::Render { out, renderer } => (out, self.render(out, renderer, None, env)),
            Action::RenderPart { out, renderer, part } => {
                (out, self.render(out, renderer, Some(part), env))
            }
            // A renderer without an operand is applied to a constant, whose value is operand 1.
            Action::RenderInst { out, inst, id } => {
                (out, self.transform(OperandRef { inst, index: 1 }, id, None, env)?)
            }
            Action::RenderOperand { out, from, id } => {
                let width = self.description.immediate_width(self.builder.offset);
                (out, self.transform(from, id, Some(width), env)?)
            }
            Action::MarkDead { .. }
            | Action::ChangeFlags { .. }
            | Action::CopyFlags { .. }
            | Action::MergeMemory { .. }
            | Action::ConstrainOperand { .. }
            | Action::Constrain { .. }
            | Action::Erase { .. }
            | Action::Cover { .. } => nothing,
            Action::Done { .. } => return self.finish(env),
            Action::AddTemp { .. } | Action::CopySubReg { .. } | Action::RenderSubReg { .. } => {
                refuse(SUB_REGISTER)
            }
            Action::Mutate { .. }
            | Action::ReplaceReg { .. }
            | Action::ReplaceRegWithTemp { .. } => refuse("changes its input"),
            Action::BuildConstant { .. } | Action::AddIntrinsic { .. } => {
                refuse("emits a generic instruction")
            }
        };
        match operands {
            Ok(operands) if operands.is_empty() => {}
            Ok(operands) => {
                env.output(out).into_iter().for_each(|to| to.operands.extend(&operands))
            }
            Err(what) => self.lacks(env, Problem::Unsupported(what)),
        }
        Ok(())
    }

    fn copied(&mut self, operand: Located) -> (Role, Word) {
        match self.register(operand) {
            Some(index) if index == self.root => (Role::Result, Word::Value(index)),
            Some(index) => (Role::Register, Word::Value(index)),
            None => {
                let number = self.number(operand).expect("what is no register is a number");
                (Role::Immediate, Word::Number(number))
            }
        }
    }

    fn copy(
        &mut self,
        from: OperandRef,
        env: &mut Env<'a>,
        fits: impl Fn(GenericOperand) -> bool,
    ) -> Flow<Operands> {
        let found = self.find(env, env.inst(from.inst), from.index)?;
        let found = found.filter(|found| fits(found.operand)).ok_or(NO_SUCH_OPERAND);
        Ok(found.map(|found| vec![self.copied(found)]))
    }

    /// An operand and all that follow it.
    fn copy_from(&mut self, first: OperandRef, env: &mut Env<'a>) -> Flow<Operands> {
        let inst = env.inst(first.inst);
        let all = self.decide_opcode(env, inst, |opcode| &opcode.operands)?;
        let rest = all.iter().skip(first.index.into());
        Ok(Ok(rest.map(|&operand| self.copied(Located { inst, operand })).collect()))
    }

    /// An operand, or the register `zero` if that is the constant 0. It does not fork on which, since a
    /// rule may have many such operands.
    fn copy_or_zero(&mut self, from: OperandRef, zero: u32, env: &mut Env<'a>) -> Flow<Operands> {
        let copied = self.copy(from, env, |_| true)?;
        let (Ok(&[(role, Word::Value(index))]), Some(_)) =
            (copied.as_deref(), self.constants.first())
        else {
            return Ok(copied);
        };
        let is_valid = self.is_valid(index);
        let def = self.builder.values.select(is_valid, index, self.root);
        let opcode = self.key(def, self.description.opcode);
        let mut is_zero = self.builder.values.constant(false);
        for (key, field) in self.constants.clone() {
            let (constant, values) = (self.read(def, field), &mut self.builder.values);
            let both = [values.with(Equal, opcode, key), values.with(Equal, constant, 0u64)];
            let is_this = values.binary(And, both[0], both[1]);
            is_zero = values.binary(Or, is_this, is_zero);
        }
        let is_zero = self.builder.values.binary(And, is_zero, is_valid);
        Ok(match role {
            // The zero register would be read, where the root's own value is defined.
            Role::Result if self.decide(env, is_zero)? => self.physical(zero, Role::Register, env),
            Role::Result => copied,
            _ => self.physical(zero, role, env).map(|known| {
                known.iter().map(|_| (role, Word::OrZero { index, is_zero, zero })).collect()
            }),
        })
    }

    fn physical(&mut self, register: u32, role: Role, env: &mut Env<'a>) -> Operands {
        match self.description.registers.get(&register) {
            None => self.lacks(env, Problem::UnboundSymbol(register)),
            Some(&number) if u64::from(number) < self.description.first_physical => {
                self.lacks(env, Problem::LowRegister(register, number));
            }
            Some(_) => return Ok(vec![(role, Word::Physical(register))]),
        }
        Ok(Vec::new())
    }

    fn render(
        &mut self,
        out: OutSlot,
        slot: RendererSlot,
        sub_operand: Option<u16>,
        env: &mut Env<'a>,
    ) -> Operands {
        // Without parts the pattern has a problem, which has been noted.
        let Some(&Some(pattern)) = env.patterns.get(slot.index()) else { return Ok(Vec::new()) };
        let wanted = match sub_operand {
            Some(position) => pattern.sub_operands.get(usize::from(position)).cloned(),
            None => Some(0..pattern.parts.len()),
        };
        let wanted = wanted.ok_or("needs more parts than its complex pattern gives")?;
        if let Some(output) = env.output(out) {
            let positions = output.operands.len()..;
            output
                .parts
                .extend(positions.zip(wanted.clone()).map(|(at, part)| (at, pattern.id, part)));
        }
        let operand = |part: usize| {
            let (role, word) =
                (pattern.parts[part], self.builder.values.cell(frame::part(slot.index(), part)));
            (role, if role == Role::Immediate { Word::Number(word) } else { Word::Value(word) })
        };
        Ok(wanted.map(operand).collect())
    }

    /// `width` is that of a `timm`. A constant has that of its type.
    fn transform(
        &mut self,
        from: OperandRef,
        id: u16,
        width: Option<u32>,
        env: &mut Env<'a>,
    ) -> Flow<Operands> {
        let inst = env.inst(from.inst);
        let found = self.find(env, inst, from.index)?;
        let Some(number) = found.and_then(|found| self.number(found)) else {
            return Ok(Err("transforms an operand that is no immediate"));
        };
        let result = match self.code(HookKind::Renderer, id, env) {
            Some(Code::Inline(expression)) => {
                let (number, width) = match width {
                    Some(width) => (self.sign_extend(number, width), width),
                    None => (number, self.width(HookKind::Renderer, id, inst, env)?),
                };
                let width = self.builder.values.constant(width);
                self.builder.values.expression(expression, number, width)
            }
            Some(&Code::Bound { index, .. }) => {
                let no_inst = self.builder.values.constant(0u64);
                let call = self.hook_call(index, no_inst, number, 0);
                self.builder.values.ask(call, Inputs::empty())
            }
            None => number,
        };
        Ok(Ok(vec![(Role::Immediate, Word::Number(result))]))
    }
}
