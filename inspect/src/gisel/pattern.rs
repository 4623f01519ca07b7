//! Rebuilds a GlobalISel rule's pattern from its steps.

use std::collections::HashMap;

use matchjit_tables::{
    Format, HookKind, StepKind,
    gisel::{
        Action, Check, Gisel, InstSlot, Op, OperandRef, OutSlot, Relation, RendererSlot, Subject,
        TempSlot, reg_flags,
    },
};

use crate::{
    Names, Space,
    outline::{Context, Link},
    term::{Output, OutputOperand, Tree},
};

pub struct PatternBuilder<'a> {
    tree: Tree,
    /// The term of each instruction slot.
    insts: Vec<usize>,
    /// The term that each complex pattern has taken apart.
    rendered: HashMap<RendererSlot, usize>,
    /// Each output's position in the tree.
    outs: HashMap<OutSlot, usize>,
    temps: HashMap<TempSlot, OutputOperand>,
    pub names: &'a Names<'a>,
}

impl<'a> PatternBuilder<'a> {
    pub fn along(path: &[&Link<'_, Gisel>], Context { head, names, .. }: Context<'a>) -> Self {
        let (rendered, outs, temps) = Default::default();
        let mut builder =
            Self { tree: Tree::new(String::new()), insts: vec![0], rendered, outs, temps, names };
        builder.set_head(InstSlot::ROOT, head.into());
        for link in path {
            match &link.step.kind {
                StepKind::Op(op) => builder.op(*op, link.offset()),
                StepKind::Switch(switch) => match switch.subject {
                    Subject::Opcode(inst) => builder.set_opcodes(inst, &link.keys),
                    Subject::Type(operand) => {
                        builder.set_type(operand, names.get(Space::Type, link.keys[0]))
                    }
                },
                StepKind::Try(_) | StepKind::Reject => {}
            }
        }
        builder
    }

    pub fn finish(mut self) -> Tree {
        self.tree.name_numbers(self.names);
        self.tree
    }

    pub fn inst_name(&self, inst: InstSlot) -> String {
        let term = self.insts[inst.index()];
        let definition =
            if self.tree.terms[term].head.is_none() { "the definition of " } else { "" };
        definition.to_owned() + &self.tree.node(term)
    }

    pub fn operand_name(&self, OperandRef { inst, index }: OperandRef) -> String {
        format!("operand {index} of {}", self.inst_name(inst))
    }

    /// Sets an instruction's opcode. A table does not say which operands are results, so one result
    /// is assumed unless the opcode is in `WITHOUT_RESULT`.
    fn set_head(&mut self, inst: InstSlot, head: String) {
        const WITHOUT_RESULT: [&str; 6] =
            ["G_STORE", "G_BR", "G_FENCE", "G_PREFETCH", "TRAP", "G_MEM"];
        let term = &mut self.tree.terms[self.insts[inst.index()]];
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
        if operand.index < self.tree.terms[inst].results {
            self.tree.terms[inst].ty = Some(ty.clone());
        }
        self.tree.terms[term].ty = Some(ty);
    }

    fn op(&mut self, op: Op, offset: u32) {
        let code = Gisel::hook(&op).filter(|hook| hook.kind != HookKind::Switch);
        let code = code.map(|hook| self.names.short_hook(hook, offset));
        match op {
            Op::RecordDef { slot, of, .. } => {
                let term = self.term(of);
                self.insts.truncate(slot.index());
                self.insts.push(term);
            }
            Op::Check { inst, .. } | Op::InstPredicate { inst, .. } if code.is_some() => {
                self.tree.terms[self.insts[inst.index()]].predicates.extend(code);
            }
            Op::Check { inst, check } => self.check(inst, check),
            Op::Relate { first, second, relation: Relation::Same { .. } } => {
                let (first, second) = (self.term(first), self.term(second));
                self.tree.terms[first].same = Some(second);
            }
            Op::OperandPredicate { operand, .. } => {
                let term = self.term(operand);
                self.tree.terms[term].predicates.extend(code);
            }
            Op::ComplexPattern { operand, renderer, .. } => {
                let term = self.term(operand);
                self.tree.terms[term].complex = code;
                self.rendered.insert(renderer, term);
            }
            Op::Emit(action) => self.action(action, code.unwrap_or_default()),
            _ => {}
        }
    }

    /// An operand that the rule copies. A result is written nowhere, but stands for its instruction.
    fn matched(&mut self, from: OperandRef, part: String) -> OutputOperand {
        let inst = self.insts[from.inst.index()];
        let is_result = from.index < self.tree.terms[inst].results;
        OutputOperand::Matched(if is_result { inst } else { self.term(from) }, part)
    }

    fn is_root_result(&self, from: OperandRef) -> bool {
        from.inst == InstSlot::ROOT && from.index < self.tree.terms[0].results
    }

    fn begin(&mut self, out: OutSlot, opcode: u32, operands: Vec<OutputOperand>) {
        self.outs.insert(out, self.tree.outputs.len());
        self.tree.outputs.push(Output { name: self.names.output(opcode), operands });
    }

    fn temp(&self, temp: TempSlot) -> OutputOperand {
        self.temps.get(&temp).cloned().unwrap_or(OutputOperand::Text("a new register".into()))
    }

    fn action(&mut self, action: Action, code: String) {
        use Action::*;
        let names = self.names;
        let part = |renderer, part: String| {
            let term = self.rendered.get(&renderer);
            term.map_or(OutputOperand::Text("?".into()), |&term| OutputOperand::Matched(term, part))
        };
        let (out, operand) = match action {
            Build { out, opcode } => return self.begin(out, opcode, Vec::new()),
            Mutate { out, inst, opcode } => {
                let term = &self.tree.terms[self.insts[inst.index()]];
                let own =
                    term.operands.range(term.results..).map(|entry| OutputOperand::whole(*entry.1));
                return self.begin(out, opcode, own.collect());
            }
            BuildConstant { temp, value } => {
                self.temps.insert(temp, OutputOperand::Number(value));
                return;
            }
            ReplaceReg { new, .. } => {
                let new = self.matched(new, String::new());
                return self.tree.replacements.push(new);
            }
            ReplaceRegWithTemp { temp, .. } => return self.tree.replacements.push(self.temp(temp)),
            AddTemp { out, temp, flags, .. } if flags & reg_flags::DEFINE != 0 => {
                return self
                    .temps
                    .extend(self.outs.get(&out).map(|&made| (temp, OutputOperand::Made(made))));
            }
            AddTemp { out, temp, .. } => (out, self.temp(temp)),
            Copy { from, .. } if self.is_root_result(from) => return,
            Copy { out, from } | CopyOrZero { out, from, .. } => {
                (out, self.matched(from, String::new()))
            }
            CopyRest { out, from } => (out, self.matched(from, "...".into())),
            CopySubReg { out, from, sub_reg } => {
                let name = names.find(Space::SubRegister, sub_reg).unwrap_or("sub");
                (out, self.matched(from, format!(".{name}")))
            }
            CopyConstant { out, inst } | CopyFloat { out, inst } => {
                (out, OutputOperand::whole(self.insts[inst.index()]))
            }
            AddReg { flags, .. } if flags & (reg_flags::IMPLICIT | reg_flags::DEFINE) != 0 => {
                return;
            }
            AddReg { out, reg, .. } => (out, OutputOperand::Text(names.register(reg))),
            AddIntrinsic { out, intrinsic } => {
                (out, OutputOperand::Text(names.get(Space::Intrinsic, intrinsic)))
            }
            AddImm { out, value } | AddConstant { out, value, .. } => {
                (out, OutputOperand::Number(value))
            }
            Render { out, renderer } => (out, part(renderer, ".*".into())),
            RenderPart { out, renderer, part: index }
            | RenderSubReg { out, renderer, part: index, .. } => {
                (out, part(renderer, format!(".{index}")))
            }
            RenderInst { out, inst, .. } => (
                out,
                OutputOperand::Rendered(
                    code,
                    OutputOperand::whole(self.insts[inst.index()]).into(),
                ),
            ),
            RenderOperand { out, from, .. } => {
                (out, OutputOperand::Rendered(code, self.matched(from, String::new()).into()))
            }
            _ => return,
        };
        if let Some(&made) = self.outs.get(&out) {
            self.tree.outputs[made].operands.push(operand);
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
                return self.tree.terms[self.insts[inst.index()]].predicates.push(size);
            }
            Check::Constant { operand, value, .. } | Check::Literal { operand, value } => {
                (operand, value.to_string())
            }
            Check::Comparison { operand, predicate } => {
                (operand, names.get(Space::Condition, predicate))
            }
            Check::Intrinsic { operand, intrinsic } => {
                self.tree.terms[self.insts[inst.index()]].results = operand;
                (operand, names.get(Space::Intrinsic, intrinsic))
            }
            _ => return,
        };
        let term = self.term(at(index));
        self.tree.terms[term].literal = Some(literal);
    }
}
