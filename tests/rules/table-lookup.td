include "a64-decl.td"
def TBLv16i8One : I<(outs FPR128:$d), (ins FPR128:$t, FPR128:$i)>;
def TBLv16i8Two : I<(outs FPR128:$d), (ins QQ:$t, FPR128:$i)>;
def : Pat<(v16i8 (int_aarch64_neon_tbx1 (v16i8 immAllZerosV), (v16i8 FPR128:$t), (v16i8 FPR128:$i))), (TBLv16i8One $t, $i)>;
def : Pat<(v16i8 (int_aarch64_neon_tbx2 (v16i8 immAllZerosV), (v16i8 FPR128:$t), (v16i8 FPR128:$u), (v16i8 FPR128:$i))),
          (TBLv16i8Two (REG_SEQUENCE QQ, $t, qsub0, $u, qsub1), $i)>;
