/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the X64 target                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// *** NOTE: This file is #included into the middle of the target
// *** instruction selector class.  These functions are really methods.

// If GET_DAGISEL_DECL is #defined with any value, only function
// declarations will be included when this file is included.
// If GET_DAGISEL_BODY is #defined, its value should be the name of
// the instruction selector class. Function bodies will be emitted
// and each function's name will be qualified with the name of the
// class.
//
// When neither of the GET_DAGISEL* macros is defined, the functions
// are emitted inline.

#if defined(GET_DAGISEL_DECL) && defined(GET_DAGISEL_BODY)
#error GET_DAGISEL_DECL and GET_DAGISEL_BODY cannot be both defined, undef both for inline definitions
#endif

#ifdef GET_DAGISEL_BODY
#define LOCAL_DAGISEL_STRINGIZE(X) LOCAL_DAGISEL_STRINGIZE_(X)
#define LOCAL_DAGISEL_STRINGIZE_(X) #X
static_assert(sizeof(LOCAL_DAGISEL_STRINGIZE(GET_DAGISEL_BODY)) > 1,
   "GET_DAGISEL_BODY is empty: it should be defined with the class name");
#undef LOCAL_DAGISEL_STRINGIZE_
#undef LOCAL_DAGISEL_STRINGIZE
#endif

#if !defined(GET_DAGISEL_DECL) && !defined(GET_DAGISEL_BODY)
#define DAGISEL_INLINE 1
#else
#define DAGISEL_INLINE 0
#endif

#if !DAGISEL_INLINE
#define DAGISEL_CLASS_COLONCOLON GET_DAGISEL_BODY ::
#else
#define DAGISEL_CLASS_COLONCOLON
#endif

#ifdef GET_DAGISEL_DECL
void SelectCode(SDNode *N);
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
void DAGISEL_CLASS_COLONCOLON SelectCode(SDNode *N)
{
  // Some target values are emitted as 2 bytes, TARGET_VAL handles
  // this. Coverage indexes are emitted as 4 bytes,
  // COVERAGE_IDX_VAL handles this.
  #define TARGET_VAL(X) X & 255, unsigned(X) >> 8
  #define COVERAGE_IDX_VAL(X) X & 255, (unsigned(X) >> 8) & 255, (unsigned(X) >> 16) & 255, (unsigned(X) >> 24) & 255
  static const uint8_t MatcherTable[] = {
/*      0*/ OPC_SwitchOpcode /*6 cases */, 49, TARGET_VAL(ISD::ADD), // ->53
/*      4*/  OPC_RecordChild0, // #0 = $base
/*      5*/  OPC_RecordChild1, // #1 = $scaled:index:scale
/*      6*/  OPC_Scope /*4 children */, 10, // ->18
/*      8*/   OPC_CheckComplexPat0, /*#*/1, // scaled:$ #2 #3
/*     10*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::LEA),
                   MVT::i64, 3/*#Ops*/, 0, 2, 3,
              // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (scaled:{ *:[i64] } GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale)) - Complexity = 16
              // Dst: (LEA:{ *:[i64] } ?:{ *:[i64] }:$base, GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale)
/*     18*/  /*Scope*/ 10, // ->29
/*     19*/   OPC_CheckComplexPat0, /*#*/0, // scaled:$ #2 #3
/*     21*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::LEA),
                   MVT::i64, 3/*#Ops*/, 1, 2, 3,
              // Src: (add:{ *:[i64] } (scaled:{ *:[i64] } GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale), GPR:{ *:[i64] }:$base) - Complexity = 16
              // Dst: (LEA:{ *:[i64] } ?:{ *:[i64] }:$base, GPR:{ *:[i64] }:$index, i64imm:{ *:[i64] }:$scale)
/*     29*/  /*Scope*/ 14, // ->44
/*     30*/   OPC_MoveChild1,
/*     31*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*     34*/   OPC_CheckPredicate0, // Predicate_imm32
/*     35*/   OPC_MoveParent,
/*     36*/   OPC_EmitConvertToTarget1, // #2
/*     37*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::ADD_RI),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b) - Complexity = 7
              // Dst: (ADD_RI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*     44*/  /*Scope*/ 7, // ->52
/*     45*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::ADD_RR),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (ADD_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*     52*/  0, // End of Scope
/*     53*/ /*SwitchOpcode*/ 68, TARGET_VAL(ISD::AND), // ->124
/*     56*/  OPC_Scope /*2 children */, 17, // ->75
/*     58*/   OPC_MoveChild0,
/*     59*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*     62*/   OPC_RecordChild0, // #0 = $a
/*     63*/   OPC_CheckChild1Integer, 127/*-1*/,
/*     65*/   OPC_MoveParent,
/*     66*/   OPC_RecordChild1, // #1 = $b
/*     67*/   OPC_CheckPatternPredicate0, // (bmi)
/*     68*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::ANDN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*     75*/  /*Scope*/ 47, // ->123
/*     76*/   OPC_RecordChild0, // #0 = $b
/*     77*/   OPC_Scope /*2 children */, 16, // ->95
/*     79*/    OPC_MoveChild1,
/*     80*/    OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*     83*/    OPC_RecordChild0, // #1 = $a
/*     84*/    OPC_CheckChild1Integer, 127/*-1*/,
/*     86*/    OPC_MoveParent,
/*     87*/    OPC_CheckPatternPredicate0, // (bmi)
/*     88*/    OPC_MorphNodeTo1None, TARGET_VAL(X64::ANDN),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] })) - Complexity = 11
               // Dst: (ANDN:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*     95*/   /*Scope*/ 26, // ->122
/*     96*/    OPC_RecordChild1, // #1 = $b
/*     97*/    OPC_Scope /*2 children */, 14, // ->113
/*     99*/     OPC_MoveChild1,
/*    100*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    103*/     OPC_CheckPredicate0, // Predicate_imm32
/*    104*/     OPC_MoveParent,
/*    105*/     OPC_EmitConvertToTarget1, // #2
/*    106*/     OPC_MorphNodeTo1None, TARGET_VAL(X64::AND_RI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm32>>:$b) - Complexity = 7
                // Dst: (AND_RI:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    113*/    /*Scope*/ 7, // ->121
/*    114*/     OPC_MorphNodeTo1None, TARGET_VAL(X64::AND_RR),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (AND_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*    121*/    0, // End of Scope
/*    122*/   0, // End of Scope
/*    123*/  0, // End of Scope
/*    124*/ /*SwitchOpcode*/ 22, TARGET_VAL(ISD::SUB), // ->149
/*    127*/  OPC_Scope /*2 children */, 9, // ->138
/*    129*/   OPC_CheckChild0Integer, 0,
/*    131*/   OPC_RecordChild1, // #0 = $a
/*    132*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::NEG),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (sub:{ *:[i64] } 0:{ *:[i64] }, GPR:{ *:[i64] }:$a) - Complexity = 8
              // Dst: (NEG:{ *:[i64] } GPR:{ *:[i64] }:$a)
/*    138*/  /*Scope*/ 9, // ->148
/*    139*/   OPC_RecordChild0, // #0 = $a
/*    140*/   OPC_RecordChild1, // #1 = $b
/*    141*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::SUB_RR),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (SUB_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*    148*/  0, // End of Scope
/*    149*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::XOR), // ->173
/*    152*/  OPC_RecordChild0, // #0 = $a
/*    153*/  OPC_Scope /*2 children */, 8, // ->163
/*    155*/   OPC_CheckChild1Integer, 127/*-1*/,
/*    157*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::NOT),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }) - Complexity = 8
              // Dst: (NOT:{ *:[i64] } GPR:{ *:[i64] }:$a)
/*    163*/  /*Scope*/ 8, // ->172
/*    164*/   OPC_RecordChild1, // #1 = $b
/*    165*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::XOR_RR),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (XOR_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*    172*/  0, // End of Scope
/*    173*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::MUL), // ->206
/*    176*/  OPC_RecordChild0, // #0 = $a
/*    177*/  OPC_RecordChild1, // #1 = $factor
/*    178*/  OPC_Scope /*2 children */, 17, // ->197
/*    180*/   OPC_MoveChild1,
/*    181*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    184*/   OPC_CheckPredicate1, // Predicate_power_of_two
/*    185*/   OPC_MoveParent,
/*    186*/   OPC_EmitConvertToTarget1, // #2
/*    187*/   OPC_EmitNodeXForm, 0, 2, // log2 #3
/*    190*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::SHL_RI),
                   MVT::i64, 2/*#Ops*/, 0, 3,
              // Src: (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_power_of_two>>:$factor) - Complexity = 7
              // Dst: (SHL_RI:{ *:[i64] } ?:{ *:[i64] }:$a, (log2:{ *:[i64] } (imm:{ *:[i64] }):$factor))
/*    197*/  /*Scope*/ 7, // ->205
/*    198*/   OPC_MorphNodeTo1None, TARGET_VAL(X64::IMUL_RR),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (IMUL_RR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b)
/*    205*/  0, // End of Scope
/*    206*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::Constant), // ->217
/*    209*/  OPC_RecordNode, // #0 = $value
/*    210*/  OPC_EmitConvertToTarget0, // #1
/*    211*/  OPC_MorphNodeTo1None, TARGET_VAL(X64::MOV_RI),
                  MVT::i64, 1/*#Ops*/, 1,
             // Src: (imm:{ *:[i64] }):$value - Complexity = 3
             // Dst: (MOV_RI:{ *:[i64] } (imm:{ *:[i64] }):$value)
/*    217*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 219 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 7
  // #OPC_RecordNode                           = 1
  // #OPC_RecordChild                          = 14
  // #OPC_RecordMemRef                         = 0
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 5
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 5
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 2
  // #OPC_CheckPredicate                       = 3
  // #OPC_CheckOpcode                          = 5
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 0
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 0
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 4
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 2
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 0
  // #OPC_EmitRegister                         = 0
  // #OPC_EmitConvertToTarget                  = 4
  // #OPC_EmitMergeInputChains                 = 0
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 0
  // #OPC_EmitNodeXForm                        = 1
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 15

  #undef COVERAGE_IDX_VAL
  #undef TARGET_VAL
  SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckPatternPredicate(unsigned PredNo) const override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckPatternPredicate(unsigned PredNo) const
#if DAGISEL_INLINE
  override
#endif
{
  switch (PredNo) {
  default: llvm_unreachable("Invalid predicate in table?");
  case 0: return (bmi);
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckNodePredicate(SDValue Op, unsigned PredNo) const override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckNodePredicate(SDValue Op, unsigned PredNo) const
#if DAGISEL_INLINE
  override
#endif
{
  switch (PredNo) {
  default: llvm_unreachable("Invalid predicate in table?");
  case 0: {
    // Predicate_imm32
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<32>(Imm); 
  }
  case 1: {
    // Predicate_power_of_two
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return Imm > 0 && isPowerOf2_64(Imm); 
  }
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckComplexPattern(SDNode *Root, SDNode *Parent,
      SDValue N, unsigned PatternNo,
      SmallVectorImpl<std::pair<SDValue, SDNode *>> &Result) override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckComplexPattern(SDNode *Root, SDNode *Parent,
      SDValue N, unsigned PatternNo,
      SmallVectorImpl<std::pair<SDValue, SDNode *>> &Result)
#if DAGISEL_INLINE
  override
#endif
{
  unsigned NextRes = Result.size();
  switch (PatternNo) {
  default: llvm_unreachable("Invalid pattern # in table?");
  case 0:
    Result.resize(NextRes+2);
  return scaled(N, Result[NextRes+0].first, Result[NextRes+1].first);
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
SDValue RunSDNodeXForm(SDValue V, unsigned XFormNo) override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
SDValue DAGISEL_CLASS_COLONCOLON RunSDNodeXForm(SDValue V, unsigned XFormNo)
#if DAGISEL_INLINE
  override
#endif
{
  switch (XFormNo) {
  default: llvm_unreachable("Invalid xform # in table?");
  case 0: {  // log2
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return log2(N); 
  }
  }
}
#endif // GET_DAGISEL_BODY


#ifdef DAGISEL_INLINE
#undef DAGISEL_INLINE
#endif
#ifdef DAGISEL_CLASS_COLONCOLON
#undef DAGISEL_CLASS_COLONCOLON
#endif
#ifdef GET_DAGISEL_DECL
#undef GET_DAGISEL_DECL
#endif
#ifdef GET_DAGISEL_BODY
#undef GET_DAGISEL_BODY
#endif
