/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Portable target                        *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 0;
using PredicateBitset = llvm::PredicateBitsetImpl<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(PortableInstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(PortableInstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr&, int) const;
  const ISelInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ISelInfo;
  static PortableInstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static PortableInstructionSelector::CustomRendererFn CustomRenderers[];
  bool testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const override;
  bool testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm) const override;
  bool testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm) const override;
  const int64_t *getMatchTable() const override;
  bool testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI) const override;
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_DECL

#ifdef GET_GLOBALISEL_TEMPORARIES_INIT
, State(0),
ISelInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_INIT

#ifdef GET_GLOBALISEL_IMPL
// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
};

PredicateBitset PortableInstructionSelector::
computeAvailableModuleFeatures(const PortableSubtarget *Subtarget) const {
  PredicateBitset Features;
  return Features;
}

void PortableInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const PortableSubtarget*)&MF.getSubtarget(), &MF);
}
PredicateBitset PortableInstructionSelector::
computeAvailableFunctionFeatures(const PortableSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features;
  return Features;
}

// LLT Objects.
enum {
  GILLT_s32,
  GILLT_s64,
};
const static size_t NumTypeObjects = 2;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
  LLT::scalar(64),
};

// Feature bitsets.
enum {
  GIFBS_Invalid,
};
const static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
};
// See constructor for table contents

// PatFrag predicates.
enum {
  GIPFP_I64_Predicate_small = GIPFP_I64_Invalid + 1,
};
bool PortableInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GIPFP_I64_Predicate_small: {
     return isInt<8>(Imm); 
    llvm_unreachable("ImmediateCode should have returned");
    return false;
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
bool PortableInstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool PortableInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool PortableInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  (void)MRI;
  llvm_unreachable("Unknown predicate");
  return false;
}

PortableInstructionSelector::ComplexMatcherMemFn
PortableInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
};

// Custom renderers.
enum {
  GICR_Invalid,
};
PortableInstructionSelector::CustomRendererFn
PortableInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
};

bool PortableInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  MachineFunction &MF = *I.getParent()->getParent();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  NewMIVector OutMIs;
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, OutMIs, State, ISelInfo, getMatchTable(), TII, MRI, TRI, RBI, AvailableFeatures, CoverageInfo)) {
    return true;
  }

  return false;
}

const int64_t *PortableInstructionSelector::getMatchTable() const {
  constexpr static int64_t MatchTable0[] = {
    GIM_SwitchOpcode, /*MI*/0, /*[*/35, 92, /*)*//*default:*//*Label 5*/ 498,
    /*TargetOpcode::G_ADD*//*Label 0*/ 62,
    /*TargetOpcode::G_SUB*//*Label 1*/ 290, 0, 0, 0, 0, 0, 0,
    /*TargetOpcode::G_OR*//*Label 2*/ 389, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /*TargetOpcode::G_LOAD*//*Label 3*/ 423, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /*TargetOpcode::G_TRUNC*//*Label 4*/ 456,
    // Label 0: @62
    GIM_Try, /*On fail goto*//*Label 6*/ 289,
      GIM_CheckType, /*MI*/0, /*Op*/0, /*Type*/GILLT_s64,
      GIM_CheckType, /*MI*/0, /*Op*/1, /*Type*/GILLT_s64,
      GIM_CheckType, /*MI*/0, /*Op*/2, /*Type*/GILLT_s64,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/0, /*RC*/Portable::LongRegClassID,
      GIM_Try, /*On fail goto*//*Label 7*/ 156, // Rule ID 2 //
        GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
        GIM_CheckOpcode, /*MI*/1, TargetOpcode::G_MUL,
        GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
        GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
        GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/Portable::LongRegClassID,
        GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/Portable::LongRegClassID,
        GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
        GIM_CheckOpcode, /*MI*/2, TargetOpcode::G_XOR,
        GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
        GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
        GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/Portable::LongRegClassID,
        GIM_CheckConstantInt, /*MI*/2, /*Op*/2, -1,
        GIM_CheckIsSafeToFold, /*InsnID*/1,
        GIM_CheckIsSafeToFold, /*InsnID*/2,
        // (add:{ *:[i64] } (mul:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b), (xor:{ *:[i64] } Long:{ *:[i64] }:$c, -1:{ *:[i64] }))  =>  (FMA:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b, Long:{ *:[i64] }:$c)
        GIR_BuildMI, /*InsnID*/0, /*Opcode*/Portable::FMA,
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // out
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
        GIR_EraseFromParent, /*InsnID*/0,
        GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
        // GIR_Coverage, 2,
        GIR_Done,
      // Label 7: @156
      GIM_Try, /*On fail goto*//*Label 8*/ 232, // Rule ID 10 //
        GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
        GIM_CheckOpcode, /*MI*/1, TargetOpcode::G_XOR,
        GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
        GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
        GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/Portable::LongRegClassID,
        GIM_CheckConstantInt, /*MI*/1, /*Op*/2, -1,
        GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
        GIM_CheckOpcode, /*MI*/2, TargetOpcode::G_MUL,
        GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
        GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
        GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/Portable::LongRegClassID,
        GIM_CheckRegBankForClass, /*MI*/2, /*Op*/2, /*RC*/Portable::LongRegClassID,
        GIM_CheckIsSafeToFold, /*InsnID*/1,
        GIM_CheckIsSafeToFold, /*InsnID*/2,
        // (add:{ *:[i64] } (xor:{ *:[i64] } Long:{ *:[i64] }:$c, -1:{ *:[i64] }), (mul:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b))  =>  (FMA:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b, Long:{ *:[i64] }:$c)
        GIR_BuildMI, /*InsnID*/0, /*Opcode*/Portable::FMA,
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // out
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // b
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // c
        GIR_EraseFromParent, /*InsnID*/0,
        GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
        // GIR_Coverage, 10,
        GIR_Done,
      // Label 8: @232
      GIM_Try, /*On fail goto*//*Label 9*/ 288,
        GIM_CheckRegBankForClass, /*MI*/0, /*Op*/1, /*RC*/Portable::LongRegClassID,
        GIM_Try, /*On fail goto*//*Label 10*/ 271, // Rule ID 1 //
          GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
          GIM_CheckOpcode, /*MI*/1, TargetOpcode::G_CONSTANT,
          GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIPFP_I64_Predicate_small,
          // MIs[1] Operand 1
          // No operand predicates
          GIM_CheckIsSafeToFold, /*InsnID*/1,
          // (add:{ *:[i64] } Long:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_small>>:$b)  =>  (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
          GIR_BuildMI, /*InsnID*/0, /*Opcode*/Portable::ADDI,
          GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // out
          GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, // a
          GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
          GIR_EraseFromParent, /*InsnID*/0,
          GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
          // GIR_Coverage, 1,
          GIR_Done,
        // Label 10: @271
        GIM_Try, /*On fail goto*//*Label 11*/ 287, // Rule ID 0 //
          GIM_CheckRegBankForClass, /*MI*/0, /*Op*/2, /*RC*/Portable::LongRegClassID,
          // (add:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)  =>  (ADD:{ *:[i64] }:{ *:[i32] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)
          GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/Portable::ADD,
          GIR_AddImplicitDef, /*InsnID*/0, Portable::FLAGS,
          GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
          // GIR_Coverage, 0,
          GIR_Done,
        // Label 11: @287
        GIM_Reject,
      // Label 9: @288
      GIM_Reject,
    // Label 6: @289
    GIM_Reject,
    // Label 1: @290
    GIM_Try, /*On fail goto*//*Label 12*/ 388,
      GIM_CheckType, /*MI*/0, /*Op*/0, /*Type*/GILLT_s64,
      GIM_CheckType, /*MI*/0, /*Op*/1, /*Type*/GILLT_s64,
      GIM_CheckType, /*MI*/0, /*Op*/2, /*Type*/GILLT_s64,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/0, /*RC*/Portable::LongRegClassID,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/1, /*RC*/Portable::LongRegClassID,
      GIM_Try, /*On fail goto*//*Label 13*/ 337, // Rule ID 4 //
        GIM_CheckConstantInt, /*MI*/0, /*Op*/2, 64,
        // (sub:{ *:[i64] } Long:{ *:[i64] }:$a, 64:{ *:[i64] })  =>  (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, -64:{ *:[i64] })
        GIR_BuildMI, /*InsnID*/0, /*Opcode*/Portable::ADDI,
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // out
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, // a
        GIR_AddImm, /*InsnID*/0, /*Imm*/-64,
        GIR_EraseFromParent, /*InsnID*/0,
        GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
        // GIR_Coverage, 4,
        GIR_Done,
      // Label 13: @337
      GIM_Try, /*On fail goto*//*Label 14*/ 362, // Rule ID 5 //
        GIM_CheckConstantInt, /*MI*/0, /*Op*/2, -300,
        // (sub:{ *:[i64] } Long:{ *:[i64] }:$a, -300:{ *:[i64] })  =>  (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, 300:{ *:[i64] })
        GIR_BuildMI, /*InsnID*/0, /*Opcode*/Portable::ADDI,
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // out
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, // a
        GIR_AddImm, /*InsnID*/0, /*Imm*/300,
        GIR_EraseFromParent, /*InsnID*/0,
        GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
        // GIR_Coverage, 5,
        GIR_Done,
      // Label 14: @362
      GIM_Try, /*On fail goto*//*Label 15*/ 387, // Rule ID 6 //
        GIM_CheckConstantInt, /*MI*/0, /*Op*/2, -9223372036854775808,
        // (sub:{ *:[i64] } Long:{ *:[i64] }:$a, -9223372036854775808:{ *:[i64] })  =>  (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, 9223372036854775807:{ *:[i64] })
        GIR_BuildMI, /*InsnID*/0, /*Opcode*/Portable::ADDI,
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // out
        GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, // a
        GIR_AddImm, /*InsnID*/0, /*Imm*/9223372036854775807,
        GIR_EraseFromParent, /*InsnID*/0,
        GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
        // GIR_Coverage, 6,
        GIR_Done,
      // Label 15: @387
      GIM_Reject,
    // Label 12: @388
    GIM_Reject,
    // Label 2: @389
    GIM_Try, /*On fail goto*//*Label 16*/ 422, // Rule ID 3 //
      GIM_CheckType, /*MI*/0, /*Op*/0, /*Type*/GILLT_s64,
      GIM_CheckType, /*MI*/0, /*Op*/1, /*Type*/GILLT_s64,
      GIM_CheckType, /*MI*/0, /*Op*/2, /*Type*/GILLT_s64,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/0, /*RC*/Portable::LongRegClassID,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/1, /*RC*/Portable::LongRegClassID,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/2, /*RC*/Portable::LongRegClassID,
      // (or:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)  =>  (OR:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)
      GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/Portable::OR,
      GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
      // GIR_Coverage, 3,
      GIR_Done,
    // Label 16: @422
    GIM_Reject,
    // Label 3: @423
    GIM_Try, /*On fail goto*//*Label 17*/ 455, // Rule ID 8 //
      GIM_CheckType, /*MI*/0, /*Op*/0, /*Type*/GILLT_s64,
      GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
      GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(int64_t)AtomicOrdering::NotAtomic,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/0, /*RC*/Portable::LongRegClassID,
      // MIs[0] address
      GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/1, /*RC*/Portable::LongRegClassID,
      // (ld:{ *:[i64] } Long:{ *:[i64] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LOAD:{ *:[i64] } Long:{ *:[i64] }:$address)
      GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/Portable::LOAD,
      GIR_ConstrainSelectedInstOperands, /*InsnID*/0,
      // GIR_Coverage, 8,
      GIR_Done,
    // Label 17: @455
    GIM_Reject,
    // Label 4: @456
    GIM_Try, /*On fail goto*//*Label 18*/ 497, // Rule ID 7 //
      GIM_CheckType, /*MI*/0, /*Op*/0, /*Type*/GILLT_s32,
      GIM_CheckType, /*MI*/0, /*Op*/1, /*Type*/GILLT_s64,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/0, /*RC*/Portable::LongRegClassID,
      GIM_CheckRegBankForClass, /*MI*/0, /*Op*/1, /*RC*/Portable::LongRegClassID,
      // (trunc:{ *:[i32] } Long:{ *:[i64] }:$a)  =>  (EXTRACT_SUBREG:{ *:[i32] } Long:{ *:[i64] }:$a, low:{ *:[i32] })
      GIR_BuildMI, /*InsnID*/0, /*Opcode*/TargetOpcode::COPY,
      GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, // dst
      GIR_CopySubReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, /*SubRegIdx*/1, // a
      GIR_EraseFromParent, /*InsnID*/0,
      GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, /*RC Word*/1,
      GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/1, /*RC Long*/2,
      // GIR_Coverage, 7,
      GIR_Done,
    // Label 18: @497
    GIM_Reject,
    // Label 5: @498
    GIM_Reject,
    };
  return MatchTable0;
}
#endif // ifdef GET_GLOBALISEL_IMPL
#ifdef GET_GLOBALISEL_PREDICATES_DECL
PredicateBitset AvailableModuleFeatures;
mutable PredicateBitset AvailableFunctionFeatures;
PredicateBitset getAvailableFeatures() const {
  return AvailableModuleFeatures | AvailableFunctionFeatures;
}
PredicateBitset
computeAvailableModuleFeatures(const PortableSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const PortableSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
