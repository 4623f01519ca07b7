//! Names the sub-register indices that a GlobalISel table gives as plain numbers.
//!
//! The comment before each rule has its pattern, with the names. TableGen numbers a rule's outputs
//! in the order in which the pattern opens them, so names and numbers can be paired up.

use std::collections::BTreeMap;

use super::Inc;
use crate::{
    Error, Rule, StepKind,
    gisel::{Action, Gisel, Op},
};

/// The opcodes whose immediates are sub-register indices.
const WITH_INDICES: [&str; 3] = ["INSERT_SUBREG", "SUBREG_TO_REG", "REG_SEQUENCE"];

/// The name of each index that the rules of a GlobalISel table use.
pub fn sub_registers(inc: &Inc) -> Result<BTreeMap<u32, String>, Error> {
    let table = inc.table::<Gisel>()?;
    let mut names = BTreeMap::new();
    // The indices of the rule that is being walked, by output.
    let mut numbers = BTreeMap::<usize, Vec<u32>>::new();
    let mut opcodes = BTreeMap::new();
    for id in table.root_ids() {
        table.root(id)?.walk(|step| {
            let StepKind::Op(Op::Emit(action)) = step.kind else { return };
            match action {
                Action::Build { out, opcode } => {
                    let symbol = inc.symbols().get(opcode as usize);
                    opcodes.insert(out.index(), symbol.map_or("", |symbol| &symbol.name));
                }
                Action::CopySubReg { out, sub_reg, .. }
                | Action::RenderSubReg { out, sub_reg, .. } => {
                    numbers.insert(out.index(), vec![sub_reg]);
                }
                Action::AddImm { out, value } => match opcodes.get(&out.index()) {
                    Some(&"REG_SEQUENCE") => {
                        numbers.entry(out.index()).or_default().push(value as u32);
                    }
                    // Only the last immediate is an index.
                    Some(opcode) if WITH_INDICES.contains(opcode) => {
                        numbers.insert(out.index(), vec![value as u32]);
                    }
                    _ => {}
                },
                Action::Done { .. } => {
                    opcodes.clear();
                    let numbers =
                        Vec::from_iter(std::mem::take(&mut numbers).into_values().flatten());
                    let pattern =
                        inc.pattern(Rule(step.site.offset)).filter(|_| !numbers.is_empty());
                    let found = pattern.map(index_names).unwrap_or_default();
                    if found.len() == numbers.len() {
                        names.extend(numbers.into_iter().zip(found.into_iter().map(Into::into)));
                    }
                }
                _ => {}
            }
        });
    }
    Ok(names)
}

/// The indices in a pattern's result that the table has as numbers.
fn index_names(pattern: &str) -> Vec<&str> {
    let result = pattern.rsplit_once(" => ").map_or("", |parts| parts.1);
    // Each node's opcode and operands, in the order that they open. An operand that is a node is
    // "".
    let mut nodes: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    // Types stand in braces, and may have any punctuation.
    let outside_types = result.split('{').map(|piece| piece.rsplit('}').next().unwrap_or(piece));
    for word in outside_types.flat_map(|piece| piece.split([' ', ','])) {
        let name = word.trim_start_matches('(').split([':', ')']).next().unwrap_or_default();
        let is_node = word.starts_with('(');
        if let Some(&parent) = open.last().filter(|_| is_node || !name.is_empty()) {
            nodes[parent].1.push(if is_node { "" } else { name });
        }
        if is_node {
            open.push(nodes.len());
            nodes.push((name, Vec::new()));
        }
        open.truncate(open.len().saturating_sub(word.matches(')').count()));
    }
    let indices = nodes.into_iter().flat_map(|(opcode, operands)| match (opcode, &operands[..]) {
        ("REG_SEQUENCE", _) => operands.into_iter().skip(2).step_by(2).collect(),
        // If the source is a nested node, the table already gives the index by name.
        ("EXTRACT_SUBREG", &[source, index]) if !source.is_empty() => vec![index],
        (_, &[.., index]) if WITH_INDICES.contains(&opcode) => vec![index],
        _ => Vec::new(),
    });
    indices.collect()
}
