include "a64-decl.td"
let mayStore = 1, Constraints = "$base = $new" in
def STRHpre : I<(outs GPR64:$new), (ins FPR16:$v, GPR64:$base, i64imm:$step)>;
def nine_bits : ImmLeaf<i64, [{ return isInt<9>(Imm); }]>;
def : Pat<(pre_store (bf16 FPR16:$v), GPR64:$base, nine_bits:$step), (STRHpre FPR16:$v, GPR64:$base, imm:$step)>;
