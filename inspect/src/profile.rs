//! Turns the counts for each step into figures for roots, rules and target code.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexSet;
use matchjit_tables::{Error, Format, Kind, Rule, Step, StepKind, Table};
use serde::Serialize;

use crate::{Names, Outline, Wording, outline::Link};

/// The totals for one step, or for one root.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// How often it ran.
    pub runs: u64,
    /// How often it rejected.
    pub rejections: u64,
    /// How often it ended a match.
    pub matches: u64,
    /// The nanoseconds that it took.
    pub time: u64,
}

/// The cost of a table, a root, a rule or a piece of target code.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Cost {
    /// How often it was tried.
    pub attempts: u64,
    /// How often it succeeded.
    pub matches: u64,
    /// The checks that ran.
    pub checks: u64,
    /// The time, with target code and emission.
    pub ns: u64,
}

/// One root opcode.
#[derive(Debug, Serialize)]
pub struct RootProfile {
    /// Its name.
    pub opcode: String,
    /// How many rules it has.
    pub rules: usize,
    /// How many of them fired.
    pub rules_fired: usize,
    /// All its calls.
    #[serde(flatten)]
    pub cost: Cost,
    /// The offsets of those of its rules that are listed under an earlier root.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shared_rules: Vec<u32>,
}

/// One rule.
#[derive(Debug, Serialize)]
pub struct RuleProfile {
    /// Its offset.
    pub rule: u32,
    /// The position of its root in [`TableProfile::roots`].
    pub root: usize,
    /// What it matches and makes.
    pub pattern: String,
    /// The pattern as TableGen saw it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The file and the line of that pattern.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defined_at: Option<String>,
    /// A function in which it fired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
    /// The cost of the steps that it shares with no other rule.
    #[serde(flatten)]
    pub cost: Cost,
    #[serde(skip)]
    pub(crate) last_check: Option<usize>,
}

/// One predicate, complex pattern or other piece of target code.
#[derive(Debug, Serialize)]
pub struct HookProfile {
    /// Its kind and its name.
    pub name: String,
    /// All its calls.
    #[serde(flatten)]
    pub cost: Cost,
}

/// A check on the way to some rules.
#[derive(Debug)]
pub struct CheckProfile {
    pub parent: Option<usize>,
    /// An index into [`TableProfile::sentences`].
    pub sentence: usize,
    pub runs: u64,
    pub rejections: u64,
    pub ns: u64,
}

/// What one table did in all the processes of a command.
#[derive(Debug, Default, Serialize)]
pub struct TableProfile {
    /// The target and the role.
    pub name: String,
    /// `gisel`, `combiner` or `dag`.
    pub kind: &'static str,
    /// The engine that all times belong to.
    pub engine: &'static str,
    /// How many rules it has.
    pub rules: usize,
    /// How many of them fired.
    pub rules_fired: usize,
    /// All its calls.
    #[serde(flatten)]
    pub cost: Cost,
    /// Its roots, in table order.
    pub roots: Vec<RootProfile>,
    /// Its rules, in table order.
    pub by_rule: Vec<RuleProfile>,
    /// The target code that ran, the costliest first.
    pub target_code: Vec<HookProfile>,
    #[serde(skip)]
    pub(crate) checks: Vec<CheckProfile>,
    #[serde(skip)]
    pub(crate) sentences: IndexSet<String>,
}

impl std::ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.attempts += other.attempts;
        self.matches += other.matches;
        self.checks += other.checks;
        self.ns += other.ns;
    }
}

impl TableProfile {
    /// `tally` is given the offset of a step, and `of_root` the position of a root.
    pub fn new<F: Wording>(
        (name, kind): (&str, Kind),
        table: &Table<F>,
        names: &Names<'_>,
        [tally, of_root]: [&dyn Fn(usize) -> Tally; 2],
        functions: &HashMap<u32, String>,
    ) -> Result<Self, Error> {
        let mut profile =
            Self { name: name.into(), kind: kind.as_str(), engine: "interp", ..Self::default() };
        let (mut code, mut counted, mut listed) =
            (BTreeMap::<_, Cost>::new(), BTreeSet::new(), BTreeSet::new());
        for id in table.root_ids() {
            let outline = Outline::new(table, id, names)?;
            let tally_of = |link: &Link<'_, F>| tally(link.offset() as usize);
            let (last_checks, mut own) =
                (profile.add_checks(&outline, tally), vec![None; outline.rules.len()]);
            for link in &outline.links {
                let Tally { runs, rejections, time, .. } = tally_of(link);
                // One op of the table can be several steps, and the cases of a switch are one op.
                let is_first = runs > 0 && counted.insert(link.offset());
                let (checks, ns) =
                    (if link.is_check() { runs } else { 0 }, if is_first { time } else { 0 });
                if link.rules.len() == 1 && link.op().is_some() {
                    *own[link.rules.start]
                        .get_or_insert(Cost { attempts: runs, ..Cost::default() }) +=
                        Cost { checks, ns, ..Cost::default() };
                }
                let op = link.op().filter(|_| is_first);
                let called = op.and_then(|op| {
                    F::feature_set(&op)
                        .map(|set| names.features(set))
                        .or_else(|| Some(names.hook(F::hook(&op)?, link.offset())))
                });
                if let Some(name) = called {
                    *code.entry(name).or_default() += Cost {
                        attempts: runs,
                        matches: runs.saturating_sub(rejections),
                        checks,
                        ns,
                    };
                }
            }
            let root = profile.roots.len();
            let shared = outline.rules.iter().filter(|rule| listed.contains(&rule.0));
            let shared = shared.map(|rule| rule.0.0).collect();
            for (position, &(rule @ Rule(offset), link)) in outline.rules.iter().enumerate() {
                // Rules after a table's opening switch belong to every root, so list them only
                // once.
                profile.by_rule.extend(listed.insert(rule).then(|| RuleProfile {
                    rule: offset,
                    root,
                    pattern: outline.pattern(position).text,
                    defined_at: names.origin(rule),
                    source: names.source(rule).map(str::to_owned),
                    function: functions.get(&offset).cloned(),
                    cost: Cost {
                        matches: tally(offset as usize).matches,
                        ..own[position].unwrap_or_default()
                    },
                    last_check: last_checks[link],
                }));
            }
            profile.add_root(&outline, shared, of_root(id.index()), tally);
        }
        profile.rules = profile.by_rule.len();
        profile.rules_fired = profile.by_rule.iter().filter(|rule| rule.cost.matches > 0).count();
        profile.target_code =
            code.into_iter().map(|(name, cost)| HookProfile { name, cost }).collect();
        profile.target_code.sort_by_key(|hook| std::cmp::Reverse(hook.cost.ns));
        Ok(profile)
    }

    /// Returns, for each link, the last check on the way to it.
    fn add_checks<F: Wording>(
        &mut self,
        outline: &Outline<'_, F>,
        tally: &dyn Fn(usize) -> Tally,
    ) -> Vec<Option<usize>> {
        let mut last_checks: Vec<Option<usize>> = Vec::with_capacity(outline.links.len());
        for link in &outline.links {
            let parent = link.parent.and_then(|parent| last_checks[parent]);
            let Tally { runs, mut rejections, time: ns, .. } = tally(link.offset() as usize);
            if let StepKind::Switch(switch) = &link.step.kind {
                // A case has failed whenever its switch went elsewhere.
                let block = link.keys.first().and_then(|&key| switch.find(key));
                let first = block.and_then(|block| first_step(&switch.blocks[block]));
                rejections =
                    runs.saturating_sub(first.map_or(0, |offset| tally(offset as usize).runs));
            }
            // A step that only moves to an operand is worth showing if the operand has been missing.
            let is_shown = link.is_check() || rejections > 0;
            let sentence = is_shown.then(|| outline.requirement(link, &link.keys)).flatten();
            last_checks.push(sentence.map_or(parent, |sentence| {
                let sentence = self.sentences.insert_full(sentence).0;
                self.checks.push(CheckProfile { parent, sentence, runs, rejections, ns });
                Some(self.checks.len() - 1)
            }));
        }
        last_checks
    }

    fn add_root<F: Wording>(
        &mut self,
        outline: &Outline<'_, F>,
        shared_rules: Vec<u32>,
        calls: Tally,
        tally: &dyn Fn(usize) -> Tally,
    ) {
        let is_check =
            |link: &&Link<'_, F>| tally(link.offset() as usize).runs > 0 && link.is_check();
        let offsets: BTreeSet<_> =
            outline.links.iter().filter(is_check).map(Link::offset).collect();
        let checks = offsets.into_iter().map(|offset| tally(offset as usize).runs).sum();
        let cost = Cost { attempts: calls.runs, matches: calls.matches, checks, ns: calls.time };
        let fired = outline.rules.iter().filter(|rule| tally(rule.0.0 as usize).matches > 0);
        self.cost += cost;
        self.roots.push(RootProfile {
            opcode: outline.head.clone(),
            rules: outline.rules.len(),
            rules_fired: fired.count(),
            cost,
            shared_rules,
        });
    }
}

/// The offset of the step that runs whenever a block is entered.
fn first_step<F: Format>(block: &[Step<F>]) -> Option<u32> {
    block.iter().find_map(|step| match &step.kind {
        StepKind::Op(_) | StepKind::Switch(_) => Some(step.site.offset),
        StepKind::Try(body) => first_step(body),
        StepKind::Reject => None,
    })
}
