//! A cursor over one block's bytes.

use crate::{Hook, Problem, Site, binding::Binding, error::below, limits};

/// Reads operands, and never reads past the end of its block.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    binding: &'a Binding,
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
    pub(crate) fn new(bytes: &'a [u8], binding: &'a Binding, span: Span) -> Self {
        Self { bytes, binding, span, met_unbound: false }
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
    pub(crate) fn site(&mut self) -> Option<Site> {
        let offset = self.position();
        Some(Site { offset, opcode: self.u8().ok()? })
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

    /// Whether all that was read since the last call has a number.
    pub(crate) fn take_is_bound(&mut self) -> bool {
        !std::mem::take(&mut self.met_unbound)
    }

    pub(crate) fn lacks(&self, hook: Hook) -> bool {
        self.binding.missing_hooks.contains(&hook)
    }

    fn bound(&mut self, number: Option<u32>) -> u32 {
        self.met_unbound |= number.is_none();
        number.unwrap_or(0)
    }

    /// The host's number for the operand that comes next, if that is a symbol.
    pub(crate) fn symbol(&mut self) -> Option<u32> {
        let number = *self.binding.operands.get(&self.span.start)?;
        Some(self.bound(number))
    }

    /// An operand that may be a symbol, which then takes up `N` bytes.
    pub(crate) fn symbol_or<const N: usize, T: From<u32>>(
        &mut self,
        literal: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        match self.symbol() {
            Some(number) => self.raw::<N>().map(|_| number.into()),
            None => literal(self),
        }
    }

    /// The host's number for one of LLVM's value types.
    pub(crate) fn value_type(&mut self, number: u32) -> u32 {
        self.binding.value_types.get(&number).map_or(number, |&bound| self.bound(bound))
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        match self.symbol() {
            Some(_) => Err(Problem::Invalid("a name stands where only a number can")),
            None => self.raw(),
        }
    }

    pub(crate) fn raw<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let rest = &self.bytes[self.span.start as usize..self.span.end as usize];
        let bytes = rest.first_chunk().ok_or(Problem::Truncated(self.span.end))?;
        self.span.start += N as u32;
        Ok(*bytes)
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

    /// A two-byte opcode, register, class or the like, whose numbering belongs to the host.
    pub(crate) fn id16(&mut self) -> Result<u32, Problem> {
        self.symbol_or::<2, _>(|r| r.u16().map(u32::from))
    }

    /// The same in one byte.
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
        Ok(self.leb()?.0)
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
