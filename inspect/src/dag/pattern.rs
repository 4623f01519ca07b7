//! Rebuilds a SelectionDAG rule's pattern from its steps.

use std::ops::Range;

use matchjit_tables::{
    Format, List, StepKind,
    dag::{Action, Check, Dag, Op, Record, Subject, ValueType},
};

use crate::{
    Space,
    outline::{Context, Link},
    term::{Output, OutputOperand, Tree},
};

pub struct PatternBuilder<'a> {
    tree: Tree,
    /// The current term is the last.
    stack: Vec<usize>,
    records: Vec<OutputOperand>,
    /// How many records came before the first complex pattern with an unknown number of results.
    counted: Option<usize>,
    context: Context<'a>,
}

impl<'a> PatternBuilder<'a> {
    pub fn along(path: &[&Link<'_, Dag>], context: Context<'a>) -> Self {
        let tree = Tree::new(context.head.into());
        let mut builder =
            Self { tree, stack: vec![0], records: Vec::new(), counted: None, context };
        for (position, link) in path.iter().enumerate() {
            let end = path.get(position + 1).unwrap_or(link).offset();
            match &link.step.kind {
                StepKind::Op(op) => builder.op(*op, link.offset()..end),
                StepKind::Switch(switch) if switch.subject == Subject::Opcode => {
                    builder.check(None, Check::Opcode { opcode: link.keys[0] });
                }
                StepKind::Switch(_) => {
                    builder.check(None, Check::Type { ty: ValueType(link.keys[0]) })
                }
                StepKind::Try(_) | StepKind::Reject => {}
            }
        }
        builder
    }

    pub fn finish(mut self) -> Tree {
        // A first operand that no step looks at is the chain.
        for term in &mut self.tree.terms {
            term.results = (!term.operands.contains_key(&0)).into();
        }
        self.tree.name_numbers(self.context.names);
        self.tree
    }

    /// The current value, or one of its operands.
    pub fn name(&mut self, child: Option<u8>) -> String {
        let term = self.term(child);
        self.tree.node(term)
    }

    pub fn record_name(&self, record: Record) -> String {
        self.recorded_term(record).map_or("an earlier value".into(), |term| self.tree.node(term))
    }

    /// A constant, or the intrinsic that it stands for.
    pub fn integer(&mut self, child: Option<u8>, value: i64) -> String {
        let id = u32::try_from(value).ok().filter(|_| self.caller(child).is_some());
        let name = id.and_then(|id| self.context.names.find(Space::Intrinsic, id));
        name.map_or_else(|| value.to_string(), str::to_owned)
    }

    /// The term that calls an intrinsic, if this is its number: its first operand after any chain.
    pub fn caller(&mut self, child: Option<u8>) -> Option<usize> {
        let index = self.term(child);
        self.tree.terms.iter().position(|parent| {
            let head = parent.head.as_deref().unwrap_or_default().to_ascii_lowercase();
            let position = u16::from(head != "intrinsic_wo_chain");
            head.starts_with("intrinsic_") && parent.operands.get(&position) == Some(&index)
        })
    }

    fn term(&mut self, child: Option<u8>) -> usize {
        let current = self.stack[self.stack.len() - 1];
        child.map_or(current, |child| self.tree.operand(current, child.into()))
    }

    fn record(&self, index: usize) -> OutputOperand {
        let is_counted = self.counted.is_none_or(|counted| index < counted);
        self.records
            .get(index)
            .filter(|_| is_counted)
            .cloned()
            .unwrap_or(OutputOperand::Text("?".into()))
    }

    fn recorded_term(&self, record: Record) -> Option<usize> {
        match self.record(record.index()) {
            OutputOperand::Matched(term, part) if part.is_empty() => Some(term),
            _ => None,
        }
    }

    fn records(&self, list: List) -> Vec<OutputOperand> {
        self.context.lists[list].iter().map(|&index| self.record(index as usize)).collect()
    }

    /// `bytes` are those of the op.
    fn op(&mut self, op: Op, bytes: Range<u32>) {
        let names = self.context.names;
        let code = Dag::hook(&op).map(|hook| names.short_hook(hook, bytes.start));
        match op {
            Op::Record { child } => {
                let term = self.term(child);
                self.records.push(OutputOperand::whole(term));
            }
            Op::Enter { child } => {
                let term = self.term(Some(child));
                self.stack.push(term);
            }
            Op::Leave => _ = self.stack.pop(),
            Op::Check { child, check: Check::Predicate { .. } } => {
                let term = self.term(child);
                self.tree.terms[term].predicates.extend(code);
            }
            Op::OperandsPredicate { .. } => {
                let term = self.term(None);
                self.tree.terms[term].predicates.extend(code);
            }
            Op::Check { child, check } => self.check(child, check),
            Op::Same { child, record } => {
                let term = self.term(child);
                self.tree.terms[term].same = self.recorded_term(record);
            }
            Op::ComplexPattern { id, of } => {
                let term = self.recorded_term(of);
                term.inspect(|&term| self.tree.terms[term].complex = code);
                let Some(&count) = names.result_counts.get(&id) else {
                    return self.counted = self.counted.or(Some(self.records.len()));
                };
                self.records.extend((0..count).map(|part| {
                    term.map_or(OutputOperand::Text("?".into()), |term| {
                        OutputOperand::Matched(term, format!(".{part}"))
                    })
                }));
            }
            Op::Emit(action) => self.action(action, code.unwrap_or_default(), bytes),
            _ => {}
        }
    }

    fn action(&mut self, action: Action, code: String, bytes: Range<u32>) {
        let Context { names, lists, .. } = self.context;
        let record = match action {
            Action::Integer { value, .. } => names
                .symbol_within(bytes)
                .map_or(OutputOperand::Number(value), |name| OutputOperand::Text(name.into())),
            Action::Register { reg, .. } => OutputOperand::Text(names.register(reg)),
            Action::ToImmediate { from } => self.record(from.index()),
            Action::Transform { from, .. } => {
                OutputOperand::Rendered(code, self.record(from.index()).into())
            }
            Action::CopyToReg { from, reg } => {
                let (name, operands) =
                    (names.register(reg) + " =", vec![self.record(from.index())]);
                return self.tree.outputs.push(Output { name, operands });
            }
            Action::Node { opcode, types, operands, .. }
            | Action::Morph { opcode, types, operands, .. } => {
                let made = OutputOperand::Made(self.tree.outputs.len());
                self.tree
                    .outputs
                    .push(Output { name: names.output(opcode), operands: self.records(operands) });
                return self.records.extend(std::iter::repeat_n(made, lists[types].len()));
            }
            Action::Complete { results } => return self.tree.replacements = self.records(results),
            Action::Cover { .. } => return,
        };
        self.records.push(record);
    }

    fn check(&mut self, child: Option<u8>, check: Check) {
        let (names, index) = (self.context.names, self.term(child));
        let literal = match check {
            Check::Opcode { opcode } => {
                return self.tree.terms[index].head = Some(names.get(Space::Node, opcode));
            }
            Check::Type { ty } => {
                return self.tree.terms[index].ty = Some(names.get(Space::ValueType, ty.0));
            }
            Check::Integer { value } => self.integer(child, value),
            Check::Condition { code } => names.get(Space::Condition, code),
            Check::NamesType { ty } => names.get(Space::ValueType, ty.0),
            Check::Splat { ones } => if ones { "all_ones" } else { "all_zeros" }.into(),
            Check::Mask { is_and, mask } => {
                self.tree.terms[index].head = Some(if is_and { "and" } else { "or" }.into());
                let constant = self.tree.operand(index, 1);
                return self.tree.terms[constant].literal = Some(mask.to_string());
            }
            Check::ResultType { .. } | Check::Predicate { .. } => return,
        };
        self.tree.terms[index].literal = Some(literal);
    }
}
