//! Writes the Rust code for a target.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use crate::{
    Table,
    stamp::{self, Stamp},
};

/// `binaries` has the file of each table's bytes.
pub fn code(tables: &[Table], stamps: &[Stamp], binaries: &[PathBuf]) -> String {
    let values = |key| stamps.iter().flat_map(move |stamp| stamp.values(key));
    let features =
        BTreeMap::from_iter(values(stamp::FEATURE).filter_map(|line| line.split_once(' ')));
    let mut code = enumeration("Opcode", "instructions", values(stamp::OPCODE))
        + &enumeration("Class", "register classes", values(stamp::CLASS))
        + &enumeration("Feature", "features", features.keys().copied());
    let variants = variants(features.keys().copied());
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

fn enumeration<'a>(name: &str, what: &str, members: impl Iterator<Item = &'a str>) -> String {
    let members = variants(members);
    let each = |line: fn(&str, &str) -> String| {
        String::from_iter(members.iter().map(|(member, variant)| line(member, variant)))
    };
    format!(
        "/// The target's {what}.
#[allow(dead_code, missing_docs, non_camel_case_types, clippy::all)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum {name} {{ {} }}

#[allow(dead_code, clippy::all)]
impl {name} {{
    /// All of them, in the order of their names.
    pub const ALL: &[Self] = &[{}];

    /// Its name in the `.td` file.
    pub const fn name(self) -> &'static str {{
        match self {{ {} }}
    }}

    /// The one that has this name in the `.td` file.
    pub fn from_name(name: &str) -> Option<Self> {{
        match name {{ {}_ => None }}
    }}
}}

impl AsRef<str> for {name} {{
    fn as_ref(&self) -> &str {{
        Self::name(*self)
    }}
}}\n\n",
        each(|_, variant| format!("{variant}, ")),
        each(|_, variant| format!("Self::{variant}, ")),
        each(|member, variant| format!("Self::{variant} => {member:?}, ")),
        each(|member, variant| format!("{member:?} => Some(Self::{variant}), ")),
    )
}

/// The variant for each name. TableGen's names can hold any character, start with a digit, or be
/// Rust's keywords. A name that has to change gets underscores until no other variant is the same.
fn variants<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, String> {
    const RESERVED: [&str; 8] = ["_", "self", "Self", "super", "crate", "ALL", "name", "from_name"];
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
