; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=aarch64-linux-gnu -O2 -global-isel => aarch64/prelegalizer-combiner

define <4 x i32> @v(i32 %a, i32 %b) {
  %1 = insertelement <4 x i32> poison, i32 %a, i32 0
  %2 = insertelement <4 x i32> %1, i32 %b, i32 1
  %3 = insertelement <4 x i32> %2, i32 %a, i32 2
  %4 = insertelement <4 x i32> %3, i32 %b, i32 3
  ret <4 x i32> %4
}

define <4 x i32> @s(i32 %a) {
  %1 = insertelement <4 x i32> poison, i32 %a, i32 0
  %2 = insertelement <4 x i32> %1, i32 %a, i32 1
  %3 = insertelement <4 x i32> %2, i32 %a, i32 2
  %4 = insertelement <4 x i32> %3, i32 %a, i32 3
  ret <4 x i32> %4
}
