// AArch64. Each instruction has its bits, from which the encoder is generated, and the text that llvm-mc checks those by.
// In that text, `$#d` is the number of the register `$d`.
// Memory starts at X28. The upper half of a register that holds an i32 is always 0.
include "common.td"

def low : LowBits<32>;
foreach i = 0-30 in { def W#i : Reg<i>; def X#i : WideReg<i, !cast<Reg>("W"#i), low>; }
foreach i = 0-31 in { def S#i : Reg<i>; def D#i : Reg<i>; }
def WZR : Reg<31>;  def XZR : WideReg<31, WZR, low>;  def SP : Reg<31>;
def NZCV : Reg<0>;
def CC : Flags<NZCV>;
def G32 : Regs<[i32], (add (sequence "W%u", 0, 30), WZR)>;  def G64 : Regs<[i64], (add (sequence "X%u", 0, 30), XZR)>;
def F32 : Regs<[f32], (sequence "S%u", 0, 31)>;  def F64 : Regs<[f64], (sequence "D%u", 0, 31)>;

foreach w = [32, 64] in {
  defvar t = !cast<ValueType>("i"#w);
  def imm12_#w : Imm32<t, "isUInt<12>(Imm)">;
  def minus12_#w : Imm32<t, "Imm < 0 && Imm > -4096">;
  def imm16_#w : Imm32<t, "isUInt<16>(Imm)">;
  def minus16_#w : Imm32<t, "Imm < 0 && Imm >= -65536">;
  def count#w : Imm32<t, "Imm >= 0 && Imm < "#w>;
  // A pattern of bits that the logical instructions can hold. Rust tests and encodes it.
  def mask#w : Operand<t>, ImmLeaf<t, "return isMask"#w#"(Imm);"> { let EncoderMethod = "mask"#w; }
  def rotation#w : Transform<"-Imm & "#!sub(w, 1)>;
  def top_bit#w : Transform<"-Imm + "#!sub(w, 1)>;
}
foreach i = 0-3 in {
  def half#i : Transform<"(Imm >> "#!mul(i, 16)#") & 65535">;
  def offset#i : Imm32<i64, "Imm >= 0 && Imm < "#!shl(4096, i)#" && Imm % "#!shl(1, i)#" == 0">;
}
def unsigned : Imm<i64, "isUInt<32>(Imm)">;
def simm9 : SignedImm<i64, 9>;
def same : Transform<"Imm">;  def negated : Transform<"-Imm">;  def inverted : Transform<"~Imm">;

// The formats. `d`, `n`, `m` and `a` are registers, and `k` is an immediate.
class Bits<bits<32> op, string text, dag outputs, dag inputs, list<dag> pattern = []> : Inst<outputs, inputs, pattern> {
  bits<32> Inst = op;
  let AsmString = text;
  bits<5> d;  bits<5> n;  bits<5> m;  bits<5> a;  bits<16> k;  bits<4> cc;  bits<28> to;
}
class DN<int op, string text, RegisterClass D, dag inputs, list<dag> pattern = []> : Bits<op, text, (outs D:$d), inputs, pattern> {
  let Inst{4-0} = d;  let Inst{9-5} = n;
}
class DNM<int op, string text, RegisterClass D, dag inputs, list<dag> pattern = []> : DN<op, text, D, inputs, pattern> { let Inst{20-16} = m; }
class Move<int op, string name, RegisterClass D, RegisterClass N = D> : DN<op, name#" $d, $n", D, (ins N:$n)>;
class Unary<int op, string name, SDPatternOperator node, RegisterClass D, RegisterClass N = D> : Move<op, name, D, N> {
  let Pattern = [(set D:$d, (node N:$n))];
}
class Binary<int op, string name, SDNode node, RegisterClass R>
    : DNM<op, name#" $d, $n, $m", R, (ins R:$n, R:$m), [(set R:$d, (node R:$n, R:$m))]>;
class Shifted<int op, string name, SDNode node, RegisterClass R, Imm32 K, int w>
    : DNM<op, name#" $d, $n, $m, lsl #$k", R, (ins R:$n, R:$m, K:$k), [(set R:$d, (node R:$n, (shl R:$m, K:$k)))]> {
  let Inst{14-10} = k{4-0};  let Inst{15} = !if(!eq(w, 64), k{5}, 0);
}
class Immediate<int op, string name, SDNode node, RegisterClass R, DAGOperand K, bit is_mask = false>
    : DN<op, name#" $d, $n, #$k", R, (ins R:$n, K:$k), [(set R:$d, (node R:$n, K:$k))]> {
  let Inst{21-10} = k{11-0};  let Inst{22} = !if(is_mask, k{12}, 0);
}
class MultiplyAdd<int op, string name, RegisterClass R, dag value>
    : DNM<op, name#" $d, $n, $m, $a", R, (ins R:$n, R:$m, R:$a), [(set R:$d, value)]> { let Inst{14-10} = a; }
class Field<int op, string name, RegisterClass R, int w> : DN<op, name#" $d, $n, #$r, #$k", R, (ins R:$n, i32imm:$r, i32imm:$k)> {
  bits<6> r;
  let Inst{20-16} = r{4-0};  let Inst{14-10} = k{4-0};
  let Inst{21} = !if(!eq(w, 64), r{5}, 0);  let Inst{15} = !if(!eq(w, 64), k{5}, 0);
}
class Wide<int op, string name, RegisterClass R, int w, dag inputs = (ins)>
    : Bits<op, name#" $d, #$k, lsl #$shift", (outs R:$d), !con(inputs, (ins i32imm:$k, i32imm:$shift))> {
  bits<6> shift;
  let Inst{4-0} = d;  let Inst{20-5} = k;  let Inst{21} = shift{4};  let Inst{22} = !if(!eq(w, 64), shift{5}, 0);
}
let Defs = [NZCV] in {
  class Compare<int op, string text, dag inputs> : Bits<op, text, (outs CC:$f), inputs> { let Inst{9-5} = n; }
  class CompareRegisters<int op, string name, RegisterClass R> : Compare<op, name#" $n, $m", (ins R:$n, R:$m)> { let Inst{20-16} = m; }
  class CompareImmediate<int op, string name, RegisterClass R> : Compare<op, name#" $n, #$k", (ins R:$n, i32imm:$k)> { let Inst{21-10} = k{11-0}; }
}
class Choose<int op, string name, RegisterClass R> : DNM<op, name#" $d, $n, $m, $cc", R, (ins CC:$f, condition:$cc, R:$n, R:$m)> {
  let Inst{15-12} = cc;  let Uses = [NZCV];
}

// A load or a store of 2 to the `size` bytes: at two registers, at one and a scaled offset, and at one and a short offset.
multiclass Access<int size, int kind, string name, dag outputs, dag inputs> {
  defvar op = !or(!shl(size, 30), kind);  defvar K = !cast<Imm32>("offset"#size);
  let mayLoad = !empty(inputs), mayStore = !empty(outputs) in {
    def r : Bits<!or(op, 0x38206800), name#", [$n, $m]", outputs, !con(inputs, (ins G64:$n, G64:$m))> {
      let Inst{4-0} = d;  let Inst{9-5} = n;  let Inst{20-16} = m;
    }
    def i : Bits<!or(op, 0x39000000), name#", [$n, #$k]", outputs, !con(inputs, (ins G64:$n, K:$k))> {
      let Inst{4-0} = d;  let Inst{9-5} = n;
      let Inst{21-10} = !cond(!eq(size, 0): k{11-0}, !eq(size, 1): k{12-1}, !eq(size, 2): k{13-2}, true: k{14-3});
    }
    def u : Bits<!or(op, 0x38000000), !subst("str", "stur", !subst("ldr", "ldur", name))#", [$n, #$k]", outputs, !con(inputs, (ins G64:$n, simm9:$k))> {
      let Inst{4-0} = d;  let Inst{9-5} = n;  let Inst{20-12} = k{8-0};
    }
  }
}
multiclass Load<int size, int kind, string name, RegisterClass R, SDPatternOperator node> : Access<size, kind, name, (outs R:$d), (ins)> {
  defvar t = R.RegTypes[0];
  def : Pat<(t (node G64:$p)), (!cast<Inst>(NAME#"r") X28, $p)>;
  def : Pat<(t (node (add G64:$p, !cast<Imm32>("offset"#size):$k))), (!cast<Inst>(NAME#"i") (!cast<Inst>("ADD64") X28, $p), $k)>;
  def : Pat<(t (node simm9:$k)), (!cast<Inst>(NAME#"u") X28, $k)>;
}
multiclass Store<int size, int kind, string name, RegisterClass R, SDPatternOperator node> : Access<size, kind, name, (outs), (ins R:$d)> {
  def : Pat<(node R:$d, G64:$p), (!cast<Inst>(NAME#"r") $d, X28, $p)>;
  def : Pat<(node R:$d, (add G64:$p, !cast<Imm32>("offset"#size):$k)), (!cast<Inst>(NAME#"i") $d, (!cast<Inst>("ADD64") X28, $p), $k)>;
  def : Pat<(node R:$d, simm9:$k), (!cast<Inst>(NAME#"u") $d, X28, $k)>;
}

// Calls and branches. Those without bits are emitted by hand, as the others.
class Far<int op, string name> : Bits<op, name#" $to", (outs), (ins block:$to)> { let Inst{25-0} = to{27-2}; }
class Near<int op, string text, dag inputs> : Bits<op, text, (outs), !con(inputs, (ins block:$to))> { let Inst{23-5} = to{20-2}; }
class Indirect<int op, string name> : Bits<op, name#" $n", (outs), (ins G64:$n)> { let Inst{9-5} = n; }
def B : Far<0x14000000, "b">;
def BR : Indirect<0xd61f0000, "br">;
def RET : Indirect<0xd65f0000, "ret">;
def BCC : Near<0x54000000, "b.$cc $to", (ins condition:$cc)> { let Inst{3-0} = cc; }
def CBZ : Near<0x34000000, "cbz $n, $to", (ins G32:$n)> { let Inst{4-0} = n; }
def CBNZ : Near<0x35000000, "cbnz $n, $to", (ins G32:$n)> { let Inst{4-0} = n; }
def ADR : Bits<0x10000000, "adr $d, #$k", (outs G64:$d), (ins i32imm:$k)> { let Inst{4-0} = d;  let Inst{18-5} = k{15-2}; }
let isCall = true, Defs = !listconcat([NZCV], !foreach(i, !range(16), !cast<Reg>("X"#i)), !foreach(i, !range(32), !cast<Reg>("D"#i))) in {
  def BL : Far<0x94000000, "bl">;
  def BLR : Indirect<0xd63f0000, "blr">;
}
// These two can name SP.
def ADDEXT : DNM<0x8b204000, "add $d, $n, $m, uxtw #$k", G64, (ins G64:$n, G32:$m, i32imm:$k)> { let Inst{11-10} = k{1-0}; }
def SUBEXT : DNM<0xcb204000, "sub $d, $n, $m, uxtw", G64, (ins G64:$n, G32:$m)>;
def TABLE : Inst<(outs), (ins G32:$n)>, Branch;
def BRNZ : Inst<(outs), (ins G32:$n, block:$yes, block:$no), [(brif G32:$n, bb:$yes, bb:$no)]>, Jump;
def : Prefer<(brif (i32 (seteq G32:$n, 0)), bb:$yes, bb:$no), (BRNZ $n, $no, $yes), 5>;
let Uses = [NZCV] in {
  def BRIF : Inst<(outs), (ins CC:$f, condition:$cc, block:$yes, block:$no)>, Jump;
  let hasSideEffects = true in def ENSURE : Inst<(outs), (ins CC:$f, condition:$cc, i32imm:$trap)>;
  // Its result is 0 if the condition holds, and else 1.
  def CSETNOT : Bits<0x1a9f07e0, "csinc $d, wzr, wzr, $cc", (outs G32:$d), (ins CC:$f, condition:$cc)> { let Inst{4-0} = d;  let Inst{15-12} = cc; }
}

foreach w = [32, 64] in {
  defvar t = !cast<ValueType>("i"#w);  defvar R = !cast<Regs>("G"#w);  defvar F = !cast<Regs>("F"#w);
  defvar sf = !if(!eq(w, 64), 0x80000000, 0);  defvar double = !if(!eq(w, 64), 0x400000, 0);
  defvar I = !cast<Imm32>("imm12_"#w);  defvar K = !cast<Imm32>("count"#w);  defvar M = !cast<Operand>("mask"#w);
  def ADD#w : Binary<!or(sf, 0x0b000000), "add", add, R>;
  def SUB#w : Binary<!or(sf, 0x4b000000), "sub", sub, R>;
  def AND#w : Binary<!or(sf, 0x0a000000), "and", and, R>;
  def ORR#w : Binary<!or(sf, 0x2a000000), "orr", or, R>;
  def EOR#w : Binary<!or(sf, 0x4a000000), "eor", xor, R>;
  def UDIV#w : Binary<!or(sf, 0x1ac00800), "udiv", udiv, R>;
  def SDIV#w : Binary<!or(sf, 0x1ac00c00), "sdiv", sdiv, R>;
  def LSL#w : Binary<!or(sf, 0x1ac02000), "lsl", shl, R>;
  def LSR#w : Binary<!or(sf, 0x1ac02400), "lsr", srl, R>;
  def ASR#w : Binary<!or(sf, 0x1ac02800), "asr", sra, R>;
  def ROR#w : Binary<!or(sf, 0x1ac02c00), "ror", rotr, R>;
  def MUL#w : Binary<!or(sf, 0x1b007c00), "mul", mul, R>;
  def ADDS#w : Shifted<!or(sf, 0x0b000000), "add", add, R, K, w>;
  def ORRS#w : Shifted<!or(sf, 0x2a000000), "orr", or, R, K, w>;
  let AddedComplexity = 10 in {
    def ADDI#w : Immediate<!or(sf, 0x11000000), "add", add, R, I>;
    def SUBI#w : Immediate<!or(sf, 0x51000000), "sub", sub, R, I>;
    def ANDI#w : Immediate<!or(sf, 0x12000000), "and", and, R, M, true>;
    def ORRI#w : Immediate<!or(sf, 0x32000000), "orr", or, R, M, true>;
    def EORI#w : Immediate<!or(sf, 0x52000000), "eor", xor, R, M, true>;
  }
  def MADD#w : MultiplyAdd<!or(sf, 0x1b000000), "madd", R, (add (mul R:$n, R:$m), R:$a)>;
  def MSUB#w : MultiplyAdd<!or(sf, 0x1b008000), "msub", R, (sub R:$a, (mul R:$n, R:$m))>;
  def UBFM#w : Field<!or(sf, double, 0x53000000), "ubfm", R, w>;
  def SBFM#w : Field<!or(sf, double, 0x13000000), "sbfm", R, w>;
  def CLZ#w : Unary<!or(sf, 0x5ac01000), "clz", ctlz, R>;
  def RBIT#w : Move<!or(sf, 0x5ac00000), "rbit", R>;
  def MOVN#w : Wide<!or(sf, 0x12800000), "movn", R, w>;
  def MOVZ#w : Wide<!or(sf, 0x52800000), "movz", R, w>;
  def MOVK#w : Wide<!or(sf, 0x72800000), "movk", R, w, (ins R:$a)>, Tied;
  def CMP#w : CompareRegisters<!or(sf, 0x6b00001f), "cmp", R>;
  def CMPI#w : CompareImmediate<!or(sf, 0x7100001f), "cmp", R>;
  def CMNI#w : CompareImmediate<!or(sf, 0x3100001f), "cmn", R>;
  def CSEL#w : Choose<!or(sf, 0x1a800000), "csel", R>;

  def FADD#w : Binary<!or(double, 0x1e202800), "fadd", fadd, F>;
  def FSUB#w : Binary<!or(double, 0x1e203800), "fsub", fsub, F>;
  def FMUL#w : Binary<!or(double, 0x1e200800), "fmul", fmul, F>;
  def FDIV#w : Binary<!or(double, 0x1e201800), "fdiv", fdiv, F>;
  def FMAX#w : Binary<!or(double, 0x1e204800), "fmax", fmaximum, F>;
  def FMIN#w : Binary<!or(double, 0x1e205800), "fmin", fminimum, F>;
  def FMOV#w : Move<!or(double, 0x1e204000), "fmov", F>;
  def FABS#w : Unary<!or(double, 0x1e20c000), "fabs", fabs, F>;
  def FNEG#w : Unary<!or(double, 0x1e214000), "fneg", fneg, F>;
  def FSQRT#w : Unary<!or(double, 0x1e21c000), "fsqrt", fsqrt, F>;
  def FRINTN#w : Unary<!or(double, 0x1e244000), "frintn", froundeven, F>;
  def FRINTP#w : Unary<!or(double, 0x1e24c000), "frintp", fceil, F>;
  def FRINTM#w : Unary<!or(double, 0x1e254000), "frintm", ffloor, F>;
  def FRINTZ#w : Unary<!or(double, 0x1e25c000), "frintz", ftrunc, F>;
  def FLOAT#w : Unary<!or(sf, double, 0x1e270000), "fmov", bitconvert, F, R>;
  def BITS#w : Unary<!or(sf, double, 0x1e260000), "fmov", bitconvert, R, F>;
  def SCVTFW#w : Unary<!or(double, 0x1e220000), "scvtf", sint_to_fp, F, G32>;
  def SCVTFX#w : Unary<!or(double, 0x9e220000), "scvtf", sint_to_fp, F, G64>;
  def FCVTZSW#w : Unary<!or(double, 0x1e380000), "fcvtzs", fp_to_sint, G32, F>;
  def FCVTZSX#w : Unary<!or(double, 0x9e380000), "fcvtzs", fp_to_sint, G64, F>;
  def FCMP#w : CompareRegisters<!or(double, 0x1e202000), "fcmp", F>;
  def FCSEL#w : Choose<!or(double, 0x1e200c00), "fcsel", F>;
  def CNT#w : DN<0x0e205800, "cnt v$#d.8b, v$#n.8b", F, (ins F:$n)>;
  def ADDV#w : DN<0x0e31b800, "addv b$#d, v$#n.8b", F, (ins F:$n)>;
}
def FCVTSD : Unary<0x1e22c000, "fcvt", fpextend, F64, F32>;
def FCVTDS : Unary<0x1e624000, "fcvt", fpround, F32, F64>;
def SXTW : Unary<0x93407c00, "sxtw", sext, G64, G32>;
def WRAP : Bits<0x2a0003e0, "mov $d, w$#m", (outs G32:$d), (ins G64:$m), [(set G32:$d, (trunc G64:$m))]> { let Inst{4-0} = d;  let Inst{20-16} = m; }
def : Pat<(i64 (zext G32:$a)), (SUBREG_TO_REG (i64 0), G32:$a, low)>;

defvar signed32 = 0xc00000;  defvar signed64 = 0x800000;  defvar loads = 0x400000;  defvar float = 0x4000000;
foreach w = [32, 64] in {
  defvar R = !cast<Regs>("G"#w);  defvar F = !cast<Regs>("F"#w);  defvar size = !if(!eq(w, 64), 3, 2);
  defvar signed = !if(!eq(w, 64), signed64, signed32);
  defm LDR#w : Load<size, loads, "ldr $d", R, load>;
  defm LDRF#w : Load<size, !or(float, loads), "ldr $d", F, load>;
  defm LDRB#w : Load<0, loads, "ldrb w$#d", R, zextloadi8>;
  defm LDRH#w : Load<1, loads, "ldrh w$#d", R, zextloadi16>;
  defm LDRSB#w : Load<0, signed, "ldrsb $d", R, sextloadi8>;
  defm LDRSH#w : Load<1, signed, "ldrsh $d", R, sextloadi16>;
  defm STR#w : Store<size, 0, "str $d", R, store>;
  defm STRF#w : Store<size, float, "str $d", F, store>;
  defm STRB#w : Store<0, 0, "strb w$#d", R, truncstorei8>;
  defm STRH#w : Store<1, 0, "strh w$#d", R, truncstorei16>;
}
defm LDRW : Load<2, loads, "ldr w$#d", G64, zextloadi32>;
defm LDRSW : Load<2, signed64, "ldrsw $d", G64, sextloadi32>;
defm STRW : Store<2, 0, "str w$#d", G64, truncstorei32>;

// Constants, in as few halfwords as simple rules can tell.
def : Pat<(i32 imm:$k), (MOVK32 (MOVZ32 (half0 $k), 0), (half1 $k), 16)>;
def : Pat<(i64 unsigned:$k), (MOVK64 (MOVZ64 (half0 $k), 0), (half1 $k), 16)>;
def : Pat<(i64 imm:$k), (MOVK64 (MOVK64 (MOVK64 (MOVZ64 (half0 $k), 0), (half1 $k), 16), (half2 $k), 32), (half3 $k), 48)>;

// All that can follow a comparison. `flags` sets the flags for `test`, and `cc` is the condition on those.
multiclass Users<dag test, dag flags, dag cc> {
  def : Pat<(ensure (i32 test), timm:$trap), (ENSURE flags, cc, timm:$trap)>;
  foreach w = [32, 64] in {
    defvar R = !cast<Regs>("G"#w);  defvar F = !cast<Regs>("F"#w);
    def : Pat<(select (i32 test), R:$x, R:$y), (!cast<Inst>("CSEL"#w) flags, cc, $x, $y)>;
    def : Pat<(select (i32 test), F:$x, F:$y), (!cast<Inst>("FCSEL"#w) flags, cc, $x, $y)>;
  }
}
multiclass Comparison<dag test, dag flags> : Users<test, flags, (same_condition $c)> {
  def : Pat<(brif (i32 test), bb:$yes, bb:$no), (BRIF flags, (same_condition $c), $yes, $no)>;
  def : Pat<(i32 test), (CSETNOT flags, (inverse_condition $c))>;
}
defm : Users<(i32 G32:$a), (CMPI32 $a, 0), (i32 ICMP_NE)>;

class Of<string name, int w> { Inst Is = !cast<Inst>(name#w); }
foreach w = [32, 64] in {
  defvar t = !cast<ValueType>("i"#w);  defvar R = !cast<Regs>("G"#w);  defvar F = !cast<Regs>("F"#w);  defvar K = !cast<Imm32>("count"#w);
  defvar Minus = !cast<Imm32>("minus12_"#w);  defvar last = !sub(w, 1);
  def : Prefer<(t !cast<Imm32>("imm16_"#w):$k), (Of<"MOVZ", w>.Is (half0 $k), 0)>;
  def : Prefer<(t !cast<Imm32>("minus16_"#w):$k), (Of<"MOVN", w>.Is (inverted $k), 0)>;
  def : Prefer<(add R:$a, Minus:$k), (Of<"SUBI", w>.Is $a, (negated $k)), 10>;
  def : Pat<(shl R:$a, K:$k), (Of<"UBFM", w>.Is $a, (!cast<Transform>("rotation"#w) $k), (!cast<Transform>("top_bit"#w) $k))>;
  def : Pat<(srl R:$a, K:$k), (Of<"UBFM", w>.Is $a, (same $k), last)>;
  def : Pat<(sra R:$a, K:$k), (Of<"SBFM", w>.Is $a, (same $k), last)>;
  foreach kept = !if(!eq(w, 64), [8, 16, 32], [8, 16]) in def : Pat<(SignExtend<t, kept> R:$a), (Of<"SBFM", w>.Is $a, 0, !sub(kept, 1))>;
  def : Pat<(rotl R:$a, R:$b), (Of<"ROR", w>.Is $a, (Of<"SUB", w>.Is !if(!eq(w, 32), WZR, XZR), $b))>;
  def : Pat<(srem R:$a, R:$b), (Of<"MSUB", w>.Is (Of<"SDIV", w>.Is $a, $b), $b, $a)>;
  def : Pat<(urem R:$a, R:$b), (Of<"MSUB", w>.Is (Of<"UDIV", w>.Is $a, $b), $b, $a)>;
  def : Pat<(t (cttz R:$a)), (Of<"CLZ", w>.Is (Of<"RBIT", w>.Is $a))>;
  def : Pat<(t (ctpop R:$a)), (Of<"BITS", w>.Is (Of<"ADDV", w>.Is (Of<"CNT", w>.Is (Of<"FLOAT", w>.Is $a))))>;
  defm : Comparison<(icmp:$c R:$a, R:$b), (Of<"CMP", w>.Is $a, $b)>;
  defm : Comparison<(icmp:$c R:$a, !cast<Imm32>("imm12_"#w):$k), (Of<"CMPI", w>.Is $a, (same $k))>;
  defm : Comparison<(icmp:$c R:$a, Minus:$k), (Of<"CMNI", w>.Is $a, (negated $k))>;
  defm : Comparison<(fcmp:$c F:$a, F:$b), (Of<"FCMP", w>.Is $a, $b)>;
}
