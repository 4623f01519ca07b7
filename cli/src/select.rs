//! `matchjit select`

use std::{
    collections::{BTreeSet, HashMap, hash_map::Entry},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, ensure};
use matchjit::{
    Inc, Kind,
    builtin::mir::{Function, Module, Names, Space},
    gisel::{Bank, Builder, Selector},
};

use crate::{
    finding_if,
    output::note,
    select_explained::{Journal, texts},
    source,
};

/// Select the instructions of a .mir file, without LLVM, and print the result
#[derive(clap::Args)]
#[command(after_help = "Example:\n  matchjit select examples/dot.mir")]
pub struct Select {
    /// Machine IR as `llc -global-isel -stop-before=instruction-select` writes it
    file: PathBuf,
    /// A GlobalISel .inc file from llvm-tblgen [default: the built-in rv64]
    #[arg(long, value_name = "SOURCE")]
    table: Option<PathBuf>,
    /// Who runs the table
    #[arg(long, value_enum, default_value_t = Engine::Jit)]
    engine: Engine,
    /// The features to switch on [default: for rv64 those of each function's IR, else all]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', num_args = 0..=1, require_equals = true)]
    features: Option<Vec<String>>,
    /// Put a register class in a bank [default: the bank with the most similar name]
    #[arg(long, value_name = "CLASS=BANK", value_parser = class_and_bank)]
    bank: Vec<(String, String)>,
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

fn class_and_bank(text: &str) -> Result<(String, String)> {
    let (class, bank) = text.split_once('=').context("expected CLASS=BANK")?;
    Ok((class.to_lowercase(), bank.to_owned()))
}

impl Select {
    pub fn execute(self) -> Result<ExitCode> {
        let inc = match &self.table {
            Some(path) => selector_table(path)?,
            None => Inc::parse(matchjit_rv64::GISEL_TABLE)?,
        };
        let mut names = Names::default();
        inc.symbols().iter().for_each(|symbol| _ = names.bind(symbol));
        let (file, text) = (self.file.display(), source::read_text(&self.file)?);
        let mut module = Module::parse(&text, names).map_err(|error| anyhow!("{file}:{error}"))?;
        self.describe_machine(&inc, &mut module)?;

        let mut selectors = HashMap::new();
        let (mut unmatched, journal) = (Vec::new(), Journal::default());
        for (index, features) in self.features_of_each(&inc, &module).into_iter().enumerate() {
            let is_first = selectors.is_empty();
            let selector = match selectors.entry(features) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let selector = self.selector(&inc, new.key(), &mut module.names)?;
                    new.insert(if self.explain { journal.follow(selector) } else { selector })
                }
            };
            if is_first {
                warn_of_unbound(selector.unbound());
            }
            let texts = self.explain.then(|| texts(&module, index));
            let function = &mut module.functions[index];
            let left = match self.table {
                Some(_) => selector.select_all(&mut function.body),
                None => matchjit_rv64::select(selector, &mut function.body, &mut module.names),
            };
            let left = left.with_context(|| format!("{file}: in function {}", function.name))?;
            function.body.finish_selection();
            function.is_selected = left.is_empty();
            unmatched.push(left);
            if let Some(texts) = texts {
                journal.explain((selector, &inc), (&module, index), &file, &texts)?;
            }
        }

        let mut out = BufWriter::new(io::stdout().lock());
        write!(out, "{module}").and_then(|()| out.flush())?;
        for (function, left) in module.functions.iter().zip(&mut unmatched) {
            let printer = module.printer(function);
            left.sort_by_key(|&inst| function.line(inst));
            for &inst in &*left {
                note(format_args!(
                    "{file}:{}: no rule matches {}",
                    function.line(inst),
                    printer.instruction(inst)
                ));
            }
        }
        Ok(finding_if(unmatched.iter().any(|left| !left.is_empty())))
    }

    /// A table does not say what its classes are, so a register gets one only if there is no choice.
    fn describe_machine(&self, inc: &Inc, module: &mut Module) -> Result<()> {
        let classes =
            inc.symbols().iter().filter(|symbol| symbol.kind == matchjit::SymbolKind::Class);
        let classes: Vec<_> = classes.filter_map(|class| module.names.bind(class)).collect();
        let mut chosen = Vec::new();
        for (class, bank) in &self.bank {
            let number = module
                .names
                .find(Space::Class, class)
                .with_context(|| format!("there is no class {class}"))?;
            chosen.push((number as usize, Bank(module.names.number(Space::Bank, bank))));
        }
        module.describe_machine(|machine| {
            machine.default_class = classes.first().copied().filter(|_| classes.len() == 1);
            chosen.into_iter().for_each(|(class, bank)| machine.class_banks[class] = Some(bank));
        });
        Ok(())
    }

    fn features_of_each(&self, inc: &Inc, module: &Module) -> Vec<Vec<String>> {
        let plain = inc.features().iter().filter(|feature| feature.negated().is_none());
        let all: BTreeSet<_> = plain.map(|feature| feature.condition.as_str()).collect();
        let in_ir = module.target_features();
        let features = module.functions.iter().map(|function| {
            let listed = in_ir(&function.name).filter(|_| self.table.is_none());
            let on = all
                .iter()
                .filter(|&name| listed.as_ref().is_none_or(|listed| listed.contains(name)));
            let given =
                self.features.as_ref().map(|given| given.iter().filter(|name| !name.is_empty()));
            given.map_or_else(
                || on.map(|&name| name.to_owned()).collect(),
                |given| given.cloned().collect(),
            )
        });
        features.collect()
    }

    fn selector(
        &self,
        inc: &Inc,
        features: &[String],
        names: &mut Names,
    ) -> Result<Selector<Function>> {
        let engine = match self.engine {
            Engine::Jit => matchjit::Engine::Jit,
            Engine::Interp => matchjit::Engine::Interp,
        };
        let builder = Selector::builder(inc).symbols(|symbol| names.bind(symbol));
        let builder = builder.features(features).engine(engine).builtin_layout();
        Ok(match self.table {
            Some(_) => bind_ranges(inc, builder).skip_unbound().build()?,
            None => matchjit_rv64::bind(builder, names).build()?,
        })
    }
}

fn selector_table(path: &Path) -> Result<Inc> {
    ensure!(
        !source::is_binary(path),
        "{}: select needs an .inc file, since a compiled table has lost its names and types",
        path.display()
    );
    let inc = source::read_inc(path)?;
    let kind = inc.kind().as_str();
    ensure!(
        inc.kind() == Kind::Gisel,
        "{}: select needs a GlobalISel selector, but this is a {kind} table",
        path.display()
    );
    Ok(inc)
}

/// Binds the predicates whose names say what they do by LLVM's custom: `simm12`, `uimm5`.
fn bind_ranges<'a>(inc: &Inc, builder: Builder<'a, Function>) -> Builder<'a, Function> {
    inc.hooks().flat_map(|hook| hook.1).fold(builder, |builder, name| {
        let bits =
            |prefix| name.strip_prefix(prefix)?.parse().ok().filter(|bits| (1..64).contains(bits));
        match (bits("simm"), bits("uimm")) {
            (Some::<u32>(bits), _) => {
                builder.imm_predicate(name, move |value| matches!(value >> (bits - 1), -1 | 0))
            }
            (_, Some(bits)) => builder.imm_predicate(name, move |value| value >> bits == 0),
            _ => builder,
        }
    })
}

fn warn_of_unbound(unbound: &[String]) {
    const SHOWN: usize = 5;
    if !unbound.is_empty() {
        let more = if unbound.len() > SHOWN { ", ..." } else { "" };
        let (count, first) = (unbound.len(), unbound[..unbound.len().min(SHOWN)].join(", "));
        note(format_args!(
            "warning: {count} of the table's hooks cannot be bound, so their rules fail: {first}{more}"
        ));
    }
}
