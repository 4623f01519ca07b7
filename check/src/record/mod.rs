//! Compares the engines on the record host, whose compiled code walks a whole function.
//!
//! Each round takes the inputs of some rules and restates them as records (`fragment`). It invents a
//! struct or an enum for those (`layout`, `describe`), and a target's code and machine instructions (`mock_target`).
//! Then it selects functions that are made of the inputs, some of them damaged.

mod describe;
mod fragment;
mod layout;
mod mock_target;
mod space;

use std::{cell::RefCell, collections::BTreeSet, slice, sync::Arc};

use fastrand::Rng;
use matchjit_engine::record::{
    Description, Emitter, Function, Host, Interpreter, SelectError, has_bad_arguments,
};
use matchjit_exec::record::Thunk;
use matchjit_jit::{
    Options,
    record::{Program, remove_unusable_rules},
};
use matchjit_tables::{Error, Rule, Step, StepKind, Table, gisel::Gisel, inc::Inc};
use rayon::prelude::*;

use self::{
    fragment::{Instruction, Vocabulary},
    layout::Layout,
    mock_target::{Answers, MockTarget},
};
use crate::{Harness, gisel::Case, harness::quick};

/// How many descriptions are tried for a table.
const ROUNDS: u64 = 4;
/// The most rules whose inputs are used with one description.
const RULES_IN_ROUND: usize = 128;
/// How many more rules stay in a round's table, to compete with those. The rest of a large table would
/// take most of the time and memory to compile, and hardly ever run.
const OTHER_RULES_IN_ROUND: usize = 512;
/// The most steps that are compiled for an enum, each of whose variants gets its own copy of a rule.
const ENUM_STEPS: usize = 8_000;
/// How many functions are selected for each of those inputs.
const FUNCTIONS_FOR_RULE: usize = 24;

/// What was found on the record host.
#[derive(Clone, Debug, Default)]
pub struct RecordReport {
    /// How many functions were compared.
    pub cases: usize,
    /// How many of those were made of enums with data.
    pub enum_cases: usize,
    /// How many machine instructions the rules wrote for them.
    pub emitted: usize,
    /// How many functions made the engines differ.
    pub mismatches: usize,
    /// The first of those.
    pub failure: Option<String>,
}

impl RecordReport {
    fn merge(self, other: Self) -> Self {
        Self {
            cases: self.cases + other.cases,
            enum_cases: self.enum_cases + other.enum_cases,
            emitted: self.emitted + other.emitted,
            mismatches: self.mismatches + other.mismatches,
            failure: self.failure.or(other.failure),
        }
    }
}

impl Harness<Gisel> {
    /// Compares the engines on generated record hosts. `inc` gives the code of predicates.
    pub fn check_records(&self, inc: Option<&Inc>, seed: u64) -> Result<RecordReport, Error> {
        let rules = self.table().rules()?;
        let inputs = self.inputs(rules.len() / (RULES_IN_ROUND * ROUNDS as usize) + 1);
        let round = |number: u64| {
            let mut rng = Rng::with_seed(seed.wrapping_mul(ROUNDS).wrapping_add(number));
            let mut chosen = Vec::from_iter(&inputs);
            rng.shuffle(&mut chosen);
            let (mut kept, mut cases): (BTreeSet<_>, Vec<_>) =
                chosen.iter().take(RULES_IN_ROUND).map(|(rule, case)| (*rule, case)).unzip();
            kept.extend(rng.choose_multiple(rules.iter().copied(), OTHER_RULES_IN_ROUND));
            let mut excluded = Vec::new();
            for root in self.table().root_ids() {
                keep_rules(self.table().root(root)?.body(), &kept, &mut excluded);
            }
            let excluded = &excluded;
            let options = match number {
                0 | 1 => Options::default(),
                // Small parts make even a small table's loop go from one function to another.
                2 => quick(Options::default()).with_part_nodes(100),
                _ => quick(Options::unoptimised()).verified(),
            };
            loop {
                let round = Round {
                    harness: self,
                    inc,
                    cases: &cases,
                    excluded,
                    options,
                    is_enum: matches!(number, 1 | 2),
                };
                // Powers of two are indexed differently, and a small record is too narrow for some
                // operands.
                let report = match number % 2 {
                    0 => round.run::<157, 163>(&mut rng)?,
                    _ => round.run::<256, 32>(&mut rng)?,
                };
                match report {
                    Some(report) => return Ok(report),
                    None => cases.truncate(cases.len() / 2),
                }
            }
        };
        let reports = (0..ROUNDS).into_par_iter().map(round);
        reports.try_reduce(RecordReport::default, |first, second| Ok(first.merge(second)))
    }
}

/// Notes the first op of each block that has none of the `kept` rules. Returns whether `steps` has one.
fn keep_rules(steps: &[Step<Gisel>], kept: &BTreeSet<Rule>, excluded: &mut Vec<u32>) -> bool {
    let mut has_rule = false;
    for step in steps {
        let blocks = match &step.kind {
            StepKind::Try(body) => slice::from_ref(body),
            StepKind::Switch(switch) => &switch.blocks[..],
            StepKind::Op(_) | StepKind::Reject => &[],
        };
        has_rule |= kept.contains(&Rule(step.site.offset));
        blocks.iter().for_each(|block| has_rule |= keep_rules(block, kept, excluded));
    }
    if let Some(first) = steps.first().filter(|_| !has_rule) {
        excluded.push(first.site.offset);
    }
    has_rule
}

struct Round<'a> {
    harness: &'a Harness<Gisel>,
    inc: Option<&'a Inc>,
    cases: &'a [&'a Case],
    /// The offsets of the ops that are left out of the table.
    excluded: &'a [u32],
    options: Options,
    /// Whether an instruction is an enum with data, and not a struct.
    is_enum: bool,
}

/// The number of registers, the machine instructions, and the calls of hooks and of the fallback.
type Selected<const M: usize> = (Result<u32, SelectError>, Vec<[u8; M]>, Vec<[i64; 3]>);

impl Round<'_> {
    /// Instructions have `I` bytes, and machine instructions `M`. `None` if the inputs have more
    /// opcodes and types than one selector can tell apart, or than is quick to compile.
    fn run<const I: usize, const M: usize>(
        &self,
        rng: &mut Rng,
    ) -> Result<Option<RecordReport>, Error> {
        let mut vocabulary = Vocabulary::new(&self.harness.context().types, self.inc);
        let fragments = Vec::from_iter(self.cases.iter().map(|case| vocabulary.restate(case)));
        let layout = Layout::<I>::new(&vocabulary, self.is_enum, rng);
        let mut table: Table<Gisel> = self.harness.table().copy()?;
        table.exclude(self.excluded.iter().copied());
        let target = MockTarget::<I, M>::new(&table, self.inc, rng)?;
        let mut description: Description = layout.describe(&vocabulary, &fragments, &target, rng);
        let survey = remove_unusable_rules(&mut table, &mut description);
        if !survey.is_ok_and(|survey| {
            !self.is_enum || self.cases.is_empty() || survey.steps <= ENUM_STEPS
        }) {
            return Ok(None);
        }
        let MockTarget { thunks, writers, prototypes, .. } = target;
        let hooks: Vec<Arc<_>> = thunks.iter().map(Thunk::hook).collect();
        let host = Host {
            input: description.input.clone(),
            readers: vec![space::read],
            visitor: None,
            hooks,
        };
        let interpreter = Interpreter::new(table, description, writers, prototypes);
        // SAFETY: the records are arrays of bytes, so they are initialised and can hold any bits.
        // `Space` keeps every field within them, and `encode` keeps those with a count below it. The table and the description have just been
        // through `remove_unusable_rules`.
        let program = unsafe { Program::new(host, thunks, interpreter, self.options, None) };

        let mut report = RecordReport::default();
        for number in 0..fragments.len() * FUNCTIONS_FOR_RULE {
            let mut function = fragments[number % fragments.len()].clone();
            if number >= 2 * fragments.len() {
                vocabulary.vary(&mut function, &fragments, rng);
            }
            let encoded = layout.encode(&vocabulary, &function, rng);
            let is_malformed = is_malformed(program.host(), &encoded);
            let [expected, found] = outcomes(&program, &layout, &function, encoded, rng);
            report.cases += 1;
            report.enum_cases += usize::from(self.is_enum);
            report.emitted += expected.1.iter().filter(|&&record| record != [BY_HAND; M]).count();
            // Compiled code may notice a malformed instruction sooner than the interpreter, or later.
            let noticed = |own: &Selected<M>| {
                matches!(own.0, Err(SelectError::BadArgument(_) | SelectError::WrongType(_)))
            };
            let is_excused = is_malformed
                && (noticed(&expected)
                    || noticed(&found)
                    || (&expected.0, &expected.1) == (&found.0, &found.1));
            if expected != found && !is_excused {
                report.mismatches += 1;
                report.failure.get_or_insert_with(|| {
                    let input = vocabulary.print(&function);
                    format!(
                        "{input}the interpreter gives {expected:?}\ncompiled code gives {found:?}"
                    )
                });
            }
        }
        Ok(Some(report))
    }
}

/// Whether an argument comes after its reader, or has another type than that implies.
fn is_malformed<const I: usize>(
    host: &Host<[u8; I], Answers>,
    (records, pool): &(Vec<[u8; I]>, Vec<u32>),
) -> bool {
    let answers = Answers { seed: 0, calls: RefCell::default() };
    has_bad_arguments(host, &Function::new(records).pool(pool).context(&answers))
}

/// Every byte of a machine instruction that the fallback writes.
const BY_HAND: u8 = 0xee;

/// What the interpreter does with a function, and what compiled code does.
fn outcomes<const I: usize, const M: usize>(
    program: &Program<[u8; I], [u8; M], Answers>,
    layout: &Layout<I>,
    instructions: &[Instruction],
    (records, pool): (Vec<[u8; I]>, Vec<u32>),
    rng: &mut Rng,
) -> [Selected<M>; 2] {
    let live = Vec::from_iter((0..).zip(instructions).filter(|at| at.1.is_live).map(|at| at.0));
    let narrow = Vec::from_iter(instructions.iter().map(|instruction| instruction.uses));
    let wide = Vec::from_iter(narrow.iter().map(|&count| u32::from(count)));
    let seed = rng.u64(..);
    [false, true].map(|is_compiled| {
        let answers = Answers { seed, calls: RefCell::default() };
        let function = Function::new(&records).pool(&pool).live(&live).context(&answers);
        let function =
            if layout.has_wide_uses { function.uses(&wide) } else { function.uses(&narrow) };
        let by_hand = |index: u32, emitter: &mut Emitter<'_, [u8; M]>| {
            answers.calls.borrow_mut().push([-1, index.into(), emitter.temp().into()]);
            for &argument in &instructions[index as usize].arguments {
                emitter.need(argument as u32);
            }
            emitter.push([BY_HAND; M]);
            true
        };
        let mut code = Vec::new();
        let result = if is_compiled {
            program.select(&function, &mut code, false, by_hand)
        } else {
            program.interpret(&function, &mut code, false, by_hand, drop)
        };
        (result, code, answers.calls.into_inner())
    })
}
