//! A test for every rule of a selector, with no specification to write.
//!
//! [`Selector::test_rules`] makes small functions in your own IR that fire each rule. You evaluate each, and you
//! compile and run it. Where the two differ, a rule or an encoding is wrong.
//!
//! The IR must be [derived](crate::ir), and must have a `parameter`. A field that is skipped gets its `Default`,
//! and lists are empty.

mod draft;
pub mod edge_values;
mod edges;
mod report;
mod wants;

use std::{collections::BTreeSet, fmt::Debug};

use matchjit_engine::record::{Function, Match, verify};
use matchjit_jit::record::remove_unusable_rules;

pub use self::report::{Failure, Report};
use self::{
    draft::{Draft, Drafter},
    edges::{Edges, Random},
    report::describe,
    wants::Wants,
};
use crate::{Inc, Ir, Rule, record::Selector};

/// How often a function is drafted for one rule, and how many that fire it in different ways are enough.
const ATTEMPTS: usize = 400;
const WAYS: usize = 2;
/// How many sets of arguments such a function gets, and how many each variation of it.
const ARGUMENTS: [usize; 2] = [256, 32];

/// One small function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleTest<I> {
    /// Its instructions. The parameters come first, and the rule's root last.
    pub insts: Vec<I>,
    /// The values that must be computed, and compared.
    pub results: Vec<u32>,
    /// The blocks that its last instruction may branch to. Compare which it takes.
    pub targets: Vec<u32>,
    /// Sets of arguments, each with the bits for every parameter.
    pub arguments: Vec<Vec<u128>>,
    /// The rule that selects its last instruction.
    pub rule: Rule,
}

impl<I: Ir + Debug, M: Copy, C: Default> Selector<I, M, C> {
    /// Tests each rule that the IR can reach. `table` is the selector's own, which knows the rules' lines.
    ///
    /// `evaluate` says what a function does with one set of arguments, or `None` where the IR leaves that open, as
    /// for a division by zero. `run` compiles a function, and says what it does with each of the sets that are left.
    pub fn test_rules<O: PartialEq + Debug>(
        &self,
        table: &Inc,
        mut evaluate: impl FnMut(&RuleTest<I>, &[u128]) -> Option<O>,
        mut run: impl FnMut(&RuleTest<I>) -> Vec<O>,
    ) -> Report {
        let (mut report, mut fired, mut failed) =
            (Report::default(), BTreeSet::new(), BTreeSet::new());
        let rules = self.each_rule_test(|mut test| {
            let all = std::mem::take(&mut test.arguments).into_iter();
            let (arguments, wanted): (Vec<_>, Vec<_>) =
                all.filter_map(|own| evaluate(&test, &own).map(|wanted| (own, wanted))).unzip();
            if wanted.is_empty() || failed.contains(&test.rule) {
                return;
            }
            test.arguments = arguments;
            let found = run(&test);
            assert_eq!(
                found.len(),
                wanted.len(),
                "`run` must give one outcome for each set of arguments"
            );
            fired.insert(test.rule);
            (report.functions, report.runs) = (report.functions + 1, report.runs + found.len());
            if let Some(at) = (0..found.len()).find(|&at| found[at] != wanted[at]) {
                failed.insert(test.rule);
                report.failures.push(Failure::new(table, &test, at, [&wanted[at], &found[at]]));
            }
        });
        // A wrong rule also spoils the functions of others, which are larger than its own.
        report.failures.sort_by_key(|failure| failure.function.len());
        report.unfired = rules.difference(&fired).map(|&rule| describe(table, rule)).collect();
        Report { rules: rules.len(), ..report }
    }

    /// Shows each test, and returns all the rules that the IR can reach.
    fn each_rule_test(&self, mut visit: impl FnMut(RuleTest<I>)) -> BTreeSet<Rule> {
        self.inc();
        let (interpreter, host, context) =
            (self.program.interpreter(), self.program.host(), C::default());
        let (table, description) = (&*interpreter.table, &interpreter.description);
        let mut copy = table.copy().expect("the table has been read");
        copy.exclude(table.excluded().iter().copied());
        let live = remove_unusable_rules(&mut copy, &mut description.clone())
            .expect("the selector was built")
            .live_rules;
        let nothing = Function::new(&[]).context(&context);
        let mut edges = Edges::new(description, |hook, word| {
            host.hooks[hook](&nothing, 0, word, &mut Default::default()) != 0
        });
        let finish = |draft: &Draft, sets: usize, random: &mut Random| {
            let mut test = draft.test::<I>(&description.input)?;
            let (function, mut rule) =
                (Function::new(&test.insts).live(&test.results).context(&context), None);
            verify(host, &function).ok()?;
            let note = |fired: Match| {
                rule =
                    rule.or((fired.root as usize + 1 == function.insts.len()).then_some(fired.rule))
            };
            // What no rule selects is not for these tests, and may be no valid IR, such as an integer constant of a float's type.
            let mut lacks_rule = false;
            _ = self.program.interpret(
                &function,
                &mut Vec::new(),
                false,
                |_, _| {
                    lacks_rule = true;
                    true
                },
                note,
            );
            rule = rule.filter(|_| !lacks_rule);
            (test.rule, test.arguments) = (rule?, draft.arguments(sets, random));
            Some(test)
        };
        for (rule, wants) in
            Wants::of_rules(table, description).into_iter().filter(|entry| live.contains(&entry.0))
        {
            let (random, mut ways) = (&mut Random::new(rule.0.into()), Vec::new());
            for attempt in 0..ATTEMPTS {
                let Some(draft) = Drafter::new(description, &wants, &mut edges, random).draft()
                else {
                    continue;
                };
                if ways.len() == WAYS {
                    break;
                } else if ways.contains(&draft.way())
                    || finish(&draft, 0, random).is_none_or(|test| test.rule != rule)
                {
                    continue;
                }
                // A function whose folded instructions have rules of their own is more likely to be valid.
                if attempt < ATTEMPTS / 2 && finish(&draft.all_shared(), 0, random).is_none()
                    || attempt >= ATTEMPTS / 2 && !ways.is_empty()
                {
                    continue;
                }
                ways.push(draft.way());
                finish(&draft, ARGUMENTS[0], random).into_iter().for_each(&mut visit);
                draft
                    .variations()
                    .filter_map(|varied| finish(&varied, ARGUMENTS[1], random))
                    .for_each(&mut visit);
            }
        }
        live
    }
}
