//! What is known about opcodes, types and conditions on the way to a step.
//!
//! Each of those is one of a few *keys*, and the description says what each means. A check
//! therefore only narrows the set of keys that are still wanted. The test itself is delayed, so
//! that the checks of a type, a bank and a size together become one comparison.

use std::rc::Rc;

use super::decode::Routes;
use crate::graph::{Builder, Label, ValueId};

/// Stands for every value of a field that the description does not list.
pub const OTHER: u64 = u64::MAX;

/// Keys in rising order. The set is never empty.
pub type Keys = Rc<[u64]>;

/// What a key is read from.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The key of the opcode of the record at this address.
    Opcode(ValueId),
    /// A value that is a type's key. One field may be a type and a condition at once.
    Type(ValueId),
    /// A value that is any other key.
    Other(ValueId),
}

/// A place, with all the keys that it can hold.
pub struct Subject {
    pub place: Place,
    pub keys: Keys,
}

/// Why the translation of a step does not go on to the next.
pub enum Stop {
    /// The step rejects, whatever the input.
    Reject,
    /// What the step does depends on a key. It is translated again for each class of keys, so it
    /// must not have changed its environment, other than by narrowing.
    Fork { place: Place, classes: Vec<Keys> },
}

pub type Flow<T = ()> = Result<T, Stop>;

/// Rejects unless `holds`.
pub fn ensure(holds: bool) -> Flow {
    if holds { Ok(()) } else { Err(Stop::Reject) }
}

#[derive(Clone)]
struct Constraint {
    place: Place,
    /// The keys that the tests so far let through.
    tested: Keys,
    /// Those of them that pass the checks so far.
    wanted: Keys,
}

#[derive(Clone)]
pub struct Constraints(Vec<Constraint>, Rc<Routes>);

impl Constraints {
    pub fn new(routes: Rc<Routes>) -> Self {
        Self(Vec::new(), routes)
    }

    /// The keys that the tests so far let through.
    pub fn tested(&mut self, subject: &Subject) -> Keys {
        self.of(subject).tested.clone()
    }

    fn of(&mut self, subject: &Subject) -> &mut Constraint {
        let Subject { place, keys } = subject;
        let position = self.0.iter().position(|known| known.place == *place).unwrap_or_else(|| {
            self.0.push(Constraint { place: *place, tested: keys.clone(), wanted: keys.clone() });
            self.0.len() - 1
        });
        &mut self.0[position]
    }

    /// Notes that a test has already shown `place` to be one of `keys`.
    pub fn assume(&mut self, place: Place, keys: Keys) {
        let constraint = self.of(&Subject { place, keys: keys.clone() });
        (constraint.tested, constraint.wanted) = (keys.clone(), keys);
    }

    /// Rejects the keys that `keep` does not accept.
    pub fn narrow(&mut self, subject: &Subject, keep: impl Fn(u64) -> bool) -> Flow {
        let constraint = self.of(subject);
        let kept: Keys = constraint.wanted.iter().copied().filter(|&key| keep(key)).collect();
        ensure(!kept.is_empty())?;
        constraint.wanted = kept;
        Ok(())
    }

    /// The answer that all wanted keys give. If they differ, the step forks.
    pub fn decide<T: PartialEq>(
        &mut self,
        subject: &Subject,
        answer: impl Fn(u64) -> T,
    ) -> Flow<T> {
        let mut classes: Vec<(T, Vec<u64>)> = Vec::new();
        for &key in self.of(subject).wanted.iter() {
            let answer = answer(key);
            match classes.iter_mut().find(|class| class.0 == answer) {
                Some(class) => class.1.push(key),
                None => classes.push((answer, vec![key])),
            }
        }
        if classes.len() == 1 {
            return Ok(classes.remove(0).0);
        }
        let classes = classes.into_iter().map(|class| class.1.into()).collect();
        Err(Stop::Fork { place: subject.place, classes })
    }

    /// Rejects the keys that give no answer, and decides among the others.
    pub fn need<T: PartialEq>(
        &mut self,
        subject: &Subject,
        answer: impl Fn(u64) -> Option<T>,
    ) -> Flow<T> {
        // Usually earlier checks have left one key, or only keys that agree.
        let mut answers = self.of(subject).wanted.iter().map(|&key| answer(key));
        let first = answers.next().flatten();
        if answers.all(|other| other == first) {
            return first.ok_or(Stop::Reject);
        }
        self.narrow(subject, |key| answer(key).is_some())?;
        self.decide(subject, answer)?.ok_or(Stop::Reject)
    }

    /// Emits a jump to `error` for the keys that `keep` does not accept. No test may be delayed.
    pub fn insist(
        &mut self,
        subject: &Subject,
        keep: impl Fn(u64) -> bool,
        error: Label,
        builder: &mut Builder,
    ) {
        if self.narrow(subject, keep).is_err() {
            builder.jump(error);
        }
        let routes = self.1.clone();
        self.of(subject).test(error, &routes, builder);
    }

    /// Emits the delayed test of `place`.
    pub fn test(&mut self, place: Place, builder: &mut Builder) {
        let constraint = self.0.iter_mut().find(|known| known.place == place);
        constraint
            .into_iter()
            .for_each(|constraint| constraint.test(builder.exit(1), &self.1, builder));
    }

    /// Emits every delayed test. That must happen before anything that can be observed.
    pub fn test_all(&mut self, builder: &mut Builder) {
        self.0.iter_mut().for_each(|constraint| constraint.test(builder.exit(1), &self.1, builder));
    }

    /// Emits the branch for a fork, and returns the label of each class.
    pub fn fork(&self, place: Place, classes: &[Keys], builder: &mut Builder) -> Vec<Label> {
        let constraint = self.0.iter().find(|known| known.place == place);
        constraint.expect("`decide` has noted the subject").branch(
            classes,
            builder.exit(1),
            &self.1,
            builder,
        )
    }
}

impl Constraint {
    fn test(&mut self, failure: Label, routes: &Routes, builder: &mut Builder) {
        if self.wanted.len() < self.tested.len() {
            let labels = self.branch(std::slice::from_ref(&self.wanted), failure, routes, builder);
            builder.resume_at(labels[0]);
            self.tested = self.wanted.clone();
        }
    }

    /// Jumps to a new label for each class, and to `failure` for the keys that are in none.
    fn branch(
        &self,
        classes: &[Keys],
        failure: Label,
        routes: &Routes,
        builder: &mut Builder,
    ) -> Vec<Label> {
        let labels: Vec<_> = classes.iter().map(|_| builder.label()).collect();
        let target = |key: u64| {
            let class = classes.iter().position(|class| class.binary_search(&key).is_ok());
            class.map_or(failure, |class| labels[class])
        };
        let targets = Vec::from_iter(self.tested.iter().map(|&key| (key, target(key))));
        match self.place {
            Place::Opcode(record) => routes.branch(record, &targets, failure, builder),
            Place::Type(value) | Place::Other(value) => {
                // `OTHER` is last, and cannot be compared with, so its target has to be the default.
                let other = targets.last().filter(|last| last.0 == OTHER).map(|last| last.1);
                switch(value, &targets, other, failure, builder);
            }
        }
        labels
    }
}

/// Jumps to the label for a value, which is among `cases` unless there is a `default`.
pub fn switch(
    value: ValueId,
    cases: &[(u64, Label)],
    default: Option<Label>,
    failure: Label,
    builder: &mut Builder,
) {
    let count = |label: Label| cases.iter().filter(|case| case.1 == label).count();
    // Either of these can do without a comparison of its own.
    let commonest =
        |last: &(u64, Label)| if count(failure) >= count(last.1) { failure } else { last.1 };
    let default = default.or(cases.last().map(commonest)).unwrap_or(failure);
    let mut others = cases.iter().copied().filter(|case| case.1 != default).peekable();
    if others.peek().is_none() {
        builder.jump(default)
    } else {
        builder.switch(value, others, default)
    }
}
