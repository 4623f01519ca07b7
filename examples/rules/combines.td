include "x86.td"
include "llvm/Target/GlobalISel/Combine.td"

// a ^ b is (a | b) - (a & b).
def split_xor : GICombineRule<
  (defs root:$result),
  (match (G_XOR i32:$result, $a, $b)),
  (apply (G_OR i32:$either, $a, $b), (G_AND i32:$both, $a, $b), (G_SUB $result, $either, $both))>;
def Mine : GICombiner<"Mine", [split_xor]>;
