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
/*      0*/ OPC_SwitchOpcode /*85 cases */, 72|128,2/*328*/, TARGET_VAL(ISD::ADD), // ->333
/*      5*/  OPC_Scope /*4 children */, 54, // ->61
/*      7*/   OPC_MoveChild0,
/*      8*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*     11*/   OPC_MoveChild0,
/*     12*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*     18*/   OPC_RecordChild0, // #0 = $a
/*     19*/   OPC_MoveParent,
/*     20*/   OPC_Scope /*3 children */, 12, // ->34
/*     22*/    OPC_CheckChild1Integer, 1,
/*     24*/    OPC_MoveParent,
/*     25*/    OPC_RecordChild1, // #1 = $b
/*     26*/    OPC_CheckPatternPredicate4, // (zba)
/*     27*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH1ADD_UW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 20
               // Dst: (SH1ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*     34*/   /*Scope*/ 12, // ->47
/*     35*/    OPC_CheckChild1Integer, 2,
/*     37*/    OPC_MoveParent,
/*     38*/    OPC_RecordChild1, // #1 = $b
/*     39*/    OPC_CheckPatternPredicate4, // (zba)
/*     40*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH2ADD_UW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 2:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 20
               // Dst: (SH2ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*     47*/   /*Scope*/ 12, // ->60
/*     48*/    OPC_CheckChild1Integer, 3,
/*     50*/    OPC_MoveParent,
/*     51*/    OPC_RecordChild1, // #1 = $b
/*     52*/    OPC_CheckPatternPredicate4, // (zba)
/*     53*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH3ADD_UW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 3:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 20
               // Dst: (SH3ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*     60*/   0, // End of Scope
/*     61*/  /*Scope*/ 52, // ->114
/*     62*/   OPC_RecordChild0, // #0 = $b
/*     63*/   OPC_MoveChild1,
/*     64*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*     67*/   OPC_MoveChild0,
/*     68*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*     74*/   OPC_RecordChild0, // #1 = $a
/*     75*/   OPC_MoveParent,
/*     76*/   OPC_Scope /*3 children */, 11, // ->89
/*     78*/    OPC_CheckChild1Integer, 1,
/*     80*/    OPC_MoveParent,
/*     81*/    OPC_CheckPatternPredicate4, // (zba)
/*     82*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH1ADD_UW),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 1:{ *:[i64] })) - Complexity = 20
               // Dst: (SH1ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*     89*/   /*Scope*/ 11, // ->101
/*     90*/    OPC_CheckChild1Integer, 2,
/*     92*/    OPC_MoveParent,
/*     93*/    OPC_CheckPatternPredicate4, // (zba)
/*     94*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH2ADD_UW),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 2:{ *:[i64] })) - Complexity = 20
               // Dst: (SH2ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    101*/   /*Scope*/ 11, // ->113
/*    102*/    OPC_CheckChild1Integer, 3,
/*    104*/    OPC_MoveParent,
/*    105*/    OPC_CheckPatternPredicate4, // (zba)
/*    106*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH3ADD_UW),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), 3:{ *:[i64] })) - Complexity = 20
               // Dst: (SH3ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    113*/   0, // End of Scope
/*    114*/  /*Scope*/ 67, // ->182
/*    115*/   OPC_MoveChild0,
/*    116*/   OPC_Scope /*2 children */, 45, // ->163
/*    118*/    OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    121*/    OPC_RecordChild0, // #0 = $a
/*    122*/    OPC_Scope /*3 children */, 12, // ->136
/*    124*/     OPC_CheckChild1Integer, 1,
/*    126*/     OPC_MoveParent,
/*    127*/     OPC_RecordChild1, // #1 = $b
/*    128*/     OPC_CheckPatternPredicate4, // (zba)
/*    129*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH1ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
                // Dst: (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    136*/    /*Scope*/ 12, // ->149
/*    137*/     OPC_CheckChild1Integer, 2,
/*    139*/     OPC_MoveParent,
/*    140*/     OPC_RecordChild1, // #1 = $b
/*    141*/     OPC_CheckPatternPredicate4, // (zba)
/*    142*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH2ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
                // Dst: (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    149*/    /*Scope*/ 12, // ->162
/*    150*/     OPC_CheckChild1Integer, 3,
/*    152*/     OPC_MoveParent,
/*    153*/     OPC_RecordChild1, // #1 = $b
/*    154*/     OPC_CheckPatternPredicate4, // (zba)
/*    155*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH3ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
                // Dst: (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    162*/    0, // End of Scope
/*    163*/   /*Scope*/ 17, // ->181
/*    164*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    170*/    OPC_RecordChild0, // #0 = $a
/*    171*/    OPC_MoveParent,
/*    172*/    OPC_RecordChild1, // #1 = $b
/*    173*/    OPC_CheckPatternPredicate4, // (zba)
/*    174*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 12
               // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    181*/   0, // End of Scope
/*    182*/  /*Scope*/ 20|128,1/*148*/, // ->332
/*    184*/   OPC_RecordChild0, // #0 = $b
/*    185*/   OPC_Scope /*3 children */, 63, // ->250
/*    187*/    OPC_MoveChild1,
/*    188*/    OPC_Scope /*2 children */, 42, // ->232
/*    190*/     OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    193*/     OPC_RecordChild0, // #1 = $a
/*    194*/     OPC_Scope /*3 children */, 11, // ->207
/*    196*/      OPC_CheckChild1Integer, 1,
/*    198*/      OPC_MoveParent,
/*    199*/      OPC_CheckPatternPredicate4, // (zba)
/*    200*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH1ADD),
                      MVT::i64, 2/*#Ops*/, 1, 0,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] })) - Complexity = 12
                 // Dst: (SH1ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    207*/     /*Scope*/ 11, // ->219
/*    208*/      OPC_CheckChild1Integer, 2,
/*    210*/      OPC_MoveParent,
/*    211*/      OPC_CheckPatternPredicate4, // (zba)
/*    212*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH2ADD),
                      MVT::i64, 2/*#Ops*/, 1, 0,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 2:{ *:[i64] })) - Complexity = 12
                 // Dst: (SH2ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    219*/     /*Scope*/ 11, // ->231
/*    220*/      OPC_CheckChild1Integer, 3,
/*    222*/      OPC_MoveParent,
/*    223*/      OPC_CheckPatternPredicate4, // (zba)
/*    224*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::SH3ADD),
                      MVT::i64, 2/*#Ops*/, 1, 0,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, 3:{ *:[i64] })) - Complexity = 12
                 // Dst: (SH3ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    231*/     0, // End of Scope
/*    232*/    /*Scope*/ 16, // ->249
/*    233*/     OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    239*/     OPC_RecordChild0, // #1 = $a
/*    240*/     OPC_MoveParent,
/*    241*/     OPC_CheckPatternPredicate4, // (zba)
/*    242*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                     MVT::i64, 2/*#Ops*/, 1, 0,
                // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$b, (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 12
                // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    249*/    0, // End of Scope
/*    250*/   /*Scope*/ 23, // ->274
/*    251*/    OPC_MoveChild0,
/*    252*/    OPC_CheckOpcode, TARGET_VAL(ISD::FrameIndex),
/*    255*/    OPC_MoveSibling1,
/*    256*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    259*/    OPC_RecordNode, // #1 = $offset
/*    260*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*    262*/    OPC_MoveParent,
/*    263*/    OPC_EmitNodeXForm, 0, 0, // stack_slot #2
/*    266*/    OPC_EmitConvertToTarget1, // #3
/*    267*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (add:{ *:[i64] } (frameindex:{ *:[i64] }):$slot, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset) - Complexity = 10
               // Dst: (ADDI:{ *:[i64] } (stack_slot:{ *:[i64] } ?:{ *:[i64] }:$slot), (imm:{ *:[i64] }):$offset)
/*    274*/   /*Scope*/ 56, // ->331
/*    275*/    OPC_RecordChild1, // #1 = $b
/*    276*/    OPC_Scope /*2 children */, 44, // ->322
/*    278*/     OPC_MoveChild1,
/*    279*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    282*/     OPC_Scope /*2 children */, 11, // ->295
/*    284*/      OPC_CheckPredicate, 8, // Predicate_simm12
/*    286*/      OPC_MoveParent,
/*    287*/      OPC_EmitConvertToTarget1, // #2
/*    288*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                      MVT::i64, 2/*#Ops*/, 0, 2,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                 // Dst: (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    295*/     /*Scope*/ 25, // ->321
/*    296*/      OPC_CheckPredicate, 22, // Predicate_two_simm12
/*    298*/      OPC_MoveParent,
/*    299*/      OPC_EmitConvertToTarget1, // #2
/*    300*/      OPC_EmitNodeXForm, 1, 2, // nearest_simm12 #3
/*    303*/      OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                      MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*    310*/      OPC_EmitConvertToTarget1, // #5
/*    311*/      OPC_EmitNodeXForm, 2, 5, // past_simm12 #6
/*    314*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                      MVT::i64, 2/*#Ops*/, 4, 6,
                 // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_two_simm12>>:$b) - Complexity = 7
                 // Dst: (ADDI:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (nearest_simm12:{ *:[i64] } (imm:{ *:[i64] }):$b)), (past_simm12:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*    321*/     0, // End of Scope
/*    322*/    /*Scope*/ 7, // ->330
/*    323*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (ADD:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    330*/    0, // End of Scope
/*    331*/   0, // End of Scope
/*    332*/  0, // End of Scope
/*    333*/ /*SwitchOpcode*/ 92, TARGET_VAL(ISD::SHL), // ->428
/*    336*/  OPC_Scope /*2 children */, 25, // ->363
/*    338*/   OPC_MoveChild0,
/*    339*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    345*/   OPC_RecordChild0, // #0 = $a
/*    346*/   OPC_MoveSibling1,
/*    347*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    350*/   OPC_RecordNode, // #1 = $b
/*    351*/   OPC_CheckPredicate, 11, // Predicate_uimm5
/*    353*/   OPC_MoveParent,
/*    354*/   OPC_CheckPatternPredicate4, // (zba)
/*    355*/   OPC_EmitConvertToTarget1, // #2
/*    356*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLI_UW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (shl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 16
              // Dst: (SLLI_UW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    363*/  /*Scope*/ 63, // ->427
/*    364*/   OPC_RecordChild0, // #0 = $a
/*    365*/   OPC_Scope /*2 children */, 31, // ->398
/*    367*/    OPC_MoveChild1,
/*    368*/    OPC_Scope /*2 children */, 11, // ->381
/*    370*/     OPC_CheckAndImm, 63,
/*    372*/     OPC_RecordChild0, // #1 = $b
/*    373*/     OPC_MoveParent,
/*    374*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLL),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
                // Dst: (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    381*/    /*Scope*/ 15, // ->397
/*    382*/     OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    388*/     OPC_RecordChild0, // #1 = $b
/*    389*/     OPC_MoveParent,
/*    390*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLL),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
                // Dst: (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    397*/    0, // End of Scope
/*    398*/   /*Scope*/ 27, // ->426
/*    399*/    OPC_RecordChild1, // #1 = $b
/*    400*/    OPC_Scope /*2 children */, 15, // ->417
/*    402*/     OPC_MoveChild1,
/*    403*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    406*/     OPC_CheckPredicate, 13, // Predicate_uimm6
/*    408*/     OPC_MoveParent,
/*    409*/     OPC_EmitConvertToTarget1, // #2
/*    410*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
                // Dst: (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    417*/    /*Scope*/ 7, // ->425
/*    418*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLL),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (SLL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    425*/    0, // End of Scope
/*    426*/   0, // End of Scope
/*    427*/  0, // End of Scope
/*    428*/ /*SwitchOpcode*/ 91, TARGET_VAL(ISD::SRL), // ->522
/*    431*/  OPC_Scope /*2 children */, 24, // ->457
/*    433*/   OPC_MoveChild0,
/*    434*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    440*/   OPC_RecordChild0, // #0 = $a
/*    441*/   OPC_MoveSibling1,
/*    442*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    445*/   OPC_RecordNode, // #1 = $b
/*    446*/   OPC_CheckPredicate, 23, // Predicate_nonzero_uimm5
/*    448*/   OPC_MoveParent,
/*    449*/   OPC_EmitConvertToTarget1, // #2
/*    450*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLIW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (srl:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }), (imm:{ *:[i64] })<<P:Predicate_nonzero_uimm5>>:$b) - Complexity = 15
              // Dst: (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    457*/  /*Scope*/ 63, // ->521
/*    458*/   OPC_RecordChild0, // #0 = $a
/*    459*/   OPC_Scope /*2 children */, 31, // ->492
/*    461*/    OPC_MoveChild1,
/*    462*/    OPC_Scope /*2 children */, 11, // ->475
/*    464*/     OPC_CheckAndImm, 63,
/*    466*/     OPC_RecordChild0, // #1 = $b
/*    467*/     OPC_MoveParent,
/*    468*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRL),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
                // Dst: (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    475*/    /*Scope*/ 15, // ->491
/*    476*/     OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*    482*/     OPC_RecordChild0, // #1 = $b
/*    483*/     OPC_MoveParent,
/*    484*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRL),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
                // Dst: (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    491*/    0, // End of Scope
/*    492*/   /*Scope*/ 27, // ->520
/*    493*/    OPC_RecordChild1, // #1 = $b
/*    494*/    OPC_Scope /*2 children */, 15, // ->511
/*    496*/     OPC_MoveChild1,
/*    497*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    500*/     OPC_CheckPredicate, 13, // Predicate_uimm6
/*    502*/     OPC_MoveParent,
/*    503*/     OPC_EmitConvertToTarget1, // #2
/*    504*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
                // Dst: (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    511*/    /*Scope*/ 7, // ->519
/*    512*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRL),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (srl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (SRL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*    519*/    0, // End of Scope
/*    520*/   0, // End of Scope
/*    521*/  0, // End of Scope
/*    522*/ /*SwitchOpcode*/ 75|128,1/*203*/, TARGET_VAL(ISD::LOAD), // ->729
/*    526*/  OPC_RecordMemRef,
/*    527*/  OPC_RecordNode, // #0 = 'ld' chained node
/*    528*/  OPC_RecordChild1, // #1 = $address:base:offset
/*    529*/  OPC_CheckPredicate, 24, // Predicate_unindexedload
/*    531*/  OPC_Scope /*10 children */, 16, // ->549
/*    533*/   OPC_CheckPredicate, 14, // Predicate_sextload
/*    535*/   OPC_CheckPredicate, 9, // Predicate_sextloadi8
/*    537*/   OPC_CheckTypeI64,
/*    538*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    540*/   OPC_EmitMergeInputChains1_0,
/*    541*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LB), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>> - Complexity = 13
              // Dst: (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    549*/  /*Scope*/ 16, // ->566
/*    550*/   OPC_CheckPredicate, 15, // Predicate_zextload
/*    552*/   OPC_CheckPredicate, 9, // Predicate_zextloadi8
/*    554*/   OPC_CheckTypeI64,
/*    555*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    557*/   OPC_EmitMergeInputChains1_0,
/*    558*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    566*/  /*Scope*/ 16, // ->583
/*    567*/   OPC_CheckPredicate, 16, // Predicate_extload
/*    569*/   OPC_CheckPredicate, 9, // Predicate_extloadi8
/*    571*/   OPC_CheckTypeI64,
/*    572*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    574*/   OPC_EmitMergeInputChains1_0,
/*    575*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi8>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    583*/  /*Scope*/ 16, // ->600
/*    584*/   OPC_CheckPredicate, 14, // Predicate_sextload
/*    586*/   OPC_CheckPredicate, 10, // Predicate_sextloadi16
/*    588*/   OPC_CheckTypeI64,
/*    589*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    591*/   OPC_EmitMergeInputChains1_0,
/*    592*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    600*/  /*Scope*/ 16, // ->617
/*    601*/   OPC_CheckPredicate, 16, // Predicate_extload
/*    603*/   OPC_CheckPredicate, 10, // Predicate_extloadi16
/*    605*/   OPC_CheckTypeI64,
/*    606*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    608*/   OPC_EmitMergeInputChains1_0,
/*    609*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi16>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    617*/  /*Scope*/ 16, // ->634
/*    618*/   OPC_CheckPredicate, 15, // Predicate_zextload
/*    620*/   OPC_CheckPredicate, 10, // Predicate_zextloadi16
/*    622*/   OPC_CheckTypeI64,
/*    623*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    625*/   OPC_EmitMergeInputChains1_0,
/*    626*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LHU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>> - Complexity = 13
              // Dst: (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    634*/  /*Scope*/ 15, // ->650
/*    635*/   OPC_CheckPredicate, 14, // Predicate_sextload
/*    637*/   OPC_CheckPredicate0, // Predicate_sextloadi32
/*    638*/   OPC_CheckTypeI64,
/*    639*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    641*/   OPC_EmitMergeInputChains1_0,
/*    642*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    650*/  /*Scope*/ 15, // ->666
/*    651*/   OPC_CheckPredicate, 16, // Predicate_extload
/*    653*/   OPC_CheckPredicate0, // Predicate_extloadi32
/*    654*/   OPC_CheckTypeI64,
/*    655*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    657*/   OPC_EmitMergeInputChains1_0,
/*    658*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi32>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    666*/  /*Scope*/ 15, // ->682
/*    667*/   OPC_CheckPredicate, 15, // Predicate_zextload
/*    669*/   OPC_CheckPredicate0, // Predicate_zextloadi32
/*    670*/   OPC_CheckTypeI64,
/*    671*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    673*/   OPC_EmitMergeInputChains1_0,
/*    674*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LWU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>> - Complexity = 13
              // Dst: (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    682*/  /*Scope*/ 45, // ->728
/*    683*/   OPC_CheckPredicate, 25, // Predicate_load
/*    685*/   OPC_SwitchType /*3 cases */, 11, MVT::i64, // ->699
/*    688*/    OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    690*/    OPC_EmitMergeInputChains1_0,
/*    691*/    OPC_MorphNodeTo1, TARGET_VAL(RV64::LD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (ld:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 13
               // Dst: (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    699*/   /*SwitchType*/ 12, MVT::f32, // ->713
/*    701*/    OPC_CheckPatternPredicate2, // (f)
/*    702*/    OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    704*/    OPC_EmitMergeInputChains1_0,
/*    705*/    OPC_MorphNodeTo1, TARGET_VAL(RV64::FLW), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f32, 2/*#Ops*/, 2, 3,
               // Src: (ld:{ *:[f32] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 13
               // Dst: (FLW:{ *:[f32] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    713*/   /*SwitchType*/ 12, MVT::f64, // ->727
/*    715*/    OPC_CheckPatternPredicate1, // (d)
/*    716*/    OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    718*/    OPC_EmitMergeInputChains1_0,
/*    719*/    OPC_MorphNodeTo1, TARGET_VAL(RV64::FLD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f64, 2/*#Ops*/, 2, 3,
               // Src: (ld:{ *:[f64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 13
               // Dst: (FLD:{ *:[f64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    727*/   0, // EndSwitchType
/*    728*/  0, // End of Scope
/*    729*/ /*SwitchOpcode*/ 88|128,1/*216*/, TARGET_VAL(ISD::ATOMIC_LOAD), // ->949
/*    733*/  OPC_RecordMemRef,
/*    734*/  OPC_RecordNode, // #0 = 'atomic_load' chained node
/*    735*/  OPC_RecordChild1, // #1 = $address:base:offset
/*    736*/  OPC_Scope /*10 children */, 17, // ->755
/*    738*/   OPC_CheckPredicate, 17, // Predicate_atomic_load_sext
/*    740*/   OPC_CheckPredicate, 9, // Predicate_atomic_load_sext_8
/*    742*/   OPC_CheckPredicate7, // Predicate_anonymous_14841
/*    743*/   OPC_CheckTypeI64,
/*    744*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    746*/   OPC_EmitMergeInputChains1_0,
/*    747*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LB), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_8>><<P:Predicate_anonymous_14841>> - Complexity = 13
              // Dst: (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    755*/  /*Scope*/ 17, // ->773
/*    756*/   OPC_CheckPredicate, 18, // Predicate_atomic_load_zext
/*    758*/   OPC_CheckPredicate, 9, // Predicate_atomic_load_zext_8
/*    760*/   OPC_CheckPredicate7, // Predicate_anonymous_14843
/*    761*/   OPC_CheckTypeI64,
/*    762*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    764*/   OPC_EmitMergeInputChains1_0,
/*    765*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_8>><<P:Predicate_anonymous_14843>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    773*/  /*Scope*/ 17, // ->791
/*    774*/   OPC_CheckPredicate, 19, // Predicate_atomic_load_aext
/*    776*/   OPC_CheckPredicate, 9, // Predicate_atomic_load_aext_8
/*    778*/   OPC_CheckPredicate7, // Predicate_anonymous_14844
/*    779*/   OPC_CheckTypeI64,
/*    780*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    782*/   OPC_EmitMergeInputChains1_0,
/*    783*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_8>><<P:Predicate_anonymous_14844>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    791*/  /*Scope*/ 17, // ->809
/*    792*/   OPC_CheckPredicate, 17, // Predicate_atomic_load_sext
/*    794*/   OPC_CheckPredicate, 10, // Predicate_atomic_load_sext_16
/*    796*/   OPC_CheckPredicate7, // Predicate_anonymous_14849
/*    797*/   OPC_CheckTypeI64,
/*    798*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    800*/   OPC_EmitMergeInputChains1_0,
/*    801*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_16>><<P:Predicate_anonymous_14849>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    809*/  /*Scope*/ 17, // ->827
/*    810*/   OPC_CheckPredicate, 19, // Predicate_atomic_load_aext
/*    812*/   OPC_CheckPredicate, 10, // Predicate_atomic_load_aext_16
/*    814*/   OPC_CheckPredicate7, // Predicate_anonymous_14850
/*    815*/   OPC_CheckTypeI64,
/*    816*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    818*/   OPC_EmitMergeInputChains1_0,
/*    819*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_16>><<P:Predicate_anonymous_14850>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    827*/  /*Scope*/ 17, // ->845
/*    828*/   OPC_CheckPredicate, 18, // Predicate_atomic_load_zext
/*    830*/   OPC_CheckPredicate, 10, // Predicate_atomic_load_zext_16
/*    832*/   OPC_CheckPredicate7, // Predicate_anonymous_14855
/*    833*/   OPC_CheckTypeI64,
/*    834*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    836*/   OPC_EmitMergeInputChains1_0,
/*    837*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LHU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_16>><<P:Predicate_anonymous_14855>> - Complexity = 13
              // Dst: (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    845*/  /*Scope*/ 16, // ->862
/*    846*/   OPC_CheckPredicate, 17, // Predicate_atomic_load_sext
/*    848*/   OPC_CheckPredicate0, // Predicate_atomic_load_sext_32
/*    849*/   OPC_CheckPredicate7, // Predicate_anonymous_14858
/*    850*/   OPC_CheckTypeI64,
/*    851*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    853*/   OPC_EmitMergeInputChains1_0,
/*    854*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_32>><<P:Predicate_anonymous_14858>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    862*/  /*Scope*/ 16, // ->879
/*    863*/   OPC_CheckPredicate, 19, // Predicate_atomic_load_aext
/*    865*/   OPC_CheckPredicate0, // Predicate_atomic_load_aext_32
/*    866*/   OPC_CheckPredicate7, // Predicate_anonymous_14859
/*    867*/   OPC_CheckTypeI64,
/*    868*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    870*/   OPC_EmitMergeInputChains1_0,
/*    871*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_32>><<P:Predicate_anonymous_14859>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    879*/  /*Scope*/ 16, // ->896
/*    880*/   OPC_CheckPredicate, 18, // Predicate_atomic_load_zext
/*    882*/   OPC_CheckPredicate0, // Predicate_atomic_load_zext_32
/*    883*/   OPC_CheckPredicate7, // Predicate_anonymous_14864
/*    884*/   OPC_CheckTypeI64,
/*    885*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    887*/   OPC_EmitMergeInputChains1_0,
/*    888*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LWU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_32>><<P:Predicate_anonymous_14864>> - Complexity = 13
              // Dst: (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    896*/  /*Scope*/ 51, // ->948
/*    897*/   OPC_CheckPredicate, 26, // Predicate_atomic_load_nonext
/*    899*/   OPC_SwitchType /*3 cases */, 13, MVT::i64, // ->915
/*    902*/    OPC_CheckPredicate1, // Predicate_atomic_load_nonext_64
/*    903*/    OPC_CheckPredicate7, // Predicate_anonymous_14867
/*    904*/    OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    906*/    OPC_EmitMergeInputChains1_0,
/*    907*/    OPC_MorphNodeTo1, TARGET_VAL(RV64::LD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_64>><<P:Predicate_anonymous_14867>> - Complexity = 13
               // Dst: (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    915*/   /*SwitchType*/ 14, MVT::f32, // ->931
/*    917*/    OPC_CheckPredicate0, // Predicate_atomic_load_nonext_32
/*    918*/    OPC_CheckPredicate7, // Predicate_anonymous_14882
/*    919*/    OPC_CheckPatternPredicate2, // (f)
/*    920*/    OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    922*/    OPC_EmitMergeInputChains1_0,
/*    923*/    OPC_MorphNodeTo1, TARGET_VAL(RV64::FLW), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f32, 2/*#Ops*/, 2, 3,
               // Src: (atomic_load:{ *:[f32] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_32>><<P:Predicate_anonymous_14882>> - Complexity = 13
               // Dst: (FLW:{ *:[f32] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    931*/   /*SwitchType*/ 14, MVT::f64, // ->947
/*    933*/    OPC_CheckPredicate1, // Predicate_atomic_load_nonext_64
/*    934*/    OPC_CheckPredicate7, // Predicate_anonymous_14867
/*    935*/    OPC_CheckPatternPredicate1, // (d)
/*    936*/    OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    938*/    OPC_EmitMergeInputChains1_0,
/*    939*/    OPC_MorphNodeTo1, TARGET_VAL(RV64::FLD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f64, 2/*#Ops*/, 2, 3,
               // Src: (atomic_load:{ *:[f64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_64>><<P:Predicate_anonymous_14867>> - Complexity = 13
               // Dst: (FLD:{ *:[f64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    947*/   0, // EndSwitchType
/*    948*/  0, // End of Scope
/*    949*/ /*SwitchOpcode*/ 112, TARGET_VAL(ISD::STORE), // ->1064
/*    952*/  OPC_RecordMemRef,
/*    953*/  OPC_RecordNode, // #0 = 'st' chained node
/*    954*/  OPC_RecordChild1, // #1 = $value
/*    955*/  OPC_Scope /*3 children */, 66, // ->1023
/*    957*/   OPC_CheckChild1TypeI64,
/*    958*/   OPC_RecordChild2, // #2 = $address:base:offset
/*    959*/   OPC_CheckPredicate, 20, // Predicate_unindexedstore
/*    961*/   OPC_Scope /*2 children */, 45, // ->1008
/*    963*/    OPC_CheckPredicate, 27, // Predicate_truncstore
/*    965*/    OPC_Scope /*3 children */, 13, // ->980
/*    967*/     OPC_CheckPredicate, 9, // Predicate_truncstorei8
/*    969*/     OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    971*/     OPC_EmitMergeInputChains1_0,
/*    972*/     OPC_MorphNodeTo0, TARGET_VAL(RV64::SB), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 3, 4,
                // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>> - Complexity = 13
                // Dst: (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    980*/    /*Scope*/ 13, // ->994
/*    981*/     OPC_CheckPredicate, 10, // Predicate_truncstorei16
/*    983*/     OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    985*/     OPC_EmitMergeInputChains1_0,
/*    986*/     OPC_MorphNodeTo0, TARGET_VAL(RV64::SH), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 3, 4,
                // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>> - Complexity = 13
                // Dst: (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    994*/    /*Scope*/ 12, // ->1007
/*    995*/     OPC_CheckPredicate0, // Predicate_truncstorei32
/*    996*/     OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    998*/     OPC_EmitMergeInputChains1_0,
/*    999*/     OPC_MorphNodeTo0, TARGET_VAL(RV64::SW), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 3, 4,
                // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>> - Complexity = 13
                // Dst: (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1007*/    0, // End of Scope
/*   1008*/   /*Scope*/ 13, // ->1022
/*   1009*/    OPC_CheckPredicate, 21, // Predicate_store
/*   1011*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1013*/    OPC_EmitMergeInputChains1_0,
/*   1014*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SD), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
               // Dst: (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1022*/   0, // End of Scope
/*   1023*/  /*Scope*/ 19, // ->1043
/*   1024*/   OPC_CheckChild1Type, MVT::f32,
/*   1026*/   OPC_RecordChild2, // #2 = $address:base:offset
/*   1027*/   OPC_CheckPredicate, 20, // Predicate_unindexedstore
/*   1029*/   OPC_CheckPredicate, 21, // Predicate_store
/*   1031*/   OPC_CheckPatternPredicate2, // (f)
/*   1032*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1034*/   OPC_EmitMergeInputChains1_0,
/*   1035*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::FSW), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st FPR32:{ *:[f32] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
              // Dst: (FSW FPR32:{ *:[f32] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1043*/  /*Scope*/ 19, // ->1063
/*   1044*/   OPC_CheckChild1Type, MVT::f64,
/*   1046*/   OPC_RecordChild2, // #2 = $address:base:offset
/*   1047*/   OPC_CheckPredicate, 20, // Predicate_unindexedstore
/*   1049*/   OPC_CheckPredicate, 21, // Predicate_store
/*   1051*/   OPC_CheckPatternPredicate1, // (d)
/*   1052*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1054*/   OPC_EmitMergeInputChains1_0,
/*   1055*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::FSD), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st FPR64:{ *:[f64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
              // Dst: (FSD FPR64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1063*/  0, // End of Scope
/*   1064*/ /*SwitchOpcode*/ 111, TARGET_VAL(ISD::ATOMIC_STORE), // ->1178
/*   1067*/  OPC_RecordMemRef,
/*   1068*/  OPC_RecordNode, // #0 = 'atomic_store' chained node
/*   1069*/  OPC_RecordChild1, // #1 = $value
/*   1070*/  OPC_Scope /*3 children */, 65, // ->1137
/*   1072*/   OPC_RecordChild2, // #2 = $address:base:offset
/*   1073*/   OPC_Scope /*4 children */, 15, // ->1090
/*   1075*/    OPC_CheckPredicate, 9, // Predicate_atomic_store_8
/*   1077*/    OPC_CheckPredicate, 12, // Predicate_anonymous_14870
/*   1079*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1081*/    OPC_EmitMergeInputChains1_0,
/*   1082*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SB), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_8>><<P:Predicate_anonymous_14870>> - Complexity = 13
               // Dst: (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1090*/   /*Scope*/ 15, // ->1106
/*   1091*/    OPC_CheckPredicate, 10, // Predicate_atomic_store_16
/*   1093*/    OPC_CheckPredicate, 12, // Predicate_anonymous_14872
/*   1095*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1097*/    OPC_EmitMergeInputChains1_0,
/*   1098*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SH), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_16>><<P:Predicate_anonymous_14872>> - Complexity = 13
               // Dst: (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1106*/   /*Scope*/ 14, // ->1121
/*   1107*/    OPC_CheckPredicate0, // Predicate_atomic_store_32
/*   1108*/    OPC_CheckPredicate, 12, // Predicate_anonymous_14875
/*   1110*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1112*/    OPC_EmitMergeInputChains1_0,
/*   1113*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SW), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_32>><<P:Predicate_anonymous_14875>> - Complexity = 13
               // Dst: (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1121*/   /*Scope*/ 14, // ->1136
/*   1122*/    OPC_CheckPredicate1, // Predicate_atomic_store_64
/*   1123*/    OPC_CheckPredicate, 12, // Predicate_anonymous_14878
/*   1125*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1127*/    OPC_EmitMergeInputChains1_0,
/*   1128*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SD), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_64>><<P:Predicate_anonymous_14878>> - Complexity = 13
               // Dst: (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1136*/   0, // End of Scope
/*   1137*/  /*Scope*/ 19, // ->1157
/*   1138*/   OPC_CheckChild1Type, MVT::f32,
/*   1140*/   OPC_RecordChild2, // #2 = $address:base:offset
/*   1141*/   OPC_CheckPredicate, 28, // Predicate_anonymous_14885
/*   1143*/   OPC_CheckPredicate, 12, // Predicate_anonymous_14886
/*   1145*/   OPC_CheckPatternPredicate2, // (f)
/*   1146*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1148*/   OPC_EmitMergeInputChains1_0,
/*   1149*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::FSW), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (any_atomic_store FPR32:{ *:[f32] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_anonymous_14885>><<P:Predicate_anonymous_14886>> - Complexity = 13
              // Dst: (FSW FPR32:{ *:[f32] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1157*/  /*Scope*/ 19, // ->1177
/*   1158*/   OPC_CheckChild1Type, MVT::f64,
/*   1160*/   OPC_RecordChild2, // #2 = $address:base:offset
/*   1161*/   OPC_CheckPredicate, 29, // Predicate_anonymous_14891
/*   1163*/   OPC_CheckPredicate, 12, // Predicate_anonymous_14892
/*   1165*/   OPC_CheckPatternPredicate1, // (d)
/*   1166*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1168*/   OPC_EmitMergeInputChains1_0,
/*   1169*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::FSD), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (any_atomic_store FPR64:{ *:[f64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_anonymous_14891>><<P:Predicate_anonymous_14892>> - Complexity = 13
              // Dst: (FSD FPR64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1177*/  0, // End of Scope
/*   1178*/ /*SwitchOpcode*/ 86, TARGET_VAL(ISD::ATOMIC_FENCE), // ->1267
/*   1181*/  OPC_RecordNode, // #0 = 'fence' chained node
/*   1182*/  OPC_Scope /*5 children */, 12, // ->1196
/*   1184*/   OPC_MoveChild1,
/*   1185*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1188*/   OPC_MoveParent,
/*   1189*/   OPC_CheckChild2Integer, 0,
/*   1191*/   OPC_EmitMergeInputChains1_0,
/*   1192*/   OPC_MorphNodeTo0Chain, TARGET_VAL(TargetOpcode::MEMBARRIER),
                   0/*#Ops*/,
              // Src: (fence (timm:{ *:[i64] }), 0:{ *:[i64] }) - Complexity = 12
              // Dst: (MEMBARRIER)
/*   1196*/  /*Scope*/ 18, // ->1215
/*   1197*/   OPC_CheckChild1Integer, 4,
/*   1199*/   OPC_MoveChild2,
/*   1200*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1203*/   OPC_MoveParent,
/*   1204*/   OPC_EmitMergeInputChains1_0,
/*   1205*/   OPC_EmitIntegerI64, 2, // #1 = 2
/*   1207*/   OPC_EmitIntegerI64, 3, // #2 = 3
/*   1209*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE),
                   2/*#Ops*/, 1, 2,
              // Src: (fence 4:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE 2:{ *:[i64] }, 3:{ *:[i64] })
/*   1215*/  /*Scope*/ 18, // ->1234
/*   1216*/   OPC_CheckChild1Integer, 5,
/*   1218*/   OPC_MoveChild2,
/*   1219*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1222*/   OPC_MoveParent,
/*   1223*/   OPC_EmitMergeInputChains1_0,
/*   1224*/   OPC_EmitIntegerI64, 3, // #1 = 3
/*   1226*/   OPC_EmitIntegerI64, 1, // #2 = 1
/*   1228*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE),
                   2/*#Ops*/, 1, 2,
              // Src: (fence 5:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE 3:{ *:[i64] }, 1:{ *:[i64] })
/*   1234*/  /*Scope*/ 12, // ->1247
/*   1235*/   OPC_CheckChild1Integer, 6,
/*   1237*/   OPC_MoveChild2,
/*   1238*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1241*/   OPC_MoveParent,
/*   1242*/   OPC_EmitMergeInputChains1_0,
/*   1243*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE_TSO),
                   0/*#Ops*/,
              // Src: (fence 6:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE_TSO)
/*   1247*/  /*Scope*/ 18, // ->1266
/*   1248*/   OPC_CheckChild1Integer, 7,
/*   1250*/   OPC_MoveChild2,
/*   1251*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1254*/   OPC_MoveParent,
/*   1255*/   OPC_EmitMergeInputChains1_0,
/*   1256*/   OPC_EmitIntegerI64, 3, // #1 = 3
/*   1258*/   OPC_EmitIntegerI64, 3, // #2 = 3
/*   1260*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE),
                   2/*#Ops*/, 1, 2,
              // Src: (fence 7:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE 3:{ *:[i64] }, 3:{ *:[i64] })
/*   1266*/  0, // End of Scope
/*   1267*/ /*SwitchOpcode*/ 90, TARGET_VAL(ISD::SRA), // ->1360
/*   1270*/  OPC_Scope /*3 children */, 32, // ->1304
/*   1272*/   OPC_RecordChild0, // #0 = $a
/*   1273*/   OPC_MoveChild1,
/*   1274*/   OPC_Scope /*2 children */, 11, // ->1287
/*   1276*/    OPC_CheckAndImm, 63,
/*   1278*/    OPC_RecordChild0, // #1 = $b
/*   1279*/    OPC_MoveParent,
/*   1280*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1287*/   /*Scope*/ 15, // ->1303
/*   1288*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1294*/    OPC_RecordChild0, // #1 = $b
/*   1295*/    OPC_MoveParent,
/*   1296*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1303*/   0, // End of Scope
/*   1304*/  /*Scope*/ 25, // ->1330
/*   1305*/   OPC_MoveChild0,
/*   1306*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   1309*/   OPC_RecordChild0, // #0 = $a
/*   1310*/   OPC_MoveChild1,
/*   1311*/   OPC_CheckValueType, MVT::i32,
/*   1313*/   OPC_MoveParent,
/*   1314*/   OPC_MoveSibling1,
/*   1315*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1318*/   OPC_RecordNode, // #1 = $b
/*   1319*/   OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1321*/   OPC_MoveParent,
/*   1322*/   OPC_EmitConvertToTarget1, // #2
/*   1323*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAIW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (sra:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 10
              // Dst: (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1330*/  /*Scope*/ 28, // ->1359
/*   1331*/   OPC_RecordChild0, // #0 = $a
/*   1332*/   OPC_RecordChild1, // #1 = $b
/*   1333*/   OPC_Scope /*2 children */, 15, // ->1350
/*   1335*/    OPC_MoveChild1,
/*   1336*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1339*/    OPC_CheckPredicate, 13, // Predicate_uimm6
/*   1341*/    OPC_MoveParent,
/*   1342*/    OPC_EmitConvertToTarget1, // #2
/*   1343*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (SRAI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1350*/   /*Scope*/ 7, // ->1358
/*   1351*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1358*/   0, // End of Scope
/*   1359*/  0, // End of Scope
/*   1360*/ /*SwitchOpcode*/ 63, TARGET_VAL(RV64ISD::SLLW), // ->1426
/*   1363*/  OPC_RecordChild0, // #0 = $a
/*   1364*/  OPC_Scope /*2 children */, 31, // ->1397
/*   1366*/   OPC_MoveChild1,
/*   1367*/   OPC_Scope /*2 children */, 11, // ->1380
/*   1369*/    OPC_CheckAndImm, 31,
/*   1371*/    OPC_RecordChild0, // #1 = $b
/*   1372*/    OPC_MoveParent,
/*   1373*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1380*/   /*Scope*/ 15, // ->1396
/*   1381*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1387*/    OPC_RecordChild0, // #1 = $b
/*   1388*/    OPC_MoveParent,
/*   1389*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1396*/   0, // End of Scope
/*   1397*/  /*Scope*/ 27, // ->1425
/*   1398*/   OPC_RecordChild1, // #1 = $b
/*   1399*/   OPC_Scope /*2 children */, 15, // ->1416
/*   1401*/    OPC_MoveChild1,
/*   1402*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1405*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1407*/    OPC_MoveParent,
/*   1408*/    OPC_EmitConvertToTarget1, // #2
/*   1409*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1416*/   /*Scope*/ 7, // ->1424
/*   1417*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1424*/   0, // End of Scope
/*   1425*/  0, // End of Scope
/*   1426*/ /*SwitchOpcode*/ 63, TARGET_VAL(RV64ISD::SRLW), // ->1492
/*   1429*/  OPC_RecordChild0, // #0 = $a
/*   1430*/  OPC_Scope /*2 children */, 31, // ->1463
/*   1432*/   OPC_MoveChild1,
/*   1433*/   OPC_Scope /*2 children */, 11, // ->1446
/*   1435*/    OPC_CheckAndImm, 31,
/*   1437*/    OPC_RecordChild0, // #1 = $b
/*   1438*/    OPC_MoveParent,
/*   1439*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1446*/   /*Scope*/ 15, // ->1462
/*   1447*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1453*/    OPC_RecordChild0, // #1 = $b
/*   1454*/    OPC_MoveParent,
/*   1455*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1462*/   0, // End of Scope
/*   1463*/  /*Scope*/ 27, // ->1491
/*   1464*/   OPC_RecordChild1, // #1 = $b
/*   1465*/   OPC_Scope /*2 children */, 15, // ->1482
/*   1467*/    OPC_MoveChild1,
/*   1468*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1471*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1473*/    OPC_MoveParent,
/*   1474*/    OPC_EmitConvertToTarget1, // #2
/*   1475*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1482*/   /*Scope*/ 7, // ->1490
/*   1483*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1490*/   0, // End of Scope
/*   1491*/  0, // End of Scope
/*   1492*/ /*SwitchOpcode*/ 63, TARGET_VAL(RV64ISD::SRAW), // ->1558
/*   1495*/  OPC_RecordChild0, // #0 = $a
/*   1496*/  OPC_Scope /*2 children */, 31, // ->1529
/*   1498*/   OPC_MoveChild1,
/*   1499*/   OPC_Scope /*2 children */, 11, // ->1512
/*   1501*/    OPC_CheckAndImm, 31,
/*   1503*/    OPC_RecordChild0, // #1 = $b
/*   1504*/    OPC_MoveParent,
/*   1505*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1512*/   /*Scope*/ 15, // ->1528
/*   1513*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1519*/    OPC_RecordChild0, // #1 = $b
/*   1520*/    OPC_MoveParent,
/*   1521*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1528*/   0, // End of Scope
/*   1529*/  /*Scope*/ 27, // ->1557
/*   1530*/   OPC_RecordChild1, // #1 = $b
/*   1531*/   OPC_Scope /*2 children */, 15, // ->1548
/*   1533*/    OPC_MoveChild1,
/*   1534*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1537*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1539*/    OPC_MoveParent,
/*   1540*/    OPC_EmitConvertToTarget1, // #2
/*   1541*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1548*/   /*Scope*/ 7, // ->1556
/*   1549*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1556*/   0, // End of Scope
/*   1557*/  0, // End of Scope
/*   1558*/ /*SwitchOpcode*/ 47|128,1/*175*/, TARGET_VAL(ISD::AND), // ->1737
/*   1562*/  OPC_Scope /*5 children */, 17, // ->1581
/*   1564*/   OPC_RecordChild0, // #0 = $a
/*   1565*/   OPC_MoveChild1,
/*   1566*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1569*/   OPC_RecordChild0, // #1 = $b
/*   1570*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1572*/   OPC_MoveParent,
/*   1573*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1574*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] })) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1581*/  /*Scope*/ 17, // ->1599
/*   1582*/   OPC_MoveChild0,
/*   1583*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1586*/   OPC_RecordChild0, // #0 = $b
/*   1587*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1589*/   OPC_MoveParent,
/*   1590*/   OPC_RecordChild1, // #1 = $a
/*   1591*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1592*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDN),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1599*/  /*Scope*/ 17, // ->1617
/*   1600*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1606*/   OPC_RecordChild0, // #0 = $a
/*   1607*/   OPC_CheckPatternPredicate4, // (zba)
/*   1608*/   OPC_EmitRegisterI64, RV64::X0, // #1
/*   1610*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }) - Complexity = 9
              // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] })
/*   1617*/  /*Scope*/ 34, // ->1652
/*   1618*/   OPC_CheckAndImm, 127|128,127|128,3/*65535*/,
/*   1622*/   OPC_RecordChild0, // #0 = $a
/*   1623*/   OPC_Scope /*2 children */, 7, // ->1632
/*   1625*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1626*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ZEXT_H_RV64),
                    MVT::i64, 1/*#Ops*/, 0,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] }) - Complexity = 9
               // Dst: (ZEXT_H_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   1632*/   /*Scope*/ 18, // ->1651
/*   1633*/    OPC_EmitIntegerI64, 48, // #1 = 48
/*   1635*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   1642*/    OPC_EmitIntegerI64, 48, // #3 = 48
/*   1644*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] }) - Complexity = 8
               // Dst: (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
/*   1651*/   0, // End of Scope
/*   1652*/  /*Scope*/ 83, // ->1736
/*   1653*/   OPC_RecordChild0, // #0 = $a
/*   1654*/   OPC_RecordChild1, // #1 = $b
/*   1655*/   OPC_Scope /*2 children */, 70, // ->1727
/*   1657*/    OPC_MoveChild1,
/*   1658*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1661*/    OPC_Scope /*3 children */, 11, // ->1674
/*   1663*/     OPC_CheckPredicate, 8, // Predicate_simm12
/*   1665*/     OPC_MoveParent,
/*   1666*/     OPC_EmitConvertToTarget1, // #2
/*   1667*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                // Dst: (ANDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1674*/    /*Scope*/ 25, // ->1700
/*   1675*/     OPC_CheckPredicate, 30, // Predicate_long_low_mask
/*   1677*/     OPC_MoveParent,
/*   1678*/     OPC_EmitConvertToTarget1, // #2
/*   1679*/     OPC_EmitNodeXForm, 3, 2, // leading_zeros #3
/*   1682*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1689*/     OPC_EmitConvertToTarget1, // #5
/*   1690*/     OPC_EmitNodeXForm, 3, 5, // leading_zeros #6
/*   1693*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                     MVT::i64, 2/*#Ops*/, 4, 6,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_long_low_mask>>:$b) - Complexity = 7
                // Dst: (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (leading_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b)), (leading_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*   1700*/    /*Scope*/ 25, // ->1726
/*   1701*/     OPC_CheckPredicate, 31, // Predicate_long_high_mask
/*   1703*/     OPC_MoveParent,
/*   1704*/     OPC_EmitConvertToTarget1, // #2
/*   1705*/     OPC_EmitNodeXForm, 4, 2, // trailing_zeros #3
/*   1708*/     OPC_EmitNode1None, TARGET_VAL(RV64::SRLI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1715*/     OPC_EmitConvertToTarget1, // #5
/*   1716*/     OPC_EmitNodeXForm, 4, 5, // trailing_zeros #6
/*   1719*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 4, 6,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_long_high_mask>>:$b) - Complexity = 7
                // Dst: (SLLI:{ *:[i64] } (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (trailing_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b)), (trailing_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*   1726*/    0, // End of Scope
/*   1727*/   /*Scope*/ 7, // ->1735
/*   1728*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (AND:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1735*/   0, // End of Scope
/*   1736*/  0, // End of Scope
/*   1737*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::OR), // ->1807
/*   1740*/  OPC_Scope /*3 children */, 17, // ->1759
/*   1742*/   OPC_RecordChild0, // #0 = $a
/*   1743*/   OPC_MoveChild1,
/*   1744*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1747*/   OPC_RecordChild0, // #1 = $b
/*   1748*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1750*/   OPC_MoveParent,
/*   1751*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1752*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] })) - Complexity = 11
              // Dst: (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1759*/  /*Scope*/ 17, // ->1777
/*   1760*/   OPC_MoveChild0,
/*   1761*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1764*/   OPC_RecordChild0, // #0 = $b
/*   1765*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1767*/   OPC_MoveParent,
/*   1768*/   OPC_RecordChild1, // #1 = $a
/*   1769*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1770*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORN),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (or:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1777*/  /*Scope*/ 28, // ->1806
/*   1778*/   OPC_RecordChild0, // #0 = $a
/*   1779*/   OPC_RecordChild1, // #1 = $b
/*   1780*/   OPC_Scope /*2 children */, 15, // ->1797
/*   1782*/    OPC_MoveChild1,
/*   1783*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1786*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*   1788*/    OPC_MoveParent,
/*   1789*/    OPC_EmitConvertToTarget1, // #2
/*   1790*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
               // Dst: (ORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1797*/   /*Scope*/ 7, // ->1805
/*   1798*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (OR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1805*/   0, // End of Scope
/*   1806*/  0, // End of Scope
/*   1807*/ /*SwitchOpcode*/ 85, TARGET_VAL(ISD::XOR), // ->1895
/*   1810*/  OPC_Scope /*2 children */, 33, // ->1845
/*   1812*/   OPC_MoveChild0,
/*   1813*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1816*/   OPC_RecordChild0, // #0 = $a
/*   1817*/   OPC_Scope /*2 children */, 12, // ->1831
/*   1819*/    OPC_RecordChild1, // #1 = $b
/*   1820*/    OPC_MoveParent,
/*   1821*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   1823*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1824*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), -1:{ *:[i64] }) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1831*/   /*Scope*/ 12, // ->1844
/*   1832*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   1834*/    OPC_MoveParent,
/*   1835*/    OPC_RecordChild1, // #1 = $b
/*   1836*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1837*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1844*/   0, // End of Scope
/*   1845*/  /*Scope*/ 48, // ->1894
/*   1846*/   OPC_RecordChild0, // #0 = $b
/*   1847*/   OPC_Scope /*2 children */, 16, // ->1865
/*   1849*/    OPC_MoveChild1,
/*   1850*/    OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1853*/    OPC_RecordChild0, // #1 = $a
/*   1854*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   1856*/    OPC_MoveParent,
/*   1857*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1858*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] })) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1865*/   /*Scope*/ 27, // ->1893
/*   1866*/    OPC_RecordChild1, // #1 = $b
/*   1867*/    OPC_Scope /*2 children */, 15, // ->1884
/*   1869*/     OPC_MoveChild1,
/*   1870*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1873*/     OPC_CheckPredicate, 8, // Predicate_simm12
/*   1875*/     OPC_MoveParent,
/*   1876*/     OPC_EmitConvertToTarget1, // #2
/*   1877*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1884*/    /*Scope*/ 7, // ->1892
/*   1885*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XOR),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1892*/    0, // End of Scope
/*   1893*/   0, // End of Scope
/*   1894*/  0, // End of Scope
/*   1895*/ /*SwitchOpcode*/ 70, TARGET_VAL(ISD::ROTL), // ->1968
/*   1898*/  OPC_RecordChild0, // #0 = $a
/*   1899*/  OPC_Scope /*2 children */, 33, // ->1934
/*   1901*/   OPC_MoveChild1,
/*   1902*/   OPC_Scope /*2 children */, 12, // ->1916
/*   1904*/    OPC_CheckAndImm, 63,
/*   1906*/    OPC_RecordChild0, // #1 = $b
/*   1907*/    OPC_MoveParent,
/*   1908*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1909*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1916*/   /*Scope*/ 16, // ->1933
/*   1917*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1923*/    OPC_RecordChild0, // #1 = $b
/*   1924*/    OPC_MoveParent,
/*   1925*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1926*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1933*/   0, // End of Scope
/*   1934*/  /*Scope*/ 32, // ->1967
/*   1935*/   OPC_RecordChild1, // #1 = $b
/*   1936*/   OPC_Scope /*2 children */, 19, // ->1957
/*   1938*/    OPC_MoveChild1,
/*   1939*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1942*/    OPC_CheckPredicate, 13, // Predicate_uimm6
/*   1944*/    OPC_MoveParent,
/*   1945*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1946*/    OPC_EmitConvertToTarget1, // #2
/*   1947*/    OPC_EmitNodeXForm, 5, 2, // from_64 #3
/*   1950*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORI),
                    MVT::i64, 2/*#Ops*/, 0, 3,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (from_64:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*   1957*/   /*Scope*/ 8, // ->1966
/*   1958*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1959*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1966*/   0, // End of Scope
/*   1967*/  0, // End of Scope
/*   1968*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::ROTR), // ->2038
/*   1971*/  OPC_RecordChild0, // #0 = $a
/*   1972*/  OPC_Scope /*2 children */, 33, // ->2007
/*   1974*/   OPC_MoveChild1,
/*   1975*/   OPC_Scope /*2 children */, 12, // ->1989
/*   1977*/    OPC_CheckAndImm, 63,
/*   1979*/    OPC_RecordChild0, // #1 = $b
/*   1980*/    OPC_MoveParent,
/*   1981*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1982*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1989*/   /*Scope*/ 16, // ->2006
/*   1990*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1996*/    OPC_RecordChild0, // #1 = $b
/*   1997*/    OPC_MoveParent,
/*   1998*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1999*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2006*/   0, // End of Scope
/*   2007*/  /*Scope*/ 29, // ->2037
/*   2008*/   OPC_RecordChild1, // #1 = $b
/*   2009*/   OPC_Scope /*2 children */, 16, // ->2027
/*   2011*/    OPC_MoveChild1,
/*   2012*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   2015*/    OPC_CheckPredicate, 13, // Predicate_uimm6
/*   2017*/    OPC_MoveParent,
/*   2018*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2019*/    OPC_EmitConvertToTarget1, // #2
/*   2020*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   2027*/   /*Scope*/ 8, // ->2036
/*   2028*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2029*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2036*/   0, // End of Scope
/*   2037*/  0, // End of Scope
/*   2038*/ /*SwitchOpcode*/ 47, TARGET_VAL(RV64ISD::ROLW), // ->2088
/*   2041*/  OPC_RecordChild0, // #0 = $a
/*   2042*/  OPC_Scope /*2 children */, 33, // ->2077
/*   2044*/   OPC_MoveChild1,
/*   2045*/   OPC_Scope /*2 children */, 12, // ->2059
/*   2047*/    OPC_CheckAndImm, 31,
/*   2049*/    OPC_RecordChild0, // #1 = $b
/*   2050*/    OPC_MoveParent,
/*   2051*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2052*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2059*/   /*Scope*/ 16, // ->2076
/*   2060*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   2066*/    OPC_RecordChild0, // #1 = $b
/*   2067*/    OPC_MoveParent,
/*   2068*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2069*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2076*/   0, // End of Scope
/*   2077*/  /*Scope*/ 9, // ->2087
/*   2078*/   OPC_RecordChild1, // #1 = $b
/*   2079*/   OPC_CheckPatternPredicate3, // (zbb)
/*   2080*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2087*/  0, // End of Scope
/*   2088*/ /*SwitchOpcode*/ 67, TARGET_VAL(RV64ISD::RORW), // ->2158
/*   2091*/  OPC_RecordChild0, // #0 = $a
/*   2092*/  OPC_Scope /*2 children */, 33, // ->2127
/*   2094*/   OPC_MoveChild1,
/*   2095*/   OPC_Scope /*2 children */, 12, // ->2109
/*   2097*/    OPC_CheckAndImm, 31,
/*   2099*/    OPC_RecordChild0, // #1 = $b
/*   2100*/    OPC_MoveParent,
/*   2101*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2102*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2109*/   /*Scope*/ 16, // ->2126
/*   2110*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   2116*/    OPC_RecordChild0, // #1 = $b
/*   2117*/    OPC_MoveParent,
/*   2118*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2119*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2126*/   0, // End of Scope
/*   2127*/  /*Scope*/ 29, // ->2157
/*   2128*/   OPC_RecordChild1, // #1 = $b
/*   2129*/   OPC_Scope /*2 children */, 16, // ->2147
/*   2131*/    OPC_MoveChild1,
/*   2132*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   2135*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   2137*/    OPC_MoveParent,
/*   2138*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2139*/    OPC_EmitConvertToTarget1, // #2
/*   2140*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (RORIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   2147*/   /*Scope*/ 8, // ->2156
/*   2148*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2149*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2156*/   0, // End of Scope
/*   2157*/  0, // End of Scope
/*   2158*/ /*SwitchOpcode*/ 28, TARGET_VAL(ISD::CTPOP), // ->2189
/*   2161*/  OPC_Scope /*2 children */, 16, // ->2179
/*   2163*/   OPC_MoveChild0,
/*   2164*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   2170*/   OPC_RecordChild0, // #0 = $a
/*   2171*/   OPC_MoveParent,
/*   2172*/   OPC_CheckPatternPredicate3, // (zbb)
/*   2173*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::CPOPW),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (ctpop:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 11
              // Dst: (CPOPW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2179*/  /*Scope*/ 8, // ->2188
/*   2180*/   OPC_RecordChild0, // #0 = $a
/*   2181*/   OPC_CheckPatternPredicate3, // (zbb)
/*   2182*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::CPOP),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
              // Dst: (CPOP:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2188*/  0, // End of Scope
/*   2189*/ /*SwitchOpcode*/ 120|128,1/*248*/, TARGET_VAL(ISD::BRCOND), // ->2441
/*   2193*/  OPC_RecordNode, // #0 = 'brcond' chained node
/*   2194*/  OPC_Scope /*2 children */, 97|128,1/*225*/, // ->2422
/*   2197*/   OPC_MoveChild1,
/*   2198*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   2201*/   OPC_RecordChild0, // #1 = $a
/*   2202*/   OPC_Scope /*3 children */, 20, // ->2224
/*   2204*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   2206*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   2208*/    OPC_MoveSibling2,
/*   2209*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2212*/    OPC_RecordNode, // #2 = $target
/*   2213*/    OPC_MoveParent,
/*   2214*/    OPC_EmitMergeInputChains1_0,
/*   2215*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2217*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                    3/*#Ops*/, 1, 3, 2,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 11
               // Dst: (BGE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
/*   2224*/   /*Scope*/ 20, // ->2245
/*   2225*/    OPC_CheckChild1Integer, 1,
/*   2227*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   2229*/    OPC_MoveSibling2,
/*   2230*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2233*/    OPC_RecordNode, // #2 = $target
/*   2234*/    OPC_MoveParent,
/*   2235*/    OPC_EmitMergeInputChains1_0,
/*   2236*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2238*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                    3/*#Ops*/, 3, 1, 2,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 11
               // Dst: (BGE X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2245*/   /*Scope*/ 46|128,1/*174*/, // ->2421
/*   2247*/    OPC_CheckChild0TypeI64,
/*   2248*/    OPC_RecordChild1, // #2 = $b
/*   2249*/    OPC_Scope /*10 children */, 16, // ->2267
/*   2251*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   2253*/     OPC_MoveSibling2,
/*   2254*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2257*/     OPC_RecordNode, // #3 = $target
/*   2258*/     OPC_MoveParent,
/*   2259*/     OPC_EmitMergeInputChains1_0,
/*   2260*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BEQ),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BEQ GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2267*/    /*Scope*/ 16, // ->2284
/*   2268*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   2270*/     OPC_MoveSibling2,
/*   2271*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2274*/     OPC_RecordNode, // #3 = $target
/*   2275*/     OPC_MoveParent,
/*   2276*/     OPC_EmitMergeInputChains1_0,
/*   2277*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BNE),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BNE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2284*/    /*Scope*/ 16, // ->2301
/*   2285*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   2287*/     OPC_MoveSibling2,
/*   2288*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2291*/     OPC_RecordNode, // #3 = $target
/*   2292*/     OPC_MoveParent,
/*   2293*/     OPC_EmitMergeInputChains1_0,
/*   2294*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLT),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLT GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2301*/    /*Scope*/ 16, // ->2318
/*   2302*/     OPC_CheckChild2CondCode, ISD::SETGE,
/*   2304*/     OPC_MoveSibling2,
/*   2305*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2308*/     OPC_RecordNode, // #3 = $target
/*   2309*/     OPC_MoveParent,
/*   2310*/     OPC_EmitMergeInputChains1_0,
/*   2311*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2318*/    /*Scope*/ 16, // ->2335
/*   2319*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   2321*/     OPC_MoveSibling2,
/*   2322*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2325*/     OPC_RecordNode, // #3 = $target
/*   2326*/     OPC_MoveParent,
/*   2327*/     OPC_EmitMergeInputChains1_0,
/*   2328*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLTU),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLTU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2335*/    /*Scope*/ 16, // ->2352
/*   2336*/     OPC_CheckChild2CondCode, ISD::SETUGE,
/*   2338*/     OPC_MoveSibling2,
/*   2339*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2342*/     OPC_RecordNode, // #3 = $target
/*   2343*/     OPC_MoveParent,
/*   2344*/     OPC_EmitMergeInputChains1_0,
/*   2345*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGEU),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGEU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2352*/    /*Scope*/ 16, // ->2369
/*   2353*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   2355*/     OPC_MoveSibling2,
/*   2356*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2359*/     OPC_RecordNode, // #3 = $target
/*   2360*/     OPC_MoveParent,
/*   2361*/     OPC_EmitMergeInputChains1_0,
/*   2362*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLT),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLT GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2369*/    /*Scope*/ 16, // ->2386
/*   2370*/     OPC_CheckChild2CondCode, ISD::SETLE,
/*   2372*/     OPC_MoveSibling2,
/*   2373*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2376*/     OPC_RecordNode, // #3 = $target
/*   2377*/     OPC_MoveParent,
/*   2378*/     OPC_EmitMergeInputChains1_0,
/*   2379*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGE GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2386*/    /*Scope*/ 16, // ->2403
/*   2387*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   2389*/     OPC_MoveSibling2,
/*   2390*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2393*/     OPC_RecordNode, // #3 = $target
/*   2394*/     OPC_MoveParent,
/*   2395*/     OPC_EmitMergeInputChains1_0,
/*   2396*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLTU),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLTU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2403*/    /*Scope*/ 16, // ->2420
/*   2404*/     OPC_CheckChild2CondCode, ISD::SETULE,
/*   2406*/     OPC_MoveSibling2,
/*   2407*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2410*/     OPC_RecordNode, // #3 = $target
/*   2411*/     OPC_MoveParent,
/*   2412*/     OPC_EmitMergeInputChains1_0,
/*   2413*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGEU),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGEU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2420*/    0, // End of Scope
/*   2421*/   0, // End of Scope
/*   2422*/  /*Scope*/ 17, // ->2440
/*   2423*/   OPC_RecordChild1, // #1 = $a
/*   2424*/   OPC_RecordChild2, // #2 = $target
/*   2425*/   OPC_MoveChild2,
/*   2426*/   OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2429*/   OPC_MoveParent,
/*   2430*/   OPC_EmitMergeInputChains1_0,
/*   2431*/   OPC_EmitRegisterI64, RV64::X0, // #3
/*   2433*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BNE),
                   3/*#Ops*/, 1, 3, 2,
              // Src: (brcond GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target) - Complexity = 3
              // Dst: (BNE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
/*   2440*/  0, // End of Scope
/*   2441*/ /*SwitchOpcode*/ 1|128,6/*769*/, TARGET_VAL(ISD::SELECT), // ->3214
/*   2445*/  OPC_Scope /*4 children */, 121|128,1/*249*/, // ->2697
/*   2448*/   OPC_MoveChild0,
/*   2449*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   2452*/   OPC_RecordChild0, // #0 = $a
/*   2453*/   OPC_Scope /*3 children */, 22, // ->2477
/*   2455*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   2457*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   2459*/    OPC_MoveParent,
/*   2460*/    OPC_RecordChild1, // #1 = $yes
/*   2461*/    OPC_RecordChild2, // #2 = $no
/*   2462*/    OPC_CheckTypeI64,
/*   2463*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2465*/    OPC_EmitIntegerI64, 3, // #4 = 3
/*   2467*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 3, 4, 1, 2,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 11
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2477*/   /*Scope*/ 22, // ->2500
/*   2478*/    OPC_CheckChild1Integer, 1,
/*   2480*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   2482*/    OPC_MoveParent,
/*   2483*/    OPC_RecordChild1, // #1 = $yes
/*   2484*/    OPC_RecordChild2, // #2 = $no
/*   2485*/    OPC_CheckTypeI64,
/*   2486*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2488*/    OPC_EmitIntegerI64, 3, // #4 = 3
/*   2490*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 3, 0, 4, 1, 2,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 11
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2500*/   /*Scope*/ 66|128,1/*194*/, // ->2696
/*   2502*/    OPC_CheckChild0TypeI64,
/*   2503*/    OPC_RecordChild1, // #1 = $b
/*   2504*/    OPC_Scope /*10 children */, 18, // ->2524
/*   2506*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   2508*/     OPC_MoveParent,
/*   2509*/     OPC_RecordChild1, // #2 = $yes
/*   2510*/     OPC_RecordChild2, // #3 = $no
/*   2511*/     OPC_CheckTypeI64,
/*   2512*/     OPC_EmitIntegerI64, 0, // #4 = 0
/*   2514*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2524*/    /*Scope*/ 18, // ->2543
/*   2525*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   2527*/     OPC_MoveParent,
/*   2528*/     OPC_RecordChild1, // #2 = $yes
/*   2529*/     OPC_RecordChild2, // #3 = $no
/*   2530*/     OPC_CheckTypeI64,
/*   2531*/     OPC_EmitIntegerI64, 1, // #4 = 1
/*   2533*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2543*/    /*Scope*/ 18, // ->2562
/*   2544*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   2546*/     OPC_MoveParent,
/*   2547*/     OPC_RecordChild1, // #2 = $yes
/*   2548*/     OPC_RecordChild2, // #3 = $no
/*   2549*/     OPC_CheckTypeI64,
/*   2550*/     OPC_EmitIntegerI64, 2, // #4 = 2
/*   2552*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2562*/    /*Scope*/ 18, // ->2581
/*   2563*/     OPC_CheckChild2CondCode, ISD::SETGE,
/*   2565*/     OPC_MoveParent,
/*   2566*/     OPC_RecordChild1, // #2 = $yes
/*   2567*/     OPC_RecordChild2, // #3 = $no
/*   2568*/     OPC_CheckTypeI64,
/*   2569*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2571*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2581*/    /*Scope*/ 18, // ->2600
/*   2582*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   2584*/     OPC_MoveParent,
/*   2585*/     OPC_RecordChild1, // #2 = $yes
/*   2586*/     OPC_RecordChild2, // #3 = $no
/*   2587*/     OPC_CheckTypeI64,
/*   2588*/     OPC_EmitIntegerI64, 4, // #4 = 4
/*   2590*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2600*/    /*Scope*/ 18, // ->2619
/*   2601*/     OPC_CheckChild2CondCode, ISD::SETUGE,
/*   2603*/     OPC_MoveParent,
/*   2604*/     OPC_RecordChild1, // #2 = $yes
/*   2605*/     OPC_RecordChild2, // #3 = $no
/*   2606*/     OPC_CheckTypeI64,
/*   2607*/     OPC_EmitIntegerI64, 5, // #4 = 5
/*   2609*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2619*/    /*Scope*/ 18, // ->2638
/*   2620*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   2622*/     OPC_MoveParent,
/*   2623*/     OPC_RecordChild1, // #2 = $yes
/*   2624*/     OPC_RecordChild2, // #3 = $no
/*   2625*/     OPC_CheckTypeI64,
/*   2626*/     OPC_EmitIntegerI64, 2, // #4 = 2
/*   2628*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2638*/    /*Scope*/ 18, // ->2657
/*   2639*/     OPC_CheckChild2CondCode, ISD::SETLE,
/*   2641*/     OPC_MoveParent,
/*   2642*/     OPC_RecordChild1, // #2 = $yes
/*   2643*/     OPC_RecordChild2, // #3 = $no
/*   2644*/     OPC_CheckTypeI64,
/*   2645*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2647*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2657*/    /*Scope*/ 18, // ->2676
/*   2658*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   2660*/     OPC_MoveParent,
/*   2661*/     OPC_RecordChild1, // #2 = $yes
/*   2662*/     OPC_RecordChild2, // #3 = $no
/*   2663*/     OPC_CheckTypeI64,
/*   2664*/     OPC_EmitIntegerI64, 4, // #4 = 4
/*   2666*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2676*/    /*Scope*/ 18, // ->2695
/*   2677*/     OPC_CheckChild2CondCode, ISD::SETULE,
/*   2679*/     OPC_MoveParent,
/*   2680*/     OPC_RecordChild1, // #2 = $yes
/*   2681*/     OPC_RecordChild2, // #3 = $no
/*   2682*/     OPC_CheckTypeI64,
/*   2683*/     OPC_EmitIntegerI64, 5, // #4 = 5
/*   2685*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2695*/    0, // End of Scope
/*   2696*/   0, // End of Scope
/*   2697*/  /*Scope*/ 18, // ->2716
/*   2698*/   OPC_RecordChild0, // #0 = $a
/*   2699*/   OPC_RecordChild1, // #1 = $yes
/*   2700*/   OPC_RecordChild2, // #2 = $no
/*   2701*/   OPC_CheckTypeI64,
/*   2702*/   OPC_EmitRegisterI64, RV64::X0, // #3
/*   2704*/   OPC_EmitIntegerI64, 1, // #4 = 1
/*   2706*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                   MVT::i64, 5/*#Ops*/, 0, 3, 4, 1, 2,
              // Src: (select:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 3
              // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2716*/  /*Scope*/ 73|128,3/*457*/, // ->3175
/*   2718*/   OPC_MoveChild0,
/*   2719*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   2722*/   OPC_RecordChild0, // #0 = $a
/*   2723*/   OPC_Scope /*3 children */, 41, // ->2766
/*   2725*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   2727*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   2729*/    OPC_MoveParent,
/*   2730*/    OPC_RecordChild1, // #1 = $yes
/*   2731*/    OPC_RecordChild2, // #2 = $no
/*   2732*/    OPC_SwitchType /*2 cases */, 14, MVT::f32, // ->2749
/*   2735*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2737*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2739*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                     MVT::f32, 5/*#Ops*/, 0, 3, 4, 1, 2,
                // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 11
                // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2749*/    /*SwitchType*/ 14, MVT::f64, // ->2765
/*   2751*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2753*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2755*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                     MVT::f64, 5/*#Ops*/, 0, 3, 4, 1, 2,
                // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 11
                // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2765*/    0, // EndSwitchType
/*   2766*/   /*Scope*/ 41, // ->2808
/*   2767*/    OPC_CheckChild1Integer, 1,
/*   2769*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   2771*/    OPC_MoveParent,
/*   2772*/    OPC_RecordChild1, // #1 = $yes
/*   2773*/    OPC_RecordChild2, // #2 = $no
/*   2774*/    OPC_SwitchType /*2 cases */, 14, MVT::f32, // ->2791
/*   2777*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2779*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2781*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                     MVT::f32, 5/*#Ops*/, 3, 0, 4, 1, 2,
                // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 11
                // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2791*/    /*SwitchType*/ 14, MVT::f64, // ->2807
/*   2793*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2795*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2797*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                     MVT::f64, 5/*#Ops*/, 3, 0, 4, 1, 2,
                // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 11
                // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2807*/    0, // EndSwitchType
/*   2808*/   /*Scope*/ 108|128,2/*364*/, // ->3174
/*   2810*/    OPC_CheckChild0TypeI64,
/*   2811*/    OPC_RecordChild1, // #1 = $b
/*   2812*/    OPC_Scope /*10 children */, 35, // ->2849
/*   2814*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   2816*/     OPC_MoveParent,
/*   2817*/     OPC_RecordChild1, // #2 = $yes
/*   2818*/     OPC_RecordChild2, // #3 = $no
/*   2819*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2834
/*   2822*/      OPC_EmitIntegerI64, 0, // #4 = 0
/*   2824*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2834*/     /*SwitchType*/ 12, MVT::f64, // ->2848
/*   2836*/      OPC_EmitIntegerI64, 0, // #4 = 0
/*   2838*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2848*/     0, // EndSwitchType
/*   2849*/    /*Scope*/ 35, // ->2885
/*   2850*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   2852*/     OPC_MoveParent,
/*   2853*/     OPC_RecordChild1, // #2 = $yes
/*   2854*/     OPC_RecordChild2, // #3 = $no
/*   2855*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2870
/*   2858*/      OPC_EmitIntegerI64, 1, // #4 = 1
/*   2860*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2870*/     /*SwitchType*/ 12, MVT::f64, // ->2884
/*   2872*/      OPC_EmitIntegerI64, 1, // #4 = 1
/*   2874*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2884*/     0, // EndSwitchType
/*   2885*/    /*Scope*/ 35, // ->2921
/*   2886*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   2888*/     OPC_MoveParent,
/*   2889*/     OPC_RecordChild1, // #2 = $yes
/*   2890*/     OPC_RecordChild2, // #3 = $no
/*   2891*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2906
/*   2894*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   2896*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2906*/     /*SwitchType*/ 12, MVT::f64, // ->2920
/*   2908*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   2910*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2920*/     0, // EndSwitchType
/*   2921*/    /*Scope*/ 35, // ->2957
/*   2922*/     OPC_CheckChild2CondCode, ISD::SETGE,
/*   2924*/     OPC_MoveParent,
/*   2925*/     OPC_RecordChild1, // #2 = $yes
/*   2926*/     OPC_RecordChild2, // #3 = $no
/*   2927*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2942
/*   2930*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   2932*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2942*/     /*SwitchType*/ 12, MVT::f64, // ->2956
/*   2944*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   2946*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2956*/     0, // EndSwitchType
/*   2957*/    /*Scope*/ 35, // ->2993
/*   2958*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   2960*/     OPC_MoveParent,
/*   2961*/     OPC_RecordChild1, // #2 = $yes
/*   2962*/     OPC_RecordChild2, // #3 = $no
/*   2963*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2978
/*   2966*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   2968*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2978*/     /*SwitchType*/ 12, MVT::f64, // ->2992
/*   2980*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   2982*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2992*/     0, // EndSwitchType
/*   2993*/    /*Scope*/ 35, // ->3029
/*   2994*/     OPC_CheckChild2CondCode, ISD::SETUGE,
/*   2996*/     OPC_MoveParent,
/*   2997*/     OPC_RecordChild1, // #2 = $yes
/*   2998*/     OPC_RecordChild2, // #3 = $no
/*   2999*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3014
/*   3002*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   3004*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3014*/     /*SwitchType*/ 12, MVT::f64, // ->3028
/*   3016*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   3018*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3028*/     0, // EndSwitchType
/*   3029*/    /*Scope*/ 35, // ->3065
/*   3030*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   3032*/     OPC_MoveParent,
/*   3033*/     OPC_RecordChild1, // #2 = $yes
/*   3034*/     OPC_RecordChild2, // #3 = $no
/*   3035*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3050
/*   3038*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   3040*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3050*/     /*SwitchType*/ 12, MVT::f64, // ->3064
/*   3052*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   3054*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3064*/     0, // EndSwitchType
/*   3065*/    /*Scope*/ 35, // ->3101
/*   3066*/     OPC_CheckChild2CondCode, ISD::SETLE,
/*   3068*/     OPC_MoveParent,
/*   3069*/     OPC_RecordChild1, // #2 = $yes
/*   3070*/     OPC_RecordChild2, // #3 = $no
/*   3071*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3086
/*   3074*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   3076*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3086*/     /*SwitchType*/ 12, MVT::f64, // ->3100
/*   3088*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   3090*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3100*/     0, // EndSwitchType
/*   3101*/    /*Scope*/ 35, // ->3137
/*   3102*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3104*/     OPC_MoveParent,
/*   3105*/     OPC_RecordChild1, // #2 = $yes
/*   3106*/     OPC_RecordChild2, // #3 = $no
/*   3107*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3122
/*   3110*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   3112*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3122*/     /*SwitchType*/ 12, MVT::f64, // ->3136
/*   3124*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   3126*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3136*/     0, // EndSwitchType
/*   3137*/    /*Scope*/ 35, // ->3173
/*   3138*/     OPC_CheckChild2CondCode, ISD::SETULE,
/*   3140*/     OPC_MoveParent,
/*   3141*/     OPC_RecordChild1, // #2 = $yes
/*   3142*/     OPC_RecordChild2, // #3 = $no
/*   3143*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3158
/*   3146*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   3148*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3158*/     /*SwitchType*/ 12, MVT::f64, // ->3172
/*   3160*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   3162*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3172*/     0, // EndSwitchType
/*   3173*/    0, // End of Scope
/*   3174*/   0, // End of Scope
/*   3175*/  /*Scope*/ 37, // ->3213
/*   3176*/   OPC_RecordChild0, // #0 = $a
/*   3177*/   OPC_RecordChild1, // #1 = $yes
/*   3178*/   OPC_RecordChild2, // #2 = $no
/*   3179*/   OPC_SwitchType /*2 cases */, 14, MVT::f32, // ->3196
/*   3182*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   3184*/    OPC_EmitIntegerI64, 1, // #4 = 1
/*   3186*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                    MVT::f32, 5/*#Ops*/, 0, 3, 4, 1, 2,
               // Src: (select:{ *:[f32] } GPR:{ *:[i64] }:$a, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 3
               // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3196*/   /*SwitchType*/ 14, MVT::f64, // ->3212
/*   3198*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   3200*/    OPC_EmitIntegerI64, 1, // #4 = 1
/*   3202*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                    MVT::f64, 5/*#Ops*/, 0, 3, 4, 1, 2,
               // Src: (select:{ *:[f64] } GPR:{ *:[i64] }:$a, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 3
               // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3212*/   0, // EndSwitchType
/*   3213*/  0, // End of Scope
/*   3214*/ /*SwitchOpcode*/ 86, TARGET_VAL(ISD::INTRINSIC_W_CHAIN), // ->3303
/*   3217*/  OPC_RecordNode, // #0 = 'intrinsic_w_chain' chained node
/*   3218*/  OPC_Scope /*3 children */, 26, // ->3246
/*   3220*/   OPC_CheckChild1Integer, 30|128,93|128,0/*11934*/,
/*   3224*/   OPC_RecordChild2, // #1 = $address
/*   3225*/   OPC_CheckChild2TypeI64,
/*   3226*/   OPC_RecordChild3, // #2 = $value
/*   3227*/   OPC_RecordChild4, // #3 = $mask
/*   3228*/   OPC_RecordChild5, // #4 = $ordering
/*   3229*/   OPC_MoveChild5,
/*   3230*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   3233*/   OPC_MoveParent,
/*   3234*/   OPC_CheckPatternPredicate0, // (a)
/*   3235*/   OPC_EmitMergeInputChains1_0,
/*   3236*/   OPC_MorphNodeTo2Chain, TARGET_VAL(RV64::PseudoMaskedAtomicLoadAdd32),
                   MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
              // Src: (intrinsic_w_chain:{ *:[i64] } 11934:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering) - Complexity = 11
              // Dst: (PseudoMaskedAtomicLoadAdd32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
/*   3246*/  /*Scope*/ 26, // ->3273
/*   3247*/   OPC_CheckChild1Integer, 34|128,93|128,0/*11938*/,
/*   3251*/   OPC_RecordChild2, // #1 = $address
/*   3252*/   OPC_CheckChild2TypeI64,
/*   3253*/   OPC_RecordChild3, // #2 = $value
/*   3254*/   OPC_RecordChild4, // #3 = $mask
/*   3255*/   OPC_RecordChild5, // #4 = $ordering
/*   3256*/   OPC_MoveChild5,
/*   3257*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   3260*/   OPC_MoveParent,
/*   3261*/   OPC_CheckPatternPredicate0, // (a)
/*   3262*/   OPC_EmitMergeInputChains1_0,
/*   3263*/   OPC_MorphNodeTo2Chain, TARGET_VAL(RV64::PseudoMaskedAtomicLoadSub32),
                   MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
              // Src: (intrinsic_w_chain:{ *:[i64] } 11938:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering) - Complexity = 11
              // Dst: (PseudoMaskedAtomicLoadSub32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
/*   3273*/  /*Scope*/ 28, // ->3302
/*   3274*/   OPC_CheckChild1Integer, 38|128,93|128,0/*11942*/,
/*   3278*/   OPC_RecordChild2, // #1 = $address
/*   3279*/   OPC_CheckChild2TypeI64,
/*   3280*/   OPC_RecordChild3, // #2 = $old
/*   3281*/   OPC_RecordChild4, // #3 = $new
/*   3282*/   OPC_RecordChild5, // #4 = $mask
/*   3283*/   OPC_RecordChild6, // #5 = $ordering
/*   3284*/   OPC_MoveChild6,
/*   3285*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   3288*/   OPC_MoveParent,
/*   3289*/   OPC_CheckPatternPredicate0, // (a)
/*   3290*/   OPC_EmitMergeInputChains1_0,
/*   3291*/   OPC_MorphNodeTo2Chain, TARGET_VAL(RV64::PseudoMaskedCmpXchg32),
                   MVT::i64, MVT::i64, 5/*#Ops*/, 1, 2, 3, 4, 5,
              // Src: (intrinsic_w_chain:{ *:[i64] } 11942:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering) - Complexity = 11
              // Dst: (PseudoMaskedCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
/*   3302*/  0, // End of Scope
/*   3303*/ /*SwitchOpcode*/ 80|128,1/*208*/, TARGET_VAL(ISD::SIGN_EXTEND_INREG), // ->3515
/*   3307*/  OPC_Scope /*2 children */, 99, // ->3408
/*   3309*/   OPC_MoveChild0,
/*   3310*/   OPC_SwitchOpcode /*4 cases */, 36, TARGET_VAL(ISD::ADD), // ->3350
/*   3314*/    OPC_RecordChild0, // #0 = $a
/*   3315*/    OPC_RecordChild1, // #1 = $b
/*   3316*/    OPC_Scope /*2 children */, 19, // ->3337
/*   3318*/     OPC_MoveChild1,
/*   3319*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   3322*/     OPC_CheckPredicate, 8, // Predicate_simm12
/*   3324*/     OPC_MoveParent,
/*   3325*/     OPC_MoveSibling1,
/*   3326*/     OPC_CheckValueType, MVT::i32,
/*   3328*/     OPC_MoveParent,
/*   3329*/     OPC_EmitConvertToTarget1, // #2
/*   3330*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDIW),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b), i32:{ *:[Other] }) - Complexity = 10
                // Dst: (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3337*/    /*Scope*/ 11, // ->3349
/*   3338*/     OPC_MoveSibling1,
/*   3339*/     OPC_CheckValueType, MVT::i32,
/*   3341*/     OPC_MoveParent,
/*   3342*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDW),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
                // Dst: (ADDW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3349*/    0, // End of Scope
/*   3350*/   /*SwitchOpcode*/ 21, TARGET_VAL(ISD::SHL), // ->3374
/*   3353*/    OPC_RecordChild0, // #0 = $a
/*   3354*/    OPC_RecordChild1, // #1 = $b
/*   3355*/    OPC_MoveChild1,
/*   3356*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   3359*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   3361*/    OPC_MoveParent,
/*   3362*/    OPC_MoveSibling1,
/*   3363*/    OPC_CheckValueType, MVT::i32,
/*   3365*/    OPC_MoveParent,
/*   3366*/    OPC_EmitConvertToTarget1, // #2
/*   3367*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sext_inreg:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b), i32:{ *:[Other] }) - Complexity = 10
               // Dst: (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3374*/   /*SwitchOpcode*/ 13, TARGET_VAL(ISD::SUB), // ->3390
/*   3377*/    OPC_RecordChild0, // #0 = $a
/*   3378*/    OPC_RecordChild1, // #1 = $b
/*   3379*/    OPC_MoveSibling1,
/*   3380*/    OPC_CheckValueType, MVT::i32,
/*   3382*/    OPC_MoveParent,
/*   3383*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SUBW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
               // Dst: (SUBW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3390*/   /*SwitchOpcode*/ 14, TARGET_VAL(ISD::MUL), // ->3407
/*   3393*/    OPC_RecordChild0, // #0 = $a
/*   3394*/    OPC_RecordChild1, // #1 = $b
/*   3395*/    OPC_MoveSibling1,
/*   3396*/    OPC_CheckValueType, MVT::i32,
/*   3398*/    OPC_MoveParent,
/*   3399*/    OPC_CheckPatternPredicate6, // (zmmul)
/*   3400*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
               // Dst: (MULW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3407*/   0, // EndSwitchOpcode
/*   3408*/  /*Scope*/ 105, // ->3514
/*   3409*/   OPC_RecordChild0, // #0 = $a
/*   3410*/   OPC_MoveChild1,
/*   3411*/   OPC_Scope /*4 children */, 32, // ->3445
/*   3413*/    OPC_CheckValueType, MVT::i8,
/*   3415*/    OPC_MoveParent,
/*   3416*/    OPC_Scope /*2 children */, 7, // ->3425
/*   3418*/     OPC_CheckPatternPredicate3, // (zbb)
/*   3419*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SEXT_B),
                     MVT::i64, 1/*#Ops*/, 0,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] }) - Complexity = 4
                // Dst: (SEXT_B:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   3425*/    /*Scope*/ 18, // ->3444
/*   3426*/     OPC_EmitIntegerI64, 56, // #1 = 56
/*   3428*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3435*/     OPC_EmitIntegerI64, 56, // #3 = 56
/*   3437*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                     MVT::i64, 2/*#Ops*/, 2, 3,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] }) - Complexity = 3
                // Dst: (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 56:{ *:[i64] }), 56:{ *:[i64] })
/*   3444*/    0, // End of Scope
/*   3445*/   /*Scope*/ 32, // ->3478
/*   3446*/    OPC_CheckValueType, MVT::i16,
/*   3448*/    OPC_MoveParent,
/*   3449*/    OPC_Scope /*2 children */, 7, // ->3458
/*   3451*/     OPC_CheckPatternPredicate3, // (zbb)
/*   3452*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SEXT_H),
                     MVT::i64, 1/*#Ops*/, 0,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] }) - Complexity = 4
                // Dst: (SEXT_H:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   3458*/    /*Scope*/ 18, // ->3477
/*   3459*/     OPC_EmitIntegerI64, 48, // #1 = 48
/*   3461*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3468*/     OPC_EmitIntegerI64, 48, // #3 = 48
/*   3470*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                     MVT::i64, 2/*#Ops*/, 2, 3,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] }) - Complexity = 3
                // Dst: (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
/*   3477*/    0, // End of Scope
/*   3478*/   /*Scope*/ 12, // ->3491
/*   3479*/    OPC_CheckValueType, MVT::i32,
/*   3481*/    OPC_MoveParent,
/*   3482*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   3484*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }) - Complexity = 3
               // Dst: (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   3491*/   /*Scope*/ 21, // ->3513
/*   3492*/    OPC_CheckValueType, MVT::i1,
/*   3494*/    OPC_MoveParent,
/*   3495*/    OPC_EmitIntegerI64, 63, // #1 = 63
/*   3497*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3504*/    OPC_EmitIntegerI64, 63, // #3 = 63
/*   3506*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i1:{ *:[Other] }) - Complexity = 3
               // Dst: (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 63:{ *:[i64] }), 63:{ *:[i64] })
/*   3513*/   0, // End of Scope
/*   3514*/  0, // End of Scope
/*   3515*/ /*SwitchOpcode*/ 41, TARGET_VAL(ISD::SREM), // ->3559
/*   3518*/  OPC_Scope /*2 children */, 27, // ->3547
/*   3520*/   OPC_MoveChild0,
/*   3521*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   3524*/   OPC_RecordChild0, // #0 = $a
/*   3525*/   OPC_MoveChild1,
/*   3526*/   OPC_CheckValueType, MVT::i32,
/*   3528*/   OPC_MoveParent,
/*   3529*/   OPC_MoveSibling1,
/*   3530*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   3533*/   OPC_RecordChild0, // #1 = $b
/*   3534*/   OPC_MoveChild1,
/*   3535*/   OPC_CheckValueType, MVT::i32,
/*   3537*/   OPC_MoveParent,
/*   3538*/   OPC_MoveParent,
/*   3539*/   OPC_CheckPatternPredicate5, // (m)
/*   3540*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (srem:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$b, i32:{ *:[Other] })) - Complexity = 9
              // Dst: (REMW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3547*/  /*Scope*/ 10, // ->3558
/*   3548*/   OPC_RecordChild0, // #0 = $a
/*   3549*/   OPC_RecordChild1, // #1 = $b
/*   3550*/   OPC_CheckPatternPredicate5, // (m)
/*   3551*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::REM),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (srem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (REM:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3558*/  0, // End of Scope
/*   3559*/ /*SwitchOpcode*/ 125|128,6/*893*/, TARGET_VAL(ISD::SETCC), // ->4456
/*   3563*/  OPC_RecordChild0, // #0 = $a
/*   3564*/  OPC_Scope /*5 children */, 28, // ->3594
/*   3566*/   OPC_CheckChild1Integer, 0,
/*   3568*/   OPC_Scope /*2 children */, 11, // ->3581
/*   3570*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   3572*/    OPC_EmitIntegerI64, 1, // #1 = 1
/*   3574*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETEQ:{ *:[Other] }) - Complexity = 8
               // Dst: (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, 1:{ *:[i64] })
/*   3581*/   /*Scope*/ 11, // ->3593
/*   3582*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   3584*/    OPC_EmitRegisterI64, RV64::X0, // #1
/*   3586*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETNE:{ *:[Other] }) - Complexity = 8
               // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, ?:{ *:[i64] }:$a)
/*   3593*/   0, // End of Scope
/*   3594*/  /*Scope*/ 11|128,1/*139*/, // ->3735
/*   3596*/   OPC_RecordChild1, // #1 = $b
/*   3597*/   OPC_MoveChild1,
/*   3598*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   3601*/   OPC_Scope /*3 children */, 27, // ->3630
/*   3603*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*   3605*/    OPC_MoveParent,
/*   3606*/    OPC_Scope /*2 children */, 10, // ->3618
/*   3608*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   3610*/     OPC_EmitConvertToTarget1, // #2
/*   3611*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETLT:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3618*/    /*Scope*/ 10, // ->3629
/*   3619*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   3621*/     OPC_EmitConvertToTarget1, // #2
/*   3622*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETULT:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3629*/    0, // End of Scope
/*   3630*/   /*Scope*/ 51, // ->3682
/*   3631*/    OPC_CheckPredicate, 32, // Predicate_below_simm12
/*   3633*/    OPC_MoveParent,
/*   3634*/    OPC_Scope /*2 children */, 22, // ->3658
/*   3636*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   3638*/     OPC_EmitConvertToTarget1, // #2
/*   3639*/     OPC_EmitNodeXForm, 6, 2, // plus_one #3
/*   3642*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLTI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   3649*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   3651*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETGT:{ *:[Other] }) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   3658*/    /*Scope*/ 22, // ->3681
/*   3659*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3661*/     OPC_EmitConvertToTarget1, // #2
/*   3662*/     OPC_EmitNodeXForm, 6, 2, // plus_one #3
/*   3665*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   3672*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   3674*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETUGT:{ *:[Other] }) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   3681*/    0, // End of Scope
/*   3682*/   /*Scope*/ 51, // ->3734
/*   3683*/    OPC_CheckPredicate, 33, // Predicate_negatable12
/*   3685*/    OPC_MoveParent,
/*   3686*/    OPC_Scope /*2 children */, 22, // ->3710
/*   3688*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   3690*/     OPC_EmitConvertToTarget1, // #2
/*   3691*/     OPC_EmitNodeXForm, 7, 2, // negated #3
/*   3694*/     OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   3701*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   3703*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETEQ:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTIU:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   3710*/    /*Scope*/ 22, // ->3733
/*   3711*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   3713*/     OPC_EmitRegisterI64, RV64::X0, // #2
/*   3715*/     OPC_EmitConvertToTarget1, // #3
/*   3716*/     OPC_EmitNodeXForm, 7, 3, // negated #4
/*   3719*/     OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 4, // Results = #5
/*   3726*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                     MVT::i64, 2/*#Ops*/, 2, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETNE:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)))
/*   3733*/    0, // End of Scope
/*   3734*/   0, // End of Scope
/*   3735*/  /*Scope*/ 30|128,1/*158*/, // ->3895
/*   3737*/   OPC_CheckChild0TypeI64,
/*   3738*/   OPC_RecordChild1, // #1 = $b
/*   3739*/   OPC_Scope /*10 children */, 9, // ->3750
/*   3741*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   3743*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3750*/   /*Scope*/ 9, // ->3760
/*   3751*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   3753*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
/*   3760*/   /*Scope*/ 9, // ->3770
/*   3761*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   3763*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3770*/   /*Scope*/ 9, // ->3780
/*   3771*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3773*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
/*   3780*/   /*Scope*/ 18, // ->3799
/*   3781*/    OPC_CheckChild2CondCode, ISD::SETGE,
/*   3783*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3790*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3792*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   3799*/   /*Scope*/ 18, // ->3818
/*   3800*/    OPC_CheckChild2CondCode, ISD::SETLE,
/*   3802*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   3809*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3811*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
/*   3818*/   /*Scope*/ 18, // ->3837
/*   3819*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   3821*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3828*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3830*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   3837*/   /*Scope*/ 18, // ->3856
/*   3838*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   3840*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   3847*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3849*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
/*   3856*/   /*Scope*/ 18, // ->3875
/*   3857*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   3859*/    OPC_EmitNode1None, TARGET_VAL(RV64::XOR),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3866*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3868*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTIU:{ *:[i64] } (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   3875*/   /*Scope*/ 18, // ->3894
/*   3876*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   3878*/    OPC_EmitRegisterI64, RV64::X0, // #2
/*   3880*/    OPC_EmitNode1None, TARGET_VAL(RV64::XOR),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #3
/*   3887*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b))
/*   3894*/   0, // End of Scope
/*   3895*/  /*Scope*/ 22|128,2/*278*/, // ->4175
/*   3897*/   OPC_CheckChild0Type, MVT::f32,
/*   3899*/   OPC_RecordChild1, // #1 = $b
/*   3900*/   OPC_Scope /*14 children */, 10, // ->3912
/*   3902*/    OPC_CheckChild2CondCode, ISD::SETOEQ,
/*   3904*/    OPC_CheckPatternPredicate2, // (f)
/*   3905*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   3912*/   /*Scope*/ 10, // ->3923
/*   3913*/    OPC_CheckChild2CondCode, ISD::SETOLT,
/*   3915*/    OPC_CheckPatternPredicate2, // (f)
/*   3916*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   3923*/   /*Scope*/ 10, // ->3934
/*   3924*/    OPC_CheckChild2CondCode, ISD::SETOLE,
/*   3926*/    OPC_CheckPatternPredicate2, // (f)
/*   3927*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   3934*/   /*Scope*/ 10, // ->3945
/*   3935*/    OPC_CheckChild2CondCode, ISD::SETOGT,
/*   3937*/    OPC_CheckPatternPredicate2, // (f)
/*   3938*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
/*   3945*/   /*Scope*/ 10, // ->3956
/*   3946*/    OPC_CheckChild2CondCode, ISD::SETOGE,
/*   3948*/    OPC_CheckPatternPredicate2, // (f)
/*   3949*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
/*   3956*/   /*Scope*/ 19, // ->3976
/*   3957*/    OPC_CheckChild2CondCode, ISD::SETUNE,
/*   3959*/    OPC_CheckPatternPredicate2, // (f)
/*   3960*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3967*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3969*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUNE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
/*   3976*/   /*Scope*/ 19, // ->3996
/*   3977*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   3979*/    OPC_CheckPatternPredicate2, // (f)
/*   3980*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3987*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3989*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
/*   3996*/   /*Scope*/ 19, // ->4016
/*   3997*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3999*/    OPC_CheckPatternPredicate2, // (f)
/*   4000*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4007*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4009*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
/*   4016*/   /*Scope*/ 19, // ->4036
/*   4017*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   4019*/    OPC_CheckPatternPredicate2, // (f)
/*   4020*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   4027*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4029*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
/*   4036*/   /*Scope*/ 19, // ->4056
/*   4037*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   4039*/    OPC_CheckPatternPredicate2, // (f)
/*   4040*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   4047*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4049*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
/*   4056*/   /*Scope*/ 24, // ->4081
/*   4057*/    OPC_CheckChild2CondCode, ISD::SETONE,
/*   4059*/    OPC_CheckPatternPredicate2, // (f)
/*   4060*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4067*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4074*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETONE:{ *:[Other] }) - Complexity = 3
               // Dst: (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a))
/*   4081*/   /*Scope*/ 24, // ->4106
/*   4082*/    OPC_CheckChild2CondCode, ISD::SETO,
/*   4084*/    OPC_CheckPatternPredicate2, // (f)
/*   4085*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4092*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4099*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETO:{ *:[Other] }) - Complexity = 3
               // Dst: (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b))
/*   4106*/   /*Scope*/ 33, // ->4140
/*   4107*/    OPC_CheckChild2CondCode, ISD::SETUEQ,
/*   4109*/    OPC_CheckPatternPredicate2, // (f)
/*   4110*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4117*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4124*/    OPC_EmitNode1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4131*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4133*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)), 1:{ *:[i64] })
/*   4140*/   /*Scope*/ 33, // ->4174
/*   4141*/    OPC_CheckChild2CondCode, ISD::SETUO,
/*   4143*/    OPC_CheckPatternPredicate2, // (f)
/*   4144*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4151*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4158*/    OPC_EmitNode1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4165*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4167*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUO:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b)), 1:{ *:[i64] })
/*   4174*/   0, // End of Scope
/*   4175*/  /*Scope*/ 22|128,2/*278*/, // ->4455
/*   4177*/   OPC_CheckChild0Type, MVT::f64,
/*   4179*/   OPC_RecordChild1, // #1 = $b
/*   4180*/   OPC_Scope /*14 children */, 10, // ->4192
/*   4182*/    OPC_CheckChild2CondCode, ISD::SETOEQ,
/*   4184*/    OPC_CheckPatternPredicate1, // (d)
/*   4185*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   4192*/   /*Scope*/ 10, // ->4203
/*   4193*/    OPC_CheckChild2CondCode, ISD::SETOLT,
/*   4195*/    OPC_CheckPatternPredicate1, // (d)
/*   4196*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   4203*/   /*Scope*/ 10, // ->4214
/*   4204*/    OPC_CheckChild2CondCode, ISD::SETOLE,
/*   4206*/    OPC_CheckPatternPredicate1, // (d)
/*   4207*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   4214*/   /*Scope*/ 10, // ->4225
/*   4215*/    OPC_CheckChild2CondCode, ISD::SETOGT,
/*   4217*/    OPC_CheckPatternPredicate1, // (d)
/*   4218*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
/*   4225*/   /*Scope*/ 10, // ->4236
/*   4226*/    OPC_CheckChild2CondCode, ISD::SETOGE,
/*   4228*/    OPC_CheckPatternPredicate1, // (d)
/*   4229*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
/*   4236*/   /*Scope*/ 19, // ->4256
/*   4237*/    OPC_CheckChild2CondCode, ISD::SETUNE,
/*   4239*/    OPC_CheckPatternPredicate1, // (d)
/*   4240*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4247*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4249*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUNE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
/*   4256*/   /*Scope*/ 19, // ->4276
/*   4257*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   4259*/    OPC_CheckPatternPredicate1, // (d)
/*   4260*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4267*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4269*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
/*   4276*/   /*Scope*/ 19, // ->4296
/*   4277*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   4279*/    OPC_CheckPatternPredicate1, // (d)
/*   4280*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4287*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4289*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
/*   4296*/   /*Scope*/ 19, // ->4316
/*   4297*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   4299*/    OPC_CheckPatternPredicate1, // (d)
/*   4300*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   4307*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4309*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
/*   4316*/   /*Scope*/ 19, // ->4336
/*   4317*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   4319*/    OPC_CheckPatternPredicate1, // (d)
/*   4320*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   4327*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4329*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
/*   4336*/   /*Scope*/ 24, // ->4361
/*   4337*/    OPC_CheckChild2CondCode, ISD::SETONE,
/*   4339*/    OPC_CheckPatternPredicate1, // (d)
/*   4340*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4347*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4354*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETONE:{ *:[Other] }) - Complexity = 3
               // Dst: (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a))
/*   4361*/   /*Scope*/ 24, // ->4386
/*   4362*/    OPC_CheckChild2CondCode, ISD::SETO,
/*   4364*/    OPC_CheckPatternPredicate1, // (d)
/*   4365*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4372*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4379*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETO:{ *:[Other] }) - Complexity = 3
               // Dst: (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b))
/*   4386*/   /*Scope*/ 33, // ->4420
/*   4387*/    OPC_CheckChild2CondCode, ISD::SETUEQ,
/*   4389*/    OPC_CheckPatternPredicate1, // (d)
/*   4390*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4397*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4404*/    OPC_EmitNode1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4411*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4413*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)), 1:{ *:[i64] })
/*   4420*/   /*Scope*/ 33, // ->4454
/*   4421*/    OPC_CheckChild2CondCode, ISD::SETUO,
/*   4423*/    OPC_CheckPatternPredicate1, // (d)
/*   4424*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4431*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4438*/    OPC_EmitNode1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4445*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4447*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUO:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b)), 1:{ *:[i64] })
/*   4454*/   0, // End of Scope
/*   4455*/  0, // End of Scope
/*   4456*/ /*SwitchOpcode*/ 70, TARGET_VAL(ISD::Constant), // ->4529
/*   4459*/  OPC_Scope /*2 children */, 13, // ->4474
/*   4461*/   OPC_CheckPredicate, 34, // Predicate_zero
/*   4463*/   OPC_EmitRegisterI64, RV64::X0, // #0
/*   4465*/   OPC_EmitIntegerI32, RV64::GPRRegClassID, // #1 = RV64::GPRRegClassID
/*   4467*/   OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (imm:{ *:[i64] })<<P:Predicate_zero>> - Complexity = 7
              // Dst: (COPY_TO_REGCLASS:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i32] })
/*   4474*/  /*Scope*/ 53, // ->4528
/*   4475*/   OPC_RecordNode, // #0 = $value
/*   4476*/   OPC_Scope /*3 children */, 12, // ->4490
/*   4478*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*   4480*/    OPC_EmitRegisterI64, RV64::X0, // #1
/*   4482*/    OPC_EmitConvertToTarget0, // #2
/*   4483*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                    MVT::i64, 2/*#Ops*/, 1, 2,
               // Src: (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value - Complexity = 6
               // Dst: (ADDI:{ *:[i64] } X0:{ *:[i64] }, (imm:{ *:[i64] }):$value)
/*   4490*/   /*Scope*/ 12, // ->4503
/*   4491*/    OPC_CheckPredicate, 35, // Predicate_upper20
/*   4493*/    OPC_EmitConvertToTarget0, // #1
/*   4494*/    OPC_EmitNodeXForm, 8, 1, // high20 #2
/*   4497*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::LUI),
                    MVT::i64, 1/*#Ops*/, 2,
               // Src: (imm:{ *:[i64] })<<P:Predicate_upper20>>:$value - Complexity = 5
               // Dst: (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value))
/*   4503*/   /*Scope*/ 23, // ->4527
/*   4504*/    OPC_CheckPredicate, 36, // Predicate_upper20_and_simm12
/*   4506*/    OPC_EmitConvertToTarget0, // #1
/*   4507*/    OPC_EmitNodeXForm, 8, 1, // high20 #2
/*   4510*/    OPC_EmitNode1None, TARGET_VAL(RV64::LUI),
                    MVT::i64, 1/*#Ops*/, 2, // Results = #3
/*   4516*/    OPC_EmitConvertToTarget0, // #4
/*   4517*/    OPC_EmitNodeXForm, 9, 4, // low12 #5
/*   4520*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                    MVT::i64, 2/*#Ops*/, 3, 5,
               // Src: (imm:{ *:[i64] })<<P:Predicate_upper20_and_simm12>>:$value - Complexity = 4
               // Dst: (ADDI:{ *:[i64] } (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value)), (low12:{ *:[i64] } (imm:{ *:[i64] }):$value))
/*   4527*/   0, // End of Scope
/*   4528*/  0, // End of Scope
/*   4529*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::UBSANTRAP), // ->4544
/*   4532*/  OPC_RecordNode, // #0 = 'ubsantrap' chained node
/*   4533*/  OPC_MoveChild1,
/*   4534*/  OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4537*/  OPC_CheckTypeI32,
/*   4538*/  OPC_MoveParent,
/*   4539*/  OPC_EmitMergeInputChains1_0,
/*   4540*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::UNIMP),
                  0/*#Ops*/,
             // Src: (ubsantrap (timm:{ *:[i32] })) - Complexity = 6
             // Dst: (UNIMP)
/*   4544*/ /*SwitchOpcode*/ 37, TARGET_VAL(RV64ISD::FCVT_W_RV64), // ->4584
/*   4547*/  OPC_RecordChild0, // #0 = $a
/*   4548*/  OPC_Scope /*2 children */, 16, // ->4566
/*   4550*/   OPC_CheckChild0Type, MVT::f32,
/*   4552*/   OPC_RecordChild1, // #1 = $mode
/*   4553*/   OPC_MoveChild1,
/*   4554*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4557*/   OPC_MoveParent,
/*   4558*/   OPC_CheckPatternPredicate2, // (f)
/*   4559*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_W_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_W_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_W_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
/*   4566*/  /*Scope*/ 16, // ->4583
/*   4567*/   OPC_CheckChild0Type, MVT::f64,
/*   4569*/   OPC_RecordChild1, // #1 = $mode
/*   4570*/   OPC_MoveChild1,
/*   4571*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4574*/   OPC_MoveParent,
/*   4575*/   OPC_CheckPatternPredicate1, // (d)
/*   4576*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_W_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_W_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_W_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
/*   4583*/  0, // End of Scope
/*   4584*/ /*SwitchOpcode*/ 37, TARGET_VAL(RV64ISD::FCVT_WU_RV64), // ->4624
/*   4587*/  OPC_RecordChild0, // #0 = $a
/*   4588*/  OPC_Scope /*2 children */, 16, // ->4606
/*   4590*/   OPC_CheckChild0Type, MVT::f32,
/*   4592*/   OPC_RecordChild1, // #1 = $mode
/*   4593*/   OPC_MoveChild1,
/*   4594*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4597*/   OPC_MoveParent,
/*   4598*/   OPC_CheckPatternPredicate2, // (f)
/*   4599*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_WU_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_WU_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_WU_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
/*   4606*/  /*Scope*/ 16, // ->4623
/*   4607*/   OPC_CheckChild0Type, MVT::f64,
/*   4609*/   OPC_RecordChild1, // #1 = $mode
/*   4610*/   OPC_MoveChild1,
/*   4611*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4614*/   OPC_MoveParent,
/*   4615*/   OPC_CheckPatternPredicate1, // (d)
/*   4616*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_WU_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_WU_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_WU_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
/*   4623*/  0, // End of Scope
/*   4624*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_SWAP), // ->4765
/*   4628*/  OPC_RecordMemRef,
/*   4629*/  OPC_RecordNode, // #0 = 'atomic_swap' chained node
/*   4630*/  OPC_RecordChild1, // #1 = $address
/*   4631*/  OPC_CheckChild1TypeI64,
/*   4632*/  OPC_RecordChild2, // #2 = $value
/*   4633*/  OPC_Scope /*10 children */, 12, // ->4647
/*   4635*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4636*/   OPC_CheckPredicate2, // Predicate_atomic_swap_i32_monotonic
/*   4637*/   OPC_CheckPatternPredicate0, // (a)
/*   4638*/   OPC_EmitMergeInputChains1_0,
/*   4639*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_monotonic>> - Complexity = 4
              // Dst: (AMOSWAP_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4647*/  /*Scope*/ 12, // ->4660
/*   4648*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4649*/   OPC_CheckPredicate2, // Predicate_atomic_swap_i64_monotonic
/*   4650*/   OPC_CheckPatternPredicate0, // (a)
/*   4651*/   OPC_EmitMergeInputChains1_0,
/*   4652*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_monotonic>> - Complexity = 4
              // Dst: (AMOSWAP_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4660*/  /*Scope*/ 12, // ->4673
/*   4661*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4662*/   OPC_CheckPredicate3, // Predicate_atomic_swap_i32_acquire
/*   4663*/   OPC_CheckPatternPredicate0, // (a)
/*   4664*/   OPC_EmitMergeInputChains1_0,
/*   4665*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acquire>> - Complexity = 4
              // Dst: (AMOSWAP_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4673*/  /*Scope*/ 12, // ->4686
/*   4674*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4675*/   OPC_CheckPredicate3, // Predicate_atomic_swap_i64_acquire
/*   4676*/   OPC_CheckPatternPredicate0, // (a)
/*   4677*/   OPC_EmitMergeInputChains1_0,
/*   4678*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acquire>> - Complexity = 4
              // Dst: (AMOSWAP_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4686*/  /*Scope*/ 12, // ->4699
/*   4687*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4688*/   OPC_CheckPredicate4, // Predicate_atomic_swap_i32_release
/*   4689*/   OPC_CheckPatternPredicate0, // (a)
/*   4690*/   OPC_EmitMergeInputChains1_0,
/*   4691*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_release>> - Complexity = 4
              // Dst: (AMOSWAP_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4699*/  /*Scope*/ 12, // ->4712
/*   4700*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4701*/   OPC_CheckPredicate4, // Predicate_atomic_swap_i64_release
/*   4702*/   OPC_CheckPatternPredicate0, // (a)
/*   4703*/   OPC_EmitMergeInputChains1_0,
/*   4704*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_release>> - Complexity = 4
              // Dst: (AMOSWAP_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4712*/  /*Scope*/ 12, // ->4725
/*   4713*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4714*/   OPC_CheckPredicate5, // Predicate_atomic_swap_i32_acq_rel
/*   4715*/   OPC_CheckPatternPredicate0, // (a)
/*   4716*/   OPC_EmitMergeInputChains1_0,
/*   4717*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4725*/  /*Scope*/ 12, // ->4738
/*   4726*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4727*/   OPC_CheckPredicate5, // Predicate_atomic_swap_i64_acq_rel
/*   4728*/   OPC_CheckPatternPredicate0, // (a)
/*   4729*/   OPC_EmitMergeInputChains1_0,
/*   4730*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4738*/  /*Scope*/ 12, // ->4751
/*   4739*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4740*/   OPC_CheckPredicate6, // Predicate_atomic_swap_i32_seq_cst
/*   4741*/   OPC_CheckPatternPredicate0, // (a)
/*   4742*/   OPC_EmitMergeInputChains1_0,
/*   4743*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4751*/  /*Scope*/ 12, // ->4764
/*   4752*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4753*/   OPC_CheckPredicate6, // Predicate_atomic_swap_i64_seq_cst
/*   4754*/   OPC_CheckPatternPredicate0, // (a)
/*   4755*/   OPC_EmitMergeInputChains1_0,
/*   4756*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4764*/  0, // End of Scope
/*   4765*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_ADD), // ->4906
/*   4769*/  OPC_RecordMemRef,
/*   4770*/  OPC_RecordNode, // #0 = 'atomic_load_add' chained node
/*   4771*/  OPC_RecordChild1, // #1 = $address
/*   4772*/  OPC_CheckChild1TypeI64,
/*   4773*/  OPC_RecordChild2, // #2 = $value
/*   4774*/  OPC_Scope /*10 children */, 12, // ->4788
/*   4776*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4777*/   OPC_CheckPredicate2, // Predicate_atomic_load_add_i32_monotonic
/*   4778*/   OPC_CheckPatternPredicate0, // (a)
/*   4779*/   OPC_EmitMergeInputChains1_0,
/*   4780*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_monotonic>> - Complexity = 4
              // Dst: (AMOADD_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4788*/  /*Scope*/ 12, // ->4801
/*   4789*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4790*/   OPC_CheckPredicate2, // Predicate_atomic_load_add_i64_monotonic
/*   4791*/   OPC_CheckPatternPredicate0, // (a)
/*   4792*/   OPC_EmitMergeInputChains1_0,
/*   4793*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_monotonic>> - Complexity = 4
              // Dst: (AMOADD_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4801*/  /*Scope*/ 12, // ->4814
/*   4802*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4803*/   OPC_CheckPredicate3, // Predicate_atomic_load_add_i32_acquire
/*   4804*/   OPC_CheckPatternPredicate0, // (a)
/*   4805*/   OPC_EmitMergeInputChains1_0,
/*   4806*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acquire>> - Complexity = 4
              // Dst: (AMOADD_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4814*/  /*Scope*/ 12, // ->4827
/*   4815*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4816*/   OPC_CheckPredicate3, // Predicate_atomic_load_add_i64_acquire
/*   4817*/   OPC_CheckPatternPredicate0, // (a)
/*   4818*/   OPC_EmitMergeInputChains1_0,
/*   4819*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acquire>> - Complexity = 4
              // Dst: (AMOADD_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4827*/  /*Scope*/ 12, // ->4840
/*   4828*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4829*/   OPC_CheckPredicate4, // Predicate_atomic_load_add_i32_release
/*   4830*/   OPC_CheckPatternPredicate0, // (a)
/*   4831*/   OPC_EmitMergeInputChains1_0,
/*   4832*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_release>> - Complexity = 4
              // Dst: (AMOADD_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4840*/  /*Scope*/ 12, // ->4853
/*   4841*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4842*/   OPC_CheckPredicate4, // Predicate_atomic_load_add_i64_release
/*   4843*/   OPC_CheckPatternPredicate0, // (a)
/*   4844*/   OPC_EmitMergeInputChains1_0,
/*   4845*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_release>> - Complexity = 4
              // Dst: (AMOADD_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4853*/  /*Scope*/ 12, // ->4866
/*   4854*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4855*/   OPC_CheckPredicate5, // Predicate_atomic_load_add_i32_acq_rel
/*   4856*/   OPC_CheckPatternPredicate0, // (a)
/*   4857*/   OPC_EmitMergeInputChains1_0,
/*   4858*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4866*/  /*Scope*/ 12, // ->4879
/*   4867*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4868*/   OPC_CheckPredicate5, // Predicate_atomic_load_add_i64_acq_rel
/*   4869*/   OPC_CheckPatternPredicate0, // (a)
/*   4870*/   OPC_EmitMergeInputChains1_0,
/*   4871*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4879*/  /*Scope*/ 12, // ->4892
/*   4880*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4881*/   OPC_CheckPredicate6, // Predicate_atomic_load_add_i32_seq_cst
/*   4882*/   OPC_CheckPatternPredicate0, // (a)
/*   4883*/   OPC_EmitMergeInputChains1_0,
/*   4884*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4892*/  /*Scope*/ 12, // ->4905
/*   4893*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4894*/   OPC_CheckPredicate6, // Predicate_atomic_load_add_i64_seq_cst
/*   4895*/   OPC_CheckPatternPredicate0, // (a)
/*   4896*/   OPC_EmitMergeInputChains1_0,
/*   4897*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4905*/  0, // End of Scope
/*   4906*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_AND), // ->5047
/*   4910*/  OPC_RecordMemRef,
/*   4911*/  OPC_RecordNode, // #0 = 'atomic_load_and' chained node
/*   4912*/  OPC_RecordChild1, // #1 = $address
/*   4913*/  OPC_CheckChild1TypeI64,
/*   4914*/  OPC_RecordChild2, // #2 = $value
/*   4915*/  OPC_Scope /*10 children */, 12, // ->4929
/*   4917*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4918*/   OPC_CheckPredicate2, // Predicate_atomic_load_and_i32_monotonic
/*   4919*/   OPC_CheckPatternPredicate0, // (a)
/*   4920*/   OPC_EmitMergeInputChains1_0,
/*   4921*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_monotonic>> - Complexity = 4
              // Dst: (AMOAND_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4929*/  /*Scope*/ 12, // ->4942
/*   4930*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4931*/   OPC_CheckPredicate2, // Predicate_atomic_load_and_i64_monotonic
/*   4932*/   OPC_CheckPatternPredicate0, // (a)
/*   4933*/   OPC_EmitMergeInputChains1_0,
/*   4934*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_monotonic>> - Complexity = 4
              // Dst: (AMOAND_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4942*/  /*Scope*/ 12, // ->4955
/*   4943*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4944*/   OPC_CheckPredicate3, // Predicate_atomic_load_and_i32_acquire
/*   4945*/   OPC_CheckPatternPredicate0, // (a)
/*   4946*/   OPC_EmitMergeInputChains1_0,
/*   4947*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acquire>> - Complexity = 4
              // Dst: (AMOAND_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4955*/  /*Scope*/ 12, // ->4968
/*   4956*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4957*/   OPC_CheckPredicate3, // Predicate_atomic_load_and_i64_acquire
/*   4958*/   OPC_CheckPatternPredicate0, // (a)
/*   4959*/   OPC_EmitMergeInputChains1_0,
/*   4960*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acquire>> - Complexity = 4
              // Dst: (AMOAND_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4968*/  /*Scope*/ 12, // ->4981
/*   4969*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4970*/   OPC_CheckPredicate4, // Predicate_atomic_load_and_i32_release
/*   4971*/   OPC_CheckPatternPredicate0, // (a)
/*   4972*/   OPC_EmitMergeInputChains1_0,
/*   4973*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_release>> - Complexity = 4
              // Dst: (AMOAND_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4981*/  /*Scope*/ 12, // ->4994
/*   4982*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4983*/   OPC_CheckPredicate4, // Predicate_atomic_load_and_i64_release
/*   4984*/   OPC_CheckPatternPredicate0, // (a)
/*   4985*/   OPC_EmitMergeInputChains1_0,
/*   4986*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_release>> - Complexity = 4
              // Dst: (AMOAND_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4994*/  /*Scope*/ 12, // ->5007
/*   4995*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4996*/   OPC_CheckPredicate5, // Predicate_atomic_load_and_i32_acq_rel
/*   4997*/   OPC_CheckPatternPredicate0, // (a)
/*   4998*/   OPC_EmitMergeInputChains1_0,
/*   4999*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5007*/  /*Scope*/ 12, // ->5020
/*   5008*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   5009*/   OPC_CheckPredicate5, // Predicate_atomic_load_and_i64_acq_rel
/*   5010*/   OPC_CheckPatternPredicate0, // (a)
/*   5011*/   OPC_EmitMergeInputChains1_0,
/*   5012*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5020*/  /*Scope*/ 12, // ->5033
/*   5021*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   5022*/   OPC_CheckPredicate6, // Predicate_atomic_load_and_i32_seq_cst
/*   5023*/   OPC_CheckPatternPredicate0, // (a)
/*   5024*/   OPC_EmitMergeInputChains1_0,
/*   5025*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5033*/  /*Scope*/ 12, // ->5046
/*   5034*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   5035*/   OPC_CheckPredicate6, // Predicate_atomic_load_and_i64_seq_cst
/*   5036*/   OPC_CheckPatternPredicate0, // (a)
/*   5037*/   OPC_EmitMergeInputChains1_0,
/*   5038*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5046*/  0, // End of Scope
/*   5047*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_OR), // ->5188
/*   5051*/  OPC_RecordMemRef,
/*   5052*/  OPC_RecordNode, // #0 = 'atomic_load_or' chained node
/*   5053*/  OPC_RecordChild1, // #1 = $address
/*   5054*/  OPC_CheckChild1TypeI64,
/*   5055*/  OPC_RecordChild2, // #2 = $value
/*   5056*/  OPC_Scope /*10 children */, 12, // ->5070
/*   5058*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5059*/   OPC_CheckPredicate2, // Predicate_atomic_load_or_i32_monotonic
/*   5060*/   OPC_CheckPatternPredicate0, // (a)
/*   5061*/   OPC_EmitMergeInputChains1_0,
/*   5062*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_monotonic>> - Complexity = 4
              // Dst: (AMOOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5070*/  /*Scope*/ 12, // ->5083
/*   5071*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5072*/   OPC_CheckPredicate2, // Predicate_atomic_load_or_i64_monotonic
/*   5073*/   OPC_CheckPatternPredicate0, // (a)
/*   5074*/   OPC_EmitMergeInputChains1_0,
/*   5075*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_monotonic>> - Complexity = 4
              // Dst: (AMOOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5083*/  /*Scope*/ 12, // ->5096
/*   5084*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5085*/   OPC_CheckPredicate3, // Predicate_atomic_load_or_i32_acquire
/*   5086*/   OPC_CheckPatternPredicate0, // (a)
/*   5087*/   OPC_EmitMergeInputChains1_0,
/*   5088*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acquire>> - Complexity = 4
              // Dst: (AMOOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5096*/  /*Scope*/ 12, // ->5109
/*   5097*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5098*/   OPC_CheckPredicate3, // Predicate_atomic_load_or_i64_acquire
/*   5099*/   OPC_CheckPatternPredicate0, // (a)
/*   5100*/   OPC_EmitMergeInputChains1_0,
/*   5101*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acquire>> - Complexity = 4
              // Dst: (AMOOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5109*/  /*Scope*/ 12, // ->5122
/*   5110*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5111*/   OPC_CheckPredicate4, // Predicate_atomic_load_or_i32_release
/*   5112*/   OPC_CheckPatternPredicate0, // (a)
/*   5113*/   OPC_EmitMergeInputChains1_0,
/*   5114*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_release>> - Complexity = 4
              // Dst: (AMOOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5122*/  /*Scope*/ 12, // ->5135
/*   5123*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5124*/   OPC_CheckPredicate4, // Predicate_atomic_load_or_i64_release
/*   5125*/   OPC_CheckPatternPredicate0, // (a)
/*   5126*/   OPC_EmitMergeInputChains1_0,
/*   5127*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_release>> - Complexity = 4
              // Dst: (AMOOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5135*/  /*Scope*/ 12, // ->5148
/*   5136*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5137*/   OPC_CheckPredicate5, // Predicate_atomic_load_or_i32_acq_rel
/*   5138*/   OPC_CheckPatternPredicate0, // (a)
/*   5139*/   OPC_EmitMergeInputChains1_0,
/*   5140*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5148*/  /*Scope*/ 12, // ->5161
/*   5149*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5150*/   OPC_CheckPredicate5, // Predicate_atomic_load_or_i64_acq_rel
/*   5151*/   OPC_CheckPatternPredicate0, // (a)
/*   5152*/   OPC_EmitMergeInputChains1_0,
/*   5153*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5161*/  /*Scope*/ 12, // ->5174
/*   5162*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5163*/   OPC_CheckPredicate6, // Predicate_atomic_load_or_i32_seq_cst
/*   5164*/   OPC_CheckPatternPredicate0, // (a)
/*   5165*/   OPC_EmitMergeInputChains1_0,
/*   5166*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5174*/  /*Scope*/ 12, // ->5187
/*   5175*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5176*/   OPC_CheckPredicate6, // Predicate_atomic_load_or_i64_seq_cst
/*   5177*/   OPC_CheckPatternPredicate0, // (a)
/*   5178*/   OPC_EmitMergeInputChains1_0,
/*   5179*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5187*/  0, // End of Scope
/*   5188*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_XOR), // ->5329
/*   5192*/  OPC_RecordMemRef,
/*   5193*/  OPC_RecordNode, // #0 = 'atomic_load_xor' chained node
/*   5194*/  OPC_RecordChild1, // #1 = $address
/*   5195*/  OPC_CheckChild1TypeI64,
/*   5196*/  OPC_RecordChild2, // #2 = $value
/*   5197*/  OPC_Scope /*10 children */, 12, // ->5211
/*   5199*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5200*/   OPC_CheckPredicate2, // Predicate_atomic_load_xor_i32_monotonic
/*   5201*/   OPC_CheckPatternPredicate0, // (a)
/*   5202*/   OPC_EmitMergeInputChains1_0,
/*   5203*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_monotonic>> - Complexity = 4
              // Dst: (AMOXOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5211*/  /*Scope*/ 12, // ->5224
/*   5212*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5213*/   OPC_CheckPredicate2, // Predicate_atomic_load_xor_i64_monotonic
/*   5214*/   OPC_CheckPatternPredicate0, // (a)
/*   5215*/   OPC_EmitMergeInputChains1_0,
/*   5216*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_monotonic>> - Complexity = 4
              // Dst: (AMOXOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5224*/  /*Scope*/ 12, // ->5237
/*   5225*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5226*/   OPC_CheckPredicate3, // Predicate_atomic_load_xor_i32_acquire
/*   5227*/   OPC_CheckPatternPredicate0, // (a)
/*   5228*/   OPC_EmitMergeInputChains1_0,
/*   5229*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acquire>> - Complexity = 4
              // Dst: (AMOXOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5237*/  /*Scope*/ 12, // ->5250
/*   5238*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5239*/   OPC_CheckPredicate3, // Predicate_atomic_load_xor_i64_acquire
/*   5240*/   OPC_CheckPatternPredicate0, // (a)
/*   5241*/   OPC_EmitMergeInputChains1_0,
/*   5242*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acquire>> - Complexity = 4
              // Dst: (AMOXOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5250*/  /*Scope*/ 12, // ->5263
/*   5251*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5252*/   OPC_CheckPredicate4, // Predicate_atomic_load_xor_i32_release
/*   5253*/   OPC_CheckPatternPredicate0, // (a)
/*   5254*/   OPC_EmitMergeInputChains1_0,
/*   5255*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_release>> - Complexity = 4
              // Dst: (AMOXOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5263*/  /*Scope*/ 12, // ->5276
/*   5264*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5265*/   OPC_CheckPredicate4, // Predicate_atomic_load_xor_i64_release
/*   5266*/   OPC_CheckPatternPredicate0, // (a)
/*   5267*/   OPC_EmitMergeInputChains1_0,
/*   5268*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_release>> - Complexity = 4
              // Dst: (AMOXOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5276*/  /*Scope*/ 12, // ->5289
/*   5277*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5278*/   OPC_CheckPredicate5, // Predicate_atomic_load_xor_i32_acq_rel
/*   5279*/   OPC_CheckPatternPredicate0, // (a)
/*   5280*/   OPC_EmitMergeInputChains1_0,
/*   5281*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5289*/  /*Scope*/ 12, // ->5302
/*   5290*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5291*/   OPC_CheckPredicate5, // Predicate_atomic_load_xor_i64_acq_rel
/*   5292*/   OPC_CheckPatternPredicate0, // (a)
/*   5293*/   OPC_EmitMergeInputChains1_0,
/*   5294*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5302*/  /*Scope*/ 12, // ->5315
/*   5303*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5304*/   OPC_CheckPredicate6, // Predicate_atomic_load_xor_i32_seq_cst
/*   5305*/   OPC_CheckPatternPredicate0, // (a)
/*   5306*/   OPC_EmitMergeInputChains1_0,
/*   5307*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5315*/  /*Scope*/ 12, // ->5328
/*   5316*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5317*/   OPC_CheckPredicate6, // Predicate_atomic_load_xor_i64_seq_cst
/*   5318*/   OPC_CheckPatternPredicate0, // (a)
/*   5319*/   OPC_EmitMergeInputChains1_0,
/*   5320*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5328*/  0, // End of Scope
/*   5329*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_MIN), // ->5470
/*   5333*/  OPC_RecordMemRef,
/*   5334*/  OPC_RecordNode, // #0 = 'atomic_load_min' chained node
/*   5335*/  OPC_RecordChild1, // #1 = $address
/*   5336*/  OPC_CheckChild1TypeI64,
/*   5337*/  OPC_RecordChild2, // #2 = $value
/*   5338*/  OPC_Scope /*10 children */, 12, // ->5352
/*   5340*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5341*/   OPC_CheckPredicate2, // Predicate_atomic_load_min_i32_monotonic
/*   5342*/   OPC_CheckPatternPredicate0, // (a)
/*   5343*/   OPC_EmitMergeInputChains1_0,
/*   5344*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMIN_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5352*/  /*Scope*/ 12, // ->5365
/*   5353*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5354*/   OPC_CheckPredicate2, // Predicate_atomic_load_min_i64_monotonic
/*   5355*/   OPC_CheckPatternPredicate0, // (a)
/*   5356*/   OPC_EmitMergeInputChains1_0,
/*   5357*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMIN_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5365*/  /*Scope*/ 12, // ->5378
/*   5366*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5367*/   OPC_CheckPredicate3, // Predicate_atomic_load_min_i32_acquire
/*   5368*/   OPC_CheckPatternPredicate0, // (a)
/*   5369*/   OPC_EmitMergeInputChains1_0,
/*   5370*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acquire>> - Complexity = 4
              // Dst: (AMOMIN_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5378*/  /*Scope*/ 12, // ->5391
/*   5379*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5380*/   OPC_CheckPredicate3, // Predicate_atomic_load_min_i64_acquire
/*   5381*/   OPC_CheckPatternPredicate0, // (a)
/*   5382*/   OPC_EmitMergeInputChains1_0,
/*   5383*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acquire>> - Complexity = 4
              // Dst: (AMOMIN_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5391*/  /*Scope*/ 12, // ->5404
/*   5392*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5393*/   OPC_CheckPredicate4, // Predicate_atomic_load_min_i32_release
/*   5394*/   OPC_CheckPatternPredicate0, // (a)
/*   5395*/   OPC_EmitMergeInputChains1_0,
/*   5396*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_release>> - Complexity = 4
              // Dst: (AMOMIN_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5404*/  /*Scope*/ 12, // ->5417
/*   5405*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5406*/   OPC_CheckPredicate4, // Predicate_atomic_load_min_i64_release
/*   5407*/   OPC_CheckPatternPredicate0, // (a)
/*   5408*/   OPC_EmitMergeInputChains1_0,
/*   5409*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_release>> - Complexity = 4
              // Dst: (AMOMIN_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5417*/  /*Scope*/ 12, // ->5430
/*   5418*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5419*/   OPC_CheckPredicate5, // Predicate_atomic_load_min_i32_acq_rel
/*   5420*/   OPC_CheckPatternPredicate0, // (a)
/*   5421*/   OPC_EmitMergeInputChains1_0,
/*   5422*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5430*/  /*Scope*/ 12, // ->5443
/*   5431*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5432*/   OPC_CheckPredicate5, // Predicate_atomic_load_min_i64_acq_rel
/*   5433*/   OPC_CheckPatternPredicate0, // (a)
/*   5434*/   OPC_EmitMergeInputChains1_0,
/*   5435*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5443*/  /*Scope*/ 12, // ->5456
/*   5444*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5445*/   OPC_CheckPredicate6, // Predicate_atomic_load_min_i32_seq_cst
/*   5446*/   OPC_CheckPatternPredicate0, // (a)
/*   5447*/   OPC_EmitMergeInputChains1_0,
/*   5448*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5456*/  /*Scope*/ 12, // ->5469
/*   5457*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5458*/   OPC_CheckPredicate6, // Predicate_atomic_load_min_i64_seq_cst
/*   5459*/   OPC_CheckPatternPredicate0, // (a)
/*   5460*/   OPC_EmitMergeInputChains1_0,
/*   5461*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5469*/  0, // End of Scope
/*   5470*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_MAX), // ->5611
/*   5474*/  OPC_RecordMemRef,
/*   5475*/  OPC_RecordNode, // #0 = 'atomic_load_max' chained node
/*   5476*/  OPC_RecordChild1, // #1 = $address
/*   5477*/  OPC_CheckChild1TypeI64,
/*   5478*/  OPC_RecordChild2, // #2 = $value
/*   5479*/  OPC_Scope /*10 children */, 12, // ->5493
/*   5481*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5482*/   OPC_CheckPredicate2, // Predicate_atomic_load_max_i32_monotonic
/*   5483*/   OPC_CheckPatternPredicate0, // (a)
/*   5484*/   OPC_EmitMergeInputChains1_0,
/*   5485*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMAX_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5493*/  /*Scope*/ 12, // ->5506
/*   5494*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5495*/   OPC_CheckPredicate2, // Predicate_atomic_load_max_i64_monotonic
/*   5496*/   OPC_CheckPatternPredicate0, // (a)
/*   5497*/   OPC_EmitMergeInputChains1_0,
/*   5498*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMAX_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5506*/  /*Scope*/ 12, // ->5519
/*   5507*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5508*/   OPC_CheckPredicate3, // Predicate_atomic_load_max_i32_acquire
/*   5509*/   OPC_CheckPatternPredicate0, // (a)
/*   5510*/   OPC_EmitMergeInputChains1_0,
/*   5511*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acquire>> - Complexity = 4
              // Dst: (AMOMAX_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5519*/  /*Scope*/ 12, // ->5532
/*   5520*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5521*/   OPC_CheckPredicate3, // Predicate_atomic_load_max_i64_acquire
/*   5522*/   OPC_CheckPatternPredicate0, // (a)
/*   5523*/   OPC_EmitMergeInputChains1_0,
/*   5524*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acquire>> - Complexity = 4
              // Dst: (AMOMAX_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5532*/  /*Scope*/ 12, // ->5545
/*   5533*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5534*/   OPC_CheckPredicate4, // Predicate_atomic_load_max_i32_release
/*   5535*/   OPC_CheckPatternPredicate0, // (a)
/*   5536*/   OPC_EmitMergeInputChains1_0,
/*   5537*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_release>> - Complexity = 4
              // Dst: (AMOMAX_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5545*/  /*Scope*/ 12, // ->5558
/*   5546*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5547*/   OPC_CheckPredicate4, // Predicate_atomic_load_max_i64_release
/*   5548*/   OPC_CheckPatternPredicate0, // (a)
/*   5549*/   OPC_EmitMergeInputChains1_0,
/*   5550*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_release>> - Complexity = 4
              // Dst: (AMOMAX_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5558*/  /*Scope*/ 12, // ->5571
/*   5559*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5560*/   OPC_CheckPredicate5, // Predicate_atomic_load_max_i32_acq_rel
/*   5561*/   OPC_CheckPatternPredicate0, // (a)
/*   5562*/   OPC_EmitMergeInputChains1_0,
/*   5563*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5571*/  /*Scope*/ 12, // ->5584
/*   5572*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5573*/   OPC_CheckPredicate5, // Predicate_atomic_load_max_i64_acq_rel
/*   5574*/   OPC_CheckPatternPredicate0, // (a)
/*   5575*/   OPC_EmitMergeInputChains1_0,
/*   5576*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5584*/  /*Scope*/ 12, // ->5597
/*   5585*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5586*/   OPC_CheckPredicate6, // Predicate_atomic_load_max_i32_seq_cst
/*   5587*/   OPC_CheckPatternPredicate0, // (a)
/*   5588*/   OPC_EmitMergeInputChains1_0,
/*   5589*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5597*/  /*Scope*/ 12, // ->5610
/*   5598*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5599*/   OPC_CheckPredicate6, // Predicate_atomic_load_max_i64_seq_cst
/*   5600*/   OPC_CheckPatternPredicate0, // (a)
/*   5601*/   OPC_EmitMergeInputChains1_0,
/*   5602*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5610*/  0, // End of Scope
/*   5611*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_UMIN), // ->5752
/*   5615*/  OPC_RecordMemRef,
/*   5616*/  OPC_RecordNode, // #0 = 'atomic_load_umin' chained node
/*   5617*/  OPC_RecordChild1, // #1 = $address
/*   5618*/  OPC_CheckChild1TypeI64,
/*   5619*/  OPC_RecordChild2, // #2 = $value
/*   5620*/  OPC_Scope /*10 children */, 12, // ->5634
/*   5622*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5623*/   OPC_CheckPredicate2, // Predicate_atomic_load_umin_i32_monotonic
/*   5624*/   OPC_CheckPatternPredicate0, // (a)
/*   5625*/   OPC_EmitMergeInputChains1_0,
/*   5626*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMINU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5634*/  /*Scope*/ 12, // ->5647
/*   5635*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5636*/   OPC_CheckPredicate2, // Predicate_atomic_load_umin_i64_monotonic
/*   5637*/   OPC_CheckPatternPredicate0, // (a)
/*   5638*/   OPC_EmitMergeInputChains1_0,
/*   5639*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMINU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5647*/  /*Scope*/ 12, // ->5660
/*   5648*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5649*/   OPC_CheckPredicate3, // Predicate_atomic_load_umin_i32_acquire
/*   5650*/   OPC_CheckPatternPredicate0, // (a)
/*   5651*/   OPC_EmitMergeInputChains1_0,
/*   5652*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acquire>> - Complexity = 4
              // Dst: (AMOMINU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5660*/  /*Scope*/ 12, // ->5673
/*   5661*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5662*/   OPC_CheckPredicate3, // Predicate_atomic_load_umin_i64_acquire
/*   5663*/   OPC_CheckPatternPredicate0, // (a)
/*   5664*/   OPC_EmitMergeInputChains1_0,
/*   5665*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acquire>> - Complexity = 4
              // Dst: (AMOMINU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5673*/  /*Scope*/ 12, // ->5686
/*   5674*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5675*/   OPC_CheckPredicate4, // Predicate_atomic_load_umin_i32_release
/*   5676*/   OPC_CheckPatternPredicate0, // (a)
/*   5677*/   OPC_EmitMergeInputChains1_0,
/*   5678*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_release>> - Complexity = 4
              // Dst: (AMOMINU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5686*/  /*Scope*/ 12, // ->5699
/*   5687*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5688*/   OPC_CheckPredicate4, // Predicate_atomic_load_umin_i64_release
/*   5689*/   OPC_CheckPatternPredicate0, // (a)
/*   5690*/   OPC_EmitMergeInputChains1_0,
/*   5691*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_release>> - Complexity = 4
              // Dst: (AMOMINU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5699*/  /*Scope*/ 12, // ->5712
/*   5700*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5701*/   OPC_CheckPredicate5, // Predicate_atomic_load_umin_i32_acq_rel
/*   5702*/   OPC_CheckPatternPredicate0, // (a)
/*   5703*/   OPC_EmitMergeInputChains1_0,
/*   5704*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5712*/  /*Scope*/ 12, // ->5725
/*   5713*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5714*/   OPC_CheckPredicate5, // Predicate_atomic_load_umin_i64_acq_rel
/*   5715*/   OPC_CheckPatternPredicate0, // (a)
/*   5716*/   OPC_EmitMergeInputChains1_0,
/*   5717*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5725*/  /*Scope*/ 12, // ->5738
/*   5726*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5727*/   OPC_CheckPredicate6, // Predicate_atomic_load_umin_i32_seq_cst
/*   5728*/   OPC_CheckPatternPredicate0, // (a)
/*   5729*/   OPC_EmitMergeInputChains1_0,
/*   5730*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5738*/  /*Scope*/ 12, // ->5751
/*   5739*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5740*/   OPC_CheckPredicate6, // Predicate_atomic_load_umin_i64_seq_cst
/*   5741*/   OPC_CheckPatternPredicate0, // (a)
/*   5742*/   OPC_EmitMergeInputChains1_0,
/*   5743*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5751*/  0, // End of Scope
/*   5752*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_UMAX), // ->5893
/*   5756*/  OPC_RecordMemRef,
/*   5757*/  OPC_RecordNode, // #0 = 'atomic_load_umax' chained node
/*   5758*/  OPC_RecordChild1, // #1 = $address
/*   5759*/  OPC_CheckChild1TypeI64,
/*   5760*/  OPC_RecordChild2, // #2 = $value
/*   5761*/  OPC_Scope /*10 children */, 12, // ->5775
/*   5763*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5764*/   OPC_CheckPredicate2, // Predicate_atomic_load_umax_i32_monotonic
/*   5765*/   OPC_CheckPatternPredicate0, // (a)
/*   5766*/   OPC_EmitMergeInputChains1_0,
/*   5767*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMAXU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5775*/  /*Scope*/ 12, // ->5788
/*   5776*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5777*/   OPC_CheckPredicate2, // Predicate_atomic_load_umax_i64_monotonic
/*   5778*/   OPC_CheckPatternPredicate0, // (a)
/*   5779*/   OPC_EmitMergeInputChains1_0,
/*   5780*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMAXU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5788*/  /*Scope*/ 12, // ->5801
/*   5789*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5790*/   OPC_CheckPredicate3, // Predicate_atomic_load_umax_i32_acquire
/*   5791*/   OPC_CheckPatternPredicate0, // (a)
/*   5792*/   OPC_EmitMergeInputChains1_0,
/*   5793*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acquire>> - Complexity = 4
              // Dst: (AMOMAXU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5801*/  /*Scope*/ 12, // ->5814
/*   5802*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5803*/   OPC_CheckPredicate3, // Predicate_atomic_load_umax_i64_acquire
/*   5804*/   OPC_CheckPatternPredicate0, // (a)
/*   5805*/   OPC_EmitMergeInputChains1_0,
/*   5806*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acquire>> - Complexity = 4
              // Dst: (AMOMAXU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5814*/  /*Scope*/ 12, // ->5827
/*   5815*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5816*/   OPC_CheckPredicate4, // Predicate_atomic_load_umax_i32_release
/*   5817*/   OPC_CheckPatternPredicate0, // (a)
/*   5818*/   OPC_EmitMergeInputChains1_0,
/*   5819*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_release>> - Complexity = 4
              // Dst: (AMOMAXU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5827*/  /*Scope*/ 12, // ->5840
/*   5828*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5829*/   OPC_CheckPredicate4, // Predicate_atomic_load_umax_i64_release
/*   5830*/   OPC_CheckPatternPredicate0, // (a)
/*   5831*/   OPC_EmitMergeInputChains1_0,
/*   5832*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_release>> - Complexity = 4
              // Dst: (AMOMAXU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5840*/  /*Scope*/ 12, // ->5853
/*   5841*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5842*/   OPC_CheckPredicate5, // Predicate_atomic_load_umax_i32_acq_rel
/*   5843*/   OPC_CheckPatternPredicate0, // (a)
/*   5844*/   OPC_EmitMergeInputChains1_0,
/*   5845*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5853*/  /*Scope*/ 12, // ->5866
/*   5854*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5855*/   OPC_CheckPredicate5, // Predicate_atomic_load_umax_i64_acq_rel
/*   5856*/   OPC_CheckPatternPredicate0, // (a)
/*   5857*/   OPC_EmitMergeInputChains1_0,
/*   5858*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5866*/  /*Scope*/ 12, // ->5879
/*   5867*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5868*/   OPC_CheckPredicate6, // Predicate_atomic_load_umax_i32_seq_cst
/*   5869*/   OPC_CheckPatternPredicate0, // (a)
/*   5870*/   OPC_EmitMergeInputChains1_0,
/*   5871*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5879*/  /*Scope*/ 12, // ->5892
/*   5880*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5881*/   OPC_CheckPredicate6, // Predicate_atomic_load_umax_i64_seq_cst
/*   5882*/   OPC_CheckPatternPredicate0, // (a)
/*   5883*/   OPC_EmitMergeInputChains1_0,
/*   5884*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5892*/  0, // End of Scope
/*   5893*/ /*SwitchOpcode*/ 104|128,1/*232*/, TARGET_VAL(ISD::ATOMIC_CMP_SWAP), // ->6129
/*   5897*/  OPC_RecordMemRef,
/*   5898*/  OPC_RecordNode, // #0 = 'atomic_cmp_swap' chained node
/*   5899*/  OPC_RecordChild1, // #1 = $address
/*   5900*/  OPC_CheckChild1TypeI64,
/*   5901*/  OPC_RecordChild2, // #2 = $old
/*   5902*/  OPC_RecordChild3, // #3 = $new
/*   5903*/  OPC_Scope /*2 children */, 88, // ->5993
/*   5905*/   OPC_CheckPredicate1, // Predicate_atomic_cmp_swap_i64
/*   5906*/   OPC_Scope /*5 children */, 16, // ->5924
/*   5908*/    OPC_CheckPredicate2, // Predicate_atomic_cmp_swap_i64_monotonic
/*   5909*/    OPC_CheckPatternPredicate0, // (a)
/*   5910*/    OPC_EmitMergeInputChains1_0,
/*   5911*/    OPC_EmitIntegerI64, 2, // #4 = 2
/*   5913*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_monotonic>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 2:{ *:[i64] })
/*   5924*/   /*Scope*/ 16, // ->5941
/*   5925*/    OPC_CheckPredicate3, // Predicate_atomic_cmp_swap_i64_acquire
/*   5926*/    OPC_CheckPatternPredicate0, // (a)
/*   5927*/    OPC_EmitMergeInputChains1_0,
/*   5928*/    OPC_EmitIntegerI64, 4, // #4 = 4
/*   5930*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acquire>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 4:{ *:[i64] })
/*   5941*/   /*Scope*/ 16, // ->5958
/*   5942*/    OPC_CheckPredicate4, // Predicate_atomic_cmp_swap_i64_release
/*   5943*/    OPC_CheckPatternPredicate0, // (a)
/*   5944*/    OPC_EmitMergeInputChains1_0,
/*   5945*/    OPC_EmitIntegerI64, 5, // #4 = 5
/*   5947*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_release>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 5:{ *:[i64] })
/*   5958*/   /*Scope*/ 16, // ->5975
/*   5959*/    OPC_CheckPredicate5, // Predicate_atomic_cmp_swap_i64_acq_rel
/*   5960*/    OPC_CheckPatternPredicate0, // (a)
/*   5961*/    OPC_EmitMergeInputChains1_0,
/*   5962*/    OPC_EmitIntegerI64, 6, // #4 = 6
/*   5964*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acq_rel>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 6:{ *:[i64] })
/*   5975*/   /*Scope*/ 16, // ->5992
/*   5976*/    OPC_CheckPredicate6, // Predicate_atomic_cmp_swap_i64_seq_cst
/*   5977*/    OPC_CheckPatternPredicate0, // (a)
/*   5978*/    OPC_EmitMergeInputChains1_0,
/*   5979*/    OPC_EmitIntegerI64, 7, // #4 = 7
/*   5981*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_seq_cst>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 7:{ *:[i64] })
/*   5992*/   0, // End of Scope
/*   5993*/  /*Scope*/ 5|128,1/*133*/, // ->6128
/*   5995*/   OPC_CheckPredicate0, // Predicate_atomic_cmp_swap_i32
/*   5996*/   OPC_Scope /*5 children */, 25, // ->6023
/*   5998*/    OPC_CheckPredicate2, // Predicate_atomic_cmp_swap_i32_monotonic
/*   5999*/    OPC_CheckPatternPredicate0, // (a)
/*   6000*/    OPC_EmitMergeInputChains1_0,
/*   6001*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   6003*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6010*/    OPC_EmitIntegerI64, 2, // #6 = 2
/*   6012*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_monotonic>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 2:{ *:[i64] })
/*   6023*/   /*Scope*/ 25, // ->6049
/*   6024*/    OPC_CheckPredicate3, // Predicate_atomic_cmp_swap_i32_acquire
/*   6025*/    OPC_CheckPatternPredicate0, // (a)
/*   6026*/    OPC_EmitMergeInputChains1_0,
/*   6027*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   6029*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6036*/    OPC_EmitIntegerI64, 4, // #6 = 4
/*   6038*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acquire>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 4:{ *:[i64] })
/*   6049*/   /*Scope*/ 25, // ->6075
/*   6050*/    OPC_CheckPredicate4, // Predicate_atomic_cmp_swap_i32_release
/*   6051*/    OPC_CheckPatternPredicate0, // (a)
/*   6052*/    OPC_EmitMergeInputChains1_0,
/*   6053*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   6055*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6062*/    OPC_EmitIntegerI64, 5, // #6 = 5
/*   6064*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_release>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 5:{ *:[i64] })
/*   6075*/   /*Scope*/ 25, // ->6101
/*   6076*/    OPC_CheckPredicate5, // Predicate_atomic_cmp_swap_i32_acq_rel
/*   6077*/    OPC_CheckPatternPredicate0, // (a)
/*   6078*/    OPC_EmitMergeInputChains1_0,
/*   6079*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   6081*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6088*/    OPC_EmitIntegerI64, 6, // #6 = 6
/*   6090*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acq_rel>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 6:{ *:[i64] })
/*   6101*/   /*Scope*/ 25, // ->6127
/*   6102*/    OPC_CheckPredicate6, // Predicate_atomic_cmp_swap_i32_seq_cst
/*   6103*/    OPC_CheckPatternPredicate0, // (a)
/*   6104*/    OPC_EmitMergeInputChains1_0,
/*   6105*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   6107*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6114*/    OPC_EmitIntegerI64, 7, // #6 = 7
/*   6116*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_seq_cst>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 7:{ *:[i64] })
/*   6127*/   0, // End of Scope
/*   6128*/  0, // End of Scope
/*   6129*/ /*SwitchOpcode*/ 14, TARGET_VAL(ISD::FrameIndex), // ->6146
/*   6132*/  OPC_RecordNode, // #0 = $slot
/*   6133*/  OPC_CheckTypeI64,
/*   6134*/  OPC_EmitNodeXForm, 0, 0, // stack_slot #1
/*   6137*/  OPC_EmitIntegerI64, 0, // #2 = 0
/*   6139*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                  MVT::i64, 2/*#Ops*/, 1, 2,
             // Src: (frameindex:{ *:[i64] }):$slot - Complexity = 3
             // Dst: (ADDI:{ *:[i64] } (stack_slot:{ *:[i64] } ?:{ *:[i64] }:$slot), 0:{ *:[i64] })
/*   6146*/ /*SwitchOpcode*/ 9, TARGET_VAL(ISD::SUB), // ->6158
/*   6149*/  OPC_RecordChild0, // #0 = $a
/*   6150*/  OPC_RecordChild1, // #1 = $b
/*   6151*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::SUB),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (SUB:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6158*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MUL), // ->6171
/*   6161*/  OPC_RecordChild0, // #0 = $a
/*   6162*/  OPC_RecordChild1, // #1 = $b
/*   6163*/  OPC_CheckPatternPredicate6, // (zmmul)
/*   6164*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MUL),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MUL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6171*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MULHS), // ->6184
/*   6174*/  OPC_RecordChild0, // #0 = $a
/*   6175*/  OPC_RecordChild1, // #1 = $b
/*   6176*/  OPC_CheckPatternPredicate6, // (zmmul)
/*   6177*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULH),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mulhs:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MULH:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6184*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MULHU), // ->6197
/*   6187*/  OPC_RecordChild0, // #0 = $a
/*   6188*/  OPC_RecordChild1, // #1 = $b
/*   6189*/  OPC_CheckPatternPredicate6, // (zmmul)
/*   6190*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULHU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mulhu:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MULHU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6197*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SDIV), // ->6210
/*   6200*/  OPC_RecordChild0, // #0 = $a
/*   6201*/  OPC_RecordChild1, // #1 = $b
/*   6202*/  OPC_CheckPatternPredicate5, // (m)
/*   6203*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIV),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sdiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIV:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6210*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UDIV), // ->6223
/*   6213*/  OPC_RecordChild0, // #0 = $a
/*   6214*/  OPC_RecordChild1, // #1 = $b
/*   6215*/  OPC_CheckPatternPredicate5, // (m)
/*   6216*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (udiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6223*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UREM), // ->6236
/*   6226*/  OPC_RecordChild0, // #0 = $a
/*   6227*/  OPC_RecordChild1, // #1 = $b
/*   6228*/  OPC_CheckPatternPredicate5, // (m)
/*   6229*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (urem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REMU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6236*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::DIVW), // ->6249
/*   6239*/  OPC_RecordChild0, // #0 = $a
/*   6240*/  OPC_RecordChild1, // #1 = $b
/*   6241*/  OPC_CheckPatternPredicate5, // (m)
/*   6242*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (DIVW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6249*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::DIVUW), // ->6262
/*   6252*/  OPC_RecordChild0, // #0 = $a
/*   6253*/  OPC_RecordChild1, // #1 = $b
/*   6254*/  OPC_CheckPatternPredicate5, // (m)
/*   6255*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVUW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (DIVUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6262*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::REMUW), // ->6275
/*   6265*/  OPC_RecordChild0, // #0 = $a
/*   6266*/  OPC_RecordChild1, // #1 = $b
/*   6267*/  OPC_CheckPatternPredicate5, // (m)
/*   6268*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMUW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (REMUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REMUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6275*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SMIN), // ->6288
/*   6278*/  OPC_RecordChild0, // #0 = $a
/*   6279*/  OPC_RecordChild1, // #1 = $b
/*   6280*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6281*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MIN),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (smin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MIN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6288*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UMIN), // ->6301
/*   6291*/  OPC_RecordChild0, // #0 = $a
/*   6292*/  OPC_RecordChild1, // #1 = $b
/*   6293*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6294*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MINU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (umin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MINU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6301*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SMAX), // ->6314
/*   6304*/  OPC_RecordChild0, // #0 = $a
/*   6305*/  OPC_RecordChild1, // #1 = $b
/*   6306*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6307*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MAX),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (smax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MAX:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6314*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UMAX), // ->6327
/*   6317*/  OPC_RecordChild0, // #0 = $a
/*   6318*/  OPC_RecordChild1, // #1 = $b
/*   6319*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6320*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MAXU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (umax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MAXU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6327*/ /*SwitchOpcode*/ 8, TARGET_VAL(RV64ISD::CLZW), // ->6338
/*   6330*/  OPC_RecordChild0, // #0 = $a
/*   6331*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6332*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CLZW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (CLZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CLZW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6338*/ /*SwitchOpcode*/ 8, TARGET_VAL(RV64ISD::CTZW), // ->6349
/*   6341*/  OPC_RecordChild0, // #0 = $a
/*   6342*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6343*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CTZW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (CTZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CTZW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6349*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTLZ), // ->6360
/*   6352*/  OPC_RecordChild0, // #0 = $a
/*   6353*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6354*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CLZ),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (ctlz:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CLZ:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6360*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTTZ), // ->6371
/*   6363*/  OPC_RecordChild0, // #0 = $a
/*   6364*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6365*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CTZ),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (cttz:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CTZ:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6371*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::BSWAP), // ->6382
/*   6374*/  OPC_RecordChild0, // #0 = $a
/*   6375*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6376*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REV8_RV64),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (bswap:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (REV8_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6382*/ /*SwitchOpcode*/ 13, TARGET_VAL(ISD::BR), // ->6398
/*   6385*/  OPC_RecordNode, // #0 = 'br' chained node
/*   6386*/  OPC_RecordChild1, // #1 = $target
/*   6387*/  OPC_MoveChild1,
/*   6388*/  OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   6391*/  OPC_MoveParent,
/*   6392*/  OPC_EmitMergeInputChains1_0,
/*   6393*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::PseudoBR),
                  1/*#Ops*/, 1,
             // Src: (br (bb:{ *:[Other] }):$target) - Complexity = 3
             // Dst: (PseudoBR (bb:{ *:[Other] }):$target)
/*   6398*/ /*SwitchOpcode*/ 6, TARGET_VAL(ISD::TRAP), // ->6407
/*   6401*/  OPC_RecordNode, // #0 = 'trap' chained node
/*   6402*/  OPC_EmitMergeInputChains1_0,
/*   6403*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::UNIMP),
                  0/*#Ops*/,
             // Src: (trap) - Complexity = 3
             // Dst: (UNIMP)
/*   6407*/ /*SwitchOpcode*/ 6, TARGET_VAL(ISD::DEBUGTRAP), // ->6416
/*   6410*/  OPC_RecordNode, // #0 = 'debugtrap' chained node
/*   6411*/  OPC_EmitMergeInputChains1_0,
/*   6412*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::EBREAK),
                  0/*#Ops*/,
             // Src: (debugtrap) - Complexity = 3
             // Dst: (EBREAK)
/*   6416*/ /*SwitchOpcode*/ 23, TARGET_VAL(RV64ISD::FCLASS), // ->6442
/*   6419*/  OPC_RecordChild0, // #0 = $a
/*   6420*/  OPC_Scope /*2 children */, 9, // ->6431
/*   6422*/   OPC_CheckChild0Type, MVT::f32,
/*   6424*/   OPC_CheckPatternPredicate2, // (f)
/*   6425*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCLASS_S),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (FCLASS_node:{ *:[i64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FCLASS_S:{ *:[i64] } ?:{ *:[f32] }:$a)
/*   6431*/  /*Scope*/ 9, // ->6441
/*   6432*/   OPC_CheckChild0Type, MVT::f64,
/*   6434*/   OPC_CheckPatternPredicate1, // (d)
/*   6435*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCLASS_D),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (FCLASS_node:{ *:[i64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FCLASS_D:{ *:[i64] } ?:{ *:[f64] }:$a)
/*   6441*/  0, // End of Scope
/*   6442*/ /*SwitchOpcode*/ 29, TARGET_VAL(ISD::FP_TO_SINT), // ->6474
/*   6445*/  OPC_RecordChild0, // #0 = $a
/*   6446*/  OPC_Scope /*2 children */, 12, // ->6460
/*   6448*/   OPC_CheckChild0Type, MVT::f32,
/*   6450*/   OPC_CheckPatternPredicate2, // (f)
/*   6451*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6453*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_L_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_sint:{ *:[i64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FCVT_L_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
/*   6460*/  /*Scope*/ 12, // ->6473
/*   6461*/   OPC_CheckChild0Type, MVT::f64,
/*   6463*/   OPC_CheckPatternPredicate1, // (d)
/*   6464*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6466*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_L_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_sint:{ *:[i64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FCVT_L_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
/*   6473*/  0, // End of Scope
/*   6474*/ /*SwitchOpcode*/ 29, TARGET_VAL(ISD::FP_TO_UINT), // ->6506
/*   6477*/  OPC_RecordChild0, // #0 = $a
/*   6478*/  OPC_Scope /*2 children */, 12, // ->6492
/*   6480*/   OPC_CheckChild0Type, MVT::f32,
/*   6482*/   OPC_CheckPatternPredicate2, // (f)
/*   6483*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6485*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_LU_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_uint:{ *:[i64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FCVT_LU_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
/*   6492*/  /*Scope*/ 12, // ->6505
/*   6493*/   OPC_CheckChild0Type, MVT::f64,
/*   6495*/   OPC_CheckPatternPredicate1, // (d)
/*   6496*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6498*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_LU_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_uint:{ *:[i64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FCVT_LU_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
/*   6505*/  0, // End of Scope
/*   6506*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::BRIND), // ->6530
/*   6509*/  OPC_RecordNode, // #0 = 'brind' chained node
/*   6510*/  OPC_RecordChild1, // #1 = $a
/*   6511*/  OPC_CheckChild1TypeI64,
/*   6512*/  OPC_EmitMergeInputChains1_0,
/*   6513*/  OPC_EmitIntegerI32, RV64::GPRJALRRegClassID, // #2 = RV64::GPRJALRRegClassID
/*   6515*/  OPC_EmitNode1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                  MVT::i64, 2/*#Ops*/, 1, 2, // Results = #3
/*   6522*/  OPC_EmitIntegerI64, 0, // #4 = 0
/*   6524*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::PseudoBRIND),
                  2/*#Ops*/, 3, 4,
             // Src: (brind GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (PseudoBRIND (COPY_TO_REGCLASS:{ *:[i64] } GPR:{ *:[i64] }:$a, GPRJALR:{ *:[i32] }), 0:{ *:[i64] })
/*   6530*/ /*SwitchOpcode*/ 66, TARGET_VAL(ISD::UINT_TO_FP), // ->6599
/*   6533*/  OPC_Scope /*2 children */, 35, // ->6570
/*   6535*/   OPC_MoveChild0,
/*   6536*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   6542*/   OPC_RecordChild0, // #0 = $a
/*   6543*/   OPC_MoveParent,
/*   6544*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6557
/*   6547*/    OPC_CheckPatternPredicate2, // (f)
/*   6548*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6550*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_WU),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f32] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (FCVT_S_WU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6557*/   /*SwitchType*/ 10, MVT::f64, // ->6569
/*   6559*/    OPC_CheckPatternPredicate1, // (d)
/*   6560*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   6562*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_WU),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (FCVT_D_WU:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   6569*/   0, // EndSwitchType
/*   6570*/  /*Scope*/ 27, // ->6598
/*   6571*/   OPC_RecordChild0, // #0 = $a
/*   6572*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6585
/*   6575*/    OPC_CheckPatternPredicate2, // (f)
/*   6576*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6578*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_LU),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_S_LU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6585*/   /*SwitchType*/ 10, MVT::f64, // ->6597
/*   6587*/    OPC_CheckPatternPredicate1, // (d)
/*   6588*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6590*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_LU),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_D_LU:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6597*/   0, // EndSwitchType
/*   6598*/  0, // End of Scope
/*   6599*/ /*SwitchOpcode*/ 2|128,2/*258*/, TARGET_VAL(ISD::FMA), // ->6861
/*   6603*/  OPC_Scope /*6 children */, 43, // ->6648
/*   6605*/   OPC_MoveChild0,
/*   6606*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6609*/   OPC_RecordChild0, // #0 = $a
/*   6610*/   OPC_MoveParent,
/*   6611*/   OPC_RecordChild1, // #1 = $b
/*   6612*/   OPC_MoveChild2,
/*   6613*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6616*/   OPC_RecordChild0, // #2 = $c
/*   6617*/   OPC_MoveParent,
/*   6618*/   OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6633
/*   6621*/    OPC_CheckPatternPredicate2, // (f)
/*   6622*/    OPC_EmitIntegerI64, 7, // #3 = 7
/*   6624*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_S),
                    MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
               // Src: (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c)) - Complexity = 9
               // Dst: (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6633*/   /*SwitchType*/ 12, MVT::f64, // ->6647
/*   6635*/    OPC_CheckPatternPredicate1, // (d)
/*   6636*/    OPC_EmitIntegerI64, 7, // #3 = 7
/*   6638*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_D),
                    MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
               // Src: (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c)) - Complexity = 9
               // Dst: (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6647*/   0, // EndSwitchType
/*   6648*/  /*Scope*/ 67, // ->6716
/*   6649*/   OPC_RecordChild0, // #0 = $b
/*   6650*/   OPC_Scope /*2 children */, 41, // ->6693
/*   6652*/    OPC_MoveChild1,
/*   6653*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6656*/    OPC_RecordChild0, // #1 = $a
/*   6657*/    OPC_MoveSibling2,
/*   6658*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6661*/    OPC_RecordChild0, // #2 = $c
/*   6662*/    OPC_MoveParent,
/*   6663*/    OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6678
/*   6666*/     OPC_CheckPatternPredicate2, // (f)
/*   6667*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6669*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_S),
                     MVT::f32, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c)) - Complexity = 9
                // Dst: (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6678*/    /*SwitchType*/ 12, MVT::f64, // ->6692
/*   6680*/     OPC_CheckPatternPredicate1, // (d)
/*   6681*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6683*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_D),
                     MVT::f64, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c)) - Complexity = 9
                // Dst: (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6692*/    0, // EndSwitchType
/*   6693*/   /*Scope*/ 21, // ->6715
/*   6694*/    OPC_RecordChild1, // #1 = $b
/*   6695*/    OPC_MoveChild2,
/*   6696*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6699*/    OPC_RecordChild0, // #2 = $c
/*   6700*/    OPC_MoveParent,
/*   6701*/    OPC_CheckType, MVT::f32,
/*   6703*/    OPC_CheckPatternPredicate2, // (f)
/*   6704*/    OPC_EmitIntegerI64, 7, // #3 = 7
/*   6706*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMSUB_S),
                    MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
               // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c)) - Complexity = 6
               // Dst: (FMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6715*/   0, // End of Scope
/*   6716*/  /*Scope*/ 22, // ->6739
/*   6717*/   OPC_MoveChild0,
/*   6718*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6721*/   OPC_RecordChild0, // #0 = $a
/*   6722*/   OPC_MoveParent,
/*   6723*/   OPC_RecordChild1, // #1 = $b
/*   6724*/   OPC_RecordChild2, // #2 = $c
/*   6725*/   OPC_CheckType, MVT::f32,
/*   6727*/   OPC_CheckPatternPredicate2, // (f)
/*   6728*/   OPC_EmitIntegerI64, 7, // #3 = 7
/*   6730*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_S),
                   MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
              // Src: (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c) - Complexity = 6
              // Dst: (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6739*/  /*Scope*/ 22, // ->6762
/*   6740*/   OPC_RecordChild0, // #0 = $a
/*   6741*/   OPC_RecordChild1, // #1 = $b
/*   6742*/   OPC_MoveChild2,
/*   6743*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6746*/   OPC_RecordChild0, // #2 = $c
/*   6747*/   OPC_MoveParent,
/*   6748*/   OPC_CheckType, MVT::f64,
/*   6750*/   OPC_CheckPatternPredicate1, // (d)
/*   6751*/   OPC_EmitIntegerI64, 7, // #3 = 7
/*   6753*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMSUB_D),
                   MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
              // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c)) - Complexity = 6
              // Dst: (FMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6762*/  /*Scope*/ 22, // ->6785
/*   6763*/   OPC_MoveChild0,
/*   6764*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6767*/   OPC_RecordChild0, // #0 = $a
/*   6768*/   OPC_MoveParent,
/*   6769*/   OPC_RecordChild1, // #1 = $b
/*   6770*/   OPC_RecordChild2, // #2 = $c
/*   6771*/   OPC_CheckType, MVT::f64,
/*   6773*/   OPC_CheckPatternPredicate1, // (d)
/*   6774*/   OPC_EmitIntegerI64, 7, // #3 = 7
/*   6776*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_D),
                   MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
              // Src: (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c) - Complexity = 6
              // Dst: (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6785*/  /*Scope*/ 74, // ->6860
/*   6786*/   OPC_RecordChild0, // #0 = $b
/*   6787*/   OPC_Scope /*2 children */, 37, // ->6826
/*   6789*/    OPC_MoveChild1,
/*   6790*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6793*/    OPC_RecordChild0, // #1 = $a
/*   6794*/    OPC_MoveParent,
/*   6795*/    OPC_RecordChild2, // #2 = $c
/*   6796*/    OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6811
/*   6799*/     OPC_CheckPatternPredicate2, // (f)
/*   6800*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6802*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_S),
                     MVT::f32, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$c) - Complexity = 6
                // Dst: (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6811*/    /*SwitchType*/ 12, MVT::f64, // ->6825
/*   6813*/     OPC_CheckPatternPredicate1, // (d)
/*   6814*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6816*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_D),
                     MVT::f64, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$c) - Complexity = 6
                // Dst: (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6825*/    0, // EndSwitchType
/*   6826*/   /*Scope*/ 32, // ->6859
/*   6827*/    OPC_RecordChild1, // #1 = $b
/*   6828*/    OPC_RecordChild2, // #2 = $c
/*   6829*/    OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6844
/*   6832*/     OPC_CheckPatternPredicate2, // (f)
/*   6833*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6835*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMADD_S),
                     MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
                // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c) - Complexity = 3
                // Dst: (FMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6844*/    /*SwitchType*/ 12, MVT::f64, // ->6858
/*   6846*/     OPC_CheckPatternPredicate1, // (d)
/*   6847*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6849*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMADD_D),
                     MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
                // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c) - Complexity = 3
                // Dst: (FMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6858*/    0, // EndSwitchType
/*   6859*/   0, // End of Scope
/*   6860*/  0, // End of Scope
/*   6861*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::SINT_TO_FP), // ->6931
/*   6864*/  OPC_Scope /*2 children */, 36, // ->6902
/*   6866*/   OPC_MoveChild0,
/*   6867*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   6870*/   OPC_RecordChild0, // #0 = $a
/*   6871*/   OPC_MoveChild1,
/*   6872*/   OPC_CheckValueType, MVT::i32,
/*   6874*/   OPC_MoveParent,
/*   6875*/   OPC_MoveParent,
/*   6876*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6889
/*   6879*/    OPC_CheckPatternPredicate2, // (f)
/*   6880*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6882*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_W),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f32] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })) - Complexity = 6
               // Dst: (FCVT_S_W:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6889*/   /*SwitchType*/ 10, MVT::f64, // ->6901
/*   6891*/    OPC_CheckPatternPredicate1, // (d)
/*   6892*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   6894*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_W),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })) - Complexity = 6
               // Dst: (FCVT_D_W:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   6901*/   0, // EndSwitchType
/*   6902*/  /*Scope*/ 27, // ->6930
/*   6903*/   OPC_RecordChild0, // #0 = $a
/*   6904*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6917
/*   6907*/    OPC_CheckPatternPredicate2, // (f)
/*   6908*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6910*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_L),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_S_L:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6917*/   /*SwitchType*/ 10, MVT::f64, // ->6929
/*   6919*/    OPC_CheckPatternPredicate1, // (d)
/*   6920*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6922*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_L),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_D_L:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6929*/   0, // EndSwitchType
/*   6930*/  0, // End of Scope
/*   6931*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FADD), // ->6964
/*   6934*/  OPC_RecordChild0, // #0 = $a
/*   6935*/  OPC_RecordChild1, // #1 = $b
/*   6936*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->6950
/*   6939*/   OPC_CheckPatternPredicate2, // (f)
/*   6940*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6942*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FADD_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fadd:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   6950*/  /*SwitchType*/ 11, MVT::f64, // ->6963
/*   6952*/   OPC_CheckPatternPredicate1, // (d)
/*   6953*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6955*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FADD_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fadd:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   6963*/  0, // EndSwitchType
/*   6964*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FSUB), // ->6997
/*   6967*/  OPC_RecordChild0, // #0 = $a
/*   6968*/  OPC_RecordChild1, // #1 = $b
/*   6969*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->6983
/*   6972*/   OPC_CheckPatternPredicate2, // (f)
/*   6973*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6975*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSUB_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fsub:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   6983*/  /*SwitchType*/ 11, MVT::f64, // ->6996
/*   6985*/   OPC_CheckPatternPredicate1, // (d)
/*   6986*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6988*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSUB_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fsub:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   6996*/  0, // EndSwitchType
/*   6997*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FMUL), // ->7030
/*   7000*/  OPC_RecordChild0, // #0 = $a
/*   7001*/  OPC_RecordChild1, // #1 = $b
/*   7002*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->7016
/*   7005*/   OPC_CheckPatternPredicate2, // (f)
/*   7006*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   7008*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMUL_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fmul:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMUL_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   7016*/  /*SwitchType*/ 11, MVT::f64, // ->7029
/*   7018*/   OPC_CheckPatternPredicate1, // (d)
/*   7019*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   7021*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMUL_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fmul:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMUL_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   7029*/  0, // EndSwitchType
/*   7030*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FDIV), // ->7063
/*   7033*/  OPC_RecordChild0, // #0 = $a
/*   7034*/  OPC_RecordChild1, // #1 = $b
/*   7035*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->7049
/*   7038*/   OPC_CheckPatternPredicate2, // (f)
/*   7039*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   7041*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FDIV_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fdiv:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FDIV_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   7049*/  /*SwitchType*/ 11, MVT::f64, // ->7062
/*   7051*/   OPC_CheckPatternPredicate1, // (d)
/*   7052*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   7054*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FDIV_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fdiv:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FDIV_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   7062*/  0, // EndSwitchType
/*   7063*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::FSQRT), // ->7093
/*   7066*/  OPC_RecordChild0, // #0 = $a
/*   7067*/  OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->7080
/*   7070*/   OPC_CheckPatternPredicate2, // (f)
/*   7071*/   OPC_EmitIntegerI64, 7, // #1 = 7
/*   7073*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSQRT_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fsqrt:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FSQRT_S:{ *:[f32] } ?:{ *:[f32] }:$a, 7:{ *:[i64] })
/*   7080*/  /*SwitchType*/ 10, MVT::f64, // ->7092
/*   7082*/   OPC_CheckPatternPredicate1, // (d)
/*   7083*/   OPC_EmitIntegerI64, 7, // #1 = 7
/*   7085*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSQRT_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fsqrt:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FSQRT_D:{ *:[f64] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
/*   7092*/  0, // EndSwitchType
/*   7093*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMINNUM), // ->7120
/*   7096*/  OPC_RecordChild0, // #0 = $a
/*   7097*/  OPC_RecordChild1, // #1 = $b
/*   7098*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7109
/*   7101*/   OPC_CheckPatternPredicate2, // (f)
/*   7102*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fminnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7109*/  /*SwitchType*/ 8, MVT::f64, // ->7119
/*   7111*/   OPC_CheckPatternPredicate1, // (d)
/*   7112*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fminnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7119*/  0, // EndSwitchType
/*   7120*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMINIMUMNUM), // ->7147
/*   7123*/  OPC_RecordChild0, // #0 = $a
/*   7124*/  OPC_RecordChild1, // #1 = $b
/*   7125*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7136
/*   7128*/   OPC_CheckPatternPredicate2, // (f)
/*   7129*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fminimumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7136*/  /*SwitchType*/ 8, MVT::f64, // ->7146
/*   7138*/   OPC_CheckPatternPredicate1, // (d)
/*   7139*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fminimumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7146*/  0, // EndSwitchType
/*   7147*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMAXNUM), // ->7174
/*   7150*/  OPC_RecordChild0, // #0 = $a
/*   7151*/  OPC_RecordChild1, // #1 = $b
/*   7152*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7163
/*   7155*/   OPC_CheckPatternPredicate2, // (f)
/*   7156*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fmaxnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7163*/  /*SwitchType*/ 8, MVT::f64, // ->7173
/*   7165*/   OPC_CheckPatternPredicate1, // (d)
/*   7166*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fmaxnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7173*/  0, // EndSwitchType
/*   7174*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMAXIMUMNUM), // ->7201
/*   7177*/  OPC_RecordChild0, // #0 = $a
/*   7178*/  OPC_RecordChild1, // #1 = $b
/*   7179*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7190
/*   7182*/   OPC_CheckPatternPredicate2, // (f)
/*   7183*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fmaximumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7190*/  /*SwitchType*/ 8, MVT::f64, // ->7200
/*   7192*/   OPC_CheckPatternPredicate1, // (d)
/*   7193*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fmaximumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7200*/  0, // EndSwitchType
/*   7201*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::FCANONICALIZE), // ->7227
/*   7204*/  OPC_RecordChild0, // #0 = $a
/*   7205*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7216
/*   7208*/   OPC_CheckPatternPredicate2, // (f)
/*   7209*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_S),
                   MVT::f32, 2/*#Ops*/, 0, 0,
              // Src: (fcanonicalize:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
/*   7216*/  /*SwitchType*/ 8, MVT::f64, // ->7226
/*   7218*/   OPC_CheckPatternPredicate1, // (d)
/*   7219*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_D),
                   MVT::f64, 2/*#Ops*/, 0, 0,
              // Src: (fcanonicalize:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
/*   7226*/  0, // EndSwitchType
/*   7227*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::FNEG), // ->7253
/*   7230*/  OPC_RecordChild0, // #0 = $a
/*   7231*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7242
/*   7234*/   OPC_CheckPatternPredicate2, // (f)
/*   7235*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJN_S),
                   MVT::f32, 2/*#Ops*/, 0, 0,
              // Src: (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FSGNJN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
/*   7242*/  /*SwitchType*/ 8, MVT::f64, // ->7252
/*   7244*/   OPC_CheckPatternPredicate1, // (d)
/*   7245*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJN_D),
                   MVT::f64, 2/*#Ops*/, 0, 0,
              // Src: (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FSGNJN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
/*   7252*/  0, // EndSwitchType
/*   7253*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::FABS), // ->7279
/*   7256*/  OPC_RecordChild0, // #0 = $a
/*   7257*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7268
/*   7260*/   OPC_CheckPatternPredicate2, // (f)
/*   7261*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJX_S),
                   MVT::f32, 2/*#Ops*/, 0, 0,
              // Src: (fabs:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FSGNJX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
/*   7268*/  /*SwitchType*/ 8, MVT::f64, // ->7278
/*   7270*/   OPC_CheckPatternPredicate1, // (d)
/*   7271*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJX_D),
                   MVT::f64, 2/*#Ops*/, 0, 0,
              // Src: (fabs:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FSGNJX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
/*   7278*/  0, // EndSwitchType
/*   7279*/ /*SwitchOpcode*/ 28, TARGET_VAL(ISD::FCOPYSIGN), // ->7310
/*   7282*/  OPC_RecordChild0, // #0 = $a
/*   7283*/  OPC_RecordChild1, // #1 = $b
/*   7284*/  OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->7297
/*   7287*/   OPC_CheckChild1Type, MVT::f32,
/*   7289*/   OPC_CheckPatternPredicate2, // (f)
/*   7290*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJ_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fcopysign:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FSGNJ_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7297*/  /*SwitchType*/ 10, MVT::f64, // ->7309
/*   7299*/   OPC_CheckChild1Type, MVT::f64,
/*   7301*/   OPC_CheckPatternPredicate1, // (d)
/*   7302*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJ_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fcopysign:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FSGNJ_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7309*/  0, // EndSwitchType
/*   7310*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::FP_ROUND), // ->7324
/*   7313*/  OPC_RecordChild0, // #0 = $a
/*   7314*/  OPC_CheckPatternPredicate1, // (d)
/*   7315*/  OPC_EmitIntegerI64, 7, // #1 = 7
/*   7317*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_D),
                  MVT::f32, 2/*#Ops*/, 0, 1,
             // Src: (fpround:{ *:[f32] } FPR64:{ *:[f64] }:$a) - Complexity = 3
             // Dst: (FCVT_S_D:{ *:[f32] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
/*   7324*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::FP_EXTEND), // ->7338
/*   7327*/  OPC_RecordChild0, // #0 = $a
/*   7328*/  OPC_CheckPatternPredicate1, // (d)
/*   7329*/  OPC_EmitIntegerI64, 0, // #1 = 0
/*   7331*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_S),
                  MVT::f64, 2/*#Ops*/, 0, 1,
             // Src: (fpextend:{ *:[f64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
             // Dst: (FCVT_D_S:{ *:[f64] } ?:{ *:[f32] }:$a, 0:{ *:[i64] })
/*   7338*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 7340 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 108
  // #OPC_RecordNode                           = 40
  // #OPC_RecordChild                          = 300
  // #OPC_RecordMemRef                         = 14
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 78
  // #OPC_MoveSibling                          = 23
  // #OPC_MoveParent                           = 144
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 261
  // #OPC_CheckPredicate                       = 297
  // #OPC_CheckOpcode                          = 74
  // #OPC_SwitchOpcode                         = 2
  // #OPC_CheckType                            = 37
  // #OPC_SwitchType                           = 36
  // #OPC_CheckChildType                       = 37
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 34
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 82
  // #OPC_CheckValueType                       = 13
  // #OPC_CheckComplexPat                      = 36
  // #OPC_CheckAndImm                          = 30
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 132
  // #OPC_EmitRegister                         = 18
  // #OPC_EmitConvertToTarget                  = 35
  // #OPC_EmitMergeInputChains                 = 162
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 54
  // #OPC_EmitNodeXForm                        = 16
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 422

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
  case 0: return (a);
  case 1: return (d);
  case 2: return (f);
  case 3: return (zbb);
  case 4: return (zba);
  case 5: return (m);
  case 6: return (zmmul);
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
    // Predicate_atomic_cmp_swap_i32
    // Predicate_atomic_load_add_i32
    // Predicate_atomic_load_aext_32
    // Predicate_atomic_load_and_i32
    // Predicate_atomic_load_max_i32
    // Predicate_atomic_load_min_i32
    // Predicate_atomic_load_nonext_32
    // Predicate_atomic_load_or_i32
    // Predicate_atomic_load_sext_32
    // Predicate_atomic_load_umax_i32
    // Predicate_atomic_load_umin_i32
    // Predicate_atomic_load_xor_i32
    // Predicate_atomic_load_zext_32
    // Predicate_atomic_store_32
    // Predicate_atomic_swap_i32
    // Predicate_extloadi32
    // Predicate_sextloadi32
    // Predicate_truncstorei32
    // Predicate_zextloadi32
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i32) return false;
return true;

  }
  case 1: {
    // Predicate_atomic_cmp_swap_i64
    // Predicate_atomic_load_add_i64
    // Predicate_atomic_load_and_i64
    // Predicate_atomic_load_max_i64
    // Predicate_atomic_load_min_i64
    // Predicate_atomic_load_nonext_64
    // Predicate_atomic_load_or_i64
    // Predicate_atomic_load_umax_i64
    // Predicate_atomic_load_umin_i64
    // Predicate_atomic_load_xor_i64
    // Predicate_atomic_store_64
    // Predicate_atomic_swap_i64
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i64) return false;
return true;

  }
  case 2: {
    // Predicate_atomic_cmp_swap_i32_monotonic
    // Predicate_atomic_cmp_swap_i64_monotonic
    // Predicate_atomic_load_add_i32_monotonic
    // Predicate_atomic_load_add_i64_monotonic
    // Predicate_atomic_load_and_i32_monotonic
    // Predicate_atomic_load_and_i64_monotonic
    // Predicate_atomic_load_max_i32_monotonic
    // Predicate_atomic_load_max_i64_monotonic
    // Predicate_atomic_load_min_i32_monotonic
    // Predicate_atomic_load_min_i64_monotonic
    // Predicate_atomic_load_or_i32_monotonic
    // Predicate_atomic_load_or_i64_monotonic
    // Predicate_atomic_load_umax_i32_monotonic
    // Predicate_atomic_load_umax_i64_monotonic
    // Predicate_atomic_load_umin_i32_monotonic
    // Predicate_atomic_load_umin_i64_monotonic
    // Predicate_atomic_load_xor_i32_monotonic
    // Predicate_atomic_load_xor_i64_monotonic
    // Predicate_atomic_swap_i32_monotonic
    // Predicate_atomic_swap_i64_monotonic
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getMergedOrdering() != AtomicOrdering::Monotonic) return false;
return true;

  }
  case 3: {
    // Predicate_atomic_cmp_swap_i32_acquire
    // Predicate_atomic_cmp_swap_i64_acquire
    // Predicate_atomic_load_add_i32_acquire
    // Predicate_atomic_load_add_i64_acquire
    // Predicate_atomic_load_and_i32_acquire
    // Predicate_atomic_load_and_i64_acquire
    // Predicate_atomic_load_max_i32_acquire
    // Predicate_atomic_load_max_i64_acquire
    // Predicate_atomic_load_min_i32_acquire
    // Predicate_atomic_load_min_i64_acquire
    // Predicate_atomic_load_or_i32_acquire
    // Predicate_atomic_load_or_i64_acquire
    // Predicate_atomic_load_umax_i32_acquire
    // Predicate_atomic_load_umax_i64_acquire
    // Predicate_atomic_load_umin_i32_acquire
    // Predicate_atomic_load_umin_i64_acquire
    // Predicate_atomic_load_xor_i32_acquire
    // Predicate_atomic_load_xor_i64_acquire
    // Predicate_atomic_swap_i32_acquire
    // Predicate_atomic_swap_i64_acquire
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getMergedOrdering() != AtomicOrdering::Acquire) return false;
return true;

  }
  case 4: {
    // Predicate_atomic_cmp_swap_i32_release
    // Predicate_atomic_cmp_swap_i64_release
    // Predicate_atomic_load_add_i32_release
    // Predicate_atomic_load_add_i64_release
    // Predicate_atomic_load_and_i32_release
    // Predicate_atomic_load_and_i64_release
    // Predicate_atomic_load_max_i32_release
    // Predicate_atomic_load_max_i64_release
    // Predicate_atomic_load_min_i32_release
    // Predicate_atomic_load_min_i64_release
    // Predicate_atomic_load_or_i32_release
    // Predicate_atomic_load_or_i64_release
    // Predicate_atomic_load_umax_i32_release
    // Predicate_atomic_load_umax_i64_release
    // Predicate_atomic_load_umin_i32_release
    // Predicate_atomic_load_umin_i64_release
    // Predicate_atomic_load_xor_i32_release
    // Predicate_atomic_load_xor_i64_release
    // Predicate_atomic_swap_i32_release
    // Predicate_atomic_swap_i64_release
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getMergedOrdering() != AtomicOrdering::Release) return false;
return true;

  }
  case 5: {
    // Predicate_atomic_cmp_swap_i32_acq_rel
    // Predicate_atomic_cmp_swap_i64_acq_rel
    // Predicate_atomic_load_add_i32_acq_rel
    // Predicate_atomic_load_add_i64_acq_rel
    // Predicate_atomic_load_and_i32_acq_rel
    // Predicate_atomic_load_and_i64_acq_rel
    // Predicate_atomic_load_max_i32_acq_rel
    // Predicate_atomic_load_max_i64_acq_rel
    // Predicate_atomic_load_min_i32_acq_rel
    // Predicate_atomic_load_min_i64_acq_rel
    // Predicate_atomic_load_or_i32_acq_rel
    // Predicate_atomic_load_or_i64_acq_rel
    // Predicate_atomic_load_umax_i32_acq_rel
    // Predicate_atomic_load_umax_i64_acq_rel
    // Predicate_atomic_load_umin_i32_acq_rel
    // Predicate_atomic_load_umin_i64_acq_rel
    // Predicate_atomic_load_xor_i32_acq_rel
    // Predicate_atomic_load_xor_i64_acq_rel
    // Predicate_atomic_swap_i32_acq_rel
    // Predicate_atomic_swap_i64_acq_rel
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getMergedOrdering() != AtomicOrdering::AcquireRelease) return false;
return true;

  }
  case 6: {
    // Predicate_atomic_cmp_swap_i32_seq_cst
    // Predicate_atomic_cmp_swap_i64_seq_cst
    // Predicate_atomic_load_add_i32_seq_cst
    // Predicate_atomic_load_add_i64_seq_cst
    // Predicate_atomic_load_and_i32_seq_cst
    // Predicate_atomic_load_and_i64_seq_cst
    // Predicate_atomic_load_max_i32_seq_cst
    // Predicate_atomic_load_max_i64_seq_cst
    // Predicate_atomic_load_min_i32_seq_cst
    // Predicate_atomic_load_min_i64_seq_cst
    // Predicate_atomic_load_or_i32_seq_cst
    // Predicate_atomic_load_or_i64_seq_cst
    // Predicate_atomic_load_umax_i32_seq_cst
    // Predicate_atomic_load_umax_i64_seq_cst
    // Predicate_atomic_load_umin_i32_seq_cst
    // Predicate_atomic_load_umin_i64_seq_cst
    // Predicate_atomic_load_xor_i32_seq_cst
    // Predicate_atomic_load_xor_i64_seq_cst
    // Predicate_atomic_swap_i32_seq_cst
    // Predicate_atomic_swap_i64_seq_cst
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getMergedOrdering() != AtomicOrdering::SequentiallyConsistent) return false;
return true;

  }
  case 7: {
    // Predicate_anonymous_14841
    // Predicate_anonymous_14843
    // Predicate_anonymous_14844
    // Predicate_anonymous_14849
    // Predicate_anonymous_14850
    // Predicate_anonymous_14855
    // Predicate_anonymous_14858
    // Predicate_anonymous_14859
    // Predicate_anonymous_14864
    // Predicate_anonymous_14867
    // Predicate_anonymous_14882
    SDNode *N = Op.getNode();
    (void)N;
if (isAcquireOrStronger(cast<AtomicSDNode>(N)->getMergedOrdering())) return false;
return true;

  }
  case 8: {
    // Predicate_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(Imm); 
  }
  case 9: {
    // Predicate_atomic_load_aext_8
    // Predicate_atomic_load_sext_8
    // Predicate_atomic_load_zext_8
    // Predicate_atomic_store_8
    // Predicate_extloadi8
    // Predicate_sextloadi8
    // Predicate_truncstorei8
    // Predicate_zextloadi8
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i8) return false;
return true;

  }
  case 10: {
    // Predicate_atomic_load_aext_16
    // Predicate_atomic_load_sext_16
    // Predicate_atomic_load_zext_16
    // Predicate_atomic_store_16
    // Predicate_extloadi16
    // Predicate_sextloadi16
    // Predicate_truncstorei16
    // Predicate_zextloadi16
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i16) return false;
return true;

  }
  case 11: {
    // Predicate_uimm5
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<5>(Imm); 
  }
  case 12: {
    // Predicate_anonymous_14870
    // Predicate_anonymous_14872
    // Predicate_anonymous_14875
    // Predicate_anonymous_14878
    // Predicate_anonymous_14886
    // Predicate_anonymous_14892
    SDNode *N = Op.getNode();
    (void)N;
if (isReleaseOrStronger(cast<AtomicSDNode>(N)->getMergedOrdering())) return false;
return true;

  }
  case 13: {
    // Predicate_uimm6
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<6>(Imm); 
  }
  case 14: {
    // Predicate_sextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::SEXTLOAD) return false;
return true;

  }
  case 15: {
    // Predicate_zextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::ZEXTLOAD) return false;
return true;

  }
  case 16: {
    // Predicate_extload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::EXTLOAD) return false;
return true;

  }
  case 17: {
    // Predicate_atomic_load_sext
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getExtensionType() != ISD::SEXTLOAD) return false;
return true;

  }
  case 18: {
    // Predicate_atomic_load_zext
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getExtensionType() != ISD::ZEXTLOAD) return false;
return true;

  }
  case 19: {
    // Predicate_atomic_load_aext
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getExtensionType() != ISD::EXTLOAD) return false;
return true;

  }
  case 20: {
    // Predicate_unindexedstore
    SDNode *N = Op.getNode();
    (void)N;
if (cast<StoreSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 21: {
    // Predicate_store
    SDNode *N = Op.getNode();
    (void)N;
 if (cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 22: {
    // Predicate_two_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return !isInt<12>(Imm) && Imm >= -4096 && Imm <= 4094; 
  }
  case 23: {
    // Predicate_nonzero_uimm5
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return Imm != 0 && isUInt<5>(Imm); 
  }
  case 24: {
    // Predicate_unindexedload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 25: {
    // Predicate_load
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 26: {
    // Predicate_atomic_load_nonext
    SDNode *N = Op.getNode();
    (void)N;
if (cast<AtomicSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 27: {
    // Predicate_truncstore
    SDNode *N = Op.getNode();
    (void)N;
 if (!cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 28: {
    // Predicate_anonymous_14885
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::f32) return false;
return true;

  }
  case 29: {
    // Predicate_anonymous_14891
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::f64) return false;
return true;

  }
  case 30: {
    // Predicate_long_low_mask
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return !isInt<32>(Imm) && isMask_64(Imm); 
  }
  case 31: {
    // Predicate_long_high_mask
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return !isInt<32>(Imm) && isMask_64(~Imm); 
  }
  case 32: {
    // Predicate_below_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(Imm + 1) && Imm != -1; 
  }
  case 33: {
    // Predicate_negatable12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(-Imm); 
  }
  case 34: {
    // Predicate_zero
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return Imm == 0; 
  }
  case 35: {
    // Predicate_upper20
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isShiftedInt<20, 12>(Imm); 
  }
  case 36: {
    // Predicate_upper20_and_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<32>(Imm) && Imm < 0x7ffff800; 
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
  case 0: {  // stack_slot
    FrameIndexSDNode *N = cast<FrameIndexSDNode>(V.getNode());
return stack_slot(N);
  }
  case 1: {  // nearest_simm12
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return nearest_simm12(N);
  }
  case 2: {  // past_simm12
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return past_simm12(N);
  }
  case 3: {  // leading_zeros
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return leading_zeros(N);
  }
  case 4: {  // trailing_zeros
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return trailing_zeros(N);
  }
  case 5: {  // from_64
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return from_64(N);
  }
  case 6: {  // plus_one
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return plus_one(N);
  }
  case 7: {  // negated
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return negated(N);
  }
  case 8: {  // high20
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return high20(N);
  }
  case 9: {  // low12
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
return low12(N);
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
