// matchjit version: 4
// matchjit command: -gen-global-isel -warn-on-skipped-patterns machine.td
// matchjit prelude: d407b7c068283e30
// matchjit source: 7bff13dd863afd83 machine.td
// matchjit table: 72816a70d1a625a0
// matchjit opcode: ADD
// matchjit opcode: ADDI
// matchjit opcode: ADDM
// matchjit opcode: ADDO
// matchjit opcode: AND
// matchjit opcode: ARGUMENT
// matchjit opcode: CALL
// matchjit opcode: CMP
// matchjit opcode: DIV
// matchjit opcode: DIVREM
// matchjit opcode: JCC
// matchjit opcode: JMP
// matchjit opcode: LABEL
// matchjit opcode: LD
// matchjit opcode: LDB
// matchjit opcode: MADD
// matchjit opcode: MOV
// matchjit opcode: MOV32
// matchjit opcode: MOVW
// matchjit opcode: MUL
// matchjit opcode: OR
// matchjit opcode: REM
// matchjit opcode: RET
// matchjit opcode: SET
// matchjit opcode: SHL
// matchjit opcode: SHLCL
// matchjit opcode: SPLAT
// matchjit opcode: SPOIL
// matchjit opcode: ST
// matchjit opcode: SUB
// matchjit opcode: TEST
// matchjit opcode: VNOT
// matchjit opcode: VSHLI
// matchjit opcode: VST
// matchjit opcode: VXOR
// matchjit class: A64
// matchjit class: C64
// matchjit class: CC
// matchjit class: D64
// matchjit class: G32
// matchjit class: G64
// matchjit class: G8
// matchjit class: VR
// matchjit parts: 3 address
// matchjit transform: negated ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(-Imm, SDLoc(N), MVT::i64);
// matchjit transform: same_condition ConstantSDNode 
// matchjit transform: swapped_condition ConstantSDNode 
// matchjit instruction: G_ARGUMENT
// matchjit instruction: G_LABEL
// matchjit instruction: G_RETURN
// matchjit instruction: ADDM operands=reg,reg,reg defs=FLAGS
// matchjit instruction: ADDI operands=reg,reg,imm defs=FLAGS
// matchjit instruction: MADD operands=reg,reg,reg,reg
// matchjit instruction: ADD operands=reg,reg,reg defs=FLAGS
// matchjit instruction: SUB operands=reg,reg,reg defs=FLAGS
// matchjit instruction: MUL operands=reg,reg,reg defs=FLAGS
// matchjit instruction: DIVREM operands=reg,reg,reg,reg
// matchjit instruction: DIV operands=reg:R0,reg:R0,reg defs=R2,FLAGS
// matchjit instruction: REM operands=reg:R2,reg:R0,reg defs=R0,FLAGS
// matchjit instruction: AND operands=reg,reg,reg defs=FLAGS
// matchjit instruction: OR operands=reg,reg,reg defs=FLAGS
// matchjit instruction: VNOT operands=reg,reg
// matchjit instruction: VXOR operands=reg,reg,reg
// matchjit instruction: LD operands=reg,reg,reg,imm
// matchjit instruction: LDB operands=reg,reg,reg,imm
// matchjit instruction: ST operands=reg,reg,reg,imm
// matchjit instruction: VST operands=reg,reg
// matchjit instruction: CMP operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: JCC operands=reg:FLAGS,imm,imm uses=FLAGS
// matchjit instruction: TEST operands=reg:FLAGS,reg defs=FLAGS
// matchjit instruction: IMPLICIT_DEF operands=any
// matchjit instruction: INSERT_SUBREG operands=any,any,any,imm
// matchjit instruction: COPY operands=any,any
// matchjit instruction: MOVW operands=reg,imm
// matchjit instruction: MOV operands=reg,imm
// matchjit instruction: MOV32 operands=reg,reg
// matchjit instruction: SUBREG_TO_REG operands=any,any,any,imm
// matchjit instruction: SHLCL operands=reg,reg defs=FLAGS uses=E1
// matchjit instruction: SHL operands=reg,reg,reg:R1 defs=FLAGS
// matchjit instruction: VSHLI operands=reg,reg,imm
// matchjit instruction: SET operands=reg,reg:FLAGS,imm uses=FLAGS
// matchjit instruction: ADDO operands=reg,reg,reg,reg defs=FLAGS
// matchjit instruction: JMP operands=imm
// matchjit instruction: SPLAT operands=reg,reg
// matchjit instruction: ARGUMENT operands=reg,imm
// matchjit instruction: LABEL operands=imm
// matchjit instruction: RET operands=reg:R0
// matchjit operand: G64 reg
// matchjit operand: i64imm imm
// matchjit register: E1 LOW1
// matchjit register: R0 E0 HIGH0
// matchjit register: R1 E1 LOW1
// matchjit register: R2 E2
// matchjit type: i32 G32 G32_with_sub_8
// matchjit type: i64 G64 A64 C64 D64
// matchjit type: i8 G8
// matchjit type: v4i32 VR
// matchjit subregisters: high_8 sub_8 sub_32
// matchjit definition: {"name":"ADD","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"ADDI","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"ADDM","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["base",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"ADDO","outs":[["d",{"reg":"G64"}],["carry",{"reg":"G32"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"AND","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"ARGUMENT","outs":[["d",{"reg":"G64"}]],"ins":[["b","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"CALL","outs":[],"ins":[],"defs":["R0","R1","R2","FLAGS"],"flags":64,"is_kept":true}
// matchjit definition: {"name":"CMP","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"DIV","outs":[["d",{"reg":"A64"}]],"ins":[["a",{"reg":"A64"}],["b",{"reg":"G64"}]],"defs":["R2","FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"DIVREM","outs":[["d",{"reg":"G32"}],["rest",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"JCC","outs":[],"ins":[["f",{"reg":"CC"}],["cc","condition"],["to","block"]],"uses":["FLAGS"],"flags":24,"is_kept":true}
// matchjit definition: {"name":"JMP","outs":[],"ins":[["to","block"]],"flags":56,"is_kept":true}
// matchjit definition: {"name":"LABEL","outs":[],"ins":[["block","block"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"LD","outs":[["d",{"reg":"G64"}]],"ins":[["base",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"LDB","outs":[["d",{"reg":"G64"}]],"ins":[["base",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i64"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"MADD","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}],["c",{"reg":"G64"}]],"early":["d"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"MOV","outs":[["d",{"reg":"G64"}]],"ins":[["b","i64"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"MOV32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"MOVW","outs":[["d",{"reg":"G32"}]],"ins":[["b","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"MUL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"OR","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"REM","outs":[["d",{"reg":"D64"}]],"ins":[["a",{"reg":"A64"}],["b",{"reg":"G64"}]],"defs":["R0","FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"RET","outs":[],"ins":[["a",{"reg":"A64"}]],"flags":176,"is_kept":true}
// matchjit definition: {"name":"SET","outs":[["d",{"reg":"G32"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"]],"uses":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"SHL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"C64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"SHLCL","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"uses":["E1"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"SPLAT","outs":[["d",{"reg":"VR"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"SPOIL","outs":[],"ins":[],"defs":["HIGH0","LOW1"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"ST","outs":[],"ins":[["a",{"reg":"G64"}],["base",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"SUB","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"TEST","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"VNOT","outs":[["d",{"reg":"VR"}]],"ins":[["a",{"reg":"VR"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"VSHLI","outs":[["d",{"reg":"VR"}]],"ins":[["a",{"reg":"VR"}],["b","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"VST","outs":[],"ins":[["a",{"reg":"VR"}],["base",{"reg":"G64"}]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"VXOR","outs":[["d",{"reg":"VR"}]],"ins":[["a",{"reg":"VR"}],["b",{"reg":"VR"}]],"flags":0,"is_kept":true}
// matchjit members: {"name":"A64","members":["R0"],"bank":"Int"}
// matchjit members: {"name":"C64","members":["R1"],"bank":"Int"}
// matchjit members: {"name":"CC","members":["FLAGS"],"bank":null}
// matchjit members: {"name":"D64","members":["R2"],"bank":"Int"}
// matchjit members: {"name":"G32","members":["E0","E1","E2","E3","E4"],"bank":"Int"}
// matchjit members: {"name":"G32_with_sub_8","members":["E1"],"bank":"Int"}
// matchjit members: {"name":"G64","members":["R0","R1","R2","R3","R4"],"bank":"Int"}
// matchjit members: {"name":"G8","members":["HIGH0"],"bank":"Int"}
// matchjit members: {"name":"VR","members":["V0","V1","V2","V3","V4"],"bank":"Float"}
// matchjit encodings: {"E0":0,"E1":1,"E2":2,"E3":3,"E4":4,"FLAGS":0,"HIGH0":4,"LOW1":1,"R0":0,"R1":1,"R2":2,"R3":3,"R4":4,"V0":0,"V1":1,"V2":2,"V3":3,"V4":4}
// matchjit offsets: ["high_8",8]
// matchjit offsets: ["sub_8",0]
// matchjit offsets: ["sub_32",0]
// matchjit wholes: {"E0":["R0",true],"E1":["R1",true],"E2":["R2",true],"E3":["R3",true],"E4":["R4",true],"HIGH0":["E0",false],"LOW1":["E1",true]}
// matchjit place: 1167 machine.td:45
// matchjit place: 1228 machine.td:45
// matchjit place: 1262 machine.td:39
// matchjit place: 1317 machine.td:52
// matchjit place: 1376 machine.td:52
// matchjit place: 1398 machine.td:38
// matchjit place: 1459 machine.td:50
// matchjit place: 1481 machine.td:40
// matchjit place: 1522 machine.td:41
// matchjit place: 1584 machine.td:57
// matchjit place: 1627 machine.td:53
// matchjit place: 1674 machine.td:54
// matchjit place: 1714 machine.td:42
// matchjit place: 1754 machine.td:43
// matchjit place: 1805 machine.td:87
// matchjit place: 1821 machine.td:86
// matchjit place: 1913 machine.td:64
// matchjit place: 1969 machine.td:64
// matchjit place: 2000 machine.td:64
// matchjit place: 2061 machine.td:68
// matchjit place: 2168 machine.td:65
// matchjit place: 2224 machine.td:65
// matchjit place: 2255 machine.td:65
// matchjit place: 2288 machine.td:89
// matchjit place: 2379 machine.td:76
// matchjit place: 2425 machine.td:77
// matchjit place: 2489 machine.td:81
// matchjit place: 2531 machine.td:82
// matchjit place: 2570 machine.td:84
// matchjit place: 2590 machine.td:36
// matchjit place: 2654 machine.td:80
// matchjit place: 2727 machine.td:55
// matchjit place: 2764 machine.td:44
// matchjit place: 2818 machine.td:88
// matchjit place: 2891 machine.td:75
// matchjit place: 2938 machine.td:48
// matchjit place: 2954 machine.td:74
// matchjit place: 2981 machine.td:85
// matchjit place: 3004 machine.td:29
// matchjit place: 3020 matchjit.td:163
// matchjit place: 3040 machine.td:32
/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Machine target                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 0;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(MachineInstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(MachineInstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static MachineInstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static MachineInstructionSelector::CustomRendererFn CustomRenderers[];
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
  GILLT_v4s32,
};
const static size_t NumTypeObjects = 3;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
  LLT::scalar(64),
  LLT::vector(ElementCount::getFixed(4), 32),
};

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
};

PredicateBitset MachineInstructionSelector::
computeAvailableModuleFeatures(const MachineSubtarget *Subtarget) const {
  PredicateBitset Features{};
  return Features;
}

void MachineInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const MachineSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset MachineInstructionSelector::
computeAvailableFunctionFeatures(const MachineSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
  GICP_address,
};
// See constructor for table contents

MachineInstructionSelector::ComplexMatcherMemFn
MachineInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &MachineInstructionSelector::address, // address
};

// PatFrag predicates.
enum {
  GICXXPred_MI_Predicate_or_disjoint = GICXXPred_Invalid + 1,
};
bool MachineInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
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
bool MachineInstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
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
bool MachineInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_small: {
    return isInt<8>(Imm);
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool MachineInstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool MachineInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool MachineInstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("MachineInstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
  GICR_inverse_condition,
  GICR_negated,
  GICR_same_condition,
  GICR_swapped_condition,
};
MachineInstructionSelector::CustomRendererFn
MachineInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &MachineInstructionSelector::inverse_condition,
  &MachineInstructionSelector::negated,
  &MachineInstructionSelector::same_condition,
  &MachineInstructionSelector::swapped_condition,
};

bool MachineInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool MachineInstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("MachineInstructionSelector does not support custom C++ actions!");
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
const uint8_t *MachineInstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(326), /*)*//*default:*//*Label 24*/ GIMT_Encode4(3042),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(1094),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1402),
     /*   18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(1484), GIMT_Encode4(0),
     /*   26 */ /*TargetOpcode::G_UDIV*//*Label 3*/ GIMT_Encode4(1524), GIMT_Encode4(0),
     /*   34 */ /*TargetOpcode::G_UREM*//*Label 4*/ GIMT_Encode4(1630), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 5*/ GIMT_Encode4(1676),
     /*   50 */ /*TargetOpcode::G_OR*//*Label 6*/ GIMT_Encode4(1716),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 7*/ GIMT_Encode4(1756), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 8*/ GIMT_Encode4(1824), GIMT_Encode4(0),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 9*/ GIMT_Encode4(2003), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 10*/ GIMT_Encode4(2063), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  318 */ /*TargetOpcode::G_BRCOND*//*Label 11*/ GIMT_Encode4(2291), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  346 */ /*TargetOpcode::G_ANYEXT*//*Label 12*/ GIMT_Encode4(2428),
     /*  350 */ /*TargetOpcode::G_TRUNC*//*Label 13*/ GIMT_Encode4(2491), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 14*/ GIMT_Encode4(2533), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  390 */ /*TargetOpcode::G_ZEXT*//*Label 15*/ GIMT_Encode4(2593),
     /*  394 */ /*TargetOpcode::G_SHL*//*Label 16*/ GIMT_Encode4(2656), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 17*/ GIMT_Encode4(2821), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  442 */ /*TargetOpcode::G_UADDO*//*Label 18*/ GIMT_Encode4(2893), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 19*/ GIMT_Encode4(2940), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  802 */ /*TargetOpcode::G_SPLAT_VECTOR*//*Label 20*/ GIMT_Encode4(2956), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 1078 */ /*Machine::G_ARGUMENT*//*Label 21*/ GIMT_Encode4(2983), GIMT_Encode4(0),
     /* 1086 */ /*Machine::G_LABEL*//*Label 22*/ GIMT_Encode4(3006),
     /* 1090 */ /*Machine::G_RETURN*//*Label 23*/ GIMT_Encode4(3022),
     /* 1094 */ // Label 0: @1094
     /* 1094 */ GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1401),
     /* 1099 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1102 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1105 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1108 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1112 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1168), // Rule ID 39 //
     /* 1117 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1121 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 1125 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1128 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 1132 */     // MIs[1] base
     /* 1132 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 1136 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1141 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1145 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1147 */     // (add:{ *:[i64] } (ld:{ *:[i64] } G64:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (ADDM:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$base)
     /* 1147 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDM),
     /* 1150 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1152 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1154 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1158 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 1161 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 1166 */     GIR_RootConstrainSelectedInstOperands,
     /* 1167 */     // GIR_Coverage, 39,
     /* 1167 */     GIR_EraseRootFromParent_Done,
     /* 1168 */   // Label 26: @1168
     /* 1168 */   GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1264),
     /* 1173 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1177 */     GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1229), // Rule ID 11 //
     /* 1182 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1186 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 1190 */       GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1193 */       GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 1197 */       // MIs[1] base
     /* 1197 */       GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 1201 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1206 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1208 */       // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (ADDM:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$base)
     /* 1208 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDM),
     /* 1211 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1213 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1215 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1219 */       GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 1222 */       GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 1227 */       GIR_RootConstrainSelectedInstOperands,
     /* 1228 */       // GIR_Coverage, 11,
     /* 1228 */       GIR_EraseRootFromParent_Done,
     /* 1229 */     // Label 28: @1229
     /* 1229 */     GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1263), // Rule ID 5 //
     /* 1234 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1238 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1242 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_small),
     /* 1246 */       // MIs[1] Operand 1
     /* 1246 */       // No operand predicates
     /* 1246 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1248 */       // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_small>>:$b)  =>  (ADDI:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1248 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDI),
     /* 1251 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1253 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1255 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1258 */       GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 1261 */       GIR_RootConstrainSelectedInstOperands,
     /* 1262 */       // GIR_Coverage, 5,
     /* 1262 */       GIR_EraseRootFromParent_Done,
     /* 1263 */     // Label 29: @1263
     /* 1263 */     GIM_Reject,
     /* 1264 */   // Label 27: @1264
     /* 1264 */   GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1318), // Rule ID 13 //
     /* 1269 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1273 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1277 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1281 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1285 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1290 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1295 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1299 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1301 */     // (add:{ *:[i64] } (mul:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b), G64:{ *:[i64] }:$c)  =>  (MADD:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, G64:{ *:[i64] }:$c)
     /* 1301 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MADD),
     /* 1304 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1306 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1310 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1314 */     GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 1316 */     GIR_RootConstrainSelectedInstOperands,
     /* 1317 */     // GIR_Coverage, 13,
     /* 1317 */     GIR_EraseRootFromParent_Done,
     /* 1318 */   // Label 30: @1318
     /* 1318 */   GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1400),
     /* 1323 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1327 */     GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1377), // Rule ID 40 //
     /* 1332 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1336 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1340 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1344 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1348 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1353 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1358 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1360 */       // (add:{ *:[i64] } G64:{ *:[i64] }:$c, (mul:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b))  =>  (MADD:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, G64:{ *:[i64] }:$c)
     /* 1360 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MADD),
     /* 1363 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1365 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1369 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1373 */       GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 1375 */       GIR_RootConstrainSelectedInstOperands,
     /* 1376 */       // GIR_Coverage, 40,
     /* 1376 */       GIR_EraseRootFromParent_Done,
     /* 1377 */     // Label 32: @1377
     /* 1377 */     GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1399), // Rule ID 4 //
     /* 1382 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1386 */       // (add:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (ADD:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1386 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ADD),
     /* 1391 */       GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1397 */       GIR_RootConstrainSelectedInstOperands,
     /* 1398 */       // GIR_Coverage, 4,
     /* 1398 */       GIR_Done,
     /* 1399 */     // Label 33: @1399
     /* 1399 */     GIM_Reject,
     /* 1400 */   // Label 31: @1400
     /* 1400 */   GIM_Reject,
     /* 1401 */ // Label 25: @1401
     /* 1401 */ GIM_Reject,
     /* 1402 */ // Label 1: @1402
     /* 1402 */ GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1483),
     /* 1407 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1410 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1413 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1416 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1420 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1424 */   GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1460), // Rule ID 25 //
     /* 1429 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1433 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1437 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_small),
     /* 1441 */     // MIs[1] Operand 1
     /* 1441 */     // No operand predicates
     /* 1441 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1443 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_small>>:$b)  =>  (ADDI:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } ?:{ *:[i64] }:$b))
     /* 1443 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDI),
     /* 1446 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1448 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1450 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // b
     /* 1455 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 1458 */     GIR_RootConstrainSelectedInstOperands,
     /* 1459 */     // GIR_Coverage, 25,
     /* 1459 */     GIR_EraseRootFromParent_Done,
     /* 1460 */   // Label 35: @1460
     /* 1460 */   GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1482), // Rule ID 6 //
     /* 1465 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1469 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (SUB:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1469 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SUB),
     /* 1474 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1480 */     GIR_RootConstrainSelectedInstOperands,
     /* 1481 */     // GIR_Coverage, 6,
     /* 1481 */     GIR_Done,
     /* 1482 */   // Label 36: @1482
     /* 1482 */   GIM_Reject,
     /* 1483 */ // Label 34: @1483
     /* 1483 */ GIM_Reject,
     /* 1484 */ // Label 2: @1484
     /* 1484 */ GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1523), // Rule ID 7 //
     /* 1489 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1492 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1495 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1498 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1502 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1506 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1510 */   // (mul:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (MUL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1510 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::MUL),
     /* 1515 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1521 */   GIR_RootConstrainSelectedInstOperands,
     /* 1522 */   // GIR_Coverage, 7,
     /* 1522 */   GIR_Done,
     /* 1523 */ // Label 37: @1523
     /* 1523 */ GIM_Reject,
     /* 1524 */ // Label 3: @1524
     /* 1524 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 40*/ GIMT_Encode4(1629),
     /* 1535 */ /*GILLT_s32*//*Label 38*/ GIMT_Encode4(1543),
     /* 1539 */ /*GILLT_s64*//*Label 39*/ GIMT_Encode4(1586),
     /* 1543 */ // Label 38: @1543
     /* 1543 */ GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1585), // Rule ID 26 //
     /* 1548 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1551 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1554 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 1558 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 1562 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 1566 */   // (udiv:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (DIVREM:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
     /* 1566 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1569 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::DIVREM),
     /* 1572 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1574 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 1579 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1581 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1583 */   GIR_RootConstrainSelectedInstOperands,
     /* 1584 */   // GIR_Coverage, 26,
     /* 1584 */   GIR_EraseRootFromParent_Done,
     /* 1585 */ // Label 41: @1585
     /* 1585 */ GIM_Reject,
     /* 1586 */ // Label 39: @1586
     /* 1586 */ GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1628), // Rule ID 14 //
     /* 1591 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1594 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1597 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::A64RegClassID),
     /* 1601 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::A64RegClassID),
     /* 1605 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1609 */   // (udiv:{ *:[i64] } A64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (DIV:{ *:[i64] }:{ *:[i64] } A64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1609 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::DIV),
     /* 1614 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::R2), GIMT_Encode2(RegState::Dead),
     /* 1620 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1626 */   GIR_RootConstrainSelectedInstOperands,
     /* 1627 */   // GIR_Coverage, 14,
     /* 1627 */   GIR_Done,
     /* 1628 */ // Label 42: @1628
     /* 1628 */ GIM_Reject,
     /* 1629 */ // Label 40: @1629
     /* 1629 */ GIM_Reject,
     /* 1630 */ // Label 4: @1630
     /* 1630 */ GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1675), // Rule ID 15 //
     /* 1635 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1638 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1641 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1644 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::D64RegClassID),
     /* 1648 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::A64RegClassID),
     /* 1652 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1656 */   // (urem:{ *:[i64] } A64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (REM:{ *:[i64] }:{ *:[i64] } A64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1656 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::REM),
     /* 1661 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::R0), GIMT_Encode2(RegState::Dead),
     /* 1667 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1673 */   GIR_RootConstrainSelectedInstOperands,
     /* 1674 */   // GIR_Coverage, 15,
     /* 1674 */   GIR_Done,
     /* 1675 */ // Label 43: @1675
     /* 1675 */ GIM_Reject,
     /* 1676 */ // Label 5: @1676
     /* 1676 */ GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1715), // Rule ID 8 //
     /* 1681 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1684 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1687 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1690 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1694 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1698 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1702 */   // (and:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (AND:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1702 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::AND),
     /* 1707 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1713 */   GIR_RootConstrainSelectedInstOperands,
     /* 1714 */   // GIR_Coverage, 8,
     /* 1714 */   GIR_Done,
     /* 1715 */ // Label 44: @1715
     /* 1715 */ GIM_Reject,
     /* 1716 */ // Label 6: @1716
     /* 1716 */ GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1755), // Rule ID 9 //
     /* 1721 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1724 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1727 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1730 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1734 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1738 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1742 */   // (or:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (OR:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 1742 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::OR),
     /* 1747 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 1753 */   GIR_RootConstrainSelectedInstOperands,
     /* 1754 */   // GIR_Coverage, 9,
     /* 1754 */   GIR_Done,
     /* 1755 */ // Label 45: @1755
     /* 1755 */ GIM_Reject,
     /* 1756 */ // Label 7: @1756
     /* 1756 */ GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1823),
     /* 1761 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_v4s32,
     /* 1764 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 1767 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 1770 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 1774 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 1778 */   GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1806), // Rule ID 22 //
     /* 1783 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1787 */     GIM_CheckOpcodeIsEither, /*MI*/1, GIMT_Encode2(TargetOpcode::G_BUILD_VECTOR), GIMT_Encode2(TargetOpcode::G_BUILD_VECTOR_TRUNC),
     /* 1793 */     GIM_CheckIsBuildVectorAllOnes, /*MI*/1,
     /* 1795 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1797 */     // (xor:{ *:[v4i32] } VR:{ *:[v4i32] }:$a, immAllOnesV:{ *:[v4i32] })  =>  (VNOT:{ *:[v4i32] } VR:{ *:[v4i32] }:$a)
     /* 1797 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::VNOT),
     /* 1800 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1802 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1804 */     GIR_RootConstrainSelectedInstOperands,
     /* 1805 */     // GIR_Coverage, 22,
     /* 1805 */     GIR_EraseRootFromParent_Done,
     /* 1806 */   // Label 47: @1806
     /* 1806 */   GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1822), // Rule ID 21 //
     /* 1811 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 1815 */     // (xor:{ *:[v4i32] } VR:{ *:[v4i32] }:$a, VR:{ *:[v4i32] }:$b)  =>  (VXOR:{ *:[v4i32] } VR:{ *:[v4i32] }:$a, VR:{ *:[v4i32] }:$b)
     /* 1815 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::VXOR),
     /* 1820 */     GIR_RootConstrainSelectedInstOperands,
     /* 1821 */     // GIR_Coverage, 21,
     /* 1821 */     GIR_Done,
     /* 1822 */   // Label 48: @1822
     /* 1822 */   GIM_Reject,
     /* 1823 */ // Label 46: @1823
     /* 1823 */ GIM_Reject,
     /* 1824 */ // Label 8: @1824
     /* 1824 */ GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(2002),
     /* 1829 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1832 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1835 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1839 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1843 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1847 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1914), // Rule ID 31 //
     /* 1852 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1856 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1860 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1864 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1868 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1873 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1877 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1881 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_small),
     /* 1885 */     // MIs[2] Operand 1
     /* 1885 */     // No operand predicates
     /* 1885 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1887 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_small>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LD:{ *:[i64] } ?:{ *:[i64] }:$base, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 1887 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LD),
     /* 1890 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1892 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1896 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1902 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 1906 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 1912 */     GIR_RootConstrainSelectedInstOperands,
     /* 1913 */     // GIR_Coverage, 31,
     /* 1913 */     GIR_EraseRootFromParent_Done,
     /* 1914 */   // Label 50: @1914
     /* 1914 */   GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1970), // Rule ID 29 //
     /* 1919 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1923 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1927 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1931 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1935 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1940 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1945 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1947 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$base, G64:{ *:[i64] }:$index))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LD:{ *:[i64] } ?:{ *:[i64] }:$base, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 1947 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LD),
     /* 1950 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1952 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1956 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // index
     /* 1960 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 1963 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 1968 */     GIR_RootConstrainSelectedInstOperands,
     /* 1969 */     // GIR_Coverage, 29,
     /* 1969 */     GIR_EraseRootFromParent_Done,
     /* 1970 */   // Label 51: @1970
     /* 1970 */   GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(2001), // Rule ID 27 //
     /* 1975 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 1979 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LD:{ *:[i64] } ?:{ *:[i64] }:$base, NoReg:{ *:[i64] }, 0:{ *:[i64] })
     /* 1979 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LD),
     /* 1982 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1984 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 1986 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1992 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 1995 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1999 */     GIR_RootConstrainSelectedInstOperands,
     /* 2000 */     // GIR_Coverage, 27,
     /* 2000 */     GIR_EraseRootFromParent_Done,
     /* 2001 */   // Label 52: @2001
     /* 2001 */   GIM_Reject,
     /* 2002 */ // Label 49: @2002
     /* 2002 */ GIM_Reject,
     /* 2003 */ // Label 9: @2003
     /* 2003 */ GIM_Try, /*On fail goto*//*Label 53*/ GIMT_Encode4(2062), // Rule ID 17 //
     /* 2008 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2011 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2014 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2021 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2025 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2029 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_address),
     /* 2036 */   // (ld:{ *:[i64] } (address:{ *:[i64] } G64:{ *:[i64] }:$base, G64:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDB:{ *:[i64] } G64:{ *:[i64] }:$base, G64:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$disp)
     /* 2036 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDB),
     /* 2039 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2041 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2046 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // index
     /* 2051 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/2, // disp
     /* 2056 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2060 */   GIR_RootConstrainSelectedInstOperands,
     /* 2061 */   // GIR_Coverage, 17,
     /* 2061 */   GIR_EraseRootFromParent_Done,
     /* 2062 */ // Label 53: @2062
     /* 2062 */ GIM_Reject,
     /* 2063 */ // Label 10: @2063
     /* 2063 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(1), GIMT_Encode2(3), /*)*//*default:*//*Label 56*/ GIMT_Encode4(2290),
     /* 2074 */ /*GILLT_s64*//*Label 54*/ GIMT_Encode4(2082),
     /* 2078 */ /*GILLT_v4s32*//*Label 55*/ GIMT_Encode4(2258),
     /* 2082 */ // Label 54: @2082
     /* 2082 */ GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(2257),
     /* 2087 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2090 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2094 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2098 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2102 */   GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(2169), // Rule ID 32 //
     /* 2107 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2111 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2115 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2119 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2123 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2128 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2132 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2136 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_small),
     /* 2140 */     // MIs[2] Operand 1
     /* 2140 */     // No operand predicates
     /* 2140 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2142 */     // (st G64:{ *:[i64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_small>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (ST ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$base, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 2142 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ST),
     /* 2145 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 2147 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2151 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 2157 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 2161 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2167 */     GIR_RootConstrainSelectedInstOperands,
     /* 2168 */     // GIR_Coverage, 32,
     /* 2168 */     GIR_EraseRootFromParent_Done,
     /* 2169 */   // Label 58: @2169
     /* 2169 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(2225), // Rule ID 30 //
     /* 2174 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2178 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2182 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2186 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2190 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2195 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2200 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2202 */     // (st G64:{ *:[i64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$base, G64:{ *:[i64] }:$index))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (ST ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$base, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 2202 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ST),
     /* 2205 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 2207 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2211 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // index
     /* 2215 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2218 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 2223 */     GIR_RootConstrainSelectedInstOperands,
     /* 2224 */     // GIR_Coverage, 30,
     /* 2224 */     GIR_EraseRootFromParent_Done,
     /* 2225 */   // Label 59: @2225
     /* 2225 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(2256), // Rule ID 28 //
     /* 2230 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2234 */     // (st G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (ST ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$base, NoReg:{ *:[i64] }, 0:{ *:[i64] })
     /* 2234 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ST),
     /* 2237 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 2239 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2241 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 2247 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2250 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2254 */     GIR_RootConstrainSelectedInstOperands,
     /* 2255 */     // GIR_Coverage, 28,
     /* 2255 */     GIR_EraseRootFromParent_Done,
     /* 2256 */   // Label 60: @2256
     /* 2256 */   GIM_Reject,
     /* 2257 */ // Label 57: @2257
     /* 2257 */ GIM_Reject,
     /* 2258 */ // Label 55: @2258
     /* 2258 */ GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(2289), // Rule ID 24 //
     /* 2263 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2266 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2270 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 2274 */   // MIs[0] base
     /* 2274 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2278 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2282 */   // (st VR:{ *:[v4i32] }:$a, G64:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (VST VR:{ *:[v4i32] }:$a, G64:{ *:[i64] }:$base)
     /* 2282 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::VST),
     /* 2287 */   GIR_RootConstrainSelectedInstOperands,
     /* 2288 */   // GIR_Coverage, 24,
     /* 2288 */   GIR_Done,
     /* 2289 */ // Label 61: @2289
     /* 2289 */ GIM_Reject,
     /* 2290 */ // Label 56: @2290
     /* 2290 */ GIM_Reject,
     /* 2291 */ // Label 11: @2291
     /* 2291 */ GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(2427),
     /* 2296 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2299 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(2380), // Rule ID 34 //
     /* 2304 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 2308 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 2312 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2316 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 2320 */     // MIs[1] Operand 1
     /* 2320 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 2325 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2330 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2335 */     // MIs[0] to
     /* 2335 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 2338 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2340 */     // (brcond (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$to)  =>  (JCC (CMP:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), (swapped_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$to)
     /* 2340 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2343 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP),
     /* 2347 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2352 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 2356 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 2360 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 2363 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2365 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::JCC),
     /* 2368 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2371 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_swapped_condition), // c
     /* 2376 */     GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 2378 */     GIR_RootConstrainSelectedInstOperands,
     /* 2379 */     // GIR_Coverage, 34,
     /* 2379 */     GIR_EraseRootFromParent_Done,
     /* 2380 */   // Label 63: @2380
     /* 2380 */   GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(2426), // Rule ID 35 //
     /* 2385 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2389 */     // MIs[0] to
     /* 2389 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 2392 */     // (brcond G32:{ *:[i32] }:$a, (bb:{ *:[Other] }):$to)  =>  (JCC (TEST:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a), 17:{ *:[i32] }, ?:{ *:[Other] }:$to)
     /* 2392 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2395 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::TEST),
     /* 2399 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2404 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 2408 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 2411 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2413 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::JCC),
     /* 2416 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2419 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 2422 */     GIR_RootToRootCopy, /*OpIdx*/1, // to
     /* 2424 */     GIR_RootConstrainSelectedInstOperands,
     /* 2425 */     // GIR_Coverage, 35,
     /* 2425 */     GIR_EraseRootFromParent_Done,
     /* 2426 */   // Label 64: @2426
     /* 2426 */   GIM_Reject,
     /* 2427 */ // Label 62: @2427
     /* 2427 */ GIM_Reject,
     /* 2428 */ // Label 12: @2428
     /* 2428 */ GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(2490), // Rule ID 37 //
     /* 2433 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2436 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2439 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2443 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2447 */   // (anyext:{ *:[i64] } G32:{ *:[i32] }:$a)  =>  (INSERT_SUBREG:{ *:[i64] } (IMPLICIT_DEF:{ *:[i64] }), G32:{ *:[i32] }:$a, sub_32:{ *:[i32] })
     /* 2447 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2450 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::IMPLICIT_DEF),
     /* 2454 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2459 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2461 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::INSERT_SUBREG),
     /* 2464 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2466 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2469 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2471 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 2474 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Machine::G64RegClassID),
     /* 2479 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/1, GIMT_Encode2(Machine::G64RegClassID),
     /* 2484 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/2, GIMT_Encode2(Machine::G32RegClassID),
     /* 2489 */   // GIR_Coverage, 37,
     /* 2489 */   GIR_EraseRootFromParent_Done,
     /* 2490 */ // Label 65: @2490
     /* 2490 */ GIM_Reject,
     /* 2491 */ // Label 13: @2491
     /* 2491 */ GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(2532), // Rule ID 38 //
     /* 2496 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2499 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2502 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2506 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2510 */   // (trunc:{ *:[i32] } G64:{ *:[i64] }:$a)  =>  (EXTRACT_SUBREG:{ *:[i32] } G64:{ *:[i64] }:$a, sub_32:{ *:[i32] })
     /* 2510 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 2513 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2515 */   GIR_CopySubReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, /*SubRegIdx*/GIMT_Encode2(3), // a
     /* 2521 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Machine::G32RegClassID),
     /* 2526 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/1, GIMT_Encode2(Machine::G64RegClassID),
     /* 2531 */   // GIR_Coverage, 38,
     /* 2531 */   GIR_EraseRootFromParent_Done,
     /* 2532 */ // Label 66: @2532
     /* 2532 */ GIM_Reject,
     /* 2533 */ // Label 14: @2533
     /* 2533 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 69*/ GIMT_Encode4(2592),
     /* 2544 */ /*GILLT_s32*//*Label 67*/ GIMT_Encode4(2552),
     /* 2548 */ /*GILLT_s64*//*Label 68*/ GIMT_Encode4(2572),
     /* 2552 */ // Label 67: @2552
     /* 2552 */ GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2571), // Rule ID 19 //
     /* 2557 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2561 */   // MIs[0] Operand 1
     /* 2561 */   // No operand predicates
     /* 2561 */   // (imm:{ *:[i32] }):$b  =>  (MOVW:{ *:[i32] } (imm:{ *:[i32] }):$b)
     /* 2561 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVW),
     /* 2564 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2566 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // b
     /* 2569 */   GIR_RootConstrainSelectedInstOperands,
     /* 2570 */   // GIR_Coverage, 19,
     /* 2570 */   GIR_EraseRootFromParent_Done,
     /* 2571 */ // Label 70: @2571
     /* 2571 */ GIM_Reject,
     /* 2572 */ // Label 68: @2572
     /* 2572 */ GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2591), // Rule ID 3 //
     /* 2577 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2581 */   // MIs[0] Operand 1
     /* 2581 */   // No operand predicates
     /* 2581 */   // (imm:{ *:[i64] }):$b  =>  (MOV:{ *:[i64] } (imm:{ *:[i64] }):$b)
     /* 2581 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOV),
     /* 2584 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2586 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // b
     /* 2589 */   GIR_RootConstrainSelectedInstOperands,
     /* 2590 */   // GIR_Coverage, 3,
     /* 2590 */   GIR_EraseRootFromParent_Done,
     /* 2591 */ // Label 71: @2591
     /* 2591 */ GIM_Reject,
     /* 2592 */ // Label 69: @2592
     /* 2592 */ GIM_Reject,
     /* 2593 */ // Label 15: @2593
     /* 2593 */ GIM_Try, /*On fail goto*//*Label 72*/ GIMT_Encode4(2655), // Rule ID 36 //
     /* 2598 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2601 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2604 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2608 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2612 */   // (zext:{ *:[i64] } G32:{ *:[i32] }:$a)  =>  (SUBREG_TO_REG:{ *:[i64] } 0:{ *:[i64] }, (MOV32:{ *:[i32] } G32:{ *:[i32] }:$a), sub_32:{ *:[i32] })
     /* 2612 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2615 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::MOV32),
     /* 2619 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2624 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 2628 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2630 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::SUBREG_TO_REG),
     /* 2633 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2635 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2638 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2641 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 2644 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Machine::G64RegClassID),
     /* 2649 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/2, GIMT_Encode2(Machine::G32RegClassID),
     /* 2654 */   // GIR_Coverage, 36,
     /* 2654 */   GIR_EraseRootFromParent_Done,
     /* 2655 */ // Label 72: @2655
     /* 2655 */ GIM_Reject,
     /* 2656 */ // Label 16: @2656
     /* 2656 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(3), /*)*//*default:*//*Label 76*/ GIMT_Encode4(2820),
     /* 2667 */ /*GILLT_s32*//*Label 73*/ GIMT_Encode4(2679),
     /* 2671 */ /*GILLT_s64*//*Label 74*/ GIMT_Encode4(2729),
     /* 2675 */ /*GILLT_v4s32*//*Label 75*/ GIMT_Encode4(2766),
     /* 2679 */ // Label 73: @2679
     /* 2679 */ GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(2728), // Rule ID 16 //
     /* 2684 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2687 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2690 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2694 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2698 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32_with_sub_8RegClassID),
     /* 2702 */   // (shl:{ *:[i32] } G32:{ *:[i32] }:$a, E1:{ *:[i32] })  =>  (SHLCL:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a)
     /* 2702 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 2706 */   GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::E1), /*AddRegisterRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2712 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // E1
     /* 2716 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SHLCL),
     /* 2719 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2721 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2723 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 2726 */   GIR_RootConstrainSelectedInstOperands,
     /* 2727 */   // GIR_Coverage, 16,
     /* 2727 */   GIR_EraseRootFromParent_Done,
     /* 2728 */ // Label 77: @2728
     /* 2728 */ GIM_Reject,
     /* 2729 */ // Label 74: @2729
     /* 2729 */ GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2765), // Rule ID 10 //
     /* 2734 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2737 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2740 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2744 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2748 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C64RegClassID),
     /* 2752 */   // (shl:{ *:[i64] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)  =>  (SHL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)
     /* 2752 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SHL),
     /* 2757 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 2763 */   GIR_RootConstrainSelectedInstOperands,
     /* 2764 */   // GIR_Coverage, 10,
     /* 2764 */   GIR_Done,
     /* 2765 */ // Label 78: @2765
     /* 2765 */ GIM_Reject,
     /* 2766 */ // Label 75: @2766
     /* 2766 */ GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(2819), // Rule ID 23 //
     /* 2771 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 2774 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 2777 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 2781 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 2785 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2789 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SPLAT_VECTOR),
     /* 2793 */   GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 2797 */   GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 2801 */   GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2805 */   // MIs[2] Operand 1
     /* 2805 */   // No operand predicates
     /* 2805 */   GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2807 */   // (shl:{ *:[v4i32] } VR:{ *:[v4i32] }:$a, (splat_vector:{ *:[v4i32] } (imm:{ *:[i32] }):$b))  =>  (VSHLI:{ *:[v4i32] } VR:{ *:[v4i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 2807 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::VSHLI),
     /* 2810 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2812 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2814 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 2817 */   GIR_RootConstrainSelectedInstOperands,
     /* 2818 */   // GIR_Coverage, 23,
     /* 2818 */   GIR_EraseRootFromParent_Done,
     /* 2819 */ // Label 79: @2819
     /* 2819 */ GIM_Reject,
     /* 2820 */ // Label 76: @2820
     /* 2820 */ GIM_Reject,
     /* 2821 */ // Label 17: @2821
     /* 2821 */ GIM_Try, /*On fail goto*//*Label 80*/ GIMT_Encode4(2892), // Rule ID 33 //
     /* 2826 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2829 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2832 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 2835 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2839 */   // MIs[0] Operand 1
     /* 2839 */   GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 2844 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2848 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2852 */   // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c  =>  (SET:{ *:[i32] } (CMP:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /* 2852 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2855 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP),
     /* 2859 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2864 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 2868 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 2872 */   GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 2875 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2877 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SET),
     /* 2880 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2882 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2885 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 2890 */   GIR_RootConstrainSelectedInstOperands,
     /* 2891 */   // GIR_Coverage, 33,
     /* 2891 */   GIR_EraseRootFromParent_Done,
     /* 2892 */ // Label 80: @2892
     /* 2892 */ GIM_Reject,
     /* 2893 */ // Label 18: @2893
     /* 2893 */ GIM_Try, /*On fail goto*//*Label 81*/ GIMT_Encode4(2939), // Rule ID 12 //
     /* 2898 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2901 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2904 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2907 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 2910 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2914 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2918 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2922 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2926 */   // (uaddo:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (ADDO:{ *:[i64] }:{ *:[i32] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /* 2926 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ADDO),
     /* 2931 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 2937 */   GIR_RootConstrainSelectedInstOperands,
     /* 2938 */   // GIR_Coverage, 12,
     /* 2938 */   GIR_Done,
     /* 2939 */ // Label 81: @2939
     /* 2939 */ GIM_Reject,
     /* 2940 */ // Label 19: @2940
     /* 2940 */ GIM_Try, /*On fail goto*//*Label 82*/ GIMT_Encode4(2955), // Rule ID 18 //
     /* 2945 */   // MIs[0] to
     /* 2945 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 2948 */   // (br (bb:{ *:[Other] }):$to)  =>  (JMP (bb:{ *:[Other] }):$to)
     /* 2948 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::JMP),
     /* 2953 */   GIR_RootConstrainSelectedInstOperands,
     /* 2954 */   // GIR_Coverage, 18,
     /* 2954 */   GIR_Done,
     /* 2955 */ // Label 82: @2955
     /* 2955 */ GIM_Reject,
     /* 2956 */ // Label 20: @2956
     /* 2956 */ GIM_Try, /*On fail goto*//*Label 83*/ GIMT_Encode4(2982), // Rule ID 20 //
     /* 2961 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_v4s32,
     /* 2964 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2967 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::VRRegClassID),
     /* 2971 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 2975 */   // (splat_vector:{ *:[v4i32] } G32:{ *:[i32] }:$a)  =>  (SPLAT:{ *:[v4i32] } G32:{ *:[i32] }:$a)
     /* 2975 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SPLAT),
     /* 2980 */   GIR_RootConstrainSelectedInstOperands,
     /* 2981 */   // GIR_Coverage, 20,
     /* 2981 */   GIR_Done,
     /* 2982 */ // Label 83: @2982
     /* 2982 */ GIM_Reject,
     /* 2983 */ // Label 21: @2983
     /* 2983 */ GIM_Try, /*On fail goto*//*Label 84*/ GIMT_Encode4(3005), // Rule ID 1 //
     /* 2988 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2991 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 2995 */   // MIs[0] b
     /* 2995 */   GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 2998 */   // (argument:{ *:[i64] } (timm:{ *:[i32] }):$b)  =>  (ARGUMENT:{ *:[i64] } (timm:{ *:[i32] }):$b)
     /* 2998 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ARGUMENT),
     /* 3003 */   GIR_RootConstrainSelectedInstOperands,
     /* 3004 */   // GIR_Coverage, 1,
     /* 3004 */   GIR_Done,
     /* 3005 */ // Label 84: @3005
     /* 3005 */ GIM_Reject,
     /* 3006 */ // Label 22: @3006
     /* 3006 */ GIM_Try, /*On fail goto*//*Label 85*/ GIMT_Encode4(3021), // Rule ID 0 //
     /* 3011 */   // MIs[0] block
     /* 3011 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 3014 */   // (label (bb:{ *:[Other] }):$block)  =>  (LABEL (bb:{ *:[Other] }):$block)
     /* 3014 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LABEL),
     /* 3019 */   GIR_RootConstrainSelectedInstOperands,
     /* 3020 */   // GIR_Coverage, 0,
     /* 3020 */   GIR_Done,
     /* 3021 */ // Label 85: @3021
     /* 3021 */ GIM_Reject,
     /* 3022 */ // Label 23: @3022
     /* 3022 */ GIM_Try, /*On fail goto*//*Label 86*/ GIMT_Encode4(3041), // Rule ID 2 //
     /* 3027 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3030 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::A64RegClassID),
     /* 3034 */   // (return A64:{ *:[i64] }:$a)  =>  (RET A64:{ *:[i64] }:$a)
     /* 3034 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::RET),
     /* 3039 */   GIR_RootConstrainSelectedInstOperands,
     /* 3040 */   // GIR_Coverage, 2,
     /* 3040 */   GIR_Done,
     /* 3041 */ // Label 86: @3041
     /* 3041 */ GIM_Reject,
     /* 3042 */ // Label 24: @3042
     /* 3042 */ GIM_Reject,
     /* 3043 */ }; // Size: 3043 bytes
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
computeAvailableModuleFeatures(const MachineSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const MachineSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT
