//! Sums up the instructions that stay unselected, by opcode and type.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Display};

use matchjit::{
    builtin::mir::{Module, Space},
    gisel::{Inst, Ir},
};

use super::regs;
use crate::output::note;

/// Instructions of one opcode and the same types.
struct Group {
    count: usize,
    has_vectors: bool,
    first_line: usize,
    first_text: String,
}

#[derive(Default)]
pub struct Leftovers(BTreeMap<String, Group>);

impl Leftovers {
    pub fn add(&mut self, module: &Module, function: usize, left: &[Inst]) {
        let function = &module.functions[function];
        let (body, printer) =
            (&function.body, (!left.is_empty()).then(|| module.printer(function)));
        for (&inst, printer) in left.iter().zip(printer.iter().cycle()) {
            let mut types =
                Vec::from_iter(regs(body, inst).flat_map(|reg| body.reg_type(reg).to_llt()));
            types.dedup();
            let opcode = module.names.name(Space::Opcode, body.opcode(inst)).unwrap_or_default();
            let key = types.iter().fold(opcode.to_owned(), |key, ty| format!("{key} {ty}"));
            let group = self.0.entry(key).or_insert_with(|| Group {
                count: 0,
                has_vectors: types.iter().any(|ty| ty.lanes > 0),
                first_line: usize::MAX,
                first_text: String::new(),
            });
            group.count += 1;
            if function.line(inst) < group.first_line {
                group.first_line = function.line(inst);
                group.first_text = printer.instruction(inst).to_string();
            }
        }
    }

    /// Writes a line for each group, the largest first. Returns whether there was any.
    pub fn report(&self, file: &dyn Display, is_rv64: bool) -> bool {
        let mut groups = Vec::from_iter(&self.0);
        groups.sort_by_key(|(_, group)| (Reverse(group.count), group.first_line));
        for (key, Group { count, has_vectors, first_line, first_text }) in &groups {
            let cause = match () {
                () if is_rv64 && *has_vectors => "vectors are out of rv64's scope:",
                () if is_rv64 && key.starts_with("G_GLOBAL_VALUE p0") => {
                    "thread-local variables are out of rv64's scope:"
                }
                () => "no rule matches",
            };
            let times = if *count == 1 { "once".into() } else { format!("{count} times, first") };
            note(format_args!("{file}:{first_line}: {cause} {key}, {times} in {first_text}"));
        }
        let total: usize = groups.iter().map(|(_, group)| group.count).sum();
        if groups.len() > 1 {
            note(format_args!("{file}: {total} instructions stay unselected"));
        }
        total > 0
    }
}
