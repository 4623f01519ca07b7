//! Lookup tables in the code's data, which take the place of branches.

use matchjit_engine::record::{Field, Opcode, Switch};

use super::{
    keys::{Keys, OTHER},
    translator::Translator,
};
use crate::graph::{BinaryOp::*, ValueId, Variable};

/// The keys of a field whose first `count` values may have a meaning.
pub fn keys(field: Field, count: u32, has_meaning: impl Fn(u64) -> bool) -> Keys {
    match field.count {
        0 => (0..count.into()).filter(|&key| has_meaning(key)).chain([OTHER]).collect(),
        all => (0..all.into()).collect(),
    }
}

/// How many entries a table needs for a field with `listed` values. The last stands for all others. With
/// one for every value of a byte, the code needs no bounds check.
fn entries(field: Field, listed: usize) -> u64 {
    if field.bytes == 1 { 256 } else { listed as u64 + 1 }
}

/// How many entries a table has that is indexed by the tag.
pub fn tag_count(decode: &Switch) -> u64 {
    entries(decode.field, decode.cases.len())
}

impl Translator<'_> {
    /// The offset of a table, which is added if it is new.
    pub fn table(&mut self, bytes: &[u8]) -> u32 {
        let Self { findings, .. } = self;
        if let Some(&offset) = findings.tables.get(bytes) {
            return offset;
        }
        let offset = findings.data.add_table(bytes);
        findings.tables.insert(bytes.to_vec(), offset);
        offset
    }

    /// A field as an index into a table of `entries`.
    fn clamped(&mut self, inst: ValueId, field: Field, entries: u64) -> ValueId {
        let (value, values) = (self.unsigned(inst, field), &mut self.builder.values);
        if field.bytes == 1 {
            return value;
        }
        let last = values.constant(entries - 1);
        let is_listed = values.binary(Below, value, last);
        values.select(is_listed, value, last)
    }

    pub fn clamped_tag(&mut self, inst: ValueId) -> ValueId {
        self.clamped(inst, self.input.decode.field, tag_count(&self.input.decode))
    }

    /// The byte that `entry` gives for a field, which is the same for all values from `listed` on.
    pub fn look_up(
        &mut self,
        inst: ValueId,
        field: Field,
        listed: usize,
        entry: impl Fn(u64) -> u8,
    ) -> ValueId {
        let entries = entries(field, listed);
        let (table, index) = (
            self.table(&Vec::from_iter((0..entries).map(entry))),
            self.clamped(inst, field, entries),
        );
        self.byte(table, index)
    }

    pub fn byte(&mut self, table: u32, index: ValueId) -> ValueId {
        let values = &mut self.builder.values;
        let data = values.variable(Variable::Data);
        let element = values.binary(Add, data, index);
        let address = values.with(Add, element, table);
        values.load(address, 1)
    }

    /// A table that has for each tag the union of `bits` over the opcodes with that tag.
    pub fn tag_table(&mut self, bits: impl Fn(&Opcode) -> u8) -> u32 {
        let input = self.input;
        let union = |tag| {
            input.decode.case(tag).keys().iter().fold(0, |all, &key| all | bits(input.opcode(key)))
        };
        self.table(&Vec::from_iter((0..tag_count(&input.decode)).map(union)))
    }
}
