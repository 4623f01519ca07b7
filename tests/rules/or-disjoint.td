include "riscv-decl.td"
def F0 : Register<"f0"> { let Namespace = "RISCV"; } def FPR64 : RegisterClass<"RISCV", [f64], 64, (add F0)>;
def ADD : I<(outs GPR:$d), (ins GPR:$a, GPR:$b)>; def FMV_D_X : I<(outs FPR64:$d), (ins GPR:$a)>; def ADDI : I<(outs GPR:$d), (ins GPR:$a, i64imm:$b)>;
let mayLoad = 1 in def LD : I<(outs GPR:$d), (ins GPR:$a, i64imm:$b)>; let mayStore = 1 in def SD : I<(outs), (ins GPR:$v, GPR:$a, i64imm:$b)>;
def : Pat<(or_disjoint GPR:$a, GPR:$b), (ADD $a, $b)>;
