//! Reads the C++ that TableGen itself writes for fragments such as `load` and `truncstorei8`. Without
//! them, no added SelectionDAG rule could touch memory.

use std::collections::BTreeMap;

use matchjit_protocol::changes::AccessTest;
use matchjit_tables::{HookKind, Kind, Release, dag::ValueType};

use crate::source::Source;

/// In the order of `ISD::LoadExtType`.
const EXTENSIONS: [&str; 4] = ["NON_EXTLOAD", "EXTLOAD", "SEXTLOAD", "ZEXTLOAD"];

/// The tests of each predicate that has no other code.
pub fn tests(source: &Source, release: Release) -> BTreeMap<u16, Vec<AccessTest>> {
    let predicates = source
        .code
        .iter()
        .filter(|(hook, _)| source.inc.kind() == Kind::Dag && hook.kind == HookKind::Predicate);
    predicates.filter_map(|(hook, code)| Some((hook.id, of_code(code, release)?))).collect()
}

fn of_code(code: &str, release: Release) -> Option<Vec<AccessTest>> {
    let (declaration, rest) = code.strip_suffix("return true;")?.trim().split_once(';')?;
    ["SDNode *N = Node", "SDNode *N = Op.getNode()"].contains(&declaration).then_some(())?;
    let test = |statement: &str| {
        let condition = statement.trim().strip_prefix("if (")?.strip_suffix(") return false")?;
        let (node, question) = condition.split_once("(N)->")?;
        Some(match (node, question.split_once(" != ").unwrap_or((question, ""))) {
            (
                "cast<LoadSDNode>" | "cast<StoreSDNode>",
                ("getAddressingMode()", "ISD::UNINDEXED"),
            ) => AccessTest::Unindexed,
            ("cast<LoadSDNode>", ("getExtensionType()", kind)) => AccessTest::Extension(
                EXTENSIONS.iter().position(|&known| kind.strip_prefix("ISD::") == Some(known))?
                    as u32,
            ),
            ("cast<StoreSDNode>", ("isTruncatingStore()", "")) => AccessTest::Extension(0),
            ("!cast<StoreSDNode>", ("isTruncatingStore()", "")) => AccessTest::Extension(1),
            ("cast<MemSDNode>", ("getMemoryVT()", ty)) => AccessTest::Type(
                ValueType::names(release)
                    .find(|known| ty.strip_prefix("MVT::") == Some(known.1))?
                    .0,
            ),
            _ => return None,
        })
    };
    rest.split_terminator(';').map(test).collect()
}
