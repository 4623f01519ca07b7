//! Binds a table's names, whatever its format.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_exec::MatchState;
use matchjit_jit::Matcher;
use matchjit_tables::{Expressions, Format, Hook, HookKind};

use crate::{BuildError, Engine, Hooks, Inc, Selector, Symbol, mistakes, options::Options};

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
    missing: BTreeSet<Hook>,
    options: Options,
    layout: Option<<H::Format as MatchState>::Layout>,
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
            missing: hooks.filter(|hook| hook.kind != HookKind::Switch).collect(),
            options: Options::default(),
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
        self.options.features.extend(features.into_iter().map(Into::into));
        self
    }

    /// Allows unbound names: the rules that need one never match, and `build` reports no error for
    /// them. [`Selector::unbound`] then lists the names.
    pub fn skip_unbound(mut self) -> Self {
        self.options.allows_unbound = true;
        self
    }

    /// Has the selector keep [counts of the rules](Selector::rule_counts) that fire, which makes it
    /// slower.
    pub fn count_rules(mut self) -> Self {
        self.options.counts_rules = true;
        self
    }

    /// Chooses the engine that runs the table.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.options.engine = Some(engine);
        self
    }

    /// Lets compiled code load fields of the IR directly, which is faster than calling its methods.
    ///
    /// # Safety
    ///
    /// `layout` must describe the memory of every IR that the selector is given.
    pub unsafe fn layout(mut self, layout: <H::Format as MatchState>::Layout) -> Self {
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
        let engine = self.options.engine(false)?;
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
        self.options.allow(&unbound, &doubtful)?;
        unbound.extend(doubtful);
        let (feature_sets, counters) =
            (self.options.feature_sets(self.inc)?, self.options.counters(&table)?);
        let options = matchjit_jit::Options::default().batched();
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
            is_plain: engine != Engine::Interp && counters.is_none(),
            engine,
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
