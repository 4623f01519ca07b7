//! Reads the C++ that comes before a GlobalISel table.

use rustc_hash::FxHashMap;

use super::{Declarations, Feature};
use crate::{
    Hook, HookKind, TextError,
    expr::{self, Function},
    gisel::Llt,
};

pub const START: &str = "MatchTable0[]";

/// How the enumerators of each kind of hook begin.
pub const HOOKS: [(&str, HookKind); 13] = [
    ("GICXXPred_Simple_", HookKind::Switch),
    ("GICXXPred_I64_Predicate_", HookKind::ImmPredicate),
    ("GICXXPred_APInt_Predicate_", HookKind::WideImmPredicate),
    ("GICXXPred_APFloat_Predicate_", HookKind::FloatImmPredicate),
    ("GICXXPred_MO_Predicate_", HookKind::OperandPredicate),
    ("GICXXPred_MI_Predicate_", HookKind::Predicate),
    ("GICP_", HookKind::ComplexPattern),
    ("GICR_", HookKind::Renderer),
    ("GICXXCustomAction_", HookKind::Action),
    // LLVM 10.
    ("GIPFP_I64_Predicate_", HookKind::ImmPredicate),
    ("GIPFP_APInt_Predicate_", HookKind::WideImmPredicate),
    ("GIPFP_APFloat_Predicate_", HookKind::FloatImmPredicate),
    ("GIPFP_MI_Predicate_", HookKind::Predicate),
];

pub fn declarations(text: &str, before: &str) -> Result<Declarations, TextError> {
    let mut declared = Declarations::default();
    let mut lines = before.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut features = FxHashMap::default();
    let mut condition = "";
    while let Some(line) = lines.next() {
        let rows = lines.by_ref().take_while(|row| !row.starts_with("};"));
        if line == "enum {" {
            enumerators(text, rows, &mut declared)?;
        } else if line.contains("FeatureBitsets[]") {
            for row in rows {
                let names = row
                    .split(['{', '}', ','])
                    .map(str::trim)
                    .filter(|name| name.starts_with("Feature_"));
                let unknown = |name| TextError::at(text, name, "nothing sets this feature");
                let set =
                    names.map(|name| features.get(name).copied().ok_or_else(|| unknown(name)));
                declared.feature_sets.push(set.collect::<Result<_, _>>()?);
            }
        } else if line.contains("::ComplexPredicateFns[]") {
            // Also name each pattern after its C++ function, as a SelectionDAG table does.
            for (id, row) in (0..=u16::MAX).zip(rows) {
                let function = row.split(',').next().and_then(|pointer| pointer.rsplit_once("::"));
                let names = declared.hooks.get_mut(&Hook { kind: HookKind::ComplexPattern, id });
                if let Some(((_, function), names)) = function.zip(names) {
                    names.insert(0, function.to_owned());
                }
            }
        } else if let Some(code) = line.strip_prefix("if (") {
            condition = code.strip_suffix(')').unwrap_or(code);
        } else if let Some(bit) =
            line.strip_prefix("Features.set(").and_then(|l| l.strip_suffix(");"))
        {
            features.insert(bit, declared.features.len());
            let name = bit.strip_prefix("Feature_").and_then(|name| name.strip_suffix("Bit"));
            declared.features.push(Feature::new(name, condition));
        }
    }
    imm_predicates(before, &mut declared);
    Ok(declared)
}

/// Reads the cases of `testImmPredicate_I64` that are in the subset.
fn imm_predicates(before: &str, declared: &mut Declarations) {
    let Some((_, rest)) = before.split_once("::testImmPredicate_I64(") else { return };
    let Some((function, _)) = rest.split_once("llvm_unreachable(\"Unknown predicate\")") else {
        return;
    };
    // Splitting at the word `case` alone would cut a comment that has it.
    let starts = Vec::from_iter(function.match_indices("case GI").map(|found| found.0));
    let ends = starts.iter().skip(1).copied().chain([function.len()]);
    for (start, end) in starts.iter().zip(ends) {
        let Some((label, code)) = function[start + "case ".len()..end].split_once(':') else {
            continue;
        };
        let id = declared.constants.get(label).filter(|_| label.contains("_I64_Predicate_"));
        if let Some(id) = id.and_then(|&id| id.try_into().ok())
            && let Some(case) = expr::read(Function::ImmPredicate, code)
        {
            declared.cases.insert(Hook { kind: HookKind::ImmPredicate, id }, case);
        }
    }
}

fn enumerators<'a>(
    text: &str,
    rows: impl Iterator<Item = &'a str>,
    declared: &mut Declarations,
) -> Result<(), TextError> {
    let mut next = 0;
    for row in rows {
        let name = row.split([',', '=']).next().unwrap_or_default().trim();
        let number = if row.contains("_Invalid + 1") { 1 } else { next };
        next = number + 1;
        declared.constants.insert(name.to_owned(), number);
        if let Some(ty) = name.strip_prefix("GILLT_") {
            let unknown = || TextError::at(text, ty, format!("`{ty}` is not a type"));
            declared.types.push(Llt::from_name(ty).ok_or_else(unknown)?);
        }
        let hook =
            HOOKS.iter().find_map(|&(prefix, kind)| Some((kind, name.strip_prefix(prefix)?)));
        if let (Some((kind, name)), Ok(id @ 1..)) = (hook, number.try_into()) {
            declared.hooks.insert(Hook { kind, id }, vec![name.to_owned()]);
        }
    }
    Ok(())
}
