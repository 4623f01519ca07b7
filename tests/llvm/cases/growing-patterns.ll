; The extending address mode makes a register and a copy while it is being matched.
; llc: -mtriple=aarch64 -global-isel -stop-after=instruction-select => aarch64/gisel
; has: LDRXroW
define i64 @indexed(ptr %table, i64 %key) {
  %index = and i64 %key, 4294967295
  %slot = getelementptr i64, ptr %table, i64 %index
  %value = load i64, ptr %slot
  ret i64 %value
}
