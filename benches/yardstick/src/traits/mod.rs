//! Selection through the host traits, with the glue that a user would write first.

mod dag;
mod gisel;

use std::mem::swap;

use matchjit::{Engine, Inc};

use crate::{
    DAG_TABLE, GISEL_TABLE,
    ir::{Func, Out},
};

/// A selector of either format, with the context that it selects over.
pub struct Traits(Format);

enum Format {
    Gisel(Box<matchjit::gisel::Selector<gisel::Lower>>, gisel::Lower),
    Dag(Box<matchjit::dag::Selector<dag::Lower>>, dag::Lower),
}

impl Traits {
    /// The GlobalISel table. Its output is that of [`hand::select`](crate::hand::select).
    pub fn gisel(engine: Engine, fma: bool) -> Self {
        let inc = Inc::parse(GISEL_TABLE).unwrap();
        let selector = gisel::builder(&inc, fma).engine(engine).build().unwrap();
        Self(Format::Gisel(selector.into(), gisel::Lower::default()))
    }

    /// The SelectionDAG table. Its output is that of [`hand::ordered::<true>`](crate::hand::ordered).
    pub fn dag(engine: Engine, fma: bool) -> Self {
        let inc = Inc::parse(DAG_TABLE).unwrap();
        let selector = dag::builder(&inc, fma).engine(engine).build().unwrap();
        Self(Format::Dag(selector.into(), dag::Lower::default()))
    }

    /// Selects `f` into `out`, and returns how many instructions no rule matched. The glue owns its
    /// function, so `f` is moved in and back out, unchanged.
    pub fn select(&mut self, f: &mut Func, out: &mut Out) -> usize {
        self.exchange(f, out);
        let missed = match &mut self.0 {
            Format::Gisel(selector, lower) => gisel::select(selector, lower),
            Format::Dag(selector, lower) => dag::select(selector, lower),
        };
        self.exchange(f, out);
        missed
    }

    fn exchange(&mut self, function: &mut Func, out: &mut Out) {
        let (Format::Gisel(_, gisel::Lower { f, o, .. }) | Format::Dag(_, dag::Lower { f, o, .. })) =
            &mut self.0;
        swap(f, function);
        swap(o, out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{hand, random};

    fn compare(new: fn(Engine, bool) -> Traits, by_hand: fn(&Func, &mut Out, bool)) {
        for engine in [Engine::Jit, Engine::Interp] {
            for fma in [true, false] {
                let mut selector = new(engine, fma);
                for seed in 1..=8 {
                    let mut f = random::function(2000, seed);
                    let (mut expected, mut found) = (Out::default(), Out::default());
                    by_hand(&f, &mut expected, fma);
                    assert_eq!(selector.select(&mut f, &mut found), 0);
                    assert!(found.code == expected.code, "{engine:?}, fma {fma}, seed {seed}");
                }
            }
        }
    }

    #[test]
    fn globalisel_gives_what_the_hand_written_selector_gives() {
        compare(Traits::gisel, hand::select);
    }

    #[test]
    fn selectiondag_gives_what_the_hand_written_selector_gives() {
        compare(Traits::dag, hand::ordered::<true>);
    }
}
