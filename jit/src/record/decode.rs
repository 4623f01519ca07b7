//! Branches on an instruction's opcode, which several fields may decide together.

use std::collections::BTreeMap;

use matchjit_engine::record::{Decode, Field, Input, Switch};

use super::keys::switch;
use crate::graph::{BinaryOp::Add, Builder, Label, ValueId, Values};

/// For each opcode's key, the switches on the way to it: each one's field, and the value or `None` for
/// the default.
pub struct Routes(Vec<Vec<(Field, Option<u64>)>>);

/// An unsigned field of the record at this address.
pub fn load(values: &mut Values, record: ValueId, field: Field) -> ValueId {
    let address = values.with(Add, record, field.offset);
    let value = values.load(address, field.bytes);
    if field.count > 0 { values.bounded(value, field.count) } else { value }
}

impl Routes {
    pub fn new(input: &Input) -> Self {
        let mut routes = Self(vec![Vec::new(); input.opcodes.len()]);
        routes.add(&input.decode, &[]);
        routes
    }

    fn add(&mut self, switch: &Switch, before: &[(Field, Option<u64>)]) {
        for (value, decode) in switch.branches() {
            let route = [before, &[(switch.field, value)]].concat();
            match decode {
                Decode::Opcode(key) => self.0[*key as usize] = route,
                Decode::Switch(next) => self.add(next, &route),
            }
        }
    }

    /// Jumps to the label for the opcode of `record`, which is one of those in `targets`. It reads a
    /// field only once the fields before have shown that it exists.
    pub fn branch(
        &self,
        record: ValueId,
        targets: &[(u64, Label)],
        failure: Label,
        builder: &mut Builder,
    ) {
        self.branch_at(0, record, targets, failure, builder);
    }

    fn branch_at(
        &self,
        depth: usize,
        record: ValueId,
        targets: &[(u64, Label)],
        failure: Label,
        builder: &mut Builder,
    ) {
        let only = |targets: &[(u64, Label)]| {
            targets.iter().all(|own| own.1 == targets[0].1).then_some(targets[0].1)
        };
        if let Some(label) = only(targets) {
            return builder.jump(label);
        }
        let step = |key: u64| self.0[key as usize][depth];
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        targets.iter().for_each(|&target| groups.entry(step(target.0).1).or_default().push(target));
        let (mut cases, mut default, mut nested) = (Vec::new(), None, Vec::new());
        for (value, group) in groups {
            let label = only(&group).unwrap_or_else(|| {
                nested.push((builder.label(), group));
                nested[nested.len() - 1].0
            });
            match value {
                Some(value) => cases.push((value, label)),
                None => default = Some(label),
            }
        }
        let value = load(&mut builder.values, record, step(targets[0].0).0);
        switch(value, &cases, default, failure, builder);
        for (label, group) in nested {
            builder.resume_at(label);
            self.branch_at(depth + 1, record, &group, failure, builder);
        }
    }
}
