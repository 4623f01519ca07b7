include "x86-decl.td"
def disjoint_or : PatFrag<(ops node:$a, node:$b), (or node:$a, node:$b), [{ return N->getFlags().hasDisjoint(); }]> { let HasOneUse = true; }
def : Pat<(disjoint_or GR32:$a, GR32:$b), (ADD32rr $a, $b)>;
