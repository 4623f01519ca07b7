//! Explains which rule won a match, and why others did not.
//!
//! Near misses are ranked by how much of their shape fits. Rules whose opcodes, types and constants
//! all fit come first, and ties go to the rule with the most fitting checks. The check that is
//! reported is the one that actually failed, which may come much earlier in the rule.

use std::{
    cmp::Reverse,
    collections::{HashMap, hash_map::Entry},
};

use matchjit_engine::observe::{Attempt, Directive, Observed};
use matchjit_tables::{Error, RootId, Step, StepKind, Table};

use crate::{Names, Outline, Space, Wording, outline::Link};

/// Explains the attempts on one table.
pub struct Explainer<'a, F: Wording> {
    table: &'a Table<F>,
    names: &'a Names<'a>,
    outlines: HashMap<RootId, Outline<'a, F>>,
}

struct Miss<'a> {
    /// The rule's position in its root.
    position: usize,
    failed: &'a (u32, Observed),
    /// The offset of the first check that its shape fails, if there is one.
    misfit: Option<u32>,
    fitting_checks: usize,
}

impl<'a, F: Wording> Explainer<'a, F> {
    /// An explainer that has decoded nothing yet.
    pub fn new(table: &'a Table<F>, names: &'a Names<'a>) -> Self {
        Self { table, names, outlines: HashMap::new() }
    }

    /// Indented lines for up to `most` near misses, in table order, and then for the winner.
    pub fn explain(&mut self, attempt: &Attempt, most: usize) -> Result<String, Error> {
        let (root, names) = (self.table.root_id(attempt.opcode), self.names);
        let outline = match self.outlines.entry(root) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Outline::new(self.table, root, names)?),
        };
        let rule = |verdict: &str, position: usize| {
            let rule = outline.rules[position].0;
            let source = names.source(rule).map(|source| format!("      from: {source}\n"));
            format!(
                "  {verdict} {rule}: {}\n{}",
                outline.pattern(position),
                source.unwrap_or_default()
            )
        };
        let mut text = String::new();
        for Miss { position, failed: (offset, seen), misfit, .. } in misses(outline, attempt, most)
        {
            let path = outline.path(position);
            let link_at = |offset| path.iter().rfind(|link| link.offset() == offset);
            let expected = |link: &Link<'_, F>| {
                let keys: Vec<_> = match &link.step.kind {
                    StepKind::Switch(switch) => switch.cases.iter().map(|case| case.0).collect(),
                    _ => Vec::new(),
                };
                outline.requirement(link.step, &keys).unwrap_or("an operand is there".into())
            };
            let Some(link) = link_at(*offset) else { continue };
            let check = F::OPCODE_NAMES[usize::from(link.step.site.opcode)];
            text += &rule("missed", position);
            text +=
                &format!("      failed: {check} @{offset}\n      expected: {}\n", expected(link));
            text += &format!("      found: {}\n", found(seen, link.step, names));
            if let Some(later) = misfit.filter(|misfit| misfit != offset).and_then(link_at) {
                text += &format!("      would also fail: {}\n", expected(later));
            }
        }
        let winner = attempt
            .winner
            .and_then(|winner| outline.rules.iter().position(|rule| rule.0.0 == winner));
        Ok(text + &winner.map_or_else(|| no_winner(outline), |position| rule("won by", position)))
    }
}

fn no_winner<F: Wording>(outline: &Outline<'_, F>) -> String {
    if outline.rules.is_empty() {
        "  no rule matched: the table has none for this opcode\n"
    } else {
        "  no rule matched\n"
    }
    .into()
}

fn misses<'a, F: Wording>(
    outline: &Outline<'_, F>,
    attempt: &'a Attempt,
    most: usize,
) -> Vec<Miss<'a>> {
    let miss = |&stop: &u32| {
        let position = outline.rules.partition_point(|rule| rule.0.0 < stop);
        outline
            .rules
            .get(position)
            .filter(|rule| attempt.winner.is_none_or(|winner| rule.0.0 < winner))?;
        let path = outline.path(position);
        let (passed, rest) = path.split_at(path.iter().rposition(|link| link.offset() == stop)?);
        let directive = |link: &&Link<'_, F>| {
            link.op().map_or(Directive::Run, |op| Directive::in_dry_run(F::effect(&op)))
        };
        let fits = directive(&rest[0]) == Directive::Reject;
        let is_check = |link: &&&Link<'_, F>| {
            directive(link) == Directive::Run
                && outline.requirement(link.step, &link.keys).is_some()
        };
        let rejections = &attempt.rejections
            [..attempt.rejections.partition_point(|r| r.0 <= outline.rules[position].0.0)];
        // The last rejection is the one that skipped the rule. It is off the rule's path only if
        // one check rejected several times.
        let failed =
            rejections.last().filter(|failed| path.iter().any(|link| link.offset() == failed.0))?;
        Some(Miss {
            position,
            failed,
            misfit: (!fits).then_some(stop),
            fitting_checks: passed.iter().filter(is_check).count(),
        })
    };
    let mut misses: Vec<_> = attempt.stops.iter().filter_map(miss).collect();
    misses.sort_by_key(|miss| (miss.misfit.is_some(), Reverse(miss.fitting_checks)));
    let mut nearest: Vec<Miss<'_>> = Vec::new();
    for miss in misses {
        if nearest.len() < most && nearest.iter().all(|other| other.failed.0 != miss.failed.0) {
            nearest.push(miss);
        }
    }
    nearest.sort_by_key(|miss| miss.position);
    nearest
}

fn found<F: Wording>(seen: &Observed, step: &Step<F>, names: &Names<'_>) -> String {
    match *seen {
        Observed::No => match &step.kind {
            StepKind::Op(op) if F::feature_set(op).is_some() => {
                "it is false for this function".into()
            }
            StepKind::Op(op) if F::hook(op).is_some() => "the target's code said no".into(),
            _ => "that is not so".into(),
        },
        Observed::Opcode(opcode) => names.get(F::ROOTS, opcode),
        Observed::Type(ty) => names.get(F::TYPES, ty),
        Observed::Bank(bank) => format!("the bank {}", names.get(Space::Bank, bank)),
        Observed::Intrinsic(intrinsic) => names.get(Space::Intrinsic, intrinsic),
        Observed::Condition(condition) => names.get(Space::Condition, condition),
        Observed::Number(number) => number.to_string(),
        Observed::Unmovable(opcode) => format!(
            "{} cannot move down to the root: it has an effect, or a store, a call or the end of a block lies between",
            names.get(F::ROOTS, opcode)
        ),
        Observed::Text(ref text) => text.clone(),
    }
}
