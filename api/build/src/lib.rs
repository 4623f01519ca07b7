//! Turns a TableGen file and an IR into machine instructions and a selector, in `build.rs`.
//!
//! ```no_run
//! # mod ir { #[derive(matchjit::Ir)] pub enum Inst { Nop, Halt } }
//! // `#[path = "src/ir.rs"] mod ir;` gives the build script the program's own IR.
//! fn main() -> Result<(), matchjit_build::Error> {
//!     matchjit_build::Target::new("toy.td").selector::<ir::Inst>().write("target.rs")
//! }
//! ```
//!
//! Commit the `.inc` file that it writes. That starts with hashes of its sources, and is generated again when they
//! change. So only those who edit the `.td` file need LLVM, and for the others a stale file is an error.
//! Delete it to have another release of LLVM generate it.
//!
//! Use the Rust code with `include!(concat!(env!("OUT_DIR"), "/target.rs"))`. It has these items:
//!
//! | item | what it is |
//! | --- | --- |
//! | `selector()` | the selector, whose code was compiled for Cargo's target and is linked into the program |
//! | `builder(&table)` | a builder for the same selector, to compile or interpret it at run time |
//! | `enum MachineInst` | your instructions with their operands, as `matchjit::machine` describes |
//! | `trait Hooks` | the Rust functions that the `.td` file names, if there are any |
//! | `MachineInst::encode`, `trait Encoding` | with [`Target::encoder`], the bits of an instruction |
//! | `enum Register`, `enum SubRegister` | your physical registers, and their parts |
//! | `enum Opcode`, `enum Class` | your instructions and your register classes |
//! | `enum Feature` | the `Predicate`s that a table asks for, except negations |
//! | `gisel()`, `dag()`, `combiner()` | each table that was asked for, as a `matchjit::Inc` that was parsed at build time |
//!
//! Without [`Target::selector`] there are only the last three rows. Each enum without data has `ALL`, `name` and
//! `from_name`. A builder's `types` takes a `Class`, and its `features` a `Feature`.
//!
//! | variable | default |
//! | --- | --- |
//! | `MATCHJIT_TBLGEN` | the first of `llvm-tblgen-22` to `-19` and `llvm-tblgen` in `PATH`; empty means none |
//! | `MATCHJIT_LLVM_INCLUDE` | the `include` directory beside that program's `bin` |

mod definitions;
mod dump;
mod encoder;
mod error;
mod facts;
mod hooks;
mod instructions;
mod machine;
mod machine_code;
mod rust;
mod selector;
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
    dump::Dump,
    error::Cause,
    facts::Facts,
    selector::Destination,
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
    selector: selector::Options,
}

#[derive(Clone, Debug)]
struct Table {
    /// The name of the generated function that returns it.
    function: &'static str,
    options: Vec<String>,
    file: PathBuf,
}

impl Table {
    /// Parses the table, so that the program need not. Returns it, and the file of its bytes.
    fn write_binary(&self, output: &Path) -> Result<(Inc, PathBuf), Cause> {
        let inc = Inc::parse(&fs_err::read_to_string(&self.file)?);
        let inc = inc.map_err(|error| Cause::Table(self.file.clone(), error))?;
        let binary = output.with_added_extension(self.function);
        fs_err::write(&binary, inc.to_bytes())?;
        Ok((inc, binary))
    }
}

impl Target {
    /// Starts with no table.
    pub fn new(td: impl Into<PathBuf>) -> Self {
        Self {
            source: td.into(),
            includes: Vec::new(),
            tables: Vec::new(),
            denies_skipped: false,
            selector: Default::default(),
        }
    }

    /// Generates the machine instructions, and compiles a selector from instructions `I` to those. Unless
    /// [`gisel`](Self::gisel) names another file, the table is kept beside the `.td` file.
    pub fn selector<I: matchjit::Ir>(mut self) -> Self {
        self.selector.shape = Some(I::SHAPE);
        let file = self.source.with_extension("inc");
        if self.tables.iter().any(|table| table.function == "gisel") {
            self
        } else {
            self.gisel(file)
        }
    }

    /// Switches features on for the selector: each by its code, or by the name of its definition.
    pub fn features(mut self, features: impl IntoIterator<Item: Into<String>>) -> Self {
        self.selector.features.extend(features.into_iter().map(Into::into));
        self
    }

    /// Lists the only hooks that the program implements, and drops the rules that need others. That is
    /// how to use a part of one of LLVM's own targets.
    pub fn hooks(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.selector.hooks.get_or_insert_default().extend(names.into_iter().map(Into::into));
        self
    }

    /// Drops the rules that the selector cannot use, which are an error otherwise.
    pub fn skip_unbound(mut self) -> Self {
        self.selector.skips_unbound = true;
        self
    }

    /// Gives these instructions a variant, although no rule for the IR may make them. Those that derive from
    /// the prelude's `Inst` always have one.
    pub fn keep(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.selector.kept.extend(names.into_iter().map(Into::into));
        self
    }

    /// Generates `MachineInst::encode` from each instruction's `Inst` bits, for a machine whose instructions
    /// have one width. The trait `Encoding` has a method for each `EncoderMethod` that an operand names.
    pub fn encoder(mut self) -> Self {
        self.selector.has_encoder = true;
        self
    }

    /// Adds the hook `block_starts`, for an IR that has a table of its blocks and no labels.
    pub fn block_starts(mut self) -> Self {
        self.selector.has_block_starts = true;
        self
    }

    /// Generates only `builder` and not `selector`, for features that are known only at run time, or for a
    /// machine that Cranelift cannot compile for.
    pub fn compile_at_run_time(mut self) -> Self {
        self.selector.compiles_at_run_time = true;
        self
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
    /// If TableGen refuses the `.td` file or would drop the C++ of a `PatFrag`, or a table is stale and
    /// there is no `llvm-tblgen`. Also for a mistake in the IR's description, which it names with its place.
    pub fn write(&self, name: impl AsRef<Path>) -> Result<(), Error> {
        let output = Path::new(&env::var_os("OUT_DIR").ok_or(Cause::NoOutDir)?).join(name);
        let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let target = self.relative_to(&package);
        let destination =
            Destination { output: &output, triple: &env::var("TARGET").unwrap_or_default() };
        let code = target.generate(TableGen::find()?.as_ref(), &destination, &mut io::stdout())?;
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

    /// Returns the Rust code for a destination, and writes the files that it includes beside that.
    /// Instructions for Cargo go to `cargo`.
    fn generate(
        &self,
        tblgen: Option<&TableGen>,
        destination: &Destination<'_>,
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
            let list = destination
                .output
                .with_added_extension(table.function)
                .with_added_extension("skipped");
            fs_err::write(&list, skipped.join("\n"))?;
            tblgen::summary(&skipped, &list)
                .iter()
                .try_for_each(|line| writeln!(cargo, "cargo::warning={line}"))?;
        }
        let binaries = self.tables.iter().map(|table| table.write_binary(destination.output));
        let (incs, binaries): (Vec<_>, Vec<_>) = binaries.collect::<Result<_, _>>()?;
        let gisel = self.tables.iter().position(|table| table.function == "gisel");
        let selector = |(shape, at): (_, usize)| {
            selector::code(&self.selector, shape, (&incs[at], &stamps[at]), destination, cargo)
        };
        let machine = self.selector.shape.zip(gisel).map(selector).transpose()?;
        Ok(rust::code(&self.tables, &stamps, &binaries, machine))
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
        let has_facts = table.function == "gisel";
        command.extend(
            self.selector.kept.iter().filter(|_| has_facts).map(|name| format!("-keep={name}")),
        );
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
        let json = tblgen.run(self, &["--dump-json".into()])?.text;
        let all = Dump::parse(&json)?;
        definitions::add(&all, &inc, &mut stamp)?;
        if has_facts {
            let listing = tblgen
                .run(self, &["-gen-register-info".into(), "-register-info-debug".into()])?
                .messages;
            Facts::new(&all, &listing, &inc, &self.selector.kept)?.write(&all, &mut stamp)?;
            definitions::add_places(&json, &inc, &mut stamp)?;
        }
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
