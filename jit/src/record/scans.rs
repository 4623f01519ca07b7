//! The tables with which compiled code looks at the instructions between a root and what it folds.

use matchjit_engine::record::{Boundary, Decode, Effect, Field, Opcode, Source};

use super::{lookup::tag_count, translator::Translator};

/// The most fields that are compared in each instruction that a load passes.
const MAX_FIELDS: usize = 8;

/// A table that is indexed by an instruction's tag.
#[derive(Clone, Copy)]
pub struct TagTable {
    /// The tag.
    pub tag: Field,
    /// How many entries it has. Any higher tag shares the last.
    pub entries: u64,
    /// Its offset in the code's data.
    pub offset: u32,
}

/// What an instruction is to a load that would pass it.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// Nothing, unless one of [`MoveScan::fields`] names the load.
    None,
    /// The load cannot pass it.
    Sure,
    /// Only Rust can tell.
    Unsure,
}

/// How to find whether a load may move down to a root.
#[derive(Clone)]
pub struct MoveScan {
    /// Each entry has two `u32`s: the offset of a byte in the instruction, and that of a table which has an
    /// [`Obstacle`] for each value of the byte.
    pub obstacles: TagTable,
    /// The offset and the size of each field that holds an argument under some tag.
    pub fields: Vec<(u32, u8)>,
}

impl Translator<'_> {
    fn by_tag(&self, offset: u32) -> TagTable {
        TagTable { tag: self.input.decode.field, entries: tag_count(&self.input.decode), offset }
    }

    fn may_end_block(&self, opcode: &Opcode) -> bool {
        opcode.boundary == Boundary::Yes
            || opcode.boundary == Boundary::Maybe && !self.input.blocks.are_described
    }

    /// Has the loop keep the start of the root's block in the frame. If a tag cannot always tell where a block
    /// ends, that start may be too late, and this returns `false`.
    pub fn scan_blocks(&mut self) -> bool {
        if let Some((_, is_exact)) = self.findings.block_scan {
            return is_exact;
        }
        let ends =
            Vec::from_iter(self.input.opcodes.iter().map(|opcode| self.may_end_block(opcode)));
        let agrees =
            |keys: Vec<u32>| keys.iter().all(|&key| ends[key as usize] == ends[keys[0] as usize]);
        let is_exact = self.input.decode.branches().all(|branch| agrees(branch.1.keys()));
        let decode = &self.input.decode;
        let table = (0..tag_count(decode))
            .map(|tag| decode.case(tag).keys().iter().any(|&key| ends[key as usize]).into());
        let offset = self.table(&Vec::from_iter(table));
        self.findings.block_scan = Some((self.by_tag(offset), is_exact));
        is_exact
    }

    /// Asks for the function that checks the way of a load, which may trap or not.
    pub fn scan_moves(&mut self, may_trap: bool) {
        if self.findings.move_scans[usize::from(may_trap)].is_some() {
            return;
        }
        let (input, mut fields) = (self.input, Vec::new());
        let obstacle = |opcode: &Opcode| {
            let mut is_seen = |source: &Source| {
                let Source::Field(Field { offset, bytes, .. }) = *source else { return false };
                if !fields.contains(&(offset, bytes)) && fields.len() < MAX_FIELDS {
                    fields.push((offset, bytes));
                }
                fields.contains(&(offset, bytes))
            };
            match opcode.effect {
                Effect::Any => Obstacle::Sure,
                Effect::Traps if may_trap => Obstacle::Sure,
                _ if opcode.hides_arguments || opcode.has_lists || self.may_end_block(opcode) => {
                    Obstacle::Unsure
                }
                _ if opcode.arguments.iter().all(&mut is_seen) => Obstacle::None,
                _ => Obstacle::Unsure,
            }
        };
        let obstacles = Vec::from_iter(input.opcodes.iter().map(obstacle));
        let common = |decode: &Decode| {
            let all = decode.keys().into_iter().map(|key| obstacles[key as usize]);
            all.reduce(|first, other| if first == other { first } else { Obstacle::Unsure })
                .unwrap_or(Obstacle::Unsure) as u8
        };
        let mut table = Vec::new();
        for decode in (0..tag_count(&input.decode)).map(|tag| input.decode.case(tag)) {
            let (offset, by_byte) = match decode {
                Decode::Switch(switch)
                    if switch.field.bytes == 1 || (1..=256).contains(&switch.field.count) =>
                {
                    (
                        switch.field.offset,
                        Vec::from_iter((0..256).map(|byte| common(switch.case(byte)))),
                    )
                }
                _ => (0, vec![common(decode); 256]),
            };
            table.extend([offset, self.table(&by_byte)].into_iter().flat_map(u32::to_le_bytes));
        }
        let offset = self.table(&table);
        self.findings.move_scans[usize::from(may_trap)] =
            Some(MoveScan { obstacles: self.by_tag(offset), fields });
    }
}
