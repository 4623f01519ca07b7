//! Joins the ops of a GlobalISel table with the patterns in its comments.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{
    Inc, SymbolKind,
    definitions::Definitions,
    fragments,
    parts::SubOperand,
    pattern::{Node, Pattern},
    stamp,
};
use crate::{
    Rule,
    gisel::{Action, Check, InstSlot, Op, reg_flags},
};

/// Collects from ops that come in table order.
#[derive(Default)]
pub struct Survey {
    /// The complex pattern that was last matched into each slot.
    slots: FxHashMap<usize, u16>,
    /// The opcode that each instruction slot was last tested for.
    opcodes: FxHashMap<usize, u32>,
    intrinsics: BTreeMap<u32, u32>,
    /// The opcode that was last given to each output.
    outputs: FxHashMap<usize, u32>,
    /// The opcodes that define a register implicitly.
    defining: BTreeSet<u32>,
    /// The offset of each op that renders a sub-operand, with its complex pattern and its position.
    sub_operands: Vec<(u32, u16, usize)>,
    /// The offset of each op that transforms a `timm`.
    transforms: Vec<u32>,
    /// The opcodes of the instructions whose uses are counted.
    counted: BTreeSet<u32>,
}

impl Survey {
    /// `root` is the opcode that has led to the op, if the table starts with a switch.
    pub fn visit(&mut self, root: Option<u32>, offset: u32, op: &Op) {
        const IMPLICIT_DEF: u16 = reg_flags::IMPLICIT | reg_flags::DEFINE;
        let action = match *op {
            Op::ComplexPattern { renderer, id, .. } => {
                return self.slots.extend([(renderer.index(), id)]);
            }
            Op::Check { inst, check: Check::Opcode { first, .. } } => {
                return self.opcodes.extend([(inst.index(), first)]);
            }
            Op::Check { inst, check: Check::Intrinsic { intrinsic, .. } } => {
                let tested = self.opcodes.get(&inst.index()).copied();
                let opcode = root.filter(|_| inst == InstSlot::ROOT).or(tested);
                return self.intrinsics.extend(opcode.map(|opcode| (intrinsic, opcode)));
            }
            Op::Check { inst, check: Check::OneUse {} | Check::NoUse {} } => {
                let tested = self.opcodes.get(&inst.index()).copied();
                return self.counted.extend(root.filter(|_| inst == InstSlot::ROOT).or(tested));
            }
            Op::Emit(action) => action,
            _ => return,
        };
        match action {
            Action::Build { out, opcode } | Action::Mutate { out, opcode, .. } => {
                self.outputs.insert(out.index(), opcode);
            }
            Action::MarkDead { out, .. } => self.defining.extend(self.outputs.get(&out.index())),
            Action::AddReg { out, flags, .. } if flags & IMPLICIT_DEF == IMPLICIT_DEF => {
                self.defining.extend(self.outputs.get(&out.index()));
            }
            Action::RenderPart { renderer, part, .. }
            | Action::RenderSubReg { renderer, part, .. } => {
                let pattern = self.slots.get(&renderer.index());
                self.sub_operands.extend(pattern.map(|&id| (offset, id, part.into())));
            }
            Action::RenderOperand { .. } => self.transforms.push(offset),
            _ => {}
        }
    }

    /// Gives `inc` what was found. `text` is the file that it was read from.
    pub fn finish(self, inc: &mut Inc, text: &str) {
        let comments = inc.array.patterns.iter().map(|(&rule, comment)| (rule, &**comment));
        let comments = BTreeMap::from_iter(comments);
        // The pattern of the rule that an emit op belongs to, and the name of the operand that it reads.
        let named = |offset: u32| {
            let pattern = Pattern::parse(comments.range(Rule(offset)..).next()?.1)?;
            Some((pattern.source, &**inc.array.operand_names.get(&offset)?))
        };
        let mut definitions = Definitions::new(text, inc.symbols(), &self.defining);
        definitions.immediate_widths.extend(self.transforms.iter().filter_map(|&offset| {
            let (source, name) = named(offset)?;
            let bits: u32 = source.find(name)?.ty()?.strip_prefix('i')?.parse().ok()?;
            Some((offset, bits.clamp(1, 64)))
        }));
        let sub_operands = self.sub_operands(inc, text, named);
        let mut counted =
            self.counted.iter().filter_map(|&opcode| inc.symbols().get(opcode as usize));
        let counts_constants = counted.any(|of| matches!(&*of.name, "G_CONSTANT" | "G_FCONSTANT"));
        let doubtful = doubtful_fragments(inc, text, &comments, counts_constants);

        (inc.doubtful_fragments, definitions.intrinsics) = (doubtful, self.intrinsics);
        let (declared, array) = inc.contents_mut();
        array.operand_names = FxHashMap::default();
        (declared.definitions, declared.sub_operands) = (definitions, sub_operands);
        let count = |words: Vec<&str>| Some((words.get(1..)?.join(" "), words[0].parse().ok()?));
        declared.part_counts = stamp::lines(text, stamp::PARTS).filter_map(count).collect();
    }

    fn sub_operands<'a>(
        &self,
        inc: &Inc,
        text: &str,
        named: impl Fn(u32) -> Option<(Node<'a>, &'a str)>,
    ) -> BTreeMap<u16, Vec<SubOperand>> {
        let stated = Vec::from_iter(stamp::lines(text, stamp::OPERAND));
        let stated = BTreeMap::from_iter(stated.iter().filter_map(|words| words.split_first()));
        let classes = inc.symbols().iter().filter(|symbol| symbol.kind == SymbolKind::Class);
        let classes = BTreeSet::from_iter(classes.map(|class| &*class.name));
        let sub_operand = |leaf: &Node<'_>| {
            SubOperand::new(leaf, classes.contains(leaf.head), stated.get(&leaf.head).copied())
        };
        let mut all = BTreeMap::<u16, Vec<SubOperand>>::new();
        for &(offset, id, position) in &self.sub_operands {
            let known = all.entry(id).or_default();
            known.resize_with(known.len().max(position + 1), SubOperand::default);
            let is_open = known[position].parts.is_none();
            let Some((source, name)) = is_open.then(|| named(offset)).flatten() else { continue };
            let is_parent = |node: &&Node<'_>| {
                node.operands.get(position).is_some_and(|operand| operand.name == Some(name))
            };
            let leaves =
                source.descendants().find(is_parent).map_or(&[][..], |node| &node.operands);
            known.resize_with(known.len().max(leaves.len()), SubOperand::default);
            for (known, leaf) in known.iter_mut().zip(leaves).filter(|pair| pair.0.parts.is_none())
            {
                *known = sub_operand(leaf);
            }
        }
        all
    }
}

fn doubtful_fragments(
    inc: &Inc,
    text: &str,
    comments: &BTreeMap<Rule, &str>,
    counts_constants: bool,
) -> BTreeMap<String, Vec<Rule>> {
    let hooks = inc.hooks().flat_map(|hook| hook.1).map(String::as_str);
    let known = BTreeSet::from_iter(hooks.chain(stamp::lines(text, stamp::PLAIN).flatten()));
    let mut all = BTreeMap::<String, Vec<Rule>>::new();
    for (&rule, comment) in comments.iter().filter(|entry| entry.1.contains("<<P:")) {
        let Some(pattern) = Pattern::parse(comment) else { continue };
        for name in BTreeSet::from_iter(fragments::without_code(&pattern, &known, counts_constants))
        {
            all.entry(name.to_owned()).or_default().push(rule);
        }
    }
    all
}
