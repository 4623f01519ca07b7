//! What earlier tests have shown. Forgetting a fact is always safe: a test then stays.

use crate::graph::{Graph, Inputs, ValueId};

/// Keeps the work for each edge constant, however many rules came before.
const MAX_FACTS: usize = 48;
/// The most inequalities recorded for a switch's default edge. More would tell little.
const MAX_EXCLUDED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fact {
    constant: u64,
    value: ValueId,
    equal: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Facts(Vec<Fact>);

impl Facts {
    /// The constant that `value` is known to be.
    pub fn constant(&self, value: ValueId) -> Option<u64> {
        self.0.iter().find(|fact| fact.value == value && fact.equal).map(|fact| fact.constant)
    }

    /// Whether `value` is `constant`, if that is known.
    pub fn is_equal(&self, value: ValueId, constant: u64) -> Option<bool> {
        let mut about = self.0.iter().filter(|fact| fact.value == value);
        let decisive = about.find(|fact| fact.equal || fact.constant == constant)?;
        Some(decisive.equal && decisive.constant == constant)
    }

    pub fn with_equal(&self, value: ValueId, constant: u64) -> Self {
        self.with([Fact { constant, value, equal: true }])
    }

    pub fn with_unequal(&self, value: ValueId, constants: impl IntoIterator<Item = u64>) -> Self {
        let constants = constants.into_iter().take(MAX_EXCLUDED);
        self.with(constants.map(|constant| Fact { constant, value, equal: false }))
    }

    fn with(&self, new: impl IntoIterator<Item = Fact>) -> Self {
        let mut facts: Vec<_> = self.0.iter().copied().chain(new).collect();
        while facts.len() > MAX_FACTS {
            // An equality decides far more tests than an inequality.
            facts.remove(facts.iter().position(|fact| !fact.equal).unwrap_or(0));
        }
        Self(facts)
    }

    /// The facts that survive a change to `changed`.
    pub fn after(&self, changed: Inputs, graph: &Graph) -> Self {
        let survives = |fact: &Fact| !graph.values.inputs(fact.value).intersects(changed);
        Self(self.0.iter().copied().filter(survives).collect())
    }

    /// The meet at a control-flow join: keeps only the facts that `other` also implies.
    pub fn keep_shared(&mut self, other: &Self) {
        self.0.retain(|fact| other.is_equal(fact.value, fact.constant) == Some(fact.equal));
    }
}
