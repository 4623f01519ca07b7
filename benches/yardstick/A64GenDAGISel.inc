/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the A64 target                                *|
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
/*      0*/ OPC_SwitchOpcode /*23 cases */, 68, TARGET_VAL(ISD::LOAD), // ->72
/*      4*/  OPC_RecordMemRef,
/*      5*/  OPC_RecordNode, // #0 = 'ld' chained node
/*      6*/  OPC_RecordChild1, // #1 = $addr:base:off
/*      7*/  OPC_CheckChild1TypeI64,
/*      8*/  OPC_CheckPredicate7, // Predicate_unindexedload
/*      9*/  OPC_Scope /*3 children */, 29, // ->40
/*     11*/   OPC_CheckPredicate5, // Predicate_load
/*     12*/   OPC_SwitchType /*2 cases */, 11, MVT::i64, // ->26
/*     15*/    OPC_CheckComplexPat0, /*#*/1, // addr:$ #2 #3
/*     17*/    OPC_EmitMergeInputChains1_0,
/*     18*/    OPC_MorphNodeTo1, TARGET_VAL(A64::LDRX), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, 2/*#Ops*/, 2, 3,
               // Src: (ld:{ *:[i64] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 17
               // Dst: (LDRX:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*     26*/   /*SwitchType*/ 11, MVT::i32, // ->39
/*     28*/    OPC_CheckComplexPat0, /*#*/1, // addr:$ #2 #3
/*     30*/    OPC_EmitMergeInputChains1_0,
/*     31*/    OPC_MorphNodeTo1, TARGET_VAL(A64::LDRW), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i32, 2/*#Ops*/, 2, 3,
               // Src: (ld:{ *:[i32] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 17
               // Dst: (LDRW:{ *:[i32] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*     39*/   0, // EndSwitchType
/*     40*/  /*Scope*/ 15, // ->56
/*     41*/   OPC_CheckPredicate, 8, // Predicate_zextload
/*     43*/   OPC_CheckPredicate6, // Predicate_zextloadi8
/*     44*/   OPC_CheckTypeI64,
/*     45*/   OPC_CheckComplexPat0, /*#*/1, // addr:$ #2 #3
/*     47*/   OPC_EmitMergeInputChains1_0,
/*     48*/   OPC_MorphNodeTo1, TARGET_VAL(A64::LDRB), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i64] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>> - Complexity = 17
              // Dst: (LDRB:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*     56*/  /*Scope*/ 14, // ->71
/*     57*/   OPC_CheckPredicate5, // Predicate_load
/*     58*/   OPC_CheckType, MVT::f64,
/*     60*/   OPC_CheckComplexPat0, /*#*/1, // addr:$ #2 #3
/*     62*/   OPC_EmitMergeInputChains1_0,
/*     63*/   OPC_MorphNodeTo1, TARGET_VAL(A64::LDRD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::f64, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[f64] } (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 17
              // Dst: (LDRD:{ *:[f64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*     71*/  0, // End of Scope
/*     72*/ /*SwitchOpcode*/ 75, TARGET_VAL(ISD::STORE), // ->150
/*     75*/  OPC_RecordMemRef,
/*     76*/  OPC_RecordNode, // #0 = 'st' chained node
/*     77*/  OPC_RecordChild1, // #1 = $v
/*     78*/  OPC_Scope /*3 children */, 34, // ->114
/*     80*/   OPC_CheckChild1TypeI64,
/*     81*/   OPC_RecordChild2, // #2 = $addr:base:off
/*     82*/   OPC_CheckChild2TypeI64,
/*     83*/   OPC_CheckPredicate3, // Predicate_unindexedstore
/*     84*/   OPC_Scope /*2 children */, 12, // ->98
/*     86*/    OPC_CheckPredicate4, // Predicate_store
/*     87*/    OPC_CheckComplexPat0, /*#*/2, // addr:$ #3 #4
/*     89*/    OPC_EmitMergeInputChains1_0,
/*     90*/    OPC_MorphNodeTo0, TARGET_VAL(A64::STRX), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st X:{ *:[i64] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 17
               // Dst: (STRX X:{ *:[i64] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*     98*/   /*Scope*/ 14, // ->113
/*     99*/    OPC_CheckPredicate, 9, // Predicate_truncstore
/*    101*/    OPC_CheckPredicate6, // Predicate_truncstorei8
/*    102*/    OPC_CheckComplexPat0, /*#*/2, // addr:$ #3 #4
/*    104*/    OPC_EmitMergeInputChains1_0,
/*    105*/    OPC_MorphNodeTo0, TARGET_VAL(A64::STRB), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 3, 4,
               // Src: (st X:{ *:[i64] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>> - Complexity = 17
               // Dst: (STRB X:{ *:[i64] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*    113*/   0, // End of Scope
/*    114*/  /*Scope*/ 16, // ->131
/*    115*/   OPC_CheckChild1TypeI32,
/*    116*/   OPC_RecordChild2, // #2 = $addr:base:off
/*    117*/   OPC_CheckChild2TypeI64,
/*    118*/   OPC_CheckPredicate3, // Predicate_unindexedstore
/*    119*/   OPC_CheckPredicate4, // Predicate_store
/*    120*/   OPC_CheckComplexPat0, /*#*/2, // addr:$ #3 #4
/*    122*/   OPC_EmitMergeInputChains1_0,
/*    123*/   OPC_MorphNodeTo0, TARGET_VAL(A64::STRW), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st W:{ *:[i32] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 17
              // Dst: (STRW W:{ *:[i32] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*    131*/  /*Scope*/ 17, // ->149
/*    132*/   OPC_CheckChild1Type, MVT::f64,
/*    134*/   OPC_RecordChild2, // #2 = $addr:base:off
/*    135*/   OPC_CheckChild2TypeI64,
/*    136*/   OPC_CheckPredicate3, // Predicate_unindexedstore
/*    137*/   OPC_CheckPredicate4, // Predicate_store
/*    138*/   OPC_CheckComplexPat0, /*#*/2, // addr:$ #3 #4
/*    140*/   OPC_EmitMergeInputChains1_0,
/*    141*/   OPC_MorphNodeTo0, TARGET_VAL(A64::STRD), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st D:{ *:[f64] }:$v, (addr:{ *:[i64] } X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 17
              // Dst: (STRD D:{ *:[f64] }:$v, X:{ *:[i64] }:$base, i64imm:{ *:[i64] }:$off)
/*    149*/  0, // End of Scope
/*    150*/ /*SwitchOpcode*/ 67|128,1/*195*/, TARGET_VAL(ISD::ADD), // ->349
/*    154*/  OPC_Scope /*7 children */, 26, // ->182
/*    156*/   OPC_RecordChild0, // #0 = $a
/*    157*/   OPC_MoveChild1,
/*    158*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    161*/   OPC_RecordChild0, // #1 = $b
/*    162*/   OPC_RecordChild1, // #2 = $s
/*    163*/   OPC_MoveChild1,
/*    164*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    167*/   OPC_CheckPredicate1, // Predicate_shamt
/*    168*/   OPC_CheckTypeI64,
/*    169*/   OPC_MoveParent,
/*    170*/   OPC_CheckPredicate0, // Predicate_shl1
/*    171*/   OPC_MoveParent,
/*    172*/   OPC_CheckTypeI64,
/*    173*/   OPC_EmitConvertToTarget2, // #3
/*    174*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDXlsl),
                   MVT::i64, 3/*#Ops*/, 0, 1, 3,
              // Src: (add:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>) - Complexity = 11
              // Dst: (ADDXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    182*/  /*Scope*/ 26, // ->209
/*    183*/   OPC_MoveChild0,
/*    184*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    187*/   OPC_RecordChild0, // #0 = $b
/*    188*/   OPC_RecordChild1, // #1 = $s
/*    189*/   OPC_MoveChild1,
/*    190*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    193*/   OPC_CheckPredicate1, // Predicate_shamt
/*    194*/   OPC_CheckTypeI64,
/*    195*/   OPC_MoveParent,
/*    196*/   OPC_CheckPredicate0, // Predicate_shl1
/*    197*/   OPC_MoveParent,
/*    198*/   OPC_RecordChild1, // #2 = $a
/*    199*/   OPC_CheckTypeI64,
/*    200*/   OPC_EmitConvertToTarget1, // #3
/*    201*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDXlsl),
                   MVT::i64, 3/*#Ops*/, 2, 0, 3,
              // Src: (add:{ *:[i64] } (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>, X:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ADDXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    209*/  /*Scope*/ 48, // ->258
/*    210*/   OPC_RecordChild0, // #0 = $a
/*    211*/   OPC_RecordChild1, // #1 = $b
/*    212*/   OPC_MoveChild1,
/*    213*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    216*/   OPC_Scope /*3 children */, 11, // ->229
/*    218*/    OPC_CheckPredicate2, // Predicate_uimm12
/*    219*/    OPC_MoveParent,
/*    220*/    OPC_CheckTypeI64,
/*    221*/    OPC_EmitConvertToTarget1, // #2
/*    222*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDXi),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (add:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b) - Complexity = 7
               // Dst: (ADDXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    229*/   /*Scope*/ 11, // ->241
/*    230*/    OPC_CheckPredicate2, // Predicate_uimm12w
/*    231*/    OPC_MoveParent,
/*    232*/    OPC_CheckTypeI32,
/*    233*/    OPC_EmitConvertToTarget1, // #2
/*    234*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDWi),
                    MVT::i32, 2/*#Ops*/, 0, 2,
               // Src: (add:{ *:[i32] } W:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_uimm12w>>:$b) - Complexity = 7
               // Dst: (ADDWi:{ *:[i32] } W:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
/*    241*/   /*Scope*/ 15, // ->257
/*    242*/    OPC_CheckPredicate, 10, // Predicate_neg_imm12
/*    244*/    OPC_MoveParent,
/*    245*/    OPC_CheckTypeI64,
/*    246*/    OPC_EmitConvertToTarget1, // #2
/*    247*/    OPC_EmitNodeXForm, 0, 2, // negate #3
/*    250*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::SUBXi),
                    MVT::i64, 2/*#Ops*/, 0, 3,
               // Src: (add:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_neg_imm12>>:$b) - Complexity = 7
               // Dst: (SUBXi:{ *:[i64] } X:{ *:[i64] }:$a, (negate:{ *:[i64] } (imm:{ *:[i64] }):$b))
/*    257*/   0, // End of Scope
/*    258*/  /*Scope*/ 18, // ->277
/*    259*/   OPC_MoveChild0,
/*    260*/   OPC_CheckOpcode, TARGET_VAL(ISD::MUL),
/*    263*/   OPC_RecordChild0, // #0 = $a
/*    264*/   OPC_RecordChild1, // #1 = $b
/*    265*/   OPC_CheckPredicate0, // Predicate_mul1
/*    266*/   OPC_MoveParent,
/*    267*/   OPC_RecordChild1, // #2 = $c
/*    268*/   OPC_CheckTypeI64,
/*    269*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::MADDX),
                   MVT::i64, 3/*#Ops*/, 0, 1, 2,
              // Src: (add:{ *:[i64] } (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>, X:{ *:[i64] }:$c) - Complexity = 7
              // Dst: (MADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
/*    277*/  /*Scope*/ 32, // ->310
/*    278*/   OPC_RecordChild0, // #0 = $c
/*    279*/   OPC_MoveChild1,
/*    280*/   OPC_SwitchOpcode /*2 cases */, 13, TARGET_VAL(ISD::MUL), // ->297
/*    284*/    OPC_RecordChild0, // #1 = $a
/*    285*/    OPC_RecordChild1, // #2 = $b
/*    286*/    OPC_CheckPredicate0, // Predicate_mul1
/*    287*/    OPC_MoveParent,
/*    288*/    OPC_CheckTypeI64,
/*    289*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::MADDX),
                    MVT::i64, 3/*#Ops*/, 1, 2, 0,
               // Src: (add:{ *:[i64] } X:{ *:[i64] }:$c, (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>) - Complexity = 7
               // Dst: (MADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
/*    297*/   /*SwitchOpcode*/ 9, TARGET_VAL(ISD::SIGN_EXTEND), // ->309
/*    300*/    OPC_RecordChild0, // #1 = $b
/*    301*/    OPC_MoveParent,
/*    302*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDXsxtw),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } X:{ *:[i64] }:$a, (sext:{ *:[i64] } W:{ *:[i32] }:$b)) - Complexity = 6
               // Dst: (ADDXsxtw:{ *:[i64] } X:{ *:[i64] }:$a, W:{ *:[i32] }:$b)
/*    309*/   0, // EndSwitchOpcode
/*    310*/  /*Scope*/ 14, // ->325
/*    311*/   OPC_MoveChild0,
/*    312*/   OPC_CheckOpcode, TARGET_VAL(ISD::SIGN_EXTEND),
/*    315*/   OPC_RecordChild0, // #0 = $b
/*    316*/   OPC_MoveParent,
/*    317*/   OPC_RecordChild1, // #1 = $a
/*    318*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDXsxtw),
                   MVT::i64, 2/*#Ops*/, 1, 0,
              // Src: (add:{ *:[i64] } (sext:{ *:[i64] } W:{ *:[i32] }:$b), X:{ *:[i64] }:$a) - Complexity = 6
              // Dst: (ADDXsxtw:{ *:[i64] } X:{ *:[i64] }:$a, W:{ *:[i32] }:$b)
/*    325*/  /*Scope*/ 22, // ->348
/*    326*/   OPC_RecordChild0, // #0 = $a
/*    327*/   OPC_RecordChild1, // #1 = $b
/*    328*/   OPC_SwitchType /*2 cases */, 7, MVT::i64, // ->338
/*    331*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDX),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (ADDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    338*/   /*SwitchType*/ 7, MVT::i32, // ->347
/*    340*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::ADDW),
                    MVT::i32, 2/*#Ops*/, 0, 1,
               // Src: (add:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b) - Complexity = 3
               // Dst: (ADDW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
/*    347*/   0, // EndSwitchType
/*    348*/  0, // End of Scope
/*    349*/ /*SwitchOpcode*/ 101, TARGET_VAL(ISD::SUB), // ->453
/*    352*/  OPC_Scope /*3 children */, 26, // ->380
/*    354*/   OPC_RecordChild0, // #0 = $a
/*    355*/   OPC_MoveChild1,
/*    356*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    359*/   OPC_RecordChild0, // #1 = $b
/*    360*/   OPC_RecordChild1, // #2 = $s
/*    361*/   OPC_MoveChild1,
/*    362*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    365*/   OPC_CheckPredicate1, // Predicate_shamt
/*    366*/   OPC_CheckTypeI64,
/*    367*/   OPC_MoveParent,
/*    368*/   OPC_CheckPredicate0, // Predicate_shl1
/*    369*/   OPC_MoveParent,
/*    370*/   OPC_CheckTypeI64,
/*    371*/   OPC_EmitConvertToTarget2, // #3
/*    372*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::SUBXlsl),
                   MVT::i64, 3/*#Ops*/, 0, 1, 3,
              // Src: (sub:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>) - Complexity = 11
              // Dst: (SUBXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    380*/  /*Scope*/ 10, // ->391
/*    381*/   OPC_CheckChild0Integer, 0,
/*    383*/   OPC_RecordChild1, // #0 = $a
/*    384*/   OPC_CheckTypeI64,
/*    385*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::NEGX),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (sub:{ *:[i64] } 0:{ *:[i64] }, X:{ *:[i64] }:$a) - Complexity = 8
              // Dst: (NEGX:{ *:[i64] } X:{ *:[i64] }:$a)
/*    391*/  /*Scope*/ 60, // ->452
/*    392*/   OPC_RecordChild0, // #0 = $a
/*    393*/   OPC_Scope /*3 children */, 16, // ->411
/*    395*/    OPC_RecordChild1, // #1 = $b
/*    396*/    OPC_MoveChild1,
/*    397*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    400*/    OPC_CheckPredicate2, // Predicate_uimm12
/*    401*/    OPC_MoveParent,
/*    402*/    OPC_CheckTypeI64,
/*    403*/    OPC_EmitConvertToTarget1, // #2
/*    404*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::SUBXi),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (sub:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b) - Complexity = 7
               // Dst: (SUBXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    411*/   /*Scope*/ 17, // ->429
/*    412*/    OPC_MoveChild1,
/*    413*/    OPC_CheckOpcode, TARGET_VAL(ISD::MUL),
/*    416*/    OPC_RecordChild0, // #1 = $a
/*    417*/    OPC_RecordChild1, // #2 = $b
/*    418*/    OPC_CheckPredicate0, // Predicate_mul1
/*    419*/    OPC_MoveParent,
/*    420*/    OPC_CheckTypeI64,
/*    421*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::MSUBX),
                    MVT::i64, 3/*#Ops*/, 1, 2, 0,
               // Src: (sub:{ *:[i64] } X:{ *:[i64] }:$c, (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)<<P:Predicate_mul1>>) - Complexity = 7
               // Dst: (MSUBX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, X:{ *:[i64] }:$c)
/*    429*/   /*Scope*/ 21, // ->451
/*    430*/    OPC_RecordChild1, // #1 = $b
/*    431*/    OPC_SwitchType /*2 cases */, 7, MVT::i64, // ->441
/*    434*/     OPC_MorphNodeTo1None, TARGET_VAL(A64::SUBX),
                     MVT::i64, 2/*#Ops*/, 0, 1,
                // Src: (sub:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
                // Dst: (SUBX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    441*/    /*SwitchType*/ 7, MVT::i32, // ->450
/*    443*/     OPC_MorphNodeTo1None, TARGET_VAL(A64::SUBW),
                     MVT::i32, 2/*#Ops*/, 0, 1,
                // Src: (sub:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b) - Complexity = 3
                // Dst: (SUBW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
/*    450*/    0, // EndSwitchType
/*    451*/   0, // End of Scope
/*    452*/  0, // End of Scope
/*    453*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::OR), // ->523
/*    456*/  OPC_Scope /*3 children */, 26, // ->484
/*    458*/   OPC_RecordChild0, // #0 = $a
/*    459*/   OPC_MoveChild1,
/*    460*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    463*/   OPC_RecordChild0, // #1 = $b
/*    464*/   OPC_RecordChild1, // #2 = $s
/*    465*/   OPC_MoveChild1,
/*    466*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    469*/   OPC_CheckPredicate1, // Predicate_shamt
/*    470*/   OPC_CheckTypeI64,
/*    471*/   OPC_MoveParent,
/*    472*/   OPC_CheckPredicate0, // Predicate_shl1
/*    473*/   OPC_MoveParent,
/*    474*/   OPC_CheckTypeI64,
/*    475*/   OPC_EmitConvertToTarget2, // #3
/*    476*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ORRXlsl),
                   MVT::i64, 3/*#Ops*/, 0, 1, 3,
              // Src: (or:{ *:[i64] } X:{ *:[i64] }:$a, (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>) - Complexity = 11
              // Dst: (ORRXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    484*/  /*Scope*/ 26, // ->511
/*    485*/   OPC_MoveChild0,
/*    486*/   OPC_CheckOpcode, TARGET_VAL(ISD::SHL),
/*    489*/   OPC_RecordChild0, // #0 = $b
/*    490*/   OPC_RecordChild1, // #1 = $s
/*    491*/   OPC_MoveChild1,
/*    492*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    495*/   OPC_CheckPredicate1, // Predicate_shamt
/*    496*/   OPC_CheckTypeI64,
/*    497*/   OPC_MoveParent,
/*    498*/   OPC_CheckPredicate0, // Predicate_shl1
/*    499*/   OPC_MoveParent,
/*    500*/   OPC_RecordChild1, // #2 = $a
/*    501*/   OPC_CheckTypeI64,
/*    502*/   OPC_EmitConvertToTarget1, // #3
/*    503*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ORRXlsl),
                   MVT::i64, 3/*#Ops*/, 2, 0, 3,
              // Src: (or:{ *:[i64] } (shl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_shl1>>, X:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (ORRXlsl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    511*/  /*Scope*/ 10, // ->522
/*    512*/   OPC_RecordChild0, // #0 = $a
/*    513*/   OPC_RecordChild1, // #1 = $b
/*    514*/   OPC_CheckTypeI64,
/*    515*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ORRX),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (or:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (ORRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    522*/  0, // End of Scope
/*    523*/ /*SwitchOpcode*/ 79, TARGET_VAL(ISD::XOR), // ->605
/*    526*/  OPC_Scope /*3 children */, 26, // ->554
/*    528*/   OPC_RecordChild0, // #0 = $a
/*    529*/   OPC_MoveChild1,
/*    530*/   OPC_CheckOpcode, TARGET_VAL(ISD::SRL),
/*    533*/   OPC_RecordChild0, // #1 = $b
/*    534*/   OPC_RecordChild1, // #2 = $s
/*    535*/   OPC_MoveChild1,
/*    536*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    539*/   OPC_CheckPredicate1, // Predicate_shamt
/*    540*/   OPC_CheckTypeI64,
/*    541*/   OPC_MoveParent,
/*    542*/   OPC_CheckPredicate0, // Predicate_srl1
/*    543*/   OPC_MoveParent,
/*    544*/   OPC_CheckTypeI64,
/*    545*/   OPC_EmitConvertToTarget2, // #3
/*    546*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::EORXlsr),
                   MVT::i64, 3/*#Ops*/, 0, 1, 3,
              // Src: (xor:{ *:[i64] } X:{ *:[i64] }:$a, (srl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_srl1>>) - Complexity = 11
              // Dst: (EORXlsr:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    554*/  /*Scope*/ 26, // ->581
/*    555*/   OPC_MoveChild0,
/*    556*/   OPC_CheckOpcode, TARGET_VAL(ISD::SRL),
/*    559*/   OPC_RecordChild0, // #0 = $b
/*    560*/   OPC_RecordChild1, // #1 = $s
/*    561*/   OPC_MoveChild1,
/*    562*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    565*/   OPC_CheckPredicate1, // Predicate_shamt
/*    566*/   OPC_CheckTypeI64,
/*    567*/   OPC_MoveParent,
/*    568*/   OPC_CheckPredicate0, // Predicate_srl1
/*    569*/   OPC_MoveParent,
/*    570*/   OPC_RecordChild1, // #2 = $a
/*    571*/   OPC_CheckTypeI64,
/*    572*/   OPC_EmitConvertToTarget1, // #3
/*    573*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::EORXlsr),
                   MVT::i64, 3/*#Ops*/, 2, 0, 3,
              // Src: (xor:{ *:[i64] } (srl:{ *:[i64] } X:{ *:[i64] }:$b, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$s)<<P:Predicate_srl1>>, X:{ *:[i64] }:$a) - Complexity = 11
              // Dst: (EORXlsr:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, (imm:{ *:[i64] }):$s)
/*    581*/  /*Scope*/ 22, // ->604
/*    582*/   OPC_RecordChild0, // #0 = $a
/*    583*/   OPC_CheckTypeI64,
/*    584*/   OPC_Scope /*2 children */, 8, // ->594
/*    586*/    OPC_CheckChild1Integer, 127/*-1*/,
/*    588*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::MVNX),
                    MVT::i64, 1/*#Ops*/, 0,
               // Src: (xor:{ *:[i64] } X:{ *:[i64] }:$a, -1:{ *:[i64] }) - Complexity = 8
               // Dst: (MVNX:{ *:[i64] } X:{ *:[i64] }:$a)
/*    594*/   /*Scope*/ 8, // ->603
/*    595*/    OPC_RecordChild1, // #1 = $b
/*    596*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::EORX),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (xor:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
               // Dst: (EORX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    603*/   0, // End of Scope
/*    604*/  0, // End of Scope
/*    605*/ /*SwitchOpcode*/ 74|128,1/*202*/, TARGET_VAL(ISD::BRCOND), // ->811
/*    609*/  OPC_RecordNode, // #0 = 'brcond' chained node
/*    610*/  OPC_Scope /*2 children */, 53|128,1/*181*/, // ->794
/*    613*/   OPC_MoveChild1,
/*    614*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*    617*/   OPC_RecordChild0, // #1 = $a
/*    618*/   OPC_CheckChild0TypeI64,
/*    619*/   OPC_RecordChild1, // #2 = $b
/*    620*/   OPC_Scope /*4 children */, 90, // ->712
/*    622*/    OPC_MoveChild1,
/*    623*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    626*/    OPC_CheckPredicate2, // Predicate_uimm12
/*    627*/    OPC_MoveParent,
/*    628*/    OPC_CheckTypeI32,
/*    629*/    OPC_Scope /*3 children */, 26, // ->657
/*    631*/     OPC_CheckChild2CondCode, ISD::SETEQ,
/*    633*/     OPC_MoveSibling2,
/*    634*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    637*/     OPC_RecordNode, // #3 = $t
/*    638*/     OPC_MoveParent,
/*    639*/     OPC_EmitMergeInputChains1_0,
/*    640*/     OPC_EmitConvertToTarget2, // #4
/*    641*/     OPC_EmitNode1None, TARGET_VAL(A64::CMPXi),
                     MVT::i32, 2/*#Ops*/, 1, 4, // Results = #5
/*    648*/     OPC_EmitIntegerI32, 0, // #6 = 0
/*    650*/     OPC_MorphNodeTo0Chain, TARGET_VAL(A64::BCC),
                     3/*#Ops*/, 5, 6, 3,
                // Src: (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$t) - Complexity = 10
                // Dst: (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 0:{ *:[i32] }, (bb:{ *:[Other] }):$t)
/*    657*/    /*Scope*/ 26, // ->684
/*    658*/     OPC_CheckChild2CondCode, ISD::SETNE,
/*    660*/     OPC_MoveSibling2,
/*    661*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    664*/     OPC_RecordNode, // #3 = $t
/*    665*/     OPC_MoveParent,
/*    666*/     OPC_EmitMergeInputChains1_0,
/*    667*/     OPC_EmitConvertToTarget2, // #4
/*    668*/     OPC_EmitNode1None, TARGET_VAL(A64::CMPXi),
                     MVT::i32, 2/*#Ops*/, 1, 4, // Results = #5
/*    675*/     OPC_EmitIntegerI32, 1, // #6 = 1
/*    677*/     OPC_MorphNodeTo0Chain, TARGET_VAL(A64::BCC),
                     3/*#Ops*/, 5, 6, 3,
                // Src: (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$t) - Complexity = 10
                // Dst: (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 1:{ *:[i32] }, (bb:{ *:[Other] }):$t)
/*    684*/    /*Scope*/ 26, // ->711
/*    685*/     OPC_CheckChild2CondCode, ISD::SETLT,
/*    687*/     OPC_MoveSibling2,
/*    688*/     OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    691*/     OPC_RecordNode, // #3 = $t
/*    692*/     OPC_MoveParent,
/*    693*/     OPC_EmitMergeInputChains1_0,
/*    694*/     OPC_EmitConvertToTarget2, // #4
/*    695*/     OPC_EmitNode1None, TARGET_VAL(A64::CMPXi),
                     MVT::i32, 2/*#Ops*/, 1, 4, // Results = #5
/*    702*/     OPC_EmitIntegerI32, 11, // #6 = 11
/*    704*/     OPC_MorphNodeTo0Chain, TARGET_VAL(A64::BCC),
                     3/*#Ops*/, 5, 6, 3,
                // Src: (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_uimm12>>:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$t) - Complexity = 10
                // Dst: (BCC (CMPXi:{ *:[i32] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b), 11:{ *:[i32] }, (bb:{ *:[Other] }):$t)
/*    711*/    0, // End of Scope
/*    712*/   /*Scope*/ 26, // ->739
/*    713*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*    715*/    OPC_CheckTypeI32,
/*    716*/    OPC_MoveSibling2,
/*    717*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    720*/    OPC_RecordNode, // #3 = $t
/*    721*/    OPC_MoveParent,
/*    722*/    OPC_EmitMergeInputChains1_0,
/*    723*/    OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                    MVT::i32, 2/*#Ops*/, 1, 2, // Results = #4
/*    730*/    OPC_EmitIntegerI32, 0, // #5 = 0
/*    732*/    OPC_MorphNodeTo0Chain, TARGET_VAL(A64::BCC),
                    3/*#Ops*/, 4, 5, 3,
               // Src: (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$t) - Complexity = 6
               // Dst: (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] }, (bb:{ *:[Other] }):$t)
/*    739*/   /*Scope*/ 26, // ->766
/*    740*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*    742*/    OPC_CheckTypeI32,
/*    743*/    OPC_MoveSibling2,
/*    744*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    747*/    OPC_RecordNode, // #3 = $t
/*    748*/    OPC_MoveParent,
/*    749*/    OPC_EmitMergeInputChains1_0,
/*    750*/    OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                    MVT::i32, 2/*#Ops*/, 1, 2, // Results = #4
/*    757*/    OPC_EmitIntegerI32, 1, // #5 = 1
/*    759*/    OPC_MorphNodeTo0Chain, TARGET_VAL(A64::BCC),
                    3/*#Ops*/, 4, 5, 3,
               // Src: (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }), (bb:{ *:[Other] }):$t) - Complexity = 6
               // Dst: (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] }, (bb:{ *:[Other] }):$t)
/*    766*/   /*Scope*/ 26, // ->793
/*    767*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*    769*/    OPC_CheckTypeI32,
/*    770*/    OPC_MoveSibling2,
/*    771*/    OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    774*/    OPC_RecordNode, // #3 = $t
/*    775*/    OPC_MoveParent,
/*    776*/    OPC_EmitMergeInputChains1_0,
/*    777*/    OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                    MVT::i32, 2/*#Ops*/, 1, 2, // Results = #4
/*    784*/    OPC_EmitIntegerI32, 11, // #5 = 11
/*    786*/    OPC_MorphNodeTo0Chain, TARGET_VAL(A64::BCC),
                    3/*#Ops*/, 4, 5, 3,
               // Src: (brcond (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }), (bb:{ *:[Other] }):$t) - Complexity = 6
               // Dst: (BCC (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] }, (bb:{ *:[Other] }):$t)
/*    793*/   0, // End of Scope
/*    794*/  /*Scope*/ 15, // ->810
/*    795*/   OPC_RecordChild1, // #1 = $a
/*    796*/   OPC_CheckChild1TypeI32,
/*    797*/   OPC_RecordChild2, // #2 = $t
/*    798*/   OPC_MoveChild2,
/*    799*/   OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    802*/   OPC_MoveParent,
/*    803*/   OPC_EmitMergeInputChains1_0,
/*    804*/   OPC_MorphNodeTo0Chain, TARGET_VAL(A64::CBNZW),
                   2/*#Ops*/, 1, 2,
              // Src: (brcond W:{ *:[i32] }:$a, (bb:{ *:[Other] }):$t) - Complexity = 3
              // Dst: (CBNZW W:{ *:[i32] }:$a, (bb:{ *:[Other] }):$t)
/*    810*/  0, // End of Scope
/*    811*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::AND), // ->844
/*    814*/  OPC_RecordChild0, // #0 = $a
/*    815*/  OPC_RecordChild1, // #1 = $b
/*    816*/  OPC_Scope /*2 children */, 16, // ->834
/*    818*/   OPC_MoveChild1,
/*    819*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    822*/   OPC_CheckPredicate, 11, // Predicate_mask_imm
/*    824*/   OPC_MoveParent,
/*    825*/   OPC_CheckTypeI64,
/*    826*/   OPC_EmitConvertToTarget1, // #2
/*    827*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ANDXi),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (and:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_mask_imm>>:$b) - Complexity = 7
              // Dst: (ANDXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    834*/  /*Scope*/ 8, // ->843
/*    835*/   OPC_CheckTypeI64,
/*    836*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ANDX),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (ANDX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    843*/  0, // End of Scope
/*    844*/ /*SwitchOpcode*/ 31, TARGET_VAL(ISD::SHL), // ->878
/*    847*/  OPC_RecordChild0, // #0 = $a
/*    848*/  OPC_RecordChild1, // #1 = $b
/*    849*/  OPC_Scope /*2 children */, 16, // ->867
/*    851*/   OPC_MoveChild1,
/*    852*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    855*/   OPC_CheckPredicate1, // Predicate_shamt
/*    856*/   OPC_CheckTypeI64,
/*    857*/   OPC_MoveParent,
/*    858*/   OPC_CheckTypeI64,
/*    859*/   OPC_EmitConvertToTarget1, // #2
/*    860*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::LSLXi),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (shl:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b) - Complexity = 7
              // Dst: (LSLXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    867*/  /*Scope*/ 9, // ->877
/*    868*/   OPC_CheckChild1TypeI64,
/*    869*/   OPC_CheckTypeI64,
/*    870*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::LSLX),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (shl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (LSLX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    877*/  0, // End of Scope
/*    878*/ /*SwitchOpcode*/ 31, TARGET_VAL(ISD::SRL), // ->912
/*    881*/  OPC_RecordChild0, // #0 = $a
/*    882*/  OPC_RecordChild1, // #1 = $b
/*    883*/  OPC_Scope /*2 children */, 16, // ->901
/*    885*/   OPC_MoveChild1,
/*    886*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    889*/   OPC_CheckPredicate1, // Predicate_shamt
/*    890*/   OPC_CheckTypeI64,
/*    891*/   OPC_MoveParent,
/*    892*/   OPC_CheckTypeI64,
/*    893*/   OPC_EmitConvertToTarget1, // #2
/*    894*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::LSRXi),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (srl:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b) - Complexity = 7
              // Dst: (LSRXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    901*/  /*Scope*/ 9, // ->911
/*    902*/   OPC_CheckChild1TypeI64,
/*    903*/   OPC_CheckTypeI64,
/*    904*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::LSRX),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (srl:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (LSRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    911*/  0, // End of Scope
/*    912*/ /*SwitchOpcode*/ 31, TARGET_VAL(ISD::SRA), // ->946
/*    915*/  OPC_RecordChild0, // #0 = $a
/*    916*/  OPC_RecordChild1, // #1 = $b
/*    917*/  OPC_Scope /*2 children */, 16, // ->935
/*    919*/   OPC_MoveChild1,
/*    920*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    923*/   OPC_CheckPredicate1, // Predicate_shamt
/*    924*/   OPC_CheckTypeI64,
/*    925*/   OPC_MoveParent,
/*    926*/   OPC_CheckTypeI64,
/*    927*/   OPC_EmitConvertToTarget1, // #2
/*    928*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ASRXi),
                   MVT::i64, 2/*#Ops*/, 0, 2,
              // Src: (sra:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_shamt>>:$b) - Complexity = 7
              // Dst: (ASRXi:{ *:[i64] } X:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
/*    935*/  /*Scope*/ 9, // ->945
/*    936*/   OPC_CheckChild1TypeI64,
/*    937*/   OPC_CheckTypeI64,
/*    938*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::ASRX),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (sra:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (ASRX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*    945*/  0, // End of Scope
/*    946*/ /*SwitchOpcode*/ 111, TARGET_VAL(ISD::SELECT), // ->1060
/*    949*/  OPC_Scope /*2 children */, 85, // ->1036
/*    951*/   OPC_MoveChild0,
/*    952*/   OPC_CheckOpcode, TARGET_VAL(ISD::SETCC),
/*    955*/   OPC_RecordChild0, // #0 = $a
/*    956*/   OPC_CheckChild0TypeI64,
/*    957*/   OPC_RecordChild1, // #1 = $b
/*    958*/   OPC_CheckTypeI32,
/*    959*/   OPC_Scope /*3 children */, 24, // ->985
/*    961*/    OPC_CheckChild2CondCode, ISD::SETEQ,
/*    963*/    OPC_MoveParent,
/*    964*/    OPC_RecordChild1, // #2 = $t
/*    965*/    OPC_RecordChild2, // #3 = $f
/*    966*/    OPC_CheckTypeI64,
/*    967*/    OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                    MVT::i32, 2/*#Ops*/, 0, 1, // Results = #4
/*    974*/    OPC_EmitIntegerI32, 0, // #5 = 0
/*    976*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::CSELX),
                    MVT::i64, 4/*#Ops*/, 2, 3, 4, 5,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f) - Complexity = 6
               // Dst: (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] })
/*    985*/   /*Scope*/ 24, // ->1010
/*    986*/    OPC_CheckChild2CondCode, ISD::SETNE,
/*    988*/    OPC_MoveParent,
/*    989*/    OPC_RecordChild1, // #2 = $t
/*    990*/    OPC_RecordChild2, // #3 = $f
/*    991*/    OPC_CheckTypeI64,
/*    992*/    OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                    MVT::i32, 2/*#Ops*/, 0, 1, // Results = #4
/*    999*/    OPC_EmitIntegerI32, 1, // #5 = 1
/*   1001*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::CSELX),
                    MVT::i64, 4/*#Ops*/, 2, 3, 4, 5,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f) - Complexity = 6
               // Dst: (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] })
/*   1010*/   /*Scope*/ 24, // ->1035
/*   1011*/    OPC_CheckChild2CondCode, ISD::SETLT,
/*   1013*/    OPC_MoveParent,
/*   1014*/    OPC_RecordChild1, // #2 = $t
/*   1015*/    OPC_RecordChild2, // #3 = $f
/*   1016*/    OPC_CheckTypeI64,
/*   1017*/    OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                    MVT::i32, 2/*#Ops*/, 0, 1, // Results = #4
/*   1024*/    OPC_EmitIntegerI32, 11, // #5 = 11
/*   1026*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::CSELX),
                    MVT::i64, 4/*#Ops*/, 2, 3, 4, 5,
               // Src: (select:{ *:[i64] } (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }), X:{ *:[i64] }:$t, X:{ *:[i64] }:$f) - Complexity = 6
               // Dst: (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] })
/*   1035*/   0, // End of Scope
/*   1036*/  /*Scope*/ 22, // ->1059
/*   1037*/   OPC_RecordChild0, // #0 = $c
/*   1038*/   OPC_CheckChild0TypeI32,
/*   1039*/   OPC_RecordChild1, // #1 = $t
/*   1040*/   OPC_RecordChild2, // #2 = $f
/*   1041*/   OPC_CheckTypeI64,
/*   1042*/   OPC_EmitNode1None, TARGET_VAL(A64::TSTW),
                   MVT::i32, 1/*#Ops*/, 0, // Results = #3
/*   1048*/   OPC_EmitIntegerI32, 1, // #4 = 1
/*   1050*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::CSELX),
                   MVT::i64, 4/*#Ops*/, 1, 2, 3, 4,
              // Src: (select:{ *:[i64] } W:{ *:[i32] }:$c, X:{ *:[i64] }:$t, X:{ *:[i64] }:$f) - Complexity = 3
              // Dst: (CSELX:{ *:[i64] } X:{ *:[i64] }:$t, X:{ *:[i64] }:$f, (TSTW:{ *:[i32] } W:{ *:[i32] }:$c), 1:{ *:[i32] })
/*   1059*/  0, // End of Scope
/*   1060*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::Constant), // ->1084
/*   1063*/  OPC_RecordNode, // #0 = $v
/*   1064*/  OPC_SwitchType /*2 cases */, 7, MVT::i64, // ->1074
/*   1067*/   OPC_EmitConvertToTarget0, // #1
/*   1068*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::MOVX),
                   MVT::i64, 1/*#Ops*/, 1,
              // Src: (imm:{ *:[i64] }):$v - Complexity = 3
              // Dst: (MOVX:{ *:[i64] } (imm:{ *:[i64] }):$v)
/*   1074*/  /*SwitchType*/ 7, MVT::i32, // ->1083
/*   1076*/   OPC_EmitConvertToTarget0, // #1
/*   1077*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::MOVW),
                   MVT::i32, 1/*#Ops*/, 1,
              // Src: (imm:{ *:[i32] }):$v - Complexity = 3
              // Dst: (MOVW:{ *:[i32] } (imm:{ *:[i32] }):$v)
/*   1083*/  0, // EndSwitchType
/*   1084*/ /*SwitchOpcode*/ 22, TARGET_VAL(ISD::MUL), // ->1109
/*   1087*/  OPC_RecordChild0, // #0 = $a
/*   1088*/  OPC_RecordChild1, // #1 = $b
/*   1089*/  OPC_SwitchType /*2 cases */, 7, MVT::i64, // ->1099
/*   1092*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::MULX),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (mul:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
              // Dst: (MULX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*   1099*/  /*SwitchType*/ 7, MVT::i32, // ->1108
/*   1101*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::MULW),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (mul:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b) - Complexity = 3
              // Dst: (MULW:{ *:[i32] } W:{ *:[i32] }:$a, W:{ *:[i32] }:$b)
/*   1108*/  0, // EndSwitchType
/*   1109*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SDIV), // ->1122
/*   1112*/  OPC_RecordChild0, // #0 = $a
/*   1113*/  OPC_RecordChild1, // #1 = $b
/*   1114*/  OPC_CheckTypeI64,
/*   1115*/  OPC_MorphNodeTo1None, TARGET_VAL(A64::SDIVX),
                  MVT::i64, 2/*#Ops*/, 0, 1,
             // Src: (sdiv:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (SDIVX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b)
/*   1122*/ /*SwitchOpcode*/ 7, TARGET_VAL(ISD::SIGN_EXTEND), // ->1132
/*   1125*/  OPC_RecordChild0, // #0 = $a
/*   1126*/  OPC_MorphNodeTo1None, TARGET_VAL(A64::SXTW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (sext:{ *:[i64] } W:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (SXTW:{ *:[i64] } W:{ *:[i32] }:$a)
/*   1132*/ /*SwitchOpcode*/ 7, TARGET_VAL(ISD::ZERO_EXTEND), // ->1142
/*   1135*/  OPC_RecordChild0, // #0 = $a
/*   1136*/  OPC_MorphNodeTo1None, TARGET_VAL(A64::UXTW),
                  MVT::i64, 1/*#Ops*/, 0,
             // Src: (zext:{ *:[i64] } W:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (UXTW:{ *:[i64] } W:{ *:[i32] }:$a)
/*   1142*/ /*SwitchOpcode*/ 7, TARGET_VAL(ISD::TRUNCATE), // ->1152
/*   1145*/  OPC_RecordChild0, // #0 = $a
/*   1146*/  OPC_MorphNodeTo1None, TARGET_VAL(A64::TRUNC),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (trunc:{ *:[i32] } X:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (TRUNC:{ *:[i32] } X:{ *:[i64] }:$a)
/*   1152*/ /*SwitchOpcode*/ 13, TARGET_VAL(ISD::BR), // ->1168
/*   1155*/  OPC_RecordNode, // #0 = 'br' chained node
/*   1156*/  OPC_RecordChild1, // #1 = $t
/*   1157*/  OPC_MoveChild1,
/*   1158*/  OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*   1161*/  OPC_MoveParent,
/*   1162*/  OPC_EmitMergeInputChains1_0,
/*   1163*/  OPC_MorphNodeTo0Chain, TARGET_VAL(A64::B),
                  1/*#Ops*/, 1,
             // Src: (br (bb:{ *:[Other] }):$t) - Complexity = 3
             // Dst: (B (bb:{ *:[Other] }):$t)
/*   1168*/ /*SwitchOpcode*/ 18, TARGET_VAL(ISD::SREM), // ->1189
/*   1171*/  OPC_RecordChild0, // #0 = $a
/*   1172*/  OPC_RecordChild1, // #1 = $b
/*   1173*/  OPC_CheckTypeI64,
/*   1174*/  OPC_EmitNode1None, TARGET_VAL(A64::SDIVX),
                  MVT::i64, 2/*#Ops*/, 0, 1, // Results = #2
/*   1181*/  OPC_MorphNodeTo1None, TARGET_VAL(A64::MSUBX),
                  MVT::i64, 3/*#Ops*/, 2, 1, 0,
             // Src: (srem:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b) - Complexity = 3
             // Dst: (MSUBX:{ *:[i64] } (SDIVX:{ *:[i64] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), X:{ *:[i64] }:$b, X:{ *:[i64] }:$a)
/*   1189*/ /*SwitchOpcode*/ 63, TARGET_VAL(ISD::SETCC), // ->1255
/*   1192*/  OPC_RecordChild0, // #0 = $a
/*   1193*/  OPC_CheckChild0TypeI64,
/*   1194*/  OPC_RecordChild1, // #1 = $b
/*   1195*/  OPC_CheckTypeI32,
/*   1196*/  OPC_Scope /*3 children */, 18, // ->1216
/*   1198*/   OPC_CheckChild2CondCode, ISD::SETEQ,
/*   1200*/   OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                   MVT::i32, 2/*#Ops*/, 0, 1, // Results = #2
/*   1207*/   OPC_EmitIntegerI32, 0, // #3 = 0
/*   1209*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::CSET),
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETEQ:{ *:[Other] }) - Complexity = 3
              // Dst: (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 0:{ *:[i32] })
/*   1216*/  /*Scope*/ 18, // ->1235
/*   1217*/   OPC_CheckChild2CondCode, ISD::SETNE,
/*   1219*/   OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                   MVT::i32, 2/*#Ops*/, 0, 1, // Results = #2
/*   1226*/   OPC_EmitIntegerI32, 1, // #3 = 1
/*   1228*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::CSET),
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETNE:{ *:[Other] }) - Complexity = 3
              // Dst: (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 1:{ *:[i32] })
/*   1235*/  /*Scope*/ 18, // ->1254
/*   1236*/   OPC_CheckChild2CondCode, ISD::SETLT,
/*   1238*/   OPC_EmitNode1None, TARGET_VAL(A64::CMPX),
                   MVT::i32, 2/*#Ops*/, 0, 1, // Results = #2
/*   1245*/   OPC_EmitIntegerI32, 11, // #3 = 11
/*   1247*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::CSET),
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (setcc:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b, SETLT:{ *:[Other] }) - Complexity = 3
              // Dst: (CSET:{ *:[i32] } (CMPX:{ *:[i32] } X:{ *:[i64] }:$a, X:{ *:[i64] }:$b), 11:{ *:[i32] })
/*   1254*/  0, // End of Scope
/*   1255*/ /*SwitchOpcode*/ 52, TARGET_VAL(ISD::FADD), // ->1310
/*   1258*/  OPC_Scope /*2 children */, 18, // ->1278
/*   1260*/   OPC_MoveChild0,
/*   1261*/   OPC_CheckOpcode, TARGET_VAL(ISD::FMUL),
/*   1264*/   OPC_RecordChild0, // #0 = $a
/*   1265*/   OPC_RecordChild1, // #1 = $b
/*   1266*/   OPC_CheckPredicate0, // Predicate_fmul1
/*   1267*/   OPC_MoveParent,
/*   1268*/   OPC_RecordChild1, // #2 = $c
/*   1269*/   OPC_CheckPatternPredicate0, // (fma)
/*   1270*/   OPC_MorphNodeTo1None, TARGET_VAL(A64::FMADD),
                   MVT::f64, 3/*#Ops*/, 0, 1, 2,
              // Src: (fadd:{ *:[f64] } (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)<<P:Predicate_fmul1>>, D:{ *:[f64] }:$c) - Complexity = 7
              // Dst: (FMADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b, D:{ *:[f64] }:$c)
/*   1278*/  /*Scope*/ 30, // ->1309
/*   1279*/   OPC_RecordChild0, // #0 = $c
/*   1280*/   OPC_Scope /*2 children */, 17, // ->1299
/*   1282*/    OPC_MoveChild1,
/*   1283*/    OPC_CheckOpcode, TARGET_VAL(ISD::FMUL),
/*   1286*/    OPC_RecordChild0, // #1 = $a
/*   1287*/    OPC_RecordChild1, // #2 = $b
/*   1288*/    OPC_CheckPredicate0, // Predicate_fmul1
/*   1289*/    OPC_MoveParent,
/*   1290*/    OPC_CheckPatternPredicate0, // (fma)
/*   1291*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::FMADD),
                    MVT::f64, 3/*#Ops*/, 1, 2, 0,
               // Src: (fadd:{ *:[f64] } D:{ *:[f64] }:$c, (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)<<P:Predicate_fmul1>>) - Complexity = 7
               // Dst: (FMADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b, D:{ *:[f64] }:$c)
/*   1299*/   /*Scope*/ 8, // ->1308
/*   1300*/    OPC_RecordChild1, // #1 = $b
/*   1301*/    OPC_MorphNodeTo1None, TARGET_VAL(A64::FADD),
                    MVT::f64, 2/*#Ops*/, 0, 1,
               // Src: (fadd:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b) - Complexity = 3
               // Dst: (FADD:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)
/*   1308*/   0, // End of Scope
/*   1309*/  0, // End of Scope
/*   1310*/ /*SwitchOpcode*/ 9, TARGET_VAL(ISD::FMUL), // ->1322
/*   1313*/  OPC_RecordChild0, // #0 = $a
/*   1314*/  OPC_RecordChild1, // #1 = $b
/*   1315*/  OPC_MorphNodeTo1None, TARGET_VAL(A64::FMUL),
                  MVT::f64, 2/*#Ops*/, 0, 1,
             // Src: (fmul:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b) - Complexity = 3
             // Dst: (FMUL:{ *:[f64] } D:{ *:[f64] }:$a, D:{ *:[f64] }:$b)
/*   1322*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 1324 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 22
  // #OPC_RecordNode                           = 11
  // #OPC_RecordChild                          = 93
  // #OPC_RecordMemRef                         = 2
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 31
  // #OPC_MoveSibling                          = 6
  // #OPC_MoveParent                           = 41
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 2
  // #OPC_CheckPredicate                       = 41
  // #OPC_CheckOpcode                          = 36
  // #OPC_SwitchOpcode                         = 2
  // #OPC_CheckType                            = 49
  // #OPC_SwitchType                           = 5
  // #OPC_CheckChildType                       = 15
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 2
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 12
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 8
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 13
  // #OPC_EmitRegister                         = 0
  // #OPC_EmitConvertToTarget                  = 20
  // #OPC_EmitMergeInputChains                 = 16
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 14
  // #OPC_EmitNodeXForm                        = 1
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 68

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
  case 0: return (fma);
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
    // Predicate_fmul1
    // Predicate_mul1
    // Predicate_shl1
    // Predicate_srl1
    SDNode *N = Op.getNode();
    (void)N;
if (!N->hasNUsesOfValue(1, 0)) return false;
return true;

  }
  case 1: {
    // Predicate_shamt
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<6>(Imm); 
  }
  case 2: {
    // Predicate_uimm12
    // Predicate_uimm12w
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isUInt<12>(Imm); 
  }
  case 3: {
    // Predicate_unindexedstore
    SDNode *N = Op.getNode();
    (void)N;
if (cast<StoreSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 4: {
    // Predicate_store
    SDNode *N = Op.getNode();
    (void)N;
 if (cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 5: {
    // Predicate_load
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 6: {
    // Predicate_truncstorei8
    // Predicate_zextloadi8
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i8) return false;
return true;

  }
  case 7: {
    // Predicate_unindexedload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 8: {
    // Predicate_zextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::ZEXTLOAD) return false;
return true;

  }
  case 9: {
    // Predicate_truncstore
    SDNode *N = Op.getNode();
    (void)N;
 if (!cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 10: {
    // Predicate_neg_imm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return Imm < 0 && Imm > -4096; 
  }
  case 11: {
    // Predicate_mask_imm
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
 return isMask_64(Imm) && Imm != -1; 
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
  return addr(N, Result[NextRes+0].first, Result[NextRes+1].first);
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
  case 0: {  // negate
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return negate(N); 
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
