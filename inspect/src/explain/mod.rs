//! Explains which rule won a match, and why others did not.

mod miss;
mod sentences;

use std::collections::{BTreeSet, HashMap, hash_map::Entry};

use matchjit_engine::observe::Attempt;
use matchjit_tables::{Error, RootId, Rule, Table};

use self::miss::{Miss, Nearness};
use crate::{Names, Outline, Pattern, Space, Wording, patterns};

/// Explains the attempts on one table.
pub struct Explainer<'a, F: Wording> {
    table: &'a Table<F>,
    names: &'a Names<'a>,
    outlines: HashMap<RootId, Outline<'a, F>>,
    /// The only rules whose misses are shown, if there is such a limit.
    expected: Option<BTreeSet<Rule>>,
}

impl<'a, F: Wording> Explainer<'a, F> {
    /// An explainer that has decoded nothing yet.
    pub fn new(table: &'a Table<F>, names: &'a Names<'a>) -> Self {
        Self { table, names, outlines: HashMap::new(), expected: None }
    }

    /// Shows only the misses of the rules that make the instruction `wanted`, or of the rule at
    /// that offset. Returns those rules, the most general first.
    pub fn expect(&mut self, wanted: &str) -> Result<Vec<Pattern>, Error> {
        let offset = wanted.trim_start_matches('@').parse::<u32>().ok();
        let is_candidate = |rule: Rule| offset.is_none_or(|offset| rule.0 == offset);
        let all = patterns(self.table, self.table.root_ids(), self.names, is_candidate)?;
        let is_wanted = |pattern: &Pattern| {
            offset.is_some() || pattern.opcodes.iter().any(|name| name.eq_ignore_ascii_case(wanted))
        };
        let mut found = Vec::from_iter(all.into_iter().filter(|(_, pattern)| is_wanted(pattern)));
        found.sort_by_key(|(rule, pattern)| (pattern.matched.len(), *rule));
        let (rules, patterns) = found.into_iter().unzip();
        self.expected = Some(rules);
        Ok(patterns)
    }

    /// Whether a rule that is [expected](Self::expect) is for this opcode and intrinsic.
    pub fn concerns(&mut self, attempt: &Attempt) -> Result<bool, Error> {
        if self.expected.is_none() {
            return Ok(true);
        }
        let root = self.open(attempt.opcode)?;
        Ok(!self.misses(&self.outlines[&root], attempt).is_empty())
    }

    /// Indented lines for up to `most` misses, nearest first, and then for the winner.
    pub fn explain(&mut self, attempt: &Attempt, most: usize) -> Result<String, Error> {
        let root = self.open(attempt.opcode)?;
        let outline = &self.outlines[&root];
        let is_expected =
            |rule| self.expected.as_ref().is_some_and(|all| all.contains(&Rule(rule)));
        let is_settled = most == 0 || attempt.winner.is_some_and(is_expected);
        let misses = if is_settled { Vec::new() } else { self.misses(outline, attempt) };
        let is_opaque =
            |miss: &Miss<'_, 'a, F>| miss.nearness == Nearness::OnlyCode && self.expected.is_none();
        let (opaque, misses): (Vec<_>, Vec<_>) = misses.into_iter().partition(is_opaque);
        let mut text = String::new();
        for miss in misses.into_iter().take(most) {
            let (miss, count) = match self.expected {
                None => miss.most_general(outline, attempt),
                Some(_) => (miss, 1),
            };
            text += &sentences::miss(outline, &miss, count, attempt.winner);
        }
        let numbers = opaque.iter().filter_map(|miss| outline.pattern(miss.position).combine);
        let numbers = Vec::from_iter(numbers.map(|number| number.to_string())).join(", ");
        if !numbers.is_empty() {
            text += &format!("  combines that are only C++, and did not apply: {numbers}\n");
        }
        text += &match (
            attempt.winner.and_then(|rule| outline.position_from(rule)),
            self.lack(outline, attempt),
        ) {
            (Some(position), _) => sentences::winner(outline, position),
            (None, Some(lack)) => format!("  no rule matched: the table has none for {lack}\n"),
            (None, None) => "  no rule matched\n".into(),
        };
        Ok(text)
    }

    /// One sentence on why no rule matched.
    pub fn verdict(&mut self, attempt: &Attempt) -> Result<String, Error> {
        let root = self.open(attempt.opcode)?;
        let outline = &self.outlines[&root];
        Ok(match (self.lack(outline, attempt), Miss::all(outline, attempt).into_iter().next()) {
            (Some(lack), _) => format!(
                "this target's table has no rule at all for {lack}\n  if the target's C++ can select it, that may take a feature"
            ),
            (None, Some(miss)) => {
                sentences::verdict(outline, &miss.most_general(outline, attempt).0)
            }
            (None, None) => "no rule matched".into(),
        })
    }

    /// Whether the table has no rule for the opcode, or for the intrinsic.
    pub fn has_no_rule(&mut self, attempt: &Attempt) -> Result<bool, Error> {
        let root = self.open(attempt.opcode)?;
        Ok(self.lack(&self.outlines[&root], attempt).is_some())
    }

    /// The most general rule for one of `opcodes` that `suits`, and that is for `intrinsic`.
    pub fn rule_for(
        &mut self,
        opcodes: &[u32],
        intrinsic: Option<u32>,
        suits: impl Fn(&Pattern) -> bool,
    ) -> Result<Option<(Rule, Pattern)>, Error> {
        let mut found = Vec::new();
        for &opcode in opcodes {
            let root = self.open(opcode)?;
            let outline = &self.outlines[&root];
            let positions =
                outline.rules_for(intrinsic).into_iter().filter(|_| root != RootId::OTHER);
            let rules =
                positions.map(|position| (outline.rules[position].0, outline.pattern(position)));
            found.extend(rules.filter(|rule| suits(&rule.1)));
        }
        Ok(found.into_iter().min_by_key(|rule| rule.1.matched.len()))
    }

    fn open(&mut self, opcode: u32) -> Result<RootId, Error> {
        let root = self.table.root_id(opcode);
        if let Entry::Vacant(new) = self.outlines.entry(root) {
            new.insert(Outline::new(self.table, root, self.names)?);
        }
        Ok(root)
    }

    fn misses<'o>(
        &self,
        outline: &'o Outline<'a, F>,
        attempt: &'o Attempt,
    ) -> Vec<Miss<'o, 'a, F>> {
        let Some(expected) = &self.expected else { return Miss::all(outline, attempt) };
        let positions =
            (0..outline.rules.len()).filter(|&at| expected.contains(&outline.rules[at].0));
        let misses = positions.map(|position| Miss::of(outline, attempt, position));
        let mut misses = Vec::from_iter(misses.filter(|miss| miss.nearness != Nearness::Unrelated));
        misses.sort_by_key(Miss::rank);
        misses
    }

    /// The opcode or the intrinsic, if the table has no rule for it.
    fn lack(&self, outline: &Outline<'a, F>, attempt: &Attempt) -> Option<String> {
        let intrinsic = attempt.findings.intrinsic;
        let is_lacking = attempt.winner.is_none()
            && attempt.fits.is_empty()
            && outline.rules_for(intrinsic).is_empty();
        let but = if self.table.excluded().is_empty() { "" } else { ", unless it is disabled" };
        is_lacking.then(|| match intrinsic {
            Some(id) => format!("the intrinsic {}{but}", self.names.get(Space::Intrinsic, id)),
            None => format!("this opcode{but}"),
        })
    }
}
