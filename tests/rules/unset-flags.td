include "a64-decl.td"
include "llvm/Target/GlobalISel/Combine.td"
def chained_subs : GICombineRule<(defs root:$sum),
  (match (G_SUB $l, $p, $q), (G_SUB $r, $q, $s), (G_ADD $sum, $l, $r)),
  (apply (G_SUB $sum, $p, $s, (MIFlags (not NoSWrap, NoUWrap))))>;
def Mine : GICombiner<"Mine", [chained_subs]>;
