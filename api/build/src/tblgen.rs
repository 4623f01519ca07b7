//! Finds and runs `llvm-tblgen`.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Target, error::Cause};

pub const VARIABLES: [&str; 2] = ["MATCHJIT_TBLGEN", "MATCHJIT_LLVM_INCLUDE"];
const NAMES: [&str; 5] =
    ["llvm-tblgen-22", "llvm-tblgen-21", "llvm-tblgen-20", "llvm-tblgen-19", "llvm-tblgen"];

/// The prelude's name and text.
pub const PRELUDE: (&str, &str) = ("matchjit.td", include_str!("../matchjit.td"));

pub struct TableGen {
    program: PathBuf,
    /// Where LLVM's own `.td` files are.
    include: PathBuf,
}

pub struct Output {
    pub text: String,
    /// What it has printed to its standard error.
    pub messages: String,
    pub has_prelude: bool,
    /// The files that were read, except LLVM's own and the prelude.
    pub sources: Vec<PathBuf>,
    /// The files that would have been read in the place of one of those, if they existed.
    pub absent: Vec<PathBuf>,
    /// The place of each pattern that is not in the table, with the reason.
    pub skipped: Vec<String>,
}

impl TableGen {
    pub fn find() -> Result<Option<Self>, Cause> {
        let [program, include] = VARIABLES.map(env::var_os);
        let program = match program {
            Some(name) if name.is_empty() => None,
            Some(name) => Some(which::which(&name).map_err(|_| Cause::NoProgram(name.into()))?),
            None => NAMES.iter().find_map(|name| which::which(name).ok()),
        };
        let Some(program) = program else { return Ok(None) };
        let installed = fs_err::canonicalize(&program)?;
        let prefix = installed.ancestors().nth(2).unwrap_or(&installed);
        Ok(Some(Self {
            program,
            include: include.map_or_else(|| prefix.join("include"), Into::into),
        }))
    }

    pub fn run(&self, target: &Target, options: &[String]) -> Result<Output, Cause> {
        let headers = std::fs::read_to_string(self.include.join("llvm/Target/Target.td"));
        let headers = headers.map_err(|_| Cause::NoHeaders(self.include.clone()))?;
        let scratch = tempfile::tempdir()?;
        let prelude = scratch.path().join(PRELUDE.0);
        fs_err::write(&prelude, PRELUDE.1)?;
        let [text, dependencies] = ["output", "dependencies"].map(|name| scratch.path().join(name));
        let own = target.source.parent().filter(|directory| !directory.as_os_str().is_empty());
        let mut command = Command::new(&self.program);
        let directories =
            Vec::from_iter(own.into_iter().chain(target.includes.iter().map(AsRef::as_ref)));
        for directory in directories.iter().copied().chain([scratch.path(), &self.include]) {
            command.arg("-I").arg(directory);
        }
        command.args(
            headers
                .contains("RemapAllTargetPseudoPointerOperands")
                .then_some("-DMATCHJIT_REMAP_POINTERS"),
        );
        command.args(options).arg("-o").arg(&text).arg("-d").arg(&dependencies);
        let result = command.arg(&target.source).output()?;
        let messages =
            String::from_utf8_lossy(&result.stderr).replace(&*prelude.to_string_lossy(), PRELUDE.0);
        if !result.status.success() {
            return Err(Cause::TableGen {
                program: self.program.clone(),
                status: result.status,
                messages,
            });
        }
        let included = prerequisites(&fs_err::read_to_string(dependencies)?);
        let mut sources = vec![target.source.clone()];
        let llvm = self.include.join("llvm");
        let has_prelude = included.contains(&prelude);
        sources.extend(
            included.into_iter().filter(|file| !file.starts_with(&llvm) && *file != prelude),
        );
        let text = String::from_utf8_lossy(&fs_err::read(text)?).into_owned();
        let absent = hiding(&sources[1..], &directories);
        Ok(Output { text, has_prelude, sources, absent, skipped: skipped(&messages), messages })
    }
}

/// The places where `include` has looked in vain before it found one of `included`. It tries the
/// working directory first, and then `directories` in order.
fn hiding(included: &[PathBuf], directories: &[&Path]) -> Vec<PathBuf> {
    let mut places = BTreeSet::new();
    for (position, directory) in directories.iter().enumerate() {
        for name in included.iter().filter_map(|file| file.strip_prefix(directory).ok()) {
            places.extend(directories[..position].iter().map(|earlier| earlier.join(name)));
            places.insert(name.to_owned());
        }
    }
    places.into_iter().filter(|place| !place.exists()).collect()
}

/// The files of a rule for `make`. TableGen does not escape spaces, so a name goes on until it is a file's.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let (mut files, mut words) = (Vec::new(), Vec::new());
    for word in rule.split_once(": ").unwrap_or_default().1.trim_end().split(' ') {
        words.push(word);
        let file = PathBuf::from(words.join(" "));
        if file.is_file() {
            files.push(file);
            words.clear();
        }
    }
    files
}

/// One line for each skipped pattern. If it is in a multiclass, the line also says which use it is.
fn skipped(messages: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut is_in_warning = false;
    for line in messages.lines() {
        if let Some((place, warning)) = line.split_once(": warning: ") {
            let reason = warning.strip_prefix("Skipped pattern: ");
            is_in_warning = reason.is_some();
            lines.extend(
                reason.map(|reason| format!("{place}: TableGen skipped this pattern: {reason}")),
            );
        } else if let Some((place, _)) = line.split_once(": note: instantiated from")
            && let Some(last) = lines.last_mut().filter(|_| is_in_warning)
        {
            *last += &format!(" (from {place})");
        }
    }
    // A commutative pattern is skipped once for each order of its operands.
    lines.dedup();
    lines
}

/// The warnings for the patterns that were skipped: one for each, or for each reason if they are many.
pub fn summary(skipped: &[&str], list: &Path) -> Vec<String> {
    const MOST: usize = 8;
    if skipped.len() <= MOST {
        return skipped.iter().map(|&line| line.into()).collect();
    }
    let mut counts = BTreeMap::<_, usize>::new();
    for (_, reason) in skipped.iter().filter_map(|line| line.split_once("this pattern: ")) {
        // What follows a bracket names the pattern's own nodes.
        *counts.entry(reason.split('(').next().unwrap_or(reason).trim()).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|entry| std::cmp::Reverse(entry.1));
    let title = format!(
        "TableGen skipped {} patterns, which {} lists. The commonest reasons:",
        skipped.len(),
        list.display()
    );
    let reasons = counts.iter().take(MOST).map(|(reason, count)| format!("{count:>7} {reason}"));
    [title].into_iter().chain(reasons).collect()
}
