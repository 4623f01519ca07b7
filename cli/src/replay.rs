//! Replay files, each of which holds one input to one table.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use matchjit_check::{Failure, Recipe};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    file_kind::Wanted,
    harness::harness,
    output::{finding_if, note},
    source::{self, Loaded},
};

const VERSION: u32 = 2;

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
    /// From version 2 on: the input itself.
    input: Option<Value>,
}

/// Returns a function that saves a failure of this table in `directory`, and tells the user.
pub fn saver(
    source: Option<&Path>,
    table: &Loaded,
    directory: &Path,
) -> impl Fn(&Failure) -> Result<()> + use<> {
    let source = source.map_or_else(|| format!("llvm:{}", table.name).into(), Path::to_owned);
    let (directory, name, bytes) = (directory.to_owned(), table.name.clone(), table.size());
    move |Failure { root, input, description }| {
        let replay = Replay {
            version: VERSION,
            source: source.clone(),
            table: name.clone(),
            bytes,
            seen: description.lines().map(Into::into).collect(),
            root: *root,
            recipe: None,
            input: Some(input.clone()),
        };
        fs_err::create_dir_all(&directory)?;
        let file = directory.join(format!("{}-{root}.json", name.replace('/', "-")));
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
    let Replay { bytes, root, .. } = replay;
    let tables = source::load(Some(source.unwrap_or(&replay.source)), llvm_config)?;
    let table = tables.iter().find(|table| table.name == replay.table && table.size() == bytes);
    let table =
        table.with_context(|| format!("there is no table {} of {bytes} bytes", replay.table))?;
    let harness = harness(table, Some(Box::new(|failure| note(failure.description))))?;
    let input = if version == 1 {
        let recipe = replay.recipe.context("it has no recipe")?;
        harness.input_of(root, &recipe).with_context(|| format!("the table has no root {root}"))?
    } else {
        replay.input.context("it has no input")?
    };
    let failure = harness.replay(input).context("its input cannot be read")?;
    writeln!(io::stdout(), "{}", failure.as_deref().unwrap_or("the engines agree"))?;
    Ok(finding_if(failure.is_some()))
}
