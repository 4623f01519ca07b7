// The predicate's name suggests a range, and its code asks for more.
include "../tables/toy-base.td"
def simm8 : IntImmLeaf<i64, [{ return Imm.isSignedIntN(8) && Imm.getSExtValue() % 4 == 0; }]>;
def ADDI : Value<(ins GPR:$a, i64imm:$b), (add GPR:$a, simm8:$b)>;
def HasFma : Predicate<"fma">;
let Predicates = [HasFma] in
  def FMA : Value<(ins GPR:$a, GPR:$b, GPR:$c), (add (mul GPR:$a, GPR:$b), GPR:$c)>;
def only_load : PatFrag<(ops node:$p), (load node:$p)> { let HasOneUse = true; }
def ADDM : Value<(ins GPR:$a, GPR:$p), (add GPR:$a, (only_load GPR:$p))>;
