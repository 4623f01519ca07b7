//! Changes the installed LLVM's rules, as `--disable-rule`, `--rules` and `--table` ask.

mod complex;
mod hooks;
mod intrinsics;
mod kinds;
mod operands;
mod predicates;
mod symbols;
mod td;
mod types;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use matchjit_linker::{CHANGES_VARIABLE, FIRINGS_FILE, Linked, Llvm, USED_SUFFIX, table_file};
use matchjit_protocol::changes::{ADDED, Bound, Changes, fingerprint};
use matchjit_tables::{
    Format, HookKind, Kind, Rule,
    dag::Dag,
    gisel::Gisel,
    inc::{
        Inc,
        stamp::{PLAIN, PREFIX},
    },
};
use tempfile::TempDir;

use self::{complex::Complex, symbols::Installed};
use crate::{
    note,
    source::{Loaded, Source},
};

/// How many of the names that cannot be bound are listed.
const MAX_LISTED: usize = 12;

/// The changes to each table, by its name.
#[derive(Clone, Default)]
pub struct ChangeSet {
    tables: BTreeMap<String, Changes>,
    /// Of every installed table.
    fingerprints: BTreeMap<String, u64>,
}

impl ChangeSet {
    /// Whether no table is changed.
    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    /// The changes to an installed table, which may be none so far.
    pub fn of(&mut self, table: &str) -> &mut Changes {
        let installed = self.fingerprints[table];
        self.tables.entry(table.into()).or_insert(Changes { installed, ..Changes::default() })
    }

    /// Says which changed tables no process has called. `directory` is what `apply` has returned.
    pub fn note_unused(&self, directory: &TempDir) {
        let is_used = |table: &str| directory.path().join(table_file(table) + USED_SUFFIX).exists();
        for table in self.tables.keys().filter(|table| !is_used(table)) {
            note(format_args!(
                "the changes to {table} had no effect, since the command never called that table"
            ));
        }
    }

    /// Tells a command of the changes, if there are any. The directory must outlive the command.
    pub fn apply(&self, command: &mut Command) -> Result<Option<TempDir>> {
        if self.is_empty() {
            return Ok(None);
        }
        ensure!(!are_inherited(), "an enclosing matchjit changes the rules already");
        let directory = TempDir::with_prefix("matchjit-changes-")?;
        fs_err::write(directory.path().join(FIRINGS_FILE), "")?;
        for (table, changes) in &self.tables {
            fs_err::write(directory.path().join(table_file(table)), changes.to_bytes())?;
        }
        command.env(CHANGES_VARIABLE, std::path::absolute(directory.path())?);
        Ok(Some(directory))
    }
}

/// Whether this process runs under a matchjit that changes rules.
pub fn are_inherited() -> bool {
    std::env::var_os(CHANGES_VARIABLE).is_some_and(|directory| !directory.is_empty())
}

/// The changes that a user asks for.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The rules that never match, each as `TABLE@OFFSET`.
    pub disabled: &'a [String],
    /// The files whose rules are tried first, each as `TABLE=FILE.td` or `TABLE=FILE.inc`.
    pub added: &'a [String],
    /// The files that take a table's place, as `TABLE=FILE.inc`.
    pub replacements: &'a [String],
}

impl Request<'_> {
    /// Binds the files to the installed LLVM, and makes the same changes to `tables`. `bases` are
    /// the `.inc` files of installed tables.
    pub fn bind(
        &self,
        tables: &mut Vec<Loaded>,
        bases: &[PathBuf],
        linked: &Linked,
        llvm_config: Option<&Path>,
    ) -> Result<ChangeSet> {
        let fingerprints = tables
            .iter()
            .map(|table| (table.name.clone(), fingerprint(table.bytes().unwrap_or_default())));
        let mut set = ChangeSet { tables: BTreeMap::new(), fingerprints: fingerprints.collect() };
        if [self.disabled, self.added, self.replacements].concat().is_empty() {
            return Ok(set);
        }
        let llvm = Llvm::find(llvm_config)?;
        let bases = bases.iter().filter(|_| !self.replacements.is_empty());
        let bases = bases.map(|file| Source::read(file)).collect::<Result<Vec<_>>>()?;
        let files = self
            .replacements
            .iter()
            .map(|word| (word, true))
            .chain(self.added.iter().map(|word| (word, false)));
        for (word, replaces) in files {
            let (name, file) = word.split_once('=').with_context(|| {
                format!("{word}: expected TABLE=FILE.inc, or for --rules TABLE=FILE.td")
            })?;
            let position = position(tables, name, linked)?;
            let table = &tables[position];
            let changes = set.of(&table.name);
            let slot = if replaces { &mut changes.replacement } else { &mut changes.added };
            ensure!(
                slot.is_none(),
                "{file}: {name} has such a file already; put all its rules into one"
            );
            let describe = |text| Installed::new(&llvm, table.release, text);
            let mut installed = describe(linked.names(&table.name)?);
            let complex = if replaces { Vec::new() } else { complex::of(table, &installed)? };
            let mut source = if td::is_td(file.as_ref()) && !replaces {
                let variants = linked.names_by_width(&table.name).map(|text| text.map(describe));
                td::compile(
                    file.as_ref(),
                    table,
                    &llvm,
                    &variants.collect::<Result<Vec<_>>>()?,
                    &complex,
                )?
            } else {
                Source::read(file.as_ref())?
            };
            if !replaces && source.inc.kind() == Kind::Gisel {
                td::consult_sources(&mut source, &llvm);
                if let Some(rule) = source.inc.name_sub_registers()? {
                    let pattern =
                        source.inc.pattern(rule).map_or(rule.to_string(), matchjit_inspect::tidy);
                    bail!(
                        "{file}: the sub-registers of {pattern} are plain numbers, and their names cannot be told"
                    );
                }
            }
            let base = replaces.then(|| base_of(table, &bases, &mut installed)).transpose()?;
            let bound = bind(&source, table, base, &complex, &mut installed)
                .with_context(|| format!("{file} cannot be bound to {name}"))?;
            *slot = Some(bound.clone());
            if replaces {
                tables[position] = table.beside(table.name.clone(), source, bound);
            } else {
                tables.push(table.beside(format!("{ADDED}{}", table.name), source, bound));
            }
        }
        self.disable(tables, linked, &mut set)?;
        Ok(set)
    }

    fn disable(&self, tables: &mut [Loaded], linked: &Linked, set: &mut ChangeSet) -> Result<()> {
        let mut by_table = BTreeMap::<_, Vec<u32>>::new();
        for word in self.disabled {
            let parts =
                word.rsplit_once('@').and_then(|(name, offset)| Some((name, offset.parse().ok()?)));
            let (name, offset) = parts.with_context(|| format!("{word}: expected TABLE@OFFSET"))?;
            by_table
                .entry(tables[position(tables, name, linked)?].name.clone())
                .or_default()
                .push(offset);
        }
        for (name, offsets) in by_table {
            let mut unknown = offsets.clone();
            for table in tables.iter_mut().filter(|table| table.installed_name() == name) {
                let rules = table.rules()?;
                unknown.retain(|&offset| !rules.contains(&Rule(offset)));
                for &offset in offsets.iter().filter(|&&offset| rules.contains(&Rule(offset))) {
                    for copy in
                        table.copies(Rule(offset))?.iter().filter(|copy| !offsets.contains(&copy.0))
                    {
                        note(format_args!(
                            "{name}@{} is a commuted copy of the same pattern as {name}@{offset}, and stays on",
                            copy.0
                        ));
                    }
                }
                table.disabled.clone_from(&offsets);
            }
            if let Some(offset) = unknown.first() {
                bail!(
                    "{name} has no rule @{offset}; offsets are those that explain, profile and dump print for this LLVM"
                );
            }
            set.of(&name).disabled.extend(offsets);
        }
        Ok(())
    }
}

fn position(tables: &[Loaded], name: &str, linked: &Linked) -> Result<usize> {
    let name = name.trim_start_matches("llvm:").trim_start_matches(ADDED);
    let position = tables.iter().position(|table| table.name == name);
    let position = position
        .with_context(|| format!("LLVM has no table {name:?}; `matchjit list` shows them all"))?;
    ensure!(linked.is_hooked(name), "{name} is not hooked, so its rules cannot be changed");
    Ok(position)
}

/// The one of `bases` that, bound to the installed LLVM, is `table` op for op.
fn base_of<'a>(
    table: &Loaded,
    bases: &'a [Source],
    installed: &mut Installed<'_>,
) -> Result<&'a Source> {
    let mut causes = Vec::new();
    for base in bases {
        installed.learn_nodes(&base.inc, table.bytes().unwrap_or_default());
        let compare = if table.kind == Kind::Dag { compare::<Dag> } else { compare::<Gisel> };
        match compare(table, &base.inc, &installed.numbers(&base.inc)?) {
            Ok(()) => return Ok(base),
            Err(cause) => causes.push(format!(
                "{}: this is not the installed {}: {cause}",
                base.file.display(),
                table.name
            )),
        }
    }
    ensure!(!causes.is_empty(), "--table needs --inc with the unedited file of {}", table.name);
    bail!("{}; it must come from the same .td files and llvm-tblgen", causes.join("\n"))
}

/// Fails with the first difference.
fn compare<F: Format>(table: &Loaded, base: &Inc, numbers: &[Option<u32>]) -> Result<()> {
    ensure!(base.size() == table.size(), "it has {} bytes, and not {}", base.size(), table.size());
    if let Some(unknown) = numbers.iter().position(Option::is_none) {
        bail!("there is no {}", base.symbols()[unknown]);
    }
    let (own, other) =
        (table.table::<F>()?, base.bind::<F>(|symbol| numbers[symbol], &BTreeSet::new())?);
    ensure!(own.root_count() == other.root_count(), "it has other roots");
    for id in own.root_ids() {
        ensure!(own.opcodes(id).eq(other.opcodes(id)), "it has other roots");
        let [own, other] = [own.decode(id)?, other.decode(id)?].map(|root| {
            // In LLVM 19 a macro lacks parentheses, and so adds 512 to `Define|Dead`. That is the flag
            // `renamable`, which means nothing before registers are allocated.
            root.to_string().replace("flags=530 ", "flags=18 ")
        });
        if let Some((own, other)) = own.lines().zip(other.lines()).find(|(own, other)| own != other)
        {
            bail!("it has `{}` for `{}`", other.trim(), own.trim());
        }
    }
    Ok(())
}

fn bind(
    source: &Source,
    table: &Loaded,
    base: Option<&Source>,
    complex: &[Complex],
    installed: &mut Installed<'_>,
) -> Result<Bound> {
    let inc = &source.inc;
    ensure!(
        inc.kind() == table.kind,
        "it is a {} table, and not a {} one",
        inc.kind().as_str(),
        table.kind.as_str()
    );
    // Such a table has its intrinsics as plain numbers. LLVM 20 and 21 can write the same text.
    let releases = [inc.release().number(), table.release.number()];
    ensure!(
        inc.kind() != Kind::Dag || releases[0] == releases[1] || releases == [21, 20],
        "it is from the llvm-tblgen of {}, and this is {}",
        inc.release(),
        table.release
    );
    let numbers = installed.numbers(inc)?;
    let unknown = inc.symbols().iter().zip(&numbers).filter(|entry| entry.1.is_none());
    let mut missing = Vec::from_iter(unknown.map(|(symbol, _)| symbol.to_string()));
    let mut tests = predicates::tests(source, table.release);
    let hooks =
        hooks::ids(source, base, &numbers, complex, |hook| tests.contains_key(hook), &mut missing);
    tests.retain(|hook, _| !hooks.contains_key(hook));
    let features = hooks::features(source, base, installed, &mut missing);
    if !missing.is_empty() {
        let more = missing
            .len()
            .checked_sub(MAX_LISTED + 1)
            .map(|rest| format!("\n  and {} more", rest + 1));
        missing.truncate(MAX_LISTED);
        bail!(
            "the installed LLVM does not have\n  {}{}",
            missing.join("\n  "),
            more.unwrap_or_default()
        );
    }
    let is_old =
        |name| base.is_some_and(|base| base.inc.doubtful_fragments().any(|old| old.0 == name));
    if let Some((name, _)) = inc.doubtful_fragments().find(|fragment| !is_old(fragment.0)) {
        bail!(
            "the fragment {name} may have C++, which TableGen drops without a trace since the fragment \
             also sets HasOneUse, IsLoad or the like; if it has none, give the .td file instead, \
             or say so with a first line \
             `{PREFIX}{PLAIN}: {name}` in the file"
        );
    }
    let first_offset = if base.is_some() { 0 } else { table.size() as u32 };
    let numbers = numbers.into_iter().flatten().collect();
    let guards = BTreeMap::new();
    let mut bound =
        Bound { inc: inc.to_bytes(), numbers, hooks, tests, features, guards, first_offset };
    if inc.kind() == Kind::Dag && base.is_none() {
        types::guard(inc, &mut bound, table.release)?;
    }
    let parts = bound.hooks.iter().filter(|own| own.0.kind == HookKind::ComplexPattern);
    let parts = parts
        .filter_map(|(hook, &id)| Some((hook.id, complex.iter().find(|own| own.id == id)?.parts?)));
    operands::check(inc, &bound, base.map(|_| table), &parts.collect(), installed)?;
    kinds::check(inc, base.map(|base| &base.inc), installed)?;
    base.map_or(Ok(()), |base| operands::check_sub_registers(inc, &base.inc))?;
    intrinsics::check(source, base, installed)?;
    Ok(bound)
}
