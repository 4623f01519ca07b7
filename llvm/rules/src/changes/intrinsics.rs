//! Watches over the intrinsics of SelectionDAG tables, which have numbers and no names.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Result, ensure};
use matchjit_tables::{
    Kind,
    inc::{
        Inc,
        pattern::{Node, Pattern},
    },
};

use super::symbols::Installed;
use crate::{note, source::Source};

/// Refuses a file whose numbers have moved against `base`, and says what each new number means.
pub fn check(source: &Source, base: Option<&Source>, installed: &Installed<'_>) -> Result<()> {
    if source.inc.kind() != Kind::Dag {
        return Ok(());
    }
    let (own, old) = (calls(&source.inc), base.map(|base| calls(&base.inc)).unwrap_or_default());
    let former: HashMap<_, _> = old.iter().map(|(number, rest)| (rest, *number)).collect();
    let moves = own.difference(&old).filter_map(|(new, rest)| Some((former.get(rest)?, new)));
    let (moved, taken): (BTreeSet<_>, BTreeSet<_>) = moves.unzip();
    let name = |number| installed.intrinsic(number).unwrap_or("no intrinsic");
    // An edit may swap intrinsics. Any other move shows that one was declared before them.
    ensure!(
        moved == taken,
        "it numbers the intrinsics differently from {} on; no intrinsic can be added or removed",
        moved.first().map_or("", |&&number| name(number))
    );
    let known = BTreeSet::from_iter(old.iter().map(|call| call.0));
    for number in BTreeSet::from_iter(own.iter().map(|call| call.0)).difference(&known) {
        note(format_args!(
            "{}: its intrinsic {number} is {} here",
            source.file.display(),
            name(*number)
        ));
    }
    Ok(())
}

/// The number of each intrinsic in each pattern, with the rest of that pattern.
fn calls(inc: &Inc) -> HashSet<(u32, String)> {
    let patterns = Vec::from_iter(inc.patterns().map(|own| own.1).filter_map(Pattern::parse));
    let each = patterns.iter().flat_map(|pattern| {
        let calls = pattern.source.descendants().filter(|node| node.head.starts_with("intrinsic_"));
        calls.filter_map(|call| {
            let (number, operands) = call.operands.split_first()?;
            let rest = Pattern {
                source: Node { operands: operands.into(), ..call.clone() },
                result: pattern.result.clone(),
            };
            Some((number.head.parse().ok()?, rest.to_string()))
        })
    });
    each.collect()
}
