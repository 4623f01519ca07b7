; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=x86_64-linux-gnu -mattr=+zu,+sse4.1 => x86/dag

define i32 @zu(ptr %p) {
  %v = load i16, ptr %p
  %m = mul i16 %v, 1234
  %r = zext i16 %m to i32
  ret i32 %r
}

define <4 x float> @movss(<4 x float> %a, <4 x float> %b) {
  %r = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 4, i32 1, i32 2, i32 3>
  ret <4 x float> %r
}

define <4 x i32> @zm(<4 x i32> %a) {
  %r = shufflevector <4 x i32> %a, <4 x i32> zeroinitializer, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x i32> %r
}
