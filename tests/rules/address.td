include "x86-decl.td"
def addr : ComplexPattern<iPTR, 5, "selectAddr", [], []>;
def bytemem : Operand<iPTR> { let MIOperandInfo = (ops GR64, i8imm, GR64, i32imm, GR32); }
let mayLoad = 1 in def MOV8rm : I<(outs GR8:$d), (ins bytemem:$p)>;
def MOV32rr : I<(outs GR32:$d), (ins GR32:$s)>;
def : Pat<(or (and GR32:$v, -256), (i32 (zextloadi8 addr:$p))), (INSERT_SUBREG (MOV32rr $v), (MOV8rm addr:$p), sub_8bit)>;
