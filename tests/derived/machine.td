// A machine with x86's habits, and with so few registers that values are spilled.
include "matchjit.td"

def sub_32 : LowBits<32>;
// Two parts that are in no class, or that have the number of another register.
def high_8 : SubRegIndex<8, 8>;
def sub_8 : LowBits<8>;
def HIGH0 : Reg<4>;
def LOW1 : Reg<1>;
def G8 : Regs<[i8], (add HIGH0)>;
def E0 : WideReg<0, HIGH0, high_8>;
def E1 : WideReg<1, LOW1, sub_8>;
let Defs = [HIGH0, LOW1] in def SPOIL : Inst<(outs), (ins)>;
foreach i = 2-4 in def E#i : Reg<i>;
foreach i = 0-4 in { def R#i : WideReg<i, !cast<Reg>("E"#i), sub_32>; def V#i : Reg<i>; }
def FLAGS : Reg<0>;
def CC : Flags<FLAGS>;
def G32 : Regs<[i32], (sequence "E%u", 0, 4)>;
def G64 : Regs<[i64], (sequence "R%u", 0, 4)>;
def VR : Regs<[v4i32], (sequence "V%u", 0, 4)>;
def A64 : Regs<[i64], (add R0)>;
def C64 : Regs<[i64], (add R1)>;
def D64 : Regs<[i64], (add R2)>;
def small : Imm32<i64, "isInt<8>(Imm)">;
def negated : Transform<"-Imm">;

def argument : ValueNode<1>;
def G_ARGUMENT : Generic<argument>;
def ARGUMENT : Def<G64, (ins i32imm:$b), (argument (i32 timm:$b))>;
def return : EffectNode<1>;
def G_RETURN : Generic<return>;
def RET : Inst<(outs), (ins A64:$a), [(return A64:$a)]>, Return;
let isCall = true, Defs = [R0, R1, R2, FLAGS] in def CALL : Inst<(outs), (ins)>;

class Binary<SDNode op, DAGOperand B = G64> : Def<G64, (ins G64:$a, B:$b), (op G64:$a, B:$b)>, Tied;
def MOV : Def<G64, (ins i64imm:$b), (i64 imm:$b)>;
let Defs = [FLAGS] in {
  def ADD : Binary<add>;
  def ADDI : Binary<add, small>;
  def SUB : Binary<sub>;
  def MUL : Binary<mul>;
  def AND : Binary<and>;
  def OR : Binary<or>;
  def SHL : Binary<shl, C64>;
  def ADDM : Def<G64, (ins G64:$a, G64:$base), (add G64:$a, (load G64:$base))>, Tied;
  def CMP : Inst<(outs CC:$f), (ins G64:$a, G64:$b)>;
  def TEST : Inst<(outs CC:$f), (ins G32:$a)>;
  def ADDO : Inst<(outs G64:$d, G32:$carry), (ins G64:$a, G64:$b), [(set G64:$d, G32:$carry, (uaddo G64:$a, G64:$b))]>;
}
def : Pat<(sub G64:$a, small:$b), (ADDI $a, (negated $b))>;
let Constraints = "@earlyclobber $d" in
  def MADD : Def<G64, (ins G64:$a, G64:$b, G64:$c), (add (mul G64:$a, G64:$b), G64:$c)>;
let Defs = [R2, FLAGS] in def DIV : Def<A64, (ins A64:$a, G64:$b), (udiv A64:$a, G64:$b)>;
let Defs = [R0, FLAGS] in def REM : Def<D64, (ins A64:$a, G64:$b), (urem A64:$a, G64:$b)>;
let Uses = [E1], Defs = [FLAGS] in def SHLCL : Def<G32, (ins G32:$a), (shl G32:$a, E1)>, Tied;
def DIVREM : Inst<(outs G32:$d, G32:$rest), (ins G32:$a, G32:$b)>;
def : Pat<(udiv G32:$a, G32:$b), (DIVREM $a, $b)>;

def LD : Inst<(outs G64:$d), (ins G64:$base, G64:$index, small:$disp)>;
def ST : Inst<(outs), (ins G64:$a, G64:$base, G64:$index, small:$disp)>;
foreach mode = [Mode<(i64 G64:$base), (ops $base, NoReg, 0), 0>,
                Mode<(add G64:$base, G64:$index), (ops $base, $index, 0), 0>,
                Mode<(add G64:$base, small:$disp), (ops $base, NoReg, $disp), 0>] in {
  def : ModePat<mode, (i64 (load mode.Match)), (LD)>;
  def : ModePat<mode, (store G64:$a, mode.Match), (ST $a)>;
}
def address : PatternHook<i64, 3>;
def LDB : Def<G64, (ins G64:$base, G64:$index, i64imm:$disp), (zextloadi8 (address G64:$base, G64:$index, i64imm:$disp))>;

let Uses = [FLAGS] in {
  def SET : Inst<(outs G32:$d), (ins CC:$f, condition:$cc)>;
  def JCC : Inst<(outs), (ins CC:$f, condition:$cc, block:$to)>, Branch;
}
def JMP : Inst<(outs), (ins block:$to), [(br bb:$to)]>, Jump;
def : Pat<(i32 (icmp:$c G64:$a, G64:$b)), (SET (CMP $a, $b), (same_condition $c))>;
def : Pat<(brcond (i32 (icmp:$c G64:$a, G64:$b)), bb:$to), (JCC (CMP $b, $a), (swapped_condition $c), $to)>;
def : Pat<(brcond G32:$a, bb:$to), (JCC (TEST $a), ICMP_NE, $to)>;

def MOV32 : Inst<(outs G32:$d), (ins G32:$a)>;
def : Pat<(i64 (zext G32:$a)), (SUBREG_TO_REG (i64 0), (MOV32 G32:$a), sub_32)>;
def : Pat<(i64 (anyext G32:$a)), (INSERT_SUBREG (i64 (IMPLICIT_DEF)), G32:$a, sub_32)>;
def : Pat<(i32 (trunc G64:$a)), (EXTRACT_SUBREG G64:$a, sub_32)>;

def MOVW : Def<G32, (ins i32imm:$b), (i32 imm:$b)>;
def SPLAT : Def<VR, (ins G32:$a), (v4i32 (splat_vector G32:$a))>;
def VXOR : Def<VR, (ins VR:$a, VR:$b), (xor VR:$a, VR:$b)>;
def VNOT : Def<VR, (ins VR:$a), (vnot VR:$a)>;
def VSHLI : Def<VR, (ins VR:$a, i32imm:$b), (shl VR:$a, (v4i32 (splat_vector (i32 imm:$b))))>;
def VST : Inst<(outs), (ins VR:$a, G64:$base), [(store VR:$a, G64:$base)]>;
