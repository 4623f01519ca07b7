// RV64IM with Zba and Zbb. Instructions, classes and registers have LLVM's names, so that LLVM can
// read what these patterns select. The code that they name is in `src/hooks.rs`.

include "llvm/Target/Target.td"

let Namespace = "RV64" in
  foreach number = 0...31 in
    def X#number : Register<"x"#number>;

def GPR : RegisterClass<"RV64", [i64], 64, (sequence "X%u", 0, 31)>;
def GPRB : RegisterBank<"GPRB", [GPR]>;

def RV64InstrInfo : InstrInfo;
def RV64 : Target { let InstructionSet = RV64InstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def HasM : Predicate<"m">;
def HasZba : Predicate<"zba">;
def HasZbb : Predicate<"zbb">;

//--- Operands

def imm64 : Operand<i64>;
def block : Operand<OtherVT>;

def simm12 : Operand<i64>, ImmLeaf<i64, [{ return isInt<12>(Imm); }]>;
def uimm5 : Operand<i64>, ImmLeaf<i64, [{ return isUInt<5>(Imm); }]>;
def uimm6 : Operand<i64>, ImmLeaf<i64, [{ return isUInt<6>(Imm); }]>;
def negatable12 : ImmLeaf<i64, [{ return isInt<12>(-Imm); }]>;
def below_simm12 : ImmLeaf<i64, [{ return isInt<12>(Imm + 1) && Imm != -1; }]>;

class Renderer<string name, SDNodeXForm transform>
    : GICustomOperandRenderer<name>, GISDNodeXFormEquiv<transform>;
def negated : SDNodeXForm<imm, [{ return negated(N); }]>;
def plus_one : SDNodeXForm<imm, [{ return plus_one(N); }]>;
def from_64 : SDNodeXForm<imm, [{ return from_64(N); }]>;
def : Renderer<"negated", negated>;
def : Renderer<"plus_one", plus_one>;
def : Renderer<"from_64", from_64>;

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
                "REMU", "MULW", "DIVW", "DIVUW", "REMUW", "SH1ADD", "SH2ADD", "SH3ADD", "ADD_UW",
                "ANDN", "ORN", "XNOR", "MIN", "MINU", "MAX", "MAXU", "ROL", "ROR", "ROLW",
                "RORW"] in
  def name : Binary;
foreach name = ["ADDI", "ANDI", "ORI", "XORI", "SLLI", "SRLI", "SRAI", "SLTI", "SLTIU", "ADDIW",
                "SLLIW", "SRLIW", "SRAIW", "RORI"] in
  def name : WithImm;
foreach name = ["CLZ", "CTZ", "CPOP", "CLZW", "CTZW", "SEXT_B", "SEXT_H", "ZEXT_H_RV64",
                "REV8_RV64"] in
  def name : Unary;
def LUI : Inst<(outs GPR:$rd), (ins imm64:$imm)>;
def Select_GPR_Using_CC_GPR
    : Inst<(outs GPR:$rd), (ins GPR:$lhs, GPR:$rhs, imm64:$condition, GPR:$yes, GPR:$no)>;

let mayLoad = true in
  foreach name = ["LB", "LBU", "LH", "LHU", "LW", "LWU", "LD"] in
    def name : WithImm;
let mayStore = true in
  foreach name = ["SB", "SH", "SW", "SD"] in
    def name : Inst<(outs), (ins GPR:$rs2, GPR:$rs1, imm64:$imm)>;
let isBranch = true, isTerminator = true in {
  foreach name = ["BEQ", "BNE", "BLT", "BGE", "BLTU", "BGEU"] in
    def name : Inst<(outs), (ins GPR:$rs1, GPR:$rs2, block:$target)>;
  let isBarrier = true in
    def PseudoBR : Inst<(outs), (ins block:$target)>;
}

// LLVM's legaliser makes generic instructions of its own for 32-bit operations.
multiclass Word<Instruction inst, bit isUnary = false, list<Predicate> features = []> {
  def "G_"#NAME : GenericInstruction {
    let Namespace = "RV64";
    let OutOperandList = (outs type0:$rd);
    let InOperandList = !if(isUnary, (ins type0:$rs1), (ins type0:$rs1, type0:$rs2));
    let hasSideEffects = false;
  }
  def NAME#"_node" : SDNode<"RV64ISD::"#NAME, !if(isUnary, SDTIntUnaryOp, SDTIntBinOp)>;
  defvar node = !cast<SDNode>(NAME#"_node");
  def : GINodeEquiv<!cast<Instruction>("G_"#NAME), node>;
  let Predicates = features in
    def : Pat<!if(isUnary, (i64 (node GPR:$a)), (i64 (node GPR:$a, GPR:$b))),
              !if(isUnary, (inst $a), (inst $a, $b))>;
}
foreach name = ["SLLW", "SRLW", "SRAW"] in
  defm name : Word<!cast<Instruction>(name)>;
foreach name = ["DIVW", "DIVUW", "REMUW"] in
  defm name : Word<!cast<Instruction>(name), false, [HasM]>;
foreach name = ["ROLW", "RORW"] in
  defm name : Word<!cast<Instruction>(name), false, [HasZbb]>;
foreach name = ["CLZW", "CTZW"] in
  defm name : Word<!cast<Instruction>(name), true, [HasZbb]>;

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

// A shift reads only the low six bits of its amount.
multiclass Shift<SDPatternOperator op, Instruction inst> {
  def : OnTwo<op, inst>;
  def : Pat<(i64 (op GPR:$a, (and GPR:$b, (i64 63)))), (inst $a, $b)>;
}
defm : Shift<shl, SLL>;
defm : Shift<srl, SRL>;
defm : Shift<sra, SRA>;
def : OnImm<shl, uimm6, SLLI>;
def : OnImm<srl, uimm6, SRLI>;
def : OnImm<sra, uimm6, SRAI>;
def : OnImm<SLLW_node, uimm5, SLLIW>;
def : OnImm<SRLW_node, uimm5, SRLIW>;
def : OnImm<SRAW_node, uimm5, SRAIW>;

let Predicates = [HasM] in {
  def : OnTwo<mul, MUL>;
  def : OnTwo<mulhs, MULH>;
  def : OnTwo<mulhu, MULHU>;
  def : OnTwo<sdiv, DIV>;
  def : OnTwo<udiv, DIVU>;
  def : OnTwo<srem, REM>;
  def : OnTwo<urem, REMU>;
}

//--- Extension

def : Pat<(i64 (sext_inreg GPR:$a, i32)), (ADDIW $a, 0)>;
def : Pat<(i64 (sext_inreg (add GPR:$a, GPR:$b), i32)), (ADDW $a, $b)>;
def : Pat<(i64 (sext_inreg (sub GPR:$a, GPR:$b), i32)), (SUBW $a, $b)>;
def : Pat<(i64 (sext_inreg (add GPR:$a, simm12:$b), i32)), (ADDIW $a, imm:$b)>;
def : Pat<(i64 (sext_inreg (shl GPR:$a, uimm5:$b), i32)), (SLLIW $a, imm:$b)>;
let Predicates = [HasM] in
  def : Pat<(i64 (sext_inreg (mul GPR:$a, GPR:$b), i32)), (MULW $a, $b)>;

// Without an extension that does better.
def : Pat<(i64 (and GPR:$a, 0xffffffff)), (SRLI (SLLI $a, 32), 32)>;
def : Pat<(i64 (and GPR:$a, 0xffff)), (SRLI (SLLI $a, 48), 48)>;

//--- Zba

let Predicates = [HasZba], AddedComplexity = 1 in {
  foreach amount = 1...3 in
    def : Pat<(i64 (add (shl GPR:$a, (i64 amount)), GPR:$b)),
              (!cast<Instruction>("SH"#amount#"ADD") $a, $b)>;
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
  def : OnOne<ctlz, CLZ>;
  def : OnOne<cttz, CTZ>;
  def : OnOne<ctpop, CPOP>;
  def : OnOne<bswap, REV8_RV64>;
  def : Pat<(i64 (sext_inreg GPR:$a, i8)), (SEXT_B $a)>;
  def : Pat<(i64 (sext_inreg GPR:$a, i16)), (SEXT_H $a)>;
  let AddedComplexity = 1 in
    def : Pat<(i64 (and GPR:$a, 0xffff)), (ZEXT_H_RV64 $a)>;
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

// `number` is LLVM's number for the condition that `branch` tests.
multiclass Condition<PatFrag compare, Instruction branch, int number, bit swaps = false> {
  defvar pair = !if(swaps, (branch GPR:$b, GPR:$a), (branch GPR:$a, GPR:$b));
  def : Pat<(brcond (i64 (compare (i64 GPR:$a), GPR:$b)), bb:$target),
            !con(pair, (branch bb:$target))>;
  def : Pat<(i64 (select (i64 (compare (i64 GPR:$a), GPR:$b)), GPR:$yes, GPR:$no)),
            !setdagop(!con(pair, (branch number, GPR:$yes, GPR:$no)), Select_GPR_Using_CC_GPR)>;
}
defm : Condition<seteq, BEQ, 0>;
defm : Condition<setne, BNE, 1>;
defm : Condition<setlt, BLT, 2>;
defm : Condition<setge, BGE, 3>;
defm : Condition<setult, BLTU, 4>;
defm : Condition<setuge, BGEU, 5>;
defm : Condition<setgt, BLT, 2, true>;
defm : Condition<setle, BGE, 3, true>;
defm : Condition<setugt, BLTU, 4, true>;
defm : Condition<setule, BGEU, 5, true>;

def : Pat<(brcond (i64 GPR:$a), bb:$target), (BNE $a, (i64 X0), bb:$target)>;
def : Pat<(i64 (select (i64 GPR:$a), GPR:$yes, GPR:$no)),
          (Select_GPR_Using_CC_GPR $a, (i64 X0), 1, $yes, $no)>;
def : Pat<(br bb:$target), (PseudoBR bb:$target)>;

//--- Memory

class Load<PatFrag op, Instruction inst>
    : Pat<(i64 (op (address GPR:$base, imm64:$offset))), (inst GPR:$base, imm64:$offset)>;
class Store<PatFrag op, Instruction inst>
    : Pat<(op (i64 GPR:$value), (address GPR:$base, imm64:$offset)),
          (inst $value, GPR:$base, imm64:$offset)>;

def : Load<load, LD>;
def : Load<sextloadi8, LB>;
def : Load<zextloadi8, LBU>;
def : Load<extloadi8, LBU>;
def : Load<sextloadi16, LH>;
def : Load<zextloadi16, LHU>;
def : Load<extloadi16, LH>;
def : Load<sextloadi32, LW>;
def : Load<zextloadi32, LWU>;
def : Load<extloadi32, LW>;
def : Store<store, SD>;
def : Store<truncstorei8, SB>;
def : Store<truncstorei16, SH>;
def : Store<truncstorei32, SW>;
