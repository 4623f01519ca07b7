//! A cursor over one block's bytes.

use std::borrow::Cow;

use crate::{
    Error, Format, Hook, Problem, Release, Site, binding::Binding, error::below, limits,
    release::Row,
};

/// A table's bytes, with all that it takes to read them.
#[derive(Debug)]
pub struct Encoded {
    pub bytes: Cow<'static, [u8]>,
    pub release: Release,
    row: &'static Row,
    pub(crate) binding: Binding,
    /// By the release's number, the index into [`Format::OPCODE_NAMES`].
    opcodes: Vec<u8>,
    /// Whether every opcode and operand is a 64-bit word, and jumps count words.
    has_words: bool,
}

impl Encoded {
    pub fn new<F: Format>(bytes: Cow<'static, [u8]>, release: Release, binding: Binding) -> Self {
        Self {
            bytes,
            release,
            row: release.row(),
            binding,
            opcodes: F::opcodes(release),
            has_words: F::has_words(release),
        }
    }
}

pub const WORD_BYTES: usize = 8;

/// Reads operands, and never reads past the end of its block.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    table: &'a Encoded,
    span: Span,
    /// Whether a name that the host lacks has been read.
    met_unbound: bool,
}

/// A block's bytes that are still unread, and how many blocks are open around them.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: u32,
    end: u32,
    depth: usize,
}

impl Span {
    pub(crate) fn whole(bytes: &[u8]) -> Self {
        Self { start: 0, end: bytes.len() as u32, depth: 0 }
    }

    pub(crate) fn size(self) -> usize {
        self.end.saturating_sub(self.start) as usize
    }
}

impl<'a> Reader<'a> {
    pub(crate) fn new(table: &'a Encoded, span: Span) -> Self {
        Self { table, span, met_unbound: false }
    }

    pub(crate) fn release(&self) -> Release {
        self.table.release
    }

    pub(crate) fn row(&self) -> &'static Row {
        self.table.row
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    pub(crate) fn position(&self) -> u32 {
        self.span.start
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.span.start == self.span.end
    }

    /// Reads the opcode of the next op, if the block has one.
    pub(crate) fn site(&mut self) -> Result<Option<Site>, Error> {
        let offset = self.position() + self.table.binding.first_offset;
        let number = if self.table.has_words { self.uleb() } else { self.u8().map(u64::from) };
        let Ok(number) = number else { return Ok(None) };
        let opcode = usize::try_from(number).ok().and_then(|number| self.table.opcodes.get(number));
        let unknown = || Error::unknown_opcode(offset, number, self.release());
        Ok(Some(Site { offset, opcode: *opcode.ok_or_else(unknown)? }))
    }

    /// Splits off the bytes up to `target` as a nested block, and moves there.
    pub(crate) fn nested(&mut self, target: u64) -> Result<Self, Problem> {
        let Span { start, end, depth } = self.span;
        if target <= start.into() || target > end.into() {
            return Err(Problem::BadJump { target, start: start + 1, end });
        }
        let depth = below("the nesting depth", depth as u64 + 1, limits::NESTING)?;
        self.span.start = target as u32;
        Ok(Self { span: Span { start, end: target as u32, depth }, ..*self })
    }

    /// Checks that the op just read, which never continues, is the block's last.
    pub(crate) fn finish(&self) -> Result<(), Problem> {
        if self.is_at_end() { Ok(()) } else { Err(Problem::Unreachable(self.position())) }
    }

    /// Whether the host has a number for every symbol read since the last call.
    pub(crate) fn take_is_bound(&mut self) -> bool {
        !std::mem::take(&mut self.met_unbound)
    }

    /// Whether the host cannot serve the op at `site`, which calls `hook`.
    pub(crate) fn lacks(&self, site: Site, hook: Option<Hook>) -> bool {
        let Binding { missing_hooks, excluded, .. } = &self.table.binding;
        excluded.contains(&site.offset) || hook.is_some_and(|hook| missing_hooks.contains(&hook))
    }

    fn bound(&mut self, number: Option<u32>) -> u32 {
        self.met_unbound |= number.is_none();
        number.unwrap_or(0)
    }

    /// The host's number for the operand that comes next, if that is a symbol.
    pub(crate) fn symbol(&mut self) -> Option<u32> {
        let number = *self.table.binding.operands.get(&self.span.start)?;
        Some(self.bound(number))
    }

    /// An operand that may be a symbol, which then takes up `N` bytes.
    pub(crate) fn symbol_or<const N: usize, T: From<u32>>(
        &mut self,
        literal: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        match self.symbol() {
            Some(number) => self.unsigned::<N>().map(|_| number.into()),
            None => literal(self),
        }
    }

    /// The host's number for one of LLVM's value types.
    pub(crate) fn value_type(&mut self, number: u32) -> u32 {
        self.table.binding.value_types.get(&number).map_or(number, |&bound| self.bound(bound))
    }

    fn refuse_symbol(&mut self) -> Result<(), Problem> {
        self.symbol()
            .map_or(Ok(()), |_| Err(Problem::Invalid("a name stands where only a number can")))
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let rest = &self.table.bytes[self.span.start as usize..self.span.end as usize];
        let bytes = rest.first_chunk().ok_or(Problem::Truncated(self.span.end))?;
        self.span.start += N as u32;
        Ok(*bytes)
    }

    /// `N` bytes, or a word whose value fits in as many.
    fn unsigned<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        if !self.table.has_words {
            return self.bytes();
        }
        let word = self.bytes::<WORD_BYTES>()?;
        if word[N..].iter().any(|&byte| byte != 0) {
            let (value, limit) = (u64::from_le_bytes(word), 1u64.unbounded_shl(8 * N as u32));
            return Err(Problem::TooLarge { what: "an operand", value, limit });
        }
        Ok(std::array::from_fn(|index| word[index]))
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        self.refuse_symbol().and_then(|()| self.unsigned())
    }

    pub(crate) fn u8(&mut self) -> Result<u8, Problem> {
        self.take().map(u8::from_le_bytes)
    }

    pub(crate) fn i8(&mut self) -> Result<i8, Problem> {
        self.take().map(i8::from_le_bytes)
    }

    pub(crate) fn u16(&mut self) -> Result<u16, Problem> {
        self.take().map(u16::from_le_bytes)
    }

    pub(crate) fn u32(&mut self) -> Result<u32, Problem> {
        self.take().map(u32::from_le_bytes)
    }

    pub(crate) fn i64(&mut self) -> Result<i64, Problem> {
        self.symbol_or::<8, _>(|r| r.take().map(i64::from_le_bytes))
    }

    /// A GlobalISel jump target, in bytes. In a switch's jump table, the entry's offset also
    /// carries the symbol of the case's opcode, so a symbol is no error here.
    pub(crate) fn target(&mut self) -> Result<u64, Problem> {
        let unit = if self.table.has_words { WORD_BYTES as u64 } else { 1 };
        Ok(u64::from(u32::from_le_bytes(self.unsigned()?)) * unit)
    }

    /// Like `target`, but refuses a symbol at this offset.
    pub(crate) fn jump(&mut self) -> Result<u64, Problem> {
        self.refuse_symbol().and_then(|()| self.target())
    }

    /// A two-byte opcode, register, class or the like, whose numbering belongs to the host.
    pub(crate) fn id16(&mut self) -> Result<u32, Problem> {
        self.symbol_or::<2, _>(|r| r.u16().map(u32::from))
    }

    /// Like `id16`, for a one-byte operand.
    pub(crate) fn id8(&mut self) -> Result<u32, Problem> {
        self.symbol_or::<1, _>(|r| r.u8().map(u32::from))
    }

    /// The bits of a LEB128 number, and how many there were.
    fn leb(&mut self) -> Result<(u64, u32), Problem> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.u8()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((value, shift + 7));
            }
        }
        Err(Problem::Invalid("a variable-length number has more than 64 bits"))
    }

    pub(crate) fn uleb(&mut self) -> Result<u64, Problem> {
        if self.table.has_words { self.take().map(u64::from_le_bytes) } else { Ok(self.leb()?.0) }
    }

    pub(crate) fn sleb(&mut self) -> Result<i64, Problem> {
        self.symbol_or::<1, _>(|r| {
            let (value, bits) = r.leb()?;
            let spare = 64u32.saturating_sub(bits);
            Ok((value as i64) << spare >> spare)
        })
    }

    /// A ULEB128 number below `limit`.
    pub(crate) fn index<T: TryFrom<u64>>(
        &mut self,
        what: &'static str,
        limit: usize,
    ) -> Result<T, Problem> {
        below(what, self.uleb()?, limit)
    }

    /// A one-byte count, and then that many items.
    pub(crate) fn counted(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<u32, Problem>,
    ) -> Result<Vec<u32>, Problem> {
        (0..self.u8()?).map(|_| item(self)).collect()
    }
}
