include "x86-decl.td"
let Defs = [EFLAGS] in def XOR32rr : I<(outs GR32:$d), (ins GR32:$a, i32imm:$b)>;
def : Pat<(xor GR32:$a, imm:$b), (XOR32rr $a, imm:$b)>;
