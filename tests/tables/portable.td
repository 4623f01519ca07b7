// A target that every release of TableGen accepts, with the operands that they encode differently.

include "llvm/Target/Target.td"

let Namespace = "Portable" in {
  def low : SubRegIndex<32>;
  def W0 : Register<"w0">;
  def X0 : Register<"x0"> { let SubRegs = [W0]; let SubRegIndices = [low]; }
  def P0 : Register<"p0">;
  def FLAGS : Register<"flags">;
}
def Word : RegisterClass<"Portable", [i32], 32, (add W0)>;
def Long : RegisterClass<"Portable", [i64], 64, (add X0)>;
def Pair : RegisterClass<"Portable", [untyped], 128, (add P0)> { let Size = 128; }
def Status : RegisterClass<"Portable", [i32], 32, (add FLAGS)>;
def PortableInstrInfo : InstrInfo;
def Portable : Target { let InstructionSet = PortableInstrInfo; }
#ifdef LLVM_22
defm : RemapAllTargetPseudoPointerOperands<Long>;
#endif

class Inst<dag ins, RegisterClass result = Long> : Instruction {
  let Namespace = "Portable";
  let OutOperandList = (outs result:$out);
  let InOperandList = ins;
  let hasSideEffects = 0;
  let mayLoad = 0;
  let mayStore = 0;
}
let Defs = [FLAGS] in def ADD : Inst<(ins Long:$a, Long:$b)>;
def ADDI : Inst<(ins Long:$a, i64imm:$b)>;
def OR : Inst<(ins Long:$a, Long:$b)>;
def FMA : Inst<(ins Long:$a, Long:$b, Long:$c)>;
def SPLAT : Inst<(ins Long:$a), Pair>;
let mayLoad = 1 in def LOAD : Inst<(ins Long:$address)>;

// The number of this type is above 127.
def splat : SDNode<"PortableISD::SPLAT", SDTypeProfile<1, 1, [SDTCisVT<0, untyped>]>>;
def small : ImmLeaf<i64, [{ return isInt<8>(Imm); }]>;

def : Pat<(add Long:$a, Long:$b), (ADD Long:$a, Long:$b)>;
def : Pat<(add Long:$a, small:$b), (ADDI Long:$a, imm:$b)>;
def : Pat<(add (mul Long:$a, Long:$b), (xor Long:$c, -1)), (FMA Long:$a, Long:$b, Long:$c)>;
def : Pat<(or Long:$a, Long:$b), (OR Long:$a, Long:$b)>;
def : Pat<(sub Long:$a, 64), (ADDI Long:$a, -64)>;
def : Pat<(sub Long:$a, -300), (ADDI Long:$a, 300)>;
def : Pat<(sub Long:$a, 0x8000000000000000), (ADDI Long:$a, 0x7fffffffffffffff)>;
def : Pat<(i32 (trunc Long:$a)), (EXTRACT_SUBREG Long:$a, low)>;
def : Pat<(i64 (load Long:$address)), (LOAD Long:$address)>;
def : Pat<(splat Long:$a), (SPLAT Long:$a)>;
