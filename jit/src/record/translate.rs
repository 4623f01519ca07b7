//! Builds the graph for one turn of the loop: whether the root is needed, the switch on its opcode,
//! and the table's blocks for each opcode.

use std::rc::Rc;

use matchjit_engine::{
    gisel::type_id,
    record::{Description, Effect, Opcode, Paths},
};
use matchjit_exec::record::{
    Status,
    data::{DataLayout, Sizes},
    frame,
};
use matchjit_tables::{
    Lists, Rule, Step, StepKind, Switch, Table,
    gisel::{Gisel, InstSlot, Subject},
};

use super::{
    ending::{Emission, Ending},
    keys::{Flow, Stop},
    problem::{MAX_FORKS, MAX_STEPS, Problem, TooLarge},
    translator::{Env, Errors, Findings, Translator},
};
use crate::{
    Options,
    graph::{BinaryOp::*, Builder, Label, ValueId, Variable},
    with_large_stack,
};

/// Removes from `table` the rules that the host cannot serve. Notes in `description` whether the others
/// read use counts, and the effects that they show. Returns what the host lacks for each rule that could have matched.
pub fn remove_unusable_rules(
    table: &mut Table<Gisel>,
    description: &mut Description,
) -> Result<Vec<(Rule, Problem)>, TooLarge> {
    // No code is made from this translation, so the sizes do not matter.
    let sizes = Sizes { inst: 1, machine: 1, use_count: 1, hooks: 0 };
    let mut problems = Vec::new();
    loop {
        let translated = || translate(table, description, sizes, Options::default());
        let (_, findings) = with_large_stack(translated)?;
        problems.extend(findings.problems);
        for &key in &findings.effectful {
            description.opcodes[key as usize].effect = Effect::Any;
        }
        if findings.unusable.is_empty() && findings.effectful.is_empty() {
            description.reads_uses = findings.reads_uses;
            return Ok(problems);
        }
        // An op is removed for all opcodes and types, so inputs may now reach later rules.
        table.exclude(findings.unusable);
    }
}

/// Returns the graph unfinished, since a caller that only wants the findings need not pay for that.
pub fn translate(
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
    options: Options,
) -> Result<(Builder, Findings), TooLarge> {
    let mut builder = Builder::new(options);
    let [skip, full, bad_argument, wide_immediate, wrong_type, not_extended] =
        [(); 6].map(|()| builder.label());
    let opcodes = (0..).zip(&description.opcodes);
    let mut translator = Translator {
        description,
        sizes,
        root: builder.values.variable(Variable::Root),
        builder,
        errors: Errors { bad_argument, wide_immediate, wrong_type, not_extended },
        paths: Rc::default(),
        copies: Default::default(),
        constants: opcodes.filter_map(|(key, opcode)| Some((key, opcode.constant?))).collect(),
        keys: Default::default(),
        budget: MAX_STEPS,
        findings: Findings {
            endings: Vec::new(),
            data: DataLayout::new(description, sizes),
            reads_uses: false,
            effectful: Default::default(),
            unusable: Default::default(),
            problems: Vec::new(),
        },
    };
    translator.head(skip, full);
    translator.dispatch(table);
    for (label, ending) in [
        (skip, Ending::Emit(Emission::default())),
        (full, Ending::Return(Status::Full)),
        (bad_argument, Ending::Return(Status::BadArgument)),
        (wide_immediate, Ending::Return(Status::WideImmediate)),
        (wrong_type, Ending::Return(Status::WrongType)),
        (not_extended, Ending::Return(Status::NotExtended)),
    ] {
        translator.builder.resume_at(label);
        translator.end(ending);
    }
    if translator.budget == 0 {
        return Err(TooLarge);
    }
    Ok((translator.builder, translator.findings))
}

impl<'a> Translator<'a> {
    /// Skips a root that is folded, or is not needed and may be dropped, and makes sure of room for any other.
    fn head(&mut self, skip: Label, full: Label) {
        let mut opcode = self.key(self.root, self.description.opcode);
        let (values, data) = (&mut self.builder.values, &self.findings.data);
        if self.description.opcode.bytes > 1 {
            let last = values.constant(data.opcodes - 1);
            let is_listed = values.binary(Below, opcode, last);
            opcode = values.select(is_listed, opcode, last);
        }
        let mut byte = |array, index: ValueId, offset: u32| {
            let start = values.variable(array);
            let element = values.binary(Add, start, index);
            let address = values.with(Add, element, offset);
            values.load(address, 1)
        };
        let mark = byte(Variable::Marks, self.root, 0);
        let mask = byte(Variable::Data, opcode, data.effects());
        let is_wanted = values.binary(And, mark, mask);
        let (limit, out) = (values.cell(frame::LIMIT), values.variable(Variable::Out));
        let is_full = values.binary(Below, limit, out);
        self.builder.require_or(is_wanted, skip);
        self.builder.branch(is_full, 0, full);
    }

    fn dispatch(&mut self, table: &Table<Gisel>) {
        let (description, root) = (self.description, self.root);
        let described = (0..).zip(&description.opcodes).filter(|case| *case.1 != Opcode::UNKNOWN);
        let cases: Vec<_> = described.map(|(key, _)| (key, self.builder.label())).collect();
        let value = self.key(root, description.opcode);
        self.builder.switch(value, cases.iter().copied(), self.builder.exit(1));
        let mut paths = vec![None; table.root_count()];
        for (key, label) in cases {
            self.builder.resume_at(label);
            let opcode = description.opcode(key);
            for source in opcode.arguments() {
                let index = self.argument(root, source);
                let is_valid = self.is_valid(index);
                self.builder.require_or(is_valid, self.errors.bad_argument);
            }
            if opcode.generic == Opcode::UNKNOWN.generic {
                self.builder.reject();
                continue;
            }
            let mut env = Env { root_key: key, ..Env::default() };
            env.insts.insert(InstSlot::ROOT.0, root);
            env.constraints.assume(value, [key].into());
            let id = table.root_id(opcode.generic);
            let rules = table.root(id).expect("a table from an `.inc` file has been verified");
            self.paths =
                Rc::clone(paths[id.index()].get_or_insert_with(|| Paths::of(rules).into()));
            self.copies.clear();
            let first_problem = self.findings.problems.len();
            self.block(rules.body(), rules.lists(), env);
            for (rule, problem) in &mut self.findings.problems[first_problem..] {
                if *problem == Problem::TooManyCases {
                    *rule = rules.rule_from(rule.0).unwrap_or(*rule);
                }
            }
        }
    }

    fn block(&mut self, steps: &[Step<Gisel>], lists: &Lists, mut env: Env<'a>) {
        for (position, step) in steps.iter().enumerate() {
            self.budget = self.budget.saturating_sub(1);
            if self.budget == 0 || !self.builder.is_reachable() {
                break;
            }
            self.builder.offset = step.site.offset;
            match &step.kind {
                StepKind::Reject => break,
                StepKind::Op(_) if env.forks > 0 && self.is_one_too_many(&env) => break,
                StepKind::Op(op) => {
                    if let Err(stop) = self.op(*op, lists, &mut env) {
                        let rest = &steps[position..];
                        return self.stop(stop, &env, |this, env| this.block(rest, lists, env));
                    }
                }
                StepKind::Try(body) => {
                    self.nest(&mut env, |this, env| this.block(body, lists, env))
                }
                StepKind::Switch(switch) => {
                    self.nest(&mut env, |this, env| this.switch(switch, lists, env));
                }
            }
        }
        self.builder.reject();
    }

    /// Counts a translation of the current op after a fork. Past a limit, the op is given up.
    fn is_one_too_many(&mut self, env: &Env<'a>) -> bool {
        let offset = self.builder.offset;
        let copies = self.copies.entry(offset).or_default();
        // An op that forks is translated once before the fork, and again for each side.
        *copies += 1;
        let is_too_many = *copies > 2 * MAX_FORKS || env.forks > MAX_FORKS;
        if is_too_many && self.findings.unusable.insert(offset) {
            self.findings.problems.push((Rule(offset), Problem::TooManyCases));
        }
        is_too_many
    }

    fn nest(&mut self, env: &mut Env<'a>, body: impl FnOnce(&mut Self, Env<'a>)) {
        env.constraints.test_all(&mut self.builder);
        self.builder.open();
        body(self, env.clone());
        self.builder.close();
    }

    fn switch(&mut self, switch: &Switch<Gisel>, lists: &Lists, mut env: Env<'a>) {
        match self.case(switch, &mut env) {
            Ok(block) => self.block(&switch.blocks[block], lists, env),
            Err(stop) => self.stop(stop, &env, |this, env| this.switch(switch, lists, env)),
        }
    }

    fn case(&mut self, switch: &Switch<Gisel>, env: &mut Env<'a>) -> Flow<usize> {
        match switch.subject {
            Subject::Opcode(slot) => {
                self.need_opcode(env, env.inst(slot), |opcode| switch.find(opcode.generic))
            }
            // An integer and a float of one width share a case. Each gets a copy of it, in which
            // the checks of banks are decided.
            Subject::Type(operand) => {
                let types = &self.description.table_types;
                let block =
                    |llt: matchjit_tables::gisel::Llt| switch.find(type_id(types, llt.into())?);
                Ok(self.need_type(env, operand, |ty| Some((block(ty.llt)?, ty.bank)))?.0)
            }
        }
    }

    /// Rejects, or forks and calls `again` on each branch.
    fn stop(&mut self, stop: Stop, env: &Env<'a>, again: impl Fn(&mut Self, Env<'a>)) {
        let Stop::Fork { value, classes } = stop else { return self.builder.reject() };
        let labels = env.constraints.fork(value, &classes, &mut self.builder);
        for (label, keys) in labels.into_iter().zip(classes) {
            let mut env = Env { forks: env.forks + 1, ..env.clone() };
            env.constraints.assume(value, keys);
            self.builder.resume_at(label);
            again(self, env);
        }
    }
}
