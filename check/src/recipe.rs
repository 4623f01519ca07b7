//! A compact description of how to build an input, which can be varied and shrunk.
//!
//! A version 1 replay file holds a recipe, so the input that a recipe builds must not change.
//! `tests/engines/replays.rs` pins that.

use serde::{Deserialize, Serialize};

use crate::Mutation;

/// An input to one root of a table. Facts are counted in the order of the steps that give them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The facts that hold.
    pub holds: Vec<u32>,
    /// The facts that do not.
    pub broken: Vec<u32>,
    /// A seed for each random edit that is made afterwards.
    pub damage: Vec<u64>,
    /// What the mock target does to the IR.
    #[serde(rename = "mischief")]
    pub mutation: Mutation,
    /// Whether to turn all features on and fold them into the code, instead of using the facts'
    /// ones.
    pub folds_features: bool,
    /// The value of the constants that immediate predicates see. No version 1 file has one.
    #[serde(skip)]
    pub constant: Option<i64>,
}

impl Recipe {
    /// Removes parts of the recipe while `still_fails` holds, until no single part can be removed.
    pub(crate) fn shrink(mut self, still_fails: impl Fn(&Self) -> bool) -> Self {
        while let Some(simpler) = self.simpler().find(&still_fails) {
            self = simpler;
        }
        self
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + use<> {
        let mut all = Vec::new();
        let mut with = |change: &dyn Fn(&mut Self)| {
            let mut recipe = self.clone();
            change(&mut recipe);
            all.extend((recipe != *self).then_some(recipe));
        };
        with(&|recipe| recipe.mutation = Mutation::None);
        with(&|recipe| recipe.folds_features = false);
        with(&|recipe| recipe.constant = None);
        (0..self.damage.len()).for_each(|index| with(&|recipe| _ = recipe.damage.remove(index)));
        (0..self.broken.len()).for_each(|index| with(&|recipe| _ = recipe.broken.remove(index)));
        (0..self.holds.len())
            .rev()
            .for_each(|index| with(&|recipe| _ = recipe.holds.remove(index)));
        all.into_iter()
    }
}
