// matchjit plain: anonymous_14841 anonymous_14843 anonymous_14844 anonymous_14849 anonymous_14850 anonymous_14855 anonymous_14858 anonymous_14859 anonymous_14864 anonymous_14867 anonymous_14870 anonymous_14872 anonymous_14875 anonymous_14878 anonymous_14882 anonymous_14885 anonymous_14886 anonymous_14891 anonymous_14892
/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the RV64 target                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 7;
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
  Feature_HasZmmulBit = 0,
  Feature_HasMBit = 1,
  Feature_HasABit = 6,
  Feature_HasFBit = 4,
  Feature_HasDBit = 5,
  Feature_HasZbaBit = 2,
  Feature_HasZbbBit = 3,
};

PredicateBitset RV64InstructionSelector::
computeAvailableModuleFeatures(const RV64Subtarget *Subtarget) const {
  PredicateBitset Features{};
  if (zmmul)
    Features.set(Feature_HasZmmulBit);
  if (m)
    Features.set(Feature_HasMBit);
  if (a)
    Features.set(Feature_HasABit);
  if (f)
    Features.set(Feature_HasFBit);
  if (d)
    Features.set(Feature_HasDBit);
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
  GIFBS_HasA,
  GIFBS_HasD,
  GIFBS_HasF,
  GIFBS_HasM,
  GIFBS_HasZba,
  GIFBS_HasZbb,
  GIFBS_HasZmmul,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HasABit, },
  {Feature_HasDBit, },
  {Feature_HasFBit, },
  {Feature_HasMBit, },
  {Feature_HasZbaBit, },
  {Feature_HasZbbBit, },
  {Feature_HasZmmulBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
  GICP_anonymous_14470,
};
// See constructor for table contents

RV64InstructionSelector::ComplexMatcherMemFn
RV64InstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &RV64InstructionSelector::address, // anonymous_14470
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
  GICXXPred_I64_Predicate_long_high_mask,
  GICXXPred_I64_Predicate_long_low_mask,
  GICXXPred_I64_Predicate_negatable12,
  GICXXPred_I64_Predicate_nonzero_uimm5,
  GICXXPred_I64_Predicate_simm12,
  GICXXPred_I64_Predicate_two_simm12,
  GICXXPred_I64_Predicate_uimm5,
  GICXXPred_I64_Predicate_uimm6,
  GICXXPred_I64_Predicate_upper20,
  GICXXPred_I64_Predicate_upper20_and_simm12,
  GICXXPred_I64_Predicate_zero,
};
bool RV64InstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_below_simm12: {
     return isInt<12>(Imm + 1) && Imm != -1; 
  }
  case GICXXPred_I64_Predicate_long_high_mask: {
     return !isInt<32>(Imm) && isMask_64(~Imm); 
  }
  case GICXXPred_I64_Predicate_long_low_mask: {
     return !isInt<32>(Imm) && isMask_64(Imm); 
  }
  case GICXXPred_I64_Predicate_negatable12: {
     return isInt<12>(-Imm); 
  }
  case GICXXPred_I64_Predicate_nonzero_uimm5: {
     return Imm != 0 && isUInt<5>(Imm); 
  }
  case GICXXPred_I64_Predicate_simm12: {
     return isInt<12>(Imm); 
  }
  case GICXXPred_I64_Predicate_two_simm12: {
     return !isInt<12>(Imm) && Imm >= -4096 && Imm <= 4094; 
  }
  case GICXXPred_I64_Predicate_uimm5: {
     return isUInt<5>(Imm); 
  }
  case GICXXPred_I64_Predicate_uimm6: {
     return isUInt<6>(Imm); 
  }
  case GICXXPred_I64_Predicate_upper20: {
     return isShiftedInt<20, 12>(Imm); 
  }
  case GICXXPred_I64_Predicate_upper20_and_simm12: {
     return isInt<32>(Imm) && Imm < 0x7ffff800; 
  }
  case GICXXPred_I64_Predicate_zero: {
     return Imm == 0; 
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
  GICR_high20,
  GICR_leading_zeros,
  GICR_low12,
  GICR_nearest_simm12,
  GICR_negated,
  GICR_past_simm12,
  GICR_plus_one,
  GICR_stack_slot,
  GICR_trailing_zeros,
};
RV64InstructionSelector::CustomRendererFn
RV64InstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &RV64InstructionSelector::from_64,
  &RV64InstructionSelector::high20,
  &RV64InstructionSelector::leading_zeros,
  &RV64InstructionSelector::low12,
  &RV64InstructionSelector::nearest_simm12,
  &RV64InstructionSelector::negated,
  &RV64InstructionSelector::past_simm12,
  &RV64InstructionSelector::plus_one,
  &RV64InstructionSelector::stack_slot,
  &RV64InstructionSelector::trailing_zeros,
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
     /*     0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(336), /*)*//*default:*//*Label 86*/ GIMT_Encode4(23570),
     /*    10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(1134),
     /*    14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(2198),
     /*    18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(2232),
     /*    22 */ /*TargetOpcode::G_SDIV*//*Label 3*/ GIMT_Encode4(2269),
     /*    26 */ /*TargetOpcode::G_UDIV*//*Label 4*/ GIMT_Encode4(2306),
     /*    30 */ /*TargetOpcode::G_SREM*//*Label 5*/ GIMT_Encode4(2343),
     /*    34 */ /*TargetOpcode::G_UREM*//*Label 6*/ GIMT_Encode4(2467), GIMT_Encode4(0), GIMT_Encode4(0),
     /*    46 */ /*TargetOpcode::G_AND*//*Label 7*/ GIMT_Encode4(2504),
     /*    50 */ /*TargetOpcode::G_OR*//*Label 8*/ GIMT_Encode4(2907),
     /*    54 */ /*TargetOpcode::G_XOR*//*Label 9*/ GIMT_Encode4(3084), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*    90 */ /*TargetOpcode::G_FRAME_INDEX*//*Label 10*/ GIMT_Encode4(3316), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   186 */ /*TargetOpcode::G_LOAD*//*Label 11*/ GIMT_Encode4(3345),
     /*   190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 12*/ GIMT_Encode4(4036),
     /*   194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 13*/ GIMT_Encode4(4361), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   210 */ /*TargetOpcode::G_STORE*//*Label 14*/ GIMT_Encode4(4686), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   222 */ /*TargetOpcode::G_ATOMIC_CMPXCHG*//*Label 15*/ GIMT_Encode4(5385),
     /*   226 */ /*TargetOpcode::G_ATOMICRMW_XCHG*//*Label 16*/ GIMT_Encode4(6171),
     /*   230 */ /*TargetOpcode::G_ATOMICRMW_ADD*//*Label 17*/ GIMT_Encode4(6714), GIMT_Encode4(0),
     /*   238 */ /*TargetOpcode::G_ATOMICRMW_AND*//*Label 18*/ GIMT_Encode4(7257), GIMT_Encode4(0),
     /*   246 */ /*TargetOpcode::G_ATOMICRMW_OR*//*Label 19*/ GIMT_Encode4(7800),
     /*   250 */ /*TargetOpcode::G_ATOMICRMW_XOR*//*Label 20*/ GIMT_Encode4(8343),
     /*   254 */ /*TargetOpcode::G_ATOMICRMW_MAX*//*Label 21*/ GIMT_Encode4(8886),
     /*   258 */ /*TargetOpcode::G_ATOMICRMW_MIN*//*Label 22*/ GIMT_Encode4(9429),
     /*   262 */ /*TargetOpcode::G_ATOMICRMW_UMAX*//*Label 23*/ GIMT_Encode4(9972),
     /*   266 */ /*TargetOpcode::G_ATOMICRMW_UMIN*//*Label 24*/ GIMT_Encode4(10515), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   318 */ /*TargetOpcode::G_BRCOND*//*Label 25*/ GIMT_Encode4(11058),
     /*   322 */ /*TargetOpcode::G_BRINDIRECT*//*Label 26*/ GIMT_Encode4(11782), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   334 */ /*TargetOpcode::G_INTRINSIC_W_SIDE_EFFECTS*//*Label 27*/ GIMT_Encode4(11827), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   366 */ /*TargetOpcode::G_CONSTANT*//*Label 28*/ GIMT_Encode4(12065), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   386 */ /*TargetOpcode::G_SEXT_INREG*//*Label 29*/ GIMT_Encode4(12206), GIMT_Encode4(0),
     /*   394 */ /*TargetOpcode::G_SHL*//*Label 30*/ GIMT_Encode4(12739),
     /*   398 */ /*TargetOpcode::G_LSHR*//*Label 31*/ GIMT_Encode4(12981),
     /*   402 */ /*TargetOpcode::G_ASHR*//*Label 32*/ GIMT_Encode4(13220), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   414 */ /*TargetOpcode::G_ROTR*//*Label 33*/ GIMT_Encode4(13465),
     /*   418 */ /*TargetOpcode::G_ROTL*//*Label 34*/ GIMT_Encode4(13645),
     /*   422 */ /*TargetOpcode::G_ICMP*//*Label 35*/ GIMT_Encode4(13827),
     /*   426 */ /*TargetOpcode::G_FCMP*//*Label 36*/ GIMT_Encode4(14686), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   438 */ /*TargetOpcode::G_SELECT*//*Label 37*/ GIMT_Encode4(16327), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   482 */ /*TargetOpcode::G_UMULH*//*Label 38*/ GIMT_Encode4(19178),
     /*   486 */ /*TargetOpcode::G_SMULH*//*Label 39*/ GIMT_Encode4(19215), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   546 */ /*TargetOpcode::G_FADD*//*Label 40*/ GIMT_Encode4(19252),
     /*   550 */ /*TargetOpcode::G_FSUB*//*Label 41*/ GIMT_Encode4(19354),
     /*   554 */ /*TargetOpcode::G_FMUL*//*Label 42*/ GIMT_Encode4(19456),
     /*   558 */ /*TargetOpcode::G_FMA*//*Label 43*/ GIMT_Encode4(19558), GIMT_Encode4(0),
     /*   566 */ /*TargetOpcode::G_FDIV*//*Label 44*/ GIMT_Encode4(20280), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   618 */ /*TargetOpcode::G_FNEG*//*Label 45*/ GIMT_Encode4(20382),
     /*   622 */ /*TargetOpcode::G_FPEXT*//*Label 46*/ GIMT_Encode4(20464),
     /*   626 */ /*TargetOpcode::G_FPTRUNC*//*Label 47*/ GIMT_Encode4(20499),
     /*   630 */ /*TargetOpcode::G_FPTOSI*//*Label 48*/ GIMT_Encode4(20534),
     /*   634 */ /*TargetOpcode::G_FPTOUI*//*Label 49*/ GIMT_Encode4(20621),
     /*   638 */ /*TargetOpcode::G_SITOFP*//*Label 50*/ GIMT_Encode4(20708),
     /*   642 */ /*TargetOpcode::G_UITOFP*//*Label 51*/ GIMT_Encode4(20908), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   654 */ /*TargetOpcode::G_FABS*//*Label 52*/ GIMT_Encode4(21116),
     /*   658 */ /*TargetOpcode::G_FCOPYSIGN*//*Label 53*/ GIMT_Encode4(21198), GIMT_Encode4(0),
     /*   666 */ /*TargetOpcode::G_FCANONICALIZE*//*Label 54*/ GIMT_Encode4(21286),
     /*   670 */ /*TargetOpcode::G_FMINNUM*//*Label 55*/ GIMT_Encode4(21368),
     /*   674 */ /*TargetOpcode::G_FMAXNUM*//*Label 56*/ GIMT_Encode4(21456), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   694 */ /*TargetOpcode::G_FMINIMUMNUM*//*Label 57*/ GIMT_Encode4(21544),
     /*   698 */ /*TargetOpcode::G_FMAXIMUMNUM*//*Label 58*/ GIMT_Encode4(21632), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   742 */ /*TargetOpcode::G_SMIN*//*Label 59*/ GIMT_Encode4(21720),
     /*   746 */ /*TargetOpcode::G_SMAX*//*Label 60*/ GIMT_Encode4(21757),
     /*   750 */ /*TargetOpcode::G_UMIN*//*Label 61*/ GIMT_Encode4(21794),
     /*   754 */ /*TargetOpcode::G_UMAX*//*Label 62*/ GIMT_Encode4(21831), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   770 */ /*TargetOpcode::G_BR*//*Label 63*/ GIMT_Encode4(21868), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   814 */ /*TargetOpcode::G_CTTZ*//*Label 64*/ GIMT_Encode4(21884), GIMT_Encode4(0),
     /*   822 */ /*TargetOpcode::G_CTLZ*//*Label 65*/ GIMT_Encode4(21914), GIMT_Encode4(0),
     /*   830 */ /*TargetOpcode::G_CTPOP*//*Label 66*/ GIMT_Encode4(21944),
     /*   834 */ /*TargetOpcode::G_BSWAP*//*Label 67*/ GIMT_Encode4(22033), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   890 */ /*TargetOpcode::G_FSQRT*//*Label 68*/ GIMT_Encode4(22063), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   990 */ /*TargetOpcode::G_TRAP*//*Label 69*/ GIMT_Encode4(22147),
     /*   994 */ /*TargetOpcode::G_DEBUGTRAP*//*Label 70*/ GIMT_Encode4(22160),
     /*   998 */ /*TargetOpcode::G_UBSANTRAP*//*Label 71*/ GIMT_Encode4(22173), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  1078 */ /*RV64::G_CLZW*//*Label 72*/ GIMT_Encode4(22187),
     /*  1082 */ /*RV64::G_CTZW*//*Label 73*/ GIMT_Encode4(22217),
     /*  1086 */ /*RV64::G_DIVUW*//*Label 74*/ GIMT_Encode4(22247),
     /*  1090 */ /*RV64::G_DIVW*//*Label 75*/ GIMT_Encode4(22284),
     /*  1094 */ /*RV64::G_FCLASS*//*Label 76*/ GIMT_Encode4(22321),
     /*  1098 */ /*RV64::G_FCVT_WU_RV64*//*Label 77*/ GIMT_Encode4(22398),
     /*  1102 */ /*RV64::G_FCVT_W_RV64*//*Label 78*/ GIMT_Encode4(22481),
     /*  1106 */ /*RV64::G_FENCE_IMM*//*Label 79*/ GIMT_Encode4(22564),
     /*  1110 */ /*RV64::G_REMUW*//*Label 80*/ GIMT_Encode4(22703),
     /*  1114 */ /*RV64::G_ROLW*//*Label 81*/ GIMT_Encode4(22740),
     /*  1118 */ /*RV64::G_RORW*//*Label 82*/ GIMT_Encode4(22886),
     /*  1122 */ /*RV64::G_SLLW*//*Label 83*/ GIMT_Encode4(23066),
     /*  1126 */ /*RV64::G_SRAW*//*Label 84*/ GIMT_Encode4(23234),
     /*  1130 */ /*RV64::G_SRLW*//*Label 85*/ GIMT_Encode4(23402),
     /*  1134 */ // Label 0: @1134
     /*  1134 */ GIM_Try, /*On fail goto*//*Label 87*/ GIMT_Encode4(2197),
     /*  1139 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  1142 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  1145 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  1148 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1152 */   GIM_Try, /*On fail goto*//*Label 88*/ GIMT_Encode4(1387),
     /*  1157 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1161 */     GIM_Try, /*On fail goto*//*Label 89*/ GIMT_Encode4(1236), // Rule ID 66 //
     /*  1166 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1169 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1173 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1177 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1181 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1185 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1189 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1193 */       GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1197 */       GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1201 */       GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1206 */       GIM_CheckConstantInt, /*MI*/2, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1217 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 1,
     /*  1221 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1223 */       // (add:{ *:[i64] } (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH1ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1223 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH1ADD_UW),
     /*  1226 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1228 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /*  1232 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1234 */       GIR_RootConstrainSelectedInstOperands,
     /*  1235 */       // GIR_Coverage, 66,
     /*  1235 */       GIR_EraseRootFromParent_Done,
     /*  1236 */     // Label 89: @1236
     /*  1236 */     GIM_Try, /*On fail goto*//*Label 90*/ GIMT_Encode4(1311), // Rule ID 68 //
     /*  1241 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1244 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1248 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1252 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1256 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1260 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1264 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1268 */       GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1272 */       GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1276 */       GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1281 */       GIM_CheckConstantInt, /*MI*/2, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1292 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 2,
     /*  1296 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1298 */       // (add:{ *:[i64] } (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 2:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH2ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1298 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH2ADD_UW),
     /*  1301 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1303 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /*  1307 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1309 */       GIR_RootConstrainSelectedInstOperands,
     /*  1310 */       // GIR_Coverage, 68,
     /*  1310 */       GIR_EraseRootFromParent_Done,
     /*  1311 */     // Label 90: @1311
     /*  1311 */     GIM_Try, /*On fail goto*//*Label 91*/ GIMT_Encode4(1386), // Rule ID 70 //
     /*  1316 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1319 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1323 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1327 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1331 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1335 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1339 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1343 */       GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1347 */       GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1351 */       GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1356 */       GIM_CheckConstantInt, /*MI*/2, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1367 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 3,
     /*  1371 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1373 */       // (add:{ *:[i64] } (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 3:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH3ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1373 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH3ADD_UW),
     /*  1376 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1378 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /*  1382 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1384 */       GIR_RootConstrainSelectedInstOperands,
     /*  1385 */       // GIR_Coverage, 70,
     /*  1385 */       GIR_EraseRootFromParent_Done,
     /*  1386 */     // Label 91: @1386
     /*  1386 */     GIM_Reject,
     /*  1387 */   // Label 88: @1387
     /*  1387 */   GIM_Try, /*On fail goto*//*Label 92*/ GIMT_Encode4(1622),
     /*  1392 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1396 */     GIM_Try, /*On fail goto*//*Label 93*/ GIMT_Encode4(1471), // Rule ID 408 //
     /*  1401 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1404 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1408 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1412 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1416 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1420 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1424 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1428 */       GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1432 */       GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1436 */       GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1441 */       GIM_CheckConstantInt, /*MI*/2, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1452 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 1,
     /*  1456 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1458 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 1:{ *:[i64] }))  =>  (SH1ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1458 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH1ADD_UW),
     /*  1461 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1463 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /*  1467 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  1469 */       GIR_RootConstrainSelectedInstOperands,
     /*  1470 */       // GIR_Coverage, 408,
     /*  1470 */       GIR_EraseRootFromParent_Done,
     /*  1471 */     // Label 93: @1471
     /*  1471 */     GIM_Try, /*On fail goto*//*Label 94*/ GIMT_Encode4(1546), // Rule ID 410 //
     /*  1476 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1479 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1483 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1487 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1491 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1495 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1499 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1503 */       GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1507 */       GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1511 */       GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1516 */       GIM_CheckConstantInt, /*MI*/2, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1527 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 2,
     /*  1531 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1533 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 2:{ *:[i64] }))  =>  (SH2ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1533 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH2ADD_UW),
     /*  1536 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1538 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /*  1542 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  1544 */       GIR_RootConstrainSelectedInstOperands,
     /*  1545 */       // GIR_Coverage, 410,
     /*  1545 */       GIR_EraseRootFromParent_Done,
     /*  1546 */     // Label 94: @1546
     /*  1546 */     GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(1621), // Rule ID 412 //
     /*  1551 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1554 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1558 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1562 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1566 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1570 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1574 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1578 */       GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1582 */       GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1586 */       GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1591 */       GIM_CheckConstantInt, /*MI*/2, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1602 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 3,
     /*  1606 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1608 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 3:{ *:[i64] }))  =>  (SH3ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1608 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH3ADD_UW),
     /*  1611 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1613 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /*  1617 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  1619 */       GIR_RootConstrainSelectedInstOperands,
     /*  1620 */       // GIR_Coverage, 412,
     /*  1620 */       GIR_EraseRootFromParent_Done,
     /*  1621 */     // Label 95: @1621
     /*  1621 */     GIM_Reject,
     /*  1622 */   // Label 92: @1622
     /*  1622 */   GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(1831),
     /*  1627 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1631 */     GIM_Try, /*On fail goto*//*Label 97*/ GIMT_Encode4(1686), // Rule ID 73 //
     /*  1636 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1639 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1643 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1647 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1651 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1655 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1660 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1671 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1673 */       // (add:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1673 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADD_UW),
     /*  1676 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1678 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1682 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1684 */       GIR_RootConstrainSelectedInstOperands,
     /*  1685 */       // GIR_Coverage, 73,
     /*  1685 */       GIR_EraseRootFromParent_Done,
     /*  1686 */     // Label 97: @1686
     /*  1686 */     GIM_Try, /*On fail goto*//*Label 98*/ GIMT_Encode4(1734), // Rule ID 65 //
     /*  1691 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1694 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1698 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1702 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1706 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1710 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1715 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 1,
     /*  1719 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1721 */       // (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1721 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH1ADD),
     /*  1724 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1726 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1730 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1732 */       GIR_RootConstrainSelectedInstOperands,
     /*  1733 */       // GIR_Coverage, 65,
     /*  1733 */       GIR_EraseRootFromParent_Done,
     /*  1734 */     // Label 98: @1734
     /*  1734 */     GIM_Try, /*On fail goto*//*Label 99*/ GIMT_Encode4(1782), // Rule ID 67 //
     /*  1739 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1742 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1746 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1750 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1754 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1758 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1763 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 2,
     /*  1767 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1769 */       // (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1769 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH2ADD),
     /*  1772 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1774 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1778 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1780 */       GIR_RootConstrainSelectedInstOperands,
     /*  1781 */       // GIR_Coverage, 67,
     /*  1781 */       GIR_EraseRootFromParent_Done,
     /*  1782 */     // Label 99: @1782
     /*  1782 */     GIM_Try, /*On fail goto*//*Label 100*/ GIMT_Encode4(1830), // Rule ID 69 //
     /*  1787 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1790 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1794 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1798 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1802 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1806 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1811 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 3,
     /*  1815 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1817 */       // (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1817 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH3ADD),
     /*  1820 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1822 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1826 */       GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  1828 */       GIR_RootConstrainSelectedInstOperands,
     /*  1829 */       // GIR_Coverage, 69,
     /*  1829 */       GIR_EraseRootFromParent_Done,
     /*  1830 */     // Label 100: @1830
     /*  1830 */     GIM_Reject,
     /*  1831 */   // Label 96: @1831
     /*  1831 */   GIM_Try, /*On fail goto*//*Label 101*/ GIMT_Encode4(2040),
     /*  1836 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1840 */     GIM_Try, /*On fail goto*//*Label 102*/ GIMT_Encode4(1895), // Rule ID 413 //
     /*  1845 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1848 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1852 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /*  1856 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1860 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1864 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1869 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /*  1880 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1882 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1882 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADD_UW),
     /*  1885 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1887 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1891 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  1893 */       GIR_RootConstrainSelectedInstOperands,
     /*  1894 */       // GIR_Coverage, 413,
     /*  1894 */       GIR_EraseRootFromParent_Done,
     /*  1895 */     // Label 102: @1895
     /*  1895 */     GIM_Try, /*On fail goto*//*Label 103*/ GIMT_Encode4(1943), // Rule ID 407 //
     /*  1900 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1903 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1907 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1911 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1915 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1919 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1924 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 1,
     /*  1928 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1930 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }))  =>  (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1930 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH1ADD),
     /*  1933 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1935 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1939 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  1941 */       GIR_RootConstrainSelectedInstOperands,
     /*  1942 */       // GIR_Coverage, 407,
     /*  1942 */       GIR_EraseRootFromParent_Done,
     /*  1943 */     // Label 103: @1943
     /*  1943 */     GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(1991), // Rule ID 409 //
     /*  1948 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1951 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1955 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1959 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1963 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1967 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  1972 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 2,
     /*  1976 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1978 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] }))  =>  (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  1978 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH2ADD),
     /*  1981 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  1983 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  1987 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  1989 */       GIR_RootConstrainSelectedInstOperands,
     /*  1990 */       // GIR_Coverage, 409,
     /*  1990 */       GIR_EraseRootFromParent_Done,
     /*  1991 */     // Label 104: @1991
     /*  1991 */     GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(2039), // Rule ID 411 //
     /*  1996 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  1999 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2003 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  2007 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  2011 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  2015 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2020 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 3,
     /*  2024 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2026 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] }))  =>  (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2026 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH3ADD),
     /*  2029 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2031 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  2035 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  2037 */       GIR_RootConstrainSelectedInstOperands,
     /*  2038 */       // GIR_Coverage, 411,
     /*  2038 */       GIR_EraseRootFromParent_Done,
     /*  2039 */     // Label 105: @2039
     /*  2039 */     GIM_Reject,
     /*  2040 */   // Label 101: @2040
     /*  2040 */   GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(2082), // Rule ID 5 //
     /*  2045 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2049 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FRAME_INDEX),
     /*  2053 */     // MIs[1] Operand 1
     /*  2053 */     // No operand predicates
     /*  2053 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /*  2057 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2061 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  2065 */     // MIs[2] Operand 1
     /*  2065 */     // No operand predicates
     /*  2065 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2067 */     // (add:{ *:[i64] } (frameindex:{ *:[i64] }):$slot, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)  =>  (ADDI:{ *:[i64] } (stack_slot:{ *:[i64] } ?:{ *:[i64] }:$slot), (imm:{ *:[i64] }):$offset)
     /*  2067 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /*  2070 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2072 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_stack_slot), // slot
     /*  2077 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /*  2080 */     GIR_RootConstrainSelectedInstOperands,
     /*  2081 */     // GIR_Coverage, 5,
     /*  2081 */     GIR_EraseRootFromParent_Done,
     /*  2082 */   // Label 106: @2082
     /*  2082 */   GIM_Try, /*On fail goto*//*Label 107*/ GIMT_Encode4(2196),
     /*  2087 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2091 */     GIM_Try, /*On fail goto*//*Label 108*/ GIMT_Encode4(2122), // Rule ID 7 //
     /*  2096 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2100 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2104 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  2108 */       // MIs[1] Operand 1
     /*  2108 */       // No operand predicates
     /*  2108 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2110 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  2110 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /*  2113 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2115 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2117 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  2120 */       GIR_RootConstrainSelectedInstOperands,
     /*  2121 */       // GIR_Coverage, 7,
     /*  2121 */       GIR_EraseRootFromParent_Done,
     /*  2122 */     // Label 108: @2122
     /*  2122 */     GIM_Try, /*On fail goto*//*Label 109*/ GIMT_Encode4(2179), // Rule ID 15 //
     /*  2127 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2131 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2135 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_two_simm12),
     /*  2139 */       // MIs[1] Operand 1
     /*  2139 */       // No operand predicates
     /*  2139 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2141 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_two_simm12>>:$b)  =>  (ADDI:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (nearest_simm12:{ *:[i64] } (imm:{ *:[i64] }):$b)), (past_simm12:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /*  2141 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  2144 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /*  2148 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2153 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2157 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_nearest_simm12), // b
     /*  2162 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2164 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /*  2167 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2169 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2172 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_past_simm12), // b
     /*  2177 */       GIR_RootConstrainSelectedInstOperands,
     /*  2178 */       // GIR_Coverage, 15,
     /*  2178 */       GIR_EraseRootFromParent_Done,
     /*  2179 */     // Label 109: @2179
     /*  2179 */     GIM_Try, /*On fail goto*//*Label 110*/ GIMT_Encode4(2195), // Rule ID 6 //
     /*  2184 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2188 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2188 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ADD),
     /*  2193 */       GIR_RootConstrainSelectedInstOperands,
     /*  2194 */       // GIR_Coverage, 6,
     /*  2194 */       GIR_Done,
     /*  2195 */     // Label 110: @2195
     /*  2195 */     GIM_Reject,
     /*  2196 */   // Label 107: @2196
     /*  2196 */   GIM_Reject,
     /*  2197 */ // Label 87: @2197
     /*  2197 */ GIM_Reject,
     /*  2198 */ // Label 1: @2198
     /*  2198 */ GIM_Try, /*On fail goto*//*Label 111*/ GIMT_Encode4(2231), // Rule ID 14 //
     /*  2203 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2206 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2209 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2212 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2216 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2220 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2224 */   // (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SUB:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2224 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SUB),
     /*  2229 */   GIR_RootConstrainSelectedInstOperands,
     /*  2230 */   // GIR_Coverage, 14,
     /*  2230 */   GIR_Done,
     /*  2231 */ // Label 111: @2231
     /*  2231 */ GIM_Reject,
     /*  2232 */ // Label 2: @2232
     /*  2232 */ GIM_Try, /*On fail goto*//*Label 112*/ GIMT_Encode4(2268), // Rule ID 44 //
     /*  2237 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /*  2240 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2243 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2246 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2249 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2253 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2257 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2261 */   // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MUL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2261 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MUL),
     /*  2266 */   GIR_RootConstrainSelectedInstOperands,
     /*  2267 */   // GIR_Coverage, 44,
     /*  2267 */   GIR_Done,
     /*  2268 */ // Label 112: @2268
     /*  2268 */ GIM_Reject,
     /*  2269 */ // Label 3: @2269
     /*  2269 */ GIM_Try, /*On fail goto*//*Label 113*/ GIMT_Encode4(2305), // Rule ID 47 //
     /*  2274 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /*  2277 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2280 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2283 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2286 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2290 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2294 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2298 */   // (sdiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIV:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2298 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIV),
     /*  2303 */   GIR_RootConstrainSelectedInstOperands,
     /*  2304 */   // GIR_Coverage, 47,
     /*  2304 */   GIR_Done,
     /*  2305 */ // Label 113: @2305
     /*  2305 */ GIM_Reject,
     /*  2306 */ // Label 4: @2306
     /*  2306 */ GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(2342), // Rule ID 48 //
     /*  2311 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /*  2314 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2317 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2320 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2323 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2327 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2331 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2335 */   // (udiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2335 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVU),
     /*  2340 */   GIR_RootConstrainSelectedInstOperands,
     /*  2341 */   // GIR_Coverage, 48,
     /*  2341 */   GIR_Done,
     /*  2342 */ // Label 114: @2342
     /*  2342 */ GIM_Reject,
     /*  2343 */ // Label 5: @2343
     /*  2343 */ GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(2466),
     /*  2348 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2351 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2354 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2357 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2361 */   GIM_Try, /*On fail goto*//*Label 116*/ GIMT_Encode4(2442), // Rule ID 54 //
     /*  2366 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /*  2369 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2373 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /*  2377 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  2381 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2386 */     // MIs[1] Operand 2
     /*  2386 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /*  2397 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /*  2401 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /*  2405 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  2409 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2414 */     // MIs[2] Operand 2
     /*  2414 */     GIM_CheckLiteralInt, /*MI*/2, /*Op*/2, GIMT_Encode8(32),
     /*  2425 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2427 */     // (srem:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$b, i32:{ *:[Other] }))  =>  (REMW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2427 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::REMW),
     /*  2430 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2432 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  2436 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // b
     /*  2440 */     GIR_RootConstrainSelectedInstOperands,
     /*  2441 */     // GIR_Coverage, 54,
     /*  2441 */     GIR_EraseRootFromParent_Done,
     /*  2442 */   // Label 116: @2442
     /*  2442 */   GIM_Try, /*On fail goto*//*Label 117*/ GIMT_Encode4(2465), // Rule ID 49 //
     /*  2447 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /*  2450 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2454 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2458 */     // (srem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REM:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2458 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REM),
     /*  2463 */     GIR_RootConstrainSelectedInstOperands,
     /*  2464 */     // GIR_Coverage, 49,
     /*  2464 */     GIR_Done,
     /*  2465 */   // Label 117: @2465
     /*  2465 */   GIM_Reject,
     /*  2466 */ // Label 115: @2466
     /*  2466 */ GIM_Reject,
     /*  2467 */ // Label 6: @2467
     /*  2467 */ GIM_Try, /*On fail goto*//*Label 118*/ GIMT_Encode4(2503), // Rule ID 50 //
     /*  2472 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /*  2475 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2478 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2481 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2484 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2488 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2492 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2496 */   // (urem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REMU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2496 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REMU),
     /*  2501 */   GIR_RootConstrainSelectedInstOperands,
     /*  2502 */   // GIR_Coverage, 50,
     /*  2502 */   GIR_Done,
     /*  2503 */ // Label 118: @2503
     /*  2503 */ GIM_Reject,
     /*  2504 */ // Label 7: @2504
     /*  2504 */ GIM_Try, /*On fail goto*//*Label 119*/ GIMT_Encode4(2906),
     /*  2509 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2512 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2515 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2518 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2522 */   GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(2574), // Rule ID 414 //
     /*  2527 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  2530 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2534 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  2538 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  2542 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  2546 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2551 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /*  2555 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2559 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2561 */     // (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a)  =>  (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2561 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ANDN),
     /*  2564 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2566 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  2568 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  2572 */     GIR_RootConstrainSelectedInstOperands,
     /*  2573 */     // GIR_Coverage, 414,
     /*  2573 */     GIR_EraseRootFromParent_Done,
     /*  2574 */   // Label 120: @2574
     /*  2574 */   GIM_Try, /*On fail goto*//*Label 121*/ GIMT_Encode4(2905),
     /*  2579 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2583 */     GIM_Try, /*On fail goto*//*Label 122*/ GIMT_Encode4(2631), // Rule ID 74 //
     /*  2588 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  2591 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2595 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  2599 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  2603 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  2607 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2612 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /*  2616 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2618 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }))  =>  (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2618 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ANDN),
     /*  2621 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2623 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2625 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  2629 */       GIR_RootConstrainSelectedInstOperands,
     /*  2630 */       // GIR_Coverage, 74,
     /*  2630 */       GIR_EraseRootFromParent_Done,
     /*  2631 */     // Label 122: @2631
     /*  2631 */     GIM_Try, /*On fail goto*//*Label 123*/ GIMT_Encode4(2665), // Rule ID 72 //
     /*  2636 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /*  2639 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(4294967295),
     /*  2650 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })  =>  (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] })
     /*  2650 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADD_UW),
     /*  2653 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2655 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2657 */       GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  2663 */       GIR_RootConstrainSelectedInstOperands,
     /*  2664 */       // GIR_Coverage, 72,
     /*  2664 */       GIR_EraseRootFromParent_Done,
     /*  2665 */     // Label 123: @2665
     /*  2665 */     GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(2693), // Rule ID 105 //
     /*  2670 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  2673 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(65535),
     /*  2684 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] })  =>  (ZEXT_H_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
     /*  2684 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ZEXT_H_RV64),
     /*  2687 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2689 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2691 */       GIR_RootConstrainSelectedInstOperands,
     /*  2692 */       // GIR_Coverage, 105,
     /*  2692 */       GIR_EraseRootFromParent_Done,
     /*  2693 */     // Label 124: @2693
     /*  2693 */     GIM_Try, /*On fail goto*//*Label 125*/ GIMT_Encode4(2743), // Rule ID 64 //
     /*  2698 */       GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(65535),
     /*  2709 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] })  =>  (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
     /*  2709 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  2712 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /*  2716 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2721 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2725 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/48,
     /*  2728 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2730 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /*  2733 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2735 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2738 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/48,
     /*  2741 */       GIR_RootConstrainSelectedInstOperands,
     /*  2742 */       // GIR_Coverage, 64,
     /*  2742 */       GIR_EraseRootFromParent_Done,
     /*  2743 */     // Label 125: @2743
     /*  2743 */     GIM_Try, /*On fail goto*//*Label 126*/ GIMT_Encode4(2774), // Rule ID 9 //
     /*  2748 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2752 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2756 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  2760 */       // MIs[1] Operand 1
     /*  2760 */       // No operand predicates
     /*  2760 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2762 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (ANDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  2762 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ANDI),
     /*  2765 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2767 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2769 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  2772 */       GIR_RootConstrainSelectedInstOperands,
     /*  2773 */       // GIR_Coverage, 9,
     /*  2773 */       GIR_EraseRootFromParent_Done,
     /*  2774 */     // Label 126: @2774
     /*  2774 */     GIM_Try, /*On fail goto*//*Label 127*/ GIMT_Encode4(2831), // Rule ID 16 //
     /*  2779 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2783 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2787 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_long_low_mask),
     /*  2791 */       // MIs[1] Operand 1
     /*  2791 */       // No operand predicates
     /*  2791 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2793 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_long_low_mask>>:$b)  =>  (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (leading_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b)), (leading_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /*  2793 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  2796 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /*  2800 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2805 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2809 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_leading_zeros), // b
     /*  2814 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2816 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /*  2819 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2821 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2824 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_leading_zeros), // b
     /*  2829 */       GIR_RootConstrainSelectedInstOperands,
     /*  2830 */       // GIR_Coverage, 16,
     /*  2830 */       GIR_EraseRootFromParent_Done,
     /*  2831 */     // Label 127: @2831
     /*  2831 */     GIM_Try, /*On fail goto*//*Label 128*/ GIMT_Encode4(2888), // Rule ID 17 //
     /*  2836 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2840 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2844 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_long_high_mask),
     /*  2848 */       // MIs[1] Operand 1
     /*  2848 */       // No operand predicates
     /*  2848 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2850 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_long_high_mask>>:$b)  =>  (SLLI:{ *:[i64] } (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (trailing_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b)), (trailing_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /*  2850 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  2853 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /*  2857 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2862 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2866 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_trailing_zeros), // b
     /*  2871 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2873 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /*  2876 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2878 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2881 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_trailing_zeros), // b
     /*  2886 */       GIR_RootConstrainSelectedInstOperands,
     /*  2887 */       // GIR_Coverage, 17,
     /*  2887 */       GIR_EraseRootFromParent_Done,
     /*  2888 */     // Label 128: @2888
     /*  2888 */     GIM_Try, /*On fail goto*//*Label 129*/ GIMT_Encode4(2904), // Rule ID 8 //
     /*  2893 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2897 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (AND:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2897 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::AND),
     /*  2902 */       GIR_RootConstrainSelectedInstOperands,
     /*  2903 */       // GIR_Coverage, 8,
     /*  2903 */       GIR_Done,
     /*  2904 */     // Label 129: @2904
     /*  2904 */     GIM_Reject,
     /*  2905 */   // Label 121: @2905
     /*  2905 */   GIM_Reject,
     /*  2906 */ // Label 119: @2906
     /*  2906 */ GIM_Reject,
     /*  2907 */ // Label 8: @2907
     /*  2907 */ GIM_Try, /*On fail goto*//*Label 130*/ GIMT_Encode4(3083),
     /*  2912 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  2915 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2918 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2921 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2925 */   GIM_Try, /*On fail goto*//*Label 131*/ GIMT_Encode4(2977), // Rule ID 415 //
     /*  2930 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  2933 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2937 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  2941 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  2945 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  2949 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2954 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /*  2958 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2962 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2964 */     // (or:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a)  =>  (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  2964 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ORN),
     /*  2967 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  2969 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  2971 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  2975 */     GIR_RootConstrainSelectedInstOperands,
     /*  2976 */     // GIR_Coverage, 415,
     /*  2976 */     GIR_EraseRootFromParent_Done,
     /*  2977 */   // Label 131: @2977
     /*  2977 */   GIM_Try, /*On fail goto*//*Label 132*/ GIMT_Encode4(3082),
     /*  2982 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  2986 */     GIM_Try, /*On fail goto*//*Label 133*/ GIMT_Encode4(3034), // Rule ID 75 //
     /*  2991 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  2994 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2998 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  3002 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3006 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3010 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3015 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /*  3019 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3021 */       // (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }))  =>  (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  3021 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ORN),
     /*  3024 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3026 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3028 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  3032 */       GIR_RootConstrainSelectedInstOperands,
     /*  3033 */       // GIR_Coverage, 75,
     /*  3033 */       GIR_EraseRootFromParent_Done,
     /*  3034 */     // Label 133: @3034
     /*  3034 */     GIM_Try, /*On fail goto*//*Label 134*/ GIMT_Encode4(3065), // Rule ID 11 //
     /*  3039 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3043 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3047 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  3051 */       // MIs[1] Operand 1
     /*  3051 */       // No operand predicates
     /*  3051 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3053 */       // (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (ORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  3053 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ORI),
     /*  3056 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3058 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3060 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  3063 */       GIR_RootConstrainSelectedInstOperands,
     /*  3064 */       // GIR_Coverage, 11,
     /*  3064 */       GIR_EraseRootFromParent_Done,
     /*  3065 */     // Label 134: @3065
     /*  3065 */     GIM_Try, /*On fail goto*//*Label 135*/ GIMT_Encode4(3081), // Rule ID 10 //
     /*  3070 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3074 */       // (or:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (OR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  3074 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::OR),
     /*  3079 */       GIR_RootConstrainSelectedInstOperands,
     /*  3080 */       // GIR_Coverage, 10,
     /*  3080 */       GIR_Done,
     /*  3081 */     // Label 135: @3081
     /*  3081 */     GIM_Reject,
     /*  3082 */   // Label 132: @3082
     /*  3082 */   GIM_Reject,
     /*  3083 */ // Label 130: @3083
     /*  3083 */ GIM_Reject,
     /*  3084 */ // Label 9: @3084
     /*  3084 */ GIM_Try, /*On fail goto*//*Label 136*/ GIMT_Encode4(3315),
     /*  3089 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  3092 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  3095 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  3098 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3102 */   GIM_Try, /*On fail goto*//*Label 137*/ GIMT_Encode4(3154), // Rule ID 416 //
     /*  3107 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  3110 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3114 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  3118 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3122 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3126 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3131 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /*  3135 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3139 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3141 */     // (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  3141 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XNOR),
     /*  3144 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3146 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  3150 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  3152 */     GIR_RootConstrainSelectedInstOperands,
     /*  3153 */     // GIR_Coverage, 416,
     /*  3153 */     GIR_EraseRootFromParent_Done,
     /*  3154 */   // Label 137: @3154
     /*  3154 */   GIM_Try, /*On fail goto*//*Label 138*/ GIMT_Encode4(3209), // Rule ID 76 //
     /*  3159 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  3162 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3166 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  3170 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3174 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3178 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3183 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3188 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /*  3192 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3194 */     // (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), -1:{ *:[i64] })  =>  (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  3194 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XNOR),
     /*  3197 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3199 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  3203 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /*  3207 */     GIR_RootConstrainSelectedInstOperands,
     /*  3208 */     // GIR_Coverage, 76,
     /*  3208 */     GIR_EraseRootFromParent_Done,
     /*  3209 */   // Label 138: @3209
     /*  3209 */   GIM_Try, /*On fail goto*//*Label 139*/ GIMT_Encode4(3314),
     /*  3214 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3218 */     GIM_Try, /*On fail goto*//*Label 140*/ GIMT_Encode4(3266), // Rule ID 417 //
     /*  3223 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /*  3226 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3230 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /*  3234 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3238 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3242 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3247 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /*  3251 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3253 */       // (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }))  =>  (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  3253 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XNOR),
     /*  3256 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3258 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  3262 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /*  3264 */       GIR_RootConstrainSelectedInstOperands,
     /*  3265 */       // GIR_Coverage, 417,
     /*  3265 */       GIR_EraseRootFromParent_Done,
     /*  3266 */     // Label 140: @3266
     /*  3266 */     GIM_Try, /*On fail goto*//*Label 141*/ GIMT_Encode4(3297), // Rule ID 13 //
     /*  3271 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3275 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3279 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  3283 */       // MIs[1] Operand 1
     /*  3283 */       // No operand predicates
     /*  3283 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3285 */       // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b)  =>  (XORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  3285 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /*  3288 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3290 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3292 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  3295 */       GIR_RootConstrainSelectedInstOperands,
     /*  3296 */       // GIR_Coverage, 13,
     /*  3296 */       GIR_EraseRootFromParent_Done,
     /*  3297 */     // Label 141: @3297
     /*  3297 */     GIM_Try, /*On fail goto*//*Label 142*/ GIMT_Encode4(3313), // Rule ID 12 //
     /*  3302 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3306 */       // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  3306 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /*  3311 */       GIR_RootConstrainSelectedInstOperands,
     /*  3312 */       // GIR_Coverage, 12,
     /*  3312 */       GIR_Done,
     /*  3313 */     // Label 142: @3313
     /*  3313 */     GIM_Reject,
     /*  3314 */   // Label 139: @3314
     /*  3314 */   GIM_Reject,
     /*  3315 */ // Label 136: @3315
     /*  3315 */ GIM_Reject,
     /*  3316 */ // Label 10: @3316
     /*  3316 */ GIM_Try, /*On fail goto*//*Label 143*/ GIMT_Encode4(3344), // Rule ID 4 //
     /*  3321 */   // MIs[0] DstI[rd]
     /*  3321 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/0, /*SizeInBits*/64,
     /*  3325 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3329 */   // MIs[0] Operand 1
     /*  3329 */   // No operand predicates
     /*  3329 */   // (frameindex:{ *:[i64] }):$slot  =>  (ADDI:{ *:[i64] } (stack_slot:{ *:[i64] } ?:{ *:[i64] }:$slot), 0:{ *:[i64] })
     /*  3329 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /*  3332 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3334 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_stack_slot), // slot
     /*  3339 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  3342 */   GIR_RootConstrainSelectedInstOperands,
     /*  3343 */   // GIR_Coverage, 4,
     /*  3343 */   GIR_EraseRootFromParent_Done,
     /*  3344 */ // Label 143: @3344
     /*  3344 */ GIM_Reject,
     /*  3345 */ // Label 11: @3345
     /*  3345 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 146*/ GIMT_Encode4(4035),
     /*  3356 */ /*GILLT_s32*//*Label 144*/ GIMT_Encode4(3364),
     /*  3360 */ /*GILLT_s64*//*Label 145*/ GIMT_Encode4(3477),
     /*  3364 */ // Label 144: @3364
     /*  3364 */ GIM_Try, /*On fail goto*//*Label 147*/ GIMT_Encode4(3415), // Rule ID 291 //
     /*  3369 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /*  3372 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3375 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3379 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /*  3383 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3387 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3394 */   // (ld:{ *:[f32] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLW:{ *:[f32] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3394 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLW),
     /*  3397 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3399 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3404 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3409 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3413 */   GIR_RootConstrainSelectedInstOperands,
     /*  3414 */   // GIR_Coverage, 291,
     /*  3414 */   GIR_EraseRootFromParent_Done,
     /*  3415 */ // Label 147: @3415
     /*  3415 */ GIM_Try, /*On fail goto*//*Label 148*/ GIMT_Encode4(3476), // Rule ID 292 //
     /*  3420 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /*  3423 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3426 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3430 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  3437 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3440 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /*  3444 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3448 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3455 */   // (atomic_load:{ *:[f32] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_32>><<P:Predicate_anonymous_14882>>  =>  (FLW:{ *:[f32] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3455 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLW),
     /*  3458 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3460 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3465 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3470 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3474 */   GIR_RootConstrainSelectedInstOperands,
     /*  3475 */   // GIR_Coverage, 292,
     /*  3475 */   GIR_EraseRootFromParent_Done,
     /*  3476 */ // Label 148: @3476
     /*  3476 */ GIM_Reject,
     /*  3477 */ // Label 145: @3477
     /*  3477 */ GIM_Try, /*On fail goto*//*Label 149*/ GIMT_Encode4(3532), // Rule ID 267 //
     /*  3482 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3485 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3489 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  3496 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3500 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3504 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3511 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi8>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3511 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  3514 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3516 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3521 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3526 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3530 */   GIR_RootConstrainSelectedInstOperands,
     /*  3531 */   // GIR_Coverage, 267,
     /*  3531 */   GIR_EraseRootFromParent_Done,
     /*  3532 */ // Label 149: @3532
     /*  3532 */ GIM_Try, /*On fail goto*//*Label 150*/ GIMT_Encode4(3590), // Rule ID 269 //
     /*  3537 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3540 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3544 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  3551 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3554 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3558 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3562 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3569 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_8>><<P:Predicate_anonymous_14844>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3569 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  3572 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3574 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3579 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3584 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3588 */   GIR_RootConstrainSelectedInstOperands,
     /*  3589 */   // GIR_Coverage, 269,
     /*  3589 */   GIR_EraseRootFromParent_Done,
     /*  3590 */ // Label 150: @3590
     /*  3590 */ GIM_Try, /*On fail goto*//*Label 151*/ GIMT_Encode4(3645), // Rule ID 271 //
     /*  3595 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3598 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3602 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  3609 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3613 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3617 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3624 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi16>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3624 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  3627 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3629 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3634 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3639 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3643 */   GIR_RootConstrainSelectedInstOperands,
     /*  3644 */   // GIR_Coverage, 271,
     /*  3644 */   GIR_EraseRootFromParent_Done,
     /*  3645 */ // Label 151: @3645
     /*  3645 */ GIM_Try, /*On fail goto*//*Label 152*/ GIMT_Encode4(3703), // Rule ID 273 //
     /*  3650 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3653 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3657 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  3664 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3667 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3671 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3675 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3682 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_16>><<P:Predicate_anonymous_14850>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3682 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  3685 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3687 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3692 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3697 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3701 */   GIR_RootConstrainSelectedInstOperands,
     /*  3702 */   // GIR_Coverage, 273,
     /*  3702 */   GIR_EraseRootFromParent_Done,
     /*  3703 */ // Label 152: @3703
     /*  3703 */ GIM_Try, /*On fail goto*//*Label 153*/ GIMT_Encode4(3758), // Rule ID 277 //
     /*  3708 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3711 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3715 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  3722 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3726 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3730 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3737 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi32>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3737 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  3740 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3742 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3747 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3752 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3756 */   GIR_RootConstrainSelectedInstOperands,
     /*  3757 */   // GIR_Coverage, 277,
     /*  3757 */   GIR_EraseRootFromParent_Done,
     /*  3758 */ // Label 153: @3758
     /*  3758 */ GIM_Try, /*On fail goto*//*Label 154*/ GIMT_Encode4(3816), // Rule ID 279 //
     /*  3763 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3766 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3770 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  3777 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3780 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3784 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3788 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3795 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_32>><<P:Predicate_anonymous_14859>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3795 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  3798 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3800 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3805 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3810 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3814 */   GIR_RootConstrainSelectedInstOperands,
     /*  3815 */   // GIR_Coverage, 279,
     /*  3815 */   GIR_EraseRootFromParent_Done,
     /*  3816 */ // Label 154: @3816
     /*  3816 */ GIM_Try, /*On fail goto*//*Label 155*/ GIMT_Encode4(3864), // Rule ID 282 //
     /*  3821 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3824 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3828 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3832 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3836 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3843 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3843 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LD),
     /*  3846 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3848 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3853 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3858 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3862 */   GIR_RootConstrainSelectedInstOperands,
     /*  3863 */   // GIR_Coverage, 282,
     /*  3863 */   GIR_EraseRootFromParent_Done,
     /*  3864 */ // Label 155: @3864
     /*  3864 */ GIM_Try, /*On fail goto*//*Label 156*/ GIMT_Encode4(3922), // Rule ID 283 //
     /*  3869 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3872 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3876 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  3883 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3886 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3890 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3894 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3901 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_64>><<P:Predicate_anonymous_14867>>  =>  (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3901 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LD),
     /*  3904 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3906 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3911 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3916 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3920 */   GIR_RootConstrainSelectedInstOperands,
     /*  3921 */   // GIR_Coverage, 283,
     /*  3921 */   GIR_EraseRootFromParent_Done,
     /*  3922 */ // Label 156: @3922
     /*  3922 */ GIM_Try, /*On fail goto*//*Label 157*/ GIMT_Encode4(3973), // Rule ID 295 //
     /*  3927 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /*  3930 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3933 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3937 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /*  3941 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3945 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3952 */   // (ld:{ *:[f64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLD:{ *:[f64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3952 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLD),
     /*  3955 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3957 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3962 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3967 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3971 */   GIR_RootConstrainSelectedInstOperands,
     /*  3972 */   // GIR_Coverage, 295,
     /*  3972 */   GIR_EraseRootFromParent_Done,
     /*  3973 */ // Label 157: @3973
     /*  3973 */ GIM_Try, /*On fail goto*//*Label 158*/ GIMT_Encode4(4034), // Rule ID 296 //
     /*  3978 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /*  3981 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3984 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3988 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  3995 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3998 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /*  4002 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4006 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4013 */   // (atomic_load:{ *:[f64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_64>><<P:Predicate_anonymous_14867>>  =>  (FLD:{ *:[f64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4013 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLD),
     /*  4016 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4018 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4023 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4028 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4032 */   GIR_RootConstrainSelectedInstOperands,
     /*  4033 */   // GIR_Coverage, 296,
     /*  4033 */   GIR_EraseRootFromParent_Done,
     /*  4034 */ // Label 158: @4034
     /*  4034 */ GIM_Reject,
     /*  4035 */ // Label 146: @4035
     /*  4035 */ GIM_Reject,
     /*  4036 */ // Label 12: @4036
     /*  4036 */ GIM_Try, /*On fail goto*//*Label 159*/ GIMT_Encode4(4360),
     /*  4041 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  4044 */   GIM_Try, /*On fail goto*//*Label 160*/ GIMT_Encode4(4095), // Rule ID 263 //
     /*  4049 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4052 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4059 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4063 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4067 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4074 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4074 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LB),
     /*  4077 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4079 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4084 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4089 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4093 */     GIR_RootConstrainSelectedInstOperands,
     /*  4094 */     // GIR_Coverage, 263,
     /*  4094 */     GIR_EraseRootFromParent_Done,
     /*  4095 */   // Label 160: @4095
     /*  4095 */   GIM_Try, /*On fail goto*//*Label 161*/ GIMT_Encode4(4149), // Rule ID 265 //
     /*  4100 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4103 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4110 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4113 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4117 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4121 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4128 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_8>><<P:Predicate_anonymous_14841>>  =>  (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4128 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LB),
     /*  4131 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4133 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4138 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4143 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4147 */     GIR_RootConstrainSelectedInstOperands,
     /*  4148 */     // GIR_Coverage, 265,
     /*  4148 */     GIR_EraseRootFromParent_Done,
     /*  4149 */   // Label 161: @4149
     /*  4149 */   GIM_Try, /*On fail goto*//*Label 162*/ GIMT_Encode4(4200), // Rule ID 270 //
     /*  4154 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4157 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4164 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4168 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4172 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4179 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4179 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  4182 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4184 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4189 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4194 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4198 */     GIR_RootConstrainSelectedInstOperands,
     /*  4199 */     // GIR_Coverage, 270,
     /*  4199 */     GIR_EraseRootFromParent_Done,
     /*  4200 */   // Label 162: @4200
     /*  4200 */   GIM_Try, /*On fail goto*//*Label 163*/ GIMT_Encode4(4254), // Rule ID 272 //
     /*  4205 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4208 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4215 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4218 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4222 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4226 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4233 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_16>><<P:Predicate_anonymous_14849>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4233 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  4236 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4238 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4243 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4248 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4252 */     GIR_RootConstrainSelectedInstOperands,
     /*  4253 */     // GIR_Coverage, 272,
     /*  4253 */     GIR_EraseRootFromParent_Done,
     /*  4254 */   // Label 163: @4254
     /*  4254 */   GIM_Try, /*On fail goto*//*Label 164*/ GIMT_Encode4(4305), // Rule ID 276 //
     /*  4259 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4262 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4269 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4273 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4277 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4284 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4284 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  4287 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4289 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4294 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4299 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4303 */     GIR_RootConstrainSelectedInstOperands,
     /*  4304 */     // GIR_Coverage, 276,
     /*  4304 */     GIR_EraseRootFromParent_Done,
     /*  4305 */   // Label 164: @4305
     /*  4305 */   GIM_Try, /*On fail goto*//*Label 165*/ GIMT_Encode4(4359), // Rule ID 278 //
     /*  4310 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4313 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4320 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4323 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4327 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4331 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4338 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_32>><<P:Predicate_anonymous_14858>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4338 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  4341 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4343 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4348 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4353 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4357 */     GIR_RootConstrainSelectedInstOperands,
     /*  4358 */     // GIR_Coverage, 278,
     /*  4358 */     GIR_EraseRootFromParent_Done,
     /*  4359 */   // Label 165: @4359
     /*  4359 */   GIM_Reject,
     /*  4360 */ // Label 159: @4360
     /*  4360 */ GIM_Reject,
     /*  4361 */ // Label 13: @4361
     /*  4361 */ GIM_Try, /*On fail goto*//*Label 166*/ GIMT_Encode4(4685),
     /*  4366 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  4369 */   GIM_Try, /*On fail goto*//*Label 167*/ GIMT_Encode4(4420), // Rule ID 266 //
     /*  4374 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4377 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4384 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4388 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4392 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4399 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4399 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  4402 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4404 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4409 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4414 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4418 */     GIR_RootConstrainSelectedInstOperands,
     /*  4419 */     // GIR_Coverage, 266,
     /*  4419 */     GIR_EraseRootFromParent_Done,
     /*  4420 */   // Label 167: @4420
     /*  4420 */   GIM_Try, /*On fail goto*//*Label 168*/ GIMT_Encode4(4474), // Rule ID 268 //
     /*  4425 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4428 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4435 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4438 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4442 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4446 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4453 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_8>><<P:Predicate_anonymous_14843>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4453 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  4456 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4458 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4463 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4468 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4472 */     GIR_RootConstrainSelectedInstOperands,
     /*  4473 */     // GIR_Coverage, 268,
     /*  4473 */     GIR_EraseRootFromParent_Done,
     /*  4474 */   // Label 168: @4474
     /*  4474 */   GIM_Try, /*On fail goto*//*Label 169*/ GIMT_Encode4(4525), // Rule ID 274 //
     /*  4479 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4482 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4489 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4493 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4497 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4504 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4504 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LHU),
     /*  4507 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4509 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4514 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4519 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4523 */     GIR_RootConstrainSelectedInstOperands,
     /*  4524 */     // GIR_Coverage, 274,
     /*  4524 */     GIR_EraseRootFromParent_Done,
     /*  4525 */   // Label 169: @4525
     /*  4525 */   GIM_Try, /*On fail goto*//*Label 170*/ GIMT_Encode4(4579), // Rule ID 275 //
     /*  4530 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4533 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4540 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4543 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4547 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4551 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4558 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_16>><<P:Predicate_anonymous_14855>>  =>  (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4558 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LHU),
     /*  4561 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4563 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4568 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4573 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4577 */     GIR_RootConstrainSelectedInstOperands,
     /*  4578 */     // GIR_Coverage, 275,
     /*  4578 */     GIR_EraseRootFromParent_Done,
     /*  4579 */   // Label 170: @4579
     /*  4579 */   GIM_Try, /*On fail goto*//*Label 171*/ GIMT_Encode4(4630), // Rule ID 280 //
     /*  4584 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4587 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4594 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4598 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4602 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4609 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4609 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LWU),
     /*  4612 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4614 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4619 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4624 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4628 */     GIR_RootConstrainSelectedInstOperands,
     /*  4629 */     // GIR_Coverage, 280,
     /*  4629 */     GIR_EraseRootFromParent_Done,
     /*  4630 */   // Label 171: @4630
     /*  4630 */   GIM_Try, /*On fail goto*//*Label 172*/ GIMT_Encode4(4684), // Rule ID 281 //
     /*  4635 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4638 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4645 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4648 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4652 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4656 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4663 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_32>><<P:Predicate_anonymous_14864>>  =>  (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4663 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LWU),
     /*  4666 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4668 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4673 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4678 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4682 */     GIR_RootConstrainSelectedInstOperands,
     /*  4683 */     // GIR_Coverage, 281,
     /*  4683 */     GIR_EraseRootFromParent_Done,
     /*  4684 */   // Label 172: @4684
     /*  4684 */   GIM_Reject,
     /*  4685 */ // Label 166: @4685
     /*  4685 */ GIM_Reject,
     /*  4686 */ // Label 14: @4686
     /*  4686 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 175*/ GIMT_Encode4(5384),
     /*  4697 */ /*GILLT_s32*//*Label 173*/ GIMT_Encode4(4705),
     /*  4701 */ /*GILLT_s64*//*Label 174*/ GIMT_Encode4(4814),
     /*  4705 */ // Label 173: @4705
     /*  4705 */ GIM_Try, /*On fail goto*//*Label 176*/ GIMT_Encode4(4762), // Rule ID 294 //
     /*  4710 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /*  4713 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4716 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4723 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4726 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /*  4730 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4734 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4741 */   // (any_atomic_store FPR32:{ *:[f32] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_anonymous_14885>><<P:Predicate_anonymous_14886>>  =>  (FSW FPR32:{ *:[f32] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4741 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSW),
     /*  4744 */   GIR_RootToRootCopy, /*OpIdx*/0, // value
     /*  4746 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4751 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4756 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4760 */   GIR_RootConstrainSelectedInstOperands,
     /*  4761 */   // GIR_Coverage, 294,
     /*  4761 */   GIR_EraseRootFromParent_Done,
     /*  4762 */ // Label 176: @4762
     /*  4762 */ GIM_Try, /*On fail goto*//*Label 177*/ GIMT_Encode4(4813), // Rule ID 293 //
     /*  4767 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /*  4770 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4773 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  4777 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /*  4781 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4785 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4792 */   // (st FPR32:{ *:[f32] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSW FPR32:{ *:[f32] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4792 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSW),
     /*  4795 */   GIR_RootToRootCopy, /*OpIdx*/0, // value
     /*  4797 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4802 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4807 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4811 */   GIR_RootConstrainSelectedInstOperands,
     /*  4812 */   // GIR_Coverage, 293,
     /*  4812 */   GIR_EraseRootFromParent_Done,
     /*  4813 */ // Label 177: @4813
     /*  4813 */ GIM_Reject,
     /*  4814 */ // Label 174: @4814
     /*  4814 */ GIM_Try, /*On fail goto*//*Label 178*/ GIMT_Encode4(4872), // Rule ID 284 //
     /*  4819 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4822 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4829 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4832 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4836 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4840 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4847 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_8>><<P:Predicate_anonymous_14870>>  =>  (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4847 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SB),
     /*  4850 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4856 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4861 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4866 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4870 */   GIR_RootConstrainSelectedInstOperands,
     /*  4871 */   // GIR_Coverage, 284,
     /*  4871 */   GIR_EraseRootFromParent_Done,
     /*  4872 */ // Label 178: @4872
     /*  4872 */ GIM_Try, /*On fail goto*//*Label 179*/ GIMT_Encode4(4930), // Rule ID 286 //
     /*  4877 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4880 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4887 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4890 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4894 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4898 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4905 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_16>><<P:Predicate_anonymous_14872>>  =>  (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4905 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH),
     /*  4908 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4914 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4919 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4924 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4928 */   GIR_RootConstrainSelectedInstOperands,
     /*  4929 */   // GIR_Coverage, 286,
     /*  4929 */   GIR_EraseRootFromParent_Done,
     /*  4930 */ // Label 179: @4930
     /*  4930 */ GIM_Try, /*On fail goto*//*Label 180*/ GIMT_Encode4(4988), // Rule ID 288 //
     /*  4935 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4938 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4945 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4948 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4952 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4956 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4963 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_32>><<P:Predicate_anonymous_14875>>  =>  (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4963 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SW),
     /*  4966 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4972 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4977 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4982 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4986 */   GIR_RootConstrainSelectedInstOperands,
     /*  4987 */   // GIR_Coverage, 288,
     /*  4987 */   GIR_EraseRootFromParent_Done,
     /*  4988 */ // Label 180: @4988
     /*  4988 */ GIM_Try, /*On fail goto*//*Label 181*/ GIMT_Encode4(5046), // Rule ID 290 //
     /*  4993 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4996 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5003 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  5006 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5010 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5014 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5021 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_64>><<P:Predicate_anonymous_14878>>  =>  (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5021 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SD),
     /*  5024 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5030 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5035 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5040 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5044 */   GIR_RootConstrainSelectedInstOperands,
     /*  5045 */   // GIR_Coverage, 290,
     /*  5045 */   GIR_EraseRootFromParent_Done,
     /*  5046 */ // Label 181: @5046
     /*  5046 */ GIM_Try, /*On fail goto*//*Label 182*/ GIMT_Encode4(5103), // Rule ID 298 //
     /*  5051 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /*  5054 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  5057 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5064 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  5067 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /*  5071 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5075 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5082 */   // (any_atomic_store FPR64:{ *:[f64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_anonymous_14891>><<P:Predicate_anonymous_14892>>  =>  (FSD FPR64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5082 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSD),
     /*  5085 */   GIR_RootToRootCopy, /*OpIdx*/0, // value
     /*  5087 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5092 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5097 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5101 */   GIR_RootConstrainSelectedInstOperands,
     /*  5102 */   // GIR_Coverage, 298,
     /*  5102 */   GIR_EraseRootFromParent_Done,
     /*  5103 */ // Label 182: @5103
     /*  5103 */ GIM_Try, /*On fail goto*//*Label 183*/ GIMT_Encode4(5162), // Rule ID 264 //
     /*  5108 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5111 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5115 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5122 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5126 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5130 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5137 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5137 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SB),
     /*  5140 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5146 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5151 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5156 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5160 */   GIR_RootConstrainSelectedInstOperands,
     /*  5161 */   // GIR_Coverage, 264,
     /*  5161 */   GIR_EraseRootFromParent_Done,
     /*  5162 */ // Label 183: @5162
     /*  5162 */ GIM_Try, /*On fail goto*//*Label 184*/ GIMT_Encode4(5221), // Rule ID 285 //
     /*  5167 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5170 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5174 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5181 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5185 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5189 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5196 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5196 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH),
     /*  5199 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5205 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5210 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5215 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5219 */   GIR_RootConstrainSelectedInstOperands,
     /*  5220 */   // GIR_Coverage, 285,
     /*  5220 */   GIR_EraseRootFromParent_Done,
     /*  5221 */ // Label 184: @5221
     /*  5221 */ GIM_Try, /*On fail goto*//*Label 185*/ GIMT_Encode4(5280), // Rule ID 287 //
     /*  5226 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5229 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5233 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5240 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5244 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5248 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5255 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5255 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SW),
     /*  5258 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5264 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5269 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5274 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5278 */   GIR_RootConstrainSelectedInstOperands,
     /*  5279 */   // GIR_Coverage, 287,
     /*  5279 */   GIR_EraseRootFromParent_Done,
     /*  5280 */ // Label 185: @5280
     /*  5280 */ GIM_Try, /*On fail goto*//*Label 186*/ GIMT_Encode4(5332), // Rule ID 289 //
     /*  5285 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5288 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5292 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5296 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5300 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5307 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5307 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SD),
     /*  5310 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5316 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5321 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5326 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5330 */   GIR_RootConstrainSelectedInstOperands,
     /*  5331 */   // GIR_Coverage, 289,
     /*  5331 */   GIR_EraseRootFromParent_Done,
     /*  5332 */ // Label 186: @5332
     /*  5332 */ GIM_Try, /*On fail goto*//*Label 187*/ GIMT_Encode4(5383), // Rule ID 297 //
     /*  5337 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /*  5340 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5343 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5347 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /*  5351 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5355 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5362 */   // (st FPR64:{ *:[f64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSD FPR64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5362 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSD),
     /*  5365 */   GIR_RootToRootCopy, /*OpIdx*/0, // value
     /*  5367 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5372 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5377 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5381 */   GIR_RootConstrainSelectedInstOperands,
     /*  5382 */   // GIR_Coverage, 297,
     /*  5382 */   GIR_EraseRootFromParent_Done,
     /*  5383 */ // Label 187: @5383
     /*  5383 */ GIM_Reject,
     /*  5384 */ // Label 175: @5384
     /*  5384 */ GIM_Reject,
     /*  5385 */ // Label 15: @5385
     /*  5385 */ GIM_Try, /*On fail goto*//*Label 188*/ GIMT_Encode4(6170),
     /*  5390 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  5393 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  5396 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /*  5399 */   GIM_Try, /*On fail goto*//*Label 189*/ GIMT_Encode4(5487), // Rule ID 394 //
     /*  5404 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5407 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5414 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  5417 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5421 */     // MIs[0] address
     /*  5421 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5425 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5429 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5433 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5437 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_monotonic>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 2:{ *:[i64] })
     /*  5437 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5440 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5443 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5447 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5452 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5456 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5459 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5461 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5464 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5466 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5471 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5473 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5476 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5478 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  5481 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5485 */     GIR_RootConstrainSelectedInstOperands,
     /*  5486 */     // GIR_Coverage, 394,
     /*  5486 */     GIR_EraseRootFromParent_Done,
     /*  5487 */   // Label 189: @5487
     /*  5487 */   GIM_Try, /*On fail goto*//*Label 190*/ GIMT_Encode4(5553), // Rule ID 395 //
     /*  5492 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5495 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5502 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  5505 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5509 */     // MIs[0] address
     /*  5509 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5513 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5517 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5521 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5525 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_monotonic>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 2:{ *:[i64] })
     /*  5525 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5528 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5531 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5533 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5538 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5540 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5542 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5544 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  5547 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5551 */     GIR_RootConstrainSelectedInstOperands,
     /*  5552 */     // GIR_Coverage, 395,
     /*  5552 */     GIR_EraseRootFromParent_Done,
     /*  5553 */   // Label 190: @5553
     /*  5553 */   GIM_Try, /*On fail goto*//*Label 191*/ GIMT_Encode4(5641), // Rule ID 396 //
     /*  5558 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5561 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5568 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  5571 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5575 */     // MIs[0] address
     /*  5575 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5579 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5583 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5587 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5591 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acquire>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 4:{ *:[i64] })
     /*  5591 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5594 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5597 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5601 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5606 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5610 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5613 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5615 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5618 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5620 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5625 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5627 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5630 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5632 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  5635 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5639 */     GIR_RootConstrainSelectedInstOperands,
     /*  5640 */     // GIR_Coverage, 396,
     /*  5640 */     GIR_EraseRootFromParent_Done,
     /*  5641 */   // Label 191: @5641
     /*  5641 */   GIM_Try, /*On fail goto*//*Label 192*/ GIMT_Encode4(5707), // Rule ID 397 //
     /*  5646 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5649 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5656 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  5659 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5663 */     // MIs[0] address
     /*  5663 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5667 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5671 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5675 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5679 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acquire>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 4:{ *:[i64] })
     /*  5679 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5682 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5685 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5687 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5692 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5694 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5696 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5698 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  5701 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5705 */     GIR_RootConstrainSelectedInstOperands,
     /*  5706 */     // GIR_Coverage, 397,
     /*  5706 */     GIR_EraseRootFromParent_Done,
     /*  5707 */   // Label 192: @5707
     /*  5707 */   GIM_Try, /*On fail goto*//*Label 193*/ GIMT_Encode4(5795), // Rule ID 398 //
     /*  5712 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5715 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5722 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  5725 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5729 */     // MIs[0] address
     /*  5729 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5733 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5737 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5741 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5745 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_release>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 5:{ *:[i64] })
     /*  5745 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5748 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5751 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5755 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5760 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5764 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5767 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5769 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5772 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5774 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5779 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5781 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5784 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5786 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /*  5789 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5793 */     GIR_RootConstrainSelectedInstOperands,
     /*  5794 */     // GIR_Coverage, 398,
     /*  5794 */     GIR_EraseRootFromParent_Done,
     /*  5795 */   // Label 193: @5795
     /*  5795 */   GIM_Try, /*On fail goto*//*Label 194*/ GIMT_Encode4(5861), // Rule ID 399 //
     /*  5800 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5803 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5810 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  5813 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5817 */     // MIs[0] address
     /*  5817 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5821 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5825 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5829 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5833 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_release>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 5:{ *:[i64] })
     /*  5833 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5836 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5839 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5841 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5846 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5848 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5850 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5852 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /*  5855 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5859 */     GIR_RootConstrainSelectedInstOperands,
     /*  5860 */     // GIR_Coverage, 399,
     /*  5860 */     GIR_EraseRootFromParent_Done,
     /*  5861 */   // Label 194: @5861
     /*  5861 */   GIM_Try, /*On fail goto*//*Label 195*/ GIMT_Encode4(5949), // Rule ID 400 //
     /*  5866 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5869 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5876 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  5879 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5883 */     // MIs[0] address
     /*  5883 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5887 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5891 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5895 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5899 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acq_rel>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 6:{ *:[i64] })
     /*  5899 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5902 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5905 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5909 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5914 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5918 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5921 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5923 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5926 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5928 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5933 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5935 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5938 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5940 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /*  5943 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5947 */     GIR_RootConstrainSelectedInstOperands,
     /*  5948 */     // GIR_Coverage, 400,
     /*  5948 */     GIR_EraseRootFromParent_Done,
     /*  5949 */   // Label 195: @5949
     /*  5949 */   GIM_Try, /*On fail goto*//*Label 196*/ GIMT_Encode4(6015), // Rule ID 401 //
     /*  5954 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5957 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5964 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  5967 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5971 */     // MIs[0] address
     /*  5971 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5975 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5979 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5983 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5987 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acq_rel>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 6:{ *:[i64] })
     /*  5987 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5990 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5993 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5995 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  6000 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6002 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  6004 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  6006 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /*  6009 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6013 */     GIR_RootConstrainSelectedInstOperands,
     /*  6014 */     // GIR_Coverage, 401,
     /*  6014 */     GIR_EraseRootFromParent_Done,
     /*  6015 */   // Label 196: @6015
     /*  6015 */   GIM_Try, /*On fail goto*//*Label 197*/ GIMT_Encode4(6103), // Rule ID 402 //
     /*  6020 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6023 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6030 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6033 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6037 */     // MIs[0] address
     /*  6037 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6041 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6045 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6049 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6053 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_seq_cst>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 7:{ *:[i64] })
     /*  6053 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  6056 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  6059 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  6063 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  6068 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  6072 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  6075 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  6077 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  6080 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6082 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  6087 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6089 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  6092 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  6094 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /*  6097 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6101 */     GIR_RootConstrainSelectedInstOperands,
     /*  6102 */     // GIR_Coverage, 402,
     /*  6102 */     GIR_EraseRootFromParent_Done,
     /*  6103 */   // Label 197: @6103
     /*  6103 */   GIM_Try, /*On fail goto*//*Label 198*/ GIMT_Encode4(6169), // Rule ID 403 //
     /*  6108 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6111 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6118 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6121 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6125 */     // MIs[0] address
     /*  6125 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6129 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6133 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6137 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6141 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_seq_cst>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 7:{ *:[i64] })
     /*  6141 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  6144 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  6147 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6149 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  6154 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6156 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  6158 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  6160 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /*  6163 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6167 */     GIR_RootConstrainSelectedInstOperands,
     /*  6168 */     // GIR_Coverage, 403,
     /*  6168 */     GIR_EraseRootFromParent_Done,
     /*  6169 */   // Label 198: @6169
     /*  6169 */   GIM_Reject,
     /*  6170 */ // Label 188: @6170
     /*  6170 */ GIM_Reject,
     /*  6171 */ // Label 16: @6171
     /*  6171 */ GIM_Try, /*On fail goto*//*Label 199*/ GIMT_Encode4(6713),
     /*  6176 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  6179 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  6182 */   GIM_Try, /*On fail goto*//*Label 200*/ GIMT_Encode4(6235), // Rule ID 304 //
     /*  6187 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6190 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6197 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6200 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6204 */     // MIs[0] address
     /*  6204 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6208 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6212 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6216 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_monotonic>>  =>  (AMOSWAP_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6216 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W),
     /*  6219 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6221 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6227 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6229 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6233 */     GIR_RootConstrainSelectedInstOperands,
     /*  6234 */     // GIR_Coverage, 304,
     /*  6234 */     GIR_EraseRootFromParent_Done,
     /*  6235 */   // Label 200: @6235
     /*  6235 */   GIM_Try, /*On fail goto*//*Label 201*/ GIMT_Encode4(6288), // Rule ID 305 //
     /*  6240 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6243 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6250 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6253 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6257 */     // MIs[0] address
     /*  6257 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6261 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6265 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6269 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_monotonic>>  =>  (AMOSWAP_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6269 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D),
     /*  6272 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6274 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6280 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6282 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6286 */     GIR_RootConstrainSelectedInstOperands,
     /*  6287 */     // GIR_Coverage, 305,
     /*  6287 */     GIR_EraseRootFromParent_Done,
     /*  6288 */   // Label 201: @6288
     /*  6288 */   GIM_Try, /*On fail goto*//*Label 202*/ GIMT_Encode4(6341), // Rule ID 306 //
     /*  6293 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6296 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6303 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6306 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6310 */     // MIs[0] address
     /*  6310 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6314 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6318 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6322 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acquire>>  =>  (AMOSWAP_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6322 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_AQ),
     /*  6325 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6327 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6333 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6335 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6339 */     GIR_RootConstrainSelectedInstOperands,
     /*  6340 */     // GIR_Coverage, 306,
     /*  6340 */     GIR_EraseRootFromParent_Done,
     /*  6341 */   // Label 202: @6341
     /*  6341 */   GIM_Try, /*On fail goto*//*Label 203*/ GIMT_Encode4(6394), // Rule ID 307 //
     /*  6346 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6349 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6356 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6359 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6363 */     // MIs[0] address
     /*  6363 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6367 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6371 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6375 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acquire>>  =>  (AMOSWAP_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6375 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_AQ),
     /*  6378 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6380 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6386 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6388 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6392 */     GIR_RootConstrainSelectedInstOperands,
     /*  6393 */     // GIR_Coverage, 307,
     /*  6393 */     GIR_EraseRootFromParent_Done,
     /*  6394 */   // Label 203: @6394
     /*  6394 */   GIM_Try, /*On fail goto*//*Label 204*/ GIMT_Encode4(6447), // Rule ID 308 //
     /*  6399 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6402 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6409 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6412 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6416 */     // MIs[0] address
     /*  6416 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6420 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6424 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6428 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_release>>  =>  (AMOSWAP_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6428 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_RL),
     /*  6431 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6433 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6439 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6441 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6445 */     GIR_RootConstrainSelectedInstOperands,
     /*  6446 */     // GIR_Coverage, 308,
     /*  6446 */     GIR_EraseRootFromParent_Done,
     /*  6447 */   // Label 204: @6447
     /*  6447 */   GIM_Try, /*On fail goto*//*Label 205*/ GIMT_Encode4(6500), // Rule ID 309 //
     /*  6452 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6455 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6462 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6465 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6469 */     // MIs[0] address
     /*  6469 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6473 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6477 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6481 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_release>>  =>  (AMOSWAP_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6481 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_RL),
     /*  6484 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6486 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6492 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6494 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6498 */     GIR_RootConstrainSelectedInstOperands,
     /*  6499 */     // GIR_Coverage, 309,
     /*  6499 */     GIR_EraseRootFromParent_Done,
     /*  6500 */   // Label 205: @6500
     /*  6500 */   GIM_Try, /*On fail goto*//*Label 206*/ GIMT_Encode4(6553), // Rule ID 310 //
     /*  6505 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6508 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6515 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  6518 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6522 */     // MIs[0] address
     /*  6522 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6526 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6530 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6534 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acq_rel>>  =>  (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6534 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_AQRL),
     /*  6537 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6539 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6545 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6547 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6551 */     GIR_RootConstrainSelectedInstOperands,
     /*  6552 */     // GIR_Coverage, 310,
     /*  6552 */     GIR_EraseRootFromParent_Done,
     /*  6553 */   // Label 206: @6553
     /*  6553 */   GIM_Try, /*On fail goto*//*Label 207*/ GIMT_Encode4(6606), // Rule ID 311 //
     /*  6558 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6561 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6568 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  6571 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6575 */     // MIs[0] address
     /*  6575 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6579 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6583 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6587 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acq_rel>>  =>  (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6587 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_AQRL),
     /*  6590 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6592 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6598 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6600 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6604 */     GIR_RootConstrainSelectedInstOperands,
     /*  6605 */     // GIR_Coverage, 311,
     /*  6605 */     GIR_EraseRootFromParent_Done,
     /*  6606 */   // Label 207: @6606
     /*  6606 */   GIM_Try, /*On fail goto*//*Label 208*/ GIMT_Encode4(6659), // Rule ID 312 //
     /*  6611 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6614 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6621 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6624 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6628 */     // MIs[0] address
     /*  6628 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6632 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6636 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6640 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_seq_cst>>  =>  (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6640 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_AQRL),
     /*  6643 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6645 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6651 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6653 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6657 */     GIR_RootConstrainSelectedInstOperands,
     /*  6658 */     // GIR_Coverage, 312,
     /*  6658 */     GIR_EraseRootFromParent_Done,
     /*  6659 */   // Label 208: @6659
     /*  6659 */   GIM_Try, /*On fail goto*//*Label 209*/ GIMT_Encode4(6712), // Rule ID 313 //
     /*  6664 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6667 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6674 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6677 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6681 */     // MIs[0] address
     /*  6681 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6685 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6689 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6693 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_seq_cst>>  =>  (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6693 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_AQRL),
     /*  6696 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6698 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6704 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6706 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6710 */     GIR_RootConstrainSelectedInstOperands,
     /*  6711 */     // GIR_Coverage, 313,
     /*  6711 */     GIR_EraseRootFromParent_Done,
     /*  6712 */   // Label 209: @6712
     /*  6712 */   GIM_Reject,
     /*  6713 */ // Label 199: @6713
     /*  6713 */ GIM_Reject,
     /*  6714 */ // Label 17: @6714
     /*  6714 */ GIM_Try, /*On fail goto*//*Label 210*/ GIMT_Encode4(7256),
     /*  6719 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  6722 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  6725 */   GIM_Try, /*On fail goto*//*Label 211*/ GIMT_Encode4(6778), // Rule ID 314 //
     /*  6730 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6733 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6740 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6743 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6747 */     // MIs[0] address
     /*  6747 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6751 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6755 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6759 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_monotonic>>  =>  (AMOADD_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6759 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W),
     /*  6762 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6764 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6770 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6772 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6776 */     GIR_RootConstrainSelectedInstOperands,
     /*  6777 */     // GIR_Coverage, 314,
     /*  6777 */     GIR_EraseRootFromParent_Done,
     /*  6778 */   // Label 211: @6778
     /*  6778 */   GIM_Try, /*On fail goto*//*Label 212*/ GIMT_Encode4(6831), // Rule ID 315 //
     /*  6783 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6786 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6793 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6796 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6800 */     // MIs[0] address
     /*  6800 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6804 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6808 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6812 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_monotonic>>  =>  (AMOADD_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6812 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D),
     /*  6815 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6817 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6823 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6825 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6829 */     GIR_RootConstrainSelectedInstOperands,
     /*  6830 */     // GIR_Coverage, 315,
     /*  6830 */     GIR_EraseRootFromParent_Done,
     /*  6831 */   // Label 212: @6831
     /*  6831 */   GIM_Try, /*On fail goto*//*Label 213*/ GIMT_Encode4(6884), // Rule ID 316 //
     /*  6836 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6839 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6846 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6849 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6853 */     // MIs[0] address
     /*  6853 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6857 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6861 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6865 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acquire>>  =>  (AMOADD_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6865 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_AQ),
     /*  6868 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6870 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6876 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6878 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6882 */     GIR_RootConstrainSelectedInstOperands,
     /*  6883 */     // GIR_Coverage, 316,
     /*  6883 */     GIR_EraseRootFromParent_Done,
     /*  6884 */   // Label 213: @6884
     /*  6884 */   GIM_Try, /*On fail goto*//*Label 214*/ GIMT_Encode4(6937), // Rule ID 317 //
     /*  6889 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6892 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6899 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6902 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6906 */     // MIs[0] address
     /*  6906 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6910 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6914 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6918 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acquire>>  =>  (AMOADD_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6918 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_AQ),
     /*  6921 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6923 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6929 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6931 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6935 */     GIR_RootConstrainSelectedInstOperands,
     /*  6936 */     // GIR_Coverage, 317,
     /*  6936 */     GIR_EraseRootFromParent_Done,
     /*  6937 */   // Label 214: @6937
     /*  6937 */   GIM_Try, /*On fail goto*//*Label 215*/ GIMT_Encode4(6990), // Rule ID 318 //
     /*  6942 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6945 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6952 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6955 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6959 */     // MIs[0] address
     /*  6959 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6963 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6967 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6971 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_release>>  =>  (AMOADD_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6971 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_RL),
     /*  6974 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6976 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6982 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6984 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6988 */     GIR_RootConstrainSelectedInstOperands,
     /*  6989 */     // GIR_Coverage, 318,
     /*  6989 */     GIR_EraseRootFromParent_Done,
     /*  6990 */   // Label 215: @6990
     /*  6990 */   GIM_Try, /*On fail goto*//*Label 216*/ GIMT_Encode4(7043), // Rule ID 319 //
     /*  6995 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6998 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7005 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7008 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7012 */     // MIs[0] address
     /*  7012 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7016 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7020 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7024 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_release>>  =>  (AMOADD_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7024 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_RL),
     /*  7027 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7029 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7035 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7037 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7041 */     GIR_RootConstrainSelectedInstOperands,
     /*  7042 */     // GIR_Coverage, 319,
     /*  7042 */     GIR_EraseRootFromParent_Done,
     /*  7043 */   // Label 216: @7043
     /*  7043 */   GIM_Try, /*On fail goto*//*Label 217*/ GIMT_Encode4(7096), // Rule ID 320 //
     /*  7048 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7051 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7058 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7061 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7065 */     // MIs[0] address
     /*  7065 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7069 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7073 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7077 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acq_rel>>  =>  (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7077 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_AQRL),
     /*  7080 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7082 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7088 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7090 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7094 */     GIR_RootConstrainSelectedInstOperands,
     /*  7095 */     // GIR_Coverage, 320,
     /*  7095 */     GIR_EraseRootFromParent_Done,
     /*  7096 */   // Label 217: @7096
     /*  7096 */   GIM_Try, /*On fail goto*//*Label 218*/ GIMT_Encode4(7149), // Rule ID 321 //
     /*  7101 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7104 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7111 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7114 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7118 */     // MIs[0] address
     /*  7118 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7122 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7126 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7130 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acq_rel>>  =>  (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7130 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_AQRL),
     /*  7133 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7135 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7141 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7143 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7147 */     GIR_RootConstrainSelectedInstOperands,
     /*  7148 */     // GIR_Coverage, 321,
     /*  7148 */     GIR_EraseRootFromParent_Done,
     /*  7149 */   // Label 218: @7149
     /*  7149 */   GIM_Try, /*On fail goto*//*Label 219*/ GIMT_Encode4(7202), // Rule ID 322 //
     /*  7154 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7157 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7164 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  7167 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7171 */     // MIs[0] address
     /*  7171 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7175 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7179 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7183 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_seq_cst>>  =>  (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7183 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_AQRL),
     /*  7186 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7188 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7194 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7196 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7200 */     GIR_RootConstrainSelectedInstOperands,
     /*  7201 */     // GIR_Coverage, 322,
     /*  7201 */     GIR_EraseRootFromParent_Done,
     /*  7202 */   // Label 219: @7202
     /*  7202 */   GIM_Try, /*On fail goto*//*Label 220*/ GIMT_Encode4(7255), // Rule ID 323 //
     /*  7207 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7210 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7217 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  7220 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7224 */     // MIs[0] address
     /*  7224 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7228 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7232 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7236 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_seq_cst>>  =>  (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7236 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_AQRL),
     /*  7239 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7241 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7247 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7249 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7253 */     GIR_RootConstrainSelectedInstOperands,
     /*  7254 */     // GIR_Coverage, 323,
     /*  7254 */     GIR_EraseRootFromParent_Done,
     /*  7255 */   // Label 220: @7255
     /*  7255 */   GIM_Reject,
     /*  7256 */ // Label 210: @7256
     /*  7256 */ GIM_Reject,
     /*  7257 */ // Label 18: @7257
     /*  7257 */ GIM_Try, /*On fail goto*//*Label 221*/ GIMT_Encode4(7799),
     /*  7262 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  7265 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  7268 */   GIM_Try, /*On fail goto*//*Label 222*/ GIMT_Encode4(7321), // Rule ID 324 //
     /*  7273 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7276 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7283 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7286 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7290 */     // MIs[0] address
     /*  7290 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7294 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7298 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7302 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_monotonic>>  =>  (AMOAND_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7302 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W),
     /*  7305 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7307 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7313 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7315 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7319 */     GIR_RootConstrainSelectedInstOperands,
     /*  7320 */     // GIR_Coverage, 324,
     /*  7320 */     GIR_EraseRootFromParent_Done,
     /*  7321 */   // Label 222: @7321
     /*  7321 */   GIM_Try, /*On fail goto*//*Label 223*/ GIMT_Encode4(7374), // Rule ID 325 //
     /*  7326 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7329 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7336 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7339 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7343 */     // MIs[0] address
     /*  7343 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7347 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7351 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7355 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_monotonic>>  =>  (AMOAND_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7355 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D),
     /*  7358 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7360 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7366 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7368 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7372 */     GIR_RootConstrainSelectedInstOperands,
     /*  7373 */     // GIR_Coverage, 325,
     /*  7373 */     GIR_EraseRootFromParent_Done,
     /*  7374 */   // Label 223: @7374
     /*  7374 */   GIM_Try, /*On fail goto*//*Label 224*/ GIMT_Encode4(7427), // Rule ID 326 //
     /*  7379 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7382 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7389 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7392 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7396 */     // MIs[0] address
     /*  7396 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7400 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7404 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7408 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acquire>>  =>  (AMOAND_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7408 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_AQ),
     /*  7411 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7413 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7419 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7421 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7425 */     GIR_RootConstrainSelectedInstOperands,
     /*  7426 */     // GIR_Coverage, 326,
     /*  7426 */     GIR_EraseRootFromParent_Done,
     /*  7427 */   // Label 224: @7427
     /*  7427 */   GIM_Try, /*On fail goto*//*Label 225*/ GIMT_Encode4(7480), // Rule ID 327 //
     /*  7432 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7435 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7442 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7445 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7449 */     // MIs[0] address
     /*  7449 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7453 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7457 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7461 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acquire>>  =>  (AMOAND_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7461 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_AQ),
     /*  7464 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7466 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7472 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7474 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7478 */     GIR_RootConstrainSelectedInstOperands,
     /*  7479 */     // GIR_Coverage, 327,
     /*  7479 */     GIR_EraseRootFromParent_Done,
     /*  7480 */   // Label 225: @7480
     /*  7480 */   GIM_Try, /*On fail goto*//*Label 226*/ GIMT_Encode4(7533), // Rule ID 328 //
     /*  7485 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7488 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7495 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7498 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7502 */     // MIs[0] address
     /*  7502 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7506 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7510 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7514 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_release>>  =>  (AMOAND_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7514 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_RL),
     /*  7517 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7519 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7525 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7527 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7531 */     GIR_RootConstrainSelectedInstOperands,
     /*  7532 */     // GIR_Coverage, 328,
     /*  7532 */     GIR_EraseRootFromParent_Done,
     /*  7533 */   // Label 226: @7533
     /*  7533 */   GIM_Try, /*On fail goto*//*Label 227*/ GIMT_Encode4(7586), // Rule ID 329 //
     /*  7538 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7541 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7548 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7551 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7555 */     // MIs[0] address
     /*  7555 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7559 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7563 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7567 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_release>>  =>  (AMOAND_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7567 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_RL),
     /*  7570 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7572 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7578 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7580 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7584 */     GIR_RootConstrainSelectedInstOperands,
     /*  7585 */     // GIR_Coverage, 329,
     /*  7585 */     GIR_EraseRootFromParent_Done,
     /*  7586 */   // Label 227: @7586
     /*  7586 */   GIM_Try, /*On fail goto*//*Label 228*/ GIMT_Encode4(7639), // Rule ID 330 //
     /*  7591 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7594 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7601 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7604 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7608 */     // MIs[0] address
     /*  7608 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7612 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7616 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7620 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acq_rel>>  =>  (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7620 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_AQRL),
     /*  7623 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7625 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7631 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7633 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7637 */     GIR_RootConstrainSelectedInstOperands,
     /*  7638 */     // GIR_Coverage, 330,
     /*  7638 */     GIR_EraseRootFromParent_Done,
     /*  7639 */   // Label 228: @7639
     /*  7639 */   GIM_Try, /*On fail goto*//*Label 229*/ GIMT_Encode4(7692), // Rule ID 331 //
     /*  7644 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7647 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7654 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7657 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7661 */     // MIs[0] address
     /*  7661 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7665 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7669 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7673 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acq_rel>>  =>  (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7673 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_AQRL),
     /*  7676 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7678 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7684 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7686 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7690 */     GIR_RootConstrainSelectedInstOperands,
     /*  7691 */     // GIR_Coverage, 331,
     /*  7691 */     GIR_EraseRootFromParent_Done,
     /*  7692 */   // Label 229: @7692
     /*  7692 */   GIM_Try, /*On fail goto*//*Label 230*/ GIMT_Encode4(7745), // Rule ID 332 //
     /*  7697 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7700 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7707 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  7710 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7714 */     // MIs[0] address
     /*  7714 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7718 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7722 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7726 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_seq_cst>>  =>  (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7726 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_AQRL),
     /*  7729 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7731 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7737 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7739 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7743 */     GIR_RootConstrainSelectedInstOperands,
     /*  7744 */     // GIR_Coverage, 332,
     /*  7744 */     GIR_EraseRootFromParent_Done,
     /*  7745 */   // Label 230: @7745
     /*  7745 */   GIM_Try, /*On fail goto*//*Label 231*/ GIMT_Encode4(7798), // Rule ID 333 //
     /*  7750 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7753 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7760 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  7763 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7767 */     // MIs[0] address
     /*  7767 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7771 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7775 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7779 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_seq_cst>>  =>  (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7779 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_AQRL),
     /*  7782 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7784 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7790 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7792 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7796 */     GIR_RootConstrainSelectedInstOperands,
     /*  7797 */     // GIR_Coverage, 333,
     /*  7797 */     GIR_EraseRootFromParent_Done,
     /*  7798 */   // Label 231: @7798
     /*  7798 */   GIM_Reject,
     /*  7799 */ // Label 221: @7799
     /*  7799 */ GIM_Reject,
     /*  7800 */ // Label 19: @7800
     /*  7800 */ GIM_Try, /*On fail goto*//*Label 232*/ GIMT_Encode4(8342),
     /*  7805 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  7808 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  7811 */   GIM_Try, /*On fail goto*//*Label 233*/ GIMT_Encode4(7864), // Rule ID 334 //
     /*  7816 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7819 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7826 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7829 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7833 */     // MIs[0] address
     /*  7833 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7837 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7841 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7845 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_monotonic>>  =>  (AMOOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7845 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W),
     /*  7848 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7850 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7856 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7858 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7862 */     GIR_RootConstrainSelectedInstOperands,
     /*  7863 */     // GIR_Coverage, 334,
     /*  7863 */     GIR_EraseRootFromParent_Done,
     /*  7864 */   // Label 233: @7864
     /*  7864 */   GIM_Try, /*On fail goto*//*Label 234*/ GIMT_Encode4(7917), // Rule ID 335 //
     /*  7869 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7872 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7879 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7882 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7886 */     // MIs[0] address
     /*  7886 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7890 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7894 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7898 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_monotonic>>  =>  (AMOOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7898 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D),
     /*  7901 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7903 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7909 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7911 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7915 */     GIR_RootConstrainSelectedInstOperands,
     /*  7916 */     // GIR_Coverage, 335,
     /*  7916 */     GIR_EraseRootFromParent_Done,
     /*  7917 */   // Label 234: @7917
     /*  7917 */   GIM_Try, /*On fail goto*//*Label 235*/ GIMT_Encode4(7970), // Rule ID 336 //
     /*  7922 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7925 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7932 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7935 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7939 */     // MIs[0] address
     /*  7939 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7943 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7947 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7951 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acquire>>  =>  (AMOOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7951 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_AQ),
     /*  7954 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7956 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7962 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7964 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7968 */     GIR_RootConstrainSelectedInstOperands,
     /*  7969 */     // GIR_Coverage, 336,
     /*  7969 */     GIR_EraseRootFromParent_Done,
     /*  7970 */   // Label 235: @7970
     /*  7970 */   GIM_Try, /*On fail goto*//*Label 236*/ GIMT_Encode4(8023), // Rule ID 337 //
     /*  7975 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7978 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7985 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7988 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7992 */     // MIs[0] address
     /*  7992 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7996 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8000 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8004 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acquire>>  =>  (AMOOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8004 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_AQ),
     /*  8007 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8009 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8015 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8017 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8021 */     GIR_RootConstrainSelectedInstOperands,
     /*  8022 */     // GIR_Coverage, 337,
     /*  8022 */     GIR_EraseRootFromParent_Done,
     /*  8023 */   // Label 236: @8023
     /*  8023 */   GIM_Try, /*On fail goto*//*Label 237*/ GIMT_Encode4(8076), // Rule ID 338 //
     /*  8028 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8031 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8038 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8041 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8045 */     // MIs[0] address
     /*  8045 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8049 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8053 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8057 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_release>>  =>  (AMOOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8057 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_RL),
     /*  8060 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8062 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8068 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8070 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8074 */     GIR_RootConstrainSelectedInstOperands,
     /*  8075 */     // GIR_Coverage, 338,
     /*  8075 */     GIR_EraseRootFromParent_Done,
     /*  8076 */   // Label 237: @8076
     /*  8076 */   GIM_Try, /*On fail goto*//*Label 238*/ GIMT_Encode4(8129), // Rule ID 339 //
     /*  8081 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8084 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8091 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8094 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8098 */     // MIs[0] address
     /*  8098 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8102 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8106 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8110 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_release>>  =>  (AMOOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8110 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_RL),
     /*  8113 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8115 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8121 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8123 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8127 */     GIR_RootConstrainSelectedInstOperands,
     /*  8128 */     // GIR_Coverage, 339,
     /*  8128 */     GIR_EraseRootFromParent_Done,
     /*  8129 */   // Label 238: @8129
     /*  8129 */   GIM_Try, /*On fail goto*//*Label 239*/ GIMT_Encode4(8182), // Rule ID 340 //
     /*  8134 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8137 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8144 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8147 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8151 */     // MIs[0] address
     /*  8151 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8155 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8159 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8163 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acq_rel>>  =>  (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8163 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_AQRL),
     /*  8166 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8168 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8174 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8176 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8180 */     GIR_RootConstrainSelectedInstOperands,
     /*  8181 */     // GIR_Coverage, 340,
     /*  8181 */     GIR_EraseRootFromParent_Done,
     /*  8182 */   // Label 239: @8182
     /*  8182 */   GIM_Try, /*On fail goto*//*Label 240*/ GIMT_Encode4(8235), // Rule ID 341 //
     /*  8187 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8190 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8197 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8200 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8204 */     // MIs[0] address
     /*  8204 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8208 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8212 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8216 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acq_rel>>  =>  (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8216 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_AQRL),
     /*  8219 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8221 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8227 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8229 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8233 */     GIR_RootConstrainSelectedInstOperands,
     /*  8234 */     // GIR_Coverage, 341,
     /*  8234 */     GIR_EraseRootFromParent_Done,
     /*  8235 */   // Label 240: @8235
     /*  8235 */   GIM_Try, /*On fail goto*//*Label 241*/ GIMT_Encode4(8288), // Rule ID 342 //
     /*  8240 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8243 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8250 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8253 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8257 */     // MIs[0] address
     /*  8257 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8261 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8265 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8269 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_seq_cst>>  =>  (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8269 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_AQRL),
     /*  8272 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8274 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8280 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8282 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8286 */     GIR_RootConstrainSelectedInstOperands,
     /*  8287 */     // GIR_Coverage, 342,
     /*  8287 */     GIR_EraseRootFromParent_Done,
     /*  8288 */   // Label 241: @8288
     /*  8288 */   GIM_Try, /*On fail goto*//*Label 242*/ GIMT_Encode4(8341), // Rule ID 343 //
     /*  8293 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8296 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8303 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8306 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8310 */     // MIs[0] address
     /*  8310 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8314 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8318 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8322 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_seq_cst>>  =>  (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8322 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_AQRL),
     /*  8325 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8327 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8333 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8335 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8339 */     GIR_RootConstrainSelectedInstOperands,
     /*  8340 */     // GIR_Coverage, 343,
     /*  8340 */     GIR_EraseRootFromParent_Done,
     /*  8341 */   // Label 242: @8341
     /*  8341 */   GIM_Reject,
     /*  8342 */ // Label 232: @8342
     /*  8342 */ GIM_Reject,
     /*  8343 */ // Label 20: @8343
     /*  8343 */ GIM_Try, /*On fail goto*//*Label 243*/ GIMT_Encode4(8885),
     /*  8348 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  8351 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  8354 */   GIM_Try, /*On fail goto*//*Label 244*/ GIMT_Encode4(8407), // Rule ID 344 //
     /*  8359 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8362 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8369 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8372 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8376 */     // MIs[0] address
     /*  8376 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8380 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8384 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8388 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_monotonic>>  =>  (AMOXOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8388 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W),
     /*  8391 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8393 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8399 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8401 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8405 */     GIR_RootConstrainSelectedInstOperands,
     /*  8406 */     // GIR_Coverage, 344,
     /*  8406 */     GIR_EraseRootFromParent_Done,
     /*  8407 */   // Label 244: @8407
     /*  8407 */   GIM_Try, /*On fail goto*//*Label 245*/ GIMT_Encode4(8460), // Rule ID 345 //
     /*  8412 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8415 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8422 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8425 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8429 */     // MIs[0] address
     /*  8429 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8433 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8437 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8441 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_monotonic>>  =>  (AMOXOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8441 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D),
     /*  8444 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8446 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8452 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8454 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8458 */     GIR_RootConstrainSelectedInstOperands,
     /*  8459 */     // GIR_Coverage, 345,
     /*  8459 */     GIR_EraseRootFromParent_Done,
     /*  8460 */   // Label 245: @8460
     /*  8460 */   GIM_Try, /*On fail goto*//*Label 246*/ GIMT_Encode4(8513), // Rule ID 346 //
     /*  8465 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8468 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8475 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  8478 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8482 */     // MIs[0] address
     /*  8482 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8486 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8490 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8494 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acquire>>  =>  (AMOXOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8494 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_AQ),
     /*  8497 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8499 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8505 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8507 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8511 */     GIR_RootConstrainSelectedInstOperands,
     /*  8512 */     // GIR_Coverage, 346,
     /*  8512 */     GIR_EraseRootFromParent_Done,
     /*  8513 */   // Label 246: @8513
     /*  8513 */   GIM_Try, /*On fail goto*//*Label 247*/ GIMT_Encode4(8566), // Rule ID 347 //
     /*  8518 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8521 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8528 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  8531 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8535 */     // MIs[0] address
     /*  8535 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8539 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8543 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8547 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acquire>>  =>  (AMOXOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8547 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_AQ),
     /*  8550 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8552 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8558 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8560 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8564 */     GIR_RootConstrainSelectedInstOperands,
     /*  8565 */     // GIR_Coverage, 347,
     /*  8565 */     GIR_EraseRootFromParent_Done,
     /*  8566 */   // Label 247: @8566
     /*  8566 */   GIM_Try, /*On fail goto*//*Label 248*/ GIMT_Encode4(8619), // Rule ID 348 //
     /*  8571 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8574 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8581 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8584 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8588 */     // MIs[0] address
     /*  8588 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8592 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8596 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8600 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_release>>  =>  (AMOXOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8600 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_RL),
     /*  8603 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8605 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8611 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8613 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8617 */     GIR_RootConstrainSelectedInstOperands,
     /*  8618 */     // GIR_Coverage, 348,
     /*  8618 */     GIR_EraseRootFromParent_Done,
     /*  8619 */   // Label 248: @8619
     /*  8619 */   GIM_Try, /*On fail goto*//*Label 249*/ GIMT_Encode4(8672), // Rule ID 349 //
     /*  8624 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8627 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8634 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8637 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8641 */     // MIs[0] address
     /*  8641 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8645 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8649 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8653 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_release>>  =>  (AMOXOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8653 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_RL),
     /*  8656 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8658 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8664 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8666 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8670 */     GIR_RootConstrainSelectedInstOperands,
     /*  8671 */     // GIR_Coverage, 349,
     /*  8671 */     GIR_EraseRootFromParent_Done,
     /*  8672 */   // Label 249: @8672
     /*  8672 */   GIM_Try, /*On fail goto*//*Label 250*/ GIMT_Encode4(8725), // Rule ID 350 //
     /*  8677 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8680 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8687 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8690 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8694 */     // MIs[0] address
     /*  8694 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8698 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8702 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8706 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acq_rel>>  =>  (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8706 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_AQRL),
     /*  8709 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8711 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8717 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8719 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8723 */     GIR_RootConstrainSelectedInstOperands,
     /*  8724 */     // GIR_Coverage, 350,
     /*  8724 */     GIR_EraseRootFromParent_Done,
     /*  8725 */   // Label 250: @8725
     /*  8725 */   GIM_Try, /*On fail goto*//*Label 251*/ GIMT_Encode4(8778), // Rule ID 351 //
     /*  8730 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8733 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8740 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8743 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8747 */     // MIs[0] address
     /*  8747 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8751 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8755 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8759 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acq_rel>>  =>  (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8759 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_AQRL),
     /*  8762 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8764 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8770 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8772 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8776 */     GIR_RootConstrainSelectedInstOperands,
     /*  8777 */     // GIR_Coverage, 351,
     /*  8777 */     GIR_EraseRootFromParent_Done,
     /*  8778 */   // Label 251: @8778
     /*  8778 */   GIM_Try, /*On fail goto*//*Label 252*/ GIMT_Encode4(8831), // Rule ID 352 //
     /*  8783 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8786 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8793 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8796 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8800 */     // MIs[0] address
     /*  8800 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8804 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8808 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8812 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_seq_cst>>  =>  (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8812 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_AQRL),
     /*  8815 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8817 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8823 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8825 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8829 */     GIR_RootConstrainSelectedInstOperands,
     /*  8830 */     // GIR_Coverage, 352,
     /*  8830 */     GIR_EraseRootFromParent_Done,
     /*  8831 */   // Label 252: @8831
     /*  8831 */   GIM_Try, /*On fail goto*//*Label 253*/ GIMT_Encode4(8884), // Rule ID 353 //
     /*  8836 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8839 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8846 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8849 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8853 */     // MIs[0] address
     /*  8853 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8857 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8861 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8865 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_seq_cst>>  =>  (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8865 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_AQRL),
     /*  8868 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8870 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8876 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8878 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8882 */     GIR_RootConstrainSelectedInstOperands,
     /*  8883 */     // GIR_Coverage, 353,
     /*  8883 */     GIR_EraseRootFromParent_Done,
     /*  8884 */   // Label 253: @8884
     /*  8884 */   GIM_Reject,
     /*  8885 */ // Label 243: @8885
     /*  8885 */ GIM_Reject,
     /*  8886 */ // Label 21: @8886
     /*  8886 */ GIM_Try, /*On fail goto*//*Label 254*/ GIMT_Encode4(9428),
     /*  8891 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  8894 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  8897 */   GIM_Try, /*On fail goto*//*Label 255*/ GIMT_Encode4(8950), // Rule ID 364 //
     /*  8902 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8905 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8912 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8915 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8919 */     // MIs[0] address
     /*  8919 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8923 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8927 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8931 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_monotonic>>  =>  (AMOMAX_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8931 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W),
     /*  8934 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8936 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8942 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8944 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8948 */     GIR_RootConstrainSelectedInstOperands,
     /*  8949 */     // GIR_Coverage, 364,
     /*  8949 */     GIR_EraseRootFromParent_Done,
     /*  8950 */   // Label 255: @8950
     /*  8950 */   GIM_Try, /*On fail goto*//*Label 256*/ GIMT_Encode4(9003), // Rule ID 365 //
     /*  8955 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8958 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8965 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8968 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8972 */     // MIs[0] address
     /*  8972 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8976 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8980 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8984 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_monotonic>>  =>  (AMOMAX_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8984 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D),
     /*  8987 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8989 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8995 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8997 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9001 */     GIR_RootConstrainSelectedInstOperands,
     /*  9002 */     // GIR_Coverage, 365,
     /*  9002 */     GIR_EraseRootFromParent_Done,
     /*  9003 */   // Label 256: @9003
     /*  9003 */   GIM_Try, /*On fail goto*//*Label 257*/ GIMT_Encode4(9056), // Rule ID 366 //
     /*  9008 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9011 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9018 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9021 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9025 */     // MIs[0] address
     /*  9025 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9029 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9033 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9037 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acquire>>  =>  (AMOMAX_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9037 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_AQ),
     /*  9040 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9042 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9048 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9050 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9054 */     GIR_RootConstrainSelectedInstOperands,
     /*  9055 */     // GIR_Coverage, 366,
     /*  9055 */     GIR_EraseRootFromParent_Done,
     /*  9056 */   // Label 257: @9056
     /*  9056 */   GIM_Try, /*On fail goto*//*Label 258*/ GIMT_Encode4(9109), // Rule ID 367 //
     /*  9061 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9064 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9071 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9074 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9078 */     // MIs[0] address
     /*  9078 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9082 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9086 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9090 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acquire>>  =>  (AMOMAX_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9090 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_AQ),
     /*  9093 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9095 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9101 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9103 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9107 */     GIR_RootConstrainSelectedInstOperands,
     /*  9108 */     // GIR_Coverage, 367,
     /*  9108 */     GIR_EraseRootFromParent_Done,
     /*  9109 */   // Label 258: @9109
     /*  9109 */   GIM_Try, /*On fail goto*//*Label 259*/ GIMT_Encode4(9162), // Rule ID 368 //
     /*  9114 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9117 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9124 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9127 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9131 */     // MIs[0] address
     /*  9131 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9135 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9139 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9143 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_release>>  =>  (AMOMAX_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9143 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_RL),
     /*  9146 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9148 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9154 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9156 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9160 */     GIR_RootConstrainSelectedInstOperands,
     /*  9161 */     // GIR_Coverage, 368,
     /*  9161 */     GIR_EraseRootFromParent_Done,
     /*  9162 */   // Label 259: @9162
     /*  9162 */   GIM_Try, /*On fail goto*//*Label 260*/ GIMT_Encode4(9215), // Rule ID 369 //
     /*  9167 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9170 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9177 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9180 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9184 */     // MIs[0] address
     /*  9184 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9188 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9192 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9196 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_release>>  =>  (AMOMAX_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9196 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_RL),
     /*  9199 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9201 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9207 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9209 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9213 */     GIR_RootConstrainSelectedInstOperands,
     /*  9214 */     // GIR_Coverage, 369,
     /*  9214 */     GIR_EraseRootFromParent_Done,
     /*  9215 */   // Label 260: @9215
     /*  9215 */   GIM_Try, /*On fail goto*//*Label 261*/ GIMT_Encode4(9268), // Rule ID 370 //
     /*  9220 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9223 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9230 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9233 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9237 */     // MIs[0] address
     /*  9237 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9241 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9245 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9249 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acq_rel>>  =>  (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9249 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_AQRL),
     /*  9252 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9254 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9260 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9262 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9266 */     GIR_RootConstrainSelectedInstOperands,
     /*  9267 */     // GIR_Coverage, 370,
     /*  9267 */     GIR_EraseRootFromParent_Done,
     /*  9268 */   // Label 261: @9268
     /*  9268 */   GIM_Try, /*On fail goto*//*Label 262*/ GIMT_Encode4(9321), // Rule ID 371 //
     /*  9273 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9276 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9283 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9286 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9290 */     // MIs[0] address
     /*  9290 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9294 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9298 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9302 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acq_rel>>  =>  (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9302 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_AQRL),
     /*  9305 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9307 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9313 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9315 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9319 */     GIR_RootConstrainSelectedInstOperands,
     /*  9320 */     // GIR_Coverage, 371,
     /*  9320 */     GIR_EraseRootFromParent_Done,
     /*  9321 */   // Label 262: @9321
     /*  9321 */   GIM_Try, /*On fail goto*//*Label 263*/ GIMT_Encode4(9374), // Rule ID 372 //
     /*  9326 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9329 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9336 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9339 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9343 */     // MIs[0] address
     /*  9343 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9347 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9351 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9355 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_seq_cst>>  =>  (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9355 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_AQRL),
     /*  9358 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9360 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9366 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9368 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9372 */     GIR_RootConstrainSelectedInstOperands,
     /*  9373 */     // GIR_Coverage, 372,
     /*  9373 */     GIR_EraseRootFromParent_Done,
     /*  9374 */   // Label 263: @9374
     /*  9374 */   GIM_Try, /*On fail goto*//*Label 264*/ GIMT_Encode4(9427), // Rule ID 373 //
     /*  9379 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9382 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9389 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9392 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9396 */     // MIs[0] address
     /*  9396 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9400 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9404 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9408 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_seq_cst>>  =>  (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9408 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_AQRL),
     /*  9411 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9413 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9419 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9421 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9425 */     GIR_RootConstrainSelectedInstOperands,
     /*  9426 */     // GIR_Coverage, 373,
     /*  9426 */     GIR_EraseRootFromParent_Done,
     /*  9427 */   // Label 264: @9427
     /*  9427 */   GIM_Reject,
     /*  9428 */ // Label 254: @9428
     /*  9428 */ GIM_Reject,
     /*  9429 */ // Label 22: @9429
     /*  9429 */ GIM_Try, /*On fail goto*//*Label 265*/ GIMT_Encode4(9971),
     /*  9434 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  9437 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9440 */   GIM_Try, /*On fail goto*//*Label 266*/ GIMT_Encode4(9493), // Rule ID 354 //
     /*  9445 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9448 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9455 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  9458 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9462 */     // MIs[0] address
     /*  9462 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9466 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9470 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9474 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_monotonic>>  =>  (AMOMIN_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9474 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W),
     /*  9477 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9479 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9485 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9487 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9491 */     GIR_RootConstrainSelectedInstOperands,
     /*  9492 */     // GIR_Coverage, 354,
     /*  9492 */     GIR_EraseRootFromParent_Done,
     /*  9493 */   // Label 266: @9493
     /*  9493 */   GIM_Try, /*On fail goto*//*Label 267*/ GIMT_Encode4(9546), // Rule ID 355 //
     /*  9498 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9501 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9508 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  9511 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9515 */     // MIs[0] address
     /*  9515 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9519 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9523 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9527 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_monotonic>>  =>  (AMOMIN_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9527 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D),
     /*  9530 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9532 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9538 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9540 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9544 */     GIR_RootConstrainSelectedInstOperands,
     /*  9545 */     // GIR_Coverage, 355,
     /*  9545 */     GIR_EraseRootFromParent_Done,
     /*  9546 */   // Label 267: @9546
     /*  9546 */   GIM_Try, /*On fail goto*//*Label 268*/ GIMT_Encode4(9599), // Rule ID 356 //
     /*  9551 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9554 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9561 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9564 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9568 */     // MIs[0] address
     /*  9568 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9572 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9576 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9580 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acquire>>  =>  (AMOMIN_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9580 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_AQ),
     /*  9583 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9585 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9591 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9593 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9597 */     GIR_RootConstrainSelectedInstOperands,
     /*  9598 */     // GIR_Coverage, 356,
     /*  9598 */     GIR_EraseRootFromParent_Done,
     /*  9599 */   // Label 268: @9599
     /*  9599 */   GIM_Try, /*On fail goto*//*Label 269*/ GIMT_Encode4(9652), // Rule ID 357 //
     /*  9604 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9607 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9614 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9617 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9621 */     // MIs[0] address
     /*  9621 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9625 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9629 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9633 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acquire>>  =>  (AMOMIN_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9633 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_AQ),
     /*  9636 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9638 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9644 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9646 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9650 */     GIR_RootConstrainSelectedInstOperands,
     /*  9651 */     // GIR_Coverage, 357,
     /*  9651 */     GIR_EraseRootFromParent_Done,
     /*  9652 */   // Label 269: @9652
     /*  9652 */   GIM_Try, /*On fail goto*//*Label 270*/ GIMT_Encode4(9705), // Rule ID 358 //
     /*  9657 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9660 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9667 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9670 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9674 */     // MIs[0] address
     /*  9674 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9678 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9682 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9686 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_release>>  =>  (AMOMIN_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9686 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_RL),
     /*  9689 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9691 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9697 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9699 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9703 */     GIR_RootConstrainSelectedInstOperands,
     /*  9704 */     // GIR_Coverage, 358,
     /*  9704 */     GIR_EraseRootFromParent_Done,
     /*  9705 */   // Label 270: @9705
     /*  9705 */   GIM_Try, /*On fail goto*//*Label 271*/ GIMT_Encode4(9758), // Rule ID 359 //
     /*  9710 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9713 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9720 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9723 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9727 */     // MIs[0] address
     /*  9727 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9731 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9735 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9739 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_release>>  =>  (AMOMIN_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9739 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_RL),
     /*  9742 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9744 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9750 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9752 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9756 */     GIR_RootConstrainSelectedInstOperands,
     /*  9757 */     // GIR_Coverage, 359,
     /*  9757 */     GIR_EraseRootFromParent_Done,
     /*  9758 */   // Label 271: @9758
     /*  9758 */   GIM_Try, /*On fail goto*//*Label 272*/ GIMT_Encode4(9811), // Rule ID 360 //
     /*  9763 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9766 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9773 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9776 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9780 */     // MIs[0] address
     /*  9780 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9784 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9788 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9792 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acq_rel>>  =>  (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9792 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_AQRL),
     /*  9795 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9797 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9803 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9805 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9809 */     GIR_RootConstrainSelectedInstOperands,
     /*  9810 */     // GIR_Coverage, 360,
     /*  9810 */     GIR_EraseRootFromParent_Done,
     /*  9811 */   // Label 272: @9811
     /*  9811 */   GIM_Try, /*On fail goto*//*Label 273*/ GIMT_Encode4(9864), // Rule ID 361 //
     /*  9816 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9819 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9826 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9829 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9833 */     // MIs[0] address
     /*  9833 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9837 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9841 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9845 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acq_rel>>  =>  (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9845 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_AQRL),
     /*  9848 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9850 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9856 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9858 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9862 */     GIR_RootConstrainSelectedInstOperands,
     /*  9863 */     // GIR_Coverage, 361,
     /*  9863 */     GIR_EraseRootFromParent_Done,
     /*  9864 */   // Label 273: @9864
     /*  9864 */   GIM_Try, /*On fail goto*//*Label 274*/ GIMT_Encode4(9917), // Rule ID 362 //
     /*  9869 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9872 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9879 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9882 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9886 */     // MIs[0] address
     /*  9886 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9890 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9894 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9898 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_seq_cst>>  =>  (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9898 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_AQRL),
     /*  9901 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9903 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9909 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9911 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9915 */     GIR_RootConstrainSelectedInstOperands,
     /*  9916 */     // GIR_Coverage, 362,
     /*  9916 */     GIR_EraseRootFromParent_Done,
     /*  9917 */   // Label 274: @9917
     /*  9917 */   GIM_Try, /*On fail goto*//*Label 275*/ GIMT_Encode4(9970), // Rule ID 363 //
     /*  9922 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9925 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9932 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9935 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9939 */     // MIs[0] address
     /*  9939 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9943 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9947 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9951 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_seq_cst>>  =>  (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9951 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_AQRL),
     /*  9954 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9956 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9962 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9964 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9968 */     GIR_RootConstrainSelectedInstOperands,
     /*  9969 */     // GIR_Coverage, 363,
     /*  9969 */     GIR_EraseRootFromParent_Done,
     /*  9970 */   // Label 275: @9970
     /*  9970 */   GIM_Reject,
     /*  9971 */ // Label 265: @9971
     /*  9971 */ GIM_Reject,
     /*  9972 */ // Label 23: @9972
     /*  9972 */ GIM_Try, /*On fail goto*//*Label 276*/ GIMT_Encode4(10514),
     /*  9977 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  9980 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9983 */   GIM_Try, /*On fail goto*//*Label 277*/ GIMT_Encode4(10036), // Rule ID 384 //
     /*  9988 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9991 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9998 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /* 10001 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10005 */     // MIs[0] address
     /* 10005 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10009 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10013 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10017 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_monotonic>>  =>  (AMOMAXU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10017 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W),
     /* 10020 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10022 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10028 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10030 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10034 */     GIR_RootConstrainSelectedInstOperands,
     /* 10035 */     // GIR_Coverage, 384,
     /* 10035 */     GIR_EraseRootFromParent_Done,
     /* 10036 */   // Label 277: @10036
     /* 10036 */   GIM_Try, /*On fail goto*//*Label 278*/ GIMT_Encode4(10089), // Rule ID 385 //
     /* 10041 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10044 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10051 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /* 10054 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10058 */     // MIs[0] address
     /* 10058 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10062 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10066 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10070 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_monotonic>>  =>  (AMOMAXU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10070 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D),
     /* 10073 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10075 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10081 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10083 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10087 */     GIR_RootConstrainSelectedInstOperands,
     /* 10088 */     // GIR_Coverage, 385,
     /* 10088 */     GIR_EraseRootFromParent_Done,
     /* 10089 */   // Label 278: @10089
     /* 10089 */   GIM_Try, /*On fail goto*//*Label 279*/ GIMT_Encode4(10142), // Rule ID 386 //
     /* 10094 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10097 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10104 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 10107 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10111 */     // MIs[0] address
     /* 10111 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10115 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10119 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10123 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acquire>>  =>  (AMOMAXU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10123 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_AQ),
     /* 10126 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10128 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10134 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10136 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10140 */     GIR_RootConstrainSelectedInstOperands,
     /* 10141 */     // GIR_Coverage, 386,
     /* 10141 */     GIR_EraseRootFromParent_Done,
     /* 10142 */   // Label 279: @10142
     /* 10142 */   GIM_Try, /*On fail goto*//*Label 280*/ GIMT_Encode4(10195), // Rule ID 387 //
     /* 10147 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10150 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10157 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 10160 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10164 */     // MIs[0] address
     /* 10164 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10168 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10172 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10176 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acquire>>  =>  (AMOMAXU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10176 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_AQ),
     /* 10179 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10181 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10187 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10189 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10193 */     GIR_RootConstrainSelectedInstOperands,
     /* 10194 */     // GIR_Coverage, 387,
     /* 10194 */     GIR_EraseRootFromParent_Done,
     /* 10195 */   // Label 280: @10195
     /* 10195 */   GIM_Try, /*On fail goto*//*Label 281*/ GIMT_Encode4(10248), // Rule ID 388 //
     /* 10200 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10203 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10210 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10213 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10217 */     // MIs[0] address
     /* 10217 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10221 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10225 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10229 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_release>>  =>  (AMOMAXU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10229 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_RL),
     /* 10232 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10234 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10240 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10242 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10246 */     GIR_RootConstrainSelectedInstOperands,
     /* 10247 */     // GIR_Coverage, 388,
     /* 10247 */     GIR_EraseRootFromParent_Done,
     /* 10248 */   // Label 281: @10248
     /* 10248 */   GIM_Try, /*On fail goto*//*Label 282*/ GIMT_Encode4(10301), // Rule ID 389 //
     /* 10253 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10256 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10263 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10266 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10270 */     // MIs[0] address
     /* 10270 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10274 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10278 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10282 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_release>>  =>  (AMOMAXU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10282 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_RL),
     /* 10285 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10287 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10293 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10295 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10299 */     GIR_RootConstrainSelectedInstOperands,
     /* 10300 */     // GIR_Coverage, 389,
     /* 10300 */     GIR_EraseRootFromParent_Done,
     /* 10301 */   // Label 282: @10301
     /* 10301 */   GIM_Try, /*On fail goto*//*Label 283*/ GIMT_Encode4(10354), // Rule ID 390 //
     /* 10306 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10309 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10316 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10319 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10323 */     // MIs[0] address
     /* 10323 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10327 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10331 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10335 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acq_rel>>  =>  (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10335 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_AQRL),
     /* 10338 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10340 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10346 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10348 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10352 */     GIR_RootConstrainSelectedInstOperands,
     /* 10353 */     // GIR_Coverage, 390,
     /* 10353 */     GIR_EraseRootFromParent_Done,
     /* 10354 */   // Label 283: @10354
     /* 10354 */   GIM_Try, /*On fail goto*//*Label 284*/ GIMT_Encode4(10407), // Rule ID 391 //
     /* 10359 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10362 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10369 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10372 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10376 */     // MIs[0] address
     /* 10376 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10380 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10384 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10388 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acq_rel>>  =>  (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10388 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_AQRL),
     /* 10391 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10393 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10399 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10401 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10405 */     GIR_RootConstrainSelectedInstOperands,
     /* 10406 */     // GIR_Coverage, 391,
     /* 10406 */     GIR_EraseRootFromParent_Done,
     /* 10407 */   // Label 284: @10407
     /* 10407 */   GIM_Try, /*On fail goto*//*Label 285*/ GIMT_Encode4(10460), // Rule ID 392 //
     /* 10412 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10415 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10422 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10425 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10429 */     // MIs[0] address
     /* 10429 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10433 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10437 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10441 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_seq_cst>>  =>  (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10441 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_AQRL),
     /* 10444 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10446 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10452 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10454 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10458 */     GIR_RootConstrainSelectedInstOperands,
     /* 10459 */     // GIR_Coverage, 392,
     /* 10459 */     GIR_EraseRootFromParent_Done,
     /* 10460 */   // Label 285: @10460
     /* 10460 */   GIM_Try, /*On fail goto*//*Label 286*/ GIMT_Encode4(10513), // Rule ID 393 //
     /* 10465 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10468 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10475 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10478 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10482 */     // MIs[0] address
     /* 10482 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10486 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10490 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10494 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_seq_cst>>  =>  (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10494 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_AQRL),
     /* 10497 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10499 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10505 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10507 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10511 */     GIR_RootConstrainSelectedInstOperands,
     /* 10512 */     // GIR_Coverage, 393,
     /* 10512 */     GIR_EraseRootFromParent_Done,
     /* 10513 */   // Label 286: @10513
     /* 10513 */   GIM_Reject,
     /* 10514 */ // Label 276: @10514
     /* 10514 */ GIM_Reject,
     /* 10515 */ // Label 24: @10515
     /* 10515 */ GIM_Try, /*On fail goto*//*Label 287*/ GIMT_Encode4(11057),
     /* 10520 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 10523 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 10526 */   GIM_Try, /*On fail goto*//*Label 288*/ GIMT_Encode4(10579), // Rule ID 374 //
     /* 10531 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10534 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10541 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /* 10544 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10548 */     // MIs[0] address
     /* 10548 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10552 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10556 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10560 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_monotonic>>  =>  (AMOMINU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10560 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W),
     /* 10563 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10565 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10571 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10573 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10577 */     GIR_RootConstrainSelectedInstOperands,
     /* 10578 */     // GIR_Coverage, 374,
     /* 10578 */     GIR_EraseRootFromParent_Done,
     /* 10579 */   // Label 288: @10579
     /* 10579 */   GIM_Try, /*On fail goto*//*Label 289*/ GIMT_Encode4(10632), // Rule ID 375 //
     /* 10584 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10587 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10594 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /* 10597 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10601 */     // MIs[0] address
     /* 10601 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10605 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10609 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10613 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_monotonic>>  =>  (AMOMINU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10613 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D),
     /* 10616 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10618 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10624 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10626 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10630 */     GIR_RootConstrainSelectedInstOperands,
     /* 10631 */     // GIR_Coverage, 375,
     /* 10631 */     GIR_EraseRootFromParent_Done,
     /* 10632 */   // Label 289: @10632
     /* 10632 */   GIM_Try, /*On fail goto*//*Label 290*/ GIMT_Encode4(10685), // Rule ID 376 //
     /* 10637 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10640 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10647 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 10650 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10654 */     // MIs[0] address
     /* 10654 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10658 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10662 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10666 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acquire>>  =>  (AMOMINU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10666 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_AQ),
     /* 10669 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10671 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10677 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10679 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10683 */     GIR_RootConstrainSelectedInstOperands,
     /* 10684 */     // GIR_Coverage, 376,
     /* 10684 */     GIR_EraseRootFromParent_Done,
     /* 10685 */   // Label 290: @10685
     /* 10685 */   GIM_Try, /*On fail goto*//*Label 291*/ GIMT_Encode4(10738), // Rule ID 377 //
     /* 10690 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10693 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10700 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 10703 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10707 */     // MIs[0] address
     /* 10707 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10711 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10715 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10719 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acquire>>  =>  (AMOMINU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10719 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_AQ),
     /* 10722 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10724 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10730 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10732 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10736 */     GIR_RootConstrainSelectedInstOperands,
     /* 10737 */     // GIR_Coverage, 377,
     /* 10737 */     GIR_EraseRootFromParent_Done,
     /* 10738 */   // Label 291: @10738
     /* 10738 */   GIM_Try, /*On fail goto*//*Label 292*/ GIMT_Encode4(10791), // Rule ID 378 //
     /* 10743 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10746 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10753 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10756 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10760 */     // MIs[0] address
     /* 10760 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10764 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10768 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10772 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_release>>  =>  (AMOMINU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10772 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_RL),
     /* 10775 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10777 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10783 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10785 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10789 */     GIR_RootConstrainSelectedInstOperands,
     /* 10790 */     // GIR_Coverage, 378,
     /* 10790 */     GIR_EraseRootFromParent_Done,
     /* 10791 */   // Label 292: @10791
     /* 10791 */   GIM_Try, /*On fail goto*//*Label 293*/ GIMT_Encode4(10844), // Rule ID 379 //
     /* 10796 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10799 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10806 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10809 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10813 */     // MIs[0] address
     /* 10813 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10817 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10821 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10825 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_release>>  =>  (AMOMINU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10825 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_RL),
     /* 10828 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10830 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10836 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10838 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10842 */     GIR_RootConstrainSelectedInstOperands,
     /* 10843 */     // GIR_Coverage, 379,
     /* 10843 */     GIR_EraseRootFromParent_Done,
     /* 10844 */   // Label 293: @10844
     /* 10844 */   GIM_Try, /*On fail goto*//*Label 294*/ GIMT_Encode4(10897), // Rule ID 380 //
     /* 10849 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10852 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10859 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10862 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10866 */     // MIs[0] address
     /* 10866 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10870 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10874 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10878 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acq_rel>>  =>  (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10878 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_AQRL),
     /* 10881 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10883 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10889 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10891 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10895 */     GIR_RootConstrainSelectedInstOperands,
     /* 10896 */     // GIR_Coverage, 380,
     /* 10896 */     GIR_EraseRootFromParent_Done,
     /* 10897 */   // Label 294: @10897
     /* 10897 */   GIM_Try, /*On fail goto*//*Label 295*/ GIMT_Encode4(10950), // Rule ID 381 //
     /* 10902 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10905 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10912 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10915 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10919 */     // MIs[0] address
     /* 10919 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10923 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10927 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10931 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acq_rel>>  =>  (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10931 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_AQRL),
     /* 10934 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10936 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10942 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10944 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10948 */     GIR_RootConstrainSelectedInstOperands,
     /* 10949 */     // GIR_Coverage, 381,
     /* 10949 */     GIR_EraseRootFromParent_Done,
     /* 10950 */   // Label 295: @10950
     /* 10950 */   GIM_Try, /*On fail goto*//*Label 296*/ GIMT_Encode4(11003), // Rule ID 382 //
     /* 10955 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10958 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10965 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10968 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10972 */     // MIs[0] address
     /* 10972 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10976 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10980 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10984 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_seq_cst>>  =>  (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10984 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_AQRL),
     /* 10987 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10989 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10995 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10997 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11001 */     GIR_RootConstrainSelectedInstOperands,
     /* 11002 */     // GIR_Coverage, 382,
     /* 11002 */     GIR_EraseRootFromParent_Done,
     /* 11003 */   // Label 296: @11003
     /* 11003 */   GIM_Try, /*On fail goto*//*Label 297*/ GIMT_Encode4(11056), // Rule ID 383 //
     /* 11008 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11011 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 11018 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 11021 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11025 */     // MIs[0] address
     /* 11025 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11029 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11033 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11037 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_seq_cst>>  =>  (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 11037 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_AQRL),
     /* 11040 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11042 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 11048 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 11050 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11054 */     GIR_RootConstrainSelectedInstOperands,
     /* 11055 */     // GIR_Coverage, 383,
     /* 11055 */     GIR_EraseRootFromParent_Done,
     /* 11056 */   // Label 297: @11056
     /* 11056 */   GIM_Reject,
     /* 11057 */ // Label 287: @11057
     /* 11057 */ GIM_Reject,
     /* 11058 */ // Label 25: @11058
     /* 11058 */ GIM_Try, /*On fail goto*//*Label 298*/ GIMT_Encode4(11781),
     /* 11063 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11066 */   GIM_Try, /*On fail goto*//*Label 299*/ GIMT_Encode4(11753),
     /* 11071 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 11074 */     GIM_Try, /*On fail goto*//*Label 300*/ GIMT_Encode4(11128), // Rule ID 164 //
     /* 11079 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11083 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11087 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11091 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11095 */       // MIs[1] Operand 1
     /* 11095 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 11100 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11105 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 11109 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11111 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
     /* 11111 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 11114 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11118 */       GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11124 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11126 */       GIR_RootConstrainSelectedInstOperands,
     /* 11127 */       // GIR_Coverage, 164,
     /* 11127 */       GIR_EraseRootFromParent_Done,
     /* 11128 */     // Label 300: @11128
     /* 11128 */     GIM_Try, /*On fail goto*//*Label 301*/ GIMT_Encode4(11182), // Rule ID 168 //
     /* 11133 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11137 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11141 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11145 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11149 */       // MIs[1] Operand 1
     /* 11149 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 11154 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11159 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 11163 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11165 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11165 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 11168 */       GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11174 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11178 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11180 */       GIR_RootConstrainSelectedInstOperands,
     /* 11181 */       // GIR_Coverage, 168,
     /* 11181 */       GIR_EraseRootFromParent_Done,
     /* 11182 */     // Label 301: @11182
     /* 11182 */     GIM_Try, /*On fail goto*//*Label 302*/ GIMT_Encode4(11239), // Rule ID 124 //
     /* 11187 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11191 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11195 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11199 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11203 */       // MIs[1] Operand 1
     /* 11203 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 11208 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11213 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11218 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11220 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BEQ GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11220 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BEQ),
     /* 11223 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11229 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11235 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11237 */       GIR_RootConstrainSelectedInstOperands,
     /* 11238 */       // GIR_Coverage, 124,
     /* 11238 */       GIR_EraseRootFromParent_Done,
     /* 11239 */     // Label 302: @11239
     /* 11239 */     GIM_Try, /*On fail goto*//*Label 303*/ GIMT_Encode4(11296), // Rule ID 128 //
     /* 11244 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11248 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11252 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11256 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11260 */       // MIs[1] Operand 1
     /* 11260 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 11265 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11270 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11275 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11277 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BNE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11277 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BNE),
     /* 11280 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11286 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11292 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11294 */       GIR_RootConstrainSelectedInstOperands,
     /* 11295 */       // GIR_Coverage, 128,
     /* 11295 */       GIR_EraseRootFromParent_Done,
     /* 11296 */     // Label 303: @11296
     /* 11296 */     GIM_Try, /*On fail goto*//*Label 304*/ GIMT_Encode4(11353), // Rule ID 132 //
     /* 11301 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11305 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11309 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11313 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11317 */       // MIs[1] Operand 1
     /* 11317 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 11322 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11327 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11332 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11334 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLT GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11334 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLT),
     /* 11337 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11343 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11349 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11351 */       GIR_RootConstrainSelectedInstOperands,
     /* 11352 */       // GIR_Coverage, 132,
     /* 11352 */       GIR_EraseRootFromParent_Done,
     /* 11353 */     // Label 304: @11353
     /* 11353 */     GIM_Try, /*On fail goto*//*Label 305*/ GIMT_Encode4(11410), // Rule ID 136 //
     /* 11358 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11362 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11366 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11370 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11374 */       // MIs[1] Operand 1
     /* 11374 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 11379 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11384 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11389 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11391 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11391 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 11394 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11400 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11406 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11408 */       GIR_RootConstrainSelectedInstOperands,
     /* 11409 */       // GIR_Coverage, 136,
     /* 11409 */       GIR_EraseRootFromParent_Done,
     /* 11410 */     // Label 305: @11410
     /* 11410 */     GIM_Try, /*On fail goto*//*Label 306*/ GIMT_Encode4(11467), // Rule ID 140 //
     /* 11415 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11419 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11423 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11427 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11431 */       // MIs[1] Operand 1
     /* 11431 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 11436 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11441 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11446 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11448 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLTU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11448 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLTU),
     /* 11451 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11457 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11463 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11465 */       GIR_RootConstrainSelectedInstOperands,
     /* 11466 */       // GIR_Coverage, 140,
     /* 11466 */       GIR_EraseRootFromParent_Done,
     /* 11467 */     // Label 306: @11467
     /* 11467 */     GIM_Try, /*On fail goto*//*Label 307*/ GIMT_Encode4(11524), // Rule ID 144 //
     /* 11472 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11476 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11480 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11484 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11488 */       // MIs[1] Operand 1
     /* 11488 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 11493 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11498 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11503 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11505 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGEU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11505 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGEU),
     /* 11508 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11514 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11520 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11522 */       GIR_RootConstrainSelectedInstOperands,
     /* 11523 */       // GIR_Coverage, 144,
     /* 11523 */       GIR_EraseRootFromParent_Done,
     /* 11524 */     // Label 307: @11524
     /* 11524 */     GIM_Try, /*On fail goto*//*Label 308*/ GIMT_Encode4(11581), // Rule ID 148 //
     /* 11529 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11533 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11537 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11541 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11545 */       // MIs[1] Operand 1
     /* 11545 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 11550 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11555 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11560 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11562 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLT GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11562 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLT),
     /* 11565 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11571 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11577 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11579 */       GIR_RootConstrainSelectedInstOperands,
     /* 11580 */       // GIR_Coverage, 148,
     /* 11580 */       GIR_EraseRootFromParent_Done,
     /* 11581 */     // Label 308: @11581
     /* 11581 */     GIM_Try, /*On fail goto*//*Label 309*/ GIMT_Encode4(11638), // Rule ID 152 //
     /* 11586 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11590 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11594 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11598 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11602 */       // MIs[1] Operand 1
     /* 11602 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 11607 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11612 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11617 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11619 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11619 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 11622 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11628 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11634 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11636 */       GIR_RootConstrainSelectedInstOperands,
     /* 11637 */       // GIR_Coverage, 152,
     /* 11637 */       GIR_EraseRootFromParent_Done,
     /* 11638 */     // Label 309: @11638
     /* 11638 */     GIM_Try, /*On fail goto*//*Label 310*/ GIMT_Encode4(11695), // Rule ID 156 //
     /* 11643 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11647 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11651 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11655 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11659 */       // MIs[1] Operand 1
     /* 11659 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 11664 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11669 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11674 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11676 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLTU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11676 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLTU),
     /* 11679 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11685 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11691 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11693 */       GIR_RootConstrainSelectedInstOperands,
     /* 11694 */       // GIR_Coverage, 156,
     /* 11694 */       GIR_EraseRootFromParent_Done,
     /* 11695 */     // Label 310: @11695
     /* 11695 */     GIM_Try, /*On fail goto*//*Label 311*/ GIMT_Encode4(11752), // Rule ID 160 //
     /* 11700 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11704 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11708 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11712 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11716 */       // MIs[1] Operand 1
     /* 11716 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 11721 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11726 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11731 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11733 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGEU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11733 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGEU),
     /* 11736 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11742 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11748 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11750 */       GIR_RootConstrainSelectedInstOperands,
     /* 11751 */       // GIR_Coverage, 160,
     /* 11751 */       GIR_EraseRootFromParent_Done,
     /* 11752 */     // Label 311: @11752
     /* 11752 */     GIM_Reject,
     /* 11753 */   // Label 299: @11753
     /* 11753 */   GIM_Try, /*On fail goto*//*Label 312*/ GIMT_Encode4(11780), // Rule ID 172 //
     /* 11758 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11762 */     // MIs[0] target
     /* 11762 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 11765 */     // (brcond GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)  =>  (BNE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
     /* 11765 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BNE),
     /* 11768 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11770 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11776 */     GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11778 */     GIR_RootConstrainSelectedInstOperands,
     /* 11779 */     // GIR_Coverage, 172,
     /* 11779 */     GIR_EraseRootFromParent_Done,
     /* 11780 */   // Label 312: @11780
     /* 11780 */   GIM_Reject,
     /* 11781 */ // Label 298: @11781
     /* 11781 */ GIM_Reject,
     /* 11782 */ // Label 26: @11782
     /* 11782 */ GIM_Try, /*On fail goto*//*Label 313*/ GIMT_Encode4(11826), // Rule ID 177 //
     /* 11787 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11790 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11794 */   // (brind GPR:{ *:[i64] }:$a)  =>  (PseudoBRIND (COPY_TO_REGCLASS:{ *:[i64] } GPR:{ *:[i64] }:$a, GPRJALR:{ *:[i32] }), 0:{ *:[i64] })
     /* 11794 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11797 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 11801 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11806 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 11810 */   GIR_ConstrainOperandRC, /*InsnID*/1, /*Op*/0, GIMT_Encode2(RV64::GPRJALRRegClassID),
     /* 11815 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoBRIND),
     /* 11818 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11821 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11824 */   GIR_RootConstrainSelectedInstOperands,
     /* 11825 */   // GIR_Coverage, 177,
     /* 11825 */   GIR_EraseRootFromParent_Done,
     /* 11826 */ // Label 313: @11826
     /* 11826 */ GIM_Reject,
     /* 11827 */ // Label 27: @11827
     /* 11827 */ GIM_Try, /*On fail goto*//*Label 314*/ GIMT_Encode4(11980),
     /* 11832 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/6,
     /* 11835 */   GIM_Try, /*On fail goto*//*Label 315*/ GIMT_Encode4(11907), // Rule ID 404 //
     /* 11840 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11843 */     GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::riscv_masked_atomicrmw_add),
     /* 11848 */     GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11851 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 11854 */     GIM_RootCheckType, /*Op*/4, /*Type*/GILLT_s64,
     /* 11857 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11861 */     // MIs[0] address
     /* 11861 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/64,
     /* 11865 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11869 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11873 */     GIM_RootCheckRegBankForClass, /*Op*/4, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11877 */     // MIs[0] ordering
     /* 11877 */     GIM_CheckIsImm, /*MI*/0, /*Op*/5,
     /* 11880 */     // (intrinsic_w_chain:{ *:[i64] } 11934:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)  =>  (PseudoMaskedAtomicLoadAdd32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
     /* 11880 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11883 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoMaskedAtomicLoadAdd32),
     /* 11886 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11888 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 11893 */     GIR_RootToRootCopy, /*OpIdx*/2, // address
     /* 11895 */     GIR_RootToRootCopy, /*OpIdx*/3, // value
     /* 11897 */     GIR_RootToRootCopy, /*OpIdx*/4, // mask
     /* 11899 */     GIR_RootToRootCopy, /*OpIdx*/5, // ordering
     /* 11901 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11905 */     GIR_RootConstrainSelectedInstOperands,
     /* 11906 */     // GIR_Coverage, 404,
     /* 11906 */     GIR_EraseRootFromParent_Done,
     /* 11907 */   // Label 315: @11907
     /* 11907 */   GIM_Try, /*On fail goto*//*Label 316*/ GIMT_Encode4(11979), // Rule ID 405 //
     /* 11912 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11915 */     GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::riscv_masked_atomicrmw_sub),
     /* 11920 */     GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11923 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 11926 */     GIM_RootCheckType, /*Op*/4, /*Type*/GILLT_s64,
     /* 11929 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11933 */     // MIs[0] address
     /* 11933 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/64,
     /* 11937 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11941 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11945 */     GIM_RootCheckRegBankForClass, /*Op*/4, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11949 */     // MIs[0] ordering
     /* 11949 */     GIM_CheckIsImm, /*MI*/0, /*Op*/5,
     /* 11952 */     // (intrinsic_w_chain:{ *:[i64] } 11938:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)  =>  (PseudoMaskedAtomicLoadSub32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
     /* 11952 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11955 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoMaskedAtomicLoadSub32),
     /* 11958 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11960 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 11965 */     GIR_RootToRootCopy, /*OpIdx*/2, // address
     /* 11967 */     GIR_RootToRootCopy, /*OpIdx*/3, // value
     /* 11969 */     GIR_RootToRootCopy, /*OpIdx*/4, // mask
     /* 11971 */     GIR_RootToRootCopy, /*OpIdx*/5, // ordering
     /* 11973 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11977 */     GIR_RootConstrainSelectedInstOperands,
     /* 11978 */     // GIR_Coverage, 405,
     /* 11978 */     GIR_EraseRootFromParent_Done,
     /* 11979 */   // Label 316: @11979
     /* 11979 */   GIM_Reject,
     /* 11980 */ // Label 314: @11980
     /* 11980 */ GIM_Try, /*On fail goto*//*Label 317*/ GIMT_Encode4(12064), // Rule ID 406 //
     /* 11985 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11988 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/7,
     /* 11991 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::riscv_masked_cmpxchg),
     /* 11996 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11999 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 12002 */   GIM_RootCheckType, /*Op*/4, /*Type*/GILLT_s64,
     /* 12005 */   GIM_RootCheckType, /*Op*/5, /*Type*/GILLT_s64,
     /* 12008 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12012 */   // MIs[0] address
     /* 12012 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/64,
     /* 12016 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12020 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12024 */   GIM_RootCheckRegBankForClass, /*Op*/4, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12028 */   GIM_RootCheckRegBankForClass, /*Op*/5, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12032 */   // MIs[0] ordering
     /* 12032 */   GIM_CheckIsImm, /*MI*/0, /*Op*/6,
     /* 12035 */   // (intrinsic_w_chain:{ *:[i64] } 11942:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)  =>  (PseudoMaskedCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
     /* 12035 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12038 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoMaskedCmpXchg32),
     /* 12041 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12043 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 12048 */   GIR_RootToRootCopy, /*OpIdx*/2, // address
     /* 12050 */   GIR_RootToRootCopy, /*OpIdx*/3, // old
     /* 12052 */   GIR_RootToRootCopy, /*OpIdx*/4, // new
     /* 12054 */   GIR_RootToRootCopy, /*OpIdx*/5, // mask
     /* 12056 */   GIR_RootToRootCopy, /*OpIdx*/6, // ordering
     /* 12058 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 12062 */   GIR_RootConstrainSelectedInstOperands,
     /* 12063 */   // GIR_Coverage, 406,
     /* 12063 */   GIR_EraseRootFromParent_Done,
     /* 12064 */ // Label 317: @12064
     /* 12064 */ GIM_Reject,
     /* 12065 */ // Label 28: @12065
     /* 12065 */ GIM_Try, /*On fail goto*//*Label 318*/ GIMT_Encode4(12205),
     /* 12070 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12073 */   GIM_Try, /*On fail goto*//*Label 319*/ GIMT_Encode4(12103), // Rule ID 0 //
     /* 12078 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_zero),
     /* 12082 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12086 */     // MIs[0] Operand 1
     /* 12086 */     // No operand predicates
     /* 12086 */     // (imm:{ *:[i64] })<<P:Predicate_zero>>  =>  (COPY_TO_REGCLASS:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i32] })
     /* 12086 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 12089 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 12091 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12097 */     GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(RV64::GPRRegClassID),
     /* 12102 */     // GIR_Coverage, 0,
     /* 12102 */     GIR_EraseRootFromParent_Done,
     /* 12103 */   // Label 319: @12103
     /* 12103 */   GIM_Try, /*On fail goto*//*Label 320*/ GIMT_Encode4(12132), // Rule ID 1 //
     /* 12108 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 12112 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12116 */     // MIs[0] Operand 1
     /* 12116 */     // No operand predicates
     /* 12116 */     // (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value  =>  (ADDI:{ *:[i64] } X0:{ *:[i64] }, (imm:{ *:[i64] }):$value)
     /* 12116 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 12119 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12121 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12127 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 12130 */     GIR_RootConstrainSelectedInstOperands,
     /* 12131 */     // GIR_Coverage, 1,
     /* 12131 */     GIR_EraseRootFromParent_Done,
     /* 12132 */   // Label 320: @12132
     /* 12132 */   GIM_Try, /*On fail goto*//*Label 321*/ GIMT_Encode4(12157), // Rule ID 2 //
     /* 12137 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_upper20),
     /* 12141 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12145 */     // MIs[0] Operand 1
     /* 12145 */     // No operand predicates
     /* 12145 */     // (imm:{ *:[i64] })<<P:Predicate_upper20>>:$value  =>  (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value))
     /* 12145 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LUI),
     /* 12148 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12150 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_high20), // value
     /* 12155 */     GIR_RootConstrainSelectedInstOperands,
     /* 12156 */     // GIR_Coverage, 2,
     /* 12156 */     GIR_EraseRootFromParent_Done,
     /* 12157 */   // Label 321: @12157
     /* 12157 */   GIM_Try, /*On fail goto*//*Label 322*/ GIMT_Encode4(12204), // Rule ID 3 //
     /* 12162 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_upper20_and_simm12),
     /* 12166 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12170 */     // MIs[0] Operand 1
     /* 12170 */     // No operand predicates
     /* 12170 */     // (imm:{ *:[i64] })<<P:Predicate_upper20_and_simm12>>:$value  =>  (ADDI:{ *:[i64] } (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value)), (low12:{ *:[i64] } (imm:{ *:[i64] }):$value))
     /* 12170 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12173 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::LUI),
     /* 12177 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12182 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_high20), // value
     /* 12187 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12189 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 12192 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12194 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12197 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_low12), // value
     /* 12202 */     GIR_RootConstrainSelectedInstOperands,
     /* 12203 */     // GIR_Coverage, 3,
     /* 12203 */     GIR_EraseRootFromParent_Done,
     /* 12204 */   // Label 322: @12204
     /* 12204 */   GIM_Reject,
     /* 12205 */ // Label 318: @12205
     /* 12205 */ GIM_Reject,
     /* 12206 */ // Label 29: @12206
     /* 12206 */ GIM_Try, /*On fail goto*//*Label 323*/ GIMT_Encode4(12738),
     /* 12211 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12214 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12217 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12221 */   GIM_Try, /*On fail goto*//*Label 324*/ GIMT_Encode4(12493),
     /* 12226 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32),
     /* 12237 */     GIM_Try, /*On fail goto*//*Label 325*/ GIMT_Encode4(12291), // Rule ID 58 //
     /* 12242 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12246 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12250 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12254 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12258 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12263 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12267 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12271 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 12275 */       // MIs[2] Operand 1
     /* 12275 */       // No operand predicates
     /* 12275 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12277 */       // (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b), i32:{ *:[Other] })  =>  (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12277 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /* 12280 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12282 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12286 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12289 */       GIR_RootConstrainSelectedInstOperands,
     /* 12290 */       // GIR_Coverage, 58,
     /* 12290 */       GIR_EraseRootFromParent_Done,
     /* 12291 */     // Label 325: @12291
     /* 12291 */     GIM_Try, /*On fail goto*//*Label 326*/ GIMT_Encode4(12345), // Rule ID 59 //
     /* 12296 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12300 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 12304 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12308 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12312 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12317 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12321 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12325 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 12329 */       // MIs[2] Operand 1
     /* 12329 */       // No operand predicates
     /* 12329 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12331 */       // (sext_inreg:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b), i32:{ *:[Other] })  =>  (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12331 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLIW),
     /* 12334 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12336 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12340 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12343 */       GIR_RootConstrainSelectedInstOperands,
     /* 12344 */       // GIR_Coverage, 59,
     /* 12344 */       GIR_EraseRootFromParent_Done,
     /* 12345 */     // Label 326: @12345
     /* 12345 */     GIM_Try, /*On fail goto*//*Label 327*/ GIMT_Encode4(12393), // Rule ID 56 //
     /* 12350 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12354 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12358 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12362 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12366 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12371 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12376 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12378 */       // (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (ADDW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12378 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDW),
     /* 12381 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12383 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12387 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 12391 */       GIR_RootConstrainSelectedInstOperands,
     /* 12392 */       // GIR_Coverage, 56,
     /* 12392 */       GIR_EraseRootFromParent_Done,
     /* 12393 */     // Label 327: @12393
     /* 12393 */     GIM_Try, /*On fail goto*//*Label 328*/ GIMT_Encode4(12444), // Rule ID 60 //
     /* 12398 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /* 12401 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12405 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 12409 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12413 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12417 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12422 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12427 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12429 */       // (sext_inreg:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (MULW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12429 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::MULW),
     /* 12432 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12434 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12438 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 12442 */       GIR_RootConstrainSelectedInstOperands,
     /* 12443 */       // GIR_Coverage, 60,
     /* 12443 */       GIR_EraseRootFromParent_Done,
     /* 12444 */     // Label 328: @12444
     /* 12444 */     GIM_Try, /*On fail goto*//*Label 329*/ GIMT_Encode4(12492), // Rule ID 57 //
     /* 12449 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12453 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 12457 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12461 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12465 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12470 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12475 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12477 */       // (sext_inreg:{ *:[i64] } (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (SUBW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12477 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SUBW),
     /* 12480 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12482 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12486 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 12490 */       GIR_RootConstrainSelectedInstOperands,
     /* 12491 */       // GIR_Coverage, 57,
     /* 12491 */       GIR_EraseRootFromParent_Done,
     /* 12492 */     // Label 329: @12492
     /* 12492 */     GIM_Reject,
     /* 12493 */   // Label 324: @12493
     /* 12493 */   GIM_Try, /*On fail goto*//*Label 330*/ GIMT_Encode4(12737),
     /* 12498 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12502 */     GIM_Try, /*On fail goto*//*Label 331*/ GIMT_Encode4(12530), // Rule ID 103 //
     /* 12507 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 12510 */       // MIs[0] Operand 2
     /* 12510 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(8),
     /* 12521 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] })  =>  (SEXT_B:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 12521 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SEXT_B),
     /* 12524 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12526 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12528 */       GIR_RootConstrainSelectedInstOperands,
     /* 12529 */       // GIR_Coverage, 103,
     /* 12529 */       GIR_EraseRootFromParent_Done,
     /* 12530 */     // Label 331: @12530
     /* 12530 */     GIM_Try, /*On fail goto*//*Label 332*/ GIMT_Encode4(12558), // Rule ID 104 //
     /* 12535 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 12538 */       // MIs[0] Operand 2
     /* 12538 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(16),
     /* 12549 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] })  =>  (SEXT_H:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 12549 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SEXT_H),
     /* 12552 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12554 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12556 */       GIR_RootConstrainSelectedInstOperands,
     /* 12557 */       // GIR_Coverage, 104,
     /* 12557 */       GIR_EraseRootFromParent_Done,
     /* 12558 */     // Label 332: @12558
     /* 12558 */     GIM_Try, /*On fail goto*//*Label 333*/ GIMT_Encode4(12586), // Rule ID 55 //
     /* 12563 */       // MIs[0] Operand 2
     /* 12563 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32),
     /* 12574 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })  =>  (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 12574 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /* 12577 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12579 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12581 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12584 */       GIR_RootConstrainSelectedInstOperands,
     /* 12585 */       // GIR_Coverage, 55,
     /* 12585 */       GIR_EraseRootFromParent_Done,
     /* 12586 */     // Label 333: @12586
     /* 12586 */     GIM_Try, /*On fail goto*//*Label 334*/ GIMT_Encode4(12636), // Rule ID 61 //
     /* 12591 */       // MIs[0] Operand 2
     /* 12591 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(1),
     /* 12602 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i1:{ *:[Other] })  =>  (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 63:{ *:[i64] }), 63:{ *:[i64] })
     /* 12602 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12605 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12609 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12614 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 12618 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/63,
     /* 12621 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12623 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 12626 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12628 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12631 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/63,
     /* 12634 */       GIR_RootConstrainSelectedInstOperands,
     /* 12635 */       // GIR_Coverage, 61,
     /* 12635 */       GIR_EraseRootFromParent_Done,
     /* 12636 */     // Label 334: @12636
     /* 12636 */     GIM_Try, /*On fail goto*//*Label 335*/ GIMT_Encode4(12686), // Rule ID 62 //
     /* 12641 */       // MIs[0] Operand 2
     /* 12641 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(8),
     /* 12652 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] })  =>  (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 56:{ *:[i64] }), 56:{ *:[i64] })
     /* 12652 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12655 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12659 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12664 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 12668 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/56,
     /* 12671 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12673 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 12676 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12678 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12681 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/56,
     /* 12684 */       GIR_RootConstrainSelectedInstOperands,
     /* 12685 */       // GIR_Coverage, 62,
     /* 12685 */       GIR_EraseRootFromParent_Done,
     /* 12686 */     // Label 335: @12686
     /* 12686 */     GIM_Try, /*On fail goto*//*Label 336*/ GIMT_Encode4(12736), // Rule ID 63 //
     /* 12691 */       // MIs[0] Operand 2
     /* 12691 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(16),
     /* 12702 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] })  =>  (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
     /* 12702 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12705 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12709 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12714 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 12718 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/48,
     /* 12721 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12723 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 12726 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12728 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12731 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/48,
     /* 12734 */       GIR_RootConstrainSelectedInstOperands,
     /* 12735 */       // GIR_Coverage, 63,
     /* 12735 */       GIR_EraseRootFromParent_Done,
     /* 12736 */     // Label 336: @12736
     /* 12736 */     GIM_Reject,
     /* 12737 */   // Label 330: @12737
     /* 12737 */   GIM_Reject,
     /* 12738 */ // Label 323: @12738
     /* 12738 */ GIM_Reject,
     /* 12739 */ // Label 30: @12739
     /* 12739 */ GIM_Try, /*On fail goto*//*Label 337*/ GIMT_Encode4(12980),
     /* 12744 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12747 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12750 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 12753 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12757 */   GIM_Try, /*On fail goto*//*Label 338*/ GIMT_Encode4(12825), // Rule ID 71 //
     /* 12762 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 12765 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12769 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12773 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12777 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12781 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12786 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 12797 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /* 12801 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12805 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 12809 */     // MIs[2] Operand 1
     /* 12809 */     // No operand predicates
     /* 12809 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12811 */     // (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SLLI_UW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12811 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLI_UW),
     /* 12814 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12816 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12820 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12823 */     GIR_RootConstrainSelectedInstOperands,
     /* 12824 */     // GIR_Coverage, 71,
     /* 12824 */     GIR_EraseRootFromParent_Done,
     /* 12825 */   // Label 338: @12825
     /* 12825 */   GIM_Try, /*On fail goto*//*Label 339*/ GIMT_Encode4(12979),
     /* 12830 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12834 */     GIM_Try, /*On fail goto*//*Label 340*/ GIMT_Encode4(12879), // Rule ID 19 //
     /* 12839 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12843 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12847 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12851 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12855 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12860 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 12864 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12866 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12866 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 12869 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12871 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12873 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 12877 */       GIR_RootConstrainSelectedInstOperands,
     /* 12878 */       // GIR_Coverage, 19,
     /* 12878 */       GIR_EraseRootFromParent_Done,
     /* 12879 */     // Label 340: @12879
     /* 12879 */     GIM_Try, /*On fail goto*//*Label 341*/ GIMT_Encode4(12931), // Rule ID 20 //
     /* 12884 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12888 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12892 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12896 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12900 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12905 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 12916 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12918 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12918 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 12921 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12923 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12925 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 12929 */       GIR_RootConstrainSelectedInstOperands,
     /* 12930 */       // GIR_Coverage, 20,
     /* 12930 */       GIR_EraseRootFromParent_Done,
     /* 12931 */     // Label 341: @12931
     /* 12931 */     GIM_Try, /*On fail goto*//*Label 342*/ GIMT_Encode4(12962), // Rule ID 36 //
     /* 12936 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12940 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12944 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 12948 */       // MIs[1] Operand 1
     /* 12948 */       // No operand predicates
     /* 12948 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12950 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12950 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12953 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12955 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12957 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 12960 */       GIR_RootConstrainSelectedInstOperands,
     /* 12961 */       // GIR_Coverage, 36,
     /* 12961 */       GIR_EraseRootFromParent_Done,
     /* 12962 */     // Label 342: @12962
     /* 12962 */     GIM_Try, /*On fail goto*//*Label 343*/ GIMT_Encode4(12978), // Rule ID 18 //
     /* 12967 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12971 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12971 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 12976 */       GIR_RootConstrainSelectedInstOperands,
     /* 12977 */       // GIR_Coverage, 18,
     /* 12977 */       GIR_Done,
     /* 12978 */     // Label 343: @12978
     /* 12978 */     GIM_Reject,
     /* 12979 */   // Label 339: @12979
     /* 12979 */   GIM_Reject,
     /* 12980 */ // Label 337: @12980
     /* 12980 */ GIM_Reject,
     /* 12981 */ // Label 31: @12981
     /* 12981 */ GIM_Try, /*On fail goto*//*Label 344*/ GIMT_Encode4(13219),
     /* 12986 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12989 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12992 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 12995 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12999 */   GIM_Try, /*On fail goto*//*Label 345*/ GIMT_Encode4(13064), // Rule ID 43 //
     /* 13004 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13008 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13012 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13016 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13020 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13025 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13036 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /* 13040 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13044 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_nonzero_uimm5),
     /* 13048 */     // MIs[2] Operand 1
     /* 13048 */     // No operand predicates
     /* 13048 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 13050 */     // (srl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), (imm:{ *:[i64] })<<P:Predicate_nonzero_uimm5>>:$b)  =>  (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13050 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLIW),
     /* 13053 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13055 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13059 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 13062 */     GIR_RootConstrainSelectedInstOperands,
     /* 13063 */     // GIR_Coverage, 43,
     /* 13063 */     GIR_EraseRootFromParent_Done,
     /* 13064 */   // Label 345: @13064
     /* 13064 */   GIM_Try, /*On fail goto*//*Label 346*/ GIMT_Encode4(13218),
     /* 13069 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13073 */     GIM_Try, /*On fail goto*//*Label 347*/ GIMT_Encode4(13118), // Rule ID 22 //
     /* 13078 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13082 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13086 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13090 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13094 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13099 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13103 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13105 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13105 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 13108 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13110 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13112 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13116 */       GIR_RootConstrainSelectedInstOperands,
     /* 13117 */       // GIR_Coverage, 22,
     /* 13117 */       GIR_EraseRootFromParent_Done,
     /* 13118 */     // Label 347: @13118
     /* 13118 */     GIM_Try, /*On fail goto*//*Label 348*/ GIMT_Encode4(13170), // Rule ID 23 //
     /* 13123 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13127 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13131 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13135 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13139 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13144 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13155 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13157 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13157 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 13160 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13162 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13164 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13168 */       GIR_RootConstrainSelectedInstOperands,
     /* 13169 */       // GIR_Coverage, 23,
     /* 13169 */       GIR_EraseRootFromParent_Done,
     /* 13170 */     // Label 348: @13170
     /* 13170 */     GIM_Try, /*On fail goto*//*Label 349*/ GIMT_Encode4(13201), // Rule ID 37 //
     /* 13175 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13179 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13183 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13187 */       // MIs[1] Operand 1
     /* 13187 */       // No operand predicates
     /* 13187 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13189 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13189 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /* 13192 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13194 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13196 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13199 */       GIR_RootConstrainSelectedInstOperands,
     /* 13200 */       // GIR_Coverage, 37,
     /* 13200 */       GIR_EraseRootFromParent_Done,
     /* 13201 */     // Label 349: @13201
     /* 13201 */     GIM_Try, /*On fail goto*//*Label 350*/ GIMT_Encode4(13217), // Rule ID 21 //
     /* 13206 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13210 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13210 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 13215 */       GIR_RootConstrainSelectedInstOperands,
     /* 13216 */       // GIR_Coverage, 21,
     /* 13216 */       GIR_Done,
     /* 13217 */     // Label 350: @13217
     /* 13217 */     GIM_Reject,
     /* 13218 */   // Label 346: @13218
     /* 13218 */   GIM_Reject,
     /* 13219 */ // Label 344: @13219
     /* 13219 */ GIM_Reject,
     /* 13220 */ // Label 32: @13220
     /* 13220 */ GIM_Try, /*On fail goto*//*Label 351*/ GIMT_Encode4(13464),
     /* 13225 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13228 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13231 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13234 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13238 */   GIM_Try, /*On fail goto*//*Label 352*/ GIMT_Encode4(13345),
     /* 13243 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13247 */     GIM_Try, /*On fail goto*//*Label 353*/ GIMT_Encode4(13292), // Rule ID 25 //
     /* 13252 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13256 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13260 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13264 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13268 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13273 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13277 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13279 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13279 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 13282 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13284 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13286 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13290 */       GIR_RootConstrainSelectedInstOperands,
     /* 13291 */       // GIR_Coverage, 25,
     /* 13291 */       GIR_EraseRootFromParent_Done,
     /* 13292 */     // Label 353: @13292
     /* 13292 */     GIM_Try, /*On fail goto*//*Label 354*/ GIMT_Encode4(13344), // Rule ID 26 //
     /* 13297 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13301 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13305 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13309 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13313 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13318 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13329 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13331 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13331 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 13334 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13336 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13338 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13342 */       GIR_RootConstrainSelectedInstOperands,
     /* 13343 */       // GIR_Coverage, 26,
     /* 13343 */       GIR_EraseRootFromParent_Done,
     /* 13344 */     // Label 354: @13344
     /* 13344 */     GIM_Reject,
     /* 13345 */   // Label 352: @13345
     /* 13345 */   GIM_Try, /*On fail goto*//*Label 355*/ GIMT_Encode4(13406), // Rule ID 42 //
     /* 13350 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13354 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /* 13358 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13362 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13367 */     // MIs[1] Operand 2
     /* 13367 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /* 13378 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /* 13382 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13386 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 13390 */     // MIs[2] Operand 1
     /* 13390 */     // No operand predicates
     /* 13390 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 13392 */     // (sra:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13392 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAIW),
     /* 13395 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13397 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13401 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 13404 */     GIR_RootConstrainSelectedInstOperands,
     /* 13405 */     // GIR_Coverage, 42,
     /* 13405 */     GIR_EraseRootFromParent_Done,
     /* 13406 */   // Label 355: @13406
     /* 13406 */   GIM_Try, /*On fail goto*//*Label 356*/ GIMT_Encode4(13463),
     /* 13411 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13415 */     GIM_Try, /*On fail goto*//*Label 357*/ GIMT_Encode4(13446), // Rule ID 38 //
     /* 13420 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13424 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13428 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13432 */       // MIs[1] Operand 1
     /* 13432 */       // No operand predicates
     /* 13432 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13434 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SRAI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13434 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 13437 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13439 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13441 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13444 */       GIR_RootConstrainSelectedInstOperands,
     /* 13445 */       // GIR_Coverage, 38,
     /* 13445 */       GIR_EraseRootFromParent_Done,
     /* 13446 */     // Label 357: @13446
     /* 13446 */     GIM_Try, /*On fail goto*//*Label 358*/ GIMT_Encode4(13462), // Rule ID 24 //
     /* 13451 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13455 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13455 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 13460 */       GIR_RootConstrainSelectedInstOperands,
     /* 13461 */       // GIR_Coverage, 24,
     /* 13461 */       GIR_Done,
     /* 13462 */     // Label 358: @13462
     /* 13462 */     GIM_Reject,
     /* 13463 */   // Label 356: @13463
     /* 13463 */   GIM_Reject,
     /* 13464 */ // Label 351: @13464
     /* 13464 */ GIM_Reject,
     /* 13465 */ // Label 33: @13465
     /* 13465 */ GIM_Try, /*On fail goto*//*Label 359*/ GIMT_Encode4(13644),
     /* 13470 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13473 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13476 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13479 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13483 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13487 */   GIM_Try, /*On fail goto*//*Label 360*/ GIMT_Encode4(13535), // Rule ID 85 //
     /* 13492 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13495 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13499 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13503 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13507 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13511 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13516 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13520 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13522 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13522 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 13525 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13527 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13529 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13533 */     GIR_RootConstrainSelectedInstOperands,
     /* 13534 */     // GIR_Coverage, 85,
     /* 13534 */     GIR_EraseRootFromParent_Done,
     /* 13535 */   // Label 360: @13535
     /* 13535 */   GIM_Try, /*On fail goto*//*Label 361*/ GIMT_Encode4(13590), // Rule ID 86 //
     /* 13540 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13543 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13547 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13551 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13555 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13559 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13564 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13575 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13577 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13577 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 13580 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13582 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13584 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13588 */     GIR_RootConstrainSelectedInstOperands,
     /* 13589 */     // GIR_Coverage, 86,
     /* 13589 */     GIR_EraseRootFromParent_Done,
     /* 13590 */   // Label 361: @13590
     /* 13590 */   GIM_Try, /*On fail goto*//*Label 362*/ GIMT_Encode4(13624), // Rule ID 87 //
     /* 13595 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13598 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13602 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13606 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13610 */     // MIs[1] Operand 1
     /* 13610 */     // No operand predicates
     /* 13610 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13612 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13612 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORI),
     /* 13615 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13617 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13619 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13622 */     GIR_RootConstrainSelectedInstOperands,
     /* 13623 */     // GIR_Coverage, 87,
     /* 13623 */     GIR_EraseRootFromParent_Done,
     /* 13624 */   // Label 362: @13624
     /* 13624 */   GIM_Try, /*On fail goto*//*Label 363*/ GIMT_Encode4(13643), // Rule ID 84 //
     /* 13629 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13632 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13636 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13636 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 13641 */     GIR_RootConstrainSelectedInstOperands,
     /* 13642 */     // GIR_Coverage, 84,
     /* 13642 */     GIR_Done,
     /* 13643 */   // Label 363: @13643
     /* 13643 */   GIM_Reject,
     /* 13644 */ // Label 359: @13644
     /* 13644 */ GIM_Reject,
     /* 13645 */ // Label 34: @13645
     /* 13645 */ GIM_Try, /*On fail goto*//*Label 364*/ GIMT_Encode4(13826),
     /* 13650 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13653 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13656 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13659 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13663 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13667 */   GIM_Try, /*On fail goto*//*Label 365*/ GIMT_Encode4(13715), // Rule ID 82 //
     /* 13672 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13675 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13679 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13683 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13687 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13691 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13696 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13700 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13702 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13702 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 13705 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13707 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13709 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13713 */     GIR_RootConstrainSelectedInstOperands,
     /* 13714 */     // GIR_Coverage, 82,
     /* 13714 */     GIR_EraseRootFromParent_Done,
     /* 13715 */   // Label 365: @13715
     /* 13715 */   GIM_Try, /*On fail goto*//*Label 366*/ GIMT_Encode4(13770), // Rule ID 83 //
     /* 13720 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13723 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13727 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13731 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13735 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13739 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13744 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13755 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13757 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13757 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 13760 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13762 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13764 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13768 */     GIR_RootConstrainSelectedInstOperands,
     /* 13769 */     // GIR_Coverage, 83,
     /* 13769 */     GIR_EraseRootFromParent_Done,
     /* 13770 */   // Label 366: @13770
     /* 13770 */   GIM_Try, /*On fail goto*//*Label 367*/ GIMT_Encode4(13806), // Rule ID 88 //
     /* 13775 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13778 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13782 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13786 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13790 */     // MIs[1] Operand 1
     /* 13790 */     // No operand predicates
     /* 13790 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13792 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (from_64:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /* 13792 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORI),
     /* 13795 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13797 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13799 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_from_64), // b
     /* 13804 */     GIR_RootConstrainSelectedInstOperands,
     /* 13805 */     // GIR_Coverage, 88,
     /* 13805 */     GIR_EraseRootFromParent_Done,
     /* 13806 */   // Label 367: @13806
     /* 13806 */   GIM_Try, /*On fail goto*//*Label 368*/ GIMT_Encode4(13825), // Rule ID 81 //
     /* 13811 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13814 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13818 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13818 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 13823 */     GIR_RootConstrainSelectedInstOperands,
     /* 13824 */     // GIR_Coverage, 81,
     /* 13824 */     GIR_Done,
     /* 13825 */   // Label 368: @13825
     /* 13825 */   GIM_Reject,
     /* 13826 */ // Label 364: @13826
     /* 13826 */ GIM_Reject,
     /* 13827 */ // Label 35: @13827
     /* 13827 */ GIM_Try, /*On fail goto*//*Label 369*/ GIMT_Encode4(14685),
     /* 13832 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13835 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13838 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 13841 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13845 */   GIM_Try, /*On fail goto*//*Label 370*/ GIMT_Encode4(13875), // Rule ID 122 //
     /* 13850 */     // MIs[0] Operand 1
     /* 13850 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 13855 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13859 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 13863 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, 1:{ *:[i64] })
     /* 13863 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 13866 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13868 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13870 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 13873 */     GIR_RootConstrainSelectedInstOperands,
     /* 13874 */     // GIR_Coverage, 122,
     /* 13874 */     GIR_EraseRootFromParent_Done,
     /* 13875 */   // Label 370: @13875
     /* 13875 */   GIM_Try, /*On fail goto*//*Label 371*/ GIMT_Encode4(13908), // Rule ID 123 //
     /* 13880 */     // MIs[0] Operand 1
     /* 13880 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 13885 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13889 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 13893 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, ?:{ *:[i64] }:$a)
     /* 13893 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 13896 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13898 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 13904 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13906 */     GIR_RootConstrainSelectedInstOperands,
     /* 13907 */     // GIR_Coverage, 123,
     /* 13907 */     GIR_EraseRootFromParent_Done,
     /* 13908 */   // Label 371: @13908
     /* 13908 */   GIM_Try, /*On fail goto*//*Label 372*/ GIMT_Encode4(13948), // Rule ID 110 //
     /* 13913 */     // MIs[0] Operand 1
     /* 13913 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 13918 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13922 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13926 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13930 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 13934 */     // MIs[1] Operand 1
     /* 13934 */     // No operand predicates
     /* 13934 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13936 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETLT:{ *:[Other] })  =>  (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13936 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTI),
     /* 13939 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13941 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13943 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13946 */     GIR_RootConstrainSelectedInstOperands,
     /* 13947 */     // GIR_Coverage, 110,
     /* 13947 */     GIR_EraseRootFromParent_Done,
     /* 13948 */   // Label 372: @13948
     /* 13948 */   GIM_Try, /*On fail goto*//*Label 373*/ GIMT_Encode4(14012), // Rule ID 111 //
     /* 13953 */     // MIs[0] Operand 1
     /* 13953 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 13958 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13962 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13966 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13970 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_below_simm12),
     /* 13974 */     // MIs[1] Operand 1
     /* 13974 */     // No operand predicates
     /* 13974 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13976 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 13976 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 13979 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTI),
     /* 13983 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13988 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 13992 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_plus_one), // b
     /* 13997 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13999 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14002 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14004 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14007 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14010 */     GIR_RootConstrainSelectedInstOperands,
     /* 14011 */     // GIR_Coverage, 111,
     /* 14011 */     GIR_EraseRootFromParent_Done,
     /* 14012 */   // Label 373: @14012
     /* 14012 */   GIM_Try, /*On fail goto*//*Label 374*/ GIMT_Encode4(14052), // Rule ID 116 //
     /* 14017 */     // MIs[0] Operand 1
     /* 14017 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 14022 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14026 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 14030 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14034 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 14038 */     // MIs[1] Operand 1
     /* 14038 */     // No operand predicates
     /* 14038 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14040 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETULT:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 14040 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 14043 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14045 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14047 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 14050 */     GIR_RootConstrainSelectedInstOperands,
     /* 14051 */     // GIR_Coverage, 116,
     /* 14051 */     GIR_EraseRootFromParent_Done,
     /* 14052 */   // Label 374: @14052
     /* 14052 */   GIM_Try, /*On fail goto*//*Label 375*/ GIMT_Encode4(14116), // Rule ID 117 //
     /* 14057 */     // MIs[0] Operand 1
     /* 14057 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 14062 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14066 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 14070 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14074 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_below_simm12),
     /* 14078 */     // MIs[1] Operand 1
     /* 14078 */     // No operand predicates
     /* 14078 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14080 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 14080 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14083 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 14087 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14092 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14096 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_plus_one), // b
     /* 14101 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14103 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14106 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14108 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14111 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14114 */     GIR_RootConstrainSelectedInstOperands,
     /* 14115 */     // GIR_Coverage, 117,
     /* 14115 */     GIR_EraseRootFromParent_Done,
     /* 14116 */   // Label 375: @14116
     /* 14116 */   GIM_Try, /*On fail goto*//*Label 376*/ GIMT_Encode4(14180), // Rule ID 120 //
     /* 14121 */     // MIs[0] Operand 1
     /* 14121 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 14126 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14130 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 14134 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14138 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_negatable12),
     /* 14142 */     // MIs[1] Operand 1
     /* 14142 */     // No operand predicates
     /* 14142 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14144 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 14144 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14147 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 14151 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14156 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14160 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 14165 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14167 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 14170 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14172 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14175 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14178 */     GIR_RootConstrainSelectedInstOperands,
     /* 14179 */     // GIR_Coverage, 120,
     /* 14179 */     GIR_EraseRootFromParent_Done,
     /* 14180 */   // Label 376: @14180
     /* 14180 */   GIM_Try, /*On fail goto*//*Label 377*/ GIMT_Encode4(14247), // Rule ID 121 //
     /* 14185 */     // MIs[0] Operand 1
     /* 14185 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 14190 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14194 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 14198 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14202 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_negatable12),
     /* 14206 */     // MIs[1] Operand 1
     /* 14206 */     // No operand predicates
     /* 14206 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14208 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)))
     /* 14208 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14211 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 14215 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14220 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14224 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 14229 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14231 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14234 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14236 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 14242 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14245 */     GIR_RootConstrainSelectedInstOperands,
     /* 14246 */     // GIR_Coverage, 121,
     /* 14246 */     GIR_EraseRootFromParent_Done,
     /* 14247 */   // Label 377: @14247
     /* 14247 */   GIM_Try, /*On fail goto*//*Label 378*/ GIMT_Encode4(14276), // Rule ID 106 //
     /* 14252 */     // MIs[0] Operand 1
     /* 14252 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 14257 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14261 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14265 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] })  =>  (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 14265 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14268 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14270 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14272 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14274 */     GIR_RootConstrainSelectedInstOperands,
     /* 14275 */     // GIR_Coverage, 106,
     /* 14275 */     GIR_EraseRootFromParent_Done,
     /* 14276 */   // Label 378: @14276
     /* 14276 */   GIM_Try, /*On fail goto*//*Label 379*/ GIMT_Encode4(14305), // Rule ID 107 //
     /* 14281 */     // MIs[0] Operand 1
     /* 14281 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 14286 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14290 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14294 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] })  =>  (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /* 14294 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14297 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14299 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14301 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14303 */     GIR_RootConstrainSelectedInstOperands,
     /* 14304 */     // GIR_Coverage, 107,
     /* 14304 */     GIR_EraseRootFromParent_Done,
     /* 14305 */   // Label 379: @14305
     /* 14305 */   GIM_Try, /*On fail goto*//*Label 380*/ GIMT_Encode4(14358), // Rule ID 108 //
     /* 14310 */     // MIs[0] Operand 1
     /* 14310 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 14315 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14319 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14323 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 14323 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14326 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14330 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14335 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14339 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14343 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14345 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14348 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14350 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14353 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14356 */     GIR_RootConstrainSelectedInstOperands,
     /* 14357 */     // GIR_Coverage, 108,
     /* 14357 */     GIR_EraseRootFromParent_Done,
     /* 14358 */   // Label 380: @14358
     /* 14358 */   GIM_Try, /*On fail goto*//*Label 381*/ GIMT_Encode4(14411), // Rule ID 109 //
     /* 14363 */     // MIs[0] Operand 1
     /* 14363 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 14368 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14372 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14376 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
     /* 14376 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14379 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14383 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14388 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14392 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14396 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14398 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14401 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14403 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14406 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14409 */     GIR_RootConstrainSelectedInstOperands,
     /* 14410 */     // GIR_Coverage, 109,
     /* 14410 */     GIR_EraseRootFromParent_Done,
     /* 14411 */   // Label 381: @14411
     /* 14411 */   GIM_Try, /*On fail goto*//*Label 382*/ GIMT_Encode4(14440), // Rule ID 112 //
     /* 14416 */     // MIs[0] Operand 1
     /* 14416 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 14421 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14425 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14429 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] })  =>  (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 14429 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14432 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14434 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14436 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14438 */     GIR_RootConstrainSelectedInstOperands,
     /* 14439 */     // GIR_Coverage, 112,
     /* 14439 */     GIR_EraseRootFromParent_Done,
     /* 14440 */   // Label 382: @14440
     /* 14440 */   GIM_Try, /*On fail goto*//*Label 383*/ GIMT_Encode4(14469), // Rule ID 113 //
     /* 14445 */     // MIs[0] Operand 1
     /* 14445 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 14450 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14454 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14458 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] })  =>  (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /* 14458 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14461 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14463 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14465 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14467 */     GIR_RootConstrainSelectedInstOperands,
     /* 14468 */     // GIR_Coverage, 113,
     /* 14468 */     GIR_EraseRootFromParent_Done,
     /* 14469 */   // Label 383: @14469
     /* 14469 */   GIM_Try, /*On fail goto*//*Label 384*/ GIMT_Encode4(14522), // Rule ID 114 //
     /* 14474 */     // MIs[0] Operand 1
     /* 14474 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 14479 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14483 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14487 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 14487 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14490 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14494 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14499 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14503 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14507 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14509 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14512 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14514 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14517 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14520 */     GIR_RootConstrainSelectedInstOperands,
     /* 14521 */     // GIR_Coverage, 114,
     /* 14521 */     GIR_EraseRootFromParent_Done,
     /* 14522 */   // Label 384: @14522
     /* 14522 */   GIM_Try, /*On fail goto*//*Label 385*/ GIMT_Encode4(14575), // Rule ID 115 //
     /* 14527 */     // MIs[0] Operand 1
     /* 14527 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 14532 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14536 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14540 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
     /* 14540 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14543 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14547 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14552 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14556 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14560 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14562 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14565 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14567 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14570 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14573 */     GIR_RootConstrainSelectedInstOperands,
     /* 14574 */     // GIR_Coverage, 115,
     /* 14574 */     GIR_EraseRootFromParent_Done,
     /* 14575 */   // Label 385: @14575
     /* 14575 */   GIM_Try, /*On fail goto*//*Label 386*/ GIMT_Encode4(14628), // Rule ID 118 //
     /* 14580 */     // MIs[0] Operand 1
     /* 14580 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 14585 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14589 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14593 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 14593 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14596 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 14600 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14605 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14609 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14613 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14615 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 14618 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14620 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14623 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14626 */     GIR_RootConstrainSelectedInstOperands,
     /* 14627 */     // GIR_Coverage, 118,
     /* 14627 */     GIR_EraseRootFromParent_Done,
     /* 14628 */   // Label 386: @14628
     /* 14628 */   GIM_Try, /*On fail goto*//*Label 387*/ GIMT_Encode4(14684), // Rule ID 119 //
     /* 14633 */     // MIs[0] Operand 1
     /* 14633 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 14638 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14642 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14646 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b))
     /* 14646 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14649 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 14653 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14658 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14662 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14666 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14668 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14671 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14673 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 14679 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14682 */     GIR_RootConstrainSelectedInstOperands,
     /* 14683 */     // GIR_Coverage, 119,
     /* 14683 */     GIR_EraseRootFromParent_Done,
     /* 14684 */   // Label 387: @14684
     /* 14684 */   GIM_Reject,
     /* 14685 */ // Label 369: @14685
     /* 14685 */ GIM_Reject,
     /* 14686 */ // Label 36: @14686
     /* 14686 */ GIM_Try, /*On fail goto*//*Label 388*/ GIMT_Encode4(16326),
     /* 14691 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 14694 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 391*/ GIMT_Encode4(16325),
     /* 14705 */   /*GILLT_s32*//*Label 389*/ GIMT_Encode4(14713),
     /* 14709 */   /*GILLT_s64*//*Label 390*/ GIMT_Encode4(15519),
     /* 14713 */   // Label 389: @14713
     /* 14713 */   GIM_Try, /*On fail goto*//*Label 392*/ GIMT_Encode4(15518),
     /* 14718 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 14721 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14725 */     GIM_Try, /*On fail goto*//*Label 393*/ GIMT_Encode4(14757), // Rule ID 202 //
     /* 14730 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14733 */       // MIs[0] Operand 1
     /* 14733 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OEQ),
     /* 14738 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14742 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14746 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOEQ:{ *:[Other] })  =>  (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 14746 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 14749 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14751 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14753 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14755 */       GIR_RootConstrainSelectedInstOperands,
     /* 14756 */       // GIR_Coverage, 202,
     /* 14756 */       GIR_EraseRootFromParent_Done,
     /* 14757 */     // Label 393: @14757
     /* 14757 */     GIM_Try, /*On fail goto*//*Label 394*/ GIMT_Encode4(14813), // Rule ID 203 //
     /* 14762 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14765 */       // MIs[0] Operand 1
     /* 14765 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNE),
     /* 14770 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14774 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14778 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUNE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
     /* 14778 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14781 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 14785 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14790 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14794 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14798 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14800 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14803 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14805 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14808 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14811 */       GIR_RootConstrainSelectedInstOperands,
     /* 14812 */       // GIR_Coverage, 203,
     /* 14812 */       GIR_EraseRootFromParent_Done,
     /* 14813 */     // Label 394: @14813
     /* 14813 */     GIM_Try, /*On fail goto*//*Label 395*/ GIMT_Encode4(14845), // Rule ID 209 //
     /* 14818 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14821 */       // MIs[0] Operand 1
     /* 14821 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 14826 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14830 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14834 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLT:{ *:[Other] })  =>  (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 14834 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14837 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14839 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14841 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14843 */       GIR_RootConstrainSelectedInstOperands,
     /* 14844 */       // GIR_Coverage, 209,
     /* 14844 */       GIR_EraseRootFromParent_Done,
     /* 14845 */     // Label 395: @14845
     /* 14845 */     GIM_Try, /*On fail goto*//*Label 396*/ GIMT_Encode4(14901), // Rule ID 210 //
     /* 14850 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14853 */       // MIs[0] Operand 1
     /* 14853 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGE),
     /* 14858 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14862 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14866 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
     /* 14866 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14869 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14873 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14878 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14882 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14886 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14888 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14891 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14893 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14896 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14899 */       GIR_RootConstrainSelectedInstOperands,
     /* 14900 */       // GIR_Coverage, 210,
     /* 14900 */       GIR_EraseRootFromParent_Done,
     /* 14901 */     // Label 396: @14901
     /* 14901 */     GIM_Try, /*On fail goto*//*Label 397*/ GIMT_Encode4(14933), // Rule ID 211 //
     /* 14906 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14909 */       // MIs[0] Operand 1
     /* 14909 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 14914 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14918 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14922 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLE:{ *:[Other] })  =>  (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 14922 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 14925 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14927 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14929 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14931 */       GIR_RootConstrainSelectedInstOperands,
     /* 14932 */       // GIR_Coverage, 211,
     /* 14932 */       GIR_EraseRootFromParent_Done,
     /* 14933 */     // Label 397: @14933
     /* 14933 */     GIM_Try, /*On fail goto*//*Label 398*/ GIMT_Encode4(14989), // Rule ID 212 //
     /* 14938 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14941 */       // MIs[0] Operand 1
     /* 14941 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGT),
     /* 14946 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14950 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14954 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
     /* 14954 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14957 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 14961 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14966 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14970 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14974 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14976 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14979 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14981 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14984 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14987 */       GIR_RootConstrainSelectedInstOperands,
     /* 14988 */       // GIR_Coverage, 212,
     /* 14988 */       GIR_EraseRootFromParent_Done,
     /* 14989 */     // Label 398: @14989
     /* 14989 */     GIM_Try, /*On fail goto*//*Label 399*/ GIMT_Encode4(15021), // Rule ID 213 //
     /* 14994 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14997 */       // MIs[0] Operand 1
     /* 14997 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGT),
     /* 15002 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15006 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15010 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGT:{ *:[Other] })  =>  (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
     /* 15010 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15013 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15015 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15017 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15019 */       GIR_RootConstrainSelectedInstOperands,
     /* 15020 */       // GIR_Coverage, 213,
     /* 15020 */       GIR_EraseRootFromParent_Done,
     /* 15021 */     // Label 399: @15021
     /* 15021 */     GIM_Try, /*On fail goto*//*Label 400*/ GIMT_Encode4(15077), // Rule ID 214 //
     /* 15026 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15029 */       // MIs[0] Operand 1
     /* 15029 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULE),
     /* 15034 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15038 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15042 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
     /* 15042 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15045 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15049 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15054 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15058 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15062 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15064 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15067 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15069 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15072 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15075 */       GIR_RootConstrainSelectedInstOperands,
     /* 15076 */       // GIR_Coverage, 214,
     /* 15076 */       GIR_EraseRootFromParent_Done,
     /* 15077 */     // Label 400: @15077
     /* 15077 */     GIM_Try, /*On fail goto*//*Label 401*/ GIMT_Encode4(15109), // Rule ID 215 //
     /* 15082 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15085 */       // MIs[0] Operand 1
     /* 15085 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGE),
     /* 15090 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15094 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15098 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGE:{ *:[Other] })  =>  (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
     /* 15098 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 15101 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15103 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15105 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15107 */       GIR_RootConstrainSelectedInstOperands,
     /* 15108 */       // GIR_Coverage, 215,
     /* 15108 */       GIR_EraseRootFromParent_Done,
     /* 15109 */     // Label 401: @15109
     /* 15109 */     GIM_Try, /*On fail goto*//*Label 402*/ GIMT_Encode4(15165), // Rule ID 216 //
     /* 15114 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15117 */       // MIs[0] Operand 1
     /* 15117 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULT),
     /* 15122 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15126 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15130 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
     /* 15130 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15133 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 15137 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15142 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15146 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15150 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15152 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15155 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15157 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15160 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15163 */       GIR_RootConstrainSelectedInstOperands,
     /* 15164 */       // GIR_Coverage, 216,
     /* 15164 */       GIR_EraseRootFromParent_Done,
     /* 15165 */     // Label 402: @15165
     /* 15165 */     GIM_Try, /*On fail goto*//*Label 403*/ GIMT_Encode4(15243), // Rule ID 217 //
     /* 15170 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15173 */       // MIs[0] Operand 1
     /* 15173 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ONE),
     /* 15178 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15182 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15186 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETONE:{ *:[Other] })  =>  (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a))
     /* 15186 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15189 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15193 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15198 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15202 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15206 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15208 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15211 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15215 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15220 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15224 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15228 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15230 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 15233 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15235 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15238 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 15241 */       GIR_RootConstrainSelectedInstOperands,
     /* 15242 */       // GIR_Coverage, 217,
     /* 15242 */       GIR_EraseRootFromParent_Done,
     /* 15243 */     // Label 403: @15243
     /* 15243 */     GIM_Try, /*On fail goto*//*Label 404*/ GIMT_Encode4(15341), // Rule ID 218 //
     /* 15248 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15251 */       // MIs[0] Operand 1
     /* 15251 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UEQ),
     /* 15256 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15260 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15264 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUEQ:{ *:[Other] })  =>  (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)), 1:{ *:[i64] })
     /* 15264 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 15267 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15271 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15276 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15280 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15284 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 15286 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15289 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15293 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15298 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15302 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15306 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15308 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15311 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 15315 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15320 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15323 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 15326 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15328 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15331 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15333 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15336 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15339 */       GIR_RootConstrainSelectedInstOperands,
     /* 15340 */       // GIR_Coverage, 218,
     /* 15340 */       GIR_EraseRootFromParent_Done,
     /* 15341 */     // Label 404: @15341
     /* 15341 */     GIM_Try, /*On fail goto*//*Label 405*/ GIMT_Encode4(15419), // Rule ID 219 //
     /* 15346 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15349 */       // MIs[0] Operand 1
     /* 15349 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ORD),
     /* 15354 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15358 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15362 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETO:{ *:[Other] })  =>  (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b))
     /* 15362 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15365 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15369 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15374 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15378 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15382 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15384 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15387 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15391 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15396 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15400 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15404 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15406 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 15409 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15411 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15414 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 15417 */       GIR_RootConstrainSelectedInstOperands,
     /* 15418 */       // GIR_Coverage, 219,
     /* 15418 */       GIR_EraseRootFromParent_Done,
     /* 15419 */     // Label 405: @15419
     /* 15419 */     GIM_Try, /*On fail goto*//*Label 406*/ GIMT_Encode4(15517), // Rule ID 220 //
     /* 15424 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15427 */       // MIs[0] Operand 1
     /* 15427 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNO),
     /* 15432 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15436 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15440 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUO:{ *:[Other] })  =>  (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b)), 1:{ *:[i64] })
     /* 15440 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 15443 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15447 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15452 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15456 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15460 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 15462 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15465 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15469 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15474 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15478 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15482 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15484 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15487 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 15491 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15496 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15499 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 15502 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15504 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15507 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15509 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15512 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15515 */       GIR_RootConstrainSelectedInstOperands,
     /* 15516 */       // GIR_Coverage, 220,
     /* 15516 */       GIR_EraseRootFromParent_Done,
     /* 15517 */     // Label 406: @15517
     /* 15517 */     GIM_Reject,
     /* 15518 */   // Label 392: @15518
     /* 15518 */   GIM_Reject,
     /* 15519 */   // Label 390: @15519
     /* 15519 */   GIM_Try, /*On fail goto*//*Label 407*/ GIMT_Encode4(16324),
     /* 15524 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 15527 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 15531 */     GIM_Try, /*On fail goto*//*Label 408*/ GIMT_Encode4(15563), // Rule ID 247 //
     /* 15536 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15539 */       // MIs[0] Operand 1
     /* 15539 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OEQ),
     /* 15544 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15548 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15552 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOEQ:{ *:[Other] })  =>  (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 15552 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 15555 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15557 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15559 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15561 */       GIR_RootConstrainSelectedInstOperands,
     /* 15562 */       // GIR_Coverage, 247,
     /* 15562 */       GIR_EraseRootFromParent_Done,
     /* 15563 */     // Label 408: @15563
     /* 15563 */     GIM_Try, /*On fail goto*//*Label 409*/ GIMT_Encode4(15619), // Rule ID 248 //
     /* 15568 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15571 */       // MIs[0] Operand 1
     /* 15571 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNE),
     /* 15576 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15580 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15584 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUNE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
     /* 15584 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15587 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 15591 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15596 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15600 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15604 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15606 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15609 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15611 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15614 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15617 */       GIR_RootConstrainSelectedInstOperands,
     /* 15618 */       // GIR_Coverage, 248,
     /* 15618 */       GIR_EraseRootFromParent_Done,
     /* 15619 */     // Label 409: @15619
     /* 15619 */     GIM_Try, /*On fail goto*//*Label 410*/ GIMT_Encode4(15651), // Rule ID 249 //
     /* 15624 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15627 */       // MIs[0] Operand 1
     /* 15627 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 15632 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15636 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15640 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLT:{ *:[Other] })  =>  (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 15640 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15643 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15645 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15647 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15649 */       GIR_RootConstrainSelectedInstOperands,
     /* 15650 */       // GIR_Coverage, 249,
     /* 15650 */       GIR_EraseRootFromParent_Done,
     /* 15651 */     // Label 410: @15651
     /* 15651 */     GIM_Try, /*On fail goto*//*Label 411*/ GIMT_Encode4(15707), // Rule ID 250 //
     /* 15656 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15659 */       // MIs[0] Operand 1
     /* 15659 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGE),
     /* 15664 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15668 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15672 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
     /* 15672 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15675 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15679 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15684 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15688 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15692 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15694 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15697 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15699 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15702 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15705 */       GIR_RootConstrainSelectedInstOperands,
     /* 15706 */       // GIR_Coverage, 250,
     /* 15706 */       GIR_EraseRootFromParent_Done,
     /* 15707 */     // Label 411: @15707
     /* 15707 */     GIM_Try, /*On fail goto*//*Label 412*/ GIMT_Encode4(15739), // Rule ID 251 //
     /* 15712 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15715 */       // MIs[0] Operand 1
     /* 15715 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 15720 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15724 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15728 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLE:{ *:[Other] })  =>  (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 15728 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15731 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15733 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15735 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15737 */       GIR_RootConstrainSelectedInstOperands,
     /* 15738 */       // GIR_Coverage, 251,
     /* 15738 */       GIR_EraseRootFromParent_Done,
     /* 15739 */     // Label 412: @15739
     /* 15739 */     GIM_Try, /*On fail goto*//*Label 413*/ GIMT_Encode4(15795), // Rule ID 252 //
     /* 15744 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15747 */       // MIs[0] Operand 1
     /* 15747 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGT),
     /* 15752 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15756 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15760 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
     /* 15760 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15763 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15767 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15772 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15776 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15780 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15782 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15785 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15787 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15790 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15793 */       GIR_RootConstrainSelectedInstOperands,
     /* 15794 */       // GIR_Coverage, 252,
     /* 15794 */       GIR_EraseRootFromParent_Done,
     /* 15795 */     // Label 413: @15795
     /* 15795 */     GIM_Try, /*On fail goto*//*Label 414*/ GIMT_Encode4(15827), // Rule ID 253 //
     /* 15800 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15803 */       // MIs[0] Operand 1
     /* 15803 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGT),
     /* 15808 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15812 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15816 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGT:{ *:[Other] })  =>  (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
     /* 15816 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15819 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15821 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15823 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15825 */       GIR_RootConstrainSelectedInstOperands,
     /* 15826 */       // GIR_Coverage, 253,
     /* 15826 */       GIR_EraseRootFromParent_Done,
     /* 15827 */     // Label 414: @15827
     /* 15827 */     GIM_Try, /*On fail goto*//*Label 415*/ GIMT_Encode4(15883), // Rule ID 254 //
     /* 15832 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15835 */       // MIs[0] Operand 1
     /* 15835 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULE),
     /* 15840 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15844 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15848 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
     /* 15848 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15851 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15855 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15860 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15864 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15868 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15870 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15873 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15875 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15878 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15881 */       GIR_RootConstrainSelectedInstOperands,
     /* 15882 */       // GIR_Coverage, 254,
     /* 15882 */       GIR_EraseRootFromParent_Done,
     /* 15883 */     // Label 415: @15883
     /* 15883 */     GIM_Try, /*On fail goto*//*Label 416*/ GIMT_Encode4(15915), // Rule ID 255 //
     /* 15888 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15891 */       // MIs[0] Operand 1
     /* 15891 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGE),
     /* 15896 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15900 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15904 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGE:{ *:[Other] })  =>  (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
     /* 15904 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15907 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15909 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15911 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15913 */       GIR_RootConstrainSelectedInstOperands,
     /* 15914 */       // GIR_Coverage, 255,
     /* 15914 */       GIR_EraseRootFromParent_Done,
     /* 15915 */     // Label 416: @15915
     /* 15915 */     GIM_Try, /*On fail goto*//*Label 417*/ GIMT_Encode4(15971), // Rule ID 256 //
     /* 15920 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15923 */       // MIs[0] Operand 1
     /* 15923 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULT),
     /* 15928 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15932 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15936 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
     /* 15936 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15939 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15943 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15948 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15952 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15956 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15958 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15961 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15963 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15966 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15969 */       GIR_RootConstrainSelectedInstOperands,
     /* 15970 */       // GIR_Coverage, 256,
     /* 15970 */       GIR_EraseRootFromParent_Done,
     /* 15971 */     // Label 417: @15971
     /* 15971 */     GIM_Try, /*On fail goto*//*Label 418*/ GIMT_Encode4(16049), // Rule ID 257 //
     /* 15976 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15979 */       // MIs[0] Operand 1
     /* 15979 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ONE),
     /* 15984 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15988 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15992 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETONE:{ *:[Other] })  =>  (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a))
     /* 15992 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15995 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15999 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16004 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16008 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16012 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 16014 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 16017 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 16021 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16026 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16030 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16034 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16036 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 16039 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16041 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16044 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 16047 */       GIR_RootConstrainSelectedInstOperands,
     /* 16048 */       // GIR_Coverage, 257,
     /* 16048 */       GIR_EraseRootFromParent_Done,
     /* 16049 */     // Label 418: @16049
     /* 16049 */     GIM_Try, /*On fail goto*//*Label 419*/ GIMT_Encode4(16147), // Rule ID 258 //
     /* 16054 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 16057 */       // MIs[0] Operand 1
     /* 16057 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UEQ),
     /* 16062 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16066 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16070 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUEQ:{ *:[Other] })  =>  (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)), 1:{ *:[i64] })
     /* 16070 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 16073 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 16077 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16082 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16086 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16090 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 16092 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 16095 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 16099 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16104 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16108 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16112 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 16114 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 16117 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 16121 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16126 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 16129 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 16132 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16134 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 16137 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16139 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16142 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 16145 */       GIR_RootConstrainSelectedInstOperands,
     /* 16146 */       // GIR_Coverage, 258,
     /* 16146 */       GIR_EraseRootFromParent_Done,
     /* 16147 */     // Label 419: @16147
     /* 16147 */     GIM_Try, /*On fail goto*//*Label 420*/ GIMT_Encode4(16225), // Rule ID 259 //
     /* 16152 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 16155 */       // MIs[0] Operand 1
     /* 16155 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ORD),
     /* 16160 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16164 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16168 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETO:{ *:[Other] })  =>  (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b))
     /* 16168 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 16171 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 16175 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16180 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16184 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16188 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 16190 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 16193 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 16197 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16202 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16206 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16210 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16212 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 16215 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16217 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16220 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 16223 */       GIR_RootConstrainSelectedInstOperands,
     /* 16224 */       // GIR_Coverage, 259,
     /* 16224 */       GIR_EraseRootFromParent_Done,
     /* 16225 */     // Label 420: @16225
     /* 16225 */     GIM_Try, /*On fail goto*//*Label 421*/ GIMT_Encode4(16323), // Rule ID 260 //
     /* 16230 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 16233 */       // MIs[0] Operand 1
     /* 16233 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNO),
     /* 16238 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16242 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16246 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUO:{ *:[Other] })  =>  (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b)), 1:{ *:[i64] })
     /* 16246 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 16249 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 16253 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16258 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16262 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16266 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 16268 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 16271 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 16275 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16280 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16284 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16288 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 16290 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 16293 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 16297 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16302 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 16305 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 16308 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16310 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 16313 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16315 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16318 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 16321 */       GIR_RootConstrainSelectedInstOperands,
     /* 16322 */       // GIR_Coverage, 260,
     /* 16322 */       GIR_EraseRootFromParent_Done,
     /* 16323 */     // Label 421: @16323
     /* 16323 */     GIM_Reject,
     /* 16324 */   // Label 407: @16324
     /* 16324 */   GIM_Reject,
     /* 16325 */   // Label 391: @16325
     /* 16325 */   GIM_Reject,
     /* 16326 */ // Label 388: @16326
     /* 16326 */ GIM_Reject,
     /* 16327 */ // Label 37: @16327
     /* 16327 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 424*/ GIMT_Encode4(19177),
     /* 16338 */ /*GILLT_s32*//*Label 422*/ GIMT_Encode4(16346),
     /* 16342 */ /*GILLT_s64*//*Label 423*/ GIMT_Encode4(17263),
     /* 16346 */ // Label 422: @16346
     /* 16346 */ GIM_Try, /*On fail goto*//*Label 425*/ GIMT_Encode4(17262),
     /* 16351 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 16354 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 16357 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 16360 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16364 */   GIM_Try, /*On fail goto*//*Label 426*/ GIMT_Encode4(16433), // Rule ID 166 //
     /* 16369 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16373 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16377 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16381 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16385 */     // MIs[1] Operand 1
     /* 16385 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 16390 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16395 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 16399 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16403 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16407 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16409 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16409 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16412 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16414 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16418 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 16424 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16427 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16429 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16431 */     GIR_RootConstrainSelectedInstOperands,
     /* 16432 */     // GIR_Coverage, 166,
     /* 16432 */     GIR_EraseRootFromParent_Done,
     /* 16433 */   // Label 426: @16433
     /* 16433 */   GIM_Try, /*On fail goto*//*Label 427*/ GIMT_Encode4(16502), // Rule ID 170 //
     /* 16438 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16442 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16446 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16450 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16454 */     // MIs[1] Operand 1
     /* 16454 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 16459 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16464 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 16468 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16472 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16476 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16478 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16478 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16481 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16483 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 16489 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16493 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16496 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16498 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16500 */     GIR_RootConstrainSelectedInstOperands,
     /* 16501 */     // GIR_Coverage, 170,
     /* 16501 */     GIR_EraseRootFromParent_Done,
     /* 16502 */   // Label 427: @16502
     /* 16502 */   GIM_Try, /*On fail goto*//*Label 428*/ GIMT_Encode4(16574), // Rule ID 126 //
     /* 16507 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16511 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16515 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16519 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16523 */     // MIs[1] Operand 1
     /* 16523 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 16528 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16533 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16538 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16542 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16546 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16548 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16548 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16551 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16553 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16559 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16565 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 16568 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16570 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16572 */     GIR_RootConstrainSelectedInstOperands,
     /* 16573 */     // GIR_Coverage, 126,
     /* 16573 */     GIR_EraseRootFromParent_Done,
     /* 16574 */   // Label 428: @16574
     /* 16574 */   GIM_Try, /*On fail goto*//*Label 429*/ GIMT_Encode4(16646), // Rule ID 130 //
     /* 16579 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16583 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16587 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16591 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16595 */     // MIs[1] Operand 1
     /* 16595 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 16600 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16605 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16610 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16614 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16618 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16620 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16620 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16623 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16625 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16631 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16637 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 16640 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16642 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16644 */     GIR_RootConstrainSelectedInstOperands,
     /* 16645 */     // GIR_Coverage, 130,
     /* 16645 */     GIR_EraseRootFromParent_Done,
     /* 16646 */   // Label 429: @16646
     /* 16646 */   GIM_Try, /*On fail goto*//*Label 430*/ GIMT_Encode4(16718), // Rule ID 134 //
     /* 16651 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16655 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16659 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16663 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16667 */     // MIs[1] Operand 1
     /* 16667 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 16672 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16677 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16682 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16686 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16690 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16692 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16692 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16695 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16697 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16703 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16709 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 16712 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16714 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16716 */     GIR_RootConstrainSelectedInstOperands,
     /* 16717 */     // GIR_Coverage, 134,
     /* 16717 */     GIR_EraseRootFromParent_Done,
     /* 16718 */   // Label 430: @16718
     /* 16718 */   GIM_Try, /*On fail goto*//*Label 431*/ GIMT_Encode4(16790), // Rule ID 138 //
     /* 16723 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16727 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16731 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16735 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16739 */     // MIs[1] Operand 1
     /* 16739 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 16744 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16749 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16754 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16758 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16762 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16764 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16764 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16767 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16769 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16775 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16781 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16784 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16786 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16788 */     GIR_RootConstrainSelectedInstOperands,
     /* 16789 */     // GIR_Coverage, 138,
     /* 16789 */     GIR_EraseRootFromParent_Done,
     /* 16790 */   // Label 431: @16790
     /* 16790 */   GIM_Try, /*On fail goto*//*Label 432*/ GIMT_Encode4(16862), // Rule ID 142 //
     /* 16795 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16799 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16803 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16807 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16811 */     // MIs[1] Operand 1
     /* 16811 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 16816 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16821 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16826 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16830 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16834 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16836 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16836 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16839 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16841 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16847 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16853 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 16856 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16858 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16860 */     GIR_RootConstrainSelectedInstOperands,
     /* 16861 */     // GIR_Coverage, 142,
     /* 16861 */     GIR_EraseRootFromParent_Done,
     /* 16862 */   // Label 432: @16862
     /* 16862 */   GIM_Try, /*On fail goto*//*Label 433*/ GIMT_Encode4(16934), // Rule ID 146 //
     /* 16867 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16871 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16875 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16879 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16883 */     // MIs[1] Operand 1
     /* 16883 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 16888 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16893 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16898 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16902 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16906 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16908 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16908 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16911 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16913 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16919 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16925 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 16928 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16930 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16932 */     GIR_RootConstrainSelectedInstOperands,
     /* 16933 */     // GIR_Coverage, 146,
     /* 16933 */     GIR_EraseRootFromParent_Done,
     /* 16934 */   // Label 433: @16934
     /* 16934 */   GIM_Try, /*On fail goto*//*Label 434*/ GIMT_Encode4(17006), // Rule ID 150 //
     /* 16939 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16943 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16947 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16951 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16955 */     // MIs[1] Operand 1
     /* 16955 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 16960 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16965 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16970 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16974 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16978 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16980 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16980 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16983 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16985 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16991 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16997 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 17000 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17002 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17004 */     GIR_RootConstrainSelectedInstOperands,
     /* 17005 */     // GIR_Coverage, 150,
     /* 17005 */     GIR_EraseRootFromParent_Done,
     /* 17006 */   // Label 434: @17006
     /* 17006 */   GIM_Try, /*On fail goto*//*Label 435*/ GIMT_Encode4(17078), // Rule ID 154 //
     /* 17011 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17015 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17019 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17023 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17027 */     // MIs[1] Operand 1
     /* 17027 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 17032 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17037 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17042 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17046 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17050 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17052 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 17052 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 17055 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17057 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17063 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17069 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17072 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17074 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17076 */     GIR_RootConstrainSelectedInstOperands,
     /* 17077 */     // GIR_Coverage, 154,
     /* 17077 */     GIR_EraseRootFromParent_Done,
     /* 17078 */   // Label 435: @17078
     /* 17078 */   GIM_Try, /*On fail goto*//*Label 436*/ GIMT_Encode4(17150), // Rule ID 158 //
     /* 17083 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17087 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17091 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17095 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17099 */     // MIs[1] Operand 1
     /* 17099 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 17104 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17109 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17114 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17118 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17122 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17124 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 17124 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 17127 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17129 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17135 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17141 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 17144 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17146 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17148 */     GIR_RootConstrainSelectedInstOperands,
     /* 17149 */     // GIR_Coverage, 158,
     /* 17149 */     GIR_EraseRootFromParent_Done,
     /* 17150 */   // Label 436: @17150
     /* 17150 */   GIM_Try, /*On fail goto*//*Label 437*/ GIMT_Encode4(17222), // Rule ID 162 //
     /* 17155 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17159 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17163 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17167 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17171 */     // MIs[1] Operand 1
     /* 17171 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 17176 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17181 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17186 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17190 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17194 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17196 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 17196 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 17199 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17201 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17207 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17213 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 17216 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17218 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17220 */     GIR_RootConstrainSelectedInstOperands,
     /* 17221 */     // GIR_Coverage, 162,
     /* 17221 */     GIR_EraseRootFromParent_Done,
     /* 17222 */   // Label 437: @17222
     /* 17222 */   GIM_Try, /*On fail goto*//*Label 438*/ GIMT_Encode4(17261), // Rule ID 174 //
     /* 17227 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17231 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17235 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17239 */     // (select:{ *:[f32] } GPR:{ *:[i64] }:$a, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 17239 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 17242 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17244 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 17246 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17252 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 17255 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17257 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17259 */     GIR_RootConstrainSelectedInstOperands,
     /* 17260 */     // GIR_Coverage, 174,
     /* 17260 */     GIR_EraseRootFromParent_Done,
     /* 17261 */   // Label 438: @17261
     /* 17261 */   GIM_Reject,
     /* 17262 */ // Label 425: @17262
     /* 17262 */ GIM_Reject,
     /* 17263 */ // Label 423: @17263
     /* 17263 */ GIM_Try, /*On fail goto*//*Label 439*/ GIMT_Encode4(19176),
     /* 17268 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 17271 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 17274 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 17277 */   GIM_Try, /*On fail goto*//*Label 440*/ GIMT_Encode4(17350), // Rule ID 165 //
     /* 17282 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17286 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17290 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17294 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17298 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17302 */     // MIs[1] Operand 1
     /* 17302 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 17307 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17312 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 17316 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17320 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17324 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17326 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17326 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17329 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17331 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17335 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17341 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17344 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17346 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17348 */     GIR_RootConstrainSelectedInstOperands,
     /* 17349 */     // GIR_Coverage, 165,
     /* 17349 */     GIR_EraseRootFromParent_Done,
     /* 17350 */   // Label 440: @17350
     /* 17350 */   GIM_Try, /*On fail goto*//*Label 441*/ GIMT_Encode4(17423), // Rule ID 167 //
     /* 17355 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17359 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17363 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17367 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17371 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17375 */     // MIs[1] Operand 1
     /* 17375 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 17380 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17385 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 17389 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17393 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17397 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17399 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17399 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17402 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17404 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17408 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17414 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17417 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17419 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17421 */     GIR_RootConstrainSelectedInstOperands,
     /* 17422 */     // GIR_Coverage, 167,
     /* 17422 */     GIR_EraseRootFromParent_Done,
     /* 17423 */   // Label 441: @17423
     /* 17423 */   GIM_Try, /*On fail goto*//*Label 442*/ GIMT_Encode4(17496), // Rule ID 169 //
     /* 17428 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17432 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17436 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17440 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17444 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17448 */     // MIs[1] Operand 1
     /* 17448 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17453 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17458 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 17462 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17466 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17470 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17472 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17472 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17475 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17477 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17483 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17487 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17490 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17492 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17494 */     GIR_RootConstrainSelectedInstOperands,
     /* 17495 */     // GIR_Coverage, 169,
     /* 17495 */     GIR_EraseRootFromParent_Done,
     /* 17496 */   // Label 442: @17496
     /* 17496 */   GIM_Try, /*On fail goto*//*Label 443*/ GIMT_Encode4(17569), // Rule ID 171 //
     /* 17501 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17505 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17509 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17513 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17517 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17521 */     // MIs[1] Operand 1
     /* 17521 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17526 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17531 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 17535 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17539 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17543 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17545 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17545 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17548 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17550 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17556 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17560 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17563 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17565 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17567 */     GIR_RootConstrainSelectedInstOperands,
     /* 17568 */     // GIR_Coverage, 171,
     /* 17568 */     GIR_EraseRootFromParent_Done,
     /* 17569 */   // Label 443: @17569
     /* 17569 */   GIM_Try, /*On fail goto*//*Label 444*/ GIMT_Encode4(17645), // Rule ID 125 //
     /* 17574 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17578 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17582 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17586 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17590 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17594 */     // MIs[1] Operand 1
     /* 17594 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 17599 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17604 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17609 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17613 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17617 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17619 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17619 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17622 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17624 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17630 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17636 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 17639 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17641 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17643 */     GIR_RootConstrainSelectedInstOperands,
     /* 17644 */     // GIR_Coverage, 125,
     /* 17644 */     GIR_EraseRootFromParent_Done,
     /* 17645 */   // Label 444: @17645
     /* 17645 */   GIM_Try, /*On fail goto*//*Label 445*/ GIMT_Encode4(17721), // Rule ID 127 //
     /* 17650 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17654 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17658 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17662 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17666 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17670 */     // MIs[1] Operand 1
     /* 17670 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 17675 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17680 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17685 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17689 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17693 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17695 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17695 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17698 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17700 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17706 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17712 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 17715 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17717 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17719 */     GIR_RootConstrainSelectedInstOperands,
     /* 17720 */     // GIR_Coverage, 127,
     /* 17720 */     GIR_EraseRootFromParent_Done,
     /* 17721 */   // Label 445: @17721
     /* 17721 */   GIM_Try, /*On fail goto*//*Label 446*/ GIMT_Encode4(17797), // Rule ID 129 //
     /* 17726 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17730 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17734 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17738 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17742 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17746 */     // MIs[1] Operand 1
     /* 17746 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 17751 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17756 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17761 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17765 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17769 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17771 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17771 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17774 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17776 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17782 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17788 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 17791 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17793 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17795 */     GIR_RootConstrainSelectedInstOperands,
     /* 17796 */     // GIR_Coverage, 129,
     /* 17796 */     GIR_EraseRootFromParent_Done,
     /* 17797 */   // Label 446: @17797
     /* 17797 */   GIM_Try, /*On fail goto*//*Label 447*/ GIMT_Encode4(17873), // Rule ID 131 //
     /* 17802 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17806 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17810 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17814 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17818 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17822 */     // MIs[1] Operand 1
     /* 17822 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 17827 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17832 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17837 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17841 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17845 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17847 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17847 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17850 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17852 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17858 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17864 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 17867 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17869 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17871 */     GIR_RootConstrainSelectedInstOperands,
     /* 17872 */     // GIR_Coverage, 131,
     /* 17872 */     GIR_EraseRootFromParent_Done,
     /* 17873 */   // Label 447: @17873
     /* 17873 */   GIM_Try, /*On fail goto*//*Label 448*/ GIMT_Encode4(17949), // Rule ID 133 //
     /* 17878 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17882 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17886 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17890 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17894 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17898 */     // MIs[1] Operand 1
     /* 17898 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17903 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17908 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17913 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17917 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17921 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17923 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17923 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17926 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17928 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17934 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17940 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 17943 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17945 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17947 */     GIR_RootConstrainSelectedInstOperands,
     /* 17948 */     // GIR_Coverage, 133,
     /* 17948 */     GIR_EraseRootFromParent_Done,
     /* 17949 */   // Label 448: @17949
     /* 17949 */   GIM_Try, /*On fail goto*//*Label 449*/ GIMT_Encode4(18025), // Rule ID 135 //
     /* 17954 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17958 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17962 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17966 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17970 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17974 */     // MIs[1] Operand 1
     /* 17974 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17979 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17984 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17989 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17993 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17997 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17999 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17999 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18002 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18004 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18010 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18016 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 18019 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18021 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18023 */     GIR_RootConstrainSelectedInstOperands,
     /* 18024 */     // GIR_Coverage, 135,
     /* 18024 */     GIR_EraseRootFromParent_Done,
     /* 18025 */   // Label 449: @18025
     /* 18025 */   GIM_Try, /*On fail goto*//*Label 450*/ GIMT_Encode4(18101), // Rule ID 137 //
     /* 18030 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18034 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18038 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18042 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18046 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18050 */     // MIs[1] Operand 1
     /* 18050 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 18055 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18060 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18065 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18069 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18073 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18075 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18075 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18078 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18080 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18086 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18092 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 18095 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18097 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18099 */     GIR_RootConstrainSelectedInstOperands,
     /* 18100 */     // GIR_Coverage, 137,
     /* 18100 */     GIR_EraseRootFromParent_Done,
     /* 18101 */   // Label 450: @18101
     /* 18101 */   GIM_Try, /*On fail goto*//*Label 451*/ GIMT_Encode4(18177), // Rule ID 139 //
     /* 18106 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18110 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18114 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18118 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18122 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18126 */     // MIs[1] Operand 1
     /* 18126 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 18131 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18136 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18141 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18145 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18149 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18151 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18151 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18154 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18156 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18162 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18168 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 18171 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18173 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18175 */     GIR_RootConstrainSelectedInstOperands,
     /* 18176 */     // GIR_Coverage, 139,
     /* 18176 */     GIR_EraseRootFromParent_Done,
     /* 18177 */   // Label 451: @18177
     /* 18177 */   GIM_Try, /*On fail goto*//*Label 452*/ GIMT_Encode4(18253), // Rule ID 141 //
     /* 18182 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18186 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18190 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18194 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18198 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18202 */     // MIs[1] Operand 1
     /* 18202 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 18207 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18212 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18217 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18221 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18225 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18227 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18227 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18230 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18232 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18238 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18244 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18247 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18249 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18251 */     GIR_RootConstrainSelectedInstOperands,
     /* 18252 */     // GIR_Coverage, 141,
     /* 18252 */     GIR_EraseRootFromParent_Done,
     /* 18253 */   // Label 452: @18253
     /* 18253 */   GIM_Try, /*On fail goto*//*Label 453*/ GIMT_Encode4(18329), // Rule ID 143 //
     /* 18258 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18262 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18266 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18270 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18274 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18278 */     // MIs[1] Operand 1
     /* 18278 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 18283 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18288 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18293 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18297 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18301 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18303 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18303 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18306 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18308 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18314 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18320 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18323 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18325 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18327 */     GIR_RootConstrainSelectedInstOperands,
     /* 18328 */     // GIR_Coverage, 143,
     /* 18328 */     GIR_EraseRootFromParent_Done,
     /* 18329 */   // Label 453: @18329
     /* 18329 */   GIM_Try, /*On fail goto*//*Label 454*/ GIMT_Encode4(18405), // Rule ID 145 //
     /* 18334 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18338 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18342 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18346 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18350 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18354 */     // MIs[1] Operand 1
     /* 18354 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 18359 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18364 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18369 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18373 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18377 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18379 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18379 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18382 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18384 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18390 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18396 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 18399 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18401 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18403 */     GIR_RootConstrainSelectedInstOperands,
     /* 18404 */     // GIR_Coverage, 145,
     /* 18404 */     GIR_EraseRootFromParent_Done,
     /* 18405 */   // Label 454: @18405
     /* 18405 */   GIM_Try, /*On fail goto*//*Label 455*/ GIMT_Encode4(18481), // Rule ID 147 //
     /* 18410 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18414 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18418 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18422 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18426 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18430 */     // MIs[1] Operand 1
     /* 18430 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 18435 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18440 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18445 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18449 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18453 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18455 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18455 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18458 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18460 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18466 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18472 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 18475 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18477 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18479 */     GIR_RootConstrainSelectedInstOperands,
     /* 18480 */     // GIR_Coverage, 147,
     /* 18480 */     GIR_EraseRootFromParent_Done,
     /* 18481 */   // Label 455: @18481
     /* 18481 */   GIM_Try, /*On fail goto*//*Label 456*/ GIMT_Encode4(18557), // Rule ID 149 //
     /* 18486 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18490 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18494 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18498 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18502 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18506 */     // MIs[1] Operand 1
     /* 18506 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 18511 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18516 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18521 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18525 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18529 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18531 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18531 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18534 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18536 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18542 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18548 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 18551 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18553 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18555 */     GIR_RootConstrainSelectedInstOperands,
     /* 18556 */     // GIR_Coverage, 149,
     /* 18556 */     GIR_EraseRootFromParent_Done,
     /* 18557 */   // Label 456: @18557
     /* 18557 */   GIM_Try, /*On fail goto*//*Label 457*/ GIMT_Encode4(18633), // Rule ID 151 //
     /* 18562 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18566 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18570 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18574 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18578 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18582 */     // MIs[1] Operand 1
     /* 18582 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 18587 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18592 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18597 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18601 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18605 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18607 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18607 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18610 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18612 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18618 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18624 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 18627 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18629 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18631 */     GIR_RootConstrainSelectedInstOperands,
     /* 18632 */     // GIR_Coverage, 151,
     /* 18632 */     GIR_EraseRootFromParent_Done,
     /* 18633 */   // Label 457: @18633
     /* 18633 */   GIM_Try, /*On fail goto*//*Label 458*/ GIMT_Encode4(18709), // Rule ID 153 //
     /* 18638 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18642 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18646 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18650 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18654 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18658 */     // MIs[1] Operand 1
     /* 18658 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 18663 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18668 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18673 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18677 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18681 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18683 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18683 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18686 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18688 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18694 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18700 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 18703 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18705 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18707 */     GIR_RootConstrainSelectedInstOperands,
     /* 18708 */     // GIR_Coverage, 153,
     /* 18708 */     GIR_EraseRootFromParent_Done,
     /* 18709 */   // Label 458: @18709
     /* 18709 */   GIM_Try, /*On fail goto*//*Label 459*/ GIMT_Encode4(18785), // Rule ID 155 //
     /* 18714 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18718 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18722 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18726 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18730 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18734 */     // MIs[1] Operand 1
     /* 18734 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 18739 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18744 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18749 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18753 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18757 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18759 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18759 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18762 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18764 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18770 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18776 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 18779 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18781 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18783 */     GIR_RootConstrainSelectedInstOperands,
     /* 18784 */     // GIR_Coverage, 155,
     /* 18784 */     GIR_EraseRootFromParent_Done,
     /* 18785 */   // Label 459: @18785
     /* 18785 */   GIM_Try, /*On fail goto*//*Label 460*/ GIMT_Encode4(18861), // Rule ID 157 //
     /* 18790 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18794 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18798 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18802 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18806 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18810 */     // MIs[1] Operand 1
     /* 18810 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 18815 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18820 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18825 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18829 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18833 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18835 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18835 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18838 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18840 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18846 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18852 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18855 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18857 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18859 */     GIR_RootConstrainSelectedInstOperands,
     /* 18860 */     // GIR_Coverage, 157,
     /* 18860 */     GIR_EraseRootFromParent_Done,
     /* 18861 */   // Label 460: @18861
     /* 18861 */   GIM_Try, /*On fail goto*//*Label 461*/ GIMT_Encode4(18937), // Rule ID 159 //
     /* 18866 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18870 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18874 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18878 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18882 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18886 */     // MIs[1] Operand 1
     /* 18886 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 18891 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18896 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18901 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18905 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18909 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18911 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18911 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18914 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18916 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18922 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18928 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18931 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18933 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18935 */     GIR_RootConstrainSelectedInstOperands,
     /* 18936 */     // GIR_Coverage, 159,
     /* 18936 */     GIR_EraseRootFromParent_Done,
     /* 18937 */   // Label 461: @18937
     /* 18937 */   GIM_Try, /*On fail goto*//*Label 462*/ GIMT_Encode4(19013), // Rule ID 161 //
     /* 18942 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18946 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18950 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18954 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18958 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18962 */     // MIs[1] Operand 1
     /* 18962 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 18967 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18972 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18977 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18981 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18985 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18987 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18987 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18990 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18992 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18998 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 19004 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 19007 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 19009 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 19011 */     GIR_RootConstrainSelectedInstOperands,
     /* 19012 */     // GIR_Coverage, 161,
     /* 19012 */     GIR_EraseRootFromParent_Done,
     /* 19013 */   // Label 462: @19013
     /* 19013 */   GIM_Try, /*On fail goto*//*Label 463*/ GIMT_Encode4(19089), // Rule ID 163 //
     /* 19018 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19022 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19026 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 19030 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 19034 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 19038 */     // MIs[1] Operand 1
     /* 19038 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 19043 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19048 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19053 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19057 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19061 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19063 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 19063 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 19066 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19068 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 19074 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 19080 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 19083 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 19085 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 19087 */     GIR_RootConstrainSelectedInstOperands,
     /* 19088 */     // GIR_Coverage, 163,
     /* 19088 */     GIR_EraseRootFromParent_Done,
     /* 19089 */   // Label 463: @19089
     /* 19089 */   GIM_Try, /*On fail goto*//*Label 464*/ GIMT_Encode4(19132), // Rule ID 173 //
     /* 19094 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19098 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19102 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19106 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19110 */     // (select:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 19110 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 19113 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19115 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19117 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19123 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 19126 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 19128 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 19130 */     GIR_RootConstrainSelectedInstOperands,
     /* 19131 */     // GIR_Coverage, 173,
     /* 19131 */     GIR_EraseRootFromParent_Done,
     /* 19132 */   // Label 464: @19132
     /* 19132 */   GIM_Try, /*On fail goto*//*Label 465*/ GIMT_Encode4(19175), // Rule ID 175 //
     /* 19137 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19141 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19145 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19149 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19153 */     // (select:{ *:[f64] } GPR:{ *:[i64] }:$a, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 19153 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 19156 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19158 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19160 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19166 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 19169 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 19171 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 19173 */     GIR_RootConstrainSelectedInstOperands,
     /* 19174 */     // GIR_Coverage, 175,
     /* 19174 */     GIR_EraseRootFromParent_Done,
     /* 19175 */   // Label 465: @19175
     /* 19175 */   GIM_Reject,
     /* 19176 */ // Label 439: @19176
     /* 19176 */ GIM_Reject,
     /* 19177 */ // Label 424: @19177
     /* 19177 */ GIM_Reject,
     /* 19178 */ // Label 38: @19178
     /* 19178 */ GIM_Try, /*On fail goto*//*Label 466*/ GIMT_Encode4(19214), // Rule ID 46 //
     /* 19183 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /* 19186 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 19189 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19192 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19195 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19199 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19203 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19207 */   // (mulhu:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MULHU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 19207 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MULHU),
     /* 19212 */   GIR_RootConstrainSelectedInstOperands,
     /* 19213 */   // GIR_Coverage, 46,
     /* 19213 */   GIR_Done,
     /* 19214 */ // Label 466: @19214
     /* 19214 */ GIM_Reject,
     /* 19215 */ // Label 39: @19215
     /* 19215 */ GIM_Try, /*On fail goto*//*Label 467*/ GIMT_Encode4(19251), // Rule ID 45 //
     /* 19220 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /* 19223 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 19226 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19229 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19232 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19236 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19240 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19244 */   // (mulhs:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MULH:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 19244 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MULH),
     /* 19249 */   GIR_RootConstrainSelectedInstOperands,
     /* 19250 */   // GIR_Coverage, 45,
     /* 19250 */   GIR_Done,
     /* 19251 */ // Label 467: @19251
     /* 19251 */ GIM_Reject,
     /* 19252 */ // Label 40: @19252
     /* 19252 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 470*/ GIMT_Encode4(19353),
     /* 19263 */ /*GILLT_s32*//*Label 468*/ GIMT_Encode4(19271),
     /* 19267 */ /*GILLT_s64*//*Label 469*/ GIMT_Encode4(19312),
     /* 19271 */ // Label 468: @19271
     /* 19271 */ GIM_Try, /*On fail goto*//*Label 471*/ GIMT_Encode4(19311), // Rule ID 181 //
     /* 19276 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19279 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19282 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19285 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19289 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19293 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19297 */   // (fadd:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 19297 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FADD_S),
     /* 19300 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19302 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19304 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19306 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19309 */   GIR_RootConstrainSelectedInstOperands,
     /* 19310 */   // GIR_Coverage, 181,
     /* 19310 */   GIR_EraseRootFromParent_Done,
     /* 19311 */ // Label 471: @19311
     /* 19311 */ GIM_Reject,
     /* 19312 */ // Label 469: @19312
     /* 19312 */ GIM_Try, /*On fail goto*//*Label 472*/ GIMT_Encode4(19352), // Rule ID 221 //
     /* 19317 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19320 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19323 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19326 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19330 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19334 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19338 */   // (fadd:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 19338 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FADD_D),
     /* 19341 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19343 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19345 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19347 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19350 */   GIR_RootConstrainSelectedInstOperands,
     /* 19351 */   // GIR_Coverage, 221,
     /* 19351 */   GIR_EraseRootFromParent_Done,
     /* 19352 */ // Label 472: @19352
     /* 19352 */ GIM_Reject,
     /* 19353 */ // Label 470: @19353
     /* 19353 */ GIM_Reject,
     /* 19354 */ // Label 41: @19354
     /* 19354 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 475*/ GIMT_Encode4(19455),
     /* 19365 */ /*GILLT_s32*//*Label 473*/ GIMT_Encode4(19373),
     /* 19369 */ /*GILLT_s64*//*Label 474*/ GIMT_Encode4(19414),
     /* 19373 */ // Label 473: @19373
     /* 19373 */ GIM_Try, /*On fail goto*//*Label 476*/ GIMT_Encode4(19413), // Rule ID 204 //
     /* 19378 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19381 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19384 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19387 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19391 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19395 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19399 */   // (fsub:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 19399 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSUB_S),
     /* 19402 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19404 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19406 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19408 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19411 */   GIR_RootConstrainSelectedInstOperands,
     /* 19412 */   // GIR_Coverage, 204,
     /* 19412 */   GIR_EraseRootFromParent_Done,
     /* 19413 */ // Label 476: @19413
     /* 19413 */ GIM_Reject,
     /* 19414 */ // Label 474: @19414
     /* 19414 */ GIM_Try, /*On fail goto*//*Label 477*/ GIMT_Encode4(19454), // Rule ID 222 //
     /* 19419 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19422 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19425 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19428 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19432 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19436 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19440 */   // (fsub:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 19440 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSUB_D),
     /* 19443 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19445 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19447 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19449 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19452 */   GIR_RootConstrainSelectedInstOperands,
     /* 19453 */   // GIR_Coverage, 222,
     /* 19453 */   GIR_EraseRootFromParent_Done,
     /* 19454 */ // Label 477: @19454
     /* 19454 */ GIM_Reject,
     /* 19455 */ // Label 475: @19455
     /* 19455 */ GIM_Reject,
     /* 19456 */ // Label 42: @19456
     /* 19456 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 480*/ GIMT_Encode4(19557),
     /* 19467 */ /*GILLT_s32*//*Label 478*/ GIMT_Encode4(19475),
     /* 19471 */ /*GILLT_s64*//*Label 479*/ GIMT_Encode4(19516),
     /* 19475 */ // Label 478: @19475
     /* 19475 */ GIM_Try, /*On fail goto*//*Label 481*/ GIMT_Encode4(19515), // Rule ID 205 //
     /* 19480 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19483 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19486 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19489 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19493 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19497 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19501 */   // (fmul:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMUL_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 19501 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMUL_S),
     /* 19504 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19506 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19508 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19510 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19513 */   GIR_RootConstrainSelectedInstOperands,
     /* 19514 */   // GIR_Coverage, 205,
     /* 19514 */   GIR_EraseRootFromParent_Done,
     /* 19515 */ // Label 481: @19515
     /* 19515 */ GIM_Reject,
     /* 19516 */ // Label 479: @19516
     /* 19516 */ GIM_Try, /*On fail goto*//*Label 482*/ GIMT_Encode4(19556), // Rule ID 223 //
     /* 19521 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19524 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19527 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19530 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19534 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19538 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19542 */   // (fmul:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMUL_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 19542 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMUL_D),
     /* 19545 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19547 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19549 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19551 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19554 */   GIR_RootConstrainSelectedInstOperands,
     /* 19555 */   // GIR_Coverage, 223,
     /* 19555 */   GIR_EraseRootFromParent_Done,
     /* 19556 */ // Label 482: @19556
     /* 19556 */ GIM_Reject,
     /* 19557 */ // Label 480: @19557
     /* 19557 */ GIM_Reject,
     /* 19558 */ // Label 43: @19558
     /* 19558 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 485*/ GIMT_Encode4(20279),
     /* 19569 */ /*GILLT_s32*//*Label 483*/ GIMT_Encode4(19577),
     /* 19573 */ /*GILLT_s64*//*Label 484*/ GIMT_Encode4(19928),
     /* 19577 */ // Label 483: @19577
     /* 19577 */ GIM_Try, /*On fail goto*//*Label 486*/ GIMT_Encode4(19927),
     /* 19582 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19585 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19588 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 19591 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19595 */   GIM_Try, /*On fail goto*//*Label 487*/ GIMT_Encode4(19663), // Rule ID 186 //
     /* 19600 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19603 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19607 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19611 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19615 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19620 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19624 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19628 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19632 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s32,
     /* 19636 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19641 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19643 */     // (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c))  =>  (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19643 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_S),
     /* 19646 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19648 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19652 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19654 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 19658 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19661 */     GIR_RootConstrainSelectedInstOperands,
     /* 19662 */     // GIR_Coverage, 186,
     /* 19662 */     GIR_EraseRootFromParent_Done,
     /* 19663 */   // Label 487: @19663
     /* 19663 */   GIM_Try, /*On fail goto*//*Label 488*/ GIMT_Encode4(19731), // Rule ID 419 //
     /* 19668 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19671 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19675 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19679 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19683 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19687 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19692 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19696 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19700 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s32,
     /* 19704 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19709 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19711 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c))  =>  (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19711 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_S),
     /* 19714 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19716 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19720 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 19722 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 19726 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19729 */     GIR_RootConstrainSelectedInstOperands,
     /* 19730 */     // GIR_Coverage, 419,
     /* 19730 */     GIR_EraseRootFromParent_Done,
     /* 19731 */   // Label 488: @19731
     /* 19731 */   GIM_Try, /*On fail goto*//*Label 489*/ GIMT_Encode4(19784), // Rule ID 185 //
     /* 19736 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19739 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19743 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19747 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19751 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19756 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19760 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19764 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19766 */     // (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c)  =>  (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19766 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_S),
     /* 19769 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19771 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19775 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19777 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19779 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19782 */     GIR_RootConstrainSelectedInstOperands,
     /* 19783 */     // GIR_Coverage, 185,
     /* 19783 */     GIR_EraseRootFromParent_Done,
     /* 19784 */   // Label 489: @19784
     /* 19784 */   GIM_Try, /*On fail goto*//*Label 490*/ GIMT_Encode4(19837), // Rule ID 418 //
     /* 19789 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19792 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19796 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19800 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19804 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19808 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19813 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19817 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19819 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$c)  =>  (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19819 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_S),
     /* 19822 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19824 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19828 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 19830 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19832 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19835 */     GIR_RootConstrainSelectedInstOperands,
     /* 19836 */     // GIR_Coverage, 418,
     /* 19836 */     GIR_EraseRootFromParent_Done,
     /* 19837 */   // Label 490: @19837
     /* 19837 */   GIM_Try, /*On fail goto*//*Label 491*/ GIMT_Encode4(19890), // Rule ID 184 //
     /* 19842 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19845 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19849 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19853 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 19857 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19861 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19865 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19870 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19872 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c))  =>  (FMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19872 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMSUB_S),
     /* 19875 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19877 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19879 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19881 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // c
     /* 19885 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19888 */     GIR_RootConstrainSelectedInstOperands,
     /* 19889 */     // GIR_Coverage, 184,
     /* 19889 */     GIR_EraseRootFromParent_Done,
     /* 19890 */   // Label 491: @19890
     /* 19890 */   GIM_Try, /*On fail goto*//*Label 492*/ GIMT_Encode4(19926), // Rule ID 183 //
     /* 19895 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19898 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19902 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19906 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19910 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c)  =>  (FMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19910 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMADD_S),
     /* 19913 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19915 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19917 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19919 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19921 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19924 */     GIR_RootConstrainSelectedInstOperands,
     /* 19925 */     // GIR_Coverage, 183,
     /* 19925 */     GIR_EraseRootFromParent_Done,
     /* 19926 */   // Label 492: @19926
     /* 19926 */   GIM_Reject,
     /* 19927 */ // Label 486: @19927
     /* 19927 */ GIM_Reject,
     /* 19928 */ // Label 484: @19928
     /* 19928 */ GIM_Try, /*On fail goto*//*Label 493*/ GIMT_Encode4(20278),
     /* 19933 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19936 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19939 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 19942 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19946 */   GIM_Try, /*On fail goto*//*Label 494*/ GIMT_Encode4(20014), // Rule ID 229 //
     /* 19951 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19954 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19958 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19962 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 19966 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19971 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19975 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19979 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19983 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19987 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19992 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19994 */     // (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c))  =>  (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 19994 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_D),
     /* 19997 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19999 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20003 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20005 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 20009 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20012 */     GIR_RootConstrainSelectedInstOperands,
     /* 20013 */     // GIR_Coverage, 229,
     /* 20013 */     GIR_EraseRootFromParent_Done,
     /* 20014 */   // Label 494: @20014
     /* 20014 */   GIM_Try, /*On fail goto*//*Label 495*/ GIMT_Encode4(20082), // Rule ID 421 //
     /* 20019 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20022 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20026 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20030 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 20034 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20038 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20043 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 20047 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 20051 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 20055 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20060 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 20062 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c))  =>  (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 20062 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_D),
     /* 20065 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20067 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20071 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 20073 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 20077 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20080 */     GIR_RootConstrainSelectedInstOperands,
     /* 20081 */     // GIR_Coverage, 421,
     /* 20081 */     GIR_EraseRootFromParent_Done,
     /* 20082 */   // Label 495: @20082
     /* 20082 */   GIM_Try, /*On fail goto*//*Label 496*/ GIMT_Encode4(20135), // Rule ID 228 //
     /* 20087 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20090 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20094 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 20098 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20102 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20107 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20111 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20115 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20117 */     // (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c)  =>  (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 20117 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_D),
     /* 20120 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20122 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20126 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20128 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 20130 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20133 */     GIR_RootConstrainSelectedInstOperands,
     /* 20134 */     // GIR_Coverage, 228,
     /* 20134 */     GIR_EraseRootFromParent_Done,
     /* 20135 */   // Label 496: @20135
     /* 20135 */   GIM_Try, /*On fail goto*//*Label 497*/ GIMT_Encode4(20188), // Rule ID 420 //
     /* 20140 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20143 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20147 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20151 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 20155 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20159 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20164 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20168 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20170 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$c)  =>  (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 20170 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_D),
     /* 20173 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20175 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20179 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 20181 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 20183 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20186 */     GIR_RootConstrainSelectedInstOperands,
     /* 20187 */     // GIR_Coverage, 420,
     /* 20187 */     GIR_EraseRootFromParent_Done,
     /* 20188 */   // Label 497: @20188
     /* 20188 */   GIM_Try, /*On fail goto*//*Label 498*/ GIMT_Encode4(20241), // Rule ID 227 //
     /* 20193 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20196 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20200 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20204 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 20208 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 20212 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20216 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20221 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20223 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c))  =>  (FMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 20223 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMSUB_D),
     /* 20226 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20228 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20230 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20232 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // c
     /* 20236 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20239 */     GIR_RootConstrainSelectedInstOperands,
     /* 20240 */     // GIR_Coverage, 227,
     /* 20240 */     GIR_EraseRootFromParent_Done,
     /* 20241 */   // Label 498: @20241
     /* 20241 */   GIM_Try, /*On fail goto*//*Label 499*/ GIMT_Encode4(20277), // Rule ID 226 //
     /* 20246 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20249 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20253 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20257 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20261 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c)  =>  (FMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 20261 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMADD_D),
     /* 20264 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20266 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20268 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20270 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 20272 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20275 */     GIR_RootConstrainSelectedInstOperands,
     /* 20276 */     // GIR_Coverage, 226,
     /* 20276 */     GIR_EraseRootFromParent_Done,
     /* 20277 */   // Label 499: @20277
     /* 20277 */   GIM_Reject,
     /* 20278 */ // Label 493: @20278
     /* 20278 */ GIM_Reject,
     /* 20279 */ // Label 485: @20279
     /* 20279 */ GIM_Reject,
     /* 20280 */ // Label 44: @20280
     /* 20280 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 502*/ GIMT_Encode4(20381),
     /* 20291 */ /*GILLT_s32*//*Label 500*/ GIMT_Encode4(20299),
     /* 20295 */ /*GILLT_s64*//*Label 501*/ GIMT_Encode4(20340),
     /* 20299 */ // Label 500: @20299
     /* 20299 */ GIM_Try, /*On fail goto*//*Label 503*/ GIMT_Encode4(20339), // Rule ID 206 //
     /* 20304 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20307 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20310 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 20313 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20317 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20321 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20325 */   // (fdiv:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FDIV_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 20325 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FDIV_S),
     /* 20328 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20330 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20332 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20334 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20337 */   GIR_RootConstrainSelectedInstOperands,
     /* 20338 */   // GIR_Coverage, 206,
     /* 20338 */   GIR_EraseRootFromParent_Done,
     /* 20339 */ // Label 503: @20339
     /* 20339 */ GIM_Reject,
     /* 20340 */ // Label 501: @20340
     /* 20340 */ GIM_Try, /*On fail goto*//*Label 504*/ GIMT_Encode4(20380), // Rule ID 224 //
     /* 20345 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20348 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20351 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 20354 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20358 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20362 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20366 */   // (fdiv:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FDIV_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 20366 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FDIV_D),
     /* 20369 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20371 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20373 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20375 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20378 */   GIR_RootConstrainSelectedInstOperands,
     /* 20379 */   // GIR_Coverage, 224,
     /* 20379 */   GIR_EraseRootFromParent_Done,
     /* 20380 */ // Label 504: @20380
     /* 20380 */ GIM_Reject,
     /* 20381 */ // Label 502: @20381
     /* 20381 */ GIM_Reject,
     /* 20382 */ // Label 45: @20382
     /* 20382 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 507*/ GIMT_Encode4(20463),
     /* 20393 */ /*GILLT_s32*//*Label 505*/ GIMT_Encode4(20401),
     /* 20397 */ /*GILLT_s64*//*Label 506*/ GIMT_Encode4(20432),
     /* 20401 */ // Label 505: @20401
     /* 20401 */ GIM_Try, /*On fail goto*//*Label 508*/ GIMT_Encode4(20431), // Rule ID 190 //
     /* 20406 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20409 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20412 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20416 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20420 */   // (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FSGNJN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
     /* 20420 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJN_S),
     /* 20423 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20425 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20427 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20429 */   GIR_RootConstrainSelectedInstOperands,
     /* 20430 */   // GIR_Coverage, 190,
     /* 20430 */   GIR_EraseRootFromParent_Done,
     /* 20431 */ // Label 508: @20431
     /* 20431 */ GIM_Reject,
     /* 20432 */ // Label 506: @20432
     /* 20432 */ GIM_Try, /*On fail goto*//*Label 509*/ GIMT_Encode4(20462), // Rule ID 235 //
     /* 20437 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20440 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20443 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20447 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20451 */   // (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FSGNJN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
     /* 20451 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJN_D),
     /* 20454 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20456 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20458 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20460 */   GIR_RootConstrainSelectedInstOperands,
     /* 20461 */   // GIR_Coverage, 235,
     /* 20461 */   GIR_EraseRootFromParent_Done,
     /* 20462 */ // Label 509: @20462
     /* 20462 */ GIM_Reject,
     /* 20463 */ // Label 507: @20463
     /* 20463 */ GIM_Reject,
     /* 20464 */ // Label 46: @20464
     /* 20464 */ GIM_Try, /*On fail goto*//*Label 510*/ GIMT_Encode4(20498), // Rule ID 262 //
     /* 20469 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20472 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20475 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20478 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20482 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20486 */   // (fpextend:{ *:[f64] } FPR32:{ *:[f32] }:$a)  =>  (FCVT_D_S:{ *:[f64] } ?:{ *:[f32] }:$a, 0:{ *:[i64] })
     /* 20486 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_S),
     /* 20489 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20491 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20493 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20496 */   GIR_RootConstrainSelectedInstOperands,
     /* 20497 */   // GIR_Coverage, 262,
     /* 20497 */   GIR_EraseRootFromParent_Done,
     /* 20498 */ // Label 510: @20498
     /* 20498 */ GIM_Reject,
     /* 20499 */ // Label 47: @20499
     /* 20499 */ GIM_Try, /*On fail goto*//*Label 511*/ GIMT_Encode4(20533), // Rule ID 261 //
     /* 20504 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20507 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 20510 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20513 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20517 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20521 */   // (fpround:{ *:[f32] } FPR64:{ *:[f64] }:$a)  =>  (FCVT_S_D:{ *:[f32] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
     /* 20521 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_D),
     /* 20524 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20526 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20528 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20531 */   GIR_RootConstrainSelectedInstOperands,
     /* 20532 */   // GIR_Coverage, 261,
     /* 20532 */   GIR_EraseRootFromParent_Done,
     /* 20533 */ // Label 511: @20533
     /* 20533 */ GIM_Reject,
     /* 20534 */ // Label 48: @20534
     /* 20534 */ GIM_Try, /*On fail goto*//*Label 512*/ GIMT_Encode4(20620),
     /* 20539 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20542 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 515*/ GIMT_Encode4(20619),
     /* 20553 */   /*GILLT_s32*//*Label 513*/ GIMT_Encode4(20561),
     /* 20557 */   /*GILLT_s64*//*Label 514*/ GIMT_Encode4(20590),
     /* 20561 */   // Label 513: @20561
     /* 20561 */   GIM_Try, /*On fail goto*//*Label 516*/ GIMT_Encode4(20589), // Rule ID 194 //
     /* 20566 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20569 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20573 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20577 */     // (fp_to_sint:{ *:[i64] } FPR32:{ *:[f32] }:$a)  =>  (FCVT_L_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
     /* 20577 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_L_S),
     /* 20580 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20582 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20584 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20587 */     GIR_RootConstrainSelectedInstOperands,
     /* 20588 */     // GIR_Coverage, 194,
     /* 20588 */     GIR_EraseRootFromParent_Done,
     /* 20589 */   // Label 516: @20589
     /* 20589 */   GIM_Reject,
     /* 20590 */   // Label 514: @20590
     /* 20590 */   GIM_Try, /*On fail goto*//*Label 517*/ GIMT_Encode4(20618), // Rule ID 239 //
     /* 20595 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20598 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20602 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20606 */     // (fp_to_sint:{ *:[i64] } FPR64:{ *:[f64] }:$a)  =>  (FCVT_L_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
     /* 20606 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_L_D),
     /* 20609 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20611 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20613 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20616 */     GIR_RootConstrainSelectedInstOperands,
     /* 20617 */     // GIR_Coverage, 239,
     /* 20617 */     GIR_EraseRootFromParent_Done,
     /* 20618 */   // Label 517: @20618
     /* 20618 */   GIM_Reject,
     /* 20619 */   // Label 515: @20619
     /* 20619 */   GIM_Reject,
     /* 20620 */ // Label 512: @20620
     /* 20620 */ GIM_Reject,
     /* 20621 */ // Label 49: @20621
     /* 20621 */ GIM_Try, /*On fail goto*//*Label 518*/ GIMT_Encode4(20707),
     /* 20626 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20629 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 521*/ GIMT_Encode4(20706),
     /* 20640 */   /*GILLT_s32*//*Label 519*/ GIMT_Encode4(20648),
     /* 20644 */   /*GILLT_s64*//*Label 520*/ GIMT_Encode4(20677),
     /* 20648 */   // Label 519: @20648
     /* 20648 */   GIM_Try, /*On fail goto*//*Label 522*/ GIMT_Encode4(20676), // Rule ID 195 //
     /* 20653 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20656 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20660 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20664 */     // (fp_to_uint:{ *:[i64] } FPR32:{ *:[f32] }:$a)  =>  (FCVT_LU_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
     /* 20664 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_LU_S),
     /* 20667 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20669 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20671 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20674 */     GIR_RootConstrainSelectedInstOperands,
     /* 20675 */     // GIR_Coverage, 195,
     /* 20675 */     GIR_EraseRootFromParent_Done,
     /* 20676 */   // Label 522: @20676
     /* 20676 */   GIM_Reject,
     /* 20677 */   // Label 520: @20677
     /* 20677 */   GIM_Try, /*On fail goto*//*Label 523*/ GIMT_Encode4(20705), // Rule ID 240 //
     /* 20682 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20685 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20689 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20693 */     // (fp_to_uint:{ *:[i64] } FPR64:{ *:[f64] }:$a)  =>  (FCVT_LU_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
     /* 20693 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_LU_D),
     /* 20696 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20698 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20700 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20703 */     GIR_RootConstrainSelectedInstOperands,
     /* 20704 */     // GIR_Coverage, 240,
     /* 20704 */     GIR_EraseRootFromParent_Done,
     /* 20705 */   // Label 523: @20705
     /* 20705 */   GIM_Reject,
     /* 20706 */   // Label 521: @20706
     /* 20706 */   GIM_Reject,
     /* 20707 */ // Label 518: @20707
     /* 20707 */ GIM_Reject,
     /* 20708 */ // Label 50: @20708
     /* 20708 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 526*/ GIMT_Encode4(20907),
     /* 20719 */ /*GILLT_s32*//*Label 524*/ GIMT_Encode4(20727),
     /* 20723 */ /*GILLT_s64*//*Label 525*/ GIMT_Encode4(20817),
     /* 20727 */ // Label 524: @20727
     /* 20727 */ GIM_Try, /*On fail goto*//*Label 527*/ GIMT_Encode4(20816),
     /* 20732 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20735 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20739 */   GIM_Try, /*On fail goto*//*Label 528*/ GIMT_Encode4(20791), // Rule ID 200 //
     /* 20744 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20747 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20751 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /* 20755 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20759 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20764 */     // MIs[1] Operand 2
     /* 20764 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /* 20775 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20777 */     // (sint_to_fp:{ *:[f32] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }))  =>  (FCVT_S_W:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20777 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_W),
     /* 20780 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20782 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20786 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20789 */     GIR_RootConstrainSelectedInstOperands,
     /* 20790 */     // GIR_Coverage, 200,
     /* 20790 */     GIR_EraseRootFromParent_Done,
     /* 20791 */   // Label 528: @20791
     /* 20791 */   GIM_Try, /*On fail goto*//*Label 529*/ GIMT_Encode4(20815), // Rule ID 198 //
     /* 20796 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20799 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20803 */     // (sint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a)  =>  (FCVT_S_L:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20803 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_L),
     /* 20806 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20808 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20810 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20813 */     GIR_RootConstrainSelectedInstOperands,
     /* 20814 */     // GIR_Coverage, 198,
     /* 20814 */     GIR_EraseRootFromParent_Done,
     /* 20815 */   // Label 529: @20815
     /* 20815 */   GIM_Reject,
     /* 20816 */ // Label 527: @20816
     /* 20816 */ GIM_Reject,
     /* 20817 */ // Label 525: @20817
     /* 20817 */ GIM_Try, /*On fail goto*//*Label 530*/ GIMT_Encode4(20906),
     /* 20822 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20825 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20829 */   GIM_Try, /*On fail goto*//*Label 531*/ GIMT_Encode4(20881), // Rule ID 245 //
     /* 20834 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20837 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20841 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /* 20845 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20849 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20854 */     // MIs[1] Operand 2
     /* 20854 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /* 20865 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20867 */     // (sint_to_fp:{ *:[f64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }))  =>  (FCVT_D_W:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 20867 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_W),
     /* 20870 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20872 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20876 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20879 */     GIR_RootConstrainSelectedInstOperands,
     /* 20880 */     // GIR_Coverage, 245,
     /* 20880 */     GIR_EraseRootFromParent_Done,
     /* 20881 */   // Label 531: @20881
     /* 20881 */   GIM_Try, /*On fail goto*//*Label 532*/ GIMT_Encode4(20905), // Rule ID 243 //
     /* 20886 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20889 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20893 */     // (sint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a)  =>  (FCVT_D_L:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20893 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_L),
     /* 20896 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20898 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20900 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20903 */     GIR_RootConstrainSelectedInstOperands,
     /* 20904 */     // GIR_Coverage, 243,
     /* 20904 */     GIR_EraseRootFromParent_Done,
     /* 20905 */   // Label 532: @20905
     /* 20905 */   GIM_Reject,
     /* 20906 */ // Label 530: @20906
     /* 20906 */ GIM_Reject,
     /* 20907 */ // Label 526: @20907
     /* 20907 */ GIM_Reject,
     /* 20908 */ // Label 51: @20908
     /* 20908 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 535*/ GIMT_Encode4(21115),
     /* 20919 */ /*GILLT_s32*//*Label 533*/ GIMT_Encode4(20927),
     /* 20923 */ /*GILLT_s64*//*Label 534*/ GIMT_Encode4(21021),
     /* 20927 */ // Label 533: @20927
     /* 20927 */ GIM_Try, /*On fail goto*//*Label 536*/ GIMT_Encode4(21020),
     /* 20932 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20935 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20939 */   GIM_Try, /*On fail goto*//*Label 537*/ GIMT_Encode4(20995), // Rule ID 201 //
     /* 20944 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20947 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20951 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 20955 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20959 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 20963 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20968 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 20979 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20981 */     // (uint_to_fp:{ *:[f32] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (FCVT_S_WU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20981 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_WU),
     /* 20984 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20986 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20990 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20993 */     GIR_RootConstrainSelectedInstOperands,
     /* 20994 */     // GIR_Coverage, 201,
     /* 20994 */     GIR_EraseRootFromParent_Done,
     /* 20995 */   // Label 537: @20995
     /* 20995 */   GIM_Try, /*On fail goto*//*Label 538*/ GIMT_Encode4(21019), // Rule ID 199 //
     /* 21000 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21003 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21007 */     // (uint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a)  =>  (FCVT_S_LU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 21007 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_LU),
     /* 21010 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21012 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21014 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 21017 */     GIR_RootConstrainSelectedInstOperands,
     /* 21018 */     // GIR_Coverage, 199,
     /* 21018 */     GIR_EraseRootFromParent_Done,
     /* 21019 */   // Label 538: @21019
     /* 21019 */   GIM_Reject,
     /* 21020 */ // Label 536: @21020
     /* 21020 */ GIM_Reject,
     /* 21021 */ // Label 534: @21021
     /* 21021 */ GIM_Try, /*On fail goto*//*Label 539*/ GIMT_Encode4(21114),
     /* 21026 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21029 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21033 */   GIM_Try, /*On fail goto*//*Label 540*/ GIMT_Encode4(21089), // Rule ID 246 //
     /* 21038 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21041 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 21045 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 21049 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 21053 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 21057 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21062 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 21073 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 21075 */     // (uint_to_fp:{ *:[f64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (FCVT_D_WU:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 21075 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_WU),
     /* 21078 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21080 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 21084 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 21087 */     GIR_RootConstrainSelectedInstOperands,
     /* 21088 */     // GIR_Coverage, 246,
     /* 21088 */     GIR_EraseRootFromParent_Done,
     /* 21089 */   // Label 540: @21089
     /* 21089 */   GIM_Try, /*On fail goto*//*Label 541*/ GIMT_Encode4(21113), // Rule ID 244 //
     /* 21094 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21097 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21101 */     // (uint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a)  =>  (FCVT_D_LU:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 21101 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_LU),
     /* 21104 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21106 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21108 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 21111 */     GIR_RootConstrainSelectedInstOperands,
     /* 21112 */     // GIR_Coverage, 244,
     /* 21112 */     GIR_EraseRootFromParent_Done,
     /* 21113 */   // Label 541: @21113
     /* 21113 */   GIM_Reject,
     /* 21114 */ // Label 539: @21114
     /* 21114 */ GIM_Reject,
     /* 21115 */ // Label 535: @21115
     /* 21115 */ GIM_Reject,
     /* 21116 */ // Label 52: @21116
     /* 21116 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 544*/ GIMT_Encode4(21197),
     /* 21127 */ /*GILLT_s32*//*Label 542*/ GIMT_Encode4(21135),
     /* 21131 */ /*GILLT_s64*//*Label 543*/ GIMT_Encode4(21166),
     /* 21135 */ // Label 542: @21135
     /* 21135 */ GIM_Try, /*On fail goto*//*Label 545*/ GIMT_Encode4(21165), // Rule ID 191 //
     /* 21140 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21143 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21146 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21150 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21154 */   // (fabs:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FSGNJX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
     /* 21154 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJX_S),
     /* 21157 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21159 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21161 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21163 */   GIR_RootConstrainSelectedInstOperands,
     /* 21164 */   // GIR_Coverage, 191,
     /* 21164 */   GIR_EraseRootFromParent_Done,
     /* 21165 */ // Label 545: @21165
     /* 21165 */ GIM_Reject,
     /* 21166 */ // Label 543: @21166
     /* 21166 */ GIM_Try, /*On fail goto*//*Label 546*/ GIMT_Encode4(21196), // Rule ID 236 //
     /* 21171 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21174 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21177 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21181 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21185 */   // (fabs:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FSGNJX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
     /* 21185 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJX_D),
     /* 21188 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21190 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21192 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21194 */   GIR_RootConstrainSelectedInstOperands,
     /* 21195 */   // GIR_Coverage, 236,
     /* 21195 */   GIR_EraseRootFromParent_Done,
     /* 21196 */ // Label 546: @21196
     /* 21196 */ GIM_Reject,
     /* 21197 */ // Label 544: @21197
     /* 21197 */ GIM_Reject,
     /* 21198 */ // Label 53: @21198
     /* 21198 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 549*/ GIMT_Encode4(21285),
     /* 21209 */ /*GILLT_s32*//*Label 547*/ GIMT_Encode4(21217),
     /* 21213 */ /*GILLT_s64*//*Label 548*/ GIMT_Encode4(21251),
     /* 21217 */ // Label 547: @21217
     /* 21217 */ GIM_Try, /*On fail goto*//*Label 550*/ GIMT_Encode4(21250), // Rule ID 192 //
     /* 21222 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21225 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21228 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21231 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21235 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21239 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21243 */   // (fcopysign:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FSGNJ_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21243 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FSGNJ_S),
     /* 21248 */   GIR_RootConstrainSelectedInstOperands,
     /* 21249 */   // GIR_Coverage, 192,
     /* 21249 */   GIR_Done,
     /* 21250 */ // Label 550: @21250
     /* 21250 */ GIM_Reject,
     /* 21251 */ // Label 548: @21251
     /* 21251 */ GIM_Try, /*On fail goto*//*Label 551*/ GIMT_Encode4(21284), // Rule ID 237 //
     /* 21256 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21259 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21262 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21265 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21269 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21273 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21277 */   // (fcopysign:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FSGNJ_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21277 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FSGNJ_D),
     /* 21282 */   GIR_RootConstrainSelectedInstOperands,
     /* 21283 */   // GIR_Coverage, 237,
     /* 21283 */   GIR_Done,
     /* 21284 */ // Label 551: @21284
     /* 21284 */ GIM_Reject,
     /* 21285 */ // Label 549: @21285
     /* 21285 */ GIM_Reject,
     /* 21286 */ // Label 54: @21286
     /* 21286 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 554*/ GIMT_Encode4(21367),
     /* 21297 */ /*GILLT_s32*//*Label 552*/ GIMT_Encode4(21305),
     /* 21301 */ /*GILLT_s64*//*Label 553*/ GIMT_Encode4(21336),
     /* 21305 */ // Label 552: @21305
     /* 21305 */ GIM_Try, /*On fail goto*//*Label 555*/ GIMT_Encode4(21335), // Rule ID 189 //
     /* 21310 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21313 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21316 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21320 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21324 */   // (fcanonicalize:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
     /* 21324 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMIN_S),
     /* 21327 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21329 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21331 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21333 */   GIR_RootConstrainSelectedInstOperands,
     /* 21334 */   // GIR_Coverage, 189,
     /* 21334 */   GIR_EraseRootFromParent_Done,
     /* 21335 */ // Label 555: @21335
     /* 21335 */ GIM_Reject,
     /* 21336 */ // Label 553: @21336
     /* 21336 */ GIM_Try, /*On fail goto*//*Label 556*/ GIMT_Encode4(21366), // Rule ID 234 //
     /* 21341 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21344 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21347 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21351 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21355 */   // (fcanonicalize:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
     /* 21355 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMIN_D),
     /* 21358 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21360 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21362 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21364 */   GIR_RootConstrainSelectedInstOperands,
     /* 21365 */   // GIR_Coverage, 234,
     /* 21365 */   GIR_EraseRootFromParent_Done,
     /* 21366 */ // Label 556: @21366
     /* 21366 */ GIM_Reject,
     /* 21367 */ // Label 554: @21367
     /* 21367 */ GIM_Reject,
     /* 21368 */ // Label 55: @21368
     /* 21368 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 559*/ GIMT_Encode4(21455),
     /* 21379 */ /*GILLT_s32*//*Label 557*/ GIMT_Encode4(21387),
     /* 21383 */ /*GILLT_s64*//*Label 558*/ GIMT_Encode4(21421),
     /* 21387 */ // Label 557: @21387
     /* 21387 */ GIM_Try, /*On fail goto*//*Label 560*/ GIMT_Encode4(21420), // Rule ID 187 //
     /* 21392 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21395 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21398 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21401 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21405 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21409 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21413 */   // (fminnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21413 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_S),
     /* 21418 */   GIR_RootConstrainSelectedInstOperands,
     /* 21419 */   // GIR_Coverage, 187,
     /* 21419 */   GIR_Done,
     /* 21420 */ // Label 560: @21420
     /* 21420 */ GIM_Reject,
     /* 21421 */ // Label 558: @21421
     /* 21421 */ GIM_Try, /*On fail goto*//*Label 561*/ GIMT_Encode4(21454), // Rule ID 230 //
     /* 21426 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21429 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21432 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21435 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21439 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21443 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21447 */   // (fminnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21447 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_D),
     /* 21452 */   GIR_RootConstrainSelectedInstOperands,
     /* 21453 */   // GIR_Coverage, 230,
     /* 21453 */   GIR_Done,
     /* 21454 */ // Label 561: @21454
     /* 21454 */ GIM_Reject,
     /* 21455 */ // Label 559: @21455
     /* 21455 */ GIM_Reject,
     /* 21456 */ // Label 56: @21456
     /* 21456 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 564*/ GIMT_Encode4(21543),
     /* 21467 */ /*GILLT_s32*//*Label 562*/ GIMT_Encode4(21475),
     /* 21471 */ /*GILLT_s64*//*Label 563*/ GIMT_Encode4(21509),
     /* 21475 */ // Label 562: @21475
     /* 21475 */ GIM_Try, /*On fail goto*//*Label 565*/ GIMT_Encode4(21508), // Rule ID 188 //
     /* 21480 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21483 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21486 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21489 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21493 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21497 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21501 */   // (fmaxnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21501 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_S),
     /* 21506 */   GIR_RootConstrainSelectedInstOperands,
     /* 21507 */   // GIR_Coverage, 188,
     /* 21507 */   GIR_Done,
     /* 21508 */ // Label 565: @21508
     /* 21508 */ GIM_Reject,
     /* 21509 */ // Label 563: @21509
     /* 21509 */ GIM_Try, /*On fail goto*//*Label 566*/ GIMT_Encode4(21542), // Rule ID 232 //
     /* 21514 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21517 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21520 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21523 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21527 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21531 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21535 */   // (fmaxnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21535 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_D),
     /* 21540 */   GIR_RootConstrainSelectedInstOperands,
     /* 21541 */   // GIR_Coverage, 232,
     /* 21541 */   GIR_Done,
     /* 21542 */ // Label 566: @21542
     /* 21542 */ GIM_Reject,
     /* 21543 */ // Label 564: @21543
     /* 21543 */ GIM_Reject,
     /* 21544 */ // Label 57: @21544
     /* 21544 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 569*/ GIMT_Encode4(21631),
     /* 21555 */ /*GILLT_s32*//*Label 567*/ GIMT_Encode4(21563),
     /* 21559 */ /*GILLT_s64*//*Label 568*/ GIMT_Encode4(21597),
     /* 21563 */ // Label 567: @21563
     /* 21563 */ GIM_Try, /*On fail goto*//*Label 570*/ GIMT_Encode4(21596), // Rule ID 207 //
     /* 21568 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21571 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21574 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21577 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21581 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21585 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21589 */   // (fminimumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21589 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_S),
     /* 21594 */   GIR_RootConstrainSelectedInstOperands,
     /* 21595 */   // GIR_Coverage, 207,
     /* 21595 */   GIR_Done,
     /* 21596 */ // Label 570: @21596
     /* 21596 */ GIM_Reject,
     /* 21597 */ // Label 568: @21597
     /* 21597 */ GIM_Try, /*On fail goto*//*Label 571*/ GIMT_Encode4(21630), // Rule ID 231 //
     /* 21602 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21605 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21608 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21611 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21615 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21619 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21623 */   // (fminimumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21623 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_D),
     /* 21628 */   GIR_RootConstrainSelectedInstOperands,
     /* 21629 */   // GIR_Coverage, 231,
     /* 21629 */   GIR_Done,
     /* 21630 */ // Label 571: @21630
     /* 21630 */ GIM_Reject,
     /* 21631 */ // Label 569: @21631
     /* 21631 */ GIM_Reject,
     /* 21632 */ // Label 58: @21632
     /* 21632 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 574*/ GIMT_Encode4(21719),
     /* 21643 */ /*GILLT_s32*//*Label 572*/ GIMT_Encode4(21651),
     /* 21647 */ /*GILLT_s64*//*Label 573*/ GIMT_Encode4(21685),
     /* 21651 */ // Label 572: @21651
     /* 21651 */ GIM_Try, /*On fail goto*//*Label 575*/ GIMT_Encode4(21684), // Rule ID 208 //
     /* 21656 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21659 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21662 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21665 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21669 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21673 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21677 */   // (fmaximumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21677 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_S),
     /* 21682 */   GIR_RootConstrainSelectedInstOperands,
     /* 21683 */   // GIR_Coverage, 208,
     /* 21683 */   GIR_Done,
     /* 21684 */ // Label 575: @21684
     /* 21684 */ GIM_Reject,
     /* 21685 */ // Label 573: @21685
     /* 21685 */ GIM_Try, /*On fail goto*//*Label 576*/ GIMT_Encode4(21718), // Rule ID 233 //
     /* 21690 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21693 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21696 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21699 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21703 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21707 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21711 */   // (fmaximumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21711 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_D),
     /* 21716 */   GIR_RootConstrainSelectedInstOperands,
     /* 21717 */   // GIR_Coverage, 233,
     /* 21717 */   GIR_Done,
     /* 21718 */ // Label 576: @21718
     /* 21718 */ GIM_Reject,
     /* 21719 */ // Label 574: @21719
     /* 21719 */ GIM_Reject,
     /* 21720 */ // Label 59: @21720
     /* 21720 */ GIM_Try, /*On fail goto*//*Label 577*/ GIMT_Encode4(21756), // Rule ID 77 //
     /* 21725 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21728 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21731 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21734 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21737 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21741 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21745 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21749 */   // (smin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MIN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21749 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MIN),
     /* 21754 */   GIR_RootConstrainSelectedInstOperands,
     /* 21755 */   // GIR_Coverage, 77,
     /* 21755 */   GIR_Done,
     /* 21756 */ // Label 577: @21756
     /* 21756 */ GIM_Reject,
     /* 21757 */ // Label 60: @21757
     /* 21757 */ GIM_Try, /*On fail goto*//*Label 578*/ GIMT_Encode4(21793), // Rule ID 79 //
     /* 21762 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21765 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21768 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21771 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21774 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21778 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21782 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21786 */   // (smax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MAX:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21786 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MAX),
     /* 21791 */   GIR_RootConstrainSelectedInstOperands,
     /* 21792 */   // GIR_Coverage, 79,
     /* 21792 */   GIR_Done,
     /* 21793 */ // Label 578: @21793
     /* 21793 */ GIM_Reject,
     /* 21794 */ // Label 61: @21794
     /* 21794 */ GIM_Try, /*On fail goto*//*Label 579*/ GIMT_Encode4(21830), // Rule ID 78 //
     /* 21799 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21802 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21805 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21808 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21811 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21815 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21819 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21823 */   // (umin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MINU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21823 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MINU),
     /* 21828 */   GIR_RootConstrainSelectedInstOperands,
     /* 21829 */   // GIR_Coverage, 78,
     /* 21829 */   GIR_Done,
     /* 21830 */ // Label 579: @21830
     /* 21830 */ GIM_Reject,
     /* 21831 */ // Label 62: @21831
     /* 21831 */ GIM_Try, /*On fail goto*//*Label 580*/ GIMT_Encode4(21867), // Rule ID 80 //
     /* 21836 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21839 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21842 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21845 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21848 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21852 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21856 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21860 */   // (umax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MAXU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21860 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MAXU),
     /* 21865 */   GIR_RootConstrainSelectedInstOperands,
     /* 21866 */   // GIR_Coverage, 80,
     /* 21866 */   GIR_Done,
     /* 21867 */ // Label 580: @21867
     /* 21867 */ GIM_Reject,
     /* 21868 */ // Label 63: @21868
     /* 21868 */ GIM_Try, /*On fail goto*//*Label 581*/ GIMT_Encode4(21883), // Rule ID 176 //
     /* 21873 */   // MIs[0] target
     /* 21873 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 21876 */   // (br (bb:{ *:[Other] }):$target)  =>  (PseudoBR (bb:{ *:[Other] }):$target)
     /* 21876 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::PseudoBR),
     /* 21881 */   GIR_RootConstrainSelectedInstOperands,
     /* 21882 */   // GIR_Coverage, 176,
     /* 21882 */   GIR_Done,
     /* 21883 */ // Label 581: @21883
     /* 21883 */ GIM_Reject,
     /* 21884 */ // Label 64: @21884
     /* 21884 */ GIM_Try, /*On fail goto*//*Label 582*/ GIMT_Encode4(21913), // Rule ID 100 //
     /* 21889 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21892 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21895 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21898 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21902 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21906 */   // (cttz:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CTZ:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21906 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CTZ),
     /* 21911 */   GIR_RootConstrainSelectedInstOperands,
     /* 21912 */   // GIR_Coverage, 100,
     /* 21912 */   GIR_Done,
     /* 21913 */ // Label 582: @21913
     /* 21913 */ GIM_Reject,
     /* 21914 */ // Label 65: @21914
     /* 21914 */ GIM_Try, /*On fail goto*//*Label 583*/ GIMT_Encode4(21943), // Rule ID 99 //
     /* 21919 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21922 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21925 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21928 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21932 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21936 */   // (ctlz:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CLZ:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21936 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CLZ),
     /* 21941 */   GIR_RootConstrainSelectedInstOperands,
     /* 21942 */   // GIR_Coverage, 99,
     /* 21942 */   GIR_Done,
     /* 21943 */ // Label 583: @21943
     /* 21943 */ GIM_Reject,
     /* 21944 */ // Label 66: @21944
     /* 21944 */ GIM_Try, /*On fail goto*//*Label 584*/ GIMT_Encode4(22032),
     /* 21949 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21952 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21955 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21959 */   GIM_Try, /*On fail goto*//*Label 585*/ GIMT_Encode4(22012), // Rule ID 98 //
     /* 21964 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21967 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 21971 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 21975 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 21979 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 21983 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21988 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 21999 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22001 */     // (ctpop:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (CPOPW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 22001 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::CPOPW),
     /* 22004 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22006 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 22010 */     GIR_RootConstrainSelectedInstOperands,
     /* 22011 */     // GIR_Coverage, 98,
     /* 22011 */     GIR_EraseRootFromParent_Done,
     /* 22012 */   // Label 585: @22012
     /* 22012 */   GIM_Try, /*On fail goto*//*Label 586*/ GIMT_Encode4(22031), // Rule ID 101 //
     /* 22017 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22020 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22024 */     // (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CPOP:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 22024 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CPOP),
     /* 22029 */     GIR_RootConstrainSelectedInstOperands,
     /* 22030 */     // GIR_Coverage, 101,
     /* 22030 */     GIR_Done,
     /* 22031 */   // Label 586: @22031
     /* 22031 */   GIM_Reject,
     /* 22032 */ // Label 584: @22032
     /* 22032 */ GIM_Reject,
     /* 22033 */ // Label 67: @22033
     /* 22033 */ GIM_Try, /*On fail goto*//*Label 587*/ GIMT_Encode4(22062), // Rule ID 102 //
     /* 22038 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22041 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22044 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22047 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22051 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22055 */   // (bswap:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (REV8_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 22055 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REV8_RV64),
     /* 22060 */   GIR_RootConstrainSelectedInstOperands,
     /* 22061 */   // GIR_Coverage, 102,
     /* 22061 */   GIR_Done,
     /* 22062 */ // Label 587: @22062
     /* 22062 */ GIM_Reject,
     /* 22063 */ // Label 68: @22063
     /* 22063 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 590*/ GIMT_Encode4(22146),
     /* 22074 */ /*GILLT_s32*//*Label 588*/ GIMT_Encode4(22082),
     /* 22078 */ /*GILLT_s64*//*Label 589*/ GIMT_Encode4(22114),
     /* 22082 */ // Label 588: @22082
     /* 22082 */ GIM_Try, /*On fail goto*//*Label 591*/ GIMT_Encode4(22113), // Rule ID 182 //
     /* 22087 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22090 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22093 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22097 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22101 */   // (fsqrt:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FSQRT_S:{ *:[f32] } ?:{ *:[f32] }:$a, 7:{ *:[i64] })
     /* 22101 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSQRT_S),
     /* 22104 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22106 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22108 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 22111 */   GIR_RootConstrainSelectedInstOperands,
     /* 22112 */   // GIR_Coverage, 182,
     /* 22112 */   GIR_EraseRootFromParent_Done,
     /* 22113 */ // Label 591: @22113
     /* 22113 */ GIM_Reject,
     /* 22114 */ // Label 589: @22114
     /* 22114 */ GIM_Try, /*On fail goto*//*Label 592*/ GIMT_Encode4(22145), // Rule ID 225 //
     /* 22119 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22122 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22125 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22129 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22133 */   // (fsqrt:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FSQRT_D:{ *:[f64] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
     /* 22133 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSQRT_D),
     /* 22136 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22138 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22140 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 22143 */   GIR_RootConstrainSelectedInstOperands,
     /* 22144 */   // GIR_Coverage, 225,
     /* 22144 */   GIR_EraseRootFromParent_Done,
     /* 22145 */ // Label 592: @22145
     /* 22145 */ GIM_Reject,
     /* 22146 */ // Label 590: @22146
     /* 22146 */ GIM_Reject,
     /* 22147 */ // Label 69: @22147
     /* 22147 */ GIM_Try, /*On fail goto*//*Label 593*/ GIMT_Encode4(22159), // Rule ID 178 //
     /* 22152 */   // (trap)  =>  (UNIMP)
     /* 22152 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::UNIMP),
     /* 22157 */   GIR_RootConstrainSelectedInstOperands,
     /* 22158 */   // GIR_Coverage, 178,
     /* 22158 */   GIR_Done,
     /* 22159 */ // Label 593: @22159
     /* 22159 */ GIM_Reject,
     /* 22160 */ // Label 70: @22160
     /* 22160 */ GIM_Try, /*On fail goto*//*Label 594*/ GIMT_Encode4(22172), // Rule ID 180 //
     /* 22165 */   // (debugtrap)  =>  (EBREAK)
     /* 22165 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::EBREAK),
     /* 22170 */   GIR_RootConstrainSelectedInstOperands,
     /* 22171 */   // GIR_Coverage, 180,
     /* 22171 */   GIR_Done,
     /* 22172 */ // Label 594: @22172
     /* 22172 */ GIM_Reject,
     /* 22173 */ // Label 71: @22173
     /* 22173 */ GIM_Try, /*On fail goto*//*Label 595*/ GIMT_Encode4(22186), // Rule ID 179 //
     /* 22178 */   // MIs[0] Operand 0
     /* 22178 */   GIM_CheckIsImm, /*MI*/0, /*Op*/0,
     /* 22181 */   // (ubsantrap (timm:{ *:[i32] }))  =>  (UNIMP)
     /* 22181 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::UNIMP),
     /* 22184 */   GIR_RootConstrainSelectedInstOperands,
     /* 22185 */   // GIR_Coverage, 179,
     /* 22185 */   GIR_EraseRootFromParent_Done,
     /* 22186 */ // Label 595: @22186
     /* 22186 */ GIM_Reject,
     /* 22187 */ // Label 72: @22187
     /* 22187 */ GIM_Try, /*On fail goto*//*Label 596*/ GIMT_Encode4(22216), // Rule ID 96 //
     /* 22192 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22195 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22198 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22201 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22205 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22209 */   // (CLZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CLZW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 22209 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CLZW),
     /* 22214 */   GIR_RootConstrainSelectedInstOperands,
     /* 22215 */   // GIR_Coverage, 96,
     /* 22215 */   GIR_Done,
     /* 22216 */ // Label 596: @22216
     /* 22216 */ GIM_Reject,
     /* 22217 */ // Label 73: @22217
     /* 22217 */ GIM_Try, /*On fail goto*//*Label 597*/ GIMT_Encode4(22246), // Rule ID 97 //
     /* 22222 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22225 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22228 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22231 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22235 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22239 */   // (CTZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CTZW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 22239 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CTZW),
     /* 22244 */   GIR_RootConstrainSelectedInstOperands,
     /* 22245 */   // GIR_Coverage, 97,
     /* 22245 */   GIR_Done,
     /* 22246 */ // Label 597: @22246
     /* 22246 */ GIM_Reject,
     /* 22247 */ // Label 74: @22247
     /* 22247 */ GIM_Try, /*On fail goto*//*Label 598*/ GIMT_Encode4(22283), // Rule ID 52 //
     /* 22252 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 22255 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22258 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22261 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22264 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22268 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22272 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22276 */   // (DIVUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22276 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVUW),
     /* 22281 */   GIR_RootConstrainSelectedInstOperands,
     /* 22282 */   // GIR_Coverage, 52,
     /* 22282 */   GIR_Done,
     /* 22283 */ // Label 598: @22283
     /* 22283 */ GIM_Reject,
     /* 22284 */ // Label 75: @22284
     /* 22284 */ GIM_Try, /*On fail goto*//*Label 599*/ GIMT_Encode4(22320), // Rule ID 51 //
     /* 22289 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 22292 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22295 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22298 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22301 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22305 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22309 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22313 */   // (DIVW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22313 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVW),
     /* 22318 */   GIR_RootConstrainSelectedInstOperands,
     /* 22319 */   // GIR_Coverage, 51,
     /* 22319 */   GIR_Done,
     /* 22320 */ // Label 599: @22320
     /* 22320 */ GIM_Reject,
     /* 22321 */ // Label 76: @22321
     /* 22321 */ GIM_Try, /*On fail goto*//*Label 600*/ GIMT_Encode4(22397),
     /* 22326 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22329 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 603*/ GIMT_Encode4(22396),
     /* 22340 */   /*GILLT_s32*//*Label 601*/ GIMT_Encode4(22348),
     /* 22344 */   /*GILLT_s64*//*Label 602*/ GIMT_Encode4(22372),
     /* 22348 */   // Label 601: @22348
     /* 22348 */   GIM_Try, /*On fail goto*//*Label 604*/ GIMT_Encode4(22371), // Rule ID 193 //
     /* 22353 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22356 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22360 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22364 */     // (FCLASS_node:{ *:[i64] } FPR32:{ *:[f32] }:$a)  =>  (FCLASS_S:{ *:[i64] } ?:{ *:[f32] }:$a)
     /* 22364 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCLASS_S),
     /* 22369 */     GIR_RootConstrainSelectedInstOperands,
     /* 22370 */     // GIR_Coverage, 193,
     /* 22370 */     GIR_Done,
     /* 22371 */   // Label 604: @22371
     /* 22371 */   GIM_Reject,
     /* 22372 */   // Label 602: @22372
     /* 22372 */   GIM_Try, /*On fail goto*//*Label 605*/ GIMT_Encode4(22395), // Rule ID 238 //
     /* 22377 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22380 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22384 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22388 */     // (FCLASS_node:{ *:[i64] } FPR64:{ *:[f64] }:$a)  =>  (FCLASS_D:{ *:[i64] } ?:{ *:[f64] }:$a)
     /* 22388 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCLASS_D),
     /* 22393 */     GIR_RootConstrainSelectedInstOperands,
     /* 22394 */     // GIR_Coverage, 238,
     /* 22394 */     GIR_Done,
     /* 22395 */   // Label 605: @22395
     /* 22395 */   GIM_Reject,
     /* 22396 */   // Label 603: @22396
     /* 22396 */   GIM_Reject,
     /* 22397 */ // Label 600: @22397
     /* 22397 */ GIM_Reject,
     /* 22398 */ // Label 77: @22398
     /* 22398 */ GIM_Try, /*On fail goto*//*Label 606*/ GIMT_Encode4(22480),
     /* 22403 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22406 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 609*/ GIMT_Encode4(22479),
     /* 22417 */   /*GILLT_s32*//*Label 607*/ GIMT_Encode4(22425),
     /* 22421 */   /*GILLT_s64*//*Label 608*/ GIMT_Encode4(22452),
     /* 22425 */   // Label 607: @22425
     /* 22425 */   GIM_Try, /*On fail goto*//*Label 610*/ GIMT_Encode4(22451), // Rule ID 197 //
     /* 22430 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22433 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22437 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22441 */     // MIs[0] mode
     /* 22441 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22444 */     // (FCVT_WU_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_WU_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22444 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_WU_S),
     /* 22449 */     GIR_RootConstrainSelectedInstOperands,
     /* 22450 */     // GIR_Coverage, 197,
     /* 22450 */     GIR_Done,
     /* 22451 */   // Label 610: @22451
     /* 22451 */   GIM_Reject,
     /* 22452 */   // Label 608: @22452
     /* 22452 */   GIM_Try, /*On fail goto*//*Label 611*/ GIMT_Encode4(22478), // Rule ID 242 //
     /* 22457 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22460 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22464 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22468 */     // MIs[0] mode
     /* 22468 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22471 */     // (FCVT_WU_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_WU_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22471 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_WU_D),
     /* 22476 */     GIR_RootConstrainSelectedInstOperands,
     /* 22477 */     // GIR_Coverage, 242,
     /* 22477 */     GIR_Done,
     /* 22478 */   // Label 611: @22478
     /* 22478 */   GIM_Reject,
     /* 22479 */   // Label 609: @22479
     /* 22479 */   GIM_Reject,
     /* 22480 */ // Label 606: @22480
     /* 22480 */ GIM_Reject,
     /* 22481 */ // Label 78: @22481
     /* 22481 */ GIM_Try, /*On fail goto*//*Label 612*/ GIMT_Encode4(22563),
     /* 22486 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22489 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 615*/ GIMT_Encode4(22562),
     /* 22500 */   /*GILLT_s32*//*Label 613*/ GIMT_Encode4(22508),
     /* 22504 */   /*GILLT_s64*//*Label 614*/ GIMT_Encode4(22535),
     /* 22508 */   // Label 613: @22508
     /* 22508 */   GIM_Try, /*On fail goto*//*Label 616*/ GIMT_Encode4(22534), // Rule ID 196 //
     /* 22513 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22516 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22520 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22524 */     // MIs[0] mode
     /* 22524 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22527 */     // (FCVT_W_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_W_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22527 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_W_S),
     /* 22532 */     GIR_RootConstrainSelectedInstOperands,
     /* 22533 */     // GIR_Coverage, 196,
     /* 22533 */     GIR_Done,
     /* 22534 */   // Label 616: @22534
     /* 22534 */   GIM_Reject,
     /* 22535 */   // Label 614: @22535
     /* 22535 */   GIM_Try, /*On fail goto*//*Label 617*/ GIMT_Encode4(22561), // Rule ID 241 //
     /* 22540 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22543 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22547 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22551 */     // MIs[0] mode
     /* 22551 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22554 */     // (FCVT_W_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_W_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22554 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_W_D),
     /* 22559 */     GIR_RootConstrainSelectedInstOperands,
     /* 22560 */     // GIR_Coverage, 241,
     /* 22560 */     GIR_Done,
     /* 22561 */   // Label 617: @22561
     /* 22561 */   GIM_Reject,
     /* 22562 */   // Label 615: @22562
     /* 22562 */   GIM_Reject,
     /* 22563 */ // Label 612: @22563
     /* 22563 */ GIM_Reject,
     /* 22564 */ // Label 79: @22564
     /* 22564 */ GIM_Try, /*On fail goto*//*Label 618*/ GIMT_Encode4(22588), // Rule ID 299 //
     /* 22569 */   // MIs[0] Operand 0
     /* 22569 */   GIM_CheckIsImm, /*MI*/0, /*Op*/0,
     /* 22572 */   // MIs[0] Operand 1
     /* 22572 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(0),
     /* 22583 */   // (fence (timm:{ *:[i64] }), 0:{ *:[i64] })  =>  (MEMBARRIER)
     /* 22583 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::MEMBARRIER),
     /* 22586 */   GIR_RootConstrainSelectedInstOperands,
     /* 22587 */   // GIR_Coverage, 299,
     /* 22587 */   GIR_EraseRootFromParent_Done,
     /* 22588 */ // Label 618: @22588
     /* 22588 */ GIM_Try, /*On fail goto*//*Label 619*/ GIMT_Encode4(22618), // Rule ID 300 //
     /* 22593 */   // MIs[0] Operand 0
     /* 22593 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(4),
     /* 22604 */   // MIs[0] Operand 1
     /* 22604 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22607 */   // (fence 4:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE 2:{ *:[i64] }, 3:{ *:[i64] })
     /* 22607 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE),
     /* 22610 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 22613 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22616 */   GIR_RootConstrainSelectedInstOperands,
     /* 22617 */   // GIR_Coverage, 300,
     /* 22617 */   GIR_EraseRootFromParent_Done,
     /* 22618 */ // Label 619: @22618
     /* 22618 */ GIM_Try, /*On fail goto*//*Label 620*/ GIMT_Encode4(22648), // Rule ID 301 //
     /* 22623 */   // MIs[0] Operand 0
     /* 22623 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(5),
     /* 22634 */   // MIs[0] Operand 1
     /* 22634 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22637 */   // (fence 5:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE 3:{ *:[i64] }, 1:{ *:[i64] })
     /* 22637 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE),
     /* 22640 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22643 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 22646 */   GIR_RootConstrainSelectedInstOperands,
     /* 22647 */   // GIR_Coverage, 301,
     /* 22647 */   GIR_EraseRootFromParent_Done,
     /* 22648 */ // Label 620: @22648
     /* 22648 */ GIM_Try, /*On fail goto*//*Label 621*/ GIMT_Encode4(22672), // Rule ID 302 //
     /* 22653 */   // MIs[0] Operand 0
     /* 22653 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(6),
     /* 22664 */   // MIs[0] Operand 1
     /* 22664 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22667 */   // (fence 6:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE_TSO)
     /* 22667 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE_TSO),
     /* 22670 */   GIR_RootConstrainSelectedInstOperands,
     /* 22671 */   // GIR_Coverage, 302,
     /* 22671 */   GIR_EraseRootFromParent_Done,
     /* 22672 */ // Label 621: @22672
     /* 22672 */ GIM_Try, /*On fail goto*//*Label 622*/ GIMT_Encode4(22702), // Rule ID 303 //
     /* 22677 */   // MIs[0] Operand 0
     /* 22677 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(7),
     /* 22688 */   // MIs[0] Operand 1
     /* 22688 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22691 */   // (fence 7:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE 3:{ *:[i64] }, 3:{ *:[i64] })
     /* 22691 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE),
     /* 22694 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22697 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22700 */   GIR_RootConstrainSelectedInstOperands,
     /* 22701 */   // GIR_Coverage, 303,
     /* 22701 */   GIR_EraseRootFromParent_Done,
     /* 22702 */ // Label 622: @22702
     /* 22702 */ GIM_Reject,
     /* 22703 */ // Label 80: @22703
     /* 22703 */ GIM_Try, /*On fail goto*//*Label 623*/ GIMT_Encode4(22739), // Rule ID 53 //
     /* 22708 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 22711 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22714 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22717 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22720 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22724 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22728 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22732 */   // (REMUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REMUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22732 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REMUW),
     /* 22737 */   GIR_RootConstrainSelectedInstOperands,
     /* 22738 */   // GIR_Coverage, 53,
     /* 22738 */   GIR_Done,
     /* 22739 */ // Label 623: @22739
     /* 22739 */ GIM_Reject,
     /* 22740 */ // Label 81: @22740
     /* 22740 */ GIM_Try, /*On fail goto*//*Label 624*/ GIMT_Encode4(22885),
     /* 22745 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22748 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22751 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22754 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22758 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22762 */   GIM_Try, /*On fail goto*//*Label 625*/ GIMT_Encode4(22810), // Rule ID 90 //
     /* 22767 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22770 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22774 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22778 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22782 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22786 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22791 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 22795 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22797 */     // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22797 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 22800 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22802 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22804 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22808 */     GIR_RootConstrainSelectedInstOperands,
     /* 22809 */     // GIR_Coverage, 90,
     /* 22809 */     GIR_EraseRootFromParent_Done,
     /* 22810 */   // Label 625: @22810
     /* 22810 */   GIM_Try, /*On fail goto*//*Label 626*/ GIMT_Encode4(22865), // Rule ID 91 //
     /* 22815 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22818 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22822 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22826 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22830 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22834 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22839 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 22850 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22852 */     // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22852 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 22855 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22857 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22859 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22863 */     GIR_RootConstrainSelectedInstOperands,
     /* 22864 */     // GIR_Coverage, 91,
     /* 22864 */     GIR_EraseRootFromParent_Done,
     /* 22865 */   // Label 626: @22865
     /* 22865 */   GIM_Try, /*On fail goto*//*Label 627*/ GIMT_Encode4(22884), // Rule ID 89 //
     /* 22870 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22873 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22877 */     // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22877 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 22882 */     GIR_RootConstrainSelectedInstOperands,
     /* 22883 */     // GIR_Coverage, 89,
     /* 22883 */     GIR_Done,
     /* 22884 */   // Label 627: @22884
     /* 22884 */   GIM_Reject,
     /* 22885 */ // Label 624: @22885
     /* 22885 */ GIM_Reject,
     /* 22886 */ // Label 82: @22886
     /* 22886 */ GIM_Try, /*On fail goto*//*Label 628*/ GIMT_Encode4(23065),
     /* 22891 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22894 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22897 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22900 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22904 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22908 */   GIM_Try, /*On fail goto*//*Label 629*/ GIMT_Encode4(22956), // Rule ID 93 //
     /* 22913 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22916 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22920 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22924 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22928 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22932 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22937 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 22941 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22943 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22943 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 22946 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22948 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22950 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22954 */     GIR_RootConstrainSelectedInstOperands,
     /* 22955 */     // GIR_Coverage, 93,
     /* 22955 */     GIR_EraseRootFromParent_Done,
     /* 22956 */   // Label 629: @22956
     /* 22956 */   GIM_Try, /*On fail goto*//*Label 630*/ GIMT_Encode4(23011), // Rule ID 94 //
     /* 22961 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22964 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22968 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22972 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22976 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22980 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22985 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 22996 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22998 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22998 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 23001 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23003 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23005 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23009 */     GIR_RootConstrainSelectedInstOperands,
     /* 23010 */     // GIR_Coverage, 94,
     /* 23010 */     GIR_EraseRootFromParent_Done,
     /* 23011 */   // Label 630: @23011
     /* 23011 */   GIM_Try, /*On fail goto*//*Label 631*/ GIMT_Encode4(23045), // Rule ID 95 //
     /* 23016 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 23019 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23023 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23027 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 23031 */     // MIs[1] Operand 1
     /* 23031 */     // No operand predicates
     /* 23031 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23033 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (RORIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 23033 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORIW),
     /* 23036 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23038 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23040 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 23043 */     GIR_RootConstrainSelectedInstOperands,
     /* 23044 */     // GIR_Coverage, 95,
     /* 23044 */     GIR_EraseRootFromParent_Done,
     /* 23045 */   // Label 631: @23045
     /* 23045 */   GIM_Try, /*On fail goto*//*Label 632*/ GIMT_Encode4(23064), // Rule ID 92 //
     /* 23050 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 23053 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23057 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23057 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 23062 */     GIR_RootConstrainSelectedInstOperands,
     /* 23063 */     // GIR_Coverage, 92,
     /* 23063 */     GIR_Done,
     /* 23064 */   // Label 632: @23064
     /* 23064 */   GIM_Reject,
     /* 23065 */ // Label 628: @23065
     /* 23065 */ GIM_Reject,
     /* 23066 */ // Label 83: @23066
     /* 23066 */ GIM_Try, /*On fail goto*//*Label 633*/ GIMT_Encode4(23233),
     /* 23071 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 23074 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 23077 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 23080 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23084 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23088 */   GIM_Try, /*On fail goto*//*Label 634*/ GIMT_Encode4(23133), // Rule ID 28 //
     /* 23093 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23097 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23101 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23105 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23109 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23114 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 23118 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23120 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23120 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 23123 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23125 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23127 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23131 */     GIR_RootConstrainSelectedInstOperands,
     /* 23132 */     // GIR_Coverage, 28,
     /* 23132 */     GIR_EraseRootFromParent_Done,
     /* 23133 */   // Label 634: @23133
     /* 23133 */   GIM_Try, /*On fail goto*//*Label 635*/ GIMT_Encode4(23185), // Rule ID 29 //
     /* 23138 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23142 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23146 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23150 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23154 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23159 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 23170 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23172 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23172 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 23175 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23177 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23179 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23183 */     GIR_RootConstrainSelectedInstOperands,
     /* 23184 */     // GIR_Coverage, 29,
     /* 23184 */     GIR_EraseRootFromParent_Done,
     /* 23185 */   // Label 635: @23185
     /* 23185 */   GIM_Try, /*On fail goto*//*Label 636*/ GIMT_Encode4(23216), // Rule ID 39 //
     /* 23190 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23194 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23198 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 23202 */     // MIs[1] Operand 1
     /* 23202 */     // No operand predicates
     /* 23202 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23204 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 23204 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLIW),
     /* 23207 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23209 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23211 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 23214 */     GIR_RootConstrainSelectedInstOperands,
     /* 23215 */     // GIR_Coverage, 39,
     /* 23215 */     GIR_EraseRootFromParent_Done,
     /* 23216 */   // Label 636: @23216
     /* 23216 */   GIM_Try, /*On fail goto*//*Label 637*/ GIMT_Encode4(23232), // Rule ID 27 //
     /* 23221 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23225 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23225 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 23230 */     GIR_RootConstrainSelectedInstOperands,
     /* 23231 */     // GIR_Coverage, 27,
     /* 23231 */     GIR_Done,
     /* 23232 */   // Label 637: @23232
     /* 23232 */   GIM_Reject,
     /* 23233 */ // Label 633: @23233
     /* 23233 */ GIM_Reject,
     /* 23234 */ // Label 84: @23234
     /* 23234 */ GIM_Try, /*On fail goto*//*Label 638*/ GIMT_Encode4(23401),
     /* 23239 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 23242 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 23245 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 23248 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23252 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23256 */   GIM_Try, /*On fail goto*//*Label 639*/ GIMT_Encode4(23301), // Rule ID 34 //
     /* 23261 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23265 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23269 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23273 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23277 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23282 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 23286 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23288 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23288 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 23291 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23293 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23295 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23299 */     GIR_RootConstrainSelectedInstOperands,
     /* 23300 */     // GIR_Coverage, 34,
     /* 23300 */     GIR_EraseRootFromParent_Done,
     /* 23301 */   // Label 639: @23301
     /* 23301 */   GIM_Try, /*On fail goto*//*Label 640*/ GIMT_Encode4(23353), // Rule ID 35 //
     /* 23306 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23310 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23314 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23318 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23322 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23327 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 23338 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23340 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23340 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 23343 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23345 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23347 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23351 */     GIR_RootConstrainSelectedInstOperands,
     /* 23352 */     // GIR_Coverage, 35,
     /* 23352 */     GIR_EraseRootFromParent_Done,
     /* 23353 */   // Label 640: @23353
     /* 23353 */   GIM_Try, /*On fail goto*//*Label 641*/ GIMT_Encode4(23384), // Rule ID 41 //
     /* 23358 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23362 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23366 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 23370 */     // MIs[1] Operand 1
     /* 23370 */     // No operand predicates
     /* 23370 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23372 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 23372 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAIW),
     /* 23375 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23377 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23379 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 23382 */     GIR_RootConstrainSelectedInstOperands,
     /* 23383 */     // GIR_Coverage, 41,
     /* 23383 */     GIR_EraseRootFromParent_Done,
     /* 23384 */   // Label 641: @23384
     /* 23384 */   GIM_Try, /*On fail goto*//*Label 642*/ GIMT_Encode4(23400), // Rule ID 33 //
     /* 23389 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23393 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23393 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 23398 */     GIR_RootConstrainSelectedInstOperands,
     /* 23399 */     // GIR_Coverage, 33,
     /* 23399 */     GIR_Done,
     /* 23400 */   // Label 642: @23400
     /* 23400 */   GIM_Reject,
     /* 23401 */ // Label 638: @23401
     /* 23401 */ GIM_Reject,
     /* 23402 */ // Label 85: @23402
     /* 23402 */ GIM_Try, /*On fail goto*//*Label 643*/ GIMT_Encode4(23569),
     /* 23407 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 23410 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 23413 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 23416 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23420 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23424 */   GIM_Try, /*On fail goto*//*Label 644*/ GIMT_Encode4(23469), // Rule ID 31 //
     /* 23429 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23433 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23437 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23441 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23445 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23450 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 23454 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23456 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23456 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 23459 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23461 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23463 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23467 */     GIR_RootConstrainSelectedInstOperands,
     /* 23468 */     // GIR_Coverage, 31,
     /* 23468 */     GIR_EraseRootFromParent_Done,
     /* 23469 */   // Label 644: @23469
     /* 23469 */   GIM_Try, /*On fail goto*//*Label 645*/ GIMT_Encode4(23521), // Rule ID 32 //
     /* 23474 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23478 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23482 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23486 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23490 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23495 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 23506 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23508 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23508 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 23511 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23513 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23515 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23519 */     GIR_RootConstrainSelectedInstOperands,
     /* 23520 */     // GIR_Coverage, 32,
     /* 23520 */     GIR_EraseRootFromParent_Done,
     /* 23521 */   // Label 645: @23521
     /* 23521 */   GIM_Try, /*On fail goto*//*Label 646*/ GIMT_Encode4(23552), // Rule ID 40 //
     /* 23526 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23530 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23534 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 23538 */     // MIs[1] Operand 1
     /* 23538 */     // No operand predicates
     /* 23538 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23540 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 23540 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLIW),
     /* 23543 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23545 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23547 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 23550 */     GIR_RootConstrainSelectedInstOperands,
     /* 23551 */     // GIR_Coverage, 40,
     /* 23551 */     GIR_EraseRootFromParent_Done,
     /* 23552 */   // Label 646: @23552
     /* 23552 */   GIM_Try, /*On fail goto*//*Label 647*/ GIMT_Encode4(23568), // Rule ID 30 //
     /* 23557 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23561 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23561 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 23566 */     GIR_RootConstrainSelectedInstOperands,
     /* 23567 */     // GIR_Coverage, 30,
     /* 23567 */     GIR_Done,
     /* 23568 */   // Label 647: @23568
     /* 23568 */   GIM_Reject,
     /* 23569 */ // Label 643: @23569
     /* 23569 */ GIM_Reject,
     /* 23570 */ // Label 86: @23570
     /* 23570 */ GIM_Reject,
     /* 23571 */ }; // Size: 23571 bytes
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
