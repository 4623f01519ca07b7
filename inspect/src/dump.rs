//! The records that `llvm-tblgen --dump-json` lists.

use std::collections::BTreeMap;

use serde_json::{Result, Value, value::RawValue};

/// All records, by name and by class.
pub struct Dump<'a> {
    /// There are tens of thousands, mostly LLVM's intrinsics, so only a few are parsed.
    unparsed: BTreeMap<String, &'a RawValue>,
    by_class: BTreeMap<String, Vec<String>>,
}

impl<'a> Dump<'a> {
    /// Reads the outermost level of a dump.
    pub fn parse(json: &'a str) -> Result<Self> {
        let unparsed: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
        let by_class = unparsed.get("!instanceof").map_or("{}", |classes| classes.get());
        Ok(Self { by_class: serde_json::from_str(by_class)?, unparsed })
    }

    /// The record with this name, or `null`.
    pub fn get(&self, name: &str) -> Result<Value> {
        self.unparsed.get(name).map_or(Ok(Value::Null), |record| serde_json::from_str(record.get()))
    }

    /// The names of the records of a class.
    pub fn names(&self, class: &str) -> &[String] {
        self.by_class.get(class).map_or(&[], Vec::as_slice)
    }

    /// The records of a class.
    pub fn instances(&self, class: &str) -> Result<Vec<Value>> {
        self.names(class).iter().map(|name| self.get(name)).collect()
    }
}
