//! The comments that `matchjit-build` puts at the top of a table, with what only the `.td` file knows.
//!
//! Each line is [`PREFIX`], a key, `: ` and some words.

/// What each line starts with.
pub const PREFIX: &str = "// matchjit ";
/// The number of parts of a complex pattern, and the name of its function.
pub const PARTS: &str = "parts";
/// The name of an operand of a complex pattern, and the kind of each machine operand in it.
pub const OPERAND: &str = "operand";
/// The name of an instruction, and then any of `operands=KIND,...`, `defs=REGISTER,...`,
/// `uses=REGISTER,...`, `variadic`, `mayStore` and `hasSideEffects`.
pub const INSTRUCTION: &str = "instruction";
/// The name of a register, and those of the others that it covers.
pub const REGISTER: &str = "register";
/// A value type, and the register classes that hold it.
pub const TYPE: &str = "type";
/// The sub-register indices, in the order in which LLVM numbers them from 1.
pub const SUB_REGISTERS: &str = "subregisters";
/// The name of a renderer, the class of node that its `SDNodeXForm` takes, and the C++ of that.
pub const TRANSFORM: &str = "transform";
/// The offset of a rule, and where its pattern is in the `.td` file.
pub const PLACE: &str = "place";
/// The names of fragments that have no C++.
pub const PLAIN: &str = "plain";

/// The words of each line of `text` that has this key.
pub(super) fn lines<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    let head =
        text.trim_start_matches('\u{feff}').lines().take_while(|line| !line.starts_with("/*"));
    let values = head.filter_map(move |line| {
        line.trim_start().strip_prefix(PREFIX)?.strip_prefix(key)?.strip_prefix(':')
    });
    values.map(|value| value.split_whitespace().collect())
}
