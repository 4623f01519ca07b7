//! Checks each operand that a pattern gives to an instruction against the real instruction.
//!
//! A `.td` file for `--rules` declares LLVM's instructions again, and TableGen believes it. LLVM does
//! not look either: it encodes an immediate in a register's place as if it were a register.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use matchjit_inspect::tidy;
use matchjit_tables::{
    HookKind, Kind,
    inc::{
        Inc,
        pattern::{Node, Pattern},
    },
};

use super::symbols::{Installed, Slot};

/// The nodes that reach an instruction as they are, and are no registers.
const IMMEDIATES: [&str; 9] = [
    "timm",
    "tfpimm",
    "bb",
    "tglobaladdr",
    "tglobaltlsaddr",
    "texternalsym",
    "tconstpool",
    "tjumptable",
    "tblockaddress",
];

/// What a pattern gives as one operand.
#[derive(Clone, Copy)]
enum Given<'a> {
    /// A value in a register, with its type if that is the same in all hardware modes.
    Value(Option<&'a str>),
    /// A physical register, with its name and its number.
    Physical(&'a str, u32),
    Immediate,
    /// Whatever target code makes.
    Unknown,
}

/// Fails on the first wrong operand in a pattern that `base` does not have too.
pub fn check(inc: &Inc, base: Option<&Inc>, installed: &Installed<'_>) -> Result<()> {
    let has_complex_patterns = inc.hooks().any(|(hook, _)| hook.kind == HookKind::ComplexPattern);
    let old = HashSet::<&str>::from_iter(base.into_iter().flat_map(Inc::patterns).map(|own| own.1));
    let mut comments =
        Vec::from_iter(inc.patterns().map(|own| own.1).filter(|comment| !old.contains(comment)));
    comments.sort_unstable();
    let is_checkable =
        inc.kind() == Kind::Combiner || inc.rule_count() == 0 || inc.patterns().next().is_some();
    ensure!(
        is_checkable,
        "the comments with its patterns are gone, so its operands cannot be checked"
    );
    for comment in comments {
        let Some(Pattern { source, result }) = Pattern::parse(comment) else { continue };
        let checker = Checker { installed, source: &source, has_complex_patterns };
        if let Some(fault) = result.descendants().find_map(|node| checker.instruction(node)) {
            bail!("{fault}, in {}", tidy(comment));
        }
    }
    Ok(())
}

struct Checker<'a> {
    installed: &'a Installed<'a>,
    source: &'a Node<'a>,
    has_complex_patterns: bool,
}

impl Checker<'_> {
    /// The first fault in the operands of a node, if that is an instruction.
    fn instruction(&self, node: &Node<'_>) -> Option<String> {
        let (name, real) = self.installed.instruction(self.opcode(node)?)?;
        let (results, mut inputs) = real.slots.split_at_checked(real.results)?;
        for (position, (slot, types)) in results.iter().zip(&node.types).enumerate() {
            let ty = types.first().copied().filter(|first| types.iter().all(|ty| ty == first));
            if let Some(fault) = self.mismatch(*slot, Given::Value(ty)) {
                return Some(format!("result {position} of {name} {fault}"));
            }
        }
        // The pattern does not show default operands, nor the members of a compound one. So where
        // there are more slots than it has operands, each operand may go to a later slot.
        for (position, operand) in node.operands.iter().enumerate() {
            let spare = inputs.len().saturating_sub(node.operands.len() - position);
            let (given, first) = (self.given(operand), *inputs.first()?);
            let Some(skipped) =
                inputs[..=spare].iter().position(|&slot| self.mismatch(slot, given).is_none())
            else {
                return Some(format!(
                    "operand {position} of {name} {}",
                    self.mismatch(first, given)?
                ));
            };
            inputs = &inputs[skipped + 1..];
        }
        None
    }

    fn opcode(&self, node: &Node<'_>) -> Option<u32> {
        self.installed.find("Instruction", node.head).filter(|_| !node.is_leaf)
    }

    fn given<'n>(&self, operand: &Node<'n>) -> Given<'n> {
        let is_immediate = |node: &Node<'_>| !node.is_leaf && IMMEDIATES.contains(&node.head);
        if self.opcode(operand).is_some() {
            return Given::Value(operand.ty());
        }
        if !operand.is_leaf {
            // That covers a transform of an immediate too.
            let has_immediate =
                operand.descendants().any(|node| node.is_immediate() || is_immediate(node));
            return if has_immediate { Given::Immediate } else { Given::Unknown };
        }
        let Some(name) = operand.name else {
            return match self.installed.find("Register", operand.head) {
                Some(number) => Given::Physical(operand.head, number),
                None if operand.head == "zero_reg" => Given::Value(None),
                None => Given::Immediate,
            };
        };
        // A plain `$b` is the value of an `imm:$b`, which is then put in a register.
        match self.source.find(name) {
            Some(matched) if is_immediate(matched) => Given::Immediate,
            Some(matched) if matched.head != "tframeindex" && !self.may_be_complex(matched) => {
                Given::Value(operand.ty())
            }
            _ => Given::Unknown,
        }
    }

    /// Whether a matched node may be a complex pattern, or an immediate that one gives. The comment does
    /// not tell those from other names.
    fn may_be_complex(&self, matched: &Node<'_>) -> bool {
        let is_value = matched.ty() == Some(matched.head)
            || self.installed.find("Class", matched.head).is_some();
        self.has_complex_patterns && !is_value
    }

    /// How a sentence about the operand goes on, if `slot` cannot take it.
    fn mismatch(&self, slot: Slot, given: Given<'_>) -> Option<String> {
        let class = match (slot, given) {
            (Slot::Any, _) | (_, Given::Unknown) => return None,
            (Slot::Immediate | Slot::Either(_), Given::Immediate) => return None,
            (Slot::Immediate, _) => return Some("is an immediate, but is given a register".into()),
            (Slot::Register(_), Given::Immediate) => {
                return Some("is a register, but is given an immediate".into());
            }
            (Slot::Register(class), _) => self.installed.class(class?)?,
            (Slot::Either(class), _) => self.installed.class(class)?,
        };
        let what = match given {
            Given::Physical(name, number)
                if !class.members.is_empty() && !class.members.contains(&number) =>
            {
                name
            }
            Given::Value(Some(ty)) if self.installed.refuses_type(class, ty) => ty,
            _ => return None,
        };
        Some(format!("is in the class {}, which does not hold {what}", class.name))
    }
}
