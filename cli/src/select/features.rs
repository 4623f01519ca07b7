//! Chooses the features of a user's table for a function, from what its IR says.
//!
//! A table knows a feature by a piece of C++, such as `Subtarget->hasStdExtZba()`, and the IR by a
//! name such as `zba`. They are taken to be the same if the last words of the one spell the other.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_mir::Attributes;
use matchjit_tables::inc::{Feature, feature};

/// The table's features that are on, because the IR does not deny them.
pub struct Chosen<'a> {
    pub on: BTreeSet<&'a str>,
    /// Those of them that the IR does not mention.
    pub assumed: BTreeSet<&'a str>,
}

pub fn choose<'a>(features: &'a [Feature], attributes: Attributes<'_>) -> Chosen<'a> {
    // Of two entries for one feature, the later stays.
    let stated =
        BTreeMap::from_iter(attributes.features().map(|(name, is_on)| (plain(name), is_on)));
    let state = |name: &str| endings(name).find_map(|ending| stated.get(&ending).copied());
    let mut chosen = Chosen { on: BTreeSet::new(), assumed: BTreeSet::new() };
    // Code that occurs only under a `!` is off, unless the IR grants it.
    let unnegated = feature::all_on(features);
    for code in BTreeSet::from_iter(features.iter().flat_map(Feature::pieces)) {
        let definitions = features.iter().filter(|feature| feature.condition == code);
        let mut names = [code].into_iter().chain(definitions.filter_map(|own| own.name.as_deref()));
        let state = names.find_map(state);
        chosen.on.extend(state.unwrap_or(unnegated.contains(code)).then_some(code));
        chosen.assumed.extend((state.is_none() && unnegated.contains(code)).then_some(code));
    }
    chosen
}

/// A name in lower case, and without punctuation.
fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|sign| sign.to_ascii_lowercase()).collect()
}

/// The words after which a feature's name stands for itself. After one such as `No`, it does not.
const LEADING: [&str; 8] = ["has", "is", "use", "in", "enable", "ext", "vendor", "feature"];

/// What `code` spells from each place on where a feature's name can start, the longest first.
fn endings(code: &str) -> impl Iterator<Item = String> {
    let bytes = code.as_bytes();
    let starts_word = move |&at: &usize| {
        let before = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
        let follows = |word: &&str| bytes[..at].to_ascii_lowercase().ends_with(word.as_bytes());
        bytes[at].is_ascii_alphanumeric()
            && (!before.is_ascii_alphanumeric() && before != b'_' && before != b'-'
                || !bytes[at].is_ascii_lowercase() && LEADING.iter().any(follows))
    };
    (0..bytes.len()).filter(starts_word).map(|at| plain(&code[at..]))
}

#[test]
fn a_name_counts_only_where_nothing_can_negate_it() {
    let spells = |code| endings(code).any(|ending| ending == "zba");
    assert!(["zba", "HasZba", "Subtarget->hasStdExtZba()"].into_iter().all(spells));
    assert!(!["Subtarget->hasNoZba()", "no_zba", "hasSlowZba()"].into_iter().any(spells));
}
