// matchjit plain: anonymous_14841 anonymous_14843 anonymous_14844 anonymous_14849 anonymous_14850 anonymous_14855 anonymous_14858 anonymous_14859 anonymous_14864 anonymous_14867 anonymous_14870 anonymous_14872 anonymous_14875 anonymous_14878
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
     /*     0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(336), /*)*//*default:*//*Label 86*/ GIMT_Encode4(23334),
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
     /*   190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 12*/ GIMT_Encode4(3914),
     /*   194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 13*/ GIMT_Encode4(4239), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   210 */ /*TargetOpcode::G_STORE*//*Label 14*/ GIMT_Encode4(4564), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   222 */ /*TargetOpcode::G_ATOMIC_CMPXCHG*//*Label 15*/ GIMT_Encode4(5149),
     /*   226 */ /*TargetOpcode::G_ATOMICRMW_XCHG*//*Label 16*/ GIMT_Encode4(5935),
     /*   230 */ /*TargetOpcode::G_ATOMICRMW_ADD*//*Label 17*/ GIMT_Encode4(6478), GIMT_Encode4(0),
     /*   238 */ /*TargetOpcode::G_ATOMICRMW_AND*//*Label 18*/ GIMT_Encode4(7021), GIMT_Encode4(0),
     /*   246 */ /*TargetOpcode::G_ATOMICRMW_OR*//*Label 19*/ GIMT_Encode4(7564),
     /*   250 */ /*TargetOpcode::G_ATOMICRMW_XOR*//*Label 20*/ GIMT_Encode4(8107),
     /*   254 */ /*TargetOpcode::G_ATOMICRMW_MAX*//*Label 21*/ GIMT_Encode4(8650),
     /*   258 */ /*TargetOpcode::G_ATOMICRMW_MIN*//*Label 22*/ GIMT_Encode4(9193),
     /*   262 */ /*TargetOpcode::G_ATOMICRMW_UMAX*//*Label 23*/ GIMT_Encode4(9736),
     /*   266 */ /*TargetOpcode::G_ATOMICRMW_UMIN*//*Label 24*/ GIMT_Encode4(10279), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   318 */ /*TargetOpcode::G_BRCOND*//*Label 25*/ GIMT_Encode4(10822),
     /*   322 */ /*TargetOpcode::G_BRINDIRECT*//*Label 26*/ GIMT_Encode4(11546), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   334 */ /*TargetOpcode::G_INTRINSIC_W_SIDE_EFFECTS*//*Label 27*/ GIMT_Encode4(11591), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   366 */ /*TargetOpcode::G_CONSTANT*//*Label 28*/ GIMT_Encode4(11829), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   386 */ /*TargetOpcode::G_SEXT_INREG*//*Label 29*/ GIMT_Encode4(11970), GIMT_Encode4(0),
     /*   394 */ /*TargetOpcode::G_SHL*//*Label 30*/ GIMT_Encode4(12503),
     /*   398 */ /*TargetOpcode::G_LSHR*//*Label 31*/ GIMT_Encode4(12745),
     /*   402 */ /*TargetOpcode::G_ASHR*//*Label 32*/ GIMT_Encode4(12984), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   414 */ /*TargetOpcode::G_ROTR*//*Label 33*/ GIMT_Encode4(13229),
     /*   418 */ /*TargetOpcode::G_ROTL*//*Label 34*/ GIMT_Encode4(13409),
     /*   422 */ /*TargetOpcode::G_ICMP*//*Label 35*/ GIMT_Encode4(13591),
     /*   426 */ /*TargetOpcode::G_FCMP*//*Label 36*/ GIMT_Encode4(14450), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   438 */ /*TargetOpcode::G_SELECT*//*Label 37*/ GIMT_Encode4(16091), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   482 */ /*TargetOpcode::G_UMULH*//*Label 38*/ GIMT_Encode4(18942),
     /*   486 */ /*TargetOpcode::G_SMULH*//*Label 39*/ GIMT_Encode4(18979), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   546 */ /*TargetOpcode::G_FADD*//*Label 40*/ GIMT_Encode4(19016),
     /*   550 */ /*TargetOpcode::G_FSUB*//*Label 41*/ GIMT_Encode4(19118),
     /*   554 */ /*TargetOpcode::G_FMUL*//*Label 42*/ GIMT_Encode4(19220),
     /*   558 */ /*TargetOpcode::G_FMA*//*Label 43*/ GIMT_Encode4(19322), GIMT_Encode4(0),
     /*   566 */ /*TargetOpcode::G_FDIV*//*Label 44*/ GIMT_Encode4(20044), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   618 */ /*TargetOpcode::G_FNEG*//*Label 45*/ GIMT_Encode4(20146),
     /*   622 */ /*TargetOpcode::G_FPEXT*//*Label 46*/ GIMT_Encode4(20228),
     /*   626 */ /*TargetOpcode::G_FPTRUNC*//*Label 47*/ GIMT_Encode4(20263),
     /*   630 */ /*TargetOpcode::G_FPTOSI*//*Label 48*/ GIMT_Encode4(20298),
     /*   634 */ /*TargetOpcode::G_FPTOUI*//*Label 49*/ GIMT_Encode4(20385),
     /*   638 */ /*TargetOpcode::G_SITOFP*//*Label 50*/ GIMT_Encode4(20472),
     /*   642 */ /*TargetOpcode::G_UITOFP*//*Label 51*/ GIMT_Encode4(20672), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   654 */ /*TargetOpcode::G_FABS*//*Label 52*/ GIMT_Encode4(20880),
     /*   658 */ /*TargetOpcode::G_FCOPYSIGN*//*Label 53*/ GIMT_Encode4(20962), GIMT_Encode4(0),
     /*   666 */ /*TargetOpcode::G_FCANONICALIZE*//*Label 54*/ GIMT_Encode4(21050),
     /*   670 */ /*TargetOpcode::G_FMINNUM*//*Label 55*/ GIMT_Encode4(21132),
     /*   674 */ /*TargetOpcode::G_FMAXNUM*//*Label 56*/ GIMT_Encode4(21220), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   694 */ /*TargetOpcode::G_FMINIMUMNUM*//*Label 57*/ GIMT_Encode4(21308),
     /*   698 */ /*TargetOpcode::G_FMAXIMUMNUM*//*Label 58*/ GIMT_Encode4(21396), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   742 */ /*TargetOpcode::G_SMIN*//*Label 59*/ GIMT_Encode4(21484),
     /*   746 */ /*TargetOpcode::G_SMAX*//*Label 60*/ GIMT_Encode4(21521),
     /*   750 */ /*TargetOpcode::G_UMIN*//*Label 61*/ GIMT_Encode4(21558),
     /*   754 */ /*TargetOpcode::G_UMAX*//*Label 62*/ GIMT_Encode4(21595), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   770 */ /*TargetOpcode::G_BR*//*Label 63*/ GIMT_Encode4(21632), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   814 */ /*TargetOpcode::G_CTTZ*//*Label 64*/ GIMT_Encode4(21648), GIMT_Encode4(0),
     /*   822 */ /*TargetOpcode::G_CTLZ*//*Label 65*/ GIMT_Encode4(21678), GIMT_Encode4(0),
     /*   830 */ /*TargetOpcode::G_CTPOP*//*Label 66*/ GIMT_Encode4(21708),
     /*   834 */ /*TargetOpcode::G_BSWAP*//*Label 67*/ GIMT_Encode4(21797), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   890 */ /*TargetOpcode::G_FSQRT*//*Label 68*/ GIMT_Encode4(21827), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   990 */ /*TargetOpcode::G_TRAP*//*Label 69*/ GIMT_Encode4(21911),
     /*   994 */ /*TargetOpcode::G_DEBUGTRAP*//*Label 70*/ GIMT_Encode4(21924),
     /*   998 */ /*TargetOpcode::G_UBSANTRAP*//*Label 71*/ GIMT_Encode4(21937), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  1078 */ /*RV64::G_CLZW*//*Label 72*/ GIMT_Encode4(21951),
     /*  1082 */ /*RV64::G_CTZW*//*Label 73*/ GIMT_Encode4(21981),
     /*  1086 */ /*RV64::G_DIVUW*//*Label 74*/ GIMT_Encode4(22011),
     /*  1090 */ /*RV64::G_DIVW*//*Label 75*/ GIMT_Encode4(22048),
     /*  1094 */ /*RV64::G_FCLASS*//*Label 76*/ GIMT_Encode4(22085),
     /*  1098 */ /*RV64::G_FCVT_WU_RV64*//*Label 77*/ GIMT_Encode4(22162),
     /*  1102 */ /*RV64::G_FCVT_W_RV64*//*Label 78*/ GIMT_Encode4(22245),
     /*  1106 */ /*RV64::G_FENCE_IMM*//*Label 79*/ GIMT_Encode4(22328),
     /*  1110 */ /*RV64::G_REMUW*//*Label 80*/ GIMT_Encode4(22467),
     /*  1114 */ /*RV64::G_ROLW*//*Label 81*/ GIMT_Encode4(22504),
     /*  1118 */ /*RV64::G_RORW*//*Label 82*/ GIMT_Encode4(22650),
     /*  1122 */ /*RV64::G_SLLW*//*Label 83*/ GIMT_Encode4(22830),
     /*  1126 */ /*RV64::G_SRAW*//*Label 84*/ GIMT_Encode4(22998),
     /*  1130 */ /*RV64::G_SRLW*//*Label 85*/ GIMT_Encode4(23166),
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
     /*  1396 */     GIM_Try, /*On fail goto*//*Label 93*/ GIMT_Encode4(1471), // Rule ID 404 //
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
     /*  1470 */       // GIR_Coverage, 404,
     /*  1470 */       GIR_EraseRootFromParent_Done,
     /*  1471 */     // Label 93: @1471
     /*  1471 */     GIM_Try, /*On fail goto*//*Label 94*/ GIMT_Encode4(1546), // Rule ID 406 //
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
     /*  1545 */       // GIR_Coverage, 406,
     /*  1545 */       GIR_EraseRootFromParent_Done,
     /*  1546 */     // Label 94: @1546
     /*  1546 */     GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(1621), // Rule ID 408 //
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
     /*  1620 */       // GIR_Coverage, 408,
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
     /*  1840 */     GIM_Try, /*On fail goto*//*Label 102*/ GIMT_Encode4(1895), // Rule ID 409 //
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
     /*  1894 */       // GIR_Coverage, 409,
     /*  1894 */       GIR_EraseRootFromParent_Done,
     /*  1895 */     // Label 102: @1895
     /*  1895 */     GIM_Try, /*On fail goto*//*Label 103*/ GIMT_Encode4(1943), // Rule ID 403 //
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
     /*  1942 */       // GIR_Coverage, 403,
     /*  1942 */       GIR_EraseRootFromParent_Done,
     /*  1943 */     // Label 103: @1943
     /*  1943 */     GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(1991), // Rule ID 405 //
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
     /*  1990 */       // GIR_Coverage, 405,
     /*  1990 */       GIR_EraseRootFromParent_Done,
     /*  1991 */     // Label 104: @1991
     /*  1991 */     GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(2039), // Rule ID 407 //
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
     /*  2038 */       // GIR_Coverage, 407,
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
     /*  2522 */   GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(2574), // Rule ID 410 //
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
     /*  2573 */     // GIR_Coverage, 410,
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
     /*  2925 */   GIM_Try, /*On fail goto*//*Label 131*/ GIMT_Encode4(2977), // Rule ID 411 //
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
     /*  2976 */     // GIR_Coverage, 411,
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
     /*  3102 */   GIM_Try, /*On fail goto*//*Label 137*/ GIMT_Encode4(3154), // Rule ID 412 //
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
     /*  3153 */     // GIR_Coverage, 412,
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
     /*  3218 */     GIM_Try, /*On fail goto*//*Label 140*/ GIMT_Encode4(3266), // Rule ID 413 //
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
     /*  3265 */       // GIR_Coverage, 413,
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
     /*  3345 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 146*/ GIMT_Encode4(3913),
     /*  3356 */ /*GILLT_s32*//*Label 144*/ GIMT_Encode4(3364),
     /*  3360 */ /*GILLT_s64*//*Label 145*/ GIMT_Encode4(3416),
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
     /*  3415 */ GIM_Reject,
     /*  3416 */ // Label 145: @3416
     /*  3416 */ GIM_Try, /*On fail goto*//*Label 148*/ GIMT_Encode4(3471), // Rule ID 267 //
     /*  3421 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3424 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3428 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  3435 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3439 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3443 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3450 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi8>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3450 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  3453 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3455 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3460 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3465 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3469 */   GIR_RootConstrainSelectedInstOperands,
     /*  3470 */   // GIR_Coverage, 267,
     /*  3470 */   GIR_EraseRootFromParent_Done,
     /*  3471 */ // Label 148: @3471
     /*  3471 */ GIM_Try, /*On fail goto*//*Label 149*/ GIMT_Encode4(3529), // Rule ID 269 //
     /*  3476 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3479 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3483 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  3490 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3493 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3497 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3501 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3508 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_8>><<P:Predicate_anonymous_14844>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3508 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  3511 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3513 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3518 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3523 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3527 */   GIR_RootConstrainSelectedInstOperands,
     /*  3528 */   // GIR_Coverage, 269,
     /*  3528 */   GIR_EraseRootFromParent_Done,
     /*  3529 */ // Label 149: @3529
     /*  3529 */ GIM_Try, /*On fail goto*//*Label 150*/ GIMT_Encode4(3584), // Rule ID 271 //
     /*  3534 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3537 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3541 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  3548 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3552 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3556 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3563 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi16>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3563 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  3566 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3568 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3573 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3578 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3582 */   GIR_RootConstrainSelectedInstOperands,
     /*  3583 */   // GIR_Coverage, 271,
     /*  3583 */   GIR_EraseRootFromParent_Done,
     /*  3584 */ // Label 150: @3584
     /*  3584 */ GIM_Try, /*On fail goto*//*Label 151*/ GIMT_Encode4(3642), // Rule ID 273 //
     /*  3589 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3592 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3596 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  3603 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3606 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3610 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3614 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3621 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_16>><<P:Predicate_anonymous_14850>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3621 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  3624 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3626 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3631 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3636 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3640 */   GIR_RootConstrainSelectedInstOperands,
     /*  3641 */   // GIR_Coverage, 273,
     /*  3641 */   GIR_EraseRootFromParent_Done,
     /*  3642 */ // Label 151: @3642
     /*  3642 */ GIM_Try, /*On fail goto*//*Label 152*/ GIMT_Encode4(3697), // Rule ID 277 //
     /*  3647 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3650 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3654 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  3661 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3665 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3669 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3676 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi32>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3676 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  3679 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3681 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3686 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3691 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3695 */   GIR_RootConstrainSelectedInstOperands,
     /*  3696 */   // GIR_Coverage, 277,
     /*  3696 */   GIR_EraseRootFromParent_Done,
     /*  3697 */ // Label 152: @3697
     /*  3697 */ GIM_Try, /*On fail goto*//*Label 153*/ GIMT_Encode4(3755), // Rule ID 279 //
     /*  3702 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3705 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3709 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  3716 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3719 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3723 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3727 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3734 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_32>><<P:Predicate_anonymous_14859>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3734 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  3737 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3739 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3744 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3749 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3753 */   GIR_RootConstrainSelectedInstOperands,
     /*  3754 */   // GIR_Coverage, 279,
     /*  3754 */   GIR_EraseRootFromParent_Done,
     /*  3755 */ // Label 153: @3755
     /*  3755 */ GIM_Try, /*On fail goto*//*Label 154*/ GIMT_Encode4(3803), // Rule ID 282 //
     /*  3760 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3763 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3767 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3771 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3775 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3782 */   // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3782 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LD),
     /*  3785 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3787 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3792 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3797 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3801 */   GIR_RootConstrainSelectedInstOperands,
     /*  3802 */   // GIR_Coverage, 282,
     /*  3802 */   GIR_EraseRootFromParent_Done,
     /*  3803 */ // Label 154: @3803
     /*  3803 */ GIM_Try, /*On fail goto*//*Label 155*/ GIMT_Encode4(3861), // Rule ID 283 //
     /*  3808 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3811 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3815 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  3822 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3825 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3829 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3833 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3840 */   // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_64>><<P:Predicate_anonymous_14867>>  =>  (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3840 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LD),
     /*  3843 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3845 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3850 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3855 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3859 */   GIR_RootConstrainSelectedInstOperands,
     /*  3860 */   // GIR_Coverage, 283,
     /*  3860 */   GIR_EraseRootFromParent_Done,
     /*  3861 */ // Label 155: @3861
     /*  3861 */ GIM_Try, /*On fail goto*//*Label 156*/ GIMT_Encode4(3912), // Rule ID 293 //
     /*  3866 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /*  3869 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3872 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3876 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /*  3880 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3884 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3891 */   // (ld:{ *:[f64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLD:{ *:[f64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3891 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLD),
     /*  3894 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3896 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3901 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3906 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3910 */   GIR_RootConstrainSelectedInstOperands,
     /*  3911 */   // GIR_Coverage, 293,
     /*  3911 */   GIR_EraseRootFromParent_Done,
     /*  3912 */ // Label 156: @3912
     /*  3912 */ GIM_Reject,
     /*  3913 */ // Label 146: @3913
     /*  3913 */ GIM_Reject,
     /*  3914 */ // Label 12: @3914
     /*  3914 */ GIM_Try, /*On fail goto*//*Label 157*/ GIMT_Encode4(4238),
     /*  3919 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  3922 */   GIM_Try, /*On fail goto*//*Label 158*/ GIMT_Encode4(3973), // Rule ID 263 //
     /*  3927 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3930 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  3937 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3941 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3945 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  3952 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  3952 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LB),
     /*  3955 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  3957 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  3962 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  3967 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3971 */     GIR_RootConstrainSelectedInstOperands,
     /*  3972 */     // GIR_Coverage, 263,
     /*  3972 */     GIR_EraseRootFromParent_Done,
     /*  3973 */   // Label 158: @3973
     /*  3973 */   GIM_Try, /*On fail goto*//*Label 159*/ GIMT_Encode4(4027), // Rule ID 265 //
     /*  3978 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  3981 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  3988 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  3991 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  3995 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  3999 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4006 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_8>><<P:Predicate_anonymous_14841>>  =>  (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4006 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LB),
     /*  4009 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4011 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4016 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4021 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4025 */     GIR_RootConstrainSelectedInstOperands,
     /*  4026 */     // GIR_Coverage, 265,
     /*  4026 */     GIR_EraseRootFromParent_Done,
     /*  4027 */   // Label 159: @4027
     /*  4027 */   GIM_Try, /*On fail goto*//*Label 160*/ GIMT_Encode4(4078), // Rule ID 270 //
     /*  4032 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4035 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4042 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4046 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4050 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4057 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4057 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  4060 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4062 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4067 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4072 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4076 */     GIR_RootConstrainSelectedInstOperands,
     /*  4077 */     // GIR_Coverage, 270,
     /*  4077 */     GIR_EraseRootFromParent_Done,
     /*  4078 */   // Label 160: @4078
     /*  4078 */   GIM_Try, /*On fail goto*//*Label 161*/ GIMT_Encode4(4132), // Rule ID 272 //
     /*  4083 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4086 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4093 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4096 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4100 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4104 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4111 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_16>><<P:Predicate_anonymous_14849>>  =>  (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4111 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LH),
     /*  4114 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4116 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4121 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4126 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4130 */     GIR_RootConstrainSelectedInstOperands,
     /*  4131 */     // GIR_Coverage, 272,
     /*  4131 */     GIR_EraseRootFromParent_Done,
     /*  4132 */   // Label 161: @4132
     /*  4132 */   GIM_Try, /*On fail goto*//*Label 162*/ GIMT_Encode4(4183), // Rule ID 276 //
     /*  4137 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4140 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4147 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4151 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4155 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4162 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4162 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  4165 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4167 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4172 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4177 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4181 */     GIR_RootConstrainSelectedInstOperands,
     /*  4182 */     // GIR_Coverage, 276,
     /*  4182 */     GIR_EraseRootFromParent_Done,
     /*  4183 */   // Label 162: @4183
     /*  4183 */   GIM_Try, /*On fail goto*//*Label 163*/ GIMT_Encode4(4237), // Rule ID 278 //
     /*  4188 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4191 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4198 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4201 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4205 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4209 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4216 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_32>><<P:Predicate_anonymous_14858>>  =>  (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4216 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LW),
     /*  4219 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4221 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4226 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4231 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4235 */     GIR_RootConstrainSelectedInstOperands,
     /*  4236 */     // GIR_Coverage, 278,
     /*  4236 */     GIR_EraseRootFromParent_Done,
     /*  4237 */   // Label 163: @4237
     /*  4237 */   GIM_Reject,
     /*  4238 */ // Label 157: @4238
     /*  4238 */ GIM_Reject,
     /*  4239 */ // Label 13: @4239
     /*  4239 */ GIM_Try, /*On fail goto*//*Label 164*/ GIMT_Encode4(4563),
     /*  4244 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  4247 */   GIM_Try, /*On fail goto*//*Label 165*/ GIMT_Encode4(4298), // Rule ID 266 //
     /*  4252 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4255 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4262 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4266 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4270 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4277 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4277 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  4280 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4282 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4287 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4292 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4296 */     GIR_RootConstrainSelectedInstOperands,
     /*  4297 */     // GIR_Coverage, 266,
     /*  4297 */     GIR_EraseRootFromParent_Done,
     /*  4298 */   // Label 165: @4298
     /*  4298 */   GIM_Try, /*On fail goto*//*Label 166*/ GIMT_Encode4(4352), // Rule ID 268 //
     /*  4303 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4306 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4313 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4316 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4320 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4324 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4331 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_8>><<P:Predicate_anonymous_14843>>  =>  (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4331 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LBU),
     /*  4334 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4336 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4341 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4346 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4350 */     GIR_RootConstrainSelectedInstOperands,
     /*  4351 */     // GIR_Coverage, 268,
     /*  4351 */     GIR_EraseRootFromParent_Done,
     /*  4352 */   // Label 166: @4352
     /*  4352 */   GIM_Try, /*On fail goto*//*Label 167*/ GIMT_Encode4(4403), // Rule ID 274 //
     /*  4357 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4360 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4367 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4371 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4375 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4382 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4382 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LHU),
     /*  4385 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4387 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4392 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4397 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4401 */     GIR_RootConstrainSelectedInstOperands,
     /*  4402 */     // GIR_Coverage, 274,
     /*  4402 */     GIR_EraseRootFromParent_Done,
     /*  4403 */   // Label 167: @4403
     /*  4403 */   GIM_Try, /*On fail goto*//*Label 168*/ GIMT_Encode4(4457), // Rule ID 275 //
     /*  4408 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4411 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4418 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4421 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4425 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4429 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4436 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_16>><<P:Predicate_anonymous_14855>>  =>  (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4436 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LHU),
     /*  4439 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4441 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4446 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4451 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4455 */     GIR_RootConstrainSelectedInstOperands,
     /*  4456 */     // GIR_Coverage, 275,
     /*  4456 */     GIR_EraseRootFromParent_Done,
     /*  4457 */   // Label 168: @4457
     /*  4457 */   GIM_Try, /*On fail goto*//*Label 169*/ GIMT_Encode4(4508), // Rule ID 280 //
     /*  4462 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4465 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4472 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4476 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4480 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4487 */     // (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4487 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LWU),
     /*  4490 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4492 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4497 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4502 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4506 */     GIR_RootConstrainSelectedInstOperands,
     /*  4507 */     // GIR_Coverage, 280,
     /*  4507 */     GIR_EraseRootFromParent_Done,
     /*  4508 */   // Label 169: @4508
     /*  4508 */   GIM_Try, /*On fail goto*//*Label 170*/ GIMT_Encode4(4562), // Rule ID 281 //
     /*  4513 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4516 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4523 */     GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  4526 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4530 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4534 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4541 */     // (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_32>><<P:Predicate_anonymous_14864>>  =>  (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4541 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LWU),
     /*  4544 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  4546 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4551 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4556 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4560 */     GIR_RootConstrainSelectedInstOperands,
     /*  4561 */     // GIR_Coverage, 281,
     /*  4561 */     GIR_EraseRootFromParent_Done,
     /*  4562 */   // Label 170: @4562
     /*  4562 */   GIM_Reject,
     /*  4563 */ // Label 164: @4563
     /*  4563 */ GIM_Reject,
     /*  4564 */ // Label 14: @4564
     /*  4564 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 173*/ GIMT_Encode4(5148),
     /*  4575 */ /*GILLT_s32*//*Label 171*/ GIMT_Encode4(4583),
     /*  4579 */ /*GILLT_s64*//*Label 172*/ GIMT_Encode4(4635),
     /*  4583 */ // Label 171: @4583
     /*  4583 */ GIM_Try, /*On fail goto*//*Label 174*/ GIMT_Encode4(4634), // Rule ID 292 //
     /*  4588 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /*  4591 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4594 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  4598 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /*  4602 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4606 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4613 */   // (st FPR32:{ *:[f32] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSW FPR32:{ *:[f32] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4613 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSW),
     /*  4616 */   GIR_RootToRootCopy, /*OpIdx*/0, // value
     /*  4618 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4623 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4628 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4632 */   GIR_RootConstrainSelectedInstOperands,
     /*  4633 */   // GIR_Coverage, 292,
     /*  4633 */   GIR_EraseRootFromParent_Done,
     /*  4634 */ // Label 174: @4634
     /*  4634 */ GIM_Reject,
     /*  4635 */ // Label 172: @4635
     /*  4635 */ GIM_Try, /*On fail goto*//*Label 175*/ GIMT_Encode4(4693), // Rule ID 284 //
     /*  4640 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4643 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4650 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4653 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4657 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4661 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4668 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_8>><<P:Predicate_anonymous_14870>>  =>  (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4668 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SB),
     /*  4671 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4677 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4682 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4687 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4691 */   GIR_RootConstrainSelectedInstOperands,
     /*  4692 */   // GIR_Coverage, 284,
     /*  4692 */   GIR_EraseRootFromParent_Done,
     /*  4693 */ // Label 175: @4693
     /*  4693 */ GIM_Try, /*On fail goto*//*Label 176*/ GIMT_Encode4(4751), // Rule ID 286 //
     /*  4698 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4701 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4708 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4711 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4715 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4719 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4726 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_16>><<P:Predicate_anonymous_14872>>  =>  (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4726 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH),
     /*  4729 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4735 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4740 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4745 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4749 */   GIR_RootConstrainSelectedInstOperands,
     /*  4750 */   // GIR_Coverage, 286,
     /*  4750 */   GIR_EraseRootFromParent_Done,
     /*  4751 */ // Label 176: @4751
     /*  4751 */ GIM_Try, /*On fail goto*//*Label 177*/ GIMT_Encode4(4809), // Rule ID 288 //
     /*  4756 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4759 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4766 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4769 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4773 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4777 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4784 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_32>><<P:Predicate_anonymous_14875>>  =>  (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4784 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SW),
     /*  4787 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4793 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4798 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4803 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4807 */   GIR_RootConstrainSelectedInstOperands,
     /*  4808 */   // GIR_Coverage, 288,
     /*  4808 */   GIR_EraseRootFromParent_Done,
     /*  4809 */ // Label 177: @4809
     /*  4809 */ GIM_Try, /*On fail goto*//*Label 178*/ GIMT_Encode4(4867), // Rule ID 290 //
     /*  4814 */   GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /*  4817 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  4824 */   GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  4827 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4831 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4835 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4842 */   // (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_64>><<P:Predicate_anonymous_14878>>  =>  (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4842 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SD),
     /*  4845 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4851 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4856 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4861 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4865 */   GIR_RootConstrainSelectedInstOperands,
     /*  4866 */   // GIR_Coverage, 290,
     /*  4866 */   GIR_EraseRootFromParent_Done,
     /*  4867 */ // Label 178: @4867
     /*  4867 */ GIM_Try, /*On fail goto*//*Label 179*/ GIMT_Encode4(4926), // Rule ID 264 //
     /*  4872 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4875 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  4879 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4886 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4890 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4894 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4901 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4901 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SB),
     /*  4904 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4910 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4915 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4920 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4924 */   GIR_RootConstrainSelectedInstOperands,
     /*  4925 */   // GIR_Coverage, 264,
     /*  4925 */   GIR_EraseRootFromParent_Done,
     /*  4926 */ // Label 179: @4926
     /*  4926 */ GIM_Try, /*On fail goto*//*Label 180*/ GIMT_Encode4(4985), // Rule ID 285 //
     /*  4931 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4934 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  4938 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4945 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  4949 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  4953 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  4960 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  4960 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SH),
     /*  4963 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  4969 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  4974 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  4979 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4983 */   GIR_RootConstrainSelectedInstOperands,
     /*  4984 */   // GIR_Coverage, 285,
     /*  4984 */   GIR_EraseRootFromParent_Done,
     /*  4985 */ // Label 180: @4985
     /*  4985 */ GIM_Try, /*On fail goto*//*Label 181*/ GIMT_Encode4(5044), // Rule ID 287 //
     /*  4990 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4993 */   GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  4997 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5004 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5008 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5012 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5019 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5019 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SW),
     /*  5022 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5028 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5033 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5038 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5042 */   GIR_RootConstrainSelectedInstOperands,
     /*  5043 */   // GIR_Coverage, 287,
     /*  5043 */   GIR_EraseRootFromParent_Done,
     /*  5044 */ // Label 181: @5044
     /*  5044 */ GIM_Try, /*On fail goto*//*Label 182*/ GIMT_Encode4(5096), // Rule ID 289 //
     /*  5049 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5052 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5056 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5060 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5064 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5071 */   // (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5071 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SD),
     /*  5074 */   GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/0, GIMT_Encode2(RV64::X0), // value
     /*  5080 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5085 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5090 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5094 */   GIR_RootConstrainSelectedInstOperands,
     /*  5095 */   // GIR_Coverage, 289,
     /*  5095 */   GIR_EraseRootFromParent_Done,
     /*  5096 */ // Label 182: @5096
     /*  5096 */ GIM_Try, /*On fail goto*//*Label 183*/ GIMT_Encode4(5147), // Rule ID 294 //
     /*  5101 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /*  5104 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5107 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  5111 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /*  5115 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/0,
     /*  5119 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14470),
     /*  5126 */   // (st FPR64:{ *:[f64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSD FPR64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
     /*  5126 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSD),
     /*  5129 */   GIR_RootToRootCopy, /*OpIdx*/0, // value
     /*  5131 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /*  5136 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // offset
     /*  5141 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5145 */   GIR_RootConstrainSelectedInstOperands,
     /*  5146 */   // GIR_Coverage, 294,
     /*  5146 */   GIR_EraseRootFromParent_Done,
     /*  5147 */ // Label 183: @5147
     /*  5147 */ GIM_Reject,
     /*  5148 */ // Label 173: @5148
     /*  5148 */ GIM_Reject,
     /*  5149 */ // Label 15: @5149
     /*  5149 */ GIM_Try, /*On fail goto*//*Label 184*/ GIMT_Encode4(5934),
     /*  5154 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  5157 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  5160 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /*  5163 */   GIM_Try, /*On fail goto*//*Label 185*/ GIMT_Encode4(5251), // Rule ID 390 //
     /*  5168 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5171 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5178 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  5181 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5185 */     // MIs[0] address
     /*  5185 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5189 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5193 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5197 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5201 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_monotonic>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 2:{ *:[i64] })
     /*  5201 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5204 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5207 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5211 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5216 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5220 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5223 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5225 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5228 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5230 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5235 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5237 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5240 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5242 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  5245 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5249 */     GIR_RootConstrainSelectedInstOperands,
     /*  5250 */     // GIR_Coverage, 390,
     /*  5250 */     GIR_EraseRootFromParent_Done,
     /*  5251 */   // Label 185: @5251
     /*  5251 */   GIM_Try, /*On fail goto*//*Label 186*/ GIMT_Encode4(5317), // Rule ID 391 //
     /*  5256 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5259 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5266 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  5269 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5273 */     // MIs[0] address
     /*  5273 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5277 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5281 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5285 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5289 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_monotonic>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 2:{ *:[i64] })
     /*  5289 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5292 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5295 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5297 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5302 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5304 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5306 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5308 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  5311 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5315 */     GIR_RootConstrainSelectedInstOperands,
     /*  5316 */     // GIR_Coverage, 391,
     /*  5316 */     GIR_EraseRootFromParent_Done,
     /*  5317 */   // Label 186: @5317
     /*  5317 */   GIM_Try, /*On fail goto*//*Label 187*/ GIMT_Encode4(5405), // Rule ID 392 //
     /*  5322 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5325 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5332 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  5335 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5339 */     // MIs[0] address
     /*  5339 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5343 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5347 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5351 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5355 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acquire>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 4:{ *:[i64] })
     /*  5355 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5358 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5361 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5365 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5370 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5374 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5377 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5379 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5382 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5384 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5389 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5391 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5394 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5396 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  5399 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5403 */     GIR_RootConstrainSelectedInstOperands,
     /*  5404 */     // GIR_Coverage, 392,
     /*  5404 */     GIR_EraseRootFromParent_Done,
     /*  5405 */   // Label 187: @5405
     /*  5405 */   GIM_Try, /*On fail goto*//*Label 188*/ GIMT_Encode4(5471), // Rule ID 393 //
     /*  5410 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5413 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5420 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  5423 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5427 */     // MIs[0] address
     /*  5427 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5431 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5435 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5439 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5443 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acquire>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 4:{ *:[i64] })
     /*  5443 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5446 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5449 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5451 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5456 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5458 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5460 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5462 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  5465 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5469 */     GIR_RootConstrainSelectedInstOperands,
     /*  5470 */     // GIR_Coverage, 393,
     /*  5470 */     GIR_EraseRootFromParent_Done,
     /*  5471 */   // Label 188: @5471
     /*  5471 */   GIM_Try, /*On fail goto*//*Label 189*/ GIMT_Encode4(5559), // Rule ID 394 //
     /*  5476 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5479 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5486 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  5489 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5493 */     // MIs[0] address
     /*  5493 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5497 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5501 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5505 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5509 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_release>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 5:{ *:[i64] })
     /*  5509 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5512 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5515 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5519 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5524 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5528 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5531 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5533 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5536 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5538 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5543 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5545 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5548 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5550 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /*  5553 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5557 */     GIR_RootConstrainSelectedInstOperands,
     /*  5558 */     // GIR_Coverage, 394,
     /*  5558 */     GIR_EraseRootFromParent_Done,
     /*  5559 */   // Label 189: @5559
     /*  5559 */   GIM_Try, /*On fail goto*//*Label 190*/ GIMT_Encode4(5625), // Rule ID 395 //
     /*  5564 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5567 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5574 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  5577 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5581 */     // MIs[0] address
     /*  5581 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5585 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5589 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5593 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5597 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_release>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 5:{ *:[i64] })
     /*  5597 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5600 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5603 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5605 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5610 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5612 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5614 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5616 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /*  5619 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5623 */     GIR_RootConstrainSelectedInstOperands,
     /*  5624 */     // GIR_Coverage, 395,
     /*  5624 */     GIR_EraseRootFromParent_Done,
     /*  5625 */   // Label 190: @5625
     /*  5625 */   GIM_Try, /*On fail goto*//*Label 191*/ GIMT_Encode4(5713), // Rule ID 396 //
     /*  5630 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5633 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5640 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  5643 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5647 */     // MIs[0] address
     /*  5647 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5651 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5655 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5659 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5663 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acq_rel>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 6:{ *:[i64] })
     /*  5663 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5666 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5669 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5673 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5678 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5682 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5685 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5687 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5690 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5692 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5697 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5699 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5702 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5704 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /*  5707 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5711 */     GIR_RootConstrainSelectedInstOperands,
     /*  5712 */     // GIR_Coverage, 396,
     /*  5712 */     GIR_EraseRootFromParent_Done,
     /*  5713 */   // Label 191: @5713
     /*  5713 */   GIM_Try, /*On fail goto*//*Label 192*/ GIMT_Encode4(5779), // Rule ID 397 //
     /*  5718 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5721 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5728 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  5731 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5735 */     // MIs[0] address
     /*  5735 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5739 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5743 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5747 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5751 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acq_rel>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 6:{ *:[i64] })
     /*  5751 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5754 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5757 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5759 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5764 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5766 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5768 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5770 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /*  5773 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5777 */     GIR_RootConstrainSelectedInstOperands,
     /*  5778 */     // GIR_Coverage, 397,
     /*  5778 */     GIR_EraseRootFromParent_Done,
     /*  5779 */   // Label 192: @5779
     /*  5779 */   GIM_Try, /*On fail goto*//*Label 193*/ GIMT_Encode4(5867), // Rule ID 398 //
     /*  5784 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5787 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5794 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  5797 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5801 */     // MIs[0] address
     /*  5801 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5805 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5809 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5813 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5817 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_seq_cst>>  =>  (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 7:{ *:[i64] })
     /*  5817 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5820 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  5823 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /*  5827 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5832 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // old
     /*  5836 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  5839 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5841 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg32),
     /*  5844 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5846 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5851 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5853 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  5856 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5858 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /*  5861 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5865 */     GIR_RootConstrainSelectedInstOperands,
     /*  5866 */     // GIR_Coverage, 398,
     /*  5866 */     GIR_EraseRootFromParent_Done,
     /*  5867 */   // Label 193: @5867
     /*  5867 */   GIM_Try, /*On fail goto*//*Label 194*/ GIMT_Encode4(5933), // Rule ID 399 //
     /*  5872 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5875 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  5882 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  5885 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5889 */     // MIs[0] address
     /*  5889 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5893 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5897 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5901 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5905 */     // (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_seq_cst>>  =>  (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 7:{ *:[i64] })
     /*  5905 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5908 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoCmpXchg64),
     /*  5911 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5913 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  5918 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5920 */     GIR_RootToRootCopy, /*OpIdx*/2, // old
     /*  5922 */     GIR_RootToRootCopy, /*OpIdx*/3, // new
     /*  5924 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /*  5927 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5931 */     GIR_RootConstrainSelectedInstOperands,
     /*  5932 */     // GIR_Coverage, 399,
     /*  5932 */     GIR_EraseRootFromParent_Done,
     /*  5933 */   // Label 194: @5933
     /*  5933 */   GIM_Reject,
     /*  5934 */ // Label 184: @5934
     /*  5934 */ GIM_Reject,
     /*  5935 */ // Label 16: @5935
     /*  5935 */ GIM_Try, /*On fail goto*//*Label 195*/ GIMT_Encode4(6477),
     /*  5940 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  5943 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  5946 */   GIM_Try, /*On fail goto*//*Label 196*/ GIMT_Encode4(5999), // Rule ID 300 //
     /*  5951 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  5954 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5961 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  5964 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5968 */     // MIs[0] address
     /*  5968 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5972 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5976 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  5980 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_monotonic>>  =>  (AMOSWAP_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  5980 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W),
     /*  5983 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  5985 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  5991 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  5993 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5997 */     GIR_RootConstrainSelectedInstOperands,
     /*  5998 */     // GIR_Coverage, 300,
     /*  5998 */     GIR_EraseRootFromParent_Done,
     /*  5999 */   // Label 196: @5999
     /*  5999 */   GIM_Try, /*On fail goto*//*Label 197*/ GIMT_Encode4(6052), // Rule ID 301 //
     /*  6004 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6007 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6014 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6017 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6021 */     // MIs[0] address
     /*  6021 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6025 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6029 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6033 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_monotonic>>  =>  (AMOSWAP_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6033 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D),
     /*  6036 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6038 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6044 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6046 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6050 */     GIR_RootConstrainSelectedInstOperands,
     /*  6051 */     // GIR_Coverage, 301,
     /*  6051 */     GIR_EraseRootFromParent_Done,
     /*  6052 */   // Label 197: @6052
     /*  6052 */   GIM_Try, /*On fail goto*//*Label 198*/ GIMT_Encode4(6105), // Rule ID 302 //
     /*  6057 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6060 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6067 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6070 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6074 */     // MIs[0] address
     /*  6074 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6078 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6082 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6086 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acquire>>  =>  (AMOSWAP_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6086 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_AQ),
     /*  6089 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6091 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6097 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6099 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6103 */     GIR_RootConstrainSelectedInstOperands,
     /*  6104 */     // GIR_Coverage, 302,
     /*  6104 */     GIR_EraseRootFromParent_Done,
     /*  6105 */   // Label 198: @6105
     /*  6105 */   GIM_Try, /*On fail goto*//*Label 199*/ GIMT_Encode4(6158), // Rule ID 303 //
     /*  6110 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6113 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6120 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6123 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6127 */     // MIs[0] address
     /*  6127 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6131 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6135 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6139 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acquire>>  =>  (AMOSWAP_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6139 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_AQ),
     /*  6142 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6144 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6150 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6152 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6156 */     GIR_RootConstrainSelectedInstOperands,
     /*  6157 */     // GIR_Coverage, 303,
     /*  6157 */     GIR_EraseRootFromParent_Done,
     /*  6158 */   // Label 199: @6158
     /*  6158 */   GIM_Try, /*On fail goto*//*Label 200*/ GIMT_Encode4(6211), // Rule ID 304 //
     /*  6163 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6166 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6173 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6176 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6180 */     // MIs[0] address
     /*  6180 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6184 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6188 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6192 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_release>>  =>  (AMOSWAP_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6192 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_RL),
     /*  6195 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6197 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6203 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6205 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6209 */     GIR_RootConstrainSelectedInstOperands,
     /*  6210 */     // GIR_Coverage, 304,
     /*  6210 */     GIR_EraseRootFromParent_Done,
     /*  6211 */   // Label 200: @6211
     /*  6211 */   GIM_Try, /*On fail goto*//*Label 201*/ GIMT_Encode4(6264), // Rule ID 305 //
     /*  6216 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6219 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6226 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6229 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6233 */     // MIs[0] address
     /*  6233 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6237 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6241 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6245 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_release>>  =>  (AMOSWAP_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6245 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_RL),
     /*  6248 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6250 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6256 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6258 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6262 */     GIR_RootConstrainSelectedInstOperands,
     /*  6263 */     // GIR_Coverage, 305,
     /*  6263 */     GIR_EraseRootFromParent_Done,
     /*  6264 */   // Label 201: @6264
     /*  6264 */   GIM_Try, /*On fail goto*//*Label 202*/ GIMT_Encode4(6317), // Rule ID 306 //
     /*  6269 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6272 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6279 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  6282 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6286 */     // MIs[0] address
     /*  6286 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6290 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6294 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6298 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acq_rel>>  =>  (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6298 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_AQRL),
     /*  6301 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6303 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6309 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6311 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6315 */     GIR_RootConstrainSelectedInstOperands,
     /*  6316 */     // GIR_Coverage, 306,
     /*  6316 */     GIR_EraseRootFromParent_Done,
     /*  6317 */   // Label 202: @6317
     /*  6317 */   GIM_Try, /*On fail goto*//*Label 203*/ GIMT_Encode4(6370), // Rule ID 307 //
     /*  6322 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6325 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6332 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  6335 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6339 */     // MIs[0] address
     /*  6339 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6343 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6347 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6351 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acq_rel>>  =>  (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6351 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_AQRL),
     /*  6354 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6356 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6362 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6364 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6368 */     GIR_RootConstrainSelectedInstOperands,
     /*  6369 */     // GIR_Coverage, 307,
     /*  6369 */     GIR_EraseRootFromParent_Done,
     /*  6370 */   // Label 203: @6370
     /*  6370 */   GIM_Try, /*On fail goto*//*Label 204*/ GIMT_Encode4(6423), // Rule ID 308 //
     /*  6375 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6378 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6385 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6388 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6392 */     // MIs[0] address
     /*  6392 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6396 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6400 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6404 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_seq_cst>>  =>  (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6404 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_W_AQRL),
     /*  6407 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6409 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6415 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6417 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6421 */     GIR_RootConstrainSelectedInstOperands,
     /*  6422 */     // GIR_Coverage, 308,
     /*  6422 */     GIR_EraseRootFromParent_Done,
     /*  6423 */   // Label 204: @6423
     /*  6423 */   GIM_Try, /*On fail goto*//*Label 205*/ GIMT_Encode4(6476), // Rule ID 309 //
     /*  6428 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6431 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6438 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6441 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6445 */     // MIs[0] address
     /*  6445 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6449 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6453 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6457 */     // (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_seq_cst>>  =>  (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6457 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOSWAP_D_AQRL),
     /*  6460 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6462 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6468 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6470 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6474 */     GIR_RootConstrainSelectedInstOperands,
     /*  6475 */     // GIR_Coverage, 309,
     /*  6475 */     GIR_EraseRootFromParent_Done,
     /*  6476 */   // Label 205: @6476
     /*  6476 */   GIM_Reject,
     /*  6477 */ // Label 195: @6477
     /*  6477 */ GIM_Reject,
     /*  6478 */ // Label 17: @6478
     /*  6478 */ GIM_Try, /*On fail goto*//*Label 206*/ GIMT_Encode4(7020),
     /*  6483 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  6486 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  6489 */   GIM_Try, /*On fail goto*//*Label 207*/ GIMT_Encode4(6542), // Rule ID 310 //
     /*  6494 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6497 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6504 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6507 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6511 */     // MIs[0] address
     /*  6511 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6515 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6519 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6523 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_monotonic>>  =>  (AMOADD_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6523 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W),
     /*  6526 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6528 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6534 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6536 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6540 */     GIR_RootConstrainSelectedInstOperands,
     /*  6541 */     // GIR_Coverage, 310,
     /*  6541 */     GIR_EraseRootFromParent_Done,
     /*  6542 */   // Label 207: @6542
     /*  6542 */   GIM_Try, /*On fail goto*//*Label 208*/ GIMT_Encode4(6595), // Rule ID 311 //
     /*  6547 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6550 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6557 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  6560 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6564 */     // MIs[0] address
     /*  6564 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6568 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6572 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6576 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_monotonic>>  =>  (AMOADD_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6576 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D),
     /*  6579 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6581 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6587 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6589 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6593 */     GIR_RootConstrainSelectedInstOperands,
     /*  6594 */     // GIR_Coverage, 311,
     /*  6594 */     GIR_EraseRootFromParent_Done,
     /*  6595 */   // Label 208: @6595
     /*  6595 */   GIM_Try, /*On fail goto*//*Label 209*/ GIMT_Encode4(6648), // Rule ID 312 //
     /*  6600 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6603 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6610 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6613 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6617 */     // MIs[0] address
     /*  6617 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6621 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6625 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6629 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acquire>>  =>  (AMOADD_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6629 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_AQ),
     /*  6632 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6634 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6640 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6642 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6646 */     GIR_RootConstrainSelectedInstOperands,
     /*  6647 */     // GIR_Coverage, 312,
     /*  6647 */     GIR_EraseRootFromParent_Done,
     /*  6648 */   // Label 209: @6648
     /*  6648 */   GIM_Try, /*On fail goto*//*Label 210*/ GIMT_Encode4(6701), // Rule ID 313 //
     /*  6653 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6656 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6663 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  6666 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6670 */     // MIs[0] address
     /*  6670 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6674 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6678 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6682 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acquire>>  =>  (AMOADD_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6682 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_AQ),
     /*  6685 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6687 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6693 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6695 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6699 */     GIR_RootConstrainSelectedInstOperands,
     /*  6700 */     // GIR_Coverage, 313,
     /*  6700 */     GIR_EraseRootFromParent_Done,
     /*  6701 */   // Label 210: @6701
     /*  6701 */   GIM_Try, /*On fail goto*//*Label 211*/ GIMT_Encode4(6754), // Rule ID 314 //
     /*  6706 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6709 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6716 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6719 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6723 */     // MIs[0] address
     /*  6723 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6727 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6731 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6735 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_release>>  =>  (AMOADD_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6735 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_RL),
     /*  6738 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6740 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6746 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6748 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6752 */     GIR_RootConstrainSelectedInstOperands,
     /*  6753 */     // GIR_Coverage, 314,
     /*  6753 */     GIR_EraseRootFromParent_Done,
     /*  6754 */   // Label 211: @6754
     /*  6754 */   GIM_Try, /*On fail goto*//*Label 212*/ GIMT_Encode4(6807), // Rule ID 315 //
     /*  6759 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6762 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6769 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  6772 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6776 */     // MIs[0] address
     /*  6776 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6780 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6784 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6788 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_release>>  =>  (AMOADD_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6788 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_RL),
     /*  6791 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6793 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6799 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6801 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6805 */     GIR_RootConstrainSelectedInstOperands,
     /*  6806 */     // GIR_Coverage, 315,
     /*  6806 */     GIR_EraseRootFromParent_Done,
     /*  6807 */   // Label 212: @6807
     /*  6807 */   GIM_Try, /*On fail goto*//*Label 213*/ GIMT_Encode4(6860), // Rule ID 316 //
     /*  6812 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6815 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6822 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  6825 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6829 */     // MIs[0] address
     /*  6829 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6833 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6837 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6841 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acq_rel>>  =>  (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6841 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_AQRL),
     /*  6844 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6846 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6852 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6854 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6858 */     GIR_RootConstrainSelectedInstOperands,
     /*  6859 */     // GIR_Coverage, 316,
     /*  6859 */     GIR_EraseRootFromParent_Done,
     /*  6860 */   // Label 213: @6860
     /*  6860 */   GIM_Try, /*On fail goto*//*Label 214*/ GIMT_Encode4(6913), // Rule ID 317 //
     /*  6865 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6868 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6875 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  6878 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6882 */     // MIs[0] address
     /*  6882 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6886 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6890 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6894 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acq_rel>>  =>  (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6894 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_AQRL),
     /*  6897 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6899 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6905 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6907 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6911 */     GIR_RootConstrainSelectedInstOperands,
     /*  6912 */     // GIR_Coverage, 317,
     /*  6912 */     GIR_EraseRootFromParent_Done,
     /*  6913 */   // Label 214: @6913
     /*  6913 */   GIM_Try, /*On fail goto*//*Label 215*/ GIMT_Encode4(6966), // Rule ID 318 //
     /*  6918 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6921 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6928 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6931 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6935 */     // MIs[0] address
     /*  6935 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6939 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6943 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6947 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_seq_cst>>  =>  (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  6947 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_W_AQRL),
     /*  6950 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  6952 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  6958 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  6960 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6964 */     GIR_RootConstrainSelectedInstOperands,
     /*  6965 */     // GIR_Coverage, 318,
     /*  6965 */     GIR_EraseRootFromParent_Done,
     /*  6966 */   // Label 215: @6966
     /*  6966 */   GIM_Try, /*On fail goto*//*Label 216*/ GIMT_Encode4(7019), // Rule ID 319 //
     /*  6971 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  6974 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  6981 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  6984 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6988 */     // MIs[0] address
     /*  6988 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6992 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  6996 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7000 */     // (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_seq_cst>>  =>  (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7000 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOADD_D_AQRL),
     /*  7003 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7005 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7011 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7013 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7017 */     GIR_RootConstrainSelectedInstOperands,
     /*  7018 */     // GIR_Coverage, 319,
     /*  7018 */     GIR_EraseRootFromParent_Done,
     /*  7019 */   // Label 216: @7019
     /*  7019 */   GIM_Reject,
     /*  7020 */ // Label 206: @7020
     /*  7020 */ GIM_Reject,
     /*  7021 */ // Label 18: @7021
     /*  7021 */ GIM_Try, /*On fail goto*//*Label 217*/ GIMT_Encode4(7563),
     /*  7026 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  7029 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  7032 */   GIM_Try, /*On fail goto*//*Label 218*/ GIMT_Encode4(7085), // Rule ID 320 //
     /*  7037 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7040 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7047 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7050 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7054 */     // MIs[0] address
     /*  7054 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7058 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7062 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7066 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_monotonic>>  =>  (AMOAND_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7066 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W),
     /*  7069 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7071 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7077 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7079 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7083 */     GIR_RootConstrainSelectedInstOperands,
     /*  7084 */     // GIR_Coverage, 320,
     /*  7084 */     GIR_EraseRootFromParent_Done,
     /*  7085 */   // Label 218: @7085
     /*  7085 */   GIM_Try, /*On fail goto*//*Label 219*/ GIMT_Encode4(7138), // Rule ID 321 //
     /*  7090 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7093 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7100 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7103 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7107 */     // MIs[0] address
     /*  7107 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7111 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7115 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7119 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_monotonic>>  =>  (AMOAND_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7119 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D),
     /*  7122 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7124 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7130 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7132 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7136 */     GIR_RootConstrainSelectedInstOperands,
     /*  7137 */     // GIR_Coverage, 321,
     /*  7137 */     GIR_EraseRootFromParent_Done,
     /*  7138 */   // Label 219: @7138
     /*  7138 */   GIM_Try, /*On fail goto*//*Label 220*/ GIMT_Encode4(7191), // Rule ID 322 //
     /*  7143 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7146 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7153 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7156 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7160 */     // MIs[0] address
     /*  7160 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7164 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7168 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7172 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acquire>>  =>  (AMOAND_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7172 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_AQ),
     /*  7175 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7177 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7183 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7185 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7189 */     GIR_RootConstrainSelectedInstOperands,
     /*  7190 */     // GIR_Coverage, 322,
     /*  7190 */     GIR_EraseRootFromParent_Done,
     /*  7191 */   // Label 220: @7191
     /*  7191 */   GIM_Try, /*On fail goto*//*Label 221*/ GIMT_Encode4(7244), // Rule ID 323 //
     /*  7196 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7199 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7206 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7209 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7213 */     // MIs[0] address
     /*  7213 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7217 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7221 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7225 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acquire>>  =>  (AMOAND_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7225 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_AQ),
     /*  7228 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7230 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7236 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7238 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7242 */     GIR_RootConstrainSelectedInstOperands,
     /*  7243 */     // GIR_Coverage, 323,
     /*  7243 */     GIR_EraseRootFromParent_Done,
     /*  7244 */   // Label 221: @7244
     /*  7244 */   GIM_Try, /*On fail goto*//*Label 222*/ GIMT_Encode4(7297), // Rule ID 324 //
     /*  7249 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7252 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7259 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7262 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7266 */     // MIs[0] address
     /*  7266 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7270 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7274 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7278 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_release>>  =>  (AMOAND_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7278 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_RL),
     /*  7281 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7283 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7289 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7291 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7295 */     GIR_RootConstrainSelectedInstOperands,
     /*  7296 */     // GIR_Coverage, 324,
     /*  7296 */     GIR_EraseRootFromParent_Done,
     /*  7297 */   // Label 222: @7297
     /*  7297 */   GIM_Try, /*On fail goto*//*Label 223*/ GIMT_Encode4(7350), // Rule ID 325 //
     /*  7302 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7305 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7312 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7315 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7319 */     // MIs[0] address
     /*  7319 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7323 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7327 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7331 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_release>>  =>  (AMOAND_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7331 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_RL),
     /*  7334 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7336 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7342 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7344 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7348 */     GIR_RootConstrainSelectedInstOperands,
     /*  7349 */     // GIR_Coverage, 325,
     /*  7349 */     GIR_EraseRootFromParent_Done,
     /*  7350 */   // Label 223: @7350
     /*  7350 */   GIM_Try, /*On fail goto*//*Label 224*/ GIMT_Encode4(7403), // Rule ID 326 //
     /*  7355 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7358 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7365 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7368 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7372 */     // MIs[0] address
     /*  7372 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7376 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7380 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7384 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acq_rel>>  =>  (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7384 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_AQRL),
     /*  7387 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7389 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7395 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7397 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7401 */     GIR_RootConstrainSelectedInstOperands,
     /*  7402 */     // GIR_Coverage, 326,
     /*  7402 */     GIR_EraseRootFromParent_Done,
     /*  7403 */   // Label 224: @7403
     /*  7403 */   GIM_Try, /*On fail goto*//*Label 225*/ GIMT_Encode4(7456), // Rule ID 327 //
     /*  7408 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7411 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7418 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7421 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7425 */     // MIs[0] address
     /*  7425 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7429 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7433 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7437 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acq_rel>>  =>  (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7437 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_AQRL),
     /*  7440 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7442 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7448 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7450 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7454 */     GIR_RootConstrainSelectedInstOperands,
     /*  7455 */     // GIR_Coverage, 327,
     /*  7455 */     GIR_EraseRootFromParent_Done,
     /*  7456 */   // Label 225: @7456
     /*  7456 */   GIM_Try, /*On fail goto*//*Label 226*/ GIMT_Encode4(7509), // Rule ID 328 //
     /*  7461 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7464 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7471 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  7474 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7478 */     // MIs[0] address
     /*  7478 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7482 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7486 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7490 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_seq_cst>>  =>  (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7490 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_W_AQRL),
     /*  7493 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7495 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7501 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7503 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7507 */     GIR_RootConstrainSelectedInstOperands,
     /*  7508 */     // GIR_Coverage, 328,
     /*  7508 */     GIR_EraseRootFromParent_Done,
     /*  7509 */   // Label 226: @7509
     /*  7509 */   GIM_Try, /*On fail goto*//*Label 227*/ GIMT_Encode4(7562), // Rule ID 329 //
     /*  7514 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7517 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7524 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  7527 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7531 */     // MIs[0] address
     /*  7531 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7535 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7539 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7543 */     // (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_seq_cst>>  =>  (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7543 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOAND_D_AQRL),
     /*  7546 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7548 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7554 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7556 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7560 */     GIR_RootConstrainSelectedInstOperands,
     /*  7561 */     // GIR_Coverage, 329,
     /*  7561 */     GIR_EraseRootFromParent_Done,
     /*  7562 */   // Label 227: @7562
     /*  7562 */   GIM_Reject,
     /*  7563 */ // Label 217: @7563
     /*  7563 */ GIM_Reject,
     /*  7564 */ // Label 19: @7564
     /*  7564 */ GIM_Try, /*On fail goto*//*Label 228*/ GIMT_Encode4(8106),
     /*  7569 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  7572 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  7575 */   GIM_Try, /*On fail goto*//*Label 229*/ GIMT_Encode4(7628), // Rule ID 330 //
     /*  7580 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7583 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7590 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7593 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7597 */     // MIs[0] address
     /*  7597 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7601 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7605 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7609 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_monotonic>>  =>  (AMOOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7609 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W),
     /*  7612 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7614 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7620 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7622 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7626 */     GIR_RootConstrainSelectedInstOperands,
     /*  7627 */     // GIR_Coverage, 330,
     /*  7627 */     GIR_EraseRootFromParent_Done,
     /*  7628 */   // Label 229: @7628
     /*  7628 */   GIM_Try, /*On fail goto*//*Label 230*/ GIMT_Encode4(7681), // Rule ID 331 //
     /*  7633 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7636 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7643 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  7646 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7650 */     // MIs[0] address
     /*  7650 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7654 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7658 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7662 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_monotonic>>  =>  (AMOOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7662 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D),
     /*  7665 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7667 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7673 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7675 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7679 */     GIR_RootConstrainSelectedInstOperands,
     /*  7680 */     // GIR_Coverage, 331,
     /*  7680 */     GIR_EraseRootFromParent_Done,
     /*  7681 */   // Label 230: @7681
     /*  7681 */   GIM_Try, /*On fail goto*//*Label 231*/ GIMT_Encode4(7734), // Rule ID 332 //
     /*  7686 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7689 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7696 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7699 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7703 */     // MIs[0] address
     /*  7703 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7707 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7711 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7715 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acquire>>  =>  (AMOOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7715 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_AQ),
     /*  7718 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7720 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7726 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7728 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7732 */     GIR_RootConstrainSelectedInstOperands,
     /*  7733 */     // GIR_Coverage, 332,
     /*  7733 */     GIR_EraseRootFromParent_Done,
     /*  7734 */   // Label 231: @7734
     /*  7734 */   GIM_Try, /*On fail goto*//*Label 232*/ GIMT_Encode4(7787), // Rule ID 333 //
     /*  7739 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7742 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7749 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  7752 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7756 */     // MIs[0] address
     /*  7756 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7760 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7764 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7768 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acquire>>  =>  (AMOOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7768 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_AQ),
     /*  7771 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7773 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7779 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7781 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7785 */     GIR_RootConstrainSelectedInstOperands,
     /*  7786 */     // GIR_Coverage, 333,
     /*  7786 */     GIR_EraseRootFromParent_Done,
     /*  7787 */   // Label 232: @7787
     /*  7787 */   GIM_Try, /*On fail goto*//*Label 233*/ GIMT_Encode4(7840), // Rule ID 334 //
     /*  7792 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7795 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7802 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7805 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7809 */     // MIs[0] address
     /*  7809 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7813 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7817 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7821 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_release>>  =>  (AMOOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7821 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_RL),
     /*  7824 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7826 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7832 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7834 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7838 */     GIR_RootConstrainSelectedInstOperands,
     /*  7839 */     // GIR_Coverage, 334,
     /*  7839 */     GIR_EraseRootFromParent_Done,
     /*  7840 */   // Label 233: @7840
     /*  7840 */   GIM_Try, /*On fail goto*//*Label 234*/ GIMT_Encode4(7893), // Rule ID 335 //
     /*  7845 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7848 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7855 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  7858 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7862 */     // MIs[0] address
     /*  7862 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7866 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7870 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7874 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_release>>  =>  (AMOOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7874 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_RL),
     /*  7877 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7879 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7885 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7887 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7891 */     GIR_RootConstrainSelectedInstOperands,
     /*  7892 */     // GIR_Coverage, 335,
     /*  7892 */     GIR_EraseRootFromParent_Done,
     /*  7893 */   // Label 234: @7893
     /*  7893 */   GIM_Try, /*On fail goto*//*Label 235*/ GIMT_Encode4(7946), // Rule ID 336 //
     /*  7898 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7901 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7908 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7911 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7915 */     // MIs[0] address
     /*  7915 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7919 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7923 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7927 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acq_rel>>  =>  (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7927 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_AQRL),
     /*  7930 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7932 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7938 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7940 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7944 */     GIR_RootConstrainSelectedInstOperands,
     /*  7945 */     // GIR_Coverage, 336,
     /*  7945 */     GIR_EraseRootFromParent_Done,
     /*  7946 */   // Label 235: @7946
     /*  7946 */   GIM_Try, /*On fail goto*//*Label 236*/ GIMT_Encode4(7999), // Rule ID 337 //
     /*  7951 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  7954 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  7961 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  7964 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7968 */     // MIs[0] address
     /*  7968 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7972 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7976 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  7980 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acq_rel>>  =>  (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  7980 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_AQRL),
     /*  7983 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  7985 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  7991 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  7993 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7997 */     GIR_RootConstrainSelectedInstOperands,
     /*  7998 */     // GIR_Coverage, 337,
     /*  7998 */     GIR_EraseRootFromParent_Done,
     /*  7999 */   // Label 236: @7999
     /*  7999 */   GIM_Try, /*On fail goto*//*Label 237*/ GIMT_Encode4(8052), // Rule ID 338 //
     /*  8004 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8007 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8014 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8017 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8021 */     // MIs[0] address
     /*  8021 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8025 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8029 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8033 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_seq_cst>>  =>  (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8033 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_W_AQRL),
     /*  8036 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8038 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8044 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8046 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8050 */     GIR_RootConstrainSelectedInstOperands,
     /*  8051 */     // GIR_Coverage, 338,
     /*  8051 */     GIR_EraseRootFromParent_Done,
     /*  8052 */   // Label 237: @8052
     /*  8052 */   GIM_Try, /*On fail goto*//*Label 238*/ GIMT_Encode4(8105), // Rule ID 339 //
     /*  8057 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8060 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8067 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8070 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8074 */     // MIs[0] address
     /*  8074 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8078 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8082 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8086 */     // (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_seq_cst>>  =>  (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8086 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOOR_D_AQRL),
     /*  8089 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8091 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8097 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8099 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8103 */     GIR_RootConstrainSelectedInstOperands,
     /*  8104 */     // GIR_Coverage, 339,
     /*  8104 */     GIR_EraseRootFromParent_Done,
     /*  8105 */   // Label 238: @8105
     /*  8105 */   GIM_Reject,
     /*  8106 */ // Label 228: @8106
     /*  8106 */ GIM_Reject,
     /*  8107 */ // Label 20: @8107
     /*  8107 */ GIM_Try, /*On fail goto*//*Label 239*/ GIMT_Encode4(8649),
     /*  8112 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  8115 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  8118 */   GIM_Try, /*On fail goto*//*Label 240*/ GIMT_Encode4(8171), // Rule ID 340 //
     /*  8123 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8126 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8133 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8136 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8140 */     // MIs[0] address
     /*  8140 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8144 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8148 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8152 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_monotonic>>  =>  (AMOXOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8152 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W),
     /*  8155 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8157 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8163 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8165 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8169 */     GIR_RootConstrainSelectedInstOperands,
     /*  8170 */     // GIR_Coverage, 340,
     /*  8170 */     GIR_EraseRootFromParent_Done,
     /*  8171 */   // Label 240: @8171
     /*  8171 */   GIM_Try, /*On fail goto*//*Label 241*/ GIMT_Encode4(8224), // Rule ID 341 //
     /*  8176 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8179 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8186 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8189 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8193 */     // MIs[0] address
     /*  8193 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8197 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8201 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8205 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_monotonic>>  =>  (AMOXOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8205 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D),
     /*  8208 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8210 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8216 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8218 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8222 */     GIR_RootConstrainSelectedInstOperands,
     /*  8223 */     // GIR_Coverage, 341,
     /*  8223 */     GIR_EraseRootFromParent_Done,
     /*  8224 */   // Label 241: @8224
     /*  8224 */   GIM_Try, /*On fail goto*//*Label 242*/ GIMT_Encode4(8277), // Rule ID 342 //
     /*  8229 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8232 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8239 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  8242 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8246 */     // MIs[0] address
     /*  8246 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8250 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8254 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8258 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acquire>>  =>  (AMOXOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8258 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_AQ),
     /*  8261 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8263 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8269 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8271 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8275 */     GIR_RootConstrainSelectedInstOperands,
     /*  8276 */     // GIR_Coverage, 342,
     /*  8276 */     GIR_EraseRootFromParent_Done,
     /*  8277 */   // Label 242: @8277
     /*  8277 */   GIM_Try, /*On fail goto*//*Label 243*/ GIMT_Encode4(8330), // Rule ID 343 //
     /*  8282 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8285 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8292 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  8295 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8299 */     // MIs[0] address
     /*  8299 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8303 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8307 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8311 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acquire>>  =>  (AMOXOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8311 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_AQ),
     /*  8314 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8316 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8322 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8324 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8328 */     GIR_RootConstrainSelectedInstOperands,
     /*  8329 */     // GIR_Coverage, 343,
     /*  8329 */     GIR_EraseRootFromParent_Done,
     /*  8330 */   // Label 243: @8330
     /*  8330 */   GIM_Try, /*On fail goto*//*Label 244*/ GIMT_Encode4(8383), // Rule ID 344 //
     /*  8335 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8338 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8345 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8348 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8352 */     // MIs[0] address
     /*  8352 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8356 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8360 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8364 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_release>>  =>  (AMOXOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8364 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_RL),
     /*  8367 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8369 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8375 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8377 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8381 */     GIR_RootConstrainSelectedInstOperands,
     /*  8382 */     // GIR_Coverage, 344,
     /*  8382 */     GIR_EraseRootFromParent_Done,
     /*  8383 */   // Label 244: @8383
     /*  8383 */   GIM_Try, /*On fail goto*//*Label 245*/ GIMT_Encode4(8436), // Rule ID 345 //
     /*  8388 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8391 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8398 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8401 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8405 */     // MIs[0] address
     /*  8405 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8409 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8413 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8417 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_release>>  =>  (AMOXOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8417 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_RL),
     /*  8420 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8422 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8428 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8430 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8434 */     GIR_RootConstrainSelectedInstOperands,
     /*  8435 */     // GIR_Coverage, 345,
     /*  8435 */     GIR_EraseRootFromParent_Done,
     /*  8436 */   // Label 245: @8436
     /*  8436 */   GIM_Try, /*On fail goto*//*Label 246*/ GIMT_Encode4(8489), // Rule ID 346 //
     /*  8441 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8444 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8451 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8454 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8458 */     // MIs[0] address
     /*  8458 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8462 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8466 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8470 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acq_rel>>  =>  (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8470 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_AQRL),
     /*  8473 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8475 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8481 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8483 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8487 */     GIR_RootConstrainSelectedInstOperands,
     /*  8488 */     // GIR_Coverage, 346,
     /*  8488 */     GIR_EraseRootFromParent_Done,
     /*  8489 */   // Label 246: @8489
     /*  8489 */   GIM_Try, /*On fail goto*//*Label 247*/ GIMT_Encode4(8542), // Rule ID 347 //
     /*  8494 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8497 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8504 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8507 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8511 */     // MIs[0] address
     /*  8511 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8515 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8519 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8523 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acq_rel>>  =>  (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8523 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_AQRL),
     /*  8526 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8528 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8534 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8536 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8540 */     GIR_RootConstrainSelectedInstOperands,
     /*  8541 */     // GIR_Coverage, 347,
     /*  8541 */     GIR_EraseRootFromParent_Done,
     /*  8542 */   // Label 247: @8542
     /*  8542 */   GIM_Try, /*On fail goto*//*Label 248*/ GIMT_Encode4(8595), // Rule ID 348 //
     /*  8547 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8550 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8557 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8560 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8564 */     // MIs[0] address
     /*  8564 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8568 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8572 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8576 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_seq_cst>>  =>  (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8576 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_W_AQRL),
     /*  8579 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8581 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8587 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8589 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8593 */     GIR_RootConstrainSelectedInstOperands,
     /*  8594 */     // GIR_Coverage, 348,
     /*  8594 */     GIR_EraseRootFromParent_Done,
     /*  8595 */   // Label 248: @8595
     /*  8595 */   GIM_Try, /*On fail goto*//*Label 249*/ GIMT_Encode4(8648), // Rule ID 349 //
     /*  8600 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8603 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8610 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  8613 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8617 */     // MIs[0] address
     /*  8617 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8621 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8625 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8629 */     // (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_seq_cst>>  =>  (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8629 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOXOR_D_AQRL),
     /*  8632 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8634 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8640 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8642 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8646 */     GIR_RootConstrainSelectedInstOperands,
     /*  8647 */     // GIR_Coverage, 349,
     /*  8647 */     GIR_EraseRootFromParent_Done,
     /*  8648 */   // Label 249: @8648
     /*  8648 */   GIM_Reject,
     /*  8649 */ // Label 239: @8649
     /*  8649 */ GIM_Reject,
     /*  8650 */ // Label 21: @8650
     /*  8650 */ GIM_Try, /*On fail goto*//*Label 250*/ GIMT_Encode4(9192),
     /*  8655 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  8658 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  8661 */   GIM_Try, /*On fail goto*//*Label 251*/ GIMT_Encode4(8714), // Rule ID 360 //
     /*  8666 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8669 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8676 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8679 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8683 */     // MIs[0] address
     /*  8683 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8687 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8691 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8695 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_monotonic>>  =>  (AMOMAX_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8695 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W),
     /*  8698 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8700 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8706 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8708 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8712 */     GIR_RootConstrainSelectedInstOperands,
     /*  8713 */     // GIR_Coverage, 360,
     /*  8713 */     GIR_EraseRootFromParent_Done,
     /*  8714 */   // Label 251: @8714
     /*  8714 */   GIM_Try, /*On fail goto*//*Label 252*/ GIMT_Encode4(8767), // Rule ID 361 //
     /*  8719 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8722 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8729 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  8732 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8736 */     // MIs[0] address
     /*  8736 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8740 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8744 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8748 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_monotonic>>  =>  (AMOMAX_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8748 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D),
     /*  8751 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8753 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8759 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8761 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8765 */     GIR_RootConstrainSelectedInstOperands,
     /*  8766 */     // GIR_Coverage, 361,
     /*  8766 */     GIR_EraseRootFromParent_Done,
     /*  8767 */   // Label 252: @8767
     /*  8767 */   GIM_Try, /*On fail goto*//*Label 253*/ GIMT_Encode4(8820), // Rule ID 362 //
     /*  8772 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8775 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8782 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  8785 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8789 */     // MIs[0] address
     /*  8789 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8793 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8797 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8801 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acquire>>  =>  (AMOMAX_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8801 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_AQ),
     /*  8804 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8806 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8812 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8814 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8818 */     GIR_RootConstrainSelectedInstOperands,
     /*  8819 */     // GIR_Coverage, 362,
     /*  8819 */     GIR_EraseRootFromParent_Done,
     /*  8820 */   // Label 253: @8820
     /*  8820 */   GIM_Try, /*On fail goto*//*Label 254*/ GIMT_Encode4(8873), // Rule ID 363 //
     /*  8825 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8828 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8835 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  8838 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8842 */     // MIs[0] address
     /*  8842 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8846 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8850 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8854 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acquire>>  =>  (AMOMAX_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8854 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_AQ),
     /*  8857 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8859 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8865 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8867 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8871 */     GIR_RootConstrainSelectedInstOperands,
     /*  8872 */     // GIR_Coverage, 363,
     /*  8872 */     GIR_EraseRootFromParent_Done,
     /*  8873 */   // Label 254: @8873
     /*  8873 */   GIM_Try, /*On fail goto*//*Label 255*/ GIMT_Encode4(8926), // Rule ID 364 //
     /*  8878 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8881 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8888 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8891 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8895 */     // MIs[0] address
     /*  8895 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8899 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8903 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8907 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_release>>  =>  (AMOMAX_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8907 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_RL),
     /*  8910 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8912 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8918 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8920 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8924 */     GIR_RootConstrainSelectedInstOperands,
     /*  8925 */     // GIR_Coverage, 364,
     /*  8925 */     GIR_EraseRootFromParent_Done,
     /*  8926 */   // Label 255: @8926
     /*  8926 */   GIM_Try, /*On fail goto*//*Label 256*/ GIMT_Encode4(8979), // Rule ID 365 //
     /*  8931 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8934 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  8941 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  8944 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8948 */     // MIs[0] address
     /*  8948 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8952 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8956 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  8960 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_release>>  =>  (AMOMAX_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  8960 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_RL),
     /*  8963 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  8965 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  8971 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  8973 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8977 */     GIR_RootConstrainSelectedInstOperands,
     /*  8978 */     // GIR_Coverage, 365,
     /*  8978 */     GIR_EraseRootFromParent_Done,
     /*  8979 */   // Label 256: @8979
     /*  8979 */   GIM_Try, /*On fail goto*//*Label 257*/ GIMT_Encode4(9032), // Rule ID 366 //
     /*  8984 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  8987 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8994 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  8997 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9001 */     // MIs[0] address
     /*  9001 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9005 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9009 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9013 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acq_rel>>  =>  (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9013 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_AQRL),
     /*  9016 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9018 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9024 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9026 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9030 */     GIR_RootConstrainSelectedInstOperands,
     /*  9031 */     // GIR_Coverage, 366,
     /*  9031 */     GIR_EraseRootFromParent_Done,
     /*  9032 */   // Label 257: @9032
     /*  9032 */   GIM_Try, /*On fail goto*//*Label 258*/ GIMT_Encode4(9085), // Rule ID 367 //
     /*  9037 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9040 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9047 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9050 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9054 */     // MIs[0] address
     /*  9054 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9058 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9062 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9066 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acq_rel>>  =>  (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9066 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_AQRL),
     /*  9069 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9071 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9077 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9079 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9083 */     GIR_RootConstrainSelectedInstOperands,
     /*  9084 */     // GIR_Coverage, 367,
     /*  9084 */     GIR_EraseRootFromParent_Done,
     /*  9085 */   // Label 258: @9085
     /*  9085 */   GIM_Try, /*On fail goto*//*Label 259*/ GIMT_Encode4(9138), // Rule ID 368 //
     /*  9090 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9093 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9100 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9103 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9107 */     // MIs[0] address
     /*  9107 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9111 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9115 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9119 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_seq_cst>>  =>  (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9119 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_W_AQRL),
     /*  9122 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9124 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9130 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9132 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9136 */     GIR_RootConstrainSelectedInstOperands,
     /*  9137 */     // GIR_Coverage, 368,
     /*  9137 */     GIR_EraseRootFromParent_Done,
     /*  9138 */   // Label 259: @9138
     /*  9138 */   GIM_Try, /*On fail goto*//*Label 260*/ GIMT_Encode4(9191), // Rule ID 369 //
     /*  9143 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9146 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9153 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9156 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9160 */     // MIs[0] address
     /*  9160 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9164 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9168 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9172 */     // (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_seq_cst>>  =>  (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9172 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAX_D_AQRL),
     /*  9175 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9177 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9183 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9185 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9189 */     GIR_RootConstrainSelectedInstOperands,
     /*  9190 */     // GIR_Coverage, 369,
     /*  9190 */     GIR_EraseRootFromParent_Done,
     /*  9191 */   // Label 260: @9191
     /*  9191 */   GIM_Reject,
     /*  9192 */ // Label 250: @9192
     /*  9192 */ GIM_Reject,
     /*  9193 */ // Label 22: @9193
     /*  9193 */ GIM_Try, /*On fail goto*//*Label 261*/ GIMT_Encode4(9735),
     /*  9198 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  9201 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9204 */   GIM_Try, /*On fail goto*//*Label 262*/ GIMT_Encode4(9257), // Rule ID 350 //
     /*  9209 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9212 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9219 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  9222 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9226 */     // MIs[0] address
     /*  9226 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9230 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9234 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9238 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_monotonic>>  =>  (AMOMIN_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9238 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W),
     /*  9241 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9243 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9249 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9251 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9255 */     GIR_RootConstrainSelectedInstOperands,
     /*  9256 */     // GIR_Coverage, 350,
     /*  9256 */     GIR_EraseRootFromParent_Done,
     /*  9257 */   // Label 262: @9257
     /*  9257 */   GIM_Try, /*On fail goto*//*Label 263*/ GIMT_Encode4(9310), // Rule ID 351 //
     /*  9262 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9265 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9272 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  9275 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9279 */     // MIs[0] address
     /*  9279 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9283 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9287 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9291 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_monotonic>>  =>  (AMOMIN_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9291 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D),
     /*  9294 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9296 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9302 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9304 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9308 */     GIR_RootConstrainSelectedInstOperands,
     /*  9309 */     // GIR_Coverage, 351,
     /*  9309 */     GIR_EraseRootFromParent_Done,
     /*  9310 */   // Label 263: @9310
     /*  9310 */   GIM_Try, /*On fail goto*//*Label 264*/ GIMT_Encode4(9363), // Rule ID 352 //
     /*  9315 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9318 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9325 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9328 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9332 */     // MIs[0] address
     /*  9332 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9336 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9340 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9344 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acquire>>  =>  (AMOMIN_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9344 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_AQ),
     /*  9347 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9349 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9355 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9357 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9361 */     GIR_RootConstrainSelectedInstOperands,
     /*  9362 */     // GIR_Coverage, 352,
     /*  9362 */     GIR_EraseRootFromParent_Done,
     /*  9363 */   // Label 264: @9363
     /*  9363 */   GIM_Try, /*On fail goto*//*Label 265*/ GIMT_Encode4(9416), // Rule ID 353 //
     /*  9368 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9371 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9378 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9381 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9385 */     // MIs[0] address
     /*  9385 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9389 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9393 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9397 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acquire>>  =>  (AMOMIN_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9397 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_AQ),
     /*  9400 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9402 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9408 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9410 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9414 */     GIR_RootConstrainSelectedInstOperands,
     /*  9415 */     // GIR_Coverage, 353,
     /*  9415 */     GIR_EraseRootFromParent_Done,
     /*  9416 */   // Label 265: @9416
     /*  9416 */   GIM_Try, /*On fail goto*//*Label 266*/ GIMT_Encode4(9469), // Rule ID 354 //
     /*  9421 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9424 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9431 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9434 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9438 */     // MIs[0] address
     /*  9438 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9442 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9446 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9450 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_release>>  =>  (AMOMIN_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9450 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_RL),
     /*  9453 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9455 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9461 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9463 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9467 */     GIR_RootConstrainSelectedInstOperands,
     /*  9468 */     // GIR_Coverage, 354,
     /*  9468 */     GIR_EraseRootFromParent_Done,
     /*  9469 */   // Label 266: @9469
     /*  9469 */   GIM_Try, /*On fail goto*//*Label 267*/ GIMT_Encode4(9522), // Rule ID 355 //
     /*  9474 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9477 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9484 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9487 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9491 */     // MIs[0] address
     /*  9491 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9495 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9499 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9503 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_release>>  =>  (AMOMIN_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9503 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_RL),
     /*  9506 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9508 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9514 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9516 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9520 */     GIR_RootConstrainSelectedInstOperands,
     /*  9521 */     // GIR_Coverage, 355,
     /*  9521 */     GIR_EraseRootFromParent_Done,
     /*  9522 */   // Label 267: @9522
     /*  9522 */   GIM_Try, /*On fail goto*//*Label 268*/ GIMT_Encode4(9575), // Rule ID 356 //
     /*  9527 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9530 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9537 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9540 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9544 */     // MIs[0] address
     /*  9544 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9548 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9552 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9556 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acq_rel>>  =>  (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9556 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_AQRL),
     /*  9559 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9561 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9567 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9569 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9573 */     GIR_RootConstrainSelectedInstOperands,
     /*  9574 */     // GIR_Coverage, 356,
     /*  9574 */     GIR_EraseRootFromParent_Done,
     /*  9575 */   // Label 268: @9575
     /*  9575 */   GIM_Try, /*On fail goto*//*Label 269*/ GIMT_Encode4(9628), // Rule ID 357 //
     /*  9580 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9583 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9590 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /*  9593 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9597 */     // MIs[0] address
     /*  9597 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9601 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9605 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9609 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acq_rel>>  =>  (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9609 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_AQRL),
     /*  9612 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9614 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9620 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9622 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9626 */     GIR_RootConstrainSelectedInstOperands,
     /*  9627 */     // GIR_Coverage, 357,
     /*  9627 */     GIR_EraseRootFromParent_Done,
     /*  9628 */   // Label 269: @9628
     /*  9628 */   GIM_Try, /*On fail goto*//*Label 270*/ GIMT_Encode4(9681), // Rule ID 358 //
     /*  9633 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9636 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9643 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9646 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9650 */     // MIs[0] address
     /*  9650 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9654 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9658 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9662 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_seq_cst>>  =>  (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9662 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_W_AQRL),
     /*  9665 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9667 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9673 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9675 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9679 */     GIR_RootConstrainSelectedInstOperands,
     /*  9680 */     // GIR_Coverage, 358,
     /*  9680 */     GIR_EraseRootFromParent_Done,
     /*  9681 */   // Label 270: @9681
     /*  9681 */   GIM_Try, /*On fail goto*//*Label 271*/ GIMT_Encode4(9734), // Rule ID 359 //
     /*  9686 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9689 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9696 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /*  9699 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9703 */     // MIs[0] address
     /*  9703 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9707 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9711 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9715 */     // (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_seq_cst>>  =>  (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9715 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMIN_D_AQRL),
     /*  9718 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9720 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9726 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9728 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9732 */     GIR_RootConstrainSelectedInstOperands,
     /*  9733 */     // GIR_Coverage, 359,
     /*  9733 */     GIR_EraseRootFromParent_Done,
     /*  9734 */   // Label 271: @9734
     /*  9734 */   GIM_Reject,
     /*  9735 */ // Label 261: @9735
     /*  9735 */ GIM_Reject,
     /*  9736 */ // Label 23: @9736
     /*  9736 */ GIM_Try, /*On fail goto*//*Label 272*/ GIMT_Encode4(10278),
     /*  9741 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  9744 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9747 */   GIM_Try, /*On fail goto*//*Label 273*/ GIMT_Encode4(9800), // Rule ID 380 //
     /*  9752 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9755 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9762 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  9765 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9769 */     // MIs[0] address
     /*  9769 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9773 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9777 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9781 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_monotonic>>  =>  (AMOMAXU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9781 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W),
     /*  9784 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9786 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9792 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9794 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9798 */     GIR_RootConstrainSelectedInstOperands,
     /*  9799 */     // GIR_Coverage, 380,
     /*  9799 */     GIR_EraseRootFromParent_Done,
     /*  9800 */   // Label 273: @9800
     /*  9800 */   GIM_Try, /*On fail goto*//*Label 274*/ GIMT_Encode4(9853), // Rule ID 381 //
     /*  9805 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9808 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9815 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /*  9818 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9822 */     // MIs[0] address
     /*  9822 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9826 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9830 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9834 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_monotonic>>  =>  (AMOMAXU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9834 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D),
     /*  9837 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9839 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9845 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9847 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9851 */     GIR_RootConstrainSelectedInstOperands,
     /*  9852 */     // GIR_Coverage, 381,
     /*  9852 */     GIR_EraseRootFromParent_Done,
     /*  9853 */   // Label 274: @9853
     /*  9853 */   GIM_Try, /*On fail goto*//*Label 275*/ GIMT_Encode4(9906), // Rule ID 382 //
     /*  9858 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9861 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9868 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9871 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9875 */     // MIs[0] address
     /*  9875 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9879 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9883 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9887 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acquire>>  =>  (AMOMAXU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9887 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_AQ),
     /*  9890 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9892 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9898 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9900 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9904 */     GIR_RootConstrainSelectedInstOperands,
     /*  9905 */     // GIR_Coverage, 382,
     /*  9905 */     GIR_EraseRootFromParent_Done,
     /*  9906 */   // Label 275: @9906
     /*  9906 */   GIM_Try, /*On fail goto*//*Label 276*/ GIMT_Encode4(9959), // Rule ID 383 //
     /*  9911 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9914 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /*  9921 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /*  9924 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9928 */     // MIs[0] address
     /*  9928 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9932 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9936 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9940 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acquire>>  =>  (AMOMAXU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9940 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_AQ),
     /*  9943 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9945 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /*  9951 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /*  9953 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9957 */     GIR_RootConstrainSelectedInstOperands,
     /*  9958 */     // GIR_Coverage, 383,
     /*  9958 */     GIR_EraseRootFromParent_Done,
     /*  9959 */   // Label 276: @9959
     /*  9959 */   GIM_Try, /*On fail goto*//*Label 277*/ GIMT_Encode4(10012), // Rule ID 384 //
     /*  9964 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /*  9967 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9974 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /*  9977 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9981 */     // MIs[0] address
     /*  9981 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9985 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9989 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /*  9993 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_release>>  =>  (AMOMAXU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /*  9993 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_RL),
     /*  9996 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /*  9998 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10004 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10006 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10010 */     GIR_RootConstrainSelectedInstOperands,
     /* 10011 */     // GIR_Coverage, 384,
     /* 10011 */     GIR_EraseRootFromParent_Done,
     /* 10012 */   // Label 277: @10012
     /* 10012 */   GIM_Try, /*On fail goto*//*Label 278*/ GIMT_Encode4(10065), // Rule ID 385 //
     /* 10017 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10020 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10027 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10030 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10034 */     // MIs[0] address
     /* 10034 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10038 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10042 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10046 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_release>>  =>  (AMOMAXU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10046 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_RL),
     /* 10049 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10051 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10057 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10059 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10063 */     GIR_RootConstrainSelectedInstOperands,
     /* 10064 */     // GIR_Coverage, 385,
     /* 10064 */     GIR_EraseRootFromParent_Done,
     /* 10065 */   // Label 278: @10065
     /* 10065 */   GIM_Try, /*On fail goto*//*Label 279*/ GIMT_Encode4(10118), // Rule ID 386 //
     /* 10070 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10073 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10080 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10083 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10087 */     // MIs[0] address
     /* 10087 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10091 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10095 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10099 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acq_rel>>  =>  (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10099 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_AQRL),
     /* 10102 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10104 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10110 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10112 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10116 */     GIR_RootConstrainSelectedInstOperands,
     /* 10117 */     // GIR_Coverage, 386,
     /* 10117 */     GIR_EraseRootFromParent_Done,
     /* 10118 */   // Label 279: @10118
     /* 10118 */   GIM_Try, /*On fail goto*//*Label 280*/ GIMT_Encode4(10171), // Rule ID 387 //
     /* 10123 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10126 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10133 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10136 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10140 */     // MIs[0] address
     /* 10140 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10144 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10148 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10152 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acq_rel>>  =>  (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10152 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_AQRL),
     /* 10155 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10157 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10163 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10165 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10169 */     GIR_RootConstrainSelectedInstOperands,
     /* 10170 */     // GIR_Coverage, 387,
     /* 10170 */     GIR_EraseRootFromParent_Done,
     /* 10171 */   // Label 280: @10171
     /* 10171 */   GIM_Try, /*On fail goto*//*Label 281*/ GIMT_Encode4(10224), // Rule ID 388 //
     /* 10176 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10179 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10186 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10189 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10193 */     // MIs[0] address
     /* 10193 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10197 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10201 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10205 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_seq_cst>>  =>  (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10205 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_W_AQRL),
     /* 10208 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10210 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10216 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10218 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10222 */     GIR_RootConstrainSelectedInstOperands,
     /* 10223 */     // GIR_Coverage, 388,
     /* 10223 */     GIR_EraseRootFromParent_Done,
     /* 10224 */   // Label 281: @10224
     /* 10224 */   GIM_Try, /*On fail goto*//*Label 282*/ GIMT_Encode4(10277), // Rule ID 389 //
     /* 10229 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10232 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10239 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10242 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10246 */     // MIs[0] address
     /* 10246 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10250 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10254 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10258 */     // (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_seq_cst>>  =>  (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10258 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMAXU_D_AQRL),
     /* 10261 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10263 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10269 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10271 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10275 */     GIR_RootConstrainSelectedInstOperands,
     /* 10276 */     // GIR_Coverage, 389,
     /* 10276 */     GIR_EraseRootFromParent_Done,
     /* 10277 */   // Label 282: @10277
     /* 10277 */   GIM_Reject,
     /* 10278 */ // Label 272: @10278
     /* 10278 */ GIM_Reject,
     /* 10279 */ // Label 24: @10279
     /* 10279 */ GIM_Try, /*On fail goto*//*Label 283*/ GIMT_Encode4(10821),
     /* 10284 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 10287 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 10290 */   GIM_Try, /*On fail goto*//*Label 284*/ GIMT_Encode4(10343), // Rule ID 370 //
     /* 10295 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10298 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10305 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /* 10308 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10312 */     // MIs[0] address
     /* 10312 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10316 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10320 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10324 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_monotonic>>  =>  (AMOMINU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10324 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W),
     /* 10327 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10329 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10335 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10337 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10341 */     GIR_RootConstrainSelectedInstOperands,
     /* 10342 */     // GIR_Coverage, 370,
     /* 10342 */     GIR_EraseRootFromParent_Done,
     /* 10343 */   // Label 284: @10343
     /* 10343 */   GIM_Try, /*On fail goto*//*Label 285*/ GIMT_Encode4(10396), // Rule ID 371 //
     /* 10348 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10351 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10358 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Monotonic,
     /* 10361 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10365 */     // MIs[0] address
     /* 10365 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10369 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10373 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10377 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_monotonic>>  =>  (AMOMINU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10377 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D),
     /* 10380 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10382 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10388 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10390 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10394 */     GIR_RootConstrainSelectedInstOperands,
     /* 10395 */     // GIR_Coverage, 371,
     /* 10395 */     GIR_EraseRootFromParent_Done,
     /* 10396 */   // Label 285: @10396
     /* 10396 */   GIM_Try, /*On fail goto*//*Label 286*/ GIMT_Encode4(10449), // Rule ID 372 //
     /* 10401 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10404 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10411 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 10414 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10418 */     // MIs[0] address
     /* 10418 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10422 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10426 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10430 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acquire>>  =>  (AMOMINU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10430 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_AQ),
     /* 10433 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10435 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10441 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10443 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10447 */     GIR_RootConstrainSelectedInstOperands,
     /* 10448 */     // GIR_Coverage, 372,
     /* 10448 */     GIR_EraseRootFromParent_Done,
     /* 10449 */   // Label 286: @10449
     /* 10449 */   GIM_Try, /*On fail goto*//*Label 287*/ GIMT_Encode4(10502), // Rule ID 373 //
     /* 10454 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10457 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10464 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 10467 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10471 */     // MIs[0] address
     /* 10471 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10475 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10479 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10483 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acquire>>  =>  (AMOMINU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10483 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_AQ),
     /* 10486 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10488 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10494 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10496 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10500 */     GIR_RootConstrainSelectedInstOperands,
     /* 10501 */     // GIR_Coverage, 373,
     /* 10501 */     GIR_EraseRootFromParent_Done,
     /* 10502 */   // Label 287: @10502
     /* 10502 */   GIM_Try, /*On fail goto*//*Label 288*/ GIMT_Encode4(10555), // Rule ID 374 //
     /* 10507 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10510 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10517 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10520 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10524 */     // MIs[0] address
     /* 10524 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10528 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10532 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10536 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_release>>  =>  (AMOMINU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10536 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_RL),
     /* 10539 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10541 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10547 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10549 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10553 */     GIR_RootConstrainSelectedInstOperands,
     /* 10554 */     // GIR_Coverage, 374,
     /* 10554 */     GIR_EraseRootFromParent_Done,
     /* 10555 */   // Label 288: @10555
     /* 10555 */   GIM_Try, /*On fail goto*//*Label 289*/ GIMT_Encode4(10608), // Rule ID 375 //
     /* 10560 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10563 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10570 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 10573 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10577 */     // MIs[0] address
     /* 10577 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10581 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10585 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10589 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_release>>  =>  (AMOMINU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10589 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_RL),
     /* 10592 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10594 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10600 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10602 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10606 */     GIR_RootConstrainSelectedInstOperands,
     /* 10607 */     // GIR_Coverage, 375,
     /* 10607 */     GIR_EraseRootFromParent_Done,
     /* 10608 */   // Label 289: @10608
     /* 10608 */   GIM_Try, /*On fail goto*//*Label 290*/ GIMT_Encode4(10661), // Rule ID 376 //
     /* 10613 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10616 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10623 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10626 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10630 */     // MIs[0] address
     /* 10630 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10634 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10638 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10642 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acq_rel>>  =>  (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10642 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_AQRL),
     /* 10645 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10647 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10653 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10655 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10659 */     GIR_RootConstrainSelectedInstOperands,
     /* 10660 */     // GIR_Coverage, 376,
     /* 10660 */     GIR_EraseRootFromParent_Done,
     /* 10661 */   // Label 290: @10661
     /* 10661 */   GIM_Try, /*On fail goto*//*Label 291*/ GIMT_Encode4(10714), // Rule ID 377 //
     /* 10666 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10669 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10676 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::AcquireRelease,
     /* 10679 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10683 */     // MIs[0] address
     /* 10683 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10687 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10691 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10695 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acq_rel>>  =>  (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10695 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_AQRL),
     /* 10698 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10700 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10706 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10708 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10712 */     GIR_RootConstrainSelectedInstOperands,
     /* 10713 */     // GIR_Coverage, 377,
     /* 10713 */     GIR_EraseRootFromParent_Done,
     /* 10714 */   // Label 291: @10714
     /* 10714 */   GIM_Try, /*On fail goto*//*Label 292*/ GIMT_Encode4(10767), // Rule ID 378 //
     /* 10719 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10722 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10729 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10732 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10736 */     // MIs[0] address
     /* 10736 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10740 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10744 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10748 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_seq_cst>>  =>  (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10748 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_W_AQRL),
     /* 10751 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10753 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10759 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10761 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10765 */     GIR_RootConstrainSelectedInstOperands,
     /* 10766 */     // GIR_Coverage, 378,
     /* 10766 */     GIR_EraseRootFromParent_Done,
     /* 10767 */   // Label 292: @10767
     /* 10767 */   GIM_Try, /*On fail goto*//*Label 293*/ GIMT_Encode4(10820), // Rule ID 379 //
     /* 10772 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 10775 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(8),
     /* 10782 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::SequentiallyConsistent,
     /* 10785 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10789 */     // MIs[0] address
     /* 10789 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10793 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10797 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10801 */     // (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_seq_cst>>  =>  (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
     /* 10801 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AMOMINU_D_AQRL),
     /* 10804 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 10806 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // value
     /* 10812 */     GIR_RootToRootCopy, /*OpIdx*/1, // address
     /* 10814 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10818 */     GIR_RootConstrainSelectedInstOperands,
     /* 10819 */     // GIR_Coverage, 379,
     /* 10819 */     GIR_EraseRootFromParent_Done,
     /* 10820 */   // Label 293: @10820
     /* 10820 */   GIM_Reject,
     /* 10821 */ // Label 283: @10821
     /* 10821 */ GIM_Reject,
     /* 10822 */ // Label 25: @10822
     /* 10822 */ GIM_Try, /*On fail goto*//*Label 294*/ GIMT_Encode4(11545),
     /* 10827 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 10830 */   GIM_Try, /*On fail goto*//*Label 295*/ GIMT_Encode4(11517),
     /* 10835 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 10838 */     GIM_Try, /*On fail goto*//*Label 296*/ GIMT_Encode4(10892), // Rule ID 164 //
     /* 10843 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10847 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10851 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10855 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10859 */       // MIs[1] Operand 1
     /* 10859 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 10864 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10869 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 10873 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 10875 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
     /* 10875 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 10878 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10882 */       GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10888 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 10890 */       GIR_RootConstrainSelectedInstOperands,
     /* 10891 */       // GIR_Coverage, 164,
     /* 10891 */       GIR_EraseRootFromParent_Done,
     /* 10892 */     // Label 296: @10892
     /* 10892 */     GIM_Try, /*On fail goto*//*Label 297*/ GIMT_Encode4(10946), // Rule ID 168 //
     /* 10897 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10901 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10905 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10909 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10913 */       // MIs[1] Operand 1
     /* 10913 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 10918 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10923 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 10927 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 10929 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 10929 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 10932 */       GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10938 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10942 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 10944 */       GIR_RootConstrainSelectedInstOperands,
     /* 10945 */       // GIR_Coverage, 168,
     /* 10945 */       GIR_EraseRootFromParent_Done,
     /* 10946 */     // Label 297: @10946
     /* 10946 */     GIM_Try, /*On fail goto*//*Label 298*/ GIMT_Encode4(11003), // Rule ID 124 //
     /* 10951 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10955 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10959 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10963 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10967 */       // MIs[1] Operand 1
     /* 10967 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 10972 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10977 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 10982 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 10984 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BEQ GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 10984 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BEQ),
     /* 10987 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 10993 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 10999 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11001 */       GIR_RootConstrainSelectedInstOperands,
     /* 11002 */       // GIR_Coverage, 124,
     /* 11002 */       GIR_EraseRootFromParent_Done,
     /* 11003 */     // Label 298: @11003
     /* 11003 */     GIM_Try, /*On fail goto*//*Label 299*/ GIMT_Encode4(11060), // Rule ID 128 //
     /* 11008 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11012 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11016 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11020 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11024 */       // MIs[1] Operand 1
     /* 11024 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 11029 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11034 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11039 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11041 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BNE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11041 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BNE),
     /* 11044 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11050 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11056 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11058 */       GIR_RootConstrainSelectedInstOperands,
     /* 11059 */       // GIR_Coverage, 128,
     /* 11059 */       GIR_EraseRootFromParent_Done,
     /* 11060 */     // Label 299: @11060
     /* 11060 */     GIM_Try, /*On fail goto*//*Label 300*/ GIMT_Encode4(11117), // Rule ID 132 //
     /* 11065 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11069 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11073 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11077 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11081 */       // MIs[1] Operand 1
     /* 11081 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 11086 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11091 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11096 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11098 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLT GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11098 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLT),
     /* 11101 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11107 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11113 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11115 */       GIR_RootConstrainSelectedInstOperands,
     /* 11116 */       // GIR_Coverage, 132,
     /* 11116 */       GIR_EraseRootFromParent_Done,
     /* 11117 */     // Label 300: @11117
     /* 11117 */     GIM_Try, /*On fail goto*//*Label 301*/ GIMT_Encode4(11174), // Rule ID 136 //
     /* 11122 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11126 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11130 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11134 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11138 */       // MIs[1] Operand 1
     /* 11138 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 11143 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11148 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11153 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11155 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11155 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 11158 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11164 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11170 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11172 */       GIR_RootConstrainSelectedInstOperands,
     /* 11173 */       // GIR_Coverage, 136,
     /* 11173 */       GIR_EraseRootFromParent_Done,
     /* 11174 */     // Label 301: @11174
     /* 11174 */     GIM_Try, /*On fail goto*//*Label 302*/ GIMT_Encode4(11231), // Rule ID 140 //
     /* 11179 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11183 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11187 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11191 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11195 */       // MIs[1] Operand 1
     /* 11195 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 11200 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11205 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11210 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11212 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLTU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11212 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLTU),
     /* 11215 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11221 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11227 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11229 */       GIR_RootConstrainSelectedInstOperands,
     /* 11230 */       // GIR_Coverage, 140,
     /* 11230 */       GIR_EraseRootFromParent_Done,
     /* 11231 */     // Label 302: @11231
     /* 11231 */     GIM_Try, /*On fail goto*//*Label 303*/ GIMT_Encode4(11288), // Rule ID 144 //
     /* 11236 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11240 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11244 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11248 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11252 */       // MIs[1] Operand 1
     /* 11252 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 11257 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11262 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11267 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11269 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGEU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
     /* 11269 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGEU),
     /* 11272 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11278 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11284 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11286 */       GIR_RootConstrainSelectedInstOperands,
     /* 11287 */       // GIR_Coverage, 144,
     /* 11287 */       GIR_EraseRootFromParent_Done,
     /* 11288 */     // Label 303: @11288
     /* 11288 */     GIM_Try, /*On fail goto*//*Label 304*/ GIMT_Encode4(11345), // Rule ID 148 //
     /* 11293 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11297 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11301 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11305 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11309 */       // MIs[1] Operand 1
     /* 11309 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 11314 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11319 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11324 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11326 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLT GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11326 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLT),
     /* 11329 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11335 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11341 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11343 */       GIR_RootConstrainSelectedInstOperands,
     /* 11344 */       // GIR_Coverage, 148,
     /* 11344 */       GIR_EraseRootFromParent_Done,
     /* 11345 */     // Label 304: @11345
     /* 11345 */     GIM_Try, /*On fail goto*//*Label 305*/ GIMT_Encode4(11402), // Rule ID 152 //
     /* 11350 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11354 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11358 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11362 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11366 */       // MIs[1] Operand 1
     /* 11366 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 11371 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11376 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11381 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11383 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGE GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11383 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGE),
     /* 11386 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11392 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11398 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11400 */       GIR_RootConstrainSelectedInstOperands,
     /* 11401 */       // GIR_Coverage, 152,
     /* 11401 */       GIR_EraseRootFromParent_Done,
     /* 11402 */     // Label 305: @11402
     /* 11402 */     GIM_Try, /*On fail goto*//*Label 306*/ GIMT_Encode4(11459), // Rule ID 156 //
     /* 11407 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11411 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11415 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11419 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11423 */       // MIs[1] Operand 1
     /* 11423 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 11428 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11433 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11438 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11440 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BLTU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11440 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BLTU),
     /* 11443 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11449 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11455 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11457 */       GIR_RootConstrainSelectedInstOperands,
     /* 11458 */       // GIR_Coverage, 156,
     /* 11458 */       GIR_EraseRootFromParent_Done,
     /* 11459 */     // Label 306: @11459
     /* 11459 */     GIM_Try, /*On fail goto*//*Label 307*/ GIMT_Encode4(11516), // Rule ID 160 //
     /* 11464 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11468 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11472 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11476 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11480 */       // MIs[1] Operand 1
     /* 11480 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 11485 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11490 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11495 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11497 */       // (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), (bb:{ *:[Other] }):$target)  =>  (BGEU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
     /* 11497 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BGEU),
     /* 11500 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 11506 */       GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 11512 */       GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11514 */       GIR_RootConstrainSelectedInstOperands,
     /* 11515 */       // GIR_Coverage, 160,
     /* 11515 */       GIR_EraseRootFromParent_Done,
     /* 11516 */     // Label 307: @11516
     /* 11516 */     GIM_Reject,
     /* 11517 */   // Label 295: @11517
     /* 11517 */   GIM_Try, /*On fail goto*//*Label 308*/ GIMT_Encode4(11544), // Rule ID 172 //
     /* 11522 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11526 */     // MIs[0] target
     /* 11526 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 11529 */     // (brcond GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)  =>  (BNE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
     /* 11529 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::BNE),
     /* 11532 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11534 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11540 */     GIR_RootToRootCopy, /*OpIdx*/1, // target
     /* 11542 */     GIR_RootConstrainSelectedInstOperands,
     /* 11543 */     // GIR_Coverage, 172,
     /* 11543 */     GIR_EraseRootFromParent_Done,
     /* 11544 */   // Label 308: @11544
     /* 11544 */   GIM_Reject,
     /* 11545 */ // Label 294: @11545
     /* 11545 */ GIM_Reject,
     /* 11546 */ // Label 26: @11546
     /* 11546 */ GIM_Try, /*On fail goto*//*Label 309*/ GIMT_Encode4(11590), // Rule ID 177 //
     /* 11551 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11554 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11558 */   // (brind GPR:{ *:[i64] }:$a)  =>  (PseudoBRIND (COPY_TO_REGCLASS:{ *:[i64] } GPR:{ *:[i64] }:$a, GPRJALR:{ *:[i32] }), 0:{ *:[i64] })
     /* 11558 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11561 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 11565 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11570 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 11574 */   GIR_ConstrainOperandRC, /*InsnID*/1, /*Op*/0, GIMT_Encode2(RV64::GPRJALRRegClassID),
     /* 11579 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoBRIND),
     /* 11582 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11585 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11588 */   GIR_RootConstrainSelectedInstOperands,
     /* 11589 */   // GIR_Coverage, 177,
     /* 11589 */   GIR_EraseRootFromParent_Done,
     /* 11590 */ // Label 309: @11590
     /* 11590 */ GIM_Reject,
     /* 11591 */ // Label 27: @11591
     /* 11591 */ GIM_Try, /*On fail goto*//*Label 310*/ GIMT_Encode4(11744),
     /* 11596 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/6,
     /* 11599 */   GIM_Try, /*On fail goto*//*Label 311*/ GIMT_Encode4(11671), // Rule ID 400 //
     /* 11604 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11607 */     GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::riscv_masked_atomicrmw_add),
     /* 11612 */     GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11615 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 11618 */     GIM_RootCheckType, /*Op*/4, /*Type*/GILLT_s64,
     /* 11621 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11625 */     // MIs[0] address
     /* 11625 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/64,
     /* 11629 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11633 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11637 */     GIM_RootCheckRegBankForClass, /*Op*/4, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11641 */     // MIs[0] ordering
     /* 11641 */     GIM_CheckIsImm, /*MI*/0, /*Op*/5,
     /* 11644 */     // (intrinsic_w_chain:{ *:[i64] } 11934:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)  =>  (PseudoMaskedAtomicLoadAdd32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
     /* 11644 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11647 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoMaskedAtomicLoadAdd32),
     /* 11650 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11652 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 11657 */     GIR_RootToRootCopy, /*OpIdx*/2, // address
     /* 11659 */     GIR_RootToRootCopy, /*OpIdx*/3, // value
     /* 11661 */     GIR_RootToRootCopy, /*OpIdx*/4, // mask
     /* 11663 */     GIR_RootToRootCopy, /*OpIdx*/5, // ordering
     /* 11665 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11669 */     GIR_RootConstrainSelectedInstOperands,
     /* 11670 */     // GIR_Coverage, 400,
     /* 11670 */     GIR_EraseRootFromParent_Done,
     /* 11671 */   // Label 311: @11671
     /* 11671 */   GIM_Try, /*On fail goto*//*Label 312*/ GIMT_Encode4(11743), // Rule ID 401 //
     /* 11676 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11679 */     GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::riscv_masked_atomicrmw_sub),
     /* 11684 */     GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11687 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 11690 */     GIM_RootCheckType, /*Op*/4, /*Type*/GILLT_s64,
     /* 11693 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11697 */     // MIs[0] address
     /* 11697 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/64,
     /* 11701 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11705 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11709 */     GIM_RootCheckRegBankForClass, /*Op*/4, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11713 */     // MIs[0] ordering
     /* 11713 */     GIM_CheckIsImm, /*MI*/0, /*Op*/5,
     /* 11716 */     // (intrinsic_w_chain:{ *:[i64] } 11938:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)  =>  (PseudoMaskedAtomicLoadSub32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
     /* 11716 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11719 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoMaskedAtomicLoadSub32),
     /* 11722 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11724 */     GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 11729 */     GIR_RootToRootCopy, /*OpIdx*/2, // address
     /* 11731 */     GIR_RootToRootCopy, /*OpIdx*/3, // value
     /* 11733 */     GIR_RootToRootCopy, /*OpIdx*/4, // mask
     /* 11735 */     GIR_RootToRootCopy, /*OpIdx*/5, // ordering
     /* 11737 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11741 */     GIR_RootConstrainSelectedInstOperands,
     /* 11742 */     // GIR_Coverage, 401,
     /* 11742 */     GIR_EraseRootFromParent_Done,
     /* 11743 */   // Label 312: @11743
     /* 11743 */   GIM_Reject,
     /* 11744 */ // Label 310: @11744
     /* 11744 */ GIM_Try, /*On fail goto*//*Label 313*/ GIMT_Encode4(11828), // Rule ID 402 //
     /* 11749 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasA),
     /* 11752 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/7,
     /* 11755 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::riscv_masked_cmpxchg),
     /* 11760 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11763 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 11766 */   GIM_RootCheckType, /*Op*/4, /*Type*/GILLT_s64,
     /* 11769 */   GIM_RootCheckType, /*Op*/5, /*Type*/GILLT_s64,
     /* 11772 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11776 */   // MIs[0] address
     /* 11776 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/64,
     /* 11780 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11784 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11788 */   GIM_RootCheckRegBankForClass, /*Op*/4, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11792 */   GIM_RootCheckRegBankForClass, /*Op*/5, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11796 */   // MIs[0] ordering
     /* 11796 */   GIM_CheckIsImm, /*MI*/0, /*Op*/6,
     /* 11799 */   // (intrinsic_w_chain:{ *:[i64] } 11942:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)  =>  (PseudoMaskedCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
     /* 11799 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11802 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::PseudoMaskedCmpXchg32),
     /* 11805 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11807 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 11812 */   GIR_RootToRootCopy, /*OpIdx*/2, // address
     /* 11814 */   GIR_RootToRootCopy, /*OpIdx*/3, // old
     /* 11816 */   GIR_RootToRootCopy, /*OpIdx*/4, // new
     /* 11818 */   GIR_RootToRootCopy, /*OpIdx*/5, // mask
     /* 11820 */   GIR_RootToRootCopy, /*OpIdx*/6, // ordering
     /* 11822 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11826 */   GIR_RootConstrainSelectedInstOperands,
     /* 11827 */   // GIR_Coverage, 402,
     /* 11827 */   GIR_EraseRootFromParent_Done,
     /* 11828 */ // Label 313: @11828
     /* 11828 */ GIM_Reject,
     /* 11829 */ // Label 28: @11829
     /* 11829 */ GIM_Try, /*On fail goto*//*Label 314*/ GIMT_Encode4(11969),
     /* 11834 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11837 */   GIM_Try, /*On fail goto*//*Label 315*/ GIMT_Encode4(11867), // Rule ID 0 //
     /* 11842 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_zero),
     /* 11846 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11850 */     // MIs[0] Operand 1
     /* 11850 */     // No operand predicates
     /* 11850 */     // (imm:{ *:[i64] })<<P:Predicate_zero>>  =>  (COPY_TO_REGCLASS:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i32] })
     /* 11850 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 11853 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 11855 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11861 */     GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(RV64::GPRRegClassID),
     /* 11866 */     // GIR_Coverage, 0,
     /* 11866 */     GIR_EraseRootFromParent_Done,
     /* 11867 */   // Label 315: @11867
     /* 11867 */   GIM_Try, /*On fail goto*//*Label 316*/ GIMT_Encode4(11896), // Rule ID 1 //
     /* 11872 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 11876 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11880 */     // MIs[0] Operand 1
     /* 11880 */     // No operand predicates
     /* 11880 */     // (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value  =>  (ADDI:{ *:[i64] } X0:{ *:[i64] }, (imm:{ *:[i64] }):$value)
     /* 11880 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 11883 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11885 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11891 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 11894 */     GIR_RootConstrainSelectedInstOperands,
     /* 11895 */     // GIR_Coverage, 1,
     /* 11895 */     GIR_EraseRootFromParent_Done,
     /* 11896 */   // Label 316: @11896
     /* 11896 */   GIM_Try, /*On fail goto*//*Label 317*/ GIMT_Encode4(11921), // Rule ID 2 //
     /* 11901 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_upper20),
     /* 11905 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11909 */     // MIs[0] Operand 1
     /* 11909 */     // No operand predicates
     /* 11909 */     // (imm:{ *:[i64] })<<P:Predicate_upper20>>:$value  =>  (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value))
     /* 11909 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::LUI),
     /* 11912 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11914 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_high20), // value
     /* 11919 */     GIR_RootConstrainSelectedInstOperands,
     /* 11920 */     // GIR_Coverage, 2,
     /* 11920 */     GIR_EraseRootFromParent_Done,
     /* 11921 */   // Label 317: @11921
     /* 11921 */   GIM_Try, /*On fail goto*//*Label 318*/ GIMT_Encode4(11968), // Rule ID 3 //
     /* 11926 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_upper20_and_simm12),
     /* 11930 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11934 */     // MIs[0] Operand 1
     /* 11934 */     // No operand predicates
     /* 11934 */     // (imm:{ *:[i64] })<<P:Predicate_upper20_and_simm12>>:$value  =>  (ADDI:{ *:[i64] } (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value)), (low12:{ *:[i64] } (imm:{ *:[i64] }):$value))
     /* 11934 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 11937 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::LUI),
     /* 11941 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11946 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_high20), // value
     /* 11951 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11953 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 11956 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 11958 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11961 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_low12), // value
     /* 11966 */     GIR_RootConstrainSelectedInstOperands,
     /* 11967 */     // GIR_Coverage, 3,
     /* 11967 */     GIR_EraseRootFromParent_Done,
     /* 11968 */   // Label 318: @11968
     /* 11968 */   GIM_Reject,
     /* 11969 */ // Label 314: @11969
     /* 11969 */ GIM_Reject,
     /* 11970 */ // Label 29: @11970
     /* 11970 */ GIM_Try, /*On fail goto*//*Label 319*/ GIMT_Encode4(12502),
     /* 11975 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 11978 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 11981 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 11985 */   GIM_Try, /*On fail goto*//*Label 320*/ GIMT_Encode4(12257),
     /* 11990 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32),
     /* 12001 */     GIM_Try, /*On fail goto*//*Label 321*/ GIMT_Encode4(12055), // Rule ID 58 //
     /* 12006 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12010 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12014 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12018 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12022 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12027 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12031 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12035 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 12039 */       // MIs[2] Operand 1
     /* 12039 */       // No operand predicates
     /* 12039 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12041 */       // (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b), i32:{ *:[Other] })  =>  (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12041 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /* 12044 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12046 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12050 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12053 */       GIR_RootConstrainSelectedInstOperands,
     /* 12054 */       // GIR_Coverage, 58,
     /* 12054 */       GIR_EraseRootFromParent_Done,
     /* 12055 */     // Label 321: @12055
     /* 12055 */     GIM_Try, /*On fail goto*//*Label 322*/ GIMT_Encode4(12109), // Rule ID 59 //
     /* 12060 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12064 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 12068 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12072 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12076 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12081 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12085 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12089 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 12093 */       // MIs[2] Operand 1
     /* 12093 */       // No operand predicates
     /* 12093 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12095 */       // (sext_inreg:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b), i32:{ *:[Other] })  =>  (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12095 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLIW),
     /* 12098 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12100 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12104 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12107 */       GIR_RootConstrainSelectedInstOperands,
     /* 12108 */       // GIR_Coverage, 59,
     /* 12108 */       GIR_EraseRootFromParent_Done,
     /* 12109 */     // Label 322: @12109
     /* 12109 */     GIM_Try, /*On fail goto*//*Label 323*/ GIMT_Encode4(12157), // Rule ID 56 //
     /* 12114 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12118 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12122 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12126 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12130 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12135 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12140 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12142 */       // (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (ADDW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12142 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDW),
     /* 12145 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12147 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12151 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 12155 */       GIR_RootConstrainSelectedInstOperands,
     /* 12156 */       // GIR_Coverage, 56,
     /* 12156 */       GIR_EraseRootFromParent_Done,
     /* 12157 */     // Label 323: @12157
     /* 12157 */     GIM_Try, /*On fail goto*//*Label 324*/ GIMT_Encode4(12208), // Rule ID 60 //
     /* 12162 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /* 12165 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12169 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 12173 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12177 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12181 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12186 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12191 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12193 */       // (sext_inreg:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (MULW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12193 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::MULW),
     /* 12196 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12198 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12202 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 12206 */       GIR_RootConstrainSelectedInstOperands,
     /* 12207 */       // GIR_Coverage, 60,
     /* 12207 */       GIR_EraseRootFromParent_Done,
     /* 12208 */     // Label 324: @12208
     /* 12208 */     GIM_Try, /*On fail goto*//*Label 325*/ GIMT_Encode4(12256), // Rule ID 57 //
     /* 12213 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12217 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 12221 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12225 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12229 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12234 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12239 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12241 */       // (sext_inreg:{ *:[i64] } (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] })  =>  (SUBW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12241 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SUBW),
     /* 12244 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12246 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12250 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 12254 */       GIR_RootConstrainSelectedInstOperands,
     /* 12255 */       // GIR_Coverage, 57,
     /* 12255 */       GIR_EraseRootFromParent_Done,
     /* 12256 */     // Label 325: @12256
     /* 12256 */     GIM_Reject,
     /* 12257 */   // Label 320: @12257
     /* 12257 */   GIM_Try, /*On fail goto*//*Label 326*/ GIMT_Encode4(12501),
     /* 12262 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12266 */     GIM_Try, /*On fail goto*//*Label 327*/ GIMT_Encode4(12294), // Rule ID 103 //
     /* 12271 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 12274 */       // MIs[0] Operand 2
     /* 12274 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(8),
     /* 12285 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] })  =>  (SEXT_B:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 12285 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SEXT_B),
     /* 12288 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12290 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12292 */       GIR_RootConstrainSelectedInstOperands,
     /* 12293 */       // GIR_Coverage, 103,
     /* 12293 */       GIR_EraseRootFromParent_Done,
     /* 12294 */     // Label 327: @12294
     /* 12294 */     GIM_Try, /*On fail goto*//*Label 328*/ GIMT_Encode4(12322), // Rule ID 104 //
     /* 12299 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 12302 */       // MIs[0] Operand 2
     /* 12302 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(16),
     /* 12313 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] })  =>  (SEXT_H:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 12313 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SEXT_H),
     /* 12316 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12318 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12320 */       GIR_RootConstrainSelectedInstOperands,
     /* 12321 */       // GIR_Coverage, 104,
     /* 12321 */       GIR_EraseRootFromParent_Done,
     /* 12322 */     // Label 328: @12322
     /* 12322 */     GIM_Try, /*On fail goto*//*Label 329*/ GIMT_Encode4(12350), // Rule ID 55 //
     /* 12327 */       // MIs[0] Operand 2
     /* 12327 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32),
     /* 12338 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })  =>  (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 12338 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ADDIW),
     /* 12341 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12343 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12345 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12348 */       GIR_RootConstrainSelectedInstOperands,
     /* 12349 */       // GIR_Coverage, 55,
     /* 12349 */       GIR_EraseRootFromParent_Done,
     /* 12350 */     // Label 329: @12350
     /* 12350 */     GIM_Try, /*On fail goto*//*Label 330*/ GIMT_Encode4(12400), // Rule ID 61 //
     /* 12355 */       // MIs[0] Operand 2
     /* 12355 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(1),
     /* 12366 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i1:{ *:[Other] })  =>  (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 63:{ *:[i64] }), 63:{ *:[i64] })
     /* 12366 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12369 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12373 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12378 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 12382 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/63,
     /* 12385 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12387 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 12390 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12392 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12395 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/63,
     /* 12398 */       GIR_RootConstrainSelectedInstOperands,
     /* 12399 */       // GIR_Coverage, 61,
     /* 12399 */       GIR_EraseRootFromParent_Done,
     /* 12400 */     // Label 330: @12400
     /* 12400 */     GIM_Try, /*On fail goto*//*Label 331*/ GIMT_Encode4(12450), // Rule ID 62 //
     /* 12405 */       // MIs[0] Operand 2
     /* 12405 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(8),
     /* 12416 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] })  =>  (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 56:{ *:[i64] }), 56:{ *:[i64] })
     /* 12416 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12419 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12423 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12428 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 12432 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/56,
     /* 12435 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12437 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 12440 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12442 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12445 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/56,
     /* 12448 */       GIR_RootConstrainSelectedInstOperands,
     /* 12449 */       // GIR_Coverage, 62,
     /* 12449 */       GIR_EraseRootFromParent_Done,
     /* 12450 */     // Label 331: @12450
     /* 12450 */     GIM_Try, /*On fail goto*//*Label 332*/ GIMT_Encode4(12500), // Rule ID 63 //
     /* 12455 */       // MIs[0] Operand 2
     /* 12455 */       GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(16),
     /* 12466 */       // (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] })  =>  (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
     /* 12466 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 12469 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12473 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12478 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 12482 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/48,
     /* 12485 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12487 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 12490 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12492 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12495 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/48,
     /* 12498 */       GIR_RootConstrainSelectedInstOperands,
     /* 12499 */       // GIR_Coverage, 63,
     /* 12499 */       GIR_EraseRootFromParent_Done,
     /* 12500 */     // Label 332: @12500
     /* 12500 */     GIM_Reject,
     /* 12501 */   // Label 326: @12501
     /* 12501 */   GIM_Reject,
     /* 12502 */ // Label 319: @12502
     /* 12502 */ GIM_Reject,
     /* 12503 */ // Label 30: @12503
     /* 12503 */ GIM_Try, /*On fail goto*//*Label 333*/ GIMT_Encode4(12744),
     /* 12508 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12511 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12514 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 12517 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12521 */   GIM_Try, /*On fail goto*//*Label 334*/ GIMT_Encode4(12589), // Rule ID 71 //
     /* 12526 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZba),
     /* 12529 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12533 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12537 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12541 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12545 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12550 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 12561 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /* 12565 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12569 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 12573 */     // MIs[2] Operand 1
     /* 12573 */     // No operand predicates
     /* 12573 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12575 */     // (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SLLI_UW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12575 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLI_UW),
     /* 12578 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12580 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12584 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12587 */     GIR_RootConstrainSelectedInstOperands,
     /* 12588 */     // GIR_Coverage, 71,
     /* 12588 */     GIR_EraseRootFromParent_Done,
     /* 12589 */   // Label 334: @12589
     /* 12589 */   GIM_Try, /*On fail goto*//*Label 335*/ GIMT_Encode4(12743),
     /* 12594 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12598 */     GIM_Try, /*On fail goto*//*Label 336*/ GIMT_Encode4(12643), // Rule ID 19 //
     /* 12603 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12607 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12611 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12615 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12619 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12624 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 12628 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12630 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12630 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 12633 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12635 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12637 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 12641 */       GIR_RootConstrainSelectedInstOperands,
     /* 12642 */       // GIR_Coverage, 19,
     /* 12642 */       GIR_EraseRootFromParent_Done,
     /* 12643 */     // Label 336: @12643
     /* 12643 */     GIM_Try, /*On fail goto*//*Label 337*/ GIMT_Encode4(12695), // Rule ID 20 //
     /* 12648 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12652 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12656 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12660 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12664 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12669 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 12680 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12682 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12682 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 12685 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12687 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12689 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 12693 */       GIR_RootConstrainSelectedInstOperands,
     /* 12694 */       // GIR_Coverage, 20,
     /* 12694 */       GIR_EraseRootFromParent_Done,
     /* 12695 */     // Label 337: @12695
     /* 12695 */     GIM_Try, /*On fail goto*//*Label 338*/ GIMT_Encode4(12726), // Rule ID 36 //
     /* 12700 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12704 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12708 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 12712 */       // MIs[1] Operand 1
     /* 12712 */       // No operand predicates
     /* 12712 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12714 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12714 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLI),
     /* 12717 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12719 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12721 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 12724 */       GIR_RootConstrainSelectedInstOperands,
     /* 12725 */       // GIR_Coverage, 36,
     /* 12725 */       GIR_EraseRootFromParent_Done,
     /* 12726 */     // Label 338: @12726
     /* 12726 */     GIM_Try, /*On fail goto*//*Label 339*/ GIMT_Encode4(12742), // Rule ID 18 //
     /* 12731 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12735 */       // (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12735 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SLL),
     /* 12740 */       GIR_RootConstrainSelectedInstOperands,
     /* 12741 */       // GIR_Coverage, 18,
     /* 12741 */       GIR_Done,
     /* 12742 */     // Label 339: @12742
     /* 12742 */     GIM_Reject,
     /* 12743 */   // Label 335: @12743
     /* 12743 */   GIM_Reject,
     /* 12744 */ // Label 333: @12744
     /* 12744 */ GIM_Reject,
     /* 12745 */ // Label 31: @12745
     /* 12745 */ GIM_Try, /*On fail goto*//*Label 340*/ GIMT_Encode4(12983),
     /* 12750 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12753 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12756 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 12759 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12763 */   GIM_Try, /*On fail goto*//*Label 341*/ GIMT_Encode4(12828), // Rule ID 43 //
     /* 12768 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12772 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12776 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12780 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12784 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12789 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 12800 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /* 12804 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12808 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_nonzero_uimm5),
     /* 12812 */     // MIs[2] Operand 1
     /* 12812 */     // No operand predicates
     /* 12812 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12814 */     // (srl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), (imm:{ *:[i64] })<<P:Predicate_nonzero_uimm5>>:$b)  =>  (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12814 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLIW),
     /* 12817 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12819 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 12823 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 12826 */     GIR_RootConstrainSelectedInstOperands,
     /* 12827 */     // GIR_Coverage, 43,
     /* 12827 */     GIR_EraseRootFromParent_Done,
     /* 12828 */   // Label 341: @12828
     /* 12828 */   GIM_Try, /*On fail goto*//*Label 342*/ GIMT_Encode4(12982),
     /* 12833 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12837 */     GIM_Try, /*On fail goto*//*Label 343*/ GIMT_Encode4(12882), // Rule ID 22 //
     /* 12842 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12846 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12850 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12854 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12858 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12863 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 12867 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12869 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12869 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 12872 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12874 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12876 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 12880 */       GIR_RootConstrainSelectedInstOperands,
     /* 12881 */       // GIR_Coverage, 22,
     /* 12881 */       GIR_EraseRootFromParent_Done,
     /* 12882 */     // Label 343: @12882
     /* 12882 */     GIM_Try, /*On fail goto*//*Label 344*/ GIMT_Encode4(12934), // Rule ID 23 //
     /* 12887 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12891 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 12895 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12899 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12903 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12908 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 12919 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12921 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12921 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 12924 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12926 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12928 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 12932 */       GIR_RootConstrainSelectedInstOperands,
     /* 12933 */       // GIR_Coverage, 23,
     /* 12933 */       GIR_EraseRootFromParent_Done,
     /* 12934 */     // Label 344: @12934
     /* 12934 */     GIM_Try, /*On fail goto*//*Label 345*/ GIMT_Encode4(12965), // Rule ID 37 //
     /* 12939 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 12943 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12947 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 12951 */       // MIs[1] Operand 1
     /* 12951 */       // No operand predicates
     /* 12951 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12953 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 12953 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLI),
     /* 12956 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 12958 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 12960 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 12963 */       GIR_RootConstrainSelectedInstOperands,
     /* 12964 */       // GIR_Coverage, 37,
     /* 12964 */       GIR_EraseRootFromParent_Done,
     /* 12965 */     // Label 345: @12965
     /* 12965 */     GIM_Try, /*On fail goto*//*Label 346*/ GIMT_Encode4(12981), // Rule ID 21 //
     /* 12970 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 12974 */       // (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 12974 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRL),
     /* 12979 */       GIR_RootConstrainSelectedInstOperands,
     /* 12980 */       // GIR_Coverage, 21,
     /* 12980 */       GIR_Done,
     /* 12981 */     // Label 346: @12981
     /* 12981 */     GIM_Reject,
     /* 12982 */   // Label 342: @12982
     /* 12982 */   GIM_Reject,
     /* 12983 */ // Label 340: @12983
     /* 12983 */ GIM_Reject,
     /* 12984 */ // Label 32: @12984
     /* 12984 */ GIM_Try, /*On fail goto*//*Label 347*/ GIMT_Encode4(13228),
     /* 12989 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 12992 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12995 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 12998 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13002 */   GIM_Try, /*On fail goto*//*Label 348*/ GIMT_Encode4(13109),
     /* 13007 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13011 */     GIM_Try, /*On fail goto*//*Label 349*/ GIMT_Encode4(13056), // Rule ID 25 //
     /* 13016 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13020 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13024 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13028 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13032 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13037 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13041 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13043 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13043 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 13046 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13048 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13050 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13054 */       GIR_RootConstrainSelectedInstOperands,
     /* 13055 */       // GIR_Coverage, 25,
     /* 13055 */       GIR_EraseRootFromParent_Done,
     /* 13056 */     // Label 349: @13056
     /* 13056 */     GIM_Try, /*On fail goto*//*Label 350*/ GIMT_Encode4(13108), // Rule ID 26 //
     /* 13061 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13065 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13069 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13073 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13077 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13082 */       GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13093 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13095 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13095 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 13098 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13100 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13102 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13106 */       GIR_RootConstrainSelectedInstOperands,
     /* 13107 */       // GIR_Coverage, 26,
     /* 13107 */       GIR_EraseRootFromParent_Done,
     /* 13108 */     // Label 350: @13108
     /* 13108 */     GIM_Reject,
     /* 13109 */   // Label 348: @13109
     /* 13109 */   GIM_Try, /*On fail goto*//*Label 351*/ GIMT_Encode4(13170), // Rule ID 42 //
     /* 13114 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13118 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /* 13122 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13126 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13131 */     // MIs[1] Operand 2
     /* 13131 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /* 13142 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/2, // MIs[2]
     /* 13146 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13150 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 13154 */     // MIs[2] Operand 1
     /* 13154 */     // No operand predicates
     /* 13154 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 13156 */     // (sra:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13156 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAIW),
     /* 13159 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13161 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13165 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 13168 */     GIR_RootConstrainSelectedInstOperands,
     /* 13169 */     // GIR_Coverage, 42,
     /* 13169 */     GIR_EraseRootFromParent_Done,
     /* 13170 */   // Label 351: @13170
     /* 13170 */   GIM_Try, /*On fail goto*//*Label 352*/ GIMT_Encode4(13227),
     /* 13175 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13179 */     GIM_Try, /*On fail goto*//*Label 353*/ GIMT_Encode4(13210), // Rule ID 38 //
     /* 13184 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13188 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13192 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13196 */       // MIs[1] Operand 1
     /* 13196 */       // No operand predicates
     /* 13196 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13198 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (SRAI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13198 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAI),
     /* 13201 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13203 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13205 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13208 */       GIR_RootConstrainSelectedInstOperands,
     /* 13209 */       // GIR_Coverage, 38,
     /* 13209 */       GIR_EraseRootFromParent_Done,
     /* 13210 */     // Label 353: @13210
     /* 13210 */     GIM_Try, /*On fail goto*//*Label 354*/ GIMT_Encode4(13226), // Rule ID 24 //
     /* 13215 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13219 */       // (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13219 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRA),
     /* 13224 */       GIR_RootConstrainSelectedInstOperands,
     /* 13225 */       // GIR_Coverage, 24,
     /* 13225 */       GIR_Done,
     /* 13226 */     // Label 354: @13226
     /* 13226 */     GIM_Reject,
     /* 13227 */   // Label 352: @13227
     /* 13227 */   GIM_Reject,
     /* 13228 */ // Label 347: @13228
     /* 13228 */ GIM_Reject,
     /* 13229 */ // Label 33: @13229
     /* 13229 */ GIM_Try, /*On fail goto*//*Label 355*/ GIMT_Encode4(13408),
     /* 13234 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13237 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13240 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13243 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13247 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13251 */   GIM_Try, /*On fail goto*//*Label 356*/ GIMT_Encode4(13299), // Rule ID 85 //
     /* 13256 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13259 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13263 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13267 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13271 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13275 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13280 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13284 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13286 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13286 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 13289 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13291 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13293 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13297 */     GIR_RootConstrainSelectedInstOperands,
     /* 13298 */     // GIR_Coverage, 85,
     /* 13298 */     GIR_EraseRootFromParent_Done,
     /* 13299 */   // Label 356: @13299
     /* 13299 */   GIM_Try, /*On fail goto*//*Label 357*/ GIMT_Encode4(13354), // Rule ID 86 //
     /* 13304 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13307 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13311 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13315 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13319 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13323 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13328 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13339 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13341 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13341 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 13344 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13346 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13348 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13352 */     GIR_RootConstrainSelectedInstOperands,
     /* 13353 */     // GIR_Coverage, 86,
     /* 13353 */     GIR_EraseRootFromParent_Done,
     /* 13354 */   // Label 357: @13354
     /* 13354 */   GIM_Try, /*On fail goto*//*Label 358*/ GIMT_Encode4(13388), // Rule ID 87 //
     /* 13359 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13362 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13366 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13370 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13374 */     // MIs[1] Operand 1
     /* 13374 */     // No operand predicates
     /* 13374 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13376 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13376 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORI),
     /* 13379 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13381 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13383 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13386 */     GIR_RootConstrainSelectedInstOperands,
     /* 13387 */     // GIR_Coverage, 87,
     /* 13387 */     GIR_EraseRootFromParent_Done,
     /* 13388 */   // Label 358: @13388
     /* 13388 */   GIM_Try, /*On fail goto*//*Label 359*/ GIMT_Encode4(13407), // Rule ID 84 //
     /* 13393 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13396 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13400 */     // (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13400 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROR),
     /* 13405 */     GIR_RootConstrainSelectedInstOperands,
     /* 13406 */     // GIR_Coverage, 84,
     /* 13406 */     GIR_Done,
     /* 13407 */   // Label 359: @13407
     /* 13407 */   GIM_Reject,
     /* 13408 */ // Label 355: @13408
     /* 13408 */ GIM_Reject,
     /* 13409 */ // Label 34: @13409
     /* 13409 */ GIM_Try, /*On fail goto*//*Label 360*/ GIMT_Encode4(13590),
     /* 13414 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13417 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13420 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13423 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13427 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13431 */   GIM_Try, /*On fail goto*//*Label 361*/ GIMT_Encode4(13479), // Rule ID 82 //
     /* 13436 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13439 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13443 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13447 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13451 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13455 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13460 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 63,
     /* 13464 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13466 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] }))  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13466 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 13469 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13471 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13473 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13477 */     GIR_RootConstrainSelectedInstOperands,
     /* 13478 */     // GIR_Coverage, 82,
     /* 13478 */     GIR_EraseRootFromParent_Done,
     /* 13479 */   // Label 361: @13479
     /* 13479 */   GIM_Try, /*On fail goto*//*Label 362*/ GIMT_Encode4(13534), // Rule ID 83 //
     /* 13484 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13487 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13491 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 13495 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13499 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13503 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13508 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 13519 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13521 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13521 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 13524 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13526 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13528 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 13532 */     GIR_RootConstrainSelectedInstOperands,
     /* 13533 */     // GIR_Coverage, 83,
     /* 13533 */     GIR_EraseRootFromParent_Done,
     /* 13534 */   // Label 362: @13534
     /* 13534 */   GIM_Try, /*On fail goto*//*Label 363*/ GIMT_Encode4(13570), // Rule ID 88 //
     /* 13539 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13542 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13546 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13550 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm6),
     /* 13554 */     // MIs[1] Operand 1
     /* 13554 */     // No operand predicates
     /* 13554 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13556 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b)  =>  (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (from_64:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /* 13556 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORI),
     /* 13559 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13561 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13563 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_from_64), // b
     /* 13568 */     GIR_RootConstrainSelectedInstOperands,
     /* 13569 */     // GIR_Coverage, 88,
     /* 13569 */     GIR_EraseRootFromParent_Done,
     /* 13570 */   // Label 363: @13570
     /* 13570 */   GIM_Try, /*On fail goto*//*Label 364*/ GIMT_Encode4(13589), // Rule ID 81 //
     /* 13575 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 13578 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13582 */     // (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 13582 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROL),
     /* 13587 */     GIR_RootConstrainSelectedInstOperands,
     /* 13588 */     // GIR_Coverage, 81,
     /* 13588 */     GIR_Done,
     /* 13589 */   // Label 364: @13589
     /* 13589 */   GIM_Reject,
     /* 13590 */ // Label 360: @13590
     /* 13590 */ GIM_Reject,
     /* 13591 */ // Label 35: @13591
     /* 13591 */ GIM_Try, /*On fail goto*//*Label 365*/ GIMT_Encode4(14449),
     /* 13596 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13599 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13602 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 13605 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13609 */   GIM_Try, /*On fail goto*//*Label 366*/ GIMT_Encode4(13639), // Rule ID 122 //
     /* 13614 */     // MIs[0] Operand 1
     /* 13614 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 13619 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13623 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 13627 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, 1:{ *:[i64] })
     /* 13627 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 13630 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13632 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13634 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 13637 */     GIR_RootConstrainSelectedInstOperands,
     /* 13638 */     // GIR_Coverage, 122,
     /* 13638 */     GIR_EraseRootFromParent_Done,
     /* 13639 */   // Label 366: @13639
     /* 13639 */   GIM_Try, /*On fail goto*//*Label 367*/ GIMT_Encode4(13672), // Rule ID 123 //
     /* 13644 */     // MIs[0] Operand 1
     /* 13644 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 13649 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13653 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 13657 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, ?:{ *:[i64] }:$a)
     /* 13657 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 13660 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13662 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 13668 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13670 */     GIR_RootConstrainSelectedInstOperands,
     /* 13671 */     // GIR_Coverage, 123,
     /* 13671 */     GIR_EraseRootFromParent_Done,
     /* 13672 */   // Label 367: @13672
     /* 13672 */   GIM_Try, /*On fail goto*//*Label 368*/ GIMT_Encode4(13712), // Rule ID 110 //
     /* 13677 */     // MIs[0] Operand 1
     /* 13677 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 13682 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13686 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13690 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13694 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 13698 */     // MIs[1] Operand 1
     /* 13698 */     // No operand predicates
     /* 13698 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13700 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETLT:{ *:[Other] })  =>  (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13700 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTI),
     /* 13703 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13705 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13707 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13710 */     GIR_RootConstrainSelectedInstOperands,
     /* 13711 */     // GIR_Coverage, 110,
     /* 13711 */     GIR_EraseRootFromParent_Done,
     /* 13712 */   // Label 368: @13712
     /* 13712 */   GIM_Try, /*On fail goto*//*Label 369*/ GIMT_Encode4(13776), // Rule ID 111 //
     /* 13717 */     // MIs[0] Operand 1
     /* 13717 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 13722 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13726 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13730 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13734 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_below_simm12),
     /* 13738 */     // MIs[1] Operand 1
     /* 13738 */     // No operand predicates
     /* 13738 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13740 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 13740 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 13743 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTI),
     /* 13747 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13752 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 13756 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_plus_one), // b
     /* 13761 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13763 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 13766 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13768 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13771 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 13774 */     GIR_RootConstrainSelectedInstOperands,
     /* 13775 */     // GIR_Coverage, 111,
     /* 13775 */     GIR_EraseRootFromParent_Done,
     /* 13776 */   // Label 369: @13776
     /* 13776 */   GIM_Try, /*On fail goto*//*Label 370*/ GIMT_Encode4(13816), // Rule ID 116 //
     /* 13781 */     // MIs[0] Operand 1
     /* 13781 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 13786 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13790 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13794 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13798 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 13802 */     // MIs[1] Operand 1
     /* 13802 */     // No operand predicates
     /* 13802 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13804 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETULT:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13804 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 13807 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13809 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 13811 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13814 */     GIR_RootConstrainSelectedInstOperands,
     /* 13815 */     // GIR_Coverage, 116,
     /* 13815 */     GIR_EraseRootFromParent_Done,
     /* 13816 */   // Label 370: @13816
     /* 13816 */   GIM_Try, /*On fail goto*//*Label 371*/ GIMT_Encode4(13880), // Rule ID 117 //
     /* 13821 */     // MIs[0] Operand 1
     /* 13821 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 13826 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13830 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13834 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13838 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_below_simm12),
     /* 13842 */     // MIs[1] Operand 1
     /* 13842 */     // No operand predicates
     /* 13842 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13844 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 13844 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 13847 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 13851 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13856 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 13860 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_plus_one), // b
     /* 13865 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13867 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 13870 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13872 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13875 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 13878 */     GIR_RootConstrainSelectedInstOperands,
     /* 13879 */     // GIR_Coverage, 117,
     /* 13879 */     GIR_EraseRootFromParent_Done,
     /* 13880 */   // Label 371: @13880
     /* 13880 */   GIM_Try, /*On fail goto*//*Label 372*/ GIMT_Encode4(13944), // Rule ID 120 //
     /* 13885 */     // MIs[0] Operand 1
     /* 13885 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 13890 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13894 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13898 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13902 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_negatable12),
     /* 13906 */     // MIs[1] Operand 1
     /* 13906 */     // No operand predicates
     /* 13906 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13908 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
     /* 13908 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 13911 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 13915 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13920 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 13924 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 13929 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13931 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 13934 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 13936 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13939 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 13942 */     GIR_RootConstrainSelectedInstOperands,
     /* 13943 */     // GIR_Coverage, 120,
     /* 13943 */     GIR_EraseRootFromParent_Done,
     /* 13944 */   // Label 372: @13944
     /* 13944 */   GIM_Try, /*On fail goto*//*Label 373*/ GIMT_Encode4(14011), // Rule ID 121 //
     /* 13949 */     // MIs[0] Operand 1
     /* 13949 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 13954 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 13958 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 13962 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13966 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_negatable12),
     /* 13970 */     // MIs[1] Operand 1
     /* 13970 */     // No operand predicates
     /* 13970 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13972 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)))
     /* 13972 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 13975 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::ADDI),
     /* 13979 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13984 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 13988 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 13993 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13995 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 13998 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14000 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 14006 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14009 */     GIR_RootConstrainSelectedInstOperands,
     /* 14010 */     // GIR_Coverage, 121,
     /* 14010 */     GIR_EraseRootFromParent_Done,
     /* 14011 */   // Label 373: @14011
     /* 14011 */   GIM_Try, /*On fail goto*//*Label 374*/ GIMT_Encode4(14040), // Rule ID 106 //
     /* 14016 */     // MIs[0] Operand 1
     /* 14016 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 14021 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14025 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14029 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] })  =>  (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 14029 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14032 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14034 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14036 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14038 */     GIR_RootConstrainSelectedInstOperands,
     /* 14039 */     // GIR_Coverage, 106,
     /* 14039 */     GIR_EraseRootFromParent_Done,
     /* 14040 */   // Label 374: @14040
     /* 14040 */   GIM_Try, /*On fail goto*//*Label 375*/ GIMT_Encode4(14069), // Rule ID 107 //
     /* 14045 */     // MIs[0] Operand 1
     /* 14045 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 14050 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14054 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14058 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] })  =>  (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /* 14058 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14061 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14063 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14065 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14067 */     GIR_RootConstrainSelectedInstOperands,
     /* 14068 */     // GIR_Coverage, 107,
     /* 14068 */     GIR_EraseRootFromParent_Done,
     /* 14069 */   // Label 375: @14069
     /* 14069 */   GIM_Try, /*On fail goto*//*Label 376*/ GIMT_Encode4(14122), // Rule ID 108 //
     /* 14074 */     // MIs[0] Operand 1
     /* 14074 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 14079 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14083 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14087 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 14087 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14090 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14094 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14099 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14103 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14107 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14109 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14112 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14114 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14117 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14120 */     GIR_RootConstrainSelectedInstOperands,
     /* 14121 */     // GIR_Coverage, 108,
     /* 14121 */     GIR_EraseRootFromParent_Done,
     /* 14122 */   // Label 376: @14122
     /* 14122 */   GIM_Try, /*On fail goto*//*Label 377*/ GIMT_Encode4(14175), // Rule ID 109 //
     /* 14127 */     // MIs[0] Operand 1
     /* 14127 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 14132 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14136 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14140 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
     /* 14140 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14143 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLT),
     /* 14147 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14152 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14156 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14160 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14162 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14165 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14167 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14170 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14173 */     GIR_RootConstrainSelectedInstOperands,
     /* 14174 */     // GIR_Coverage, 109,
     /* 14174 */     GIR_EraseRootFromParent_Done,
     /* 14175 */   // Label 377: @14175
     /* 14175 */   GIM_Try, /*On fail goto*//*Label 378*/ GIMT_Encode4(14204), // Rule ID 112 //
     /* 14180 */     // MIs[0] Operand 1
     /* 14180 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 14185 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14189 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14193 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] })  =>  (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 14193 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14196 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14198 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14200 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14202 */     GIR_RootConstrainSelectedInstOperands,
     /* 14203 */     // GIR_Coverage, 112,
     /* 14203 */     GIR_EraseRootFromParent_Done,
     /* 14204 */   // Label 378: @14204
     /* 14204 */   GIM_Try, /*On fail goto*//*Label 379*/ GIMT_Encode4(14233), // Rule ID 113 //
     /* 14209 */     // MIs[0] Operand 1
     /* 14209 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 14214 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14218 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14222 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] })  =>  (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /* 14222 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14225 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14227 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14229 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14231 */     GIR_RootConstrainSelectedInstOperands,
     /* 14232 */     // GIR_Coverage, 113,
     /* 14232 */     GIR_EraseRootFromParent_Done,
     /* 14233 */   // Label 379: @14233
     /* 14233 */   GIM_Try, /*On fail goto*//*Label 380*/ GIMT_Encode4(14286), // Rule ID 114 //
     /* 14238 */     // MIs[0] Operand 1
     /* 14238 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 14243 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14247 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14251 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 14251 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14254 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14258 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14263 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14267 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14271 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14273 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14276 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14278 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14281 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14284 */     GIR_RootConstrainSelectedInstOperands,
     /* 14285 */     // GIR_Coverage, 114,
     /* 14285 */     GIR_EraseRootFromParent_Done,
     /* 14286 */   // Label 380: @14286
     /* 14286 */   GIM_Try, /*On fail goto*//*Label 381*/ GIMT_Encode4(14339), // Rule ID 115 //
     /* 14291 */     // MIs[0] Operand 1
     /* 14291 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 14296 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14300 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14304 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
     /* 14304 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14307 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14311 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14316 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14320 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14324 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14326 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14329 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14331 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14334 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14337 */     GIR_RootConstrainSelectedInstOperands,
     /* 14338 */     // GIR_Coverage, 115,
     /* 14338 */     GIR_EraseRootFromParent_Done,
     /* 14339 */   // Label 381: @14339
     /* 14339 */   GIM_Try, /*On fail goto*//*Label 382*/ GIMT_Encode4(14392), // Rule ID 118 //
     /* 14344 */     // MIs[0] Operand 1
     /* 14344 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 14349 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14353 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14357 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] })  =>  (SLTIU:{ *:[i64] } (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
     /* 14357 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14360 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 14364 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14369 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14373 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14377 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14379 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTIU),
     /* 14382 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14384 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14387 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14390 */     GIR_RootConstrainSelectedInstOperands,
     /* 14391 */     // GIR_Coverage, 118,
     /* 14391 */     GIR_EraseRootFromParent_Done,
     /* 14392 */   // Label 382: @14392
     /* 14392 */   GIM_Try, /*On fail goto*//*Label 383*/ GIMT_Encode4(14448), // Rule ID 119 //
     /* 14397 */     // MIs[0] Operand 1
     /* 14397 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 14402 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14406 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14410 */     // (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] })  =>  (SLTU:{ *:[i64] } X0:{ *:[i64] }, (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b))
     /* 14410 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14413 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::XOR),
     /* 14417 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14422 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14426 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14430 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14432 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLTU),
     /* 14435 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14437 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 14443 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14446 */     GIR_RootConstrainSelectedInstOperands,
     /* 14447 */     // GIR_Coverage, 119,
     /* 14447 */     GIR_EraseRootFromParent_Done,
     /* 14448 */   // Label 383: @14448
     /* 14448 */   GIM_Reject,
     /* 14449 */ // Label 365: @14449
     /* 14449 */ GIM_Reject,
     /* 14450 */ // Label 36: @14450
     /* 14450 */ GIM_Try, /*On fail goto*//*Label 384*/ GIMT_Encode4(16090),
     /* 14455 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 14458 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 387*/ GIMT_Encode4(16089),
     /* 14469 */   /*GILLT_s32*//*Label 385*/ GIMT_Encode4(14477),
     /* 14473 */   /*GILLT_s64*//*Label 386*/ GIMT_Encode4(15283),
     /* 14477 */   // Label 385: @14477
     /* 14477 */   GIM_Try, /*On fail goto*//*Label 388*/ GIMT_Encode4(15282),
     /* 14482 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 14485 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 14489 */     GIM_Try, /*On fail goto*//*Label 389*/ GIMT_Encode4(14521), // Rule ID 202 //
     /* 14494 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14497 */       // MIs[0] Operand 1
     /* 14497 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OEQ),
     /* 14502 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14506 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14510 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOEQ:{ *:[Other] })  =>  (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 14510 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 14513 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14515 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14517 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14519 */       GIR_RootConstrainSelectedInstOperands,
     /* 14520 */       // GIR_Coverage, 202,
     /* 14520 */       GIR_EraseRootFromParent_Done,
     /* 14521 */     // Label 389: @14521
     /* 14521 */     GIM_Try, /*On fail goto*//*Label 390*/ GIMT_Encode4(14577), // Rule ID 203 //
     /* 14526 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14529 */       // MIs[0] Operand 1
     /* 14529 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNE),
     /* 14534 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14538 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14542 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUNE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
     /* 14542 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14545 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 14549 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14554 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14558 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14562 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14564 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14567 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14569 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14572 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14575 */       GIR_RootConstrainSelectedInstOperands,
     /* 14576 */       // GIR_Coverage, 203,
     /* 14576 */       GIR_EraseRootFromParent_Done,
     /* 14577 */     // Label 390: @14577
     /* 14577 */     GIM_Try, /*On fail goto*//*Label 391*/ GIMT_Encode4(14609), // Rule ID 209 //
     /* 14582 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14585 */       // MIs[0] Operand 1
     /* 14585 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 14590 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14594 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14598 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLT:{ *:[Other] })  =>  (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 14598 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14601 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14603 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14605 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14607 */       GIR_RootConstrainSelectedInstOperands,
     /* 14608 */       // GIR_Coverage, 209,
     /* 14608 */       GIR_EraseRootFromParent_Done,
     /* 14609 */     // Label 391: @14609
     /* 14609 */     GIM_Try, /*On fail goto*//*Label 392*/ GIMT_Encode4(14665), // Rule ID 210 //
     /* 14614 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14617 */       // MIs[0] Operand 1
     /* 14617 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGE),
     /* 14622 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14626 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14630 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
     /* 14630 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14633 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14637 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14642 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14646 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14650 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14652 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14655 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14657 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14660 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14663 */       GIR_RootConstrainSelectedInstOperands,
     /* 14664 */       // GIR_Coverage, 210,
     /* 14664 */       GIR_EraseRootFromParent_Done,
     /* 14665 */     // Label 392: @14665
     /* 14665 */     GIM_Try, /*On fail goto*//*Label 393*/ GIMT_Encode4(14697), // Rule ID 211 //
     /* 14670 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14673 */       // MIs[0] Operand 1
     /* 14673 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 14678 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14682 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14686 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLE:{ *:[Other] })  =>  (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 14686 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 14689 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14691 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14693 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14695 */       GIR_RootConstrainSelectedInstOperands,
     /* 14696 */       // GIR_Coverage, 211,
     /* 14696 */       GIR_EraseRootFromParent_Done,
     /* 14697 */     // Label 393: @14697
     /* 14697 */     GIM_Try, /*On fail goto*//*Label 394*/ GIMT_Encode4(14753), // Rule ID 212 //
     /* 14702 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14705 */       // MIs[0] Operand 1
     /* 14705 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGT),
     /* 14710 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14714 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14718 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
     /* 14718 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14721 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 14725 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14730 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14734 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14738 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14740 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14743 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14745 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14748 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14751 */       GIR_RootConstrainSelectedInstOperands,
     /* 14752 */       // GIR_Coverage, 212,
     /* 14752 */       GIR_EraseRootFromParent_Done,
     /* 14753 */     // Label 394: @14753
     /* 14753 */     GIM_Try, /*On fail goto*//*Label 395*/ GIMT_Encode4(14785), // Rule ID 213 //
     /* 14758 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14761 */       // MIs[0] Operand 1
     /* 14761 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGT),
     /* 14766 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14770 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14774 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGT:{ *:[Other] })  =>  (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
     /* 14774 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14777 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14779 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14781 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14783 */       GIR_RootConstrainSelectedInstOperands,
     /* 14784 */       // GIR_Coverage, 213,
     /* 14784 */       GIR_EraseRootFromParent_Done,
     /* 14785 */     // Label 395: @14785
     /* 14785 */     GIM_Try, /*On fail goto*//*Label 396*/ GIMT_Encode4(14841), // Rule ID 214 //
     /* 14790 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14793 */       // MIs[0] Operand 1
     /* 14793 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULE),
     /* 14798 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14802 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14806 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
     /* 14806 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14809 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14813 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14818 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14822 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14826 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14828 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14831 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14833 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14836 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14839 */       GIR_RootConstrainSelectedInstOperands,
     /* 14840 */       // GIR_Coverage, 214,
     /* 14840 */       GIR_EraseRootFromParent_Done,
     /* 14841 */     // Label 396: @14841
     /* 14841 */     GIM_Try, /*On fail goto*//*Label 397*/ GIMT_Encode4(14873), // Rule ID 215 //
     /* 14846 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14849 */       // MIs[0] Operand 1
     /* 14849 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGE),
     /* 14854 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14858 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14862 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGE:{ *:[Other] })  =>  (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
     /* 14862 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 14865 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14867 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 14869 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 14871 */       GIR_RootConstrainSelectedInstOperands,
     /* 14872 */       // GIR_Coverage, 215,
     /* 14872 */       GIR_EraseRootFromParent_Done,
     /* 14873 */     // Label 397: @14873
     /* 14873 */     GIM_Try, /*On fail goto*//*Label 398*/ GIMT_Encode4(14929), // Rule ID 216 //
     /* 14878 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14881 */       // MIs[0] Operand 1
     /* 14881 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULT),
     /* 14886 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14890 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14894 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
     /* 14894 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14897 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_S),
     /* 14901 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14906 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14910 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14914 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14916 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 14919 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14921 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14924 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14927 */       GIR_RootConstrainSelectedInstOperands,
     /* 14928 */       // GIR_Coverage, 216,
     /* 14928 */       GIR_EraseRootFromParent_Done,
     /* 14929 */     // Label 398: @14929
     /* 14929 */     GIM_Try, /*On fail goto*//*Label 399*/ GIMT_Encode4(15007), // Rule ID 217 //
     /* 14934 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 14937 */       // MIs[0] Operand 1
     /* 14937 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ONE),
     /* 14942 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14946 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 14950 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETONE:{ *:[Other] })  =>  (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a))
     /* 14950 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 14953 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14957 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14962 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14966 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14970 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14972 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14975 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 14979 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14984 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14988 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14992 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14994 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 14997 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 14999 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15002 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 15005 */       GIR_RootConstrainSelectedInstOperands,
     /* 15006 */       // GIR_Coverage, 217,
     /* 15006 */       GIR_EraseRootFromParent_Done,
     /* 15007 */     // Label 399: @15007
     /* 15007 */     GIM_Try, /*On fail goto*//*Label 400*/ GIMT_Encode4(15105), // Rule ID 218 //
     /* 15012 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15015 */       // MIs[0] Operand 1
     /* 15015 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UEQ),
     /* 15020 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15024 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15028 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUEQ:{ *:[Other] })  =>  (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)), 1:{ *:[i64] })
     /* 15028 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 15031 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15035 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15040 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15044 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15048 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 15050 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15053 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_S),
     /* 15057 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15062 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15066 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15070 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15072 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15075 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 15079 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15084 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15087 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 15090 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15092 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15095 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15097 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15100 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15103 */       GIR_RootConstrainSelectedInstOperands,
     /* 15104 */       // GIR_Coverage, 218,
     /* 15104 */       GIR_EraseRootFromParent_Done,
     /* 15105 */     // Label 400: @15105
     /* 15105 */     GIM_Try, /*On fail goto*//*Label 401*/ GIMT_Encode4(15183), // Rule ID 219 //
     /* 15110 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15113 */       // MIs[0] Operand 1
     /* 15113 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ORD),
     /* 15118 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15122 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15126 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETO:{ *:[Other] })  =>  (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b))
     /* 15126 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15129 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15133 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15138 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15142 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15146 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15148 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15151 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15155 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15160 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15164 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15168 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15170 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 15173 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15175 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15178 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 15181 */       GIR_RootConstrainSelectedInstOperands,
     /* 15182 */       // GIR_Coverage, 219,
     /* 15182 */       GIR_EraseRootFromParent_Done,
     /* 15183 */     // Label 401: @15183
     /* 15183 */     GIM_Try, /*On fail goto*//*Label 402*/ GIMT_Encode4(15281), // Rule ID 220 //
     /* 15188 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 15191 */       // MIs[0] Operand 1
     /* 15191 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNO),
     /* 15196 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15200 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 15204 */       // (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUO:{ *:[Other] })  =>  (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b)), 1:{ *:[i64] })
     /* 15204 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 15207 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15211 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15216 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15220 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15224 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 15226 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15229 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_S),
     /* 15233 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15238 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15242 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15246 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15248 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15251 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 15255 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15260 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15263 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 15266 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15268 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15271 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15273 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15276 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15279 */       GIR_RootConstrainSelectedInstOperands,
     /* 15280 */       // GIR_Coverage, 220,
     /* 15280 */       GIR_EraseRootFromParent_Done,
     /* 15281 */     // Label 402: @15281
     /* 15281 */     GIM_Reject,
     /* 15282 */   // Label 388: @15282
     /* 15282 */   GIM_Reject,
     /* 15283 */   // Label 386: @15283
     /* 15283 */   GIM_Try, /*On fail goto*//*Label 403*/ GIMT_Encode4(16088),
     /* 15288 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 15291 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 15295 */     GIM_Try, /*On fail goto*//*Label 404*/ GIMT_Encode4(15327), // Rule ID 247 //
     /* 15300 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15303 */       // MIs[0] Operand 1
     /* 15303 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OEQ),
     /* 15308 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15312 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15316 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOEQ:{ *:[Other] })  =>  (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 15316 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 15319 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15321 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15323 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15325 */       GIR_RootConstrainSelectedInstOperands,
     /* 15326 */       // GIR_Coverage, 247,
     /* 15326 */       GIR_EraseRootFromParent_Done,
     /* 15327 */     // Label 404: @15327
     /* 15327 */     GIM_Try, /*On fail goto*//*Label 405*/ GIMT_Encode4(15383), // Rule ID 248 //
     /* 15332 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15335 */       // MIs[0] Operand 1
     /* 15335 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNE),
     /* 15340 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15344 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15348 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUNE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
     /* 15348 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15351 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 15355 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15360 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15364 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15368 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15370 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15373 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15375 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15378 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15381 */       GIR_RootConstrainSelectedInstOperands,
     /* 15382 */       // GIR_Coverage, 248,
     /* 15382 */       GIR_EraseRootFromParent_Done,
     /* 15383 */     // Label 405: @15383
     /* 15383 */     GIM_Try, /*On fail goto*//*Label 406*/ GIMT_Encode4(15415), // Rule ID 249 //
     /* 15388 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15391 */       // MIs[0] Operand 1
     /* 15391 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 15396 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15400 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15404 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLT:{ *:[Other] })  =>  (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 15404 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15407 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15409 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15411 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15413 */       GIR_RootConstrainSelectedInstOperands,
     /* 15414 */       // GIR_Coverage, 249,
     /* 15414 */       GIR_EraseRootFromParent_Done,
     /* 15415 */     // Label 406: @15415
     /* 15415 */     GIM_Try, /*On fail goto*//*Label 407*/ GIMT_Encode4(15471), // Rule ID 250 //
     /* 15420 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15423 */       // MIs[0] Operand 1
     /* 15423 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGE),
     /* 15428 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15432 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15436 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
     /* 15436 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15439 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15443 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15448 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15452 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15456 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15458 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15461 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15463 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15466 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15469 */       GIR_RootConstrainSelectedInstOperands,
     /* 15470 */       // GIR_Coverage, 250,
     /* 15470 */       GIR_EraseRootFromParent_Done,
     /* 15471 */     // Label 407: @15471
     /* 15471 */     GIM_Try, /*On fail goto*//*Label 408*/ GIMT_Encode4(15503), // Rule ID 251 //
     /* 15476 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15479 */       // MIs[0] Operand 1
     /* 15479 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 15484 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15488 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15492 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLE:{ *:[Other] })  =>  (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 15492 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15495 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15497 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15499 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15501 */       GIR_RootConstrainSelectedInstOperands,
     /* 15502 */       // GIR_Coverage, 251,
     /* 15502 */       GIR_EraseRootFromParent_Done,
     /* 15503 */     // Label 408: @15503
     /* 15503 */     GIM_Try, /*On fail goto*//*Label 409*/ GIMT_Encode4(15559), // Rule ID 252 //
     /* 15508 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15511 */       // MIs[0] Operand 1
     /* 15511 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UGT),
     /* 15516 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15520 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15524 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
     /* 15524 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15527 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15531 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15536 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15540 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15544 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15546 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15549 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15551 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15554 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15557 */       GIR_RootConstrainSelectedInstOperands,
     /* 15558 */       // GIR_Coverage, 252,
     /* 15558 */       GIR_EraseRootFromParent_Done,
     /* 15559 */     // Label 409: @15559
     /* 15559 */     GIM_Try, /*On fail goto*//*Label 410*/ GIMT_Encode4(15591), // Rule ID 253 //
     /* 15564 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15567 */       // MIs[0] Operand 1
     /* 15567 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGT),
     /* 15572 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15576 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15580 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGT:{ *:[Other] })  =>  (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
     /* 15580 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15583 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15585 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15587 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15589 */       GIR_RootConstrainSelectedInstOperands,
     /* 15590 */       // GIR_Coverage, 253,
     /* 15590 */       GIR_EraseRootFromParent_Done,
     /* 15591 */     // Label 410: @15591
     /* 15591 */     GIM_Try, /*On fail goto*//*Label 411*/ GIMT_Encode4(15647), // Rule ID 254 //
     /* 15596 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15599 */       // MIs[0] Operand 1
     /* 15599 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULE),
     /* 15604 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15608 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15612 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULE:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
     /* 15612 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15615 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15619 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15624 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15628 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15632 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15634 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15637 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15639 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15642 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15645 */       GIR_RootConstrainSelectedInstOperands,
     /* 15646 */       // GIR_Coverage, 254,
     /* 15646 */       GIR_EraseRootFromParent_Done,
     /* 15647 */     // Label 411: @15647
     /* 15647 */     GIM_Try, /*On fail goto*//*Label 412*/ GIMT_Encode4(15679), // Rule ID 255 //
     /* 15652 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15655 */       // MIs[0] Operand 1
     /* 15655 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OGE),
     /* 15660 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15664 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15668 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGE:{ *:[Other] })  =>  (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
     /* 15668 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15671 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15673 */       GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 15675 */       GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 15677 */       GIR_RootConstrainSelectedInstOperands,
     /* 15678 */       // GIR_Coverage, 255,
     /* 15678 */       GIR_EraseRootFromParent_Done,
     /* 15679 */     // Label 412: @15679
     /* 15679 */     GIM_Try, /*On fail goto*//*Label 413*/ GIMT_Encode4(15735), // Rule ID 256 //
     /* 15684 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15687 */       // MIs[0] Operand 1
     /* 15687 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULT),
     /* 15692 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15696 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15700 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULT:{ *:[Other] })  =>  (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
     /* 15700 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15703 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLE_D),
     /* 15707 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15712 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15716 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15720 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15722 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15725 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15727 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15730 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15733 */       GIR_RootConstrainSelectedInstOperands,
     /* 15734 */       // GIR_Coverage, 256,
     /* 15734 */       GIR_EraseRootFromParent_Done,
     /* 15735 */     // Label 413: @15735
     /* 15735 */     GIM_Try, /*On fail goto*//*Label 414*/ GIMT_Encode4(15813), // Rule ID 257 //
     /* 15740 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15743 */       // MIs[0] Operand 1
     /* 15743 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ONE),
     /* 15748 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15752 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15756 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETONE:{ *:[Other] })  =>  (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a))
     /* 15756 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15759 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15763 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15768 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15772 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15776 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15778 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15781 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15785 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15790 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15794 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15798 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15800 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 15803 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15805 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15808 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 15811 */       GIR_RootConstrainSelectedInstOperands,
     /* 15812 */       // GIR_Coverage, 257,
     /* 15812 */       GIR_EraseRootFromParent_Done,
     /* 15813 */     // Label 414: @15813
     /* 15813 */     GIM_Try, /*On fail goto*//*Label 415*/ GIMT_Encode4(15911), // Rule ID 258 //
     /* 15818 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15821 */       // MIs[0] Operand 1
     /* 15821 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UEQ),
     /* 15826 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15830 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15834 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUEQ:{ *:[Other] })  =>  (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)), 1:{ *:[i64] })
     /* 15834 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 15837 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15841 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15846 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15850 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15854 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 15856 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15859 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FLT_D),
     /* 15863 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15868 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15872 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15876 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15878 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15881 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::OR),
     /* 15885 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15890 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15893 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 15896 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15898 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 15901 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15903 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15906 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15909 */       GIR_RootConstrainSelectedInstOperands,
     /* 15910 */       // GIR_Coverage, 258,
     /* 15910 */       GIR_EraseRootFromParent_Done,
     /* 15911 */     // Label 415: @15911
     /* 15911 */     GIM_Try, /*On fail goto*//*Label 416*/ GIMT_Encode4(15989), // Rule ID 259 //
     /* 15916 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15919 */       // MIs[0] Operand 1
     /* 15919 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ORD),
     /* 15924 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15928 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 15932 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETO:{ *:[Other] })  =>  (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b))
     /* 15932 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15935 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 15939 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15944 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15948 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15952 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15954 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 15957 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 15961 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15966 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15970 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15974 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15976 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 15979 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 15981 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15984 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 15987 */       GIR_RootConstrainSelectedInstOperands,
     /* 15988 */       // GIR_Coverage, 259,
     /* 15988 */       GIR_EraseRootFromParent_Done,
     /* 15989 */     // Label 416: @15989
     /* 15989 */     GIM_Try, /*On fail goto*//*Label 417*/ GIMT_Encode4(16087), // Rule ID 260 //
     /* 15994 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 15997 */       // MIs[0] Operand 1
     /* 15997 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNO),
     /* 16002 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16006 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 16010 */       // (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUO:{ *:[Other] })  =>  (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b)), 1:{ *:[i64] })
     /* 16010 */       GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 16013 */       GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 16017 */       GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16022 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16026 */       GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 16030 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 16032 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 16035 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(RV64::FEQ_D),
     /* 16039 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16044 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16048 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 16052 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 16054 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 16057 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(RV64::AND),
     /* 16061 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16066 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 16069 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 16072 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16074 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::XORI),
     /* 16077 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16079 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16082 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 16085 */       GIR_RootConstrainSelectedInstOperands,
     /* 16086 */       // GIR_Coverage, 260,
     /* 16086 */       GIR_EraseRootFromParent_Done,
     /* 16087 */     // Label 417: @16087
     /* 16087 */     GIM_Reject,
     /* 16088 */   // Label 403: @16088
     /* 16088 */   GIM_Reject,
     /* 16089 */   // Label 387: @16089
     /* 16089 */   GIM_Reject,
     /* 16090 */ // Label 384: @16090
     /* 16090 */ GIM_Reject,
     /* 16091 */ // Label 37: @16091
     /* 16091 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 420*/ GIMT_Encode4(18941),
     /* 16102 */ /*GILLT_s32*//*Label 418*/ GIMT_Encode4(16110),
     /* 16106 */ /*GILLT_s64*//*Label 419*/ GIMT_Encode4(17027),
     /* 16110 */ // Label 418: @16110
     /* 16110 */ GIM_Try, /*On fail goto*//*Label 421*/ GIMT_Encode4(17026),
     /* 16115 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 16118 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 16121 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 16124 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16128 */   GIM_Try, /*On fail goto*//*Label 422*/ GIMT_Encode4(16197), // Rule ID 166 //
     /* 16133 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16137 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16141 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16145 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16149 */     // MIs[1] Operand 1
     /* 16149 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 16154 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16159 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 16163 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16167 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16171 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16173 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16173 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16176 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16178 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16182 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 16188 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16191 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16193 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16195 */     GIR_RootConstrainSelectedInstOperands,
     /* 16196 */     // GIR_Coverage, 166,
     /* 16196 */     GIR_EraseRootFromParent_Done,
     /* 16197 */   // Label 422: @16197
     /* 16197 */   GIM_Try, /*On fail goto*//*Label 423*/ GIMT_Encode4(16266), // Rule ID 170 //
     /* 16202 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16206 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16210 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16214 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16218 */     // MIs[1] Operand 1
     /* 16218 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 16223 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16228 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 16232 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16236 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16240 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16242 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16242 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16245 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16247 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 16253 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16257 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16260 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16262 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16264 */     GIR_RootConstrainSelectedInstOperands,
     /* 16265 */     // GIR_Coverage, 170,
     /* 16265 */     GIR_EraseRootFromParent_Done,
     /* 16266 */   // Label 423: @16266
     /* 16266 */   GIM_Try, /*On fail goto*//*Label 424*/ GIMT_Encode4(16338), // Rule ID 126 //
     /* 16271 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16275 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16279 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16283 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16287 */     // MIs[1] Operand 1
     /* 16287 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 16292 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16297 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16302 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16306 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16310 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16312 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16312 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16315 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16317 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16323 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16329 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 16332 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16334 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16336 */     GIR_RootConstrainSelectedInstOperands,
     /* 16337 */     // GIR_Coverage, 126,
     /* 16337 */     GIR_EraseRootFromParent_Done,
     /* 16338 */   // Label 424: @16338
     /* 16338 */   GIM_Try, /*On fail goto*//*Label 425*/ GIMT_Encode4(16410), // Rule ID 130 //
     /* 16343 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16347 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16351 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16355 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16359 */     // MIs[1] Operand 1
     /* 16359 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 16364 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16369 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16374 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16378 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16382 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16384 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16384 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16387 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16389 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16395 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16401 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 16404 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16406 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16408 */     GIR_RootConstrainSelectedInstOperands,
     /* 16409 */     // GIR_Coverage, 130,
     /* 16409 */     GIR_EraseRootFromParent_Done,
     /* 16410 */   // Label 425: @16410
     /* 16410 */   GIM_Try, /*On fail goto*//*Label 426*/ GIMT_Encode4(16482), // Rule ID 134 //
     /* 16415 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16419 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16423 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16427 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16431 */     // MIs[1] Operand 1
     /* 16431 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 16436 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16441 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16446 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16450 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16454 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16456 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16456 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16459 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16461 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16467 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16473 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 16476 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16478 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16480 */     GIR_RootConstrainSelectedInstOperands,
     /* 16481 */     // GIR_Coverage, 134,
     /* 16481 */     GIR_EraseRootFromParent_Done,
     /* 16482 */   // Label 426: @16482
     /* 16482 */   GIM_Try, /*On fail goto*//*Label 427*/ GIMT_Encode4(16554), // Rule ID 138 //
     /* 16487 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16491 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16495 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16499 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16503 */     // MIs[1] Operand 1
     /* 16503 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 16508 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16513 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16518 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16522 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16526 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16528 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16528 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16531 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16533 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16539 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16545 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16548 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16550 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16552 */     GIR_RootConstrainSelectedInstOperands,
     /* 16553 */     // GIR_Coverage, 138,
     /* 16553 */     GIR_EraseRootFromParent_Done,
     /* 16554 */   // Label 427: @16554
     /* 16554 */   GIM_Try, /*On fail goto*//*Label 428*/ GIMT_Encode4(16626), // Rule ID 142 //
     /* 16559 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16563 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16567 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16571 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16575 */     // MIs[1] Operand 1
     /* 16575 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 16580 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16585 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16590 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16594 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16598 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16600 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16600 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16603 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16605 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16611 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16617 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 16620 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16622 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16624 */     GIR_RootConstrainSelectedInstOperands,
     /* 16625 */     // GIR_Coverage, 142,
     /* 16625 */     GIR_EraseRootFromParent_Done,
     /* 16626 */   // Label 428: @16626
     /* 16626 */   GIM_Try, /*On fail goto*//*Label 429*/ GIMT_Encode4(16698), // Rule ID 146 //
     /* 16631 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16635 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16639 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16643 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16647 */     // MIs[1] Operand 1
     /* 16647 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 16652 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16657 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16662 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16666 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16670 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16672 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16672 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16675 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16677 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16683 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16689 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 16692 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16694 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16696 */     GIR_RootConstrainSelectedInstOperands,
     /* 16697 */     // GIR_Coverage, 146,
     /* 16697 */     GIR_EraseRootFromParent_Done,
     /* 16698 */   // Label 429: @16698
     /* 16698 */   GIM_Try, /*On fail goto*//*Label 430*/ GIMT_Encode4(16770), // Rule ID 150 //
     /* 16703 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16707 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16711 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16715 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16719 */     // MIs[1] Operand 1
     /* 16719 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 16724 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16729 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16734 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16738 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16742 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16744 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16744 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16747 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16749 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16755 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16761 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 16764 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16766 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16768 */     GIR_RootConstrainSelectedInstOperands,
     /* 16769 */     // GIR_Coverage, 150,
     /* 16769 */     GIR_EraseRootFromParent_Done,
     /* 16770 */   // Label 430: @16770
     /* 16770 */   GIM_Try, /*On fail goto*//*Label 431*/ GIMT_Encode4(16842), // Rule ID 154 //
     /* 16775 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16779 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16783 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16787 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16791 */     // MIs[1] Operand 1
     /* 16791 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 16796 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16801 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16806 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16810 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16814 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16816 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16816 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16819 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16821 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16827 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16833 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 16836 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16838 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16840 */     GIR_RootConstrainSelectedInstOperands,
     /* 16841 */     // GIR_Coverage, 154,
     /* 16841 */     GIR_EraseRootFromParent_Done,
     /* 16842 */   // Label 431: @16842
     /* 16842 */   GIM_Try, /*On fail goto*//*Label 432*/ GIMT_Encode4(16914), // Rule ID 158 //
     /* 16847 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16851 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16855 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16859 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16863 */     // MIs[1] Operand 1
     /* 16863 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 16868 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16873 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16878 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16882 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16886 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16888 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16888 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16891 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16893 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16899 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16905 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 16908 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16910 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16912 */     GIR_RootConstrainSelectedInstOperands,
     /* 16913 */     // GIR_Coverage, 158,
     /* 16913 */     GIR_EraseRootFromParent_Done,
     /* 16914 */   // Label 432: @16914
     /* 16914 */   GIM_Try, /*On fail goto*//*Label 433*/ GIMT_Encode4(16986), // Rule ID 162 //
     /* 16919 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16923 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16927 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16931 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16935 */     // MIs[1] Operand 1
     /* 16935 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 16940 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16945 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16950 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16954 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16958 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16960 */     // (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 16960 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 16963 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 16965 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 16971 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 16977 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 16980 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 16982 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 16984 */     GIR_RootConstrainSelectedInstOperands,
     /* 16985 */     // GIR_Coverage, 162,
     /* 16985 */     GIR_EraseRootFromParent_Done,
     /* 16986 */   // Label 433: @16986
     /* 16986 */   GIM_Try, /*On fail goto*//*Label 434*/ GIMT_Encode4(17025), // Rule ID 174 //
     /* 16991 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 16995 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 16999 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 17003 */     // (select:{ *:[f32] } GPR:{ *:[i64] }:$a, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)  =>  (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
     /* 17003 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR32_Using_CC_GPR),
     /* 17006 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17008 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 17010 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17016 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 17019 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17021 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17023 */     GIR_RootConstrainSelectedInstOperands,
     /* 17024 */     // GIR_Coverage, 174,
     /* 17024 */     GIR_EraseRootFromParent_Done,
     /* 17025 */   // Label 434: @17025
     /* 17025 */   GIM_Reject,
     /* 17026 */ // Label 421: @17026
     /* 17026 */ GIM_Reject,
     /* 17027 */ // Label 419: @17027
     /* 17027 */ GIM_Try, /*On fail goto*//*Label 435*/ GIMT_Encode4(18940),
     /* 17032 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 17035 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 17038 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 17041 */   GIM_Try, /*On fail goto*//*Label 436*/ GIMT_Encode4(17114), // Rule ID 165 //
     /* 17046 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17050 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17054 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17058 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17062 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17066 */     // MIs[1] Operand 1
     /* 17066 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 17071 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17076 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 17080 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17084 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17088 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17090 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17090 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17093 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17095 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17099 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17105 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17108 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17110 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17112 */     GIR_RootConstrainSelectedInstOperands,
     /* 17113 */     // GIR_Coverage, 165,
     /* 17113 */     GIR_EraseRootFromParent_Done,
     /* 17114 */   // Label 436: @17114
     /* 17114 */   GIM_Try, /*On fail goto*//*Label 437*/ GIMT_Encode4(17187), // Rule ID 167 //
     /* 17119 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17123 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17127 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17131 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17135 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17139 */     // MIs[1] Operand 1
     /* 17139 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 17144 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17149 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 255,
     /* 17153 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17157 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17161 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17163 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17163 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17166 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17168 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17172 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17178 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17181 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17183 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17185 */     GIR_RootConstrainSelectedInstOperands,
     /* 17186 */     // GIR_Coverage, 167,
     /* 17186 */     GIR_EraseRootFromParent_Done,
     /* 17187 */   // Label 437: @17187
     /* 17187 */   GIM_Try, /*On fail goto*//*Label 438*/ GIMT_Encode4(17260), // Rule ID 169 //
     /* 17192 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17196 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17200 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17204 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17208 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17212 */     // MIs[1] Operand 1
     /* 17212 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17217 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17222 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 17226 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17230 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17234 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17236 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17236 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17239 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17241 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17247 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17251 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17254 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17256 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17258 */     GIR_RootConstrainSelectedInstOperands,
     /* 17259 */     // GIR_Coverage, 169,
     /* 17259 */     GIR_EraseRootFromParent_Done,
     /* 17260 */   // Label 438: @17260
     /* 17260 */   GIM_Try, /*On fail goto*//*Label 439*/ GIMT_Encode4(17333), // Rule ID 171 //
     /* 17265 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17269 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17273 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17277 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17281 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17285 */     // MIs[1] Operand 1
     /* 17285 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17290 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17295 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 1,
     /* 17299 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17303 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17307 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17309 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17309 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17312 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17314 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17320 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17324 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17327 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17329 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17331 */     GIR_RootConstrainSelectedInstOperands,
     /* 17332 */     // GIR_Coverage, 171,
     /* 17332 */     GIR_EraseRootFromParent_Done,
     /* 17333 */   // Label 439: @17333
     /* 17333 */   GIM_Try, /*On fail goto*//*Label 440*/ GIMT_Encode4(17409), // Rule ID 125 //
     /* 17338 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17342 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17346 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17350 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17354 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17358 */     // MIs[1] Operand 1
     /* 17358 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 17363 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17368 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17373 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17377 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17381 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17383 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17383 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17386 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17388 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17394 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17400 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 17403 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17405 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17407 */     GIR_RootConstrainSelectedInstOperands,
     /* 17408 */     // GIR_Coverage, 125,
     /* 17408 */     GIR_EraseRootFromParent_Done,
     /* 17409 */   // Label 440: @17409
     /* 17409 */   GIM_Try, /*On fail goto*//*Label 441*/ GIMT_Encode4(17485), // Rule ID 127 //
     /* 17414 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17418 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17422 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17426 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17430 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17434 */     // MIs[1] Operand 1
     /* 17434 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 17439 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17444 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17449 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17453 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17457 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17459 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17459 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17462 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17464 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17470 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17476 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 17479 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17481 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17483 */     GIR_RootConstrainSelectedInstOperands,
     /* 17484 */     // GIR_Coverage, 127,
     /* 17484 */     GIR_EraseRootFromParent_Done,
     /* 17485 */   // Label 441: @17485
     /* 17485 */   GIM_Try, /*On fail goto*//*Label 442*/ GIMT_Encode4(17561), // Rule ID 129 //
     /* 17490 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17494 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17498 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17502 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17506 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17510 */     // MIs[1] Operand 1
     /* 17510 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 17515 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17520 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17525 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17529 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17533 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17535 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17535 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17538 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17540 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17546 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17552 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 17555 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17557 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17559 */     GIR_RootConstrainSelectedInstOperands,
     /* 17560 */     // GIR_Coverage, 129,
     /* 17560 */     GIR_EraseRootFromParent_Done,
     /* 17561 */   // Label 442: @17561
     /* 17561 */   GIM_Try, /*On fail goto*//*Label 443*/ GIMT_Encode4(17637), // Rule ID 131 //
     /* 17566 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17570 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17574 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17578 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17582 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17586 */     // MIs[1] Operand 1
     /* 17586 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 17591 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17596 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17601 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17605 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17609 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17611 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17611 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17614 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17616 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17622 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17628 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 17631 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17633 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17635 */     GIR_RootConstrainSelectedInstOperands,
     /* 17636 */     // GIR_Coverage, 131,
     /* 17636 */     GIR_EraseRootFromParent_Done,
     /* 17637 */   // Label 443: @17637
     /* 17637 */   GIM_Try, /*On fail goto*//*Label 444*/ GIMT_Encode4(17713), // Rule ID 133 //
     /* 17642 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17646 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17650 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17654 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17658 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17662 */     // MIs[1] Operand 1
     /* 17662 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17667 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17672 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17677 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17681 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17685 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17687 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17687 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17690 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17692 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17698 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17704 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 17707 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17709 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17711 */     GIR_RootConstrainSelectedInstOperands,
     /* 17712 */     // GIR_Coverage, 133,
     /* 17712 */     GIR_EraseRootFromParent_Done,
     /* 17713 */   // Label 444: @17713
     /* 17713 */   GIM_Try, /*On fail goto*//*Label 445*/ GIMT_Encode4(17789), // Rule ID 135 //
     /* 17718 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17722 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17726 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17730 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17734 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17738 */     // MIs[1] Operand 1
     /* 17738 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 17743 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17748 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17753 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17757 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17761 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17763 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17763 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17766 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17768 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17774 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17780 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 17783 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17785 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17787 */     GIR_RootConstrainSelectedInstOperands,
     /* 17788 */     // GIR_Coverage, 135,
     /* 17788 */     GIR_EraseRootFromParent_Done,
     /* 17789 */   // Label 445: @17789
     /* 17789 */   GIM_Try, /*On fail goto*//*Label 446*/ GIMT_Encode4(17865), // Rule ID 137 //
     /* 17794 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17798 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17802 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17806 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17810 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17814 */     // MIs[1] Operand 1
     /* 17814 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 17819 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17824 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17829 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17833 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17837 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17839 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17839 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17842 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17844 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17850 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17856 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17859 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17861 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17863 */     GIR_RootConstrainSelectedInstOperands,
     /* 17864 */     // GIR_Coverage, 137,
     /* 17864 */     GIR_EraseRootFromParent_Done,
     /* 17865 */   // Label 446: @17865
     /* 17865 */   GIM_Try, /*On fail goto*//*Label 447*/ GIMT_Encode4(17941), // Rule ID 139 //
     /* 17870 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17874 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17878 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17882 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17886 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17890 */     // MIs[1] Operand 1
     /* 17890 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGE),
     /* 17895 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17900 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17905 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17909 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 17913 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17915 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 17915 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 17918 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17920 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 17926 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 17932 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 17935 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 17937 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 17939 */     GIR_RootConstrainSelectedInstOperands,
     /* 17940 */     // GIR_Coverage, 139,
     /* 17940 */     GIR_EraseRootFromParent_Done,
     /* 17941 */   // Label 447: @17941
     /* 17941 */   GIM_Try, /*On fail goto*//*Label 448*/ GIMT_Encode4(18017), // Rule ID 141 //
     /* 17946 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17950 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17954 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17958 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17962 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17966 */     // MIs[1] Operand 1
     /* 17966 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 17971 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17976 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17981 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17985 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 17989 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17991 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 17991 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 17994 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 17996 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18002 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18008 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18011 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18013 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18015 */     GIR_RootConstrainSelectedInstOperands,
     /* 18016 */     // GIR_Coverage, 141,
     /* 18016 */     GIR_EraseRootFromParent_Done,
     /* 18017 */   // Label 448: @18017
     /* 18017 */   GIM_Try, /*On fail goto*//*Label 449*/ GIMT_Encode4(18093), // Rule ID 143 //
     /* 18022 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18026 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18030 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18034 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18038 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18042 */     // MIs[1] Operand 1
     /* 18042 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 18047 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18052 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18057 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18061 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18065 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18067 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18067 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18070 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18072 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18078 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18084 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18087 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18089 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18091 */     GIR_RootConstrainSelectedInstOperands,
     /* 18092 */     // GIR_Coverage, 143,
     /* 18092 */     GIR_EraseRootFromParent_Done,
     /* 18093 */   // Label 449: @18093
     /* 18093 */   GIM_Try, /*On fail goto*//*Label 450*/ GIMT_Encode4(18169), // Rule ID 145 //
     /* 18098 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18102 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18106 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18110 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18114 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18118 */     // MIs[1] Operand 1
     /* 18118 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 18123 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18128 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18133 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18137 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18141 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18143 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18143 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18146 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18148 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18154 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18160 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 18163 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18165 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18167 */     GIR_RootConstrainSelectedInstOperands,
     /* 18168 */     // GIR_Coverage, 145,
     /* 18168 */     GIR_EraseRootFromParent_Done,
     /* 18169 */   // Label 450: @18169
     /* 18169 */   GIM_Try, /*On fail goto*//*Label 451*/ GIMT_Encode4(18245), // Rule ID 147 //
     /* 18174 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18178 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18182 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18186 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18190 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18194 */     // MIs[1] Operand 1
     /* 18194 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGE),
     /* 18199 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18204 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18209 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18213 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18217 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18219 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18219 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18222 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18224 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18230 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18236 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 18239 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18241 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18243 */     GIR_RootConstrainSelectedInstOperands,
     /* 18244 */     // GIR_Coverage, 147,
     /* 18244 */     GIR_EraseRootFromParent_Done,
     /* 18245 */   // Label 451: @18245
     /* 18245 */   GIM_Try, /*On fail goto*//*Label 452*/ GIMT_Encode4(18321), // Rule ID 149 //
     /* 18250 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18254 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18258 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18262 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18266 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18270 */     // MIs[1] Operand 1
     /* 18270 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 18275 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18280 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18285 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18289 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18293 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18295 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18295 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18298 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18300 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18306 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18312 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 18315 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18317 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18319 */     GIR_RootConstrainSelectedInstOperands,
     /* 18320 */     // GIR_Coverage, 149,
     /* 18320 */     GIR_EraseRootFromParent_Done,
     /* 18321 */   // Label 452: @18321
     /* 18321 */   GIM_Try, /*On fail goto*//*Label 453*/ GIMT_Encode4(18397), // Rule ID 151 //
     /* 18326 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18330 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18334 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18338 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18342 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18346 */     // MIs[1] Operand 1
     /* 18346 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SGT),
     /* 18351 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18356 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18361 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18365 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18369 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18371 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18371 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18374 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18376 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18382 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18388 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 18391 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18393 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18395 */     GIR_RootConstrainSelectedInstOperands,
     /* 18396 */     // GIR_Coverage, 151,
     /* 18396 */     GIR_EraseRootFromParent_Done,
     /* 18397 */   // Label 453: @18397
     /* 18397 */   GIM_Try, /*On fail goto*//*Label 454*/ GIMT_Encode4(18473), // Rule ID 153 //
     /* 18402 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18406 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18410 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18414 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18418 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18422 */     // MIs[1] Operand 1
     /* 18422 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 18427 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18432 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18437 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18441 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18445 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18447 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18447 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18450 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18452 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18458 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18464 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 18467 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18469 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18471 */     GIR_RootConstrainSelectedInstOperands,
     /* 18472 */     // GIR_Coverage, 153,
     /* 18472 */     GIR_EraseRootFromParent_Done,
     /* 18473 */   // Label 454: @18473
     /* 18473 */   GIM_Try, /*On fail goto*//*Label 455*/ GIMT_Encode4(18549), // Rule ID 155 //
     /* 18478 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18482 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18486 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18490 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18494 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18498 */     // MIs[1] Operand 1
     /* 18498 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLE),
     /* 18503 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18508 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18513 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18517 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18521 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18523 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18523 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18526 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18528 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18534 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18540 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 18543 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18545 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18547 */     GIR_RootConstrainSelectedInstOperands,
     /* 18548 */     // GIR_Coverage, 155,
     /* 18548 */     GIR_EraseRootFromParent_Done,
     /* 18549 */   // Label 455: @18549
     /* 18549 */   GIM_Try, /*On fail goto*//*Label 456*/ GIMT_Encode4(18625), // Rule ID 157 //
     /* 18554 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18558 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18562 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18566 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18570 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18574 */     // MIs[1] Operand 1
     /* 18574 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 18579 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18584 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18589 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18593 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18597 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18599 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18599 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18602 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18604 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18610 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18616 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18619 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18621 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18623 */     GIR_RootConstrainSelectedInstOperands,
     /* 18624 */     // GIR_Coverage, 157,
     /* 18624 */     GIR_EraseRootFromParent_Done,
     /* 18625 */   // Label 456: @18625
     /* 18625 */   GIM_Try, /*On fail goto*//*Label 457*/ GIMT_Encode4(18701), // Rule ID 159 //
     /* 18630 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18634 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18638 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18642 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18646 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18650 */     // MIs[1] Operand 1
     /* 18650 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_UGT),
     /* 18655 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18660 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18665 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18669 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18673 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18675 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18675 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18678 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18680 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18686 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18692 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 18695 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18697 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18699 */     GIR_RootConstrainSelectedInstOperands,
     /* 18700 */     // GIR_Coverage, 159,
     /* 18700 */     GIR_EraseRootFromParent_Done,
     /* 18701 */   // Label 457: @18701
     /* 18701 */   GIM_Try, /*On fail goto*//*Label 458*/ GIMT_Encode4(18777), // Rule ID 161 //
     /* 18706 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18710 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18714 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18718 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18722 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18726 */     // MIs[1] Operand 1
     /* 18726 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 18731 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18736 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18741 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18745 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18749 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18751 */     // (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18751 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18754 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18756 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18762 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18768 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 18771 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18773 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18775 */     GIR_RootConstrainSelectedInstOperands,
     /* 18776 */     // GIR_Coverage, 161,
     /* 18776 */     GIR_EraseRootFromParent_Done,
     /* 18777 */   // Label 458: @18777
     /* 18777 */   GIM_Try, /*On fail goto*//*Label 459*/ GIMT_Encode4(18853), // Rule ID 163 //
     /* 18782 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18786 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18790 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 18794 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 18798 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 18802 */     // MIs[1] Operand 1
     /* 18802 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULE),
     /* 18807 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18812 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18817 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18821 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18825 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18827 */     // (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18827 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18830 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18832 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/3, GIMT_Encode2(RV64::X0), // b
     /* 18838 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, GIMT_Encode2(RV64::X0), // a
     /* 18844 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 18847 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18849 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18851 */     GIR_RootConstrainSelectedInstOperands,
     /* 18852 */     // GIR_Coverage, 163,
     /* 18852 */     GIR_EraseRootFromParent_Done,
     /* 18853 */   // Label 459: @18853
     /* 18853 */   GIM_Try, /*On fail goto*//*Label 460*/ GIMT_Encode4(18896), // Rule ID 173 //
     /* 18858 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18862 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18866 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18870 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18874 */     // (select:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)  =>  (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
     /* 18874 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_GPR_Using_CC_GPR),
     /* 18877 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18879 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18881 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 18887 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 18890 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18892 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18894 */     GIR_RootConstrainSelectedInstOperands,
     /* 18895 */     // GIR_Coverage, 173,
     /* 18895 */     GIR_EraseRootFromParent_Done,
     /* 18896 */   // Label 460: @18896
     /* 18896 */   GIM_Try, /*On fail goto*//*Label 461*/ GIMT_Encode4(18939), // Rule ID 175 //
     /* 18901 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18905 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18909 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18913 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 18917 */     // (select:{ *:[f64] } GPR:{ *:[i64] }:$a, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)  =>  (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
     /* 18917 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::Select_FPR64_Using_CC_GPR),
     /* 18920 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 18922 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18924 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(RV64::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 18930 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 18933 */     GIR_RootToRootCopy, /*OpIdx*/2, // yes
     /* 18935 */     GIR_RootToRootCopy, /*OpIdx*/3, // no
     /* 18937 */     GIR_RootConstrainSelectedInstOperands,
     /* 18938 */     // GIR_Coverage, 175,
     /* 18938 */     GIR_EraseRootFromParent_Done,
     /* 18939 */   // Label 461: @18939
     /* 18939 */   GIM_Reject,
     /* 18940 */ // Label 435: @18940
     /* 18940 */ GIM_Reject,
     /* 18941 */ // Label 420: @18941
     /* 18941 */ GIM_Reject,
     /* 18942 */ // Label 38: @18942
     /* 18942 */ GIM_Try, /*On fail goto*//*Label 462*/ GIMT_Encode4(18978), // Rule ID 46 //
     /* 18947 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /* 18950 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 18953 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 18956 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 18959 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18963 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18967 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 18971 */   // (mulhu:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MULHU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 18971 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MULHU),
     /* 18976 */   GIR_RootConstrainSelectedInstOperands,
     /* 18977 */   // GIR_Coverage, 46,
     /* 18977 */   GIR_Done,
     /* 18978 */ // Label 462: @18978
     /* 18978 */ GIM_Reject,
     /* 18979 */ // Label 39: @18979
     /* 18979 */ GIM_Try, /*On fail goto*//*Label 463*/ GIMT_Encode4(19015), // Rule ID 45 //
     /* 18984 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZmmul),
     /* 18987 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 18990 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 18993 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 18996 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19000 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19004 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 19008 */   // (mulhs:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MULH:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 19008 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MULH),
     /* 19013 */   GIR_RootConstrainSelectedInstOperands,
     /* 19014 */   // GIR_Coverage, 45,
     /* 19014 */   GIR_Done,
     /* 19015 */ // Label 463: @19015
     /* 19015 */ GIM_Reject,
     /* 19016 */ // Label 40: @19016
     /* 19016 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 466*/ GIMT_Encode4(19117),
     /* 19027 */ /*GILLT_s32*//*Label 464*/ GIMT_Encode4(19035),
     /* 19031 */ /*GILLT_s64*//*Label 465*/ GIMT_Encode4(19076),
     /* 19035 */ // Label 464: @19035
     /* 19035 */ GIM_Try, /*On fail goto*//*Label 467*/ GIMT_Encode4(19075), // Rule ID 181 //
     /* 19040 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19043 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19046 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19049 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19053 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19057 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19061 */   // (fadd:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 19061 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FADD_S),
     /* 19064 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19066 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19068 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19070 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19073 */   GIR_RootConstrainSelectedInstOperands,
     /* 19074 */   // GIR_Coverage, 181,
     /* 19074 */   GIR_EraseRootFromParent_Done,
     /* 19075 */ // Label 467: @19075
     /* 19075 */ GIM_Reject,
     /* 19076 */ // Label 465: @19076
     /* 19076 */ GIM_Try, /*On fail goto*//*Label 468*/ GIMT_Encode4(19116), // Rule ID 221 //
     /* 19081 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19084 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19087 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19090 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19094 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19098 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19102 */   // (fadd:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 19102 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FADD_D),
     /* 19105 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19107 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19109 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19111 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19114 */   GIR_RootConstrainSelectedInstOperands,
     /* 19115 */   // GIR_Coverage, 221,
     /* 19115 */   GIR_EraseRootFromParent_Done,
     /* 19116 */ // Label 468: @19116
     /* 19116 */ GIM_Reject,
     /* 19117 */ // Label 466: @19117
     /* 19117 */ GIM_Reject,
     /* 19118 */ // Label 41: @19118
     /* 19118 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 471*/ GIMT_Encode4(19219),
     /* 19129 */ /*GILLT_s32*//*Label 469*/ GIMT_Encode4(19137),
     /* 19133 */ /*GILLT_s64*//*Label 470*/ GIMT_Encode4(19178),
     /* 19137 */ // Label 469: @19137
     /* 19137 */ GIM_Try, /*On fail goto*//*Label 472*/ GIMT_Encode4(19177), // Rule ID 204 //
     /* 19142 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19145 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19148 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19151 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19155 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19159 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19163 */   // (fsub:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 19163 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSUB_S),
     /* 19166 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19168 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19170 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19172 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19175 */   GIR_RootConstrainSelectedInstOperands,
     /* 19176 */   // GIR_Coverage, 204,
     /* 19176 */   GIR_EraseRootFromParent_Done,
     /* 19177 */ // Label 472: @19177
     /* 19177 */ GIM_Reject,
     /* 19178 */ // Label 470: @19178
     /* 19178 */ GIM_Try, /*On fail goto*//*Label 473*/ GIMT_Encode4(19218), // Rule ID 222 //
     /* 19183 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19186 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19189 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19192 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19196 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19200 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19204 */   // (fsub:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 19204 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSUB_D),
     /* 19207 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19209 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19211 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19213 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19216 */   GIR_RootConstrainSelectedInstOperands,
     /* 19217 */   // GIR_Coverage, 222,
     /* 19217 */   GIR_EraseRootFromParent_Done,
     /* 19218 */ // Label 473: @19218
     /* 19218 */ GIM_Reject,
     /* 19219 */ // Label 471: @19219
     /* 19219 */ GIM_Reject,
     /* 19220 */ // Label 42: @19220
     /* 19220 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 476*/ GIMT_Encode4(19321),
     /* 19231 */ /*GILLT_s32*//*Label 474*/ GIMT_Encode4(19239),
     /* 19235 */ /*GILLT_s64*//*Label 475*/ GIMT_Encode4(19280),
     /* 19239 */ // Label 474: @19239
     /* 19239 */ GIM_Try, /*On fail goto*//*Label 477*/ GIMT_Encode4(19279), // Rule ID 205 //
     /* 19244 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19247 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19250 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19253 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19257 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19261 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19265 */   // (fmul:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMUL_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 19265 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMUL_S),
     /* 19268 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19270 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19272 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19274 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19277 */   GIR_RootConstrainSelectedInstOperands,
     /* 19278 */   // GIR_Coverage, 205,
     /* 19278 */   GIR_EraseRootFromParent_Done,
     /* 19279 */ // Label 477: @19279
     /* 19279 */ GIM_Reject,
     /* 19280 */ // Label 475: @19280
     /* 19280 */ GIM_Try, /*On fail goto*//*Label 478*/ GIMT_Encode4(19320), // Rule ID 223 //
     /* 19285 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19288 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19291 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19294 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19298 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19302 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19306 */   // (fmul:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMUL_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 19306 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMUL_D),
     /* 19309 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19311 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19313 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19315 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19318 */   GIR_RootConstrainSelectedInstOperands,
     /* 19319 */   // GIR_Coverage, 223,
     /* 19319 */   GIR_EraseRootFromParent_Done,
     /* 19320 */ // Label 478: @19320
     /* 19320 */ GIM_Reject,
     /* 19321 */ // Label 476: @19321
     /* 19321 */ GIM_Reject,
     /* 19322 */ // Label 43: @19322
     /* 19322 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 481*/ GIMT_Encode4(20043),
     /* 19333 */ /*GILLT_s32*//*Label 479*/ GIMT_Encode4(19341),
     /* 19337 */ /*GILLT_s64*//*Label 480*/ GIMT_Encode4(19692),
     /* 19341 */ // Label 479: @19341
     /* 19341 */ GIM_Try, /*On fail goto*//*Label 482*/ GIMT_Encode4(19691),
     /* 19346 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19349 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19352 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 19355 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19359 */   GIM_Try, /*On fail goto*//*Label 483*/ GIMT_Encode4(19427), // Rule ID 186 //
     /* 19364 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19367 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19371 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19375 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19379 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19384 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19388 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19392 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19396 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s32,
     /* 19400 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19405 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19407 */     // (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c))  =>  (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19407 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_S),
     /* 19410 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19412 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19416 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19418 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 19422 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19425 */     GIR_RootConstrainSelectedInstOperands,
     /* 19426 */     // GIR_Coverage, 186,
     /* 19426 */     GIR_EraseRootFromParent_Done,
     /* 19427 */   // Label 483: @19427
     /* 19427 */   GIM_Try, /*On fail goto*//*Label 484*/ GIMT_Encode4(19495), // Rule ID 415 //
     /* 19432 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19435 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19439 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19443 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19447 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19451 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19456 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19460 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19464 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s32,
     /* 19468 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19473 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19475 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c))  =>  (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19475 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_S),
     /* 19478 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19480 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19484 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 19486 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 19490 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19493 */     GIR_RootConstrainSelectedInstOperands,
     /* 19494 */     // GIR_Coverage, 415,
     /* 19494 */     GIR_EraseRootFromParent_Done,
     /* 19495 */   // Label 484: @19495
     /* 19495 */   GIM_Try, /*On fail goto*//*Label 485*/ GIMT_Encode4(19548), // Rule ID 185 //
     /* 19500 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19503 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19507 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19511 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19515 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19520 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19524 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19528 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19530 */     // (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c)  =>  (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19530 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_S),
     /* 19533 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19535 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19539 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19541 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19543 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19546 */     GIR_RootConstrainSelectedInstOperands,
     /* 19547 */     // GIR_Coverage, 185,
     /* 19547 */     GIR_EraseRootFromParent_Done,
     /* 19548 */   // Label 485: @19548
     /* 19548 */   GIM_Try, /*On fail goto*//*Label 486*/ GIMT_Encode4(19601), // Rule ID 414 //
     /* 19553 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19556 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19560 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19564 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19568 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19572 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19577 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19581 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19583 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$c)  =>  (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19583 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_S),
     /* 19586 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19588 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19592 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 19594 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19596 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19599 */     GIR_RootConstrainSelectedInstOperands,
     /* 19600 */     // GIR_Coverage, 414,
     /* 19600 */     GIR_EraseRootFromParent_Done,
     /* 19601 */   // Label 486: @19601
     /* 19601 */   GIM_Try, /*On fail goto*//*Label 487*/ GIMT_Encode4(19654), // Rule ID 184 //
     /* 19606 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19609 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19613 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19617 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 19621 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19625 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 19629 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19634 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19636 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c))  =>  (FMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19636 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMSUB_S),
     /* 19639 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19641 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19643 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19645 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // c
     /* 19649 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19652 */     GIR_RootConstrainSelectedInstOperands,
     /* 19653 */     // GIR_Coverage, 184,
     /* 19653 */     GIR_EraseRootFromParent_Done,
     /* 19654 */   // Label 487: @19654
     /* 19654 */   GIM_Try, /*On fail goto*//*Label 488*/ GIMT_Encode4(19690), // Rule ID 183 //
     /* 19659 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 19662 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19666 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19670 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 19674 */     // (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c)  =>  (FMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
     /* 19674 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMADD_S),
     /* 19677 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19679 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19681 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19683 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19685 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19688 */     GIR_RootConstrainSelectedInstOperands,
     /* 19689 */     // GIR_Coverage, 183,
     /* 19689 */     GIR_EraseRootFromParent_Done,
     /* 19690 */   // Label 488: @19690
     /* 19690 */   GIM_Reject,
     /* 19691 */ // Label 482: @19691
     /* 19691 */ GIM_Reject,
     /* 19692 */ // Label 480: @19692
     /* 19692 */ GIM_Try, /*On fail goto*//*Label 489*/ GIMT_Encode4(20042),
     /* 19697 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19700 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19703 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 19706 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19710 */   GIM_Try, /*On fail goto*//*Label 490*/ GIMT_Encode4(19778), // Rule ID 229 //
     /* 19715 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19718 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19722 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19726 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 19730 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19735 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19739 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19743 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19747 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19751 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19756 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19758 */     // (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c))  =>  (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 19758 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_D),
     /* 19761 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19763 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19767 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19769 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 19773 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19776 */     GIR_RootConstrainSelectedInstOperands,
     /* 19777 */     // GIR_Coverage, 229,
     /* 19777 */     GIR_EraseRootFromParent_Done,
     /* 19778 */   // Label 490: @19778
     /* 19778 */   GIM_Try, /*On fail goto*//*Label 491*/ GIMT_Encode4(19846), // Rule ID 417 //
     /* 19783 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19786 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19790 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19794 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19798 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 19802 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19807 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/3, // MIs[2]
     /* 19811 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19815 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19819 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19824 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19826 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c))  =>  (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 19826 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMADD_D),
     /* 19829 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19831 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19835 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 19837 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // c
     /* 19841 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19844 */     GIR_RootConstrainSelectedInstOperands,
     /* 19845 */     // GIR_Coverage, 417,
     /* 19845 */     GIR_EraseRootFromParent_Done,
     /* 19846 */   // Label 491: @19846
     /* 19846 */   GIM_Try, /*On fail goto*//*Label 492*/ GIMT_Encode4(19899), // Rule ID 228 //
     /* 19851 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19854 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19858 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19862 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 19866 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19871 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19875 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19879 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19881 */     // (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c)  =>  (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 19881 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_D),
     /* 19884 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19886 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19890 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19892 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19894 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19897 */     GIR_RootConstrainSelectedInstOperands,
     /* 19898 */     // GIR_Coverage, 228,
     /* 19898 */     GIR_EraseRootFromParent_Done,
     /* 19899 */   // Label 492: @19899
     /* 19899 */   GIM_Try, /*On fail goto*//*Label 493*/ GIMT_Encode4(19952), // Rule ID 416 //
     /* 19904 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19907 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19911 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19915 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19919 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 19923 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19928 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19932 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19934 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$c)  =>  (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 19934 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FNMSUB_D),
     /* 19937 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19939 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 19943 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 19945 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 19947 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 19950 */     GIR_RootConstrainSelectedInstOperands,
     /* 19951 */     // GIR_Coverage, 416,
     /* 19951 */     GIR_EraseRootFromParent_Done,
     /* 19952 */   // Label 493: @19952
     /* 19952 */   GIM_Try, /*On fail goto*//*Label 494*/ GIMT_Encode4(20005), // Rule ID 227 //
     /* 19957 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 19960 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19964 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19968 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 19972 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 19976 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 19980 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 19985 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19987 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c))  =>  (FMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 19987 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMSUB_D),
     /* 19990 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 19992 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19994 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 19996 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // c
     /* 20000 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20003 */     GIR_RootConstrainSelectedInstOperands,
     /* 20004 */     // GIR_Coverage, 227,
     /* 20004 */     GIR_EraseRootFromParent_Done,
     /* 20005 */   // Label 494: @20005
     /* 20005 */   GIM_Try, /*On fail goto*//*Label 495*/ GIMT_Encode4(20041), // Rule ID 226 //
     /* 20010 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20013 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20017 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20021 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20025 */     // (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c)  =>  (FMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
     /* 20025 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMADD_D),
     /* 20028 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20030 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20032 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20034 */     GIR_RootToRootCopy, /*OpIdx*/3, // c
     /* 20036 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20039 */     GIR_RootConstrainSelectedInstOperands,
     /* 20040 */     // GIR_Coverage, 226,
     /* 20040 */     GIR_EraseRootFromParent_Done,
     /* 20041 */   // Label 495: @20041
     /* 20041 */   GIM_Reject,
     /* 20042 */ // Label 489: @20042
     /* 20042 */ GIM_Reject,
     /* 20043 */ // Label 481: @20043
     /* 20043 */ GIM_Reject,
     /* 20044 */ // Label 44: @20044
     /* 20044 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 498*/ GIMT_Encode4(20145),
     /* 20055 */ /*GILLT_s32*//*Label 496*/ GIMT_Encode4(20063),
     /* 20059 */ /*GILLT_s64*//*Label 497*/ GIMT_Encode4(20104),
     /* 20063 */ // Label 496: @20063
     /* 20063 */ GIM_Try, /*On fail goto*//*Label 499*/ GIMT_Encode4(20103), // Rule ID 206 //
     /* 20068 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20071 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20074 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 20077 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20081 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20085 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20089 */   // (fdiv:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FDIV_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
     /* 20089 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FDIV_S),
     /* 20092 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20094 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20096 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20098 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20101 */   GIR_RootConstrainSelectedInstOperands,
     /* 20102 */   // GIR_Coverage, 206,
     /* 20102 */   GIR_EraseRootFromParent_Done,
     /* 20103 */ // Label 499: @20103
     /* 20103 */ GIM_Reject,
     /* 20104 */ // Label 497: @20104
     /* 20104 */ GIM_Try, /*On fail goto*//*Label 500*/ GIMT_Encode4(20144), // Rule ID 224 //
     /* 20109 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20112 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20115 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 20118 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20122 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20126 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20130 */   // (fdiv:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FDIV_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
     /* 20130 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FDIV_D),
     /* 20133 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20135 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20137 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 20139 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20142 */   GIR_RootConstrainSelectedInstOperands,
     /* 20143 */   // GIR_Coverage, 224,
     /* 20143 */   GIR_EraseRootFromParent_Done,
     /* 20144 */ // Label 500: @20144
     /* 20144 */ GIM_Reject,
     /* 20145 */ // Label 498: @20145
     /* 20145 */ GIM_Reject,
     /* 20146 */ // Label 45: @20146
     /* 20146 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 503*/ GIMT_Encode4(20227),
     /* 20157 */ /*GILLT_s32*//*Label 501*/ GIMT_Encode4(20165),
     /* 20161 */ /*GILLT_s64*//*Label 502*/ GIMT_Encode4(20196),
     /* 20165 */ // Label 501: @20165
     /* 20165 */ GIM_Try, /*On fail goto*//*Label 504*/ GIMT_Encode4(20195), // Rule ID 190 //
     /* 20170 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20173 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20176 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20180 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20184 */   // (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FSGNJN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
     /* 20184 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJN_S),
     /* 20187 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20189 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20191 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20193 */   GIR_RootConstrainSelectedInstOperands,
     /* 20194 */   // GIR_Coverage, 190,
     /* 20194 */   GIR_EraseRootFromParent_Done,
     /* 20195 */ // Label 504: @20195
     /* 20195 */ GIM_Reject,
     /* 20196 */ // Label 502: @20196
     /* 20196 */ GIM_Try, /*On fail goto*//*Label 505*/ GIMT_Encode4(20226), // Rule ID 235 //
     /* 20201 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20204 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20207 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20211 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20215 */   // (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FSGNJN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
     /* 20215 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJN_D),
     /* 20218 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20220 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20222 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20224 */   GIR_RootConstrainSelectedInstOperands,
     /* 20225 */   // GIR_Coverage, 235,
     /* 20225 */   GIR_EraseRootFromParent_Done,
     /* 20226 */ // Label 505: @20226
     /* 20226 */ GIM_Reject,
     /* 20227 */ // Label 503: @20227
     /* 20227 */ GIM_Reject,
     /* 20228 */ // Label 46: @20228
     /* 20228 */ GIM_Try, /*On fail goto*//*Label 506*/ GIMT_Encode4(20262), // Rule ID 262 //
     /* 20233 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20236 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20239 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20242 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20246 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20250 */   // (fpextend:{ *:[f64] } FPR32:{ *:[f32] }:$a)  =>  (FCVT_D_S:{ *:[f64] } ?:{ *:[f32] }:$a, 0:{ *:[i64] })
     /* 20250 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_S),
     /* 20253 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20255 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20257 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20260 */   GIR_RootConstrainSelectedInstOperands,
     /* 20261 */   // GIR_Coverage, 262,
     /* 20261 */   GIR_EraseRootFromParent_Done,
     /* 20262 */ // Label 506: @20262
     /* 20262 */ GIM_Reject,
     /* 20263 */ // Label 47: @20263
     /* 20263 */ GIM_Try, /*On fail goto*//*Label 507*/ GIMT_Encode4(20297), // Rule ID 261 //
     /* 20268 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20271 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 20274 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20277 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20281 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20285 */   // (fpround:{ *:[f32] } FPR64:{ *:[f64] }:$a)  =>  (FCVT_S_D:{ *:[f32] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
     /* 20285 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_D),
     /* 20288 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20290 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20292 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20295 */   GIR_RootConstrainSelectedInstOperands,
     /* 20296 */   // GIR_Coverage, 261,
     /* 20296 */   GIR_EraseRootFromParent_Done,
     /* 20297 */ // Label 507: @20297
     /* 20297 */ GIM_Reject,
     /* 20298 */ // Label 48: @20298
     /* 20298 */ GIM_Try, /*On fail goto*//*Label 508*/ GIMT_Encode4(20384),
     /* 20303 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20306 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 511*/ GIMT_Encode4(20383),
     /* 20317 */   /*GILLT_s32*//*Label 509*/ GIMT_Encode4(20325),
     /* 20321 */   /*GILLT_s64*//*Label 510*/ GIMT_Encode4(20354),
     /* 20325 */   // Label 509: @20325
     /* 20325 */   GIM_Try, /*On fail goto*//*Label 512*/ GIMT_Encode4(20353), // Rule ID 194 //
     /* 20330 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20333 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20337 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20341 */     // (fp_to_sint:{ *:[i64] } FPR32:{ *:[f32] }:$a)  =>  (FCVT_L_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
     /* 20341 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_L_S),
     /* 20344 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20346 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20348 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20351 */     GIR_RootConstrainSelectedInstOperands,
     /* 20352 */     // GIR_Coverage, 194,
     /* 20352 */     GIR_EraseRootFromParent_Done,
     /* 20353 */   // Label 512: @20353
     /* 20353 */   GIM_Reject,
     /* 20354 */   // Label 510: @20354
     /* 20354 */   GIM_Try, /*On fail goto*//*Label 513*/ GIMT_Encode4(20382), // Rule ID 239 //
     /* 20359 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20362 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20366 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20370 */     // (fp_to_sint:{ *:[i64] } FPR64:{ *:[f64] }:$a)  =>  (FCVT_L_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
     /* 20370 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_L_D),
     /* 20373 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20375 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20377 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20380 */     GIR_RootConstrainSelectedInstOperands,
     /* 20381 */     // GIR_Coverage, 239,
     /* 20381 */     GIR_EraseRootFromParent_Done,
     /* 20382 */   // Label 513: @20382
     /* 20382 */   GIM_Reject,
     /* 20383 */   // Label 511: @20383
     /* 20383 */   GIM_Reject,
     /* 20384 */ // Label 508: @20384
     /* 20384 */ GIM_Reject,
     /* 20385 */ // Label 49: @20385
     /* 20385 */ GIM_Try, /*On fail goto*//*Label 514*/ GIMT_Encode4(20471),
     /* 20390 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20393 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 517*/ GIMT_Encode4(20470),
     /* 20404 */   /*GILLT_s32*//*Label 515*/ GIMT_Encode4(20412),
     /* 20408 */   /*GILLT_s64*//*Label 516*/ GIMT_Encode4(20441),
     /* 20412 */   // Label 515: @20412
     /* 20412 */   GIM_Try, /*On fail goto*//*Label 518*/ GIMT_Encode4(20440), // Rule ID 195 //
     /* 20417 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20420 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20424 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20428 */     // (fp_to_uint:{ *:[i64] } FPR32:{ *:[f32] }:$a)  =>  (FCVT_LU_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
     /* 20428 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_LU_S),
     /* 20431 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20433 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20435 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20438 */     GIR_RootConstrainSelectedInstOperands,
     /* 20439 */     // GIR_Coverage, 195,
     /* 20439 */     GIR_EraseRootFromParent_Done,
     /* 20440 */   // Label 518: @20440
     /* 20440 */   GIM_Reject,
     /* 20441 */   // Label 516: @20441
     /* 20441 */   GIM_Try, /*On fail goto*//*Label 519*/ GIMT_Encode4(20469), // Rule ID 240 //
     /* 20446 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20449 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20453 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20457 */     // (fp_to_uint:{ *:[i64] } FPR64:{ *:[f64] }:$a)  =>  (FCVT_LU_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
     /* 20457 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_LU_D),
     /* 20460 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20462 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20464 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 20467 */     GIR_RootConstrainSelectedInstOperands,
     /* 20468 */     // GIR_Coverage, 240,
     /* 20468 */     GIR_EraseRootFromParent_Done,
     /* 20469 */   // Label 519: @20469
     /* 20469 */   GIM_Reject,
     /* 20470 */   // Label 517: @20470
     /* 20470 */   GIM_Reject,
     /* 20471 */ // Label 514: @20471
     /* 20471 */ GIM_Reject,
     /* 20472 */ // Label 50: @20472
     /* 20472 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 522*/ GIMT_Encode4(20671),
     /* 20483 */ /*GILLT_s32*//*Label 520*/ GIMT_Encode4(20491),
     /* 20487 */ /*GILLT_s64*//*Label 521*/ GIMT_Encode4(20581),
     /* 20491 */ // Label 520: @20491
     /* 20491 */ GIM_Try, /*On fail goto*//*Label 523*/ GIMT_Encode4(20580),
     /* 20496 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20499 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20503 */   GIM_Try, /*On fail goto*//*Label 524*/ GIMT_Encode4(20555), // Rule ID 200 //
     /* 20508 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20511 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20515 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /* 20519 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20523 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20528 */     // MIs[1] Operand 2
     /* 20528 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /* 20539 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20541 */     // (sint_to_fp:{ *:[f32] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }))  =>  (FCVT_S_W:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20541 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_W),
     /* 20544 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20546 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20550 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20553 */     GIR_RootConstrainSelectedInstOperands,
     /* 20554 */     // GIR_Coverage, 200,
     /* 20554 */     GIR_EraseRootFromParent_Done,
     /* 20555 */   // Label 524: @20555
     /* 20555 */   GIM_Try, /*On fail goto*//*Label 525*/ GIMT_Encode4(20579), // Rule ID 198 //
     /* 20560 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20563 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20567 */     // (sint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a)  =>  (FCVT_S_L:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20567 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_L),
     /* 20570 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20572 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20574 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20577 */     GIR_RootConstrainSelectedInstOperands,
     /* 20578 */     // GIR_Coverage, 198,
     /* 20578 */     GIR_EraseRootFromParent_Done,
     /* 20579 */   // Label 525: @20579
     /* 20579 */   GIM_Reject,
     /* 20580 */ // Label 523: @20580
     /* 20580 */ GIM_Reject,
     /* 20581 */ // Label 521: @20581
     /* 20581 */ GIM_Try, /*On fail goto*//*Label 526*/ GIMT_Encode4(20670),
     /* 20586 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20589 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20593 */   GIM_Try, /*On fail goto*//*Label 527*/ GIMT_Encode4(20645), // Rule ID 245 //
     /* 20598 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20601 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20605 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT_INREG),
     /* 20609 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20613 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20618 */     // MIs[1] Operand 2
     /* 20618 */     GIM_CheckLiteralInt, /*MI*/1, /*Op*/2, GIMT_Encode8(32),
     /* 20629 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20631 */     // (sint_to_fp:{ *:[f64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }))  =>  (FCVT_D_W:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 20631 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_W),
     /* 20634 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20636 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20640 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20643 */     GIR_RootConstrainSelectedInstOperands,
     /* 20644 */     // GIR_Coverage, 245,
     /* 20644 */     GIR_EraseRootFromParent_Done,
     /* 20645 */   // Label 527: @20645
     /* 20645 */   GIM_Try, /*On fail goto*//*Label 528*/ GIMT_Encode4(20669), // Rule ID 243 //
     /* 20650 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20653 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20657 */     // (sint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a)  =>  (FCVT_D_L:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20657 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_L),
     /* 20660 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20662 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20664 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20667 */     GIR_RootConstrainSelectedInstOperands,
     /* 20668 */     // GIR_Coverage, 243,
     /* 20668 */     GIR_EraseRootFromParent_Done,
     /* 20669 */   // Label 528: @20669
     /* 20669 */   GIM_Reject,
     /* 20670 */ // Label 526: @20670
     /* 20670 */ GIM_Reject,
     /* 20671 */ // Label 522: @20671
     /* 20671 */ GIM_Reject,
     /* 20672 */ // Label 51: @20672
     /* 20672 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 531*/ GIMT_Encode4(20879),
     /* 20683 */ /*GILLT_s32*//*Label 529*/ GIMT_Encode4(20691),
     /* 20687 */ /*GILLT_s64*//*Label 530*/ GIMT_Encode4(20785),
     /* 20691 */ // Label 529: @20691
     /* 20691 */ GIM_Try, /*On fail goto*//*Label 532*/ GIMT_Encode4(20784),
     /* 20696 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20699 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20703 */   GIM_Try, /*On fail goto*//*Label 533*/ GIMT_Encode4(20759), // Rule ID 201 //
     /* 20708 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20711 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20715 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 20719 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20723 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 20727 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20732 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 20743 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20745 */     // (uint_to_fp:{ *:[f32] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (FCVT_S_WU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20745 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_WU),
     /* 20748 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20750 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20754 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20757 */     GIR_RootConstrainSelectedInstOperands,
     /* 20758 */     // GIR_Coverage, 201,
     /* 20758 */     GIR_EraseRootFromParent_Done,
     /* 20759 */   // Label 533: @20759
     /* 20759 */   GIM_Try, /*On fail goto*//*Label 534*/ GIMT_Encode4(20783), // Rule ID 199 //
     /* 20764 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20767 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20771 */     // (uint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a)  =>  (FCVT_S_LU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20771 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_S_LU),
     /* 20774 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20776 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20778 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20781 */     GIR_RootConstrainSelectedInstOperands,
     /* 20782 */     // GIR_Coverage, 199,
     /* 20782 */     GIR_EraseRootFromParent_Done,
     /* 20783 */   // Label 534: @20783
     /* 20783 */   GIM_Reject,
     /* 20784 */ // Label 532: @20784
     /* 20784 */ GIM_Reject,
     /* 20785 */ // Label 530: @20785
     /* 20785 */ GIM_Try, /*On fail goto*//*Label 535*/ GIMT_Encode4(20878),
     /* 20790 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20793 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20797 */   GIM_Try, /*On fail goto*//*Label 536*/ GIMT_Encode4(20853), // Rule ID 246 //
     /* 20802 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20805 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 20809 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 20813 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 20817 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 20821 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20826 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 20837 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20839 */     // (uint_to_fp:{ *:[f64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (FCVT_D_WU:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
     /* 20839 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_WU),
     /* 20842 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20844 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 20848 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20851 */     GIR_RootConstrainSelectedInstOperands,
     /* 20852 */     // GIR_Coverage, 246,
     /* 20852 */     GIR_EraseRootFromParent_Done,
     /* 20853 */   // Label 536: @20853
     /* 20853 */   GIM_Try, /*On fail goto*//*Label 537*/ GIMT_Encode4(20877), // Rule ID 244 //
     /* 20858 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20861 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 20865 */     // (uint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a)  =>  (FCVT_D_LU:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
     /* 20865 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FCVT_D_LU),
     /* 20868 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20870 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20872 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 20875 */     GIR_RootConstrainSelectedInstOperands,
     /* 20876 */     // GIR_Coverage, 244,
     /* 20876 */     GIR_EraseRootFromParent_Done,
     /* 20877 */   // Label 537: @20877
     /* 20877 */   GIM_Reject,
     /* 20878 */ // Label 535: @20878
     /* 20878 */ GIM_Reject,
     /* 20879 */ // Label 531: @20879
     /* 20879 */ GIM_Reject,
     /* 20880 */ // Label 52: @20880
     /* 20880 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 540*/ GIMT_Encode4(20961),
     /* 20891 */ /*GILLT_s32*//*Label 538*/ GIMT_Encode4(20899),
     /* 20895 */ /*GILLT_s64*//*Label 539*/ GIMT_Encode4(20930),
     /* 20899 */ // Label 538: @20899
     /* 20899 */ GIM_Try, /*On fail goto*//*Label 541*/ GIMT_Encode4(20929), // Rule ID 191 //
     /* 20904 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20907 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20910 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20914 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20918 */   // (fabs:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FSGNJX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
     /* 20918 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJX_S),
     /* 20921 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20923 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20925 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20927 */   GIR_RootConstrainSelectedInstOperands,
     /* 20928 */   // GIR_Coverage, 191,
     /* 20928 */   GIR_EraseRootFromParent_Done,
     /* 20929 */ // Label 541: @20929
     /* 20929 */ GIM_Reject,
     /* 20930 */ // Label 539: @20930
     /* 20930 */ GIM_Try, /*On fail goto*//*Label 542*/ GIMT_Encode4(20960), // Rule ID 236 //
     /* 20935 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 20938 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20941 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20945 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 20949 */   // (fabs:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FSGNJX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
     /* 20949 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSGNJX_D),
     /* 20952 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 20954 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20956 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20958 */   GIR_RootConstrainSelectedInstOperands,
     /* 20959 */   // GIR_Coverage, 236,
     /* 20959 */   GIR_EraseRootFromParent_Done,
     /* 20960 */ // Label 542: @20960
     /* 20960 */ GIM_Reject,
     /* 20961 */ // Label 540: @20961
     /* 20961 */ GIM_Reject,
     /* 20962 */ // Label 53: @20962
     /* 20962 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 545*/ GIMT_Encode4(21049),
     /* 20973 */ /*GILLT_s32*//*Label 543*/ GIMT_Encode4(20981),
     /* 20977 */ /*GILLT_s64*//*Label 544*/ GIMT_Encode4(21015),
     /* 20981 */ // Label 543: @20981
     /* 20981 */ GIM_Try, /*On fail goto*//*Label 546*/ GIMT_Encode4(21014), // Rule ID 192 //
     /* 20986 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 20989 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20992 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 20995 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 20999 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21003 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21007 */   // (fcopysign:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FSGNJ_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21007 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FSGNJ_S),
     /* 21012 */   GIR_RootConstrainSelectedInstOperands,
     /* 21013 */   // GIR_Coverage, 192,
     /* 21013 */   GIR_Done,
     /* 21014 */ // Label 546: @21014
     /* 21014 */ GIM_Reject,
     /* 21015 */ // Label 544: @21015
     /* 21015 */ GIM_Try, /*On fail goto*//*Label 547*/ GIMT_Encode4(21048), // Rule ID 237 //
     /* 21020 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21023 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21026 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21029 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21033 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21037 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21041 */   // (fcopysign:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FSGNJ_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21041 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FSGNJ_D),
     /* 21046 */   GIR_RootConstrainSelectedInstOperands,
     /* 21047 */   // GIR_Coverage, 237,
     /* 21047 */   GIR_Done,
     /* 21048 */ // Label 547: @21048
     /* 21048 */ GIM_Reject,
     /* 21049 */ // Label 545: @21049
     /* 21049 */ GIM_Reject,
     /* 21050 */ // Label 54: @21050
     /* 21050 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 550*/ GIMT_Encode4(21131),
     /* 21061 */ /*GILLT_s32*//*Label 548*/ GIMT_Encode4(21069),
     /* 21065 */ /*GILLT_s64*//*Label 549*/ GIMT_Encode4(21100),
     /* 21069 */ // Label 548: @21069
     /* 21069 */ GIM_Try, /*On fail goto*//*Label 551*/ GIMT_Encode4(21099), // Rule ID 189 //
     /* 21074 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21077 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21080 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21084 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21088 */   // (fcanonicalize:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
     /* 21088 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMIN_S),
     /* 21091 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21093 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21095 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21097 */   GIR_RootConstrainSelectedInstOperands,
     /* 21098 */   // GIR_Coverage, 189,
     /* 21098 */   GIR_EraseRootFromParent_Done,
     /* 21099 */ // Label 551: @21099
     /* 21099 */ GIM_Reject,
     /* 21100 */ // Label 549: @21100
     /* 21100 */ GIM_Try, /*On fail goto*//*Label 552*/ GIMT_Encode4(21130), // Rule ID 234 //
     /* 21105 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21108 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21111 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21115 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21119 */   // (fcanonicalize:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
     /* 21119 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FMIN_D),
     /* 21122 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21124 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21126 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21128 */   GIR_RootConstrainSelectedInstOperands,
     /* 21129 */   // GIR_Coverage, 234,
     /* 21129 */   GIR_EraseRootFromParent_Done,
     /* 21130 */ // Label 552: @21130
     /* 21130 */ GIM_Reject,
     /* 21131 */ // Label 550: @21131
     /* 21131 */ GIM_Reject,
     /* 21132 */ // Label 55: @21132
     /* 21132 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 555*/ GIMT_Encode4(21219),
     /* 21143 */ /*GILLT_s32*//*Label 553*/ GIMT_Encode4(21151),
     /* 21147 */ /*GILLT_s64*//*Label 554*/ GIMT_Encode4(21185),
     /* 21151 */ // Label 553: @21151
     /* 21151 */ GIM_Try, /*On fail goto*//*Label 556*/ GIMT_Encode4(21184), // Rule ID 187 //
     /* 21156 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21159 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21162 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21165 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21169 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21173 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21177 */   // (fminnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21177 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_S),
     /* 21182 */   GIR_RootConstrainSelectedInstOperands,
     /* 21183 */   // GIR_Coverage, 187,
     /* 21183 */   GIR_Done,
     /* 21184 */ // Label 556: @21184
     /* 21184 */ GIM_Reject,
     /* 21185 */ // Label 554: @21185
     /* 21185 */ GIM_Try, /*On fail goto*//*Label 557*/ GIMT_Encode4(21218), // Rule ID 230 //
     /* 21190 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21193 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21196 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21199 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21203 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21207 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21211 */   // (fminnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21211 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_D),
     /* 21216 */   GIR_RootConstrainSelectedInstOperands,
     /* 21217 */   // GIR_Coverage, 230,
     /* 21217 */   GIR_Done,
     /* 21218 */ // Label 557: @21218
     /* 21218 */ GIM_Reject,
     /* 21219 */ // Label 555: @21219
     /* 21219 */ GIM_Reject,
     /* 21220 */ // Label 56: @21220
     /* 21220 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 560*/ GIMT_Encode4(21307),
     /* 21231 */ /*GILLT_s32*//*Label 558*/ GIMT_Encode4(21239),
     /* 21235 */ /*GILLT_s64*//*Label 559*/ GIMT_Encode4(21273),
     /* 21239 */ // Label 558: @21239
     /* 21239 */ GIM_Try, /*On fail goto*//*Label 561*/ GIMT_Encode4(21272), // Rule ID 188 //
     /* 21244 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21247 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21250 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21253 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21257 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21261 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21265 */   // (fmaxnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21265 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_S),
     /* 21270 */   GIR_RootConstrainSelectedInstOperands,
     /* 21271 */   // GIR_Coverage, 188,
     /* 21271 */   GIR_Done,
     /* 21272 */ // Label 561: @21272
     /* 21272 */ GIM_Reject,
     /* 21273 */ // Label 559: @21273
     /* 21273 */ GIM_Try, /*On fail goto*//*Label 562*/ GIMT_Encode4(21306), // Rule ID 232 //
     /* 21278 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21281 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21284 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21287 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21291 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21295 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21299 */   // (fmaxnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21299 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_D),
     /* 21304 */   GIR_RootConstrainSelectedInstOperands,
     /* 21305 */   // GIR_Coverage, 232,
     /* 21305 */   GIR_Done,
     /* 21306 */ // Label 562: @21306
     /* 21306 */ GIM_Reject,
     /* 21307 */ // Label 560: @21307
     /* 21307 */ GIM_Reject,
     /* 21308 */ // Label 57: @21308
     /* 21308 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 565*/ GIMT_Encode4(21395),
     /* 21319 */ /*GILLT_s32*//*Label 563*/ GIMT_Encode4(21327),
     /* 21323 */ /*GILLT_s64*//*Label 564*/ GIMT_Encode4(21361),
     /* 21327 */ // Label 563: @21327
     /* 21327 */ GIM_Try, /*On fail goto*//*Label 566*/ GIMT_Encode4(21360), // Rule ID 207 //
     /* 21332 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21335 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21338 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21341 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21345 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21349 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21353 */   // (fminimumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21353 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_S),
     /* 21358 */   GIR_RootConstrainSelectedInstOperands,
     /* 21359 */   // GIR_Coverage, 207,
     /* 21359 */   GIR_Done,
     /* 21360 */ // Label 566: @21360
     /* 21360 */ GIM_Reject,
     /* 21361 */ // Label 564: @21361
     /* 21361 */ GIM_Try, /*On fail goto*//*Label 567*/ GIMT_Encode4(21394), // Rule ID 231 //
     /* 21366 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21369 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21372 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21375 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21379 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21383 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21387 */   // (fminimumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21387 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMIN_D),
     /* 21392 */   GIR_RootConstrainSelectedInstOperands,
     /* 21393 */   // GIR_Coverage, 231,
     /* 21393 */   GIR_Done,
     /* 21394 */ // Label 567: @21394
     /* 21394 */ GIM_Reject,
     /* 21395 */ // Label 565: @21395
     /* 21395 */ GIM_Reject,
     /* 21396 */ // Label 58: @21396
     /* 21396 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 570*/ GIMT_Encode4(21483),
     /* 21407 */ /*GILLT_s32*//*Label 568*/ GIMT_Encode4(21415),
     /* 21411 */ /*GILLT_s64*//*Label 569*/ GIMT_Encode4(21449),
     /* 21415 */ // Label 568: @21415
     /* 21415 */ GIM_Try, /*On fail goto*//*Label 571*/ GIMT_Encode4(21448), // Rule ID 208 //
     /* 21420 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21423 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21426 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21429 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21433 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21437 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21441 */   // (fmaximumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b)  =>  (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
     /* 21441 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_S),
     /* 21446 */   GIR_RootConstrainSelectedInstOperands,
     /* 21447 */   // GIR_Coverage, 208,
     /* 21447 */   GIR_Done,
     /* 21448 */ // Label 571: @21448
     /* 21448 */ GIM_Reject,
     /* 21449 */ // Label 569: @21449
     /* 21449 */ GIM_Try, /*On fail goto*//*Label 572*/ GIMT_Encode4(21482), // Rule ID 233 //
     /* 21454 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21457 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21460 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21463 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21467 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21471 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21475 */   // (fmaximumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b)  =>  (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
     /* 21475 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FMAX_D),
     /* 21480 */   GIR_RootConstrainSelectedInstOperands,
     /* 21481 */   // GIR_Coverage, 233,
     /* 21481 */   GIR_Done,
     /* 21482 */ // Label 572: @21482
     /* 21482 */ GIM_Reject,
     /* 21483 */ // Label 570: @21483
     /* 21483 */ GIM_Reject,
     /* 21484 */ // Label 59: @21484
     /* 21484 */ GIM_Try, /*On fail goto*//*Label 573*/ GIMT_Encode4(21520), // Rule ID 77 //
     /* 21489 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21492 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21495 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21498 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21501 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21505 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21509 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21513 */   // (smin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MIN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21513 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MIN),
     /* 21518 */   GIR_RootConstrainSelectedInstOperands,
     /* 21519 */   // GIR_Coverage, 77,
     /* 21519 */   GIR_Done,
     /* 21520 */ // Label 573: @21520
     /* 21520 */ GIM_Reject,
     /* 21521 */ // Label 60: @21521
     /* 21521 */ GIM_Try, /*On fail goto*//*Label 574*/ GIMT_Encode4(21557), // Rule ID 79 //
     /* 21526 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21529 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21532 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21535 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21538 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21542 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21546 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21550 */   // (smax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MAX:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21550 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MAX),
     /* 21555 */   GIR_RootConstrainSelectedInstOperands,
     /* 21556 */   // GIR_Coverage, 79,
     /* 21556 */   GIR_Done,
     /* 21557 */ // Label 574: @21557
     /* 21557 */ GIM_Reject,
     /* 21558 */ // Label 61: @21558
     /* 21558 */ GIM_Try, /*On fail goto*//*Label 575*/ GIMT_Encode4(21594), // Rule ID 78 //
     /* 21563 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21566 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21569 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21572 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21575 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21579 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21583 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21587 */   // (umin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MINU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21587 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MINU),
     /* 21592 */   GIR_RootConstrainSelectedInstOperands,
     /* 21593 */   // GIR_Coverage, 78,
     /* 21593 */   GIR_Done,
     /* 21594 */ // Label 575: @21594
     /* 21594 */ GIM_Reject,
     /* 21595 */ // Label 62: @21595
     /* 21595 */ GIM_Try, /*On fail goto*//*Label 576*/ GIMT_Encode4(21631), // Rule ID 80 //
     /* 21600 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21603 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21606 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21609 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21612 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21616 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21620 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21624 */   // (umax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (MAXU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 21624 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::MAXU),
     /* 21629 */   GIR_RootConstrainSelectedInstOperands,
     /* 21630 */   // GIR_Coverage, 80,
     /* 21630 */   GIR_Done,
     /* 21631 */ // Label 576: @21631
     /* 21631 */ GIM_Reject,
     /* 21632 */ // Label 63: @21632
     /* 21632 */ GIM_Try, /*On fail goto*//*Label 577*/ GIMT_Encode4(21647), // Rule ID 176 //
     /* 21637 */   // MIs[0] target
     /* 21637 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 21640 */   // (br (bb:{ *:[Other] }):$target)  =>  (PseudoBR (bb:{ *:[Other] }):$target)
     /* 21640 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::PseudoBR),
     /* 21645 */   GIR_RootConstrainSelectedInstOperands,
     /* 21646 */   // GIR_Coverage, 176,
     /* 21646 */   GIR_Done,
     /* 21647 */ // Label 577: @21647
     /* 21647 */ GIM_Reject,
     /* 21648 */ // Label 64: @21648
     /* 21648 */ GIM_Try, /*On fail goto*//*Label 578*/ GIMT_Encode4(21677), // Rule ID 100 //
     /* 21653 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21656 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21659 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21662 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21666 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21670 */   // (cttz:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CTZ:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21670 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CTZ),
     /* 21675 */   GIR_RootConstrainSelectedInstOperands,
     /* 21676 */   // GIR_Coverage, 100,
     /* 21676 */   GIR_Done,
     /* 21677 */ // Label 578: @21677
     /* 21677 */ GIM_Reject,
     /* 21678 */ // Label 65: @21678
     /* 21678 */ GIM_Try, /*On fail goto*//*Label 579*/ GIMT_Encode4(21707), // Rule ID 99 //
     /* 21683 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21686 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21689 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21692 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21696 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21700 */   // (ctlz:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CLZ:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21700 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CLZ),
     /* 21705 */   GIR_RootConstrainSelectedInstOperands,
     /* 21706 */   // GIR_Coverage, 99,
     /* 21706 */   GIR_Done,
     /* 21707 */ // Label 579: @21707
     /* 21707 */ GIM_Reject,
     /* 21708 */ // Label 66: @21708
     /* 21708 */ GIM_Try, /*On fail goto*//*Label 580*/ GIMT_Encode4(21796),
     /* 21713 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21716 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21719 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21723 */   GIM_Try, /*On fail goto*//*Label 581*/ GIMT_Encode4(21776), // Rule ID 98 //
     /* 21728 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21731 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 21735 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 21739 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 21743 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 21747 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21752 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 21763 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 21765 */     // (ctpop:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }))  =>  (CPOPW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21765 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::CPOPW),
     /* 21768 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21770 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 21774 */     GIR_RootConstrainSelectedInstOperands,
     /* 21775 */     // GIR_Coverage, 98,
     /* 21775 */     GIR_EraseRootFromParent_Done,
     /* 21776 */   // Label 581: @21776
     /* 21776 */   GIM_Try, /*On fail goto*//*Label 582*/ GIMT_Encode4(21795), // Rule ID 101 //
     /* 21781 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21784 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21788 */     // (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CPOP:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21788 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CPOP),
     /* 21793 */     GIR_RootConstrainSelectedInstOperands,
     /* 21794 */     // GIR_Coverage, 101,
     /* 21794 */     GIR_Done,
     /* 21795 */   // Label 582: @21795
     /* 21795 */   GIM_Reject,
     /* 21796 */ // Label 580: @21796
     /* 21796 */ GIM_Reject,
     /* 21797 */ // Label 67: @21797
     /* 21797 */ GIM_Try, /*On fail goto*//*Label 583*/ GIMT_Encode4(21826), // Rule ID 102 //
     /* 21802 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21805 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21808 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21811 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21815 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21819 */   // (bswap:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (REV8_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21819 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REV8_RV64),
     /* 21824 */   GIR_RootConstrainSelectedInstOperands,
     /* 21825 */   // GIR_Coverage, 102,
     /* 21825 */   GIR_Done,
     /* 21826 */ // Label 583: @21826
     /* 21826 */ GIM_Reject,
     /* 21827 */ // Label 68: @21827
     /* 21827 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 586*/ GIMT_Encode4(21910),
     /* 21838 */ /*GILLT_s32*//*Label 584*/ GIMT_Encode4(21846),
     /* 21842 */ /*GILLT_s64*//*Label 585*/ GIMT_Encode4(21878),
     /* 21846 */ // Label 584: @21846
     /* 21846 */ GIM_Try, /*On fail goto*//*Label 587*/ GIMT_Encode4(21877), // Rule ID 182 //
     /* 21851 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 21854 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21857 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21861 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 21865 */   // (fsqrt:{ *:[f32] } FPR32:{ *:[f32] }:$a)  =>  (FSQRT_S:{ *:[f32] } ?:{ *:[f32] }:$a, 7:{ *:[i64] })
     /* 21865 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSQRT_S),
     /* 21868 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21870 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21872 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 21875 */   GIR_RootConstrainSelectedInstOperands,
     /* 21876 */   // GIR_Coverage, 182,
     /* 21876 */   GIR_EraseRootFromParent_Done,
     /* 21877 */ // Label 587: @21877
     /* 21877 */ GIM_Reject,
     /* 21878 */ // Label 585: @21878
     /* 21878 */ GIM_Try, /*On fail goto*//*Label 588*/ GIMT_Encode4(21909), // Rule ID 225 //
     /* 21883 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 21886 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21889 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21893 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 21897 */   // (fsqrt:{ *:[f64] } FPR64:{ *:[f64] }:$a)  =>  (FSQRT_D:{ *:[f64] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
     /* 21897 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FSQRT_D),
     /* 21900 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 21902 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21904 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 21907 */   GIR_RootConstrainSelectedInstOperands,
     /* 21908 */   // GIR_Coverage, 225,
     /* 21908 */   GIR_EraseRootFromParent_Done,
     /* 21909 */ // Label 588: @21909
     /* 21909 */ GIM_Reject,
     /* 21910 */ // Label 586: @21910
     /* 21910 */ GIM_Reject,
     /* 21911 */ // Label 69: @21911
     /* 21911 */ GIM_Try, /*On fail goto*//*Label 589*/ GIMT_Encode4(21923), // Rule ID 178 //
     /* 21916 */   // (trap)  =>  (UNIMP)
     /* 21916 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::UNIMP),
     /* 21921 */   GIR_RootConstrainSelectedInstOperands,
     /* 21922 */   // GIR_Coverage, 178,
     /* 21922 */   GIR_Done,
     /* 21923 */ // Label 589: @21923
     /* 21923 */ GIM_Reject,
     /* 21924 */ // Label 70: @21924
     /* 21924 */ GIM_Try, /*On fail goto*//*Label 590*/ GIMT_Encode4(21936), // Rule ID 180 //
     /* 21929 */   // (debugtrap)  =>  (EBREAK)
     /* 21929 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::EBREAK),
     /* 21934 */   GIR_RootConstrainSelectedInstOperands,
     /* 21935 */   // GIR_Coverage, 180,
     /* 21935 */   GIR_Done,
     /* 21936 */ // Label 590: @21936
     /* 21936 */ GIM_Reject,
     /* 21937 */ // Label 71: @21937
     /* 21937 */ GIM_Try, /*On fail goto*//*Label 591*/ GIMT_Encode4(21950), // Rule ID 179 //
     /* 21942 */   // MIs[0] Operand 0
     /* 21942 */   GIM_CheckIsImm, /*MI*/0, /*Op*/0,
     /* 21945 */   // (ubsantrap (timm:{ *:[i32] }))  =>  (UNIMP)
     /* 21945 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::UNIMP),
     /* 21948 */   GIR_RootConstrainSelectedInstOperands,
     /* 21949 */   // GIR_Coverage, 179,
     /* 21949 */   GIR_EraseRootFromParent_Done,
     /* 21950 */ // Label 591: @21950
     /* 21950 */ GIM_Reject,
     /* 21951 */ // Label 72: @21951
     /* 21951 */ GIM_Try, /*On fail goto*//*Label 592*/ GIMT_Encode4(21980), // Rule ID 96 //
     /* 21956 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21959 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21962 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21965 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21969 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21973 */   // (CLZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CLZW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 21973 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CLZW),
     /* 21978 */   GIR_RootConstrainSelectedInstOperands,
     /* 21979 */   // GIR_Coverage, 96,
     /* 21979 */   GIR_Done,
     /* 21980 */ // Label 592: @21980
     /* 21980 */ GIM_Reject,
     /* 21981 */ // Label 73: @21981
     /* 21981 */ GIM_Try, /*On fail goto*//*Label 593*/ GIMT_Encode4(22010), // Rule ID 97 //
     /* 21986 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 21989 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 21992 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21995 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 21999 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22003 */   // (CTZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a)  =>  (CTZW:{ *:[i64] } ?:{ *:[i64] }:$a)
     /* 22003 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::CTZW),
     /* 22008 */   GIR_RootConstrainSelectedInstOperands,
     /* 22009 */   // GIR_Coverage, 97,
     /* 22009 */   GIR_Done,
     /* 22010 */ // Label 593: @22010
     /* 22010 */ GIM_Reject,
     /* 22011 */ // Label 74: @22011
     /* 22011 */ GIM_Try, /*On fail goto*//*Label 594*/ GIMT_Encode4(22047), // Rule ID 52 //
     /* 22016 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 22019 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22022 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22025 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22028 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22032 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22036 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22040 */   // (DIVUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22040 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVUW),
     /* 22045 */   GIR_RootConstrainSelectedInstOperands,
     /* 22046 */   // GIR_Coverage, 52,
     /* 22046 */   GIR_Done,
     /* 22047 */ // Label 594: @22047
     /* 22047 */ GIM_Reject,
     /* 22048 */ // Label 75: @22048
     /* 22048 */ GIM_Try, /*On fail goto*//*Label 595*/ GIMT_Encode4(22084), // Rule ID 51 //
     /* 22053 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 22056 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22059 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22062 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22065 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22069 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22073 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22077 */   // (DIVW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (DIVW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22077 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::DIVW),
     /* 22082 */   GIR_RootConstrainSelectedInstOperands,
     /* 22083 */   // GIR_Coverage, 51,
     /* 22083 */   GIR_Done,
     /* 22084 */ // Label 595: @22084
     /* 22084 */ GIM_Reject,
     /* 22085 */ // Label 76: @22085
     /* 22085 */ GIM_Try, /*On fail goto*//*Label 596*/ GIMT_Encode4(22161),
     /* 22090 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22093 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 599*/ GIMT_Encode4(22160),
     /* 22104 */   /*GILLT_s32*//*Label 597*/ GIMT_Encode4(22112),
     /* 22108 */   /*GILLT_s64*//*Label 598*/ GIMT_Encode4(22136),
     /* 22112 */   // Label 597: @22112
     /* 22112 */   GIM_Try, /*On fail goto*//*Label 600*/ GIMT_Encode4(22135), // Rule ID 193 //
     /* 22117 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22120 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22124 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22128 */     // (FCLASS_node:{ *:[i64] } FPR32:{ *:[f32] }:$a)  =>  (FCLASS_S:{ *:[i64] } ?:{ *:[f32] }:$a)
     /* 22128 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCLASS_S),
     /* 22133 */     GIR_RootConstrainSelectedInstOperands,
     /* 22134 */     // GIR_Coverage, 193,
     /* 22134 */     GIR_Done,
     /* 22135 */   // Label 600: @22135
     /* 22135 */   GIM_Reject,
     /* 22136 */   // Label 598: @22136
     /* 22136 */   GIM_Try, /*On fail goto*//*Label 601*/ GIMT_Encode4(22159), // Rule ID 238 //
     /* 22141 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22144 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22148 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22152 */     // (FCLASS_node:{ *:[i64] } FPR64:{ *:[f64] }:$a)  =>  (FCLASS_D:{ *:[i64] } ?:{ *:[f64] }:$a)
     /* 22152 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCLASS_D),
     /* 22157 */     GIR_RootConstrainSelectedInstOperands,
     /* 22158 */     // GIR_Coverage, 238,
     /* 22158 */     GIR_Done,
     /* 22159 */   // Label 601: @22159
     /* 22159 */   GIM_Reject,
     /* 22160 */   // Label 599: @22160
     /* 22160 */   GIM_Reject,
     /* 22161 */ // Label 596: @22161
     /* 22161 */ GIM_Reject,
     /* 22162 */ // Label 77: @22162
     /* 22162 */ GIM_Try, /*On fail goto*//*Label 602*/ GIMT_Encode4(22244),
     /* 22167 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22170 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 605*/ GIMT_Encode4(22243),
     /* 22181 */   /*GILLT_s32*//*Label 603*/ GIMT_Encode4(22189),
     /* 22185 */   /*GILLT_s64*//*Label 604*/ GIMT_Encode4(22216),
     /* 22189 */   // Label 603: @22189
     /* 22189 */   GIM_Try, /*On fail goto*//*Label 606*/ GIMT_Encode4(22215), // Rule ID 197 //
     /* 22194 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22197 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22201 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22205 */     // MIs[0] mode
     /* 22205 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22208 */     // (FCVT_WU_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_WU_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22208 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_WU_S),
     /* 22213 */     GIR_RootConstrainSelectedInstOperands,
     /* 22214 */     // GIR_Coverage, 197,
     /* 22214 */     GIR_Done,
     /* 22215 */   // Label 606: @22215
     /* 22215 */   GIM_Reject,
     /* 22216 */   // Label 604: @22216
     /* 22216 */   GIM_Try, /*On fail goto*//*Label 607*/ GIMT_Encode4(22242), // Rule ID 242 //
     /* 22221 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22224 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22228 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22232 */     // MIs[0] mode
     /* 22232 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22235 */     // (FCVT_WU_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_WU_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22235 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_WU_D),
     /* 22240 */     GIR_RootConstrainSelectedInstOperands,
     /* 22241 */     // GIR_Coverage, 242,
     /* 22241 */     GIR_Done,
     /* 22242 */   // Label 607: @22242
     /* 22242 */   GIM_Reject,
     /* 22243 */   // Label 605: @22243
     /* 22243 */   GIM_Reject,
     /* 22244 */ // Label 602: @22244
     /* 22244 */ GIM_Reject,
     /* 22245 */ // Label 78: @22245
     /* 22245 */ GIM_Try, /*On fail goto*//*Label 608*/ GIMT_Encode4(22327),
     /* 22250 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22253 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 611*/ GIMT_Encode4(22326),
     /* 22264 */   /*GILLT_s32*//*Label 609*/ GIMT_Encode4(22272),
     /* 22268 */   /*GILLT_s64*//*Label 610*/ GIMT_Encode4(22299),
     /* 22272 */   // Label 609: @22272
     /* 22272 */   GIM_Try, /*On fail goto*//*Label 612*/ GIMT_Encode4(22298), // Rule ID 196 //
     /* 22277 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasF),
     /* 22280 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22284 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR32RegClassID),
     /* 22288 */     // MIs[0] mode
     /* 22288 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22291 */     // (FCVT_W_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_W_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22291 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_W_S),
     /* 22296 */     GIR_RootConstrainSelectedInstOperands,
     /* 22297 */     // GIR_Coverage, 196,
     /* 22297 */     GIR_Done,
     /* 22298 */   // Label 612: @22298
     /* 22298 */   GIM_Reject,
     /* 22299 */   // Label 610: @22299
     /* 22299 */   GIM_Try, /*On fail goto*//*Label 613*/ GIMT_Encode4(22325), // Rule ID 241 //
     /* 22304 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasD),
     /* 22307 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22311 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::FPR64RegClassID),
     /* 22315 */     // MIs[0] mode
     /* 22315 */     GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 22318 */     // (FCVT_W_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)  =>  (FCVT_W_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
     /* 22318 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::FCVT_W_D),
     /* 22323 */     GIR_RootConstrainSelectedInstOperands,
     /* 22324 */     // GIR_Coverage, 241,
     /* 22324 */     GIR_Done,
     /* 22325 */   // Label 613: @22325
     /* 22325 */   GIM_Reject,
     /* 22326 */   // Label 611: @22326
     /* 22326 */   GIM_Reject,
     /* 22327 */ // Label 608: @22327
     /* 22327 */ GIM_Reject,
     /* 22328 */ // Label 79: @22328
     /* 22328 */ GIM_Try, /*On fail goto*//*Label 614*/ GIMT_Encode4(22352), // Rule ID 295 //
     /* 22333 */   // MIs[0] Operand 0
     /* 22333 */   GIM_CheckIsImm, /*MI*/0, /*Op*/0,
     /* 22336 */   // MIs[0] Operand 1
     /* 22336 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(0),
     /* 22347 */   // (fence (timm:{ *:[i64] }), 0:{ *:[i64] })  =>  (MEMBARRIER)
     /* 22347 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::MEMBARRIER),
     /* 22350 */   GIR_RootConstrainSelectedInstOperands,
     /* 22351 */   // GIR_Coverage, 295,
     /* 22351 */   GIR_EraseRootFromParent_Done,
     /* 22352 */ // Label 614: @22352
     /* 22352 */ GIM_Try, /*On fail goto*//*Label 615*/ GIMT_Encode4(22382), // Rule ID 296 //
     /* 22357 */   // MIs[0] Operand 0
     /* 22357 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(4),
     /* 22368 */   // MIs[0] Operand 1
     /* 22368 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22371 */   // (fence 4:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE 2:{ *:[i64] }, 3:{ *:[i64] })
     /* 22371 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE),
     /* 22374 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 22377 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22380 */   GIR_RootConstrainSelectedInstOperands,
     /* 22381 */   // GIR_Coverage, 296,
     /* 22381 */   GIR_EraseRootFromParent_Done,
     /* 22382 */ // Label 615: @22382
     /* 22382 */ GIM_Try, /*On fail goto*//*Label 616*/ GIMT_Encode4(22412), // Rule ID 297 //
     /* 22387 */   // MIs[0] Operand 0
     /* 22387 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(5),
     /* 22398 */   // MIs[0] Operand 1
     /* 22398 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22401 */   // (fence 5:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE 3:{ *:[i64] }, 1:{ *:[i64] })
     /* 22401 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE),
     /* 22404 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22407 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 22410 */   GIR_RootConstrainSelectedInstOperands,
     /* 22411 */   // GIR_Coverage, 297,
     /* 22411 */   GIR_EraseRootFromParent_Done,
     /* 22412 */ // Label 616: @22412
     /* 22412 */ GIM_Try, /*On fail goto*//*Label 617*/ GIMT_Encode4(22436), // Rule ID 298 //
     /* 22417 */   // MIs[0] Operand 0
     /* 22417 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(6),
     /* 22428 */   // MIs[0] Operand 1
     /* 22428 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22431 */   // (fence 6:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE_TSO)
     /* 22431 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE_TSO),
     /* 22434 */   GIR_RootConstrainSelectedInstOperands,
     /* 22435 */   // GIR_Coverage, 298,
     /* 22435 */   GIR_EraseRootFromParent_Done,
     /* 22436 */ // Label 617: @22436
     /* 22436 */ GIM_Try, /*On fail goto*//*Label 618*/ GIMT_Encode4(22466), // Rule ID 299 //
     /* 22441 */   // MIs[0] Operand 0
     /* 22441 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/0, GIMT_Encode8(7),
     /* 22452 */   // MIs[0] Operand 1
     /* 22452 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 22455 */   // (fence 7:{ *:[i64] }, (timm:{ *:[i64] }))  =>  (FENCE 3:{ *:[i64] }, 3:{ *:[i64] })
     /* 22455 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::FENCE),
     /* 22458 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22461 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 22464 */   GIR_RootConstrainSelectedInstOperands,
     /* 22465 */   // GIR_Coverage, 299,
     /* 22465 */   GIR_EraseRootFromParent_Done,
     /* 22466 */ // Label 618: @22466
     /* 22466 */ GIM_Reject,
     /* 22467 */ // Label 80: @22467
     /* 22467 */ GIM_Try, /*On fail goto*//*Label 619*/ GIMT_Encode4(22503), // Rule ID 53 //
     /* 22472 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasM),
     /* 22475 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22478 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22481 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22484 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22488 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22492 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22496 */   // (REMUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (REMUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22496 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::REMUW),
     /* 22501 */   GIR_RootConstrainSelectedInstOperands,
     /* 22502 */   // GIR_Coverage, 53,
     /* 22502 */   GIR_Done,
     /* 22503 */ // Label 619: @22503
     /* 22503 */ GIM_Reject,
     /* 22504 */ // Label 81: @22504
     /* 22504 */ GIM_Try, /*On fail goto*//*Label 620*/ GIMT_Encode4(22649),
     /* 22509 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22512 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22515 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22518 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22522 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22526 */   GIM_Try, /*On fail goto*//*Label 621*/ GIMT_Encode4(22574), // Rule ID 90 //
     /* 22531 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22534 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22538 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22542 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22546 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22550 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22555 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 22559 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22561 */     // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22561 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 22564 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22566 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22568 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22572 */     GIR_RootConstrainSelectedInstOperands,
     /* 22573 */     // GIR_Coverage, 90,
     /* 22573 */     GIR_EraseRootFromParent_Done,
     /* 22574 */   // Label 621: @22574
     /* 22574 */   GIM_Try, /*On fail goto*//*Label 622*/ GIMT_Encode4(22629), // Rule ID 91 //
     /* 22579 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22582 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22586 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22590 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22594 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22598 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22603 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 22614 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22616 */     // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22616 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 22619 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22621 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22623 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22627 */     GIR_RootConstrainSelectedInstOperands,
     /* 22628 */     // GIR_Coverage, 91,
     /* 22628 */     GIR_EraseRootFromParent_Done,
     /* 22629 */   // Label 622: @22629
     /* 22629 */   GIM_Try, /*On fail goto*//*Label 623*/ GIMT_Encode4(22648), // Rule ID 89 //
     /* 22634 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22637 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22641 */     // (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22641 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::ROLW),
     /* 22646 */     GIR_RootConstrainSelectedInstOperands,
     /* 22647 */     // GIR_Coverage, 89,
     /* 22647 */     GIR_Done,
     /* 22648 */   // Label 623: @22648
     /* 22648 */   GIM_Reject,
     /* 22649 */ // Label 620: @22649
     /* 22649 */ GIM_Reject,
     /* 22650 */ // Label 82: @22650
     /* 22650 */ GIM_Try, /*On fail goto*//*Label 624*/ GIMT_Encode4(22829),
     /* 22655 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22658 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22661 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22664 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22668 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22672 */   GIM_Try, /*On fail goto*//*Label 625*/ GIMT_Encode4(22720), // Rule ID 93 //
     /* 22677 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22680 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22684 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22688 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22692 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22696 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22701 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 22705 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22707 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22707 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 22710 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22712 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22714 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22718 */     GIR_RootConstrainSelectedInstOperands,
     /* 22719 */     // GIR_Coverage, 93,
     /* 22719 */     GIR_EraseRootFromParent_Done,
     /* 22720 */   // Label 625: @22720
     /* 22720 */   GIM_Try, /*On fail goto*//*Label 626*/ GIMT_Encode4(22775), // Rule ID 94 //
     /* 22725 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22728 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22732 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22736 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22740 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22744 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22749 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 22760 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22762 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22762 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 22765 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22767 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22769 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22773 */     GIR_RootConstrainSelectedInstOperands,
     /* 22774 */     // GIR_Coverage, 94,
     /* 22774 */     GIR_EraseRootFromParent_Done,
     /* 22775 */   // Label 626: @22775
     /* 22775 */   GIM_Try, /*On fail goto*//*Label 627*/ GIMT_Encode4(22809), // Rule ID 95 //
     /* 22780 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22783 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22787 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 22791 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 22795 */     // MIs[1] Operand 1
     /* 22795 */     // No operand predicates
     /* 22795 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22797 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (RORIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 22797 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::RORIW),
     /* 22800 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22802 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22804 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 22807 */     GIR_RootConstrainSelectedInstOperands,
     /* 22808 */     // GIR_Coverage, 95,
     /* 22808 */     GIR_EraseRootFromParent_Done,
     /* 22809 */   // Label 627: @22809
     /* 22809 */   GIM_Try, /*On fail goto*//*Label 628*/ GIMT_Encode4(22828), // Rule ID 92 //
     /* 22814 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasZbb),
     /* 22817 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22821 */     // (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22821 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::RORW),
     /* 22826 */     GIR_RootConstrainSelectedInstOperands,
     /* 22827 */     // GIR_Coverage, 92,
     /* 22827 */     GIR_Done,
     /* 22828 */   // Label 628: @22828
     /* 22828 */   GIM_Reject,
     /* 22829 */ // Label 624: @22829
     /* 22829 */ GIM_Reject,
     /* 22830 */ // Label 83: @22830
     /* 22830 */ GIM_Try, /*On fail goto*//*Label 629*/ GIMT_Encode4(22997),
     /* 22835 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 22838 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22841 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 22844 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22848 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22852 */   GIM_Try, /*On fail goto*//*Label 630*/ GIMT_Encode4(22897), // Rule ID 28 //
     /* 22857 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22861 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22865 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22869 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22873 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22878 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 22882 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22884 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22884 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 22887 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22889 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22891 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22895 */     GIR_RootConstrainSelectedInstOperands,
     /* 22896 */     // GIR_Coverage, 28,
     /* 22896 */     GIR_EraseRootFromParent_Done,
     /* 22897 */   // Label 630: @22897
     /* 22897 */   GIM_Try, /*On fail goto*//*Label 631*/ GIMT_Encode4(22949), // Rule ID 29 //
     /* 22902 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22906 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 22910 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 22914 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22918 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22923 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 22934 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22936 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22936 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 22939 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22941 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22943 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 22947 */     GIR_RootConstrainSelectedInstOperands,
     /* 22948 */     // GIR_Coverage, 29,
     /* 22948 */     GIR_EraseRootFromParent_Done,
     /* 22949 */   // Label 631: @22949
     /* 22949 */   GIM_Try, /*On fail goto*//*Label 632*/ GIMT_Encode4(22980), // Rule ID 39 //
     /* 22954 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 22958 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 22962 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 22966 */     // MIs[1] Operand 1
     /* 22966 */     // No operand predicates
     /* 22966 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22968 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 22968 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SLLIW),
     /* 22971 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 22973 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22975 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 22978 */     GIR_RootConstrainSelectedInstOperands,
     /* 22979 */     // GIR_Coverage, 39,
     /* 22979 */     GIR_EraseRootFromParent_Done,
     /* 22980 */   // Label 632: @22980
     /* 22980 */   GIM_Try, /*On fail goto*//*Label 633*/ GIMT_Encode4(22996), // Rule ID 27 //
     /* 22985 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 22989 */     // (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 22989 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SLLW),
     /* 22994 */     GIR_RootConstrainSelectedInstOperands,
     /* 22995 */     // GIR_Coverage, 27,
     /* 22995 */     GIR_Done,
     /* 22996 */   // Label 633: @22996
     /* 22996 */   GIM_Reject,
     /* 22997 */ // Label 629: @22997
     /* 22997 */ GIM_Reject,
     /* 22998 */ // Label 84: @22998
     /* 22998 */ GIM_Try, /*On fail goto*//*Label 634*/ GIMT_Encode4(23165),
     /* 23003 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 23006 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 23009 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 23012 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23016 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23020 */   GIM_Try, /*On fail goto*//*Label 635*/ GIMT_Encode4(23065), // Rule ID 34 //
     /* 23025 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23029 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23033 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23037 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23041 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23046 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 23050 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23052 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23052 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 23055 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23057 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23059 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23063 */     GIR_RootConstrainSelectedInstOperands,
     /* 23064 */     // GIR_Coverage, 34,
     /* 23064 */     GIR_EraseRootFromParent_Done,
     /* 23065 */   // Label 635: @23065
     /* 23065 */   GIM_Try, /*On fail goto*//*Label 636*/ GIMT_Encode4(23117), // Rule ID 35 //
     /* 23070 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23074 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23078 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23082 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23086 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23091 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 23102 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23104 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23104 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 23107 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23109 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23111 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23115 */     GIR_RootConstrainSelectedInstOperands,
     /* 23116 */     // GIR_Coverage, 35,
     /* 23116 */     GIR_EraseRootFromParent_Done,
     /* 23117 */   // Label 636: @23117
     /* 23117 */   GIM_Try, /*On fail goto*//*Label 637*/ GIMT_Encode4(23148), // Rule ID 41 //
     /* 23122 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23126 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23130 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 23134 */     // MIs[1] Operand 1
     /* 23134 */     // No operand predicates
     /* 23134 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23136 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 23136 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRAIW),
     /* 23139 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23141 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23143 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 23146 */     GIR_RootConstrainSelectedInstOperands,
     /* 23147 */     // GIR_Coverage, 41,
     /* 23147 */     GIR_EraseRootFromParent_Done,
     /* 23148 */   // Label 637: @23148
     /* 23148 */   GIM_Try, /*On fail goto*//*Label 638*/ GIMT_Encode4(23164), // Rule ID 33 //
     /* 23153 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23157 */     // (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23157 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRAW),
     /* 23162 */     GIR_RootConstrainSelectedInstOperands,
     /* 23163 */     // GIR_Coverage, 33,
     /* 23163 */     GIR_Done,
     /* 23164 */   // Label 638: @23164
     /* 23164 */   GIM_Reject,
     /* 23165 */ // Label 634: @23165
     /* 23165 */ GIM_Reject,
     /* 23166 */ // Label 85: @23166
     /* 23166 */ GIM_Try, /*On fail goto*//*Label 639*/ GIMT_Encode4(23333),
     /* 23171 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 23174 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 23177 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 23180 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23184 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23188 */   GIM_Try, /*On fail goto*//*Label 640*/ GIMT_Encode4(23233), // Rule ID 31 //
     /* 23193 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23197 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23201 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23205 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23209 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23214 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 31,
     /* 23218 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23220 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] }))  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23220 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 23223 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23225 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23227 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23231 */     GIR_RootConstrainSelectedInstOperands,
     /* 23232 */     // GIR_Coverage, 31,
     /* 23232 */     GIR_EraseRootFromParent_Done,
     /* 23233 */   // Label 640: @23233
     /* 23233 */   GIM_Try, /*On fail goto*//*Label 641*/ GIMT_Encode4(23285), // Rule ID 32 //
     /* 23238 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23242 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_AND),
     /* 23246 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 23250 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23254 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23259 */     GIM_CheckConstantInt, /*MI*/1, /*Op*/2, GIMT_Encode8(4294967295),
     /* 23270 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23272 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] }))  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23272 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 23275 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23277 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23279 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 23283 */     GIR_RootConstrainSelectedInstOperands,
     /* 23284 */     // GIR_Coverage, 32,
     /* 23284 */     GIR_EraseRootFromParent_Done,
     /* 23285 */   // Label 641: @23285
     /* 23285 */   GIM_Try, /*On fail goto*//*Label 642*/ GIMT_Encode4(23316), // Rule ID 40 //
     /* 23290 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 23294 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23298 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 23302 */     // MIs[1] Operand 1
     /* 23302 */     // No operand predicates
     /* 23302 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23304 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b)  =>  (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 23304 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(RV64::SRLIW),
     /* 23307 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rd]
     /* 23309 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 23311 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 23314 */     GIR_RootConstrainSelectedInstOperands,
     /* 23315 */     // GIR_Coverage, 40,
     /* 23315 */     GIR_EraseRootFromParent_Done,
     /* 23316 */   // Label 642: @23316
     /* 23316 */   GIM_Try, /*On fail goto*//*Label 643*/ GIMT_Encode4(23332), // Rule ID 30 //
     /* 23321 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(RV64::GPRRegClassID),
     /* 23325 */     // (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /* 23325 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(RV64::SRLW),
     /* 23330 */     GIR_RootConstrainSelectedInstOperands,
     /* 23331 */     // GIR_Coverage, 30,
     /* 23331 */     GIR_Done,
     /* 23332 */   // Label 643: @23332
     /* 23332 */   GIM_Reject,
     /* 23333 */ // Label 639: @23333
     /* 23333 */ GIM_Reject,
     /* 23334 */ // Label 86: @23334
     /* 23334 */ GIM_Reject,
     /* 23335 */ }; // Size: 23335 bytes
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
