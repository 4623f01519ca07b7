/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the RV64 target                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 3;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(RV64InstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(RV64InstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static RV64InstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static RV64InstructionSelector::CustomRendererFn CustomRenderers[];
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
  Feature_HasMBit = 0,
  Feature_HasZbaBit = 2,
  Feature_HasZbbBit = 1,
};

PredicateBitset RV64InstructionSelector::
computeAvailableModuleFeatures(const RV64Subtarget *Subtarget) const {
  PredicateBitset Features{};
  if (m)
    Features.set(Feature_HasMBit);
  if (zba)
    Features.set(Feature_HasZbaBit);
  if (zbb)
    Features.set(Feature_HasZbbBit);
  return Features;
}

void RV64InstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const RV64Subtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset RV64InstructionSelector::
computeAvailableFunctionFeatures(const RV64Subtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_HasM,
  GIFBS_HasZba,
  GIFBS_HasZbb,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HasMBit, },
  {Feature_HasZbaBit, },
  {Feature_HasZbbBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
  GICP_anonymous_14473,
};
// See constructor for table contents

RV64InstructionSelector::ComplexMatcherMemFn
RV64InstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &RV64InstructionSelector::address, // anonymous_14473
};

// PatFrag predicates.
enum {
  GICXXPred_MI_Predicate_or_disjoint = GICXXPred_Invalid + 1,
};
bool RV64InstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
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
bool RV64InstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_below_simm12 = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_negatable12,
  GICXXPred_I64_Predicate_simm12,
  GICXXPred_I64_Predicate_uimm5,
  GICXXPred_I64_Predicate_uimm6,
};
bool RV64InstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_below_simm12: {
     return isInt<12>(Imm + 1) && Imm != -1; 
  }
  case GICXXPred_I64_Predicate_negatable12: {
     return isInt<12>(-Imm); 
  }
  case GICXXPred_I64_Predicate_simm12: {
     return isInt<12>(Imm); 
  }
  case GICXXPred_I64_Predicate_uimm5: {
     return isUInt<5>(Imm); 
  }
  case GICXXPred_I64_Predicate_uimm6: {
     return isUInt<6>(Imm); 
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool RV64InstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool RV64InstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool RV64InstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("RV64InstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
  GICR_from_64,
  GICR_negated,
  GICR_plus_one,
};
RV64InstructionSelector::CustomRendererFn
RV64InstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &RV64InstructionSelector::from_64,
  &RV64InstructionSelector::negated,
  &RV64InstructionSelector::plus_one,
};

bool RV64InstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool RV64InstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("RV64InstructionSelector does not support custom C++ actions!");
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
const uint8_t *RV64InstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(332), /*)*//*default:*//*Label 44*/ GIMT_Encode4(7218),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(1118),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1603),
     /*   18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(1637),
     /*   22 */ /*TargetOpcode::G_SDIV*//*Label 3*/ GIMT_Encode4(1674),
     /*   26 */ /*TargetOpcode::G_UDIV*//*Label 4*/ GIMT_Encode4(1711),
     /*   30 */ /*TargetOpcode::G_SREM*//*Label 5*/ GIMT_Encode4(1748),
     /*   34 */ /*TargetOpcode::G_UREM*//*Label 6*/ GIMT_Encode4(1785), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 7*/ GIMT_Encode4(1822),
     /*   50 */ /*TargetOpcode::G_OR*//*Label 8*/ GIMT_Encode4(2161),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 9*/ GIMT_Encode4(2338), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 10*/ GIMT_Encode4(2570),
     /*  190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 11*/ GIMT_Encode4(2782),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 12*/ GIMT_Encode4(2939), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 13*/ GIMT_Encode4(3096), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  318 */ /*TargetOpcode::G_BRCOND*//*Label 14*/ GIMT_Encode4(3308), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  386 */ /*TargetOpcode::G_SEXT_INREG*//*Label 15*/ GIMT_Encode4(3884), GIMT_Encode4(0),
     /*  394 */ /*TargetOpcode::G_SHL*//*Label 16*/ GIMT_Encode4(4267),
     /*  398 */ /*TargetOpcode::G_LSHR*//*Label 17*/ GIMT_Encode4(4383),
     /*  402 */ /*TargetOpcode::G_ASHR*//*Label 18*/ GIMT_Encode4(4499), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  414 */ /*TargetOpcode::G_ROTR*//*Label 19*/ GIMT_Encode4(4615),
     /*  418 */ /*TargetOpcode::G_ROTL*//*Label 20*/ GIMT_Encode4(4740),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 21*/ GIMT_Encode4(4867), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  438 */ /*TargetOpcode::G_SELECT*//*Label 22*/ GIMT_Encode4(5726), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  482 */ /*TargetOpcode::G_UMULH*//*Label 23*/ GIMT_Encode4(6402),
     /*  486 */ /*TargetOpcode::G_SMULH*//*Label 24*/ GIMT_Encode4(6439), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  742 */ /*TargetOpcode::G_SMIN*//*Label 25*/ GIMT_Encode4(6476),
     /*  746 */ /*TargetOpcode::G_SMAX*//*Label 26*/ GIMT_Encode4(6513),
     /*  750 */ /*TargetOpcode::G_UMIN*//*Label 27*/ GIMT_Encode4(6550),
     /*  754 */ /*TargetOpcode::G_UMAX*//*Label 28*/ GIMT_Encode4(6587), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 29*/ GIMT_Encode4(6624), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  814 */ /*TargetOpcode::G_CTTZ*//*Label 30*/ GIMT_Encode4(6640), GIMT_Encode4(0),
     /*  822 */ /*TargetOpcode::G_CTLZ*//*Label 31*/ GIMT_Encode4(6670), GIMT_Encode4(0),
     /*  830 */ /*TargetOpcode::G_CTPOP*//*Label 32*/ GIMT_Encode4(6700),
     /*  834 */ /*TargetOpcode::G_BSWAP*//*Label 33*/ GIMT_Encode4(6730), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 1078 */ /*RV64::G_CLZW*//*Label 34*/ GIMT_Encode4(6760),
     /* 1082 */ /*RV64::G_CTZW*//*Label 35*/ GIMT_Encode4(6790),
     /* 1086 */ /*RV64::G_DIVUW*//*Label 36*/ GIMT_Encode4(6820),
     /* 1090 */ /*RV64::G_DIVW*//*Label 37*/ GIMT_Encode4(6857),
     /* 1094 */ /*RV64::G_REMUW*//*Label 38*/ GIMT_Encode4(6894),
     /* 1098 */ /*RV64::G_ROLW*//*Label 39*/ GIMT_Encode4(6931),
     /* 1102 */ /*RV64::G_RORW*//*Label 40*/ GIMT_Encode4(6968),
     /* 1106 */ /*RV64::G_SLLW*//*Label 41*/ GIMT_Encode4(7005),
     /* 1110 */ /*RV64::G_SRAW*//*Label 42*/ GIMT_Encode4(7076),
     /* 1114 */ /*RV64::G_SRLW*//*Label 43*/ GIMT_Encode4(7147),
     /* 1118 */ // Label 0: @1118
     /* 1118 */ GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1602),
     /* 1123 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1126 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1129 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1132 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1136 */   GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1345),
     /* 1141 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1145 */     GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1200), // Rule ID 50 //
     /* 1150 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1153 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1157 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 1161 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1165 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1169 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1174 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 1185 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1187 */       // (add:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1187 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADD_UW),
     /* 1190 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1192 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1196 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1198 */       GIR_RootConstrainSelectedInstOperands,
     /* 1199 */       // GIR_Coverage, 50,
     /* 1199 */       GIR_EraseRootFromParent_Done,
     /* 1200 */     // Label 47: @1200
     /* 1200 */     GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1248), // Rule ID 46 //
     /* 1205 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1208 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1212 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1216 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1220 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1224 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1229 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 1,
     /* 1233 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1235 */       // (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1235 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH1ADD),
     /* 1238 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1240 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1244 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1246 */       GIR_RootConstrainSelectedInstOperands,
     /* 1247 */       // GIR_Coverage, 46,
     /* 1247 */       GIR_EraseRootFromParent_Done,
     /* 1248 */     // Label 48: @1248
     /* 1248 */     GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1296), // Rule ID 47 //
     /* 1253 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1256 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1260 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1264 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1268 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1272 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1277 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 2,
     /* 1281 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1283 */       // (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1283 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH2ADD),
     /* 1286 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1288 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1292 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1294 */       GIR_RootConstrainSelectedInstOperands,
     /* 1295 */       // GIR_Coverage, 47,
     /* 1295 */       GIR_EraseRootFromParent_Done,
     /* 1296 */     // Label 49: @1296
     /* 1296 */     GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1344), // Rule ID 48 //
     /* 1301 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1304 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1308 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1312 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1316 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1320 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1325 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 3,
     /* 1329 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1331 */       // (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1331 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH3ADD),
     /* 1334 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1336 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1340 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1342 */       GIR_RootConstrainSelectedInstOperands,
     /* 1343 */       // GIR_Coverage, 48,
     /* 1343 */       GIR_EraseRootFromParent_Done,
     /* 1344 */     // Label 50: @1344
     /* 1344 */     GIM_Reject,
     /* 1345 */   // Label 46: @1345
     /* 1345 */   GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1601),
     /* 1350 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1354 */     GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(1409), // Rule ID 129 //
     /* 1359 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1362 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1366 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 1370 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1374 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1378 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1383 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 1394 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1396 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1396 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADD_UW),
     /* 1399 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1401 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1405 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 1407 */       GIR_RootConstrainSelectedInstOperands,
     /* 1408 */       // GIR_Coverage, 129,
     /* 1408 */       GIR_EraseRootFromParent_Done,
     /* 1409 */     // Label 52: @1409
     /* 1409 */     GIM_Try, /*On fail goto*//*Label 53*/ GIMT_Encode4(1457), // Rule ID 126 //
     /* 1414 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1417 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1421 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1425 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1429 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1433 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1438 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 1,
     /* 1442 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1444 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }))  =>  (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1444 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH1ADD),
     /* 1447 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1449 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1453 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 1455 */       GIR_RootConstrainSelectedInstOperands,
     /* 1456 */       // GIR_Coverage, 126,
     /* 1456 */       GIR_EraseRootFromParent_Done,
     /* 1457 */     // Label 53: @1457
     /* 1457 */     GIM_Try, /*On fail goto*//*Label 54*/ GIMT_Encode4(1505), // Rule ID 127 //
     /* 1462 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1465 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1469 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1473 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1477 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1481 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1486 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 2,
     /* 1490 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1492 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] }))  =>  (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1492 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH2ADD),
     /* 1495 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1497 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1501 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 1503 */       GIR_RootConstrainSelectedInstOperands,
     /* 1504 */       // GIR_Coverage, 127,
     /* 1504 */       GIR_EraseRootFromParent_Done,
     /* 1505 */     // Label 54: @1505
     /* 1505 */     GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1553), // Rule ID 128 //
     /* 1510 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1513 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1517 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1521 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1525 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1529 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1534 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 3,
     /* 1538 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1540 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] }))  =>  (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1540 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH3ADD),
     /* 1543 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1545 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1549 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 1551 */       GIR_RootConstrainSelectedInstOperands,
     /* 1552 */       // GIR_Coverage, 128,
     /* 1552 */       GIR_EraseRootFromParent_Done,
     /* 1553 */     // Label 55: @1553
     /* 1553 */     GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1584), // Rule ID 11 //
     /* 1558 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1562 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1566 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 1570 */       // MIs[1] Operand 1
     /* 1570 */       // No operand predicates
     /* 1570 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1572 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1572 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 1575 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1577 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1579 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1582 */       GIR_RootConstrainSelectedInstOperands,
     /* 1583 */       // GIR_Coverage, 11,
     /* 1583 */       GIR_EraseRootFromParent_Done,
     /* 1584 */     // Label 56: @1584
     /* 1584 */     GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1600), // Rule ID 10 //
     /* 1589 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1593 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1593 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ADD),
     /* 1598 */       GIR_RootConstrainSelectedInstOperands,
     /* 1599 */       // GIR_Coverage, 10,
     /* 1599 */       GIR_Done,
     /* 1600 */     // Label 57: @1600
     /* 1600 */     GIM_Reject,
     /* 1601 */   // Label 51: @1601
     /* 1601 */   GIM_Reject,
     /* 1602 */ // Label 45: @1602
     /* 1602 */ GIM_Reject,
     /* 1603 */ // Label 1: @1603
     /* 1603 */ GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(1636), // Rule ID 18 //
     /* 1608 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1611 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1614 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1617 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1621 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1625 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1629 */   // (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SUB:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1629 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SUB),
     /* 1634 */   GIR_RootConstrainSelectedInstOperands,
     /* 1635 */   // GIR_Coverage, 18,
     /* 1635 */   GIR_Done,
     /* 1636 */ // Label 58: @1636
     /* 1636 */ GIM_Reject,
     /* 1637 */ // Label 2: @1637
     /* 1637 */ GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1673), // Rule ID 31 //
     /* 1642 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 1645 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1648 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1651 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1654 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1658 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1662 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1666 */   // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MUL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1666 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MUL),
     /* 1671 */   GIR_RootConstrainSelectedInstOperands,
     /* 1672 */   // GIR_Coverage, 31,
     /* 1672 */   GIR_Done,
     /* 1673 */ // Label 59: @1673
     /* 1673 */ GIM_Reject,
     /* 1674 */ // Label 3: @1674
     /* 1674 */ GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1710), // Rule ID 34 //
     /* 1679 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 1682 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1685 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1688 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1691 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1695 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1699 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1703 */   // (sdiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIV:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1703 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIV),
     /* 1708 */   GIR_RootConstrainSelectedInstOperands,
     /* 1709 */   // GIR_Coverage, 34,
     /* 1709 */   GIR_Done,
     /* 1710 */ // Label 60: @1710
     /* 1710 */ GIM_Reject,
     /* 1711 */ // Label 4: @1711
     /* 1711 */ GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(1747), // Rule ID 35 //
     /* 1716 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 1719 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1722 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1725 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1728 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1732 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1736 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1740 */   // (udiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1740 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVU),
     /* 1745 */   GIR_RootConstrainSelectedInstOperands,
     /* 1746 */   // GIR_Coverage, 35,
     /* 1746 */   GIR_Done,
     /* 1747 */ // Label 61: @1747
     /* 1747 */ GIM_Reject,
     /* 1748 */ // Label 5: @1748
     /* 1748 */ GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(1784), // Rule ID 36 //
     /* 1753 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 1756 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1759 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1762 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1765 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1769 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1773 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1777 */   // (srem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REM:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1777 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REM),
     /* 1782 */   GIR_RootConstrainSelectedInstOperands,
     /* 1783 */   // GIR_Coverage, 36,
     /* 1783 */   GIR_Done,
     /* 1784 */ // Label 62: @1784
     /* 1784 */ GIM_Reject,
     /* 1785 */ // Label 6: @1785
     /* 1785 */ GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(1821), // Rule ID 37 //
     /* 1790 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 1793 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1796 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1799 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1802 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1806 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1810 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1814 */   // (urem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REMU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1814 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REMU),
     /* 1819 */   GIR_RootConstrainSelectedInstOperands,
     /* 1820 */   // GIR_Coverage, 37,
     /* 1820 */   GIR_Done,
     /* 1821 */ // Label 63: @1821
     /* 1821 */ GIM_Reject,
     /* 1822 */ // Label 7: @1822
     /* 1822 */ GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(2160),
     /* 1827 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1830 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1833 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1836 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1840 */   GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(1892), // Rule ID 130 //
     /* 1845 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 1848 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1852 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1856 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1860 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1864 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1869 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1873 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1877 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1879 */     // (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a)  =>  (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1879 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ANDN),
     /* 1882 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1884 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1886 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1890 */     GIR_RootConstrainSelectedInstOperands,
     /* 1891 */     // GIR_Coverage, 130,
     /* 1891 */     GIR_EraseRootFromParent_Done,
     /* 1892 */   // Label 65: @1892
     /* 1892 */   GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(2159),
     /* 1897 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1901 */     GIM_Try, /*On fail goto*//*Label 67*/ GIMT_Encode4(1949), // Rule ID 51 //
     /* 1906 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 1909 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1913 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1917 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1921 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1925 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 1930 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1934 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1936 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }))  =>  (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 1936 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ANDN),
     /* 1939 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1941 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1943 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1947 */       GIR_RootConstrainSelectedInstOperands,
     /* 1948 */       // GIR_Coverage, 51,
     /* 1948 */       GIR_EraseRootFromParent_Done,
     /* 1949 */     // Label 67: @1949
     /* 1949 */     GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(1983), // Rule ID 49 //
     /* 1954 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 1957 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(4294967295),
     /* 1968 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })  =>  (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] })
     /* 1968 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADD_UW),
     /* 1971 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 1973 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1975 */       GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1981 */       GIR_RootConstrainSelectedInstOperands,
     /* 1982 */       // GIR_Coverage, 49,
     /* 1982 */       GIR_EraseRootFromParent_Done,
     /* 1983 */     // Label 68: @1983
     /* 1983 */     GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(2011), // Rule ID 70 //
     /* 1988 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 1991 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(65535),
     /* 2002 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] })  =>  (ZEXT_H_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 2002 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ZEXT_H_RV64),
     /* 2005 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2007 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2009 */       GIR_RootConstrainSelectedInstOperands,
     /* 2010 */       // GIR_Coverage, 70,
     /* 2010 */       GIR_EraseRootFromParent_Done,
     /* 2011 */     // Label 69: @2011
     /* 2011 */     GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2061), // Rule ID 44 //
     /* 2016 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(4294967295),
     /* 2027 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })  =>  (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 32:{ *:[i64] }), 32:{ *:[i64] })
     /* 2027 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2030 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 2034 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2039 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 2043 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/32,
     /* 2046 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2048 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /* 2051 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2053 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2056 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/32,
     /* 2059 */       GIR_RootConstrainSelectedInstOperands,
     /* 2060 */       // GIR_Coverage, 44,
     /* 2060 */       GIR_EraseRootFromParent_Done,
     /* 2061 */     // Label 70: @2061
     /* 2061 */     GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2111), // Rule ID 45 //
     /* 2066 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(65535),
     /* 2077 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] })  =>  (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
     /* 2077 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2080 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 2084 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2089 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 2093 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/48,
     /* 2096 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2098 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /* 2101 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2103 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2106 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/48,
     /* 2109 */       GIR_RootConstrainSelectedInstOperands,
     /* 2110 */       // GIR_Coverage, 45,
     /* 2110 */       GIR_EraseRootFromParent_Done,
     /* 2111 */     // Label 71: @2111
     /* 2111 */     GIM_Try, /*On fail goto*//*Label 72*/ GIMT_Encode4(2142), // Rule ID 13 //
     /* 2116 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2120 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2124 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2128 */       // MIs[1] Operand 1
     /* 2128 */       // No operand predicates
     /* 2128 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2130 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (ANDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 2130 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ANDI),
     /* 2133 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2135 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2137 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 2140 */       GIR_RootConstrainSelectedInstOperands,
     /* 2141 */       // GIR_Coverage, 13,
     /* 2141 */       GIR_EraseRootFromParent_Done,
     /* 2142 */     // Label 72: @2142
     /* 2142 */     GIM_Try, /*On fail goto*//*Label 73*/ GIMT_Encode4(2158), // Rule ID 12 //
     /* 2147 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2151 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (AND:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2151 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 2156 */       GIR_RootConstrainSelectedInstOperands,
     /* 2157 */       // GIR_Coverage, 12,
     /* 2157 */       GIR_Done,
     /* 2158 */     // Label 73: @2158
     /* 2158 */     GIM_Reject,
     /* 2159 */   // Label 66: @2159
     /* 2159 */   GIM_Reject,
     /* 2160 */ // Label 64: @2160
     /* 2160 */ GIM_Reject,
     /* 2161 */ // Label 8: @2161
     /* 2161 */ GIM_Try, /*On fail goto*//*Label 74*/ GIMT_Encode4(2337),
     /* 2166 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2169 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2172 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2175 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2179 */   GIM_Try, /*On fail goto*//*Label 75*/ GIMT_Encode4(2231), // Rule ID 131 //
     /* 2184 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 2187 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2191 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 2195 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2199 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2203 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2208 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 2212 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2216 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2218 */     // (or:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a)  =>  (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2218 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ORN),
     /* 2221 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2223 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2225 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2229 */     GIR_RootConstrainSelectedInstOperands,
     /* 2230 */     // GIR_Coverage, 131,
     /* 2230 */     GIR_EraseRootFromParent_Done,
     /* 2231 */   // Label 75: @2231
     /* 2231 */   GIM_Try, /*On fail goto*//*Label 76*/ GIMT_Encode4(2336),
     /* 2236 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2240 */     GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(2288), // Rule ID 52 //
     /* 2245 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 2248 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2252 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 2256 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2260 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2264 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2269 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 2273 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2275 */       // (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }))  =>  (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2275 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ORN),
     /* 2278 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2280 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2282 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2286 */       GIR_RootConstrainSelectedInstOperands,
     /* 2287 */       // GIR_Coverage, 52,
     /* 2287 */       GIR_EraseRootFromParent_Done,
     /* 2288 */     // Label 77: @2288
     /* 2288 */     GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2319), // Rule ID 15 //
     /* 2293 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2297 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2301 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2305 */       // MIs[1] Operand 1
     /* 2305 */       // No operand predicates
     /* 2305 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2307 */       // (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (ORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 2307 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ORI),
     /* 2310 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2312 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2314 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 2317 */       GIR_RootConstrainSelectedInstOperands,
     /* 2318 */       // GIR_Coverage, 15,
     /* 2318 */       GIR_EraseRootFromParent_Done,
     /* 2319 */     // Label 78: @2319
     /* 2319 */     GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(2335), // Rule ID 14 //
     /* 2324 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2328 */       // (or:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (OR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2328 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 2333 */       GIR_RootConstrainSelectedInstOperands,
     /* 2334 */       // GIR_Coverage, 14,
     /* 2334 */       GIR_Done,
     /* 2335 */     // Label 79: @2335
     /* 2335 */     GIM_Reject,
     /* 2336 */   // Label 76: @2336
     /* 2336 */   GIM_Reject,
     /* 2337 */ // Label 74: @2337
     /* 2337 */ GIM_Reject,
     /* 2338 */ // Label 9: @2338
     /* 2338 */ GIM_Try, /*On fail goto*//*Label 80*/ GIMT_Encode4(2569),
     /* 2343 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2346 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2349 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2352 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2356 */   GIM_Try, /*On fail goto*//*Label 81*/ GIMT_Encode4(2408), // Rule ID 132 //
     /* 2361 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 2364 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2368 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 2372 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2376 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2380 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2385 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 2389 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2393 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2395 */     // (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2395 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XNOR),
     /* 2398 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2400 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 2404 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 2406 */     GIR_RootConstrainSelectedInstOperands,
     /* 2407 */     // GIR_Coverage, 132,
     /* 2407 */     GIR_EraseRootFromParent_Done,
     /* 2408 */   // Label 81: @2408
     /* 2408 */   GIM_Try, /*On fail goto*//*Label 82*/ GIMT_Encode4(2463), // Rule ID 53 //
     /* 2413 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 2416 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2420 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 2424 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2428 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2432 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2437 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2442 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /* 2446 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2448 */     // (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), -1:{ *:[i64] })  =>  (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2448 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XNOR),
     /* 2451 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2453 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 2457 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 2461 */     GIR_RootConstrainSelectedInstOperands,
     /* 2462 */     // GIR_Coverage, 53,
     /* 2462 */     GIR_EraseRootFromParent_Done,
     /* 2463 */   // Label 82: @2463
     /* 2463 */   GIM_Try, /*On fail goto*//*Label 83*/ GIMT_Encode4(2568),
     /* 2468 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2472 */     GIM_Try, /*On fail goto*//*Label 84*/ GIMT_Encode4(2520), // Rule ID 133 //
     /* 2477 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 2480 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2484 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 2488 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2492 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2496 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2501 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 2505 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2507 */       // (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }))  =>  (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2507 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XNOR),
     /* 2510 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2512 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 2516 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 2518 */       GIR_RootConstrainSelectedInstOperands,
     /* 2519 */       // GIR_Coverage, 133,
     /* 2519 */       GIR_EraseRootFromParent_Done,
     /* 2520 */     // Label 84: @2520
     /* 2520 */     GIM_Try, /*On fail goto*//*Label 85*/ GIMT_Encode4(2551), // Rule ID 17 //
     /* 2525 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2529 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2533 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2537 */       // MIs[1] Operand 1
     /* 2537 */       // No operand predicates
     /* 2537 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2539 */       // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (XORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 2539 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 2542 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2544 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2546 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 2549 */       GIR_RootConstrainSelectedInstOperands,
     /* 2550 */       // GIR_Coverage, 17,
     /* 2550 */       GIR_EraseRootFromParent_Done,
     /* 2551 */     // Label 85: @2551
     /* 2551 */     GIM_Try, /*On fail goto*//*Label 86*/ GIMT_Encode4(2567), // Rule ID 16 //
     /* 2556 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2560 */       // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 2560 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 2565 */       GIR_RootConstrainSelectedInstOperands,
     /* 2566 */       // GIR_Coverage, 16,
     /* 2566 */       GIR_Done,
     /* 2567 */     // Label 86: @2567
     /* 2567 */     GIM_Reject,
     /* 2568 */   // Label 83: @2568
     /* 2568 */   GIM_Reject,
     /* 2569 */ // Label 80: @2569
     /* 2569 */ GIM_Reject,
     /* 2570 */ // Label 10: @2570
     /* 2570 */ GIM_Try, /*On fail goto*//*Label 87*/ GIMT_Encode4(2781),
     /* 2575 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2578 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2581 */   GIM_Try, /*On fail goto*//*Label 88*/ GIMT_Encode4(2626), // Rule ID 112 //
     /* 2586 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2590 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2594 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2598 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2605 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2605 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LD),
     /* 2608 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2610 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2615 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2620 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2624 */     GIR_RootConstrainSelectedInstOperands,
     /* 2625 */     // GIR_Coverage, 112,
     /* 2625 */     GIR_EraseRootFromParent_Done,
     /* 2626 */   // Label 88: @2626
     /* 2626 */   GIM_Try, /*On fail goto*//*Label 89*/ GIMT_Encode4(2780),
     /* 2631 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2635 */     GIM_Try, /*On fail goto*//*Label 90*/ GIMT_Encode4(2683), // Rule ID 115 //
     /* 2640 */       GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2647 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2651 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2655 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2662 */       // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi8>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2662 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /* 2665 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2667 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2672 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2677 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2681 */       GIR_RootConstrainSelectedInstOperands,
     /* 2682 */       // GIR_Coverage, 115,
     /* 2682 */       GIR_EraseRootFromParent_Done,
     /* 2683 */     // Label 90: @2683
     /* 2683 */     GIM_Try, /*On fail goto*//*Label 91*/ GIMT_Encode4(2731), // Rule ID 118 //
     /* 2688 */       GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 2695 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2699 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2703 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2710 */       // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi16>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2710 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /* 2713 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2715 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2720 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2725 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2729 */       GIR_RootConstrainSelectedInstOperands,
     /* 2730 */       // GIR_Coverage, 118,
     /* 2730 */       GIR_EraseRootFromParent_Done,
     /* 2731 */     // Label 91: @2731
     /* 2731 */     GIM_Try, /*On fail goto*//*Label 92*/ GIMT_Encode4(2779), // Rule ID 121 //
     /* 2736 */       GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 2743 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2747 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2751 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2758 */       // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi32>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2758 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /* 2761 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2763 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2768 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2773 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2777 */       GIR_RootConstrainSelectedInstOperands,
     /* 2778 */       // GIR_Coverage, 121,
     /* 2778 */       GIR_EraseRootFromParent_Done,
     /* 2779 */     // Label 92: @2779
     /* 2779 */     GIM_Reject,
     /* 2780 */   // Label 89: @2780
     /* 2780 */   GIM_Reject,
     /* 2781 */ // Label 87: @2781
     /* 2781 */ GIM_Reject,
     /* 2782 */ // Label 11: @2782
     /* 2782 */ GIM_Try, /*On fail goto*//*Label 93*/ GIMT_Encode4(2938),
     /* 2787 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2790 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2793 */   GIM_Try, /*On fail goto*//*Label 94*/ GIMT_Encode4(2841), // Rule ID 113 //
     /* 2798 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2805 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2809 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2813 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2820 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2820 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LB),
     /* 2823 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2825 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2830 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2835 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2839 */     GIR_RootConstrainSelectedInstOperands,
     /* 2840 */     // GIR_Coverage, 113,
     /* 2840 */     GIR_EraseRootFromParent_Done,
     /* 2841 */   // Label 94: @2841
     /* 2841 */   GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(2889), // Rule ID 116 //
     /* 2846 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 2853 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2857 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2861 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2868 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2868 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /* 2871 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2873 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2878 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2883 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2887 */     GIR_RootConstrainSelectedInstOperands,
     /* 2888 */     // GIR_Coverage, 116,
     /* 2888 */     GIR_EraseRootFromParent_Done,
     /* 2889 */   // Label 95: @2889
     /* 2889 */   GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(2937), // Rule ID 119 //
     /* 2894 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 2901 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2905 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2909 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2916 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2916 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /* 2919 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2921 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2926 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2931 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2935 */     GIR_RootConstrainSelectedInstOperands,
     /* 2936 */     // GIR_Coverage, 119,
     /* 2936 */     GIR_EraseRootFromParent_Done,
     /* 2937 */   // Label 96: @2937
     /* 2937 */   GIM_Reject,
     /* 2938 */ // Label 93: @2938
     /* 2938 */ GIM_Reject,
     /* 2939 */ // Label 12: @2939
     /* 2939 */ GIM_Try, /*On fail goto*//*Label 97*/ GIMT_Encode4(3095),
     /* 2944 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2947 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2950 */   GIM_Try, /*On fail goto*//*Label 98*/ GIMT_Encode4(2998), // Rule ID 114 //
     /* 2955 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2962 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 2966 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 2970 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 2977 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 2977 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /* 2980 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 2982 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2987 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 2992 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2996 */     GIR_RootConstrainSelectedInstOperands,
     /* 2997 */     // GIR_Coverage, 114,
     /* 2997 */     GIR_EraseRootFromParent_Done,
     /* 2998 */   // Label 98: @2998
     /* 2998 */   GIM_Try, /*On fail goto*//*Label 99*/ GIMT_Encode4(3046), // Rule ID 117 //
     /* 3003 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 3010 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3014 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 3018 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 3025 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 3025 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LHU),
     /* 3028 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 3030 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 3035 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 3040 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3044 */     GIR_RootConstrainSelectedInstOperands,
     /* 3045 */     // GIR_Coverage, 117,
     /* 3045 */     GIR_EraseRootFromParent_Done,
     /* 3046 */   // Label 99: @3046
     /* 3046 */   GIM_Try, /*On fail goto*//*Label 100*/ GIMT_Encode4(3094), // Rule ID 120 //
     /* 3051 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 3058 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3062 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 3066 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 3073 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 3073 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LWU),
     /* 3076 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 3078 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 3083 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 3088 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3092 */     GIR_RootConstrainSelectedInstOperands,
     /* 3093 */     // GIR_Coverage, 120,
     /* 3093 */     GIR_EraseRootFromParent_Done,
     /* 3094 */   // Label 100: @3094
     /* 3094 */   GIM_Reject,
     /* 3095 */ // Label 97: @3095
     /* 3095 */ GIM_Reject,
     /* 3096 */ // Label 13: @3096
     /* 3096 */ GIM_Try, /*On fail goto*//*Label 101*/ GIMT_Encode4(3307),
     /* 3101 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3104 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 3107 */   GIM_Try, /*On fail goto*//*Label 102*/ GIMT_Encode4(3152), // Rule ID 122 //
     /* 3112 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3116 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3120 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 3124 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 3131 */     // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (SD ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 3131 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SD),
     /* 3134 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 3136 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 3141 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 3146 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3150 */     GIR_RootConstrainSelectedInstOperands,
     /* 3151 */     // GIR_Coverage, 122,
     /* 3151 */     GIR_EraseRootFromParent_Done,
     /* 3152 */   // Label 102: @3152
     /* 3152 */   GIM_Try, /*On fail goto*//*Label 103*/ GIMT_Encode4(3306),
     /* 3157 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3161 */     GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(3209), // Rule ID 123 //
     /* 3166 */       GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 3173 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3177 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 3181 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 3188 */       // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (SB ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 3188 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SB),
     /* 3191 */       GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 3193 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 3198 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 3203 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3207 */       GIR_RootConstrainSelectedInstOperands,
     /* 3208 */       // GIR_Coverage, 123,
     /* 3208 */       GIR_EraseRootFromParent_Done,
     /* 3209 */     // Label 104: @3209
     /* 3209 */     GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(3257), // Rule ID 124 //
     /* 3214 */       GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 3221 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3225 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 3229 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 3236 */       // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (SH ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 3236 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH),
     /* 3239 */       GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 3241 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 3246 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 3251 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3255 */       GIR_RootConstrainSelectedInstOperands,
     /* 3256 */       // GIR_Coverage, 124,
     /* 3256 */       GIR_EraseRootFromParent_Done,
     /* 3257 */     // Label 105: @3257
     /* 3257 */     GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(3305), // Rule ID 125 //
     /* 3262 */       GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 3269 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3273 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /* 3277 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14473),
     /* 3284 */       // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (SW ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /* 3284 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SW),
     /* 3287 */       GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 3289 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 3294 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /* 3299 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3303 */       GIR_RootConstrainSelectedInstOperands,
     /* 3304 */       // GIR_Coverage, 125,
     /* 3304 */       GIR_EraseRootFromParent_Done,
     /* 3305 */     // Label 106: @3305
     /* 3305 */     GIM_Reject,
     /* 3306 */   // Label 103: @3306
     /* 3306 */   GIM_Reject,
     /* 3307 */ // Label 101: @3307
     /* 3307 */ GIM_Reject,
     /* 3308 */ // Label 14: @3308
     /* 3308 */ GIM_Try, /*On fail goto*//*Label 107*/ GIMT_Encode4(3883),
     /* 3313 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3316 */   GIM_Try, /*On fail goto*//*Label 108*/ GIMT_Encode4(3855),
     /* 3321 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 3324 */     GIM_Try, /*On fail goto*//*Label 109*/ GIMT_Encode4(3377), // Rule ID 89 //
     /* 3329 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3333 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3337 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3341 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3345 */       // MIs[1] Operand 1
     /* 3345 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 3350 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3355 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3360 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3362 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BEQ GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 3362 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BEQ),
     /* 3365 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3369 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3373 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3375 */       GIR_RootConstrainSelectedInstOperands,
     /* 3376 */       // GIR_Coverage, 89,
     /* 3376 */       GIR_EraseRootFromParent_Done,
     /* 3377 */     // Label 109: @3377
     /* 3377 */     GIM_Try, /*On fail goto*//*Label 110*/ GIMT_Encode4(3430), // Rule ID 91 //
     /* 3382 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3386 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3390 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3394 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3398 */       // MIs[1] Operand 1
     /* 3398 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 3403 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3408 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3413 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3415 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BNE GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 3415 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BNE),
     /* 3418 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3422 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3426 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3428 */       GIR_RootConstrainSelectedInstOperands,
     /* 3429 */       // GIR_Coverage, 91,
     /* 3429 */       GIR_EraseRootFromParent_Done,
     /* 3430 */     // Label 110: @3430
     /* 3430 */     GIM_Try, /*On fail goto*//*Label 111*/ GIMT_Encode4(3483), // Rule ID 93 //
     /* 3435 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3439 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3443 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3447 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3451 */       // MIs[1] Operand 1
     /* 3451 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 3456 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3461 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3466 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3468 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLT GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 3468 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLT),
     /* 3471 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3475 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3479 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3481 */       GIR_RootConstrainSelectedInstOperands,
     /* 3482 */       // GIR_Coverage, 93,
     /* 3482 */       GIR_EraseRootFromParent_Done,
     /* 3483 */     // Label 111: @3483
     /* 3483 */     GIM_Try, /*On fail goto*//*Label 112*/ GIMT_Encode4(3536), // Rule ID 95 //
     /* 3488 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3492 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3496 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3500 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3504 */       // MIs[1] Operand 1
     /* 3504 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 3509 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3514 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3519 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3521 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 3521 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 3524 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3528 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3532 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3534 */       GIR_RootConstrainSelectedInstOperands,
     /* 3535 */       // GIR_Coverage, 95,
     /* 3535 */       GIR_EraseRootFromParent_Done,
     /* 3536 */     // Label 112: @3536
     /* 3536 */     GIM_Try, /*On fail goto*//*Label 113*/ GIMT_Encode4(3589), // Rule ID 97 //
     /* 3541 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3545 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3549 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3553 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3557 */       // MIs[1] Operand 1
     /* 3557 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 3562 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3567 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3572 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3574 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLTU GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 3574 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLTU),
     /* 3577 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3581 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3585 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3587 */       GIR_RootConstrainSelectedInstOperands,
     /* 3588 */       // GIR_Coverage, 97,
     /* 3588 */       GIR_EraseRootFromParent_Done,
     /* 3589 */     // Label 113: @3589
     /* 3589 */     GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(3642), // Rule ID 99 //
     /* 3594 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3598 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3602 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3606 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3610 */       // MIs[1] Operand 1
     /* 3610 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 3615 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3620 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3625 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3627 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGEU GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 3627 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGEU),
     /* 3630 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3634 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3638 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3640 */       GIR_RootConstrainSelectedInstOperands,
     /* 3641 */       // GIR_Coverage, 99,
     /* 3641 */       GIR_EraseRootFromParent_Done,
     /* 3642 */     // Label 114: @3642
     /* 3642 */     GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(3695), // Rule ID 101 //
     /* 3647 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3651 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3655 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3659 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3663 */       // MIs[1] Operand 1
     /* 3663 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 3668 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3673 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3678 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3680 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLT GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 3680 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLT),
     /* 3683 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3687 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3691 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3693 */       GIR_RootConstrainSelectedInstOperands,
     /* 3694 */       // GIR_Coverage, 101,
     /* 3694 */       GIR_EraseRootFromParent_Done,
     /* 3695 */     // Label 115: @3695
     /* 3695 */     GIM_Try, /*On fail goto*//*Label 116*/ GIMT_Encode4(3748), // Rule ID 103 //
     /* 3700 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3704 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3708 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3712 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3716 */       // MIs[1] Operand 1
     /* 3716 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 3721 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3726 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3731 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3733 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 3733 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 3736 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3740 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3744 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3746 */       GIR_RootConstrainSelectedInstOperands,
     /* 3747 */       // GIR_Coverage, 103,
     /* 3747 */       GIR_EraseRootFromParent_Done,
     /* 3748 */     // Label 116: @3748
     /* 3748 */     GIM_Try, /*On fail goto*//*Label 117*/ GIMT_Encode4(3801), // Rule ID 105 //
     /* 3753 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3757 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3761 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3765 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3769 */       // MIs[1] Operand 1
     /* 3769 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 3774 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3779 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3784 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3786 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLTU GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 3786 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLTU),
     /* 3789 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3793 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3797 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3799 */       GIR_RootConstrainSelectedInstOperands,
     /* 3800 */       // GIR_Coverage, 105,
     /* 3800 */       GIR_EraseRootFromParent_Done,
     /* 3801 */     // Label 117: @3801
     /* 3801 */     GIM_Try, /*On fail goto*//*Label 118*/ GIMT_Encode4(3854), // Rule ID 107 //
     /* 3806 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3810 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3814 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3818 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3822 */       // MIs[1] Operand 1
     /* 3822 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 3827 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3832 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3837 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3839 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGEU GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 3839 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGEU),
     /* 3842 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3846 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3850 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3852 */       GIR_RootConstrainSelectedInstOperands,
     /* 3853 */       // GIR_Coverage, 107,
     /* 3853 */       GIR_EraseRootFromParent_Done,
     /* 3854 */     // Label 118: @3854
     /* 3854 */     GIM_Reject,
     /* 3855 */   // Label 108: @3855
     /* 3855 */   GIM_Try, /*On fail goto*//*Label 119*/ GIMT_Encode4(3882), // Rule ID 109 //
     /* 3860 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3864 */     // MIs[0] target
     /* 3864 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 3867 */     // (brcond GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)  =>  (BNE ?:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
     /* 3867 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BNE),
     /* 3870 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 3872 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 3878 */     GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 3880 */     GIR_RootConstrainSelectedInstOperands,
     /* 3881 */     // GIR_Coverage, 109,
     /* 3881 */     GIR_EraseRootFromParent_Done,
     /* 3882 */   // Label 119: @3882
     /* 3882 */   GIM_Reject,
     /* 3883 */ // Label 107: @3883
     /* 3883 */ GIM_Reject,
     /* 3884 */ // Label 15: @3884
     /* 3884 */ GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(4266),
     /* 3889 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3892 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3895 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3899 */   GIM_Try, /*On fail goto*//*Label 121*/ GIMT_Encode4(4171),
     /* 3904 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32),
     /* 3915 */     GIM_Try, /*On fail goto*//*Label 122*/ GIMT_Encode4(3969), // Rule ID 41 //
     /* 3920 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3924 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 3928 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 3932 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3936 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3941 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 3945 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3949 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 3953 */       // MIs[2] Operand 1
     /* 3953 */       // No operand predicates
     /* 3953 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3955 */       // (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b), i32:{ *:[Other] })  =>  (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 3955 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /* 3958 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 3960 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 3964 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 3967 */       GIR_RootConstrainSelectedInstOperands,
     /* 3968 */       // GIR_Coverage, 41,
     /* 3968 */       GIR_EraseRootFromParent_Done,
     /* 3969 */     // Label 122: @3969
     /* 3969 */     GIM_Try, /*On fail goto*//*Label 123*/ GIMT_Encode4(4023), // Rule ID 42 //
     /* 3974 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3978 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 3982 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 3986 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3990 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 3995 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 3999 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4003 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 4007 */       // MIs[2] Operand 1
     /* 4007 */       // No operand predicates
     /* 4007 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 4009 */       // (sext_inreg:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b), i32:{ *:[Other] })  =>  (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4009 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLIW),
     /* 4012 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4014 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4018 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 4021 */       GIR_RootConstrainSelectedInstOperands,
     /* 4022 */       // GIR_Coverage, 42,
     /* 4022 */       GIR_EraseRootFromParent_Done,
     /* 4023 */     // Label 123: @4023
     /* 4023 */     GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(4071), // Rule ID 39 //
     /* 4028 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4032 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 4036 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4040 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4044 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4049 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4054 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4056 */       // (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (ADDW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4056 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDW),
     /* 4059 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4061 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4065 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4069 */       GIR_RootConstrainSelectedInstOperands,
     /* 4070 */       // GIR_Coverage, 39,
     /* 4070 */       GIR_EraseRootFromParent_Done,
     /* 4071 */     // Label 124: @4071
     /* 4071 */     GIM_Try, /*On fail goto*//*Label 125*/ GIMT_Encode4(4122), // Rule ID 43 //
     /* 4076 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 4079 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4083 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 4087 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4091 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4095 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4100 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4105 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4107 */       // (sext_inreg:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (MULW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4107 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::MULW),
     /* 4110 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4112 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4116 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4120 */       GIR_RootConstrainSelectedInstOperands,
     /* 4121 */       // GIR_Coverage, 43,
     /* 4121 */       GIR_EraseRootFromParent_Done,
     /* 4122 */     // Label 125: @4122
     /* 4122 */     GIM_Try, /*On fail goto*//*Label 126*/ GIMT_Encode4(4170), // Rule ID 40 //
     /* 4127 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4131 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 4135 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4139 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4143 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4148 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4153 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4155 */       // (sext_inreg:{ *:[i64] } (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (SUBW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4155 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SUBW),
     /* 4158 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4160 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4164 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4168 */       GIR_RootConstrainSelectedInstOperands,
     /* 4169 */       // GIR_Coverage, 40,
     /* 4169 */       GIR_EraseRootFromParent_Done,
     /* 4170 */     // Label 126: @4170
     /* 4170 */     GIM_Reject,
     /* 4171 */   // Label 121: @4171
     /* 4171 */   GIM_Try, /*On fail goto*//*Label 127*/ GIMT_Encode4(4265),
     /* 4176 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4180 */     GIM_Try, /*On fail goto*//*Label 128*/ GIMT_Encode4(4208), // Rule ID 38 //
     /* 4185 */       // MIs[0] Operand 2
     /* 4185 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32),
     /* 4196 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })  =>  (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 4196 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /* 4199 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4201 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4203 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 4206 */       GIR_RootConstrainSelectedInstOperands,
     /* 4207 */       // GIR_Coverage, 38,
     /* 4207 */       GIR_EraseRootFromParent_Done,
     /* 4208 */     // Label 128: @4208
     /* 4208 */     GIM_Try, /*On fail goto*//*Label 129*/ GIMT_Encode4(4236), // Rule ID 68 //
     /* 4213 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4216 */       // MIs[0] Operand 2
     /* 4216 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(8),
     /* 4227 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] })  =>  (SEXT_B:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 4227 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SEXT_B),
     /* 4230 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4232 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4234 */       GIR_RootConstrainSelectedInstOperands,
     /* 4235 */       // GIR_Coverage, 68,
     /* 4235 */       GIR_EraseRootFromParent_Done,
     /* 4236 */     // Label 129: @4236
     /* 4236 */     GIM_Try, /*On fail goto*//*Label 130*/ GIMT_Encode4(4264), // Rule ID 69 //
     /* 4241 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4244 */       // MIs[0] Operand 2
     /* 4244 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(16),
     /* 4255 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] })  =>  (SEXT_H:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 4255 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SEXT_H),
     /* 4258 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4260 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4262 */       GIR_RootConstrainSelectedInstOperands,
     /* 4263 */       // GIR_Coverage, 69,
     /* 4263 */       GIR_EraseRootFromParent_Done,
     /* 4264 */     // Label 130: @4264
     /* 4264 */     GIM_Reject,
     /* 4265 */   // Label 127: @4265
     /* 4265 */   GIM_Reject,
     /* 4266 */ // Label 120: @4266
     /* 4266 */ GIM_Reject,
     /* 4267 */ // Label 16: @4267
     /* 4267 */ GIM_Try, /*On fail goto*//*Label 131*/ GIMT_Encode4(4382),
     /* 4272 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4275 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4278 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4281 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4285 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4289 */   GIM_Try, /*On fail goto*//*Label 132*/ GIMT_Encode4(4334), // Rule ID 20 //
     /* 4294 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4298 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 4302 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4306 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4310 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4315 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 4319 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4321 */     // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4321 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 4324 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4326 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4328 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 4332 */     GIR_RootConstrainSelectedInstOperands,
     /* 4333 */     // GIR_Coverage, 20,
     /* 4333 */     GIR_EraseRootFromParent_Done,
     /* 4334 */   // Label 132: @4334
     /* 4334 */   GIM_Try, /*On fail goto*//*Label 133*/ GIMT_Encode4(4365), // Rule ID 25 //
     /* 4339 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4343 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4347 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 4351 */     // MIs[1] Operand 1
     /* 4351 */     // No operand predicates
     /* 4351 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4353 */     // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4353 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 4356 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4358 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4360 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4363 */     GIR_RootConstrainSelectedInstOperands,
     /* 4364 */     // GIR_Coverage, 25,
     /* 4364 */     GIR_EraseRootFromParent_Done,
     /* 4365 */   // Label 133: @4365
     /* 4365 */   GIM_Try, /*On fail goto*//*Label 134*/ GIMT_Encode4(4381), // Rule ID 19 //
     /* 4370 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4374 */     // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4374 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 4379 */     GIR_RootConstrainSelectedInstOperands,
     /* 4380 */     // GIR_Coverage, 19,
     /* 4380 */     GIR_Done,
     /* 4381 */   // Label 134: @4381
     /* 4381 */   GIM_Reject,
     /* 4382 */ // Label 131: @4382
     /* 4382 */ GIM_Reject,
     /* 4383 */ // Label 17: @4383
     /* 4383 */ GIM_Try, /*On fail goto*//*Label 135*/ GIMT_Encode4(4498),
     /* 4388 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4391 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4394 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4397 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4401 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4405 */   GIM_Try, /*On fail goto*//*Label 136*/ GIMT_Encode4(4450), // Rule ID 22 //
     /* 4410 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4414 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 4418 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4422 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4426 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4431 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 4435 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4437 */     // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4437 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 4440 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4442 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4444 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 4448 */     GIR_RootConstrainSelectedInstOperands,
     /* 4449 */     // GIR_Coverage, 22,
     /* 4449 */     GIR_EraseRootFromParent_Done,
     /* 4450 */   // Label 136: @4450
     /* 4450 */   GIM_Try, /*On fail goto*//*Label 137*/ GIMT_Encode4(4481), // Rule ID 26 //
     /* 4455 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4459 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4463 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 4467 */     // MIs[1] Operand 1
     /* 4467 */     // No operand predicates
     /* 4467 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4469 */     // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4469 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /* 4472 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4474 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4476 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4479 */     GIR_RootConstrainSelectedInstOperands,
     /* 4480 */     // GIR_Coverage, 26,
     /* 4480 */     GIR_EraseRootFromParent_Done,
     /* 4481 */   // Label 137: @4481
     /* 4481 */   GIM_Try, /*On fail goto*//*Label 138*/ GIMT_Encode4(4497), // Rule ID 21 //
     /* 4486 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4490 */     // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4490 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 4495 */     GIR_RootConstrainSelectedInstOperands,
     /* 4496 */     // GIR_Coverage, 21,
     /* 4496 */     GIR_Done,
     /* 4497 */   // Label 138: @4497
     /* 4497 */   GIM_Reject,
     /* 4498 */ // Label 135: @4498
     /* 4498 */ GIM_Reject,
     /* 4499 */ // Label 18: @4499
     /* 4499 */ GIM_Try, /*On fail goto*//*Label 139*/ GIMT_Encode4(4614),
     /* 4504 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4507 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4510 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4513 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4517 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4521 */   GIM_Try, /*On fail goto*//*Label 140*/ GIMT_Encode4(4566), // Rule ID 24 //
     /* 4526 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4530 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 4534 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4538 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4542 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4547 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 4551 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4553 */     // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4553 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 4556 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4558 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4560 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 4564 */     GIR_RootConstrainSelectedInstOperands,
     /* 4565 */     // GIR_Coverage, 24,
     /* 4565 */     GIR_EraseRootFromParent_Done,
     /* 4566 */   // Label 140: @4566
     /* 4566 */   GIM_Try, /*On fail goto*//*Label 141*/ GIMT_Encode4(4597), // Rule ID 27 //
     /* 4571 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4575 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4579 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 4583 */     // MIs[1] Operand 1
     /* 4583 */     // No operand predicates
     /* 4583 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4585 */     // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SRAI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4585 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 4588 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4590 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4592 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4595 */     GIR_RootConstrainSelectedInstOperands,
     /* 4596 */     // GIR_Coverage, 27,
     /* 4596 */     GIR_EraseRootFromParent_Done,
     /* 4597 */   // Label 141: @4597
     /* 4597 */   GIM_Try, /*On fail goto*//*Label 142*/ GIMT_Encode4(4613), // Rule ID 23 //
     /* 4602 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4606 */     // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4606 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 4611 */     GIR_RootConstrainSelectedInstOperands,
     /* 4612 */     // GIR_Coverage, 23,
     /* 4612 */     GIR_Done,
     /* 4613 */   // Label 142: @4613
     /* 4613 */   GIM_Reject,
     /* 4614 */ // Label 139: @4614
     /* 4614 */ GIM_Reject,
     /* 4615 */ // Label 19: @4615
     /* 4615 */ GIM_Try, /*On fail goto*//*Label 143*/ GIMT_Encode4(4739),
     /* 4620 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4623 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4626 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4629 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4633 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4637 */   GIM_Try, /*On fail goto*//*Label 144*/ GIMT_Encode4(4685), // Rule ID 61 //
     /* 4642 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4645 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4649 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 4653 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4657 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4661 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4666 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 4670 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4672 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4672 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 4675 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4677 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4679 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 4683 */     GIR_RootConstrainSelectedInstOperands,
     /* 4684 */     // GIR_Coverage, 61,
     /* 4684 */     GIR_EraseRootFromParent_Done,
     /* 4685 */   // Label 144: @4685
     /* 4685 */   GIM_Try, /*On fail goto*//*Label 145*/ GIMT_Encode4(4719), // Rule ID 62 //
     /* 4690 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4693 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4697 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4701 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 4705 */     // MIs[1] Operand 1
     /* 4705 */     // No operand predicates
     /* 4705 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4707 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4707 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORI),
     /* 4710 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4712 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4714 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4717 */     GIR_RootConstrainSelectedInstOperands,
     /* 4718 */     // GIR_Coverage, 62,
     /* 4718 */     GIR_EraseRootFromParent_Done,
     /* 4719 */   // Label 145: @4719
     /* 4719 */   GIM_Try, /*On fail goto*//*Label 146*/ GIMT_Encode4(4738), // Rule ID 60 //
     /* 4724 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4727 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4731 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4731 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 4736 */     GIR_RootConstrainSelectedInstOperands,
     /* 4737 */     // GIR_Coverage, 60,
     /* 4737 */     GIR_Done,
     /* 4738 */   // Label 146: @4738
     /* 4738 */   GIM_Reject,
     /* 4739 */ // Label 143: @4739
     /* 4739 */ GIM_Reject,
     /* 4740 */ // Label 20: @4740
     /* 4740 */ GIM_Try, /*On fail goto*//*Label 147*/ GIMT_Encode4(4866),
     /* 4745 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4748 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4751 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4754 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4758 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4762 */   GIM_Try, /*On fail goto*//*Label 148*/ GIMT_Encode4(4810), // Rule ID 59 //
     /* 4767 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4770 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4774 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 4778 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4782 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4786 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4791 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 4795 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4797 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4797 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 4800 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4802 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4804 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 4808 */     GIR_RootConstrainSelectedInstOperands,
     /* 4809 */     // GIR_Coverage, 59,
     /* 4809 */     GIR_EraseRootFromParent_Done,
     /* 4810 */   // Label 148: @4810
     /* 4810 */   GIM_Try, /*On fail goto*//*Label 149*/ GIMT_Encode4(4846), // Rule ID 63 //
     /* 4815 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4818 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4822 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4826 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 4830 */     // MIs[1] Operand 1
     /* 4830 */     // No operand predicates
     /* 4830 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4832 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (from_64:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /* 4832 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORI),
     /* 4835 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4837 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4839 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_from_64), // b
     /* 4844 */     GIR_RootConstrainSelectedInstOperands,
     /* 4845 */     // GIR_Coverage, 63,
     /* 4845 */     GIR_EraseRootFromParent_Done,
     /* 4846 */   // Label 149: @4846
     /* 4846 */   GIM_Try, /*On fail goto*//*Label 150*/ GIMT_Encode4(4865), // Rule ID 58 //
     /* 4851 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 4854 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4858 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 4858 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 4863 */     GIR_RootConstrainSelectedInstOperands,
     /* 4864 */     // GIR_Coverage, 58,
     /* 4864 */     GIR_Done,
     /* 4865 */   // Label 150: @4865
     /* 4865 */   GIM_Reject,
     /* 4866 */ // Label 147: @4866
     /* 4866 */ GIM_Reject,
     /* 4867 */ // Label 21: @4867
     /* 4867 */ GIM_Try, /*On fail goto*//*Label 151*/ GIMT_Encode4(5725),
     /* 4872 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4875 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4878 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 4881 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4885 */   GIM_Try, /*On fail goto*//*Label 152*/ GIMT_Encode4(4915), // Rule ID 87 //
     /* 4890 */     // MIs[0] Operand 1
     /* 4890 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 4895 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4899 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 4903 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, 1:{ *:[i64] })
     /* 4903 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 4906 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4908 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 4910 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 4913 */     GIR_RootConstrainSelectedInstOperands,
     /* 4914 */     // GIR_Coverage, 87,
     /* 4914 */     GIR_EraseRootFromParent_Done,
     /* 4915 */   // Label 152: @4915
     /* 4915 */   GIM_Try, /*On fail goto*//*Label 153*/ GIMT_Encode4(4948), // Rule ID 88 //
     /* 4920 */     // MIs[0] Operand 1
     /* 4920 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 4925 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4929 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 4933 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, ?:{ *:[i64] }:$a)
     /* 4933 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 4936 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4938 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 4944 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 4946 */     GIR_RootConstrainSelectedInstOperands,
     /* 4947 */     // GIR_Coverage, 88,
     /* 4947 */     GIR_EraseRootFromParent_Done,
     /* 4948 */   // Label 153: @4948
     /* 4948 */   GIM_Try, /*On fail goto*//*Label 154*/ GIMT_Encode4(4988), // Rule ID 75 //
     /* 4953 */     // MIs[0] Operand 1
     /* 4953 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 4958 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 4962 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 4966 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4970 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 4974 */     // MIs[1] Operand 1
     /* 4974 */     // No operand predicates
     /* 4974 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4976 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETLT:{ *:[Other] })  =>  (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4976 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTI),
     /* 4979 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 4981 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 4983 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4986 */     GIR_RootConstrainSelectedInstOperands,
     /* 4987 */     // GIR_Coverage, 75,
     /* 4987 */     GIR_EraseRootFromParent_Done,
     /* 4988 */   // Label 154: @4988
     /* 4988 */   GIM_Try, /*On fail goto*//*Label 155*/ GIMT_Encode4(5052), // Rule ID 76 //
     /* 4993 */     // MIs[0] Operand 1
     /* 4993 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 4998 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5002 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 5006 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 5010 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_below_simm12),
     /* 5014 */     // MIs[1] Operand 1
     /* 5014 */     // No operand predicates
     /* 5014 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5016 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 5016 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5019 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTI),
     /* 5023 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5028 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5032 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_plus_one), // b
     /* 5037 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5039 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 5042 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5044 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5047 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5050 */     GIR_RootConstrainSelectedInstOperands,
     /* 5051 */     // GIR_Coverage, 76,
     /* 5051 */     GIR_EraseRootFromParent_Done,
     /* 5052 */   // Label 155: @5052
     /* 5052 */   GIM_Try, /*On fail goto*//*Label 156*/ GIMT_Encode4(5092), // Rule ID 81 //
     /* 5057 */     // MIs[0] Operand 1
     /* 5057 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 5062 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5066 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 5070 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 5074 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 5078 */     // MIs[1] Operand 1
     /* 5078 */     // No operand predicates
     /* 5078 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5080 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETULT:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 5080 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 5083 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5085 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 5087 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 5090 */     GIR_RootConstrainSelectedInstOperands,
     /* 5091 */     // GIR_Coverage, 81,
     /* 5091 */     GIR_EraseRootFromParent_Done,
     /* 5092 */   // Label 156: @5092
     /* 5092 */   GIM_Try, /*On fail goto*//*Label 157*/ GIMT_Encode4(5156), // Rule ID 82 //
     /* 5097 */     // MIs[0] Operand 1
     /* 5097 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 5102 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5106 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 5110 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 5114 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_below_simm12),
     /* 5118 */     // MIs[1] Operand 1
     /* 5118 */     // No operand predicates
     /* 5118 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5120 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 5120 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5123 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 5127 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5132 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5136 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_plus_one), // b
     /* 5141 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5143 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 5146 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5148 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5151 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5154 */     GIR_RootConstrainSelectedInstOperands,
     /* 5155 */     // GIR_Coverage, 82,
     /* 5155 */     GIR_EraseRootFromParent_Done,
     /* 5156 */   // Label 157: @5156
     /* 5156 */   GIM_Try, /*On fail goto*//*Label 158*/ GIMT_Encode4(5220), // Rule ID 85 //
     /* 5161 */     // MIs[0] Operand 1
     /* 5161 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 5166 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5170 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 5174 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 5178 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_negatable12),
     /* 5182 */     // MIs[1] Operand 1
     /* 5182 */     // No operand predicates
     /* 5182 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5184 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 5184 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5187 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 5191 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5196 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5200 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 5205 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5207 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 5210 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5212 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5215 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5218 */     GIR_RootConstrainSelectedInstOperands,
     /* 5219 */     // GIR_Coverage, 85,
     /* 5219 */     GIR_EraseRootFromParent_Done,
     /* 5220 */   // Label 158: @5220
     /* 5220 */   GIM_Try, /*On fail goto*//*Label 159*/ GIMT_Encode4(5287), // Rule ID 86 //
     /* 5225 */     // MIs[0] Operand 1
     /* 5225 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 5230 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5234 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 5238 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 5242 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_negatable12),
     /* 5246 */     // MIs[1] Operand 1
     /* 5246 */     // No operand predicates
     /* 5246 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5248 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)))
     /* 5248 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5251 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 5255 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5260 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5264 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 5269 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5271 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 5274 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5276 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 5282 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5285 */     GIR_RootConstrainSelectedInstOperands,
     /* 5286 */     // GIR_Coverage, 86,
     /* 5286 */     GIR_EraseRootFromParent_Done,
     /* 5287 */   // Label 159: @5287
     /* 5287 */   GIM_Try, /*On fail goto*//*Label 160*/ GIMT_Encode4(5316), // Rule ID 71 //
     /* 5292 */     // MIs[0] Operand 1
     /* 5292 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 5297 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5301 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5305 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] })  =>  (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 5305 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 5308 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5310 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 5312 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 5314 */     GIR_RootConstrainSelectedInstOperands,
     /* 5315 */     // GIR_Coverage, 71,
     /* 5315 */     GIR_EraseRootFromParent_Done,
     /* 5316 */   // Label 160: @5316
     /* 5316 */   GIM_Try, /*On fail goto*//*Label 161*/ GIMT_Encode4(5345), // Rule ID 72 //
     /* 5321 */     // MIs[0] Operand 1
     /* 5321 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 5326 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5330 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5334 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] })  =>  (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /* 5334 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 5337 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5339 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 5341 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 5343 */     GIR_RootConstrainSelectedInstOperands,
     /* 5344 */     // GIR_Coverage, 72,
     /* 5344 */     GIR_EraseRootFromParent_Done,
     /* 5345 */   // Label 161: @5345
     /* 5345 */   GIM_Try, /*On fail goto*//*Label 162*/ GIMT_Encode4(5398), // Rule ID 73 //
     /* 5350 */     // MIs[0] Operand 1
     /* 5350 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 5355 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5359 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5363 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 5363 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5366 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 5370 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5375 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5379 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 5383 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5385 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 5388 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5390 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5393 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5396 */     GIR_RootConstrainSelectedInstOperands,
     /* 5397 */     // GIR_Coverage, 73,
     /* 5397 */     GIR_EraseRootFromParent_Done,
     /* 5398 */   // Label 162: @5398
     /* 5398 */   GIM_Try, /*On fail goto*//*Label 163*/ GIMT_Encode4(5451), // Rule ID 74 //
     /* 5403 */     // MIs[0] Operand 1
     /* 5403 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 5408 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5412 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5416 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
     /* 5416 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5419 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 5423 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5428 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 5432 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5436 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5438 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 5441 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5443 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5446 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5449 */     GIR_RootConstrainSelectedInstOperands,
     /* 5450 */     // GIR_Coverage, 74,
     /* 5450 */     GIR_EraseRootFromParent_Done,
     /* 5451 */   // Label 163: @5451
     /* 5451 */   GIM_Try, /*On fail goto*//*Label 164*/ GIMT_Encode4(5480), // Rule ID 77 //
     /* 5456 */     // MIs[0] Operand 1
     /* 5456 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 5461 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5465 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5469 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] })  =>  (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 5469 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 5472 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5474 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 5476 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 5478 */     GIR_RootConstrainSelectedInstOperands,
     /* 5479 */     // GIR_Coverage, 77,
     /* 5479 */     GIR_EraseRootFromParent_Done,
     /* 5480 */   // Label 164: @5480
     /* 5480 */   GIM_Try, /*On fail goto*//*Label 165*/ GIMT_Encode4(5509), // Rule ID 78 //
     /* 5485 */     // MIs[0] Operand 1
     /* 5485 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 5490 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5494 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5498 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] })  =>  (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /* 5498 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 5501 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5503 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 5505 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 5507 */     GIR_RootConstrainSelectedInstOperands,
     /* 5508 */     // GIR_Coverage, 78,
     /* 5508 */     GIR_EraseRootFromParent_Done,
     /* 5509 */   // Label 165: @5509
     /* 5509 */   GIM_Try, /*On fail goto*//*Label 166*/ GIMT_Encode4(5562), // Rule ID 79 //
     /* 5514 */     // MIs[0] Operand 1
     /* 5514 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 5519 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5523 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5527 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 5527 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5530 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 5534 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5539 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5543 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 5547 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5549 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 5552 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5554 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5557 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5560 */     GIR_RootConstrainSelectedInstOperands,
     /* 5561 */     // GIR_Coverage, 79,
     /* 5561 */     GIR_EraseRootFromParent_Done,
     /* 5562 */   // Label 166: @5562
     /* 5562 */   GIM_Try, /*On fail goto*//*Label 167*/ GIMT_Encode4(5615), // Rule ID 80 //
     /* 5567 */     // MIs[0] Operand 1
     /* 5567 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 5572 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5576 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5580 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
     /* 5580 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5583 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 5587 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5592 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 5596 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5600 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5602 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 5605 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5607 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5610 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5613 */     GIR_RootConstrainSelectedInstOperands,
     /* 5614 */     // GIR_Coverage, 80,
     /* 5614 */     GIR_EraseRootFromParent_Done,
     /* 5615 */   // Label 167: @5615
     /* 5615 */   GIM_Try, /*On fail goto*//*Label 168*/ GIMT_Encode4(5668), // Rule ID 83 //
     /* 5620 */     // MIs[0] Operand 1
     /* 5620 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 5625 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5629 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5633 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 5633 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5636 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 5640 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5645 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5649 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 5653 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5655 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 5658 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5660 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5663 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5666 */     GIR_RootConstrainSelectedInstOperands,
     /* 5667 */     // GIR_Coverage, 83,
     /* 5667 */     GIR_EraseRootFromParent_Done,
     /* 5668 */   // Label 168: @5668
     /* 5668 */   GIM_Try, /*On fail goto*//*Label 169*/ GIMT_Encode4(5724), // Rule ID 84 //
     /* 5673 */     // MIs[0] Operand 1
     /* 5673 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 5678 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5682 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5686 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b))
     /* 5686 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 5689 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 5693 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 5698 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 5702 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 5706 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 5708 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 5711 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5713 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 5719 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 5722 */     GIR_RootConstrainSelectedInstOperands,
     /* 5723 */     // GIR_Coverage, 84,
     /* 5723 */     GIR_EraseRootFromParent_Done,
     /* 5724 */   // Label 169: @5724
     /* 5724 */   GIM_Reject,
     /* 5725 */ // Label 151: @5725
     /* 5725 */ GIM_Reject,
     /* 5726 */ // Label 22: @5726
     /* 5726 */ GIM_Try, /*On fail goto*//*Label 170*/ GIMT_Encode4(6401),
     /* 5731 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 5734 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 5737 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 5740 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 5743 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5747 */   GIM_Try, /*On fail goto*//*Label 171*/ GIMT_Encode4(6361),
     /* 5752 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5756 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5760 */     GIM_Try, /*On fail goto*//*Label 172*/ GIMT_Encode4(5820), // Rule ID 90 //
     /* 5765 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 5769 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 5773 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 5777 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 5781 */       // MIs[1] Operand 1
     /* 5781 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 5786 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5791 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5796 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5798 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 0:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 5798 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 5801 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5803 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 5807 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 5811 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 5814 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 5816 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 5818 */       GIR_RootConstrainSelectedInstOperands,
     /* 5819 */       // GIR_Coverage, 90,
     /* 5819 */       GIR_EraseRootFromParent_Done,
     /* 5820 */     // Label 172: @5820
     /* 5820 */     GIM_Try, /*On fail goto*//*Label 173*/ GIMT_Encode4(5880), // Rule ID 92 //
     /* 5825 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 5829 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 5833 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 5837 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 5841 */       // MIs[1] Operand 1
     /* 5841 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 5846 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5851 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5856 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5858 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 5858 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 5861 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5863 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 5867 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 5871 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 5874 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 5876 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 5878 */       GIR_RootConstrainSelectedInstOperands,
     /* 5879 */       // GIR_Coverage, 92,
     /* 5879 */       GIR_EraseRootFromParent_Done,
     /* 5880 */     // Label 173: @5880
     /* 5880 */     GIM_Try, /*On fail goto*//*Label 174*/ GIMT_Encode4(5940), // Rule ID 94 //
     /* 5885 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 5889 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 5893 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 5897 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 5901 */       // MIs[1] Operand 1
     /* 5901 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 5906 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5911 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5916 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5918 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 5918 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 5921 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5923 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 5927 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 5931 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 5934 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 5936 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 5938 */       GIR_RootConstrainSelectedInstOperands,
     /* 5939 */       // GIR_Coverage, 94,
     /* 5939 */       GIR_EraseRootFromParent_Done,
     /* 5940 */     // Label 174: @5940
     /* 5940 */     GIM_Try, /*On fail goto*//*Label 175*/ GIMT_Encode4(6000), // Rule ID 96 //
     /* 5945 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 5949 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 5953 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 5957 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 5961 */       // MIs[1] Operand 1
     /* 5961 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 5966 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5971 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 5976 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 5978 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 5978 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 5981 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 5983 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 5987 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 5991 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 5994 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 5996 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 5998 */       GIR_RootConstrainSelectedInstOperands,
     /* 5999 */       // GIR_Coverage, 96,
     /* 5999 */       GIR_EraseRootFromParent_Done,
     /* 6000 */     // Label 175: @6000
     /* 6000 */     GIM_Try, /*On fail goto*//*Label 176*/ GIMT_Encode4(6060), // Rule ID 98 //
     /* 6005 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 6009 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 6013 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 6017 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 6021 */       // MIs[1] Operand 1
     /* 6021 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 6026 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6031 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6036 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 6038 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 6038 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6041 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6043 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 6047 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 6051 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 6054 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6056 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6058 */       GIR_RootConstrainSelectedInstOperands,
     /* 6059 */       // GIR_Coverage, 98,
     /* 6059 */       GIR_EraseRootFromParent_Done,
     /* 6060 */     // Label 176: @6060
     /* 6060 */     GIM_Try, /*On fail goto*//*Label 177*/ GIMT_Encode4(6120), // Rule ID 100 //
     /* 6065 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 6069 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 6073 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 6077 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 6081 */       // MIs[1] Operand 1
     /* 6081 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 6086 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6091 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6096 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 6098 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 6098 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6101 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6103 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 6107 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 6111 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 6114 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6116 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6118 */       GIR_RootConstrainSelectedInstOperands,
     /* 6119 */       // GIR_Coverage, 100,
     /* 6119 */       GIR_EraseRootFromParent_Done,
     /* 6120 */     // Label 177: @6120
     /* 6120 */     GIM_Try, /*On fail goto*//*Label 178*/ GIMT_Encode4(6180), // Rule ID 102 //
     /* 6125 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 6129 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 6133 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 6137 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 6141 */       // MIs[1] Operand 1
     /* 6141 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 6146 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6151 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6156 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 6158 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 6158 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6161 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6163 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 6167 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 6171 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 6174 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6176 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6178 */       GIR_RootConstrainSelectedInstOperands,
     /* 6179 */       // GIR_Coverage, 102,
     /* 6179 */       GIR_EraseRootFromParent_Done,
     /* 6180 */     // Label 178: @6180
     /* 6180 */     GIM_Try, /*On fail goto*//*Label 179*/ GIMT_Encode4(6240), // Rule ID 104 //
     /* 6185 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 6189 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 6193 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 6197 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 6201 */       // MIs[1] Operand 1
     /* 6201 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 6206 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6211 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6216 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 6218 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 6218 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6221 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6223 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 6227 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 6231 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 6234 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6236 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6238 */       GIR_RootConstrainSelectedInstOperands,
     /* 6239 */       // GIR_Coverage, 104,
     /* 6239 */       GIR_EraseRootFromParent_Done,
     /* 6240 */     // Label 179: @6240
     /* 6240 */     GIM_Try, /*On fail goto*//*Label 180*/ GIMT_Encode4(6300), // Rule ID 106 //
     /* 6245 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 6249 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 6253 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 6257 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 6261 */       // MIs[1] Operand 1
     /* 6261 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 6266 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6271 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6276 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 6278 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 6278 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6281 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6283 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 6287 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 6291 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 6294 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6296 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6298 */       GIR_RootConstrainSelectedInstOperands,
     /* 6299 */       // GIR_Coverage, 106,
     /* 6299 */       GIR_EraseRootFromParent_Done,
     /* 6300 */     // Label 180: @6300
     /* 6300 */     GIM_Try, /*On fail goto*//*Label 181*/ GIMT_Encode4(6360), // Rule ID 108 //
     /* 6305 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 6309 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 6313 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 6317 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 6321 */       // MIs[1] Operand 1
     /* 6321 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 6326 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6331 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6336 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 6338 */       // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 6338 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6341 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6343 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 6347 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 6351 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 6354 */       GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6356 */       GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6358 */       GIR_RootConstrainSelectedInstOperands,
     /* 6359 */       // GIR_Coverage, 108,
     /* 6359 */       GIR_EraseRootFromParent_Done,
     /* 6360 */     // Label 181: @6360
     /* 6360 */     GIM_Reject,
     /* 6361 */   // Label 171: @6361
     /* 6361 */   GIM_Try, /*On fail goto*//*Label 182*/ GIMT_Encode4(6400), // Rule ID 110 //
     /* 6366 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6370 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6374 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6378 */     // (select:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, ?:{ *:[i64] }:$yes, ?:{ *:[i64] }:$no)
     /* 6378 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 6381 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 6383 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 6385 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 6391 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 6394 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 6396 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 6398 */     GIR_RootConstrainSelectedInstOperands,
     /* 6399 */     // GIR_Coverage, 110,
     /* 6399 */     GIR_EraseRootFromParent_Done,
     /* 6400 */   // Label 182: @6400
     /* 6400 */   GIM_Reject,
     /* 6401 */ // Label 170: @6401
     /* 6401 */ GIM_Reject,
     /* 6402 */ // Label 23: @6402
     /* 6402 */ GIM_Try, /*On fail goto*//*Label 183*/ GIMT_Encode4(6438), // Rule ID 33 //
     /* 6407 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 6410 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6413 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6416 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6419 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6423 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6427 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6431 */   // (mulhu:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MULHU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6431 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MULHU),
     /* 6436 */   GIR_RootConstrainSelectedInstOperands,
     /* 6437 */   // GIR_Coverage, 33,
     /* 6437 */   GIR_Done,
     /* 6438 */ // Label 183: @6438
     /* 6438 */ GIM_Reject,
     /* 6439 */ // Label 24: @6439
     /* 6439 */ GIM_Try, /*On fail goto*//*Label 184*/ GIMT_Encode4(6475), // Rule ID 32 //
     /* 6444 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 6447 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6450 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6453 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6456 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6460 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6464 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6468 */   // (mulhs:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MULH:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6468 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MULH),
     /* 6473 */   GIR_RootConstrainSelectedInstOperands,
     /* 6474 */   // GIR_Coverage, 32,
     /* 6474 */   GIR_Done,
     /* 6475 */ // Label 184: @6475
     /* 6475 */ GIM_Reject,
     /* 6476 */ // Label 25: @6476
     /* 6476 */ GIM_Try, /*On fail goto*//*Label 185*/ GIMT_Encode4(6512), // Rule ID 54 //
     /* 6481 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6484 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6487 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6490 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6493 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6497 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6501 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6505 */   // (smin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MIN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6505 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MIN),
     /* 6510 */   GIR_RootConstrainSelectedInstOperands,
     /* 6511 */   // GIR_Coverage, 54,
     /* 6511 */   GIR_Done,
     /* 6512 */ // Label 185: @6512
     /* 6512 */ GIM_Reject,
     /* 6513 */ // Label 26: @6513
     /* 6513 */ GIM_Try, /*On fail goto*//*Label 186*/ GIMT_Encode4(6549), // Rule ID 56 //
     /* 6518 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6521 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6524 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6527 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6530 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6534 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6538 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6542 */   // (smax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MAX:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6542 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MAX),
     /* 6547 */   GIR_RootConstrainSelectedInstOperands,
     /* 6548 */   // GIR_Coverage, 56,
     /* 6548 */   GIR_Done,
     /* 6549 */ // Label 186: @6549
     /* 6549 */ GIM_Reject,
     /* 6550 */ // Label 27: @6550
     /* 6550 */ GIM_Try, /*On fail goto*//*Label 187*/ GIMT_Encode4(6586), // Rule ID 55 //
     /* 6555 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6558 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6561 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6564 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6567 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6571 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6575 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6579 */   // (umin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MINU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6579 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MINU),
     /* 6584 */   GIR_RootConstrainSelectedInstOperands,
     /* 6585 */   // GIR_Coverage, 55,
     /* 6585 */   GIR_Done,
     /* 6586 */ // Label 187: @6586
     /* 6586 */ GIM_Reject,
     /* 6587 */ // Label 28: @6587
     /* 6587 */ GIM_Try, /*On fail goto*//*Label 188*/ GIMT_Encode4(6623), // Rule ID 57 //
     /* 6592 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6595 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6598 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6601 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6604 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6608 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6612 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6616 */   // (umax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MAXU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6616 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MAXU),
     /* 6621 */   GIR_RootConstrainSelectedInstOperands,
     /* 6622 */   // GIR_Coverage, 57,
     /* 6622 */   GIR_Done,
     /* 6623 */ // Label 188: @6623
     /* 6623 */ GIM_Reject,
     /* 6624 */ // Label 29: @6624
     /* 6624 */ GIM_Try, /*On fail goto*//*Label 189*/ GIMT_Encode4(6639), // Rule ID 111 //
     /* 6629 */   // MIs[0] target
     /* 6629 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 6632 */   // (br (bb:{ *:[Other] }):$target)  =>  (PseudoBR (bb:{ *:[Other] }):$target)
     /* 6632 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::PseudoBR),
     /* 6637 */   GIR_RootConstrainSelectedInstOperands,
     /* 6638 */   // GIR_Coverage, 111,
     /* 6638 */   GIR_Done,
     /* 6639 */ // Label 189: @6639
     /* 6639 */ GIM_Reject,
     /* 6640 */ // Label 30: @6640
     /* 6640 */ GIM_Try, /*On fail goto*//*Label 190*/ GIMT_Encode4(6669), // Rule ID 65 //
     /* 6645 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6648 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6651 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6654 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6658 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6662 */   // (cttz:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CTZ:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 6662 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CTZ),
     /* 6667 */   GIR_RootConstrainSelectedInstOperands,
     /* 6668 */   // GIR_Coverage, 65,
     /* 6668 */   GIR_Done,
     /* 6669 */ // Label 190: @6669
     /* 6669 */ GIM_Reject,
     /* 6670 */ // Label 31: @6670
     /* 6670 */ GIM_Try, /*On fail goto*//*Label 191*/ GIMT_Encode4(6699), // Rule ID 64 //
     /* 6675 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6678 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6681 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6684 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6688 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6692 */   // (ctlz:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CLZ:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 6692 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CLZ),
     /* 6697 */   GIR_RootConstrainSelectedInstOperands,
     /* 6698 */   // GIR_Coverage, 64,
     /* 6698 */   GIR_Done,
     /* 6699 */ // Label 191: @6699
     /* 6699 */ GIM_Reject,
     /* 6700 */ // Label 32: @6700
     /* 6700 */ GIM_Try, /*On fail goto*//*Label 192*/ GIMT_Encode4(6729), // Rule ID 66 //
     /* 6705 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6708 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6711 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6714 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6718 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6722 */   // (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CPOP:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 6722 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CPOP),
     /* 6727 */   GIR_RootConstrainSelectedInstOperands,
     /* 6728 */   // GIR_Coverage, 66,
     /* 6728 */   GIR_Done,
     /* 6729 */ // Label 192: @6729
     /* 6729 */ GIM_Reject,
     /* 6730 */ // Label 33: @6730
     /* 6730 */ GIM_Try, /*On fail goto*//*Label 193*/ GIMT_Encode4(6759), // Rule ID 67 //
     /* 6735 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6738 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6741 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6744 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6748 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6752 */   // (bswap:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (REV8_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 6752 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REV8_RV64),
     /* 6757 */   GIR_RootConstrainSelectedInstOperands,
     /* 6758 */   // GIR_Coverage, 67,
     /* 6758 */   GIR_Done,
     /* 6759 */ // Label 193: @6759
     /* 6759 */ GIM_Reject,
     /* 6760 */ // Label 34: @6760
     /* 6760 */ GIM_Try, /*On fail goto*//*Label 194*/ GIMT_Encode4(6789), // Rule ID 8 //
     /* 6765 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6768 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6771 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6774 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6778 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6782 */   // (CLZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CLZW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 6782 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CLZW),
     /* 6787 */   GIR_RootConstrainSelectedInstOperands,
     /* 6788 */   // GIR_Coverage, 8,
     /* 6788 */   GIR_Done,
     /* 6789 */ // Label 194: @6789
     /* 6789 */ GIM_Reject,
     /* 6790 */ // Label 35: @6790
     /* 6790 */ GIM_Try, /*On fail goto*//*Label 195*/ GIMT_Encode4(6819), // Rule ID 9 //
     /* 6795 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6798 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6801 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6804 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6808 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6812 */   // (CTZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CTZW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 6812 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CTZW),
     /* 6817 */   GIR_RootConstrainSelectedInstOperands,
     /* 6818 */   // GIR_Coverage, 9,
     /* 6818 */   GIR_Done,
     /* 6819 */ // Label 195: @6819
     /* 6819 */ GIM_Reject,
     /* 6820 */ // Label 36: @6820
     /* 6820 */ GIM_Try, /*On fail goto*//*Label 196*/ GIMT_Encode4(6856), // Rule ID 4 //
     /* 6825 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 6828 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6831 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6834 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6837 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6841 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6845 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6849 */   // (DIVUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6849 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVUW),
     /* 6854 */   GIR_RootConstrainSelectedInstOperands,
     /* 6855 */   // GIR_Coverage, 4,
     /* 6855 */   GIR_Done,
     /* 6856 */ // Label 196: @6856
     /* 6856 */ GIM_Reject,
     /* 6857 */ // Label 37: @6857
     /* 6857 */ GIM_Try, /*On fail goto*//*Label 197*/ GIMT_Encode4(6893), // Rule ID 3 //
     /* 6862 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 6865 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6868 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6871 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6874 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6878 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6882 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6886 */   // (DIVW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6886 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVW),
     /* 6891 */   GIR_RootConstrainSelectedInstOperands,
     /* 6892 */   // GIR_Coverage, 3,
     /* 6892 */   GIR_Done,
     /* 6893 */ // Label 197: @6893
     /* 6893 */ GIM_Reject,
     /* 6894 */ // Label 38: @6894
     /* 6894 */ GIM_Try, /*On fail goto*//*Label 198*/ GIMT_Encode4(6930), // Rule ID 5 //
     /* 6899 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 6902 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6905 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6908 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6911 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6915 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6919 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6923 */   // (REMUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REMUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6923 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REMUW),
     /* 6928 */   GIR_RootConstrainSelectedInstOperands,
     /* 6929 */   // GIR_Coverage, 5,
     /* 6929 */   GIR_Done,
     /* 6930 */ // Label 198: @6930
     /* 6930 */ GIM_Reject,
     /* 6931 */ // Label 39: @6931
     /* 6931 */ GIM_Try, /*On fail goto*//*Label 199*/ GIMT_Encode4(6967), // Rule ID 6 //
     /* 6936 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6939 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6942 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6945 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6948 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6952 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6956 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6960 */   // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6960 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 6965 */   GIR_RootConstrainSelectedInstOperands,
     /* 6966 */   // GIR_Coverage, 6,
     /* 6966 */   GIR_Done,
     /* 6967 */ // Label 199: @6967
     /* 6967 */ GIM_Reject,
     /* 6968 */ // Label 40: @6968
     /* 6968 */ GIM_Try, /*On fail goto*//*Label 200*/ GIMT_Encode4(7004), // Rule ID 7 //
     /* 6973 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 6976 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 6979 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 6982 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 6985 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6989 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6993 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 6997 */   // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 6997 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 7002 */   GIR_RootConstrainSelectedInstOperands,
     /* 7003 */   // GIR_Coverage, 7,
     /* 7003 */   GIR_Done,
     /* 7004 */ // Label 200: @7004
     /* 7004 */ GIM_Reject,
     /* 7005 */ // Label 41: @7005
     /* 7005 */ GIM_Try, /*On fail goto*//*Label 201*/ GIMT_Encode4(7075),
     /* 7010 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 7013 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 7016 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 7019 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7023 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7027 */   GIM_Try, /*On fail goto*//*Label 202*/ GIMT_Encode4(7058), // Rule ID 28 //
     /* 7032 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 7036 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 7040 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 7044 */     // MIs[1] Operand 1
     /* 7044 */     // No operand predicates
     /* 7044 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 7046 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 7046 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLIW),
     /* 7049 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 7051 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 7053 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 7056 */     GIR_RootConstrainSelectedInstOperands,
     /* 7057 */     // GIR_Coverage, 28,
     /* 7057 */     GIR_EraseRootFromParent_Done,
     /* 7058 */   // Label 202: @7058
     /* 7058 */   GIM_Try, /*On fail goto*//*Label 203*/ GIMT_Encode4(7074), // Rule ID 0 //
     /* 7063 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7067 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 7067 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 7072 */     GIR_RootConstrainSelectedInstOperands,
     /* 7073 */     // GIR_Coverage, 0,
     /* 7073 */     GIR_Done,
     /* 7074 */   // Label 203: @7074
     /* 7074 */   GIM_Reject,
     /* 7075 */ // Label 201: @7075
     /* 7075 */ GIM_Reject,
     /* 7076 */ // Label 42: @7076
     /* 7076 */ GIM_Try, /*On fail goto*//*Label 204*/ GIMT_Encode4(7146),
     /* 7081 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 7084 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 7087 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 7090 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7094 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7098 */   GIM_Try, /*On fail goto*//*Label 205*/ GIMT_Encode4(7129), // Rule ID 30 //
     /* 7103 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 7107 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 7111 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 7115 */     // MIs[1] Operand 1
     /* 7115 */     // No operand predicates
     /* 7115 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 7117 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 7117 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAIW),
     /* 7120 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 7122 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 7124 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 7127 */     GIR_RootConstrainSelectedInstOperands,
     /* 7128 */     // GIR_Coverage, 30,
     /* 7128 */     GIR_EraseRootFromParent_Done,
     /* 7129 */   // Label 205: @7129
     /* 7129 */   GIM_Try, /*On fail goto*//*Label 206*/ GIMT_Encode4(7145), // Rule ID 2 //
     /* 7134 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7138 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 7138 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 7143 */     GIR_RootConstrainSelectedInstOperands,
     /* 7144 */     // GIR_Coverage, 2,
     /* 7144 */     GIR_Done,
     /* 7145 */   // Label 206: @7145
     /* 7145 */   GIM_Reject,
     /* 7146 */ // Label 204: @7146
     /* 7146 */ GIM_Reject,
     /* 7147 */ // Label 43: @7147
     /* 7147 */ GIM_Try, /*On fail goto*//*Label 207*/ GIMT_Encode4(7217),
     /* 7152 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 7155 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 7158 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 7161 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7165 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7169 */   GIM_Try, /*On fail goto*//*Label 208*/ GIMT_Encode4(7200), // Rule ID 29 //
     /* 7174 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 7178 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 7182 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 7186 */     // MIs[1] Operand 1
     /* 7186 */     // No operand predicates
     /* 7186 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 7188 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 7188 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLIW),
     /* 7191 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 7193 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 7195 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 7198 */     GIR_RootConstrainSelectedInstOperands,
     /* 7199 */     // GIR_Coverage, 29,
     /* 7199 */     GIR_EraseRootFromParent_Done,
     /* 7200 */   // Label 208: @7200
     /* 7200 */   GIM_Try, /*On fail goto*//*Label 209*/ GIMT_Encode4(7216), // Rule ID 1 //
     /* 7205 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 7209 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 7209 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 7214 */     GIR_RootConstrainSelectedInstOperands,
     /* 7215 */     // GIR_Coverage, 1,
     /* 7215 */     GIR_Done,
     /* 7216 */   // Label 209: @7216
     /* 7216 */   GIM_Reject,
     /* 7217 */ // Label 207: @7217
     /* 7217 */ GIM_Reject,
     /* 7218 */ // Label 44: @7218
     /* 7218 */ GIM_Reject,
     /* 7219 */ }; // Size: 7219 bytes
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
computeAvailableModuleFeatures(const RV64Subtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const RV64Subtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
