//! Generates `matchjit`'s tables from a TableGen file, in `build.rs`.
//!
//! ```no_run
//! fn main() -> Result<(), matchjit_build::Error> {
//!     matchjit_build::Target::new("toy.td").gisel("ToyGenGlobalISel.inc").write("target.rs")
//! }
//! ```
//!
//! Commit the `.inc` file. It starts with hashes of its sources, and is generated again when they
//! change. So only those who edit the `.td` file need LLVM, and for the others a stale file is an error.
//! Delete it to have another release of LLVM generate it.
//!
//! Use the Rust code with `include!(concat!(env!("OUT_DIR"), "/target.rs"))`. It has these items:
//!
//! | item | what it is |
//! | --- | --- |
//! | `gisel()`, `dag()`, `combiner()` | each table that was asked for, as a `matchjit::Inc` that was parsed at build time |
//! | `enum Opcode` | your instructions, with or without a pattern |
//! | `enum Class` | your register classes |
//! | `enum Feature` | the `Predicate`s that a table asks for, except negations |
//!
//! Each enum has `ALL`, `name` and `from_name`. A builder's `types` takes a `Class`, and its `features`
//! a `Feature`.
//!
//! | variable | default |
//! | --- | --- |
//! | `MATCHJIT_TBLGEN` | the first of `llvm-tblgen-22` to `-19` and `llvm-tblgen` in `PATH`; empty means none |
//! | `MATCHJIT_LLVM_INCLUDE` | the `include` directory beside that program's `bin` |

mod definitions;
mod dump;
mod error;
mod instructions;
mod rust;
mod stamp;
mod tblgen;
#[cfg(test)]
mod tests;

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use matchjit_tables::inc::{Inc, UNOPTIMISED};

pub use crate::error::Error;
use crate::{
    error::Cause,
    stamp::Stamp,
    tblgen::{Output, TableGen},
};

/// A `.td` file, and the tables to make of it. Paths are relative to the package.
#[derive(Clone, Debug)]
#[must_use]
pub struct Target {
    source: PathBuf,
    includes: Vec<PathBuf>,
    tables: Vec<Table>,
    denies_skipped: bool,
}

#[derive(Clone, Debug)]
struct Table {
    /// The name of the generated function that returns it.
    function: &'static str,
    options: Vec<String>,
    file: PathBuf,
}

impl Table {
    /// Parses the table, so that the program need not. Returns the file of its bytes.
    fn write_binary(&self, output: &Path) -> Result<PathBuf, Cause> {
        let inc = Inc::parse(&fs_err::read_to_string(&self.file)?);
        let inc = inc.map_err(|error| Cause::Table(self.file.clone(), error))?;
        let binary = output.with_added_extension(self.function);
        fs_err::write(&binary, inc.to_bytes())?;
        Ok(binary)
    }
}

impl Target {
    /// Starts with no table.
    pub fn new(td: impl Into<PathBuf>) -> Self {
        Self { source: td.into(), includes: Vec::new(), tables: Vec::new(), denies_skipped: false }
    }

    /// Keeps a GlobalISel selector's table in the file `inc`.
    pub fn gisel(self, inc: impl Into<PathBuf>) -> Self {
        self.table("gisel", &["-gen-global-isel", "-warn-on-skipped-patterns"], inc.into())
    }

    /// Keeps a SelectionDAG table in the file `inc`.
    pub fn dag(self, inc: impl Into<PathBuf>) -> Self {
        self.table("dag", &["-gen-dag-isel"], inc.into())
    }

    /// Keeps the table of the `GICombiner` called `name` in the file `inc`.
    pub fn combiner(self, name: &str, inc: impl Into<PathBuf>) -> Self {
        let options = ["-gen-global-isel-combiner", &format!("-combiners={name}")];
        self.table("combiner", &options, inc.into())
    }

    fn table(mut self, function: &'static str, options: &[&str], file: PathBuf) -> Self {
        self.tables.retain(|table| table.function != function);
        let options = options.iter().map(|&option| option.into()).collect();
        self.tables.push(Table { function, options, file });
        self
    }

    /// Adds a directory in which `include` looks, after that of the `.td` file.
    pub fn include(mut self, directory: impl Into<PathBuf>) -> Self {
        self.includes.push(directory.into());
        self
    }

    /// Makes a pattern that TableGen skips an error. It is a warning otherwise.
    pub fn deny_skipped(mut self) -> Self {
        self.denies_skipped = true;
        self
    }

    /// Brings the tables up to date, and writes the Rust code to the file `name` in `OUT_DIR`.
    ///
    /// # Errors
    ///
    /// If TableGen refuses the `.td` file or would drop the C++ of a `PatFrag`, or a table is stale and there is no `llvm-tblgen`.
    pub fn write(&self, name: impl AsRef<Path>) -> Result<(), Error> {
        let output = Path::new(&env::var_os("OUT_DIR").ok_or(Cause::NoOutDir)?).join(name);
        let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let target = self.relative_to(&package);
        let code = target.generate(TableGen::find()?.as_ref(), &output, &mut io::stdout())?;
        Ok(fs_err::write(output, code).map_err(Cause::Io)?)
    }

    /// Only brings the tables up to date, which needs no build script. Paths are relative to the
    /// working directory.
    ///
    /// # Errors
    ///
    /// As for [`Target::write`].
    pub fn update(&self) -> Result<(), Error> {
        let tblgen = TableGen::find()?;
        let refresh = |table| self.refresh(table, tblgen.as_ref()).map(drop);
        Ok(self.tables.iter().try_for_each(refresh)?)
    }

    /// An absolute path in a table's stamp would make it stale in every other checkout.
    fn relative_to(&self, package: &Path) -> Self {
        let relative = |path: &PathBuf| match path.strip_prefix(package) {
            Ok(inner) if inner.as_os_str().is_empty() => ".".into(),
            inner => inner.unwrap_or(path).to_owned(),
        };
        let includes = self.includes.iter().map(relative).collect();
        Self { source: relative(&self.source), includes, ..self.clone() }
    }

    /// Returns the Rust code for the file `output`, and writes the tables that it includes beside that.
    /// Instructions for Cargo go to `cargo`.
    fn generate(
        &self,
        tblgen: Option<&TableGen>,
        output: &Path,
        cargo: &mut impl Write,
    ) -> Result<String, Cause> {
        for variable in tblgen::VARIABLES {
            writeln!(cargo, "cargo::rerun-if-env-changed={variable}")?;
        }
        let stamps = self.tables.iter().map(|table| self.refresh(table, tblgen));
        let stamps = stamps.collect::<Result<Vec<_>, _>>()?;
        for (table, stamp) in self.tables.iter().zip(&stamps) {
            for file in stamp.sources().chain([table.file.as_path()]) {
                writeln!(cargo, "cargo::rerun-if-changed={}", file.display())?;
            }
            let skipped = Vec::from_iter(stamp.values(stamp::SKIPPED));
            if self.denies_skipped && !skipped.is_empty() {
                return Err(Cause::Skipped(skipped.join("\n")));
            }
            skipped.iter().try_for_each(|line| writeln!(cargo, "cargo::warning={line}"))?;
        }
        let binaries = self.tables.iter().map(|table| table.write_binary(output));
        Ok(rust::code(&self.tables, &stamps, &binaries.collect::<Result<Vec<_>, _>>()?))
    }

    /// Runs TableGen, and again without its optimiser if that has broken the table.
    fn readable(&self, table: &Table, tblgen: &TableGen) -> Result<(Output, Inc), Cause> {
        let mut output = tblgen.run(self, &table.options)?;
        let mut inc = Inc::parse(&output.text);
        if inc.as_ref().is_err_and(|error| error.to_string().contains(UNOPTIMISED)) {
            output = tblgen.run(self, &[&table.options[..], &[UNOPTIMISED.into()]].concat())?;
            inc = Inc::parse(&output.text);
        }
        Ok((output, inc.map_err(|error| Cause::Table(self.source.clone(), error))?))
    }

    /// Generates the table if its file is stale.
    fn refresh(&self, table: &Table, tblgen: Option<&TableGen>) -> Result<Stamp, Cause> {
        let includes = self.includes.iter().map(|directory| format!("-I={}", directory.display()));
        let mut command = Vec::from_iter(table.options.iter().cloned().chain(includes));
        command.push(self.source.display().to_string());
        let why = match Stamp::of_current(&table.file, &command.join(" ")) {
            Ok(stamp) => return Ok(stamp),
            Err(why) => why,
        };
        let tblgen = tblgen.ok_or_else(|| Cause::Stale { file: table.file.clone(), why })?;
        let start = SystemTime::now();
        let (output, inc) = self.readable(table, tblgen)?;
        let mut stamp = Stamp::new(&command.join(" "), &output)?;
        output.skipped.iter().for_each(|line| stamp.add(stamp::SKIPPED, line));
        definitions::add(&tblgen.run(self, &["--dump-json".into()])?.text, &inc, &mut stamp)?;
        // If a source was saved meanwhile, the stamp may have its new hash beside the old table.
        for source in &output.sources {
            if (start..SystemTime::now()).contains(&fs_err::metadata(source)?.modified()?) {
                return self.refresh(table, Some(tblgen));
            }
        }
        stamp.write(&table.file, &output.text)?;
        Ok(stamp)
    }
}
