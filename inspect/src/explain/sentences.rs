//! The words of an explanation.

use matchjit_engine::observe::{Observed, Remedies};
use matchjit_tables::StepKind;

use super::miss::{Miss, Nearness};
use crate::{Outline, Space, Wording, outline::Link, tidy};

/// LLVM's own instructions, which only move values between those that do a rule's work.
const PLUMBING: [&str; 7] = [
    "COPY",
    "COPY_TO_REGCLASS",
    "EXTRACT_SUBREG",
    "IMPLICIT_DEF",
    "INSERT_SUBREG",
    "REG_SEQUENCE",
    "SUBREG_TO_REG",
];
/// How many ways to make a predicate hold are shown.
const MAX_REMEDIES: usize = 3;
/// How many characters of C++ are shown.
const MAX_CODE: usize = 600;

fn details<const N: usize>(lines: [(&str, Option<String>); N]) -> String {
    let line = |(label, text): (&str, Option<String>)| Some(format!("      {label}: {}\n", text?));
    lines.into_iter().filter_map(line).collect()
}

fn rule<F: Wording>(outline: &Outline<'_, F>, verdict: &str, position: usize) -> String {
    let (rule, names) = (outline.rules[position].0, outline.context().names);
    let sources = [("from", names.source(rule).map(tidy)), ("defined at", names.origin(rule))];
    format!("  {verdict} {rule}: {}\n{}", outline.pattern(position).text, details(sources))
}

pub fn winner<F: Wording>(outline: &Outline<'_, F>, position: usize) -> String {
    let option = outline.context().names.disable_option.as_ref();
    let flag = option.zip(outline.pattern(position).combine);
    let flag = flag.map(|(option, number)| format!("-{option}={number}"));
    rule(outline, "won by", position) + &details([("to disable it", flag)])
}

/// `count` rules have failed at the same check.
pub fn miss<F: Wording>(
    outline: &Outline<'_, F>,
    miss: &Miss<'_, '_, F>,
    count: usize,
    winner: Option<u32>,
) -> String {
    let head = rule(outline, "missed", miss.position);
    let Some((link, seen)) = &miss.failed else {
        let cause = match winner {
            Some(winner) if winner < outline.rules[miss.position].0.0 => {
                format!("its opcodes, types and constants fit, but rule @{winner} comes first")
            }
            _ => "a check of an earlier rule rejected several times, which skipped this one".into(),
        };
        return head + &details([("not tried", Some(cause))]);
    };
    let check = F::OPCODE_NAMES[usize::from(link.step.site.opcode)];
    let shared = if count > 1 { format!(", which {count} rules share") } else { String::new() };
    head + &details([
        ("failed", Some(format!("{check} @{}{shared}", link.offset()))),
        ("expected", Some(expected(outline, link))),
        ("found", Some(found(outline, link, seen))),
        ("C++", code(outline, link)),
        ("needs", miss.remedies.map(|remedies| needs(remedies, miss))),
        ("nearest processor for that", miss.remedies.and_then(processor)),
        ("would match if", miss.condition.map(str::to_owned)),
    ])
}

/// One sentence on the nearest miss.
pub fn verdict<F: Wording>(outline: &Outline<'_, F>, miss: &Miss<'_, '_, F>) -> String {
    let opcodes = outline.pattern(miss.position).opcodes;
    let main = opcodes.iter().rfind(|name| !PLUMBING.contains(&name.as_str())).or(opcodes.last());
    let name = main.cloned().unwrap_or_else(|| outline.rules[miss.position].0.to_string());
    match (miss.condition, miss.remedies, &miss.failed) {
        (Some(condition), ..) => format!("{name} would match if {condition}"),
        (_, Some(remedies), _) => {
            let processor =
                processor(remedies).map(|flag| format!("\n  nearest processor for that: {flag}"));
            format!("{name} needs {}{}", needs(remedies, miss), processor.unwrap_or_default())
        }
        (.., Some((link, seen))) => {
            let (expected, found) = (expected(outline, link), found(outline, link, seen));
            format!("{name} comes nearest, but expects that {expected}; found: {found}")
        }
        (.., None) => format!("{name} was skipped"),
    }
}

fn processor(remedies: &Remedies) -> Option<String> {
    remedies.processor.as_ref().map(|name| format!("-mcpu={name}"))
}

fn needs<F: Wording>(remedies: &Remedies, miss: &Miss<'_, '_, F>) -> String {
    let Some(first) = remedies.features.first() else {
        if let Some(processor) = processor(remedies) {
            return processor;
        }
        return "something that no -mattr was found to give, such as an attribute, an option or another triple".into();
    };
    let is_mode = first.split(',').any(|flip| flip.ends_with("bit-mode") || flip[1..] == *"64bit");
    let triple = if is_mode { ", and so another triple" } else { "" };
    let rest = match miss.nearness {
        Nearness::OnlyFeatures { .. } => "",
        _ if miss.is_surveyed => ", and a later check fails too",
        _ => ", and its later checks could not be tried",
    };
    let (shown, others) = remedies.features.split_at(remedies.features.len().min(MAX_REMEDIES));
    let more = if others.is_empty() { "" } else { " or others" };
    format!("{}{more}{triple}{rest}", shown.join(" or "))
}

fn expected<F: Wording>(outline: &Outline<'_, F>, link: &Link<'_, F>) -> String {
    outline.requirement(link, &link.keys).unwrap_or("there is room for one more value".into())
}

fn code<F: Wording>(outline: &Outline<'_, F>, link: &Link<'_, F>) -> Option<String> {
    let (op, names) = (link.op()?, outline.context().names);
    // A SelectionDAG table names its features by their code already.
    let features = F::feature_set(&op).into_iter().flat_map(|set| names.feature_set(set));
    let features =
        features.filter(|own| own.name.is_some()).map(|own| format!("({})", own.condition));
    let features = Vec::from_iter(features).join(" && ");
    let code = F::hook(&op).and_then(|hook| names.code(hook)).unwrap_or(&features);
    match code.char_indices().nth(MAX_CODE) {
        Some((end, _)) => Some(format!("{}...", &code[..end])),
        None => Some(code.to_owned()).filter(|code| !code.is_empty()),
    }
}

fn found<F: Wording>(outline: &Outline<'_, F>, link: &Link<'_, F>, seen: &Observed) -> String {
    let names = outline.context().names;
    match *seen {
        Observed::No => match &link.step.kind {
            StepKind::Op(op) if F::hook(op).is_some() => "the target's code said no".into(),
            _ => "that is not so".into(),
        },
        Observed::Features(set) if names.is_guard(set) => "a value of another type".into(),
        Observed::Features(_) => "it is false for this function".into(),
        Observed::Opcode(opcode) => names.get(F::ROOTS, opcode),
        Observed::Unlisted { ref name, .. } => name.clone(),
        Observed::Type(ty) => names.get(F::TYPES, ty),
        Observed::Bank(bank) => format!("the bank {}", names.get(Space::Bank, bank)),
        Observed::Intrinsic(intrinsic) => names.get(Space::Intrinsic, intrinsic),
        Observed::Condition(condition) => names.get(Space::Condition, condition),
        Observed::Number(number) => {
            let id = u32::try_from(number).ok().filter(|_| outline.intrinsic(link).is_some());
            let name = id.and_then(|id| names.find(Space::Intrinsic, id));
            name.map_or_else(|| number.to_string(), str::to_owned)
        }
        Observed::Unmovable(opcode, ref cause) => {
            let cause = cause.as_ref().map(|cause| format!(": {cause}")).unwrap_or_default();
            format!("{} cannot move down to the root{cause}", names.get(F::ROOTS, opcode))
        }
        Observed::Text(ref text) => text.clone(),
    }
}
