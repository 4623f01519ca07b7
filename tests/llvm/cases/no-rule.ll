; With the feature off, no rule matches, and the error is LLVM's own.
; llc: -mtriple=x86_64 -mattr=-bmi2 => x86/dag
; fails: Cannot select
; llc: -mtriple=x86_64 -mattr=+bmi2 => x86/dag
; has: bzhiq
define i64 @low_bits(i64 %value, i64 %count) {
  %result = call i64 @llvm.x86.bmi.bzhi.64(i64 %value, i64 %count)
  ret i64 %result
}
