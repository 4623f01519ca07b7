//! Translates a rule's emit steps. They only collect operands here; the last one lays the operands
//! out in records.

use matchjit_engine::record::{Code, Field, Operand, Role};
use matchjit_tables::{
    HookKind, Rule,
    gisel::{Action, OperandRef, OutSlot, RendererSlot, reg_flags},
};

use super::{
    data::Template,
    ending::{Emission, Ending, Record},
    frame,
    keys::{Flow, Stop},
    problem::Problem,
    reads::Located,
    translator::{Env, Output, Translator, Word},
};
use crate::graph::{BinaryOp::*, Inputs, Value, ValueId};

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
                env.built.push(Output { opcode, operands: Vec::new() });
                nothing
            }
            Action::Mutate { out, inst, opcode } if env.inst(inst) == self.root => {
                let operands = self.copy_from(OperandRef { inst, index: 0 }, env)?;
                env.outs.insert(out.0, None);
                env.mutated = Some(Output { opcode, operands: Vec::new() });
                (out, operands)
            }
            Action::MakeTemp { temp, .. } | Action::MakeTempLike { temp, .. } => {
                env.temps.insert(temp.0, env.temp_count);
                env.temp_count += 1;
                nothing
            }
            Action::Copy { out, from } => (out, self.copy(from, env, |_| true)?),
            Action::CopyRest { out, from } => (out, self.copy_from(from, env)?),
            Action::CopyOrZero { out, from, zero } if self.holds_zero(from, env)? => {
                (out, self.physical(zero, Role::Register, env))
            }
            Action::CopyOrZero { out, from, .. } => (out, self.copy(from, env, |_| true)?),
            Action::CopyConstant { out, inst } => {
                let fits = |found| matches!(found, Operand::Constant(_) | Operand::Immediate(_));
                (out, self.copy(OperandRef { inst, index: 1 }, env, fits)?)
            }
            Action::CopyFloat { out, inst } => {
                let fits = |found| matches!(found, Operand::Float(_));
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
            Action::Render { out, renderer } => (out, self.render(renderer, None, env)),
            Action::RenderPart { out, renderer, part } => {
                (out, self.render(renderer, Some(part), env))
            }
            // A renderer without an operand is applied to a constant, whose value is operand 1.
            Action::RenderInst { out, inst, id } => {
                (out, self.transform(OperandRef { inst, index: 1 }, id, env)?)
            }
            Action::RenderOperand { out, from, id } => (out, self.transform(from, id, env)?),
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
            // After a problem, the output may not exist.
            Ok(operands) if operands.is_empty() || !env.problems.is_empty() => {}
            Ok(operands) => {
                let output = match env.outs[&out.0] {
                    Some(position) => env.built.get_mut(position),
                    None => env.mutated.as_mut(),
                };
                output.expect("the slot was set with its output").operands.extend(operands);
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
        fits: impl Fn(Operand) -> bool,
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

    fn holds_zero(&mut self, of: OperandRef, env: &mut Env<'a>) -> Flow<bool> {
        let Some(operand) = self.find(env, env.inst(of.inst), of.index)? else { return Ok(false) };
        let Some(def) = self.decide_valid(env, operand)? else { return Ok(false) };
        let Some(field) = self.decide_opcode(env, def, |opcode| opcode.constant)? else {
            return Ok(false);
        };
        let constant = self.read(def, field);
        let is_zero = self.builder.values.with(Equal, constant, 0u64);
        self.decide(env, is_zero)
    }

    fn physical(&mut self, register: u32, role: Role, env: &mut Env<'a>) -> Operands {
        let number = self.description.registers.get(&register);
        if number.is_none() {
            self.lacks(env, Problem::UnboundSymbol(register));
        }
        let word = |&number: &u32| (role, Word::Number(self.builder.values.constant(number)));
        Ok(number.map(word).into_iter().collect())
    }

    fn render(&mut self, slot: RendererSlot, part: Option<u16>, env: &Env<'a>) -> Operands {
        // Without parts the pattern has a problem, which has been noted.
        let Some(&Some(roles)) = env.patterns.get(slot.index()) else { return Ok(Vec::new()) };
        let wanted = part.map_or(0..roles.len(), |part| part.into()..usize::from(part) + 1);
        let operand = |part| {
            let &role = roles.get(part).ok_or("needs more parts than its complex pattern gives")?;
            let word = self.builder.values.cell(frame::part(slot.index(), part));
            Ok((role, if role == Role::Immediate { Word::Number(word) } else { Word::Value(word) }))
        };
        wanted.map(operand).collect()
    }

    fn transform(&mut self, from: OperandRef, id: u16, env: &mut Env<'a>) -> Flow<Operands> {
        let inst = env.inst(from.inst);
        let found = self.find(env, inst, from.index)?;
        let Some(number) = found.and_then(|found| self.number(found)) else {
            return Ok(Err("transforms an operand that is no immediate"));
        };
        let result = match self.code(HookKind::Renderer, id, env) {
            Some(Code::Inline(expression)) => {
                let width = self.width(HookKind::Renderer, id, inst, env)?;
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

    /// Checks the operands, and ends the turn of the loop.
    fn finish(&mut self, env: &mut Env<'a>) -> Flow {
        let outputs: Vec<_> = env.built.drain(..).chain(env.mutated.take()).collect();
        let placed: Vec<_> = outputs.iter().rev().map(|output| self.place(output)).collect();
        for problem in placed.iter().filter_map(|placed| placed.as_ref().err()) {
            self.lacks(env, *problem);
        }
        if !env.problems.is_empty() {
            let rule = Rule(self.builder.offset);
            self.findings.problems.extend(env.problems.drain(..).map(|problem| (rule, problem)));
            return Err(Stop::Reject);
        }

        let mut emission = Emission { temps: env.temp_count, ..Emission::default() };
        for &(role, word) in outputs.iter().flat_map(|output| &output.operands) {
            if let (Role::Register, Word::Value(index)) = (role, word)
                && !emission.needs.contains(&index)
            {
                let is_valid = self.is_valid(index);
                self.builder.require_or(is_valid, self.bad_argument);
                emission.needs.push(index);
            }
        }
        for (template, fields) in placed.into_iter().flatten() {
            let fields = fields.into_iter().map(|(field, word)| (field, self.word(field, word)));
            let fields = fields.collect();
            let Some(template) = self.findings.data.template(template) else {
                self.budget = 0;
                return Err(Stop::Reject);
            };
            emission.records.push(Record { template, fields });
        }
        self.end(Ending::Emit(emission));
        Ok(())
    }

    /// Splits an instruction into what is constant, and the fields that compiled code fills.
    fn place(&self, output: &Output) -> Result<(Template, Vec<(Field, Word)>), Problem> {
        let &Output { opcode, ref operands } = output;
        let machine = self.description.machine(opcode).ok_or(Problem::UnboundSymbol(opcode))?;
        let placement = machine.place(operands.iter().map(|operand| operand.0));
        let placement = placement.ok_or(Problem::TooFewFields(opcode))?;
        let (mut constants, mut fields) = (placement.counts.to_vec(), Vec::new());
        for (field, &(_, word)) in placement.fields.into_iter().zip(operands) {
            match word {
                Word::Number(number)
                    if let Some(constant) = self.builder.values.as_const(number) =>
                {
                    constants.push((field, constant as i64));
                }
                _ => fields.push((field, word)),
            }
        }
        match constants.iter().find(|(field, constant)| !field.range().contains(constant)) {
            Some(&(_, constant)) => Err(Problem::WideConstant(opcode, constant)),
            None => Ok((Template { prototype: machine.prototype, constants }, fields)),
        }
    }

    /// The value for a field. An immediate that does not fit ends the selection.
    fn word(&mut self, field: Field, word: Word) -> ValueId {
        let values = &mut self.builder.values;
        let number = match word {
            Word::Value(index) => return index,
            Word::Temporary(index) => {
                let first = values.fixed_cell(frame::NEXT_REGISTER);
                return values.with(Add, first, index);
            }
            Word::Number(number) => number,
        };
        let possible = match values[number] {
            Value::Load { bytes, is_signed, .. } => Field { bytes, is_signed, ..field }.range(),
            _ => i64::MIN..=i64::MAX,
        };
        let allowed = field.range();
        if !allowed.contains(possible.start()) || !allowed.contains(possible.end()) {
            let rebased = values.with(Add, number, -allowed.start() as u64);
            let fits = values.with(Below, rebased, 1u64 << (8 * field.bytes));
            self.builder.require_or(fits, self.wide_immediate);
        }
        number
    }
}
