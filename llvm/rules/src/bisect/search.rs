//! The two searches of `bisect`: for the rules, and for the place where they matter.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use matchjit_protocol::changes::Firing;

use super::runner::{Plan, Role, Runner, Suspect, Verdict};

/// If holding back all rules does not help, they are tried in this many parts. What takes the place
/// of one rule may have a fault of its own.
const PARTS: usize = 4;

/// Rules without which the command succeeds, of which none can be spared. `suspects` are in the
/// order of their roles.
pub fn culprits(runner: &mut Runner<'_>, suspects: &[Suspect]) -> Result<Option<Vec<Suspect>>> {
    let up_to = |role| &suspects[..suspects.partition_point(|suspect| suspect.role <= role)];
    let parts = suspects.chunks(suspects.len().div_ceil(PARTS).max(1));
    let mut groups = Vec::from_iter(
        [Role::Added, Role::Combine, Role::Selector].map(up_to).into_iter().chain(parts),
    );
    let mut seen = HashSet::new();
    groups.retain(|group| !group.is_empty() && seen.insert(group.as_ptr_range()));
    for group in groups {
        if runner.run(Plan::HoldBack(group))?.0 == Verdict::Succeeds {
            return Ok(Some(needed(runner, group)?));
        }
    }
    Ok(None)
}

/// The last rule of the shortest prefix of `group` that helps is needed. The search is repeated on
/// the rules before it, so each culprit costs a logarithm of the group's size.
fn needed(runner: &mut Runner<'_>, group: &[Suspect]) -> Result<Vec<Suspect>> {
    let (mut needed, mut end, unknown) = (Vec::new(), group.len(), runner.unknown);
    // The first `end` rules are enough together with `needed`.
    while end > 0 {
        let mut start = usize::from(needed.is_empty());
        while start < end {
            // Mostly, nothing more is needed.
            let middle = if start == 0 { 0 } else { (start + end) / 2 };
            let rules = [&group[..middle], &needed].concat();
            match runner.run(Plan::HoldBack(&rules))?.0 {
                Verdict::Succeeds => end = middle,
                Verdict::Fails | Verdict::Unknown => start = middle + 1,
            }
        }
        if let Some(last) = end.checked_sub(1) {
            needed.insert(0, group[last].clone());
            end = last;
        }
    }
    // A run that could not tell may have put a rule in that is not needed.
    for spare in (0..needed.len()).rev().filter(|_| runner.unknown > unknown).collect::<Vec<_>>() {
        let rest = [&needed[..spare], &needed[spare + 1..]].concat();
        if !rest.is_empty() && runner.run(Plan::HoldBack(&rest))?.0 == Verdict::Succeeds {
            needed = rest;
        }
    }
    Ok(needed)
}

/// The first firing of the culprits that makes the command fail, when all before it take place and
/// none after it.
pub fn first_firing(runner: &mut Runner<'_>, culprits: &[Suspect]) -> Result<Firing> {
    let (verdict, mut firings) = runner.run(Plan::Ration(culprits, None))?;
    ensure!(verdict == Verdict::Fails, "the command is flaky: with all rules, it now {verdict}");
    // Parallel jobs mix their lines, and may compile one function twice.
    let (mut ranks, mut seen) = (HashMap::new(), HashSet::new());
    firings.retain(|firing| {
        seen.insert((firing.table.clone(), firing.function.clone(), firing.count))
    });
    for firing in &firings {
        let next = ranks.len();
        ranks.entry(firing.function.clone()).or_insert(next);
    }
    firings.sort_by_key(|firing| ranks[&firing.function]);

    let (mut good, mut bad) = (0, firings.len());
    while bad - good > 1 {
        let middle = (good + bad) / 2;
        match runner.run(Plan::Ration(culprits, Some(&firings[..middle])))?.0 {
            Verdict::Fails => bad = middle,
            Verdict::Succeeds | Verdict::Unknown => good = middle,
        }
    }
    runner.confirm(Plan::Ration(culprits, Some(&firings[..bad])), Verdict::Fails)?;
    firings.truncate(bad);
    firings.pop().context("the command is flaky: it has failed without the rules firing")
}
