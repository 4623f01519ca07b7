//! Reads from a run which instruction LLVM could not select.

use matchjit_engine::observe::Attempt;
use matchjit_linker::Event;
use matchjit_tables::Kind;

/// The position of the event whose instruction LLVM gave up on. `messages` is the standard error.
///
/// That no rule has matched is final in SelectionDAG. In GlobalISel the target's C++ gets its turn,
/// and then LLVM either says that it cannot select or hands the function to SelectionDAG.
pub fn find(events: &[Event<Attempt>], messages: &[u8]) -> Option<usize> {
    let last = |kind| events.iter().rposition(|event| Kind::of_table(&event.table) == kind);
    let is_unmatched = |&position: &usize| events[position].what.winner.is_none();
    let (gisel, dag) = (last(Kind::Gisel), last(Kind::Dag));
    let messages = String::from_utf8_lossy(messages);
    let refused = messages.lines().find_map(|line| Some(line.split_once("cannot select: ")?.1));
    let gave_up = |&position: &usize| match refused {
        // The target's C++ may have changed the operands since, but it keeps the result.
        Some(text) => result(text) == result(&events[position].place),
        None => dag > Some(position),
    };
    dag.filter(is_unmatched).or(gisel.filter(is_unmatched).filter(gave_up))
}

/// The register that an instruction defines, or else its opcode.
fn result(instruction: &str) -> Option<&str> {
    instruction.split([':', ' ']).next()
}

/// Leaves out the request for a bug report and the backtrace that follow LLVM's "cannot select".
pub fn without_backtrace(messages: &[u8]) -> Vec<u8> {
    let (mut has_refused, mut is_inside) = (false, false);
    let is_kept = |bytes: &&[u8]| {
        let line = String::from_utf8_lossy(bytes);
        has_refused |= line.to_ascii_lowercase().contains("cannot select");
        let is_start =
            line.starts_with("PLEASE submit a bug report") || line.starts_with("Stack dump");
        let is_frame =
            line.trim_start_matches([' ', '#']).starts_with(|sign: char| sign.is_ascii_digit());
        is_inside = has_refused && (is_start || is_inside && is_frame);
        !is_inside
    };
    messages.split_inclusive(|&byte| byte == b'\n').filter(is_kept).flatten().copied().collect()
}
