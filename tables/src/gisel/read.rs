//! Reads the operands of GlobalISel ops.

use super::operand::*;
use crate::{Problem, error::below, limits, reader::Reader, table::Cases};

const INDICES: usize = 1 << 16;

pub fn inst(r: &mut Reader<'_>) -> Result<InstSlot, Problem> {
    r.index("an instruction slot", limits::INSTS).map(InstSlot)
}

pub fn index(r: &mut Reader<'_>) -> Result<u16, Problem> {
    r.index("an operand index", INDICES)
}

pub fn count(r: &mut Reader<'_>) -> Result<u32, Problem> {
    r.index("a count", u32::MAX as usize)
}

pub fn operand(r: &mut Reader<'_>) -> Result<OperandRef, Problem> {
    Ok(OperandRef { inst: inst(r)?, index: index(r)? })
}

pub fn root_operand(r: &mut Reader<'_>) -> Result<OperandRef, Problem> {
    Ok(OperandRef { inst: InstSlot::ROOT, index: index(r)? })
}

pub fn out(r: &mut Reader<'_>) -> Result<OutSlot, Problem> {
    r.index("an output slot", limits::OUTPUTS).map(OutSlot)
}

pub fn temp(r: &mut Reader<'_>) -> Result<TempSlot, Problem> {
    r.index("a temporary register", limits::TEMPS).map(TempSlot)
}

pub fn renderer(r: &mut Reader<'_>) -> Result<RendererSlot, Problem> {
    below("a renderer slot", r.u16()?.into(), limits::RENDERERS).map(RendererSlot)
}

pub fn ordering(r: &mut Reader<'_>) -> Result<u8, Problem> {
    below("an atomic ordering", r.u8()?.into(), 8)
}

/// One signed byte names either kind of type: recorded ones count down from -1.
pub enum TypeRef {
    Table(TypeId),
    Recorded(TypeSlot),
}

pub fn type_ref(r: &mut Reader<'_>) -> Result<TypeRef, Problem> {
    Ok(match r.i8()? {
        id @ 0.. => TypeRef::Table(TypeId(id as u8)),
        slot => TypeRef::Recorded(TypeSlot(!slot as u8)),
    })
}

/// Reads the slots of `GIR_MergeMemOperands`. A table of 64-bit words ends the list with -1, and a
/// table of bytes starts it with a count.
pub fn merged_insts(r: &mut Reader<'_>) -> Result<Vec<u32>, Problem> {
    if !r.row().gisel_has_words {
        return r.counted(|r| Ok(inst(r)?.0.into()));
    }
    let mut slots = Vec::new();
    loop {
        match r.uleb()? {
            u64::MAX => return Ok(slots),
            slot => slots.push(below("an instruction slot", slot, limits::INSTS)?),
        }
        below::<u8>("the number of instructions", slots.len() as u64, 1 << 8)?;
    }
}

/// Reads a switch's bounds and jump table, and moves to its default.
pub fn cases<'a>(r: &mut Reader<'a>) -> Result<Cases<'a>, Problem> {
    let (lower, upper, default) = (r.u16()?, r.u16()?, r.jump()?);
    let mut entries = Vec::new();
    for key in lower..upper {
        let key = r.symbol().unwrap_or(key.into());
        match r.target()? {
            0 => {}
            target => entries.push((r.take_is_bound().then_some(key), target)),
        }
    }
    let mut starts: Vec<_> = entries.iter().map(|entry| entry.1).collect();
    starts.sort_unstable();
    starts.dedup();
    if *starts.first().unwrap_or(&default) != r.position().into() {
        return Err(Problem::Invalid("the first case does not follow the jump table"));
    }
    let ends = starts.iter().chain([&default]).skip(1);
    let bodies = ends.map(|&end| r.nested(end)).collect::<Result<_, _>>()?;
    let body_at = |target| starts.partition_point(|&start| start < target);
    Cases::new(
        entries.iter().filter_map(|&(key, target)| Some((key?, body_at(target)))).collect(),
        bodies,
    )
}

/// The first and the last slot that must be safe to fold. A table of words names a single one.
pub fn folded_insts(r: &mut Reader<'_>) -> Result<(InstSlot, InstSlot), Problem> {
    if !r.row().gisel_has_words {
        return Ok((InstSlot(1), InstSlot(r.u8()?)));
    }
    match inst(r)? {
        InstSlot::ROOT => Err(Problem::Invalid("the root cannot be folded")),
        only => Ok((only, only)),
    }
}

/// Reads a list of address spaces. Each must be below 128, since LLVM skips one byte for each and
/// would lose its place after a longer number.
pub fn address_spaces(r: &mut Reader<'_>) -> Result<Vec<u32>, Problem> {
    r.counted(|r| r.index("an address space", 128))
}

pub fn table_type(r: &mut Reader<'_>) -> Result<TypeId, Problem> {
    match type_ref(r)? {
        TypeRef::Table(ty) => Ok(ty),
        TypeRef::Recorded(_) => Err(Problem::Invalid("a constant cannot have a recorded type")),
    }
}

pub fn type_slot(r: &mut Reader<'_>) -> Result<TypeSlot, Problem> {
    match type_ref(r)? {
        TypeRef::Recorded(slot) => Ok(slot),
        TypeRef::Table(_) => Err(Problem::Invalid("a recorded type's index must be negative")),
    }
}
