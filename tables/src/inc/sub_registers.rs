//! Names the sub-register indices that a GlobalISel table gives as plain numbers.
//!
//! The comment before each rule has its pattern, with the names. TableGen numbers a rule's outputs
//! in the order in which the pattern opens them, so names and numbers can be paired up.

use std::collections::BTreeMap;

use super::{Inc, Symbol, SymbolKind};
use crate::{
    Error, Format, Rule, StepKind,
    gisel::{Action, Gisel, Op},
};

/// The opcodes whose immediates are sub-register indices.
const WITH_INDICES: [&str; 3] = ["INSERT_SUBREG", "SUBREG_TO_REG", "REG_SEQUENCE"];

/// An index in the table's bytes.
struct Index {
    offset: u32,
    number: u32,
    rule: Rule,
    /// `None` if the rule's pattern does not have as many indices as its steps.
    name: Option<String>,
}

/// The name of each index that the rules of a GlobalISel table use.
pub fn sub_registers(inc: &Inc) -> Result<BTreeMap<u32, String>, Error> {
    Ok(indices(inc)?.into_iter().filter_map(|index| Some((index.number, index.name?))).collect())
}

impl Inc {
    /// Makes each plain sub-register index a symbol. Returns a rule for which that cannot be done.
    ///
    /// # Panics
    ///
    /// If the table has been cloned.
    #[doc(hidden)]
    pub fn name_sub_registers(&mut self) -> Result<Option<Rule>, Error> {
        let (all, array) = (indices(self)?, self.contents_mut().1);
        for Index { offset, number, rule, name } in &all {
            let agrees = |other: &Index| (other.number == *number) == (other.name == *name);
            let Some(name) = name.clone().filter(|_| all.iter().all(agrees)) else {
                return Ok(Some(*rule));
            };
            array.uses.push((*offset, array.symbols.len()));
            array.symbols.push(Symbol {
                kind: SymbolKind::SubRegister,
                scope: "SubRegIndex".into(),
                name,
            });
        }
        array.uses.sort_unstable();
        Ok(None)
    }
}

fn indices(inc: &Inc) -> Result<Vec<Index>, Error> {
    let (table, mut all) = (inc.table::<Gisel>()?, Vec::new());
    // The indices of the rule that is being walked, by output. Each is the last operand of its op.
    let mut found = BTreeMap::<usize, Vec<(u32, u32)>>::new();
    let (mut opcodes, mut before) = (BTreeMap::new(), None);
    for id in table.root_ids() {
        table.root(id)?.walk(|step| {
            let StepKind::Op(Op::Emit(action)) = step.kind else { return };
            if let Some((out, number, bytes)) = before.take() {
                found.entry(out).or_default().push((step.site.offset - bytes, number));
            }
            match action {
                Action::Build { out, opcode } => {
                    let symbol = inc.symbols().get(opcode as usize);
                    opcodes.insert(out.index(), symbol.map_or("", |symbol| &symbol.name));
                }
                Action::CopySubReg { out, sub_reg, .. }
                | Action::RenderSubReg { out, sub_reg, .. } => {
                    before = Some((out.index(), sub_reg, 2));
                }
                Action::AddImm { out, value } => {
                    let Some(&opcode) =
                        opcodes.get(&out.index()).filter(|own| WITH_INDICES.contains(own))
                    else {
                        return;
                    };
                    // The others have an index only as their last immediate.
                    if opcode != "REG_SEQUENCE" {
                        found.remove(&out.index());
                    }
                    let is_short =
                        Gisel::OPCODE_NAMES[usize::from(step.site.opcode)].ends_with('8');
                    before = Some((out.index(), value as u32, if is_short { 1 } else { 8 }));
                }
                Action::Done { .. } => {
                    opcodes.clear();
                    let own = Vec::from_iter(std::mem::take(&mut found).into_values().flatten());
                    let rule = Rule(step.site.offset);
                    let mut names = inc.pattern(rule).filter(|_| !own.is_empty()).map(index_names);
                    names.take_if(|names| names.len() != own.len());
                    all.extend(own.into_iter().enumerate().map(|(at, (offset, number))| Index {
                        offset,
                        number,
                        rule,
                        name: names.as_ref().map(|names| names[at].into()),
                    }));
                }
                _ => {}
            }
        });
    }
    Ok(all)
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
