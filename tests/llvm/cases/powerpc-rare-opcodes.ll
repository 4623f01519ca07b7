; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=powerpc64le-linux-gnu -mcpu=pwr8 => powerpc/dag

define i128 @rmw(ptr %p, i128 %v) {
  %r = atomicrmw add ptr %p, i128 %v seq_cst, align 16
  ret i128 %r
}

define i8 @ex(<16 x i8> %v, i64 %i) {
  %r = extractelement <16 x i8> %v, i64 %i
  ret i8 %r
}

define <4 x i32> @splat(i32 %a) {
  %i = insertelement <4 x i32> poison, i32 %a, i32 0
  %r = shufflevector <4 x i32> %i, <4 x i32> poison, <4 x i32> zeroinitializer
  ret <4 x i32> %r
}
