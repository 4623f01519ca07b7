//! What has been found in one table.

use std::{collections::BTreeMap, path::PathBuf};

use serde::Serialize;

/// Why a rule was not run. A later one is nearer to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// `--share` has left it out.
    #[strum(to_string = "not in the share")]
    NotInShare,
    /// Only the rules that have changed were asked for.
    #[strum(to_string = "unchanged")]
    Unchanged,
    /// Nothing here can run the target's code.
    #[strum(to_string = "no machine or emulator")]
    NoMachine,
    /// Only the target knows what its own intrinsic means.
    #[strum(to_string = "a target's intrinsic")]
    TargetIntrinsic,
    /// It matches the address of a symbol or of a stack slot.
    #[strum(to_string = "an address of a symbol")]
    Symbol,
    /// It has a type that the reference lacks, or that no machine here has.
    #[strum(to_string = "a type that cannot be run")]
    Type,
    /// No IR that was tried becomes one of its nodes.
    #[strum(to_string = "no IR for one of its nodes")]
    NoIr,
    /// No rule with one of its feature predicates has fired on any machine.
    #[strum(to_string = "features that no machine has")]
    Features,
    /// Its inputs were rewritten before the table, were taken by other rules, or have failed its predicates.
    #[strum(to_string = "no input reached it")]
    NotReached,
    /// It has fired only where GlobalISel gave up afterwards.
    #[strum(to_string = "fired, but GlobalISel gave up")]
    FellBack,
    /// It has fired only in functions that call a library.
    #[strum(to_string = "fired, but needs a library")]
    NeedsLibrary,
    /// It has fired only in functions without a defined result.
    #[strum(to_string = "fired, but nothing is defined")]
    Undefined,
    /// It has fired only in functions with an instruction that the emulator lacks.
    #[strum(to_string = "fired, but cannot be emulated")]
    CannotRun,
}

/// A function whose code does not do what its IR says.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// The offsets of the wrong rules, which come from one source pattern. There is none for a fault in C++.
    pub rules: Vec<u32>,
    /// The first of those with the instructions that it makes, or else what the function has.
    pub pattern: String,
    /// Where the pattern was written, if the `.td` file was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defined_at: Option<String>,
    /// Why the blame lies there.
    pub blame: &'static str,
    /// The options for `llc`.
    pub machine: String,
    /// The reduced function.
    pub function: String,
    /// Its arguments, and then the memory at the start if it has any.
    pub arguments: Vec<String>,
    /// What the reference gives.
    pub wanted: String,
    /// What the code gives.
    pub found: String,
    /// The file that shows it without matchjit.
    pub reproducer: PathBuf,
}

/// A way in which `llc` fails on valid IR.
#[derive(Clone, Debug, Serialize)]
pub struct CrashReport {
    /// What it prints first.
    pub message: String,
    /// How many functions have failed in this way.
    pub count: usize,
    /// The smallest of those.
    pub reproducer: PathBuf,
}

/// The outcome for one table.
#[derive(Clone, Debug, Default, Serialize)]
pub struct TableReport {
    /// Its name, which starts with `added:` for those of `--rules`.
    pub name: String,
    /// `dag`, `gisel` or `combiner`.
    pub kind: &'static str,
    /// How many rules it has.
    pub rules: usize,
    /// How many have fired in a function whose result was compared.
    pub rules_run: usize,
    /// How many of the others have each reason.
    pub not_run: BTreeMap<Reason, usize>,
    /// The crashes on its functions. A target's combiners share those of its selector.
    pub crashes: Vec<CrashReport>,
    /// The findings.
    pub wrong: Vec<Finding>,
}
