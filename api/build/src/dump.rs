//! Reads the fields of the records that `llvm-tblgen --dump-json` lists.

pub use matchjit_inspect::Dump;
use serde_json::Value;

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
