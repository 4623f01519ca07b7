//! Scripts: all the emit steps of a rule, laid out when it is compiled and run by one host call.
//!
//! A script is a run of [`Line`]s behind the root's [`Lists`], so it is shared and cached as they
//! are. Each format gives the commonest steps lines of their own, whose fields need no decoding.

use matchjit_tables::{Flat, Format, Lists, Step, StepKind, Word};
use rustc_hash::FxHashMap;

/// What kind of step it is, and three fields.
pub type Line = [u32; 4];

/// A root's lists, with the scripts that have been added to them.
pub struct Scripts {
    items: Vec<u32>,
    known: FxHashMap<Vec<Line>, u32>,
}

impl Scripts {
    /// Starts with no script.
    pub fn new(lists: &Lists) -> Self {
        Self { items: lists.items().into(), known: FxHashMap::default() }
    }

    /// Returns where the lines start. Equal scripts are stored once.
    pub fn add(&mut self, lines: Vec<Line>) -> u32 {
        *self.known.entry(lines).or_insert_with_key(|lines| {
            let start = self.items.len() as u32;
            self.items.extend(lines.as_flattened());
            start
        })
    }

    /// A line of this kind that can hold any step. [`step_of`] undoes it. Its last field is the
    /// offset of a step that calls a hook, or else 0 so that equal scripts stay equal.
    pub fn any_step<F: Format>(&mut self, kind: u32, step: impl Flat, from: &Step<F>) -> Line {
        let calls_hook = matches!(&from.kind, StepKind::Op(op) if F::hook(op).is_some());
        let (variant, fields, _) = step.pack();
        let halves = [0, 32].map(|shift| fields.map(|field| (field >> shift) as u32));
        [
            kind,
            variant as u32,
            self.add(halves.into()),
            if calls_hook { from.site.offset } else { 0 },
        ]
    }

    /// The lists, followed by the scripts.
    pub fn finish(self) -> Lists {
        self.items[..].into()
    }
}

/// The lines from `start` on. A script's last line says that it is the last.
#[inline(always)]
pub fn lines(lists: &Lists, start: usize) -> &[Line] {
    lists.items()[start..].as_chunks().0
}

/// One of a line's fields, as the type that it was made from.
#[inline(always)]
pub fn field<T: Word>(line: &Line, index: usize) -> T {
    T::from_word(line[index].into())
}

/// The step in a line from [`Scripts::any_step`].
#[inline(always)]
pub fn step_of<T: Flat>(&[_, variant, start, _]: &Line, lists: &Lists) -> T {
    let halves = lines(lists, start as usize);
    let field = |index| u64::from(halves[1][index]) << 32 | u64::from(halves[0][index]);
    T::unpack(variant as usize, std::array::from_fn(field)).expect("a step made this line")
}
