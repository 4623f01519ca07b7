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
/*    406*/     OPC_CheckPredicate, 12, // Predicate_uimm6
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
/*    500*/     OPC_CheckPredicate, 12, // Predicate_uimm6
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
/*    729*/ /*SwitchOpcode*/ 44|128,1/*172*/, TARGET_VAL(ISD::ATOMIC_LOAD), // ->905
/*    733*/  OPC_RecordMemRef,
/*    734*/  OPC_RecordNode, // #0 = 'atomic_load' chained node
/*    735*/  OPC_RecordChild1, // #1 = $address:base:offset
/*    736*/  OPC_CheckTypeI64,
/*    737*/  OPC_Scope /*10 children */, 16, // ->755
/*    739*/   OPC_CheckPredicate, 17, // Predicate_atomic_load_sext
/*    741*/   OPC_CheckPredicate, 9, // Predicate_atomic_load_sext_8
/*    743*/   OPC_CheckPredicate7, // Predicate_anonymous_14841
/*    744*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    746*/   OPC_EmitMergeInputChains1_0,
/*    747*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LB), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_8>><<P:Predicate_anonymous_14841>> - Complexity = 13
              // Dst: (LB:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    755*/  /*Scope*/ 16, // ->772
/*    756*/   OPC_CheckPredicate, 18, // Predicate_atomic_load_zext
/*    758*/   OPC_CheckPredicate, 9, // Predicate_atomic_load_zext_8
/*    760*/   OPC_CheckPredicate7, // Predicate_anonymous_14843
/*    761*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    763*/   OPC_EmitMergeInputChains1_0,
/*    764*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_8>><<P:Predicate_anonymous_14843>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    772*/  /*Scope*/ 16, // ->789
/*    773*/   OPC_CheckPredicate, 19, // Predicate_atomic_load_aext
/*    775*/   OPC_CheckPredicate, 9, // Predicate_atomic_load_aext_8
/*    777*/   OPC_CheckPredicate7, // Predicate_anonymous_14844
/*    778*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    780*/   OPC_EmitMergeInputChains1_0,
/*    781*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_8>><<P:Predicate_anonymous_14844>> - Complexity = 13
              // Dst: (LBU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    789*/  /*Scope*/ 16, // ->806
/*    790*/   OPC_CheckPredicate, 17, // Predicate_atomic_load_sext
/*    792*/   OPC_CheckPredicate, 10, // Predicate_atomic_load_sext_16
/*    794*/   OPC_CheckPredicate7, // Predicate_anonymous_14849
/*    795*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    797*/   OPC_EmitMergeInputChains1_0,
/*    798*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_16>><<P:Predicate_anonymous_14849>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    806*/  /*Scope*/ 16, // ->823
/*    807*/   OPC_CheckPredicate, 19, // Predicate_atomic_load_aext
/*    809*/   OPC_CheckPredicate, 10, // Predicate_atomic_load_aext_16
/*    811*/   OPC_CheckPredicate7, // Predicate_anonymous_14850
/*    812*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    814*/   OPC_EmitMergeInputChains1_0,
/*    815*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LH), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_16>><<P:Predicate_anonymous_14850>> - Complexity = 13
              // Dst: (LH:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    823*/  /*Scope*/ 16, // ->840
/*    824*/   OPC_CheckPredicate, 18, // Predicate_atomic_load_zext
/*    826*/   OPC_CheckPredicate, 10, // Predicate_atomic_load_zext_16
/*    828*/   OPC_CheckPredicate7, // Predicate_anonymous_14855
/*    829*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    831*/   OPC_EmitMergeInputChains1_0,
/*    832*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LHU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_16>><<P:Predicate_anonymous_14855>> - Complexity = 13
              // Dst: (LHU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    840*/  /*Scope*/ 15, // ->856
/*    841*/   OPC_CheckPredicate, 17, // Predicate_atomic_load_sext
/*    843*/   OPC_CheckPredicate0, // Predicate_atomic_load_sext_32
/*    844*/   OPC_CheckPredicate7, // Predicate_anonymous_14858
/*    845*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    847*/   OPC_EmitMergeInputChains1_0,
/*    848*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_sext>><<P:Predicate_atomic_load_sext_32>><<P:Predicate_anonymous_14858>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    856*/  /*Scope*/ 15, // ->872
/*    857*/   OPC_CheckPredicate, 19, // Predicate_atomic_load_aext
/*    859*/   OPC_CheckPredicate0, // Predicate_atomic_load_aext_32
/*    860*/   OPC_CheckPredicate7, // Predicate_anonymous_14859
/*    861*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    863*/   OPC_EmitMergeInputChains1_0,
/*    864*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_aext>><<P:Predicate_atomic_load_aext_32>><<P:Predicate_anonymous_14859>> - Complexity = 13
              // Dst: (LW:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    872*/  /*Scope*/ 15, // ->888
/*    873*/   OPC_CheckPredicate, 18, // Predicate_atomic_load_zext
/*    875*/   OPC_CheckPredicate0, // Predicate_atomic_load_zext_32
/*    876*/   OPC_CheckPredicate7, // Predicate_anonymous_14864
/*    877*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    879*/   OPC_EmitMergeInputChains1_0,
/*    880*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LWU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_zext>><<P:Predicate_atomic_load_zext_32>><<P:Predicate_anonymous_14864>> - Complexity = 13
              // Dst: (LWU:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    888*/  /*Scope*/ 15, // ->904
/*    889*/   OPC_CheckPredicate, 26, // Predicate_atomic_load_nonext
/*    891*/   OPC_CheckPredicate1, // Predicate_atomic_load_nonext_64
/*    892*/   OPC_CheckPredicate7, // Predicate_anonymous_14867
/*    893*/   OPC_CheckComplexPat0, /*#*/1, // address:$ #2 #3
/*    895*/   OPC_EmitMergeInputChains1_0,
/*    896*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::LD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (atomic_load:{ *:[i64] } (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_load_nonext>><<P:Predicate_atomic_load_nonext_64>><<P:Predicate_anonymous_14867>> - Complexity = 13
              // Dst: (LD:{ *:[i64] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    904*/  0, // End of Scope
/*    905*/ /*SwitchOpcode*/ 112, TARGET_VAL(ISD::STORE), // ->1020
/*    908*/  OPC_RecordMemRef,
/*    909*/  OPC_RecordNode, // #0 = 'st' chained node
/*    910*/  OPC_RecordChild1, // #1 = $value
/*    911*/  OPC_Scope /*3 children */, 66, // ->979
/*    913*/   OPC_CheckChild1TypeI64,
/*    914*/   OPC_RecordChild2, // #2 = $address:base:offset
/*    915*/   OPC_CheckPredicate, 20, // Predicate_unindexedstore
/*    917*/   OPC_Scope /*2 children */, 45, // ->964
/*    919*/    OPC_CheckPredicate, 27, // Predicate_truncstore
/*    921*/    OPC_Scope /*3 children */, 13, // ->936
/*    923*/     OPC_CheckPredicate, 9, // Predicate_truncstorei8
/*    925*/     OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    927*/     OPC_EmitMergeInputChains1_0,
/*    928*/     OPC_MorphNodeTo0, TARGET_VAL(RV64::SB), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 3, 4,
                // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>> - Complexity = 13
                // Dst: (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    936*/    /*Scope*/ 13, // ->950
/*    937*/     OPC_CheckPredicate, 10, // Predicate_truncstorei16
/*    939*/     OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    941*/     OPC_EmitMergeInputChains1_0,
/*    942*/     OPC_MorphNodeTo0, TARGET_VAL(RV64::SH), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 3, 4,
                // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>> - Complexity = 13
                // Dst: (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    950*/    /*Scope*/ 12, // ->963
/*    951*/     OPC_CheckPredicate0, // Predicate_truncstorei32
/*    952*/     OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    954*/     OPC_EmitMergeInputChains1_0,
/*    955*/     OPC_MorphNodeTo0, TARGET_VAL(RV64::SW), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 3, 4,
                // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>> - Complexity = 13
                // Dst: (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    963*/    0, // End of Scope
/*    964*/   /*Scope*/ 13, // ->978
/*    965*/    OPC_CheckPredicate, 21, // Predicate_store
/*    967*/    OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    969*/    OPC_EmitMergeInputChains1_0,
/*    970*/    OPC_MorphNodeTo0, TARGET_VAL(RV64::SD), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
               // Dst: (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    978*/   0, // End of Scope
/*    979*/  /*Scope*/ 19, // ->999
/*    980*/   OPC_CheckChild1Type, MVT::f32,
/*    982*/   OPC_RecordChild2, // #2 = $address:base:offset
/*    983*/   OPC_CheckPredicate, 20, // Predicate_unindexedstore
/*    985*/   OPC_CheckPredicate, 21, // Predicate_store
/*    987*/   OPC_CheckPatternPredicate2, // (f)
/*    988*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*    990*/   OPC_EmitMergeInputChains1_0,
/*    991*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::FSW), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st FPR32:{ *:[f32] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
              // Dst: (FSW FPR32:{ *:[f32] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*    999*/  /*Scope*/ 19, // ->1019
/*   1000*/   OPC_CheckChild1Type, MVT::f64,
/*   1002*/   OPC_RecordChild2, // #2 = $address:base:offset
/*   1003*/   OPC_CheckPredicate, 20, // Predicate_unindexedstore
/*   1005*/   OPC_CheckPredicate, 21, // Predicate_store
/*   1007*/   OPC_CheckPatternPredicate1, // (d)
/*   1008*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1010*/   OPC_EmitMergeInputChains1_0,
/*   1011*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::FSD), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st FPR64:{ *:[f64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
              // Dst: (FSD FPR64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1019*/  0, // End of Scope
/*   1020*/ /*SwitchOpcode*/ 68, TARGET_VAL(ISD::ATOMIC_STORE), // ->1091
/*   1023*/  OPC_RecordMemRef,
/*   1024*/  OPC_RecordNode, // #0 = 'atomic_store' chained node
/*   1025*/  OPC_RecordChild1, // #1 = $value
/*   1026*/  OPC_RecordChild2, // #2 = $address:base:offset
/*   1027*/  OPC_Scope /*4 children */, 15, // ->1044
/*   1029*/   OPC_CheckPredicate, 9, // Predicate_atomic_store_8
/*   1031*/   OPC_CheckPredicate, 13, // Predicate_anonymous_14870
/*   1033*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1035*/   OPC_EmitMergeInputChains1_0,
/*   1036*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::SB), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_8>><<P:Predicate_anonymous_14870>> - Complexity = 13
              // Dst: (SB GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1044*/  /*Scope*/ 15, // ->1060
/*   1045*/   OPC_CheckPredicate, 10, // Predicate_atomic_store_16
/*   1047*/   OPC_CheckPredicate, 13, // Predicate_anonymous_14872
/*   1049*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1051*/   OPC_EmitMergeInputChains1_0,
/*   1052*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::SH), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_16>><<P:Predicate_anonymous_14872>> - Complexity = 13
              // Dst: (SH GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1060*/  /*Scope*/ 14, // ->1075
/*   1061*/   OPC_CheckPredicate0, // Predicate_atomic_store_32
/*   1062*/   OPC_CheckPredicate, 13, // Predicate_anonymous_14875
/*   1064*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1066*/   OPC_EmitMergeInputChains1_0,
/*   1067*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::SW), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_32>><<P:Predicate_anonymous_14875>> - Complexity = 13
              // Dst: (SW GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1075*/  /*Scope*/ 14, // ->1090
/*   1076*/   OPC_CheckPredicate1, // Predicate_atomic_store_64
/*   1077*/   OPC_CheckPredicate, 13, // Predicate_anonymous_14878
/*   1079*/   OPC_CheckComplexPat0, /*#*/2, // address:$ #3 #4
/*   1081*/   OPC_EmitMergeInputChains1_0,
/*   1082*/   OPC_MorphNodeTo0, TARGET_VAL(RV64::SD), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (atomic_store GPR:{ *:[i64] }:$value, (address:{ *:[iPTR] } GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset))<<P:Predicate_atomic_store_64>><<P:Predicate_anonymous_14878>> - Complexity = 13
              // Dst: (SD GPROrZero:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base, imm64:{ *:[i64] }:$offset)
/*   1090*/  0, // End of Scope
/*   1091*/ /*SwitchOpcode*/ 86, TARGET_VAL(ISD::ATOMIC_FENCE), // ->1180
/*   1094*/  OPC_RecordNode, // #0 = 'fence' chained node
/*   1095*/  OPC_Scope /*5 children */, 12, // ->1109
/*   1097*/   OPC_MoveChild1,
/*   1098*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1101*/   OPC_MoveParent,
/*   1102*/   OPC_CheckChild2Integer, 0,
/*   1104*/   OPC_EmitMergeInputChains1_0,
/*   1105*/   OPC_MorphNodeTo0Chain, TARGET_VAL(TargetOpcode::MEMBARRIER),
                   0/*#Ops*/,
              // Src: (fence (timm:{ *:[i64] }), 0:{ *:[i64] }) - Complexity = 12
              // Dst: (MEMBARRIER)
/*   1109*/  /*Scope*/ 18, // ->1128
/*   1110*/   OPC_CheckChild1Integer, 4,
/*   1112*/   OPC_MoveChild2,
/*   1113*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1116*/   OPC_MoveParent,
/*   1117*/   OPC_EmitMergeInputChains1_0,
/*   1118*/   OPC_EmitIntegerI64, 2, // #1 = 2
/*   1120*/   OPC_EmitIntegerI64, 3, // #2 = 3
/*   1122*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE),
                   2/*#Ops*/, 1, 2,
              // Src: (fence 4:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE 2:{ *:[i64] }, 3:{ *:[i64] })
/*   1128*/  /*Scope*/ 18, // ->1147
/*   1129*/   OPC_CheckChild1Integer, 5,
/*   1131*/   OPC_MoveChild2,
/*   1132*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1135*/   OPC_MoveParent,
/*   1136*/   OPC_EmitMergeInputChains1_0,
/*   1137*/   OPC_EmitIntegerI64, 3, // #1 = 3
/*   1139*/   OPC_EmitIntegerI64, 1, // #2 = 1
/*   1141*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE),
                   2/*#Ops*/, 1, 2,
              // Src: (fence 5:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE 3:{ *:[i64] }, 1:{ *:[i64] })
/*   1147*/  /*Scope*/ 12, // ->1160
/*   1148*/   OPC_CheckChild1Integer, 6,
/*   1150*/   OPC_MoveChild2,
/*   1151*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1154*/   OPC_MoveParent,
/*   1155*/   OPC_EmitMergeInputChains1_0,
/*   1156*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE_TSO),
                   0/*#Ops*/,
              // Src: (fence 6:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE_TSO)
/*   1160*/  /*Scope*/ 18, // ->1179
/*   1161*/   OPC_CheckChild1Integer, 7,
/*   1163*/   OPC_MoveChild2,
/*   1164*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   1167*/   OPC_MoveParent,
/*   1168*/   OPC_EmitMergeInputChains1_0,
/*   1169*/   OPC_EmitIntegerI64, 3, // #1 = 3
/*   1171*/   OPC_EmitIntegerI64, 3, // #2 = 3
/*   1173*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::FENCE),
                   2/*#Ops*/, 1, 2,
              // Src: (fence 7:{ *:[i64] }, (timm:{ *:[i64] })) - Complexity = 11
              // Dst: (FENCE 3:{ *:[i64] }, 3:{ *:[i64] })
/*   1179*/  0, // End of Scope
/*   1180*/ /*SwitchOpcode*/ 90, TARGET_VAL(ISD::SRA), // ->1273
/*   1183*/  OPC_Scope /*3 children */, 32, // ->1217
/*   1185*/   OPC_RecordChild0, // #0 = $a
/*   1186*/   OPC_MoveChild1,
/*   1187*/   OPC_Scope /*2 children */, 11, // ->1200
/*   1189*/    OPC_CheckAndImm, 63,
/*   1191*/    OPC_RecordChild0, // #1 = $b
/*   1192*/    OPC_MoveParent,
/*   1193*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1200*/   /*Scope*/ 15, // ->1216
/*   1201*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1207*/    OPC_RecordChild0, // #1 = $b
/*   1208*/    OPC_MoveParent,
/*   1209*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1216*/   0, // End of Scope
/*   1217*/  /*Scope*/ 25, // ->1243
/*   1218*/   OPC_MoveChild0,
/*   1219*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   1222*/   OPC_RecordChild0, // #0 = $a
/*   1223*/   OPC_MoveChild1,
/*   1224*/   OPC_CheckValueType, MVT::i32,
/*   1226*/   OPC_MoveParent,
/*   1227*/   OPC_MoveSibling1,
/*   1228*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1231*/   OPC_RecordNode, // #1 = $b
/*   1232*/   OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1234*/   OPC_MoveParent,
/*   1235*/   OPC_EmitConvertToTarget1, // #2
/*   1236*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAIW),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (sra:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 10
              // Dst: (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1243*/  /*Scope*/ 28, // ->1272
/*   1244*/   OPC_RecordChild0, // #0 = $a
/*   1245*/   OPC_RecordChild1, // #1 = $b
/*   1246*/   OPC_Scope /*2 children */, 15, // ->1263
/*   1248*/    OPC_MoveChild1,
/*   1249*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1252*/    OPC_CheckPredicate, 12, // Predicate_uimm6
/*   1254*/    OPC_MoveParent,
/*   1255*/    OPC_EmitConvertToTarget1, // #2
/*   1256*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (SRAI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1263*/   /*Scope*/ 7, // ->1271
/*   1264*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRA),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sra:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRA:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1271*/   0, // End of Scope
/*   1272*/  0, // End of Scope
/*   1273*/ /*SwitchOpcode*/ 63, TARGET_VAL(RV64ISD::SLLW), // ->1339
/*   1276*/  OPC_RecordChild0, // #0 = $a
/*   1277*/  OPC_Scope /*2 children */, 31, // ->1310
/*   1279*/   OPC_MoveChild1,
/*   1280*/   OPC_Scope /*2 children */, 11, // ->1293
/*   1282*/    OPC_CheckAndImm, 31,
/*   1284*/    OPC_RecordChild0, // #1 = $b
/*   1285*/    OPC_MoveParent,
/*   1286*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1293*/   /*Scope*/ 15, // ->1309
/*   1294*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1300*/    OPC_RecordChild0, // #1 = $b
/*   1301*/    OPC_MoveParent,
/*   1302*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1309*/   0, // End of Scope
/*   1310*/  /*Scope*/ 27, // ->1338
/*   1311*/   OPC_RecordChild1, // #1 = $b
/*   1312*/   OPC_Scope /*2 children */, 15, // ->1329
/*   1314*/    OPC_MoveChild1,
/*   1315*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1318*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1320*/    OPC_MoveParent,
/*   1321*/    OPC_EmitConvertToTarget1, // #2
/*   1322*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1329*/   /*Scope*/ 7, // ->1337
/*   1330*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SLLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SLLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1337*/   0, // End of Scope
/*   1338*/  0, // End of Scope
/*   1339*/ /*SwitchOpcode*/ 63, TARGET_VAL(RV64ISD::SRLW), // ->1405
/*   1342*/  OPC_RecordChild0, // #0 = $a
/*   1343*/  OPC_Scope /*2 children */, 31, // ->1376
/*   1345*/   OPC_MoveChild1,
/*   1346*/   OPC_Scope /*2 children */, 11, // ->1359
/*   1348*/    OPC_CheckAndImm, 31,
/*   1350*/    OPC_RecordChild0, // #1 = $b
/*   1351*/    OPC_MoveParent,
/*   1352*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1359*/   /*Scope*/ 15, // ->1375
/*   1360*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1366*/    OPC_RecordChild0, // #1 = $b
/*   1367*/    OPC_MoveParent,
/*   1368*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1375*/   0, // End of Scope
/*   1376*/  /*Scope*/ 27, // ->1404
/*   1377*/   OPC_RecordChild1, // #1 = $b
/*   1378*/   OPC_Scope /*2 children */, 15, // ->1395
/*   1380*/    OPC_MoveChild1,
/*   1381*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1384*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1386*/    OPC_MoveParent,
/*   1387*/    OPC_EmitConvertToTarget1, // #2
/*   1388*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (SRLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1395*/   /*Scope*/ 7, // ->1403
/*   1396*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1403*/   0, // End of Scope
/*   1404*/  0, // End of Scope
/*   1405*/ /*SwitchOpcode*/ 63, TARGET_VAL(RV64ISD::SRAW), // ->1471
/*   1408*/  OPC_RecordChild0, // #0 = $a
/*   1409*/  OPC_Scope /*2 children */, 31, // ->1442
/*   1411*/   OPC_MoveChild1,
/*   1412*/   OPC_Scope /*2 children */, 11, // ->1425
/*   1414*/    OPC_CheckAndImm, 31,
/*   1416*/    OPC_RecordChild0, // #1 = $b
/*   1417*/    OPC_MoveParent,
/*   1418*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1425*/   /*Scope*/ 15, // ->1441
/*   1426*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1432*/    OPC_RecordChild0, // #1 = $b
/*   1433*/    OPC_MoveParent,
/*   1434*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1441*/   0, // End of Scope
/*   1442*/  /*Scope*/ 27, // ->1470
/*   1443*/   OPC_RecordChild1, // #1 = $b
/*   1444*/   OPC_Scope /*2 children */, 15, // ->1461
/*   1446*/    OPC_MoveChild1,
/*   1447*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1450*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   1452*/    OPC_MoveParent,
/*   1453*/    OPC_EmitConvertToTarget1, // #2
/*   1454*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (SRAIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1461*/   /*Scope*/ 7, // ->1469
/*   1462*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (SRAW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (SRAW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1469*/   0, // End of Scope
/*   1470*/  0, // End of Scope
/*   1471*/ /*SwitchOpcode*/ 47|128,1/*175*/, TARGET_VAL(ISD::AND), // ->1650
/*   1475*/  OPC_Scope /*5 children */, 17, // ->1494
/*   1477*/   OPC_RecordChild0, // #0 = $a
/*   1478*/   OPC_MoveChild1,
/*   1479*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1482*/   OPC_RecordChild0, // #1 = $b
/*   1483*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1485*/   OPC_MoveParent,
/*   1486*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1487*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] })) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1494*/  /*Scope*/ 17, // ->1512
/*   1495*/   OPC_MoveChild0,
/*   1496*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1499*/   OPC_RecordChild0, // #0 = $b
/*   1500*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1502*/   OPC_MoveParent,
/*   1503*/   OPC_RecordChild1, // #1 = $a
/*   1504*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1505*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDN),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ANDN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1512*/  /*Scope*/ 17, // ->1530
/*   1513*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1519*/   OPC_RecordChild0, // #0 = $a
/*   1520*/   OPC_CheckPatternPredicate4, // (zba)
/*   1521*/   OPC_EmitRegisterI64, RV64::X0, // #1
/*   1523*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADD_UW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] }) - Complexity = 9
              // Dst: (ADD_UW:{ *:[i64] } ?:{ *:[i64] }:$a, X0:{ *:[i64] })
/*   1530*/  /*Scope*/ 34, // ->1565
/*   1531*/   OPC_CheckAndImm, 127|128,127|128,3/*65535*/,
/*   1535*/   OPC_RecordChild0, // #0 = $a
/*   1536*/   OPC_Scope /*2 children */, 7, // ->1545
/*   1538*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1539*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ZEXT_H_RV64),
                    MVT::i64, 1/*#Ops*/, 0,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] }) - Complexity = 9
               // Dst: (ZEXT_H_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   1545*/   /*Scope*/ 18, // ->1564
/*   1546*/    OPC_EmitIntegerI64, 48, // #1 = 48
/*   1548*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   1555*/    OPC_EmitIntegerI64, 48, // #3 = 48
/*   1557*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 65535:{ *:[i64] }) - Complexity = 8
               // Dst: (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
/*   1564*/   0, // End of Scope
/*   1565*/  /*Scope*/ 83, // ->1649
/*   1566*/   OPC_RecordChild0, // #0 = $a
/*   1567*/   OPC_RecordChild1, // #1 = $b
/*   1568*/   OPC_Scope /*2 children */, 70, // ->1640
/*   1570*/    OPC_MoveChild1,
/*   1571*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1574*/    OPC_Scope /*3 children */, 11, // ->1587
/*   1576*/     OPC_CheckPredicate, 8, // Predicate_simm12
/*   1578*/     OPC_MoveParent,
/*   1579*/     OPC_EmitConvertToTarget1, // #2
/*   1580*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ANDI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                // Dst: (ANDI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1587*/    /*Scope*/ 25, // ->1613
/*   1588*/     OPC_CheckPredicate, 28, // Predicate_long_low_mask
/*   1590*/     OPC_MoveParent,
/*   1591*/     OPC_EmitConvertToTarget1, // #2
/*   1592*/     OPC_EmitNodeXForm, 3, 2, // leading_zeros #3
/*   1595*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1602*/     OPC_EmitConvertToTarget1, // #5
/*   1603*/     OPC_EmitNodeXForm, 3, 5, // leading_zeros #6
/*   1606*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRLI),
                     MVT::i64, 2/*#Ops*/, 4, 6,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_long_low_mask>>:$b) - Complexity = 7
                // Dst: (SRLI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, (leading_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b)), (leading_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*   1613*/    /*Scope*/ 25, // ->1639
/*   1614*/     OPC_CheckPredicate, 29, // Predicate_long_high_mask
/*   1616*/     OPC_MoveParent,
/*   1617*/     OPC_EmitConvertToTarget1, // #2
/*   1618*/     OPC_EmitNodeXForm, 4, 2, // trailing_zeros #3
/*   1621*/     OPC_EmitNode1None, TARGET_VAL(RV64::SRLI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   1628*/     OPC_EmitConvertToTarget1, // #5
/*   1629*/     OPC_EmitNodeXForm, 4, 5, // trailing_zeros #6
/*   1632*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 4, 6,
                // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_long_high_mask>>:$b) - Complexity = 7
                // Dst: (SLLI:{ *:[i64] } (SRLI:{ *:[i64] } ?:{ *:[i64] }:$a, (trailing_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b)), (trailing_zeros:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*   1639*/    0, // End of Scope
/*   1640*/   /*Scope*/ 7, // ->1648
/*   1641*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (AND:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1648*/   0, // End of Scope
/*   1649*/  0, // End of Scope
/*   1650*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::OR), // ->1720
/*   1653*/  OPC_Scope /*3 children */, 17, // ->1672
/*   1655*/   OPC_RecordChild0, // #0 = $a
/*   1656*/   OPC_MoveChild1,
/*   1657*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1660*/   OPC_RecordChild0, // #1 = $b
/*   1661*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1663*/   OPC_MoveParent,
/*   1664*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1665*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORN),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] })) - Complexity = 11
              // Dst: (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1672*/  /*Scope*/ 17, // ->1690
/*   1673*/   OPC_MoveChild0,
/*   1674*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1677*/   OPC_RecordChild0, // #0 = $b
/*   1678*/   OPC_CheckChild1Integer, 127/*-1*/,
/*   1680*/   OPC_MoveParent,
/*   1681*/   OPC_RecordChild1, // #1 = $a
/*   1682*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1683*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORN),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (or:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, -1:{ *:[i64] }), GPR:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ORN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1690*/  /*Scope*/ 28, // ->1719
/*   1691*/   OPC_RecordChild0, // #0 = $a
/*   1692*/   OPC_RecordChild1, // #1 = $b
/*   1693*/   OPC_Scope /*2 children */, 15, // ->1710
/*   1695*/    OPC_MoveChild1,
/*   1696*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1699*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*   1701*/    OPC_MoveParent,
/*   1702*/    OPC_EmitConvertToTarget1, // #2
/*   1703*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ORI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
               // Dst: (ORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1710*/   /*Scope*/ 7, // ->1718
/*   1711*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (or:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (OR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1718*/   0, // End of Scope
/*   1719*/  0, // End of Scope
/*   1720*/ /*SwitchOpcode*/ 85, TARGET_VAL(ISD::XOR), // ->1808
/*   1723*/  OPC_Scope /*2 children */, 33, // ->1758
/*   1725*/   OPC_MoveChild0,
/*   1726*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1729*/   OPC_RecordChild0, // #0 = $a
/*   1730*/   OPC_Scope /*2 children */, 12, // ->1744
/*   1732*/    OPC_RecordChild1, // #1 = $b
/*   1733*/    OPC_MoveParent,
/*   1734*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   1736*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1737*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), -1:{ *:[i64] }) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1744*/   /*Scope*/ 12, // ->1757
/*   1745*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   1747*/    OPC_MoveParent,
/*   1748*/    OPC_RecordChild1, // #1 = $b
/*   1749*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1750*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }), GPR:{ *:[i64] }:$b) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1757*/   0, // End of Scope
/*   1758*/  /*Scope*/ 48, // ->1807
/*   1759*/   OPC_RecordChild0, // #0 = $b
/*   1760*/   OPC_Scope /*2 children */, 16, // ->1778
/*   1762*/    OPC_MoveChild1,
/*   1763*/    OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*   1766*/    OPC_RecordChild0, // #1 = $a
/*   1767*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   1769*/    OPC_MoveParent,
/*   1770*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1771*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XNOR),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$b, (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] })) - Complexity = 11
               // Dst: (XNOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1778*/   /*Scope*/ 27, // ->1806
/*   1779*/    OPC_RecordChild1, // #1 = $b
/*   1780*/    OPC_Scope /*2 children */, 15, // ->1797
/*   1782*/     OPC_MoveChild1,
/*   1783*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1786*/     OPC_CheckPredicate, 8, // Predicate_simm12
/*   1788*/     OPC_MoveParent,
/*   1789*/     OPC_EmitConvertToTarget1, // #2
/*   1790*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1797*/    /*Scope*/ 7, // ->1805
/*   1798*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XOR),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1805*/    0, // End of Scope
/*   1806*/   0, // End of Scope
/*   1807*/  0, // End of Scope
/*   1808*/ /*SwitchOpcode*/ 70, TARGET_VAL(ISD::ROTL), // ->1881
/*   1811*/  OPC_RecordChild0, // #0 = $a
/*   1812*/  OPC_Scope /*2 children */, 33, // ->1847
/*   1814*/   OPC_MoveChild1,
/*   1815*/   OPC_Scope /*2 children */, 12, // ->1829
/*   1817*/    OPC_CheckAndImm, 63,
/*   1819*/    OPC_RecordChild0, // #1 = $b
/*   1820*/    OPC_MoveParent,
/*   1821*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1822*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1829*/   /*Scope*/ 16, // ->1846
/*   1830*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1836*/    OPC_RecordChild0, // #1 = $b
/*   1837*/    OPC_MoveParent,
/*   1838*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1839*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1846*/   0, // End of Scope
/*   1847*/  /*Scope*/ 32, // ->1880
/*   1848*/   OPC_RecordChild1, // #1 = $b
/*   1849*/   OPC_Scope /*2 children */, 19, // ->1870
/*   1851*/    OPC_MoveChild1,
/*   1852*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1855*/    OPC_CheckPredicate, 12, // Predicate_uimm6
/*   1857*/    OPC_MoveParent,
/*   1858*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1859*/    OPC_EmitConvertToTarget1, // #2
/*   1860*/    OPC_EmitNodeXForm, 5, 2, // from_64 #3
/*   1863*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORI),
                    MVT::i64, 2/*#Ops*/, 0, 3,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (from_64:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*   1870*/   /*Scope*/ 8, // ->1879
/*   1871*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1872*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROL),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotl:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ROL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1879*/   0, // End of Scope
/*   1880*/  0, // End of Scope
/*   1881*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::ROTR), // ->1951
/*   1884*/  OPC_RecordChild0, // #0 = $a
/*   1885*/  OPC_Scope /*2 children */, 33, // ->1920
/*   1887*/   OPC_MoveChild1,
/*   1888*/   OPC_Scope /*2 children */, 12, // ->1902
/*   1890*/    OPC_CheckAndImm, 63,
/*   1892*/    OPC_RecordChild0, // #1 = $b
/*   1893*/    OPC_MoveParent,
/*   1894*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1895*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 63:{ *:[i64] })) - Complexity = 11
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1902*/   /*Scope*/ 16, // ->1919
/*   1903*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1909*/    OPC_RecordChild0, // #1 = $b
/*   1910*/    OPC_MoveParent,
/*   1911*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1912*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1919*/   0, // End of Scope
/*   1920*/  /*Scope*/ 29, // ->1950
/*   1921*/   OPC_RecordChild1, // #1 = $b
/*   1922*/   OPC_Scope /*2 children */, 16, // ->1940
/*   1924*/    OPC_MoveChild1,
/*   1925*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   1928*/    OPC_CheckPredicate, 12, // Predicate_uimm6
/*   1930*/    OPC_MoveParent,
/*   1931*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1932*/    OPC_EmitConvertToTarget1, // #2
/*   1933*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm6>>:$b) - Complexity = 7
               // Dst: (RORI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   1940*/   /*Scope*/ 8, // ->1949
/*   1941*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1942*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROR),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (rotr:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ROR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1949*/   0, // End of Scope
/*   1950*/  0, // End of Scope
/*   1951*/ /*SwitchOpcode*/ 47, TARGET_VAL(RV64ISD::ROLW), // ->2001
/*   1954*/  OPC_RecordChild0, // #0 = $a
/*   1955*/  OPC_Scope /*2 children */, 33, // ->1990
/*   1957*/   OPC_MoveChild1,
/*   1958*/   OPC_Scope /*2 children */, 12, // ->1972
/*   1960*/    OPC_CheckAndImm, 31,
/*   1962*/    OPC_RecordChild0, // #1 = $b
/*   1963*/    OPC_MoveParent,
/*   1964*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1965*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1972*/   /*Scope*/ 16, // ->1989
/*   1973*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   1979*/    OPC_RecordChild0, // #1 = $b
/*   1980*/    OPC_MoveParent,
/*   1981*/    OPC_CheckPatternPredicate3, // (zbb)
/*   1982*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   1989*/   0, // End of Scope
/*   1990*/  /*Scope*/ 9, // ->2000
/*   1991*/   OPC_RecordChild1, // #1 = $b
/*   1992*/   OPC_CheckPatternPredicate3, // (zbb)
/*   1993*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::ROLW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (ROLW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (ROLW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2000*/  0, // End of Scope
/*   2001*/ /*SwitchOpcode*/ 67, TARGET_VAL(RV64ISD::RORW), // ->2071
/*   2004*/  OPC_RecordChild0, // #0 = $a
/*   2005*/  OPC_Scope /*2 children */, 33, // ->2040
/*   2007*/   OPC_MoveChild1,
/*   2008*/   OPC_Scope /*2 children */, 12, // ->2022
/*   2010*/    OPC_CheckAndImm, 31,
/*   2012*/    OPC_RecordChild0, // #1 = $b
/*   2013*/    OPC_MoveParent,
/*   2014*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2015*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 31:{ *:[i64] })) - Complexity = 11
               // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2022*/   /*Scope*/ 16, // ->2039
/*   2023*/    OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   2029*/    OPC_RecordChild0, // #1 = $b
/*   2030*/    OPC_MoveParent,
/*   2031*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2032*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (and:{ *:[i64] } GPR:{ *:[i64] }:$b, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2039*/   0, // End of Scope
/*   2040*/  /*Scope*/ 29, // ->2070
/*   2041*/   OPC_RecordChild1, // #1 = $b
/*   2042*/   OPC_Scope /*2 children */, 16, // ->2060
/*   2044*/    OPC_MoveChild1,
/*   2045*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   2048*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   2050*/    OPC_MoveParent,
/*   2051*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2052*/    OPC_EmitConvertToTarget1, // #2
/*   2053*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b) - Complexity = 7
               // Dst: (RORIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   2060*/   /*Scope*/ 8, // ->2069
/*   2061*/    OPC_CheckPatternPredicate3, // (zbb)
/*   2062*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::RORW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (RORW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (RORW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   2069*/   0, // End of Scope
/*   2070*/  0, // End of Scope
/*   2071*/ /*SwitchOpcode*/ 28, TARGET_VAL(ISD::CTPOP), // ->2102
/*   2074*/  OPC_Scope /*2 children */, 16, // ->2092
/*   2076*/   OPC_MoveChild0,
/*   2077*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   2083*/   OPC_RecordChild0, // #0 = $a
/*   2084*/   OPC_MoveParent,
/*   2085*/   OPC_CheckPatternPredicate3, // (zbb)
/*   2086*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::CPOPW),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (ctpop:{ *:[i64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 11
              // Dst: (CPOPW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2092*/  /*Scope*/ 8, // ->2101
/*   2093*/   OPC_RecordChild0, // #0 = $a
/*   2094*/   OPC_CheckPatternPredicate3, // (zbb)
/*   2095*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::CPOP),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
              // Dst: (CPOP:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   2101*/  0, // End of Scope
/*   2102*/ /*SwitchOpcode*/ 120|128,1/*248*/, TARGET_VAL(ISD::BRCOND), // ->2354
/*   2106*/  OPC_RecordNode, // #0 = 'brcond' chained node
/*   2107*/  OPC_Scope /*2 children */, 97|128,1/*225*/, // ->2335
/*   2110*/   OPC_MoveChild1,
/*   2111*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   2114*/   OPC_RecordChild0, // #1 = $a
/*   2115*/   OPC_Scope /*3 children */, 20, // ->2137
/*   2117*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   2119*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   2121*/    OPC_MoveSibling2,
/*   2122*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2125*/    OPC_RecordNode, // #2 = $target
/*   2126*/    OPC_MoveParent,
/*   2127*/    OPC_EmitMergeInputChains1_0,
/*   2128*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2130*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                    3/*#Ops*/, 1, 3, 2,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 11
               // Dst: (BGE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
/*   2137*/   /*Scope*/ 20, // ->2158
/*   2138*/    OPC_CheckChild1Integer, 1,
/*   2140*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   2142*/    OPC_MoveSibling2,
/*   2143*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2146*/    OPC_RecordNode, // #2 = $target
/*   2147*/    OPC_MoveParent,
/*   2148*/    OPC_EmitMergeInputChains1_0,
/*   2149*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2151*/    OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                    3/*#Ops*/, 3, 1, 2,
               // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 11
               // Dst: (BGE X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2158*/   /*Scope*/ 46|128,1/*174*/, // ->2334
/*   2160*/    OPC_CheckChild0TypeI64,
/*   2161*/    OPC_RecordChild1, // #2 = $b
/*   2162*/    OPC_Scope /*10 children */, 16, // ->2180
/*   2164*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   2166*/     OPC_MoveSibling2,
/*   2167*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2170*/     OPC_RecordNode, // #3 = $target
/*   2171*/     OPC_MoveParent,
/*   2172*/     OPC_EmitMergeInputChains1_0,
/*   2173*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BEQ),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BEQ GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2180*/    /*Scope*/ 16, // ->2197
/*   2181*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   2183*/     OPC_MoveSibling2,
/*   2184*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2187*/     OPC_RecordNode, // #3 = $target
/*   2188*/     OPC_MoveParent,
/*   2189*/     OPC_EmitMergeInputChains1_0,
/*   2190*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BNE),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BNE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2197*/    /*Scope*/ 16, // ->2214
/*   2198*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   2200*/     OPC_MoveSibling2,
/*   2201*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2204*/     OPC_RecordNode, // #3 = $target
/*   2205*/     OPC_MoveParent,
/*   2206*/     OPC_EmitMergeInputChains1_0,
/*   2207*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLT),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLT GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2214*/    /*Scope*/ 16, // ->2231
/*   2215*/     OPC_CheckChild2CondCode, ISD::SETGE,
/*   2217*/     OPC_MoveSibling2,
/*   2218*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2221*/     OPC_RecordNode, // #3 = $target
/*   2222*/     OPC_MoveParent,
/*   2223*/     OPC_EmitMergeInputChains1_0,
/*   2224*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGE GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2231*/    /*Scope*/ 16, // ->2248
/*   2232*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   2234*/     OPC_MoveSibling2,
/*   2235*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2238*/     OPC_RecordNode, // #3 = $target
/*   2239*/     OPC_MoveParent,
/*   2240*/     OPC_EmitMergeInputChains1_0,
/*   2241*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLTU),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLTU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2248*/    /*Scope*/ 16, // ->2265
/*   2249*/     OPC_CheckChild2CondCode, ISD::SETUGE,
/*   2251*/     OPC_MoveSibling2,
/*   2252*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2255*/     OPC_RecordNode, // #3 = $target
/*   2256*/     OPC_MoveParent,
/*   2257*/     OPC_EmitMergeInputChains1_0,
/*   2258*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGEU),
                     3/*#Ops*/, 1, 2, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGEU GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, (bb:{ *:[Other] }):$target)
/*   2265*/    /*Scope*/ 16, // ->2282
/*   2266*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   2268*/     OPC_MoveSibling2,
/*   2269*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2272*/     OPC_RecordNode, // #3 = $target
/*   2273*/     OPC_MoveParent,
/*   2274*/     OPC_EmitMergeInputChains1_0,
/*   2275*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLT),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLT GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2282*/    /*Scope*/ 16, // ->2299
/*   2283*/     OPC_CheckChild2CondCode, ISD::SETLE,
/*   2285*/     OPC_MoveSibling2,
/*   2286*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2289*/     OPC_RecordNode, // #3 = $target
/*   2290*/     OPC_MoveParent,
/*   2291*/     OPC_EmitMergeInputChains1_0,
/*   2292*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGE),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGE GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2299*/    /*Scope*/ 16, // ->2316
/*   2300*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   2302*/     OPC_MoveSibling2,
/*   2303*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2306*/     OPC_RecordNode, // #3 = $target
/*   2307*/     OPC_MoveParent,
/*   2308*/     OPC_EmitMergeInputChains1_0,
/*   2309*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BLTU),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BLTU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2316*/    /*Scope*/ 16, // ->2333
/*   2317*/     OPC_CheckChild2CondCode, ISD::SETULE,
/*   2319*/     OPC_MoveSibling2,
/*   2320*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2323*/     OPC_RecordNode, // #3 = $target
/*   2324*/     OPC_MoveParent,
/*   2325*/     OPC_EmitMergeInputChains1_0,
/*   2326*/     OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BGEU),
                     3/*#Ops*/, 2, 1, 3,
                // Src: (brcond (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), (bb:{ *:[Other] }):$target) - Complexity = 6
                // Dst: (BGEU GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target)
/*   2333*/    0, // End of Scope
/*   2334*/   0, // End of Scope
/*   2335*/  /*Scope*/ 17, // ->2353
/*   2336*/   OPC_RecordChild1, // #1 = $a
/*   2337*/   OPC_RecordChild2, // #2 = $target
/*   2338*/   OPC_MoveChild2,
/*   2339*/   OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   2342*/   OPC_MoveParent,
/*   2343*/   OPC_EmitMergeInputChains1_0,
/*   2344*/   OPC_EmitRegisterI64, RV64::X0, // #3
/*   2346*/   OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::BNE),
                   3/*#Ops*/, 1, 3, 2,
              // Src: (brcond GPR:{ *:[i64] }:$a, (bb:{ *:[Other] }):$target) - Complexity = 3
              // Dst: (BNE GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, (bb:{ *:[Other] }):$target)
/*   2353*/  0, // End of Scope
/*   2354*/ /*SwitchOpcode*/ 1|128,6/*769*/, TARGET_VAL(ISD::SELECT), // ->3127
/*   2358*/  OPC_Scope /*4 children */, 121|128,1/*249*/, // ->2610
/*   2361*/   OPC_MoveChild0,
/*   2362*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   2365*/   OPC_RecordChild0, // #0 = $a
/*   2366*/   OPC_Scope /*3 children */, 22, // ->2390
/*   2368*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   2370*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   2372*/    OPC_MoveParent,
/*   2373*/    OPC_RecordChild1, // #1 = $yes
/*   2374*/    OPC_RecordChild2, // #2 = $no
/*   2375*/    OPC_CheckTypeI64,
/*   2376*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2378*/    OPC_EmitIntegerI64, 3, // #4 = 3
/*   2380*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 0, 3, 4, 1, 2,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 11
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2390*/   /*Scope*/ 22, // ->2413
/*   2391*/    OPC_CheckChild1Integer, 1,
/*   2393*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   2395*/    OPC_MoveParent,
/*   2396*/    OPC_RecordChild1, // #1 = $yes
/*   2397*/    OPC_RecordChild2, // #2 = $no
/*   2398*/    OPC_CheckTypeI64,
/*   2399*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   2401*/    OPC_EmitIntegerI64, 3, // #4 = 3
/*   2403*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                    MVT::i64, 5/*#Ops*/, 3, 0, 4, 1, 2,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 11
               // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2413*/   /*Scope*/ 66|128,1/*194*/, // ->2609
/*   2415*/    OPC_CheckChild0TypeI64,
/*   2416*/    OPC_RecordChild1, // #1 = $b
/*   2417*/    OPC_Scope /*10 children */, 18, // ->2437
/*   2419*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   2421*/     OPC_MoveParent,
/*   2422*/     OPC_RecordChild1, // #2 = $yes
/*   2423*/     OPC_RecordChild2, // #3 = $no
/*   2424*/     OPC_CheckTypeI64,
/*   2425*/     OPC_EmitIntegerI64, 0, // #4 = 0
/*   2427*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2437*/    /*Scope*/ 18, // ->2456
/*   2438*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   2440*/     OPC_MoveParent,
/*   2441*/     OPC_RecordChild1, // #2 = $yes
/*   2442*/     OPC_RecordChild2, // #3 = $no
/*   2443*/     OPC_CheckTypeI64,
/*   2444*/     OPC_EmitIntegerI64, 1, // #4 = 1
/*   2446*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2456*/    /*Scope*/ 18, // ->2475
/*   2457*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   2459*/     OPC_MoveParent,
/*   2460*/     OPC_RecordChild1, // #2 = $yes
/*   2461*/     OPC_RecordChild2, // #3 = $no
/*   2462*/     OPC_CheckTypeI64,
/*   2463*/     OPC_EmitIntegerI64, 2, // #4 = 2
/*   2465*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2475*/    /*Scope*/ 18, // ->2494
/*   2476*/     OPC_CheckChild2CondCode, ISD::SETGE,
/*   2478*/     OPC_MoveParent,
/*   2479*/     OPC_RecordChild1, // #2 = $yes
/*   2480*/     OPC_RecordChild2, // #3 = $no
/*   2481*/     OPC_CheckTypeI64,
/*   2482*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2484*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2494*/    /*Scope*/ 18, // ->2513
/*   2495*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   2497*/     OPC_MoveParent,
/*   2498*/     OPC_RecordChild1, // #2 = $yes
/*   2499*/     OPC_RecordChild2, // #3 = $no
/*   2500*/     OPC_CheckTypeI64,
/*   2501*/     OPC_EmitIntegerI64, 4, // #4 = 4
/*   2503*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2513*/    /*Scope*/ 18, // ->2532
/*   2514*/     OPC_CheckChild2CondCode, ISD::SETUGE,
/*   2516*/     OPC_MoveParent,
/*   2517*/     OPC_RecordChild1, // #2 = $yes
/*   2518*/     OPC_RecordChild2, // #3 = $no
/*   2519*/     OPC_CheckTypeI64,
/*   2520*/     OPC_EmitIntegerI64, 5, // #4 = 5
/*   2522*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2532*/    /*Scope*/ 18, // ->2551
/*   2533*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   2535*/     OPC_MoveParent,
/*   2536*/     OPC_RecordChild1, // #2 = $yes
/*   2537*/     OPC_RecordChild2, // #3 = $no
/*   2538*/     OPC_CheckTypeI64,
/*   2539*/     OPC_EmitIntegerI64, 2, // #4 = 2
/*   2541*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2551*/    /*Scope*/ 18, // ->2570
/*   2552*/     OPC_CheckChild2CondCode, ISD::SETLE,
/*   2554*/     OPC_MoveParent,
/*   2555*/     OPC_RecordChild1, // #2 = $yes
/*   2556*/     OPC_RecordChild2, // #3 = $no
/*   2557*/     OPC_CheckTypeI64,
/*   2558*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2560*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2570*/    /*Scope*/ 18, // ->2589
/*   2571*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   2573*/     OPC_MoveParent,
/*   2574*/     OPC_RecordChild1, // #2 = $yes
/*   2575*/     OPC_RecordChild2, // #3 = $no
/*   2576*/     OPC_CheckTypeI64,
/*   2577*/     OPC_EmitIntegerI64, 4, // #4 = 4
/*   2579*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2589*/    /*Scope*/ 18, // ->2608
/*   2590*/     OPC_CheckChild2CondCode, ISD::SETULE,
/*   2592*/     OPC_MoveParent,
/*   2593*/     OPC_RecordChild1, // #2 = $yes
/*   2594*/     OPC_RecordChild2, // #3 = $no
/*   2595*/     OPC_CheckTypeI64,
/*   2596*/     OPC_EmitIntegerI64, 5, // #4 = 5
/*   2598*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                     MVT::i64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                // Src: (select:{ *:[i64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 6
                // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2608*/    0, // End of Scope
/*   2609*/   0, // End of Scope
/*   2610*/  /*Scope*/ 18, // ->2629
/*   2611*/   OPC_RecordChild0, // #0 = $a
/*   2612*/   OPC_RecordChild1, // #1 = $yes
/*   2613*/   OPC_RecordChild2, // #2 = $no
/*   2614*/   OPC_CheckTypeI64,
/*   2615*/   OPC_EmitRegisterI64, RV64::X0, // #3
/*   2617*/   OPC_EmitIntegerI64, 1, // #4 = 1
/*   2619*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_GPR_Using_CC_GPR),
                   MVT::i64, 5/*#Ops*/, 0, 3, 4, 1, 2,
              // Src: (select:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no) - Complexity = 3
              // Dst: (Select_GPR_Using_CC_GPR:{ *:[i64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, GPR:{ *:[i64] }:$yes, GPR:{ *:[i64] }:$no)
/*   2629*/  /*Scope*/ 73|128,3/*457*/, // ->3088
/*   2631*/   OPC_MoveChild0,
/*   2632*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*   2635*/   OPC_RecordChild0, // #0 = $a
/*   2636*/   OPC_Scope /*3 children */, 41, // ->2679
/*   2638*/    OPC_CheckChild1Integer, 127/*-1*/,
/*   2640*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   2642*/    OPC_MoveParent,
/*   2643*/    OPC_RecordChild1, // #1 = $yes
/*   2644*/    OPC_RecordChild2, // #2 = $no
/*   2645*/    OPC_SwitchType /*2 cases */, 14, MVT::f32, // ->2662
/*   2648*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2650*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2652*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                     MVT::f32, 5/*#Ops*/, 0, 3, 4, 1, 2,
                // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 11
                // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2662*/    /*SwitchType*/ 14, MVT::f64, // ->2678
/*   2664*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2666*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2668*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                     MVT::f64, 5/*#Ops*/, 0, 3, 4, 1, 2,
                // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, -1:{ *:[i64] }, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 11
                // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2678*/    0, // EndSwitchType
/*   2679*/   /*Scope*/ 41, // ->2721
/*   2680*/    OPC_CheckChild1Integer, 1,
/*   2682*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   2684*/    OPC_MoveParent,
/*   2685*/    OPC_RecordChild1, // #1 = $yes
/*   2686*/    OPC_RecordChild2, // #2 = $no
/*   2687*/    OPC_SwitchType /*2 cases */, 14, MVT::f32, // ->2704
/*   2690*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2692*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2694*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                     MVT::f32, 5/*#Ops*/, 3, 0, 4, 1, 2,
                // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 11
                // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2704*/    /*SwitchType*/ 14, MVT::f64, // ->2720
/*   2706*/     OPC_EmitRegisterI64, RV64::X0, // #3
/*   2708*/     OPC_EmitIntegerI64, 3, // #4 = 3
/*   2710*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                     MVT::f64, 5/*#Ops*/, 3, 0, 4, 1, 2,
                // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 1:{ *:[i64] }, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 11
                // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } X0:{ *:[i64] }, GPR:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2720*/    0, // EndSwitchType
/*   2721*/   /*Scope*/ 108|128,2/*364*/, // ->3087
/*   2723*/    OPC_CheckChild0TypeI64,
/*   2724*/    OPC_RecordChild1, // #1 = $b
/*   2725*/    OPC_Scope /*10 children */, 35, // ->2762
/*   2727*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   2729*/     OPC_MoveParent,
/*   2730*/     OPC_RecordChild1, // #2 = $yes
/*   2731*/     OPC_RecordChild2, // #3 = $no
/*   2732*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2747
/*   2735*/      OPC_EmitIntegerI64, 0, // #4 = 0
/*   2737*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2747*/     /*SwitchType*/ 12, MVT::f64, // ->2761
/*   2749*/      OPC_EmitIntegerI64, 0, // #4 = 0
/*   2751*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 0:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2761*/     0, // EndSwitchType
/*   2762*/    /*Scope*/ 35, // ->2798
/*   2763*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   2765*/     OPC_MoveParent,
/*   2766*/     OPC_RecordChild1, // #2 = $yes
/*   2767*/     OPC_RecordChild2, // #3 = $no
/*   2768*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2783
/*   2771*/      OPC_EmitIntegerI64, 1, // #4 = 1
/*   2773*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2783*/     /*SwitchType*/ 12, MVT::f64, // ->2797
/*   2785*/      OPC_EmitIntegerI64, 1, // #4 = 1
/*   2787*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2797*/     0, // EndSwitchType
/*   2798*/    /*Scope*/ 35, // ->2834
/*   2799*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   2801*/     OPC_MoveParent,
/*   2802*/     OPC_RecordChild1, // #2 = $yes
/*   2803*/     OPC_RecordChild2, // #3 = $no
/*   2804*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2819
/*   2807*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   2809*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2819*/     /*SwitchType*/ 12, MVT::f64, // ->2833
/*   2821*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   2823*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2833*/     0, // EndSwitchType
/*   2834*/    /*Scope*/ 35, // ->2870
/*   2835*/     OPC_CheckChild2CondCode, ISD::SETGE,
/*   2837*/     OPC_MoveParent,
/*   2838*/     OPC_RecordChild1, // #2 = $yes
/*   2839*/     OPC_RecordChild2, // #3 = $no
/*   2840*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2855
/*   2843*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   2845*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2855*/     /*SwitchType*/ 12, MVT::f64, // ->2869
/*   2857*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   2859*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2869*/     0, // EndSwitchType
/*   2870*/    /*Scope*/ 35, // ->2906
/*   2871*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   2873*/     OPC_MoveParent,
/*   2874*/     OPC_RecordChild1, // #2 = $yes
/*   2875*/     OPC_RecordChild2, // #3 = $no
/*   2876*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2891
/*   2879*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   2881*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2891*/     /*SwitchType*/ 12, MVT::f64, // ->2905
/*   2893*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   2895*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2905*/     0, // EndSwitchType
/*   2906*/    /*Scope*/ 35, // ->2942
/*   2907*/     OPC_CheckChild2CondCode, ISD::SETUGE,
/*   2909*/     OPC_MoveParent,
/*   2910*/     OPC_RecordChild1, // #2 = $yes
/*   2911*/     OPC_RecordChild2, // #3 = $no
/*   2912*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2927
/*   2915*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   2917*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2927*/     /*SwitchType*/ 12, MVT::f64, // ->2941
/*   2929*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   2931*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 0, 1, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$a, GPROrZero:{ *:[i64] }:$b, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2941*/     0, // EndSwitchType
/*   2942*/    /*Scope*/ 35, // ->2978
/*   2943*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   2945*/     OPC_MoveParent,
/*   2946*/     OPC_RecordChild1, // #2 = $yes
/*   2947*/     OPC_RecordChild2, // #3 = $no
/*   2948*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2963
/*   2951*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   2953*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2963*/     /*SwitchType*/ 12, MVT::f64, // ->2977
/*   2965*/      OPC_EmitIntegerI64, 2, // #4 = 2
/*   2967*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 2:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   2977*/     0, // EndSwitchType
/*   2978*/    /*Scope*/ 35, // ->3014
/*   2979*/     OPC_CheckChild2CondCode, ISD::SETLE,
/*   2981*/     OPC_MoveParent,
/*   2982*/     OPC_RecordChild1, // #2 = $yes
/*   2983*/     OPC_RecordChild2, // #3 = $no
/*   2984*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->2999
/*   2987*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   2989*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   2999*/     /*SwitchType*/ 12, MVT::f64, // ->3013
/*   3001*/      OPC_EmitIntegerI64, 3, // #4 = 3
/*   3003*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 3:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3013*/     0, // EndSwitchType
/*   3014*/    /*Scope*/ 35, // ->3050
/*   3015*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3017*/     OPC_MoveParent,
/*   3018*/     OPC_RecordChild1, // #2 = $yes
/*   3019*/     OPC_RecordChild2, // #3 = $no
/*   3020*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3035
/*   3023*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   3025*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3035*/     /*SwitchType*/ 12, MVT::f64, // ->3049
/*   3037*/      OPC_EmitIntegerI64, 4, // #4 = 4
/*   3039*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 4:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3049*/     0, // EndSwitchType
/*   3050*/    /*Scope*/ 35, // ->3086
/*   3051*/     OPC_CheckChild2CondCode, ISD::SETULE,
/*   3053*/     OPC_MoveParent,
/*   3054*/     OPC_RecordChild1, // #2 = $yes
/*   3055*/     OPC_RecordChild2, // #3 = $no
/*   3056*/     OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->3071
/*   3059*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   3061*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                      MVT::f32, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f32] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 6
                 // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3071*/     /*SwitchType*/ 12, MVT::f64, // ->3085
/*   3073*/      OPC_EmitIntegerI64, 5, // #4 = 5
/*   3075*/      OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                      MVT::f64, 5/*#Ops*/, 1, 0, 4, 2, 3,
                 // Src: (select:{ *:[f64] } (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }), FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 6
                 // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPROrZero:{ *:[i64] }:$b, GPROrZero:{ *:[i64] }:$a, 5:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3085*/     0, // EndSwitchType
/*   3086*/    0, // End of Scope
/*   3087*/   0, // End of Scope
/*   3088*/  /*Scope*/ 37, // ->3126
/*   3089*/   OPC_RecordChild0, // #0 = $a
/*   3090*/   OPC_RecordChild1, // #1 = $yes
/*   3091*/   OPC_RecordChild2, // #2 = $no
/*   3092*/   OPC_SwitchType /*2 cases */, 14, MVT::f32, // ->3109
/*   3095*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   3097*/    OPC_EmitIntegerI64, 1, // #4 = 1
/*   3099*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR32_Using_CC_GPR),
                    MVT::f32, 5/*#Ops*/, 0, 3, 4, 1, 2,
               // Src: (select:{ *:[f32] } GPR:{ *:[i64] }:$a, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no) - Complexity = 3
               // Dst: (Select_FPR32_Using_CC_GPR:{ *:[f32] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR32:{ *:[f32] }:$yes, FPR32:{ *:[f32] }:$no)
/*   3109*/   /*SwitchType*/ 14, MVT::f64, // ->3125
/*   3111*/    OPC_EmitRegisterI64, RV64::X0, // #3
/*   3113*/    OPC_EmitIntegerI64, 1, // #4 = 1
/*   3115*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::Select_FPR64_Using_CC_GPR),
                    MVT::f64, 5/*#Ops*/, 0, 3, 4, 1, 2,
               // Src: (select:{ *:[f64] } GPR:{ *:[i64] }:$a, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no) - Complexity = 3
               // Dst: (Select_FPR64_Using_CC_GPR:{ *:[f64] } GPR:{ *:[i64] }:$a, X0:{ *:[i64] }, 1:{ *:[i64] }, FPR64:{ *:[f64] }:$yes, FPR64:{ *:[f64] }:$no)
/*   3125*/   0, // EndSwitchType
/*   3126*/  0, // End of Scope
/*   3127*/ /*SwitchOpcode*/ 86, TARGET_VAL(ISD::INTRINSIC_W_CHAIN), // ->3216
/*   3130*/  OPC_RecordNode, // #0 = 'intrinsic_w_chain' chained node
/*   3131*/  OPC_Scope /*3 children */, 26, // ->3159
/*   3133*/   OPC_CheckChild1Integer, 30|128,93|128,0/*11934*/,
/*   3137*/   OPC_RecordChild2, // #1 = $address
/*   3138*/   OPC_CheckChild2TypeI64,
/*   3139*/   OPC_RecordChild3, // #2 = $value
/*   3140*/   OPC_RecordChild4, // #3 = $mask
/*   3141*/   OPC_RecordChild5, // #4 = $ordering
/*   3142*/   OPC_MoveChild5,
/*   3143*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   3146*/   OPC_MoveParent,
/*   3147*/   OPC_CheckPatternPredicate0, // (a)
/*   3148*/   OPC_EmitMergeInputChains1_0,
/*   3149*/   OPC_MorphNodeTo2Chain, TARGET_VAL(RV64::PseudoMaskedAtomicLoadAdd32),
                   MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
              // Src: (intrinsic_w_chain:{ *:[i64] } 11934:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering) - Complexity = 11
              // Dst: (PseudoMaskedAtomicLoadAdd32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
/*   3159*/  /*Scope*/ 26, // ->3186
/*   3160*/   OPC_CheckChild1Integer, 34|128,93|128,0/*11938*/,
/*   3164*/   OPC_RecordChild2, // #1 = $address
/*   3165*/   OPC_CheckChild2TypeI64,
/*   3166*/   OPC_RecordChild3, // #2 = $value
/*   3167*/   OPC_RecordChild4, // #3 = $mask
/*   3168*/   OPC_RecordChild5, // #4 = $ordering
/*   3169*/   OPC_MoveChild5,
/*   3170*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   3173*/   OPC_MoveParent,
/*   3174*/   OPC_CheckPatternPredicate0, // (a)
/*   3175*/   OPC_EmitMergeInputChains1_0,
/*   3176*/   OPC_MorphNodeTo2Chain, TARGET_VAL(RV64::PseudoMaskedAtomicLoadSub32),
                   MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
              // Src: (intrinsic_w_chain:{ *:[i64] } 11938:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering) - Complexity = 11
              // Dst: (PseudoMaskedAtomicLoadSub32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
/*   3186*/  /*Scope*/ 28, // ->3215
/*   3187*/   OPC_CheckChild1Integer, 38|128,93|128,0/*11942*/,
/*   3191*/   OPC_RecordChild2, // #1 = $address
/*   3192*/   OPC_CheckChild2TypeI64,
/*   3193*/   OPC_RecordChild3, // #2 = $old
/*   3194*/   OPC_RecordChild4, // #3 = $new
/*   3195*/   OPC_RecordChild5, // #4 = $mask
/*   3196*/   OPC_RecordChild6, // #5 = $ordering
/*   3197*/   OPC_MoveChild6,
/*   3198*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   3201*/   OPC_MoveParent,
/*   3202*/   OPC_CheckPatternPredicate0, // (a)
/*   3203*/   OPC_EmitMergeInputChains1_0,
/*   3204*/   OPC_MorphNodeTo2Chain, TARGET_VAL(RV64::PseudoMaskedCmpXchg32),
                   MVT::i64, MVT::i64, 5/*#Ops*/, 1, 2, 3, 4, 5,
              // Src: (intrinsic_w_chain:{ *:[i64] } 11942:{ *:[iPTR] }, GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new, GPR:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering) - Complexity = 11
              // Dst: (PseudoMaskedCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, ?:{ *:[i64] }:$mask, (timm:{ *:[i64] }):$ordering)
/*   3215*/  0, // End of Scope
/*   3216*/ /*SwitchOpcode*/ 80|128,1/*208*/, TARGET_VAL(ISD::SIGN_EXTEND_INREG), // ->3428
/*   3220*/  OPC_Scope /*2 children */, 99, // ->3321
/*   3222*/   OPC_MoveChild0,
/*   3223*/   OPC_SwitchOpcode /*4 cases */, 36, TARGET_VAL(ISD::ADD), // ->3263
/*   3227*/    OPC_RecordChild0, // #0 = $a
/*   3228*/    OPC_RecordChild1, // #1 = $b
/*   3229*/    OPC_Scope /*2 children */, 19, // ->3250
/*   3231*/     OPC_MoveChild1,
/*   3232*/     OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   3235*/     OPC_CheckPredicate, 8, // Predicate_simm12
/*   3237*/     OPC_MoveParent,
/*   3238*/     OPC_MoveSibling1,
/*   3239*/     OPC_CheckValueType, MVT::i32,
/*   3241*/     OPC_MoveParent,
/*   3242*/     OPC_EmitConvertToTarget1, // #2
/*   3243*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDIW),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b), i32:{ *:[Other] }) - Complexity = 10
                // Dst: (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3250*/    /*Scope*/ 11, // ->3262
/*   3251*/     OPC_MoveSibling1,
/*   3252*/     OPC_CheckValueType, MVT::i32,
/*   3254*/     OPC_MoveParent,
/*   3255*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDW),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (sext_inreg:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
                // Dst: (ADDW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3262*/    0, // End of Scope
/*   3263*/   /*SwitchOpcode*/ 21, TARGET_VAL(ISD::SHL), // ->3287
/*   3266*/    OPC_RecordChild0, // #0 = $a
/*   3267*/    OPC_RecordChild1, // #1 = $b
/*   3268*/    OPC_MoveChild1,
/*   3269*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   3272*/    OPC_CheckPredicate, 11, // Predicate_uimm5
/*   3274*/    OPC_MoveParent,
/*   3275*/    OPC_MoveSibling1,
/*   3276*/    OPC_CheckValueType, MVT::i32,
/*   3278*/    OPC_MoveParent,
/*   3279*/    OPC_EmitConvertToTarget1, // #2
/*   3280*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLLIW),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sext_inreg:{ *:[i64] } (shl:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm5>>:$b), i32:{ *:[Other] }) - Complexity = 10
               // Dst: (SLLIW:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3287*/   /*SwitchOpcode*/ 13, TARGET_VAL(ISD::SUB), // ->3303
/*   3290*/    OPC_RecordChild0, // #0 = $a
/*   3291*/    OPC_RecordChild1, // #1 = $b
/*   3292*/    OPC_MoveSibling1,
/*   3293*/    OPC_CheckValueType, MVT::i32,
/*   3295*/    OPC_MoveParent,
/*   3296*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SUBW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
               // Dst: (SUBW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3303*/   /*SwitchOpcode*/ 14, TARGET_VAL(ISD::MUL), // ->3320
/*   3306*/    OPC_RecordChild0, // #0 = $a
/*   3307*/    OPC_RecordChild1, // #1 = $b
/*   3308*/    OPC_MoveSibling1,
/*   3309*/    OPC_CheckValueType, MVT::i32,
/*   3311*/    OPC_MoveParent,
/*   3312*/    OPC_CheckPatternPredicate6, // (zmmul)
/*   3313*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b), i32:{ *:[Other] }) - Complexity = 6
               // Dst: (MULW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3320*/   0, // EndSwitchOpcode
/*   3321*/  /*Scope*/ 105, // ->3427
/*   3322*/   OPC_RecordChild0, // #0 = $a
/*   3323*/   OPC_MoveChild1,
/*   3324*/   OPC_Scope /*4 children */, 32, // ->3358
/*   3326*/    OPC_CheckValueType, MVT::i8,
/*   3328*/    OPC_MoveParent,
/*   3329*/    OPC_Scope /*2 children */, 7, // ->3338
/*   3331*/     OPC_CheckPatternPredicate3, // (zbb)
/*   3332*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SEXT_B),
                     MVT::i64, 1/*#Ops*/, 0,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] }) - Complexity = 4
                // Dst: (SEXT_B:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   3338*/    /*Scope*/ 18, // ->3357
/*   3339*/     OPC_EmitIntegerI64, 56, // #1 = 56
/*   3341*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3348*/     OPC_EmitIntegerI64, 56, // #3 = 56
/*   3350*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                     MVT::i64, 2/*#Ops*/, 2, 3,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i8:{ *:[Other] }) - Complexity = 3
                // Dst: (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 56:{ *:[i64] }), 56:{ *:[i64] })
/*   3357*/    0, // End of Scope
/*   3358*/   /*Scope*/ 32, // ->3391
/*   3359*/    OPC_CheckValueType, MVT::i16,
/*   3361*/    OPC_MoveParent,
/*   3362*/    OPC_Scope /*2 children */, 7, // ->3371
/*   3364*/     OPC_CheckPatternPredicate3, // (zbb)
/*   3365*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SEXT_H),
                     MVT::i64, 1/*#Ops*/, 0,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] }) - Complexity = 4
                // Dst: (SEXT_H:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   3371*/    /*Scope*/ 18, // ->3390
/*   3372*/     OPC_EmitIntegerI64, 48, // #1 = 48
/*   3374*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                     MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3381*/     OPC_EmitIntegerI64, 48, // #3 = 48
/*   3383*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                     MVT::i64, 2/*#Ops*/, 2, 3,
                // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i16:{ *:[Other] }) - Complexity = 3
                // Dst: (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })
/*   3390*/    0, // End of Scope
/*   3391*/   /*Scope*/ 12, // ->3404
/*   3392*/    OPC_CheckValueType, MVT::i32,
/*   3394*/    OPC_MoveParent,
/*   3395*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   3397*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }) - Complexity = 3
               // Dst: (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   3404*/   /*Scope*/ 21, // ->3426
/*   3405*/    OPC_CheckValueType, MVT::i1,
/*   3407*/    OPC_MoveParent,
/*   3408*/    OPC_EmitIntegerI64, 63, // #1 = 63
/*   3410*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLLI),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3417*/    OPC_EmitIntegerI64, 63, // #3 = 63
/*   3419*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SRAI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i1:{ *:[Other] }) - Complexity = 3
               // Dst: (SRAI:{ *:[i64] } (SLLI:{ *:[i64] } ?:{ *:[i64] }:$a, 63:{ *:[i64] }), 63:{ *:[i64] })
/*   3426*/   0, // End of Scope
/*   3427*/  0, // End of Scope
/*   3428*/ /*SwitchOpcode*/ 41, TARGET_VAL(ISD::SREM), // ->3472
/*   3431*/  OPC_Scope /*2 children */, 27, // ->3460
/*   3433*/   OPC_MoveChild0,
/*   3434*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   3437*/   OPC_RecordChild0, // #0 = $a
/*   3438*/   OPC_MoveChild1,
/*   3439*/   OPC_CheckValueType, MVT::i32,
/*   3441*/   OPC_MoveParent,
/*   3442*/   OPC_MoveSibling1,
/*   3443*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   3446*/   OPC_RecordChild0, // #1 = $b
/*   3447*/   OPC_MoveChild1,
/*   3448*/   OPC_CheckValueType, MVT::i32,
/*   3450*/   OPC_MoveParent,
/*   3451*/   OPC_MoveParent,
/*   3452*/   OPC_CheckPatternPredicate5, // (m)
/*   3453*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMW),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (srem:{ *:[i64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] }), (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$b, i32:{ *:[Other] })) - Complexity = 9
              // Dst: (REMW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3460*/  /*Scope*/ 10, // ->3471
/*   3461*/   OPC_RecordChild0, // #0 = $a
/*   3462*/   OPC_RecordChild1, // #1 = $b
/*   3463*/   OPC_CheckPatternPredicate5, // (m)
/*   3464*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::REM),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (srem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (REM:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3471*/  0, // End of Scope
/*   3472*/ /*SwitchOpcode*/ 125|128,6/*893*/, TARGET_VAL(ISD::SETCC), // ->4369
/*   3476*/  OPC_RecordChild0, // #0 = $a
/*   3477*/  OPC_Scope /*5 children */, 28, // ->3507
/*   3479*/   OPC_CheckChild1Integer, 0,
/*   3481*/   OPC_Scope /*2 children */, 11, // ->3494
/*   3483*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   3485*/    OPC_EmitIntegerI64, 1, // #1 = 1
/*   3487*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETEQ:{ *:[Other] }) - Complexity = 8
               // Dst: (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, 1:{ *:[i64] })
/*   3494*/   /*Scope*/ 11, // ->3506
/*   3495*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   3497*/    OPC_EmitRegisterI64, RV64::X0, // #1
/*   3499*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, 0:{ *:[i64] }, SETNE:{ *:[Other] }) - Complexity = 8
               // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, ?:{ *:[i64] }:$a)
/*   3506*/   0, // End of Scope
/*   3507*/  /*Scope*/ 11|128,1/*139*/, // ->3648
/*   3509*/   OPC_RecordChild1, // #1 = $b
/*   3510*/   OPC_MoveChild1,
/*   3511*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*   3514*/   OPC_Scope /*3 children */, 27, // ->3543
/*   3516*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*   3518*/    OPC_MoveParent,
/*   3519*/    OPC_Scope /*2 children */, 10, // ->3531
/*   3521*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*   3523*/     OPC_EmitConvertToTarget1, // #2
/*   3524*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTI),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETLT:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3531*/    /*Scope*/ 10, // ->3542
/*   3532*/     OPC_CheckChild2CondCode, ISD::SETULT,
/*   3534*/     OPC_EmitConvertToTarget1, // #2
/*   3535*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 0, 2,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$b, SETULT:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*   3542*/    0, // End of Scope
/*   3543*/   /*Scope*/ 51, // ->3595
/*   3544*/    OPC_CheckPredicate, 30, // Predicate_below_simm12
/*   3546*/    OPC_MoveParent,
/*   3547*/    OPC_Scope /*2 children */, 22, // ->3571
/*   3549*/     OPC_CheckChild2CondCode, ISD::SETGT,
/*   3551*/     OPC_EmitConvertToTarget1, // #2
/*   3552*/     OPC_EmitNodeXForm, 6, 2, // plus_one #3
/*   3555*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLTI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   3562*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   3564*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETGT:{ *:[Other] }) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } (SLTI:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   3571*/    /*Scope*/ 22, // ->3594
/*   3572*/     OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3574*/     OPC_EmitConvertToTarget1, // #2
/*   3575*/     OPC_EmitNodeXForm, 6, 2, // plus_one #3
/*   3578*/     OPC_EmitNode1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   3585*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   3587*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_below_simm12>>:$b, SETUGT:{ *:[Other] }) - Complexity = 7
                // Dst: (XORI:{ *:[i64] } (SLTIU:{ *:[i64] } ?:{ *:[i64] }:$a, (plus_one:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   3594*/    0, // End of Scope
/*   3595*/   /*Scope*/ 51, // ->3647
/*   3596*/    OPC_CheckPredicate, 31, // Predicate_negatable12
/*   3598*/    OPC_MoveParent,
/*   3599*/    OPC_Scope /*2 children */, 22, // ->3623
/*   3601*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*   3603*/     OPC_EmitConvertToTarget1, // #2
/*   3604*/     OPC_EmitNodeXForm, 7, 2, // negated #3
/*   3607*/     OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 3, // Results = #4
/*   3614*/     OPC_EmitIntegerI64, 1, // #5 = 1
/*   3616*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                     MVT::i64, 2/*#Ops*/, 4, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETEQ:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTIU:{ *:[i64] } (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)), 1:{ *:[i64] })
/*   3623*/    /*Scope*/ 22, // ->3646
/*   3624*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*   3626*/     OPC_EmitRegisterI64, RV64::X0, // #2
/*   3628*/     OPC_EmitConvertToTarget1, // #3
/*   3629*/     OPC_EmitNodeXForm, 7, 3, // negated #4
/*   3632*/     OPC_EmitNode1None, TARGET_VAL(RV64::ADDI),
                     MVT::i64, 2/*#Ops*/, 0, 4, // Results = #5
/*   3639*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                     MVT::i64, 2/*#Ops*/, 2, 5,
                // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_negatable12>>:$b, SETNE:{ *:[Other] }) - Complexity = 7
                // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, (ADDI:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } (imm:{ *:[i64] }):$b)))
/*   3646*/    0, // End of Scope
/*   3647*/   0, // End of Scope
/*   3648*/  /*Scope*/ 30|128,1/*158*/, // ->3808
/*   3650*/   OPC_CheckChild0TypeI64,
/*   3651*/   OPC_RecordChild1, // #1 = $b
/*   3652*/   OPC_Scope /*10 children */, 9, // ->3663
/*   3654*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   3656*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3663*/   /*Scope*/ 9, // ->3673
/*   3664*/    OPC_CheckChild2CondCode, ISD::SETGT,
/*   3666*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
/*   3673*/   /*Scope*/ 9, // ->3683
/*   3674*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   3676*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   3683*/   /*Scope*/ 9, // ->3693
/*   3684*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3686*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
/*   3693*/   /*Scope*/ 18, // ->3712
/*   3694*/    OPC_CheckChild2CondCode, ISD::SETGE,
/*   3696*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3703*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3705*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   3712*/   /*Scope*/ 18, // ->3731
/*   3713*/    OPC_CheckChild2CondCode, ISD::SETLE,
/*   3715*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLT),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   3722*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3724*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETLE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLT:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
/*   3731*/   /*Scope*/ 18, // ->3750
/*   3732*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   3734*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3741*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3743*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   3750*/   /*Scope*/ 18, // ->3769
/*   3751*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   3753*/    OPC_EmitNode1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   3760*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3762*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (SLTU:{ *:[i64] } ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a), 1:{ *:[i64] })
/*   3769*/   /*Scope*/ 18, // ->3788
/*   3770*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*   3772*/    OPC_EmitNode1None, TARGET_VAL(RV64::XOR),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3779*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3781*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTIU),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTIU:{ *:[i64] } (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), 1:{ *:[i64] })
/*   3788*/   /*Scope*/ 18, // ->3807
/*   3789*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*   3791*/    OPC_EmitRegisterI64, RV64::X0, // #2
/*   3793*/    OPC_EmitNode1None, TARGET_VAL(RV64::XOR),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #3
/*   3800*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::SLTU),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b, SETNE:{ *:[Other] }) - Complexity = 3
               // Dst: (SLTU:{ *:[i64] } X0:{ *:[i64] }, (XOR:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b))
/*   3807*/   0, // End of Scope
/*   3808*/  /*Scope*/ 22|128,2/*278*/, // ->4088
/*   3810*/   OPC_CheckChild0Type, MVT::f32,
/*   3812*/   OPC_RecordChild1, // #1 = $b
/*   3813*/   OPC_Scope /*14 children */, 10, // ->3825
/*   3815*/    OPC_CheckChild2CondCode, ISD::SETOEQ,
/*   3817*/    OPC_CheckPatternPredicate2, // (f)
/*   3818*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   3825*/   /*Scope*/ 10, // ->3836
/*   3826*/    OPC_CheckChild2CondCode, ISD::SETOLT,
/*   3828*/    OPC_CheckPatternPredicate2, // (f)
/*   3829*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   3836*/   /*Scope*/ 10, // ->3847
/*   3837*/    OPC_CheckChild2CondCode, ISD::SETOLE,
/*   3839*/    OPC_CheckPatternPredicate2, // (f)
/*   3840*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOLE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   3847*/   /*Scope*/ 10, // ->3858
/*   3848*/    OPC_CheckChild2CondCode, ISD::SETOGT,
/*   3850*/    OPC_CheckPatternPredicate2, // (f)
/*   3851*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
/*   3858*/   /*Scope*/ 10, // ->3869
/*   3859*/    OPC_CheckChild2CondCode, ISD::SETOGE,
/*   3861*/    OPC_CheckPatternPredicate2, // (f)
/*   3862*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETOGE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)
/*   3869*/   /*Scope*/ 19, // ->3889
/*   3870*/    OPC_CheckChild2CondCode, ISD::SETUNE,
/*   3872*/    OPC_CheckPatternPredicate2, // (f)
/*   3873*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3880*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3882*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUNE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
/*   3889*/   /*Scope*/ 19, // ->3909
/*   3890*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   3892*/    OPC_CheckPatternPredicate2, // (f)
/*   3893*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3900*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3902*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
/*   3909*/   /*Scope*/ 19, // ->3929
/*   3910*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   3912*/    OPC_CheckPatternPredicate2, // (f)
/*   3913*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3920*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3922*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), 1:{ *:[i64] })
/*   3929*/   /*Scope*/ 19, // ->3949
/*   3930*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   3932*/    OPC_CheckPatternPredicate2, // (f)
/*   3933*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   3940*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3942*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
/*   3949*/   /*Scope*/ 19, // ->3969
/*   3950*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   3952*/    OPC_CheckPatternPredicate2, // (f)
/*   3953*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   3960*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   3962*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 1:{ *:[i64] })
/*   3969*/   /*Scope*/ 24, // ->3994
/*   3970*/    OPC_CheckChild2CondCode, ISD::SETONE,
/*   3972*/    OPC_CheckPatternPredicate2, // (f)
/*   3973*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   3980*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   3987*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETONE:{ *:[Other] }) - Complexity = 3
               // Dst: (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a))
/*   3994*/   /*Scope*/ 24, // ->4019
/*   3995*/    OPC_CheckChild2CondCode, ISD::SETO,
/*   3997*/    OPC_CheckPatternPredicate2, // (f)
/*   3998*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4005*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4012*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETO:{ *:[Other] }) - Complexity = 3
               // Dst: (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b))
/*   4019*/   /*Scope*/ 33, // ->4053
/*   4020*/    OPC_CheckChild2CondCode, ISD::SETUEQ,
/*   4022*/    OPC_CheckPatternPredicate2, // (f)
/*   4023*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4030*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_S),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4037*/    OPC_EmitNode1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4044*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4046*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (FLT_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a)), 1:{ *:[i64] })
/*   4053*/   /*Scope*/ 33, // ->4087
/*   4054*/    OPC_CheckChild2CondCode, ISD::SETUO,
/*   4056*/    OPC_CheckPatternPredicate2, // (f)
/*   4057*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4064*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_S),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4071*/    OPC_EmitNode1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4078*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4080*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, SETUO:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a), (FEQ_S:{ *:[i64] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$b)), 1:{ *:[i64] })
/*   4087*/   0, // End of Scope
/*   4088*/  /*Scope*/ 22|128,2/*278*/, // ->4368
/*   4090*/   OPC_CheckChild0Type, MVT::f64,
/*   4092*/   OPC_RecordChild1, // #1 = $b
/*   4093*/   OPC_Scope /*14 children */, 10, // ->4105
/*   4095*/    OPC_CheckChild2CondCode, ISD::SETOEQ,
/*   4097*/    OPC_CheckPatternPredicate1, // (d)
/*   4098*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   4105*/   /*Scope*/ 10, // ->4116
/*   4106*/    OPC_CheckChild2CondCode, ISD::SETOLT,
/*   4108*/    OPC_CheckPatternPredicate1, // (d)
/*   4109*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   4116*/   /*Scope*/ 10, // ->4127
/*   4117*/    OPC_CheckChild2CondCode, ISD::SETOLE,
/*   4119*/    OPC_CheckPatternPredicate1, // (d)
/*   4120*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOLE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   4127*/   /*Scope*/ 10, // ->4138
/*   4128*/    OPC_CheckChild2CondCode, ISD::SETOGT,
/*   4130*/    OPC_CheckPatternPredicate1, // (d)
/*   4131*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGT:{ *:[Other] }) - Complexity = 3
               // Dst: (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
/*   4138*/   /*Scope*/ 10, // ->4149
/*   4139*/    OPC_CheckChild2CondCode, ISD::SETOGE,
/*   4141*/    OPC_CheckPatternPredicate1, // (d)
/*   4142*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETOGE:{ *:[Other] }) - Complexity = 3
               // Dst: (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)
/*   4149*/   /*Scope*/ 19, // ->4169
/*   4150*/    OPC_CheckChild2CondCode, ISD::SETUNE,
/*   4152*/    OPC_CheckPatternPredicate1, // (d)
/*   4153*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4160*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4162*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUNE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
/*   4169*/   /*Scope*/ 19, // ->4189
/*   4170*/    OPC_CheckChild2CondCode, ISD::SETUGE,
/*   4172*/    OPC_CheckPatternPredicate1, // (d)
/*   4173*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4180*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4182*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
/*   4189*/   /*Scope*/ 19, // ->4209
/*   4190*/    OPC_CheckChild2CondCode, ISD::SETUGT,
/*   4192*/    OPC_CheckPatternPredicate1, // (d)
/*   4193*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4200*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4202*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUGT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), 1:{ *:[i64] })
/*   4209*/   /*Scope*/ 19, // ->4229
/*   4210*/    OPC_CheckChild2CondCode, ISD::SETULE,
/*   4212*/    OPC_CheckPatternPredicate1, // (d)
/*   4213*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   4220*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4222*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULE:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
/*   4229*/   /*Scope*/ 19, // ->4249
/*   4230*/    OPC_CheckChild2CondCode, ISD::SETULT,
/*   4232*/    OPC_CheckPatternPredicate1, // (d)
/*   4233*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLE_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #2
/*   4240*/    OPC_EmitIntegerI64, 1, // #3 = 1
/*   4242*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETULT:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (FLE_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 1:{ *:[i64] })
/*   4249*/   /*Scope*/ 24, // ->4274
/*   4250*/    OPC_CheckChild2CondCode, ISD::SETONE,
/*   4252*/    OPC_CheckPatternPredicate1, // (d)
/*   4253*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4260*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4267*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETONE:{ *:[Other] }) - Complexity = 3
               // Dst: (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a))
/*   4274*/   /*Scope*/ 24, // ->4299
/*   4275*/    OPC_CheckChild2CondCode, ISD::SETO,
/*   4277*/    OPC_CheckPatternPredicate1, // (d)
/*   4278*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4285*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4292*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETO:{ *:[Other] }) - Complexity = 3
               // Dst: (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b))
/*   4299*/   /*Scope*/ 33, // ->4333
/*   4300*/    OPC_CheckChild2CondCode, ISD::SETUEQ,
/*   4302*/    OPC_CheckPatternPredicate1, // (d)
/*   4303*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   4310*/    OPC_EmitNode1None, TARGET_VAL(RV64::FLT_D),
                    MVT::i64, 2/*#Ops*/, 1, 0, // Results = #3
/*   4317*/    OPC_EmitNode1None, TARGET_VAL(RV64::OR),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4324*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4326*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUEQ:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (OR:{ *:[i64] } (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (FLT_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a)), 1:{ *:[i64] })
/*   4333*/   /*Scope*/ 33, // ->4367
/*   4334*/    OPC_CheckChild2CondCode, ISD::SETUO,
/*   4336*/    OPC_CheckPatternPredicate1, // (d)
/*   4337*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 0, 0, // Results = #2
/*   4344*/    OPC_EmitNode1None, TARGET_VAL(RV64::FEQ_D),
                    MVT::i64, 2/*#Ops*/, 1, 1, // Results = #3
/*   4351*/    OPC_EmitNode1None, TARGET_VAL(RV64::AND),
                    MVT::i64, 2/*#Ops*/, 2, 3, // Results = #4
/*   4358*/    OPC_EmitIntegerI64, 1, // #5 = 1
/*   4360*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::XORI),
                    MVT::i64, 2/*#Ops*/, 4, 5,
               // Src: (setcc:{ *:[i64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, SETUO:{ *:[Other] }) - Complexity = 3
               // Dst: (XORI:{ *:[i64] } (AND:{ *:[i64] } (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a), (FEQ_D:{ *:[i64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$b)), 1:{ *:[i64] })
/*   4367*/   0, // End of Scope
/*   4368*/  0, // End of Scope
/*   4369*/ /*SwitchOpcode*/ 70, TARGET_VAL(ISD::Constant), // ->4442
/*   4372*/  OPC_Scope /*2 children */, 13, // ->4387
/*   4374*/   OPC_CheckPredicate, 32, // Predicate_zero
/*   4376*/   OPC_EmitRegisterI64, RV64::X0, // #0
/*   4378*/   OPC_EmitIntegerI32, RV64::GPRRegClassID, // #1 = RV64::GPRRegClassID
/*   4380*/   OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (imm:{ *:[i64] })<<P:Predicate_zero>> - Complexity = 7
              // Dst: (COPY_TO_REGCLASS:{ *:[i64] } X0:{ *:[i64] }, GPR:{ *:[i32] })
/*   4387*/  /*Scope*/ 53, // ->4441
/*   4388*/   OPC_RecordNode, // #0 = $value
/*   4389*/   OPC_Scope /*3 children */, 12, // ->4403
/*   4391*/    OPC_CheckPredicate, 8, // Predicate_simm12
/*   4393*/    OPC_EmitRegisterI64, RV64::X0, // #1
/*   4395*/    OPC_EmitConvertToTarget0, // #2
/*   4396*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                    MVT::i64, 2/*#Ops*/, 1, 2,
               // Src: (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value - Complexity = 6
               // Dst: (ADDI:{ *:[i64] } X0:{ *:[i64] }, (imm:{ *:[i64] }):$value)
/*   4403*/   /*Scope*/ 12, // ->4416
/*   4404*/    OPC_CheckPredicate, 33, // Predicate_upper20
/*   4406*/    OPC_EmitConvertToTarget0, // #1
/*   4407*/    OPC_EmitNodeXForm, 8, 1, // high20 #2
/*   4410*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::LUI),
                    MVT::i64, 1/*#Ops*/, 2,
               // Src: (imm:{ *:[i64] })<<P:Predicate_upper20>>:$value - Complexity = 5
               // Dst: (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value))
/*   4416*/   /*Scope*/ 23, // ->4440
/*   4417*/    OPC_CheckPredicate, 34, // Predicate_upper20_and_simm12
/*   4419*/    OPC_EmitConvertToTarget0, // #1
/*   4420*/    OPC_EmitNodeXForm, 8, 1, // high20 #2
/*   4423*/    OPC_EmitNode1None, TARGET_VAL(RV64::LUI),
                    MVT::i64, 1/*#Ops*/, 2, // Results = #3
/*   4429*/    OPC_EmitConvertToTarget0, // #4
/*   4430*/    OPC_EmitNodeXForm, 9, 4, // low12 #5
/*   4433*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                    MVT::i64, 2/*#Ops*/, 3, 5,
               // Src: (imm:{ *:[i64] })<<P:Predicate_upper20_and_simm12>>:$value - Complexity = 4
               // Dst: (ADDI:{ *:[i64] } (LUI:{ *:[i64] } (high20:{ *:[i64] } (imm:{ *:[i64] }):$value)), (low12:{ *:[i64] } (imm:{ *:[i64] }):$value))
/*   4440*/   0, // End of Scope
/*   4441*/  0, // End of Scope
/*   4442*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::UBSANTRAP), // ->4457
/*   4445*/  OPC_RecordNode, // #0 = 'ubsantrap' chained node
/*   4446*/  OPC_MoveChild1,
/*   4447*/  OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4450*/  OPC_CheckTypeI32,
/*   4451*/  OPC_MoveParent,
/*   4452*/  OPC_EmitMergeInputChains1_0,
/*   4453*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::UNIMP),
                  0/*#Ops*/,
             // Src: (ubsantrap (timm:{ *:[i32] })) - Complexity = 6
             // Dst: (UNIMP)
/*   4457*/ /*SwitchOpcode*/ 37, TARGET_VAL(RV64ISD::FCVT_W_RV64), // ->4497
/*   4460*/  OPC_RecordChild0, // #0 = $a
/*   4461*/  OPC_Scope /*2 children */, 16, // ->4479
/*   4463*/   OPC_CheckChild0Type, MVT::f32,
/*   4465*/   OPC_RecordChild1, // #1 = $mode
/*   4466*/   OPC_MoveChild1,
/*   4467*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4470*/   OPC_MoveParent,
/*   4471*/   OPC_CheckPatternPredicate2, // (f)
/*   4472*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_W_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_W_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_W_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
/*   4479*/  /*Scope*/ 16, // ->4496
/*   4480*/   OPC_CheckChild0Type, MVT::f64,
/*   4482*/   OPC_RecordChild1, // #1 = $mode
/*   4483*/   OPC_MoveChild1,
/*   4484*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4487*/   OPC_MoveParent,
/*   4488*/   OPC_CheckPatternPredicate1, // (d)
/*   4489*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_W_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_W_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_W_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
/*   4496*/  0, // End of Scope
/*   4497*/ /*SwitchOpcode*/ 37, TARGET_VAL(RV64ISD::FCVT_WU_RV64), // ->4537
/*   4500*/  OPC_RecordChild0, // #0 = $a
/*   4501*/  OPC_Scope /*2 children */, 16, // ->4519
/*   4503*/   OPC_CheckChild0Type, MVT::f32,
/*   4505*/   OPC_RecordChild1, // #1 = $mode
/*   4506*/   OPC_MoveChild1,
/*   4507*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4510*/   OPC_MoveParent,
/*   4511*/   OPC_CheckPatternPredicate2, // (f)
/*   4512*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_WU_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_WU_RV64_node:{ *:[i64] } FPR32:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_WU_S:{ *:[i64] } ?:{ *:[f32] }:$a, (timm:{ *:[i64] }):$mode)
/*   4519*/  /*Scope*/ 16, // ->4536
/*   4520*/   OPC_CheckChild0Type, MVT::f64,
/*   4522*/   OPC_RecordChild1, // #1 = $mode
/*   4523*/   OPC_MoveChild1,
/*   4524*/   OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*   4527*/   OPC_MoveParent,
/*   4528*/   OPC_CheckPatternPredicate1, // (d)
/*   4529*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_WU_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (FCVT_WU_RV64_node:{ *:[i64] } FPR64:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode) - Complexity = 6
              // Dst: (FCVT_WU_D:{ *:[i64] } ?:{ *:[f64] }:$a, (timm:{ *:[i64] }):$mode)
/*   4536*/  0, // End of Scope
/*   4537*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_SWAP), // ->4678
/*   4541*/  OPC_RecordMemRef,
/*   4542*/  OPC_RecordNode, // #0 = 'atomic_swap' chained node
/*   4543*/  OPC_RecordChild1, // #1 = $address
/*   4544*/  OPC_CheckChild1TypeI64,
/*   4545*/  OPC_RecordChild2, // #2 = $value
/*   4546*/  OPC_Scope /*10 children */, 12, // ->4560
/*   4548*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4549*/   OPC_CheckPredicate2, // Predicate_atomic_swap_i32_monotonic
/*   4550*/   OPC_CheckPatternPredicate0, // (a)
/*   4551*/   OPC_EmitMergeInputChains1_0,
/*   4552*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_monotonic>> - Complexity = 4
              // Dst: (AMOSWAP_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4560*/  /*Scope*/ 12, // ->4573
/*   4561*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4562*/   OPC_CheckPredicate2, // Predicate_atomic_swap_i64_monotonic
/*   4563*/   OPC_CheckPatternPredicate0, // (a)
/*   4564*/   OPC_EmitMergeInputChains1_0,
/*   4565*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_monotonic>> - Complexity = 4
              // Dst: (AMOSWAP_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4573*/  /*Scope*/ 12, // ->4586
/*   4574*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4575*/   OPC_CheckPredicate3, // Predicate_atomic_swap_i32_acquire
/*   4576*/   OPC_CheckPatternPredicate0, // (a)
/*   4577*/   OPC_EmitMergeInputChains1_0,
/*   4578*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acquire>> - Complexity = 4
              // Dst: (AMOSWAP_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4586*/  /*Scope*/ 12, // ->4599
/*   4587*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4588*/   OPC_CheckPredicate3, // Predicate_atomic_swap_i64_acquire
/*   4589*/   OPC_CheckPatternPredicate0, // (a)
/*   4590*/   OPC_EmitMergeInputChains1_0,
/*   4591*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acquire>> - Complexity = 4
              // Dst: (AMOSWAP_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4599*/  /*Scope*/ 12, // ->4612
/*   4600*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4601*/   OPC_CheckPredicate4, // Predicate_atomic_swap_i32_release
/*   4602*/   OPC_CheckPatternPredicate0, // (a)
/*   4603*/   OPC_EmitMergeInputChains1_0,
/*   4604*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_release>> - Complexity = 4
              // Dst: (AMOSWAP_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4612*/  /*Scope*/ 12, // ->4625
/*   4613*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4614*/   OPC_CheckPredicate4, // Predicate_atomic_swap_i64_release
/*   4615*/   OPC_CheckPatternPredicate0, // (a)
/*   4616*/   OPC_EmitMergeInputChains1_0,
/*   4617*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_release>> - Complexity = 4
              // Dst: (AMOSWAP_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4625*/  /*Scope*/ 12, // ->4638
/*   4626*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4627*/   OPC_CheckPredicate5, // Predicate_atomic_swap_i32_acq_rel
/*   4628*/   OPC_CheckPatternPredicate0, // (a)
/*   4629*/   OPC_EmitMergeInputChains1_0,
/*   4630*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4638*/  /*Scope*/ 12, // ->4651
/*   4639*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4640*/   OPC_CheckPredicate5, // Predicate_atomic_swap_i64_acq_rel
/*   4641*/   OPC_CheckPatternPredicate0, // (a)
/*   4642*/   OPC_EmitMergeInputChains1_0,
/*   4643*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4651*/  /*Scope*/ 12, // ->4664
/*   4652*/   OPC_CheckPredicate0, // Predicate_atomic_swap_i32
/*   4653*/   OPC_CheckPredicate6, // Predicate_atomic_swap_i32_seq_cst
/*   4654*/   OPC_CheckPatternPredicate0, // (a)
/*   4655*/   OPC_EmitMergeInputChains1_0,
/*   4656*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i32>><<P:Predicate_atomic_swap_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOSWAP_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4664*/  /*Scope*/ 12, // ->4677
/*   4665*/   OPC_CheckPredicate1, // Predicate_atomic_swap_i64
/*   4666*/   OPC_CheckPredicate6, // Predicate_atomic_swap_i64_seq_cst
/*   4667*/   OPC_CheckPatternPredicate0, // (a)
/*   4668*/   OPC_EmitMergeInputChains1_0,
/*   4669*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOSWAP_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_swap_i64>><<P:Predicate_atomic_swap_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOSWAP_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4677*/  0, // End of Scope
/*   4678*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_ADD), // ->4819
/*   4682*/  OPC_RecordMemRef,
/*   4683*/  OPC_RecordNode, // #0 = 'atomic_load_add' chained node
/*   4684*/  OPC_RecordChild1, // #1 = $address
/*   4685*/  OPC_CheckChild1TypeI64,
/*   4686*/  OPC_RecordChild2, // #2 = $value
/*   4687*/  OPC_Scope /*10 children */, 12, // ->4701
/*   4689*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4690*/   OPC_CheckPredicate2, // Predicate_atomic_load_add_i32_monotonic
/*   4691*/   OPC_CheckPatternPredicate0, // (a)
/*   4692*/   OPC_EmitMergeInputChains1_0,
/*   4693*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_monotonic>> - Complexity = 4
              // Dst: (AMOADD_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4701*/  /*Scope*/ 12, // ->4714
/*   4702*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4703*/   OPC_CheckPredicate2, // Predicate_atomic_load_add_i64_monotonic
/*   4704*/   OPC_CheckPatternPredicate0, // (a)
/*   4705*/   OPC_EmitMergeInputChains1_0,
/*   4706*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_monotonic>> - Complexity = 4
              // Dst: (AMOADD_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4714*/  /*Scope*/ 12, // ->4727
/*   4715*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4716*/   OPC_CheckPredicate3, // Predicate_atomic_load_add_i32_acquire
/*   4717*/   OPC_CheckPatternPredicate0, // (a)
/*   4718*/   OPC_EmitMergeInputChains1_0,
/*   4719*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acquire>> - Complexity = 4
              // Dst: (AMOADD_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4727*/  /*Scope*/ 12, // ->4740
/*   4728*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4729*/   OPC_CheckPredicate3, // Predicate_atomic_load_add_i64_acquire
/*   4730*/   OPC_CheckPatternPredicate0, // (a)
/*   4731*/   OPC_EmitMergeInputChains1_0,
/*   4732*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acquire>> - Complexity = 4
              // Dst: (AMOADD_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4740*/  /*Scope*/ 12, // ->4753
/*   4741*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4742*/   OPC_CheckPredicate4, // Predicate_atomic_load_add_i32_release
/*   4743*/   OPC_CheckPatternPredicate0, // (a)
/*   4744*/   OPC_EmitMergeInputChains1_0,
/*   4745*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_release>> - Complexity = 4
              // Dst: (AMOADD_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4753*/  /*Scope*/ 12, // ->4766
/*   4754*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4755*/   OPC_CheckPredicate4, // Predicate_atomic_load_add_i64_release
/*   4756*/   OPC_CheckPatternPredicate0, // (a)
/*   4757*/   OPC_EmitMergeInputChains1_0,
/*   4758*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_release>> - Complexity = 4
              // Dst: (AMOADD_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4766*/  /*Scope*/ 12, // ->4779
/*   4767*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4768*/   OPC_CheckPredicate5, // Predicate_atomic_load_add_i32_acq_rel
/*   4769*/   OPC_CheckPatternPredicate0, // (a)
/*   4770*/   OPC_EmitMergeInputChains1_0,
/*   4771*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4779*/  /*Scope*/ 12, // ->4792
/*   4780*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4781*/   OPC_CheckPredicate5, // Predicate_atomic_load_add_i64_acq_rel
/*   4782*/   OPC_CheckPatternPredicate0, // (a)
/*   4783*/   OPC_EmitMergeInputChains1_0,
/*   4784*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4792*/  /*Scope*/ 12, // ->4805
/*   4793*/   OPC_CheckPredicate0, // Predicate_atomic_load_add_i32
/*   4794*/   OPC_CheckPredicate6, // Predicate_atomic_load_add_i32_seq_cst
/*   4795*/   OPC_CheckPatternPredicate0, // (a)
/*   4796*/   OPC_EmitMergeInputChains1_0,
/*   4797*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i32>><<P:Predicate_atomic_load_add_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOADD_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4805*/  /*Scope*/ 12, // ->4818
/*   4806*/   OPC_CheckPredicate1, // Predicate_atomic_load_add_i64
/*   4807*/   OPC_CheckPredicate6, // Predicate_atomic_load_add_i64_seq_cst
/*   4808*/   OPC_CheckPatternPredicate0, // (a)
/*   4809*/   OPC_EmitMergeInputChains1_0,
/*   4810*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOADD_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_add:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_add_i64>><<P:Predicate_atomic_load_add_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOADD_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4818*/  0, // End of Scope
/*   4819*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_AND), // ->4960
/*   4823*/  OPC_RecordMemRef,
/*   4824*/  OPC_RecordNode, // #0 = 'atomic_load_and' chained node
/*   4825*/  OPC_RecordChild1, // #1 = $address
/*   4826*/  OPC_CheckChild1TypeI64,
/*   4827*/  OPC_RecordChild2, // #2 = $value
/*   4828*/  OPC_Scope /*10 children */, 12, // ->4842
/*   4830*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4831*/   OPC_CheckPredicate2, // Predicate_atomic_load_and_i32_monotonic
/*   4832*/   OPC_CheckPatternPredicate0, // (a)
/*   4833*/   OPC_EmitMergeInputChains1_0,
/*   4834*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_monotonic>> - Complexity = 4
              // Dst: (AMOAND_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4842*/  /*Scope*/ 12, // ->4855
/*   4843*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4844*/   OPC_CheckPredicate2, // Predicate_atomic_load_and_i64_monotonic
/*   4845*/   OPC_CheckPatternPredicate0, // (a)
/*   4846*/   OPC_EmitMergeInputChains1_0,
/*   4847*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_monotonic>> - Complexity = 4
              // Dst: (AMOAND_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4855*/  /*Scope*/ 12, // ->4868
/*   4856*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4857*/   OPC_CheckPredicate3, // Predicate_atomic_load_and_i32_acquire
/*   4858*/   OPC_CheckPatternPredicate0, // (a)
/*   4859*/   OPC_EmitMergeInputChains1_0,
/*   4860*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acquire>> - Complexity = 4
              // Dst: (AMOAND_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4868*/  /*Scope*/ 12, // ->4881
/*   4869*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4870*/   OPC_CheckPredicate3, // Predicate_atomic_load_and_i64_acquire
/*   4871*/   OPC_CheckPatternPredicate0, // (a)
/*   4872*/   OPC_EmitMergeInputChains1_0,
/*   4873*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acquire>> - Complexity = 4
              // Dst: (AMOAND_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4881*/  /*Scope*/ 12, // ->4894
/*   4882*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4883*/   OPC_CheckPredicate4, // Predicate_atomic_load_and_i32_release
/*   4884*/   OPC_CheckPatternPredicate0, // (a)
/*   4885*/   OPC_EmitMergeInputChains1_0,
/*   4886*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_release>> - Complexity = 4
              // Dst: (AMOAND_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4894*/  /*Scope*/ 12, // ->4907
/*   4895*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4896*/   OPC_CheckPredicate4, // Predicate_atomic_load_and_i64_release
/*   4897*/   OPC_CheckPatternPredicate0, // (a)
/*   4898*/   OPC_EmitMergeInputChains1_0,
/*   4899*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_release>> - Complexity = 4
              // Dst: (AMOAND_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4907*/  /*Scope*/ 12, // ->4920
/*   4908*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4909*/   OPC_CheckPredicate5, // Predicate_atomic_load_and_i32_acq_rel
/*   4910*/   OPC_CheckPatternPredicate0, // (a)
/*   4911*/   OPC_EmitMergeInputChains1_0,
/*   4912*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4920*/  /*Scope*/ 12, // ->4933
/*   4921*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4922*/   OPC_CheckPredicate5, // Predicate_atomic_load_and_i64_acq_rel
/*   4923*/   OPC_CheckPatternPredicate0, // (a)
/*   4924*/   OPC_EmitMergeInputChains1_0,
/*   4925*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4933*/  /*Scope*/ 12, // ->4946
/*   4934*/   OPC_CheckPredicate0, // Predicate_atomic_load_and_i32
/*   4935*/   OPC_CheckPredicate6, // Predicate_atomic_load_and_i32_seq_cst
/*   4936*/   OPC_CheckPatternPredicate0, // (a)
/*   4937*/   OPC_EmitMergeInputChains1_0,
/*   4938*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i32>><<P:Predicate_atomic_load_and_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOAND_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4946*/  /*Scope*/ 12, // ->4959
/*   4947*/   OPC_CheckPredicate1, // Predicate_atomic_load_and_i64
/*   4948*/   OPC_CheckPredicate6, // Predicate_atomic_load_and_i64_seq_cst
/*   4949*/   OPC_CheckPatternPredicate0, // (a)
/*   4950*/   OPC_EmitMergeInputChains1_0,
/*   4951*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOAND_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_and:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_and_i64>><<P:Predicate_atomic_load_and_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOAND_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4959*/  0, // End of Scope
/*   4960*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_OR), // ->5101
/*   4964*/  OPC_RecordMemRef,
/*   4965*/  OPC_RecordNode, // #0 = 'atomic_load_or' chained node
/*   4966*/  OPC_RecordChild1, // #1 = $address
/*   4967*/  OPC_CheckChild1TypeI64,
/*   4968*/  OPC_RecordChild2, // #2 = $value
/*   4969*/  OPC_Scope /*10 children */, 12, // ->4983
/*   4971*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   4972*/   OPC_CheckPredicate2, // Predicate_atomic_load_or_i32_monotonic
/*   4973*/   OPC_CheckPatternPredicate0, // (a)
/*   4974*/   OPC_EmitMergeInputChains1_0,
/*   4975*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_monotonic>> - Complexity = 4
              // Dst: (AMOOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4983*/  /*Scope*/ 12, // ->4996
/*   4984*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   4985*/   OPC_CheckPredicate2, // Predicate_atomic_load_or_i64_monotonic
/*   4986*/   OPC_CheckPatternPredicate0, // (a)
/*   4987*/   OPC_EmitMergeInputChains1_0,
/*   4988*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_monotonic>> - Complexity = 4
              // Dst: (AMOOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   4996*/  /*Scope*/ 12, // ->5009
/*   4997*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   4998*/   OPC_CheckPredicate3, // Predicate_atomic_load_or_i32_acquire
/*   4999*/   OPC_CheckPatternPredicate0, // (a)
/*   5000*/   OPC_EmitMergeInputChains1_0,
/*   5001*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acquire>> - Complexity = 4
              // Dst: (AMOOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5009*/  /*Scope*/ 12, // ->5022
/*   5010*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5011*/   OPC_CheckPredicate3, // Predicate_atomic_load_or_i64_acquire
/*   5012*/   OPC_CheckPatternPredicate0, // (a)
/*   5013*/   OPC_EmitMergeInputChains1_0,
/*   5014*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acquire>> - Complexity = 4
              // Dst: (AMOOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5022*/  /*Scope*/ 12, // ->5035
/*   5023*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5024*/   OPC_CheckPredicate4, // Predicate_atomic_load_or_i32_release
/*   5025*/   OPC_CheckPatternPredicate0, // (a)
/*   5026*/   OPC_EmitMergeInputChains1_0,
/*   5027*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_release>> - Complexity = 4
              // Dst: (AMOOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5035*/  /*Scope*/ 12, // ->5048
/*   5036*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5037*/   OPC_CheckPredicate4, // Predicate_atomic_load_or_i64_release
/*   5038*/   OPC_CheckPatternPredicate0, // (a)
/*   5039*/   OPC_EmitMergeInputChains1_0,
/*   5040*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_release>> - Complexity = 4
              // Dst: (AMOOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5048*/  /*Scope*/ 12, // ->5061
/*   5049*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5050*/   OPC_CheckPredicate5, // Predicate_atomic_load_or_i32_acq_rel
/*   5051*/   OPC_CheckPatternPredicate0, // (a)
/*   5052*/   OPC_EmitMergeInputChains1_0,
/*   5053*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5061*/  /*Scope*/ 12, // ->5074
/*   5062*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5063*/   OPC_CheckPredicate5, // Predicate_atomic_load_or_i64_acq_rel
/*   5064*/   OPC_CheckPatternPredicate0, // (a)
/*   5065*/   OPC_EmitMergeInputChains1_0,
/*   5066*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5074*/  /*Scope*/ 12, // ->5087
/*   5075*/   OPC_CheckPredicate0, // Predicate_atomic_load_or_i32
/*   5076*/   OPC_CheckPredicate6, // Predicate_atomic_load_or_i32_seq_cst
/*   5077*/   OPC_CheckPatternPredicate0, // (a)
/*   5078*/   OPC_EmitMergeInputChains1_0,
/*   5079*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i32>><<P:Predicate_atomic_load_or_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5087*/  /*Scope*/ 12, // ->5100
/*   5088*/   OPC_CheckPredicate1, // Predicate_atomic_load_or_i64
/*   5089*/   OPC_CheckPredicate6, // Predicate_atomic_load_or_i64_seq_cst
/*   5090*/   OPC_CheckPatternPredicate0, // (a)
/*   5091*/   OPC_EmitMergeInputChains1_0,
/*   5092*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_or:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_or_i64>><<P:Predicate_atomic_load_or_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5100*/  0, // End of Scope
/*   5101*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_XOR), // ->5242
/*   5105*/  OPC_RecordMemRef,
/*   5106*/  OPC_RecordNode, // #0 = 'atomic_load_xor' chained node
/*   5107*/  OPC_RecordChild1, // #1 = $address
/*   5108*/  OPC_CheckChild1TypeI64,
/*   5109*/  OPC_RecordChild2, // #2 = $value
/*   5110*/  OPC_Scope /*10 children */, 12, // ->5124
/*   5112*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5113*/   OPC_CheckPredicate2, // Predicate_atomic_load_xor_i32_monotonic
/*   5114*/   OPC_CheckPatternPredicate0, // (a)
/*   5115*/   OPC_EmitMergeInputChains1_0,
/*   5116*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_monotonic>> - Complexity = 4
              // Dst: (AMOXOR_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5124*/  /*Scope*/ 12, // ->5137
/*   5125*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5126*/   OPC_CheckPredicate2, // Predicate_atomic_load_xor_i64_monotonic
/*   5127*/   OPC_CheckPatternPredicate0, // (a)
/*   5128*/   OPC_EmitMergeInputChains1_0,
/*   5129*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_monotonic>> - Complexity = 4
              // Dst: (AMOXOR_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5137*/  /*Scope*/ 12, // ->5150
/*   5138*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5139*/   OPC_CheckPredicate3, // Predicate_atomic_load_xor_i32_acquire
/*   5140*/   OPC_CheckPatternPredicate0, // (a)
/*   5141*/   OPC_EmitMergeInputChains1_0,
/*   5142*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acquire>> - Complexity = 4
              // Dst: (AMOXOR_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5150*/  /*Scope*/ 12, // ->5163
/*   5151*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5152*/   OPC_CheckPredicate3, // Predicate_atomic_load_xor_i64_acquire
/*   5153*/   OPC_CheckPatternPredicate0, // (a)
/*   5154*/   OPC_EmitMergeInputChains1_0,
/*   5155*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acquire>> - Complexity = 4
              // Dst: (AMOXOR_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5163*/  /*Scope*/ 12, // ->5176
/*   5164*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5165*/   OPC_CheckPredicate4, // Predicate_atomic_load_xor_i32_release
/*   5166*/   OPC_CheckPatternPredicate0, // (a)
/*   5167*/   OPC_EmitMergeInputChains1_0,
/*   5168*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_release>> - Complexity = 4
              // Dst: (AMOXOR_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5176*/  /*Scope*/ 12, // ->5189
/*   5177*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5178*/   OPC_CheckPredicate4, // Predicate_atomic_load_xor_i64_release
/*   5179*/   OPC_CheckPatternPredicate0, // (a)
/*   5180*/   OPC_EmitMergeInputChains1_0,
/*   5181*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_release>> - Complexity = 4
              // Dst: (AMOXOR_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5189*/  /*Scope*/ 12, // ->5202
/*   5190*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5191*/   OPC_CheckPredicate5, // Predicate_atomic_load_xor_i32_acq_rel
/*   5192*/   OPC_CheckPatternPredicate0, // (a)
/*   5193*/   OPC_EmitMergeInputChains1_0,
/*   5194*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5202*/  /*Scope*/ 12, // ->5215
/*   5203*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5204*/   OPC_CheckPredicate5, // Predicate_atomic_load_xor_i64_acq_rel
/*   5205*/   OPC_CheckPatternPredicate0, // (a)
/*   5206*/   OPC_EmitMergeInputChains1_0,
/*   5207*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5215*/  /*Scope*/ 12, // ->5228
/*   5216*/   OPC_CheckPredicate0, // Predicate_atomic_load_xor_i32
/*   5217*/   OPC_CheckPredicate6, // Predicate_atomic_load_xor_i32_seq_cst
/*   5218*/   OPC_CheckPatternPredicate0, // (a)
/*   5219*/   OPC_EmitMergeInputChains1_0,
/*   5220*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i32>><<P:Predicate_atomic_load_xor_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOXOR_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5228*/  /*Scope*/ 12, // ->5241
/*   5229*/   OPC_CheckPredicate1, // Predicate_atomic_load_xor_i64
/*   5230*/   OPC_CheckPredicate6, // Predicate_atomic_load_xor_i64_seq_cst
/*   5231*/   OPC_CheckPatternPredicate0, // (a)
/*   5232*/   OPC_EmitMergeInputChains1_0,
/*   5233*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOXOR_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_xor:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_xor_i64>><<P:Predicate_atomic_load_xor_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOXOR_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5241*/  0, // End of Scope
/*   5242*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_MIN), // ->5383
/*   5246*/  OPC_RecordMemRef,
/*   5247*/  OPC_RecordNode, // #0 = 'atomic_load_min' chained node
/*   5248*/  OPC_RecordChild1, // #1 = $address
/*   5249*/  OPC_CheckChild1TypeI64,
/*   5250*/  OPC_RecordChild2, // #2 = $value
/*   5251*/  OPC_Scope /*10 children */, 12, // ->5265
/*   5253*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5254*/   OPC_CheckPredicate2, // Predicate_atomic_load_min_i32_monotonic
/*   5255*/   OPC_CheckPatternPredicate0, // (a)
/*   5256*/   OPC_EmitMergeInputChains1_0,
/*   5257*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMIN_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5265*/  /*Scope*/ 12, // ->5278
/*   5266*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5267*/   OPC_CheckPredicate2, // Predicate_atomic_load_min_i64_monotonic
/*   5268*/   OPC_CheckPatternPredicate0, // (a)
/*   5269*/   OPC_EmitMergeInputChains1_0,
/*   5270*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMIN_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5278*/  /*Scope*/ 12, // ->5291
/*   5279*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5280*/   OPC_CheckPredicate3, // Predicate_atomic_load_min_i32_acquire
/*   5281*/   OPC_CheckPatternPredicate0, // (a)
/*   5282*/   OPC_EmitMergeInputChains1_0,
/*   5283*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acquire>> - Complexity = 4
              // Dst: (AMOMIN_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5291*/  /*Scope*/ 12, // ->5304
/*   5292*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5293*/   OPC_CheckPredicate3, // Predicate_atomic_load_min_i64_acquire
/*   5294*/   OPC_CheckPatternPredicate0, // (a)
/*   5295*/   OPC_EmitMergeInputChains1_0,
/*   5296*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acquire>> - Complexity = 4
              // Dst: (AMOMIN_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5304*/  /*Scope*/ 12, // ->5317
/*   5305*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5306*/   OPC_CheckPredicate4, // Predicate_atomic_load_min_i32_release
/*   5307*/   OPC_CheckPatternPredicate0, // (a)
/*   5308*/   OPC_EmitMergeInputChains1_0,
/*   5309*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_release>> - Complexity = 4
              // Dst: (AMOMIN_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5317*/  /*Scope*/ 12, // ->5330
/*   5318*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5319*/   OPC_CheckPredicate4, // Predicate_atomic_load_min_i64_release
/*   5320*/   OPC_CheckPatternPredicate0, // (a)
/*   5321*/   OPC_EmitMergeInputChains1_0,
/*   5322*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_release>> - Complexity = 4
              // Dst: (AMOMIN_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5330*/  /*Scope*/ 12, // ->5343
/*   5331*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5332*/   OPC_CheckPredicate5, // Predicate_atomic_load_min_i32_acq_rel
/*   5333*/   OPC_CheckPatternPredicate0, // (a)
/*   5334*/   OPC_EmitMergeInputChains1_0,
/*   5335*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5343*/  /*Scope*/ 12, // ->5356
/*   5344*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5345*/   OPC_CheckPredicate5, // Predicate_atomic_load_min_i64_acq_rel
/*   5346*/   OPC_CheckPatternPredicate0, // (a)
/*   5347*/   OPC_EmitMergeInputChains1_0,
/*   5348*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5356*/  /*Scope*/ 12, // ->5369
/*   5357*/   OPC_CheckPredicate0, // Predicate_atomic_load_min_i32
/*   5358*/   OPC_CheckPredicate6, // Predicate_atomic_load_min_i32_seq_cst
/*   5359*/   OPC_CheckPatternPredicate0, // (a)
/*   5360*/   OPC_EmitMergeInputChains1_0,
/*   5361*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i32>><<P:Predicate_atomic_load_min_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMIN_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5369*/  /*Scope*/ 12, // ->5382
/*   5370*/   OPC_CheckPredicate1, // Predicate_atomic_load_min_i64
/*   5371*/   OPC_CheckPredicate6, // Predicate_atomic_load_min_i64_seq_cst
/*   5372*/   OPC_CheckPatternPredicate0, // (a)
/*   5373*/   OPC_EmitMergeInputChains1_0,
/*   5374*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMIN_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_min:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_min_i64>><<P:Predicate_atomic_load_min_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMIN_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5382*/  0, // End of Scope
/*   5383*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_MAX), // ->5524
/*   5387*/  OPC_RecordMemRef,
/*   5388*/  OPC_RecordNode, // #0 = 'atomic_load_max' chained node
/*   5389*/  OPC_RecordChild1, // #1 = $address
/*   5390*/  OPC_CheckChild1TypeI64,
/*   5391*/  OPC_RecordChild2, // #2 = $value
/*   5392*/  OPC_Scope /*10 children */, 12, // ->5406
/*   5394*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5395*/   OPC_CheckPredicate2, // Predicate_atomic_load_max_i32_monotonic
/*   5396*/   OPC_CheckPatternPredicate0, // (a)
/*   5397*/   OPC_EmitMergeInputChains1_0,
/*   5398*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMAX_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5406*/  /*Scope*/ 12, // ->5419
/*   5407*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5408*/   OPC_CheckPredicate2, // Predicate_atomic_load_max_i64_monotonic
/*   5409*/   OPC_CheckPatternPredicate0, // (a)
/*   5410*/   OPC_EmitMergeInputChains1_0,
/*   5411*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMAX_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5419*/  /*Scope*/ 12, // ->5432
/*   5420*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5421*/   OPC_CheckPredicate3, // Predicate_atomic_load_max_i32_acquire
/*   5422*/   OPC_CheckPatternPredicate0, // (a)
/*   5423*/   OPC_EmitMergeInputChains1_0,
/*   5424*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acquire>> - Complexity = 4
              // Dst: (AMOMAX_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5432*/  /*Scope*/ 12, // ->5445
/*   5433*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5434*/   OPC_CheckPredicate3, // Predicate_atomic_load_max_i64_acquire
/*   5435*/   OPC_CheckPatternPredicate0, // (a)
/*   5436*/   OPC_EmitMergeInputChains1_0,
/*   5437*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acquire>> - Complexity = 4
              // Dst: (AMOMAX_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5445*/  /*Scope*/ 12, // ->5458
/*   5446*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5447*/   OPC_CheckPredicate4, // Predicate_atomic_load_max_i32_release
/*   5448*/   OPC_CheckPatternPredicate0, // (a)
/*   5449*/   OPC_EmitMergeInputChains1_0,
/*   5450*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_release>> - Complexity = 4
              // Dst: (AMOMAX_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5458*/  /*Scope*/ 12, // ->5471
/*   5459*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5460*/   OPC_CheckPredicate4, // Predicate_atomic_load_max_i64_release
/*   5461*/   OPC_CheckPatternPredicate0, // (a)
/*   5462*/   OPC_EmitMergeInputChains1_0,
/*   5463*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_release>> - Complexity = 4
              // Dst: (AMOMAX_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5471*/  /*Scope*/ 12, // ->5484
/*   5472*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5473*/   OPC_CheckPredicate5, // Predicate_atomic_load_max_i32_acq_rel
/*   5474*/   OPC_CheckPatternPredicate0, // (a)
/*   5475*/   OPC_EmitMergeInputChains1_0,
/*   5476*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5484*/  /*Scope*/ 12, // ->5497
/*   5485*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5486*/   OPC_CheckPredicate5, // Predicate_atomic_load_max_i64_acq_rel
/*   5487*/   OPC_CheckPatternPredicate0, // (a)
/*   5488*/   OPC_EmitMergeInputChains1_0,
/*   5489*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5497*/  /*Scope*/ 12, // ->5510
/*   5498*/   OPC_CheckPredicate0, // Predicate_atomic_load_max_i32
/*   5499*/   OPC_CheckPredicate6, // Predicate_atomic_load_max_i32_seq_cst
/*   5500*/   OPC_CheckPatternPredicate0, // (a)
/*   5501*/   OPC_EmitMergeInputChains1_0,
/*   5502*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i32>><<P:Predicate_atomic_load_max_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMAX_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5510*/  /*Scope*/ 12, // ->5523
/*   5511*/   OPC_CheckPredicate1, // Predicate_atomic_load_max_i64
/*   5512*/   OPC_CheckPredicate6, // Predicate_atomic_load_max_i64_seq_cst
/*   5513*/   OPC_CheckPatternPredicate0, // (a)
/*   5514*/   OPC_EmitMergeInputChains1_0,
/*   5515*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAX_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_max:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_max_i64>><<P:Predicate_atomic_load_max_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMAX_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5523*/  0, // End of Scope
/*   5524*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_UMIN), // ->5665
/*   5528*/  OPC_RecordMemRef,
/*   5529*/  OPC_RecordNode, // #0 = 'atomic_load_umin' chained node
/*   5530*/  OPC_RecordChild1, // #1 = $address
/*   5531*/  OPC_CheckChild1TypeI64,
/*   5532*/  OPC_RecordChild2, // #2 = $value
/*   5533*/  OPC_Scope /*10 children */, 12, // ->5547
/*   5535*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5536*/   OPC_CheckPredicate2, // Predicate_atomic_load_umin_i32_monotonic
/*   5537*/   OPC_CheckPatternPredicate0, // (a)
/*   5538*/   OPC_EmitMergeInputChains1_0,
/*   5539*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMINU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5547*/  /*Scope*/ 12, // ->5560
/*   5548*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5549*/   OPC_CheckPredicate2, // Predicate_atomic_load_umin_i64_monotonic
/*   5550*/   OPC_CheckPatternPredicate0, // (a)
/*   5551*/   OPC_EmitMergeInputChains1_0,
/*   5552*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMINU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5560*/  /*Scope*/ 12, // ->5573
/*   5561*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5562*/   OPC_CheckPredicate3, // Predicate_atomic_load_umin_i32_acquire
/*   5563*/   OPC_CheckPatternPredicate0, // (a)
/*   5564*/   OPC_EmitMergeInputChains1_0,
/*   5565*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acquire>> - Complexity = 4
              // Dst: (AMOMINU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5573*/  /*Scope*/ 12, // ->5586
/*   5574*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5575*/   OPC_CheckPredicate3, // Predicate_atomic_load_umin_i64_acquire
/*   5576*/   OPC_CheckPatternPredicate0, // (a)
/*   5577*/   OPC_EmitMergeInputChains1_0,
/*   5578*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acquire>> - Complexity = 4
              // Dst: (AMOMINU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5586*/  /*Scope*/ 12, // ->5599
/*   5587*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5588*/   OPC_CheckPredicate4, // Predicate_atomic_load_umin_i32_release
/*   5589*/   OPC_CheckPatternPredicate0, // (a)
/*   5590*/   OPC_EmitMergeInputChains1_0,
/*   5591*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_release>> - Complexity = 4
              // Dst: (AMOMINU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5599*/  /*Scope*/ 12, // ->5612
/*   5600*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5601*/   OPC_CheckPredicate4, // Predicate_atomic_load_umin_i64_release
/*   5602*/   OPC_CheckPatternPredicate0, // (a)
/*   5603*/   OPC_EmitMergeInputChains1_0,
/*   5604*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_release>> - Complexity = 4
              // Dst: (AMOMINU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5612*/  /*Scope*/ 12, // ->5625
/*   5613*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5614*/   OPC_CheckPredicate5, // Predicate_atomic_load_umin_i32_acq_rel
/*   5615*/   OPC_CheckPatternPredicate0, // (a)
/*   5616*/   OPC_EmitMergeInputChains1_0,
/*   5617*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5625*/  /*Scope*/ 12, // ->5638
/*   5626*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5627*/   OPC_CheckPredicate5, // Predicate_atomic_load_umin_i64_acq_rel
/*   5628*/   OPC_CheckPatternPredicate0, // (a)
/*   5629*/   OPC_EmitMergeInputChains1_0,
/*   5630*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5638*/  /*Scope*/ 12, // ->5651
/*   5639*/   OPC_CheckPredicate0, // Predicate_atomic_load_umin_i32
/*   5640*/   OPC_CheckPredicate6, // Predicate_atomic_load_umin_i32_seq_cst
/*   5641*/   OPC_CheckPatternPredicate0, // (a)
/*   5642*/   OPC_EmitMergeInputChains1_0,
/*   5643*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i32>><<P:Predicate_atomic_load_umin_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMINU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5651*/  /*Scope*/ 12, // ->5664
/*   5652*/   OPC_CheckPredicate1, // Predicate_atomic_load_umin_i64
/*   5653*/   OPC_CheckPredicate6, // Predicate_atomic_load_umin_i64_seq_cst
/*   5654*/   OPC_CheckPatternPredicate0, // (a)
/*   5655*/   OPC_EmitMergeInputChains1_0,
/*   5656*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMINU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umin:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umin_i64>><<P:Predicate_atomic_load_umin_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMINU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5664*/  0, // End of Scope
/*   5665*/ /*SwitchOpcode*/ 9|128,1/*137*/, TARGET_VAL(ISD::ATOMIC_LOAD_UMAX), // ->5806
/*   5669*/  OPC_RecordMemRef,
/*   5670*/  OPC_RecordNode, // #0 = 'atomic_load_umax' chained node
/*   5671*/  OPC_RecordChild1, // #1 = $address
/*   5672*/  OPC_CheckChild1TypeI64,
/*   5673*/  OPC_RecordChild2, // #2 = $value
/*   5674*/  OPC_Scope /*10 children */, 12, // ->5688
/*   5676*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5677*/   OPC_CheckPredicate2, // Predicate_atomic_load_umax_i32_monotonic
/*   5678*/   OPC_CheckPatternPredicate0, // (a)
/*   5679*/   OPC_EmitMergeInputChains1_0,
/*   5680*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_monotonic>> - Complexity = 4
              // Dst: (AMOMAXU_W:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5688*/  /*Scope*/ 12, // ->5701
/*   5689*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5690*/   OPC_CheckPredicate2, // Predicate_atomic_load_umax_i64_monotonic
/*   5691*/   OPC_CheckPatternPredicate0, // (a)
/*   5692*/   OPC_EmitMergeInputChains1_0,
/*   5693*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_monotonic>> - Complexity = 4
              // Dst: (AMOMAXU_D:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5701*/  /*Scope*/ 12, // ->5714
/*   5702*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5703*/   OPC_CheckPredicate3, // Predicate_atomic_load_umax_i32_acquire
/*   5704*/   OPC_CheckPatternPredicate0, // (a)
/*   5705*/   OPC_EmitMergeInputChains1_0,
/*   5706*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acquire>> - Complexity = 4
              // Dst: (AMOMAXU_W_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5714*/  /*Scope*/ 12, // ->5727
/*   5715*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5716*/   OPC_CheckPredicate3, // Predicate_atomic_load_umax_i64_acquire
/*   5717*/   OPC_CheckPatternPredicate0, // (a)
/*   5718*/   OPC_EmitMergeInputChains1_0,
/*   5719*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_AQ), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acquire>> - Complexity = 4
              // Dst: (AMOMAXU_D_AQ:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5727*/  /*Scope*/ 12, // ->5740
/*   5728*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5729*/   OPC_CheckPredicate4, // Predicate_atomic_load_umax_i32_release
/*   5730*/   OPC_CheckPatternPredicate0, // (a)
/*   5731*/   OPC_EmitMergeInputChains1_0,
/*   5732*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_release>> - Complexity = 4
              // Dst: (AMOMAXU_W_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5740*/  /*Scope*/ 12, // ->5753
/*   5741*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5742*/   OPC_CheckPredicate4, // Predicate_atomic_load_umax_i64_release
/*   5743*/   OPC_CheckPatternPredicate0, // (a)
/*   5744*/   OPC_EmitMergeInputChains1_0,
/*   5745*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_RL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_release>> - Complexity = 4
              // Dst: (AMOMAXU_D_RL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5753*/  /*Scope*/ 12, // ->5766
/*   5754*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5755*/   OPC_CheckPredicate5, // Predicate_atomic_load_umax_i32_acq_rel
/*   5756*/   OPC_CheckPatternPredicate0, // (a)
/*   5757*/   OPC_EmitMergeInputChains1_0,
/*   5758*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_acq_rel>> - Complexity = 4
              // Dst: (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5766*/  /*Scope*/ 12, // ->5779
/*   5767*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5768*/   OPC_CheckPredicate5, // Predicate_atomic_load_umax_i64_acq_rel
/*   5769*/   OPC_CheckPatternPredicate0, // (a)
/*   5770*/   OPC_EmitMergeInputChains1_0,
/*   5771*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_acq_rel>> - Complexity = 4
              // Dst: (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5779*/  /*Scope*/ 12, // ->5792
/*   5780*/   OPC_CheckPredicate0, // Predicate_atomic_load_umax_i32
/*   5781*/   OPC_CheckPredicate6, // Predicate_atomic_load_umax_i32_seq_cst
/*   5782*/   OPC_CheckPatternPredicate0, // (a)
/*   5783*/   OPC_EmitMergeInputChains1_0,
/*   5784*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_W_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i32>><<P:Predicate_atomic_load_umax_i32_seq_cst>> - Complexity = 4
              // Dst: (AMOMAXU_W_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5792*/  /*Scope*/ 12, // ->5805
/*   5793*/   OPC_CheckPredicate1, // Predicate_atomic_load_umax_i64
/*   5794*/   OPC_CheckPredicate6, // Predicate_atomic_load_umax_i64_seq_cst
/*   5795*/   OPC_CheckPatternPredicate0, // (a)
/*   5796*/   OPC_EmitMergeInputChains1_0,
/*   5797*/   OPC_MorphNodeTo1, TARGET_VAL(RV64::AMOMAXU_D_AQRL), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 1,
              // Src: (atomic_load_umax:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$value)<<P:Predicate_atomic_load_umax_i64>><<P:Predicate_atomic_load_umax_i64_seq_cst>> - Complexity = 4
              // Dst: (AMOMAXU_D_AQRL:{ *:[i64] } GPROrZero:{ *:[i64] }:$value, ?:{ *:[i64] }:$address)
/*   5805*/  0, // End of Scope
/*   5806*/ /*SwitchOpcode*/ 104|128,1/*232*/, TARGET_VAL(ISD::ATOMIC_CMP_SWAP), // ->6042
/*   5810*/  OPC_RecordMemRef,
/*   5811*/  OPC_RecordNode, // #0 = 'atomic_cmp_swap' chained node
/*   5812*/  OPC_RecordChild1, // #1 = $address
/*   5813*/  OPC_CheckChild1TypeI64,
/*   5814*/  OPC_RecordChild2, // #2 = $old
/*   5815*/  OPC_RecordChild3, // #3 = $new
/*   5816*/  OPC_Scope /*2 children */, 88, // ->5906
/*   5818*/   OPC_CheckPredicate1, // Predicate_atomic_cmp_swap_i64
/*   5819*/   OPC_Scope /*5 children */, 16, // ->5837
/*   5821*/    OPC_CheckPredicate2, // Predicate_atomic_cmp_swap_i64_monotonic
/*   5822*/    OPC_CheckPatternPredicate0, // (a)
/*   5823*/    OPC_EmitMergeInputChains1_0,
/*   5824*/    OPC_EmitIntegerI64, 2, // #4 = 2
/*   5826*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_monotonic>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 2:{ *:[i64] })
/*   5837*/   /*Scope*/ 16, // ->5854
/*   5838*/    OPC_CheckPredicate3, // Predicate_atomic_cmp_swap_i64_acquire
/*   5839*/    OPC_CheckPatternPredicate0, // (a)
/*   5840*/    OPC_EmitMergeInputChains1_0,
/*   5841*/    OPC_EmitIntegerI64, 4, // #4 = 4
/*   5843*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acquire>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 4:{ *:[i64] })
/*   5854*/   /*Scope*/ 16, // ->5871
/*   5855*/    OPC_CheckPredicate4, // Predicate_atomic_cmp_swap_i64_release
/*   5856*/    OPC_CheckPatternPredicate0, // (a)
/*   5857*/    OPC_EmitMergeInputChains1_0,
/*   5858*/    OPC_EmitIntegerI64, 5, // #4 = 5
/*   5860*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_release>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 5:{ *:[i64] })
/*   5871*/   /*Scope*/ 16, // ->5888
/*   5872*/    OPC_CheckPredicate5, // Predicate_atomic_cmp_swap_i64_acq_rel
/*   5873*/    OPC_CheckPatternPredicate0, // (a)
/*   5874*/    OPC_EmitMergeInputChains1_0,
/*   5875*/    OPC_EmitIntegerI64, 6, // #4 = 6
/*   5877*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_acq_rel>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 6:{ *:[i64] })
/*   5888*/   /*Scope*/ 16, // ->5905
/*   5889*/    OPC_CheckPredicate6, // Predicate_atomic_cmp_swap_i64_seq_cst
/*   5890*/    OPC_CheckPatternPredicate0, // (a)
/*   5891*/    OPC_EmitMergeInputChains1_0,
/*   5892*/    OPC_EmitIntegerI64, 7, // #4 = 7
/*   5894*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg64), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i64>><<P:Predicate_atomic_cmp_swap_i64_seq_cst>> - Complexity = 4
               // Dst: (PseudoCmpXchg64:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, ?:{ *:[i64] }:$old, ?:{ *:[i64] }:$new, 7:{ *:[i64] })
/*   5905*/   0, // End of Scope
/*   5906*/  /*Scope*/ 5|128,1/*133*/, // ->6041
/*   5908*/   OPC_CheckPredicate0, // Predicate_atomic_cmp_swap_i32
/*   5909*/   OPC_Scope /*5 children */, 25, // ->5936
/*   5911*/    OPC_CheckPredicate2, // Predicate_atomic_cmp_swap_i32_monotonic
/*   5912*/    OPC_CheckPatternPredicate0, // (a)
/*   5913*/    OPC_EmitMergeInputChains1_0,
/*   5914*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   5916*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   5923*/    OPC_EmitIntegerI64, 2, // #6 = 2
/*   5925*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_monotonic>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 2:{ *:[i64] })
/*   5936*/   /*Scope*/ 25, // ->5962
/*   5937*/    OPC_CheckPredicate3, // Predicate_atomic_cmp_swap_i32_acquire
/*   5938*/    OPC_CheckPatternPredicate0, // (a)
/*   5939*/    OPC_EmitMergeInputChains1_0,
/*   5940*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   5942*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   5949*/    OPC_EmitIntegerI64, 4, // #6 = 4
/*   5951*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acquire>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 4:{ *:[i64] })
/*   5962*/   /*Scope*/ 25, // ->5988
/*   5963*/    OPC_CheckPredicate4, // Predicate_atomic_cmp_swap_i32_release
/*   5964*/    OPC_CheckPatternPredicate0, // (a)
/*   5965*/    OPC_EmitMergeInputChains1_0,
/*   5966*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   5968*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   5975*/    OPC_EmitIntegerI64, 5, // #6 = 5
/*   5977*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_release>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 5:{ *:[i64] })
/*   5988*/   /*Scope*/ 25, // ->6014
/*   5989*/    OPC_CheckPredicate5, // Predicate_atomic_cmp_swap_i32_acq_rel
/*   5990*/    OPC_CheckPatternPredicate0, // (a)
/*   5991*/    OPC_EmitMergeInputChains1_0,
/*   5992*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   5994*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6001*/    OPC_EmitIntegerI64, 6, // #6 = 6
/*   6003*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_acq_rel>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 6:{ *:[i64] })
/*   6014*/   /*Scope*/ 25, // ->6040
/*   6015*/    OPC_CheckPredicate6, // Predicate_atomic_cmp_swap_i32_seq_cst
/*   6016*/    OPC_CheckPatternPredicate0, // (a)
/*   6017*/    OPC_EmitMergeInputChains1_0,
/*   6018*/    OPC_EmitIntegerI64, 0, // #4 = 0
/*   6020*/    OPC_EmitNode1None, TARGET_VAL(RV64::ADDIW),
                    MVT::i64, 2/*#Ops*/, 2, 4, // Results = #5
/*   6027*/    OPC_EmitIntegerI64, 7, // #6 = 7
/*   6029*/    OPC_MorphNodeTo2, TARGET_VAL(RV64::PseudoCmpXchg32), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, MVT::i64, 4/*#Ops*/, 1, 5, 3, 6,
               // Src: (atomic_cmp_swap:{ *:[i64] } GPR:{ *:[i64] }:$address, GPR:{ *:[i64] }:$old, GPR:{ *:[i64] }:$new)<<P:Predicate_atomic_cmp_swap_i32>><<P:Predicate_atomic_cmp_swap_i32_seq_cst>> - Complexity = 4
               // Dst: (PseudoCmpXchg32:{ *:[i64] }:{ *:[i64] } ?:{ *:[i64] }:$address, (ADDIW:{ *:[i64] } ?:{ *:[i64] }:$old, 0:{ *:[i64] }), ?:{ *:[i64] }:$new, 7:{ *:[i64] })
/*   6040*/   0, // End of Scope
/*   6041*/  0, // End of Scope
/*   6042*/ /*SwitchOpcode*/ 14, TARGET_VAL(ISD::FrameIndex), // ->6059
/*   6045*/  OPC_RecordNode, // #0 = $slot
/*   6046*/  OPC_CheckTypeI64,
/*   6047*/  OPC_EmitNodeXForm, 0, 0, // stack_slot #1
/*   6050*/  OPC_EmitIntegerI64, 0, // #2 = 0
/*   6052*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::ADDI),
                  MVT::i64, 2/*#Ops*/, 1, 2,
             // Src: (frameindex:{ *:[i64] }):$slot - Complexity = 3
             // Dst: (ADDI:{ *:[i64] } (stack_slot:{ *:[i64] } ?:{ *:[i64] }:$slot), 0:{ *:[i64] })
/*   6059*/ /*SwitchOpcode*/ 9, TARGET_VAL(ISD::SUB), // ->6071
/*   6062*/  OPC_RecordChild0, // #0 = $a
/*   6063*/  OPC_RecordChild1, // #1 = $b
/*   6064*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::SUB),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sub:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (SUB:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6071*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MUL), // ->6084
/*   6074*/  OPC_RecordChild0, // #0 = $a
/*   6075*/  OPC_RecordChild1, // #1 = $b
/*   6076*/  OPC_CheckPatternPredicate6, // (zmmul)
/*   6077*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MUL),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mul:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MUL:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6084*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MULHS), // ->6097
/*   6087*/  OPC_RecordChild0, // #0 = $a
/*   6088*/  OPC_RecordChild1, // #1 = $b
/*   6089*/  OPC_CheckPatternPredicate6, // (zmmul)
/*   6090*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULH),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mulhs:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MULH:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6097*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MULHU), // ->6110
/*   6100*/  OPC_RecordChild0, // #0 = $a
/*   6101*/  OPC_RecordChild1, // #1 = $b
/*   6102*/  OPC_CheckPatternPredicate6, // (zmmul)
/*   6103*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MULHU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (mulhu:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MULHU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6110*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SDIV), // ->6123
/*   6113*/  OPC_RecordChild0, // #0 = $a
/*   6114*/  OPC_RecordChild1, // #1 = $b
/*   6115*/  OPC_CheckPatternPredicate5, // (m)
/*   6116*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIV),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sdiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIV:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6123*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UDIV), // ->6136
/*   6126*/  OPC_RecordChild0, // #0 = $a
/*   6127*/  OPC_RecordChild1, // #1 = $b
/*   6128*/  OPC_CheckPatternPredicate5, // (m)
/*   6129*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (udiv:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6136*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UREM), // ->6149
/*   6139*/  OPC_RecordChild0, // #0 = $a
/*   6140*/  OPC_RecordChild1, // #1 = $b
/*   6141*/  OPC_CheckPatternPredicate5, // (m)
/*   6142*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (urem:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REMU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6149*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::DIVW), // ->6162
/*   6152*/  OPC_RecordChild0, // #0 = $a
/*   6153*/  OPC_RecordChild1, // #1 = $b
/*   6154*/  OPC_CheckPatternPredicate5, // (m)
/*   6155*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (DIVW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6162*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::DIVUW), // ->6175
/*   6165*/  OPC_RecordChild0, // #0 = $a
/*   6166*/  OPC_RecordChild1, // #1 = $b
/*   6167*/  OPC_CheckPatternPredicate5, // (m)
/*   6168*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::DIVUW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (DIVUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (DIVUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6175*/ /*SwitchOpcode*/ 10, TARGET_VAL(RV64ISD::REMUW), // ->6188
/*   6178*/  OPC_RecordChild0, // #0 = $a
/*   6179*/  OPC_RecordChild1, // #1 = $b
/*   6180*/  OPC_CheckPatternPredicate5, // (m)
/*   6181*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REMUW),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (REMUW_node:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (REMUW:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6188*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SMIN), // ->6201
/*   6191*/  OPC_RecordChild0, // #0 = $a
/*   6192*/  OPC_RecordChild1, // #1 = $b
/*   6193*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6194*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MIN),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (smin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MIN:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6201*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UMIN), // ->6214
/*   6204*/  OPC_RecordChild0, // #0 = $a
/*   6205*/  OPC_RecordChild1, // #1 = $b
/*   6206*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6207*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MINU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (umin:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MINU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6214*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SMAX), // ->6227
/*   6217*/  OPC_RecordChild0, // #0 = $a
/*   6218*/  OPC_RecordChild1, // #1 = $b
/*   6219*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6220*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MAX),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (smax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MAX:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6227*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::UMAX), // ->6240
/*   6230*/  OPC_RecordChild0, // #0 = $a
/*   6231*/  OPC_RecordChild1, // #1 = $b
/*   6232*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6233*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::MAXU),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (umax:{ *:[i64] } GPR:{ *:[i64] }:$a, GPR:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MAXU:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
/*   6240*/ /*SwitchOpcode*/ 8, TARGET_VAL(RV64ISD::CLZW), // ->6251
/*   6243*/  OPC_RecordChild0, // #0 = $a
/*   6244*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6245*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CLZW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (CLZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CLZW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6251*/ /*SwitchOpcode*/ 8, TARGET_VAL(RV64ISD::CTZW), // ->6262
/*   6254*/  OPC_RecordChild0, // #0 = $a
/*   6255*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6256*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CTZW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (CTZW_node:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CTZW:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6262*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTLZ), // ->6273
/*   6265*/  OPC_RecordChild0, // #0 = $a
/*   6266*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6267*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CLZ),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (ctlz:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CLZ:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6273*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTTZ), // ->6284
/*   6276*/  OPC_RecordChild0, // #0 = $a
/*   6277*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6278*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::CTZ),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (cttz:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (CTZ:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6284*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::BSWAP), // ->6295
/*   6287*/  OPC_RecordChild0, // #0 = $a
/*   6288*/  OPC_CheckPatternPredicate3, // (zbb)
/*   6289*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::REV8_RV64),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (bswap:{ *:[i64] } GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (REV8_RV64:{ *:[i64] } ?:{ *:[i64] }:$a)
/*   6295*/ /*SwitchOpcode*/ 13, TARGET_VAL(ISD::BR), // ->6311
/*   6298*/  OPC_RecordNode, // #0 = 'br' chained node
/*   6299*/  OPC_RecordChild1, // #1 = $target
/*   6300*/  OPC_MoveChild1,
/*   6301*/  OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   6304*/  OPC_MoveParent,
/*   6305*/  OPC_EmitMergeInputChains1_0,
/*   6306*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::PseudoBR),
                  1/*#Ops*/, 1,
             // Src: (br (bb:{ *:[Other] }):$target) - Complexity = 3
             // Dst: (PseudoBR (bb:{ *:[Other] }):$target)
/*   6311*/ /*SwitchOpcode*/ 6, TARGET_VAL(ISD::TRAP), // ->6320
/*   6314*/  OPC_RecordNode, // #0 = 'trap' chained node
/*   6315*/  OPC_EmitMergeInputChains1_0,
/*   6316*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::UNIMP),
                  0/*#Ops*/,
             // Src: (trap) - Complexity = 3
             // Dst: (UNIMP)
/*   6320*/ /*SwitchOpcode*/ 6, TARGET_VAL(ISD::DEBUGTRAP), // ->6329
/*   6323*/  OPC_RecordNode, // #0 = 'debugtrap' chained node
/*   6324*/  OPC_EmitMergeInputChains1_0,
/*   6325*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::EBREAK),
                  0/*#Ops*/,
             // Src: (debugtrap) - Complexity = 3
             // Dst: (EBREAK)
/*   6329*/ /*SwitchOpcode*/ 23, TARGET_VAL(RV64ISD::FCLASS), // ->6355
/*   6332*/  OPC_RecordChild0, // #0 = $a
/*   6333*/  OPC_Scope /*2 children */, 9, // ->6344
/*   6335*/   OPC_CheckChild0Type, MVT::f32,
/*   6337*/   OPC_CheckPatternPredicate2, // (f)
/*   6338*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCLASS_S),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (FCLASS_node:{ *:[i64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FCLASS_S:{ *:[i64] } ?:{ *:[f32] }:$a)
/*   6344*/  /*Scope*/ 9, // ->6354
/*   6345*/   OPC_CheckChild0Type, MVT::f64,
/*   6347*/   OPC_CheckPatternPredicate1, // (d)
/*   6348*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCLASS_D),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (FCLASS_node:{ *:[i64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FCLASS_D:{ *:[i64] } ?:{ *:[f64] }:$a)
/*   6354*/  0, // End of Scope
/*   6355*/ /*SwitchOpcode*/ 29, TARGET_VAL(ISD::FP_TO_SINT), // ->6387
/*   6358*/  OPC_RecordChild0, // #0 = $a
/*   6359*/  OPC_Scope /*2 children */, 12, // ->6373
/*   6361*/   OPC_CheckChild0Type, MVT::f32,
/*   6363*/   OPC_CheckPatternPredicate2, // (f)
/*   6364*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6366*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_L_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_sint:{ *:[i64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FCVT_L_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
/*   6373*/  /*Scope*/ 12, // ->6386
/*   6374*/   OPC_CheckChild0Type, MVT::f64,
/*   6376*/   OPC_CheckPatternPredicate1, // (d)
/*   6377*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6379*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_L_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_sint:{ *:[i64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FCVT_L_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
/*   6386*/  0, // End of Scope
/*   6387*/ /*SwitchOpcode*/ 29, TARGET_VAL(ISD::FP_TO_UINT), // ->6419
/*   6390*/  OPC_RecordChild0, // #0 = $a
/*   6391*/  OPC_Scope /*2 children */, 12, // ->6405
/*   6393*/   OPC_CheckChild0Type, MVT::f32,
/*   6395*/   OPC_CheckPatternPredicate2, // (f)
/*   6396*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6398*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_LU_S),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_uint:{ *:[i64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FCVT_LU_S:{ *:[i64] } ?:{ *:[f32] }:$a, 1:{ *:[i64] })
/*   6405*/  /*Scope*/ 12, // ->6418
/*   6406*/   OPC_CheckChild0Type, MVT::f64,
/*   6408*/   OPC_CheckPatternPredicate1, // (d)
/*   6409*/   OPC_EmitIntegerI64, 1, // #1 = 1
/*   6411*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_LU_D),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (fp_to_uint:{ *:[i64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FCVT_LU_D:{ *:[i64] } ?:{ *:[f64] }:$a, 1:{ *:[i64] })
/*   6418*/  0, // End of Scope
/*   6419*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::BRIND), // ->6443
/*   6422*/  OPC_RecordNode, // #0 = 'brind' chained node
/*   6423*/  OPC_RecordChild1, // #1 = $a
/*   6424*/  OPC_CheckChild1TypeI64,
/*   6425*/  OPC_EmitMergeInputChains1_0,
/*   6426*/  OPC_EmitIntegerI32, RV64::GPRJALRRegClassID, // #2 = RV64::GPRJALRRegClassID
/*   6428*/  OPC_EmitNode1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                  MVT::i64, 2/*#Ops*/, 1, 2, // Results = #3
/*   6435*/  OPC_EmitIntegerI64, 0, // #4 = 0
/*   6437*/  OPC_MorphNodeTo0Chain, TARGET_VAL(RV64::PseudoBRIND),
                  2/*#Ops*/, 3, 4,
             // Src: (brind GPR:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (PseudoBRIND (COPY_TO_REGCLASS:{ *:[i64] } GPR:{ *:[i64] }:$a, GPRJALR:{ *:[i32] }), 0:{ *:[i64] })
/*   6443*/ /*SwitchOpcode*/ 66, TARGET_VAL(ISD::UINT_TO_FP), // ->6512
/*   6446*/  OPC_Scope /*2 children */, 35, // ->6483
/*   6448*/   OPC_MoveChild0,
/*   6449*/   OPC_CheckAndImm, 127|128,127|128,127|128,127|128,15/*4294967295*/,
/*   6455*/   OPC_RecordChild0, // #0 = $a
/*   6456*/   OPC_MoveParent,
/*   6457*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6470
/*   6460*/    OPC_CheckPatternPredicate2, // (f)
/*   6461*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6463*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_WU),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f32] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (FCVT_S_WU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6470*/   /*SwitchType*/ 10, MVT::f64, // ->6482
/*   6472*/    OPC_CheckPatternPredicate1, // (d)
/*   6473*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   6475*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_WU),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f64] } (and:{ *:[i64] } GPR:{ *:[i64] }:$a, 4294967295:{ *:[i64] })) - Complexity = 11
               // Dst: (FCVT_D_WU:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   6482*/   0, // EndSwitchType
/*   6483*/  /*Scope*/ 27, // ->6511
/*   6484*/   OPC_RecordChild0, // #0 = $a
/*   6485*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6498
/*   6488*/    OPC_CheckPatternPredicate2, // (f)
/*   6489*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6491*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_LU),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_S_LU:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6498*/   /*SwitchType*/ 10, MVT::f64, // ->6510
/*   6500*/    OPC_CheckPatternPredicate1, // (d)
/*   6501*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6503*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_LU),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (uint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_D_LU:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6510*/   0, // EndSwitchType
/*   6511*/  0, // End of Scope
/*   6512*/ /*SwitchOpcode*/ 2|128,2/*258*/, TARGET_VAL(ISD::FMA), // ->6774
/*   6516*/  OPC_Scope /*6 children */, 43, // ->6561
/*   6518*/   OPC_MoveChild0,
/*   6519*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6522*/   OPC_RecordChild0, // #0 = $a
/*   6523*/   OPC_MoveParent,
/*   6524*/   OPC_RecordChild1, // #1 = $b
/*   6525*/   OPC_MoveChild2,
/*   6526*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6529*/   OPC_RecordChild0, // #2 = $c
/*   6530*/   OPC_MoveParent,
/*   6531*/   OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6546
/*   6534*/    OPC_CheckPatternPredicate2, // (f)
/*   6535*/    OPC_EmitIntegerI64, 7, // #3 = 7
/*   6537*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_S),
                    MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
               // Src: (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c)) - Complexity = 9
               // Dst: (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6546*/   /*SwitchType*/ 12, MVT::f64, // ->6560
/*   6548*/    OPC_CheckPatternPredicate1, // (d)
/*   6549*/    OPC_EmitIntegerI64, 7, // #3 = 7
/*   6551*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_D),
                    MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
               // Src: (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c)) - Complexity = 9
               // Dst: (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6560*/   0, // EndSwitchType
/*   6561*/  /*Scope*/ 67, // ->6629
/*   6562*/   OPC_RecordChild0, // #0 = $b
/*   6563*/   OPC_Scope /*2 children */, 41, // ->6606
/*   6565*/    OPC_MoveChild1,
/*   6566*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6569*/    OPC_RecordChild0, // #1 = $a
/*   6570*/    OPC_MoveSibling2,
/*   6571*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6574*/    OPC_RecordChild0, // #2 = $c
/*   6575*/    OPC_MoveParent,
/*   6576*/    OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6591
/*   6579*/     OPC_CheckPatternPredicate2, // (f)
/*   6580*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6582*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_S),
                     MVT::f32, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c)) - Complexity = 9
                // Dst: (FNMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6591*/    /*SwitchType*/ 12, MVT::f64, // ->6605
/*   6593*/     OPC_CheckPatternPredicate1, // (d)
/*   6594*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6596*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMADD_D),
                     MVT::f64, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c)) - Complexity = 9
                // Dst: (FNMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6605*/    0, // EndSwitchType
/*   6606*/   /*Scope*/ 21, // ->6628
/*   6607*/    OPC_RecordChild1, // #1 = $b
/*   6608*/    OPC_MoveChild2,
/*   6609*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6612*/    OPC_RecordChild0, // #2 = $c
/*   6613*/    OPC_MoveParent,
/*   6614*/    OPC_CheckType, MVT::f32,
/*   6616*/    OPC_CheckPatternPredicate2, // (f)
/*   6617*/    OPC_EmitIntegerI64, 7, // #3 = 7
/*   6619*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMSUB_S),
                    MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
               // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$c)) - Complexity = 6
               // Dst: (FMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6628*/   0, // End of Scope
/*   6629*/  /*Scope*/ 22, // ->6652
/*   6630*/   OPC_MoveChild0,
/*   6631*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6634*/   OPC_RecordChild0, // #0 = $a
/*   6635*/   OPC_MoveParent,
/*   6636*/   OPC_RecordChild1, // #1 = $b
/*   6637*/   OPC_RecordChild2, // #2 = $c
/*   6638*/   OPC_CheckType, MVT::f32,
/*   6640*/   OPC_CheckPatternPredicate2, // (f)
/*   6641*/   OPC_EmitIntegerI64, 7, // #3 = 7
/*   6643*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_S),
                   MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
              // Src: (fma:{ *:[f32] } (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c) - Complexity = 6
              // Dst: (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6652*/  /*Scope*/ 22, // ->6675
/*   6653*/   OPC_RecordChild0, // #0 = $a
/*   6654*/   OPC_RecordChild1, // #1 = $b
/*   6655*/   OPC_MoveChild2,
/*   6656*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6659*/   OPC_RecordChild0, // #2 = $c
/*   6660*/   OPC_MoveParent,
/*   6661*/   OPC_CheckType, MVT::f64,
/*   6663*/   OPC_CheckPatternPredicate1, // (d)
/*   6664*/   OPC_EmitIntegerI64, 7, // #3 = 7
/*   6666*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMSUB_D),
                   MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
              // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$c)) - Complexity = 6
              // Dst: (FMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6675*/  /*Scope*/ 22, // ->6698
/*   6676*/   OPC_MoveChild0,
/*   6677*/   OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6680*/   OPC_RecordChild0, // #0 = $a
/*   6681*/   OPC_MoveParent,
/*   6682*/   OPC_RecordChild1, // #1 = $b
/*   6683*/   OPC_RecordChild2, // #2 = $c
/*   6684*/   OPC_CheckType, MVT::f64,
/*   6686*/   OPC_CheckPatternPredicate1, // (d)
/*   6687*/   OPC_EmitIntegerI64, 7, // #3 = 7
/*   6689*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_D),
                   MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
              // Src: (fma:{ *:[f64] } (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c) - Complexity = 6
              // Dst: (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6698*/  /*Scope*/ 74, // ->6773
/*   6699*/   OPC_RecordChild0, // #0 = $b
/*   6700*/   OPC_Scope /*2 children */, 37, // ->6739
/*   6702*/    OPC_MoveChild1,
/*   6703*/    OPC_CheckOpcode, TARGET_VAL(ISD::FNEG),
/*   6706*/    OPC_RecordChild0, // #1 = $a
/*   6707*/    OPC_MoveParent,
/*   6708*/    OPC_RecordChild2, // #2 = $c
/*   6709*/    OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6724
/*   6712*/     OPC_CheckPatternPredicate2, // (f)
/*   6713*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6715*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_S),
                     MVT::f32, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$b, (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a), FPR32:{ *:[f32] }:$c) - Complexity = 6
                // Dst: (FNMSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6724*/    /*SwitchType*/ 12, MVT::f64, // ->6738
/*   6726*/     OPC_CheckPatternPredicate1, // (d)
/*   6727*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6729*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FNMSUB_D),
                     MVT::f64, 4/*#Ops*/, 1, 0, 2, 3,
                // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$b, (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a), FPR64:{ *:[f64] }:$c) - Complexity = 6
                // Dst: (FNMSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6738*/    0, // EndSwitchType
/*   6739*/   /*Scope*/ 32, // ->6772
/*   6740*/    OPC_RecordChild1, // #1 = $b
/*   6741*/    OPC_RecordChild2, // #2 = $c
/*   6742*/    OPC_SwitchType /*2 cases */, 12, MVT::f32, // ->6757
/*   6745*/     OPC_CheckPatternPredicate2, // (f)
/*   6746*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6748*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMADD_S),
                     MVT::f32, 4/*#Ops*/, 0, 1, 2, 3,
                // Src: (fma:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b, FPR32:{ *:[f32] }:$c) - Complexity = 3
                // Dst: (FMADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$c, 7:{ *:[i64] })
/*   6757*/    /*SwitchType*/ 12, MVT::f64, // ->6771
/*   6759*/     OPC_CheckPatternPredicate1, // (d)
/*   6760*/     OPC_EmitIntegerI64, 7, // #3 = 7
/*   6762*/     OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMADD_D),
                     MVT::f64, 4/*#Ops*/, 0, 1, 2, 3,
                // Src: (fma:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b, FPR64:{ *:[f64] }:$c) - Complexity = 3
                // Dst: (FMADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$c, 7:{ *:[i64] })
/*   6771*/    0, // EndSwitchType
/*   6772*/   0, // End of Scope
/*   6773*/  0, // End of Scope
/*   6774*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::SINT_TO_FP), // ->6844
/*   6777*/  OPC_Scope /*2 children */, 36, // ->6815
/*   6779*/   OPC_MoveChild0,
/*   6780*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND_INREG),
/*   6783*/   OPC_RecordChild0, // #0 = $a
/*   6784*/   OPC_MoveChild1,
/*   6785*/   OPC_CheckValueType, MVT::i32,
/*   6787*/   OPC_MoveParent,
/*   6788*/   OPC_MoveParent,
/*   6789*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6802
/*   6792*/    OPC_CheckPatternPredicate2, // (f)
/*   6793*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6795*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_W),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f32] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })) - Complexity = 6
               // Dst: (FCVT_S_W:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6802*/   /*SwitchType*/ 10, MVT::f64, // ->6814
/*   6804*/    OPC_CheckPatternPredicate1, // (d)
/*   6805*/    OPC_EmitIntegerI64, 0, // #1 = 0
/*   6807*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_W),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f64] } (sext_inreg:{ *:[i64] } GPR:{ *:[i64] }:$a, i32:{ *:[Other] })) - Complexity = 6
               // Dst: (FCVT_D_W:{ *:[f64] } ?:{ *:[i64] }:$a, 0:{ *:[i64] })
/*   6814*/   0, // EndSwitchType
/*   6815*/  /*Scope*/ 27, // ->6843
/*   6816*/   OPC_RecordChild0, // #0 = $a
/*   6817*/   OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6830
/*   6820*/    OPC_CheckPatternPredicate2, // (f)
/*   6821*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6823*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_L),
                    MVT::f32, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_S_L:{ *:[f32] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6830*/   /*SwitchType*/ 10, MVT::f64, // ->6842
/*   6832*/    OPC_CheckPatternPredicate1, // (d)
/*   6833*/    OPC_EmitIntegerI64, 7, // #1 = 7
/*   6835*/    OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_L),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (sint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$a) - Complexity = 3
               // Dst: (FCVT_D_L:{ *:[f64] } ?:{ *:[i64] }:$a, 7:{ *:[i64] })
/*   6842*/   0, // EndSwitchType
/*   6843*/  0, // End of Scope
/*   6844*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FADD), // ->6877
/*   6847*/  OPC_RecordChild0, // #0 = $a
/*   6848*/  OPC_RecordChild1, // #1 = $b
/*   6849*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->6863
/*   6852*/   OPC_CheckPatternPredicate2, // (f)
/*   6853*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6855*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FADD_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fadd:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FADD_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   6863*/  /*SwitchType*/ 11, MVT::f64, // ->6876
/*   6865*/   OPC_CheckPatternPredicate1, // (d)
/*   6866*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6868*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FADD_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fadd:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FADD_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   6876*/  0, // EndSwitchType
/*   6877*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FSUB), // ->6910
/*   6880*/  OPC_RecordChild0, // #0 = $a
/*   6881*/  OPC_RecordChild1, // #1 = $b
/*   6882*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->6896
/*   6885*/   OPC_CheckPatternPredicate2, // (f)
/*   6886*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6888*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSUB_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fsub:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FSUB_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   6896*/  /*SwitchType*/ 11, MVT::f64, // ->6909
/*   6898*/   OPC_CheckPatternPredicate1, // (d)
/*   6899*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6901*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSUB_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fsub:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FSUB_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   6909*/  0, // EndSwitchType
/*   6910*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FMUL), // ->6943
/*   6913*/  OPC_RecordChild0, // #0 = $a
/*   6914*/  OPC_RecordChild1, // #1 = $b
/*   6915*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->6929
/*   6918*/   OPC_CheckPatternPredicate2, // (f)
/*   6919*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6921*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMUL_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fmul:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMUL_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   6929*/  /*SwitchType*/ 11, MVT::f64, // ->6942
/*   6931*/   OPC_CheckPatternPredicate1, // (d)
/*   6932*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6934*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMUL_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fmul:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMUL_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   6942*/  0, // EndSwitchType
/*   6943*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::FDIV), // ->6976
/*   6946*/  OPC_RecordChild0, // #0 = $a
/*   6947*/  OPC_RecordChild1, // #1 = $b
/*   6948*/  OPC_SwitchType /*2 cases */, 11, MVT::f32, // ->6962
/*   6951*/   OPC_CheckPatternPredicate2, // (f)
/*   6952*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6954*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FDIV_S),
                   MVT::f32, 3/*#Ops*/, 0, 1, 2,
              // Src: (fdiv:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FDIV_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i64] })
/*   6962*/  /*SwitchType*/ 11, MVT::f64, // ->6975
/*   6964*/   OPC_CheckPatternPredicate1, // (d)
/*   6965*/   OPC_EmitIntegerI64, 7, // #2 = 7
/*   6967*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FDIV_D),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fdiv:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FDIV_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i64] })
/*   6975*/  0, // EndSwitchType
/*   6976*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::FSQRT), // ->7006
/*   6979*/  OPC_RecordChild0, // #0 = $a
/*   6980*/  OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->6993
/*   6983*/   OPC_CheckPatternPredicate2, // (f)
/*   6984*/   OPC_EmitIntegerI64, 7, // #1 = 7
/*   6986*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSQRT_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fsqrt:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FSQRT_S:{ *:[f32] } ?:{ *:[f32] }:$a, 7:{ *:[i64] })
/*   6993*/  /*SwitchType*/ 10, MVT::f64, // ->7005
/*   6995*/   OPC_CheckPatternPredicate1, // (d)
/*   6996*/   OPC_EmitIntegerI64, 7, // #1 = 7
/*   6998*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSQRT_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fsqrt:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FSQRT_D:{ *:[f64] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
/*   7005*/  0, // EndSwitchType
/*   7006*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMINNUM), // ->7033
/*   7009*/  OPC_RecordChild0, // #0 = $a
/*   7010*/  OPC_RecordChild1, // #1 = $b
/*   7011*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7022
/*   7014*/   OPC_CheckPatternPredicate2, // (f)
/*   7015*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fminnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7022*/  /*SwitchType*/ 8, MVT::f64, // ->7032
/*   7024*/   OPC_CheckPatternPredicate1, // (d)
/*   7025*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fminnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7032*/  0, // EndSwitchType
/*   7033*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMINIMUMNUM), // ->7060
/*   7036*/  OPC_RecordChild0, // #0 = $a
/*   7037*/  OPC_RecordChild1, // #1 = $b
/*   7038*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7049
/*   7041*/   OPC_CheckPatternPredicate2, // (f)
/*   7042*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fminimumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7049*/  /*SwitchType*/ 8, MVT::f64, // ->7059
/*   7051*/   OPC_CheckPatternPredicate1, // (d)
/*   7052*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fminimumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7059*/  0, // EndSwitchType
/*   7060*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMAXNUM), // ->7087
/*   7063*/  OPC_RecordChild0, // #0 = $a
/*   7064*/  OPC_RecordChild1, // #1 = $b
/*   7065*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7076
/*   7068*/   OPC_CheckPatternPredicate2, // (f)
/*   7069*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fmaxnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7076*/  /*SwitchType*/ 8, MVT::f64, // ->7086
/*   7078*/   OPC_CheckPatternPredicate1, // (d)
/*   7079*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fmaxnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7086*/  0, // EndSwitchType
/*   7087*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::FMAXIMUMNUM), // ->7114
/*   7090*/  OPC_RecordChild0, // #0 = $a
/*   7091*/  OPC_RecordChild1, // #1 = $b
/*   7092*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7103
/*   7095*/   OPC_CheckPatternPredicate2, // (f)
/*   7096*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fmaximumnum:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FMAX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7103*/  /*SwitchType*/ 8, MVT::f64, // ->7113
/*   7105*/   OPC_CheckPatternPredicate1, // (d)
/*   7106*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMAX_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fmaximumnum:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FMAX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7113*/  0, // EndSwitchType
/*   7114*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::FCANONICALIZE), // ->7140
/*   7117*/  OPC_RecordChild0, // #0 = $a
/*   7118*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7129
/*   7121*/   OPC_CheckPatternPredicate2, // (f)
/*   7122*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_S),
                   MVT::f32, 2/*#Ops*/, 0, 0,
              // Src: (fcanonicalize:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FMIN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
/*   7129*/  /*SwitchType*/ 8, MVT::f64, // ->7139
/*   7131*/   OPC_CheckPatternPredicate1, // (d)
/*   7132*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FMIN_D),
                   MVT::f64, 2/*#Ops*/, 0, 0,
              // Src: (fcanonicalize:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FMIN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
/*   7139*/  0, // EndSwitchType
/*   7140*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::FNEG), // ->7166
/*   7143*/  OPC_RecordChild0, // #0 = $a
/*   7144*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7155
/*   7147*/   OPC_CheckPatternPredicate2, // (f)
/*   7148*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJN_S),
                   MVT::f32, 2/*#Ops*/, 0, 0,
              // Src: (fneg:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FSGNJN_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
/*   7155*/  /*SwitchType*/ 8, MVT::f64, // ->7165
/*   7157*/   OPC_CheckPatternPredicate1, // (d)
/*   7158*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJN_D),
                   MVT::f64, 2/*#Ops*/, 0, 0,
              // Src: (fneg:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FSGNJN_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
/*   7165*/  0, // EndSwitchType
/*   7166*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::FABS), // ->7192
/*   7169*/  OPC_RecordChild0, // #0 = $a
/*   7170*/  OPC_SwitchType /*2 cases */, 8, MVT::f32, // ->7181
/*   7173*/   OPC_CheckPatternPredicate2, // (f)
/*   7174*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJX_S),
                   MVT::f32, 2/*#Ops*/, 0, 0,
              // Src: (fabs:{ *:[f32] } FPR32:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (FSGNJX_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$a)
/*   7181*/  /*SwitchType*/ 8, MVT::f64, // ->7191
/*   7183*/   OPC_CheckPatternPredicate1, // (d)
/*   7184*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJX_D),
                   MVT::f64, 2/*#Ops*/, 0, 0,
              // Src: (fabs:{ *:[f64] } FPR64:{ *:[f64] }:$a) - Complexity = 3
              // Dst: (FSGNJX_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$a)
/*   7191*/  0, // EndSwitchType
/*   7192*/ /*SwitchOpcode*/ 28, TARGET_VAL(ISD::FCOPYSIGN), // ->7223
/*   7195*/  OPC_RecordChild0, // #0 = $a
/*   7196*/  OPC_RecordChild1, // #1 = $b
/*   7197*/  OPC_SwitchType /*2 cases */, 10, MVT::f32, // ->7210
/*   7200*/   OPC_CheckChild1Type, MVT::f32,
/*   7202*/   OPC_CheckPatternPredicate2, // (f)
/*   7203*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJ_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fcopysign:{ *:[f32] } FPR32:{ *:[f32] }:$a, FPR32:{ *:[f32] }:$b) - Complexity = 3
              // Dst: (FSGNJ_S:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)
/*   7210*/  /*SwitchType*/ 10, MVT::f64, // ->7222
/*   7212*/   OPC_CheckChild1Type, MVT::f64,
/*   7214*/   OPC_CheckPatternPredicate1, // (d)
/*   7215*/   OPC_MorphNodeTo1None, TARGET_VAL(RV64::FSGNJ_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fcopysign:{ *:[f64] } FPR64:{ *:[f64] }:$a, FPR64:{ *:[f64] }:$b) - Complexity = 3
              // Dst: (FSGNJ_D:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)
/*   7222*/  0, // EndSwitchType
/*   7223*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::FP_ROUND), // ->7237
/*   7226*/  OPC_RecordChild0, // #0 = $a
/*   7227*/  OPC_CheckPatternPredicate1, // (d)
/*   7228*/  OPC_EmitIntegerI64, 7, // #1 = 7
/*   7230*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_S_D),
                  MVT::f32, 2/*#Ops*/, 0, 1,
             // Src: (fpround:{ *:[f32] } FPR64:{ *:[f64] }:$a) - Complexity = 3
             // Dst: (FCVT_S_D:{ *:[f32] } ?:{ *:[f64] }:$a, 7:{ *:[i64] })
/*   7237*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::FP_EXTEND), // ->7251
/*   7240*/  OPC_RecordChild0, // #0 = $a
/*   7241*/  OPC_CheckPatternPredicate1, // (d)
/*   7242*/  OPC_EmitIntegerI64, 0, // #1 = 0
/*   7244*/  OPC_MorphNodeTo1None, TARGET_VAL(RV64::FCVT_D_S),
                  MVT::f64, 2/*#Ops*/, 0, 1,
             // Src: (fpextend:{ *:[f64] } FPR32:{ *:[f32] }:$a) - Complexity = 3
             // Dst: (FCVT_D_S:{ *:[f64] } ?:{ *:[f32] }:$a, 0:{ *:[i64] })
/*   7251*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 7253 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 107
  // #OPC_RecordNode                           = 40
  // #OPC_RecordChild                          = 298
  // #OPC_RecordMemRef                         = 14
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 78
  // #OPC_MoveSibling                          = 23
  // #OPC_MoveParent                           = 144
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 257
  // #OPC_CheckPredicate                       = 289
  // #OPC_CheckOpcode                          = 74
  // #OPC_SwitchOpcode                         = 2
  // #OPC_CheckType                            = 29
  // #OPC_SwitchType                           = 35
  // #OPC_CheckChildType                       = 35
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 34
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 82
  // #OPC_CheckValueType                       = 13
  // #OPC_CheckComplexPat                      = 32
  // #OPC_CheckAndImm                          = 30
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 132
  // #OPC_EmitRegister                         = 18
  // #OPC_EmitConvertToTarget                  = 35
  // #OPC_EmitMergeInputChains                 = 158
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 54
  // #OPC_EmitNodeXForm                        = 16
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 418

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
    // Predicate_uimm6
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<6>(Imm); 
  }
  case 13: {
    // Predicate_anonymous_14870
    // Predicate_anonymous_14872
    // Predicate_anonymous_14875
    // Predicate_anonymous_14878
    SDNode *N = Op.getNode();
    (void)N;
if (isReleaseOrStronger(cast<AtomicSDNode>(N)->getMergedOrdering())) return false;
return true;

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
    // Predicate_long_low_mask
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return !isInt<32>(Imm) && isMask_64(Imm); 
  }
  case 29: {
    // Predicate_long_high_mask
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return !isInt<32>(Imm) && isMask_64(~Imm); 
  }
  case 30: {
    // Predicate_below_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(Imm + 1) && Imm != -1; 
  }
  case 31: {
    // Predicate_negatable12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isInt<12>(-Imm); 
  }
  case 32: {
    // Predicate_zero
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return Imm == 0; 
  }
  case 33: {
    // Predicate_upper20
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isShiftedInt<20, 12>(Imm); 
  }
  case 34: {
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
