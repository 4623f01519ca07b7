// LLVM puts the byte into the register as it is, and later takes its upper half to be zero.
// A 32-bit move makes that so.
def : Pat<(or (and GR32:$v, -256), (i32 (zextloadi8 selectAddr:$p))),
          (INSERT_SUBREG (i32 (MOV32rr $v)), (MOV8rm selectAddr:$p), sub_8bit)>;
