include "x86-decl.td"
def PXORrr : I<(outs GR32:$d), (ins GR32:$a, GR32:$b)>;
def : Pat<(xor GR32:$a, GR32:$b), (PXORrr $a, $b)>;
