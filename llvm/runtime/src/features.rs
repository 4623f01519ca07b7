//! Finds the features that would make a false feature predicate hold, by asking the real target.
//!
//! A predicate is opaque code. So each feature is first flipped alone. If no flip is enough, more and
//! more features are turned on until it holds, and those that it does not need are dropped again.
//! Every remedy is one that the target has confirmed as it stands.

use std::{collections::HashMap, io};

use matchjit_abi::Topic;
use matchjit_engine::observe::Remedies;
use matchjit_tables::{Format, StepKind, Table};

use crate::{call::Call, child, text::string};

/// A flip that changes more features than this may be a whole architecture, of which a part would do.
const FEW_FEATURES: usize = 8;

/// Positions in [`Advisor::flips`].
type Changes = Vec<usize>;

/// What holds after some changes.
#[derive(Clone)]
struct Answer {
    predicates: Vec<bool>,
    features: Vec<bool>,
}

/// What is known about one table under one function's features.
pub struct Advisor {
    /// The text of [`Topic::Features`].
    listing: String,
    /// For each feature, the `-mattr` item that reverses it. Then `@` and the name of each processor.
    flips: Vec<String>,
    predicate_count: usize,
    /// `None` for changes that the target refuses.
    answers: HashMap<Changes, Option<Answer>>,
    /// Orders in which the target accepts each next flip.
    sequences: Option<Vec<Changes>>,
}

impl Advisor {
    pub fn new<C: Call>(call: C, table: &Table<C::Format>) -> Self {
        let listing = string(|sink| call.describe(Topic::Features, sink));
        let flip = |line: &str| match line.split_at(1) {
            ("+", name) => format!("-{name}"),
            (_, name) => format!("+{name}"),
        };
        let mut predicate_count = 0;
        for root in table.root_ids().flat_map(|id| table.decode(id)) {
            root.walk(|step| {
                if let StepKind::Op(op) = &step.kind
                    && let Some(set) = C::Format::feature_set(op)
                {
                    predicate_count = predicate_count.max(usize::from(set) + 1);
                }
            });
        }
        let processors = string(|sink| call.describe(Topic::Processors, sink));
        let processors = processors.lines().map(|name| format!("@{name}"));
        let flips = listing.lines().map(flip).chain(processors).collect();
        Self { listing, flips, predicate_count, answers: HashMap::new(), sequences: None }
    }

    /// Whether the function of `call` has the features that this was made for.
    pub fn serves(&self, call: impl Call) -> bool {
        self.listing == string(|sink| call.describe(Topic::Features, sink))
    }

    /// The least changes that make a predicate hold, or `None` if the target cannot be asked.
    pub fn remedies(&mut self, call: impl Call, set: u16) -> io::Result<Option<Remedies>> {
        let set = usize::from(set);
        self.ask(call, &[Vec::new()])?;
        // A predicate that holds here depends on something that the question does not carry over.
        let Some(base) = self.answer(&[]).filter(|base| !base.predicates[set]).cloned() else {
            return Ok(None);
        };
        let singles = Vec::from_iter((0..self.flips.len()).map(|flip| vec![flip]));
        while self.ask(call, &singles)?.is_some() {}
        let (mut found, processors): (Vec<_>, Vec<_>) = singles
            .into_iter()
            .filter(|flip| self.holds(flip, set))
            .partition(|flip| flip[0] < base.features.len());
        let reach = |changes: &Changes| self.changed(changes, &base).len();
        if found.iter().all(|changes| reach(changes) > FEW_FEATURES) {
            for sequence in self.sequences(call, &base)? {
                found.extend(self.needed(call, &sequence, set)?);
            }
        }
        let changed = |changes: &Changes| self.changed(changes, &base);
        // Of two versions such as `sm_80` and `sm_100`, the shorter name is the earlier.
        let size = |changes: &Changes| (changed(changes).len(), self.spell(changes).len());
        found.sort_by_key(size);
        // A feature that implies a sufficient one is no other remedy.
        let mut least: Vec<Changes> = Vec::new();
        for changes in found {
            let own = changed(&changes);
            if least.iter().all(|other| changed(other).iter().any(|at| !own.contains(at))) {
                least.push(changes);
            }
        }
        Ok(Some(Remedies {
            features: least.iter().map(|changes| self.spell(changes)).collect(),
            reach: least.first().map_or(0, |changes| size(changes).0),
            processor: processors
                .into_iter()
                .min_by_key(size)
                .map(|own| self.spell(&own)[1..].into()),
        }))
    }

    /// The features that differ from `base` after `changes`, with those that they imply.
    fn changed(&self, changes: &[usize], base: &Answer) -> Vec<usize> {
        let features = &self.answer(changes).unwrap_or(base).features;
        (0..features.len()).filter(|&at| features[at] != base.features[at]).collect()
    }

    fn spell(&self, changes: &[usize]) -> String {
        Vec::from_iter(changes.iter().map(|&flip| &*self.flips[flip])).join(",")
    }

    fn answer(&self, changes: &[usize]) -> Option<&Answer> {
        self.answers.get(changes)?.as_ref()
    }

    fn holds(&self, changes: &[usize], set: usize) -> bool {
        self.answer(changes).is_some_and(|answer| answer.predicates[set])
    }

    /// Asks the new ones of `questions`. Stops at one that the target refuses, and returns it.
    fn ask(&mut self, call: impl Call, questions: &[Changes]) -> io::Result<Option<Changes>> {
        let is_new = |changes: &&Changes| !self.answers.contains_key(*changes);
        let new = Vec::from_iter(questions.iter().filter(is_new));
        if new.is_empty() {
            return Ok(None);
        }
        let count = self.predicate_count;
        let texts = child::map(&new, |changes| {
            string(|sink| call.try_features(&self.spell(changes), count as u32, sink))
        })?;
        for (&changes, text) in new.iter().zip(&texts) {
            let bits = |text: &str| text.bytes().map(|bit| bit == b'1').collect();
            let answer = text.split_at_checked(count).map(|(predicates, features)| Answer {
                predicates: bits(predicates),
                features: bits(features),
            });
            self.answers.insert(changes.clone(), answer);
        }
        let refused = new.get(texts.len()).map(|&changes| changes.clone());
        self.answers.extend(refused.clone().map(|changes| (changes, None)));
        Ok(refused)
    }

    /// Orders in which to turn features on. Those that falsify the fewest predicates come first,
    /// so that modes such as Thumb come last. The second order starts with the features that clash
    /// with the first.
    fn sequences(&mut self, call: impl Call, base: &Answer) -> io::Result<Vec<Changes>> {
        if let Some(sequences) = &self.sequences {
            return Ok(sequences.clone());
        }
        let mut order =
            Vec::from_iter((0..base.features.len()).filter(|&flip| !base.features[flip]));
        order.sort_by_cached_key(|&flip| {
            let answer = self.answer(&[flip])?;
            let pairs = base.predicates.iter().zip(&answer.predicates);
            let on = answer.features.iter().filter(|&&is_on| is_on).count();
            Some((pairs.filter(|(before, after)| before > after).count(), on))
        });
        // One that is refused alone may need another, which has been turned on by the end.
        let refused = order.partition_point(|&flip| self.answer(&[flip]).is_none());
        order.rotate_left(refused);
        let first = self.accepted(call, order.clone())?;
        let clashes = |flip: &usize| !first.contains(flip) && self.answer(&[*flip]).is_some();
        let (clashing, rest): (Changes, Changes) = order.into_iter().partition(clashes);
        let mut sequences = vec![first];
        if !clashing.is_empty() {
            sequences.push(self.accepted(call, [clashing, rest].concat())?);
        }
        Ok(self.sequences.insert(sequences).clone())
    }

    /// Asks about each prefix of `order`, and drops the flips that the target refuses there.
    fn accepted(&mut self, call: impl Call, mut order: Changes) -> io::Result<Changes> {
        loop {
            let prefixes = Vec::from_iter((1..=order.len()).map(|end| order[..end].to_vec()));
            let is_refused = |prefix: &&Changes| matches!(self.answers.get(*prefix), Some(None));
            let refused = match prefixes.iter().find(is_refused) {
                Some(known) => Some(known.clone()),
                None => self.ask(call, &prefixes)?,
            };
            let Some(refused) = refused else { return Ok(order) };
            order.remove(refused.len() - 1);
        }
    }

    /// The flips of `sequence` that a predicate needs. The last flip of the shortest sufficient
    /// prefix is one of them, and the search is repeated on the flips before it.
    fn needed(
        &mut self,
        call: impl Call,
        sequence: &[usize],
        set: usize,
    ) -> io::Result<Option<Changes>> {
        let Some(mut end) = (1..=sequence.len()).find(|&end| self.holds(&sequence[..end], set))
        else {
            return Ok(None);
        };
        let mut needed = Vec::new();
        // The first `end` flips suffice together with `needed`.
        while end > 0 {
            end -= 1;
            needed.insert(0, sequence[end]);
            let mut start = 0;
            while start < end {
                let middle = if start == 0 { 0 } else { (start + end) / 2 };
                let changes = [&sequence[..middle], &needed].concat();
                self.ask(call, std::slice::from_ref(&changes))?;
                if self.holds(&changes, set) { end = middle } else { start = middle + 1 }
            }
        }
        Ok(Some(needed))
    }
}
