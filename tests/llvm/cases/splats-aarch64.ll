; Rules that look for a vector of zeros or ones, or that render an operand in C++.
; llc: -mtriple=aarch64 -global-isel => aarch64/gisel
; has: bic

define <4 x i32> @negated(<4 x i32> %a, <4 x i32> %b) {
  %minus = sub <4 x i32> zeroinitializer, %a
  %flipped = xor <4 x i32> %b, splat (i32 -1)
  %both = and <4 x i32> %minus, %flipped
  %shifted = shl <4 x i32> %both, splat (i32 3)
  ret <4 x i32> %shifted
}

define i64 @joined(i64 %high, i64 %low, double %real) {
  %window = call i64 @llvm.fshr.i64(i64 %high, i64 %low, i64 9)
  %scaled = fmul double %real, 16.0
  %fixed = fptosi double %scaled to i64
  %sum = add i64 %window, %fixed
  ret i64 %sum
}

define <8 x i8> @narrowed(<8 x i16> %a) {
  %result = call <8 x i8> @llvm.aarch64.neon.sqshrn.v8i8(<8 x i16> %a, i32 3)
  ret <8 x i8> %result
}
