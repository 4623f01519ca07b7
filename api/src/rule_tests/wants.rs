//! What the checks on the way to a rule ask of its instructions. Those that are left out here are met by chance.

use std::collections::BTreeMap;

use matchjit_engine::record::{Description, Input, ValueType};
use matchjit_tables::{
    Format, Hook, Rule, Step, StepKind, Table,
    gisel::{Action, Check, Gisel, InstSlot, Llt, Op, OperandRef, Relation, Subject},
};

/// What is asked of one operand.
#[derive(Clone, Default)]
pub struct Want {
    pub llt: Option<Llt>,
    pub class: Option<u32>,
    /// The slot of the instruction that defines it.
    pub def: Option<u8>,
    /// It is this number, or a constant with that.
    pub number: Option<i64>,
    pub predicates: Vec<Hook>,
    pub condition: Option<u32>,
    pub same_as: Vec<(u8, u16)>,
    /// Whether a complex pattern takes it apart.
    pub is_complex: bool,
}

#[derive(Clone, Default)]
pub struct Wants {
    /// The generic opcodes that each slot may have.
    pub opcodes: BTreeMap<u8, Vec<u32>>,
    /// By the slot and the position.
    pub operands: BTreeMap<(u8, u16), Want>,
    /// The slots that are vectors of one number.
    pub splats: BTreeMap<u8, i64>,
}

impl Want {
    pub fn takes(&self, input: &Input, ty: ValueType) -> bool {
        self.llt.is_none_or(|llt| llt == ty.llt)
            && self.class.is_none_or(|class| input.is_in_class(ty, class))
    }
}

impl Wants {
    /// Those of each rule for one of the host's opcodes.
    pub fn of_rules(table: &Table<Gisel>, description: &Description) -> BTreeMap<Rule, Self> {
        let mut all = BTreeMap::new();
        let generics = BTreeMap::from_iter(
            description.input.opcodes.iter().map(|opcode| (opcode.generic, ())),
        );
        for generic in generics.into_keys() {
            let start =
                Self { opcodes: [(InstSlot::ROOT.0, vec![generic])].into(), ..Self::default() };
            table.root(table.root_id(generic)).into_iter().for_each(|root| {
                start.clone().block(root.body(), &description.table_types, &mut all)
            });
        }
        all
    }

    fn of(&mut self, operand: OperandRef) -> &mut Want {
        self.operands.entry((operand.inst.0, operand.index)).or_default()
    }

    fn block(mut self, steps: &[Step<Gisel>], types: &[Llt], all: &mut BTreeMap<Rule, Self>) {
        for step in steps {
            match &step.kind {
                StepKind::Op(Op::Emit(Action::Done { .. })) => {
                    return drop(all.insert(Rule(step.site.offset), self));
                }
                StepKind::Op(op) => self.op(op, types),
                StepKind::Try(body) => self.clone().block(body, types, all),
                StepKind::Switch(switch) => {
                    for &(key, block) in &switch.cases {
                        let mut wants = self.clone();
                        match switch.subject {
                            Subject::Opcode(slot) => _ = wants.opcodes.insert(slot.0, vec![key]),
                            Subject::Type(operand) => {
                                wants.of(operand).llt = types.get(key as usize).copied()
                            }
                        }
                        wants.block(&switch.blocks[block], types, all);
                    }
                }
                StepKind::Reject => return,
            }
        }
    }

    fn op(&mut self, op: &Op, types: &[Llt]) {
        let (inst, check) = match *op {
            Op::RecordDef { slot, of, .. } => return self.of(of).def = Some(slot.0),
            Op::ComplexPattern { operand, .. } => return self.of(operand).is_complex = true,
            Op::Relate { first, second, relation: Relation::Same { .. } } => {
                self.of(first).same_as.push((second.inst.0, second.index));
                return self.of(second).same_as.push((first.inst.0, first.index));
            }
            Op::Check { inst, check } => (inst, check),
            _ => return,
        };
        let at = |index| OperandRef { inst, index };
        match check {
            Check::Opcode { first, second } => _ = self.opcodes.insert(inst.0, vec![first, second]),
            Check::Splat { ones } => _ = self.splats.insert(inst.0, -i64::from(ones)),
            Check::Type { operand, ty } => {
                self.of(at(operand)).llt = types.get(ty.index()).copied()
            }
            Check::Bank { operand, class } => self.of(at(operand)).class = Some(class),
            Check::Constant { operand, value, .. } | Check::Literal { operand, value } => {
                self.of(at(operand)).number = Some(value)
            }
            Check::Comparison { operand, predicate } => {
                self.of(at(operand)).condition = Some(predicate)
            }
            Check::ImmPredicate { operand, .. } => {
                self.of(at(operand)).predicates.extend(Gisel::hook(op))
            }
            Check::WideImmPredicate { .. } | Check::FloatImmPredicate { .. } => {
                self.of(at(1)).predicates.extend(Gisel::hook(op))
            }
            _ => {}
        }
    }
}
