//! Describes SelectionDAG rules as text. "The node" is the matcher's current node.

use matchjit_tables::{
    Format, Lists, StepKind,
    dag::{Action, Check, Dag, Op, Subject, ValueType},
};

use crate::{Names, Space, Wording, outline::Link, term::Tree};

impl Wording for Dag {
    const ROOTS: Space = Space::Node;
    const TYPES: Space = Space::ValueType;

    fn subject(subject: Subject) -> (Space, String) {
        (if subject == Subject::Opcode { Space::Node } else { Space::ValueType }, "the node".into())
    }

    fn requirement(op: Op, _: &Lists, names: &Names<'_>) -> Option<String> {
        let place =
            |child: Option<u8>| child.map_or("the node".into(), |child| format!("operand {child}"));
        let ty = |ty: ValueType| names.get(Space::ValueType, ty.0);
        Some(match op {
            Op::Check { child, check } => {
                let wanted = match check {
                    Check::Predicate { .. } => return Some(place(child)),
                    Check::ResultType { result, ty: own } => {
                        return Some(format!("result {result} is {}", ty(own)));
                    }
                    Check::Opcode { opcode } => names.get(Space::Node, opcode),
                    Check::Type { ty: own } | Check::NamesType { ty: own } => ty(own),
                    Check::Integer { value } => value.to_string(),
                    Check::Condition { code } => names.get(Space::Condition, code),
                    Check::Mask { is_and, mask } => {
                        format!("an {} with {mask:#x}", if is_and { "and" } else { "or" })
                    }
                    Check::Splat { ones } => format!("all {}", if ones { "ones" } else { "zeros" }),
                };
                format!("{} is {wanted}", place(child))
            }
            Op::Same { child, .. } => format!("{} is the same as an earlier value", place(child)),
            Op::OperandsPredicate { .. } => place(None),
            Op::Foldable => "the node is safe and worthwhile to fold into the root".into(),
            Op::ComplexPattern { of, .. } => format!("the recorded value {of}"),
            Op::MergeChains { .. } => "the chains can be merged without a cycle".into(),
            Op::Record { .. }
            | Op::RecordMemory
            | Op::CaptureGlue
            | Op::CaptureSymbol
            | Op::Enter { .. }
            | Op::Leave
            | Op::PatternPredicate { .. }
            | Op::Emit(_) => return None,
        })
    }

    fn pattern(head: String, path: &[&Link<'_, Self>], names: &Names<'_>) -> (String, Vec<u32>) {
        let mut builder = PatternBuilder {
            tree: Tree::new(head),
            stack: vec![0],
            records: Vec::new(),
            is_counted: true,
            made: Vec::new(),
            names,
        };
        for link in path {
            match &link.step.kind {
                StepKind::Op(op) => builder.op(*op),
                StepKind::Switch(switch) if switch.subject == Subject::Opcode => {
                    builder.check(None, Check::Opcode { opcode: link.keys[0] });
                }
                StepKind::Switch(_) => {
                    builder.check(None, Check::Type { ty: ValueType(link.keys[0]) })
                }
                StepKind::Try(_) | StepKind::Reject => {}
            }
        }
        // A first operand that no step looks at is the chain.
        for term in &mut builder.tree.0 {
            term.results = (!term.operands.contains_key(&0)).into();
        }
        (builder.tree.text(), builder.made)
    }

    fn space(variant: &str, field: &str) -> Option<Space> {
        Some(match (variant, field) {
            ("Opcode", _) => Space::Node,
            (_, "opcode") => Space::Instruction,
            (_, "ty" | "types") => Space::ValueType,
            (_, "reg") => Space::Register,
            (_, "code") => Space::Condition,
            _ => return None,
        })
    }
}

struct PatternBuilder<'a> {
    tree: Tree,
    stack: Vec<usize>,
    /// The term of each record, up to the first complex pattern.
    records: Vec<usize>,
    /// Whether record numbers are still known. A table does not say how many a complex pattern
    /// adds.
    is_counted: bool,
    made: Vec<u32>,
    names: &'a Names<'a>,
}

impl PatternBuilder<'_> {
    fn term(&mut self, child: Option<u8>) -> usize {
        let current = self.stack[self.stack.len() - 1];
        child.map_or(current, |child| self.tree.operand(current, child.into()))
    }

    fn op(&mut self, op: Op) {
        let code = Dag::hook(&op).map(|hook| self.names.short_hook(hook));
        match op {
            Op::Record { child } => {
                let term = self.term(child);
                self.records.extend(self.is_counted.then_some(term));
            }
            Op::Enter { child } => {
                let term = self.term(Some(child));
                self.stack.push(term);
            }
            Op::Leave => _ = self.stack.pop(),
            Op::Check { child, check: Check::Predicate { .. } } => {
                let term = self.term(child);
                self.tree.0[term].predicates.extend(code);
            }
            Op::OperandsPredicate { .. } => {
                let term = self.term(None);
                self.tree.0[term].predicates.extend(code);
            }
            Op::Check { child, check } => self.check(child, check),
            Op::Same { child, record } => {
                let term = self.term(child);
                self.tree.0[term].same = self.records.get(record.index()).copied();
            }
            Op::ComplexPattern { of, .. } => {
                self.is_counted = false;
                if let Some(&term) = self.records.get(of.index()) {
                    self.tree.0[term].complex = code;
                }
            }
            Op::Emit(Action::Node { opcode, .. } | Action::Morph { opcode, .. }) => {
                self.made.push(opcode)
            }
            _ => {}
        }
    }

    fn check(&mut self, child: Option<u8>, check: Check) {
        let (names, index) = (self.names, self.term(child));
        let is_intrinsic = self.is_intrinsic_id(index);
        let term = &mut self.tree.0[index];
        match check {
            Check::Opcode { opcode } => term.head = Some(names.get(Space::Node, opcode)),
            Check::Type { ty } => term.ty = Some(names.get(Space::ValueType, ty.0)),
            Check::Integer { value } => {
                let id = u32::try_from(value).ok().filter(|_| is_intrinsic);
                let name = id.and_then(|id| names.find(Space::Intrinsic, id));
                term.literal = Some(name.map_or_else(|| value.to_string(), str::to_owned));
            }
            Check::Condition { code } => term.literal = Some(names.get(Space::Condition, code)),
            Check::NamesType { ty } => term.literal = Some(names.get(Space::ValueType, ty.0)),
            Check::Splat { ones } => {
                term.literal = Some(if ones { "all_ones" } else { "all_zeros" }.into())
            }
            Check::Mask { is_and, mask } => {
                term.head = Some(if is_and { "and" } else { "or" }.into());
                let constant = self.tree.operand(index, 1);
                self.tree.0[constant].literal = Some(mask.to_string());
            }
            Check::ResultType { .. } | Check::Predicate { .. } => {}
        }
    }

    /// An intrinsic's number is its node's first operand, after any chain.
    fn is_intrinsic_id(&self, index: usize) -> bool {
        self.tree.0.iter().any(|parent| {
            let head = parent.head.as_deref().unwrap_or_default().to_ascii_lowercase();
            let position = u16::from(head != "intrinsic_wo_chain");
            head.starts_with("intrinsic_") && parent.operands.get(&position) == Some(&index)
        })
    }
}
