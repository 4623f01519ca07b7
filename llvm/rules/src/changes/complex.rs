//! The complex patterns of an installed table that added rules can name.

use std::collections::BTreeMap;

use anyhow::Result;
use matchjit_tables::{
    HookKind, Kind, StepKind, Table,
    gisel::{Action, Gisel, Op},
};

use super::{operands::appended, symbols::Installed};
use crate::{object_names, source::Loaded};

/// One that has a name.
pub struct Complex {
    /// Its number in the installed table.
    pub id: u16,
    /// The name of its function.
    pub function: String,
    /// How many operands it gives, if that can be told.
    pub parts: Option<usize>,
}

impl Complex {
    /// Whether a `.td` file's name for a function means this one.
    pub fn is_named(&self, name: &str) -> bool {
        [self.function.as_str(), &self.record()]
            .iter()
            .any(|own| own.replace(' ', "") == name.replace(' ', ""))
    }

    /// Its function's name as that of a record, so without the signs of template arguments.
    pub fn record(&self) -> String {
        let name = self.function.replace('-', "minus");
        let words = name.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
        Vec::from_iter(words.filter(|word| !word.is_empty())).join("_")
    }
}

/// Those of a table, as far as its object file tells.
pub fn of(table: &Loaded, installed: &Installed<'_>) -> Result<Vec<Complex>> {
    if table.bytes().is_none() {
        return Ok(Vec::new());
    }
    if table.kind == Kind::Dag {
        let all = table.complex_functions()?.into_iter();
        return Ok(all
            .map(|(id, own)| Complex { id, function: own.name, parts: Some(own.results) })
            .collect());
    }
    let parts = rendered_parts(&table.whole()?, installed)?;
    let hooks = object_names::hooks(&table.object()?)?.into_iter();
    let own = hooks.filter(|own| own.0.kind == HookKind::ComplexPattern);
    Ok(own
        .map(|(hook, function)| Complex {
            id: hook.id,
            function,
            parts: parts.get(&hook.id).copied(),
        })
        .collect())
}

/// How many operands the rules of a GlobalISel table take from each complex pattern.
fn rendered_parts(table: &Table<Gisel>, installed: &Installed<'_>) -> Result<BTreeMap<u16, usize>> {
    let (mut parts, mut in_slot) = (BTreeMap::<u16, usize>::new(), BTreeMap::new());
    // For each output, how many operands it still lacks, and the patterns that it takes whole.
    let mut outputs = BTreeMap::<usize, (Option<usize>, Vec<u16>)>::new();
    for id in table.root_ids() {
        table.decode(id)?.walk(|step| {
            let mut note = |id, count: usize| {
                _ = parts.entry(id).and_modify(|own| *own = count.max(*own)).or_insert(count)
            };
            let action = match step.kind {
                StepKind::Op(Op::ComplexPattern { renderer, id, .. }) => {
                    in_slot.insert(renderer.index(), id);
                    return;
                }
                StepKind::Op(Op::Emit(action)) => action,
                _ => return,
            };
            match action {
                Action::Build { out, opcode } => {
                    let real = installed.instruction(opcode).filter(|real| !real.1.is_variadic);
                    outputs.insert(out.index(), (real.map(|real| real.1.slots.len()), Vec::new()));
                }
                Action::Render { out, renderer } => {
                    return outputs
                        .entry(out.index())
                        .or_default()
                        .1
                        .extend(in_slot.get(&renderer.index()));
                }
                Action::RenderPart { renderer, part, .. }
                | Action::RenderSubReg { renderer, part, .. } => {
                    in_slot.get(&renderer.index()).inspect(|&&id| note(id, usize::from(part) + 1));
                }
                Action::Done { .. } => {
                    for (lacking, whole) in std::mem::take(&mut outputs).into_values() {
                        if let (Some(count), &[id]) = (lacking, &whole[..]) {
                            note(id, count);
                        }
                    }
                }
                _ => {}
            }
            if let Some((out, count)) = appended(action) {
                let lacking = &mut outputs.entry(out.index()).or_default().0;
                *lacking = lacking.zip(count).and_then(|(before, given)| before.checked_sub(given));
            }
        });
    }
    Ok(parts)
}
