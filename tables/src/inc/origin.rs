//! Infers which release of TableGen wrote a file, since the file does not say.
//!
//! Opcodes are names in these files, so releases that differ only in their numbers need not be told
//! apart: such a file is read as the newest of them.

use crate::{Release, TextError, dag::ValueType};

/// Up to LLVM 22, these comments have the word `ifdef` in them.
const GUARDS_OF_23: [&str; 2] =
    ["#endif // GET_GLOBALISEL_TEMPORARIES_DECL", "#endif // GET_GICOMBINER_CLASS_MEMBERS"];
const PREDICATE_OF_20: &str = "(SDNode *Node, unsigned PredNo";
const PREDICATE_OF_21: &str = "(SDValue Op, unsigned PredNo";

/// The error for a file that an unsupported release wrote.
pub fn unsupported(text: &str, place: &str, which: &str) -> TextError {
    TextError::at(text, place, format!("this table is from {which}; {}", Release::supported()))
}

/// The line on which the table's array is declared, up to its name.
fn declaration(before: &str) -> &str {
    before.rsplit('\n').next().unwrap_or_default().trim_start()
}

/// `before` and `rest` are the text on either side of the array's name.
pub fn of_gisel(text: &str, before: &str, rest: &str) -> Result<Release, TextError> {
    let refuse = |which| Err(unsupported(text, declaration(before), which));
    if !declaration(before).contains("uint8_t") {
        let has_10s_hooks = before.contains("setupGeneratedPerFunctionState")
            && before.contains("const MachineInstr &MI) const override");
        // LLVM 11 treats flags differently, but its files differ only in the number of `G_ADD`.
        let first_case = rest.split_once("/*[*/").map(|(_, bounds)| bounds);
        let has_11s_numbers = first_case.is_some_and(|bounds| {
            bounds.starts_with("37,")
                && bounds.split_once("::").is_some_and(|case| case.1.starts_with("G_ADD*/"))
        });
        if has_10s_hooks && !has_11s_numbers {
            Ok(Release::Llvm10)
        } else {
            refuse("LLVM 11 to 17, or one before 10")
        }
    } else if GUARDS_OF_23.iter().any(|guard| before.contains(guard)) {
        refuse("LLVM 23 or newer")
    } else if before.contains("testMOPredicate_MO") {
        Ok(Release::Llvm22)
    } else if before.contains("bool runCustomAction") {
        Ok(Release::Llvm20)
    } else {
        refuse("LLVM 18")
    }
}

/// Like [`of_gisel`], for SelectionDAG. Its releases encode integers with the same length but
/// different meanings, so a wrong guess would go unnoticed.
pub fn of_dag(text: &str, before: &str, rest: &str) -> Result<Release, TextError> {
    let refuse = |which| Err(unsupported(text, declaration(before), which));
    if declaration(before).contains("uint8_t") {
        if text.contains("OperandLists") { refuse("LLVM 23 or newer") } else { Ok(Release::Llvm22) }
    } else if before.contains("COVERAGE_IDX_VAL") {
        let is_20 = rest.contains(PREDICATE_OF_20) || !has_types_of(Release::Llvm21, rest);
        Ok(if is_20 { Release::Llvm20 } else { Release::Llvm21 })
    } else if rest.contains("MatcherTable, sizeof") {
        Ok(Release::Llvm19)
    } else if is_indented_by_twos(rest) {
        Ok(Release::Llvm10)
    } else {
        refuse("LLVM 11 to 18")
    }
}

/// LLVM 10 indents each level of a table by two spaces, and later releases by one. Tabs tell
/// nothing.
fn is_indented_by_twos(rest: &str) -> bool {
    let before_ops = rest.match_indices("OPC_").map(|(start, _)| &rest[..start]);
    let indents = before_ops.map(|before| &before[before.trim_end_matches([' ', '\t']).len()..]);
    let mut widths = indents
        .filter(|indent| !indent.is_empty() && !indent.contains('\t'))
        .map(str::len)
        .peekable();
    widths.peek().is_some() && widths.all(|width| width % 2 == 0)
}

/// Without comments and node predicates, a file from LLVM 20 looks like one from LLVM 21. Such a
/// file is refused if one of its `types` has different meanings in the two releases.
pub fn refuse_unclear_types(
    text: &str,
    release: Release,
    mut types: impl Iterator<Item = u32>,
) -> Result<(), TextError> {
    let name = |release, number| ValueType::names(release).find(|known| known.0 == number);
    let is_unclear = release == Release::Llvm21
        && types.any(|number| name(Release::Llvm20, number) != name(release, number))
        && !text.contains("/*MVT::")
        && !text.contains(PREDICATE_OF_21);
    let cause = "LLVM 20 and 21 number this table's types differently, and nothing says which wrote \
                 it; write it again without -omit-comments";
    if is_unclear { Err(TextError::at(text, text, cause)) } else { Ok(()) }
}

/// Whether the types that comments name have a release's numbers, going by the first byte of each.
fn has_types_of(release: Release, table: &str) -> bool {
    let numbers: rustc_hash::FxHashMap<_, _> =
        ValueType::names(release).map(|(number, name)| (name, number)).collect();
    table.split("/*MVT::").skip(1).filter_map(|rest| rest.split_once("*/")).all(|(name, rest)| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        numbers.get(name).is_none_or(|number| digits.parse() == Ok(number % 128))
    })
}
