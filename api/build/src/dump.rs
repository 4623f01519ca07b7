//! The records that `llvm-tblgen --dump-json` lists.

use std::collections::BTreeMap;

use serde_json::{Result, Value, value::RawValue};

pub struct Dump<'a> {
    /// There are tens of thousands, mostly LLVM's intrinsics, so only a few are parsed.
    unparsed: BTreeMap<String, &'a RawValue>,
    by_class: BTreeMap<String, Vec<String>>,
}

impl<'a> Dump<'a> {
    pub fn parse(json: &'a str) -> Result<Self> {
        let unparsed: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
        let by_class = unparsed.get("!instanceof").map_or("{}", |classes| classes.get());
        Ok(Self { by_class: serde_json::from_str(by_class)?, unparsed })
    }

    /// The record with this name, or `null`.
    pub fn get(&self, name: &str) -> Result<Value> {
        self.unparsed.get(name).map_or(Ok(Value::Null), |record| serde_json::from_str(record.get()))
    }

    pub fn instances(&self, class: &str) -> Result<Vec<Value>> {
        self.by_class.get(class).into_iter().flatten().map(|name| self.get(name)).collect()
    }
}

/// A field that is a string or code, and else nothing.
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().trim().to_owned()
}

/// The names in a list of records.
pub fn names(list: &Value) -> impl Iterator<Item = String> {
    list.as_array().into_iter().flatten().map(|item| text(&item["def"]))
}

/// The arguments of a `dag`, without their names.
pub fn arguments(dag: &Value) -> impl Iterator<Item = &Value> {
    dag["args"].as_array().into_iter().flatten().map(|argument| &argument[0])
}

pub fn is_a(record: &Value, class: &str) -> bool {
    record["!superclasses"].as_array().into_iter().flatten().any(|own| own == class)
}
