//! Reads facts from the LLVM IR at the top of a `.mir` file.
//!
//! Each is taken from the kind of line that states it, since strings and names can hold any text.

use rustc_hash::FxHashMap;

use super::Module;

fn lines(ir: &str) -> impl Iterator<Item = &str> {
    ir.lines().map(str::trim_start)
}

/// The string in a line such as `target triple = "riscv64"`.
fn target<'a>(ir: &'a str, what: &str) -> Option<&'a str> {
    let stated = lines(ir).find_map(|line| line.strip_prefix("target ")?.strip_prefix(what));
    stated?.split('"').nth(1)
}

/// The width of pointers in each address space that the data layout names.
pub(super) fn pointer_widths(ir: &str) -> FxHashMap<u16, u32> {
    let widths = target(ir, "datalayout").unwrap_or_default().split('-').filter_map(|entry| {
        let mut fields =
            entry.strip_prefix('p')?.trim_start_matches(char::is_alphabetic).split(':');
        Some((fields.next()?.parse().unwrap_or(0), fields.next()?.parse().ok()?))
    });
    widths.collect()
}

/// A name in which a backslash and two hexadecimal digits stand for one byte, and two backslashes for one.
fn unescaped(name: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), name);
    while let Some((before, after)) = rest.split_once('\\') {
        let byte = after.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.extend(before.bytes().chain([byte.unwrap_or(b'\\')]));
        rest = if byte.is_some() { &after[2..] } else { after.strip_prefix('\\').unwrap_or(after) };
    }
    bytes.extend(rest.bytes());
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The attributes of one function.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attributes<'a>(&'a str);

impl<'a> Attributes<'a> {
    /// The value in `"key"="value"`.
    pub fn get(self, key: &str) -> Option<&'a str> {
        // A quotation mark in a string is escaped, so every second piece is a string.
        let pieces = Vec::from_iter(self.0.split('"').skip(1));
        let mut entries = pieces.windows(3).step_by(2);
        entries.find(|entry| entry[0] == key && entry[1] == "=").map(|entry| entry[2])
    }

    /// Each entry of `target-features` in order, with whether it switches its feature on. A later entry
    /// overrides an earlier one.
    pub fn features(self) -> impl Iterator<Item = (&'a str, bool)> {
        let entries = self.get("target-features").unwrap_or_default().split_terminator(',');
        entries.map(|entry| (entry.trim_start_matches(['+', '-']), !entry.starts_with('-')))
    }
}

#[doc(hidden)]
impl Module {
    /// The file's LLVM IR, which may be empty.
    pub fn ir(&self) -> &str {
        &self.preamble
    }

    /// The IR's target triple.
    pub fn triple(&self) -> Option<&str> {
        target(&self.preamble, "triple").filter(|triple| !triple.is_empty())
    }

    /// The value of one of the IR's module flags, such as the `i32 2` in `!{i32 8, !"PIC Level", i32 2}`.
    pub fn flag(&self, name: &str) -> Option<&str> {
        let nodes = lines(&self.preamble).filter_map(|line| {
            let (id, node) = line.strip_prefix('!')?.split_once(" = !{")?;
            Some((id, node.rsplit_once('}')?.0))
        });
        let nodes = FxHashMap::from_iter(nodes);
        nodes.get("llvm.module.flags")?.split(',').find_map(|id| {
            let (_, named) = nodes.get(id.trim().strip_prefix('!')?)?.split_once(", !\"")?;
            named.strip_prefix(name)?.strip_prefix("\", ")
        })
    }

    /// The attributes of each of its functions, which has none if the IR does not define it.
    pub fn attributes(&self) -> Vec<Attributes<'_>> {
        let groups = lines(&self.preamble)
            .filter_map(|line| line.strip_prefix("attributes ")?.split_once(' '));
        let groups = FxHashMap::from_iter(groups);
        let defined = lines(&self.preamble).filter_map(|line| {
            let named = line.strip_prefix("define ")?.split_once('@')?.1;
            let (name, rest) = match named.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"')?,
                None => named.split_once('(')?,
            };
            let mut outside_strings = rest.split('"').step_by(2).flat_map(str::split_whitespace);
            let group = outside_strings.find_map(|word| groups.get(word));
            Some((unescaped(name), Attributes(group.copied().unwrap_or(rest))))
        });
        let defined = FxHashMap::from_iter(defined);
        let of = |name: &String| defined.get(name).copied().unwrap_or_default();
        self.functions.iter().map(|function| of(&function.name)).collect()
    }
}
