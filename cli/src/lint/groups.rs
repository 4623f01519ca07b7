//! Ranks a table's findings, and prints one of each group of alike ones.

use std::collections::BTreeMap;

use matchjit_inspect::{Pattern, tidy};
use serde::Serialize;

use super::{Finding, LintedTable};

/// The most lines for one table, unless all are asked for.
const MAX_LINES: usize = 100;

/// What a dead rule means for the code that is generated. The likeliest fault comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The winner makes something else.
    OtherOutput,
    /// The winner makes the same, without asking for the rule's features.
    FewerFeatures,
    /// The rule contradicts itself.
    Contradiction,
    /// The winner makes the same instructions, from the operands in another order.
    OtherOrder,
    /// The winner makes the same instructions, as with a commuted copy or one for another type.
    Copy,
}

/// All that is known about a rule.
pub struct Described<'a> {
    pub pattern: &'a Pattern,
    pub source: Option<&'a str>,
    pub origin: Option<String>,
}

impl Severity {
    pub fn of(rule: Described<'_>, winner: Option<Described<'_>>) -> Self {
        let Some(other) = winner else { return Self::Contradiction };
        // TableGen's commuted copy has the result of the pattern that it is from, and its line.
        let results = rule.source.and_then(result).zip(other.source.and_then(result));
        let is_commuted = results.as_ref().is_some_and(|(own, other)| own == other)
            && rule.origin == other.origin;
        let (rule, winner) = (rule.pattern, other.pattern);
        if words(rule) != words(winner) && !is_commuted {
            Self::OtherOutput
        } else if rule.made != winner.made && results.is_some() && !is_commuted {
            Self::OtherOrder
        } else if rule.feature_sets.iter().any(|set| !winner.feature_sets.contains(set)) {
            Self::FewerFeatures
        } else {
            Self::Copy
        }
    }

    fn remark(self) -> &'static str {
        match self {
            Self::OtherOutput => ", and makes something else",
            Self::FewerFeatures => ", and lacks its features",
            Self::Contradiction => "",
            Self::OtherOrder => ", and takes the operands in another order",
            Self::Copy => ", and makes the same instructions",
        }
    }
}

/// The words of what a rule makes, sorted and without its operands, which a commuted copy swaps.
fn words(pattern: &Pattern) -> Vec<&str> {
    let all = pattern.made.split([' ', ',', '(', ')']);
    let mut words = Vec::from_iter(all.filter(|word| !word.starts_with('$')));
    words.sort_unstable();
    words
}

/// The right side of a source pattern, without its types.
fn result(source: &str) -> Option<String> {
    Some(source.split_once("=>")?.1.split(['{', '}']).step_by(2).collect())
}

pub fn text(table: &LintedTable<'_>, shows_all: bool) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for finding in table.findings() {
        groups.entry((finding.severity, &finding.family)).or_default().push(finding);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| (group[0].severity, group[0].rule));
    let (mut text, mut lines, mut shown) = (String::new(), 0, 0);
    for group in &groups {
        let own = of_group(table.name, group, shows_all);
        lines += own.lines().count();
        // The last line is for the count of the rest.
        if lines >= MAX_LINES && !shows_all {
            break;
        }
        (text, shown) = (text + &own, shown + 1);
    }
    let rest = Vec::from_iter(groups[shown..].iter().flatten());
    let copies = rest.iter().filter(|finding| finding.severity >= Severity::OtherOrder).count();
    if !rest.is_empty() {
        text += &format!(
            "{}: {} more rules can never fire, of which {copies} lose to one that makes the same instructions; --all shows them\n",
            table.name,
            rest.len()
        );
    }
    text
}

fn of_group(table: &str, group: &[&Finding<'_>], shows_all: bool) -> String {
    let Finding { rule, reason, text, shadowed_by_text, severity, .. } = group[0];
    let alike = match group.len() - 1 {
        0 => String::new(),
        _ if shows_all => {
            let others = Vec::from_iter(group[1..].iter().map(|other| format!("@{}", other.rule)));
            format!(" (like it: {})", others.join(", "))
        }
        count => format!(" ({count} more like it)"),
    };
    let source = |pattern: Option<&str>, place: &Option<String>| {
        let place = place.as_ref().map(|place| format!("  [{place}]")).unwrap_or_default();
        pattern.map(|pattern| format!("      from: {}{place}\n", tidy(pattern))).unwrap_or_default()
    };
    let own = source(group[0].pattern, &group[0].defined_at);
    let other = source(group[0].shadowed_by_pattern, &group[0].shadowed_by_defined_at);
    let winner = match shadowed_by_text {
        Some(winner) if winner != text => format!("    loses to: {winner}\n{other}"),
        Some(_) if other != own => format!("    loses to the same checks\n{other}"),
        _ => String::new(),
    };
    format!(
        "{table}: rule @{rule} can never fire: {reason}{}{alike}\n    {text}\n{own}{winner}",
        severity.remark()
    )
}
