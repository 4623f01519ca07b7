//! Takes from `llvm-tblgen --dump-json` what a table does not say.

use std::collections::BTreeMap;

use matchjit_tables::inc::{Inc, feature::canonical};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::stamp::{self, Stamp};

struct Definitions<'a> {
    /// There are tens of thousands, mostly LLVM's intrinsics, so only a few are parsed.
    records: BTreeMap<String, &'a RawValue>,
}

impl Definitions<'_> {
    fn get<T: for<'de> Deserialize<'de> + Default>(&self, name: &str) -> serde_json::Result<T> {
        self.records.get(name).map_or(Ok(T::default()), |record| serde_json::from_str(record.get()))
    }
}

/// Adds the target's opcodes, classes and features, and how many parts its complex patterns have.
pub fn add(json: &str, inc: &Inc, stamp: &mut Stamp) -> serde_json::Result<()> {
    let all = Definitions { records: serde_json::from_str(json)? };
    let by_class: BTreeMap<String, Vec<String>> = all.get("!instanceof")?;
    let instances = |class: &str| -> serde_json::Result<Vec<Value>> {
        by_class.get(class).into_iter().flatten().map(|name| all.get(name)).collect()
    };
    let text = |value: &Value| value.as_str().unwrap_or_default().trim().to_owned();

    for (class, key) in [("Instruction", stamp::OPCODE), ("RegisterClass", stamp::CLASS)] {
        for record in instances(class)? {
            if record["Namespace"] != "TargetOpcode" && record["!anonymous"] == false {
                stamp.add(key, &text(&record["!name"]));
            }
        }
    }
    let features = inc.features().iter();
    let known = Vec::from_iter(features.flat_map(|own| own.names().chain([&*own.condition])));
    for record in instances("Predicate")? {
        let (name, code) = (text(&record["!name"]), canonical(&text(&record["CondString"])));
        // Both formats know a feature by its code, but only GlobalISel by its name.
        let key = [&code, &name].into_iter().find(|key| known.contains(&key.as_str()));
        let is_negation =
            inc.features().iter().any(|own| own.condition == code && own.negated().is_some());
        if let Some(key) = key.filter(|_| !is_negation && record["!anonymous"] == false) {
            stamp.add(stamp::FEATURE, &format!("{name} {key}"));
        }
    }
    for record in instances("GIComplexPatternEquiv")? {
        let pattern: Value = all.get(&text(&record["SelDAGEquivalent"]["def"]))?;
        stamp.add(
            stamp::PARTS,
            &format!("{} {}", pattern["NumOperands"], text(&record["MatcherFn"])),
        );
    }
    Ok(())
}
