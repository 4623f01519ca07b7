// A target that is of no use, but makes TableGen write every kind of symbol and operand.

include "llvm/Target/Target.td"

let Namespace = "Wide" in {
  def low : SubRegIndex<32>;
  foreach number = 0...299 in {
    def W#number : Register<"w"#number>;
    let SubRegIndices = [low] in
      def X#number : RegisterWithSubRegs<"x"#number, [!cast<Register>("W"#number)]>;
  }
  def FLAGS : Register<"flags">;
  def V0 : Register<"v0">;
}
def Word : RegisterClass<"Wide", [i32, f32], 32, (sequence "W%u", 0, 299)>;
def Long : RegisterClass<"Wide", [i64], 64, (sequence "X%u", 0, 299)>;
def Vector : RegisterClass<"Wide", [v4i32, nxv2i64], 128, (add V0)>;
def Status : RegisterClass<"Wide", [i32], 32, (add FLAGS)>;
def WideInstrInfo : InstrInfo;
def Wide : Target { let InstructionSet = WideInstrInfo; }
defm : RemapAllTargetPseudoPointerOperands<Long>;

def Fast : Predicate<"Subtarget->isFast()">;
def Small : Predicate<"shouldOptForSize(MF)"> { let RecomputePerFunction = true; }

class Inst<dag outs, dag ins> : Instruction {
  let Namespace = "Wide";
  let OutOperandList = outs;
  let InOperandList = ins;
  let hasSideEffects = false;
}
def MOVE : Inst<(outs Word:$out), (ins i32imm:$value)>;
def FMOVE : Inst<(outs Word:$out), (ins f32imm:$value)>;
def PAIR : Inst<(outs Word:$out), (ins Word:$a, Word:$b)> { let Defs = [FLAGS]; }
def SCALED : Inst<(outs Word:$out), (ins Word:$a, i32imm:$scale)>;
def LONG : Inst<(outs Long:$out), (ins Long:$a, Long:$b)>;
def LANES : Inst<(outs Vector:$out), (ins Vector:$a)>;
def CARRY : Inst<(outs Word:$out), (ins Word:$a)> { let Uses = [FLAGS]; }
def FETCH : Inst<(outs Word:$out), (ins Long:$address)> { let mayLoad = true; }

def odd : IntImmLeaf<i32, [{ return Imm[0]; }]>;
def tiny : TImmLeaf<i32, [{ return Imm < 4; }]>;
def half : FPImmLeaf<f32, [{ return Imm.isExactlyValue(0.5); }]>;
def lonely_mul : PatFrag<(ops node:$a, node:$b), (mul node:$a, node:$b), [{ return lonely(N); }]> {
  let GISelPredicateCode = [{ return lonely(MI); /* } */ }];
}
def ordered_sub : PatFrag<(ops node:$a, node:$b), (sub node:$a, node:$b), [{ return ordered(Operands); }]> {
  let GISelPredicateCode = [{ return ordered(Operands); }];
  let PredicateCodeUsesOperands = true;
}
def far_load : PatFrag<(ops node:$address), (load node:$address)> {
  let IsLoad = true;
  let AddressSpaces = [3, 5];
  let MinAlignment = 4;
}
def doubled : SDNodeXForm<timm, [{ return twice(N); }]>;
def : GICustomOperandRenderer<"twice">, GISDNodeXFormEquiv<doubled>;
def scale : ComplexPattern<i32, 2, "matchScale", [], [], 5> { let WantsRoot = true; let WantsParent = true; }
def scale_operand : GIComplexOperandMatcher<s32, "matchScale">, GIComplexPatternEquiv<scale>;

let TargetPrefix = "wide" in
  def int_wide_scale : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem, ImmArg<ArgIndex<1>>]>;

def : Pat<(i32 odd:$value), (MOVE imm:$value)>;
def : Pat<(f32 half:$value), (FMOVE fpimm:$value)>;
def : Pat<(i32 (lonely_mul Word:$a, Word:$b)), (PAIR $a, $b)>;
def : Pat<(i32 (ordered_sub Word:$a, (xor Word:$b, -200))), (PAIR $b, $a)>;
def : Pat<(i32 (or Word:$a, Word:$a)), (PAIR $a, (i32 W299))>;
def : Pat<(i32 (shl (scale (i32 Word:$a), i32imm:$scale), (i32 -3))), (SCALED $a, $scale)>;
def : Pat<(i32 (int_wide_scale Word:$a, tiny:$scale)), (SCALED $a, (doubled $scale))>;
def : Pat<(i32 (trunc Long:$a)), (EXTRACT_SUBREG Long:$a, low)>;
def : Pat<(i64 (anyext Word:$a)), (INSERT_SUBREG (i64 (IMPLICIT_DEF)), Word:$a, low)>;
def : Pat<(i64 (zext Word:$a)), (SUBREG_TO_REG (i64 0), (PAIR $a, $a), low)>;
def : Pat<(f32 (bitconvert (i32 Word:$a))), (COPY_TO_REGCLASS $a, Word)>;
def : Pat<(i32 (add Word:$a, FLAGS)), (CARRY $a)>;
def : Pat<(i32 (far_load Long:$address)), (FETCH $address)>;
def : Pat<(i32 (atomic_load_nonext_32 Long:$address)), (FETCH $address)>;
def : Pat<(v4i32 (xor Vector:$a, immAllOnesV)), (LANES $a)>;
def : Pat<(nxv2i64 (ctpop Vector:$a)), (LANES $a)>;
let Predicates = [Fast, Small] in
  def : Pat<(i64 (add Long:$a, Long:$b)), (LONG $a, $b)>;
let Predicates = [Fast] in
  def : Pat<(i64 (and Long:$a, 0xfffffffff)), (LONG $a, (i64 X7))>;
