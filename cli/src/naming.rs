//! Finds the names for a table: in its `.inc` file, or in the installed LLVM.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Result, ensure};
use matchjit_inspect::Names;
use matchjit_linker::{Linked, Llvm};
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel, inc::Inc};

use crate::{
    output::{note, with_progress},
    source::{self, Loaded},
};

#[derive(clap::Args)]
pub struct Sources {
    /// The .inc file that a table was built from, for the names of its predicates and its patterns
    #[arg(long, value_name = "FILE")]
    inc: Vec<PathBuf>,
}

pub struct Naming<'a> {
    /// Each file, with the names of the tables that it is the source of.
    incs: Vec<(Inc, Vec<String>)>,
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
        let read = |file: &PathBuf| {
            let inc = source::read_inc(file)?;
            let own = tables.iter().filter(|table| is_source(&inc, table));
            let own: Vec<_> = own.map(|table| table.name.clone()).collect();
            ensure!(
                !own.is_empty(),
                "{}: its table {} is none of those at hand; it must come from the same .td files and llvm-tblgen",
                file.display(),
                inc.name()
            );
            Ok((inc, own))
        };
        Ok(Naming {
            incs: self.inc.iter().map(read).collect::<Result<_>>()?,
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

impl Naming<'_> {
    /// Takes LLVM's names from `linked`, so that no library has to be linked for them.
    pub fn with_library(self, linked: Linked) -> Self {
        Self { linked: Some(linked).into(), ..self }
    }

    pub fn names<'a>(&'a self, table: &'a Loaded) -> Names<'a> {
        if let Some(inc) = table.inc() {
            return Names::of_inc(inc);
        }
        let names =
            Names::of_release(table.release).with_lines(&self.installed(table).unwrap_or_default());
        match self.incs.iter().find(|(_, own)| own.contains(&table.name)) {
            Some((inc, _)) => names.with_source(inc),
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
        linked.as_ref()?.names(&table.name).inspect_err(without).ok()
    }
}
