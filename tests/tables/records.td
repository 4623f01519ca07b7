// Patterns for what a record host has to handle, beside the arithmetic of the yardstick.

include "llvm/Target/Target.td"

let Namespace = "Rec" in {
  def ZERO : Register<"zero">;
  def W0 : Register<"w0">;
  def F0 : Register<"f0">;
}
def X : RegisterClass<"Rec", [i64], 64, (add ZERO)>;
def W : RegisterClass<"Rec", [i32], 32, (add W0)>;
def F : RegisterClass<"Rec", [f64], 64, (add F0)>;
def RecInstrInfo : InstrInfo;
def Rec : Target { let InstructionSet = RecInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<X>;

def small : ImmLeaf<i64, [{ return isInt<8>(Imm); }]>;
def negative : ImmLeaf<i32, [{ return Imm < 0; }]>;
def lucky : ImmLeaf<i64, [{ return isLucky(Imm); }]>;
def half : FPImmLeaf<f64, [{ return Imm.isExactlyValue(0.5); }]>;
def negate : SDNodeXForm<imm, [{
  return CurDAG->getSignedTargetConstant(-N->getSExtValue(), SDLoc(N), N->getValueType(0));
}]>;
def : GICustomOperandRenderer<"negate">, GISDNodeXFormEquiv<negate>;
def offset : ComplexPattern<i64, 2, "offset">;
def : GIComplexOperandMatcher<s64, "offset">, GIComplexPatternEquiv<offset>;
def only_load : PatFrag<(ops node:$p), (load node:$p)> { let HasOneUse = true; }
def hot_mul : PatFrag<(ops node:$a, node:$b), (mul node:$a, node:$b), [{ return hot(N); }]> {
  let GISelPredicateCode = [{ return hot(MI); }];
}

class Inst<dag outs, dag ins> : Instruction {
  let Namespace = "Rec";
  let OutOperandList = outs;
  let InOperandList = ins;
  let hasSideEffects = false;
}
def MOV : Inst<(outs X:$out), (ins i64imm:$value)>;
def MOVW : Inst<(outs W:$out), (ins i32imm:$value)>;
def MOVN : Inst<(outs W:$out), (ins i32imm:$value)>;
def HALF : Inst<(outs F:$out), (ins)>;
foreach name = ["ADD", "SUB", "MUL", "HOTMUL", "LESS", "SAME"] in
  def name : Inst<(outs X:$out), (ins X:$a, X:$b)>;
foreach name = ["ADDI", "LUCKY"] in def name : Inst<(outs X:$out), (ins X:$a, i64imm:$b)>;
def SELECT : Inst<(outs X:$out), (ins X:$c, X:$a, X:$b)>;
let mayLoad = true in {
  def LOAD : Inst<(outs X:$out), (ins X:$base, i64imm:$offset)>;
  def FLOAD : Inst<(outs F:$out), (ins X:$address)>;
  def ADDM : Inst<(outs X:$out), (ins X:$a, X:$address)>;
}
let mayStore = true in def STORE : Inst<(outs), (ins X:$value, X:$address)>;

def : Pat<(i64 imm:$value), (MOV imm:$value)>;
def : Pat<(i32 imm:$value), (MOVW imm:$value)>;
def : Pat<(i32 negative:$value), (MOVN imm:$value)>;
def : Pat<(f64 half), (HALF)>;
def : Pat<(add X:$a, X:$b), (ADD $a, $b)>;
def : Pat<(add X:$a, small:$b), (ADDI $a, imm:$b)>;
def : Pat<(sub X:$a, small:$b), (ADDI $a, (negate imm:$b))>;
def : Pat<(sub X:$a, X:$b), (SUB $a, $b)>;
def : Pat<(sub 0, X:$a), (SUB (i64 ZERO), $a)>;
def : Pat<(mul X:$a, X:$b), (MUL $a, $b)>;
def : Pat<(mul X:$a, lucky:$b), (LUCKY $a, imm:$b)>;
def : Pat<(hot_mul X:$a, X:$b), (HOTMUL $a, $b)>;
def : Pat<(i64 (setlt X:$a, X:$b)), (LESS $a, $b)>;
def : Pat<(i64 (seteq X:$a, X:$b)), (SAME $a, $b)>;
def : Pat<(smin X:$a, X:$b), (SELECT (LESS $a, $b), $a, $b)>;
def : Pat<(select X:$c, X:$a, X:$b), (SELECT $c, $a, $b)>;
def : Pat<(i64 (load (offset X:$base, i64imm:$offset))), (LOAD X:$base, i64imm:$offset)>;
def : Pat<(f64 (load X:$address)), (FLOAD $address)>;
def : Pat<(add X:$a, (only_load X:$address)), (ADDM $a, $address)>;
def : Pat<(store X:$value, X:$address), (STORE $value, $address)>;
