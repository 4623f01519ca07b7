//! Looks for programs that fire the rules of one selector and its combiners, and runs all that it makes.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    context,
    draft::{Draft, Known, RECIPES, Setting, is_generic, ladder, node_key},
    ir::{Program, Ty},
    pattern::{Key, Pattern, key},
    report::Reason,
    run::{Bench, Crash, Outcome, RuleId, Verdict},
};

/// How many programs go into one executable.
const BATCH: usize = 400;
/// How many programs are kept before they are run.
const QUEUE: usize = 16 * BATCH;
/// How often a program is drafted for a rule that has not fired, and after which of those rounds constants are searched for.
const ROUNDS: usize = 9;
const LADDER_ROUNDS: [usize; 2] = [3, 6];
/// How many rules try a feature predicate on a machine in one round, while it is not known to hold anywhere.
const PROBES: usize = 4;
/// How many recipes are kept for a target's node.
const RECIPES_KEPT: usize = 5;
/// A round drafts about this many programs at least, which gives a few rules many tries.
const LEAST_DRAFTS: usize = 1200;
const MOST_TRIES: usize = 48;
/// After this many crashes on one shape of program, and no success, no more are tried.
const MOST_CRASHES: usize = 2;

/// The same for programs of one family that have the same types, on one machine.
fn shape(bench: usize, program: &Program) -> u64 {
    key((bench, program.family(), BTreeSet::from_iter(program.insts.iter().map(|inst| inst.ty))))
}

/// One rule, and what is known of it so far.
pub struct Subject {
    /// What it matches, if it is to be tried.
    pub pattern: Option<Pattern>,
    /// The operation at its root.
    pub head: Box<str>,
    pub features: Vec<u16>,
    pub is_combine: bool,
    /// Whether it is off, so that the rules which take its inputs are run in its place.
    pub is_disabled: bool,
    /// Whether it is one of those.
    stands_in: bool,
    /// Why it has not been run, or `None` once it has.
    pub reason: Option<Reason>,
    /// In how many functions it has fired that were right, and in how many that were wrong.
    pub counts: [u32; 2],
    /// The same for the functions that were drafted from its own pattern.
    own_counts: [u32; 2],
    /// The first program in which it has fired, with its machine.
    example: Option<(usize, Draft)>,
}

impl Subject {
    pub fn new(
        pattern: Result<Pattern, Reason>,
        head: &str,
        features: Vec<u16>,
        is_combine: bool,
    ) -> Self {
        let reason = Some(pattern.as_ref().err().copied().unwrap_or(Reason::NoIr));
        Self {
            pattern: pattern.ok(),
            head: head.into(),
            features,
            is_combine,
            is_disabled: false,
            stands_in: false,
            reason,
            counts: [0; 2],
            own_counts: [0; 2],
            example: None,
        }
    }

    /// The same for the rules of a table that have the same feature predicates.
    fn feature_key(&self, id: RuleId) -> Key {
        if self.features.is_empty() { 0 } else { key((id.0, &self.features)) }
    }
}

/// What a program is made for.
#[derive(Clone, Copy)]
enum Purpose {
    Rule(RuleId),
    /// To see which nodes this recipe becomes.
    Recipe(usize),
    /// To see whether this type can be passed at all.
    Passing(Ty),
    Context,
}

pub struct Failure {
    pub bench: usize,
    pub program: Program,
    pub outcome: Outcome,
}

pub struct Search<'a> {
    pub benches: &'a [Bench<'a>],
    pub rules: BTreeMap<RuleId, Subject>,
    pub failures: Vec<Failure>,
    /// For each kind of crash, how often it has come, and the smallest program with its machine and its own message.
    pub crashes: BTreeMap<Crash, (usize, usize, Program, Crash)>,
    /// For each machine, the types of the tables that it has.
    types: Vec<Vec<Ty>>,
    known: Known,
    /// The machines on which each feature predicate has held, as a set of their positions.
    features: FxHashMap<(usize, u16), u64>,
    /// How well each recipe explains each of the target's nodes.
    recipes: BTreeMap<Key, BTreeMap<usize, f32>>,
    /// The questions whose constants have been searched for, and whether from a program that fires its rule.
    searched: FxHashSet<(Key, bool)>,
    seen: FxHashSet<u64>,
    /// The types that a machine's functions cannot even be given and return.
    unpassable: FxHashSet<(usize, Ty)>,
    /// The families of programs on which `llc` takes long to fail.
    costly: FxHashSet<u64>,
    /// How often programs of each [`shape`] have crashed or fallen back, or `None` once one has not.
    crash_counts: FxHashMap<u64, Option<usize>>,
    queue: Vec<(usize, Draft, Purpose)>,
    least_drafts: usize,
    random: Rng,
    progress: &'a (dyn Fn(usize, usize) + Sync),
}

impl<'a> Search<'a> {
    /// `progress` is told how many programs have been run, and how many rules.
    pub fn new(
        benches: &'a [Bench<'a>],
        rules: BTreeMap<RuleId, Subject>,
        types: &BTreeSet<Ty>,
        seed: u64,
        progress: &'a (dyn Fn(usize, usize) + Sync),
    ) -> Self {
        let types = benches
            .iter()
            .map(|bench| types.iter().copied().filter(|&ty| bench.machine.has(ty)).collect())
            .collect();
        let (failures, crashes, known, features, recipes, searched, seen, queue) =
            Default::default();
        Self {
            benches,
            rules,
            failures,
            crashes,
            types,
            known,
            features,
            recipes,
            searched,
            seen,
            crash_counts: FxHashMap::default(),
            costly: FxHashSet::default(),
            unpassable: FxHashSet::default(),
            queue,
            least_drafts: LEAST_DRAFTS,
            random: Rng::with_seed(seed),
            progress,
        }
    }

    /// `share` is the percentage of the recipes that are tried on each type.
    pub fn run(&mut self, share: u8) -> Result<()> {
        self.least_drafts = LEAST_DRAFTS * usize::from(share) / 100;
        self.try_passing()?;
        let needs_recipes = self
            .rules
            .values()
            .filter_map(|rule| rule.pattern.as_ref())
            .flat_map(|own| &own.nodes)
            .any(|node| !is_generic(&node.head));
        if needs_recipes {
            self.try_recipes(share)?;
        }
        for round in 0..ROUNDS {
            self.try_rules(LADDER_ROUNDS.contains(&round))?;
        }
        self.try_limits()?;
        self.try_contexts()?;
        // A function may have been blamed for the time that those before it took.
        for (kind, entry) in std::mem::take(&mut self.crashes) {
            if let Verdict::Crashed(_) = self.benches[entry.1].test(&[&entry.2])?[0].verdict {
                self.crashes.insert(kind, entry);
            }
        }
        Ok(())
    }

    fn draft(
        &mut self,
        bench: usize,
        pattern: &Pattern,
        features: Key,
        recipe: Option<usize>,
    ) -> Option<Draft> {
        let machine = self.benches[bench].machine;
        let setting = Setting {
            known: &self.known,
            types: &self.types[bench],
            pointer_bits: machine.pointer_bits(),
        };
        // A vector may be twice as wide as the machine's, on the way to a narrower one.
        let fits = |draft: &Draft| {
            draft.program.insts.iter().all(|inst| {
                machine.has(inst.ty)
                    || inst.ty.bits >= 16 && machine.has(inst.ty.of_ints(inst.ty.bits / 2))
                    || inst.ty.is_mask() && !inst.ty.is_scalable
            })
        };
        (0..6).find_map(|_| {
            Draft::new(pattern, features, recipe, setting, &mut self.random).filter(fits)
        })
    }

    /// Has each type passed through a function. Where that fails, all functions with it would, whatever their rules.
    fn try_passing(&mut self) -> Result<()> {
        for bench in 0..self.benches.len() {
            for ty in BTreeSet::from_iter(self.types[bench].iter().copied().chain([Ty::int(128)])) {
                let mut program = Program::default();
                program.param(ty);
                program.result = Some(program.param(ty));
                self.add(
                    bench,
                    Some(Draft { program, choices: Vec::new() }),
                    Purpose::Passing(ty),
                )?;
            }
        }
        self.flush()
    }

    /// Whether most functions that are drafted from a rule's own pattern, and fire it, are wrong.
    pub fn is_wrong_by_itself(&mut self, id: RuleId, bench: usize) -> Result<bool> {
        let rule = &self.rules[&id];
        let (Some(pattern), features) = (rule.pattern.clone(), rule.feature_key(id)) else {
            return Ok(false);
        };
        let mut counts = rule.own_counts;
        let drafts = (0..MOST_TRIES).filter_map(|_| self.draft(bench, &pattern, features, None));
        let programs =
            FxHashSet::from_iter(drafts.map(|own| own.program).filter(Program::is_valid));
        let outcomes = self.benches[bench]
            .test(&Vec::from_iter(programs.iter().filter(|own| self.can_run(bench, own))))?;
        for outcome in outcomes.iter().filter(|own| own.fired.contains(&id)) {
            counts[0] += u32::from(matches!(outcome.verdict, Verdict::Right));
            counts[1] += u32::from(outcome.is_wrong());
        }
        Ok(counts[1] >= counts[0].max(1))
    }

    fn can_run(&self, bench: usize, program: &Program) -> bool {
        let (parameters, result) = program.signature();
        program.is_known_to(self.benches[bench].tools.release)
            && parameters.iter().chain([&result]).all(|&ty| !self.unpassable.contains(&(bench, ty)))
    }

    /// Compiles each recipe for each type, and keeps the best for each of the target's nodes.
    fn try_recipes(&mut self, share: u8) -> Result<()> {
        for bench in 0..self.benches.len() {
            for ty in self.types[bench].clone() {
                for recipe in
                    (0..RECIPES.len()).filter(|&recipe| key((recipe, ty)) / 2 % 100 < share.into())
                {
                    let mut pattern = Pattern::of_node("", ty);
                    pattern.is_strict = ty.is_float() && self.random.u8(..5) == 0;
                    let draft = self.draft(bench, &pattern, 0, Some(recipe));
                    self.add(bench, draft, Purpose::Recipe(recipe))?;
                }
            }
            self.flush()?;
        }
        for (&node, scores) in &self.recipes {
            let mut best = Vec::from_iter(scores);
            best.sort_by(|a, b| b.1.total_cmp(a.1));
            let good = best.iter().take(RECIPES_KEPT).filter(|own| 3.0 * own.1 >= *best[0].1);
            self.known.insert(node, good.map(|own| *own.0 as i64).collect());
        }
        Ok(())
    }

    /// Drafts programs for each rule that has not been run.
    fn try_rules(&mut self, searches_constants: bool) -> Result<()> {
        let is_open = |rule: &Subject| {
            rule.pattern.is_some() && rule.reason.is_some_and(|reason| reason != Reason::CannotRun)
        };
        let mut open =
            Vec::from_iter(self.rules.iter().filter(|rule| is_open(rule.1)).map(|rule| *rule.0));
        let (tries, mut probes) = (
            (self.least_drafts / open.len().max(1)).clamp(1, MOST_TRIES),
            FxHashMap::<_, usize>::default(),
        );
        self.random.shuffle(&mut open);
        for id in open {
            let rule = &self.rules[&id];
            let Some(pattern) = rule.pattern.clone() else { continue };
            let has_types = |&bench: &usize| {
                pattern
                    .nodes
                    .iter()
                    .filter_map(|node| node.ty)
                    .all(|ty| self.benches[bench].machine.has(ty))
            };
            let mut benches = Vec::from_iter((0..self.benches.len()).filter(has_types));
            let unknown = Vec::from_iter(
                rule.features
                    .iter()
                    .map(|&set| (id.0, set))
                    .filter(|set| !self.features.contains_key(set)),
            );
            let allowed = rule
                .features
                .iter()
                .filter_map(|&set| self.features.get(&(id.0, set)))
                .fold(u64::MAX, |all, own| all & own);
            let mut reason = if benches.is_empty() { Reason::Type } else { Reason::NoIr };
            if self.random.u8(..8) > 0 && benches.iter().any(|bench| allowed >> bench & 1 == 1) {
                benches.retain(|bench| allowed >> bench & 1 == 1);
            }
            let (features, is_combine) = (rule.feature_key(id), rule.is_combine);
            for _ in 0..if is_combine { MOST_TRIES / 2 } else { tries } {
                let Some(bench) = self.random.choice(&benches).copied() else { break };
                let Some(mut draft) = self.draft(bench, &pattern, features, None) else { continue };
                reason = Reason::NotReached;
                let count = probes.entry((unknown.clone(), bench)).or_default();
                *count += 1;
                if !unknown.is_empty() && *count > PROBES * tries {
                    continue;
                }
                // The table shows little of what a combine looks for.
                if is_combine && self.random.bool() {
                    draft = Draft {
                        program: context::with_operands(&draft.program, &mut self.random),
                        choices: Vec::new(),
                    };
                }
                if searches_constants && unknown.is_empty() {
                    self.search_constants(bench, &draft, id, false)?;
                }
                self.add(bench, Some(draft), Purpose::Rule(id))?;
            }
            let own = &mut self.rules.get_mut(&id).expect("it is one of the rules").reason;
            *own = own.map(|old| if old == Reason::NoIr { reason } else { old });
        }
        self.flush()
    }

    /// Tries many numbers for each of a draft's constants whose predicates have not had that yet.
    fn search_constants(
        &mut self,
        bench: usize,
        draft: &Draft,
        id: RuleId,
        has_fired: bool,
    ) -> Result<()> {
        for (position, choice) in draft.choices.iter().enumerate() {
            let Some(constant) = choice.constant else { continue };
            if has_fired == self.known.contains_key(&choice.key)
                && self.searched.insert((choice.key, has_fired))
            {
                for number in ladder(draft.program.ty(constant)) {
                    self.add(
                        bench,
                        Some(draft.with_constant(position, number)),
                        Purpose::Rule(id),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn examples(&self) -> Vec<(RuleId, usize, Draft)> {
        let tried = self.rules.iter().filter(|rule| {
            rule.1.reason != Some(Reason::Unchanged)
                && (rule.1.pattern.is_some() || rule.1.is_combine || rule.1.stands_in)
        });
        tried
            .filter_map(|(&id, rule)| rule.example.clone().map(|(bench, draft)| (id, bench, draft)))
            .collect()
    }

    /// Finds the least and the greatest constant that each predicate takes, and gives those to each rule that has it.
    fn try_limits(&mut self) -> Result<()> {
        let examples = self.examples();
        examples
            .iter()
            .try_for_each(|(id, bench, draft)| self.search_constants(*bench, draft, *id, true))?;
        self.flush()?;
        for (id, bench, draft) in examples {
            for (position, choice) in
                draft.choices.iter().enumerate().filter(|choice| choice.1.constant.is_some())
            {
                let limits = self
                    .known
                    .get(&choice.key)
                    .map(|all| [all.first().copied(), all.last().copied()]);
                for number in limits.into_iter().flatten().flatten() {
                    self.add(
                        bench,
                        Some(draft.with_constant(position, number)),
                        Purpose::Rule(id),
                    )?;
                }
            }
        }
        self.flush()
    }

    fn try_contexts(&mut self) -> Result<()> {
        let examples = self.examples();
        let effort = (self.least_drafts / examples.len().max(1)).clamp(1, MOST_TRIES);
        for (id, bench, draft) in examples {
            let effort = if self.rules[&id].is_combine { MOST_TRIES } else { effort };
            for program in context::all(&draft.program, effort, &mut self.random) {
                self.add(bench, Some(Draft { program, choices: Vec::new() }), Purpose::Context)?;
            }
        }
        self.flush()
    }

    fn add(&mut self, bench: usize, draft: Option<Draft>, purpose: Purpose) -> Result<()> {
        let is_new = |draft: &Draft| {
            let crashes = self.crash_counts.get(&shape(bench, &draft.program)).copied().flatten();
            let is_hopeless = crashes.is_some_and(|count| count >= MOST_CRASHES)
                || self.costly.contains(&draft.program.family());
            draft.program.is_valid()
                && self.can_run(bench, &draft.program)
                && !is_hopeless
                && self.seen.insert(key((bench, &draft.program)))
        };
        let new = draft.filter(is_new);
        self.queue.extend(new.map(|draft| (bench, draft, purpose)));
        if self.queue.len() < QUEUE { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> Result<()> {
        let (mut queue, benches) = (std::mem::take(&mut self.queue), self.benches);
        queue.sort_by_key(|entry| entry.0);
        let mut batches = Vec::new();
        for own in queue.chunk_by(|a, b| a.0 == b.0) {
            // The time to compile grows with the lanes.
            let weight = |entry: &(usize, Draft, Purpose)| {
                1 + entry
                    .1
                    .program
                    .insts
                    .iter()
                    .filter(|inst| !inst.ty.is_scalable)
                    .map(|inst| inst.ty.lanes / 32)
                    .max()
                    .unwrap_or(0)
            };
            batches.extend(
                own.chunks(
                    own.len().div_ceil(own.iter().map(weight).sum::<usize>().div_ceil(BATCH)),
                ),
            );
        }
        let test = |batch: &&[(usize, Draft, Purpose)]| {
            benches[batch[0].0].test(&Vec::from_iter(batch.iter().map(|entry| &entry.1.program)))
        };
        let outcomes = batches.par_iter().with_max_len(1).map(test).collect::<Result<Vec<_>>>()?;
        queue.into_iter().zip(outcomes.into_iter().flatten()).for_each(
            |((bench, draft, purpose), outcome)| self.learn(bench, draft, purpose, outcome),
        );
        (self.progress)(
            self.seen.len(),
            self.rules.values().filter(|rule| rule.reason.is_none()).count(),
        );
        Ok(())
    }

    fn learn(&mut self, bench: usize, draft: Draft, purpose: Purpose, outcome: Outcome) {
        if let (Purpose::Passing(ty), Verdict::Wrong(_) | Verdict::Crashed(_) | Verdict::FellBack) =
            (purpose, &outcome.verdict)
        {
            self.unpassable.insert((bench, ty));
        }
        let crashes = self.crash_counts.entry(shape(bench, &draft.program)).or_insert(Some(0));
        *crashes = crashes
            .filter(|_| {
                matches!(outcome.verdict, Verdict::Crashed(_) | Verdict::FellBack)
                    || outcome.fired.is_empty()
            })
            .map(|count| count + 1);
        let reason = match &outcome.verdict {
            Verdict::Right | Verdict::Wrong(_) => None,
            Verdict::FellBack => Some(Reason::FellBack),
            Verdict::Undefined => Some(Reason::Undefined),
            Verdict::NeedsLibrary => Some(Reason::NeedsLibrary),
            Verdict::CannotRun => Some(Reason::CannotRun),
            Verdict::Crashed(crash) => {
                self.costly.extend(crash.is_costly.then(|| draft.program.family()));
                let entry = self
                    .crashes
                    .entry(crash.kind())
                    .or_insert_with(|| (0, bench, draft.program.clone(), crash.clone()));
                entry.0 += 1;
                if draft.program.size() < entry.2.size() {
                    *entry = (entry.0, bench, draft.program, crash.clone());
                }
                return;
            }
        };
        let is_for_disabled =
            matches!(purpose, Purpose::Rule(meant) if self.rules[&meant].is_disabled);
        for &id in &outcome.fired {
            let Some(rule) = self.rules.get_mut(&id) else { continue };
            if is_for_disabled && rule.reason == Some(Reason::Unchanged) {
                (rule.stands_in, rule.reason) = (true, Some(Reason::NotReached));
            }
            let is_meant = matches!(purpose, Purpose::Rule(meant) if meant == id);
            rule.features
                .iter()
                .for_each(|&set| *self.features.entry((id.0, set)).or_default() |= 1 << bench);
            rule.counts[usize::from(outcome.is_wrong())] += u32::from(reason.is_none());
            rule.own_counts[usize::from(outcome.is_wrong())] +=
                u32::from(reason.is_none() && is_meant);
            if rule.reason.is_some_and(|old| old > Reason::NoMachine) {
                rule.reason = rule.reason.zip(reason).map(|(old, new)| old.max(new));
            }
            // A program that was made for the rule is the best example, since its constants are known.
            if reason.is_none()
                && rule.example.as_ref().is_none_or(|old| {
                    is_meant
                        && old.1.choices.is_empty()
                        && draft.program.size() <= old.1.program.size() + 4
                })
            {
                rule.example = Some((
                    bench,
                    if is_meant {
                        draft.clone()
                    } else {
                        Draft { program: draft.program.clone(), choices: Vec::new() }
                    },
                ));
            }
            match purpose {
                _ if is_meant => draft.choices.iter().for_each(|choice| {
                    _ = self.known.entry(choice.key).or_default().insert(choice.answer)
                }),
                Purpose::Recipe(recipe) if !is_generic(&rule.head) => {
                    *self
                        .recipes
                        .entry(node_key(&rule.head))
                        .or_default()
                        .entry(recipe)
                        .or_default() += 1.0 / (outcome.fired.len() as f32).powi(2);
                }
                _ => {}
            }
        }
        if outcome.is_wrong() {
            self.failures.push(Failure { bench, program: draft.program, outcome });
        }
    }

    /// Why a rule was not run, now that all is known.
    pub fn reason(&self, id: RuleId) -> Option<Reason> {
        let rule = &self.rules[&id];
        let lacks_features =
            rule.features.iter().any(|&set| !self.features.contains_key(&(id.0, set)));
        rule.reason.map(|reason| {
            if reason == Reason::NotReached && lacks_features { Reason::Features } else { reason }
        })
    }
}

impl Crash {
    /// The same without the numbers and the nodes that differ from one function to the next.
    fn kind(&self) -> Self {
        let operation = self
            .message
            .split_once(" = ")
            .map(|parts| parts.1.split([' ', '<']).next().unwrap_or_default());
        let words = self
            .message
            .split([':', '('])
            .take(2)
            .flat_map(str::split_whitespace)
            .filter(|word| !word.contains(|sign: char| sign.is_ascii_digit()));
        Self { message: Vec::from_iter(words.chain(operation)).join(" "), ..self.clone() }
    }
}
