//! Counts how often each rule fires.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use matchjit_tables::{Format, Table};

use crate::{BuildError, Inc, Rule};

/// How often one rule has fired. It prints as one line of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleCount {
    /// The rule.
    pub rule: Rule,
    /// Its pattern as TableGen printed it, or nothing if the file has no comments.
    pub pattern: String,
    /// How many instructions it has selected.
    pub count: u64,
}

impl fmt::Display for RuleCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>10}  {}: {}", self.count, self.rule, self.pattern)
    }
}

pub struct Counters(BTreeMap<Rule, AtomicU64>);

impl Counters {
    pub fn new<F: Format>(table: &Table<F>) -> Result<Self, BuildError> {
        Ok(Self(table.rules()?.into_iter().map(|rule| (rule, AtomicU64::new(0))).collect()))
    }

    pub fn add(&self, rule: Rule) {
        self.0[&rule].fetch_add(1, Relaxed);
    }

    /// Every rule, the most frequent first.
    pub fn read(&self, inc: &Inc) -> Vec<RuleCount> {
        let mut counts = Vec::from_iter(self.0.iter().map(|(&rule, count)| RuleCount {
            rule,
            pattern: inc.pattern(rule).unwrap_or_default().into(),
            count: count.load(Relaxed),
        }));
        counts.sort_by_key(|rule| Reverse(rule.count));
        counts
    }
}
