//! Reads the operands of SelectionDAG ops.

use super::{operand::Record, value_type::ValueType};
use crate::{Problem, limits, reader::Reader, release::IntegerEncoding, table::Cases};

/// The types that have short forms, whose numbers are the same in every release. `i16` is 6.
pub const I8: u32 = 5;
pub const I32: u32 = 7;
pub const I64: u32 = 8;

pub fn known(r: &mut Reader<'_>, number: u32) -> ValueType {
    ValueType(r.value_type(number))
}

pub fn value_type(r: &mut Reader<'_>) -> Result<ValueType, Problem> {
    let number = if r.row().has_long_types { r.index("a type", 1 << 16)? } else { byte(r)? };
    let is_pointer = number == r.row().pointer_type;
    Ok(if is_pointer { ValueType::POINTER } else { known(r, number) })
}

/// An integer with all its 64 bits as they are.
pub fn unsigned(r: &mut Reader<'_>) -> Result<i64, Problem> {
    r.symbol_or::<1, _>(|r| Ok(r.uleb()? as i64))
}

pub fn signed(r: &mut Reader<'_>) -> Result<i64, Problem> {
    match r.row().dag_integers {
        IntegerEncoding::Unsigned => unsigned(r),
        // Bit 0 is the sign, and the rest the magnitude. Minus zero stands for the least number.
        IntegerEncoding::SignInBit0 => r.symbol_or::<1, _>(|r| {
            let bits = r.uleb()?;
            let magnitude = (bits >> 1) as i64;
            Ok(match (bits & 1, magnitude) {
                (0, _) => magnitude,
                (_, 0) => i64::MIN,
                _ => -magnitude,
            })
        }),
        IntegerEncoding::Sleb128 => r.sleb(),
    }
}

pub fn record(r: &mut Reader<'_>) -> Result<Record, Problem> {
    Ok(Record(r.u8()?.into()))
}

pub fn byte(r: &mut Reader<'_>) -> Result<u32, Problem> {
    r.u8().map(u32::from)
}

pub fn wide_record(r: &mut Reader<'_>) -> Result<u32, Problem> {
    r.index("a record", limits::RECORDS)
}

/// The size of the next child of a scope or case of a switch, unless the list ends here.
pub fn next_size(r: &mut Reader<'_>) -> Result<Option<u64>, Problem> {
    Ok(Some(r.uleb()?).filter(|&size| size != 0))
}

pub fn body<'a>(r: &mut Reader<'a>, size: u64) -> Result<Reader<'a>, Problem> {
    r.nested(size.saturating_add(r.position().into()))
}

pub fn cases<'a>(
    r: &mut Reader<'a>,
    key: impl Fn(&mut Reader<'a>) -> Result<u32, Problem>,
) -> Result<Cases<'a>, Problem> {
    let (mut keys, mut bodies) = (Vec::new(), Vec::new());
    while let Some(size) = next_size(r)? {
        let key = key(r)?;
        keys.extend(r.take_is_bound().then_some((key, bodies.len())));
        bodies.push(body(r, size)?);
    }
    Cases::new(keys, bodies)
}

pub fn node_flags(r: &mut Reader<'_>) -> Result<u8, Problem> {
    Ok(r.u8()? & r.row().node_flag_mask)
}

pub fn value_types(count: u8, r: &mut Reader<'_>) -> Result<Vec<u32>, Problem> {
    (0..count).map(|_| Ok(value_type(r)?.0)).collect()
}
