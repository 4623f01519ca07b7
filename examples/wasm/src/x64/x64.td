// x86-64. An instruction is called as iced-x86 calls its encoding, with `__` and a word where that has two uses.
// Memory is at `R15 + index + disp`. The upper half of a register that holds an i32 is always 0.
include "common.td"

def low : LowBits<32>;
foreach i = 0-15 in { def E#i : Reg<i>; def R#i : WideReg<i, !cast<Reg>("E"#i), low>; def X#i : Reg<i>; }
def FLAGS : Reg<0>;
def CC : Flags<FLAGS>;
def G32 : Regs<[i32], (sequence "E%u", 0, 15)>;  def G64 : Regs<[i64], (sequence "R%u", 0, 15)>;
def F32 : Regs<[f32], (sequence "X%u", 0, 15)>;  def F64 : Regs<[f64], (sequence "X%u", 0, 15)>;
def A32 : Regs<[i32], (add E0)>;  def C32 : Regs<[i32], (add E1)>;  def D32 : Regs<[i32], (add E2)>;
def A64 : Regs<[i64], (add R0)>;  def C64 : Regs<[i64], (add R1)>;  def D64 : Regs<[i64], (add R2)>;

def imm32 : Imm32<i32>;                          def imm64 : Imm32<i64>;
def count32 : Imm32<i32, "isUInt<5>(Imm)">;      def count64 : Imm32<i64, "isUInt<6>(Imm)">;
def scale32 : Imm32<i32, "Imm >= 1 && Imm <= 3">;
def unsigned : Imm<i64, "isUInt<32>(Imm)">;
def low8 : Transform<"Imm & 255">;  def low16 : Transform<"Imm & 65535">;

defvar Modes = [
  Mode<(i64 G64:$index), (ops $index, 0), 0>,
  Mode<(i64 imm64:$disp), (ops NoReg, $disp), 0>,
  Mode<(add G64:$index, imm64:$disp), (ops $index, $disp), 0>];

class Mem<dag results, dag others> : Inst<results, !con(others, (ins G64:$index, imm64:$disp))>;
class Unary<RegisterClass R, SDPatternOperator op, RegisterClass From = R> : Def<R, (ins From:$a), (op From:$a)>;
class Two<RegisterClass R, DAGOperand B = R> : Inst<(outs R:$d), (ins R:$a, B:$b)>, Tied;
class Binary<RegisterClass R, SDPatternOperator op, DAGOperand B = R> : Def<R, (ins R:$a, B:$b), (op R:$a, B:$b)>, Tied;

multiclass Load<RegisterClass R, SDPatternOperator op> {
  def "" : Mem<(outs R:$d), (ins)>;
  foreach m = Modes in def : ModePat<m, (R.RegTypes[0] (op m.Match)), (!cast<Inst>(NAME))>;
}
multiclass Store<DAGOperand V, SDPatternOperator op, dag value = (ops $a)> {
  def "" : Mem<(outs), (ins V:$a)>;
  foreach m = Modes in def : ModePat<m, (op V:$a, m.Match), !setdagop(value, !cast<Inst>(NAME))>;
}
// Its second operand is a register, or is loaded.
multiclass Operation<RegisterClass R, SDNode op, list<Register> defs = []> {
  let Defs = defs in { def "" : Binary<R, op>;  def __m : Mem<(outs R:$d), (ins R:$a)>, Tied; }
  foreach m = Modes in def : ModePat<m, (op R:$a, (load m.Match)), (!cast<Inst>(NAME#"__m") $a)>;
}
multiclass Alu<int n, RegisterClass R, Imm32 I, SDNode op> {
  defm _r#n#_rm#n : Operation<R, op, [FLAGS]>;
  let Defs = [FLAGS], AddedComplexity = 20 in def _rm#n#_imm32 : Binary<R, op, I>;
}
multiclass Shift<int n, RegisterClass R, RegisterClass C, Imm32 K, SDNode op> {
  let Defs = [FLAGS] in { def _rm#n#_CL : Binary<R, op, C>;  def _rm#n#_imm8 : Binary<R, op, K>; }
}

// Calls and branches. Those in capitals are emitted by hand.
let isCall = true, Defs = !listconcat([R0, R1, R2, R6, R7, R8, R9, R10, R11, FLAGS], !foreach(i, !range(16), !cast<Reg>("X"#i))) in {
  def CALL : Inst<(outs), (ins block:$to)>;
  def Call_rm64 : Inst<(outs), (ins G64:$a)>;
}
def TABLE : Inst<(outs), (ins G32:$a)>, Branch;
let Uses = [FLAGS] in {
  def BRIF : Inst<(outs), (ins CC:$f, condition:$cc, block:$yes, block:$no)>, Jump;
  let hasSideEffects = true in def ENSURE : Inst<(outs), (ins CC:$f, condition:$cc, i32imm:$trap)>;
  def Setcc_rm8 : Inst<(outs G32:$d), (ins CC:$f, condition:$cc)>;
  def Cmovcc_r32_rm32 : Inst<(outs G32:$d), (ins CC:$f, condition:$cc, G32:$b, G32:$a)>, Tied;
  def Cmovcc_r64_rm64 : Inst<(outs G64:$d), (ins CC:$f, condition:$cc, G64:$b, G64:$a)>, Tied;
}

// Constants, extensions and moves between the two kinds of register.
def Mov_r32_imm32 : Def<G32, (ins i32imm:$a), (i32 imm:$a)>;
def Mov_r64_imm64 : Def<G64, (ins i64imm:$a), (i64 imm:$a)>;
def Mov_rm64_imm32 : Def<G64, (ins imm64:$a), (i64 imm64:$a)>;
let AddedComplexity = 1 in def Mov_r32_imm32__wide : Def<G64, (ins unsigned:$a), (i64 unsigned:$a)>;
def Mov_r32_rm32 : Unary<G32, trunc, G64>;
def : Pat<(i64 (zext G32:$a)), (SUBREG_TO_REG (i64 0), G32:$a, low)>;
def Movsxd_r64_rm32 : Unary<G64, sext, G32>;
def Movsxd_r64_rm32__within : Unary<G64, SignExtend<i64, 32>>;
let AddedComplexity = 30 in {
  def Movzx_r32_rm8 : Def<G32, (ins G32:$a), (and G32:$a, 255)>;
  def Movzx_r32_rm16 : Def<G32, (ins G32:$a), (and G32:$a, 65535)>;
  def Lea_r32_m__disp : Def<G32, (ins G32:$base, imm32:$disp), (add G32:$base, imm32:$disp)>;
}
defm Add_r32_rm32 : Operation<G32, add, [FLAGS]>;
defm Add : Alu<64, G64, imm64, add>;
def Lea_r32_m : Def<G32, (ins G32:$base, G32:$index, scale32:$scale), (add G32:$base, (shl G32:$index, scale32:$scale))>;
def Movd_xmm_rm32 : Unary<F32, bitconvert, G32>;  def Movd_rm32_xmm : Unary<G32, bitconvert, F32>;
def Movq_xmm_rm64 : Unary<F64, bitconvert, G64>;  def Movq_rm64_xmm : Unary<G64, bitconvert, F64>;
def Cvtss2sd_xmm_xmmm32 : Unary<F64, fpextend, F32>;
def Cvtsd2ss_xmm_xmmm64 : Unary<F32, fpround, F64>;
def Cdq : Inst<(outs D32:$d), (ins A32:$a)>;  def Cqo : Inst<(outs D64:$d), (ins A64:$a)>;
defm Movsxd_r64_rm32__m : Load<G64, sextloadi32>;
defm Mov_r32_rm32__wide : Load<G64, zextloadi32>;
defm Mov_rm32_r32__wide : Store<G64, truncstorei32>;
defm Mov_rm8_imm8 : Store<imm32, truncstorei8, (ops (low8 $a))>;
defm Mov_rm16_imm16 : Store<imm32, truncstorei16, (ops (low16 $a))>;

// All that can follow a comparison. `flags` sets the flags for `test`, and `cc` is the condition on those.
multiclass Users<dag test, dag flags, dag cc, int rank = 0> {
  def : Prefer<(brif (i32 test), bb:$yes, bb:$no), (BRIF flags, cc, $yes, $no), rank>;
  def : Prefer<(ensure (i32 test), timm:$trap), (ENSURE flags, cc, timm:$trap), rank>;
  def : Prefer<(select (i32 test), G32:$x, G32:$y), (Cmovcc_r32_rm32 flags, cc, $x, $y), rank>;
  def : Prefer<(select (i32 test), G64:$x, G64:$y), (Cmovcc_r64_rm64 flags, cc, $x, $y), rank>;
}
multiclass Comparison<dag test, dag flags, dag cc = (same_condition $c), int rank = 0> : Users<test, flags, cc, rank> {
  def : Prefer<(i32 test), (Movzx_r32_rm8 (Setcc_rm8 flags, cc)), rank>;
}

foreach n = [32, 64] in {
  defvar t = !cast<ValueType>("i"#n);  defvar R = !cast<Regs>("G"#n);  defvar I = !cast<Imm32>("imm"#n);
  defvar A = !cast<Regs>("A"#n);  defvar C = !cast<Regs>("C"#n);  defvar D = !cast<Regs>("D"#n);  defvar K = !cast<Imm32>("count"#n);
  defm Mov_r#n#_rm#n#__m : Load<R, load>;
  defm Movzx_r#n#_rm8__m : Load<R, zextloadi8>;
  defm Movsx_r#n#_rm8__m : Load<R, sextloadi8>;
  defm Movzx_r#n#_rm16__m : Load<R, zextloadi16>;
  defm Movsx_r#n#_rm16__m : Load<R, sextloadi16>;
  defm Mov_rm#n#_r#n : Store<R, store>;
  defm Mov_rm#n#_imm32__m : Store<I, store>;
  defm Mov_rm8_r8__#n : Store<R, truncstorei8>;
  defm Mov_rm16_r16__#n : Store<R, truncstorei16>;
  def Movsx_r#n#_rm8 : Unary<R, SignExtend<t, 8>>;
  def Movsx_r#n#_rm16 : Unary<R, SignExtend<t, 16>>;
  defm Sub : Alu<n, R, I, sub>;
  defm And : Alu<n, R, I, and>;
  defm Or : Alu<n, R, I, or>;
  defm Xor : Alu<n, R, I, xor>;
  defm Imul_r#n#_rm#n : Operation<R, mul, [FLAGS]>;
  defm Shl : Shift<n, R, C, K, shl>;
  defm Shr : Shift<n, R, C, K, srl>;
  defm Sar : Shift<n, R, C, K, sra>;
  defm Rol : Shift<n, R, C, K, rotl>;
  defm Ror : Shift<n, R, C, K, rotr>;
  let Defs = [FLAGS] in {
    def Imul_r#n#_rm#n#_imm32 : Def<R, (ins R:$a, I:$b), (mul R:$a, I:$b)> { let AddedComplexity = 20; }
    def Lzcnt_r#n#_rm#n : Unary<R, ctlz>;
    def Tzcnt_r#n#_rm#n : Unary<R, cttz>;
    def Popcnt_r#n#_rm#n : Unary<R, ctpop>;
    // A division gives two results, and a rule takes the first.
    foreach name = ["Div", "Idiv"] in {
      def name#_rm#n : Inst<(outs A:$quotient, D:$rest), (ins D:$high, A:$a, R:$b)>;
      def name#_rm#n#__rest : Inst<(outs D:$rest, A:$quotient), (ins D:$high, A:$a, R:$b)>;
    }
    def Cmp_r#n#_rm#n : Inst<(outs CC:$f), (ins R:$a, R:$b)>;
    def Cmp_rm#n#_imm32 : Inst<(outs CC:$f), (ins R:$a, I:$b)>;
    def Test_rm#n#_r#n : Inst<(outs CC:$f), (ins R:$a, R:$b)>;
  }
  defvar sign = (!cast<Inst>(!if(!eq(n, 32), "Cdq", "Cqo")) $a);
  defvar zero = (!cast<Inst>(!if(!eq(n, 32), "Mov_r32_imm32", "Mov_r32_imm32__wide")) 0);
  def : Pat<(sdiv R:$a, R:$b), (!cast<Inst>("Idiv_rm"#n) sign, $a, $b)>;
  def : Pat<(srem R:$a, R:$b), (!cast<Inst>("Idiv_rm"#n#"__rest") sign, $a, $b)>;
  def : Pat<(udiv R:$a, R:$b), (!cast<Inst>("Div_rm"#n) zero, $a, $b)>;
  def : Pat<(urem R:$a, R:$b), (!cast<Inst>("Div_rm"#n#"__rest") zero, $a, $b)>;
  defm : Comparison<(icmp:$c R:$a, R:$b), (!cast<Inst>("Cmp_r"#n#"_rm"#n) $a, $b)>;
  defm : Comparison<(icmp:$c R:$a, I:$b), (!cast<Inst>("Cmp_rm"#n#"_imm32") $a, $b)>;
  defm : Comparison<(icmp:$c R:$a, (t 0)), (!cast<Inst>("Test_rm"#n#"_r"#n) $a, $a), (same_condition $c), 5>;
}
defm : Users<(i32 G32:$a), (Test_rm32_r32 $a, $a), (i32 ICMP_NE)>;

foreach n = [32, 64] in {
  defvar R = !cast<Regs>("G"#n);  defvar F = !cast<Regs>("F"#n);  defvar s = !if(!eq(n, 32), "s", "d");  defvar xm = "_xmm_xmmm"#n;
  defvar Float = !if(!eq(n, 32), Movd_xmm_rm32, Movq_xmm_rm64);  defvar Bits = !if(!eq(n, 32), Movd_rm32_xmm, Movq_rm64_xmm);
  defvar Constant = !if(!eq(n, 32), Mov_r32_imm32, Mov_r64_imm64);  defvar sign = !shl(-1, !sub(n, 1));
  defm Movs#s#xm : Load<F, load>;
  defm Movs#s#_xmmm#n#_xmm : Store<F, store>;
  defm Adds#s#xm : Operation<F, fadd>;
  defm Subs#s#xm : Operation<F, fsub>;
  defm Muls#s#xm : Operation<F, fmul>;
  defm Divs#s#xm : Operation<F, fdiv>;
  def Sqrts#s#xm : Unary<F, fsqrt>;
  foreach w = [32, 64] in {
    def Cvtsi2s#s#_xmm_rm#w : Unary<F, sint_to_fp, !cast<Regs>("G"#w)>;
    def Cvtts#s#"2si_r"#w#_xmmm#n : Unary<!cast<Regs>("G"#w), fp_to_sint, F>;
  }
  foreach name = ["And", "Or", "Xor"] in def name#"p"#s#_xmm_xmmm128 : Two<F>;
  foreach name = ["Min", "Max"] in def name#"s"#s#xm : Two<F>;
  def Rounds#s#xm#_imm8 : Inst<(outs F:$d), (ins F:$a, i32imm:$mode)>;
  def Cmps#s#xm#_imm8 : Inst<(outs F:$d), (ins F:$a, F:$b, i32imm:$predicate)>, Tied;
  let Defs = [FLAGS] in def Ucomis#s#xm : Inst<(outs CC:$f), (ins F:$a, F:$b)>;
  def Movd_rm32_xmm__#n : Inst<(outs G32:$d), (ins F:$a)>;

  defvar And = !cast<Inst>("Andp"#s#"_xmm_xmmm128");  defvar Or = !cast<Inst>("Orp"#s#"_xmm_xmmm128");
  defvar Mask = !cast<Inst>("Cmps"#s#xm#"_imm8");  defvar Round = !cast<Inst>("Rounds"#s#xm#"_imm8");
  def : Pat<(fneg F:$a), (!cast<Inst>("Xorp"#s#"_xmm_xmmm128") $a, (Float (Constant sign)))>;
  def : Pat<(fabs F:$a), (And $a, (Float (Constant !xor(sign, -1))))>;
  def : Pat<(froundeven F:$a), (Round $a, 0)>;
  def : Pat<(ffloor F:$a), (Round $a, 1)>;
  def : Pat<(fceil F:$a), (Round $a, 2)>;
  def : Pat<(ftrunc F:$a), (Round $a, 3)>;
  // These give their second operand for two zeros, so both orders are joined. A sum gives the right NaN.
  foreach name = ["Min", "Max"] in {
    defvar Pick = !cast<Inst>(name#"s"#s#xm);  defvar Join = !if(!eq(name, "Min"), Or, And);
    def : Pat<(!cast<SDNode>("f"#!tolower(name)#"imum") F:$a, F:$b),
              (Or (And (Mask $a, $b, 3), (!cast<Inst>("Adds"#s#xm) $a, $b)),
                  (And (Mask $a, $b, 7), (Join (Pick $a, $b), (Pick $b, $a))))>;
  }
  // The flags of an unordered pair say "below", so these ask for "above" with the operands swapped.
  defm : Comparison<(setolt F:$a, F:$b), (!cast<Inst>("Ucomis"#s#xm) $b, $a), (i32 ICMP_UGT)>;
  defm : Comparison<(setole F:$a, F:$b), (!cast<Inst>("Ucomis"#s#xm) $b, $a), (i32 ICMP_UGE)>;
  def : Pat<(i32 (setoeq F:$a, F:$b)), (And_rm32_imm32 (!cast<Inst>("Movd_rm32_xmm__"#n) (Mask $a, $b, 0)), 1)>;
  def : Pat<(i32 (setune F:$a, F:$b)), (And_rm32_imm32 (!cast<Inst>("Movd_rm32_xmm__"#n) (Mask $a, $b, 4)), 1)>;
  def : Pat<(select G32:$a, F:$x, F:$y), (Float (!cast<Inst>("Cmovcc_r"#n#"_rm"#n) (Test_rm32_r32 $a, $a), ICMP_NE, (Bits $x), (Bits $y)))>;
}
