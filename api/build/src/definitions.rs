//! Takes from `llvm-tblgen --dump-json` what a table does not say.

use matchjit_tables::inc::{
    Inc,
    feature::canonical,
    stamp::{PARTS, PLAIN},
};
use serde_json::Value;

use crate::{
    dump::{Dump, text},
    error::Cause,
    instructions,
    stamp::{self, Stamp},
};

/// Adds the target's opcodes, classes and features, and what a builder checks its rules against.
pub fn add(json: &str, inc: &Inc, stamp: &mut Stamp) -> Result<(), Cause> {
    let all = Dump::parse(json)?;
    for (class, key) in [("Instruction", stamp::OPCODE), ("RegisterClass", stamp::CLASS)] {
        for record in all.instances(class)? {
            if record["Namespace"] != "TargetOpcode" && record["!anonymous"] == false {
                stamp.add(key, &text(&record["!name"]));
            }
        }
    }
    let features = inc.features().iter();
    let known = Vec::from_iter(features.flat_map(|own| own.names().chain([&*own.condition])));
    for record in all.instances("Predicate")? {
        let (name, code) = (text(&record["!name"]), canonical(&text(&record["CondString"])));
        // Both formats know a feature by its code, but only GlobalISel by its name.
        let key = [&code, &name].into_iter().find(|key| known.contains(&key.as_str()));
        let is_negation =
            inc.features().iter().any(|own| own.condition == code && own.negated().is_some());
        if let Some(key) = key.filter(|_| !is_negation && record["!anonymous"] == false) {
            stamp.add(stamp::FEATURE, &format!("{name} {key}"));
        }
    }
    for record in all.instances("GIComplexPatternEquiv")? {
        let pattern: Value = all.get(&text(&record["SelDAGEquivalent"]["def"]))?;
        stamp.add(PARTS, &format!("{} {}", pattern["NumOperands"], text(&record["MatcherFn"])));
    }
    for (name, _) in inc.doubtful_fragments() {
        let record = all.get(name)?;
        if !text(&record["PredicateCode"]).is_empty() {
            return Err(Cause::DroppedCode { name: name.into(), place: text(&record["!locs"][0]) });
        }
        stamp.add(PLAIN, name);
    }
    if inc.kind() == matchjit_tables::Kind::Gisel {
        instructions::add(&all, inc, stamp)?;
    }
    Ok(())
}
