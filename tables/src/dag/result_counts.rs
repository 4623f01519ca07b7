//! Infers how many results each complex pattern has, from the records that rules go on to read.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Error, Format, Lists, Step, StepKind, Table,
    dag::{Action, Dag, Op},
};

/// A list of complex patterns, and the minimum total number of results that they must have.
type Need = (Vec<u16>, usize);

/// Result counts under which no rule reads a missing record. The real counts may differ.
pub fn infer_result_counts(table: &Table<Dag>) -> Result<Vec<u8>, Error> {
    let mut needs = Vec::from_iter(needs(table)?);
    needs.sort_by_key(|need| need.0.len());
    let mut counts = vec![0u8; 256];
    for (patterns, results) in needs {
        while patterns.iter().map(|&id| usize::from(counts[usize::from(id)])).sum::<usize>()
            < results
        {
            let lowest = patterns.iter().map(|&id| usize::from(id)).min_by_key(|&id| counts[id]);
            let Some(id) = lowest.filter(|&id| counts[id] < u8::MAX) else { break };
            counts[id] += 1;
        }
    }
    Ok(counts)
}

/// The counts that the rules leave no choice about, taking each result to be read by some rule.
pub fn evident_result_counts(table: &Table<Dag>) -> Result<BTreeMap<u16, u8>, Error> {
    let (needs, mut counts) = (needs(table)?, BTreeMap::<u16, u8>::new());
    let total = |patterns: &[u16], counts: &BTreeMap<_, _>| {
        patterns.iter().filter_map(|id| counts.get(id).copied()).map(usize::from).sum::<usize>()
    };
    // Each round settles the patterns that share a rule only with settled ones.
    loop {
        let mut settled = BTreeMap::new();
        for (patterns, results) in &needs {
            let open = Vec::from_iter(patterns.iter().filter(|id| !counts.contains_key(id)));
            if let Some(&&id) = open.first().filter(|first| open.iter().all(|id| id == *first)) {
                let count = results.saturating_sub(total(patterns, &counts)).div_ceil(open.len());
                let known: &mut u8 = settled.entry(id).or_default();
                *known = count.try_into().unwrap_or(u8::MAX).max(*known);
            }
        }
        if settled.is_empty() {
            break;
        }
        counts.extend(settled);
    }
    let unmet = needs.iter().filter(|(patterns, results)| total(patterns, &counts) < *results);
    let doubtful = BTreeSet::from_iter(unmet.flat_map(|need| &need.0));
    counts.retain(|id, _| !doubtful.contains(id));
    Ok(counts)
}

fn needs(table: &Table<Dag>) -> Result<BTreeSet<Need>, Error> {
    let mut needs = BTreeSet::new();
    for id in table.root_ids() {
        let root = table.root(id)?;
        collect(root.body(), root.lists(), Vec::new(), 0, &mut needs);
    }
    Ok(needs)
}

fn collect(
    steps: &[Step<Dag>],
    lists: &Lists,
    mut patterns: Vec<u16>,
    mut records: usize,
    needs: &mut BTreeSet<Need>,
) {
    for step in steps {
        let op = match &step.kind {
            StepKind::Op(op) => *op,
            StepKind::Try(body) => {
                collect(body, lists, patterns.clone(), records, needs);
                continue;
            }
            StepKind::Switch(switch) => {
                switch
                    .blocks
                    .iter()
                    .for_each(|body| collect(body, lists, patterns.clone(), records, needs));
                continue;
            }
            StepKind::Reject => continue,
        };
        let highest = |list| lists[list].iter().max().map(|&index| index as usize);
        let (read, made) = match op {
            Op::Record { .. } | Op::Emit(Action::Integer { .. } | Action::Register { .. }) => {
                (None, 1)
            }
            Op::Emit(Action::ToImmediate { from } | Action::Transform { from, .. }) => {
                (Some(from.index()), 1)
            }
            Op::Same { record, .. }
            | Op::ComplexPattern { of: record, .. }
            | Op::Emit(Action::CopyToReg { from: record, .. }) => (Some(record.index()), 0),
            Op::Emit(Action::Node { types, operands, .. }) => {
                (highest(operands), lists[types].len())
            }
            Op::OperandsPredicate { operands: list, .. }
            | Op::MergeChains { nodes: list }
            | Op::Emit(Action::Morph { operands: list, .. } | Action::Complete { results: list }) => {
                (highest(list), 0)
            }
            Op::RecordMemory
            | Op::CaptureGlue
            | Op::CaptureSymbol
            | Op::Enter { .. }
            | Op::Leave
            | Op::Check { .. }
            | Op::PatternPredicate { .. }
            | Op::Foldable
            | Op::Emit(Action::Cover { .. }) => (None, 0),
        };
        needs.extend(
            read.filter(|&index| index >= records)
                .map(|index| (patterns.clone(), index + 1 - records)),
        );
        records += made;
        if Dag::is_rule(&op) {
            needs.insert((patterns.clone(), 0));
        }
        if let Op::ComplexPattern { id, .. } = op {
            patterns.push(id);
        }
    }
}
