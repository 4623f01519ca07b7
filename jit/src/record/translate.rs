//! Builds the graph for one turn of the loop: whether the root is needed, the switch on its opcode,
//! and the table's blocks for each opcode.

use std::{collections::BTreeSet, rc::Rc};

use matchjit_engine::record::{Description, Effect, Opcode, Paths, Treatment};
use matchjit_exec::record::{
    Status,
    data::{Data, Sizes},
    frame,
};
use matchjit_tables::{
    Hook, Lists, Rule, Step, StepKind, Switch, Table,
    gisel::{Gisel, Llt, Subject},
};

use super::{
    decode::Routes,
    ending::{Emission, Ending},
    keys::{Flow, OTHER, Stop},
    problem::{MAX_FORKS, MAX_STEPS, Problem, TooLarge},
    reads::Node,
    translator::{Env, Errors, Findings, Translator},
    types::{TypeLookup, has_distinct_types},
};
use crate::{
    Options,
    graph::{BinaryOp::*, Builder, Clobbers, Label, Variable},
    with_large_stack,
};

/// What is left of a table for one host.
pub struct Survey {
    /// What the host lacks for each rule that could have matched.
    pub problems: Vec<(Rule, Problem)>,
    /// The rules that the host serves, and that some input may reach.
    pub live_rules: BTreeSet<Rule>,
    /// The machine opcodes that those make.
    pub live_machines: BTreeSet<u32>,
    /// The hooks that they call.
    pub live_hooks: BTreeSet<Hook>,
    /// How many steps were translated, which the time to compile follows.
    pub steps: usize,
}

/// Removes from `table` the rules that the host cannot serve. Notes in `description` what the others
/// read, and the effects that they show.
pub fn remove_unusable_rules(
    table: &mut Table<Gisel>,
    description: &mut Description,
) -> Result<Survey, TooLarge> {
    // No code is made from this translation, so the sizes do not matter.
    let sizes = Sizes { inst: 1, machine: 1, hooks: 0 };
    let mut problems = Vec::new();
    loop {
        let translated = || translate(table, description, sizes, Options::default());
        let (_, findings) = with_large_stack(translated)?;
        problems.extend(findings.problems);
        let input = &mut description.input;
        for &key in &findings.effectful {
            input.opcodes[key as usize].effect = Effect::Any;
        }
        if findings.unusable.is_empty() && findings.effectful.is_empty() {
            (input.reads_uses, input.reads_types) = (findings.reads_uses, findings.reads_types);
            let Findings { live_rules, live_machines, live_hooks, steps, .. } = findings;
            return Ok(Survey { problems, live_rules, live_machines, live_hooks, steps });
        }
        // An op is removed for all opcodes and types, so inputs may now reach later rules.
        table.exclude(findings.unusable);
    }
}

/// Returns the graph for the loop, and then that for an inner node. They are unfinished, since a caller
/// that only wants the findings need not pay for that.
pub fn translate(
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
    options: Options,
) -> Result<([Builder; 2], Findings), TooLarge> {
    let input = &description.input;
    let mut findings = Findings {
        endings: Vec::new(),
        data: Data::new(sizes.hooks),
        tables: Default::default(),
        templates: Default::default(),
        block_scan: None,
        move_scans: [None, None],
        reads_uses: false,
        reads_types: false,
        live_rules: Default::default(),
        live_machines: Default::default(),
        live_hooks: Default::default(),
        effectful: Default::default(),
        unusable: Default::default(),
        problems: Vec::new(),
        steps: 0,
    };
    let (mut builders, mut budget) = (Vec::new(), MAX_STEPS);
    let opcode_keys = input.decode.branches().flat_map(|branch| branch.1.keys()).map(u64::from);
    let opcode_keys = Rc::from_iter(BTreeSet::from_iter(opcode_keys));
    let type_keys = (0..input.types.len() as u64).filter(|&key| input.value_type(key).is_some());
    let type_keys = Rc::from_iter(type_keys.chain([OTHER]));
    let (routes, type_lookup) = (Rc::new(Routes::new(input)), Rc::new(TypeLookup::new(input)));
    for is_inner in [false, true] {
        let mut builder = Builder::new(options);
        let [bad_argument, wide_immediate, wrong_type, not_extended] =
            [(); 4].map(|()| builder.label());
        let mut translator = Translator {
            description,
            input,
            sizes,
            root: builder.values.variable(Variable::Root),
            builder,
            errors: Errors { bad_argument, wide_immediate, wrong_type, not_extended },
            paths: Rc::default(),
            copies: Default::default(),
            routes: routes.clone(),
            opcode_keys: opcode_keys.clone(),
            type_keys: type_keys.clone(),
            type_lookup: type_lookup.clone(),
            has_distinct_types: has_distinct_types(input),
            budget,
            findings,
        };
        if is_inner {
            translator.inner_nodes(table)
        } else {
            translator.instructions(table)
        }
        translator.return_at(bad_argument, Status::BadArgument);
        translator.return_at(wide_immediate, Status::WideImmediate);
        translator.return_at(wrong_type, Status::WrongType);
        translator.return_at(not_extended, Status::NotExtended);
        (budget, findings) = (translator.budget, translator.findings);
        builders.push(translator.builder);
    }
    findings.steps = MAX_STEPS - budget;
    // An offset in the data must fit an instruction's displacement.
    let fits = budget > 0 && findings.data.size() <= i32::MAX as usize;
    Ok((builders.try_into().ok().filter(|_| fits).ok_or(TooLarge)?, findings))
}

impl<'a> Translator<'a> {
    fn return_at(&mut self, label: Label, status: Status) {
        self.builder.resume_at(label);
        self.end(Ending::Return(status));
    }

    /// One turn of the loop. It skips a root that is folded, or is not needed and may be dropped.
    fn instructions(&mut self, table: &Table<Gisel>) {
        let (input, root) = (self.input, Node { inst: self.root, inner: None });
        let skip = self.builder.label();
        let (masks, tag, address) = (
            self.tag_table(Opcode::mask),
            self.clamped_tag(self.root),
            self.mark_address(self.root),
        );
        let (mask, values) = (self.byte(masks, tag), &mut self.builder.values);
        let mark = values.load(address, 1);
        let is_wanted = values.binary(And, mark, mask);
        self.builder.require_or(is_wanted, skip);

        let mut own_masks = vec![0; input.opcodes.len()];
        for keys in input.decode.branches().map(|branch| branch.1.keys()) {
            let union = keys.iter().fold(0, |all, &key| all | input.opcode(key).mask());
            keys.iter().for_each(|&key| own_masks[key as usize] = union);
        }
        let (subject, no_rule) = (self.opcode_subject(root), self.builder.exit(1));
        let is_plain = |key: u64| {
            let opcode = input.opcode(key as u32);
            let has_work = opcode.generic != Opcode::NO_GENERIC
                || !opcode.arguments.is_empty()
                || opcode.has_lists;
            !has_work && opcode.mask() == own_masks[key as usize]
        };
        let label = |&key| (key, if is_plain(key) { no_rule } else { self.builder.label() });
        let cases = Vec::from_iter(subject.keys.iter().map(label));
        let record = self.record(self.root);
        self.routes.branch(record, &cases, no_rule, &mut self.builder);
        let mut paths = vec![None; table.root_count()];
        for (key, label) in cases.into_iter().filter(|case| case.1 != no_rule) {
            self.builder.resume_at(label);
            let (key, opcode) = (key as u32, input.opcode(key as u32));
            if opcode.treatment == Treatment::Skip {
                self.builder.jump(skip);
                continue;
            }
            // The opcodes with one tag may differ in their effects.
            if opcode.mask() != own_masks[key as usize] {
                let is_wanted = self.builder.values.with(And, mark, opcode.mask());
                self.builder.require_or(is_wanted, skip);
            }
            let mut env = Env::new(root, key, self.routes.clone());
            env.constraints.assume(subject.place, [key.into()].into());
            self.check_arguments(opcode, &mut env);
            if opcode.passes_on() {
                let call =
                    self.builder.values.host_call(Data::MARK_PASSED, &[self.root], &[key.into()]);
                self.builder.call_or(call, Clobbers::ALL, self.errors.bad_argument);
            }
            self.rules(table, &mut paths, env);
        }
        self.builder.resume_at(skip);
        self.end(Ending::Emit(Emission::default()));
    }

    /// The match of one inner node, which the frame names.
    fn inner_nodes(&mut self, table: &Table<Gisel>) {
        let cases = Vec::from_iter(
            self.input.inner_keys().into_iter().map(|key| (key.into(), self.builder.label())),
        );
        let key = self.builder.values.fixed_cell(frame::INNER_KEY);
        self.builder.switch(key, cases.iter().copied(), self.builder.exit(1));
        let mut paths = vec![None; table.root_count()];
        for (key, label) in cases {
            self.builder.resume_at(label);
            let mut env = Env::new(
                Node { inst: self.root, inner: Some(key as u32) },
                key as u32,
                self.routes.clone(),
            );
            self.check_arguments(self.input.opcode(key as u32), &mut env);
            self.rules(table, &mut paths, env);
        }
    }

    fn check_arguments(&mut self, opcode: &Opcode, env: &mut Env<'a>) {
        for &source in &opcode.arguments {
            let index = self.argument(self.root, source);
            let is_valid = self.builder.values.binary(Below, index, self.root);
            self.builder.require_or(is_valid, self.errors.bad_argument);
            env.valid.push(index);
        }
    }

    /// The table's rules for the root's opcode. `paths` keeps those of each root.
    fn rules(&mut self, table: &Table<Gisel>, paths: &mut [Option<Rc<Paths>>], env: Env<'a>) {
        let generic = self.input.opcode(env.root_key).generic;
        if generic == Opcode::NO_GENERIC {
            return self.builder.reject();
        }
        let id = table.root_id(generic);
        let rules = table.root(id).expect("a table from an `.inc` file has been verified");
        self.paths = Rc::clone(paths[id.index()].get_or_insert_with(|| Paths::of(rules).into()));
        self.copies.clear();
        let first_problem = self.findings.problems.len();
        self.block(rules.body(), rules.lists(), env);
        for (rule, problem) in &mut self.findings.problems[first_problem..] {
            if *problem == Problem::TooManyCases {
                *rule = rules.rule_from(rule.0).unwrap_or(*rule);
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
                    let rest = &steps[position..];
                    if let Err(stop) =
                        self.op(*op, lists, &mut env).and_then(|()| self.fold_early(rest, &mut env))
                    {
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
                self.need_opcode(env, env.node(slot), |opcode| switch.find(opcode.generic))
            }
            // An integer and a float of one width share a case. Each gets a copy of it, in which
            // the checks of banks are decided.
            Subject::Type(operand) => {
                let types = &self.description.table_types;
                // Of two equal types, LLVM keeps the later.
                let block =
                    |llt: Llt| switch.find(types.iter().rposition(|&own| own == llt)? as u32);
                Ok(self.need_type(env, operand, |ty| Some((block(ty.llt)?, ty.bank)))?.0)
            }
        }
    }

    /// Rejects, or forks and calls `again` on each branch.
    fn stop(&mut self, stop: Stop, env: &Env<'a>, again: impl Fn(&mut Self, Env<'a>)) {
        let Stop::Fork { place, classes } = stop else { return self.builder.reject() };
        let labels = env.constraints.fork(place, &classes, &mut self.builder);
        for (label, keys) in labels.into_iter().zip(classes) {
            let mut env = Env { forks: env.forks + 1, ..env.clone() };
            env.constraints.assume(place, keys);
            self.builder.resume_at(label);
            again(self, env);
        }
    }
}
