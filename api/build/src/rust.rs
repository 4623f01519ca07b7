//! Writes the Rust code for a target.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use crate::{
    Table,
    stamp::{self, Stamp},
};

/// `binaries` has the file of each table's bytes. `machine` is the code for a selector, which has its own
/// enums for opcodes and classes.
pub fn code(
    tables: &[Table],
    stamps: &[Stamp],
    binaries: &[PathBuf],
    machine: Option<String>,
) -> String {
    let values = |key| stamps.iter().flat_map(move |stamp| stamp.values(key));
    let sorted = |key| Vec::from_iter(BTreeSet::from_iter(values(key)));
    let features =
        BTreeMap::from_iter(values(stamp::FEATURE).filter_map(|line| line.split_once(' ')));
    let mut code = machine.unwrap_or_else(|| {
        enumeration("Opcode", "instructions", &sorted(stamp::OPCODE))
            + &enumeration("Class", "register classes", &sorted(stamp::CLASS))
    });
    code += &enumeration("Feature", "features", &Vec::from_iter(features.keys().copied()));
    let variants = identifiers(features.keys().copied());
    let arms =
        features.iter().map(|(name, key)| format!("Feature::{} => {key:?}, ", variants[name]));
    code += &format!(
        "impl From<Feature> for String {{
    fn from(feature: Feature) -> Self {{
        let key = |feature| -> &str {{ match feature {{ {} }} }};
        key(feature).into()
    }}
}}\n",
        String::from_iter(arms)
    );
    for (Table { function, .. }, binary) in tables.iter().zip(binaries) {
        code += &format!(
            "/// Reads the table.
#[allow(dead_code)]
pub fn {function}() -> ::matchjit::Inc {{
    ::matchjit::Inc::from_build_script(include_bytes!({binary:?}))
}}\n"
        );
    }
    code
}

/// An enum without data. Its methods read tables, since rustc takes minutes over a `match` on thousands of names.
pub fn enumeration(name: &str, what: &str, members: &[&str]) -> String {
    let variants = identifiers(members.iter().copied());
    let each = |line: fn(&str) -> String| {
        String::from_iter(members.iter().map(|member| line(&variants[member])))
    };
    // An enum without variants can have no `repr`, and cannot be cast.
    let (repr, position) = if members.is_empty() {
        ("", "match self {}")
    } else {
        ("#[repr(u16)]\n", "Self::NAMES[self as usize]")
    };
    let find = if members.is_sorted() {
        "binary_search(&name).ok()"
    } else {
        "iter().position(|&own| own == name)"
    };
    format!(
        "/// The target's {what}.
#[allow(dead_code, missing_docs, non_camel_case_types, clippy::all)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
{repr}pub enum {name} {{ {} }}

#[allow(dead_code, clippy::all)]
impl {name} {{
    /// All of them, in order.
    pub const ALL: &[Self] = &[{}];
    const NAMES: &[&str] = &{members:?};

    /// Its name in the `.td` file.
    pub const fn name(self) -> &'static str {{
        {position}
    }}

    /// The one that has this name in the `.td` file.
    pub fn from_name(name: &str) -> Option<Self> {{
        Self::NAMES.{find}.map(|position| Self::ALL[position])
    }}
}}

impl AsRef<str> for {name} {{
    fn as_ref(&self) -> &str {{
        Self::name(*self)
    }}
}}

impl ::core::fmt::Debug for {name} {{
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {{
        f.pad(Self::name(*self))
    }}
}}\n\n",
        each(|variant| format!("{variant}, ")),
        each(|variant| format!("Self::{variant}, ")),
    )
}

/// The Rust name for each name. TableGen's names can hold any character, start with a digit, or be
/// Rust's keywords. A name that has to change gets underscores until no other variant is the same.
pub fn identifiers<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, String> {
    const RESERVED: [&str; 12] = [
        "_",
        "self",
        "Self",
        "super",
        "crate",
        "ALL",
        "NAMES",
        "name",
        "from_name",
        "of",
        "encoding",
        "Context",
    ];
    let names = BTreeSet::from_iter(names);
    let mut taken = BTreeSet::from(RESERVED.map(String::from));
    let mut variant = |name: &str| {
        let start = if name.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
        let mut plain = start.to_owned() + &name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        while plain != name && names.contains(&*plain) || !taken.insert(plain.clone()) {
            plain.push('_');
        }
        if plain.starts_with(|c: char| c.is_ascii_lowercase()) {
            format!("r#{plain}")
        } else {
            plain
        }
    };
    names.iter().map(|&name| (name, variant(name))).collect()
}
