//! Takes from `llvm-tblgen --dump-json` what a table does not say.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_inspect::{Definitions, Locator};
use matchjit_tables::inc::{
    Inc,
    feature::canonical,
    stamp::{PARTS, PLACE, PLAIN, TRANSFORM},
};
use serde_json::Value;

use crate::{
    dump::{Dump, text},
    error::Cause,
    instructions,
    stamp::{self, Stamp},
};

/// Adds the target's opcodes, classes and features, and what a builder checks its rules against.
pub fn add(all: &Dump<'_>, inc: &Inc, stamp: &mut Stamp) -> Result<(), Cause> {
    for (class, key) in [("Instruction", stamp::OPCODE), ("RegisterClass", stamp::CLASS)] {
        for record in all.instances(class)? {
            let is_own = record["Namespace"] != "TargetOpcode" && record["isPreISelOpcode"] != 1;
            if is_own && record["!anonymous"] == false && record["!name"] != "NoRegs" {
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
        transforms(all, inc, stamp)?;
        instructions::add(all, inc, stamp)?;
    }
    Ok(())
}

/// Adds the file and the line of each rule's pattern.
pub fn add_places(json: &str, inc: &Inc, stamp: &mut Stamp) -> Result<(), Cause> {
    let definitions = Definitions::parse(json.as_bytes())?;
    for (rule, pattern) in BTreeMap::from_iter(inc.patterns()) {
        stamp.add(PLACE, &format!("{} {}", rule.0, definitions.locate(pattern)));
    }
    Ok(())
}

/// Adds the C++ of each renderer that stands for just one piece of that.
fn transforms(all: &Dump<'_>, inc: &Inc, stamp: &mut Stamp) -> Result<(), Cause> {
    let mut code = BTreeMap::<_, BTreeSet<_>>::new();
    for record in all.instances("GISDNodeXFormEquiv")? {
        let transform = all.get(&text(&record["SelDAGEquivalent"]["def"]))?;
        let class = text(&all.get(&text(&transform["Opcode"]["def"]))?["SDClass"]);
        // A stamp has it on one line, where a comment would hide the rest.
        let body = text(&transform["XFormFunction"]);
        let lines = Vec::from_iter(body.lines().flat_map(|line| line.split("//").next()));
        code.entry(text(&record["RendererFn"]))
            .or_default()
            .insert(format!("{class} {}", lines.join(" ")));
    }
    for (name, bodies) in
        code.iter().filter(|entry| inc.hooks().any(|hook| hook.1.contains(entry.0)))
    {
        if let [only] = Vec::from_iter(bodies)[..] {
            stamp.add(TRANSFORM, &format!("{name} {only}"));
        }
    }
    Ok(())
}
