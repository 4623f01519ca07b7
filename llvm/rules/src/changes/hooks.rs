//! Matches the target code and the features of an `.inc` file to those of the installed LLVM.
//!
//! One added pattern renumbers most of them, and names such as `anonymous_12` change their meaning.
//! So code is matched by its text, and by name only where the name is that of a C++ function.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use matchjit_protocol::changes::Condition;
use matchjit_tables::{Hook, HookKind, Kind, inc::Inc};

use super::{complex::Complex, symbols::Installed};
use crate::source::Source;

/// What is the same for a hook in any edit of the table.
fn identities(source: &Source) -> BTreeMap<Hook, &str> {
    let by_name = source.inc.hooks().map(|(hook, names)| (hook, &*names[0]));
    let is_function =
        |hook: &Hook| matches!(hook.kind, HookKind::ComplexPattern | HookKind::Renderer);
    let by_code = source.code.iter().map(|(&hook, code)| (hook, &**code));
    let code = by_name.filter(|entry| is_function(&entry.0)).chain(by_code);
    code.filter(|entry| entry.0.kind != HookKind::Switch).chain(switches(&source.inc)).collect()
}

/// The switch of each combine, with the combine's name.
fn switches(inc: &Inc) -> impl Iterator<Item = (Hook, &str)> {
    inc.patterns().map(|own| own.1).filter_map(|pattern| {
        let (number, name) = pattern.strip_prefix("Combiner Rule #")?.split_once(": ")?;
        let id = number.parse::<u16>().ok()?.checked_add(1)?;
        Some((Hook { kind: HookKind::Switch, id }, name.split(' ').next()?))
    })
}

/// The installed id of each hook that has one. Adds those that are not evaluated either to `missing`.
pub fn ids(
    source: &Source,
    base: Option<&Source>,
    numbers: &[Option<u32>],
    complex: &[Complex],
    has_test: impl Fn(&Hook) -> bool,
    missing: &mut Vec<String>,
) -> BTreeMap<Hook, u16> {
    let installed = base.map(identities).unwrap_or_default();
    let installed: HashMap<_, _> =
        installed.iter().map(|(hook, &identity)| ((hook.kind, identity), hook.id)).collect();
    let (own, inc) = (identities(source), &source.inc);
    let id = |hook: Hook| Some((hook, *installed.get(&(hook.kind, *own.get(&hook)?))?));
    let by_function = |hook: Hook, names: &[String]| {
        let known = complex.iter().find(|own| own.is_named(&names[0]));
        Some((hook, known.filter(|_| hook.kind == HookKind::ComplexPattern)?.id))
    };
    let ids = BTreeMap::from_iter(
        inc.hooks().filter_map(|(hook, names)| id(hook).or(by_function(hook, names))),
    );
    let new =
        || inc.hooks().filter(|(hook, _)| !ids.contains_key(hook) && hook.kind != HookKind::Switch);
    let evaluated = inc.expressions(|symbol| numbers[symbol], new().map(|entry| entry.0)).0;
    let unbound = new().filter(|(hook, _)| !(evaluated.contains(hook) || has_test(hook)));
    missing.extend(unbound.map(|(hook, names)| match hook.kind {
        HookKind::ComplexPattern => {
            format!("a complex pattern that calls {}{}", names[0], alternatives(&names[0], complex))
        }
        kind => format!("the C++ of the {kind} {}", names.join(" or ")),
    }));
    ids
}

/// The rest of a sentence about a function that cannot be found, with those whose names start most like it.
fn alternatives(name: &str, complex: &[Complex]) -> String {
    const SHOWN: usize = 8;
    let shared = |other: &String| {
        let pairs = name.chars().zip(other.chars());
        pairs.take_while(|(own, other)| own.eq_ignore_ascii_case(other)).count()
    };
    let mut all = Vec::from_iter(BTreeSet::from_iter(complex.iter().map(Complex::record)));
    all.sort_by_key(|other| std::cmp::Reverse(shared(other)));
    all.truncate(SHOWN);
    let nearest = if all.is_empty() {
        String::new()
    } else {
        format!("; the nearest are {}", all.join(", "))
    };
    format!(", unless that function was inlined{nearest}")
}

/// What each feature set requires. Adds the conditions that cannot be told to `missing`.
pub fn features(
    source: &Source,
    base: Option<&Source>,
    installed: &Installed<'_>,
    missing: &mut Vec<String>,
) -> Vec<Vec<Condition>> {
    let known = base.map(conditions).unwrap_or_default();
    let mut unknown = BTreeSet::new();
    let bind = |set: &Vec<usize>| {
        let wanted = codes(&source.inc, set);
        let (mut open, mut conditions) = (wanted.clone(), Vec::new());
        // The largest come first, so an unchanged set is one condition.
        for (codes, condition) in known.iter().filter(|(codes, _)| codes.is_subset(&wanted)) {
            conditions.extend((!codes.is_disjoint(&open)).then(|| condition.clone()));
            open.retain(|code| !codes.contains(code));
        }
        for code in open {
            match attributes(code, installed) {
                Some(own) => conditions.extend(own),
                None => _ = unknown.insert(code),
            }
        }
        conditions
    };
    let sets = source.inc.feature_sets().iter().map(bind).collect();
    missing.extend(unknown.iter().map(|code| {
        format!("the feature `{code}`, which is not +NAME or -NAME for a feature that llc -mattr=help lists")
    }));
    sets
}

fn codes<'a>(inc: &'a Inc, set: &[usize]) -> BTreeSet<&'a str> {
    set.iter().map(|&feature| &*inc.features()[feature].condition).collect()
}

/// What the installed table can evaluate, each with the pieces of code that it requires.
fn conditions(base: &Source) -> Vec<(BTreeSet<&str>, Condition)> {
    let inc = &base.inc;
    if inc.kind() != Kind::Dag {
        let bits = base.feature_bits.iter().enumerate();
        return bits
            .filter_map(|(feature, &bit)| Some((codes(inc, &[feature]), Condition::Bit(bit?))))
            .collect();
    }
    let sets = (0..=u16::MAX).zip(inc.feature_sets());
    let mut all = Vec::from_iter(sets.map(|(id, set)| (codes(inc, set), Condition::Predicate(id))));
    all.sort_by_key(|entry| std::cmp::Reverse(entry.0.len()));
    all
}

/// Reads a condition that is written like `-mattr`, as in `+a,-b`.
fn attributes(code: &str, installed: &Installed<'_>) -> Option<Vec<Condition>> {
    let item = |item: &str| {
        let name = item.strip_prefix(['+', '-']).unwrap_or(item);
        Some(Condition::Feature(installed.feature(name)?, !item.starts_with('-')))
    };
    code.split(',').map(str::trim).map(item).collect()
}
