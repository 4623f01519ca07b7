// `Chain` needs several passes to settle. The other two never do.
include "base.td"
include "llvm/Target/GlobalISel/Combine.td"
class Rewrite<Instruction from, Instruction to>
    : GICombineRule<(defs root:$d), (match (from $d, $x, $y)), (apply (to $d, $x, $y))>;
def and_to_or : Rewrite<G_AND, G_OR>;
def or_to_xor : Rewrite<G_OR, G_XOR>;
def xor_to_and : Rewrite<G_XOR, G_AND>;
def split : GICombineRule<(defs root:$d), (match (G_AND $d, $x, $y)),
                          (apply (G_AND i32:$t, $x, $y), (G_AND $d, $t, $y))>;
def cancel : GICombineRule<(defs root:$d), (match (G_SUB $d, $x, $x)),
                           (apply (COPY $d, (GITypeOf<"$x"> 0)))>;
def Chain : GICombiner<"Chain", [and_to_or, or_to_xor, cancel]>;
def Circle : GICombiner<"Circle", [and_to_or, or_to_xor, xor_to_and]>;
def Growth : GICombiner<"Growth", [split]>;
