//! How many parts each complex pattern of a GlobalISel table has.
//!
//! The table does not say. Its rules show a least number, and `matchjit-build` adds the exact one
//! to the file as a comment.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::gisel::{Action, Op};

/// Starts a line that goes on with a number of parts and the name of a complex pattern's function.
pub const COMMENT: &str = "// matchjit parts: ";

/// What the rules render of each complex pattern, by its id.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Rendered {
    /// The pattern that was last matched into each slot.
    slots: FxHashMap<usize, u16>,
    /// One more than the highest part, and whether any rule renders all parts together.
    patterns: FxHashMap<u16, (usize, bool)>,
}

impl Rendered {
    /// Ops must come in table order.
    pub fn visit(&mut self, op: &Op) {
        let (slot, part) = match *op {
            Op::ComplexPattern { renderer, id, .. } => {
                self.slots.insert(renderer.index(), id);
                return;
            }
            Op::Emit(Action::Render { renderer, .. }) => (renderer, None),
            Op::Emit(
                Action::RenderPart { renderer, part, .. }
                | Action::RenderSubReg { renderer, part, .. },
            ) => (renderer, Some(usize::from(part))),
            _ => return,
        };
        let Some(&id) = self.slots.get(&slot.index()) else { return };
        let (count, is_whole) = self.patterns.entry(id).or_default();
        (*count, *is_whole) =
            (part.map_or(*count, |part| (*count).max(part + 1)), *is_whole || part.is_none());
    }

    /// The numbers of parts with which no rule lacks one, and none is left unused by all rules.
    pub fn counts(&self, id: u16) -> RangeInclusive<usize> {
        match self.patterns.get(&id) {
            Some(&(count, false)) => count..=count,
            Some(&(count, true)) => count..=usize::MAX,
            None => 0..=usize::MAX,
        }
    }
}

/// The exact counts in the comments of `text`, by name.
pub fn stated(text: &str) -> FxHashMap<String, usize> {
    let count = |line: &str| {
        let (count, name) = line.strip_prefix(COMMENT)?.trim().split_once(' ')?;
        Some((name.to_owned(), count.parse().ok()?))
    };
    text.lines().take_while(|line| !line.starts_with("/*")).filter_map(count).collect()
}
