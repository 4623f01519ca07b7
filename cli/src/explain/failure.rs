//! Reads from a run which instruction LLVM could not select.

use matchjit_engine::observe::Attempt;
use matchjit_linker::Event;
use matchjit_tables::Kind;

/// The event at which LLVM gave up on a function.
#[derive(Clone, Copy)]
pub struct Failure {
    pub position: usize,
    /// GlobalISel does not say why it hands a function to SelectionDAG. The cause may also be a
    /// later instruction, which never came to the table.
    pub is_certain: bool,
}

/// `messages` is the command's standard error.
///
/// That no rule has matched is final in SelectionDAG. In GlobalISel the target's C++ gets its turn,
/// and then LLVM either says that it cannot select or hands the function to SelectionDAG.
pub fn find(events: &[Event<Attempt>], function: &str, messages: &str) -> Option<Failure> {
    let last = |kind| events.iter().rposition(|event| Kind::of_table(&event.table) == kind);
    let is_unmatched = |&position: &usize| events[position].what.winner.is_none();
    if let Some(position) = last(Kind::Dag).filter(is_unmatched) {
        return Some(Failure { position, is_certain: true });
    }
    let position = last(Kind::Gisel).filter(is_unmatched)?;
    let (Event { place, what, .. }, ending) =
        (&events[position], format!("(in function: {function})"));
    let own = messages.lines().filter(|line| line.contains(&ending));
    let refused = own.filter_map(|line| Some(line.split_once("cannot select: ")?.1)).next_back();
    let is_handed_over = |later: &Event<Attempt>| {
        Kind::of_table(&later.table) == Kind::Dag
            && later.what.findings.process == what.findings.process
    };
    let has_failed = match refused {
        // The target's C++ may have changed the operands since, but it keeps the result.
        Some(text) => result(text) == result(place),
        None => events[position..].iter().any(is_handed_over),
    };
    has_failed.then_some(Failure { position, is_certain: refused.is_some() })
}

/// The register that an instruction defines, or else its opcode.
fn result(instruction: &str) -> Option<&str> {
    instruction.split([':', ' ']).next()
}
