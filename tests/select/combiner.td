// RUN: llvm-tblgen-22 -I /usr/lib/llvm-22/include -gen-global-isel-combiner -combiners=C combiner.td -o combiner.comb.inc; matchjit check combiner.comb.inc
include "base.td"
include "llvm/Target/GlobalISel/Combine.td"
// These combines run on a .mir file with matchjit select --table combiner.comb.inc combiner.mir
def regroup : GICombineRule<(defs root:$d), (match (G_BUILD_VECTOR $d, $x, GIVariadic<2, 3>:$rest)), (apply (G_CONCAT_VECTORS $d, $x, $rest))>;
def fast : GICombineRule<(defs root:$d), (match (G_FSUB $d, $x, $y, (MIFlags FmNoNans)):$m), (apply (G_FADD $d, $x, $y, (MIFlags $m, (not FmNoNans), FmReassoc)))>;
def drop : GICombineRule<(defs root:$m), (match (G_IMPLICIT_DEF $u), (G_STORE $u, $p):$m), (apply (GIEraseRoot))>;
def named : GICombineRule<(defs root:$d), (match (G_SHL $d, $x, $y):$m, [{ return wanted(*${m}); }]), (apply [{ redo(*${m}); }])>;
def C : GICombiner<"C", [regroup, fast, drop, named]>;
