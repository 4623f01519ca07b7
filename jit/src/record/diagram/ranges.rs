//! Sets of words, and what a test says about the field that it reads.

use smallvec::{SmallVec, smallvec};

use crate::graph::{BinaryOp::*, Value, ValueId, Values};

/// Ranges with both their ends, in rising order. No two touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ranges(SmallVec<[(u64, u64); 2]>);

impl Ranges {
    pub fn new(ranges: impl IntoIterator<Item = (u64, u64)>) -> Self {
        let mut all = SmallVec::<[_; 2]>::from_iter(ranges);
        all.sort_unstable();
        all.dedup_by(|next, last| {
            let touches = next.0 <= last.1.saturating_add(1);
            last.1 = if touches { last.1.max(next.1) } else { last.1 };
            touches
        });
        Self(all)
    }

    pub fn of(words: impl IntoIterator<Item = u64>) -> Self {
        Self::new(words.into_iter().map(|word| (word, word)))
    }

    fn below(limit: u64) -> Self {
        Self::new(limit.checked_sub(1).map(|last| (0, last)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, word: u64) -> bool {
        self.0
            .get(self.0.partition_point(|range| range.1 < word))
            .is_some_and(|range| range.0 <= word)
    }

    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.0.iter().flat_map(|range| range.0..=range.1)
    }

    /// Its range, if it has just one.
    pub fn only(&self) -> Option<(u64, u64)> {
        if let [only] = self.0[..] { Some(only) } else { None }
    }

    /// Its word, if it has just one.
    pub fn point(&self) -> Option<u64> {
        self.only().filter(|range| range.0 == range.1).map(|range| range.0)
    }

    pub fn complement(&self) -> Self {
        let (mut gaps, mut next) = (SmallVec::new(), Some(0));
        for &(first, last) in &self.0 {
            gaps.extend(next.filter(|&next| next < first).map(|next| (next, first - 1)));
            next = last.checked_add(1);
        }
        gaps.extend(next.map(|next| (next, u64::MAX)));
        Self(gaps)
    }

    fn or(&self, other: &Self) -> Self {
        Self::new(self.0.iter().chain(&other.0).copied())
    }

    pub fn and(&self, other: &Self) -> Self {
        self.complement().or(&other.complement()).complement()
    }

    /// Each word plus `addend`, wrapping.
    fn shifted(&self, addend: u64) -> Self {
        Self::new(self.0.iter().flat_map(|range| -> SmallVec<[_; 2]> {
            match (range.0.wrapping_add(addend), range.1.wrapping_add(addend)) {
                (first, last) if first <= last => smallvec![(first, last)],
                (first, last) => smallvec![(0, last), (first, u64::MAX)],
            }
        }))
    }
}

/// The words that a value can be, as far as its form shows.
pub fn possible(values: &Values, id: ValueId) -> Ranges {
    match values[id] {
        Value::Bounded { count, .. } => Ranges::below(count.into()),
        Value::Load { bytes: bytes @ ..8, is_signed, .. } => {
            let count = 1u64 << (8 * bytes);
            Ranges::below(count).shifted(if is_signed { (count / 2).wrapping_neg() } else { 0 })
        }
        _ if values.is_boolean(id) => Ranges::below(2),
        _ => Ranges::below(0).complement(),
    }
}

/// Restates "`id` is in `set`" for the innermost value that decides it, so that `x < 4` and `x == 1` are
/// seen to be about one thing.
pub fn restate(values: &Values, id: ValueId, set: Ranges) -> (ValueId, Ranges) {
    const SIGN: u64 = 1 << 63;
    let Value::Binary(op, left, right) = values[id] else { return (id, set) };
    let up_to = |last: u64| Ranges::new([(0, last)]);
    let (inner, holds) = match (op, values.as_const(left), values.as_const(right)) {
        (Add, _, Some(addend)) => return restate(values, left, set.shifted(addend.wrapping_neg())),
        (Xor, _, Some(1)) if values.is_boolean(left) => (left, Ranges::of([0])),
        (Equal, _, Some(word)) => (left, Ranges::of([word])),
        (Below, _, Some(limit)) => (left, Ranges::below(limit)),
        (Below, Some(limit), _) => (right, up_to(limit).complement()),
        (BelowSigned, _, Some(limit)) => (left, Ranges::below(limit ^ SIGN).shifted(SIGN)),
        (BelowSigned, Some(limit), _) => (right, up_to(limit ^ SIGN).complement().shifted(SIGN)),
        _ => return (id, set),
    };
    let sides =
        [(0, holds.complement()), (1, holds)].into_iter().filter(|side| set.contains(side.0));
    restate(values, inner, sides.fold(Ranges::below(0), |all, side| all.or(&side.1)))
}
