//! Constants for the immediate predicates and transforms that are compiled inline.

use fastrand::Rng;
use matchjit_tables::expr::{Expr, Term};

/// How many of the places where a predicate's answer changes are tried for one rule.
const CHANGES: usize = 4;

/// Each of `centres`, its negation, and their neighbours.
fn around(centres: impl Iterator<Item = i64>) -> Vec<i64> {
    let signed = centres.flat_map(|centre| [centre, centre.wrapping_neg()]);
    let mut values = Vec::from_iter(signed.flat_map(|n| [-1, 0, 1].map(|by| n.wrapping_add(by))));
    values.sort_unstable();
    values.dedup();
    values
}

fn powers_of_two() -> impl Iterator<Item = i64> {
    (0..i64::BITS).map(|shift| 1 << shift)
}

/// One of the constants near a power of two, where most integer code changes its behaviour.
pub fn any(rng: &mut Rng) -> i64 {
    rng.choice(around(powers_of_two())).expect("there are powers of two")
}

/// Constants on both sides of some of the places where the answer of `predicate` changes.
pub fn of_predicate(predicate: &Expr, rng: &mut Rng) -> Vec<i64> {
    let own = predicate.terms().iter().filter_map(|term| match *term {
        Term::Const(word) => Some(word as i64),
        _ => None,
    });
    let values = around(own.chain(powers_of_two()));
    let holds = |value| predicate.evaluate(value, i64::BITS) != 0;
    let changes = values.array_windows().filter(|&&[low, high]| holds(low) != holds(high));
    let mut changes: Vec<[i64; 2]> = changes.copied().collect();
    rng.shuffle(&mut changes);
    changes.into_iter().take(CHANGES).flatten().collect()
}
