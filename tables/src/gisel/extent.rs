//! Finds the end of a table of which only the start is known.

use super::{Gisel, op::Opcode};
use crate::{Error, Format, Problem, Release, Site, limits};

/// The size of a table of LLVM 19 or later, whose bytes `byte_at` reads. For a table that TableGen
/// wrote, `byte_at` is never called with an offset beyond the last byte.
///
/// The outermost block has only tries and switches, each of which says where it ends, and a reject.
pub fn extent(release: Release, byte_at: impl Fn(usize) -> u8) -> Result<usize, Error> {
    const BOUNDS_BYTES: usize = 4;
    let opcodes = Gisel::opcodes(release);
    let after_index = |start| (start..).find(|&offset| byte_at(offset) < 0x80).unwrap_or(start) + 1;
    let mut start = 0;
    loop {
        let (offset, number) = (start as u32, byte_at(start));
        let unknown = || Error::unknown_opcode(offset, number.into(), release);
        let site = Site { offset, opcode: *opcodes.get(usize::from(number)).ok_or_else(unknown)? };
        let invalid = |rule| Err(Error::at::<Gisel>(site, Problem::Invalid(rule)));
        let jump = match Opcode::at(site) {
            Opcode::GIM_Reject => return Ok(start + 1),
            Opcode::GIM_Try => start + 1,
            Opcode::GIM_SwitchOpcode => after_index(start + 1) + BOUNDS_BYTES,
            Opcode::GIM_SwitchType => after_index(after_index(start + 1)) + BOUNDS_BYTES,
            _ => return invalid("the op stands outside every try and switch"),
        };
        let next = u32::from_le_bytes(std::array::from_fn(|index| byte_at(jump + index))) as usize;
        if !(jump..limits::TABLE_BYTES).contains(&next) {
            return invalid("the jump goes backwards, or past the largest table");
        }
        start = next;
    }
}
