//! Compares the engines inside LLVM, on LLVM's own IR, with LLVM's own executor as the reference.
//!
//! Inputs are solved as for the built-in hosts, but with the real target's types, banks and features.
//! A format's [`Transcribe`] then restates each for `llvm/cpp-probe`, which builds it in three
//! processes, one for each engine. The processes answer with text, which must be equal.

mod answers;
mod dag;
mod gisel;
mod gisel_hooks;
mod probes;

use std::{collections::BTreeMap, io, sync::Arc};

use fastrand::Rng;
use matchjit_tables::{Error, Rule, Table};
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use self::probes::{Agreement, Probes};
pub use self::probes::{Exchange, Executor, Start};
use crate::{
    Case, Failure, Harness, Model, Recipe, Report, Verdict, facts::Constraints, paths::Paths,
};

/// The most inputs that one process runs. This bounds what it leaks, and what a replay file holds.
const BATCH: usize = 8192;
/// A batch ends with this many inputs that need other features, as a program with several
/// subtargets would.
const STRAYS: usize = 8;

/// How far an input strays from the plainest way to write it in LLVM's IR.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variety {
    /// Not at all, so it fires the rule that it was solved for.
    Plain,
    /// In ways that the built-in host cannot express, such as a class in the place of a bank.
    Forms,
    /// Its target also changes the IR, and gives answers that depend on all their arguments.
    Wild,
}

/// A table format whose inputs can be built inside LLVM. Each of its types has a twin in C++.
pub trait Transcribe: Model {
    /// What the scripted target must know about the table's hooks.
    type Hooks: Serialize;
    /// What the probe knows about the real target.
    type Machine: DeserializeOwned;
    /// What [`Transcribe::transcribe`] knows about the table and the target.
    type Facts: Send + Sync;
    /// An input, as the probe and a replay file hold it.
    type Input: Serialize + DeserializeOwned;

    /// Finds out how the table uses its hooks.
    fn hooks(table: &Table<Self>, context: &Self::Context) -> Result<Self::Hooks, Error>;

    /// Restates a context for the real target.
    fn for_machine(
        table: &Table<Self>,
        context: &Self::Context,
        machine: Self::Machine,
    ) -> Result<(Self::Context, Self::Facts), Error>;

    /// Restates the input that was built from `constraints`.
    fn transcribe(
        facts: &Self::Facts,
        constraints: &Constraints<'_, Self::Fact>,
        case: Self::Case,
        variety: Variety,
        rng: &mut Rng,
    ) -> Self::Input;

    /// The features that code is specialised for.
    fn configuration(input: &Self::Input) -> &[u64];
}

struct Encoded {
    bytes: Vec<u8>,
    variety: Variety,
}

/// One table inside LLVM. Its roots can be worked on in parallel.
pub trait InLlvm: Sync {
    /// How many roots there are.
    fn root_count(&self) -> usize;

    /// Runs the input of each of a root's rules, with its near misses and variations.
    fn check(&self, root: usize, seed: u64) -> io::Result<Report>;

    /// Runs saved inputs in one batch. Returns what went wrong, if anything did.
    fn replay(&self, inputs: Value) -> io::Result<Option<String>>;
}

/// Starts the first probes for a table, and asks them about its target.
pub fn harness<'a, M: Transcribe>(
    table: Table<M>,
    start: Start<'a>,
) -> io::Result<Box<dyn InLlvm + 'a>> {
    let general = Harness::new(table, None).map_err(io::Error::other)?;
    let (table, context) = (general.table(), general.context());
    let hooks = M::hooks(table, context).map_err(io::Error::other)?;
    let (probes, machine) = Probes::new(start, &hooks)?;
    let (context, facts) = M::for_machine(table, context, machine).map_err(io::Error::other)?;
    let real = Harness::with_context(Arc::clone(table), context);
    Ok(Box::new(Comparison { general, real, facts, probes }))
}

struct Comparison<'a, M: Transcribe> {
    /// It gives each class a bank of its own, and so finds the proofs that `lint` finds.
    general: Harness<M>,
    real: Harness<M>,
    facts: M::Facts,
    probes: Probes<'a>,
}

impl<M: Transcribe> InLlvm for Comparison<'_, M> {
    fn root_count(&self) -> usize {
        self.general.root_count()
    }

    fn check(&self, root: usize, seed: u64) -> io::Result<Report> {
        let paths = self.real.paths(root);
        let (mut report, recipes) = self.real.solve(&paths);
        let mut fired = Vec::new();
        let groups = Vec::from_iter(self.inputs(&paths, root, recipes, seed).into_values());
        let batches = Vec::from_iter(batches(&groups));
        let agreements = batches.par_iter().with_max_len(1).map(|batch| self.run(batch));
        for (batch, agreements) in batches.iter().zip(agreements.collect::<io::Result<Vec<_>>>()?) {
            for (position, agreement) in agreements.into_iter().enumerate() {
                match agreement {
                    Agreement::LeftOut(cause) => *report.left_out.entry(cause).or_default() += 1,
                    Agreement::Same(rule) => {
                        report.cases += 1;
                        fired.extend(rule.map(|rule| (rule, batch[position])));
                    }
                    Agreement::Differs(description) => {
                        report.cases += 1;
                        self.add_mismatch(&mut report, root, &batch[..=position], description)?;
                    }
                }
            }
        }
        self.judge(&paths, root, fired, report)
    }

    fn replay(&self, inputs: Value) -> io::Result<Option<String>> {
        let inputs: Vec<M::Input> = serde_json::from_value(inputs)?;
        let inputs = Vec::from_iter(inputs.iter().map(|input| encode(input, Variety::Wild)));
        let mut agreements = self.run(&Vec::from_iter(&inputs))?;
        if let Some(Agreement::LeftOut(cause)) = agreements.last() {
            return Err(io::Error::other(format!("LLVM's own executor crashes on it: {cause}")));
        }
        Ok(agreements.drain(..).find_map(Agreement::difference))
    }
}

impl<M: Transcribe> Comparison<'_, M> {
    /// A root's inputs, by their features.
    fn inputs(
        &self,
        paths: &Paths<'_, M>,
        root: usize,
        recipes: Vec<Recipe>,
        seed: u64,
    ) -> BTreeMap<Vec<u64>, Vec<Encoded>> {
        let work = self.real.variations(paths, root, recipes, seed).into_par_iter().enumerate();
        let inputs = work.flat_map_iter(|(position, family)| {
            let rng = &mut Rng::with_seed(seed ^ (root as u64) << 32 ^ (position as u64) << 8);
            let own = [Variety::Plain, Variety::Forms].map(|kind| (family.recipe.clone(), kind));
            let misses = family.near_misses(paths).map(|miss| (miss, Variety::Forms));
            let wild = family.variations.iter().map(|varied| (varied.clone(), Variety::Wild));
            let inputs =
                own.into_iter().chain(misses).chain(wild).filter_map(|(recipe, variety)| {
                    let constraints = paths.constraints(&recipe);
                    let case = M::build(self.real.context(), &constraints);
                    // Another root's input would have all of that root compiled for it.
                    self.real.can_take(root, case.opcode()).then(|| {
                        let input = M::transcribe(&self.facts, &constraints, case, variety, rng);
                        (M::configuration(&input).to_vec(), encode(&input, variety))
                    })
                });
            Vec::from_iter(inputs)
        });
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (configuration, input) in inputs.collect::<Vec<_>>() {
            groups.entry(configuration).or_default().push(input);
        }
        groups
    }

    fn run(&self, batch: &[&Encoded]) -> io::Result<Vec<Agreement>> {
        self.probes.compare(&Vec::from_iter(batch.iter().map(|input| &input.bytes[..])))
    }

    /// Replaces the verdicts of the built-in host with what happened inside LLVM.
    fn judge(
        &self,
        paths: &Paths<'_, M>,
        root: usize,
        fired: Vec<(Rule, &Encoded)>,
        mut report: Report,
    ) -> io::Result<Report> {
        for (end, path) in paths.rules.iter().enumerate() {
            let verdict = report.verdicts.entry(path.rule).or_insert(Verdict::Unknown);
            if *verdict == Verdict::Unknown {
                *verdict = self.general.verdict(paths, end);
            }
            *verdict = (*verdict).min(Verdict::Unknown);
        }
        for (rule, input) in fired {
            match report.verdicts.get_mut(&rule) {
                // A proof does not hold for a target that changes the IR.
                Some(&mut Verdict::Unreachable(reason)) if input.variety < Variety::Wild => {
                    let description = format!("{rule} fired, although {reason}");
                    self.add_mismatch(&mut report, root, &[input], description)?;
                }
                Some(verdict @ Verdict::Unknown) => *verdict = Verdict::Fired,
                _ => {}
            }
        }
        Ok(report)
    }

    /// Counts a mismatch on the last of `batch`. One bug usually fails thousands of inputs, so only
    /// a root's first is kept.
    fn add_mismatch(
        &self,
        report: &mut Report,
        root: usize,
        batch: &[&Encoded],
        description: String,
    ) -> io::Result<()> {
        report.mismatches += 1;
        if report.failures.is_empty() {
            let inputs = self.shrink(batch)?.into_iter().map(|input| {
                postcard::from_bytes::<M::Input>(&input.bytes).map_err(io::Error::other)
            });
            let input = serde_json::to_value(inputs.collect::<io::Result<Vec<_>>>()?)?;
            report.failures.push(Failure { root, input, description });
        }
        Ok(())
    }

    /// Drops the earlier inputs without which the last still differs. A fault in a cache needs some.
    fn shrink<'b>(&self, batch: &[&'b Encoded]) -> io::Result<Vec<&'b Encoded>> {
        let mut kept = batch.to_vec();
        loop {
            let (earlier, last) = kept.split_at(kept.len() - 1);
            let (front, back) = earlier.split_at(earlier.len() / 2);
            let mut shorter = None;
            for part in [&[], front, back].into_iter().filter(|part| part.len() < earlier.len()) {
                let candidate = [part, last].concat();
                if self.run(&candidate)?.pop().and_then(Agreement::difference).is_some() {
                    shorter = Some(candidate);
                    break;
                }
            }
            let Some(shorter) = shorter else { return Ok(kept) };
            kept = shorter;
        }
    }
}

fn encode(input: &impl Serialize, variety: Variety) -> Encoded {
    let bytes = postcard::to_stdvec(input).expect("plain data can be written to memory");
    Encoded { bytes, variety }
}

/// Only the first features that a process meets take the fastest path, so each group gets processes
/// of its own.
fn batches(groups: &[Vec<Encoded>]) -> impl Iterator<Item = Vec<&Encoded>> {
    groups.iter().enumerate().flat_map(|(position, group)| {
        let other = groups[..position].last().map_or(&[][..], |other| &other[..]);
        group.chunks(BATCH).map(|own| own.iter().chain(other.iter().take(STRAYS)).collect())
    })
}
