//! Prints a graph, one node a line, after the table offset that it came from.

use std::fmt::{self, Display, Formatter};

use index_vec::index_vec;

use super::{BinaryOp, Graph, HostCall, Kind, NodeId, UnaryOp, Value, ValueId, Values};

impl Display for NodeId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "n{}", self.0)
    }
}

impl Display for Graph {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let show = |id| value(&self.values, id);
        let mut reached = index_vec![false; self.nodes.len()];
        for (id, node) in self.nodes.iter_enumerated() {
            if id != NodeId::ENTRY && !reached[id] {
                continue;
            }
            node.kind.edges().into_iter().for_each(|edge| reached[edge] = true);
            write!(f, "{:>8}  {id}: ", node.offset)?;
            match &node.kind {
                Kind::Test { value, constant, equal, unequal } => {
                    let (value, constant) = (show(*value), number(*constant));
                    writeln!(f, "if {value} == {constant} then {equal} else {unequal}")?;
                }
                Kind::Switch { value, cases, default } => {
                    write!(f, "switch {}:", show(*value))?;
                    for (constant, target) in cases {
                        write!(f, " {} -> {target},", number(*constant))?;
                    }
                    writeln!(f, " else {default}")?;
                }
                Kind::Store { cells, next } => {
                    for (cell, value) in cells {
                        write!(f, "frame[{}] = {}; ", cell.0, show(*value))?;
                    }
                    writeln!(f, "then {next}")?;
                }
                Kind::Call { call, next, fail, .. } => {
                    write!(f, "call {} then {next}", host_call(&self.values, call))?;
                    fail.iter().try_for_each(|fail| write!(f, " else {fail}"))?;
                    writeln!(f)?;
                }
                Kind::Commit { call, rule, next } => {
                    writeln!(f, "note {rule}; call {} then {next}", host_call(&self.values, call))?;
                }
                Kind::AcceptNoted => writeln!(f, "accept the noted rule")?,
                Kind::Accept => writeln!(f, "accept")?,
                Kind::Reject => writeln!(f, "reject")?,
                Kind::End(ending) => writeln!(f, "ending {ending}")?,
            }
        }
        Ok(())
    }
}

/// Large constants are mostly packed fields, which read better in hexadecimal.
fn number(word: u64) -> String {
    match i32::try_from(word as i64) {
        Ok(small) => small.to_string(),
        Err(_) => format!("{word:#x}"),
    }
}

fn applied(values: &Values, name: &str, args: &[ValueId]) -> String {
    let args: Vec<_> = args.iter().map(|&arg| value(values, arg)).collect();
    if args.is_empty() { name.to_owned() } else { format!("{name}({})", args.join(", ")) }
}

fn host_call(values: &Values, call: &HostCall) -> String {
    applied(values, call.callee.name, &call.args)
}

fn value(values: &Values, id: ValueId) -> String {
    if let Some((name, args)) = values.label_of(id) {
        return applied(values, name, args);
    }
    match values[id] {
        Value::Const(word) => number(word),
        Value::Frame => "frame".to_owned(),
        Value::Cell(cell) => format!("frame[{}]", cell.0),
        Value::Variable(variable) => format!("{variable:?}").to_lowercase(),
        Value::Load { base, offset, bytes, is_signed } => {
            let sign = if is_signed { 'i' } else { 'u' };
            format!("{sign}{}[{} + {offset}]", bytes * 8, value(values, base))
        }
        Value::Unary(op, operand) => {
            let name = match op {
                UnaryOp::LeadingZeros => "clz",
                UnaryOp::TrailingZeros => "ctz",
                UnaryOp::CountOnes => "popcount",
            };
            applied(values, name, &[operand])
        }
        Value::Binary(op, left, right) => {
            let sign = match op {
                BinaryOp::Add => "+",
                BinaryOp::Sub => "-",
                BinaryOp::Mul => "*",
                BinaryOp::And => "&",
                BinaryOp::Or => "|",
                BinaryOp::Xor => "^",
                BinaryOp::ShiftLeft => "<<",
                BinaryOp::ShiftRight => ">>",
                BinaryOp::ShiftRightSigned => ">>s",
                BinaryOp::Divide => "/",
                BinaryOp::DivideSigned => "/s",
                BinaryOp::Equal => "==",
                BinaryOp::Below => "<",
                BinaryOp::BelowSigned => "<s",
            };
            format!("({} {sign} {})", value(values, left), value(values, right))
        }
        Value::Select { condition, then, otherwise } => {
            applied(values, "select", &[condition, then, otherwise])
        }
        Value::Either { condition, then, otherwise } => {
            applied(values, "either", &[condition, then, otherwise])
        }
        Value::PureCall(ref call) => host_call(values, call),
        Value::Bounded { value, .. } => applied(values, "bounded", &[value]),
    }
}
