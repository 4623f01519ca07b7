//! What the tests of a selector's rules have found.

use std::fmt::{self, Debug, Display, Formatter};

use super::RuleTest;
use crate::{Inc, Rule};

/// How many failures a report prints in full.
const SHOWN: usize = 5;

/// What [`test_rules`](crate::record::Selector::test_rules) has found. It prints as a report for people.
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct Report {
    /// How many rules the IR can reach.
    pub rules: usize,
    /// How many functions were run.
    pub functions: usize,
    /// With how many sets of arguments in all.
    pub runs: usize,
    /// One for each rule that has failed, the smallest function first.
    pub failures: Vec<Failure>,
    /// The rules for which nothing was compared, each with its line. Most such rules are hidden by others.
    pub unfired: Vec<String>,
}

/// A function whose machine code does not do what its IR says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The rule that has selected its last instruction, with its line in the `.td` file.
    pub rule: String,
    /// Its instructions.
    pub function: Vec<String>,
    /// The bits of its arguments.
    pub arguments: Vec<u128>,
    /// What `evaluate` gave.
    pub wanted: String,
    /// What `run` gave.
    pub found: String,
}

pub(super) fn describe(table: &Inc, rule: Rule) -> String {
    let pattern = table.pattern(rule).map_or_else(|| rule.to_string(), matchjit_inspect::tidy);
    table.place(rule).map_or_else(|| pattern.clone(), |place| format!("{place}: {pattern}"))
}

impl Failure {
    pub(super) fn new<I: Debug>(
        table: &Inc,
        test: &RuleTest<I>,
        at: usize,
        outcomes: [&impl Debug; 2],
    ) -> Self {
        let function = test.insts.iter().map(|inst| format!("{inst:?}")).collect();
        let [wanted, found] = outcomes.map(|outcome| format!("{outcome:x?}"));
        Self {
            rule: describe(table, test.rule),
            function,
            arguments: test.arguments[at].clone(),
            wanted,
            found,
        }
    }
}

impl Report {
    /// Whether every rule was fired, and none has failed.
    pub fn is_clean(&self) -> bool {
        self.failures.is_empty() && self.unfired.is_empty()
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "wrong code from {}", self.rule)?;
        self.function
            .iter()
            .enumerate()
            .try_for_each(|(index, inst)| writeln!(f, "  {index}: {inst}"))?;
        writeln!(
            f,
            "  in hexadecimal, for {:x?}\n  wanted {}\n  found  {}",
            self.arguments, self.wanted, self.found
        )
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { rules, functions, runs, failures, unfired } = self;
        let (shown, others) = failures.split_at(failures.len().min(SHOWN));
        shown.iter().try_for_each(|failure| Display::fmt(failure, f))?;
        others.iter().try_for_each(|failure| writeln!(f, "wrong code from {}", failure.rule))?;
        unfired.iter().try_for_each(|rule| writeln!(f, "nothing fires {rule}"))?;
        let (fired, failed) = (rules - unfired.len(), failures.len());
        write!(
            f,
            "{fired} of {rules} rules fired, in {functions} functions and {runs} runs; {failed} failed"
        )
    }
}
