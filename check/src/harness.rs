//! Runs the inputs of one root, and their variations, under every engine.

use std::{collections::BTreeMap, sync::Arc};

use fastrand::Rng;
use matchjit_exec::Scratch;
use matchjit_jit::{Options, Pass};
use matchjit_tables::{Error, RootId, Rule, Table, inc::Inc};
use rayon::prelude::*;
use serde_json::Value;

use crate::{
    Case, Engine, Engines, Model, Mutation, Recipe, Verdict, crash, edges,
    paths::Paths,
    variations::{Family, varied},
};

/// A root with more rules than this is checked with two compiled engines instead of five, to save
/// time. Four consecutive seeds cover all five.
const LARGE_ROOT: usize = 200;

/// Cranelift takes most of a check's time, and least with its single-pass allocator on small functions.
/// Small parts also make many edges cross from one function to another.
pub(crate) fn quick(options: Options) -> Options {
    options.without(Pass::AllocateWell).with_part_nodes(400)
}

/// A failed check, and a small input that reproduces it.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The position of the root in [`Table::root_ids`].
    pub root: usize,
    /// The input, as [`Model::save`] writes it.
    pub input: Value,
    /// What happened.
    pub description: String,
}

/// What the harness found in some roots of a table.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What is known about each rule.
    pub verdicts: BTreeMap<Rule, Verdict>,
    /// From `lint`: the combines that fire only if another is disabled, each with that other.
    pub shadowed_while_enabled: BTreeMap<Rule, Rule>,
    /// How many inputs were compared.
    pub cases: usize,
    /// How many more were left out, because LLVM's own executor crashed on them, by cause.
    pub left_out: BTreeMap<String, usize>,
    /// How many inputs made the engines differ, or fired a rule that was proved unreachable.
    pub mismatches: usize,
    /// A sample of the mismatches.
    pub failures: Vec<Failure>,
}

impl Report {
    /// The offsets of the rules with this verdict.
    pub fn with(&self, wanted: Verdict) -> impl Iterator<Item = u32> {
        self.verdicts.iter().filter(move |(_, verdict)| **verdict == wanted).map(|(rule, _)| rule.0)
    }

    /// Merges in the report for other roots. A shared rule is unreachable only if it is so in every
    /// root.
    pub fn merge(mut self, other: Self) -> Self {
        for (rule, verdict) in other.verdicts {
            let known = self.verdicts.entry(rule).or_insert(verdict);
            *known = verdict.max(*known);
        }
        for (cause, count) in other.left_out {
            *self.left_out.entry(cause).or_default() += count;
        }
        self.failures.extend(other.failures);
        self.shadowed_while_enabled.extend(other.shadowed_while_enabled);
        Self {
            cases: self.cases + other.cases,
            mismatches: self.mismatches + other.mismatches,
            ..self
        }
    }
}

/// A table that inputs can be built for. Its roots can be worked on in parallel.
pub struct Harness<M: Model> {
    table: Arc<Table<M>>,
    /// The same table with its immediate predicates and transforms evaluated, if any can be. It has
    /// no part in verdicts, which hold for any binding of those hooks.
    evaluated: Option<Arc<Table<M>>>,
    roots: Vec<RootId>,
    context: M::Context,
    on_crash: Option<Box<dyn Fn(Failure) + Send + Sync>>,
}

impl<M: Model> Harness<M> {
    /// Verifies a table. Without `inc`, the information that it would supply is inferred.
    pub fn new(table: Table<M>, inc: Option<&Inc>) -> Result<Self, Error> {
        let expressions = inc.map(Inc::own_expressions).filter(|all| !all.is_empty());
        let evaluated = inc
            .zip(expressions)
            .map(|(inc, all)| inc.table().map(|table| Arc::new(table.with_expressions(all))));
        let (evaluated, context) = (evaluated.transpose()?, M::context(&table, inc)?);
        Ok(Self { evaluated, ..Self::with_context(table.into(), context) })
    }

    pub(crate) fn with_context(table: Arc<Table<M>>, context: M::Context) -> Self {
        Self { evaluated: None, context, roots: table.root_ids().collect(), table, on_crash: None }
    }

    /// If an engine crashes, calls `report` with the input and exits with status 1.
    #[must_use]
    pub fn on_crash(self, report: impl Fn(Failure) + Send + Sync + 'static) -> Self {
        Self { on_crash: Some(Box::new(report)), ..self }
    }

    /// How many roots there are.
    pub fn root_count(&self) -> usize {
        self.roots.len()
    }

    /// Whether an instruction with this opcode goes to `root`, or to no case at all.
    pub(crate) fn can_take(&self, root: usize, opcode: u32) -> bool {
        [self.roots[root], RootId::OTHER].contains(&self.table.root_id(opcode))
    }

    pub(crate) fn paths(&self, root: usize) -> Paths<'_, M> {
        Paths::new(&self.table, self.roots[root], M::result_counts(&self.context))
            .expect("the context has verified every root")
    }

    /// Builds the engine that runs inside LLVM, and four others, of which the last is the library's.
    /// `only` picks one of the four. With three of them, the first is then compiled [`quick`]ly too.
    fn engines(&self, only: Option<u64>) -> Engines<M::Case> {
        let general = Options::default().without(Pass::Specialise).without(Pass::FoldLookups);
        let is_exact = only.is_none_or(|only| only % 4 == 0);
        let usual = if is_exact { Options::default() } else { quick(Options::default()) };
        let usual = Engines::new(Arc::clone(&self.table)).with_loads(usual, Mutation::Grow);
        let chosen = (0..4).filter(|other| only.is_none_or(|only| only % 4 == *other));
        chosen.fold(usual, |engines, other| match other {
            0 => engines.with_calls(quick(general)),
            1 => engines.with_loads(quick(Options::unoptimised()), Mutation::Rewrite),
            2 => engines.with_calls(quick(Options::unoptimised())),
            _ => engines.with_calls(quick(Options::default().batched())),
        })
    }

    /// The library's engine for the table with its expressions, if it has any.
    fn evaluating_engines(&self) -> Option<Engines<M::Case>> {
        let engines = Engines::new(Arc::clone(self.evaluated.as_ref()?));
        Some(engines.with_calls(Options::default().batched()))
    }

    /// A rule's input with constants at the edges of its evaluated predicates. One more constant
    /// serves a transform that no predicate guards.
    fn on_edges(&self, paths: &Paths<'_, M>, recipe: &Recipe, rng: &mut Rng) -> Vec<Recipe> {
        let Some(table) = &self.evaluated else { return Vec::new() };
        let ids = recipe.holds.iter().filter_map(|&link| M::predicate(&paths[link].fact));
        let mut constants = vec![edges::any(rng)];
        for predicate in ids.filter_map(|id| table.expressions().predicate(id)) {
            constants.extend(edges::of_predicate(predicate, rng));
        }
        let with = |constant| Recipe { constant: Some(constant), ..recipe.clone() };
        constants.into_iter().map(with).collect()
    }

    /// The verdict on each rule, and the input that comes nearest to firing it.
    pub(crate) fn solve(&self, paths: &Paths<'_, M>) -> (Report, Vec<Recipe>) {
        let solve = |end: usize| {
            let (verdict, recipe) =
                Scratch::with(|scratch| paths.solve(end, &self.table, &self.context, scratch));
            ((paths.rules[end].rule, verdict), recipe)
        };
        let (verdicts, recipes) = (0..paths.rules.len()).into_par_iter().map(solve).unzip();
        (Report { verdicts, ..Report::default() }, recipes)
    }

    /// The verdict on the rule at position `end`.
    pub(crate) fn verdict(&self, paths: &Paths<'_, M>, end: usize) -> Verdict {
        Scratch::with(|scratch| paths.solve(end, &self.table, &self.context, scratch)).0
    }

    /// A family for each of a root's recipes, and one for an input that meets no fact.
    pub(crate) fn variations(
        &self,
        paths: &Paths<'_, M>,
        root: usize,
        recipes: Vec<Recipe>,
        seed: u64,
    ) -> Vec<Family> {
        let mut is_missed = vec![false; paths.links.len()];
        let mut rng = Rng::with_seed(seed ^ (root as u64) << 32);
        let family = |(position, recipe): (usize, Recipe)| {
            let mut variations = vec![varied(&recipe, position, &mut rng)];
            variations.extend(self.on_edges(paths, &recipe, &mut rng));
            // Rules share their first checks, and each check needs only one near miss.
            let is_new = |link: &u32| !std::mem::replace(&mut is_missed[*link as usize], true);
            let unmissed = recipe.holds.iter().copied().filter(is_new).collect();
            Family { recipe, unmissed, variations }
        };
        recipes.into_iter().chain([Recipe::default()]).enumerate().map(family).collect()
    }

    /// The verdicts on one root's rules, for which nothing is compiled.
    pub fn lint(&self, root: usize) -> Report {
        let paths = self.paths(root);
        let report = self.solve(&paths).0;
        let shadowed = paths.rules.iter().enumerate().filter_map(|(end, path)| {
            let winner = |scratch: &mut _| {
                paths.winner_while_enabled(end, &self.table, &self.context, scratch)
            };
            let is_alive = !matches!(report.verdicts[&path.rule], Verdict::Unreachable(_));
            Some((path.rule, is_alive.then(|| Scratch::with(winner))??))
        });
        Report { shadowed_while_enabled: shadowed.collect(), ..report }
    }

    /// Like [`Self::lint`], but also compares the engines on each rule's input and its variations.
    pub fn check(&self, root: usize, seed: u64) -> Report {
        let paths = self.paths(root);
        let engines =
            self.engines((paths.rules.len() > LARGE_ROOT).then(|| seed.wrapping_add(root as u64)));
        let (report, recipes) = self.solve(&paths);
        let work = self.variations(&paths, root, recipes, seed);
        let run = Run::new(self, root, &paths, engines, report);
        let compare = |family: Family| {
            let mut cases = Vec::from_iter(family.near_misses(&paths));
            let Family { recipe, variations, .. } = family;
            cases.extend(variations);
            let count = cases.len() + 1;
            let mut failed =
                [recipe].into_iter().chain(cases).filter(|case| run.failure(case).is_some());
            let first = failed.next();
            (count, usize::from(first.is_some()) + failed.count(), first)
        };
        let (cases, mismatches, first) = (work.into_par_iter().map(compare))
            .reduce(Default::default, |a, b| (a.0 + b.0, a.1 + b.1, a.2.or(b.2)));
        // One bug usually fails thousands of cases, so only the first is shrunk and kept.
        let failures = first.map(|recipe| run.shrink(recipe)).into_iter().collect();
        Report { cases, mismatches, failures, ..run.report }
    }

    pub(crate) fn context(&self) -> &M::Context {
        &self.context
    }

    /// The table.
    pub fn table(&self) -> &Arc<Table<M>> {
        &self.table
    }

    /// For every `step`th rule, an input with all features on, and the rule that it then fires.
    pub fn inputs(&self, step: usize) -> Vec<(Rule, M::Case)> {
        let (mut inputs, mut position) = (Vec::new(), 0);
        for paths in (0..self.roots.len()).map(|root| self.paths(root)) {
            for end in (0..paths.rules.len()).filter(|end| (position + end) % step == 0) {
                let (_, recipe) =
                    Scratch::with(|scratch| paths.solve(end, &self.table, &self.context, scratch));
                let case = paths.build(&self.context, &Recipe { folds_features: true, ..recipe });
                let outcome =
                    Scratch::with(|scratch| case.outcome(Engine::Interp(&self.table), scratch));
                inputs.extend(outcome.result.ok().flatten().map(|rule| (rule, case)));
            }
            position += paths.rules.len();
        }
        inputs
    }

    /// Builds the input for a version 1 replay file's recipe, or `None` if there is no such root.
    pub fn input_of(&self, root: usize, recipe: &Recipe) -> Option<Value> {
        (root < self.roots.len()).then(|| M::save(&self.paths(root).build(&self.context, recipe)))
    }

    /// Runs one saved input. Returns what went wrong, if anything did.
    pub fn replay(&self, input: Value) -> serde_json::Result<Option<String>> {
        let case = M::load(input)?;
        let id = self.table.root_id(case.opcode());
        let root = self.roots.iter().position(|&known| known == id).expect("all roots are listed");
        let paths = self.paths(root);
        let engines = self.engines(None).with_loads(quick(Options::default()), Mutation::Grow);
        let run = Run::new(self, root, &paths, engines, self.lint(root));
        Ok(run.failure_on(&case))
    }
}

struct Run<'a, M: Model> {
    harness: &'a Harness<M>,
    root: usize,
    paths: &'a Paths<'a, M>,
    engines: Engines<M::Case>,
    evaluating: Option<Engines<M::Case>>,
    report: Report,
}

impl<'a, M: Model> Run<'a, M> {
    fn new(
        harness: &'a Harness<M>,
        root: usize,
        paths: &'a Paths<'a, M>,
        engines: Engines<M::Case>,
        report: Report,
    ) -> Self {
        Self { harness, root, paths, engines, evaluating: harness.evaluating_engines(), report }
    }

    fn shrink(&self, recipe: Recipe) -> Failure {
        let recipe = recipe.shrink(|simpler| self.failure(simpler).is_some());
        let input = M::save(&self.paths.build(&self.harness.context, &recipe));
        Failure { root: self.root, description: self.failure(&recipe).unwrap_or_default(), input }
    }

    fn failure(&self, recipe: &Recipe) -> Option<String> {
        self.failure_on(&self.paths.build(&self.harness.context, recipe))
    }

    fn failure_on(&self, case: &M::Case) -> Option<String> {
        let Harness { table, roots, on_crash, .. } = self.harness;
        let compare = || {
            Scratch::with(|scratch| {
                if let Some(engines) = &self.evaluating {
                    engines.compare(case, scratch)?;
                }
                self.engines.compare(case, scratch)
            })
        };
        let report = |signal: &str| {
            let rule = match case.outcome(Engine::Interp(table), &mut Scratch::default()).result {
                Ok(Some(rule)) => rule.to_string(),
                _ => "no rule".into(),
            };
            let description =
                format!("compiled code crashed with {signal} where the interpreter picks {rule}");
            let failure = Failure { root: self.root, input: M::save(case), description };
            on_crash.iter().for_each(|on_crash| on_crash(failure.clone()));
        };
        let outcome =
            match if on_crash.is_some() { crash::reporting(&report, compare) } else { compare() } {
                Ok(outcome) => outcome,
                Err(mismatch) => return Some(mismatch.to_string()),
            };
        // A verdict holds only for this root, and only if target code does not mutate the IR.
        let is_covered =
            case.mutation() == Mutation::None && table.root_id(case.opcode()) == roots[self.root];
        let rule = outcome.result.ok()?.filter(|_| is_covered)?;
        match self.report.verdicts.get(&rule)? {
            Verdict::Unreachable(reason) => Some(format!("{rule} fired, although {reason}")),
            Verdict::Unknown | Verdict::Fired => None,
        }
    }
}
