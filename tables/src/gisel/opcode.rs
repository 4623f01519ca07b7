//! The encoded GlobalISel opcodes.

crate::release::opcodes! {
    10.. => GIM_Try GIM_SwitchOpcode GIM_SwitchType GIM_RecordInsn;
    19.. => GIM_RecordInsnIgnoreCopies;
    10.. => GIM_CheckFeatures GIM_CheckOpcode;
    19.. => GIM_CheckOpcodeIsEither;
    10.. => GIM_CheckNumOperands;
    20.. => GIM_CheckNumOperandsLE GIM_CheckNumOperandsGE;
    10.. => GIM_CheckI64ImmPredicate GIM_CheckAPIntImmPredicate GIM_CheckAPFloatImmPredicate;
    19.. => GIM_CheckImmOperandPredicate;
    21.. => GIM_CheckLeafOperandPredicate;
    10.. => GIM_CheckAtomicOrdering GIM_CheckAtomicOrderingOrStrongerThan
        GIM_CheckAtomicOrderingWeakerThan GIM_CheckMemorySizeEqualTo GIM_CheckMemoryAddressSpace
        GIM_CheckMemoryAlignment GIM_CheckMemorySizeEqualToLLT GIM_CheckMemorySizeLessThanLLT
        GIM_CheckMemorySizeGreaterThanLLT;
    19.. => GIM_CheckIsBuildVectorAllOnes GIM_CheckIsBuildVectorAllZeros GIM_CheckSimplePredicate;
    10.. => GIM_CheckCxxInsnPredicate;
    19.. => GIM_CheckHasNoUse GIM_CheckHasOneUse;
    10.. => GIM_CheckType;
    19.. => GIM_RootCheckType;
    10.. => GIM_CheckPointerToAny GIM_CheckRegBankForClass;
    19.. => GIM_RootCheckRegBankForClass;
    10.. => GIM_CheckComplexPattern GIM_CheckConstantInt;
    19.. => GIM_CheckConstantInt8;
    10.. => GIM_CheckLiteralInt GIM_CheckIntrinsicID GIM_CheckCmpPredicate GIM_CheckIsMBB
        GIM_CheckIsImm GIM_CheckIsSafeToFold GIM_CheckIsSameOperand;
    19.. => GIM_CheckIsSameOperandIgnoreCopies;
    20.. => GIM_CheckAllSameOperand GIM_CheckAllSameOperandIgnoreCopies;
    19.. => GIM_CheckCanReplaceReg GIM_MIFlags GIM_MIFlagsNot GIM_RecordNamedOperand
        GIM_RecordRegType;
    10.. => GIM_Reject GIR_MutateOpcode GIR_BuildMI;
    19.. => GIR_BuildRootMI GIR_BuildConstant;
    10.. => GIR_Copy;
    19.. => GIR_RootToRootCopy;
    20.. => GIR_CopyRemaining;
    10.. => GIR_CopyOrAddZeroReg GIR_CopySubReg GIR_AddImplicitDef GIR_AddImplicitUse
        GIR_AddRegister;
    19.. => GIR_AddIntrinsicID GIR_SetImplicitDefDead GIR_SetMIFlags GIR_UnsetMIFlags
        GIR_CopyMIFlags;
    10.. => GIR_AddTempRegister;
    19.. => GIR_AddSimpleTempRegister GIR_AddTempSubRegister;
    10.. => GIR_AddImm;
    19.. => GIR_AddImm8 GIR_AddCImm;
    10.. => GIR_ComplexRenderer GIR_ComplexSubOperandRenderer;
    19.. => GIR_ComplexSubOperandSubRegRenderer;
    10.. => GIR_CustomRenderer;
    19.. => GIR_DoneWithCustomAction;
    10.. => GIR_CustomOperandRenderer GIR_CopyConstantAsSImm GIR_CopyFConstantAsFPImm
        GIR_ConstrainOperandRC GIR_ConstrainSelectedInstOperands;
    19.. => GIR_RootConstrainSelectedInstOperands;
    10.. => GIR_MergeMemOperands GIR_EraseFromParent;
    19.. => GIR_EraseRootFromParent_Done;
    10.. => GIR_MakeTempReg;
    19.. => GIR_ReplaceReg GIR_ReplaceRegWithTempReg;
    10.. => GIR_Done GIR_Coverage;
}
