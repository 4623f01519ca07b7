// What both back ends share.
include "matchjit.td"

// (ensure condition, trap) traps if the condition is 0.
def ensure : EffectNode<2, [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def G_ENSURE : Generic<ensure>;

// The low bits of $a with their sign, as the IR has that.
class SignExtend<ValueType t, int kept>
    : PatFrag<(ops node:$a), (sra (shl node:$a, (t !sub(t.Size, kept))), (t !sub(t.Size, kept)))>;

// A pattern that wins over those of its size, or by `rank` over larger ones too.
class Prefer<dag from, dag to, int rank = 1> : Pat<from, to> { let AddedComplexity = rank; }

// A jump table is its dispatch and then these, each of which is a jump.
def JMP : Inst<(outs), (ins block:$to), [(br bb:$to)]>, Jump;
def CASE : Inst<(outs), (ins block:$to)>, Branch;
def LAST_CASE : Inst<(outs), (ins block:$to)>, Jump;
def RETURN : Inst<(outs), (ins)>, Return;
