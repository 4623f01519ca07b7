//! Binds a table's names, whatever its format.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_jit::{Compilable, Matcher, Options, require_compiler};
use matchjit_tables::{
    Expressions, Format, Hook, HookKind,
    inc::{
        Feature,
        feature::{self, FeatureError},
    },
};

use crate::{BuildError, Engine, Hooks, Inc, Selector, Symbol, counts::Counters, mistakes};

/// Binds the names in a table. See [`gisel::Builder`](crate::gisel::Builder) and
/// [`dag::Builder`](crate::dag::Builder) for the methods of each format.
#[must_use]
pub struct Builder<'a, H: Hooks> {
    pub(crate) inc: &'a Inc,
    pub(crate) hooks: H,
    pub(crate) error: Option<BuildError>,
    /// Each name that was bound, with whether the table has it.
    bindings: BTreeMap<String, bool>,
    numbers: Vec<Option<u32>>,
    features: Vec<String>,
    missing: BTreeSet<Hook>,
    allows_unbound: bool,
    counts_rules: bool,
    engine: Engine,
    layout: Option<<H::Format as Compilable>::Layout>,
}

impl<H: Hooks> Selector<H> {
    /// Starts with no name bound and every feature off.
    pub fn builder(inc: &Inc) -> Builder<'_, H> {
        let hooks = inc.hooks().map(|hook| hook.0);
        Builder {
            inc,
            hooks: H::new(inc),
            error: None,
            bindings: BTreeMap::new(),
            numbers: vec![None; inc.symbols().len()],
            features: Vec::new(),
            missing: hooks.filter(|hook| hook.kind != HookKind::Switch).collect(),
            allows_unbound: false,
            counts_rules: false,
            engine: Engine::default(),
            layout: None,
        }
    }
}

impl<H: Hooks> Builder<'_, H> {
    /// Gives the table's opcodes, classes, registers, conditions and value types your numbers.
    /// Generic opcodes must be distinct and below 65,536.
    pub fn symbols(mut self, mut number: impl FnMut(&Symbol) -> Option<u32>) -> Self {
        for (known, symbol) in self.numbers.iter_mut().zip(self.inc.symbols()) {
            *known = number(symbol).or(*known);
        }
        self
    }

    /// Switches features on. Each is named by the code of its `Predicate`, or in a GlobalISel
    /// table also by its definition. A predicate `!x` holds while `x` is off.
    ///
    /// One hardware mode holds at most: the one that is named, as in `HwMode0`, or else the first
    /// whose predicates are on.
    pub fn features(mut self, features: impl IntoIterator<Item: Into<String>>) -> Self {
        self.features.extend(features.into_iter().map(Into::into));
        self
    }

    /// Allows unbound names: the rules that need one never match, and `build` reports no error for
    /// them. [`Selector::unbound`] then lists the names.
    pub fn skip_unbound(mut self) -> Self {
        self.allows_unbound = true;
        self
    }

    /// Has the selector keep [counts of the rules](Selector::rule_counts) that fire, which makes it
    /// slower.
    pub fn count_rules(mut self) -> Self {
        self.counts_rules = true;
        self
    }

    /// Chooses the engine that runs the table.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.engine = engine;
        self
    }

    /// Lets compiled code load fields of the IR directly, which is faster than calling its methods.
    ///
    /// # Safety
    ///
    /// `layout` must describe the memory of every IR that the selector is given.
    pub unsafe fn layout(mut self, layout: <H::Format as Compilable>::Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// The hooks of some kinds that have this name, which count as bound from now on. If there are
    /// none, `build` fails.
    pub(crate) fn claim(&mut self, kinds: &[HookKind], name: &str) -> Vec<Hook> {
        let named = self.inc.hooks().filter(|(_, names)| names.iter().any(|known| known == name));
        let hooks: Vec<_> =
            named.map(|hook| hook.0).filter(|hook| kinds.contains(&hook.kind)).collect();
        self.missing.retain(|hook| !hooks.contains(hook));
        *self.bindings.entry(name.to_owned()).or_default() |= !hooks.is_empty();
        hooks
    }

    /// Makes the selector.
    ///
    /// # Errors
    ///
    /// If names are unbound, in which case the error lists them all, or if the bindings do not fit
    /// the table.
    pub fn build(mut self) -> Result<Selector<H>, BuildError> {
        self.error.take().map_or(Ok(()), Err)?;
        self.hooks.validate()?;
        if self.engine == Engine::Jit && require_compiler().is_err() {
            return Err(BuildError::NoCompiler);
        }
        if let Some((name, _)) = self.bindings.iter().find(|&(_, is_known)| !is_known) {
            return Err(mistakes::unknown_binding(self.inc, name));
        }
        mistakes::check_numbers(self.inc, &self.numbers)?;
        // Stubs that TableGen has merged stand for different tests, so one binding cannot serve for all.
        let is_bound = |name| self.bindings.contains_key(name);
        let stubs = self.inc.hooks().filter(|&(hook, _)| self.inc.is_stub(hook));
        self.missing
            .extend(stubs.filter(|(_, names)| !names.iter().all(is_bound)).map(|stub| stub.0));
        let expressions = self.bind_expressions();
        let mut table = self.inc.bind::<H::Format>(|index| self.numbers[index], &self.missing)?;
        table.exclude(self.inc.doubtful_fragments().flat_map(|own| own.1).map(|rule| rule.0));
        let table = table.with_expressions(expressions);
        let symbols =
            self.inc.symbols().iter().zip(&self.numbers).filter(|(_, number)| number.is_none());
        let hooks = self.inc.hooks().filter(|(hook, _)| self.missing.contains(hook));
        let hooks = hooks.map(|(hook, names)| {
            let name = names.iter().find(|&name| !self.bindings.contains_key(name));
            format!("{} {}", hook.kind, name.unwrap_or(&names[0]))
        });
        let mut unbound: Vec<_> =
            symbols.map(|(symbol, _)| symbol.to_string()).chain(hooks).collect();
        let doubtful = self.inc.doubtful_fragments();
        let doubtful = Vec::from_iter(doubtful.map(|(name, _)| mistakes::doubtful_fragment(name)));
        if !self.allows_unbound && !unbound.is_empty() {
            return Err(BuildError::Unbound(unbound));
        }
        if !self.allows_unbound && !doubtful.is_empty() {
            return Err(BuildError::Unusable(doubtful));
        }
        unbound.extend(doubtful);
        let feature_sets = feature_sets(self.inc, &self.features)?;
        let counters = self.counts_rules.then(|| Counters::new(&table)).transpose()?;
        let options = Options::default().batched();
        let matcher = match self.layout {
            // SAFETY: only the unsafe `Builder::layout` sets this field, and its caller guarantees
            // that the layout describes every IR that the selector is given.
            Some(layout) => unsafe { Matcher::with_layout(table, layout, options) },
            None => Matcher::new(table, options),
        };
        Ok(Selector {
            matcher,
            hooks: self.hooks,
            feature_sets,
            is_plain: self.engine != Engine::Interp && counters.is_none(),
            engine: self.engine,
            inc: self.inc.clone(),
            numbers: self.numbers,
            unbound,
            counters,
            listener: None,
        })
    }

    /// Binds the hooks that are still unbound to their own code, where that can be evaluated.
    fn bind_expressions(&mut self) -> Expressions {
        let is_the_format = H::Format::KINDS.contains(&self.inc.kind());
        if !is_the_format {
            return Expressions::default();
        }
        let (hooks, expressions) =
            self.inc.expressions(|index| self.numbers[index], self.missing.iter().copied());
        self.hooks.evaluate(&hooks, &expressions);
        self.missing.retain(|hook| !hooks.contains(hook));
        expressions
    }
}

/// Whether each of the table's feature sets is available, with the features `enabled`.
pub(crate) fn feature_sets(inc: &Inc, enabled: &[String]) -> Result<Vec<bool>, BuildError> {
    let features = inc.features();
    let holds = feature::holding(features, enabled).map_err(|error| match error {
        FeatureError::Unknown(unknown) => {
            let known: BTreeSet<_> = features.iter().flat_map(Feature::names).collect();
            let known = known.into_iter().map(Into::into).collect();
            BuildError::UnknownFeatures { unknown, known }
        }
        FeatureError::TwoModes(modes) => BuildError::TwoModes(modes),
    })?;
    Ok(inc.feature_sets().iter().map(|set| set.iter().all(|&index| holds[index])).collect())
}

/// The functions of one kind of hook, by id.
pub(crate) struct Functions<F: ?Sized>(Vec<Option<std::sync::Arc<F>>>);

impl<F: ?Sized> Default for Functions<F> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<F: ?Sized> Functions<F> {
    pub fn bind(&mut self, hooks: impl IntoIterator<Item = Hook>, function: std::sync::Arc<F>) {
        for id in hooks.into_iter().map(|hook| usize::from(hook.id)) {
            self.0.resize(self.0.len().max(id + 1), None);
            self.0[id] = Some(function.clone());
        }
    }

    #[inline]
    pub fn get(&self, id: u16) -> &F {
        self.0[usize::from(id)].as_deref().expect("rules with unbound hooks were removed")
    }
}
