/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the RV64 target                               *|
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
/*      0*/ OPC_SwitchOpcode /*42 cases */, 23|128,1/*151*/, TARGET_VAL(ISD::LOAD), // ->156
/*      5*/  OPC_RecordMemRef,
/*      6*/  OPC_RecordNode, // #0 = 'ld' chained node
/*      7*/  OPC_RecordChild1, // #1 = $address:base:offset
/*      8*/  OPC_CheckPredicate, 9, // Predicate_unindexedload
/*     10*/  OPC_CheckTypeI64,
/*     11*/  OPC_Scope /*10 children */, 13, // ->26
/*     13*/   OPC_CheckPredicate, 10, // Predicate_load
/*     15*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*     17*/   OPC_EmitMergeInputChains1_0,
/*     18*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 13
              // Dst: (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*     26*/  /*Scope*/ 13, // ->40
/*     27*/   OPC_CheckPredicate6, // Predicate_sextload
/*     28*/   OPC_CheckPredicate2, // Predicate_sextloadi8
/*     29*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*     31*/   OPC_EmitMergeInputChains1_0,
/*     32*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LB), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>> - Complexity = 13
              // Dst: (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*     40*/  /*Scope*/ 13, // ->54
/*     41*/   OPC_CheckPredicate7, // Predicate_zextload
/*     42*/   OPC_CheckPredicate2, // Predicate_zextloadi8
/*     43*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*     45*/   OPC_EmitMergeInputChains1_0,
/*     46*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*     54*/  /*Scope*/ 14, // ->69
/*     55*/   OPC_CheckPredicate, 8, // Predicate_extload
/*     57*/   OPC_CheckPredicate2, // Predicate_extloadi8
/*     58*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*     60*/   OPC_EmitMergeInputChains1_0,
/*     61*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi8>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*     69*/  /*Scope*/ 13, // ->83
/*     70*/   OPC_CheckPredicate6, // Predicate_sextload
/*     71*/   OPC_CheckPredicate3, // Predicate_sextloadi16
/*     72*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*     74*/   OPC_EmitMergeInputChains1_0,
/*     75*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*     83*/  /*Scope*/ 13, // ->97
/*     84*/   OPC_CheckPredicate7, // Predicate_zextload
/*     85*/   OPC_CheckPredicate3, // Predicate_zextloadi16
/*     86*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*     88*/   OPC_EmitMergeInputChains1_0,
/*     89*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LHU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>> - Complexity = 13
              // Dst: (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*     97*/  /*Scope*/ 14, // ->112
/*     98*/   OPC_CheckPredicate, 8, // Predicate_extload
/*    100*/   OPC_CheckPredicate3, // Predicate_extloadi16
/*    101*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    103*/   OPC_EmitMergeInputChains1_0,
/*    104*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi16>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    112*/  /*Scope*/ 13, // ->126
/*    113*/   OPC_CheckPredicate6, // Predicate_sextload
/*    114*/   OPC_CheckPredicate4, // Predicate_sextloadi32
/*    115*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    117*/   OPC_EmitMergeInputChains1_0,
/*    118*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    126*/  /*Scope*/ 13, // ->140
/*    127*/   OPC_CheckPredicate7, // Predicate_zextload
/*    128*/   OPC_CheckPredicate4, // Predicate_zextloadi32
/*    129*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    131*/   OPC_EmitMergeInputChains1_0,
/*    132*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LWU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>> - Complexity = 13
              // Dst: (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    140*/  /*Scope*/ 14, // ->155
/*    141*/   OPC_CheckPredicate, 8, // Predicate_extload
/*    143*/   OPC_CheckPredicate4, // Predicate_extloadi32
/*    144*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    146*/   OPC_EmitMergeInputChains1_0,
/*    147*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi32>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    155*/  0, // End of Scope
/*    156*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::STORE), // ->226
/*    159*/  OPC_RecordMemRef,
/*    160*/  OPC_RecordNode, // #0 = 'st' chained node
/*    161*/  OPC_RecordChild1, // #1 = $value
/*    162*/  OPC_CheckChild1TypeI64,
/*    163*/  OPC_RecordChild2, // #2 = $address:base:offset
/*    164*/  OPC_CheckPredicate, 11, // Predicate_unindexedstore
/*    166*/  OPC_Scope /*2 children */, 13, // ->181
/*    168*/   OPC_CheckPredicate, 12, // Predicate_store
/*    170*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    172*/   OPC_EmitMergeInputChains1_0,
/*    173*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::SD), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
              // Dst: (SD ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    181*/  /*Scope*/ 43, // ->225
/*    182*/   OPC_CheckPredicate, 13, // Predicate_truncstore
/*    184*/   OPC_Scope /*3 children */, 12, // ->198
/*    186*/    OPC_CheckPredicate2, // Predicate_truncstorei8
/*    187*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    189*/    OPC_EmitMergeInputChains1_0,
/*    190*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SB), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>> - Complexity = 13
               // Dst: (SB ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    198*/   /*Scope*/ 12, // ->211
/*    199*/    OPC_CheckPredicate3, // Predicate_truncstorei16
/*    200*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    202*/    OPC_EmitMergeInputChains1_0,
/*    203*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SH), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>> - Complexity = 13
               // Dst: (SH ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    211*/   /*Scope*/ 12, // ->224
/*    212*/    OPC_CheckPredicate4, // Predicate_truncstorei32
/*    213*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    215*/    OPC_EmitMergeInputChains1_0,
/*    216*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SW), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>> - Complexity = 13
               // Dst: (SW ?:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    224*/   0, // End of Scope
/*    225*/  0, // End of Scope
/*    226*/ /*SwitchOpcode*/ 37|128,1/*165*/, TARGET_VAL(ISD::ADD), // ->395
/*    230*/  OPC_Scope /*2 children */, 67, // ->299
/*    232*/   OPC_MoveChild0,
/*    233*/   OPC_Scope /*2 children */, 45, // ->280
/*    235*/    OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    238*/    OPC_RecordChild0, // #0 = $a
/*    239*/    OPC_Scope /*3 children */, 12, // ->253
/*    241*/     OPC_CheckChild1Integer, 1,
/*    243*/     OPC_MoveParent,
/*    244*/     OPC_RecordChild1, // #1 = $b
/*    245*/     OPC_CheckPatternPredicate2, // (zba)
/*    246*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH1ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
                // Dst: (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    253*/    /*Scope*/ 12, // ->266
/*    254*/     OPC_CheckChild1Integer, 2,
/*    256*/     OPC_MoveParent,
/*    257*/     OPC_RecordChild1, // #1 = $b
/*    258*/     OPC_CheckPatternPredicate2, // (zba)
/*    259*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH2ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
                // Dst: (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    266*/    /*Scope*/ 12, // ->279
/*    267*/     OPC_CheckChild1Integer, 3,
/*    269*/     OPC_MoveParent,
/*    270*/     OPC_RecordChild1, // #1 = $b
/*    271*/     OPC_CheckPatternPredicate2, // (zba)
/*    272*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH3ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
                // Dst: (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    279*/    0, // End of Scope
/*    280*/   /*Scope*/ 17, // ->298
/*    281*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    287*/    OPC_RecordChild0, // #0 = $a
/*    288*/    OPC_MoveParent,
/*    289*/    OPC_RecordChild1, // #1 = $b
/*    290*/    OPC_CheckPatternPredicate2, // (zba)
/*    291*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
               // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    298*/   0, // End of Scope
/*    299*/  /*Scope*/ 94, // ->394
/*    300*/   OPC_RecordChild0, // #0 = $b
/*    301*/   OPC_Scope /*2 children */, 63, // ->366
/*    303*/    OPC_MoveChild1,
/*    304*/    OPC_Scope /*2 children */, 42, // ->348
/*    306*/     OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    309*/     OPC_RecordChild0, // #1 = $a
/*    310*/     OPC_Scope /*3 children */, 11, // ->323
/*    312*/      OPC_CheckChild1Integer, 1,
/*    314*/      OPC_MoveParent,
/*    315*/      OPC_CheckPatternPredicate2, // (zba)
/*    316*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH1ADD),
                      MVT::i64, 2/*#Ops*/, 1, 0,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] })) - Complexity = 12
                 // Dst: (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    323*/     /*Scope*/ 11, // ->335
/*    324*/      OPC_CheckChild1Integer, 2,
/*    326*/      OPC_MoveParent,
/*    327*/      OPC_CheckPatternPredicate2, // (zba)
/*    328*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH2ADD),
                      MVT::i64, 2/*#Ops*/, 1, 0,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] })) - Complexity = 12
                 // Dst: (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    335*/     /*Scope*/ 11, // ->347
/*    336*/      OPC_CheckChild1Integer, 3,
/*    338*/      OPC_MoveParent,
/*    339*/      OPC_CheckPatternPredicate2, // (zba)
/*    340*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH3ADD),
                      MVT::i64, 2/*#Ops*/, 1, 0,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] })) - Complexity = 12
                 // Dst: (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    347*/     0, // End of Scope
/*    348*/    /*Scope*/ 16, // ->365
/*    349*/     OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    355*/     OPC_RecordChild0, // #1 = $a
/*    356*/     OPC_MoveParent,
/*    357*/     OPC_CheckPatternPredicate2, // (zba)
/*    358*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                     MVT::i64, 2/*#Ops*/, 1, 0,
                // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 12
                // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    365*/    0, // End of Scope
/*    366*/   /*Scope*/ 26, // ->393
/*    367*/    OPC_RecordChild1, // #1 = $b
/*    368*/    OPC_Scope /*2 children */, 14, // ->384
/*    370*/     OPC_MoveChild1,
/*    371*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    374*/     OPC_CheckPredicate0, // Predicate_simm12
/*    375*/     OPC_MoveParent,
/*    376*/     OPC_EmitConvertToTarget1, // #2
/*    377*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                // Dst: (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    384*/    /*Scope*/ 7, // ->392
/*    385*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    392*/    0, // End of Scope
/*    393*/   0, // End of Scope
/*    394*/  0, // End of Scope
/*    395*/ /*SwitchOpcode*/ 43, TARGET_VAL(ISD::SHL), // ->441
/*    398*/  OPC_RecordChild0, // #0 = $a
/*    399*/  OPC_Scope /*2 children */, 12, // ->413
/*    401*/   OPC_MoveChild1,
/*    402*/   OPC_CheckAndImm, 63,
/*    404*/   OPC_RecordChild0, // #1 = $b
/*    405*/   OPC_MoveParent,
/*    406*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLL),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
              // Dst: (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    413*/  /*Scope*/ 26, // ->440
/*    414*/   OPC_RecordChild1, // #1 = $b
/*    415*/   OPC_Scope /*2 children */, 14, // ->431
/*    417*/    OPC_MoveChild1,
/*    418*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    421*/    OPC_CheckPredicate1, // Predicate_uimm6
/*    422*/    OPC_MoveParent,
/*    423*/    OPC_EmitConvertToTarget1, // #2
/*    424*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    431*/   /*Scope*/ 7, // ->439
/*    432*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    439*/   0, // End of Scope
/*    440*/  0, // End of Scope
/*    441*/ /*SwitchOpcode*/ 43, TARGET_VAL(ISD::SRL), // ->487
/*    444*/  OPC_RecordChild0, // #0 = $a
/*    445*/  OPC_Scope /*2 children */, 12, // ->459
/*    447*/   OPC_MoveChild1,
/*    448*/   OPC_CheckAndImm, 63,
/*    450*/   OPC_RecordChild0, // #1 = $b
/*    451*/   OPC_MoveParent,
/*    452*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRL),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
              // Dst: (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    459*/  /*Scope*/ 26, // ->486
/*    460*/   OPC_RecordChild1, // #1 = $b
/*    461*/   OPC_Scope /*2 children */, 14, // ->477
/*    463*/    OPC_MoveChild1,
/*    464*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    467*/    OPC_CheckPredicate1, // Predicate_uimm6
/*    468*/    OPC_MoveParent,
/*    469*/    OPC_EmitConvertToTarget1, // #2
/*    470*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    477*/   /*Scope*/ 7, // ->485
/*    478*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    485*/   0, // End of Scope
/*    486*/  0, // End of Scope
/*    487*/ /*SwitchOpcode*/ 43, TARGET_VAL(ISD::SRA), // ->533
/*    490*/  OPC_RecordChild0, // #0 = $a
/*    491*/  OPC_Scope /*2 children */, 12, // ->505
/*    493*/   OPC_MoveChild1,
/*    494*/   OPC_CheckAndImm, 63,
/*    496*/   OPC_RecordChild0, // #1 = $b
/*    497*/   OPC_MoveParent,
/*    498*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
              // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    505*/  /*Scope*/ 26, // ->532
/*    506*/   OPC_RecordChild1, // #1 = $b
/*    507*/   OPC_Scope /*2 children */, 14, // ->523
/*    509*/    OPC_MoveChild1,
/*    510*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    513*/    OPC_CheckPredicate1, // Predicate_uimm6
/*    514*/    OPC_MoveParent,
/*    515*/    OPC_EmitConvertToTarget1, // #2
/*    516*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (SRAI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    523*/   /*Scope*/ 7, // ->531
/*    524*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    531*/   0, // End of Scope
/*    532*/  0, // End of Scope
/*    533*/ /*SwitchOpcode*/ 19|128,1/*147*/, TARGET_VAL(ISD::AND), // ->684
/*    537*/  OPC_Scope /*7 children */, 17, // ->556
/*    539*/   OPC_RecordChild0, // #0 = $a
/*    540*/   OPC_MoveChild1,
/*    541*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    544*/   OPC_RecordChild0, // #1 = $b
/*    545*/   OPC_CheckChild1Integer, 127/*-1*/,
/*    547*/   OPC_MoveParent,
/*    548*/   OPC_CheckPatternPredicate0, // (zbb)
/*    549*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] })) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    556*/  /*Scope*/ 17, // ->574
/*    557*/   OPC_MoveChild0,
/*    558*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    561*/   OPC_RecordChild0, // #0 = $b
/*    562*/   OPC_CheckChild1Integer, 127/*-1*/,
/*    564*/   OPC_MoveParent,
/*    565*/   OPC_RecordChild1, // #1 = $a
/*    566*/   OPC_CheckPatternPredicate0, // (zbb)
/*    567*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDN),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    574*/  /*Scope*/ 17, // ->592
/*    575*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    581*/   OPC_RecordChild0, // #0 = $a
/*    582*/   OPC_CheckPatternPredicate2, // (zba)
/*    583*/   OPC_EmitRegisterI64, RV64::X0, // #1
/*    585*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }) - Complexity = 9
              // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] })
/*    592*/  /*Scope*/ 12, // ->605
/*    593*/   OPC_CheckAndImm, 127|128,127|128,3/*65535*/,
/*    597*/   OPC_RecordChild0, // #0 = $a
/*    598*/   OPC_CheckPatternPredicate0, // (zbb)
/*    599*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ZEXT_H_RV64),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] }) - Complexity = 9
              // Dst: (ZEXT_H_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
/*    605*/  /*Scope*/ 25, // ->631
/*    606*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    612*/   OPC_RecordChild0, // #0 = $a
/*    613*/   OPC_EmitIntegerI64, 32, // #1 = 32
/*    615*/   OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                   MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*    622*/   OPC_EmitIntegerI64, 32, // #3 = 32
/*    624*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }) - Complexity = 8
              // Dst: (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 32:{ *:[i64] }), 32:{ *:[i64] })
/*    631*/  /*Scope*/ 23, // ->655
/*    632*/   OPC_CheckAndImm, 127|128,127|128,3/*65535*/,
/*    636*/   OPC_RecordChild0, // #0 = $a
/*    637*/   OPC_EmitIntegerI64, 48, // #1 = 48
/*    639*/   OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                   MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*    646*/   OPC_EmitIntegerI64, 48, // #3 = 48
/*    648*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] }) - Complexity = 8
              // Dst: (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
/*    655*/  /*Scope*/ 27, // ->683
/*    656*/   OPC_RecordChild0, // #0 = $a
/*    657*/   OPC_RecordChild1, // #1 = $b
/*    658*/   OPC_Scope /*2 children */, 14, // ->674
/*    660*/    OPC_MoveChild1,
/*    661*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    664*/    OPC_CheckPredicate0, // Predicate_simm12
/*    665*/    OPC_MoveParent,
/*    666*/    OPC_EmitConvertToTarget1, // #2
/*    667*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
               // Dst: (ANDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    674*/   /*Scope*/ 7, // ->682
/*    675*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (AND:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    682*/   0, // End of Scope
/*    683*/  0, // End of Scope
/*    684*/ /*SwitchOpcode*/ 66, TARGET_VAL(ISD::OR), // ->753
/*    687*/  OPC_Scope /*3 children */, 17, // ->706
/*    689*/   OPC_RecordChild0, // #0 = $a
/*    690*/   OPC_MoveChild1,
/*    691*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    694*/   OPC_RecordChild0, // #1 = $b
/*    695*/   OPC_CheckChild1Integer, 127/*-1*/,
/*    697*/   OPC_MoveParent,
/*    698*/   OPC_CheckPatternPredicate0, // (zbb)
/*    699*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] })) - Complexity = 11
              // Dst: (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    706*/  /*Scope*/ 17, // ->724
/*    707*/   OPC_MoveChild0,
/*    708*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    711*/   OPC_RecordChild0, // #0 = $b
/*    712*/   OPC_CheckChild1Integer, 127/*-1*/,
/*    714*/   OPC_MoveParent,
/*    715*/   OPC_RecordChild1, // #1 = $a
/*    716*/   OPC_CheckPatternPredicate0, // (zbb)
/*    717*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORN),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (or:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    724*/  /*Scope*/ 27, // ->752
/*    725*/   OPC_RecordChild0, // #0 = $a
/*    726*/   OPC_RecordChild1, // #1 = $b
/*    727*/   OPC_Scope /*2 children */, 14, // ->743
/*    729*/    OPC_MoveChild1,
/*    730*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    733*/    OPC_CheckPredicate0, // Predicate_simm12
/*    734*/    OPC_MoveParent,
/*    735*/    OPC_EmitConvertToTarget1, // #2
/*    736*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
               // Dst: (ORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    743*/   /*Scope*/ 7, // ->751
/*    744*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (OR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    751*/   0, // End of Scope
/*    752*/  0, // End of Scope
/*    753*/ /*SwitchOpcode*/ 84, TARGET_VAL(ISD::XOR), // ->840
/*    756*/  OPC_Scope /*2 children */, 33, // ->791
/*    758*/   OPC_MoveChild0,
/*    759*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    762*/   OPC_RecordChild0, // #0 = $a
/*    763*/   OPC_Scope /*2 children */, 12, // ->777
/*    765*/    OPC_RecordChild1, // #1 = $b
/*    766*/    OPC_MoveParent,
/*    767*/    OPC_CheckChild1Integer, 127/*-1*/,
/*    769*/    OPC_CheckPatternPredicate0, // (zbb)
/*    770*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), -1:{ *:[i64] }) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    777*/   /*Scope*/ 12, // ->790
/*    778*/    OPC_CheckChild1Integer, 127/*-1*/,
/*    780*/    OPC_MoveParent,
/*    781*/    OPC_RecordChild1, // #1 = $b
/*    782*/    OPC_CheckPatternPredicate0, // (zbb)
/*    783*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    790*/   0, // End of Scope
/*    791*/  /*Scope*/ 47, // ->839
/*    792*/   OPC_RecordChild0, // #0 = $b
/*    793*/   OPC_Scope /*2 children */, 16, // ->811
/*    795*/    OPC_MoveChild1,
/*    796*/    OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*    799*/    OPC_RecordChild0, // #1 = $a
/*    800*/    OPC_CheckChild1Integer, 127/*-1*/,
/*    802*/    OPC_MoveParent,
/*    803*/    OPC_CheckPatternPredicate0, // (zbb)
/*    804*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] })) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    811*/   /*Scope*/ 26, // ->838
/*    812*/    OPC_RecordChild1, // #1 = $b
/*    813*/    OPC_Scope /*2 children */, 14, // ->829
/*    815*/     OPC_MoveChild1,
/*    816*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    819*/     OPC_CheckPredicate0, // Predicate_simm12
/*    820*/     OPC_MoveParent,
/*    821*/     OPC_EmitConvertToTarget1, // #2
/*    822*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    829*/    /*Scope*/ 7, // ->837
/*    830*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XOR),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    837*/    0, // End of Scope
/*    838*/   0, // End of Scope
/*    839*/  0, // End of Scope
/*    840*/ /*SwitchOpcode*/ 49, TARGET_VAL(ISD::ROTL), // ->892
/*    843*/  OPC_RecordChild0, // #0 = $a
/*    844*/  OPC_Scope /*2 children */, 13, // ->859
/*    846*/   OPC_MoveChild1,
/*    847*/   OPC_CheckAndImm, 63,
/*    849*/   OPC_RecordChild0, // #1 = $b
/*    850*/   OPC_MoveParent,
/*    851*/   OPC_CheckPatternPredicate0, // (zbb)
/*    852*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
              // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    859*/  /*Scope*/ 31, // ->891
/*    860*/   OPC_RecordChild1, // #1 = $b
/*    861*/   OPC_Scope /*2 children */, 18, // ->881
/*    863*/    OPC_MoveChild1,
/*    864*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    867*/    OPC_CheckPredicate1, // Predicate_uimm6
/*    868*/    OPC_MoveParent,
/*    869*/    OPC_CheckPatternPredicate0, // (zbb)
/*    870*/    OPC_EmitConvertToTarget1, // #2
/*    871*/    OPC_EmitNodeXForm, 0, 2, // from_64 #3
/*    874*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORI),
                    MVT::i64, 2/*#Ops*/, 0, 3,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (from_64:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*    881*/   /*Scope*/ 8, // ->890
/*    882*/    OPC_CheckPatternPredicate0, // (zbb)
/*    883*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    890*/   0, // End of Scope
/*    891*/  0, // End of Scope
/*    892*/ /*SwitchOpcode*/ 46, TARGET_VAL(ISD::ROTR), // ->941
/*    895*/  OPC_RecordChild0, // #0 = $a
/*    896*/  OPC_Scope /*2 children */, 13, // ->911
/*    898*/   OPC_MoveChild1,
/*    899*/   OPC_CheckAndImm, 63,
/*    901*/   OPC_RecordChild0, // #1 = $b
/*    902*/   OPC_MoveParent,
/*    903*/   OPC_CheckPatternPredicate0, // (zbb)
/*    904*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
              // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    911*/  /*Scope*/ 28, // ->940
/*    912*/   OPC_RecordChild1, // #1 = $b
/*    913*/   OPC_Scope /*2 children */, 15, // ->930
/*    915*/    OPC_MoveChild1,
/*    916*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    919*/    OPC_CheckPredicate1, // Predicate_uimm6
/*    920*/    OPC_MoveParent,
/*    921*/    OPC_CheckPatternPredicate0, // (zbb)
/*    922*/    OPC_EmitConvertToTarget1, // #2
/*    923*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    930*/   /*Scope*/ 8, // ->939
/*    931*/    OPC_CheckPatternPredicate0, // (zbb)
/*    932*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    939*/   0, // End of Scope
/*    940*/  0, // End of Scope
/*    941*/ /*SwitchOpcode*/ 12|128,1/*140*/, TARGET_VAL(ISD::SIGN_EXTEND_INREG), // ->1085
/*    945*/  OPC_Scope /*2 children */, 97, // ->1044
/*    947*/   OPC_MoveChild0,
/*    948*/   OPC_SwitchOpcode /*4 cases */, 35, TARGET_VAL(ISD::ADD), // ->987
/*    952*/    OPC_RecordChild0, // #0 = $a
/*    953*/    OPC_RecordChild1, // #1 = $b
/*    954*/    OPC_Scope /*2 children */, 18, // ->974
/*    956*/     OPC_MoveChild1,
/*    957*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    960*/     OPC_CheckPredicate0, // Predicate_simm12
/*    961*/     OPC_MoveParent,
/*    962*/     OPC_MoveSibling1,
/*    963*/     OPC_CheckValueType, MVT::i32,
/*    965*/     OPC_MoveParent,
/*    966*/     OPC_EmitConvertToTarget1, // #2
/*    967*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDIW),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b), i32:{ *:[Other] }) - Complexity = 10
                // Dst: (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    974*/    /*Scope*/ 11, // ->986
/*    975*/     OPC_MoveSibling1,
/*    976*/     OPC_CheckValueType, MVT::i32,
/*    978*/     OPC_MoveParent,
/*    979*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDW),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
                // Dst: (ADDW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    986*/    0, // End of Scope
/*    987*/   /*SwitchOpcode*/ 20, TARGET_VAL(ISD::SHL), // ->1010
/*    990*/    OPC_RecordChild0, // #0 = $a
/*    991*/    OPC_RecordChild1, // #1 = $b
/*    992*/    OPC_MoveChild1,
/*    993*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    996*/    OPC_CheckPredicate5, // Predicate_uimm5
/*    997*/    OPC_MoveParent,
/*    998*/    OPC_MoveSibling1,
/*    999*/    OPC_CheckValueType, MVT::i32,
/*   1001*/    OPC_MoveParent,
/*   1002*/    OPC_EmitConvertToTarget1, // #2
/*   1003*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sext_inreg:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b), i32:{ *:[Other] }) - Complexity = 10
               // Dst: (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1010*/   /*SwitchOpcode*/ 13, TARGET_VAL(ISD::SUB), // ->1026
/*   1013*/    OPC_RecordChild0, // #0 = $a
/*   1014*/    OPC_RecordChild1, // #1 = $b
/*   1015*/    OPC_MoveSibling1,
/*   1016*/    OPC_CheckValueType, MVT::i32,
/*   1018*/    OPC_MoveParent,
/*   1019*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SUBW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
               // Dst: (SUBW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1026*/   /*SwitchOpcode*/ 14, TARGET_VAL(ISD::MUL), // ->1043
/*   1029*/    OPC_RecordChild0, // #0 = $a
/*   1030*/    OPC_RecordChild1, // #1 = $b
/*   1031*/    OPC_MoveSibling1,
/*   1032*/    OPC_CheckValueType, MVT::i32,
/*   1034*/    OPC_MoveParent,
/*   1035*/    OPC_CheckPatternPredicate1, // (m)
/*   1036*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
               // Dst: (MULW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1043*/   0, // EndSwitchOpcode
/*   1044*/  /*Scope*/ 39, // ->1084
/*   1045*/   OPC_RecordChild0, // #0 = $a
/*   1046*/   OPC_MoveChild1,
/*   1047*/   OPC_Scope /*3 children */, 12, // ->1061
/*   1049*/    OPC_CheckValueType, MVT::i32,
/*   1051*/    OPC_MoveParent,
/*   1052*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   1054*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }) - Complexity = 3
               // Dst: (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   1061*/   /*Scope*/ 10, // ->1072
/*   1062*/    OPC_CheckValueType, MVT::i8,
/*   1064*/    OPC_MoveParent,
/*   1065*/    OPC_CheckPatternPredicate0, // (zbb)
/*   1066*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SEXT_B),
                    MVT::i64, 1/*#Ops*/, 0,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] }) - Complexity = 3
               // Dst: (SEXT_B:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   1072*/   /*Scope*/ 10, // ->1083
/*   1073*/    OPC_CheckValueType, MVT::i16,
/*   1075*/    OPC_MoveParent,
/*   1076*/    OPC_CheckPatternPredicate0, // (zbb)
/*   1077*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SEXT_H),
                    MVT::i64, 1/*#Ops*/, 0,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] }) - Complexity = 3
               // Dst: (SEXT_H:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   1083*/   0, // End of Scope
/*   1084*/  0, // End of Scope
/*   1085*/ /*SwitchOpcode*/ 76|128,2/*332*/, TARGET_VAL(ISD::SETCC), // ->1421
/*   1089*/  OPC_RecordChild0, // #0 = $a
/*   1090*/  OPC_Scope /*3 children */, 28, // ->1120
/*   1092*/   OPC_CheckChild1Integer, 0,
/*   1094*/   OPC_Scope /*2 children */, 11, // ->1107
/*   1096*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   1098*/    OPC_EmitIntegerI64, 1, // #1 = 1
/*   1100*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETEQ:{ *:[Other] }) - Complexity = 8
               // Dst: (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, 1:{ *:[i64] })
/*   1107*/   /*Scope*/ 11, // ->1119
/*   1108*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   1110*/    OPC_EmitRegisterI64, RV64::X0, // #1
/*   1112*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETNE:{ *:[Other] }) - Complexity = 8
               // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, ?:{ *:[i64] }:$a)
/*   1119*/   0, // End of Scope
/*   1120*/  /*Scope*/ 10|128,1/*138*/, // ->1260
/*   1122*/   OPC_RecordChild1, // #1 = $b
/*   1123*/   OPC_MoveChild1,
/*   1124*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1127*/   OPC_Scope /*3 children */, 26, // ->1155
/*   1129*/    OPC_CheckPredicate0, // Predicate_simm12
/*   1130*/    OPC_MoveParent,
/*   1131*/    OPC_Scope /*2 children */, 10, // ->1143
/*   1133*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   1135*/     OPC_EmitConvertToTarget1, // #2
/*   1136*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETLT:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1143*/    /*Scope*/ 10, // ->1154
/*   1144*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   1146*/     OPC_EmitConvertToTarget1, // #2
/*   1147*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETULT:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1154*/    0, // End of Scope
/*   1155*/   /*Scope*/ 51, // ->1207
/*   1156*/    OPC_CheckPredicate, 14, // Predicate_below_simm12
/*   1158*/    OPC_MoveParent,
/*   1159*/    OPC_Scope /*2 children */, 22, // ->1183
/*   1161*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   1163*/     OPC_EmitConvertToTarget1, // #2
/*   1164*/     OPC_EmitNodeXForm, 1, 2, // plus_one #3
/*   1167*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLTI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1174*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   1176*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETGT:{ *:[Other] }) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   1183*/    /*Scope*/ 22, // ->1206
/*   1184*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   1186*/     OPC_EmitConvertToTarget1, // #2
/*   1187*/     OPC_EmitNodeXForm, 1, 2, // plus_one #3
/*   1190*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1197*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   1199*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETUGT:{ *:[Other] }) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   1206*/    0, // End of Scope
/*   1207*/   /*Scope*/ 51, // ->1259
/*   1208*/    OPC_CheckPredicate, 15, // Predicate_negatable12
/*   1210*/    OPC_MoveParent,
/*   1211*/    OPC_Scope /*2 children */, 22, // ->1235
/*   1213*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   1215*/     OPC_EmitConvertToTarget1, // #2
/*   1216*/     OPC_EmitNodeXForm, 2, 2, // negated #3
/*   1219*/     OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1226*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   1228*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETEQ:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTIU:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   1235*/    /*Scope*/ 22, // ->1258
/*   1236*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   1238*/     OPC_EmitRegisterI64, RV64::X0, // #2
/*   1240*/     OPC_EmitConvertToTarget1, // #3
/*   1241*/     OPC_EmitNodeXForm, 2, 3, // negated #4
/*   1244*/     OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 4, // Results = #5
/*   1251*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                     MVT::i64, 2/*#Ops*/, 2, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETNE:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)))
/*   1258*/    0, // End of Scope
/*   1259*/   0, // End of Scope
/*   1260*/  /*Scope*/ 30|128,1/*158*/, // ->1420
/*   1262*/   OPC_CheckChild0TypeI64,
/*   1263*/   OPC_RecordChild1, // #1 = $b
/*   1264*/   OPC_Scope /*10 children */, 9, // ->1275
/*   1266*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   1268*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1275*/   /*Scope*/ 9, // ->1285
/*   1276*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   1278*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
/*   1285*/   /*Scope*/ 9, // ->1295
/*   1286*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   1288*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1295*/   /*Scope*/ 9, // ->1305
/*   1296*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   1298*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
/*   1305*/   /*Scope*/ 18, // ->1324
/*   1306*/    OPC_CheckChild2CondCode, ISD::SETGE,
/*   1308*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   1315*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   1317*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   1324*/   /*Scope*/ 18, // ->1343
/*   1325*/    OPC_CheckChild2CondCode, ISD::SETLE,
/*   1327*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   1334*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   1336*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
/*   1343*/   /*Scope*/ 18, // ->1362
/*   1344*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   1346*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   1353*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   1355*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   1362*/   /*Scope*/ 18, // ->1381
/*   1363*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   1365*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   1372*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   1374*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
/*   1381*/   /*Scope*/ 18, // ->1400
/*   1382*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   1384*/    OPC_EmitNode1None, TARGET_VAL(RV64::XOR),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   1391*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   1393*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTIU:{ *:[i64] } (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   1400*/   /*Scope*/ 18, // ->1419
/*   1401*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   1403*/    OPC_EmitRegisterI64, RV64::X0, // #2
/*   1405*/    OPC_EmitNode1None, TARGET_VAL(RV64::XOR),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #3
/*   1412*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b))
/*   1419*/   0, // End of Scope
/*   1420*/  0, // End of Scope
/*   1421*/ /*SwitchOpcode*/ 27, TARGET_VAL(RV64ISD::SLLW), // ->1451
/*   1424*/  OPC_RecordChild0, // #0 = $a
/*   1425*/  OPC_RecordChild1, // #1 = $b
/*   1426*/  OPC_Scope /*2 children */, 14, // ->1442
/*   1428*/   OPC_MoveChild1,
/*   1429*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1432*/   OPC_CheckPredicate5, // Predicate_uimm5
/*   1433*/   OPC_MoveParent,
/*   1434*/   OPC_EmitConvertToTarget1, // #2
/*   1435*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLIW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
              // Dst: (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1442*/  /*Scope*/ 7, // ->1450
/*   1443*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1450*/  0, // End of Scope
/*   1451*/ /*SwitchOpcode*/ 27, TARGET_VAL(RV64ISD::SRLW), // ->1481
/*   1454*/  OPC_RecordChild0, // #0 = $a
/*   1455*/  OPC_RecordChild1, // #1 = $b
/*   1456*/  OPC_Scope /*2 children */, 14, // ->1472
/*   1458*/   OPC_MoveChild1,
/*   1459*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1462*/   OPC_CheckPredicate5, // Predicate_uimm5
/*   1463*/   OPC_MoveParent,
/*   1464*/   OPC_EmitConvertToTarget1, // #2
/*   1465*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLIW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
              // Dst: (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1472*/  /*Scope*/ 7, // ->1480
/*   1473*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1480*/  0, // End of Scope
/*   1481*/ /*SwitchOpcode*/ 27, TARGET_VAL(RV64ISD::SRAW), // ->1511
/*   1484*/  OPC_RecordChild0, // #0 = $a
/*   1485*/  OPC_RecordChild1, // #1 = $b
/*   1486*/  OPC_Scope /*2 children */, 14, // ->1502
/*   1488*/   OPC_MoveChild1,
/*   1489*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1492*/   OPC_CheckPredicate5, // Predicate_uimm5
/*   1493*/   OPC_MoveParent,
/*   1494*/   OPC_EmitConvertToTarget1, // #2
/*   1495*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAIW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
              // Dst: (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1502*/  /*Scope*/ 7, // ->1510
/*   1503*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1510*/  0, // End of Scope
/*   1511*/ /*SwitchOpcode*/ 74|128,1/*202*/, TARGET_VAL(ISD::BRCOND), // ->1717
/*   1515*/  OPC_RecordNode, // #0 = 'brcond' chained node
/*   1516*/  OPC_Scope /*2 children */, 51|128,1/*179*/, // ->1698
/*   1519*/   OPC_MoveChild1,
/*   1520*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   1523*/   OPC_RecordChild0, // #1 = $a
/*   1524*/   OPC_CheckChild0TypeI64,
/*   1525*/   OPC_RecordChild1, // #2 = $b
/*   1526*/   OPC_Scope /*10 children */, 16, // ->1544
/*   1528*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   1530*/    OPC_MoveSibling2,
/*   1531*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1534*/    OPC_RecordNode, // #3 = $target
/*   1535*/    OPC_MoveParent,
/*   1536*/    OPC_EmitMergeInputChains1_0,
/*   1537*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BEQ),
                    3/*#Ops*/, 1, 2, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BEQ GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   1544*/   /*Scope*/ 16, // ->1561
/*   1545*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   1547*/    OPC_MoveSibling2,
/*   1548*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1551*/    OPC_RecordNode, // #3 = $target
/*   1552*/    OPC_MoveParent,
/*   1553*/    OPC_EmitMergeInputChains1_0,
/*   1554*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BNE),
                    3/*#Ops*/, 1, 2, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BNE GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   1561*/   /*Scope*/ 16, // ->1578
/*   1562*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   1564*/    OPC_MoveSibling2,
/*   1565*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1568*/    OPC_RecordNode, // #3 = $target
/*   1569*/    OPC_MoveParent,
/*   1570*/    OPC_EmitMergeInputChains1_0,
/*   1571*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLT),
                    3/*#Ops*/, 1, 2, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BLT GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   1578*/   /*Scope*/ 16, // ->1595
/*   1579*/    OPC_CheckChild2CondCode, ISD::SETGE,
/*   1581*/    OPC_MoveSibling2,
/*   1582*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1585*/    OPC_RecordNode, // #3 = $target
/*   1586*/    OPC_MoveParent,
/*   1587*/    OPC_EmitMergeInputChains1_0,
/*   1588*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                    3/*#Ops*/, 1, 2, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BGE GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   1595*/   /*Scope*/ 16, // ->1612
/*   1596*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   1598*/    OPC_MoveSibling2,
/*   1599*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1602*/    OPC_RecordNode, // #3 = $target
/*   1603*/    OPC_MoveParent,
/*   1604*/    OPC_EmitMergeInputChains1_0,
/*   1605*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLTU),
                    3/*#Ops*/, 1, 2, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BLTU GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   1612*/   /*Scope*/ 16, // ->1629
/*   1613*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   1615*/    OPC_MoveSibling2,
/*   1616*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1619*/    OPC_RecordNode, // #3 = $target
/*   1620*/    OPC_MoveParent,
/*   1621*/    OPC_EmitMergeInputChains1_0,
/*   1622*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGEU),
                    3/*#Ops*/, 1, 2, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BGEU GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   1629*/   /*Scope*/ 16, // ->1646
/*   1630*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   1632*/    OPC_MoveSibling2,
/*   1633*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1636*/    OPC_RecordNode, // #3 = $target
/*   1637*/    OPC_MoveParent,
/*   1638*/    OPC_EmitMergeInputChains1_0,
/*   1639*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLT),
                    3/*#Ops*/, 2, 1, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BLT GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   1646*/   /*Scope*/ 16, // ->1663
/*   1647*/    OPC_CheckChild2CondCode, ISD::SETLE,
/*   1649*/    OPC_MoveSibling2,
/*   1650*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1653*/    OPC_RecordNode, // #3 = $target
/*   1654*/    OPC_MoveParent,
/*   1655*/    OPC_EmitMergeInputChains1_0,
/*   1656*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                    3/*#Ops*/, 2, 1, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BGE GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   1663*/   /*Scope*/ 16, // ->1680
/*   1664*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   1666*/    OPC_MoveSibling2,
/*   1667*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1670*/    OPC_RecordNode, // #3 = $target
/*   1671*/    OPC_MoveParent,
/*   1672*/    OPC_EmitMergeInputChains1_0,
/*   1673*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLTU),
                    3/*#Ops*/, 2, 1, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BLTU GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   1680*/   /*Scope*/ 16, // ->1697
/*   1681*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   1683*/    OPC_MoveSibling2,
/*   1684*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1687*/    OPC_RecordNode, // #3 = $target
/*   1688*/    OPC_MoveParent,
/*   1689*/    OPC_EmitMergeInputChains1_0,
/*   1690*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGEU),
                    3/*#Ops*/, 2, 1, 3,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
               // Dst: (BGEU GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   1697*/   0, // End of Scope
/*   1698*/  /*Scope*/ 17, // ->1716
/*   1699*/   OPC_RecordChild1, // #1 = $a
/*   1700*/   OPC_RecordChild2, // #2 = $target
/*   1701*/   OPC_MoveChild2,
/*   1702*/   OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1705*/   OPC_MoveParent,
/*   1706*/   OPC_EmitMergeInputChains1_0,
/*   1707*/   OPC_EmitRegisterI64, RV64::X0, // #3
/*   1709*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BNE),
                   3/*#Ops*/, 1, 3, 2,
              // Src: (brcond GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target) - Complexity = 3
              // Dst: (BNE ?:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
/*   1716*/  0, // End of Scope
/*   1717*/ /*SwitchOpcode*/ 94|128,1/*222*/, TARGET_VAL(ISD::SELECT), // ->1943
/*   1721*/  OPC_Scope /*2 children */, 71|128,1/*199*/, // ->1923
/*   1724*/   OPC_MoveChild0,
/*   1725*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   1728*/   OPC_RecordChild0, // #0 = $a
/*   1729*/   OPC_CheckChild0TypeI64,
/*   1730*/   OPC_RecordChild1, // #1 = $b
/*   1731*/   OPC_Scope /*10 children */, 18, // ->1751
/*   1733*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   1735*/    OPC_MoveParent,
/*   1736*/    OPC_RecordChild1, // #2 = $yes
/*   1737*/    OPC_RecordChild2, // #3 = $no
/*   1738*/    OPC_CheckTypeI64,
/*   1739*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   1741*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 0:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1751*/   /*Scope*/ 18, // ->1770
/*   1752*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   1754*/    OPC_MoveParent,
/*   1755*/    OPC_RecordChild1, // #2 = $yes
/*   1756*/    OPC_RecordChild2, // #3 = $no
/*   1757*/    OPC_CheckTypeI64,
/*   1758*/    OPC_EmitIntegerI64, 1, // #4 = 1
/*   1760*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1770*/   /*Scope*/ 18, // ->1789
/*   1771*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   1773*/    OPC_MoveParent,
/*   1774*/    OPC_RecordChild1, // #2 = $yes
/*   1775*/    OPC_RecordChild2, // #3 = $no
/*   1776*/    OPC_CheckTypeI64,
/*   1777*/    OPC_EmitIntegerI64, 2, // #4 = 2
/*   1779*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1789*/   /*Scope*/ 18, // ->1808
/*   1790*/    OPC_CheckChild2CondCode, ISD::SETGE,
/*   1792*/    OPC_MoveParent,
/*   1793*/    OPC_RecordChild1, // #2 = $yes
/*   1794*/    OPC_RecordChild2, // #3 = $no
/*   1795*/    OPC_CheckTypeI64,
/*   1796*/    OPC_EmitIntegerI64, 3, // #4 = 3
/*   1798*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1808*/   /*Scope*/ 18, // ->1827
/*   1809*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   1811*/    OPC_MoveParent,
/*   1812*/    OPC_RecordChild1, // #2 = $yes
/*   1813*/    OPC_RecordChild2, // #3 = $no
/*   1814*/    OPC_CheckTypeI64,
/*   1815*/    OPC_EmitIntegerI64, 4, // #4 = 4
/*   1817*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1827*/   /*Scope*/ 18, // ->1846
/*   1828*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   1830*/    OPC_MoveParent,
/*   1831*/    OPC_RecordChild1, // #2 = $yes
/*   1832*/    OPC_RecordChild2, // #3 = $no
/*   1833*/    OPC_CheckTypeI64,
/*   1834*/    OPC_EmitIntegerI64, 5, // #4 = 5
/*   1836*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1846*/   /*Scope*/ 18, // ->1865
/*   1847*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   1849*/    OPC_MoveParent,
/*   1850*/    OPC_RecordChild1, // #2 = $yes
/*   1851*/    OPC_RecordChild2, // #3 = $no
/*   1852*/    OPC_CheckTypeI64,
/*   1853*/    OPC_EmitIntegerI64, 2, // #4 = 2
/*   1855*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1865*/   /*Scope*/ 18, // ->1884
/*   1866*/    OPC_CheckChild2CondCode, ISD::SETLE,
/*   1868*/    OPC_MoveParent,
/*   1869*/    OPC_RecordChild1, // #2 = $yes
/*   1870*/    OPC_RecordChild2, // #3 = $no
/*   1871*/    OPC_CheckTypeI64,
/*   1872*/    OPC_EmitIntegerI64, 3, // #4 = 3
/*   1874*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1884*/   /*Scope*/ 18, // ->1903
/*   1885*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   1887*/    OPC_MoveParent,
/*   1888*/    OPC_RecordChild1, // #2 = $yes
/*   1889*/    OPC_RecordChild2, // #3 = $no
/*   1890*/    OPC_CheckTypeI64,
/*   1891*/    OPC_EmitIntegerI64, 4, // #4 = 4
/*   1893*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1903*/   /*Scope*/ 18, // ->1922
/*   1904*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   1906*/    OPC_MoveParent,
/*   1907*/    OPC_RecordChild1, // #2 = $yes
/*   1908*/    OPC_RecordChild2, // #3 = $no
/*   1909*/    OPC_CheckTypeI64,
/*   1910*/    OPC_EmitIntegerI64, 5, // #4 = 5
/*   1912*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$b, GPR:{ *:[i64] }:$a, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   1922*/   0, // End of Scope
/*   1923*/  /*Scope*/ 18, // ->1942
/*   1924*/   OPC_RecordChild0, // #0 = $a
/*   1925*/   OPC_RecordChild1, // #1 = $yes
/*   1926*/   OPC_RecordChild2, // #2 = $no
/*   1927*/   OPC_CheckTypeI64,
/*   1928*/   OPC_EmitRegisterI64, RV64::X0, // #3
/*   1930*/   OPC_EmitIntegerI64, 1, // #4 = 1
/*   1932*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                   MVT::i64, 5/*#Ops*/, 0, 3, 4, 1, 2,
              // Src: (select:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 3
              // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, ?:{ *:[i64] }:$yes, ?:{ *:[i64] }:$no)
/*   1942*/  0, // End of Scope
/*   1943*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::DIVW), // ->1956
/*   1946*/  OPC_RecordChild0, // #0 = $a
/*   1947*/  OPC_RecordChild1, // #1 = $b
/*   1948*/  OPC_CheckPatternPredicate1, // (m)
/*   1949*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (DIVW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1956*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::DIVUW), // ->1969
/*   1959*/  OPC_RecordChild0, // #0 = $a
/*   1960*/  OPC_RecordChild1, // #1 = $b
/*   1961*/  OPC_CheckPatternPredicate1, // (m)
/*   1962*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVUW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (DIVUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1969*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::REMUW), // ->1982
/*   1972*/  OPC_RecordChild0, // #0 = $a
/*   1973*/  OPC_RecordChild1, // #1 = $b
/*   1974*/  OPC_CheckPatternPredicate1, // (m)
/*   1975*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMUW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (REMUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REMUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1982*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::ROLW), // ->1995
/*   1985*/  OPC_RecordChild0, // #0 = $a
/*   1986*/  OPC_RecordChild1, // #1 = $b
/*   1987*/  OPC_CheckPatternPredicate0, // (zbb)
/*   1988*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1995*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::RORW), // ->2008
/*   1998*/  OPC_RecordChild0, // #0 = $a
/*   1999*/  OPC_RecordChild1, // #1 = $b
/*   2000*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2001*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2008*/ /*SwitchOpcode*/ 8, TARGET_VAL(RV64ISD::CLZW), // ->2019
/*   2011*/  OPC_RecordChild0, // #0 = $a
/*   2012*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2013*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CLZW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (CLZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CLZW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2019*/ /*SwitchOpcode*/ 8, TARGET_VAL(RV64ISD::CTZW), // ->2030
/*   2022*/  OPC_RecordChild0, // #0 = $a
/*   2023*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2024*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CTZW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (CTZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CTZW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2030*/ /*SwitchOpcode*/ 9, TARGET_VAL(ISD::SUB), // ->2042
/*   2033*/  OPC_RecordChild0, // #0 = $a
/*   2034*/  OPC_RecordChild1, // #1 = $b
/*   2035*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::SUB),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (SUB:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2042*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MUL), // ->2055
/*   2045*/  OPC_RecordChild0, // #0 = $a
/*   2046*/  OPC_RecordChild1, // #1 = $b
/*   2047*/  OPC_CheckPatternPredicate1, // (m)
/*   2048*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MUL),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MUL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2055*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MULHS), // ->2068
/*   2058*/  OPC_RecordChild0, // #0 = $a
/*   2059*/  OPC_RecordChild1, // #1 = $b
/*   2060*/  OPC_CheckPatternPredicate1, // (m)
/*   2061*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULH),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mulhs:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MULH:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2068*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MULHU), // ->2081
/*   2071*/  OPC_RecordChild0, // #0 = $a
/*   2072*/  OPC_RecordChild1, // #1 = $b
/*   2073*/  OPC_CheckPatternPredicate1, // (m)
/*   2074*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULHU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mulhu:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MULHU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2081*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SDIV), // ->2094
/*   2084*/  OPC_RecordChild0, // #0 = $a
/*   2085*/  OPC_RecordChild1, // #1 = $b
/*   2086*/  OPC_CheckPatternPredicate1, // (m)
/*   2087*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIV),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sdiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIV:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2094*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UDIV), // ->2107
/*   2097*/  OPC_RecordChild0, // #0 = $a
/*   2098*/  OPC_RecordChild1, // #1 = $b
/*   2099*/  OPC_CheckPatternPredicate1, // (m)
/*   2100*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (udiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2107*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SREM), // ->2120
/*   2110*/  OPC_RecordChild0, // #0 = $a
/*   2111*/  OPC_RecordChild1, // #1 = $b
/*   2112*/  OPC_CheckPatternPredicate1, // (m)
/*   2113*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REM),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (srem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REM:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2120*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UREM), // ->2133
/*   2123*/  OPC_RecordChild0, // #0 = $a
/*   2124*/  OPC_RecordChild1, // #1 = $b
/*   2125*/  OPC_CheckPatternPredicate1, // (m)
/*   2126*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (urem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REMU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2133*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SMIN), // ->2146
/*   2136*/  OPC_RecordChild0, // #0 = $a
/*   2137*/  OPC_RecordChild1, // #1 = $b
/*   2138*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2139*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MIN),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (smin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MIN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2146*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UMIN), // ->2159
/*   2149*/  OPC_RecordChild0, // #0 = $a
/*   2150*/  OPC_RecordChild1, // #1 = $b
/*   2151*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2152*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MINU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (umin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MINU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2159*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SMAX), // ->2172
/*   2162*/  OPC_RecordChild0, // #0 = $a
/*   2163*/  OPC_RecordChild1, // #1 = $b
/*   2164*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2165*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MAX),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (smax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MAX:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2172*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UMAX), // ->2185
/*   2175*/  OPC_RecordChild0, // #0 = $a
/*   2176*/  OPC_RecordChild1, // #1 = $b
/*   2177*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2178*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MAXU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (umax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MAXU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2185*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTLZ), // ->2196
/*   2188*/  OPC_RecordChild0, // #0 = $a
/*   2189*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2190*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CLZ),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (ctlz:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CLZ:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2196*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTTZ), // ->2207
/*   2199*/  OPC_RecordChild0, // #0 = $a
/*   2200*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2201*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CTZ),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (cttz:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CTZ:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2207*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTPOP), // ->2218
/*   2210*/  OPC_RecordChild0, // #0 = $a
/*   2211*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2212*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CPOP),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CPOP:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2218*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::BSWAP), // ->2229
/*   2221*/  OPC_RecordChild0, // #0 = $a
/*   2222*/  OPC_CheckPatternPredicate0, // (zbb)
/*   2223*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REV8_RV64),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (bswap:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (REV8_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2229*/ /*SwitchOpcode*/ 13, TARGET_VAL(ISD::BR), // ->2245
/*   2232*/  OPC_RecordNode, // #0 = 'br' chained node
/*   2233*/  OPC_RecordChild1, // #1 = $target
/*   2234*/  OPC_MoveChild1,
/*   2235*/  OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2238*/  OPC_MoveParent,
/*   2239*/  OPC_EmitMergeInputChains1_0,
/*   2240*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::PseudoBR),
                  1/*#Ops*/, 1,
             // Src: (br (bb:{ *:[Other] }):$target) - Complexity = 3
             // Dst: (PseudoBR (bb:{ *:[Other] }):$target)
/*   2245*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 2247 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 45
  // #OPC_RecordNode                           = 14
  // #OPC_RecordChild                          = 138
  // #OPC_RecordMemRef                         = 2
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 34
  // #OPC_MoveSibling                          = 15
  // #OPC_MoveParent                           = 67
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 48
  // #OPC_CheckPredicate                       = 43
  // #OPC_CheckOpcode                          = 37
  // #OPC_SwitchOpcode                         = 2
  // #OPC_CheckType                            = 12
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 4
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 14
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 38
  // #OPC_CheckValueType                       = 8
  // #OPC_CheckComplexPat                      = 14
  // #OPC_CheckAndImm                          = 11
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 25
  // #OPC_EmitRegister                         = 6
  // #OPC_EmitConvertToTarget                  = 20
  // #OPC_EmitMergeInputChains                 = 26
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 12
  // #OPC_EmitNodeXForm                        = 5
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 134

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
  case 0: return (zbb);
  case 1: return (m);
  case 2: return (zba);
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
    // Predicate_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(Imm); 
  }
  case 1: {
    // Predicate_uimm6
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<6>(Imm); 
  }
  case 2: {
    // Predicate_extloadi8
    // Predicate_sextloadi8
    // Predicate_truncstorei8
    // Predicate_zextloadi8
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i8) return false;
return true;

  }
  case 3: {
    // Predicate_extloadi16
    // Predicate_sextloadi16
    // Predicate_truncstorei16
    // Predicate_zextloadi16
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i16) return false;
return true;

  }
  case 4: {
    // Predicate_extloadi32
    // Predicate_sextloadi32
    // Predicate_truncstorei32
    // Predicate_zextloadi32
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i32) return false;
return true;

  }
  case 5: {
    // Predicate_uimm5
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<5>(Imm); 
  }
  case 6: {
    // Predicate_sextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::SEXTLOAD) return false;
return true;

  }
  case 7: {
    // Predicate_zextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::ZEXTLOAD) return false;
return true;

  }
  case 8: {
    // Predicate_extload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::EXTLOAD) return false;
return true;

  }
  case 9: {
    // Predicate_unindexedload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 10: {
    // Predicate_load
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 11: {
    // Predicate_unindexedstore
    SDNode *N = Op.getNode();
    (void)N;
if (cast<StoreSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 12: {
    // Predicate_store
    SDNode *N = Op.getNode();
    (void)N;
 if (cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 13: {
    // Predicate_truncstore
    SDNode *N = Op.getNode();
    (void)N;
 if (!cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 14: {
    // Predicate_below_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(Imm + 1) && Imm != -1; 
  }
  case 15: {
    // Predicate_negatable12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(-Imm); 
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
  return address(N, Result[NextRes+0].first, Result[NextRes+1].first);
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
  case 0: {  // from_64
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return from_64(N); 
  }
  case 1: {  // plus_one
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return plus_one(N); 
  }
  case 2: {  // negated
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return negated(N); 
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
