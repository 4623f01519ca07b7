//! Finds the bindings that do not fit a table.

use std::ops::Range;

use matchjit_tables::Hook;
use rustc_hash::FxHashMap;

use crate::{BuildError, Inc, Symbol, SymbolKind, describe};

/// The error for a binding that no hook of the table has taken.
pub fn unknown_binding(inc: &Inc, name: &str) -> BuildError {
    let same = inc.hooks().find(|(_, names)| names.iter().any(|known| known == name));
    let hint = match (same, Vec::from_iter(inc.hooks().map(|(_, names)| &names[0]))) {
        (Some((hook, _)), _) => {
            format!("it is the table's {}, which another method binds", hook.kind)
        }
        (None, known) if known.is_empty() => "the table has no hooks".into(),
        (None, known) => format!("the table's hooks are {}", describe::list(&known)),
    };
    BuildError::UnknownBinding { name: name.to_owned(), hint }
}

/// Which of the `found` parts of a GlobalISel complex pattern make up each of its sub-operands.
pub fn part_ranges(
    inc: &Inc,
    hook: Hook,
    name: &str,
    found: usize,
) -> Result<Vec<Range<usize>>, BuildError> {
    let wrong = |expected| BuildError::ResultCount { name: name.to_owned(), expected, found };
    inc.part_ranges(hook, found).map_err(wrong)
}

/// Why the rules with this fragment cannot be used.
pub fn doubtful_fragment(name: &str) -> String {
    format!(
        "the fragment {name} may have C++ that is not bound, which TableGen drops without a trace \
         since the fragment also sets HasOneUse, IsLoad or the like (make the table with \
         matchjit-build, or if it has no C++, name it in `Inc::with_plain_fragments`)"
    )
}

/// Fails if two symbols that a table must tell apart have one number.
pub fn check_numbers(inc: &Inc, numbers: &[Option<u32>]) -> Result<(), BuildError> {
    let mut first = FxHashMap::default();
    for (symbol, number) in inc.symbols().iter().zip(numbers) {
        let Some(key @ (_, number)) = family(symbol).zip(*number) else { continue };
        let earlier = *first.entry(key).or_insert(&symbol.name);
        if *earlier != symbol.name {
            let names = [earlier.clone(), symbol.name.clone()];
            return Err(BuildError::SharedNumber { names, number: number.into() });
        }
    }
    Ok(())
}

/// The symbols of one family need distinct numbers. The opcodes that rules match and those that they
/// make may be numbered apart, and so may the conditions of integers and of floats.
fn family(symbol: &Symbol) -> Option<(SymbolKind, bool)> {
    Some((
        symbol.kind,
        match symbol.kind {
            SymbolKind::Opcode => symbol.is_dag_node() || symbol.is_generic_opcode(),
            SymbolKind::Condition => {
                symbol.name.starts_with("FCMP_") || symbol.name.starts_with("SETO")
            }
            SymbolKind::Intrinsic => false,
            _ => return None,
        },
    ))
}
