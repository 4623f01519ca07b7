; Flags above bit 15 reach the selected instructions.
; llc: -mtriple=aarch64 -global-isel -stop-after=instruction-select => aarch64/gisel
; has: disjoint ORRWrr
; llc: -mtriple=riscv64 -global-isel -stop-after=instruction-select => riscv/gisel
; has: disjoint OR
define i32 @tagged(i32 %value, i32 %tag, ptr %wide, i64 %high, i64 %low) {
  %both = or disjoint i64 %high, %low
  store i64 %both, ptr %wide
  %result = or disjoint i32 %value, %tag
  ret i32 %result
}
