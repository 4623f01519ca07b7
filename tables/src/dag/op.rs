//! The list of SelectionDAG ops: their opcodes, releases, operands, effects and hooks.
//!
//! A match walks the DAG from its root, and always has a *current value*. Opcodes, types, condition
//! codes and registers are the host's numbers. `id` fields name target code.

use super::{
    Dag,
    operand::{node_flags::*, *},
    read::{self, *},
    value_type::ValueType,
};
use crate::{List, Problem, Site, StepKind, op_list::op_list, reader::Reader, table::BlockDecoder};

op_list! {
    format Dag;

    /// One SelectionDAG step, other than control flow.
    ///
    /// Where an op has a `child`, it applies to that operand of the current node, and rejects if
    /// there is none. Otherwise it applies to the current value.
    pub enum Op {
        Check { child: Option<u8> },
    }
    /// A test of one value that changes nothing.
    pub enum Check {}
    /// An emit step. After the first of these, the rule can no longer reject. Lists hold
    /// [`ValueType`]s or [`Record`]s, and `flags` are [`node_flags`](super::node_flags).
    pub enum Action {}

    decode(r, block, site, n);

    10.., OPC_Scope => ({
        while let Some(size) = next_size(r)? {
            block.push_try(site, body(r, size)?)?;
        }
        return block.push_reject(site);
    });
    10.., OPC_RecordNode => op {
        /// Records a value.
        Record { child: Option<u8> = None }: ReadsShape
    };
    10.., OPC_RecordChild0 OPC_RecordChild1 OPC_RecordChild2 OPC_RecordChild3 OPC_RecordChild4
        OPC_RecordChild5 OPC_RecordChild6 OPC_RecordChild7 => (Op::Record { child: Some(n) });
    10.., OPC_RecordMemRef => op {
        /// Notes the current node's memory access, if it has one.
        RecordMemory: ReadsShape
    };
    10.., OPC_CaptureGlueInput => op {
        /// Makes the current node's glue operand the glue, if it has one.
        CaptureGlue: ReadsShape
    };
    22.., OPC_CaptureDeactivationSymbol => op {
        /// Notes the current node's deactivation symbol, if it has one. Backtracking does not undo
        /// it.
        CaptureSymbol: ReadsShape
    };
    10.., OPC_MoveChild => op {
        /// Makes an operand the current value.
        Enter { child: u8 = r.u8()? }: ReadsShape
    };
    10.., OPC_MoveChild0 OPC_MoveChild1 OPC_MoveChild2 OPC_MoveChild3 OPC_MoveChild4
        OPC_MoveChild5 OPC_MoveChild6 OPC_MoveChild7 => (Op::Enter { child: n });
    19.., OPC_MoveSibling => (sibling(r.u8()?, site, block));
    19.., OPC_MoveSibling0 OPC_MoveSibling1 OPC_MoveSibling2 OPC_MoveSibling3 OPC_MoveSibling4
        OPC_MoveSibling5 OPC_MoveSibling6 OPC_MoveSibling7 => (sibling(n, site, block));
    10.., OPC_MoveParent => op {
        /// Undoes the last `Enter`.
        Leave: ReadsShape
    };
    10.., OPC_CheckSame => op {
        /// Requires a value that was recorded before.
        Same { child: Option<u8> = None, record: Record = record(r)? }: ReadsShape
    };
    10.., OPC_CheckChild0Same OPC_CheckChild1Same OPC_CheckChild2Same OPC_CheckChild3Same =>
        (Op::Same { child: Some(n), record: record(r)? });
    10.., OPC_CheckPatternPredicate => op {
        /// Requires a predicate without arguments, such as a subtarget feature.
        PatternPredicate { id: u16 = r.u8()?.into() }: ReadsContext
    };
    19.., OPC_CheckPatternPredicate0 OPC_CheckPatternPredicate1 OPC_CheckPatternPredicate2
        OPC_CheckPatternPredicate3 OPC_CheckPatternPredicate4 OPC_CheckPatternPredicate5
        OPC_CheckPatternPredicate6 OPC_CheckPatternPredicate7 =>
        (Op::PatternPredicate { id: n.into() });
    19.., OPC_CheckPatternPredicateTwoByte => (Op::PatternPredicate { id: r.u16()? });
    10.., OPC_CheckPredicate => check(None) {
        /// The target accepts it.
        Predicate { id: u16 = r.u8()?.into() }: ReadsContext, Predicate(id)
    };
    19.., OPC_CheckPredicate0 OPC_CheckPredicate1 OPC_CheckPredicate2 OPC_CheckPredicate3
        OPC_CheckPredicate4 OPC_CheckPredicate5 OPC_CheckPredicate6 OPC_CheckPredicate7 =>
        (Op::Check { child: None, check: Check::Predicate { id: n.into() } });
    10.., OPC_CheckPredicateWithOperands => op {
        /// Requires a predicate on the current value and on some recorded ones.
        OperandsPredicate {
            operands: List = block.list(r.counted(byte)?),
            id: u16 = r.u8()?.into(),
        }: ReadsContext, OperandPredicate(id)
    };
    10.., OPC_CheckOpcode => check(None) {
        /// Its node has this opcode.
        Opcode { opcode: u32 = r.id16()? }: ReadsShape
    };
    // A switch opens no scope, so a failing case rejects just as a missing case does.
    10.., OPC_SwitchOpcode => ({
        block.push_switch(site, Subject::Opcode, cases(r, Reader::id16)?)?;
        return block.push_reject(site);
    });
    10.., OPC_CheckType => check(None) {
        /// It has this type.
        Type { ty: ValueType = value_type(r)? }: ReadsShape
    };
    19.., OPC_CheckTypeI32 OPC_CheckTypeI64 => (has_type(None, known(r, I32 + u32::from(n))));
    10.., OPC_CheckTypeRes => check(None) {
        /// Another result of its node has this type.
        ResultType { result: u8 = r.u8()?, ty: ValueType = value_type(r)? }: ReadsShape
    };
    10.., OPC_SwitchType => ({
        block.push_switch(site, Subject::Type, cases(r, |r| Ok(value_type(r)?.0))?)?;
        return block.push_reject(site);
    });
    10.., OPC_CheckChild0Type OPC_CheckChild1Type OPC_CheckChild2Type OPC_CheckChild3Type
        OPC_CheckChild4Type OPC_CheckChild5Type OPC_CheckChild6Type OPC_CheckChild7Type =>
        (has_type(Some(n), value_type(r)?));
    19.., OPC_CheckChild0TypeI32 OPC_CheckChild1TypeI32 OPC_CheckChild2TypeI32
        OPC_CheckChild3TypeI32 OPC_CheckChild4TypeI32 OPC_CheckChild5TypeI32
        OPC_CheckChild6TypeI32 OPC_CheckChild7TypeI32 => (has_type(Some(n), known(r, I32)));
    19.., OPC_CheckChild0TypeI64 OPC_CheckChild1TypeI64 OPC_CheckChild2TypeI64
        OPC_CheckChild3TypeI64 OPC_CheckChild4TypeI64 OPC_CheckChild5TypeI64
        OPC_CheckChild6TypeI64 OPC_CheckChild7TypeI64 => (has_type(Some(n), known(r, I64)));
    10.., OPC_CheckInteger => check(None) {
        /// It is this integer constant.
        Integer { value: i64 = signed(r)? }: ReadsShape
    };
    10.., OPC_CheckChild0Integer OPC_CheckChild1Integer OPC_CheckChild2Integer
        OPC_CheckChild3Integer OPC_CheckChild4Integer =>
        (Op::Check { child: Some(n), check: Check::Integer { value: signed(r)? } });
    10.., OPC_CheckCondCode => check(None) {
        /// It is this condition code.
        Condition { code: u32 = r.id8()? }: ReadsShape
    };
    10.., OPC_CheckChild2CondCode =>
        (Op::Check { child: Some(2), check: Check::Condition { code: r.id8()? } });
    10.., OPC_CheckValueType => check(None) {
        /// It names this type.
        NamesType { ty: ValueType = value_type(r)? }: ReadsShape
    };
    10.., OPC_CheckComplexPat => op {
        /// Requires a complex pattern on a recorded value, and records its results.
        ComplexPattern {
            id: u16 = r.u8()?.into(),
            of: Record = record(r)?,
        }: MayMutate, ComplexPattern(id)
    };
    19.., OPC_CheckComplexPat0 OPC_CheckComplexPat1 OPC_CheckComplexPat2 OPC_CheckComplexPat3
        OPC_CheckComplexPat4 OPC_CheckComplexPat5 OPC_CheckComplexPat6 OPC_CheckComplexPat7 =>
        (Op::ComplexPattern { id: n.into(), of: record(r)? });
    10.., OPC_CheckAndImm OPC_CheckOrImm => check(None) {
        /// It is an `and`, or an `or`, with a constant that has the effect of `mask`.
        Mask { is_and: bool = n == 0, mask: i64 = r.uleb()? as i64 }: ReadsShape
    };
    10.., OPC_CheckImmAllOnesV OPC_CheckImmAllZerosV => check(None) {
        /// It is a vector of all ones, or of all zeros.
        Splat { ones: bool = n == 0 }: ReadsShape
    };
    10.., OPC_CheckFoldableChainNode => op {
        /// Requires that the current node, which is on a chain, can be folded into the root.
        Foldable: ReadsContext
    };

    10.., OPC_EmitInteger => emit {
        /// Records an immediate.
        Integer { ty: ValueType = value_type(r)?, value: i64 = signed(r)? }: Emits
    };
    19..=21, OPC_EmitInteger8 OPC_EmitInteger16 OPC_EmitInteger32 OPC_EmitInteger64 =>
        (Op::Emit(Action::Integer { ty: known(r, I8 + u32::from(n)), value: signed(r)? }));
    19..=21, OPC_EmitStringInteger =>
        (Op::Emit(Action::Integer { ty: value_type(r)?, value: unsigned(r)? }));
    19..=21, OPC_EmitStringInteger32 =>
        (Op::Emit(Action::Integer { ty: known(r, I32), value: unsigned(r)? }));
    22.., OPC_EmitIntegerI8 OPC_EmitIntegerI16 OPC_EmitIntegerI32 OPC_EmitIntegerI64 =>
        (Op::Emit(Action::Integer { ty: known(r, I8 + u32::from(n)), value: signed(r)? }));
    10.., OPC_EmitRegister => emit {
        /// Records a physical register.
        Register { ty: ValueType = value_type(r)?, reg: u32 = r.id8()? }: Emits
    };
    19.., OPC_EmitRegisterI32 OPC_EmitRegisterI64 =>
        (Op::Emit(Action::Register { ty: known(r, I32 + u32::from(n)), reg: r.id8()? }));
    10.., OPC_EmitRegister2 => (Op::Emit(Action::Register { ty: value_type(r)?, reg: r.id16()? }));
    10.., OPC_EmitConvertToTarget => emit {
        /// Records a constant again, as an immediate.
        ToImmediate { from: Record = record(r)? }: Emits
    };
    19.., OPC_EmitConvertToTarget0 OPC_EmitConvertToTarget1 OPC_EmitConvertToTarget2
        OPC_EmitConvertToTarget3 OPC_EmitConvertToTarget4 OPC_EmitConvertToTarget5
        OPC_EmitConvertToTarget6 OPC_EmitConvertToTarget7 =>
        (Op::Emit(Action::ToImmediate { from: Record(n.into()) }));
    10.., OPC_EmitMergeInputChains => op {
        /// Joins the chains that lead into these recorded nodes, or rejects if that would make a
        /// cycle.
        MergeChains { nodes: List = block.list(r.counted(byte)?) }: Emits
    };
    10.., OPC_EmitMergeInputChains1_0 OPC_EmitMergeInputChains1_1 OPC_EmitMergeInputChains1_2 =>
        (Op::MergeChains { nodes: block.list(vec![n.into()]) });
    10.., OPC_EmitCopyToReg => emit {
        /// Copies a value to a physical register, on the chain and glued to what follows.
        CopyToReg { from: Record = record(r)?, reg: u32 = r.id8()? }: Emits
    };
    10, OPC_EmitCopyToReg2_ => (Op::Emit(Action::CopyToReg { from: record(r)?, reg: r.id16()? }));
    19.., OPC_EmitCopyToReg0 OPC_EmitCopyToReg1 OPC_EmitCopyToReg2 OPC_EmitCopyToReg3
        OPC_EmitCopyToReg4 OPC_EmitCopyToReg5 OPC_EmitCopyToReg6 OPC_EmitCopyToReg7 =>
        (Op::Emit(Action::CopyToReg { from: Record(n.into()), reg: r.id8()? }));
    19.., OPC_EmitCopyToRegTwoByte =>
        (Op::Emit(Action::CopyToReg { from: record(r)?, reg: r.id16()? }));
    10.., OPC_EmitNodeXForm => emit {
        /// Records what the target makes of a value.
        Transform { id: u16 = r.u8()?.into(), from: Record = record(r)? }: Emits, Renderer(id)
    };
    10.., OPC_EmitNode => emit {
        /// Makes a machine node, and records its results.
        Node {
            opcode: u32 = r.id16()?,
            flags: u8 = read::node_flags(r)?,
            types: List = block.list(value_types(r.u8()?, r)?),
            operands: List = block.list(r.counted(wide_record)?),
        }: Emits
    };
    10.., OPC_EmitNode0 OPC_EmitNode1 OPC_EmitNode2 => (short_node(NEW, n, None, r, block)?);
    19..=21, OPC_EmitNode0None => (short_node(NEW, 0, Some(0), r, block)?);
    19.., OPC_EmitNode1None OPC_EmitNode2None => (short_node(NEW, n + 1, Some(0), r, block)?);
    19.., OPC_EmitNode0Chain OPC_EmitNode1Chain OPC_EmitNode2Chain =>
        (short_node(NEW, n, Some(CHAIN), r, block)?);
    10.., OPC_MorphNodeTo => emit {
        /// Turns the root into a machine node, and ends the match.
        Morph {
            opcode: u32 = r.id16()?,
            flags: u8 = read::node_flags(r)?,
            types: List = block.list(value_types(r.u8()?, r)?),
            operands: List = block.list(r.counted(wide_record)?),
        }: Accepts
    };
    10.., OPC_MorphNodeTo0 OPC_MorphNodeTo1 OPC_MorphNodeTo2 =>
        (short_node(MORPH, n, None, r, block)?);
    19..=21, OPC_MorphNodeTo0None => (short_node(MORPH, 0, Some(0), r, block)?);
    19.., OPC_MorphNodeTo1None OPC_MorphNodeTo2None => (short_node(MORPH, n + 1, Some(0), r, block)?);
    19.., OPC_MorphNodeTo0Chain OPC_MorphNodeTo1Chain OPC_MorphNodeTo2Chain =>
        (short_node(MORPH, n, Some(CHAIN), r, block)?);
    19..=21, OPC_MorphNodeTo0GlueInput => (short_node(MORPH, 0, Some(GLUE_IN), r, block)?);
    19.., OPC_MorphNodeTo1GlueInput OPC_MorphNodeTo2GlueInput =>
        (short_node(MORPH, n + 1, Some(GLUE_IN), r, block)?);
    19..=21, OPC_MorphNodeTo0GlueOutput => (short_node(MORPH, 0, Some(GLUE_OUT), r, block)?);
    19.., OPC_MorphNodeTo1GlueOutput OPC_MorphNodeTo2GlueOutput =>
        (short_node(MORPH, n + 1, Some(GLUE_OUT), r, block)?);
    10.., OPC_CompleteMatch => emit {
        /// Replaces the root's results, and ends the match.
        Complete { results: List = block.list(r.counted(wide_record)?) }: Accepts
    };
    10.., OPC_Coverage => emit {
        /// Reports TableGen's number for the pattern.
        Cover {
            pattern: u32 = if r.row().has_long_coverage { r.u32()? } else { r.u16()?.into() },
        }: Emits
    };
}

fn has_type(child: Option<u8>, ty: ValueType) -> Op {
    Op::Check { child, check: Check::Type { ty } }
}

/// Moving to a sibling is two steps. This adds the first, and returns the second.
fn sibling(child: u8, site: Site, block: &mut BlockDecoder<'_, Dag>) -> Op {
    block.push(site, StepKind::Op(Op::Leave));
    Op::Enter { child }
}

type NodeAction = fn(u32, u8, List, List) -> Action;
const NEW: NodeAction =
    |opcode, flags, types, operands| Action::Node { opcode, flags, types, operands };
const MORPH: NodeAction =
    |opcode, flags, types, operands| Action::Morph { opcode, flags, types, operands };

/// Reads a machine node whose opcode has given its number of types, and perhaps its flags.
fn short_node(
    action: NodeAction,
    type_count: u8,
    flags: Option<u8>,
    r: &mut Reader<'_>,
    block: &mut BlockDecoder<'_, Dag>,
) -> Result<Op, Problem> {
    let (opcode, flags) = (r.id16()?, flags.map_or_else(|| read::node_flags(r), Ok)?);
    let types = block.list(value_types(type_count, r)?);
    Ok(Op::Emit(action(opcode, flags, types, block.list(r.counted(wide_record)?))))
}
