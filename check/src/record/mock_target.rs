//! Invents the machine instructions, registers and hooks that a table asks a record host for.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use fastrand::Rng;
use matchjit_engine::record::{
    Code, Field, Function, Generated, MAX_PARTS, Machine, NO_REGISTER, Part, PartValues, Writer,
};
use matchjit_exec::record::Thunk;
use matchjit_tables::{
    Error, Format, Hook, HookKind, StepKind, Table,
    gisel::{Action, Check, Gisel, Op},
    inc::{Inc, definitions::Definitions},
};

use super::space::{Space, read, write};

/// How many layouts the machine opcodes share.
const MACHINE_LAYOUTS: usize = 8;

/// What decides the hooks' answers for one function, and the calls that were made.
pub struct Answers {
    pub seed: u64,
    pub calls: RefCell<Vec<[i64; 3]>>,
}

/// A target for instructions of `I` bytes, and machine instructions of `M`.
#[derive(Default)]
pub struct MockTarget<const I: usize, const M: usize> {
    /// The classes that rules ask for.
    pub classes: BTreeSet<u32>,
    /// The position among the thunks of a hook that says where blocks start.
    pub block_starts: usize,
    pub definitions: Definitions,
    pub registers: BTreeMap<u32, u32>,
    pub machines: Vec<Option<Machine>>,
    pub feature_sets: Vec<bool>,
    pub hooks: BTreeMap<Hook, Code>,
    pub thunks: Vec<Thunk<[u8; I], Answers>>,
    pub writers: Vec<Writer<[u8; M]>>,
    pub prototypes: Vec<[u8; M]>,
}

impl<const I: usize, const M: usize> MockTarget<I, M> {
    /// A few of the table's names stay unbound, so that some rules are removed.
    pub fn new(table: &Table<Gisel>, inc: Option<&Inc>, rng: &mut Rng) -> Result<Self, Error> {
        let mut target = Self::default();
        let (mut opcodes, mut hooks, mut sets, mut parts) =
            (BTreeSet::new(), BTreeSet::new(), 0, 1);
        for id in table.root_ids() {
            table.root(id)?.walk(|step| {
                let StepKind::Op(op) = &step.kind else { return };
                hooks.extend(Gisel::hook(op));
                sets = sets.max(Gisel::feature_set(op).map_or(0, |set| usize::from(set) + 1));
                if let Op::Check { check: Check::Bank { class, .. }, .. } = *op {
                    target.classes.insert(class);
                }
                match *op {
                    Op::Emit(Action::Build { opcode, .. } | Action::Mutate { opcode, .. }) => {
                        opcodes.insert(opcode);
                    }
                    Op::Emit(Action::AddReg { reg, .. } | Action::CopyOrZero { zero: reg, .. }) => {
                        target.registers.insert(reg, reg % 100);
                    }
                    Op::Emit(Action::RenderPart { part, .. }) => {
                        parts = parts.max(usize::from(part) + 1).min(MAX_PARTS);
                    }
                    _ => {}
                }
            });
        }
        target.feature_sets = Vec::from_iter((0..sets).map(|_| rng.usize(..16) != 0));
        let layouts = Vec::from_iter((0..MACHINE_LAYOUTS).map(|_| target.machine_layout(rng)));
        // The last opcode is for `EXTRACT_SUBREG`.
        target.machines = vec![None; opcodes.last().map_or(1, |&last| last as usize + 2)];
        opcodes.insert(target.machines.len() as u32 - 1);
        target.registers.insert(NO_REGISTER, 100);
        for opcode in opcodes {
            let prototype = target.prototypes.len();
            target.prototypes.push(std::array::from_fn(|_| rng.u8(..)));
            let mut machine =
                Machine { prototype, ..layouts[rng.usize(..MACHINE_LAYOUTS)].clone() };
            for (field, constant) in machine.generated.iter_mut().flat_map(|own| &mut own.constants)
            {
                *constant = read(&target.prototypes[prototype], field.path);
            }
            target.machines[opcode as usize] = (rng.usize(..32) != 0).then_some(machine);
        }
        for hook in hooks {
            let code = match inc.and_then(|inc| inc.expression(hook)) {
                _ if rng.usize(..32) == 0 => continue,
                Some(code) if rng.usize(..4) != 0 => Code::Inline(code.clone()),
                _ => target.bind(hook, parts, rng),
            };
            target.hooks.insert(hook, code);
        }
        target.block_starts = target.thunks.len();
        target.thunks.push(Thunk::new(
            |function: &Function<'_, _, Answers>, inst, _, _: &mut _| {
                (Rng::with_seed(function.context.seed ^ u64::from(inst)).usize(..8) == 0).into()
            },
        ));
        target.definitions = inc.map(Inc::definitions).cloned().unwrap_or_default();
        Ok(target)
    }

    /// Deals fields to some of the lists, until the record is full.
    fn machine_layout(&mut self, rng: &mut Rng) -> Machine {
        let lists: &[usize] = match rng.usize(..4) {
            3 if M.is_multiple_of(8) => return self.generated_layout(rng),
            0 => &[Machine::OPERANDS],
            1 => &[Machine::REGISTERS, Machine::IMMEDIATES],
            _ => &[Machine::REGISTERS, Machine::OPERANDS, Machine::RESULTS],
        };
        let (mut machine, mut space) = (Machine::default(), Space::new(M));
        for (position, &list) in lists.iter().cycle().enumerate() {
            let Some(field) = space.field(0, rng).map(|field| self.writable(field)) else { break };
            if position < lists.len() && rng.bool() {
                machine.lists[list].count = Some(field);
            } else {
                machine.lists[list].fields.push(field);
            }
        }
        machine
    }

    /// A tag and operands as in a generated type. They leave no padding, in which the engines could differ.
    fn generated_layout(&mut self, rng: &mut Rng) -> Machine {
        let (mut machine, mut space) = (Machine::default(), Space::new(M));
        let fields = Vec::from_iter(
            std::iter::from_fn(|| space.next_field(rng)).map(|field| self.writable(field)),
        );
        machine.lists[Machine::OPERANDS].fields = fields[1..].to_vec();
        let constants = fields.into_iter().map(|field| (field, 0)).collect();
        Machine { generated: Some(Generated { constants, is_immediate: Vec::new() }), ..machine }
    }

    fn writable(&mut self, field: Field) -> Field {
        self.writers.push(Box::new(move |record, value| write(record, field, value)));
        Field { accessor: self.writers.len() as u32 - 1, ..field }
    }

    /// A hook that mostly accepts, and whose answer depends only on its arguments and the seed.
    fn bind(&mut self, hook: Hook, parts: usize, rng: &mut Rng) -> Code {
        let role =
            |_| [Part::Value, Part::Optional, Part::Immediate, Part::Immediate][rng.usize(..4)];
        let (index, parts) = (self.thunks.len(), Vec::from_iter((0..parts).map(role)));
        let answer = move |function: &Function<'_, _, Answers>,
                           inst: u32,
                           word: i64,
                           out: &mut PartValues| {
            let Answers { seed, calls } = function.context;
            let mut rng = Rng::with_seed(seed ^ (index as u64) << 40 ^ word as u64);
            // One answer in a few depends on the instruction, as if that held an offset.
            if rng.usize(..4) == 0 {
                rng = Rng::with_seed(rng.u64(..) ^ u64::from(inst));
            }
            // Compiled code may call a transform in any order, or not at all.
            if hook.kind == HookKind::Renderer {
                return rng.i64(0..100);
            }
            let is_inner = hook.kind == HookKind::ComplexPattern && word & Part::HAS_CONSTANT != 0;
            calls.borrow_mut().push([
                index as i64,
                inst.into(),
                if is_inner { word ^ out[0] << 34 } else { word },
            ]);
            *out = std::array::from_fn(|_| match rng.usize(..64) {
                0 => rng.i64(..),
                1 | 2 => Part::NONE,
                _ if is_inner => Part::WHOLE,
                _ => word,
            });
            (rng.usize(..8) != 0).into()
        };
        self.thunks.push(Thunk::new(answer));
        let sub_operands = (0..parts.len()).map(|part| part..part + 1).collect();
        Code::Bound { index, parts, sub_operands }
    }
}
