//! Finds the Rust functions that a table asks for, and the signature of each.

use std::collections::BTreeMap;

use matchjit::{
    link::{Part, Signature, needs_no_binding},
    machine::target::Target,
};
use matchjit_tables::{
    Hook, HookKind, StepKind,
    gisel::{Action, Gisel, Op, reg_flags},
    inc::{Inc, stamp::PARTS},
};

use crate::stamp::Stamp;

/// All hooks without code of their own, by their names.
pub fn signatures(inc: &Inc, stamp: &Stamp, target: &Target) -> Vec<(String, Signature)> {
    let counts = stamp.values(PARTS).filter_map(|line| line.split_once(' '));
    let counts = BTreeMap::from_iter(
        counts.filter_map(|(count, name)| Some((name, count.parse::<usize>().ok()?))),
    );
    let count_of = |hook: Hook| {
        let name = inc.hooks().find(|known| known.0 == hook).map(|known| &*known.1[0]);
        name.and_then(|name| counts.get(name)).copied().unwrap_or(1)
    };
    let registers = register_parts(inc, target, count_of);
    let signature = |hook: Hook| match hook.kind {
        HookKind::ImmPredicate | HookKind::WideImmPredicate | HookKind::FloatImmPredicate => {
            Signature::ImmPredicate
        }
        HookKind::Renderer => Signature::Transform,
        HookKind::ComplexPattern => {
            let part = |part| {
                if registers.contains(&(hook.id, part)) { Part::Optional } else { Part::Immediate }
            };
            Signature::Pattern((0..count_of(hook)).map(part).collect())
        }
        _ => Signature::Predicate,
    };
    let wanted = inc.hooks().filter(|(hook, names)| !needs_no_binding(inc, *hook, &names[0]));
    Vec::from_iter(BTreeMap::from_iter(
        wanted.map(|(hook, names)| (names[0].clone(), signature(hook))),
    ))
}

/// The parts that some rule puts in a register operand, each with the id of its complex pattern.
fn register_parts(
    inc: &Inc,
    target: &Target,
    count_of: impl Fn(Hook) -> usize,
) -> Vec<(u16, usize)> {
    let Ok(table) = inc.table::<Gisel>() else { return Vec::new() };
    // The pattern in each slot, and the operands that each output still lacks.
    let (mut registers, mut patterns, mut open) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    let mut visit = |op: Op| {
        let (out, parts) = match op {
            Op::ComplexPattern { renderer, id, .. } => {
                return patterns
                    .extend([(renderer.index(), Hook { kind: HookKind::ComplexPattern, id })]);
            }
            Op::Emit(Action::Build { out, opcode }) => {
                let name = &*inc.symbols()[opcode as usize].name;
                let own = target.instructions.binary_search_by_key(&name, |own| own.name);
                return open.extend([(
                    out.index(),
                    own.map_or(&[][..], |own| target.instructions[own].operands).iter(),
                )]);
            }
            Op::Emit(Action::AddReg { flags, .. } | Action::AddTemp { flags, .. })
                if flags & reg_flags::IMPLICIT != 0 =>
            {
                return;
            }
            Op::Emit(Action::Render { out, renderer }) => {
                let hook = patterns[&renderer.index()];
                (out, Some((hook, 0..count_of(hook))))
            }
            Op::Emit(
                Action::RenderPart { out, renderer, part }
                | Action::RenderSubReg { out, renderer, part, .. },
            ) => {
                let hook = patterns[&renderer.index()];
                let ranges = inc.part_ranges(hook, count_of(hook)).unwrap_or_default();
                (out, ranges.get(usize::from(part)).map(|range| (hook, range.clone())))
            }
            Op::Emit(
                Action::Copy { out, .. }
                | Action::CopyOrZero { out, .. }
                | Action::CopySubReg { out, .. }
                | Action::CopyConstant { out, .. }
                | Action::CopyFloat { out, .. }
                | Action::AddReg { out, .. }
                | Action::AddTemp { out, .. }
                | Action::AddImm { out, .. }
                | Action::AddConstant { out, .. }
                | Action::RenderInst { out, .. }
                | Action::RenderOperand { out, .. },
            ) => (out, None),
            _ => return,
        };
        let Some(operands) = open.get_mut(&out.index()) else { return };
        let Some((hook, parts)) = parts else {
            operands.next();
            return;
        };
        registers.extend(
            parts
                .zip(operands)
                .filter(|part| part.1.kind.is_register())
                .map(|part| (hook.id, part.0)),
        );
    };
    for root in table.root_ids().filter_map(|id| table.decode(id).ok()) {
        root.walk(|step| {
            if let StepKind::Op(op) = step.kind {
                visit(op)
            }
        });
    }
    registers
}
