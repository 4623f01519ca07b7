//! The numbers at which code tends to go wrong: the edges of a rule's predicates.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_engine::record::{Code, Description, sign_extend};
use matchjit_tables::Hook;

use super::edge_values::{floats, integers};

/// How many changes between yes and no are tried at each end of a predicate's range.
const CHANGES: usize = 4;

/// SplitMix64. The tests are the same on each run, and are not worth a dependency of every program.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get((self.word() % all.len().max(1) as u64) as usize).copied()
    }
}

/// What is worth trying for a constant.
pub struct Candidates {
    /// Some that pass its predicates.
    pub accepted: Vec<i64>,
    /// Those on both sides of their limits.
    pub edges: Vec<i64>,
}

/// Finds the candidates for each set of predicates once.
pub struct Edges<'a> {
    description: &'a Description,
    call: Box<dyn Fn(usize, i64) -> bool + 'a>,
    known: BTreeMap<(Vec<Hook>, u32, bool), Candidates>,
}

impl<'a> Edges<'a> {
    /// `call` asks one of the host's hooks about a constant.
    pub fn new(description: &'a Description, call: impl Fn(usize, i64) -> bool + 'a) -> Self {
        Self { description, call: Box::new(call), known: BTreeMap::new() }
    }

    pub fn of(&mut self, predicates: &[Hook], bits: u32, is_float: bool) -> &Candidates {
        let Self { description, call, known } = self;
        let holds = |value: i64| {
            predicates.iter().all(|hook| match description.hooks.get(hook) {
                Some(Code::Inline(expression)) => expression.evaluate(value, bits) != 0,
                Some(&Code::Bound { index, .. }) => call(index, value),
                _ => false,
            })
        };
        known.entry((predicates.to_vec(), bits, is_float)).or_insert_with(|| match is_float {
            true => Candidates {
                accepted: floats(bits).into_iter().filter(|&own| holds(own)).collect(),
                edges: floats(bits),
            },
            false => search(bits, holds),
        })
    }
}

/// Tries small numbers and those near a run of ones, and narrows down each change between two neighbours.
fn search(bits: u32, holds: impl Fn(i64) -> bool) -> Candidates {
    let runs =
        (0..=bits).flat_map(|top| (0..=top).map(move |low| ((1i128 << top) - (1 << low)) as i64));
    let near = runs
        .chain(0..300)
        .flat_map(|value| [value, value.wrapping_add(1), value.wrapping_add(2)])
        .flat_map(|value| [value, !value]);
    let all = Vec::from_iter(BTreeSet::from_iter(near.map(|value| sign_extend(value, bits))));
    let mut changes = Vec::new();
    for &[mut low, mut high] in all.array_windows().filter(|pair| holds(pair[0]) != holds(pair[1]))
    {
        while low.abs_diff(high) > 1 {
            let middle = low.midpoint(high);
            *(if holds(middle) == holds(low) { &mut low } else { &mut high }) = middle;
        }
        changes.push([low, high]);
    }
    let outer =
        changes.iter().take(CHANGES).chain(changes.iter().rev().take(CHANGES)).flatten().copied();
    let edges =
        BTreeSet::from_iter(outer.chain(integers(bits).into_iter().filter(|&own| holds(own))));
    // A small constant is the most likely to leave a function defined.
    let small = all.iter().copied().filter(|own| (2..32).contains(own));
    Candidates {
        accepted: edges.iter().copied().chain(small).filter(|&own| holds(own)).collect(),
        edges: edges.into_iter().collect(),
    }
}
