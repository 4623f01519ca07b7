//! Random well-formed tables, which have the opcodes and the widths that no real table has.
//!
//! The generator knows no op's operands. It tries bytes until the verifier accepts them.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
};

use matchjit_check::{Harness, Model, Report, Verdict};
use matchjit_tables::{Problem, Release, StepKind, Table, dag::Dag, gisel::Gisel};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::assemble::{self, Assembled};

struct Grammar {
    assemble: fn(&str) -> Assembled,
    /// An op that ends any rule.
    done: &'static str,
    /// The text of a try with some bodies, or of a switch on the subject with this number.
    branch: fn(Option<usize>, &[String]) -> String,
}

/// An opcode, and more bytes than its operands need. It is left out if the verifier refuses it.
type Candidate = (Index, Vec<u8>);

#[derive(Clone, Debug)]
struct Block {
    checks: Vec<Candidate>,
    end: End,
}

#[derive(Clone, Debug)]
enum End {
    /// Emit steps, each with whether it may end the rule.
    Rule(Vec<(Candidate, bool)>),
    /// The arguments of [`Grammar::branch`].
    Branch(Option<usize>, Vec<Block>),
}

fn candidates() -> impl Strategy<Value = Candidate> {
    let byte = prop_oneof![7 => Just(0), 8 => 0..3u8, 1 => select(&[63, 64, 127, 128][..]), 1 => Just(255)];
    (any::<Index>(), vec(byte, 24))
}

fn blocks() -> impl Strategy<Value = Block> {
    let block = |end: BoxedStrategy<End>| {
        (vec(candidates(), 0..14), end).prop_map(|(checks, end)| Block { checks, end })
    };
    let emits = vec((candidates(), prop::bool::weighted(0.25)), 0..60);
    block(emits.prop_map(End::Rule).boxed()).prop_recursive(3, 40, 4, move |inner| {
        let branch = (prop::option::of(0..2usize), vec(inner, 1..6));
        block(branch.prop_map(|(subject, bodies)| End::Branch(subject, bodies)).boxed())
    })
}

impl Grammar {
    fn table<F: Model>(&self, text: &str) -> Option<Table<F>> {
        Table::new((self.assemble)(text).bytes, Release::LATEST).ok()
    }

    /// The op, if it may follow `path` and `emits` is true of it, and whether it ends the rule.
    fn op<F: Model>(
        &self,
        (opcode, bytes): &Candidate,
        path: &str,
        emits: bool,
    ) -> Option<(String, bool)> {
        let start = (self.assemble)(path).bytes.len() - F::TRAILER.len();
        let mut text = opcode.index(F::opcodes(Release::LATEST).len()).to_string();
        let mut bytes = bytes.iter();
        loop {
            match self.table::<F>(&format!("{path} {text}"))?.rules().map_err(|error| error.problem)
            {
                Err(Problem::Truncated(_)) => text = format!("{text} {}", bytes.next()?),
                Ok(rules) => return (emits && !rules.is_empty()).then_some((text, true)),
                Err(Problem::FallsThrough(_)) => break,
                Err(_) => return None,
            }
        }
        let table = self.table::<F>(&format!("{path} {text} {}", self.done))?;
        let steps = table.root(table.root_id(u32::MAX)).ok()?.body();
        let step = steps.iter().find(|step| step.site.offset as usize == start)?;
        matches!(&step.kind, StepKind::Op(op) if F::emits(op) == emits).then_some((text, false))
    }

    fn text<F: Model>(&self, block: &Block, outer: &str) -> String {
        let mut own = String::new();
        for check in &block.checks {
            own.extend(self.op::<F>(check, &format!("{outer} {own}"), false).map(|op| op.0 + " "));
        }
        match &block.end {
            End::Branch(subject, bodies) => {
                let path = format!("{outer} {own}");
                let bodies = Vec::from_iter(bodies.iter().map(|body| self.text::<F>(body, &path)));
                own + &(self.branch)(*subject, &bodies)
            }
            End::Rule(steps) => {
                for (step, may_end) in steps {
                    match self.op::<F>(step, &format!("{outer} {own}"), true) {
                        Some((text, true)) if *may_end => return own + &text,
                        Some((text, false)) => own += &(text + " "),
                        _ => {}
                    }
                }
                own + self.done
            }
        }
    }
}

/// Returns the opcodes that no table had.
fn check<F: Model>(grammar: &Grammar, also: impl Fn(&Harness<F>, u64)) -> Vec<&'static str> {
    let totals = RefCell::new((BTreeSet::new(), 0, 0));
    let config = Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // Each step of shrinking compiles a table many times.
        max_shrink_iters: 200,
        ..Config::default()
    };
    let tables = blocks().prop_map(|block| grammar.text::<F>(&block, ""));
    let result = TestRunner::new(config).run(&(tables, any::<u64>()), |(text, seed)| {
        let (table, (seen, fired, rules)) =
            (grammar.table::<F>(&text).unwrap(), &mut *totals.borrow_mut());
        table
            .root_ids()
            .for_each(|id| table.root(id).unwrap().walk(|step| _ = seen.insert(step.site.opcode)));
        let harness = Harness::new(table, None).unwrap();
        let report = (0..harness.root_count())
            .map(|root| harness.check(root, seed))
            .fold(Report::default(), Report::merge);
        prop_assert!(report.mismatches == 0, "{:#?}", report.failures);
        also(&harness, seed);
        *fired += report.with(Verdict::Fired).count();
        *rules += report.verdicts.len();
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{error}"));
    let (seen, fired, rules) = totals.into_inner();
    assert!(fired * 8 > rules, "only {fired} of {rules} rules fired");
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
    let (emitted, enum_cases) = (Cell::new(0), Cell::new(0));
    let grammar = Grammar { assemble: assemble::gisel, done: "Done", branch };
    let unseen = check::<Gisel>(&grammar, |harness, seed| {
        let report = harness.check_records(None, seed).unwrap();
        assert_eq!(report.failure, None);
        emitted.set(emitted.get() + report.emitted);
        enum_cases.set(enum_cases.get() + report.enum_cases);
    });
    assert!(emitted.get() > 100, "only {emitted:?} records were emitted");
    assert!(enum_cases.get() > 100, "only {enum_cases:?} functions were made of enums");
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
        check::<Dag>(
            &Grammar { assemble: assemble::dag, done: "CompleteMatch 0", branch },
            |_, _| {}
        ),
        [""; 0]
    );
}
