include "x86-decl.td"
let Defs = [EFLAGS] in def BLSI32rr : I<(outs GR32:$d), (ins GR32:$s)>;
def lone_neg : PatFrag<(ops node:$x), (sub 0, node:$x)> { let HasOneUse = true; }
def HasBMI : Predicate<"+bmi">;
let Predicates = [HasBMI] in
def : Pat<(and GR8:$v, (lone_neg GR8:$v)),
          (EXTRACT_SUBREG (BLSI32rr (INSERT_SUBREG (i32 (IMPLICIT_DEF)), GR8:$v, sub_8bit)), sub_8bit)>;
