// matchjit plain: mul1 shl1 srl1 fmul1
/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the A64 target                             *|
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
  typedef ComplexRendererFns(A64InstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(A64InstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static A64InstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static A64InstructionSelector::CustomRendererFn CustomRenderers[];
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
  GILLT_s32,
  GILLT_s64,
};
const static size_t NumTypeObjects = 2;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
  LLT::scalar(64),
};

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_HasFmaBit = 0,
};

PredicateBitset A64InstructionSelector::
computeAvailableModuleFeatures(const A64Subtarget *Subtarget) const {
  PredicateBitset Features{};
  if (fma)
    Features.set(Feature_HasFmaBit);
  return Features;
}

void A64InstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const A64Subtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset A64InstructionSelector::
computeAvailableFunctionFeatures(const A64Subtarget *Subtarget, const MachineFunction *MF) const {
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
  GICP_anonymous_14470,
};
// See constructor for table contents

A64InstructionSelector::ComplexMatcherMemFn
A64InstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &A64InstructionSelector::addr, // anonymous_14470
};

// PatFrag predicates.
enum {
  GICXXPred_MI_Predicate_or_disjoint = GICXXPred_Invalid + 1,
};
bool A64InstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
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
bool A64InstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_mask_imm = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_neg_imm12,
  GICXXPred_I64_Predicate_shamt,
  GICXXPred_I64_Predicate_uimm12,
  GICXXPred_I64_Predicate_uimm12w,
};
bool A64InstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_mask_imm: {
     return isMask_64(Imm) && Imm != -1; 
  }
  case GICXXPred_I64_Predicate_neg_imm12: {
     return Imm < 0 && Imm > -4096; 
  }
  case GICXXPred_I64_Predicate_shamt: {
     return isUInt<6>(Imm); 
  }
  case GICXXPred_I64_Predicate_uimm12: {
     return isUInt<12>(Imm); 
  }
  case GICXXPred_I64_Predicate_uimm12w: {
     return isUInt<12>(Imm); 
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool A64InstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool A64InstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool A64InstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("A64InstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
  GICR_negate,
};
A64InstructionSelector::CustomRendererFn
A64InstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &A64InstructionSelector::negate,
};

bool A64InstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool A64InstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("A64InstructionSelector does not support custom C++ actions!");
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
const uint8_t *A64InstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(246), /*)*//*default:*//*Label 24*/ GIMT_Encode4(4150),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(774),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1289),
     /*   18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(1552),
     /*   22 */ /*TargetOpcode::G_SDIV*//*Label 3*/ GIMT_Encode4(1634), GIMT_Encode4(0),
     /*   30 */ /*TargetOpcode::G_SREM*//*Label 4*/ GIMT_Encode4(1668), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 5*/ GIMT_Encode4(1731),
     /*   50 */ /*TargetOpcode::G_OR*//*Label 6*/ GIMT_Encode4(1802),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 7*/ GIMT_Encode4(1968), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 8*/ GIMT_Encode4(2152), GIMT_Encode4(0),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 9*/ GIMT_Encode4(2317), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 10*/ GIMT_Encode4(2372), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  318 */ /*TargetOpcode::G_BRCOND*//*Label 11*/ GIMT_Encode4(2593), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  350 */ /*TargetOpcode::G_TRUNC*//*Label 12*/ GIMT_Encode4(3087), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 13*/ GIMT_Encode4(3114), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  382 */ /*TargetOpcode::G_SEXT*//*Label 14*/ GIMT_Encode4(3174), GIMT_Encode4(0),
     /*  390 */ /*TargetOpcode::G_ZEXT*//*Label 15*/ GIMT_Encode4(3201),
     /*  394 */ /*TargetOpcode::G_SHL*//*Label 16*/ GIMT_Encode4(3228),
     /*  398 */ /*TargetOpcode::G_LSHR*//*Label 17*/ GIMT_Encode4(3299),
     /*  402 */ /*TargetOpcode::G_ASHR*//*Label 18*/ GIMT_Encode4(3370), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 19*/ GIMT_Encode4(3441), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  438 */ /*TargetOpcode::G_SELECT*//*Label 20*/ GIMT_Encode4(3620), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  546 */ /*TargetOpcode::G_FADD*//*Label 21*/ GIMT_Encode4(3940), GIMT_Encode4(0),
     /*  554 */ /*TargetOpcode::G_FMUL*//*Label 22*/ GIMT_Encode4(4100), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 23*/ GIMT_Encode4(4134),
     /*  774 */ // Label 0: @774
     /*  774 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 27*/ GIMT_Encode4(1288),
     /*  785 */ /*GILLT_s32*//*Label 25*/ GIMT_Encode4(793),
     /*  789 */ /*GILLT_s64*//*Label 26*/ GIMT_Encode4(861),
     /*  793 */ // Label 25: @793
     /*  793 */ GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(860),
     /*  798 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  801 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  804 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /*  808 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /*  812 */   GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(843), // Rule ID 21 //
     /*  817 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  821 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  825 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12w),
     /*  829 */     // MIs[1] Operand 1
     /*  829 */     // No operand predicates
     /*  829 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  831 */     // (add:{ *:[i32] } W:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_uimm12w>>:$b)  =>  (ADDWi:{ *:[i32] } W:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /*  831 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDWi),
     /*  834 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  836 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  838 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  841 */     GIR_RootConstrainSelectedInstOperands,
     /*  842 */     // GIR_Coverage, 21,
     /*  842 */     GIR_EraseRootFromParent_Done,
     /*  843 */   // Label 29: @843
     /*  843 */   GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(859), // Rule ID 12 //
     /*  848 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /*  852 */     // (add:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)  =>  (ADDW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
     /*  852 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ADDW),
     /*  857 */     GIR_RootConstrainSelectedInstOperands,
     /*  858 */     // GIR_Coverage, 12,
     /*  858 */     GIR_Done,
     /*  859 */   // Label 30: @859
     /*  859 */   GIM_Reject,
     /*  860 */ // Label 28: @860
     /*  860 */ GIM_Reject,
     /*  861 */ // Label 26: @861
     /*  861 */ GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1287),
     /*  866 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  869 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  872 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /*  876 */   GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(938), // Rule ID 62 //
     /*  881 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  885 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  889 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  893 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  897 */     GIM_CheckHasOneUse, /*MI*/1,
     /*  899 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /*  904 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  908 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  912 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /*  916 */     // MIs[2] Operand 1
     /*  916 */     // No operand predicates
     /*  916 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /*  920 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  922 */     // (add:{ *:[i64] } (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>, X:{ *:[i64] }:$a)  =>  (ADDXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /*  922 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXlsl),
     /*  925 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  927 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  929 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  933 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /*  936 */     GIR_RootConstrainSelectedInstOperands,
     /*  937 */     // GIR_Coverage, 62,
     /*  937 */     GIR_EraseRootFromParent_Done,
     /*  938 */   // Label 32: @938
     /*  938 */   GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1000), // Rule ID 22 //
     /*  943 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /*  947 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  951 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  955 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  959 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  963 */     GIM_CheckHasOneUse, /*MI*/1,
     /*  965 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /*  970 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  974 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  978 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /*  982 */     // MIs[2] Operand 1
     /*  982 */     // No operand predicates
     /*  982 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  984 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>)  =>  (ADDXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /*  984 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXlsl),
     /*  987 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  989 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  991 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  995 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /*  998 */     GIR_RootConstrainSelectedInstOperands,
     /*  999 */     // GIR_Coverage, 22,
     /*  999 */     GIR_EraseRootFromParent_Done,
     /* 1000 */   // Label 33: @1000
     /* 1000 */   GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1056), // Rule ID 26 //
     /* 1005 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1009 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1013 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1017 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1021 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1023 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1028 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1033 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1037 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1039 */     // (add:{ *:[i64] } (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>, X:{ *:[i64] }:$c)  =>  (MADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
     /* 1039 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MADDX),
     /* 1042 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1044 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1048 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1052 */     GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 1054 */     GIR_RootConstrainSelectedInstOperands,
     /* 1055 */     // GIR_Coverage, 26,
     /* 1055 */     GIR_EraseRootFromParent_Done,
     /* 1056 */   // Label 34: @1056
     /* 1056 */   GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1112), // Rule ID 65 //
     /* 1061 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1065 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1069 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1073 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1077 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1081 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1083 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1088 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1093 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1095 */     // (add:{ *:[i64] } X:{ *:[i64] }:$c, (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>)  =>  (MADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
     /* 1095 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MADDX),
     /* 1098 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1100 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1104 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1108 */     GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 1110 */     GIR_RootConstrainSelectedInstOperands,
     /* 1111 */     // GIR_Coverage, 65,
     /* 1111 */     GIR_EraseRootFromParent_Done,
     /* 1112 */   // Label 35: @1112
     /* 1112 */   GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1147), // Rule ID 15 //
     /* 1117 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1121 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1125 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1129 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 1133 */     // MIs[1] Operand 1
     /* 1133 */     // No operand predicates
     /* 1133 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1135 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b)  =>  (ADDXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1135 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXi),
     /* 1138 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1140 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1142 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1145 */     GIR_RootConstrainSelectedInstOperands,
     /* 1146 */     // GIR_Coverage, 15,
     /* 1146 */     GIR_EraseRootFromParent_Done,
     /* 1147 */   // Label 36: @1147
     /* 1147 */   GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1184), // Rule ID 47 //
     /* 1152 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1156 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1160 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1164 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_neg_imm12),
     /* 1168 */     // MIs[1] Operand 1
     /* 1168 */     // No operand predicates
     /* 1168 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1170 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_neg_imm12>>:$b)  =>  (SUBXi:{ *:[i64] } X:{ *:[i64] }:$a, (negate:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /* 1170 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::SUBXi),
     /* 1173 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1175 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1177 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negate), // b
     /* 1182 */     GIR_RootConstrainSelectedInstOperands,
     /* 1183 */     // GIR_Coverage, 47,
     /* 1183 */     GIR_EraseRootFromParent_Done,
     /* 1184 */   // Label 37: @1184
     /* 1184 */   GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1225), // Rule ID 66 //
     /* 1189 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1193 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT),
     /* 1197 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1201 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1206 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1210 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1212 */     // (add:{ *:[i64] } (sext:{ *:[i64] } W:{ *:[i32] }:$b), X:{ *:[i64] }:$a)  =>  (ADDXsxtw:{ *:[i64] } X:{ *:[i64] }:$a, W:{ *:[i32] }:$b)
     /* 1212 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXsxtw),
     /* 1215 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1217 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1219 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1223 */     GIR_RootConstrainSelectedInstOperands,
     /* 1224 */     // GIR_Coverage, 66,
     /* 1224 */     GIR_EraseRootFromParent_Done,
     /* 1225 */   // Label 38: @1225
     /* 1225 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1266), // Rule ID 33 //
     /* 1230 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1234 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1238 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT),
     /* 1242 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1246 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1251 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1253 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (sext:{ *:[i64] } W:{ *:[i32] }:$b))  =>  (ADDXsxtw:{ *:[i64] } X:{ *:[i64] }:$a, W:{ *:[i32] }:$b)
     /* 1253 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXsxtw),
     /* 1256 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1258 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1260 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1264 */     GIR_RootConstrainSelectedInstOperands,
     /* 1265 */     // GIR_Coverage, 33,
     /* 1265 */     GIR_EraseRootFromParent_Done,
     /* 1266 */   // Label 39: @1266
     /* 1266 */   GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1286), // Rule ID 2 //
     /* 1271 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1275 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1279 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1279 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ADDX),
     /* 1284 */     GIR_RootConstrainSelectedInstOperands,
     /* 1285 */     // GIR_Coverage, 2,
     /* 1285 */     GIR_Done,
     /* 1286 */   // Label 40: @1286
     /* 1286 */   GIM_Reject,
     /* 1287 */ // Label 31: @1287
     /* 1287 */ GIM_Reject,
     /* 1288 */ // Label 27: @1288
     /* 1288 */ GIM_Reject,
     /* 1289 */ // Label 1: @1289
     /* 1289 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 43*/ GIMT_Encode4(1551),
     /* 1300 */ /*GILLT_s32*//*Label 41*/ GIMT_Encode4(1308),
     /* 1304 */ /*GILLT_s64*//*Label 42*/ GIMT_Encode4(1339),
     /* 1308 */ // Label 41: @1308
     /* 1308 */ GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1338), // Rule ID 13 //
     /* 1313 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1316 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1319 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1323 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1327 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1331 */   // (sub:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)  =>  (SUBW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
     /* 1331 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SUBW),
     /* 1336 */   GIR_RootConstrainSelectedInstOperands,
     /* 1337 */   // GIR_Coverage, 13,
     /* 1337 */   GIR_Done,
     /* 1338 */ // Label 44: @1338
     /* 1338 */ GIM_Reject,
     /* 1339 */ // Label 42: @1339
     /* 1339 */ GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1550),
     /* 1344 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1347 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1350 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1354 */   GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1416), // Rule ID 23 //
     /* 1359 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1363 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1367 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1371 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1375 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1379 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1381 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1386 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1390 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1394 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 1398 */     // MIs[2] Operand 1
     /* 1398 */     // No operand predicates
     /* 1398 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1400 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>)  =>  (SUBXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 1400 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::SUBXlsl),
     /* 1403 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1405 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1407 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1411 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 1414 */     GIR_RootConstrainSelectedInstOperands,
     /* 1415 */     // GIR_Coverage, 23,
     /* 1415 */     GIR_EraseRootFromParent_Done,
     /* 1416 */   // Label 46: @1416
     /* 1416 */   GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1438), // Rule ID 28 //
     /* 1421 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/1, 0,
     /* 1425 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1429 */     // (sub:{ *:[i64] } 0:{ *:[i64] }, X:{ *:[i64] }:$a)  =>  (NEGX:{ *:[i64] } X:{ *:[i64] }:$a)
     /* 1429 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::NEGX),
     /* 1432 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1434 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1436 */     GIR_RootConstrainSelectedInstOperands,
     /* 1437 */     // GIR_Coverage, 28,
     /* 1437 */     GIR_EraseRootFromParent_Done,
     /* 1438 */   // Label 47: @1438
     /* 1438 */   GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1494), // Rule ID 27 //
     /* 1443 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1447 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1451 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1455 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1459 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1463 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1465 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1470 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1475 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1477 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$c, (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>)  =>  (MSUBX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
     /* 1477 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MSUBX),
     /* 1480 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1482 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1486 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1490 */     GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 1492 */     GIR_RootConstrainSelectedInstOperands,
     /* 1493 */     // GIR_Coverage, 27,
     /* 1493 */     GIR_EraseRootFromParent_Done,
     /* 1494 */   // Label 48: @1494
     /* 1494 */   GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1529), // Rule ID 16 //
     /* 1499 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1503 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1507 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1511 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 1515 */     // MIs[1] Operand 1
     /* 1515 */     // No operand predicates
     /* 1515 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1517 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b)  =>  (SUBXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1517 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::SUBXi),
     /* 1520 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1522 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1524 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1527 */     GIR_RootConstrainSelectedInstOperands,
     /* 1528 */     // GIR_Coverage, 16,
     /* 1528 */     GIR_EraseRootFromParent_Done,
     /* 1529 */   // Label 49: @1529
     /* 1529 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1549), // Rule ID 3 //
     /* 1534 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1538 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1542 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (SUBX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1542 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SUBX),
     /* 1547 */     GIR_RootConstrainSelectedInstOperands,
     /* 1548 */     // GIR_Coverage, 3,
     /* 1548 */     GIR_Done,
     /* 1549 */   // Label 50: @1549
     /* 1549 */   GIM_Reject,
     /* 1550 */ // Label 45: @1550
     /* 1550 */ GIM_Reject,
     /* 1551 */ // Label 43: @1551
     /* 1551 */ GIM_Reject,
     /* 1552 */ // Label 2: @1552
     /* 1552 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 53*/ GIMT_Encode4(1633),
     /* 1563 */ /*GILLT_s32*//*Label 51*/ GIMT_Encode4(1571),
     /* 1567 */ /*GILLT_s64*//*Label 52*/ GIMT_Encode4(1602),
     /* 1571 */ // Label 51: @1571
     /* 1571 */ GIM_Try, /*On fail goto*//*Label 54*/ GIMT_Encode4(1601), // Rule ID 14 //
     /* 1576 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1579 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1582 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1586 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1590 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1594 */   // (mul:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)  =>  (MULW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
     /* 1594 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::MULW),
     /* 1599 */   GIR_RootConstrainSelectedInstOperands,
     /* 1600 */   // GIR_Coverage, 14,
     /* 1600 */   GIR_Done,
     /* 1601 */ // Label 54: @1601
     /* 1601 */ GIM_Reject,
     /* 1602 */ // Label 52: @1602
     /* 1602 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1632), // Rule ID 4 //
     /* 1607 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1610 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1613 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1617 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1621 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1625 */   // (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (MULX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1625 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::MULX),
     /* 1630 */   GIR_RootConstrainSelectedInstOperands,
     /* 1631 */   // GIR_Coverage, 4,
     /* 1631 */   GIR_Done,
     /* 1632 */ // Label 55: @1632
     /* 1632 */ GIM_Reject,
     /* 1633 */ // Label 53: @1633
     /* 1633 */ GIM_Reject,
     /* 1634 */ // Label 3: @1634
     /* 1634 */ GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1667), // Rule ID 5 //
     /* 1639 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1642 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1645 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1648 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1652 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1656 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1660 */   // (sdiv:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (SDIVX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1660 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SDIVX),
     /* 1665 */   GIR_RootConstrainSelectedInstOperands,
     /* 1666 */   // GIR_Coverage, 5,
     /* 1666 */   GIR_Done,
     /* 1667 */ // Label 56: @1667
     /* 1667 */ GIM_Reject,
     /* 1668 */ // Label 4: @1668
     /* 1668 */ GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1730), // Rule ID 48 //
     /* 1673 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1676 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1679 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1682 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1686 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1690 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1694 */   // (srem:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (MSUBX:{ *:[i64] } (SDIVX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), X:{ *:[i64] }:$b, X:{ *:[i64] }:$a)
     /* 1694 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1697 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::SDIVX),
     /* 1701 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1706 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 1710 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 1714 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1716 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MSUBX),
     /* 1719 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1721 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1724 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1726 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1728 */   GIR_RootConstrainSelectedInstOperands,
     /* 1729 */   // GIR_Coverage, 48,
     /* 1729 */   GIR_EraseRootFromParent_Done,
     /* 1730 */ // Label 57: @1730
     /* 1730 */ GIM_Reject,
     /* 1731 */ // Label 5: @1731
     /* 1731 */ GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(1801),
     /* 1736 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1739 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1742 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1745 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1749 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1753 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1784), // Rule ID 17 //
     /* 1758 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1762 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1766 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask_imm),
     /* 1770 */     // MIs[1] Operand 1
     /* 1770 */     // No operand predicates
     /* 1770 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1772 */     // (and:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_mask_imm>>:$b)  =>  (ANDXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1772 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ANDXi),
     /* 1775 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1777 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1779 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1782 */     GIR_RootConstrainSelectedInstOperands,
     /* 1783 */     // GIR_Coverage, 17,
     /* 1783 */     GIR_EraseRootFromParent_Done,
     /* 1784 */   // Label 59: @1784
     /* 1784 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1800), // Rule ID 6 //
     /* 1789 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1793 */     // (and:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ANDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1793 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ANDX),
     /* 1798 */     GIR_RootConstrainSelectedInstOperands,
     /* 1799 */     // GIR_Coverage, 6,
     /* 1799 */     GIR_Done,
     /* 1800 */   // Label 60: @1800
     /* 1800 */   GIM_Reject,
     /* 1801 */ // Label 58: @1801
     /* 1801 */ GIM_Reject,
     /* 1802 */ // Label 6: @1802
     /* 1802 */ GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(1967),
     /* 1807 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1810 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1813 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1816 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1820 */   GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(1882), // Rule ID 63 //
     /* 1825 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1829 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1833 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1837 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1841 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1843 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1848 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1852 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1856 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 1860 */     // MIs[2] Operand 1
     /* 1860 */     // No operand predicates
     /* 1860 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1864 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1866 */     // (or:{ *:[i64] } (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>, X:{ *:[i64] }:$a)  =>  (ORRXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 1866 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ORRXlsl),
     /* 1869 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1871 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1873 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1877 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 1880 */     GIR_RootConstrainSelectedInstOperands,
     /* 1881 */     // GIR_Coverage, 63,
     /* 1881 */     GIR_EraseRootFromParent_Done,
     /* 1882 */   // Label 62: @1882
     /* 1882 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(1966),
     /* 1887 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1891 */     GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(1949), // Rule ID 24 //
     /* 1896 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1900 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1904 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1908 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1912 */       GIM_CheckHasOneUse, /*MI*/1,
     /* 1914 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1919 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1923 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1927 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 1931 */       // MIs[2] Operand 1
     /* 1931 */       // No operand predicates
     /* 1931 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1933 */       // (or:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>)  =>  (ORRXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 1933 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ORRXlsl),
     /* 1936 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1938 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1940 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1944 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 1947 */       GIR_RootConstrainSelectedInstOperands,
     /* 1948 */       // GIR_Coverage, 24,
     /* 1948 */       GIR_EraseRootFromParent_Done,
     /* 1949 */     // Label 64: @1949
     /* 1949 */     GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(1965), // Rule ID 7 //
     /* 1954 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1958 */       // (or:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ORRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1958 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ORRX),
     /* 1963 */       GIR_RootConstrainSelectedInstOperands,
     /* 1964 */       // GIR_Coverage, 7,
     /* 1964 */       GIR_Done,
     /* 1965 */     // Label 65: @1965
     /* 1965 */     GIM_Reject,
     /* 1966 */   // Label 63: @1966
     /* 1966 */   GIM_Reject,
     /* 1967 */ // Label 61: @1967
     /* 1967 */ GIM_Reject,
     /* 1968 */ // Label 7: @1968
     /* 1968 */ GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(2151),
     /* 1973 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1976 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1979 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1982 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1986 */   GIM_Try, /*On fail goto*//*Label 67*/ GIMT_Encode4(2048), // Rule ID 64 //
     /* 1991 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1995 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LSHR),
     /* 1999 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2003 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2007 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 2009 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2014 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2018 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2022 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 2026 */     // MIs[2] Operand 1
     /* 2026 */     // No operand predicates
     /* 2026 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2030 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2032 */     // (xor:{ *:[i64] } (srl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_srl1>>, X:{ *:[i64] }:$a)  =>  (EORXlsr:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 2032 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::EORXlsr),
     /* 2035 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2037 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2039 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2043 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 2046 */     GIR_RootConstrainSelectedInstOperands,
     /* 2047 */     // GIR_Coverage, 64,
     /* 2047 */     GIR_EraseRootFromParent_Done,
     /* 2048 */   // Label 67: @2048
     /* 2048 */   GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(2150),
     /* 2053 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2057 */     GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(2115), // Rule ID 25 //
     /* 2062 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2066 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LSHR),
     /* 2070 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2074 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2078 */       GIM_CheckHasOneUse, /*MI*/1,
     /* 2080 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2085 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2089 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2093 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 2097 */       // MIs[2] Operand 1
     /* 2097 */       // No operand predicates
     /* 2097 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2099 */       // (xor:{ *:[i64] } X:{ *:[i64] }:$a, (srl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_srl1>>)  =>  (EORXlsr:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 2099 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::EORXlsr),
     /* 2102 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2104 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2106 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2110 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 2113 */       GIR_RootConstrainSelectedInstOperands,
     /* 2114 */       // GIR_Coverage, 25,
     /* 2114 */       GIR_EraseRootFromParent_Done,
     /* 2115 */     // Label 69: @2115
     /* 2115 */     GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2133), // Rule ID 29 //
     /* 2120 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /* 2124 */       // (xor:{ *:[i64] } X:{ *:[i64] }:$a, -1:{ *:[i64] })  =>  (MVNX:{ *:[i64] } X:{ *:[i64] }:$a)
     /* 2124 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MVNX),
     /* 2127 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2129 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2131 */       GIR_RootConstrainSelectedInstOperands,
     /* 2132 */       // GIR_Coverage, 29,
     /* 2132 */       GIR_EraseRootFromParent_Done,
     /* 2133 */     // Label 70: @2133
     /* 2133 */     GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2149), // Rule ID 8 //
     /* 2138 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2142 */       // (xor:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (EORX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 2142 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::EORX),
     /* 2147 */       GIR_RootConstrainSelectedInstOperands,
     /* 2148 */       // GIR_Coverage, 8,
     /* 2148 */       GIR_Done,
     /* 2149 */     // Label 71: @2149
     /* 2149 */     GIM_Reject,
     /* 2150 */   // Label 68: @2150
     /* 2150 */   GIM_Reject,
     /* 2151 */ // Label 66: @2151
     /* 2151 */ GIM_Reject,
     /* 2152 */ // Label 8: @2152
     /* 2152 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 74*/ GIMT_Encode4(2316),
     /* 2163 */ /*GILLT_s32*//*Label 72*/ GIMT_Encode4(2171),
     /* 2167 */ /*GILLT_s64*//*Label 73*/ GIMT_Encode4(2220),
     /* 2171 */ // Label 72: @2171
     /* 2171 */ GIM_Try, /*On fail goto*//*Label 75*/ GIMT_Encode4(2219), // Rule ID 35 //
     /* 2176 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2179 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2183 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 2187 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2191 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2198 */   // (ld:{ *:[i32] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRW:{ *:[i32] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2198 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRW),
     /* 2201 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2203 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2208 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2213 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2217 */   GIR_RootConstrainSelectedInstOperands,
     /* 2218 */   // GIR_Coverage, 35,
     /* 2218 */   GIR_EraseRootFromParent_Done,
     /* 2219 */ // Label 75: @2219
     /* 2219 */ GIM_Reject,
     /* 2220 */ // Label 73: @2220
     /* 2220 */ GIM_Try, /*On fail goto*//*Label 76*/ GIMT_Encode4(2315),
     /* 2225 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2228 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2232 */   GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(2273), // Rule ID 34 //
     /* 2237 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2241 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2245 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2252 */     // (ld:{ *:[i64] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRX:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2252 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRX),
     /* 2255 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2257 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2262 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2267 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2271 */     GIR_RootConstrainSelectedInstOperands,
     /* 2272 */     // GIR_Coverage, 34,
     /* 2272 */     GIR_EraseRootFromParent_Done,
     /* 2273 */   // Label 77: @2273
     /* 2273 */   GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2314), // Rule ID 36 //
     /* 2278 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 2282 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2286 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2293 */     // (ld:{ *:[f64] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRD:{ *:[f64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2293 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRD),
     /* 2296 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2298 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2303 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2308 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2312 */     GIR_RootConstrainSelectedInstOperands,
     /* 2313 */     // GIR_Coverage, 36,
     /* 2313 */     GIR_EraseRootFromParent_Done,
     /* 2314 */   // Label 78: @2314
     /* 2314 */   GIM_Reject,
     /* 2315 */ // Label 76: @2315
     /* 2315 */ GIM_Reject,
     /* 2316 */ // Label 74: @2316
     /* 2316 */ GIM_Reject,
     /* 2317 */ // Label 9: @2317
     /* 2317 */ GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(2371), // Rule ID 37 //
     /* 2322 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2325 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2328 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2335 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2339 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2343 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2350 */   // (ld:{ *:[i64] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2350 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRB),
     /* 2353 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2355 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2360 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2365 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2369 */   GIR_RootConstrainSelectedInstOperands,
     /* 2370 */   // GIR_Coverage, 37,
     /* 2370 */   GIR_EraseRootFromParent_Done,
     /* 2371 */ // Label 79: @2371
     /* 2371 */ GIM_Reject,
     /* 2372 */ // Label 10: @2372
     /* 2372 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 82*/ GIMT_Encode4(2592),
     /* 2383 */ /*GILLT_s32*//*Label 80*/ GIMT_Encode4(2391),
     /* 2387 */ /*GILLT_s64*//*Label 81*/ GIMT_Encode4(2440),
     /* 2391 */ // Label 80: @2391
     /* 2391 */ GIM_Try, /*On fail goto*//*Label 83*/ GIMT_Encode4(2439), // Rule ID 39 //
     /* 2396 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2399 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2403 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 2407 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2411 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2418 */   // (st W:{ *:[i32] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRW W:{ *:[i32] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2418 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRW),
     /* 2421 */   GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 2423 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2428 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2433 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2437 */   GIR_RootConstrainSelectedInstOperands,
     /* 2438 */   // GIR_Coverage, 39,
     /* 2438 */   GIR_EraseRootFromParent_Done,
     /* 2439 */ // Label 83: @2439
     /* 2439 */ GIM_Reject,
     /* 2440 */ // Label 81: @2440
     /* 2440 */ GIM_Try, /*On fail goto*//*Label 84*/ GIMT_Encode4(2591),
     /* 2445 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2448 */   GIM_Try, /*On fail goto*//*Label 85*/ GIMT_Encode4(2493), // Rule ID 38 //
     /* 2453 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2457 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2461 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2465 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2472 */     // (st X:{ *:[i64] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRX X:{ *:[i64] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2472 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRX),
     /* 2475 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 2477 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2482 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2487 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2491 */     GIR_RootConstrainSelectedInstOperands,
     /* 2492 */     // GIR_Coverage, 38,
     /* 2492 */     GIR_EraseRootFromParent_Done,
     /* 2493 */   // Label 85: @2493
     /* 2493 */   GIM_Try, /*On fail goto*//*Label 86*/ GIMT_Encode4(2538), // Rule ID 40 //
     /* 2498 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2502 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 2506 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2510 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2517 */     // (st D:{ *:[f64] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRD D:{ *:[f64] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2517 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRD),
     /* 2520 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 2522 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2527 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2532 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2536 */     GIR_RootConstrainSelectedInstOperands,
     /* 2537 */     // GIR_Coverage, 40,
     /* 2537 */     GIR_EraseRootFromParent_Done,
     /* 2538 */   // Label 86: @2538
     /* 2538 */   GIM_Try, /*On fail goto*//*Label 87*/ GIMT_Encode4(2590), // Rule ID 41 //
     /* 2543 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2547 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2554 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2558 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2562 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /* 2569 */     // (st X:{ *:[i64] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB X:{ *:[i64] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
     /* 2569 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRB),
     /* 2572 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 2574 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2579 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // off
     /* 2584 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2588 */     GIR_RootConstrainSelectedInstOperands,
     /* 2589 */     // GIR_Coverage, 41,
     /* 2589 */     GIR_EraseRootFromParent_Done,
     /* 2590 */   // Label 87: @2590
     /* 2590 */   GIM_Reject,
     /* 2591 */ // Label 84: @2591
     /* 2591 */ GIM_Reject,
     /* 2592 */ // Label 82: @2592
     /* 2592 */ GIM_Reject,
     /* 2593 */ // Label 11: @2593
     /* 2593 */ GIM_Try, /*On fail goto*//*Label 88*/ GIMT_Encode4(3086),
     /* 2598 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2601 */   GIM_Try, /*On fail goto*//*Label 89*/ GIMT_Encode4(3066),
     /* 2606 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 2609 */     GIM_Try, /*On fail goto*//*Label 90*/ GIMT_Encode4(2688), // Rule ID 51 //
     /* 2614 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2618 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2622 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2626 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2630 */       // MIs[1] Operand 1
     /* 2630 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 2635 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2640 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 2644 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2648 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 2652 */       // MIs[2] Operand 1
     /* 2652 */       // No operand predicates
     /* 2652 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2654 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 0:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 2654 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2657 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPXi),
     /* 2661 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2666 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2670 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 2673 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2675 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 2678 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2681 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2684 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 2686 */       GIR_RootConstrainSelectedInstOperands,
     /* 2687 */       // GIR_Coverage, 51,
     /* 2687 */       GIR_EraseRootFromParent_Done,
     /* 2688 */     // Label 90: @2688
     /* 2688 */     GIM_Try, /*On fail goto*//*Label 91*/ GIMT_Encode4(2767), // Rule ID 55 //
     /* 2693 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2697 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2701 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2705 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2709 */       // MIs[1] Operand 1
     /* 2709 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 2714 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2719 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 2723 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2727 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 2731 */       // MIs[2] Operand 1
     /* 2731 */       // No operand predicates
     /* 2731 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2733 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 1:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 2733 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2736 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPXi),
     /* 2740 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2745 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2749 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 2752 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2754 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 2757 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2760 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 2763 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 2765 */       GIR_RootConstrainSelectedInstOperands,
     /* 2766 */       // GIR_Coverage, 55,
     /* 2766 */       GIR_EraseRootFromParent_Done,
     /* 2767 */     // Label 91: @2767
     /* 2767 */     GIM_Try, /*On fail goto*//*Label 92*/ GIMT_Encode4(2846), // Rule ID 59 //
     /* 2772 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2776 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2780 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2784 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2788 */       // MIs[1] Operand 1
     /* 2788 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 2793 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2798 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 2802 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2806 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 2810 */       // MIs[2] Operand 1
     /* 2810 */       // No operand predicates
     /* 2810 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2812 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 11:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 2812 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2815 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPXi),
     /* 2819 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2824 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2828 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 2831 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2833 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 2836 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2839 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 2842 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 2844 */       GIR_RootConstrainSelectedInstOperands,
     /* 2845 */       // GIR_Coverage, 59,
     /* 2845 */       GIR_EraseRootFromParent_Done,
     /* 2846 */     // Label 92: @2846
     /* 2846 */     GIM_Try, /*On fail goto*//*Label 93*/ GIMT_Encode4(2919), // Rule ID 50 //
     /* 2851 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2855 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2859 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2863 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2867 */       // MIs[1] Operand 1
     /* 2867 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 2872 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2877 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2882 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2884 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 2884 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2887 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 2891 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2896 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2900 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 2904 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2906 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 2909 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2912 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2915 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 2917 */       GIR_RootConstrainSelectedInstOperands,
     /* 2918 */       // GIR_Coverage, 50,
     /* 2918 */       GIR_EraseRootFromParent_Done,
     /* 2919 */     // Label 93: @2919
     /* 2919 */     GIM_Try, /*On fail goto*//*Label 94*/ GIMT_Encode4(2992), // Rule ID 54 //
     /* 2924 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2928 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2932 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2936 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2940 */       // MIs[1] Operand 1
     /* 2940 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 2945 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2950 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2955 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2957 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 2957 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2960 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 2964 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2969 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2973 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 2977 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2979 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 2982 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2985 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 2988 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 2990 */       GIR_RootConstrainSelectedInstOperands,
     /* 2991 */       // GIR_Coverage, 54,
     /* 2991 */       GIR_EraseRootFromParent_Done,
     /* 2992 */     // Label 94: @2992
     /* 2992 */     GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(3065), // Rule ID 58 //
     /* 2997 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3001 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3005 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3009 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3013 */       // MIs[1] Operand 1
     /* 3013 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 3018 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3023 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3028 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3030 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3030 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3033 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3037 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3042 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3046 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3050 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3052 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3055 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3058 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 3061 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3063 */       GIR_RootConstrainSelectedInstOperands,
     /* 3064 */       // GIR_Coverage, 58,
     /* 3064 */       GIR_EraseRootFromParent_Done,
     /* 3065 */     // Label 95: @3065
     /* 3065 */     GIM_Reject,
     /* 3066 */   // Label 89: @3066
     /* 3066 */   GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(3085), // Rule ID 42 //
     /* 3071 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3075 */     // MIs[0] t
     /* 3075 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 3078 */     // (brcond W:{ *:[i32] }:$a, (bb:{ *:[Other] }):$t)  =>  (CBNZW W:{ *:[i32] }:$a, (bb:{ *:[Other] }):$t)
     /* 3078 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::CBNZW),
     /* 3083 */     GIR_RootConstrainSelectedInstOperands,
     /* 3084 */     // GIR_Coverage, 42,
     /* 3084 */     GIR_Done,
     /* 3085 */   // Label 96: @3085
     /* 3085 */   GIM_Reject,
     /* 3086 */ // Label 88: @3086
     /* 3086 */ GIM_Reject,
     /* 3087 */ // Label 12: @3087
     /* 3087 */ GIM_Try, /*On fail goto*//*Label 97*/ GIMT_Encode4(3113), // Rule ID 32 //
     /* 3092 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 3095 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3098 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3102 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3106 */   // (trunc:{ *:[i32] } X:{ *:[i64] }:$a)  =>  (TRUNC:{ *:[i32] } X:{ *:[i64] }:$a)
     /* 3106 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::TRUNC),
     /* 3111 */   GIR_RootConstrainSelectedInstOperands,
     /* 3112 */   // GIR_Coverage, 32,
     /* 3112 */   GIR_Done,
     /* 3113 */ // Label 97: @3113
     /* 3113 */ GIM_Reject,
     /* 3114 */ // Label 13: @3114
     /* 3114 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 100*/ GIMT_Encode4(3173),
     /* 3125 */ /*GILLT_s32*//*Label 98*/ GIMT_Encode4(3133),
     /* 3129 */ /*GILLT_s64*//*Label 99*/ GIMT_Encode4(3153),
     /* 3133 */ // Label 98: @3133
     /* 3133 */ GIM_Try, /*On fail goto*//*Label 101*/ GIMT_Encode4(3152), // Rule ID 1 //
     /* 3138 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3142 */   // MIs[0] Operand 1
     /* 3142 */   // No operand predicates
     /* 3142 */   // (imm:{ *:[i32] }):$v  =>  (MOVW:{ *:[i32] } (imm:{ *:[i32] }):$v)
     /* 3142 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MOVW),
     /* 3145 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3147 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // v
     /* 3150 */   GIR_RootConstrainSelectedInstOperands,
     /* 3151 */   // GIR_Coverage, 1,
     /* 3151 */   GIR_EraseRootFromParent_Done,
     /* 3152 */ // Label 101: @3152
     /* 3152 */ GIM_Reject,
     /* 3153 */ // Label 99: @3153
     /* 3153 */ GIM_Try, /*On fail goto*//*Label 102*/ GIMT_Encode4(3172), // Rule ID 0 //
     /* 3158 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3162 */   // MIs[0] Operand 1
     /* 3162 */   // No operand predicates
     /* 3162 */   // (imm:{ *:[i64] }):$v  =>  (MOVX:{ *:[i64] } (imm:{ *:[i64] }):$v)
     /* 3162 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MOVX),
     /* 3165 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3167 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // v
     /* 3170 */   GIR_RootConstrainSelectedInstOperands,
     /* 3171 */   // GIR_Coverage, 0,
     /* 3171 */   GIR_EraseRootFromParent_Done,
     /* 3172 */ // Label 102: @3172
     /* 3172 */ GIM_Reject,
     /* 3173 */ // Label 100: @3173
     /* 3173 */ GIM_Reject,
     /* 3174 */ // Label 14: @3174
     /* 3174 */ GIM_Try, /*On fail goto*//*Label 103*/ GIMT_Encode4(3200), // Rule ID 30 //
     /* 3179 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3182 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3185 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3189 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3193 */   // (sext:{ *:[i64] } W:{ *:[i32] }:$a)  =>  (SXTW:{ *:[i64] } W:{ *:[i32] }:$a)
     /* 3193 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SXTW),
     /* 3198 */   GIR_RootConstrainSelectedInstOperands,
     /* 3199 */   // GIR_Coverage, 30,
     /* 3199 */   GIR_Done,
     /* 3200 */ // Label 103: @3200
     /* 3200 */ GIM_Reject,
     /* 3201 */ // Label 15: @3201
     /* 3201 */ GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(3227), // Rule ID 31 //
     /* 3206 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3209 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3212 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3216 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3220 */   // (zext:{ *:[i64] } W:{ *:[i32] }:$a)  =>  (UXTW:{ *:[i64] } W:{ *:[i32] }:$a)
     /* 3220 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::UXTW),
     /* 3225 */   GIR_RootConstrainSelectedInstOperands,
     /* 3226 */   // GIR_Coverage, 31,
     /* 3226 */   GIR_Done,
     /* 3227 */ // Label 104: @3227
     /* 3227 */ GIM_Reject,
     /* 3228 */ // Label 16: @3228
     /* 3228 */ GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(3298),
     /* 3233 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3236 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3239 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3242 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3246 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3250 */   GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(3281), // Rule ID 18 //
     /* 3255 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 3259 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3263 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 3267 */     // MIs[1] Operand 1
     /* 3267 */     // No operand predicates
     /* 3267 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3269 */     // (shl:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b)  =>  (LSLXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 3269 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LSLXi),
     /* 3272 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3274 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 3276 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 3279 */     GIR_RootConstrainSelectedInstOperands,
     /* 3280 */     // GIR_Coverage, 18,
     /* 3280 */     GIR_EraseRootFromParent_Done,
     /* 3281 */   // Label 106: @3281
     /* 3281 */   GIM_Try, /*On fail goto*//*Label 107*/ GIMT_Encode4(3297), // Rule ID 9 //
     /* 3286 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3290 */     // (shl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (LSLX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 3290 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::LSLX),
     /* 3295 */     GIR_RootConstrainSelectedInstOperands,
     /* 3296 */     // GIR_Coverage, 9,
     /* 3296 */     GIR_Done,
     /* 3297 */   // Label 107: @3297
     /* 3297 */   GIM_Reject,
     /* 3298 */ // Label 105: @3298
     /* 3298 */ GIM_Reject,
     /* 3299 */ // Label 17: @3299
     /* 3299 */ GIM_Try, /*On fail goto*//*Label 108*/ GIMT_Encode4(3369),
     /* 3304 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3307 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3310 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3313 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3317 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3321 */   GIM_Try, /*On fail goto*//*Label 109*/ GIMT_Encode4(3352), // Rule ID 19 //
     /* 3326 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 3330 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3334 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 3338 */     // MIs[1] Operand 1
     /* 3338 */     // No operand predicates
     /* 3338 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3340 */     // (srl:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b)  =>  (LSRXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 3340 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LSRXi),
     /* 3343 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3345 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 3347 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 3350 */     GIR_RootConstrainSelectedInstOperands,
     /* 3351 */     // GIR_Coverage, 19,
     /* 3351 */     GIR_EraseRootFromParent_Done,
     /* 3352 */   // Label 109: @3352
     /* 3352 */   GIM_Try, /*On fail goto*//*Label 110*/ GIMT_Encode4(3368), // Rule ID 10 //
     /* 3357 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3361 */     // (srl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (LSRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 3361 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::LSRX),
     /* 3366 */     GIR_RootConstrainSelectedInstOperands,
     /* 3367 */     // GIR_Coverage, 10,
     /* 3367 */     GIR_Done,
     /* 3368 */   // Label 110: @3368
     /* 3368 */   GIM_Reject,
     /* 3369 */ // Label 108: @3369
     /* 3369 */ GIM_Reject,
     /* 3370 */ // Label 18: @3370
     /* 3370 */ GIM_Try, /*On fail goto*//*Label 111*/ GIMT_Encode4(3440),
     /* 3375 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3378 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3381 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3384 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3388 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3392 */   GIM_Try, /*On fail goto*//*Label 112*/ GIMT_Encode4(3423), // Rule ID 20 //
     /* 3397 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 3401 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3405 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 3409 */     // MIs[1] Operand 1
     /* 3409 */     // No operand predicates
     /* 3409 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3411 */     // (sra:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b)  =>  (ASRXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 3411 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ASRXi),
     /* 3414 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3416 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 3418 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 3421 */     GIR_RootConstrainSelectedInstOperands,
     /* 3422 */     // GIR_Coverage, 20,
     /* 3422 */     GIR_EraseRootFromParent_Done,
     /* 3423 */   // Label 112: @3423
     /* 3423 */   GIM_Try, /*On fail goto*//*Label 113*/ GIMT_Encode4(3439), // Rule ID 11 //
     /* 3428 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3432 */     // (sra:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ASRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 3432 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ASRX),
     /* 3437 */     GIR_RootConstrainSelectedInstOperands,
     /* 3438 */     // GIR_Coverage, 11,
     /* 3438 */     GIR_Done,
     /* 3439 */   // Label 113: @3439
     /* 3439 */   GIM_Reject,
     /* 3440 */ // Label 111: @3440
     /* 3440 */ GIM_Reject,
     /* 3441 */ // Label 19: @3441
     /* 3441 */ GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(3619),
     /* 3446 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 3449 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3452 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 3455 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3459 */   GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(3512), // Rule ID 49 //
     /* 3464 */     // MIs[0] Operand 1
     /* 3464 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 3469 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3473 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3477 */     // (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] })  =>  (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] })
     /* 3477 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3480 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3484 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3489 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 3493 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 3497 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3499 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSET),
     /* 3502 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3504 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3507 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3510 */     GIR_RootConstrainSelectedInstOperands,
     /* 3511 */     // GIR_Coverage, 49,
     /* 3511 */     GIR_EraseRootFromParent_Done,
     /* 3512 */   // Label 115: @3512
     /* 3512 */   GIM_Try, /*On fail goto*//*Label 116*/ GIMT_Encode4(3565), // Rule ID 53 //
     /* 3517 */     // MIs[0] Operand 1
     /* 3517 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 3522 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3526 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3530 */     // (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] })  =>  (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] })
     /* 3530 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3533 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3537 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3542 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 3546 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 3550 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3552 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSET),
     /* 3555 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3557 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3560 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 3563 */     GIR_RootConstrainSelectedInstOperands,
     /* 3564 */     // GIR_Coverage, 53,
     /* 3564 */     GIR_EraseRootFromParent_Done,
     /* 3565 */   // Label 116: @3565
     /* 3565 */   GIM_Try, /*On fail goto*//*Label 117*/ GIMT_Encode4(3618), // Rule ID 57 //
     /* 3570 */     // MIs[0] Operand 1
     /* 3570 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 3575 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3579 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3583 */     // (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] })  =>  (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] })
     /* 3583 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3586 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3590 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3595 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 3599 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 3603 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3605 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSET),
     /* 3608 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3610 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3613 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 3616 */     GIR_RootConstrainSelectedInstOperands,
     /* 3617 */     // GIR_Coverage, 57,
     /* 3617 */     GIR_EraseRootFromParent_Done,
     /* 3618 */   // Label 117: @3618
     /* 3618 */   GIM_Reject,
     /* 3619 */ // Label 114: @3619
     /* 3619 */ GIM_Reject,
     /* 3620 */ // Label 20: @3620
     /* 3620 */ GIM_Try, /*On fail goto*//*Label 118*/ GIMT_Encode4(3939),
     /* 3625 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3628 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3631 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3634 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 3637 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3641 */   GIM_Try, /*On fail goto*//*Label 119*/ GIMT_Encode4(3886),
     /* 3646 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3650 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3654 */     GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(3731), // Rule ID 52 //
     /* 3659 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3663 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3667 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3671 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3675 */       // MIs[1] Operand 1
     /* 3675 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 3680 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3685 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3690 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3692 */       // (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] })
     /* 3692 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3695 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3699 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3704 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3708 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3712 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3714 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 3717 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3719 */       GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 3721 */       GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 3723 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3726 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3729 */       GIR_RootConstrainSelectedInstOperands,
     /* 3730 */       // GIR_Coverage, 52,
     /* 3730 */       GIR_EraseRootFromParent_Done,
     /* 3731 */     // Label 120: @3731
     /* 3731 */     GIM_Try, /*On fail goto*//*Label 121*/ GIMT_Encode4(3808), // Rule ID 56 //
     /* 3736 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3740 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3744 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3748 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3752 */       // MIs[1] Operand 1
     /* 3752 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 3757 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3762 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3767 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3769 */       // (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] })
     /* 3769 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3772 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3776 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3781 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3785 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3789 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3791 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 3794 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3796 */       GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 3798 */       GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 3800 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3803 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 3806 */       GIR_RootConstrainSelectedInstOperands,
     /* 3807 */       // GIR_Coverage, 56,
     /* 3807 */       GIR_EraseRootFromParent_Done,
     /* 3808 */     // Label 121: @3808
     /* 3808 */     GIM_Try, /*On fail goto*//*Label 122*/ GIMT_Encode4(3885), // Rule ID 60 //
     /* 3813 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3817 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3821 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3825 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3829 */       // MIs[1] Operand 1
     /* 3829 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 3834 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3839 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3844 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3846 */       // (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] })
     /* 3846 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3849 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3853 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3858 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3862 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3866 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3868 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 3871 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3873 */       GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 3875 */       GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 3877 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3880 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 3883 */       GIR_RootConstrainSelectedInstOperands,
     /* 3884 */       // GIR_Coverage, 60,
     /* 3884 */       GIR_EraseRootFromParent_Done,
     /* 3885 */     // Label 122: @3885
     /* 3885 */     GIM_Reject,
     /* 3886 */   // Label 119: @3886
     /* 3886 */   GIM_Try, /*On fail goto*//*Label 123*/ GIMT_Encode4(3938), // Rule ID 61 //
     /* 3891 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3895 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3899 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3903 */     // (select:{ *:[i64] } W:{ *:[i32] }:$c, X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (TSTW:{ *:[i32] } W:{ *:[i32] }:$c), 1:{ *:[i32] })
     /* 3903 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3906 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::TSTW),
     /* 3910 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3915 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // c
     /* 3919 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3921 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 3924 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3926 */     GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 3928 */     GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 3930 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3933 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 3936 */     GIR_RootConstrainSelectedInstOperands,
     /* 3937 */     // GIR_Coverage, 61,
     /* 3937 */     GIR_EraseRootFromParent_Done,
     /* 3938 */   // Label 123: @3938
     /* 3938 */   GIM_Reject,
     /* 3939 */ // Label 118: @3939
     /* 3939 */ GIM_Reject,
     /* 3940 */ // Label 21: @3940
     /* 3940 */ GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(4099),
     /* 3945 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3948 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3951 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3954 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 3958 */   GIM_Try, /*On fail goto*//*Label 125*/ GIMT_Encode4(4017), // Rule ID 46 //
     /* 3963 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFma),
     /* 3966 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3970 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FMUL),
     /* 3974 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 3978 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3982 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 3984 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 3989 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 3994 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 3998 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4000 */     // (fadd:{ *:[f64] } (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)<<P:Predicate_fmul1>>, D:{ *:[f64] }:$c)  =>  (FMADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b, D:{ *:[f64] }:$c)
     /* 4000 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::FMADD),
     /* 4003 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4005 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4009 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4013 */     GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 4015 */     GIR_RootConstrainSelectedInstOperands,
     /* 4016 */     // GIR_Coverage, 46,
     /* 4016 */     GIR_EraseRootFromParent_Done,
     /* 4017 */   // Label 125: @4017
     /* 4017 */   GIM_Try, /*On fail goto*//*Label 126*/ GIMT_Encode4(4098),
     /* 4022 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4026 */     GIM_Try, /*On fail goto*//*Label 127*/ GIMT_Encode4(4081), // Rule ID 67 //
     /* 4031 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFma),
     /* 4034 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4038 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FMUL),
     /* 4042 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4046 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4050 */       GIM_CheckHasOneUse, /*MI*/1,
     /* 4052 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4057 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4062 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4064 */       // (fadd:{ *:[f64] } D:{ *:[f64] }:$c, (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)<<P:Predicate_fmul1>>)  =>  (FMADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b, D:{ *:[f64] }:$c)
     /* 4064 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::FMADD),
     /* 4067 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4069 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4073 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4077 */       GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 4079 */       GIR_RootConstrainSelectedInstOperands,
     /* 4080 */       // GIR_Coverage, 67,
     /* 4080 */       GIR_EraseRootFromParent_Done,
     /* 4081 */     // Label 127: @4081
     /* 4081 */     GIM_Try, /*On fail goto*//*Label 128*/ GIMT_Encode4(4097), // Rule ID 44 //
     /* 4086 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4090 */       // (fadd:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)  =>  (FADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)
     /* 4090 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::FADD),
     /* 4095 */       GIR_RootConstrainSelectedInstOperands,
     /* 4096 */       // GIR_Coverage, 44,
     /* 4096 */       GIR_Done,
     /* 4097 */     // Label 128: @4097
     /* 4097 */     GIM_Reject,
     /* 4098 */   // Label 126: @4098
     /* 4098 */   GIM_Reject,
     /* 4099 */ // Label 124: @4099
     /* 4099 */ GIM_Reject,
     /* 4100 */ // Label 22: @4100
     /* 4100 */ GIM_Try, /*On fail goto*//*Label 129*/ GIMT_Encode4(4133), // Rule ID 45 //
     /* 4105 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4108 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4111 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4114 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4118 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4122 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4126 */   // (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)  =>  (FMUL:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)
     /* 4126 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::FMUL),
     /* 4131 */   GIR_RootConstrainSelectedInstOperands,
     /* 4132 */   // GIR_Coverage, 45,
     /* 4132 */   GIR_Done,
     /* 4133 */ // Label 129: @4133
     /* 4133 */ GIM_Reject,
     /* 4134 */ // Label 23: @4134
     /* 4134 */ GIM_Try, /*On fail goto*//*Label 130*/ GIMT_Encode4(4149), // Rule ID 43 //
     /* 4139 */   // MIs[0] t
     /* 4139 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 4142 */   // (br (bb:{ *:[Other] }):$t)  =>  (B (bb:{ *:[Other] }):$t)
     /* 4142 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::B),
     /* 4147 */   GIR_RootConstrainSelectedInstOperands,
     /* 4148 */   // GIR_Coverage, 43,
     /* 4148 */   GIR_Done,
     /* 4149 */ // Label 130: @4149
     /* 4149 */ GIM_Reject,
     /* 4150 */ // Label 24: @4150
     /* 4150 */ GIM_Reject,
     /* 4151 */ }; // Size: 4151 bytes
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
computeAvailableModuleFeatures(const A64Subtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const A64Subtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
