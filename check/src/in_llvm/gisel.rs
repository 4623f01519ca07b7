//! Restates a GlobalISel input for `llvm/cpp-probe/gisel_input.h`. A replay file holds [`Input`]s,
//! so a change to one needs a new version.

use fastrand::Rng;
use matchjit_engine::gisel::{Bank, Inst, Ir};
use matchjit_mir::{Function, MirOperand, OperandKind};
use matchjit_tables::{
    Error, Table,
    gisel::{Check, Gisel, Llt, reg_flags},
};
use serde::{Deserialize, Serialize};

use super::{
    Transcribe, Variety,
    answers::{Answers, Query},
    gisel_hooks::{Hook, Hooks},
};
use crate::{
    Mutation,
    facts::Constraints,
    gisel::{self, Case, Context, Fact, RealTarget},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// The words of the target's feature set.
    features: Vec<u64>,
    /// The virtual registers, which are numbered from 2³¹.
    registers: Vec<Register>,
    instructions: Vec<Instruction>,
    /// The position of the instruction to select.
    root: usize,
    answers: Answers<Hook>,
    /// Whether the target makes registers, and gives classes, in the calls that may.
    grows: bool,
    /// Whether the builder and the function have a change observer.
    is_observed: bool,
    has_lines: bool,
    /// The width of a pointer in the module's data layout.
    pointer_bits: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Register {
    ty: Llt,
    bank: Option<u32>,
    /// It takes the place of the bank, as after a user of the register has been selected.
    class: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Instruction {
    /// One that the target lacks stands for an instruction that no rule matches.
    opcode: u32,
    flags: u32,
    has_effects: bool,
    operands: Vec<ProbeOperand>,
    accesses: Vec<Access>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProbeOperand {
    kind: Kind,
    /// A register, a constant's width, an intrinsic or a comparison.
    number: u32,
    value: i64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Use,
    Def,
    Imm,
    Constant,
    Float,
    Block,
    Intrinsic,
    Comparison,
    Other,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Access {
    bits: u64,
    scalable: bool,
    align: u64,
    space: u32,
    ordering: u32,
}

impl Transcribe for Gisel {
    type Hooks = Hooks;
    type Machine = RealTarget;
    type Facts = RealTarget;
    type Input = Input;

    fn hooks(table: &Table<Self>, _: &Context) -> Result<Hooks, Error> {
        Hooks::of(table)
    }

    fn for_machine(
        _: &Table<Self>,
        context: &Context,
        target: RealTarget,
    ) -> Result<(Context, RealTarget), Error> {
        Ok((context.for_target(&target), target))
    }

    fn transcribe(
        target: &RealTarget,
        constraints: &Constraints<'_, Fact>,
        case: Case,
        variety: Variety,
        rng: &mut Rng,
    ) -> Input {
        let mut input = Input::new(target, &case, variety, rng);
        // A rule may be for pointers of another width than the sample's.
        let pointers = input.registers.iter().filter(|register| register.ty.space == Some(0));
        let widths = pointers.map(|register| register.ty.bits).filter(|bits| bits % 8 == 0);
        input.pointer_bits = widths.max().unwrap_or(target.pointer_bits);
        if variety > Variety::Plain {
            if one_in(16, rng) {
                input.pointer_bits = if input.pointer_bits == 64 { 32 } else { 64 };
            }
            input.vary_registers(target, constraints, rng);
            input.vary_operands(target, rng);
            (input.is_observed, input.has_lines) =
                (input.is_observed || one_in(8, rng), rng.bool());
        }
        input
    }

    fn configuration(input: &Input) -> &[u64] {
        &input.features
    }
}

fn one_in(count: u8, rng: &mut Rng) -> bool {
    rng.u8(..count) == 0
}

/// The instructions in the order that lets LLVM fold the most. It folds many kinds of access only
/// into the very next instruction.
fn order(Case { function, root, .. }: &Case, keeps_spacer: bool) -> Vec<Inst> {
    let mut all = Vec::from_iter(function.backwards(0));
    all.reverse();
    let spacer = root.index() - 1;
    all[..spacer].sort_by_key(|&inst| !function[inst].accesses.is_empty());
    if !keeps_spacer {
        all.remove(spacer);
    }
    all
}

impl Input {
    fn new(target: &RealTarget, case: &Case, variety: Variety, rng: &mut Rng) -> Self {
        let Case { function, root, script } = case;
        let has_effects = function.backwards(0).any(|inst| function[inst].has_effects);
        let order = order(case, has_effects || variety > Variety::Plain && one_in(4, rng));
        let position = |inst| order.iter().position(|&own| own == inst).unwrap_or(order.len());
        let mut instructions =
            Vec::from_iter(order.iter().map(|&at| Instruction::new(function, at)));
        if has_effects {
            // Only what lies in between keeps a plain load from being folded.
            instructions[position(*root) - 1].has_effects = true;
        }
        let register = |reg: &matchjit_mir::Register| Register {
            ty: reg.ty.to_llt().unwrap_or(Llt::scalar(1)),
            bank: reg.bank().map(|bank| bank.0).filter(|bank| target.class_banks.contains(bank)),
            class: None,
        };
        let accepted = script.accepted.iter().map(|&own| query(own, |at| position(at) as i64));
        Self {
            features: target.union(&script.features),
            registers: function.registers().iter().map(register).collect(),
            instructions,
            root: position(*root),
            answers: Answers::new(accepted.collect(), variety, rng),
            grows: script.mutation > Mutation::None,
            is_observed: script.is_combiner,
            has_lines: false,
            pointer_bits: target.pointer_bits,
        }
    }

    /// Gives some registers a class in place of their bank, or a bank where they have none.
    fn vary_registers(
        &mut self,
        target: &RealTarget,
        constraints: &Constraints<'_, Fact>,
        rng: &mut Rng,
    ) {
        let checked = Vec::from_iter(constraints.facts().filter_map(|(fact, _)| match fact {
            Fact::Check(_, Check::Bank { class, .. }) => Some(class),
            _ => None,
        }));
        let classes = 0..target.class_banks.len() as u32;
        for register in &mut self.registers {
            let any = rng.choice(classes.clone());
            if register.bank.is_none() && rng.bool() {
                register.bank = any.and_then(|class| target.bank(class)).map(|bank| bank.0);
            }
            let fits = |class: &u32| target.bank(*class) == register.bank.map(Bank);
            let fitting = Vec::from_iter(checked.iter().copied().chain(any).filter(fits));
            register.class = rng.choice(fitting).filter(|_| one_in(3, rng));
        }
    }

    /// Gives constants other widths, and may send one operand through a copy.
    fn vary_operands(&mut self, target: &RealTarget, rng: &mut Rng) {
        let mut uses = Vec::new();
        for operand in self.instructions.iter_mut().flat_map(|inst| &mut inst.operands) {
            match operand.kind {
                Kind::Constant if one_in(4, rng) => operand.number = [8, 32, 128][rng.usize(..3)],
                Kind::Use if operand.number >= Function::FIRST_VIRTUAL => uses.push(operand),
                _ => {}
            }
        }
        let Some(operand) = rng.choice(uses).filter(|_| one_in(4, rng)) else { return };
        let (source, copy) = (*operand, Function::FIRST_VIRTUAL + self.registers.len() as u32);
        operand.number = copy;
        let like = self.registers[(source.number - Function::FIRST_VIRTUAL) as usize].clone();
        self.registers.push(like);
        // It comes last, so that no position changes. Matching follows definitions wherever they are.
        self.instructions.push(Instruction {
            opcode: target.copy,
            flags: 0,
            has_effects: false,
            operands: vec![ProbeOperand { kind: Kind::Def, number: copy, value: 0 }, source],
            accesses: Vec::new(),
        });
    }
}

impl Instruction {
    fn new(function: &Function, inst: Inst) -> Self {
        let data = &function[inst];
        let accesses = data.accesses.iter().map(|(access, _)| Access {
            bits: access.size.bits,
            scalable: access.size.scalable,
            align: access.align,
            space: access.space,
            ordering: access.ordering.into(),
        });
        Self {
            opcode: function.opcode(inst),
            flags: data.flags,
            has_effects: data.has_effects,
            operands: data.operands().iter().map(ProbeOperand::new).collect(),
            accesses: accesses.collect(),
        }
    }
}

impl ProbeOperand {
    fn new(&MirOperand { kind, flags, number, value, .. }: &MirOperand) -> Self {
        let kind = match kind {
            OperandKind::Reg if flags & reg_flags::DEFINE != 0 => Kind::Def,
            OperandKind::Reg => Kind::Use,
            OperandKind::Imm => Kind::Imm,
            OperandKind::Constant => Kind::Constant,
            OperandKind::Float => Kind::Float,
            OperandKind::Block => Kind::Block,
            OperandKind::Intrinsic => Kind::Intrinsic,
            OperandKind::Comparison => Kind::Comparison,
            OperandKind::Other => Kind::Other,
        };
        Self { kind, number, value }
    }
}

fn query(query: gisel::Query, position: impl Fn(Inst) -> i64) -> Query<Hook> {
    let (hook, id, subject, operand) = match query {
        gisel::Query::Simple(id) => (Hook::Simple, id, 0, 0),
        gisel::Query::Imm(id, value) => (Hook::Imm, id, value, 0),
        gisel::Query::WideImm(id, inst) => (Hook::WideImm, id, position(inst), 0),
        gisel::Query::FloatImm(id, inst) => (Hook::FloatImm, id, position(inst), 0),
        gisel::Query::Operand(id, inst, index) => (Hook::Operand, id, position(inst), index),
        gisel::Query::Inst(id, inst) => (Hook::Inst, id, position(inst), 0),
        gisel::Query::Pattern(id, inst, index) => (Hook::Pattern, id, position(inst), index),
        gisel::Query::Action(id) => (Hook::Action, id, 0, 0),
    };
    Query { hook, id, subject, operand }
}
