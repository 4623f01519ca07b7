// matchjit version: 4
// matchjit command: -gen-global-isel -warn-on-skipped-patterns records.td
// matchjit source: b35826961efd53d4 records.td
// matchjit source: 30f8b8e505880f1d a64.td
// matchjit table: 164fab9ca88ffa1b
// matchjit opcode: ADDW
// matchjit opcode: ADDWi
// matchjit opcode: ADDX
// matchjit opcode: ADDXi
// matchjit opcode: ADDXlsl
// matchjit opcode: ADDXsxtw
// matchjit opcode: ANDX
// matchjit opcode: ANDXi
// matchjit opcode: ASRX
// matchjit opcode: ASRXi
// matchjit opcode: B
// matchjit opcode: BCC
// matchjit opcode: CBNZW
// matchjit opcode: CMPX
// matchjit opcode: CMPXi
// matchjit opcode: CSELX
// matchjit opcode: CSET
// matchjit opcode: EORX
// matchjit opcode: EORXlsr
// matchjit opcode: FADD
// matchjit opcode: FMADD
// matchjit opcode: FMUL
// matchjit opcode: LABEL
// matchjit opcode: LDRB
// matchjit opcode: LDRD
// matchjit opcode: LDRW
// matchjit opcode: LDRX
// matchjit opcode: LSLX
// matchjit opcode: LSLXi
// matchjit opcode: LSRX
// matchjit opcode: LSRXi
// matchjit opcode: MADDX
// matchjit opcode: MOVW
// matchjit opcode: MOVX
// matchjit opcode: MSUBX
// matchjit opcode: MULW
// matchjit opcode: MULX
// matchjit opcode: MVNX
// matchjit opcode: NEGX
// matchjit opcode: ORRX
// matchjit opcode: ORRXlsl
// matchjit opcode: SDIVX
// matchjit opcode: STRB
// matchjit opcode: STRD
// matchjit opcode: STRW
// matchjit opcode: STRX
// matchjit opcode: SUBW
// matchjit opcode: SUBX
// matchjit opcode: SUBXi
// matchjit opcode: SUBXlsl
// matchjit opcode: SXTW
// matchjit opcode: TRUNC
// matchjit opcode: TSTW
// matchjit opcode: UXTW
// matchjit class: CC
// matchjit class: D
// matchjit class: W
// matchjit class: X
// matchjit feature: HasFma fma
// matchjit plain: fmul1
// matchjit plain: mul1
// matchjit plain: shl1
// matchjit plain: srl1
// matchjit transform: negate ConstantSDNode return CurDAG->getTargetConstant(-N->getSExtValue(), SDLoc(N), MVT::i64);
// matchjit instruction: G_LABEL
// matchjit instruction: ADDWi operands=reg:W0,reg:W0,imm
// matchjit instruction: ADDW operands=reg:W0,reg:W0,reg:W0
// matchjit instruction: ADDXlsl operands=reg:X0,reg:X0,reg:X0,imm
// matchjit instruction: MADDX operands=reg:X0,reg:X0,reg:X0,reg:X0
// matchjit instruction: ADDXi operands=reg:X0,reg:X0,imm
// matchjit instruction: SUBXi operands=reg:X0,reg:X0,imm
// matchjit instruction: ADDXsxtw operands=reg:X0,reg:X0,reg:W0
// matchjit instruction: ADDX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: SUBW operands=reg:W0,reg:W0,reg:W0
// matchjit instruction: SUBXlsl operands=reg:X0,reg:X0,reg:X0,imm
// matchjit instruction: NEGX operands=reg:X0,reg:X0
// matchjit instruction: MSUBX operands=reg:X0,reg:X0,reg:X0,reg:X0
// matchjit instruction: SUBX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: MULW operands=reg:W0,reg:W0,reg:W0
// matchjit instruction: MULX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: SDIVX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: ANDXi operands=reg:X0,reg:X0,imm
// matchjit instruction: ANDX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: ORRXlsl operands=reg:X0,reg:X0,reg:X0,imm
// matchjit instruction: ORRX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: EORXlsr operands=reg:X0,reg:X0,reg:X0,imm
// matchjit instruction: MVNX operands=reg:X0,reg:X0
// matchjit instruction: EORX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: LDRW operands=reg:W0,reg:X0,imm
// matchjit instruction: LDRX operands=reg:X0,reg:X0,imm
// matchjit instruction: LDRD operands=reg:D0,reg:X0,imm
// matchjit instruction: LDRB operands=reg:X0,reg:X0,imm
// matchjit instruction: STRW operands=reg:W0,reg:X0,imm
// matchjit instruction: STRX operands=reg:X0,reg:X0,imm
// matchjit instruction: STRD operands=reg:D0,reg:X0,imm
// matchjit instruction: STRB operands=reg:X0,reg:X0,imm
// matchjit instruction: CMPXi operands=reg:NZCV,reg:X0,imm
// matchjit instruction: BCC operands=reg:NZCV,imm,imm
// matchjit instruction: CMPX operands=reg:NZCV,reg:X0,reg:X0
// matchjit instruction: CBNZW operands=reg:W0,imm
// matchjit instruction: TRUNC operands=reg:W0,reg:X0
// matchjit instruction: MOVW operands=reg:W0,imm
// matchjit instruction: MOVX operands=reg:X0,imm
// matchjit instruction: SXTW operands=reg:X0,reg:W0
// matchjit instruction: UXTW operands=reg:X0,reg:W0
// matchjit instruction: LSLXi operands=reg:X0,reg:X0,imm
// matchjit instruction: LSLX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: LSRXi operands=reg:X0,reg:X0,imm
// matchjit instruction: LSRX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: ASRXi operands=reg:X0,reg:X0,imm
// matchjit instruction: ASRX operands=reg:X0,reg:X0,reg:X0
// matchjit instruction: CSET operands=reg:W0,reg:NZCV,imm
// matchjit instruction: CSELX operands=reg:X0,reg:X0,reg:X0,reg:NZCV,imm
// matchjit instruction: TSTW operands=reg:NZCV,reg:W0
// matchjit instruction: FMADD operands=reg:D0,reg:D0,reg:D0,reg:D0
// matchjit instruction: FADD operands=reg:D0,reg:D0,reg:D0
// matchjit instruction: FMUL operands=reg:D0,reg:D0,reg:D0
// matchjit instruction: B operands=imm
// matchjit instruction: LABEL operands=imm
// matchjit type: f64 D
// matchjit type: i32 CC
// matchjit type: i64 X
// matchjit definition: {"name":"ADDW","outs":[["d",{"reg":"W"}]],"ins":[["a",{"reg":"W"}],["b",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ADDWi","outs":[["d",{"reg":"W"}]],"ins":[["a",{"reg":"W"}],["b","i32"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ADDX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ADDXi","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ADDXlsl","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["s","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ADDXsxtw","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ANDX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ANDXi","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ASRX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ASRXi","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"B","outs":[],"ins":[["t","block"]],"flags":24,"is_kept":false}
// matchjit definition: {"name":"BCC","outs":[],"ins":[["f",{"reg":"CC"}],["cc","i32"],["t","block"]],"flags":24,"is_kept":false}
// matchjit definition: {"name":"CBNZW","outs":[],"ins":[["a",{"reg":"W"}],["t","block"]],"flags":24,"is_kept":false}
// matchjit definition: {"name":"CMPX","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"CMPXi","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"CSELX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["f",{"reg":"CC"}],["cc","i32"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"CSET","outs":[["d",{"reg":"W"}]],"ins":[["f",{"reg":"CC"}],["cc","i32"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"EORX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"EORXlsr","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["s","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"FADD","outs":[["d",{"reg":"D"}]],"ins":[["a",{"reg":"D"}],["b",{"reg":"D"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"FMADD","outs":[["d",{"reg":"D"}]],"ins":[["a",{"reg":"D"}],["b",{"reg":"D"}],["c",{"reg":"D"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"FMUL","outs":[["d",{"reg":"D"}]],"ins":[["a",{"reg":"D"}],["b",{"reg":"D"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"LABEL","outs":[],"ins":[["t","block"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"LDRB","outs":[["d",{"reg":"X"}]],"ins":[["base",{"reg":"X"}],["off","i64"]],"flags":1,"is_kept":false}
// matchjit definition: {"name":"LDRD","outs":[["d",{"reg":"D"}]],"ins":[["base",{"reg":"X"}],["off","i64"]],"flags":1,"is_kept":false}
// matchjit definition: {"name":"LDRW","outs":[["d",{"reg":"W"}]],"ins":[["base",{"reg":"X"}],["off","i64"]],"flags":1,"is_kept":false}
// matchjit definition: {"name":"LDRX","outs":[["d",{"reg":"X"}]],"ins":[["base",{"reg":"X"}],["off","i64"]],"flags":1,"is_kept":false}
// matchjit definition: {"name":"LSLX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"LSLXi","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"LSRX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"LSRXi","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MADDX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["c",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MOVW","outs":[["d",{"reg":"W"}]],"ins":[["v","i32"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MOVX","outs":[["d",{"reg":"X"}]],"ins":[["v","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MSUBX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["c",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MULW","outs":[["d",{"reg":"W"}]],"ins":[["a",{"reg":"W"}],["b",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MULX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"MVNX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"NEGX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ORRX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"ORRXlsl","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["s","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"SDIVX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"STRB","outs":[],"ins":[["v",{"reg":"X"}],["base",{"reg":"X"}],["off","i64"]],"flags":2,"is_kept":false}
// matchjit definition: {"name":"STRD","outs":[],"ins":[["v",{"reg":"D"}],["base",{"reg":"X"}],["off","i64"]],"flags":2,"is_kept":false}
// matchjit definition: {"name":"STRW","outs":[],"ins":[["v",{"reg":"W"}],["base",{"reg":"X"}],["off","i64"]],"flags":2,"is_kept":false}
// matchjit definition: {"name":"STRX","outs":[],"ins":[["v",{"reg":"X"}],["base",{"reg":"X"}],["off","i64"]],"flags":2,"is_kept":false}
// matchjit definition: {"name":"SUBW","outs":[["d",{"reg":"W"}]],"ins":[["a",{"reg":"W"}],["b",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"SUBX","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"SUBXi","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"SUBXlsl","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"X"}],["b",{"reg":"X"}],["s","i64"]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"SXTW","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"TRUNC","outs":[["d",{"reg":"W"}]],"ins":[["a",{"reg":"X"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"TSTW","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit definition: {"name":"UXTW","outs":[["d",{"reg":"X"}]],"ins":[["a",{"reg":"W"}]],"flags":0,"is_kept":false}
// matchjit members: {"name":"CC","members":["NZCV"],"bank":"Int"}
// matchjit members: {"name":"D","members":["D0"],"bank":"Float"}
// matchjit members: {"name":"W","members":["W0"],"bank":"Int"}
// matchjit members: {"name":"X","members":["X0"],"bank":"Int"}
// matchjit encodings: {"D0":0,"NZCV":0,"W0":0,"X0":0}
// matchjit wholes: {}
// matchjit place: 1150 a64.td:47
// matchjit place: 1166 a64.td:44
// matchjit place: 1245 a64.td:49
// matchjit place: 1307 a64.td:49
// matchjit place: 1363 a64.td:50
// matchjit place: 1419 a64.td:50
// matchjit place: 1454 a64.td:45
// matchjit place: 1491 a64.td:48
// matchjit place: 1532 a64.td:59
// matchjit place: 1573 a64.td:59
// matchjit place: 1593 a64.td:41
// matchjit place: 1645 a64.td:44
// matchjit place: 1723 a64.td:49
// matchjit place: 1745 a64.td:52
// matchjit place: 1801 a64.td:51
// matchjit place: 1836 a64.td:45
// matchjit place: 1856 a64.td:41
// matchjit place: 1908 a64.td:44
// matchjit place: 1939 a64.td:41
// matchjit place: 1974 a64.td:41
// matchjit place: 2037 a64.td:54
// matchjit place: 2091 a64.td:45
// matchjit place: 2107 a64.td:42
// matchjit place: 2189 a64.td:49
// matchjit place: 2256 a64.td:49
// matchjit place: 2272 a64.td:42
// matchjit place: 2355 a64.td:49
// matchjit place: 2422 a64.td:49
// matchjit place: 2440 a64.td:53
// matchjit place: 2456 a64.td:42
// matchjit place: 2558 a64.td:63 via a64.td:82
// matchjit place: 2583 a64.td:64 via a64.td:82
// matchjit place: 2665 a64.td:63 via a64.td:82
// matchjit place: 2733 a64.td:63 via a64.td:82
// matchjit place: 2766 a64.td:64 via a64.td:82
// matchjit place: 2799 a64.td:64 via a64.td:82
// matchjit place: 2888 a64.td:63 via a64.td:82
// matchjit place: 2913 a64.td:64 via a64.td:82
// matchjit place: 3014 a64.td:67 via a64.td:83
// matchjit place: 3039 a64.td:68 via a64.td:83
// matchjit place: 3121 a64.td:67 via a64.td:83
// matchjit place: 3193 a64.td:67 via a64.td:83
// matchjit place: 3272 a64.td:67 via a64.td:83
// matchjit place: 3309 a64.td:68 via a64.td:83
// matchjit place: 3346 a64.td:68 via a64.td:83
// matchjit place: 3390 a64.td:68 via a64.td:83
// matchjit place: 3488 a64.td:99 via a64.td:102
// matchjit place: 3567 a64.td:99 via a64.td:102
// matchjit place: 3646 a64.td:99 via a64.td:102
// matchjit place: 3719 a64.td:98 via a64.td:102
// matchjit place: 3792 a64.td:98 via a64.td:102
// matchjit place: 3865 a64.td:98 via a64.td:102
// matchjit place: 3885 a64.td:93
// matchjit place: 3913 a64.td:58
// matchjit place: 3952 a64.td:40
// matchjit place: 3972 a64.td:39
// matchjit place: 4000 a64.td:56
// matchjit place: 4027 a64.td:57
// matchjit place: 4081 a64.td:46
// matchjit place: 4097 a64.td:43
// matchjit place: 4152 a64.td:46
// matchjit place: 4168 a64.td:43
// matchjit place: 4223 a64.td:46
// matchjit place: 4239 a64.td:43
// matchjit place: 4312 a64.td:97 via a64.td:102
// matchjit place: 4365 a64.td:97 via a64.td:102
// matchjit place: 4418 a64.td:97 via a64.td:102
// matchjit place: 4531 a64.td:100 via a64.td:102
// matchjit place: 4608 a64.td:100 via a64.td:102
// matchjit place: 4685 a64.td:100 via a64.td:102
// matchjit place: 4738 a64.td:103
// matchjit place: 4817 a64.td:107
// matchjit place: 4881 a64.td:107
// matchjit place: 4897 a64.td:105
// matchjit place: 4933 a64.td:105
// matchjit place: 4949 a64.td:94
// matchjit place: 4965 a64.td:73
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
, State(0),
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
};
// See constructor for table contents

A64InstructionSelector::ComplexMatcherMemFn
A64InstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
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
  GICXXPred_I64_Predicate_offset,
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
  case GICXXPred_I64_Predicate_offset: {
     return Imm >= -256 && Imm < 4096; 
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
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(323), /*)*//*default:*//*Label 25*/ GIMT_Encode4(4967),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(1082),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1597),
     /*   18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(1860),
     /*   22 */ /*TargetOpcode::G_SDIV*//*Label 3*/ GIMT_Encode4(1942), GIMT_Encode4(0),
     /*   30 */ /*TargetOpcode::G_SREM*//*Label 4*/ GIMT_Encode4(1976), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 5*/ GIMT_Encode4(2039),
     /*   50 */ /*TargetOpcode::G_OR*//*Label 6*/ GIMT_Encode4(2110),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 7*/ GIMT_Encode4(2276), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 8*/ GIMT_Encode4(2460), GIMT_Encode4(0),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 9*/ GIMT_Encode4(2803), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 10*/ GIMT_Encode4(2916), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  318 */ /*TargetOpcode::G_BRCOND*//*Label 11*/ GIMT_Encode4(3394), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  350 */ /*TargetOpcode::G_TRUNC*//*Label 12*/ GIMT_Encode4(3888), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 13*/ GIMT_Encode4(3915), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  382 */ /*TargetOpcode::G_SEXT*//*Label 14*/ GIMT_Encode4(3975), GIMT_Encode4(0),
     /*  390 */ /*TargetOpcode::G_ZEXT*//*Label 15*/ GIMT_Encode4(4002),
     /*  394 */ /*TargetOpcode::G_SHL*//*Label 16*/ GIMT_Encode4(4029),
     /*  398 */ /*TargetOpcode::G_LSHR*//*Label 17*/ GIMT_Encode4(4100),
     /*  402 */ /*TargetOpcode::G_ASHR*//*Label 18*/ GIMT_Encode4(4171), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 19*/ GIMT_Encode4(4242), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  438 */ /*TargetOpcode::G_SELECT*//*Label 20*/ GIMT_Encode4(4421), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  546 */ /*TargetOpcode::G_FADD*//*Label 21*/ GIMT_Encode4(4741), GIMT_Encode4(0),
     /*  554 */ /*TargetOpcode::G_FMUL*//*Label 22*/ GIMT_Encode4(4901), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 23*/ GIMT_Encode4(4935), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 1078 */ /*A64::G_LABEL*//*Label 24*/ GIMT_Encode4(4951),
     /* 1082 */ // Label 0: @1082
     /* 1082 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 28*/ GIMT_Encode4(1596),
     /* 1093 */ /*GILLT_s32*//*Label 26*/ GIMT_Encode4(1101),
     /* 1097 */ /*GILLT_s64*//*Label 27*/ GIMT_Encode4(1169),
     /* 1101 */ // Label 26: @1101
     /* 1101 */ GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1168),
     /* 1106 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1109 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1112 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1116 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1120 */   GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1151), // Rule ID 21 //
     /* 1125 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1129 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1133 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12w),
     /* 1137 */     // MIs[1] Operand 1
     /* 1137 */     // No operand predicates
     /* 1137 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1139 */     // (add:{ *:[i32] } W:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_uimm12w>>:$b)  =>  (ADDWi:{ *:[i32] } W:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 1139 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDWi),
     /* 1142 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1144 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1146 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1149 */     GIR_RootConstrainSelectedInstOperands,
     /* 1150 */     // GIR_Coverage, 21,
     /* 1150 */     GIR_EraseRootFromParent_Done,
     /* 1151 */   // Label 30: @1151
     /* 1151 */   GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1167), // Rule ID 12 //
     /* 1156 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1160 */     // (add:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)  =>  (ADDW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
     /* 1160 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ADDW),
     /* 1165 */     GIR_RootConstrainSelectedInstOperands,
     /* 1166 */     // GIR_Coverage, 12,
     /* 1166 */     GIR_Done,
     /* 1167 */   // Label 31: @1167
     /* 1167 */   GIM_Reject,
     /* 1168 */ // Label 29: @1168
     /* 1168 */ GIM_Reject,
     /* 1169 */ // Label 27: @1169
     /* 1169 */ GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1595),
     /* 1174 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1177 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1180 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1184 */   GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1246), // Rule ID 71 //
     /* 1189 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1193 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1197 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1201 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1205 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1207 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1212 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1216 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1220 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 1224 */     // MIs[2] Operand 1
     /* 1224 */     // No operand predicates
     /* 1224 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1228 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1230 */     // (add:{ *:[i64] } (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>, X:{ *:[i64] }:$a)  =>  (ADDXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 1230 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXlsl),
     /* 1233 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1235 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1237 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1241 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 1244 */     GIR_RootConstrainSelectedInstOperands,
     /* 1245 */     // GIR_Coverage, 71,
     /* 1245 */     GIR_EraseRootFromParent_Done,
     /* 1246 */   // Label 33: @1246
     /* 1246 */   GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1308), // Rule ID 22 //
     /* 1251 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1255 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1259 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1263 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1267 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1271 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1273 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1278 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1282 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1286 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 1290 */     // MIs[2] Operand 1
     /* 1290 */     // No operand predicates
     /* 1290 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1292 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>)  =>  (ADDXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 1292 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXlsl),
     /* 1295 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1297 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1299 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1303 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 1306 */     GIR_RootConstrainSelectedInstOperands,
     /* 1307 */     // GIR_Coverage, 22,
     /* 1307 */     GIR_EraseRootFromParent_Done,
     /* 1308 */   // Label 34: @1308
     /* 1308 */   GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1364), // Rule ID 26 //
     /* 1313 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1317 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1321 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1325 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1329 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1331 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1336 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1341 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1345 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1347 */     // (add:{ *:[i64] } (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>, X:{ *:[i64] }:$c)  =>  (MADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
     /* 1347 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MADDX),
     /* 1350 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1352 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1356 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1360 */     GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 1362 */     GIR_RootConstrainSelectedInstOperands,
     /* 1363 */     // GIR_Coverage, 26,
     /* 1363 */     GIR_EraseRootFromParent_Done,
     /* 1364 */   // Label 35: @1364
     /* 1364 */   GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1420), // Rule ID 74 //
     /* 1369 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1373 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1377 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1381 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1385 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1389 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1391 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1396 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1401 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1403 */     // (add:{ *:[i64] } X:{ *:[i64] }:$c, (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>)  =>  (MADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
     /* 1403 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MADDX),
     /* 1406 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1408 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1412 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1416 */     GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 1418 */     GIR_RootConstrainSelectedInstOperands,
     /* 1419 */     // GIR_Coverage, 74,
     /* 1419 */     GIR_EraseRootFromParent_Done,
     /* 1420 */   // Label 36: @1420
     /* 1420 */   GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1455), // Rule ID 15 //
     /* 1425 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1429 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1433 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1437 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 1441 */     // MIs[1] Operand 1
     /* 1441 */     // No operand predicates
     /* 1441 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1443 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b)  =>  (ADDXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1443 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXi),
     /* 1446 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1448 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1450 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1453 */     GIR_RootConstrainSelectedInstOperands,
     /* 1454 */     // GIR_Coverage, 15,
     /* 1454 */     GIR_EraseRootFromParent_Done,
     /* 1455 */   // Label 37: @1455
     /* 1455 */   GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1492), // Rule ID 48 //
     /* 1460 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1464 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1468 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1472 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_neg_imm12),
     /* 1476 */     // MIs[1] Operand 1
     /* 1476 */     // No operand predicates
     /* 1476 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1478 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_neg_imm12>>:$b)  =>  (SUBXi:{ *:[i64] } X:{ *:[i64] }:$a, (negate:{ *:[i64] } (imm:{ *:[i64] }):$b))
     /* 1478 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::SUBXi),
     /* 1481 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1483 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1485 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negate), // b
     /* 1490 */     GIR_RootConstrainSelectedInstOperands,
     /* 1491 */     // GIR_Coverage, 48,
     /* 1491 */     GIR_EraseRootFromParent_Done,
     /* 1492 */   // Label 38: @1492
     /* 1492 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1533), // Rule ID 75 //
     /* 1497 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1501 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT),
     /* 1505 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1509 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1514 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1518 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1520 */     // (add:{ *:[i64] } (sext:{ *:[i64] } W:{ *:[i32] }:$b), X:{ *:[i64] }:$a)  =>  (ADDXsxtw:{ *:[i64] } X:{ *:[i64] }:$a, W:{ *:[i32] }:$b)
     /* 1520 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXsxtw),
     /* 1523 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1525 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1527 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1531 */     GIR_RootConstrainSelectedInstOperands,
     /* 1532 */     // GIR_Coverage, 75,
     /* 1532 */     GIR_EraseRootFromParent_Done,
     /* 1533 */   // Label 39: @1533
     /* 1533 */   GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1574), // Rule ID 33 //
     /* 1538 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1542 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1546 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT),
     /* 1550 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1554 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1559 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1561 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, (sext:{ *:[i64] } W:{ *:[i32] }:$b))  =>  (ADDXsxtw:{ *:[i64] } X:{ *:[i64] }:$a, W:{ *:[i32] }:$b)
     /* 1561 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ADDXsxtw),
     /* 1564 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1566 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1568 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1572 */     GIR_RootConstrainSelectedInstOperands,
     /* 1573 */     // GIR_Coverage, 33,
     /* 1573 */     GIR_EraseRootFromParent_Done,
     /* 1574 */   // Label 40: @1574
     /* 1574 */   GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1594), // Rule ID 2 //
     /* 1579 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1583 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1587 */     // (add:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1587 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ADDX),
     /* 1592 */     GIR_RootConstrainSelectedInstOperands,
     /* 1593 */     // GIR_Coverage, 2,
     /* 1593 */     GIR_Done,
     /* 1594 */   // Label 41: @1594
     /* 1594 */   GIM_Reject,
     /* 1595 */ // Label 32: @1595
     /* 1595 */ GIM_Reject,
     /* 1596 */ // Label 28: @1596
     /* 1596 */ GIM_Reject,
     /* 1597 */ // Label 1: @1597
     /* 1597 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 44*/ GIMT_Encode4(1859),
     /* 1608 */ /*GILLT_s32*//*Label 42*/ GIMT_Encode4(1616),
     /* 1612 */ /*GILLT_s64*//*Label 43*/ GIMT_Encode4(1647),
     /* 1616 */ // Label 42: @1616
     /* 1616 */ GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1646), // Rule ID 13 //
     /* 1621 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1624 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1627 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1631 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1635 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1639 */   // (sub:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)  =>  (SUBW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
     /* 1639 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SUBW),
     /* 1644 */   GIR_RootConstrainSelectedInstOperands,
     /* 1645 */   // GIR_Coverage, 13,
     /* 1645 */   GIR_Done,
     /* 1646 */ // Label 45: @1646
     /* 1646 */ GIM_Reject,
     /* 1647 */ // Label 43: @1647
     /* 1647 */ GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1858),
     /* 1652 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1655 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1658 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1662 */   GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1724), // Rule ID 23 //
     /* 1667 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1671 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1675 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 1679 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1683 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1687 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1689 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1694 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1698 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1702 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 1706 */     // MIs[2] Operand 1
     /* 1706 */     // No operand predicates
     /* 1706 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1708 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>)  =>  (SUBXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 1708 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::SUBXlsl),
     /* 1711 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1713 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1715 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1719 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 1722 */     GIR_RootConstrainSelectedInstOperands,
     /* 1723 */     // GIR_Coverage, 23,
     /* 1723 */     GIR_EraseRootFromParent_Done,
     /* 1724 */   // Label 47: @1724
     /* 1724 */   GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1746), // Rule ID 28 //
     /* 1729 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/1, 0,
     /* 1733 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1737 */     // (sub:{ *:[i64] } 0:{ *:[i64] }, X:{ *:[i64] }:$a)  =>  (NEGX:{ *:[i64] } X:{ *:[i64] }:$a)
     /* 1737 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::NEGX),
     /* 1740 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1742 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1744 */     GIR_RootConstrainSelectedInstOperands,
     /* 1745 */     // GIR_Coverage, 28,
     /* 1745 */     GIR_EraseRootFromParent_Done,
     /* 1746 */   // Label 48: @1746
     /* 1746 */   GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1802), // Rule ID 27 //
     /* 1751 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1755 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1759 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1763 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1767 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1771 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 1773 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1778 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1783 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1785 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$c, (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>)  =>  (MSUBX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
     /* 1785 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MSUBX),
     /* 1788 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1790 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1794 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1798 */     GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 1800 */     GIR_RootConstrainSelectedInstOperands,
     /* 1801 */     // GIR_Coverage, 27,
     /* 1801 */     GIR_EraseRootFromParent_Done,
     /* 1802 */   // Label 49: @1802
     /* 1802 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1837), // Rule ID 16 //
     /* 1807 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1811 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1815 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1819 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 1823 */     // MIs[1] Operand 1
     /* 1823 */     // No operand predicates
     /* 1823 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1825 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b)  =>  (SUBXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 1825 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::SUBXi),
     /* 1828 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1830 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1832 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1835 */     GIR_RootConstrainSelectedInstOperands,
     /* 1836 */     // GIR_Coverage, 16,
     /* 1836 */     GIR_EraseRootFromParent_Done,
     /* 1837 */   // Label 50: @1837
     /* 1837 */   GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1857), // Rule ID 3 //
     /* 1842 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1846 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1850 */     // (sub:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (SUBX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1850 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SUBX),
     /* 1855 */     GIR_RootConstrainSelectedInstOperands,
     /* 1856 */     // GIR_Coverage, 3,
     /* 1856 */     GIR_Done,
     /* 1857 */   // Label 51: @1857
     /* 1857 */   GIM_Reject,
     /* 1858 */ // Label 46: @1858
     /* 1858 */ GIM_Reject,
     /* 1859 */ // Label 44: @1859
     /* 1859 */ GIM_Reject,
     /* 1860 */ // Label 2: @1860
     /* 1860 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 54*/ GIMT_Encode4(1941),
     /* 1871 */ /*GILLT_s32*//*Label 52*/ GIMT_Encode4(1879),
     /* 1875 */ /*GILLT_s64*//*Label 53*/ GIMT_Encode4(1910),
     /* 1879 */ // Label 52: @1879
     /* 1879 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1909), // Rule ID 14 //
     /* 1884 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1887 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1890 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1894 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1898 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 1902 */   // (mul:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)  =>  (MULW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
     /* 1902 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::MULW),
     /* 1907 */   GIR_RootConstrainSelectedInstOperands,
     /* 1908 */   // GIR_Coverage, 14,
     /* 1908 */   GIR_Done,
     /* 1909 */ // Label 55: @1909
     /* 1909 */ GIM_Reject,
     /* 1910 */ // Label 53: @1910
     /* 1910 */ GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1940), // Rule ID 4 //
     /* 1915 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1918 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1921 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1925 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1929 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1933 */   // (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (MULX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1933 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::MULX),
     /* 1938 */   GIR_RootConstrainSelectedInstOperands,
     /* 1939 */   // GIR_Coverage, 4,
     /* 1939 */   GIR_Done,
     /* 1940 */ // Label 56: @1940
     /* 1940 */ GIM_Reject,
     /* 1941 */ // Label 54: @1941
     /* 1941 */ GIM_Reject,
     /* 1942 */ // Label 3: @1942
     /* 1942 */ GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1975), // Rule ID 5 //
     /* 1947 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1950 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1953 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1956 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1960 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1964 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1968 */   // (sdiv:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (SDIVX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 1968 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SDIVX),
     /* 1973 */   GIR_RootConstrainSelectedInstOperands,
     /* 1974 */   // GIR_Coverage, 5,
     /* 1974 */   GIR_Done,
     /* 1975 */ // Label 57: @1975
     /* 1975 */ GIM_Reject,
     /* 1976 */ // Label 4: @1976
     /* 1976 */ GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(2038), // Rule ID 49 //
     /* 1981 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1984 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1987 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1990 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1994 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 1998 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2002 */   // (srem:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (MSUBX:{ *:[i64] } (SDIVX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), X:{ *:[i64] }:$b, X:{ *:[i64] }:$a)
     /* 2002 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 2005 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::SDIVX),
     /* 2009 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2014 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 2018 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 2022 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2024 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MSUBX),
     /* 2027 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2029 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2032 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 2034 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2036 */   GIR_RootConstrainSelectedInstOperands,
     /* 2037 */   // GIR_Coverage, 49,
     /* 2037 */   GIR_EraseRootFromParent_Done,
     /* 2038 */ // Label 58: @2038
     /* 2038 */ GIM_Reject,
     /* 2039 */ // Label 5: @2039
     /* 2039 */ GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(2109),
     /* 2044 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2047 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2050 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2053 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2057 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2061 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(2092), // Rule ID 17 //
     /* 2066 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2070 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2074 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask_imm),
     /* 2078 */     // MIs[1] Operand 1
     /* 2078 */     // No operand predicates
     /* 2078 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2080 */     // (and:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_mask_imm>>:$b)  =>  (ANDXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 2080 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ANDXi),
     /* 2083 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2085 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2087 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 2090 */     GIR_RootConstrainSelectedInstOperands,
     /* 2091 */     // GIR_Coverage, 17,
     /* 2091 */     GIR_EraseRootFromParent_Done,
     /* 2092 */   // Label 60: @2092
     /* 2092 */   GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(2108), // Rule ID 6 //
     /* 2097 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2101 */     // (and:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ANDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 2101 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ANDX),
     /* 2106 */     GIR_RootConstrainSelectedInstOperands,
     /* 2107 */     // GIR_Coverage, 6,
     /* 2107 */     GIR_Done,
     /* 2108 */   // Label 61: @2108
     /* 2108 */   GIM_Reject,
     /* 2109 */ // Label 59: @2109
     /* 2109 */ GIM_Reject,
     /* 2110 */ // Label 6: @2110
     /* 2110 */ GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(2275),
     /* 2115 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2118 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2121 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2124 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2128 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(2190), // Rule ID 72 //
     /* 2133 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2137 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 2141 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2145 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2149 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 2151 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2156 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2160 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2164 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 2168 */     // MIs[2] Operand 1
     /* 2168 */     // No operand predicates
     /* 2168 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2172 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2174 */     // (or:{ *:[i64] } (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>, X:{ *:[i64] }:$a)  =>  (ORRXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 2174 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ORRXlsl),
     /* 2177 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2179 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2181 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2185 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 2188 */     GIR_RootConstrainSelectedInstOperands,
     /* 2189 */     // GIR_Coverage, 72,
     /* 2189 */     GIR_EraseRootFromParent_Done,
     /* 2190 */   // Label 63: @2190
     /* 2190 */   GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(2274),
     /* 2195 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2199 */     GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(2257), // Rule ID 24 //
     /* 2204 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2208 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 2212 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2216 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2220 */       GIM_CheckHasOneUse, /*MI*/1,
     /* 2222 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2227 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2231 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2235 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 2239 */       // MIs[2] Operand 1
     /* 2239 */       // No operand predicates
     /* 2239 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2241 */       // (or:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>)  =>  (ORRXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 2241 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ORRXlsl),
     /* 2244 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2246 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2248 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2252 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 2255 */       GIR_RootConstrainSelectedInstOperands,
     /* 2256 */       // GIR_Coverage, 24,
     /* 2256 */       GIR_EraseRootFromParent_Done,
     /* 2257 */     // Label 65: @2257
     /* 2257 */     GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(2273), // Rule ID 7 //
     /* 2262 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2266 */       // (or:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ORRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 2266 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ORRX),
     /* 2271 */       GIR_RootConstrainSelectedInstOperands,
     /* 2272 */       // GIR_Coverage, 7,
     /* 2272 */       GIR_Done,
     /* 2273 */     // Label 66: @2273
     /* 2273 */     GIM_Reject,
     /* 2274 */   // Label 64: @2274
     /* 2274 */   GIM_Reject,
     /* 2275 */ // Label 62: @2275
     /* 2275 */ GIM_Reject,
     /* 2276 */ // Label 7: @2276
     /* 2276 */ GIM_Try, /*On fail goto*//*Label 67*/ GIMT_Encode4(2459),
     /* 2281 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2284 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2287 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2290 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2294 */   GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(2356), // Rule ID 73 //
     /* 2299 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2303 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LSHR),
     /* 2307 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2311 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2315 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 2317 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2322 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2326 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2330 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 2334 */     // MIs[2] Operand 1
     /* 2334 */     // No operand predicates
     /* 2334 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2338 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2340 */     // (xor:{ *:[i64] } (srl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_srl1>>, X:{ *:[i64] }:$a)  =>  (EORXlsr:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 2340 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::EORXlsr),
     /* 2343 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2345 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2347 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2351 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 2354 */     GIR_RootConstrainSelectedInstOperands,
     /* 2355 */     // GIR_Coverage, 73,
     /* 2355 */     GIR_EraseRootFromParent_Done,
     /* 2356 */   // Label 68: @2356
     /* 2356 */   GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(2458),
     /* 2361 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2365 */     GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2423), // Rule ID 25 //
     /* 2370 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2374 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LSHR),
     /* 2378 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2382 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2386 */       GIM_CheckHasOneUse, /*MI*/1,
     /* 2388 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2393 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2397 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2401 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 2405 */       // MIs[2] Operand 1
     /* 2405 */       // No operand predicates
     /* 2405 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2407 */       // (xor:{ *:[i64] } X:{ *:[i64] }:$a, (srl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_srl1>>)  =>  (EORXlsr:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
     /* 2407 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::EORXlsr),
     /* 2410 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2412 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2414 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 2418 */       GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // s
     /* 2421 */       GIR_RootConstrainSelectedInstOperands,
     /* 2422 */       // GIR_Coverage, 25,
     /* 2422 */       GIR_EraseRootFromParent_Done,
     /* 2423 */     // Label 70: @2423
     /* 2423 */     GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2441), // Rule ID 29 //
     /* 2428 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /* 2432 */       // (xor:{ *:[i64] } X:{ *:[i64] }:$a, -1:{ *:[i64] })  =>  (MVNX:{ *:[i64] } X:{ *:[i64] }:$a)
     /* 2432 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MVNX),
     /* 2435 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2437 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2439 */       GIR_RootConstrainSelectedInstOperands,
     /* 2440 */       // GIR_Coverage, 29,
     /* 2440 */       GIR_EraseRootFromParent_Done,
     /* 2441 */     // Label 71: @2441
     /* 2441 */     GIM_Try, /*On fail goto*//*Label 72*/ GIMT_Encode4(2457), // Rule ID 8 //
     /* 2446 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2450 */       // (xor:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (EORX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 2450 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::EORX),
     /* 2455 */       GIR_RootConstrainSelectedInstOperands,
     /* 2456 */       // GIR_Coverage, 8,
     /* 2456 */       GIR_Done,
     /* 2457 */     // Label 72: @2457
     /* 2457 */     GIM_Reject,
     /* 2458 */   // Label 69: @2458
     /* 2458 */   GIM_Reject,
     /* 2459 */ // Label 67: @2459
     /* 2459 */ GIM_Reject,
     /* 2460 */ // Label 8: @2460
     /* 2460 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 75*/ GIMT_Encode4(2802),
     /* 2471 */ /*GILLT_s32*//*Label 73*/ GIMT_Encode4(2479),
     /* 2475 */ /*GILLT_s64*//*Label 74*/ GIMT_Encode4(2586),
     /* 2479 */ // Label 73: @2479
     /* 2479 */ GIM_Try, /*On fail goto*//*Label 76*/ GIMT_Encode4(2585),
     /* 2484 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2487 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2491 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 2495 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2499 */   GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(2559), // Rule ID 36 //
     /* 2504 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2508 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2512 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2516 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2520 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2525 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2529 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2533 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 2537 */     // MIs[2] Operand 1
     /* 2537 */     // No operand predicates
     /* 2537 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2539 */     // (ld:{ *:[i32] } (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRW:{ *:[i32] } X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 2539 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRW),
     /* 2542 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2544 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2548 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 2551 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2557 */     GIR_RootConstrainSelectedInstOperands,
     /* 2558 */     // GIR_Coverage, 36,
     /* 2558 */     GIR_EraseRootFromParent_Done,
     /* 2559 */   // Label 77: @2559
     /* 2559 */   GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2584), // Rule ID 52 //
     /* 2564 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2568 */     // (ld:{ *:[i32] } X:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRW:{ *:[i32] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2568 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRW),
     /* 2571 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2573 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2575 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2578 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2582 */     GIR_RootConstrainSelectedInstOperands,
     /* 2583 */     // GIR_Coverage, 52,
     /* 2583 */     GIR_EraseRootFromParent_Done,
     /* 2584 */   // Label 78: @2584
     /* 2584 */   GIM_Reject,
     /* 2585 */ // Label 76: @2585
     /* 2585 */ GIM_Reject,
     /* 2586 */ // Label 74: @2586
     /* 2586 */ GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(2801),
     /* 2591 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2594 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2598 */   GIM_Try, /*On fail goto*//*Label 80*/ GIMT_Encode4(2666), // Rule ID 35 //
     /* 2603 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2607 */     // MIs[0] Operand 1
     /* 2607 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2611 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2615 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2619 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2623 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2627 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2632 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2636 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2640 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 2644 */     // MIs[2] Operand 1
     /* 2644 */     // No operand predicates
     /* 2644 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2646 */     // (ld:{ *:[i64] } (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRX:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 2646 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRX),
     /* 2649 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2651 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2655 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 2658 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2664 */     GIR_RootConstrainSelectedInstOperands,
     /* 2665 */     // GIR_Coverage, 35,
     /* 2665 */     GIR_EraseRootFromParent_Done,
     /* 2666 */   // Label 80: @2666
     /* 2666 */   GIM_Try, /*On fail goto*//*Label 81*/ GIMT_Encode4(2734), // Rule ID 37 //
     /* 2671 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 2675 */     // MIs[0] Operand 1
     /* 2675 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2679 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2683 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2687 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2691 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2695 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2700 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2704 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2708 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 2712 */     // MIs[2] Operand 1
     /* 2712 */     // No operand predicates
     /* 2712 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2714 */     // (ld:{ *:[f64] } (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRD:{ *:[f64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 2714 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRD),
     /* 2717 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2719 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2723 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 2726 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2732 */     GIR_RootConstrainSelectedInstOperands,
     /* 2733 */     // GIR_Coverage, 37,
     /* 2733 */     GIR_EraseRootFromParent_Done,
     /* 2734 */   // Label 81: @2734
     /* 2734 */   GIM_Try, /*On fail goto*//*Label 82*/ GIMT_Encode4(2767), // Rule ID 50 //
     /* 2739 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2743 */     // MIs[0] base
     /* 2743 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2747 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2751 */     // (ld:{ *:[i64] } X:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRX:{ *:[i64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2751 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRX),
     /* 2754 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2756 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2758 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2761 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2765 */     GIR_RootConstrainSelectedInstOperands,
     /* 2766 */     // GIR_Coverage, 50,
     /* 2766 */     GIR_EraseRootFromParent_Done,
     /* 2767 */   // Label 82: @2767
     /* 2767 */   GIM_Try, /*On fail goto*//*Label 83*/ GIMT_Encode4(2800), // Rule ID 53 //
     /* 2772 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 2776 */     // MIs[0] base
     /* 2776 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2780 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2784 */     // (ld:{ *:[f64] } X:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRD:{ *:[f64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2784 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRD),
     /* 2787 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2789 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2791 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2794 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2798 */     GIR_RootConstrainSelectedInstOperands,
     /* 2799 */     // GIR_Coverage, 53,
     /* 2799 */     GIR_EraseRootFromParent_Done,
     /* 2800 */   // Label 83: @2800
     /* 2800 */   GIM_Reject,
     /* 2801 */ // Label 79: @2801
     /* 2801 */ GIM_Reject,
     /* 2802 */ // Label 75: @2802
     /* 2802 */ GIM_Reject,
     /* 2803 */ // Label 9: @2803
     /* 2803 */ GIM_Try, /*On fail goto*//*Label 84*/ GIMT_Encode4(2915),
     /* 2808 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2811 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2814 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 2821 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2825 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2829 */   GIM_Try, /*On fail goto*//*Label 85*/ GIMT_Encode4(2889), // Rule ID 38 //
     /* 2834 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2838 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2842 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2846 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2850 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2855 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2859 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2863 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 2867 */     // MIs[2] Operand 1
     /* 2867 */     // No operand predicates
     /* 2867 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2869 */     // (ld:{ *:[i64] } (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 2869 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRB),
     /* 2872 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2874 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2878 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 2881 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2887 */     GIR_RootConstrainSelectedInstOperands,
     /* 2888 */     // GIR_Coverage, 38,
     /* 2888 */     GIR_EraseRootFromParent_Done,
     /* 2889 */   // Label 85: @2889
     /* 2889 */   GIM_Try, /*On fail goto*//*Label 86*/ GIMT_Encode4(2914), // Rule ID 54 //
     /* 2894 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2898 */     // (ld:{ *:[i64] } X:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB:{ *:[i64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2898 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LDRB),
     /* 2901 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2903 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2905 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2908 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2912 */     GIR_RootConstrainSelectedInstOperands,
     /* 2913 */     // GIR_Coverage, 54,
     /* 2913 */     GIR_EraseRootFromParent_Done,
     /* 2914 */   // Label 86: @2914
     /* 2914 */   GIM_Reject,
     /* 2915 */ // Label 84: @2915
     /* 2915 */ GIM_Reject,
     /* 2916 */ // Label 10: @2916
     /* 2916 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 89*/ GIMT_Encode4(3393),
     /* 2927 */ /*GILLT_s32*//*Label 87*/ GIMT_Encode4(2935),
     /* 2931 */ /*GILLT_s64*//*Label 88*/ GIMT_Encode4(3042),
     /* 2935 */ // Label 87: @2935
     /* 2935 */ GIM_Try, /*On fail goto*//*Label 90*/ GIMT_Encode4(3041),
     /* 2940 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2943 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2947 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 2951 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2955 */   GIM_Try, /*On fail goto*//*Label 91*/ GIMT_Encode4(3015), // Rule ID 40 //
     /* 2960 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2964 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2968 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2972 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2976 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 2981 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2985 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2989 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 2993 */     // MIs[2] Operand 1
     /* 2993 */     // No operand predicates
     /* 2993 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2995 */     // (st W:{ *:[i32] }:$v, (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRW W:{ *:[i32] }:$v, X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 2995 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRW),
     /* 2998 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3000 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 3004 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 3007 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 3013 */     GIR_RootConstrainSelectedInstOperands,
     /* 3014 */     // GIR_Coverage, 40,
     /* 3014 */     GIR_EraseRootFromParent_Done,
     /* 3015 */   // Label 91: @3015
     /* 3015 */   GIM_Try, /*On fail goto*//*Label 92*/ GIMT_Encode4(3040), // Rule ID 55 //
     /* 3020 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3024 */     // (st W:{ *:[i32] }:$v, X:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRW ?:{ *:[i32] }:$v, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 3024 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRW),
     /* 3027 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3029 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 3031 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3034 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3038 */     GIR_RootConstrainSelectedInstOperands,
     /* 3039 */     // GIR_Coverage, 55,
     /* 3039 */     GIR_EraseRootFromParent_Done,
     /* 3040 */   // Label 92: @3040
     /* 3040 */   GIM_Reject,
     /* 3041 */ // Label 90: @3041
     /* 3041 */ GIM_Reject,
     /* 3042 */ // Label 88: @3042
     /* 3042 */ GIM_Try, /*On fail goto*//*Label 93*/ GIMT_Encode4(3392),
     /* 3047 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 3050 */   GIM_Try, /*On fail goto*//*Label 94*/ GIMT_Encode4(3122), // Rule ID 39 //
     /* 3055 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3059 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3063 */     // MIs[0] Operand 1
     /* 3063 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 3067 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3071 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 3075 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 3079 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3083 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3088 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 3092 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3096 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 3100 */     // MIs[2] Operand 1
     /* 3100 */     // No operand predicates
     /* 3100 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3102 */     // (st X:{ *:[i64] }:$v, (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRX X:{ *:[i64] }:$v, X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 3102 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRX),
     /* 3105 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3107 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 3111 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 3114 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 3120 */     GIR_RootConstrainSelectedInstOperands,
     /* 3121 */     // GIR_Coverage, 39,
     /* 3121 */     GIR_EraseRootFromParent_Done,
     /* 3122 */   // Label 94: @3122
     /* 3122 */   GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(3194), // Rule ID 41 //
     /* 3127 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3131 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 3135 */     // MIs[0] Operand 1
     /* 3135 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 3139 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3143 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 3147 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 3151 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3155 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3160 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 3164 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3168 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 3172 */     // MIs[2] Operand 1
     /* 3172 */     // No operand predicates
     /* 3172 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3174 */     // (st D:{ *:[f64] }:$v, (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRD D:{ *:[f64] }:$v, X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 3174 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRD),
     /* 3177 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3179 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 3183 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 3186 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 3192 */     GIR_RootConstrainSelectedInstOperands,
     /* 3193 */     // GIR_Coverage, 41,
     /* 3193 */     GIR_EraseRootFromParent_Done,
     /* 3194 */   // Label 95: @3194
     /* 3194 */   GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(3273), // Rule ID 42 //
     /* 3199 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3203 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 3210 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3214 */     // MIs[0] Operand 1
     /* 3214 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 3218 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 3222 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 3226 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 3230 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3234 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3239 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 3243 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3247 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset),
     /* 3251 */     // MIs[2] Operand 1
     /* 3251 */     // No operand predicates
     /* 3251 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3253 */     // (st X:{ *:[i64] }:$v, (add:{ *:[i64] } X:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_offset>>:$off))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB X:{ *:[i64] }:$v, X:{ *:[i64] }:$base, (imm:{ *:[i64] }):$off)
     /* 3253 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRB),
     /* 3256 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3258 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 3262 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // off
     /* 3265 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 3271 */     GIR_RootConstrainSelectedInstOperands,
     /* 3272 */     // GIR_Coverage, 42,
     /* 3272 */     GIR_EraseRootFromParent_Done,
     /* 3273 */   // Label 96: @3273
     /* 3273 */   GIM_Try, /*On fail goto*//*Label 97*/ GIMT_Encode4(3310), // Rule ID 51 //
     /* 3278 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3282 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3286 */     // MIs[0] base
     /* 3286 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 3290 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3294 */     // (st X:{ *:[i64] }:$v, X:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRX ?:{ *:[i64] }:$v, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 3294 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRX),
     /* 3297 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3299 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 3301 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3304 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3308 */     GIR_RootConstrainSelectedInstOperands,
     /* 3309 */     // GIR_Coverage, 51,
     /* 3309 */     GIR_EraseRootFromParent_Done,
     /* 3310 */   // Label 97: @3310
     /* 3310 */   GIM_Try, /*On fail goto*//*Label 98*/ GIMT_Encode4(3347), // Rule ID 56 //
     /* 3315 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3319 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 3323 */     // MIs[0] base
     /* 3323 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 3327 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3331 */     // (st D:{ *:[f64] }:$v, X:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRD ?:{ *:[f64] }:$v, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 3331 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRD),
     /* 3334 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3336 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 3338 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3341 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3345 */     GIR_RootConstrainSelectedInstOperands,
     /* 3346 */     // GIR_Coverage, 56,
     /* 3346 */     GIR_EraseRootFromParent_Done,
     /* 3347 */   // Label 98: @3347
     /* 3347 */   GIM_Try, /*On fail goto*//*Label 99*/ GIMT_Encode4(3391), // Rule ID 57 //
     /* 3352 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 3356 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 3363 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3367 */     // MIs[0] base
     /* 3367 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 3371 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3375 */     // (st X:{ *:[i64] }:$v, X:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB ?:{ *:[i64] }:$v, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 3375 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::STRB),
     /* 3378 */     GIR_RootToRootCopy, /*OpIdx*/0, // v
     /* 3380 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 3382 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3385 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 3389 */     GIR_RootConstrainSelectedInstOperands,
     /* 3390 */     // GIR_Coverage, 57,
     /* 3390 */     GIR_EraseRootFromParent_Done,
     /* 3391 */   // Label 99: @3391
     /* 3391 */   GIM_Reject,
     /* 3392 */ // Label 93: @3392
     /* 3392 */ GIM_Reject,
     /* 3393 */ // Label 89: @3393
     /* 3393 */ GIM_Reject,
     /* 3394 */ // Label 11: @3394
     /* 3394 */ GIM_Try, /*On fail goto*//*Label 100*/ GIMT_Encode4(3887),
     /* 3399 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 3402 */   GIM_Try, /*On fail goto*//*Label 101*/ GIMT_Encode4(3867),
     /* 3407 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 3410 */     GIM_Try, /*On fail goto*//*Label 102*/ GIMT_Encode4(3489), // Rule ID 60 //
     /* 3415 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3419 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3423 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3427 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3431 */       // MIs[1] Operand 1
     /* 3431 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 3436 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3441 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 3445 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3449 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 3453 */       // MIs[2] Operand 1
     /* 3453 */       // No operand predicates
     /* 3453 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3455 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 0:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3455 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3458 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPXi),
     /* 3462 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3467 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3471 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 3474 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3476 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3479 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3482 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3485 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3487 */       GIR_RootConstrainSelectedInstOperands,
     /* 3488 */       // GIR_Coverage, 60,
     /* 3488 */       GIR_EraseRootFromParent_Done,
     /* 3489 */     // Label 102: @3489
     /* 3489 */     GIM_Try, /*On fail goto*//*Label 103*/ GIMT_Encode4(3568), // Rule ID 64 //
     /* 3494 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3498 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3502 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3506 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3510 */       // MIs[1] Operand 1
     /* 3510 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 3515 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3520 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 3524 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3528 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 3532 */       // MIs[2] Operand 1
     /* 3532 */       // No operand predicates
     /* 3532 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3534 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 1:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3534 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3537 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPXi),
     /* 3541 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3546 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3550 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 3553 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3555 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3558 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3561 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 3564 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3566 */       GIR_RootConstrainSelectedInstOperands,
     /* 3567 */       // GIR_Coverage, 64,
     /* 3567 */       GIR_EraseRootFromParent_Done,
     /* 3568 */     // Label 103: @3568
     /* 3568 */     GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(3647), // Rule ID 68 //
     /* 3573 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3577 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3581 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3585 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3589 */       // MIs[1] Operand 1
     /* 3589 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 3594 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3599 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 3603 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 3607 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm12),
     /* 3611 */       // MIs[2] Operand 1
     /* 3611 */       // No operand predicates
     /* 3611 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 3613 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 11:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3613 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3616 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPXi),
     /* 3620 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3625 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3629 */       GIR_CopyConstantAsSImm, /*NewInsnID*/1, /*OldInsnID*/2, // b
     /* 3632 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3634 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3637 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3640 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 3643 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3645 */       GIR_RootConstrainSelectedInstOperands,
     /* 3646 */       // GIR_Coverage, 68,
     /* 3646 */       GIR_EraseRootFromParent_Done,
     /* 3647 */     // Label 104: @3647
     /* 3647 */     GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(3720), // Rule ID 59 //
     /* 3652 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3656 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3660 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3664 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3668 */       // MIs[1] Operand 1
     /* 3668 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 3673 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3678 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3683 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3685 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3685 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3688 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3692 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3697 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3701 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3705 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3707 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3710 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3713 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3716 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3718 */       GIR_RootConstrainSelectedInstOperands,
     /* 3719 */       // GIR_Coverage, 59,
     /* 3719 */       GIR_EraseRootFromParent_Done,
     /* 3720 */     // Label 105: @3720
     /* 3720 */     GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(3793), // Rule ID 63 //
     /* 3725 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3729 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3733 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3737 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3741 */       // MIs[1] Operand 1
     /* 3741 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 3746 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3751 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3756 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3758 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3758 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3761 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3765 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3770 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3774 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3778 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3780 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3783 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3786 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 3789 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3791 */       GIR_RootConstrainSelectedInstOperands,
     /* 3792 */       // GIR_Coverage, 63,
     /* 3792 */       GIR_EraseRootFromParent_Done,
     /* 3793 */     // Label 106: @3793
     /* 3793 */     GIM_Try, /*On fail goto*//*Label 107*/ GIMT_Encode4(3866), // Rule ID 67 //
     /* 3798 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 3802 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 3806 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 3810 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 3814 */       // MIs[1] Operand 1
     /* 3814 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 3819 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3824 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3829 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 3831 */       // (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$t)  =>  (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] }, (bb:{ *:[Other] }):$t)
     /* 3831 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 3834 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 3838 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 3843 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 3847 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 3851 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 3853 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::BCC),
     /* 3856 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 3859 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 3862 */       GIR_RootToRootCopy, /*OpIdx*/1, // t
     /* 3864 */       GIR_RootConstrainSelectedInstOperands,
     /* 3865 */       // GIR_Coverage, 67,
     /* 3865 */       GIR_EraseRootFromParent_Done,
     /* 3866 */     // Label 107: @3866
     /* 3866 */     GIM_Reject,
     /* 3867 */   // Label 101: @3867
     /* 3867 */   GIM_Try, /*On fail goto*//*Label 108*/ GIMT_Encode4(3886), // Rule ID 43 //
     /* 3872 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3876 */     // MIs[0] t
     /* 3876 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 3879 */     // (brcond W:{ *:[i32] }:$a, (bb:{ *:[Other] }):$t)  =>  (CBNZW W:{ *:[i32] }:$a, (bb:{ *:[Other] }):$t)
     /* 3879 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::CBNZW),
     /* 3884 */     GIR_RootConstrainSelectedInstOperands,
     /* 3885 */     // GIR_Coverage, 43,
     /* 3885 */     GIR_Done,
     /* 3886 */   // Label 108: @3886
     /* 3886 */   GIM_Reject,
     /* 3887 */ // Label 100: @3887
     /* 3887 */ GIM_Reject,
     /* 3888 */ // Label 12: @3888
     /* 3888 */ GIM_Try, /*On fail goto*//*Label 109*/ GIMT_Encode4(3914), // Rule ID 32 //
     /* 3893 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 3896 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3899 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3903 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3907 */   // (trunc:{ *:[i32] } X:{ *:[i64] }:$a)  =>  (TRUNC:{ *:[i32] } X:{ *:[i64] }:$a)
     /* 3907 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::TRUNC),
     /* 3912 */   GIR_RootConstrainSelectedInstOperands,
     /* 3913 */   // GIR_Coverage, 32,
     /* 3913 */   GIR_Done,
     /* 3914 */ // Label 109: @3914
     /* 3914 */ GIM_Reject,
     /* 3915 */ // Label 13: @3915
     /* 3915 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 112*/ GIMT_Encode4(3974),
     /* 3926 */ /*GILLT_s32*//*Label 110*/ GIMT_Encode4(3934),
     /* 3930 */ /*GILLT_s64*//*Label 111*/ GIMT_Encode4(3954),
     /* 3934 */ // Label 110: @3934
     /* 3934 */ GIM_Try, /*On fail goto*//*Label 113*/ GIMT_Encode4(3953), // Rule ID 1 //
     /* 3939 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3943 */   // MIs[0] Operand 1
     /* 3943 */   // No operand predicates
     /* 3943 */   // (imm:{ *:[i32] }):$v  =>  (MOVW:{ *:[i32] } (imm:{ *:[i32] }):$v)
     /* 3943 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MOVW),
     /* 3946 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3948 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // v
     /* 3951 */   GIR_RootConstrainSelectedInstOperands,
     /* 3952 */   // GIR_Coverage, 1,
     /* 3952 */   GIR_EraseRootFromParent_Done,
     /* 3953 */ // Label 113: @3953
     /* 3953 */ GIM_Reject,
     /* 3954 */ // Label 111: @3954
     /* 3954 */ GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(3973), // Rule ID 0 //
     /* 3959 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3963 */   // MIs[0] Operand 1
     /* 3963 */   // No operand predicates
     /* 3963 */   // (imm:{ *:[i64] }):$v  =>  (MOVX:{ *:[i64] } (imm:{ *:[i64] }):$v)
     /* 3963 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::MOVX),
     /* 3966 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 3968 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // v
     /* 3971 */   GIR_RootConstrainSelectedInstOperands,
     /* 3972 */   // GIR_Coverage, 0,
     /* 3972 */   GIR_EraseRootFromParent_Done,
     /* 3973 */ // Label 114: @3973
     /* 3973 */ GIM_Reject,
     /* 3974 */ // Label 112: @3974
     /* 3974 */ GIM_Reject,
     /* 3975 */ // Label 14: @3975
     /* 3975 */ GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(4001), // Rule ID 30 //
     /* 3980 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 3983 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3986 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 3990 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 3994 */   // (sext:{ *:[i64] } W:{ *:[i32] }:$a)  =>  (SXTW:{ *:[i64] } W:{ *:[i32] }:$a)
     /* 3994 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::SXTW),
     /* 3999 */   GIR_RootConstrainSelectedInstOperands,
     /* 4000 */   // GIR_Coverage, 30,
     /* 4000 */   GIR_Done,
     /* 4001 */ // Label 115: @4001
     /* 4001 */ GIM_Reject,
     /* 4002 */ // Label 15: @4002
     /* 4002 */ GIM_Try, /*On fail goto*//*Label 116*/ GIMT_Encode4(4028), // Rule ID 31 //
     /* 4007 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4010 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 4013 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4017 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 4021 */   // (zext:{ *:[i64] } W:{ *:[i32] }:$a)  =>  (UXTW:{ *:[i64] } W:{ *:[i32] }:$a)
     /* 4021 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::UXTW),
     /* 4026 */   GIR_RootConstrainSelectedInstOperands,
     /* 4027 */   // GIR_Coverage, 31,
     /* 4027 */   GIR_Done,
     /* 4028 */ // Label 116: @4028
     /* 4028 */ GIM_Reject,
     /* 4029 */ // Label 16: @4029
     /* 4029 */ GIM_Try, /*On fail goto*//*Label 117*/ GIMT_Encode4(4099),
     /* 4034 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4037 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4040 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4043 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4047 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4051 */   GIM_Try, /*On fail goto*//*Label 118*/ GIMT_Encode4(4082), // Rule ID 18 //
     /* 4056 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4060 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4064 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 4068 */     // MIs[1] Operand 1
     /* 4068 */     // No operand predicates
     /* 4068 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4070 */     // (shl:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b)  =>  (LSLXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4070 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LSLXi),
     /* 4073 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4075 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4077 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4080 */     GIR_RootConstrainSelectedInstOperands,
     /* 4081 */     // GIR_Coverage, 18,
     /* 4081 */     GIR_EraseRootFromParent_Done,
     /* 4082 */   // Label 118: @4082
     /* 4082 */   GIM_Try, /*On fail goto*//*Label 119*/ GIMT_Encode4(4098), // Rule ID 9 //
     /* 4087 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4091 */     // (shl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (LSLX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 4091 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::LSLX),
     /* 4096 */     GIR_RootConstrainSelectedInstOperands,
     /* 4097 */     // GIR_Coverage, 9,
     /* 4097 */     GIR_Done,
     /* 4098 */   // Label 119: @4098
     /* 4098 */   GIM_Reject,
     /* 4099 */ // Label 117: @4099
     /* 4099 */ GIM_Reject,
     /* 4100 */ // Label 17: @4100
     /* 4100 */ GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(4170),
     /* 4105 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4108 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4111 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4114 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4118 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4122 */   GIM_Try, /*On fail goto*//*Label 121*/ GIMT_Encode4(4153), // Rule ID 19 //
     /* 4127 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4131 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4135 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 4139 */     // MIs[1] Operand 1
     /* 4139 */     // No operand predicates
     /* 4139 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4141 */     // (srl:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b)  =>  (LSRXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4141 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::LSRXi),
     /* 4144 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4146 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4148 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4151 */     GIR_RootConstrainSelectedInstOperands,
     /* 4152 */     // GIR_Coverage, 19,
     /* 4152 */     GIR_EraseRootFromParent_Done,
     /* 4153 */   // Label 121: @4153
     /* 4153 */   GIM_Try, /*On fail goto*//*Label 122*/ GIMT_Encode4(4169), // Rule ID 10 //
     /* 4158 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4162 */     // (srl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (LSRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 4162 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::LSRX),
     /* 4167 */     GIR_RootConstrainSelectedInstOperands,
     /* 4168 */     // GIR_Coverage, 10,
     /* 4168 */     GIR_Done,
     /* 4169 */   // Label 122: @4169
     /* 4169 */   GIM_Reject,
     /* 4170 */ // Label 120: @4170
     /* 4170 */ GIM_Reject,
     /* 4171 */ // Label 18: @4171
     /* 4171 */ GIM_Try, /*On fail goto*//*Label 123*/ GIMT_Encode4(4241),
     /* 4176 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4179 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4182 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4185 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4189 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4193 */   GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(4224), // Rule ID 20 //
     /* 4198 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4202 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 4206 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_shamt),
     /* 4210 */     // MIs[1] Operand 1
     /* 4210 */     // No operand predicates
     /* 4210 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4212 */     // (sra:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b)  =>  (ASRXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 4212 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::ASRXi),
     /* 4215 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4217 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 4219 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 4222 */     GIR_RootConstrainSelectedInstOperands,
     /* 4223 */     // GIR_Coverage, 20,
     /* 4223 */     GIR_EraseRootFromParent_Done,
     /* 4224 */   // Label 124: @4224
     /* 4224 */   GIM_Try, /*On fail goto*//*Label 125*/ GIMT_Encode4(4240), // Rule ID 11 //
     /* 4229 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4233 */     // (sra:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)  =>  (ASRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
     /* 4233 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::ASRX),
     /* 4238 */     GIR_RootConstrainSelectedInstOperands,
     /* 4239 */     // GIR_Coverage, 11,
     /* 4239 */     GIR_Done,
     /* 4240 */   // Label 125: @4240
     /* 4240 */   GIM_Reject,
     /* 4241 */ // Label 123: @4241
     /* 4241 */ GIM_Reject,
     /* 4242 */ // Label 19: @4242
     /* 4242 */ GIM_Try, /*On fail goto*//*Label 126*/ GIMT_Encode4(4420),
     /* 4247 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 4250 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4253 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 4256 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 4260 */   GIM_Try, /*On fail goto*//*Label 127*/ GIMT_Encode4(4313), // Rule ID 58 //
     /* 4265 */     // MIs[0] Operand 1
     /* 4265 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 4270 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4274 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4278 */     // (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] })  =>  (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] })
     /* 4278 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4281 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 4285 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4290 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 4294 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 4298 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4300 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSET),
     /* 4303 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4305 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4308 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 4311 */     GIR_RootConstrainSelectedInstOperands,
     /* 4312 */     // GIR_Coverage, 58,
     /* 4312 */     GIR_EraseRootFromParent_Done,
     /* 4313 */   // Label 127: @4313
     /* 4313 */   GIM_Try, /*On fail goto*//*Label 128*/ GIMT_Encode4(4366), // Rule ID 62 //
     /* 4318 */     // MIs[0] Operand 1
     /* 4318 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 4323 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4327 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4331 */     // (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] })  =>  (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] })
     /* 4331 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4334 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 4338 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4343 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 4347 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 4351 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4353 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSET),
     /* 4356 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4358 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4361 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 4364 */     GIR_RootConstrainSelectedInstOperands,
     /* 4365 */     // GIR_Coverage, 62,
     /* 4365 */     GIR_EraseRootFromParent_Done,
     /* 4366 */   // Label 128: @4366
     /* 4366 */   GIM_Try, /*On fail goto*//*Label 129*/ GIMT_Encode4(4419), // Rule ID 66 //
     /* 4371 */     // MIs[0] Operand 1
     /* 4371 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 4376 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4380 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4384 */     // (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] })  =>  (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] })
     /* 4384 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4387 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 4391 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4396 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 4400 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 4404 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4406 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSET),
     /* 4409 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4411 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4414 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 4417 */     GIR_RootConstrainSelectedInstOperands,
     /* 4418 */     // GIR_Coverage, 66,
     /* 4418 */     GIR_EraseRootFromParent_Done,
     /* 4419 */   // Label 129: @4419
     /* 4419 */   GIM_Reject,
     /* 4420 */ // Label 126: @4420
     /* 4420 */ GIM_Reject,
     /* 4421 */ // Label 20: @4421
     /* 4421 */ GIM_Try, /*On fail goto*//*Label 130*/ GIMT_Encode4(4740),
     /* 4426 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4429 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 4432 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4435 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 4438 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4442 */   GIM_Try, /*On fail goto*//*Label 131*/ GIMT_Encode4(4687),
     /* 4447 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4451 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4455 */     GIM_Try, /*On fail goto*//*Label 132*/ GIMT_Encode4(4532), // Rule ID 61 //
     /* 4460 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4464 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 4468 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4472 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 4476 */       // MIs[1] Operand 1
     /* 4476 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 4481 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4486 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4491 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4493 */       // (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] })
     /* 4493 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4496 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 4500 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4505 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 4509 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 4513 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4515 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 4518 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4520 */       GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 4522 */       GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 4524 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4527 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 4530 */       GIR_RootConstrainSelectedInstOperands,
     /* 4531 */       // GIR_Coverage, 61,
     /* 4531 */       GIR_EraseRootFromParent_Done,
     /* 4532 */     // Label 132: @4532
     /* 4532 */     GIM_Try, /*On fail goto*//*Label 133*/ GIMT_Encode4(4609), // Rule ID 65 //
     /* 4537 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4541 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 4545 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4549 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 4553 */       // MIs[1] Operand 1
     /* 4553 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 4558 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4563 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4568 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4570 */       // (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] })
     /* 4570 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4573 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 4577 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4582 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 4586 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 4590 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4592 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 4595 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4597 */       GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 4599 */       GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 4601 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4604 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 4607 */       GIR_RootConstrainSelectedInstOperands,
     /* 4608 */       // GIR_Coverage, 65,
     /* 4608 */       GIR_EraseRootFromParent_Done,
     /* 4609 */     // Label 133: @4609
     /* 4609 */     GIM_Try, /*On fail goto*//*Label 134*/ GIMT_Encode4(4686), // Rule ID 69 //
     /* 4614 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4618 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 4622 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4626 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 4630 */       // MIs[1] Operand 1
     /* 4630 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_SLT),
     /* 4635 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4640 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4645 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4647 */       // (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] })
     /* 4647 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4650 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::CMPX),
     /* 4654 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4659 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 4663 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 4667 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4669 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 4672 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4674 */       GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 4676 */       GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 4678 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4681 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/11,
     /* 4684 */       GIR_RootConstrainSelectedInstOperands,
     /* 4685 */       // GIR_Coverage, 69,
     /* 4685 */       GIR_EraseRootFromParent_Done,
     /* 4686 */     // Label 134: @4686
     /* 4686 */     GIM_Reject,
     /* 4687 */   // Label 131: @4687
     /* 4687 */   GIM_Try, /*On fail goto*//*Label 135*/ GIMT_Encode4(4739), // Rule ID 70 //
     /* 4692 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::WRegClassID),
     /* 4696 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4700 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(A64::XRegClassID),
     /* 4704 */     // (select:{ *:[i64] } W:{ *:[i32] }:$c, X:{ *:[i64] }:$t, X:{ *:[i64] }:$f)  =>  (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (TSTW:{ *:[i32] } W:{ *:[i32] }:$c), 1:{ *:[i32] })
     /* 4704 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 4707 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(A64::TSTW),
     /* 4711 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 4716 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // c
     /* 4720 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 4722 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::CSELX),
     /* 4725 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4727 */     GIR_RootToRootCopy, /*OpIdx*/2, // t
     /* 4729 */     GIR_RootToRootCopy, /*OpIdx*/3, // f
     /* 4731 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 4734 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 4737 */     GIR_RootConstrainSelectedInstOperands,
     /* 4738 */     // GIR_Coverage, 70,
     /* 4738 */     GIR_EraseRootFromParent_Done,
     /* 4739 */   // Label 135: @4739
     /* 4739 */   GIM_Reject,
     /* 4740 */ // Label 130: @4740
     /* 4740 */ GIM_Reject,
     /* 4741 */ // Label 21: @4741
     /* 4741 */ GIM_Try, /*On fail goto*//*Label 136*/ GIMT_Encode4(4900),
     /* 4746 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4749 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4752 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4755 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4759 */   GIM_Try, /*On fail goto*//*Label 137*/ GIMT_Encode4(4818), // Rule ID 47 //
     /* 4764 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFma),
     /* 4767 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 4771 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FMUL),
     /* 4775 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4779 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4783 */     GIM_CheckHasOneUse, /*MI*/1,
     /* 4785 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4790 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4795 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4799 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4801 */     // (fadd:{ *:[f64] } (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)<<P:Predicate_fmul1>>, D:{ *:[f64] }:$c)  =>  (FMADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b, D:{ *:[f64] }:$c)
     /* 4801 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::FMADD),
     /* 4804 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4806 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4810 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4814 */     GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 4816 */     GIR_RootConstrainSelectedInstOperands,
     /* 4817 */     // GIR_Coverage, 47,
     /* 4817 */     GIR_EraseRootFromParent_Done,
     /* 4818 */   // Label 137: @4818
     /* 4818 */   GIM_Try, /*On fail goto*//*Label 138*/ GIMT_Encode4(4899),
     /* 4823 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4827 */     GIM_Try, /*On fail goto*//*Label 139*/ GIMT_Encode4(4882), // Rule ID 76 //
     /* 4832 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFma),
     /* 4835 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 4839 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FMUL),
     /* 4843 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 4847 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 4851 */       GIM_CheckHasOneUse, /*MI*/1,
     /* 4853 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4858 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4863 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 4865 */       // (fadd:{ *:[f64] } D:{ *:[f64] }:$c, (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)<<P:Predicate_fmul1>>)  =>  (FMADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b, D:{ *:[f64] }:$c)
     /* 4865 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(A64::FMADD),
     /* 4868 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 4870 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 4874 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 4878 */       GIR_RootToRootCopy, /*OpIdx*/1, // c
     /* 4880 */       GIR_RootConstrainSelectedInstOperands,
     /* 4881 */       // GIR_Coverage, 76,
     /* 4881 */       GIR_EraseRootFromParent_Done,
     /* 4882 */     // Label 139: @4882
     /* 4882 */     GIM_Try, /*On fail goto*//*Label 140*/ GIMT_Encode4(4898), // Rule ID 45 //
     /* 4887 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4891 */       // (fadd:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)  =>  (FADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)
     /* 4891 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::FADD),
     /* 4896 */       GIR_RootConstrainSelectedInstOperands,
     /* 4897 */       // GIR_Coverage, 45,
     /* 4897 */       GIR_Done,
     /* 4898 */     // Label 140: @4898
     /* 4898 */     GIM_Reject,
     /* 4899 */   // Label 138: @4899
     /* 4899 */   GIM_Reject,
     /* 4900 */ // Label 136: @4900
     /* 4900 */ GIM_Reject,
     /* 4901 */ // Label 22: @4901
     /* 4901 */ GIM_Try, /*On fail goto*//*Label 141*/ GIMT_Encode4(4934), // Rule ID 46 //
     /* 4906 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 4909 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 4912 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 4915 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4919 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4923 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(A64::DRegClassID),
     /* 4927 */   // (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)  =>  (FMUL:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)
     /* 4927 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::FMUL),
     /* 4932 */   GIR_RootConstrainSelectedInstOperands,
     /* 4933 */   // GIR_Coverage, 46,
     /* 4933 */   GIR_Done,
     /* 4934 */ // Label 141: @4934
     /* 4934 */ GIM_Reject,
     /* 4935 */ // Label 23: @4935
     /* 4935 */ GIM_Try, /*On fail goto*//*Label 142*/ GIMT_Encode4(4950), // Rule ID 44 //
     /* 4940 */   // MIs[0] t
     /* 4940 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 4943 */   // (br (bb:{ *:[Other] }):$t)  =>  (B (bb:{ *:[Other] }):$t)
     /* 4943 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::B),
     /* 4948 */   GIR_RootConstrainSelectedInstOperands,
     /* 4949 */   // GIR_Coverage, 44,
     /* 4949 */   GIR_Done,
     /* 4950 */ // Label 142: @4950
     /* 4950 */ GIM_Reject,
     /* 4951 */ // Label 24: @4951
     /* 4951 */ GIM_Try, /*On fail goto*//*Label 143*/ GIMT_Encode4(4966), // Rule ID 34 //
     /* 4956 */   // MIs[0] t
     /* 4956 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 4959 */   // (start (bb:{ *:[Other] }):$t)  =>  (LABEL (bb:{ *:[Other] }):$t)
     /* 4959 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(A64::LABEL),
     /* 4964 */   GIR_RootConstrainSelectedInstOperands,
     /* 4965 */   // GIR_Coverage, 34,
     /* 4965 */   GIR_Done,
     /* 4966 */ // Label 143: @4966
     /* 4966 */ GIM_Reject,
     /* 4967 */ // Label 25: @4967
     /* 4967 */ GIM_Reject,
     /* 4968 */ }; // Size: 4968 bytes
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
