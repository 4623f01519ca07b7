//! Finds the bank of each register class of a user's table, or lists those that the user must give.
//!
//! A table checks that a register is in the bank of a class, and does not say which bank that is.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use matchjit::{
    Inc, SymbolKind, Walk,
    builtin::mir::{Function, Module, Space},
    gisel::{Bank, Ir, Selector, Type},
};
use matchjit_rules::{file_kind::Wanted, source};
use matchjit_tables::{
    Step, StepKind,
    gisel::{Action, Check, Gisel, InstSlot, Op, Subject},
    inc::{feature, register_banks},
};

use super::{instructions, regs, some_of};
use crate::output::note;

/// The banks given by `--bank` and `--register-banks`.
#[derive(Clone)]
pub struct Banks {
    /// Each `--bank`, as a class and a bank.
    given: Vec<(String, String)>,
    /// Each bank of `--register-banks` with its classes.
    described: Vec<(String, Vec<String>)>,
}

impl Banks {
    pub fn new(given: &[(String, String)], description: Option<&Path>) -> Result<Self> {
        let described = description.map(|file| {
            let text = source::read_text(file, Wanted::Inc("-gen-register-bank"))?;
            register_banks(&text).map_err(|error| anyhow!("{}:{error}", file.display()))
        });
        Ok(Self { given: given.into(), described: described.transpose()?.unwrap_or_default() })
    }

    /// Whether a name in a `.mir` file is a bank and not a class, if the flags say.
    pub fn is_bank(&self, name: &str) -> Option<bool> {
        let mut banks =
            self.given.iter().map(|given| &given.1).chain(self.described.iter().map(|b| &b.0));
        if banks.any(|bank| bank.eq_ignore_ascii_case(name)) {
            return Some(true);
        }
        let is_class = self.given.iter().any(|given| given.0 == name);
        (is_class || !self.described.is_empty()).then_some(false)
    }

    /// Describes the machine to the module's functions.
    pub fn place(
        &self,
        (selector, inc, features): (&Selector<Function>, &Inc, &[String]),
        module: &mut Module,
        pending: &[usize],
    ) -> Result<()> {
        let in_file = Vec::from_iter(module.names.all(Space::Bank).map(str::to_owned));
        let mut class_banks = self.stated(module, &in_file)?;
        let bodies = Vec::from_iter(pending.iter().map(|&index| &module.functions[index].body));
        let choices = choices(selector, inc, features, &bodies)?;

        // A table does not say what its classes hold, so only a single class needs no word on that.
        let classes = inc.symbols().iter().filter(|symbol| symbol.kind == SymbolKind::Class);
        let classes = Vec::from_iter(
            classes.filter_map(|class| module.names.find(Space::Class, &class.name.to_lowercase())),
        );
        let default_class = classes.first().copied().filter(|_| classes.len() == 1);

        let mut needed = BTreeSet::new();
        if in_file.len() > 1 || default_class.is_none() {
            needed.extend(choices.values().flatten());
        }
        if in_file.len() > 1 {
            // A register that has a class is checked for that class's bank.
            for body in bodies.iter().filter(|_| !choices.is_empty()) {
                let generic = instructions(body).filter(|&inst| body.is_generic(inst));
                let registers = generic.flat_map(|inst| regs(body, inst));
                needed.extend(registers.filter_map(|reg| body.register(reg)?.class));
            }
        }
        let unknown = needed.into_iter().filter(|&class| class_banks[class as usize].is_none());
        let unknown = unknown.filter_map(|class| module.names.name(Space::Class, class));
        let unknown = Vec::from_iter(unknown.map(str::to_owned));
        if let Some(first) = unknown.first() {
            let example = in_file.first().map_or("BANK", String::as_str);
            let banks = if in_file.is_empty() { "none".into() } else { some_of(&in_file) };
            bail!(
                "the table does not say which bank these register classes are in: {}. \
                 The file's banks are: {banks}. Give each with --bank, as in `--bank {first}={example}`, \
                 or give --register-banks the output of `llvm-tblgen -gen-register-bank`",
                some_of(&unknown)
            );
        }
        let is_in_file = |bank: &Bank| (bank.0 as usize) < in_file.len();
        if !choices.is_empty()
            && !in_file.is_empty()
            && class_banks.iter().all(|bank| bank.is_some_and(|b| !is_in_file(&b)))
        {
            note(format_args!(
                "warning: no class is in any of the file's banks: {}",
                some_of(&in_file)
            ));
        }
        if in_file.len() <= 1 && self.described.is_empty() && default_class.is_some() {
            class_banks.iter_mut().for_each(|bank| _ = bank.get_or_insert(Bank(0)));
        }

        module.describe_machine(|machine| {
            (machine.class_banks, machine.default_class) = (class_banks, default_class);
        });
        Ok(())
    }

    /// The bank of each class, taken from the flags or from a bank in the file that is named after the class.
    fn stated(&self, module: &mut Module, in_file: &[String]) -> Result<Vec<Option<Bank>>> {
        let names = &mut module.names;
        let classes = Vec::from_iter(names.all(Space::Class).map(str::to_owned));
        let spelling = |bank: &str| in_file.iter().find(|own| own.eq_ignore_ascii_case(bank));
        // LLVM's targets call the bank of `gpr` and `gprpair` either `gpr` or `gprb`.
        let only_bank = |class: &str| match in_file {
            [only] if class.starts_with(only.strip_suffix('b').unwrap_or(only)) => Some(only),
            _ => None,
        };
        let mut stated = Vec::from_iter(classes.iter().map(|class| {
            let holders = self.described.iter().filter(|bank| bank.1.contains(class));
            let holders = Vec::from_iter(holders.map(|bank| &bank.0));
            // Of several banks that cover a class, only those in the file can be meant.
            match Vec::from_iter(holders.iter().filter_map(|bank| spelling(bank)))[..] {
                [] => holders.first().copied().or(spelling(class)).or(only_bank(class)),
                [only] => Some(only),
                _ => None,
            }
        }));
        for (class, bank) in &self.given {
            let number = names.find(Space::Class, class);
            let number = number.with_context(|| format!("--bank: there is no class {class}"))?;
            stated[number as usize] = Some(spelling(bank).unwrap_or(bank));
        }
        Ok(stated.into_iter().map(|bank| Some(Bank(names.number(Space::Bank, bank?)))).collect())
    }
}

/// An opcode, the position of an operand, and that operand's type if it is checked.
type OperandUse = (u32, u16, Option<Type>);

/// For each kind of operand that the functions have, the classes that rules check it against.
fn choices(
    selector: &Selector<Function>,
    inc: &Inc,
    features: &[String],
    bodies: &[&Function],
) -> Result<HashMap<OperandUse, BTreeSet<u32>>> {
    let mut present = HashSet::new();
    for body in bodies {
        for inst in instructions(body).filter(|&inst| body.is_generic(inst)) {
            for index in 0..body.operand_count(inst).min(u16::MAX.into()) as u16 {
                let types = [None, body.operand_type(inst, index)];
                present.extend(types.map(|ty| (body.opcode(inst), index, ty)));
            }
        }
    }
    let holds = feature::holding(inc.features(), features).unwrap_or_default();
    let sets = inc.feature_sets().iter().map(|set| set.iter().all(|&index| holds[index]));
    let mut survey =
        Survey { inc, available: sets.collect(), present: &present, choices: HashMap::new() };
    let table = selector.table();
    for opcode in BTreeSet::from_iter(present.iter().map(|operand| operand.0)) {
        let known = Known { opcodes: [(InstSlot::ROOT.0, opcode)].into(), ..Known::default() };
        survey.block(table.root(table.root_id(opcode))?.body(), known);
    }
    Ok(survey.choices)
}

/// What the checks on the way to a step have established, by instruction slot and operand.
#[derive(Clone, Default)]
struct Known {
    opcodes: BTreeMap<u8, u32>,
    types: BTreeMap<(u8, u16), Type>,
    classes: Vec<((u8, u16), u32)>,
}

struct Survey<'a> {
    inc: &'a Inc,
    /// Whether each feature set is available.
    available: Vec<bool>,
    present: &'a HashSet<OperandUse>,
    choices: HashMap<OperandUse, BTreeSet<u32>>,
}

impl Survey<'_> {
    fn block(&mut self, steps: &[Step<Gisel>], mut known: Known) {
        for step in steps {
            match &step.kind {
                StepKind::Try(body) => self.block(body, known.clone()),
                StepKind::Switch(switch) => {
                    for &(key, block) in &switch.cases {
                        let mut known = known.clone();
                        if self.learn(&mut known, switch.subject, key) {
                            self.block(&switch.blocks[block], known);
                        }
                    }
                }
                &StepKind::Op(Op::Check { inst, check }) => {
                    let is_possible = match check {
                        Check::Opcode { first, second } => [first, second]
                            .into_iter()
                            .any(|opcode| self.learn(&mut known, Subject::Opcode(inst), opcode)),
                        Check::Type { operand, ty } => {
                            self.learn_type(&mut known, (inst.0, operand), ty.index())
                        }
                        Check::Bank { operand, class } => {
                            known.classes.push(((inst.0, operand), class));
                            true
                        }
                        _ => true,
                    };
                    if !is_possible {
                        return;
                    }
                }
                &StepKind::Op(Op::Features { set }) if !self.available[usize::from(set)] => return,
                StepKind::Op(Op::Emit(Action::Done { .. })) => self.rule(&known),
                StepKind::Op(_) | StepKind::Reject => {}
            }
        }
    }

    /// Records that `subject` equals `key`. Returns `false` if that is impossible.
    fn learn(&self, known: &mut Known, subject: Subject, key: u32) -> bool {
        match subject {
            Subject::Opcode(inst) => *known.opcodes.entry(inst.0).or_insert(key) == key,
            Subject::Type(of) => self.learn_type(known, (of.inst.0, of.index), key as usize),
        }
    }

    fn learn_type(&self, known: &mut Known, operand: (u8, u16), id: usize) -> bool {
        self.inc.types().get(id).map(|&ty| known.types.insert(operand, ty.into())).is_some()
    }

    /// Counts a rule's classes if the functions have every operand that it checks.
    fn rule(&mut self, known: &Known) {
        let operand = |place: (u8, u16)| {
            Some((*known.opcodes.get(&place.0)?, place.1, known.types.get(&place).copied()))
        };
        let places = known.types.keys().chain(known.classes.iter().map(|check| &check.0));
        if places.filter_map(|&place| operand(place)).all(|operand| self.present.contains(&operand))
        {
            for &(place, class) in &known.classes {
                if let Some(operand) = operand(place) {
                    self.choices.entry(operand).or_default().insert(class);
                }
            }
        }
    }
}
