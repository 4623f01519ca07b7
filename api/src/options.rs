//! The options that both builders have.

use std::collections::BTreeSet;

use matchjit_tables::{
    Format, Table,
    inc::{
        Feature,
        feature::{self, FeatureError},
    },
};

use crate::{BuildError, Engine, Inc, counts::Counters};

#[derive(Default)]
pub struct Options {
    pub features: Vec<String>,
    pub allows_unbound: bool,
    pub counts_rules: bool,
    pub engine: Option<Engine>,
}

impl Options {
    /// The engine that was chosen, or else the default.
    pub fn engine(&self, is_precompiled: bool) -> Result<Engine, BuildError> {
        match self.engine {
            Some(Engine::Jit) if !is_precompiled && !matchjit_jit::HAS_COMPILER => {
                Err(BuildError::NoCompiler)
            }
            Some(engine) => Ok(engine),
            None if is_precompiled => Ok(Engine::Jit),
            None => Ok(Engine::default()),
        }
    }

    /// Whether each of the table's feature sets is available.
    pub fn feature_sets(&self, inc: &Inc) -> Result<Vec<bool>, BuildError> {
        let features = inc.features();
        let holds = feature::holding(features, &self.features).map_err(|error| match error {
            FeatureError::Unknown(unknown) => {
                let known: BTreeSet<_> = features.iter().flat_map(Feature::names).collect();
                let known = known.into_iter().map(Into::into).collect();
                BuildError::UnknownFeatures { unknown, known }
            }
            FeatureError::TwoModes(modes) => BuildError::TwoModes(modes),
        })?;
        Ok(inc.feature_sets().iter().map(|set| set.iter().all(|&index| holds[index])).collect())
    }

    /// Fails if rules were dropped, for names that are `unbound` or other reasons, and that is not allowed.
    pub fn allow(&self, unbound: &[String], unusable: &[String]) -> Result<(), BuildError> {
        match (unbound, unusable) {
            _ if self.allows_unbound => Ok(()),
            ([], []) => Ok(()),
            ([], _) => Err(BuildError::Unusable(unusable.into())),
            _ => Err(BuildError::Unbound(unbound.into())),
        }
    }

    pub fn counters<F: Format>(&self, table: &Table<F>) -> Result<Option<Counters>, BuildError> {
        self.counts_rules.then(|| Counters::new(table)).transpose()
    }
}
