// Two roundabout ways to select, which are easy to see in the output.
include "x86.td"

// a - b is a + -b.
def : Pat<(sub GR32:$a, GR32:$b), (ADD32rr GR32:$a, (NEG32r GR32:$b))>;

// a ^ c is ~(a ^ ~c). GlobalISel's TableGen leaves this one out, since it has a transform.
def large : ImmLeaf<i32, [{ return Imm > 1000; }]>;
def inverted : SDNodeXForm<imm, [{
  return CurDAG->getTargetConstant(~N->getSExtValue(), SDLoc(N), MVT::i32);
}]>;
def HasPopcnt : Predicate<"+popcnt">;
let Predicates = [HasPopcnt] in
def : Pat<(xor GR32:$a, large:$c), (NOT32r (XOR32ri GR32:$a, (inverted imm:$c)))>;
