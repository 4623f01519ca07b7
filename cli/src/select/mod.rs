//! `matchjit select`

mod banks;
mod combine;
mod explained;
mod features;
mod leftovers;
mod target;

use std::{
    collections::{HashMap, hash_map::Entry},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use matchjit::{
    Walk,
    gisel::{Inst, Ir, Type},
};
use matchjit_mir::{Function, MirOperand, Module, ModuleFunction};
use matchjit_rules::{file_kind::Wanted, source};

use self::{explained::Journal, leftovers::Leftovers, target::Target};
use crate::output::{finding_if, note};

const STOP_LATER: &str = "stop llc later, with `-global-isel -stop-before=instruction-select`";

/// Select the instructions of a .mir file, without LLVM, and print the result
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit select examples/dot.mir")]
pub struct Select {
    /// Machine IR as `llc -global-isel -stop-before=instruction-select` writes it, or - for standard input
    file: PathBuf,
    /// A GlobalISel selector or combiner from llvm-tblgen [default: the built-in rv64]
    #[arg(long, value_name = "SOURCE")]
    table: Option<PathBuf>,
    /// Who runs the table
    #[arg(long, value_enum, default_value_t = Engine::Jit)]
    engine: Engine,
    /// The features to switch on [default: those of each function's IR, and for --table all that it does not deny]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', num_args = 0..=1)]
    features: Option<Vec<String>>,
    /// Put a register class of --table in a bank; repeatable
    #[arg(long, value_name = "CLASS=BANK", value_parser = class_and_bank)]
    bank: Vec<(String, String)>,
    /// The banks of all classes of --table, from `llvm-tblgen -gen-register-bank`
    #[arg(long, value_name = "FILE.inc", requires = "table")]
    register_banks: Option<PathBuf>,
    /// For rv64, as given to llc [default: as the file's IR says, else small]
    #[arg(long, value_enum, conflicts_with = "table")]
    code_model: Option<CodeModel>,
    /// For rv64, as given to llc [default: as the file's IR says, else static]
    #[arg(long, value_enum, conflicts_with = "table")]
    relocation_model: Option<RelocationModel>,
    /// Say on standard error which rule won for each instruction, and why others did not
    #[arg(long)]
    explain: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    /// Native code
    Jit,
    /// The interpreter
    Interp,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CodeModel {
    Small,
    Medium,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum RelocationModel {
    Static,
    Pic,
}

fn class_and_bank(text: &str) -> Result<(String, String)> {
    let (class, bank) = text.split_once('=').context("expected CLASS=BANK")?;
    Ok((class.to_lowercase(), bank.to_owned()))
}

impl Select {
    pub fn execute(mut self) -> Result<ExitCode> {
        let text = if self.file == Path::new("-") {
            self.file = "<stdin>".into();
            let limit = matchjit_tables::limits::TEXT_BYTES;
            let text = io::read_to_string(io::stdin().take(limit as u64)).context("<stdin>")?;
            ensure!(text.len() < limit, "<stdin>: it is larger than {limit} bytes");
            text
        } else {
            source::read_text(&self.file, Wanted::Mir)?
        };
        let file = self.file.display();
        let (target, mut module) = Target::read(&self, &text)?;
        let pending = self.pending(&target, &mut module, &text)?;
        let features = target.features_of_each(self.features.as_deref(), &module);

        let mut selectors = HashMap::new();
        let (mut leftovers, journal) = (Leftovers::default(), Journal::default());
        let mut is_unsettled = false;
        for &index in &pending {
            let is_first = selectors.is_empty();
            let selector = match selectors.entry(&features[index]) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let selector = target.selector(new.key(), self.engine, &mut module.names)?;
                    new.insert(if self.explain { journal.follow(selector) } else { selector })
                }
            };
            if is_first {
                warn_of_unbound(selector.unbound());
                target
                    .place_classes(selector, &features[index], &mut module, &pending)
                    .with_context(|| file.to_string())?;
            }
            let texts = self.explain.then(|| explained::texts(&module, index));
            let function = &mut module.functions[index];
            let context = format!("{file}: in function {}", function.name);
            if !target.is_combiner() {
                let left = target.select(selector, &mut function.body, &module.names);
                let left = left.context(context)?;
                function.is_selected = left.is_empty();
                leftovers.add(&module, index, &left);
            } else if let Some(last) =
                combine::run(selector, &mut function.body).context(context)?
            {
                is_unsettled = true;
                note(format_args!("{file}:{}", last.message(function, target.inc())));
            }
            if let Some(texts) = texts {
                journal.explain((selector, target.inc()), (&module, index), &file, &texts)?;
            }
        }

        let mut out = BufWriter::new(io::stdout().lock());
        write!(out, "{module}").and_then(|()| out.flush())?;
        let is_incomplete = leftovers.report(&file, self.table.is_none());
        if let Some(&first) = pending.first().filter(|_| is_incomplete) {
            target.hint(&features[first]).into_iter().for_each(note);
        }
        Ok(finding_if(is_incomplete || is_unsettled))
    }

    /// The functions that the table is to run on. The others will be printed as they were read.
    fn pending(&self, target: &Target, module: &mut Module, text: &str) -> Result<Vec<usize>> {
        let (file, mut pending, mut abandoned) = (self.file.display(), Vec::new(), Vec::new());
        for (index, function) in module.functions.iter_mut().enumerate() {
            let is_abandoned = function.key("failedISel") == Some("true");
            if is_abandoned || function.is_selected || is_past_selection(function) {
                abandoned.extend(is_abandoned.then(|| function.name.clone()));
                function.keep_as_read(text);
            } else {
                pending.push(index);
            }
        }
        if abandoned.is_empty() && module.functions.iter().all(|f| f.body.block_count() == 0) {
            bail!(
                "{file}: no function has a block, so this is from before regbankselect; {STOP_LATER}"
            );
        }
        for function in pending.iter().map(|&index| &module.functions[index]) {
            if let Some(inst) = first_without_bank(function).filter(|_| !target.is_combiner()) {
                bail!(
                    "{file}:{}: function {} is from before regbankselect, since a register here has \
                     no bank; {STOP_LATER}",
                    function.line(inst),
                    function.name
                );
            }
        }
        if !abandoned.is_empty() {
            note(format_args!(
                "{file}: functions marked failedISel pass through, for `llc -global-isel-abort=0` \
                 to compile from their IR: {}",
                some_of(&abandoned)
            ));
        }
        Ok(pending)
    }
}

fn instructions(function: &Function) -> impl Iterator<Item = Inst> {
    (0..function.block_count()).flat_map(|block| function.backwards(block))
}

fn regs(function: &Function, inst: Inst) -> impl Iterator<Item = matchjit::gisel::Reg> {
    function[inst].operands().iter().flat_map(MirOperand::as_reg)
}

/// Whether it has nothing generic and does not claim to await selection, like SelectionDAG's output.
fn is_past_selection(function: &ModuleFunction) -> bool {
    let body = &function.body;
    function.key("regBankSelected") != Some("true")
        && body.registers().iter().all(|register| register.ty == Type::NONE)
        && !instructions(body).any(|inst| body.is_generic(inst))
}

/// The first instruction that defines a typed register with neither a bank nor a class.
fn first_without_bank(function: &ModuleFunction) -> Option<Inst> {
    let body = &function.body;
    let is_bare = |reg| {
        let register = body.register(reg).filter(|register| register.ty != Type::NONE);
        register.is_some_and(|register| register.bank().is_none() && register.class.is_none())
    };
    let defs = instructions(body).flat_map(|inst| regs(body, inst)).filter(|&reg| is_bare(reg));
    defs.filter_map(|reg| body.def(reg)).min_by_key(|&inst| function.line(inst))
}

/// The first few of a list of names.
fn some_of(names: &[String]) -> String {
    const SHOWN: usize = 5;
    let first = names[..names.len().min(SHOWN)].join(", ");
    match names.len().saturating_sub(SHOWN) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

fn warn_of_unbound(unbound: &[String]) {
    if !unbound.is_empty() {
        note(format_args!(
            "warning: {} of the table's hooks cannot be bound, so their rules fail: {}",
            unbound.len(),
            some_of(unbound)
        ));
    }
}
