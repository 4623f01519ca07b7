// matchjit version: 4
// matchjit command: -gen-global-isel -warn-on-skipped-patterns -I=src src/a64/a64.td
// matchjit prelude: d407b7c068283e30
// matchjit absent: common.td
// matchjit absent: src/a64/common.td
// matchjit source: 1b261961c264d29b src/a64/a64.td
// matchjit source: 48e0d568d56e57f7 src/common.td
// matchjit table: 4de9ad15fb50d43b
// matchjit opcode: ADD32
// matchjit opcode: ADD64
// matchjit opcode: ADDEXT
// matchjit opcode: ADDI32
// matchjit opcode: ADDI64
// matchjit opcode: ADDS32
// matchjit opcode: ADDS64
// matchjit opcode: ADDV32
// matchjit opcode: ADDV64
// matchjit opcode: ADR
// matchjit opcode: AND32
// matchjit opcode: AND64
// matchjit opcode: ANDI32
// matchjit opcode: ANDI64
// matchjit opcode: ASR32
// matchjit opcode: ASR64
// matchjit opcode: B
// matchjit opcode: BCC
// matchjit opcode: BITS32
// matchjit opcode: BITS64
// matchjit opcode: BL
// matchjit opcode: BLR
// matchjit opcode: BR
// matchjit opcode: BRIF
// matchjit opcode: BRNZ
// matchjit opcode: CASE
// matchjit opcode: CBNZ
// matchjit opcode: CBZ
// matchjit opcode: CLZ32
// matchjit opcode: CLZ64
// matchjit opcode: CMNI32
// matchjit opcode: CMNI64
// matchjit opcode: CMP32
// matchjit opcode: CMP64
// matchjit opcode: CMPI32
// matchjit opcode: CMPI64
// matchjit opcode: CNT32
// matchjit opcode: CNT64
// matchjit opcode: CSEL32
// matchjit opcode: CSEL64
// matchjit opcode: CSETNOT
// matchjit opcode: ENSURE
// matchjit opcode: EOR32
// matchjit opcode: EOR64
// matchjit opcode: EORI32
// matchjit opcode: EORI64
// matchjit opcode: FABS32
// matchjit opcode: FABS64
// matchjit opcode: FADD32
// matchjit opcode: FADD64
// matchjit opcode: FCMP32
// matchjit opcode: FCMP64
// matchjit opcode: FCSEL32
// matchjit opcode: FCSEL64
// matchjit opcode: FCVTDS
// matchjit opcode: FCVTSD
// matchjit opcode: FCVTZSW32
// matchjit opcode: FCVTZSW64
// matchjit opcode: FCVTZSX32
// matchjit opcode: FCVTZSX64
// matchjit opcode: FDIV32
// matchjit opcode: FDIV64
// matchjit opcode: FLOAT32
// matchjit opcode: FLOAT64
// matchjit opcode: FMAX32
// matchjit opcode: FMAX64
// matchjit opcode: FMIN32
// matchjit opcode: FMIN64
// matchjit opcode: FMOV32
// matchjit opcode: FMOV64
// matchjit opcode: FMUL32
// matchjit opcode: FMUL64
// matchjit opcode: FNEG32
// matchjit opcode: FNEG64
// matchjit opcode: FRINTM32
// matchjit opcode: FRINTM64
// matchjit opcode: FRINTN32
// matchjit opcode: FRINTN64
// matchjit opcode: FRINTP32
// matchjit opcode: FRINTP64
// matchjit opcode: FRINTZ32
// matchjit opcode: FRINTZ64
// matchjit opcode: FSQRT32
// matchjit opcode: FSQRT64
// matchjit opcode: FSUB32
// matchjit opcode: FSUB64
// matchjit opcode: JMP
// matchjit opcode: LABEL
// matchjit opcode: LAST_CASE
// matchjit opcode: LDR32i
// matchjit opcode: LDR32r
// matchjit opcode: LDR32u
// matchjit opcode: LDR64i
// matchjit opcode: LDR64r
// matchjit opcode: LDR64u
// matchjit opcode: LDRB32i
// matchjit opcode: LDRB32r
// matchjit opcode: LDRB32u
// matchjit opcode: LDRB64i
// matchjit opcode: LDRB64r
// matchjit opcode: LDRB64u
// matchjit opcode: LDRF32i
// matchjit opcode: LDRF32r
// matchjit opcode: LDRF32u
// matchjit opcode: LDRF64i
// matchjit opcode: LDRF64r
// matchjit opcode: LDRF64u
// matchjit opcode: LDRH32i
// matchjit opcode: LDRH32r
// matchjit opcode: LDRH32u
// matchjit opcode: LDRH64i
// matchjit opcode: LDRH64r
// matchjit opcode: LDRH64u
// matchjit opcode: LDRSB32i
// matchjit opcode: LDRSB32r
// matchjit opcode: LDRSB32u
// matchjit opcode: LDRSB64i
// matchjit opcode: LDRSB64r
// matchjit opcode: LDRSB64u
// matchjit opcode: LDRSH32i
// matchjit opcode: LDRSH32r
// matchjit opcode: LDRSH32u
// matchjit opcode: LDRSH64i
// matchjit opcode: LDRSH64r
// matchjit opcode: LDRSH64u
// matchjit opcode: LDRSWi
// matchjit opcode: LDRSWr
// matchjit opcode: LDRSWu
// matchjit opcode: LDRWi
// matchjit opcode: LDRWr
// matchjit opcode: LDRWu
// matchjit opcode: LSL32
// matchjit opcode: LSL64
// matchjit opcode: LSR32
// matchjit opcode: LSR64
// matchjit opcode: MADD32
// matchjit opcode: MADD64
// matchjit opcode: MOVK32
// matchjit opcode: MOVK64
// matchjit opcode: MOVN32
// matchjit opcode: MOVN64
// matchjit opcode: MOVZ32
// matchjit opcode: MOVZ64
// matchjit opcode: MSUB32
// matchjit opcode: MSUB64
// matchjit opcode: MUL32
// matchjit opcode: MUL64
// matchjit opcode: ORR32
// matchjit opcode: ORR64
// matchjit opcode: ORRI32
// matchjit opcode: ORRI64
// matchjit opcode: ORRS32
// matchjit opcode: ORRS64
// matchjit opcode: RBIT32
// matchjit opcode: RBIT64
// matchjit opcode: RET
// matchjit opcode: RETURN
// matchjit opcode: ROR32
// matchjit opcode: ROR64
// matchjit opcode: SBFM32
// matchjit opcode: SBFM64
// matchjit opcode: SCVTFW32
// matchjit opcode: SCVTFW64
// matchjit opcode: SCVTFX32
// matchjit opcode: SCVTFX64
// matchjit opcode: SDIV32
// matchjit opcode: SDIV64
// matchjit opcode: STR32i
// matchjit opcode: STR32r
// matchjit opcode: STR32u
// matchjit opcode: STR64i
// matchjit opcode: STR64r
// matchjit opcode: STR64u
// matchjit opcode: STRB32i
// matchjit opcode: STRB32r
// matchjit opcode: STRB32u
// matchjit opcode: STRB64i
// matchjit opcode: STRB64r
// matchjit opcode: STRB64u
// matchjit opcode: STRF32i
// matchjit opcode: STRF32r
// matchjit opcode: STRF32u
// matchjit opcode: STRF64i
// matchjit opcode: STRF64r
// matchjit opcode: STRF64u
// matchjit opcode: STRH32i
// matchjit opcode: STRH32r
// matchjit opcode: STRH32u
// matchjit opcode: STRH64i
// matchjit opcode: STRH64r
// matchjit opcode: STRH64u
// matchjit opcode: STRWi
// matchjit opcode: STRWr
// matchjit opcode: STRWu
// matchjit opcode: SUB32
// matchjit opcode: SUB64
// matchjit opcode: SUBEXT
// matchjit opcode: SUBI32
// matchjit opcode: SUBI64
// matchjit opcode: SXTW
// matchjit opcode: TABLE
// matchjit opcode: UBFM32
// matchjit opcode: UBFM64
// matchjit opcode: UDIV32
// matchjit opcode: UDIV64
// matchjit opcode: WRAP
// matchjit class: CC
// matchjit class: F32
// matchjit class: F64
// matchjit class: G32
// matchjit class: G64
// matchjit transform: half0 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant((Imm >> 0) & 65535, SDLoc(N), MVT::i64);
// matchjit transform: half1 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant((Imm >> 16) & 65535, SDLoc(N), MVT::i64);
// matchjit transform: half2 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant((Imm >> 32) & 65535, SDLoc(N), MVT::i64);
// matchjit transform: half3 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant((Imm >> 48) & 65535, SDLoc(N), MVT::i64);
// matchjit transform: inverse_condition ConstantSDNode 
// matchjit transform: inverted ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(~Imm, SDLoc(N), MVT::i64);
// matchjit transform: negated ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(-Imm, SDLoc(N), MVT::i64);
// matchjit transform: rotation32 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(-Imm & 31, SDLoc(N), MVT::i64);
// matchjit transform: rotation64 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(-Imm & 63, SDLoc(N), MVT::i64);
// matchjit transform: same ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(Imm, SDLoc(N), MVT::i64);
// matchjit transform: same_condition ConstantSDNode 
// matchjit transform: top_bit32 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(-Imm + 31, SDLoc(N), MVT::i64);
// matchjit transform: top_bit64 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(-Imm + 63, SDLoc(N), MVT::i64);
// matchjit instruction: G_BRIF
// matchjit instruction: G_ENSURE
// matchjit instruction: G_LABEL
// matchjit instruction: ADDI32 operands=reg,reg,imm
// matchjit instruction: SUBI32 operands=reg,reg,imm
// matchjit instruction: ADDS32 operands=reg,reg,reg,imm
// matchjit instruction: MADD32 operands=reg,reg,reg,reg
// matchjit instruction: ADD32 operands=reg,reg,reg
// matchjit instruction: ADDI64 operands=reg,reg,imm
// matchjit instruction: SUBI64 operands=reg,reg,imm
// matchjit instruction: ADDS64 operands=reg,reg,reg,imm
// matchjit instruction: MADD64 operands=reg,reg,reg,reg
// matchjit instruction: ADD64 operands=reg,reg,reg
// matchjit instruction: MSUB32 operands=reg,reg,reg,reg
// matchjit instruction: SUB32 operands=reg,reg,reg
// matchjit instruction: MSUB64 operands=reg,reg,reg,reg
// matchjit instruction: SUB64 operands=reg,reg,reg
// matchjit instruction: MUL32 operands=reg,reg,reg
// matchjit instruction: MUL64 operands=reg,reg,reg
// matchjit instruction: SDIV32 operands=reg,reg,reg
// matchjit instruction: SDIV64 operands=reg,reg,reg
// matchjit instruction: UDIV32 operands=reg,reg,reg
// matchjit instruction: UDIV64 operands=reg,reg,reg
// matchjit instruction: ANDI32 operands=reg,reg,imm
// matchjit instruction: AND32 operands=reg,reg,reg
// matchjit instruction: ANDI64 operands=reg,reg,imm
// matchjit instruction: AND64 operands=reg,reg,reg
// matchjit instruction: ORRI32 operands=reg,reg,imm
// matchjit instruction: ORRS32 operands=reg,reg,reg,imm
// matchjit instruction: ORR32 operands=reg,reg,reg
// matchjit instruction: ORRI64 operands=reg,reg,imm
// matchjit instruction: ORRS64 operands=reg,reg,reg,imm
// matchjit instruction: ORR64 operands=reg,reg,reg
// matchjit instruction: EORI32 operands=reg,reg,imm
// matchjit instruction: EOR32 operands=reg,reg,reg
// matchjit instruction: EORI64 operands=reg,reg,imm
// matchjit instruction: EOR64 operands=reg,reg,reg
// matchjit instruction: FLOAT32 operands=reg,reg
// matchjit instruction: BITS32 operands=reg,reg
// matchjit instruction: FLOAT64 operands=reg,reg
// matchjit instruction: BITS64 operands=reg,reg
// matchjit instruction: FRINTZ32 operands=reg,reg
// matchjit instruction: FRINTZ64 operands=reg,reg
// matchjit instruction: FRINTN32 operands=reg,reg
// matchjit instruction: FRINTN64 operands=reg,reg
// matchjit instruction: LDR32i operands=reg,reg,imm
// matchjit instruction: LDRF32i operands=reg,reg,imm
// matchjit instruction: LDR32u operands=reg,reg,imm
// matchjit instruction: LDRF32u operands=reg,reg,imm
// matchjit instruction: LDR32r operands=reg,reg,reg
// matchjit instruction: LDRF32r operands=reg,reg,reg
// matchjit instruction: LDR64i operands=reg,reg,imm
// matchjit instruction: LDRF64i operands=reg,reg,imm
// matchjit instruction: LDR64u operands=reg,reg,imm
// matchjit instruction: LDRF64u operands=reg,reg,imm
// matchjit instruction: LDR64r operands=reg,reg,reg
// matchjit instruction: LDRF64r operands=reg,reg,reg
// matchjit instruction: LDRSB32i operands=reg,reg,imm
// matchjit instruction: LDRSH32i operands=reg,reg,imm
// matchjit instruction: LDRSB32u operands=reg,reg,imm
// matchjit instruction: LDRSH32u operands=reg,reg,imm
// matchjit instruction: LDRSB32r operands=reg,reg,reg
// matchjit instruction: LDRSH32r operands=reg,reg,reg
// matchjit instruction: LDRSB64i operands=reg,reg,imm
// matchjit instruction: LDRSH64i operands=reg,reg,imm
// matchjit instruction: LDRSWi operands=reg,reg,imm
// matchjit instruction: LDRSB64u operands=reg,reg,imm
// matchjit instruction: LDRSH64u operands=reg,reg,imm
// matchjit instruction: LDRSWu operands=reg,reg,imm
// matchjit instruction: LDRSB64r operands=reg,reg,reg
// matchjit instruction: LDRSH64r operands=reg,reg,reg
// matchjit instruction: LDRSWr operands=reg,reg,reg
// matchjit instruction: LDRB32i operands=reg,reg,imm
// matchjit instruction: LDRH32i operands=reg,reg,imm
// matchjit instruction: LDRB32u operands=reg,reg,imm
// matchjit instruction: LDRH32u operands=reg,reg,imm
// matchjit instruction: LDRB32r operands=reg,reg,reg
// matchjit instruction: LDRH32r operands=reg,reg,reg
// matchjit instruction: LDRB64i operands=reg,reg,imm
// matchjit instruction: LDRH64i operands=reg,reg,imm
// matchjit instruction: LDRWi operands=reg,reg,imm
// matchjit instruction: LDRB64u operands=reg,reg,imm
// matchjit instruction: LDRH64u operands=reg,reg,imm
// matchjit instruction: LDRWu operands=reg,reg,imm
// matchjit instruction: LDRB64r operands=reg,reg,reg
// matchjit instruction: LDRH64r operands=reg,reg,reg
// matchjit instruction: LDRWr operands=reg,reg,reg
// matchjit instruction: STR32i operands=reg,reg,imm mayStore
// matchjit instruction: STRF32i operands=reg,reg,imm mayStore
// matchjit instruction: STRB32i operands=reg,reg,imm mayStore
// matchjit instruction: STRH32i operands=reg,reg,imm mayStore
// matchjit instruction: STR32u operands=reg,reg,imm mayStore
// matchjit instruction: STRF32u operands=reg,reg,imm mayStore
// matchjit instruction: STRB32u operands=reg,reg,imm mayStore
// matchjit instruction: STRH32u operands=reg,reg,imm mayStore
// matchjit instruction: STR32r operands=reg,reg,reg mayStore
// matchjit instruction: STRF32r operands=reg,reg,reg mayStore
// matchjit instruction: STRB32r operands=reg,reg,reg mayStore
// matchjit instruction: STRH32r operands=reg,reg,reg mayStore
// matchjit instruction: STR64i operands=reg,reg,imm mayStore
// matchjit instruction: STRF64i operands=reg,reg,imm mayStore
// matchjit instruction: STRB64i operands=reg,reg,imm mayStore
// matchjit instruction: STRH64i operands=reg,reg,imm mayStore
// matchjit instruction: STRWi operands=reg,reg,imm mayStore
// matchjit instruction: STR64u operands=reg,reg,imm mayStore
// matchjit instruction: STRF64u operands=reg,reg,imm mayStore
// matchjit instruction: STRB64u operands=reg,reg,imm mayStore
// matchjit instruction: STRH64u operands=reg,reg,imm mayStore
// matchjit instruction: STRWu operands=reg,reg,imm mayStore
// matchjit instruction: STR64r operands=reg,reg,reg mayStore
// matchjit instruction: STRF64r operands=reg,reg,reg mayStore
// matchjit instruction: STRB64r operands=reg,reg,reg mayStore
// matchjit instruction: STRH64r operands=reg,reg,reg mayStore
// matchjit instruction: STRWr operands=reg,reg,reg mayStore
// matchjit instruction: WRAP operands=reg,reg
// matchjit instruction: MOVZ32 operands=reg,imm,imm
// matchjit instruction: MOVN32 operands=reg,imm,imm
// matchjit instruction: MOVK32 operands=reg,reg,imm,imm
// matchjit instruction: MOVZ64 operands=reg,imm,imm
// matchjit instruction: MOVN64 operands=reg,imm,imm
// matchjit instruction: MOVK64 operands=reg,reg,imm,imm
// matchjit instruction: SXTW operands=reg,reg
// matchjit instruction: SUBREG_TO_REG operands=any,any,any,imm
// matchjit instruction: UBFM32 operands=reg,reg,imm,imm
// matchjit instruction: LSL32 operands=reg,reg,reg
// matchjit instruction: UBFM64 operands=reg,reg,imm,imm
// matchjit instruction: LSL64 operands=reg,reg,reg
// matchjit instruction: LSR32 operands=reg,reg,reg
// matchjit instruction: LSR64 operands=reg,reg,reg
// matchjit instruction: SBFM32 operands=reg,reg,imm,imm
// matchjit instruction: ASR32 operands=reg,reg,reg
// matchjit instruction: SBFM64 operands=reg,reg,imm,imm
// matchjit instruction: ASR64 operands=reg,reg,reg
// matchjit instruction: ROR32 operands=reg,reg,reg
// matchjit instruction: ROR64 operands=reg,reg,reg
// matchjit instruction: CMPI32 operands=reg:NZCV,reg,imm defs=NZCV
// matchjit instruction: CSETNOT operands=reg,reg:NZCV,imm uses=NZCV
// matchjit instruction: CMNI32 operands=reg:NZCV,reg,imm defs=NZCV
// matchjit instruction: CMPI64 operands=reg:NZCV,reg,imm defs=NZCV
// matchjit instruction: CMNI64 operands=reg:NZCV,reg,imm defs=NZCV
// matchjit instruction: CMP32 operands=reg:NZCV,reg,reg defs=NZCV
// matchjit instruction: CMP64 operands=reg:NZCV,reg,reg defs=NZCV
// matchjit instruction: FCMP32 operands=reg:NZCV,reg,reg defs=NZCV
// matchjit instruction: FCMP64 operands=reg:NZCV,reg,reg defs=NZCV
// matchjit instruction: CSEL32 operands=reg,reg:NZCV,imm,reg,reg uses=NZCV
// matchjit instruction: FCSEL32 operands=reg,reg:NZCV,imm,reg,reg uses=NZCV
// matchjit instruction: CSEL64 operands=reg,reg:NZCV,imm,reg,reg uses=NZCV
// matchjit instruction: FCSEL64 operands=reg,reg:NZCV,imm,reg,reg uses=NZCV
// matchjit instruction: FADD32 operands=reg,reg,reg
// matchjit instruction: FADD64 operands=reg,reg,reg
// matchjit instruction: FSUB32 operands=reg,reg,reg
// matchjit instruction: FSUB64 operands=reg,reg,reg
// matchjit instruction: FMUL32 operands=reg,reg,reg
// matchjit instruction: FMUL64 operands=reg,reg,reg
// matchjit instruction: FDIV32 operands=reg,reg,reg
// matchjit instruction: FDIV64 operands=reg,reg,reg
// matchjit instruction: FNEG32 operands=reg,reg
// matchjit instruction: FNEG64 operands=reg,reg
// matchjit instruction: FCVTSD operands=reg,reg
// matchjit instruction: FCVTDS operands=reg,reg
// matchjit instruction: FCVTZSW32 operands=reg,reg
// matchjit instruction: FCVTZSW64 operands=reg,reg
// matchjit instruction: FCVTZSX32 operands=reg,reg
// matchjit instruction: FCVTZSX64 operands=reg,reg
// matchjit instruction: SCVTFW32 operands=reg,reg
// matchjit instruction: SCVTFX32 operands=reg,reg
// matchjit instruction: SCVTFW64 operands=reg,reg
// matchjit instruction: SCVTFX64 operands=reg,reg
// matchjit instruction: FABS32 operands=reg,reg
// matchjit instruction: FABS64 operands=reg,reg
// matchjit instruction: FMIN32 operands=reg,reg,reg
// matchjit instruction: FMIN64 operands=reg,reg,reg
// matchjit instruction: FMAX32 operands=reg,reg,reg
// matchjit instruction: FMAX64 operands=reg,reg,reg
// matchjit instruction: JMP operands=imm
// matchjit instruction: RBIT32 operands=reg,reg
// matchjit instruction: CLZ32 operands=reg,reg
// matchjit instruction: RBIT64 operands=reg,reg
// matchjit instruction: CLZ64 operands=reg,reg
// matchjit instruction: CNT32 operands=reg,reg
// matchjit instruction: ADDV32 operands=reg,reg
// matchjit instruction: CNT64 operands=reg,reg
// matchjit instruction: ADDV64 operands=reg,reg
// matchjit instruction: FRINTP32 operands=reg,reg
// matchjit instruction: FRINTP64 operands=reg,reg
// matchjit instruction: FSQRT32 operands=reg,reg
// matchjit instruction: FSQRT64 operands=reg,reg
// matchjit instruction: FRINTM32 operands=reg,reg
// matchjit instruction: FRINTM64 operands=reg,reg
// matchjit instruction: BRNZ operands=reg,imm,imm
// matchjit instruction: BRIF operands=reg:NZCV,imm,imm,imm uses=NZCV
// matchjit instruction: ENSURE operands=reg:NZCV,imm,imm uses=NZCV hasSideEffects
// matchjit instruction: LABEL operands=imm
// matchjit register: X28 W28
// matchjit register: XZR WZR
// matchjit type: f32 F32
// matchjit type: f64 F64
// matchjit type: i32 G32
// matchjit type: i64 G64
// matchjit subregisters: low
// matchjit definition: {"name":"ADD32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":184549376,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADD64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2332033024,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDEXT","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2334146560,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,2]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDI32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":285212672,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDI64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2432696320,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDS32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":184549376,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDS64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2332033024,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,6]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDV32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":238139392,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADDV64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":238139392,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ADR","outs":[["d",{"reg":"G64"}]],"ins":[["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":268435456,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,5,14]]}}}}
// matchjit definition: {"name":"AND32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":167772160,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"AND64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2315255808,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ANDI32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":301989888,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,13]],"hook":"mask32"},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ANDI64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i64"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2449473536,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,13]],"hook":"mask64"},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ASR32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":448800768,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ASR64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2596284416,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"B","outs":[],"ins":[["to","block"]],"flags":24,"is_kept":true,"format":{"width":32,"fixed":335544320,"fields":{"to":{"runs":[[2,0,26]],"hook":"block","is_signed":true}}}}
// matchjit definition: {"name":"BCC","outs":[],"ins":[["cc","condition"],["to","block"]],"flags":24,"is_kept":true,"format":{"width":32,"fixed":1409286144,"fields":{"cc":{"runs":[[0,0,4]],"hook":"condition"},"to":{"runs":[[2,5,19]],"hook":"block","is_signed":true}}}}
// matchjit definition: {"name":"BITS32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505806848,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"BITS64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2657484800,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"BL","outs":[],"ins":[["to","block"]],"defs":["NZCV","X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15","D0","D1","D2","D3","D4","D5","D6","D7","D8","D9","D10","D11","D12","D13","D14","D15","D16","D17","D18","D19","D20","D21","D22","D23","D24","D25","D26","D27","D28","D29","D30","D31"],"flags":64,"is_kept":true,"format":{"width":32,"fixed":2483027968,"fields":{"to":{"runs":[[2,0,26]],"hook":"block","is_signed":true}}}}
// matchjit definition: {"name":"BLR","outs":[],"ins":[["n",{"reg":"G64"}]],"defs":["NZCV","X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15","D0","D1","D2","D3","D4","D5","D6","D7","D8","D9","D10","D11","D12","D13","D14","D15","D16","D17","D18","D19","D20","D21","D22","D23","D24","D25","D26","D27","D28","D29","D30","D31"],"flags":64,"is_kept":true,"format":{"width":32,"fixed":3594452992,"fields":{"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"BR","outs":[],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3592355840,"fields":{"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"BRIF","outs":[],"ins":[["f",{"reg":"CC"}],["cc","condition"],["yes","block"],["no","block"]],"uses":["NZCV"],"flags":56,"is_kept":true}
// matchjit definition: {"name":"BRNZ","outs":[],"ins":[["n",{"reg":"G32"}],["yes","block"],["no","block"]],"flags":56,"is_kept":true}
// matchjit definition: {"name":"CASE","outs":[],"ins":[["to","block"]],"flags":24,"is_kept":true}
// matchjit definition: {"name":"CBNZ","outs":[],"ins":[["n",{"reg":"G32"}],["to","block"]],"flags":24,"is_kept":true,"format":{"width":32,"fixed":889192448,"fields":{"n":{"runs":[[0,0,5]]},"to":{"runs":[[2,5,19]],"hook":"block","is_signed":true}}}}
// matchjit definition: {"name":"CBZ","outs":[],"ins":[["n",{"reg":"G32"}],["to","block"]],"flags":24,"is_kept":true,"format":{"width":32,"fixed":872415232,"fields":{"n":{"runs":[[0,0,5]]},"to":{"runs":[[2,5,19]],"hook":"block","is_signed":true}}}}
// matchjit definition: {"name":"CLZ32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1522536448,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CLZ64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3670020096,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CMNI32","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":822083615,"fields":{"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CMNI64","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2969567263,"fields":{"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CMP32","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1795162143,"fields":{"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CMP64","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3942645791,"fields":{"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CMPI32","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1895825439,"fields":{"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CMPI64","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":4043309087,"fields":{"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CNT32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":237000704,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CNT64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":237000704,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CSEL32","outs":[["d",{"reg":"G32"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"],["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"uses":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":444596224,"fields":{"cc":{"runs":[[0,12,4]],"hook":"condition"},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CSEL64","outs":[["d",{"reg":"G64"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"uses":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2592079872,"fields":{"cc":{"runs":[[0,12,4]],"hook":"condition"},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"CSETNOT","outs":[["d",{"reg":"G32"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"]],"uses":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":446629856,"fields":{"cc":{"runs":[[0,12,4]],"hook":"condition"},"d":{"runs":[[0,0,5]]}}}}
// matchjit definition: {"name":"ENSURE","outs":[],"ins":[["f",{"reg":"CC"}],["cc","condition"],["trap","i32"]],"uses":["NZCV"],"flags":4,"is_kept":true}
// matchjit definition: {"name":"EOR32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1241513984,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"EOR64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3388997632,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"EORI32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1375731712,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,13]],"hook":"mask32"},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"EORI64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i64"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3523215360,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,13]],"hook":"mask64"},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FABS32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505462784,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FABS64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509657088,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FADD32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505423872,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FADD64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509618176,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCMP32","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505421824,"fields":{"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCMP64","outs":[["f",{"reg":"CC"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"defs":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509616128,"fields":{"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCSEL32","outs":[["d",{"reg":"F32"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"],["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"uses":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505416704,"fields":{"cc":{"runs":[[0,12,4]],"hook":"condition"},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCSEL64","outs":[["d",{"reg":"F64"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"],["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"uses":["NZCV"],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509611008,"fields":{"cc":{"runs":[[0,12,4]],"hook":"condition"},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCVTDS","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509755392,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCVTSD","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505593856,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCVTZSW32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":506986496,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCVTZSW64","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":511180800,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCVTZSX32","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2654470144,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FCVTZSX64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2658664448,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FDIV32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505419776,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FDIV64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509614080,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FLOAT32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505872384,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FLOAT64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2657550336,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMAX32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505432064,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMAX64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509626368,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMIN32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505436160,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMIN64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509630464,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMOV32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505430016,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMOV64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509624320,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMUL32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505415680,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FMUL64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509609984,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FNEG32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505495552,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FNEG64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509689856,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTM32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505757696,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTM64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509952000,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTN32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505692160,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTN64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509886464,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTP32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505724928,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTP64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509919232,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTZ32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505790464,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FRINTZ64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509984768,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FSQRT32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505528320,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FSQRT64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509722624,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FSUB32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"F32"}],["m",{"reg":"F32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505427968,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"FSUB64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"F64"}],["m",{"reg":"F64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509622272,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"JMP","outs":[],"ins":[["to","block"]],"flags":56,"is_kept":true}
// matchjit definition: {"name":"LABEL","outs":[],"ins":[["block","block"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"LAST_CASE","outs":[],"ins":[["to","block"]],"flags":56,"is_kept":true}
// matchjit definition: {"name":"LDR32i","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3107979264,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDR32r","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3093325824,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDR32u","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3091202048,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDR64i","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":4181721088,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[3,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDR64r","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":4167067648,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDR64u","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":4164943872,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRB32i","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":960495616,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRB32r","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":945842176,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRB32u","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":943718400,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRB64i","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":960495616,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRB64r","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":945842176,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRB64u","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":943718400,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRF32i","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3175088128,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRF32r","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3160434688,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRF32u","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3158310912,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRF64i","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":4248829952,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[3,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRF64r","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":4234176512,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRF64u","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":4232052736,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRH32i","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2034237440,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[1,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRH32r","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2019584000,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRH32u","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2017460224,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRH64i","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2034237440,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[1,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRH64r","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2019584000,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRH64u","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2017460224,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSB32i","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":968884224,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSB32r","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":954230784,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSB32u","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":952107008,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSB64i","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":964689920,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSB64r","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":950036480,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSB64u","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":947912704,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSH32i","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2042626048,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[1,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSH32r","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2027972608,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSH32u","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2025848832,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSH64i","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2038431744,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[1,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSH64r","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2023778304,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSH64u","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":2021654528,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSWi","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3112173568,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSWr","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3097520128,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRSWu","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3095396352,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRWi","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3107979264,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRWr","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3093325824,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LDRWu","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":1,"is_kept":true,"format":{"width":32,"fixed":3091202048,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LSL32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":448798720,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LSL64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2596282368,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LSR32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":448799744,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"LSR64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2596283392,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"MADD32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}],["a",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":452984832,"fields":{"a":{"runs":[[0,10,5]]},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"MADD64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}],["a",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2600468480,"fields":{"a":{"runs":[[0,10,5]]},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"MOVK32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["k","i32"],["shift","i32"]],"ties":[["d","a"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1920991232,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,5,16]]},"shift":{"runs":[[4,21,1]]}}}}
// matchjit definition: {"name":"MOVK64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["k","i32"],["shift","i32"]],"ties":[["d","a"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":4068474880,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,5,16]]},"shift":{"runs":[[4,21,2]]}}}}
// matchjit definition: {"name":"MOVN32","outs":[["d",{"reg":"G32"}]],"ins":[["k","i32"],["shift","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":310378496,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,5,16]]},"shift":{"runs":[[4,21,1]]}}}}
// matchjit definition: {"name":"MOVN64","outs":[["d",{"reg":"G64"}]],"ins":[["k","i32"],["shift","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2457862144,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,5,16]]},"shift":{"runs":[[4,21,2]]}}}}
// matchjit definition: {"name":"MOVZ32","outs":[["d",{"reg":"G32"}]],"ins":[["k","i32"],["shift","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1384120320,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,5,16]]},"shift":{"runs":[[4,21,1]]}}}}
// matchjit definition: {"name":"MOVZ64","outs":[["d",{"reg":"G64"}]],"ins":[["k","i32"],["shift","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3531603968,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,5,16]]},"shift":{"runs":[[4,21,2]]}}}}
// matchjit definition: {"name":"MSUB32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}],["a",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":453017600,"fields":{"a":{"runs":[[0,10,5]]},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"MSUB64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}],["a",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2600501248,"fields":{"a":{"runs":[[0,10,5]]},"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"MUL32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":453016576,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"MUL64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2600500224,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ORR32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":704643072,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ORR64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2852126720,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ORRI32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":838860800,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,13]],"hook":"mask32"},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ORRI64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i64"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2986344448,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,13]],"hook":"mask64"},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ORRS32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":704643072,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ORRS64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2852126720,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,6]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"RBIT32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1522532352,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"RBIT64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3670016000,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"RET","outs":[],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3596550144,"fields":{"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"RETURN","outs":[],"ins":[],"flags":176,"is_kept":true}
// matchjit definition: {"name":"ROR32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":448801792,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"ROR64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2596285440,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SBFM32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["r","i32"],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":318767104,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,5]]},"n":{"runs":[[0,5,5]]},"r":{"runs":[[0,16,5]]}}}}
// matchjit definition: {"name":"SBFM64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["r","i32"],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2470445056,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,6]]},"n":{"runs":[[0,5,5]]},"r":{"runs":[[0,16,6]]}}}}
// matchjit definition: {"name":"SCVTFW32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":505544704,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SCVTFW64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":509739008,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SCVTFX32","outs":[["d",{"reg":"F32"}]],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2653028352,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SCVTFX64","outs":[["d",{"reg":"F64"}]],"ins":[["n",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2657222656,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SDIV32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":448793600,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SDIV64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2596277248,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STR32i","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3103784960,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STR32r","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3089131520,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STR32u","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3087007744,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STR64i","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":4177526784,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[3,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STR64r","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":4162873344,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STR64u","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":4160749568,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRB32i","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":956301312,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRB32r","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":941647872,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRB32u","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":939524096,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRB64i","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":956301312,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRB64r","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":941647872,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRB64u","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":939524096,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRF32i","outs":[],"ins":[["d",{"reg":"F32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3170893824,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRF32r","outs":[],"ins":[["d",{"reg":"F32"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3156240384,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRF32u","outs":[],"ins":[["d",{"reg":"F32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3154116608,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRF64i","outs":[],"ins":[["d",{"reg":"F64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":4244635648,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[3,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRF64r","outs":[],"ins":[["d",{"reg":"F64"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":4229982208,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRF64u","outs":[],"ins":[["d",{"reg":"F64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":4227858432,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRH32i","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":2030043136,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[1,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRH32r","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":2015389696,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRH32u","outs":[],"ins":[["d",{"reg":"G32"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":2013265920,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRH64i","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":2030043136,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[1,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRH64r","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":2015389696,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRH64u","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":2013265920,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRWi","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3103784960,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[2,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRWr","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3089131520,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"STRWu","outs":[],"ins":[["d",{"reg":"G64"}],["n",{"reg":"G64"}],["k","i32"]],"flags":2,"is_kept":true,"format":{"width":32,"fixed":3087007744,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,12,9]],"is_signed":true},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SUB32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1258291200,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SUB64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3405774848,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SUBEXT","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3407888384,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SUBI32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1358954496,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SUBI64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3506438144,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,12]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"SXTW","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2470476800,"fields":{"d":{"runs":[[0,0,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"TABLE","outs":[],"ins":[["n",{"reg":"G32"}]],"flags":24,"is_kept":true}
// matchjit definition: {"name":"UBFM32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["r","i32"],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":1392508928,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,5]]},"n":{"runs":[[0,5,5]]},"r":{"runs":[[0,16,5]]}}}}
// matchjit definition: {"name":"UBFM64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["r","i32"],["k","i32"]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":3544186880,"fields":{"d":{"runs":[[0,0,5]]},"k":{"runs":[[0,10,6]]},"n":{"runs":[[0,5,5]]},"r":{"runs":[[0,16,6]]}}}}
// matchjit definition: {"name":"UDIV32","outs":[["d",{"reg":"G32"}]],"ins":[["n",{"reg":"G32"}],["m",{"reg":"G32"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":448792576,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"UDIV64","outs":[["d",{"reg":"G64"}]],"ins":[["n",{"reg":"G64"}],["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":2596276224,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]},"n":{"runs":[[0,5,5]]}}}}
// matchjit definition: {"name":"WRAP","outs":[["d",{"reg":"G32"}]],"ins":[["m",{"reg":"G64"}]],"flags":0,"is_kept":true,"format":{"width":32,"fixed":704644064,"fields":{"d":{"runs":[[0,0,5]]},"m":{"runs":[[0,16,5]]}}}}
// matchjit members: {"name":"CC","members":["NZCV"],"bank":null}
// matchjit members: {"name":"F32","members":["S0","S1","S2","S3","S4","S5","S6","S7","S8","S9","S10","S11","S12","S13","S14","S15","S16","S17","S18","S19","S20","S21","S22","S23","S24","S25","S26","S27","S28","S29","S30","S31"],"bank":"Float"}
// matchjit members: {"name":"F64","members":["D0","D1","D2","D3","D4","D5","D6","D7","D8","D9","D10","D11","D12","D13","D14","D15","D16","D17","D18","D19","D20","D21","D22","D23","D24","D25","D26","D27","D28","D29","D30","D31"],"bank":"Float"}
// matchjit members: {"name":"G32","members":["WZR","W0","W1","W2","W3","W4","W5","W6","W7","W8","W9","W10","W11","W12","W13","W14","W15","W16","W17","W18","W19","W20","W21","W22","W23","W24","W25","W26","W27","W28","W29","W30"],"bank":"Int"}
// matchjit members: {"name":"G64","members":["XZR","X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15","X16","X17","X18","X19","X20","X21","X22","X23","X24","X25","X26","X27","X28","X29","X30"],"bank":"Int"}
// matchjit encodings: {"D0":0,"D1":1,"D10":10,"D11":11,"D12":12,"D13":13,"D14":14,"D15":15,"D16":16,"D17":17,"D18":18,"D19":19,"D2":2,"D20":20,"D21":21,"D22":22,"D23":23,"D24":24,"D25":25,"D26":26,"D27":27,"D28":28,"D29":29,"D3":3,"D30":30,"D31":31,"D4":4,"D5":5,"D6":6,"D7":7,"D8":8,"D9":9,"NZCV":0,"S0":0,"S1":1,"S10":10,"S11":11,"S12":12,"S13":13,"S14":14,"S15":15,"S16":16,"S17":17,"S18":18,"S19":19,"S2":2,"S20":20,"S21":21,"S22":22,"S23":23,"S24":24,"S25":25,"S26":26,"S27":27,"S28":28,"S29":29,"S3":3,"S30":30,"S31":31,"S4":4,"S5":5,"S6":6,"S7":7,"S8":8,"S9":9,"SP":31,"W0":0,"W1":1,"W10":10,"W11":11,"W12":12,"W13":13,"W14":14,"W15":15,"W16":16,"W17":17,"W18":18,"W19":19,"W2":2,"W20":20,"W21":21,"W22":22,"W23":23,"W24":24,"W25":25,"W26":26,"W27":27,"W28":28,"W29":29,"W3":3,"W30":30,"W4":4,"W5":5,"W6":6,"W7":7,"W8":8,"W9":9,"WZR":31,"X0":0,"X1":1,"X10":10,"X11":11,"X12":12,"X13":13,"X14":14,"X15":15,"X16":16,"X17":17,"X18":18,"X19":19,"X2":2,"X20":20,"X21":21,"X22":22,"X23":23,"X24":24,"X25":25,"X26":26,"X27":27,"X28":28,"X29":29,"X3":3,"X30":30,"X4":4,"X5":5,"X6":6,"X7":7,"X8":8,"X9":9,"XZR":31}
// matchjit offsets: ["low",0]
// matchjit wholes: {"W0":["X0",true],"W1":["X1",true],"W10":["X10",true],"W11":["X11",true],"W12":["X12",true],"W13":["X13",true],"W14":["X14",true],"W15":["X15",true],"W16":["X16",true],"W17":["X17",true],"W18":["X18",true],"W19":["X19",true],"W2":["X2",true],"W20":["X20",true],"W21":["X21",true],"W22":["X22",true],"W23":["X23",true],"W24":["X24",true],"W25":["X25",true],"W26":["X26",true],"W27":["X27",true],"W28":["X28",true],"W29":["X29",true],"W3":["X3",true],"W30":["X30",true],"W4":["X4",true],"W5":["X5",true],"W6":["X6",true],"W7":["X7",true],"W8":["X8",true],"W9":["X9",true],"WZR":["XZR",true]}
// matchjit place: 1158 a64.td:155
// matchjit place: 1195 a64.td:251
// matchjit place: 1255 a64.td:152
// matchjit place: 1315 a64.td:152
// matchjit place: 1369 a64.td:161
// matchjit place: 1423 a64.td:161
// matchjit place: 1443 a64.td:140
// matchjit place: 1495 a64.td:155
// matchjit place: 1532 a64.td:251
// matchjit place: 1592 a64.td:152
// matchjit place: 1652 a64.td:152
// matchjit place: 1706 a64.td:161
// matchjit place: 1760 a64.td:161
// matchjit place: 1780 a64.td:140
// matchjit place: 1852 a64.td:156
// matchjit place: 1902 a64.td:162
// matchjit place: 1918 a64.td:141
// matchjit place: 1970 a64.td:156
// matchjit place: 2020 a64.td:162
// matchjit place: 2036 a64.td:141
// matchjit place: 2088 a64.td:151
// matchjit place: 2119 a64.td:151
// matchjit place: 2170 a64.td:146
// matchjit place: 2201 a64.td:146
// matchjit place: 2252 a64.td:145
// matchjit place: 2283 a64.td:145
// matchjit place: 2363 a64.td:257
// matchjit place: 2423 a64.td:257
// matchjit place: 2503 a64.td:258
// matchjit place: 2563 a64.td:258
// matchjit place: 2634 a64.td:157
// matchjit place: 2650 a64.td:142
// matchjit place: 2702 a64.td:157
// matchjit place: 2718 a64.td:142
// matchjit place: 2790 a64.td:158
// matchjit place: 2850 a64.td:153
// matchjit place: 2910 a64.td:153
// matchjit place: 2930 a64.td:143
// matchjit place: 2982 a64.td:158
// matchjit place: 3042 a64.td:153
// matchjit place: 3102 a64.td:153
// matchjit place: 3122 a64.td:143
// matchjit place: 3194 a64.td:159
// matchjit place: 3210 a64.td:144
// matchjit place: 3262 a64.td:159
// matchjit place: 3278 a64.td:144
// matchjit place: 3328 a64.td:189
// matchjit place: 3348 a64.td:190
// matchjit place: 3378 a64.td:189
// matchjit place: 3398 a64.td:190
// matchjit place: 3443 a64.td:188
// matchjit place: 3467 a64.td:188
// matchjit place: 3511 a64.td:185
// matchjit place: 3535 a64.td:185
// matchjit place: 3660 a64.td:99 via a64.td:210
// matchjit place: 3752 a64.td:99 via a64.td:211
// matchjit place: 3799 a64.td:100 via a64.td:210
// matchjit place: 3846 a64.td:100 via a64.td:211
// matchjit place: 3882 a64.td:98 via a64.td:210
// matchjit place: 3918 a64.td:98 via a64.td:211
// matchjit place: 4024 a64.td:99 via a64.td:210
// matchjit place: 4116 a64.td:99 via a64.td:211
// matchjit place: 4163 a64.td:100 via a64.td:210
// matchjit place: 4210 a64.td:100 via a64.td:211
// matchjit place: 4246 a64.td:98 via a64.td:210
// matchjit place: 4282 a64.td:98 via a64.td:211
// matchjit place: 4411 a64.td:99 via a64.td:214
// matchjit place: 4510 a64.td:99 via a64.td:215
// matchjit place: 4564 a64.td:100 via a64.td:214
// matchjit place: 4618 a64.td:100 via a64.td:215
// matchjit place: 4661 a64.td:98 via a64.td:214
// matchjit place: 4704 a64.td:98 via a64.td:215
// matchjit place: 4813 a64.td:99 via a64.td:214
// matchjit place: 4912 a64.td:99 via a64.td:215
// matchjit place: 5011 a64.td:99 via a64.td:222
// matchjit place: 5065 a64.td:100 via a64.td:214
// matchjit place: 5119 a64.td:100 via a64.td:215
// matchjit place: 5173 a64.td:100 via a64.td:222
// matchjit place: 5216 a64.td:98 via a64.td:214
// matchjit place: 5259 a64.td:98 via a64.td:215
// matchjit place: 5302 a64.td:98 via a64.td:222
// matchjit place: 5431 a64.td:99 via a64.td:212
// matchjit place: 5530 a64.td:99 via a64.td:213
// matchjit place: 5584 a64.td:100 via a64.td:212
// matchjit place: 5638 a64.td:100 via a64.td:213
// matchjit place: 5681 a64.td:98 via a64.td:212
// matchjit place: 5724 a64.td:98 via a64.td:213
// matchjit place: 5833 a64.td:99 via a64.td:212
// matchjit place: 5932 a64.td:99 via a64.td:213
// matchjit place: 6031 a64.td:99 via a64.td:221
// matchjit place: 6085 a64.td:100 via a64.td:212
// matchjit place: 6139 a64.td:100 via a64.td:213
// matchjit place: 6193 a64.td:100 via a64.td:221
// matchjit place: 6236 a64.td:98 via a64.td:212
// matchjit place: 6279 a64.td:98 via a64.td:213
// matchjit place: 6322 a64.td:98 via a64.td:221
// matchjit place: 6448 a64.td:104 via a64.td:216
// matchjit place: 6544 a64.td:104 via a64.td:217
// matchjit place: 6647 a64.td:104 via a64.td:218
// matchjit place: 6750 a64.td:104 via a64.td:219
// matchjit place: 6801 a64.td:105 via a64.td:216
// matchjit place: 6852 a64.td:105 via a64.td:217
// matchjit place: 6910 a64.td:105 via a64.td:218
// matchjit place: 6968 a64.td:105 via a64.td:219
// matchjit place: 7008 a64.td:103 via a64.td:216
// matchjit place: 7048 a64.td:103 via a64.td:217
// matchjit place: 7095 a64.td:103 via a64.td:218
// matchjit place: 7142 a64.td:103 via a64.td:219
// matchjit place: 7248 a64.td:104 via a64.td:216
// matchjit place: 7344 a64.td:104 via a64.td:217
// matchjit place: 7447 a64.td:104 via a64.td:218
// matchjit place: 7550 a64.td:104 via a64.td:219
// matchjit place: 7653 a64.td:104 via a64.td:223
// matchjit place: 7704 a64.td:105 via a64.td:216
// matchjit place: 7755 a64.td:105 via a64.td:217
// matchjit place: 7813 a64.td:105 via a64.td:218
// matchjit place: 7871 a64.td:105 via a64.td:219
// matchjit place: 7929 a64.td:105 via a64.td:223
// matchjit place: 7969 a64.td:103 via a64.td:216
// matchjit place: 8009 a64.td:103 via a64.td:217
// matchjit place: 8056 a64.td:103 via a64.td:218
// matchjit place: 8103 a64.td:103 via a64.td:219
// matchjit place: 8150 a64.td:103 via a64.td:223
// matchjit place: 8179 a64.td:203
// matchjit place: 8227 a64.td:249
// matchjit place: 8255 a64.td:250
// matchjit place: 8304 a64.td:226
// matchjit place: 8333 a64.td:249
// matchjit place: 8361 a64.td:250
// matchjit place: 8414 a64.td:227
// matchjit place: 8513 one of a64.td:227, a64.td:228
// matchjit place: 8541 a64.td:202
// matchjit place: 8585 a64.td:204
// matchjit place: 8662 a64.td:252
// matchjit place: 8678 a64.td:147
// matchjit place: 8737 a64.td:252
// matchjit place: 8753 a64.td:147
// matchjit place: 8830 a64.td:253
// matchjit place: 8846 a64.td:148
// matchjit place: 8903 a64.td:253
// matchjit place: 8919 a64.td:148
// matchjit place: 9009 a64.td:255
// matchjit place: 9062 a64.td:255
// matchjit place: 9102 a64.td:254
// matchjit place: 9122 a64.td:149
// matchjit place: 9192 a64.td:255
// matchjit place: 9245 a64.td:255
// matchjit place: 9298 a64.td:255
// matchjit place: 9338 a64.td:254
// matchjit place: 9358 a64.td:149
// matchjit place: 9410 a64.td:150
// matchjit place: 9441 a64.td:150
// matchjit place: 9521 a64.td:256
// matchjit place: 9581 a64.td:256
// matchjit place: 9691 a64.td:241 via a64.td:262
// matchjit place: 9751 a64.td:241 via a64.td:263
// matchjit place: 9834 a64.td:241 via a64.td:262
// matchjit place: 9894 a64.td:241 via a64.td:263
// matchjit place: 9980 a64.td:241 via a64.td:261
// matchjit place: 10046 a64.td:241 via a64.td:261
// matchjit place: 10141 a64.td:241 via a64.td:264
// matchjit place: 10207 a64.td:241 via a64.td:264
// matchjit place: 10345 a64.td:235 via a64.td:262
// matchjit place: 10447 a64.td:236 via a64.td:262
// matchjit place: 10549 a64.td:235 via a64.td:263
// matchjit place: 10651 a64.td:236 via a64.td:263
// matchjit place: 10753 a64.td:235 via a64.td:262
// matchjit place: 10855 a64.td:236 via a64.td:262
// matchjit place: 10957 a64.td:235 via a64.td:263
// matchjit place: 11059 a64.td:236 via a64.td:263
// matchjit place: 11153 a64.td:235 via a64.td:264
// matchjit place: 11247 a64.td:236 via a64.td:264
// matchjit place: 11341 a64.td:235 via a64.td:264
// matchjit place: 11435 a64.td:236 via a64.td:264
// matchjit place: 11529 a64.td:235 via a64.td:261
// matchjit place: 11623 a64.td:236 via a64.td:261
// matchjit place: 11717 a64.td:235 via a64.td:261
// matchjit place: 11811 a64.td:236 via a64.td:261
// matchjit place: 11873 a64.td:235 via a64.td:243
// matchjit place: 11935 a64.td:236 via a64.td:243
// matchjit place: 12053 a64.td:235 via a64.td:262
// matchjit place: 12155 a64.td:236 via a64.td:262
// matchjit place: 12257 a64.td:235 via a64.td:263
// matchjit place: 12359 a64.td:236 via a64.td:263
// matchjit place: 12461 a64.td:235 via a64.td:262
// matchjit place: 12563 a64.td:236 via a64.td:262
// matchjit place: 12665 a64.td:235 via a64.td:263
// matchjit place: 12767 a64.td:236 via a64.td:263
// matchjit place: 12861 a64.td:235 via a64.td:264
// matchjit place: 12955 a64.td:236 via a64.td:264
// matchjit place: 13049 a64.td:235 via a64.td:264
// matchjit place: 13143 a64.td:236 via a64.td:264
// matchjit place: 13237 a64.td:235 via a64.td:261
// matchjit place: 13331 a64.td:236 via a64.td:261
// matchjit place: 13425 a64.td:235 via a64.td:261
// matchjit place: 13519 a64.td:236 via a64.td:261
// matchjit place: 13581 a64.td:235 via a64.td:243
// matchjit place: 13643 a64.td:236 via a64.td:243
// matchjit place: 13695 a64.td:175
// matchjit place: 13726 a64.td:175
// matchjit place: 13777 a64.td:176
// matchjit place: 13808 a64.td:176
// matchjit place: 13859 a64.td:177
// matchjit place: 13890 a64.td:177
// matchjit place: 13941 a64.td:178
// matchjit place: 13972 a64.td:178
// matchjit place: 14016 a64.td:183
// matchjit place: 14040 a64.td:183
// matchjit place: 14068 a64.td:200
// matchjit place: 14095 a64.td:201
// matchjit place: 14138 a64.td:193
// matchjit place: 14161 a64.td:193
// matchjit place: 14185 a64.td:194
// matchjit place: 14208 a64.td:194
// matchjit place: 14252 a64.td:191
// matchjit place: 14275 a64.td:192
// matchjit place: 14299 a64.td:191
// matchjit place: 14322 a64.td:192
// matchjit place: 14366 a64.td:182
// matchjit place: 14390 a64.td:182
// matchjit place: 14441 a64.td:180
// matchjit place: 14472 a64.td:180
// matchjit place: 14523 a64.td:179
// matchjit place: 14554 a64.td:179
// matchjit place: 14571 common.td:16
// matchjit place: 14635 a64.td:259
// matchjit place: 14680 a64.td:259
// matchjit place: 14724 a64.td:165
// matchjit place: 14748 a64.td:165
// matchjit place: 14847 a64.td:260
// matchjit place: 14926 a64.td:260
// matchjit place: 14970 a64.td:186
// matchjit place: 14994 a64.td:186
// matchjit place: 15038 a64.td:184
// matchjit place: 15062 a64.td:184
// matchjit place: 15106 a64.td:187
// matchjit place: 15130 a64.td:187
// matchjit place: 15201 a64.td:128
// matchjit place: 15289 a64.td:240 via a64.td:262
// matchjit place: 15377 a64.td:240 via a64.td:263
// matchjit place: 15465 a64.td:240 via a64.td:262
// matchjit place: 15553 a64.td:240 via a64.td:263
// matchjit place: 15633 a64.td:240 via a64.td:264
// matchjit place: 15713 a64.td:240 via a64.td:264
// matchjit place: 15793 a64.td:240 via a64.td:261
// matchjit place: 15873 a64.td:240 via a64.td:261
// matchjit place: 15896 a64.td:127
// matchjit place: 16000 a64.td:232 via a64.td:262
// matchjit place: 16086 a64.td:232 via a64.td:263
// matchjit place: 16172 a64.td:232 via a64.td:262
// matchjit place: 16258 a64.td:232 via a64.td:263
// matchjit place: 16336 a64.td:232 via a64.td:264
// matchjit place: 16414 a64.td:232 via a64.td:264
// matchjit place: 16492 a64.td:232 via a64.td:261
// matchjit place: 16570 a64.td:232 via a64.td:261
// matchjit place: 16620 a64.td:232 via a64.td:243
// matchjit place: 16637 matchjit.td:163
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
};
// See constructor for table contents

MachineInstructionSelector::ComplexMatcherMemFn
MachineInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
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
  GICXXPred_I64_Predicate_count32 = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_count64,
  GICXXPred_I64_Predicate_imm12_32,
  GICXXPred_I64_Predicate_imm12_64,
  GICXXPred_I64_Predicate_imm16_32,
  GICXXPred_I64_Predicate_imm16_64,
  GICXXPred_I64_Predicate_mask32,
  GICXXPred_I64_Predicate_mask64,
  GICXXPred_I64_Predicate_minus12_32,
  GICXXPred_I64_Predicate_minus12_64,
  GICXXPred_I64_Predicate_minus16_32,
  GICXXPred_I64_Predicate_minus16_64,
  GICXXPred_I64_Predicate_offset0,
  GICXXPred_I64_Predicate_offset1,
  GICXXPred_I64_Predicate_offset2,
  GICXXPred_I64_Predicate_offset3,
  GICXXPred_I64_Predicate_simm9,
  GICXXPred_I64_Predicate_unsigned,
};
bool MachineInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_count32: {
    return Imm >= 0 && Imm < 32;
  }
  case GICXXPred_I64_Predicate_count64: {
    return Imm >= 0 && Imm < 64;
  }
  case GICXXPred_I64_Predicate_imm12_32: {
    return isUInt<12>(Imm);
  }
  case GICXXPred_I64_Predicate_imm12_64: {
    return isUInt<12>(Imm);
  }
  case GICXXPred_I64_Predicate_imm16_32: {
    return isUInt<16>(Imm);
  }
  case GICXXPred_I64_Predicate_imm16_64: {
    return isUInt<16>(Imm);
  }
  case GICXXPred_I64_Predicate_mask32: {
    return isMask32(Imm);
  }
  case GICXXPred_I64_Predicate_mask64: {
    return isMask64(Imm);
  }
  case GICXXPred_I64_Predicate_minus12_32: {
    return Imm < 0 && Imm > -4096;
  }
  case GICXXPred_I64_Predicate_minus12_64: {
    return Imm < 0 && Imm > -4096;
  }
  case GICXXPred_I64_Predicate_minus16_32: {
    return Imm < 0 && Imm >= -65536;
  }
  case GICXXPred_I64_Predicate_minus16_64: {
    return Imm < 0 && Imm >= -65536;
  }
  case GICXXPred_I64_Predicate_offset0: {
    return Imm >= 0 && Imm < 4096 && Imm % 1 == 0;
  }
  case GICXXPred_I64_Predicate_offset1: {
    return Imm >= 0 && Imm < 8192 && Imm % 2 == 0;
  }
  case GICXXPred_I64_Predicate_offset2: {
    return Imm >= 0 && Imm < 16384 && Imm % 4 == 0;
  }
  case GICXXPred_I64_Predicate_offset3: {
    return Imm >= 0 && Imm < 32768 && Imm % 8 == 0;
  }
  case GICXXPred_I64_Predicate_simm9: {
    return isInt<9>(Imm);
  }
  case GICXXPred_I64_Predicate_unsigned: {
    return isUInt<32>(Imm);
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
  GICR_half0,
  GICR_half1,
  GICR_half2,
  GICR_half3,
  GICR_inverse_condition,
  GICR_inverted,
  GICR_negated,
  GICR_rotation32,
  GICR_rotation64,
  GICR_same,
  GICR_same_condition,
  GICR_swapped_condition,
  GICR_top_bit32,
  GICR_top_bit64,
};
MachineInstructionSelector::CustomRendererFn
MachineInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &MachineInstructionSelector::half0,
  &MachineInstructionSelector::half1,
  &MachineInstructionSelector::half2,
  &MachineInstructionSelector::half3,
  &MachineInstructionSelector::inverse_condition,
  &MachineInstructionSelector::inverted,
  &MachineInstructionSelector::negated,
  &MachineInstructionSelector::rotation32,
  &MachineInstructionSelector::rotation64,
  &MachineInstructionSelector::same,
  &MachineInstructionSelector::same_condition,
  &MachineInstructionSelector::swapped_condition,
  &MachineInstructionSelector::top_bit32,
  &MachineInstructionSelector::top_bit64,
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
     /*     0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(325), /*)*//*default:*//*Label 51*/ GIMT_Encode4(16639),
     /*    10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(1090),
     /*    14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1784),
     /*    18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(2040),
     /*    22 */ /*TargetOpcode::G_SDIV*//*Label 3*/ GIMT_Encode4(2122),
     /*    26 */ /*TargetOpcode::G_UDIV*//*Label 4*/ GIMT_Encode4(2204),
     /*    30 */ /*TargetOpcode::G_SREM*//*Label 5*/ GIMT_Encode4(2286),
     /*    34 */ /*TargetOpcode::G_UREM*//*Label 6*/ GIMT_Encode4(2426), GIMT_Encode4(0), GIMT_Encode4(0),
     /*    46 */ /*TargetOpcode::G_AND*//*Label 7*/ GIMT_Encode4(2566),
     /*    50 */ /*TargetOpcode::G_OR*//*Label 8*/ GIMT_Encode4(2722),
     /*    54 */ /*TargetOpcode::G_XOR*//*Label 9*/ GIMT_Encode4(3126), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   142 */ /*TargetOpcode::G_BITCAST*//*Label 10*/ GIMT_Encode4(3282), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   158 */ /*TargetOpcode::G_INTRINSIC_TRUNC*//*Label 11*/ GIMT_Encode4(3402), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   174 */ /*TargetOpcode::G_INTRINSIC_ROUNDEVEN*//*Label 12*/ GIMT_Encode4(3470), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   186 */ /*TargetOpcode::G_LOAD*//*Label 13*/ GIMT_Encode4(3538),
     /*   190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 14*/ GIMT_Encode4(4286),
     /*   194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 15*/ GIMT_Encode4(5306), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   210 */ /*TargetOpcode::G_STORE*//*Label 16*/ GIMT_Encode4(6326), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   350 */ /*TargetOpcode::G_TRUNC*//*Label 17*/ GIMT_Encode4(8154), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   366 */ /*TargetOpcode::G_CONSTANT*//*Label 18*/ GIMT_Encode4(8181), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   382 */ /*TargetOpcode::G_SEXT*//*Label 19*/ GIMT_Encode4(8516), GIMT_Encode4(0),
     /*   390 */ /*TargetOpcode::G_ZEXT*//*Label 20*/ GIMT_Encode4(8543),
     /*   394 */ /*TargetOpcode::G_SHL*//*Label 21*/ GIMT_Encode4(8587),
     /*   398 */ /*TargetOpcode::G_LSHR*//*Label 22*/ GIMT_Encode4(8757),
     /*   402 */ /*TargetOpcode::G_ASHR*//*Label 23*/ GIMT_Encode4(8923), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   414 */ /*TargetOpcode::G_ROTR*//*Label 24*/ GIMT_Encode4(9362),
     /*   418 */ /*TargetOpcode::G_ROTL*//*Label 25*/ GIMT_Encode4(9444),
     /*   422 */ /*TargetOpcode::G_ICMP*//*Label 26*/ GIMT_Encode4(9584),
     /*   426 */ /*TargetOpcode::G_FCMP*//*Label 27*/ GIMT_Encode4(10050), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   438 */ /*TargetOpcode::G_SELECT*//*Label 28*/ GIMT_Encode4(10211), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   546 */ /*TargetOpcode::G_FADD*//*Label 29*/ GIMT_Encode4(13647),
     /*   550 */ /*TargetOpcode::G_FSUB*//*Label 30*/ GIMT_Encode4(13729),
     /*   554 */ /*TargetOpcode::G_FMUL*//*Label 31*/ GIMT_Encode4(13811), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   566 */ /*TargetOpcode::G_FDIV*//*Label 32*/ GIMT_Encode4(13893), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   618 */ /*TargetOpcode::G_FNEG*//*Label 33*/ GIMT_Encode4(13975),
     /*   622 */ /*TargetOpcode::G_FPEXT*//*Label 34*/ GIMT_Encode4(14043),
     /*   626 */ /*TargetOpcode::G_FPTRUNC*//*Label 35*/ GIMT_Encode4(14070),
     /*   630 */ /*TargetOpcode::G_FPTOSI*//*Label 36*/ GIMT_Encode4(14097), GIMT_Encode4(0),
     /*   638 */ /*TargetOpcode::G_SITOFP*//*Label 37*/ GIMT_Encode4(14211), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   654 */ /*TargetOpcode::G_FABS*//*Label 38*/ GIMT_Encode4(14325), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   686 */ /*TargetOpcode::G_FMINIMUM*//*Label 39*/ GIMT_Encode4(14393),
     /*   690 */ /*TargetOpcode::G_FMAXIMUM*//*Label 40*/ GIMT_Encode4(14475), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   770 */ /*TargetOpcode::G_BR*//*Label 41*/ GIMT_Encode4(14557), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   814 */ /*TargetOpcode::G_CTTZ*//*Label 42*/ GIMT_Encode4(14573), GIMT_Encode4(0),
     /*   822 */ /*TargetOpcode::G_CTLZ*//*Label 43*/ GIMT_Encode4(14683), GIMT_Encode4(0),
     /*   830 */ /*TargetOpcode::G_CTPOP*//*Label 44*/ GIMT_Encode4(14751), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   842 */ /*TargetOpcode::G_FCEIL*//*Label 45*/ GIMT_Encode4(14929), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   890 */ /*TargetOpcode::G_FSQRT*//*Label 46*/ GIMT_Encode4(14997),
     /*   894 */ /*TargetOpcode::G_FFLOOR*//*Label 47*/ GIMT_Encode4(15065), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  1078 */ /*Machine::G_BRIF*//*Label 48*/ GIMT_Encode4(15133),
     /*  1082 */ /*Machine::G_ENSURE*//*Label 49*/ GIMT_Encode4(15899),
     /*  1086 */ /*Machine::G_LABEL*//*Label 50*/ GIMT_Encode4(16623),
     /*  1090 */ // Label 0: @1090
     /*  1090 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 54*/ GIMT_Encode4(1783),
     /*  1101 */ /*GILLT_s32*//*Label 52*/ GIMT_Encode4(1109),
     /*  1105 */ /*GILLT_s64*//*Label 53*/ GIMT_Encode4(1446),
     /*  1109 */ // Label 52: @1109
     /*  1109 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1445),
     /*  1114 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  1117 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  1120 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1124 */   GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1159), // Rule ID 17 //
     /*  1129 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1133 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1137 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1141 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /*  1145 */     // MIs[1] Operand 1
     /*  1145 */     // No operand predicates
     /*  1145 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1147 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k)  =>  (ADDI32:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] }):$k)
     /*  1147 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDI32),
     /*  1150 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1152 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  1154 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  1157 */     GIR_RootConstrainSelectedInstOperands,
     /*  1158 */     // GIR_Coverage, 17,
     /*  1158 */     GIR_EraseRootFromParent_Done,
     /*  1159 */   // Label 56: @1159
     /*  1159 */   GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1196), // Rule ID 172 //
     /*  1164 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1168 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1172 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1176 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /*  1180 */     // MIs[1] Operand 1
     /*  1180 */     // No operand predicates
     /*  1180 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1182 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k)  =>  (SUBI32:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k))
     /*  1182 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SUBI32),
     /*  1185 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1187 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1189 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /*  1194 */     GIR_RootConstrainSelectedInstOperands,
     /*  1195 */     // GIR_Coverage, 172,
     /*  1195 */     GIR_EraseRootFromParent_Done,
     /*  1196 */   // Label 57: @1196
     /*  1196 */   GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(1256), // Rule ID 251 //
     /*  1201 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1205 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1209 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1213 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1217 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1222 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  1226 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1230 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  1234 */     // MIs[2] Operand 1
     /*  1234 */     // No operand predicates
     /*  1234 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1238 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1240 */     // (add:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$m, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k), G32:{ *:[i32] }:$n)  =>  (ADDS32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, (imm:{ *:[i32] }):$k)
     /*  1240 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDS32),
     /*  1243 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1245 */     GIR_RootToRootCopy, /*OpIdx*/2, // n
     /*  1247 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  1251 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  1254 */     GIR_RootConstrainSelectedInstOperands,
     /*  1255 */     // GIR_Coverage, 251,
     /*  1255 */     GIR_EraseRootFromParent_Done,
     /*  1256 */   // Label 58: @1256
     /*  1256 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1316), // Rule ID 15 //
     /*  1261 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1265 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1269 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1273 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1277 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1281 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1286 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  1290 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1294 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  1298 */     // MIs[2] Operand 1
     /*  1298 */     // No operand predicates
     /*  1298 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1300 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$n, (shl:{ *:[i32] } G32:{ *:[i32] }:$m, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k))  =>  (ADDS32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, (imm:{ *:[i32] }):$k)
     /*  1300 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDS32),
     /*  1303 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1305 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  1307 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  1311 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  1314 */     GIR_RootConstrainSelectedInstOperands,
     /*  1315 */     // GIR_Coverage, 15,
     /*  1315 */     GIR_EraseRootFromParent_Done,
     /*  1316 */   // Label 59: @1316
     /*  1316 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1370), // Rule ID 22 //
     /*  1321 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1325 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  1329 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1333 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1337 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1342 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1347 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1351 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1353 */     // (add:{ *:[i32] } (mul:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m), G32:{ *:[i32] }:$a)  =>  (MADD32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, G32:{ *:[i32] }:$a)
     /*  1353 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MADD32),
     /*  1356 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1358 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // n
     /*  1362 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // m
     /*  1366 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  1368 */     GIR_RootConstrainSelectedInstOperands,
     /*  1369 */     // GIR_Coverage, 22,
     /*  1369 */     GIR_EraseRootFromParent_Done,
     /*  1370 */   // Label 60: @1370
     /*  1370 */   GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(1424), // Rule ID 253 //
     /*  1375 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1379 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1383 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  1387 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1391 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1395 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1400 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1405 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1407 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$a, (mul:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m))  =>  (MADD32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, G32:{ *:[i32] }:$a)
     /*  1407 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MADD32),
     /*  1410 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1412 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // n
     /*  1416 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // m
     /*  1420 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1422 */     GIR_RootConstrainSelectedInstOperands,
     /*  1423 */     // GIR_Coverage, 253,
     /*  1423 */     GIR_EraseRootFromParent_Done,
     /*  1424 */   // Label 61: @1424
     /*  1424 */   GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(1444), // Rule ID 3 //
     /*  1429 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1433 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1437 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (ADD32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  1437 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ADD32),
     /*  1442 */     GIR_RootConstrainSelectedInstOperands,
     /*  1443 */     // GIR_Coverage, 3,
     /*  1443 */     GIR_Done,
     /*  1444 */   // Label 62: @1444
     /*  1444 */   GIM_Reject,
     /*  1445 */ // Label 55: @1445
     /*  1445 */ GIM_Reject,
     /*  1446 */ // Label 53: @1446
     /*  1446 */ GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(1782),
     /*  1451 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  1454 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  1457 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1461 */   GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(1496), // Rule ID 58 //
     /*  1466 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1470 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1474 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1478 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /*  1482 */     // MIs[1] Operand 1
     /*  1482 */     // No operand predicates
     /*  1482 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1484 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k)  =>  (ADDI64:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] }):$k)
     /*  1484 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDI64),
     /*  1487 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1489 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  1491 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  1494 */     GIR_RootConstrainSelectedInstOperands,
     /*  1495 */     // GIR_Coverage, 58,
     /*  1495 */     GIR_EraseRootFromParent_Done,
     /*  1496 */   // Label 64: @1496
     /*  1496 */   GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(1533), // Rule ID 211 //
     /*  1501 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1505 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1509 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1513 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /*  1517 */     // MIs[1] Operand 1
     /*  1517 */     // No operand predicates
     /*  1517 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1519 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k)  =>  (SUBI64:{ *:[i64] } ?:{ *:[i64] }:$a, (negated:{ *:[i64] } ?:{ *:[i64] }:$k))
     /*  1519 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SUBI64),
     /*  1522 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1524 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1526 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /*  1531 */     GIR_RootConstrainSelectedInstOperands,
     /*  1532 */     // GIR_Coverage, 211,
     /*  1532 */     GIR_EraseRootFromParent_Done,
     /*  1533 */   // Label 65: @1533
     /*  1533 */   GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(1593), // Rule ID 254 //
     /*  1538 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1542 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1546 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1550 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1554 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1559 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  1563 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1567 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  1571 */     // MIs[2] Operand 1
     /*  1571 */     // No operand predicates
     /*  1571 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1575 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1577 */     // (add:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$m, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k), G64:{ *:[i64] }:$n)  =>  (ADDS64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, (imm:{ *:[i64] }):$k)
     /*  1577 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDS64),
     /*  1580 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1582 */     GIR_RootToRootCopy, /*OpIdx*/2, // n
     /*  1584 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  1588 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  1591 */     GIR_RootConstrainSelectedInstOperands,
     /*  1592 */     // GIR_Coverage, 254,
     /*  1592 */     GIR_EraseRootFromParent_Done,
     /*  1593 */   // Label 66: @1593
     /*  1593 */   GIM_Try, /*On fail goto*//*Label 67*/ GIMT_Encode4(1653), // Rule ID 56 //
     /*  1598 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1602 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1606 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1610 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1614 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1618 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1623 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  1627 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1631 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  1635 */     // MIs[2] Operand 1
     /*  1635 */     // No operand predicates
     /*  1635 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1637 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$n, (shl:{ *:[i64] } G64:{ *:[i64] }:$m, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k))  =>  (ADDS64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, (imm:{ *:[i64] }):$k)
     /*  1637 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ADDS64),
     /*  1640 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1642 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  1644 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  1648 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  1651 */     GIR_RootConstrainSelectedInstOperands,
     /*  1652 */     // GIR_Coverage, 56,
     /*  1652 */     GIR_EraseRootFromParent_Done,
     /*  1653 */   // Label 67: @1653
     /*  1653 */   GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(1707), // Rule ID 63 //
     /*  1658 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1662 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  1666 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1670 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1674 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1679 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1684 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1688 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1690 */     // (add:{ *:[i64] } (mul:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m), G64:{ *:[i64] }:$a)  =>  (MADD64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, G64:{ *:[i64] }:$a)
     /*  1690 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MADD64),
     /*  1693 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1695 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // n
     /*  1699 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // m
     /*  1703 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  1705 */     GIR_RootConstrainSelectedInstOperands,
     /*  1706 */     // GIR_Coverage, 63,
     /*  1706 */     GIR_EraseRootFromParent_Done,
     /*  1707 */   // Label 68: @1707
     /*  1707 */   GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(1761), // Rule ID 256 //
     /*  1712 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1716 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1720 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  1724 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1728 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1732 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1737 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1742 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1744 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (mul:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m))  =>  (MADD64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, G64:{ *:[i64] }:$a)
     /*  1744 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MADD64),
     /*  1747 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1749 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // n
     /*  1753 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // m
     /*  1757 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1759 */     GIR_RootConstrainSelectedInstOperands,
     /*  1760 */     // GIR_Coverage, 256,
     /*  1760 */     GIR_EraseRootFromParent_Done,
     /*  1761 */   // Label 69: @1761
     /*  1761 */   GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(1781), // Rule ID 44 //
     /*  1766 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1770 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1774 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (ADD64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  1774 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  1779 */     GIR_RootConstrainSelectedInstOperands,
     /*  1780 */     // GIR_Coverage, 44,
     /*  1780 */     GIR_Done,
     /*  1781 */   // Label 70: @1781
     /*  1781 */   GIM_Reject,
     /*  1782 */ // Label 63: @1782
     /*  1782 */ GIM_Reject,
     /*  1783 */ // Label 54: @1783
     /*  1783 */ GIM_Reject,
     /*  1784 */ // Label 1: @1784
     /*  1784 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 73*/ GIMT_Encode4(2039),
     /*  1795 */ /*GILLT_s32*//*Label 71*/ GIMT_Encode4(1803),
     /*  1799 */ /*GILLT_s64*//*Label 72*/ GIMT_Encode4(1921),
     /*  1803 */ // Label 71: @1803
     /*  1803 */ GIM_Try, /*On fail goto*//*Label 74*/ GIMT_Encode4(1920),
     /*  1808 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  1811 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  1814 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1818 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1822 */   GIM_Try, /*On fail goto*//*Label 75*/ GIMT_Encode4(1853), // Rule ID 18 //
     /*  1827 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1831 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1835 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /*  1839 */     // MIs[1] Operand 1
     /*  1839 */     // No operand predicates
     /*  1839 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1841 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k)  =>  (SUBI32:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] }):$k)
     /*  1841 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SUBI32),
     /*  1844 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1846 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  1848 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  1851 */     GIR_RootConstrainSelectedInstOperands,
     /*  1852 */     // GIR_Coverage, 18,
     /*  1852 */     GIR_EraseRootFromParent_Done,
     /*  1853 */   // Label 75: @1853
     /*  1853 */   GIM_Try, /*On fail goto*//*Label 76*/ GIMT_Encode4(1903), // Rule ID 23 //
     /*  1858 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1862 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  1866 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1870 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1874 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1879 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1884 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1886 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$a, (mul:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m))  =>  (MSUB32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, G32:{ *:[i32] }:$a)
     /*  1886 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MSUB32),
     /*  1889 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1891 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // n
     /*  1895 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // m
     /*  1899 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1901 */     GIR_RootConstrainSelectedInstOperands,
     /*  1902 */     // GIR_Coverage, 23,
     /*  1902 */     GIR_EraseRootFromParent_Done,
     /*  1903 */   // Label 76: @1903
     /*  1903 */   GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(1919), // Rule ID 4 //
     /*  1908 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1912 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (SUB32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  1912 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SUB32),
     /*  1917 */     GIR_RootConstrainSelectedInstOperands,
     /*  1918 */     // GIR_Coverage, 4,
     /*  1918 */     GIR_Done,
     /*  1919 */   // Label 77: @1919
     /*  1919 */   GIM_Reject,
     /*  1920 */ // Label 74: @1920
     /*  1920 */ GIM_Reject,
     /*  1921 */ // Label 72: @1921
     /*  1921 */ GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2038),
     /*  1926 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  1929 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  1932 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1936 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1940 */   GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(1971), // Rule ID 59 //
     /*  1945 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1949 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1953 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /*  1957 */     // MIs[1] Operand 1
     /*  1957 */     // No operand predicates
     /*  1957 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1959 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k)  =>  (SUBI64:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] }):$k)
     /*  1959 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SUBI64),
     /*  1962 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1964 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  1966 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  1969 */     GIR_RootConstrainSelectedInstOperands,
     /*  1970 */     // GIR_Coverage, 59,
     /*  1970 */     GIR_EraseRootFromParent_Done,
     /*  1971 */   // Label 79: @1971
     /*  1971 */   GIM_Try, /*On fail goto*//*Label 80*/ GIMT_Encode4(2021), // Rule ID 64 //
     /*  1976 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1980 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  1984 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  1988 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  1992 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1997 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2002 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2004 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, (mul:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m))  =>  (MSUB64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, G64:{ *:[i64] }:$a)
     /*  2004 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MSUB64),
     /*  2007 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2009 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // n
     /*  2013 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // m
     /*  2017 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2019 */     GIR_RootConstrainSelectedInstOperands,
     /*  2020 */     // GIR_Coverage, 64,
     /*  2020 */     GIR_EraseRootFromParent_Done,
     /*  2021 */   // Label 80: @2021
     /*  2021 */   GIM_Try, /*On fail goto*//*Label 81*/ GIMT_Encode4(2037), // Rule ID 45 //
     /*  2026 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2030 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (SUB64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  2030 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SUB64),
     /*  2035 */     GIR_RootConstrainSelectedInstOperands,
     /*  2036 */     // GIR_Coverage, 45,
     /*  2036 */     GIR_Done,
     /*  2037 */   // Label 81: @2037
     /*  2037 */   GIM_Reject,
     /*  2038 */ // Label 78: @2038
     /*  2038 */ GIM_Reject,
     /*  2039 */ // Label 73: @2039
     /*  2039 */ GIM_Reject,
     /*  2040 */ // Label 2: @2040
     /*  2040 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 84*/ GIMT_Encode4(2121),
     /*  2051 */ /*GILLT_s32*//*Label 82*/ GIMT_Encode4(2059),
     /*  2055 */ /*GILLT_s64*//*Label 83*/ GIMT_Encode4(2090),
     /*  2059 */ // Label 82: @2059
     /*  2059 */ GIM_Try, /*On fail goto*//*Label 85*/ GIMT_Encode4(2089), // Rule ID 14 //
     /*  2064 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2067 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2070 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2074 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2078 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2082 */   // (mul:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (MUL32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  2082 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::MUL32),
     /*  2087 */   GIR_RootConstrainSelectedInstOperands,
     /*  2088 */   // GIR_Coverage, 14,
     /*  2088 */   GIR_Done,
     /*  2089 */ // Label 85: @2089
     /*  2089 */ GIM_Reject,
     /*  2090 */ // Label 83: @2090
     /*  2090 */ GIM_Try, /*On fail goto*//*Label 86*/ GIMT_Encode4(2120), // Rule ID 55 //
     /*  2095 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2098 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2101 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2105 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2109 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2113 */   // (mul:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (MUL64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  2113 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::MUL64),
     /*  2118 */   GIR_RootConstrainSelectedInstOperands,
     /*  2119 */   // GIR_Coverage, 55,
     /*  2119 */   GIR_Done,
     /*  2120 */ // Label 86: @2120
     /*  2120 */ GIM_Reject,
     /*  2121 */ // Label 84: @2121
     /*  2121 */ GIM_Reject,
     /*  2122 */ // Label 3: @2122
     /*  2122 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 89*/ GIMT_Encode4(2203),
     /*  2133 */ /*GILLT_s32*//*Label 87*/ GIMT_Encode4(2141),
     /*  2137 */ /*GILLT_s64*//*Label 88*/ GIMT_Encode4(2172),
     /*  2141 */ // Label 87: @2141
     /*  2141 */ GIM_Try, /*On fail goto*//*Label 90*/ GIMT_Encode4(2171), // Rule ID 9 //
     /*  2146 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2149 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2152 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2156 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2160 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2164 */   // (sdiv:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (SDIV32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  2164 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SDIV32),
     /*  2169 */   GIR_RootConstrainSelectedInstOperands,
     /*  2170 */   // GIR_Coverage, 9,
     /*  2170 */   GIR_Done,
     /*  2171 */ // Label 90: @2171
     /*  2171 */ GIM_Reject,
     /*  2172 */ // Label 88: @2172
     /*  2172 */ GIM_Try, /*On fail goto*//*Label 91*/ GIMT_Encode4(2202), // Rule ID 50 //
     /*  2177 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2180 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2183 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2187 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2191 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2195 */   // (sdiv:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (SDIV64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  2195 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SDIV64),
     /*  2200 */   GIR_RootConstrainSelectedInstOperands,
     /*  2201 */   // GIR_Coverage, 50,
     /*  2201 */   GIR_Done,
     /*  2202 */ // Label 91: @2202
     /*  2202 */ GIM_Reject,
     /*  2203 */ // Label 89: @2203
     /*  2203 */ GIM_Reject,
     /*  2204 */ // Label 4: @2204
     /*  2204 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 94*/ GIMT_Encode4(2285),
     /*  2215 */ /*GILLT_s32*//*Label 92*/ GIMT_Encode4(2223),
     /*  2219 */ /*GILLT_s64*//*Label 93*/ GIMT_Encode4(2254),
     /*  2223 */ // Label 92: @2223
     /*  2223 */ GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(2253), // Rule ID 8 //
     /*  2228 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2231 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2234 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2238 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2242 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2246 */   // (udiv:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (UDIV32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  2246 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::UDIV32),
     /*  2251 */   GIR_RootConstrainSelectedInstOperands,
     /*  2252 */   // GIR_Coverage, 8,
     /*  2252 */   GIR_Done,
     /*  2253 */ // Label 95: @2253
     /*  2253 */ GIM_Reject,
     /*  2254 */ // Label 93: @2254
     /*  2254 */ GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(2284), // Rule ID 49 //
     /*  2259 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2262 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2265 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2269 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2273 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2277 */   // (udiv:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (UDIV64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  2277 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::UDIV64),
     /*  2282 */   GIR_RootConstrainSelectedInstOperands,
     /*  2283 */   // GIR_Coverage, 49,
     /*  2283 */   GIR_Done,
     /*  2284 */ // Label 96: @2284
     /*  2284 */ GIM_Reject,
     /*  2285 */ // Label 94: @2285
     /*  2285 */ GIM_Reject,
     /*  2286 */ // Label 5: @2286
     /*  2286 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 99*/ GIMT_Encode4(2425),
     /*  2297 */ /*GILLT_s32*//*Label 97*/ GIMT_Encode4(2305),
     /*  2301 */ /*GILLT_s64*//*Label 98*/ GIMT_Encode4(2365),
     /*  2305 */ // Label 97: @2305
     /*  2305 */ GIM_Try, /*On fail goto*//*Label 100*/ GIMT_Encode4(2364), // Rule ID 178 //
     /*  2310 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2313 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2316 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2320 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2324 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2328 */   // (srem:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (MSUB32:{ *:[i32] } (SDIV32:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$a)
     /*  2328 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  2331 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::SDIV32),
     /*  2335 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2340 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2344 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /*  2348 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2350 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MSUB32),
     /*  2353 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2355 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2358 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  2360 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2362 */   GIR_RootConstrainSelectedInstOperands,
     /*  2363 */   // GIR_Coverage, 178,
     /*  2363 */   GIR_EraseRootFromParent_Done,
     /*  2364 */ // Label 100: @2364
     /*  2364 */ GIM_Reject,
     /*  2365 */ // Label 98: @2365
     /*  2365 */ GIM_Try, /*On fail goto*//*Label 101*/ GIMT_Encode4(2424), // Rule ID 219 //
     /*  2370 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2373 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2376 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2380 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2384 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2388 */   // (srem:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (MSUB64:{ *:[i64] } (SDIV64:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /*  2388 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  2391 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::SDIV64),
     /*  2395 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2400 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2404 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /*  2408 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2410 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MSUB64),
     /*  2413 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2415 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2418 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  2420 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2422 */   GIR_RootConstrainSelectedInstOperands,
     /*  2423 */   // GIR_Coverage, 219,
     /*  2423 */   GIR_EraseRootFromParent_Done,
     /*  2424 */ // Label 101: @2424
     /*  2424 */ GIM_Reject,
     /*  2425 */ // Label 99: @2425
     /*  2425 */ GIM_Reject,
     /*  2426 */ // Label 6: @2426
     /*  2426 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 104*/ GIMT_Encode4(2565),
     /*  2437 */ /*GILLT_s32*//*Label 102*/ GIMT_Encode4(2445),
     /*  2441 */ /*GILLT_s64*//*Label 103*/ GIMT_Encode4(2505),
     /*  2445 */ // Label 102: @2445
     /*  2445 */ GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(2504), // Rule ID 179 //
     /*  2450 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2453 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2456 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2460 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2464 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2468 */   // (urem:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (MSUB32:{ *:[i32] } (UDIV32:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$a)
     /*  2468 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  2471 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::UDIV32),
     /*  2475 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2480 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2484 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /*  2488 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2490 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MSUB32),
     /*  2493 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2495 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2498 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  2500 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2502 */   GIR_RootConstrainSelectedInstOperands,
     /*  2503 */   // GIR_Coverage, 179,
     /*  2503 */   GIR_EraseRootFromParent_Done,
     /*  2504 */ // Label 105: @2504
     /*  2504 */ GIM_Reject,
     /*  2505 */ // Label 103: @2505
     /*  2505 */ GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(2564), // Rule ID 220 //
     /*  2510 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2513 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2516 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2520 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2524 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2528 */   // (urem:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (MSUB64:{ *:[i64] } (UDIV64:{ *:[i64] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), ?:{ *:[i64] }:$b, ?:{ *:[i64] }:$a)
     /*  2528 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  2531 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::UDIV64),
     /*  2535 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  2540 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  2544 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /*  2548 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  2550 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MSUB64),
     /*  2553 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2555 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  2558 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  2560 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2562 */   GIR_RootConstrainSelectedInstOperands,
     /*  2563 */   // GIR_Coverage, 220,
     /*  2563 */   GIR_EraseRootFromParent_Done,
     /*  2564 */ // Label 106: @2564
     /*  2564 */ GIM_Reject,
     /*  2565 */ // Label 104: @2565
     /*  2565 */ GIM_Reject,
     /*  2566 */ // Label 7: @2566
     /*  2566 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 109*/ GIMT_Encode4(2721),
     /*  2577 */ /*GILLT_s32*//*Label 107*/ GIMT_Encode4(2585),
     /*  2581 */ /*GILLT_s64*//*Label 108*/ GIMT_Encode4(2653),
     /*  2585 */ // Label 107: @2585
     /*  2585 */ GIM_Try, /*On fail goto*//*Label 110*/ GIMT_Encode4(2652),
     /*  2590 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2593 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2596 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2600 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2604 */   GIM_Try, /*On fail goto*//*Label 111*/ GIMT_Encode4(2635), // Rule ID 19 //
     /*  2609 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2613 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2617 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask32),
     /*  2621 */     // MIs[1] Operand 1
     /*  2621 */     // No operand predicates
     /*  2621 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2623 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] })<<P:Predicate_mask32>>:$k)  =>  (ANDI32:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] }):$k)
     /*  2623 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ANDI32),
     /*  2626 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2628 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  2630 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  2633 */     GIR_RootConstrainSelectedInstOperands,
     /*  2634 */     // GIR_Coverage, 19,
     /*  2634 */     GIR_EraseRootFromParent_Done,
     /*  2635 */   // Label 111: @2635
     /*  2635 */   GIM_Try, /*On fail goto*//*Label 112*/ GIMT_Encode4(2651), // Rule ID 5 //
     /*  2640 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2644 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (AND32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  2644 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::AND32),
     /*  2649 */     GIR_RootConstrainSelectedInstOperands,
     /*  2650 */     // GIR_Coverage, 5,
     /*  2650 */     GIR_Done,
     /*  2651 */   // Label 112: @2651
     /*  2651 */   GIM_Reject,
     /*  2652 */ // Label 110: @2652
     /*  2652 */ GIM_Reject,
     /*  2653 */ // Label 108: @2653
     /*  2653 */ GIM_Try, /*On fail goto*//*Label 113*/ GIMT_Encode4(2720),
     /*  2658 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2661 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2664 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2668 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2672 */   GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(2703), // Rule ID 60 //
     /*  2677 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2681 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2685 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask64),
     /*  2689 */     // MIs[1] Operand 1
     /*  2689 */     // No operand predicates
     /*  2689 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2691 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] })<<P:Predicate_mask64>>:$k)  =>  (ANDI64:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] }):$k)
     /*  2691 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ANDI64),
     /*  2694 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2696 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  2698 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  2701 */     GIR_RootConstrainSelectedInstOperands,
     /*  2702 */     // GIR_Coverage, 60,
     /*  2702 */     GIR_EraseRootFromParent_Done,
     /*  2703 */   // Label 114: @2703
     /*  2703 */   GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(2719), // Rule ID 46 //
     /*  2708 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2712 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (AND64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  2712 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::AND64),
     /*  2717 */     GIR_RootConstrainSelectedInstOperands,
     /*  2718 */     // GIR_Coverage, 46,
     /*  2718 */     GIR_Done,
     /*  2719 */   // Label 115: @2719
     /*  2719 */   GIM_Reject,
     /*  2720 */ // Label 113: @2720
     /*  2720 */ GIM_Reject,
     /*  2721 */ // Label 109: @2721
     /*  2721 */ GIM_Reject,
     /*  2722 */ // Label 8: @2722
     /*  2722 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 118*/ GIMT_Encode4(3125),
     /*  2733 */ /*GILLT_s32*//*Label 116*/ GIMT_Encode4(2741),
     /*  2737 */ /*GILLT_s64*//*Label 117*/ GIMT_Encode4(2933),
     /*  2741 */ // Label 116: @2741
     /*  2741 */ GIM_Try, /*On fail goto*//*Label 119*/ GIMT_Encode4(2932),
     /*  2746 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2749 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2752 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2756 */   GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(2791), // Rule ID 20 //
     /*  2761 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2765 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2769 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2773 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask32),
     /*  2777 */     // MIs[1] Operand 1
     /*  2777 */     // No operand predicates
     /*  2777 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2779 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] })<<P:Predicate_mask32>>:$k)  =>  (ORRI32:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] }):$k)
     /*  2779 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ORRI32),
     /*  2782 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2784 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  2786 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  2789 */     GIR_RootConstrainSelectedInstOperands,
     /*  2790 */     // GIR_Coverage, 20,
     /*  2790 */     GIR_EraseRootFromParent_Done,
     /*  2791 */   // Label 120: @2791
     /*  2791 */   GIM_Try, /*On fail goto*//*Label 121*/ GIMT_Encode4(2851), // Rule ID 252 //
     /*  2796 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2800 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  2804 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  2808 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  2812 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2817 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  2821 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2825 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  2829 */     // MIs[2] Operand 1
     /*  2829 */     // No operand predicates
     /*  2829 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2833 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2835 */     // (or:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$m, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k), G32:{ *:[i32] }:$n)  =>  (ORRS32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, (imm:{ *:[i32] }):$k)
     /*  2835 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ORRS32),
     /*  2838 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2840 */     GIR_RootToRootCopy, /*OpIdx*/2, // n
     /*  2842 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  2846 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  2849 */     GIR_RootConstrainSelectedInstOperands,
     /*  2850 */     // GIR_Coverage, 252,
     /*  2850 */     GIR_EraseRootFromParent_Done,
     /*  2851 */   // Label 121: @2851
     /*  2851 */   GIM_Try, /*On fail goto*//*Label 122*/ GIMT_Encode4(2911), // Rule ID 16 //
     /*  2856 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2860 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2864 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  2868 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  2872 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  2876 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2881 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  2885 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2889 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  2893 */     // MIs[2] Operand 1
     /*  2893 */     // No operand predicates
     /*  2893 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2895 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$n, (shl:{ *:[i32] } G32:{ *:[i32] }:$m, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k))  =>  (ORRS32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m, (imm:{ *:[i32] }):$k)
     /*  2895 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ORRS32),
     /*  2898 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2900 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  2902 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  2906 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  2909 */     GIR_RootConstrainSelectedInstOperands,
     /*  2910 */     // GIR_Coverage, 16,
     /*  2910 */     GIR_EraseRootFromParent_Done,
     /*  2911 */   // Label 122: @2911
     /*  2911 */   GIM_Try, /*On fail goto*//*Label 123*/ GIMT_Encode4(2931), // Rule ID 6 //
     /*  2916 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2920 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2924 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (ORR32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  2924 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ORR32),
     /*  2929 */     GIR_RootConstrainSelectedInstOperands,
     /*  2930 */     // GIR_Coverage, 6,
     /*  2930 */     GIR_Done,
     /*  2931 */   // Label 123: @2931
     /*  2931 */   GIM_Reject,
     /*  2932 */ // Label 119: @2932
     /*  2932 */ GIM_Reject,
     /*  2933 */ // Label 117: @2933
     /*  2933 */ GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(3124),
     /*  2938 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2941 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2944 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2948 */   GIM_Try, /*On fail goto*//*Label 125*/ GIMT_Encode4(2983), // Rule ID 61 //
     /*  2953 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2957 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2961 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2965 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask64),
     /*  2969 */     // MIs[1] Operand 1
     /*  2969 */     // No operand predicates
     /*  2969 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2971 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] })<<P:Predicate_mask64>>:$k)  =>  (ORRI64:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] }):$k)
     /*  2971 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ORRI64),
     /*  2974 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2976 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  2978 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  2981 */     GIR_RootConstrainSelectedInstOperands,
     /*  2982 */     // GIR_Coverage, 61,
     /*  2982 */     GIR_EraseRootFromParent_Done,
     /*  2983 */   // Label 125: @2983
     /*  2983 */   GIM_Try, /*On fail goto*//*Label 126*/ GIMT_Encode4(3043), // Rule ID 255 //
     /*  2988 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2992 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  2996 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3000 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3004 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3009 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  3013 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3017 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  3021 */     // MIs[2] Operand 1
     /*  3021 */     // No operand predicates
     /*  3021 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3025 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3027 */     // (or:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$m, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k), G64:{ *:[i64] }:$n)  =>  (ORRS64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, (imm:{ *:[i64] }):$k)
     /*  3027 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ORRS64),
     /*  3030 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3032 */     GIR_RootToRootCopy, /*OpIdx*/2, // n
     /*  3034 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  3038 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  3041 */     GIR_RootConstrainSelectedInstOperands,
     /*  3042 */     // GIR_Coverage, 255,
     /*  3042 */     GIR_EraseRootFromParent_Done,
     /*  3043 */   // Label 126: @3043
     /*  3043 */   GIM_Try, /*On fail goto*//*Label 127*/ GIMT_Encode4(3103), // Rule ID 57 //
     /*  3048 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3052 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3056 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  3060 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3064 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3068 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3073 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  3077 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3081 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  3085 */     // MIs[2] Operand 1
     /*  3085 */     // No operand predicates
     /*  3085 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3087 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$n, (shl:{ *:[i64] } G64:{ *:[i64] }:$m, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k))  =>  (ORRS64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m, (imm:{ *:[i64] }):$k)
     /*  3087 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ORRS64),
     /*  3090 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3092 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  3094 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // m
     /*  3098 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // k
     /*  3101 */     GIR_RootConstrainSelectedInstOperands,
     /*  3102 */     // GIR_Coverage, 57,
     /*  3102 */     GIR_EraseRootFromParent_Done,
     /*  3103 */   // Label 127: @3103
     /*  3103 */   GIM_Try, /*On fail goto*//*Label 128*/ GIMT_Encode4(3123), // Rule ID 47 //
     /*  3108 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3112 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3116 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (ORR64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  3116 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ORR64),
     /*  3121 */     GIR_RootConstrainSelectedInstOperands,
     /*  3122 */     // GIR_Coverage, 47,
     /*  3122 */     GIR_Done,
     /*  3123 */   // Label 128: @3123
     /*  3123 */   GIM_Reject,
     /*  3124 */ // Label 124: @3124
     /*  3124 */ GIM_Reject,
     /*  3125 */ // Label 118: @3125
     /*  3125 */ GIM_Reject,
     /*  3126 */ // Label 9: @3126
     /*  3126 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 131*/ GIMT_Encode4(3281),
     /*  3137 */ /*GILLT_s32*//*Label 129*/ GIMT_Encode4(3145),
     /*  3141 */ /*GILLT_s64*//*Label 130*/ GIMT_Encode4(3213),
     /*  3145 */ // Label 129: @3145
     /*  3145 */ GIM_Try, /*On fail goto*//*Label 132*/ GIMT_Encode4(3212),
     /*  3150 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  3153 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  3156 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3160 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3164 */   GIM_Try, /*On fail goto*//*Label 133*/ GIMT_Encode4(3195), // Rule ID 21 //
     /*  3169 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3173 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3177 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask32),
     /*  3181 */     // MIs[1] Operand 1
     /*  3181 */     // No operand predicates
     /*  3181 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3183 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] })<<P:Predicate_mask32>>:$k)  =>  (EORI32:{ *:[i32] } G32:{ *:[i32] }:$n, (imm:{ *:[i32] }):$k)
     /*  3183 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::EORI32),
     /*  3186 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3188 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  3190 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  3193 */     GIR_RootConstrainSelectedInstOperands,
     /*  3194 */     // GIR_Coverage, 21,
     /*  3194 */     GIR_EraseRootFromParent_Done,
     /*  3195 */   // Label 133: @3195
     /*  3195 */   GIM_Try, /*On fail goto*//*Label 134*/ GIMT_Encode4(3211), // Rule ID 7 //
     /*  3200 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3204 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (EOR32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  3204 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::EOR32),
     /*  3209 */     GIR_RootConstrainSelectedInstOperands,
     /*  3210 */     // GIR_Coverage, 7,
     /*  3210 */     GIR_Done,
     /*  3211 */   // Label 134: @3211
     /*  3211 */   GIM_Reject,
     /*  3212 */ // Label 132: @3212
     /*  3212 */ GIM_Reject,
     /*  3213 */ // Label 130: @3213
     /*  3213 */ GIM_Try, /*On fail goto*//*Label 135*/ GIMT_Encode4(3280),
     /*  3218 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  3221 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  3224 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3228 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3232 */   GIM_Try, /*On fail goto*//*Label 136*/ GIMT_Encode4(3263), // Rule ID 62 //
     /*  3237 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3241 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3245 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_mask64),
     /*  3249 */     // MIs[1] Operand 1
     /*  3249 */     // No operand predicates
     /*  3249 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3251 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] })<<P:Predicate_mask64>>:$k)  =>  (EORI64:{ *:[i64] } G64:{ *:[i64] }:$n, (imm:{ *:[i64] }):$k)
     /*  3251 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::EORI64),
     /*  3254 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3256 */     GIR_RootToRootCopy, /*OpIdx*/1, // n
     /*  3258 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // k
     /*  3261 */     GIR_RootConstrainSelectedInstOperands,
     /*  3262 */     // GIR_Coverage, 62,
     /*  3262 */     GIR_EraseRootFromParent_Done,
     /*  3263 */   // Label 136: @3263
     /*  3263 */   GIM_Try, /*On fail goto*//*Label 137*/ GIMT_Encode4(3279), // Rule ID 48 //
     /*  3268 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3272 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (EOR64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  3272 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::EOR64),
     /*  3277 */     GIR_RootConstrainSelectedInstOperands,
     /*  3278 */     // GIR_Coverage, 48,
     /*  3278 */     GIR_Done,
     /*  3279 */   // Label 137: @3279
     /*  3279 */   GIM_Reject,
     /*  3280 */ // Label 135: @3280
     /*  3280 */ GIM_Reject,
     /*  3281 */ // Label 131: @3281
     /*  3281 */ GIM_Reject,
     /*  3282 */ // Label 10: @3282
     /*  3282 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 140*/ GIMT_Encode4(3401),
     /*  3293 */ /*GILLT_s32*//*Label 138*/ GIMT_Encode4(3301),
     /*  3297 */ /*GILLT_s64*//*Label 139*/ GIMT_Encode4(3351),
     /*  3301 */ // Label 138: @3301
     /*  3301 */ GIM_Try, /*On fail goto*//*Label 141*/ GIMT_Encode4(3350),
     /*  3306 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  3309 */   GIM_Try, /*On fail goto*//*Label 142*/ GIMT_Encode4(3329), // Rule ID 38 //
     /*  3314 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3318 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3322 */     // (bitconvert:{ *:[f32] } G32:{ *:[i32] }:$n)  =>  (FLOAT32:{ *:[f32] } G32:{ *:[i32] }:$n)
     /*  3322 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FLOAT32),
     /*  3327 */     GIR_RootConstrainSelectedInstOperands,
     /*  3328 */     // GIR_Coverage, 38,
     /*  3328 */     GIR_Done,
     /*  3329 */   // Label 142: @3329
     /*  3329 */   GIM_Try, /*On fail goto*//*Label 143*/ GIMT_Encode4(3349), // Rule ID 39 //
     /*  3334 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3338 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3342 */     // (bitconvert:{ *:[i32] } F32:{ *:[f32] }:$n)  =>  (BITS32:{ *:[i32] } F32:{ *:[f32] }:$n)
     /*  3342 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::BITS32),
     /*  3347 */     GIR_RootConstrainSelectedInstOperands,
     /*  3348 */     // GIR_Coverage, 39,
     /*  3348 */     GIR_Done,
     /*  3349 */   // Label 143: @3349
     /*  3349 */   GIM_Reject,
     /*  3350 */ // Label 141: @3350
     /*  3350 */ GIM_Reject,
     /*  3351 */ // Label 139: @3351
     /*  3351 */ GIM_Try, /*On fail goto*//*Label 144*/ GIMT_Encode4(3400),
     /*  3356 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  3359 */   GIM_Try, /*On fail goto*//*Label 145*/ GIMT_Encode4(3379), // Rule ID 79 //
     /*  3364 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  3368 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3372 */     // (bitconvert:{ *:[f64] } G64:{ *:[i64] }:$n)  =>  (FLOAT64:{ *:[f64] } G64:{ *:[i64] }:$n)
     /*  3372 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FLOAT64),
     /*  3377 */     GIR_RootConstrainSelectedInstOperands,
     /*  3378 */     // GIR_Coverage, 79,
     /*  3378 */     GIR_Done,
     /*  3379 */   // Label 145: @3379
     /*  3379 */   GIM_Try, /*On fail goto*//*Label 146*/ GIMT_Encode4(3399), // Rule ID 80 //
     /*  3384 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3388 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  3392 */     // (bitconvert:{ *:[i64] } F64:{ *:[f64] }:$n)  =>  (BITS64:{ *:[i64] } F64:{ *:[f64] }:$n)
     /*  3392 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::BITS64),
     /*  3397 */     GIR_RootConstrainSelectedInstOperands,
     /*  3398 */     // GIR_Coverage, 80,
     /*  3398 */     GIR_Done,
     /*  3399 */   // Label 146: @3399
     /*  3399 */   GIM_Reject,
     /*  3400 */ // Label 144: @3400
     /*  3400 */ GIM_Reject,
     /*  3401 */ // Label 140: @3401
     /*  3401 */ GIM_Reject,
     /*  3402 */ // Label 11: @3402
     /*  3402 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 149*/ GIMT_Encode4(3469),
     /*  3413 */ /*GILLT_s32*//*Label 147*/ GIMT_Encode4(3421),
     /*  3417 */ /*GILLT_s64*//*Label 148*/ GIMT_Encode4(3445),
     /*  3421 */ // Label 147: @3421
     /*  3421 */ GIM_Try, /*On fail goto*//*Label 150*/ GIMT_Encode4(3444), // Rule ID 37 //
     /*  3426 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  3429 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3433 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3437 */   // (ftrunc:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FRINTZ32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /*  3437 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTZ32),
     /*  3442 */   GIR_RootConstrainSelectedInstOperands,
     /*  3443 */   // GIR_Coverage, 37,
     /*  3443 */   GIR_Done,
     /*  3444 */ // Label 150: @3444
     /*  3444 */ GIM_Reject,
     /*  3445 */ // Label 148: @3445
     /*  3445 */ GIM_Try, /*On fail goto*//*Label 151*/ GIMT_Encode4(3468), // Rule ID 78 //
     /*  3450 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  3453 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  3457 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  3461 */   // (ftrunc:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FRINTZ64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /*  3461 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTZ64),
     /*  3466 */   GIR_RootConstrainSelectedInstOperands,
     /*  3467 */   // GIR_Coverage, 78,
     /*  3467 */   GIR_Done,
     /*  3468 */ // Label 151: @3468
     /*  3468 */ GIM_Reject,
     /*  3469 */ // Label 149: @3469
     /*  3469 */ GIM_Reject,
     /*  3470 */ // Label 12: @3470
     /*  3470 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 154*/ GIMT_Encode4(3537),
     /*  3481 */ /*GILLT_s32*//*Label 152*/ GIMT_Encode4(3489),
     /*  3485 */ /*GILLT_s64*//*Label 153*/ GIMT_Encode4(3513),
     /*  3489 */ // Label 152: @3489
     /*  3489 */ GIM_Try, /*On fail goto*//*Label 155*/ GIMT_Encode4(3512), // Rule ID 34 //
     /*  3494 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  3497 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3501 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3505 */   // (froundeven:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FRINTN32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /*  3505 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTN32),
     /*  3510 */   GIR_RootConstrainSelectedInstOperands,
     /*  3511 */   // GIR_Coverage, 34,
     /*  3511 */   GIR_Done,
     /*  3512 */ // Label 155: @3512
     /*  3512 */ GIM_Reject,
     /*  3513 */ // Label 153: @3513
     /*  3513 */ GIM_Try, /*On fail goto*//*Label 156*/ GIMT_Encode4(3536), // Rule ID 75 //
     /*  3518 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  3521 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  3525 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  3529 */   // (froundeven:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FRINTN64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /*  3529 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTN64),
     /*  3534 */   GIR_RootConstrainSelectedInstOperands,
     /*  3535 */   // GIR_Coverage, 75,
     /*  3535 */   GIR_Done,
     /*  3536 */ // Label 156: @3536
     /*  3536 */ GIM_Reject,
     /*  3537 */ // Label 154: @3537
     /*  3537 */ GIM_Reject,
     /*  3538 */ // Label 13: @3538
     /*  3538 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 159*/ GIMT_Encode4(4285),
     /*  3549 */ /*GILLT_s32*//*Label 157*/ GIMT_Encode4(3557),
     /*  3553 */ /*GILLT_s64*//*Label 158*/ GIMT_Encode4(3921),
     /*  3557 */ // Label 157: @3557
     /*  3557 */ GIM_Try, /*On fail goto*//*Label 160*/ GIMT_Encode4(3920),
     /*  3562 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3565 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3569 */   GIM_Try, /*On fail goto*//*Label 161*/ GIMT_Encode4(3661), // Rule ID 90 //
     /*  3574 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3578 */     // MIs[0] Operand 1
     /*  3578 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3582 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3586 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  3590 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3594 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3598 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3603 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  3607 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3611 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  3615 */     // MIs[2] Operand 1
     /*  3615 */     // No operand predicates
     /*  3615 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3617 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDR32i:{ *:[i32] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  3617 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  3620 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  3624 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  3629 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3635 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  3639 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  3641 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDR32i),
     /*  3644 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3646 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  3649 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  3653 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  3659 */     GIR_RootConstrainSelectedInstOperands,
     /*  3660 */     // GIR_Coverage, 90,
     /*  3660 */     GIR_EraseRootFromParent_Done,
     /*  3661 */   // Label 161: @3661
     /*  3661 */   GIM_Try, /*On fail goto*//*Label 162*/ GIMT_Encode4(3753), // Rule ID 98 //
     /*  3666 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3670 */     // MIs[0] Operand 1
     /*  3670 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3674 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3678 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  3682 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3686 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3690 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3695 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  3699 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3703 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  3707 */     // MIs[2] Operand 1
     /*  3707 */     // No operand predicates
     /*  3707 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3709 */     // (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRF32i:{ *:[f32] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  3709 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  3712 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  3716 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  3721 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3727 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  3731 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  3733 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRF32i),
     /*  3736 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3738 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  3741 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  3745 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  3751 */     GIR_RootConstrainSelectedInstOperands,
     /*  3752 */     // GIR_Coverage, 98,
     /*  3752 */     GIR_EraseRootFromParent_Done,
     /*  3753 */   // Label 162: @3753
     /*  3753 */   GIM_Try, /*On fail goto*//*Label 163*/ GIMT_Encode4(3800), // Rule ID 91 //
     /*  3758 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3762 */     // MIs[0] k
     /*  3762 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3766 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3770 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3774 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  3778 */     // MIs[1] Operand 1
     /*  3778 */     // No operand predicates
     /*  3778 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3780 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDR32u:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  3780 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDR32u),
     /*  3783 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3785 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3791 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  3793 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  3798 */     GIR_RootConstrainSelectedInstOperands,
     /*  3799 */     // GIR_Coverage, 91,
     /*  3799 */     GIR_EraseRootFromParent_Done,
     /*  3800 */   // Label 163: @3800
     /*  3800 */   GIM_Try, /*On fail goto*//*Label 164*/ GIMT_Encode4(3847), // Rule ID 99 //
     /*  3805 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3809 */     // MIs[0] k
     /*  3809 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3813 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3817 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3821 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  3825 */     // MIs[1] Operand 1
     /*  3825 */     // No operand predicates
     /*  3825 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3827 */     // (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRF32u:{ *:[f32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  3827 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRF32u),
     /*  3830 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3832 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3838 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  3840 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  3845 */     GIR_RootConstrainSelectedInstOperands,
     /*  3846 */     // GIR_Coverage, 99,
     /*  3846 */     GIR_EraseRootFromParent_Done,
     /*  3847 */   // Label 164: @3847
     /*  3847 */   GIM_Try, /*On fail goto*//*Label 165*/ GIMT_Encode4(3883), // Rule ID 89 //
     /*  3852 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3856 */     // MIs[0] p
     /*  3856 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3860 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3864 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDR32r:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  3864 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDR32r),
     /*  3867 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3869 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3875 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  3877 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3881 */     GIR_RootConstrainSelectedInstOperands,
     /*  3882 */     // GIR_Coverage, 89,
     /*  3882 */     GIR_EraseRootFromParent_Done,
     /*  3883 */   // Label 165: @3883
     /*  3883 */   GIM_Try, /*On fail goto*//*Label 166*/ GIMT_Encode4(3919), // Rule ID 97 //
     /*  3888 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  3892 */     // MIs[0] p
     /*  3892 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3896 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3900 */     // (ld:{ *:[f32] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRF32r:{ *:[f32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  3900 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRF32r),
     /*  3903 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3905 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3911 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  3913 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  3917 */     GIR_RootConstrainSelectedInstOperands,
     /*  3918 */     // GIR_Coverage, 97,
     /*  3918 */     GIR_EraseRootFromParent_Done,
     /*  3919 */   // Label 166: @3919
     /*  3919 */   GIM_Reject,
     /*  3920 */ // Label 160: @3920
     /*  3920 */ GIM_Reject,
     /*  3921 */ // Label 158: @3921
     /*  3921 */ GIM_Try, /*On fail goto*//*Label 167*/ GIMT_Encode4(4284),
     /*  3926 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3929 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  3933 */   GIM_Try, /*On fail goto*//*Label 168*/ GIMT_Encode4(4025), // Rule ID 122 //
     /*  3938 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3942 */     // MIs[0] Operand 1
     /*  3942 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  3946 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3950 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  3954 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  3958 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  3962 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3967 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  3971 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3975 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset3),
     /*  3979 */     // MIs[2] Operand 1
     /*  3979 */     // No operand predicates
     /*  3979 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3981 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset3>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDR64i:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  3981 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  3984 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  3988 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  3993 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3999 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4003 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4005 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDR64i),
     /*  4008 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4010 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  4013 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  4017 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4023 */     GIR_RootConstrainSelectedInstOperands,
     /*  4024 */     // GIR_Coverage, 122,
     /*  4024 */     GIR_EraseRootFromParent_Done,
     /*  4025 */   // Label 168: @4025
     /*  4025 */   GIM_Try, /*On fail goto*//*Label 169*/ GIMT_Encode4(4117), // Rule ID 125 //
     /*  4030 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  4034 */     // MIs[0] Operand 1
     /*  4034 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4038 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4042 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4046 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  4050 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  4054 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4059 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  4063 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4067 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset3),
     /*  4071 */     // MIs[2] Operand 1
     /*  4071 */     // No operand predicates
     /*  4071 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4073 */     // (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset3>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRF64i:{ *:[f64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  4073 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4076 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  4080 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4085 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4091 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4095 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4097 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRF64i),
     /*  4100 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4102 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  4105 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  4109 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4115 */     GIR_RootConstrainSelectedInstOperands,
     /*  4116 */     // GIR_Coverage, 125,
     /*  4116 */     GIR_EraseRootFromParent_Done,
     /*  4117 */   // Label 169: @4117
     /*  4117 */   GIM_Try, /*On fail goto*//*Label 170*/ GIMT_Encode4(4164), // Rule ID 123 //
     /*  4122 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4126 */     // MIs[0] k
     /*  4126 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4130 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4134 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4138 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  4142 */     // MIs[1] Operand 1
     /*  4142 */     // No operand predicates
     /*  4142 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  4144 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDR64u:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  4144 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDR64u),
     /*  4147 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4149 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4155 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  4157 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  4162 */     GIR_RootConstrainSelectedInstOperands,
     /*  4163 */     // GIR_Coverage, 123,
     /*  4163 */     GIR_EraseRootFromParent_Done,
     /*  4164 */   // Label 170: @4164
     /*  4164 */   GIM_Try, /*On fail goto*//*Label 171*/ GIMT_Encode4(4211), // Rule ID 126 //
     /*  4169 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  4173 */     // MIs[0] k
     /*  4173 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4177 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4181 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4185 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  4189 */     // MIs[1] Operand 1
     /*  4189 */     // No operand predicates
     /*  4189 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  4191 */     // (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRF64u:{ *:[f64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  4191 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRF64u),
     /*  4194 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4196 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4202 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  4204 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  4209 */     GIR_RootConstrainSelectedInstOperands,
     /*  4210 */     // GIR_Coverage, 126,
     /*  4210 */     GIR_EraseRootFromParent_Done,
     /*  4211 */   // Label 171: @4211
     /*  4211 */   GIM_Try, /*On fail goto*//*Label 172*/ GIMT_Encode4(4247), // Rule ID 121 //
     /*  4216 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4220 */     // MIs[0] p
     /*  4220 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4224 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4228 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDR64r:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  4228 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDR64r),
     /*  4231 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4233 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4239 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  4241 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4245 */     GIR_RootConstrainSelectedInstOperands,
     /*  4246 */     // GIR_Coverage, 121,
     /*  4246 */     GIR_EraseRootFromParent_Done,
     /*  4247 */   // Label 172: @4247
     /*  4247 */   GIM_Try, /*On fail goto*//*Label 173*/ GIMT_Encode4(4283), // Rule ID 124 //
     /*  4252 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  4256 */     // MIs[0] p
     /*  4256 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4260 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4264 */     // (ld:{ *:[f64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDRF64r:{ *:[f64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  4264 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRF64r),
     /*  4267 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4269 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4275 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  4277 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4281 */     GIR_RootConstrainSelectedInstOperands,
     /*  4282 */     // GIR_Coverage, 124,
     /*  4282 */     GIR_EraseRootFromParent_Done,
     /*  4283 */   // Label 173: @4283
     /*  4283 */   GIM_Reject,
     /*  4284 */ // Label 167: @4284
     /*  4284 */ GIM_Reject,
     /*  4285 */ // Label 159: @4285
     /*  4285 */ GIM_Reject,
     /*  4286 */ // Label 14: @4286
     /*  4286 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 176*/ GIMT_Encode4(5305),
     /*  4297 */ /*GILLT_s32*//*Label 174*/ GIMT_Encode4(4305),
     /*  4301 */ /*GILLT_s64*//*Label 175*/ GIMT_Encode4(4707),
     /*  4305 */ // Label 174: @4305
     /*  4305 */ GIM_Try, /*On fail goto*//*Label 177*/ GIMT_Encode4(4706),
     /*  4310 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4313 */   GIM_Try, /*On fail goto*//*Label 178*/ GIMT_Encode4(4412), // Rule ID 107 //
     /*  4318 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4325 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4329 */     // MIs[0] Operand 1
     /*  4329 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4333 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4337 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4341 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  4345 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  4349 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4354 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  4358 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4362 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset0),
     /*  4366 */     // MIs[2] Operand 1
     /*  4366 */     // No operand predicates
     /*  4366 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4368 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset0>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDRSB32i:{ *:[i32] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  4368 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4371 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  4375 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4380 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4386 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4390 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4392 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSB32i),
     /*  4395 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4397 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  4400 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  4404 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4410 */     GIR_RootConstrainSelectedInstOperands,
     /*  4411 */     // GIR_Coverage, 107,
     /*  4411 */     GIR_EraseRootFromParent_Done,
     /*  4412 */   // Label 178: @4412
     /*  4412 */   GIM_Try, /*On fail goto*//*Label 179*/ GIMT_Encode4(4511), // Rule ID 110 //
     /*  4417 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4424 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4428 */     // MIs[0] Operand 1
     /*  4428 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4432 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4436 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4440 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  4444 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  4448 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4453 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  4457 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4461 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset1),
     /*  4465 */     // MIs[2] Operand 1
     /*  4465 */     // No operand predicates
     /*  4465 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4467 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset1>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LDRSH32i:{ *:[i32] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  4467 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4470 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  4474 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4479 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4485 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4489 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4491 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSH32i),
     /*  4494 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4496 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  4499 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  4503 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4509 */     GIR_RootConstrainSelectedInstOperands,
     /*  4510 */     // GIR_Coverage, 110,
     /*  4510 */     GIR_EraseRootFromParent_Done,
     /*  4511 */   // Label 179: @4511
     /*  4511 */   GIM_Try, /*On fail goto*//*Label 180*/ GIMT_Encode4(4565), // Rule ID 108 //
     /*  4516 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4523 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4527 */     // MIs[0] k
     /*  4527 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4531 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4535 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4539 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  4543 */     // MIs[1] Operand 1
     /*  4543 */     // No operand predicates
     /*  4543 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  4545 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDRSB32u:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  4545 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSB32u),
     /*  4548 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4550 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4556 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  4558 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  4563 */     GIR_RootConstrainSelectedInstOperands,
     /*  4564 */     // GIR_Coverage, 108,
     /*  4564 */     GIR_EraseRootFromParent_Done,
     /*  4565 */   // Label 180: @4565
     /*  4565 */   GIM_Try, /*On fail goto*//*Label 181*/ GIMT_Encode4(4619), // Rule ID 111 //
     /*  4570 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4577 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4581 */     // MIs[0] k
     /*  4581 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4585 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4589 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4593 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  4597 */     // MIs[1] Operand 1
     /*  4597 */     // No operand predicates
     /*  4597 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  4599 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LDRSH32u:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  4599 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSH32u),
     /*  4602 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4604 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4610 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  4612 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  4617 */     GIR_RootConstrainSelectedInstOperands,
     /*  4618 */     // GIR_Coverage, 111,
     /*  4618 */     GIR_EraseRootFromParent_Done,
     /*  4619 */   // Label 181: @4619
     /*  4619 */   GIM_Try, /*On fail goto*//*Label 182*/ GIMT_Encode4(4662), // Rule ID 106 //
     /*  4624 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4631 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4635 */     // MIs[0] p
     /*  4635 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4639 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4643 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDRSB32r:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  4643 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSB32r),
     /*  4646 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4648 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4654 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  4656 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4660 */     GIR_RootConstrainSelectedInstOperands,
     /*  4661 */     // GIR_Coverage, 106,
     /*  4661 */     GIR_EraseRootFromParent_Done,
     /*  4662 */   // Label 182: @4662
     /*  4662 */   GIM_Try, /*On fail goto*//*Label 183*/ GIMT_Encode4(4705), // Rule ID 109 //
     /*  4667 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4674 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4678 */     // MIs[0] p
     /*  4678 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4682 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4686 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LDRSH32r:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  4686 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSH32r),
     /*  4689 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4691 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4697 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  4699 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  4703 */     GIR_RootConstrainSelectedInstOperands,
     /*  4704 */     // GIR_Coverage, 109,
     /*  4704 */     GIR_EraseRootFromParent_Done,
     /*  4705 */   // Label 183: @4705
     /*  4705 */   GIM_Reject,
     /*  4706 */ // Label 177: @4706
     /*  4706 */ GIM_Reject,
     /*  4707 */ // Label 175: @4707
     /*  4707 */ GIM_Try, /*On fail goto*//*Label 184*/ GIMT_Encode4(5304),
     /*  4712 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4715 */   GIM_Try, /*On fail goto*//*Label 185*/ GIMT_Encode4(4814), // Rule ID 134 //
     /*  4720 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  4727 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4731 */     // MIs[0] Operand 1
     /*  4731 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4735 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4739 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4743 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  4747 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  4751 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4756 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  4760 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4764 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset0),
     /*  4768 */     // MIs[2] Operand 1
     /*  4768 */     // No operand predicates
     /*  4768 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4770 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset0>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDRSB64i:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  4770 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4773 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  4777 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4782 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4788 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4792 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4794 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSB64i),
     /*  4797 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4799 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  4802 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  4806 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4812 */     GIR_RootConstrainSelectedInstOperands,
     /*  4813 */     // GIR_Coverage, 134,
     /*  4813 */     GIR_EraseRootFromParent_Done,
     /*  4814 */   // Label 185: @4814
     /*  4814 */   GIM_Try, /*On fail goto*//*Label 186*/ GIMT_Encode4(4913), // Rule ID 137 //
     /*  4819 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  4826 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4830 */     // MIs[0] Operand 1
     /*  4830 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4834 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4838 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4842 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  4846 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  4850 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4855 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  4859 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4863 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset1),
     /*  4867 */     // MIs[2] Operand 1
     /*  4867 */     // No operand predicates
     /*  4867 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4869 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset1>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LDRSH64i:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  4869 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4872 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  4876 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4881 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4887 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4891 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4893 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSH64i),
     /*  4896 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4898 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  4901 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  4905 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4911 */     GIR_RootConstrainSelectedInstOperands,
     /*  4912 */     // GIR_Coverage, 137,
     /*  4912 */     GIR_EraseRootFromParent_Done,
     /*  4913 */   // Label 186: @4913
     /*  4913 */   GIM_Try, /*On fail goto*//*Label 187*/ GIMT_Encode4(5012), // Rule ID 155 //
     /*  4918 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  4925 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4929 */     // MIs[0] Operand 1
     /*  4929 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  4933 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4937 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4941 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  4945 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  4949 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4954 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  4958 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4962 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  4966 */     // MIs[2] Operand 1
     /*  4966 */     // No operand predicates
     /*  4966 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4968 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (LDRSWi:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  4968 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4971 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  4975 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4980 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4986 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  4990 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4992 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSWi),
     /*  4995 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4997 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  5000 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  5004 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5010 */     GIR_RootConstrainSelectedInstOperands,
     /*  5011 */     // GIR_Coverage, 155,
     /*  5011 */     GIR_EraseRootFromParent_Done,
     /*  5012 */   // Label 187: @5012
     /*  5012 */   GIM_Try, /*On fail goto*//*Label 188*/ GIMT_Encode4(5066), // Rule ID 135 //
     /*  5017 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5024 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5028 */     // MIs[0] k
     /*  5028 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5032 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5036 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5040 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  5044 */     // MIs[1] Operand 1
     /*  5044 */     // No operand predicates
     /*  5044 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5046 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDRSB64u:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  5046 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSB64u),
     /*  5049 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5051 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5057 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  5059 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5064 */     GIR_RootConstrainSelectedInstOperands,
     /*  5065 */     // GIR_Coverage, 135,
     /*  5065 */     GIR_EraseRootFromParent_Done,
     /*  5066 */   // Label 188: @5066
     /*  5066 */   GIM_Try, /*On fail goto*//*Label 189*/ GIMT_Encode4(5120), // Rule ID 138 //
     /*  5071 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5078 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5082 */     // MIs[0] k
     /*  5082 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5086 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5090 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5094 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  5098 */     // MIs[1] Operand 1
     /*  5098 */     // No operand predicates
     /*  5098 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5100 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LDRSH64u:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  5100 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSH64u),
     /*  5103 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5105 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5111 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  5113 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5118 */     GIR_RootConstrainSelectedInstOperands,
     /*  5119 */     // GIR_Coverage, 138,
     /*  5119 */     GIR_EraseRootFromParent_Done,
     /*  5120 */   // Label 189: @5120
     /*  5120 */   GIM_Try, /*On fail goto*//*Label 190*/ GIMT_Encode4(5174), // Rule ID 156 //
     /*  5125 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5132 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5136 */     // MIs[0] k
     /*  5136 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5140 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5144 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5148 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  5152 */     // MIs[1] Operand 1
     /*  5152 */     // No operand predicates
     /*  5152 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5154 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (LDRSWu:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  5154 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSWu),
     /*  5157 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5159 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5165 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  5167 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5172 */     GIR_RootConstrainSelectedInstOperands,
     /*  5173 */     // GIR_Coverage, 156,
     /*  5173 */     GIR_EraseRootFromParent_Done,
     /*  5174 */   // Label 190: @5174
     /*  5174 */   GIM_Try, /*On fail goto*//*Label 191*/ GIMT_Encode4(5217), // Rule ID 133 //
     /*  5179 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5186 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5190 */     // MIs[0] p
     /*  5190 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5194 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5198 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDRSB64r:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  5198 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSB64r),
     /*  5201 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5203 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5209 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  5211 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5215 */     GIR_RootConstrainSelectedInstOperands,
     /*  5216 */     // GIR_Coverage, 133,
     /*  5216 */     GIR_EraseRootFromParent_Done,
     /*  5217 */   // Label 191: @5217
     /*  5217 */   GIM_Try, /*On fail goto*//*Label 192*/ GIMT_Encode4(5260), // Rule ID 136 //
     /*  5222 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5229 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5233 */     // MIs[0] p
     /*  5233 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5237 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5241 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (LDRSH64r:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  5241 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSH64r),
     /*  5244 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5246 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5252 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  5254 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5258 */     GIR_RootConstrainSelectedInstOperands,
     /*  5259 */     // GIR_Coverage, 136,
     /*  5259 */     GIR_EraseRootFromParent_Done,
     /*  5260 */   // Label 192: @5260
     /*  5260 */   GIM_Try, /*On fail goto*//*Label 193*/ GIMT_Encode4(5303), // Rule ID 154 //
     /*  5265 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5272 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5276 */     // MIs[0] p
     /*  5276 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5280 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5284 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (LDRSWr:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  5284 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRSWr),
     /*  5287 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5289 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5295 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  5297 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5301 */     GIR_RootConstrainSelectedInstOperands,
     /*  5302 */     // GIR_Coverage, 154,
     /*  5302 */     GIR_EraseRootFromParent_Done,
     /*  5303 */   // Label 193: @5303
     /*  5303 */   GIM_Reject,
     /*  5304 */ // Label 184: @5304
     /*  5304 */ GIM_Reject,
     /*  5305 */ // Label 176: @5305
     /*  5305 */ GIM_Reject,
     /*  5306 */ // Label 15: @5306
     /*  5306 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 196*/ GIMT_Encode4(6325),
     /*  5317 */ /*GILLT_s32*//*Label 194*/ GIMT_Encode4(5325),
     /*  5321 */ /*GILLT_s64*//*Label 195*/ GIMT_Encode4(5727),
     /*  5325 */ // Label 194: @5325
     /*  5325 */ GIM_Try, /*On fail goto*//*Label 197*/ GIMT_Encode4(5726),
     /*  5330 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5333 */   GIM_Try, /*On fail goto*//*Label 198*/ GIMT_Encode4(5432), // Rule ID 101 //
     /*  5338 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5345 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5349 */     // MIs[0] Operand 1
     /*  5349 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5353 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5357 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5361 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  5365 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  5369 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5374 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  5378 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5382 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset0),
     /*  5386 */     // MIs[2] Operand 1
     /*  5386 */     // No operand predicates
     /*  5386 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5388 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset0>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB32i:{ *:[i32] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  5388 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5391 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  5395 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5400 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5406 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  5410 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5412 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRB32i),
     /*  5415 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5417 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  5420 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  5424 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5430 */     GIR_RootConstrainSelectedInstOperands,
     /*  5431 */     // GIR_Coverage, 101,
     /*  5431 */     GIR_EraseRootFromParent_Done,
     /*  5432 */   // Label 198: @5432
     /*  5432 */   GIM_Try, /*On fail goto*//*Label 199*/ GIMT_Encode4(5531), // Rule ID 104 //
     /*  5437 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5444 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5448 */     // MIs[0] Operand 1
     /*  5448 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5452 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5456 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5460 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  5464 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  5468 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5473 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  5477 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5481 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset1),
     /*  5485 */     // MIs[2] Operand 1
     /*  5485 */     // No operand predicates
     /*  5485 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5487 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset1>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LDRH32i:{ *:[i32] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  5487 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5490 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  5494 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5499 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5505 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  5509 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5511 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRH32i),
     /*  5514 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5516 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  5519 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  5523 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5529 */     GIR_RootConstrainSelectedInstOperands,
     /*  5530 */     // GIR_Coverage, 104,
     /*  5530 */     GIR_EraseRootFromParent_Done,
     /*  5531 */   // Label 199: @5531
     /*  5531 */   GIM_Try, /*On fail goto*//*Label 200*/ GIMT_Encode4(5585), // Rule ID 102 //
     /*  5536 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5543 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5547 */     // MIs[0] k
     /*  5547 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5551 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5555 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5559 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  5563 */     // MIs[1] Operand 1
     /*  5563 */     // No operand predicates
     /*  5563 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5565 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB32u:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  5565 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRB32u),
     /*  5568 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5570 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5576 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  5578 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5583 */     GIR_RootConstrainSelectedInstOperands,
     /*  5584 */     // GIR_Coverage, 102,
     /*  5584 */     GIR_EraseRootFromParent_Done,
     /*  5585 */   // Label 200: @5585
     /*  5585 */   GIM_Try, /*On fail goto*//*Label 201*/ GIMT_Encode4(5639), // Rule ID 105 //
     /*  5590 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5597 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5601 */     // MIs[0] k
     /*  5601 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5605 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5609 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5613 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  5617 */     // MIs[1] Operand 1
     /*  5617 */     // No operand predicates
     /*  5617 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5619 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LDRH32u:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  5619 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRH32u),
     /*  5622 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5624 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5630 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  5632 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5637 */     GIR_RootConstrainSelectedInstOperands,
     /*  5638 */     // GIR_Coverage, 105,
     /*  5638 */     GIR_EraseRootFromParent_Done,
     /*  5639 */   // Label 201: @5639
     /*  5639 */   GIM_Try, /*On fail goto*//*Label 202*/ GIMT_Encode4(5682), // Rule ID 100 //
     /*  5644 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5651 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5655 */     // MIs[0] p
     /*  5655 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5659 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5663 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB32r:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  5663 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRB32r),
     /*  5666 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5668 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5674 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  5676 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5680 */     GIR_RootConstrainSelectedInstOperands,
     /*  5681 */     // GIR_Coverage, 100,
     /*  5681 */     GIR_EraseRootFromParent_Done,
     /*  5682 */   // Label 202: @5682
     /*  5682 */   GIM_Try, /*On fail goto*//*Label 203*/ GIMT_Encode4(5725), // Rule ID 103 //
     /*  5687 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5694 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5698 */     // MIs[0] p
     /*  5698 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5702 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5706 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LDRH32r:{ *:[i32] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  5706 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRH32r),
     /*  5709 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5711 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5717 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  5719 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  5723 */     GIR_RootConstrainSelectedInstOperands,
     /*  5724 */     // GIR_Coverage, 103,
     /*  5724 */     GIR_EraseRootFromParent_Done,
     /*  5725 */   // Label 203: @5725
     /*  5725 */   GIM_Reject,
     /*  5726 */ // Label 197: @5726
     /*  5726 */ GIM_Reject,
     /*  5727 */ // Label 195: @5727
     /*  5727 */ GIM_Try, /*On fail goto*//*Label 204*/ GIMT_Encode4(6324),
     /*  5732 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5735 */   GIM_Try, /*On fail goto*//*Label 205*/ GIMT_Encode4(5834), // Rule ID 128 //
     /*  5740 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  5747 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5751 */     // MIs[0] Operand 1
     /*  5751 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5755 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5759 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5763 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  5767 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  5771 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5776 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  5780 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5784 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset0),
     /*  5788 */     // MIs[2] Operand 1
     /*  5788 */     // No operand predicates
     /*  5788 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5790 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset0>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB64i:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  5790 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5793 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  5797 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5802 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5808 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  5812 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5814 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRB64i),
     /*  5817 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5819 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  5822 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  5826 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5832 */     GIR_RootConstrainSelectedInstOperands,
     /*  5833 */     // GIR_Coverage, 128,
     /*  5833 */     GIR_EraseRootFromParent_Done,
     /*  5834 */   // Label 205: @5834
     /*  5834 */   GIM_Try, /*On fail goto*//*Label 206*/ GIMT_Encode4(5933), // Rule ID 131 //
     /*  5839 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  5846 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5850 */     // MIs[0] Operand 1
     /*  5850 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5854 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5858 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5862 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  5866 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  5870 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5875 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  5879 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5883 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset1),
     /*  5887 */     // MIs[2] Operand 1
     /*  5887 */     // No operand predicates
     /*  5887 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5889 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset1>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LDRH64i:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  5889 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5892 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  5896 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  5901 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5907 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  5911 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  5913 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRH64i),
     /*  5916 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5918 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  5921 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  5925 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5931 */     GIR_RootConstrainSelectedInstOperands,
     /*  5932 */     // GIR_Coverage, 131,
     /*  5932 */     GIR_EraseRootFromParent_Done,
     /*  5933 */   // Label 206: @5933
     /*  5933 */   GIM_Try, /*On fail goto*//*Label 207*/ GIMT_Encode4(6032), // Rule ID 152 //
     /*  5938 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  5945 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5949 */     // MIs[0] Operand 1
     /*  5949 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  5953 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5957 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5961 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  5965 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  5969 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5974 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  5978 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5982 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  5986 */     // MIs[2] Operand 1
     /*  5986 */     // No operand predicates
     /*  5986 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5988 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (LDRWi:{ *:[i64] } (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  5988 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  5991 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  5995 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  6000 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6006 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  6010 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  6012 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRWi),
     /*  6015 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6017 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  6020 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  6024 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6030 */     GIR_RootConstrainSelectedInstOperands,
     /*  6031 */     // GIR_Coverage, 152,
     /*  6031 */     GIR_EraseRootFromParent_Done,
     /*  6032 */   // Label 207: @6032
     /*  6032 */   GIM_Try, /*On fail goto*//*Label 208*/ GIMT_Encode4(6086), // Rule ID 129 //
     /*  6037 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  6044 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6048 */     // MIs[0] k
     /*  6048 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6052 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6056 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6060 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6064 */     // MIs[1] Operand 1
     /*  6064 */     // No operand predicates
     /*  6064 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6066 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB64u:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6066 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRB64u),
     /*  6069 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6071 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6077 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6079 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6084 */     GIR_RootConstrainSelectedInstOperands,
     /*  6085 */     // GIR_Coverage, 129,
     /*  6085 */     GIR_EraseRootFromParent_Done,
     /*  6086 */   // Label 208: @6086
     /*  6086 */   GIM_Try, /*On fail goto*//*Label 209*/ GIMT_Encode4(6140), // Rule ID 132 //
     /*  6091 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  6098 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6102 */     // MIs[0] k
     /*  6102 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6106 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6110 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6114 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6118 */     // MIs[1] Operand 1
     /*  6118 */     // No operand predicates
     /*  6118 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6120 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LDRH64u:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6120 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRH64u),
     /*  6123 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6125 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6131 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6133 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6138 */     GIR_RootConstrainSelectedInstOperands,
     /*  6139 */     // GIR_Coverage, 132,
     /*  6139 */     GIR_EraseRootFromParent_Done,
     /*  6140 */   // Label 209: @6140
     /*  6140 */   GIM_Try, /*On fail goto*//*Label 210*/ GIMT_Encode4(6194), // Rule ID 153 //
     /*  6145 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6152 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6156 */     // MIs[0] k
     /*  6156 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6160 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6164 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6168 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6172 */     // MIs[1] Operand 1
     /*  6172 */     // No operand predicates
     /*  6172 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6174 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (LDRWu:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6174 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRWu),
     /*  6177 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6179 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6185 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6187 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6192 */     GIR_RootConstrainSelectedInstOperands,
     /*  6193 */     // GIR_Coverage, 153,
     /*  6193 */     GIR_EraseRootFromParent_Done,
     /*  6194 */   // Label 210: @6194
     /*  6194 */   GIM_Try, /*On fail goto*//*Label 211*/ GIMT_Encode4(6237), // Rule ID 127 //
     /*  6199 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  6206 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6210 */     // MIs[0] p
     /*  6210 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6214 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6218 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDRB64r:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  6218 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRB64r),
     /*  6221 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6223 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6229 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  6231 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6235 */     GIR_RootConstrainSelectedInstOperands,
     /*  6236 */     // GIR_Coverage, 127,
     /*  6236 */     GIR_EraseRootFromParent_Done,
     /*  6237 */   // Label 211: @6237
     /*  6237 */   GIM_Try, /*On fail goto*//*Label 212*/ GIMT_Encode4(6280), // Rule ID 130 //
     /*  6242 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  6249 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6253 */     // MIs[0] p
     /*  6253 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6257 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6261 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LDRH64r:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  6261 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRH64r),
     /*  6264 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6266 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6272 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  6274 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6278 */     GIR_RootConstrainSelectedInstOperands,
     /*  6279 */     // GIR_Coverage, 130,
     /*  6279 */     GIR_EraseRootFromParent_Done,
     /*  6280 */   // Label 212: @6280
     /*  6280 */   GIM_Try, /*On fail goto*//*Label 213*/ GIMT_Encode4(6323), // Rule ID 151 //
     /*  6285 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  6292 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6296 */     // MIs[0] p
     /*  6296 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6300 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6304 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (LDRWr:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  6304 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::LDRWr),
     /*  6307 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6309 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6315 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  6317 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  6321 */     GIR_RootConstrainSelectedInstOperands,
     /*  6322 */     // GIR_Coverage, 151,
     /*  6322 */     GIR_EraseRootFromParent_Done,
     /*  6323 */   // Label 213: @6323
     /*  6323 */   GIM_Reject,
     /*  6324 */ // Label 204: @6324
     /*  6324 */ GIM_Reject,
     /*  6325 */ // Label 196: @6325
     /*  6325 */ GIM_Reject,
     /*  6326 */ // Label 16: @6326
     /*  6326 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 216*/ GIMT_Encode4(8153),
     /*  6337 */ /*GILLT_s32*//*Label 214*/ GIMT_Encode4(6345),
     /*  6341 */ /*GILLT_s64*//*Label 215*/ GIMT_Encode4(7145),
     /*  6345 */ // Label 214: @6345
     /*  6345 */ GIM_Try, /*On fail goto*//*Label 217*/ GIMT_Encode4(7144),
     /*  6350 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6353 */   GIM_Try, /*On fail goto*//*Label 218*/ GIMT_Encode4(6449), // Rule ID 93 //
     /*  6358 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6362 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6366 */     // MIs[0] Operand 1
     /*  6366 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6370 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6374 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6378 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  6382 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  6386 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6391 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  6395 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6399 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  6403 */     // MIs[2] Operand 1
     /*  6403 */     // No operand predicates
     /*  6403 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6405 */     // (st G32:{ *:[i32] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STR32i ?:{ *:[i32] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  6405 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  6408 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  6412 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  6417 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6423 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  6427 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  6429 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STR32i),
     /*  6432 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6434 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  6437 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  6441 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6447 */     GIR_RootConstrainSelectedInstOperands,
     /*  6448 */     // GIR_Coverage, 93,
     /*  6448 */     GIR_EraseRootFromParent_Done,
     /*  6449 */   // Label 218: @6449
     /*  6449 */   GIM_Try, /*On fail goto*//*Label 219*/ GIMT_Encode4(6545), // Rule ID 113 //
     /*  6454 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6458 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  6462 */     // MIs[0] Operand 1
     /*  6462 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6466 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6470 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6474 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  6478 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  6482 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6487 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  6491 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6495 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  6499 */     // MIs[2] Operand 1
     /*  6499 */     // No operand predicates
     /*  6499 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6501 */     // (st F32:{ *:[f32] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRF32i ?:{ *:[f32] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  6501 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  6504 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  6508 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  6513 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6519 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  6523 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  6525 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRF32i),
     /*  6528 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6530 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  6533 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  6537 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6543 */     GIR_RootConstrainSelectedInstOperands,
     /*  6544 */     // GIR_Coverage, 113,
     /*  6544 */     GIR_EraseRootFromParent_Done,
     /*  6545 */   // Label 219: @6545
     /*  6545 */   GIM_Try, /*On fail goto*//*Label 220*/ GIMT_Encode4(6648), // Rule ID 116 //
     /*  6550 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6554 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  6561 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6565 */     // MIs[0] Operand 1
     /*  6565 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6569 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6573 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6577 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  6581 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  6585 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6590 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  6594 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6598 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset0),
     /*  6602 */     // MIs[2] Operand 1
     /*  6602 */     // No operand predicates
     /*  6602 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6604 */     // (st G32:{ *:[i32] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset0>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB32i ?:{ *:[i32] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  6604 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  6607 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  6611 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  6616 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6622 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  6626 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  6628 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRB32i),
     /*  6631 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6633 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  6636 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  6640 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6646 */     GIR_RootConstrainSelectedInstOperands,
     /*  6647 */     // GIR_Coverage, 116,
     /*  6647 */     GIR_EraseRootFromParent_Done,
     /*  6648 */   // Label 220: @6648
     /*  6648 */   GIM_Try, /*On fail goto*//*Label 221*/ GIMT_Encode4(6751), // Rule ID 119 //
     /*  6653 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6657 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  6664 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6668 */     // MIs[0] Operand 1
     /*  6668 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6672 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6676 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6680 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  6684 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  6688 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6693 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  6697 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6701 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset1),
     /*  6705 */     // MIs[2] Operand 1
     /*  6705 */     // No operand predicates
     /*  6705 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6707 */     // (st G32:{ *:[i32] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset1>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (STRH32i ?:{ *:[i32] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  6707 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  6710 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  6714 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  6719 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6725 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  6729 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  6731 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRH32i),
     /*  6734 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6736 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  6739 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  6743 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6749 */     GIR_RootConstrainSelectedInstOperands,
     /*  6750 */     // GIR_Coverage, 119,
     /*  6750 */     GIR_EraseRootFromParent_Done,
     /*  6751 */   // Label 221: @6751
     /*  6751 */   GIM_Try, /*On fail goto*//*Label 222*/ GIMT_Encode4(6802), // Rule ID 94 //
     /*  6756 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6760 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6764 */     // MIs[0] k
     /*  6764 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6768 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6772 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6776 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6780 */     // MIs[1] Operand 1
     /*  6780 */     // No operand predicates
     /*  6780 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6782 */     // (st G32:{ *:[i32] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STR32u ?:{ *:[i32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6782 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STR32u),
     /*  6785 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6787 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6793 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6795 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6800 */     GIR_RootConstrainSelectedInstOperands,
     /*  6801 */     // GIR_Coverage, 94,
     /*  6801 */     GIR_EraseRootFromParent_Done,
     /*  6802 */   // Label 222: @6802
     /*  6802 */   GIM_Try, /*On fail goto*//*Label 223*/ GIMT_Encode4(6853), // Rule ID 114 //
     /*  6807 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6811 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  6815 */     // MIs[0] k
     /*  6815 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6819 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6823 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6827 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6831 */     // MIs[1] Operand 1
     /*  6831 */     // No operand predicates
     /*  6831 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6833 */     // (st F32:{ *:[f32] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRF32u ?:{ *:[f32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6833 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRF32u),
     /*  6836 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6838 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6844 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6846 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6851 */     GIR_RootConstrainSelectedInstOperands,
     /*  6852 */     // GIR_Coverage, 114,
     /*  6852 */     GIR_EraseRootFromParent_Done,
     /*  6853 */   // Label 223: @6853
     /*  6853 */   GIM_Try, /*On fail goto*//*Label 224*/ GIMT_Encode4(6911), // Rule ID 117 //
     /*  6858 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6862 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  6869 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6873 */     // MIs[0] k
     /*  6873 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6877 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6881 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6885 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6889 */     // MIs[1] Operand 1
     /*  6889 */     // No operand predicates
     /*  6889 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6891 */     // (st G32:{ *:[i32] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB32u ?:{ *:[i32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6891 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRB32u),
     /*  6894 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6896 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6902 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6904 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6909 */     GIR_RootConstrainSelectedInstOperands,
     /*  6910 */     // GIR_Coverage, 117,
     /*  6910 */     GIR_EraseRootFromParent_Done,
     /*  6911 */   // Label 224: @6911
     /*  6911 */   GIM_Try, /*On fail goto*//*Label 225*/ GIMT_Encode4(6969), // Rule ID 120 //
     /*  6916 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6920 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  6927 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6931 */     // MIs[0] k
     /*  6931 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6935 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6939 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6943 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  6947 */     // MIs[1] Operand 1
     /*  6947 */     // No operand predicates
     /*  6947 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6949 */     // (st G32:{ *:[i32] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (STRH32u ?:{ *:[i32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  6949 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRH32u),
     /*  6952 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6954 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6960 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  6962 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6967 */     GIR_RootConstrainSelectedInstOperands,
     /*  6968 */     // GIR_Coverage, 120,
     /*  6968 */     GIR_EraseRootFromParent_Done,
     /*  6969 */   // Label 225: @6969
     /*  6969 */   GIM_Try, /*On fail goto*//*Label 226*/ GIMT_Encode4(7009), // Rule ID 92 //
     /*  6974 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  6978 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6982 */     // MIs[0] p
     /*  6982 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  6986 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6990 */     // (st G32:{ *:[i32] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STR32r ?:{ *:[i32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  6990 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STR32r),
     /*  6993 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  6995 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7001 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  7003 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7007 */     GIR_RootConstrainSelectedInstOperands,
     /*  7008 */     // GIR_Coverage, 92,
     /*  7008 */     GIR_EraseRootFromParent_Done,
     /*  7009 */   // Label 226: @7009
     /*  7009 */   GIM_Try, /*On fail goto*//*Label 227*/ GIMT_Encode4(7049), // Rule ID 112 //
     /*  7014 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7018 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7022 */     // MIs[0] p
     /*  7022 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7026 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7030 */     // (st F32:{ *:[f32] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRF32r ?:{ *:[f32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  7030 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRF32r),
     /*  7033 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7035 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7041 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  7043 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7047 */     GIR_RootConstrainSelectedInstOperands,
     /*  7048 */     // GIR_Coverage, 112,
     /*  7048 */     GIR_EraseRootFromParent_Done,
     /*  7049 */   // Label 227: @7049
     /*  7049 */   GIM_Try, /*On fail goto*//*Label 228*/ GIMT_Encode4(7096), // Rule ID 115 //
     /*  7054 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7058 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  7065 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7069 */     // MIs[0] p
     /*  7069 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7073 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7077 */     // (st G32:{ *:[i32] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB32r ?:{ *:[i32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  7077 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRB32r),
     /*  7080 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7082 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7088 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  7090 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7094 */     GIR_RootConstrainSelectedInstOperands,
     /*  7095 */     // GIR_Coverage, 115,
     /*  7095 */     GIR_EraseRootFromParent_Done,
     /*  7096 */   // Label 228: @7096
     /*  7096 */   GIM_Try, /*On fail goto*//*Label 229*/ GIMT_Encode4(7143), // Rule ID 118 //
     /*  7101 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7105 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  7112 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7116 */     // MIs[0] p
     /*  7116 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7120 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7124 */     // (st G32:{ *:[i32] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (STRH32r ?:{ *:[i32] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  7124 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRH32r),
     /*  7127 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7129 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7135 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  7137 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7141 */     GIR_RootConstrainSelectedInstOperands,
     /*  7142 */     // GIR_Coverage, 118,
     /*  7142 */     GIR_EraseRootFromParent_Done,
     /*  7143 */   // Label 229: @7143
     /*  7143 */   GIM_Reject,
     /*  7144 */ // Label 217: @7144
     /*  7144 */ GIM_Reject,
     /*  7145 */ // Label 215: @7145
     /*  7145 */ GIM_Try, /*On fail goto*//*Label 230*/ GIMT_Encode4(8152),
     /*  7150 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7153 */   GIM_Try, /*On fail goto*//*Label 231*/ GIMT_Encode4(7249), // Rule ID 140 //
     /*  7158 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7162 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7166 */     // MIs[0] Operand 1
     /*  7166 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7170 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7174 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7178 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  7182 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  7186 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7191 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  7195 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7199 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset3),
     /*  7203 */     // MIs[2] Operand 1
     /*  7203 */     // No operand predicates
     /*  7203 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7205 */     // (st G64:{ *:[i64] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset3>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STR64i ?:{ *:[i64] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  7205 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  7208 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  7212 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  7217 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7223 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  7227 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  7229 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STR64i),
     /*  7232 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7234 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  7237 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  7241 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7247 */     GIR_RootConstrainSelectedInstOperands,
     /*  7248 */     // GIR_Coverage, 140,
     /*  7248 */     GIR_EraseRootFromParent_Done,
     /*  7249 */   // Label 231: @7249
     /*  7249 */   GIM_Try, /*On fail goto*//*Label 232*/ GIMT_Encode4(7345), // Rule ID 143 //
     /*  7254 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7258 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7262 */     // MIs[0] Operand 1
     /*  7262 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7266 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7270 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7274 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  7278 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  7282 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7287 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  7291 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7295 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset3),
     /*  7299 */     // MIs[2] Operand 1
     /*  7299 */     // No operand predicates
     /*  7299 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7301 */     // (st F64:{ *:[f64] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset3>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRF64i ?:{ *:[f64] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  7301 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  7304 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  7308 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  7313 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7319 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  7323 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  7325 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRF64i),
     /*  7328 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7330 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  7333 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  7337 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7343 */     GIR_RootConstrainSelectedInstOperands,
     /*  7344 */     // GIR_Coverage, 143,
     /*  7344 */     GIR_EraseRootFromParent_Done,
     /*  7345 */   // Label 232: @7345
     /*  7345 */   GIM_Try, /*On fail goto*//*Label 233*/ GIMT_Encode4(7448), // Rule ID 146 //
     /*  7350 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7354 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  7361 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7365 */     // MIs[0] Operand 1
     /*  7365 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7369 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7373 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7377 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  7381 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  7385 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7390 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  7394 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7398 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset0),
     /*  7402 */     // MIs[2] Operand 1
     /*  7402 */     // No operand predicates
     /*  7402 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7404 */     // (st G64:{ *:[i64] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset0>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB64i ?:{ *:[i64] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  7404 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  7407 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  7411 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  7416 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7422 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  7426 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  7428 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRB64i),
     /*  7431 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7433 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  7436 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  7440 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7446 */     GIR_RootConstrainSelectedInstOperands,
     /*  7447 */     // GIR_Coverage, 146,
     /*  7447 */     GIR_EraseRootFromParent_Done,
     /*  7448 */   // Label 233: @7448
     /*  7448 */   GIM_Try, /*On fail goto*//*Label 234*/ GIMT_Encode4(7551), // Rule ID 149 //
     /*  7453 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7457 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  7464 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7468 */     // MIs[0] Operand 1
     /*  7468 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7472 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7476 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7480 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  7484 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  7488 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7493 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  7497 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7501 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset1),
     /*  7505 */     // MIs[2] Operand 1
     /*  7505 */     // No operand predicates
     /*  7505 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7507 */     // (st G64:{ *:[i64] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset1>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (STRH64i ?:{ *:[i64] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  7507 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  7510 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  7514 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  7519 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7525 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  7529 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  7531 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRH64i),
     /*  7534 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7536 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  7539 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  7543 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7549 */     GIR_RootConstrainSelectedInstOperands,
     /*  7550 */     // GIR_Coverage, 149,
     /*  7550 */     GIR_EraseRootFromParent_Done,
     /*  7551 */   // Label 234: @7551
     /*  7551 */   GIM_Try, /*On fail goto*//*Label 235*/ GIMT_Encode4(7654), // Rule ID 158 //
     /*  7556 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7560 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7567 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7571 */     // MIs[0] Operand 1
     /*  7571 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7575 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7579 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7583 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  7587 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  7591 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7596 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  7600 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7604 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_offset2),
     /*  7608 */     // MIs[2] Operand 1
     /*  7608 */     // No operand predicates
     /*  7608 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7610 */     // (st G64:{ *:[i64] }:$d, (add:{ *:[i64] } G64:{ *:[i64] }:$p, (imm:{ *:[i64] })<<P:Predicate_offset2>>:$k))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (STRWi ?:{ *:[i64] }:$d, (ADD64:{ *:[i64] } X28:{ *:[i64] }, ?:{ *:[i64] }:$p), ?:{ *:[i64] }:$k)
     /*  7610 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  7613 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADD64),
     /*  7617 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  7622 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7628 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/1, // p
     /*  7632 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  7634 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRWi),
     /*  7637 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7639 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  7642 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // k
     /*  7646 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7652 */     GIR_RootConstrainSelectedInstOperands,
     /*  7653 */     // GIR_Coverage, 158,
     /*  7653 */     GIR_EraseRootFromParent_Done,
     /*  7654 */   // Label 235: @7654
     /*  7654 */   GIM_Try, /*On fail goto*//*Label 236*/ GIMT_Encode4(7705), // Rule ID 141 //
     /*  7659 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7663 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7667 */     // MIs[0] k
     /*  7667 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7671 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7675 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7679 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  7683 */     // MIs[1] Operand 1
     /*  7683 */     // No operand predicates
     /*  7683 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7685 */     // (st G64:{ *:[i64] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STR64u ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  7685 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STR64u),
     /*  7688 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7690 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7696 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  7698 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7703 */     GIR_RootConstrainSelectedInstOperands,
     /*  7704 */     // GIR_Coverage, 141,
     /*  7704 */     GIR_EraseRootFromParent_Done,
     /*  7705 */   // Label 236: @7705
     /*  7705 */   GIM_Try, /*On fail goto*//*Label 237*/ GIMT_Encode4(7756), // Rule ID 144 //
     /*  7710 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7714 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7718 */     // MIs[0] k
     /*  7718 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7722 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7726 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7730 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  7734 */     // MIs[1] Operand 1
     /*  7734 */     // No operand predicates
     /*  7734 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7736 */     // (st F64:{ *:[f64] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRF64u ?:{ *:[f64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  7736 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRF64u),
     /*  7739 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7741 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7747 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  7749 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7754 */     GIR_RootConstrainSelectedInstOperands,
     /*  7755 */     // GIR_Coverage, 144,
     /*  7755 */     GIR_EraseRootFromParent_Done,
     /*  7756 */   // Label 237: @7756
     /*  7756 */   GIM_Try, /*On fail goto*//*Label 238*/ GIMT_Encode4(7814), // Rule ID 147 //
     /*  7761 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7765 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  7772 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7776 */     // MIs[0] k
     /*  7776 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7780 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7784 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7788 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  7792 */     // MIs[1] Operand 1
     /*  7792 */     // No operand predicates
     /*  7792 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7794 */     // (st G64:{ *:[i64] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB64u ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  7794 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRB64u),
     /*  7797 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7799 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7805 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  7807 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7812 */     GIR_RootConstrainSelectedInstOperands,
     /*  7813 */     // GIR_Coverage, 147,
     /*  7813 */     GIR_EraseRootFromParent_Done,
     /*  7814 */   // Label 238: @7814
     /*  7814 */   GIM_Try, /*On fail goto*//*Label 239*/ GIMT_Encode4(7872), // Rule ID 150 //
     /*  7819 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7823 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  7830 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7834 */     // MIs[0] k
     /*  7834 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7838 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7842 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7846 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  7850 */     // MIs[1] Operand 1
     /*  7850 */     // No operand predicates
     /*  7850 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7852 */     // (st G64:{ *:[i64] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (STRH64u ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  7852 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRH64u),
     /*  7855 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7857 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7863 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  7865 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7870 */     GIR_RootConstrainSelectedInstOperands,
     /*  7871 */     // GIR_Coverage, 150,
     /*  7871 */     GIR_EraseRootFromParent_Done,
     /*  7872 */   // Label 239: @7872
     /*  7872 */   GIM_Try, /*On fail goto*//*Label 240*/ GIMT_Encode4(7930), // Rule ID 159 //
     /*  7877 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7881 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  7888 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7892 */     // MIs[0] k
     /*  7892 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7896 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7900 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7904 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm9),
     /*  7908 */     // MIs[1] Operand 1
     /*  7908 */     // No operand predicates
     /*  7908 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7910 */     // (st G64:{ *:[i64] }:$d, (imm:{ *:[i64] })<<P:Predicate_simm9>>:$k)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (STRWu ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$k)
     /*  7910 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRWu),
     /*  7913 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7915 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7921 */     GIR_RootToRootCopy, /*OpIdx*/1, // k
     /*  7923 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7928 */     GIR_RootConstrainSelectedInstOperands,
     /*  7929 */     // GIR_Coverage, 159,
     /*  7929 */     GIR_EraseRootFromParent_Done,
     /*  7930 */   // Label 240: @7930
     /*  7930 */   GIM_Try, /*On fail goto*//*Label 241*/ GIMT_Encode4(7970), // Rule ID 139 //
     /*  7935 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7939 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7943 */     // MIs[0] p
     /*  7943 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7947 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7951 */     // (st G64:{ *:[i64] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STR64r ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  7951 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STR64r),
     /*  7954 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7956 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7962 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  7964 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  7968 */     GIR_RootConstrainSelectedInstOperands,
     /*  7969 */     // GIR_Coverage, 139,
     /*  7969 */     GIR_EraseRootFromParent_Done,
     /*  7970 */   // Label 241: @7970
     /*  7970 */   GIM_Try, /*On fail goto*//*Label 242*/ GIMT_Encode4(8010), // Rule ID 142 //
     /*  7975 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  7979 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7983 */     // MIs[0] p
     /*  7983 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  7987 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7991 */     // (st F64:{ *:[f64] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STRF64r ?:{ *:[f64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  7991 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRF64r),
     /*  7994 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  7996 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8002 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  8004 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8008 */     GIR_RootConstrainSelectedInstOperands,
     /*  8009 */     // GIR_Coverage, 142,
     /*  8009 */     GIR_EraseRootFromParent_Done,
     /*  8010 */   // Label 242: @8010
     /*  8010 */   GIM_Try, /*On fail goto*//*Label 243*/ GIMT_Encode4(8057), // Rule ID 145 //
     /*  8015 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  8019 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  8026 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8030 */     // MIs[0] p
     /*  8030 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8034 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8038 */     // (st G64:{ *:[i64] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STRB64r ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  8038 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRB64r),
     /*  8041 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  8043 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8049 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  8051 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8055 */     GIR_RootConstrainSelectedInstOperands,
     /*  8056 */     // GIR_Coverage, 145,
     /*  8056 */     GIR_EraseRootFromParent_Done,
     /*  8057 */   // Label 243: @8057
     /*  8057 */   GIM_Try, /*On fail goto*//*Label 244*/ GIMT_Encode4(8104), // Rule ID 148 //
     /*  8062 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  8066 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  8073 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8077 */     // MIs[0] p
     /*  8077 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8081 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8085 */     // (st G64:{ *:[i64] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (STRH64r ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  8085 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRH64r),
     /*  8088 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  8090 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8096 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  8098 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8102 */     GIR_RootConstrainSelectedInstOperands,
     /*  8103 */     // GIR_Coverage, 148,
     /*  8103 */     GIR_EraseRootFromParent_Done,
     /*  8104 */   // Label 244: @8104
     /*  8104 */   GIM_Try, /*On fail goto*//*Label 245*/ GIMT_Encode4(8151), // Rule ID 157 //
     /*  8109 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  8113 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  8120 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8124 */     // MIs[0] p
     /*  8124 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8128 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8132 */     // (st G64:{ *:[i64] }:$d, G64:{ *:[i64] }:$p)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (STRWr ?:{ *:[i64] }:$d, X28:{ *:[i64] }, ?:{ *:[i64] }:$p)
     /*  8132 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::STRWr),
     /*  8135 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /*  8137 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::X28), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8143 */     GIR_RootToRootCopy, /*OpIdx*/1, // p
     /*  8145 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8149 */     GIR_RootConstrainSelectedInstOperands,
     /*  8150 */     // GIR_Coverage, 157,
     /*  8150 */     GIR_EraseRootFromParent_Done,
     /*  8151 */   // Label 245: @8151
     /*  8151 */   GIM_Reject,
     /*  8152 */ // Label 230: @8152
     /*  8152 */ GIM_Reject,
     /*  8153 */ // Label 216: @8153
     /*  8153 */ GIM_Reject,
     /*  8154 */ // Label 17: @8154
     /*  8154 */ GIM_Try, /*On fail goto*//*Label 246*/ GIMT_Encode4(8180), // Rule ID 88 //
     /*  8159 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  8162 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  8165 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8169 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8173 */   // (trunc:{ *:[i32] } G64:{ *:[i64] }:$m)  =>  (WRAP:{ *:[i32] } G64:{ *:[i64] }:$m)
     /*  8173 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::WRAP),
     /*  8178 */   GIR_RootConstrainSelectedInstOperands,
     /*  8179 */   // GIR_Coverage, 88,
     /*  8179 */   GIR_Done,
     /*  8180 */ // Label 246: @8180
     /*  8180 */ GIM_Reject,
     /*  8181 */ // Label 18: @8181
     /*  8181 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 249*/ GIMT_Encode4(8515),
     /*  8192 */ /*GILLT_s32*//*Label 247*/ GIMT_Encode4(8200),
     /*  8196 */ /*GILLT_s64*//*Label 248*/ GIMT_Encode4(8306),
     /*  8200 */ // Label 247: @8200
     /*  8200 */ GIM_Try, /*On fail goto*//*Label 250*/ GIMT_Encode4(8228), // Rule ID 170 //
     /*  8205 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm16_32),
     /*  8209 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8213 */   // MIs[0] Operand 1
     /*  8213 */   // No operand predicates
     /*  8213 */   // (imm:{ *:[i32] })<<P:Predicate_imm16_32>>:$k  =>  (MOVZ32:{ *:[i32] } (half0:{ *:[i32] } ?:{ *:[i32] }:$k), 0:{ *:[i32] })
     /*  8213 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVZ32),
     /*  8216 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8218 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half0), // k
     /*  8223 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8226 */   GIR_RootConstrainSelectedInstOperands,
     /*  8227 */   // GIR_Coverage, 170,
     /*  8227 */   GIR_EraseRootFromParent_Done,
     /*  8228 */ // Label 250: @8228
     /*  8228 */ GIM_Try, /*On fail goto*//*Label 251*/ GIMT_Encode4(8256), // Rule ID 171 //
     /*  8233 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus16_32),
     /*  8237 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8241 */   // MIs[0] Operand 1
     /*  8241 */   // No operand predicates
     /*  8241 */   // (imm:{ *:[i32] })<<P:Predicate_minus16_32>>:$k  =>  (MOVN32:{ *:[i32] } (inverted:{ *:[i32] } ?:{ *:[i32] }:$k), 0:{ *:[i32] })
     /*  8241 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVN32),
     /*  8244 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8246 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverted), // k
     /*  8251 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8254 */   GIR_RootConstrainSelectedInstOperands,
     /*  8255 */   // GIR_Coverage, 171,
     /*  8255 */   GIR_EraseRootFromParent_Done,
     /*  8256 */ // Label 251: @8256
     /*  8256 */ GIM_Try, /*On fail goto*//*Label 252*/ GIMT_Encode4(8305), // Rule ID 160 //
     /*  8261 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8265 */   // MIs[0] Operand 1
     /*  8265 */   // No operand predicates
     /*  8265 */   // (imm:{ *:[i32] }):$k  =>  (MOVK32:{ *:[i32] } (MOVZ32:{ *:[i32] } (half0:{ *:[i32] } ?:{ *:[i32] }:$k), 0:{ *:[i32] }), (half1:{ *:[i32] } ?:{ *:[i32] }:$k), 16:{ *:[i32] })
     /*  8265 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  8268 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::MOVZ32),
     /*  8272 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  8277 */   GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half0), // k
     /*  8282 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  8285 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  8287 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVK32),
     /*  8290 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8292 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  8295 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half1), // k
     /*  8300 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/16,
     /*  8303 */   GIR_RootConstrainSelectedInstOperands,
     /*  8304 */   // GIR_Coverage, 160,
     /*  8304 */   GIR_EraseRootFromParent_Done,
     /*  8305 */ // Label 252: @8305
     /*  8305 */ GIM_Reject,
     /*  8306 */ // Label 248: @8306
     /*  8306 */ GIM_Try, /*On fail goto*//*Label 253*/ GIMT_Encode4(8334), // Rule ID 209 //
     /*  8311 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm16_64),
     /*  8315 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8319 */   // MIs[0] Operand 1
     /*  8319 */   // No operand predicates
     /*  8319 */   // (imm:{ *:[i64] })<<P:Predicate_imm16_64>>:$k  =>  (MOVZ64:{ *:[i64] } (half0:{ *:[i32] } ?:{ *:[i64] }:$k), 0:{ *:[i32] })
     /*  8319 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVZ64),
     /*  8322 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8324 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half0), // k
     /*  8329 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8332 */   GIR_RootConstrainSelectedInstOperands,
     /*  8333 */   // GIR_Coverage, 209,
     /*  8333 */   GIR_EraseRootFromParent_Done,
     /*  8334 */ // Label 253: @8334
     /*  8334 */ GIM_Try, /*On fail goto*//*Label 254*/ GIMT_Encode4(8362), // Rule ID 210 //
     /*  8339 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus16_64),
     /*  8343 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8347 */   // MIs[0] Operand 1
     /*  8347 */   // No operand predicates
     /*  8347 */   // (imm:{ *:[i64] })<<P:Predicate_minus16_64>>:$k  =>  (MOVN64:{ *:[i64] } (inverted:{ *:[i32] } ?:{ *:[i64] }:$k), 0:{ *:[i32] })
     /*  8347 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVN64),
     /*  8350 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8352 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverted), // k
     /*  8357 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8360 */   GIR_RootConstrainSelectedInstOperands,
     /*  8361 */   // GIR_Coverage, 210,
     /*  8361 */   GIR_EraseRootFromParent_Done,
     /*  8362 */ // Label 254: @8362
     /*  8362 */ GIM_Try, /*On fail goto*//*Label 255*/ GIMT_Encode4(8415), // Rule ID 161 //
     /*  8367 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_unsigned),
     /*  8371 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8375 */   // MIs[0] Operand 1
     /*  8375 */   // No operand predicates
     /*  8375 */   // (imm:{ *:[i64] })<<P:Predicate_unsigned>>:$k  =>  (MOVK64:{ *:[i64] } (MOVZ64:{ *:[i64] } (half0:{ *:[i32] } ?:{ *:[i64] }:$k), 0:{ *:[i32] }), (half1:{ *:[i32] } ?:{ *:[i64] }:$k), 16:{ *:[i32] })
     /*  8375 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  8378 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::MOVZ64),
     /*  8382 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  8387 */   GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half0), // k
     /*  8392 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  8395 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  8397 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVK64),
     /*  8400 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8402 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  8405 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half1), // k
     /*  8410 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/16,
     /*  8413 */   GIR_RootConstrainSelectedInstOperands,
     /*  8414 */   // GIR_Coverage, 161,
     /*  8414 */   GIR_EraseRootFromParent_Done,
     /*  8415 */ // Label 255: @8415
     /*  8415 */ GIM_Try, /*On fail goto*//*Label 256*/ GIMT_Encode4(8514), // Rule ID 162 //
     /*  8420 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8424 */   // MIs[0] Operand 1
     /*  8424 */   // No operand predicates
     /*  8424 */   // (imm:{ *:[i64] }):$k  =>  (MOVK64:{ *:[i64] } (MOVK64:{ *:[i64] } (MOVK64:{ *:[i64] } (MOVZ64:{ *:[i64] } (half0:{ *:[i32] } ?:{ *:[i64] }:$k), 0:{ *:[i32] }), (half1:{ *:[i32] } ?:{ *:[i64] }:$k), 16:{ *:[i32] }), (half2:{ *:[i32] } ?:{ *:[i64] }:$k), 32:{ *:[i32] }), (half3:{ *:[i32] } ?:{ *:[i64] }:$k), 48:{ *:[i32] })
     /*  8424 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /*  8427 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::MOVZ64),
     /*  8431 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  8436 */   GIR_CustomRenderer, /*InsnID*/3, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half0), // k
     /*  8441 */   GIR_AddImm8, /*InsnID*/3, /*Imm*/0,
     /*  8444 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /*  8446 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  8449 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::MOVK64),
     /*  8453 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  8458 */   GIR_AddSimpleTempRegister, /*InsnID*/2, /*TempRegID*/2,
     /*  8461 */   GIR_CustomRenderer, /*InsnID*/2, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half1), // k
     /*  8466 */   GIR_AddImm8, /*InsnID*/2, /*Imm*/16,
     /*  8469 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /*  8471 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  8474 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::MOVK64),
     /*  8478 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  8483 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /*  8486 */   GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half2), // k
     /*  8491 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/32,
     /*  8494 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  8496 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::MOVK64),
     /*  8499 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8501 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  8504 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_half3), // k
     /*  8509 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/48,
     /*  8512 */   GIR_RootConstrainSelectedInstOperands,
     /*  8513 */   // GIR_Coverage, 162,
     /*  8513 */   GIR_EraseRootFromParent_Done,
     /*  8514 */ // Label 256: @8514
     /*  8514 */ GIM_Reject,
     /*  8515 */ // Label 249: @8515
     /*  8515 */ GIM_Reject,
     /*  8516 */ // Label 19: @8516
     /*  8516 */ GIM_Try, /*On fail goto*//*Label 257*/ GIMT_Encode4(8542), // Rule ID 87 //
     /*  8521 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  8524 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  8527 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8531 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8535 */   // (sext:{ *:[i64] } G32:{ *:[i32] }:$n)  =>  (SXTW:{ *:[i64] } G32:{ *:[i32] }:$n)
     /*  8535 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SXTW),
     /*  8540 */   GIR_RootConstrainSelectedInstOperands,
     /*  8541 */   // GIR_Coverage, 87,
     /*  8541 */   GIR_Done,
     /*  8542 */ // Label 257: @8542
     /*  8542 */ GIM_Reject,
     /*  8543 */ // Label 20: @8543
     /*  8543 */ GIM_Try, /*On fail goto*//*Label 258*/ GIMT_Encode4(8586), // Rule ID 96 //
     /*  8548 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  8551 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  8554 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8558 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8562 */   // (zext:{ *:[i64] } G32:{ *:[i32] }:$a)  =>  (SUBREG_TO_REG:{ *:[i64] } 0:{ *:[i64] }, G32:{ *:[i32] }:$a, low:{ *:[i32] })
     /*  8562 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::SUBREG_TO_REG),
     /*  8565 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /*  8567 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8570 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  8572 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /*  8575 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Machine::G64RegClassID),
     /*  8580 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/2, GIMT_Encode2(Machine::G32RegClassID),
     /*  8585 */   // GIR_Coverage, 96,
     /*  8585 */   GIR_EraseRootFromParent_Done,
     /*  8586 */ // Label 258: @8586
     /*  8586 */ GIM_Reject,
     /*  8587 */ // Label 21: @8587
     /*  8587 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 261*/ GIMT_Encode4(8756),
     /*  8598 */ /*GILLT_s32*//*Label 259*/ GIMT_Encode4(8606),
     /*  8602 */ /*GILLT_s64*//*Label 260*/ GIMT_Encode4(8681),
     /*  8606 */ // Label 259: @8606
     /*  8606 */ GIM_Try, /*On fail goto*//*Label 262*/ GIMT_Encode4(8680),
     /*  8611 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  8614 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  8617 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8621 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8625 */   GIM_Try, /*On fail goto*//*Label 263*/ GIMT_Encode4(8663), // Rule ID 173 //
     /*  8630 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  8634 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8638 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  8642 */     // MIs[1] Operand 1
     /*  8642 */     // No operand predicates
     /*  8642 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8644 */     // (shl:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k)  =>  (UBFM32:{ *:[i32] } ?:{ *:[i32] }:$a, (rotation32:{ *:[i32] } ?:{ *:[i32] }:$k), (top_bit32:{ *:[i32] } ?:{ *:[i32] }:$k))
     /*  8644 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::UBFM32),
     /*  8647 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8649 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  8651 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_rotation32), // k
     /*  8656 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_top_bit32), // k
     /*  8661 */     GIR_RootConstrainSelectedInstOperands,
     /*  8662 */     // GIR_Coverage, 173,
     /*  8662 */     GIR_EraseRootFromParent_Done,
     /*  8663 */   // Label 263: @8663
     /*  8663 */   GIM_Try, /*On fail goto*//*Label 264*/ GIMT_Encode4(8679), // Rule ID 10 //
     /*  8668 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8672 */     // (shl:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (LSL32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  8672 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LSL32),
     /*  8677 */     GIR_RootConstrainSelectedInstOperands,
     /*  8678 */     // GIR_Coverage, 10,
     /*  8678 */     GIR_Done,
     /*  8679 */   // Label 264: @8679
     /*  8679 */   GIM_Reject,
     /*  8680 */ // Label 262: @8680
     /*  8680 */ GIM_Reject,
     /*  8681 */ // Label 260: @8681
     /*  8681 */ GIM_Try, /*On fail goto*//*Label 265*/ GIMT_Encode4(8755),
     /*  8686 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  8689 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  8692 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8696 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8700 */   GIM_Try, /*On fail goto*//*Label 266*/ GIMT_Encode4(8738), // Rule ID 212 //
     /*  8705 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  8709 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8713 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  8717 */     // MIs[1] Operand 1
     /*  8717 */     // No operand predicates
     /*  8717 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8719 */     // (shl:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k)  =>  (UBFM64:{ *:[i64] } ?:{ *:[i64] }:$a, (rotation64:{ *:[i32] } ?:{ *:[i64] }:$k), (top_bit64:{ *:[i32] } ?:{ *:[i64] }:$k))
     /*  8719 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::UBFM64),
     /*  8722 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8724 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  8726 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_rotation64), // k
     /*  8731 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_top_bit64), // k
     /*  8736 */     GIR_RootConstrainSelectedInstOperands,
     /*  8737 */     // GIR_Coverage, 212,
     /*  8737 */     GIR_EraseRootFromParent_Done,
     /*  8738 */   // Label 266: @8738
     /*  8738 */   GIM_Try, /*On fail goto*//*Label 267*/ GIMT_Encode4(8754), // Rule ID 51 //
     /*  8743 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8747 */     // (shl:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (LSL64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  8747 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LSL64),
     /*  8752 */     GIR_RootConstrainSelectedInstOperands,
     /*  8753 */     // GIR_Coverage, 51,
     /*  8753 */     GIR_Done,
     /*  8754 */   // Label 267: @8754
     /*  8754 */   GIM_Reject,
     /*  8755 */ // Label 265: @8755
     /*  8755 */ GIM_Reject,
     /*  8756 */ // Label 261: @8756
     /*  8756 */ GIM_Reject,
     /*  8757 */ // Label 22: @8757
     /*  8757 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 270*/ GIMT_Encode4(8922),
     /*  8768 */ /*GILLT_s32*//*Label 268*/ GIMT_Encode4(8776),
     /*  8772 */ /*GILLT_s64*//*Label 269*/ GIMT_Encode4(8849),
     /*  8776 */ // Label 268: @8776
     /*  8776 */ GIM_Try, /*On fail goto*//*Label 271*/ GIMT_Encode4(8848),
     /*  8781 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  8784 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  8787 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8791 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8795 */   GIM_Try, /*On fail goto*//*Label 272*/ GIMT_Encode4(8831), // Rule ID 174 //
     /*  8800 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  8804 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8808 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  8812 */     // MIs[1] Operand 1
     /*  8812 */     // No operand predicates
     /*  8812 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8814 */     // (srl:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k)  =>  (UBFM32:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k), 31:{ *:[i32] })
     /*  8814 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::UBFM32),
     /*  8817 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8819 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  8821 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /*  8826 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/31,
     /*  8829 */     GIR_RootConstrainSelectedInstOperands,
     /*  8830 */     // GIR_Coverage, 174,
     /*  8830 */     GIR_EraseRootFromParent_Done,
     /*  8831 */   // Label 272: @8831
     /*  8831 */   GIM_Try, /*On fail goto*//*Label 273*/ GIMT_Encode4(8847), // Rule ID 11 //
     /*  8836 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8840 */     // (srl:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (LSR32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  8840 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LSR32),
     /*  8845 */     GIR_RootConstrainSelectedInstOperands,
     /*  8846 */     // GIR_Coverage, 11,
     /*  8846 */     GIR_Done,
     /*  8847 */   // Label 273: @8847
     /*  8847 */   GIM_Reject,
     /*  8848 */ // Label 271: @8848
     /*  8848 */ GIM_Reject,
     /*  8849 */ // Label 269: @8849
     /*  8849 */ GIM_Try, /*On fail goto*//*Label 274*/ GIMT_Encode4(8921),
     /*  8854 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  8857 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  8860 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8864 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8868 */   GIM_Try, /*On fail goto*//*Label 275*/ GIMT_Encode4(8904), // Rule ID 213 //
     /*  8873 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  8877 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8881 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  8885 */     // MIs[1] Operand 1
     /*  8885 */     // No operand predicates
     /*  8885 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8887 */     // (srl:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k)  =>  (UBFM64:{ *:[i64] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k), 63:{ *:[i32] })
     /*  8887 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::UBFM64),
     /*  8890 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8892 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  8894 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /*  8899 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/63,
     /*  8902 */     GIR_RootConstrainSelectedInstOperands,
     /*  8903 */     // GIR_Coverage, 213,
     /*  8903 */     GIR_EraseRootFromParent_Done,
     /*  8904 */   // Label 275: @8904
     /*  8904 */   GIM_Try, /*On fail goto*//*Label 276*/ GIMT_Encode4(8920), // Rule ID 52 //
     /*  8909 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8913 */     // (srl:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (LSR64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  8913 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LSR64),
     /*  8918 */     GIR_RootConstrainSelectedInstOperands,
     /*  8919 */     // GIR_Coverage, 52,
     /*  8919 */     GIR_Done,
     /*  8920 */   // Label 276: @8920
     /*  8920 */   GIM_Reject,
     /*  8921 */ // Label 274: @8921
     /*  8921 */ GIM_Reject,
     /*  8922 */ // Label 270: @8922
     /*  8922 */ GIM_Reject,
     /*  8923 */ // Label 23: @8923
     /*  8923 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 279*/ GIMT_Encode4(9361),
     /*  8934 */ /*GILLT_s32*//*Label 277*/ GIMT_Encode4(8942),
     /*  8938 */ /*GILLT_s64*//*Label 278*/ GIMT_Encode4(9125),
     /*  8942 */ // Label 277: @8942
     /*  8942 */ GIM_Try, /*On fail goto*//*Label 280*/ GIMT_Encode4(9124),
     /*  8947 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  8950 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  8953 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8957 */   GIM_Try, /*On fail goto*//*Label 281*/ GIMT_Encode4(9010), // Rule ID 176 //
     /*  8962 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8966 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  8970 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  8974 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  8978 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8983 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 24,
     /*  8987 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 24,
     /*  8991 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8993 */     // (sra:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$a, 24:{ *:[i32] }), 24:{ *:[i32] })  =>  (SBFM32:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }, 7:{ *:[i32] })
     /*  8993 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM32),
     /*  8996 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8998 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  9002 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9005 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /*  9008 */     GIR_RootConstrainSelectedInstOperands,
     /*  9009 */     // GIR_Coverage, 176,
     /*  9009 */     GIR_EraseRootFromParent_Done,
     /*  9010 */   // Label 281: @9010
     /*  9010 */   GIM_Try, /*On fail goto*//*Label 282*/ GIMT_Encode4(9063), // Rule ID 182 //
     /*  9015 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9019 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  9023 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  9027 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  9031 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9036 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 16,
     /*  9040 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 16,
     /*  9044 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9046 */     // (sra:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$a, 16:{ *:[i32] }), 16:{ *:[i32] })  =>  (SBFM32:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }, 15:{ *:[i32] })
     /*  9046 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM32),
     /*  9049 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9051 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  9055 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9058 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/15,
     /*  9061 */     GIR_RootConstrainSelectedInstOperands,
     /*  9062 */     // GIR_Coverage, 182,
     /*  9062 */     GIR_EraseRootFromParent_Done,
     /*  9063 */   // Label 282: @9063
     /*  9063 */   GIM_Try, /*On fail goto*//*Label 283*/ GIMT_Encode4(9103), // Rule ID 175 //
     /*  9068 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9072 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  9076 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9080 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /*  9084 */     // MIs[1] Operand 1
     /*  9084 */     // No operand predicates
     /*  9084 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9086 */     // (sra:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$k)  =>  (SBFM32:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k), 31:{ *:[i32] })
     /*  9086 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM32),
     /*  9089 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9091 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  9093 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /*  9098 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/31,
     /*  9101 */     GIR_RootConstrainSelectedInstOperands,
     /*  9102 */     // GIR_Coverage, 175,
     /*  9102 */     GIR_EraseRootFromParent_Done,
     /*  9103 */   // Label 283: @9103
     /*  9103 */   GIM_Try, /*On fail goto*//*Label 284*/ GIMT_Encode4(9123), // Rule ID 12 //
     /*  9108 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9112 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9116 */     // (sra:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (ASR32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  9116 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ASR32),
     /*  9121 */     GIR_RootConstrainSelectedInstOperands,
     /*  9122 */     // GIR_Coverage, 12,
     /*  9122 */     GIR_Done,
     /*  9123 */   // Label 284: @9123
     /*  9123 */   GIM_Reject,
     /*  9124 */ // Label 280: @9124
     /*  9124 */ GIM_Reject,
     /*  9125 */ // Label 278: @9125
     /*  9125 */ GIM_Try, /*On fail goto*//*Label 285*/ GIMT_Encode4(9360),
     /*  9130 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  9133 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9136 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9140 */   GIM_Try, /*On fail goto*//*Label 286*/ GIMT_Encode4(9193), // Rule ID 215 //
     /*  9145 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9149 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  9153 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9157 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9161 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9166 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 56,
     /*  9170 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 56,
     /*  9174 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9176 */     // (sra:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$a, 56:{ *:[i64] }), 56:{ *:[i64] })  =>  (SBFM64:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i32] }, 7:{ *:[i32] })
     /*  9176 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM64),
     /*  9179 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9181 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  9185 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9188 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /*  9191 */     GIR_RootConstrainSelectedInstOperands,
     /*  9192 */     // GIR_Coverage, 215,
     /*  9192 */     GIR_EraseRootFromParent_Done,
     /*  9193 */   // Label 286: @9193
     /*  9193 */   GIM_Try, /*On fail goto*//*Label 287*/ GIMT_Encode4(9246), // Rule ID 216 //
     /*  9198 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9202 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  9206 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9210 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9214 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9219 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 48,
     /*  9223 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 48,
     /*  9227 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9229 */     // (sra:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })  =>  (SBFM64:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i32] }, 15:{ *:[i32] })
     /*  9229 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM64),
     /*  9232 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9234 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  9238 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9241 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/15,
     /*  9244 */     GIR_RootConstrainSelectedInstOperands,
     /*  9245 */     // GIR_Coverage, 216,
     /*  9245 */     GIR_EraseRootFromParent_Done,
     /*  9246 */   // Label 287: @9246
     /*  9246 */   GIM_Try, /*On fail goto*//*Label 288*/ GIMT_Encode4(9299), // Rule ID 217 //
     /*  9251 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9255 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  9259 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9263 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9267 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9272 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 32,
     /*  9276 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 32,
     /*  9280 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9282 */     // (sra:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$a, 32:{ *:[i64] }), 32:{ *:[i64] })  =>  (SBFM64:{ *:[i64] } ?:{ *:[i64] }:$a, 0:{ *:[i32] }, 31:{ *:[i32] })
     /*  9282 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM64),
     /*  9285 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9287 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  9291 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9294 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/31,
     /*  9297 */     GIR_RootConstrainSelectedInstOperands,
     /*  9298 */     // GIR_Coverage, 217,
     /*  9298 */     GIR_EraseRootFromParent_Done,
     /*  9299 */   // Label 288: @9299
     /*  9299 */   GIM_Try, /*On fail goto*//*Label 289*/ GIMT_Encode4(9339), // Rule ID 214 //
     /*  9304 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9308 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  9312 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9316 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /*  9320 */     // MIs[1] Operand 1
     /*  9320 */     // No operand predicates
     /*  9320 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9322 */     // (sra:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$k)  =>  (SBFM64:{ *:[i64] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k), 63:{ *:[i32] })
     /*  9322 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::SBFM64),
     /*  9325 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9327 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  9329 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /*  9334 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/63,
     /*  9337 */     GIR_RootConstrainSelectedInstOperands,
     /*  9338 */     // GIR_Coverage, 214,
     /*  9338 */     GIR_EraseRootFromParent_Done,
     /*  9339 */   // Label 289: @9339
     /*  9339 */   GIM_Try, /*On fail goto*//*Label 290*/ GIMT_Encode4(9359), // Rule ID 53 //
     /*  9344 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9348 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9352 */     // (sra:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (ASR64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  9352 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ASR64),
     /*  9357 */     GIR_RootConstrainSelectedInstOperands,
     /*  9358 */     // GIR_Coverage, 53,
     /*  9358 */     GIR_Done,
     /*  9359 */   // Label 290: @9359
     /*  9359 */   GIM_Reject,
     /*  9360 */ // Label 285: @9360
     /*  9360 */ GIM_Reject,
     /*  9361 */ // Label 279: @9361
     /*  9361 */ GIM_Reject,
     /*  9362 */ // Label 24: @9362
     /*  9362 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 293*/ GIMT_Encode4(9443),
     /*  9373 */ /*GILLT_s32*//*Label 291*/ GIMT_Encode4(9381),
     /*  9377 */ /*GILLT_s64*//*Label 292*/ GIMT_Encode4(9412),
     /*  9381 */ // Label 291: @9381
     /*  9381 */ GIM_Try, /*On fail goto*//*Label 294*/ GIMT_Encode4(9411), // Rule ID 13 //
     /*  9386 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  9389 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  9392 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9396 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9400 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9404 */   // (rotr:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)  =>  (ROR32:{ *:[i32] } G32:{ *:[i32] }:$n, G32:{ *:[i32] }:$m)
     /*  9404 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ROR32),
     /*  9409 */   GIR_RootConstrainSelectedInstOperands,
     /*  9410 */   // GIR_Coverage, 13,
     /*  9410 */   GIR_Done,
     /*  9411 */ // Label 294: @9411
     /*  9411 */ GIM_Reject,
     /*  9412 */ // Label 292: @9412
     /*  9412 */ GIM_Try, /*On fail goto*//*Label 295*/ GIMT_Encode4(9442), // Rule ID 54 //
     /*  9417 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  9420 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9423 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9427 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9431 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9435 */   // (rotr:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)  =>  (ROR64:{ *:[i64] } G64:{ *:[i64] }:$n, G64:{ *:[i64] }:$m)
     /*  9435 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::ROR64),
     /*  9440 */   GIR_RootConstrainSelectedInstOperands,
     /*  9441 */   // GIR_Coverage, 54,
     /*  9441 */   GIR_Done,
     /*  9442 */ // Label 295: @9442
     /*  9442 */ GIM_Reject,
     /*  9443 */ // Label 293: @9443
     /*  9443 */ GIM_Reject,
     /*  9444 */ // Label 25: @9444
     /*  9444 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 298*/ GIMT_Encode4(9583),
     /*  9455 */ /*GILLT_s32*//*Label 296*/ GIMT_Encode4(9463),
     /*  9459 */ /*GILLT_s64*//*Label 297*/ GIMT_Encode4(9523),
     /*  9463 */ // Label 296: @9463
     /*  9463 */ GIM_Try, /*On fail goto*//*Label 299*/ GIMT_Encode4(9522), // Rule ID 177 //
     /*  9468 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  9471 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  9474 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9478 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9482 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9486 */   // (rotl:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (ROR32:{ *:[i32] } ?:{ *:[i32] }:$a, (SUB32:{ *:[i32] } WZR:{ *:[i32] }, ?:{ *:[i32] }:$b))
     /*  9486 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  9489 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::SUB32),
     /*  9493 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9498 */   GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::WZR), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9504 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /*  9508 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9510 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ROR32),
     /*  9513 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9515 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  9517 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9520 */   GIR_RootConstrainSelectedInstOperands,
     /*  9521 */   // GIR_Coverage, 177,
     /*  9521 */   GIR_EraseRootFromParent_Done,
     /*  9522 */ // Label 299: @9522
     /*  9522 */ GIM_Reject,
     /*  9523 */ // Label 297: @9523
     /*  9523 */ GIM_Try, /*On fail goto*//*Label 300*/ GIMT_Encode4(9582), // Rule ID 218 //
     /*  9528 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  9531 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  9534 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9538 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9542 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9546 */   // (rotl:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (ROR64:{ *:[i64] } ?:{ *:[i64] }:$a, (SUB64:{ *:[i64] } XZR:{ *:[i64] }, ?:{ *:[i64] }:$b))
     /*  9546 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  9549 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::SUB64),
     /*  9553 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9558 */   GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Machine::XZR), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9564 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // b
     /*  9568 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9570 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ROR64),
     /*  9573 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9575 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  9577 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9580 */   GIR_RootConstrainSelectedInstOperands,
     /*  9581 */   // GIR_Coverage, 218,
     /*  9581 */   GIR_EraseRootFromParent_Done,
     /*  9582 */ // Label 300: @9582
     /*  9582 */ GIM_Reject,
     /*  9583 */ // Label 298: @9583
     /*  9583 */ GIM_Reject,
     /*  9584 */ // Label 26: @9584
     /*  9584 */ GIM_Try, /*On fail goto*//*Label 301*/ GIMT_Encode4(10049),
     /*  9589 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  9592 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 304*/ GIMT_Encode4(9897),
     /*  9603 */   /*GILLT_s32*//*Label 302*/ GIMT_Encode4(9611),
     /*  9607 */   /*GILLT_s64*//*Label 303*/ GIMT_Encode4(9754),
     /*  9611 */   // Label 302: @9611
     /*  9611 */   GIM_Try, /*On fail goto*//*Label 305*/ GIMT_Encode4(9753),
     /*  9616 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /*  9619 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9623 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /*  9628 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9632 */     GIM_Try, /*On fail goto*//*Label 306*/ GIMT_Encode4(9692), // Rule ID 194 //
     /*  9637 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /*  9641 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9645 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /*  9649 */       // MIs[1] Operand 1
     /*  9649 */       // No operand predicates
     /*  9649 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9651 */       // (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /*  9651 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  9654 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /*  9658 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9663 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /*  9667 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /*  9672 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /*  9675 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9677 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /*  9680 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9682 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9685 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /*  9690 */       GIR_RootConstrainSelectedInstOperands,
     /*  9691 */       // GIR_Coverage, 194,
     /*  9691 */       GIR_EraseRootFromParent_Done,
     /*  9692 */     // Label 306: @9692
     /*  9692 */     GIM_Try, /*On fail goto*//*Label 307*/ GIMT_Encode4(9752), // Rule ID 201 //
     /*  9697 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /*  9701 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9705 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /*  9709 */       // MIs[1] Operand 1
     /*  9709 */       // No operand predicates
     /*  9709 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9711 */       // (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /*  9711 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  9714 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /*  9718 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9723 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /*  9727 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /*  9732 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /*  9735 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9737 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /*  9740 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9742 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9745 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /*  9750 */       GIR_RootConstrainSelectedInstOperands,
     /*  9751 */       // GIR_Coverage, 201,
     /*  9751 */       GIR_EraseRootFromParent_Done,
     /*  9752 */     // Label 307: @9752
     /*  9752 */     GIM_Reject,
     /*  9753 */   // Label 305: @9753
     /*  9753 */   GIM_Reject,
     /*  9754 */   // Label 303: @9754
     /*  9754 */   GIM_Try, /*On fail goto*//*Label 308*/ GIMT_Encode4(9896),
     /*  9759 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /*  9762 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9766 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /*  9771 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9775 */     GIM_Try, /*On fail goto*//*Label 309*/ GIMT_Encode4(9835), // Rule ID 236 //
     /*  9780 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /*  9784 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9788 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /*  9792 */       // MIs[1] Operand 1
     /*  9792 */       // No operand predicates
     /*  9792 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9794 */       // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /*  9794 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  9797 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /*  9801 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9806 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /*  9810 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /*  9815 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /*  9818 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9820 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /*  9823 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9825 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9828 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /*  9833 */       GIR_RootConstrainSelectedInstOperands,
     /*  9834 */       // GIR_Coverage, 236,
     /*  9834 */       GIR_EraseRootFromParent_Done,
     /*  9835 */     // Label 309: @9835
     /*  9835 */     GIM_Try, /*On fail goto*//*Label 310*/ GIMT_Encode4(9895), // Rule ID 243 //
     /*  9840 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /*  9844 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9848 */       GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /*  9852 */       // MIs[1] Operand 1
     /*  9852 */       // No operand predicates
     /*  9852 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9854 */       // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /*  9854 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  9857 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /*  9861 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9866 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /*  9870 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /*  9875 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /*  9878 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9880 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /*  9883 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9885 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9888 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /*  9893 */       GIR_RootConstrainSelectedInstOperands,
     /*  9894 */       // GIR_Coverage, 243,
     /*  9894 */       GIR_EraseRootFromParent_Done,
     /*  9895 */     // Label 310: @9895
     /*  9895 */     GIM_Reject,
     /*  9896 */   // Label 308: @9896
     /*  9896 */   GIM_Reject,
     /*  9897 */   // Label 304: @9897
     /*  9897 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 313*/ GIMT_Encode4(10048),
     /*  9908 */   /*GILLT_s32*//*Label 311*/ GIMT_Encode4(9916),
     /*  9912 */   /*GILLT_s64*//*Label 312*/ GIMT_Encode4(9982),
     /*  9916 */   // Label 311: @9916
     /*  9916 */   GIM_Try, /*On fail goto*//*Label 314*/ GIMT_Encode4(9981), // Rule ID 167 //
     /*  9921 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /*  9924 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9928 */     // MIs[0] Operand 1
     /*  9928 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /*  9933 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9937 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9941 */     // (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /*  9941 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  9944 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /*  9948 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  9953 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /*  9957 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /*  9961 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /*  9964 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  9966 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /*  9969 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9971 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /*  9974 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /*  9979 */     GIR_RootConstrainSelectedInstOperands,
     /*  9980 */     // GIR_Coverage, 167,
     /*  9980 */     GIR_EraseRootFromParent_Done,
     /*  9981 */   // Label 314: @9981
     /*  9981 */   GIM_Reject,
     /*  9982 */   // Label 312: @9982
     /*  9982 */   GIM_Try, /*On fail goto*//*Label 315*/ GIMT_Encode4(10047), // Rule ID 229 //
     /*  9987 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /*  9990 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9994 */     // MIs[0] Operand 1
     /*  9994 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /*  9999 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10003 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10007 */     // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /* 10007 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10010 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 10014 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10019 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 10023 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 10027 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10030 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10032 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /* 10035 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10037 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10040 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /* 10045 */     GIR_RootConstrainSelectedInstOperands,
     /* 10046 */     // GIR_Coverage, 229,
     /* 10046 */     GIR_EraseRootFromParent_Done,
     /* 10047 */   // Label 315: @10047
     /* 10047 */   GIM_Reject,
     /* 10048 */   // Label 313: @10048
     /* 10048 */   GIM_Reject,
     /* 10049 */ // Label 301: @10049
     /* 10049 */ GIM_Reject,
     /* 10050 */ // Label 27: @10050
     /* 10050 */ GIM_Try, /*On fail goto*//*Label 316*/ GIMT_Encode4(10210),
     /* 10055 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 10058 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 319*/ GIMT_Encode4(10209),
     /* 10069 */   /*GILLT_s32*//*Label 317*/ GIMT_Encode4(10077),
     /* 10073 */   /*GILLT_s64*//*Label 318*/ GIMT_Encode4(10143),
     /* 10077 */   // Label 317: @10077
     /* 10077 */   GIM_Try, /*On fail goto*//*Label 320*/ GIMT_Encode4(10142), // Rule ID 208 //
     /* 10082 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 10085 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10089 */     // MIs[0] Operand 1
     /* 10089 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 10094 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10098 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10102 */     // (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /* 10102 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10105 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 10109 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10114 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 10118 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 10122 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10125 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10127 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /* 10130 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10132 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10135 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /* 10140 */     GIR_RootConstrainSelectedInstOperands,
     /* 10141 */     // GIR_Coverage, 208,
     /* 10141 */     GIR_EraseRootFromParent_Done,
     /* 10142 */   // Label 320: @10142
     /* 10142 */   GIM_Reject,
     /* 10143 */   // Label 318: @10143
     /* 10143 */   GIM_Try, /*On fail goto*//*Label 321*/ GIMT_Encode4(10208), // Rule ID 250 //
     /* 10148 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 10151 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10155 */     // MIs[0] Operand 1
     /* 10155 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 10160 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 10164 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 10168 */     // (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c  =>  (CSETNOT:{ *:[i32] } (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (inverse_condition:{ *:[i32] } ?:{ *:[i32] }:$c))
     /* 10168 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10171 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 10175 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10180 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 10184 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 10188 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10191 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10193 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSETNOT),
     /* 10196 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10198 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10201 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_inverse_condition), // c
     /* 10206 */     GIR_RootConstrainSelectedInstOperands,
     /* 10207 */     // GIR_Coverage, 250,
     /* 10207 */     GIR_EraseRootFromParent_Done,
     /* 10208 */   // Label 321: @10208
     /* 10208 */   GIM_Reject,
     /* 10209 */   // Label 319: @10209
     /* 10209 */   GIM_Reject,
     /* 10210 */ // Label 316: @10210
     /* 10210 */ GIM_Reject,
     /* 10211 */ // Label 28: @10211
     /* 10211 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 324*/ GIMT_Encode4(13646),
     /* 10222 */ /*GILLT_s32*//*Label 322*/ GIMT_Encode4(10230),
     /* 10226 */ /*GILLT_s64*//*Label 323*/ GIMT_Encode4(11938),
     /* 10230 */ // Label 322: @10230
     /* 10230 */ GIM_Try, /*On fail goto*//*Label 325*/ GIMT_Encode4(11937),
     /* 10235 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 10238 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 10241 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 10244 */   GIM_Try, /*On fail goto*//*Label 326*/ GIMT_Encode4(10346), // Rule ID 189 //
     /* 10249 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10253 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10257 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10261 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 10265 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 10269 */     // MIs[1] Operand 1
     /* 10269 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10274 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10279 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10283 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10287 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /* 10291 */     // MIs[2] Operand 1
     /* 10291 */     // No operand predicates
     /* 10291 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10295 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10299 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10301 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 10301 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10304 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 10308 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10313 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10317 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 10322 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10325 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10327 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 10330 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10332 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10335 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10340 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10342 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10344 */     GIR_RootConstrainSelectedInstOperands,
     /* 10345 */     // GIR_Coverage, 189,
     /* 10345 */     GIR_EraseRootFromParent_Done,
     /* 10346 */   // Label 326: @10346
     /* 10346 */   GIM_Try, /*On fail goto*//*Label 327*/ GIMT_Encode4(10448), // Rule ID 190 //
     /* 10351 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10355 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10359 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10363 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 10367 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 10371 */     // MIs[1] Operand 1
     /* 10371 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10376 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10381 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10385 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10389 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /* 10393 */     // MIs[2] Operand 1
     /* 10393 */     // No operand predicates
     /* 10393 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10397 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10401 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10403 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 10403 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10406 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 10410 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10415 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10419 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 10424 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10427 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10429 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 10432 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10434 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10437 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10442 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10444 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10446 */     GIR_RootConstrainSelectedInstOperands,
     /* 10447 */     // GIR_Coverage, 190,
     /* 10447 */     GIR_EraseRootFromParent_Done,
     /* 10448 */   // Label 327: @10448
     /* 10448 */   GIM_Try, /*On fail goto*//*Label 328*/ GIMT_Encode4(10550), // Rule ID 196 //
     /* 10453 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10457 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10461 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10465 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 10469 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 10473 */     // MIs[1] Operand 1
     /* 10473 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10478 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10483 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10487 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10491 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /* 10495 */     // MIs[2] Operand 1
     /* 10495 */     // No operand predicates
     /* 10495 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10499 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10503 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10505 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 10505 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10508 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /* 10512 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10517 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10521 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 10526 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10529 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10531 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 10534 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10536 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10539 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10544 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10546 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10548 */     GIR_RootConstrainSelectedInstOperands,
     /* 10549 */     // GIR_Coverage, 196,
     /* 10549 */     GIR_EraseRootFromParent_Done,
     /* 10550 */   // Label 328: @10550
     /* 10550 */   GIM_Try, /*On fail goto*//*Label 329*/ GIMT_Encode4(10652), // Rule ID 197 //
     /* 10555 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10559 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10563 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10567 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 10571 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 10575 */     // MIs[1] Operand 1
     /* 10575 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10580 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10585 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10589 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10593 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /* 10597 */     // MIs[2] Operand 1
     /* 10597 */     // No operand predicates
     /* 10597 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10601 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10605 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10607 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 10607 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10610 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /* 10614 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10619 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10623 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 10628 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10631 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10633 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 10636 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10638 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10641 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10646 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10648 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10650 */     GIR_RootConstrainSelectedInstOperands,
     /* 10651 */     // GIR_Coverage, 197,
     /* 10651 */     GIR_EraseRootFromParent_Done,
     /* 10652 */   // Label 329: @10652
     /* 10652 */   GIM_Try, /*On fail goto*//*Label 330*/ GIMT_Encode4(10754), // Rule ID 231 //
     /* 10657 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10661 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10665 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10669 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10673 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10677 */     // MIs[1] Operand 1
     /* 10677 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10682 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10687 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10691 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10695 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /* 10699 */     // MIs[2] Operand 1
     /* 10699 */     // No operand predicates
     /* 10699 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10703 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10707 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10709 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 10709 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10712 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /* 10716 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10721 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10725 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 10730 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10733 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10735 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 10738 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10740 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10743 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10748 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10750 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10752 */     GIR_RootConstrainSelectedInstOperands,
     /* 10753 */     // GIR_Coverage, 231,
     /* 10753 */     GIR_EraseRootFromParent_Done,
     /* 10754 */   // Label 330: @10754
     /* 10754 */   GIM_Try, /*On fail goto*//*Label 331*/ GIMT_Encode4(10856), // Rule ID 232 //
     /* 10759 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10763 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10767 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10771 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10775 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10779 */     // MIs[1] Operand 1
     /* 10779 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10784 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10789 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10793 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10797 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /* 10801 */     // MIs[2] Operand 1
     /* 10801 */     // No operand predicates
     /* 10801 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10805 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10809 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10811 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 10811 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10814 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /* 10818 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10823 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10827 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 10832 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10835 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10837 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 10840 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10842 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10845 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10850 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10852 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10854 */     GIR_RootConstrainSelectedInstOperands,
     /* 10855 */     // GIR_Coverage, 232,
     /* 10855 */     GIR_EraseRootFromParent_Done,
     /* 10856 */   // Label 331: @10856
     /* 10856 */   GIM_Try, /*On fail goto*//*Label 332*/ GIMT_Encode4(10958), // Rule ID 238 //
     /* 10861 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10865 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10869 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10873 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10877 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10881 */     // MIs[1] Operand 1
     /* 10881 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10886 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10891 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10895 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10899 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /* 10903 */     // MIs[2] Operand 1
     /* 10903 */     // No operand predicates
     /* 10903 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10907 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10911 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10913 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 10913 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 10916 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /* 10920 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 10925 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 10929 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 10934 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 10937 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 10939 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 10942 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10944 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 10947 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 10952 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 10954 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 10956 */     GIR_RootConstrainSelectedInstOperands,
     /* 10957 */     // GIR_Coverage, 238,
     /* 10957 */     GIR_EraseRootFromParent_Done,
     /* 10958 */   // Label 332: @10958
     /* 10958 */   GIM_Try, /*On fail goto*//*Label 333*/ GIMT_Encode4(11060), // Rule ID 239 //
     /* 10963 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 10967 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10971 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 10975 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10979 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 10983 */     // MIs[1] Operand 1
     /* 10983 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 10988 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10993 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 10997 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11001 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /* 11005 */     // MIs[2] Operand 1
     /* 11005 */     // No operand predicates
     /* 11005 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11009 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11013 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 11015 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 11015 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11018 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /* 11022 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11027 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11031 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 11036 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11039 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11041 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 11044 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11046 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11049 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11054 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11056 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11058 */     GIR_RootConstrainSelectedInstOperands,
     /* 11059 */     // GIR_Coverage, 239,
     /* 11059 */     GIR_EraseRootFromParent_Done,
     /* 11060 */   // Label 333: @11060
     /* 11060 */   GIM_Try, /*On fail goto*//*Label 334*/ GIMT_Encode4(11154), // Rule ID 203 //
     /* 11065 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11069 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11073 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 11077 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 11081 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 11085 */     // MIs[1] Operand 1
     /* 11085 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 11090 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11095 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11100 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11104 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11108 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11110 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 11110 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11113 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 11117 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11122 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11126 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11130 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11133 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11135 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 11138 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11140 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11143 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11148 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11150 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11152 */     GIR_RootConstrainSelectedInstOperands,
     /* 11153 */     // GIR_Coverage, 203,
     /* 11153 */     GIR_EraseRootFromParent_Done,
     /* 11154 */   // Label 334: @11154
     /* 11154 */   GIM_Try, /*On fail goto*//*Label 335*/ GIMT_Encode4(11248), // Rule ID 204 //
     /* 11159 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11163 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11167 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 11171 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 11175 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 11179 */     // MIs[1] Operand 1
     /* 11179 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 11184 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11189 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11194 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11198 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11202 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11204 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 11204 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11207 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 11211 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11216 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11220 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11224 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11227 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11229 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 11232 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11234 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11237 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11242 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11244 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11246 */     GIR_RootConstrainSelectedInstOperands,
     /* 11247 */     // GIR_Coverage, 204,
     /* 11247 */     GIR_EraseRootFromParent_Done,
     /* 11248 */   // Label 335: @11248
     /* 11248 */   GIM_Try, /*On fail goto*//*Label 336*/ GIMT_Encode4(11342), // Rule ID 245 //
     /* 11253 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11257 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11261 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 11265 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11269 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11273 */     // MIs[1] Operand 1
     /* 11273 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 11278 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 11283 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 11288 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11292 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11296 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11298 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 11298 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11301 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 11305 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11310 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11314 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11318 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11321 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11323 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 11326 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11328 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11331 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11336 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11338 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11340 */     GIR_RootConstrainSelectedInstOperands,
     /* 11341 */     // GIR_Coverage, 245,
     /* 11341 */     GIR_EraseRootFromParent_Done,
     /* 11342 */   // Label 336: @11342
     /* 11342 */   GIM_Try, /*On fail goto*//*Label 337*/ GIMT_Encode4(11436), // Rule ID 246 //
     /* 11347 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11351 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11355 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 11359 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11363 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11367 */     // MIs[1] Operand 1
     /* 11367 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 11372 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 11377 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 11382 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11386 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11390 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11392 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 11392 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11395 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 11399 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11404 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11408 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11412 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11415 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11417 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 11420 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11422 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11425 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11430 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11432 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11434 */     GIR_RootConstrainSelectedInstOperands,
     /* 11435 */     // GIR_Coverage, 246,
     /* 11435 */     GIR_EraseRootFromParent_Done,
     /* 11436 */   // Label 337: @11436
     /* 11436 */   GIM_Try, /*On fail goto*//*Label 338*/ GIMT_Encode4(11530), // Rule ID 184 //
     /* 11441 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11445 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11449 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11453 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 11457 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 11461 */     // MIs[1] Operand 1
     /* 11461 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 11466 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11471 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11476 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11480 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11484 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11486 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 11486 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11489 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /* 11493 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11498 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11502 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11506 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11509 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11511 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 11514 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11516 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11519 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11524 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11526 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11528 */     GIR_RootConstrainSelectedInstOperands,
     /* 11529 */     // GIR_Coverage, 184,
     /* 11529 */     GIR_EraseRootFromParent_Done,
     /* 11530 */   // Label 338: @11530
     /* 11530 */   GIM_Try, /*On fail goto*//*Label 339*/ GIMT_Encode4(11624), // Rule ID 185 //
     /* 11535 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11539 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11543 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11547 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 11551 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 11555 */     // MIs[1] Operand 1
     /* 11555 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 11560 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11565 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11570 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11574 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11578 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11580 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 11580 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11583 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /* 11587 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11592 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11596 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11600 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11603 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11605 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 11608 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11610 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11613 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11618 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11620 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11622 */     GIR_RootConstrainSelectedInstOperands,
     /* 11623 */     // GIR_Coverage, 185,
     /* 11623 */     GIR_EraseRootFromParent_Done,
     /* 11624 */   // Label 339: @11624
     /* 11624 */   GIM_Try, /*On fail goto*//*Label 340*/ GIMT_Encode4(11718), // Rule ID 224 //
     /* 11629 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11633 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11637 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11641 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11645 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11649 */     // MIs[1] Operand 1
     /* 11649 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 11654 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11659 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11664 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11668 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11672 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11674 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 11674 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11677 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 11681 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11686 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11690 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11694 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11697 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11699 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 11702 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11704 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11707 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11712 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11714 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11716 */     GIR_RootConstrainSelectedInstOperands,
     /* 11717 */     // GIR_Coverage, 224,
     /* 11717 */     GIR_EraseRootFromParent_Done,
     /* 11718 */   // Label 340: @11718
     /* 11718 */   GIM_Try, /*On fail goto*//*Label 341*/ GIMT_Encode4(11812), // Rule ID 225 //
     /* 11723 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11727 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11731 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11735 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11739 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 11743 */     // MIs[1] Operand 1
     /* 11743 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 11748 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11753 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11758 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11762 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11766 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11768 */     // (select:{ *:[f32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 11768 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11771 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 11775 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11780 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 11784 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 11788 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11791 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11793 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 11796 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11798 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11801 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 11806 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11808 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11810 */     GIR_RootConstrainSelectedInstOperands,
     /* 11811 */     // GIR_Coverage, 225,
     /* 11811 */     GIR_EraseRootFromParent_Done,
     /* 11812 */   // Label 341: @11812
     /* 11812 */   GIM_Try, /*On fail goto*//*Label 342*/ GIMT_Encode4(11874), // Rule ID 164 //
     /* 11817 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11821 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11825 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11829 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11833 */     // (select:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (CSEL32:{ *:[i32] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }), 17:{ *:[i32] }, ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 11833 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11836 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 11840 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11845 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 11849 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /* 11852 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11855 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11857 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL32),
     /* 11860 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11862 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11865 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 11868 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11870 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11872 */     GIR_RootConstrainSelectedInstOperands,
     /* 11873 */     // GIR_Coverage, 164,
     /* 11873 */     GIR_EraseRootFromParent_Done,
     /* 11874 */   // Label 342: @11874
     /* 11874 */   GIM_Try, /*On fail goto*//*Label 343*/ GIMT_Encode4(11936), // Rule ID 165 //
     /* 11879 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11883 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11887 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11891 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11895 */     // (select:{ *:[f32] } G32:{ *:[i32] }:$a, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (FCSEL32:{ *:[f32] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }), 17:{ *:[i32] }, ?:{ *:[f32] }:$x, ?:{ *:[f32] }:$y)
     /* 11895 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 11898 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 11902 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 11907 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 11911 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /* 11914 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 11917 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 11919 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL32),
     /* 11922 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 11924 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 11927 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 11930 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 11932 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 11934 */     GIR_RootConstrainSelectedInstOperands,
     /* 11935 */     // GIR_Coverage, 165,
     /* 11935 */     GIR_EraseRootFromParent_Done,
     /* 11936 */   // Label 343: @11936
     /* 11936 */   GIM_Reject,
     /* 11937 */ // Label 325: @11937
     /* 11937 */ GIM_Reject,
     /* 11938 */ // Label 323: @11938
     /* 11938 */ GIM_Try, /*On fail goto*//*Label 344*/ GIMT_Encode4(13645),
     /* 11943 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 11946 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 11949 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 11952 */   GIM_Try, /*On fail goto*//*Label 345*/ GIMT_Encode4(12054), // Rule ID 191 //
     /* 11957 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11961 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11965 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 11969 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 11973 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 11977 */     // MIs[1] Operand 1
     /* 11977 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 11982 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11987 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 11991 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11995 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /* 11999 */     // MIs[2] Operand 1
     /* 11999 */     // No operand predicates
     /* 11999 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12003 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12007 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12009 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 12009 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12012 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 12016 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12021 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12025 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 12030 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12033 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12035 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 12038 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12040 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12043 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12048 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12050 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12052 */     GIR_RootConstrainSelectedInstOperands,
     /* 12053 */     // GIR_Coverage, 191,
     /* 12053 */     GIR_EraseRootFromParent_Done,
     /* 12054 */   // Label 345: @12054
     /* 12054 */   GIM_Try, /*On fail goto*//*Label 346*/ GIMT_Encode4(12156), // Rule ID 192 //
     /* 12059 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12063 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12067 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12071 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 12075 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 12079 */     // MIs[1] Operand 1
     /* 12079 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12084 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 12089 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12093 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12097 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /* 12101 */     // MIs[2] Operand 1
     /* 12101 */     // No operand predicates
     /* 12101 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12105 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12109 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12111 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 12111 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12114 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 12118 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12123 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12127 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 12132 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12135 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12137 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 12140 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12142 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12145 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12150 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12152 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12154 */     GIR_RootConstrainSelectedInstOperands,
     /* 12155 */     // GIR_Coverage, 192,
     /* 12155 */     GIR_EraseRootFromParent_Done,
     /* 12156 */   // Label 346: @12156
     /* 12156 */   GIM_Try, /*On fail goto*//*Label 347*/ GIMT_Encode4(12258), // Rule ID 198 //
     /* 12161 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12165 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12169 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12173 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 12177 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 12181 */     // MIs[1] Operand 1
     /* 12181 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12186 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 12191 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12195 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12199 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /* 12203 */     // MIs[2] Operand 1
     /* 12203 */     // No operand predicates
     /* 12203 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12207 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12211 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12213 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 12213 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12216 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /* 12220 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12225 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12229 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 12234 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12237 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12239 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 12242 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12244 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12247 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12252 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12254 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12256 */     GIR_RootConstrainSelectedInstOperands,
     /* 12257 */     // GIR_Coverage, 198,
     /* 12257 */     GIR_EraseRootFromParent_Done,
     /* 12258 */   // Label 347: @12258
     /* 12258 */   GIM_Try, /*On fail goto*//*Label 348*/ GIMT_Encode4(12360), // Rule ID 199 //
     /* 12263 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12267 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12271 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12275 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 12279 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 12283 */     // MIs[1] Operand 1
     /* 12283 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12288 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 12293 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12297 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12301 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /* 12305 */     // MIs[2] Operand 1
     /* 12305 */     // No operand predicates
     /* 12305 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12309 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12313 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12315 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 12315 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12318 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /* 12322 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12327 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12331 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 12336 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12339 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12341 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 12344 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12346 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12349 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12354 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12356 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12358 */     GIR_RootConstrainSelectedInstOperands,
     /* 12359 */     // GIR_Coverage, 199,
     /* 12359 */     GIR_EraseRootFromParent_Done,
     /* 12360 */   // Label 348: @12360
     /* 12360 */   GIM_Try, /*On fail goto*//*Label 349*/ GIMT_Encode4(12462), // Rule ID 233 //
     /* 12365 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12369 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12373 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12377 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12381 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 12385 */     // MIs[1] Operand 1
     /* 12385 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12390 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12395 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12399 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12403 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /* 12407 */     // MIs[2] Operand 1
     /* 12407 */     // No operand predicates
     /* 12407 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12411 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12415 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12417 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 12417 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12420 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /* 12424 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12429 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12433 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 12438 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12441 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12443 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 12446 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12448 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12451 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12456 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12458 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12460 */     GIR_RootConstrainSelectedInstOperands,
     /* 12461 */     // GIR_Coverage, 233,
     /* 12461 */     GIR_EraseRootFromParent_Done,
     /* 12462 */   // Label 349: @12462
     /* 12462 */   GIM_Try, /*On fail goto*//*Label 350*/ GIMT_Encode4(12564), // Rule ID 234 //
     /* 12467 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12471 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12475 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12479 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12483 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 12487 */     // MIs[1] Operand 1
     /* 12487 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12492 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12497 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12501 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12505 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /* 12509 */     // MIs[2] Operand 1
     /* 12509 */     // No operand predicates
     /* 12509 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12513 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12517 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12519 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 12519 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12522 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /* 12526 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12531 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12535 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 12540 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12543 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12545 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 12548 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12550 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12553 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12558 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12560 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12562 */     GIR_RootConstrainSelectedInstOperands,
     /* 12563 */     // GIR_Coverage, 234,
     /* 12563 */     GIR_EraseRootFromParent_Done,
     /* 12564 */   // Label 350: @12564
     /* 12564 */   GIM_Try, /*On fail goto*//*Label 351*/ GIMT_Encode4(12666), // Rule ID 240 //
     /* 12569 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12573 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12577 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12581 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12585 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 12589 */     // MIs[1] Operand 1
     /* 12589 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12594 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12599 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12603 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12607 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /* 12611 */     // MIs[2] Operand 1
     /* 12611 */     // No operand predicates
     /* 12611 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12615 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12619 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12621 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 12621 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12624 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /* 12628 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12633 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12637 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 12642 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12645 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12647 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 12650 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12652 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12655 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12660 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12662 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12664 */     GIR_RootConstrainSelectedInstOperands,
     /* 12665 */     // GIR_Coverage, 240,
     /* 12665 */     GIR_EraseRootFromParent_Done,
     /* 12666 */   // Label 351: @12666
     /* 12666 */   GIM_Try, /*On fail goto*//*Label 352*/ GIMT_Encode4(12768), // Rule ID 241 //
     /* 12671 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12675 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12679 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 12683 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12687 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 12691 */     // MIs[1] Operand 1
     /* 12691 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 12696 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12701 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 12705 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12709 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /* 12713 */     // MIs[2] Operand 1
     /* 12713 */     // No operand predicates
     /* 12713 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12717 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12721 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12723 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 12723 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12726 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /* 12730 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12735 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12739 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 12744 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12747 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12749 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 12752 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12754 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12757 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12762 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12764 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12766 */     GIR_RootConstrainSelectedInstOperands,
     /* 12767 */     // GIR_Coverage, 241,
     /* 12767 */     GIR_EraseRootFromParent_Done,
     /* 12768 */   // Label 352: @12768
     /* 12768 */   GIM_Try, /*On fail goto*//*Label 353*/ GIMT_Encode4(12862), // Rule ID 205 //
     /* 12773 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12777 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12781 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 12785 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 12789 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 12793 */     // MIs[1] Operand 1
     /* 12793 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 12798 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 12803 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 12808 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12812 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12816 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12818 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 12818 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12821 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 12825 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12830 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12834 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 12838 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12841 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12843 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 12846 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12848 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12851 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12856 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12858 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12860 */     GIR_RootConstrainSelectedInstOperands,
     /* 12861 */     // GIR_Coverage, 205,
     /* 12861 */     GIR_EraseRootFromParent_Done,
     /* 12862 */   // Label 353: @12862
     /* 12862 */   GIM_Try, /*On fail goto*//*Label 354*/ GIMT_Encode4(12956), // Rule ID 206 //
     /* 12867 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12871 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12875 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 12879 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 12883 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 12887 */     // MIs[1] Operand 1
     /* 12887 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 12892 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 12897 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 12902 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12906 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12910 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12912 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 12912 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 12915 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 12919 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 12924 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 12928 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 12932 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 12935 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 12937 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 12940 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12942 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 12945 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 12950 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 12952 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 12954 */     GIR_RootConstrainSelectedInstOperands,
     /* 12955 */     // GIR_Coverage, 206,
     /* 12955 */     GIR_EraseRootFromParent_Done,
     /* 12956 */   // Label 354: @12956
     /* 12956 */   GIM_Try, /*On fail goto*//*Label 355*/ GIMT_Encode4(13050), // Rule ID 247 //
     /* 12961 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12965 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12969 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 12973 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12977 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 12981 */     // MIs[1] Operand 1
     /* 12981 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 12986 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12991 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12996 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13000 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13004 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13006 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 13006 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13009 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 13013 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13018 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 13022 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 13026 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13029 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13031 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 13034 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13036 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13039 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 13044 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13046 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13048 */     GIR_RootConstrainSelectedInstOperands,
     /* 13049 */     // GIR_Coverage, 247,
     /* 13049 */     GIR_EraseRootFromParent_Done,
     /* 13050 */   // Label 355: @13050
     /* 13050 */   GIM_Try, /*On fail goto*//*Label 356*/ GIMT_Encode4(13144), // Rule ID 248 //
     /* 13055 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13059 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13063 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 13067 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13071 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 13075 */     // MIs[1] Operand 1
     /* 13075 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 13080 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13085 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13090 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13094 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13098 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13100 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 13100 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13103 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 13107 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13112 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 13116 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 13120 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13123 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13125 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 13128 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13130 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13133 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 13138 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13140 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13142 */     GIR_RootConstrainSelectedInstOperands,
     /* 13143 */     // GIR_Coverage, 248,
     /* 13143 */     GIR_EraseRootFromParent_Done,
     /* 13144 */   // Label 356: @13144
     /* 13144 */   GIM_Try, /*On fail goto*//*Label 357*/ GIMT_Encode4(13238), // Rule ID 186 //
     /* 13149 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13153 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13157 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 13161 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 13165 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 13169 */     // MIs[1] Operand 1
     /* 13169 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 13174 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13179 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13184 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13188 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13192 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13194 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 13194 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13197 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /* 13201 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13206 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 13210 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 13214 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13217 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13219 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 13222 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13224 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13227 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 13232 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13234 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13236 */     GIR_RootConstrainSelectedInstOperands,
     /* 13237 */     // GIR_Coverage, 186,
     /* 13237 */     GIR_EraseRootFromParent_Done,
     /* 13238 */   // Label 357: @13238
     /* 13238 */   GIM_Try, /*On fail goto*//*Label 358*/ GIMT_Encode4(13332), // Rule ID 187 //
     /* 13243 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13247 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13251 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 13255 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 13259 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 13263 */     // MIs[1] Operand 1
     /* 13263 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 13268 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13273 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13278 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13282 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13286 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13288 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 13288 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13291 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /* 13295 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13300 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 13304 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 13308 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13311 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13313 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 13316 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13318 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13321 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 13326 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13328 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13330 */     GIR_RootConstrainSelectedInstOperands,
     /* 13331 */     // GIR_Coverage, 187,
     /* 13331 */     GIR_EraseRootFromParent_Done,
     /* 13332 */   // Label 358: @13332
     /* 13332 */   GIM_Try, /*On fail goto*//*Label 359*/ GIMT_Encode4(13426), // Rule ID 226 //
     /* 13337 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13341 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13345 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 13349 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13353 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 13357 */     // MIs[1] Operand 1
     /* 13357 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 13362 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13367 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13372 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13376 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13380 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13382 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 13382 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13385 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 13389 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13394 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 13398 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 13402 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13405 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13407 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 13410 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13412 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13415 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 13420 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13422 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13424 */     GIR_RootConstrainSelectedInstOperands,
     /* 13425 */     // GIR_Coverage, 226,
     /* 13425 */     GIR_EraseRootFromParent_Done,
     /* 13426 */   // Label 359: @13426
     /* 13426 */   GIM_Try, /*On fail goto*//*Label 360*/ GIMT_Encode4(13520), // Rule ID 227 //
     /* 13431 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13435 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13439 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 13443 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13447 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 13451 */     // MIs[1] Operand 1
     /* 13451 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 13456 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13461 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13466 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13470 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13474 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13476 */     // (select:{ *:[f64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 13476 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13479 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 13483 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13488 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 13492 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 13496 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13499 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13501 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 13504 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13506 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13509 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 13514 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13516 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13518 */     GIR_RootConstrainSelectedInstOperands,
     /* 13519 */     // GIR_Coverage, 227,
     /* 13519 */     GIR_EraseRootFromParent_Done,
     /* 13520 */   // Label 360: @13520
     /* 13520 */   GIM_Try, /*On fail goto*//*Label 361*/ GIMT_Encode4(13582), // Rule ID 168 //
     /* 13525 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13529 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13533 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13537 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13541 */     // (select:{ *:[i64] } G32:{ *:[i32] }:$a, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (CSEL64:{ *:[i64] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }), 17:{ *:[i32] }, ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 13541 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13544 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 13548 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13553 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 13557 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /* 13560 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13563 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13565 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CSEL64),
     /* 13568 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13570 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13573 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 13576 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13578 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13580 */     GIR_RootConstrainSelectedInstOperands,
     /* 13581 */     // GIR_Coverage, 168,
     /* 13581 */     GIR_EraseRootFromParent_Done,
     /* 13582 */   // Label 361: @13582
     /* 13582 */   GIM_Try, /*On fail goto*//*Label 362*/ GIMT_Encode4(13644), // Rule ID 169 //
     /* 13587 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13591 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13595 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13599 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13603 */     // (select:{ *:[f64] } G32:{ *:[i32] }:$a, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (FCSEL64:{ *:[f64] } (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }), 17:{ *:[i32] }, ?:{ *:[f64] }:$x, ?:{ *:[f64] }:$y)
     /* 13603 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 13606 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 13610 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 13615 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 13619 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /* 13622 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 13625 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 13627 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::FCSEL64),
     /* 13630 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13632 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 13635 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 13638 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 13640 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 13642 */     GIR_RootConstrainSelectedInstOperands,
     /* 13643 */     // GIR_Coverage, 169,
     /* 13643 */     GIR_EraseRootFromParent_Done,
     /* 13644 */   // Label 362: @13644
     /* 13644 */   GIM_Reject,
     /* 13645 */ // Label 344: @13645
     /* 13645 */ GIM_Reject,
     /* 13646 */ // Label 324: @13646
     /* 13646 */ GIM_Reject,
     /* 13647 */ // Label 29: @13647
     /* 13647 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 365*/ GIMT_Encode4(13728),
     /* 13658 */ /*GILLT_s32*//*Label 363*/ GIMT_Encode4(13666),
     /* 13662 */ /*GILLT_s64*//*Label 364*/ GIMT_Encode4(13697),
     /* 13666 */ // Label 363: @13666
     /* 13666 */ GIM_Try, /*On fail goto*//*Label 366*/ GIMT_Encode4(13696), // Rule ID 25 //
     /* 13671 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13674 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13677 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13681 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13685 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13689 */   // (fadd:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)  =>  (FADD32:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)
     /* 13689 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FADD32),
     /* 13694 */   GIR_RootConstrainSelectedInstOperands,
     /* 13695 */   // GIR_Coverage, 25,
     /* 13695 */   GIR_Done,
     /* 13696 */ // Label 366: @13696
     /* 13696 */ GIM_Reject,
     /* 13697 */ // Label 364: @13697
     /* 13697 */ GIM_Try, /*On fail goto*//*Label 367*/ GIMT_Encode4(13727), // Rule ID 66 //
     /* 13702 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13705 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13708 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13712 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13716 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13720 */   // (fadd:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)  =>  (FADD64:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)
     /* 13720 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FADD64),
     /* 13725 */   GIR_RootConstrainSelectedInstOperands,
     /* 13726 */   // GIR_Coverage, 66,
     /* 13726 */   GIR_Done,
     /* 13727 */ // Label 367: @13727
     /* 13727 */ GIM_Reject,
     /* 13728 */ // Label 365: @13728
     /* 13728 */ GIM_Reject,
     /* 13729 */ // Label 30: @13729
     /* 13729 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 370*/ GIMT_Encode4(13810),
     /* 13740 */ /*GILLT_s32*//*Label 368*/ GIMT_Encode4(13748),
     /* 13744 */ /*GILLT_s64*//*Label 369*/ GIMT_Encode4(13779),
     /* 13748 */ // Label 368: @13748
     /* 13748 */ GIM_Try, /*On fail goto*//*Label 371*/ GIMT_Encode4(13778), // Rule ID 26 //
     /* 13753 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13756 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13759 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13763 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13767 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13771 */   // (fsub:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)  =>  (FSUB32:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)
     /* 13771 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FSUB32),
     /* 13776 */   GIR_RootConstrainSelectedInstOperands,
     /* 13777 */   // GIR_Coverage, 26,
     /* 13777 */   GIR_Done,
     /* 13778 */ // Label 371: @13778
     /* 13778 */ GIM_Reject,
     /* 13779 */ // Label 369: @13779
     /* 13779 */ GIM_Try, /*On fail goto*//*Label 372*/ GIMT_Encode4(13809), // Rule ID 67 //
     /* 13784 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13787 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13790 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13794 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13798 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13802 */   // (fsub:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)  =>  (FSUB64:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)
     /* 13802 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FSUB64),
     /* 13807 */   GIR_RootConstrainSelectedInstOperands,
     /* 13808 */   // GIR_Coverage, 67,
     /* 13808 */   GIR_Done,
     /* 13809 */ // Label 372: @13809
     /* 13809 */ GIM_Reject,
     /* 13810 */ // Label 370: @13810
     /* 13810 */ GIM_Reject,
     /* 13811 */ // Label 31: @13811
     /* 13811 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 375*/ GIMT_Encode4(13892),
     /* 13822 */ /*GILLT_s32*//*Label 373*/ GIMT_Encode4(13830),
     /* 13826 */ /*GILLT_s64*//*Label 374*/ GIMT_Encode4(13861),
     /* 13830 */ // Label 373: @13830
     /* 13830 */ GIM_Try, /*On fail goto*//*Label 376*/ GIMT_Encode4(13860), // Rule ID 27 //
     /* 13835 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13838 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13841 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13845 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13849 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13853 */   // (fmul:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)  =>  (FMUL32:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)
     /* 13853 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FMUL32),
     /* 13858 */   GIR_RootConstrainSelectedInstOperands,
     /* 13859 */   // GIR_Coverage, 27,
     /* 13859 */   GIR_Done,
     /* 13860 */ // Label 376: @13860
     /* 13860 */ GIM_Reject,
     /* 13861 */ // Label 374: @13861
     /* 13861 */ GIM_Try, /*On fail goto*//*Label 377*/ GIMT_Encode4(13891), // Rule ID 68 //
     /* 13866 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13869 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13872 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13876 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13880 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13884 */   // (fmul:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)  =>  (FMUL64:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)
     /* 13884 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FMUL64),
     /* 13889 */   GIR_RootConstrainSelectedInstOperands,
     /* 13890 */   // GIR_Coverage, 68,
     /* 13890 */   GIR_Done,
     /* 13891 */ // Label 377: @13891
     /* 13891 */ GIM_Reject,
     /* 13892 */ // Label 375: @13892
     /* 13892 */ GIM_Reject,
     /* 13893 */ // Label 32: @13893
     /* 13893 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 380*/ GIMT_Encode4(13974),
     /* 13904 */ /*GILLT_s32*//*Label 378*/ GIMT_Encode4(13912),
     /* 13908 */ /*GILLT_s64*//*Label 379*/ GIMT_Encode4(13943),
     /* 13912 */ // Label 378: @13912
     /* 13912 */ GIM_Try, /*On fail goto*//*Label 381*/ GIMT_Encode4(13942), // Rule ID 28 //
     /* 13917 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13920 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13923 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13927 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13931 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 13935 */   // (fdiv:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)  =>  (FDIV32:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)
     /* 13935 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FDIV32),
     /* 13940 */   GIR_RootConstrainSelectedInstOperands,
     /* 13941 */   // GIR_Coverage, 28,
     /* 13941 */   GIR_Done,
     /* 13942 */ // Label 381: @13942
     /* 13942 */ GIM_Reject,
     /* 13943 */ // Label 379: @13943
     /* 13943 */ GIM_Try, /*On fail goto*//*Label 382*/ GIMT_Encode4(13973), // Rule ID 69 //
     /* 13948 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13951 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13954 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13958 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13962 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 13966 */   // (fdiv:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)  =>  (FDIV64:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)
     /* 13966 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FDIV64),
     /* 13971 */   GIR_RootConstrainSelectedInstOperands,
     /* 13972 */   // GIR_Coverage, 69,
     /* 13972 */   GIR_Done,
     /* 13973 */ // Label 382: @13973
     /* 13973 */ GIM_Reject,
     /* 13974 */ // Label 380: @13974
     /* 13974 */ GIM_Reject,
     /* 13975 */ // Label 33: @13975
     /* 13975 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 385*/ GIMT_Encode4(14042),
     /* 13986 */ /*GILLT_s32*//*Label 383*/ GIMT_Encode4(13994),
     /* 13990 */ /*GILLT_s64*//*Label 384*/ GIMT_Encode4(14018),
     /* 13994 */ // Label 383: @13994
     /* 13994 */ GIM_Try, /*On fail goto*//*Label 386*/ GIMT_Encode4(14017), // Rule ID 32 //
     /* 13999 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14002 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14006 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14010 */   // (fneg:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FNEG32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /* 14010 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FNEG32),
     /* 14015 */   GIR_RootConstrainSelectedInstOperands,
     /* 14016 */   // GIR_Coverage, 32,
     /* 14016 */   GIR_Done,
     /* 14017 */ // Label 386: @14017
     /* 14017 */ GIM_Reject,
     /* 14018 */ // Label 384: @14018
     /* 14018 */ GIM_Try, /*On fail goto*//*Label 387*/ GIMT_Encode4(14041), // Rule ID 73 //
     /* 14023 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14026 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14030 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14034 */   // (fneg:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FNEG64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /* 14034 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FNEG64),
     /* 14039 */   GIR_RootConstrainSelectedInstOperands,
     /* 14040 */   // GIR_Coverage, 73,
     /* 14040 */   GIR_Done,
     /* 14041 */ // Label 387: @14041
     /* 14041 */ GIM_Reject,
     /* 14042 */ // Label 385: @14042
     /* 14042 */ GIM_Reject,
     /* 14043 */ // Label 34: @14043
     /* 14043 */ GIM_Try, /*On fail goto*//*Label 388*/ GIMT_Encode4(14069), // Rule ID 85 //
     /* 14048 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 14051 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14054 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14058 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14062 */   // (fpextend:{ *:[f64] } F32:{ *:[f32] }:$n)  =>  (FCVTSD:{ *:[f64] } F32:{ *:[f32] }:$n)
     /* 14062 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FCVTSD),
     /* 14067 */   GIR_RootConstrainSelectedInstOperands,
     /* 14068 */   // GIR_Coverage, 85,
     /* 14068 */   GIR_Done,
     /* 14069 */ // Label 388: @14069
     /* 14069 */ GIM_Reject,
     /* 14070 */ // Label 35: @14070
     /* 14070 */ GIM_Try, /*On fail goto*//*Label 389*/ GIMT_Encode4(14096), // Rule ID 86 //
     /* 14075 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 14078 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14081 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14085 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14089 */   // (fpround:{ *:[f32] } F64:{ *:[f64] }:$n)  =>  (FCVTDS:{ *:[f32] } F64:{ *:[f64] }:$n)
     /* 14089 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FCVTDS),
     /* 14094 */   GIR_RootConstrainSelectedInstOperands,
     /* 14095 */   // GIR_Coverage, 86,
     /* 14095 */   GIR_Done,
     /* 14096 */ // Label 389: @14096
     /* 14096 */ GIM_Reject,
     /* 14097 */ // Label 36: @14097
     /* 14097 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 392*/ GIMT_Encode4(14210),
     /* 14108 */ /*GILLT_s32*//*Label 390*/ GIMT_Encode4(14116),
     /* 14112 */ /*GILLT_s64*//*Label 391*/ GIMT_Encode4(14163),
     /* 14116 */ // Label 390: @14116
     /* 14116 */ GIM_Try, /*On fail goto*//*Label 393*/ GIMT_Encode4(14139), // Rule ID 42 //
     /* 14121 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14124 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14128 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14132 */   // (fp_to_sint:{ *:[i32] } F32:{ *:[f32] }:$n)  =>  (FCVTZSW32:{ *:[i32] } F32:{ *:[f32] }:$n)
     /* 14132 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FCVTZSW32),
     /* 14137 */   GIR_RootConstrainSelectedInstOperands,
     /* 14138 */   // GIR_Coverage, 42,
     /* 14138 */   GIR_Done,
     /* 14139 */ // Label 393: @14139
     /* 14139 */ GIM_Try, /*On fail goto*//*Label 394*/ GIMT_Encode4(14162), // Rule ID 83 //
     /* 14144 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14147 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14151 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14155 */   // (fp_to_sint:{ *:[i32] } F64:{ *:[f64] }:$n)  =>  (FCVTZSW64:{ *:[i32] } F64:{ *:[f64] }:$n)
     /* 14155 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FCVTZSW64),
     /* 14160 */   GIR_RootConstrainSelectedInstOperands,
     /* 14161 */   // GIR_Coverage, 83,
     /* 14161 */   GIR_Done,
     /* 14162 */ // Label 394: @14162
     /* 14162 */ GIM_Reject,
     /* 14163 */ // Label 391: @14163
     /* 14163 */ GIM_Try, /*On fail goto*//*Label 395*/ GIMT_Encode4(14186), // Rule ID 43 //
     /* 14168 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14171 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14175 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14179 */   // (fp_to_sint:{ *:[i64] } F32:{ *:[f32] }:$n)  =>  (FCVTZSX32:{ *:[i64] } F32:{ *:[f32] }:$n)
     /* 14179 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FCVTZSX32),
     /* 14184 */   GIR_RootConstrainSelectedInstOperands,
     /* 14185 */   // GIR_Coverage, 43,
     /* 14185 */   GIR_Done,
     /* 14186 */ // Label 395: @14186
     /* 14186 */ GIM_Try, /*On fail goto*//*Label 396*/ GIMT_Encode4(14209), // Rule ID 84 //
     /* 14191 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14194 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14198 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14202 */   // (fp_to_sint:{ *:[i64] } F64:{ *:[f64] }:$n)  =>  (FCVTZSX64:{ *:[i64] } F64:{ *:[f64] }:$n)
     /* 14202 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FCVTZSX64),
     /* 14207 */   GIR_RootConstrainSelectedInstOperands,
     /* 14208 */   // GIR_Coverage, 84,
     /* 14208 */   GIR_Done,
     /* 14209 */ // Label 396: @14209
     /* 14209 */ GIM_Reject,
     /* 14210 */ // Label 392: @14210
     /* 14210 */ GIM_Reject,
     /* 14211 */ // Label 37: @14211
     /* 14211 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 399*/ GIMT_Encode4(14324),
     /* 14222 */ /*GILLT_s32*//*Label 397*/ GIMT_Encode4(14230),
     /* 14226 */ /*GILLT_s64*//*Label 398*/ GIMT_Encode4(14277),
     /* 14230 */ // Label 397: @14230
     /* 14230 */ GIM_Try, /*On fail goto*//*Label 400*/ GIMT_Encode4(14253), // Rule ID 40 //
     /* 14235 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14238 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14242 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14246 */   // (sint_to_fp:{ *:[f32] } G32:{ *:[i32] }:$n)  =>  (SCVTFW32:{ *:[f32] } G32:{ *:[i32] }:$n)
     /* 14246 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SCVTFW32),
     /* 14251 */   GIR_RootConstrainSelectedInstOperands,
     /* 14252 */   // GIR_Coverage, 40,
     /* 14252 */   GIR_Done,
     /* 14253 */ // Label 400: @14253
     /* 14253 */ GIM_Try, /*On fail goto*//*Label 401*/ GIMT_Encode4(14276), // Rule ID 41 //
     /* 14258 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14261 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14265 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14269 */   // (sint_to_fp:{ *:[f32] } G64:{ *:[i64] }:$n)  =>  (SCVTFX32:{ *:[f32] } G64:{ *:[i64] }:$n)
     /* 14269 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SCVTFX32),
     /* 14274 */   GIR_RootConstrainSelectedInstOperands,
     /* 14275 */   // GIR_Coverage, 41,
     /* 14275 */   GIR_Done,
     /* 14276 */ // Label 401: @14276
     /* 14276 */ GIM_Reject,
     /* 14277 */ // Label 398: @14277
     /* 14277 */ GIM_Try, /*On fail goto*//*Label 402*/ GIMT_Encode4(14300), // Rule ID 81 //
     /* 14282 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14285 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14289 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14293 */   // (sint_to_fp:{ *:[f64] } G32:{ *:[i32] }:$n)  =>  (SCVTFW64:{ *:[f64] } G32:{ *:[i32] }:$n)
     /* 14293 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SCVTFW64),
     /* 14298 */   GIR_RootConstrainSelectedInstOperands,
     /* 14299 */   // GIR_Coverage, 81,
     /* 14299 */   GIR_Done,
     /* 14300 */ // Label 402: @14300
     /* 14300 */ GIM_Try, /*On fail goto*//*Label 403*/ GIMT_Encode4(14323), // Rule ID 82 //
     /* 14305 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14308 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14312 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14316 */   // (sint_to_fp:{ *:[f64] } G64:{ *:[i64] }:$n)  =>  (SCVTFX64:{ *:[f64] } G64:{ *:[i64] }:$n)
     /* 14316 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::SCVTFX64),
     /* 14321 */   GIR_RootConstrainSelectedInstOperands,
     /* 14322 */   // GIR_Coverage, 82,
     /* 14322 */   GIR_Done,
     /* 14323 */ // Label 403: @14323
     /* 14323 */ GIM_Reject,
     /* 14324 */ // Label 399: @14324
     /* 14324 */ GIM_Reject,
     /* 14325 */ // Label 38: @14325
     /* 14325 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 406*/ GIMT_Encode4(14392),
     /* 14336 */ /*GILLT_s32*//*Label 404*/ GIMT_Encode4(14344),
     /* 14340 */ /*GILLT_s64*//*Label 405*/ GIMT_Encode4(14368),
     /* 14344 */ // Label 404: @14344
     /* 14344 */ GIM_Try, /*On fail goto*//*Label 407*/ GIMT_Encode4(14367), // Rule ID 31 //
     /* 14349 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14352 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14356 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14360 */   // (fabs:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FABS32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /* 14360 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FABS32),
     /* 14365 */   GIR_RootConstrainSelectedInstOperands,
     /* 14366 */   // GIR_Coverage, 31,
     /* 14366 */   GIR_Done,
     /* 14367 */ // Label 407: @14367
     /* 14367 */ GIM_Reject,
     /* 14368 */ // Label 405: @14368
     /* 14368 */ GIM_Try, /*On fail goto*//*Label 408*/ GIMT_Encode4(14391), // Rule ID 72 //
     /* 14373 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14376 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14380 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14384 */   // (fabs:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FABS64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /* 14384 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FABS64),
     /* 14389 */   GIR_RootConstrainSelectedInstOperands,
     /* 14390 */   // GIR_Coverage, 72,
     /* 14390 */   GIR_Done,
     /* 14391 */ // Label 408: @14391
     /* 14391 */ GIM_Reject,
     /* 14392 */ // Label 406: @14392
     /* 14392 */ GIM_Reject,
     /* 14393 */ // Label 39: @14393
     /* 14393 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 411*/ GIMT_Encode4(14474),
     /* 14404 */ /*GILLT_s32*//*Label 409*/ GIMT_Encode4(14412),
     /* 14408 */ /*GILLT_s64*//*Label 410*/ GIMT_Encode4(14443),
     /* 14412 */ // Label 409: @14412
     /* 14412 */ GIM_Try, /*On fail goto*//*Label 412*/ GIMT_Encode4(14442), // Rule ID 30 //
     /* 14417 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14420 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 14423 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14427 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14431 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14435 */   // (fminimum:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)  =>  (FMIN32:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)
     /* 14435 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FMIN32),
     /* 14440 */   GIR_RootConstrainSelectedInstOperands,
     /* 14441 */   // GIR_Coverage, 30,
     /* 14441 */   GIR_Done,
     /* 14442 */ // Label 412: @14442
     /* 14442 */ GIM_Reject,
     /* 14443 */ // Label 410: @14443
     /* 14443 */ GIM_Try, /*On fail goto*//*Label 413*/ GIMT_Encode4(14473), // Rule ID 71 //
     /* 14448 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14451 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 14454 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14458 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14462 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14466 */   // (fminimum:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)  =>  (FMIN64:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)
     /* 14466 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FMIN64),
     /* 14471 */   GIR_RootConstrainSelectedInstOperands,
     /* 14472 */   // GIR_Coverage, 71,
     /* 14472 */   GIR_Done,
     /* 14473 */ // Label 413: @14473
     /* 14473 */ GIM_Reject,
     /* 14474 */ // Label 411: @14474
     /* 14474 */ GIM_Reject,
     /* 14475 */ // Label 40: @14475
     /* 14475 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 416*/ GIMT_Encode4(14556),
     /* 14486 */ /*GILLT_s32*//*Label 414*/ GIMT_Encode4(14494),
     /* 14490 */ /*GILLT_s64*//*Label 415*/ GIMT_Encode4(14525),
     /* 14494 */ // Label 414: @14494
     /* 14494 */ GIM_Try, /*On fail goto*//*Label 417*/ GIMT_Encode4(14524), // Rule ID 29 //
     /* 14499 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14502 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 14505 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14509 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14513 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14517 */   // (fmaximum:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)  =>  (FMAX32:{ *:[f32] } F32:{ *:[f32] }:$n, F32:{ *:[f32] }:$m)
     /* 14517 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FMAX32),
     /* 14522 */   GIR_RootConstrainSelectedInstOperands,
     /* 14523 */   // GIR_Coverage, 29,
     /* 14523 */   GIR_Done,
     /* 14524 */ // Label 417: @14524
     /* 14524 */ GIM_Reject,
     /* 14525 */ // Label 415: @14525
     /* 14525 */ GIM_Try, /*On fail goto*//*Label 418*/ GIMT_Encode4(14555), // Rule ID 70 //
     /* 14530 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14533 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 14536 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14540 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14544 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14548 */   // (fmaximum:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)  =>  (FMAX64:{ *:[f64] } F64:{ *:[f64] }:$n, F64:{ *:[f64] }:$m)
     /* 14548 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FMAX64),
     /* 14553 */   GIR_RootConstrainSelectedInstOperands,
     /* 14554 */   // GIR_Coverage, 70,
     /* 14554 */   GIR_Done,
     /* 14555 */ // Label 418: @14555
     /* 14555 */ GIM_Reject,
     /* 14556 */ // Label 416: @14556
     /* 14556 */ GIM_Reject,
     /* 14557 */ // Label 41: @14557
     /* 14557 */ GIM_Try, /*On fail goto*//*Label 419*/ GIMT_Encode4(14572), // Rule ID 1 //
     /* 14562 */   // MIs[0] to
     /* 14562 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 14565 */   // (br (bb:{ *:[Other] }):$to)  =>  (JMP (bb:{ *:[Other] }):$to)
     /* 14565 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::JMP),
     /* 14570 */   GIR_RootConstrainSelectedInstOperands,
     /* 14571 */   // GIR_Coverage, 1,
     /* 14571 */   GIR_Done,
     /* 14572 */ // Label 419: @14572
     /* 14572 */ GIM_Reject,
     /* 14573 */ // Label 42: @14573
     /* 14573 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 422*/ GIMT_Encode4(14682),
     /* 14584 */ /*GILLT_s32*//*Label 420*/ GIMT_Encode4(14592),
     /* 14588 */ /*GILLT_s64*//*Label 421*/ GIMT_Encode4(14637),
     /* 14592 */ // Label 420: @14592
     /* 14592 */ GIM_Try, /*On fail goto*//*Label 423*/ GIMT_Encode4(14636), // Rule ID 180 //
     /* 14597 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14600 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14604 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14608 */   // (cttz:{ *:[i32] } G32:{ *:[i32] }:$a)  =>  (CLZ32:{ *:[i32] } (RBIT32:{ *:[i32] } ?:{ *:[i32] }:$a))
     /* 14608 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14611 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::RBIT32),
     /* 14615 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14620 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 14624 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14626 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CLZ32),
     /* 14629 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14631 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14634 */   GIR_RootConstrainSelectedInstOperands,
     /* 14635 */   // GIR_Coverage, 180,
     /* 14635 */   GIR_EraseRootFromParent_Done,
     /* 14636 */ // Label 423: @14636
     /* 14636 */ GIM_Reject,
     /* 14637 */ // Label 421: @14637
     /* 14637 */ GIM_Try, /*On fail goto*//*Label 424*/ GIMT_Encode4(14681), // Rule ID 221 //
     /* 14642 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14645 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14649 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14653 */   // (cttz:{ *:[i64] } G64:{ *:[i64] }:$a)  =>  (CLZ64:{ *:[i64] } (RBIT64:{ *:[i64] } ?:{ *:[i64] }:$a))
     /* 14653 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14656 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::RBIT64),
     /* 14660 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14665 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 14669 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14671 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::CLZ64),
     /* 14674 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14676 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14679 */   GIR_RootConstrainSelectedInstOperands,
     /* 14680 */   // GIR_Coverage, 221,
     /* 14680 */   GIR_EraseRootFromParent_Done,
     /* 14681 */ // Label 424: @14681
     /* 14681 */ GIM_Reject,
     /* 14682 */ // Label 422: @14682
     /* 14682 */ GIM_Reject,
     /* 14683 */ // Label 43: @14683
     /* 14683 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 427*/ GIMT_Encode4(14750),
     /* 14694 */ /*GILLT_s32*//*Label 425*/ GIMT_Encode4(14702),
     /* 14698 */ /*GILLT_s64*//*Label 426*/ GIMT_Encode4(14726),
     /* 14702 */ // Label 425: @14702
     /* 14702 */ GIM_Try, /*On fail goto*//*Label 428*/ GIMT_Encode4(14725), // Rule ID 24 //
     /* 14707 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14710 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14714 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14718 */   // (ctlz:{ *:[i32] } G32:{ *:[i32] }:$n)  =>  (CLZ32:{ *:[i32] } G32:{ *:[i32] }:$n)
     /* 14718 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::CLZ32),
     /* 14723 */   GIR_RootConstrainSelectedInstOperands,
     /* 14724 */   // GIR_Coverage, 24,
     /* 14724 */   GIR_Done,
     /* 14725 */ // Label 428: @14725
     /* 14725 */ GIM_Reject,
     /* 14726 */ // Label 426: @14726
     /* 14726 */ GIM_Try, /*On fail goto*//*Label 429*/ GIMT_Encode4(14749), // Rule ID 65 //
     /* 14731 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14734 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14738 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14742 */   // (ctlz:{ *:[i64] } G64:{ *:[i64] }:$n)  =>  (CLZ64:{ *:[i64] } G64:{ *:[i64] }:$n)
     /* 14742 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::CLZ64),
     /* 14747 */   GIR_RootConstrainSelectedInstOperands,
     /* 14748 */   // GIR_Coverage, 65,
     /* 14748 */   GIR_Done,
     /* 14749 */ // Label 429: @14749
     /* 14749 */ GIM_Reject,
     /* 14750 */ // Label 427: @14750
     /* 14750 */ GIM_Reject,
     /* 14751 */ // Label 44: @14751
     /* 14751 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 432*/ GIMT_Encode4(14928),
     /* 14762 */ /*GILLT_s32*//*Label 430*/ GIMT_Encode4(14770),
     /* 14766 */ /*GILLT_s64*//*Label 431*/ GIMT_Encode4(14849),
     /* 14770 */ // Label 430: @14770
     /* 14770 */ GIM_Try, /*On fail goto*//*Label 433*/ GIMT_Encode4(14848), // Rule ID 181 //
     /* 14775 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14778 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14782 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14786 */   // (ctpop:{ *:[i32] } G32:{ *:[i32] }:$a)  =>  (BITS32:{ *:[i32] } (ADDV32:{ *:[f32] } (CNT32:{ *:[f32] } (FLOAT32:{ *:[f32] } ?:{ *:[i32] }:$a))))
     /* 14786 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 14789 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::FLOAT32),
     /* 14793 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14798 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 14802 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 14804 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14807 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::CNT32),
     /* 14811 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14816 */   GIR_AddSimpleTempRegister, /*InsnID*/2, /*TempRegID*/2,
     /* 14819 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14821 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14824 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADDV32),
     /* 14828 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14833 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14836 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14838 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BITS32),
     /* 14841 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14843 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14846 */   GIR_RootConstrainSelectedInstOperands,
     /* 14847 */   // GIR_Coverage, 181,
     /* 14847 */   GIR_EraseRootFromParent_Done,
     /* 14848 */ // Label 433: @14848
     /* 14848 */ GIM_Reject,
     /* 14849 */ // Label 431: @14849
     /* 14849 */ GIM_Try, /*On fail goto*//*Label 434*/ GIMT_Encode4(14927), // Rule ID 222 //
     /* 14854 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14857 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14861 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14865 */   // (ctpop:{ *:[i64] } G64:{ *:[i64] }:$a)  =>  (BITS64:{ *:[i64] } (ADDV64:{ *:[f64] } (CNT64:{ *:[f64] } (FLOAT64:{ *:[f64] } ?:{ *:[i64] }:$a))))
     /* 14865 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 14868 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::FLOAT64),
     /* 14872 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14877 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 14881 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 14883 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 14886 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::CNT64),
     /* 14890 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14895 */   GIR_AddSimpleTempRegister, /*InsnID*/2, /*TempRegID*/2,
     /* 14898 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14900 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 14903 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::ADDV64),
     /* 14907 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14912 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14915 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14917 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BITS64),
     /* 14920 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14922 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14925 */   GIR_RootConstrainSelectedInstOperands,
     /* 14926 */   // GIR_Coverage, 222,
     /* 14926 */   GIR_EraseRootFromParent_Done,
     /* 14927 */ // Label 434: @14927
     /* 14927 */ GIM_Reject,
     /* 14928 */ // Label 432: @14928
     /* 14928 */ GIM_Reject,
     /* 14929 */ // Label 45: @14929
     /* 14929 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 437*/ GIMT_Encode4(14996),
     /* 14940 */ /*GILLT_s32*//*Label 435*/ GIMT_Encode4(14948),
     /* 14944 */ /*GILLT_s64*//*Label 436*/ GIMT_Encode4(14972),
     /* 14948 */ // Label 435: @14948
     /* 14948 */ GIM_Try, /*On fail goto*//*Label 438*/ GIMT_Encode4(14971), // Rule ID 35 //
     /* 14953 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14956 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14960 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14964 */   // (fceil:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FRINTP32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /* 14964 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTP32),
     /* 14969 */   GIR_RootConstrainSelectedInstOperands,
     /* 14970 */   // GIR_Coverage, 35,
     /* 14970 */   GIR_Done,
     /* 14971 */ // Label 438: @14971
     /* 14971 */ GIM_Reject,
     /* 14972 */ // Label 436: @14972
     /* 14972 */ GIM_Try, /*On fail goto*//*Label 439*/ GIMT_Encode4(14995), // Rule ID 76 //
     /* 14977 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14980 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14984 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 14988 */   // (fceil:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FRINTP64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /* 14988 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTP64),
     /* 14993 */   GIR_RootConstrainSelectedInstOperands,
     /* 14994 */   // GIR_Coverage, 76,
     /* 14994 */   GIR_Done,
     /* 14995 */ // Label 439: @14995
     /* 14995 */ GIM_Reject,
     /* 14996 */ // Label 437: @14996
     /* 14996 */ GIM_Reject,
     /* 14997 */ // Label 46: @14997
     /* 14997 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 442*/ GIMT_Encode4(15064),
     /* 15008 */ /*GILLT_s32*//*Label 440*/ GIMT_Encode4(15016),
     /* 15012 */ /*GILLT_s64*//*Label 441*/ GIMT_Encode4(15040),
     /* 15016 */ // Label 440: @15016
     /* 15016 */ GIM_Try, /*On fail goto*//*Label 443*/ GIMT_Encode4(15039), // Rule ID 33 //
     /* 15021 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 15024 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15028 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15032 */   // (fsqrt:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FSQRT32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /* 15032 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FSQRT32),
     /* 15037 */   GIR_RootConstrainSelectedInstOperands,
     /* 15038 */   // GIR_Coverage, 33,
     /* 15038 */   GIR_Done,
     /* 15039 */ // Label 443: @15039
     /* 15039 */ GIM_Reject,
     /* 15040 */ // Label 441: @15040
     /* 15040 */ GIM_Try, /*On fail goto*//*Label 444*/ GIMT_Encode4(15063), // Rule ID 74 //
     /* 15045 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 15048 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15052 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15056 */   // (fsqrt:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FSQRT64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /* 15056 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FSQRT64),
     /* 15061 */   GIR_RootConstrainSelectedInstOperands,
     /* 15062 */   // GIR_Coverage, 74,
     /* 15062 */   GIR_Done,
     /* 15063 */ // Label 444: @15063
     /* 15063 */ GIM_Reject,
     /* 15064 */ // Label 442: @15064
     /* 15064 */ GIM_Reject,
     /* 15065 */ // Label 47: @15065
     /* 15065 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 447*/ GIMT_Encode4(15132),
     /* 15076 */ /*GILLT_s32*//*Label 445*/ GIMT_Encode4(15084),
     /* 15080 */ /*GILLT_s64*//*Label 446*/ GIMT_Encode4(15108),
     /* 15084 */ // Label 445: @15084
     /* 15084 */ GIM_Try, /*On fail goto*//*Label 448*/ GIMT_Encode4(15107), // Rule ID 36 //
     /* 15089 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 15092 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15096 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15100 */   // (ffloor:{ *:[f32] } F32:{ *:[f32] }:$n)  =>  (FRINTM32:{ *:[f32] } F32:{ *:[f32] }:$n)
     /* 15100 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTM32),
     /* 15105 */   GIR_RootConstrainSelectedInstOperands,
     /* 15106 */   // GIR_Coverage, 36,
     /* 15106 */   GIR_Done,
     /* 15107 */ // Label 448: @15107
     /* 15107 */ GIM_Reject,
     /* 15108 */ // Label 446: @15108
     /* 15108 */ GIM_Try, /*On fail goto*//*Label 449*/ GIMT_Encode4(15131), // Rule ID 77 //
     /* 15113 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 15116 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15120 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15124 */   // (ffloor:{ *:[f64] } F64:{ *:[f64] }:$n)  =>  (FRINTM64:{ *:[f64] } F64:{ *:[f64] }:$n)
     /* 15124 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::FRINTM64),
     /* 15129 */   GIR_RootConstrainSelectedInstOperands,
     /* 15130 */   // GIR_Coverage, 77,
     /* 15130 */   GIR_Done,
     /* 15131 */ // Label 449: @15131
     /* 15131 */ GIM_Reject,
     /* 15132 */ // Label 447: @15132
     /* 15132 */ GIM_Reject,
     /* 15133 */ // Label 48: @15133
     /* 15133 */ GIM_Try, /*On fail goto*//*Label 450*/ GIMT_Encode4(15898),
     /* 15138 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 15141 */   GIM_Try, /*On fail goto*//*Label 451*/ GIMT_Encode4(15875),
     /* 15146 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 15149 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/2,
     /* 15152 */     GIM_Try, /*On fail goto*//*Label 452*/ GIMT_Encode4(15202), // Rule ID 95 //
     /* 15157 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15161 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15165 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15169 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15173 */       // MIs[1] Operand 1
     /* 15173 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 15178 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15183 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 15187 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15189 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$n, 0:{ *:[i32] }, SETEQ:{ *:[Other] }), (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRNZ ?:{ *:[i32] }:$n, ?:{ *:[Other] }:$no, ?:{ *:[Other] }:$yes)
     /* 15189 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRNZ),
     /* 15192 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // n
     /* 15196 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15198 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15200 */       GIR_RootConstrainSelectedInstOperands,
     /* 15201 */       // GIR_Coverage, 95,
     /* 15201 */       GIR_EraseRootFromParent_Done,
     /* 15202 */     // Label 452: @15202
     /* 15202 */     GIM_Try, /*On fail goto*//*Label 453*/ GIMT_Encode4(15290), // Rule ID 193 //
     /* 15207 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15211 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15215 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15219 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15223 */       // MIs[1] Operand 1
     /* 15223 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15228 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15233 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15237 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15241 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /* 15245 */       // MIs[2] Operand 1
     /* 15245 */       // No operand predicates
     /* 15245 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15247 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15247 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15250 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 15254 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15259 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15263 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 15268 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15271 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15273 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15276 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15279 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15284 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15286 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15288 */       GIR_RootConstrainSelectedInstOperands,
     /* 15289 */       // GIR_Coverage, 193,
     /* 15289 */       GIR_EraseRootFromParent_Done,
     /* 15290 */     // Label 453: @15290
     /* 15290 */     GIM_Try, /*On fail goto*//*Label 454*/ GIMT_Encode4(15378), // Rule ID 200 //
     /* 15295 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15299 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15303 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15307 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15311 */       // MIs[1] Operand 1
     /* 15311 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15316 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15321 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15325 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15329 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /* 15333 */       // MIs[2] Operand 1
     /* 15333 */       // No operand predicates
     /* 15333 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15335 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15335 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15338 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /* 15342 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15347 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15351 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 15356 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15359 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15361 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15364 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15367 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15372 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15374 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15376 */       GIR_RootConstrainSelectedInstOperands,
     /* 15377 */       // GIR_Coverage, 200,
     /* 15377 */       GIR_EraseRootFromParent_Done,
     /* 15378 */     // Label 454: @15378
     /* 15378 */     GIM_Try, /*On fail goto*//*Label 455*/ GIMT_Encode4(15466), // Rule ID 235 //
     /* 15383 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15387 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15391 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 15395 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 15399 */       // MIs[1] Operand 1
     /* 15399 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15404 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 15409 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15413 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15417 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /* 15421 */       // MIs[2] Operand 1
     /* 15421 */       // No operand predicates
     /* 15421 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15423 */       // (brif (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15423 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15426 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /* 15430 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15435 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15439 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 15444 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15447 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15449 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15452 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15455 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15460 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15462 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15464 */       GIR_RootConstrainSelectedInstOperands,
     /* 15465 */       // GIR_Coverage, 235,
     /* 15465 */       GIR_EraseRootFromParent_Done,
     /* 15466 */     // Label 455: @15466
     /* 15466 */     GIM_Try, /*On fail goto*//*Label 456*/ GIMT_Encode4(15554), // Rule ID 242 //
     /* 15471 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15475 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15479 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 15483 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 15487 */       // MIs[1] Operand 1
     /* 15487 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15492 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 15497 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15501 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15505 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /* 15509 */       // MIs[2] Operand 1
     /* 15509 */       // No operand predicates
     /* 15509 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15511 */       // (brif (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15511 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15514 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /* 15518 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15523 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15527 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 15532 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15535 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15537 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15540 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15543 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15548 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15550 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15552 */       GIR_RootConstrainSelectedInstOperands,
     /* 15553 */       // GIR_Coverage, 242,
     /* 15553 */       GIR_EraseRootFromParent_Done,
     /* 15554 */     // Label 456: @15554
     /* 15554 */     GIM_Try, /*On fail goto*//*Label 457*/ GIMT_Encode4(15634), // Rule ID 207 //
     /* 15559 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15563 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 15567 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15571 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15575 */       // MIs[1] Operand 1
     /* 15575 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 15580 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15585 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15590 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15592 */       // (brif (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15592 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15595 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 15599 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15604 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15608 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15612 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15615 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15617 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15620 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15623 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15628 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15630 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15632 */       GIR_RootConstrainSelectedInstOperands,
     /* 15633 */       // GIR_Coverage, 207,
     /* 15633 */       GIR_EraseRootFromParent_Done,
     /* 15634 */     // Label 457: @15634
     /* 15634 */     GIM_Try, /*On fail goto*//*Label 458*/ GIMT_Encode4(15714), // Rule ID 249 //
     /* 15639 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15643 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 15647 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 15651 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 15655 */       // MIs[1] Operand 1
     /* 15655 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 15660 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15665 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15670 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15672 */       // (brif (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15672 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15675 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 15679 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15684 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15688 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15692 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15695 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15697 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15700 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15703 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15708 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15710 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15712 */       GIR_RootConstrainSelectedInstOperands,
     /* 15713 */       // GIR_Coverage, 249,
     /* 15713 */       GIR_EraseRootFromParent_Done,
     /* 15714 */     // Label 458: @15714
     /* 15714 */     GIM_Try, /*On fail goto*//*Label 459*/ GIMT_Encode4(15794), // Rule ID 166 //
     /* 15719 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15723 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15727 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15731 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15735 */       // MIs[1] Operand 1
     /* 15735 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15740 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15745 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15750 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15752 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15752 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15755 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /* 15759 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15764 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15768 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15772 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15775 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15777 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15780 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15783 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15788 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15790 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15792 */       GIR_RootConstrainSelectedInstOperands,
     /* 15793 */       // GIR_Coverage, 166,
     /* 15793 */       GIR_EraseRootFromParent_Done,
     /* 15794 */     // Label 459: @15794
     /* 15794 */     GIM_Try, /*On fail goto*//*Label 460*/ GIMT_Encode4(15874), // Rule ID 228 //
     /* 15799 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15803 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15807 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 15811 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 15815 */       // MIs[1] Operand 1
     /* 15815 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15820 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 15825 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 15830 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15832 */       // (brif (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 15832 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15835 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 15839 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15844 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15848 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15852 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15855 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15857 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 15860 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15863 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15868 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 15870 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 15872 */       GIR_RootConstrainSelectedInstOperands,
     /* 15873 */       // GIR_Coverage, 228,
     /* 15873 */       GIR_EraseRootFromParent_Done,
     /* 15874 */     // Label 460: @15874
     /* 15874 */     GIM_Reject,
     /* 15875 */   // Label 451: @15875
     /* 15875 */   GIM_Try, /*On fail goto*//*Label 461*/ GIMT_Encode4(15897), // Rule ID 2 //
     /* 15880 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15884 */     // MIs[0] yes
     /* 15884 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 15887 */     // MIs[0] no
     /* 15887 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/2,
     /* 15890 */     // (brif G32:{ *:[i32] }:$n, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRNZ G32:{ *:[i32] }:$n, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)
     /* 15890 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::BRNZ),
     /* 15895 */     GIR_RootConstrainSelectedInstOperands,
     /* 15896 */     // GIR_Coverage, 2,
     /* 15896 */     GIR_Done,
     /* 15897 */   // Label 461: @15897
     /* 15897 */   GIM_Reject,
     /* 15898 */ // Label 450: @15898
     /* 15898 */ GIM_Reject,
     /* 15899 */ // Label 49: @15899
     /* 15899 */ GIM_Try, /*On fail goto*//*Label 462*/ GIMT_Encode4(16622),
     /* 15904 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 15907 */   GIM_Try, /*On fail goto*//*Label 463*/ GIMT_Encode4(16572),
     /* 15912 */     GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 15915 */     GIM_Try, /*On fail goto*//*Label 464*/ GIMT_Encode4(16001), // Rule ID 188 //
     /* 15920 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 15924 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15928 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15932 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15936 */       // MIs[1] Operand 1
     /* 15936 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15941 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15946 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15950 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15954 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_32),
     /* 15958 */       // MIs[2] Operand 1
     /* 15958 */       // No operand predicates
     /* 15958 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15960 */       // (ensure (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm12_32>>:$k, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (same:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 15960 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15963 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 15967 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15972 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15976 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 15981 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 15984 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15986 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 15989 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15992 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15997 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 15999 */       GIR_RootConstrainSelectedInstOperands,
     /* 16000 */       // GIR_Coverage, 188,
     /* 16000 */       GIR_EraseRootFromParent_Done,
     /* 16001 */     // Label 464: @16001
     /* 16001 */     GIM_Try, /*On fail goto*//*Label 465*/ GIMT_Encode4(16087), // Rule ID 195 //
     /* 16006 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16010 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16014 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 16018 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 16022 */       // MIs[1] Operand 1
     /* 16022 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16027 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16032 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 16036 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 16040 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_32),
     /* 16044 */       // MIs[2] Operand 1
     /* 16044 */       // No operand predicates
     /* 16044 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 16046 */       // (ensure (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_minus12_32>>:$k, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMNI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, (negated:{ *:[i32] } ?:{ *:[i32] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16046 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16049 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI32),
     /* 16053 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16058 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16062 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 16067 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16070 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16072 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16075 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16078 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16083 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16085 */       GIR_RootConstrainSelectedInstOperands,
     /* 16086 */       // GIR_Coverage, 195,
     /* 16086 */       GIR_EraseRootFromParent_Done,
     /* 16087 */     // Label 465: @16087
     /* 16087 */     GIM_Try, /*On fail goto*//*Label 466*/ GIMT_Encode4(16173), // Rule ID 230 //
     /* 16092 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16096 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16100 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16104 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16108 */       // MIs[1] Operand 1
     /* 16108 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16113 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16118 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 16122 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 16126 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm12_64),
     /* 16130 */       // MIs[2] Operand 1
     /* 16130 */       // No operand predicates
     /* 16130 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 16132 */       // (ensure (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm12_64>>:$k, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMPI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (same:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16132 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16135 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI64),
     /* 16139 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16144 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16148 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_same), // k
     /* 16153 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16156 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16158 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16161 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16164 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16169 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16171 */       GIR_RootConstrainSelectedInstOperands,
     /* 16172 */       // GIR_Coverage, 230,
     /* 16172 */       GIR_EraseRootFromParent_Done,
     /* 16173 */     // Label 466: @16173
     /* 16173 */     GIM_Try, /*On fail goto*//*Label 467*/ GIMT_Encode4(16259), // Rule ID 237 //
     /* 16178 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16182 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16186 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16190 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16194 */       // MIs[1] Operand 1
     /* 16194 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16199 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16204 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 16208 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 16212 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_minus12_64),
     /* 16216 */       // MIs[2] Operand 1
     /* 16216 */       // No operand predicates
     /* 16216 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 16218 */       // (ensure (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_minus12_64>>:$k, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMNI64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, (negated:{ *:[i32] } ?:{ *:[i64] }:$k)), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16218 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16221 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMNI64),
     /* 16225 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16230 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16234 */       GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/2, /*Renderer*/GIMT_Encode2(GICR_negated), // k
     /* 16239 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16242 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16244 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16247 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16250 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16255 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16257 */       GIR_RootConstrainSelectedInstOperands,
     /* 16258 */       // GIR_Coverage, 237,
     /* 16258 */       GIR_EraseRootFromParent_Done,
     /* 16259 */     // Label 467: @16259
     /* 16259 */     GIM_Try, /*On fail goto*//*Label 468*/ GIMT_Encode4(16337), // Rule ID 202 //
     /* 16264 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16268 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 16272 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 16276 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 16280 */       // MIs[1] Operand 1
     /* 16280 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 16285 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 16290 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 16295 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16297 */       // (ensure (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (FCMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16297 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16300 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP32),
     /* 16304 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16309 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16313 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16317 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16320 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16322 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16325 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16328 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16333 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16335 */       GIR_RootConstrainSelectedInstOperands,
     /* 16336 */       // GIR_Coverage, 202,
     /* 16336 */       GIR_EraseRootFromParent_Done,
     /* 16337 */     // Label 468: @16337
     /* 16337 */     GIM_Try, /*On fail goto*//*Label 469*/ GIMT_Encode4(16415), // Rule ID 244 //
     /* 16342 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16346 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 16350 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16354 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16358 */       // MIs[1] Operand 1
     /* 16358 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ANY),
     /* 16363 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 16368 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 16373 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16375 */       // (ensure (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (FCMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16375 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16378 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::FCMP64),
     /* 16382 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16387 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16391 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16395 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16398 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16400 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16403 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16406 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16411 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16413 */       GIR_RootConstrainSelectedInstOperands,
     /* 16414 */       // GIR_Coverage, 244,
     /* 16414 */       GIR_EraseRootFromParent_Done,
     /* 16415 */     // Label 469: @16415
     /* 16415 */     GIM_Try, /*On fail goto*//*Label 470*/ GIMT_Encode4(16493), // Rule ID 183 //
     /* 16420 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16424 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16428 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 16432 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 16436 */       // MIs[1] Operand 1
     /* 16436 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16441 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16446 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16451 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16453 */       // (ensure (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMP32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16453 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16456 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP32),
     /* 16460 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16465 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16469 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16473 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16476 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16478 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16481 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16484 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16489 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16491 */       GIR_RootConstrainSelectedInstOperands,
     /* 16492 */       // GIR_Coverage, 183,
     /* 16492 */       GIR_EraseRootFromParent_Done,
     /* 16493 */     // Label 470: @16493
     /* 16493 */     GIM_Try, /*On fail goto*//*Label 471*/ GIMT_Encode4(16571), // Rule ID 223 //
     /* 16498 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 16502 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16506 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16510 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16514 */       // MIs[1] Operand 1
     /* 16514 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16519 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16524 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16529 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16531 */       // (ensure (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMP64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 16531 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16534 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMP64),
     /* 16538 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16543 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16547 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16551 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16554 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16556 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16559 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16562 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16567 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16569 */       GIR_RootConstrainSelectedInstOperands,
     /* 16570 */       // GIR_Coverage, 223,
     /* 16570 */       GIR_EraseRootFromParent_Done,
     /* 16571 */     // Label 471: @16571
     /* 16571 */     GIM_Reject,
     /* 16572 */   // Label 463: @16572
     /* 16572 */   GIM_Try, /*On fail goto*//*Label 472*/ GIMT_Encode4(16621), // Rule ID 163 //
     /* 16577 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16581 */     // MIs[0] trap
     /* 16581 */     GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 16584 */     // (ensure G32:{ *:[i32] }:$a, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (CMPI32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, 0:{ *:[i32] }), 17:{ *:[i32] }, (timm:{ *:[i32] }):$trap)
     /* 16584 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16587 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::CMPI32),
     /* 16591 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16596 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 16600 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /* 16603 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::NZCV*/0,
     /* 16606 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16608 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 16611 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16614 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 16617 */     GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 16619 */     GIR_RootConstrainSelectedInstOperands,
     /* 16620 */     // GIR_Coverage, 163,
     /* 16620 */     GIR_EraseRootFromParent_Done,
     /* 16621 */   // Label 472: @16621
     /* 16621 */   GIM_Reject,
     /* 16622 */ // Label 462: @16622
     /* 16622 */ GIM_Reject,
     /* 16623 */ // Label 50: @16623
     /* 16623 */ GIM_Try, /*On fail goto*//*Label 473*/ GIMT_Encode4(16638), // Rule ID 0 //
     /* 16628 */   // MIs[0] block
     /* 16628 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 16631 */   // (label (bb:{ *:[Other] }):$block)  =>  (LABEL (bb:{ *:[Other] }):$block)
     /* 16631 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LABEL),
     /* 16636 */   GIR_RootConstrainSelectedInstOperands,
     /* 16637 */   // GIR_Coverage, 0,
     /* 16637 */   GIR_Done,
     /* 16638 */ // Label 473: @16638
     /* 16638 */ GIM_Reject,
     /* 16639 */ // Label 51: @16639
     /* 16639 */ GIM_Reject,
     /* 16640 */ }; // Size: 16640 bytes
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
