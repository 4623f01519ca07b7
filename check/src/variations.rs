//! The inputs that are made from a rule's own: near misses, and random variations.

use fastrand::Rng;

use crate::{Model, Mutation, Recipe, facts::Role, paths::Paths};

/// A rule's input, and those that go with it.
pub struct Family {
    pub recipe: Recipe,
    /// The facts of `recipe` that no earlier family has a near miss for.
    pub unmissed: Vec<u32>,
    pub variations: Vec<Recipe>,
}

impl Family {
    pub fn near_misses<M: Model>(&self, paths: &Paths<'_, M>) -> impl Iterator<Item = Recipe> {
        let alone = self.unmissed.chunks(1).filter(|link| paths[link[0]].role != Role::Hint);
        // One op can have several facts, and rejects once for each that is broken.
        let together = (self.unmissed.chunk_by(|&a, &b| paths[a].offset == paths[b].offset))
            .flat_map(|facts| (2..=facts.len()).map(|count| &facts[..count]));
        alone.chain(together).map(|broken| breaking(&self.recipe, broken))
    }
}

pub fn varied(recipe: &Recipe, position: usize, rng: &mut Rng) -> Recipe {
    Recipe {
        damage: (0..rng.usize(..4)).map(|_| rng.u64(..)).collect(),
        mutation: [Mutation::None, Mutation::Grow, Mutation::Rewrite][rng.usize(..3)],
        // Specialised code is compiled lazily, so only the parts that these inputs reach are built.
        folds_features: position < 32 || rng.usize(..256) == 0,
        ..recipe.clone()
    }
}

fn breaking(recipe: &Recipe, links: &[u32]) -> Recipe {
    let holds = recipe.holds.iter().copied().filter(|link| !links.contains(link)).collect();
    Recipe { holds, broken: [&recipe.broken, links].concat(), ..recipe.clone() }
}
