// Immediate predicates and transforms, all but one in the subset of C++ that is evaluated.

include "llvm/Target/Target.td"

let Namespace = "Imm" in { def W0 : Register<"w0">; def X0 : Register<"x0">; }
def Word : RegisterClass<"Imm", [i32], 32, (add W0)>;
def Long : RegisterClass<"Imm", [i64], 64, (add X0)>;
def ImmInstrInfo : InstrInfo;
def Imm : Target { let InstructionSet = ImmInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<Long>;

class Inst<RegisterClass class_, DAGOperand second> : Instruction {
  let Namespace = "Imm";
  let OutOperandList = (outs class_:$out);
  let InOperandList = (ins class_:$a, second:$b);
  let hasSideEffects = false;
}
def ADD : Inst<Long, Long>;
def ADDI : Inst<Long, i64imm>;
def FAR : Inst<Long, i64imm>;
def LUCKY : Inst<Long, i64imm>;
def SHIFT : Inst<Long, i64imm>;
def SUBI : Inst<Long, i64imm>;
def LOW : Inst<Long, i32imm>;
def HIGH : Inst<Word, i32imm>;

def byte : ImmLeaf<i64, [{ return isInt<8>(Imm); }]>;
def far : ImmLeaf<i64, [{ return Imm < -4096; }]>;
def lucky : ImmLeaf<i64, [{ return Subtarget->isLucky(Imm); }]>;
// Its name says one thing, and its code another.
def uimm5 : ImmLeaf<i64, [{ return isUInt<4>(Imm); }]>;

def : Pat<(add Long:$a, byte:$b), (ADDI $a, imm:$b)>;
def : Pat<(add Long:$a, far:$b), (FAR $a, imm:$b)>;
def : Pat<(add Long:$a, lucky:$b), (LUCKY $a, imm:$b)>;
def : Pat<(add Long:$a, Long:$b), (ADD $a, $b)>;
def : Pat<(shl Long:$a, uimm5:$b), (SHIFT $a, imm:$b)>;

// Only a SelectionDAG table has the code of these.
def top_bit : PatLeaf<(i32 imm), [{ return N->getZExtValue() >> 31 == 1; }]>;
def negated : SDNodeXForm<imm, [{
  return CurDAG->getTargetConstant(-N->getZExtValue(), SDLoc(N), N->getValueType(0));
}]>;
def low_half : SDNodeXForm<imm, [{
  return CurDAG->getTargetConstant(Lo_32(N->getZExtValue()), SDLoc(N), MVT::i32);
}]>;

def : Pat<(xor Long:$a, imm:$b), (SUBI $a, (negated imm:$b))>;
def : Pat<(mul Long:$a, imm:$b), (LOW $a, (low_half imm:$b))>;
def : Pat<(mul Word:$a, top_bit:$b), (HIGH $a, (negated imm:$b))>;
