//! Joins the tests of one instruction's operands into one host call.
//!
//! TableGen tests the types of an instruction's operands, and then their banks. Without
//! a layout each test is a call. The joined call makes the same reads in the same order and stops at
//! the first that fails, so no read runs ahead of its guards. It says which one failed, so every
//! edge still leads where jump threading sent it.

use cranelift_entity::SecondaryMap;
use matchjit_exec::gisel::calls::{BANKS, OPERANDS, Service};
use smallvec::SmallVec;

use crate::calls::ServiceCall;
use crate::graph::{Graph, Inputs, Kind, NodeId, Value, ValueId, prune};

/// A node that compares an operand's type or bank with a constant.
#[derive(Clone, Copy)]
struct Test {
    id: NodeId,
    value: ValueId,
    inst: ValueId,
    number: u16,
    expected: u64,
    pass: NodeId,
    fail: NodeId,
}

impl Test {
    fn at(graph: &Graph, id: NodeId) -> Option<Self> {
        let Kind::Test { value, constant: expected, equal: pass, unequal: fail } = graph[id] else {
            return None;
        };
        let (inst, number) = read_by(graph, value)?;
        Some(Self { id, value, inst, number, expected, pass, fail })
    }

    fn is_bank(self) -> bool {
        self.number >= BANKS
    }
}

/// The instruction and the number of the test, if `value` is a call for a type or a bank.
fn read_by(graph: &Graph, value: ValueId) -> Option<(ValueId, u16)> {
    let Value::PureCall(call) = &graph.values[value] else { return None };
    let kinds = [(Service::TypeOf, 0), (Service::BankOf, BANKS)];
    let (_, first) = kinds.into_iter().find(|kind| kind.0 as u32 == call.callee.index)?;
    let operand = graph.values.as_const(call.args[1]).filter(|&index| index < OPERANDS.into())?;
    Some((call.args[0], first + operand as u16))
}

/// The types and banks that every path to a node has read.
type Seen = SmallVec<[ValueId; 8]>;

pub fn join_tests(graph: &mut Graph) {
    let mut uses = SecondaryMap::new();
    graph.nodes.iter().flat_map(|node| node.kind.edges()).for_each(|edge| uses[edge] += 1);
    let mut arriving = SecondaryMap::<NodeId, Option<Seen>>::new();
    arriving[NodeId::ENTRY] = Some(Seen::new());
    for id in graph.nodes.indices() {
        let Some(mut seen) = arriving[id].take() else { continue };
        let run = run_from(graph, id, &seen, &uses);
        if run.len() > 1 {
            seen.extend(run.iter().map(|test| test.value));
            join(graph, &run);
        } else if let Kind::Test { value, .. } | Kind::Switch { value, .. } = graph[id]
            && read_by(graph, value).is_some()
            && !seen.contains(&value)
        {
            seen.push(value);
        }
        for edge in graph[id].edges() {
            let others = arriving[edge].get_or_insert_with(|| seen.clone());
            others.retain(|value| seen.contains(value));
        }
    }
    prune(graph, NodeId::ENTRY);
}

/// The tests from `id` on that one call can make. A value that was read before is left alone, since
/// many rules may test it, and they can share it in a register.
fn run_from(graph: &Graph, id: NodeId, seen: &Seen, uses: &SecondaryMap<NodeId, u32>) -> Vec<Test> {
    let (mut run, mut next) = (Vec::<Test>::new(), id);
    while let Some(test) = Test::at(graph, next).filter(|test| !seen.contains(&test.value)) {
        let follows = |earlier: &Test| {
            earlier.inst == test.inst
                && earlier.number < test.number
                && (earlier.is_bank() != test.is_bank() || earlier.expected == test.expected)
                // The second test's node becomes the switch, whose edges must point forward.
                && earlier.fail > test.id
                && uses[test.id] == 1
        };
        if !run.iter().all(follows) {
            break;
        }
        run.push(test);
        next = test.pass;
    }
    run
}

/// Turns the first test into the call, and the second into a switch on what failed.
fn join(graph: &mut Graph, run: &[Test]) {
    let (first, second, last) = (run[0], run[1], run[run.len() - 1]);
    let tests = run.iter().map(|test| 1 << test.number).sum();
    let words = [tests, first.expected, last.expected];
    let call = Service::FirstFailure.call(&[first.inst], &words, &mut graph.values);
    let value = graph.values.ask(call, Inputs::IR);
    let cases = run.iter().map(|test| (1 << test.number, test.fail)).collect();
    graph.nodes[first.id].kind =
        Kind::Test { value, constant: 0, equal: last.pass, unequal: second.id };
    graph.nodes[second.id].kind = Kind::Switch { value, cases, default: last.fail };
}
