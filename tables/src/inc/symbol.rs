//! The names in a table that stand for numbers of the host's.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A name such as `TargetOpcode::G_ADD`, `ISD::SETEQ` or `RV64::X0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Symbol {
    /// What it names.
    pub kind: SymbolKind,
    /// What comes before the `::`.
    pub scope: String,
    /// What comes after it. A register class does not have its `RegClassID` here.
    pub name: String,
}

/// What a [`Symbol`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A generic or a machine opcode.
    Opcode,
    /// A register class.
    Class,
    /// A physical register.
    Register,
    /// A sub-register index.
    SubRegister,
    /// An intrinsic.
    Intrinsic,
    /// The condition of a comparison.
    Condition,
    /// The type of a value in a DAG.
    ValueType,
}

impl Symbol {
    /// A symbol that follows the op `op` in a table.
    pub(super) fn new(scope: &str, name: &str, op: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| op.contains(word));
        let (kind, name) = match (scope, name.strip_suffix("RegClassID")) {
            (_, Some(class)) => (SymbolKind::Class, class),
            ("Intrinsic", _) => (SymbolKind::Intrinsic, name),
            _ if has(&["CmpPredicate", "CondCode"]) => (SymbolKind::Condition, name),
            _ if has(&["SubReg", "Integer", "AddImm"]) => (SymbolKind::SubRegister, name),
            _ if has(&["Register", "ToReg", "ZeroReg", "AddImplicit"]) => {
                (SymbolKind::Register, name)
            }
            _ => (SymbolKind::Opcode, name),
        };
        Self { kind, scope: scope.to_owned(), name: name.to_owned() }
    }

    /// Whether it is an opcode of SelectionDAG's, such as `ISD::ADD` or `X86ISD::CMP`.
    #[doc(hidden)]
    pub fn is_dag_node(&self) -> bool {
        self.kind == SymbolKind::Opcode && self.scope.ends_with("ISD")
    }

    /// Whether it is an opcode of GlobalISel's, such as `G_ADD`.
    #[doc(hidden)]
    pub fn is_generic_opcode(&self) -> bool {
        self.kind == SymbolKind::Opcode
            && self.scope == "TargetOpcode"
            && self.name.starts_with("G_")
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            SymbolKind::Opcode => "opcode",
            SymbolKind::Class => "register class",
            SymbolKind::Register => "register",
            SymbolKind::SubRegister => "sub-register",
            SymbolKind::Intrinsic => "intrinsic",
            SymbolKind::Condition => "condition",
            SymbolKind::ValueType => "type",
        };
        write!(f, "{kind} {}::{}", self.scope, self.name)
    }
}
