// Two predicates with the same code, which TableGen's SelectionDAG back end makes one.

include "llvm/Target/Target.td"

let Namespace = "Merged" in def R0 : Register<"r0">;
def GPR : RegisterClass<"Merged", [i64], 64, (add R0)>;
def MergedInstrInfo : InstrInfo;
def Merged : Target { let InstructionSet = MergedInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def small : ImmLeaf<i64, [{ return true; }]>;
def byte : ImmLeaf<i64, [{ return true; }]>;

class WithImm<SDNode op, ImmLeaf range> : Instruction {
  let Namespace = "Merged";
  let OutOperandList = (outs GPR:$out);
  let InOperandList = (ins GPR:$a, i64imm:$b);
  let Pattern = [(set GPR:$out, (op GPR:$a, range:$b))];
}
def MULI : WithImm<mul, small>;
def ADDI : WithImm<add, byte>;
