// The prelude of a matchjit target. After `include "matchjit.td"`, a file needs only its registers,
// its instructions and its patterns, and is the same for every release of LLVM.

include "llvm/Target/Target.td"

def MachineInstrInfo : InstrInfo;
def Machine : Target { let InstructionSet = MachineInstrInfo; }

//===- Registers ---------------------------------------------------------------------------------===//

// A register, with the number that instructions encode it by.
class Reg<int encoding> : Register<NAME> {
  let Namespace = "Machine";
  let HWEncoding = encoding;
}

// Names the low `size` bits of a register, for EXTRACT_SUBREG and its kin.
class LowBits<int size> : SubRegIndex<size> { let Namespace = "Machine"; }

// A register whose low bits are the register `low`.
class WideReg<int encoding, Register low, SubRegIndex index> : Reg<encoding> {
  let SubRegs = [low];
  let SubRegIndices = [index];
}

// The registers that hold values of `types`. An operand whose class has one member is in that register.
class Regs<list<ValueType> types, dag members> : RegisterClass<"Machine", types, 8, members>;

// The class of a register of flags. It passes them from one instruction of a rule to another, and no
// allocator sees it.
class Flags<Register flags> : Regs<[i32], (add flags)> { let isAllocatable = false; }

// Fills a register operand that is not used, such as the index of an address.
def NoReg : Reg<0>;
def NoRegs : Regs<[i64, i32], (add NoReg)> { let isAllocatable = false; }

// LLVM 22 wants a class for the pointers of its own pseudo-instructions, which no selector here makes.
#ifdef MATCHJIT_REMAP_POINTERS
defm : RemapAllTargetPseudoPointerOperands<NoRegs>;
#endif

//===- Operands ----------------------------------------------------------------------------------===//

// A constant for which the C++ expression `holds`, in which it is called `Imm`.
class Imm<ValueType type, string holds> : Operand<type>, ImmLeaf<type, "return " # holds # ";">;

// The same for a constant that fits in 32 bits whatever its type, and so is an `i32` in Rust.
class Imm32<ValueType type, string holds = "isInt<32>(Imm)"> : Imm<type, holds> { string MatchjitType = "i32"; }

// A constant that fits a signed field of `size` bits. An encoder takes all other operands to be unsigned.
class SignedImm<ValueType type, int size> : Imm32<type, "isInt<" # size # ">(Imm)"> { bit MatchjitSigned = true; }

// Makes one immediate from another, which the C++ expression `result` calls `Imm`.
class Transform<string result>
    : SDNodeXForm<imm, "int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(" # result #
                       ", SDLoc(N), MVT::i64);">,
      GICustomOperandRenderer<NAME>, GISDNodeXFormEquiv<!cast<SDNodeXForm>(NAME)>;

// Like `Transform`, for a function in Rust.
class TransformHook
    : SDNodeXForm<imm, "">, GICustomOperandRenderer<NAME>, GISDNodeXFormEquiv<!cast<SDNodeXForm>(NAME)>;

// A function in Rust that turns an operand of `type` into `parts` operands of a machine instruction.
class PatternHook<ValueType type, int parts>
    : ComplexPattern<type, parts, NAME>, GIComplexOperandMatcher<s64, NAME>,
      GIComplexPatternEquiv<!cast<ComplexPattern>(NAME)>;

// A basic block. Patterns match one as `bb`.
def block : Operand<OtherVT> { let EncoderMethod = "block"; bit MatchjitSigned = true; }

// The condition of a comparison, which Rust sees as a `Condition`.
def condition : Operand<i32> { let EncoderMethod = "condition"; string MatchjitType = "Condition"; }

//===- Comparisons -------------------------------------------------------------------------------===//

// Comparisons with any condition. Name one, as in `(icmp:$c ...)`, to pass its condition on.
def SETANY : CondCode<"FCMP_ANY", "ICMP_ANY">;
def icmp : PatFrag<(ops node:$a, node:$b), (setcc node:$a, node:$b, SETANY)>;
def fcmp : PatFrag<(ops node:$a, node:$b), (setcc node:$a, node:$b, SETANY)>;

// The condition of a named comparison, that which holds if its operands change places, and its opposite.
def same_condition : TransformHook;
def swapped_condition : TransformHook;
def inverse_condition : TransformHook;

// Conditions to write in a pattern's result. They are numbered as `Condition` is.
defvar FCMP_OEQ = 1;  defvar FCMP_OGT = 2;  defvar FCMP_OGE = 3;  defvar FCMP_OLT = 4;
defvar FCMP_OLE = 5;  defvar FCMP_ONE = 6;  defvar FCMP_ORD = 7;  defvar FCMP_UNO = 8;
defvar FCMP_UEQ = 9;  defvar FCMP_UGT = 10; defvar FCMP_UGE = 11; defvar FCMP_ULT = 12;
defvar FCMP_ULE = 13; defvar FCMP_UNE = 14;
defvar ICMP_EQ = 16;  defvar ICMP_NE = 17;  defvar ICMP_UGT = 18; defvar ICMP_UGE = 19;
defvar ICMP_ULT = 20; defvar ICMP_ULE = 21; defvar ICMP_SGT = 22; defvar ICMP_SGE = 23;
defvar ICMP_SLT = 24; defvar ICMP_SLE = 25;

//===- Instructions ------------------------------------------------------------------------------===//

// A machine instruction. It has a variant in Rust even if no pattern makes it.
class Inst<dag outs, dag ins, list<dag> pattern = []> : Instruction {
  let Namespace = "Machine";
  let OutOperandList = outs;
  let InOperandList = ins;
  let Pattern = pattern;
  let hasSideEffects = false;
  bit MatchjitKeeps = true;
}

// An instruction that puts `value` in its operand `$d`.
class Def<RegisterClass regs, dag ins, dag value> : Inst<(outs regs:$d), ins, [(set regs:$d, value)]>;

// Mix these in after `Inst`. A branch may go on to the next instruction, and a jump never does.
class Branch { bit isBranch = true; bit isTerminator = true; }
class Jump : Branch { bit isBarrier = true; }
class Return { bit isReturn = true; bit isTerminator = true; bit isBarrier = true; }
// It reads or writes memory. TableGen infers that only if it is all that some pattern makes.
class Loads { bit mayLoad = true; }
class Stores { bit mayStore = true; }
// Its result is in the register of its operand `$a`.
class Tied { string Constraints = "$a = $d"; }

//===- Addressing modes --------------------------------------------------------------------------===//

// An `add` that TableGen does not reassociate. As `(plus (add $base, $index), imm:$offset)` it gives a third of
// the rules, and none that puts an offset in a register to keep another as the immediate.
def plus : SDNode<"ISD::ADD", SDTIntBinOp, [SDNPCommutative]>;
def : GINodeEquiv<G_ADD, plus>;

// One way to write an address. `match` is its pattern, and `operands` are what an instruction gets for it, as
// in `(ops $base, 0)`. Of two modes that match, the one with the higher `rank` wins.
class Mode<dag match, dag operands, int rank> {
  dag Match = match;
  dag Operands = operands;
  int Rank = rank;
}

// `At<inst, mode>.Inst` is `inst` with the mode's operands after its own.
class At<dag inst, Mode mode> { dag Inst = !con(inst, !setdagop(mode.Operands, !getdagop(inst))); }

// A pattern that has `mode.Match` in `from`, and whose instruction `to` ends in the mode's operands.
// It does without `At`, which cannot name an instruction of the multiclass that it stands in.
class ModePat<Mode mode, dag from, dag to> : Pat<from, !con(to, !setdagop(mode.Operands, !getdagop(to)))> {
  let AddedComplexity = mode.Rank;
}

//===- Nodes that LLVM lacks ---------------------------------------------------------------------===//

// A generic opcode of your own, which the IR's description names. `node` is what patterns match.
class Generic<SDNode node> : GenericInstruction, GINodeEquiv<!cast<Instruction>(NAME), node> {
  let Namespace = "Machine";
  let OutOperandList = (outs);
  let InOperandList = (ins);
  let hasSideEffects = false;
}

// A node with one result, or with none and an effect. `types` are those of the result and the operands.
class ValueNode<int operands, list<SDTypeConstraint> types = []>
    : SDNode<"MachineISD::" # NAME, SDTypeProfile<1, operands, types>>;
class EffectNode<int operands, list<SDTypeConstraint> types = []>
    : SDNode<"MachineISD::" # NAME, SDTypeProfile<0, operands, types>, [SDNPHasChain]>;

// (label bb) starts a block.
def label : EffectNode<1, [SDTCisVT<0, OtherVT>]>;
def G_LABEL : Generic<label>;
def LABEL : Inst<(outs), (ins block:$block), [(label bb:$block)]>;

// (brif condition, bb, bb) goes to the first block if the condition is not 0, and else to the second.
def brif : EffectNode<3, [SDTCisInt<0>, SDTCisVT<1, OtherVT>, SDTCisVT<2, OtherVT>]>;
def G_BRIF : Generic<brif>;

// LLVM 19 lacks this line.
def : GINodeEquiv<G_SPLAT_VECTOR, splat_vector>;

// Arithmetic whose second result says whether it has overflowed.
def SDTOverflow : SDTypeProfile<2, 2, [SDTCisInt<0>, SDTCisInt<1>, SDTCisSameAs<0, 2>, SDTCisSameAs<0, 3>]>;
foreach name = ["uaddo", "saddo", "usubo", "ssubo", "umulo", "smulo"] in {
  def name : SDNode<"ISD::" # !toupper(name), SDTOverflow>;
  def : GINodeEquiv<!cast<Instruction>("G_" # !toupper(name)), !cast<SDNode>(name)>;
}
