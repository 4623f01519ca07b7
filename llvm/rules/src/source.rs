//! Loads the tables that a SOURCE argument names.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use matchjit_inspect::{Definitions, Names, Wording, copies, patterns};
use matchjit_linker::Llvm;
use matchjit_linker::archive;
use matchjit_protocol::changes::{ADDED, Bound};
use matchjit_tables::{
    Format, Hook, HookKind, Kind, Release, Rule, StepKind, Table, dag::Dag, gisel::Gisel, inc::Inc,
    limits,
};
use rayon::prelude::*;

use crate::{
    complex_functions::{self, Function},
    file_kind::{self, Wanted},
};

/// What a SOURCE argument can be, for `--help`.
pub const HELP: &str = "An .inc file from llvm-tblgen, an .a or .o file, or llvm:NAME for a table of the installed LLVM";

const INC: Wanted = Wanted::Inc("-gen-global-isel");

/// A table, which may not have been checked yet.
pub struct Loaded {
    /// The target and the role, such as `aarch64/gisel`.
    pub name: String,
    /// What it is for.
    pub kind: Kind,
    /// The release whose encoding it has.
    pub release: Release,
    /// The offsets of the rules that are left out.
    pub disabled: Vec<u32>,
    contents: Contents,
    file: PathBuf,
    is_from_llvm: bool,
}

enum Contents {
    Bytes(Vec<u8>),
    Inc(Box<Inc>),
    Bound(Box<Source>, Bound),
}

/// An `.inc` file, with what only its text tells.
pub struct Source {
    /// Its table and names.
    pub inc: Inc,
    /// The C++ of its hooks.
    pub code: BTreeMap<Hook, String>,
    /// From [`Inc::feature_bits`].
    pub feature_bits: Vec<Option<u32>>,
    /// Where it was read from.
    pub file: PathBuf,
    /// The places of its patterns, if that was a `.td` file.
    pub records: Option<Definitions>,
}

impl Source {
    /// Reads and parses a file.
    pub fn read(file: &Path) -> Result<Self> {
        Self::parse(file, &read_text(file, INC)?)
    }

    /// Parses the text of an `.inc` file.
    pub fn parse(file: &Path, text: &str) -> Result<Self> {
        let inc = parse_inc(file, text)?;
        Ok(Self {
            code: inc.code(text),
            feature_bits: inc.feature_bits(text),
            records: None,
            inc,
            file: file.into(),
        })
    }

    /// For each rule, a text that is the same in another file only if the rule matches and makes the same.
    pub fn fingerprints(&self) -> Result<BTreeMap<Rule, String>> {
        fn of<F: Wording>(source: &Source) -> Result<BTreeMap<Rule, String>> {
            let (table, names) = (source.inc.table::<F>()?, Names::of_inc(&source.inc));
            let all = patterns(&table, table.root_ids(), &names, |_| true)?;
            Ok(all.into_iter().map(|(rule, pattern)| (rule, pattern.text)).collect())
        }
        if self.inc.kind() == Kind::Dag { of::<Dag>(self) } else { of::<Gisel>(self) }
    }
}

impl Loaded {
    /// What an error in the table is prefixed with.
    pub fn place(&self) -> String {
        format!("{}: {}", self.file.display(), self.name)
    }

    /// The table, without the rules that are left out.
    pub fn table<F: Format>(&self) -> Result<Table<F>> {
        let mut table = self.whole()?;
        table.exclude(self.disabled.iter().copied());
        Ok(table)
    }

    /// The table with all its rules.
    pub fn whole<F: Format>(&self) -> Result<Table<F>> {
        Ok(match &self.contents {
            Contents::Bytes(bytes) => Table::new(bytes.clone(), self.release)?,
            Contents::Inc(inc) => inc.table()?,
            Contents::Bound(source, bound) => bound.table(&source.inc)?,
        })
    }

    /// A table from a file that is bound to the same LLVM as this one.
    pub fn beside(&self, name: String, source: Source, bound: Bound) -> Self {
        let (file, contents) = (source.file.clone(), Contents::Bound(source.into(), bound));
        Self { name, contents, file, disabled: Vec::new(), ..*self }
    }

    /// What [`Loaded::beside`] was given.
    pub fn bound(&self) -> Option<(&Source, &Bound)> {
        if let Contents::Bound(source, bound) = &self.contents {
            Some((source, bound))
        } else {
            None
        }
    }

    /// The name of the table that it is, or that it adds rules to.
    pub fn installed_name(&self) -> &str {
        self.name.trim_start_matches(ADDED)
    }

    /// Verifies it, and lists its rules.
    pub fn rules(&self) -> Result<BTreeSet<Rule>> {
        Ok(if self.kind == Kind::Dag {
            self.table::<Dag>()?.rules()?
        } else {
            self.table::<Gisel>()?.rules()?
        })
    }

    /// The other rules that come from the same pattern as `rule`.
    pub fn copies(&self, rule: Rule) -> Result<Vec<Rule>> {
        let mut names = Names::of_release(self.release);
        if let Some((source, bound)) = self.bound() {
            names = names.with_source(&source.inc).with_first_offset(bound.first_offset);
        }
        Ok(if self.kind == Kind::Dag {
            copies(&self.whole::<Dag>()?, &names, rule)?
        } else {
            copies(&self.whole::<Gisel>()?, &names, rule)?
        })
    }

    /// The functions of a compiled SelectionDAG table's complex patterns, as far as they can be told.
    pub fn complex_functions(&self) -> Result<BTreeMap<u16, Function>> {
        let (table, mut ids) = (self.whole::<Dag>()?, BTreeSet::new());
        for id in table.root_ids() {
            table.decode(id)?.walk(|step| {
                let StepKind::Op(op) = &step.kind else { return };
                ids.extend(
                    Dag::hook(op)
                        .filter(|hook| hook.kind == HookKind::ComplexPattern)
                        .map(|hook| hook.id),
                );
            });
        }
        Ok(complex_functions::find(&self.object()?, ids)?)
    }

    fn verifies_as(&self, release: Release) -> bool {
        fn verifies<F: Format>(bytes: &[u8], release: Release) -> bool {
            Table::<F>::new(bytes.to_vec(), release).and_then(|table| table.rules()).is_ok()
        }
        let verifies = if self.kind == Kind::Dag { verifies::<Dag> } else { verifies::<Gisel> };
        self.bytes().is_some_and(|bytes| verifies(bytes, release))
    }

    /// Its bytes, if it was compiled into an object file.
    pub fn bytes(&self) -> Option<&[u8]> {
        if let Contents::Bytes(bytes) = &self.contents { Some(bytes) } else { None }
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        match &self.contents {
            Contents::Bytes(bytes) => bytes.len(),
            Contents::Inc(inc) => inc.size(),
            Contents::Bound(source, _) => source.inc.size(),
        }
    }

    /// Whether it was taken from the installed LLVM, and not from a file that the user named.
    pub fn is_from_llvm(&self) -> bool {
        self.is_from_llvm
    }

    /// Whether it is one of the tables that `installed` gives.
    pub fn is_installed<'a>(&self, installed: impl FnOnce() -> &'a [Self]) -> bool {
        self.is_from_llvm || installed().iter().any(|other| other.bytes() == self.bytes())
    }

    /// The object file that a compiled table is in, read again.
    pub fn object(&self) -> Result<Vec<u8>> {
        let contents = fs_err::read(&self.file)?;
        let own = archive::find(&contents)?.into_iter().find(|found| found.name == self.name);
        Ok(own.with_context(|| format!("{} is gone", self.place()))?.object.to_vec())
    }

    /// The names that came with the table.
    pub fn inc(&self) -> Option<&Inc> {
        if let Contents::Inc(inc) = &self.contents { Some(inc) } else { None }
    }
}

fn installed_name(source: &Path) -> Option<&str> {
    source.to_str()?.strip_prefix("llvm:")
}

/// Whether `source` names compiled tables.
pub fn is_binary(source: &Path) -> bool {
    installed_name(source).is_some()
        || source.extension().is_some_and(|extension| extension == "a" || extension == "o")
}

/// The tables of `source`, or all those of the installed LLVM, by name.
pub fn load(source: Option<&Path>, llvm_config: Option<&Path>) -> Result<Vec<Loaded>> {
    let wanted = source.and_then(installed_name);
    source.into_iter().try_for_each(|file| file_kind::expect(file, Wanted::Table))?;
    let mut tables = match (source, wanted) {
        (Some(file), None) if is_binary(file) => load_compiled(file, llvm_config)?,
        (Some(file), None) => {
            let inc = read_inc(file)?;
            let (name, kind, release) = (inc.name().to_owned(), inc.kind(), inc.release());
            let (contents, file) = (Contents::Inc(inc.into()), file.to_owned());
            vec![Loaded {
                name,
                kind,
                release,
                disabled: Vec::new(),
                contents,
                file,
                is_from_llvm: false,
            }]
        }
        _ => load_installed(&Llvm::find(llvm_config)?)?,
    };
    tables.sort_by(|a, b| a.name.cmp(&b.name));
    if let Some(wanted) = wanted {
        tables.retain(|table| table.name == wanted);
        ensure!(!tables.is_empty(), "LLVM has no table {wanted:?}; `matchjit list` shows them all");
    }
    Ok(tables)
}

fn load_installed(llvm: &Llvm) -> Result<Vec<Loaded>> {
    let (release, files) = (llvm.release()?, llvm.table_archives()?);
    let tables = files.par_iter().map(|file| read_archive(file, release));
    let tables = tables.collect::<Result<Vec<_>>>()?.into_iter().flatten();
    Ok(tables.map(|table| Loaded { is_from_llvm: true, ..table }).collect())
}

/// A compiled table does not say which release it is from. Unless the user does, it is taken to be
/// the newest under which all of the file's tables verify.
fn load_compiled(file: &Path, llvm_config: Option<&Path>) -> Result<Vec<Loaded>> {
    let named = llvm_config.map(|config| Llvm::find(Some(config))?.release()).transpose()?;
    let mut tables = read_archive(file, named.unwrap_or(Release::LATEST))?;
    ensure!(!tables.is_empty(), "{}: there is no match table in it", file.display());
    if named.is_none() {
        let mut newest_first = Release::ALL.iter().copied().rev();
        let fitting =
            newest_first.find(|&release| tables.par_iter().all(|table| table.verifies_as(release)));
        tables.iter_mut().for_each(|table| table.release = fitting.unwrap_or(table.release));
    }
    Ok(tables)
}

/// Fails if a file is missing.
pub fn expect_there(file: &Path) -> Result<()> {
    ensure!(
        file.try_exists().unwrap_or(true),
        "{}: the file is missing (No such file or directory)",
        file.display()
    );
    Ok(())
}

/// The text of a file, unless that is too large or plainly not what is `wanted`.
pub fn read_text(file: &Path, wanted: Wanted) -> Result<String> {
    file_kind::expect(file, wanted)?;
    expect_there(file)?;
    let limit = limits::TEXT_BYTES as u64;
    ensure!(
        fs_err::metadata(file)?.len() < limit,
        "{}: the file is larger than {limit} bytes",
        file.display()
    );
    Ok(fs_err::read_to_string(file)?)
}

/// Reads and parses an `.inc` file.
pub fn read_inc(file: &Path) -> Result<Inc> {
    parse_inc(file, &read_text(file, INC)?)
}

fn parse_inc(file: &Path, text: &str) -> Result<Inc> {
    Inc::parse(text).map_err(|error| anyhow!("{}:{error}", file.display()))
}

fn read_archive(file: &Path, release: Release) -> Result<Vec<Loaded>> {
    let contents = fs_err::read(file)?;
    let found = archive::find(&contents).with_context(|| file.display().to_string())?;
    let load = |found: archive::Found<'_>| Loaded {
        name: found.name,
        kind: found.kind,
        release,
        disabled: Vec::new(),
        contents: Contents::Bytes(found.bytes.to_vec()),
        file: file.to_owned(),
        is_from_llvm: false,
    };
    Ok(found.into_iter().map(load).collect())
}
