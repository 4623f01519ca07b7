//! Reduces the programs that have gone wrong, and finds the rule to blame for each.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::{
    ir::{Flags, Kind, Op, Program},
    report::Reason,
    run::{Bench, Outcome, RuleId, Verdict},
    search::{Failure, Search},
};

/// How many copies of one pattern are switched off before it is given up.
const MAX_COPIES: usize = 12;

/// Why the blame lies where it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blame {
    Checked,
    Irreplaceable,
    Cpp,
}

impl Blame {
    pub fn text(self) -> &'static str {
        match self {
            Self::Checked => "the fault goes when this rule is off",
            Self::Irreplaceable => {
                "no other rule can stand in for this one, and its own pattern goes wrong"
            }
            Self::Cpp => "no rule explains it, so it lies in the target's C++ or in LLVM's",
        }
    }
}

pub struct Fault {
    pub failure: Failure,
    pub blame: Blame,
    /// The first has fired in the failure.
    pub rules: Vec<RuleId>,
}

impl Fault {
    /// Whether both lie in C++, and the other only has more operations around this one's.
    fn covers(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|fault| operations(&fault.failure.program));
        [self.blame, other.blame] == [Blame::Cpp; 2]
            && own.is_subset(&others)
            && own.is_empty() == others.is_empty()
    }
}

/// The programs that are one step simpler.
fn simpler(program: &Program) -> Vec<Program> {
    let mut all = vec![
        Program { is_small: false, ..program.clone() },
        Program { is_strict: false, ..program.clone() },
    ];
    for (at, inst) in program.insts.iter().enumerate().filter(|inst| !inst.1.is_param()) {
        let replaced = |by: &dyn Fn(&mut Program, &[usize]) -> usize| {
            program.rewritten(|new, own, inst| (own == at).then(|| by(new, &inst.arguments)))
        };
        if inst.ty.bits > 0 {
            all.push(replaced(&|new, _| new.param(inst.ty)));
            all.extend(
                (inst.ty.kind != Kind::Pointer)
                    .then(|| Program { result: Some(at), ..program.clone() }),
            );
            let alike = (0..inst.arguments.len())
                .filter(|&position| program.ty(inst.arguments[position]) == inst.ty);
            all.extend(alike.map(|position| replaced(&|_, arguments| arguments[position])));
        } else {
            all.extend([
                replaced(&|_, _| 0),
                Program { result: Some(inst.arguments[1]), ..replaced(&|_, _| 0) },
            ]);
            all.last_mut()
                .into_iter()
                .for_each(|new| new.result = new.result.filter(|&own| own < at));
        }
        let mut plain = program.clone();
        (plain.insts[at].flags, plain.insts[at].predicate) = (Flags::empty(), None);
        all.push(plain);
    }
    let mut all = Vec::from_iter(
        all.into_iter()
            .map(Program::pruned)
            .filter(|new| new.size() < program.size() && new.is_valid()),
    );
    all.sort_by_key(Program::size);
    all
}

fn reduce(bench: &Bench<'_>, mut failure: Failure) -> Result<Failure> {
    loop {
        let candidates = simpler(&failure.program);
        let outcomes = bench.test(&Vec::from_iter(&candidates))?;
        match candidates.into_iter().zip(outcomes).find(|own| own.1.is_wrong()) {
            Some((program, outcome)) => (failure.program, failure.outcome) = (program, outcome),
            None => return Ok(failure),
        }
    }
}

/// What a program does, whatever its types and constants.
pub fn operations(program: &Program) -> BTreeSet<String> {
    let name = |op: &Op| match op {
        Op::Arith(op) => op.to_string(),
        Op::Cast(cast) => cast.to_string(),
        Op::Reduce(op) => format!("reduce.{op}"),
        _ => format!("{op:?}").split('(').next().unwrap_or_default().to_lowercase(),
    };
    program.insts.iter().filter(|inst| inst.computes()).map(|inst| name(&inst.op)).collect()
}

impl Search<'_> {
    /// Which part of the functions that fire a rule have gone wrong.
    fn suspicion(&self, id: RuleId) -> f32 {
        self.rules.get(&id).map_or(0.0, |rule| {
            rule.counts[1] as f32 / (rule.counts[0] + rule.counts[1]).max(1) as f32
        })
    }

    /// Runs a failure without a rule, and without each copy of it that then fires. Gives those, and the last outcome.
    /// The rules that are `known` to be wrong cannot stand in for it.
    fn without(
        &self,
        failure: &Failure,
        (rule, known): (RuleId, &[RuleId]),
        are_copies: &dyn Fn(RuleId, RuleId) -> bool,
    ) -> Result<(Vec<RuleId>, Outcome)> {
        let (mut bench, mut off) = (self.benches[failure.bench].clone(), vec![rule]);
        loop {
            let others = known.iter().filter(|own| !failure.outcome.fired.contains(own));
            off.iter().chain(others).for_each(|&(table, offset)| {
                _ = bench.changes.of(&bench.tables[table]).disabled.insert(offset)
            });
            let outcome = bench.test(&[&failure.program])?.remove(0);
            match outcome.fired.iter().find(|&&other| {
                outcome.is_wrong() && off.len() < MAX_COPIES && are_copies(rule, other)
            }) {
                Some(&copy) => off.push(copy),
                None => return Ok((off, outcome)),
            }
        }
    }

    fn blame(
        &mut self,
        failure: Failure,
        known: &[RuleId],
        are_copies: &dyn Fn(RuleId, RuleId) -> bool,
    ) -> Result<Fault> {
        let mut suspects = failure.outcome.fired.clone();
        // A function that only returns an argument is wrong in how that is passed.
        suspects.retain(|_| !failure.program.insts.iter().all(|inst| inst.is_param()));
        suspects.sort_by(|&a, &b| self.suspicion(b).total_cmp(&self.suspicion(a)));
        let mut best = (Blame::Cpp, Vec::new());
        for rule in suspects {
            let (off, outcome) = self.without(&failure, (rule, known), are_copies)?;
            let blame = match outcome.verdict {
                // A rule that is mostly right may only have led to the one that nothing can replace.
                Verdict::Right if best.0 == Blame::Irreplaceable && self.suspicion(rule) < 0.5 => {
                    continue;
                }
                Verdict::Right => Blame::Checked,
                Verdict::Wrong(_) => continue,
                // A rule that is right on its own pattern has only been given the wrong input.
                _ if self.is_wrong_by_itself(rule, failure.bench)? => Blame::Irreplaceable,
                _ => continue,
            };
            if blame < best.0 {
                best = (blame, off);
            }
            if blame == Blame::Checked {
                break;
            }
        }
        Ok(Fault { failure, blame: best.0, rules: best.1 })
    }

    /// Drops the faults and the crashes that LLVM has without the changes to its rules.
    pub fn keep_to_changes(&mut self, faults: &mut Vec<Fault>) -> Result<()> {
        let stock = |bench: usize, program: &Program| {
            let bench = Bench { changes: Default::default(), ..self.benches[bench].clone() };
            bench.test(&[program]).map(|mut outcomes| outcomes.remove(0))
        };
        for fault in std::mem::take(faults) {
            let is_changed = |rule: &RuleId| self.rules[rule].reason != Some(Reason::Unchanged);
            if fault.rules.iter().any(is_changed)
                || !stock(fault.failure.bench, &fault.failure.program)?.is_wrong()
            {
                faults.push(fault);
            }
        }
        for (kind, entry) in std::mem::take(&mut self.crashes) {
            if !matches!(stock(entry.1, &entry.2)?.verdict, Verdict::Crashed(_)) {
                self.crashes.insert(kind, entry);
            }
        }
        Ok(())
    }

    /// One fault for each source pattern, and one for each set of operations that no rule explains.
    pub fn faults(&mut self, are_copies: &dyn Fn(RuleId, RuleId) -> bool) -> Result<Vec<Fault>> {
        let (mut failures, mut faults) = (std::mem::take(&mut self.failures), Vec::<Fault>::new());
        failures.sort_by_key(|failure| failure.program.size());
        let explains = |search: &Self, fault: &mut Fault, failure: &Failure| {
            let Some(&first) = fault.rules.first() else { return false };
            let copy = failure.outcome.fired.iter().find(|&&rule| {
                are_copies(first, rule)
                    && (fault.rules.contains(&rule) || search.suspicion(rule) >= 0.5)
            });
            fault.rules.extend(copy.filter(|copy| !fault.rules.contains(copy)));
            copy.is_some()
        };
        // The operations and the suspect rules of the failures that have come down to a fault in C++.
        let mut in_cpp = BTreeSet::new();
        for failure in failures {
            let suspects =
                failure.outcome.fired.iter().filter(|&&rule| self.suspicion(rule) >= 0.5);
            let kind = (
                operations(&failure.program),
                BTreeSet::from_iter(suspects.map(|rule| self.rules[rule].head.clone())),
            );
            if in_cpp.contains(&kind)
                || faults.iter_mut().any(|fault| explains(self, fault, &failure))
            {
                continue;
            }
            let failure = reduce(&self.benches[failure.bench], failure)?;
            if faults.iter_mut().any(|fault| explains(self, fault, &failure)) {
                continue;
            }
            let checked = faults.iter().filter(|own| own.blame == Blame::Checked);
            let known = Vec::from_iter(checked.flat_map(|own| own.rules.iter().copied()));
            let new = self.blame(failure, &known, are_copies)?;
            in_cpp.extend((new.blame == Blame::Cpp).then_some(kind));
            if !faults.iter().any(|old| old.covers(&new)) {
                faults.retain(|old| !new.covers(old));
                faults.push(new);
            }
        }
        Ok(faults)
    }
}
