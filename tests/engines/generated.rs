//! Random well-formed tables, which have the opcodes and the widths that no real table has.
//!
//! The generator knows no op's operands. It tries bytes until the verifier accepts them.

use std::collections::BTreeSet;

use fastrand::Rng;
use matchjit_check::{Harness, Model, Report, Verdict};
use matchjit_tables::{Problem, Release, StepKind, Table, dag::Dag, gisel::Gisel};

use crate::assemble::{self, Assembled};

struct Grammar {
    assemble: fn(&str) -> Assembled,
    /// An op that ends any rule.
    done: &'static str,
    /// The text of a try with some bodies, or of a switch on the subject with this number.
    branch: fn(Option<usize>, &[String]) -> String,
}

struct Generator<'a> {
    rng: Rng,
    grammar: &'a Grammar,
}

impl Generator<'_> {
    fn byte(&mut self) -> u8 {
        match self.rng.u8(..16) {
            0 => [63, 64, 127, 128, 255][self.rng.usize(..5)],
            1..8 => 0,
            _ => self.rng.u8(..3),
        }
    }

    /// An op that may follow `path`, and whether it ends the rule or begins to emit.
    fn op<F: Model>(&mut self, path: &str, emits: bool) -> Option<(String, bool)> {
        let opcode = self.rng.usize(..F::opcodes(Release::LATEST).len());
        let start = (self.grammar.assemble)(path).bytes.len() - F::TRAILER.len();
        let mut text = opcode.to_string();
        loop {
            let table = Table::<F>::new(
                (self.grammar.assemble)(&format!("{path} {text}")).bytes,
                Release::LATEST,
            )
            .ok()?;
            match table.rules().map_err(|error| error.problem) {
                Err(Problem::Truncated(_)) if text.len() < 100 => {
                    text = format!("{text} {}", self.byte())
                }
                Ok(_) => return (emits && !table.rules().ok()?.is_empty()).then_some((text, true)),
                Err(Problem::FallsThrough(_)) => break,
                Err(_) => return None,
            }
        }
        let table = Table::<F>::new(
            (self.grammar.assemble)(&format!("{path} {text} {}", self.grammar.done)).bytes,
            Release::LATEST,
        )
        .ok()?;
        let steps = table.root(table.root_id(u32::MAX)).ok()?.body();
        let step = steps.iter().find(|step| step.site.offset as usize == start)?;
        matches!(&step.kind, StepKind::Op(op) if F::emits(op) == emits).then_some((text, false))
    }

    fn block<F: Model>(&mut self, outer: &str, depth: usize) -> String {
        let mut own = String::new();
        for _ in 0..self.rng.usize(..14) {
            own.extend(self.op::<F>(&format!("{outer} {own}"), false).map(|op| op.0 + " "));
        }
        if depth > 0 {
            let count = self.rng.usize(1..6);
            let bodies: Vec<_> =
                (0..count).map(|_| self.block::<F>(&format!("{outer} {own}"), depth - 1)).collect();
            return own + &(self.grammar.branch)(self.rng.usize(..4).checked_sub(2), &bodies);
        }
        for _ in 0..self.rng.usize(..60) {
            match self.op::<F>(&format!("{outer} {own}"), true) {
                Some((text, true)) if self.rng.u8(..4) == 0 => return own + &text,
                Some((text, false)) => own += &(text + " "),
                _ => {}
            }
        }
        own + self.grammar.done
    }
}

/// Returns the opcodes that no table had.
fn check<F: Model>(grammar: &Grammar) -> Vec<&'static str> {
    let (mut seen, mut all) = (BTreeSet::new(), [0, 0]);
    for seed in 0..200 {
        let text =
            Generator { rng: Rng::with_seed(seed), grammar }.block::<F>("", 1 + seed as usize % 3);
        let table = Table::<F>::new((grammar.assemble)(&text).bytes, Release::LATEST).unwrap();
        table
            .root_ids()
            .for_each(|id| table.root(id).unwrap().walk(|step| _ = seen.insert(step.site.opcode)));
        let harness = Harness::new(table, None).unwrap();
        let report = (0..harness.root_count())
            .map(|root| harness.check(root, seed))
            .fold(Report::default(), Report::merge);
        assert!(report.mismatches == 0, "seed {seed}: {text}\n{:#?}", report.failures);
        all = [all[0] + report.with(Verdict::Fired).count(), all[1] + report.verdicts.len()];
    }
    assert!(all[0] * 8 > all[1], "only {} of {} rules fired", all[0], all[1]);
    F::opcodes(Release::LATEST)
        .into_iter()
        .filter(|opcode| !seen.contains(opcode))
        .map(|opcode| F::OPCODE_NAMES[usize::from(opcode)])
        .collect()
}

#[test]
fn the_engines_agree_on_generated_gisel_tables() {
    let branch = |subject: Option<usize>, bodies: &[String]| match subject {
        None => {
            bodies.iter().map(|body| format!("Try {{ {body} }} ")).collect::<String>() + "Reject"
        }
        Some(subject) => {
            let cases: String =
                (0..).zip(bodies).map(|(key, body)| format!("{key} {{ {body} }} ")).collect();
            format!("{} [ {cases} ] Done", ["SwitchOpcode 0", "SwitchType 0 1"][subject])
        }
    };
    let unseen = check::<Gisel>(&Grammar { assemble: assemble::gisel, done: "Done", branch });
    // LLVM declares these, but does not execute them.
    assert_eq!(unseen, ["GIM_CheckAllSameOperand", "GIM_CheckAllSameOperandIgnoreCopies"]);
}

#[test]
fn the_engines_agree_on_generated_dag_tables() {
    let branch = |subject: Option<usize>, bodies: &[String]| {
        let key = |case: usize| match subject {
            None => String::new(),
            Some(0) => format!("u16:{case}"),
            Some(_) => format!("uleb:{}", [7, 267, 8, 1, 128][case]),
        };
        let cases: String =
            (0..).zip(bodies).map(|(case, body)| format!("{} {{ {body} }} ", key(case))).collect();
        format!(
            "{} ( {cases} )",
            subject.map_or("Scope", |subject| ["SwitchOpcode", "SwitchType"][subject])
        )
    };
    assert_eq!(
        check::<Dag>(&Grammar { assemble: assemble::dag, done: "CompleteMatch 0", branch }),
        [""; 0]
    );
}
