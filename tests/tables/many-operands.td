// An instruction with so many operands that their numbers take two bytes.

include "llvm/Target/Target.td"

def V0 : Register<"v0"> { let Namespace = "Many"; }
def Word : RegisterClass<"Many", [i32], 32, (add V0)>;
def Vector : RegisterClass<"Many", [v128i32], 32, (add V0)>;
def ManyInstrInfo : InstrInfo;
def Many : Target { let InstructionSet = ManyInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<Word>;

defvar classes = !listsplat(Word, 128);
defvar names = !foreach(lane, !range(128), "lane"#lane);
def GATHER : Instruction {
  let Namespace = "Many";
  let OutOperandList = (outs Vector:$out);
  let InOperandList = !dag(ins, classes, names);
  let Pattern = [(set Vector:$out, !dag(build_vector, classes, names))];
}
