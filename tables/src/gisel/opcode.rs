//! The encoded GlobalISel opcodes.

crate::release::opcodes! {
    _ => GIM_Try GIM_SwitchOpcode GIM_SwitchType GIM_RecordInsn;
    19.. => GIM_RecordInsnIgnoreCopies;
    _ => GIM_CheckFeatures GIM_CheckOpcode;
    19.. => GIM_CheckOpcodeIsEither;
    _ => GIM_CheckNumOperands;
    20.. => GIM_CheckNumOperandsLE GIM_CheckNumOperandsGE;
    _ => GIM_CheckI64ImmPredicate GIM_CheckAPIntImmPredicate GIM_CheckAPFloatImmPredicate;
    19.. => GIM_CheckImmOperandPredicate;
    21.. => GIM_CheckLeafOperandPredicate;
    _ => GIM_CheckAtomicOrdering GIM_CheckAtomicOrderingOrStrongerThan
        GIM_CheckAtomicOrderingWeakerThan GIM_CheckMemorySizeEqualTo GIM_CheckMemoryAddressSpace
        GIM_CheckMemoryAlignment GIM_CheckMemorySizeEqualToLLT GIM_CheckMemorySizeLessThanLLT
        GIM_CheckMemorySizeGreaterThanLLT;
    19.. => GIM_CheckIsBuildVectorAllOnes GIM_CheckIsBuildVectorAllZeros GIM_CheckSimplePredicate;
    _ => GIM_CheckCxxInsnPredicate;
    19.. => GIM_CheckHasNoUse GIM_CheckHasOneUse;
    _ => GIM_CheckType;
    19.. => GIM_RootCheckType;
    _ => GIM_CheckPointerToAny GIM_CheckRegBankForClass;
    19.. => GIM_RootCheckRegBankForClass;
    _ => GIM_CheckComplexPattern GIM_CheckConstantInt;
    19.. => GIM_CheckConstantInt8;
    _ => GIM_CheckLiteralInt GIM_CheckIntrinsicID GIM_CheckCmpPredicate GIM_CheckIsMBB
        GIM_CheckIsImm GIM_CheckIsSafeToFold GIM_CheckIsSameOperand;
    19.. => GIM_CheckIsSameOperandIgnoreCopies;
    20.. => GIM_CheckAllSameOperand GIM_CheckAllSameOperandIgnoreCopies;
    19.. => GIM_CheckCanReplaceReg GIM_MIFlags GIM_MIFlagsNot GIM_RecordNamedOperand
        GIM_RecordRegType;
    _ => GIM_Reject GIR_MutateOpcode GIR_BuildMI;
    19.. => GIR_BuildRootMI GIR_BuildConstant;
    _ => GIR_Copy;
    19.. => GIR_RootToRootCopy;
    20.. => GIR_CopyRemaining;
    _ => GIR_CopyOrAddZeroReg GIR_CopySubReg GIR_AddImplicitDef GIR_AddImplicitUse GIR_AddRegister;
    19.. => GIR_AddIntrinsicID GIR_SetImplicitDefDead GIR_SetMIFlags GIR_UnsetMIFlags
        GIR_CopyMIFlags;
    _ => GIR_AddTempRegister;
    19.. => GIR_AddSimpleTempRegister GIR_AddTempSubRegister;
    _ => GIR_AddImm;
    19.. => GIR_AddImm8 GIR_AddCImm;
    _ => GIR_ComplexRenderer GIR_ComplexSubOperandRenderer;
    19.. => GIR_ComplexSubOperandSubRegRenderer;
    _ => GIR_CustomRenderer;
    19.. => GIR_DoneWithCustomAction;
    _ => GIR_CustomOperandRenderer GIR_CopyConstantAsSImm GIR_CopyFConstantAsFPImm
        GIR_ConstrainOperandRC GIR_ConstrainSelectedInstOperands;
    19.. => GIR_RootConstrainSelectedInstOperands;
    _ => GIR_MergeMemOperands GIR_EraseFromParent;
    19.. => GIR_EraseRootFromParent_Done;
    _ => GIR_MakeTempReg;
    19.. => GIR_ReplaceReg GIR_ReplaceRegWithTempReg;
    _ => GIR_Done GIR_Coverage;
}
