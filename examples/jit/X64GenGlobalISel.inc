/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the X64 target                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 1;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(X64InstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(X64InstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static X64InstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static X64InstructionSelector::CustomRendererFn CustomRenderers[];
  bool testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const override;
  bool testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm) const override;
  bool testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm) const override;
  const uint8_t *getMatchTable() const override;
  bool testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, const MatcherState &State) const override;
  bool testMOPredicate_MO(unsigned PredicateID, const MachineOperand &MO, const MatcherState &State) const override;
  bool testSimplePredicate(unsigned PredicateID) const override;
  bool runCustomAction(unsigned FnID, const MatcherState &State, NewMIVector &OutMIs) const override;
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_DECL

#ifdef GET_GLOBALISEL_TEMPORARIES_INIT
, State(1),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_INIT

#ifdef GET_GLOBALISEL_IMPL
// LLT Objects.
enum {
  GILLT_s64,
};
const static size_t NumTypeObjects = 1;
const static LLT TypeObjects[] = {
  LLT::scalar(64),
};

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_HasBmiBit = 0,
};

PredicateBitset X64InstructionSelector::
computeAvailableModuleFeatures(const X64Subtarget *Subtarget) const {
  PredicateBitset Features{};
  if (bmi)
    Features.set(Feature_HasBmiBit);
  return Features;
}

void X64InstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const X64Subtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset X64InstructionSelector::
computeAvailableFunctionFeatures(const X64Subtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_HasBmi,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HasBmiBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
  GICP_anonymous_14471,
};
// See constructor for table contents

X64InstructionSelector::ComplexMatcherMemFn
X64InstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &X64InstructionSelector::address, // anonymous_14471
};

// PatFrag predicates.
enum {
  GICXXPred_MI_Predicate_or_disjoint = GICXXPred_Invalid + 1,
};
bool X64InstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
  switch (PredicateID) {
  case GICXXPred_MI_Predicate_or_disjoint: {
    
        return MI.getFlag(MachineInstr::Disjoint);
      
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool X64InstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_imm32 = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_power_of_two,
};
bool X64InstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_imm32: {
     return isInt<32>(Imm); 
  }
  case GICXXPred_I64_Predicate_power_of_two: {
     return Imm > 0 && isPowerOf2_64(Imm); 
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool X64InstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool X64InstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool X64InstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("X64InstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
  GICR_log2,
};
X64InstructionSelector::CustomRendererFn
X64InstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &X64InstructionSelector::log2,
};

bool X64InstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool X64InstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("X64InstructionSelector does not support custom C++ actions!");
}
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define GIMT_Encode2(Val) uint8_t(Val), uint8_t((Val) >> 8)
#define GIMT_Encode4(Val) uint8_t(Val), uint8_t((Val) >> 8), uint8_t((Val) >> 16), uint8_t((Val) >> 24)
#define GIMT_Encode8(Val) uint8_t(Val), uint8_t((Val) >> 8), uint8_t((Val) >> 16), uint8_t((Val) >> 24),  uint8_t(uint64_t(Val) >> 32), uint8_t(uint64_t(Val) >> 40), uint8_t(uint64_t(Val) >> 48), uint8_t(uint64_t(Val) >> 56)
#else
#define GIMT_Encode2(Val) uint8_t((Val) >> 8), uint8_t(Val)
#define GIMT_Encode4(Val) uint8_t((Val) >> 24), uint8_t((Val) >> 16), uint8_t((Val) >> 8), uint8_t(Val)
#define GIMT_Encode8(Val) uint8_t(uint64_t(Val) >> 56), uint8_t(uint64_t(Val) >> 48), uint8_t(uint64_t(Val) >> 40), uint8_t(uint64_t(Val) >> 32),  uint8_t((Val) >> 24), uint8_t((Val) >> 16), uint8_t((Val) >> 8), uint8_t(Val)
#endif
const uint8_t *X64InstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(246), /*)*//*default:*//*Label 12*/ GIMT_Encode4(2397),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(774),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1071),
     /*   18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(1133), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 3*/ GIMT_Encode4(1206), GIMT_Encode4(0),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 4*/ GIMT_Encode4(1383), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 5*/ GIMT_Encode4(1441), GIMT_Encode4(0),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 6*/ GIMT_Encode4(1493), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 7*/ GIMT_Encode4(1548), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  318 */ /*TargetOpcode::G_BRCOND*//*Label 8*/ GIMT_Encode4(1658), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 9*/ GIMT_Encode4(2179), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 10*/ GIMT_Encode4(2202), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 11*/ GIMT_Encode4(2381),
     /*  774 */ // Label 0: @774
     /*  774 */ GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(1070),
     /*  779 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  782 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  785 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  788 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /*  792 */   GIM_Try, /*On fail goto*//*Label 14*/ GIMT_Encode4(855), // Rule ID 31 //
     /*  797 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  801 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  805 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  808 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  812 */     GIM_CheckHasOneUse, /*MI*/1,
     /*  814 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  818 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /*  822 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  824 */     GIM_CheckComplexPattern, /*MI*/1, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /*  831 */     // (add:{ *:[i64] } (ld:{ *:[i64] } (address:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_only_load>>, GPR:{ *:[i64] }:$a)  =>  (ADD_RM:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp)
     /*  831 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ADD_RM),
     /*  834 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /*  836 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  838 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  843 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // disp
     /*  848 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  853 */     GIR_RootConstrainSelectedInstOperands,
     /*  854 */     // GIR_Coverage, 31,
     /*  854 */     GIR_EraseRootFromParent_Done,
     /*  855 */   // Label 14: @855
     /*  855 */   GIM_Try, /*On fail goto*//*Label 15*/ GIMT_Encode4(918), // Rule ID 16 //
     /*  860 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /*  864 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  868 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  872 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  875 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  879 */     GIM_CheckHasOneUse, /*MI*/1,
     /*  881 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  885 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  887 */     GIM_CheckComplexPattern, /*MI*/1, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /*  894 */     // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (ld:{ *:[i64] } (address:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_only_load>>)  =>  (ADD_RM:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp)
     /*  894 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ADD_RM),
     /*  897 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /*  899 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  901 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  906 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // disp
     /*  911 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  916 */     GIR_RootConstrainSelectedInstOperands,
     /*  917 */     // GIR_Coverage, 16,
     /*  917 */     GIR_EraseRootFromParent_Done,
     /*  918 */   // Label 15: @918
     /*  918 */   GIM_Try, /*On fail goto*//*Label 16*/ GIMT_Encode4(967), // Rule ID 30 //
     /*  923 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  927 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  931 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  935 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  939 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /*  944 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 8,
     /*  948 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /*  952 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  954 */     // (add:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$b, 8:{ *:[i64] }), GPR:{ *:[i64] }:$a)  =>  (LEA8:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /*  954 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::LEA8),
     /*  957 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /*  959 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  961 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  965 */     GIR_RootConstrainSelectedInstOperands,
     /*  966 */     // GIR_Coverage, 30,
     /*  966 */     GIR_EraseRootFromParent_Done,
     /*  967 */   // Label 16: @967
     /*  967 */   GIM_Try, /*On fail goto*//*Label 17*/ GIMT_Encode4(1069),
     /*  972 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /*  976 */     GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(1021), // Rule ID 11 //
     /*  981 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  985 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  989 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  993 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  997 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1002 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 8,
     /* 1006 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1008 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (mul:{ *:[i64] } GPR:{ *:[i64] }:$b, 8:{ *:[i64] }))  =>  (LEA8:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1008 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::LEA8),
     /* 1011 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1013 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1015 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1019 */       GIR_RootConstrainSelectedInstOperands,
     /* 1020 */       // GIR_Coverage, 11,
     /* 1020 */       GIR_EraseRootFromParent_Done,
     /* 1021 */     // Label 18: @1021
     /* 1021 */     GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(1052), // Rule ID 6 //
     /* 1026 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1030 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1034 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 1038 */       // MIs[1] Operand 1
     /* 1038 */       // No operand predicates
     /* 1038 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1040 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b)  =>  (ADD_RI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1040 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ADD_RI),
     /* 1043 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1045 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1047 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1050 */       GIR_RootConstrainSelectedInstOperands,
     /* 1051 */       // GIR_Coverage, 6,
     /* 1051 */       GIR_EraseRootFromParent_Done,
     /* 1052 */     // Label 19: @1052
     /* 1052 */     GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(1068), // Rule ID 1 //
     /* 1057 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1061 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ADD_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1061 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::ADD_RR),
     /* 1066 */       GIR_RootConstrainSelectedInstOperands,
     /* 1067 */       // GIR_Coverage, 1,
     /* 1067 */       GIR_Done,
     /* 1068 */     // Label 20: @1068
     /* 1068 */     GIM_Reject,
     /* 1069 */   // Label 17: @1069
     /* 1069 */   GIM_Reject,
     /* 1070 */ // Label 13: @1070
     /* 1070 */ GIM_Reject,
     /* 1071 */ // Label 1: @1071
     /* 1071 */ GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(1132),
     /* 1076 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1079 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1082 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1085 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1089 */   GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(1111), // Rule ID 8 //
     /* 1094 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/1, 0,
     /* 1098 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1102 */     // (sub:{ *:[i64] } 0:{ *:[i64] }, GPR:{ *:[i64] }:$a)  =>  (NEG:{ *:[i64] } GPR:{ *:[i64] }:$a)
     /* 1102 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::NEG),
     /* 1105 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1107 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1109 */     GIR_RootConstrainSelectedInstOperands,
     /* 1110 */     // GIR_Coverage, 8,
     /* 1110 */     GIR_EraseRootFromParent_Done,
     /* 1111 */   // Label 22: @1111
     /* 1111 */   GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(1131), // Rule ID 2 //
     /* 1116 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1120 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1124 */     // (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SUB_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1124 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::SUB_RR),
     /* 1129 */     GIR_RootConstrainSelectedInstOperands,
     /* 1130 */     // GIR_Coverage, 2,
     /* 1130 */     GIR_Done,
     /* 1131 */   // Label 23: @1131
     /* 1131 */   GIM_Reject,
     /* 1132 */ // Label 21: @1132
     /* 1132 */ GIM_Reject,
     /* 1133 */ // Label 2: @1133
     /* 1133 */ GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(1205),
     /* 1138 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1141 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1144 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1147 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1151 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1155 */   GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1188), // Rule ID 18 //
     /* 1160 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1164 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1168 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_power_of_two),
     /* 1172 */     // MIs[1] Operand 1
     /* 1172 */     // No operand predicates
     /* 1172 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1174 */     // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_power_of_two>>:$factor)  =>  (SHL_RI:{ *:[i64] } ?:{ *:[i64] }:$a, (log2:{ *:[i64] } (imm:{ *:[i64] }):$factor))
     /* 1174 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::SHL_RI),
     /* 1177 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1179 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1181 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_log2), // factor
     /* 1186 */     GIR_RootConstrainSelectedInstOperands,
     /* 1187 */     // GIR_Coverage, 18,
     /* 1187 */     GIR_EraseRootFromParent_Done,
     /* 1188 */   // Label 25: @1188
     /* 1188 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1204), // Rule ID 3 //
     /* 1193 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1197 */     // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (IMUL_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1197 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::IMUL_RR),
     /* 1202 */     GIR_RootConstrainSelectedInstOperands,
     /* 1203 */     // GIR_Coverage, 3,
     /* 1203 */     GIR_Done,
     /* 1204 */   // Label 26: @1204
     /* 1204 */   GIM_Reject,
     /* 1205 */ // Label 24: @1205
     /* 1205 */ GIM_Reject,
     /* 1206 */ // Label 3: @1206
     /* 1206 */ GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1382),
     /* 1211 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1214 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1217 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1220 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1224 */   GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1276), // Rule ID 10 //
     /* 1229 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasBmi),
     /* 1232 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1236 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1240 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1244 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1248 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1253 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1257 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1261 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1263 */     // (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (ANDN:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1263 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ANDN),
     /* 1266 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1268 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1272 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1274 */     GIR_RootConstrainSelectedInstOperands,
     /* 1275 */     // GIR_Coverage, 10,
     /* 1275 */     GIR_EraseRootFromParent_Done,
     /* 1276 */   // Label 28: @1276
     /* 1276 */   GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1381),
     /* 1281 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1285 */     GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1333), // Rule ID 29 //
     /* 1290 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasBmi),
     /* 1293 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1297 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1301 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1305 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1309 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1314 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1318 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1320 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }))  =>  (ANDN:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1320 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ANDN),
     /* 1323 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1325 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1329 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 1331 */       GIR_RootConstrainSelectedInstOperands,
     /* 1332 */       // GIR_Coverage, 29,
     /* 1332 */       GIR_EraseRootFromParent_Done,
     /* 1333 */     // Label 30: @1333
     /* 1333 */     GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1364), // Rule ID 7 //
     /* 1338 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1342 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1346 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 1350 */       // MIs[1] Operand 1
     /* 1350 */       // No operand predicates
     /* 1350 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1352 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b)  =>  (AND_RI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1352 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::AND_RI),
     /* 1355 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1357 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1359 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1362 */       GIR_RootConstrainSelectedInstOperands,
     /* 1363 */       // GIR_Coverage, 7,
     /* 1363 */       GIR_EraseRootFromParent_Done,
     /* 1364 */     // Label 31: @1364
     /* 1364 */     GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1380), // Rule ID 4 //
     /* 1369 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1373 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (AND_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1373 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::AND_RR),
     /* 1378 */       GIR_RootConstrainSelectedInstOperands,
     /* 1379 */       // GIR_Coverage, 4,
     /* 1379 */       GIR_Done,
     /* 1380 */     // Label 32: @1380
     /* 1380 */     GIM_Reject,
     /* 1381 */   // Label 29: @1381
     /* 1381 */   GIM_Reject,
     /* 1382 */ // Label 27: @1382
     /* 1382 */ GIM_Reject,
     /* 1383 */ // Label 4: @1383
     /* 1383 */ GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1440),
     /* 1388 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1391 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1394 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1397 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1401 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1405 */   GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1423), // Rule ID 9 //
     /* 1410 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /* 1414 */     // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] })  =>  (NOT:{ *:[i64] } GPR:{ *:[i64] }:$a)
     /* 1414 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::NOT),
     /* 1417 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1419 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1421 */     GIR_RootConstrainSelectedInstOperands,
     /* 1422 */     // GIR_Coverage, 9,
     /* 1422 */     GIR_EraseRootFromParent_Done,
     /* 1423 */   // Label 34: @1423
     /* 1423 */   GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1439), // Rule ID 5 //
     /* 1428 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1432 */     // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (XOR_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 1432 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::XOR_RR),
     /* 1437 */     GIR_RootConstrainSelectedInstOperands,
     /* 1438 */     // GIR_Coverage, 5,
     /* 1438 */     GIR_Done,
     /* 1439 */   // Label 35: @1439
     /* 1439 */   GIM_Reject,
     /* 1440 */ // Label 33: @1440
     /* 1440 */ GIM_Reject,
     /* 1441 */ // Label 5: @1441
     /* 1441 */ GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1492), // Rule ID 12 //
     /* 1446 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1449 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1452 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1456 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1460 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1464 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /* 1471 */   // (ld:{ *:[i64] } (address:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (MOV_RM:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp)
     /* 1471 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::MOV_RM),
     /* 1474 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1476 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 1481 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // disp
     /* 1486 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1490 */   GIR_RootConstrainSelectedInstOperands,
     /* 1491 */   // GIR_Coverage, 12,
     /* 1491 */   GIR_EraseRootFromParent_Done,
     /* 1492 */ // Label 36: @1492
     /* 1492 */ GIM_Reject,
     /* 1493 */ // Label 6: @1493
     /* 1493 */ GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1547), // Rule ID 13 //
     /* 1498 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1501 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1504 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1511 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1515 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1519 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /* 1526 */   // (ld:{ *:[i64] } (address:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (MOVZX_RM:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp)
     /* 1526 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::MOVZX_RM),
     /* 1529 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 1531 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 1536 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // disp
     /* 1541 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1545 */   GIR_RootConstrainSelectedInstOperands,
     /* 1546 */   // GIR_Coverage, 13,
     /* 1546 */   GIR_EraseRootFromParent_Done,
     /* 1547 */ // Label 37: @1547
     /* 1547 */ GIM_Reject,
     /* 1548 */ // Label 7: @1548
     /* 1548 */ GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1657),
     /* 1553 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1556 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1559 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1604), // Rule ID 14 //
     /* 1564 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1568 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1572 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1576 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /* 1583 */     // (st GPR:{ *:[i64] }:$value, (address:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (MOV_MR GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp)
     /* 1583 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::MOV_MR),
     /* 1586 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 1588 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 1593 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // disp
     /* 1598 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1602 */     GIR_RootConstrainSelectedInstOperands,
     /* 1603 */     // GIR_Coverage, 14,
     /* 1603 */     GIR_EraseRootFromParent_Done,
     /* 1604 */   // Label 39: @1604
     /* 1604 */   GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1656), // Rule ID 15 //
     /* 1609 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1613 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1620 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1624 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1628 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /* 1635 */     // (st GPR:{ *:[i64] }:$value, (address:{ *:[i64] } GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (MOV8_MR GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$disp)
     /* 1635 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::MOV8_MR),
     /* 1638 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 1640 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 1645 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // disp
     /* 1650 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1654 */     GIR_RootConstrainSelectedInstOperands,
     /* 1655 */     // GIR_Coverage, 15,
     /* 1655 */     GIR_EraseRootFromParent_Done,
     /* 1656 */   // Label 40: @1656
     /* 1656 */   GIM_Reject,
     /* 1657 */ // Label 38: @1657
     /* 1657 */ GIM_Reject,
     /* 1658 */ // Label 8: @1658
     /* 1658 */ GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(2178),
     /* 1663 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1666 */   GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(2131),
     /* 1671 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 1674 */     GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1753), // Rule ID 21 //
     /* 1679 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 1683 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 1687 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1691 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 1695 */       // MIs[1] Operand 1
     /* 1695 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 1700 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1705 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 1709 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1713 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 1717 */       // MIs[2] Operand 1
     /* 1717 */       // No operand predicates
     /* 1717 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1719 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 4:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 1719 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1722 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RI),
     /* 1726 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1731 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 1735 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 1738 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1740 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 1743 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1746 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 1749 */       GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 1751 */       GIR_RootConstrainSelectedInstOperands,
     /* 1752 */       // GIR_Coverage, 21,
     /* 1752 */       GIR_EraseRootFromParent_Done,
     /* 1753 */     // Label 43: @1753
     /* 1753 */     GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1832), // Rule ID 24 //
     /* 1758 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 1762 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 1766 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1770 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 1774 */       // MIs[1] Operand 1
     /* 1774 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 1779 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1784 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 1788 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1792 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 1796 */       // MIs[2] Operand 1
     /* 1796 */       // No operand predicates
     /* 1796 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1798 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 5:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 1798 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1801 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RI),
     /* 1805 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1810 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 1814 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 1817 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1819 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 1822 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1825 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 1828 */       GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 1830 */       GIR_RootConstrainSelectedInstOperands,
     /* 1831 */       // GIR_Coverage, 24,
     /* 1831 */       GIR_EraseRootFromParent_Done,
     /* 1832 */     // Label 44: @1832
     /* 1832 */     GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1911), // Rule ID 27 //
     /* 1837 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 1841 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 1845 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1849 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 1853 */       // MIs[1] Operand 1
     /* 1853 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 1858 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1863 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 1867 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1871 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 1875 */       // MIs[2] Operand 1
     /* 1875 */       // No operand predicates
     /* 1875 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1877 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 12:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 1877 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1880 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RI),
     /* 1884 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1889 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 1893 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 1896 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1898 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 1901 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1904 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/12,
     /* 1907 */       GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 1909 */       GIR_RootConstrainSelectedInstOperands,
     /* 1910 */       // GIR_Coverage, 27,
     /* 1910 */       GIR_EraseRootFromParent_Done,
     /* 1911 */     // Label 45: @1911
     /* 1911 */     GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1984), // Rule ID 20 //
     /* 1916 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 1920 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 1924 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1928 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 1932 */       // MIs[1] Operand 1
     /* 1932 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 1937 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1942 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 1947 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1949 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 4:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 1949 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1952 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RR),
     /* 1956 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1961 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 1965 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 1969 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1971 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 1974 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1977 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 1980 */       GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 1982 */       GIR_RootConstrainSelectedInstOperands,
     /* 1983 */       // GIR_Coverage, 20,
     /* 1983 */       GIR_EraseRootFromParent_Done,
     /* 1984 */     // Label 46: @1984
     /* 1984 */     GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(2057), // Rule ID 23 //
     /* 1989 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 1993 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 1997 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2001 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2005 */       // MIs[1] Operand 1
     /* 2005 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 2010 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2015 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2020 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2022 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 5:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 2022 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2025 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RR),
     /* 2029 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2034 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2038 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 2042 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2044 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 2047 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2050 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 2053 */       GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 2055 */       GIR_RootConstrainSelectedInstOperands,
     /* 2056 */       // GIR_Coverage, 23,
     /* 2056 */       GIR_EraseRootFromParent_Done,
     /* 2057 */     // Label 47: @2057
     /* 2057 */     GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(2130), // Rule ID 26 //
     /* 2062 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2066 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2070 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2074 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2078 */       // MIs[1] Operand 1
     /* 2078 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 2083 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2088 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2093 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2095 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 12:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 2095 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2098 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RR),
     /* 2102 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2107 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2111 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 2115 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2117 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 2120 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2123 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/12,
     /* 2126 */       GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 2128 */       GIR_RootConstrainSelectedInstOperands,
     /* 2129 */       // GIR_Coverage, 26,
     /* 2129 */       GIR_EraseRootFromParent_Done,
     /* 2130 */     // Label 48: @2130
     /* 2130 */     GIM_Reject,
     /* 2131 */   // Label 42: @2131
     /* 2131 */   GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(2177), // Rule ID 28 //
     /* 2136 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2140 */     // MIs[0] to
     /* 2140 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 2143 */     // (brcond GPR:{ *:[i64] }:$value, (bb:{ *:[Other] }):$to)  =>  (JCC (CMP_RI:{ *:[i64] } ?:{ *:[i64] }:$value, 0:{ *:[i64] }), 5:{ *:[i64] }, (bb:{ *:[Other] }):$to)
     /* 2143 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2146 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RI),
     /* 2150 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2155 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // value
     /* 2159 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /* 2162 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2164 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::JCC),
     /* 2167 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2170 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 2173 */     GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 2175 */     GIR_RootConstrainSelectedInstOperands,
     /* 2176 */     // GIR_Coverage, 28,
     /* 2176 */     GIR_EraseRootFromParent_Done,
     /* 2177 */   // Label 49: @2177
     /* 2177 */   GIM_Reject,
     /* 2178 */ // Label 41: @2178
     /* 2178 */ GIM_Reject,
     /* 2179 */ // Label 9: @2179
     /* 2179 */ GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(2201), // Rule ID 0 //
     /* 2184 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2187 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2191 */   // MIs[0] Operand 1
     /* 2191 */   // No operand predicates
     /* 2191 */   // (imm:{ *:[i64] }):$value  =>  (MOV_RI:{ *:[i64] } (imm:{ *:[i64] }):$value)
     /* 2191 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::MOV_RI),
     /* 2194 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 2196 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 2199 */   GIR_RootConstrainSelectedInstOperands,
     /* 2200 */   // GIR_Coverage, 0,
     /* 2200 */   GIR_EraseRootFromParent_Done,
     /* 2201 */ // Label 50: @2201
     /* 2201 */ GIM_Reject,
     /* 2202 */ // Label 10: @2202
     /* 2202 */ GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(2380),
     /* 2207 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2210 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2213 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 2216 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2220 */   GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(2273), // Rule ID 19 //
     /* 2225 */     // MIs[0] Operand 1
     /* 2225 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 2230 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2234 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2238 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] })  =>  (SETCC:{ *:[i64] } (CMP_RR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 4:{ *:[i64] })
     /* 2238 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2241 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RR),
     /* 2245 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2250 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 2254 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 2258 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2260 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::SETCC),
     /* 2263 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 2265 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2268 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 2271 */     GIR_RootConstrainSelectedInstOperands,
     /* 2272 */     // GIR_Coverage, 19,
     /* 2272 */     GIR_EraseRootFromParent_Done,
     /* 2273 */   // Label 52: @2273
     /* 2273 */   GIM_Try, /*On fail goto*//*Label 53*/ GIMT_Encode4(2326), // Rule ID 22 //
     /* 2278 */     // MIs[0] Operand 1
     /* 2278 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 2283 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2287 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2291 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] })  =>  (SETCC:{ *:[i64] } (CMP_RR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 5:{ *:[i64] })
     /* 2291 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2294 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RR),
     /* 2298 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2303 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 2307 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 2311 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2313 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::SETCC),
     /* 2316 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 2318 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2321 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 2324 */     GIR_RootConstrainSelectedInstOperands,
     /* 2325 */     // GIR_Coverage, 22,
     /* 2325 */     GIR_EraseRootFromParent_Done,
     /* 2326 */   // Label 53: @2326
     /* 2326 */   GIM_Try, /*On fail goto*//*Label 54*/ GIMT_Encode4(2379), // Rule ID 25 //
     /* 2331 */     // MIs[0] Operand 1
     /* 2331 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 2336 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2340 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 2344 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] })  =>  (SETCC:{ *:[i64] } (CMP_RR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 12:{ *:[i64] })
     /* 2344 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2347 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(X64::CMP_RR),
     /* 2351 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2356 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 2360 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 2364 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2366 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::SETCC),
     /* 2369 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 2371 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2374 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/12,
     /* 2377 */     GIR_RootConstrainSelectedInstOperands,
     /* 2378 */     // GIR_Coverage, 25,
     /* 2378 */     GIR_EraseRootFromParent_Done,
     /* 2379 */   // Label 54: @2379
     /* 2379 */   GIM_Reject,
     /* 2380 */ // Label 51: @2380
     /* 2380 */ GIM_Reject,
     /* 2381 */ // Label 11: @2381
     /* 2381 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(2396), // Rule ID 17 //
     /* 2386 */   // MIs[0] to
     /* 2386 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 2389 */   // (br (bb:{ *:[Other] }):$to)  =>  (JMP (bb:{ *:[Other] }):$to)
     /* 2389 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::JMP),
     /* 2394 */   GIR_RootConstrainSelectedInstOperands,
     /* 2395 */   // GIR_Coverage, 17,
     /* 2395 */   GIR_Done,
     /* 2396 */ // Label 55: @2396
     /* 2396 */ GIM_Reject,
     /* 2397 */ // Label 12: @2397
     /* 2397 */ GIM_Reject,
     /* 2398 */ }; // Size: 2398 bytes
  return MatchTable0;
}
#undef GIMT_Encode2
#undef GIMT_Encode4
#undef GIMT_Encode8

#endif // ifdef GET_GLOBALISEL_IMPL

#ifdef GET_GLOBALISEL_PREDICATES_DECL
PredicateBitset AvailableModuleFeatures;
mutable PredicateBitset AvailableFunctionFeatures;
PredicateBitset getAvailableFeatures() const {
  return AvailableModuleFeatures | AvailableFunctionFeatures;
}
PredicateBitset
computeAvailableModuleFeatures(const X64Subtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const X64Subtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
