// A few x86-64 instructions, in three-address form, with one hook of each kind.

include "llvm/Target/Target.td"

let Namespace = "X64" in def RAX : Register<"rax">;
def GPR : RegisterClass<"X64", [i64], 64, (add RAX)>;
def X64InstrInfo : InstrInfo;
def X64 : Target { let InstructionSet = X64InstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def HasBmi : Predicate<"bmi">;

def imm32 : ImmLeaf<i64, [{ return isInt<32>(Imm); }]>;
def power_of_two : ImmLeaf<i64, [{ return Imm > 0 && isPowerOf2_64(Imm); }]>;

def log2 : SDNodeXForm<imm, [{ return log2(N); }]>;
def : GICustomOperandRenderer<"log2">, GISDNodeXFormEquiv<log2>;

// A value times 2, 4 or 8, as the value and the factor.
def scaled : ComplexPattern<i64, 2, "scaled", [mul], [], 10>;
def : GIComplexOperandMatcher<s64, "scaled">, GIComplexPatternEquiv<scaled>;

class Inst<dag ins, list<dag> pattern = []> : Instruction {
  let Namespace = "X64";
  let OutOperandList = (outs GPR:$out);
  let InOperandList = ins;
  let Pattern = pattern;
  let hasSideEffects = false;
}
class Unary<dag value> : Inst<(ins GPR:$a), [(set GPR:$out, value)]>;
class Binary<dag value> : Inst<(ins GPR:$a, GPR:$b), [(set GPR:$out, value)]>;
class WithImm<SDNode op> : Inst<(ins GPR:$a, i64imm:$b), [(set GPR:$out, (op GPR:$a, imm32:$b))]>;

def MOV_RI : Inst<(ins i64imm:$value), [(set GPR:$out, imm:$value)]>;
def ADD_RR : Binary<(add GPR:$a, GPR:$b)>;
def SUB_RR : Binary<(sub GPR:$a, GPR:$b)>;
def IMUL_RR : Binary<(mul GPR:$a, GPR:$b)>;
def AND_RR : Binary<(and GPR:$a, GPR:$b)>;
def XOR_RR : Binary<(xor GPR:$a, GPR:$b)>;
def ADD_RI : WithImm<add>;
def AND_RI : WithImm<and>;
def NEG : Unary<(sub 0, GPR:$a)>;
def NOT : Unary<(not GPR:$a)>;
let Predicates = [HasBmi] in def ANDN : Binary<(and (not GPR:$a), GPR:$b)>;
def SHL_RI : Inst<(ins GPR:$a, i64imm:$amount)>;
def LEA : Inst<(ins GPR:$base, GPR:$index, i64imm:$scale)>;

def : Pat<(mul GPR:$a, power_of_two:$factor), (SHL_RI $a, (log2 imm:$factor))>;
def : Pat<(add GPR:$base, (scaled GPR:$index, i64imm:$scale)), (LEA $base, GPR:$index, i64imm:$scale)>;
