//! What `select` selects for: the built-in `rv64`, or a table that the user gives.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use matchjit::{
    Inc,
    builtin::mir::{Function, Module, Names},
    gisel::{Inst, Selector},
};
use matchjit_rules::{
    file_kind::{self, Wanted},
    source,
};
use matchjit_rv64 as rv64;
use matchjit_tables::{Kind, inc::feature};

use super::{CodeModel, Engine, RelocationModel, Select, banks::Banks, features, some_of};
use crate::output::note;

pub enum Target {
    Builtin(Inc, Box<rv64::Target>),
    Table(Inc, Banks),
}

impl Target {
    /// The target that the flags ask for, and the module in `text` with that target's names.
    pub fn read(flags: &Select, text: &str) -> Result<(Self, Module)> {
        let file = flags.file.display();
        let Some(table) = &flags.table else {
            if !flags.bank.is_empty() {
                note("warning: --bank has no effect without --table, since rv64 knows its banks");
            }
            let inc = Inc::parse(rv64::GISEL_TABLE)?;
            let mut module = rv64::read(text, &inc).map_err(|error| anyhow!("{file}:{error}"))?;
            let options = rv64::Options {
                code_model: flags.code_model.map(|model| match model {
                    CodeModel::Small => rv64::CodeModel::Small,
                    CodeModel::Medium => rv64::CodeModel::Medium,
                }),
                is_pic: flags.relocation_model.map(|model| model == RelocationModel::Pic),
            };
            let target = rv64::Target::new(&mut module, text, options);
            let target = target.context(file.to_string())?;
            // An explanation names the instructions that were replaced.
            let target = if flags.explain { target.keeping_handles() } else { target };
            return Ok((Self::Builtin(inc, target.into()), module));
        };
        let inc = read_table(table)?;
        let banks = Banks::new(&flags.bank, flags.register_banks.as_deref())?;
        let mut names = Names::default();
        inc.symbols().iter().for_each(|symbol| _ = names.bind(symbol));
        names.name_sub_registers(&inc)?;
        let module = Module::parse_with_banks(text, names, |name| banks.is_bank(name));
        Ok((Self::Table(inc, banks.clone()), module.map_err(|error| anyhow!("{file}:{error}"))?))
    }

    pub fn inc(&self) -> &Inc {
        let (Self::Builtin(inc, _) | Self::Table(inc, _)) = self;
        inc
    }

    pub fn is_combiner(&self) -> bool {
        self.inc().kind() == Kind::Combiner
    }

    pub fn features_of_each(&self, given: Option<&[String]>, module: &Module) -> Vec<Vec<String>> {
        let given =
            given.map(|given| given.iter().map(String::as_str).filter(|name| !name.is_empty()));
        let for_all = |names| vec![names; module.functions.len()];
        let each = match (self, given) {
            (Self::Builtin(..), None) => rv64::features(module),
            (Self::Builtin(..), Some(given)) => for_all(rv64::with_implied(given)),
            (Self::Table(inc, _), None) => {
                let each = module
                    .attributes()
                    .into_iter()
                    .map(|own| features::choose(inc.features(), own));
                let (each, assumed): (_, Vec<_>) =
                    each.map(|chosen| (chosen.on, chosen.assumed)).unzip();
                let assumed = BTreeSet::from_iter(assumed.into_iter().flatten().map(String::from));
                if !assumed.is_empty() {
                    note(format_args!(
                        "these features are assumed, since neither the IR nor --features mentions them: {}",
                        some_of(&Vec::from_iter(assumed))
                    ));
                }
                each
            }
            (Self::Table(..), Some(given)) => for_all(given.collect()),
        };
        each.into_iter().map(|names| names.into_iter().map(Into::into).collect()).collect()
    }

    /// What else `--features` could have chosen, for when instructions stay unselected.
    pub fn hint(&self, features: &[String]) -> Option<String> {
        let Self::Table(inc, _) = self else {
            let is_off = |name: &&str| !features.iter().any(|on| on == name);
            let off = Vec::from_iter(rv64::EXTENSIONS.into_iter().filter(is_off)).join(", ");
            return (!off.is_empty())
                .then(|| format!("these features were off: {off}; see --features"));
        };
        let all = inc.features().iter().zip(feature::holding(inc.features(), features).ok()?);
        let modes = all.filter_map(|(mode, is_on)| {
            let name = mode.name.as_ref().filter(|name| name.starts_with("HwMode"))?;
            Some(format!("{name}{} if {}", if is_on { " (on)" } else { "" }, mode.condition))
        });
        let modes = Vec::from_iter(modes).join("; ");
        (!modes.is_empty()).then(|| format!("--features chooses among the hardware modes: {modes}"))
    }

    pub fn selector(
        &self,
        features: &[String],
        engine: Engine,
        names: &mut Names,
    ) -> Result<Selector<Function>> {
        let engine = match engine {
            Engine::Jit => matchjit::Engine::Jit,
            Engine::Interp => matchjit::Engine::Interp,
        };
        let builder = Selector::builder(self.inc()).symbols(|symbol| names.bind(symbol));
        let builder = builder.features(features).engine(engine).builtin_layout();
        Ok(match self {
            Self::Builtin(..) => rv64::bind(builder, names).build()?,
            Self::Table(..) => builder.skip_unbound().build()?,
        })
    }

    /// Gives a bank to each class that the `pending` functions need. `rv64` has done so already.
    pub fn place_classes(
        &self,
        selector: &Selector<Function>,
        features: &[String],
        module: &mut Module,
        pending: &[usize],
    ) -> Result<()> {
        match self {
            Self::Builtin(..) => Ok(()),
            Self::Table(inc, banks) => banks.place((selector, inc, features), module, pending),
        }
    }

    /// Selects a function, and returns what stays unselected.
    pub fn select(
        &self,
        selector: &Selector<Function>,
        function: &mut Function,
        names: &Names,
    ) -> Result<Vec<Inst>> {
        if let Self::Builtin(_, target) = self {
            return Ok(target.select(selector, function, names)?);
        }
        let left = selector.select_all(function)?;
        function.finish_selection();
        Ok(left)
    }
}

fn read_table(path: &Path) -> Result<Inc> {
    file_kind::expect(path, Wanted::Inc("-gen-global-isel"))?;
    ensure!(
        !source::is_binary(path),
        "{}: select needs an .inc file, since a compiled table has lost its names and types",
        path.display()
    );
    let inc = source::read_inc(path)?;
    ensure!(
        inc.kind() != Kind::Dag,
        "{}: select needs a GlobalISel selector or combiner, but this is a dag table",
        path.display()
    );
    Ok(inc)
}
