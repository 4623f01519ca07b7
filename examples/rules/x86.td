// The little of X86 that the rules beside this file need. Only the names must be LLVM's.
include "llvm/Target/Target.td"

let Namespace = "X86" in { def EAX : Register<"eax">; def EFLAGS : Register<"flags">; }
def GR32 : RegisterClass<"X86", [i32], 32, (add EAX)>;
def CCR : RegisterClass<"X86", [i32], 32, (add EFLAGS)>;
def X86InstrInfo : InstrInfo;
def X86 : Target { let InstructionSet = X86InstrInfo; }
#ifndef BEFORE_LLVM_22
defm : RemapAllTargetPseudoPointerOperands<GR32>;
#endif

class Op<dag inputs, list<Register> changed = [EFLAGS]> : Instruction {
  let Namespace = "X86";
  let OutOperandList = (outs GR32:$result);
  let InOperandList = inputs;
  let Defs = changed;
  let hasSideEffects = 0;
}
def ADD32rr : Op<(ins GR32:$a, GR32:$b)>;
def NEG32r : Op<(ins GR32:$a)>;
def NOT32r : Op<(ins GR32:$a), []>;
def XOR32ri : Op<(ins GR32:$a, i32imm:$b)>;
