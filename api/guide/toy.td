include "llvm/Target/Target.td"

def R0 : Register<"r0">;
def GPR : RegisterClass<"Toy", [i64], 64, (add R0)>;
def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def HasFma : Predicate<"fma">;
def small : ImmLeaf<i64, [{ return isInt<8>(Imm); }]>;

class Inst<dag ins, dag value> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = (outs GPR:$out);
  let InOperandList = ins;
  let Pattern = [(set GPR:$out, value)];
}
def ADD : Inst<(ins GPR:$a, GPR:$b), (add GPR:$a, GPR:$b)>;
def ADDI : Inst<(ins GPR:$a, i64imm:$b), (add GPR:$a, small:$b)>;
def MUL : Inst<(ins GPR:$a, GPR:$b), (mul GPR:$a, GPR:$b)>;
let Predicates = [HasFma] in
  def FMA : Inst<(ins GPR:$a, GPR:$b, GPR:$c), (add (mul GPR:$a, GPR:$b), GPR:$c)>;
