// One of these is wrong.
include "x86.td"

def : Pat<(sub GR32:$a, GR32:$b), (ADD32rr GR32:$a, (NEG32r GR32:$b))>;
def : Pat<(xor GR32:$a, GR32:$b), (ADD32rr GR32:$a, GR32:$b)>;
