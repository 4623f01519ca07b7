//! Describes GlobalISel rules as text. Instructions are `i0` (the root), `i1` and so on, as in
//! `dump`.

use matchjit_tables::{
    Format, HookKind, Lists, StepKind,
    gisel::{Action, Check, Gisel, InstSlot, Op, OperandRef, OrderingTest, Relation, Subject},
    inc::numbers::{INSTRUCTION_FLAGS, ORDERINGS},
};

use crate::{Names, Space, Wording, outline::Link, term::Tree};

fn place(OperandRef { inst, index }: OperandRef) -> String {
    format!("operand {index} of {inst}")
}

impl Wording for Gisel {
    const ROOTS: Space = Space::Instruction;
    const TYPES: Space = Space::Type;

    fn subject(subject: Subject) -> (Space, String) {
        match subject {
            Subject::Opcode(inst) => (Space::Instruction, inst.to_string()),
            Subject::Type(operand) => (Space::Type, place(operand)),
        }
    }

    fn requirement(op: Op, lists: &Lists, names: &Names<'_>) -> Option<String> {
        Some(match op {
            Op::RecordDef { slot, of, .. } => format!("{} has a definition, {slot}", place(of)),
            Op::RecordOperand { of, .. } => format!("{} is there", place(of)),
            Op::RecordType { of, .. } => format!("{} is a register", place(of)),
            Op::Check { inst, check } => requirement(check, inst, lists, names),
            Op::HasRecordedType { operand, .. } => {
                format!("{} has the type of an earlier one", place(operand))
            }
            Op::Relate { first, second, relation } => match relation {
                Relation::Same { .. } => {
                    format!("{} is the same as {}", place(first), place(second))
                }
                Relation::Replaceable {} => {
                    format!("{} can be replaced by {}", place(first), place(second))
                }
            },
            Op::Ordering { inst, test } => {
                let (text, ordering) = match test {
                    OrderingTest::Is { ordering } => ("", ordering),
                    OrderingTest::AtLeast { ordering } => ("at least ", ordering),
                    OrderingTest::WeakerThan { ordering } => ("weaker than ", ordering),
                };
                let name = ORDERINGS.get(usize::from(ordering)).map_or("unknown", |name| name.0);
                format!("the access of {inst} is {text}{name}")
            }
            Op::SafeToFold { .. } => {
                "the matched instructions are safe to fold into the root".into()
            }
            Op::InstPredicate { inst, .. } => inst.to_string(),
            Op::OperandPredicate { operand, .. } | Op::ComplexPattern { operand, .. } => {
                place(operand)
            }
            Op::Features { .. }
            | Op::SimplePredicate { .. }
            | Op::CustomAction { .. }
            | Op::Emit(_) => return None,
        })
    }

    fn pattern(head: String, path: &[&Link<'_, Self>], names: &Names<'_>) -> (String, Vec<u32>) {
        let mut builder = PatternBuilder {
            tree: Tree::new(String::new()),
            insts: vec![0],
            made: Vec::new(),
            names,
        };
        builder.set_head(InstSlot::ROOT, head);
        for link in path {
            match &link.step.kind {
                StepKind::Op(op) => builder.op(*op),
                StepKind::Switch(switch) => match switch.subject {
                    Subject::Opcode(inst) => builder.set_opcodes(inst, &link.keys),
                    Subject::Type(operand) => {
                        builder.set_type(operand, names.get(Space::Type, link.keys[0]))
                    }
                },
                StepKind::Try(_) | StepKind::Reject => {}
            }
        }
        (builder.tree.text(), builder.made)
    }

    fn space(variant: &str, field: &str) -> Option<Space> {
        Some(match (variant, field) {
            (_, "opcode") | ("Opcode", _) => Space::Instruction,
            ("Type" | "MakeTemp" | "AddConstant", "ty") => Space::Type,
            (_, "class") => Space::Class,
            (_, "reg" | "zero") => Space::Register,
            (_, "sub_reg") => Space::SubRegister,
            (_, "intrinsic") => Space::Intrinsic,
            (_, "predicate") => Space::Condition,
            _ => return None,
        })
    }
}

fn flag_names(flags: u32) -> String {
    let set = (0..).zip(INSTRUCTION_FLAGS).filter(|(bit, _)| flags >> bit & 1 != 0);
    Vec::from_iter(set.map(|(_, name)| name.0)).join(" ")
}

fn requirement(check: Check, inst: InstSlot, lists: &Lists, names: &Names<'_>) -> String {
    let at = |index| place(OperandRef { inst, index });
    let opcode = |opcode| names.get(Space::Instruction, opcode);
    match check {
        Check::Opcode { first, second } if first == second => {
            format!("{inst} is {}", opcode(first))
        }
        Check::Opcode { first, second } => {
            format!("{inst} is {} or {}", opcode(first), opcode(second))
        }
        Check::OperandCount { min, max } if min == max => format!("{inst} has {min} operands"),
        Check::OperandCount { min: 0, max } => format!("{inst} has at most {max} operands"),
        Check::OperandCount { min, .. } => format!("{inst} has at least {min} operands"),
        Check::Flags { mask, expected: 0 } => {
            format!("{inst} lacks the flags {}", flag_names(mask))
        }
        Check::Flags { expected, .. } => format!("{inst} has the flags {}", flag_names(expected)),
        Check::Type { operand, ty } => {
            format!("{} is {}", at(operand), names.get(Space::Type, ty.0.into()))
        }
        Check::Pointer { operand, bits: 0 } => format!("{} is a pointer", at(operand)),
        Check::Pointer { operand, bits } => format!("{} is a pointer of {bits} bits", at(operand)),
        Check::Bank { operand, class } => {
            format!("{} is in the bank of {}", at(operand), names.get(Space::Class, class))
        }
        Check::Constant { operand, value, .. } | Check::Literal { operand, value } => {
            format!("{} is {value}", at(operand))
        }
        Check::Intrinsic { operand, intrinsic } => {
            format!("{} is {}", at(operand), names.get(Space::Intrinsic, intrinsic))
        }
        Check::Comparison { operand, predicate } => {
            format!("{} is {}", at(operand), names.get(Space::Condition, predicate))
        }
        Check::IsBlock { operand } => format!("{} is a basic block", at(operand)),
        Check::IsImm { operand } => format!("{} is an immediate", at(operand)),
        Check::ImmPredicate { operand, .. } => at(operand),
        Check::WideImmPredicate { .. } | Check::FloatImmPredicate { .. } => at(1),
        Check::Splat { ones } => format!("{inst} is all {}", if ones { "ones" } else { "zeros" }),
        Check::NoUse {} => format!("{inst} has no use"),
        Check::OneUse {} => format!("{inst} has one use"),
        Check::MemorySize { bytes, .. } => format!("{inst} accesses {} bits", u64::from(bytes) * 8),
        Check::MemoryAsWide { operand, .. } => format!("the access is as wide as {}", at(operand)),
        Check::MemoryNarrower { operand, .. } => {
            format!("the access is narrower than {}", at(operand))
        }
        Check::MemoryWider { operand, .. } => format!("the access is wider than {}", at(operand)),
        Check::MemorySpace { spaces, .. } => {
            format!("{inst} accesses an address space in {:?}", &lists[spaces])
        }
        Check::MemoryAlign { bytes, .. } => {
            format!("the access of {inst} has an alignment of {bytes}")
        }
    }
}

struct PatternBuilder<'a> {
    tree: Tree,
    /// The term of each instruction slot.
    insts: Vec<usize>,
    made: Vec<u32>,
    names: &'a Names<'a>,
}

impl PatternBuilder<'_> {
    /// Sets an instruction's opcode. A table does not say which operands are results, so one result
    /// is assumed unless the opcode is in `WITHOUT_RESULT`.
    fn set_head(&mut self, inst: InstSlot, head: String) {
        const WITHOUT_RESULT: [&str; 6] =
            ["G_STORE", "G_BR", "G_FENCE", "G_PREFETCH", "TRAP", "G_MEM"];
        let term = &mut self.tree.0[self.insts[inst.index()]];
        term.results = (!WITHOUT_RESULT.iter().any(|word| head.contains(word))).into();
        term.head = Some(head);
    }

    fn set_opcodes(&mut self, inst: InstSlot, opcodes: &[u32]) {
        let mut names: Vec<_> =
            opcodes.iter().map(|&opcode| self.names.get(Space::Instruction, opcode)).collect();
        names.dedup();
        self.set_head(inst, names.join("|"));
    }

    fn term(&mut self, OperandRef { inst, index }: OperandRef) -> usize {
        self.tree.operand(self.insts[inst.index()], index)
    }

    fn set_type(&mut self, operand: OperandRef, ty: String) {
        let (term, inst) = (self.term(operand), self.insts[operand.inst.index()]);
        if operand.index < self.tree.0[inst].results {
            self.tree.0[inst].ty = Some(ty.clone());
        }
        self.tree.0[term].ty = Some(ty);
    }

    fn op(&mut self, op: Op) {
        let code = Gisel::hook(&op).filter(|hook| hook.kind != HookKind::Switch);
        let code = code.map(|hook| self.names.short_hook(hook));
        match op {
            Op::RecordDef { slot, of, .. } => {
                let term = self.term(of);
                self.insts.truncate(slot.index());
                self.insts.push(term);
            }
            Op::Check { inst, .. } | Op::InstPredicate { inst, .. } if code.is_some() => {
                self.tree.0[self.insts[inst.index()]].predicates.extend(code);
            }
            Op::Check { inst, check } => self.check(inst, check),
            Op::Relate { first, second, relation: Relation::Same { .. } } => {
                let (first, second) = (self.term(first), self.term(second));
                self.tree.0[first].same = Some(second);
            }
            Op::OperandPredicate { operand, .. } => {
                let term = self.term(operand);
                self.tree.0[term].predicates.extend(code);
            }
            Op::ComplexPattern { operand, .. } => {
                let term = self.term(operand);
                self.tree.0[term].complex = code;
            }
            Op::Emit(Action::Build { opcode, .. } | Action::Mutate { opcode, .. }) => {
                self.made.push(opcode)
            }
            Op::Emit(Action::Copy { from, .. }) => _ = self.term(from),
            _ => {}
        }
    }

    fn check(&mut self, inst: InstSlot, check: Check) {
        let (names, at) = (self.names, |index| OperandRef { inst, index });
        let (index, literal) = match check {
            Check::Opcode { first, second } => return self.set_opcodes(inst, &[first, second]),
            Check::Type { operand, ty } => {
                return self.set_type(at(operand), names.get(Space::Type, ty.0.into()));
            }
            Check::Pointer { operand, .. } => return self.set_type(at(operand), "ptr".into()),
            Check::Bank { operand, .. } | Check::IsBlock { operand } | Check::IsImm { operand } => {
                self.term(at(operand));
                return;
            }
            Check::MemorySize { bytes, .. } => {
                let size = format!("{} bits", u64::from(bytes) * 8);
                return self.tree.0[self.insts[inst.index()]].predicates.push(size);
            }
            Check::Constant { operand, value, .. } | Check::Literal { operand, value } => {
                (operand, value.to_string())
            }
            Check::Comparison { operand, predicate } => {
                (operand, names.get(Space::Condition, predicate))
            }
            Check::Intrinsic { operand, intrinsic } => {
                self.tree.0[self.insts[inst.index()]].results = operand;
                (operand, names.get(Space::Intrinsic, intrinsic))
            }
            _ => return,
        };
        let term = self.term(at(index));
        self.tree.0[term].literal = Some(literal);
    }
}
