//! Finds the fragments whose C++ TableGen may have left out of a GlobalISel table.
//!
//! It skips a pattern with C++ that GlobalISel cannot run. But if the `PatFrag` also sets
//! `HasOneUse`, `IsLoad` or the like, it keeps the pattern and drops the C++. The file is then the
//! same to the byte as if there had been none, so someone who can see the `.td` file has to say.

use std::collections::BTreeSet;

use super::{Inc, pattern::Pattern};
use crate::Rule;

/// LLVM's fragments for plain loads and stores are one of these, and then perhaps a type.
const ACCESSES: [&str; 12] = [
    "load",
    "store",
    "unindexedload",
    "unindexedstore",
    "extload",
    "sextload",
    "zextload",
    "truncstore",
    "istore",
    "itruncstore",
    "pre_truncst",
    "post_truncst",
];
/// Its fragments for atomics are `atomic_` and some of these words and sizes.
const ATOMIC_WORDS: &str = "load store swap cmp add sub and or xor nand clr min max umin umax uinc \
    udec wrap nonext aext sext zext monotonic acquire release acq rel seq cst 8 16 32 64 128";

/// Whether a fragment is one of those in LLVM's `TargetSelectionDAG.td`, which set flags or have C++,
/// but never both.
fn is_llvms(name: &str) -> bool {
    let is_type = |ty: &str| {
        let bits = ty.strip_prefix('v').unwrap_or(ty).strip_prefix(['i', 'f']);
        bits.is_some_and(|bits| ["1", "8", "16", "32", "64"].contains(&bits))
    };
    if let Some(rest) = name.strip_prefix("atomic_") {
        let is_known = |word| is_type(word) || ATOMIC_WORDS.split(' ').any(|known| known == word);
        return rest.split('_').all(is_known);
    }
    let mut rests = ACCESSES.iter().filter_map(|access| name.strip_prefix(access));
    rests.any(|rest| rest.is_empty() || is_type(rest))
}

/// The fragments in a pattern for which the table calls no code.
pub(super) fn without_code<'a>(
    pattern: &Pattern<'a>,
    hooks: &BTreeSet<&str>,
) -> impl Iterator<Item = &'a str> {
    // An immediate has no code only as a part of a complex pattern, which both formats leave alone.
    let nodes = pattern.source.descendants().filter(|node| !node.is_immediate());
    let names = nodes.flat_map(|node| node.predicates.iter().copied());
    names.filter(|name| !hooks.contains(name) && !is_llvms(name))
}

impl Inc {
    /// Says that these `PatFrag`s have no C++, so that rules can use them.
    ///
    /// TableGen drops the C++ of a fragment that also sets `HasOneUse`, `IsLoad` or the like, and
    /// leaves no trace of that in a GlobalISel table. So builders refuse such a fragment, unless it is
    /// named here or `matchjit-build` made the table. Names that no rule uses are ignored.
    #[must_use]
    pub fn with_plain_fragments(mut self, names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        names.into_iter().for_each(|name| _ = self.doubtful_fragments.remove(name.as_ref()));
        self
    }

    /// Each fragment whose C++ may have been dropped, with the rules that use it.
    #[doc(hidden)]
    pub fn doubtful_fragments(&self) -> impl Iterator<Item = (&str, &[Rule])> {
        self.doubtful_fragments.iter().map(|(name, rules)| (&**name, &**rules))
    }
}

#[test]
fn only_llvms_own_names_are_trusted() {
    let own =
        ["load", "zextloadi8", "truncstorevi16", "atomic_load_add_i32_acq_rel", "atomic_store_8"];
    assert!(own.into_iter().all(is_llvms));
    assert!(!["load1", "only_load", "loadi3", "atomic_load_aligned"].into_iter().any(is_llvms));
}
