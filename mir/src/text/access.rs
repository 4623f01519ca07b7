//! Reads the memory accesses that follow an instruction's `::`.

use matchjit_engine::gisel::{MemoryAccess, TypeShape};
use matchjit_tables::{TextError, inc::numbers::ORDERINGS};

use super::{Space, instruction::Reader, lexical::first_word};

const ACQUIRE: u8 = 4;
const RELEASE: u8 = 5;
const ACQUIRE_RELEASE: u8 = 6;

/// The weakest atomic ordering that is at least as strong as both. A compare-and-swap has two
/// orderings.
fn merged(first: u8, second: u8) -> u8 {
    match (first.min(second), first.max(second)) {
        (ACQUIRE, RELEASE) => ACQUIRE_RELEASE,
        (_, stronger) => stronger,
    }
}

impl<'a> Reader<'a, '_> {
    /// `(volatile load acquire (s32) from %ir.p, align 8, addrspace 1)`, and the number of its
    /// text.
    pub fn access(&mut self, text: &'a str) -> Result<(MemoryAccess, u32), TextError> {
        let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let parts = self.source.split(
            inside.ok_or_else(|| self.error(text, "expected a memory access in brackets"))?,
            ",",
        )?;
        let mut access = MemoryAccess::default();
        let words = self.source.split(parts[0], " ")?.into_iter().filter(|word| !word.is_empty());
        for word in words.take_while(|word| !matches!(*word, "from" | "into" | "on")) {
            if let Some(ordering) = ORDERINGS.iter().position(|known| known.1 == word) {
                access.ordering = merged(access.ordering, ordering as u8);
            } else if let Some(ty) = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'))
            {
                access.size = TypeShape::from(self.llt(ty.trim())?).size;
                access.align = access.size.bits.div_ceil(8);
            } else if let Ok(bytes) = word.parse::<u32>() {
                // LLVM 10 gives a number of bytes where later releases give a type.
                (access.size.bits, access.align) = (u64::from(bytes) * 8, bytes.into());
            }
        }
        for (key, value) in parts[1..].iter().map(|part| first_word(part)) {
            let not_a_number = |_| self.error(value, "expected a number");
            match key {
                "align" => access.align = value.parse().map_err(not_a_number)?,
                "addrspace" => access.space = value.parse().map_err(not_a_number)?,
                _ => {}
            }
        }
        Ok((access, self.names.number(Space::Text, text)))
    }
}
