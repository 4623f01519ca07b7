//! Replay files, each of which holds one input to one table.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use matchjit_check::{Failure, Recipe};
use matchjit_rules::{
    file_kind::Wanted,
    source::{self, Loaded},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    harness::harness,
    in_llvm,
    output::{finding_if, note},
};

/// What an input is for. Each has its own version of the file.
#[derive(Clone, Copy)]
pub enum Host {
    Builtin = 2,
    Llvm = 3,
}

const VERSION: u32 = Host::Llvm as u32;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Replay {
    version: u32,
    source: PathBuf,
    table: String,
    /// The table's size. It detects a changed table, where the input's numbers may mean other
    /// things.
    bytes: usize,
    /// What went wrong, for the reader.
    seen: Vec<String>,
    /// The position of the table's root.
    root: usize,
    /// In version 1: how the input is generated.
    #[serde(skip_serializing)]
    recipe: Option<Recipe>,
    /// In version 2: the input itself. In version 3: the inputs for LLVM, of which the last differs.
    input: Option<Value>,
}

/// Returns a function that saves a failure of this table in `directory`, and tells the user.
pub fn saver(
    source: Option<&Path>,
    table: &Loaded,
    (host, directory): (Host, &Path),
) -> impl Fn(&Failure) -> Result<()> + use<> {
    let source = source.map_or_else(|| format!("llvm:{}", table.name).into(), Path::to_owned);
    let (directory, name, bytes) = (directory.to_owned(), table.name.clone(), table.size());
    move |Failure { root, input, description }| {
        let replay = Replay {
            version: host as u32,
            source: source.clone(),
            table: name.clone(),
            bytes,
            seen: description.lines().map(Into::into).collect(),
            root: *root,
            recipe: None,
            input: Some(input.clone()),
        };
        fs_err::create_dir_all(&directory)?;
        let place = if matches!(host, Host::Llvm) { "-in-llvm" } else { "" };
        let file = directory.join(format!("{}-{root}{place}.json", name.replace('/', "-")));
        fs_err::write(&file, serde_json::to_string_pretty(&replay)?)?;
        note(format_args!("{name}: {}; saved as {}", replay.seen[0], file.display()));
        Ok(())
    }
}

/// Runs the input in `file`. A `source` replaces the one that the file names.
pub fn replay(file: &Path, source: Option<&Path>, llvm_config: Option<&Path>) -> Result<ExitCode> {
    let text = source::read_text(file, Wanted::Replay)?;
    let text = text.trim_start_matches('\u{feff}');
    // A later version may have other fields, so the version is read first.
    let Header { version } = serde_json::from_str(text)?;
    if !(1..=VERSION).contains(&version) {
        bail!("it has version {version}, and this matchjit reads 1 to {VERSION}");
    }
    let replay: Replay = serde_json::from_str(text)?;
    let bytes = replay.bytes;
    let tables = source::load(Some(source.unwrap_or(&replay.source)), llvm_config)?;
    let table = tables.iter().find(|table| table.name == replay.table && table.size() == bytes);
    let table =
        table.with_context(|| format!("there is no table {} of {bytes} bytes", replay.table))?;
    let failure = if version == Host::Llvm as u32 {
        in_llvm::replay(table, replay.input.context("it has no input")?, llvm_config)?
    } else {
        on_builtin_host(table, replay)?
    };
    writeln!(io::stdout(), "{}", failure.as_deref().unwrap_or("the engines agree"))?;
    Ok(finding_if(failure.is_some()))
}

fn on_builtin_host(table: &Loaded, replay: Replay) -> Result<Option<String>> {
    let Replay { version, root, recipe, input, .. } = replay;
    let harness = harness(table, Some(Box::new(|failure| note(failure.description))))?;
    let input = if version == 1 {
        let recipe = recipe.context("it has no recipe")?;
        harness.input_of(root, &recipe).with_context(|| format!("the table has no root {root}"))?
    } else {
        input.context("it has no input")?
    };
    harness.replay(input).context("its input cannot be read")
}
