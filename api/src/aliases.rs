//! Predicates that have several names.
//!
//! In a SelectionDAG table, TableGen gives one number to all predicates that have the same code.
//! The table cannot say which of the names a rule meant, so all of them must be bound to the same
//! test.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use matchjit_tables::{Hook, HookKind};

pub type ImmFn = dyn Fn(i64) -> bool + Send + Sync;

/// Says that the tests bound to two names gave different answers.
pub fn disagreement(first: &str, second: &str) -> String {
    format!(
        "the predicates {first} and {second} are bound to different tests, but have the same code, \
         so TableGen made them one; give each its own code in the .td file, such as \
         `[{{ return {first}(Imm); }}]`"
    )
}

/// A name, and the test that is bound to it.
type Binding<F> = (String, Arc<F>);

/// The bindings of each predicate, in the order that they were made.
pub struct Aliases<F: ?Sized>(Vec<Vec<Binding<F>>>);

impl<F: ?Sized> Default for Aliases<F> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// A predicate's index in `Aliases`. Predicates with and without operands are numbered separately,
/// so they are interleaved: even indices without operands, odd ones with.
#[inline]
fn position(hook: Hook) -> usize {
    usize::from(hook.id) * 2 + usize::from(hook.kind == HookKind::OperandPredicate)
}

impl<F: ?Sized> Aliases<F> {
    /// Binds a name, in place of what it had.
    pub fn bind(&mut self, hook: Hook, name: &str, test: Arc<F>) {
        self.0.resize_with(self.0.len().max(position(hook) + 1), Vec::new);
        self.unbind(hook, name);
        self.0[position(hook)].push((name.to_owned(), test));
    }

    pub fn unbind(&mut self, hook: Hook, name: &str) {
        if let Some(bound) = self.0.get_mut(position(hook)) {
            bound.retain(|known| known.0 != name);
        }
    }

    /// A predicate's first binding, and its others.
    #[inline]
    pub fn get(&self, hook: Hook) -> (&Binding<F>, &[Binding<F>]) {
        self.0[position(hook)].split_first().expect("rules with unbound hooks were removed")
    }
}

impl Aliases<ImmFn> {
    /// Finds two names of one predicate whose tests disagree, and the value that shows it. Tries
    /// the values around each power of two, where range limits usually lie.
    pub fn conflict(&self) -> Option<([String; 2], i64)> {
        // Larger values could overflow a test such as `value.abs() < 8`. A disagreement on those is
        // caught during a match instead.
        let powers = (0..=32).map(|shift| 1i64 << shift);
        let near = |power: i64| [-1, 0, 1].map(|offset| power.wrapping_add(offset));
        let values = powers.flat_map(near).flat_map(|value| [value, value.wrapping_neg()]);
        let mut pairs = self.0.iter().flat_map(|bound| bound.array_windows());
        // A test may panic on a value that its IR never holds, so a panic is no disagreement.
        let answer = |test: &ImmFn, value| catch_unwind(AssertUnwindSafe(|| test(value))).ok();
        pairs.find_map(|[first, second]| {
            let differ = |&value: &i64| {
                answer(&*first.1, value).zip(answer(&*second.1, value)).is_some_and(|(a, b)| a != b)
            };
            Some(([first.0.clone(), second.0.clone()], values.clone().find(differ)?))
        })
    }
}
