// `twin_neg` can fire only if `any_neg` is disabled. `abs_abs` is tried before `any_abs`.
include "base.td"
include "llvm/Target/GlobalISel/Combine.td"
def any_neg : GICombineRule<(defs root:$d), (match (G_FNEG $t, $x), (G_FNEG $d, $t)), (apply (G_FREEZE $d, $x))>;
def twin_neg : GICombineRule<(defs root:$d), (match (G_FNEG $t, $x), (G_FNEG $d, $t)), (apply (COPY $d, $x))>;
def any_abs : GICombineRule<(defs root:$d), (match (G_FABS $d, $x)), (apply (G_FNEG $d, $x))>;
def abs_abs : GICombineRule<(defs root:$d), (match (G_FABS $t, $x), (G_FABS $d, $t)), (apply (G_FABS $d, $x))>;
def C : GICombiner<"C", [any_neg, twin_neg, any_abs, abs_abs]>;
