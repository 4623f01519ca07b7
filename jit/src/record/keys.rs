//! What is known about the opcode, type and condition fields on the way to a step.
//!
//! Such a field holds one of a few *keys*, and the description says what each means. A check
//! therefore only narrows the set of keys that are still wanted. The test itself is delayed, so
//! that the checks of a type, a bank and a size together become one comparison.

use std::rc::Rc;

use crate::graph::{Builder, Label, ValueId};

/// Stands for every value of a field that the description does not list.
pub const OTHER: u64 = u64::MAX;

/// Keys in rising order. The set is never empty.
pub type Keys = Rc<[u64]>;

/// A field of one instruction, with all the keys that it can hold.
pub struct Subject {
    pub value: ValueId,
    pub keys: Keys,
}

/// Why the translation of a step does not go on to the next.
pub enum Stop {
    /// The step rejects, whatever the input.
    Reject,
    /// What the step does depends on a key. It is translated again for each class of keys, so it
    /// must not have changed its environment, other than by narrowing.
    Fork { value: ValueId, classes: Vec<Keys> },
}

pub type Flow<T = ()> = Result<T, Stop>;

/// Rejects unless `holds`.
pub fn ensure(holds: bool) -> Flow {
    if holds { Ok(()) } else { Err(Stop::Reject) }
}

#[derive(Clone)]
struct Constraint {
    value: ValueId,
    /// The keys that the tests so far let through.
    tested: Keys,
    /// Those of them that pass the checks so far.
    wanted: Keys,
}

#[derive(Clone, Default)]
pub struct Constraints(Vec<Constraint>);

impl Constraints {
    fn of(&mut self, subject: &Subject) -> &mut Constraint {
        let Subject { value, keys } = subject;
        let position = self.0.iter().position(|known| known.value == *value).unwrap_or_else(|| {
            self.0.push(Constraint { value: *value, tested: keys.clone(), wanted: keys.clone() });
            self.0.len() - 1
        });
        &mut self.0[position]
    }

    /// Notes that a test has already shown `value` to be one of `keys`.
    pub fn assume(&mut self, value: ValueId, keys: Keys) {
        let constraint = self.of(&Subject { value, keys: keys.clone() });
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
        Err(Stop::Fork { value: subject.value, classes })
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
        self.of(subject).test(error, builder);
    }

    /// Emits the delayed test of `value`.
    pub fn test(&mut self, value: ValueId, builder: &mut Builder) {
        let constraint = self.0.iter_mut().find(|known| known.value == value);
        constraint.into_iter().for_each(|constraint| constraint.test(builder.exit(1), builder));
    }

    /// Emits every delayed test. That must happen before anything that can be observed.
    pub fn test_all(&mut self, builder: &mut Builder) {
        self.0.iter_mut().for_each(|constraint| constraint.test(builder.exit(1), builder));
    }

    /// Emits the branch for a fork, and returns the label of each class.
    pub fn fork(&self, value: ValueId, classes: &[Keys], builder: &mut Builder) -> Vec<Label> {
        let constraint = self.0.iter().find(|known| known.value == value);
        constraint.expect("`decide` has noted the subject").branch(
            classes,
            builder.exit(1),
            builder,
        )
    }
}

impl Constraint {
    fn test(&mut self, failure: Label, builder: &mut Builder) {
        if self.wanted.len() < self.tested.len() {
            let labels = self.branch(std::slice::from_ref(&self.wanted), failure, builder);
            builder.resume_at(labels[0]);
            self.tested = self.wanted.clone();
        }
    }

    /// Jumps to a new label for each class, and to `failure` for the keys that are in none.
    fn branch(&self, classes: &[Keys], failure: Label, builder: &mut Builder) -> Vec<Label> {
        let labels: Vec<_> = classes.iter().map(|_| builder.label()).collect();
        let target = |key: u64| {
            let class = classes.iter().position(|class| class.binary_search(&key).is_ok());
            class.map_or(failure, |class| labels[class])
        };
        // `OTHER` is last, and cannot be compared with, so its target has to be the default.
        let last = self.tested[self.tested.len() - 1];
        let rejects_some = self.wanted.len() < self.tested.len();
        let default = if last != OTHER && rejects_some { failure } else { target(last) };
        let cases = self.tested.iter().map(|&key| (key, target(key)));
        builder.switch(self.value, cases.filter(|case| case.1 != default), default);
        labels
    }
}
