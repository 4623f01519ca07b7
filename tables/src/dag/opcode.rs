//! The encoded SelectionDAG opcodes. LLVM 10's `OPC_EmitCopyToReg2` has a two-byte register; later
//! releases gave its name to a short form.

crate::release::opcodes! {
    10.. => OPC_Scope OPC_RecordNode OPC_RecordChild0 OPC_RecordChild1 OPC_RecordChild2
        OPC_RecordChild3 OPC_RecordChild4 OPC_RecordChild5 OPC_RecordChild6 OPC_RecordChild7
        OPC_RecordMemRef OPC_CaptureGlueInput;
    22.. => OPC_CaptureDeactivationSymbol;
    10.. => OPC_MoveChild OPC_MoveChild0 OPC_MoveChild1 OPC_MoveChild2 OPC_MoveChild3 OPC_MoveChild4
        OPC_MoveChild5 OPC_MoveChild6 OPC_MoveChild7;
    19.. => OPC_MoveSibling OPC_MoveSibling0 OPC_MoveSibling1 OPC_MoveSibling2 OPC_MoveSibling3
        OPC_MoveSibling4 OPC_MoveSibling5 OPC_MoveSibling6 OPC_MoveSibling7;
    10.. => OPC_MoveParent OPC_CheckSame OPC_CheckChild0Same OPC_CheckChild1Same OPC_CheckChild2Same
        OPC_CheckChild3Same OPC_CheckPatternPredicate;
    19.. => OPC_CheckPatternPredicate0 OPC_CheckPatternPredicate1 OPC_CheckPatternPredicate2
        OPC_CheckPatternPredicate3 OPC_CheckPatternPredicate4 OPC_CheckPatternPredicate5
        OPC_CheckPatternPredicate6 OPC_CheckPatternPredicate7 OPC_CheckPatternPredicateTwoByte;
    10.. => OPC_CheckPredicate;
    19.. => OPC_CheckPredicate0 OPC_CheckPredicate1 OPC_CheckPredicate2 OPC_CheckPredicate3
        OPC_CheckPredicate4 OPC_CheckPredicate5 OPC_CheckPredicate6 OPC_CheckPredicate7;
    10.. => OPC_CheckPredicateWithOperands OPC_CheckOpcode OPC_SwitchOpcode OPC_CheckType;
    19.. => OPC_CheckTypeI32 OPC_CheckTypeI64;
    10.. => OPC_CheckTypeRes OPC_SwitchType OPC_CheckChild0Type OPC_CheckChild1Type
        OPC_CheckChild2Type OPC_CheckChild3Type OPC_CheckChild4Type OPC_CheckChild5Type
        OPC_CheckChild6Type OPC_CheckChild7Type;
    19.. => OPC_CheckChild0TypeI32 OPC_CheckChild1TypeI32 OPC_CheckChild2TypeI32
        OPC_CheckChild3TypeI32 OPC_CheckChild4TypeI32 OPC_CheckChild5TypeI32 OPC_CheckChild6TypeI32
        OPC_CheckChild7TypeI32 OPC_CheckChild0TypeI64 OPC_CheckChild1TypeI64 OPC_CheckChild2TypeI64
        OPC_CheckChild3TypeI64 OPC_CheckChild4TypeI64 OPC_CheckChild5TypeI64 OPC_CheckChild6TypeI64
        OPC_CheckChild7TypeI64;
    10.. => OPC_CheckInteger OPC_CheckChild0Integer OPC_CheckChild1Integer OPC_CheckChild2Integer
        OPC_CheckChild3Integer OPC_CheckChild4Integer OPC_CheckCondCode OPC_CheckChild2CondCode
        OPC_CheckValueType OPC_CheckComplexPat;
    19.. => OPC_CheckComplexPat0 OPC_CheckComplexPat1 OPC_CheckComplexPat2 OPC_CheckComplexPat3
        OPC_CheckComplexPat4 OPC_CheckComplexPat5 OPC_CheckComplexPat6 OPC_CheckComplexPat7;
    10.. => OPC_CheckAndImm OPC_CheckOrImm OPC_CheckImmAllOnesV OPC_CheckImmAllZerosV
        OPC_CheckFoldableChainNode OPC_EmitInteger;
    19..=21 => OPC_EmitInteger8 OPC_EmitInteger16 OPC_EmitInteger32 OPC_EmitInteger64
        OPC_EmitStringInteger OPC_EmitStringInteger32;
    22.. => OPC_EmitIntegerI8 OPC_EmitIntegerI16 OPC_EmitIntegerI32 OPC_EmitIntegerI64;
    10.. => OPC_EmitRegister;
    19.. => OPC_EmitRegisterI32 OPC_EmitRegisterI64;
    10.. => OPC_EmitRegister2 OPC_EmitConvertToTarget;
    19.. => OPC_EmitConvertToTarget0 OPC_EmitConvertToTarget1 OPC_EmitConvertToTarget2
        OPC_EmitConvertToTarget3 OPC_EmitConvertToTarget4 OPC_EmitConvertToTarget5
        OPC_EmitConvertToTarget6 OPC_EmitConvertToTarget7;
    10.. => OPC_EmitMergeInputChains OPC_EmitMergeInputChains1_0 OPC_EmitMergeInputChains1_1
        OPC_EmitMergeInputChains1_2 OPC_EmitCopyToReg;
    10 => OPC_EmitCopyToReg2_;
    19.. => OPC_EmitCopyToReg0 OPC_EmitCopyToReg1 OPC_EmitCopyToReg2 OPC_EmitCopyToReg3
        OPC_EmitCopyToReg4 OPC_EmitCopyToReg5 OPC_EmitCopyToReg6 OPC_EmitCopyToReg7
        OPC_EmitCopyToRegTwoByte;
    10.. => OPC_EmitNodeXForm OPC_EmitNode OPC_EmitNode0 OPC_EmitNode1 OPC_EmitNode2;
    19..=21 => OPC_EmitNode0None;
    19.. => OPC_EmitNode1None OPC_EmitNode2None OPC_EmitNode0Chain OPC_EmitNode1Chain
        OPC_EmitNode2Chain;
    10.. => OPC_MorphNodeTo OPC_MorphNodeTo0 OPC_MorphNodeTo1 OPC_MorphNodeTo2;
    19..=21 => OPC_MorphNodeTo0None;
    19.. => OPC_MorphNodeTo1None OPC_MorphNodeTo2None OPC_MorphNodeTo0Chain OPC_MorphNodeTo1Chain
        OPC_MorphNodeTo2Chain;
    19..=21 => OPC_MorphNodeTo0GlueInput;
    19.. => OPC_MorphNodeTo1GlueInput OPC_MorphNodeTo2GlueInput;
    19..=21 => OPC_MorphNodeTo0GlueOutput;
    19.. => OPC_MorphNodeTo1GlueOutput OPC_MorphNodeTo2GlueOutput;
    10.. => OPC_CompleteMatch OPC_Coverage;
}
