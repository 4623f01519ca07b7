// Two banks, and patterns with sub-register indices, most of which a table has as plain numbers.
include "base.td"
let Namespace = "T" in def F0 : Register<"f0">;
def Real : RegisterClass<"T", [f32], 32, (add F0)>;
def Vector : RegisterBank<"VEC", [Real]>;

def ADD : Bin;
def LOAD : I<(outs GPR:$d), (ins GPR:$p), [(set GPR:$d, (load GPR:$p))]>;
def FLOAD : I<(outs Real:$d), (ins GPR:$p), [(set Real:$d, (load GPR:$p))]>;
def : Pat<(i32 (trunc GPRPair:$a)), (i32 (EXTRACT_SUBREG GPRPair:$a, lo))>;
def : Pat<(i64 (xor GPRPair:$a, GPRPair:$b)),
          (REG_SEQUENCE GPRPair,
             (ADD (i32 (EXTRACT_SUBREG GPRPair:$a, hi)), (i32 (EXTRACT_SUBREG GPRPair:$b, lo))), hi,
             (ADD (i32 (EXTRACT_SUBREG GPRPair:$a, lo)), (i32 (EXTRACT_SUBREG GPRPair:$b, hi))), lo)>;
