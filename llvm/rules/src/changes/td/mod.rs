//! Makes a table from a `.td` file, which may hold nothing but patterns.
//!
//! TableGen runs twice. The first time it only lists the records, with the instructions declared
//! bare. Their operands are then declared to suit the patterns, and it writes the table.

mod declarations;
mod layout;
mod uses;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use matchjit_inspect::{Definitions, Dump};
use matchjit_linker::Llvm;
use matchjit_tables::{Kind, Release};
use tempfile::TempDir;

use self::{declarations::Declarations, uses::Uses};
use super::{complex::Complex, symbols::Installed};
use crate::{
    file_kind::Wanted,
    note,
    source::{Loaded, Source, read_text},
};

const TARGET: &str = "llvm/Target/Target.td";
const FRAGMENTS: &str = "llvm/Target/TargetSelectionDAG.td";
const COMBINES: &str = "llvm/Target/GlobalISel/Combine.td";
/// Is defined for a release before 22, whose `Target.td` asks for less.
const OLD_RELEASE: &str = "BEFORE_LLVM_22";
/// A source with more macros than this is not consulted, since each choice of them has to be tried.
const MAX_MACROS: usize = 3;
/// The name of the combiner that is made of a file's combines.
const COMBINER: &str = "AddedCombines";

/// The table of a file. `variants` are what LLVM says of the target for each width of pointers, and
/// the first whose types suit the patterns is taken.
pub fn compile(
    file: &Path,
    table: &Loaded,
    llvm: &Llvm,
    variants: &[Installed<'_>],
    complex: &[Complex],
) -> Result<Source> {
    let tablegen = TableGen::new(file, table.release, llvm)?;
    if table.kind == Kind::Gisel {
        tablegen.keep_code_of_fragments()?;
    }
    let attempts = variants.iter().map(|installed| tablegen.table(table.kind, installed, complex));
    let (source, warnings) = first_success(attempts)?;
    if !warnings.is_empty() {
        note(format_args!("llvm-tblgen says of {}:\n{warnings}", file.display()));
    }
    let in_table = source.inc.patterns().map(|own| own.1);
    for place in source.records.as_ref().map(|own| own.unused(in_table)).unwrap_or_default() {
        if table.kind != Kind::Combiner
            && !warnings.contains(&format!("{}:", place.split(' ').next().unwrap_or(place)))
        {
            note(format_args!(
                "{place}: llvm-tblgen has made no rule of this pattern; its types may contradict each other"
            ));
        }
    }
    Ok(source)
}

/// Clears the doubt that an `.inc` file's fragments have lost their C++, if the `.td` file that it was
/// made from lies beside it or in the current directory.
pub fn consult_sources(source: &mut Source, llvm: &Llvm) {
    let Some(name) = source.inc.doubtful_fragments().next().map(|own| own.0.to_owned()) else {
        return;
    };
    let directories = [Path::new(".").join(&source.file).with_file_name(""), ".".into()];
    let entries = directories.iter().flat_map(std::fs::read_dir).flatten().flatten();
    let files = entries.map(|entry| entry.path()).filter(|file| is_td(file));
    let patterns =
        |own: &Source| BTreeSet::from_iter(own.inc.patterns().map(|own| own.1.to_owned()));
    let mut verdicts = Vec::new();
    for file in BTreeSet::from_iter(files.flat_map(std::fs::canonicalize)) {
        let Ok(tablegen) = llvm.release().and_then(|own| TableGen::new(&file, own, llvm)) else {
            continue;
        };
        if !tablegen.is_whole() || words(&tablegen.text).all(|word| word != name) {
            continue;
        }
        // The table may have been made with a `-D` that gives a fragment its C++.
        let conditions = tablegen.text.lines().filter(|line| line.trim_start().starts_with("#if"));
        let mut macros = BTreeSet::from_iter(conditions.filter_map(|line| words(line).nth(1)));
        macros.remove(OLD_RELEASE);
        if macros.len() > MAX_MACROS {
            return;
        }
        let with_code = |choice: usize| {
            let chosen = macros.iter().enumerate().filter(|own| choice >> own.0 & 1 == 1);
            let defines = String::from_iter(chosen.map(|own| format!("#define {}\n", own.1)));
            let run = |flag| Some(tablegen.run(&defines, "", &[flag]).ok()?.0);
            let made = Source::parse(&file, &run("-gen-global-isel")?).ok()?;
            (patterns(&made) == patterns(source)).then_some(())?;
            fragments_with_code(source, &Dump::parse(&run("--dump-json")?).ok()?).ok()
        };
        verdicts.extend((0..1 << macros.len()).filter_map(with_code));
    }
    if !verdicts.is_empty() {
        trust_other_fragments(source, &verdicts.concat());
    }
}

/// The first of some attempts that succeeds, or else the first error.
fn first_success<T>(mut attempts: impl Iterator<Item = Result<T>>) -> Result<T> {
    let first = attempts.next().context("LLVM has said nothing of the target")?;
    first.or_else(|error| attempts.find(Result::is_ok).unwrap_or(Err(error)))
}

/// Whether a file is named as TableGen's input.
pub fn is_td(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "td")
}

fn fragments_with_code(source: &Source, records: &Dump<'_>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for (name, _) in source.inc.doubtful_fragments() {
        let is_plain =
            records.get(name)?["PredicateCode"].as_str().is_some_and(|code| code.trim().is_empty());
        names.extend((!is_plain).then(|| name.to_owned()));
    }
    Ok(names)
}

fn trust_other_fragments(source: &mut Source, with_code: &[String]) {
    let all = source.inc.doubtful_fragments().map(|own| own.0.to_owned());
    let plain = Vec::from_iter(all.filter(|name| !with_code.contains(name)));
    source.inc = source.inc.clone().with_plain_fragments(plain);
}

/// The names and numbers of a text, also those in strings.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_')
        .filter(|word| !word.is_empty())
}

/// Runs the installed `llvm-tblgen` on one file.
struct TableGen<'a> {
    file: &'a Path,
    release: Release,
    program: PathBuf,
    headers: PathBuf,
    /// Has a copy of the file, and what is put around it.
    directory: TempDir,
    /// The text of the file and of the user's files that it includes, without comments.
    text: String,
    included: BTreeSet<String>,
}

impl<'a> TableGen<'a> {
    fn new(file: &'a Path, release: Release, llvm: &Llvm) -> Result<Self> {
        let directory = TempDir::with_prefix("matchjit-rules-")?;
        let (mut text, mut included) = (String::new(), BTreeSet::new());
        let mut pending = vec![file.to_owned()];
        while let Some(next) = pending.pop() {
            let own = read_text(&next, Wanted::Inc("-gen-dag-isel"))?;
            // TableGen cannot read a byte-order mark.
            let own = own.trim_start_matches('\u{feff}');
            if next.parent() == file.parent() {
                fs_err::write(directory.path().join(next.file_name().unwrap_or_default()), own)?;
            }
            for line in own.lines().map(|line| line.split("//").next().unwrap_or_default()) {
                text.extend([line, "\n"]);
                let name = line
                    .trim_start()
                    .strip_prefix("include")
                    .and_then(|rest| rest.split('"').nth(1));
                let new = name.filter(|&name| included.insert(name.to_owned()));
                pending
                    .extend(new.map(|name| file.with_file_name(name)).filter(|own| own.is_file()));
            }
        }
        let program = Path::new(&llvm.query(&["--bindir"])?).join("llvm-tblgen");
        Ok(Self {
            file,
            release,
            program,
            headers: llvm.query(&["--includedir"])?.into(),
            directory,
            text,
            included,
        })
    }

    /// Whether the file declares a target of its own.
    fn is_whole(&self) -> bool {
        self.included.contains(TARGET)
    }

    /// Makes a fragment's C++ for SelectionDAG its C++ for GlobalISel too, unless it has some for that.
    /// TableGen would skip its patterns or drop the code, whereas matchjit can read much of it.
    fn keep_code_of_fragments(&self) -> Result<()> {
        let text = fs_err::read_to_string(self.headers.join(FRAGMENTS))?;
        let text = text
            .replace("code GISelPredicateCode = [{}];", "code GISelPredicateCode = PredicateCode;");
        let copy = self.directory.path().join(FRAGMENTS);
        fs_err::create_dir_all(copy.with_file_name(""))?;
        Ok(fs_err::write(copy, text)?)
    }

    /// The table, and TableGen's warnings.
    fn table(
        &self,
        kind: Kind,
        installed: &Installed<'_>,
        complex: &[Complex],
    ) -> Result<(Source, String)> {
        let declarations = Declarations::new(installed, self.release, kind, complex, &self.text);
        let before = |uses: &Uses| {
            let combines = kind == Kind::Combiner && !self.included.contains(COMBINES);
            let combines =
                if combines { format!("include \"{COMBINES}\"\n") } else { String::new() };
            if self.is_whole() {
                String::new()
            } else {
                format!("include \"{TARGET}\"\n{}{combines}", declarations.text(uses))
            }
        };
        let json = self.run(&before(&Uses::default()), "", &["--dump-json"])?.0;
        let records = Dump::parse(&json)?;
        let (after, flags) = match kind {
            Kind::Dag => (String::new(), "-gen-dag-isel".into()),
            Kind::Gisel => (
                declarations::matchers(&records, complex)?,
                "-gen-global-isel -warn-on-skipped-patterns".into(),
            ),
            Kind::Combiner => {
                let (after, name) = self.combiner(&records)?;
                (after, format!("-gen-global-isel-combiner -combiners={name}"))
            }
        };
        let (mut uses, flags) = (Uses::of(&records)?, Vec::from_iter(flags.split(' ')));
        let widths = if uses.has_mixed_operand() { &[32, 64, 16, 8][..] } else { &[32] };
        let attempts = widths.iter().map(|&bits| {
            uses.mixed_bits = bits;
            self.run(&before(&uses), &after, &flags)
        });
        let (text, warnings) = first_success(attempts)?;
        // Each rule has its pattern in a comment.
        let has_rules =
            [" => ", "// Dst: ", "Combiner Rule #"].iter().any(|mark| text.contains(mark));
        ensure!(has_rules, "{}: it gives no rule\n{warnings}", self.file.display());
        let mut source = Source::parse(self.file, &text)
            .context("in the table that llvm-tblgen has made of it")?;
        let with_code = fragments_with_code(&source, &records)?;
        trust_other_fragments(&mut source, &with_code);
        source.records = Some(Definitions::parse(json.as_bytes())?);
        Ok((source, warnings))
    }

    /// What has to be added to the file so that it has a combiner, and that combiner's name.
    fn combiner(&self, records: &Dump<'_>) -> Result<(String, String)> {
        match records.names("GICombiner") {
            [only] => return Ok((String::new(), only.clone())),
            [] => {}
            all => bail!("{}: it has several combiners: {}", self.file.display(), all.join(", ")),
        }
        let is_own = |rule: &serde_json::Value| {
            !rule["!locs"]
                .as_array()
                .and_then(|all| all.last()?.as_str())
                .is_some_and(|place| place.starts_with("Combine.td:"))
        };
        let own = records.instances("GICombineRule")?.into_iter().filter(is_own);
        let names = Vec::from_iter(own.map(|rule| format!("!cast<GICombine>({})", rule["!name"])));
        Ok((
            format!("def {COMBINER} : GICombiner<\"{COMBINER}\", [{}]>;\n", names.join(", ")),
            COMBINER.into(),
        ))
    }

    /// The output and the messages, for the file with some text around it.
    fn run(&self, before: &str, after: &str, flags: &[&str]) -> Result<(String, String)> {
        let (directory, own) = (self.directory.path(), self.file.with_file_name(""));
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let name = name.replace('\\', "\\\\").replace('"', "\\\"");
        fs_err::write(
            directory.join("matchjit-declarations.td"),
            format!("{before}include \"{name}\"\n{after}"),
        )?;
        let mut command = Command::new(&self.program);
        command.current_dir(directory).arg("matchjit-declarations.td").args(flags);
        command
            .arg("-I")
            .arg(std::path::absolute(Path::new(".").join(&own))?)
            .arg("-I")
            .arg(&self.headers);
        command.args((self.release < Release::Llvm22).then(|| format!("-D{OLD_RELEASE}")));
        let output =
            command.output().with_context(|| format!("cannot run {}", self.program.display()))?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let lines = messages.lines().filter(|line| !line.starts_with("Included from matchjit-"));
        let messages =
            Vec::from_iter(lines.take_while(|line| !line.starts_with("PLEASE submit"))).join("\n");
        ensure!(
            output.status.success(),
            "{}: llvm-tblgen has failed\n{messages}",
            self.file.display()
        );
        Ok((String::from_utf8(output.stdout)?, messages))
    }
}
