//! Finds the file and line of a pattern among TableGen's records.
//!
//! An `.inc` file has each pattern as TableGen expanded it, and no trace of its record. So a record
//! is ruled out if it could not have given those words, and all that are left are reported.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fmt,
    io::{BufReader, Read},
};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};
use serde_json::Value;

use crate::Locator;

/// How many places are listed for one pattern.
const MAX_PLACES: usize = 4;
/// Fragments nest about six deep. This stops one that contains itself.
const MAX_DEPTH: usize = 32;

/// What stands for a fragment's argument, or for a type that is yet to be inferred.
const WILDCARDS: [&str; 8] = ["node", "Any", "iAny", "fAny", "vAny", "pAny", "iPTR", "OtherVT"];

/// One record of `llvm-tblgen --dump-json`. Other classes use the same fields for other types.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Dumped {
    #[serde(rename = "!locs")]
    places: Vec<String>,
    #[serde(rename = "!superclasses")]
    classes: Vec<String>,
    #[serde(default)]
    pattern_to_match: Value,
    #[serde(default)]
    result_instrs: Value,
    #[serde(default)]
    pattern: Value,
    #[serde(default)]
    fragments: Value,
}

/// A `Pat`, or an instruction that has a pattern. Both sides are as TableGen prints them.
#[derive(Debug)]
struct Written {
    matched: String,
    made: String,
    place: String,
}

/// The patterns and instructions that a `.td` file defines, with their places.
#[derive(Debug, Default)]
pub struct Definitions {
    patterns: Vec<Written>,
    /// The positions of the patterns, by the first instruction that they make, if there is one.
    by_instruction: HashMap<String, Vec<usize>>,
    instructions: HashSet<String>,
    intrinsics: HashSet<String>,
    /// The alternatives of each `PatFrags`.
    fragments: HashMap<String, Vec<String>>,
    /// The place of each combine.
    combines: HashMap<String, String>,
}

impl Definitions {
    /// Reads what `llvm-tblgen --dump-json` writes.
    pub fn parse(json: impl Read) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_reader(BufReader::new(json));
        let mut records = reader.deserialize_map(Self::default())?;
        for (position, pattern) in records.patterns.iter().enumerate() {
            let first = words(&pattern.made).find(|&word| records.instructions.contains(word));
            records
                .by_instruction
                .entry(first.unwrap_or_default().into())
                .or_default()
                .push(position);
        }
        Ok(records)
    }

    /// The places of the patterns that none of a table's patterns could have come from.
    pub fn unused<'a>(&self, in_table: impl Iterator<Item = &'a str>) -> BTreeSet<&str> {
        let mut all = BTreeSet::from_iter(self.patterns.iter().map(|own| &*own.place));
        for (matched, made) in in_table.filter_map(|own| own.split_once("  =>  ")) {
            let places = self.places(matched, made);
            // Then there is no telling which one it is.
            if places.is_empty() {
                return BTreeSet::new();
            }
            all.retain(|place| !places.contains(place));
        }
        all
    }

    fn add(&mut self, name: String, record: Dumped) {
        let is = |class: &str| record.classes.iter().any(|own| own == class);
        // A multiclass's own line comes first, and then each `defm` that led to it.
        let place = record.places.join(" via ");
        if is("Pattern") {
            let (matched, made) =
                (printed(&record.pattern_to_match), printed(&record.result_instrs[0]));
            self.patterns.push(Written { matched, made, place });
        } else if is("Instruction") {
            let first = &record.pattern[0];
            let value = first["args"].as_array().and_then(|all| all.last());
            let value = value.filter(|_| first["operator"]["def"] == "set");
            let matched = value.map_or_else(
                || printed(first),
                |value| {
                    format!(
                        "{}{}",
                        printed(&value[0]),
                        value[1].as_str().map(|name| format!(":${name}")).unwrap_or_default()
                    )
                },
            );
            self.patterns.extend(first.is_object().then(|| Written {
                matched,
                made: name.clone(),
                place,
            }));
            self.instructions.insert(name);
        } else if is("PatFrags") {
            self.fragments.insert(
                name,
                record.fragments.as_array().into_iter().flatten().map(printed).collect(),
            );
        } else if is("Intrinsic") {
            self.intrinsics.insert(name);
        } else if is("GICombineRule") {
            self.combines.insert(name, place);
        }
    }

    /// Whether one expansion of `written` has only words that are among `present`.
    fn expands_within(&self, written: &str, present: &HashSet<&str>, depth: usize) -> bool {
        words(written).all(|word| match self.fragments.get(word) {
            Some(all) => {
                depth < MAX_DEPTH
                    && all.iter().any(|one| self.expands_within(one, present, depth + 1))
            }
            // An intrinsic is printed as a number.
            None => {
                present.contains(word)
                    || self.intrinsics.contains(word)
                    || WILDCARDS.contains(&word)
            }
        })
    }

    /// The words of all expansions of `written`, with the names of its fragments.
    fn closure<'a>(&'a self, written: &'a str) -> HashSet<&'a str> {
        let (mut all, mut pending) = (HashSet::new(), vec![written]);
        while let Some(text) = pending.pop() {
            for word in words(text).chain(names(text)).filter(|&word| all.insert(word)) {
                pending.extend(self.fragments.get(word).into_iter().flatten().map(String::as_str));
            }
        }
        all
    }

    fn places(&self, matched: &str, made: &str) -> BTreeSet<&str> {
        let [present, output] = [matched, made].map(|text| HashSet::from_iter(words(text)));
        // Types, transforms and the nodes of intrinsics are implied, and need not have been written.
        let untyped =
            outside_braces(matched).replace("<<X:", "<<X_").replace("<<P:Predicate_", "<<");
        let is_written = |word: &&str| {
            !(word.starts_with("intrinsic_")
                || word.starts_with("X_")
                || word.parse::<i64>().is_ok())
        };
        let required = words(&untyped).filter(is_written);
        let required = Vec::from_iter(required.chain(names(&untyped)));
        let instructions =
            Vec::from_iter(words(made).filter(|&word| self.instructions.contains(word)));
        let could_give = |pattern: &&Written| {
            let (own, results) = (self.closure(&pattern.matched), self.closure(&pattern.made));
            required.iter().all(|word| own.contains(word))
                && self.expands_within(&pattern.matched, &present, 0)
                && words(&pattern.made)
                    .all(|word| output.contains(word) || !self.instructions.contains(word))
                && instructions.first().is_none_or(|first| results.contains(first))
        };
        let keys = BTreeSet::from_iter(instructions.iter().copied().chain([""]));
        let positions = keys.into_iter().filter_map(|key| self.by_instruction.get(key)).flatten();
        let patterns = positions.map(|&position| &self.patterns[position]);
        patterns.filter(could_give).map(|pattern| &*pattern.place).collect()
    }
}

/// A dag of the dump as text. The dump leaves the `$` off an operator's name, and writes a number
/// of type `bits` as a list in braces, which is dropped.
fn printed(dag: &Value) -> String {
    outside_braces(dag["printable"].as_str().unwrap_or_default())
        .replace(":$", ":")
        .replace(':', ":$")
}

fn outside_braces(text: &str) -> String {
    text.split(['{', '}']).step_by(2).collect()
}

/// The names of records and the numbers in a pattern, but not the `$names` of its operands.
fn words(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| !token.starts_with('$'))
}

/// The `$names` of operands.
fn names(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| token.starts_with('$'))
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|sign: char| !(sign.is_ascii_alphanumeric() || "_$:-".contains(sign)));
    // TableGen adds names such as `$pred:3:x` for the operands that a predicate is given.
    let written = pieces.filter_map(|piece| piece.split("$pred:").next());
    written.flat_map(|piece| piece.split(':')).filter(|token| !token.is_empty())
}

impl<'de> Visitor<'de> for Definitions {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a member for each record")
    }

    /// A real target's dump takes hundreds of megabytes, so each record is dropped once it is read.
    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            if name.starts_with('!') {
                map.next_value::<IgnoredAny>()?;
            } else {
                self.add(name, map.next_value()?);
            }
        }
        Ok(self)
    }
}

impl Locator for Definitions {
    fn locate(&self, source: &str) -> String {
        let places =
            match source.strip_prefix("Combiner Rule #").and_then(|rest| rest.split(' ').nth(1)) {
                Some(name) => self.combines.get(name).map(String::as_str).into_iter().collect(),
                None => source
                    .split_once("  =>  ")
                    .map_or_else(BTreeSet::new, |(matched, made)| self.places(matched, made)),
            };
        let listed = Vec::from_iter(places.iter().copied().take(MAX_PLACES)).join(", ");
        match places.len() {
            0 => "not found among the records".into(),
            1 => listed,
            2..=MAX_PLACES => format!("one of {listed}"),
            count => format!("one of {listed} and {} more", count - MAX_PLACES),
        }
    }
}
