/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Toy target                             *|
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
  typedef ComplexRendererFns(ToyInstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(ToyInstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static ToyInstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static ToyInstructionSelector::CustomRendererFn CustomRenderers[];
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
, State(0),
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
  Feature_HasFmaBit = 0,
};

PredicateBitset ToyInstructionSelector::
computeAvailableModuleFeatures(const ToySubtarget *Subtarget) const {
  PredicateBitset Features{};
  if (fma)
    Features.set(Feature_HasFmaBit);
  return Features;
}

void ToyInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const ToySubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset ToyInstructionSelector::
computeAvailableFunctionFeatures(const ToySubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_HasFma,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HasFmaBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
};
// See constructor for table contents

ToyInstructionSelector::ComplexMatcherMemFn
ToyInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
};

// PatFrag predicates.
enum {
  GICXXPred_MI_Predicate_or_disjoint = GICXXPred_Invalid + 1,
};
bool ToyInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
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
bool ToyInstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_small = GICXXPred_Invalid + 1,
};
bool ToyInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_small: {
     return isInt<8>(Imm); 
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool ToyInstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool ToyInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool ToyInstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("ToyInstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
};
ToyInstructionSelector::CustomRendererFn
ToyInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
};

bool ToyInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool ToyInstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("ToyInstructionSelector does not support custom C++ actions!");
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
const uint8_t *ToyInstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*   0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(58), /*)*//*default:*//*Label 2*/ GIMT_Encode4(247),
     /*  10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(22), GIMT_Encode4(0),
     /*  18 */ /*TargetOpcode::G_MUL*//*Label 1*/ GIMT_Encode4(213),
     /*  22 */ // Label 0: @22
     /*  22 */ GIM_Try, /*On fail goto*//*Label 3*/ GIMT_Encode4(212),
     /*  27 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  30 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  33 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  36 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /*  40 */   GIM_Try, /*On fail goto*//*Label 4*/ GIMT_Encode4(75), // Rule ID 1 //
     /*  45 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /*  49 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  53 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  57 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_small),
     /*  61 */     // MIs[1] Operand 1
     /*  61 */     // No operand predicates
     /*  61 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  63 */     // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_small>>:$b)  =>  (ADDI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  63 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Toy::ADDI),
     /*  66 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /*  68 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  70 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  73 */     GIR_RootConstrainSelectedInstOperands,
     /*  74 */     // GIR_Coverage, 1,
     /*  74 */     GIR_EraseRootFromParent_Done,
     /*  75 */   // Label 4: @75
     /*  75 */   GIM_Try, /*On fail goto*//*Label 5*/ GIMT_Encode4(132), // Rule ID 3 //
     /*  80 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFma),
     /*  83 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  87 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  91 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  95 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  99 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 104 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 109 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 113 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 115 */     // (add:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), GPR:{ *:[i64] }:$c)  =>  (FMA:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$c)
     /* 115 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Toy::FMA),
     /* 118 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 120 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 124 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 128 */     GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 130 */     GIR_RootConstrainSelectedInstOperands,
     /* 131 */     // GIR_Coverage, 3,
     /* 131 */     GIR_EraseRootFromParent_Done,
     /* 132 */   // Label 5: @132
     /* 132 */   GIM_Try, /*On fail goto*//*Label 6*/ GIMT_Encode4(211),
     /* 137 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 141 */     GIM_Try, /*On fail goto*//*Label 7*/ GIMT_Encode4(194), // Rule ID 4 //
     /* 146 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFma),
     /* 149 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 153 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 157 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 161 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 165 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 170 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 175 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 177 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$c, (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b))  =>  (FMA:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$c)
     /* 177 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Toy::FMA),
     /* 180 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 182 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 186 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 190 */       GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 192 */       GIR_RootConstrainSelectedInstOperands,
     /* 193 */       // GIR_Coverage, 4,
     /* 193 */       GIR_EraseRootFromParent_Done,
     /* 194 */     // Label 7: @194
     /* 194 */     GIM_Try, /*On fail goto*//*Label 8*/ GIMT_Encode4(210), // Rule ID 0 //
     /* 199 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 203 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ADD:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 203 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Toy::ADD),
     /* 208 */       GIR_RootConstrainSelectedInstOperands,
     /* 209 */       // GIR_Coverage, 0,
     /* 209 */       GIR_Done,
     /* 210 */     // Label 8: @210
     /* 210 */     GIM_Reject,
     /* 211 */   // Label 6: @211
     /* 211 */   GIM_Reject,
     /* 212 */ // Label 3: @212
     /* 212 */ GIM_Reject,
     /* 213 */ // Label 1: @213
     /* 213 */ GIM_Try, /*On fail goto*//*Label 9*/ GIMT_Encode4(246), // Rule ID 2 //
     /* 218 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 221 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 224 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 227 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 231 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 235 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Toy::GPRRegClassID),
     /* 239 */   // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MUL:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 239 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Toy::MUL),
     /* 244 */   GIR_RootConstrainSelectedInstOperands,
     /* 245 */   // GIR_Coverage, 2,
     /* 245 */   GIR_Done,
     /* 246 */ // Label 9: @246
     /* 246 */ GIM_Reject,
     /* 247 */ // Label 2: @247
     /* 247 */ GIM_Reject,
     /* 248 */ }; // Size: 248 bytes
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
computeAvailableModuleFeatures(const ToySubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const ToySubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
