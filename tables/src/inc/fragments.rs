//! Finds the fragments whose C++ TableGen may have left out of a GlobalISel table.
//!
//! It skips a pattern with C++ that GlobalISel cannot run. But if the `PatFrag` also sets
//! `HasOneUse`, `IsLoad` or the like, it keeps the pattern and drops the C++. The file is then the
//! same to the byte as if there had been none, so someone who can see the `.td` file has to say.

use std::collections::BTreeSet;

use super::{Inc, pattern::Pattern};
use crate::Rule;

/// LLVM's fragments for plain loads and stores: each stem alone, or followed by one of its types.
const ACCESSES: [(&str, &str); 5] = [
    ("load store unindexedload unindexedstore istore itruncstore", ""),
    ("extload", "i1 i8 i16 i32 i64 f16 f32 f64 vi1 vi8 vi16 vi32 vf16 vf32 vf64"),
    ("sextload zextload", "i1 i8 i16 i32 i64 vi1 vi8 vi16 vi32"),
    ("truncstore", "i8 i16 i32 i64 f16 f32 f64 vi8 vi16 vi32"),
    ("pre_truncst post_truncst", "i1 i8 i16 i32 f32 vi8 vi16"),
];
/// Its atomic loads and stores, after `atomic_`. A size may follow.
const ATOMIC_ACCESSES: &str = "load store load_nonext load_aext load_sext load_zext";
/// Its atomic updates, after `atomic_`. A type follows, and then perhaps an ordering.
const ATOMIC_UPDATES: &str = "swap cmp_swap load_add load_sub load_and load_clr load_or load_xor \
    load_nand load_min load_max load_umin load_umax load_uinc_wrap load_udec_wrap";

/// What is left of `name` after each of `words` that it starts with.
fn after<'a>(words: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    words.split_whitespace().filter_map(|word| name.strip_prefix(word))
}

/// Whether a fragment is one of those in LLVM's `TargetSelectionDAG.td`, which set flags or have C++,
/// but never both. No `.td` file can define these names again.
fn is_llvms(name: &str) -> bool {
    let is_none_or = |words, rest: &str| rest.is_empty() || after(words, rest).any(str::is_empty);
    let Some(atomic) = name.strip_prefix("atomic_") else {
        let mut all = ACCESSES.into_iter();
        return all.any(|(stems, types)| after(stems, name).any(|rest| is_none_or(types, rest)));
    };
    let mut orderings =
        after(ATOMIC_UPDATES, atomic).flat_map(|rest| after("_i8 _i16 _i32 _i64", rest));
    after(ATOMIC_ACCESSES, atomic).any(|rest| is_none_or("_8 _16 _32 _64 _128", rest))
        || orderings.any(|rest| is_none_or("_monotonic _acquire _release _acq_rel _seq_cst", rest))
}

/// The fragments in a pattern for which the table calls no code. `counts_constants` says whether
/// any rule counts the uses of a constant.
pub(super) fn without_code<'a>(
    pattern: &Pattern<'a>,
    hooks: &BTreeSet<&str>,
    counts_constants: bool,
) -> impl Iterator<Item = &'a str> {
    // Otherwise an immediate has no code only as a part of a complex pattern, which both formats leave alone.
    let nodes =
        pattern.source.descendants().filter(move |node| counts_constants || !node.is_immediate());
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
    assert!(
        !["load1", "loadi64", "storei32", "zextloadf32", "atomic_load_acquire"]
            .into_iter()
            .any(is_llvms)
    );
}
