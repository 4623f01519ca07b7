//! Finds bindings that are likely to be mistakes.

use matchjit_tables::{Hook, Problem};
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

/// The error for a GlobalISel complex pattern that cannot have `found` parts.
pub fn wrong_part_count(inc: &Inc, hook: Hook, name: &str, found: usize) -> Option<BuildError> {
    let counts = inc.part_counts(hook);
    let (name, expected) = (name.to_owned(), *counts.start());
    (!counts.contains(&found)).then_some(BuildError::ResultCount { name, expected, found })
}

/// An error for each opcode that has the number of an earlier one. The opcodes that rules match and
/// those that they make may be numbered apart.
pub fn shared_numbers(inc: &Inc, numbers: &[Option<u32>]) -> Vec<BuildError> {
    let mut first = FxHashMap::default();
    let shared = |(symbol, &number): (&Symbol, &Option<u32>)| {
        let number = number.filter(|_| symbol.kind == SymbolKind::Opcode)?;
        let key = (number, symbol.is_dag_node() || symbol.is_generic_opcode());
        let earlier = first.entry(key).or_insert_with(|| symbol.name.clone());
        let names = [earlier.clone(), symbol.name.clone()];
        (*earlier != symbol.name).then_some(BuildError::SharedNumber { names, number })
    };
    inc.symbols().iter().zip(numbers).filter_map(shared).collect()
}

/// Names the opcodes in the error of a switch that has two cases for one number.
pub fn with_names(mut error: matchjit_tables::Error, shared: &[BuildError]) -> BuildError {
    let names = shared.iter().find_map(|shared| match (shared, &error.problem) {
        (BuildError::SharedNumber { names, number }, Problem::DuplicateCase(case))
            if number == case =>
        {
            Some(names)
        }
        _ => None,
    });
    if let Some([first, second]) = names {
        error.opcode += &format!(", for both {first} and {second}");
    }
    error.into()
}
