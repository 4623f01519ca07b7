// A few x86-64 instructions, in three-address form. The hooks that are named here are in `src/select.rs`.

include "llvm/Target/Target.td"

let Namespace = "X64" in def RAX : Register<"rax">;
def GPR : RegisterClass<"X64", [i64], 64, (add RAX)>;
def X64InstrInfo : InstrInfo;
def X64 : Target { let InstructionSet = X64InstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def HasBmi : Predicate<"bmi">;

// This C++ is plain arithmetic, so matchjit compiles it and it needs no binding.
def imm32 : ImmLeaf<i64, [{ return isInt<32>(Imm); }]>;
def power_of_two : ImmLeaf<i64, [{ return Imm > 0 && isPowerOf2_64(Imm); }]>;

def log2 : SDNodeXForm<imm, [{ return log2(N); }]>;
def : GICustomOperandRenderer<"log2">, GISDNodeXFormEquiv<log2>;

// A base and a displacement.
def address : ComplexPattern<i64, 2, "address">;
def : GIComplexOperandMatcher<s64, "address">, GIComplexPatternEquiv<address>;

// Folding a load that has other users would load twice.
def only_load : PatFrag<(ops node:$p), (load node:$p)> { let HasOneUse = true; }

class Inst<dag outs, dag ins, list<dag> pattern = []> : Instruction {
  let Namespace = "X64";
  let OutOperandList = outs;
  let InOperandList = ins;
  let Pattern = pattern;
  let hasSideEffects = false;
}
class Value<dag ins, dag value> : Inst<(outs GPR:$out), ins, [(set GPR:$out, value)]>;
class Unary<dag value> : Value<(ins GPR:$a), value>;
class Binary<dag value> : Value<(ins GPR:$a, GPR:$b), value>;
class WithImm<SDNode op> : Value<(ins GPR:$a, i64imm:$b), (op GPR:$a, imm32:$b)>;

def MOV_RI : Value<(ins i64imm:$value), (i64 imm:$value)>;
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
def LEA8 : Binary<(add GPR:$a, (mul GPR:$b, 8))>;
def SHL_RI : Inst<(outs GPR:$out), (ins GPR:$a, i64imm:$amount)>;
def : Pat<(mul GPR:$a, power_of_two:$factor), (SHL_RI $a, (log2 imm:$factor))>;

class Load<PatFrag op> : Value<(ins GPR:$base, i64imm:$disp), (op (address GPR:$base, i64imm:$disp))>;
class Store<PatFrag op> : Inst<(outs), (ins GPR:$value, GPR:$base, i64imm:$disp),
                               [(op GPR:$value, (address GPR:$base, i64imm:$disp))]>;
def MOV_RM : Load<load>;
def MOVZX_RM : Load<zextloadi8>;
def MOV_MR : Store<store>;
def MOV8_MR : Store<truncstorei8>;
def ADD_RM : Value<(ins GPR:$a, GPR:$base, i64imm:$disp),
                   (add GPR:$a, (only_load (address GPR:$base, i64imm:$disp)))>;

// The flags are a virtual register, so that a rule can put a comparison before its user.
def label : Operand<OtherVT>;
def CMP_RR : Inst<(outs GPR:$flags), (ins GPR:$a, GPR:$b)>;
def CMP_RI : Inst<(outs GPR:$flags), (ins GPR:$a, i64imm:$b)>;
def SETCC : Inst<(outs GPR:$out), (ins GPR:$flags, i64imm:$code)>;
let isBranch = true, isTerminator = true in {
  def JMP : Inst<(outs), (ins label:$to), [(br bb:$to)]>;
  def JCC : Inst<(outs), (ins GPR:$flags, i64imm:$code, label:$to)>;
}
// `number` is x86's own for the condition.
multiclass Condition<CondCode cond, int number> {
  def : Pat<(i64 (setcc GPR:$a, GPR:$b, cond)), (SETCC (CMP_RR $a, $b), number)>;
  def : Pat<(brcond (i64 (setcc GPR:$a, GPR:$b, cond)), bb:$to), (JCC (CMP_RR $a, $b), number, bb:$to)>;
  def : Pat<(brcond (i64 (setcc GPR:$a, imm32:$b, cond)), bb:$to),
            (JCC (CMP_RI $a, imm:$b), number, bb:$to)>;
}
defm : Condition<SETEQ, 4>;
defm : Condition<SETNE, 5>;
defm : Condition<SETLT, 12>;
def : Pat<(brcond GPR:$value, bb:$to), (JCC (CMP_RI $value, 0), 5, bb:$to)>;
