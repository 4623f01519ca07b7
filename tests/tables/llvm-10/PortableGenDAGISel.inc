/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the Portable target                           *|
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
  // this.
  #define TARGET_VAL(X) X & 255, unsigned(X) >> 8
  static const unsigned char MatcherTable[] = {
/*     0*/  OPC_SwitchOpcode /*6 cases */, 111, TARGET_VAL(ISD::ADD),// ->115
/*     4*/    OPC_Scope, 71, /*->77*/ // 2 children in Scope
/*     6*/      OPC_MoveChild0,
/*     7*/      OPC_SwitchOpcode /*2 cases */, 31, TARGET_VAL(ISD::MUL),// ->42
/*    11*/        OPC_RecordChild0, // #0 = $a
/*    12*/        OPC_RecordChild1, // #1 = $b
/*    13*/        OPC_MoveParent,
/*    14*/        OPC_MoveChild1,
/*    15*/        OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    18*/        OPC_RecordChild0, // #2 = $c
/*    19*/        OPC_CheckChild1Integer, 127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,1/*18446744073709551615*/, 
/*    30*/        OPC_MoveParent,
/*    31*/        OPC_CheckType, MVT::i64,
/*    33*/        OPC_MorphNodeTo1, TARGET_VAL(Portable::FMA), 0,
                      MVT::i64, 3/*#Ops*/, 0, 1, 2, 
                  // Src: (add:{ *:[i64] } (mul:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b), (xor:{ *:[i64] } Long:{ *:[i64] }:$c, -1:{ *:[i64] })) - Complexity = 14
                  // Dst: (FMA:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b, Long:{ *:[i64] }:$c)
/*    42*/      /*SwitchOpcode*/ 31, TARGET_VAL(ISD::XOR),// ->76
/*    45*/        OPC_RecordChild0, // #0 = $c
/*    46*/        OPC_CheckChild1Integer, 127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,1/*18446744073709551615*/, 
/*    57*/        OPC_MoveParent,
/*    58*/        OPC_MoveChild1,
/*    59*/        OPC_CheckOpcode, TARGET_VAL(ISD::MUL),
/*    62*/        OPC_RecordChild0, // #1 = $a
/*    63*/        OPC_RecordChild1, // #2 = $b
/*    64*/        OPC_MoveParent,
/*    65*/        OPC_CheckType, MVT::i64,
/*    67*/        OPC_MorphNodeTo1, TARGET_VAL(Portable::FMA), 0,
                      MVT::i64, 3/*#Ops*/, 1, 2, 0, 
                  // Src: (add:{ *:[i64] } (xor:{ *:[i64] } Long:{ *:[i64] }:$c, -1:{ *:[i64] }), (mul:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)) - Complexity = 14
                  // Dst: (FMA:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b, Long:{ *:[i64] }:$c)
/*    76*/      0, // EndSwitchOpcode
/*    77*/    /*Scope*/ 36, /*->114*/
/*    78*/      OPC_RecordChild0, // #0 = $a
/*    79*/      OPC_RecordChild1, // #1 = $b
/*    80*/      OPC_Scope, 19, /*->101*/ // 2 children in Scope
/*    82*/        OPC_MoveChild1,
/*    83*/        OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    86*/        OPC_CheckPredicate, 0, // Predicate_small
/*    88*/        OPC_MoveParent,
/*    89*/        OPC_CheckType, MVT::i64,
/*    91*/        OPC_EmitConvertToTarget, 1,
/*    93*/        OPC_MorphNodeTo1, TARGET_VAL(Portable::ADDI), 0,
                      MVT::i64, 2/*#Ops*/, 0, 2, 
                  // Src: (add:{ *:[i64] } Long:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_small>>:$b) - Complexity = 7
                  // Dst: (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   101*/      /*Scope*/ 11, /*->113*/
/*   102*/        OPC_CheckType, MVT::i64,
/*   104*/        OPC_MorphNodeTo2, TARGET_VAL(Portable::ADD), 0,
                      MVT::i64, MVT::i32, 2/*#Ops*/, 0, 1, 
                  // Src: (add:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b) - Complexity = 3
                  // Dst: (ADD:{ *:[i64] }:{ *:[i32] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)
/*   113*/      0, /*End of Scope*/
/*   114*/    0, /*End of Scope*/
/*   115*/  /*SwitchOpcode*/ 83, TARGET_VAL(ISD::SUB),// ->201
/*   118*/    OPC_RecordChild0, // #0 = $a
/*   119*/    OPC_CheckType, MVT::i64,
/*   121*/    OPC_Scope, 22, /*->145*/ // 3 children in Scope
/*   123*/      OPC_CheckChild1Integer, 64, 
/*   125*/      OPC_EmitInteger, MVT::i64, 64|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,1/*18446744073709551552*/, 
/*   137*/      OPC_MorphNodeTo1, TARGET_VAL(Portable::ADDI), 0,
                    MVT::i64, 2/*#Ops*/, 0, 1, 
                // Src: (sub:{ *:[i64] } Long:{ *:[i64] }:$a, 64:{ *:[i64] }) - Complexity = 8
                // Dst: (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, -64:{ *:[i64] })
/*   145*/    /*Scope*/ 23, /*->169*/
/*   146*/      OPC_CheckChild1Integer, 84|128,125|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,1/*18446744073709551316*/, 
/*   157*/      OPC_EmitInteger, MVT::i64, 44|128,2/*300*/, 
/*   161*/      OPC_MorphNodeTo1, TARGET_VAL(Portable::ADDI), 0,
                    MVT::i64, 2/*#Ops*/, 0, 1, 
                // Src: (sub:{ *:[i64] } Long:{ *:[i64] }:$a, -300:{ *:[i64] }) - Complexity = 8
                // Dst: (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, 300:{ *:[i64] })
/*   169*/    /*Scope*/ 30, /*->200*/
/*   170*/      OPC_CheckChild1Integer, 0|128,0|128,0|128,0|128,0|128,0|128,0|128,0|128,0|128,1/*9223372036854775808*/, 
/*   181*/      OPC_EmitInteger, MVT::i64, 127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,127/*9223372036854775807*/, 
/*   192*/      OPC_MorphNodeTo1, TARGET_VAL(Portable::ADDI), 0,
                    MVT::i64, 2/*#Ops*/, 0, 1, 
                // Src: (sub:{ *:[i64] } Long:{ *:[i64] }:$a, -9223372036854775808:{ *:[i64] }) - Complexity = 8
                // Dst: (ADDI:{ *:[i64] } Long:{ *:[i64] }:$a, 9223372036854775807:{ *:[i64] })
/*   200*/    0, /*End of Scope*/
/*   201*/  /*SwitchOpcode*/ 19, TARGET_VAL(ISD::LOAD),// ->223
/*   204*/    OPC_RecordMemRef,
/*   205*/    OPC_RecordNode, // #0 = 'ld' chained node
/*   206*/    OPC_RecordChild1, // #1 = $address
/*   207*/    OPC_CheckChild1Type, MVT::i64,
/*   209*/    OPC_CheckPredicate, 1, // Predicate_unindexedload
/*   211*/    OPC_CheckPredicate, 2, // Predicate_load
/*   213*/    OPC_CheckType, MVT::i64,
/*   215*/    OPC_EmitMergeInputChains1_0,
/*   216*/    OPC_MorphNodeTo1, TARGET_VAL(Portable::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                  MVT::i64, 1/*#Ops*/, 1, 
              // Src: (ld:{ *:[i64] } Long:{ *:[i64] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
              // Dst: (LOAD:{ *:[i64] } Long:{ *:[i64] }:$address)
/*   223*/  /*SwitchOpcode*/ 12, TARGET_VAL(ISD::OR),// ->238
/*   226*/    OPC_RecordChild0, // #0 = $a
/*   227*/    OPC_RecordChild1, // #1 = $b
/*   228*/    OPC_CheckType, MVT::i64,
/*   230*/    OPC_MorphNodeTo1, TARGET_VAL(Portable::OR), 0,
                  MVT::i64, 2/*#Ops*/, 0, 1, 
              // Src: (or:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (OR:{ *:[i64] } Long:{ *:[i64] }:$a, Long:{ *:[i64] }:$b)
/*   238*/  /*SwitchOpcode*/ 12, TARGET_VAL(ISD::TRUNCATE),// ->253
/*   241*/    OPC_RecordChild0, // #0 = $a
/*   242*/    OPC_EmitInteger, MVT::i32, Portable::low,
/*   245*/    OPC_MorphNodeTo1, TARGET_VAL(TargetOpcode::EXTRACT_SUBREG), 0,
                  MVT::i32, 2/*#Ops*/, 0, 1, 
              // Src: (trunc:{ *:[i32] } Long:{ *:[i64] }:$a) - Complexity = 3
              // Dst: (EXTRACT_SUBREG:{ *:[i32] } Long:{ *:[i64] }:$a, low:{ *:[i32] })
/*   253*/  /*SwitchOpcode*/ 10, TARGET_VAL(PortableISD::SPLAT),// ->266
/*   256*/    OPC_RecordChild0, // #0 = $a
/*   257*/    OPC_CheckChild0Type, MVT::i64,
/*   259*/    OPC_MorphNodeTo1, TARGET_VAL(Portable::SPLAT), 0,
                  MVT::Untyped, 1/*#Ops*/, 0, 
              // Src: (splat:{ *:[Untyped] } Long:{ *:[i64] }:$a) - Complexity = 3
              // Dst: (SPLAT:{ *:[Untyped] } Long:{ *:[i64] }:$a)
/*   266*/  0, // EndSwitchOpcode
    0
  }; // Total Array size is 268 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 3
  // #OPC_RecordNode                           = 1
  // #OPC_RecordChild                          = 14
  // #OPC_RecordMemRef                         = 1
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 4
  // #OPC_MoveParent                           = 5
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 0
  // #OPC_CheckPredicate                       = 3
  // #OPC_CheckOpcode                          = 3
  // #OPC_SwitchOpcode                         = 2
  // #OPC_CheckType                            = 7
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 2
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 5
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 0
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 3
  // #OPC_EmitStringInteger                    = 1
  // #OPC_EmitRegister                         = 0
  // #OPC_EmitConvertToTarget                  = 1
  // #OPC_EmitMergeInputChains                 = 1
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 0
  // #OPC_EmitNodeXForm                        = 0
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 11

  #undef TARGET_VAL
  SelectCodeCommon(N, MatcherTable,sizeof(MatcherTable));
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckNodePredicate(SDNode *Node, unsigned PredNo) const override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckNodePredicate(SDNode *Node, unsigned PredNo) const
#if DAGISEL_INLINE
  override
#endif
{
  switch (PredNo) {
  default: llvm_unreachable("Invalid predicate in table?");
  case 0: { 
    // Predicate_small
    int64_t Imm = cast<ConstantSDNode>(Node)->getSExtValue();
 return isInt<8>(Imm); 
  }
  case 1: { 
    // Predicate_unindexedload
    SDNode *N = Node;
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 2: { 
    // Predicate_load
    SDNode *N = Node;
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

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
