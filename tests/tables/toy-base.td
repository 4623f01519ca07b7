// The least that a test needs before its own patterns.

include "llvm/Target/Target.td"

let Namespace = "Toy" in {
  def R0 : Register<"r0">;
  def W0 : Register<"w0">;
  def ZERO : Register<"zero">;
}
def GPR : RegisterClass<"Toy", [i64], 64, (add R0, ZERO)>;
def GPR32 : RegisterClass<"Toy", [i32], 32, (add W0)>;
def GPRz : RegisterOperand<GPR> { let GIZeroRegister = ZERO; }
def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

class Inst<dag outs, dag ins, list<dag> pattern = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = outs;
  let InOperandList = ins;
  let Pattern = pattern;
  let hasSideEffects = false;
}
class Value<dag ins, dag value> : Inst<(outs GPR:$out), ins, [(set GPR:$out, value)]>;

def MOV : Value<(ins i64imm:$a), (i64 imm:$a)>;
def ADD : Value<(ins GPR:$a, GPR:$b), (add GPR:$a, GPR:$b)>;
