// A machine with flags, traps and operands in memory. Each feature switches on the rules for one hazard.

include "llvm/Target/Target.td"

let Namespace = "X" in {
  def low : SubRegIndex<32>;
  foreach r = ["AX", "CX", "DX"] in {
    def E#r : Register<"e"#r>;
    def R#r : RegisterWithSubRegs<"r"#r, [!cast<Register>("E"#r)]> { let SubRegIndices = [low]; }
  }
  def EFLAGS : Register<"eflags">;
}
def GR32 : RegisterClass<"X", [i32], 32, (add EAX, ECX, EDX)>;
def GR64 : RegisterClass<"X", [i64], 64, (add RAX, RCX, RDX)>;
def CCR : RegisterClass<"X", [i32], 32, (add EFLAGS)>;
def XInstrInfo : InstrInfo;
def X : Target { let InstructionSet = XInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GR64>;

foreach feature = ["plain", "addr", "foldany", "foldone", "twoloads", "rmw", "cmpmem", "rem", "flags",
                   "flagslast", "twoflags", "quietflags", "sharedflags", "hiddenflags", "unclearflags",
                   "lea", "shift", "indexed"] in
  def Has#feature : Predicate<feature>;

def load1 : PatFrag<(ops node:$p), (load node:$p)> { let HasOneUse = true; }
def mul1 : PatFrag<(ops node:$a, node:$b), (mul node:$a, node:$b)> { let HasOneUse = true; }
def addr : ComplexPattern<i32, 2, "addr">;
def : GIComplexOperandMatcher<s32, "addr">, GIComplexPatternEquiv<addr>;
def mem : Operand<i32> { let MIOperandInfo = (ops GR32, i32imm); }
def label : Operand<OtherVT>;

class I<dag outs, dag ins, list<dag> pattern = []> : Instruction {
  let Namespace = "X";
  let OutOperandList = outs;
  let InOperandList = ins;
  let Pattern = pattern;
  let hasSideEffects = false;
}
class Value<dag ins, dag value> : I<(outs GR32:$d), ins, [(set GR32:$d, value)]>;
class Binary<SDNode op> : Value<(ins GR32:$a, GR32:$b), (op GR32:$a, GR32:$b)>;

def MOVi : Value<(ins i32imm:$a), (i32 imm:$a)>;
def MUL : Binary<mul>;
def SETL : Value<(ins GR32:$a, GR32:$b), (setlt GR32:$a, GR32:$b)>;
def SEL : Value<(ins GR32:$c, GR32:$a, GR32:$b), (select GR32:$c, GR32:$a, GR32:$b)>;
let Defs = [EFLAGS] in {
  def XORzero : Value<(ins), (i32 0)>;
  def ADD : Binary<add>;
  def SUB : Binary<sub>;
  def CMP : I<(outs CCR:$f), (ins GR32:$a, GR32:$b)>;
  let mayLoad = true in def CMPm : I<(outs CCR:$f), (ins GR32:$a, mem:$p)>;
}
let Defs = [RAX, RDX, RCX, EFLAGS], Uses = [EAX, EDX], hasSideEffects = true in def IDIV : Binary<sdiv>;
def ADD64 : I<(outs GR64:$d), (ins GR64:$a, GR64:$b), [(set GR64:$d, (add GR64:$a, GR64:$b))]>;
def ADD64rm : I<(outs GR64:$d), (ins GR64:$a, GR32:$p), [(set GR64:$d, (add GR64:$a, (load1 GR32:$p)))]>;
let Uses = [EFLAGS] in {
  def CMOVL : I<(outs GR32:$d), (ins CCR:$f, GR32:$a, GR32:$b)>;
  def CMOVL2 : I<(outs GR32:$d), (ins GR32:$a, GR32:$b, CCR:$f)>;
  def BOTH : I<(outs GR32:$d), (ins CCR:$f, CCR:$g)>;
}
let isBranch = true, isTerminator = true in {
  let Uses = [EFLAGS] in def JL : I<(outs), (ins CCR:$f, label:$t)>;
  def JNZ : I<(outs), (ins GR32:$a, label:$t), [(brcond GR32:$a, bb:$t)]>;
}
def : Pat<(brcond (i32 (setlt GR32:$a, GR32:$b)), bb:$t), (JL (CMP $a, $b), bb:$t)>;
def : Pat<(select (i32 (setlt GR32:$a, GR32:$b)), GR32:$x, GR32:$y), (CMOVL (CMP $a, $b), $x, $y)>;

let Predicates = [Hasplain] in {
  def LD : Value<(ins GR32:$p), (load GR32:$p)>;
  def ST : I<(outs), (ins GR32:$p, GR32:$v), [(store GR32:$v, GR32:$p)]>;
}
let Predicates = [Hasaddr] in {
  def LDm : Value<(ins mem:$p), (load addr:$p)>;
  def STm : I<(outs), (ins mem:$p, GR32:$v), [(store GR32:$v, addr:$p)]>;
}
let Predicates = [Hasfoldany] in {
  def ADDm : Value<(ins GR32:$a, mem:$p), (add GR32:$a, (load addr:$p))>;
  def IDIVm : Value<(ins GR32:$a, mem:$p), (sdiv GR32:$a, (load addr:$p))>;
}
let Predicates = [Hasfoldone] in def : Pat<(add GR32:$a, (load1 addr:$p)), (ADDm $a, addr:$p)>;
let Predicates = [Hastwoloads] in
  def SUBmm : Value<(ins mem:$p, mem:$q), (sub (i32 (load addr:$p)), (load addr:$q))>;
let Predicates = [Hasrmw] in
  def SUBto : I<(outs), (ins mem:$p, GR32:$a), [(store (sub (load1 addr:$p), GR32:$a), addr:$p)]>;
let Predicates = [Hascmpmem] in {
  def : Pat<(brcond (i32 (setlt GR32:$a, (load1 addr:$p))), bb:$t), (JL (CMPm $a, addr:$p), bb:$t)>;
  def : Pat<(select (i32 (setlt GR32:$a, (load1 addr:$p))), GR32:$x, GR32:$y),
            (CMOVL (CMPm $a, addr:$p), $x, $y)>;
}
let Predicates = [Hasrem] in
  def REM : Value<(ins GR32:$a, GR32:$b), (sub GR32:$a, (mul (sdiv GR32:$a, GR32:$b), GR32:$b))>;

// TableGen puts `XORzero` after `CMP` for one order of the operands, and before it for the other.
defvar zero_unless_less = (select (i32 (setlt GR32:$a, GR32:$b)), GR32:$x, 0);
let Predicates = [Hasflags] in def : Pat<zero_unless_less, (CMOVL (CMP $a, $b), $x, (XORzero))>;
let Predicates = [Hasflagslast] in def : Pat<zero_unless_less, (CMOVL2 $x, (XORzero), (CMP $a, $b))>;
let Predicates = [Hastwoflags] in def : Pat<zero_unless_less, (BOTH (CMP $a, $b), (CMP $x, $x))>;
// Only the class of its result shows that `TEST` sets the flags.
def TEST : I<(outs CCR:$f), (ins GR32:$a, GR32:$b)>;
let Predicates = [Hasquietflags] in
  def : Pat<zero_unless_less, (CMOVL2 (CMOVL2 $a, $b, (TEST $b, $a)), $x, (TEST $a, $b))>;
// These pass the flags through no operand, and a move stands between their setter and their user.
def MOVE : I<(outs GR32:$d), (ins GR32:$a)>;
let Uses = [EFLAGS] in def CMOVS : I<(outs GR32:$d), (ins GR32:$a, GR32:$b, GR32:$c)>;
let Predicates = [Hashiddenflags] in
  def : Pat<zero_unless_less, (CMOVS (MOVE (SUB $a, $b)), $x, (MOVE $x))>;
let Predicates = [Hasunclearflags] in
  def : Pat<zero_unless_less, (CMOVS (MOVE (SUB $a, $b)), $x, (XORzero))>;
let Predicates = [Hassharedflags], AddedComplexity = 1 in
  def : Pat<(brcond CCR:$f, bb:$t), (JL $f, bb:$t)>;

// The division changes RCX, of which the shift's count is a part.
let Uses = [ECX] in def SHLcl : I<(outs GR32:$d), (ins GR32:$a)>;
let Predicates = [Hasshift] in
  def : Pat<(shl (sdiv GR32:$a, GR32:$b), ECX), (SHLcl (IDIV $a, $b))>;

let Predicates = [Haslea] in
  def MADD : Value<(ins GR32:$a, GR32:$b, GR32:$c), (add (mul1 GR32:$a, GR32:$b), GR32:$c)>;

// Four parts in three sub-operands, as in the register-offset addresses of AArch64.
def indexed : ComplexPattern<i32, 4, "indexed">;
def : GIComplexOperandMatcher<s32, "indexed">, GIComplexPatternEquiv<indexed>;
def extend : Operand<i32> { let MIOperandInfo = (ops i32imm:$signed, i32imm:$shifted); }
let Predicates = [Hasindexed] in
  def LDX : Value<(ins GR32:$base, GR32:$index, extend:$how), (load (indexed GR32:$base, GR32:$index, extend:$how))>;

def int_memory_fill : Intrinsic<[], [llvm_i32_ty], [IntrWriteMem]>;
def int_swap : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], []>;
def int_exchange : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrArgMemOnly]>;
let mayStore = true in {
  def FILL : I<(outs), (ins GR32:$p), [(int_memory_fill GR32:$p)]>;
  let mayLoad = true, hasSideEffects = true in def SWAP : Value<(ins GR32:$p), (int_swap GR32:$p)>;
  let mayLoad = true in def EXCHANGE : Value<(ins GR32:$p), (int_exchange GR32:$p)>;
}
let hasSideEffects = true in def SERIALISING_SWAP : Value<(ins GR32:$a), (bswap GR32:$a)>;
