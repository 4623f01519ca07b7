//! Decodes SelectionDAG ops.
//!
//! Operands are read in the order that struct fields are written, which Rust guarantees.

use super::{opcode::Opcode, *};
use crate::{Release::*, StepKind, limits, program::ListInterner};

/// The types that have short forms, by the numbers of every release that has those.
const I8: u32 = 5;
const I16: u32 = 6;
const I32: u32 = 7;
const I64: u32 = 8;

fn known(r: &mut Reader<'_>, number: u32) -> ValueType {
    ValueType(r.value_type(number))
}

fn value_type(r: &mut Reader<'_>) -> Result<ValueType, Problem> {
    let number = if r.release() < Llvm20 { byte(r)? } else { r.index("a type", 1 << 16)? };
    let is_pointer = number == ValueType::encoded_pointer(r.release());
    Ok(if is_pointer { ValueType::POINTER } else { known(r, number) })
}

/// An integer with all its 64 bits as they are.
fn unsigned(r: &mut Reader<'_>) -> Result<i64, Problem> {
    r.symbol_or::<1, _>(|r| Ok(r.uleb()? as i64))
}

fn signed(r: &mut Reader<'_>) -> Result<i64, Problem> {
    match r.release() {
        Llvm10 => unsigned(r),
        // Bit 0 is the sign, and the rest the magnitude. Minus zero stands for the least number.
        Llvm19 | Llvm20 | Llvm21 => r.symbol_or::<1, _>(|r| {
            let bits = r.uleb()?;
            let magnitude = (bits >> 1) as i64;
            Ok(match (bits & 1, magnitude) {
                (0, _) => magnitude,
                (_, 0) => i64::MIN,
                _ => -magnitude,
            })
        }),
        Llvm22 => r.sleb(),
    }
}

fn record(r: &mut Reader<'_>) -> Result<Record, Problem> {
    Ok(Record(r.u8()?.into()))
}

fn byte(r: &mut Reader<'_>) -> Result<u32, Problem> {
    r.u8().map(u32::from)
}

fn wide_record(r: &mut Reader<'_>) -> Result<u32, Problem> {
    r.index("a record", limits::RECORDS)
}

/// The size of the next child of a scope or case of a switch, unless the list ends here.
fn next_size(r: &mut Reader<'_>) -> Result<Option<u64>, Problem> {
    Ok(Some(r.uleb()?).filter(|&size| size != 0))
}

fn body<'a>(r: &mut Reader<'a>, size: u64) -> Result<Reader<'a>, Problem> {
    r.nested(size.saturating_add(r.position().into()))
}

fn cases<'a>(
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

pub(super) fn root_cases<'a>(site: Site, r: &mut Reader<'a>) -> Result<Option<Cases<'a>>, Problem> {
    let is_switch = Opcode::at(site) == Opcode::OPC_SwitchOpcode;
    is_switch.then(|| cases(r, Reader::id16)).transpose()
}

pub(super) fn step(
    site: Site,
    r: &mut Reader<'_>,
    block: &mut BlockDecoder<'_, Dag>,
) -> Result<(), Failure> {
    use Opcode::*;
    let (general, number) = Opcode::at(site).general_form();
    let last = match general {
        OPC_Scope => {
            while let Some(size) = next_size(r)? {
                block.push_try(site, body(r, size)?)?;
            }
            StepKind::Reject
        }
        // A switch opens no scope, so a case that fails is like one that is missing.
        OPC_SwitchOpcode => {
            block.push_switch(site, Subject::Opcode, cases(r, Reader::id16)?)?;
            StepKind::Reject
        }
        OPC_SwitchType => {
            block.push_switch(site, Subject::Type, cases(r, |r| Ok(value_type(r)?.0))?)?;
            StepKind::Reject
        }
        OPC_MoveSibling => {
            block.push(site, StepKind::Op(Op::Leave));
            StepKind::Op(Op::Enter { child: number.map_or_else(|| r.u8(), Ok)? })
        }
        _ => StepKind::Op(op(general, number, r, &mut block.root.lists)?),
    };
    block.push(site, last);
    Ok(())
}

/// Each run of short forms: the opcode that stands for it, its first and its last. The number in a
/// short form's name is its position in the run.
const RUNS: &[(Opcode, Opcode, Opcode)] = {
    use Opcode::*;
    &[
        (OPC_RecordNode, OPC_RecordChild0, OPC_RecordChild7),
        (OPC_MoveChild, OPC_MoveChild0, OPC_MoveChild7),
        (OPC_MoveSibling, OPC_MoveSibling0, OPC_MoveSibling7),
        (OPC_CheckSame, OPC_CheckChild0Same, OPC_CheckChild3Same),
        (OPC_CheckPatternPredicate, OPC_CheckPatternPredicate0, OPC_CheckPatternPredicate7),
        (OPC_CheckPredicate, OPC_CheckPredicate0, OPC_CheckPredicate7),
        (OPC_CheckType, OPC_CheckChild0Type, OPC_CheckChild7Type),
        (OPC_CheckTypeI32, OPC_CheckChild0TypeI32, OPC_CheckChild7TypeI32),
        (OPC_CheckTypeI64, OPC_CheckChild0TypeI64, OPC_CheckChild7TypeI64),
        (OPC_CheckInteger, OPC_CheckChild0Integer, OPC_CheckChild4Integer),
        (OPC_CheckComplexPat, OPC_CheckComplexPat0, OPC_CheckComplexPat7),
        (OPC_EmitConvertToTarget, OPC_EmitConvertToTarget0, OPC_EmitConvertToTarget7),
        (OPC_EmitMergeInputChains, OPC_EmitMergeInputChains1_0, OPC_EmitMergeInputChains1_2),
        (OPC_EmitCopyToReg, OPC_EmitCopyToReg0, OPC_EmitCopyToReg7),
        (OPC_EmitNode, OPC_EmitNode0, OPC_EmitNode2),
        (OPC_EmitNode0Chain, OPC_EmitNode0Chain, OPC_EmitNode2Chain),
        (OPC_EmitNode0None, OPC_EmitNode0None, OPC_EmitNode2None),
        (OPC_MorphNodeTo, OPC_MorphNodeTo0, OPC_MorphNodeTo2),
        (OPC_MorphNodeTo0Chain, OPC_MorphNodeTo0Chain, OPC_MorphNodeTo2Chain),
        (OPC_MorphNodeTo0None, OPC_MorphNodeTo0None, OPC_MorphNodeTo2None),
        (OPC_MorphNodeTo0GlueInput, OPC_MorphNodeTo0GlueInput, OPC_MorphNodeTo2GlueInput),
        (OPC_MorphNodeTo0GlueOutput, OPC_MorphNodeTo0GlueOutput, OPC_MorphNodeTo2GlueOutput),
    ]
};

impl Opcode {
    fn general_form(self) -> (Self, Option<u8>) {
        let run = RUNS.iter().find(|run| (run.1..=run.2).contains(&self));
        run.map_or((self, None), |run| (run.0, Some(self as u8 - run.1 as u8)))
    }
}

fn op(
    general: Opcode,
    number: Option<u8>,
    r: &mut Reader<'_>,
    lists: &mut ListInterner,
) -> Result<Op, Problem> {
    use {Action as A, Check as C, Opcode::*, node_flags::*};
    let operand = |r: &mut Reader<'_>| number.map_or_else(|| r.u8(), Ok).map(u16::from);
    let check = |check| Op::Check { child: number, check };
    let integer = |ty, value| Op::Emit(A::Integer { ty, value });
    let register = |ty, reg| Op::Emit(A::Register { ty, reg });

    Ok(match general {
        OPC_RecordNode => Op::Record { child: number },
        OPC_RecordMemRef => Op::RecordMemory,
        OPC_CaptureGlueInput => Op::CaptureGlue,
        OPC_CaptureDeactivationSymbol => Op::CaptureSymbol,
        OPC_MoveChild => Op::Enter { child: operand(r)? as u8 },
        OPC_MoveParent => Op::Leave,

        OPC_CheckSame => Op::Same { child: number, record: record(r)? },
        OPC_CheckPatternPredicate => Op::PatternPredicate { id: operand(r)? },
        OPC_CheckPatternPredicateTwoByte => Op::PatternPredicate { id: r.u16()? },
        OPC_CheckPredicate => Op::Check { child: None, check: C::Predicate { id: operand(r)? } },
        OPC_CheckPredicateWithOperands => {
            Op::OperandsPredicate { operands: lists.intern(r.counted(byte)?), id: r.u8()?.into() }
        }
        OPC_CheckComplexPat => Op::ComplexPattern { id: operand(r)?, of: record(r)? },
        OPC_CheckFoldableChainNode => Op::Foldable,
        OPC_CheckOpcode => check(C::Opcode { opcode: r.id16()? }),
        OPC_CheckType => check(C::Type { ty: value_type(r)? }),
        OPC_CheckTypeI32 => check(C::Type { ty: known(r, I32) }),
        OPC_CheckTypeI64 => check(C::Type { ty: known(r, I64) }),
        OPC_CheckTypeRes => check(C::ResultType { result: r.u8()?, ty: value_type(r)? }),
        OPC_CheckInteger => check(C::Integer { value: signed(r)? }),
        OPC_CheckCondCode => check(C::Condition { code: r.id8()? }),
        OPC_CheckChild2CondCode => {
            Op::Check { child: Some(2), check: C::Condition { code: r.id8()? } }
        }
        OPC_CheckValueType => check(C::NamesType { ty: value_type(r)? }),
        OPC_CheckAndImm => check(C::Mask { is_and: true, mask: r.uleb()? as i64 }),
        OPC_CheckOrImm => check(C::Mask { is_and: false, mask: r.uleb()? as i64 }),
        OPC_CheckImmAllOnesV => check(C::Splat { ones: true }),
        OPC_CheckImmAllZerosV => check(C::Splat { ones: false }),

        OPC_EmitMergeInputChains => {
            let nodes = number.map_or_else(|| r.counted(byte), |only| Ok(vec![only.into()]))?;
            Op::MergeChains { nodes: lists.intern(nodes) }
        }
        OPC_EmitInteger => integer(value_type(r)?, signed(r)?),
        OPC_EmitIntegerI8 | OPC_EmitInteger8 => integer(known(r, I8), signed(r)?),
        OPC_EmitIntegerI16 | OPC_EmitInteger16 => integer(known(r, I16), signed(r)?),
        OPC_EmitIntegerI32 | OPC_EmitInteger32 => integer(known(r, I32), signed(r)?),
        OPC_EmitIntegerI64 | OPC_EmitInteger64 => integer(known(r, I64), signed(r)?),
        OPC_EmitStringInteger => integer(value_type(r)?, unsigned(r)?),
        OPC_EmitStringInteger32 => integer(known(r, I32), unsigned(r)?),
        OPC_EmitRegister => register(value_type(r)?, r.id8()?),
        OPC_EmitRegisterI32 => register(known(r, I32), r.id8()?),
        OPC_EmitRegisterI64 => register(known(r, I64), r.id8()?),
        OPC_EmitRegister2 => register(value_type(r)?, r.id16()?),
        OPC_EmitConvertToTarget => Op::Emit(A::ToImmediate { from: Record(operand(r)?) }),
        OPC_EmitCopyToReg => Op::Emit(A::CopyToReg { from: Record(operand(r)?), reg: r.id8()? }),
        OPC_EmitCopyToRegTwoByte | OPC_EmitCopyToReg2_ => {
            Op::Emit(A::CopyToReg { from: record(r)?, reg: r.id16()? })
        }
        OPC_EmitNodeXForm => Op::Emit(A::Transform { id: r.u8()?.into(), from: record(r)? }),
        OPC_CompleteMatch => {
            Op::Emit(A::Complete { results: lists.intern(r.counted(wide_record)?) })
        }
        OPC_Coverage if r.release() < Llvm20 => Op::Emit(A::Cover { pattern: r.u16()?.into() }),
        OPC_Coverage => Op::Emit(A::Cover { pattern: r.u32()? }),

        OPC_EmitNode => node(false, None, number, r, lists)?,
        OPC_EmitNode0Chain => node(false, Some(CHAIN), number, r, lists)?,
        OPC_EmitNode0None => node(false, Some(0), number, r, lists)?,
        OPC_MorphNodeTo => node(true, None, number, r, lists)?,
        OPC_MorphNodeTo0Chain => node(true, Some(CHAIN), number, r, lists)?,
        OPC_MorphNodeTo0None => node(true, Some(0), number, r, lists)?,
        OPC_MorphNodeTo0GlueInput => node(true, Some(GLUE_IN), number, r, lists)?,
        OPC_MorphNodeTo0GlueOutput => node(true, Some(GLUE_OUT), number, r, lists)?,
        // Only short forms and control flow are left, which a test shows for every byte.
        _ => return Err(Problem::UnknownOpcode(r.release())),
    })
}

/// Reads a machine node. A short form has already given its flags or its number of types.
fn node(
    morphs: bool,
    flags: Option<u8>,
    type_count: Option<u8>,
    r: &mut Reader<'_>,
    lists: &mut ListInterner,
) -> Result<Op, Problem> {
    let opcode = r.id16()?;
    // The count of fixed operands gained its fourth bit in LLVM 21.
    let flags = flags.map_or_else(|| r.u8(), Ok)? & if r.release() < Llvm21 { 0x7f } else { 0xff };
    let types = (0..type_count.map_or_else(|| r.u8(), Ok)?).map(|_| Ok(value_type(r)?.0));
    let types = lists.intern(types.collect::<Result<_, Problem>>()?);
    let operands = lists.intern(r.counted(wide_record)?);
    Ok(Op::Emit(match morphs {
        true => Action::Morph { opcode, flags, types, operands },
        false => Action::Node { opcode, flags, types, operands },
    }))
}

#[cfg(test)]
mod tests {
    use crate::{Format, Problem, Release, Table, dag::Dag};

    #[test]
    fn every_opcode_is_decoded() {
        for &release in Release::ALL {
            for opcode in 0..=u8::MAX {
                let table = Table::<Dag>::new([&[opcode][..], &[0; 16]].concat(), release);
                let problem = table.and_then(|table| table.rules()).unwrap_err().problem;
                let is_known = usize::from(opcode) < Dag::opcodes(release).len();
                assert_eq!(
                    problem != Problem::UnknownOpcode(release),
                    is_known,
                    "{release}: {opcode}"
                );
            }
        }
    }
}
