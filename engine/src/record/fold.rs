//! Decides whether an instruction may be folded into a later one, its *root*.
//!
//! Folding runs the instruction where the root stands. For a pure one that is always right, and is
//! kept within a block only so that no work moves into a loop. A load or a division must also run
//! just once, and in its order among the stores and the other traps.

use std::cell::Cell;

use super::{
    function::Function,
    host::{Host, PartValues},
    opcode::{Boundary, Effect, Opcode},
    selection::mark,
};

/// How far a load may move down. Looking further would make selection quadratic.
pub const MAX_FOLD_DISTANCE: u32 = 64;

/// Answers for one function. No root may come after the one that was asked about before it.
pub struct Folds<'a, I, C> {
    /// The host.
    pub host: &'a Host<I, C>,
    /// The function.
    pub function: &'a Function<'a, I, C>,
    /// No block starts after this instruction, up to the last root. That keeps the search linear.
    unbroken_from: Cell<u32>,
}

impl<'a, I, C> Folds<'a, I, C> {
    /// For a selection of `function` that has not begun.
    #[inline]
    pub fn new(host: &'a Host<I, C>, function: &'a Function<'a, I, C>) -> Self {
        Self { host, function, unbroken_from: Cell::new(u32::MAX) }
    }

    /// Whether `inst` may be folded into `root`. `marks` are those of the selection so far.
    #[inline]
    pub fn allows(&self, inst: u32, root: u32, marks: &[u8]) -> bool {
        self.check(self.opcode(inst), inst, root, marks).is_ok()
    }

    /// Like [`Folds::allows`], with the reason for a refusal.
    #[inline]
    pub(super) fn check(
        &self,
        opcode: &Opcode,
        inst: u32,
        root: u32,
        marks: &[u8],
    ) -> Result<(), &'static str> {
        let blocks = &self.host.input.blocks;
        match opcode.effect {
            Effect::None if !blocks.confines(opcode) => return Ok(()),
            Effect::None => {}
            Effect::Reads | Effect::Traps if blocks.let_loads_move => {
                self.can_move(inst, root, marks)?
            }
            Effect::Reads | Effect::Traps => {
                return Err("the description has branches, and does not say where blocks start");
            }
            Effect::Any => return Err("it has an effect"),
        }
        self.share_block(inst, root).then_some(()).ok_or("a block may start between them")
    }

    #[inline]
    pub(super) fn opcode(&self, inst: u32) -> &'a Opcode {
        self.host.opcode(&self.function.insts[inst as usize])
    }

    fn share_block(&self, inst: u32, root: u32) -> bool {
        let mut first = self.unbroken_from.get().min(root);
        while first > inst && !self.starts_block(first) {
            first -= 1;
        }
        self.unbroken_from.set(first);
        first <= inst
    }

    /// Whether a block may start at `inst`, which is not the first instruction.
    fn starts_block(&self, inst: u32) -> bool {
        let blocks = &self.host.input.blocks;
        let is_listed = |hook: usize| {
            self.host.hooks[hook](self.function, inst, 0, &mut PartValues::default()) != 0
        };
        match self.opcode(inst - 1).boundary {
            Boundary::Yes => true,
            Boundary::Maybe if !blocks.are_described => true,
            Boundary::Maybe | Boundary::No => blocks.start_hook.is_some_and(is_listed),
        }
    }

    /// Fails unless `inst` passes nothing that it is ordered with, and only the root depends on it.
    ///
    /// A pattern reaches `inst` along a chain of arguments. If anything else read a link of that chain,
    /// the link would be selected too, and `inst` would run twice. Readers after the root have left
    /// their marks, and the others are found here. So no use count is needed, and none is trusted.
    fn can_move(&self, inst: u32, root: u32, marks: &[u8]) -> Result<(), &'static str> {
        const SHARED: &str = "it has another reader, or what leads to it has";
        let is_unread = |link: u32| marks[link as usize] == mark::UNREAD;
        if !(inst + 1..=inst.saturating_add(MAX_FOLD_DISTANCE)).contains(&root) {
            return Err("it is too far away");
        } else if !is_unread(inst) {
            return Err(SHARED);
        }
        let may_trap = self.opcode(inst).effect == Effect::Traps;
        // Bit `n` says that `inst + n` is a link.
        let (mut links, mut last) = (1u128, inst);
        for index in inst + 1..=root {
            let (record, opcode) = (&self.function.insts[index as usize], self.opcode(index));
            let is_link = |&value: &u64| {
                value.checked_sub(inst.into()).is_some_and(|n| n < 128 && links >> n & 1 != 0)
            };
            let is_ordered =
                opcode.effect == Effect::Any || opcode.effect == Effect::Traps && may_trap;
            if is_ordered && index < root {
                return Err("an effect or a trap lies between them");
            }
            if opcode.hides_arguments && index == root {
                return (last == inst).then_some(()).ok_or(SHARED);
            }
            let mut is_shared = false;
            self.host
                .unlisted(record, opcode, self.function.pool, |value| is_shared |= is_link(&value));
            let may_be_read =
                |link: u32| is_link(&link.into()) && self.may_have_unseen_reader(link);
            if is_shared || opcode.hides_arguments && (inst..=last).any(may_be_read) {
                return Err(SHARED);
            }
            let argument = |&source| self.host.argument(record, source, self.function.pool);
            let mut read = opcode.arguments.iter().filter_map(argument).filter(is_link);
            match (read.next(), read.next()) {
                (None, _) => {}
                (Some(link), None)
                    if link == last.into() && (index == root || is_unread(index)) =>
                {
                    (links, last) = (links | 1 << (index - inst), index);
                }
                _ => return Err(SHARED),
            }
        }
        (last == root).then_some(()).ok_or(SHARED)
    }

    /// Whether an instruction may read `value`, which has another reader, without naming it in a field.
    fn may_have_unseen_reader(&self, value: u32) -> bool {
        let count = || self.host.use_count(self.function, value);
        self.host.visitor.is_none() && count().map_or(self.host.input.has_pool, |count| count > 1)
    }
}
