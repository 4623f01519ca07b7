//! Translates the end of a rule, which checks its machine instructions and lays them out in records.

use matchjit_engine::record::{
    Condition, Effect, Field, Holder, MAX_INNER, Role, Shape, mark, schedule,
};
use matchjit_exec::record::{
    data::{Data, Template},
    frame,
};
use matchjit_tables::{Rule, gisel::InstSlot};

use super::{
    ending::{self, Emission, Ending, Record},
    folds::Checked,
    keys::{Flow, Stop},
    problem::Problem,
    reads::Node,
    translator::{Env, Output, Translator, Word},
};
use crate::graph::{BinaryOp::*, Inputs, Value, ValueId};

/// What is constant in a machine instruction, and the fields that compiled code fills.
type Placed = (Template, Vec<(Field, Word)>);

impl Output {
    fn shape(&self) -> Shape {
        let holder = |word| match word {
            Word::Temporary(index) => Holder::Temporary(index),
            Word::Physical(symbol) => Holder::Physical(symbol),
            _ => Holder::Other,
        };
        (self.opcode, self.operands.iter().map(|&(role, word)| (role, holder(word))).collect())
    }
}

impl<'a> Translator<'a> {
    /// Checks the operands, and ends the turn of the loop.
    pub fn finish(&mut self, env: &mut Env<'a>) -> Flow {
        let rule = Rule(self.builder.offset);
        if self.description.doubtful_rules.binary_search(&rule).is_ok() {
            self.lacks(env, Problem::DoubtfulFragment);
        }
        if env.inner.len() > MAX_INNER {
            self.lacks(
                env,
                Problem::Unsupported("reads too many inline constants and offsets from registers"),
            );
        }
        // The rest may fork and so be translated again, which is why the outputs stay in `env`.
        let mut outputs = Vec::from_iter(env.built.iter().chain(&env.mutated).cloned());
        if env.problems.is_empty() {
            let shapes = Vec::from_iter(outputs.iter().map(Output::shape));
            match schedule(&self.description.definitions, &shapes) {
                Ok(order) => outputs = order.into_iter().map(|at| outputs[at].clone()).collect(),
                Err(clobber) => self.lacks(env, Problem::Clobber(clobber)),
            }
        }
        let has_all_operands = env.problems.is_empty();
        let placed = outputs.iter().rev().map(|output| self.place(output, has_all_operands));
        let placed = Vec::from_iter(placed);
        for problem in placed.iter().filter_map(|placed| placed.as_ref().err()) {
            self.lacks(env, *problem);
        }
        if !env.problems.is_empty() {
            self.findings.problems.extend(env.problems.drain(..).map(|problem| (rule, problem)));
            return Err(Stop::Reject);
        }

        let paths = self.paths.clone();
        let checked = self.check_folded(paths.folded(rule), env)?;
        self.note_effects(&outputs, &checked, env);
        self.findings.live_rules.insert(rule);
        self.findings.live_hooks.extend(&env.hooks);
        self.findings.live_machines.extend(outputs.iter().map(|output| output.opcode));
        let marks = self.marks(&outputs, checked, env);
        let temps = (env.temp_count > 0).then(|| (self.temporary(0), env.temp_count));
        let mut emission = Emission { marks, temps, ..Emission::default() };
        for (output, (template, fields)) in outputs.iter().rev().zip(placed.into_iter().flatten()) {
            let fields = fields.into_iter().map(|(field, word)| {
                (field.offset, field.bytes, ending::Word::Value(self.word(field, word, env)))
            });
            let mut record = Record { template: None, fields: fields.collect() };
            if self.description.machine(output.opcode).is_some_and(|own| own.generated.is_some()) {
                let constant = |&(field, constant): &(Field, i64)| {
                    (field.offset, field.bytes, ending::Word::Constant(field.truncate(constant)))
                };
                record.fields.extend(template.constants.iter().map(constant));
                record.fields.sort_by_key(|field| field.0);
            } else {
                record.template = Some(ending::Word::Constant(self.template(template).into()));
            }
            emission.records.push(record);
        }
        for &(node, temp) in &env.inner {
            let key = self.builder.values.constant(node.inner.unwrap_or_default());
            emission.pending.push([node.inst, key, self.temporary(temp)]);
        }
        self.end(Ending::Emit(emission));
        Ok(())
    }

    /// The offset of a template, which is added if it is new.
    fn template(&mut self, template: Template) -> u32 {
        let (data, size) = (&mut self.findings.data, self.sizes.machine);
        *self
            .findings
            .templates
            .entry(template)
            .or_insert_with_key(|new| data.add_template(new.clone(), size))
    }

    fn temporary(&mut self, index: u32) -> ValueId {
        let first = self.builder.values.fixed_cell(frame::NEXT_REGISTER);
        self.builder.values.with(Add, first, index)
    }

    /// Notes a root whose machine instructions do more than its description says. A trap in the
    /// pattern is enough to explain `hasSideEffects`.
    fn note_effects(&mut self, outputs: &[Output], checked: &Checked, env: &Env<'a>) {
        let own = self.input.opcode(env.root_key).effect;
        let may_trap = checked.may_trap || own == Effect::Traps;
        let does_more = |output: &Output| {
            let known = self.description.definitions.instruction(output.opcode);
            known.may_store || known.has_side_effects && !may_trap
        };
        // An inner node is selected exactly where it is read.
        let is_inner = env.node(InstSlot::ROOT).inner.is_some();
        if own != Effect::Any && !is_inner && outputs.iter().any(does_more) {
            self.findings.effectful.insert(env.root_key);
        }
    }

    /// The addresses of the marks that the rule changes, each with its new mark. A value that is
    /// both folded and read ends up needed.
    fn marks(&mut self, outputs: &[Output], checked: Checked, env: &Env<'a>) -> Vec<(ValueId, u8)> {
        let folded = checked.taken.iter().map(|&inst| (self.mark_address(inst), mark::FOLDED));
        let mut marks = Vec::from_iter(folded);
        for &(role, word) in outputs.iter().flat_map(|output| &output.operands) {
            let (Role::Register, Word::Value(index) | Word::OrZero { index, .. }) = (role, word)
            else {
                continue;
            };
            let mut address = self.mark_address(index);
            if let Word::OrZero { is_zero, .. } = word {
                let frame = self.builder.values.frame();
                let spare = self.builder.values.with(Add, frame, frame::SPARE.0);
                address = self.builder.values.select(is_zero, spare, address);
            }
            if !marks.contains(&(address, mark::NEEDED)) {
                marks.push((address, mark::NEEDED));
                if !checked.earlier.contains(&index) {
                    let mut is_valid = self.is_valid(Node { inst: index, inner: None }, env);
                    if let (Word::OrZero { is_zero, .. }, None) =
                        (word, self.builder.values.as_const(is_valid))
                    {
                        is_valid = self.builder.values.binary(Or, is_valid, is_zero);
                    }
                    self.builder.require_or(is_valid, self.errors.bad_argument);
                }
            }
        }
        marks
    }

    /// Fails unless an instruction has the operands that its definition asks for, as far as complex
    /// patterns have a say in that.
    fn check_parts(
        &self,
        &Output { opcode, ref operands, ref parts, .. }: &Output,
    ) -> Result<(), Problem> {
        let known = self.description.definitions.instruction(opcode);
        let (Some(kinds), Some(&(_, last, _))) = (&known.operands, parts.last()) else {
            return Ok(());
        };
        for &(position, pattern, part) in parts {
            let is_immediate = operands[position].0 == Role::Immediate;
            if kinds.get(position).is_some_and(|kind| kind.refuses(is_immediate)) {
                return Err(Problem::WrongPart { pattern, part, opcode, is_immediate });
            }
        }
        let (given, wanted) = (operands.len(), kinds.len());
        let is_wrong = given < wanted || given > wanted && !known.is_variadic;
        if is_wrong {
            Err(Problem::WrongCount { pattern: last, opcode, given, wanted })
        } else {
            Ok(())
        }
    }

    fn place(&self, output: &Output, has_all_operands: bool) -> Result<Placed, Problem> {
        let &Output { opcode, ref operands, .. } = output;
        let machine = self.description.machine(opcode).ok_or(Problem::UnboundSymbol(opcode))?;
        if has_all_operands {
            self.check_parts(output)?;
        }
        let mut placement = machine.place();
        let places =
            operands.iter().map(|operand| placement.field(operand.0)).collect::<Option<Vec<_>>>();
        let places = places.ok_or(Problem::TooFewFields(opcode))?;
        let (mut constants, mut fields) = (Vec::from_iter(placement.counts()), Vec::new());
        if let Some(field) = machine.class.filter(|_| has_all_operands) {
            let symbol = match operands.first() {
                Some(&(_, Word::Physical(symbol))) => Some(symbol),
                _ => output.class,
            };
            let class = symbol.and_then(|symbol| self.description.classes.get(&symbol));
            constants.push((
                field,
                (*class.ok_or(Problem::Unsupported("makes a copy and gives it no class"))?).into(),
            ));
        }
        if let Some(generated) = machine.generated.as_ref().filter(|_| has_all_operands) {
            let mut kinds = operands.iter().zip(&generated.is_immediate);
            if kinds.any(|(operand, &is_immediate)| (operand.0 == Role::Immediate) != is_immediate)
            {
                return Err(Problem::Unsupported("mixes up a register and an immediate"));
            }
            let is_open = |(field, _): &&(Field, i64)| {
                !places.contains(field) && Some(*field) != machine.class
            };
            constants.extend(generated.constants.iter().filter(is_open));
        }
        let mut possible = Vec::new();
        let number_of = |symbol| i64::from(self.description.registers[&symbol]);
        for (field, &(_, word)) in places.into_iter().zip(operands) {
            match word {
                Word::Number(number)
                    if let Some(constant) = self.builder.values.as_const(number) =>
                {
                    constants.push((field, constant as i64));
                }
                Word::Physical(symbol) => constants.push((field, number_of(symbol))),
                Word::OrZero { zero, .. } if has_all_operands => {
                    possible.push((field, number_of(zero)));
                    fields.push((field, word));
                }
                _ => fields.push((field, word)),
            }
        }
        let mut all = constants.iter().chain(&possible);
        match all.find(|(field, constant)| !field.range().contains(constant)) {
            Some(&(_, constant)) => Err(Problem::WideConstant(opcode, constant)),
            None => Ok((Template { prototype: machine.prototype, constants }, fields)),
        }
    }

    /// The value for a field. An immediate that does not fit ends the selection.
    fn word(&mut self, field: Field, word: Word, env: &Env<'a>) -> ValueId {
        let (values, registers) = (&mut self.builder.values, &self.description.registers);
        let (number, possible) = match word {
            Word::Result if env.node(InstSlot::ROOT).inner.is_some() => {
                return values.fixed_cell(frame::INNER_REGISTER);
            }
            Word::Result => return self.root,
            Word::Second(index) => {
                let temporary = self.temporary(index);
                let call =
                    self.builder.values.host_call(Data::SECOND, &[self.root, temporary], &[]);
                return self.builder.values.ask(call, Inputs::empty());
            }
            Word::Value(index) => return index,
            Word::Physical(symbol) => return values.constant(registers[&symbol]),
            Word::OrZero { index, is_zero, zero } => {
                let zero = values.constant(registers[&zero]);
                return values.select(is_zero, zero, index);
            }
            Word::Temporary(index) => return self.temporary(index),
            Word::Condition(number) => (number, 0..=Condition::ALL.len() as i64 - 1),
            Word::Number(number) => match values[number] {
                Value::Load { bytes, is_signed, .. } => {
                    (number, Field { bytes, is_signed, count: 0, ..field }.range())
                }
                _ => (number, i64::MIN..=i64::MAX),
            },
        };
        let allowed = field.range();
        if !allowed.contains(possible.start()) || !allowed.contains(possible.end()) {
            let rebased = values.with(Add, number, -allowed.start() as u64);
            let fits = values.with(Below, rebased, (allowed.end() - allowed.start() + 1) as u64);
            self.builder.require_or(fits, self.errors.wide_immediate);
        }
        number
    }
}
