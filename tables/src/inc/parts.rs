//! The parts of a GlobalISel table's complex patterns.
//!
//! A part is one operand of a machine instruction. A rule renders all of a pattern's parts at once, or
//! its *sub-operands* one by one, as in `(address GPR:$base, i64imm:$offset)`. A sub-operand with an
//! `MIOperandInfo` has several parts.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Inc,
    definitions::{OperandKind, operand_kind},
    pattern::Node,
};
use crate::{Hook, HookKind};

/// LLVM's own operands for one immediate.
const IMMEDIATES: [&str; 7] = ["i1imm", "i8imm", "i16imm", "i32imm", "i64imm", "f32imm", "f64imm"];

/// One of the operands that patterns name in a complex pattern.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct SubOperand {
    /// Its class or operand, as the pattern has it.
    pub name: String,
    /// Its parts, if the file tells.
    pub parts: Option<Vec<OperandKind>>,
}

impl SubOperand {
    /// `stated` are the kinds that a stamp gives the leaf.
    pub(super) fn new(leaf: &Node<'_>, is_class: bool, stated: Option<&[&str]>) -> Self {
        let parts = match stated {
            _ if leaf.is_immediate() || IMMEDIATES.contains(&leaf.head) => {
                Some(vec![OperandKind::Immediate])
            }
            Some(kinds) => Some(kinds.iter().copied().map(operand_kind).collect()),
            None => is_class.then(|| vec![OperandKind::Register]),
        };
        Self { name: leaf.head.to_owned(), parts }
    }
}

impl Inc {
    /// The sub-operands of a complex pattern. There are none if every rule renders it whole.
    #[doc(hidden)]
    pub fn sub_operands(&self, pattern: Hook) -> &[SubOperand] {
        let own = self.declared.sub_operands.get(&pattern.id);
        own.filter(|_| pattern.kind == HookKind::ComplexPattern).map_or(&[], |all| all)
    }

    /// Which of `count` parts belong to each sub-operand of a complex pattern.
    ///
    /// # Errors
    ///
    /// With the number of parts that it has, if that cannot be `count`.
    #[doc(hidden)]
    pub fn part_ranges(&self, pattern: Hook, count: usize) -> Result<Vec<Range<usize>>, usize> {
        let stated = self.declared.hooks.get(&pattern).map(|names| &names[0]);
        let stated = stated.and_then(|name| self.declared.part_counts.get(name));
        if let Some(&stated) = stated.filter(|&&stated| stated != count) {
            return Err(stated);
        }
        let all = self.sub_operands(pattern);
        let least: usize = all.iter().map(|sub| sub.parts.as_ref().map_or(1, Vec::len)).sum();
        // Further parts can be placed only if a single sub-operand may have them.
        let open = all.iter().filter(|sub| sub.parts.is_none()).count();
        if !all.is_empty() && (count < least || count > least && open != 1) {
            return Err(least);
        }
        let range = |end: &mut usize, sub: &SubOperand| {
            let start = *end;
            *end += sub.parts.as_ref().map_or(1 + count - least, Vec::len);
            Some(start..*end)
        };
        Ok(all.iter().scan(0, range).collect())
    }
}
