//! The nodes of a decision diagram, of which there is one copy each.
//!
//! Two nodes have the same *shape* if they differ only in the constants that their endings write. Cases of a
//! switch that have one shape become one node, whose endings choose their constants by the switch's subject.

use std::{collections::BTreeMap, rc::Rc};

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{at_depth, ranges::Ranges};
use crate::{
    graph::{Kind, Value, ValueId, Values},
    record::ending::{Ending, Word},
};

/// The most keys of a field that chooses constants.
const MAX_KEYS: u64 = 256;
/// The most entries in a table of constants.
const MAX_ENTRIES: usize = 4096;

/// A node, or a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(usize);

/// The constants of an ending, in order.
#[derive(PartialEq, Eq, Hash)]
pub enum Constants {
    Fixed(Vec<u64>),
    /// By the value of a field. The node is not reached with one that has none.
    By(ValueId, Vec<Option<Rc<Constants>>>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Head {
    /// It has a successor for each key, and then one for all other words.
    Switch(ValueId, Vec<u64>),
    /// A node of the graph, whose own edges mean nothing.
    Step(Kind),
    /// An ending whose constants are all 0.
    End(Ending),
}

#[derive(PartialEq, Eq, Hash)]
pub struct Node {
    pub head: Rc<Head>,
    pub successors: Vec<Id>,
    pub constants: Option<Rc<Constants>>,
}

#[derive(Default)]
pub struct Nodes {
    /// Each with its shape.
    all: IndexMap<Node, Id, FxBuildHasher>,
    shapes: IndexSet<(Rc<Head>, Vec<Id>), FxBuildHasher>,
    merged: FxHashMap<(ValueId, Vec<Option<Id>>), Option<Id>>,
}

impl Constants {
    /// The fields that choose, each with the number of its keys.
    pub fn dimensions(&self, all: &mut BTreeMap<ValueId, usize>) {
        if let Self::By(subject, arms) = self {
            all.entry(*subject)
                .and_modify(|count| *count = arms.len().max(*count))
                .or_insert(arms.len());
            arms.iter().flatten().for_each(|arm| arm.dimensions(all));
        }
    }

    /// Whether every choice goes by this field.
    pub fn always_reads(&self, field: ValueId) -> bool {
        matches!(self, Self::By(subject, arms) if *subject == field || arms.iter().flatten().all(|arm| arm.always_reads(field)))
    }

    /// The constants where each field has the value that `key` gives.
    pub fn at(&self, key: &impl Fn(ValueId) -> usize) -> Option<&[u64]> {
        match self {
            Self::Fixed(constants) => Some(constants),
            Self::By(subject, arms) => arms.get(key(*subject))?.as_ref()?.at(key),
        }
    }
}

impl std::ops::Index<Id> for Nodes {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        self.all.get_index(id.0).expect("no node is removed").0
    }
}

impl Nodes {
    fn shape(&self, id: Id) -> Id {
        self.all[id.0]
    }

    fn add(&mut self, head: Rc<Head>, successors: Vec<Id>, constants: Option<Rc<Constants>>) -> Id {
        let shapes = successors.iter().map(|&successor| self.shape(successor)).collect();
        let shape = Id(self.shapes.insert_full((head.clone(), shapes)).0);
        Id(self.all.insert_full(Node { head, successors, constants }, shape).0)
    }

    pub fn step(&mut self, kind: Kind, successors: Vec<Id>) -> Id {
        self.add(Head::Step(kind).into(), successors, None)
    }

    pub fn end(&mut self, ending: &Ending) -> Id {
        let mut ending = ending.clone();
        let constants = ending.words().filter_map(|word| {
            if let Word::Constant(own) = word { Some(std::mem::take(own)) } else { None }
        });
        let constants = Constants::Fixed(constants.collect());
        self.add(Head::End(ending).into(), Vec::new(), Some(constants.into()))
    }

    /// Where a node leads if the subject is `key`, or with `None` if it is no key of the node's.
    fn successor(&self, id: Id, subject: ValueId, key: Option<u64>) -> Id {
        match &*self[id].head {
            Head::Switch(own, keys) if *own == subject => {
                self[id].successors
                    [key.and_then(|key| keys.binary_search(&key).ok()).unwrap_or(keys.len())]
            }
            _ => id,
        }
    }

    /// A choice among `arms`, of which one takes all the words that are not among `keys`. No word that is
    /// in no arm can occur.
    pub fn switch(
        &mut self,
        subject: ValueId,
        keys: &[u64],
        arms: &[(Ranges, Id)],
        values: &Values,
    ) -> Id {
        let count = match values[subject] {
            Value::Bounded { count, .. } => {
                Some(u64::from(count)).filter(|&count| count <= MAX_KEYS)
            }
            _ => None,
        };
        let mut cases = BTreeMap::new();
        let listed = Ranges::of(count.map_or_else(|| keys.to_vec(), |count| (0..count).collect()));
        let mut default = None;
        for (words, target) in arms {
            // A switch on the same subject right below becomes a part of this one.
            let below = match &*self[*target].head {
                Head::Switch(own, keys) if *own == subject => &keys[..],
                _ => &[],
            };
            let own = words.and(&listed);
            let all = own.words().chain(below.iter().copied().filter(|&key| words.contains(key)));
            cases.extend(all.map(|key| (key, self.successor(*target, subject, Some(key)))));
            if own != *words {
                default = Some(self.successor(*target, subject, None));
            }
        }
        cases.retain(|_, target| Some(*target) != default);
        if matches!(values[subject], Value::Bounded { .. } | Value::Load { .. }) {
            self.merge_cases(subject, count, &mut cases);
        }
        let default = default.unwrap_or_else(|| commonest(&cases));
        let (keys, mut successors): (Vec<_>, Vec<_>) =
            cases.into_iter().filter(|case| case.1 != default).unzip();
        successors.push(default);
        if keys.is_empty() {
            default
        } else {
            self.add(Head::Switch(subject, keys).into(), successors, None)
        }
    }

    fn merge_cases(&mut self, subject: ValueId, count: Option<u64>, cases: &mut BTreeMap<u64, Id>) {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (&key, &target) in cases.range(..MAX_KEYS) {
            let group = groups.entry(self.shape(target)).or_default();
            group.resize(count.unwrap_or(key + 1) as usize, None);
            group[key as usize] = Some(target);
        }
        for group in groups.into_values() {
            if let Some(merged) = self.merge(subject, group.clone(), 0) {
                cases.extend(
                    (0..).zip(group).filter(|case| case.1.is_some()).map(|case| (case.0, merged)),
                );
            }
        }
    }

    /// One node that does what each of `group` does for its key. `None` if its tables would be too large.
    fn merge(&mut self, subject: ValueId, group: Vec<Option<Id>>, depth: usize) -> Option<Id> {
        let first = *group.iter().flatten().next()?;
        let question = (subject, group);
        if question.1.iter().flatten().all(|&id| id == first) {
            return Some(first);
        } else if let Some(&known) = self.merged.get(&question) {
            return known;
        }
        let (head, group) = (self[first].head.clone(), &question.1);
        let successor = |position| {
            let own = group.iter().map(|id| id.map(|id| self[id].successors[position])).collect();
            at_depth(depth, || self.merge(subject, own, depth + 1))
        };
        let successors = (0..head.successor_count()).map(successor).collect::<Option<Vec<_>>>();
        let constants = matches!(*head, Head::End(_)).then(|| {
            Constants::By(subject, group.iter().map(|id| self[(*id)?].constants.clone()).collect())
        });
        let mut dimensions = BTreeMap::new();
        constants.iter().for_each(|constants| constants.dimensions(&mut dimensions));
        let is_small = dimensions.values().try_fold(1, |all, count| {
            Some(all * count.next_power_of_two()).filter(|&all| all <= MAX_ENTRIES)
        });
        let merged = is_small
            .and(successors)
            .map(|successors| self.add(head, successors, constants.map(Rc::new)));
        self.merged.insert(question, merged);
        merged
    }
}

impl Head {
    fn successor_count(&self) -> usize {
        match self {
            Self::Switch(_, keys) => keys.len() + 1,
            Self::Step(kind) => kind.edges().len(),
            Self::End(_) => 0,
        }
    }
}

/// The target with the most keys, and of those the one with the highest.
fn commonest(cases: &BTreeMap<u64, Id>) -> Id {
    let mut counts = FxHashMap::<_, usize>::default();
    cases.values().for_each(|target| *counts.entry(target).or_default() += 1);
    *cases.values().max_by_key(|target| counts[target]).expect("a switch has a case or a default")
}
