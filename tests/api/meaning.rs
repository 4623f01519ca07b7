//! Random functions mean the same before and after selection: the same results, the same memory
//! accesses in the same order, and the same first trap.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use matchjit::record::Function;

use crate::{
    effects::{branching, labelled},
    plain_ir::*,
};

const FUNCTIONS: u64 = 20_000;
/// Addresses from here on trap.
const MEMORY: i32 = 24;
/// A run ends at this many branches, since a loop may not.
const FUEL: usize = 6;

#[derive(Debug, PartialEq)]
enum Event {
    Read(i32),
    Write(i32, i32),
    Output(i32),
    BadAddress(i32),
    BadDivision(i32),
    OutOfFuel,
}

/// What the IR and the machine have in common. A method gives `None` when the run has ended.
#[derive(Default)]
struct World {
    memory: HashMap<i32, i32>,
    events: Vec<Event>,
    branches: usize,
}

impl World {
    fn end<T>(&mut self, last: Event) -> Option<T> {
        self.events.push(last);
        None
    }

    fn address(&mut self, base: i32, offset: i64) -> Option<i32> {
        let address = (base & 15) + offset as i32;
        if address < MEMORY { Some(address) } else { self.end(Event::BadAddress(address)) }
    }

    fn load(&mut self, base: i32, offset: i64) -> Option<i32> {
        let address = self.address(base, offset)?;
        self.events.push(Event::Read(address));
        Some(*self.memory.get(&address).unwrap_or(&(address % 7 - 1)))
    }

    fn store(&mut self, base: i32, offset: i64, value: i32) -> Option<()> {
        let address = self.address(base, offset)?;
        self.events.push(Event::Write(address, value));
        self.memory.insert(address, value);
        Some(())
    }

    fn divide(&mut self, left: i32, right: i32) -> Option<i32> {
        left.checked_div(right).or_else(|| self.end(Event::BadDivision(left)))
    }

    fn branch(&mut self, is_taken: bool) -> Option<bool> {
        self.branches += 1;
        if self.branches < FUEL { Some(is_taken) } else { self.end(Event::OutOfFuel) }
    }
}

fn run_ir(insts: &[Inst], parameters: [i32; 2], world: &mut World) -> Option<()> {
    let (mut values, mut next) = (vec![0i32; insts.len()], 0);
    while let Some(&Inst { op, args, imm, .. }) = insts.get(next) {
        let ([a, b, c], index) = (args.map(|value| values[value as usize]), next);
        next += 1;
        values[index] = match op {
            Param => parameters[index],
            Const => imm as i32,
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Mul => a.wrapping_mul(b),
            Div => world.divide(a, b)?,
            Less => (a < b).into(),
            Select => [c, b][usize::from(a != 0)],
            Load => world.load(a, imm)?,
            Store => world.store(b, imm, a).map(|()| 0)?,
            Return => {
                world.events.push(Event::Output(a));
                0
            }
            Branch if world.branch(a != 0)? => {
                next = imm as usize;
                0
            }
            Branch | Label | Other | Another => 0,
        };
    }
    Some(())
}

/// For each machine instruction, the index of the instruction that it was selected for.
fn origins(insts: &[Inst], code: &[Mach]) -> Vec<usize> {
    let mut effects = (0..insts.len()).rev().filter(|&index| insts[index].ty == Ty::Void);
    let mut last = 0;
    let mut origins = Vec::from_iter(code.iter().rev().map(|inst| {
        if ["STm", "SUBto", "JL", "JNZ", "RET", "LABEL"].contains(&inst.name) {
            last = effects.next().unwrap();
        } else if (inst.operands[0] as usize) < insts.len() {
            last = inst.operands[0] as usize;
        }
        last
    }));
    origins.reverse();
    origins
}

/// The machine has one register for its flags, whichever temporary an instruction names for them.
fn run_code(insts: &[Inst], code: &[Mach], parameters: [i32; 2], world: &mut World) -> Option<()> {
    let origins = origins(insts, code);
    let mut registers = HashMap::<i64, i32>::from_iter((0..).zip(parameters));
    let (mut is_less, mut next) = (false, 0);
    while let Some(&Mach { name, operands: x, .. }) = code.get(next) {
        next += 1;
        let r = |position: usize| *registers.get(&x[position]).expect("the register is defined");
        let result = match name {
            "MOVi" => Some(x[1] as i32),
            "XORzero" => Some(0),
            "ADD" => Some(r(1).wrapping_add(r(2))),
            "SUB" => Some(r(1).wrapping_sub(r(2))),
            "MUL" => Some(r(1).wrapping_mul(r(2))),
            "MADD" => Some(r(1).wrapping_mul(r(2)).wrapping_add(r(3))),
            "IDIV" => Some(world.divide(r(1), r(2))?),
            "REM" => Some(r(1) - world.divide(r(1), r(2))? * r(2)),
            "SETL" => Some((r(1) < r(2)).into()),
            "SEL" => Some(if r(1) != 0 { r(2) } else { r(3) }),
            "CMOVL" => Some(if is_less { r(2) } else { r(3) }),
            "CMOVL2" => Some(if is_less { r(1) } else { r(2) }),
            "LDm" => Some(world.load(r(1), x[2])?),
            "ADDm" => Some(r(1).wrapping_add(world.load(r(2), x[3])?)),
            "IDIVm" => Some(world.load(r(2), x[3]).and_then(|by| world.divide(r(1), by))?),
            "SUBmm" => Some(world.load(r(1), x[2])?.wrapping_sub(world.load(r(3), x[4])?)),
            _ => {
                match name {
                    "CMP" => is_less = r(1) < r(2),
                    "CMPm" => is_less = r(1) < world.load(r(2), x[3])?,
                    "STm" => world.store(r(0), x[1], r(2))?,
                    "SUBto" => {
                        let old = world.load(r(0), x[1])?;
                        world.store(r(0), x[1], old.wrapping_sub(r(2)))?;
                    }
                    "RET" => world.events.push(Event::Output(r(0))),
                    "JL" | "JNZ" => {
                        if world.branch(if name == "JL" { is_less } else { r(0) != 0 })? {
                            next = origins.partition_point(|&origin| origin < x[1] as usize);
                        }
                    }
                    _ => assert_eq!(name, "LABEL"),
                }
                None
            }
        };
        registers.extend(result.map(|result| (x[0], result)));
        is_less ^= ["XORzero", "ADD", "SUB", "IDIV"].contains(&name);
    }
    Some(())
}

/// Makes functions in which each value is defined on every path to its readers.
struct Generator {
    rng: Rng,
    has_labels: bool,
    insts: Vec<Inst>,
    /// The values that can be read here.
    visible: Vec<u32>,
}

impl Generator {
    fn function(seed: u64, has_labels: bool) -> Vec<Inst> {
        let mut new =
            Self { rng: Rng::with_seed(seed), has_labels, insts: Vec::new(), visible: Vec::new() };
        new.push(Param, &[], 0);
        new.push(Param, &[], 0);
        new.statements(2);
        let result = new.value();
        new.push(Return, &[result], 0);
        new.insts
    }

    fn push(&mut self, op: Op, arguments: &[u32], imm: i64) -> u32 {
        let (inst, index) = (Inst::new(op, Ty::I32, arguments).with(imm), self.insts.len() as u32);
        self.insts.push(inst);
        self.visible.extend((inst.ty != Ty::Void).then_some(index));
        index
    }

    /// Mostly a recent value, so that patterns match and loads are shared.
    fn value(&mut self) -> u32 {
        let reach = [1, 2, 4, usize::MAX][self.rng.usize(..4)].min(self.visible.len());
        self.visible[self.visible.len() - 1 - self.rng.usize(..reach)]
    }

    fn offset(&mut self) -> i64 {
        [0, 0, 0, 4, 4, 12][self.rng.usize(..6)]
    }

    fn block_start(&mut self) -> i64 {
        let start = self.insts.len() as i64;
        if self.has_labels {
            self.push(Label, &[], start);
        }
        start
    }

    /// Sometimes puts something between the instructions of a pattern.
    fn interrupt(&mut self) {
        if self.rng.usize(..4) == 0 {
            self.simple();
        }
    }

    fn simple(&mut self) {
        let ops =
            [Const, Add, Add, Sub, Mul, Div, Load, Load, Load, Store, Less, Less, Select, Return];
        let op = ops[self.rng.usize(..ops.len())];
        let arguments = Vec::from_iter((0..op.arity()).map(|_| self.value()));
        let imm = if op == Const { self.rng.i64(-1..4) } else { self.offset() };
        self.push(op, &arguments, imm);
    }

    fn statements(&mut self, depth: u32) {
        for _ in 0..self.rng.usize(1..7) {
            let (a, b, offsets) = (self.value(), self.value(), [self.offset(), self.offset()]);
            match self.rng.usize(..14) {
                0 if depth > 0 => {
                    let head = self.block_start();
                    self.statements(depth - 1);
                    let condition = self.value();
                    self.push(Branch, &[condition], head);
                }
                1 if depth > 0 => {
                    let (branch, outside) = (self.push(Branch, &[a], 0), self.visible.len());
                    self.statements(depth - 1);
                    self.visible.truncate(outside);
                    self.insts[branch as usize].imm = self.block_start();
                }
                2 => {
                    let old = self.push(Load, &[a], offsets[0]);
                    self.interrupt();
                    let new = self.push(Sub, &[old, b], 0);
                    self.interrupt();
                    self.push(Store, &[new, a], offsets[1]);
                }
                3 => {
                    let quotient = self.push(Div, &[a, b], 0);
                    self.interrupt();
                    let product = self.push(Mul, &[quotient, b], 0);
                    self.push(Sub, &[a, product], 0);
                }
                4 => {
                    let loaded = self.push(Load, &[a], offsets[0]);
                    let less = self.push(Less, &[b, loaded], 0);
                    self.interrupt();
                    self.push(Select, &[less, a, b], 0);
                }
                5 => {
                    let (zero, less) = (self.push(Const, &[], 0), self.push(Less, &[a, b], 0));
                    self.push(Select, &[less, a, zero], 0);
                }
                _ => self.simple(),
            }
        }
    }
}

/// Compares many functions, and returns how often each machine instruction was selected.
fn compare(both: &Both, has_labels: bool) -> BTreeMap<&'static str, usize> {
    let (mut selected, mut endings) = (BTreeMap::new(), [0; 3]);
    for seed in 0..FUNCTIONS {
        let insts = Generator::function(seed, has_labels);
        // Counts that are all 1 are mostly wrong, and nothing may depend on them.
        let counts = if seed % 4 == 0 { vec![1; insts.len()] } else { use_counts(&insts) };
        let code = both.select_or(&Function::new(&insts).uses(&counts), by_hand);
        let code = code.unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        code.iter().for_each(|inst| *selected.entry(inst.name).or_default() += 1);
        for parameters in [[3, 5], [14, -2], [0, 1]] {
            let [mut before, mut after] = [(); 2].map(|()| World::default());
            run_ir(&insts, parameters, &mut before);
            run_code(&insts, &code, parameters, &mut after);
            assert_eq!(before.events, after.events, "seed {seed}: {insts:#?}\n{}", text(&code));
            match before.events.last() {
                Some(Event::BadAddress(_)) => endings[0] += 1,
                Some(Event::BadDivision(_)) => endings[1] += 1,
                Some(Event::OutOfFuel) => endings[2] += 1,
                _ => {}
            }
        }
    }
    assert!(endings.iter().all(|&count| count > 100), "{endings:?}");
    selected
}

const FEATURES: [&str; 7] = ["addr", "foldany", "twoloads", "rmw", "cmpmem", "rem", "lea"];
const FOLDED: [&str; 5] = ["ADDm", "IDIVm", "SUBto", "CMPm", "REM"];

fn assert_folds(selected: &BTreeMap<&str, usize>, others: &[&str]) {
    let is_common = |name| selected.get(name).is_some_and(|&count| count > 100);
    assert!(FOLDED.iter().chain(others).all(is_common), "{selected:?}");
}

#[test]
fn with_labels() {
    let both = Both::new(|| labelled(&FEATURES).features(["flags"]));
    assert_folds(&compare(&both, true), &["MADD", "CMOVL"]);
}

#[test]
fn with_block_starts_and_folding_across_them() {
    let is_target = |function: &Function<'_, Inst>, index: u32| {
        function.insts.iter().any(|inst| inst.op == Branch && inst.imm == i64::from(index))
    };
    let builder = || branching(&FEATURES).features(["flagslast"]).block_starts(is_target);
    assert_folds(&compare(&Both::new(|| builder().fold_across_blocks()), false), &["CMOVL2"]);
}

#[test]
fn without_a_word_on_blocks() {
    let selected = compare(&Both::new(|| branching(&FEATURES).features(["flagslast"])), false);
    assert!(!FOLDED.iter().any(|name| selected.contains_key(name)), "{selected:?}");
}
