//! Checks that a hooked library compiles samples to the same bytes as stock LLVM, before it is
//! used.
//!
//! Each sample is compiled for every target that `llc` has. A table passes once a compilation
//! that called it has matched, and no compilation that called it has differed.

use std::{
    collections::BTreeMap,
    path::Path,
    process::{Command, Output, Stdio},
};

use anyhow::Result;
use matchjit_protocol::{CHANGES_VARIABLE, CodeCache, Engine, NAMES_DIRECTORY, REPORT_VARIABLE};
use rayon::prelude::*;

use crate::{
    Linked, Record, Tuning, launch::instruct, manifest::Unhooked, process::output_of,
    report::Report,
};

/// A file's name and text.
type Sample = (&'static str, &'static str);

const MEMORY: Sample = ("memory.ll", include_str!("../../samples/memory.ll"));
const ARITHMETIC: Sample = ("arithmetic.ll", include_str!("../../samples/arithmetic.ll"));
const EMPTY: Sample = ("empty.ll", include_str!("../../samples/empty.ll"));
/// Reaches the selectors of targets whose earlier GlobalISel passes accept next to nothing.
const BRANCH: Sample = ("branch.mir", include_str!("../../samples/branch.mir"));
const SAMPLES: &[(&str, &[&str])] = &[
    (MEMORY.0, &["-O0", "-global-isel"]),
    (ARITHMETIC.0, &["-O2", "-global-isel"]),
    (MEMORY.0, &["-O2"]),
    (EMPTY.0, &["-O2"]),
    (BRANCH.0, &["-run-pass=instruction-select", "-global-isel-abort=0"]),
];

pub struct Tested {
    /// The hooked tables that do not pass.
    pub failures: Vec<Unhooked>,
    /// For each table, the first arguments with which `llc` called it.
    pub samples: BTreeMap<String, Vec<String>>,
}

pub fn write_samples(directory: &Path) -> Result<()> {
    let all = [MEMORY, ARITHMETIC, EMPTY, BRANCH];
    Ok(all.iter().try_for_each(|(name, text)| fs_err::write(directory.join(name), text))?)
}

pub fn run(linked: &Linked, llc: &Path) -> Result<Tested> {
    write_samples(&linked.directory)?;
    // The samples reach every table, so the tables' names are collected in the same runs.
    fs_err::create_dir_all(linked.directory.join(NAMES_DIRECTORY))?;
    let targets = targets(llc)?;
    let jobs = targets.par_iter().flat_map(|target| SAMPLES.par_iter().map(move |s| (target, s)));
    let results = jobs.map(|(target, (file, flags))| {
        // Give a triple, since not every target accepts the host's operating system.
        let arguments = [&[file, "-mtriple", target, "-march", target], *flags].concat();
        let command = || {
            let mut command = Command::new(llc);
            command.current_dir(&linked.directory).stdin(Stdio::null());
            // The user's own path may lead to another build than the one that is to be tested.
            command.envs(linked.manifest.stock.parent().map(|stock| ("LD_LIBRARY_PATH", stock)));
            command.env_remove("LD_AUDIT").env_remove(REPORT_VARIABLE).env_remove(CHANGES_VARIABLE);
            command.args(["-o", "-", "--disable-symbolication"]).args(&arguments);
            command
        };
        Ok((target, compare(linked, command)?, arguments))
    });

    let (mut verdicts, mut samples) = (BTreeMap::new(), BTreeMap::new());
    for (target, (tables, is_same), arguments) in results.collect::<Result<Vec<_>>>()? {
        for table in tables {
            let words = || arguments.iter().map(|&word| word.to_owned()).collect();
            samples.entry(table.clone()).or_insert_with(words);
            let verdict = verdicts.entry(table).or_insert(None);
            if !is_same {
                *verdict =
                    Some(format!("a sample for {target} did not compile to the stock bytes"));
            }
        }
    }
    let failed = linked.manifest.hooked.iter().filter_map(|table| {
        let unreached = || Some("no sample reached its executor".to_owned());
        Some(Unhooked {
            table: table.clone(),
            reason: verdicts.remove(table).unwrap_or_else(unreached)?,
        })
    });
    Ok(Tested { failures: failed.collect(), samples })
}

/// The tables that a command calls, and whether its output is the stock one.
fn compare(linked: &Linked, command: impl Fn() -> Command) -> Result<(Vec<String>, bool)> {
    let Output { status, stdout, .. } = command().output()?;
    if !status.success() {
        return Ok((Vec::new(), true));
    }
    let tuning = Tuning { code_cache: CodeCache::Off, ..Tuning::default() };
    let report = Report::new(Record::Stats)?;
    report.ask_for_names(&linked.directory.join(NAMES_DIRECTORY))?;
    let mut hooked = command();
    linked.substitute(tuning.apply(&mut hooked), &report)?;
    let hooked = instruct(&mut hooked, Engine::Jit, &report).output()?;
    let tables = report.stats()?.into_iter().map(|stats| stats.name);
    Ok((tables.collect(), hooked.status.success() && hooked.stdout == stdout))
}

fn targets(llc: &Path) -> Result<Vec<String>> {
    let about = output_of(Command::new(llc).arg("--version"))?;
    let listed = about.lines().skip_while(|line| !line.contains("Registered Targets")).skip(1);
    Ok(listed.filter_map(|line| Some(line.split_once(" - ")?.0.trim().to_owned())).collect())
}
