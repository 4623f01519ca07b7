; A load moves down into its user, unless a store lies between them.
; llc: -mtriple=aarch64 -global-isel => aarch64/gisel
; has: ld1	{ v0.h }[3], [x0]
; has: ldr	s1, [x0]
define <8 x i16> @folded(ptr %from, <8 x i16> %into) {
  %lane = load i16, ptr %from
  %result = insertelement <8 x i16> %into, i16 %lane, i32 3
  ret <8 x i16> %result
}

define <2 x float> @blocked(ptr %from, <2 x float> %into, ptr %other) {
  %lane = load float, ptr %from
  store i8 0, ptr %other
  %result = insertelement <2 x float> %into, float %lane, i32 1
  ret <2 x float> %result
}
