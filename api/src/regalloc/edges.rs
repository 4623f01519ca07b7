//! The parameters of a function's blocks, and the arguments that its branches give them.

use std::ops::Range;

use matchjit_engine::record::{Function, Mention};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{Ir, shape::Context};

/// What flows along the edges of a function. The edges themselves are found in its machine code.
#[derive(Clone, Debug, Default)]
pub struct Edges {
    values: Vec<u32>,
    /// By the number of the block.
    blocks: FxHashMap<u32, Block>,
}

#[derive(Clone, Debug, Default)]
struct Block {
    parameters: SmallVec<[u32; 4]>,
    /// For each branch to it, in order.
    arguments: SmallVec<[Range<usize>; 2]>,
}

impl Edges {
    /// Those of a derived IR. A block's parameters are the instructions with `#[ir(parameter)]` after its
    /// label. A branch's list is for its one target, or else for the target in the field before it.
    pub fn of<I: Ir, C>(function: &Function<'_, I, C>) -> Self {
        let (mut edges, mut current, mut mentions) = (Self::default(), None, Vec::new());
        for (index, inst) in (0..).zip(function.insts) {
            mentions.clear();
            inst.visit(Context::new(function.pooled()), &mut |mention| {
                if !matches!(mention, Mention::Value(_)) {
                    mentions.push(mention);
                }
            });
            let block = |mention: &Mention| {
                if let Mention::Block(block) = *mention { Some(block) } else { None }
            };
            let value = |mention: &Mention| {
                if let Mention::Listed(value) = *mention { Some(value) } else { None }
            };
            if mentions.contains(&Mention::Label) {
                current = mentions.iter().find_map(block);
            } else if mentions.contains(&Mention::Parameter) {
                current.into_iter().for_each(|block| edges.parameter(block, index));
            } else if let Some(first) = mentions.iter().position(|mention| block(mention).is_some())
            {
                mentions[..=first].rotate_right(1);
                for group in mentions
                    .chunk_by(|_, next| block(next).is_none())
                    .filter(|group| group.len() > 1)
                {
                    edges.arguments(
                        block(&group[0]).unwrap_or_default(),
                        group.iter().filter_map(value),
                    );
                }
            }
        }
        edges
    }

    /// Adds a parameter to a block.
    pub fn parameter(&mut self, block: u32, value: u32) {
        self.blocks.entry(block).or_default().parameters.push(value);
    }

    /// Adds the arguments of the next branch, in the order of the code, to a block that has parameters.
    pub fn arguments(&mut self, block: u32, values: impl IntoIterator<Item = u32>) {
        let start = self.values.len();
        self.values.extend(values);
        self.blocks.entry(block).or_default().arguments.push(start..self.values.len());
    }

    pub(super) fn parameters_of(&self, block: u32) -> &[u32] {
        self.blocks.get(&block).map_or(&[], |block| &block.parameters)
    }

    /// What the branch with this position among those to a block gives it, if that is as much as it takes.
    pub(super) fn arguments_of(&self, block: u32, position: usize) -> Option<&[u32]> {
        let Some(block) = self.blocks.get(&block) else { return Some(&[]) };
        let values =
            block.arguments.get(position).map_or(&[][..], |range| &self.values[range.clone()]);
        (values.len() == block.parameters.len()).then_some(values)
    }
}
