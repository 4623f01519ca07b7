// matchjit version: 4
// matchjit command: -gen-global-isel -warn-on-skipped-patterns -I=src src/x64/x64.td
// matchjit prelude: d407b7c068283e30
// matchjit absent: common.td
// matchjit absent: src/x64/common.td
// matchjit source: c5cbf14c9c4755fc src/x64/x64.td
// matchjit source: 48e0d568d56e57f7 src/common.td
// matchjit table: 799384af8432cc0c
// matchjit opcode: Add_r32_rm32
// matchjit opcode: Add_r32_rm32__m
// matchjit opcode: Add_r64_rm64
// matchjit opcode: Add_r64_rm64__m
// matchjit opcode: Add_rm64_imm32
// matchjit opcode: Addsd_xmm_xmmm64
// matchjit opcode: Addsd_xmm_xmmm64__m
// matchjit opcode: Addss_xmm_xmmm32
// matchjit opcode: Addss_xmm_xmmm32__m
// matchjit opcode: And_r32_rm32
// matchjit opcode: And_r32_rm32__m
// matchjit opcode: And_r64_rm64
// matchjit opcode: And_r64_rm64__m
// matchjit opcode: And_rm32_imm32
// matchjit opcode: And_rm64_imm32
// matchjit opcode: Andpd_xmm_xmmm128
// matchjit opcode: Andps_xmm_xmmm128
// matchjit opcode: BRIF
// matchjit opcode: CALL
// matchjit opcode: CASE
// matchjit opcode: Call_rm64
// matchjit opcode: Cdq
// matchjit opcode: Cmovcc_r32_rm32
// matchjit opcode: Cmovcc_r64_rm64
// matchjit opcode: Cmp_r32_rm32
// matchjit opcode: Cmp_r64_rm64
// matchjit opcode: Cmp_rm32_imm32
// matchjit opcode: Cmp_rm64_imm32
// matchjit opcode: Cmpsd_xmm_xmmm64_imm8
// matchjit opcode: Cmpss_xmm_xmmm32_imm8
// matchjit opcode: Cqo
// matchjit opcode: Cvtsd2ss_xmm_xmmm64
// matchjit opcode: Cvtsi2sd_xmm_rm32
// matchjit opcode: Cvtsi2sd_xmm_rm64
// matchjit opcode: Cvtsi2ss_xmm_rm32
// matchjit opcode: Cvtsi2ss_xmm_rm64
// matchjit opcode: Cvtss2sd_xmm_xmmm32
// matchjit opcode: Cvttsd2si_r32_xmmm64
// matchjit opcode: Cvttsd2si_r64_xmmm64
// matchjit opcode: Cvttss2si_r32_xmmm32
// matchjit opcode: Cvttss2si_r64_xmmm32
// matchjit opcode: Div_rm32
// matchjit opcode: Div_rm32__rest
// matchjit opcode: Div_rm64
// matchjit opcode: Div_rm64__rest
// matchjit opcode: Divsd_xmm_xmmm64
// matchjit opcode: Divsd_xmm_xmmm64__m
// matchjit opcode: Divss_xmm_xmmm32
// matchjit opcode: Divss_xmm_xmmm32__m
// matchjit opcode: ENSURE
// matchjit opcode: Idiv_rm32
// matchjit opcode: Idiv_rm32__rest
// matchjit opcode: Idiv_rm64
// matchjit opcode: Idiv_rm64__rest
// matchjit opcode: Imul_r32_rm32
// matchjit opcode: Imul_r32_rm32__m
// matchjit opcode: Imul_r32_rm32_imm32
// matchjit opcode: Imul_r64_rm64
// matchjit opcode: Imul_r64_rm64__m
// matchjit opcode: Imul_r64_rm64_imm32
// matchjit opcode: JMP
// matchjit opcode: LABEL
// matchjit opcode: LAST_CASE
// matchjit opcode: Lea_r32_m
// matchjit opcode: Lea_r32_m__disp
// matchjit opcode: Lzcnt_r32_rm32
// matchjit opcode: Lzcnt_r64_rm64
// matchjit opcode: Maxsd_xmm_xmmm64
// matchjit opcode: Maxss_xmm_xmmm32
// matchjit opcode: Minsd_xmm_xmmm64
// matchjit opcode: Minss_xmm_xmmm32
// matchjit opcode: Mov_r32_imm32
// matchjit opcode: Mov_r32_imm32__wide
// matchjit opcode: Mov_r32_rm32
// matchjit opcode: Mov_r32_rm32__m
// matchjit opcode: Mov_r32_rm32__wide
// matchjit opcode: Mov_r64_imm64
// matchjit opcode: Mov_r64_rm64__m
// matchjit opcode: Mov_rm16_imm16
// matchjit opcode: Mov_rm16_r16__32
// matchjit opcode: Mov_rm16_r16__64
// matchjit opcode: Mov_rm32_imm32__m
// matchjit opcode: Mov_rm32_r32
// matchjit opcode: Mov_rm32_r32__wide
// matchjit opcode: Mov_rm64_imm32
// matchjit opcode: Mov_rm64_imm32__m
// matchjit opcode: Mov_rm64_r64
// matchjit opcode: Mov_rm8_imm8
// matchjit opcode: Mov_rm8_r8__32
// matchjit opcode: Mov_rm8_r8__64
// matchjit opcode: Movd_rm32_xmm
// matchjit opcode: Movd_rm32_xmm__32
// matchjit opcode: Movd_rm32_xmm__64
// matchjit opcode: Movd_xmm_rm32
// matchjit opcode: Movq_rm64_xmm
// matchjit opcode: Movq_xmm_rm64
// matchjit opcode: Movsd_xmm_xmmm64
// matchjit opcode: Movsd_xmmm64_xmm
// matchjit opcode: Movss_xmm_xmmm32
// matchjit opcode: Movss_xmmm32_xmm
// matchjit opcode: Movsx_r32_rm16
// matchjit opcode: Movsx_r32_rm16__m
// matchjit opcode: Movsx_r32_rm8
// matchjit opcode: Movsx_r32_rm8__m
// matchjit opcode: Movsx_r64_rm16
// matchjit opcode: Movsx_r64_rm16__m
// matchjit opcode: Movsx_r64_rm8
// matchjit opcode: Movsx_r64_rm8__m
// matchjit opcode: Movsxd_r64_rm32
// matchjit opcode: Movsxd_r64_rm32__m
// matchjit opcode: Movsxd_r64_rm32__within
// matchjit opcode: Movzx_r32_rm16
// matchjit opcode: Movzx_r32_rm16__m
// matchjit opcode: Movzx_r32_rm8
// matchjit opcode: Movzx_r32_rm8__m
// matchjit opcode: Movzx_r64_rm16__m
// matchjit opcode: Movzx_r64_rm8__m
// matchjit opcode: Mulsd_xmm_xmmm64
// matchjit opcode: Mulsd_xmm_xmmm64__m
// matchjit opcode: Mulss_xmm_xmmm32
// matchjit opcode: Mulss_xmm_xmmm32__m
// matchjit opcode: Or_r32_rm32
// matchjit opcode: Or_r32_rm32__m
// matchjit opcode: Or_r64_rm64
// matchjit opcode: Or_r64_rm64__m
// matchjit opcode: Or_rm32_imm32
// matchjit opcode: Or_rm64_imm32
// matchjit opcode: Orpd_xmm_xmmm128
// matchjit opcode: Orps_xmm_xmmm128
// matchjit opcode: Popcnt_r32_rm32
// matchjit opcode: Popcnt_r64_rm64
// matchjit opcode: RETURN
// matchjit opcode: Rol_rm32_CL
// matchjit opcode: Rol_rm32_imm8
// matchjit opcode: Rol_rm64_CL
// matchjit opcode: Rol_rm64_imm8
// matchjit opcode: Ror_rm32_CL
// matchjit opcode: Ror_rm32_imm8
// matchjit opcode: Ror_rm64_CL
// matchjit opcode: Ror_rm64_imm8
// matchjit opcode: Roundsd_xmm_xmmm64_imm8
// matchjit opcode: Roundss_xmm_xmmm32_imm8
// matchjit opcode: Sar_rm32_CL
// matchjit opcode: Sar_rm32_imm8
// matchjit opcode: Sar_rm64_CL
// matchjit opcode: Sar_rm64_imm8
// matchjit opcode: Setcc_rm8
// matchjit opcode: Shl_rm32_CL
// matchjit opcode: Shl_rm32_imm8
// matchjit opcode: Shl_rm64_CL
// matchjit opcode: Shl_rm64_imm8
// matchjit opcode: Shr_rm32_CL
// matchjit opcode: Shr_rm32_imm8
// matchjit opcode: Shr_rm64_CL
// matchjit opcode: Shr_rm64_imm8
// matchjit opcode: Sqrtsd_xmm_xmmm64
// matchjit opcode: Sqrtss_xmm_xmmm32
// matchjit opcode: Sub_r32_rm32
// matchjit opcode: Sub_r32_rm32__m
// matchjit opcode: Sub_r64_rm64
// matchjit opcode: Sub_r64_rm64__m
// matchjit opcode: Sub_rm32_imm32
// matchjit opcode: Sub_rm64_imm32
// matchjit opcode: Subsd_xmm_xmmm64
// matchjit opcode: Subsd_xmm_xmmm64__m
// matchjit opcode: Subss_xmm_xmmm32
// matchjit opcode: Subss_xmm_xmmm32__m
// matchjit opcode: TABLE
// matchjit opcode: Test_rm32_r32
// matchjit opcode: Test_rm64_r64
// matchjit opcode: Tzcnt_r32_rm32
// matchjit opcode: Tzcnt_r64_rm64
// matchjit opcode: Ucomisd_xmm_xmmm64
// matchjit opcode: Ucomiss_xmm_xmmm32
// matchjit opcode: Xor_r32_rm32
// matchjit opcode: Xor_r32_rm32__m
// matchjit opcode: Xor_r64_rm64
// matchjit opcode: Xor_r64_rm64__m
// matchjit opcode: Xor_rm32_imm32
// matchjit opcode: Xor_rm64_imm32
// matchjit opcode: Xorpd_xmm_xmmm128
// matchjit opcode: Xorps_xmm_xmmm128
// matchjit class: A32
// matchjit class: A64
// matchjit class: C32
// matchjit class: C64
// matchjit class: CC
// matchjit class: D32
// matchjit class: D64
// matchjit class: F32
// matchjit class: F64
// matchjit class: G32
// matchjit class: G64
// matchjit transform: low16 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(Imm & 65535, SDLoc(N), MVT::i64);
// matchjit transform: low8 ConstantSDNode int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(Imm & 255, SDLoc(N), MVT::i64);
// matchjit transform: same_condition ConstantSDNode 
// matchjit instruction: G_BRIF
// matchjit instruction: G_ENSURE
// matchjit instruction: G_LABEL
// matchjit instruction: Lea_r32_m__disp operands=reg,reg,imm
// matchjit instruction: Add_r32_rm32__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Lea_r32_m operands=reg,reg,reg,imm
// matchjit instruction: Add_r32_rm32 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Add_rm64_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Add_r64_rm64__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Add_r64_rm64 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Sub_rm32_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Sub_r32_rm32__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Sub_r32_rm32 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Sub_rm64_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Sub_r64_rm64__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Sub_r64_rm64 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Imul_r32_rm32_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Imul_r32_rm32__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Imul_r32_rm32 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Imul_r64_rm64_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Imul_r64_rm64__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Imul_r64_rm64 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Cdq operands=reg:E2,reg:E0
// matchjit instruction: Idiv_rm32 operands=reg:E0,reg:E2,reg:E2,reg:E0,reg defs=FLAGS
// matchjit instruction: Cqo operands=reg:R2,reg:R0
// matchjit instruction: Idiv_rm64 operands=reg:R0,reg:R2,reg:R2,reg:R0,reg defs=FLAGS
// matchjit instruction: Mov_r32_imm32 operands=reg,imm
// matchjit instruction: Div_rm32 operands=reg:E0,reg:E2,reg:E2,reg:E0,reg defs=FLAGS
// matchjit instruction: Mov_r32_imm32__wide operands=reg,imm
// matchjit instruction: Div_rm64 operands=reg:R0,reg:R2,reg:R2,reg:R0,reg defs=FLAGS
// matchjit instruction: Idiv_rm32__rest operands=reg:E2,reg:E0,reg:E2,reg:E0,reg defs=FLAGS
// matchjit instruction: Idiv_rm64__rest operands=reg:R2,reg:R0,reg:R2,reg:R0,reg defs=FLAGS
// matchjit instruction: Div_rm32__rest operands=reg:E2,reg:E0,reg:E2,reg:E0,reg defs=FLAGS
// matchjit instruction: Div_rm64__rest operands=reg:R2,reg:R0,reg:R2,reg:R0,reg defs=FLAGS
// matchjit instruction: Movzx_r32_rm8 operands=reg,reg
// matchjit instruction: Movzx_r32_rm16 operands=reg,reg
// matchjit instruction: And_rm32_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: And_r32_rm32__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: And_r32_rm32 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: And_rm64_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: And_r64_rm64__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: And_r64_rm64 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Or_rm32_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Or_r32_rm32__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Or_r32_rm32 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Or_rm64_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Or_r64_rm64__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Or_r64_rm64 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Xor_rm32_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Xor_r32_rm32__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Xor_r32_rm32 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Xor_rm64_imm32 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Xor_r64_rm64__m operands=reg,reg,reg,imm defs=FLAGS
// matchjit instruction: Xor_r64_rm64 operands=reg,reg,reg defs=FLAGS
// matchjit instruction: Movd_xmm_rm32 operands=reg,reg
// matchjit instruction: Movd_rm32_xmm operands=reg,reg
// matchjit instruction: Movq_xmm_rm64 operands=reg,reg
// matchjit instruction: Movq_rm64_xmm operands=reg,reg
// matchjit instruction: Roundss_xmm_xmmm32_imm8 operands=reg,reg,imm
// matchjit instruction: Roundsd_xmm_xmmm64_imm8 operands=reg,reg,imm
// matchjit instruction: Mov_r32_rm32__m operands=reg,reg,imm
// matchjit instruction: Movss_xmm_xmmm32 operands=reg,reg,imm
// matchjit instruction: Mov_r64_rm64__m operands=reg,reg,imm
// matchjit instruction: Movsd_xmm_xmmm64 operands=reg,reg,imm
// matchjit instruction: Movsx_r32_rm8__m operands=reg,reg,imm
// matchjit instruction: Movsx_r32_rm16__m operands=reg,reg,imm
// matchjit instruction: Movsxd_r64_rm32__m operands=reg,reg,imm
// matchjit instruction: Movsx_r64_rm8__m operands=reg,reg,imm
// matchjit instruction: Movsx_r64_rm16__m operands=reg,reg,imm
// matchjit instruction: Movzx_r32_rm8__m operands=reg,reg,imm
// matchjit instruction: Movzx_r32_rm16__m operands=reg,reg,imm
// matchjit instruction: Mov_r32_rm32__wide operands=reg,reg,imm
// matchjit instruction: Movzx_r64_rm8__m operands=reg,reg,imm
// matchjit instruction: Movzx_r64_rm16__m operands=reg,reg,imm
// matchjit instruction: Mov_rm8_imm8 operands=imm,reg,imm
// matchjit instruction: Mov_rm16_imm16 operands=imm,reg,imm
// matchjit instruction: Mov_rm32_imm32__m operands=imm,reg,imm
// matchjit instruction: Mov_rm32_r32 operands=reg,reg,imm
// matchjit instruction: Mov_rm8_r8__32 operands=reg,reg,imm
// matchjit instruction: Mov_rm16_r16__32 operands=reg,reg,imm
// matchjit instruction: Movss_xmmm32_xmm operands=reg,reg,imm
// matchjit instruction: Mov_rm64_imm32__m operands=imm,reg,imm
// matchjit instruction: Mov_rm32_r32__wide operands=reg,reg,imm
// matchjit instruction: Mov_rm64_r64 operands=reg,reg,imm
// matchjit instruction: Mov_rm8_r8__64 operands=reg,reg,imm
// matchjit instruction: Mov_rm16_r16__64 operands=reg,reg,imm
// matchjit instruction: Movsd_xmmm64_xmm operands=reg,reg,imm
// matchjit instruction: Mov_r32_rm32 operands=reg,reg
// matchjit instruction: Mov_rm64_imm32 operands=reg,imm
// matchjit instruction: Mov_r64_imm64 operands=reg,imm
// matchjit instruction: Movsxd_r64_rm32 operands=reg,reg
// matchjit instruction: SUBREG_TO_REG operands=any,any,any,imm
// matchjit instruction: Shl_rm32_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Shl_rm32_CL operands=reg,reg,reg:E1 defs=FLAGS
// matchjit instruction: Shl_rm64_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Shl_rm64_CL operands=reg,reg,reg:R1 defs=FLAGS
// matchjit instruction: Shr_rm32_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Shr_rm32_CL operands=reg,reg,reg:E1 defs=FLAGS
// matchjit instruction: Shr_rm64_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Shr_rm64_CL operands=reg,reg,reg:R1 defs=FLAGS
// matchjit instruction: Movsx_r32_rm8 operands=reg,reg
// matchjit instruction: Movsx_r32_rm16 operands=reg,reg
// matchjit instruction: Sar_rm32_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Sar_rm32_CL operands=reg,reg,reg:E1 defs=FLAGS
// matchjit instruction: Movsxd_r64_rm32__within operands=reg,reg
// matchjit instruction: Movsx_r64_rm8 operands=reg,reg
// matchjit instruction: Movsx_r64_rm16 operands=reg,reg
// matchjit instruction: Sar_rm64_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Sar_rm64_CL operands=reg,reg,reg:R1 defs=FLAGS
// matchjit instruction: Ror_rm32_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Ror_rm32_CL operands=reg,reg,reg:E1 defs=FLAGS
// matchjit instruction: Ror_rm64_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Ror_rm64_CL operands=reg,reg,reg:R1 defs=FLAGS
// matchjit instruction: Rol_rm32_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Rol_rm32_CL operands=reg,reg,reg:E1 defs=FLAGS
// matchjit instruction: Rol_rm64_imm8 operands=reg,reg,imm defs=FLAGS
// matchjit instruction: Rol_rm64_CL operands=reg,reg,reg:R1 defs=FLAGS
// matchjit instruction: Test_rm32_r32 operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: Setcc_rm8 operands=reg,reg:FLAGS,imm uses=FLAGS
// matchjit instruction: Test_rm64_r64 operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: Cmp_rm32_imm32 operands=reg:FLAGS,reg,imm defs=FLAGS
// matchjit instruction: Cmp_rm64_imm32 operands=reg:FLAGS,reg,imm defs=FLAGS
// matchjit instruction: Cmp_r32_rm32 operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: Cmp_r64_rm64 operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: Cmpss_xmm_xmmm32_imm8 operands=reg,reg,reg,imm
// matchjit instruction: Movd_rm32_xmm__32 operands=reg,reg
// matchjit instruction: Ucomiss_xmm_xmmm32 operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: Ucomisd_xmm_xmmm64 operands=reg:FLAGS,reg,reg defs=FLAGS
// matchjit instruction: Cmpsd_xmm_xmmm64_imm8 operands=reg,reg,reg,imm
// matchjit instruction: Movd_rm32_xmm__64 operands=reg,reg
// matchjit instruction: Cmovcc_r32_rm32 operands=reg,reg:FLAGS,imm,reg,reg uses=FLAGS
// matchjit instruction: Cmovcc_r64_rm64 operands=reg,reg:FLAGS,imm,reg,reg uses=FLAGS
// matchjit instruction: Addss_xmm_xmmm32__m operands=reg,reg,reg,imm
// matchjit instruction: Addss_xmm_xmmm32 operands=reg,reg,reg
// matchjit instruction: Addsd_xmm_xmmm64__m operands=reg,reg,reg,imm
// matchjit instruction: Addsd_xmm_xmmm64 operands=reg,reg,reg
// matchjit instruction: Subss_xmm_xmmm32__m operands=reg,reg,reg,imm
// matchjit instruction: Subss_xmm_xmmm32 operands=reg,reg,reg
// matchjit instruction: Subsd_xmm_xmmm64__m operands=reg,reg,reg,imm
// matchjit instruction: Subsd_xmm_xmmm64 operands=reg,reg,reg
// matchjit instruction: Mulss_xmm_xmmm32__m operands=reg,reg,reg,imm
// matchjit instruction: Mulss_xmm_xmmm32 operands=reg,reg,reg
// matchjit instruction: Mulsd_xmm_xmmm64__m operands=reg,reg,reg,imm
// matchjit instruction: Mulsd_xmm_xmmm64 operands=reg,reg,reg
// matchjit instruction: Divss_xmm_xmmm32__m operands=reg,reg,reg,imm
// matchjit instruction: Divss_xmm_xmmm32 operands=reg,reg,reg
// matchjit instruction: Divsd_xmm_xmmm64__m operands=reg,reg,reg,imm
// matchjit instruction: Divsd_xmm_xmmm64 operands=reg,reg,reg
// matchjit instruction: Xorps_xmm_xmmm128 operands=reg,reg,reg
// matchjit instruction: Xorpd_xmm_xmmm128 operands=reg,reg,reg
// matchjit instruction: Cvtss2sd_xmm_xmmm32 operands=reg,reg
// matchjit instruction: Cvtsd2ss_xmm_xmmm64 operands=reg,reg
// matchjit instruction: Cvttss2si_r32_xmmm32 operands=reg,reg
// matchjit instruction: Cvttsd2si_r32_xmmm64 operands=reg,reg
// matchjit instruction: Cvttss2si_r64_xmmm32 operands=reg,reg
// matchjit instruction: Cvttsd2si_r64_xmmm64 operands=reg,reg
// matchjit instruction: Cvtsi2ss_xmm_rm32 operands=reg,reg
// matchjit instruction: Cvtsi2ss_xmm_rm64 operands=reg,reg
// matchjit instruction: Cvtsi2sd_xmm_rm32 operands=reg,reg
// matchjit instruction: Cvtsi2sd_xmm_rm64 operands=reg,reg
// matchjit instruction: Andps_xmm_xmmm128 operands=reg,reg,reg
// matchjit instruction: Andpd_xmm_xmmm128 operands=reg,reg,reg
// matchjit instruction: Minss_xmm_xmmm32 operands=reg,reg,reg
// matchjit instruction: Orps_xmm_xmmm128 operands=reg,reg,reg
// matchjit instruction: Minsd_xmm_xmmm64 operands=reg,reg,reg
// matchjit instruction: Orpd_xmm_xmmm128 operands=reg,reg,reg
// matchjit instruction: Maxss_xmm_xmmm32 operands=reg,reg,reg
// matchjit instruction: Maxsd_xmm_xmmm64 operands=reg,reg,reg
// matchjit instruction: JMP operands=imm
// matchjit instruction: Tzcnt_r32_rm32 operands=reg,reg defs=FLAGS
// matchjit instruction: Tzcnt_r64_rm64 operands=reg,reg defs=FLAGS
// matchjit instruction: Lzcnt_r32_rm32 operands=reg,reg defs=FLAGS
// matchjit instruction: Lzcnt_r64_rm64 operands=reg,reg defs=FLAGS
// matchjit instruction: Popcnt_r32_rm32 operands=reg,reg defs=FLAGS
// matchjit instruction: Popcnt_r64_rm64 operands=reg,reg defs=FLAGS
// matchjit instruction: Sqrtss_xmm_xmmm32 operands=reg,reg
// matchjit instruction: Sqrtsd_xmm_xmmm64 operands=reg,reg
// matchjit instruction: BRIF operands=reg:FLAGS,imm,imm,imm uses=FLAGS
// matchjit instruction: ENSURE operands=reg:FLAGS,imm,imm uses=FLAGS hasSideEffects
// matchjit instruction: LABEL operands=imm
// matchjit register: R0 E0
// matchjit register: R1 E1
// matchjit register: R2 E2
// matchjit type: f32 F32
// matchjit type: f64 F64
// matchjit type: i32 G32 A32 C32 D32
// matchjit type: i64 G64 A64 C64 D64
// matchjit subregisters: low
// matchjit definition: {"name":"Add_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Add_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Add_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Add_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Add_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Addsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Addsd_xmm_xmmm64__m","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Addss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Addss_xmm_xmmm32__m","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"And_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"And_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"And_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"And_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"And_rm32_imm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"And_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Andpd_xmm_xmmm128","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Andps_xmm_xmmm128","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"BRIF","outs":[],"ins":[["f",{"reg":"CC"}],["cc","condition"],["yes","block"],["no","block"]],"uses":["FLAGS"],"flags":56,"is_kept":true}
// matchjit definition: {"name":"CALL","outs":[],"ins":[["to","block"]],"defs":["R0","R1","R2","R6","R7","R8","R9","R10","R11","FLAGS","X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15"],"flags":64,"is_kept":true}
// matchjit definition: {"name":"CASE","outs":[],"ins":[["to","block"]],"flags":24,"is_kept":true}
// matchjit definition: {"name":"Call_rm64","outs":[],"ins":[["a",{"reg":"G64"}]],"defs":["R0","R1","R2","R6","R7","R8","R9","R10","R11","FLAGS","X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15"],"flags":64,"is_kept":true}
// matchjit definition: {"name":"Cdq","outs":[["d",{"reg":"D32"}]],"ins":[["a",{"reg":"A32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmovcc_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"],["b",{"reg":"G32"}],["a",{"reg":"G32"}]],"ties":[["d","a"]],"uses":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmovcc_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"],["b",{"reg":"G64"}],["a",{"reg":"G64"}]],"ties":[["d","a"]],"uses":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmp_r32_rm32","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmp_r64_rm64","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmp_rm32_imm32","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmp_rm64_imm32","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmpsd_xmm_xmmm64_imm8","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}],["predicate","i32"]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cmpss_xmm_xmmm32_imm8","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}],["predicate","i32"]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cqo","outs":[["d",{"reg":"D64"}]],"ins":[["a",{"reg":"A64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvtsd2ss_xmm_xmmm64","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvtsi2sd_xmm_rm32","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvtsi2sd_xmm_rm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvtsi2ss_xmm_rm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvtsi2ss_xmm_rm64","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvtss2sd_xmm_xmmm32","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvttsd2si_r32_xmmm64","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"F64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvttsd2si_r64_xmmm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"F64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvttss2si_r32_xmmm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"F32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Cvttss2si_r64_xmmm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"F32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Div_rm32","outs":[["quotient",{"reg":"A32"}],["rest",{"reg":"D32"}]],"ins":[["high",{"reg":"D32"}],["a",{"reg":"A32"}],["b",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Div_rm32__rest","outs":[["rest",{"reg":"D32"}],["quotient",{"reg":"A32"}]],"ins":[["high",{"reg":"D32"}],["a",{"reg":"A32"}],["b",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Div_rm64","outs":[["quotient",{"reg":"A64"}],["rest",{"reg":"D64"}]],"ins":[["high",{"reg":"D64"}],["a",{"reg":"A64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Div_rm64__rest","outs":[["rest",{"reg":"D64"}],["quotient",{"reg":"A64"}]],"ins":[["high",{"reg":"D64"}],["a",{"reg":"A64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Divsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Divsd_xmm_xmmm64__m","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Divss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Divss_xmm_xmmm32__m","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"ENSURE","outs":[],"ins":[["f",{"reg":"CC"}],["cc","condition"],["trap","i32"]],"uses":["FLAGS"],"flags":4,"is_kept":true}
// matchjit definition: {"name":"Idiv_rm32","outs":[["quotient",{"reg":"A32"}],["rest",{"reg":"D32"}]],"ins":[["high",{"reg":"D32"}],["a",{"reg":"A32"}],["b",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Idiv_rm32__rest","outs":[["rest",{"reg":"D32"}],["quotient",{"reg":"A32"}]],"ins":[["high",{"reg":"D32"}],["a",{"reg":"A32"}],["b",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Idiv_rm64","outs":[["quotient",{"reg":"A64"}],["rest",{"reg":"D64"}]],"ins":[["high",{"reg":"D64"}],["a",{"reg":"A64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Idiv_rm64__rest","outs":[["rest",{"reg":"D64"}],["quotient",{"reg":"A64"}]],"ins":[["high",{"reg":"D64"}],["a",{"reg":"A64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Imul_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Imul_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Imul_r32_rm32_imm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Imul_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Imul_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Imul_r64_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"JMP","outs":[],"ins":[["to","block"]],"flags":56,"is_kept":true}
// matchjit definition: {"name":"LABEL","outs":[],"ins":[["block","block"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"LAST_CASE","outs":[],"ins":[["to","block"]],"flags":56,"is_kept":true}
// matchjit definition: {"name":"Lea_r32_m","outs":[["d",{"reg":"G32"}]],"ins":[["base",{"reg":"G32"}],["index",{"reg":"G32"}],["scale","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Lea_r32_m__disp","outs":[["d",{"reg":"G32"}]],"ins":[["base",{"reg":"G32"}],["disp","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Lzcnt_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Lzcnt_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Maxsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Maxss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Minsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Minss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mov_r32_imm32","outs":[["d",{"reg":"G32"}]],"ins":[["a","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mov_r32_imm32__wide","outs":[["d",{"reg":"G64"}]],"ins":[["a","i64"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mov_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mov_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Mov_r32_rm32__wide","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Mov_r64_imm64","outs":[["d",{"reg":"G64"}]],"ins":[["a","i64"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mov_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Mov_rm16_imm16","outs":[],"ins":[["a","i32"],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm16_r16__32","outs":[],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm16_r16__64","outs":[],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm32_imm32__m","outs":[],"ins":[["a","i32"],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm32_r32","outs":[],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm32_r32__wide","outs":[],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mov_rm64_imm32__m","outs":[],"ins":[["a","i32"],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm64_r64","outs":[],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm8_imm8","outs":[],"ins":[["a","i32"],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm8_r8__32","outs":[],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Mov_rm8_r8__64","outs":[],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Movd_rm32_xmm","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"F32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movd_rm32_xmm__32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"F32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movd_rm32_xmm__64","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"F64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movd_xmm_rm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movq_rm64_xmm","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"F64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movq_xmm_rm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movsd_xmmm64_xmm","outs":[],"ins":[["a",{"reg":"F64"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Movss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movss_xmmm32_xmm","outs":[],"ins":[["a",{"reg":"F32"}],["index",{"reg":"G64"}],["disp","i32"]],"flags":2,"is_kept":true}
// matchjit definition: {"name":"Movsx_r32_rm16","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movsx_r32_rm16__m","outs":[["d",{"reg":"G32"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movsx_r32_rm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movsx_r32_rm8__m","outs":[["d",{"reg":"G32"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movsx_r64_rm16","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movsx_r64_rm16__m","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movsx_r64_rm8","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movsx_r64_rm8__m","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movsxd_r64_rm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movsxd_r64_rm32__m","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movsxd_r64_rm32__within","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movzx_r32_rm16","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movzx_r32_rm16__m","outs":[["d",{"reg":"G32"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movzx_r32_rm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Movzx_r32_rm8__m","outs":[["d",{"reg":"G32"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movzx_r64_rm16__m","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Movzx_r64_rm8__m","outs":[["d",{"reg":"G64"}]],"ins":[["index",{"reg":"G64"}],["disp","i32"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Mulsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mulsd_xmm_xmmm64__m","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Mulss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Mulss_xmm_xmmm32__m","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Or_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Or_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Or_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Or_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Or_rm32_imm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Or_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Orpd_xmm_xmmm128","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Orps_xmm_xmmm128","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Popcnt_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Popcnt_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"RETURN","outs":[],"ins":[],"flags":176,"is_kept":true}
// matchjit definition: {"name":"Rol_rm32_CL","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"C32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Rol_rm32_imm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Rol_rm64_CL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"C64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Rol_rm64_imm8","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Ror_rm32_CL","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"C32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Ror_rm32_imm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Ror_rm64_CL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"C64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Ror_rm64_imm8","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Roundsd_xmm_xmmm64_imm8","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["mode","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Roundss_xmm_xmmm32_imm8","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["mode","i32"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sar_rm32_CL","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"C32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sar_rm32_imm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sar_rm64_CL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"C64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sar_rm64_imm8","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Setcc_rm8","outs":[["d",{"reg":"G32"}]],"ins":[["f",{"reg":"CC"}],["cc","condition"]],"uses":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shl_rm32_CL","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"C32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shl_rm32_imm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shl_rm64_CL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"C64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shl_rm64_imm8","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shr_rm32_CL","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"C32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shr_rm32_imm8","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shr_rm64_CL","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"C64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Shr_rm64_imm8","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sqrtsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sqrtss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sub_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sub_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Sub_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sub_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Sub_rm32_imm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Sub_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Subsd_xmm_xmmm64","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Subsd_xmm_xmmm64__m","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Subss_xmm_xmmm32","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Subss_xmm_xmmm32__m","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"flags":1,"is_kept":true}
// matchjit definition: {"name":"TABLE","outs":[],"ins":[["a",{"reg":"G32"}]],"flags":24,"is_kept":true}
// matchjit definition: {"name":"Test_rm32_r32","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Test_rm64_r64","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Tzcnt_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Tzcnt_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Ucomisd_xmm_xmmm64","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Ucomiss_xmm_xmmm32","outs":[["f",{"reg":"CC"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Xor_r32_rm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b",{"reg":"G32"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Xor_r32_rm32__m","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Xor_r64_rm64","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b",{"reg":"G64"}]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Xor_r64_rm64__m","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["index",{"reg":"G64"}],["disp","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":1,"is_kept":true}
// matchjit definition: {"name":"Xor_rm32_imm32","outs":[["d",{"reg":"G32"}]],"ins":[["a",{"reg":"G32"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Xor_rm64_imm32","outs":[["d",{"reg":"G64"}]],"ins":[["a",{"reg":"G64"}],["b","i32"]],"ties":[["d","a"]],"defs":["FLAGS"],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Xorpd_xmm_xmmm128","outs":[["d",{"reg":"F64"}]],"ins":[["a",{"reg":"F64"}],["b",{"reg":"F64"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit definition: {"name":"Xorps_xmm_xmmm128","outs":[["d",{"reg":"F32"}]],"ins":[["a",{"reg":"F32"}],["b",{"reg":"F32"}]],"ties":[["d","a"]],"flags":0,"is_kept":true}
// matchjit members: {"name":"A32","members":["E0"],"bank":"Int"}
// matchjit members: {"name":"A64","members":["R0"],"bank":"Int"}
// matchjit members: {"name":"C32","members":["E1"],"bank":"Int"}
// matchjit members: {"name":"C64","members":["R1"],"bank":"Int"}
// matchjit members: {"name":"CC","members":["FLAGS"],"bank":null}
// matchjit members: {"name":"D32","members":["E2"],"bank":"Int"}
// matchjit members: {"name":"D64","members":["R2"],"bank":"Int"}
// matchjit members: {"name":"F32","members":["X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15"],"bank":"Float"}
// matchjit members: {"name":"F64","members":["X0","X1","X2","X3","X4","X5","X6","X7","X8","X9","X10","X11","X12","X13","X14","X15"],"bank":"Float"}
// matchjit members: {"name":"G32","members":["E0","E1","E2","E3","E4","E5","E6","E7","E8","E9","E10","E11","E12","E13","E14","E15"],"bank":"Int"}
// matchjit members: {"name":"G64","members":["R0","R1","R2","R3","R4","R5","R6","R7","R8","R9","R10","R11","R12","R13","R14","R15"],"bank":"Int"}
// matchjit encodings: {"E0":0,"E1":1,"E10":10,"E11":11,"E12":12,"E13":13,"E14":14,"E15":15,"E2":2,"E3":3,"E4":4,"E5":5,"E6":6,"E7":7,"E8":8,"E9":9,"FLAGS":0,"R0":0,"R1":1,"R10":10,"R11":11,"R12":12,"R13":13,"R14":14,"R15":15,"R2":2,"R3":3,"R4":4,"R5":5,"R6":6,"R7":7,"R8":8,"R9":9,"X0":0,"X1":1,"X10":10,"X11":11,"X12":12,"X13":13,"X14":14,"X15":15,"X2":2,"X3":3,"X4":4,"X5":5,"X6":6,"X7":7,"X8":8,"X9":9}
// matchjit offsets: ["low",0]
// matchjit wholes: {"E0":["R0",true],"E1":["R1",true],"E10":["R10",true],"E11":["R11",true],"E12":["R12",true],"E13":["R13",true],"E14":["R14",true],"E15":["R15",true],"E2":["R2",true],"E3":["R3",true],"E4":["R4",true],"E5":["R5",true],"E6":["R6",true],"E7":["R7",true],"E8":["R8",true],"E9":["R9",true]}
// matchjit place: 1158 x64.td:77
// matchjit place: 1248 x64.td:41 via x64.td:79
// matchjit place: 1338 x64.td:41 via x64.td:79
// matchjit place: 1408 x64.td:41 via x64.td:79
// matchjit place: 1478 x64.td:41 via x64.td:79
// matchjit place: 1538 x64.td:81
// matchjit place: 1598 x64.td:81
// matchjit place: 1657 x64.td:41 via x64.td:79
// matchjit place: 1716 x64.td:41 via x64.td:79
// matchjit place: 1742 x64.td:40 via x64.td:79
// matchjit place: 1797 x64.td:45 via x64.td:80
// matchjit place: 1887 x64.td:41 via x64.td:44 via x64.td:80
// matchjit place: 1977 x64.td:41 via x64.td:44 via x64.td:80
// matchjit place: 2047 x64.td:41 via x64.td:44 via x64.td:80
// matchjit place: 2117 x64.td:41 via x64.td:44 via x64.td:80
// matchjit place: 2176 x64.td:41 via x64.td:44 via x64.td:80
// matchjit place: 2235 x64.td:41 via x64.td:44 via x64.td:80
// matchjit place: 2261 x64.td:40 via x64.td:44 via x64.td:80
// matchjit place: 2336 x64.td:45 via x64.td:118
// matchjit place: 2422 x64.td:41 via x64.td:44 via x64.td:118
// matchjit place: 2488 x64.td:41 via x64.td:44 via x64.td:118
// matchjit place: 2543 x64.td:41 via x64.td:44 via x64.td:118
// matchjit place: 2565 x64.td:40 via x64.td:44 via x64.td:118
// matchjit place: 2620 x64.td:45 via x64.td:118
// matchjit place: 2706 x64.td:41 via x64.td:44 via x64.td:118
// matchjit place: 2772 x64.td:41 via x64.td:44 via x64.td:118
// matchjit place: 2827 x64.td:41 via x64.td:44 via x64.td:118
// matchjit place: 2849 x64.td:40 via x64.td:44 via x64.td:118
// matchjit place: 2924 x64.td:129
// matchjit place: 3014 x64.td:41 via x64.td:122
// matchjit place: 3104 x64.td:41 via x64.td:122
// matchjit place: 3174 x64.td:41 via x64.td:122
// matchjit place: 3244 x64.td:41 via x64.td:122
// matchjit place: 3303 x64.td:41 via x64.td:122
// matchjit place: 3362 x64.td:41 via x64.td:122
// matchjit place: 3388 x64.td:40 via x64.td:122
// matchjit place: 3443 x64.td:129
// matchjit place: 3533 x64.td:41 via x64.td:122
// matchjit place: 3623 x64.td:41 via x64.td:122
// matchjit place: 3693 x64.td:41 via x64.td:122
// matchjit place: 3763 x64.td:41 via x64.td:122
// matchjit place: 3822 x64.td:41 via x64.td:122
// matchjit place: 3881 x64.td:41 via x64.td:122
// matchjit place: 3907 x64.td:40 via x64.td:122
// matchjit place: 3995 x64.td:144
// matchjit place: 4062 x64.td:144
// matchjit place: 4148 x64.td:146
// matchjit place: 4214 x64.td:146
// matchjit place: 4301 x64.td:145
// matchjit place: 4368 x64.td:145
// matchjit place: 4454 x64.td:147
// matchjit place: 4520 x64.td:147
// matchjit place: 4585 x64.td:75
// matchjit place: 4614 x64.td:76
// matchjit place: 4652 x64.td:45 via x64.td:119
// matchjit place: 4742 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 4832 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 4902 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 4972 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5031 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5090 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5116 x64.td:40 via x64.td:44 via x64.td:119
// matchjit place: 5171 x64.td:45 via x64.td:119
// matchjit place: 5261 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5351 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5421 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5491 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5550 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5609 x64.td:41 via x64.td:44 via x64.td:119
// matchjit place: 5635 x64.td:40 via x64.td:44 via x64.td:119
// matchjit place: 5710 x64.td:45 via x64.td:120
// matchjit place: 5800 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 5890 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 5960 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6030 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6089 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6148 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6174 x64.td:40 via x64.td:44 via x64.td:120
// matchjit place: 6229 x64.td:45 via x64.td:120
// matchjit place: 6319 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6409 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6479 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6549 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6608 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6667 x64.td:41 via x64.td:44 via x64.td:120
// matchjit place: 6693 x64.td:40 via x64.td:44 via x64.td:120
// matchjit place: 6768 x64.td:45 via x64.td:121
// matchjit place: 6858 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 6948 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7018 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7088 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7147 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7206 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7232 x64.td:40 via x64.td:44 via x64.td:121
// matchjit place: 7287 x64.td:45 via x64.td:121
// matchjit place: 7377 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7467 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7537 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7607 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7666 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7725 x64.td:41 via x64.td:44 via x64.td:121
// matchjit place: 7751 x64.td:40 via x64.td:44 via x64.td:121
// matchjit place: 7801 x64.td:82
// matchjit place: 7821 x64.td:82
// matchjit place: 7851 x64.td:83
// matchjit place: 7871 x64.td:83
// matchjit place: 7921 x64.td:183
// matchjit place: 7950 x64.td:183
// matchjit place: 7999 x64.td:180
// matchjit place: 8028 x64.td:180
// matchjit place: 8130 x64.td:32 via x64.td:107
// matchjit place: 8199 x64.td:32 via x64.td:158
// matchjit place: 8246 x64.td:32 via x64.td:107
// matchjit place: 8293 x64.td:32 via x64.td:158
// matchjit place: 8326 x64.td:32 via x64.td:107
// matchjit place: 8359 x64.td:32 via x64.td:158
// matchjit place: 8442 x64.td:32 via x64.td:107
// matchjit place: 8511 x64.td:32 via x64.td:158
// matchjit place: 8558 x64.td:32 via x64.td:107
// matchjit place: 8605 x64.td:32 via x64.td:158
// matchjit place: 8638 x64.td:32 via x64.td:107
// matchjit place: 8671 x64.td:32 via x64.td:158
// matchjit place: 8777 x64.td:32 via x64.td:109
// matchjit place: 8853 x64.td:32 via x64.td:111
// matchjit place: 8907 x64.td:32 via x64.td:109
// matchjit place: 8961 x64.td:32 via x64.td:111
// matchjit place: 9001 x64.td:32 via x64.td:109
// matchjit place: 9041 x64.td:32 via x64.td:111
// matchjit place: 9127 x64.td:32 via x64.td:87
// matchjit place: 9203 x64.td:32 via x64.td:109
// matchjit place: 9279 x64.td:32 via x64.td:111
// matchjit place: 9333 x64.td:32 via x64.td:87
// matchjit place: 9387 x64.td:32 via x64.td:109
// matchjit place: 9441 x64.td:32 via x64.td:111
// matchjit place: 9481 x64.td:32 via x64.td:87
// matchjit place: 9521 x64.td:32 via x64.td:109
// matchjit place: 9561 x64.td:32 via x64.td:111
// matchjit place: 9667 x64.td:32 via x64.td:108
// matchjit place: 9743 x64.td:32 via x64.td:110
// matchjit place: 9797 x64.td:32 via x64.td:108
// matchjit place: 9851 x64.td:32 via x64.td:110
// matchjit place: 9891 x64.td:32 via x64.td:108
// matchjit place: 9931 x64.td:32 via x64.td:110
// matchjit place: 10017 x64.td:32 via x64.td:88
// matchjit place: 10093 x64.td:32 via x64.td:108
// matchjit place: 10169 x64.td:32 via x64.td:110
// matchjit place: 10223 x64.td:32 via x64.td:88
// matchjit place: 10277 x64.td:32 via x64.td:108
// matchjit place: 10331 x64.td:32 via x64.td:110
// matchjit place: 10371 x64.td:32 via x64.td:88
// matchjit place: 10411 x64.td:32 via x64.td:108
// matchjit place: 10451 x64.td:32 via x64.td:110
// matchjit place: 10573 x64.td:36 via x64.td:90
// matchjit place: 10665 x64.td:36 via x64.td:91
// matchjit place: 10747 x64.td:36 via x64.td:113
// matchjit place: 10817 x64.td:36 via x64.td:90
// matchjit place: 10887 x64.td:36 via x64.td:91
// matchjit place: 10947 x64.td:36 via x64.td:113
// matchjit place: 11020 x64.td:36 via x64.td:112
// matchjit place: 11100 x64.td:36 via x64.td:114
// matchjit place: 11180 x64.td:36 via x64.td:115
// matchjit place: 11253 x64.td:36 via x64.td:159
// matchjit place: 11311 x64.td:36 via x64.td:90
// matchjit place: 11369 x64.td:36 via x64.td:91
// matchjit place: 11417 x64.td:36 via x64.td:113
// matchjit place: 11468 x64.td:36 via x64.td:112
// matchjit place: 11526 x64.td:36 via x64.td:114
// matchjit place: 11584 x64.td:36 via x64.td:115
// matchjit place: 11635 x64.td:36 via x64.td:159
// matchjit place: 11672 x64.td:36 via x64.td:112
// matchjit place: 11716 x64.td:36 via x64.td:114
// matchjit place: 11760 x64.td:36 via x64.td:115
// matchjit place: 11797 x64.td:36 via x64.td:159
// matchjit place: 11889 x64.td:36 via x64.td:113
// matchjit place: 11949 x64.td:36 via x64.td:113
// matchjit place: 12029 x64.td:36 via x64.td:89
// matchjit place: 12102 x64.td:36 via x64.td:112
// matchjit place: 12182 x64.td:36 via x64.td:114
// matchjit place: 12262 x64.td:36 via x64.td:115
// matchjit place: 12335 x64.td:36 via x64.td:159
// matchjit place: 12383 x64.td:36 via x64.td:113
// matchjit place: 12441 x64.td:36 via x64.td:89
// matchjit place: 12492 x64.td:36 via x64.td:112
// matchjit place: 12550 x64.td:36 via x64.td:114
// matchjit place: 12608 x64.td:36 via x64.td:115
// matchjit place: 12659 x64.td:36 via x64.td:159
// matchjit place: 12703 x64.td:36 via x64.td:89
// matchjit place: 12740 x64.td:36 via x64.td:112
// matchjit place: 12784 x64.td:36 via x64.td:114
// matchjit place: 12828 x64.td:36 via x64.td:115
// matchjit place: 12865 x64.td:36 via x64.td:159
// matchjit place: 12894 x64.td:70
// matchjit place: 12933 x64.td:66
// matchjit place: 12957 x64.td:69
// matchjit place: 12980 x64.td:68
// matchjit place: 12999 x64.td:67
// matchjit place: 13027 x64.td:72
// matchjit place: 13071 x64.td:71
// matchjit place: 13144 x64.td:48 via x64.td:123
// matchjit place: 13166 x64.td:48 via x64.td:123
// matchjit place: 13221 x64.td:48 via x64.td:123
// matchjit place: 13243 x64.td:48 via x64.td:123
// matchjit place: 13318 x64.td:48 via x64.td:124
// matchjit place: 13340 x64.td:48 via x64.td:124
// matchjit place: 13395 x64.td:48 via x64.td:124
// matchjit place: 13417 x64.td:48 via x64.td:124
// matchjit place: 13501 x64.td:116
// matchjit place: 13548 x64.td:117
// matchjit place: 13586 x64.td:48 via x64.td:125
// matchjit place: 13612 x64.td:48 via x64.td:125
// matchjit place: 13676 x64.td:73
// matchjit place: 13723 x64.td:116
// matchjit place: 13770 x64.td:117
// matchjit place: 13808 x64.td:48 via x64.td:125
// matchjit place: 13834 x64.td:48 via x64.td:125
// matchjit place: 13909 x64.td:48 via x64.td:127
// matchjit place: 13931 x64.td:48 via x64.td:127
// matchjit place: 13986 x64.td:48 via x64.td:127
// matchjit place: 14008 x64.td:48 via x64.td:127
// matchjit place: 14083 x64.td:48 via x64.td:126
// matchjit place: 14105 x64.td:48 via x64.td:126
// matchjit place: 14160 x64.td:48 via x64.td:126
// matchjit place: 14182 x64.td:48 via x64.td:126
// matchjit place: 14294 x64.td:101 via x64.td:150
// matchjit place: 14377 x64.td:101 via x64.td:150
// matchjit place: 14489 x64.td:101 via x64.td:149
// matchjit place: 14582 x64.td:101 via x64.td:149
// matchjit place: 14684 x64.td:101 via x64.td:148
// matchjit place: 14767 x64.td:101 via x64.td:148
// matchjit place: 14885 x64.td:194
// matchjit place: 14961 x64.td:195
// matchjit place: 15034 x64.td:101 via x64.td:192
// matchjit place: 15107 x64.td:101 via x64.td:193
// matchjit place: 15194 x64.td:101 via x64.td:192
// matchjit place: 15267 x64.td:101 via x64.td:193
// matchjit place: 15343 x64.td:194
// matchjit place: 15419 x64.td:195
// matchjit place: 15549 x64.td:97 via x64.td:150
// matchjit place: 15642 x64.td:97 via x64.td:150
// matchjit place: 15743 x64.td:97 via x64.td:149
// matchjit place: 15844 x64.td:97 via x64.td:149
// matchjit place: 15936 x64.td:97 via x64.td:192
// matchjit place: 16028 x64.td:97 via x64.td:193
// matchjit place: 16120 x64.td:97 via x64.td:192
// matchjit place: 16212 x64.td:97 via x64.td:193
// matchjit place: 16306 x64.td:97 via x64.td:148
// matchjit place: 16400 x64.td:97 via x64.td:148
// matchjit place: 16463 x64.td:97 via x64.td:152
// matchjit place: 16581 x64.td:196
// matchjit place: 16690 x64.td:98 via x64.td:150
// matchjit place: 16783 x64.td:98 via x64.td:150
// matchjit place: 16884 x64.td:98 via x64.td:149
// matchjit place: 16985 x64.td:98 via x64.td:149
// matchjit place: 17077 x64.td:98 via x64.td:192
// matchjit place: 17169 x64.td:98 via x64.td:193
// matchjit place: 17261 x64.td:98 via x64.td:192
// matchjit place: 17353 x64.td:98 via x64.td:193
// matchjit place: 17447 x64.td:98 via x64.td:148
// matchjit place: 17541 x64.td:98 via x64.td:148
// matchjit place: 17604 x64.td:98 via x64.td:152
// matchjit place: 17722 x64.td:196
// matchjit place: 17846 x64.td:41 via x64.td:160
// matchjit place: 17933 x64.td:41 via x64.td:160
// matchjit place: 18000 x64.td:41 via x64.td:160
// matchjit place: 18067 x64.td:41 via x64.td:160
// matchjit place: 18123 x64.td:41 via x64.td:160
// matchjit place: 18179 x64.td:41 via x64.td:160
// matchjit place: 18199 x64.td:40 via x64.td:160
// matchjit place: 18303 x64.td:41 via x64.td:160
// matchjit place: 18390 x64.td:41 via x64.td:160
// matchjit place: 18457 x64.td:41 via x64.td:160
// matchjit place: 18524 x64.td:41 via x64.td:160
// matchjit place: 18580 x64.td:41 via x64.td:160
// matchjit place: 18636 x64.td:41 via x64.td:160
// matchjit place: 18656 x64.td:40 via x64.td:160
// matchjit place: 18780 x64.td:41 via x64.td:161
// matchjit place: 18843 x64.td:41 via x64.td:161
// matchjit place: 18895 x64.td:41 via x64.td:161
// matchjit place: 18911 x64.td:40 via x64.td:161
// matchjit place: 19015 x64.td:41 via x64.td:161
// matchjit place: 19078 x64.td:41 via x64.td:161
// matchjit place: 19130 x64.td:41 via x64.td:161
// matchjit place: 19146 x64.td:40 via x64.td:161
// matchjit place: 19270 x64.td:41 via x64.td:162
// matchjit place: 19357 x64.td:41 via x64.td:162
// matchjit place: 19424 x64.td:41 via x64.td:162
// matchjit place: 19491 x64.td:41 via x64.td:162
// matchjit place: 19547 x64.td:41 via x64.td:162
// matchjit place: 19603 x64.td:41 via x64.td:162
// matchjit place: 19623 x64.td:40 via x64.td:162
// matchjit place: 19727 x64.td:41 via x64.td:162
// matchjit place: 19814 x64.td:41 via x64.td:162
// matchjit place: 19881 x64.td:41 via x64.td:162
// matchjit place: 19948 x64.td:41 via x64.td:162
// matchjit place: 20004 x64.td:41 via x64.td:162
// matchjit place: 20060 x64.td:41 via x64.td:162
// matchjit place: 20080 x64.td:40 via x64.td:162
// matchjit place: 20204 x64.td:41 via x64.td:163
// matchjit place: 20267 x64.td:41 via x64.td:163
// matchjit place: 20319 x64.td:41 via x64.td:163
// matchjit place: 20335 x64.td:40 via x64.td:163
// matchjit place: 20439 x64.td:41 via x64.td:163
// matchjit place: 20502 x64.td:41 via x64.td:163
// matchjit place: 20554 x64.td:41 via x64.td:163
// matchjit place: 20570 x64.td:40 via x64.td:163
// matchjit place: 20661 x64.td:178
// matchjit place: 20731 x64.td:178
// matchjit place: 20759 x64.td:84
// matchjit place: 20786 x64.td:85
// matchjit place: 20829 x64.td:167
// matchjit place: 20852 x64.td:167
// matchjit place: 20876 x64.td:167
// matchjit place: 20899 x64.td:167
// matchjit place: 20943 x64.td:166
// matchjit place: 20966 x64.td:166
// matchjit place: 20990 x64.td:166
// matchjit place: 21013 x64.td:166
// matchjit place: 21103 x64.td:179
// matchjit place: 21173 x64.td:179
// matchjit place: 21406 x64.td:187
// matchjit place: 21619 x64.td:187
// matchjit place: 21852 x64.td:187
// matchjit place: 22065 x64.td:187
// matchjit place: 22082 common.td:16
// matchjit place: 22131 x64.td:131
// matchjit place: 22161 x64.td:131
// matchjit place: 22211 x64.td:130
// matchjit place: 22241 x64.td:130
// matchjit place: 22291 x64.td:132
// matchjit place: 22321 x64.td:132
// matchjit place: 22370 x64.td:182
// matchjit place: 22399 x64.td:182
// matchjit place: 22443 x64.td:164
// matchjit place: 22467 x64.td:164
// matchjit place: 22516 x64.td:181
// matchjit place: 22545 x64.td:181
// matchjit place: 22645 x64.td:95 via x64.td:150
// matchjit place: 22724 x64.td:95 via x64.td:150
// matchjit place: 22811 x64.td:95 via x64.td:149
// matchjit place: 22898 x64.td:95 via x64.td:149
// matchjit place: 22976 x64.td:95 via x64.td:192
// matchjit place: 23054 x64.td:95 via x64.td:193
// matchjit place: 23132 x64.td:95 via x64.td:192
// matchjit place: 23210 x64.td:95 via x64.td:193
// matchjit place: 23290 x64.td:95 via x64.td:148
// matchjit place: 23370 x64.td:95 via x64.td:148
// matchjit place: 23426 x64.td:95 via x64.td:152
// matchjit place: 23521 x64.td:96 via x64.td:150
// matchjit place: 23598 x64.td:96 via x64.td:150
// matchjit place: 23683 x64.td:96 via x64.td:149
// matchjit place: 23768 x64.td:96 via x64.td:149
// matchjit place: 23844 x64.td:96 via x64.td:192
// matchjit place: 23920 x64.td:96 via x64.td:193
// matchjit place: 23996 x64.td:96 via x64.td:192
// matchjit place: 24072 x64.td:96 via x64.td:193
// matchjit place: 24150 x64.td:96 via x64.td:148
// matchjit place: 24228 x64.td:96 via x64.td:148
// matchjit place: 24279 x64.td:96 via x64.td:152
// matchjit place: 24296 matchjit.td:163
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
  GICXXPred_I64_Predicate_imm32,
  GICXXPred_I64_Predicate_imm64,
  GICXXPred_I64_Predicate_scale32,
  GICXXPred_I64_Predicate_unsigned,
};
bool MachineInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_count32: {
    return isUInt<5>(Imm);
  }
  case GICXXPred_I64_Predicate_count64: {
    return isUInt<6>(Imm);
  }
  case GICXXPred_I64_Predicate_imm32: {
    return isInt<32>(Imm);
  }
  case GICXXPred_I64_Predicate_imm64: {
    return isInt<32>(Imm);
  }
  case GICXXPred_I64_Predicate_scale32: {
    return Imm >= 1 && Imm <= 3;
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
  GICR_inverse_condition,
  GICR_low16,
  GICR_low8,
  GICR_same_condition,
  GICR_swapped_condition,
};
MachineInstructionSelector::CustomRendererFn
MachineInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &MachineInstructionSelector::inverse_condition,
  &MachineInstructionSelector::low16,
  &MachineInstructionSelector::low8,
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
     /*     0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(325), /*)*//*default:*//*Label 51*/ GIMT_Encode4(24298),
     /*    10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(1090),
     /*    14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(2265),
     /*    18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(2853),
     /*    22 */ /*TargetOpcode::G_SDIV*//*Label 3*/ GIMT_Encode4(3911),
     /*    26 */ /*TargetOpcode::G_UDIV*//*Label 4*/ GIMT_Encode4(4065),
     /*    30 */ /*TargetOpcode::G_SREM*//*Label 5*/ GIMT_Encode4(4217),
     /*    34 */ /*TargetOpcode::G_UREM*//*Label 6*/ GIMT_Encode4(4371), GIMT_Encode4(0), GIMT_Encode4(0),
     /*    46 */ /*TargetOpcode::G_AND*//*Label 7*/ GIMT_Encode4(4523),
     /*    50 */ /*TargetOpcode::G_OR*//*Label 8*/ GIMT_Encode4(5639),
     /*    54 */ /*TargetOpcode::G_XOR*//*Label 9*/ GIMT_Encode4(6697), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   142 */ /*TargetOpcode::G_BITCAST*//*Label 10*/ GIMT_Encode4(7755), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   158 */ /*TargetOpcode::G_INTRINSIC_TRUNC*//*Label 11*/ GIMT_Encode4(7875), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   174 */ /*TargetOpcode::G_INTRINSIC_ROUNDEVEN*//*Label 12*/ GIMT_Encode4(7953), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   186 */ /*TargetOpcode::G_LOAD*//*Label 13*/ GIMT_Encode4(8031),
     /*   190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 14*/ GIMT_Encode4(8675),
     /*   194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 15*/ GIMT_Encode4(9565), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   210 */ /*TargetOpcode::G_STORE*//*Label 16*/ GIMT_Encode4(10455), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   350 */ /*TargetOpcode::G_TRUNC*//*Label 17*/ GIMT_Encode4(12869), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   366 */ /*TargetOpcode::G_CONSTANT*//*Label 18*/ GIMT_Encode4(12896), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   382 */ /*TargetOpcode::G_SEXT*//*Label 19*/ GIMT_Encode4(13002), GIMT_Encode4(0),
     /*   390 */ /*TargetOpcode::G_ZEXT*//*Label 20*/ GIMT_Encode4(13029),
     /*   394 */ /*TargetOpcode::G_SHL*//*Label 21*/ GIMT_Encode4(13073),
     /*   398 */ /*TargetOpcode::G_LSHR*//*Label 22*/ GIMT_Encode4(13247),
     /*   402 */ /*TargetOpcode::G_ASHR*//*Label 23*/ GIMT_Encode4(13421), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   414 */ /*TargetOpcode::G_ROTR*//*Label 24*/ GIMT_Encode4(13838),
     /*   418 */ /*TargetOpcode::G_ROTL*//*Label 25*/ GIMT_Encode4(14012),
     /*   422 */ /*TargetOpcode::G_ICMP*//*Label 26*/ GIMT_Encode4(14186),
     /*   426 */ /*TargetOpcode::G_FCMP*//*Label 27*/ GIMT_Encode4(14771), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   438 */ /*TargetOpcode::G_SELECT*//*Label 28*/ GIMT_Encode4(15424), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   546 */ /*TargetOpcode::G_FADD*//*Label 29*/ GIMT_Encode4(17726),
     /*   550 */ /*TargetOpcode::G_FSUB*//*Label 30*/ GIMT_Encode4(18660),
     /*   554 */ /*TargetOpcode::G_FMUL*//*Label 31*/ GIMT_Encode4(19150), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   566 */ /*TargetOpcode::G_FDIV*//*Label 32*/ GIMT_Encode4(20084), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   618 */ /*TargetOpcode::G_FNEG*//*Label 33*/ GIMT_Encode4(20574),
     /*   622 */ /*TargetOpcode::G_FPEXT*//*Label 34*/ GIMT_Encode4(20734),
     /*   626 */ /*TargetOpcode::G_FPTRUNC*//*Label 35*/ GIMT_Encode4(20761),
     /*   630 */ /*TargetOpcode::G_FPTOSI*//*Label 36*/ GIMT_Encode4(20788), GIMT_Encode4(0),
     /*   638 */ /*TargetOpcode::G_SITOFP*//*Label 37*/ GIMT_Encode4(20902), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   654 */ /*TargetOpcode::G_FABS*//*Label 38*/ GIMT_Encode4(21016), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   686 */ /*TargetOpcode::G_FMINIMUM*//*Label 39*/ GIMT_Encode4(21176),
     /*   690 */ /*TargetOpcode::G_FMAXIMUM*//*Label 40*/ GIMT_Encode4(21622), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   770 */ /*TargetOpcode::G_BR*//*Label 41*/ GIMT_Encode4(22068), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   814 */ /*TargetOpcode::G_CTTZ*//*Label 42*/ GIMT_Encode4(22084), GIMT_Encode4(0),
     /*   822 */ /*TargetOpcode::G_CTLZ*//*Label 43*/ GIMT_Encode4(22164), GIMT_Encode4(0),
     /*   830 */ /*TargetOpcode::G_CTPOP*//*Label 44*/ GIMT_Encode4(22244), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   842 */ /*TargetOpcode::G_FCEIL*//*Label 45*/ GIMT_Encode4(22324), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   890 */ /*TargetOpcode::G_FSQRT*//*Label 46*/ GIMT_Encode4(22402),
     /*   894 */ /*TargetOpcode::G_FFLOOR*//*Label 47*/ GIMT_Encode4(22470), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  1078 */ /*Machine::G_BRIF*//*Label 48*/ GIMT_Encode4(22548),
     /*  1082 */ /*Machine::G_ENSURE*//*Label 49*/ GIMT_Encode4(23429),
     /*  1086 */ /*Machine::G_LABEL*//*Label 50*/ GIMT_Encode4(24282),
     /*  1090 */ // Label 0: @1090
     /*  1090 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 54*/ GIMT_Encode4(2264),
     /*  1101 */ /*GILLT_s32*//*Label 52*/ GIMT_Encode4(1109),
     /*  1105 */ /*GILLT_s64*//*Label 53*/ GIMT_Encode4(1745),
     /*  1109 */ // Label 52: @1109
     /*  1109 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1744),
     /*  1114 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  1117 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  1120 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1124 */   GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1159), // Rule ID 11 //
     /*  1129 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1133 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1137 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1141 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /*  1145 */     // MIs[1] Operand 1
     /*  1145 */     // No operand predicates
     /*  1145 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1147 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$disp)  =>  (Lea_r32_m__disp:{ *:[i32] } G32:{ *:[i32] }:$base, (imm:{ *:[i32] }):$disp)
     /*  1147 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Lea_r32_m__disp),
     /*  1150 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1152 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /*  1154 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // disp
     /*  1157 */     GIR_RootConstrainSelectedInstOperands,
     /*  1158 */     // GIR_Coverage, 11,
     /*  1158 */     GIR_EraseRootFromParent_Done,
     /*  1159 */   // Label 56: @1159
     /*  1159 */   GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1249), // Rule ID 319 //
     /*  1164 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1168 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1172 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1175 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1179 */     // MIs[1] Operand 1
     /*  1179 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1183 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1187 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  1191 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1195 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1199 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1204 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  1208 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1212 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1216 */     // MIs[3] Operand 1
     /*  1216 */     // No operand predicates
     /*  1216 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1220 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  1222 */     // (add:{ *:[i32] } (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Add_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  1222 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32__m),
     /*  1225 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1227 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  1229 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  1233 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  1237 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1240 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  1247 */     GIR_RootConstrainSelectedInstOperands,
     /*  1248 */     // GIR_Coverage, 319,
     /*  1248 */     GIR_EraseRootFromParent_Done,
     /*  1249 */   // Label 57: @1249
     /*  1249 */   GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(1339), // Rule ID 95 //
     /*  1254 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1258 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1262 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1266 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1269 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1273 */     // MIs[1] Operand 1
     /*  1273 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1277 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1281 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  1285 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1289 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1293 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1298 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  1302 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1306 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1310 */     // MIs[3] Operand 1
     /*  1310 */     // No operand predicates
     /*  1310 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  1312 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Add_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  1312 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32__m),
     /*  1315 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1317 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1319 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  1323 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  1327 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1330 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  1337 */     GIR_RootConstrainSelectedInstOperands,
     /*  1338 */     // GIR_Coverage, 95,
     /*  1338 */     GIR_EraseRootFromParent_Done,
     /*  1339 */   // Label 58: @1339
     /*  1339 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1409), // Rule ID 318 //
     /*  1344 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1348 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1352 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1355 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1359 */     // MIs[1] disp
     /*  1359 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1363 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1367 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1371 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1375 */     // MIs[2] Operand 1
     /*  1375 */     // No operand predicates
     /*  1375 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1379 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1381 */     // (add:{ *:[i32] } (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Add_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  1381 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32__m),
     /*  1384 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1386 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  1388 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  1394 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  1398 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1401 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  1407 */     GIR_RootConstrainSelectedInstOperands,
     /*  1408 */     // GIR_Coverage, 318,
     /*  1408 */     GIR_EraseRootFromParent_Done,
     /*  1409 */   // Label 59: @1409
     /*  1409 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1479), // Rule ID 94 //
     /*  1414 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1418 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1422 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1426 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1429 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1433 */     // MIs[1] disp
     /*  1433 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1437 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1441 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1445 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1449 */     // MIs[2] Operand 1
     /*  1449 */     // No operand predicates
     /*  1449 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1451 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Add_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  1451 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32__m),
     /*  1454 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1456 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1458 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  1464 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  1468 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1471 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  1477 */     GIR_RootConstrainSelectedInstOperands,
     /*  1478 */     // GIR_Coverage, 94,
     /*  1478 */     GIR_EraseRootFromParent_Done,
     /*  1479 */   // Label 60: @1479
     /*  1479 */   GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(1539), // Rule ID 316 //
     /*  1484 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1488 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1492 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1496 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1500 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1505 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  1509 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1513 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_scale32),
     /*  1517 */     // MIs[2] Operand 1
     /*  1517 */     // No operand predicates
     /*  1517 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1521 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1523 */     // (add:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$index, (imm:{ *:[i32] })<<P:Predicate_scale32>>:$scale), G32:{ *:[i32] }:$base)  =>  (Lea_r32_m:{ *:[i32] } G32:{ *:[i32] }:$base, G32:{ *:[i32] }:$index, (imm:{ *:[i32] }):$scale)
     /*  1523 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Lea_r32_m),
     /*  1526 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1528 */     GIR_RootToRootCopy, /*OpIdx*/2, // base
     /*  1530 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  1534 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // scale
     /*  1537 */     GIR_RootConstrainSelectedInstOperands,
     /*  1538 */     // GIR_Coverage, 316,
     /*  1538 */     GIR_EraseRootFromParent_Done,
     /*  1539 */   // Label 61: @1539
     /*  1539 */   GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(1599), // Rule ID 15 //
     /*  1544 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1548 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1552 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /*  1556 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  1560 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  1564 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1569 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  1573 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1577 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_scale32),
     /*  1581 */     // MIs[2] Operand 1
     /*  1581 */     // No operand predicates
     /*  1581 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  1583 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$base, (shl:{ *:[i32] } G32:{ *:[i32] }:$index, (imm:{ *:[i32] })<<P:Predicate_scale32>>:$scale))  =>  (Lea_r32_m:{ *:[i32] } G32:{ *:[i32] }:$base, G32:{ *:[i32] }:$index, (imm:{ *:[i32] }):$scale)
     /*  1583 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Lea_r32_m),
     /*  1586 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1588 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /*  1590 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  1594 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // scale
     /*  1597 */     GIR_RootConstrainSelectedInstOperands,
     /*  1598 */     // GIR_Coverage, 15,
     /*  1598 */     GIR_EraseRootFromParent_Done,
     /*  1599 */   // Label 62: @1599
     /*  1599 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(1658), // Rule ID 317 //
     /*  1604 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1608 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1612 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1615 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1619 */     // MIs[1] index
     /*  1619 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1623 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1628 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1632 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1634 */     // (add:{ *:[i32] } (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Add_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  1634 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32__m),
     /*  1637 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1639 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  1641 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  1645 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  1648 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1651 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  1656 */     GIR_RootConstrainSelectedInstOperands,
     /*  1657 */     // GIR_Coverage, 317,
     /*  1657 */     GIR_EraseRootFromParent_Done,
     /*  1658 */   // Label 63: @1658
     /*  1658 */   GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(1717), // Rule ID 92 //
     /*  1663 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1667 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1671 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1675 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1678 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1682 */     // MIs[1] index
     /*  1682 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1686 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1691 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1693 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Add_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  1693 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32__m),
     /*  1696 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1698 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1700 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  1704 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  1707 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1710 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  1715 */     GIR_RootConstrainSelectedInstOperands,
     /*  1716 */     // GIR_Coverage, 92,
     /*  1716 */     GIR_EraseRootFromParent_Done,
     /*  1717 */   // Label 64: @1717
     /*  1717 */   GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(1743), // Rule ID 12 //
     /*  1722 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1726 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  1730 */     // (add:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Add_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)
     /*  1730 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Add_r32_rm32),
     /*  1735 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  1741 */     GIR_RootConstrainSelectedInstOperands,
     /*  1742 */     // GIR_Coverage, 12,
     /*  1742 */     GIR_Done,
     /*  1743 */   // Label 65: @1743
     /*  1743 */   GIM_Reject,
     /*  1744 */ // Label 55: @1744
     /*  1744 */ GIM_Reject,
     /*  1745 */ // Label 53: @1745
     /*  1745 */ GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(2263),
     /*  1750 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  1753 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  1756 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1760 */   GIM_Try, /*On fail goto*//*Label 67*/ GIMT_Encode4(1798), // Rule ID 14 //
     /*  1765 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1769 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1773 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1777 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1781 */     // MIs[1] Operand 1
     /*  1781 */     // No operand predicates
     /*  1781 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  1783 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b)  =>  (Add_rm64_imm32:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  1783 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_rm64_imm32),
     /*  1786 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1788 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1790 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  1793 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1796 */     GIR_RootConstrainSelectedInstOperands,
     /*  1797 */     // GIR_Coverage, 14,
     /*  1797 */     GIR_EraseRootFromParent_Done,
     /*  1798 */   // Label 67: @1798
     /*  1798 */   GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(1888), // Rule ID 322 //
     /*  1803 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1807 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1811 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1814 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1818 */     // MIs[1] Operand 1
     /*  1818 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1822 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1826 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  1830 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1834 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1838 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1843 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  1847 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1851 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1855 */     // MIs[3] Operand 1
     /*  1855 */     // No operand predicates
     /*  1855 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1859 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  1861 */     // (add:{ *:[i64] } (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Add_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  1861 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64__m),
     /*  1864 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1866 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  1868 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  1872 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  1876 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1879 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  1886 */     GIR_RootConstrainSelectedInstOperands,
     /*  1887 */     // GIR_Coverage, 322,
     /*  1887 */     GIR_EraseRootFromParent_Done,
     /*  1888 */   // Label 68: @1888
     /*  1888 */   GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(1978), // Rule ID 98 //
     /*  1893 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1897 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  1901 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1905 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1908 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1912 */     // MIs[1] Operand 1
     /*  1912 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  1916 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  1920 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  1924 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  1928 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  1932 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  1937 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  1941 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  1945 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  1949 */     // MIs[3] Operand 1
     /*  1949 */     // No operand predicates
     /*  1949 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  1951 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Add_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  1951 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64__m),
     /*  1954 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  1956 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  1958 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  1962 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  1966 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  1969 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  1976 */     GIR_RootConstrainSelectedInstOperands,
     /*  1977 */     // GIR_Coverage, 98,
     /*  1977 */     GIR_EraseRootFromParent_Done,
     /*  1978 */   // Label 69: @1978
     /*  1978 */   GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2048), // Rule ID 321 //
     /*  1983 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  1987 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  1991 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  1994 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  1998 */     // MIs[1] disp
     /*  1998 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2002 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2006 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2010 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2014 */     // MIs[2] Operand 1
     /*  2014 */     // No operand predicates
     /*  2014 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2018 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2020 */     // (add:{ *:[i64] } (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Add_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  2020 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64__m),
     /*  2023 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2025 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  2027 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  2033 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  2037 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2040 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  2046 */     GIR_RootConstrainSelectedInstOperands,
     /*  2047 */     // GIR_Coverage, 321,
     /*  2047 */     GIR_EraseRootFromParent_Done,
     /*  2048 */   // Label 70: @2048
     /*  2048 */   GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2118), // Rule ID 97 //
     /*  2053 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2057 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2061 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2065 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2068 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2072 */     // MIs[1] disp
     /*  2072 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2076 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2080 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2084 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2088 */     // MIs[2] Operand 1
     /*  2088 */     // No operand predicates
     /*  2088 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2090 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Add_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  2090 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64__m),
     /*  2093 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2095 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2097 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  2103 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  2107 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2110 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  2116 */     GIR_RootConstrainSelectedInstOperands,
     /*  2117 */     // GIR_Coverage, 97,
     /*  2117 */     GIR_EraseRootFromParent_Done,
     /*  2118 */   // Label 71: @2118
     /*  2118 */   GIM_Try, /*On fail goto*//*Label 72*/ GIMT_Encode4(2177), // Rule ID 320 //
     /*  2123 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2127 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2131 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2134 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2138 */     // MIs[1] index
     /*  2138 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2142 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2147 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2151 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2153 */     // (add:{ *:[i64] } (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Add_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  2153 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64__m),
     /*  2156 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2158 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  2160 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  2164 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  2167 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2170 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  2175 */     GIR_RootConstrainSelectedInstOperands,
     /*  2176 */     // GIR_Coverage, 320,
     /*  2176 */     GIR_EraseRootFromParent_Done,
     /*  2177 */   // Label 72: @2177
     /*  2177 */   GIM_Try, /*On fail goto*//*Label 73*/ GIMT_Encode4(2236), // Rule ID 96 //
     /*  2182 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2186 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2190 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2194 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2197 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2201 */     // MIs[1] index
     /*  2201 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2205 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2210 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2212 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Add_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  2212 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64__m),
     /*  2215 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2217 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2219 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  2223 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  2226 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2229 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  2234 */     GIR_RootConstrainSelectedInstOperands,
     /*  2235 */     // GIR_Coverage, 96,
     /*  2235 */     GIR_EraseRootFromParent_Done,
     /*  2236 */   // Label 73: @2236
     /*  2236 */   GIM_Try, /*On fail goto*//*Label 74*/ GIMT_Encode4(2262), // Rule ID 13 //
     /*  2241 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2245 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2249 */     // (add:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Add_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /*  2249 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Add_r64_rm64),
     /*  2254 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  2260 */     GIR_RootConstrainSelectedInstOperands,
     /*  2261 */     // GIR_Coverage, 13,
     /*  2261 */     GIR_Done,
     /*  2262 */   // Label 74: @2262
     /*  2262 */   GIM_Reject,
     /*  2263 */ // Label 66: @2263
     /*  2263 */ GIM_Reject,
     /*  2264 */ // Label 54: @2264
     /*  2264 */ GIM_Reject,
     /*  2265 */ // Label 1: @2265
     /*  2265 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 77*/ GIMT_Encode4(2852),
     /*  2276 */ /*GILLT_s32*//*Label 75*/ GIMT_Encode4(2284),
     /*  2280 */ /*GILLT_s64*//*Label 76*/ GIMT_Encode4(2568),
     /*  2284 */ // Label 75: @2284
     /*  2284 */ GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2567),
     /*  2289 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2292 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2295 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2299 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2303 */   GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(2337), // Rule ID 25 //
     /*  2308 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2312 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2316 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /*  2320 */     // MIs[1] Operand 1
     /*  2320 */     // No operand predicates
     /*  2320 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2322 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b)  =>  (Sub_rm32_imm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /*  2322 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_rm32_imm32),
     /*  2325 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2327 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2329 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  2332 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2335 */     GIR_RootConstrainSelectedInstOperands,
     /*  2336 */     // GIR_Coverage, 25,
     /*  2336 */     GIR_EraseRootFromParent_Done,
     /*  2337 */   // Label 79: @2337
     /*  2337 */   GIM_Try, /*On fail goto*//*Label 80*/ GIMT_Encode4(2423), // Rule ID 150 //
     /*  2342 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2346 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2350 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2353 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2357 */     // MIs[1] Operand 1
     /*  2357 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2361 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2365 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  2369 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  2373 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  2377 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2382 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  2386 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2390 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2394 */     // MIs[3] Operand 1
     /*  2394 */     // No operand predicates
     /*  2394 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  2396 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Sub_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  2396 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_r32_rm32__m),
     /*  2399 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2401 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2403 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  2407 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  2411 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2414 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  2421 */     GIR_RootConstrainSelectedInstOperands,
     /*  2422 */     // GIR_Coverage, 150,
     /*  2422 */     GIR_EraseRootFromParent_Done,
     /*  2423 */   // Label 80: @2423
     /*  2423 */   GIM_Try, /*On fail goto*//*Label 81*/ GIMT_Encode4(2489), // Rule ID 149 //
     /*  2428 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2432 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2436 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2439 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2443 */     // MIs[1] disp
     /*  2443 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2447 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2451 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2455 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2459 */     // MIs[2] Operand 1
     /*  2459 */     // No operand predicates
     /*  2459 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2461 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Sub_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  2461 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_r32_rm32__m),
     /*  2464 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2466 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2468 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  2474 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  2478 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2481 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  2487 */     GIR_RootConstrainSelectedInstOperands,
     /*  2488 */     // GIR_Coverage, 149,
     /*  2488 */     GIR_EraseRootFromParent_Done,
     /*  2489 */   // Label 81: @2489
     /*  2489 */   GIM_Try, /*On fail goto*//*Label 82*/ GIMT_Encode4(2544), // Rule ID 148 //
     /*  2494 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2498 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2502 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2505 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2509 */     // MIs[1] index
     /*  2509 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2513 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2518 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2520 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Sub_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  2520 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_r32_rm32__m),
     /*  2523 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2525 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2527 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  2531 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  2534 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2537 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  2542 */     GIR_RootConstrainSelectedInstOperands,
     /*  2543 */     // GIR_Coverage, 148,
     /*  2543 */     GIR_EraseRootFromParent_Done,
     /*  2544 */   // Label 82: @2544
     /*  2544 */   GIM_Try, /*On fail goto*//*Label 83*/ GIMT_Encode4(2566), // Rule ID 24 //
     /*  2549 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2553 */     // (sub:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Sub_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)
     /*  2553 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Sub_r32_rm32),
     /*  2558 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  2564 */     GIR_RootConstrainSelectedInstOperands,
     /*  2565 */     // GIR_Coverage, 24,
     /*  2565 */     GIR_Done,
     /*  2566 */   // Label 83: @2566
     /*  2566 */   GIM_Reject,
     /*  2567 */ // Label 78: @2567
     /*  2567 */ GIM_Reject,
     /*  2568 */ // Label 76: @2568
     /*  2568 */ GIM_Try, /*On fail goto*//*Label 84*/ GIMT_Encode4(2851),
     /*  2573 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  2576 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  2579 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2583 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2587 */   GIM_Try, /*On fail goto*//*Label 85*/ GIMT_Encode4(2621), // Rule ID 50 //
     /*  2592 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2596 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2600 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2604 */     // MIs[1] Operand 1
     /*  2604 */     // No operand predicates
     /*  2604 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2606 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b)  =>  (Sub_rm64_imm32:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  2606 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_rm64_imm32),
     /*  2609 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2611 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2613 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  2616 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2619 */     GIR_RootConstrainSelectedInstOperands,
     /*  2620 */     // GIR_Coverage, 50,
     /*  2620 */     GIR_EraseRootFromParent_Done,
     /*  2621 */   // Label 85: @2621
     /*  2621 */   GIM_Try, /*On fail goto*//*Label 86*/ GIMT_Encode4(2707), // Rule ID 202 //
     /*  2626 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2630 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2634 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2637 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2641 */     // MIs[1] Operand 1
     /*  2641 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2645 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2649 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  2653 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  2657 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  2661 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2666 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  2670 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2674 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2678 */     // MIs[3] Operand 1
     /*  2678 */     // No operand predicates
     /*  2678 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  2680 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Sub_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  2680 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_r64_rm64__m),
     /*  2683 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2685 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2687 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  2691 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  2695 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2698 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  2705 */     GIR_RootConstrainSelectedInstOperands,
     /*  2706 */     // GIR_Coverage, 202,
     /*  2706 */     GIR_EraseRootFromParent_Done,
     /*  2707 */   // Label 86: @2707
     /*  2707 */   GIM_Try, /*On fail goto*//*Label 87*/ GIMT_Encode4(2773), // Rule ID 201 //
     /*  2712 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2716 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2720 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2723 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2727 */     // MIs[1] disp
     /*  2727 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2731 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2735 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2739 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2743 */     // MIs[2] Operand 1
     /*  2743 */     // No operand predicates
     /*  2743 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  2745 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Sub_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  2745 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_r64_rm64__m),
     /*  2748 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2750 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2752 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  2758 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  2762 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2765 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  2771 */     GIR_RootConstrainSelectedInstOperands,
     /*  2772 */     // GIR_Coverage, 201,
     /*  2772 */     GIR_EraseRootFromParent_Done,
     /*  2773 */   // Label 87: @2773
     /*  2773 */   GIM_Try, /*On fail goto*//*Label 88*/ GIMT_Encode4(2828), // Rule ID 200 //
     /*  2778 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2782 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2786 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2789 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2793 */     // MIs[1] index
     /*  2793 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2797 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2802 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2804 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Sub_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  2804 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sub_r64_rm64__m),
     /*  2807 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2809 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2811 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  2815 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  2818 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2821 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  2826 */     GIR_RootConstrainSelectedInstOperands,
     /*  2827 */     // GIR_Coverage, 200,
     /*  2827 */     GIR_EraseRootFromParent_Done,
     /*  2828 */   // Label 88: @2828
     /*  2828 */   GIM_Try, /*On fail goto*//*Label 89*/ GIMT_Encode4(2850), // Rule ID 49 //
     /*  2833 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2837 */     // (sub:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Sub_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /*  2837 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Sub_r64_rm64),
     /*  2842 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  2848 */     GIR_RootConstrainSelectedInstOperands,
     /*  2849 */     // GIR_Coverage, 49,
     /*  2849 */     GIR_Done,
     /*  2850 */   // Label 89: @2850
     /*  2850 */   GIM_Reject,
     /*  2851 */ // Label 84: @2851
     /*  2851 */ GIM_Reject,
     /*  2852 */ // Label 77: @2852
     /*  2852 */ GIM_Reject,
     /*  2853 */ // Label 2: @2853
     /*  2853 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 92*/ GIMT_Encode4(3910),
     /*  2864 */ /*GILLT_s32*//*Label 90*/ GIMT_Encode4(2872),
     /*  2868 */ /*GILLT_s64*//*Label 91*/ GIMT_Encode4(3391),
     /*  2872 */ // Label 90: @2872
     /*  2872 */ GIM_Try, /*On fail goto*//*Label 93*/ GIMT_Encode4(3390),
     /*  2877 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  2880 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  2883 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2887 */   GIM_Try, /*On fail goto*//*Label 94*/ GIMT_Encode4(2925), // Rule ID 43 //
     /*  2892 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2896 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  2900 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2904 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /*  2908 */     // MIs[1] Operand 1
     /*  2908 */     // No operand predicates
     /*  2908 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  2910 */     // (mul:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b)  =>  (Imul_r32_rm32_imm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /*  2910 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32_imm32),
     /*  2913 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2915 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  2917 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  2920 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  2923 */     GIR_RootConstrainSelectedInstOperands,
     /*  2924 */     // GIR_Coverage, 43,
     /*  2924 */     GIR_EraseRootFromParent_Done,
     /*  2925 */   // Label 94: @2925
     /*  2925 */   GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(3015), // Rule ID 334 //
     /*  2930 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  2934 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  2938 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  2941 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  2945 */     // MIs[1] Operand 1
     /*  2945 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  2949 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  2953 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  2957 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  2961 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  2965 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  2970 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  2974 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  2978 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  2982 */     // MIs[3] Operand 1
     /*  2982 */     // No operand predicates
     /*  2982 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  2986 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  2988 */     // (mul:{ *:[i32] } (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Imul_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  2988 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32__m),
     /*  2991 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  2993 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  2995 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  2999 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  3003 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3006 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  3013 */     GIR_RootConstrainSelectedInstOperands,
     /*  3014 */     // GIR_Coverage, 334,
     /*  3014 */     GIR_EraseRootFromParent_Done,
     /*  3015 */   // Label 95: @3015
     /*  3015 */   GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(3105), // Rule ID 162 //
     /*  3020 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3024 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3028 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3032 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3035 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3039 */     // MIs[1] Operand 1
     /*  3039 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3043 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3047 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  3051 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  3055 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  3059 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3064 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  3068 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3072 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3076 */     // MIs[3] Operand 1
     /*  3076 */     // No operand predicates
     /*  3076 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  3078 */     // (mul:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Imul_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  3078 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32__m),
     /*  3081 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3083 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3085 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  3089 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  3093 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3096 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  3103 */     GIR_RootConstrainSelectedInstOperands,
     /*  3104 */     // GIR_Coverage, 162,
     /*  3104 */     GIR_EraseRootFromParent_Done,
     /*  3105 */   // Label 96: @3105
     /*  3105 */   GIM_Try, /*On fail goto*//*Label 97*/ GIMT_Encode4(3175), // Rule ID 333 //
     /*  3110 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3114 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3118 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3121 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3125 */     // MIs[1] disp
     /*  3125 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3129 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3133 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3137 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3141 */     // MIs[2] Operand 1
     /*  3141 */     // No operand predicates
     /*  3141 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3145 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3147 */     // (mul:{ *:[i32] } (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Imul_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  3147 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32__m),
     /*  3150 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3152 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  3154 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3160 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  3164 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3167 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  3173 */     GIR_RootConstrainSelectedInstOperands,
     /*  3174 */     // GIR_Coverage, 333,
     /*  3174 */     GIR_EraseRootFromParent_Done,
     /*  3175 */   // Label 97: @3175
     /*  3175 */   GIM_Try, /*On fail goto*//*Label 98*/ GIMT_Encode4(3245), // Rule ID 161 //
     /*  3180 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3184 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3188 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3192 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3195 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3199 */     // MIs[1] disp
     /*  3199 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3203 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3207 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3211 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3215 */     // MIs[2] Operand 1
     /*  3215 */     // No operand predicates
     /*  3215 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3217 */     // (mul:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Imul_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  3217 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32__m),
     /*  3220 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3222 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3224 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3230 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  3234 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3237 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  3243 */     GIR_RootConstrainSelectedInstOperands,
     /*  3244 */     // GIR_Coverage, 161,
     /*  3244 */     GIR_EraseRootFromParent_Done,
     /*  3245 */   // Label 98: @3245
     /*  3245 */   GIM_Try, /*On fail goto*//*Label 99*/ GIMT_Encode4(3304), // Rule ID 332 //
     /*  3250 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3254 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3258 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3261 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3265 */     // MIs[1] index
     /*  3265 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3269 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3274 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3278 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3280 */     // (mul:{ *:[i32] } (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Imul_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  3280 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32__m),
     /*  3283 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3285 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  3287 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  3291 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  3294 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3297 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  3302 */     GIR_RootConstrainSelectedInstOperands,
     /*  3303 */     // GIR_Coverage, 332,
     /*  3303 */     GIR_EraseRootFromParent_Done,
     /*  3304 */   // Label 99: @3304
     /*  3304 */   GIM_Try, /*On fail goto*//*Label 100*/ GIMT_Encode4(3363), // Rule ID 160 //
     /*  3309 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3313 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3317 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3321 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3324 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3328 */     // MIs[1] index
     /*  3328 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3332 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3337 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3339 */     // (mul:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Imul_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  3339 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32__m),
     /*  3342 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3344 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3346 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  3350 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  3353 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3356 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  3361 */     GIR_RootConstrainSelectedInstOperands,
     /*  3362 */     // GIR_Coverage, 160,
     /*  3362 */     GIR_EraseRootFromParent_Done,
     /*  3363 */   // Label 100: @3363
     /*  3363 */   GIM_Try, /*On fail goto*//*Label 101*/ GIMT_Encode4(3389), // Rule ID 32 //
     /*  3368 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3372 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3376 */     // (mul:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Imul_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)
     /*  3376 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Imul_r32_rm32),
     /*  3381 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  3387 */     GIR_RootConstrainSelectedInstOperands,
     /*  3388 */     // GIR_Coverage, 32,
     /*  3388 */     GIR_Done,
     /*  3389 */   // Label 101: @3389
     /*  3389 */   GIM_Reject,
     /*  3390 */ // Label 93: @3390
     /*  3390 */ GIM_Reject,
     /*  3391 */ // Label 91: @3391
     /*  3391 */ GIM_Try, /*On fail goto*//*Label 102*/ GIMT_Encode4(3909),
     /*  3396 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  3399 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  3402 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3406 */   GIM_Try, /*On fail goto*//*Label 103*/ GIMT_Encode4(3444), // Rule ID 68 //
     /*  3411 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3415 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3419 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3423 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3427 */     // MIs[1] Operand 1
     /*  3427 */     // No operand predicates
     /*  3427 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3429 */     // (mul:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b)  =>  (Imul_r64_rm64_imm32:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  3429 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64_imm32),
     /*  3432 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3434 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3436 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  3439 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3442 */     GIR_RootConstrainSelectedInstOperands,
     /*  3443 */     // GIR_Coverage, 68,
     /*  3443 */     GIR_EraseRootFromParent_Done,
     /*  3444 */   // Label 103: @3444
     /*  3444 */   GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(3534), // Rule ID 346 //
     /*  3449 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3453 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3457 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3460 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3464 */     // MIs[1] Operand 1
     /*  3464 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3468 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3472 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  3476 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  3480 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  3484 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3489 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  3493 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3497 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3501 */     // MIs[3] Operand 1
     /*  3501 */     // No operand predicates
     /*  3501 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3505 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  3507 */     // (mul:{ *:[i64] } (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Imul_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  3507 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64__m),
     /*  3510 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3512 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  3514 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  3518 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  3522 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3525 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  3532 */     GIR_RootConstrainSelectedInstOperands,
     /*  3533 */     // GIR_Coverage, 346,
     /*  3533 */     GIR_EraseRootFromParent_Done,
     /*  3534 */   // Label 104: @3534
     /*  3534 */   GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(3624), // Rule ID 214 //
     /*  3539 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3543 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3547 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3551 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3554 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3558 */     // MIs[1] Operand 1
     /*  3558 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3562 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3566 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  3570 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  3574 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  3578 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3583 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  3587 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3591 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3595 */     // MIs[3] Operand 1
     /*  3595 */     // No operand predicates
     /*  3595 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  3597 */     // (mul:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Imul_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  3597 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64__m),
     /*  3600 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3602 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3604 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  3608 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  3612 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3615 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  3622 */     GIR_RootConstrainSelectedInstOperands,
     /*  3623 */     // GIR_Coverage, 214,
     /*  3623 */     GIR_EraseRootFromParent_Done,
     /*  3624 */   // Label 105: @3624
     /*  3624 */   GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(3694), // Rule ID 345 //
     /*  3629 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3633 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3637 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3640 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3644 */     // MIs[1] disp
     /*  3644 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3648 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3652 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3656 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3660 */     // MIs[2] Operand 1
     /*  3660 */     // No operand predicates
     /*  3660 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3664 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3666 */     // (mul:{ *:[i64] } (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Imul_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  3666 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64__m),
     /*  3669 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3671 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  3673 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3679 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  3683 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3686 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  3692 */     GIR_RootConstrainSelectedInstOperands,
     /*  3693 */     // GIR_Coverage, 345,
     /*  3693 */     GIR_EraseRootFromParent_Done,
     /*  3694 */   // Label 106: @3694
     /*  3694 */   GIM_Try, /*On fail goto*//*Label 107*/ GIMT_Encode4(3764), // Rule ID 213 //
     /*  3699 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3703 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3707 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3711 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3714 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3718 */     // MIs[1] disp
     /*  3718 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3722 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  3726 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  3730 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  3734 */     // MIs[2] Operand 1
     /*  3734 */     // No operand predicates
     /*  3734 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  3736 */     // (mul:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Imul_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  3736 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64__m),
     /*  3739 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3741 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3743 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  3749 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  3753 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3756 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  3762 */     GIR_RootConstrainSelectedInstOperands,
     /*  3763 */     // GIR_Coverage, 213,
     /*  3763 */     GIR_EraseRootFromParent_Done,
     /*  3764 */   // Label 107: @3764
     /*  3764 */   GIM_Try, /*On fail goto*//*Label 108*/ GIMT_Encode4(3823), // Rule ID 344 //
     /*  3769 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  3773 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3777 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3780 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3784 */     // MIs[1] index
     /*  3784 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3788 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3793 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3797 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3799 */     // (mul:{ *:[i64] } (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Imul_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  3799 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64__m),
     /*  3802 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3804 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  3806 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  3810 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  3813 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3816 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  3821 */     GIR_RootConstrainSelectedInstOperands,
     /*  3822 */     // GIR_Coverage, 344,
     /*  3822 */     GIR_EraseRootFromParent_Done,
     /*  3823 */   // Label 108: @3823
     /*  3823 */   GIM_Try, /*On fail goto*//*Label 109*/ GIMT_Encode4(3882), // Rule ID 212 //
     /*  3828 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3832 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  3836 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  3840 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  3843 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  3847 */     // MIs[1] index
     /*  3847 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  3851 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3856 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  3858 */     // (mul:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Imul_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  3858 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64__m),
     /*  3861 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  3863 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3865 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  3869 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  3872 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3875 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  3880 */     GIR_RootConstrainSelectedInstOperands,
     /*  3881 */     // GIR_Coverage, 212,
     /*  3881 */     GIR_EraseRootFromParent_Done,
     /*  3882 */   // Label 109: @3882
     /*  3882 */   GIM_Try, /*On fail goto*//*Label 110*/ GIMT_Encode4(3908), // Rule ID 57 //
     /*  3887 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3891 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  3895 */     // (mul:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Imul_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /*  3895 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Imul_r64_rm64),
     /*  3900 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  3906 */     GIR_RootConstrainSelectedInstOperands,
     /*  3907 */     // GIR_Coverage, 57,
     /*  3907 */     GIR_Done,
     /*  3908 */   // Label 110: @3908
     /*  3908 */   GIM_Reject,
     /*  3909 */ // Label 102: @3909
     /*  3909 */ GIM_Reject,
     /*  3910 */ // Label 92: @3910
     /*  3910 */ GIM_Reject,
     /*  3911 */ // Label 3: @3911
     /*  3911 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 113*/ GIMT_Encode4(4064),
     /*  3922 */ /*GILLT_s32*//*Label 111*/ GIMT_Encode4(3930),
     /*  3926 */ /*GILLT_s64*//*Label 112*/ GIMT_Encode4(3997),
     /*  3930 */ // Label 111: @3930
     /*  3930 */ GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(3996), // Rule ID 117 //
     /*  3935 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  3938 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  3941 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::A32RegClassID),
     /*  3945 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3949 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  3953 */   // (sdiv:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Idiv_rm32:{ *:[i32] }:{ *:[i32] }:{ *:[i32] } (Cdq:{ *:[i32] } ?:{ *:[i32] }:$a), ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
     /*  3953 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  3956 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /*  3959 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cdq),
     /*  3963 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  3968 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  3972 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  3974 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Idiv_rm32),
     /*  3977 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[quotient]
     /*  3979 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  3984 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  3987 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  3989 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  3991 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  3994 */   GIR_RootConstrainSelectedInstOperands,
     /*  3995 */   // GIR_Coverage, 117,
     /*  3995 */   GIR_EraseRootFromParent_Done,
     /*  3996 */ // Label 114: @3996
     /*  3996 */ GIM_Reject,
     /*  3997 */ // Label 112: @3997
     /*  3997 */ GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(4063), // Rule ID 215 //
     /*  4002 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  4005 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  4008 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::A64RegClassID),
     /*  4012 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4016 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4020 */   // (sdiv:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Idiv_rm64:{ *:[i64] }:{ *:[i64] }:{ *:[i32] } (Cqo:{ *:[i64] } ?:{ *:[i64] }:$a), ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  4020 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4023 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  4026 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cqo),
     /*  4030 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4035 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  4039 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4041 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Idiv_rm64),
     /*  4044 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[quotient]
     /*  4046 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4051 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4054 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4056 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4058 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4061 */   GIR_RootConstrainSelectedInstOperands,
     /*  4062 */   // GIR_Coverage, 215,
     /*  4062 */   GIR_EraseRootFromParent_Done,
     /*  4063 */ // Label 115: @4063
     /*  4063 */ GIM_Reject,
     /*  4064 */ // Label 113: @4064
     /*  4064 */ GIM_Reject,
     /*  4065 */ // Label 4: @4065
     /*  4065 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 118*/ GIMT_Encode4(4216),
     /*  4076 */ /*GILLT_s32*//*Label 116*/ GIMT_Encode4(4084),
     /*  4080 */ /*GILLT_s64*//*Label 117*/ GIMT_Encode4(4150),
     /*  4084 */ // Label 116: @4084
     /*  4084 */ GIM_Try, /*On fail goto*//*Label 119*/ GIMT_Encode4(4149), // Rule ID 119 //
     /*  4089 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  4092 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  4095 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::A32RegClassID),
     /*  4099 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4103 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4107 */   // (udiv:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Div_rm32:{ *:[i32] }:{ *:[i32] }:{ *:[i32] } (Mov_r32_imm32:{ *:[i32] } 0:{ *:[i32] }), ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
     /*  4107 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  4110 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /*  4113 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32),
     /*  4117 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4122 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  4125 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4127 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Div_rm32),
     /*  4130 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[quotient]
     /*  4132 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4137 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4140 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4142 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4144 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4147 */   GIR_RootConstrainSelectedInstOperands,
     /*  4148 */   // GIR_Coverage, 119,
     /*  4148 */   GIR_EraseRootFromParent_Done,
     /*  4149 */ // Label 119: @4149
     /*  4149 */ GIM_Reject,
     /*  4150 */ // Label 117: @4150
     /*  4150 */ GIM_Try, /*On fail goto*//*Label 120*/ GIMT_Encode4(4215), // Rule ID 217 //
     /*  4155 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  4158 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  4161 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::A64RegClassID),
     /*  4165 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4169 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4173 */   // (udiv:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Div_rm64:{ *:[i64] }:{ *:[i64] }:{ *:[i32] } (Mov_r32_imm32__wide:{ *:[i64] } 0:{ *:[i64] }), ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  4173 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4176 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  4179 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32__wide),
     /*  4183 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4188 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  4191 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4193 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Div_rm64),
     /*  4196 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[quotient]
     /*  4198 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4203 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4206 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4208 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4210 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4213 */   GIR_RootConstrainSelectedInstOperands,
     /*  4214 */   // GIR_Coverage, 217,
     /*  4214 */   GIR_EraseRootFromParent_Done,
     /*  4215 */ // Label 120: @4215
     /*  4215 */ GIM_Reject,
     /*  4216 */ // Label 118: @4216
     /*  4216 */ GIM_Reject,
     /*  4217 */ // Label 5: @4217
     /*  4217 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 123*/ GIMT_Encode4(4370),
     /*  4228 */ /*GILLT_s32*//*Label 121*/ GIMT_Encode4(4236),
     /*  4232 */ /*GILLT_s64*//*Label 122*/ GIMT_Encode4(4303),
     /*  4236 */ // Label 121: @4236
     /*  4236 */ GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(4302), // Rule ID 118 //
     /*  4241 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  4244 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  4247 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::D32RegClassID),
     /*  4251 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4255 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4259 */   // (srem:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Idiv_rm32__rest:{ *:[i32] }:{ *:[i32] }:{ *:[i32] } (Cdq:{ *:[i32] } ?:{ *:[i32] }:$a), ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
     /*  4259 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  4262 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /*  4265 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cdq),
     /*  4269 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4274 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  4278 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4280 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Idiv_rm32__rest),
     /*  4283 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rest]
     /*  4285 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4290 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4293 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4295 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4297 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4300 */   GIR_RootConstrainSelectedInstOperands,
     /*  4301 */   // GIR_Coverage, 118,
     /*  4301 */   GIR_EraseRootFromParent_Done,
     /*  4302 */ // Label 124: @4302
     /*  4302 */ GIM_Reject,
     /*  4303 */ // Label 122: @4303
     /*  4303 */ GIM_Try, /*On fail goto*//*Label 125*/ GIMT_Encode4(4369), // Rule ID 216 //
     /*  4308 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  4311 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  4314 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::D64RegClassID),
     /*  4318 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4322 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4326 */   // (srem:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Idiv_rm64__rest:{ *:[i64] }:{ *:[i64] }:{ *:[i32] } (Cqo:{ *:[i64] } ?:{ *:[i64] }:$a), ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  4326 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4329 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  4332 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cqo),
     /*  4336 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4341 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /*  4345 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4347 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Idiv_rm64__rest),
     /*  4350 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rest]
     /*  4352 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4357 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4360 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4362 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4364 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4367 */   GIR_RootConstrainSelectedInstOperands,
     /*  4368 */   // GIR_Coverage, 216,
     /*  4368 */   GIR_EraseRootFromParent_Done,
     /*  4369 */ // Label 125: @4369
     /*  4369 */ GIM_Reject,
     /*  4370 */ // Label 123: @4370
     /*  4370 */ GIM_Reject,
     /*  4371 */ // Label 6: @4371
     /*  4371 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 128*/ GIMT_Encode4(4522),
     /*  4382 */ /*GILLT_s32*//*Label 126*/ GIMT_Encode4(4390),
     /*  4386 */ /*GILLT_s64*//*Label 127*/ GIMT_Encode4(4456),
     /*  4390 */ // Label 126: @4390
     /*  4390 */ GIM_Try, /*On fail goto*//*Label 129*/ GIMT_Encode4(4455), // Rule ID 120 //
     /*  4395 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  4398 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  4401 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::D32RegClassID),
     /*  4405 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4409 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4413 */   // (urem:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Div_rm32__rest:{ *:[i32] }:{ *:[i32] }:{ *:[i32] } (Mov_r32_imm32:{ *:[i32] } 0:{ *:[i32] }), ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
     /*  4413 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /*  4416 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /*  4419 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32),
     /*  4423 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4428 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  4431 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4433 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Div_rm32__rest),
     /*  4436 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rest]
     /*  4438 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4443 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4446 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4448 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4450 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4453 */   GIR_RootConstrainSelectedInstOperands,
     /*  4454 */   // GIR_Coverage, 120,
     /*  4454 */   GIR_EraseRootFromParent_Done,
     /*  4455 */ // Label 129: @4455
     /*  4455 */ GIM_Reject,
     /*  4456 */ // Label 127: @4456
     /*  4456 */ GIM_Try, /*On fail goto*//*Label 130*/ GIMT_Encode4(4521), // Rule ID 218 //
     /*  4461 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  4464 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  4467 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::D64RegClassID),
     /*  4471 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4475 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4479 */   // (urem:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Div_rm64__rest:{ *:[i64] }:{ *:[i64] }:{ *:[i32] } (Mov_r32_imm32__wide:{ *:[i64] } 0:{ *:[i64] }), ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b)
     /*  4479 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  4482 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /*  4485 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32__wide),
     /*  4489 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  4494 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/0,
     /*  4497 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  4499 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Div_rm64__rest),
     /*  4502 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[rest]
     /*  4504 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /*  4509 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /*  4512 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4514 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  4516 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4519 */   GIR_RootConstrainSelectedInstOperands,
     /*  4520 */   // GIR_Coverage, 218,
     /*  4520 */   GIR_EraseRootFromParent_Done,
     /*  4521 */ // Label 130: @4521
     /*  4521 */ GIM_Reject,
     /*  4522 */ // Label 128: @4522
     /*  4522 */ GIM_Reject,
     /*  4523 */ // Label 7: @4523
     /*  4523 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 133*/ GIMT_Encode4(5638),
     /*  4534 */ /*GILLT_s32*//*Label 131*/ GIMT_Encode4(4542),
     /*  4538 */ /*GILLT_s64*//*Label 132*/ GIMT_Encode4(5119),
     /*  4542 */ // Label 131: @4542
     /*  4542 */ GIM_Try, /*On fail goto*//*Label 134*/ GIMT_Encode4(5118),
     /*  4547 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  4550 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  4553 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4557 */   GIM_Try, /*On fail goto*//*Label 135*/ GIMT_Encode4(4586), // Rule ID 9 //
     /*  4562 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4566 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(255),
     /*  4577 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, 255:{ *:[i32] })  =>  (Movzx_r32_rm8:{ *:[i32] } G32:{ *:[i32] }:$a)
     /*  4577 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /*  4580 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4582 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4584 */     GIR_RootConstrainSelectedInstOperands,
     /*  4585 */     // GIR_Coverage, 9,
     /*  4585 */     GIR_EraseRootFromParent_Done,
     /*  4586 */   // Label 135: @4586
     /*  4586 */   GIM_Try, /*On fail goto*//*Label 136*/ GIMT_Encode4(4615), // Rule ID 10 //
     /*  4591 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4595 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(65535),
     /*  4606 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, 65535:{ *:[i32] })  =>  (Movzx_r32_rm16:{ *:[i32] } G32:{ *:[i32] }:$a)
     /*  4606 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm16),
     /*  4609 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4611 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4613 */     GIR_RootConstrainSelectedInstOperands,
     /*  4614 */     // GIR_Coverage, 10,
     /*  4614 */     GIR_EraseRootFromParent_Done,
     /*  4615 */   // Label 136: @4615
     /*  4615 */   GIM_Try, /*On fail goto*//*Label 137*/ GIMT_Encode4(4653), // Rule ID 27 //
     /*  4620 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4624 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  4628 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4632 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /*  4636 */     // MIs[1] Operand 1
     /*  4636 */     // No operand predicates
     /*  4636 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  4638 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b)  =>  (And_rm32_imm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /*  4638 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_rm32_imm32),
     /*  4641 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4643 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4645 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  4648 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4651 */     GIR_RootConstrainSelectedInstOperands,
     /*  4652 */     // GIR_Coverage, 27,
     /*  4652 */     GIR_EraseRootFromParent_Done,
     /*  4653 */   // Label 137: @4653
     /*  4653 */   GIM_Try, /*On fail goto*//*Label 138*/ GIMT_Encode4(4743), // Rule ID 325 //
     /*  4658 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4662 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  4666 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4669 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  4673 */     // MIs[1] Operand 1
     /*  4673 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  4677 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  4681 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4685 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  4689 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  4693 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4698 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  4702 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4706 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  4710 */     // MIs[3] Operand 1
     /*  4710 */     // No operand predicates
     /*  4710 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4714 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  4716 */     // (and:{ *:[i32] } (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (And_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  4716 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32__m),
     /*  4719 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4721 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  4723 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  4727 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  4731 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4734 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  4741 */     GIR_RootConstrainSelectedInstOperands,
     /*  4742 */     // GIR_Coverage, 325,
     /*  4742 */     GIR_EraseRootFromParent_Done,
     /*  4743 */   // Label 138: @4743
     /*  4743 */   GIM_Try, /*On fail goto*//*Label 139*/ GIMT_Encode4(4833), // Rule ID 153 //
     /*  4748 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4752 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  4756 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  4760 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4763 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  4767 */     // MIs[1] Operand 1
     /*  4767 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  4771 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  4775 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  4779 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  4783 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  4787 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  4792 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  4796 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4800 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  4804 */     // MIs[3] Operand 1
     /*  4804 */     // No operand predicates
     /*  4804 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  4806 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (And_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  4806 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32__m),
     /*  4809 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4811 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4813 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  4817 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  4821 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4824 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  4831 */     GIR_RootConstrainSelectedInstOperands,
     /*  4832 */     // GIR_Coverage, 153,
     /*  4832 */     GIR_EraseRootFromParent_Done,
     /*  4833 */   // Label 139: @4833
     /*  4833 */   GIM_Try, /*On fail goto*//*Label 140*/ GIMT_Encode4(4903), // Rule ID 324 //
     /*  4838 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4842 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  4846 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4849 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  4853 */     // MIs[1] disp
     /*  4853 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  4857 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  4861 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4865 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  4869 */     // MIs[2] Operand 1
     /*  4869 */     // No operand predicates
     /*  4869 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4873 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4875 */     // (and:{ *:[i32] } (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (And_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  4875 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32__m),
     /*  4878 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4880 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  4882 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4888 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  4892 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4895 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4901 */     GIR_RootConstrainSelectedInstOperands,
     /*  4902 */     // GIR_Coverage, 324,
     /*  4902 */     GIR_EraseRootFromParent_Done,
     /*  4903 */   // Label 140: @4903
     /*  4903 */   GIM_Try, /*On fail goto*//*Label 141*/ GIMT_Encode4(4973), // Rule ID 152 //
     /*  4908 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  4912 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  4916 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  4920 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4923 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  4927 */     // MIs[1] disp
     /*  4927 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  4931 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  4935 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  4939 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  4943 */     // MIs[2] Operand 1
     /*  4943 */     // No operand predicates
     /*  4943 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  4945 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (And_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  4945 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32__m),
     /*  4948 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  4950 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  4952 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  4958 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  4962 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  4965 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  4971 */     GIR_RootConstrainSelectedInstOperands,
     /*  4972 */     // GIR_Coverage, 152,
     /*  4972 */     GIR_EraseRootFromParent_Done,
     /*  4973 */   // Label 141: @4973
     /*  4973 */   GIM_Try, /*On fail goto*//*Label 142*/ GIMT_Encode4(5032), // Rule ID 323 //
     /*  4978 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  4982 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  4986 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  4989 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  4993 */     // MIs[1] index
     /*  4993 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  4997 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5002 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5006 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5008 */     // (and:{ *:[i32] } (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (And_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  5008 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32__m),
     /*  5011 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5013 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  5015 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  5019 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  5022 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5025 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5030 */     GIR_RootConstrainSelectedInstOperands,
     /*  5031 */     // GIR_Coverage, 323,
     /*  5031 */     GIR_EraseRootFromParent_Done,
     /*  5032 */   // Label 142: @5032
     /*  5032 */   GIM_Try, /*On fail goto*//*Label 143*/ GIMT_Encode4(5091), // Rule ID 151 //
     /*  5037 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5041 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5045 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5049 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5052 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5056 */     // MIs[1] index
     /*  5056 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5060 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5065 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5067 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (And_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  5067 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32__m),
     /*  5070 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5072 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5074 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  5078 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  5081 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5084 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5089 */     GIR_RootConstrainSelectedInstOperands,
     /*  5090 */     // GIR_Coverage, 151,
     /*  5090 */     GIR_EraseRootFromParent_Done,
     /*  5091 */   // Label 143: @5091
     /*  5091 */   GIM_Try, /*On fail goto*//*Label 144*/ GIMT_Encode4(5117), // Rule ID 26 //
     /*  5096 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5100 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5104 */     // (and:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (And_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)
     /*  5104 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::And_r32_rm32),
     /*  5109 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  5115 */     GIR_RootConstrainSelectedInstOperands,
     /*  5116 */     // GIR_Coverage, 26,
     /*  5116 */     GIR_Done,
     /*  5117 */   // Label 144: @5117
     /*  5117 */   GIM_Reject,
     /*  5118 */ // Label 134: @5118
     /*  5118 */ GIM_Reject,
     /*  5119 */ // Label 132: @5119
     /*  5119 */ GIM_Try, /*On fail goto*//*Label 145*/ GIMT_Encode4(5637),
     /*  5124 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  5127 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  5130 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5134 */   GIM_Try, /*On fail goto*//*Label 146*/ GIMT_Encode4(5172), // Rule ID 52 //
     /*  5139 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5143 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5147 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5151 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5155 */     // MIs[1] Operand 1
     /*  5155 */     // No operand predicates
     /*  5155 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5157 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b)  =>  (And_rm64_imm32:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  5157 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_rm64_imm32),
     /*  5160 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5162 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5164 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  5167 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5170 */     GIR_RootConstrainSelectedInstOperands,
     /*  5171 */     // GIR_Coverage, 52,
     /*  5171 */     GIR_EraseRootFromParent_Done,
     /*  5172 */   // Label 146: @5172
     /*  5172 */   GIM_Try, /*On fail goto*//*Label 147*/ GIMT_Encode4(5262), // Rule ID 337 //
     /*  5177 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5181 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5185 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5188 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5192 */     // MIs[1] Operand 1
     /*  5192 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5196 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5200 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5204 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  5208 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  5212 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5217 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  5221 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5225 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5229 */     // MIs[3] Operand 1
     /*  5229 */     // No operand predicates
     /*  5229 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5233 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  5235 */     // (and:{ *:[i64] } (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (And_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  5235 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64__m),
     /*  5238 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5240 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  5242 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  5246 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  5250 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5253 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  5260 */     GIR_RootConstrainSelectedInstOperands,
     /*  5261 */     // GIR_Coverage, 337,
     /*  5261 */     GIR_EraseRootFromParent_Done,
     /*  5262 */   // Label 147: @5262
     /*  5262 */   GIM_Try, /*On fail goto*//*Label 148*/ GIMT_Encode4(5352), // Rule ID 205 //
     /*  5267 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5271 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5275 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5279 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5282 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5286 */     // MIs[1] Operand 1
     /*  5286 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5290 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5294 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5298 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  5302 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  5306 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5311 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  5315 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5319 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5323 */     // MIs[3] Operand 1
     /*  5323 */     // No operand predicates
     /*  5323 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  5325 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (And_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  5325 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64__m),
     /*  5328 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5330 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5332 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  5336 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  5340 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5343 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  5350 */     GIR_RootConstrainSelectedInstOperands,
     /*  5351 */     // GIR_Coverage, 205,
     /*  5351 */     GIR_EraseRootFromParent_Done,
     /*  5352 */   // Label 148: @5352
     /*  5352 */   GIM_Try, /*On fail goto*//*Label 149*/ GIMT_Encode4(5422), // Rule ID 336 //
     /*  5357 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5361 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5365 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5368 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5372 */     // MIs[1] disp
     /*  5372 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5376 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5380 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5384 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5388 */     // MIs[2] Operand 1
     /*  5388 */     // No operand predicates
     /*  5388 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5392 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5394 */     // (and:{ *:[i64] } (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (And_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  5394 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64__m),
     /*  5397 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5399 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  5401 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5407 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  5411 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5414 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5420 */     GIR_RootConstrainSelectedInstOperands,
     /*  5421 */     // GIR_Coverage, 336,
     /*  5421 */     GIR_EraseRootFromParent_Done,
     /*  5422 */   // Label 149: @5422
     /*  5422 */   GIM_Try, /*On fail goto*//*Label 150*/ GIMT_Encode4(5492), // Rule ID 204 //
     /*  5427 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5431 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5435 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5439 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5442 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5446 */     // MIs[1] disp
     /*  5446 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5450 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5454 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5458 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5462 */     // MIs[2] Operand 1
     /*  5462 */     // No operand predicates
     /*  5462 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5464 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (And_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  5464 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64__m),
     /*  5467 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5469 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5471 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5477 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  5481 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5484 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5490 */     GIR_RootConstrainSelectedInstOperands,
     /*  5491 */     // GIR_Coverage, 204,
     /*  5491 */     GIR_EraseRootFromParent_Done,
     /*  5492 */   // Label 150: @5492
     /*  5492 */   GIM_Try, /*On fail goto*//*Label 151*/ GIMT_Encode4(5551), // Rule ID 335 //
     /*  5497 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5501 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5505 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5508 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5512 */     // MIs[1] index
     /*  5512 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5516 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5521 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5525 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5527 */     // (and:{ *:[i64] } (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (And_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  5527 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64__m),
     /*  5530 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5532 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  5534 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  5538 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  5541 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5544 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5549 */     GIR_RootConstrainSelectedInstOperands,
     /*  5550 */     // GIR_Coverage, 335,
     /*  5550 */     GIR_EraseRootFromParent_Done,
     /*  5551 */   // Label 151: @5551
     /*  5551 */   GIM_Try, /*On fail goto*//*Label 152*/ GIMT_Encode4(5610), // Rule ID 203 //
     /*  5556 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5560 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5564 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5568 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5571 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5575 */     // MIs[1] index
     /*  5575 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5579 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5584 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5586 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (And_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  5586 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64__m),
     /*  5589 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5591 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5593 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  5597 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  5600 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5603 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  5608 */     GIR_RootConstrainSelectedInstOperands,
     /*  5609 */     // GIR_Coverage, 203,
     /*  5609 */     GIR_EraseRootFromParent_Done,
     /*  5610 */   // Label 152: @5610
     /*  5610 */   GIM_Try, /*On fail goto*//*Label 153*/ GIMT_Encode4(5636), // Rule ID 51 //
     /*  5615 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5619 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5623 */     // (and:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (And_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /*  5623 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::And_r64_rm64),
     /*  5628 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  5634 */     GIR_RootConstrainSelectedInstOperands,
     /*  5635 */     // GIR_Coverage, 51,
     /*  5635 */     GIR_Done,
     /*  5636 */   // Label 153: @5636
     /*  5636 */   GIM_Reject,
     /*  5637 */ // Label 145: @5637
     /*  5637 */ GIM_Reject,
     /*  5638 */ // Label 133: @5638
     /*  5638 */ GIM_Reject,
     /*  5639 */ // Label 8: @5639
     /*  5639 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 156*/ GIMT_Encode4(6696),
     /*  5650 */ /*GILLT_s32*//*Label 154*/ GIMT_Encode4(5658),
     /*  5654 */ /*GILLT_s64*//*Label 155*/ GIMT_Encode4(6177),
     /*  5658 */ // Label 154: @5658
     /*  5658 */ GIM_Try, /*On fail goto*//*Label 157*/ GIMT_Encode4(6176),
     /*  5663 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  5666 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  5669 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5673 */   GIM_Try, /*On fail goto*//*Label 158*/ GIMT_Encode4(5711), // Rule ID 29 //
     /*  5678 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5682 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5686 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5690 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /*  5694 */     // MIs[1] Operand 1
     /*  5694 */     // No operand predicates
     /*  5694 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  5696 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b)  =>  (Or_rm32_imm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /*  5696 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_rm32_imm32),
     /*  5699 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5701 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5703 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  5706 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5709 */     GIR_RootConstrainSelectedInstOperands,
     /*  5710 */     // GIR_Coverage, 29,
     /*  5710 */     GIR_EraseRootFromParent_Done,
     /*  5711 */   // Label 158: @5711
     /*  5711 */   GIM_Try, /*On fail goto*//*Label 159*/ GIMT_Encode4(5801), // Rule ID 328 //
     /*  5716 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5720 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5724 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5727 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5731 */     // MIs[1] Operand 1
     /*  5731 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5735 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5739 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5743 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  5747 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  5751 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5756 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  5760 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5764 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5768 */     // MIs[3] Operand 1
     /*  5768 */     // No operand predicates
     /*  5768 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5772 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  5774 */     // (or:{ *:[i32] } (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Or_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  5774 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32__m),
     /*  5777 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5779 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  5781 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  5785 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  5789 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5792 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  5799 */     GIR_RootConstrainSelectedInstOperands,
     /*  5800 */     // GIR_Coverage, 328,
     /*  5800 */     GIR_EraseRootFromParent_Done,
     /*  5801 */   // Label 159: @5801
     /*  5801 */   GIM_Try, /*On fail goto*//*Label 160*/ GIMT_Encode4(5891), // Rule ID 156 //
     /*  5806 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5810 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5814 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5818 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5821 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5825 */     // MIs[1] Operand 1
     /*  5825 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5829 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5833 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  5837 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  5841 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  5845 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  5850 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  5854 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5858 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5862 */     // MIs[3] Operand 1
     /*  5862 */     // No operand predicates
     /*  5862 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  5864 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Or_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  5864 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32__m),
     /*  5867 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5869 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  5871 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  5875 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  5879 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5882 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  5889 */     GIR_RootConstrainSelectedInstOperands,
     /*  5890 */     // GIR_Coverage, 156,
     /*  5890 */     GIR_EraseRootFromParent_Done,
     /*  5891 */   // Label 160: @5891
     /*  5891 */   GIM_Try, /*On fail goto*//*Label 161*/ GIMT_Encode4(5961), // Rule ID 327 //
     /*  5896 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  5900 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5904 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5907 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5911 */     // MIs[1] disp
     /*  5911 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5915 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5919 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5923 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  5927 */     // MIs[2] Operand 1
     /*  5927 */     // No operand predicates
     /*  5927 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5931 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  5933 */     // (or:{ *:[i32] } (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Or_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  5933 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32__m),
     /*  5936 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  5938 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  5940 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  5946 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  5950 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  5953 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  5959 */     GIR_RootConstrainSelectedInstOperands,
     /*  5960 */     // GIR_Coverage, 327,
     /*  5960 */     GIR_EraseRootFromParent_Done,
     /*  5961 */   // Label 161: @5961
     /*  5961 */   GIM_Try, /*On fail goto*//*Label 162*/ GIMT_Encode4(6031), // Rule ID 155 //
     /*  5966 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  5970 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  5974 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  5978 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  5981 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  5985 */     // MIs[1] disp
     /*  5985 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  5989 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  5993 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  5997 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6001 */     // MIs[2] Operand 1
     /*  6001 */     // No operand predicates
     /*  6001 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6003 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Or_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  6003 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32__m),
     /*  6006 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6008 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6010 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6016 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  6020 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6023 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6029 */     GIR_RootConstrainSelectedInstOperands,
     /*  6030 */     // GIR_Coverage, 155,
     /*  6030 */     GIR_EraseRootFromParent_Done,
     /*  6031 */   // Label 162: @6031
     /*  6031 */   GIM_Try, /*On fail goto*//*Label 163*/ GIMT_Encode4(6090), // Rule ID 326 //
     /*  6036 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6040 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6044 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6047 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6051 */     // MIs[1] index
     /*  6051 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6055 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6060 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6064 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6066 */     // (or:{ *:[i32] } (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Or_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  6066 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32__m),
     /*  6069 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6071 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  6073 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  6077 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  6080 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6083 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6088 */     GIR_RootConstrainSelectedInstOperands,
     /*  6089 */     // GIR_Coverage, 326,
     /*  6089 */     GIR_EraseRootFromParent_Done,
     /*  6090 */   // Label 163: @6090
     /*  6090 */   GIM_Try, /*On fail goto*//*Label 164*/ GIMT_Encode4(6149), // Rule ID 154 //
     /*  6095 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6099 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6103 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6107 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6110 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6114 */     // MIs[1] index
     /*  6114 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6118 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6123 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6125 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Or_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  6125 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32__m),
     /*  6128 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6130 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6132 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  6136 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  6139 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6142 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6147 */     GIR_RootConstrainSelectedInstOperands,
     /*  6148 */     // GIR_Coverage, 154,
     /*  6148 */     GIR_EraseRootFromParent_Done,
     /*  6149 */   // Label 164: @6149
     /*  6149 */   GIM_Try, /*On fail goto*//*Label 165*/ GIMT_Encode4(6175), // Rule ID 28 //
     /*  6154 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6158 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6162 */     // (or:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Or_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)
     /*  6162 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Or_r32_rm32),
     /*  6167 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  6173 */     GIR_RootConstrainSelectedInstOperands,
     /*  6174 */     // GIR_Coverage, 28,
     /*  6174 */     GIR_Done,
     /*  6175 */   // Label 165: @6175
     /*  6175 */   GIM_Reject,
     /*  6176 */ // Label 157: @6176
     /*  6176 */ GIM_Reject,
     /*  6177 */ // Label 155: @6177
     /*  6177 */ GIM_Try, /*On fail goto*//*Label 166*/ GIMT_Encode4(6695),
     /*  6182 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  6185 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  6188 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6192 */   GIM_Try, /*On fail goto*//*Label 167*/ GIMT_Encode4(6230), // Rule ID 54 //
     /*  6197 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6201 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6205 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6209 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6213 */     // MIs[1] Operand 1
     /*  6213 */     // No operand predicates
     /*  6213 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6215 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b)  =>  (Or_rm64_imm32:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  6215 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_rm64_imm32),
     /*  6218 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6220 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6222 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  6225 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6228 */     GIR_RootConstrainSelectedInstOperands,
     /*  6229 */     // GIR_Coverage, 54,
     /*  6229 */     GIR_EraseRootFromParent_Done,
     /*  6230 */   // Label 167: @6230
     /*  6230 */   GIM_Try, /*On fail goto*//*Label 168*/ GIMT_Encode4(6320), // Rule ID 340 //
     /*  6235 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6239 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6243 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6246 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6250 */     // MIs[1] Operand 1
     /*  6250 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6254 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6258 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6262 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  6266 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  6270 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6275 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  6279 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6283 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6287 */     // MIs[3] Operand 1
     /*  6287 */     // No operand predicates
     /*  6287 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6291 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  6293 */     // (or:{ *:[i64] } (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Or_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  6293 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64__m),
     /*  6296 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6298 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  6300 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  6304 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  6308 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6311 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  6318 */     GIR_RootConstrainSelectedInstOperands,
     /*  6319 */     // GIR_Coverage, 340,
     /*  6319 */     GIR_EraseRootFromParent_Done,
     /*  6320 */   // Label 168: @6320
     /*  6320 */   GIM_Try, /*On fail goto*//*Label 169*/ GIMT_Encode4(6410), // Rule ID 208 //
     /*  6325 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6329 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6333 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6337 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6340 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6344 */     // MIs[1] Operand 1
     /*  6344 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6348 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6352 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6356 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  6360 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  6364 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6369 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  6373 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6377 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6381 */     // MIs[3] Operand 1
     /*  6381 */     // No operand predicates
     /*  6381 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  6383 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Or_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  6383 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64__m),
     /*  6386 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6388 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6390 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  6394 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  6398 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6401 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  6408 */     GIR_RootConstrainSelectedInstOperands,
     /*  6409 */     // GIR_Coverage, 208,
     /*  6409 */     GIR_EraseRootFromParent_Done,
     /*  6410 */   // Label 169: @6410
     /*  6410 */   GIM_Try, /*On fail goto*//*Label 170*/ GIMT_Encode4(6480), // Rule ID 339 //
     /*  6415 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6419 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6423 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6426 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6430 */     // MIs[1] disp
     /*  6430 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6434 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6438 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6442 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6446 */     // MIs[2] Operand 1
     /*  6446 */     // No operand predicates
     /*  6446 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6450 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6452 */     // (or:{ *:[i64] } (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Or_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  6452 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64__m),
     /*  6455 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6457 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  6459 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6465 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  6469 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6472 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6478 */     GIR_RootConstrainSelectedInstOperands,
     /*  6479 */     // GIR_Coverage, 339,
     /*  6479 */     GIR_EraseRootFromParent_Done,
     /*  6480 */   // Label 170: @6480
     /*  6480 */   GIM_Try, /*On fail goto*//*Label 171*/ GIMT_Encode4(6550), // Rule ID 207 //
     /*  6485 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6489 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6493 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6497 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6500 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6504 */     // MIs[1] disp
     /*  6504 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6508 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6512 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6516 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6520 */     // MIs[2] Operand 1
     /*  6520 */     // No operand predicates
     /*  6520 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6522 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Or_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  6522 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64__m),
     /*  6525 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6527 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6529 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  6535 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  6539 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6542 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  6548 */     GIR_RootConstrainSelectedInstOperands,
     /*  6549 */     // GIR_Coverage, 207,
     /*  6549 */     GIR_EraseRootFromParent_Done,
     /*  6550 */   // Label 171: @6550
     /*  6550 */   GIM_Try, /*On fail goto*//*Label 172*/ GIMT_Encode4(6609), // Rule ID 338 //
     /*  6555 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6559 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6563 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6566 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6570 */     // MIs[1] index
     /*  6570 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6574 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6579 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6583 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6585 */     // (or:{ *:[i64] } (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Or_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  6585 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64__m),
     /*  6588 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6590 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  6592 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  6596 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  6599 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6602 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6607 */     GIR_RootConstrainSelectedInstOperands,
     /*  6608 */     // GIR_Coverage, 338,
     /*  6608 */     GIR_EraseRootFromParent_Done,
     /*  6609 */   // Label 172: @6609
     /*  6609 */   GIM_Try, /*On fail goto*//*Label 173*/ GIMT_Encode4(6668), // Rule ID 206 //
     /*  6614 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6618 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6622 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6626 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6629 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6633 */     // MIs[1] index
     /*  6633 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6637 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6642 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6644 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Or_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  6644 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64__m),
     /*  6647 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6649 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6651 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  6655 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  6658 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6661 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  6666 */     GIR_RootConstrainSelectedInstOperands,
     /*  6667 */     // GIR_Coverage, 206,
     /*  6667 */     GIR_EraseRootFromParent_Done,
     /*  6668 */   // Label 173: @6668
     /*  6668 */   GIM_Try, /*On fail goto*//*Label 174*/ GIMT_Encode4(6694), // Rule ID 53 //
     /*  6673 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6677 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6681 */     // (or:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Or_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /*  6681 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Or_r64_rm64),
     /*  6686 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  6692 */     GIR_RootConstrainSelectedInstOperands,
     /*  6693 */     // GIR_Coverage, 53,
     /*  6693 */     GIR_Done,
     /*  6694 */   // Label 174: @6694
     /*  6694 */   GIM_Reject,
     /*  6695 */ // Label 166: @6695
     /*  6695 */ GIM_Reject,
     /*  6696 */ // Label 156: @6696
     /*  6696 */ GIM_Reject,
     /*  6697 */ // Label 9: @6697
     /*  6697 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 177*/ GIMT_Encode4(7754),
     /*  6708 */ /*GILLT_s32*//*Label 175*/ GIMT_Encode4(6716),
     /*  6712 */ /*GILLT_s64*//*Label 176*/ GIMT_Encode4(7235),
     /*  6716 */ // Label 175: @6716
     /*  6716 */ GIM_Try, /*On fail goto*//*Label 178*/ GIMT_Encode4(7234),
     /*  6721 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  6724 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  6727 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6731 */   GIM_Try, /*On fail goto*//*Label 179*/ GIMT_Encode4(6769), // Rule ID 31 //
     /*  6736 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6740 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6744 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6748 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /*  6752 */     // MIs[1] Operand 1
     /*  6752 */     // No operand predicates
     /*  6752 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  6754 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b)  =>  (Xor_rm32_imm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /*  6754 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_rm32_imm32),
     /*  6757 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6759 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6761 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  6764 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6767 */     GIR_RootConstrainSelectedInstOperands,
     /*  6768 */     // GIR_Coverage, 31,
     /*  6768 */     GIR_EraseRootFromParent_Done,
     /*  6769 */   // Label 179: @6769
     /*  6769 */   GIM_Try, /*On fail goto*//*Label 180*/ GIMT_Encode4(6859), // Rule ID 331 //
     /*  6774 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6778 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6782 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6785 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6789 */     // MIs[1] Operand 1
     /*  6789 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6793 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6797 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6801 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  6805 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  6809 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6814 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  6818 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6822 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6826 */     // MIs[3] Operand 1
     /*  6826 */     // No operand predicates
     /*  6826 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6830 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  6832 */     // (xor:{ *:[i32] } (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Xor_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  6832 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32__m),
     /*  6835 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6837 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  6839 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  6843 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  6847 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6850 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  6857 */     GIR_RootConstrainSelectedInstOperands,
     /*  6858 */     // GIR_Coverage, 331,
     /*  6858 */     GIR_EraseRootFromParent_Done,
     /*  6859 */   // Label 180: @6859
     /*  6859 */   GIM_Try, /*On fail goto*//*Label 181*/ GIMT_Encode4(6949), // Rule ID 159 //
     /*  6864 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6868 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  6872 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6876 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6879 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6883 */     // MIs[1] Operand 1
     /*  6883 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6887 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6891 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  6895 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  6899 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  6903 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  6908 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  6912 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6916 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6920 */     // MIs[3] Operand 1
     /*  6920 */     // No operand predicates
     /*  6920 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  6922 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Xor_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  6922 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32__m),
     /*  6925 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6927 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  6929 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  6933 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  6937 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  6940 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  6947 */     GIR_RootConstrainSelectedInstOperands,
     /*  6948 */     // GIR_Coverage, 159,
     /*  6948 */     GIR_EraseRootFromParent_Done,
     /*  6949 */   // Label 181: @6949
     /*  6949 */   GIM_Try, /*On fail goto*//*Label 182*/ GIMT_Encode4(7019), // Rule ID 330 //
     /*  6954 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  6958 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  6962 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  6965 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  6969 */     // MIs[1] disp
     /*  6969 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  6973 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  6977 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  6981 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  6985 */     // MIs[2] Operand 1
     /*  6985 */     // No operand predicates
     /*  6985 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  6989 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  6991 */     // (xor:{ *:[i32] } (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Xor_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  6991 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32__m),
     /*  6994 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  6996 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  6998 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7004 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  7008 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7011 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7017 */     GIR_RootConstrainSelectedInstOperands,
     /*  7018 */     // GIR_Coverage, 330,
     /*  7018 */     GIR_EraseRootFromParent_Done,
     /*  7019 */   // Label 182: @7019
     /*  7019 */   GIM_Try, /*On fail goto*//*Label 183*/ GIMT_Encode4(7089), // Rule ID 158 //
     /*  7024 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7028 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  7032 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7036 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7039 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7043 */     // MIs[1] disp
     /*  7043 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7047 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  7051 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7055 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  7059 */     // MIs[2] Operand 1
     /*  7059 */     // No operand predicates
     /*  7059 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7061 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Xor_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  7061 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32__m),
     /*  7064 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7066 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7068 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7074 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  7078 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7081 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7087 */     GIR_RootConstrainSelectedInstOperands,
     /*  7088 */     // GIR_Coverage, 158,
     /*  7088 */     GIR_EraseRootFromParent_Done,
     /*  7089 */   // Label 183: @7089
     /*  7089 */   GIM_Try, /*On fail goto*//*Label 184*/ GIMT_Encode4(7148), // Rule ID 329 //
     /*  7094 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7098 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7102 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7105 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7109 */     // MIs[1] index
     /*  7109 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7113 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7118 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7122 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7124 */     // (xor:{ *:[i32] } (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G32:{ *:[i32] }:$a)  =>  (Xor_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  7124 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32__m),
     /*  7127 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7129 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  7131 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  7135 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  7138 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7141 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7146 */     GIR_RootConstrainSelectedInstOperands,
     /*  7147 */     // GIR_Coverage, 329,
     /*  7147 */     GIR_EraseRootFromParent_Done,
     /*  7148 */   // Label 184: @7148
     /*  7148 */   GIM_Try, /*On fail goto*//*Label 185*/ GIMT_Encode4(7207), // Rule ID 157 //
     /*  7153 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7157 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  7161 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7165 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7168 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7172 */     // MIs[1] index
     /*  7172 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7176 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7181 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7183 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$a, (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Xor_r32_rm32__m:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  7183 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32__m),
     /*  7186 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7188 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7190 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  7194 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  7197 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7200 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7205 */     GIR_RootConstrainSelectedInstOperands,
     /*  7206 */     // GIR_Coverage, 157,
     /*  7206 */     GIR_EraseRootFromParent_Done,
     /*  7207 */   // Label 185: @7207
     /*  7207 */   GIM_Try, /*On fail goto*//*Label 186*/ GIMT_Encode4(7233), // Rule ID 30 //
     /*  7212 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7216 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7220 */     // (xor:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)  =>  (Xor_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b)
     /*  7220 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Xor_r32_rm32),
     /*  7225 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  7231 */     GIR_RootConstrainSelectedInstOperands,
     /*  7232 */     // GIR_Coverage, 30,
     /*  7232 */     GIR_Done,
     /*  7233 */   // Label 186: @7233
     /*  7233 */   GIM_Reject,
     /*  7234 */ // Label 178: @7234
     /*  7234 */ GIM_Reject,
     /*  7235 */ // Label 176: @7235
     /*  7235 */ GIM_Try, /*On fail goto*//*Label 187*/ GIMT_Encode4(7753),
     /*  7240 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  7243 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  7246 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7250 */   GIM_Try, /*On fail goto*//*Label 188*/ GIMT_Encode4(7288), // Rule ID 56 //
     /*  7255 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7259 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  7263 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7267 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  7271 */     // MIs[1] Operand 1
     /*  7271 */     // No operand predicates
     /*  7271 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7273 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b)  =>  (Xor_rm64_imm32:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /*  7273 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_rm64_imm32),
     /*  7276 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7278 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7280 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  7283 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7286 */     GIR_RootConstrainSelectedInstOperands,
     /*  7287 */     // GIR_Coverage, 56,
     /*  7287 */     GIR_EraseRootFromParent_Done,
     /*  7288 */   // Label 188: @7288
     /*  7288 */   GIM_Try, /*On fail goto*//*Label 189*/ GIMT_Encode4(7378), // Rule ID 343 //
     /*  7293 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7297 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7301 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7304 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7308 */     // MIs[1] Operand 1
     /*  7308 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7312 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  7316 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7320 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  7324 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  7328 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7333 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  7337 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7341 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  7345 */     // MIs[3] Operand 1
     /*  7345 */     // No operand predicates
     /*  7345 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7349 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  7351 */     // (xor:{ *:[i64] } (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Xor_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  7351 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64__m),
     /*  7354 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7356 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  7358 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  7362 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  7366 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7369 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  7376 */     GIR_RootConstrainSelectedInstOperands,
     /*  7377 */     // GIR_Coverage, 343,
     /*  7377 */     GIR_EraseRootFromParent_Done,
     /*  7378 */   // Label 189: @7378
     /*  7378 */   GIM_Try, /*On fail goto*//*Label 190*/ GIMT_Encode4(7468), // Rule ID 211 //
     /*  7383 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7387 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  7391 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7395 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7398 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7402 */     // MIs[1] Operand 1
     /*  7402 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7406 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  7410 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  7414 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /*  7418 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /*  7422 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7427 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /*  7431 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7435 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  7439 */     // MIs[3] Operand 1
     /*  7439 */     // No operand predicates
     /*  7439 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /*  7441 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Xor_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  7441 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64__m),
     /*  7444 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7446 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7448 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /*  7452 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /*  7456 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7459 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /*  7466 */     GIR_RootConstrainSelectedInstOperands,
     /*  7467 */     // GIR_Coverage, 211,
     /*  7467 */     GIR_EraseRootFromParent_Done,
     /*  7468 */   // Label 190: @7468
     /*  7468 */   GIM_Try, /*On fail goto*//*Label 191*/ GIMT_Encode4(7538), // Rule ID 342 //
     /*  7473 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7477 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7481 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7484 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7488 */     // MIs[1] disp
     /*  7488 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7492 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  7496 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7500 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  7504 */     // MIs[2] Operand 1
     /*  7504 */     // No operand predicates
     /*  7504 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7508 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7510 */     // (xor:{ *:[i64] } (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Xor_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  7510 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64__m),
     /*  7513 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7515 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  7517 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7523 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  7527 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7530 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7536 */     GIR_RootConstrainSelectedInstOperands,
     /*  7537 */     // GIR_Coverage, 342,
     /*  7537 */     GIR_EraseRootFromParent_Done,
     /*  7538 */   // Label 191: @7538
     /*  7538 */   GIM_Try, /*On fail goto*//*Label 192*/ GIMT_Encode4(7608), // Rule ID 210 //
     /*  7543 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7547 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  7551 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7555 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7558 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7562 */     // MIs[1] disp
     /*  7562 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7566 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /*  7570 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  7574 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  7578 */     // MIs[2] Operand 1
     /*  7578 */     // No operand predicates
     /*  7578 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  7580 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Xor_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  7580 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64__m),
     /*  7583 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7585 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7587 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  7593 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /*  7597 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7600 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  7606 */     GIR_RootConstrainSelectedInstOperands,
     /*  7607 */     // GIR_Coverage, 210,
     /*  7607 */     GIR_EraseRootFromParent_Done,
     /*  7608 */   // Label 192: @7608
     /*  7608 */   GIM_Try, /*On fail goto*//*Label 193*/ GIMT_Encode4(7667), // Rule ID 341 //
     /*  7613 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  7617 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7621 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7624 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7628 */     // MIs[1] index
     /*  7628 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7632 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7637 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7641 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7643 */     // (xor:{ *:[i64] } (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, G64:{ *:[i64] }:$a)  =>  (Xor_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  7643 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64__m),
     /*  7646 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7648 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*  7650 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  7654 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  7657 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7660 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7665 */     GIR_RootConstrainSelectedInstOperands,
     /*  7666 */     // GIR_Coverage, 341,
     /*  7666 */     GIR_EraseRootFromParent_Done,
     /*  7667 */   // Label 193: @7667
     /*  7667 */   GIM_Try, /*On fail goto*//*Label 194*/ GIMT_Encode4(7726), // Rule ID 209 //
     /*  7672 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7676 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  7680 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /*  7684 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  7687 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /*  7691 */     // MIs[1] index
     /*  7691 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /*  7695 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7700 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  7702 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$a, (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Xor_r64_rm64__m:{ *:[i64] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  7702 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64__m),
     /*  7705 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7707 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7709 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  7713 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  7716 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /*  7719 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  7724 */     GIR_RootConstrainSelectedInstOperands,
     /*  7725 */     // GIR_Coverage, 209,
     /*  7725 */     GIR_EraseRootFromParent_Done,
     /*  7726 */   // Label 194: @7726
     /*  7726 */   GIM_Try, /*On fail goto*//*Label 195*/ GIMT_Encode4(7752), // Rule ID 55 //
     /*  7731 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7735 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7739 */     // (xor:{ *:[i64] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)  =>  (Xor_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b)
     /*  7739 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Xor_r64_rm64),
     /*  7744 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  7750 */     GIR_RootConstrainSelectedInstOperands,
     /*  7751 */     // GIR_Coverage, 55,
     /*  7751 */     GIR_Done,
     /*  7752 */   // Label 195: @7752
     /*  7752 */   GIM_Reject,
     /*  7753 */ // Label 187: @7753
     /*  7753 */ GIM_Reject,
     /*  7754 */ // Label 177: @7754
     /*  7754 */ GIM_Reject,
     /*  7755 */ // Label 10: @7755
     /*  7755 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 198*/ GIMT_Encode4(7874),
     /*  7766 */ /*GILLT_s32*//*Label 196*/ GIMT_Encode4(7774),
     /*  7770 */ /*GILLT_s64*//*Label 197*/ GIMT_Encode4(7824),
     /*  7774 */ // Label 196: @7774
     /*  7774 */ GIM_Try, /*On fail goto*//*Label 199*/ GIMT_Encode4(7823),
     /*  7779 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  7782 */   GIM_Try, /*On fail goto*//*Label 200*/ GIMT_Encode4(7802), // Rule ID 16 //
     /*  7787 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7791 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7795 */     // (bitconvert:{ *:[f32] } G32:{ *:[i32] }:$a)  =>  (Movd_xmm_rm32:{ *:[f32] } G32:{ *:[i32] }:$a)
     /*  7795 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Movd_xmm_rm32),
     /*  7800 */     GIR_RootConstrainSelectedInstOperands,
     /*  7801 */     // GIR_Coverage, 16,
     /*  7801 */     GIR_Done,
     /*  7802 */   // Label 200: @7802
     /*  7802 */   GIM_Try, /*On fail goto*//*Label 201*/ GIMT_Encode4(7822), // Rule ID 17 //
     /*  7807 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  7811 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7815 */     // (bitconvert:{ *:[i32] } F32:{ *:[f32] }:$a)  =>  (Movd_rm32_xmm:{ *:[i32] } F32:{ *:[f32] }:$a)
     /*  7815 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm),
     /*  7820 */     GIR_RootConstrainSelectedInstOperands,
     /*  7821 */     // GIR_Coverage, 17,
     /*  7821 */     GIR_Done,
     /*  7822 */   // Label 201: @7822
     /*  7822 */   GIM_Reject,
     /*  7823 */ // Label 199: @7823
     /*  7823 */ GIM_Reject,
     /*  7824 */ // Label 197: @7824
     /*  7824 */ GIM_Try, /*On fail goto*//*Label 202*/ GIMT_Encode4(7873),
     /*  7829 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  7832 */   GIM_Try, /*On fail goto*//*Label 203*/ GIMT_Encode4(7852), // Rule ID 18 //
     /*  7837 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7841 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7845 */     // (bitconvert:{ *:[f64] } G64:{ *:[i64] }:$a)  =>  (Movq_xmm_rm64:{ *:[f64] } G64:{ *:[i64] }:$a)
     /*  7845 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Movq_xmm_rm64),
     /*  7850 */     GIR_RootConstrainSelectedInstOperands,
     /*  7851 */     // GIR_Coverage, 18,
     /*  7851 */     GIR_Done,
     /*  7852 */   // Label 203: @7852
     /*  7852 */   GIM_Try, /*On fail goto*//*Label 204*/ GIMT_Encode4(7872), // Rule ID 19 //
     /*  7857 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  7861 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7865 */     // (bitconvert:{ *:[i64] } F64:{ *:[f64] }:$a)  =>  (Movq_rm64_xmm:{ *:[i64] } F64:{ *:[f64] }:$a)
     /*  7865 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Movq_rm64_xmm),
     /*  7870 */     GIR_RootConstrainSelectedInstOperands,
     /*  7871 */     // GIR_Coverage, 19,
     /*  7871 */     GIR_Done,
     /*  7872 */   // Label 204: @7872
     /*  7872 */   GIM_Reject,
     /*  7873 */ // Label 202: @7873
     /*  7873 */ GIM_Reject,
     /*  7874 */ // Label 198: @7874
     /*  7874 */ GIM_Reject,
     /*  7875 */ // Label 11: @7875
     /*  7875 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 207*/ GIMT_Encode4(7952),
     /*  7886 */ /*GILLT_s32*//*Label 205*/ GIMT_Encode4(7894),
     /*  7890 */ /*GILLT_s64*//*Label 206*/ GIMT_Encode4(7923),
     /*  7894 */ // Label 205: @7894
     /*  7894 */ GIM_Try, /*On fail goto*//*Label 208*/ GIMT_Encode4(7922), // Rule ID 243 //
     /*  7899 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  7902 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7906 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7910 */   // (ftrunc:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Roundss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, 3:{ *:[i32] })
     /*  7910 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundss_xmm_xmmm32_imm8),
     /*  7913 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7915 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7917 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /*  7920 */   GIR_RootConstrainSelectedInstOperands,
     /*  7921 */   // GIR_Coverage, 243,
     /*  7921 */   GIR_EraseRootFromParent_Done,
     /*  7922 */ // Label 208: @7922
     /*  7922 */ GIM_Reject,
     /*  7923 */ // Label 206: @7923
     /*  7923 */ GIM_Try, /*On fail goto*//*Label 209*/ GIMT_Encode4(7951), // Rule ID 300 //
     /*  7928 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  7931 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7935 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  7939 */   // (ftrunc:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Roundsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, 3:{ *:[i32] })
     /*  7939 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundsd_xmm_xmmm64_imm8),
     /*  7942 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7944 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7946 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /*  7949 */   GIR_RootConstrainSelectedInstOperands,
     /*  7950 */   // GIR_Coverage, 300,
     /*  7950 */   GIR_EraseRootFromParent_Done,
     /*  7951 */ // Label 209: @7951
     /*  7951 */ GIM_Reject,
     /*  7952 */ // Label 207: @7952
     /*  7952 */ GIM_Reject,
     /*  7953 */ // Label 12: @7953
     /*  7953 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 212*/ GIMT_Encode4(8030),
     /*  7964 */ /*GILLT_s32*//*Label 210*/ GIMT_Encode4(7972),
     /*  7968 */ /*GILLT_s64*//*Label 211*/ GIMT_Encode4(8001),
     /*  7972 */ // Label 210: @7972
     /*  7972 */ GIM_Try, /*On fail goto*//*Label 213*/ GIMT_Encode4(8000), // Rule ID 240 //
     /*  7977 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  7980 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7984 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  7988 */   // (froundeven:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Roundss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, 0:{ *:[i32] })
     /*  7988 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundss_xmm_xmmm32_imm8),
     /*  7991 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  7993 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  7995 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  7998 */   GIR_RootConstrainSelectedInstOperands,
     /*  7999 */   // GIR_Coverage, 240,
     /*  7999 */   GIR_EraseRootFromParent_Done,
     /*  8000 */ // Label 213: @8000
     /*  8000 */ GIM_Reject,
     /*  8001 */ // Label 211: @8001
     /*  8001 */ GIM_Try, /*On fail goto*//*Label 214*/ GIMT_Encode4(8029), // Rule ID 297 //
     /*  8006 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  8009 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  8013 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  8017 */   // (froundeven:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Roundsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, 0:{ *:[i32] })
     /*  8017 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundsd_xmm_xmmm64_imm8),
     /*  8020 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8022 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  8024 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8027 */   GIR_RootConstrainSelectedInstOperands,
     /*  8028 */   // GIR_Coverage, 297,
     /*  8028 */   GIR_EraseRootFromParent_Done,
     /*  8029 */ // Label 214: @8029
     /*  8029 */ GIM_Reject,
     /*  8030 */ // Label 212: @8030
     /*  8030 */ GIM_Reject,
     /*  8031 */ // Label 13: @8031
     /*  8031 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 217*/ GIMT_Encode4(8674),
     /*  8042 */ /*GILLT_s32*//*Label 215*/ GIMT_Encode4(8050),
     /*  8046 */ /*GILLT_s64*//*Label 216*/ GIMT_Encode4(8362),
     /*  8050 */ // Label 215: @8050
     /*  8050 */ GIM_Try, /*On fail goto*//*Label 218*/ GIMT_Encode4(8361),
     /*  8055 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  8058 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  8062 */   GIM_Try, /*On fail goto*//*Label 219*/ GIMT_Encode4(8131), // Rule ID 123 //
     /*  8067 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8071 */     // MIs[0] Operand 1
     /*  8071 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8075 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8079 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  8083 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  8087 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  8091 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8096 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  8100 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8104 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8108 */     // MIs[2] Operand 1
     /*  8108 */     // No operand predicates
     /*  8108 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  8110 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Mov_r32_rm32__m:{ *:[i32] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  8110 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32__m),
     /*  8113 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8115 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  8119 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  8123 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  8129 */     GIR_RootConstrainSelectedInstOperands,
     /*  8130 */     // GIR_Coverage, 123,
     /*  8130 */     GIR_EraseRootFromParent_Done,
     /*  8131 */   // Label 219: @8131
     /*  8131 */   GIM_Try, /*On fail goto*//*Label 220*/ GIMT_Encode4(8200), // Rule ID 250 //
     /*  8136 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  8140 */     // MIs[0] Operand 1
     /*  8140 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8144 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8148 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  8152 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  8156 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  8160 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8165 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  8169 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8173 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8177 */     // MIs[2] Operand 1
     /*  8177 */     // No operand predicates
     /*  8177 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  8179 */     // (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Movss_xmm_xmmm32:{ *:[f32] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  8179 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movss_xmm_xmmm32),
     /*  8182 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8184 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  8188 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  8192 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  8198 */     GIR_RootConstrainSelectedInstOperands,
     /*  8199 */     // GIR_Coverage, 250,
     /*  8199 */     GIR_EraseRootFromParent_Done,
     /*  8200 */   // Label 220: @8200
     /*  8200 */   GIM_Try, /*On fail goto*//*Label 221*/ GIMT_Encode4(8247), // Rule ID 122 //
     /*  8205 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8209 */     // MIs[0] disp
     /*  8209 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8213 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8217 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8221 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8225 */     // MIs[1] Operand 1
     /*  8225 */     // No operand predicates
     /*  8225 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8227 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Mov_r32_rm32__m:{ *:[i32] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  8227 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32__m),
     /*  8230 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8232 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8238 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  8240 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  8245 */     GIR_RootConstrainSelectedInstOperands,
     /*  8246 */     // GIR_Coverage, 122,
     /*  8246 */     GIR_EraseRootFromParent_Done,
     /*  8247 */   // Label 221: @8247
     /*  8247 */   GIM_Try, /*On fail goto*//*Label 222*/ GIMT_Encode4(8294), // Rule ID 249 //
     /*  8252 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  8256 */     // MIs[0] disp
     /*  8256 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8260 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8264 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8268 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8272 */     // MIs[1] Operand 1
     /*  8272 */     // No operand predicates
     /*  8272 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8274 */     // (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Movss_xmm_xmmm32:{ *:[f32] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  8274 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movss_xmm_xmmm32),
     /*  8277 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8279 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8285 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  8287 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  8292 */     GIR_RootConstrainSelectedInstOperands,
     /*  8293 */     // GIR_Coverage, 249,
     /*  8293 */     GIR_EraseRootFromParent_Done,
     /*  8294 */   // Label 222: @8294
     /*  8294 */   GIM_Try, /*On fail goto*//*Label 223*/ GIMT_Encode4(8327), // Rule ID 121 //
     /*  8299 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8303 */     // MIs[0] index
     /*  8303 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8307 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8311 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Mov_r32_rm32__m:{ *:[i32] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  8311 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32__m),
     /*  8314 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8316 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  8318 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8321 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8325 */     GIR_RootConstrainSelectedInstOperands,
     /*  8326 */     // GIR_Coverage, 121,
     /*  8326 */     GIR_EraseRootFromParent_Done,
     /*  8327 */   // Label 223: @8327
     /*  8327 */   GIM_Try, /*On fail goto*//*Label 224*/ GIMT_Encode4(8360), // Rule ID 248 //
     /*  8332 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /*  8336 */     // MIs[0] index
     /*  8336 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8340 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8344 */     // (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Movss_xmm_xmmm32:{ *:[f32] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  8344 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movss_xmm_xmmm32),
     /*  8347 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8349 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  8351 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8354 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8358 */     GIR_RootConstrainSelectedInstOperands,
     /*  8359 */     // GIR_Coverage, 248,
     /*  8359 */     GIR_EraseRootFromParent_Done,
     /*  8360 */   // Label 224: @8360
     /*  8360 */   GIM_Reject,
     /*  8361 */ // Label 218: @8361
     /*  8361 */ GIM_Reject,
     /*  8362 */ // Label 216: @8362
     /*  8362 */ GIM_Try, /*On fail goto*//*Label 225*/ GIMT_Encode4(8673),
     /*  8367 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  8370 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /*  8374 */   GIM_Try, /*On fail goto*//*Label 226*/ GIMT_Encode4(8443), // Rule ID 175 //
     /*  8379 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8383 */     // MIs[0] Operand 1
     /*  8383 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8387 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8391 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  8395 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  8399 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  8403 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8408 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  8412 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8416 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8420 */     // MIs[2] Operand 1
     /*  8420 */     // No operand predicates
     /*  8420 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  8422 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Mov_r64_rm64__m:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  8422 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r64_rm64__m),
     /*  8425 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8427 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  8431 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  8435 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  8441 */     GIR_RootConstrainSelectedInstOperands,
     /*  8442 */     // GIR_Coverage, 175,
     /*  8442 */     GIR_EraseRootFromParent_Done,
     /*  8443 */   // Label 226: @8443
     /*  8443 */   GIM_Try, /*On fail goto*//*Label 227*/ GIMT_Encode4(8512), // Rule ID 279 //
     /*  8448 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  8452 */     // MIs[0] Operand 1
     /*  8452 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8456 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8460 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  8464 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  8468 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  8472 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8477 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  8481 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8485 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8489 */     // MIs[2] Operand 1
     /*  8489 */     // No operand predicates
     /*  8489 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  8491 */     // (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Movsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  8491 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsd_xmm_xmmm64),
     /*  8494 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8496 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  8500 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  8504 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  8510 */     GIR_RootConstrainSelectedInstOperands,
     /*  8511 */     // GIR_Coverage, 279,
     /*  8511 */     GIR_EraseRootFromParent_Done,
     /*  8512 */   // Label 227: @8512
     /*  8512 */   GIM_Try, /*On fail goto*//*Label 228*/ GIMT_Encode4(8559), // Rule ID 174 //
     /*  8517 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8521 */     // MIs[0] disp
     /*  8521 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8525 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8529 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8533 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8537 */     // MIs[1] Operand 1
     /*  8537 */     // No operand predicates
     /*  8537 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8539 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Mov_r64_rm64__m:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  8539 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r64_rm64__m),
     /*  8542 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8544 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8550 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  8552 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  8557 */     GIR_RootConstrainSelectedInstOperands,
     /*  8558 */     // GIR_Coverage, 174,
     /*  8558 */     GIR_EraseRootFromParent_Done,
     /*  8559 */   // Label 228: @8559
     /*  8559 */   GIM_Try, /*On fail goto*//*Label 229*/ GIMT_Encode4(8606), // Rule ID 278 //
     /*  8564 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  8568 */     // MIs[0] disp
     /*  8568 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8572 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8576 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8580 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8584 */     // MIs[1] Operand 1
     /*  8584 */     // No operand predicates
     /*  8584 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8586 */     // (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Movsd_xmm_xmmm64:{ *:[f64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  8586 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsd_xmm_xmmm64),
     /*  8589 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8591 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8597 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  8599 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  8604 */     GIR_RootConstrainSelectedInstOperands,
     /*  8605 */     // GIR_Coverage, 278,
     /*  8605 */     GIR_EraseRootFromParent_Done,
     /*  8606 */   // Label 229: @8606
     /*  8606 */   GIM_Try, /*On fail goto*//*Label 230*/ GIMT_Encode4(8639), // Rule ID 173 //
     /*  8611 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8615 */     // MIs[0] index
     /*  8615 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8619 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8623 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Mov_r64_rm64__m:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  8623 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r64_rm64__m),
     /*  8626 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8628 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  8630 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8633 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8637 */     GIR_RootConstrainSelectedInstOperands,
     /*  8638 */     // GIR_Coverage, 173,
     /*  8638 */     GIR_EraseRootFromParent_Done,
     /*  8639 */   // Label 230: @8639
     /*  8639 */   GIM_Try, /*On fail goto*//*Label 231*/ GIMT_Encode4(8672), // Rule ID 277 //
     /*  8644 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /*  8648 */     // MIs[0] index
     /*  8648 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8652 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8656 */     // (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (Movsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  8656 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsd_xmm_xmmm64),
     /*  8659 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8661 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  8663 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8666 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  8670 */     GIR_RootConstrainSelectedInstOperands,
     /*  8671 */     // GIR_Coverage, 277,
     /*  8671 */     GIR_EraseRootFromParent_Done,
     /*  8672 */   // Label 231: @8672
     /*  8672 */   GIM_Reject,
     /*  8673 */ // Label 225: @8673
     /*  8673 */ GIM_Reject,
     /*  8674 */ // Label 217: @8674
     /*  8674 */ GIM_Reject,
     /*  8675 */ // Label 14: @8675
     /*  8675 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 234*/ GIMT_Encode4(9564),
     /*  8686 */ /*GILLT_s32*//*Label 232*/ GIMT_Encode4(8694),
     /*  8690 */ /*GILLT_s64*//*Label 233*/ GIMT_Encode4(9044),
     /*  8694 */ // Label 232: @8694
     /*  8694 */ GIM_Try, /*On fail goto*//*Label 235*/ GIMT_Encode4(9043),
     /*  8699 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  8702 */   GIM_Try, /*On fail goto*//*Label 236*/ GIMT_Encode4(8778), // Rule ID 129 //
     /*  8707 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  8714 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8718 */     // MIs[0] Operand 1
     /*  8718 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8722 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8726 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  8730 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  8734 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  8738 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8743 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  8747 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8751 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8755 */     // MIs[2] Operand 1
     /*  8755 */     // No operand predicates
     /*  8755 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  8757 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (Movsx_r32_rm8__m:{ *:[i32] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  8757 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm8__m),
     /*  8760 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8762 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  8766 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  8770 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  8776 */     GIR_RootConstrainSelectedInstOperands,
     /*  8777 */     // GIR_Coverage, 129,
     /*  8777 */     GIR_EraseRootFromParent_Done,
     /*  8778 */   // Label 236: @8778
     /*  8778 */   GIM_Try, /*On fail goto*//*Label 237*/ GIMT_Encode4(8854), // Rule ID 135 //
     /*  8783 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  8790 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8794 */     // MIs[0] Operand 1
     /*  8794 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8798 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8802 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  8806 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  8810 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  8814 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8819 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  8823 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8827 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8831 */     // MIs[2] Operand 1
     /*  8831 */     // No operand predicates
     /*  8831 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  8833 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (Movsx_r32_rm16__m:{ *:[i32] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  8833 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm16__m),
     /*  8836 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8838 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  8842 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  8846 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  8852 */     GIR_RootConstrainSelectedInstOperands,
     /*  8853 */     // GIR_Coverage, 135,
     /*  8853 */     GIR_EraseRootFromParent_Done,
     /*  8854 */   // Label 237: @8854
     /*  8854 */   GIM_Try, /*On fail goto*//*Label 238*/ GIMT_Encode4(8908), // Rule ID 128 //
     /*  8859 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  8866 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8870 */     // MIs[0] disp
     /*  8870 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8874 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8878 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8882 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8886 */     // MIs[1] Operand 1
     /*  8886 */     // No operand predicates
     /*  8886 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8888 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (Movsx_r32_rm8__m:{ *:[i32] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  8888 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm8__m),
     /*  8891 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8893 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8899 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  8901 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  8906 */     GIR_RootConstrainSelectedInstOperands,
     /*  8907 */     // GIR_Coverage, 128,
     /*  8907 */     GIR_EraseRootFromParent_Done,
     /*  8908 */   // Label 238: @8908
     /*  8908 */   GIM_Try, /*On fail goto*//*Label 239*/ GIMT_Encode4(8962), // Rule ID 134 //
     /*  8913 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  8920 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8924 */     // MIs[0] disp
     /*  8924 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8928 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  8932 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  8936 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  8940 */     // MIs[1] Operand 1
     /*  8940 */     // No operand predicates
     /*  8940 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  8942 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (Movsx_r32_rm16__m:{ *:[i32] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  8942 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm16__m),
     /*  8945 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8947 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  8953 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  8955 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  8960 */     GIR_RootConstrainSelectedInstOperands,
     /*  8961 */     // GIR_Coverage, 134,
     /*  8961 */     GIR_EraseRootFromParent_Done,
     /*  8962 */   // Label 239: @8962
     /*  8962 */   GIM_Try, /*On fail goto*//*Label 240*/ GIMT_Encode4(9002), // Rule ID 127 //
     /*  8967 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  8974 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  8978 */     // MIs[0] index
     /*  8978 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  8982 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  8986 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (Movsx_r32_rm8__m:{ *:[i32] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  8986 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm8__m),
     /*  8989 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  8991 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  8993 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  8996 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9000 */     GIR_RootConstrainSelectedInstOperands,
     /*  9001 */     // GIR_Coverage, 127,
     /*  9001 */     GIR_EraseRootFromParent_Done,
     /*  9002 */   // Label 240: @9002
     /*  9002 */   GIM_Try, /*On fail goto*//*Label 241*/ GIMT_Encode4(9042), // Rule ID 133 //
     /*  9007 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9014 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9018 */     // MIs[0] index
     /*  9018 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9022 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9026 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (Movsx_r32_rm16__m:{ *:[i32] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  9026 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm16__m),
     /*  9029 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9031 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  9033 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9036 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9040 */     GIR_RootConstrainSelectedInstOperands,
     /*  9041 */     // GIR_Coverage, 133,
     /*  9041 */     GIR_EraseRootFromParent_Done,
     /*  9042 */   // Label 241: @9042
     /*  9042 */   GIM_Reject,
     /*  9043 */ // Label 235: @9043
     /*  9043 */ GIM_Reject,
     /*  9044 */ // Label 233: @9044
     /*  9044 */ GIM_Try, /*On fail goto*//*Label 242*/ GIMT_Encode4(9563),
     /*  9049 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  9052 */   GIM_Try, /*On fail goto*//*Label 243*/ GIMT_Encode4(9128), // Rule ID 100 //
     /*  9057 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9064 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9068 */     // MIs[0] Operand 1
     /*  9068 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9072 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9076 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  9080 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9084 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9088 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9093 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  9097 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9101 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9105 */     // MIs[2] Operand 1
     /*  9105 */     // No operand predicates
     /*  9105 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  9107 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (Movsxd_r64_rm32__m:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  9107 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsxd_r64_rm32__m),
     /*  9110 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9112 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  9116 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  9120 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  9126 */     GIR_RootConstrainSelectedInstOperands,
     /*  9127 */     // GIR_Coverage, 100,
     /*  9127 */     GIR_EraseRootFromParent_Done,
     /*  9128 */   // Label 243: @9128
     /*  9128 */   GIM_Try, /*On fail goto*//*Label 244*/ GIMT_Encode4(9204), // Rule ID 181 //
     /*  9133 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  9140 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9144 */     // MIs[0] Operand 1
     /*  9144 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9148 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9152 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  9156 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9160 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9164 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9169 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  9173 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9177 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9181 */     // MIs[2] Operand 1
     /*  9181 */     // No operand predicates
     /*  9181 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  9183 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (Movsx_r64_rm8__m:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  9183 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm8__m),
     /*  9186 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9188 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  9192 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  9196 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  9202 */     GIR_RootConstrainSelectedInstOperands,
     /*  9203 */     // GIR_Coverage, 181,
     /*  9203 */     GIR_EraseRootFromParent_Done,
     /*  9204 */   // Label 244: @9204
     /*  9204 */   GIM_Try, /*On fail goto*//*Label 245*/ GIMT_Encode4(9280), // Rule ID 187 //
     /*  9209 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9216 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9220 */     // MIs[0] Operand 1
     /*  9220 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9224 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9228 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  9232 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9236 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9240 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9245 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  9249 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9253 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9257 */     // MIs[2] Operand 1
     /*  9257 */     // No operand predicates
     /*  9257 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  9259 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (Movsx_r64_rm16__m:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  9259 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm16__m),
     /*  9262 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9264 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  9268 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  9272 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  9278 */     GIR_RootConstrainSelectedInstOperands,
     /*  9279 */     // GIR_Coverage, 187,
     /*  9279 */     GIR_EraseRootFromParent_Done,
     /*  9280 */   // Label 245: @9280
     /*  9280 */   GIM_Try, /*On fail goto*//*Label 246*/ GIMT_Encode4(9334), // Rule ID 99 //
     /*  9285 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9292 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9296 */     // MIs[0] disp
     /*  9296 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9300 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9304 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9308 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9312 */     // MIs[1] Operand 1
     /*  9312 */     // No operand predicates
     /*  9312 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9314 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (Movsxd_r64_rm32__m:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  9314 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsxd_r64_rm32__m),
     /*  9317 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9319 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9325 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  9327 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  9332 */     GIR_RootConstrainSelectedInstOperands,
     /*  9333 */     // GIR_Coverage, 99,
     /*  9333 */     GIR_EraseRootFromParent_Done,
     /*  9334 */   // Label 246: @9334
     /*  9334 */   GIM_Try, /*On fail goto*//*Label 247*/ GIMT_Encode4(9388), // Rule ID 180 //
     /*  9339 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  9346 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9350 */     // MIs[0] disp
     /*  9350 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9354 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9358 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9362 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9366 */     // MIs[1] Operand 1
     /*  9366 */     // No operand predicates
     /*  9366 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9368 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (Movsx_r64_rm8__m:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  9368 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm8__m),
     /*  9371 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9373 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9379 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  9381 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  9386 */     GIR_RootConstrainSelectedInstOperands,
     /*  9387 */     // GIR_Coverage, 180,
     /*  9387 */     GIR_EraseRootFromParent_Done,
     /*  9388 */   // Label 247: @9388
     /*  9388 */   GIM_Try, /*On fail goto*//*Label 248*/ GIMT_Encode4(9442), // Rule ID 186 //
     /*  9393 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9400 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9404 */     // MIs[0] disp
     /*  9404 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9408 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9412 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9416 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9420 */     // MIs[1] Operand 1
     /*  9420 */     // No operand predicates
     /*  9420 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9422 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (Movsx_r64_rm16__m:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  9422 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm16__m),
     /*  9425 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9427 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9433 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  9435 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  9440 */     GIR_RootConstrainSelectedInstOperands,
     /*  9441 */     // GIR_Coverage, 186,
     /*  9441 */     GIR_EraseRootFromParent_Done,
     /*  9442 */   // Label 248: @9442
     /*  9442 */   GIM_Try, /*On fail goto*//*Label 249*/ GIMT_Encode4(9482), // Rule ID 90 //
     /*  9447 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9454 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9458 */     // MIs[0] index
     /*  9458 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9462 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9466 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi32>>  =>  (Movsxd_r64_rm32__m:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  9466 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsxd_r64_rm32__m),
     /*  9469 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9471 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  9473 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9476 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9480 */     GIR_RootConstrainSelectedInstOperands,
     /*  9481 */     // GIR_Coverage, 90,
     /*  9481 */     GIR_EraseRootFromParent_Done,
     /*  9482 */   // Label 249: @9482
     /*  9482 */   GIM_Try, /*On fail goto*//*Label 250*/ GIMT_Encode4(9522), // Rule ID 179 //
     /*  9487 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  9494 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9498 */     // MIs[0] index
     /*  9498 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9502 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9506 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (Movsx_r64_rm8__m:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  9506 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm8__m),
     /*  9509 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9511 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  9513 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9516 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9520 */     GIR_RootConstrainSelectedInstOperands,
     /*  9521 */     // GIR_Coverage, 179,
     /*  9521 */     GIR_EraseRootFromParent_Done,
     /*  9522 */   // Label 250: @9522
     /*  9522 */   GIM_Try, /*On fail goto*//*Label 251*/ GIMT_Encode4(9562), // Rule ID 185 //
     /*  9527 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9534 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9538 */     // MIs[0] index
     /*  9538 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9542 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9546 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi16>>  =>  (Movsx_r64_rm16__m:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  9546 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm16__m),
     /*  9549 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9551 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  9553 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9556 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9560 */     GIR_RootConstrainSelectedInstOperands,
     /*  9561 */     // GIR_Coverage, 185,
     /*  9561 */     GIR_EraseRootFromParent_Done,
     /*  9562 */   // Label 251: @9562
     /*  9562 */   GIM_Reject,
     /*  9563 */ // Label 242: @9563
     /*  9563 */ GIM_Reject,
     /*  9564 */ // Label 234: @9564
     /*  9564 */ GIM_Reject,
     /*  9565 */ // Label 15: @9565
     /*  9565 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 254*/ GIMT_Encode4(10454),
     /*  9576 */ /*GILLT_s32*//*Label 252*/ GIMT_Encode4(9584),
     /*  9580 */ /*GILLT_s64*//*Label 253*/ GIMT_Encode4(9934),
     /*  9584 */ // Label 252: @9584
     /*  9584 */ GIM_Try, /*On fail goto*//*Label 255*/ GIMT_Encode4(9933),
     /*  9589 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  9592 */   GIM_Try, /*On fail goto*//*Label 256*/ GIMT_Encode4(9668), // Rule ID 126 //
     /*  9597 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  9604 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9608 */     // MIs[0] Operand 1
     /*  9608 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9612 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9616 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  9620 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9624 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9628 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9633 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  9637 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9641 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9645 */     // MIs[2] Operand 1
     /*  9645 */     // No operand predicates
     /*  9645 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  9647 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (Movzx_r32_rm8__m:{ *:[i32] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  9647 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8__m),
     /*  9650 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9652 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  9656 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  9660 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  9666 */     GIR_RootConstrainSelectedInstOperands,
     /*  9667 */     // GIR_Coverage, 126,
     /*  9667 */     GIR_EraseRootFromParent_Done,
     /*  9668 */   // Label 256: @9668
     /*  9668 */   GIM_Try, /*On fail goto*//*Label 257*/ GIMT_Encode4(9744), // Rule ID 132 //
     /*  9673 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9680 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9684 */     // MIs[0] Operand 1
     /*  9684 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9688 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9692 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  9696 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9700 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9704 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9709 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  9713 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9717 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9721 */     // MIs[2] Operand 1
     /*  9721 */     // No operand predicates
     /*  9721 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  9723 */     // (ld:{ *:[i32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (Movzx_r32_rm16__m:{ *:[i32] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  9723 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm16__m),
     /*  9726 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9728 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /*  9732 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /*  9736 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /*  9742 */     GIR_RootConstrainSelectedInstOperands,
     /*  9743 */     // GIR_Coverage, 132,
     /*  9743 */     GIR_EraseRootFromParent_Done,
     /*  9744 */   // Label 257: @9744
     /*  9744 */   GIM_Try, /*On fail goto*//*Label 258*/ GIMT_Encode4(9798), // Rule ID 125 //
     /*  9749 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  9756 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9760 */     // MIs[0] disp
     /*  9760 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9764 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9768 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9772 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9776 */     // MIs[1] Operand 1
     /*  9776 */     // No operand predicates
     /*  9776 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9778 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (Movzx_r32_rm8__m:{ *:[i32] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  9778 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8__m),
     /*  9781 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9783 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9789 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  9791 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  9796 */     GIR_RootConstrainSelectedInstOperands,
     /*  9797 */     // GIR_Coverage, 125,
     /*  9797 */     GIR_EraseRootFromParent_Done,
     /*  9798 */   // Label 258: @9798
     /*  9798 */   GIM_Try, /*On fail goto*//*Label 259*/ GIMT_Encode4(9852), // Rule ID 131 //
     /*  9803 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9810 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9814 */     // MIs[0] disp
     /*  9814 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9818 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9822 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9826 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9830 */     // MIs[1] Operand 1
     /*  9830 */     // No operand predicates
     /*  9830 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  9832 */     // (ld:{ *:[i32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (Movzx_r32_rm16__m:{ *:[i32] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /*  9832 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm16__m),
     /*  9835 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9837 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /*  9843 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /*  9845 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /*  9850 */     GIR_RootConstrainSelectedInstOperands,
     /*  9851 */     // GIR_Coverage, 131,
     /*  9851 */     GIR_EraseRootFromParent_Done,
     /*  9852 */   // Label 259: @9852
     /*  9852 */   GIM_Try, /*On fail goto*//*Label 260*/ GIMT_Encode4(9892), // Rule ID 124 //
     /*  9857 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /*  9864 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9868 */     // MIs[0] index
     /*  9868 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9872 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9876 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (Movzx_r32_rm8__m:{ *:[i32] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  9876 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8__m),
     /*  9879 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9881 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  9883 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9886 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9890 */     GIR_RootConstrainSelectedInstOperands,
     /*  9891 */     // GIR_Coverage, 124,
     /*  9891 */     GIR_EraseRootFromParent_Done,
     /*  9892 */   // Label 260: @9892
     /*  9892 */   GIM_Try, /*On fail goto*//*Label 261*/ GIMT_Encode4(9932), // Rule ID 130 //
     /*  9897 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /*  9904 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /*  9908 */     // MIs[0] index
     /*  9908 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9912 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9916 */     // (ld:{ *:[i32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (Movzx_r32_rm16__m:{ *:[i32] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /*  9916 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm16__m),
     /*  9919 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  9921 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /*  9923 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  9926 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /*  9930 */     GIR_RootConstrainSelectedInstOperands,
     /*  9931 */     // GIR_Coverage, 130,
     /*  9931 */     GIR_EraseRootFromParent_Done,
     /*  9932 */   // Label 261: @9932
     /*  9932 */   GIM_Reject,
     /*  9933 */ // Label 255: @9933
     /*  9933 */ GIM_Reject,
     /*  9934 */ // Label 253: @9934
     /*  9934 */ GIM_Try, /*On fail goto*//*Label 262*/ GIMT_Encode4(10453),
     /*  9939 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /*  9942 */   GIM_Try, /*On fail goto*//*Label 263*/ GIMT_Encode4(10018), // Rule ID 103 //
     /*  9947 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /*  9954 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9958 */     // MIs[0] Operand 1
     /*  9958 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /*  9962 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  9966 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /*  9970 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /*  9974 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /*  9978 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /*  9983 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /*  9987 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  9991 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /*  9995 */     // MIs[2] Operand 1
     /*  9995 */     // No operand predicates
     /*  9995 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /*  9997 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (Mov_r32_rm32__wide:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /*  9997 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32__wide),
     /* 10000 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10002 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 10006 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 10010 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 10016 */     GIR_RootConstrainSelectedInstOperands,
     /* 10017 */     // GIR_Coverage, 103,
     /* 10017 */     GIR_EraseRootFromParent_Done,
     /* 10018 */   // Label 263: @10018
     /* 10018 */   GIM_Try, /*On fail goto*//*Label 264*/ GIMT_Encode4(10094), // Rule ID 178 //
     /* 10023 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 10030 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10034 */     // MIs[0] Operand 1
     /* 10034 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10038 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10042 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 10046 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 10050 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10054 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10059 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 10063 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10067 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10071 */     // MIs[2] Operand 1
     /* 10071 */     // No operand predicates
     /* 10071 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10073 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (Movzx_r64_rm8__m:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 10073 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r64_rm8__m),
     /* 10076 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10078 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 10082 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 10086 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 10092 */     GIR_RootConstrainSelectedInstOperands,
     /* 10093 */     // GIR_Coverage, 178,
     /* 10093 */     GIR_EraseRootFromParent_Done,
     /* 10094 */   // Label 264: @10094
     /* 10094 */   GIM_Try, /*On fail goto*//*Label 265*/ GIMT_Encode4(10170), // Rule ID 184 //
     /* 10099 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 10106 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10110 */     // MIs[0] Operand 1
     /* 10110 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10114 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10118 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 10122 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 10126 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10130 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10135 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 10139 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10143 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10147 */     // MIs[2] Operand 1
     /* 10147 */     // No operand predicates
     /* 10147 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10149 */     // (ld:{ *:[i64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (Movzx_r64_rm16__m:{ *:[i64] } ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 10149 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r64_rm16__m),
     /* 10152 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10154 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 10158 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 10162 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 10168 */     GIR_RootConstrainSelectedInstOperands,
     /* 10169 */     // GIR_Coverage, 184,
     /* 10169 */     GIR_EraseRootFromParent_Done,
     /* 10170 */   // Label 265: @10170
     /* 10170 */   GIM_Try, /*On fail goto*//*Label 266*/ GIMT_Encode4(10224), // Rule ID 102 //
     /* 10175 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10182 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10186 */     // MIs[0] disp
     /* 10186 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10190 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10194 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10198 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10202 */     // MIs[1] Operand 1
     /* 10202 */     // No operand predicates
     /* 10202 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 10204 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (Mov_r32_rm32__wide:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 10204 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32__wide),
     /* 10207 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10209 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10215 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 10217 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 10222 */     GIR_RootConstrainSelectedInstOperands,
     /* 10223 */     // GIR_Coverage, 102,
     /* 10223 */     GIR_EraseRootFromParent_Done,
     /* 10224 */   // Label 266: @10224
     /* 10224 */   GIM_Try, /*On fail goto*//*Label 267*/ GIMT_Encode4(10278), // Rule ID 177 //
     /* 10229 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 10236 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10240 */     // MIs[0] disp
     /* 10240 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10244 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10248 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10252 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10256 */     // MIs[1] Operand 1
     /* 10256 */     // No operand predicates
     /* 10256 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 10258 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (Movzx_r64_rm8__m:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 10258 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r64_rm8__m),
     /* 10261 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10263 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10269 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 10271 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 10276 */     GIR_RootConstrainSelectedInstOperands,
     /* 10277 */     // GIR_Coverage, 177,
     /* 10277 */     GIR_EraseRootFromParent_Done,
     /* 10278 */   // Label 267: @10278
     /* 10278 */   GIM_Try, /*On fail goto*//*Label 268*/ GIMT_Encode4(10332), // Rule ID 183 //
     /* 10283 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 10290 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10294 */     // MIs[0] disp
     /* 10294 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10298 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10302 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10306 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10310 */     // MIs[1] Operand 1
     /* 10310 */     // No operand predicates
     /* 10310 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 10312 */     // (ld:{ *:[i64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (Movzx_r64_rm16__m:{ *:[i64] } NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 10312 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r64_rm16__m),
     /* 10315 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10317 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10323 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 10325 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 10330 */     GIR_RootConstrainSelectedInstOperands,
     /* 10331 */     // GIR_Coverage, 183,
     /* 10331 */     GIR_EraseRootFromParent_Done,
     /* 10332 */   // Label 268: @10332
     /* 10332 */   GIM_Try, /*On fail goto*//*Label 269*/ GIMT_Encode4(10372), // Rule ID 101 //
     /* 10337 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 10344 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10348 */     // MIs[0] index
     /* 10348 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10352 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10356 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi32>>  =>  (Mov_r32_rm32__wide:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 10356 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32__wide),
     /* 10359 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10361 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 10363 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 10366 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10370 */     GIR_RootConstrainSelectedInstOperands,
     /* 10371 */     // GIR_Coverage, 101,
     /* 10371 */     GIR_EraseRootFromParent_Done,
     /* 10372 */   // Label 269: @10372
     /* 10372 */   GIM_Try, /*On fail goto*//*Label 270*/ GIMT_Encode4(10412), // Rule ID 176 //
     /* 10377 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 10384 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10388 */     // MIs[0] index
     /* 10388 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10392 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10396 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (Movzx_r64_rm8__m:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 10396 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r64_rm8__m),
     /* 10399 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10401 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 10403 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 10406 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10410 */     GIR_RootConstrainSelectedInstOperands,
     /* 10411 */     // GIR_Coverage, 176,
     /* 10411 */     GIR_EraseRootFromParent_Done,
     /* 10412 */   // Label 270: @10412
     /* 10412 */   GIM_Try, /*On fail goto*//*Label 271*/ GIMT_Encode4(10452), // Rule ID 182 //
     /* 10417 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 10424 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10428 */     // MIs[0] index
     /* 10428 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10432 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10436 */     // (ld:{ *:[i64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (Movzx_r64_rm16__m:{ *:[i64] } ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 10436 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r64_rm16__m),
     /* 10439 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 10441 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 10443 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 10446 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 10450 */     GIR_RootConstrainSelectedInstOperands,
     /* 10451 */     // GIR_Coverage, 182,
     /* 10451 */     GIR_EraseRootFromParent_Done,
     /* 10452 */   // Label 271: @10452
     /* 10452 */   GIM_Reject,
     /* 10453 */ // Label 262: @10453
     /* 10453 */ GIM_Reject,
     /* 10454 */ // Label 254: @10454
     /* 10454 */ GIM_Reject,
     /* 10455 */ // Label 16: @10455
     /* 10455 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 274*/ GIMT_Encode4(12868),
     /* 10466 */ /*GILLT_s32*//*Label 272*/ GIMT_Encode4(10474),
     /* 10470 */ /*GILLT_s64*//*Label 273*/ GIMT_Encode4(11800),
     /* 10474 */ // Label 272: @10474
     /* 10474 */ GIM_Try, /*On fail goto*//*Label 275*/ GIMT_Encode4(11799),
     /* 10479 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 10482 */   GIM_Try, /*On fail goto*//*Label 276*/ GIMT_Encode4(10574), // Rule ID 108 //
     /* 10487 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10491 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 10498 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10502 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10506 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 10510 */     // MIs[1] Operand 1
     /* 10510 */     // No operand predicates
     /* 10510 */     // MIs[0] Operand 1
     /* 10510 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10514 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 10518 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 10522 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 10526 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 10530 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10535 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 10539 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10543 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10547 */     // MIs[3] Operand 1
     /* 10547 */     // No operand predicates
     /* 10547 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 10549 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_imm8 (low8:{ *:[i32] } ?:{ *:[i32] }:$a), ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 10549 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_imm8),
     /* 10552 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_low8), // a
     /* 10557 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 10561 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 10565 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 10572 */     GIR_RootConstrainSelectedInstOperands,
     /* 10573 */     // GIR_Coverage, 108,
     /* 10573 */     GIR_EraseRootFromParent_Done,
     /* 10574 */   // Label 276: @10574
     /* 10574 */   GIM_Try, /*On fail goto*//*Label 277*/ GIMT_Encode4(10666), // Rule ID 111 //
     /* 10579 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10583 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 10590 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10594 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10598 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 10602 */     // MIs[1] Operand 1
     /* 10602 */     // No operand predicates
     /* 10602 */     // MIs[0] Operand 1
     /* 10602 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10606 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 10610 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 10614 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 10618 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 10622 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10627 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 10631 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10635 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10639 */     // MIs[3] Operand 1
     /* 10639 */     // No operand predicates
     /* 10639 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 10641 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_imm16 (low16:{ *:[i32] } ?:{ *:[i32] }:$a), ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 10641 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_imm16),
     /* 10644 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_low16), // a
     /* 10649 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 10653 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 10657 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 10664 */     GIR_RootConstrainSelectedInstOperands,
     /* 10665 */     // GIR_Coverage, 111,
     /* 10665 */     GIR_EraseRootFromParent_Done,
     /* 10666 */   // Label 277: @10666
     /* 10666 */   GIM_Try, /*On fail goto*//*Label 278*/ GIMT_Encode4(10748), // Rule ID 141 //
     /* 10671 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10675 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10679 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10683 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 10687 */     // MIs[1] Operand 1
     /* 10687 */     // No operand predicates
     /* 10687 */     // MIs[0] Operand 1
     /* 10687 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10691 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 10695 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 10699 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 10703 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 10707 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10712 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 10716 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10720 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10724 */     // MIs[3] Operand 1
     /* 10724 */     // No operand predicates
     /* 10724 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 10726 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm32_imm32__m ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 10726 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_imm32__m),
     /* 10729 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 10731 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 10735 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 10739 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 10746 */     GIR_RootConstrainSelectedInstOperands,
     /* 10747 */     // GIR_Coverage, 141,
     /* 10747 */     GIR_EraseRootFromParent_Done,
     /* 10748 */   // Label 278: @10748
     /* 10748 */   GIM_Try, /*On fail goto*//*Label 279*/ GIMT_Encode4(10818), // Rule ID 107 //
     /* 10753 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10757 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 10764 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10768 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10772 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 10776 */     // MIs[1] Operand 1
     /* 10776 */     // No operand predicates
     /* 10776 */     // MIs[0] disp
     /* 10776 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10780 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 10784 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10788 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10792 */     // MIs[2] Operand 1
     /* 10792 */     // No operand predicates
     /* 10792 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10794 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_imm8 (low8:{ *:[i32] } ?:{ *:[i32] }:$a), NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 10794 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_imm8),
     /* 10797 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_low8), // a
     /* 10802 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10808 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 10810 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 10816 */     GIR_RootConstrainSelectedInstOperands,
     /* 10817 */     // GIR_Coverage, 107,
     /* 10817 */     GIR_EraseRootFromParent_Done,
     /* 10818 */   // Label 279: @10818
     /* 10818 */   GIM_Try, /*On fail goto*//*Label 280*/ GIMT_Encode4(10888), // Rule ID 110 //
     /* 10823 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10827 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 10834 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10838 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10842 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 10846 */     // MIs[1] Operand 1
     /* 10846 */     // No operand predicates
     /* 10846 */     // MIs[0] disp
     /* 10846 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10850 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 10854 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10858 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10862 */     // MIs[2] Operand 1
     /* 10862 */     // No operand predicates
     /* 10862 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10864 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_imm16 (low16:{ *:[i32] } ?:{ *:[i32] }:$a), NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 10864 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_imm16),
     /* 10867 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_low16), // a
     /* 10872 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10878 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 10880 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 10886 */     GIR_RootConstrainSelectedInstOperands,
     /* 10887 */     // GIR_Coverage, 110,
     /* 10887 */     GIR_EraseRootFromParent_Done,
     /* 10888 */   // Label 280: @10888
     /* 10888 */   GIM_Try, /*On fail goto*//*Label 281*/ GIMT_Encode4(10948), // Rule ID 140 //
     /* 10893 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10897 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 10901 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10905 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 10909 */     // MIs[1] Operand 1
     /* 10909 */     // No operand predicates
     /* 10909 */     // MIs[0] disp
     /* 10909 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10913 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 10917 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10921 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10925 */     // MIs[2] Operand 1
     /* 10925 */     // No operand predicates
     /* 10925 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 10927 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm32_imm32__m ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 10927 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_imm32__m),
     /* 10930 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 10932 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 10938 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 10940 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 10946 */     GIR_RootConstrainSelectedInstOperands,
     /* 10947 */     // GIR_Coverage, 140,
     /* 10947 */     GIR_EraseRootFromParent_Done,
     /* 10948 */   // Label 281: @10948
     /* 10948 */   GIM_Try, /*On fail goto*//*Label 282*/ GIMT_Encode4(11021), // Rule ID 138 //
     /* 10953 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 10957 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 10961 */     // MIs[0] Operand 1
     /* 10961 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 10965 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 10969 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 10973 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 10977 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 10981 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 10986 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 10990 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 10994 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 10998 */     // MIs[2] Operand 1
     /* 10998 */     // No operand predicates
     /* 10998 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 11000 */     // (st G32:{ *:[i32] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm32_r32 ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 11000 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_r32),
     /* 11003 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11005 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 11009 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 11013 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 11019 */     GIR_RootConstrainSelectedInstOperands,
     /* 11020 */     // GIR_Coverage, 138,
     /* 11020 */     GIR_EraseRootFromParent_Done,
     /* 11021 */   // Label 282: @11021
     /* 11021 */   GIM_Try, /*On fail goto*//*Label 283*/ GIMT_Encode4(11101), // Rule ID 144 //
     /* 11026 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11030 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 11037 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11041 */     // MIs[0] Operand 1
     /* 11041 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11045 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11049 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 11053 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 11057 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11061 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11066 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 11070 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11074 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11078 */     // MIs[2] Operand 1
     /* 11078 */     // No operand predicates
     /* 11078 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 11080 */     // (st G32:{ *:[i32] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_r8__32 ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 11080 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_r8__32),
     /* 11083 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11085 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 11089 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 11093 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 11099 */     GIR_RootConstrainSelectedInstOperands,
     /* 11100 */     // GIR_Coverage, 144,
     /* 11100 */     GIR_EraseRootFromParent_Done,
     /* 11101 */   // Label 283: @11101
     /* 11101 */   GIM_Try, /*On fail goto*//*Label 284*/ GIMT_Encode4(11181), // Rule ID 147 //
     /* 11106 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11110 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 11117 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11121 */     // MIs[0] Operand 1
     /* 11121 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11125 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11129 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 11133 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 11137 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11141 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11146 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 11150 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11154 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11158 */     // MIs[2] Operand 1
     /* 11158 */     // No operand predicates
     /* 11158 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 11160 */     // (st G32:{ *:[i32] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_r16__32 ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 11160 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_r16__32),
     /* 11163 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11165 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 11169 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 11173 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 11179 */     GIR_RootConstrainSelectedInstOperands,
     /* 11180 */     // GIR_Coverage, 147,
     /* 11180 */     GIR_EraseRootFromParent_Done,
     /* 11181 */   // Label 284: @11181
     /* 11181 */   GIM_Try, /*On fail goto*//*Label 285*/ GIMT_Encode4(11254), // Rule ID 253 //
     /* 11186 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11190 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11194 */     // MIs[0] Operand 1
     /* 11194 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11198 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11202 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 11206 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 11210 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11214 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11219 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 11223 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11227 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11231 */     // MIs[2] Operand 1
     /* 11231 */     // No operand predicates
     /* 11231 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 11233 */     // (st F32:{ *:[f32] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Movss_xmmm32_xmm ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 11233 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movss_xmmm32_xmm),
     /* 11236 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11238 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 11242 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 11246 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 11252 */     GIR_RootConstrainSelectedInstOperands,
     /* 11253 */     // GIR_Coverage, 253,
     /* 11253 */     GIR_EraseRootFromParent_Done,
     /* 11254 */   // Label 285: @11254
     /* 11254 */   GIM_Try, /*On fail goto*//*Label 286*/ GIMT_Encode4(11312), // Rule ID 106 //
     /* 11259 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11263 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 11270 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11274 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11278 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 11282 */     // MIs[1] Operand 1
     /* 11282 */     // No operand predicates
     /* 11282 */     // MIs[0] index
     /* 11282 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11286 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11290 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11292 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_imm8 (low8:{ *:[i32] } ?:{ *:[i32] }:$a), ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11292 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_imm8),
     /* 11295 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_low8), // a
     /* 11300 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11302 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11305 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11310 */     GIR_RootConstrainSelectedInstOperands,
     /* 11311 */     // GIR_Coverage, 106,
     /* 11311 */     GIR_EraseRootFromParent_Done,
     /* 11312 */   // Label 286: @11312
     /* 11312 */   GIM_Try, /*On fail goto*//*Label 287*/ GIMT_Encode4(11370), // Rule ID 109 //
     /* 11317 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11321 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 11328 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11332 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11336 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 11340 */     // MIs[1] Operand 1
     /* 11340 */     // No operand predicates
     /* 11340 */     // MIs[0] index
     /* 11340 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11344 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11348 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11350 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_imm16 (low16:{ *:[i32] } ?:{ *:[i32] }:$a), ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11350 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_imm16),
     /* 11353 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_low16), // a
     /* 11358 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11360 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11363 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11368 */     GIR_RootConstrainSelectedInstOperands,
     /* 11369 */     // GIR_Coverage, 109,
     /* 11369 */     GIR_EraseRootFromParent_Done,
     /* 11370 */   // Label 287: @11370
     /* 11370 */   GIM_Try, /*On fail goto*//*Label 288*/ GIMT_Encode4(11418), // Rule ID 139 //
     /* 11375 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11379 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11383 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11387 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 11391 */     // MIs[1] Operand 1
     /* 11391 */     // No operand predicates
     /* 11391 */     // MIs[0] index
     /* 11391 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11395 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11399 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11401 */     // (st (imm:{ *:[i32] })<<P:Predicate_imm32>>:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm32_imm32__m ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11401 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_imm32__m),
     /* 11404 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11406 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11408 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11411 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11416 */     GIR_RootConstrainSelectedInstOperands,
     /* 11417 */     // GIR_Coverage, 139,
     /* 11417 */     GIR_EraseRootFromParent_Done,
     /* 11418 */   // Label 288: @11418
     /* 11418 */   GIM_Try, /*On fail goto*//*Label 289*/ GIMT_Encode4(11469), // Rule ID 137 //
     /* 11423 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11427 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11431 */     // MIs[0] disp
     /* 11431 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11435 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11439 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11443 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11447 */     // MIs[1] Operand 1
     /* 11447 */     // No operand predicates
     /* 11447 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11449 */     // (st G32:{ *:[i32] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm32_r32 ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 11449 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_r32),
     /* 11452 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11454 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11460 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 11462 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11467 */     GIR_RootConstrainSelectedInstOperands,
     /* 11468 */     // GIR_Coverage, 137,
     /* 11468 */     GIR_EraseRootFromParent_Done,
     /* 11469 */   // Label 289: @11469
     /* 11469 */   GIM_Try, /*On fail goto*//*Label 290*/ GIMT_Encode4(11527), // Rule ID 143 //
     /* 11474 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11478 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 11485 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11489 */     // MIs[0] disp
     /* 11489 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11493 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11497 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11501 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11505 */     // MIs[1] Operand 1
     /* 11505 */     // No operand predicates
     /* 11505 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11507 */     // (st G32:{ *:[i32] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_r8__32 ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 11507 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_r8__32),
     /* 11510 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11512 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11518 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 11520 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11525 */     GIR_RootConstrainSelectedInstOperands,
     /* 11526 */     // GIR_Coverage, 143,
     /* 11526 */     GIR_EraseRootFromParent_Done,
     /* 11527 */   // Label 290: @11527
     /* 11527 */   GIM_Try, /*On fail goto*//*Label 291*/ GIMT_Encode4(11585), // Rule ID 146 //
     /* 11532 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11536 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 11543 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11547 */     // MIs[0] disp
     /* 11547 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11551 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11555 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11559 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11563 */     // MIs[1] Operand 1
     /* 11563 */     // No operand predicates
     /* 11563 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11565 */     // (st G32:{ *:[i32] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_r16__32 ?:{ *:[i32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 11565 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_r16__32),
     /* 11568 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11570 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11576 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 11578 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11583 */     GIR_RootConstrainSelectedInstOperands,
     /* 11584 */     // GIR_Coverage, 146,
     /* 11584 */     GIR_EraseRootFromParent_Done,
     /* 11585 */   // Label 291: @11585
     /* 11585 */   GIM_Try, /*On fail goto*//*Label 292*/ GIMT_Encode4(11636), // Rule ID 252 //
     /* 11590 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11594 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11598 */     // MIs[0] disp
     /* 11598 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11602 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11606 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11610 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11614 */     // MIs[1] Operand 1
     /* 11614 */     // No operand predicates
     /* 11614 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 11616 */     // (st F32:{ *:[f32] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Movss_xmmm32_xmm ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 11616 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movss_xmmm32_xmm),
     /* 11619 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11621 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11627 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 11629 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 11634 */     GIR_RootConstrainSelectedInstOperands,
     /* 11635 */     // GIR_Coverage, 252,
     /* 11635 */     GIR_EraseRootFromParent_Done,
     /* 11636 */   // Label 292: @11636
     /* 11636 */   GIM_Try, /*On fail goto*//*Label 293*/ GIMT_Encode4(11673), // Rule ID 136 //
     /* 11641 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11645 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11649 */     // MIs[0] index
     /* 11649 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11653 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11657 */     // (st G32:{ *:[i32] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm32_r32 ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11657 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_r32),
     /* 11660 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11662 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11664 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11667 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11671 */     GIR_RootConstrainSelectedInstOperands,
     /* 11672 */     // GIR_Coverage, 136,
     /* 11672 */     GIR_EraseRootFromParent_Done,
     /* 11673 */   // Label 293: @11673
     /* 11673 */   GIM_Try, /*On fail goto*//*Label 294*/ GIMT_Encode4(11717), // Rule ID 142 //
     /* 11678 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11682 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 11689 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11693 */     // MIs[0] index
     /* 11693 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11697 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11701 */     // (st G32:{ *:[i32] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_r8__32 ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11701 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_r8__32),
     /* 11704 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11706 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11708 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11711 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11715 */     GIR_RootConstrainSelectedInstOperands,
     /* 11716 */     // GIR_Coverage, 142,
     /* 11716 */     GIR_EraseRootFromParent_Done,
     /* 11717 */   // Label 294: @11717
     /* 11717 */   GIM_Try, /*On fail goto*//*Label 295*/ GIMT_Encode4(11761), // Rule ID 145 //
     /* 11722 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11726 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 11733 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 11737 */     // MIs[0] index
     /* 11737 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11741 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11745 */     // (st G32:{ *:[i32] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_r16__32 ?:{ *:[i32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11745 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_r16__32),
     /* 11748 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11750 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11752 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11755 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11759 */     GIR_RootConstrainSelectedInstOperands,
     /* 11760 */     // GIR_Coverage, 145,
     /* 11760 */     GIR_EraseRootFromParent_Done,
     /* 11761 */   // Label 295: @11761
     /* 11761 */   GIM_Try, /*On fail goto*//*Label 296*/ GIMT_Encode4(11798), // Rule ID 251 //
     /* 11766 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11770 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 11774 */     // MIs[0] index
     /* 11774 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11778 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11782 */     // (st F32:{ *:[f32] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Movss_xmmm32_xmm ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 11782 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movss_xmmm32_xmm),
     /* 11785 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11787 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 11789 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 11792 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 11796 */     GIR_RootConstrainSelectedInstOperands,
     /* 11797 */     // GIR_Coverage, 251,
     /* 11797 */     GIR_EraseRootFromParent_Done,
     /* 11798 */   // Label 296: @11798
     /* 11798 */   GIM_Reject,
     /* 11799 */ // Label 275: @11799
     /* 11799 */ GIM_Reject,
     /* 11800 */ // Label 273: @11800
     /* 11800 */ GIM_Try, /*On fail goto*//*Label 297*/ GIMT_Encode4(12867),
     /* 11805 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 11808 */   GIM_Try, /*On fail goto*//*Label 298*/ GIMT_Encode4(11890), // Rule ID 193 //
     /* 11813 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11817 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11821 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11825 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11829 */     // MIs[1] Operand 1
     /* 11829 */     // No operand predicates
     /* 11829 */     // MIs[0] Operand 1
     /* 11829 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11833 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 11837 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 11841 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 11845 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 11849 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11854 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 11858 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11862 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11866 */     // MIs[3] Operand 1
     /* 11866 */     // No operand predicates
     /* 11866 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 11868 */     // (st (imm:{ *:[i64] })<<P:Predicate_imm64>>:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm64_imm32__m ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 11868 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_imm32__m),
     /* 11871 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11873 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 11877 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 11881 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 11888 */     GIR_RootConstrainSelectedInstOperands,
     /* 11889 */     // GIR_Coverage, 193,
     /* 11889 */     GIR_EraseRootFromParent_Done,
     /* 11890 */   // Label 298: @11890
     /* 11890 */   GIM_Try, /*On fail goto*//*Label 299*/ GIMT_Encode4(11950), // Rule ID 192 //
     /* 11895 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11899 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 11903 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11907 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11911 */     // MIs[1] Operand 1
     /* 11911 */     // No operand predicates
     /* 11911 */     // MIs[0] disp
     /* 11911 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11915 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/0, /*OpIdx*/1, // MIs[2]
     /* 11919 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 11923 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 11927 */     // MIs[2] Operand 1
     /* 11927 */     // No operand predicates
     /* 11927 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 11929 */     // (st (imm:{ *:[i64] })<<P:Predicate_imm64>>:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm64_imm32__m ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 11929 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_imm32__m),
     /* 11932 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 11934 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 11940 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 11942 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 11948 */     GIR_RootConstrainSelectedInstOperands,
     /* 11949 */     // GIR_Coverage, 192,
     /* 11949 */     GIR_EraseRootFromParent_Done,
     /* 11950 */   // Label 299: @11950
     /* 11950 */   GIM_Try, /*On fail goto*//*Label 300*/ GIMT_Encode4(12030), // Rule ID 105 //
     /* 11955 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 11959 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 11966 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11970 */     // MIs[0] Operand 1
     /* 11970 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 11974 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 11978 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 11982 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 11986 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 11990 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 11995 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 11999 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12003 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12007 */     // MIs[2] Operand 1
     /* 12007 */     // No operand predicates
     /* 12007 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12009 */     // (st G64:{ *:[i64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (Mov_rm32_r32__wide ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 12009 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_r32__wide),
     /* 12012 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12014 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 12018 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 12022 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 12028 */     GIR_RootConstrainSelectedInstOperands,
     /* 12029 */     // GIR_Coverage, 105,
     /* 12029 */     GIR_EraseRootFromParent_Done,
     /* 12030 */   // Label 300: @12030
     /* 12030 */   GIM_Try, /*On fail goto*//*Label 301*/ GIMT_Encode4(12103), // Rule ID 190 //
     /* 12035 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12039 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12043 */     // MIs[0] Operand 1
     /* 12043 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12047 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12051 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12055 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12059 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12063 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12068 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12072 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12076 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12080 */     // MIs[2] Operand 1
     /* 12080 */     // No operand predicates
     /* 12080 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12082 */     // (st G64:{ *:[i64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm64_r64 ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 12082 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_r64),
     /* 12085 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12087 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 12091 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 12095 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 12101 */     GIR_RootConstrainSelectedInstOperands,
     /* 12102 */     // GIR_Coverage, 190,
     /* 12102 */     GIR_EraseRootFromParent_Done,
     /* 12103 */   // Label 301: @12103
     /* 12103 */   GIM_Try, /*On fail goto*//*Label 302*/ GIMT_Encode4(12183), // Rule ID 196 //
     /* 12108 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12112 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 12119 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12123 */     // MIs[0] Operand 1
     /* 12123 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12127 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12131 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12135 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12139 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12143 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12148 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12152 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12156 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12160 */     // MIs[2] Operand 1
     /* 12160 */     // No operand predicates
     /* 12160 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12162 */     // (st G64:{ *:[i64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_r8__64 ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 12162 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_r8__64),
     /* 12165 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12167 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 12171 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 12175 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 12181 */     GIR_RootConstrainSelectedInstOperands,
     /* 12182 */     // GIR_Coverage, 196,
     /* 12182 */     GIR_EraseRootFromParent_Done,
     /* 12183 */   // Label 302: @12183
     /* 12183 */   GIM_Try, /*On fail goto*//*Label 303*/ GIMT_Encode4(12263), // Rule ID 199 //
     /* 12188 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12192 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 12199 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12203 */     // MIs[0] Operand 1
     /* 12203 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12207 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12211 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12215 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12219 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12223 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12228 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12232 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12236 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12240 */     // MIs[2] Operand 1
     /* 12240 */     // No operand predicates
     /* 12240 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12242 */     // (st G64:{ *:[i64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_r16__64 ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 12242 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_r16__64),
     /* 12245 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12247 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 12251 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 12255 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 12261 */     GIR_RootConstrainSelectedInstOperands,
     /* 12262 */     // GIR_Coverage, 199,
     /* 12262 */     GIR_EraseRootFromParent_Done,
     /* 12263 */   // Label 303: @12263
     /* 12263 */   GIM_Try, /*On fail goto*//*Label 304*/ GIMT_Encode4(12336), // Rule ID 282 //
     /* 12268 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12272 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12276 */     // MIs[0] Operand 1
     /* 12276 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12280 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12284 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 12288 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 12292 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 12296 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12301 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 12305 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12309 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12313 */     // MIs[2] Operand 1
     /* 12313 */     // No operand predicates
     /* 12313 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 12315 */     // (st F64:{ *:[f64] }:$a, (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Movsd_xmmm64_xmm ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 12315 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsd_xmmm64_xmm),
     /* 12318 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12320 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 12324 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // disp
     /* 12328 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 12334 */     GIR_RootConstrainSelectedInstOperands,
     /* 12335 */     // GIR_Coverage, 282,
     /* 12335 */     GIR_EraseRootFromParent_Done,
     /* 12336 */   // Label 304: @12336
     /* 12336 */   GIM_Try, /*On fail goto*//*Label 305*/ GIMT_Encode4(12384), // Rule ID 191 //
     /* 12341 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12345 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 12349 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12353 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12357 */     // MIs[1] Operand 1
     /* 12357 */     // No operand predicates
     /* 12357 */     // MIs[0] index
     /* 12357 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12361 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12365 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12367 */     // (st (imm:{ *:[i64] })<<P:Predicate_imm64>>:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm64_imm32__m ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 12367 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_imm32__m),
     /* 12370 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12372 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 12374 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12377 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 12382 */     GIR_RootConstrainSelectedInstOperands,
     /* 12383 */     // GIR_Coverage, 191,
     /* 12383 */     GIR_EraseRootFromParent_Done,
     /* 12384 */   // Label 305: @12384
     /* 12384 */   GIM_Try, /*On fail goto*//*Label 306*/ GIMT_Encode4(12442), // Rule ID 104 //
     /* 12389 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12393 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 12400 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12404 */     // MIs[0] disp
     /* 12404 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12408 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12412 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12416 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12420 */     // MIs[1] Operand 1
     /* 12420 */     // No operand predicates
     /* 12420 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12422 */     // (st G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (Mov_rm32_r32__wide ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 12422 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_r32__wide),
     /* 12425 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12427 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12433 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 12435 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 12440 */     GIR_RootConstrainSelectedInstOperands,
     /* 12441 */     // GIR_Coverage, 104,
     /* 12441 */     GIR_EraseRootFromParent_Done,
     /* 12442 */   // Label 306: @12442
     /* 12442 */   GIM_Try, /*On fail goto*//*Label 307*/ GIMT_Encode4(12493), // Rule ID 189 //
     /* 12447 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12451 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12455 */     // MIs[0] disp
     /* 12455 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12459 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12463 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12467 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12471 */     // MIs[1] Operand 1
     /* 12471 */     // No operand predicates
     /* 12471 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12473 */     // (st G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm64_r64 ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 12473 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_r64),
     /* 12476 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12478 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12484 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 12486 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 12491 */     GIR_RootConstrainSelectedInstOperands,
     /* 12492 */     // GIR_Coverage, 189,
     /* 12492 */     GIR_EraseRootFromParent_Done,
     /* 12493 */   // Label 307: @12493
     /* 12493 */   GIM_Try, /*On fail goto*//*Label 308*/ GIMT_Encode4(12551), // Rule ID 195 //
     /* 12498 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12502 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 12509 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12513 */     // MIs[0] disp
     /* 12513 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12517 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12521 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12525 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12529 */     // MIs[1] Operand 1
     /* 12529 */     // No operand predicates
     /* 12529 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12531 */     // (st G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_r8__64 ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 12531 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_r8__64),
     /* 12534 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12536 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12542 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 12544 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 12549 */     GIR_RootConstrainSelectedInstOperands,
     /* 12550 */     // GIR_Coverage, 195,
     /* 12550 */     GIR_EraseRootFromParent_Done,
     /* 12551 */   // Label 308: @12551
     /* 12551 */   GIM_Try, /*On fail goto*//*Label 309*/ GIMT_Encode4(12609), // Rule ID 198 //
     /* 12556 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12560 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 12567 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12571 */     // MIs[0] disp
     /* 12571 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12575 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12579 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12583 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12587 */     // MIs[1] Operand 1
     /* 12587 */     // No operand predicates
     /* 12587 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12589 */     // (st G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_r16__64 ?:{ *:[i64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 12589 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_r16__64),
     /* 12592 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12594 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12600 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 12602 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 12607 */     GIR_RootConstrainSelectedInstOperands,
     /* 12608 */     // GIR_Coverage, 198,
     /* 12608 */     GIR_EraseRootFromParent_Done,
     /* 12609 */   // Label 309: @12609
     /* 12609 */   GIM_Try, /*On fail goto*//*Label 310*/ GIMT_Encode4(12660), // Rule ID 281 //
     /* 12614 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12618 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12622 */     // MIs[0] disp
     /* 12622 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12626 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 12630 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 12634 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12638 */     // MIs[1] Operand 1
     /* 12638 */     // No operand predicates
     /* 12638 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 12640 */     // (st F64:{ *:[f64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Movsd_xmmm64_xmm ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 12640 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsd_xmmm64_xmm),
     /* 12643 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12645 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 12651 */     GIR_RootToRootCopy, /*OpIdx*/1, // disp
     /* 12653 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 12658 */     GIR_RootConstrainSelectedInstOperands,
     /* 12659 */     // GIR_Coverage, 281,
     /* 12659 */     GIR_EraseRootFromParent_Done,
     /* 12660 */   // Label 310: @12660
     /* 12660 */   GIM_Try, /*On fail goto*//*Label 311*/ GIMT_Encode4(12704), // Rule ID 91 //
     /* 12665 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12669 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(4),
     /* 12676 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12680 */     // MIs[0] index
     /* 12680 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12684 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12688 */     // (st G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei32>>  =>  (Mov_rm32_r32__wide ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 12688 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm32_r32__wide),
     /* 12691 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12693 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 12695 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12698 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 12702 */     GIR_RootConstrainSelectedInstOperands,
     /* 12703 */     // GIR_Coverage, 91,
     /* 12703 */     GIR_EraseRootFromParent_Done,
     /* 12704 */   // Label 311: @12704
     /* 12704 */   GIM_Try, /*On fail goto*//*Label 312*/ GIMT_Encode4(12741), // Rule ID 188 //
     /* 12709 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12713 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12717 */     // MIs[0] index
     /* 12717 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12721 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12725 */     // (st G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Mov_rm64_r64 ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 12725 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_r64),
     /* 12728 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12730 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 12732 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12735 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 12739 */     GIR_RootConstrainSelectedInstOperands,
     /* 12740 */     // GIR_Coverage, 188,
     /* 12740 */     GIR_EraseRootFromParent_Done,
     /* 12741 */   // Label 312: @12741
     /* 12741 */   GIM_Try, /*On fail goto*//*Label 313*/ GIMT_Encode4(12785), // Rule ID 194 //
     /* 12746 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12750 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 12757 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12761 */     // MIs[0] index
     /* 12761 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12765 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12769 */     // (st G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (Mov_rm8_r8__64 ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 12769 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm8_r8__64),
     /* 12772 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12774 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 12776 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12779 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 12783 */     GIR_RootConstrainSelectedInstOperands,
     /* 12784 */     // GIR_Coverage, 194,
     /* 12784 */     GIR_EraseRootFromParent_Done,
     /* 12785 */   // Label 313: @12785
     /* 12785 */   GIM_Try, /*On fail goto*//*Label 314*/ GIMT_Encode4(12829), // Rule ID 197 //
     /* 12790 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12794 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 12801 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12805 */     // MIs[0] index
     /* 12805 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12809 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12813 */     // (st G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei16>>  =>  (Mov_rm16_r16__64 ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 12813 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm16_r16__64),
     /* 12816 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12818 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 12820 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12823 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 12827 */     GIR_RootConstrainSelectedInstOperands,
     /* 12828 */     // GIR_Coverage, 197,
     /* 12828 */     GIR_EraseRootFromParent_Done,
     /* 12829 */   // Label 314: @12829
     /* 12829 */   GIM_Try, /*On fail goto*//*Label 315*/ GIMT_Encode4(12866), // Rule ID 280 //
     /* 12834 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 12838 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 12842 */     // MIs[0] index
     /* 12842 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 12846 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12850 */     // (st F64:{ *:[f64] }:$a, G64:{ *:[i64] }:$index)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (Movsd_xmmm64_xmm ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 12850 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsd_xmmm64_xmm),
     /* 12853 */     GIR_RootToRootCopy, /*OpIdx*/0, // a
     /* 12855 */     GIR_RootToRootCopy, /*OpIdx*/1, // index
     /* 12857 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 12860 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 12864 */     GIR_RootConstrainSelectedInstOperands,
     /* 12865 */     // GIR_Coverage, 280,
     /* 12865 */     GIR_EraseRootFromParent_Done,
     /* 12866 */   // Label 315: @12866
     /* 12866 */   GIM_Reject,
     /* 12867 */ // Label 297: @12867
     /* 12867 */ GIM_Reject,
     /* 12868 */ // Label 274: @12868
     /* 12868 */ GIM_Reject,
     /* 12869 */ // Label 17: @12869
     /* 12869 */ GIM_Try, /*On fail goto*//*Label 316*/ GIMT_Encode4(12895), // Rule ID 6 //
     /* 12874 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 12877 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 12880 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 12884 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12888 */   // (trunc:{ *:[i32] } G64:{ *:[i64] }:$a)  =>  (Mov_r32_rm32:{ *:[i32] } G64:{ *:[i64] }:$a)
     /* 12888 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_rm32),
     /* 12893 */   GIR_RootConstrainSelectedInstOperands,
     /* 12894 */   // GIR_Coverage, 6,
     /* 12894 */   GIR_Done,
     /* 12895 */ // Label 316: @12895
     /* 12895 */ GIM_Reject,
     /* 12896 */ // Label 18: @12896
     /* 12896 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 319*/ GIMT_Encode4(13001),
     /* 12907 */ /*GILLT_s32*//*Label 317*/ GIMT_Encode4(12915),
     /* 12911 */ /*GILLT_s64*//*Label 318*/ GIMT_Encode4(12935),
     /* 12915 */ // Label 317: @12915
     /* 12915 */ GIM_Try, /*On fail goto*//*Label 320*/ GIMT_Encode4(12934), // Rule ID 2 //
     /* 12920 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 12924 */   // MIs[0] Operand 1
     /* 12924 */   // No operand predicates
     /* 12924 */   // (imm:{ *:[i32] }):$a  =>  (Mov_r32_imm32:{ *:[i32] } (imm:{ *:[i32] }):$a)
     /* 12924 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32),
     /* 12927 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12929 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // a
     /* 12932 */   GIR_RootConstrainSelectedInstOperands,
     /* 12933 */   // GIR_Coverage, 2,
     /* 12933 */   GIR_EraseRootFromParent_Done,
     /* 12934 */ // Label 320: @12934
     /* 12934 */ GIM_Reject,
     /* 12935 */ // Label 318: @12935
     /* 12935 */ GIM_Try, /*On fail goto*//*Label 321*/ GIMT_Encode4(12958), // Rule ID 5 //
     /* 12940 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_unsigned),
     /* 12944 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12948 */   // MIs[0] Operand 1
     /* 12948 */   // No operand predicates
     /* 12948 */   // (imm:{ *:[i64] })<<P:Predicate_unsigned>>:$a  =>  (Mov_r32_imm32__wide:{ *:[i64] } (imm:{ *:[i64] }):$a)
     /* 12948 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32__wide),
     /* 12951 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12953 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // a
     /* 12956 */   GIR_RootConstrainSelectedInstOperands,
     /* 12957 */   // GIR_Coverage, 5,
     /* 12957 */   GIR_EraseRootFromParent_Done,
     /* 12958 */ // Label 321: @12958
     /* 12958 */ GIM_Try, /*On fail goto*//*Label 322*/ GIMT_Encode4(12981), // Rule ID 4 //
     /* 12963 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 12967 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12971 */   // MIs[0] Operand 1
     /* 12971 */   // No operand predicates
     /* 12971 */   // (imm:{ *:[i64] })<<P:Predicate_imm64>>:$a  =>  (Mov_rm64_imm32:{ *:[i64] } (imm:{ *:[i64] }):$a)
     /* 12971 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_rm64_imm32),
     /* 12974 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12976 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // a
     /* 12979 */   GIR_RootConstrainSelectedInstOperands,
     /* 12980 */   // GIR_Coverage, 4,
     /* 12980 */   GIR_EraseRootFromParent_Done,
     /* 12981 */ // Label 322: @12981
     /* 12981 */ GIM_Try, /*On fail goto*//*Label 323*/ GIMT_Encode4(13000), // Rule ID 3 //
     /* 12986 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 12990 */   // MIs[0] Operand 1
     /* 12990 */   // No operand predicates
     /* 12990 */   // (imm:{ *:[i64] }):$a  =>  (Mov_r64_imm64:{ *:[i64] } (imm:{ *:[i64] }):$a)
     /* 12990 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mov_r64_imm64),
     /* 12993 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 12995 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // a
     /* 12998 */   GIR_RootConstrainSelectedInstOperands,
     /* 12999 */   // GIR_Coverage, 3,
     /* 12999 */   GIR_EraseRootFromParent_Done,
     /* 13000 */ // Label 323: @13000
     /* 13000 */ GIM_Reject,
     /* 13001 */ // Label 319: @13001
     /* 13001 */ GIM_Reject,
     /* 13002 */ // Label 19: @13002
     /* 13002 */ GIM_Try, /*On fail goto*//*Label 324*/ GIMT_Encode4(13028), // Rule ID 7 //
     /* 13007 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13010 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13013 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13017 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13021 */   // (sext:{ *:[i64] } G32:{ *:[i32] }:$a)  =>  (Movsxd_r64_rm32:{ *:[i64] } G32:{ *:[i32] }:$a)
     /* 13021 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Movsxd_r64_rm32),
     /* 13026 */   GIR_RootConstrainSelectedInstOperands,
     /* 13027 */   // GIR_Coverage, 7,
     /* 13027 */   GIR_Done,
     /* 13028 */ // Label 324: @13028
     /* 13028 */ GIM_Reject,
     /* 13029 */ // Label 20: @13029
     /* 13029 */ GIM_Try, /*On fail goto*//*Label 325*/ GIMT_Encode4(13072), // Rule ID 93 //
     /* 13034 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 13037 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13040 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13044 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13048 */   // (zext:{ *:[i64] } G32:{ *:[i32] }:$a)  =>  (SUBREG_TO_REG:{ *:[i64] } 0:{ *:[i64] }, G32:{ *:[i32] }:$a, low:{ *:[i32] })
     /* 13048 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::SUBREG_TO_REG),
     /* 13051 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 13053 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 13056 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13058 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 13061 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Machine::G64RegClassID),
     /* 13066 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/2, GIMT_Encode2(Machine::G32RegClassID),
     /* 13071 */   // GIR_Coverage, 93,
     /* 13071 */   GIR_EraseRootFromParent_Done,
     /* 13072 */ // Label 325: @13072
     /* 13072 */ GIM_Reject,
     /* 13073 */ // Label 21: @13073
     /* 13073 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 328*/ GIMT_Encode4(13246),
     /* 13084 */ /*GILLT_s32*//*Label 326*/ GIMT_Encode4(13092),
     /* 13088 */ /*GILLT_s64*//*Label 327*/ GIMT_Encode4(13169),
     /* 13092 */ // Label 326: @13092
     /* 13092 */ GIM_Try, /*On fail goto*//*Label 329*/ GIMT_Encode4(13168),
     /* 13097 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13100 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13103 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13107 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13111 */   GIM_Try, /*On fail goto*//*Label 330*/ GIMT_Encode4(13145), // Rule ID 34 //
     /* 13116 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13120 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13124 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /* 13128 */     // MIs[1] Operand 1
     /* 13128 */     // No operand predicates
     /* 13128 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13130 */     // (shl:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$b)  =>  (Shl_rm32_imm8:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 13130 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Shl_rm32_imm8),
     /* 13133 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13135 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13137 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13140 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13143 */     GIR_RootConstrainSelectedInstOperands,
     /* 13144 */     // GIR_Coverage, 34,
     /* 13144 */     GIR_EraseRootFromParent_Done,
     /* 13145 */   // Label 330: @13145
     /* 13145 */   GIM_Try, /*On fail goto*//*Label 331*/ GIMT_Encode4(13167), // Rule ID 33 //
     /* 13150 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C32RegClassID),
     /* 13154 */     // (shl:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)  =>  (Shl_rm32_CL:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)
     /* 13154 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Shl_rm32_CL),
     /* 13159 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13165 */     GIR_RootConstrainSelectedInstOperands,
     /* 13166 */     // GIR_Coverage, 33,
     /* 13166 */     GIR_Done,
     /* 13167 */   // Label 331: @13167
     /* 13167 */   GIM_Reject,
     /* 13168 */ // Label 329: @13168
     /* 13168 */ GIM_Reject,
     /* 13169 */ // Label 327: @13169
     /* 13169 */ GIM_Try, /*On fail goto*//*Label 332*/ GIMT_Encode4(13245),
     /* 13174 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13177 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13180 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13184 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13188 */   GIM_Try, /*On fail goto*//*Label 333*/ GIMT_Encode4(13222), // Rule ID 59 //
     /* 13193 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13197 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13201 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /* 13205 */     // MIs[1] Operand 1
     /* 13205 */     // No operand predicates
     /* 13205 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13207 */     // (shl:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$b)  =>  (Shl_rm64_imm8:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13207 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Shl_rm64_imm8),
     /* 13210 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13212 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13214 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13217 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13220 */     GIR_RootConstrainSelectedInstOperands,
     /* 13221 */     // GIR_Coverage, 59,
     /* 13221 */     GIR_EraseRootFromParent_Done,
     /* 13222 */   // Label 333: @13222
     /* 13222 */   GIM_Try, /*On fail goto*//*Label 334*/ GIMT_Encode4(13244), // Rule ID 58 //
     /* 13227 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C64RegClassID),
     /* 13231 */     // (shl:{ *:[i64] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)  =>  (Shl_rm64_CL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)
     /* 13231 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Shl_rm64_CL),
     /* 13236 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13242 */     GIR_RootConstrainSelectedInstOperands,
     /* 13243 */     // GIR_Coverage, 58,
     /* 13243 */     GIR_Done,
     /* 13244 */   // Label 334: @13244
     /* 13244 */   GIM_Reject,
     /* 13245 */ // Label 332: @13245
     /* 13245 */ GIM_Reject,
     /* 13246 */ // Label 328: @13246
     /* 13246 */ GIM_Reject,
     /* 13247 */ // Label 22: @13247
     /* 13247 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 337*/ GIMT_Encode4(13420),
     /* 13258 */ /*GILLT_s32*//*Label 335*/ GIMT_Encode4(13266),
     /* 13262 */ /*GILLT_s64*//*Label 336*/ GIMT_Encode4(13343),
     /* 13266 */ // Label 335: @13266
     /* 13266 */ GIM_Try, /*On fail goto*//*Label 338*/ GIMT_Encode4(13342),
     /* 13271 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13274 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13277 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13281 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13285 */   GIM_Try, /*On fail goto*//*Label 339*/ GIMT_Encode4(13319), // Rule ID 36 //
     /* 13290 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13294 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13298 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /* 13302 */     // MIs[1] Operand 1
     /* 13302 */     // No operand predicates
     /* 13302 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13304 */     // (srl:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$b)  =>  (Shr_rm32_imm8:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 13304 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Shr_rm32_imm8),
     /* 13307 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13309 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13311 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13314 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13317 */     GIR_RootConstrainSelectedInstOperands,
     /* 13318 */     // GIR_Coverage, 36,
     /* 13318 */     GIR_EraseRootFromParent_Done,
     /* 13319 */   // Label 339: @13319
     /* 13319 */   GIM_Try, /*On fail goto*//*Label 340*/ GIMT_Encode4(13341), // Rule ID 35 //
     /* 13324 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C32RegClassID),
     /* 13328 */     // (srl:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)  =>  (Shr_rm32_CL:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)
     /* 13328 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Shr_rm32_CL),
     /* 13333 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13339 */     GIR_RootConstrainSelectedInstOperands,
     /* 13340 */     // GIR_Coverage, 35,
     /* 13340 */     GIR_Done,
     /* 13341 */   // Label 340: @13341
     /* 13341 */   GIM_Reject,
     /* 13342 */ // Label 338: @13342
     /* 13342 */ GIM_Reject,
     /* 13343 */ // Label 336: @13343
     /* 13343 */ GIM_Try, /*On fail goto*//*Label 341*/ GIMT_Encode4(13419),
     /* 13348 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13351 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13354 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13358 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13362 */   GIM_Try, /*On fail goto*//*Label 342*/ GIMT_Encode4(13396), // Rule ID 61 //
     /* 13367 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13371 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13375 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /* 13379 */     // MIs[1] Operand 1
     /* 13379 */     // No operand predicates
     /* 13379 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13381 */     // (srl:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$b)  =>  (Shr_rm64_imm8:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13381 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Shr_rm64_imm8),
     /* 13384 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13386 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13388 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13391 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13394 */     GIR_RootConstrainSelectedInstOperands,
     /* 13395 */     // GIR_Coverage, 61,
     /* 13395 */     GIR_EraseRootFromParent_Done,
     /* 13396 */   // Label 342: @13396
     /* 13396 */   GIM_Try, /*On fail goto*//*Label 343*/ GIMT_Encode4(13418), // Rule ID 60 //
     /* 13401 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C64RegClassID),
     /* 13405 */     // (srl:{ *:[i64] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)  =>  (Shr_rm64_CL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)
     /* 13405 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Shr_rm64_CL),
     /* 13410 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13416 */     GIR_RootConstrainSelectedInstOperands,
     /* 13417 */     // GIR_Coverage, 60,
     /* 13417 */     GIR_Done,
     /* 13418 */   // Label 343: @13418
     /* 13418 */   GIM_Reject,
     /* 13419 */ // Label 341: @13419
     /* 13419 */ GIM_Reject,
     /* 13420 */ // Label 337: @13420
     /* 13420 */ GIM_Reject,
     /* 13421 */ // Label 23: @13421
     /* 13421 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 346*/ GIMT_Encode4(13837),
     /* 13432 */ /*GILLT_s32*//*Label 344*/ GIMT_Encode4(13440),
     /* 13436 */ /*GILLT_s64*//*Label 345*/ GIMT_Encode4(13615),
     /* 13440 */ // Label 344: @13440
     /* 13440 */ GIM_Try, /*On fail goto*//*Label 347*/ GIMT_Encode4(13614),
     /* 13445 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13448 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13451 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13455 */   GIM_Try, /*On fail goto*//*Label 348*/ GIMT_Encode4(13502), // Rule ID 22 //
     /* 13460 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13464 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 13468 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 13472 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 13476 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13481 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 24,
     /* 13485 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 24,
     /* 13489 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13491 */     // (sra:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$a, 24:{ *:[i32] }), 24:{ *:[i32] })  =>  (Movsx_r32_rm8:{ *:[i32] } G32:{ *:[i32] }:$a)
     /* 13491 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm8),
     /* 13494 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13496 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13500 */     GIR_RootConstrainSelectedInstOperands,
     /* 13501 */     // GIR_Coverage, 22,
     /* 13501 */     GIR_EraseRootFromParent_Done,
     /* 13502 */   // Label 348: @13502
     /* 13502 */   GIM_Try, /*On fail goto*//*Label 349*/ GIMT_Encode4(13549), // Rule ID 23 //
     /* 13507 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13511 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 13515 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 13519 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 13523 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13528 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 16,
     /* 13532 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 16,
     /* 13536 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13538 */     // (sra:{ *:[i32] } (shl:{ *:[i32] } G32:{ *:[i32] }:$a, 16:{ *:[i32] }), 16:{ *:[i32] })  =>  (Movsx_r32_rm16:{ *:[i32] } G32:{ *:[i32] }:$a)
     /* 13538 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r32_rm16),
     /* 13541 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13543 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13547 */     GIR_RootConstrainSelectedInstOperands,
     /* 13548 */     // GIR_Coverage, 23,
     /* 13548 */     GIR_EraseRootFromParent_Done,
     /* 13549 */   // Label 349: @13549
     /* 13549 */   GIM_Try, /*On fail goto*//*Label 350*/ GIMT_Encode4(13587), // Rule ID 38 //
     /* 13554 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13558 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13562 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13566 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /* 13570 */     // MIs[1] Operand 1
     /* 13570 */     // No operand predicates
     /* 13570 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13572 */     // (sra:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$b)  =>  (Sar_rm32_imm8:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 13572 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sar_rm32_imm8),
     /* 13575 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13577 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13579 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13582 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13585 */     GIR_RootConstrainSelectedInstOperands,
     /* 13586 */     // GIR_Coverage, 38,
     /* 13586 */     GIR_EraseRootFromParent_Done,
     /* 13587 */   // Label 350: @13587
     /* 13587 */   GIM_Try, /*On fail goto*//*Label 351*/ GIMT_Encode4(13613), // Rule ID 37 //
     /* 13592 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13596 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C32RegClassID),
     /* 13600 */     // (sra:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)  =>  (Sar_rm32_CL:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)
     /* 13600 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Sar_rm32_CL),
     /* 13605 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13611 */     GIR_RootConstrainSelectedInstOperands,
     /* 13612 */     // GIR_Coverage, 37,
     /* 13612 */     GIR_Done,
     /* 13613 */   // Label 351: @13613
     /* 13613 */   GIM_Reject,
     /* 13614 */ // Label 347: @13614
     /* 13614 */ GIM_Reject,
     /* 13615 */ // Label 345: @13615
     /* 13615 */ GIM_Try, /*On fail goto*//*Label 352*/ GIMT_Encode4(13836),
     /* 13620 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13623 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13626 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13630 */   GIM_Try, /*On fail goto*//*Label 353*/ GIMT_Encode4(13677), // Rule ID 8 //
     /* 13635 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13639 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 13643 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13647 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13651 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13656 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 32,
     /* 13660 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 32,
     /* 13664 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13666 */     // (sra:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$a, 32:{ *:[i64] }), 32:{ *:[i64] })  =>  (Movsxd_r64_rm32__within:{ *:[i64] } G64:{ *:[i64] }:$a)
     /* 13666 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsxd_r64_rm32__within),
     /* 13669 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13671 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13675 */     GIR_RootConstrainSelectedInstOperands,
     /* 13676 */     // GIR_Coverage, 8,
     /* 13676 */     GIR_EraseRootFromParent_Done,
     /* 13677 */   // Label 353: @13677
     /* 13677 */   GIM_Try, /*On fail goto*//*Label 354*/ GIMT_Encode4(13724), // Rule ID 47 //
     /* 13682 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13686 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 13690 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13694 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13698 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13703 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 56,
     /* 13707 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 56,
     /* 13711 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13713 */     // (sra:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$a, 56:{ *:[i64] }), 56:{ *:[i64] })  =>  (Movsx_r64_rm8:{ *:[i64] } G64:{ *:[i64] }:$a)
     /* 13713 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm8),
     /* 13716 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13718 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13722 */     GIR_RootConstrainSelectedInstOperands,
     /* 13723 */     // GIR_Coverage, 47,
     /* 13723 */     GIR_EraseRootFromParent_Done,
     /* 13724 */   // Label 354: @13724
     /* 13724 */   GIM_Try, /*On fail goto*//*Label 355*/ GIMT_Encode4(13771), // Rule ID 48 //
     /* 13729 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 13733 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SHL),
     /* 13737 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 13741 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 13745 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13750 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 48,
     /* 13754 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 48,
     /* 13758 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13760 */     // (sra:{ *:[i64] } (shl:{ *:[i64] } G64:{ *:[i64] }:$a, 48:{ *:[i64] }), 48:{ *:[i64] })  =>  (Movsx_r64_rm16:{ *:[i64] } G64:{ *:[i64] }:$a)
     /* 13760 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movsx_r64_rm16),
     /* 13763 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13765 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 13769 */     GIR_RootConstrainSelectedInstOperands,
     /* 13770 */     // GIR_Coverage, 48,
     /* 13770 */     GIR_EraseRootFromParent_Done,
     /* 13771 */   // Label 355: @13771
     /* 13771 */   GIM_Try, /*On fail goto*//*Label 356*/ GIMT_Encode4(13809), // Rule ID 63 //
     /* 13776 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13780 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13784 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13788 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /* 13792 */     // MIs[1] Operand 1
     /* 13792 */     // No operand predicates
     /* 13792 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13794 */     // (sra:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$b)  =>  (Sar_rm64_imm8:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13794 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Sar_rm64_imm8),
     /* 13797 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13799 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13801 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13804 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13807 */     GIR_RootConstrainSelectedInstOperands,
     /* 13808 */     // GIR_Coverage, 63,
     /* 13808 */     GIR_EraseRootFromParent_Done,
     /* 13809 */   // Label 356: @13809
     /* 13809 */   GIM_Try, /*On fail goto*//*Label 357*/ GIMT_Encode4(13835), // Rule ID 62 //
     /* 13814 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13818 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C64RegClassID),
     /* 13822 */     // (sra:{ *:[i64] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)  =>  (Sar_rm64_CL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)
     /* 13822 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Sar_rm64_CL),
     /* 13827 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13833 */     GIR_RootConstrainSelectedInstOperands,
     /* 13834 */     // GIR_Coverage, 62,
     /* 13834 */     GIR_Done,
     /* 13835 */   // Label 357: @13835
     /* 13835 */   GIM_Reject,
     /* 13836 */ // Label 352: @13836
     /* 13836 */ GIM_Reject,
     /* 13837 */ // Label 346: @13837
     /* 13837 */ GIM_Reject,
     /* 13838 */ // Label 24: @13838
     /* 13838 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 360*/ GIMT_Encode4(14011),
     /* 13849 */ /*GILLT_s32*//*Label 358*/ GIMT_Encode4(13857),
     /* 13853 */ /*GILLT_s64*//*Label 359*/ GIMT_Encode4(13934),
     /* 13857 */ // Label 358: @13857
     /* 13857 */ GIM_Try, /*On fail goto*//*Label 361*/ GIMT_Encode4(13933),
     /* 13862 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 13865 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 13868 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13872 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 13876 */   GIM_Try, /*On fail goto*//*Label 362*/ GIMT_Encode4(13910), // Rule ID 42 //
     /* 13881 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13885 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13889 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /* 13893 */     // MIs[1] Operand 1
     /* 13893 */     // No operand predicates
     /* 13893 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13895 */     // (rotr:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$b)  =>  (Ror_rm32_imm8:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 13895 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Ror_rm32_imm8),
     /* 13898 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13900 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13902 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13905 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13908 */     GIR_RootConstrainSelectedInstOperands,
     /* 13909 */     // GIR_Coverage, 42,
     /* 13909 */     GIR_EraseRootFromParent_Done,
     /* 13910 */   // Label 362: @13910
     /* 13910 */   GIM_Try, /*On fail goto*//*Label 363*/ GIMT_Encode4(13932), // Rule ID 41 //
     /* 13915 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C32RegClassID),
     /* 13919 */     // (rotr:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)  =>  (Ror_rm32_CL:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)
     /* 13919 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Ror_rm32_CL),
     /* 13924 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 13930 */     GIR_RootConstrainSelectedInstOperands,
     /* 13931 */     // GIR_Coverage, 41,
     /* 13931 */     GIR_Done,
     /* 13932 */   // Label 363: @13932
     /* 13932 */   GIM_Reject,
     /* 13933 */ // Label 361: @13933
     /* 13933 */ GIM_Reject,
     /* 13934 */ // Label 359: @13934
     /* 13934 */ GIM_Try, /*On fail goto*//*Label 364*/ GIMT_Encode4(14010),
     /* 13939 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 13942 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 13945 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13949 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 13953 */   GIM_Try, /*On fail goto*//*Label 365*/ GIMT_Encode4(13987), // Rule ID 67 //
     /* 13958 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 13962 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 13966 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /* 13970 */     // MIs[1] Operand 1
     /* 13970 */     // No operand predicates
     /* 13970 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 13972 */     // (rotr:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$b)  =>  (Ror_rm64_imm8:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 13972 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Ror_rm64_imm8),
     /* 13975 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 13977 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 13979 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 13982 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 13985 */     GIR_RootConstrainSelectedInstOperands,
     /* 13986 */     // GIR_Coverage, 67,
     /* 13986 */     GIR_EraseRootFromParent_Done,
     /* 13987 */   // Label 365: @13987
     /* 13987 */   GIM_Try, /*On fail goto*//*Label 366*/ GIMT_Encode4(14009), // Rule ID 66 //
     /* 13992 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C64RegClassID),
     /* 13996 */     // (rotr:{ *:[i64] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)  =>  (Ror_rm64_CL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)
     /* 13996 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Ror_rm64_CL),
     /* 14001 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 14007 */     GIR_RootConstrainSelectedInstOperands,
     /* 14008 */     // GIR_Coverage, 66,
     /* 14008 */     GIR_Done,
     /* 14009 */   // Label 366: @14009
     /* 14009 */   GIM_Reject,
     /* 14010 */ // Label 364: @14010
     /* 14010 */ GIM_Reject,
     /* 14011 */ // Label 360: @14011
     /* 14011 */ GIM_Reject,
     /* 14012 */ // Label 25: @14012
     /* 14012 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 369*/ GIMT_Encode4(14185),
     /* 14023 */ /*GILLT_s32*//*Label 367*/ GIMT_Encode4(14031),
     /* 14027 */ /*GILLT_s64*//*Label 368*/ GIMT_Encode4(14108),
     /* 14031 */ // Label 367: @14031
     /* 14031 */ GIM_Try, /*On fail goto*//*Label 370*/ GIMT_Encode4(14107),
     /* 14036 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 14039 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 14042 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14046 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14050 */   GIM_Try, /*On fail goto*//*Label 371*/ GIMT_Encode4(14084), // Rule ID 40 //
     /* 14055 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 14059 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14063 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count32),
     /* 14067 */     // MIs[1] Operand 1
     /* 14067 */     // No operand predicates
     /* 14067 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14069 */     // (rotl:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_count32>>:$b)  =>  (Rol_rm32_imm8:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] }):$b)
     /* 14069 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Rol_rm32_imm8),
     /* 14072 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14074 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 14076 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 14079 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 14082 */     GIR_RootConstrainSelectedInstOperands,
     /* 14083 */     // GIR_Coverage, 40,
     /* 14083 */     GIR_EraseRootFromParent_Done,
     /* 14084 */   // Label 371: @14084
     /* 14084 */   GIM_Try, /*On fail goto*//*Label 372*/ GIMT_Encode4(14106), // Rule ID 39 //
     /* 14089 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C32RegClassID),
     /* 14093 */     // (rotl:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)  =>  (Rol_rm32_CL:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a, C32:{ *:[i32] }:$b)
     /* 14093 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Rol_rm32_CL),
     /* 14098 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 14104 */     GIR_RootConstrainSelectedInstOperands,
     /* 14105 */     // GIR_Coverage, 39,
     /* 14105 */     GIR_Done,
     /* 14106 */   // Label 372: @14106
     /* 14106 */   GIM_Reject,
     /* 14107 */ // Label 370: @14107
     /* 14107 */ GIM_Reject,
     /* 14108 */ // Label 368: @14108
     /* 14108 */ GIM_Try, /*On fail goto*//*Label 373*/ GIMT_Encode4(14184),
     /* 14113 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 14116 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 14119 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14123 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14127 */   GIM_Try, /*On fail goto*//*Label 374*/ GIMT_Encode4(14161), // Rule ID 65 //
     /* 14132 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 14136 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14140 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_count64),
     /* 14144 */     // MIs[1] Operand 1
     /* 14144 */     // No operand predicates
     /* 14144 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14146 */     // (rotl:{ *:[i64] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_count64>>:$b)  =>  (Rol_rm64_imm8:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] }):$b)
     /* 14146 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Rol_rm64_imm8),
     /* 14149 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14151 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 14153 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 14156 */     GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 14159 */     GIR_RootConstrainSelectedInstOperands,
     /* 14160 */     // GIR_Coverage, 65,
     /* 14160 */     GIR_EraseRootFromParent_Done,
     /* 14161 */   // Label 374: @14161
     /* 14161 */   GIM_Try, /*On fail goto*//*Label 375*/ GIMT_Encode4(14183), // Rule ID 64 //
     /* 14166 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::C64RegClassID),
     /* 14170 */     // (rotl:{ *:[i64] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)  =>  (Rol_rm64_CL:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a, C64:{ *:[i64] }:$b)
     /* 14170 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Rol_rm64_CL),
     /* 14175 */     GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 14181 */     GIR_RootConstrainSelectedInstOperands,
     /* 14182 */     // GIR_Coverage, 64,
     /* 14182 */     GIR_Done,
     /* 14183 */   // Label 375: @14183
     /* 14183 */   GIM_Reject,
     /* 14184 */ // Label 373: @14184
     /* 14184 */ GIM_Reject,
     /* 14185 */ // Label 369: @14185
     /* 14185 */ GIM_Reject,
     /* 14186 */ // Label 26: @14186
     /* 14186 */ GIM_Try, /*On fail goto*//*Label 376*/ GIMT_Encode4(14770),
     /* 14191 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 14194 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 379*/ GIMT_Encode4(14379),
     /* 14205 */   /*GILLT_s32*//*Label 377*/ GIMT_Encode4(14213),
     /* 14209 */   /*GILLT_s64*//*Label 378*/ GIMT_Encode4(14296),
     /* 14213 */   // Label 377: @14213
     /* 14213 */   GIM_Try, /*On fail goto*//*Label 380*/ GIMT_Encode4(14295), // Rule ID 172 //
     /* 14218 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 14221 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14225 */     // MIs[0] Operand 1
     /* 14225 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 14230 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14234 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 14238 */     // (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, 0:{ *:[i32] }, SETANY:{ *:[Other] }):$c  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c)))
     /* 14238 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14241 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 14245 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14250 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14254 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14258 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 14261 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14263 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14266 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 14270 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14275 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14278 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 14283 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14285 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 14288 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14290 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14293 */     GIR_RootConstrainSelectedInstOperands,
     /* 14294 */     // GIR_Coverage, 172,
     /* 14294 */     GIR_EraseRootFromParent_Done,
     /* 14295 */   // Label 380: @14295
     /* 14295 */   GIM_Reject,
     /* 14296 */   // Label 378: @14296
     /* 14296 */   GIM_Try, /*On fail goto*//*Label 381*/ GIMT_Encode4(14378), // Rule ID 233 //
     /* 14301 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 14304 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14308 */     // MIs[0] Operand 1
     /* 14308 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 14313 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14317 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/3, 0,
     /* 14321 */     // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, 0:{ *:[i64] }, SETANY:{ *:[Other] }):$c  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Test_rm64_r64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c)))
     /* 14321 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14324 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Test_rm64_r64),
     /* 14328 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14333 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14337 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14341 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 14344 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14346 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14349 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 14353 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14358 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14361 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 14366 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14368 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 14371 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14373 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14376 */     GIR_RootConstrainSelectedInstOperands,
     /* 14377 */     // GIR_Coverage, 233,
     /* 14377 */     GIR_EraseRootFromParent_Done,
     /* 14378 */   // Label 381: @14378
     /* 14378 */   GIM_Reject,
     /* 14379 */   // Label 379: @14379
     /* 14379 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 384*/ GIMT_Encode4(14584),
     /* 14390 */   /*GILLT_s32*//*Label 382*/ GIMT_Encode4(14398),
     /* 14394 */   /*GILLT_s64*//*Label 383*/ GIMT_Encode4(14491),
     /* 14398 */   // Label 382: @14398
     /* 14398 */   GIM_Try, /*On fail goto*//*Label 385*/ GIMT_Encode4(14490), // Rule ID 167 //
     /* 14403 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 14406 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14410 */     // MIs[0] Operand 1
     /* 14410 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 14415 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14419 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 14423 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14427 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 14431 */     // MIs[1] Operand 1
     /* 14431 */     // No operand predicates
     /* 14431 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14433 */     // (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b, SETANY:{ *:[Other] }):$c  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Cmp_rm32_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c)))
     /* 14433 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14436 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm32_imm32),
     /* 14440 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14445 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14449 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14453 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 14456 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14458 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14461 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 14465 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14470 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14473 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 14478 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14480 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 14483 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14485 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14488 */     GIR_RootConstrainSelectedInstOperands,
     /* 14489 */     // GIR_Coverage, 167,
     /* 14489 */     GIR_EraseRootFromParent_Done,
     /* 14490 */   // Label 385: @14490
     /* 14490 */   GIM_Reject,
     /* 14491 */   // Label 383: @14491
     /* 14491 */   GIM_Try, /*On fail goto*//*Label 386*/ GIMT_Encode4(14583), // Rule ID 228 //
     /* 14496 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 14499 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14503 */     // MIs[0] Operand 1
     /* 14503 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 14508 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14512 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 14516 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 14520 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 14524 */     // MIs[1] Operand 1
     /* 14524 */     // No operand predicates
     /* 14524 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 14526 */     // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b, SETANY:{ *:[Other] }):$c  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Cmp_rm64_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c)))
     /* 14526 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14529 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm64_imm32),
     /* 14533 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14538 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14542 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14546 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 14549 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14551 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14554 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 14558 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14563 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14566 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 14571 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14573 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 14576 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14578 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14581 */     GIR_RootConstrainSelectedInstOperands,
     /* 14582 */     // GIR_Coverage, 228,
     /* 14582 */     GIR_EraseRootFromParent_Done,
     /* 14583 */   // Label 386: @14583
     /* 14583 */   GIM_Reject,
     /* 14584 */   // Label 384: @14584
     /* 14584 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 389*/ GIMT_Encode4(14769),
     /* 14595 */   /*GILLT_s32*//*Label 387*/ GIMT_Encode4(14603),
     /* 14599 */   /*GILLT_s64*//*Label 388*/ GIMT_Encode4(14686),
     /* 14603 */   // Label 387: @14603
     /* 14603 */   GIM_Try, /*On fail goto*//*Label 390*/ GIMT_Encode4(14685), // Rule ID 116 //
     /* 14608 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 14611 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14615 */     // MIs[0] Operand 1
     /* 14615 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 14620 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14624 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14628 */     // (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Cmp_r32_rm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c)))
     /* 14628 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14631 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmp_r32_rm32),
     /* 14635 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14640 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14644 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14648 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 14651 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14653 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14656 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 14660 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14665 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14668 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 14673 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14675 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 14678 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14680 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14683 */     GIR_RootConstrainSelectedInstOperands,
     /* 14684 */     // GIR_Coverage, 116,
     /* 14684 */     GIR_EraseRootFromParent_Done,
     /* 14685 */   // Label 390: @14685
     /* 14685 */   GIM_Reject,
     /* 14686 */   // Label 388: @14686
     /* 14686 */   GIM_Try, /*On fail goto*//*Label 391*/ GIMT_Encode4(14768), // Rule ID 223 //
     /* 14691 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 14694 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14698 */     // MIs[0] Operand 1
     /* 14698 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 14703 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14707 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 14711 */     // (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Cmp_r64_rm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c)))
     /* 14711 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14714 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmp_r64_rm64),
     /* 14718 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14723 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14727 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14731 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 14734 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14736 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14739 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 14743 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14748 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14751 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 14756 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14758 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 14761 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14763 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14766 */     GIR_RootConstrainSelectedInstOperands,
     /* 14767 */     // GIR_Coverage, 223,
     /* 14767 */     GIR_EraseRootFromParent_Done,
     /* 14768 */   // Label 391: @14768
     /* 14768 */   GIM_Reject,
     /* 14769 */   // Label 389: @14769
     /* 14769 */   GIM_Reject,
     /* 14770 */ // Label 376: @14770
     /* 14770 */ GIM_Reject,
     /* 14771 */ // Label 27: @14771
     /* 14771 */ GIM_Try, /*On fail goto*//*Label 392*/ GIMT_Encode4(15423),
     /* 14776 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 14779 */   GIM_SwitchType, /*MI*/0, /*Op*/2, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 395*/ GIMT_Encode4(15422),
     /* 14790 */   /*GILLT_s32*//*Label 393*/ GIMT_Encode4(14798),
     /* 14794 */   /*GILLT_s64*//*Label 394*/ GIMT_Encode4(15110),
     /* 14798 */   // Label 393: @14798
     /* 14798 */   GIM_Try, /*On fail goto*//*Label 396*/ GIMT_Encode4(15109),
     /* 14803 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 14806 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 14810 */     GIM_Try, /*On fail goto*//*Label 397*/ GIMT_Encode4(14886), // Rule ID 245 //
     /* 14815 */       // MIs[0] Operand 1
     /* 14815 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OEQ),
     /* 14820 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14824 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14828 */       // (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOEQ:{ *:[Other] })  =>  (And_rm32_imm32:{ *:[i32] }:{ *:[i32] } (Movd_rm32_xmm__32:{ *:[i32] } (Cmpss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 0:{ *:[i32] })), 1:{ *:[i32] })
     /* 14828 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14831 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpss_xmm_xmmm32_imm8),
     /* 14835 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14840 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14844 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14848 */       GIR_AddImm8, /*InsnID*/2, /*Imm*/0,
     /* 14851 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14853 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14856 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm__32),
     /* 14860 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14865 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14868 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14870 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_rm32_imm32),
     /* 14873 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14875 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14878 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14881 */       GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 14884 */       GIR_RootConstrainSelectedInstOperands,
     /* 14885 */       // GIR_Coverage, 245,
     /* 14885 */       GIR_EraseRootFromParent_Done,
     /* 14886 */     // Label 397: @14886
     /* 14886 */     GIM_Try, /*On fail goto*//*Label 398*/ GIMT_Encode4(14962), // Rule ID 246 //
     /* 14891 */       // MIs[0] Operand 1
     /* 14891 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNE),
     /* 14896 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14900 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14904 */       // (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETUNE:{ *:[Other] })  =>  (And_rm32_imm32:{ *:[i32] }:{ *:[i32] } (Movd_rm32_xmm__32:{ *:[i32] } (Cmpss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 4:{ *:[i32] })), 1:{ *:[i32] })
     /* 14904 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14907 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpss_xmm_xmmm32_imm8),
     /* 14911 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14916 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 14920 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14924 */       GIR_AddImm8, /*InsnID*/2, /*Imm*/4,
     /* 14927 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 14929 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 14932 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm__32),
     /* 14936 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14941 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 14944 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 14946 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_rm32_imm32),
     /* 14949 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 14951 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 14954 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 14957 */       GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 14960 */       GIR_RootConstrainSelectedInstOperands,
     /* 14961 */       // GIR_Coverage, 246,
     /* 14961 */       GIR_EraseRootFromParent_Done,
     /* 14962 */     // Label 398: @14962
     /* 14962 */     GIM_Try, /*On fail goto*//*Label 399*/ GIMT_Encode4(15035), // Rule ID 271 //
     /* 14967 */       // MIs[0] Operand 1
     /* 14967 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 14972 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14976 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 14980 */       // (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLT:{ *:[Other] })  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 18:{ *:[i32] }))
     /* 14980 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 14983 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 14987 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 14992 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 14996 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15000 */       GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 15003 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15005 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15008 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 15012 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15017 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15020 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/18,
     /* 15023 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15025 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 15028 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15030 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15033 */       GIR_RootConstrainSelectedInstOperands,
     /* 15034 */       // GIR_Coverage, 271,
     /* 15034 */       GIR_EraseRootFromParent_Done,
     /* 15035 */     // Label 399: @15035
     /* 15035 */     GIM_Try, /*On fail goto*//*Label 400*/ GIMT_Encode4(15108), // Rule ID 276 //
     /* 15040 */       // MIs[0] Operand 1
     /* 15040 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 15045 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15049 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15053 */       // (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLE:{ *:[Other] })  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 19:{ *:[i32] }))
     /* 15053 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 15056 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 15060 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15065 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15069 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15073 */       GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 15076 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15078 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15081 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 15085 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15090 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15093 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/19,
     /* 15096 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15098 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 15101 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15103 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15106 */       GIR_RootConstrainSelectedInstOperands,
     /* 15107 */       // GIR_Coverage, 276,
     /* 15107 */       GIR_EraseRootFromParent_Done,
     /* 15108 */     // Label 400: @15108
     /* 15108 */     GIM_Reject,
     /* 15109 */   // Label 396: @15109
     /* 15109 */   GIM_Reject,
     /* 15110 */   // Label 394: @15110
     /* 15110 */   GIM_Try, /*On fail goto*//*Label 401*/ GIMT_Encode4(15421),
     /* 15115 */     GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 15118 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15122 */     GIM_Try, /*On fail goto*//*Label 402*/ GIMT_Encode4(15195), // Rule ID 307 //
     /* 15127 */       // MIs[0] Operand 1
     /* 15127 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 15132 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15136 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15140 */       // (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLT:{ *:[Other] })  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 18:{ *:[i32] }))
     /* 15140 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 15143 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 15147 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15152 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15156 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15160 */       GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 15163 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15165 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15168 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 15172 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15177 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15180 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/18,
     /* 15183 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15185 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 15188 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15190 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15193 */       GIR_RootConstrainSelectedInstOperands,
     /* 15194 */       // GIR_Coverage, 307,
     /* 15194 */       GIR_EraseRootFromParent_Done,
     /* 15195 */     // Label 402: @15195
     /* 15195 */     GIM_Try, /*On fail goto*//*Label 403*/ GIMT_Encode4(15268), // Rule ID 312 //
     /* 15200 */       // MIs[0] Operand 1
     /* 15200 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 15205 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15209 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15213 */       // (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLE:{ *:[Other] })  =>  (Movzx_r32_rm8:{ *:[i32] } (Setcc_rm8:{ *:[i32] } (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 19:{ *:[i32] }))
     /* 15213 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 15216 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 15220 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15225 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15229 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15233 */       GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 15236 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15238 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15241 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Setcc_rm8),
     /* 15245 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15250 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15253 */       GIR_AddImm8, /*InsnID*/1, /*Imm*/19,
     /* 15256 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15258 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movzx_r32_rm8),
     /* 15261 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15263 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15266 */       GIR_RootConstrainSelectedInstOperands,
     /* 15267 */       // GIR_Coverage, 312,
     /* 15267 */       GIR_EraseRootFromParent_Done,
     /* 15268 */     // Label 403: @15268
     /* 15268 */     GIM_Try, /*On fail goto*//*Label 404*/ GIMT_Encode4(15344), // Rule ID 313 //
     /* 15273 */       // MIs[0] Operand 1
     /* 15273 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OEQ),
     /* 15278 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15282 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15286 */       // (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOEQ:{ *:[Other] })  =>  (And_rm32_imm32:{ *:[i32] }:{ *:[i32] } (Movd_rm32_xmm__64:{ *:[i32] } (Cmpsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 0:{ *:[i32] })), 1:{ *:[i32] })
     /* 15286 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15289 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpsd_xmm_xmmm64_imm8),
     /* 15293 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15298 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15302 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15306 */       GIR_AddImm8, /*InsnID*/2, /*Imm*/0,
     /* 15309 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15311 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15314 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm__64),
     /* 15318 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15323 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15326 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15328 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_rm32_imm32),
     /* 15331 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15333 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15336 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15339 */       GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 15342 */       GIR_RootConstrainSelectedInstOperands,
     /* 15343 */       // GIR_Coverage, 313,
     /* 15343 */       GIR_EraseRootFromParent_Done,
     /* 15344 */     // Label 404: @15344
     /* 15344 */     GIM_Try, /*On fail goto*//*Label 405*/ GIMT_Encode4(15420), // Rule ID 314 //
     /* 15349 */       // MIs[0] Operand 1
     /* 15349 */       GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_UNE),
     /* 15354 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15358 */       GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 15362 */       // (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETUNE:{ *:[Other] })  =>  (And_rm32_imm32:{ *:[i32] }:{ *:[i32] } (Movd_rm32_xmm__64:{ *:[i32] } (Cmpsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 4:{ *:[i32] })), 1:{ *:[i32] })
     /* 15362 */       GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 15365 */       GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpsd_xmm_xmmm64_imm8),
     /* 15369 */       GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15374 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 15378 */       GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // b
     /* 15382 */       GIR_AddImm8, /*InsnID*/2, /*Imm*/4,
     /* 15385 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 15387 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15390 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm__64),
     /* 15394 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15399 */       GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 15402 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15404 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::And_rm32_imm32),
     /* 15407 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15409 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15412 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 15415 */       GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Machine::FLAGS*/0,
     /* 15418 */       GIR_RootConstrainSelectedInstOperands,
     /* 15419 */       // GIR_Coverage, 314,
     /* 15419 */       GIR_EraseRootFromParent_Done,
     /* 15420 */     // Label 405: @15420
     /* 15420 */     GIM_Reject,
     /* 15421 */   // Label 401: @15421
     /* 15421 */   GIM_Reject,
     /* 15422 */   // Label 395: @15422
     /* 15422 */   GIM_Reject,
     /* 15423 */ // Label 392: @15423
     /* 15423 */ GIM_Reject,
     /* 15424 */ // Label 28: @15424
     /* 15424 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 408*/ GIMT_Encode4(17725),
     /* 15435 */ /*GILLT_s32*//*Label 406*/ GIMT_Encode4(15443),
     /* 15439 */ /*GILLT_s64*//*Label 407*/ GIMT_Encode4(16584),
     /* 15443 */ // Label 406: @15443
     /* 15443 */ GIM_Try, /*On fail goto*//*Label 409*/ GIMT_Encode4(16583),
     /* 15448 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 15451 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 15454 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 15457 */   GIM_Try, /*On fail goto*//*Label 410*/ GIMT_Encode4(15550), // Rule ID 170 //
     /* 15462 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15466 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 15470 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15474 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15478 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15482 */     // MIs[1] Operand 1
     /* 15482 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15487 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15492 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 15496 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15500 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15504 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15506 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, 0:{ *:[i32] }, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 15506 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15509 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 15513 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15518 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15522 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15526 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 15529 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15531 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 15534 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15536 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15539 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15544 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 15546 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 15548 */     GIR_RootConstrainSelectedInstOperands,
     /* 15549 */     // GIR_Coverage, 170,
     /* 15549 */     GIR_EraseRootFromParent_Done,
     /* 15550 */   // Label 410: @15550
     /* 15550 */   GIM_Try, /*On fail goto*//*Label 411*/ GIMT_Encode4(15643), // Rule ID 231 //
     /* 15555 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15559 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 15563 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15567 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 15571 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 15575 */     // MIs[1] Operand 1
     /* 15575 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15580 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 15585 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 15589 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15593 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15597 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15599 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, 0:{ *:[i64] }, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Test_rm64_r64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 15599 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15602 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm64_r64),
     /* 15606 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15611 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15615 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15619 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 15622 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15624 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 15627 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15629 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15632 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15637 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 15639 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 15641 */     GIR_RootConstrainSelectedInstOperands,
     /* 15642 */     // GIR_Coverage, 231,
     /* 15642 */     GIR_EraseRootFromParent_Done,
     /* 15643 */   // Label 411: @15643
     /* 15643 */   GIM_Try, /*On fail goto*//*Label 412*/ GIMT_Encode4(15744), // Rule ID 165 //
     /* 15648 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15652 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 15656 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15660 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15664 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15668 */     // MIs[1] Operand 1
     /* 15668 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15673 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15678 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15682 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15686 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 15690 */     // MIs[2] Operand 1
     /* 15690 */     // No operand predicates
     /* 15690 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15694 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15698 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15700 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Cmp_rm32_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 15700 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15703 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm32_imm32),
     /* 15707 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15712 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15716 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15720 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 15723 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15725 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 15728 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15730 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15733 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15738 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 15740 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 15742 */     GIR_RootConstrainSelectedInstOperands,
     /* 15743 */     // GIR_Coverage, 165,
     /* 15743 */     GIR_EraseRootFromParent_Done,
     /* 15744 */   // Label 412: @15744
     /* 15744 */   GIM_Try, /*On fail goto*//*Label 413*/ GIMT_Encode4(15845), // Rule ID 226 //
     /* 15749 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15753 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 15757 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 15761 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 15765 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 15769 */     // MIs[1] Operand 1
     /* 15769 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 15774 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 15779 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 15783 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 15787 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 15791 */     // MIs[2] Operand 1
     /* 15791 */     // No operand predicates
     /* 15791 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15795 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15799 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 15801 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Cmp_rm64_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 15801 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15804 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm64_imm32),
     /* 15808 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15813 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15817 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15821 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 15824 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15826 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 15829 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15831 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15834 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 15839 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 15841 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 15843 */     GIR_RootConstrainSelectedInstOperands,
     /* 15844 */     // GIR_Coverage, 226,
     /* 15844 */     GIR_EraseRootFromParent_Done,
     /* 15845 */   // Label 413: @15845
     /* 15845 */   GIM_Try, /*On fail goto*//*Label 414*/ GIMT_Encode4(15937), // Rule ID 269 //
     /* 15850 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15854 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 15858 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 15862 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15866 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15870 */     // MIs[1] Operand 1
     /* 15870 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 15875 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15880 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15885 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15889 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15893 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15895 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLT:{ *:[Other] }), G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 18:{ *:[i32] }, ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 15895 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15898 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 15902 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15907 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 15911 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 15915 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 15918 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 15920 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 15923 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 15925 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 15928 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 15931 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 15933 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 15935 */     GIR_RootConstrainSelectedInstOperands,
     /* 15936 */     // GIR_Coverage, 269,
     /* 15936 */     GIR_EraseRootFromParent_Done,
     /* 15937 */   // Label 414: @15937
     /* 15937 */   GIM_Try, /*On fail goto*//*Label 415*/ GIMT_Encode4(16029), // Rule ID 274 //
     /* 15942 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15946 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 15950 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 15954 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 15958 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 15962 */     // MIs[1] Operand 1
     /* 15962 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 15967 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15972 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 15977 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15981 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 15985 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 15987 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLE:{ *:[Other] }), G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 19:{ *:[i32] }, ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 15987 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 15990 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 15994 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 15999 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16003 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16007 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16010 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16012 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16015 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16017 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16020 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 16023 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16025 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16027 */     GIR_RootConstrainSelectedInstOperands,
     /* 16028 */     // GIR_Coverage, 274,
     /* 16028 */     GIR_EraseRootFromParent_Done,
     /* 16029 */   // Label 415: @16029
     /* 16029 */   GIM_Try, /*On fail goto*//*Label 416*/ GIMT_Encode4(16121), // Rule ID 305 //
     /* 16034 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16038 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16042 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 16046 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16050 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16054 */     // MIs[1] Operand 1
     /* 16054 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 16059 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 16064 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 16069 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16073 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16077 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16079 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLT:{ *:[Other] }), G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 18:{ *:[i32] }, ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 16079 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16082 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 16086 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16091 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16095 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16099 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16102 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16104 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16107 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16109 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16112 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 16115 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16117 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16119 */     GIR_RootConstrainSelectedInstOperands,
     /* 16120 */     // GIR_Coverage, 305,
     /* 16120 */     GIR_EraseRootFromParent_Done,
     /* 16121 */   // Label 416: @16121
     /* 16121 */   GIM_Try, /*On fail goto*//*Label 417*/ GIMT_Encode4(16213), // Rule ID 310 //
     /* 16126 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16130 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16134 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 16138 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16142 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16146 */     // MIs[1] Operand 1
     /* 16146 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 16151 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 16156 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 16161 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16165 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16169 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16171 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLE:{ *:[Other] }), G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 19:{ *:[i32] }, ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 16171 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16174 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 16178 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16183 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16187 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16191 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16194 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16196 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16199 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16201 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16204 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 16207 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16209 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16211 */     GIR_RootConstrainSelectedInstOperands,
     /* 16212 */     // GIR_Coverage, 310,
     /* 16212 */     GIR_EraseRootFromParent_Done,
     /* 16213 */   // Label 417: @16213
     /* 16213 */   GIM_Try, /*On fail goto*//*Label 418*/ GIMT_Encode4(16307), // Rule ID 114 //
     /* 16218 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16222 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16226 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16230 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 16234 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 16238 */     // MIs[1] Operand 1
     /* 16238 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16243 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16248 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16253 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16257 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16261 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16263 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Cmp_r32_rm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 16263 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16266 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r32_rm32),
     /* 16270 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16275 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16279 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16283 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16286 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16288 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16291 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16293 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16296 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16301 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16303 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16305 */     GIR_RootConstrainSelectedInstOperands,
     /* 16306 */     // GIR_Coverage, 114,
     /* 16306 */     GIR_EraseRootFromParent_Done,
     /* 16307 */   // Label 418: @16307
     /* 16307 */   GIM_Try, /*On fail goto*//*Label 419*/ GIMT_Encode4(16401), // Rule ID 221 //
     /* 16312 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16316 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16320 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16324 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16328 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16332 */     // MIs[1] Operand 1
     /* 16332 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16337 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16342 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16347 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16351 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16355 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16357 */     // (select:{ *:[i32] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Cmp_r64_rm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 16357 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16360 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r64_rm64),
     /* 16364 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16369 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16373 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16377 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16380 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16382 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16385 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16387 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16390 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16395 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16397 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16399 */     GIR_RootConstrainSelectedInstOperands,
     /* 16400 */     // GIR_Coverage, 221,
     /* 16400 */     GIR_EraseRootFromParent_Done,
     /* 16401 */   // Label 419: @16401
     /* 16401 */   GIM_Try, /*On fail goto*//*Label 420*/ GIMT_Encode4(16464), // Rule ID 236 //
     /* 16406 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16410 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16414 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16418 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16422 */     // (select:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$x, G32:{ *:[i32] }:$y)  =>  (Cmovcc_r32_rm32:{ *:[i32] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), 17:{ *:[i32] }, ?:{ *:[i32] }:$x, ?:{ *:[i32] }:$y)
     /* 16422 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16425 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 16429 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16434 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 16438 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 16442 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16445 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16447 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16450 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16452 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16455 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 16458 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16460 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16462 */     GIR_RootConstrainSelectedInstOperands,
     /* 16463 */     // GIR_Coverage, 236,
     /* 16463 */     GIR_EraseRootFromParent_Done,
     /* 16464 */   // Label 420: @16464
     /* 16464 */   GIM_Try, /*On fail goto*//*Label 421*/ GIMT_Encode4(16582), // Rule ID 247 //
     /* 16469 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 16473 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16477 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 16481 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 16485 */     // (select:{ *:[f32] } G32:{ *:[i32] }:$a, F32:{ *:[f32] }:$x, F32:{ *:[f32] }:$y)  =>  (Movd_xmm_rm32:{ *:[f32] } (Cmovcc_r32_rm32:{ *:[i32] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), 17:{ *:[i32] }, (Movd_rm32_xmm:{ *:[i32] } ?:{ *:[f32] }:$x), (Movd_rm32_xmm:{ *:[i32] } ?:{ *:[f32] }:$y)))
     /* 16485 */     GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s32,
     /* 16488 */     GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm),
     /* 16492 */     GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16497 */     GIR_Copy, /*NewInsnID*/4, /*OldInsnID*/0, /*OpIdx*/3, // y
     /* 16501 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 16503 */     GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 16506 */     GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::Movd_rm32_xmm),
     /* 16510 */     GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16515 */     GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // x
     /* 16519 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 16521 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 16524 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 16528 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16533 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 16537 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 16541 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 16544 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 16546 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16549 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r32_rm32),
     /* 16553 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16558 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 16561 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/17,
     /* 16564 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 16567 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/3,
     /* 16570 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16572 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movd_xmm_rm32),
     /* 16575 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16577 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16580 */     GIR_RootConstrainSelectedInstOperands,
     /* 16581 */     // GIR_Coverage, 247,
     /* 16581 */     GIR_EraseRootFromParent_Done,
     /* 16582 */   // Label 421: @16582
     /* 16582 */   GIM_Reject,
     /* 16583 */ // Label 409: @16583
     /* 16583 */ GIM_Reject,
     /* 16584 */ // Label 407: @16584
     /* 16584 */ GIM_Try, /*On fail goto*//*Label 422*/ GIMT_Encode4(17724),
     /* 16589 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 16592 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 16595 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s64,
     /* 16598 */   GIM_Try, /*On fail goto*//*Label 423*/ GIMT_Encode4(16691), // Rule ID 171 //
     /* 16603 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16607 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16611 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16615 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 16619 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 16623 */     // MIs[1] Operand 1
     /* 16623 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16628 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16633 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 16637 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16641 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16645 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16647 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, 0:{ *:[i32] }, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 16647 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16650 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 16654 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16659 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16663 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16667 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16670 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16672 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 16675 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16677 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16680 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16685 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16687 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16689 */     GIR_RootConstrainSelectedInstOperands,
     /* 16690 */     // GIR_Coverage, 171,
     /* 16690 */     GIR_EraseRootFromParent_Done,
     /* 16691 */   // Label 423: @16691
     /* 16691 */   GIM_Try, /*On fail goto*//*Label 424*/ GIMT_Encode4(16784), // Rule ID 232 //
     /* 16696 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16700 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16704 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16708 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16712 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16716 */     // MIs[1] Operand 1
     /* 16716 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16721 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16726 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 16730 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16734 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16738 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 16740 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, 0:{ *:[i64] }, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Test_rm64_r64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 16740 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16743 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm64_r64),
     /* 16747 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16752 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16756 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16760 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16763 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16765 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 16768 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16770 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16773 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16778 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16780 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16782 */     GIR_RootConstrainSelectedInstOperands,
     /* 16783 */     // GIR_Coverage, 232,
     /* 16783 */     GIR_EraseRootFromParent_Done,
     /* 16784 */   // Label 424: @16784
     /* 16784 */   GIM_Try, /*On fail goto*//*Label 425*/ GIMT_Encode4(16885), // Rule ID 166 //
     /* 16789 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16793 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16797 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16801 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 16805 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 16809 */     // MIs[1] Operand 1
     /* 16809 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16814 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 16819 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 16823 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 16827 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 16831 */     // MIs[2] Operand 1
     /* 16831 */     // No operand predicates
     /* 16831 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16835 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16839 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 16841 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Cmp_rm32_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 16841 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16844 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm32_imm32),
     /* 16848 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16853 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16857 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16861 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16864 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16866 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 16869 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16871 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16874 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16879 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16881 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16883 */     GIR_RootConstrainSelectedInstOperands,
     /* 16884 */     // GIR_Coverage, 166,
     /* 16884 */     GIR_EraseRootFromParent_Done,
     /* 16885 */   // Label 425: @16885
     /* 16885 */   GIM_Try, /*On fail goto*//*Label 426*/ GIMT_Encode4(16986), // Rule ID 227 //
     /* 16890 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16894 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16898 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 16902 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 16906 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 16910 */     // MIs[1] Operand 1
     /* 16910 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 16915 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16920 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 16924 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 16928 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 16932 */     // MIs[2] Operand 1
     /* 16932 */     // No operand predicates
     /* 16932 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16936 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16940 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 16942 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Cmp_rm64_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 16942 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 16945 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm64_imm32),
     /* 16949 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 16954 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 16958 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 16962 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 16965 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 16967 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 16970 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 16972 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 16975 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 16980 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 16982 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 16984 */     GIR_RootConstrainSelectedInstOperands,
     /* 16985 */     // GIR_Coverage, 227,
     /* 16985 */     GIR_EraseRootFromParent_Done,
     /* 16986 */   // Label 426: @16986
     /* 16986 */   GIM_Try, /*On fail goto*//*Label 427*/ GIMT_Encode4(17078), // Rule ID 270 //
     /* 16991 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 16995 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 16999 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 17003 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 17007 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 17011 */     // MIs[1] Operand 1
     /* 17011 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 17016 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17021 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17026 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17030 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17034 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17036 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLT:{ *:[Other] }), G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 18:{ *:[i32] }, ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17036 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17039 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 17043 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17048 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 17052 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17056 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17059 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17061 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17064 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17066 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17069 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 17072 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17074 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17076 */     GIR_RootConstrainSelectedInstOperands,
     /* 17077 */     // GIR_Coverage, 270,
     /* 17077 */     GIR_EraseRootFromParent_Done,
     /* 17078 */   // Label 427: @17078
     /* 17078 */   GIM_Try, /*On fail goto*//*Label 428*/ GIMT_Encode4(17170), // Rule ID 275 //
     /* 17083 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17087 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17091 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 17095 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 17099 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 17103 */     // MIs[1] Operand 1
     /* 17103 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 17108 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17113 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17118 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17122 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17126 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17128 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLE:{ *:[Other] }), G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 19:{ *:[i32] }, ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17128 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17131 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 17135 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17140 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 17144 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17148 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17151 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17153 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17156 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17158 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17161 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 17164 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17166 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17168 */     GIR_RootConstrainSelectedInstOperands,
     /* 17169 */     // GIR_Coverage, 275,
     /* 17169 */     GIR_EraseRootFromParent_Done,
     /* 17170 */   // Label 428: @17170
     /* 17170 */   GIM_Try, /*On fail goto*//*Label 429*/ GIMT_Encode4(17262), // Rule ID 306 //
     /* 17175 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17179 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17183 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 17187 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17191 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17195 */     // MIs[1] Operand 1
     /* 17195 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 17200 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17205 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17210 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17214 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17218 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17220 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLT:{ *:[Other] }), G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 18:{ *:[i32] }, ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17220 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17223 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 17227 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17232 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 17236 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17240 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17243 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17245 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17248 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17250 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17253 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 17256 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17258 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17260 */     GIR_RootConstrainSelectedInstOperands,
     /* 17261 */     // GIR_Coverage, 306,
     /* 17261 */     GIR_EraseRootFromParent_Done,
     /* 17262 */   // Label 429: @17262
     /* 17262 */   GIM_Try, /*On fail goto*//*Label 430*/ GIMT_Encode4(17354), // Rule ID 311 //
     /* 17267 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17271 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17275 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 17279 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17283 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17287 */     // MIs[1] Operand 1
     /* 17287 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 17292 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17297 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17302 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17306 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17310 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17312 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLE:{ *:[Other] }), G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 19:{ *:[i32] }, ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17312 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17315 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 17319 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17324 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 17328 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17332 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17335 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17337 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17340 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17342 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17345 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 17348 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17350 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17352 */     GIR_RootConstrainSelectedInstOperands,
     /* 17353 */     // GIR_Coverage, 311,
     /* 17353 */     GIR_EraseRootFromParent_Done,
     /* 17354 */   // Label 430: @17354
     /* 17354 */   GIM_Try, /*On fail goto*//*Label 431*/ GIMT_Encode4(17448), // Rule ID 115 //
     /* 17359 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17363 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17367 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17371 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 17375 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 17379 */     // MIs[1] Operand 1
     /* 17379 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 17384 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 17389 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 17394 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17398 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17402 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17404 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Cmp_r32_rm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17404 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17407 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r32_rm32),
     /* 17411 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17416 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17420 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 17424 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17427 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17429 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17432 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17434 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17437 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 17442 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17444 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17446 */     GIR_RootConstrainSelectedInstOperands,
     /* 17447 */     // GIR_Coverage, 115,
     /* 17447 */     GIR_EraseRootFromParent_Done,
     /* 17448 */   // Label 431: @17448
     /* 17448 */   GIM_Try, /*On fail goto*//*Label 432*/ GIMT_Encode4(17542), // Rule ID 222 //
     /* 17453 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17457 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17461 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 17465 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 17469 */     GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 17473 */     // MIs[1] Operand 1
     /* 17473 */     GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 17478 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17483 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17488 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17492 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17496 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 17498 */     // (select:{ *:[i64] } (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Cmp_r64_rm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17498 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17501 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r64_rm64),
     /* 17505 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17510 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 17514 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 17518 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17521 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17523 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17526 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17528 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17531 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 17536 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17538 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17540 */     GIR_RootConstrainSelectedInstOperands,
     /* 17541 */     // GIR_Coverage, 222,
     /* 17541 */     GIR_EraseRootFromParent_Done,
     /* 17542 */   // Label 432: @17542
     /* 17542 */   GIM_Try, /*On fail goto*//*Label 433*/ GIMT_Encode4(17605), // Rule ID 237 //
     /* 17547 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17551 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 17555 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17559 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17563 */     // (select:{ *:[i64] } G32:{ *:[i32] }:$a, G64:{ *:[i64] }:$x, G64:{ *:[i64] }:$y)  =>  (Cmovcc_r64_rm64:{ *:[i64] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), 17:{ *:[i32] }, ?:{ *:[i64] }:$x, ?:{ *:[i64] }:$y)
     /* 17563 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 17566 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 17570 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17575 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 17579 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 17583 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 17586 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17588 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17591 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17593 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17596 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 17599 */     GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 17601 */     GIR_RootToRootCopy, /*OpIdx*/3, // y
     /* 17603 */     GIR_RootConstrainSelectedInstOperands,
     /* 17604 */     // GIR_Coverage, 237,
     /* 17604 */     GIR_EraseRootFromParent_Done,
     /* 17605 */   // Label 433: @17605
     /* 17605 */   GIM_Try, /*On fail goto*//*Label 434*/ GIMT_Encode4(17723), // Rule ID 315 //
     /* 17610 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17614 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 17618 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17622 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 17626 */     // (select:{ *:[f64] } G32:{ *:[i32] }:$a, F64:{ *:[f64] }:$x, F64:{ *:[f64] }:$y)  =>  (Movq_xmm_rm64:{ *:[f64] } (Cmovcc_r64_rm64:{ *:[i64] } (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), 17:{ *:[i32] }, (Movq_rm64_xmm:{ *:[i64] } ?:{ *:[f64] }:$x), (Movq_rm64_xmm:{ *:[i64] } ?:{ *:[f64] }:$y)))
     /* 17626 */     GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s64,
     /* 17629 */     GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Machine::Movq_rm64_xmm),
     /* 17633 */     GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17638 */     GIR_Copy, /*NewInsnID*/4, /*OldInsnID*/0, /*OpIdx*/3, // y
     /* 17642 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 17644 */     GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 17647 */     GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::Movq_rm64_xmm),
     /* 17651 */     GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17656 */     GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // x
     /* 17660 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 17662 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 17665 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 17669 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17674 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 17678 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 17682 */     GIR_SetImplicitDefDead, /*InsnID*/2, /*OpIdx for Machine::FLAGS*/0,
     /* 17685 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 17687 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 17690 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmovcc_r64_rm64),
     /* 17694 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 17699 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 17702 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/17,
     /* 17705 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 17708 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/3,
     /* 17711 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 17713 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Movq_xmm_rm64),
     /* 17716 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17718 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 17721 */     GIR_RootConstrainSelectedInstOperands,
     /* 17722 */     // GIR_Coverage, 315,
     /* 17722 */     GIR_EraseRootFromParent_Done,
     /* 17723 */   // Label 434: @17723
     /* 17723 */   GIM_Reject,
     /* 17724 */ // Label 422: @17724
     /* 17724 */ GIM_Reject,
     /* 17725 */ // Label 408: @17725
     /* 17725 */ GIM_Reject,
     /* 17726 */ // Label 29: @17726
     /* 17726 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 437*/ GIMT_Encode4(18659),
     /* 17737 */ /*GILLT_s32*//*Label 435*/ GIMT_Encode4(17745),
     /* 17741 */ /*GILLT_s64*//*Label 436*/ GIMT_Encode4(18202),
     /* 17745 */ // Label 435: @17745
     /* 17745 */ GIM_Try, /*On fail goto*//*Label 438*/ GIMT_Encode4(18201),
     /* 17750 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 17753 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 17756 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17760 */   GIM_Try, /*On fail goto*//*Label 439*/ GIMT_Encode4(17847), // Rule ID 349 //
     /* 17765 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17769 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 17773 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 17776 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 17780 */     // MIs[1] Operand 1
     /* 17780 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 17784 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 17788 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 17792 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 17796 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 17800 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17805 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 17809 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 17813 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 17817 */     // MIs[3] Operand 1
     /* 17817 */     // No operand predicates
     /* 17817 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17821 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 17823 */     // (fadd:{ *:[f32] } (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, F32:{ *:[f32] }:$a)  =>  (Addss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 17823 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32__m),
     /* 17826 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17828 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 17830 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 17834 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 17838 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 17845 */     GIR_RootConstrainSelectedInstOperands,
     /* 17846 */     // GIR_Coverage, 349,
     /* 17846 */     GIR_EraseRootFromParent_Done,
     /* 17847 */   // Label 439: @17847
     /* 17847 */   GIM_Try, /*On fail goto*//*Label 440*/ GIMT_Encode4(17934), // Rule ID 256 //
     /* 17852 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17856 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 17860 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 17864 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 17867 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 17871 */     // MIs[1] Operand 1
     /* 17871 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 17875 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 17879 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 17883 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 17887 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 17891 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 17896 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 17900 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 17904 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 17908 */     // MIs[3] Operand 1
     /* 17908 */     // No operand predicates
     /* 17908 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 17910 */     // (fadd:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Addss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 17910 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32__m),
     /* 17913 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17915 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 17917 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 17921 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 17925 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 17932 */     GIR_RootConstrainSelectedInstOperands,
     /* 17933 */     // GIR_Coverage, 256,
     /* 17933 */     GIR_EraseRootFromParent_Done,
     /* 17934 */   // Label 440: @17934
     /* 17934 */   GIM_Try, /*On fail goto*//*Label 441*/ GIMT_Encode4(18001), // Rule ID 348 //
     /* 17939 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 17943 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 17947 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 17950 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 17954 */     // MIs[1] disp
     /* 17954 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 17958 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 17962 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 17966 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 17970 */     // MIs[2] Operand 1
     /* 17970 */     // No operand predicates
     /* 17970 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 17974 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 17976 */     // (fadd:{ *:[f32] } (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F32:{ *:[f32] }:$a)  =>  (Addss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 17976 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32__m),
     /* 17979 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 17981 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 17983 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 17989 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 17993 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 17999 */     GIR_RootConstrainSelectedInstOperands,
     /* 18000 */     // GIR_Coverage, 348,
     /* 18000 */     GIR_EraseRootFromParent_Done,
     /* 18001 */   // Label 441: @18001
     /* 18001 */   GIM_Try, /*On fail goto*//*Label 442*/ GIMT_Encode4(18068), // Rule ID 255 //
     /* 18006 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18010 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18014 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18018 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18021 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18025 */     // MIs[1] disp
     /* 18025 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18029 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18033 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18037 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18041 */     // MIs[2] Operand 1
     /* 18041 */     // No operand predicates
     /* 18041 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 18043 */     // (fadd:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Addss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 18043 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32__m),
     /* 18046 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18048 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18050 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 18056 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 18060 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 18066 */     GIR_RootConstrainSelectedInstOperands,
     /* 18067 */     // GIR_Coverage, 255,
     /* 18067 */     GIR_EraseRootFromParent_Done,
     /* 18068 */   // Label 442: @18068
     /* 18068 */   GIM_Try, /*On fail goto*//*Label 443*/ GIMT_Encode4(18124), // Rule ID 347 //
     /* 18073 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18077 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18081 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18084 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18088 */     // MIs[1] index
     /* 18088 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18092 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18097 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18101 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18103 */     // (fadd:{ *:[f32] } (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F32:{ *:[f32] }:$a)  =>  (Addss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 18103 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32__m),
     /* 18106 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18108 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 18110 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 18114 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 18117 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 18122 */     GIR_RootConstrainSelectedInstOperands,
     /* 18123 */     // GIR_Coverage, 347,
     /* 18123 */     GIR_EraseRootFromParent_Done,
     /* 18124 */   // Label 443: @18124
     /* 18124 */   GIM_Try, /*On fail goto*//*Label 444*/ GIMT_Encode4(18180), // Rule ID 254 //
     /* 18129 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18133 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18137 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18141 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18144 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18148 */     // MIs[1] index
     /* 18148 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18152 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18157 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18159 */     // (fadd:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Addss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 18159 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32__m),
     /* 18162 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18164 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18166 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 18170 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 18173 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 18178 */     GIR_RootConstrainSelectedInstOperands,
     /* 18179 */     // GIR_Coverage, 254,
     /* 18179 */     GIR_EraseRootFromParent_Done,
     /* 18180 */   // Label 444: @18180
     /* 18180 */   GIM_Try, /*On fail goto*//*Label 445*/ GIMT_Encode4(18200), // Rule ID 72 //
     /* 18185 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18189 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18193 */     // (fadd:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)  =>  (Addss_xmm_xmmm32:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)
     /* 18193 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32),
     /* 18198 */     GIR_RootConstrainSelectedInstOperands,
     /* 18199 */     // GIR_Coverage, 72,
     /* 18199 */     GIR_Done,
     /* 18200 */   // Label 445: @18200
     /* 18200 */   GIM_Reject,
     /* 18201 */ // Label 438: @18201
     /* 18201 */ GIM_Reject,
     /* 18202 */ // Label 436: @18202
     /* 18202 */ GIM_Try, /*On fail goto*//*Label 446*/ GIMT_Encode4(18658),
     /* 18207 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 18210 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 18213 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18217 */   GIM_Try, /*On fail goto*//*Label 447*/ GIMT_Encode4(18304), // Rule ID 355 //
     /* 18222 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18226 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18230 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18233 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18237 */     // MIs[1] Operand 1
     /* 18237 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18241 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18245 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 18249 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 18253 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 18257 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18262 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 18266 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18270 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18274 */     // MIs[3] Operand 1
     /* 18274 */     // No operand predicates
     /* 18274 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18278 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 18280 */     // (fadd:{ *:[f64] } (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, F64:{ *:[f64] }:$a)  =>  (Addsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 18280 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64__m),
     /* 18283 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18285 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 18287 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 18291 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 18295 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 18302 */     GIR_RootConstrainSelectedInstOperands,
     /* 18303 */     // GIR_Coverage, 355,
     /* 18303 */     GIR_EraseRootFromParent_Done,
     /* 18304 */   // Label 447: @18304
     /* 18304 */   GIM_Try, /*On fail goto*//*Label 448*/ GIMT_Encode4(18391), // Rule ID 285 //
     /* 18309 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18313 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18317 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18321 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18324 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18328 */     // MIs[1] Operand 1
     /* 18328 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18332 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18336 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 18340 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 18344 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 18348 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18353 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 18357 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18361 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18365 */     // MIs[3] Operand 1
     /* 18365 */     // No operand predicates
     /* 18365 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 18367 */     // (fadd:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Addsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 18367 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64__m),
     /* 18370 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18372 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18374 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 18378 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 18382 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 18389 */     GIR_RootConstrainSelectedInstOperands,
     /* 18390 */     // GIR_Coverage, 285,
     /* 18390 */     GIR_EraseRootFromParent_Done,
     /* 18391 */   // Label 448: @18391
     /* 18391 */   GIM_Try, /*On fail goto*//*Label 449*/ GIMT_Encode4(18458), // Rule ID 354 //
     /* 18396 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18400 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18404 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18407 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18411 */     // MIs[1] disp
     /* 18411 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18415 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18419 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18423 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18427 */     // MIs[2] Operand 1
     /* 18427 */     // No operand predicates
     /* 18427 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18431 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 18433 */     // (fadd:{ *:[f64] } (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F64:{ *:[f64] }:$a)  =>  (Addsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 18433 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64__m),
     /* 18436 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18438 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 18440 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 18446 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 18450 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 18456 */     GIR_RootConstrainSelectedInstOperands,
     /* 18457 */     // GIR_Coverage, 354,
     /* 18457 */     GIR_EraseRootFromParent_Done,
     /* 18458 */   // Label 449: @18458
     /* 18458 */   GIM_Try, /*On fail goto*//*Label 450*/ GIMT_Encode4(18525), // Rule ID 284 //
     /* 18463 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18467 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18471 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18475 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18478 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18482 */     // MIs[1] disp
     /* 18482 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18486 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18490 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18494 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18498 */     // MIs[2] Operand 1
     /* 18498 */     // No operand predicates
     /* 18498 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 18500 */     // (fadd:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Addsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 18500 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64__m),
     /* 18503 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18505 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18507 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 18513 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 18517 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 18523 */     GIR_RootConstrainSelectedInstOperands,
     /* 18524 */     // GIR_Coverage, 284,
     /* 18524 */     GIR_EraseRootFromParent_Done,
     /* 18525 */   // Label 450: @18525
     /* 18525 */   GIM_Try, /*On fail goto*//*Label 451*/ GIMT_Encode4(18581), // Rule ID 353 //
     /* 18530 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 18534 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18538 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18541 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18545 */     // MIs[1] index
     /* 18545 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18549 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18554 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18558 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18560 */     // (fadd:{ *:[f64] } (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F64:{ *:[f64] }:$a)  =>  (Addsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 18560 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64__m),
     /* 18563 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18565 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 18567 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 18571 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 18574 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 18579 */     GIR_RootConstrainSelectedInstOperands,
     /* 18580 */     // GIR_Coverage, 353,
     /* 18580 */     GIR_EraseRootFromParent_Done,
     /* 18581 */   // Label 451: @18581
     /* 18581 */   GIM_Try, /*On fail goto*//*Label 452*/ GIMT_Encode4(18637), // Rule ID 283 //
     /* 18586 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18590 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18594 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18598 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18601 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18605 */     // MIs[1] index
     /* 18605 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18609 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18614 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18616 */     // (fadd:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Addsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 18616 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64__m),
     /* 18619 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18621 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18623 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 18627 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 18630 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 18635 */     GIR_RootConstrainSelectedInstOperands,
     /* 18636 */     // GIR_Coverage, 283,
     /* 18636 */     GIR_EraseRootFromParent_Done,
     /* 18637 */   // Label 452: @18637
     /* 18637 */   GIM_Try, /*On fail goto*//*Label 453*/ GIMT_Encode4(18657), // Rule ID 81 //
     /* 18642 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18646 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18650 */     // (fadd:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)  =>  (Addsd_xmm_xmmm64:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)
     /* 18650 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64),
     /* 18655 */     GIR_RootConstrainSelectedInstOperands,
     /* 18656 */     // GIR_Coverage, 81,
     /* 18656 */     GIR_Done,
     /* 18657 */   // Label 453: @18657
     /* 18657 */   GIM_Reject,
     /* 18658 */ // Label 446: @18658
     /* 18658 */ GIM_Reject,
     /* 18659 */ // Label 437: @18659
     /* 18659 */ GIM_Reject,
     /* 18660 */ // Label 30: @18660
     /* 18660 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 456*/ GIMT_Encode4(19149),
     /* 18671 */ /*GILLT_s32*//*Label 454*/ GIMT_Encode4(18679),
     /* 18675 */ /*GILLT_s64*//*Label 455*/ GIMT_Encode4(18914),
     /* 18679 */ // Label 454: @18679
     /* 18679 */ GIM_Try, /*On fail goto*//*Label 457*/ GIMT_Encode4(18913),
     /* 18684 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 18687 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 18690 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18694 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18698 */   GIM_Try, /*On fail goto*//*Label 458*/ GIMT_Encode4(18781), // Rule ID 259 //
     /* 18703 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18707 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18711 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18714 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18718 */     // MIs[1] Operand 1
     /* 18718 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18722 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18726 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 18730 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 18734 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 18738 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18743 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 18747 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18751 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18755 */     // MIs[3] Operand 1
     /* 18755 */     // No operand predicates
     /* 18755 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 18757 */     // (fsub:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Subss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 18757 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Subss_xmm_xmmm32__m),
     /* 18760 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18762 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18764 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 18768 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 18772 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 18779 */     GIR_RootConstrainSelectedInstOperands,
     /* 18780 */     // GIR_Coverage, 259,
     /* 18780 */     GIR_EraseRootFromParent_Done,
     /* 18781 */   // Label 458: @18781
     /* 18781 */   GIM_Try, /*On fail goto*//*Label 459*/ GIMT_Encode4(18844), // Rule ID 258 //
     /* 18786 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18790 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18794 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18797 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18801 */     // MIs[1] disp
     /* 18801 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18805 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18809 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18813 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18817 */     // MIs[2] Operand 1
     /* 18817 */     // No operand predicates
     /* 18817 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 18819 */     // (fsub:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Subss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 18819 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Subss_xmm_xmmm32__m),
     /* 18822 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18824 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18826 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 18832 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 18836 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 18842 */     GIR_RootConstrainSelectedInstOperands,
     /* 18843 */     // GIR_Coverage, 258,
     /* 18843 */     GIR_EraseRootFromParent_Done,
     /* 18844 */   // Label 459: @18844
     /* 18844 */   GIM_Try, /*On fail goto*//*Label 460*/ GIMT_Encode4(18896), // Rule ID 257 //
     /* 18849 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18853 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18857 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18860 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18864 */     // MIs[1] index
     /* 18864 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18868 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18873 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 18875 */     // (fsub:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Subss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 18875 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Subss_xmm_xmmm32__m),
     /* 18878 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18880 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18882 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 18886 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 18889 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 18894 */     GIR_RootConstrainSelectedInstOperands,
     /* 18895 */     // GIR_Coverage, 257,
     /* 18895 */     GIR_EraseRootFromParent_Done,
     /* 18896 */   // Label 460: @18896
     /* 18896 */   GIM_Try, /*On fail goto*//*Label 461*/ GIMT_Encode4(18912), // Rule ID 73 //
     /* 18901 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 18905 */     // (fsub:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)  =>  (Subss_xmm_xmmm32:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)
     /* 18905 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Subss_xmm_xmmm32),
     /* 18910 */     GIR_RootConstrainSelectedInstOperands,
     /* 18911 */     // GIR_Coverage, 73,
     /* 18911 */     GIR_Done,
     /* 18912 */   // Label 461: @18912
     /* 18912 */   GIM_Reject,
     /* 18913 */ // Label 457: @18913
     /* 18913 */ GIM_Reject,
     /* 18914 */ // Label 455: @18914
     /* 18914 */ GIM_Try, /*On fail goto*//*Label 462*/ GIMT_Encode4(19148),
     /* 18919 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 18922 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 18925 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18929 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 18933 */   GIM_Try, /*On fail goto*//*Label 463*/ GIMT_Encode4(19016), // Rule ID 288 //
     /* 18938 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 18942 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 18946 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 18949 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 18953 */     // MIs[1] Operand 1
     /* 18953 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 18957 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 18961 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 18965 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 18969 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 18973 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 18978 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 18982 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 18986 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 18990 */     // MIs[3] Operand 1
     /* 18990 */     // No operand predicates
     /* 18990 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 18992 */     // (fsub:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Subsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 18992 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Subsd_xmm_xmmm64__m),
     /* 18995 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 18997 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 18999 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 19003 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 19007 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 19014 */     GIR_RootConstrainSelectedInstOperands,
     /* 19015 */     // GIR_Coverage, 288,
     /* 19015 */     GIR_EraseRootFromParent_Done,
     /* 19016 */   // Label 463: @19016
     /* 19016 */   GIM_Try, /*On fail goto*//*Label 464*/ GIMT_Encode4(19079), // Rule ID 287 //
     /* 19021 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19025 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19029 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19032 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19036 */     // MIs[1] disp
     /* 19036 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19040 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19044 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19048 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19052 */     // MIs[2] Operand 1
     /* 19052 */     // No operand predicates
     /* 19052 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19054 */     // (fsub:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Subsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 19054 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Subsd_xmm_xmmm64__m),
     /* 19057 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19059 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19061 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19067 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 19071 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 19077 */     GIR_RootConstrainSelectedInstOperands,
     /* 19078 */     // GIR_Coverage, 287,
     /* 19078 */     GIR_EraseRootFromParent_Done,
     /* 19079 */   // Label 464: @19079
     /* 19079 */   GIM_Try, /*On fail goto*//*Label 465*/ GIMT_Encode4(19131), // Rule ID 286 //
     /* 19084 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19088 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19092 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19095 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19099 */     // MIs[1] index
     /* 19099 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19103 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19108 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19110 */     // (fsub:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Subsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 19110 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Subsd_xmm_xmmm64__m),
     /* 19113 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19115 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19117 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 19121 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 19124 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 19129 */     GIR_RootConstrainSelectedInstOperands,
     /* 19130 */     // GIR_Coverage, 286,
     /* 19130 */     GIR_EraseRootFromParent_Done,
     /* 19131 */   // Label 465: @19131
     /* 19131 */   GIM_Try, /*On fail goto*//*Label 466*/ GIMT_Encode4(19147), // Rule ID 82 //
     /* 19136 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19140 */     // (fsub:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)  =>  (Subsd_xmm_xmmm64:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)
     /* 19140 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Subsd_xmm_xmmm64),
     /* 19145 */     GIR_RootConstrainSelectedInstOperands,
     /* 19146 */     // GIR_Coverage, 82,
     /* 19146 */     GIR_Done,
     /* 19147 */   // Label 466: @19147
     /* 19147 */   GIM_Reject,
     /* 19148 */ // Label 462: @19148
     /* 19148 */ GIM_Reject,
     /* 19149 */ // Label 456: @19149
     /* 19149 */ GIM_Reject,
     /* 19150 */ // Label 31: @19150
     /* 19150 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 469*/ GIMT_Encode4(20083),
     /* 19161 */ /*GILLT_s32*//*Label 467*/ GIMT_Encode4(19169),
     /* 19165 */ /*GILLT_s64*//*Label 468*/ GIMT_Encode4(19626),
     /* 19169 */ // Label 467: @19169
     /* 19169 */ GIM_Try, /*On fail goto*//*Label 470*/ GIMT_Encode4(19625),
     /* 19174 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 19177 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 19180 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19184 */   GIM_Try, /*On fail goto*//*Label 471*/ GIMT_Encode4(19271), // Rule ID 352 //
     /* 19189 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19193 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19197 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19200 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19204 */     // MIs[1] Operand 1
     /* 19204 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19208 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19212 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 19216 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19220 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 19224 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19229 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 19233 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19237 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19241 */     // MIs[3] Operand 1
     /* 19241 */     // No operand predicates
     /* 19241 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19245 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 19247 */     // (fmul:{ *:[f32] } (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, F32:{ *:[f32] }:$a)  =>  (Mulss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 19247 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32__m),
     /* 19250 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19252 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 19254 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 19258 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 19262 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 19269 */     GIR_RootConstrainSelectedInstOperands,
     /* 19270 */     // GIR_Coverage, 352,
     /* 19270 */     GIR_EraseRootFromParent_Done,
     /* 19271 */   // Label 471: @19271
     /* 19271 */   GIM_Try, /*On fail goto*//*Label 472*/ GIMT_Encode4(19358), // Rule ID 262 //
     /* 19276 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19280 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19284 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19288 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19291 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19295 */     // MIs[1] Operand 1
     /* 19295 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19299 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19303 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 19307 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19311 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 19315 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19320 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 19324 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19328 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19332 */     // MIs[3] Operand 1
     /* 19332 */     // No operand predicates
     /* 19332 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 19334 */     // (fmul:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Mulss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 19334 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32__m),
     /* 19337 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19339 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19341 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 19345 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 19349 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 19356 */     GIR_RootConstrainSelectedInstOperands,
     /* 19357 */     // GIR_Coverage, 262,
     /* 19357 */     GIR_EraseRootFromParent_Done,
     /* 19358 */   // Label 472: @19358
     /* 19358 */   GIM_Try, /*On fail goto*//*Label 473*/ GIMT_Encode4(19425), // Rule ID 351 //
     /* 19363 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19367 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19371 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19374 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19378 */     // MIs[1] disp
     /* 19378 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19382 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19386 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19390 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19394 */     // MIs[2] Operand 1
     /* 19394 */     // No operand predicates
     /* 19394 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19398 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19400 */     // (fmul:{ *:[f32] } (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F32:{ *:[f32] }:$a)  =>  (Mulss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 19400 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32__m),
     /* 19403 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19405 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 19407 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19413 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 19417 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 19423 */     GIR_RootConstrainSelectedInstOperands,
     /* 19424 */     // GIR_Coverage, 351,
     /* 19424 */     GIR_EraseRootFromParent_Done,
     /* 19425 */   // Label 473: @19425
     /* 19425 */   GIM_Try, /*On fail goto*//*Label 474*/ GIMT_Encode4(19492), // Rule ID 261 //
     /* 19430 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19434 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19438 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19442 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19445 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19449 */     // MIs[1] disp
     /* 19449 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19453 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19457 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19461 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19465 */     // MIs[2] Operand 1
     /* 19465 */     // No operand predicates
     /* 19465 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19467 */     // (fmul:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Mulss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 19467 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32__m),
     /* 19470 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19472 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19474 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19480 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 19484 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 19490 */     GIR_RootConstrainSelectedInstOperands,
     /* 19491 */     // GIR_Coverage, 261,
     /* 19491 */     GIR_EraseRootFromParent_Done,
     /* 19492 */   // Label 474: @19492
     /* 19492 */   GIM_Try, /*On fail goto*//*Label 475*/ GIMT_Encode4(19548), // Rule ID 350 //
     /* 19497 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19501 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19505 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19508 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19512 */     // MIs[1] index
     /* 19512 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19516 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19521 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19525 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19527 */     // (fmul:{ *:[f32] } (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F32:{ *:[f32] }:$a)  =>  (Mulss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 19527 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32__m),
     /* 19530 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19532 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 19534 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 19538 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 19541 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 19546 */     GIR_RootConstrainSelectedInstOperands,
     /* 19547 */     // GIR_Coverage, 350,
     /* 19547 */     GIR_EraseRootFromParent_Done,
     /* 19548 */   // Label 475: @19548
     /* 19548 */   GIM_Try, /*On fail goto*//*Label 476*/ GIMT_Encode4(19604), // Rule ID 260 //
     /* 19553 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19557 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19561 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19565 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19568 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19572 */     // MIs[1] index
     /* 19572 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19576 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19581 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19583 */     // (fmul:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Mulss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 19583 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32__m),
     /* 19586 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19588 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19590 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 19594 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 19597 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 19602 */     GIR_RootConstrainSelectedInstOperands,
     /* 19603 */     // GIR_Coverage, 260,
     /* 19603 */     GIR_EraseRootFromParent_Done,
     /* 19604 */   // Label 476: @19604
     /* 19604 */   GIM_Try, /*On fail goto*//*Label 477*/ GIMT_Encode4(19624), // Rule ID 74 //
     /* 19609 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19613 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 19617 */     // (fmul:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)  =>  (Mulss_xmm_xmmm32:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)
     /* 19617 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Mulss_xmm_xmmm32),
     /* 19622 */     GIR_RootConstrainSelectedInstOperands,
     /* 19623 */     // GIR_Coverage, 74,
     /* 19623 */     GIR_Done,
     /* 19624 */   // Label 477: @19624
     /* 19624 */   GIM_Reject,
     /* 19625 */ // Label 470: @19625
     /* 19625 */ GIM_Reject,
     /* 19626 */ // Label 468: @19626
     /* 19626 */ GIM_Try, /*On fail goto*//*Label 478*/ GIMT_Encode4(20082),
     /* 19631 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 19634 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 19637 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19641 */   GIM_Try, /*On fail goto*//*Label 479*/ GIMT_Encode4(19728), // Rule ID 358 //
     /* 19646 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19650 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19654 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19657 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19661 */     // MIs[1] Operand 1
     /* 19661 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19665 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19669 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 19673 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19677 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 19681 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19686 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 19690 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19694 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19698 */     // MIs[3] Operand 1
     /* 19698 */     // No operand predicates
     /* 19698 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19702 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 19704 */     // (fmul:{ *:[f64] } (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>, F64:{ *:[f64] }:$a)  =>  (Mulsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 19704 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64__m),
     /* 19707 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19709 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 19711 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 19715 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 19719 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 19726 */     GIR_RootConstrainSelectedInstOperands,
     /* 19727 */     // GIR_Coverage, 358,
     /* 19727 */     GIR_EraseRootFromParent_Done,
     /* 19728 */   // Label 479: @19728
     /* 19728 */   GIM_Try, /*On fail goto*//*Label 480*/ GIMT_Encode4(19815), // Rule ID 291 //
     /* 19733 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19737 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19741 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19745 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19748 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19752 */     // MIs[1] Operand 1
     /* 19752 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19756 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19760 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 19764 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 19768 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 19772 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19777 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 19781 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19785 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19789 */     // MIs[3] Operand 1
     /* 19789 */     // No operand predicates
     /* 19789 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 19791 */     // (fmul:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Mulsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 19791 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64__m),
     /* 19794 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19796 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19798 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 19802 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 19806 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 19813 */     GIR_RootConstrainSelectedInstOperands,
     /* 19814 */     // GIR_Coverage, 291,
     /* 19814 */     GIR_EraseRootFromParent_Done,
     /* 19815 */   // Label 480: @19815
     /* 19815 */   GIM_Try, /*On fail goto*//*Label 481*/ GIMT_Encode4(19882), // Rule ID 357 //
     /* 19820 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19824 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19828 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19831 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19835 */     // MIs[1] disp
     /* 19835 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19839 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19843 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19847 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19851 */     // MIs[2] Operand 1
     /* 19851 */     // No operand predicates
     /* 19851 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19855 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19857 */     // (fmul:{ *:[f64] } (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F64:{ *:[f64] }:$a)  =>  (Mulsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 19857 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64__m),
     /* 19860 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19862 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 19864 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19870 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 19874 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 19880 */     GIR_RootConstrainSelectedInstOperands,
     /* 19881 */     // GIR_Coverage, 357,
     /* 19881 */     GIR_EraseRootFromParent_Done,
     /* 19882 */   // Label 481: @19882
     /* 19882 */   GIM_Try, /*On fail goto*//*Label 482*/ GIMT_Encode4(19949), // Rule ID 290 //
     /* 19887 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19891 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 19895 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19899 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19902 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19906 */     // MIs[1] disp
     /* 19906 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19910 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 19914 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 19918 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 19922 */     // MIs[2] Operand 1
     /* 19922 */     // No operand predicates
     /* 19922 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 19924 */     // (fmul:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Mulsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 19924 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64__m),
     /* 19927 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19929 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 19931 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 19937 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 19941 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 19947 */     GIR_RootConstrainSelectedInstOperands,
     /* 19948 */     // GIR_Coverage, 290,
     /* 19948 */     GIR_EraseRootFromParent_Done,
     /* 19949 */   // Label 482: @19949
     /* 19949 */   GIM_Try, /*On fail goto*//*Label 483*/ GIMT_Encode4(20005), // Rule ID 356 //
     /* 19954 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 19958 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 19962 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 19965 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 19969 */     // MIs[1] index
     /* 19969 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 19973 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 19978 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 19982 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 19984 */     // (fmul:{ *:[f64] } (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>, F64:{ *:[f64] }:$a)  =>  (Mulsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 19984 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64__m),
     /* 19987 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 19989 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 19991 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 19995 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 19998 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 20003 */     GIR_RootConstrainSelectedInstOperands,
     /* 20004 */     // GIR_Coverage, 356,
     /* 20004 */     GIR_EraseRootFromParent_Done,
     /* 20005 */   // Label 483: @20005
     /* 20005 */   GIM_Try, /*On fail goto*//*Label 484*/ GIMT_Encode4(20061), // Rule ID 289 //
     /* 20010 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20014 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20018 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20022 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20025 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20029 */     // MIs[1] index
     /* 20029 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20033 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20038 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20040 */     // (fmul:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Mulsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 20040 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64__m),
     /* 20043 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20045 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20047 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 20051 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20054 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 20059 */     GIR_RootConstrainSelectedInstOperands,
     /* 20060 */     // GIR_Coverage, 289,
     /* 20060 */     GIR_EraseRootFromParent_Done,
     /* 20061 */   // Label 484: @20061
     /* 20061 */   GIM_Try, /*On fail goto*//*Label 485*/ GIMT_Encode4(20081), // Rule ID 83 //
     /* 20066 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20070 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20074 */     // (fmul:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)  =>  (Mulsd_xmm_xmmm64:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)
     /* 20074 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Mulsd_xmm_xmmm64),
     /* 20079 */     GIR_RootConstrainSelectedInstOperands,
     /* 20080 */     // GIR_Coverage, 83,
     /* 20080 */     GIR_Done,
     /* 20081 */   // Label 485: @20081
     /* 20081 */   GIM_Reject,
     /* 20082 */ // Label 478: @20082
     /* 20082 */ GIM_Reject,
     /* 20083 */ // Label 469: @20083
     /* 20083 */ GIM_Reject,
     /* 20084 */ // Label 32: @20084
     /* 20084 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 488*/ GIMT_Encode4(20573),
     /* 20095 */ /*GILLT_s32*//*Label 486*/ GIMT_Encode4(20103),
     /* 20099 */ /*GILLT_s64*//*Label 487*/ GIMT_Encode4(20338),
     /* 20103 */ // Label 486: @20103
     /* 20103 */ GIM_Try, /*On fail goto*//*Label 489*/ GIMT_Encode4(20337),
     /* 20108 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20111 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 20114 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20118 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20122 */   GIM_Try, /*On fail goto*//*Label 490*/ GIMT_Encode4(20205), // Rule ID 265 //
     /* 20127 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20131 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20135 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20138 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20142 */     // MIs[1] Operand 1
     /* 20142 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20146 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 20150 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 20154 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 20158 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 20162 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20167 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 20171 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 20175 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 20179 */     // MIs[3] Operand 1
     /* 20179 */     // No operand predicates
     /* 20179 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 20181 */     // (fdiv:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Divss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 20181 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Divss_xmm_xmmm32__m),
     /* 20184 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20186 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20188 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 20192 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 20196 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 20203 */     GIR_RootConstrainSelectedInstOperands,
     /* 20204 */     // GIR_Coverage, 265,
     /* 20204 */     GIR_EraseRootFromParent_Done,
     /* 20205 */   // Label 490: @20205
     /* 20205 */   GIM_Try, /*On fail goto*//*Label 491*/ GIMT_Encode4(20268), // Rule ID 264 //
     /* 20210 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20214 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20218 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20221 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20225 */     // MIs[1] disp
     /* 20225 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20229 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 20233 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 20237 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 20241 */     // MIs[2] Operand 1
     /* 20241 */     // No operand predicates
     /* 20241 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 20243 */     // (fdiv:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Divss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 20243 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Divss_xmm_xmmm32__m),
     /* 20246 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20248 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20250 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 20256 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 20260 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 20266 */     GIR_RootConstrainSelectedInstOperands,
     /* 20267 */     // GIR_Coverage, 264,
     /* 20267 */     GIR_EraseRootFromParent_Done,
     /* 20268 */   // Label 491: @20268
     /* 20268 */   GIM_Try, /*On fail goto*//*Label 492*/ GIMT_Encode4(20320), // Rule ID 263 //
     /* 20273 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20277 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20281 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20284 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20288 */     // MIs[1] index
     /* 20288 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20292 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20297 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20299 */     // (fdiv:{ *:[f32] } F32:{ *:[f32] }:$a, (ld:{ *:[f32] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Divss_xmm_xmmm32__m:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 20299 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Divss_xmm_xmmm32__m),
     /* 20302 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20304 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20306 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 20310 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20313 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 20318 */     GIR_RootConstrainSelectedInstOperands,
     /* 20319 */     // GIR_Coverage, 263,
     /* 20319 */     GIR_EraseRootFromParent_Done,
     /* 20320 */   // Label 492: @20320
     /* 20320 */   GIM_Try, /*On fail goto*//*Label 493*/ GIMT_Encode4(20336), // Rule ID 75 //
     /* 20325 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20329 */     // (fdiv:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)  =>  (Divss_xmm_xmmm32:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)
     /* 20329 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Divss_xmm_xmmm32),
     /* 20334 */     GIR_RootConstrainSelectedInstOperands,
     /* 20335 */     // GIR_Coverage, 75,
     /* 20335 */     GIR_Done,
     /* 20336 */   // Label 493: @20336
     /* 20336 */   GIM_Reject,
     /* 20337 */ // Label 489: @20337
     /* 20337 */ GIM_Reject,
     /* 20338 */ // Label 487: @20338
     /* 20338 */ GIM_Try, /*On fail goto*//*Label 494*/ GIMT_Encode4(20572),
     /* 20343 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20346 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 20349 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20353 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20357 */   GIM_Try, /*On fail goto*//*Label 495*/ GIMT_Encode4(20440), // Rule ID 294 //
     /* 20362 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20366 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20370 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20373 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20377 */     // MIs[1] Operand 1
     /* 20377 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20381 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 20385 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 20389 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s64,
     /* 20393 */     GIM_CheckType, /*MI*/2, /*Op*/2, /*Type*/GILLT_s64,
     /* 20397 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20402 */     GIM_RecordInsn, /*DefineMI*/3, /*MI*/2, /*OpIdx*/2, // MIs[3]
     /* 20406 */     GIM_CheckOpcode, /*MI*/3, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 20410 */     GIM_CheckI64ImmPredicate, /*MI*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 20414 */     // MIs[3] Operand 1
     /* 20414 */     // No operand predicates
     /* 20414 */     GIM_CheckIsSafeToFold, /*NumInsns*/3,
     /* 20416 */     // (fdiv:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (add:{ *:[i64] } G64:{ *:[i64] }:$index, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp))<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Divsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, ?:{ *:[i64] }:$disp)
     /* 20416 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Divsd_xmm_xmmm64__m),
     /* 20419 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20421 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20423 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // index
     /* 20427 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/2, // disp
     /* 20431 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/4, /*MergeInsnID's*/0, 1, 2, 3,
     /* 20438 */     GIR_RootConstrainSelectedInstOperands,
     /* 20439 */     // GIR_Coverage, 294,
     /* 20439 */     GIR_EraseRootFromParent_Done,
     /* 20440 */   // Label 495: @20440
     /* 20440 */   GIM_Try, /*On fail goto*//*Label 496*/ GIMT_Encode4(20503), // Rule ID 293 //
     /* 20445 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20449 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20453 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20456 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20460 */     // MIs[1] disp
     /* 20460 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20464 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 20468 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 20472 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 20476 */     // MIs[2] Operand 1
     /* 20476 */     // No operand predicates
     /* 20476 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 20478 */     // (fdiv:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } (imm:{ *:[i64] })<<P:Predicate_imm64>>:$disp)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Divsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, NoReg:{ *:[i64] }, ?:{ *:[i64] }:$disp)
     /* 20478 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Divsd_xmm_xmmm64__m),
     /* 20481 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20483 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20485 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Machine::NoReg), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 20491 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // disp
     /* 20495 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 20501 */     GIR_RootConstrainSelectedInstOperands,
     /* 20502 */     // GIR_Coverage, 293,
     /* 20502 */     GIR_EraseRootFromParent_Done,
     /* 20503 */   // Label 496: @20503
     /* 20503 */   GIM_Try, /*On fail goto*//*Label 497*/ GIMT_Encode4(20555), // Rule ID 292 //
     /* 20508 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 20512 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_LOAD),
     /* 20516 */     GIM_CheckAtomicOrdering, /*MI*/1, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 20519 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/1, /*MMO*/0, /*OpIdx*/0,
     /* 20523 */     // MIs[1] index
     /* 20523 */     GIM_CheckPointerToAny, /*MI*/1, /*Op*/1, /*SizeInBits*/64,
     /* 20527 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20532 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 20534 */     // (fdiv:{ *:[f64] } F64:{ *:[f64] }:$a, (ld:{ *:[f64] } G64:{ *:[i64] }:$index)<<P:Predicate_unindexedload>><<P:Predicate_load>>)  =>  (Divsd_xmm_xmmm64__m:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[i64] }:$index, 0:{ *:[i64] })
     /* 20534 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Divsd_xmm_xmmm64__m),
     /* 20537 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20539 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20541 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // index
     /* 20545 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 20548 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/2, /*MergeInsnID's*/0, 1,
     /* 20553 */     GIR_RootConstrainSelectedInstOperands,
     /* 20554 */     // GIR_Coverage, 292,
     /* 20554 */     GIR_EraseRootFromParent_Done,
     /* 20555 */   // Label 497: @20555
     /* 20555 */   GIM_Try, /*On fail goto*//*Label 498*/ GIMT_Encode4(20571), // Rule ID 84 //
     /* 20560 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20564 */     // (fdiv:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)  =>  (Divsd_xmm_xmmm64:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)
     /* 20564 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Divsd_xmm_xmmm64),
     /* 20569 */     GIR_RootConstrainSelectedInstOperands,
     /* 20570 */     // GIR_Coverage, 84,
     /* 20570 */     GIR_Done,
     /* 20571 */   // Label 498: @20571
     /* 20571 */   GIM_Reject,
     /* 20572 */ // Label 494: @20572
     /* 20572 */ GIM_Reject,
     /* 20573 */ // Label 488: @20573
     /* 20573 */ GIM_Reject,
     /* 20574 */ // Label 33: @20574
     /* 20574 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 501*/ GIMT_Encode4(20733),
     /* 20585 */ /*GILLT_s32*//*Label 499*/ GIMT_Encode4(20593),
     /* 20589 */ /*GILLT_s64*//*Label 500*/ GIMT_Encode4(20663),
     /* 20593 */ // Label 499: @20593
     /* 20593 */ GIM_Try, /*On fail goto*//*Label 502*/ GIMT_Encode4(20662), // Rule ID 238 //
     /* 20598 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20601 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20605 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20609 */   // (fneg:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Xorps_xmm_xmmm128:{ *:[f32] } ?:{ *:[f32] }:$a, (Movd_xmm_rm32:{ *:[f32] } (Mov_r32_imm32:{ *:[i32] } -2147483648:{ *:[i32] })))
     /* 20609 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 20612 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32),
     /* 20616 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 20621 */   GIR_AddImm, /*InsnID*/2, /*Imm*/GIMT_Encode8(18446744071562067968u),
     /* 20631 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 20633 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 20636 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movd_xmm_rm32),
     /* 20640 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 20645 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 20648 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 20650 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xorps_xmm_xmmm128),
     /* 20653 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20655 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20657 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 20660 */   GIR_RootConstrainSelectedInstOperands,
     /* 20661 */   // GIR_Coverage, 238,
     /* 20661 */   GIR_EraseRootFromParent_Done,
     /* 20662 */ // Label 502: @20662
     /* 20662 */ GIM_Reject,
     /* 20663 */ // Label 500: @20663
     /* 20663 */ GIM_Try, /*On fail goto*//*Label 503*/ GIMT_Encode4(20732), // Rule ID 295 //
     /* 20668 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20671 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20675 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20679 */   // (fneg:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Xorpd_xmm_xmmm128:{ *:[f64] } ?:{ *:[f64] }:$a, (Movq_xmm_rm64:{ *:[f64] } (Mov_r64_imm64:{ *:[i64] } -9223372036854775808:{ *:[i64] })))
     /* 20679 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 20682 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Mov_r64_imm64),
     /* 20686 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 20691 */   GIR_AddImm, /*InsnID*/2, /*Imm*/GIMT_Encode8(9223372036854775808u),
     /* 20701 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 20703 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 20706 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movq_xmm_rm64),
     /* 20710 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 20715 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 20718 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 20720 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Xorpd_xmm_xmmm128),
     /* 20723 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 20725 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 20727 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 20730 */   GIR_RootConstrainSelectedInstOperands,
     /* 20731 */   // GIR_Coverage, 295,
     /* 20731 */   GIR_EraseRootFromParent_Done,
     /* 20732 */ // Label 503: @20732
     /* 20732 */ GIM_Reject,
     /* 20733 */ // Label 501: @20733
     /* 20733 */ GIM_Reject,
     /* 20734 */ // Label 34: @20734
     /* 20734 */ GIM_Try, /*On fail goto*//*Label 504*/ GIMT_Encode4(20760), // Rule ID 20 //
     /* 20739 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 20742 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20745 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20749 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20753 */   // (fpextend:{ *:[f64] } F32:{ *:[f32] }:$a)  =>  (Cvtss2sd_xmm_xmmm32:{ *:[f64] } F32:{ *:[f32] }:$a)
     /* 20753 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvtss2sd_xmm_xmmm32),
     /* 20758 */   GIR_RootConstrainSelectedInstOperands,
     /* 20759 */   // GIR_Coverage, 20,
     /* 20759 */   GIR_Done,
     /* 20760 */ // Label 504: @20760
     /* 20760 */ GIM_Reject,
     /* 20761 */ // Label 35: @20761
     /* 20761 */ GIM_Try, /*On fail goto*//*Label 505*/ GIMT_Encode4(20787), // Rule ID 21 //
     /* 20766 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 20769 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20772 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20776 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20780 */   // (fpround:{ *:[f32] } F64:{ *:[f64] }:$a)  =>  (Cvtsd2ss_xmm_xmmm64:{ *:[f32] } F64:{ *:[f64] }:$a)
     /* 20780 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvtsd2ss_xmm_xmmm64),
     /* 20785 */   GIR_RootConstrainSelectedInstOperands,
     /* 20786 */   // GIR_Coverage, 21,
     /* 20786 */   GIR_Done,
     /* 20787 */ // Label 505: @20787
     /* 20787 */ GIM_Reject,
     /* 20788 */ // Label 36: @20788
     /* 20788 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 508*/ GIMT_Encode4(20901),
     /* 20799 */ /*GILLT_s32*//*Label 506*/ GIMT_Encode4(20807),
     /* 20803 */ /*GILLT_s64*//*Label 507*/ GIMT_Encode4(20854),
     /* 20807 */ // Label 506: @20807
     /* 20807 */ GIM_Try, /*On fail goto*//*Label 509*/ GIMT_Encode4(20830), // Rule ID 78 //
     /* 20812 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20815 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 20819 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20823 */   // (fp_to_sint:{ *:[i32] } F32:{ *:[f32] }:$a)  =>  (Cvttss2si_r32_xmmm32:{ *:[i32] } F32:{ *:[f32] }:$a)
     /* 20823 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvttss2si_r32_xmmm32),
     /* 20828 */   GIR_RootConstrainSelectedInstOperands,
     /* 20829 */   // GIR_Coverage, 78,
     /* 20829 */   GIR_Done,
     /* 20830 */ // Label 509: @20830
     /* 20830 */ GIM_Try, /*On fail goto*//*Label 510*/ GIMT_Encode4(20853), // Rule ID 87 //
     /* 20835 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20838 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 20842 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20846 */   // (fp_to_sint:{ *:[i32] } F64:{ *:[f64] }:$a)  =>  (Cvttsd2si_r32_xmmm64:{ *:[i32] } F64:{ *:[f64] }:$a)
     /* 20846 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvttsd2si_r32_xmmm64),
     /* 20851 */   GIR_RootConstrainSelectedInstOperands,
     /* 20852 */   // GIR_Coverage, 87,
     /* 20852 */   GIR_Done,
     /* 20853 */ // Label 510: @20853
     /* 20853 */ GIM_Reject,
     /* 20854 */ // Label 507: @20854
     /* 20854 */ GIM_Try, /*On fail goto*//*Label 511*/ GIMT_Encode4(20877), // Rule ID 80 //
     /* 20859 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20862 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20866 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20870 */   // (fp_to_sint:{ *:[i64] } F32:{ *:[f32] }:$a)  =>  (Cvttss2si_r64_xmmm32:{ *:[i64] } F32:{ *:[f32] }:$a)
     /* 20870 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvttss2si_r64_xmmm32),
     /* 20875 */   GIR_RootConstrainSelectedInstOperands,
     /* 20876 */   // GIR_Coverage, 80,
     /* 20876 */   GIR_Done,
     /* 20877 */ // Label 511: @20877
     /* 20877 */ GIM_Try, /*On fail goto*//*Label 512*/ GIMT_Encode4(20900), // Rule ID 89 //
     /* 20882 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20885 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20889 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20893 */   // (fp_to_sint:{ *:[i64] } F64:{ *:[f64] }:$a)  =>  (Cvttsd2si_r64_xmmm64:{ *:[i64] } F64:{ *:[f64] }:$a)
     /* 20893 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvttsd2si_r64_xmmm64),
     /* 20898 */   GIR_RootConstrainSelectedInstOperands,
     /* 20899 */   // GIR_Coverage, 89,
     /* 20899 */   GIR_Done,
     /* 20900 */ // Label 512: @20900
     /* 20900 */ GIM_Reject,
     /* 20901 */ // Label 508: @20901
     /* 20901 */ GIM_Reject,
     /* 20902 */ // Label 37: @20902
     /* 20902 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 515*/ GIMT_Encode4(21015),
     /* 20913 */ /*GILLT_s32*//*Label 513*/ GIMT_Encode4(20921),
     /* 20917 */ /*GILLT_s64*//*Label 514*/ GIMT_Encode4(20968),
     /* 20921 */ // Label 513: @20921
     /* 20921 */ GIM_Try, /*On fail goto*//*Label 516*/ GIMT_Encode4(20944), // Rule ID 77 //
     /* 20926 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20929 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20933 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 20937 */   // (sint_to_fp:{ *:[f32] } G32:{ *:[i32] }:$a)  =>  (Cvtsi2ss_xmm_rm32:{ *:[f32] } G32:{ *:[i32] }:$a)
     /* 20937 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvtsi2ss_xmm_rm32),
     /* 20942 */   GIR_RootConstrainSelectedInstOperands,
     /* 20943 */   // GIR_Coverage, 77,
     /* 20943 */   GIR_Done,
     /* 20944 */ // Label 516: @20944
     /* 20944 */ GIM_Try, /*On fail goto*//*Label 517*/ GIMT_Encode4(20967), // Rule ID 79 //
     /* 20949 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20952 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 20956 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 20960 */   // (sint_to_fp:{ *:[f32] } G64:{ *:[i64] }:$a)  =>  (Cvtsi2ss_xmm_rm64:{ *:[f32] } G64:{ *:[i64] }:$a)
     /* 20960 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvtsi2ss_xmm_rm64),
     /* 20965 */   GIR_RootConstrainSelectedInstOperands,
     /* 20966 */   // GIR_Coverage, 79,
     /* 20966 */   GIR_Done,
     /* 20967 */ // Label 517: @20967
     /* 20967 */ GIM_Reject,
     /* 20968 */ // Label 514: @20968
     /* 20968 */ GIM_Try, /*On fail goto*//*Label 518*/ GIMT_Encode4(20991), // Rule ID 86 //
     /* 20973 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 20976 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 20980 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 20984 */   // (sint_to_fp:{ *:[f64] } G32:{ *:[i32] }:$a)  =>  (Cvtsi2sd_xmm_rm32:{ *:[f64] } G32:{ *:[i32] }:$a)
     /* 20984 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvtsi2sd_xmm_rm32),
     /* 20989 */   GIR_RootConstrainSelectedInstOperands,
     /* 20990 */   // GIR_Coverage, 86,
     /* 20990 */   GIR_Done,
     /* 20991 */ // Label 518: @20991
     /* 20991 */ GIM_Try, /*On fail goto*//*Label 519*/ GIMT_Encode4(21014), // Rule ID 88 //
     /* 20996 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 20999 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21003 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 21007 */   // (sint_to_fp:{ *:[f64] } G64:{ *:[i64] }:$a)  =>  (Cvtsi2sd_xmm_rm64:{ *:[f64] } G64:{ *:[i64] }:$a)
     /* 21007 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Cvtsi2sd_xmm_rm64),
     /* 21012 */   GIR_RootConstrainSelectedInstOperands,
     /* 21013 */   // GIR_Coverage, 88,
     /* 21013 */   GIR_Done,
     /* 21014 */ // Label 519: @21014
     /* 21014 */ GIM_Reject,
     /* 21015 */ // Label 515: @21015
     /* 21015 */ GIM_Reject,
     /* 21016 */ // Label 38: @21016
     /* 21016 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 522*/ GIMT_Encode4(21175),
     /* 21027 */ /*GILLT_s32*//*Label 520*/ GIMT_Encode4(21035),
     /* 21031 */ /*GILLT_s64*//*Label 521*/ GIMT_Encode4(21105),
     /* 21035 */ // Label 520: @21035
     /* 21035 */ GIM_Try, /*On fail goto*//*Label 523*/ GIMT_Encode4(21104), // Rule ID 239 //
     /* 21040 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21043 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21047 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21051 */   // (fabs:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Andps_xmm_xmmm128:{ *:[f32] } ?:{ *:[f32] }:$a, (Movd_xmm_rm32:{ *:[f32] } (Mov_r32_imm32:{ *:[i32] } 2147483647:{ *:[i32] })))
     /* 21051 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 21054 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Mov_r32_imm32),
     /* 21058 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21063 */   GIR_AddImm, /*InsnID*/2, /*Imm*/GIMT_Encode8(2147483647),
     /* 21073 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 21075 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 21078 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movd_xmm_rm32),
     /* 21082 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21087 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 21090 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 21092 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Andps_xmm_xmmm128),
     /* 21095 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 21097 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21099 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 21102 */   GIR_RootConstrainSelectedInstOperands,
     /* 21103 */   // GIR_Coverage, 239,
     /* 21103 */   GIR_EraseRootFromParent_Done,
     /* 21104 */ // Label 523: @21104
     /* 21104 */ GIM_Reject,
     /* 21105 */ // Label 521: @21105
     /* 21105 */ GIM_Try, /*On fail goto*//*Label 524*/ GIMT_Encode4(21174), // Rule ID 296 //
     /* 21110 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21113 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21117 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21121 */   // (fabs:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Andpd_xmm_xmmm128:{ *:[f64] } ?:{ *:[f64] }:$a, (Movq_xmm_rm64:{ *:[f64] } (Mov_r64_imm64:{ *:[i64] } 9223372036854775807:{ *:[i64] })))
     /* 21121 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 21124 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Mov_r64_imm64),
     /* 21128 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21133 */   GIR_AddImm, /*InsnID*/2, /*Imm*/GIMT_Encode8(9223372036854775807),
     /* 21143 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 21145 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 21148 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Movq_xmm_rm64),
     /* 21152 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21157 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 21160 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 21162 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Andpd_xmm_xmmm128),
     /* 21165 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 21167 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 21169 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 21172 */   GIR_RootConstrainSelectedInstOperands,
     /* 21173 */   // GIR_Coverage, 296,
     /* 21173 */   GIR_EraseRootFromParent_Done,
     /* 21174 */ // Label 524: @21174
     /* 21174 */ GIM_Reject,
     /* 21175 */ // Label 522: @21175
     /* 21175 */ GIM_Reject,
     /* 21176 */ // Label 39: @21176
     /* 21176 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 527*/ GIMT_Encode4(21621),
     /* 21187 */ /*GILLT_s32*//*Label 525*/ GIMT_Encode4(21195),
     /* 21191 */ /*GILLT_s64*//*Label 526*/ GIMT_Encode4(21408),
     /* 21195 */ // Label 525: @21195
     /* 21195 */ GIM_Try, /*On fail goto*//*Label 528*/ GIMT_Encode4(21407), // Rule ID 244 //
     /* 21200 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21203 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21206 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21210 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21214 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21218 */   // (fminimum:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)  =>  (Orps_xmm_xmmm128:{ *:[f32] } (Andps_xmm_xmmm128:{ *:[f32] } (Cmpss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 3:{ *:[i32] }), (Addss_xmm_xmmm32:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)), (Andps_xmm_xmmm128:{ *:[f32] } (Cmpss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i32] }), (Orps_xmm_xmmm128:{ *:[f32] } (Minss_xmm_xmmm32:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (Minss_xmm_xmmm32:{ *:[f32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a))))
     /* 21218 */   GIR_MakeTempReg, /*TempRegID*/7, /*TypeID*/GILLT_s32,
     /* 21221 */   GIR_BuildMI, /*InsnID*/8, /*Opcode*/GIMT_Encode2(Machine::Minss_xmm_xmmm32),
     /* 21225 */   GIR_AddTempRegister, /*InsnID*/8, /*TempRegID*/7, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21230 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21234 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21238 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/8,
     /* 21240 */   GIR_MakeTempReg, /*TempRegID*/6, /*TypeID*/GILLT_s32,
     /* 21243 */   GIR_BuildMI, /*InsnID*/7, /*Opcode*/GIMT_Encode2(Machine::Minss_xmm_xmmm32),
     /* 21247 */   GIR_AddTempRegister, /*InsnID*/7, /*TempRegID*/6, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21252 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21256 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21260 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/7,
     /* 21262 */   GIR_MakeTempReg, /*TempRegID*/5, /*TypeID*/GILLT_s32,
     /* 21265 */   GIR_BuildMI, /*InsnID*/6, /*Opcode*/GIMT_Encode2(Machine::Orps_xmm_xmmm128),
     /* 21269 */   GIR_AddTempRegister, /*InsnID*/6, /*TempRegID*/5, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21274 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/6,
     /* 21277 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/7,
     /* 21280 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/6,
     /* 21282 */   GIR_MakeTempReg, /*TempRegID*/4, /*TypeID*/GILLT_s32,
     /* 21285 */   GIR_BuildMI, /*InsnID*/5, /*Opcode*/GIMT_Encode2(Machine::Cmpss_xmm_xmmm32_imm8),
     /* 21289 */   GIR_AddTempRegister, /*InsnID*/5, /*TempRegID*/4, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21294 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21298 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21302 */   GIR_AddImm8, /*InsnID*/5, /*Imm*/7,
     /* 21305 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/5,
     /* 21307 */   GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s32,
     /* 21310 */   GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Machine::Andps_xmm_xmmm128),
     /* 21314 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21319 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/4,
     /* 21322 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/5,
     /* 21325 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 21327 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 21330 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32),
     /* 21334 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21339 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21343 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21347 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 21349 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 21352 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpss_xmm_xmmm32_imm8),
     /* 21356 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21361 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21365 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21369 */   GIR_AddImm8, /*InsnID*/2, /*Imm*/3,
     /* 21372 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 21374 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 21377 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Andps_xmm_xmmm128),
     /* 21381 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21386 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 21389 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 21392 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 21394 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Orps_xmm_xmmm128),
     /* 21397 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 21399 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 21402 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/3,
     /* 21405 */   GIR_RootConstrainSelectedInstOperands,
     /* 21406 */   // GIR_Coverage, 244,
     /* 21406 */   GIR_EraseRootFromParent_Done,
     /* 21407 */ // Label 528: @21407
     /* 21407 */ GIM_Reject,
     /* 21408 */ // Label 526: @21408
     /* 21408 */ GIM_Try, /*On fail goto*//*Label 529*/ GIMT_Encode4(21620), // Rule ID 301 //
     /* 21413 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21416 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21419 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21423 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21427 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21431 */   // (fminimum:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)  =>  (Orpd_xmm_xmmm128:{ *:[f64] } (Andpd_xmm_xmmm128:{ *:[f64] } (Cmpsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 3:{ *:[i32] }), (Addsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)), (Andpd_xmm_xmmm128:{ *:[f64] } (Cmpsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i32] }), (Orpd_xmm_xmmm128:{ *:[f64] } (Minsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (Minsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a))))
     /* 21431 */   GIR_MakeTempReg, /*TempRegID*/7, /*TypeID*/GILLT_s64,
     /* 21434 */   GIR_BuildMI, /*InsnID*/8, /*Opcode*/GIMT_Encode2(Machine::Minsd_xmm_xmmm64),
     /* 21438 */   GIR_AddTempRegister, /*InsnID*/8, /*TempRegID*/7, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21443 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21447 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21451 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/8,
     /* 21453 */   GIR_MakeTempReg, /*TempRegID*/6, /*TypeID*/GILLT_s64,
     /* 21456 */   GIR_BuildMI, /*InsnID*/7, /*Opcode*/GIMT_Encode2(Machine::Minsd_xmm_xmmm64),
     /* 21460 */   GIR_AddTempRegister, /*InsnID*/7, /*TempRegID*/6, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21465 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21469 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21473 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/7,
     /* 21475 */   GIR_MakeTempReg, /*TempRegID*/5, /*TypeID*/GILLT_s64,
     /* 21478 */   GIR_BuildMI, /*InsnID*/6, /*Opcode*/GIMT_Encode2(Machine::Orpd_xmm_xmmm128),
     /* 21482 */   GIR_AddTempRegister, /*InsnID*/6, /*TempRegID*/5, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21487 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/6,
     /* 21490 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/7,
     /* 21493 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/6,
     /* 21495 */   GIR_MakeTempReg, /*TempRegID*/4, /*TypeID*/GILLT_s64,
     /* 21498 */   GIR_BuildMI, /*InsnID*/5, /*Opcode*/GIMT_Encode2(Machine::Cmpsd_xmm_xmmm64_imm8),
     /* 21502 */   GIR_AddTempRegister, /*InsnID*/5, /*TempRegID*/4, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21507 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21511 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21515 */   GIR_AddImm8, /*InsnID*/5, /*Imm*/7,
     /* 21518 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/5,
     /* 21520 */   GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s64,
     /* 21523 */   GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Machine::Andpd_xmm_xmmm128),
     /* 21527 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21532 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/4,
     /* 21535 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/5,
     /* 21538 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 21540 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 21543 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64),
     /* 21547 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21552 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21556 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21560 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 21562 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 21565 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpsd_xmm_xmmm64_imm8),
     /* 21569 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21574 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21578 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21582 */   GIR_AddImm8, /*InsnID*/2, /*Imm*/3,
     /* 21585 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 21587 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 21590 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Andpd_xmm_xmmm128),
     /* 21594 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21599 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 21602 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 21605 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 21607 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Orpd_xmm_xmmm128),
     /* 21610 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 21612 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 21615 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/3,
     /* 21618 */   GIR_RootConstrainSelectedInstOperands,
     /* 21619 */   // GIR_Coverage, 301,
     /* 21619 */   GIR_EraseRootFromParent_Done,
     /* 21620 */ // Label 529: @21620
     /* 21620 */ GIM_Reject,
     /* 21621 */ // Label 527: @21621
     /* 21621 */ GIM_Reject,
     /* 21622 */ // Label 40: @21622
     /* 21622 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 532*/ GIMT_Encode4(22067),
     /* 21633 */ /*GILLT_s32*//*Label 530*/ GIMT_Encode4(21641),
     /* 21637 */ /*GILLT_s64*//*Label 531*/ GIMT_Encode4(21854),
     /* 21641 */ // Label 530: @21641
     /* 21641 */ GIM_Try, /*On fail goto*//*Label 533*/ GIMT_Encode4(21853), // Rule ID 266 //
     /* 21646 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 21649 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 21652 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21656 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21660 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 21664 */   // (fmaximum:{ *:[f32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b)  =>  (Orps_xmm_xmmm128:{ *:[f32] } (Andps_xmm_xmmm128:{ *:[f32] } (Cmpss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 3:{ *:[i32] }), (Addss_xmm_xmmm32:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b)), (Andps_xmm_xmmm128:{ *:[f32] } (Cmpss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b, 7:{ *:[i32] }), (Andps_xmm_xmmm128:{ *:[f32] } (Maxss_xmm_xmmm32:{ *:[f32] } ?:{ *:[f32] }:$a, ?:{ *:[f32] }:$b), (Maxss_xmm_xmmm32:{ *:[f32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a))))
     /* 21664 */   GIR_MakeTempReg, /*TempRegID*/7, /*TypeID*/GILLT_s32,
     /* 21667 */   GIR_BuildMI, /*InsnID*/8, /*Opcode*/GIMT_Encode2(Machine::Maxss_xmm_xmmm32),
     /* 21671 */   GIR_AddTempRegister, /*InsnID*/8, /*TempRegID*/7, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21676 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21680 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21684 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/8,
     /* 21686 */   GIR_MakeTempReg, /*TempRegID*/6, /*TypeID*/GILLT_s32,
     /* 21689 */   GIR_BuildMI, /*InsnID*/7, /*Opcode*/GIMT_Encode2(Machine::Maxss_xmm_xmmm32),
     /* 21693 */   GIR_AddTempRegister, /*InsnID*/7, /*TempRegID*/6, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21698 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21702 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21706 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/7,
     /* 21708 */   GIR_MakeTempReg, /*TempRegID*/5, /*TypeID*/GILLT_s32,
     /* 21711 */   GIR_BuildMI, /*InsnID*/6, /*Opcode*/GIMT_Encode2(Machine::Andps_xmm_xmmm128),
     /* 21715 */   GIR_AddTempRegister, /*InsnID*/6, /*TempRegID*/5, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21720 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/6,
     /* 21723 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/7,
     /* 21726 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/6,
     /* 21728 */   GIR_MakeTempReg, /*TempRegID*/4, /*TypeID*/GILLT_s32,
     /* 21731 */   GIR_BuildMI, /*InsnID*/5, /*Opcode*/GIMT_Encode2(Machine::Cmpss_xmm_xmmm32_imm8),
     /* 21735 */   GIR_AddTempRegister, /*InsnID*/5, /*TempRegID*/4, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21740 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21744 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21748 */   GIR_AddImm8, /*InsnID*/5, /*Imm*/7,
     /* 21751 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/5,
     /* 21753 */   GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s32,
     /* 21756 */   GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Machine::Andps_xmm_xmmm128),
     /* 21760 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21765 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/4,
     /* 21768 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/5,
     /* 21771 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 21773 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 21776 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::Addss_xmm_xmmm32),
     /* 21780 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21785 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21789 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21793 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 21795 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 21798 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpss_xmm_xmmm32_imm8),
     /* 21802 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21807 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21811 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21815 */   GIR_AddImm8, /*InsnID*/2, /*Imm*/3,
     /* 21818 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 21820 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 21823 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Andps_xmm_xmmm128),
     /* 21827 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21832 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 21835 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 21838 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 21840 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Orps_xmm_xmmm128),
     /* 21843 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 21845 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 21848 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/3,
     /* 21851 */   GIR_RootConstrainSelectedInstOperands,
     /* 21852 */   // GIR_Coverage, 266,
     /* 21852 */   GIR_EraseRootFromParent_Done,
     /* 21853 */ // Label 533: @21853
     /* 21853 */ GIM_Reject,
     /* 21854 */ // Label 531: @21854
     /* 21854 */ GIM_Try, /*On fail goto*//*Label 534*/ GIMT_Encode4(22066), // Rule ID 302 //
     /* 21859 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 21862 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 21865 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21869 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21873 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 21877 */   // (fmaximum:{ *:[f64] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b)  =>  (Orpd_xmm_xmmm128:{ *:[f64] } (Andpd_xmm_xmmm128:{ *:[f64] } (Cmpsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 3:{ *:[i32] }), (Addsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b)), (Andpd_xmm_xmmm128:{ *:[f64] } (Cmpsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b, 7:{ *:[i32] }), (Andpd_xmm_xmmm128:{ *:[f64] } (Maxsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[f64] }:$a, ?:{ *:[f64] }:$b), (Maxsd_xmm_xmmm64:{ *:[f64] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a))))
     /* 21877 */   GIR_MakeTempReg, /*TempRegID*/7, /*TypeID*/GILLT_s64,
     /* 21880 */   GIR_BuildMI, /*InsnID*/8, /*Opcode*/GIMT_Encode2(Machine::Maxsd_xmm_xmmm64),
     /* 21884 */   GIR_AddTempRegister, /*InsnID*/8, /*TempRegID*/7, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21889 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21893 */   GIR_Copy, /*NewInsnID*/8, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21897 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/8,
     /* 21899 */   GIR_MakeTempReg, /*TempRegID*/6, /*TypeID*/GILLT_s64,
     /* 21902 */   GIR_BuildMI, /*InsnID*/7, /*Opcode*/GIMT_Encode2(Machine::Maxsd_xmm_xmmm64),
     /* 21906 */   GIR_AddTempRegister, /*InsnID*/7, /*TempRegID*/6, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21911 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21915 */   GIR_Copy, /*NewInsnID*/7, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21919 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/7,
     /* 21921 */   GIR_MakeTempReg, /*TempRegID*/5, /*TypeID*/GILLT_s64,
     /* 21924 */   GIR_BuildMI, /*InsnID*/6, /*Opcode*/GIMT_Encode2(Machine::Andpd_xmm_xmmm128),
     /* 21928 */   GIR_AddTempRegister, /*InsnID*/6, /*TempRegID*/5, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21933 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/6,
     /* 21936 */   GIR_AddSimpleTempRegister, /*InsnID*/6, /*TempRegID*/7,
     /* 21939 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/6,
     /* 21941 */   GIR_MakeTempReg, /*TempRegID*/4, /*TypeID*/GILLT_s64,
     /* 21944 */   GIR_BuildMI, /*InsnID*/5, /*Opcode*/GIMT_Encode2(Machine::Cmpsd_xmm_xmmm64_imm8),
     /* 21948 */   GIR_AddTempRegister, /*InsnID*/5, /*TempRegID*/4, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21953 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 21957 */   GIR_Copy, /*NewInsnID*/5, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 21961 */   GIR_AddImm8, /*InsnID*/5, /*Imm*/7,
     /* 21964 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/5,
     /* 21966 */   GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s64,
     /* 21969 */   GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Machine::Andpd_xmm_xmmm128),
     /* 21973 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21978 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/4,
     /* 21981 */   GIR_AddSimpleTempRegister, /*InsnID*/4, /*TempRegID*/5,
     /* 21984 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 21986 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s64,
     /* 21989 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Machine::Addsd_xmm_xmmm64),
     /* 21993 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 21998 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 22002 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 22006 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 22008 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 22011 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Machine::Cmpsd_xmm_xmmm64_imm8),
     /* 22015 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22020 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 22024 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 22028 */   GIR_AddImm8, /*InsnID*/2, /*Imm*/3,
     /* 22031 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 22033 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 22036 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Andpd_xmm_xmmm128),
     /* 22040 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22045 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 22048 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/2,
     /* 22051 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 22053 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Orpd_xmm_xmmm128),
     /* 22056 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 22058 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 22061 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/3,
     /* 22064 */   GIR_RootConstrainSelectedInstOperands,
     /* 22065 */   // GIR_Coverage, 302,
     /* 22065 */   GIR_EraseRootFromParent_Done,
     /* 22066 */ // Label 534: @22066
     /* 22066 */ GIM_Reject,
     /* 22067 */ // Label 532: @22067
     /* 22067 */ GIM_Reject,
     /* 22068 */ // Label 41: @22068
     /* 22068 */ GIM_Try, /*On fail goto*//*Label 535*/ GIMT_Encode4(22083), // Rule ID 1 //
     /* 22073 */   // MIs[0] to
     /* 22073 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 22076 */   // (br (bb:{ *:[Other] }):$to)  =>  (JMP (bb:{ *:[Other] }):$to)
     /* 22076 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::JMP),
     /* 22081 */   GIR_RootConstrainSelectedInstOperands,
     /* 22082 */   // GIR_Coverage, 1,
     /* 22082 */   GIR_Done,
     /* 22083 */ // Label 535: @22083
     /* 22083 */ GIM_Reject,
     /* 22084 */ // Label 42: @22084
     /* 22084 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 538*/ GIMT_Encode4(22163),
     /* 22095 */ /*GILLT_s32*//*Label 536*/ GIMT_Encode4(22103),
     /* 22099 */ /*GILLT_s64*//*Label 537*/ GIMT_Encode4(22133),
     /* 22103 */ // Label 536: @22103
     /* 22103 */ GIM_Try, /*On fail goto*//*Label 539*/ GIMT_Encode4(22132), // Rule ID 45 //
     /* 22108 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22111 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22115 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22119 */   // (cttz:{ *:[i32] } G32:{ *:[i32] }:$a)  =>  (Tzcnt_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a)
     /* 22119 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Tzcnt_r32_rm32),
     /* 22124 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 22130 */   GIR_RootConstrainSelectedInstOperands,
     /* 22131 */   // GIR_Coverage, 45,
     /* 22131 */   GIR_Done,
     /* 22132 */ // Label 539: @22132
     /* 22132 */ GIM_Reject,
     /* 22133 */ // Label 537: @22133
     /* 22133 */ GIM_Try, /*On fail goto*//*Label 540*/ GIMT_Encode4(22162), // Rule ID 70 //
     /* 22138 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22141 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22145 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22149 */   // (cttz:{ *:[i64] } G64:{ *:[i64] }:$a)  =>  (Tzcnt_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a)
     /* 22149 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Tzcnt_r64_rm64),
     /* 22154 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 22160 */   GIR_RootConstrainSelectedInstOperands,
     /* 22161 */   // GIR_Coverage, 70,
     /* 22161 */   GIR_Done,
     /* 22162 */ // Label 540: @22162
     /* 22162 */ GIM_Reject,
     /* 22163 */ // Label 538: @22163
     /* 22163 */ GIM_Reject,
     /* 22164 */ // Label 43: @22164
     /* 22164 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 543*/ GIMT_Encode4(22243),
     /* 22175 */ /*GILLT_s32*//*Label 541*/ GIMT_Encode4(22183),
     /* 22179 */ /*GILLT_s64*//*Label 542*/ GIMT_Encode4(22213),
     /* 22183 */ // Label 541: @22183
     /* 22183 */ GIM_Try, /*On fail goto*//*Label 544*/ GIMT_Encode4(22212), // Rule ID 44 //
     /* 22188 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22191 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22195 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22199 */   // (ctlz:{ *:[i32] } G32:{ *:[i32] }:$a)  =>  (Lzcnt_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a)
     /* 22199 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Lzcnt_r32_rm32),
     /* 22204 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 22210 */   GIR_RootConstrainSelectedInstOperands,
     /* 22211 */   // GIR_Coverage, 44,
     /* 22211 */   GIR_Done,
     /* 22212 */ // Label 544: @22212
     /* 22212 */ GIM_Reject,
     /* 22213 */ // Label 542: @22213
     /* 22213 */ GIM_Try, /*On fail goto*//*Label 545*/ GIMT_Encode4(22242), // Rule ID 69 //
     /* 22218 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22221 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22225 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22229 */   // (ctlz:{ *:[i64] } G64:{ *:[i64] }:$a)  =>  (Lzcnt_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a)
     /* 22229 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Lzcnt_r64_rm64),
     /* 22234 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 22240 */   GIR_RootConstrainSelectedInstOperands,
     /* 22241 */   // GIR_Coverage, 69,
     /* 22241 */   GIR_Done,
     /* 22242 */ // Label 545: @22242
     /* 22242 */ GIM_Reject,
     /* 22243 */ // Label 543: @22243
     /* 22243 */ GIM_Reject,
     /* 22244 */ // Label 44: @22244
     /* 22244 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 548*/ GIMT_Encode4(22323),
     /* 22255 */ /*GILLT_s32*//*Label 546*/ GIMT_Encode4(22263),
     /* 22259 */ /*GILLT_s64*//*Label 547*/ GIMT_Encode4(22293),
     /* 22263 */ // Label 546: @22263
     /* 22263 */ GIM_Try, /*On fail goto*//*Label 549*/ GIMT_Encode4(22292), // Rule ID 46 //
     /* 22268 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22271 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22275 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22279 */   // (ctpop:{ *:[i32] } G32:{ *:[i32] }:$a)  =>  (Popcnt_r32_rm32:{ *:[i32] }:{ *:[i32] } G32:{ *:[i32] }:$a)
     /* 22279 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Popcnt_r32_rm32),
     /* 22284 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 22290 */   GIR_RootConstrainSelectedInstOperands,
     /* 22291 */   // GIR_Coverage, 46,
     /* 22291 */   GIR_Done,
     /* 22292 */ // Label 549: @22292
     /* 22292 */ GIM_Reject,
     /* 22293 */ // Label 547: @22293
     /* 22293 */ GIM_Try, /*On fail goto*//*Label 550*/ GIMT_Encode4(22322), // Rule ID 71 //
     /* 22298 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22301 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22305 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22309 */   // (ctpop:{ *:[i64] } G64:{ *:[i64] }:$a)  =>  (Popcnt_r64_rm64:{ *:[i64] }:{ *:[i32] } G64:{ *:[i64] }:$a)
     /* 22309 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Popcnt_r64_rm64),
     /* 22314 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Machine::FLAGS), GIMT_Encode2(RegState::Dead),
     /* 22320 */   GIR_RootConstrainSelectedInstOperands,
     /* 22321 */   // GIR_Coverage, 71,
     /* 22321 */   GIR_Done,
     /* 22322 */ // Label 550: @22322
     /* 22322 */ GIM_Reject,
     /* 22323 */ // Label 548: @22323
     /* 22323 */ GIM_Reject,
     /* 22324 */ // Label 45: @22324
     /* 22324 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 553*/ GIMT_Encode4(22401),
     /* 22335 */ /*GILLT_s32*//*Label 551*/ GIMT_Encode4(22343),
     /* 22339 */ /*GILLT_s64*//*Label 552*/ GIMT_Encode4(22372),
     /* 22343 */ // Label 551: @22343
     /* 22343 */ GIM_Try, /*On fail goto*//*Label 554*/ GIMT_Encode4(22371), // Rule ID 242 //
     /* 22348 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22351 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22355 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22359 */   // (fceil:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Roundss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, 2:{ *:[i32] })
     /* 22359 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundss_xmm_xmmm32_imm8),
     /* 22362 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 22364 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22366 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 22369 */   GIR_RootConstrainSelectedInstOperands,
     /* 22370 */   // GIR_Coverage, 242,
     /* 22370 */   GIR_EraseRootFromParent_Done,
     /* 22371 */ // Label 554: @22371
     /* 22371 */ GIM_Reject,
     /* 22372 */ // Label 552: @22372
     /* 22372 */ GIM_Try, /*On fail goto*//*Label 555*/ GIMT_Encode4(22400), // Rule ID 299 //
     /* 22377 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22380 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 22384 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 22388 */   // (fceil:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Roundsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, 2:{ *:[i32] })
     /* 22388 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundsd_xmm_xmmm64_imm8),
     /* 22391 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 22393 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22395 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 22398 */   GIR_RootConstrainSelectedInstOperands,
     /* 22399 */   // GIR_Coverage, 299,
     /* 22399 */   GIR_EraseRootFromParent_Done,
     /* 22400 */ // Label 555: @22400
     /* 22400 */ GIM_Reject,
     /* 22401 */ // Label 553: @22401
     /* 22401 */ GIM_Reject,
     /* 22402 */ // Label 46: @22402
     /* 22402 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 558*/ GIMT_Encode4(22469),
     /* 22413 */ /*GILLT_s32*//*Label 556*/ GIMT_Encode4(22421),
     /* 22417 */ /*GILLT_s64*//*Label 557*/ GIMT_Encode4(22445),
     /* 22421 */ // Label 556: @22421
     /* 22421 */ GIM_Try, /*On fail goto*//*Label 559*/ GIMT_Encode4(22444), // Rule ID 76 //
     /* 22426 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22429 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22433 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22437 */   // (fsqrt:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Sqrtss_xmm_xmmm32:{ *:[f32] } F32:{ *:[f32] }:$a)
     /* 22437 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Sqrtss_xmm_xmmm32),
     /* 22442 */   GIR_RootConstrainSelectedInstOperands,
     /* 22443 */   // GIR_Coverage, 76,
     /* 22443 */   GIR_Done,
     /* 22444 */ // Label 559: @22444
     /* 22444 */ GIM_Reject,
     /* 22445 */ // Label 557: @22445
     /* 22445 */ GIM_Try, /*On fail goto*//*Label 560*/ GIMT_Encode4(22468), // Rule ID 85 //
     /* 22450 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22453 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 22457 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 22461 */   // (fsqrt:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Sqrtsd_xmm_xmmm64:{ *:[f64] } F64:{ *:[f64] }:$a)
     /* 22461 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::Sqrtsd_xmm_xmmm64),
     /* 22466 */   GIR_RootConstrainSelectedInstOperands,
     /* 22467 */   // GIR_Coverage, 85,
     /* 22467 */   GIR_Done,
     /* 22468 */ // Label 560: @22468
     /* 22468 */ GIM_Reject,
     /* 22469 */ // Label 558: @22469
     /* 22469 */ GIM_Reject,
     /* 22470 */ // Label 47: @22470
     /* 22470 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 563*/ GIMT_Encode4(22547),
     /* 22481 */ /*GILLT_s32*//*Label 561*/ GIMT_Encode4(22489),
     /* 22485 */ /*GILLT_s64*//*Label 562*/ GIMT_Encode4(22518),
     /* 22489 */ // Label 561: @22489
     /* 22489 */ GIM_Try, /*On fail goto*//*Label 564*/ GIMT_Encode4(22517), // Rule ID 241 //
     /* 22494 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 22497 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22501 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22505 */   // (ffloor:{ *:[f32] } F32:{ *:[f32] }:$a)  =>  (Roundss_xmm_xmmm32_imm8:{ *:[f32] } ?:{ *:[f32] }:$a, 1:{ *:[i32] })
     /* 22505 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundss_xmm_xmmm32_imm8),
     /* 22508 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 22510 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22512 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 22515 */   GIR_RootConstrainSelectedInstOperands,
     /* 22516 */   // GIR_Coverage, 241,
     /* 22516 */   GIR_EraseRootFromParent_Done,
     /* 22517 */ // Label 564: @22517
     /* 22517 */ GIM_Reject,
     /* 22518 */ // Label 562: @22518
     /* 22518 */ GIM_Try, /*On fail goto*//*Label 565*/ GIMT_Encode4(22546), // Rule ID 298 //
     /* 22523 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 22526 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 22530 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 22534 */   // (ffloor:{ *:[f64] } F64:{ *:[f64] }:$a)  =>  (Roundsd_xmm_xmmm64_imm8:{ *:[f64] } ?:{ *:[f64] }:$a, 1:{ *:[i32] })
     /* 22534 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::Roundsd_xmm_xmmm64_imm8),
     /* 22537 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 22539 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 22541 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 22544 */   GIR_RootConstrainSelectedInstOperands,
     /* 22545 */   // GIR_Coverage, 298,
     /* 22545 */   GIR_EraseRootFromParent_Done,
     /* 22546 */ // Label 565: @22546
     /* 22546 */ GIM_Reject,
     /* 22547 */ // Label 563: @22547
     /* 22547 */ GIM_Reject,
     /* 22548 */ // Label 48: @22548
     /* 22548 */ GIM_Try, /*On fail goto*//*Label 566*/ GIMT_Encode4(23428),
     /* 22553 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 22556 */   GIM_Try, /*On fail goto*//*Label 567*/ GIMT_Encode4(23372),
     /* 22561 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 22564 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/2,
     /* 22567 */     GIM_Try, /*On fail goto*//*Label 568*/ GIMT_Encode4(22646), // Rule ID 168 //
     /* 22572 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 22576 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 22580 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 22584 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 22588 */       // MIs[1] Operand 1
     /* 22588 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 22593 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22598 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 22602 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22604 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, 0:{ *:[i32] }, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 22604 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 22607 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 22611 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22616 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22620 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22624 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 22627 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 22629 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 22632 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 22635 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 22640 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 22642 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 22644 */       GIR_RootConstrainSelectedInstOperands,
     /* 22645 */       // GIR_Coverage, 168,
     /* 22645 */       GIR_EraseRootFromParent_Done,
     /* 22646 */     // Label 568: @22646
     /* 22646 */     GIM_Try, /*On fail goto*//*Label 569*/ GIMT_Encode4(22725), // Rule ID 229 //
     /* 22651 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 22655 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 22659 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22663 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 22667 */       // MIs[1] Operand 1
     /* 22667 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 22672 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22677 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 22681 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22683 */       // (brif (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, 0:{ *:[i64] }, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Test_rm64_r64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 22683 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 22686 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm64_r64),
     /* 22690 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22695 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22699 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22703 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 22706 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 22708 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 22711 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 22714 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 22719 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 22721 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 22723 */       GIR_RootConstrainSelectedInstOperands,
     /* 22724 */       // GIR_Coverage, 229,
     /* 22724 */       GIR_EraseRootFromParent_Done,
     /* 22725 */     // Label 569: @22725
     /* 22725 */     GIM_Try, /*On fail goto*//*Label 570*/ GIMT_Encode4(22812), // Rule ID 163 //
     /* 22730 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 22734 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 22738 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 22742 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 22746 */       // MIs[1] Operand 1
     /* 22746 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 22751 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 22756 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 22760 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 22764 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 22768 */       // MIs[2] Operand 1
     /* 22768 */       // No operand predicates
     /* 22768 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 22770 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Cmp_rm32_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 22770 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 22773 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm32_imm32),
     /* 22777 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22782 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22786 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 22790 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 22793 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 22795 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 22798 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 22801 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 22806 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 22808 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 22810 */       GIR_RootConstrainSelectedInstOperands,
     /* 22811 */       // GIR_Coverage, 163,
     /* 22811 */       GIR_EraseRootFromParent_Done,
     /* 22812 */     // Label 570: @22812
     /* 22812 */     GIM_Try, /*On fail goto*//*Label 571*/ GIMT_Encode4(22899), // Rule ID 224 //
     /* 22817 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 22821 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 22825 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 22829 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 22833 */       // MIs[1] Operand 1
     /* 22833 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 22838 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 22843 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 22847 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 22851 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 22855 */       // MIs[2] Operand 1
     /* 22855 */       // No operand predicates
     /* 22855 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 22857 */       // (brif (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Cmp_rm64_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 22857 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 22860 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm64_imm32),
     /* 22864 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22869 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22873 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 22877 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 22880 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 22882 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 22885 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 22888 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 22893 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 22895 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 22897 */       GIR_RootConstrainSelectedInstOperands,
     /* 22898 */       // GIR_Coverage, 224,
     /* 22898 */       GIR_EraseRootFromParent_Done,
     /* 22899 */     // Label 571: @22899
     /* 22899 */     GIM_Try, /*On fail goto*//*Label 572*/ GIMT_Encode4(22977), // Rule ID 267 //
     /* 22904 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 22908 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 22912 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 22916 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 22920 */       // MIs[1] Operand 1
     /* 22920 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 22925 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22930 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 22935 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 22937 */       // (brif (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLT:{ *:[Other] }), (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 18:{ *:[i32] }, ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 22937 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 22940 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 22944 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 22949 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 22953 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 22957 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 22960 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 22962 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 22965 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 22968 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 22971 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 22973 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 22975 */       GIR_RootConstrainSelectedInstOperands,
     /* 22976 */       // GIR_Coverage, 267,
     /* 22976 */       GIR_EraseRootFromParent_Done,
     /* 22977 */     // Label 572: @22977
     /* 22977 */     GIM_Try, /*On fail goto*//*Label 573*/ GIMT_Encode4(23055), // Rule ID 272 //
     /* 22982 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 22986 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 22990 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 22994 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 22998 */       // MIs[1] Operand 1
     /* 22998 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 23003 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 23008 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 23013 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23015 */       // (brif (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLE:{ *:[Other] }), (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 19:{ *:[i32] }, ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 23015 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23018 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 23022 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23027 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23031 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23035 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23038 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23040 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 23043 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23046 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 23049 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 23051 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 23053 */       GIR_RootConstrainSelectedInstOperands,
     /* 23054 */       // GIR_Coverage, 272,
     /* 23054 */       GIR_EraseRootFromParent_Done,
     /* 23055 */     // Label 573: @23055
     /* 23055 */     GIM_Try, /*On fail goto*//*Label 574*/ GIMT_Encode4(23133), // Rule ID 303 //
     /* 23060 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23064 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 23068 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23072 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 23076 */       // MIs[1] Operand 1
     /* 23076 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 23081 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 23086 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 23091 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23093 */       // (brif (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLT:{ *:[Other] }), (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 18:{ *:[i32] }, ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 23093 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23096 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 23100 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23105 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23109 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23113 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23116 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23118 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 23121 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23124 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 23127 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 23129 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 23131 */       GIR_RootConstrainSelectedInstOperands,
     /* 23132 */       // GIR_Coverage, 303,
     /* 23132 */       GIR_EraseRootFromParent_Done,
     /* 23133 */     // Label 574: @23133
     /* 23133 */     GIM_Try, /*On fail goto*//*Label 575*/ GIMT_Encode4(23211), // Rule ID 308 //
     /* 23138 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23142 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 23146 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23150 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 23154 */       // MIs[1] Operand 1
     /* 23154 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 23159 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 23164 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 23169 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23171 */       // (brif (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLE:{ *:[Other] }), (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 19:{ *:[i32] }, ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 23171 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23174 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 23178 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23183 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23187 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23191 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23194 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23196 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 23199 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23202 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 23205 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 23207 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 23209 */       GIR_RootConstrainSelectedInstOperands,
     /* 23210 */       // GIR_Coverage, 308,
     /* 23210 */       GIR_EraseRootFromParent_Done,
     /* 23211 */     // Label 575: @23211
     /* 23211 */     GIM_Try, /*On fail goto*//*Label 576*/ GIMT_Encode4(23291), // Rule ID 112 //
     /* 23216 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23220 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 23224 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 23228 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 23232 */       // MIs[1] Operand 1
     /* 23232 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 23237 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 23242 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 23247 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23249 */       // (brif (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Cmp_r32_rm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 23249 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23252 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r32_rm32),
     /* 23256 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23261 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23265 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23269 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23272 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23274 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 23277 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23280 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 23285 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 23287 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 23289 */       GIR_RootConstrainSelectedInstOperands,
     /* 23290 */       // GIR_Coverage, 112,
     /* 23290 */       GIR_EraseRootFromParent_Done,
     /* 23291 */     // Label 576: @23291
     /* 23291 */     GIM_Try, /*On fail goto*//*Label 577*/ GIMT_Encode4(23371), // Rule ID 219 //
     /* 23296 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23300 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 23304 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23308 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 23312 */       // MIs[1] Operand 1
     /* 23312 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 23317 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 23322 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 23327 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23329 */       // (brif (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Cmp_r64_rm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 23329 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23332 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r64_rm64),
     /* 23336 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23341 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23345 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23349 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23352 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23354 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 23357 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23360 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 23365 */       GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 23367 */       GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 23369 */       GIR_RootConstrainSelectedInstOperands,
     /* 23370 */       // GIR_Coverage, 219,
     /* 23370 */       GIR_EraseRootFromParent_Done,
     /* 23371 */     // Label 577: @23371
     /* 23371 */     GIM_Reject,
     /* 23372 */   // Label 567: @23372
     /* 23372 */   GIM_Try, /*On fail goto*//*Label 578*/ GIMT_Encode4(23427), // Rule ID 234 //
     /* 23377 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 23381 */     // MIs[0] yes
     /* 23381 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/1,
     /* 23384 */     // MIs[0] no
     /* 23384 */     GIM_CheckIsMBB, /*MI*/0, /*Op*/2,
     /* 23387 */     // (brif G32:{ *:[i32] }:$a, (bb:{ *:[Other] }):$yes, (bb:{ *:[Other] }):$no)  =>  (BRIF (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), 17:{ *:[i32] }, ?:{ *:[Other] }:$yes, ?:{ *:[Other] }:$no)
     /* 23387 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23390 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 23394 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23399 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 23403 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 23407 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23410 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23412 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::BRIF),
     /* 23415 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23418 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 23421 */     GIR_RootToRootCopy, /*OpIdx*/1, // yes
     /* 23423 */     GIR_RootToRootCopy, /*OpIdx*/2, // no
     /* 23425 */     GIR_RootConstrainSelectedInstOperands,
     /* 23426 */     // GIR_Coverage, 234,
     /* 23426 */     GIR_EraseRootFromParent_Done,
     /* 23427 */   // Label 578: @23427
     /* 23427 */   GIM_Reject,
     /* 23428 */ // Label 566: @23428
     /* 23428 */ GIM_Reject,
     /* 23429 */ // Label 49: @23429
     /* 23429 */ GIM_Try, /*On fail goto*//*Label 579*/ GIMT_Encode4(24281),
     /* 23434 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 23437 */   GIM_Try, /*On fail goto*//*Label 580*/ GIMT_Encode4(24230),
     /* 23442 */     GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 23445 */     GIM_Try, /*On fail goto*//*Label 581*/ GIMT_Encode4(23522), // Rule ID 169 //
     /* 23450 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23454 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 23458 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 23462 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 23466 */       // MIs[1] Operand 1
     /* 23466 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 23471 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 23476 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 23480 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23482 */       // (ensure (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, 0:{ *:[i32] }, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 23482 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23485 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 23489 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23494 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23498 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23502 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23505 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23507 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23510 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23513 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 23518 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23520 */       GIR_RootConstrainSelectedInstOperands,
     /* 23521 */       // GIR_Coverage, 169,
     /* 23521 */       GIR_EraseRootFromParent_Done,
     /* 23522 */     // Label 581: @23522
     /* 23522 */     GIM_Try, /*On fail goto*//*Label 582*/ GIMT_Encode4(23599), // Rule ID 230 //
     /* 23527 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23531 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 23535 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23539 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 23543 */       // MIs[1] Operand 1
     /* 23543 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 23548 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 23553 */       GIM_CheckConstantInt8, /*MI*/1, /*Op*/3, 0,
     /* 23557 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23559 */       // (ensure (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, 0:{ *:[i64] }, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Test_rm64_r64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$a), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 23559 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23562 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm64_r64),
     /* 23566 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23571 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23575 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23579 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23582 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23584 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23587 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23590 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 23595 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23597 */       GIR_RootConstrainSelectedInstOperands,
     /* 23598 */       // GIR_Coverage, 230,
     /* 23598 */       GIR_EraseRootFromParent_Done,
     /* 23599 */     // Label 582: @23599
     /* 23599 */     GIM_Try, /*On fail goto*//*Label 583*/ GIMT_Encode4(23684), // Rule ID 164 //
     /* 23604 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23608 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 23612 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 23616 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 23620 */       // MIs[1] Operand 1
     /* 23620 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 23625 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 23630 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 23634 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23638 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm32),
     /* 23642 */       // MIs[2] Operand 1
     /* 23642 */       // No operand predicates
     /* 23642 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 23644 */       // (ensure (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_imm32>>:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Cmp_rm32_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 23644 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23647 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm32_imm32),
     /* 23651 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23656 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23660 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23664 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23667 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23669 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23672 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23675 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 23680 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23682 */       GIR_RootConstrainSelectedInstOperands,
     /* 23683 */       // GIR_Coverage, 164,
     /* 23683 */       GIR_EraseRootFromParent_Done,
     /* 23684 */     // Label 583: @23684
     /* 23684 */     GIM_Try, /*On fail goto*//*Label 584*/ GIMT_Encode4(23769), // Rule ID 225 //
     /* 23689 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23693 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 23697 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23701 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 23705 */       // MIs[1] Operand 1
     /* 23705 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 23710 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 23715 */       GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/3, // MIs[2]
     /* 23719 */       GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 23723 */       GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_imm64),
     /* 23727 */       // MIs[2] Operand 1
     /* 23727 */       // No operand predicates
     /* 23727 */       GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 23729 */       // (ensure (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, (imm:{ *:[i64] })<<P:Predicate_imm64>>:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Cmp_rm64_imm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 23729 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23732 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_rm64_imm32),
     /* 23736 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23741 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23745 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23749 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23752 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23754 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23757 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23760 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 23765 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23767 */       GIR_RootConstrainSelectedInstOperands,
     /* 23768 */       // GIR_Coverage, 225,
     /* 23768 */       GIR_EraseRootFromParent_Done,
     /* 23769 */     // Label 584: @23769
     /* 23769 */     GIM_Try, /*On fail goto*//*Label 585*/ GIMT_Encode4(23845), // Rule ID 268 //
     /* 23774 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23778 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 23782 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 23786 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 23790 */       // MIs[1] Operand 1
     /* 23790 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 23795 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 23800 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 23805 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23807 */       // (ensure (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLT:{ *:[Other] }), (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 18:{ *:[i32] }, (timm:{ *:[i32] }):$trap)
     /* 23807 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23810 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 23814 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23819 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23823 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23827 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23830 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23832 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23835 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23838 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 23841 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23843 */       GIR_RootConstrainSelectedInstOperands,
     /* 23844 */       // GIR_Coverage, 268,
     /* 23844 */       GIR_EraseRootFromParent_Done,
     /* 23845 */     // Label 585: @23845
     /* 23845 */     GIM_Try, /*On fail goto*//*Label 586*/ GIMT_Encode4(23921), // Rule ID 273 //
     /* 23850 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23854 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 23858 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 23862 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 23866 */       // MIs[1] Operand 1
     /* 23866 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 23871 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 23876 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F32RegClassID),
     /* 23881 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23883 */       // (ensure (setcc:{ *:[i32] } F32:{ *:[f32] }:$a, F32:{ *:[f32] }:$b, SETOLE:{ *:[Other] }), (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Ucomiss_xmm_xmmm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[f32] }:$b, ?:{ *:[f32] }:$a), 19:{ *:[i32] }, (timm:{ *:[i32] }):$trap)
     /* 23883 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23886 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomiss_xmm_xmmm32),
     /* 23890 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23895 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23899 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23903 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23906 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23908 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23911 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23914 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 23917 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23919 */       GIR_RootConstrainSelectedInstOperands,
     /* 23920 */       // GIR_Coverage, 273,
     /* 23920 */       GIR_EraseRootFromParent_Done,
     /* 23921 */     // Label 586: @23921
     /* 23921 */     GIM_Try, /*On fail goto*//*Label 587*/ GIMT_Encode4(23997), // Rule ID 304 //
     /* 23926 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 23930 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 23934 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 23938 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 23942 */       // MIs[1] Operand 1
     /* 23942 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLT),
     /* 23947 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 23952 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 23957 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 23959 */       // (ensure (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLT:{ *:[Other] }), (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 18:{ *:[i32] }, (timm:{ *:[i32] }):$trap)
     /* 23959 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 23962 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 23966 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 23971 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 23975 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 23979 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 23982 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 23984 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 23987 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 23990 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/18,
     /* 23993 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 23995 */       GIR_RootConstrainSelectedInstOperands,
     /* 23996 */       // GIR_Coverage, 304,
     /* 23996 */       GIR_EraseRootFromParent_Done,
     /* 23997 */     // Label 587: @23997
     /* 23997 */     GIM_Try, /*On fail goto*//*Label 588*/ GIMT_Encode4(24073), // Rule ID 309 //
     /* 24002 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 24006 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FCMP),
     /* 24010 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 24014 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 24018 */       // MIs[1] Operand 1
     /* 24018 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_OLE),
     /* 24023 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 24028 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::F64RegClassID),
     /* 24033 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 24035 */       // (ensure (setcc:{ *:[i32] } F64:{ *:[f64] }:$a, F64:{ *:[f64] }:$b, SETOLE:{ *:[Other] }), (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Ucomisd_xmm_xmmm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[f64] }:$b, ?:{ *:[f64] }:$a), 19:{ *:[i32] }, (timm:{ *:[i32] }):$trap)
     /* 24035 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 24038 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Ucomisd_xmm_xmmm64),
     /* 24042 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 24047 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 24051 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 24055 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 24058 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 24060 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 24063 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 24066 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/19,
     /* 24069 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 24071 */       GIR_RootConstrainSelectedInstOperands,
     /* 24072 */       // GIR_Coverage, 309,
     /* 24072 */       GIR_EraseRootFromParent_Done,
     /* 24073 */     // Label 588: @24073
     /* 24073 */     GIM_Try, /*On fail goto*//*Label 589*/ GIMT_Encode4(24151), // Rule ID 113 //
     /* 24078 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 24082 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 24086 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 24090 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s32,
     /* 24094 */       // MIs[1] Operand 1
     /* 24094 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 24099 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 24104 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 24109 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 24111 */       // (ensure (setcc:{ *:[i32] } G32:{ *:[i32] }:$a, G32:{ *:[i32] }:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Cmp_r32_rm32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 24111 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 24114 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r32_rm32),
     /* 24118 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 24123 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 24127 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 24131 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 24134 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 24136 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 24139 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 24142 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 24147 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 24149 */       GIR_RootConstrainSelectedInstOperands,
     /* 24150 */       // GIR_Coverage, 113,
     /* 24150 */       GIR_EraseRootFromParent_Done,
     /* 24151 */     // Label 589: @24151
     /* 24151 */     GIM_Try, /*On fail goto*//*Label 590*/ GIMT_Encode4(24229), // Rule ID 220 //
     /* 24156 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]
     /* 24160 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ICMP),
     /* 24164 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 24168 */       GIM_CheckType, /*MI*/1, /*Op*/3, /*Type*/GILLT_s64,
     /* 24172 */       // MIs[1] Operand 1
     /* 24172 */       GIM_CheckCmpPredicate, /*MI*/1, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ANY),
     /* 24177 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 24182 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/3, /*RC*/GIMT_Encode2(Machine::G64RegClassID),
     /* 24187 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 24189 */       // (ensure (setcc:{ *:[i32] } G64:{ *:[i64] }:$a, G64:{ *:[i64] }:$b, SETANY:{ *:[Other] }):$c, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Cmp_r64_rm64:{ *:[i32] }:{ *:[i32] } ?:{ *:[i64] }:$a, ?:{ *:[i64] }:$b), (same_condition:{ *:[i32] } ?:{ *:[i32] }:$c), (timm:{ *:[i32] }):$trap)
     /* 24189 */       GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 24192 */       GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Cmp_r64_rm64),
     /* 24196 */       GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 24201 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // a
     /* 24205 */       GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/3, // b
     /* 24209 */       GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 24212 */       GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 24214 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 24217 */       GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 24220 */       GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_same_condition), // c
     /* 24225 */       GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 24227 */       GIR_RootConstrainSelectedInstOperands,
     /* 24228 */       // GIR_Coverage, 220,
     /* 24228 */       GIR_EraseRootFromParent_Done,
     /* 24229 */     // Label 590: @24229
     /* 24229 */     GIM_Reject,
     /* 24230 */   // Label 580: @24230
     /* 24230 */   GIM_Try, /*On fail goto*//*Label 591*/ GIMT_Encode4(24280), // Rule ID 235 //
     /* 24235 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Machine::G32RegClassID),
     /* 24239 */     // MIs[0] trap
     /* 24239 */     GIM_CheckIsImm, /*MI*/0, /*Op*/1,
     /* 24242 */     // (ensure G32:{ *:[i32] }:$a, (timm:{ *:[i32] }):$trap)  =>  (ENSURE (Test_rm32_r32:{ *:[i32] }:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$a), 17:{ *:[i32] }, (timm:{ *:[i32] }):$trap)
     /* 24242 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 24245 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Machine::Test_rm32_r32),
     /* 24249 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 24254 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 24258 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // a
     /* 24262 */     GIR_SetImplicitDefDead, /*InsnID*/1, /*OpIdx for Machine::FLAGS*/0,
     /* 24265 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 24267 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Machine::ENSURE),
     /* 24270 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 24273 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/17,
     /* 24276 */     GIR_RootToRootCopy, /*OpIdx*/1, // trap
     /* 24278 */     GIR_RootConstrainSelectedInstOperands,
     /* 24279 */     // GIR_Coverage, 235,
     /* 24279 */     GIR_EraseRootFromParent_Done,
     /* 24280 */   // Label 591: @24280
     /* 24280 */   GIM_Reject,
     /* 24281 */ // Label 579: @24281
     /* 24281 */ GIM_Reject,
     /* 24282 */ // Label 50: @24282
     /* 24282 */ GIM_Try, /*On fail goto*//*Label 592*/ GIMT_Encode4(24297), // Rule ID 0 //
     /* 24287 */   // MIs[0] block
     /* 24287 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 24290 */   // (label (bb:{ *:[Other] }):$block)  =>  (LABEL (bb:{ *:[Other] }):$block)
     /* 24290 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Machine::LABEL),
     /* 24295 */   GIR_RootConstrainSelectedInstOperands,
     /* 24296 */   // GIR_Coverage, 0,
     /* 24296 */   GIR_Done,
     /* 24297 */ // Label 592: @24297
     /* 24297 */ GIM_Reject,
     /* 24298 */ // Label 51: @24298
     /* 24298 */ GIM_Reject,
     /* 24299 */ }; // Size: 24299 bytes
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
