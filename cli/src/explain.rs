//! `matchjit explain`

use std::{
    ffi::OsString,
    io::{self, Write},
    os::unix::ffi::OsStrExt,
    path::Path,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use matchjit_engine::observe::Attempt;
use matchjit_inspect::{Explainer, Names, Wording};
use matchjit_linker::{Engine, Event, Record};
use matchjit_tables::{Kind, dag::Dag, gisel::Gisel};

use crate::{
    library::{self, Uncached, run_on},
    naming::Sources,
    output::{finding_if, note},
    run::command_of,
    source::{self, Loaded},
};

/// The near misses that are shown for one instruction, unless more are asked for.
pub const MISSES: usize = 3;

/// Run a command, and say for each instruction of a function which rule won and why others did not
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  matchjit explain --function main --opcode G_ADD -- llc -global-isel program.ll"
)]
pub struct Explain {
    /// The function, by the name that it has in the IR
    #[arg(long, value_name = "NAME")]
    function: OsString,
    /// Only this table [default: all, but of combiners only the combines that apply]
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// Only instructions or nodes with this opcode, such as G_ADD or load
    #[arg(long, value_name = "NAME")]
    opcode: Option<String>,
    /// The most near misses for each instruction
    #[arg(long, value_name = "N", default_value_t = MISSES)]
    misses: usize,
    #[command(flatten)]
    sources: Sources,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Explain {
    pub fn execute(self, llvm_config: Option<&Path>) -> Result<ExitCode> {
        let tables = source::load(None, llvm_config)?;
        let wanted = self.table.as_deref().map(|name| name.trim_start_matches("llvm:"));
        let is_wanted = |table: &&Loaded| wanted.is_none_or(|name| name == table.name);
        ensure!(
            tables.iter().any(|table| is_wanted(&table)),
            "LLVM has no table {:?}; `matchjit list` shows them all",
            wanted.unwrap_or_default()
        );
        let naming = self.sources.read(&tables, llvm_config)?;
        let mut command = command_of(&self.command)?;
        let linked = library::for_command(&command, Uncached::Link, llvm_config)?;
        let record = Record::Explain(self.function.as_bytes());
        let finished = run_on(&linked, &mut command, Engine::Interp, record)?;
        let naming = naming.with_library(linked);
        let (events, function) = (finished.report.events::<Attempt>()?, self.function.display());
        if !finished.status.success() {
            note(format_args!("the command ended with {}", finished.status));
        }
        ensure!(
            !events.is_empty(),
            "no table was asked about a function {function}. Its name may be mangled, it may have been inlined, \
             or FastISel may have selected it (see -fast-isel=false)"
        );

        let mut texts = Vec::new();
        for table in tables
            .iter()
            .filter(is_wanted)
            .filter(|t| events.iter().any(|event| event.table == t.name))
        {
            let names = &naming.names(table);
            texts.extend(match table.kind {
                Kind::Gisel | Kind::Combiner => self.texts::<Gisel>(table, names, &events)?,
                Kind::Dag => self.texts::<Dag>(table, names, &events)?,
            });
        }
        ensure!(
            !texts.is_empty(),
            "of the {} matches in {function}, none has that table and opcode",
            events.len()
        );
        texts.sort();
        io::stdout().write_all(
            Vec::from_iter(texts.into_iter().map(|text| text.1)).join("\n").as_bytes(),
        )?;
        Ok(finding_if(!finished.status.success()))
    }

    /// The text of each of this table's events that should be shown, with its index in `events`.
    fn texts<F: Wording>(
        &self,
        loaded: &Loaded,
        names: &Names<'_>,
        events: &[Event<Attempt>],
    ) -> Result<Vec<(usize, String)>> {
        let table = loaded.table::<F>()?;
        let opcodes = self
            .opcode
            .as_ref()
            .map(|name| Vec::from_iter(names.numbers(F::ROOTS, name).chain(name.parse())));
        let shows_failures = loaded.kind != Kind::Combiner || self.table.is_some();
        let is_shown = |Event { table, what, .. }: &Event<Attempt>| {
            *table == loaded.name
                && opcodes.as_ref().is_none_or(|opcodes| opcodes.contains(&what.opcode))
                && (shows_failures || what.winner.is_some())
        };
        let mut explainer = Explainer::new(&table, names);
        let shown = events.iter().enumerate().filter(|(_, event)| is_shown(event));
        shown
            .map(|(position, Event { table, place, what })| {
                Ok((
                    position,
                    format!("{table}: {place}\n{}", explainer.explain(what, self.misses)?),
                ))
            })
            .collect()
    }
}
