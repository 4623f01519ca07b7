//! The flags that change the installed LLVM's rules.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use matchjit_linker::Linked;
use matchjit_rules::{
    changes::{ChangeSet, Request},
    source,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Changing the rules (the output then differs from LLVM's)")]
pub struct Flags {
    /// This rule never matches
    #[arg(long, value_name = "TABLE@OFFSET")]
    disable_rule: Vec<String>,
    /// Try the patterns in this .td file, or in this .inc file from llvm-tblgen, before the table's own
    #[arg(long, value_name = "TABLE=FILE")]
    pub rules: Vec<String>,
    /// Use this edited copy in the place of the table; --inc must give the unedited one
    #[arg(long, value_name = "TABLE=FILE.inc")]
    pub table: Vec<String>,
}

impl Flags {
    pub fn request(&self) -> Request<'_> {
        Request { disabled: &self.disable_rule, added: &self.rules, replacements: &self.table }
    }

    pub fn is_empty(&self) -> bool {
        self.words().next().is_none()
    }

    /// The same, for use in any directory.
    pub fn with_absolute_paths(&self) -> Result<Self> {
        let absolute = |word: &String| {
            let Some((table, file)) = word.split_once('=') else { return Ok(word.clone()) };
            Ok(format!("{table}={}", std::path::absolute(file)?.display()))
        };
        let all = |words: &[String]| words.iter().map(absolute).collect::<Result<_>>();
        Ok(Self {
            disable_rule: self.disable_rule.clone(),
            rules: all(&self.rules)?,
            table: all(&self.table)?,
        })
    }

    /// The flags as they were given.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let all = [
            ("--table", &self.table),
            ("--rules", &self.rules),
            ("--disable-rule", &self.disable_rule),
        ];
        all.into_iter()
            .flat_map(|(flag, values)| values.iter().flat_map(move |value| [flag, value]))
    }

    /// The `matchjit run` that makes these changes and disables further rules, up to its `--`.
    pub fn command(
        &self,
        disabled: &[String],
        bases: &[PathBuf],
        llvm_config: Option<&Path>,
    ) -> Vec<String> {
        let mut words =
            Vec::from_iter(["matchjit", "run"].into_iter().chain(self.words()).map(str::to_owned));
        let bases = bases.iter().filter(|_| !self.table.is_empty());
        let files = bases
            .map(|file| ("--inc", &**file))
            .chain(llvm_config.map(|file| ("--llvm-config", file)));
        words.extend(files.flat_map(|(flag, file)| [flag.into(), file.display().to_string()]));
        words.extend(disabled.iter().flat_map(|rule| ["--disable-rule".into(), rule.clone()]));
        words.push("--".into());
        words
    }

    /// Binds them for a command that has no use for the tables.
    pub fn bind_alone(
        &self,
        bases: &[PathBuf],
        linked: &Linked,
        llvm_config: Option<&Path>,
    ) -> Result<ChangeSet> {
        bases.iter().try_for_each(|file| source::expect_there(file))?;
        ensure!(
            bases.is_empty() || !self.table.is_empty(),
            "--inc is of no use here without --table"
        );
        let mut tables =
            if self.is_empty() { Vec::new() } else { source::load(None, llvm_config)? };
        self.request().bind(&mut tables, bases, linked, llvm_config)
    }
}
