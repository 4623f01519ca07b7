// One of each finding of `lint`, and target code whose names are easy to get wrong.
include "base.td"
def ADD : Bin; def SUB : Bin; def NEG : Bin; def AND : Bin; def XOR : Bin; def SHL : Bin;
def LDB : I<(outs GPR:$d), (ins GPR:$p)> { let mayLoad = 1; }
def LDS : I<(outs GPR:$d), (ins GPR:$p)> { let mayLoad = 1; }
def HasX : Predicate<"Subtarget->hasX()">;
def NoXButY : Predicate<"Subtarget->hasY() && !Subtarget->hasX()">;
let AddedComplexity = 1 in {
  def : Pat<(mulhs GPR:$a, GPR:$b), (ADD $a, $b)>;
  def : Pat<(sub GPR:$a, GPR:$b), (SUB $a, $b)>;
  def : Pat<(and GPR:$a, GPR:$b), (AND $a, $b)>;
  def : Pat<(shl GPR:$a, GPR:$b), (SHL $a, $b)>;
}
foreach op = [sdiv, udiv, srem] in def : Pat<(add (op GPR:$a, GPR:$b), (op GPR:$b, GPR:$a)), (ADD $a, $b)>;
multiclass Negated<SDNode op> { def : Pat<(op GPR:$a, GPR:$b), (NEG $b, $a)>; }
defm : Negated<sub>;
let Predicates = [HasX] in def : Pat<(and GPR:$x, GPR:$y), (AND $x, $y)>;
let Predicates = [HasX, NoXButY] in def : Pat<(xor GPR:$a, GPR:$b), (XOR $a, $b)>;
def : Pat<(shl GPR:$a, GPR:$b), (SHL $b, $a)>;

// TableGen gives both of these one predicate for their size.
def : Pat<(i32 (zextloadi8 GPR:$p)), (LDB $p)>;
def : Pat<(i32 (sextloadi8 GPR:$p)), (LDS $p)>;

def scaled : ComplexPattern<i32, 2, "selectScaled<-4, 8>", [mul]>;
def : Pat<(scaled GPR:$a, GPR:$b), (SHL $b, (ADD $a, $a))>;
def odd : PatFrag<(ops node:$a, node:$b), (or $a, $b), [{ return isOdd(N); }]>;
def : Pat<(odd GPR:$a, GPR:$b), (XOR $a, $b)>;
