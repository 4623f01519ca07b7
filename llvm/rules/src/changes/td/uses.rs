//! What a file's patterns give to each instruction.
//!
//! The running LLVM knows neither the type of an immediate nor which operands form a group, and
//! TableGen wants both. They make no difference to the code, so they are taken from the patterns.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use matchjit_inspect::Dump;
use serde_json::Value;

/// What one instruction is given, by the position among its inputs.
#[derive(Default)]
pub struct Given {
    /// Where a complex pattern's results start, and how many there are.
    pub groups: BTreeMap<usize, usize>,
    /// Where it is given a number without a type, or a transform's result.
    pub numbers: BTreeSet<usize>,
    /// Where it is given anything else.
    pub others: BTreeSet<usize>,
}

#[derive(Default)]
pub struct Uses {
    pub given: HashMap<String, Given>,
    /// The width to try for an operand that is given both bare numbers and other things.
    pub mixed_bits: u32,
    transforms: Vec<String>,
}

fn arguments(dag: &Value) -> impl Iterator<Item = (&Value, Option<&str>)> {
    dag["args"].as_array().into_iter().flatten().map(|pair| (&pair[0], pair[1].as_str()))
}

/// The record that an argument is, or that is its operator.
fn head(argument: &Value) -> Option<&str> {
    argument["def"].as_str().or(argument["operator"]["def"].as_str())
}

impl Uses {
    pub fn of(records: &Dump<'_>) -> Result<Self> {
        let complex = records.instances("ComplexPattern")?;
        let count = |record: &Value| {
            Some((record["!name"].as_str()?.to_owned(), record["NumOperands"].as_u64()? as usize))
        };
        let (complex, mut uses) =
            (HashMap::<_, _>::from_iter(complex.iter().filter_map(count)), Self::default());
        uses.transforms = records.names("SDNodeXForm").to_vec();
        for pattern in records.instances("Pattern")? {
            let (mut widths, mut pending) = (HashMap::new(), vec![&pattern["PatternToMatch"]]);
            while let Some(dag) = pending.pop() {
                for (argument, name) in arguments(dag) {
                    let width = head(argument).and_then(|own| complex.get(own).copied());
                    widths.extend(name.or(argument["name"].as_str()).zip(width));
                    pending.push(argument);
                }
            }
            let results = pattern["ResultInstrs"].as_array().into_iter().flatten();
            results.for_each(|dag| uses.add(dag, &widths));
        }
        Ok(uses)
    }

    pub fn has_mixed_operand(&self) -> bool {
        self.given.values().any(|own| !own.numbers.is_disjoint(&own.others))
    }

    /// `widths` has the number of results of each `$name` that is a complex pattern.
    fn add(&mut self, dag: &Value, widths: &HashMap<&str, usize>) {
        let (Some(operator), mut position) = (dag["operator"]["def"].as_str(), 0) else { return };
        for (argument, name) in arguments(dag) {
            self.add(argument, widths);
            let given = self.given.entry(operator.into()).or_default();
            let width = name.and_then(|name| widths.get(name)).map_or(1, |&width| width.max(1));
            given.groups.extend((width > 1).then_some((position, width)));
            let is_transformed =
                head(argument).is_some_and(|own| self.transforms.iter().any(|name| name == own));
            let is_number = argument.is_number() || argument.is_array() || is_transformed;
            (if is_number { &mut given.numbers } else { &mut given.others }).insert(position);
            position += width;
        }
    }
}
