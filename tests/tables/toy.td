// The guide's target, with 32-bit integers, a division and a few more ordinary rules.

include "toy-base.td"

let Namespace = "Toy" in {
  def F0 : Register<"f0">;
  def B0 : Register<"b0">;
}
def FPR : RegisterClass<"Toy", [f64], 64, (add F0)>;
def GPR8 : RegisterClass<"Toy", [i8], 8, (add B0)>;
class Word<dag ins, dag value> : Inst<(outs GPR32:$out), ins, [(set GPR32:$out, value)]>;

def small : ImmLeaf<i64, [{ return isInt<8>(Imm); }]>;
def address : ComplexPattern<i64, 2, "address">;
def : GIComplexOperandMatcher<s64, "address">, GIComplexPatternEquiv<address>;
def only_load : PatFrag<(ops node:$p), (load node:$p)> { let HasOneUse = true; }
def label : Operand<OtherVT>;

def MOVW : Word<(ins i32imm:$a), (i32 imm:$a)>;
def TOPBIT : Word<(ins), (i32 0x80000000)>;
def ADDI : Value<(ins GPR:$a, i64imm:$b), (add GPR:$a, small:$b)>;
def SUB : Value<(ins GPR:$a, GPR:$b), (sub GPR:$a, GPR:$b)>;
def MUL : Value<(ins GPR:$a, GPR:$b), (mul GPR:$a, GPR:$b)>;
def NOT : Value<(ins GPR:$a), (not GPR:$a)>;
def DIV : Value<(ins GPR:$a, GPR:$b), (sdiv GPR:$a, GPR:$b)>;
def REM : Value<(ins GPR:$a, GPR:$b), (sub GPR:$a, (mul (sdiv GPR:$a, GPR:$b), GPR:$b))>;
def FMA : Value<(ins GPR:$a, GPR:$b, GPR:$c), (add (mul GPR:$a, GPR:$b), GPR:$c)>;
def : Pat<(sub 0, GPR:$a), (SUB (i64 ZERO), $a)>;
def MOV64 : Inst<(outs GPR:$out), (ins unknown:$a)>;
def : Pat<(i64 (sext (i32 imm:$a))), (MOV64 imm:$a)>;
def SEL : Value<(ins GPR:$c, GPRz:$a, GPRz:$b), (select GPR:$c, GPRz:$a, GPRz:$b)>;
def SLT : Value<(ins GPR:$a, GPR:$b), (setlt GPR:$a, GPR:$b)>;
let isBranch = true, isTerminator = true in
  def BNEZ : Inst<(outs), (ins GPR:$a, label:$to), [(brcond GPR:$a, bb:$to)]>;

defvar operands = (ins GPR:$base, i64imm:$offset);
defvar loaded = (load (address GPR:$base, i64imm:$offset));
def FLOAD : Inst<(outs FPR:$out), operands, [(set FPR:$out, loaded)]>;
def LOAD : Value<operands, loaded>;
def LOADW : Word<operands, loaded>;
def STORE : Inst<(outs), (ins GPRz:$value, GPR:$base, i64imm:$offset),
                 [(store GPRz:$value, (address GPR:$base, i64imm:$offset))]>;
def ADDM : Value<(ins GPR:$a, GPR:$p), (add GPR:$a, (only_load GPR:$p))>;
def MULM : Value<(ins GPR:$a, GPR:$p), (mul GPR:$a, (load GPR:$p))>;
def SUBMM : Value<(ins GPR:$p, GPR:$q), (sub (i64 (load GPR:$p)), (load GPR:$q))>;

// An exchange whose old value nobody reads is a plain store.
def unused_swap : PatFrag<(ops node:$p, node:$v), (atomic_swap node:$p, node:$v)> { let HasNoUse = true; }
let mayLoad = true, mayStore = true in {
  def XCHG : Value<(ins GPR:$p, GPR:$v), (atomic_swap GPR:$p, GPR:$v)>;
  def PUT : Inst<(outs), (ins GPR:$p, GPR:$v)>;
}
let AddedComplexity = 1 in def : Pat<(i64 (unused_swap GPR:$p, GPR:$v)), (PUT $p, $v)>;

// The immediate is wider than the result.
def int_byte : Intrinsic<[llvm_i8_ty], [llvm_i32_ty], [IntrNoMem, ImmArg<ArgIndex<0>>]>;
def twice : SDNodeXForm<timm, [{
  return CurDAG->getTargetConstant(N->getZExtValue() * 2, SDLoc(N), N->getValueType(0));
}]>;
def : GICustomOperandRenderer<"twice">, GISDNodeXFormEquiv<twice>;
def BYTE : Inst<(outs GPR8:$out), (ins i32imm:$a)>;
def : Pat<(int_byte timm:$a), (BYTE (twice timm:$a))>;
