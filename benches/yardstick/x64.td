include "matchjit.td"

def sub_32 : LowBits<32>;
foreach i = 0-15 in { def E#i : Reg<i>; def R#i : WideReg<i, !cast<Reg>("E"#i), sub_32>; def X#i : Reg<i>; }
def FLAGS : Reg<0>;
def CC : Flags<FLAGS>;
def G32 : Regs<[i32], (sequence "E%u", 0, 15)>;  def G64 : Regs<[i64], (sequence "R%u", 0, 15)>;
def F32 : Regs<[f32], (sequence "X%u", 0, 15)>;  def F64 : Regs<[f64], (sequence "X%u", 0, 15)>;
def A32 : Regs<[i32], (add E0)>;  def C32 : Regs<[i32], (add E1)>;  def D32 : Regs<[i32], (add E2)>;
def A64 : Regs<[i64], (add R0)>;  def C64 : Regs<[i64], (add R1)>;  def D64 : Regs<[i64], (add R2)>;
def imm32 : Imm32<i32>;  def imm64 : Imm32<i64>;
def scale32 : Imm32<i32, "Imm >= 1 && Imm <= 3">;  def scale64 : Imm32<i64, "Imm >= 1 && Imm <= 3">;

defvar mem = (ins G64:$base, G64:$index, scale64:$scale, imm64:$disp);
defvar scaled = (add G64:$base, (shl G64:$index, scale64:$scale));
defvar Modes = [
  Mode<(i64 G64:$base), (ops $base, NoReg, 0, 0), 20>,
  Mode<(add G64:$base, imm64:$disp), (ops $base, NoReg, 0, $disp), 60>,
  Mode<(add G64:$base, G64:$index), (ops $base, $index, 0, 0), 30>,
  Mode<(plus (add G64:$base, G64:$index), imm64:$disp), (ops $base, $index, 0, $disp), 70>,
  Mode<scaled, (ops $base, $index, $scale, 0), 40>,
  Mode<(plus scaled, imm64:$disp), (ops $base, $index, $scale, $disp), 80>];

class Mem<dag outs, dag ins> : Inst<outs, !con(ins, mem)>;
class Un<RegisterClass R, SDPatternOperator op, RegisterClass From = R> : Def<R, (ins From:$a), (op From:$a)>;
class RR<RegisterClass R, SDPatternOperator op, DAGOperand B = R> : Def<R, (ins R:$a, B:$b), (op R:$a, B:$b)>, Tied;
class First { int AddedComplexity = 200; }
multiclass Load<RegisterClass R, SDPatternOperator op, list<Register> defs = []> {
  let Defs = defs in def "" : Mem<(outs R:$d), (ins)>;
  foreach m = Modes in def : ModePat<m, (R.RegTypes[0] (op m.Match)), (!cast<Inst>(NAME))>;
}
multiclass Store<DAGOperand V, SDPatternOperator op> {
  def "" : Mem<(outs), (ins V:$a)>;
  foreach m = Modes in def : ModePat<m, (op V:$a, m.Match), (!cast<Inst>(NAME) $a)>;
}
class OfLoad<SDPatternOperator op, ValueType t> : PatFrag<(ops node:$p), (op (t (load node:$p)))>;
multiclass Binary<RegisterClass R, SDNode op, list<Register> defs = []> {
  let Defs = defs in { def rr : RR<R, op>;  def rm : Mem<(outs R:$d), (ins R:$a)>, Tied; }
  foreach m = Modes in def : ModePat<m, (op R:$a, (load m.Match)), (!cast<Inst>(NAME#rm) $a)>;
}
multiclass Alu<RegisterClass R, Imm32 I, SDNode op> {
  defm "" : Binary<R, op, [FLAGS]>;
  let Defs = [FLAGS] in { def ri : RR<R, op, I>, First;  def mr : Mem<(outs), (ins R:$a)>; }
  foreach m = Modes[0-1] in let AddedComplexity = !add(m.Rank, 100) in
    def : ModePat<m, (store (op (load m.Match), R:$a), m.Match), (!cast<Inst>(NAME#mr) $a)>;
}
multiclass Shift<RegisterClass R, Imm32 I, RegisterClass C, SDNode op> {
  let Defs = [FLAGS] in { def rr : RR<R, op, C>;  def ri : RR<R, op, I>; }
}
class Divide<RegisterClass R, RegisterClass A, RegisterClass To, Reg other, SDNode op>
  : Inst<(outs To:$d), (ins A:$a, R:$b), [(set To:$d, (op A:$a, R:$b))]> { let Defs = [other, FLAGS]; }

let Uses = [FLAGS] in {
  def SET : Inst<(outs G32:$d), (ins CC:$f, condition:$cc)>;
  def JCC : Inst<(outs), (ins CC:$f, condition:$cc, block:$yes, block:$no)>, Jump;
  def CMOV32 : Inst<(outs G32:$d), (ins CC:$f, condition:$cc, G32:$b, G32:$a)>, Tied;
  def CMOV64 : Inst<(outs G64:$d), (ins CC:$f, condition:$cc, G64:$b, G64:$a)>, Tied;
}
def JMP : Inst<(outs), (ins block:$to), [(br bb:$to)]>, Jump;
def RET : Inst<(outs), (ins A64:$a)>, Return;
multiclass Test<dag test, dag flags, int rank = 0> {
  let AddedComplexity = rank in {
    def : Pat<(i32 test), (SET flags, (same_condition $c))>;
    def : Pat<(brif (i32 test), bb:$yes, bb:$no), (JCC flags, (same_condition $c), $yes, $no)>;
    def : Pat<(select (i32 test), G32:$x, G32:$y), (CMOV32 flags, (same_condition $c), $x, $y)>;
    def : Pat<(select (i32 test), G64:$x, G64:$y), (CMOV64 flags, (same_condition $c), $x, $y)>;
  }
}

foreach n = [32, 64] in {
  defvar t = !cast<ValueType>("i"#n);  defvar I = !cast<Imm32>("imm"#n);  defvar S = !cast<Imm32>("scale"#n);
  defvar R = !cast<Regs>("G"#n);  defvar A = !cast<Regs>("A"#n);  defvar C = !cast<Regs>("C"#n);  defvar D = !cast<Regs>("D"#n);
  def MOV#n : Def<R, (ins !cast<Operand>("i"#n#"imm"):$a), (t imm:$a)>;
  def LEA#n : Def<R, (ins R:$a, R:$b, S:$scale), (add R:$a, (shl R:$b, S:$scale))>;
  def NOT#n : Un<R, not>, Tied, First;
  def BSWAP#n : Un<R, bswap>, Tied;
  def MOVZXB#n : Def<R, (ins R:$a), (and R:$a, 255)>, First;
  def MOVZXW#n : Def<R, (ins R:$a), (and R:$a, 65535)>, First;
  def MOVSXB#n : Def<R, (ins R:$a), (sra (shl R:$a, (t !sub(n, 8))), (t !sub(n, 8)))>;
  def MOVSXW#n : Def<R, (ins R:$a), (sra (shl R:$a, (t !sub(n, 16))), (t !sub(n, 16)))>;
  defm LD#n : Load<R, load>;
  defm LDUB#n : Load<R, zextloadi8>;
  defm LDSB#n : Load<R, sextloadi8>;
  defm LDUW#n : Load<R, zextloadi16>;
  defm LDSW#n : Load<R, sextloadi16>;
  defm ST#n : Store<R, store>;
  defm STB#n : Store<R, truncstorei8>;
  defm STW#n : Store<R, truncstorei16>;
  defm STI#n : Store<I, store>;
  defm STIB#n : Store<I, truncstorei8>;
  defm STIW#n : Store<I, truncstorei16>;
  let Defs = [FLAGS] in {
    def ZERO#n : Def<R, (ins), (t 0)>;
    def INC#n : Def<R, (ins R:$a), (add R:$a, 1)>, Tied, First;
    def DEC#n : Def<R, (ins R:$a), (add R:$a, -1)>, Tied, First;
    def NEG#n : Un<R, ineg>, Tied, First;
    def ANDN#n : Def<R, (ins R:$a, R:$b), (and (not R:$a), R:$b)>;
    let AddedComplexity = 1 in def BLSR#n : Def<R, (ins R:$a), (and R:$a, (add R:$a, -1))>;
    def MULI#n : Def<R, (ins R:$a, I:$b), (mul R:$a, I:$b)>, First;
    def LZCNT#n : Un<R, ctlz>;
    def TZCNT#n : Un<R, cttz>;
    def POPCNT#n : Un<R, ctpop>;
    def CMP#n#rr : Inst<(outs CC:$f), (ins R:$a, R:$b)>;  def CMP#n#rm : Mem<(outs CC:$f), (ins R:$a)>, Loads;
    def CMP#n#ri : Inst<(outs CC:$f), (ins R:$a, I:$b)>;  def CMP#n#mi : Mem<(outs CC:$f), (ins I:$b)>, Loads;
    def TEST#n : Inst<(outs CC:$f), (ins R:$a)>;
  }
  defm LZCNTM#n : Load<R, OfLoad<ctlz, t>, [FLAGS]>;
  defm TZCNTM#n : Load<R, OfLoad<cttz, t>, [FLAGS]>;
  defm POPCNTM#n : Load<R, OfLoad<ctpop, t>, [FLAGS]>;
  defm ADD#n : Alu<R, I, add>;
  defm SUB#n : Alu<R, I, sub>;
  defm AND#n : Alu<R, I, and>;
  defm OR#n : Alu<R, I, or>;
  defm XOR#n : Alu<R, I, xor>;
  defm MUL#n : Binary<R, mul, [FLAGS]>;
  defm SHL#n : Shift<R, I, C, shl>;
  defm SHR#n : Shift<R, I, C, srl>;
  defm SAR#n : Shift<R, I, C, sra>;
  defm ROL#n : Shift<R, I, C, rotl>;
  defm ROR#n : Shift<R, I, C, rotr>;
  def IDIV#n : Divide<R, A, A, R2, sdiv>;
  def DIV#n : Divide<R, A, A, R2, udiv>;
  def IREM#n : Divide<R, A, D, R0, srem>;
  def REM#n : Divide<R, A, D, R0, urem>;
  defm : Test<(icmp:$c R:$a, R:$b), (!cast<Inst>("CMP"#n#rr) $a, $b)>;
  defm : Test<(icmp:$c R:$a, I:$b), (!cast<Inst>("CMP"#n#ri) $a, $b), 200>;
  defm : Test<(icmp:$c R:$a, (t 0)), (!cast<Inst>("TEST"#n) $a), 200>;
  foreach m = Modes in {
    defm : Test<(icmp:$c R:$a, (load m.Match)), At<(!cast<Inst>("CMP"#n#rm) $a), m>.Inst, m.Rank>;
    defm : Test<(icmp:$c (t (load m.Match)), I:$b), At<(!cast<Inst>("CMP"#n#mi) $b), m>.Inst, !add(m.Rank, 300)>;
  }

  defvar f = !cast<ValueType>("f"#n);  defvar F = !cast<Regs>("F"#n);
  defm FLD#n : Load<F, load>;
  defm FST#n : Store<F, store>;
  defm FADD#n : Binary<F, fadd>;
  defm FSUB#n : Binary<F, fsub>;
  defm FMUL#n : Binary<F, fmul>;
  defm FDIV#n : Binary<F, fdiv>;
  defm SQRTM#n : Load<F, OfLoad<fsqrt, f>>;
  def FMIN#n : RR<F, fminimum>;
  def FMAX#n : RR<F, fmaximum>;
  def SQRT#n : Un<F, fsqrt>;
  def FNEG#n : Un<F, fneg>, Tied;
  def FABS#n : Un<F, fabs>, Tied;
  def CEIL#n : Un<F, fceil>;
  def FLOOR#n : Un<F, ffloor>;
  def ROUND#n : Un<F, ftrunc>;
  def CVTL2F#n : Un<F, sint_to_fp, G32>;
  def CVTQ2F#n : Un<F, sint_to_fp, G64>;
  def CVTF2L#n : Un<G32, fp_to_sint, F>;
  def CVTF2Q#n : Un<G64, fp_to_sint, F>;
  def MOVG2F#n : Un<F, bitconvert, R>;
  def MOVF2G#n : Un<R, bitconvert, F>;
  let Defs = [FLAGS] in def UCOMI#n : Inst<(outs CC:$f), (ins F:$a, F:$b)>;
  defm : Test<(fcmp:$c F:$a, F:$b), (!cast<Inst>("UCOMI"#n) $a, $b)>;
}

def MOVSX : Un<G64, sext, G32>;
def MOVZX : Un<G64, zext, G32>;
def PROMOTE : Un<F64, fpextend, F32>;
def DEMOTE : Un<F32, fpround, F64>;
defm LDSL : Load<G64, PatFrags<(ops node:$p), [(sextloadi32 node:$p), (sext (i32 (load node:$p)))]>>;
defm LDUL : Load<G64, PatFrags<(ops node:$p), [(zextloadi32 node:$p), (zext (i32 (load node:$p)))]>>;
defm STL : Store<G64, truncstorei32>;
def : Pat<(i32 (trunc G64:$a)), (EXTRACT_SUBREG G64:$a, sub_32)>;
def : Pat<(brif G32:$a, bb:$yes, bb:$no), (JCC (TEST32 $a), ICMP_NE, $yes, $no)>;
def : Pat<(select G32:$a, G32:$x, G32:$y), (CMOV32 (TEST32 $a), ICMP_NE, $x, $y)>;
def : Pat<(select G32:$a, G64:$x, G64:$y), (CMOV64 (TEST32 $a), ICMP_NE, $x, $y)>;
