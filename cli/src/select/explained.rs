//! `matchjit select --explain`

use std::{
    collections::HashMap,
    io::{self, Write},
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::Result;
use matchjit::{
    Inc,
    gisel::{Inst, Selector},
};
use matchjit_engine::observe::Attempt;
use matchjit_inspect::{Explainer, Names, Space};
use matchjit_mir::{self as mir, Function, Module};

use crate::explain::MISSES;

/// The matches of the function that is being selected.
#[derive(Clone, Default)]
pub struct Journal(Arc<Mutex<Vec<(Inst, Attempt)>>>);

/// The text of each instruction of a function, taken before selection changes it.
pub fn texts(module: &Module, function: usize) -> HashMap<Inst, String> {
    let function = &module.functions[function];
    let (printer, body) = (module.printer(function), &function.body);
    let all = (0..body.block_count()).flat_map(|block| body.backwards(block));
    all.map(|inst| (inst, printer.instruction(inst).to_string())).collect()
}

impl Journal {
    pub fn follow(&self, selector: Selector<Function>) -> Selector<Function> {
        let entries = Arc::clone(&self.0);
        selector.explained(move |inst, attempt| {
            entries.lock().unwrap_or_else(PoisonError::into_inner).push((inst, attempt))
        })
    }

    /// Explains all matches so far on standard error, since standard output has the result.
    pub fn explain(
        &self,
        (selector, inc): (&Selector<Function>, &Inc),
        (module, function): (&Module, usize),
        file: &dyn std::fmt::Display,
        texts: &HashMap<Inst, String>,
    ) -> Result<()> {
        let (names, function) = (names(&module.names, inc), &module.functions[function]);
        let mut explainer = Explainer::new(selector.table(), &names);
        for (inst, attempt) in self.0.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            let opcode = names.get(Space::Instruction, attempt.opcode);
            // The target may have rewritten an instruction, or added one, before the table saw it.
            let place = match texts.get(&inst) {
                Some(text) if text.split(' ').any(|word| word == opcode) => text.clone(),
                Some(text) => format!("{opcode}, made from {text}"),
                None => format!("{opcode}, made for this line"),
            };
            writeln!(
                io::stderr(),
                "{file}:{}: {place}\n{}",
                function.line(inst),
                explainer.explain(&attempt, MISSES)?
            )?;
        }
        Ok(())
    }
}

fn names<'a>(known: &mir::Names, inc: &'a Inc) -> Names<'a> {
    let mut names = Names::default().with_source(inc);
    for (from, to) in [
        (mir::Space::Opcode, Space::Instruction),
        (mir::Space::Class, Space::Class),
        (mir::Space::Register, Space::Register),
        (mir::Space::Bank, Space::Bank),
        (mir::Space::Intrinsic, Space::Intrinsic),
        (mir::Space::Condition, Space::Condition),
    ] {
        (0..).zip(known.all(from)).for_each(|(number, name)| names.insert(to, number, name));
    }
    names
}
