; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=loongarch64 -mattr=+lsx => loongarch/dag

define <16 x i8> @splat(i8 %a) {
  %i = insertelement <16 x i8> poison, i8 %a, i32 0
  %r = shufflevector <16 x i8> %i, <16 x i8> poison, <16 x i32> zeroinitializer
  ret <16 x i8> %r
}
