include "x86-decl.td"
let Defs = [EFLAGS] in def XOR64rr : I<(outs GR32:$d), (ins GR32:$a, GR32:$b)>;
def : Pat<(xor GR32:$a, GR32:$b), (XOR64rr $a, $b)>;
