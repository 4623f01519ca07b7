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
  &X64InstructionSelector::scaled, // anonymous_14471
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
     /*   0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(145), /*)*//*default:*//*Label 6*/ GIMT_Encode4(906),
     /*  10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(370),
     /*  14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(513),
     /*  18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(575), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  46 */ /*TargetOpcode::G_AND*//*Label 3*/ GIMT_Encode4(648), GIMT_Encode4(0),
     /*  54 */ /*TargetOpcode::G_XOR*//*Label 4*/ GIMT_Encode4(825), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 366 */ /*TargetOpcode::G_CONSTANT*//*Label 5*/ GIMT_Encode4(883),
     /* 370 */ // Label 0: @370
     /* 370 */ GIM_Try, /*On fail goto*//*Label 7*/ GIMT_Encode4(512),
     /* 375 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 378 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 381 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 384 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 388 */   GIM_Try, /*On fail goto*//*Label 8*/ GIMT_Encode4(423), // Rule ID 14 //
     /* 393 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 397 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /* 404 */     // (add:{ *:[i64] } (scaled:{ *:[i64] } GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale), GPR:{ *:[i64] }:$base)  =>  (LEA:{ *:[i64] } ?:{ *:[i64] }:$base, GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale)
     /* 404 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::LEA),
     /* 407 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 409 */     GIR_RootToRootCopy, /*OpIdx*/2, // base
     /* 411 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // index
     /* 416 */     GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // scale
     /* 421 */     GIR_RootConstrainSelectedInstOperands,
     /* 422 */     // GIR_Coverage, 14,
     /* 422 */     GIR_EraseRootFromParent_Done,
     /* 423 */   // Label 8: @423
     /* 423 */   GIM_Try, /*On fail goto*//*Label 9*/ GIMT_Encode4(511),
     /* 428 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 432 */     GIM_Try, /*On fail goto*//*Label 10*/ GIMT_Encode4(463), // Rule ID 12 //
     /* 437 */       GIM_CheckComplexPattern, /*MI*/0, /*Op*/2, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_anonymous_14471),
     /* 444 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (scaled:{ *:[i64] } GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale))  =>  (LEA:{ *:[i64] } ?:{ *:[i64] }:$base, GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale)
     /* 444 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::LEA),
     /* 447 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 449 */       GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 451 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // index
     /* 456 */       GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // scale
     /* 461 */       GIR_RootConstrainSelectedInstOperands,
     /* 462 */       // GIR_Coverage, 12,
     /* 462 */       GIR_EraseRootFromParent_Done,
     /* 463 */     // Label 10: @463
     /* 463 */     GIM_Try, /*On fail goto*//*Label 11*/ GIMT_Encode4(494), // Rule ID 6 //
     /* 468 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 472 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 476 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 480 */       // MIs[1] Operand 1
     /* 480 */       // No operand predicates
     /* 480 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 482 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b)  =>  (ADD_RI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 482 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ADD_RI),
     /* 485 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 487 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 489 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 492 */       GIR_RootConstrainSelectedInstOperands,
     /* 493 */       // GIR_Coverage, 6,
     /* 493 */       GIR_EraseRootFromParent_Done,
     /* 494 */     // Label 11: @494
     /* 494 */     GIM_Try, /*On fail goto*//*Label 12*/ GIMT_Encode4(510), // Rule ID 1 //
     /* 499 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 503 */       // (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (ADD_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 503 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::ADD_RR),
     /* 508 */       GIR_RootConstrainSelectedInstOperands,
     /* 509 */       // GIR_Coverage, 1,
     /* 509 */       GIR_Done,
     /* 510 */     // Label 12: @510
     /* 510 */     GIM_Reject,
     /* 511 */   // Label 9: @511
     /* 511 */   GIM_Reject,
     /* 512 */ // Label 7: @512
     /* 512 */ GIM_Reject,
     /* 513 */ // Label 1: @513
     /* 513 */ GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(574),
     /* 518 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 521 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 524 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 527 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 531 */   GIM_Try, /*On fail goto*//*Label 14*/ GIMT_Encode4(553), // Rule ID 8 //
     /* 536 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/1, 0,
     /* 540 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 544 */     // (sub:{ *:[i64] } 0:{ *:[i64] }, GPR:{ *:[i64] }:$a)  =>  (NEG:{ *:[i64] } GPR:{ *:[i64] }:$a)
     /* 544 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::NEG),
     /* 547 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 549 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 551 */     GIR_RootConstrainSelectedInstOperands,
     /* 552 */     // GIR_Coverage, 8,
     /* 552 */     GIR_EraseRootFromParent_Done,
     /* 553 */   // Label 14: @553
     /* 553 */   GIM_Try, /*On fail goto*//*Label 15*/ GIMT_Encode4(573), // Rule ID 2 //
     /* 558 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 562 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 566 */     // (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (SUB_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 566 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::SUB_RR),
     /* 571 */     GIR_RootConstrainSelectedInstOperands,
     /* 572 */     // GIR_Coverage, 2,
     /* 572 */     GIR_Done,
     /* 573 */   // Label 15: @573
     /* 573 */   GIM_Reject,
     /* 574 */ // Label 13: @574
     /* 574 */ GIM_Reject,
     /* 575 */ // Label 2: @575
     /* 575 */ GIM_Try, /*On fail goto*//*Label 16*/ GIMT_Encode4(647),
     /* 580 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 583 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 586 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 589 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 593 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 597 */   GIM_Try, /*On fail goto*//*Label 17*/ GIMT_Encode4(630), // Rule ID 11 //
     /* 602 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 606 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 610 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_power_of_two),
     /* 614 */     // MIs[1] Operand 1
     /* 614 */     // No operand predicates
     /* 614 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 616 */     // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_power_of_two>>:$factor)  =>  (SHL_RI:{ *:[i64] } ?:{ *:[i64] }:$a, (log2:{ *:[i64] } (imm:{ *:[i64] }):$factor))
     /* 616 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::SHL_RI),
     /* 619 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 621 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 623 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_log2), // factor
     /* 628 */     GIR_RootConstrainSelectedInstOperands,
     /* 629 */     // GIR_Coverage, 11,
     /* 629 */     GIR_EraseRootFromParent_Done,
     /* 630 */   // Label 17: @630
     /* 630 */   GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(646), // Rule ID 3 //
     /* 635 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 639 */     // (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (IMUL_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 639 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::IMUL_RR),
     /* 644 */     GIR_RootConstrainSelectedInstOperands,
     /* 645 */     // GIR_Coverage, 3,
     /* 645 */     GIR_Done,
     /* 646 */   // Label 18: @646
     /* 646 */   GIM_Reject,
     /* 647 */ // Label 16: @647
     /* 647 */ GIM_Reject,
     /* 648 */ // Label 3: @648
     /* 648 */ GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(824),
     /* 653 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 656 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 659 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 662 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 666 */   GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(718), // Rule ID 10 //
     /* 671 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasBmi),
     /* 674 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 678 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 682 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 686 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 690 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 695 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 699 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 703 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 705 */     // (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b)  =>  (ANDN:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 705 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ANDN),
     /* 708 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 710 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 714 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 716 */     GIR_RootConstrainSelectedInstOperands,
     /* 717 */     // GIR_Coverage, 10,
     /* 717 */     GIR_EraseRootFromParent_Done,
     /* 718 */   // Label 20: @718
     /* 718 */   GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(823),
     /* 723 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 727 */     GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(775), // Rule ID 13 //
     /* 732 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasBmi),
     /* 735 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 739 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 743 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 747 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 751 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 756 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 760 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 762 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }))  =>  (ANDN:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 762 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::ANDN),
     /* 765 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 767 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 771 */       GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 773 */       GIR_RootConstrainSelectedInstOperands,
     /* 774 */       // GIR_Coverage, 13,
     /* 774 */       GIR_EraseRootFromParent_Done,
     /* 775 */     // Label 22: @775
     /* 775 */     GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(806), // Rule ID 7 //
     /* 780 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 784 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 788 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 792 */       // MIs[1] Operand 1
     /* 792 */       // No operand predicates
     /* 792 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 794 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b)  =>  (AND_RI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 794 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::AND_RI),
     /* 797 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 799 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 801 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 804 */       GIR_RootConstrainSelectedInstOperands,
     /* 805 */       // GIR_Coverage, 7,
     /* 805 */       GIR_EraseRootFromParent_Done,
     /* 806 */     // Label 23: @806
     /* 806 */     GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(822), // Rule ID 4 //
     /* 811 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 815 */       // (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (AND_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 815 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::AND_RR),
     /* 820 */       GIR_RootConstrainSelectedInstOperands,
     /* 821 */       // GIR_Coverage, 4,
     /* 821 */       GIR_Done,
     /* 822 */     // Label 24: @822
     /* 822 */     GIM_Reject,
     /* 823 */   // Label 21: @823
     /* 823 */   GIM_Reject,
     /* 824 */ // Label 19: @824
     /* 824 */ GIM_Reject,
     /* 825 */ // Label 4: @825
     /* 825 */ GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(882),
     /* 830 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 833 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 836 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 839 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 843 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 847 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(865), // Rule ID 9 //
     /* 852 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /* 856 */     // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] })  =>  (NOT:{ *:[i64] } GPR:{ *:[i64] }:$a)
     /* 856 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::NOT),
     /* 859 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 861 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 863 */     GIR_RootConstrainSelectedInstOperands,
     /* 864 */     // GIR_Coverage, 9,
     /* 864 */     GIR_EraseRootFromParent_Done,
     /* 865 */   // Label 26: @865
     /* 865 */   GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(881), // Rule ID 5 //
     /* 870 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 874 */     // (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)  =>  (XOR_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
     /* 874 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(X64::XOR_RR),
     /* 879 */     GIR_RootConstrainSelectedInstOperands,
     /* 880 */     // GIR_Coverage, 5,
     /* 880 */     GIR_Done,
     /* 881 */   // Label 27: @881
     /* 881 */   GIM_Reject,
     /* 882 */ // Label 25: @882
     /* 882 */ GIM_Reject,
     /* 883 */ // Label 5: @883
     /* 883 */ GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(905), // Rule ID 0 //
     /* 888 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 891 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(X64::GPRRegClassID),
     /* 895 */   // MIs[0] Operand 1
     /* 895 */   // No operand predicates
     /* 895 */   // (imm:{ *:[i64] }):$value  =>  (MOV_RI:{ *:[i64] } (imm:{ *:[i64] }):$value)
     /* 895 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(X64::MOV_RI),
     /* 898 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[out]
     /* 900 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 903 */   GIR_RootConstrainSelectedInstOperands,
     /* 904 */   // GIR_Coverage, 0,
     /* 904 */   GIR_EraseRootFromParent_Done,
     /* 905 */ // Label 28: @905
     /* 905 */ GIM_Reject,
     /* 906 */ // Label 6: @906
     /* 906 */ GIM_Reject,
     /* 907 */ }; // Size: 907 bytes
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
