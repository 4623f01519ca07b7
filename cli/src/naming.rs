//! Finds the names for a table: in its `.inc` file, or in the installed LLVM.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Result, ensure};
use matchjit_inspect::{Definitions, Locator, Names, Space};
use matchjit_linker::{Linked, Llvm};
use matchjit_rules::{
    definitions, object_names,
    source::{self, Loaded, Source},
};
use matchjit_tables::{
    Hook, HookKind, Kind,
    dag::{Dag, evident_result_counts},
    gisel::Gisel,
    inc::Inc,
};

use crate::output::{note, with_progress};

#[derive(clap::Args)]
pub struct Sources {
    /// The .inc file that a table was built from, for the names of its predicates and its patterns
    #[arg(long, value_name = "FILE")]
    pub inc: Vec<PathBuf>,
    /// The target's main .td file, or its records from llvm-tblgen --dump-json, for the file and
    /// line of each pattern
    #[arg(long, value_name = "FILE")]
    td: Option<PathBuf>,
    /// Another directory in which the files that --td includes are looked for
    #[arg(long, value_name = "DIR", requires = "td")]
    td_include: Vec<PathBuf>,
}

pub struct Naming<'a> {
    /// Each file, with the names of the tables that it is the source of.
    incs: Vec<(Source, Vec<String>)>,
    records: Option<Definitions>,
    llvm_config: Option<&'a Path>,
    /// The tables of the installed LLVM.
    tables: OnceLock<Vec<Loaded>>,
    linked: OnceLock<Option<Linked>>,
}

impl Sources {
    /// Reads the files, each of which must be the source of one of `tables`.
    pub fn read<'a>(
        &'a self,
        tables: &[Loaded],
        llvm_config: Option<&'a Path>,
    ) -> Result<Naming<'a>> {
        self.read_beside(tables, false, llvm_config)
    }

    /// The same, where `--rules` may bring a file with patterns too.
    pub fn read_beside<'a>(
        &'a self,
        tables: &[Loaded],
        has_rules: bool,
        llvm_config: Option<&'a Path>,
    ) -> Result<Naming<'a>> {
        let read = |file: &PathBuf| {
            let source = Source::read(file)?;
            let own = tables.iter().filter(|table| is_source(&source.inc, table));
            let own: Vec<_> = own.map(|table| table.name.clone()).collect();
            ensure!(
                !own.is_empty(),
                "{}: its table {} is none of those at hand; it must come from the same .td files and llvm-tblgen as the LLVM that --llvm-config chooses",
                file.display(),
                source.inc.name()
            );
            Ok((source, own))
        };
        let incs = self.inc.iter().map(read).collect::<Result<Vec<_>>>()?;
        ensure!(
            self.td.is_none()
                || has_rules
                || !incs.is_empty()
                || tables.iter().any(|table| table.inc().is_some()),
            "--td needs --inc too: a rule is found by its pattern, which only the .inc file has"
        );
        let records =
            self.td.as_ref().map(|file| definitions::read(file, &self.td_include, llvm_config));
        Ok(Naming {
            incs,
            records: records.transpose()?,
            llvm_config,
            tables: OnceLock::new(),
            linked: OnceLock::new(),
        })
    }
}

fn is_source(inc: &Inc, table: &Loaded) -> bool {
    match table.kind {
        Kind::Gisel | Kind::Combiner => {
            table.table::<Gisel>().is_ok_and(|table| Names::is_source_of(inc, &table))
        }
        Kind::Dag => table.table::<Dag>().is_ok_and(|table| Names::is_source_of(inc, &table)),
    }
}

/// Adds what a compiled table and its object file tell.
fn with_compiled<'a>(names: Names<'a>, table: &Loaded) -> Names<'a> {
    if table.kind == Kind::Dag {
        // A table that cannot be decoded is reported by the command that goes on to read it.
        let counts = table.table::<Dag>().ok().and_then(|table| evident_result_counts(&table).ok());
        let (mut counts, mut hooks) = (counts.unwrap_or_default(), Vec::new());
        for (id, function) in table.complex_functions().unwrap_or_default() {
            counts.insert(id, function.results as u8);
            hooks.push((Hook { kind: HookKind::ComplexPattern, id }, function.name));
        }
        return names.with_result_counts(counts).with_object(hooks, None);
    }
    let read = table.object().and_then(|object| {
        Ok((object_names::hooks(&object)?, object_names::disable_option(&object)))
    });
    let without =
        |error: &anyhow::Error| note(format_args!("target code stays without names: {error:#}"));
    let (hooks, option) = read.inspect_err(without).unwrap_or_default();
    names.with_object(hooks, option)
}

impl Naming<'_> {
    /// Takes LLVM's names from `linked`, so that no library has to be linked for them.
    pub fn with_library(self, linked: Linked) -> Self {
        Self { linked: Some(linked).into(), ..self }
    }

    /// Whether the table is, or was given, an `.inc` file.
    pub fn has_source(&self, table: &Loaded) -> bool {
        table.inc().is_some() || self.incs.iter().any(|source| source.1.contains(&table.name))
    }

    /// The `.inc` file that was given for an installed table.
    pub fn source_of(&self, table: &str) -> Option<&Source> {
        self.incs
            .iter()
            .find(|source| source.1.iter().any(|own| own == table))
            .map(|source| &source.0)
    }

    pub fn names<'a>(&'a self, table: &'a Loaded) -> Names<'a> {
        let locator = self.records.as_ref().map(|records| records as &dyn Locator);
        if let Some(inc) = table.inc() {
            return Names::of_inc(inc).with_locator(locator);
        }
        let installed = self.installed(table).unwrap_or_default();
        let names = Names::of_release(table.release).with_lines(&installed).with_locator(locator);
        if let Some((source, bound)) = table.bound() {
            let locator = source.records.as_ref().map(|own| own as &dyn Locator).or(locator);
            let mut names =
                names.with_source(&source.inc).with_code(&source.code).with_locator(locator);
            // LLVM has named only the nodes that are in the installed table.
            for (symbol, &number) in source.inc.symbols().iter().zip(&bound.numbers) {
                if symbol.is_dag_node() && names.find(Space::Node, number).is_none() {
                    names.insert(Space::Node, number, &symbol.name.to_ascii_lowercase());
                }
            }
            return names.with_first_offset(bound.first_offset);
        }
        let names = with_compiled(names, table);
        match self.source_of(&table.name) {
            Some(source) => names.with_source(&source.inc).with_code(&source.code),
            None => names,
        }
    }

    /// The installed LLVM's names for a table. Only a running LLVM knows them, so they are saved
    /// when the hooked library is linked.
    fn installed(&self, table: &Loaded) -> Option<String> {
        // A file may be from another build of LLVM, whose numbers mean other things.
        let load = || source::load(None, self.llvm_config).unwrap_or_default();
        table.is_installed(|| self.tables.get_or_init(load)).then_some(())?;
        let link =
            || with_progress(|progress| Linked::get(&Llvm::find(self.llvm_config)?, progress));
        let without =
            |error: &anyhow::Error| note(format_args!("numbers stay without names: {error:#}"));
        let linked = self.linked.get_or_init(|| link().inspect_err(without).ok());
        linked.as_ref()?.names(table.installed_name()).inspect_err(without).ok()
    }
}
