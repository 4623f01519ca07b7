//! Why a selector could not be built.

use crate::record::PrecompiledError;

/// The names that were bound do not fit the table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The table needs these, and nothing was bound to them.
    #[error("the table needs names that are not bound: {}", .0.join(", "))]
    Unbound(Vec<String>),
    /// The table does not ask for these features, so their names are probably misspelt.
    #[error("the table has no feature {}; it has: {}", .unknown.join(", "), .known.join(", "))]
    UnknownFeatures {
        /// The names that were given.
        unknown: Vec<String>,
        /// The names that could have been.
        known: Vec<String>,
    },
    /// Two hardware modes were asked for by name.
    #[error("the hardware modes {} and {} cannot both be on", .0[0], .0[1])]
    TwoModes([String; 2]),
    /// TableGen made two predicates one, since they have the same code, and their tests differ.
    #[error("{}; they differ on {value}", crate::aliases::disagreement(&.names[0], &.names[1]))]
    MergedPredicates {
        /// The predicates.
        names: [String; 2],
        /// A constant that only one of the tests accepts.
        value: i64,
    },
    /// A complex pattern was bound with the wrong number of results.
    #[error("the complex pattern {name} has {expected} results, but its function gives {found}")]
    ResultCount {
        /// The pattern.
        name: String,
        /// The number in the table.
        expected: usize,
        /// The number that the function gives.
        found: usize,
    },
    /// The table has the other format, or a generic opcode has too high a number.
    #[error(transparent)]
    Table(#[from] matchjit_tables::Error),
    /// The description of a [record](crate::record) host is incomplete, or contradicts itself.
    #[error("the records are not described correctly: {0}")]
    Description(String),
    /// Rules could give wrong code, or what they emit does not fit the machine instructions of a
    /// [record](crate::record) host.
    #[error("some rules cannot be used, which `skip_unbound` would drop: {}", first_reasons(.0))]
    Unusable(Vec<String>),
    /// A function was bound to a name that the table does not ask for. It may be misspelt, or
    /// TableGen may have skipped the patterns that use it.
    #[error("the binding of {name} names nothing: {hint}")]
    UnknownBinding {
        /// The name that was given.
        name: String,
        /// What the table has instead.
        hint: String,
    },
    /// Two opcodes, conditions, intrinsics or types were given one number.
    #[error("{} and {} both have the number {number}", .names[0], .names[1])]
    SharedNumber {
        /// Their names.
        names: [String; 2],
        /// Their number.
        number: u64,
    },
    /// A transform was bound by the name of a C++ function that several call, perhaps each with other
    /// arguments.
    #[error("the transforms {} all call {name}; bind each by its own name", .transforms.join(", "))]
    SharedFunction {
        /// The function.
        name: String,
        /// The `SDNodeXForm`s.
        transforms: Vec<String>,
    },
    /// The precompiled code is not for this selector.
    #[error("the precompiled selector cannot be used: {0}")]
    Precompiled(#[from] PrecompiledError),
    /// [`Engine::Jit`](crate::Engine::Jit) was chosen, but there is neither a compiler nor
    /// precompiled code.
    #[error("`Engine::Jit` needs precompiled code, or matchjit's Cargo feature `cranelift`")]
    NoCompiler,
}

/// One mistake in a multiclass can spoil thousands of rules.
fn first_reasons(reasons: &[String]) -> String {
    const SHOWN: usize = 10;
    match reasons.split_at_checked(SHOWN) {
        Some((shown, rest @ [_, ..])) => format!("{}; and {} more", shown.join("; "), rest.len()),
        _ => reasons.join("; "),
    }
}
