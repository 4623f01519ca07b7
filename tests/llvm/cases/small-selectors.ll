; llc: -mtriple=powerpc64le -global-isel => powerpc/gisel
; llc: -mtriple=powerpc64le -global-isel -stop-after=instruction-select => powerpc/gisel
; has: ADD8
; llc: -mtriple=spirv64 -O2 => spirv/gisel spirv/prelegalizer-combiner
; has: OpIAdd
define i64 @blend(i64 %x, i64 %y) {
  %sum = add i64 %x, %y
  %mixed = xor i64 %sum, %y
  %result = sub i64 %mixed, %x
  ret i64 %result
}
