//! Translates a rule's emit steps, which only collect operands for `finish` to lay out.

use matchjit_engine::record::{
    Code, GenericOperand, Lookup, NO_REGISTER, Opcode, Part, Role, UNKNOWN_SUB_REGISTER,
};
use matchjit_exec::record::frame;
use matchjit_tables::{
    HookKind,
    gisel::{Action, InstSlot, OperandRef, OutSlot, RendererSlot, reg_flags},
};

use super::{
    keys::Flow,
    problem::Problem,
    reads::{Located, Node},
    translator::{Env, Output, Translator, Word},
};
use crate::graph::{BinaryOp::*, Inputs, ValueId};

/// The operands that a step appends, or what it does that records cannot express.
type Operands = Result<Vec<(Role, Word)>, &'static str>;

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
            Action::Mutate { out, inst, opcode } if env.node(inst) == env.node(InstSlot::ROOT) => {
                let operands = self.copy_from(OperandRef { inst, index: 0 }, env)?;
                env.outs.insert(out.0, None);
                env.mutated = Some(Output { opcode, ..Output::default() });
                (out, operands)
            }
            Action::MakeTemp { temp, .. } | Action::MakeTempLike { temp, .. } => {
                let index = env.temp();
                env.temps.insert(temp.0, index);
                nothing
            }
            Action::Copy { out, from } => match self.as_immediate(out, from, env)? {
                Some(constant) => (out, Ok(vec![(Role::Immediate, Word::Number(constant))])),
                None => (out, self.copy(from, env, |_| true)?),
            },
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
            Action::Render { out, renderer } => (out, self.render(out, renderer, None, env)?),
            Action::RenderPart { out, renderer, part } => {
                (out, self.render(out, renderer, Some(part), env)?)
            }
            // A renderer without an operand is applied to a constant, whose value is operand 1.
            Action::RenderInst { out, inst, id } => {
                (out, self.transform(OperandRef { inst, index: 1 }, id, None, env)?)
            }
            Action::RenderOperand { out, from, id } => {
                let width = self.description.immediate_width(self.builder.offset);
                (out, self.transform(from, id, Some(width), env)?)
            }
            Action::ConstrainOperand { out, operand: 0, class } => {
                env.output(out).into_iter().for_each(|output| output.class = Some(class));
                nothing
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
            Action::AddTemp { out, temp, flags, sub_reg } => {
                let whole = vec![(role(flags), Word::Temporary(env.temps[&temp.0]))];
                (out, self.extract(out, Ok(whole), sub_reg, env))
            }
            Action::CopySubReg { out, from, sub_reg } => {
                let whole =
                    self.copy(from, env, |found| matches!(found, GenericOperand::Argument { .. }))?;
                (out, self.extract(out, whole, sub_reg, env))
            }
            Action::RenderSubReg { out, renderer, part, sub_reg } => {
                let whole = self.render(out, renderer, Some(part), env)?;
                (out, self.extract(out, whole, sub_reg, env))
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

    /// Only a copy reads a sub-register. It becomes an `EXTRACT_SUBREG`, whose last operand is the index.
    fn extract(
        &mut self,
        out: OutSlot,
        whole: Operands,
        sub_reg: u32,
        env: &mut Env<'a>,
    ) -> Operands {
        let mut operands = whole?;
        if sub_reg == UNKNOWN_SUB_REGISTER {
            return Err("names a sub-register whose number only a table from matchjit-build tells");
        } else if sub_reg == 0 || operands.iter().any(|operand| operand.0 != Role::Register) {
            return Err("takes a sub-register of what is no register that it reads");
        }
        env.output(out)
            .into_iter()
            .for_each(|output| output.opcode = self.description.extract_subreg);
        operands.push((Role::Immediate, Word::Number(self.builder.values.constant(sub_reg))));
        Ok(operands)
    }

    /// The operand for a node's register. An inner node gets a temporary, and is selected after the rule.
    fn register(&mut self, node: Node, env: &mut Env<'a>) -> (Role, Word) {
        if node == env.node(InstSlot::ROOT) {
            return (Role::Result, Word::Result);
        } else if node.inner.is_none() {
            return (Role::Register, Word::Value(node.inst));
        }
        let temp = env.temp();
        env.inner.push((node, temp));
        (Role::Register, Word::Temporary(temp))
    }

    fn copied(&mut self, operands: &[Located], env: &mut Env<'a>) -> Flow<Operands> {
        // The numbers may fork, so they come before any temporary is made.
        let numbers =
            operands.iter().map(|&operand| self.number(operand, env)).collect::<Flow<Vec<_>>>()?;
        let word = |(&operand, number)| match (self.definition(operand), number) {
            (Some(node), _) => self.register(node, env),
            (None, Some(number)) => (Role::Immediate, Word::Number(number)),
            (None, None) => (Role::Result, Word::Second(env.temp())),
        };
        Ok(Ok(operands.iter().zip(numbers).map(word).collect()))
    }

    fn copy(
        &mut self,
        from: OperandRef,
        env: &mut Env<'a>,
        fits: impl Fn(GenericOperand) -> bool,
    ) -> Flow<Operands> {
        let found = self.find(env, env.node(from.inst), from.index)?;
        found
            .filter(|found| fits(found.operand))
            .map_or(Ok(Err(NO_SUCH_OPERAND)), |found| self.copied(&[found], env))
    }

    /// The value of a matched constant, if that is copied to where an immediate goes.
    fn as_immediate(
        &mut self,
        out: OutSlot,
        from: OperandRef,
        env: &mut Env<'a>,
    ) -> Flow<Option<ValueId>> {
        if !env
            .output(out)
            .is_some_and(|to| self.description.takes_immediate(to.opcode, to.operands.len()))
        {
            return Ok(None);
        }
        let found = self.find(env, env.node(from.inst), from.index)?;
        let def = found.and_then(|found| self.definition(found));
        match def.filter(|def| env.nodes.values().any(|matched| matched == def)) {
            Some(def) if self.decide_opcode(env, def, |opcode| opcode.constant.is_some())? => {
                self.constant(def, env).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// An operand and all that follow it.
    fn copy_from(&mut self, first: OperandRef, env: &mut Env<'a>) -> Flow<Operands> {
        let node = env.node(first.inst);
        let all = self.decide_opcode(env, node, |opcode| &opcode.operands)?;
        let rest = all.iter().skip(first.index.into());
        self.copied(&Vec::from_iter(rest.map(|&operand| Located { node, operand })), env)
    }

    /// An operand, or the register `zero` if that is the constant 0.
    fn copy_or_zero(&mut self, from: OperandRef, zero: u32, env: &mut Env<'a>) -> Flow<Operands> {
        let found = self.find(env, env.node(from.inst), from.index)?;
        let Some(def) = found.and_then(|found| self.definition(found)) else {
            return self.copy(from, env, |_| true);
        };
        // A rule may have many such operands, so where it can it does not fork on which are 0.
        if let Some(is_zero) = self.is_plain_zero(def, env) {
            let word = Word::OrZero { index: def.inst, is_zero, zero };
            let known = self.physical(zero, Role::Register, env);
            return Ok(known.map(|known| known.iter().map(|_| (Role::Register, word)).collect()));
        }
        let is_valid = self.is_valid(def, env);
        if self.decide(env, is_valid)?
            && self.decide_opcode(env, def, |opcode| opcode.constant.is_some())?
        {
            let value = self.constant(def, env)?;
            let is_zero = self.builder.values.with(Equal, value, 0u64);
            if self.decide(env, is_zero)? {
                return Ok(self.physical(zero, Role::Register, env));
            }
        }
        self.copy(from, env, |_| true)
    }

    /// Whether an earlier instruction is the constant 0, if its tag and one field can tell.
    fn is_plain_zero(&mut self, def: Node, env: &Env<'a>) -> Option<ValueId> {
        let input = self.input;
        let mut constants = Vec::new();
        for (tag, decode) in input.decode.branches() {
            let all = Vec::from_iter(decode.keys().into_iter().map(|key| input.opcode(key)));
            match all[..] {
                [&Opcode { constant: Some(field), wraps: false, .. }] => {
                    constants.push((tag?, field))
                }
                _ if all.iter().all(|opcode| opcode.constant.is_none()) => {}
                _ => return None,
            }
        }
        if def.inner.is_some() || def.inst == self.root {
            return None;
        }
        let is_valid = self.is_valid(def, env);
        let inst = self.builder.values.select(is_valid, def.inst, self.root);
        let (found, mut is_zero) =
            (self.unsigned(inst, input.decode.field), self.builder.values.constant(false));
        for (tag, field) in constants {
            // Under another tag these bytes mean something else, but they lie within the record.
            let (constant, values) = (self.read(inst, field), &mut self.builder.values);
            let both = [values.with(Equal, found, tag), values.with(Equal, constant, 0u64)];
            let is_this = values.binary(And, both[0], both[1]);
            is_zero = values.binary(Or, is_this, is_zero);
        }
        Some(self.builder.values.binary(And, is_zero, is_valid))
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
    ) -> Flow<Operands> {
        // Without parts the pattern has a problem, which has been noted.
        let Some(&Some(pattern)) = env.patterns.get(slot.index()) else {
            return Ok(Ok(Vec::new()));
        };
        let wanted = match sub_operand {
            Some(position) => pattern.sub_operands.get(usize::from(position)).cloned(),
            None => Some(0..pattern.parts.len()),
        };
        let Some(wanted) = wanted else {
            return Ok(Err("needs more parts than its complex pattern gives"));
        };
        let mut words = Vec::new();
        for part in wanted.clone() {
            let (kind, word) =
                (pattern.parts[part], self.builder.values.cell(frame::part(slot.index(), part)));
            let is_whole = self.builder.values.with(Equal, word, Part::WHOLE as u64);
            let may_be_whole = kind != Part::Immediate && pattern.argument.inner.is_some();
            words.push((kind, word, may_be_whole && self.decide(env, is_whole)?));
        }
        if let Some(output) = env.output(out) {
            let positions = output.operands.len()..;
            output.parts.extend(positions.zip(wanted).map(|(at, part)| (at, pattern.id, part)));
        }
        let operand = |(kind, index, is_whole)| match kind {
            _ if is_whole => self.register(pattern.argument, env),
            Part::Immediate => (Role::Immediate, Word::Number(index)),
            Part::Value => (Role::Register, Word::Value(index)),
            Part::Optional => {
                _ = self.physical(NO_REGISTER, Role::Register, env);
                let is_zero = self.builder.values.with(Equal, index, Part::NONE as u64);
                (Role::Register, Word::OrZero { index, is_zero, zero: NO_REGISTER })
            }
        };
        Ok(Ok(words.into_iter().map(operand).collect()))
    }

    /// `width` is that of a `timm`. A constant has that of its type.
    fn transform(
        &mut self,
        from: OperandRef,
        id: u16,
        width: Option<u32>,
        env: &mut Env<'a>,
    ) -> Flow<Operands> {
        let inst = env.node(from.inst);
        let found = self.find(env, inst, from.index)?;
        let Some((found, number)) =
            found.zip(found.map_or(Ok(None), |found| self.number(found, env))?)
        else {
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
            Some(Code::Condition(map)) => {
                let description = self.description;
                let mapped = |position: u64| {
                    map.apply(description.condition(position).map(|own| own.condition))
                };
                match found.operand {
                    GenericOperand::Condition(Lookup::Fixed(position)) => {
                        self.builder.values.constant(mapped(position.into()))
                    }
                    GenericOperand::Condition(Lookup::Field { field, first, count }) => {
                        let entry = |key| {
                            if key < count.into() { mapped(u64::from(first) + key) } else { 0 }
                        };
                        let condition = self.look_up(inst.inst, field, count as usize, entry);
                        return Ok(Ok(vec![(Role::Immediate, Word::Condition(condition))]));
                    }
                    _ => return Ok(Err("passes on the condition of what is no comparison")),
                }
            }
            None => number,
        };
        Ok(Ok(vec![(Role::Immediate, Word::Number(result))]))
    }
}
