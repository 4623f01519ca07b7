// RV64GC with Zba and Zbb. Instructions, classes and registers have LLVM's names, so that LLVM can
// read what these patterns select. The code that they name is in `src/hooks.rs`.
//
// Every integer is an i64 here. `src/lower.rs` widens narrower values and pointers first.

include "llvm/Target/Target.td"

let Namespace = "RV64" in
  foreach number = 0...31 in {
    def X#number : Register<"x"#number>;
    def F#number#_F : Register<"f"#number>;
    def F#number#_D : Register<"f"#number>;
  }

def GPR : RegisterClass<"RV64", [i64], 64, (sequence "X%u", 0, 31)>;
// A jump through x1 or x5 would be predicted as a return.
def GPRJALR : RegisterClass<"RV64", [i64], 64, (sequence "X%u", 6, 31)>;
def FPR32 : RegisterClass<"RV64", [f32], 32, (sequence "F%u_F", 0, 31)>;
def FPR64 : RegisterClass<"RV64", [f64], 64, (sequence "F%u_D", 0, 31)>;
def GPRB : RegisterBank<"GPRB", [GPR]>;
def FPRB : RegisterBank<"FPRB", [FPR32, FPR64]>;

def RV64InstrInfo : InstrInfo;
def RV64 : Target { let InstructionSet = RV64InstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def HasZmmul : Predicate<"zmmul">;
def HasM : Predicate<"m">;
def HasA : Predicate<"a">;
def HasF : Predicate<"f">;
def HasD : Predicate<"d">;
def HasZba : Predicate<"zba">;
def HasZbb : Predicate<"zbb">;

//--- Operands

def imm64 : Operand<i64>;
def block : Operand<OtherVT>;
// A register, which becomes x0 if it holds the constant 0.
def GPROrZero : RegisterOperand<GPR> { let GIZeroRegister = X0; }

def simm12 : Operand<i64>, ImmLeaf<i64, [{ return isInt<12>(Imm); }]>;
def uimm5 : Operand<i64>, ImmLeaf<i64, [{ return isUInt<5>(Imm); }]>;
def uimm6 : Operand<i64>, ImmLeaf<i64, [{ return isUInt<6>(Imm); }]>;
def zero : ImmLeaf<i64, [{ return Imm == 0; }]>;
def negatable12 : ImmLeaf<i64, [{ return isInt<12>(-Imm); }]>;
def below_simm12 : ImmLeaf<i64, [{ return isInt<12>(Imm + 1) && Imm != -1; }]>;
def two_simm12 : ImmLeaf<i64, [{ return !isInt<12>(Imm) && Imm >= -4096 && Imm <= 4094; }]>;
def upper20 : ImmLeaf<i64, [{ return isShiftedInt<20, 12>(Imm); }]>;
def upper20_and_simm12 : ImmLeaf<i64, [{ return isInt<32>(Imm) && Imm < 0x7ffff800; }]>;
def long_low_mask : ImmLeaf<i64, [{ return !isInt<32>(Imm) && isMask_64(Imm); }]>;
def long_high_mask : ImmLeaf<i64, [{ return !isInt<32>(Imm) && isMask_64(~Imm); }]>;

// A function that makes an operand from a constant, under the same name in both formats.
multiclass Transform<SDNode of = imm> {
  def NAME : SDNodeXForm<of, "return "#NAME#"(N);">;
  def NAME#_renderer : GICustomOperandRenderer<NAME>, GISDNodeXFormEquiv<!cast<SDNodeXForm>(NAME)>;
}
foreach name = ["negated", "plus_one", "from_64", "high20", "low12", "nearest_simm12",
                "past_simm12", "leading_zeros", "trailing_zeros"] in
  defm name : Transform;
defm stack_slot : Transform<frameindex>;

// A register or a stack slot, and an offset.
def address : ComplexPattern<iPTR, 2, "address">;
def : GIComplexOperandMatcher<s64, "address">, GIComplexPatternEquiv<address>;

//--- Instructions

class Inst<dag outs, dag ins> : Instruction {
  let Namespace = "RV64";
  let OutOperandList = outs;
  let InOperandList = ins;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}
class Unary : Inst<(outs GPR:$rd), (ins GPR:$rs1)>;
class Binary : Inst<(outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2)>;
class WithImm : Inst<(outs GPR:$rd), (ins GPR:$rs1, imm64:$imm)>;

foreach name = ["ADD", "SUB", "AND", "OR", "XOR", "SLL", "SRL", "SRA", "SLT", "SLTU", "ADDW",
                "SUBW", "SLLW", "SRLW", "SRAW", "MUL", "MULH", "MULHU", "DIV", "DIVU", "REM",
                "REMU", "MULW", "DIVW", "DIVUW", "REMW", "REMUW", "SH1ADD", "SH2ADD", "SH3ADD",
                "ADD_UW", "SH1ADD_UW", "SH2ADD_UW", "SH3ADD_UW", "ANDN", "ORN", "XNOR", "MIN",
                "MINU", "MAX", "MAXU", "ROL", "ROR", "ROLW", "RORW"] in
  def name : Binary;
foreach name = ["ADDI", "ANDI", "ORI", "XORI", "SLLI", "SRLI", "SRAI", "SLTI", "SLTIU", "ADDIW",
                "SLLIW", "SRLIW", "SRAIW", "SLLI_UW", "RORI", "RORIW"] in
  def name : WithImm;
foreach name = ["CLZ", "CTZ", "CPOP", "CLZW", "CTZW", "CPOPW", "SEXT_B", "SEXT_H",
                "ZEXT_H_RV64", "REV8_RV64"] in
  def name : Unary;
def LUI : Inst<(outs GPR:$rd), (ins imm64:$imm)>;

class Select<RegisterClass regs>
    : Inst<(outs regs:$rd), (ins GPR:$lhs, GPR:$rhs, imm64:$condition, regs:$yes, regs:$no)>;
foreach regs = [GPR, FPR32, FPR64] in
  def Select_#regs#_Using_CC_GPR : Select<regs>;

let isBranch = true, isTerminator = true in {
  foreach name = ["BEQ", "BNE", "BLT", "BGE", "BLTU", "BGEU"] in
    def name : Inst<(outs), (ins GPR:$rs1, GPR:$rs2, block:$target)>;
  let isBarrier = true in {
    def PseudoBR : Inst<(outs), (ins block:$target)>;
    def PseudoBRIND : Inst<(outs), (ins GPRJALR:$rs1, imm64:$offset)>;
  }
}
let hasSideEffects = true in {
  foreach name = ["UNIMP", "EBREAK", "FENCE_TSO"] in
    def name : Inst<(outs), (ins)>;
  def FENCE : Inst<(outs), (ins imm64:$before, imm64:$after)>;
}

// A generic instruction that LLVM's legaliser makes for RISC-V alone, and a node to match it with.
multiclass Generic<dag ins, SDTypeProfile profile> {
  def "G_"#NAME : GenericInstruction {
    let Namespace = "RV64";
    let OutOperandList = (outs type0:$rd);
    let InOperandList = ins;
    let hasSideEffects = false;
  }
  def NAME#_node : SDNode<"RV64ISD::"#NAME, profile>;
  def : GINodeEquiv<!cast<Instruction>("G_"#NAME), !cast<SDNode>(NAME#_node)>;
}
// These work on the low 32 bits, and sign-extend the result.
foreach name = ["SLLW", "SRLW", "SRAW", "DIVW", "DIVUW", "REMUW", "ROLW", "RORW"] in
  defm name : Generic<(ins type0:$rs1, type0:$rs2), SDTIntBinOp>;
foreach name = ["CLZW", "CTZW"] in
  defm name : Generic<(ins type0:$rs1), SDTIntUnaryOp>;
foreach name = ["FCVT_W_RV64", "FCVT_WU_RV64"] in
  defm name : Generic<(ins type1:$rs1, untyped_imm_0:$rounding),
                      SDTypeProfile<1, 2, [SDTCisVT<0, i64>, SDTCisFP<1>, SDTCisVT<2, i64>]>>;
defm FCLASS : Generic<(ins type1:$rs1), SDTFPToIntOp>;

def : GINodeEquiv<G_BRINDIRECT, brind>;

//--- Constants and stack slots

let AddedComplexity = 3 in
  def : Pat<(i64 zero), (COPY_TO_REGCLASS (i64 X0), GPR)>;
let AddedComplexity = 2 in
  def : Pat<(i64 simm12:$value), (ADDI (i64 X0), imm:$value)>;
let AddedComplexity = 1 in
  def : Pat<(i64 upper20:$value), (LUI (high20 imm:$value))>;
def : Pat<(i64 upper20_and_simm12:$value), (ADDI (LUI (high20 imm:$value)), (low12 imm:$value))>;

def : Pat<(i64 frameindex:$slot), (ADDI (i64 (stack_slot $slot)), 0)>;
def : Pat<(i64 (add frameindex:$slot, simm12:$offset)),
          (ADDI (i64 (stack_slot $slot)), imm:$offset)>;

//--- Arithmetic

class OnOne<SDPatternOperator op, Instruction inst> : Pat<(i64 (op GPR:$a)), (inst $a)>;
class OnTwo<SDPatternOperator op, Instruction inst> : Pat<(i64 (op GPR:$a, GPR:$b)), (inst $a, $b)>;
class OnImm<SDPatternOperator op, ImmLeaf range, Instruction inst>
    : Pat<(i64 (op GPR:$a, range:$b)), (inst $a, imm:$b)>;

multiclass Operation<SDPatternOperator op, Instruction inst, ImmLeaf range, Instruction withImm> {
  def : OnTwo<op, inst>;
  def : OnImm<op, range, withImm>;
}
defm : Operation<add, ADD, simm12, ADDI>;
defm : Operation<and, AND, simm12, ANDI>;
defm : Operation<or, OR, simm12, ORI>;
defm : Operation<xor, XOR, simm12, XORI>;
def : OnTwo<sub, SUB>;
def : Pat<(i64 (add GPR:$a, two_simm12:$b)),
          (ADDI (ADDI $a, (nearest_simm12 imm:$b)), (past_simm12 imm:$b))>;
// Two shifts are shorter than the instructions that build such a mask.
def : Pat<(i64 (and GPR:$a, long_low_mask:$b)),
          (SRLI (SLLI $a, (leading_zeros imm:$b)), (leading_zeros imm:$b))>;
def : Pat<(i64 (and GPR:$a, long_high_mask:$b)),
          (SLLI (SRLI $a, (trailing_zeros imm:$b)), (trailing_zeros imm:$b))>;

// A shift reads only the bits of its amount that are in `mask`.
multiclass Shift<SDPatternOperator op, Instruction inst, int mask = 63> {
  def : OnTwo<op, inst>;
  def : Pat<(i64 (op GPR:$a, (and GPR:$b, (i64 mask)))), (inst $a, $b)>;
  def : Pat<(i64 (op GPR:$a, (and GPR:$b, (i64 0xffffffff)))), (inst $a, $b)>;
}
defm : Shift<shl, SLL>;
defm : Shift<srl, SRL>;
defm : Shift<sra, SRA>;
defm : Shift<SLLW_node, SLLW, 31>;
defm : Shift<SRLW_node, SRLW, 31>;
defm : Shift<SRAW_node, SRAW, 31>;
def : OnImm<shl, uimm6, SLLI>;
def : OnImm<srl, uimm6, SRLI>;
def : OnImm<sra, uimm6, SRAI>;
def : OnImm<SLLW_node, uimm5, SLLIW>;
def : OnImm<SRLW_node, uimm5, SRLIW>;
def : OnImm<SRAW_node, uimm5, SRAIW>;
def : Pat<(i64 (sra (sext_inreg GPR:$a, i32), uimm5:$b)), (SRAIW $a, imm:$b)>;
// A shift by 0 would extend the sign bit, which any other shift clears.
def nonzero_uimm5 : ImmLeaf<i64, [{ return Imm != 0 && isUInt<5>(Imm); }]>;
def : Pat<(i64 (srl (and GPR:$a, 0xffffffff), nonzero_uimm5:$b)), (SRLIW $a, imm:$b)>;

let Predicates = [HasZmmul] in {
  def : OnTwo<mul, MUL>;
  def : OnTwo<mulhs, MULH>;
  def : OnTwo<mulhu, MULHU>;
}
let Predicates = [HasM] in {
  def : OnTwo<sdiv, DIV>;
  def : OnTwo<udiv, DIVU>;
  def : OnTwo<srem, REM>;
  def : OnTwo<urem, REMU>;
  def : OnTwo<DIVW_node, DIVW>;
  def : OnTwo<DIVUW_node, DIVUW>;
  def : OnTwo<REMUW_node, REMUW>;
  def : Pat<(i64 (srem (sext_inreg GPR:$a, i32), (sext_inreg GPR:$b, i32))), (REMW $a, $b)>;
}

//--- Extension

def : Pat<(i64 (sext_inreg GPR:$a, i32)), (ADDIW $a, 0)>;
def : Pat<(i64 (sext_inreg (add GPR:$a, GPR:$b), i32)), (ADDW $a, $b)>;
def : Pat<(i64 (sext_inreg (sub GPR:$a, GPR:$b), i32)), (SUBW $a, $b)>;
def : Pat<(i64 (sext_inreg (add GPR:$a, simm12:$b), i32)), (ADDIW $a, imm:$b)>;
def : Pat<(i64 (sext_inreg (shl GPR:$a, uimm5:$b), i32)), (SLLIW $a, imm:$b)>;
let Predicates = [HasZmmul] in
  def : Pat<(i64 (sext_inreg (mul GPR:$a, GPR:$b), i32)), (MULW $a, $b)>;

// Without an extension that does better.
foreach ty = [i1, i8, i16] in
  def : Pat<(i64 (sext_inreg GPR:$a, ty)),
            (SRAI (SLLI $a, !sub(64, ty.Size)), !sub(64, ty.Size))>;
def : Pat<(i64 (and GPR:$a, 0xffff)), (SRLI (SLLI $a, 48), 48)>;

//--- Zba

let Predicates = [HasZba], AddedComplexity = 1 in {
  foreach amount = 1...3 in {
    defvar name = "SH"#amount#"ADD";
    def : Pat<(i64 (add (shl GPR:$a, (i64 amount)), GPR:$b)), (!cast<Instruction>(name) $a, $b)>;
    def : Pat<(i64 (add (shl (and GPR:$a, 0xffffffff), (i64 amount)), GPR:$b)),
              (!cast<Instruction>(name#"_UW") $a, $b)>;
  }
  def : Pat<(i64 (shl (and GPR:$a, 0xffffffff), uimm5:$b)), (SLLI_UW $a, imm:$b)>;
  def : Pat<(i64 (and GPR:$a, 0xffffffff)), (ADD_UW $a, (i64 X0))>;
  def : Pat<(i64 (add (and GPR:$a, 0xffffffff), GPR:$b)), (ADD_UW $a, $b)>;
}

//--- Zbb

let Predicates = [HasZbb] in {
  def : Pat<(i64 (and GPR:$a, (not GPR:$b))), (ANDN $a, $b)>;
  def : Pat<(i64 (or GPR:$a, (not GPR:$b))), (ORN $a, $b)>;
  def : Pat<(i64 (not (xor GPR:$a, GPR:$b))), (XNOR $a, $b)>;
  def : OnTwo<smin, MIN>;
  def : OnTwo<umin, MINU>;
  def : OnTwo<smax, MAX>;
  def : OnTwo<umax, MAXU>;
  defm : Shift<rotl, ROL>;
  defm : Shift<rotr, ROR>;
  def : OnImm<rotr, uimm6, RORI>;
  def : Pat<(i64 (rotl GPR:$a, uimm6:$b)), (RORI $a, (from_64 imm:$b))>;
  defm : Shift<ROLW_node, ROLW, 31>;
  defm : Shift<RORW_node, RORW, 31>;
  def : OnImm<RORW_node, uimm5, RORIW>;
  def : OnOne<CLZW_node, CLZW>;
  def : OnOne<CTZW_node, CTZW>;
  def : Pat<(i64 (ctpop (i64 (and GPR:$a, 0xffffffff)))), (CPOPW $a)>;
  def : OnOne<ctlz, CLZ>;
  def : OnOne<cttz, CTZ>;
  def : OnOne<ctpop, CPOP>;
  def : OnOne<bswap, REV8_RV64>;
  let AddedComplexity = 1 in {
    def : Pat<(i64 (sext_inreg GPR:$a, i8)), (SEXT_B $a)>;
    def : Pat<(i64 (sext_inreg GPR:$a, i16)), (SEXT_H $a)>;
    def : Pat<(i64 (and GPR:$a, 0xffff)), (ZEXT_H_RV64 $a)>;
  }
}

//--- Comparisons

multiclass Order<PatFrag less, PatFrag greater, PatFrag atLeast, PatFrag atMost, Instruction inst,
                 Instruction withImm> {
  def : Pat<(i64 (less (i64 GPR:$a), GPR:$b)), (inst $a, $b)>;
  def : Pat<(i64 (greater (i64 GPR:$a), GPR:$b)), (inst $b, $a)>;
  def : Pat<(i64 (atLeast (i64 GPR:$a), GPR:$b)), (XORI (inst $a, $b), 1)>;
  def : Pat<(i64 (atMost (i64 GPR:$a), GPR:$b)), (XORI (inst $b, $a), 1)>;
  def : Pat<(i64 (less (i64 GPR:$a), simm12:$b)), (withImm $a, imm:$b)>;
  def : Pat<(i64 (greater (i64 GPR:$a), below_simm12:$b)),
            (XORI (withImm $a, (plus_one imm:$b)), 1)>;
}
defm : Order<setlt, setgt, setge, setle, SLT, SLTI>;
defm : Order<setult, setugt, setuge, setule, SLTU, SLTIU>;

def : Pat<(i64 (seteq (i64 GPR:$a), GPR:$b)), (SLTIU (XOR $a, $b), 1)>;
def : Pat<(i64 (setne (i64 GPR:$a), GPR:$b)), (SLTU (i64 X0), (XOR $a, $b))>;
def : Pat<(i64 (seteq (i64 GPR:$a), negatable12:$b)), (SLTIU (ADDI $a, (negated imm:$b)), 1)>;
def : Pat<(i64 (setne (i64 GPR:$a), negatable12:$b)),
          (SLTU (i64 X0), (ADDI $a, (negated imm:$b)))>;
def : Pat<(i64 (seteq (i64 GPR:$a), 0)), (SLTIU $a, 1)>;
def : Pat<(i64 (setne (i64 GPR:$a), 0)), (SLTU (i64 X0), $a)>;

//--- Branches and selects

// Branches or selects if `test` holds, by comparing `lhs` with `rhs`. `number` is LLVM's number for
// the condition that `branch` tests.
multiclass Condition<dag test, Instruction branch, int number, dag operands> {
  def : Pat<(brcond (i64 test), bb:$target), !con(!setdagop(operands, branch), (branch bb:$target))>;
  foreach regs = [GPR, FPR32, FPR64] in {
    defvar inst = !cast<Instruction>("Select_"#regs#"_Using_CC_GPR");
    def : Pat<(select (i64 test), regs:$yes, regs:$no),
              !con(!setdagop(operands, inst), (inst number, regs:$yes, regs:$no))>;
  }
}
multiclass Comparison<PatFrag compare, Instruction branch, int number, bit swaps = false>
    : Condition<(compare (i64 GPR:$a), GPR:$b), branch, number,
                !if(swaps, (ins GPROrZero:$b, GPROrZero:$a), (ins GPROrZero:$a, GPROrZero:$b))>;
defm : Comparison<seteq, BEQ, 0>;
defm : Comparison<setne, BNE, 1>;
defm : Comparison<setlt, BLT, 2>;
defm : Comparison<setge, BGE, 3>;
defm : Comparison<setult, BLTU, 4>;
defm : Comparison<setuge, BGEU, 5>;
defm : Comparison<setgt, BLT, 2, true>;
defm : Comparison<setle, BGE, 3, true>;
defm : Comparison<setugt, BLTU, 4, true>;
defm : Comparison<setule, BGEU, 5, true>;
// These compare with x0, which saves loading the constant.
defm : Condition<(setgt (i64 GPR:$a), -1), BGE, 3, (ins GPR:$a, (i64 X0))>;
defm : Condition<(setlt (i64 GPR:$a), 1), BGE, 3, (ins (i64 X0), GPR:$a)>;
defm : Condition<(i64 GPR:$a), BNE, 1, (ins GPR:$a, (i64 X0))>;

def : Pat<(br bb:$target), (PseudoBR bb:$target)>;
def : Pat<(brind (i64 GPR:$a)), (PseudoBRIND (i64 (COPY_TO_REGCLASS GPR:$a, GPRJALR)), 0)>;

def : Pat<(trap), (UNIMP)>;
def : Pat<(ubsantrap (i32 timm)), (UNIMP)>;
def : Pat<(debugtrap), (EBREAK)>;

//--- Floating point

// Rounding modes, as an instruction encodes them. `Exact` is for results that need no rounding.
defvar Exact = 0;
defvar TowardZero = 1;
defvar Dynamic = 7;

class Rounded<dag results, dag sources> : Inst<results, !con(sources, (ins imm64:$rounding))>;

// Each format is the letter in the names of its instructions.
foreach S = ["S", "D"] in {
  defvar FPR = !if(!eq(S, "S"), FPR32, FPR64);
  foreach name = ["FADD_", "FSUB_", "FMUL_", "FDIV_"] in
    def name#S : Rounded<(outs FPR:$rd), (ins FPR:$rs1, FPR:$rs2)>;
  foreach name = ["FMADD_", "FMSUB_", "FNMADD_", "FNMSUB_"] in
    def name#S : Rounded<(outs FPR:$rd), (ins FPR:$rs1, FPR:$rs2, FPR:$rs3)>;
  foreach name = ["FMIN_", "FMAX_", "FSGNJ_", "FSGNJN_", "FSGNJX_"] in
    def name#S : Inst<(outs FPR:$rd), (ins FPR:$rs1, FPR:$rs2)>;
  foreach name = ["FEQ_", "FLT_", "FLE_"] in
    def name#S : Inst<(outs GPR:$rd), (ins FPR:$rs1, FPR:$rs2)>;
  foreach integer = ["W", "WU", "L", "LU"] in {
    def FCVT_#integer#_#S : Rounded<(outs GPR:$rd), (ins FPR:$rs1)>;
    def FCVT_#S#_#integer : Rounded<(outs FPR:$rd), (ins GPR:$rs1)>;
  }
  def FSQRT_#S : Rounded<(outs FPR:$rd), (ins FPR:$rs1)>;
  def FCLASS_#S : Inst<(outs GPR:$rd), (ins FPR:$rs1)>;
}
def FCVT_S_D : Rounded<(outs FPR32:$rd), (ins FPR64:$rs1)>;
def FCVT_D_S : Rounded<(outs FPR64:$rd), (ins FPR32:$rs1)>;

class Named<string name> { Instruction inst = !cast<Instruction>(name); }

multiclass Arithmetic<string S, ValueType ty, RegisterClass FPR> {
  foreach op = [fadd, fsub, fmul, fdiv] in
    def : Pat<(ty (op FPR:$a, FPR:$b)), (Named<!toupper(op#"_"#S)>.inst $a, $b, Dynamic)>;
  def : Pat<(ty (fsqrt FPR:$a)), (Named<"FSQRT_"#S>.inst $a, Dynamic)>;

  def : Pat<(ty (fma FPR:$a, FPR:$b, FPR:$c)), (Named<"FMADD_"#S>.inst $a, $b, $c, Dynamic)>;
  def : Pat<(ty (fma FPR:$a, FPR:$b, (fneg FPR:$c))), (Named<"FMSUB_"#S>.inst $a, $b, $c, Dynamic)>;
  def : Pat<(ty (fma (fneg FPR:$a), FPR:$b, FPR:$c)),
            (Named<"FNMSUB_"#S>.inst $a, $b, $c, Dynamic)>;
  def : Pat<(ty (fma (fneg FPR:$a), FPR:$b, (fneg FPR:$c))),
            (Named<"FNMADD_"#S>.inst $a, $b, $c, Dynamic)>;

  foreach op = [fminnum, fminimumnum] in
    def : Pat<(ty (op FPR:$a, FPR:$b)), (Named<"FMIN_"#S>.inst $a, $b)>;
  foreach op = [fmaxnum, fmaximumnum] in
    def : Pat<(ty (op FPR:$a, FPR:$b)), (Named<"FMAX_"#S>.inst $a, $b)>;
  def : Pat<(ty (fcanonicalize FPR:$a)), (Named<"FMIN_"#S>.inst $a, $a)>;

  def : Pat<(ty (fneg FPR:$a)), (Named<"FSGNJN_"#S>.inst $a, $a)>;
  def : Pat<(ty (fabs FPR:$a)), (Named<"FSGNJX_"#S>.inst $a, $a)>;
  def : Pat<(ty (fcopysign FPR:$a, FPR:$b)), (Named<"FSGNJ_"#S>.inst $a, $b)>;
  def : Pat<(FCLASS_node FPR:$a), (Named<"FCLASS_"#S>.inst $a)>;
}

// `roundWord` is the rounding of a 32-bit integer, which a double holds exactly.
multiclass Conversions<string S, ValueType ty, RegisterClass FPR, int roundWord> {
  def : Pat<(i64 (fp_to_sint FPR:$a)), (Named<"FCVT_L_"#S>.inst $a, TowardZero)>;
  def : Pat<(i64 (fp_to_uint FPR:$a)), (Named<"FCVT_LU_"#S>.inst $a, TowardZero)>;
  def : Pat<(FCVT_W_RV64_node FPR:$a, timm:$mode), (Named<"FCVT_W_"#S>.inst $a, timm:$mode)>;
  def : Pat<(FCVT_WU_RV64_node FPR:$a, timm:$mode), (Named<"FCVT_WU_"#S>.inst $a, timm:$mode)>;

  def : Pat<(ty (sint_to_fp (i64 GPR:$a))), (Named<"FCVT_"#S#"_L">.inst $a, Dynamic)>;
  def : Pat<(ty (uint_to_fp (i64 GPR:$a))), (Named<"FCVT_"#S#"_LU">.inst $a, Dynamic)>;
  def : Pat<(ty (sint_to_fp (i64 (sext_inreg GPR:$a, i32)))),
            (Named<"FCVT_"#S#"_W">.inst $a, roundWord)>;
  def : Pat<(ty (uint_to_fp (i64 (and GPR:$a, 0xffffffff)))),
            (Named<"FCVT_"#S#"_WU">.inst $a, roundWord)>;
}

// The instructions give 0 for a NaN, so an unordered comparison inverts the opposite ordered one.
multiclass FloatTest<RegisterClass FPR, CondCode ordered, CondCode opposite, dag result> {
  def : Pat<(i64 (setcc FPR:$a, FPR:$b, ordered)), result>;
  def : Pat<(i64 (setcc FPR:$a, FPR:$b, opposite)), (XORI result, 1)>;
}
multiclass FloatTests<RegisterClass FPR, Instruction FEQ, Instruction FLT, Instruction FLE> {
  defm : FloatTest<FPR, SETOEQ, SETUNE, (FEQ $a, $b)>;
  defm : FloatTest<FPR, SETOLT, SETUGE, (FLT $a, $b)>;
  defm : FloatTest<FPR, SETOLE, SETUGT, (FLE $a, $b)>;
  defm : FloatTest<FPR, SETOGT, SETULE, (FLT $b, $a)>;
  defm : FloatTest<FPR, SETOGE, SETULT, (FLE $b, $a)>;
  defm : FloatTest<FPR, SETONE, SETUEQ, (OR (FLT $a, $b), (FLT $b, $a))>;
  defm : FloatTest<FPR, SETO, SETUO, (AND (FEQ $a, $a), (FEQ $b, $b))>;
}

let Predicates = [HasF] in {
  defm : Arithmetic<"S", f32, FPR32>;
  defm : Conversions<"S", f32, FPR32, Dynamic>;
  defm : FloatTests<FPR32, FEQ_S, FLT_S, FLE_S>;
}
let Predicates = [HasD] in {
  defm : Arithmetic<"D", f64, FPR64>;
  defm : Conversions<"D", f64, FPR64, Exact>;
  defm : FloatTests<FPR64, FEQ_D, FLT_D, FLE_D>;
  def : Pat<(f32 (fpround FPR64:$a)), (FCVT_S_D $a, Dynamic)>;
  def : Pat<(f64 (fpextend FPR32:$a)), (FCVT_D_S $a, Exact)>;
}

//--- Memory

// RISC-V keeps an aligned access whole, so one without an ordering is an ordinary instruction. LLVM
// has already put fences around those that had an ordering.
class Relaxed<dag operands, dag access> : PatFrag<operands, access> {
  let IsAtomic = true;
  let IsAtomicOrderingAcquireOrStronger = false;
}
class RelaxedLoad<PatFrag load> : Relaxed<(ops node:$p), (load node:$p)>;
class RelaxedStore<PatFrag store> : Relaxed<(ops node:$v, node:$p), (store node:$v, node:$p)> {
  let IsAtomicOrderingAcquireOrStronger = ?;
  let IsAtomicOrderingReleaseOrStronger = false;
}

multiclass Load<list<PatFrag> plain, list<PatFrag> atomic, RegisterClass regs = GPR> {
  let mayLoad = true in
    def NAME : Inst<(outs regs:$rd), (ins GPR:$rs1, imm64:$offset)>;
  defvar ty = regs.RegTypes[0];
  foreach op = !listconcat(plain, !foreach(load, atomic, RelaxedLoad<load>)) in
    def : Pat<(ty (op (address GPR:$base, imm64:$offset))),
              (!cast<Instruction>(NAME) GPR:$base, imm64:$offset)>;
}
multiclass Store<PatFrag plain, list<PatFrag> atomic, RegisterClass regs = GPR> {
  defvar source = !if(!eq(regs, GPR), GPROrZero, regs);
  let mayStore = true in
    def NAME : Inst<(outs), (ins regs:$rs2, GPR:$rs1, imm64:$offset)>;
  foreach op = !listconcat([plain], !foreach(store, atomic, RelaxedStore<store>)) in
    def : Pat<(op regs:$value, (address GPR:$base, imm64:$offset)),
              (!cast<Instruction>(NAME) source:$value, GPR:$base, imm64:$offset)>;
}

defm LB : Load<[sextloadi8], [atomic_load_sext_8]>;
defm LBU : Load<[zextloadi8, extloadi8], [atomic_load_zext_8, atomic_load_aext_8]>;
defm LH : Load<[sextloadi16, extloadi16], [atomic_load_sext_16, atomic_load_aext_16]>;
defm LHU : Load<[zextloadi16], [atomic_load_zext_16]>;
defm LW : Load<[sextloadi32, extloadi32], [atomic_load_sext_32, atomic_load_aext_32]>;
defm LWU : Load<[zextloadi32], [atomic_load_zext_32]>;
defm LD : Load<[load], [atomic_load_nonext_64]>;
defm SB : Store<truncstorei8, [atomic_store_8]>;
defm SH : Store<truncstorei16, [atomic_store_16]>;
defm SW : Store<truncstorei32, [atomic_store_32]>;
defm SD : Store<store, [atomic_store_64]>;
// LLVM 19 keeps an atomic float in its own bank, and later releases move it to an integer register.
// LLVM's own node for an atomic store takes only integers.
def any_atomic_store : SDNode<"ISD::ATOMIC_STORE", SDTStore, [SDNPHasChain, SDNPMayStore, SDNPMemOperand]>;
def : GINodeEquiv<G_STORE, any_atomic_store> { let CheckMMOIsAtomic = true; }
class AtomicFloatStore<ValueType ty> : PatFrag<(ops node:$v, node:$p), (any_atomic_store node:$v, node:$p)> {
  let IsAtomic = true;
  let MemoryVT = ty;
}
let Predicates = [HasF] in {
  defm FLW : Load<[load], [atomic_load_nonext_32], FPR32>;
  defm FSW : Store<store, [AtomicFloatStore<f32>], FPR32>;
}
let Predicates = [HasD] in {
  defm FLD : Load<[load], [atomic_load_nonext_64], FPR64>;
  defm FSD : Store<store, [AtomicFloatStore<f64>], FPR64>;
}

//--- Atomics

// A fence has LLVM's number for its ordering, and a scope that is 0 for a single thread. TableGen
// takes the operands of G_FENCE for registers, so `src/lower.rs` renames it to this twin.
def G_FENCE_IMM : GenericInstruction {
  let Namespace = "RV64";
  let OutOperandList = (outs);
  let InOperandList = (ins untyped_imm_0:$ordering, untyped_imm_0:$scope);
  let hasSideEffects = true;
}
def fence : SDNode<"ISD::ATOMIC_FENCE", SDTAtomicFence, [SDNPHasChain, SDNPSideEffect]>;
def : GINodeEquiv<G_FENCE_IMM, fence>;

defvar Reads = 2;
defvar Writes = 1;
defvar Both = 3;
let AddedComplexity = 1 in
  def : Pat<(fence (i64 timm), (i64 0)), (MEMBARRIER)>;
def : Pat<(fence (i64 4), (i64 timm)), (FENCE Reads, Both)>;
def : Pat<(fence (i64 5), (i64 timm)), (FENCE Both, Writes)>;
def : Pat<(fence (i64 6), (i64 timm)), (FENCE_TSO)>;
def : Pat<(fence (i64 7), (i64 timm)), (FENCE Both, Both)>;

// An ordering's name in LLVM's fragments, its number there, and the suffix of its instructions.
class Ordering<string fragment, int number, string suffix> {
  string Fragment = fragment;
  int Number = number;
  string Suffix = suffix;
}
defvar Orderings = [Ordering<"monotonic", 2, "">, Ordering<"acquire", 4, "_AQ">,
                    Ordering<"release", 5, "_RL">, Ordering<"acq_rel", 6, "_AQRL">,
                    Ordering<"seq_cst", 7, "_AQRL">];
class Ordered<string op, string ty, Ordering ordering> {
  PatFrag fragment = !cast<PatFrag>("atomic_"#op#"_"#ty#"_"#ordering.Fragment);
}

let mayLoad = true, mayStore = true in {
  foreach name = ["SWAP", "ADD", "AND", "OR", "XOR", "MIN", "MAX", "MINU", "MAXU"] in
    foreach width = ["_W", "_D"] in
      foreach suffix = ["", "_AQ", "_RL", "_AQRL"] in
        def AMO#name#width#suffix : Inst<(outs GPR:$rd), (ins GPR:$value, GPR:$address)>;

  // LLVM expands these to loops of LR and SC, which need a scratch register.
  foreach name = ["PseudoCmpXchg32", "PseudoCmpXchg64", "PseudoMaskedAtomicLoadAdd32",
                  "PseudoMaskedAtomicLoadSub32"] in
    def name : Inst<(outs GPR:$rd, GPR:$scratch),
                    (ins GPR:$address, GPR:$a, GPR:$b, imm64:$ordering)>;
  def PseudoMaskedCmpXchg32 : Inst<(outs GPR:$rd, GPR:$scratch),
                                   (ins GPR:$address, GPR:$old, GPR:$new, GPR:$mask, imm64:$ordering)>;
}

multiclass ReadModifyWrite<string op, string name> {
  foreach ordering = Orderings in
    foreach width = [["i32", "_W"], ["i64", "_D"]] in
      def : Pat<(i64 (Ordered<op, width[0], ordering>.fragment GPR:$address, GPR:$value)),
                (Named<name#width[1]#ordering.Suffix>.inst GPROrZero:$value, $address)>;
}
// Bytes and halves are updated within their word, under a mask.
class MaskedUpdate<Intrinsic op, Instruction inst>
    : Pat<(i64 (op GPR:$address, GPR:$value, GPR:$mask, timm:$ordering)),
          (inst $address, $value, $mask, timm:$ordering)>;

let Predicates = [HasA] in {
  defm : ReadModifyWrite<"swap", "AMOSWAP">;
  defm : ReadModifyWrite<"load_add", "AMOADD">;
  defm : ReadModifyWrite<"load_and", "AMOAND">;
  defm : ReadModifyWrite<"load_or", "AMOOR">;
  defm : ReadModifyWrite<"load_xor", "AMOXOR">;
  defm : ReadModifyWrite<"load_min", "AMOMIN">;
  defm : ReadModifyWrite<"load_max", "AMOMAX">;
  defm : ReadModifyWrite<"load_umin", "AMOMINU">;
  defm : ReadModifyWrite<"load_umax", "AMOMAXU">;

  foreach ordering = Orderings in {
    // LR.W sign-extends what it loads, and the loop compares all 64 bits.
    def : Pat<(i64 (Ordered<"cmp_swap", "i32", ordering>.fragment GPR:$address, GPR:$old, GPR:$new)),
              (PseudoCmpXchg32 $address, (ADDIW $old, 0), $new, ordering.Number)>;
    def : Pat<(i64 (Ordered<"cmp_swap", "i64", ordering>.fragment GPR:$address, GPR:$old, GPR:$new)),
              (PseudoCmpXchg64 $address, $old, $new, ordering.Number)>;
  }

  def : MaskedUpdate<int_riscv_masked_atomicrmw_add, PseudoMaskedAtomicLoadAdd32>;
  def : MaskedUpdate<int_riscv_masked_atomicrmw_sub, PseudoMaskedAtomicLoadSub32>;
  def : Pat<(i64 (int_riscv_masked_cmpxchg GPR:$address, GPR:$old, GPR:$new, GPR:$mask,
                                           timm:$ordering)),
            (PseudoMaskedCmpXchg32 $address, $old, $new, $mask, timm:$ordering)>;
}
